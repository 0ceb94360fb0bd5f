"""What the page makes of a Screen message, with the stage's node alone."""

import threading
import time
import uuid
from dataclasses import replace
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from std_msgs.msg import String

from avatar import msg
from avatar_core.files.paths import share_dir
from avatar_core.protocol.visuals import VISUALS, Bar, Visual
from avatar_core.ros import qos
from avatar_core.ros.convert import to_stamp
from avatar_core.ros.visuals import visual_to_msg
from support.browser import chromium
from support.live import PATIENCE_S, Live, free_port
from support.scripted_web import ScriptedWeb, painting, png
from support.tab import Tab

MARKUP = "<img src=x onerror=alert(1)>"
PAINT, RED = "/v1/images/generations", (200, 0, 0)
LONG = "Donaudampfschifffahrt and other words " * 9
FULLEST = [
    Visual("card", LONG, LONG),
    Visual("card", "W" * 80, "W" * 280),
    Visual("fact", LONG, LONG),
    Visual("bullets", LONG, items=(LONG,) * 9),
    Visual("bars", LONG, bars=tuple(Bar(LONG, n - 2, LONG) for n in range(9))),
    Visual("table", LONG, rows=((LONG,) * 9,) * 9),
    Visual("image", text=LONG, address="whale.svg"),
]
OUTSIDE = """() => {
  const [board, range] = [document.getElementById("board").getBoundingClientRect(), new Range()];
  const texts = document.createTreeWalker(document.querySelector(".slide"), NodeFilter.SHOW_TEXT), outside = [];
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    const inside = left >= board.left && right <= board.right && top >= board.top && bottom <= board.bottom;
    if (width && !inside) outside.push(String(range));
  }
  return outside;
}"""


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stage")
    with Live(folder) as live, ScriptedWeb() as web, ScriptedWeb(https_folder=folder) as media, chromium() as browser:
        (folder / "robot.yaml").write_text(f"media: {{hosts: ['{media.host}']}}\npainter: {{url: '{web.url}/v1'}}")
        live.start("stage", port=(port := free_port()), config="robot.yaml", nominatim_url="")
        live.wait_ready("stage")
        screen = live.publisher(msg.Screen, "screen", qos.LATCHED)
        tab = Tab(browser, f"http://localhost:{port}/face", size=(1024, 600), ignore_https_errors=True)

        def show(visual):
            visual = replace(visual, id=uuid.uuid4().hex)
            screen.publish(msg.Screen(shown=visual_to_msg(visual)))
            expect(slide := tab.page.locator(f".slide[data-id='{visual.id}']")).to_be_visible()
            return slide

        yield SimpleNamespace(live=live, tab=tab, show=show, screen=screen, web=web, media=media, browser=browser)
        assert [problem for problem in tab.close() if "status of 404" not in problem] == []


def test_markup_stays_text_in_every_field(stage):
    stage.web.routes[PAINT] = (500, MARKUP.encode())
    for visual, times in [
        (Visual("card", MARKUP, MARKUP), 2),
        (Visual("fact", MARKUP, MARKUP), 2),
        (Visual("bullets", MARKUP, items=(MARKUP,)), 2),
        (Visual("bars", MARKUP, bars=(Bar(MARKUP, 1, MARKUP),)), 3),
        (Visual("table", MARKUP, rows=((MARKUP,), (MARKUP,))), 3),
        (Visual("image", text=MARKUP, address=f'">{MARKUP}.png'), 1),
        (Visual("clip", text=MARKUP, address=f"javascript:{MARKUP}"), 1),
        (Visual("picture", text=MARKUP, prompt=MARKUP), 1),
    ]:
        assert stage.show(visual).text_content().count(MARKUP) == times
        assert stage.tab.page.locator("img, video").count() == 0


def test_tables_of_1_and_10_000_rows(stage):
    assert stage.show(Visual("table", rows=(("Whale", "30 m"),))).locator("td").all_inner_texts() == ["Whale", "30 m"]
    slide = stage.show(Visual("table", rows=tuple((f"Row {n}", str(n)) for n in range(10_000))))
    assert slide.locator("tr").count() == 8
    expect(slide).to_contain_text("+ 9992 more")
    assert stage.tab.page.evaluate(OUTSIDE) == []


def test_bars_are_drawn_to_scale_from_zero(stage):
    slide = stage.show(Visual("bars", bars=(Bar("a", 30, "30"), Bar("b", 10, "10"), Bar("c", -10, "-10"))))
    a, b, c = slide.locator("i").evaluate_all("bars => bars.map(bar => [bar.offsetLeft, bar.offsetWidth])")
    assert (a[1], b[0], c[1], sum(c)) == pytest.approx((3 * b[1], a[0], b[1], a[0]), abs=3)


def test_short_text_is_large_and_the_most_that_a_visual_holds_fits(stage):
    text = stage.show(Visual("bullets", "Food", items=("Krill", "Small fish"))).locator("li").first
    assert text.bounding_box()["height"] > 600 / 15
    for visual in FULLEST:
        stage.show(visual)
        assert stage.tab.page.evaluate(OUTSIDE) == [], visual.kind


def test_a_dead_image_or_clip_becomes_a_placeholder_with_its_caption_and_holds_nothing_up(stage):
    ended = stage.live.watch(String, "stage/clip_ended")
    stage.media.routes |= {"/good.png": png(RED), "/page.png": b"<html>Not found</html>"}
    stage.show(Visual("image", text="A whale", address=f"{stage.media.url}/good.png"))
    stage.tab.wait(lambda: stage.tab.share_of_board(RED) > 0.5, "the image")
    for kind, name in (("image", "gone.png"), ("image", "page.png"), ("clip", "gone.webm")):
        slide = stage.show(Visual(kind, text="A whale", address=f"{stage.media.url}/{name}"))
        expect(slide).to_have_text(f"No {'clip' if kind == 'clip' else 'picture'}A whale")
    stage.live.wait(lambda: ended and ended[-1].data == slide.get_attribute("data-id"), "the clip's end")

    expect(stage.show(Visual("image", address=f"{stage.web.url}/a.png"))).to_have_text("No picture")
    assert stage.web.asked("/a.png") == []


def test_a_late_picture_takes_its_placeholder_s_place_and_never_another_visual_s(stage):
    first, second = threading.Event(), threading.Event()
    stage.web.routes[PAINT] = lambda r: (
        (first if "first" in r.fields["prompt"] else second).wait(PATIENCE_S) and painting(RED)
    )
    expect(stage.show(Visual("picture", text="A whale", prompt="the first"))).to_have_text("Painting…A whale")
    expect(stage.show(Visual("picture", text="An owl", prompt="the second"))).to_have_text("Painting…An owl")
    first.set()
    stage.tab.page.wait_for_timeout(200)
    assert stage.tab.share_of_board(RED) == 0
    second.set()
    stage.tab.wait(lambda: stage.tab.share_of_board(RED) > 0.5, "the picture")


def test_every_visual_loads_ahead_and_appears_within_the_last_100_ms_before_its_sentence_is_heard(stage):
    """The page's clock only moves when the test moves it, so a busy machine changes nothing."""
    stage.web.routes[PAINT] = painting(RED)
    clip = (share_dir() / "config/scores/media/krill.webm").read_bytes()
    stage.media.routes |= {"/cued.png": png(RED), "/cued.webm": clip}
    visuals = [
        Visual("card", "Whales"),
        Visual("fact", "150 t", "Its weight"),
        Visual("bullets", items=("Blue",)),
        Visual("bars", bars=(Bar("Whale", 30, "30 m"),)),
        Visual("table", rows=(("Whale", "Krill"),)),
        Visual("image", address=f"{stage.media.url}/cued.png"),
        Visual("clip", address=f"{stage.media.url}/cued.webm"),
        Visual("picture", prompt="a cued whale"),
    ]
    assert {visual.kind for visual in visuals} == VISUALS.keys()
    tab, loaded = Tab(stage.browser, stage.tab.page.url, ignore_https_errors=True), []
    tab.page.on("response", lambda response: loaded.append(response.url))
    upcoming = [visual_to_msg(replace(visual, id=visual.kind, cue=f"say-{visual.kind}")) for visual in visuals]
    stage.screen.publish(msg.Screen(upcoming=upcoming))
    tab.wait(lambda: all(part in str(loaded) for part in ("cued.png", "cued.webm", "/pictures/")), "the media")
    speech = stage.live.publisher(msg.Speech, "speaker/speech")
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(3600)

    for kind in (visual.kind for visual in visuals):
        ahead = to_stamp(time.time() + 3600)  # the stage cuts it down to 300 ms after the message
        speech.publish(msg.Speech(stamp=ahead, id=f"say-{kind}", state="started", text=f"A {kind}."))
        expect(tab.page.locator("#captions")).to_contain_text(f"A {kind}.")
        time.sleep(0.3)  # the stage's clock must not fall behind the page's
        slide = tab.page.locator(f".slide[data-id='{kind}']")
        tab.page.clock.run_for(200)
        assert not slide.count(), kind
        tab.page.clock.run_for(100)
        assert slide.count(), kind
    assert tab.close() == []
