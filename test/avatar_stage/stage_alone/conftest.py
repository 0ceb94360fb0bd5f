"""The stage's node alone for all tests in this folder. The tests play the other nodes."""

import json
import time
import uuid
from dataclasses import asdict, replace
from datetime import date, datetime, timedelta

import pytest
import yaml
from playwright.sync_api import expect
from std_srvs.srv import Trigger

from avatar import msg, srv
from avatar_core.files.paths import share_dir
from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import KINDS
from avatar_core.ros import qos
from avatar_core.ros.convert import event_to_msg
from avatar_core.ros.visuals import visual_to_msg
from avatar_director.questions.export import as_csv
from avatar_director.questions.week import week_until
from support.browser import chromium
from support.live import Live, free_port
from support.tab import Tab

LINES = ["Welcome in.", "The museum closes in a quarter of an hour, so please make your way to the cloakroom now."]
NOTE_SENT = """window.sent = []; const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { sent.push(String(data)); send.call(this, data) };"""


class PlayedRobot:
    """Publishes what the stage shows."""

    def __init__(self, live):
        self.live = live
        self._events = live.publisher(msg.Event, "events", qos.EVENTS, 2)
        self._speech = live.publisher(msg.Speech, "speaker/speech")
        self._screen = live.publisher(msg.Screen, "screen", qos.LATCHED)
        self._director = live.publisher(msg.DirectorState, "director/state", qos.LATCHED)
        self._motion = live.publisher(msg.MotionState, "motion/state", qos.LATCHED)
        self._audio = live.publisher(msg.AudioState, "audio/state", qos.LATCHED)
        self._face = live.publisher(msg.Face, "face", qos.LATCHED, 0)
        self._capabilities = live.publisher(msg.Capabilities, "motion/capabilities", qos.LATCHED)
        self._capabilities.publish(msg.Capabilities(kinds=list(KINDS)))
        for name in ("shake", "tip", "right"):
            live.node.create_service(Trigger, f"sim/{name}", lambda _, response: response)
        live.node.create_service(srv.ListQuestions, "director/questions", self._list_questions)
        self.reset()

    def _list_questions(self, request, response):
        """It gives `questions`, or fails if that is a text."""
        response.success = not isinstance(self.questions, str)
        if not response.success:
            response.message = self.questions
            return response
        groups = [group for group in self.questions if group.unanswered or not request.unanswered]
        self.asked_since_s = request.since_s
        hours = [datetime.now().replace(hour=0) + timedelta(hours=hour) for hour in range(-144, 24, 5)]
        week = week_until(date.today(), [(hour, "conversations", 11 * hour.hour % 23) for hour in hours])
        listed = {"groups": list(map(asdict, groups)), "more": 0, "csv": as_csv(groups), "week": week}
        response.message = json.dumps(listed)
        return response

    def reset(self):
        self.questions = []
        self._screen.publish(msg.Screen())
        self._motion.publish(msg.MotionState())
        self.listen("open", audio="none")

    def tell(self, type, t=None, **fields):
        self._events.publish(event_to_msg(Event(type, t or time.time(), **fields)))

    def speak(self, text, played="", state="playing", id="say-1", turn=""):
        self._speech.publish(msg.Speech(id=id, turn=turn, state=state, text=text, played_text=played))

    def show(self, visual, tab):
        visual = replace(visual, id=uuid.uuid4().hex)
        self._screen.publish(msg.Screen(shown=visual_to_msg(visual)))
        expect(slide := tab.page.locator(f".slide[data-id='{visual.id}']")).to_be_visible()
        return slide

    def listen(self, mode, *, audio="none", badges=()):
        self._director.publish(msg.DirectorState(ready=True, phase="idle", listening_mode=mode))
        self._audio.publish(msg.AudioState(mode=audio))
        self._face.publish(msg.Face(badges=list(badges)))

    def move(self, **state):
        self._motion.publish(msg.MotionState(**state))

    def stop(self):
        self.move(emergency_stopped=True, emergency_reason="asked for by the service", emergency_cause="pressed")


@pytest.fixture(scope="package")
def stage(tmp_path_factory):
    guide = yaml.safe_load((share_dir() / "config/profiles/guide.yaml").read_text())
    profile = {"places": guide["places"], "skills": guide["skills"], "prepared_lines": LINES}
    profile |= {"suggestions": guide["suggestions"], "keep_questions_days": 7}
    with Live(tmp_path_factory.mktemp("stage")) as live, chromium() as browser:
        (live.folder / "robot.yaml").write_text(yaml.safe_dump(profile))
        live.start("stage", port=(port := free_port()), config="robot.yaml", nominatim_url="", simulated=True)
        live.wait_ready("stage")
        robot = PlayedRobot(live)
        robot.browser, robot.url = browser, f"http://localhost:{port}"
        yield robot


@pytest.fixture
def visit(stage):
    """Opens pages, which note what they send in `sent`. Afterwards, it checks their consoles."""
    tabs = []

    def open_tab(path, **options):
        tabs.append(tab := Tab(stage.browser, stage.url + path, script=NOTE_SENT, **options))
        expect(tab.page.locator("body")).to_have_attribute("data-phase", "idle")
        return tab

    yield open_tab
    problems = [problem for tab in tabs for problem in tab.close()]
    stage.reset()
    assert problems == []
