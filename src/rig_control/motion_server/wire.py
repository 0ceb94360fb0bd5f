"""Publishes what the gate sends. No other file of the package publishes to an actuator."""

import threading
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, cast

from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Twist, TwistStamped
from rclpy.event_handler import PublisherEventCallbacks
from std_msgs.msg import Bool
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from avatar import msg
from avatar_core.protocol.events import Event
from avatar_core.rig.model import Rig
from avatar_core.ros import qos
from avatar_core.ros.convert import info_to_msg, step_to_msg, to_stamp
from avatar_core.ros.jobs import Job
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.rig_messages import fill
from avatar_core.ros.stops import StopTopic
from rig_control.face.output import FaceOutput
from rig_control.motion_server import limiter, outputs
from rig_control.motion_server.leases import LeaseAnswer
from rig_control.motion_server.notices import NoticeFilter
from rig_control.motion_server.outside_actions import OutsideActions
from rig_control.motion_server.real_drivers import RealDrivers

_ONLY_WATCHING = ("rosbag2_recorder", "_ros2cli")


class Wire:
    def __init__(
        self, node: AvatarNode[Any], rig: Rig, stops: StopTopic, outside: OutsideActions, wake: Callable[[], None]
    ) -> None:
        self._outside = outside
        self._node = node
        self._frame = rig.urdf.root
        self.face = FaceOutput(node, wake)
        self._stamped = not rig.base or rig.base.message == "TwistStamped"
        self._notices = NoticeFilter()
        self._locked = True
        self._driving = False
        self._base_turn = threading.RLock()
        self._context = msg.MotionContext(controller="motion_server")
        self._real_drivers = RealDrivers(node) if node.settings.only_rig_sim else None

        self._joints = node.create_publisher(JointTrajectory, "joint_trajectory", 10)
        self._base = node.create_publisher(TwistStamped if self._stamped else Twist, "cmd_vel", 10)
        self._lock = node.create_publisher(Bool, "emergency_stop/locked", qos.LATCHED)
        self._stops = stops
        self._leases = node.create_publisher(msg.Lease, "motion/leases", qos.RELIABLE) if node.profile.skills else None
        self._audio = node.create_publisher(msg.AudioControl, "audio/control", qos.RELIABLE)
        self._state = node.create_publisher(msg.MotionState, "motion/state", qos.LATCHED)
        self._activity = node.create_publisher(msg.MotionActivity, "motion/activity", qos.LATCHED)
        self._capabilities = node.create_publisher(msg.Capabilities, "motion/capabilities", qos.LATCHED)
        # Other controllers share this topic without latching, so its readers do not ask for what was latched.
        on_reader = PublisherEventCallbacks(matched=lambda _: self._send_context())
        self._contexts = node.create_publisher(
            msg.MotionContext, "motion/context", qos.EVENTS, event_callbacks=on_reader
        )

    def send(self, output: outputs.Output) -> None:
        node = self._node
        match output:
            case limiter.JointCommand():
                self._command(self._joints, _trajectory(output))
            case limiter.Twist():
                self._drive(output)
            case LeaseAnswer(terms) if self._leases:
                why = {"reason": output.reason, "cause": output.cause}
                self._leases.publish(msg.Lease(info=info_to_msg(terms.info), state=output.state, **why))
            case outputs.CancelOutside():
                self._outside.cancel(output.goal)
            case outputs.Lock():
                self._locked = output.on
                self.repeat_lock()
                self.face.hold(output.emergency)
            case outputs.Silence():
                self._silence(output)
            case outputs.FaceStep(step=None):
                self.face.clear(node.now())
            case outputs.FaceStep(step=step) if step:
                self.face.start(step, node.now())
            case outputs.Report(info=info):
                keys = {"turn": info.turn, "id": info.id, "source": info.source, "reason": "; ".join(output.notes)}
                node.emit(
                    Event("step", state=output.state, step=output.step, cause=output.cause, t=None, times={}, **keys)
                )
                cast(Job, output.handle).feedback(step=_report(output))
            case outputs.Result():
                steps = list(map(_report, output.steps))
                cast(Job, output.handle).finish(output.outcome, output.reason, steps=steps, cause=output.cause)
            case outputs.Notice() if self._notices.passes(output, node.now()):
                node.emit(Event("notice", text=output.text, turn=output.turn, cause=output.cause))
            case outputs.GateState():
                stopped = bool(output.emergency_reason)
                self._state.publish(
                    msg.MotionState(stamp=to_stamp(node.now()), emergency_stopped=stopped, **asdict(output))
                )
                node.diagnose("emergency stop", "error" if stopped else "ok", output.emergency_reason)
                node.diagnose("rig", "warn" if output.faults else "ok", "; ".join(output.faults))
            case outputs.Activity():
                self._activity.publish(msg.MotionActivity(stamp=to_stamp(node.now()), **asdict(output)))
            case outputs.CommandedMotion():
                context = self._context
                context.gait = output.gait
                context.face = output.face
                context.face_goal = output.face_goal
                context.up_known = output.up is not None
                fill(context.up, output.up or (0, 0, 0))
                self._send_context()
            case outputs.GateCapabilities():
                refusals = [msg.Refusal(**vars(refusal)) for refusal in output.refusals]
                self._capabilities.publish(msg.Capabilities(**asdict(output) | {"refusals": refusals}))

    def brake(self) -> None:
        """The first thing that an emergency stop does, before the gate knows of it. Any thread may call it."""
        with self._base_turn:
            self._locked = True
            if self._driving:
                self._drive(limiter.Twist(self._node.now(), 0.0, 0.0))

    @property
    def lock_has_listener(self) -> bool:
        """A recorder, or the hidden node of `ros2 topic echo`, stops nothing."""
        readers = self._node.get_subscriptions_info_by_topic(self._lock.topic_name)
        return any(not reader.node_name.startswith(_ONLY_WATCHING) for reader in readers)

    def repeat_lock(self) -> None:
        """twist_mux takes a lock that has gone quiet as locked."""
        self._command(self._lock, Bool(data=self._locked))

    def _command(self, publisher: Any, message: Any) -> None:
        if not self._real_drivers or self._real_drivers.absent():
            publisher.publish(message)

    def _drive(self, twist: limiter.Twist) -> None:
        command = TwistStamped()
        command.header.stamp = to_stamp(twist.t)
        command.header.frame_id = self._frame
        with self._base_turn:
            self._driving = bool(twist.linear or twist.angular) and not self._locked
            if self._driving:
                command.twist.linear.x = twist.linear
                command.twist.angular.z = twist.angular
            self._command(self._base, command if self._stamped else command.twist)

    def _send_context(self) -> None:
        self._context.stamp = to_stamp(self._node.now())
        self._contexts.publish(self._context)

    def _silence(self, silence: outputs.Silence) -> None:
        self._stops.send(
            turn=silence.spare_turn, source=silence.source, reason=silence.reason, emergency=silence.emergency
        )
        if not silence.spare_turn:  # speaker and music may be on another machine, and out of reach
            for channel in ("speech", "music"):
                self._audio.publish(msg.AudioControl(action="cut", channel=channel))


def _trajectory(trajectory: limiter.JointCommand) -> JointTrajectory:
    points = [
        JointTrajectoryPoint(
            positions=[knot.position for knot in knots],
            velocities=[knot.velocity for knot in knots],
            time_from_start=Duration(nanosec=round(seconds * 1e9)),
        )
        for seconds, *knots in zip(trajectory.times_s, *trajectory.knots.values(), strict=True)
        if seconds or trajectory.stamp  # with no stamp, the point for the present would be in the past on arrival
    ]
    message = JointTrajectory(joint_names=list(trajectory.knots), points=points)
    message.header.stamp = to_stamp(trajectory.stamp)
    return message


def _report(report: outputs.Report) -> msg.StepReport:
    step = step_to_msg(report.step)
    return msg.StepReport(index=report.index, step=step, state=report.state, notes=report.notes, cause=report.cause)
