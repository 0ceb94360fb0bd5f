"""Keeps a node's profile in step with the director, which switches and reloads profiles."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from std_msgs.msg import String

from avatar_core.profile.choices import load_choices
from avatar_core.profile.edits import EDITS_TOPIC, with_edits
from avatar_core.profile.tool_arguments import TOOLS_TOPIC, uses_tools, with_tool_arguments
from avatar_core.ros import qos
from avatar_core.ros.node import AvatarNode


class ProfileFollower:
    """It sets `node.profile` to the running profile, and calls `on_change` after each change of it."""

    def __init__(self, node: AvatarNode[Any], on_change: Callable[[], Any]) -> None:
        self.choices = load_choices(node.settings.config, node.profile, phrases=node.USES_PHRASES)
        self._node = node
        self._on_change = on_change
        self._name = next(iter(self.choices))
        node.create_subscription(String, EDITS_TOPIC, self._on_edits, qos.LATCHED)
        if uses_tools(node.profile):
            node.create_subscription(String, TOOLS_TOPIC, self._on_tools, qos.LATCHED)

    def choose(self, name: str) -> None:
        """`name` is the profile in the director's state."""
        if name != self._name and name in self.choices:
            self._name = name
            self._adopt()

    def _on_edits(self, edits: String) -> None:
        try:
            self.choices = with_edits(self.choices, edits.data, phrases=self._node.USES_PHRASES)
        except ValueError as error:  # such as from another release on the other machine
            self._node.notice(f"The node {self._node.get_name()} cannot read the reloaded profile: {str(error)[:200]}")
        else:
            self._adopt()

    def _on_tools(self, tools: String) -> None:
        with suppress(ValueError):  # the director reports it
            self.choices = {name: with_tool_arguments(its, tools.data) for name, its in self.choices.items()}
            self._adopt()

    def _adopt(self) -> None:
        self._node.profile = self.choices[self._name]
        self._on_change()
