"""One running robot with every shipped language, a fifth from a folder of its owner's, and a sixth with no pack."""

import json
import subprocess
import sys

import numpy as np
import pytest
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter

from avatar import msg, srv
from support.live import ON_A_BUSY_MACHINE, Live
from support.own_pack import write_italian

# A move, a stop, a repeat, a change of volume, and a short sentence for the robot.
SAYINGS = {
    "en": ("Walk forward for six seconds", "Stop!", "Say that again", "Quieter, please", "Good day."),
    "de": ("Fahr sechs Sekunden vorwärts", "Halt an!", "Sag das noch mal", "Leiser bitte", "Guten Tag."),
    "fr": ("Avance pendant six secondes", "Arrête !", "Tu peux répéter ?", "Moins fort", "Bonjour."),
    "es": ("Avanza durante seis segundos", "¡Para!", "¿Puedes repetirlo?", "Más bajo, por favor", "Hola."),
    "it": ("Vai avanti per sei secondi", "Fermati!", "Ripeti", "Più piano", "Ciao."),
}


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    write_italian(folder / "packs")
    profile = {
        "languages": [*SAYINGS, "nl"],
        "language_packs": ["packs"],
        "voices": dict.fromkeys(SAYINGS, "espeak"),  # it says the same words in the same way each time
        "nodes": {"speaker": {"speed": 1.5}},
    }
    (folder / "profile.yaml").write_text(json.dumps(profile))
    with Live(folder) as live:
        live.clips = live.watch(msg.AudioClip, "audio/play")
        live.run(
            *ON_A_BUSY_MACHINE,
            "--no-stage",
            "--audio",
            "none",
            "--config",
            folder / "profile.yaml",
            env={"LLM_PROVIDER": "none"},
        )
        submit(live, "interrupt")  # its greeting
        yield live


def begin(live, kind, text="", language=""):
    answer = live.call(srv.Submit, "director/submit", kind=kind, text=text, language=language)
    assert answer.accepted, answer.reason
    return answer.turn


def submit(live, *request):
    turn = begin(live, *request)
    live.wait_event(type="turn", turn=turn)
    return turn


def loudness(live):
    return np.array(live.clips[-1].samples, float).std()


@pytest.mark.parametrize("language", SAYINGS)
def test_it_moves_stops_repeats_and_changes_its_volume(live, language):
    move, stop, repeat, quieter, sentence = SAYINGS[language]
    walk = begin(live, "say", move)
    live.wait_event(type="step", kind="walk", state="started", turn=walk)
    assert live.wait_event(type="heard", turn=walk)["language"] == language
    stopping = submit(live, "say", stop)
    live.wait_event(type="step", kind="stop", turn=stopping)
    live.wait_event(type="step", kind="walk", state="cancelled", turn=walk)

    submit(live, "speak", sentence, language)
    usual = loudness(live)
    submit(live, "say", quieter)
    again = submit(live, "say", repeat)
    assert live.wait_event(type="said", state="finished", turn=again)["text"] == sentence
    assert loudness(live) / usual == pytest.approx(0.3**0.5, rel=0.05)
    submit(live, "end_conversation")


def test_the_owner_sets_volume_and_pace_while_it_runs(live):
    def set_to(**values):
        parameters = [Parameter(name, value=value).to_parameter_msg() for name, value in values.items()]
        return [
            each.successful
            for each in live.call(SetParameters, "speaker/set_parameters", parameters=parameters).results
        ]

    submit(live, "speak", "Hello there.", "en")
    usual, length = loudness(live), len(live.clips[-1].samples)
    assert set_to(volume=0.5, speed=1.0, threads=1) == [True, True, False]
    assert set_to(volume=float("nan"), speed=9.0) == [False, False]
    submit(live, "speak", "Hello there.", "en")
    assert loudness(live) < 0.65 * usual and len(live.clips[-1].samples) > 1.3 * length
    set_to(volume=1.0, speed=1.5)


def test_speak_sounds_like_the_words_that_score_gives(live):
    command = [sys.executable, "-m", "avatar_bringup", "score", "--json", "--language", "de"]
    spoken = json.loads(subprocess.run(command, input=b"Um 8:00 Uhr.", capture_output=True).stdout)["spoken"]
    turn = submit(live, "speak", "Um 8:00 Uhr.", "de")
    written = live.clips[-1].samples
    submit(live, "speak", spoken, "de")
    assert spoken == "Um acht Uhr." and live.clips[-1].samples == written
    assert live.wait_event(type="said", state="finished", turn=turn)["text"] == "Um 8:00 Uhr."


def test_a_refusal_by_the_real_gate_gives_its_reason(live):
    submit(live, "say", "emergency stop")
    turn = submit(live, "say", "Please walk forward")
    assert live.wait_event(type="said", turn=turn)["text"] == "I can't walk while my emergency stop is on."
    assert live.avatar("clear").returncode == 0


def test_the_start_warns_of_a_language_with_no_stop_words(live):
    warnings = [event["text"] for event in live.find(type="notice") if "no stop words" in event["text"]]
    assert len(warnings) == 1 and '"nl"' in warnings[0]
