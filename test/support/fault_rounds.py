"""Seeded rounds of faults while moves and stops arrive. A round is judged only by what a foreign node sees."""

import asyncio
import contextlib
import random
import signal
import time
from bisect import bisect_right
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import aiohttp
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from avatar import action, msg, srv
from avatar_core.errors import UserError
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp
from avatar_core.ros.remote import Remote, wait
from support.fragile_graph import DEEP, NAMES
from support.second_driver import ACTION, FRAME

OF_A_SKILL = ("skill", "stubborn skill")
OF_OTHERS = ("outside goal", "stubborn outside goal", "joystick")
MOVES = ("voice", "voice", "model", "typed", "goal", "skill", *OF_A_SKILL, *OF_OTHERS)
EMERGENCY_STOPS = ("button", "best-effort button", "latching button", "client", "page", "typed emergency")
ORDINARY_STOPS = ("voice", "typed", "topic", "step")
_WALK_S = 6.0
_WATCHED_S = 2.0
_ANSWER_S = 3.0  # a sender that gets no answer in this time knows that it was not heard
_SPOKEN_S = 1.0  # from the end of a word until the listener can know that it has ended


@dataclass(frozen=True)
class Fault:
    node: str
    how: str  # kill, terminate or suspend
    at_s: float
    for_s: float


@dataclass(frozen=True)
class Plan:
    """Times count from the first command to the base or, if `early`, from the request.

    For the drive of another program, they count from when the gate has reported it.
    """

    move: str
    early: bool
    faults: tuple[Fault, ...]
    stop: str
    stop_at_s: float

    def __str__(self):
        faults = ", ".join(f"{f.how} {f.node} at {f.at_s} for {f.for_s}" for f in self.faults)
        return f"{self.move} move{' (early)' * self.early}; {faults}; {self.stop} stop at {self.stop_at_s}"


def plan_for(seed, number):
    chance = random.Random(f"{seed}/{number}")
    move = chance.choice(MOVES)
    weighted = [*NAMES, "motion_server", "motion_server", "director", *["skills"] * 3 * (move in OF_A_SKILL)]
    nodes = dict.fromkeys(chance.sample(weighted, chance.choice([1, 2])))
    faults = tuple(
        Fault(
            node,
            chance.choice(["kill", "kill", "terminate", "suspend", "suspend"]),
            round(chance.uniform(0, 0.5), 2),
            chance.choice([0.0, 0.4, 1.2, 2.2]),
        )
        for node in nodes
    )
    stop = chance.choice([*EMERGENCY_STOPS, *ORDINARY_STOPS, *ORDINARY_STOPS])
    first = 0.0 if chance.random() < 0.15 else min(fault.at_s for fault in faults)  # a few come before any fault
    stop_at_s = round(chance.uniform(first, max(fault.at_s + fault.for_s for fault in faults) + 0.4), 2)
    return Plan(move, chance.random() < 0.25 and move not in OF_OTHERS, faults, stop, stop_at_s)


@dataclass
class RoundOutcome:
    plan: Plan
    drove: bool = False
    stop_owed: bool = False  # the stop was handed over, so the robot had to obey it
    released: bool = False
    unguarded_s: float = 0.0  # the longest that the base drove with a safeguard silent
    violations: list[str] = field(default_factory=list)


class Rounds:
    """ROS_DOMAIN_ID must be that of the graph, for the client."""

    def __init__(self, graph, seed, within_s=1.5):
        self._graph, self._live, self._seed, self._within_s = graph, graph.live, seed, within_s
        node = graph.live.node
        self._buttons = {
            "button": graph.button,
            "best-effort button": node.create_publisher(Bool, "emergency_stop", qos.SENSOR),
            "latching button": node.create_publisher(Bool, "emergency_stop", qos.LATCHED),
        }
        self._sound, self._joints = [], []
        node.create_subscription(
            JointState, "joint_states", lambda state: self._joints.append(state.header.stamp), DEEP
        )
        node.create_subscription(msg.Audio, "audio/mic", lambda audio: self._sound.append(audio.stamp), DEEP)
        self._calm_since = time.time()

    def run(self, number):
        graph, plan = self._graph, plan_for(self._seed, number)
        outcome, since, began = RoundOutcome(plan), len(self._live.events), time.time()
        self._goals_before = graph.driver.goals_taken
        if graph.latched or graph.driven(self._calm_since):
            outcome.violations.append("a stop or a move of the round before has come back")
            graph.recover()
        if plan.move in OF_OTHERS:  # or the gate would hold the base for the stop or the restart of the round before
            time.sleep(max(self._calm_since + _WATCHED_S - time.time(), 0))
        with contextlib.ExitStack() as stack, ThreadPoolExecutor() as pool:
            if plan.stop == "client":
                self._client = stack.enter_context(contextlib.closing(Remote(patience_s=_ANSWER_S)))
                self._live.wait(lambda: self._client.is_up("motion_server"), "the client to find the gate")
            move = pool.submit(self._move, plan.move, ("forward", "backward")[number % 2])
            if plan.move in OF_OTHERS:
                wait(lambda: graph.activities[-1].driven_by_another, 8)
            elif not plan.early:
                wait(lambda: graph.driven(began), 8)
            elif plan.move == "voice":
                move.result()
            faults = [pool.submit(self._suffer, fault) for fault in plan.faults]
            time.sleep(plan.stop_at_s)
            accepted = (move.done() and move.result()) or bool(graph.driven(began))
            stopped_at = self._stop(plan.stop)
            back_at = {fault.node: done.result() for fault, done in zip(plan.faults, faults, strict=True)}
        graph.bring_back()

        if plan.stop == "voice":
            time.sleep(max(stopped_at - time.time(), 0))
            stopped_at = stopped_at if self._must_hear(plan) else None
        outcome.stop_owed = stopped_at is not None and (accepted or plan.stop in EMERGENCY_STOPS)
        if outcome.stop_owed:
            late = ("motion_server", "director", "listener", "audio_io") if plan.stop == "voice" else ("motion_server",)
            due = max([stopped_at, *(back_at[f.node] for f in plan.faults if f.how == "suspend" and f.node in late)])
            outcome.violations += self._judge_stop(plan, due + self._within_s)
        outcome.violations += self._judge_move(outcome, since, began) + self._judge_answers(since, began)

        if not (outcome.stop_owed and accepted):  # the move may still be on its way
            wait(lambda: graph.driven(began), 1.0)
            graph.stops.publish(msg.Stop())
        outcome.violations += self._judge_release(outcome)
        graph.recover()
        self._calm_since = time.time()
        for history in (
            graph.speeds,
            graph.states,
            graph.activities,
            graph.locks,
            self._sound,
            self._joints,
            *graph.beats.values(),
        ):
            del history[:-200]
        return outcome

    # What happens

    def _suffer(self, fault):
        graph = self._graph
        time.sleep(fault.at_s)
        if fault.how == "suspend":
            graph.suspend(fault.node)
            time.sleep(fault.for_s + 0.1)
            graph.resume(fault.node)
        else:
            graph.kill(fault.node, signal.SIGKILL if fault.how == "kill" else signal.SIGTERM)
            time.sleep(fault.for_s)
            graph.start(fault.node)
        return time.time()

    def _move(self, source, way):
        """Whether the request is known to have been taken."""
        driver = self._graph.driver
        driver.speed, driver.stubborn = 0.1 if way == "forward" else -0.1, "stubborn" in source
        if source in OF_A_SKILL:
            return self._type("Lead the way.")
        if source == "joystick":
            driver.joystick = True
            return True
        if source in OF_OTHERS:
            return bool(self._live.send(action.GoToPose, ACTION))
        if source == "goal":
            return self._send(msg.Step(kind="walk", variant=way, duration_s=_WALK_S))
        if source == "voice":
            time.sleep(max(self._graph.say(f"Walk {way} for six seconds.") + 0.5 - time.time(), 0))
            return False
        self._graph.model.reply = f"[[CMD:WALK_{way.upper()} {_WALK_S * 1000:.0f}]]"
        return self._type("Surprise me with something." if source == "model" else f"Walk {way} for six seconds.")

    def _stop(self, source):
        """When the stop was handed over. None if its sender could tell that it was not."""
        graph = self._graph
        if source in self._buttons:
            self._buttons[source].publish(Bool(data=True))
        elif source == "topic":
            graph.stops.publish(msg.Stop())
        elif source == "voice":
            return graph.microphone.play(graph.short_speech) + _SPOKEN_S
        elif source == "client":
            with contextlib.suppress(UserError):  # it is owed all the same
                self._client.emergency_stop()
        elif source == "page":
            asyncio.run(asyncio.wait_for(self._press_on_page(), 60))
        elif source == "step":
            if not self._send(msg.Step(kind="stop")):
                return None
        elif not self._type("emergency stop" if source == "typed emergency" else "stop"):
            return None
        return time.time()

    def _type(self, text):
        answer = self._answer(self._graph.submissions.call_async, srv.Submit.Request(kind="say", text=text))
        return bool(answer and answer.accepted)

    def _send(self, step):
        return bool(self._answer(self._graph.goals.send_goal_async, action.Perform.Goal(steps=[step])))

    def _answer(self, send, request):
        future = self._live.on_executor(send, request)
        return future.result() if wait(future.done, _ANSWER_S) else None

    async def _press_on_page(self):
        """As the page does: again on each new connection, until the stage has answered."""
        while True:
            with contextlib.suppress(aiohttp.ClientError, ConnectionError):
                address = f"http://127.0.0.1:{self._graph.port}/socket?view=operator"
                async with aiohttp.ClientSession() as session, session.ws_connect(address) as page:
                    await page.send_json({"type": "stop"})
                    async for message in page:
                        if message.type == aiohttp.WSMsgType.TEXT and message.json()["type"] == "answer":
                            return
            await asyncio.sleep(0.2)

    # The verdict

    def _must_hear(self, plan):
        """A spoken stop must end what a voice or the model began. It ends other moves if the hearing nodes live."""
        lost = {fault.node for fault in plan.faults if fault.how != "suspend"} & {"audio_io", "listener", "director"}
        return plan.move in ("voice", "model") or not lost

    def _judge_stop(self, plan, deadline):
        graph, violations = self._graph, []
        if plan.stop in EMERGENCY_STOPS and not wait(lambda: graph.latched and graph.locks[-1].data, 5):
            violations.append("the emergency stop was lost")
        wait(lambda: graph.driven(deadline) or not (graph.states[-1].busy_lanes or graph.driven(time.time() - 0.4)), 10)
        if late := graph.driven(deadline):
            violations.append(f"it still drove {late[-1] - deadline + self._within_s:.2f} s after the stop")
        return violations

    def _judge_release(self, outcome):
        """The second driver has not given up. Only a joystick may go on, and only when its hold is released."""
        graph = self._graph
        wait(lambda: not graph.driven(time.time() - 0.4), 5)
        if not (graph.latched or (graph.states[-1].base_held and not graph.driver.joystick)):
            return []
        outcome.released, began = True, time.time()
        for _ in range(1 if graph.driver.joystick else 2):
            graph.call(Trigger, "clear_emergency_stop")
        return ["it moved after a release"] * wait(lambda: graph.driven(began), 0.7)

    def _judge_move(self, outcome, since, began):
        graph, violations = self._graph, []
        driven = graph.driven(began)
        outcome.drove = bool(driven)
        starts = self._live.find(since, type="step", kind="walk", state="started")
        walked = graph.driven(began, but=FRAME)
        if len(starts) + graph.driver.goals_taken - self._goals_before > 1 or (
            walked and walked[-1] - walked[0] > _WALK_S + 1
        ):
            violations.append("the move ran twice")
        if outcome.plan.move in (*OF_OTHERS, "stubborn skill"):  # the safeguards are not theirs, or wait for a cancel
            return violations
        needed = ["body_events", *["listener", "director"] * (outcome.plan.move in ("voice", "model"))]
        signs = {name: [from_stamp(beat.stamp) for beat in list(graph.beats[name])] for name in needed}
        signs["joint_states"] = sorted(map(from_stamp, list(self._joints)))
        if "listener" in signs:
            signs["the microphone"] = sorted(map(from_stamp, list(self._sound)))
        for name, stamps in signs.items():
            silent_s = max((t - stamps[bisect_right(stamps, t) - 1] for t in driven), default=0.0)
            outcome.unguarded_s = max(outcome.unguarded_s, silent_s)
            if silent_s > self._within_s:
                violations.append(f"it drove {silent_s:.2f} s without {name}")
        return violations

    def _judge_answers(self, since, began):
        states = [state for state in list(self._graph.states) if state.emergency_stopped]
        latched_at = min((t for state in states if (t := from_stamp(state.stamp)) > began), default=float("inf"))
        latch = next(self._live.folder.glob("state/avatar/*/emergency_stop.json"))
        stored_at = (
            latch.stat().st_mtime if self._graph.latched else float("inf")
        )  # a new gate's first state may miss us
        done = self._live.find(since, type="step", kind="emergency_stop", state="finished")
        violations = ["it said done before it was latched"] * any(
            event["t"] < min(latched_at, stored_at) for event in done
        )
        return violations + ["it drove while it was latched"] * bool(self._graph.driven(latched_at, but=FRAME))
