import pytest

from avatar_core.errors import UserError
from avatar_core.profile.choices import load_choices
from avatar_core.profile.copies import COPIES, keep_copies
from avatar_core.profile.edits import RELOADED_KEYS, changed_keys, pack_edits, refuse_what_needs_a_restart, with_edits
from avatar_core.profile.file import load_profile

EVERY_RELOADED_KEY = """
name: Pip
persona: You whisper.
wake_words: [no]
vocabulary: [Kepler]
follow_up_s: 3
pronunciations: {Kepler: {de: Käppler}}
lines: {en: {greeting: [10:30]}}
conversation_timeout_s: 30
phrases:
  - {hear: {en: ["room {room}"]}, slots: {room: [010, lab]}, reply: {en: "To {room}."}, do: nod}
knowledge: {files: [other.csv], otherwise: model}
prepared_lines: [Welcome!]
suggestions: {de: [Hallo]}
place: Halle
schedule: [{at: 17:45, days: mon, say: Bye}, {at: 9:00, present: tour}]
quiet_hours: 22:00-7:00
"""


@pytest.fixture
def saved(tmp_path):
    def saved(text):
        (tmp_path / "lab.yaml").write_text(text, encoding="utf-8")
        return load_choices(str(tmp_path / "lab.yaml"))

    return saved


def test_every_key_that_can_be_reloaded_arrives_as_it_was_read(saved):
    started, edited = saved("knowledge: {files: [faq.csv]}"), saved(EVERY_RELOADED_KEY)
    refuse_what_needs_a_restart(started, edited)
    assert set(changed_keys(started, edited)) == set(RELOADED_KEYS)
    assert with_edits(started, pack_edits(edited)) == edited
    assert with_edits(started, pack_edits(edited), phrases=False)["lab"].phrases == ()


def test_a_key_that_is_taken_out_goes_back_to_its_default(saved):
    started, edited = saved(EVERY_RELOADED_KEY), saved("")
    assert with_edits(started, pack_edits(edited)) == edited


def test_a_listed_profile_is_reloaded_too_and_inherits_the_edit(saved, tmp_path):
    (tmp_path / "pirate.yaml").write_text("name: Hook")
    started = saved("profiles: [pirate.yaml]")
    (tmp_path / "pirate.yaml").write_text("name: Silver")
    pirate = with_edits(started, pack_edits(saved("profiles: [pirate.yaml]\nplace: Halle")))["pirate"]
    assert (pirate.name, pirate.place) == ("Silver", "Halle")


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        ("name: Pip\nlanguages: [de]", "changes languages, which needs a restart"),
        ("nodes: {motion_server: {deny: [walk]}}", "changes nodes, which needs a restart"),
        ("knowledge: {files: [faq.csv]}", "started without documents"),
    ],
)
def test_an_edit_that_needs_a_restart_is_named(saved, edit, named):
    with pytest.raises(UserError, match=named):
        refuse_what_needs_a_restart(saved(""), saved(edit))


def test_a_node_that_restarts_does_not_read_an_edit_that_nobody_has_checked(tmp_path, monkeypatch):
    file = tmp_path / "lab.yaml"
    file.write_text("name: Pip\nknowledge: {files: [faq.csv]}")
    (tmp_path / "run").mkdir()
    keep_copies([file], tmp_path / "run")
    monkeypatch.setenv(COPIES, str(tmp_path / "run"))
    file.write_text("name: [")
    profile = load_profile(str(file))
    assert (profile.name, profile.knowledge.files) == ("Pip", (str(tmp_path / "faq.csv"),))
    with pytest.raises(UserError, match=r"lab\.yaml, line"):
        load_profile(str(file), edited=True)
