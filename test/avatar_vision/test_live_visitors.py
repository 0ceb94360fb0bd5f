"""Real nodes see a visitor through a file, a browser and a topic. Each test starts a node vision of its own."""

import base64
import io
import math
import time
from array import array
from collections import deque

import numpy as np
import pytest
import yaml
from PIL import Image as Photo
from playwright.sync_api import expect
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, JointState
from trajectory_msgs.msg import JointTrajectory

from avatar import msg, srv
from avatar_core.ros import qos
from avatar_vision.pictures import to_jpeg
from support import scenes
from support.browser import chromium
from support.live import Live, free_port
from support.scripted_llm import ScriptedLLM
from support.tab import Tab

GREETING = "Welcome."
PROFILE = {
    "languages": ["en"],
    "voices": {"en": "espeak"},
    "lines": {"en": {"visitor_greeting": [GREETING]}},
    "camera": {"send_to_model": True},
    "models": {"talk": {"pictures": True}},
}
# Someone walks up on the left, stays, crosses to the right, stays, and walks off.
# The video plays while DDS still discovers its new node, so the first stay is the longer one.
VISIT = [[place] for place in scenes.path((0, 24, 2.6), (1, 20, 1.2), (6, 20, 1.2), (8, -20, 1.2), (9.5, -20, 1.2))]
VISIT += [[place] for place in scenes.path((0, -20, 1.2), (0.5, -45, 1.4))] + [[]] * 5
# Where the irises are drawn, from 0 at the screen's left edge to 1 at its right.
IRISES = """() => {
  const face = document.getElementById("face");
  const { data } = face.getContext("2d").getImageData(0, 0, face.width, face.height);
  let [sum, count] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] < 60 && data[at + 1] > 160) [sum, count] = [sum + ((at / 4) % face.width), count + 1];
  }
  return count ? sum / count / face.width : 0.5;
}"""


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    with ScriptedLLM("A cup.") as llm, Live(tmp_path_factory.mktemp("visitors")) as live:
        (live.folder / "profile.yaml").write_text(yaml.safe_dump(PROFILE))
        live.llm, live.port = llm, free_port()
        live.shared = {"config": str(live.folder / "profile.yaml"), "rig": str(scenes.rig_with_camera(live.folder))}
        nodes = {
            "director": {"greet": False},
            "motion_server": {"simulated": True, "idle_motion": False},
            "stage": {"port": live.port, "camera": "browser", "eyes_show_head": True, "nominatim_url": ""},
            "audio_io": {"audio": "none"},
            "rig_sim": {},
            "speaker": {},
            "llm": {},
        }
        for name, parameters in nodes.items():
            live.start(name, env=llm.env, **live.shared, **parameters)
        live.commands = live.watch(JointTrajectory, "joint_trajectory")
        live.camera = live.watch(msg.CameraState, "vision/state", qos.LATCHED)
        live.faces = live.watch(msg.Face, "face", qos.LATCHED)
        live.wait_ready(*nodes)
        yield live


@pytest.fixture
def robot(graph):
    graph.since = len(graph.events)
    graph.commands.clear()
    yield graph
    graph.interrupt("vision")
    graph.processes["vision"].wait()


def commanded_yaw_deg(robot):
    return [math.degrees(each.points[0].positions[each.joint_names.index("neck_yaw")]) for each in robot.commands]


def check_one_visit(robot):
    robot.wait_event(robot.since, type="conversation", state="ended")
    assert [event["state"] for event in robot.find(robot.since, type="visitor")] == ["arrived", "left"]
    robot.wait_event(robot.since, type="said")
    assert [event["text"] for event in robot.find(robot.since, type="said", state="started")] == [GREETING]
    robot.wait(lambda: abs(commanded_yaw_deg(robot)[-1]) < 1, "the head to look ahead")
    yaw = commanded_yaw_deg(robot)
    assert 15 < max(yaw) < 25 and -32 < min(yaw) < -15 and np.argmax(yaw) < np.argmin(yaw)


@pytest.mark.alone
def test_someone_in_a_video_is_greeted_once_and_followed_and_the_conversation_ends(robot):
    activity = robot.watch(msg.MotionActivity, "motion/activity", qos.LATCHED)
    robot.start("vision", camera=str(scenes.write_video(robot.folder / "visit.mkv", VISIT)), **robot.shared)
    check_one_visit(robot)
    assert activity and not any(state.on_request for state in activity)


@pytest.mark.alone
def test_the_same_visit_through_a_browsers_webcam_and_a_stroke_over_the_face(robot):
    robot.start("vision", camera="browser", **robot.shared)
    video = scenes.write_video(robot.folder / "visit.y4m", [[]] * 10 + VISIT)
    robot.wait_ready("vision")
    with chromium("--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={video}") as browser:
        tab = Tab(browser, f"http://localhost:{robot.port}/face", permissions=["camera"])
        expect(tab.page.locator("#webcam")).to_have_text("Turn on camera")
        robot.wait(lambda: "camera" not in robot.faces[-1].badges, "the last camera's badge to go")
        tab.page.mouse.move(300, 300)  # shows the controls
        tab.button("Turn on camera").click()
        expect(tab.page.locator("#badges")).to_have_text("Camera on")
        tab.wait(lambda: min(commanded_yaw_deg(robot), default=0) < -17, "the head to follow")
        tab.wait(lambda: tab.page.evaluate(IRISES) < 0.48, "the drawn eyes to stay on the visitor")
        tab.wait(lambda: robot.find(robot.since, type="visitor", state="left"), "the visitor to leave")
        tab.page.locator("#webcam").dispatch_event("click")  # the controls have faded out
        check_one_visit(robot)
        expect(tab.page.locator("#badges")).to_be_empty()

        tab.page.mouse.move(300, 300)
        tab.page.mouse.down()
        tab.page.mouse.move(700, 300, steps=5)
        tab.page.mouse.up()
        robot.wait_event(robot.since, type="step", kind="emotion", variant="contentment")
        assert tab.close() == []


class HeadCamera:
    """Renders what a camera on the simulated head sees, and delivers each picture late, as a real driver does."""

    FOV_DEG, PICTURES_LATE = 80, 2

    def __init__(self, robot):
        self._joints = robot.watch(JointState, "joint_states", qos.SENSOR)
        self._images = robot.node.create_publisher(Image, "camera/image_raw", 1)
        self._infos = robot.publisher(CameraInfo, "camera/camera_info")
        self._under_way = deque()
        self.yaw_deg = []
        robot.wait(lambda: self._images.get_subscription_count() and self._joints, "vision to subscribe")

    def show(self, left_deg):
        state = self._joints[-1]
        yaw, pitch = (math.degrees(state.position[state.name.index(f"neck_{axis}")]) for axis in ("yaw", "pitch"))
        self.yaw_deg.append(yaw)
        pixels = scenes.picture((left_deg - yaw, 1.5, pitch), number=len(self.yaw_deg), fov_deg=self.FOV_DEG)
        data = array("B", pixels[..., ::-1].tobytes())
        self._under_way.append(Image(header=state.header, width=640, height=480, step=1920, encoding="bgr8", data=data))
        focal = scenes.focal_length(self.FOV_DEG)
        self._infos.publish(CameraInfo(width=640, height=480, k=[focal, 0, 320, 0, focal, 240, 0, 0, 1]))
        if len(self._under_way) > self.PICTURES_LATE:
            self._images.publish(self._under_way.popleft())
        time.sleep(0.1)

    def has_settled_at(self, left_deg):
        self.show(left_deg)
        return len(self.yaw_deg) > 20 and all(abs(yaw - left_deg) < 2 for yaw in self.yaw_deg[-20:])


def test_with_the_camera_on_the_moving_head_it_settles_without_swinging(robot):
    robot.start("vision", camera="topic", **robot.shared)
    camera = HeadCamera(robot)

    def fidget_until_noticed():
        camera.show(30 + 1.5 * math.sin(len(camera.yaw_deg) / 2))
        return camera.yaw_deg[-1] > 1

    robot.wait(fidget_until_noticed, "the head to turn")
    robot.wait(lambda: camera.has_settled_at(30), "the head to settle")
    assert max(camera.yaw_deg) < 33
    assert max(np.maximum.accumulate(camera.yaw_deg) - camera.yaw_deg) < 3  # it never goes back


def test_one_picture_goes_to_the_model_and_a_camera_that_falls_silent_is_reported(robot):
    images = robot.node.create_publisher(CompressedImage, "head/compressed", 1)
    robot.start("vision", camera="topic", image_topic="head", **robot.shared)
    robot.camera.clear()
    count = iter(range(10_000))

    def show_until(condition):
        images.publish(CompressedImage(format="jpeg", data=array("B", to_jpeg(scenes.picture(number=next(count))))))
        time.sleep(0.1)
        return condition()

    def director_sees():
        """Each node discovers the new camera in its own time."""
        turn = robot.call(srv.Submit, "director/submit", kind="say", text="How many people do you see?").turn
        said = robot.wait(lambda: show_until(lambda: robot.find(type="said", turn=turn)), "its answer")
        return "no camera picture" not in said[0]["text"]

    robot.wait(lambda: show_until(lambda: robot.camera and robot.camera[-1].state == "on"), "the camera to be on")
    robot.wait(director_sees, "the director to hear of the camera")
    ending = robot.call(srv.Submit, "director/submit", kind="end_conversation").turn
    robot.wait(lambda: show_until(lambda: robot.find(type="turn", turn=ending)), "a fresh conversation")
    robot.wait(lambda: show_until(lambda: "camera" in robot.faces[-1].badges), "the badge")
    robot.call(srv.Submit, "director/submit", kind="say", text="What am I holding?")
    robot.wait(lambda: show_until(lambda: robot.llm.requests), "the model to be asked")
    words, picture = robot.llm.requests[-1]["messages"][-1]["content"]
    assert words == {"type": "text", "text": "What am I holding?"}
    assert Photo.open(io.BytesIO(base64.b64decode(picture["image_url"]["url"].partition(",")[2]))).size == (640, 480)

    robot.wait(lambda: robot.camera[-1].state == "missing", "the camera to be missed")
    robot.wait(lambda: any("Nothing arrives on /head" in e["text"] for e in robot.find(type="notice")), "a notice")
    robot.call(srv.Submit, "director/submit", kind="say", text="Tell me a joke.")
    robot.wait(lambda: len(robot.llm.requests) == 2, "the next request")
    assert "image_url" not in str(robot.llm.requests[-1]) and "you see nothing" in str(robot.llm.requests[-1])
