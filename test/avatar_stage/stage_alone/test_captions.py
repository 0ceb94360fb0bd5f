"""The captions of /face."""

import pytest
from playwright.sync_api import expect

from avatar_core.protocol.visuals import Visual

WORDS = [f"word{number}" for number in range(80)]
SPEECH = " ".join(WORDS)  # 549 characters
IS_READABLE = """(word) => {
  const node = document.querySelector(".to-come").firstChild, range = new Range();
  range.setStart(node, node.data.indexOf(word));
  range.setEnd(node, node.data.indexOf(word) + word.length);
  const { left, right, top, bottom } = range.getBoundingClientRect();
  const lines = document.querySelector(".said .lines").getBoundingClientRect();
  return left >= lines.left && right <= lines.right + 1 && top >= lines.top - 3 && bottom <= lines.bottom + 3;
}"""


@pytest.mark.parametrize("size", [(800, 480), (375, 553)])
def test_the_word_being_spoken_is_in_view_and_covers_neither_face_nor_visual(stage, visit, size):
    tab = visit("/face", size=size)
    stage.tell("heard", text="What do whales eat?")
    for spoken in (0, 17, 40, 79):
        if spoken == 40:
            stage.show(Visual("bullets", "Food", items=("Krill", "Small fish")), tab)
        stage.speak(SPEECH, " ".join(WORDS[:spoken]))
        expect(tab.page.locator(".to-come")).to_have_text(" ".join(WORDS[spoken:]))
        assert tab.page.evaluate(IS_READABLE, WORDS[spoken])
        assert tab.layout_faults() == []


def test_a_caption_stays_while_a_visitor_types_and_fades_if_the_speaker_dies(stage, visit):
    tab = visit("/face")
    said = tab.page.locator(".said")
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(3600)
    for spoken in (1, 2, 3):  # together, longer than a caption waits for a word
        stage.speak(SPEECH, " ".join(WORDS[:spoken]))
        expect(tab.page.locator(".to-come")).to_have_text(" ".join(WORDS[spoken:]))
        stage.tell("heard", text=f"Question {spoken}", source="typed")
        expect(tab.page.locator(".heard")).to_have_text(f"Question {spoken}")
        assert said.is_visible()
        tab.page.clock.fast_forward(5_000)

    for _ in ("the wait", "the fading"):
        tab.page.clock.fast_forward(4_000)
    assert said.count() == 0


def test_the_phrases_of_one_sentence_are_shown_together(stage, visit):
    said = visit("/face").page.locator(".said")
    beats = {"Bees make honey": "Bees make honey", "from nectar.": "Bees make honey from nectar.", "Yum.": "Yum."}
    for text, shown in beats.items():
        stage.speak(text, text, "finished", id=text, turn="one")
        expect(said).to_have_text(shown)
