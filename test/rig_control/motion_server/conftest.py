import pytest

from avatar_core.rig.file import load_rig
from support.bench import Bench


@pytest.fixture(scope="session")
def vision():
    return load_rig("vision")


@pytest.fixture
def bench(vision):
    return Bench(vision)
