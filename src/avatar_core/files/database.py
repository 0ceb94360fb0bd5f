"""A small SQLite file that only its owner may read, and in which a deleted row is overwritten."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def open_database(path: Path, version: int, *tables: str, timeout_s: float = 1.0) -> Iterator[sqlite3.Connection]:
    """One transaction. A new file gets the `tables`. Raises OSError or sqlite3.Error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)
    with closing(sqlite3.connect(path, timeout=timeout_s)) as db, db:
        (found,) = db.execute("PRAGMA user_version").fetchone()
        if found > version:
            raise sqlite3.DatabaseError(f"its format {found} is of a newer release")
        db.execute("PRAGMA secure_delete = ON")
        if found == 0:
            for table in tables:
                db.execute(f"CREATE TABLE IF NOT EXISTS {table}")
            db.execute(f"PRAGMA user_version = {version}")
        yield db
