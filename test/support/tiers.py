"""Finds out from a test's code whether it needs a live graph or a browser, and in which order files should run."""

import inspect
from collections import Counter
from functools import cache
from pathlib import Path

MARKS = {"Live": "live", "sync_playwright": "browser"}  # the name that starts each, and the mark that it gives
_USUAL_LIVE_TEST_S = 10
_TESTS = Path(__file__).parents[1]


def marks_of(item):
    """The marks that follow from the test's function and its fixtures, and from all in test/ that these refer to."""
    fixtures = [each.func for same_name in item._fixtureinfo.name2fixturedefs.values() for each in _in_use(same_name)]
    return {
        mark for name, mark in MARKS.items() for each in (item.function, *fixtures) if name in names_reached_from(each)
    }


def _in_use(same_name):
    """A fixture hides those of its name that are defined further out, unless it asks for them."""
    for fixture in reversed(same_name):
        yield fixture
        if fixture.argname not in fixture.argnames:
            return


@cache
def names_reached_from(start):
    """Every global name and attribute in a function, and in the functions and classes of test/ that it leads to."""
    names, seen, waiting = set(), [], [start]
    while waiting:
        value = waiting.pop()
        if any(value is other for other in seen):
            continue
        seen.append(value)
        if inspect.isclass(value) and _is_ours(value):
            names.add(value.__name__)
            waiting += [*value.__bases__, *vars(value).values()]
        elif callable(value) and inspect.isfunction(function := inspect.unwrap(value)) and _is_ours(function):
            used = _names_in(function.__code__)
            names |= used
            found = [function.__globals__[name] for name in used if name in function.__globals__]
            modules = [vars(module) for module in found if inspect.ismodule(module) and _is_ours(module)]
            waiting += [*found, *(module[name] for module in modules for name in used if name in module)]
    return names


def _names_in(code):
    return set(code.co_names).union(*(_names_in(inner) for inner in code.co_consts if inspect.iscode(inner)))


def _is_ours(value):
    try:
        return _TESTS in Path(inspect.getfile(value)).parents
    except (TypeError, OSError):  # it is built in
        return False


def in_running_order(items, last_run_s):
    """Whole files, so that the workers end together: the live ones, then the rest, and of each the longest first.

    A test marked `alone` waits until every other worker has ended its test, so its file runs among the short tests.
    `last_run_s` has the seconds of each file that has run before. For the others, it estimates from their live tests.
    """
    live, browser, alone = (
        Counter(unit_of(item.nodeid) for item in items if item.get_closest_marker(mark))
        for mark in ("live", "browser", "alone")
    )

    def place(item):
        file = unit_of(item.nodeid)
        slow = live[file] + browser[file]
        return not slow, bool(alone[file]), -last_run_s.get(file, slow * _USUAL_LIVE_TEST_S), file

    return sorted(items, key=place)


def unit_of(nodeid):
    """What one worker runs as a whole: a file, or a folder with an __init__.py, whose files can share a graph."""
    file = Path(nodeid.partition("::")[0])
    return str(file.parent if _is_package(file.parent) else file)


@cache
def _is_package(folder):
    return (_TESTS.parent / folder / "__init__.py").is_file()


class Stopwatch:
    """A plugin that keeps each file's seconds in pytest's cache, for the order of the next run."""

    KEY = "avatar/seconds"

    def __init__(self, cache):
        self._cache, self._seconds = cache, Counter()

    def pytest_runtest_logreport(self, report):
        self._seconds[unit_of(report.nodeid)] += report.duration

    def pytest_sessionfinish(self):
        self._cache.set(self.KEY, self._cache.get(self.KEY, {}) | self._seconds)
