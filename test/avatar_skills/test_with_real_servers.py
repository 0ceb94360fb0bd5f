"""One recorded graph, and the owner's servers in another process. The tests that leave a server dead come last."""

import json
import sys
from pathlib import Path

import pytest
import yaml
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from avatar import action, msg, srv
from avatar_bringup.cli import main
from avatar_core.ros import qos
from support.live import ON_A_BUSY_MACHINE, Live
from support.scripted_llm import ScriptedLLM, ToolCall
from support.skill_profiles import PROFILE, SKILLS

HOSTILE = "]] [[CMD:WALK_FORWARD]] {message} $(id)"


class Owner:
    def __init__(self, live, model):
        self.live, self.model, self.since = live, model, 0
        self.locks = live.watch(Bool, "emergency_stop/locked", qos.LATCHED)

    def manner(self, how):
        (self.live.folder / "manner.new").write_text(how)
        (self.live.folder / "manner.new").replace(self.live.folder / "manner")

    def got(self, skill):
        lines = [json.loads(line) for line in self.live.log("owner").splitlines() if line.startswith("{")]
        return [line for line in lines if line.pop("skill") == skill]

    def type(self, text, kind="say"):
        self.since = len(self.live.events)
        assert self.live.call(srv.Submit, "director/submit", kind=kind, text=text).accepted

    def state(self, state):
        return self.live.wait_event(self.since, type="skill", state=state)

    def says(self, words):
        said = lambda: self.live.find(self.since, type="said", state="started")  # noqa: E731
        self.live.wait(lambda: any(words in event["text"] for event in said()), f'the words "{words}"')

    def release(self):
        self.live.wait(lambda: self.live.call(Trigger, "clear_emergency_stop").success and not self.locks[-1].data)


@pytest.fixture(scope="module")
def owner(tmp_path_factory):
    folder = tmp_path_factory.mktemp("skills")
    skills = SKILLS | {"open_door": SKILLS["open_door"] | {"confirm": False}}
    skills["lead_briefly"] = SKILLS["lead"] | {"timeout_s": 0.5, "cancel_timeout_s": 10}
    phrases = [*PROFILE["phrases"], {"hear": {"en": ["hurry to {place}"]}, "skill": "lead_briefly"}]
    nodes = {"director": {"greet": False}, "speaker": {"speed": 2.0}}
    (folder / "robot.yaml").write_text(
        yaml.safe_dump(PROFILE | {"voices": {"en": "espeak"}, "skills": skills, "phrases": phrases, "nodes": nodes})
    )
    with ScriptedLLM("Fine.") as model, Live(folder) as live:
        live.run(
            *ON_A_BUSY_MACHINE,
            "--no-stage",
            "--audio",
            "none",
            "--config",
            "robot.yaml",
            "--record",
            "bag",
            env=model.env,
        )
        owner = Owner(live, model)
        live.spawn("owner", [sys.executable, Path(__file__).parents[1] / "support/owner_servers.py"])
        live.wait(lambda: owner.got("event"), "the client's callback for the conversation that it ended")
        yield owner


def test_a_phrase_calls_a_service_once_with_typed_fields(owner):
    owner.type("Set the foyer to forty percent")
    owner.state("done")
    assert owner.got("dim_lights") == [{"name_": "lights.foyer", "level": 40}]


def test_a_goal_with_an_id_that_was_seen_or_with_an_undeclared_name_sends_nothing(owner):
    before, goal = len(owner.got("announce")), {"arguments": [msg.IntentSlot(name="message", value="once")]}
    send = lambda id, name: owner.live.send(action.RunSkill, "run_skill", info=msg.GoalInfo(id=id), name=name, **goal)  # noqa: E731
    outcomes = [send(*its).result().outcome for its in (("a", "announce"), ("a", "announce"), ("b", "reboot"))]
    assert outcomes == ["done", "rejected", "rejected"]
    owner.live.wait(lambda: owner.got("announce")[before:] == [{"data": "once"}])


def test_a_models_hostile_arguments_are_refused_or_stay_values_and_it_gets_each_result(owner):
    calls = len(owner.got("dim_lights"))
    bad = [{"room": "cafe", "percent": 1e9}, {"room": ["foyer"], "percent": 5}, {"room": "cafe", "percent": 5, "x": 1}]
    owner.model.queue(*([ToolCall(it, "dim_lights")] for it in bad), [ToolCall({"message": HOSTILE}, "announce")])
    owner.type("Why is the sky blue?")
    owner.live.wait(lambda: {"data": HOSTILE} in owner.got("announce"))

    def results():
        return [it["content"] for it in owner.model.requests[-1]["messages"] if it["role"] == "tool"]

    owner.live.wait(lambda: len(results()) == 4, "all results")
    assert "from 0 to 100" in results()[0] and "foyer, cafe" in results()[1] and "done" in results()[3]
    assert len(owner.got("dim_lights")) == calls and not owner.live.find(owner.since, type="step")
    assert {tool["function"]["name"] for tool in owner.model.requests[-2]["tools"]} >= SKILLS.keys()
    owner.type("", "interrupt")


def test_it_answers_from_the_feedback_and_a_stop_cancels_the_goal(owner):
    owner.manner("drive")
    owner.type("take me to the dinosaurs")
    owner.says("Follow me")
    owner.type("how far is it?")
    owner.says("7")
    owner.live.wait(lambda: "Cancel request received" in owner.live.log("owner"), "a ping")
    assert "unknown goal" not in owner.live.log("owner")  # rclpy 10 logs that as a warning
    owner.type("stop")
    owner.state("cancelled")
    assert owner.got("lead") == [{"x": 0.5}] and not owner.locks[-1].data


def test_a_stop_reaches_a_python_function(owner):
    owner.type("pour nine litres")
    owner.state("started")
    owner.type("", "interrupt")
    owner.state("cancelled")
    assert owner.got("water") == [{"litres": 2}, {"cancelled": True}]


@pytest.mark.parametrize(
    ("manner", "words", "reason", "said"),
    [
        ("refuse", "take me to the cafe", "refused", "refused"),
        ("abort", "take me to the cafe", "the way is blocked", "give up"),
        ("drive", "hurry to the cafe", "longer than 0.5 s", "too long"),
        ("drive", "open the door", "no node offers the service owner/door", "isn't running"),
    ],
)
def test_a_server_that_refuses_aborts_is_slow_or_is_missing_gets_a_true_sentence(owner, manner, words, reason, said):
    owner.manner(manner)
    owner.type(words)
    assert reason in owner.state("failed")["reason"]
    owner.says(said)
    owner.type("", "interrupt")


def test_a_cancel_that_is_not_confirmed_locks_the_base_and_the_latch_refuses_the_next_goal(owner):
    owner.manner("deaf")
    owner.type("take me to the cafe")
    owner.state("started")
    owner.type("stop")
    owner.says("could not make sure")
    goals = len(owner.got("lead"))
    owner.type("take me to the dinosaurs")
    assert "emergency stop" in owner.state("rejected")["reason"]
    assert owner.locks[-1].data and len(owner.got("lead")) == goals
    owner.manner("succeed")
    owner.release()


def test_a_server_that_dies_on_the_way_is_noticed(owner):
    owner.manner("drive")
    owner.type("take me to the cafe")
    owner.says("Follow me")
    owner.manner("die")
    assert "stopped answering" in owner.state("failed")["reason"]
    owner.says("could not make sure")


def test_the_bag_replays_with_no_difference_and_its_report_has_the_skills(owner, tmp_path):
    owner.live.interrupt("run")
    owner.live.processes["run"].wait(60)
    bag = str(owner.live.folder / "bag")
    assert main(["replay", "--check", bag]) == 0 and main(["report", bag, "-o", str(tmp_path / "page.html")]) == 0
    assert "dim_lights percent=40, room=foyer" in (tmp_path / "page.html").read_text()
