"""A run with everything on: the shipped guide's documents and skill, and a camera that sees a visitor."""

import itertools
import math
from array import array

import yaml
from sensor_msgs.msg import Image

from avatar_core.files.paths import share_dir
from support import scenes

NODES = ("knowledge", "skills", "navigator", "vision")


def profile(**keys):
    shipped = share_dir() / "config/profiles"
    guide = yaml.safe_load((shipped / "guide.yaml").read_text())
    knowledge = {"files": [str(shipped / "museum")], "otherwise": "model"}
    return guide | {"knowledge": knowledge, "camera": {"greet": False}} | keys


def show_visitor(live):
    """Someone sways in front of the camera from now on. The run needs `--camera topic`."""
    pictures = (scenes.picture((8 * math.sin(math.tau * number / 40), 1.2), number=number) for number in range(40))
    size = {"width": scenes.WIDTH, "height": scenes.HEIGHT, "step": 3 * scenes.WIDTH, "encoding": "rgb8"}
    images = itertools.cycle([Image(data=array("B", pixels.tobytes()), **size) for pixels in pictures])
    camera = live.publisher(Image, "camera/image_raw", 1)
    live.node.create_timer(1 / scenes.RATE_HZ, lambda: camera.publish(next(images)))
