import math
from dataclasses import replace

import pytest

from avatar_core.protocol.emergency_notes import PressNote, noted_presses
from avatar_speech.listener.safeguard import HearingWatch
from rig_control.motion_server import outputs
from rig_control.motion_server.memory import HandOvers, KnownPresses
from rig_control.motion_server.safeguards import WatchReport
from rig_control.motion_server.senses import Odometry
from support.bench import Bench

NEVER_HAD_ONE = WatchReport(has_sensor=False, lag_s=math.inf)


def test_a_robot_with_no_imu_and_no_microphone_drives_for_the_model_but_not_for_a_voice(vision):
    bench = Bench(vision, watchers={"listener": NEVER_HAD_ONE, "body_events": NEVER_HAD_ONE})
    assert [bench.finish("turn:left", source=source).outcome for source in ("model", "voice")] == ["done", "rejected"]


def test_an_imu_that_the_rig_file_declares_is_missed_from_the_start(vision):
    real = replace(vision, base=vision.base.model_copy(update={"enabled": True}))
    assert "the IMU sends no" in Bench(real, watchers={"body_events": NEVER_HAD_ONE}).finish("turn:left").reason


def test_a_restarted_gate_still_misses_the_sensors_of_its_run(vision, tmp_path):
    Bench(vision, start_folder=str(tmp_path))
    reason = Bench(vision, start_folder=str(tmp_path), watchers={}).finish("turn:left", source="model").reason
    assert "body_events is down" in reason and "listener's heartbeat" in reason


def test_a_watcher_that_dies_just_after_its_sensor_does_not_double_the_wait(bench):
    goal = bench.do("walk:forward:6s")
    bench.watchers["body_events"] = WatchReport(lag_s=0.9)
    bench.tick()
    del bench.watchers["body_events"]
    bench.run(0.4)
    assert bench.results[goal].outcome == "failed"


def test_a_director_that_restarts_between_two_heartbeats_halts_a_voices_walk(bench):
    safeguards = bench.gate.senses.safeguards
    safeguards.hear_director("first", True, bench.now)
    goal = bench.do("walk:forward:6s", source="voice")
    safeguards.hear_director("second", True, bench.now)
    bench.tick()
    assert bench.results[goal].outcome == "failed"


def test_ctrl_z_ends_and_refuses_all_but_the_face(bench):
    goals = [bench.do("wave:6s"), bench.do("emotion:anger")]
    bench.gate.senses.safeguards.suspended = True
    assert [bench.result(goal).outcome for goal in goals] == ["failed", "done"]
    assert "suspended" in bench.finish("nod").reason


def test_the_listener_reports_each_way_of_not_hearing():
    watch = HearingWatch()

    def problem(now, muted=False, failure=""):
        return watch.report(now, muted=muted, failure=failure).problem

    assert not watch.report(0.0, muted=False, failure="").has_sensor
    watch.sound(0, 640, now=1.0)
    watch.sound(640, 640, now=2.0)
    assert not problem(2.1) and watch.report(2.5, muted=False, failure="").lag_s == 0.5
    assert "muted" in problem(2.1, muted=True) and problem(2.1, failure="no server") == "no server"
    watch.sound(0, 640, now=3.0)
    assert "missed some sound" in problem(3.4) and not problem(3.6)
    watch.recognising(spoken_at=3.0)
    assert not problem(5.9) and "behind" in problem(6.1)
    watch.recognised()
    assert not problem(6.1)


def follow(bench, seconds):
    """Whether the head still moves at the end of a stream that swings to and fro."""
    for _ in range(round(seconds / 0.04)):
        sent = len(bench.sent)
        bench.gate.look_at(math.sin(3 * bench.now), 0.0, bench.now)
        bench.tick()
    return bool(bench.commands(sent))


@pytest.mark.parametrize(("source", "resumes"), [("autonomy", False), ("typed", True)])
def test_a_stopped_look_at_stream_goes_on_only_after_a_pause_or_a_request(bench, source, resumes):
    assert follow(bench, 1)
    bench.gate.stop("all", "", "", bench.now)
    assert not follow(bench, 2)
    bench.do("wait:0.1s", source=source)
    assert follow(bench, 2) == resumes
    bench.run(1.1)
    assert follow(bench, 1)


def test_a_look_at_stream_does_not_resume_after_a_restart(vision, tmp_path):
    assert follow(Bench(vision, start_folder=str(tmp_path)), 1)
    assert not follow(Bench(vision, start_folder=str(tmp_path)), 2)


@pytest.mark.parametrize(
    ("steps", "source", "lanes", "only_expressive"),
    [
        (["walk:forward"], "model", ("base",), False),
        (["wave"], "model", ("arms",), False),
        (["wait:2s", "look:left"], "external", ("head",), False),
        (["nod"], "voice", ("head",), True),
        (["nod"], "model", (), False),
        (["emotion:anger"], "voice", (), False),
        (["lie_down"], "autonomy", (), False),
    ],
)
def test_it_tells_what_moves_on_request(bench, steps, source, lanes, only_expressive):
    goal = bench.do(*steps, source=source)
    bench.run(0.2)
    assert bench.last(outputs.Activity) == outputs.Activity(bool(lanes), only_expressive, False, lanes)
    bench.result(goal)
    bench.run(2)
    assert not bench.last(outputs.Activity).on_request
    assert not any(activity.driven_by_another for activity in bench.all(outputs.Activity))


@pytest.mark.parametrize(("ticks", "driven"), [(3, False), (12, True)])
def test_odom_shows_another_driver_but_a_jolt_does_not(bench, ticks, driven):
    bench.odom = False
    for _ in range(ticks):
        bench.gate.senses.measure_base(Odometry(bench.now, 0, 0, 0, 0.2, 0))
        bench.tick()
    assert bench.last(outputs.Activity).driven_by_another == driven


def test_a_note_holds_its_keepers_newest_press_even_after_the_gate_took_the_last(tmp_path):
    note = PressNote(tmp_path, "monitor")
    note.write(1)
    note.write(2)
    ((path, press),) = noted_presses(tmp_path).items()
    path.unlink()
    note.write(3)
    assert [press, *noted_presses(tmp_path).values()] == [2, 3]


def test_a_press_with_no_time_is_never_taken_for_an_old_one(tmp_path):
    known = KnownPresses(tmp_path)
    for press in (0, 7):
        known.add(press)
    known.store()
    assert [press in KnownPresses(tmp_path) for press in (0, 7)] == [False, True]


def test_hand_overs_are_stored_and_a_damaged_file_gives_away_all_that_moves(tmp_path):
    stored = HandOvers(tmp_path)
    for lane, away in (("base", True), ("arms", True), ("arms", False)):
        assert not stored.store(lane, away=away)
    assert HandOvers(tmp_path).lanes == {"base"}
    stored.path.write_text('{"version": 1, "lan')
    assert HandOvers(tmp_path).lanes == {"head", "arms", "base"}
