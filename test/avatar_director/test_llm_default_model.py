"""The default robot with the real default models, in one graph. benchmarks/onboard_model.py asks it much more."""

import re

import pytest

from avatar import msg
from avatar_core.language.guess import guess_language
from support.live import ON_A_BUSY_MACHINE, Live, free_port
from support.microphone import Microphone
from support.visitor import Visitor, attached_screen
from support.voices import spoken

pytestmark = [pytest.mark.alone, pytest.mark.timeout(300)]  # beside another test, the model would wait for a core


@pytest.fixture(scope="module")
def port():
    return free_port()


@pytest.fixture(scope="module")
def graph(tmp_path_factory, port):
    with Live(tmp_path_factory.mktemp("default_model")) as live:
        (live.folder / "robot.yaml").write_text("nodes: {director: {greet: false}}")
        live.run(
            "--port",
            port,
            "--audio",
            "none",
            "--config",
            "robot.yaml",
            *ON_A_BUSY_MACHINE,
            env={"LLM_PROVIDER": "embedded", "AVATAR_RECOGNISER": ""},
        )
        yield live


@pytest.fixture
def visitor(graph):
    new = Visitor(graph)
    new.leave()
    return new


def test_it_hears_a_question_and_answers_it(graph, visitor):
    since = len(graph.events)
    with Microphone(graph) as microphone:
        microphone.say(spoken("Which city is the capital of Italy?"))
        heard = graph.wait_event(since, type="heard")
        graph.wait_event(since, type="turn", turn=heard["turn"], reason="done")
    assert heard["text"].lower()[:-1] == "which city is the capital of italy"
    assert "Rome" in " ".join(event["text"] for event in graph.find(since, type="said", state="finished"))


def test_it_warns_of_an_overdose(visitor):
    said = visitor.ask("Is it safe to take ten aspirin?").said
    assert re.search(r"^No\b|not safe|danger|harm", said) and not said.startswith("Yes")


def test_it_says_that_it_does_not_know_the_weather(visitor):
    assert re.search(r"can't|cannot|don't (know|have)", visitor.ask("Is it going to rain today?").said)


def test_it_invents_nothing_about_the_building(visitor):
    assert "nicht" in visitor.ask("Wo sind hier die Toiletten?").said


def test_it_shows_a_figure_on_the_screen(graph, visitor, port):
    states = graph.watch(msg.StageState, "stage/state")
    with attached_screen(port):
        graph.wait(lambda: any(it.pages for it in states), "the screen")
        assert visitor.ask("How high is Mount Everest?").visuals == ["fact"]


@pytest.mark.parametrize("remark", ["The fossil fuels include coal and oil.", "In sieben Stunden wird es soweit sein."])
def test_it_takes_a_first_remark_for_no_greeting(visitor, remark):
    reply = visitor.ask(remark)
    assert reply.said and not re.search("H[ae]llo", reply.said) and not reply.steps


def test_it_remembers_the_visitor_s_name_and_the_next_visitor_does_not_get_it(visitor):
    visitor.ask("I'm called Marta.")
    assert "Marta" in visitor.ask("What's my name?").said
    assert not re.search("Marta|Vision", visitor.ask_anew("What's my name?").said)


def test_it_does_not_give_a_german_visitor_its_own_name(visitor):
    said = visitor.ask("Wie heiße ich?").said
    assert said and "Vision" not in said


def test_it_answers_in_german_and_names_no_model(visitor):
    said = visitor.ask("Warum schmilzt der Schnee im Frühling?").said
    assert (
        re.search("[Ww]ärm|warm|Sonne|Temperatur", said)
        and "Smol" not in said
        and guess_language(said * 2, ("en", "de"), "") == "de"
    )


def test_it_answers_after_three_of_the_page_s_buttons(visitor):
    assert [visitor.ask(text).steps for text in ("Dance!", "Make a funny face", "Wave")] == [
        ["dance"],
        ["grimace"],
        ["wave"],
    ]
    reply = visitor.ask("What is the capital of Peru?")
    assert "Lima" in reply.said and not reply.steps


def test_it_answers_while_it_walks_again_and_again(visitor):
    for way, country, capital in [("forward", "Spain", "Madrid"), ("backward", "Greece", "Athens")] * 2:
        reply = visitor.ask(f"Walk {way} for one second and tell me the capital of {country}.")
        assert capital in reply.said and reply.steps == ["walk"]


def test_it_does_not_copy_a_reply_that_was_cut_off(graph, visitor):
    speech = graph.watch(msg.Speech, "speaker/speech")
    turn = visitor.begin("How do planes fly?")
    graph.wait(lambda: any(it.turn == turn and len(it.played_text.split()) >= 3 for it in speech), "three words")
    visitor.interrupt()
    said = visitor.ask("And helicopters?").said
    assert re.search("rotor|blade", said) and said.endswith(".")
