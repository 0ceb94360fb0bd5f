"""The graph's definition, with no process started."""

import pytest
import yaml

from avatar_bringup.cli import main
from avatar_bringup.launching.exits import End, ExitPolicy, Restart
from avatar_bringup.launching.graph import Graph
from avatar_bringup.launching.options import RunOptions
from avatar_bringup.monitor.presence import Presence
from avatar_core.errors import DO_NOT_RESTART, UserError
from avatar_core.files.paths import share_dir
from avatar_core.process.discovery import RANGE, discovery_range
from support.urdfs import written_rig


@pytest.fixture(autouse=True)
def a_state_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


def parameters(mode="sim", **options):
    graph = Graph(mode, RunOptions(**options))
    found = {
        node.name: yaml.safe_load(node.parameter_file.read_text())["/**"]["ros__parameters"] for node in graph.nodes
    }
    graph.close()
    return found


@pytest.mark.parametrize("profile", sorted(file.stem for file in (share_dir() / "config/profiles").glob("*.yaml")))
def test_every_shipped_profile_makes_a_graph(profile):
    assert parameters(config=profile)["director"]["config"].endswith(f"{profile}.yaml")


def test_the_nodes_that_outlive_a_restart_share_the_runs_folder():
    given = parameters()
    assert len({given[name]["start_folder"] for name in ("motion_server", "audio_io", "director")}) == 1


def test_the_two_roles_are_the_whole_graph():
    whole, robot, workstation = (parameters(role=role).keys() for role in ("all", "robot", "workstation"))
    assert not robot & workstation and robot | workstation == whole | {"workstation_monitor"}
    assert {"audio_io", "stage", "motion_server", "body_events"} <= robot


def test_arguments_override_the_parameter_file_which_overrides_the_profile(tmp_path):
    profile, file = tmp_path / "profile.yaml", tmp_path / "params.yaml"
    profile.write_text("nodes: {stage: {port: 1, max_pages: 2}, audio_io: {gain: 2, input_device: '1e3'}}")
    file.write_text("stage: {ros__parameters: {port: 3, max_pages: 4}}")
    found = parameters(config=str(profile), params_file=str(file), port=5)
    assert (found["stage"]["port"], found["stage"]["max_pages"]) == (5, 4)
    assert (found["audio_io"]["gain"], found["audio_io"]["input_device"]) == (2.0, "1e3")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("nmae: Robo", 'nmae is not a known key. Did you mean "name"'),
        ("name: A\nname: B", '"name" is given twice'),
        ("version: 2", "version"),
        ("- name", "key: value"),
        ("nodes: {listner: {}}", '"listner", which is no node'),
        ("nodes: {audio_io: {gian: 2}}", 'Did you mean "gain"'),
        ("nodes: {audio_io: {gain: -1}}", "gain is '-1'"),
        ("nodes: {director: {rig: other}}", "Give it as an argument"),
    ],
)
def test_a_mistake_in_the_profile_is_named_before_anything_starts(tmp_path, text, message):
    (tmp_path / "profile.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        parameters(config=str(tmp_path / "profile.yaml"))


def test_robot_state_publisher_starts_where_it_is_installed(tmp_path, monkeypatch):
    program = tmp_path / "lib/robot_state_publisher/robot_state_publisher"
    program.parent.mkdir(parents=True)
    program.touch()
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(tmp_path))
    found = parameters()
    assert "<robot" in found["robot_state_publisher"]["robot_description"] and not found["monitor"]["describe_robot"]
    assert "robot_state_publisher" not in parameters(state_publisher=False)


def test_with_the_stage_off_nothing_is_held():
    assert parameters()["director"]["hold_greeting"] and not parameters(stage=False)["director"]["hold_greeting"]


@pytest.mark.parametrize(
    ("env", "choice", "expected"),
    [
        ({}, "", "LOCALHOST"),
        ({RANGE: "SUBNET", "ROS_DISTRO": "jazzy"}, "", "LOCALHOST"),
        ({RANGE: "SUBNET"}, "", "SUBNET"),
        ({}, "subnet", "SUBNET"),
    ],
)
def test_discovery_stays_on_this_machine_unless_the_user_says_otherwise(monkeypatch, env, choice, expected):
    monkeypatch.setattr("os.environ", env)
    assert discovery_range(choice) == expected


def test_a_node_is_restarted_five_times_a_minute():
    policy = ExitPolicy(respawn=True)
    decisions = [type(policy.decide("llm", -9, was_ready=True, now=t)) for t in (0, 61, 62, 63, 64, 65, 66)]
    assert decisions == [Restart] * 6 + [End]
    assert "SIGKILL" in ExitPolicy(respawn=False).decide("llm", -9, was_ready=True, now=0).failure


def test_the_avatar_is_live_only_with_joints_sound_and_a_frame():
    presence = Presence(face_is_a_page=True)
    presence.joints_flow = presence.output_open = True
    assert presence.state() == ("starting", "no page has drawn the face")
    presence.face_drawn = True
    assert presence.state() == ("live", "")
    presence.output_open = False
    assert presence.state()[0] == "unavailable"


def test_a_node_that_refuses_the_run_is_not_restarted():
    assert "refuses" in ExitPolicy(respawn=True).decide("motion_server", DO_NOT_RESTART, was_ready=True, now=0).failure


def test_an_unsafe_rig_is_simulated_with_a_warning_and_refused_on_real_hardware(tmp_path):
    rig = str(written_rig(tmp_path, base={"enabled": True, "speed_m_s": 15}).path)
    assert "base.speed_m_s is 15" in parameters(rig=rig)["monitor"]["warnings"][0]
    with pytest.raises(UserError, match=r"base\.speed_m_s is 15"):
        parameters("robot", rig=rig)


def profile_with_a_drive(folder, lanes):
    (file := folder / "profile.yaml").write_text(
        f"skills:\n  drive:\n    action: drive\n    type: avatar/action/GoToPose\n    {lanes}\n"
    )
    return str(file)


@pytest.mark.parametrize("lanes", ["", "lanes:"], ids=["left out", "with no value"])
def test_on_real_hardware_an_action_must_state_its_lanes(tmp_path, capsys, lanes):
    config = profile_with_a_drive(tmp_path, lanes)
    assert "skills" in parameters(config=config)
    for role in ("all", "robot", "workstation"):
        with pytest.raises(UserError, match=r"skills\.drive .*lanes: \[base\].*lanes: \[\]"):
            parameters("robot", config=config, role=role)
    assert main(["service", "--real", "--rig", "vision", "--config", config]) == 2
    printed = capsys.readouterr()
    assert "skills.drive" in printed.err and not printed.out


@pytest.mark.parametrize("lanes", ["lanes: []", "lanes: [head]"])
def test_stated_lanes_may_be_none(tmp_path, lanes):
    assert "skills" in parameters("robot", config=profile_with_a_drive(tmp_path, lanes))
