"""The profile that is running, the service that switches it, and the edits that a reload has made."""

from collections.abc import Callable
from typing import Any

from std_msgs.msg import String

from avatar import srv
from avatar_core.profile.choices import load_choices, offered
from avatar_core.profile.edits import EDITS_TOPIC, Choices, with_edits
from avatar_core.profile.file import Profile
from avatar_core.profile.tool_arguments import TOOLS_TOPIC, uses_tools, with_tool_arguments
from avatar_core.ros import qos
from avatar_core.ros.node import AvatarNode
from avatar_director.director import inputs
from avatar_director.director.ros.run_memory import RunMemory


class Profiles:
    def __init__(self, node: AvatarNode[Any], take: Callable[[inputs.Input], None], memory: RunMemory) -> None:
        self.as_started: Choices = load_choices(node.settings.config, node.profile)
        self.choices: Choices = self.as_started
        self._edits = node.create_publisher(String, EDITS_TOPIC, qos.LATCHED)
        self._take = take
        self._memory = memory
        self._first = next(iter(self.choices))
        self.name = self._first
        node.create_service(srv.Choose, "director/set_profile", self._on_choice)
        self._node = node
        self._skills = node.profile.skills  # the same in every choice, with the arguments of MCP tools
        if uses_tools(node.profile):
            node.create_subscription(String, TOOLS_TOPIC, self._on_tools, qos.LATCHED)

    @property
    def running(self) -> Profile:
        profile = self.choices[self.name]
        return profile.model_copy(update={"skills": self._skills}) if uses_tools(profile) else profile

    @property
    def offered(self) -> tuple[str, ...]:
        return offered(self.choices, self.name)

    @property
    def switched_to(self) -> str:
        """For Generate's profile: empty while it is the one that the other nodes were started with."""
        return "" if self.name == self._first else self.name

    def restore(self) -> None:
        """Goes back to the edits and the profile that were in use before the director was restarted."""
        if packed := self._memory.recall("edits", ""):
            self.edit(with_edits(self.as_started, packed), packed)
        chosen = self._memory.recall("profile", self._first)
        if chosen != self.name and chosen in self.choices:
            self._switch_to(chosen)

    def edit(self, choices: Choices, packed: str) -> None:
        """`packed` is the same edit, as the other nodes get it."""
        self.choices = choices
        self._memory.remember("edits", packed)
        self._edits.publish(String(data=packed))
        self._take(inputs.ProfileEdited(self.running))

    def _on_tools(self, tools: String) -> None:
        try:
            self._skills = with_tool_arguments(self.running, tools.data).skills
        except ValueError as error:  # such as from another release on the other machine
            self._node.notice(f"The director cannot read the arguments of the MCP tools: {str(error)[:200]}")
        else:
            self._take(inputs.ProfileEdited(self.running))

    def _switch_to(self, name: str) -> None:
        self.name = name
        self._memory.remember("profile", name)
        self._take(inputs.ProfileChosen(self.running))

    def _on_choice(self, request: Any, response: Any) -> Any:
        response.success = request.choice in self.offered
        if not response.success:
            response.message = f'"{request.choice[:40]}" is not on offer. The profiles: {", ".join(self.offered)}.'
        elif request.choice != self.name:
            self._switch_to(request.choice)
        return response
