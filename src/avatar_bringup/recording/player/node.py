"""The node player."""

import time
from pathlib import Path

from rclpy.serialization import deserialize_message
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import Imu

from avatar import msg
from avatar_bringup.monitor.ending import RunEnding
from avatar_bringup.recording.bags.reading import Bag, BagMessage
from avatar_bringup.recording.player.clock import BagClock
from avatar_bringup.recording.player.settings import PlayerSettings
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, to_stamp
from avatar_core.ros.node import AvatarNode

_TICK_S = 0.02  # every node wakes up for each tick, and the simulator needs no more
_LONGEST_TICK_S = 0.06  # on a busy machine the bag slows down, since a leap would look like a silent driver
_OTHER_CLOCK_S = 1.0


class PlayerNode(AvatarNode[PlayerSettings]):
    def __init__(self) -> None:
        super().__init__("player", PlayerSettings)
        self._bag = Bag(Path(self.settings.bag))
        self._time, self._ticked = BagClock(self._bag.survey.first_ns * 1e-9), time.monotonic()
        self._ending, self._graph_ready = RunEnding(), False
        self._mic_skew_s: float | None = None
        self._clock_out = self.create_publisher(Clock, "/clock", qos.SENSOR)
        self._out = {
            self.settings.imu: self.create_publisher(Imu, "imu/data", qos.RELIABLE),
            self.settings.context: self.create_publisher(msg.MotionContext, "player/context", qos.RELIABLE),
            self.settings.mic: self.create_publisher(msg.Audio, "audio/mic", qos.RELIABLE),
        }
        self.create_subscription(msg.DirectorState, "director/state", self._on_director, qos.LATCHED)
        self.in_background(self._play)
        self.ready = True

    def on_heartbeat(self) -> None:
        self.finished = self._ending.is_over(self._time.now)

    def _on_director(self, state: msg.DirectorState) -> None:
        self._graph_ready = state.ready
        self._ending.busy = state.busy
        self._ending.is_over(self._time.now)

    def _play(self) -> None:
        for message in self._bag.messages(lambda topic: topic.name in self._out):
            self._wait_until(message.t_ns * 1e-9)
            self._out[message.topic.name].publish(
                self._on_our_clock(message) if message.topic.name == self.settings.mic else message.data
            )
        self._wait_until(self._bag.survey.last_ns * 1e-9)
        self._ending.input_ended = True
        self._wait_until(float("inf"))

    def _wait_until(self, bag_s: float) -> None:
        while not self._time.has_reached(bag_s):
            time.sleep(max(self._ticked + _TICK_S - time.monotonic(), 0.0))
            before = self._ticked
            self._ticked = time.monotonic()
            self._time.advance(min(self._ticked - before, _LONGEST_TICK_S))
            if self._graph_ready:
                self._time.begin()
            self._clock_out.publish(Clock(clock=to_stamp(self._time.now)))

    def _on_our_clock(self, message: BagMessage) -> msg.Audio:
        audio = deserialize_message(message.data, msg.Audio)
        if self._mic_skew_s is None:
            skew_s = message.t_ns * 1e-9 - from_stamp(audio.stamp)
            self._mic_skew_s = skew_s if abs(skew_s) > _OTHER_CLOCK_S else 0.0
        audio.stamp = to_stamp(from_stamp(audio.stamp) + self._mic_skew_s + self._time.late_s)
        return audio
