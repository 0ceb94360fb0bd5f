"""The conversation on disk, for a profile that keeps it across restarts."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from avatar_core.errors import UserError
from avatar_core.files.database import open_database
from avatar_director.director.dialogue.history import MAX_MESSAGES
from avatar_director.director.effects import Message

FILE_NAME = "history.sqlite3"
_MIGRATIONS = [["CREATE TABLE IF NOT EXISTS messages (id INTEGER PRIMARY KEY, role TEXT, content TEXT)"]]


class HistoryStore:
    """The file is opened for each use, so that `avatar forget` can delete it at any time."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def load(self) -> list[Message]:
        with self._open() as db:
            return [Message(*row) for row in db.execute("SELECT role, content FROM messages ORDER BY id")]

    def append(self, messages: Iterable[Message]) -> None:
        with self._open() as db:
            db.executemany(
                "INSERT INTO messages (role, content) VALUES (?, ?)", [(m.role, m.content) for m in messages]
            )
            db.execute("DELETE FROM messages WHERE id <= (SELECT max(id) FROM messages) - ?", (MAX_MESSAGES,))

    def erase(self) -> None:
        with self._open() as db:
            db.execute("DELETE FROM messages")

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with open_database(self.path, _MIGRATIONS) as db:
                yield db
        except (OSError, sqlite3.Error) as error:
            raise UserError(f"The history in {self.path} cannot be used: {error}. It is left as it is.") from error
