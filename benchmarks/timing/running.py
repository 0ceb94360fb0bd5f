"""What is asked of a running robot. Each part checks that it has left nothing out."""

import asyncio
import json
import queue
import sys
from contextlib import ExitStack, contextmanager

import aiohttp
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from workplace import CONFIG

from avatar import srv
from avatar_bringup.agents.descriptions import OWN_TOOLS
from avatar_client import Robot
from avatar_stage.roles import MAY_SEND
from support.live import free_port
from support.sample_files import write_xlsx

SAID = {"type": "said", "state": "started"}
STEPPED = {"type": "step", "state": "started"}
FOUND = {"type": "lookup", "state": "answered"}
_UNANSWERED = {"push_to_talk", "animations", "acknowledge"}  # of the console's requests


def start(place):
    place.forget_index()
    place.store_questions()
    with place.timing("avatar run, with the first indexing of 100 rows"):
        place.live.run(*CONFIG, "--port", free_port(), "--buffer")


@contextmanager
def _until(place, name, event):
    """Times what is begun inside until the event, and then ends it."""
    live, since = place.live, len(place.live.events)
    with place.timing(name):
        yield
        turn = live.wait_event(since, **event)["turn"]
    live.call(srv.Submit, "director/submit", kind="interrupt")
    live.wait_event(since, type="turn", turn=turn)


def remote(place):
    live, command = place.live, place.command
    for note, event, *arguments in (
        ("looking up in 100 rows", FOUND, "say", place.questions[-1]),
        ("120 characters", SAID, "speak", place.text),
        ("2 sentences", SAID, "present", place.write("score.txt", place.score)),
        ("1 step", STEPPED, "do", *["nod"] * place.size),
    ):
        with _until(place, f"avatar {arguments[0]}, {note}", event):
            process = live.spawn(arguments[0], [sys.executable, "-m", "avatar_bringup", *arguments])
        process.wait()
    command("stop")
    command("clear")
    command("console")
    copy = place.write("copy.yaml", json.dumps(place.profile))  # a new place would keep the robot from reloading
    command("place", "the", "desk", "--config", copy, note="beside 10 others")
    command("reload", note="nothing changed")
    write_xlsx(place.workbook, [*place.rows, ["paper kite from Korea", "Room 41", "1999"]])
    command("reload", note="1 row added to 100")


def client(place):
    def timing(name):
        return place.timing(f"Robot.{name}")

    with place.timing("Robot()"):
        robot = Robot()
    with _until(place, "Robot.say, 120 characters", SAID):
        robot.say(place.text, wait=False)
    with _until(place, "Robot.present, 2 sentences", SAID):
        robot.present(place.score, wait=False)
    with _until(place, "Robot.do, 1 step", STEPPED):
        robot.do(*["nod"] * place.size, wait=False)
    with _until(place, "Robot.chat, looking up in 100 rows", FOUND):
        robot.chat(place.questions[-2], wait=False)
    with start_blocking_portal() as portal, _until(place, "Robot.ask, 2 choices", SAID):
        portal.start_task_soon(asyncio.to_thread, lambda: robot.ask("Which?", choices=place.exhibits[: 2 * place.size]))
    with timing("next_intent, after chat"):
        robot.chat("Ring the bell", wait=False)
        assert robot.next_intent(10)
    with timing("offer_skill"):
        robot.offer_skill("water", lambda: None)
    with timing("look_at"):
        robot.look_at(1, 0, 1)
    with timing("set_listening_mode"):
        robot.set_listening_mode("open")
    for name in ("on_event", "on_stop"):
        with timing(name):
            getattr(robot, name)(queue.SimpleQueue().put)
    for name in ("end_conversation", "stop", "emergency_stop"):
        with timing(name):
            getattr(robot, name)()
    with timing("emergency_stopped"):
        assert robot.emergency_stopped
    with timing("close"):
        robot.close()
    assert place.live.avatar("clear").returncode == 0
    _assert_timed(place, "Robot.", (name for name in vars(Robot) if not name.startswith("_")))


def mcp(place):
    live = place.live
    server = StdioServerParameters(command=sys.executable, args=["-m", "avatar_bringup", "mcp"], env=live.env)
    with start_blocking_portal() as portal, ExitStack() as connection:
        with place.timing("avatar mcp, until it has listed its tools"):
            agent = connection.enter_context(portal.wrap_async_context_manager(Client(server)))
            portal.call(agent.list_tools)
        for tool, note, event, arguments in (
            ("say", "120 characters", SAID, {"text": place.text}),
            ("present", "2 sentences", SAID, {"score": place.score}),
            ("do", "1 step", STEPPED, {"steps": ["nod"] * place.size}),
            ("ask", "2 choices", SAID, {"question": "Which?", "choices": place.exhibits[: 2 * place.size]}),
        ):
            with _until(place, f"MCP {tool}, {note}", event):
                call = portal.start_task_soon(agent.call_tool, tool, arguments)
            call.result()
        with Robot() as robot:
            robot.offer_skill("water", lambda: None)
            for tool in ("status", "stop", "water"):
                with place.timing(f"MCP {tool}" + ", a skill" * (tool == "water")):
                    result = portal.call(agent.call_tool, tool, {})
                assert not result.is_error, result
    _assert_timed(place, "MCP ", OWN_TOOLS)


def console(place):
    asyncio.run(_console(place, place.live.wait_event(type="stage")["text"].rstrip("/")))
    _assert_timed(place, "console ", MAY_SEND["operator"] - _UNANSWERED)


async def _console(place, address):
    """Each request is timed until its answer."""
    requests = [
        ("questions", {"since_s": 86_400}, "100 questions"),
        ("try_question", {"text": place.questions[-3]}, "100 rows"),
        ("teach", {"question": "May I sketch here?", "answer": "Yes, with a pencil."}, "beside 100 rows"),
        ("taught", {}, "beside 100 rows"),
        ("speak", {"text": place.text}, "120 characters"),
        ("do", {"kind": "nod"}, ""),
        ("listening_mode", {"choice": "open"}, ""),
        ("voice_interrupts", {"on": True}, ""),
        ("wizard", {"on": False}, ""),
        *((kind, {"value": 1}, "") for kind in ("voice_volume", "voice_speed")),
        *((kind, {}, "") for kind in ("interrupt", "end_conversation", "people", "reload", "save", "stop", "release")),
        *((kind, {}, "") for kind in ("shake", "tip", "right")),
        ("save_place", {"name": "the window"}, "beside 10 others"),
        ("profile", {"choice": "robot"}, ""),
    ]
    async with aiohttp.ClientSession(address, raise_for_status=True) as session:
        with place.timing("console opening"):
            await (await session.get("/operator")).read()
            socket = await session.ws_connect("/socket?view=operator", max_msg_size=0)
            await _next(socket, "history")
        for kind, fields, note in requests:
            with place.timing(", ".join(filter(None, [f"console {kind}", note]))):
                await socket.send_json({"type": kind, **fields})
                answer = await _next(socket, "answer")
            assert answer["outcome"] == "done", answer


async def _next(socket, kind):
    while (message := json.loads(await socket.receive_str()))["type"] != kind:
        pass
    return message


def _assert_timed(place, prefix, names):
    timed = {name.removeprefix(prefix).partition(",")[0] for name in place.seconds if name.startswith(prefix)}
    assert not set(names) - timed, f"These are not timed: {set(names) - timed}"
