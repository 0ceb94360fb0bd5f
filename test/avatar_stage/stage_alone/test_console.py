"""The console's transcript and buttons."""

import time

import pytest
from playwright.sync_api import expect

from avatar_core.protocol.steps import Step
from avatar_director.questions.grouping import QuestionGroup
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


def test_a_double_click_says_a_prepared_line_once(visit):
    tab = visit("/operator")
    tab.button("Welcome in.").dblclick()
    assert tab.page.evaluate("sent") == ['{"type":"speak","text":"Welcome in."}']


def test_the_questions_are_counted_filtered_and_downloaded_and_stay_text(stage, visit):
    stage.questions = [
        QuestionGroup("Wo ist das Café?", 3, 0, ("de",), time.time(), (MARKUP,)),
        QuestionGroup(f"=1+1 {MARKUP}", 2, 1, ("en",), time.time(), ()),
    ]
    tab = visit("/operator", size=(1280, 720))
    groups = tab.page.locator("#question-groups li")
    tab.button("Questions").click()
    expect(groups).to_have_text([f"3×Wo ist das Café?{MARKUP}", f"2×=1+1 {MARKUP}Unanswered: 1"])
    assert stage.asked_since_s == 7 * 86_400 and tab.page.locator("img").count() == 0
    with tab.page.expect_download() as download:
        tab.button("Download CSV").click()
    saved = download.value.path().read_bytes().decode()
    assert saved.startswith("\ufeffquestion,count") and "Café?,3,0" in saved and "\r\n'=1+1" in saved

    tab.button("Only unanswered").click()
    tab.page.get_by_label("Time range").select_option(label="Last 24 hours")
    expect(groups).to_have_text([f"2×=1+1 {MARKUP}Unanswered: 1"])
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
