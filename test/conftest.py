import fcntl
import gc
import os
from pathlib import Path

import huggingface_hub.constants  # noqa: F401 (it fixes the models' folder before any test moves XDG_CACHE_HOME)
import pytest
from hypothesis import settings

from support import tiers

os.environ["AVATAR_RECOGNISER"] = "base"  # the small set-up. The default models have a few tests of their own
gc.set_threshold(50_000)  # with the usual 700, a third of the time to collect the tests goes to looking for garbage
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests that need a live graph or a browser")


def pytest_configure(config):
    config.addinivalue_line("markers", "alone: it judges sound or video in real time, so no other test runs meanwhile")
    config.addinivalue_line("markers", "live: it starts ROS nodes. Every test that uses Live gets this mark")
    config.addinivalue_line("markers", "browser: it starts a browser. Every test that uses one gets this mark")
    if getattr(config.option, "numprocesses", None) and not hasattr(config, "workerinput"):
        config.pluginmanager.register(tiers.Stopwatch(config.cache))
    if hasattr(config, "workerinput"):
        os.setsid()  # Linux shares the cores equally between sessions, and each worker needs a share of its own


@pytest.hookimpl(tryfirst=True)  # before -m looks at the marks
def pytest_collection_modifyitems(config, items):
    for item in items:
        if isinstance(item, pytest.Function):
            for mark in tiers.marks_of(item):
                item.add_marker(mark)
    if config.getoption("quick"):
        slow = {item for item in items if item.get_closest_marker("live") or item.get_closest_marker("browser")}
        config.hook.pytest_deselected(items=list(slow))
        items[:] = [item for item in items if item not in slow]
    if hasattr(config, "workerinput"):  # one of several workers
        items[:] = tiers.in_running_order(items, config.cache.get(tiers.Stopwatch.KEY, {}))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    from xdist.scheduler import LoadFileScheduling

    class ByUnit(LoadFileScheduling):
        """The second worker begins at the far end, with the tests that only compute. So live graphs seldom meet."""

        _split_scope = staticmethod(tiers.unit_of)

        def _assign_work_unit(self, node):
            if node.gateway.id == "gw1":
                self.workqueue.move_to_end(next(reversed(self.workqueue)), last=False)
            super()._assign_work_unit(node)

    return ByUnit(config, log) if config.option.dist == "loadfile" else None


_held = []  # the lock of a test that has run alone, kept for the next such test


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_protocol(item, nextitem):
    """Tests share a lock, and one that is marked `alone` takes it for itself."""
    alone = item.get_closest_marker("alone")
    running = _held.pop() if _held else _lock(fcntl.LOCK_EX if alone else fcntl.LOCK_SH)
    yield
    if alone and nextitem and nextitem.get_closest_marker("alone"):
        _held.append(running)
    else:
        running.close()


def _lock(mode):
    """Any two files that all workers know serve as locks. The second keeps others from overtaking a test that waits."""
    running = Path(__file__).open()  # noqa: SIM115
    with Path(__file__).with_name("test_tiers.py").open() as queue:
        fcntl.flock(queue, fcntl.LOCK_EX)
        fcntl.flock(running, mode)
    return running


@pytest.fixture
def live(tmp_path):
    from support.live import Live

    with Live(tmp_path) as graph:
        yield graph
