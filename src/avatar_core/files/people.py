"""The remembered people on disk: each one's name, voiceprint and facts."""

import json
import os
import sqlite3
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from avatar_core.errors import UserError
from avatar_core.files.database import open_database

FILE_NAME = "people.sqlite3"
MAX_PEOPLE = 100
MAX_NAME_CHARACTERS = 60
_DAY_S = 86_400.0
_HEADER_BYTES = 100  # of an SQLite file. They count its changes

_TABLE = """CREATE TABLE people (
    key TEXT PRIMARY KEY, name TEXT, model TEXT, voiceprint BLOB, facts TEXT DEFAULT '[]', heard REAL, expires REAL
)"""


class StoredVoice(NamedTuple):
    name: str
    model: str  # the speaker encoder that made the voiceprint. No other can use it
    voiceprint: bytes


def name_key(name: str) -> str:
    """Names that differ only in case or spacing are one person."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


class PeopleStore:
    """Several processes share the file, so it is opened for each use. It exists only while someone is remembered.

    Times are Unix seconds.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def revision(self) -> object:
        """It differs after each change, by any process, and costs far less than opening the store."""
        try:
            with self.path.open("rb") as file:
                return os.fstat(file.fileno()).st_mtime_ns, file.read(_HEADER_BYTES)
        except OSError:
            return None

    def names(self) -> list[str]:
        return [name for (name,) in self._run("SELECT name FROM people ORDER BY key")]

    def voices(self, now: float) -> list[StoredVoice]:
        rows = self._run("SELECT name, model, voiceprint FROM people WHERE expires > ? ORDER BY key", now)
        return [StoredVoice(*row) for row in rows]

    def facts(self, name: str) -> tuple[str, ...] | None:
        """None if nobody has this name."""
        rows = self._run("SELECT facts FROM people WHERE key = ?", name_key(name))
        return tuple(json.loads(rows[0][0])) if rows else None

    def add(self, voice: StoredVoice, now: float, *, keep_days: float) -> None:
        """A person of the same name gets the new voiceprint, and keeps their facts."""
        self.erase_expired(now)
        with self._open() as db:
            db.execute(
                "INSERT INTO people (key, name, model, voiceprint, heard, expires) VALUES (?, ?, ?, ?, ?, ?) "
                "ON CONFLICT (key) DO UPDATE SET (name, model, voiceprint, heard, expires) = "
                "(excluded.name, excluded.model, excluded.voiceprint, excluded.heard, excluded.expires)",
                (name_key(voice.name), *voice, now, now + keep_days * _DAY_S),
            )

    def set_facts(self, name: str, facts: Sequence[str]) -> bool:
        """False if nobody has this name."""
        written = json.dumps(list(facts), ensure_ascii=False)
        return self._erasing("UPDATE people SET facts = ? WHERE key = ?", written, name_key(name))

    def note_heard(self, name: str, now: float) -> None:
        self._run("UPDATE people SET heard = ?, expires = expires + ? - heard WHERE key = ?", now, now, name_key(name))

    def erase(self, name: str) -> bool:
        """False if nobody has this name."""
        return self._erasing("DELETE FROM people WHERE key = ?", name_key(name))

    def erase_expired(self, now: float, *, keep_days: float = 0.0) -> None:
        """Without `keep_days`, each person keeps the time with which they were stored."""
        if keep_days:
            self._run("UPDATE people SET expires = heard + ?1 WHERE expires != heard + ?1", keep_days * _DAY_S)
        self._erasing("DELETE FROM people WHERE expires <= ?", now)

    def erase_all(self) -> None:
        """Also a file that is damaged."""
        try:
            for file in self.path.parent.glob(f"{FILE_NAME}*"):  # with SQLite's journal
                file.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"{self.path} cannot be erased: {error.strerror}.") from error

    def _erasing(self, statement: str, *values: str | float) -> bool:
        """Whether it changed a row. The file is then written anew, so that no page holds what is gone."""
        if not self.path.exists():
            return False
        with self._open() as db:
            if not db.execute(statement, values).rowcount:
                return False
            db.commit()
            db.execute("VACUUM")
        if not self.names():
            self.erase_all()
        return True

    def _run(self, statement: str, *values: str | float) -> list[sqlite3.Row]:
        if not self.path.exists():
            return []
        with self._open() as db:
            return db.execute(statement, values).fetchall()

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with open_database(self.path, [[_TABLE]]) as db:
                yield db
        except (OSError, sqlite3.Error) as error:
            raise UserError(
                f"The people in {self.path} cannot be used: {error}. The file is left as it is. "
                "`avatar forget` erases it."
            ) from error
