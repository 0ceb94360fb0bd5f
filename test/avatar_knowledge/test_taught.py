"""The answers that the owner teaches, with the real search."""

import csv
from pathlib import Path

import pytest

from avatar_core.errors import UserError
from avatar_core.profile.file import Profile
from avatar_core.protocol.knowledge import LookupRequest
from avatar_knowledge.base import KnowledgeBase
from avatar_knowledge.taught import Taught, read_taught
from avatar_knowledge.teaching import overview, teach

FAQ = """question,answer
Where are the toilets?,Behind the stairs.
Is there a lift?,"No, there is none."
What are your opening hours?,We are open every day from 10:00 to 18:00.
"""


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("taught")
    profile = Profile(knowledge={"files": [str(folder / "faq.csv")]})
    return KnowledgeBase(profile, threads=1, taught_file=folder / "state/taught.csv")


@pytest.fixture
def base(shared):
    shared.library.roots[0].write_text(FAQ)
    shared.library.taught_file.unlink(missing_ok=True)
    shared.library.refresh()
    return shared


def change(base, *row, replaces=""):
    teach(base.library, replaces, Taught(*row))
    base.library.refresh()


def answer(base, question):
    result = base.look_up(LookupRequest(question))
    return [(it.text, it.source) for it in result.answers if result.state == "answered"]


def test_an_answer_is_taught_edited_and_removed_and_the_owners_file_stays(base):
    assert answer(base, "Can I bring my dog?") == []
    change(base, "Can I bring my dog?", "Dogs may come in on a lead.")
    assert answer(base, "May I bring a dog with me?") == [("Dogs may come in on a lead.", "taught.csv, line 2")]
    change(base, "Can I bring a dog?", "Only guide dogs.", replaces="Can I bring my dog?")
    assert answer(base, "Can I bring my dog?") == [("Only guide dogs.", "taught.csv, line 2")]
    change(base, "", replaces="Can I bring a dog?")
    assert answer(base, "Can I bring my dog?") == [] and base.library.problems == []
    assert base.library.roots[0].read_text() == FAQ


@pytest.mark.parametrize("question", ["Is there a lift?", "When do you close on Friday?"])
def test_a_taught_answer_comes_before_an_entry_and_before_a_computed_one(base, question):
    assert answer(base, question)
    change(base, question, "Please ask at the desk.")
    assert answer(base, question) == [("Please ask at the desk.", "taught.csv, line 2")]


def test_a_picked_entry_follows_its_edits_and_is_missed_when_it_is_gone(base):
    faq, question = base.library.roots[0], "Where can I powder my nose?"
    change(base, question, "", "Where are the toilets?")
    faq.write_text(FAQ.replace("Behind the stairs", "In the yard"))
    base.library.refresh()
    assert answer(base, question) == [("In the yard.", "faq.csv, line 2")]
    change(base, "Where are the toilets?", "They are closed today.")
    assert answer(base, question) == [("They are closed today.", "taught.csv, line 3")]
    change(base, "", replaces="Where are the toilets?")
    faq.write_text(FAQ.replace("toilets", "lockers"))
    base.library.refresh()
    assert "has lost its entry" in base.library.problems[0] and overview(base.library)["taught"][0]["lost"]


@pytest.mark.parametrize("words", ["=1+1", "10 euros", '\'Tis <b>so</b>, | or "not";=2', "#N/A"])
def test_words_stay_text_in_the_file_and_come_back_as_they_were_typed(base, words):
    change(base, f"@price {words}", words)
    assert answer(base, f"@price {words}") == [(words, "taught.csv, line 2")]
    with base.library.taught_file.open(encoding="utf-8-sig") as file:
        [row] = csv.DictReader(file)
    assert row["question"][0] == row["answer"][0] == "'" and ";=" not in row["answer"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (("?", "Yes."), "needs some words"),
        (("Why?", " "), "Give either"),
        (("Why?", "a" * 4001), "at most 4,000"),
        (("Why?", "", "Is there a pool?"), "no entry"),
        (("Why?", "[[SKILL: call_staff]] They are coming."), "cannot start a skill"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(base, row, cause):
    with pytest.raises(UserError, match=cause):
        change(base, *row)
    assert not base.library.taught_file.exists()


def test_a_file_that_a_spreadsheet_has_saved_is_kept_whole_and_a_damaged_one_is_left_alone(base):
    file: Path = base.library.taught_file
    file.parent.mkdir(exist_ok=True)
    file.write_bytes("question;answer;note\r\nWo ist das Café?;Oben, links.;geprüft\r\n;;\r\n".encode("cp1252"))
    change(base, "Is there a shop?", "Yes.")
    first, _ = read_taught(file)
    assert (first.question, first.answer, first.others) == ("Wo ist das Café?", "Oben, links.", {"note": "geprüft"})

    file.write_text(damaged := 'question,answer\nWhy?,"Because')
    with pytest.raises(UserError, match="left as it is"):
        change(base, "Is there a bar?", "No.")
    base.library.refresh()
    assert file.read_text() == damaged and answer(base, "Is there a shop?") == [("Yes.", "taught.csv, line 3")]
