"""Journals across releases, and journals with holes."""

import dataclasses
import math
import re
from dataclasses import dataclass
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rclpy.serialization import serialize_message

from avatar import msg
from avatar_bringup.cli import main
from avatar_bringup.recording.bags.reading import BagMessage
from avatar_bringup.recording.bags.writing import BagWriter
from avatar_bringup.recording.check.comparing import same
from avatar_bringup.recording.recorder.describing import describe
from avatar_core.files.paths import share_dir
from avatar_core.journal.values import Record, flatten, gather, journal_alias, restore
from avatar_core.profile.file import Profile, load_profile
from avatar_director.director import inputs
from avatar_director.director.decisions import Director
from avatar_director.director.settings import DirectorSettings
from avatar_director.director.start import Start

TOPIC = describe("/robot/director/journal", msg.JournalEntry, [])


def stored(thing):
    return gather(flatten(thing))[0]


def entries(*news):
    """Of a director that is handed these."""
    start = Start(Profile(), DirectorSettings(time_zone="Europe/Berlin"), "run", 1)
    director = Director(start)
    return [
        msg.JournalEntry(
            version=1,
            instance="run",
            number=number,
            now=float(number),
            time_zone="UTC",
            input=[msg.JournalValue(**value._asdict()) for value in flatten(one)],
            decisions=[
                msg.JournalValue(**value._asdict())
                for decision in (director.handle(float(number), one) if number else ())
                for value in flatten(decision)
            ],
        )
        for number, one in enumerate([start, *news])
    ]


def check(folder, journal):
    BagWriter(folder / "bag").write(BagMessage(TOPIC, t, serialize_message(entry)) for t, entry in enumerate(journal))
    return main(["replay", "--check", str(folder / "bag")])


def typed(text):
    return inputs.Submitted(text, "say", "typed", text)


@pytest.mark.parametrize("kind", get_args(inputs.Input), ids=lambda kind: kind.__name__)
@settings(max_examples=3)
@given(data=st.data())
def test_every_input_of_the_director_comes_back_as_it_was(kind, data):
    simple = {str: st.text("abü", max_size=3), float: st.floats(allow_nan=False), Profile: st.just(Profile(name="Ada"))}
    fields = {field.name: simple[field.type] for field in dataclasses.fields(kind) if field.type in simple}
    news = data.draw(st.builds(kind, **fields).filter(lambda it: not re.search(r"\\x00|\bnan\b", repr(it))))
    assert restore(stored(news), inputs.Input) == news


@pytest.mark.parametrize("name", sorted(file.stem for file in (share_dir() / "config/profiles").glob("*.yaml")))
def test_a_shipped_profile_comes_back_but_for_its_servers(name):
    profile = load_profile(name)
    hooks = {name: {"webhook", "headers", "request"} for name, skill in profile.skills.items() if skill.webhook}
    servers = {"models": True, "skills": hooks}
    assert restore(stored(profile), Profile).model_dump(exclude=servers) == profile.model_dump(exclude=servers)


def test_addresses_options_and_tokens_are_withheld():
    model = {"url": "http://127.0.0.1/SECRET/v1", "options": {"extra_headers": {"Authorization": "SECRET"}}}
    profile = Profile(models={"judge": model}, nodes={"stage": {"operator_token": "SECRET"}})
    assert "SECRET" not in str(stored(profile))
    assert restore(stored(profile), Profile).models["judge"].url


def test_missing_fields_take_defaults_and_unknown_ones_are_ignored():
    step = Record("Step", {"kind": "nod", "colour": "red"})
    old = Record("Submitted", {"turn": "t", "kind": "do", "source": "typed", "steps": [step], "gone": [1, 2]})
    assert restore(old, inputs.Input) == inputs.Submitted("t", "do", "typed", steps=(inputs.Step("nod"),))
    profile = Record("Profile", {"name": "Ada", "gone": 1, "models": {"talk": {"gone": 2}}})
    assert restore(profile, Profile) == Profile(name="Ada", models={"talk": {}})


def test_a_renamed_class_is_read_and_written_under_its_released_name():
    @journal_alias("Sneeze")
    @dataclass
    class Cough:
        loud: bool

    assert restore(Record("Sneeze", {"loud": True}), Cough | None) == Cough(True)
    assert stored(Cough(True)) == Record("Sneeze", {"loud": True})


def test_a_field_that_a_decision_has_gained_is_no_difference_but_another_value_is():
    recorded = Record("Speak", {"text": "Hi", "pace": math.nan})
    assert same(recorded, Record("Speak", {"text": "Hi", "pace": math.nan, "voice": "low"}))
    assert not same(recorded, Record("Speak", {"text": "Ho", "pace": math.nan}))
    assert not same([recorded], [recorded, recorded])


def test_an_input_of_a_kind_that_is_gone_is_left_out_with_a_warning(tmp_path, capsys):
    @dataclass
    class Sneeze:
        loud: bool

    assert check(tmp_path, entries(Sneeze(True), typed("nod"))) == 0
    assert "1 inputs of the kind Sneeze" in capsys.readouterr().err


def test_a_decision_that_differs_is_printed_beside_todays(tmp_path, capsys):
    journal = entries(typed("turn left"))
    next(value for value in journal[1].decisions if value.text == "left").text = "right"
    assert check(tmp_path, journal) == 1
    _, recorded, today, _ = capsys.readouterr().out.splitlines()
    assert "recorded" in recorded and "'right'" in recorded and "today" in today and "variant='left'" in today


def test_entries_that_a_restarted_recorder_gets_again_count_once(tmp_path):
    journal = entries(typed("nod"), typed("wave"))
    assert check(tmp_path, journal[:2] + journal) == 0


@pytest.mark.parametrize(("kept", "message"), [((0, 1, 3), "lacks the entries 2 to 2"), ((2, 3), "begins in mid-run")])
def test_a_journal_with_a_hole_does_not_pass(tmp_path, capsys, kept, message):
    journal = entries(typed("nod"), typed("wave"), typed("wink"))
    assert check(tmp_path, [journal[number] for number in kept]) == 2
    assert message in capsys.readouterr().err


def test_a_journal_of_a_later_format_is_refused(tmp_path, capsys):
    [entry] = entries()
    entry.version = 2
    assert check(tmp_path, [entry]) == 2
    assert "version 2" in capsys.readouterr().err
