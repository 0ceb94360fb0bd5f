"""`avatar place`: saves the spot where the robot stands as a place in its profile."""

import argparse

from avatar_bringup.terminal import remote
from avatar_bringup.terminal.console import report
from avatar_core.profile.saved_places import save_place
from avatar_core.ros.robot_pose import read_pose


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="+", help="such as: the reading room. A place that has this name is moved")
    parser.add_argument("--config", metavar="FILE", help="the profile to change; default: the running robot's")
    parser.add_argument("--frame", default="", help="of tf; default: map, or odom if there is no map")
    remote.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    with remote.connect(args) as robot:
        config = args.config or remote.running_profile(robot)
        pose = read_pose(robot.node, args.frame)
    saved = save_place(config, " ".join(args.name), pose)
    fields = pose.model_dump(include={"x", "y", "yaw_deg", "frame"})
    report(args, {"place": saved.key, **fields, "file": str(saved.file), "text": saved.text}, saved.text)
    return 0
