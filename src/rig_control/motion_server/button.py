"""Hears the emergency stop on a thread of its own, so that it never waits behind a flood of goals."""

import contextlib
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.parameter import Parameter
from std_srvs.srv import Trigger

from avatar_core.protocol.emergency_notes import noted_presses
from avatar_core.ros.emergency_stop import TOPIC, subscribe_to_presses
from avatar_core.ros.node import AvatarNode
from rig_control.motion_server.memory import KnownPresses

ON_THE_TOPIC = "asked for on the topic"


class StopButton:
    def __init__(
        self,
        owner: AvatarNode[Any],
        state: Path,
        known: KnownPresses,
        *,
        at_once: Callable[[], None],
        then: Callable[[str], None],
    ) -> None:
        """`at_once` runs on this thread, and `then`, which is given the reason, on the owner's."""
        self._owner = owner
        self._state = state
        self._at_once = at_once
        self._then = then
        self._known = known
        self._stored = False
        # An executor of rclpy takes whole nodes, so this needs one. The underscore hides it from `ros2 node list`.
        node = Node(
            f"_{owner.get_name()}_stop",
            namespace=owner.get_namespace(),
            use_global_arguments=False,
            enable_rosout=False,
            start_parameter_services=False,
            parameter_overrides=[Parameter("start_type_description_service", value=False)],
        )
        subscribe_to_presses(node, owner.resolve_topic_name(TOPIC), self._on_topic, earlier_too=True)
        node.create_service(Trigger, owner.resolve_service_name(TOPIC), self._on_service)
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(node)
        self._open = True
        self._thread = owner.in_background(self._listen)

    def take_notes(self) -> None:
        """On the owner's thread. Latches for each press that only other nodes have heard."""
        for note, press in noted_presses(self._state).items():
            if press not in self._known:
                self._latch(ON_THE_TOPIC, press)
            with contextlib.suppress(OSError):  # its keeper has made it the note of a newer press
                note.unlink()

    def before_release(self) -> None:
        """The release covers every press so far, so none of them may come back after it, or after a restart."""
        self.take_notes()
        self._known.store()
        self._stored = False

    def close(self) -> None:
        self._open = False
        self._executor.wake()
        self._thread.join(0.2)  # it may be waiting for the owner

    def _listen(self) -> None:
        while self._open:
            self._executor.spin_once()

    def _press(self, reason: str, press: int = 0) -> None:
        """Returns once the stop is latched and stored."""
        self._at_once()
        latched = threading.Event()
        self._owner.post(self._latch, reason, press)
        self._owner.post(latched.set)
        latched.wait()

    def _latch(self, reason: str, press: int) -> None:
        self._then(reason)
        self._known.add(press)
        if press and not self._stored:  # only the first, since a held button repeats itself
            self._stored = True
            self._known.store()

    def _on_topic(self, press: int) -> None:
        if press not in self._known:
            self._press(ON_THE_TOPIC, press)

    def _on_service(self, _: Any, response: Any) -> Any:
        self._press("asked for by the service")
        response.success = True
        response.message = "The emergency stop is on. Release it with `avatar clear`."
        return response
