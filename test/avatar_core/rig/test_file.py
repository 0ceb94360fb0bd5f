import math
import re

import pytest

from avatar_core.errors import UserError
from avatar_core.protocol.steps import KINDS
from avatar_core.rig.file import load_rig
from avatar_core.rig.roles import LANES
from support.urdfs import PAN_TILT, joint, write_urdf, written_rig

ODD = PAN_TILT + joint("twin", more='<mimic joint="head_pan"/>') + joint("mount", kind="fixed")


def yaw(**entry):
    return {"joints": {"neck_yaw": {"name": "head_pan"} | entry}}


def test_the_built_in_rig_can_do_every_step():
    assert load_rig("vision").kinds(simulated=True) == tuple(KINDS)


def test_a_role_counts_from_rest_with_its_sign_and_within_the_narrowed_limits(tmp_path):
    rig = written_rig(tmp_path, **yaw(sign=-1, rest=0.25, lower=-0.5), hold=["head_tilt"])
    assert [rig.positions({"neck_yaw": value})["head_pan"] for value in (0, 0.5, 9, -9)] == [0.25, -0.25, -0.5, 1]
    assert rig.trajectory_joints == ("head_pan", "head_tilt")


def test_an_endless_joint_gets_finite_limits(tmp_path):
    rig = written_rig(tmp_path, joint("pan", kind="continuous", limits=None), joints={"neck_yaw": "pan"})
    neck = rig.joints["neck_yaw"]
    assert (neck.lower, neck.upper, neck.velocity, neck.acceleration) == (-math.pi / 2, math.pi / 2, 1, 8)


def test_a_real_base_is_off_until_enabled(tmp_path):
    rig = written_rig(tmp_path, base={})
    assert "walk" in rig.kinds(simulated=True)
    assert "base.enabled" in rig.why_not("walk", simulated=False)
    assert "walk" in written_rig(tmp_path, base={"enabled": True}).kinds(simulated=False)


def test_on_a_real_rig_unprompted_sources_keep_to_face_and_head_unless_allowed(tmp_path):
    rig = written_rig(tmp_path, sources={"reflex": ["face", "base"], "model": []})
    assert rig.lanes("autonomy", simulated=False) == ("face", "head")
    assert rig.lanes("reflex", simulated=False) == ("face", "base")
    assert rig.lanes("autonomy", simulated=True) == rig.lanes("voice", simulated=False) == LANES
    assert rig.lanes("model", simulated=True) == rig.lanes("stranger", simulated=True) == ()


def test_the_intended_vertical_follows_the_link_that_carries_the_imu(tmp_path):
    rig = written_rig(tmp_path, imu={"link": "head_tilt", "up": "-y", "ahead": "z"})
    assert rig.intended_up({"head_tilt": 0.5, "head_pan": 1}) == pytest.approx([-math.sin(0.5), 0, math.cos(0.5)])
    assert rig.imu.to_body @ [0, -9.8, 1] == pytest.approx([1, 0, 9.8])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (yaw(name="pan"), 'names "pan", which robot.urdf does not have. Its movable joints: head_pan, head_tilt.'),
        (yaw(name="twin"), 'only mimics "head_pan"'),
        (yaw(name="mount"), "which is fixed"),
        (yaw(upper=90), "can only narrow the URDF's limits. Angles are in radians."),
        (yaw(velocity=3), "velocity is 3.0, above the URDF's 2.0"),
        (yaw(lower=0.5, upper=0.2), "cannot move"),
        (yaw(rest=0.8, upper=0.5), "rest is 0.8, outside its limits"),
        (yaw(acceleration=math.nan), "acceleration is 'nan'"),
        (yaw(sign=2), "sign is '2'"),
        (yaw(velocty=1), 'Did you mean "velocity"?'),
        (yaw() | {"hold": ["head_pan"]}, "A joint has one use"),
        (yaw() | {"postures": {"lying": {"neck_yaw": 2}}}, "reaches only -1 to 1"),
        ({"postures": {"lying": {"neck_yaw": 0}}}, "is not among joints"),
        ({"joints": {"neck_yawn": "head_pan"}}, 'Did you mean "neck_yaw"?'),
        ({"joints": {"torso_lift": "head_pan"}}, "needs a joint that slides"),
        ({"sources": {"llm": []}}, "sources.llm is not a source"),
        ({"sources": {"model": ["legs"]}}, "'face', 'head', 'arms' or 'base'"),
        ({"screen": {"link": "display"}}, 'screen.link names "display"'),
        ({"imu": {"up": "z", "ahead": "-z"}}, "the same axis"),
        ({"base": {"wheels": {"left": "head_pan", "right": "head_tilt", "radius_m": 1}}}, "on one axle"),
        ({"version": 2}, "version is '2'"),
    ],
)
def test_a_mistake_is_explained(tmp_path, keys, message):
    with pytest.raises(UserError, match=re.escape(message)):
        written_rig(tmp_path, ODD, **keys)


def test_a_urdf_in_place_of_a_rig_file_points_to_rig_init(tmp_path):
    with pytest.raises(UserError, match="avatar rig init"):
        load_rig(write_urdf(tmp_path, PAN_TILT))


@pytest.mark.parametrize("key", ["screen", "base"])
def test_a_key_with_nothing_after_it_is_not_taken_as_absent(tmp_path, key):
    assert getattr(written_rig(tmp_path, **{key: None}), key)
