"""An owner's folder in one of two sizes, and the times that were measured in it."""

import itertools
import json
import subprocess
import sys
import time
from contextlib import contextmanager

from avatar_core.files.paths import state_dir
from avatar_director.questions.store import AskedQuestion, QuestionStore
from avatar_knowledge.vectors import cache_file
from support.sample_files import write_xlsx

_KINDS = ("vase", "clock", "map", "coin", "helmet", "lamp", "mask", "drum", "chair", "quilt")
_MATERIALS = ("bronze", "silver", "wooden", "glass", "painted", "golden", "stone", "woven", "iron", "clay")
_ORIGINS = ("Peru", "Japan", "Egypt", "Norway", "Ghana", "India", "Chile", "Italy", "Canada", "Nepal")
EXHIBITS = [
    f"{material} {kind} from {land}" for land, material, kind in itertools.product(_ORIGINS, _MATERIALS, _KINDS)
]
SENTENCE = "Blue whales feed on tiny animals, and swim far to find them. "
CONFIG = ("--config", "robot.yaml")


class Workplace:
    """At `size` 1, it has a workbook of 100 rows, 10 places and 100 stored questions."""

    def __init__(self, live, size):
        self.live, self.size, self.folder = live, size, live.folder
        self.seconds = {}
        self.exhibits = EXHIBITS[: 100 * size]
        self.questions = [f"Where is the {exhibit}?" for exhibit in self.exhibits]
        self.text = SENTENCE * 2 * size
        self.score = f"[[CMD:NOD]] {SENTENCE}[[SHOW:CARD Whales | They are big]] {SENTENCE}" * size
        self.rows = [["Name", "Place", "Year"]]
        self.rows += [
            [name, f"Room {number % 40}", str(1500 + number % 499)] for number, name in enumerate(self.exhibits)
        ]
        self.workbook = self.folder / "exhibits.xlsx"
        write_xlsx(self.workbook, self.rows)
        self.profile = {
            "knowledge": {"files": [self.workbook.name]},
            "places": {
                f"spot{number}": {"x": number / 10, "y": 0, "names": {"en": [f"the {name}"]}}
                for number, name in enumerate(EXHIBITS[: 10 * size])
            },
            "skills": {"water": {"function": True}},
            "phrases": [{"hear": {"en": ["ring the bell"]}, "intent": "bell"}],
            "keep_questions_days": 7,
            "remember_people": True,
            "nodes": {"director": {"greet": False}, "stage": {"max_requests_per_s": 100}},
        }
        self.write("robot.yaml", json.dumps(self.profile))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.forget_index()

    def forget_index(self):
        cache_file(self.workbook).unlink(missing_ok=True)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return name

    def store_questions(self):
        store = QuestionStore(self.folder / "state/avatar" / state_dir("").name)
        for question in self.questions:
            store.add(AskedQuestion(time.time(), question, "en", answered=False), keep_days=7)

    @contextmanager
    def timing(self, name):
        began = time.perf_counter()
        yield
        self.seconds[name] = time.perf_counter() - began

    def command(self, *arguments, note="", lines=(), statuses=(0,)):
        """Times it to its end. `note` tells the small input."""
        command = [sys.executable, "-m", "avatar_bringup", *map(str, arguments)]
        where = {"env": self.live.env, "cwd": self.folder, "timeout": 120}
        with self.timing(", ".join(filter(None, [f"avatar {arguments[0]}", note]))):
            ended = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, **where)
        assert ended.returncode in statuses, (arguments, ended.stdout, ended.stderr)
        return ended.stdout
