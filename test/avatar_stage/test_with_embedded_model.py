"""From the text field to the caption and to the console's list of questions, with nothing scripted."""

from playwright.sync_api import expect

from support.browser import chromium
from support.live import free_port
from support.llama_server import model_file
from support.tab import Tab


def test_a_typed_question_is_answered_by_the_embedded_model_and_listed_on_the_console(live):
    (live.folder / "robot.yaml").write_text("languages: [en]\nkeep_questions_days: 1")
    (live.folder / ".env").write_text(f"LLM_MODEL={model_file()}")
    nodes = {
        "llm": {"threads": 1},
        "speaker": {"threads": 1},
        "audio_io": {"audio": "none"},
        "stage": {"port": (port := free_port()), "nominatim_url": ""},
    }
    for name, parameters in nodes.items():
        live.start(name, config="robot.yaml", **parameters)
    live.start("director", config="robot.yaml", greet=False, wait_for=list(nodes))
    live.wait_ready(*nodes, "director")
    with chromium() as browser:
        tab = Tab(browser, f"http://localhost:{port}/")
        expect(tab.page.locator("#phase")).to_have_text("Ready")
        tab.type("What is the capital of France?")
        expect(tab.page.locator(".said")).to_contain_text("Paris")
        tab.page.keyboard.press("Escape")
        live.wait_event(type="turn", state="ended")

        tab.page.goto(f"http://localhost:{port}/operator")
        tab.button("Questions").click()
        expect(tab.page.locator("#question-groups li")).to_contain_text(["1×What is the capital of France?"])
        expect(tab.page.locator("#question-groups li")).to_contain_text("Source: the language model")
        assert tab.close() == []
