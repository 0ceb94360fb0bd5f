"""What the gate reports to the director, and the director's two requests that are no steps."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from avatar import msg
from avatar_core.protocol.causes import StandingRefusal
from avatar_core.ros import qos
from avatar_core.ros.clients import service_client
from avatar_core.ros.node import AvatarNode
from avatar_director.director import effects, inputs


class GateLink:
    def __init__(self, node: AvatarNode[Any], take: Callable[[inputs.Input], None]) -> None:
        self._node = node
        self._take = take
        self._motion = inputs.Motion()
        self._emergency = node.create_publisher(Bool, "emergency_stop", qos.RELIABLE)
        self._go_on = service_client(node, Trigger, "motion/go_on")
        node.create_subscription(msg.MotionState, "motion/state", self._on_state, qos.LATCHED)
        node.create_subscription(msg.MotionActivity, "motion/activity", self._on_activity, qos.LATCHED)
        node.create_subscription(msg.Capabilities, "motion/capabilities", self._on_capabilities, qos.LATCHED)

    def latch(self) -> None:
        self._emergency.publish(Bool(data=True))

    def end_hold(self, request: effects.EndHold) -> None:
        if self._go_on.service_is_ready():
            answer = self._go_on.call_async(Trigger.Request())
            answer.add_done_callback(lambda it: self._take(inputs.HoldEnded(request.id, it.result().success)))
        else:
            self._node.post(self._take, inputs.HoldEnded(request.id, success=False))

    def _on_state(self, state: msg.MotionState) -> None:
        same = ("emergency_stopped", "emergency_cause", "base_held", "base_motion")
        self._change(lying=state.posture == "lying", **{name: getattr(state, name) for name in same})

    def _on_activity(self, activity: msg.MotionActivity) -> None:
        self._change(
            moving=activity.on_request or activity.driven_by_another,
            only_expressive=activity.only_expressive and not activity.driven_by_another,
            driven_by_another=activity.driven_by_another,
        )

    def _change(self, **changes: Any) -> None:
        self._motion = replace(self._motion, **changes)
        self._take(self._motion)

    def _on_capabilities(self, can: msg.Capabilities) -> None:
        refusals = tuple(StandingRefusal(it.source, it.step, it.cause, it.reason) for it in can.refusals)
        self._take(inputs.Capabilities(tuple(can.kinds), tuple(can.model_kinds), tuple(can.unprompted_kinds), refusals))
