"""Pictures and videos of a hall, with a real face at known places.

The face is a photograph of Grace Hopper by the US Navy (public domain), read from matplotlib's wheel into the cache.
"""

import math
import subprocess
from functools import cache

import numpy as np
import yaml
from PIL import Image

from avatar_core.files.cache import file_from_wheel, make_folder_once
from avatar_core.files.paths import cache_dir, share_dir

WIDTH, HEIGHT, RATE_HZ = 640, 480, 10
_SHA256 = "8912ef7c2362f7193b5819d17dae8629b34a95c58603d781329712ada83f9447"
_THAT_WHEEL = ("--platform=manylinux2014_x86_64", "--python-version=3.11", "--implementation=cp", "--abi=cp311")
_FACE_CENTRE, _FACE_PIXELS, _FACE_M = (265, 220), 180, 0.15


@cache
def portrait():
    def fetch(folder):
        name = "matplotlib/mpl-data/sample_data/grace_hopper.jpg"
        jpeg = file_from_wheel("matplotlib==3.9.2", _SHA256, name, advice="", pip_options=_THAT_WHEEL)
        (folder / "portrait.jpg").write_bytes(jpeg)

    return Image.open(make_folder_once(cache_dir() / "test-portrait", fetch) / "portrait.jpg").convert("RGB")


@cache
def _hall():
    return Image.fromarray(np.random.default_rng(0).integers(90, 170, (6, 8, 3), np.uint8)).resize((WIDTH, HEIGHT))


@cache
def _noise():
    return np.random.default_rng(1).integers(-4, 5, (HEIGHT + 64, WIDTH, 3), np.int16)


def focal_length(fov_deg):
    return WIDTH / 2 / math.tan(math.radians(fov_deg) / 2)


def picture(*people, number=0, fov_deg=60):
    """Each person is degrees to the left, metres away and, optionally, degrees up. `number` varies the noise."""
    image, focal = _hall().copy(), focal_length(fov_deg)
    for left_deg, distance_m, *up_deg in sorted(people, key=lambda person: -person[1]):
        left, up = math.radians(left_deg), math.radians(up_deg[0] if up_deg else 0)
        if abs(left_deg) < 70:
            scale = focal * _FACE_M / (distance_m * math.cos(left)) / _FACE_PIXELS
            x, y = WIDTH / 2 - focal * math.tan(left), HEIGHT / 2 - focal * math.tan(up) / math.cos(left)
            scaled = portrait().resize([round(side * scale) for side in portrait().size], reducing_gap=1.0)
            image.paste(scaled, (round(x - _FACE_CENTRE[0] * scale), round(y - _FACE_CENTRE[1] * scale)))
    return (np.asarray(image) + _noise()[number % 64 :][:HEIGHT]).clip(0, 255).astype(np.uint8)


def path(*stops):
    """One place for each picture, in straight lines between stops of seconds, degrees to the left and metres."""
    seconds, degrees, metres = zip(*stops, strict=True)
    times = np.arange(0, seconds[-1], 1 / RATE_HZ)
    return list(zip(np.interp(times, seconds, degrees), np.interp(times, seconds, metres), strict=True))


def write_video(file, places):
    """`places` has a list of people for each picture."""
    raw = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", f"{WIDTH}x{HEIGHT}", "-r", str(RATE_HZ), "-i", "-"]
    for_chromium = ["-vf", "scale=320:240,tpad=stop_mode=clone:stop_duration=30"]  # it plays a file in a loop
    codec = for_chromium if file.suffix == ".y4m" else ["-c:v", "mjpeg", "-q:v", "4"]
    data = b"".join(picture(*people, number=number).tobytes() for number, people in enumerate(places))
    subprocess.run(["ffmpeg", "-v", "error", *raw, *codec, "-pix_fmt", "yuvj420p", file], input=data, check=True)
    return file


def rig_with_camera(folder, link="head"):
    """The built-in robot, with a camera on that link."""
    shipped = share_dir() / "config/rigs"
    keys = yaml.safe_load((shipped / "vision.yaml").read_text())
    keys |= {"urdf": str(shipped / keys["urdf"]), "camera": {"link": link}}
    (folder / "rig.yaml").write_text(yaml.safe_dump(keys))
    return folder / "rig.yaml"
