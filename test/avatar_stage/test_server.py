"""The real server on loopback, with a robot that only takes notes."""

import contextlib
import json
import socket
import time
from types import SimpleNamespace

import aiohttp
import pytest

from avatar_core.errors import UserError
from avatar_core.profile.media import Media, Painter
from avatar_stage.access import Access
from avatar_stage.board import Board
from avatar_stage.connections import Connections
from avatar_stage.library import MediaLibrary
from avatar_stage.pictures import Pictures
from avatar_stage.server import StageServer
from avatar_stage.settings import StageSettings
from support.live import free_port
from support.scripted_web import write_certificate

pytestmark = pytest.mark.anyio

TOKEN, OPERATOR_TOKEN = "0123456789abcdef", "fedcba9876543210"
FOR_STAFF = [
    {"type": "release"},
    {"type": "listening_mode", "choice": "open"},
    {"type": "voice_interrupts", "on": True},
    {"type": "profile", "choice": "default"},
    {"type": "tip"},
]
FOR_THE_CONSOLE = [
    {"type": "speak", "text": "Hello"},
    {"type": "do", "kind": "nod"},
    {"type": "wizard", "on": True},
    {"type": "end_conversation"},
    {"type": "save"},
    {"type": "reload"},
    {"type": "save_place", "name": "desk"},
    {"type": "questions", "since_s": 3600},
    {"type": "try_question", "text": "Why?"},
    {"type": "teach", "question": "Why?", "answer": "Because."},
    {"type": "taught"},
]


class Robot:
    now = staticmethod(time.time)

    def __init__(self):
        self.requests, self.holds, self.sounds = [], [], []

    def pages_changed(self, pages):
        self.presence, self.animations = pages.summary, pages.animations

    def request(self, message, page):
        self.requests.append(message.type)

    def push_to_talk(self, held):
        self.holds.append(held)

    def captured(self, pcm, **_):
        self.sounds.append(pcm)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def serve():
    async with contextlib.AsyncExitStack() as stack:

        async def start(media=None, **given):
            settings, robot = StageSettings(**{"port": free_port()} | given), Robot()
            connections = Connections(robot)
            board = Board(
                MediaLibrary(media or Media()), Pictures(Painter(), ""), show=None, emit=None, clip_ended=None
            )
            server = StageServer(settings, connections, board, [])
            stack.push_async_callback(server.close)
            await server.listen()
            client = await stack.enter_async_context(aiohttp.ClientSession(server.url))
            return SimpleNamespace(client=client, connections=connections, robot=robot, port=settings.port)

        yield start


async def receive(link, type):
    while (message := await link.receive_json())["type"] != type:
        pass
    return message


async def send(link, *messages):
    """Returns all that the page was sent until the stage had handled these."""
    for message in (*messages, {"type": "last"}):
        await (link.send_bytes(message) if isinstance(message, bytes) else link.send_json(message))
    received = []
    while (message := await link.receive_json()).get("outcome") != "malformed":
        received.append(message)
    return received


def outcomes(received):
    return [message["outcome"] for message in received if message["type"] == "answer"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://localhost:1"},
        {"Host": "elsewhere.example"},
        {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"},
        {"Host": "["},
    ],
    ids=str,
)
async def test_a_foreign_origin_or_host_is_refused(serve, headers):
    stage = await serve()
    for path in ("/", "/face", "/operator", "/stage.js", "/meshes/0"):
        assert (await stage.client.get(path, headers=headers)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await stage.client.ws_connect("/socket", headers=headers)


async def test_its_own_origin_gets_the_page_under_a_strict_policy(serve):
    stage = await serve()
    for path in ("/", "/face", "/operator"):
        response = await stage.client.get(path, headers={"Origin": f"http://localhost:{stage.port}"})
        policy = response.headers["Content-Security-Policy"]
        assert response.status == 200
        assert "default-src 'none'; script-src 'self';" in policy and "unsafe" not in policy


async def test_it_serves_no_file_outside_the_bundle(serve):
    stage = await serve()
    for path in ("/..%2Fpackage.json", "/%2Fpackage.json", "/package.json", "/meshes/0"):
        assert (await stage.client.get(path)).status == 404


@pytest.mark.parametrize(
    "given",
    [
        {"host": "0.0.0.0"},
        {"host": "0.0.0.0", "token": "short"},
        {"host_names": ["robot.example"]},
        {"operator_token": "short"},
        {"token": TOKEN, "operator_token": TOKEN},
    ],
    ids=str,
)
def test_a_missing_or_weak_token_stops_the_start(given):
    with pytest.raises(UserError, match="16 characters or more"):
        Access(StageSettings(**given))


async def test_the_token_is_given_once_and_leaves_the_address(serve):
    stage = await serve(token=TOKEN)
    for path in ("/", "/?token=wrong", "/stage.js", "/socket"):
        assert (await stage.client.get(path)).status == 401
    response = await stage.client.get(f"/face?token={TOKEN}")
    assert (response.status, response.url.path_qs) == (200, "/face")
    assert await receive(await stage.client.ws_connect("/socket"), "page_state")


async def test_the_visitors_token_does_not_open_the_console(serve):
    stage = await serve(token=TOKEN, operator_token=OPERATOR_TOKEN)
    assert (await stage.client.get(f"/?token={TOKEN}")).status == 200
    for path in ("/operator", "/socket?view=operator"):
        assert (await stage.client.get(path)).status == 403
    assert (await stage.client.get(f"/operator?token={OPERATOR_TOKEN}")).status == 200
    assert "speak" in (await receive(await stage.client.ws_connect("/socket?view=operator"), "page_state"))["may"]


@pytest.mark.parametrize("token", ["", TOKEN], ids=["open", "with a token"])
async def test_among_visitors_no_address_leads_to_the_staffs_requests(serve, token):
    stage = await serve(visitors=True, token=token)
    assert (await stage.client.get(f"/?token={token}")).status == 200
    for path in ("/operator", "/operator?view=face", "/operator?token=", "/socket?view=operator&view=face"):
        assert (await stage.client.get(path)).status == 403
    for query in ("", "view=host", "view=Operator", "view=face&view=operator", "role=operator", "view=operator%20"):
        link = await stage.client.ws_connect(f"/socket?{query}")
        assert set(outcomes(await send(link, *FOR_STAFF, *FOR_THE_CONSOLE))) == {"forbidden"}
    assert stage.robot.requests == []


async def test_the_token_that_is_made_lasts_until_its_file_is_deleted(serve, tmp_path):
    given = {"visitors": True, "operator_token_file": str(file := tmp_path / "state/operator_token")}
    await serve(**given)
    link = f"/operator?token={file.read_text().strip()}"
    file.chmod(0o644)  # as after a careless copy
    restarted = await serve(**given)
    assert (await restarted.client.get(link)).status == 200 and file.stat().st_mode & 0o077 == 0
    file.unlink()
    assert (await restarted.client.get(link)).status == 403
    assert (await restarted.client.get(f"/operator?token={file.read_text().strip()}")).status == 200


async def test_if_no_token_can_be_kept_the_console_is_shut_and_the_stop_works(serve, tmp_path):
    (tmp_path / "a file").touch()
    stage = await serve(visitors=True, operator_token_file=str(tmp_path / "a file/operator_token"))
    assert (await stage.client.get("/operator")).status == 403
    await check_is_a_visitor(stage, "stage")


@pytest.mark.parametrize(("token", "page"), [("", "/"), (TOKEN, "/face")])
async def test_a_browser_that_goes_back_to_a_visitors_page_loses_the_console(serve, token, page):
    stage = await serve(visitors=True, token=token, operator_token=OPERATOR_TOKEN)
    assert (await stage.client.get(f"/operator?token={OPERATOR_TOKEN}")).status == 200
    assert (await stage.client.get(page)).status == 200
    assert (await stage.client.get("/operator")).status == 403
    await check_is_a_visitor(stage, "face")


async def test_it_serves_https_with_a_certificate(serve, tmp_path):
    certificate, key = write_certificate(tmp_path)
    stage = await serve(certificate=str(certificate), private_key=str(key))
    response = await stage.client.get("/", ssl=False)
    assert (response.status, response.url.scheme) == (200, "https")
    with pytest.raises(UserError, match="No PEM certificate with its key"):
        await serve(certificate=str(certificate))


async def test_a_port_in_use_names_the_fix(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UserError, match="--port"):
        await serve(port=taken.getsockname()[1])


async def check_is_a_visitor(stage, view):
    link = await stage.client.ws_connect(f"/socket?view={view}")
    received = await send(link, *FOR_STAFF, *FOR_THE_CONSOLE, {"type": "stop"}, {"type": "say", "text": "Hello"})
    assert outcomes(received) == ["forbidden"] * len(FOR_STAFF + FOR_THE_CONSOLE)
    assert stage.robot.requests == ["stop", "say"]


async def test_the_face_can_press_the_stop_and_not_release_it(serve):
    stage = await serve()
    await check_is_a_visitor(stage, "face")


@pytest.mark.parametrize("view", ["stage", "anything"])
async def test_among_visitors_the_main_page_cannot_either(serve, view):
    stage = await serve(visitors=True)
    await check_is_a_visitor(stage, view)


async def test_the_main_page_has_the_staffs_controls_and_not_the_consoles(serve):
    stage = await serve()
    await send(await stage.client.ws_connect("/socket?view=stage"), *FOR_STAFF, *FOR_THE_CONSOLE)
    assert stage.robot.requests == [request["type"] for request in FOR_STAFF]


async def test_a_visitor_sees_nothing_of_what_others_said_before(serve):
    stage = await serve(visitors=True, operator_token=OPERATOR_TOKEN)
    stage.connections.log_event({"type": "heard", "text": "my secret"}, fresh=True)
    stage.connections.set_state("repertoire", {"lines": ["a secret line"]})
    visitor = await stage.client.ws_connect("/socket?view=stage")
    operator = await stage.client.ws_connect(f"/socket?view=operator&token={OPERATOR_TOKEN}")
    stage.connections.log_event({"type": "notice", "text": "a secret path"}, fresh=True)
    stage.connections.log_event({"type": "heard", "text": "a caption"}, fresh=True)
    seen = json.dumps(await send(visitor))
    assert "a caption" in seen and "secret" not in seen
    assert json.dumps(await send(operator)).count("secret") == 3


async def test_a_full_stage_turns_pages_away_but_not_the_operator(serve):
    stage = await serve(max_pages=1)
    links = [await stage.client.ws_connect(f"/socket?view={view}") for view in ("stage", "face", "operator")]
    assert (await links[1].receive()).data == aiohttp.WSCloseCode.TRY_AGAIN_LATER
    assert not (await receive(links[2], "page_state"))["has_audio"]
    assert stage.robot.presence.pages == 1


async def test_one_page_has_the_audio_and_another_can_take_it(serve):
    stage = await serve()
    first, second = [await stage.client.ws_connect("/socket") for _ in range(2)]
    status = {"type": "status", "may_play": True, "microphone_rate": 48000}
    await send(first, status, b"11")
    await send(second, status, b"22", {"type": "take_audio"}, b"33")
    await send(first, b"44")
    assert stage.robot.sounds == [b"11", b"33"]
    await second.close()
    assert (await receive(first, "page_state"))["has_audio"]


async def test_a_page_that_leaves_lets_go_of_the_talk_button(serve):
    stage = await serve()
    watcher, link = [await stage.client.ws_connect("/socket") for _ in range(2)]
    await send(link, {"type": "push_to_talk", "on": True})
    await send(watcher, {"type": "push_to_talk", "on": False})
    await link.close()
    await receive(watcher, "page_state")
    assert stage.robot.holds == [True, True, False]


async def test_a_malformed_message_is_refused_and_the_page_stays(serve):
    stage = await serve()
    link = await stage.client.ws_connect("/socket")
    long = json.dumps({"type": "say", "text": "a" * 4001})
    for text in ("", "[]", "[" * 5000, '{"type":"say"}', long, '{"type":"played","index":1,"heard_s":NaN,"sent_s":0}'):
        await link.send_str(text)
        assert (await receive(link, "answer"))["outcome"] == "malformed"
    assert stage.robot.requests == []


async def test_an_oversized_message_closes_the_connection(serve):
    stage = await serve()
    link = await stage.client.ws_connect("/socket")
    await receive(link, "history")
    await link.send_bytes(bytes(StageSettings().max_message_bytes + 1))
    assert (await link.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_past_the_rate_a_text_comes_back_and_a_stop_still_passes(serve):
    stage = await serve(max_requests_per_s=0.1)
    says = [{"type": "say", "text": text} for text in ("one", "two")]
    received = await send(await stage.client.ws_connect("/socket"), *says, {"type": "stop"})
    assert (received[-1]["outcome"], received[-1]["text"]) == ("too_fast", "two")
    assert stage.robot.requests == ["say", "stop"]


async def test_a_page_that_stops_reading_is_let_go_and_the_others_get_everything(serve):
    stage = await serve()
    with socket.create_connection(("127.0.0.1", stage.port)) as frozen:
        upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
        frozen.sendall(f"GET /socket HTTP/1.1\r\nHost: localhost\r\n{upgrade}{'A' * 22}==\r\n\r\n".encode())
        link = await stage.client.ws_connect("/socket")
        await send(link)
        assert stage.robot.presence.pages == 2
        for number in range(2000):
            stage.connections.broadcast("speech", {"number": number, "text": "a" * 20_000})
            assert (await receive(link, "speech"))["number"] == number
        assert stage.robot.presence.pages == 1


async def test_the_media_folder_is_served_and_nothing_beside_it(serve, tmp_path):
    (folder := tmp_path / "media").mkdir()
    for file in (folder / "my whale.PNG", folder / "notes.txt", folder / ".hidden.png", tmp_path / "private.png"):
        file.write_bytes(b"picture")
    stage = await serve(Media(folder=str(folder), hosts=("*.example.org",)))
    served = await stage.client.get("/media/my%20whale.PNG")
    assert await served.read() == b"picture"
    assert "sandbox" in served.headers["Content-Security-Policy"]
    for name in (
        "notes.txt",
        ".hidden.png",
        "..%2Fprivate.png",
        f"%2F{tmp_path}/private.png",
        "a%00.png",
        "a" * 999 + ".png",
    ):
        refused = await stage.client.get(f"/media/{name}")
        assert refused.status == 404, name
    assert "media-src 'self' https://*.example.org;" in refused.headers["Content-Security-Policy"]
