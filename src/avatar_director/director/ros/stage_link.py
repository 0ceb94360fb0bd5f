"""The director's side of the stage: visuals go out, and the audience, its place and the ends of clips come in."""

from collections.abc import Callable
from typing import Any

from std_msgs.msg import Float32, String

from avatar import msg
from avatar_core.ros import qos
from avatar_core.ros.convert import to_stamp
from avatar_core.ros.liveness import Peer
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.visuals import visual_to_msg
from avatar_director.director import effects, inputs

_MAX_PLACE_CHARACTERS = 200


class StageLink:
    def __init__(self, node: AvatarNode[Any], take: Callable[[inputs.Input], None], stage: Peer) -> None:
        self._node, self._take, self._stage = node, take, stage
        self._pages = 0
        self._attached = False
        self._screen = node.create_publisher(msg.Screen, "screen", qos.LATCHED)
        node.create_subscription(msg.StageState, "stage/state", self._on_state, qos.LATCHED)
        node.create_subscription(msg.Place, "stage/place", self._on_place, qos.LATCHED)
        node.create_subscription(String, "stage/clip_ended", lambda m: take(inputs.ClipEnded(m.data)), qos.RELIABLE)
        node.create_subscription(Float32, "speaker/volume", lambda _: take(inputs.VoiceSet()), qos.RELIABLE)
        self.show(effects.Show())  # an earlier director may have left something up

    def show(self, state: effects.Show) -> None:
        self._screen.publish(
            msg.Screen(
                stamp=to_stamp(self._node.now()),
                shown=visual_to_msg(state.shown),
                upcoming=list(map(visual_to_msg, state.upcoming)),
                question=state.question,
                progress=state.progress,
            )
        )

    def check(self) -> None:
        """A stage that has died cannot say that its pages are gone, and a clip would wait for it."""
        if (attached := self._pages > 0 and self._stage.up) != self._attached:
            self._attached = attached
            self._take(inputs.Audience(attached))

    def _on_state(self, state: msg.StageState) -> None:
        self._pages = state.pages
        self.check()

    def _on_place(self, place: msg.Place) -> None:
        self._take(inputs.Located(place.name[:_MAX_PLACE_CHARACTERS]))
