"""Writes small URDFs and rig files."""

import yaml

from avatar_core.rig.draft import draft_rig_file
from avatar_core.rig.file import load_rig
from avatar_core.rig.urdf import read_urdf


def joint(name, parent="base", axis="0 0 1", *, at="0 0 0.1", rpy="0 0 0", kind="revolute", limits=(-1, 1), more=""):
    """A joint and its child link, which has the same name, a missing mesh and no inertia."""
    limit = f'<limit lower="{limits[0]}" upper="{limits[1]}" velocity="2" effort="1"/>' if limits else ""
    return (
        f'<link name="{name}"><visual><geometry><mesh filename="package://gone/{name}.stl"/></geometry></visual></link>'
        f'<joint name="{name}" type="{kind}"><parent link="{parent}"/><child link="{name}"/>'
        f'<origin xyz="{at}" rpy="{rpy}"/><axis xyz="{axis}"/>{limit}{more}</joint>\n'
    )


PAN_TILT = joint("head_pan") + joint("head_tilt", "head_pan", "0 1 0")


def write_urdf(folder, joints, name="robot.urdf"):
    path = folder / name
    path.write_text(
        f'<robot name="test" xmlns:xacro="http://www.ros.org/wiki/xacro"><link name="base"/>{joints}</robot>'
    )
    return path


def written_rig(folder, urdf=PAN_TILT, **keys):
    path = folder / "rig.yaml"
    path.write_text(yaml.safe_dump({"urdf": write_urdf(folder, urdf).name} | keys))
    return load_rig(path)


def guessed_rig(folder, joints):
    path = folder / "rig.yaml"
    path.write_text(draft_rig_file(read_urdf(write_urdf(folder, joints)), {}))
    return load_rig(path)


def humanoid():
    """In the manner of NAO and Pepper: CamelCase, arms that point ahead at 0, fingers that mimic, three wheels."""
    parts = joint("HeadYaw", at="0 0 0.2", limits=(-2, 2)) + joint("HeadPitch", "HeadYaw", "0 1 0", limits=(-0.7, 0.2))
    for side, y in (("L", 1), ("R", -1)):
        parts += joint(f"{side}ShoulderPitch", axis="0 1 0", at=f"0 {y * 0.15} 0.1", limits=(-2, 2))
        parts += joint(f"{side}ShoulderRoll", f"{side}ShoulderPitch", at="0 0 0", limits=sorted((y * 0.01, y * 1.5)))
        parts += joint(f"{side}ElbowYaw", f"{side}ShoulderRoll", "1 0 0", at="0.18 0 0")
        parts += joint(f"{side}ElbowRoll", f"{side}ElbowYaw", at="0 0 0", limits=sorted((y * -0.01, y * -1.5)))
        parts += joint(f"{side}Hand", f"{side}ElbowRoll", at="0.15 0 0", limits=(0.02, 0.98))
        mimic = f'<mimic joint="{side}Hand" multiplier="0.9"/>'
        parts += joint(f"{side}Finger", f"{side}Hand", at="0.02 0 0", kind="continuous", limits=None, more=mimic)
    parts += joint("HipPitch", axis="0 1 0", at="0 0 -0.2")
    for name, at in (("WheelFL", "0.1 0.15"), ("WheelFR", "0.1 -0.15"), ("WheelB", "-0.17 0")):
        parts += joint(name, "HipPitch", "0 1 0", at=f"{at} -0.5", kind="continuous", limits=None)
    return parts
