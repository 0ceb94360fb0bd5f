"""Results as Jazzy's Nav2 gives them: only a number, which a constant of another action names."""

import sys
from types import SimpleNamespace

import pytest
from action_msgs.msg import GoalStatus

from avatar_skills.servers import goal_end

CONSTANTS = {
    "Navigate": {"NONE": 0, "BUSY": 7},
    "Plan": {"NONE": 0, "TF_ERROR": 202, "GOAL_OUTSIDE_MAP": 204, "NO_VALID_PATH": 208, "START_OCCUPIED": 7, "SLOW": 9},
    "Follow": {"NONE": 0, "FAILED_TO_MAKE_PROGRESS": 105, "ERROR_CODE__DEFAULT": 105, "COLLISION_AHEAD": 9},
}


@pytest.fixture
def aborted(monkeypatch):
    common = {"__module__": "drive_msgs.action._any", "get_fields_and_field_types": lambda _: {"error_code": "uint16"}}
    actions = {name: SimpleNamespace(Result=type(name, (), common | its)) for name, its in CONSTANTS.items()}
    monkeypatch.setitem(sys.modules, "drive_msgs.action", SimpleNamespace(**actions))

    def end(code, drives=True):
        result = actions["Navigate"].Result()
        result.error_code = code
        return goal_end(SimpleNamespace(status=GoalStatus.STATUS_ABORTED, result=result), drives=drives)

    return end


@pytest.mark.parametrize(
    ("code", "cause", "ending"),
    [
        (208, "blocked", "NO_VALID_PATH"),
        (105, "blocked", "FAILED_TO_MAKE_PROGRESS"),
        (202, "lost", "TF_ERROR"),
        (204, "off_map", "GOAL_OUTSIDE_MAP"),
        (7, "aborted", "BUSY"),  # its own constant comes first
        (9, "aborted", "the error 9"),  # the others disagree
        (999, "aborted", "the error 999"),
        (0, "aborted", "aborted the goal"),
    ],
)
def test_an_error_code_gives_the_cause_and_is_named(aborted, code, cause, ending):
    assert aborted(code).cause == cause and aborted(code).reason.endswith(ending)


def test_an_arm_with_a_tf_error_is_not_said_to_be_lost(aborted):
    assert aborted(202, drives=False).cause == "aborted"
