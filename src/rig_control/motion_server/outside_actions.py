"""Follows the goals of the owner's actions and cancels them. Neither needs the action's type."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from rclpy.qos import qos_profile_action_status_default

from avatar_core.profile.skills import action_of
from avatar_core.ros.clients import service_client
from avatar_core.ros.node import AvatarNode
from rig_control.motion_server.outside_goals import OutsideGoal, OutsideGoals

_ACTIVE = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING, GoalStatus.STATUS_CANCELING)


class OutsideActions:
    def __init__(self, node: AvatarNode[Any], base_actions: Iterable[str], wake: Callable[[], None]) -> None:
        lanes = [(action_of(name, skill), skill.lanes) for name, skill in node.profile.skills.items()]
        lanes += [(action, ("base",)) for action in base_actions]
        lanes = [(node.resolve_topic_name(action), its) for action, its in lanes if action]
        self.goals = OutsideGoals(node.get_namespace(), {action for action, its in lanes if "base" in its})
        self._wake = wake
        self._clients: dict[str, Any] = {}
        self._unanswered: dict[OutsideGoal, Any] = {}
        for action in dict(lanes):
            self._clients[action] = service_client(node, CancelGoal, f"{action}/_action/cancel_goal")
            on_status = partial(self._on_status, action)
            node.create_subscription(
                GoalStatusArray, f"{action}/_action/status", on_status, qos_profile_action_status_default
            )
        self._node = node

    def cancel(self, goal: OutsideGoal) -> None:
        client = self._clients[goal.action]
        if not self._node.count_publishers(f"{goal.action}/_action/status"):  # the goal has died with its server
            self.goals.hear(goal.action, ())
        elif client.service_is_ready():
            if earlier := self._unanswered.get(goal):
                client.remove_pending_request(earlier)
            request = CancelGoal.Request()
            request.goal_info.goal_id.uuid = list(goal.id)
            self._unanswered[goal] = client.call_async(request)
            self._unanswered[goal].add_done_callback(partial(self._on_answer, goal))

    def _on_answer(self, goal: OutsideGoal, answer: Any) -> None:
        self._unanswered.pop(goal, None)
        if answer.result().return_code == CancelGoal.Response.ERROR_UNKNOWN_GOAL_ID:  # its server has restarted
            self.goals.forget(goal)

    def _on_status(self, action: str, status: GoalStatusArray) -> None:
        self.goals.hear(action, (bytes(it.goal_info.goal_id.uuid) for it in status.status_list if it.status in _ACTIVE))
        self._wake()
