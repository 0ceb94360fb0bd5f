"""In the place of Nav2, a joystick and twist_mux: it drives the base while the lock is open and has not gone quiet."""

import threading
import time

from geometry_msgs.msg import TwistStamped
from rclpy.action import ActionServer, CancelResponse
from rclpy.task import Future
from std_msgs.msg import Bool

from avatar.action import GoToPose
from avatar_core.ros import qos
from avatar_core.ros.convert import to_stamp

ACTION = "navigate_to_pose"
FRAME = "second_driver"  # of its commands
_LOCK_TIMEOUT_S = 1.0  # as in config/examples/shared_base


class SecondDriver:
    def __init__(self, live):
        self.joystick, self.stubborn, self.speed = False, False, 0.1  # a stubborn server refuses each cancel
        self.goals, self.goals_taken = {}, 0
        self._live, self._open_until, self._running = live, 0.0, True
        self._commands = live.node.create_publisher(TwistStamped, "cmd_vel", 10)
        self._lock = live.node.create_subscription(Bool, "emergency_stop/locked", self._on_lock, qos.RELIABLE)
        options = {"cancel_callback": self._on_cancel, "result_timeout": 5}
        live.on_executor(lambda: ActionServer(live.node, GoToPose, ACTION, self._execute, **options))
        self._thread = threading.Thread(target=self._drive, daemon=True)
        self._thread.start()

    def give_up(self):
        self.joystick = self.stubborn = False
        self._live.on_executor(self._end_goals, True)

    def close(self):
        self._running = False
        self._thread.join()

    def _on_lock(self, lock):
        self._open_until = 0.0 if lock.data else time.time() + _LOCK_TIMEOUT_S

    def _on_cancel(self, _):
        if self.stubborn:
            return CancelResponse.REJECT
        self._live.node.executor.create_task(self._end_goals, False)
        return CancelResponse.ACCEPT

    def _end_goals(self, all_of_them):
        for key, (goal, over) in list(self.goals.items()):
            if all_of_them or goal.is_cancel_requested:
                del self.goals[key]
                over.set_result(None)

    async def _execute(self, goal):
        self.goals_taken += 1
        self.goals[id(goal)] = goal, (over := Future(executor=self._live.node.executor))
        if goal.is_cancel_requested:
            self._end_goals(False)
        await over
        (goal.canceled if goal.is_cancel_requested else goal.abort)()
        return GoToPose.Result()

    def _drive(self):
        while self._running:
            if (self.joystick or self.goals) and (now := time.time()) < self._open_until:
                command = TwistStamped()
                command.header.stamp, command.header.frame_id, command.twist.linear.x = to_stamp(now), FRAME, self.speed
                self._commands.publish(command)
            time.sleep(0.04)
