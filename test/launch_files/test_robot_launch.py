"""The real robot.launch.py under launch_pytest, with the simulator in the place of the hardware."""

import pytest

launch_pytest = pytest.importorskip("launch_pytest", reason="needs launch and launch_pytest from a ROS 2 install")

from launch import LaunchDescription  # noqa: E402
from launch.actions import IncludeLaunchDescription, SetEnvironmentVariable  # noqa: E402

from avatar_core.files.paths import share_dir  # noqa: E402
from support import scenarios  # noqa: E402


@launch_pytest.fixture
def real_robot(live):
    arguments = {"rig": "vision", "audio": "none", "stage": "false"}
    return LaunchDescription(
        [
            *(SetEnvironmentVariable(*variable) for variable in (live.env | {"LLM_PROVIDER": "none"}).items()),
            IncludeLaunchDescription(str(share_dir() / "launch/robot.launch.py"), launch_arguments=arguments.items()),
            launch_pytest.actions.ReadyToTest(),
        ]
    )


@pytest.mark.launch(fixture=real_robot)
def test_a_real_rig_nods_and_its_base_stays_off(live):
    scenarios.a_real_rig_nods_and_its_base_stays_off(live)
