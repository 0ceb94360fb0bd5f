"""Dances, the user's gestures and look_at."""

import math

import numpy as np
import pytest

from avatar_core.errors import UserError
from avatar_core.protocol.steps import Step
from rig_control.motion_server import outputs
from rig_control.motion_server.gestures import MusicBeat
from rig_control.motion_server.head_geometry import HeadGeometry
from rig_control.motion_server.limiter import TICK_S
from support.bench import Bench
from support.closed_loop import ClosedLoop
from support.urdfs import PAN_TILT, guessed_rig


@pytest.mark.parametrize(("bpm", "slow_rig"), [(70, False), (123, False), (175, False), (128, True)])
def test_the_simulated_head_dips_within_80_ms_of_each_beat(vision, tmp_path, bpm, slow_rig):
    rig, beat = guessed_rig(tmp_path, PAN_TILT) if slow_rig else vision, MusicBeat(987.654, 60 / bpm)
    robot = ClosedLoop(rig, tmp_path)
    robot.do(Step("dance", duration_s=4.0), beat)
    pitch = np.array([pose[rig.joints["neck_pitch"].name] for pose in robot.poses])
    times = robot.sim.now - TICK_S * np.arange(len(pitch), 0, -1)
    dips = times[1:-1][(pitch[1:-1] > pitch[:-2]) & (pitch[1:-1] >= pitch[2:]) & (pitch[1:-1] > pitch.max() / 2)]
    assert len(dips) >= 4.0 / beat.every_s - 2
    assert max(abs(math.remainder(dip - beat.at, beat.every_s)) for dip in dips) <= 0.08


def test_a_users_gesture_is_offered_to_the_model_and_clamped_like_any_step(vision):
    bench = Bench(vision, gestures={"stare": {"keyframes": [{"neck_yaw": 50}, {"neck_yaw": -0.3}], "duration_s": 6}})
    assert "gesture:stare" in bench.last(outputs.GateCapabilities).model_kinds
    goal = bench.do("gesture:stare")
    yaws = bench.trace("neck_yaw", 7)
    assert (max(yaws), min(yaws), yaws[-1]) == pytest.approx((vision.joints["neck_yaw"].upper, -0.3, 0), abs=0.02)
    assert "keyframes.0.neck_yaw is 50, and is clamped" in bench.results[goal].reason
    assert "Its gestures: stare" in bench.finish("gesture:bow").reason


def follow(bench, yaw, seconds):
    for _ in range(round(seconds / TICK_S)):
        bench.gate.look_at(yaw, 0.0, bench.now)
        bench.tick()


def test_look_at_turns_the_eyes_and_then_the_head(bench):
    follow(bench, 0.4, 0.2)
    assert bench.value("eye_yaw") > 0.25 > 2 * bench.value("neck_yaw")
    follow(bench, 0.4, 2.5)
    assert (bench.value("eye_yaw"), bench.value("neck_yaw")) == pytest.approx((0, 0.4), abs=0.01)


def test_look_at_gives_way_to_a_step_and_goes_on_after_it(bench):
    follow(bench, 0.4, 2.5)
    bench.do("nod:1s")
    follow(bench, -0.4, 0.9)
    assert bench.value("neck_yaw") == pytest.approx(0.4, abs=0.01)
    follow(bench, -0.4, 2.5)
    assert bench.value("neck_yaw") == pytest.approx(-0.4, abs=0.01)


def test_a_tracker_that_ran_through_an_emergency_stop_has_to_pause_before_it_is_followed(bench):
    bench.gate.emergency_stop("test", bench.now)
    follow(bench, 0.4, 1)
    bench.gate.release(bench.now)
    follow(bench, 0.4, 2)
    assert bench.value("neck_yaw") == 0
    bench.run(1.2)
    follow(bench, 0.4, 2)
    assert bench.value("neck_yaw") > 0.35


def test_a_point_may_be_in_the_frame_of_any_link(vision):
    sight, turned = HeadGeometry(vision), vision.positions({"neck_yaw": 0.5})
    assert sight.direction("", (100, 100, 0), turned) == pytest.approx((math.pi / 4, 0), abs=0.01)
    assert sight.direction("screen", (2, 0, 0), turned) == pytest.approx((0.5, 0), abs=0.01)
    for link, point, words in (("map", (1, 0, 0), "no link of the URDF"), ("", (math.nan, 0, 0), "not finite")):
        with pytest.raises(UserError, match=words):
            sight.direction(link, point, turned)
