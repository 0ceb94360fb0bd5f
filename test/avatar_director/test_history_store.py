import sqlite3
from contextlib import closing

import pytest

from avatar_core.errors import UserError
from avatar_director.director.effects import Message
from avatar_director.director.ros.history_store import HistoryStore


def test_a_file_of_format_1_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "history.sqlite3")) as db:
        db.executescript(
            "CREATE TABLE messages (id INTEGER PRIMARY KEY, role TEXT, content TEXT);"
            "INSERT INTO messages VALUES (1, 'user', 'Grüß dich'); PRAGMA user_version = 1;"
        )
    assert HistoryStore(tmp_path).load() == [Message("user", "Grüß dich")]


def test_text_stays_text_the_store_is_bounded_and_erasing_leaves_no_trace(tmp_path):
    store = HistoryStore(tmp_path / "new")
    messages = [Message("user", f"secret {number}'); DROP TABLE messages; --") for number in range(50)]
    store.append(messages)
    assert store.load() == messages[-40:]
    store.erase()
    assert store.load() == [] and b"secret" not in store.path.read_bytes()


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    store = HistoryStore(tmp_path)
    store.path.write_bytes(b"not a database" * 100)
    with pytest.raises(UserError, match=r"history\.sqlite3 cannot be used"):
        store.load()
    assert store.path.read_bytes() == b"not a database" * 100
