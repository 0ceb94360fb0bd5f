"""The console's button that saves a place."""

import threading
from typing import Any

from avatar_core.errors import UserError
from avatar_core.profile.saved_places import save_place
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.robot_pose import read_pose
from avatar_stage.controls import AnswerCallback

_ONE_AT_A_TIME = threading.Lock()


def save_this_place(node: AvatarNode[Any], name: str, answer: AnswerCallback) -> None:
    """It takes seconds, so call it in the background."""
    if not _ONE_AT_A_TIME.acquire(blocking=False):
        answer("declined", "Another place is being saved.")
        return
    try:
        outcome, text = "done", save_place(node.settings.config, name, read_pose(node)).text
    except UserError as error:
        outcome, text = "declined", str(error)
    finally:
        _ONE_AT_A_TIME.release()
    answer(outcome, text)
