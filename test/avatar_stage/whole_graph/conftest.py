"""One `avatar run` for all tests in this folder, and Chromium to visit its pages."""

from string import Template

import pytest
from playwright.sync_api import expect
from std_srvs.srv import SetBool, Trigger

from avatar import msg, srv
from avatar_core.files.paths import share_dir
from avatar_core.ros import qos
from support.browser import chromium
from support.live import ON_A_BUSY_MACHINE, Live, free_port
from support.scripted_llm import ScriptedLLM
from support.scripted_web import LEIPZIG, ScriptedWeb, painting, png
from support.tab import Tab
from support.visits import PAINTED, PHOTOGRAPHED
from support.voices import write_spoken

PROFILE = """
prepared_lines: [Welcome in.]
gestures:
  bow: {keyframes: [{}, {torso_pitch: 0.5}, {}]}
profiles: [pirate.yaml]
models: {research: {model: agent}}
media: {hosts: ["$media"]}
painter: {url: "$web/v1"}
nodes:
  stage: {nominatim_url: "$web"}
  director: {greet: false}
  recorder: {buffer: true}
"""


@pytest.fixture(scope="package")
def llm():
    with ScriptedLLM() as server:
        yield server


@pytest.fixture(scope="package")
def web():
    with ScriptedWeb({"/v1/images/generations": painting(PAINTED), "/reverse": LEIPZIG}) as server:
        yield server


@pytest.fixture(scope="package")
def media(tmp_path_factory):
    files = {"/a.png": png(PHOTOGRAPHED), "/a.webm": (share_dir() / "config/scores/media/krill.webm").read_bytes()}
    with ScriptedWeb(files, https_folder=tmp_path_factory.mktemp("media")) as server:
        yield server


@pytest.fixture(scope="package")
def robot(tmp_path_factory, llm, web, media):
    with Live(tmp_path_factory.mktemp("robot")) as live:
        (live.folder / "robot.yaml").write_text(Template(PROFILE).substitute(web=web.url, media=media.host))
        (live.folder / "pirate.yaml").write_text("{name: Hook, persona: You are a pirate.}")
        live.port = free_port()
        live.run(*ON_A_BUSY_MACHINE, "--port", live.port, "--config", "robot.yaml", env=llm.env)
        live.audio = live.watch(msg.AudioState, "audio/state", qos.LATCHED)
        live.director = live.watch(msg.DirectorState, "director/state", qos.LATCHED)
        live.wait(lambda: live.audio and live.director, "the latched states")
        yield live


@pytest.fixture(scope="package")
def browser(tmp_path_factory):
    """Its microphone says one thing each time that it is turned on, and is silent after that."""
    voice = write_spoken(tmp_path_factory.mktemp("voice") / "voice.wav", "Please look angry.", before_s=0.8)
    flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={voice}%noloop"]
    with chromium(*flags, "--autoplay-policy=document-user-activation-required") as browser:
        yield browser


@pytest.fixture
def visit(robot, browser):
    """Opens pages, and afterwards checks their consoles and puts the robot back as it was."""
    tabs, robot.since = [], len(robot.events)

    def open_tab(path="/", *, sound=False, permissions=("microphone",), **options):
        tabs.append(tab := Tab(browser, f"http://localhost:{robot.port}{path}", permissions=permissions, **options))
        expect(tab.page.locator("#name")).to_have_text("Vision")
        if sound:
            tab.page.keyboard.press("a")
            tab.wait(lambda: robot.audio[-1].output_open, "the page's sound")
        return tab

    yield open_tab
    problems = [problem for tab in tabs for problem in tab.close()]
    for _ in ("the emergency stop", "a hold that its release may leave"):
        robot.call(Trigger, "clear_emergency_stop")
    robot.call(SetBool, "director/set_wizard", data=False)
    robot.call(SetBool, "director/set_voice_interrupts", data=True)
    robot.call(srv.Choose, "director/set_listening_mode", choice="open")
    robot.call(srv.Submit, "director/submit", kind="interrupt")
    ending = robot.call(srv.Submit, "director/submit", kind="end_conversation")
    robot.wait_event(robot.since, type="turn", turn=ending.turn)  # or its events would count for the next test
    robot.wait(lambda: not robot.audio[-1].output_open, "the pages to be gone")
    assert problems == []
