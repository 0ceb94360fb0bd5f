import csv
import io
import json
import time

import pytest

from avatar_bringup.cli import main
from avatar_core.files.paths import state_dir
from avatar_director.questions.export import as_csv
from avatar_director.questions.grouping import QuestionGroup
from avatar_director.questions.store import DAY_S, AskedQuestion, QuestionStore


@pytest.fixture(autouse=True)
def state_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def ask(text, *, language="en", answered=True, days_ago=0):
    question = AskedQuestion(time.time() - days_ago * DAY_S, text, language, answered)
    QuestionStore(state_dir("")).add(question, keep_days=30)


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_a_week_is_grouped_by_meaning_and_counted(capsys, tmp_path):
    ask("Where are the toilets?")
    ask("where are the toilets")
    ask("Where is the toilet?", answered=False)
    ask("Wo sind die Toiletten?", language="de")
    ask("Where is the shop?")
    ask("When do you open?")
    ask("When do you close?")
    ask("Is there a cinema?", days_ago=8)
    assert main(["questions", "--since", "7d", "--json", "--csv", "week.csv"]) == 0
    first, *others = map(json.loads, capsys.readouterr().out.splitlines())
    assert (first["text"], first["count"], first["unanswered"]) == ("Where are the toilets?", 4, 1)
    assert first["languages"] == ["de", "en"] and len(first["other_wordings"]) == 2
    assert {group["text"] for group in others} == {"Where is the shop?", "When do you open?", "When do you close?"}
    assert [row["count"] for row in rows((tmp_path / "week.csv").read_text("utf-8"))] == ["4", "1", "1", "1"]


def test_the_unanswered_are_listed_alone_and_cannot_steer_the_terminal(capsys):
    ask("Where is the shop?")
    ask("Is there a cinema?\x1b[2J", answered=False)
    assert main(["questions", "--unanswered"]) == 0
    printed = capsys.readouterr().out
    assert "cinema" in printed and "shop" not in printed and "\x1b" not in printed


def test_it_says_how_to_opt_in(capsys):
    assert main(["questions", "--config", "default", "--json"]) == 0
    printed = capsys.readouterr()
    assert printed.out == "" and "keep_questions_days" in printed.err


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--since", "7"], '--since is "7"'),
        (["--csv", "nowhere/week.csv"], "nowhere/week.csv cannot be written"),
        (["--config", "switch.yaml"], "keep_questions_days takes a number of days"),
    ],
)
def test_a_mistake_is_named(arguments, named, capsys, tmp_path):
    (tmp_path / "switch.yaml").write_text("keep_questions_days: yes")
    assert main(["questions", *arguments]) == 2
    assert named in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cell"),
    [
        ('Wo ist das "Café", bitte?', 'Wo ist das "Café", bitte?'),
        ("=1+1", "'=1+1"),
        ("+49 30 1234", "'+49 30 1234"),
        ("-5 degrees?", "'-5 degrees?"),
        ("@home", "'@home"),
        ("\t=1+1", "' =1+1"),
        ("010", "'010"),
        ("10:30", "'10:30"),
        ("May 5", "'May 5"),
        ("true", "'true"),
        ("sum;=1+1", "sum;'=1+1"),
    ],
)
def test_words_stay_text_in_a_spreadsheet(words, cell):
    [row] = rows(as_csv([QuestionGroup(words, 2, 0, ("en",), 0.0, (words,))]))
    assert (row["question"], row["other_wordings"]) == (cell, cell)
