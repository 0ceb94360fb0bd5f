"""Soft limits, and values that are allowed but probably mistakes."""

import pytest

from avatar_core.errors import UserError
from avatar_core.files.paths import share_dir
from avatar_core.rig.file import load_rig
from support.urdfs import PAN_TILT, guessed_rig, joint, written_rig

PAN = {"joints": {"neck_yaw": "head_pan"}}


def soft(lower=-0.6, upper=0.6):
    return f'<safety_controller soft_lower_limit="{lower}" soft_upper_limit="{upper}" k_velocity="1"/>'


def pan(**keys):
    return {"joints": {"neck_yaw": {"name": "head_pan", **keys}}}


@pytest.mark.parametrize(
    ("urdf", "expected"),
    [
        (joint("head_pan", more=soft()), (-0.6, 0.6, 0.0)),
        (joint("head_pan", more=soft(-3, 0.5)), (-1.0, 0.5, 0.0)),
        (joint("head_pan", more=soft(0.2, 0.9)), (0.2, 0.9, 0.2)),
        (joint("head_pan", more=soft(0, 0)), (-1.0, 1.0, 0.0)),
        (joint("head_pan", more='<safety_controller k_velocity="1"/>'), (-1.0, 1.0, 0.0)),
        (joint("head_pan", more='<safety_controller soft_upper_limit="0.3"/>'), (-1.0, 0.3, 0.0)),
        (joint("head_pan", kind="continuous", limits=None, more=soft()), (-0.6, 0.6, 0.0)),
        (joint("head_pan") + joint("twin", more=soft() + '<mimic joint="head_pan" multiplier="2"/>'), (-0.3, 0.3, 0)),
    ],
)
def test_soft_limits_are_the_limits(tmp_path, urdf, expected):
    rig = written_rig(tmp_path, urdf, **PAN)
    neck = rig.joints["neck_yaw"]
    assert (neck.position(-9), neck.position(9), neck.rest) == expected and not rig.doubts


def test_a_rig_file_that_reaches_past_the_soft_limits_still_loads_and_is_narrowed(tmp_path):
    keys = pan(lower=-0.9, rest=0.7) | {"postures": {"lying": {"neck_yaw": -1.5}}}
    rig = written_rig(tmp_path, joint("head_pan", more=soft()), **keys)
    assert (rig.joints["neck_yaw"].lower, rig.joints["neck_yaw"].rest) == (-0.6, 0.6)
    assert [doubt.text.split(",")[0] for doubt in rig.doubts] == [
        "joints.neck_yaw.lower is -0.9",
        "joints.neck_yaw.rest is 0.7",
        "postures.lying.neck_yaw is -1.5",
    ]
    rig.refuse_if_unsafe()


def test_a_guessed_rig_rests_within_the_soft_limits(tmp_path):
    rig = guessed_rig(tmp_path, joint("head_pan", more=soft(0.2, 0.9)))
    assert 0.2 <= rig.joints["neck_yaw"].rest <= 0.9 and not rig.doubts


@pytest.mark.parametrize(
    ("urdf", "keys", "named", "unsafe"),
    [
        (joint("head_pan", limits=(-90, 90)), PAN, "-90 to 90 rad. If that is in degrees, write -1.57 to 1.57", True),
        (joint("head_pan", limits=(0, 30)), PAN, "0 to 30 rad", True),
        (joint("head_pan", limits=(-5, 5)), PAN, "-5 to 5 rad", False),
        (joint("head_pan", kind="continuous", limits=None), pan(lower=-45, upper=45), "-45 to 45 rad", True),
        (joint("lift", kind="prismatic", limits=(0, 300)), {"joints": {"torso_lift": "lift"}}, "millimetres", True),
        (joint("head_pan", limits=(1.2, -1.2)), PAN, "swapped limits: lower is 1.2 and upper -1.2", False),
        (joint("head_pan", more=soft(0.6, -0.6)), PAN, "swapped soft limits", False),
        (joint("head_pan", more=soft(2, 3)), PAN, "soft limits of 2 to 3", False),
        (joint("head_pan", more=soft("low")), PAN, "should be a number", False),
        (joint("head_pan", more=soft()), pan(lower=0.7, upper=0.9), "0.7 to 0.9, which is outside", True),
        (joint("head_pan").replace('velocity="2"', 'velocity="180"'), PAN, "velocity of 180 rad/s", False),
        (joint("head_pan", limits=None), pan(velocity=90), "velocity is 90 rad/s", True),
        (PAN_TILT, pan(acceleration=720), "acceleration is 720 rad/s²", True),
        (PAN_TILT, {"base": {"enabled": True, "speed_m_s": 15}}, "base.speed_m_s is 15 m/s", True),
        (PAN_TILT, {"base": {"enabled": False, "speed_m_s": 15}}, "base.speed_m_s is 15 m/s", False),
        (PAN_TILT, {"base": {"enabled": True, "speed_m_s": 1.0}}, "base.speed_m_s is 1 m/s", False),
        (PAN_TILT, {"base": {"enabled": True, "turn_rad_s": 45}}, "base.turn_rad_s is 45 rad/s", True),
    ],
)
def test_a_doubtful_value_loads_is_named_and_is_refused_on_real_hardware_if_unsafe(tmp_path, urdf, keys, named, unsafe):
    rig = written_rig(tmp_path, urdf, **keys)
    (doubt,) = rig.doubts
    assert named in doubt.text and doubt.unsafe == unsafe
    if unsafe:
        with pytest.raises(UserError, match=named):
            rig.refuse_if_unsafe()


def test_a_rig_file_can_narrow_a_urdf_that_is_in_degrees_to_what_is_safe(tmp_path):
    assert not written_rig(tmp_path, joint("head_pan", limits=(-90, 90)), **pan(lower=-1.5, upper=1.5)).doubts


@pytest.mark.parametrize(
    "file", [*share_dir().glob("config/rigs/*.yaml"), *share_dir().glob("config/examples/*/rig.yaml")]
)
def test_no_shipped_rig_is_doubted(file):
    assert not load_rig(file).doubts
