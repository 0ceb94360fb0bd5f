import sqlite3
from contextlib import closing

import pytest

from avatar_core.errors import UserError
from avatar_core.files.people import PeopleStore, StoredVoice

DAY_S = 86_400


@pytest.fixture
def store(tmp_path):
    store = PeopleStore(tmp_path)
    for name in ("Ada", "Bob"):
        store.add(StoredVoice(name, "model", f"<print of {name}>".encode() * 300), 0.0, keep_days=10)
        store.set_facts(name, [f"{name} takes tea"])
    return store


def test_what_is_erased_is_gone_from_the_file_and_the_file_goes_with_the_last_person(store, tmp_path):
    assert store.path.stat().st_mode & 0o077 == 0
    assert store.erase(" ADA ") and not store.erase("Ada")
    assert b"ada" not in store.path.read_bytes().lower() and store.facts("bob") == ("Bob takes tea",)
    store.set_facts("Bob", [])
    assert b"tea" not in store.path.read_bytes()
    store.erase("Bob")
    assert store.names() == [] and not any(tmp_path.iterdir())


def test_a_person_is_erased_when_they_have_not_been_heard_for_the_time(store):
    store.note_heard("Bob", 5 * DAY_S)
    assert [voice.name for voice in store.voices(11 * DAY_S)] == ["Bob"]
    store.erase_expired(11 * DAY_S)
    assert store.names() == ["Bob"]
    store.erase_expired(11 * DAY_S, keep_days=2)
    assert not store.path.exists()


def test_a_new_voiceprint_keeps_the_facts(store):
    store.add(StoredVoice("ada", "other model", b"new"), 0.0, keep_days=10)
    assert store.voices(0.0)[0] == ("ada", "other model", b"new") and store.facts("Ada") == ("Ada takes tea",)


def test_the_file_of_a_newer_release_is_refused_and_left_as_it_is(store):
    with closing(sqlite3.connect(store.path)) as db:
        db.execute("PRAGMA user_version = 2")
    before = store.path.read_bytes()
    with pytest.raises(UserError, match="newer release"):
        store.erase_expired(100 * DAY_S)
    assert store.path.read_bytes() == before
