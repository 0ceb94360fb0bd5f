"""The console's requests to list, add, edit and remove taught answers."""

from typing import Any

from avatar_core.errors import UserError
from avatar_knowledge.library import DocumentLibrary
from avatar_knowledge.reading.content import Unreadable
from avatar_knowledge.taught import Taught, changed, lost_rows, read_taught, write_taught

_MOST_ENTRIES = 5000
_SHOWN_CHARACTERS = 200  # of an entry's answer


def teach(library: DocumentLibrary, replaces: str, new: Taught) -> None:
    """Writes the file. The library has yet to read it. Raises UserError."""
    assert library.taught_file
    write_taught(library.taught_file, changed(_rows(library), replaces, new, library.written_units))


def overview(library: DocumentLibrary) -> dict[str, Any]:
    """What was taught, the newest first, and the entries to pick from. Raises UserError."""
    rows, units = _rows(library), library.written_units
    lost = lost_rows(rows, units)
    return {
        "file": str(library.taught_file),
        "taught": [
            {"question": it.question, "answer": it.answer, "same_as": it.same_as, "lost": it in lost}
            for it in reversed(rows)
        ],
        "entries": [
            {"question": it.with_heading(it.title), "answer": it.words[:_SHOWN_CHARACTERS], "source": it.source}
            for it in units
            if it.questions
        ][:_MOST_ENTRIES],
    }


def _rows(library: DocumentLibrary) -> list[Taught]:
    assert library.taught_file
    try:
        return read_taught(library.taught_file)
    except Unreadable as error:
        raise UserError(f"{library.taught_file} {error} The file is left as it is.") from error
