"""Files that a release has written, which every later release must open whole. Never write these again."""

import json
import shutil
from pathlib import Path

import pytest

from avatar_bringup.cli import main
from avatar_core.profile.file import load_profile
from avatar_director.director.ros.history_store import HistoryStore
from avatar_director.questions.store import AskedQuestion, QuestionStore
from body_events.ledger import Ledger
from rig_control.motion_server.latch import Latch
from rig_control.motion_server.memory import HandOvers


@pytest.fixture
def files(tmp_path):
    for release in ("cdc178d", "f0271cb"):
        shutil.copytree(Path(__file__).parent / release, tmp_path / "files", dirs_exist_ok=True)
    return tmp_path / "files"


def check(capsys, bag):
    main(["replay", "--check", "--json", str(bag)])
    captured = capsys.readouterr()
    *differences, summary = map(json.loads, captured.out.splitlines())
    assert summary["whole"] and not captured.err and "raises" not in str(differences)
    return differences, summary["inputs"]


def test_a_bag_with_interruptions_wake_word_wizard_research_resuming_a_tip_and_the_greeting(files, capsys):
    differences, inputs = check(capsys, files / "conversation")
    assert inputs == {"director": 437, "body_events": 561}
    # An operator's words now open the follow-up window, so the next speech ducks the robot before its first word.
    assert all(decision.startswith("Duck") for one in differences for decision in one["recorded"] + one["today"])


def test_a_bag_in_which_the_base_drove_after_a_stop_is_checked_to_its_end(files, capsys):
    differences, inputs = check(capsys, files / "stops")
    assert inputs == {"director": 121, "body_events": 248}
    assert any("kind='walk'" in str(one["recorded"]) and "Perform" in str(one["recorded"]) for one in differences)
    assert not any("Perform" in str(one["today"]) for one in differences)


def test_a_bag_with_skills(files, capsys):
    assert check(capsys, files / "skills")[1] == {"director": 322, "body_events": 176}


def test_visitors_questions(files):
    assert QuestionStore(files).read(2000, since_s=2000) == [
        AskedQuestion(1000, "Wo ist der Aufzug?", "de", False),
        AskedQuestion(1060, "When do you open?", "en", True),
    ]


def test_hand_overs(files):
    assert HandOvers(files).lanes == {"base"}


def test_a_language_pack_lacks_what_is_newer_and_has_no_mistake(files, capsys):
    main(["languages", str(files / "packs" / "fr")])
    report = capsys.readouterr().out
    assert "is incomplete" in report and "mistake" not in report


def test_a_history(files):
    messages = HistoryStore(files).load()
    assert len(messages) == 20 and (messages[3].role, messages[3].content) == ("assistant", "Paris.")


def test_a_ledger(files):
    ledger = Ledger(files, pytest.fail)
    [entry] = ledger.entries()
    assert (entry.kind, entry.director, entry.jobs) == ("tipped", "director-1", {"face": "done", "speech": None})
    assert ledger.incident(entry).tilt_rad == 1.5 and ledger.latched() == {"tipped"}
    ledger.close()


def test_the_latch_of_the_emergency_stop(files):
    assert Latch(files).restore() == "asked for on the topic"


def test_a_profile(files):
    profile = load_profile(str(files / "profile.yaml"))
    assert (profile.name, profile.called, profile.listening_mode) == ("Kepler", ("Kepler", "robot"), "wake_word")
    assert list(profile.gestures) == ["bow"] and profile.phrases[0].intent == "navigate"
