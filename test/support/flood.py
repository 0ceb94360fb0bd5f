"""A foreign client that sends Perform goals, sound and unsound, as fast as they are taken."""

import math
import random

from avatar import action, msg
from avatar_core.protocol.steps import KINDS
from avatar_core.ros.clients import action_client

AMOUNTS = (0.0,) * 12 + (math.nan, math.inf, -1e300, 1e300, 0.3, 2.0)
STEPS = [(kind, variant) for kind in KINDS if "stop" not in kind for variant in KINDS[kind].variants[:4]]
IN_FLIGHT = 20


class Flood:
    def __init__(self, live):
        self._client = live.on_executor(action_client, live.node, action.Perform, "perform")
        live.wait(self._client.server_is_ready, "the action perform")
        self._live, self._chance = live, random.Random(1)
        self.sent, self.accepted, self.results = 0, 0, []

    def send(self, count):
        for _ in range(count):
            self._live.wait(lambda: self.sent - self.accepted < IN_FLIGHT, "goals to be accepted")
            pick = self._chance.choice
            kind, variant = pick([*STEPS, ("fly", ""), ("nod", "x" * 1000)])
            amounts = {name: pick(AMOUNTS) for name in ("duration_s", "angle_rad", "distance_m")}
            goal = action.Perform.Goal(
                info=msg.GoalInfo(turn=f"flood{self.sent // 3}", priority=pick([0, 0, 0, 1])),
                steps=[msg.Step(kind=kind, variant=variant, **amounts)],
            )
            self.sent += 1
            self._live.on_executor(self._send, goal)

    def _send(self, goal):
        self._client.send_goal_async(goal).add_done_callback(self._on_accepted)

    def _on_accepted(self, answer):
        self.accepted += 1
        answer.result().get_result_async().add_done_callback(lambda done: self.results.append(done.result().result))
