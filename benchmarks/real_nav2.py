"""Spoken requests lead the example shared_base through a room with a wall, with the real Nav2, on MOCK hardware.

It needs a sourced ROS 2 with Nav2, ros2_control, twist_mux and a colcon build of avatar. It has its own DDS domain.
"""

import argparse
import json
import math
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

import numpy as np
import yaml
from action_msgs.msg import GoalStatus, GoalStatusArray
from ament_index_python import get_package_prefix
from geometry_msgs.msg import TransformStamped, TwistStamped
from nav_msgs.msg import Odometry
from PIL import Image
from rclpy.qos import qos_profile_action_status_default
from std_msgs.msg import String
from std_srvs.srv import Trigger
from tf2_ros import TransformBroadcaster

from avatar import srv
from avatar_core.files.paths import share_dir
from avatar_core.rig.file import load_rig
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, to_stamp
from support.live import ON_A_BUSY_MACHINE, Live
from support.microphone import Microphone
from support.voices import spoken

EXAMPLES = share_dir() / "config/examples"
TO_THE_SMOOTHER = ("-r", "cmd_vel:=cmd_vel_nav")
NAV2 = {
    "nav2_map_server/map_server": (),
    "nav2_planner/planner_server": (),
    "nav2_controller/controller_server": TO_THE_SMOOTHER,
    "nav2_behaviors/behavior_server": TO_THE_SMOOTHER,
    "nav2_velocity_smoother/velocity_smoother": (*TO_THE_SMOOTHER, "-r", "cmd_vel_smoothed:=cmd_vel"),
    "nav2_bt_navigator/bt_navigator": (),
    "nav2_lifecycle_manager/lifecycle_manager": (),
}
WALL_X, WALL_END_Y = 1.0, 0.6  # it stands between the reception and the café
PLACES = {
    "reception": {"x": 0.0, "y": 0.0, "names": "the reception"},
    "cafe": {"x": 2.0, "y": 0.0, "names": "the café"},
    "library": {"x": 2.5, "y": -1.5, "names": "the library"},  # walled in
    "garden": {"x": 20.0, "y": 0.0, "names": "the garden"},  # off the map
}
WATCH_S = 10.0  # a drive has ended for good if the base stands for so long, with its lock open


def write_room(folder):
    x, y = np.meshgrid(np.arange(-1, 3, 0.05), np.arange(2, -2, -0.05))
    walls = (abs(x - WALL_X) < 0.06) & (y < WALL_END_Y) | (x > WALL_X) & (abs(y + 1) < 0.06)
    Image.fromarray(np.where(walls, 0, 254).astype(np.uint8)).save(folder / "map.pgm")
    about = {"image": "map.pgm", "resolution": 0.05, "origin": [-1.0, -2.0, 0.0], "negate": 0}
    (folder / "map.yaml").write_text(yaml.safe_dump(about | {"occupied_thresh": 0.65, "free_thresh": 0.2}))
    profile = yaml.safe_load((EXAMPLES / "nav2_skills/profile.yaml").read_text())
    profile["skills"]["lead_to"]["return_to"] = "reception"
    gate = {"deny_base_to": ["voice", "typed", "model"], "allow_leading": True}
    profile |= {"places": PLACES, "languages": ["en"], "nodes": {"motion_server": gate, "director": {"greet": False}}}
    (folder / "guide.yaml").write_text(yaml.safe_dump(profile, allow_unicode=True))


class Tour:
    def __init__(self, live):
        self.live = live
        self.since = 0
        self.is_localised = True
        self.odometry = live.watch(Odometry, "odom", qos.SENSOR)
        self.commands = live.watch(TwistStamped, "cmd_vel")
        self.goals = live.watch(GoalStatusArray, "navigate_to_pose/_action/status", qos_profile_action_status_default)
        self._tf = TransformBroadcaster(live.node)
        live.node.create_timer(0.2, self._localise)
        arguments = ["config:=guide.yaml", "audio:=none", "stage:=false", "joystick:=false"]
        launch = ["ros2", "launch", EXAMPLES / "shared_base/shared_base.launch.py", *arguments]
        live.spawn("run", [*launch, f"params_file:={ON_A_BUSY_MACHINE[1]}"], {"LLM_PROVIDER": "none"})
        live.wait_event(type="ready")
        if not live.node.count_publishers("robot_description"):  # robot_state_publisher is not installed
            description = String(data=load_rig(EXAMPLES / "shared_base/rig.yaml").urdf.text)
            live.publisher(String, "robot_description", qos.LATCHED).publish(description)
        live.wait(lambda: self.odometry, "the base's controller", 40)
        files = (Path(__file__).with_suffix(".yaml"), EXAMPLES / "shared_base/nav2.yaml")
        parameters = [word for file in files for word in ("--params-file", file)]
        for program, remappings in NAV2.items():
            package, name = program.split("/")
            live.spawn(
                name, [Path(get_package_prefix(package), "lib", program), "--ros-args", *parameters, *remappings]
            )
        live.wait(lambda: "Managed nodes are active" in live.log("lifecycle_manager"), "Nav2", 60)
        self.microphone = Microphone(live)

    def _localise(self):
        """In the place of AMCL. The mock wheels never slip, so the map lies on odom."""
        if self.is_localised:
            transform = TransformStamped(child_frame_id="odom")
            transform.header.frame_id, transform.header.stamp = "map", to_stamp(time.time() + 1)
            self._tf.sendTransform(transform)

    @property
    def at(self):
        position = self.odometry[-1].pose.pose.position
        return position.x, position.y

    def say(self, text):
        self.since = len(self.live.events)
        self.microphone.say(spoken(text))

    def outcome(self, *states):
        def ends():
            return [it for it in self.live.find(self.since, type="skill") if it["state"] != "started"]

        end = self.live.wait(ends, "the skill's end", 320)[0]
        assert end["state"] in states, end
        return end

    def last_words(self):
        time.sleep(6)
        return " ".join(it["text"] for it in self.live.find(self.since, type="said", state="started"))

    def get_going(self):
        start = self.at
        self.say(f"Take me to the {'café' if start[0] < WALL_X else 'reception'}.")
        self.live.wait(lambda: math.dist(start, self.at) > 0.25, "it to be on its way")

    def stays_stopped(self, began_at):
        """Nav2's goal must be over, and nothing may move once the lock is open again."""
        active = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING, GoalStatus.STATUS_CANCELING)
        self.live.wait(lambda: not any(it.status in active for it in self.goals[-1].status_list), "Nav2's goal to end")
        time.sleep(3)
        self.live.wait(lambda: self.live.call(Trigger, "clear_emergency_stop").success, "the release")
        stood_at = self.at
        time.sleep(WATCH_S)
        assert math.dist(stood_at, self.at) < 0.001, "it has moved again"
        return f"it went {math.dist(began_at, stood_at):.2f} m further, and stayed"

    def arrive(self):
        self.say("Take me to the café.")
        self.outcome("done")
        path = [it.pose.pose.position for it in self.odometry]
        passed_at_y = min(it.y for it in path if abs(it.x - WALL_X) < 0.05)
        missed_m = math.dist(self.at, (2, 0))
        assert passed_at_y > WALL_END_Y and missed_m < 0.25
        gaps_s = np.diff([from_stamp(it.header.stamp) for it in self.commands])
        return (
            f"it passed the wall's end by {passed_at_y - WALL_END_Y:.2f} m and ended {missed_m:.2f} m "
            f'from the place; {len(gaps_s)} commands, at most {gaps_s.max():.3f} s apart; "{self.last_words()}"'
        )

    def save_place(self):
        saved = json.loads(self.live.avatar("place", "--json", "window").stdout)
        assert saved["frame"] == "map" and math.dist(self.at, (saved["x"], saved["y"])) < 0.02
        return saved["text"]

    def come_back(self):
        self.since = len(self.live.events)
        self.live.call(srv.Submit, "director/submit", kind="end_conversation")
        self.outcome("done")
        return f"it ended {math.hypot(*self.at):.2f} m from the reception"

    def walk_freely(self):
        self.say("Walk forward.")
        assert self.live.wait_event(self.since, type="step", state="rejected")
        return f'"{self.last_words()}"'

    def spoken_stop(self):
        self.get_going()
        began_at = self.at
        self.say("Stop!")
        self.outcome("cancelled")
        return self.stays_stopped(began_at)

    def emergency_stop(self):
        self.live.call(Trigger, "clear_emergency_stop")
        self.get_going()
        began_at = self.at
        self.live.call(Trigger, "emergency_stop")
        self.outcome("cancelled")
        return self.stays_stopped(began_at)

    def killed_skills(self):
        self.get_going()
        skills, began_at = self.live.node_processes()["skills"], self.at
        skills.kill()
        self.outcome("failed")
        return f'{self.stays_stopped(began_at)}; "{self.last_words()}"'

    def off_map(self):
        self.say("Take me to the garden.")
        return self._failure("off_map")

    def blocked(self):
        self.say("Take me to the library.")
        return self._failure("blocked")

    def lost(self):
        self.get_going()
        self.is_localised = False
        return self._failure("lost")

    def _failure(self, cause):
        end = self.outcome("failed")
        assert end["cause"] == cause, end
        after_s = end["t"] - self.live.find(self.since, type="skill")[0]["t"]
        return f'{end["reason"]}, after {after_s:.0f} s; "{self.last_words()}"'


TRIALS = ("arrive", "save_place", "come_back", "walk_freely", "spoken_stop", "emergency_stop", "killed_skills")
TRIALS += ("off_map", "blocked", "lost")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", default=TRIALS, help=f"in this order: {' '.join(TRIALS)}")
    trials, folder = parser.parse_args().trials, Path(tempfile.mkdtemp(prefix="real-nav2-"))
    print(f"The logs are in {folder}.", flush=True)
    write_room(folder)
    with Live(folder) as live, (tour := Tour(live)).microphone:
        for trial in trials:
            print(f"{trial:16}{getattr(tour, trial)()}", flush=True)


if __name__ == "__main__":
    main()
