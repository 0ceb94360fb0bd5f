"""From an unanswered question to the next visitor hearing the answer, with the real documents' search."""

import csv
import re

import pytest
from playwright.sync_api import expect

from support.browser import chromium
from support.live import ON_A_BUSY_MACHINE, Live, free_port
from support.tab import Tab, keep_screenshot
from support.visits import AUDIBLE, MARKUP

FAQ = "question,answer\nWhere are the toilets?,Behind the stairs.\nIs there a lift?,The lift is in the hall.\n"
PROFILE = """
knowledge: {files: [faq.csv]}
keep_questions_days: 7
conversation_timeout_s: 600
nodes: {director: {greet: false}, stage: {nominatim_url: ""}}
"""
QUESTION, ANSWER = "Can I borrow an umbrella?", "2 umbrellas are at the desk."
STRANGE = f"=1+1 {MARKUP}?"


@pytest.fixture
def live(tmp_path):
    with Live(tmp_path) as live:
        (tmp_path / "faq.csv").write_text(FAQ)
        (tmp_path / "robot.yaml").write_text(PROFILE)
        yield live


def start(live, browser):
    port = free_port()
    run = live.run(*ON_A_BUSY_MACHINE, "--port", port, "--config", "robot.yaml", env={"LLM_PROVIDER": "none"})
    console, face = (Tab(browser, f"http://localhost:{port}/{path}", size=(1280, 800)) for path in ("operator", "face"))
    expect(face.page.locator("body")).to_have_attribute("data-phase", "idle")
    console.button("Questions").click()
    return run, console, face


def ask(live, face, text):
    """What the robot says to it."""
    since = len(live.events)
    face.page.mouse.move(100, since)
    face.type(text)
    turn = live.wait_event(since, type="heard")["turn"]
    live.wait_event(since, type="turn", turn=turn)
    return " ".join(event["text"] for event in live.find(since, type="said", state="finished", turn=turn))


def teach(console, row, field, words):
    row.get_by_role("button", name=re.compile("Teach|Edit")).click()
    console.page.get_by_label(field).fill(words)
    console.button("Save").click()
    expect(console.page.locator("#lesson")).to_be_hidden()


def test_the_next_visitor_hears_what_the_owner_has_taught_also_after_a_restart(live):
    with chromium() as browser:
        run, console, face = start(live, browser)
        page, groups = console.page, console.page.locator("#question-groups li")
        console.button("Only unanswered").click()
        expect(page.locator("#questions-status")).to_contain_text("no such questions")
        assert ask(live, face, QUESTION) == "Sorry, I don't know that."
        expect(groups).to_have_count(1)

        groups.get_by_role("button", name="Teach").click()
        page.keyboard.type(ANSWER)
        ask(live, face, STRANGE)
        expect(groups).to_have_count(2)
        expect(page.get_by_label("The robot's answer")).to_be_focused()  # the list has grown around the form
        keep_screenshot(page, "teaching")
        console.button("Save").click()
        expect(groups).to_have_text([re.compile(re.escape(STRANGE))])
        teach(console, groups, "Or pick an entry", "Where are the toilets?")
        expect(groups).to_have_count(0)
        expect(page.locator("#week > div")).to_have_text("1 conversations0 % answered0 calls for help")
        assert page.locator("img").count() == 0 and console.close() + face.close() == []

        live.interrupt("run")
        run.wait(60)
        run, console, face = start(live, browser)
        page, since = console.page, len(live.events)
        page.get_by_label("Try a question").fill("Do you lend umbrellas?")
        page.keyboard.press("Enter")
        expect(page.locator("#trial-result")).to_contain_text(f"{ANSWER}Source: taught.csv, line 2")
        assert not live.find(since, type="said")
        assert ask(live, face, QUESTION) == ANSWER and max(face.played()) > AUDIBLE
        expect(page.locator("#question-groups li").first).to_contain_text(f"Answer {ANSWER}Source: taught.csv")
        keep_screenshot(page, "taught-questions")

        console.button("Taught").click()
        lessons = page.locator("#lessons li")
        teach(console, lessons.filter(has_text=QUESTION), "The robot's answer", f"-{MARKUP}")
        expect(lessons.first).to_contain_text(MARKUP)
        keep_screenshot(page, "taught")
        with next(live.folder.glob("state/avatar/*/taught.csv")).open(encoding="utf-8-sig") as file:
            rows = [(row["question"], row["answer"], row["same_as"]) for row in csv.DictReader(file)]
        assert rows == [(f"'{STRANGE}", "", "Where are the toilets?"), (QUESTION, f"'-{MARKUP}", "")]
        lessons.first.get_by_role("button", name="Remove").click()
        console.button("Really remove?").click()
        expect(lessons).to_have_count(1)
        console.button("Questions").click()
        page.get_by_label("Try a question").fill(QUESTION)
        page.keyboard.press("Enter")
        expect(page.locator("#trial-result")).to_contain_text("No answer")
        assert page.locator("img").count() == 0 and console.close() + face.close() == []
    assert (live.folder / "faq.csv").read_text() == FAQ
