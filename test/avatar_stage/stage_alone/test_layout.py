"""Nothing overlaps or is cut off. With AVATAR_SCREENSHOTS=FOLDER, each layout that is checked is also saved there."""

import numpy as np
import pytest
from geometry_msgs.msg import Quaternion
from nav_msgs.msg import Odometry
from playwright.sync_api import expect

from avatar_core.protocol.visuals import Bar, Visual
from avatar_core.ros import qos
from avatar_director.questions.grouping import GivenAnswer, QuestionGroup
from support.tab import keep_screenshot
from support.visits import LONG

SIZES = [(1280, 720), (800, 480), (844, 390), (700, 500), (375, 553), (390, 844)]
QUESTION = "Wie lang wird eigentlich ein Blauwal, und was frisst er den ganzen Tag lang im Meer? " * 3
WHALES = (("Whale", "Length", "Eats"), ("Blue whale", "30 m", "Krill"), ("Orca", "8 m", "Fish, seals"))
BARS = Visual("bars", "Length", bars=tuple(Bar(name, 30 - 7 * n, "30 m") for n, name in enumerate(["Blue whale"] * 4)))
GIVEN = (GivenAnswer("wrong", LONG[:120], "museum/exhibits.de.md, line 12", 35, "Wal?"),)
TRAINS = (
    ("Destination", "Departure", "Platform", "Operator", "Remarks"),
    *[("Copenhagen", "10:45", "12", "Intercity", "Reservation")] * 3,
)
STAY_IN_VIEW = "it => new ResizeObserver(() => it.scrollIntoView()).observe(it)"
ALL_IN_VIEW = """names => names.every(name => {
  const [it, view] = [name, name.parentElement].map(each => each.getBoundingClientRect());
  return it.left >= view.left - 1 && it.right <= view.right + 1 && it.bottom <= view.bottom + 1;
})"""


def faults_at_every_size(tab, name):
    faults = {}
    for width, height in SIZES:
        tab.resize(width, height)
        keep_screenshot(tab.page, f"{name}-{width}x{height}")
        if found := tab.layout_faults():
            faults[name, width, height] = found
    return faults


def keep_everything_up(tab):
    """Captions, notices and a face screen's controls go after some seconds, and a busy machine takes longer."""
    tab.page.evaluate("{ const set = setTimeout; setTimeout = (work, ms) => ms < 4000 ? set(work, ms) : 0 }; 0")
    tab.page.mouse.move(1, 1)


@pytest.mark.parametrize("path", ["/", "/face"])
def test_a_screen_holds_long_text_a_visual_two_notices_and_its_settings(stage, visit, path):
    stage.listen("wake_word", audio="browser", badges=["wake_word", "recording"])
    tab, name = visit(f"{path}?lang=de", webgl=path == "/"), path.strip("/") or "stage"
    keep_everything_up(tab)
    tab.page.keyboard.press("a")  # lets it play sound
    expect(tab.page.locator("#sim button")).to_have_count(3)
    stage.tell("heard", text=QUESTION)
    stage.speak(LONG, LONG[:400])
    expect(tab.page.locator("#captions p")).to_have_count(2)
    faults = faults_at_every_size(tab, f"{name}-talking")

    stage.show(BARS, tab)
    faults |= faults_at_every_size(tab, f"{name}-visual")

    stage.stop()
    tab.page.emulate_media(reduced_motion="reduce")
    expect(tab.page.locator(".notice")).to_have_count(2)
    stage.show(Visual("table", "Three whales", rows=WHALES), tab)
    faults |= faults_at_every_size(tab, f"{name}-notices")

    tab.button("Einstellungen").click()
    faults |= faults_at_every_size(tab, f"{name}-settings")
    assert faults == {}


def test_the_console_holds_long_text_and_two_notices(stage, visit):
    stage.listen("push_to_talk", badges=["push_to_talk", "recording"])
    tab = visit("/operator?lang=de")
    visit("/face", reduced_motion="reduce")
    stage.stop()
    stage.tell("visitor", state="arrived")
    stage.tell("heard", text=QUESTION + "W" * 80)
    stage.tell("lookup", state="answered", reason="exhibits.de.md, line 12")
    stage.tell("said", state="finished", text=LONG[:200])
    expect(tab.page.locator(".notice")).to_have_count(2)
    expect(tab.page.locator("#transcript .lookup").last).to_contain_text("Quelle: exhibits.de.md, line 12")
    faults = faults_at_every_size(tab, "console")

    stage.questions = [QuestionGroup(QUESTION + "W" * 80, 1200, 35, ("de",), 0.0, (QUESTION[:60], "Wal?"), GIVEN)]
    tab.button("Fragen").click()
    expect(tab.page.locator("#question-groups li")).to_have_count(1)
    tab.page.locator("#views").evaluate(STAY_IN_VIEW)
    faults |= faults_at_every_size(tab, "console-questions")
    tab.button("Beibringen").click()
    tab.page.locator("#lesson").evaluate(STAY_IN_VIEW)
    assert faults | faults_at_every_size(tab, "console-lesson") == {}


def test_a_held_base_is_explained_on_each_page(stage, visit):
    stage.move(base_held=True, base_motion="standing")
    for path, words in (("/operator", "The base is held"), ("/face", "The wheels are locked")):
        tab = visit(path)
        expect(tab.page.locator(".alarm")).to_contain_text(words)
        assert faults_at_every_size(tab, f"held-{path[1:]}") == {}


def test_a_phone_shows_all_settings_and_a_notices_button_on_one_line(stage, visit):
    stage.listen("open", audio="browser")
    visit("/face").page.keyboard.press("a")
    tab = visit("/", size=(390, 844))
    assert tab.button("Use them here").bounding_box()["height"] < 40
    tab.button("Settings").click()
    keep_screenshot(tab.page, "phone-settings")
    expect(tab.page.get_by_role("link", name="Operator's console")).to_be_in_viewport(ratio=1)


def test_the_places_names_and_a_tipped_robot_are_whole(stage, visit):
    tab = visit("/", webgl=True)
    expect(tab.page.locator(".place-name", has_text="the entrance")).to_have_css("opacity", "1")
    for width, height in ((1280, 800), (800, 480), (390, 844)):
        tab.resize(width, height)
        tab.wait(lambda: tab.page.locator(".place-name").evaluate_all(ALL_IN_VIEW), "whole names")
        keep_screenshot(tab.page, f"places-{width}")

    odometry, poses = Odometry(), stage.live.publisher(Odometry, "odom", qos.SENSOR)
    for side in (-1, 1):
        before = tab.pixels("#scene")
        odometry.pose.pose.position.z = 0.1
        odometry.pose.pose.orientation = Quaternion(x=side * 0.7071, w=0.7071)
        tab.wait(lambda before=before: poses.publish(odometry) or (tab.pixels("#scene") != before).any(), "the fall")
        tab.wait(lambda: (tab.pixels("#scene") == tab.pixels("#scene")).all(), "the robot to lie still")
        keep_screenshot(tab.page, f"tipped-{side}")
        columns = np.flatnonzero((tab.pixels("#scene").min(axis=2) > 170).any(axis=0))  # its white shell
        area = tab.page.locator("#screen").bounding_box()
        assert area["x"] + 3 < columns[0] and columns[-1] < area["x"] + area["width"] - 3


def test_the_check_finds_what_overlaps_and_what_is_cut_off(visit):
    tab = visit("/")
    tab.page.locator("#send").evaluate("button => button.style.translate = '2rem'")
    tab.page.locator("#stop").evaluate("button => button.style.translate = '9rem'")
    faults = " ".join(tab.layout_faults())
    assert "overlaps <button#send" in faults and "Emergency stop is cut off" in faults


def test_on_a_low_screen_a_visual_is_whole_and_readable_beside_the_captions(stage, visit):
    tab = visit("/", size=(844, 390))
    stage.speak(LONG, LONG[:200])
    slide = stage.show(Visual("table", "Three whales", rows=(*WHALES, WHALES[1])), tab)
    expect(tab.page.locator(".said")).to_be_visible()
    assert tab.layout_faults() == []
    assert font_px(slide.locator("td").last) >= 16


def test_a_wide_table_uses_a_phones_height(stage, visit):
    tab = visit("/", size=(390, 844))
    slide = stage.show(Visual("table", "Trains", rows=TRAINS), tab)
    assert font_px(slide.locator("td").last) >= 15
    assert faults_at_every_size(tab, "wide-table") == {}


def font_px(element):
    return element.evaluate("element => parseFloat(getComputedStyle(element).fontSize)")
