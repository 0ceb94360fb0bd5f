"""For programs that act as an agent: what they can ask for, and whether they are still there."""

import json
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from std_srvs.srv import Trigger

from avatar import msg
from avatar_core.protocol.steps import SKILL
from avatar_core.ros import qos
from avatar_core.ros.node import AvatarNode
from avatar_director.director import inputs
from avatar_director.director.ros.profiles import Profiles
from avatar_director.llm.skill_tools import skill_tools

_MOST_MISSED = 6  # of our own heartbeats, so that a director that was held up blames no client
_REMEMBERED_TURNS = 1000


@dataclass
class _Client:
    turns: deque[str] = field(default_factory=lambda: deque(maxlen=_REMEMBERED_TURNS))
    missed: int = 0


class ClientsLink:
    def __init__(self, node: AvatarNode[Any], take: Callable[[inputs.Input], None], profiles: Profiles) -> None:
        self._take = take
        self._profiles = profiles
        self._clients: dict[str, _Client] = {}
        node.create_subscription(msg.Heartbeat, "director/clients", self._on_heartbeat, qos.SENSOR)
        node.create_service(Trigger, "director/describe", self._describe)

    def tie(self, turn: str, client: str) -> None:
        if client:
            self._clients.setdefault(client, _Client()).turns.append(turn)
            self._clients[client].missed = 0

    def check(self) -> None:
        for name, client in list(self._clients.items()):
            client.missed += 1
            if client.missed > _MOST_MISSED:
                del self._clients[name]
                self._take(inputs.ClientLost(tuple(client.turns)))

    def _on_heartbeat(self, beat: msg.Heartbeat) -> None:
        if client := self._clients.get(beat.instance):
            client.missed = 0

    def _describe(self, _: Any, response: Any) -> Any:
        """An agent is never asked back, so it must give what a person would be asked for."""
        profile, skills = self._profiles.running, {}
        for tool in skill_tools(profile, [f"{SKILL}:{name}" for name in profile.skills]):
            skill = profile.skills[tool.name]
            required = [name for name, it in skill.arguments.items() if it.default is None and not it.optional]
            parameters = {**tool.parameters, "required": required}
            skills[tool.name] = {"description": tool.description, "parameters": parameters, "confirm": skill.confirm}
        response.success = True
        response.message = json.dumps({"name": profile.name, "languages": profile.languages, "skills": skills})
        return response
