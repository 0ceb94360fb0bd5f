import math

import pytest

from avatar_core.errors import UserError
from avatar_core.rig.urdf import read_urdf
from support.urdfs import PAN_TILT, joint, write_urdf


def test_frames_follow_joints_and_their_mimics(tmp_path):
    mimic = '<mimic joint="a" multiplier="-1" offset="0.5"/>'
    urdf = read_urdf(write_urdf(tmp_path, joint("a", limits=(-2, 2)) + joint("b", "a", at="1 0 0", more=mimic)))
    pose = urdf.frames({"a": math.pi / 2})["b"]
    assert pose[:3, 3] == pytest.approx([0, 1, 0.1])
    assert math.atan2(pose[1, 0], pose[0, 0]) == pytest.approx(0.5)
    assert urdf.driven == ["a"]


def test_a_mimic_narrows_the_limits_of_its_leader(tmp_path):
    urdf = read_urdf(write_urdf(tmp_path, joint("a") + joint("b", more='<mimic joint="a" multiplier="-4"/>')))
    assert urdf.limits("a") == (-0.25, 0.25, 0.5)


def test_it_reads_what_ros_tolerates(tmp_path):
    sloppy = (
        joint("a", limits=(1, -0.5)) + joint("b", more='<mimic joint="gone"/>') + "<gazebo><sensor:camera/></gazebo>"
    )
    urdf = read_urdf(write_urdf(tmp_path, sloppy))
    assert urdf.limits("a")[:2] == (-0.5, 1)
    assert urdf.driven == ["a"]


@pytest.mark.parametrize(
    ("joints", "message"),
    [
        ("<link", "not valid XML"),
        (joint("a", "nowhere"), 'joint "a": it joins the link "nowhere"'),
        (joint("a") + joint("a"), '2 links are named "a"'),
        (joint("a", axis="0 0 0"), "its axis is 0 0 0"),
        (joint("a", at="0,1 0 0"), 'xyz="0,1 0 0"> should be 3 numbers'),
        (joint("a", kind="hinge"), 'its type "hinge"'),
        ('<link name="loose"/>', "no joint connects the links base, loose"),
        (joint("a", "b") + joint("b", "a"), "form a loop"),
        (joint("a", more='<mimic joint="a"/>'), "leads back to it"),
        ('<xacro:include filename="$(find gone)/a.xacro"/>', 'the package "gone" is not found'),
        ("<xacro:nothing/>", "unknown macro"),
    ],
)
def test_a_broken_urdf_names_its_fault(tmp_path, joints, message):
    with pytest.raises(UserError, match=message):
        read_urdf(write_urdf(tmp_path, joints))


def test_a_macro_that_is_never_called_says_how_to_call_it(tmp_path):
    macro = tmp_path / "ptu.xacro"
    macro.write_text(
        '<robot xmlns:xacro="http://www.ros.org/wiki/xacro"><xacro:macro name="ptu" params="name offset:=0">'
        f'<link name="base"/>{PAN_TILT}</xacro:macro></robot>'
    )
    with pytest.raises(UserError, match='only defines the xacro macro "ptu"') as error:
        read_urdf(macro)
    caller = tmp_path / "robot.xacro"
    caller.write_text(str(error.value).split("\n", 1)[1])
    assert read_urdf(caller).driven == ["head_pan", "head_tilt"]


def test_packages_are_found_without_ros_and_only_named_meshes_resolve(tmp_path):
    package = tmp_path / "checkout"
    (package / "urdf").mkdir(parents=True)
    (package / "package.xml").write_text("<package><name>gone</name></package>")
    (package / "head_pan.stl").touch()
    (package / "head.xacro").write_text(f"<robot>{PAN_TILT}</robot>")
    urdf = read_urdf(
        write_urdf(package / "urdf", '<xacro:include filename="$(find gone)/$(arg part)"/>'), {"part": "head.xacro"}
    )
    assert [urdf.mesh_path(mesh) for mesh in urdf.meshes] == [package / "head_pan.stl", None]
    assert urdf.mesh_path("package://gone/package.xml") is None
