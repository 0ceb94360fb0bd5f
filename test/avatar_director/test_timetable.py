"""The schedule and the quiet hours. A rehearsal begins on a Friday, at 09:00 in Berlin."""

from datetime import datetime

import pytest

from avatar_core.errors import UserError
from avatar_core.profile.file import load_profile
from avatar_director.director import effects, inputs
from support.rehearsal import Rehearsal

CLOSING = {"at": "09:01", "say": {"en": "We close soon.", "de": "Wir schließen bald."}}
VISITOR = inputs.PeopleSeen((inputs.SeenPerson("a", 0.0, 1.0, facing=True),))


def started(*schedule, at="", **keys):
    robot = Rehearsal({"schedule": schedule} | keys, greet=False, rest_after_s=0)
    if at:
        robot.now = datetime.fromisoformat(at).timestamp()
        robot.restart()
    robot.give(inputs.GraphReady())
    return robot


def run(robot, seconds, step=1):
    """The speaker plays whatever it gets."""
    for _ in range(seconds // step):
        before = len(robot.spoken)
        robot.wait(step)
        if len(robot.spoken) > before:
            robot.play(-1)


def test_an_item_is_played_once_at_its_time_on_its_days():
    robot = started(CLOSING | {"days": ["fri", "Sunday"]})
    run(robot, 59)
    assert robot.spoken == []
    run(robot, 1)
    assert robot.spoken == ["We close soon."]
    run(robot, 4 * 86400, step=120)
    assert len(robot.spoken) == 2


def test_it_does_steps_and_runs_a_skill_with_the_owners_rights_and_no_question():
    lamp = {"function": True, "confirm": True, "arguments": {"level": {"min": 0, "max": 9}}}
    robot = started({"at": "9:01", "do": "wave", "skill": "lamp", "arguments": {"level": "3"}}, skills={"lamp": lamp})
    run(robot, 60)
    robot.end_step()
    [skill] = robot.all(effects.RunSkill)
    assert robot.steps == ["wave"] and (skill.arguments, skill.info.source) == ((("level", "3"),), "operator")


def test_it_presents_a_score_from_beside_the_profile(tmp_path):
    (tmp_path / "talk.txt").write_text("Welcome to the reading hour.")
    (tmp_path / "desk.yaml").write_text("schedule:\n  - {at: 9:01, present: talk.txt}")
    robot = started(*load_profile(str(tmp_path / "desk.yaml")).schedule)
    run(robot, 60)
    assert " ".join(robot.spoken) == "Welcome to the reading hour."


def test_it_waits_for_a_pause_and_speaks_the_visitors_language():
    robot = started(CLOSING)
    run(robot, 55)
    robot.say("Warum ist der Himmel blau?", "de")
    robot.wait(8)
    robot.reply("Wegen der Luft.")
    robot.play(-1)
    run(robot, 2)
    assert robot.spoken == ["Wegen der Luft."]
    run(robot, 2)
    assert robot.spoken[1:] == ["Wir schließen bald."]


def test_it_does_not_come_between_a_question_and_its_answer():
    robot = started(CLOSING)
    robot.give(inputs.Submitted("asking", "ask", "external", "Your name?", timeout_s=100))
    robot.play(0)
    run(robot, 90)
    assert robot.spoken == ["Your name?"]
    run(robot, 15)
    assert robot.spoken[1:] == ["We close soon."]


def test_an_item_that_has_gone_stale_is_left_out_and_reported():
    robot = started(CLOSING)
    robot.wait(3600)  # as after standby
    run(robot, 10)
    assert robot.spoken == [] and robot.events("schedule", state="dropped", text="09:01")


def test_a_stop_drops_a_waiting_move():
    robot = started({"at": "09:01", "do": "dance"})
    robot.submit("speak", "A long announcement.", source="operator")
    robot.wait(61)
    robot.give(inputs.StopSeen("all"))
    run(robot, 10)
    assert robot.steps == []


def test_neither_a_restart_nor_a_clock_that_is_set_back_repeats_it():
    robot = started(CLOSING)
    run(robot, 65)
    robot.wait(-30)
    run(robot, 40)
    robot.restart()
    robot.give(inputs.GraphReady())
    run(robot, 120)
    assert robot.spoken == ["We close soon."]


@pytest.mark.parametrize("restarts", [False, True])
def test_the_hour_that_comes_twice_plays_it_once(restarts):
    robot = started(CLOSING | {"at": "02:30"}, at="2027-10-31T02:00+02:00")
    run(robot, 3600, step=60)
    if restarts:
        robot.restart()
        robot.give(inputs.GraphReady())
    run(robot, 7200, step=60)
    assert len(robot.spoken) == 1


def test_a_time_that_summer_time_skips_is_not_played_and_the_next_is_on_time():
    robot = started(CLOSING | {"at": "02:30"}, {"at": "03:05", "say": "Good morning."}, at="2027-03-28T01:55+01:00")
    run(robot, 600, step=60)
    assert robot.spoken == ["Good morning."]
    run(robot, 7200, step=60)
    assert len(robot.spoken) == 1


def test_in_quiet_hours_it_starts_nothing_and_still_answers():
    robot = Rehearsal({"quiet_hours": "22:00-09:30", "schedule": [CLOSING]}, mode="semi_auto")
    robot.give(inputs.GraphReady())
    robot.give(VISITOR)
    run(robot, 900, step=5)
    acts = effects.Speak | effects.Perform | effects.Generate | effects.LookAtPerson
    assert robot.all(acts) == [] and robot.all(effects.SetQuiet) == [effects.SetQuiet(True)]
    robot.say("Wave")
    assert robot.steps == ["wave"]
    robot.end_step()
    robot.wait(900)
    assert robot.all(effects.SetQuiet)[1:] == [effects.SetQuiet(False)]


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        ("schedule: [{at: 25:00, say: Hi}]", "no time of day"),
        ("schedule: [{at: 17:45}]", "does nothing"),
        ("schedule: [{at: 17:45, days: [mo], say: Hi}]", "'mon', 'tue'"),
        ("schedule: [{at: 17:45, do: fly}]", 'has the step "fly"'),
        ("schedule: [{at: 17:45, skill: lamp}]", "not under skills"),
        ("schedule: [{at: 17:45, say: {it: Ciao}}]", "none of the robot's languages"),
        ("schedule: [{at: 17:45, present: gone.txt}]", "gone.txt cannot be read"),
        ("quiet_hours: 22-7", "like 22:00-07:00"),
        ("quiet_hours: 07:00-7:00", "ends when it starts"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, mistake):
    (file := tmp_path / "desk.yaml").write_text(text)
    with pytest.raises(UserError, match=mistake):
        load_profile(str(file))
