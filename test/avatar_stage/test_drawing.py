"""What the page draws with no graph, or with the stage's node alone."""

import base64
import io
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from sensor_msgs.msg import JointState

from avatar_core.ros import qos
from avatar_stage.server import page_folder
from rig_control.face.poses import clips
from support.browser import chromium
from support.contact_sheet import open_painter, stills
from support.live import free_port
from support.tab import GRAPHICS_CARD, Tab

PAINT = """async (poses) => {
  const { paint } = await import("./painter.js");
  const canvas = Object.assign(document.createElement("canvas"), { width: 160, height: 100 });
  return poses.map((pose) => (paint(canvas, pose), canvas.toDataURL().split(",")[1]));
}"""
URDF = """<robot name="mast">
  <link name="foot"><visual>
    <geometry><mesh filename="tooth.obj" scale="0.001 0.001 0.001"/></geometry>
    <material name="green"><color rgba="0 1 0 1"/></material>
  </visual></link>
  <link name="head"><visual>
    <origin xyz="0 0.1 0"/><geometry><mesh filename="tooth.stl" scale="0.001 0.001 0.001"/></geometry>
    <material name="red"><color rgba="1 0 0 1"/></material>
  </visual></link>
  <joint name="pan" type="revolute">
    <parent link="foot"/><child link="head"/><origin xyz="0 0 0.2"/><axis xyz="0 0 1"/>
    <limit lower="-3.1" upper="3.1" velocity="1" effort="1"/>
  </joint>
</robot>"""
CORNERS_MM = [(50, 0, 0), (-50, 50, 0), (-50, -50, 0), (0, 0, 100)]
FACETS = [(0, 1, 3), (1, 2, 3), (2, 0, 3), (0, 2, 1)]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def painted(browser, poses):
    pictures = open_painter(browser).evaluate(PAINT, list(poses.values()))
    return {
        name: np.asarray(Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")).astype(int)
        for name, png in zip(poses, pictures, strict=True)
    }


def share_that_differs(a, b):
    return (abs(a - b).max(axis=2) > 60).mean()


def test_no_two_expressions_are_drawn_alike(browser):
    faces = painted(browser, stills())
    assert len(faces) == 40 + 8 + 6
    assert [(a, b) for a, b in combinations(faces, 2) if share_that_differs(faces[a], faces[b]) < 0.05] == []


def test_the_page_can_draw_every_accent_that_a_pose_names(browser):
    poses = [pose for clip in clips().values() for pose in (clip.pose, *(pose for _, pose in clip.keys))]
    accents = {channel: {channel: 1} for pose in poses for channel in pose if channel.startswith("accent.")}
    faces = painted(browser, accents | {"plain": {}})
    assert [name for name in accents if np.array_equal(faces[name], faces["plain"])] == []


def test_opened_as_a_file_it_says_what_to_do(browser):
    page = browser.new_page()
    page.goto((page_folder() / "index.html").as_uri())
    expect(page.get_by_text("it does not work as a file")).to_be_visible()


def write_meshes(folder):
    lines = [f"v {x} {y} {z}" for x, y, z in CORNERS_MM] + [f"f {a + 1} {b + 1} {c + 1}" for a, b, c in FACETS]
    (folder / "tooth.obj").write_text("\n".join(lines))
    facets = np.zeros(len(FACETS), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    facets["corners"] = np.array(CORNERS_MM)[FACETS]  # with normals of zero, as some exporters write them
    (folder / "tooth.stl").write_bytes(bytes(80) + len(FACETS).to_bytes(4, "little") + facets.tobytes())


def test_a_urdfs_meshes_are_drawn_and_follow_its_joints(browser, live):
    write_meshes(live.folder)
    (live.folder / "mast.urdf").write_text(URDF)
    (live.folder / "mast.yaml").write_text("version: 1\nname: mast\nurdf: mast.urdf\njoints: {neck_yaw: {name: pan}}\n")
    live.start("stage", port=(port := free_port()), rig="mast.yaml")
    live.wait_ready("stage")
    joints = live.publisher(JointState, "joint_states", qos.SENSOR, 0)
    for script in ("", GRAPHICS_CARD):
        tab = Tab(browser, f"http://localhost:{port}/", webgl=True, size=(720, 480), script=script)
        tab.page.wait_for_selector(".staged #scene")
        assert tab.page.locator(".plain-3d").count() == (not script)
        see_the_head_turn(tab, joints)
        assert tab.close() == []


def see_the_head_turn(tab, joints):
    def column_of(channel):
        pixels = tab.pixels("#scene")
        columns = np.nonzero(2 * pixels[..., channel] - pixels.sum(axis=2) > 110)[1]
        return len(columns) > 200 and columns.mean()

    foot = tab.wait(lambda: column_of(1), "the OBJ mesh")
    ahead, turned = (JointState(name=["pan"], position=[angle]) for angle in (0.0, 3.0))
    tab.wait(lambda: joints.publish(ahead) or column_of(0) > foot + 30, "the STL mesh")
    tab.wait(lambda: joints.publish(turned) or 0 < column_of(0) < foot - 30, "the head to turn")
