"""The director's side of the node llm."""

from collections.abc import Callable
from typing import Any

from avatar import action, msg
from avatar_core.ros import qos
from avatar_core.ros.liveness import Peer
from avatar_core.ros.node import AvatarNode
from avatar_director.director import effects, inputs
from avatar_director.director.ros.goals import GoalSender
from avatar_director.director.ros.journal import DirectorJournal


class ModelLink:
    def __init__(
        self, node: AvatarNode[Any], take: Callable[[inputs.Input], None], llm: Peer, journal: DirectorJournal
    ) -> None:
        self._take = take
        self._upcoming = node.create_publisher(msg.UpcomingQuestion, "llm/upcoming", qos.RELIABLE)
        self.sender = GoalSender(
            node, action.Generate, "generate", llm, on_end=take, on_feedback=self._on_reply,
            on_result=journal.note_model_call,
        )  # fmt: skip

    def ask(self, effect: effects.Generate, profile: str) -> None:
        self.sender.send(**_fields(effect), profile=profile)

    def read_ahead(self, effect: effects.ReadAhead, profile: str) -> None:
        self._upcoming.publish(msg.UpcomingQuestion(**_fields(effect), profile=profile))

    def _on_reply(self, goal: str, feedback: Any) -> None:
        self._take(inputs.ReplyGrew(goal, feedback.text, feedback.progress))


def _fields(effect: effects.Generate | effects.ReadAhead) -> dict[str, Any]:
    return vars(effect) | {"messages": [msg.ChatMessage(**vars(message)) for message in effect.messages]}
