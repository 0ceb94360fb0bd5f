"""Skills and other programs drive the base behind a lock, in a live graph whose nodes are killed."""

import time

import pytest
from std_srvs.srv import Trigger

from avatar import action
from avatar_core.ros.remote import wait
from support.fragile_graph import fragile_graph
from support.second_driver import ACTION


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with fragile_graph(tmp_path_factory.mktemp("second_driver")) as graph:
        yield graph


@pytest.fixture
def graph(shared):
    shared.recover()
    return shared


def wait_driving(graph):
    began = time.time()
    graph.live.wait(lambda: len(graph.driven(began)) > 10, "the drive")


def stays_still_after_release(graph):
    graph.wait_still()
    began = time.time()
    graph.call(Trigger, "clear_emergency_stop")
    return not wait(lambda: graph.driven(began), 1.0)


@pytest.mark.parametrize("victims", [["skills"], ["skills", "motion_server", "director"]])
def test_the_goal_of_a_killed_node_is_cancelled_and_a_release_moves_nothing(graph, victims):
    graph.type("Lead the way.")
    wait_driving(graph)
    for name in victims:
        graph.kill(name)
    graph.bring_back()
    graph.live.wait(lambda: not graph.driver.goals, "the cancel")
    assert stays_still_after_release(graph)


def test_a_release_keeps_the_lock_while_a_server_refuses_to_cancel(graph):
    graph.driver.stubborn = True
    graph.type("Lead the way.")
    wait_driving(graph)
    graph.type("Stop!")
    graph.live.wait(lambda: graph.latched)
    assert stays_still_after_release(graph) and stays_still_after_release(graph)
    graph.driver.stubborn = False
    graph.live.wait(lambda: not graph.driver.goals, "a repeated cancel")


def test_stop_cancels_a_goal_from_another_program(graph):
    graph.live.send(action.GoToPose, ACTION)
    wait_driving(graph)
    graph.type("Stop!")
    graph.live.wait(lambda: not graph.driver.goals and graph.states[-1].base_motion == "standing")
    assert not graph.latched and graph.locks[-1].data


def test_stop_holds_a_joystick_until_someone_says_go_on(graph):
    graph.driver.joystick = True
    graph.live.wait(lambda: graph.activities[-1].driven_by_another)
    turn = graph.type("Stop!")
    graph.live.wait_event(type="step", turn=turn, state="finished")
    graph.wait_still()
    assert graph.states[-1].base_held
    graph.type("Go on.")
    wait_driving(graph)
