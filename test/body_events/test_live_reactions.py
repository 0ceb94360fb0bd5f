"""Real processes, killed with SIGKILL. test_delivery.py goes through every stage; this shows that the nodes agree."""

import json
import random
from array import array
from collections import Counter

import pytest
from geometry_msgs.msg import TwistStamped
from std_srvs.srv import Trigger

from avatar import action, msg, srv
from avatar_core.ros import qos
from body_events.ledger import FILE_NAME, read_entries
from support.live import ON_A_BUSY_MACHINE, Live
from support.scenarios import wait_until_joined
from support.scripted_llm import ScriptedLLM, Stall

PROFILE = "nodes: {director: {greet: false}, body_events: {react_within_s: 120}}"


@pytest.fixture(scope="module")
def server():
    with ScriptedLLM("Gravity wins.") as server:
        yield server


@pytest.fixture(scope="module")
def robot(tmp_path_factory, server):
    with Live(tmp_path_factory.mktemp("robot")) as live:
        (live.folder / "robot.yaml").write_text(PROFILE)
        live.run(*ON_A_BUSY_MACHINE, "--no-stage", "--audio", "none", "--config", "robot.yaml", env=server.env)
        (live.ledger,) = (live.folder / "state").rglob(FILE_NAME)
        wait_until_joined(live)
        yield live


def report(robot, **fields):
    """The id of an event, once there is a director to admit it for."""
    event = msg.BodyEvent(kind="shaken", **fields)
    return robot.wait(lambda: robot.call(srv.ReportBodyEvent, "body/report", event=event).id, "the handshake")


def outcomes(robot, event):
    robot.wait(lambda: len(robot.find(type="receipt", id=event)) >= 2, "both receipts")
    assert not read_entries(robot.ledger)
    return sorted((receipt["kind"], receipt["state"]) for receipt in robot.find(type="receipt", id=event))


def test_a_push_in_mid_walk_is_one_tip_that_stops_the_base_and_gets_its_face_and_line(robot, server):
    speeds, faces = robot.watch(TwistStamped, "cmd_vel"), robot.watch(msg.Face, "face", qos.LATCHED)
    walk = robot.send(action.Perform, "perform", steps=[msg.Step(kind="walk", variant="forward", duration_s=6.0)])
    robot.wait(lambda: speeds and speeds[-1].twist.linear.x > 0.25, "full speed")
    robot.call(Trigger, "sim/tip")
    assert (walk.result().outcome, "tipped" in walk.result().reason) == ("failed", True)
    tip = robot.wait_event(type="body", kind="tipped")["id"]
    robot.wait_event(type="said", state="finished", turn=tip, text="Gravity wins.")
    assert speeds[-1].twist.linear.x == 0 and "emotion:confusion" in {face.expression for face in faces}
    robot.call(Trigger, "sim/right")
    robot.wait_event(type="body", kind="upright")
    assert outcomes(robot, tip) == [("face", "done"), ("speech", "done")]
    assert [event["kind"] for event in robot.find(type="body")] == ["tipped", "upright"]
    assert len(server.requests) == 1 and "tipped" in str(server.requests[0])


def test_a_waiting_event_with_5_mb_outlives_both_parties_and_is_listed_meanwhile(robot):
    delivered, payload = robot.watch(msg.BodyEvent, "director/body_event"), random.Random(1).randbytes(5_000_000)
    nodes = robot.node_processes()
    nodes["director"].suspend()
    event = report(robot, payload=array("B", payload))
    nodes["body_events"].kill()
    listed = json.loads(robot.avatar("status", "--json").stdout)
    nodes["llm"].suspend()  # the next director is not ready without it, which gives it time to find our subscription
    nodes["director"].kill()
    beats = robot.watch(msg.Heartbeat, "director/heartbeat", qos.SENSOR)
    robot.wait(beats.copy, "the next director")
    nodes["llm"].resume()
    assert (listed["id"], listed["state"], listed["jobs"]) == (event, "waiting", {"face": "open", "speech": "open"})
    assert outcomes(robot, event) == [("face", "done"), ("speech", "done")]
    robot.wait(delivered.copy, "the payload")  # the receipts can overtake it
    assert [(each.id, each.payload.tobytes() == payload) for each in delivered] == [(event, True)]


@pytest.mark.parametrize(
    ("victims", "face", "speech"),
    [
        (["body_events", "llm"], "done", "done"),  # the line is then a built-in one
        (["motion_server", "speaker"], "failed", "failed"),
        (["director"], "failed", "failed"),
    ],
    ids=["body_events and llm", "motion_server and speaker", "director"],
)
def test_a_kill_in_mid_reaction_leaves_nothing_open_and_doubles_nothing(robot, server, victims, face, speech):
    wait_until_joined(robot)  # the test before has restarted nodes
    asked, nodes = len(server.requests), robot.node_processes()
    if "speaker" in victims:
        server.queue("This is a line that goes on for a good while, so that it can be cut short.")
    else:
        server.queue([Stall()])
    nodes["motion_server"].suspend() if "motion_server" in victims else None
    event = report(robot)
    if "speaker" in victims:
        robot.wait_event(type="said", state="started", turn=event)
    else:
        robot.wait(lambda: server.requests[asked:] and robot.find(type="step", turn=event), "the face and the call")
    for victim in victims:
        nodes[victim].kill()
    assert outcomes(robot, event) == [("face", face), ("speech", speech)]
    robot.wait_ready(*victims)
    starts = Counter(each["type"] for each in robot.find(turn=event, state="started"))
    assert max(starts.values()) == 1 and len(server.requests) == asked + 1
