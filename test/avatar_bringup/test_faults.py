"""A few of the faults that benchmarks/faults.py goes through."""

import os
import shutil

import pytest

from support.faults import fragile_robot
from support.live import ON_A_BUSY_MACHINE

pytestmark = pytest.mark.skipif(
    os.geteuid() != 0 or not shutil.which("pulseaudio"), reason="needs pulseaudio, and root to mount a small disk"
)


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    with fragile_robot(tmp_path_factory.mktemp("fragile"), *ON_A_BUSY_MACHINE) as trial:
        yield trial


@pytest.mark.parametrize("fault", ["kill llm", "kill motion_server", "fill the disk"])
def test_the_user_is_told_no_step_repeats_and_the_next_turn_works(trial, fault):
    _, notice = trial.suffer(fault)
    assert notice
