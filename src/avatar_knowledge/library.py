"""The owner's documents as they now are on disk, and their index."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from avatar_knowledge.index import Index, compared_words
from avatar_knowledge.reading.content import MAX_PASSAGES, Unreadable
from avatar_knowledge.reading.files import read_file
from avatar_knowledge.reading.folders import Found, FoundFile, find_files
from avatar_knowledge.skill_tags import leave_out_answers_with_skills
from avatar_knowledge.taught import Taught, content_of, lost_rows, read_taught, with_taught
from avatar_knowledge.units import Unit, units_of
from avatar_knowledge.vectors import cache_file, vectors_for
from avatar_knowledge.vocabulary import rare_names
from avatar_knowledge.wording import Wording

_PROBLEMS_PER_FILE = 5
_QUICKLY_INDEXED = 1000


@dataclass(frozen=True)
class _ReadFile:
    version: tuple[int, ...]
    units: Sequence[Unit] = ()
    problems: Sequence[str] = ()
    unreadable: str = ""  # why this version cannot be used at all
    omitted: Sequence[str] = ()
    written: str = ""  # as Content.written
    needs: int = 0  # the passages of this version, if there was no room for them
    taught: Sequence[Taught] = ()

    @property
    def passages(self) -> int:
        return sum(len(unit.questions) + 1 for unit in self.units)


class DocumentLibrary:
    """`index` is replaced whole, so another thread may search it during `refresh`."""

    def __init__(
        self,
        roots: Sequence[Path],
        wording: Wording,
        encode: Callable[[str], np.ndarray],
        taught_file: Path | None = None,
    ) -> None:
        self.taught_file = taught_file  # it need not exist
        self.taught: Sequence[Taught] = ()  # those that are in the index
        self.index: Index | None = None  # None: there is nothing to answer from
        self.problems: list[str] = []
        self.omitted: list[str] = []  # about what is left out on purpose
        self.passages = 0
        self.roots = roots  # `refresh` and `was_edited` follow a change
        self._wording = wording
        self._encode = encode
        self._read: dict[Path, _ReadFile] = {}
        self._indexed: Found | None = None
        self._last_seen: Found | None = None

    @property
    def summary(self) -> str:
        files = sum(bool(file.units) for file in self._read.values())
        return f"{self.passages:,} passages in {files} {'file' if files == 1 else 'files'}"

    @property
    def written_units(self) -> list[Unit]:
        """As their files have them, without the wordings that were taught."""
        return [unit for file in self._read.values() for unit in file.units]

    def rare_names(self) -> list[str]:
        return rare_names(self.index.units) if self.index else []

    def is_current(self) -> bool:
        return self._find_files() == self._indexed

    def was_edited(self) -> bool:
        """Whether the files differ from the index, and have not changed since the last call: none is half written."""
        before = self._last_seen
        self._last_seen = self._find_files()
        return self._last_seen == before and before != self._indexed

    def unreadable(self, roots: Sequence[Path]) -> list[str]:
        """Names each file under `roots` that is missing, or cannot be used at all. It changes nothing."""
        found = find_files(roots)
        causes = ((file, self._reread(file, self._read.get(file.path, _ReadFile(())))) for file in found.files)
        return [*found.problems, *(f"{file.name} {read.unreadable}" for file, read in causes if read.unreadable)]

    def refresh(self, on_long_job: Callable[[str], None] = lambda text: None) -> None:
        """Reads what has changed. A file that an edit has made unreadable or too long keeps its last good content."""
        found = self._indexed = self._find_files()
        files = {file.path: self._read.get(file.path, _ReadFile(())) for file in found.files}
        room = MAX_PASSAGES - sum(read.passages for read in files.values())
        # What is in use keeps its room. At a start, that is what has been indexed before.
        for file in sorted(
            found.files,
            key=lambda each: (not files[each.path].units, not cache_file(each.path).exists(), each.version[0]),
        ):
            before = files[file.path]
            room += before.passages
            read = self._reread(file, replace(before, version=()) if 0 < before.needs <= room else before)
            if read.passages > room:
                cause = f"is left out. With it, the documents are past the limit of {MAX_PASSAGES:,} passages."
                read = replace(_refused(file, before, cause), unreadable="", needs=read.passages)
            files[file.path] = read
            room -= read.passages
        self._read = files
        kept = [file for file in found.files if files[file.path].units]
        new = sum(files[file.path].passages for file in kept if not cache_file(file.path).exists())
        if new > _QUICKLY_INDEXED:
            on_long_job(f"Indexing {new:,} passages of the documents. This is done once, and can take minutes.")
        taught = [row for read in files.values() for row in read.taught]
        lost = lost_rows(taught, self.written_units) if taught else []
        self.taught = [row for row in taught if row not in lost]
        self.index = self._build(kept) if kept else None
        named = [(file.name, files[file.path]) for file in found.files]
        self.problems = [*found.problems, *(f"{name} {problem}" for name, read in named for problem in read.problems)]
        self.problems += [f'The taught question "{row.question}" has lost its entry "{row.same_as}".' for row in lost]
        self.omitted = [
            *found.passed_over,
            *(f"{name} is read without: {', '.join(read.omitted)}." for name, read in named if read.omitted),
        ]
        self.passages = MAX_PASSAGES - room

    def _find_files(self) -> Found:
        taught = self.taught_file
        return find_files([*self.roots, taught] if taught and os.path.lexists(taught) else self.roots)

    def _reread(self, file: FoundFile, before: _ReadFile) -> _ReadFile:
        if before.version == file.version:
            return before
        try:
            is_taught = file.path == self.taught_file
            taught = read_taught(file.path) if is_taught else []
            content = content_of(taught) if is_taught else read_file(file.path, self._wording, before.written)
            leave_out_answers_with_skills(content)
            units = units_of(content, file.name, self._wording)
        except Unreadable as error:
            return _refused(file, before, str(error))
        problems = content.problems[:_PROBLEMS_PER_FILE]
        if more := len(content.problems) - len(problems):
            problems.append(f"has {more:,} more such problems.")
        return _ReadFile(file.version, units, problems, omitted=content.omitted, written=content.written, taught=taught)

    def _build(self, files: Sequence[FoundFile]) -> Index:
        units: list[Unit] = []
        vectors: list[np.ndarray] = []
        word_vectors: dict[str, np.ndarray] = {}
        for file in files:
            its = with_taught(self._read[file.path].units, self.taught, are_taught=file.path == self.taught_file)
            keys = [key for unit in its for key in unit.keys]
            words = sorted({word for unit in its for word in compared_words(unit, self._wording)})
            rows = vectors_for(file.path, keys + words, self._encode)
            units += its
            vectors.append(rows[: len(keys)])
            word_vectors.update(zip(words, rows[len(keys) :].copy(), strict=True))
        return Index(units, np.concatenate(vectors, dtype=np.float32), word_vectors, self._wording)


def _refused(file: FoundFile, before: _ReadFile, cause: str) -> _ReadFile:
    kept = " Its earlier content is still in use." if before.units else ""
    return replace(before, version=file.version, problems=[f"{cause}{kept}"], unreadable=cause, needs=0)
