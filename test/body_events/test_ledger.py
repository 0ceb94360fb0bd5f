import random
import sqlite3
from contextlib import closing

import pytest

from avatar_core.errors import UserError
from avatar_core.protocol.body_link import Incident
from body_events.ledger import FILE_NAME, Ledger, read_entries

TIP = Incident("e1", "tipped", 5, 1.5, 2.0, 3.0, ("face", "speech"), "image/png", b"\0\xff")


def with_one_event(folder):
    with closing(Ledger(folder, pytest.fail)) as ledger:
        ledger.admit(TIP, 100.0)
        ledger.latch({"tipped"})
    return folder / FILE_NAME


def test_an_event_outlives_the_process_goes_to_one_director_and_leaves_with_its_last_receipt(tmp_path):
    path = with_one_event(tmp_path)
    with closing(Ledger(tmp_path, pytest.fail)) as ledger:
        assert [ledger.incident(entry) for entry in ledger.entries()] == [TIP] and ledger.latched() == {"tipped"}
        assert ledger.grant("e1", "first") and not ledger.grant("e1", "second")
        assert ledger.settle("e1", "face", "failed") and not ledger.settle("e1", "face", "done")
        assert read_entries(path)[0].jobs == {"face": "failed", "speech": None}
        assert ledger.settle("e1", "speech", "cancelled") and not ledger.entries()
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT (SELECT count(*) FROM jobs) + count(*) FROM payloads").fetchone() == (0,)


def sql(script):
    def run(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)

    return run


DAMAGE = {
    "text": lambda path: path.write_text("not a database " * 100),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "a newer version": sql("PRAGMA user_version = 2"),
    "a table lost": sql("DROP TABLE jobs"),
    "a column renamed": sql("ALTER TABLE events RENAME director TO boss"),
    "a name that is no text": sql("UPDATE events SET kind = CAST(x'ff' AS TEXT)"),
}


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_ledger_is_set_aside_whole_with_a_notice(tmp_path, how):
    DAMAGE[how](path := with_one_event(tmp_path))
    damaged, notices = path.read_bytes(), []
    with pytest.raises(UserError, match="is damaged"):
        read_entries(path)
    with closing(Ledger(tmp_path, notices.append)) as ledger:
        ledger.admit(TIP, 200.0)
    (aside,) = tmp_path.glob(f"damaged-*/{FILE_NAME}")
    assert aside.read_bytes() == damaged and len(notices) == 1 and str(aside.parent) in notices[0]
    assert [entry.admitted for entry in read_entries(path)] == [200.0]


def test_no_spoilt_byte_stops_it_from_storing_the_next_event(tmp_path):
    sound, chance = with_one_event(tmp_path).read_bytes(), random.Random(1)
    for index in chance.sample([index for index, byte in enumerate(sound) if byte], 60):
        (folder := tmp_path / str(index)).mkdir()
        (folder / FILE_NAME).write_bytes(sound[:index] + bytes([chance.randrange(256)]) + sound[index + 1 :])
        with closing(Ledger(folder, lambda _: None)) as ledger:
            for entry in ledger.entries():
                ledger.incident(entry)
            ledger.admit(Incident("e2", "shaken", jobs=("face",)), 200.0)
        assert read_entries(folder / FILE_NAME)[-1].id == "e2"


def test_a_ledger_that_cannot_be_written_is_kept_in_memory(tmp_path):
    (tmp_path / "file").touch()
    notices = []
    with closing(Ledger(tmp_path, pytest.fail)):
        for folder in (tmp_path, tmp_path / "file/below"):
            with closing(Ledger(folder, notices.append)) as ledger:
                ledger.admit(TIP, 100.0)
                assert len(ledger.entries()) == 1
    assert "another body_events has it" in notices[0] and "kept in memory" in notices[1]
