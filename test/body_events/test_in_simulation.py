import random
from dataclasses import replace

from avatar_core.rig.file import load_rig
from avatar_core.rig.schema import Imu
from support.closed_loop import ClosedLoop

VISION = load_rig("vision")


def test_its_own_motion_raises_nothing_even_with_the_imu_in_its_head_but_a_hand_does(tmp_path):
    robot = ClosedLoop(replace(VISION, imu=Imu(link="head")), tmp_path, orientation=False)
    assert {result.outcome for result in robot.romp(20, random.Random(1))} == {"done"} and not robot.found
    for deed in ("shake", "tip", "right"):
        robot.sim.handle(deed)
        robot.run(4)
    assert [finding.kind for finding in robot.found] == ["shaken", "tipped", "upright"]
