"""The real sim.launch.py under launch_pytest. test_start.py runs the same scenarios on `avatar run`."""

import pytest

launch_pytest = pytest.importorskip("launch_pytest", reason="needs launch and launch_pytest from a ROS 2 install")

from launch import LaunchDescription  # noqa: E402
from launch.actions import IncludeLaunchDescription, RegisterEventHandler, SetEnvironmentVariable  # noqa: E402
from launch.event_handlers import OnProcessExit  # noqa: E402

from avatar_core.files.paths import share_dir  # noqa: E402
from support import scenarios  # noqa: E402
from support.live import Live, free_port  # noqa: E402


@pytest.fixture(scope="module")
def robot(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("robot"), scenarios.NAMESPACE) as live:
        yield live


@pytest.fixture(scope="module")
def exit_codes():
    return {}


@launch_pytest.fixture(scope="module")
def simulation(robot, exit_codes):
    arguments = {
        "namespace": scenarios.NAMESPACE,
        "greeting_timeout": str(scenarios.GREETING_TIMEOUT_S),
        "port": str(free_port()),
    }

    def note(event, _):
        exit_codes[event.process_name.rpartition("-")[0]] = event.returncode

    return LaunchDescription(
        [
            *(SetEnvironmentVariable(*variable) for variable in (robot.env | {"LLM_PROVIDER": "none"}).items()),
            RegisterEventHandler(OnProcessExit(on_exit=note)),
            IncludeLaunchDescription(str(share_dir() / "launch/sim.launch.py"), launch_arguments=arguments.items()),
            launch_pytest.actions.ReadyToTest(),
        ]
    )


@pytest.mark.launch(fixture=simulation)
@pytest.mark.parametrize("scenario", scenarios.ALL)
def test_scenario(scenario, robot):
    scenario(robot)


@pytest.mark.launch(fixture=simulation, shutdown=True)
def test_every_node_exits_cleanly(exit_codes):
    assert exit_codes.keys() >= scenarios.STARTED
    assert set(exit_codes.values()) == {0}, exit_codes
