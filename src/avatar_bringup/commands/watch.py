import argparse
import math
from pathlib import Path

from avatar_bringup.terminal.console import report
from avatar_core.files.yaml_files import validate
from avatar_core.profile.file import load_profile
from avatar_vision.settings import VisionSettings
from avatar_vision.tracker import TrackedPerson
from avatar_vision.watching import watch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("video", type=Path, help="a video file, or a picture")
    parser.add_argument("--fov", type=float, metavar="DEG", help="the horizontal field of view; 60 by default")
    parser.add_argument("--config", default="default", help="the profile, for the parameters of the node vision")


def run(args: argparse.Namespace) -> int:
    given = load_profile(args.config).nodes.get("vision", {}) | ({} if args.fov is None else {"fov_deg": args.fov})
    for t, people in watch(args.video.expanduser(), validate(VisionSettings, given, "vision")):
        rows = [{key: round(v, 4) if isinstance(v, float) else v for key, v in vars(each).items()} for each in people]
        report(args, {"t": round(t, 3), "people": rows}, f"{t:6.1f} s  {'; '.join(map(_words, people)) or 'nobody'}")
    return 0


def _words(person: TrackedPerson) -> str:
    degrees = math.degrees(person.azimuth_rad)
    where = f"{abs(degrees):.0f}° {'left' if degrees > 0 else 'right'}, {person.distance_m:.1f} m"
    remarks = [", facing" * person.facing, ", motionless" * person.motionless]
    return f"person {person.id}: {where}{''.join(remarks)}"
