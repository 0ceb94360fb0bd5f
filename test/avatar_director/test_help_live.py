"""One recorded graph in its quiet hours and with no language model, whose help skill is a real service."""

from datetime import datetime, timedelta

import pytest
import yaml
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from avatar import srv
from avatar_bringup.cli import main
from avatar_core.profile.schedule import QUIET_TOPIC
from avatar_core.ros import qos
from support.live import ON_A_BUSY_MACHINE, Live

PROFILE = {
    "voices": {"en": "espeak", "de": "espeak"},
    "help": {"number": "112", "skill": "call_staff"},
    "skills": {"call_staff": {"service": "owner/call", "type": "std_srvs/srv/Trigger"}},
    "nodes": {"speaker": {"speed": 2.0}},
}


@pytest.fixture
def desk(tmp_path):
    start, end = (f"{datetime.now() + timedelta(hours=hours):%H:%M}" for hours in (-2, 2))
    timetable = {"quiet_hours": f"{start}-{end}", "schedule": [{"at": end, "say": "Good morning.", "do": "wave"}]}
    (tmp_path / "robot.yaml").write_text(yaml.safe_dump(PROFILE | timetable))
    with Live(tmp_path) as live:
        options = ("--no-stage", "--audio", "none", "--config", "robot.yaml", "--record", "bag")
        live.run(*ON_A_BUSY_MACHINE, *options, env={"LLM_PROVIDER": "none"})
        yield live


def test_own_words_call_the_staff_under_the_emergency_stop_and_the_bag_replays(desk):
    answers = [True, False]

    def call(_, response):
        response.success = answers.pop(0)
        return response

    desk.node.create_service(Trigger, "owner/call", call)
    assert desk.call(Trigger, "emergency_stop").success
    desk.wait_event(type="notice", cause="emergency_stop")
    for text, kind, line in [
        ("My uncle has gone down and I can't rouse him", "medical", "I have called the staff for you."),
        ("Es brennt!", "fire", "Ich konnte niemanden erreichen. Bitte suchen Sie selbst nach dem Personal."),
    ]:
        assert desk.call(srv.Submit, "director/submit", kind="say", text=text).accepted
        desk.wait_event(type="help", kind=kind, text=text)
        desk.wait_event(type="said", state="finished", text=line)
    assert answers == [] and desk.find(type="greeting", state="dropped", reason="quiet hours")
    quiet = desk.watch(Bool, QUIET_TOPIC, qos.LATCHED)
    desk.wait(lambda: quiet and quiet[-1].data, "the quiet hours")

    desk.interrupt("run")
    desk.processes["run"].wait(60)
    assert main(["replay", "--check", str(desk.folder / "bag")]) == 0
