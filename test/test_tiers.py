"""The marks that decide what `scripts/test --quick` leaves out."""

from types import SimpleNamespace

import pytest

from support import faults, tiers
from support.browser import chromium


class Visitor:
    def look(self):
        return [chromium() for _ in range(2)]


def through_a_class():
    return Visitor()


def through_a_module_and_a_decorator(folder):
    return faults.fragile_robot(folder)


def through_a_local_import(folder):
    from support.live import Live

    return Live(folder)


@pytest.mark.parametrize(
    ("function", "found"),
    [
        (through_a_class, {"sync_playwright"}),
        (through_a_module_and_a_decorator, {"Live"}),
        (through_a_local_import, {"Live"}),
        (tiers.in_running_order, set()),
    ],
)
def test_a_graph_or_a_browser_is_found_behind_helpers(function, found):
    assert tiers.names_reached_from(function) & tiers.MARKS.keys() == found


def test_files_stay_whole_and_the_longest_live_ones_come_first():
    def item(file, *marks):
        return SimpleNamespace(nodeid=f"{file}::{marks}", get_closest_marker=marks.__contains__)

    items = [item("plain"), item("sound", "live", "alone"), item("one"), item("one", "live")]
    items += [item("two", "live"), item("two", "browser")]
    assert tiers.in_running_order(items, {}) == [items[index] for index in (4, 5, 2, 3, 1, 0)]
    last_run_s = {"one": 60, "two": 30, "plain": 90}
    assert tiers.in_running_order(items, last_run_s) == [items[index] for index in (2, 3, 4, 5, 1, 0)]


def test_the_files_of_a_package_go_to_one_worker():
    folder = "test/avatar_stage/whole_graph"
    assert tiers.unit_of(f"{folder}/test_in_browser.py::test_a[b/c]") == folder
    assert tiers.unit_of("test/avatar_stage/test_slides.py::test_a") == "test/avatar_stage/test_slides.py"
