"""A visitor talks to the robot through its pages in Chromium."""

import re

import numpy as np
from playwright.sync_api import expect

from avatar import msg, srv
from avatar_core.ros import qos
from support.visits import ANGRY, AUDIBLE, LONG, MARKUP, OPEN_MOUTH, told


def outline(tab):
    """The height and width of the robot's white shell, in pixels."""
    rows, columns = np.nonzero(tab.pixels("#scene").min(axis=2) > 190)
    return (np.ptp(rows), np.ptp(columns)) if len(rows) else (0, 0)


def is_still(tab):
    before = tab.pixels("#scene")
    tab.page.wait_for_timeout(2000)  # on a busy machine, frames can be more than a second apart
    return np.array_equal(before, tab.pixels("#scene"))


def test_a_typed_turn_is_played_mouthed_and_captioned_and_markup_stays_text(robot, llm, visit):
    tab = visit(sound=True)
    llm.queue("My mama has a map.")
    tab.type(f"What is {MARKUP}?")
    expect(tab.page.locator("#captions .heard")).to_have_text(f"What is {MARKUP}?")
    expect(tab.page.locator("#captions .said")).to_have_text("My mama has a map.")
    tab.wait(lambda: (abs(tab.pixels()[400:] - (251, 250, 245)).sum(axis=2) < 6).sum() > 2000, "the caption's paper")
    told(robot, type="turn", state="ended", turn=told(robot, type="heard", source="typed")["turn"])
    assert max(tab.drawn("mouth")) > OPEN_MOUTH
    assert max(tab.played()) > AUDIBLE

    robot.call(srv.Submit, "director/submit", kind="speak", text=MARKUP)
    expect(tab.page.locator("#captions .said").last).to_have_text(MARKUP)
    tab.page.keyboard.press("Escape")
    tab.button("Debug").click()
    expect(tab.page.locator("#events")).to_contain_text(MARKUP)
    expect(tab.page.locator("#times")).to_contain_text("ms")
    assert tab.page.locator("img").count() == 0
    expect(tab.page.locator("#captions .heard")).to_have_count(0)


def test_a_spoken_turn_changes_the_face_and_a_dead_microphone_is_named(robot, visit):
    tab = visit()
    tab.button("Start talking").click()
    assert "angry" in told(robot, type="heard", source="voice")["text"]
    tab.wait(lambda: max(tab.drawn("red")) > ANGRY, "an angry face")
    expect(tab.page.locator("#notices")).to_contain_text("pure silence")
    tab.page.get_by_role("button", name="Mute microphone").click()
    robot.wait(lambda: not robot.audio[-1].input_open, "the microphone to close")


def test_escape_silences_the_speech_and_closes_the_mouth(robot, llm, visit):
    tab = visit(sound=True)
    llm.queue(LONG)
    tab.type("Tell me about your arms.")
    tab.wait(lambda: tab.drawn("mouth") and tab.played(), "the first frame and sound")
    tab.wait(lambda: max(tab.drawn("mouth")) > OPEN_MOUTH and max(tab.played()) > AUDIBLE, "speech")
    tab.page.keyboard.press("Escape")
    told(robot, type="said", state="interrupted")
    tab.wait(lambda: not any(tab.played()[-50:]) and tab.drawn("mouth")[-1] == 0, "silence and a closed mouth")
    expect(tab.page.locator("#captions .said").last).to_contain_text("…")


def test_the_3d_robot_follows_the_simulator_and_the_stop_holds_it_still(robot, visit):
    tab = visit(webgl=True, size=(720, 600), sound=True)
    standing = tab.wait(lambda: (size := outline(tab))[0] > 200 and size[0], "the robot")
    tab.type("Dance for eight seconds, and then dance for eight seconds")
    told(robot, type="step", kind="dance", state="started")
    tab.button("Emergency stop").click()
    told(robot, type="step", kind="dance", state="cancelled")
    tab.wait(lambda: tuple(tab.pixels()[270, 2]) == (217, 32, 58), "the red frame")
    tab.wait(lambda: is_still(tab), "a still picture")
    tab.button("Release…").click()
    tab.page.keyboard.press("Enter")  # the safe answer has the focus
    expect(tab.page.locator("dialog")).to_be_hidden()
    tab.type("Wave")
    told(robot, type="step", kind="wave", state="rejected")
    tab.button("Release…").click()
    tab.button("Release").click()
    expect(tab.page.locator(".alarm")).to_have_count(0)

    # This comes last: to the gate, a robot that was just stood up was driven by another, and a release would hold it.
    tab.button("Tip over").click()
    told(robot, type="body", kind="tipped")
    tab.wait(lambda: outline(tab)[0] < 0.7 * standing, "a robot on the floor")
    tab.button("Stand it up").click()
    told(robot, type="body", kind="upright")
    tab.wait(lambda: outline(tab)[0] > 0.85 * standing, "a robot on its wheels")


def test_the_face_alone_can_press_the_stop_and_offers_no_release(robot, visit):
    tab = visit("/face")
    tab.wait(lambda: max(tab.drawn("white"), default=0) > 500, "open eyes")
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator(".alarm")).to_contain_text("ask the staff")
    tab.wait(lambda: tab.drawn("red")[-1] > 50, "the sign on the face")
    assert tab.page.get_by_role("button", name=re.compile("Release|Debug|Shake")).count() == 0


def test_reduced_motion_stills_the_face_says_why_and_keeps_the_speech(robot, llm, visit):
    preferences = robot.watch(msg.Preferences, "preferences", qos.LATCHED)
    tab = visit(sound=True, reduced_motion="reduce")
    expect(tab.page.locator("#notices")).to_contain_text("asks for reduced motion")
    robot.wait(lambda: preferences and not preferences[-1].animations, "the preference")
    llm.queue("[[CMD:EMOTION anger]] Bah, it rains all day.")
    tab.type("How is the weather?")
    assert "reduced motion" in told(robot, type="step", state="rejected")["reason"]
    told(robot, type="turn", state="ended", turn=told(robot, type="heard", source="typed")["turn"])
    assert max(tab.played()) > AUDIBLE and max(tab.drawn("red")) < ANGRY

    tab.button("Turn animations on").click()
    robot.wait(lambda: preferences[-1].animations, "the preference")
    tab.type("Look angry")
    tab.wait(lambda: max(tab.drawn("red")) > ANGRY, "an angry face")


def test_one_tab_plays_and_the_other_watches_until_it_asks(robot, visit):
    first, second = visit(sound=True), visit()
    expect(second.page.locator("#notices")).to_contain_text("Another tab has the sound")
    robot.call(srv.Submit, "director/submit", kind="speak", text=LONG)
    first.wait(lambda: max(first.played()) > AUDIBLE and max(second.drawn("mouth")) > OPEN_MOUTH, "speech")
    assert not any(second.played())
    second.button("Use them here").click()
    second.wait(lambda: any(second.played()) and not any(first.played()[-30:]), "the sound to move")


def test_on_a_german_phone_everything_is_in_reach_and_a_denied_microphone_is_explained(robot, visit):
    tab = visit(size=(360, 640), locale="de-DE", has_touch=True, is_mobile=True, permissions=())
    tab.button("Jetzt sprechen").tap()
    expect(tab.page.locator("#notices")).to_contain_text("Der Browser darf das Mikrofon nicht verwenden")
    for name in ("Not-Halt", "Senden", "Unterbrechen (Esc)", "Einstellungen", "Schütteln"):
        expect(tab.button(name)).to_be_in_viewport(ratio=1)
    for idea, kind in (("Guck überrascht", "emotion"), ("Mach eine Grimasse", "grimace")):
        tab.button(idea).tap()
        told(robot, type="step", kind=kind, state="started", source="typed")
    tab.button("English").tap()
    expect(tab.page.locator("#notices")).to_contain_text("The browser may not use the microphone")


def test_speech_that_may_not_play_is_captioned_with_an_explanation(robot, visit):
    # Whatever Playwright runs in a page counts as a user's gesture, so the browser's refusal has to be played.
    blocked = (
        """AudioContext = class extends AudioContext { constructor(options) { super(options); this.suspend() } };"""
    )
    tab = visit(script=blocked)
    expect(tab.page.locator("#notices")).to_contain_text("keeps pages silent")
    robot.call(srv.Submit, "director/submit", kind="speak", text=f"Read my lips. {LONG}")
    expect(tab.page.locator("#captions")).to_contain_text("Read my lips.")
    tab.wait(lambda: max(tab.drawn("mouth"), default=0) > OPEN_MOUTH, "the mouth")
    assert not any(tab.played())
    tab.button("Turn on sound").click()
    robot.wait(lambda: robot.audio[-1].output_open, "the page's sound")


def test_a_lost_connection_is_explained_and_a_stop_pressed_meanwhile_arrives(robot, visit):
    tab = visit()
    robot.kill_node("stage")
    expect(tab.page.locator(".alarm")).to_contain_text("connection to the robot is lost")
    tab.button("Emergency stop").click()
    expect(tab.page.locator(".alarm")).to_have_text([re.compile("The emergency stop is on")])
    tab.errors = [error for error in tab.errors if "WebSocket connection" not in error]
