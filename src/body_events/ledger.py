"""The work that was admitted and is not finished, in SQLite. Every change is one transaction."""

import fcntl
import sqlite3
import tempfile
from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from avatar_core.errors import UserError
from avatar_core.protocol.body_link import Incident
from body_events.ledger_file import FAULTS, connect, has_schema, is_damage

FILE_NAME = "ledger.sqlite3"

T = TypeVar("T")


@dataclass(frozen=True)
class Entry:
    id: str
    kind: str
    admitted: float  # Unix seconds
    director: str  # the one that it was granted to; empty while it waits
    jobs: dict[str, str | None]  # their outcomes

    @property
    def open_jobs(self) -> tuple[str, ...]:
        return tuple(job for job, outcome in self.jobs.items() if outcome is None)


class Ledger:
    """A file that is damaged is set aside, and one that cannot be written gives way to memory. Neither stops it."""

    def __init__(self, folder: Path, notice: Callable[[str], None]) -> None:
        self._path = folder / FILE_NAME
        self._notice = notice
        self._db = connect(":memory:")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock = (folder / "ledger.lock").open("w")
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self._db = connect(self._path)
        except FAULTS as error:
            self._replace(error)

    def close(self) -> None:
        self._db.close()
        if hasattr(self, "_lock"):
            self._lock.close()

    def entries(self) -> list[Entry]:
        return self._transact(_entries)

    def admit(self, event: Incident, now: float) -> None:
        def insert(db: sqlite3.Connection) -> None:
            measured = (event.stamp_ns, event.tilt_rad, event.acceleration_g, event.rotation_rad_s)
            db.execute("INSERT INTO events VALUES (?, ?, ?, '', ?, ?, ?, ?)", (event.id, event.kind, now, *measured))
            db.execute("INSERT INTO payloads VALUES (?, ?, ?)", (event.id, event.payload_type, event.payload))
            db.executemany("INSERT INTO jobs VALUES (?, ?, NULL)", [(event.id, job) for job in event.jobs])

        self._transact(insert)

    def incident(self, entry: Entry) -> Incident | None:
        query = """SELECT stamp_ns, tilt_rad, acceleration_g, rotation_rad_s, type, data
                   FROM events JOIN payloads ON event = id WHERE id = ?"""
        row = self._transact(lambda db: db.execute(query, (entry.id,)).fetchone())
        if row is None:
            return None
        stamp_ns, tilt, acceleration, rotation, payload_type, payload = row
        jobs = tuple(entry.jobs)
        return Incident(entry.id, entry.kind, stamp_ns, tilt, acceleration, rotation, jobs, payload_type, payload)

    def grant(self, event: str, director: str) -> bool:
        """An event goes to one director, ever."""
        query = "UPDATE events SET director = ? WHERE id = ? AND director = ''"
        return self._transact(lambda db: db.execute(query, (director, event)).rowcount == 1)

    def settle(self, event: str, job: str, outcome: str) -> bool:
        """Whether this was the job's one receipt. An event leaves the ledger with its last."""

        def update(db: sqlite3.Connection) -> bool:
            query = "UPDATE jobs SET outcome = ? WHERE event = ? AND name = ? AND outcome IS NULL"
            first = db.execute(query, (outcome, event, job)).rowcount == 1
            db.execute("DELETE FROM events WHERE id NOT IN (SELECT event FROM jobs WHERE outcome IS NULL)")
            return first

        return self._transact(update)

    def latched(self) -> frozenset[str]:
        """What the detector had raised and not re-armed, so that a restart does not raise it again."""
        return self._transact(lambda db: frozenset(kind for (kind,) in db.execute("SELECT kind FROM latched")))

    def latch(self, kinds: Collection[str]) -> None:
        def write(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM latched")
            db.executemany("INSERT INTO latched VALUES (?)", [(kind,) for kind in kinds])

        self._transact(write)

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        while True:  # it ends, at the latest, with an empty ledger in memory
            try:
                with self._db:
                    return work(self._db)
            except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
                raise
            except FAULTS as error:
                self._replace(error)

    def _replace(self, error: Exception) -> None:
        self._db.close()
        if is_damage(error):
            try:
                aside = Path(tempfile.mkdtemp(prefix="damaged-ledger-", dir=self._path.parent))
                for file in sorted(self._path.parent.glob(f"{FILE_NAME}*"), reverse=True):  # its log goes first
                    file.rename(aside / file.name)
                self._notice(f"The ledger is damaged ({error}). It is set aside in {aside}, and a new one is begun.")
                self._db = connect(self._path)
                return
            except FAULTS as further:
                error = further
        reason = "another body_events has it" if isinstance(error, BlockingIOError) else error
        self._notice(f"{self._path} cannot be written ({reason}). Until the next start the ledger is kept in memory.")
        self._db = connect(":memory:")


def read_entries(path: Path) -> list[Entry]:
    """For another process to look at. It changes nothing."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db:
            return _entries(db) if has_schema(db) else []
    except FAULTS as error:
        if is_damage(error):
            raise UserError(f"{path} is damaged ({error}). The robot's next start sets it aside.") from error
        raise UserError(f"{path} cannot be read: {error}.") from error


def _entries(db: sqlite3.Connection) -> list[Entry]:
    query = "SELECT id, kind, admitted, director, name, outcome FROM events JOIN jobs ON event = id ORDER BY jobs.rowid"
    entries: dict[str, Entry] = {}
    for id, kind, admitted, director, job, outcome in db.execute(query):
        entries.setdefault(id, Entry(id, kind, admitted, director, {})).jobs[job] = outcome
    return list(entries.values())
