"""What our nodes' messages travel on, and who can still reach them."""

import os
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from avatar_bringup.launching.nodes import NODES
from avatar_core.errors import UserError
from avatar_core.process.discovery import RANGE
from avatar_core.ros import transport

CALLS_THE_DIRECTOR = """
import rclpy
from avatar import srv
rclpy.init()
node = rclpy.create_node("foreign")
client = node.create_client(srv.Submit, "director/submit")
client.wait_for_service()
answer = None
while not (answer and answer.done()):  # a server that has not found the client yet drops its answer
    answer = client.call_async(srv.Submit.Request(kind="say", text="Hello"))
    rclpy.spin_until_future_complete(node, answer, timeout_sec=2)
print("answered")
"""


@pytest.fixture
def environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(transport, "os", SimpleNamespace(**vars(os) | {"environ": {}}))
    return transport.os.environ


@pytest.fixture
def host():
    """The command that enters a network namespace with an address of its own, as a machine on a network has."""
    if os.geteuid() != 0:
        pytest.skip("needs root for `ip netns`")
    name = f"avatar-host-{os.getpid()}"
    subprocess.run(["ip", "netns", "add", name], check=True, timeout=30)
    try:
        links = "link add wire type veth peer far\naddress add 10.77.0.1/24 dev wire\n"
        links += "".join(f"link set {link} up\n" for link in ("lo", "wire", "far"))
        subprocess.run(["ip", "-n", name, "-batch", "-"], input=links, text=True, check=True, timeout=30)
        yield ["ip", "netns", "exec", name]
    finally:
        subprocess.run(["ip", "netns", "delete", name], timeout=30)


@pytest.mark.parametrize(
    ("ours", "theirs", "address"),
    [("LOCALHOST", "LOCALHOST", "127.0.0.1"), ("LOCALHOST", "SUBNET", "127.0.0.1"), ("SUBNET", "SUBNET", "0.0.0.0")],
)
def test_a_node_has_no_shared_memory_and_listens_where_asked_and_a_plain_node_reaches_it(
    host, live, ours, theirs, address
):
    started = live.spawn("director", [*host, sys.executable, "-m", NODES["director"]], {RANGE: ours})
    live.spawn("foreign", [*host, sys.executable, "-c", CALLS_THE_DIRECTOR], {RANGE: theirs})
    live.wait(lambda: "answered" in live.log("foreign"), "an answer")
    (director,) = psutil.Process(started.pid).children()
    assert not [area.path for area in director.memory_maps() if area.path.startswith("/dev/shm/fastrtps")]
    sockets = subprocess.run([*host, "ss", "-Huanp"], capture_output=True, text=True, check=True, timeout=30).stdout
    bound = {line.split()[3].split(":")[0] for line in sockets.splitlines() if f"pid={director.pid}," in line}
    assert address in bound and (ours == "SUBNET" or len(bound) == 1)


@pytest.mark.parametrize(
    "own",
    [
        {"FASTRTPS_DEFAULT_PROFILES_FILE": "mine.xml"},
        {"FASTDDS_DEFAULT_PROFILES_FILE": "mine.xml"},
        {"FASTDDS_BUILTIN_TRANSPORTS": "DEFAULT"},
        {"ROS_STATIC_PEERS": "robot.local"},
        {"ROS_DISCOVERY_SERVER": "127.0.0.1:11811"},
        {"ROS_LOCALHOST_ONLY": "1"},
    ],
)
def test_a_set_up_of_the_users_own_is_left_as_it_is(environment, own):
    environment.update(own)
    transport.choose_transport()
    assert environment == own | {RANGE: "LOCALHOST"}


def test_jazzy_and_kilted_are_each_told_of_our_profile(environment):
    transport.choose_transport()
    for name in ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"):
        assert environment[name].endswith("config/dds.xml")


@pytest.mark.parametrize("name", ["DEFAULT_FASTRTPS_PROFILES.xml", "DEFAULT_FASTDDS_PROFILES.xml"])
def test_a_profile_in_the_working_directory_is_the_users_own(environment, tmp_path, name):
    (tmp_path / name).touch()
    transport.choose_transport()
    assert environment == {RANGE: "LOCALHOST"}


def test_a_middleware_that_would_not_read_the_profile_keeps_its_range(environment, monkeypatch):
    monkeypatch.setattr(transport, "get_rmw_implementation_identifier", lambda: "rmw_cyclonedds_cpp")
    transport.choose_transport()
    assert environment == {RANGE: "LOCALHOST"}


def test_a_missing_profile_is_an_error_and_does_not_open_discovery(environment, monkeypatch, tmp_path):
    monkeypatch.setattr(transport, "share_dir", lambda: tmp_path)
    with pytest.raises(UserError, match=r"dds\.xml cannot be read"):
        transport.choose_transport()
    assert environment == {RANGE: "LOCALHOST"}


@pytest.mark.parametrize(
    ("given", "stays"), [({}, True), ({RANGE: "SUBNET"}, False), ({"ROS_STATIC_PEERS": "robot.local"}, False)]
)
def test_a_node_knows_whether_it_can_find_another_machine(environment, given, stays):
    environment.update(given)
    transport.choose_transport()
    assert transport.stays_on_this_machine() == stays
