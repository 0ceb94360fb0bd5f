import json
import sys
import time

from avatar_bringup.launching.nodes import NODES
from avatar_director.director.effects import Message
from avatar_director.director.ros.history_store import HistoryStore
from avatar_director.questions.store import AskedQuestion, QuestionStore
from support.live import Live


def test_it_ends_the_conversation_of_each_robot_with_a_history_and_names_the_one_that_did_not_answer(tmp_path):
    with Live(tmp_path, namespace="hall/left") as live:
        store = HistoryStore(tmp_path / "state/avatar/hall.left")
        store.append([Message("user", "My name is Ada."), Message("assistant", "Hello, Ada.")])
        questions = QuestionStore(store.path.parent)
        questions.add(AskedQuestion(time.time(), "Where is room 12?", "en", answered=False), keep_days=1)
        (tmp_path / "robot.yaml").write_text("version: 1\nkeep_history: true\n")
        arguments = ["--ros-args", "-r", "__ns:=/hall/left", "-p", "config:=robot.yaml"]
        live.spawn("director", [sys.executable, "-m", NODES["director"], *arguments])
        live.wait_ready("director")
        live.env["XDG_CACHE_HOME"] = str(tmp_path / "cache")
        result = live.avatar("forget", "--json")
        erased = [str(store.path), str(questions.path)]
        assert json.loads(result.stdout) == {"erased": erased, "ended": {"/": False, "/hall/left": True}}
        live.wait_event(type="conversation", state="ended")
        assert not store.path.exists() and not questions.path.exists()


def test_it_also_ends_the_conversation_of_a_robot_that_stores_nothing(tmp_path):
    with Live(tmp_path, namespace="hall") as live:
        for name in ("director", "monitor"):
            live.spawn(name, [sys.executable, "-m", NODES[name], "--ros-args", "-r", "__ns:=/hall"])
        live.spawn("other", [sys.executable, "-m", NODES["director"]])
        live.wait_ready("director", "monitor")
        live.env["XDG_CACHE_HOME"] = str(tmp_path / "cache")
        assert json.loads(live.avatar("forget", "--json").stdout) == {"erased": [], "ended": {"/": True, "/hall": True}}
