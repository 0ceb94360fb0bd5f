"""`avatar imu`: a recording through the detector of body_events."""

import argparse
import math
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import get_args

from avatar_bringup.recording.bags.reading import Bag, Topic, is_bag
from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.files.yaml_files import validate
from avatar_core.profile.file import load_profile
from avatar_core.rig.file import load_rig
from avatar_core.rig.schema import Axis, Imu
from body_events.context import context_from_msg
from body_events.detector import BodyEventDetector
from body_events.sample import ACCELERATION_UNITS, ROTATION_UNITS, Sample, sample_from_msg
from body_events.settings import BodySettings
from body_events.table.header import TIME_UNITS
from body_events.table.reading import FASTEST_HZ, SLOWEST_HZ, TableOptions, read_samples

_IMU, _CONTEXT = "sensor_msgs/msg/Imu", "avatar/msg/MotionContext"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE|BAG", help="CSV, or a rosbag2 folder or file")
    parser.add_argument("--up", type=_axis, choices=get_args(Axis), help="the sensor's axis that is up at rest (z)")
    parser.add_argument("--rig", metavar="NAME|FILE", help="take the mounting from this rig")
    parser.add_argument("--config", default="default", metavar="FILE", help="take the thresholds from this profile")
    parser.add_argument("--topic", help="of a bag that has more than one IMU")
    parser.add_argument("--rate", type=float, metavar="HZ", help="samples a second, in place of the recorded times")
    parser.add_argument("--acceleration-unit", choices=ACCELERATION_UNITS, help="default: the header's, or m/s2")
    parser.add_argument("--rotation-unit", choices=ROTATION_UNITS, help="default: the header's, or rad/s")
    parser.add_argument("--time-unit", choices=TIME_UNITS, help="default: the header's, or s")
    parser.add_argument("--decimal", choices=(".", ","), metavar="MARK", help="where the numbers leave it in doubt")
    # argparse would take the -z of `--up -z` for an option, unless it passes for a negative number.
    parser._negative_number_matcher = re.compile(r"-[xyzXYZ]$|-[\d.]+$")


def run(args: argparse.Namespace) -> int:
    if args.rate is not None and not SLOWEST_HZ <= args.rate <= FASTEST_HZ:
        raise UserError(f"--rate is {args.rate:g}, but must be from {SLOWEST_HZ:g} to {FASTEST_HZ:,g}.")
    settings = validate(BodySettings, load_profile(args.config).nodes.get("body_events", {}), "nodes.body_events")
    mounting = load_rig(args.rig).imu if args.rig else Imu()
    if args.up and args.up != mounting.up:
        mounting = Imu(up=args.up)
    warned = set()

    def warn(text: str) -> None:
        if text and text not in warned:
            warned.add(text)
            print(f"avatar imu: warning: {text}", file=sys.stderr)

    detector = BodyEventDetector(settings, mounting, warn=lambda _, text: warn(text))
    samples: Iterator[tuple[Sample, float | None]]
    if is_bag(args.file):
        samples = _from_bag(args, settings, detector, warn)
    else:
        options = TableOptions(args.rate, args.time_unit, args.acceleration_unit, args.rotation_unit, args.decimal)
        samples = ((sample, None) for sample in read_samples(args.file, options, warn))

    count, events, start = 0, 0, 0.0
    for count, (sample, arrival) in enumerate(samples, 1):
        if count == 1:
            start = sample.t or arrival or 0.0
        if found := detector.feed(sample, arrival):
            events += 1
            measured = {
                name: round(getattr(found, name), 3) for name in ("tilt_rad", "acceleration_g", "rotation_rad_s")
            }
            report(
                args,
                {"kind": found.kind, "t": round(found.t, 6), "elapsed_s": round(found.t - start, 3)} | measured,
                f"{found.t - start:9.2f} s  {found.kind:8} tilt {math.degrees(found.tilt_rad):.0f}°, "
                f"{found.acceleration_g:.1f} g, {math.degrees(found.rotation_rad_s):.0f}°/s",
            )
    if not events and not args.json:
        print(f"No tip and no shake in {count:,} samples.")
    return 0


def _axis(text: str) -> str:
    return text.lower().removeprefix("+")


def _from_bag(
    args: argparse.Namespace, settings: BodySettings, detector: BodyEventDetector, warn: Callable[[str], None]
) -> Iterator[tuple[Sample, float | None]]:
    """Each sample with the time when it was recorded. The bag's motion context goes to the detector on the way."""
    bag = Bag(args.file)
    topic = _imu_topic(bag, args.file, args.topic, settings.imu_topic)
    for note in bag.notes:
        warn(note)
    units = (args.acceleration_unit or settings.acceleration_unit, args.rotation_unit or settings.rotation_unit)
    count = 0
    for message in bag.messages(lambda other: other.name == topic or _is_context_of(topic, other)):
        if message.topic.type == _CONTEXT:
            detector.timeline.add(context_from_msg(message.decode(), message.t_ns * 1e-9))
            continue
        sample = sample_from_msg(message.decode(), *units)
        yield (sample._replace(t=count / args.rate), None) if args.rate else (sample, message.t_ns * 1e-9)
        count += 1


def _is_context_of(imu: str, topic: Topic) -> bool:
    """A bag may hold several robots, each in its namespace."""
    return topic.type == _CONTEXT and imu.startswith(topic.name.removesuffix("motion/context"))


def _imu_topic(bag: Bag, path: Path, asked: str | None, usual: str) -> str:
    found = sorted({message.topic.name for message in bag.messages(lambda topic: topic.type == _IMU)})
    if not found:
        topics = ", ".join(sorted(bag.topics)) or "none"
        raise UserError(" ".join([f"{path} holds no {_IMU} message. Its topics: {topics}.", *bag.notes]))
    named = [name for name in found if name.strip("/") == (asked or usual).strip("/")]
    if named or (len(found) == 1 and not asked):
        return (named or found)[0]
    problem = f"has no IMU on {asked}" if asked else "holds more than one IMU"
    raise UserError(f"{path} {problem}. Choose with --topic from: {', '.join(found)}.")
