"""The buttons of an open question."""

import json
import os

import pytest

from avatar_core.protocol.visuals import CHOICES, MAX_CHOICES, Visual

NAMES = ("Dr Sample", "<b>Professor Muster</b>", *(f"Colleague {number}" for number in range(MAX_CHOICES - 2)))


@pytest.mark.parametrize(("width", "height", "count"), [(1280, 800, 2), (390, 844, MAX_CHOICES)])
def test_each_button_can_be_hit_and_a_double_tap_sends_its_words_once(stage, visit, width, height, count):
    tab = visit("/face")
    tab.page.set_viewport_size({"width": width, "height": height})
    slide = stage.show(Visual(CHOICES, "Who are you here to see?", items=NAMES[:count]), tab)
    for button in slide.get_by_role("button").all():
        button.click(trial=True)
        assert button.bounding_box()["height"] >= 43
    assert slide.evaluate("it => it.scrollHeight <= it.clientHeight + 1")
    if folder := os.environ.get("AVATAR_SCREENSHOTS"):
        tab.page.screenshot(path=f"{folder}/choices-{width}.png")
    slide.get_by_role("button", name=NAMES[1]).dblclick()
    assert [it["text"] for it in map(json.loads, tab.page.evaluate("sent")) if it["type"] == "say"] == [NAMES[1]]
