"""`avatar languages`: checks language packs, and lists what each lacks."""

import argparse
from dataclasses import asdict
from pathlib import Path

from avatar_bringup.terminal.console import report
from avatar_bringup.terminal.language_check.checking import PackReport, check_pack
from avatar_core.errors import UserError
from avatar_core.language.pack import available_packs, is_code
from avatar_core.profile.file import load_profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "packs", nargs="*", metavar="CODE|FOLDER", help="default: all packs, and the profile's languages"
    )
    parser.add_argument("--config", default="default", metavar="FILE", help="the profile, with its language_packs")


def run(args: argparse.Namespace) -> int:
    profile = load_profile(args.config, phrases=False)
    names = args.packs or sorted({*profile.languages, *available_packs(profile.language_packs)})
    status = 0
    for code, roots in (found for name in names for found in _packs_in(name, profile.language_packs)):
        result = check_pack(code, roots)
        report(args, asdict(result), _describe(result))
        status |= bool(result.mistakes)
    return status


def _packs_in(name: str, roots: tuple[str, ...]) -> list[tuple[str, tuple[str, ...]]]:
    """A code, a pack's folder or a folder of packs, as codes with the folders to look in."""
    folder = Path(name).expanduser().resolve()
    if not folder.is_dir():
        if not is_code(name):
            raise UserError(f'"{name}" is neither a language\'s code, such as it, nor a folder.')
        return [(name.lower(), roots)]
    if is_code(folder.name) and any(folder.glob("*.yaml")):
        return [(folder.name.lower(), (str(folder.parent),))]
    packs = available_packs((str(folder),)).values()
    return [(pack.code, (str(folder),)) for pack in packs if pack.folders[0].parent == folder]


def _describe(result: PackReport) -> str:
    state = "has mistakes" if result.mistakes else "is incomplete" if result.lacks else "is complete"
    lines = [f"{result.language}{f' ({result.name})' * bool(result.name)} {state}. {result.review}".strip()]
    lines += [f"  mistake: {mistake}" for mistake in result.mistakes]
    return "\n".join(lines + [f"  lacks {lack}" for lack in result.lacks])
