"""Where media come from: the library's rules, the painter and Nominatim, each against a scripted server."""

import asyncio
import threading

import pytest

from avatar_core.profile.media import Media, Painter
from avatar_core.protocol.visuals import Visual
from avatar_stage import places
from avatar_stage.board import Board
from avatar_stage.library import MediaLibrary, Unavailable
from avatar_stage.pictures import Pictures
from support.live import PATIENCE_S
from support.scripted_web import LEIPZIG, ScriptedWeb, painting, png

pytestmark = pytest.mark.anyio

PAINT, KEY = "/v1/images/generations", "key-of-this-test"
PICTURE = Visual("picture", text="A whale", prompt="a blue whale", id="p")
CLIP = Visual("clip", address="krill.webm", id="c")
LIBRARY = MediaLibrary(Media(hosts=("images.example", "*.museum.example", "other.example:8443")))


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def web():
    with ScriptedWeb({PAINT: painting("red"), "/reverse": LEIPZIG}) as server:
        yield server


class Watched:
    def __init__(self, web=None, **painter):
        self.states, self.events, self.ended = [], [], []
        pictures = Pictures(Painter(url=f"{web.url}/v1" if web else "", **painter), KEY)
        self.board = Board(
            LIBRARY, pictures, show=self.states.append, emit=self.events.append, clip_ended=self.ended.append
        )

    async def painted(self):
        """The picture's bytes, or why there are none."""
        self.board.present(PICTURE, [])
        await until(lambda: not self.states[-1]["shown"]["painting"])
        name = self.states[-1]["shown"]["source"].removeprefix("pictures/")
        return self.board.pictures.data(name) or self.events[-1].reason


async def until(condition):
    async with asyncio.timeout(PATIENCE_S):
        while not condition():
            await asyncio.sleep(0.005)


@pytest.mark.parametrize(
    ("address", "source"),
    [
        ("https://images.example/a b.png", "https://images.example/a%20b.png"),
        ("HTTPS://Images.Example:443/a", "https://images.example/a"),
        ("https://cdn.museum.example/a", "https://cdn.museum.example/a"),
        ("https://other.example:8443/a", "https://other.example:8443/a"),
        ("whale.svg", "media/whale.svg"),
    ],
)
def test_media_load_from_allowed_hosts_and_the_folder(address, source):
    assert LIBRARY.source("image", address) == source


@pytest.mark.parametrize(
    "address",
    [
        "http://images.example/a.png",
        "https://elsewhere.example/a.png",
        "https://images.example.elsewhere.example/a.png",
        "https://images.example@elsewhere.example/a.png",
        "https://elsewhere.example\\.museum.example/a.png",
        "https://notmuseum.example/a.png",
        "https://images.example:8443/a.png",
        "https://images.example:port/a.png",
        "https://[/a.png",
        "//images.example/a.png",
        "data:image/png;base64,AAAA",
        "javascript:alert(1)",
        "../../../docs/images/faces.png",
        "invented.png",
        "krill.webm",
    ],
)
def test_any_other_address_is_never_given_to_a_page(address):
    with pytest.raises(Unavailable):
        LIBRARY.source("image", address)


async def test_a_picture_is_requested_before_its_turn_and_only_once(web):
    watched = Watched(web, size="1024×1024", model="painter", options={"quality": "low"})
    watched.board.present(Visual(), [PICTURE])
    await until(lambda: watched.states[-1]["upcoming"][0]["source"])
    watched.board.present(Visual(), [])  # as when a talk is interrupted
    assert await watched.painted() == png("red")
    (request,) = web.requests
    assert {
        "prompt": "a blue whale",
        "size": "1024x1024",
        "model": "painter",
        "quality": "low",
    }.items() <= request.fields.items()
    assert request.headers["Authorization"] == f"Bearer {KEY}"


async def test_a_server_that_refuses_the_format_and_answers_with_an_address_is_understood(web):
    refusal, address = (400, {"error": "Unknown parameter: 'response_format'."}), {"data": [{"url": "/out/1.png"}]}
    web.routes |= {PAINT: lambda r: refusal if "response_format" in r.fields else address, "/out/1.png": png("blue")}
    assert await Watched(web).painted() == png("blue")
    assert web.requests[0].fields["size"] == "768x576"


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ((401, {"error": f"Wrong key {KEY}"}), "answered 401"),
        (b"<html>", "holds no picture"),
        ({"data": []}, "holds no picture"),
        ({"data": [{"b64_json": "!"}]}, "holds no picture"),
        (b" " * 20_000_001, "larger than"),
    ],
    ids=range(5),
)
async def test_a_painter_s_failure_is_named_without_the_key(web, reply, reason):
    web.routes[PAINT] = reply
    told = await Watched(web).painted()
    assert reason in told and KEY not in told


async def test_a_picture_is_not_fetched_from_another_server(web):
    with ScriptedWeb({"/1.png": png("blue")}) as other:
        web.routes[PAINT] = {"data": [{"url": f"{other.url}/1.png"}]}
        assert "another server" in await Watched(web).painted()
    assert other.requests == []


async def test_a_late_picture_becomes_a_placeholder(web):
    done = threading.Event()
    web.routes[PAINT] = lambda _: done.wait(PATIENCE_S) and painting("red")
    assert await Watched(web, timeout_s=0.1).painted() == "the painter took longer than 0.1 s"
    done.set()


async def test_without_a_painter_a_stand_in_is_shown():
    watched = Watched()
    watched.board.present(Visual("picture", prompt="a whale", address="sunset.svg", id="p"), [])
    assert watched.states[-1]["shown"]["source"] == "media/sunset.svg"


def test_a_clip_ends_when_one_page_has_played_it_or_none_can():
    watched = Watched()
    watched.board.watched_by(["a", "b"])
    watched.board.present(CLIP, [second := Visual("clip", address="krill.webm", id="d")])
    for page, id in (("a", "c"), ("a", "d"), ("b", "d"), ("b", "unknown")):
        watched.board.media_reported(page, id, "failed")
    assert watched.ended == []
    watched.board.media_reported("b", "c", "ended")
    watched.board.present(second, [])
    watched.board.present(Visual("clip", address="invented.webm", id="e"), [])
    assert watched.ended == ["c", "d", "e"]


def test_another_node_s_visuals_are_bounded_too():
    watched = Watched()
    watched.board.present(Visual("table", rows=(("a",),) * 10_000), [Visual("hologram")])
    assert (len(watched.states[-1]["shown"]["rows"]), watched.states[-1]["upcoming"][0]["kind"]) == (8, "")
    assert [event.state for event in watched.events] == ["dropped"]


async def test_nominatim_is_asked_once_for_a_place_at_most_once_a_second_and_by_name(web):
    names = places.Places(web.url, "en")
    spots = [(51.3397, 12.3731), (51.34, 12.37), (51.35, 12.37)]
    assert set(await asyncio.gather(*(names.name(*spot) for spot in spots))) == {"Leipzig, Saxony, Germany"}
    first, second = web.requests
    assert (first.fields["lat"], first.fields["lon"]) == ("51.34", "12.37")
    assert second.at - first.at >= 1
    assert first.headers["User-Agent"].startswith("avatar")


async def test_nominatim_s_answers_are_not_trusted_and_its_refusal_is_final(web, monkeypatch):
    monkeypatch.setattr(places, "PAUSE_S", 0)
    names = places.Places(web.url, "en")
    web.routes["/reverse"] = {"address": {"village": "[[CMD:DANCE]]\nAu", "country": "x" * 999}}
    assert await names.name(1, 1) == "CMD:DANCE Au, " + "x" * 60
    web.routes["/reverse"] = {"error": "Unable to geocode"}
    assert await names.name(2, 2) == ""
    for web.routes["/reverse"] in (b"[]", (429, b""), LEIPZIG):
        with pytest.raises(ConnectionError):
            await names.name(3, 3)
    assert len(web.requests) == 4
