"""The console's transcript and buttons."""

import time

import pytest
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from nav_msgs.msg import Odometry
from playwright.sync_api import expect

from avatar_core.profile.file import load_profile
from avatar_core.protocol.emergency_notes import noted_presses
from avatar_core.protocol.steps import Step
from avatar_director.questions.grouping import GivenAnswer, QuestionGroup
from support.tab import keep_screenshot
from support.visits import MARKUP

PLACES = "buttons => buttons.map(button => JSON.stringify(button.getBoundingClientRect()))"


def fill_transcript(stage, tab):
    for number in range(30):
        stage.tell("heard", text=f"Line {number} of {id(tab)}")
    expect(tab.page.get_by_text(f"Line 29 of {id(tab)}")).to_be_in_viewport()


@pytest.mark.parametrize("size", [(1280, 720), (700, 500)])
def test_the_transcript_follows_after_a_notice_and_no_button_moves(stage, visit, size):
    tab = visit("/operator", size=size)
    expect(tab.page.locator("#sim button")).to_have_count(3)
    buttons = tab.page.locator("#stop, #sections button")
    before = buttons.evaluate_all(PLACES)
    fill_transcript(stage, tab)
    stage.stop()
    stage.tell("notice", text="The battery is low.")
    expect(tab.page.locator(".alarm")).to_be_visible()
    stage.tell("heard", text=f"Is anybody there at {size}?")
    expect(tab.page.get_by_text(f"Is anybody there at {size}?")).to_be_in_viewport(ratio=0.9)
    assert buttons.evaluate_all(PLACES) == before


def test_a_transcript_that_is_scrolled_back_stays_and_shows_that_there_is_more(stage, visit):
    tab = visit("/operator", size=(1280, 720))
    fill_transcript(stage, tab)
    tab.page.locator("#transcript").evaluate("list => list.scrollTop = 0")
    stage.tell("heard", text="Something new")
    expect(tab.button("New lines ↓")).to_be_visible()
    expect(tab.page.get_by_text("Something new")).not_to_be_in_viewport()
    tab.button("New lines ↓").click()
    expect(tab.page.get_by_text("Something new")).to_be_in_viewport()
    expect(tab.button("New lines ↓")).to_be_hidden()


def test_the_times_run_forwards_and_a_new_visitor_is_marked(stage, visit):
    tab, now = visit("/operator"), time.time()
    stage.tell("said", now, id="long", state="started", text="A long farewell.")
    stage.tell("heard", now + 0.002, text="Bye")
    stage.tell("step", now + 0.001, state="started", step=Step("wave"))
    stage.tell("said", now + 9, id="long", state="finished", text="A long farewell.")
    stage.tell("conversation", now + 0.003, state="ended")
    stage.tell("visitor", now + 0.004, state="arrived")
    lines = tab.page.locator("#transcript li p")
    expected = ["A long farewell.", "wave", "Bye", "End of the conversation", "New visitor"]
    tab.wait(lambda: lines.all_inner_texts()[-5:] == expected, "the lines in their order")
    assert tab.page.locator("#transcript time").all_inner_texts()[-5] == time.strftime("%T", time.localtime(now))


def test_a_reload_keeps_the_whole_transcript_and_narrowing_the_window_keeps_it_following(stage, visit):
    tab = visit("/operator", size=(1280, 720))
    lines = tab.page.locator("#transcript li", has_text="Said at length")
    for number in range(166):
        stage.tell("heard", text=f"Said at length, so that a narrow window has to break the line: {number}")
        stage.tell("turn", state="ended")
        if number % 50 == 0:  # DDS keeps only so many
            expect(lines).to_have_count(number + 1)
    expect(lines).to_have_count(166)
    tab.page.reload()
    expect(lines).to_have_count(166)
    expect(tab.page.locator("#transcript li").first).to_contain_text("The transcript begins here")
    for width in (1000, 900, 390, 1280):
        tab.resize(width, 720)
        stage.tell("heard", text=f"At {width}")
        expect(tab.page.get_by_text(f"At {width}")).to_be_in_viewport(ratio=0.9)


def test_a_line_that_was_cut_off_shows_what_was_not_said(stage, visit):
    tab = visit("/operator")
    stage.tell("said", id="cut", state="started", text="The lift is behind the stairs.")
    stage.tell("said", id="cut", state="interrupted", text="The lift is")
    for _ in ("live", "after a reload"):
        line = tab.page.locator("#transcript .interrupted").last
        expect(line.locator("s")).to_have_text("behind the stairs.")
        expect(line).to_contain_text("cut off")
        tab.page.reload()


@pytest.mark.parametrize("path", ["/operator", "/"])
def test_escape_closes_the_release_dialog_and_a_new_stop_shows_one_state(stage, visit, path):
    tab = visit(path, size=(800, 480))
    tab.page.locator("#sim, #sections").last.evaluate("it => it.scrollTop = 9999")  # away from the transcript
    stage.stop()
    tab.button("Release…").click()
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator("dialog")).to_be_hidden()
    assert "interrupt" not in str(tab.page.evaluate("sent"))

    stage.move()
    stage.tell("notice", text=(released := f"The emergency stop is released on {path}."))
    tab.wait(lambda: released in tab.page.text_content("body") and "is on" not in tab.text(), "the release")
    stage.stop()
    expect(tab.page.locator("#notices")).to_contain_text("The emergency stop is on")
    assert "released" not in tab.page.inner_text("#notices")


@pytest.mark.parametrize("size", [(1280, 800), (800, 480), (390, 844)])
def test_health_is_always_in_view_and_a_switch_says_its_state(stage, visit, size):
    tab = visit("/operator", size=size)
    reports = stage.live.publisher(DiagnosticArray, "/diagnostics")
    ill = DiagnosticArray(status=[DiagnosticStatus(level=DiagnosticStatus.ERROR, name="/listener: x", message="Deaf")])
    summary = tab.page.locator("#health-summary")
    tab.wait(lambda: reports.publish(ill) or summary.text_content() == "listener: Error", "the node's report")
    tab.page.locator("#reload").scroll_into_view_if_needed()
    expect(summary).to_be_in_viewport(ratio=1)
    summary.click()
    expect(tab.page.get_by_text("x: Deaf")).to_be_in_viewport()
    keep_screenshot(tab.page, f"health-{size[0]}")
    state = "it => getComputedStyle(it, '::after').content"
    assert "Off" in tab.button("Wizard mode").evaluate(state)
    if size[0] == 1280:
        for button in tab.page.locator("#save, #reload, #end").all():
            expect(button).to_be_in_viewport(ratio=1)
        assert tab.page.locator("section").last.evaluate("it => it.scrollHeight <= it.clientHeight")


def test_a_double_click_says_a_prepared_line_once(visit):
    tab = visit("/operator")
    tab.button("Welcome in.").dblclick()
    assert tab.page.evaluate("sent") == ['{"type":"speak","text":"Welcome in."}']


def test_the_questions_are_counted_filtered_and_downloaded_and_stay_text(stage, visit):
    stage.questions = [
        QuestionGroup("Wo ist das Café?", 3, 0, ("de",), time.time(), (MARKUP,)),
        QuestionGroup(
            f"=1+1 {MARKUP}", 2, 1, ("en",), time.time(), (), (GivenAnswer("wrong", MARKUP, "a.csv", 1, ""),)
        ),
    ]
    unanswered = f"2×=1+1 {MARKUP}Wrong, said the visitor {MARKUP}Source: a.csvTeach"
    tab = visit("/operator", size=(1280, 720))
    groups = tab.page.locator("#question-groups li")
    tab.button("Questions").click()
    expect(groups).to_have_text([f"3×Wo ist das Café?{MARKUP}Teach", unanswered])
    assert stage.asked_since_s == 7 * 86_400 and tab.page.locator("img").count() == 0
    with tab.page.expect_download() as download:
        tab.button("Download CSV").click()
    saved = download.value.path().read_bytes().decode()
    assert saved.startswith("\ufeffquestion,count") and "Café?,3,0" in saved and "\r\n'=1+1" in saved

    tab.button("Only unanswered").click()
    tab.page.get_by_label("Time range").select_option(label="Last 24 hours")
    expect(groups).to_have_text([unanswered])
    assert stage.asked_since_s == 86_400

    stage.questions = "The disk is broken."
    tab.button("Questions").click()
    expect(tab.page.locator("#questions-status")).to_contain_text("The disk is broken.")
    expect(tab.button("Download CSV")).to_be_disabled()
    tab.button("Steps").click()
    expect(tab.button("nod")).to_be_visible()


@pytest.mark.parametrize("path", ["/operator", "/"])
def test_space_talks_right_after_push_to_talk_is_chosen(stage, visit, path):
    tab = visit(path)
    if path == "/":
        tab.button("Settings").click()
    tab.button("Push to talk").click()
    stage.listen("push_to_talk")
    expect(tab.button("Hold to talk")).to_be_visible()
    tab.page.keyboard.press("Space")
    sent = tab.page.evaluate("sent")
    assert '{"type":"push_to_talk","on":true}' in sent and str(sent).count("listening_mode") == 1


def test_a_stop_that_cannot_reach_the_gate_is_noted_on_disk_for_it(stage, visit):
    state, pressed_at = stage.live.folder / "state/avatar/no-namespace", time.time_ns()
    visit("/operator").page.locator("#stop").click()
    stage.live.wait(lambda: any(press > pressed_at for press in noted_presses(state).values()), "the note")


def test_the_spot_where_the_robot_stands_is_saved_and_a_bad_name_is_explained(stage, visit):
    odometry, publisher = Odometry(), stage.live.publisher(Odometry, "odom", subscribers=0)
    odometry.header.frame_id = "odom"
    odometry.pose.pose.position.x, odometry.pose.pose.orientation.z, odometry.pose.pose.orientation.w = 2.5, 1.0, 0.0
    timer = stage.live.node.create_timer(0.1, lambda: publisher.publish(odometry))
    tab = visit("/operator", size=(1280, 720))
    for name, told in (("???", "Not saved:"), ("The <b>lift</b>", "Restart the robot")):
        tab.page.get_by_label("Name of this spot").fill(name)
        tab.button("Save this place").click()
        expect(tab.page.locator("#notices")).to_contain_text(told)
    timer.cancel()
    keep_screenshot(tab.page, "place-saved")
    place = load_profile(str(stage.live.folder / "robot.yaml")).places["the_b_lift_b"]
    assert (place.x, place.yaw_deg, place.frame, place.names) == (2.5, 180, "odom", {"*": ("The <b>lift</b>",)})
