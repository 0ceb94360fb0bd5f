"""What is doubtful in a profile, but is no reason to refuse it."""

from avatar_core.files.paths import shipped_or_file
from avatar_core.files.yaml_files import read_yaml
from avatar_core.language.codes import without_region
from avatar_core.profile.file import load_profile


def profile_warnings(name_or_file: str) -> list[str]:
    path = shipped_or_file(name_or_file, "profiles")
    profile = load_profile(name_or_file, phrases=False, edited=True)
    warnings = []
    if set(profile.wake_words) - set(profile.called):
        warnings.append(
            f"wake_words has one with no word in it, which is left out. It answers to {', '.join(profile.called)}."
        )
    written = read_yaml(path, without="phrases")
    for section in ("gestures", "voices", "lines"):
        keys = list(written.get(section) or ())
        used = {without_region(key): key for key in keys}
        for key in keys:
            if (winner := used[without_region(key)]) != key:
                warnings.append(
                    f'{section} has "{key}" and "{winner}", which count as one name. Only "{winner}" is used.'
                )
    return [f"{path.name}: {warning}" for warning in warnings]
