"""Finds the owner's files."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from avatar_knowledge.reading.files import FORMATS, SAVE_AS

MAX_FILES = 2000
MAX_DEPTH = 30
_MOST_NAMED = 20
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_PAGE_FOLDERS = ("_files", "-Dateien", "_fichiers", "_archivos", ".fld")  # a browser saves a page's parts there


@dataclass(frozen=True)
class FoundFile:
    path: Path
    name: str  # from the file or folder that the profile names, for sources and messages
    version: tuple[int, ...]  # changes with every edit, and begins with its size


@dataclass
class Found:
    files: list[FoundFile] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # about what is missing or cannot be opened
    passed_over: list[str] = field(default_factory=list)  # about what is no document, or is not entered


def find_files(roots: Sequence[Path]) -> Found:
    """Each file once."""
    found = Found()
    seen: set[Path] = set()
    for root in roots:
        others = []
        for count, path in enumerate(_walk(root, found) if root.is_dir() else [root]):
            if len(found.files) >= MAX_FILES or count >= 10 * MAX_FILES:
                found.problems.append(f"{root.name} is past the limit of {MAX_FILES:,} files.")
                return found
            if path != root and path.suffix.lower() not in FORMATS | SAVE_AS:
                others.append(_shown(path, root))
                continue
            try:
                status = path.stat()
            except OSError as error:
                cause = f"{error.strerror}. It was looked for in {path.parent}"
                found.problems.append(f"{_shown(path, root)} cannot be read: {cause}.")
                continue
            if path.resolve() not in seen:
                seen.add(path.resolve())
                version = (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
                found.files.append(FoundFile(path, _shown(path, root), version))
        if others:
            more = f" and {len(others) - _MOST_NAMED:,} more" * (len(others) > _MOST_NAMED)
            found.passed_over.append(
                f"Left out, as kinds of file that are not read: {', '.join(others[:_MOST_NAMED])}{more}."
            )
    return found


def _shown(path: Path, root: Path) -> str:
    """A name need not be valid UTF-8, but a message must."""
    return str(path.relative_to(root.parent)).encode(errors="replace").decode()


def _is_litter(name: str) -> bool:
    """Hidden files, and the lock files and temporary files of office programs."""
    return name.startswith((".", "~")) or name.lower().endswith(("~", ".tmp")) or name.lower() in _LITTER


def _walk(root: Path, found: Found) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        found.problems.append(f"{_shown(Path(error.filename), root)} cannot be read: {error.strerror}.")

    for parent, folders, names in os.walk(root, onerror=unreadable):
        causes = {
            name: _why_not_entered(Path(parent, name), root, names) for name in sorted(folders) if not _is_litter(name)
        }
        folders[:] = [name for name, cause in causes.items() if not cause]
        found.passed_over += [
            f"{_shown(Path(parent, name), root)} is left out: {cause}." for name, cause in causes.items() if cause
        ]
        yield from (Path(parent, name) for name in sorted(names) if not _is_litter(name))


def _why_not_entered(folder: Path, root: Path, files_beside: list[str]) -> str:
    if folder.is_symlink():
        return "it is a link to a folder. To read it, name it under knowledge.files"
    if len(folder.relative_to(root).parts) > MAX_DEPTH:
        return f"it is past the limit of {MAX_DEPTH} folders inside each other"
    pages = [folder.name.removesuffix(end) for end in _PAGE_FOLDERS if folder.name.endswith(end)]
    if any(f"{page}{suffix}" in files_beside for page in pages for suffix in (".html", ".htm")):
        return "it holds the pictures and scripts of a saved web page"
    return ""
