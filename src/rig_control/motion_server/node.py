"""The motion_server node: messages become calls to the gate."""

import math
from functools import partial
from typing import Any

from nav_msgs.msg import Odometry
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from avatar import action, msg, srv
from avatar_core.errors import UserError
from avatar_core.files.marks import BASE_HELD, Mark
from avatar_core.files.paths import state_dir
from avatar_core.process.supervisor import supervisor_state
from avatar_core.profile.schedule import QUIET_TOPIC
from avatar_core.protocol.emergency_notes import noted_presses
from avatar_core.rig.file import load_rig
from avatar_core.rig.roles import LANES
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, info_from_msg, step_from_msg
from avatar_core.ros.jobs import Job, serve
from avatar_core.ros.liveness import Peer
from avatar_core.ros.node import HEARTBEAT_PERIOD_S, AvatarNode
from avatar_core.ros.stops import StopTopic
from rig_control.motion_server import senses
from rig_control.motion_server.button import ON_THE_TOPIC, StopButton
from rig_control.motion_server.gate import Gate
from rig_control.motion_server.gestures import MusicBeat
from rig_control.motion_server.latch import Latch
from rig_control.motion_server.lending import lease_terms
from rig_control.motion_server.look_at import LookAtTopic
from rig_control.motion_server.memory import HandOvers, KnownPresses
from rig_control.motion_server.outputs import Notice
from rig_control.motion_server.outside_actions import OutsideActions
from rig_control.motion_server.pointing import Bearings
from rig_control.motion_server.safeguards import Watcher, WatchReport
from rig_control.motion_server.settings import GateSettings
from rig_control.motion_server.ticker import Ticker
from rig_control.motion_server.wire import Wire

_BEATS_FOR_THE_RIG = 16  # how long being ready waits for joint_states, and after a restart for body_events


class MotionServer(AvatarNode[GateSettings]):
    def __init__(self) -> None:
        super().__init__("motion_server", GateSettings)
        rig = load_rig(self.settings.rig)
        self._ticker = Ticker(self, self._tick)
        self._stops = StopTopic(self, self._on_stop)
        outside = OutsideActions(self, self.settings.base_actions, self._ticker.wake)
        self._wire = Wire(self, rig, self._stops, outside, self._ticker.wake)
        self._look_at = LookAtTopic(self, rig, self._ticker.wake)
        state = state_dir(self.get_namespace())
        self._latch = Latch(state)
        self._hand_overs = HandOvers(state)
        handed_over = (*self.settings.handed_over, *self._hand_overs.lanes)
        settings = self.settings.model_copy(update={"handed_over": handed_over})
        # Before the gate is made, or it would open the lock for a moment.
        known = KnownPresses(state)
        if any(press not in known for press in noted_presses(state).values()) and not self._latch.restore():
            self._latch.store(ON_THE_TOPIC)
        self._bearings = Bearings(self.profile.places, None if settings.simulated else self._look_at.transforms.to_root)
        self._gate = Gate(
            rig, settings, self.profile.gestures, self._latch, self._wire.send, self.now(), self._bearings,
            outside.goals, Mark(state / BASE_HELD), self.profile.skills,
        )  # fmt: skip
        self._tell_of_hand_overs()
        self._beats_waited = 0

        self._button = StopButton(self, state, known, at_once=self._wire.brake, then=self._on_emergency)
        self.create_service(Trigger, "clear_emergency_stop", self._on_release)
        self.create_service(Trigger, "motion/go_on", self._on_go_on)

        self.create_subscription(JointState, "joint_states", self._on_joints, qos.SENSOR)
        self.create_subscription(Odometry, "odom", self._on_odometry, qos.SENSOR)
        self.create_subscription(msg.BodyState, "body/state", self._on_body, qos.LATCHED)
        self.create_subscription(msg.Preferences, "preferences", self._on_preferences, qos.LATCHED)
        self.create_subscription(msg.DirectorState, "director/state", self._on_director, qos.LATCHED)
        self.create_subscription(Bool, QUIET_TOPIC, self._on_quiet_hours, qos.LATCHED)
        self.create_subscription(
            msg.Safeguard, "listener/safeguard", partial(self._on_safeguard, "listener"), qos.SENSOR
        )
        self.create_subscription(
            msg.Safeguard, "body/safeguard", partial(self._on_safeguard, "body_events"), qos.SENSOR
        )
        self.create_subscription(msg.Utterance, "listener/utterance", self._on_utterance, qos.RELIABLE)
        self._director = Peer(self, "director", deadline_s=self.settings.heartbeat_timeout_s)

        if self.profile.skills:
            self.create_subscription(msg.Lease, "motion/lease_requests", self._on_lease, qos.RELIABLE)
        serve(self, action.Perform, "perform", on_goal=self._on_goal, on_cancel=self._on_cancel)
        self.create_service(srv.Choose, "motion/hand_over", partial(self._on_hand_over, away=True))
        self.create_service(srv.Choose, "motion/take_back", partial(self._on_hand_over, away=False))

    def on_heartbeat(self) -> None:
        self._ticker.on_heartbeat()
        self._wire.repeat_lock()
        if self._gate.locks.base.motion:
            self._look_for_lock_listener()
        self._look_at.transforms.on_heartbeat()
        self._bearings.keep_tf_ready()
        if self._latch.problem:
            self._latch.store(self._gate.locks.emergency)
        self._beats_waited += 1
        known, now = self._gate.senses, self.now()
        waiting = known.stale_joints(now) or known.safeguards.base_faults("", now)
        self.ready |= not waiting or self._beats_waited > _BEATS_FOR_THE_RIG

    def close(self) -> None:
        self._gate.shut_down(self.now())
        self._button.close()

    def _tick(self) -> bool:
        self._sense()
        self._follow_point()
        self._gate.tick(now := self.now())
        self._wire.face.look(*self._gate.body.pose.screen_eyes(now), now)
        self._wire.face.tick(now)
        return self._gate.still(now) and self._wire.face.still(now, HEARTBEAT_PERIOD_S)

    def _sense(self) -> None:
        self._button.take_notes()
        safeguards = self._gate.senses.safeguards
        safeguards.hear_director(self._director.instance, self._director.up, self.now())
        safeguards.suspended = supervisor_state() != "running"

    def _on_safeguard(self, watcher: Watcher, message: msg.Safeguard) -> None:
        report = WatchReport(message.has_sensor, message.problem, message.lag_s)
        self._gate.senses.safeguards.hear(watcher, report, self.now())

    def _on_utterance(self, utterance: msg.Utterance) -> None:
        if utterance.state == "started":
            self._gate.hear_voice(utterance.level_db, self.now())

    def _on_emergency(self, reason: str) -> None:
        self._gate.emergency_stop(reason, self.now())
        self._look_at.drop()

    def _on_release(self, _: Any, response: Any) -> Any:
        if self._ticker.just_resumed():  # a press that came after this request may have been taken before it
            response.message = "motion_server was not running when the release was asked for. Ask again."
            return response
        self._button.before_release()
        response.success, response.message = self._gate.release(self.now())
        self._ticker.wake()
        return response

    def _on_go_on(self, _: Any, response: Any) -> Any:
        response.success = not self._ticker.just_resumed() and self._gate.go_on(self.now())
        self._ticker.wake()
        return response

    def _look_for_lock_listener(self) -> None:
        self._gate.locks.base.has_listener = self.settings.simulated or self._wire.lock_has_listener

    def _on_stop(self, stop: msg.Stop) -> None:
        self._look_at.drop()
        self._gate.stop(stop.scope, stop.turn, stop.reason[:200], self.now(), waited_s=self._stops.waited_s)
        self._ticker.wake()

    def _on_goal(self, job: Job) -> None:
        self._sense()
        beat = MusicBeat(from_stamp(job.goal.beat_at), job.goal.beat_s)
        self._gate.submit(job, job.info, list(map(step_from_msg, job.goal.steps)), beat, self.now())
        self._ticker.wake()

    def _on_cancel(self, job: Job) -> None:
        self._gate.cancel(job, self.now())

    def _on_lease(self, lease: msg.Lease) -> None:
        self._sense()
        self._look_for_lock_listener()
        info = info_from_msg(lease.info, fallback_id="")
        terms = lease_terms(self.profile, info, lease.skill, frozenset(lease.lanes), lease.cancel_timeout_s)
        self._gate.lease(terms, lease.state, self.now())
        self._ticker.wake()

    def _on_hand_over(self, request: Any, response: Any, *, away: bool) -> Any:
        response.success = request.choice in LANES
        if response.success:
            self._gate.hand_over(request.choice, self.now(), away=away)
            if problem := self._hand_overs.store(request.choice, away=away):
                response.message = f"The change may not outlive a restart: {problem}."
                self.notice(response.message)
        else:
            response.message = f'"{request.choice[:60]}" is not a lane. The lanes: {", ".join(LANES)}.'
        return response

    def _tell_of_hand_overs(self) -> None:
        stored = self._hand_overs
        if stored.lanes:
            why = f"{stored.path} cannot be read" if stored.damaged else "that was so before this start"
            lanes = ", ".join(sorted(stored.lanes))
            self.notice(f"These lanes are handed over, because {why}: {lanes}. The service motion/take_back ends that.")

    def _follow_point(self) -> None:
        """Once a tick at most, however fast the tracker is."""
        try:
            if direction := self._look_at.take_direction(self._gate.senses.positions):
                self._gate.look_at(*direction, self.now())
            if direction := self._look_at.take_gaze(self._gate.senses.positions):
                self._gate.gaze_at(*direction, self.now())
        except UserError as error:
            self._wire.send(Notice(f"look_at is not followed: {error}."))

    def _on_joints(self, state: JointState) -> None:
        positions = zip(state.name, state.position, strict=False)
        self._gate.senses.measure_joints(positions, self.now(), from_stamp(state.header.stamp))

    def _on_odometry(self, odometry: Odometry) -> None:
        at, q, speed = odometry.pose.pose.position, odometry.pose.pose.orientation, odometry.twist.twist
        yaw = math.atan2(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y * q.y + q.z * q.z))
        stamp = from_stamp(odometry.header.stamp)
        self._gate.senses.measure_base(
            senses.Odometry(self.now(), at.x, at.y, yaw, speed.linear.x, speed.angular.z, stamp)
        )

    def _on_body(self, body: msg.BodyState) -> None:
        self._gate.senses.tipped = body.tipped
        self._ticker.wake()

    def _on_preferences(self, preferences: msg.Preferences) -> None:
        self._gate.set_animations(preferences.animations, preferences.reason, self.now())
        self._ticker.wake()

    def _on_director(self, state: msg.DirectorState) -> None:
        self._gate.ambient.may_idle = not state.wizard

    def _on_quiet_hours(self, quiet: Bool) -> None:
        self._gate.ambient.quiet_hours = quiet.data
