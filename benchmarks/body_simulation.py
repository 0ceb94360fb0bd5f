"""Ten minutes of its own motion in MuJoCo, which must raise nothing: python benchmarks/body_simulation.py"""

import random
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from avatar_core.rig.file import load_rig
from avatar_core.rig.schema import Imu
from support.closed_loop import ClosedLoop


def main():
    for seed, (link, orientation) in enumerate([("imu_link", True), ("torso", False), ("head", False)]):
        with tempfile.TemporaryDirectory() as folder:
            robot = ClosedLoop(replace(load_rig("vision"), imu=Imu(link=link)), Path(folder), orientation=orientation)
            outcomes = Counter(result.outcome for result in robot.romp(600, random.Random(seed)))
        print(
            f"IMU on {link}, {'with' if orientation else 'without'} orientation: steps {dict(outcomes)}, "
            f"events {[finding.kind for finding in robot.found]}"
        )


if __name__ == "__main__":
    main()
