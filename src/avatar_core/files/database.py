"""A small SQLite file that only its owner may read, and in which a deleted row is overwritten."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

Migrations = Sequence[Sequence[str]]  # each one's statements lead to the next version, and the first to version 1


@contextmanager
def open_database(path: Path, migrations: Migrations) -> Iterator[sqlite3.Connection]:
    """One transaction, on a file that has the newest version. Raises OSError or sqlite3.Error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    with closing(sqlite3.connect(path, timeout=1.0)) as db, db:
        db.row_factory = sqlite3.Row
        db.execute("PRAGMA secure_delete = ON")
        _migrate(db, migrations)
        yield db


def _migrate(db: sqlite3.Connection, migrations: Migrations) -> None:
    def version() -> int:
        return int(db.execute("PRAGMA user_version").fetchone()[0])

    if version() > len(migrations):
        raise sqlite3.DatabaseError(f"its format {version()} is of a newer release")
    if version() < len(migrations):
        db.execute("BEGIN IMMEDIATE")  # whole or not at all, and by one process
        for statement in (statement for statements in migrations[version() :] for statement in statements):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(migrations)}")
        db.commit()
