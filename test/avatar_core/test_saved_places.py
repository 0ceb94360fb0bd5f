"""A saved place changes nothing else in the owner's file."""

import pytest

from avatar_core.errors import UserError
from avatar_core.files.paths import shipped_or_file
from avatar_core.profile.file import load_profile
from avatar_core.profile.places import NamedPlace
from avatar_core.profile.saved_places import save_place

HERE = NamedPlace(x=1.5, y=-2.0, yaw_deg=90)
POSE = "x: 1.5, y: -2.0, yaw_deg: 90.0, frame: map"


@pytest.fixture
def saved(tmp_path):
    def save(text, name):
        (file := tmp_path / "robot.yaml").write_bytes(text.encode())
        try:
            save_place(str(file), name, HERE)
        except UserError:
            assert file.read_bytes() == text.encode()
            raise
        finally:
            assert list(tmp_path.glob("*.yaml")) == [file] and not list(tmp_path.glob(".*.yaml"))
        return file.read_bytes().decode()

    return save


@pytest.mark.parametrize(
    ("before", "added", "after"),
    [
        ("", "places:\n  lab: {POSE}\n", ""),
        ("# Only a comment", "\nplaces:\n  lab: {POSE}\n", ""),
        ("\ufeffname: Zoë 🤖  # hers\r\n", "places:\r\n  lab: {POSE}\r\n", ""),
        ("persona: >-\n  Kind,\n  and brief.\n", "places:\n  lab: {POSE}\n", "# The end\n"),
        ("places:  # none yet\n", "  lab: {POSE}\n", "name: Ada\n"),
        ("places: {", "lab: {POSE}", "}  # none yet\n"),
        ("places: {", "lab: {POSE}, ", "desk: {x: 0, y: 0}}\n"),
        ("places:\n    desk:\n        x: 0\n        y: 0  # m\n", "    lab: {POSE}\n", "\n# Who it is\nname: Ada\n"),
        ("places:\n  desk:\n    x: 0\n    y: 0\n    names:\n    - the desk\n", "  lab: {POSE}\n", "...\n"),
    ],
)
def test_a_new_place_is_added_and_every_other_character_stays(saved, before, added, after):
    assert saved(before + after, "lab") == before + added.replace("POSE", POSE) + after


def test_a_place_is_found_by_any_of_its_names_and_moved(saved):
    before = "places:\n  Cafe:\n    x: 0  # by the window\n    y: 0\n    names: {de: [das Café]}\n"
    after = before.replace("x: 0", "x: 1.5").replace("y: 0", "y: -2.0") + "    yaw_deg: 90.0\n    frame: map\n"
    assert saved(before, "Das Café") == saved(before, "café") == after


@pytest.mark.parametrize("name", ["the Café", "no", 'a: b, #c} "d"'])
def test_a_name_stays_text(saved, tmp_path, name):
    saved("places: {}", name)
    ((key, place),) = load_profile(str(tmp_path / "robot.yaml")).places.items()
    assert place.names.get("*", (key,)) == (name,)


@pytest.mark.parametrize(
    ("text", "name", "why"),
    [
        ("places:\n  desk: &here {x: 0, y: 0}\n  door: *here\n", "door", "Write the place in yourself: x: 1.5"),
        ("places: [", "lab", "not valid YAML"),
        ("", "???", "Begin with a letter"),
        ("", "a" * 61, "at most 60"),
    ],
)
def test_what_cannot_be_saved_is_explained_and_changes_nothing(saved, text, name, why):
    with pytest.raises(UserError, match=why):
        saved(text, name)


def test_a_shipped_profile_is_not_changed_and_its_copy_keeps_all_lines(saved, tmp_path):
    with pytest.raises(UserError, match="Copy it"):
        save_place("guide", "lab", HERE)
    guide = shipped_or_file("guide", "profiles").read_text()
    assert saved(guide, "lab").replace(f"  lab: {{{POSE}}}\n", "") == guide
