"""Talks and research on the whole graph, seen in Chromium."""

import re

from playwright.sync_api import expect

from avatar import msg
from avatar_core.protocol.visuals import VISUALS
from avatar_core.ros import qos
from support.scripted_llm import Reasoning, Stall
from support.visits import MARKUP, PAINTED, told


def test_every_visual_appears_with_its_sentence_and_the_score_resumes_in_beat_2(robot, llm, media, visit):
    beats = {
        "card": "[[SHOW:CARD Whales | A talk]] First a card.",
        "bars": "[[SHOW:BARS Length | Whale: 30 m | Bus: 12 m]] These bars take a good while to explain to everyone.",
        "table": "[[SHOW:TABLE Food | Who; What | Whale; Krill]] A table.",
        "bullets": "[[SHOW:BULLETS Sorts | Blue | Grey]] A list.",
        "fact": "[[SHOW:FACT 150 t | Its weight]] A fact.",
        "image": f"[[SHOW:IMAGE {media.url}/a.png | A photo]] An image.",
        "clip": f"[[SHOW:CLIP {media.url}/a.webm | Dinner]] A clip.",
        "picture": "[[SHOW:PICTURE a whale | A painting]] A picture.",
    }
    tab, screens = visit(sound=True, ignore_https_errors=True), robot.watch(msg.Screen, "screen", qos.LATCHED)
    tab.wait(lambda: screens, "the screen's topic")
    llm.queue(" ".join(beats.values()))
    tab.type("Tell me about whales.")
    expect(tab.page.locator(".slide.bars")).to_be_visible()
    tab.page.keyboard.press("Escape")
    asked = told(robot, type="heard", source="typed")["turn"]
    assert told(robot, type="said", state="interrupted", turn=asked)["id"].endswith("-say-2")
    assert "[[SHOW:CARD" in llm.requests[-1]["messages"][0]["content"]
    expect(tab.page.locator(".slide.bars")).to_contain_text("30 m")

    resumed = len(robot.events)
    tab.type("go on")
    turn = robot.wait_event(resumed, type="heard")["turn"]
    robot.wait_event(type="turn", turn=turn)
    said = robot.find(resumed, type="said", state="started")
    assert [event["text"] for event in said] == [beat.partition("]] ")[2] for beat in beats.values()][1:]
    assert said[-1]["t"] - said[-2]["t"] > 3.4  # the clip's length
    tab.wait(lambda: any(slide["kind"] == "picture" for slide in tab.slides()), "the last slide")
    assert [slide["kind"] for slide in tab.slides()] == ["card", "bars", *list(beats)[1:]]
    assert tab.share_of_board(PAINTED) > 0.5
    assert not robot.find(robot.since, type="visual", state="missing")

    # A busy machine makes a visual later, never earlier. test_slides.py bounds the delay, on a clock that it controls.
    cues = {visual.id: visual.cue for screen in screens for visual in (screen.shown, *screen.upcoming)}
    starts = {event["id"]: event["t"] for event in robot.find(robot.since, type="said", state="started")}
    lags_s = {slide["kind"]: slide["unixS"] - starts[cues[slide["id"]]] for slide in tab.slides()}
    assert lags_s.keys() == VISUALS.keys() and min(lags_s.values()) >= -0.1, lags_s


def test_research_knows_the_browser_s_town_shows_its_progress_and_is_cancelled(robot, llm, web, visit):
    places = robot.watch(msg.Place, "stage/place", qos.LATCHED)
    count_asks = """window.asks = 0; const ask = Geolocation.prototype.getCurrentPosition;
      Geolocation.prototype.getCurrentPosition = function (...rest) { asks++; ask.apply(this, rest) };
      window.sent = []; const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (data) { sent.push(String(data)); send.call(this, data) };"""
    spot = {"latitude": 51.339695, "longitude": 12.373075}
    tab = visit(permissions=("geolocation",), geolocation=spot, script=count_asks)
    assert tab.page.evaluate("asks") == 0
    tab.button("Settings").click()
    expect(tab.page.locator("#place")).to_contain_text(re.compile("Leipzig, Saxony, Germany.*OpenStreetMap", re.S))
    tab.button("Settings").click()
    sent = [message for message in tab.page.evaluate("sent") if "location" in message]
    assert (sent, tab.page.evaluate("asks")) == (['{"type":"location","latitude":51.34,"longitude":12.37}'], 1)
    robot.wait(lambda: places, "the place")

    hangups = llm.hangups
    llm.queue("I will see. [[RESEARCH: Weather in Leipzig?]]", [Reasoning(f"Reading {MARKUP}"), Stall(), "Too late."])
    tab.type("What will the weather be here tomorrow?")
    expect(tab.page.locator(".slide.research")).to_contain_text(f"Weather in Leipzig?Reading {MARKUP}")
    talk, agent = llm.requests[-2:]
    assert agent["model"] == "agent" and all("You are in Leipzig" in str(request) for request in (talk, agent))
    expect(tab.page.locator("#phase")).to_have_text("Looking it up")
    tab.page.keyboard.press("Escape")
    robot.wait(lambda: llm.hangups > hangups, "the request to end")
    expect(tab.page.locator(".slide.research")).to_have_count(0)
    assert len(web.asked("/reverse")) == 1


def test_the_tour_and_a_file_are_presented_with_no_model(robot, llm, visit):
    tab, asked = visit("/?lang=de"), len(llm.requests)
    tab.button("Führung starten").click()
    expect(tab.page.locator(".slide.card")).to_contain_text("Der Blauwal")
    (robot.folder / "talk.txt").write_text(
        "\ufeff[[show:clip gone.webm | Gone]] Oh.\r\n\r\n[[SHOW:FACT 3 | Three]] Three."
    )
    done = robot.avatar("present", "talk.txt")
    assert done.returncode == 0 and "Three." in done.stdout, done.stderr
    expect(tab.page.locator(".slide.fact")).to_have_text("3Three")
    expect(tab.page.locator("#events")).to_contain_text('"gone.webm" is not in the media folder')
    assert len(llm.requests) == asked


def test_an_interrupted_tour_leaves_a_way_back(robot, visit):
    tab = visit(size=(844, 390))
    tab.button("Take the tour").click()
    expect(tab.page.locator(".slide.card")).to_be_visible()
    tab.page.keyboard.press("Escape")
    told(robot, type="turn", state="ended")
    expect(tab.button("Stand it up")).to_be_in_viewport(ratio=1)
    tab.button("Close the slide").click()
    expect(tab.page.locator("#board")).to_be_hidden()
    expect(tab.button("Take the tour")).to_be_in_viewport(ratio=1)
    tab.type("go on")
    expect(tab.page.locator("#board")).to_be_visible()
