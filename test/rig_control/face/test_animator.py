import itertools
import math

import pytest

from avatar_core.protocol.steps import EMOTIONS, GRIMACES, Step
from rig_control.face.animator import FADE_S, Animator, listening_badges
from rig_control.face.lips import VisemeTrack

TICK_S = 0.04
EXPRESSIONS = [
    *(Step("emotion", variant, 3.0) for variant in EMOTIONS),
    *(Step("grimace", variant, 3.0) for variant in GRIMACES),
    *(Step(kind, duration_s=3.0) for kind in ("wink", "eye_roll", "spin")),
]
MAMA = VisemeTrack("a", 1.0, [0.0, 0.2, 0.4, 0.6, 0.8], ["m", "a", "m", "a", ""], [1.0] * 5)


@pytest.fixture
def still():
    animator = Animator(seed=0)
    animator.calm = True
    return animator


def poses(animator, start_s, end_s, tick_s=TICK_S):
    return [animator.frame(start_s + tick * tick_s).pose for tick in range(round((end_s - start_s) / tick_s))]


def opening(animator, now):
    return animator.frame(now).pose.get("mouth_open", 0.0)


def strength(pose):
    return sum(map(abs, pose.values()))


@pytest.mark.parametrize("step", EXPRESSIONS, ids=str)
def test_an_expression_blends_in_and_out_and_leaves_nothing(still, step):
    still.start(step, now=0.0)
    frames = poses(still, 0.0, 3.0 + FADE_S + 0.02, tick_s=0.01)
    fullest = max(map(strength, frames))
    assert frames[0] == frames[-1] == {}
    assert fullest > 1.5
    assert 0 < strength(frames[5]) < fullest / 3
    assert 0 < strength(frames[-7]) < fullest / 3


def test_a_second_expression_takes_over_from_the_first(still):
    still.start(Step("emotion", "anger", 6.0), now=0.0)
    still.start(Step("emotion", "sadness", 3.0), now=1.0)
    between, after = still.frame(1.0 + FADE_S / 2), still.frame(2.0)
    assert between.pose["accent.vein"] == between.pose["accent.tears"] == 0.5
    assert after.expression == "emotion:sadness"
    assert "accent.vein" not in after.pose


def test_a_spin_makes_two_whole_turns(still):
    still.start(Step("spin", duration_s=3.0), now=0.0)
    angles = [pose.get("roll_rad", 0.0) for pose in poses(still, 0.0, 3.4)]
    turned = sum(math.remainder(after - before, math.tau) for before, after in itertools.pairwise(angles))
    assert turned == pytest.approx(2 * math.tau, abs=0.05)


def test_an_idle_face_blinks_and_glances_and_is_still_most_of_the_time():
    frames = poses(Animator(seed=0), 0.0, 60.0)
    shut = [pose.get("left.lid_upper", 0) >= 0.95 for pose in frames]
    assert 10 <= sum(now and not before for before, now in itertools.pairwise(shut)) <= 30
    assert any(abs(pose.get("left.gaze_x", 0)) > 0.25 for pose in frames)
    assert sum(a != b for a, b in itertools.pairwise(frames)) < len(frames) / 5


def test_with_animations_off_only_the_mouth_moves(still):
    assert not any(poses(still, 0.0, 1.0 - 0.2))
    still.lips.follow(MAMA)
    assert {channel for pose in poses(still, 1.0, 20.0) for channel in pose} == {"mouth_open", "mouth_width", "teeth"}


@pytest.mark.parametrize(
    ("phase", "accent"), [("listening", "listening"), ("thinking", "thought"), ("researching", "thought")]
)
def test_a_phase_shows_until_it_ends(still, phase, accent):
    still.set_phase(phase, now=0.0)
    assert still.frame(100.0).pose[f"accent.{accent}"] > 0.5
    still.set_phase("idle", now=100.0)
    assert still.frame(101.0).pose == {}


def test_the_mouth_follows_phonemes_with_no_delay(still):
    still.lips.follow(MAMA)
    assert [opening(still, now) for now in (0.9, 1.1, 1.2, 1.3, 1.5, 1.7, 1.9)] == [0, 0, 0.4, 0.8, 0, 0.8, 0]


def test_without_phonemes_the_mouth_follows_loudness(still):
    still.lips.follow(VisemeTrack("a", 0.0, [0.0, 0.2, 0.4, 0.6], [], [1.0, 0.0, 0.4, 0.0]))
    assert [opening(still, now) for now in (0.1, 0.3, 0.5)] == [0.75, 0, 0.3]


def test_a_later_track_corrects_the_start(still):
    still.lips.follow(MAMA)
    still.lips.follow(VisemeTrack("a", 1.2, MAMA.times_s, MAMA.phonemes, MAMA.loudness))
    assert (opening(still, 1.3), opening(still, 1.5)) == (0, 0.8)


def test_speech_moves_the_mouth_of_an_emotion_and_keeps_the_rest(still):
    still.start(Step("emotion", "surprise", 6.0), now=0.0)
    silent = still.frame(0.5).pose
    still.lips.follow(MAMA)
    shut, wide = still.frame(1.1).pose, still.frame(1.3).pose
    assert shut["mouth_open"] < 0.1 < 0.8 < wide["mouth_open"]
    assert all(wide[channel] == silent[channel] for channel in ("left.brow_raise", "left.smile", "accent.exclamation"))


def test_a_cut_closes_the_mouth_at_once(still):
    still.lips.follow(MAMA)
    still.lips.follow(VisemeTrack("a", 0.0, [], [], []))
    assert opening(still, 1.3) == 0


def test_a_track_with_nan_leaves_the_face_in_range(still):
    still.lips.follow(VisemeTrack("a", 0.0, [0.0, math.nan, 0.4, 0.6], ["a"], [math.nan, math.inf, -3.0, 1.0]))
    assert all(abs(value) <= 1 for pose in poses(still, 0.0, 1.0) for value in pose.values())


def test_the_emergency_stop_ends_the_expression_and_says_so():
    animator = Animator(seed=0)
    animator.start(Step("emotion", "elation", 6.0), now=0.0)
    animator.held = True
    assert animator.frame(1.0).badges == ("stopped",)
    assert not any(poses(animator, 1.0 + FADE_S, 20.0))


@pytest.mark.parametrize(
    ("mode", "attending", "badges"),
    [
        ("open", True, ()),
        ("muted", False, ("muted",)),
        ("wake_word", False, ("wake_word",)),
        ("push_to_talk", True, ("push_to_talk", "attending")),
    ],
)
def test_the_badges_of_a_listening_mode(mode, attending, badges):
    assert listening_badges(mode, attending=attending) == badges
