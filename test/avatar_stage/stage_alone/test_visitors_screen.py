"""What the visitors' pages keep of a visitor, what they tell them, and what their keys send."""

import json
import re

import pytest
from playwright.sync_api import expect

from avatar_core.protocol.steps import Step


@pytest.fixture
def tab(visit):
    tab = visit("/face")
    tab.page.mouse.move(100, 100)
    return tab


def after_undoing_and_redoing(tab):
    """All that the field holds on the way."""
    tab.page.focus("#words")
    values = set()
    for keys in ["Control+z"] * 4 + ["Control+Shift+z"] * 4:
        tab.page.keyboard.press(keys)
        values.add(tab.page.input_value("#words"))
    return values


def test_the_end_of_a_conversation_leaves_nothing_of_the_visitors_words_even_for_undo(stage, tab):
    tab.page.locator("#words").press_sequentially("Ada")
    tab.page.keyboard.press("Control+a")
    tab.page.keyboard.press("Delete")
    tab.page.locator("#words").press_sequentially("0171")
    stage.tell("heard", text="I am Ada.")
    tab.wait(lambda: "Ada" in tab.page.text_content("body"), "the words")

    stage.tell("conversation", state="ended")
    expect(tab.page.locator("#words")).to_have_value("")
    assert "Ada" not in tab.page.text_content("body")
    assert after_undoing_and_redoing(tab) == {""}
    tab.type("Next one")
    assert {"type": "say", "text": "Next one"} in map(json.loads, tab.page.evaluate("sent"))


def test_words_that_were_never_sent_go_after_the_conversations_timeout(tab):
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(3600)
    tab.page.locator("#words").press_sequentially("Ada")
    tab.page.clock.fast_forward(119_000)
    assert tab.page.input_value("#words") == "Ada"
    tab.page.clock.fast_forward(2_000)
    assert after_undoing_and_redoing(tab) == {""}


def test_escape_closes_the_settings_and_only_then_interrupts(tab):
    tab.button("Settings").click()
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator("#settings")).to_be_hidden()
    expect(tab.button("Settings")).to_be_focused()
    assert "interrupt" not in str(tab.page.evaluate("sent"))
    tab.page.keyboard.press("Escape")
    assert "interrupt" in str(tab.page.evaluate("sent"))


@pytest.mark.parametrize("ending", ["conversation", "timeout"])
def test_the_owners_settings_return_when_a_visitor_has_gone(stage, visit, ending):
    tab = visit("/face?lang=de")
    tab.page.clock.install()
    tab.page.mouse.move(100, 100)
    for name in ("English", "Settings", "Animations"):
        tab.button(name).click()
    expect(tab.page.locator("#notices")).to_contain_text("Animations are switched off")
    assert tab.page.evaluate("localStorage.length") == 0  # so nothing outlives the browser
    if ending == "timeout":
        tab.page.clock.fast_forward(121_000)
    else:
        stage.tell("conversation", state="ended")
    expect(tab.page.locator("#settings")).to_be_hidden()
    for _ in ("at once", "after a reload"):
        expect(tab.page.locator("html")).to_have_attribute("lang", "de")
        expect(tab.page.locator("#animations")).to_have_attribute("aria-pressed", "true")
        tab.page.reload()


@pytest.mark.parametrize("path", ["/", "/face", "/operator"])
def test_the_last_choice_of_language_holds(stage, visit, path):
    tab = visit(f"{path}?token=0123456789abcdef&lang=de")
    assert tab.page.url == f"{stage.url}{path}?lang=de"
    tab.page.mouse.move(100, 100)
    tab.button("English").click()
    tab.page.reload()
    expect(tab.page.locator("html")).to_have_attribute("lang", "en")
    tab.page.goto(f"{stage.url}{path}?lang=de&again")
    expect(tab.page.locator("html")).to_have_attribute("lang", "de")


def test_words_that_name_settings_and_services_reach_only_the_owner(stage, visit):
    page, face, console = visit("/"), visit("/face"), visit("/operator")
    stage.tell("notice", text="Set LLM_MODEL=large to have it all the same.")
    stage.tell("notice", kind="model", state="running", text="Downloading SmolLM3")
    stage.tell("step", state="rejected", step=Step("point"), cause="invalid", reason='place cannot be "the toilets"')
    for tab in (page, face):
        tab.type("Hello")  # no director answers here
    for tab in (page, face):
        expect(tab.page.locator("#notices")).to_contain_text("not answering")
        assert not re.search("LLM_MODEL|SmolLM|cannot be|director/", tab.page.inner_html("#notices") + tab.text())
    assert "LLM_MODEL" not in face.page.content()
    assert "LLM_MODEL" in console.text() and "cannot be" in console.text() and "SmolLM3" in console.text()
    stage.tell("notice", kind="model", state="finished", text="The model is ready.")


def test_the_suggestions_are_the_profiles_in_the_pages_language(visit):
    tab = visit("/")
    expect(tab.page.locator("#ideas button").first).to_have_text("Do you have a map?")
    tab.button("Deutsch").click()
    tab.button("Wo sind die Toiletten?").click()
    assert {"type": "say", "text": "Wo sind die Toiletten?"} in map(json.loads, tab.page.evaluate("sent"))
    assert "Tanz" not in tab.text()
