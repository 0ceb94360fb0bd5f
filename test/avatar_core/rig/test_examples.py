"""The examples' files must agree with each other. ros2_control and twist_mux themselves are not run."""

from xml.etree import ElementTree

import pytest

from avatar_core.files.paths import share_dir
from avatar_core.files.yaml_files import read_yaml
from avatar_core.rig.file import load_rig

EXAMPLES = share_dir() / "config/examples"


def parameters(file, node):
    return read_yaml(EXAMPLES / file)[node]["ros__parameters"]


@pytest.mark.parametrize("example", ["pan_tilt", "shared_base"])
def test_the_controller_has_exactly_the_joints_that_a_trajectory_names(example):
    rig = load_rig(EXAMPLES / example / "rig.yaml")
    hardware = ElementTree.fromstring(rig.urdf.text).findall("ros2_control/joint")
    assert set(parameters("pan_tilt/controllers.yaml", "head_controller")["joints"]) == set(rig.trajectory_joints)
    assert {joint.get("name") for joint in hardware} == set(rig.urdf.driven)


def test_the_base_controller_matches_the_wheels_and_times_out_quickly():
    rig, base = (
        load_rig(EXAMPLES / "shared_base/rig.yaml"),
        parameters("shared_base/controllers.yaml", "base_controller"),
    )
    left, right = (rig.urdf.joints[base[f"{side}_wheel_names"][0]].origin[1, 3] for side in ("left", "right"))
    assert (base["wheel_separation"], base["wheel_radius"]) == pytest.approx((left - right, rig.base.wheels.radius_m))
    assert 0 < base["cmd_vel_timeout"] <= 0.15


def test_the_emergency_lock_masks_every_input_but_the_one_that_sends_the_zero():
    mux = parameters("shared_base/twist_mux.yaml", "twist_mux")
    lock = mux["locks"]["emergency_stop"]
    assert [name for name, topic in mux["topics"].items() if topic["priority"] >= lock["priority"]] == ["avatar"]


def test_nav2_sends_fresh_commands_even_if_one_is_missed():
    timeout_s = parameters("shared_base/controllers.yaml", "base_controller")["cmd_vel_timeout"]
    controller, recoveries, smoother = (
        parameters("shared_base/nav2.yaml", node)
        for node in ("controller_server", "behavior_server", "velocity_smoother")
    )
    slowest_hz = min(controller["controller_frequency"], recoveries["cycle_frequency"], smoother["smoothing_frequency"])
    assert 2 / slowest_hz < timeout_s < smoother["velocity_timeout"] <= 0.25
    assert smoother["stamp_smoothed_velocity_with_smoothing_time"]
