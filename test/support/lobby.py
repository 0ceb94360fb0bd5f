"""A run with everything on, for the fault benchmark and the soak. They share the prompts that the model has read."""

import itertools
import json
import math
import sys
from array import array
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path

import psutil
import yaml
from sensor_msgs.msg import Image

from avatar_core.files.paths import share_dir
from support import scenes
from support.voices import write_spoken
from support.webhook_server import WebhookServer

NODES = ("knowledge", "skills", "navigator", "vision")
PERSON = "Robin"  # whose voice is that of `support.voices`
_FIRST_START_S = 400  # the model reads its prompts once
_SENTENCES = (
    "I come to this library every week, and I usually sit by the window.",
    "My favourite books are about the sea and the animals that live in it.",
    "Next summer I would like to travel along the coast by train.",
)


def profile(webhook):
    shipped = share_dir() / "config/profiles"
    guide = yaml.safe_load((shipped / "guide.yaml").read_text())
    lamp = {"command": [sys.executable, str(Path(__file__).with_name("lamp_server.py"))], "tool": "set_lamp"}
    minutes = (datetime.now() + timedelta(minutes=count) for count in range(1, 61))
    return {
        "languages": ["en"],
        "knowledge": {"files": [str(shipped / "reception/faq.en.csv")], "otherwise": "model"},
        "places": {name: guide["places"][name] | {"description": {}} for name in ("dinosaurs", "shop")},
        "skills": {
            "lead_the_way": guide["skills"]["lead_the_way"],
            "call_staff": {"webhook": webhook, "arguments": {"kind": {}, "text": {}}},
            "lamp": {"description": "Switches the reading lamp", "mcp": lamp},
        },
        "phrases": [
            {"hear": {"en": ["take me to {place}"]}, "skill": "lead_the_way"},
            {"hear": {"en": ["switch the lamp {on}"]}, "skill": "lamp"},
        ],
        "help": {"skill": "call_staff"},
        "schedule": [{"at": f"{minute:%H:%M}", "do": ["nod"]} for minute in minutes],
        "camera": {"greet": False},
        "remember_people": True,
        "keep_history": True,
        "keep_questions_days": 1,
        "nodes": {"director": {"greet": False}},
    }


@contextmanager
def running(live, *arguments, **keys):
    """Starts it with the default models, a known voice and a visitor in view. Gives the server that calls the staff."""
    with WebhookServer() as staff:
        (live.folder / "robot.yaml").write_text(json.dumps(profile(staff.address) | keys))
        files = [write_spoken(live.folder / f"{number}.wav", text) for number, text in enumerate(_SENTENCES)]
        enrolled = live.avatar("remember", PERSON, *files, "--config", "robot.yaml")
        assert enrolled.returncode == 0, enrolled.stderr
        arguments += ("--config", "robot.yaml", "--camera", "topic")
        live.run(*arguments, env={"LLM_PROVIDER": "embedded"}, patience_s=_FIRST_START_S)
        show_visitor(live)
        live.wait_event(type="visitor", state="arrived")
        yield staff


def model_process(live):
    """That of this run's on-board model, which outlives the node that started it. None while there is none."""
    for process in psutil.process_iter(["cmdline", "environ"]):
        is_ours = (process.info["environ"] or {}).get("XDG_STATE_HOME") == live.env["XDG_STATE_HOME"]
        if is_ours and "avatar_core.models.onboard.server" in process.info["cmdline"]:
            return process
    return None


def show_visitor(live):
    """Someone sways in front of the camera from now on. The run needs `--camera topic`."""
    pictures = (scenes.picture((8 * math.sin(math.tau * number / 40), 1.2), number=number) for number in range(40))
    size = {"width": scenes.WIDTH, "height": scenes.HEIGHT, "step": 3 * scenes.WIDTH, "encoding": "rgb8"}
    images = itertools.cycle([Image(data=array("B", pixels.tobytes()), **size) for pixels in pictures])
    camera = live.publisher(Image, "camera/image_raw", 1)
    live.node.create_timer(1 / scenes.RATE_HZ, lambda: camera.publish(next(images)))
