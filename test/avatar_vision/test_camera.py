"""A camera's pictures, its health, its place on the rig, and its place in a run."""

import io
import math
import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image

from avatar_bringup.launching.graph import Graph
from avatar_bringup.launching.options import RunOptions
from avatar_bringup.launching.parameters import gather_parameters
from avatar_bringup.terminal.doctor.outbound import outbound
from avatar_core.errors import UserError
from avatar_core.profile.file import Profile
from avatar_core.rig.file import load_rig
from avatar_vision import pictures
from avatar_vision.geometry import Lens, Mount, is_rectified
from avatar_vision.health import CameraHealth
from avatar_vision.video import Video
from support.scenes import rig_with_camera


@pytest.mark.parametrize(
    ("encoding", "pixel", "expected"),
    [
        ("rgb8", [1, 2, 3], [1, 2, 3]),
        ("bgr8", [1, 2, 3], [3, 2, 1]),
        ("bgra8", [1, 2, 3, 0], [3, 2, 1]),
        ("mono8", [7], [7, 7, 7]),
        ("mono16", [200, 7], [7, 7, 7]),
        ("yuv422", [128, 7], [7, 7, 7]),
        ("yuv422_yuy2", [7, 128], [7, 7, 7]),
    ],
)
def test_raw_pictures_with_padded_rows_become_rgb(encoding, pixel, expected):
    row = bytes(pixel * 2 + [99] * 4)
    assert pictures.from_raw(row * 2, encoding, (2, 2), len(row), longest_side=640).tolist() == [[expected] * 2] * 2


def test_a_large_picture_is_scaled_down():
    file = io.BytesIO()
    Image.new("RGB", (1920, 1080)).save(file, "JPEG")
    assert pictures.from_compressed(file.getvalue(), longest_side=640).shape == (360, 640, 3)


@pytest.mark.parametrize(
    ("encoding", "size", "message"),
    [("32FC1", (2, 2), "encoding"), ("rgb8", (20, 20), "do not fit"), ("rgb8", (9000, 9000), "limit")],
)
def test_a_bad_raw_picture_is_explained(encoding, size, message):
    with pytest.raises(UserError, match=message):
        pictures.from_raw(bytes(16), encoding, size, 60, longest_side=640)


def test_half_a_jpeg_is_explained():
    jpeg = pictures.to_jpeg(np.random.default_rng(0).integers(0, 255, (64, 64, 3), np.uint8))
    with pytest.raises(UserError, match="JPEG"):
        pictures.from_compressed(jpeg[: len(jpeg) // 2], longest_side=640)


@pytest.mark.parametrize(("level", "noise", "state"), [(120, 3, "on"), (4, 3, "dark"), (120, 1, "frozen")])
def test_a_camera_is_judged_after_a_few_seconds_and_is_missing_when_it_falls_silent(level, noise, state):
    health, random = CameraHealth(0.0), np.random.default_rng(0)
    states = []
    for t in range(7):
        health.note_picture(random.integers(level, level + noise, (48, 64, 3), np.uint8), t)
        states.append(health.state(t))
    assert states == ["on"] * 5 + [state] * 2
    assert health.state(10) == "missing"


@pytest.mark.parametrize(
    ("topic", "has_p", "left_m"),
    [("/rect/image_raw", True, 0.1), ("/camera/image_rect_color", True, 0.05), ("/camera/image_rect", False, 0.1)],
)
def test_camera_info_gives_the_lens_of_the_raw_or_of_the_rectified_picture(topic, has_p, left_m):
    k, p = [1000, 0, 800, 0, 1000, 360, 0, 0, 1], np.array([600, 0, 750, 0, 0, 600, 360, 0, 0, 0, 1, 0]) * has_p
    lens = Lens.from_camera_info(k, p, 1280, rectified=is_rectified(topic))
    ahead_m = 1.0 if left_m == 0.1 else 0.6
    assert lens.locate(np.array([350, 180]), 0.002, (360, 640)) == pytest.approx([ahead_m, left_m, 0])


def test_a_camera_that_is_not_calibrated_is_ignored():
    assert Lens.from_camera_info([0] * 9, [0] * 12, 1280, rectified=True) is None


def test_a_picture_is_placed_by_where_the_head_was_when_it_was_taken(tmp_path):
    rig = load_rig(rig_with_camera(tmp_path))
    mount = Mount(rig, rig.camera_link)
    assert "neck_yaw" in mount.unknown_joints(0.0)
    for t in np.arange(0, 1.01, 0.04):
        mount.measure(rig.positions({"neck_yaw": t}), t)
    for t in (0.3, 1.03):
        ahead = mount.pose(t).transform[:3, 0]
        assert math.atan2(ahead[1], ahead[0]) == pytest.approx(t) and mount.pose(t).moving


def test_a_rig_file_needs_no_camera_and_a_wrong_link_is_named(tmp_path):
    assert load_rig("vision").camera_link == ""
    with pytest.raises(UserError, match=r'camera\.link names "haed"'):
        load_rig(rig_with_camera(tmp_path, "haed"))


def parameters_of(**options):
    graph = Graph("sim", RunOptions(**options))
    found = {
        node.name: yaml.safe_load(node.parameter_file.read_text())["/**"]["ros__parameters"] for node in graph.nodes
    }
    graph.close()
    return found


def test_only_a_run_with_a_camera_has_the_node_and_it_does_not_greet_an_empty_hall():
    assert "vision" not in parameters_of()
    nodes = parameters_of(camera="browser")
    assert nodes["vision"]["camera"] == nodes["stage"]["camera"] == "browser"
    assert nodes["director"]["greet"] is False


@pytest.mark.parametrize(
    ("options", "message"), [({"camera": "webcam"}, "neither a file"), ({"camera": "browser", "stage": False}, "stage")]
)
def test_a_camera_that_cannot_work_is_refused_before_the_start(options, message):
    with pytest.raises(UserError, match=message):
        parameters_of(**options)


@pytest.mark.parametrize("allowed", [False, True])
def test_doctor_lists_pictures_that_go_to_a_model(allowed):
    talk = {"url": "http://127.0.0.1:9/v1", "model": "m", "pictures": True}
    profile = Profile(camera={"send_to_model": allowed}, models={"talk": talk})
    leaving = outbound(profile, gather_parameters("sim", RunOptions()), "LOCALHOST", pages=False)
    assert any("camera picture" in what for what, _ in leaving) == allowed


def test_a_device_that_is_not_plugged_in_is_named(tmp_path):
    with pytest.raises(UserError, match=r"no camera device.*libcamera"):
        Video(tmp_path / "video0", rate_hz=10, longest_side=640, device=True)


@pytest.fixture
def pi_camera(tmp_path, monkeypatch):
    """Puts a script in the place of rpicam-vid, and returns the first picture."""
    (tmp_path / "ffmpeg").symlink_to(shutil.which("ffmpeg"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def first_picture(script):
        if script:
            (tmp_path / "rpicam-vid").write_text(f"#!/bin/sh\n{script}")
            (tmp_path / "rpicam-vid").chmod(0o755)
        return Video(Path("libcamera"), rate_hz=10, longest_side=320, device=True).first_picture()

    return first_picture


def test_a_pis_camera_module_is_read_through_its_own_program(pi_camera, tmp_path):
    frames = "exec ffmpeg -v error -f lavfi -i color=red:640x480 -pix_fmt yuv420p -f rawvideo -"
    picture = pi_camera(f'echo "$@" >{tmp_path}/arguments; {frames}')
    assert picture.shape == (240, 320, 3) and picture[100, 100] == pytest.approx([255, 0, 0], abs=5)
    assert "--codec yuv420 --width 640 --height 480" in (tmp_path / "arguments").read_text()


@pytest.mark.parametrize(
    ("script", "told"), [("", "Install rpicam-apps"), ("echo 'ERROR: *** no cameras available ***' >&2", "available.$")]
)
def test_a_pi_without_the_program_or_the_camera_is_told_so(pi_camera, script, told):
    with pytest.raises(UserError, match=told):
        pi_camera(script)
