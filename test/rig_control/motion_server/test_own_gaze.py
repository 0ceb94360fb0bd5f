"""The gaze that the director asks for by itself, through the gate."""

import pytest

from avatar_core.rig.file import load_rig
from rig_control.motion_server import outputs
from support.bench import Bench


@pytest.fixture(scope="module")
def rig():
    return load_rig("vision")


def gaze(bench, yaw, seconds):
    for _ in range(round(seconds / 0.12)):
        bench.gate.gaze_at(yaw, 0.0, bench.now)
        bench.run(0.12)
    return bench.value("neck_yaw")


def test_following_a_face_is_no_motion_on_request(rig):
    bench = Bench(rig)
    assert gaze(bench, 0.5, 2) == pytest.approx(0.5, abs=0.01)
    assert not any(activity.on_request for activity in bench.all(outputs.Activity))


def test_a_short_glance_moves_the_eyes_alone_and_the_head_follows_if_it_lasts(rig):
    bench = Bench(rig)
    gaze(bench, 0.5, 3)
    assert gaze(bench, 0.6, 0.8) == pytest.approx(0.5, abs=0.005)
    assert bench.value("eye_yaw") == pytest.approx(0.1, abs=0.01)
    assert gaze(bench, 0.6, 2) == pytest.approx(0.6, abs=0.005)


@pytest.mark.parametrize("emergency", [False, True])
def test_a_stop_ends_it_even_if_the_directions_keep_coming(rig, emergency):
    bench = Bench(rig)
    gaze(bench, 1.2, 0.24)
    if emergency:
        bench.gate.emergency_stop("test", bench.now)
        gaze(bench, 1.2, 0.5)
        bench.gate.release(bench.now)
    else:
        bench.gate.stop("all", "", "stopped", bench.now)
    halted = gaze(bench, 1.2, 0.5)
    assert gaze(bench, 1.2, 2) == pytest.approx(halted) and halted < 0.9
    bench.run(1.1)
    assert gaze(bench, 1.2, 2) == pytest.approx(1.2, abs=0.01)


def test_a_look_that_was_asked_for_stays_for_a_while(rig):
    bench = Bench(rig)
    bench.finish("look:right", source="voice")
    assert gaze(bench, 0.5, 3) < -0.2
    assert gaze(bench, 0.5, 4) == pytest.approx(0.5, abs=0.02)


def test_it_gives_way_to_look_at_and_to_a_head_that_is_handed_over(rig):
    bench = Bench(rig)
    for _ in range(15):
        bench.gate.look_at(-0.4, 0.0, bench.now)
        gaze(bench, 0.5, 0.12)
    assert bench.value("neck_yaw") == pytest.approx(-0.4, abs=0.01)
    bench.gate.hand_over("head", bench.now)
    assert gaze(bench, 0.5, 3) == pytest.approx(-0.4, abs=0.01)
