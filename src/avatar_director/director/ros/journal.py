"""The director's journal, with the prompts that only the llm node's results tell."""

from typing import Any

from avatar import msg
from avatar_core.ros import qos
from avatar_core.ros.journal import Journal
from avatar_core.ros.node import AvatarNode
from avatar_director.director.start import Start


class DirectorJournal(Journal):
    def __init__(self, node: AvatarNode[Any], start: Start) -> None:
        super().__init__(node, start)
        if self.on:
            self._calls = node.create_publisher(msg.ModelCall, "director/model_calls", qos.RELIABLE)

    def note_model_call(self, goal: str, result: Any) -> None:
        if self.on:
            told = {name: getattr(result, name) for name in ("model", "prompt", "outcome", "reason")}
            self._calls.publish(msg.ModelCall(goal=goal, reply=result.text, **told))
