"""The shipped guide leads the way in simulation, with nothing else installed."""

import math

import pytest
from nav_msgs.msg import Odometry

from avatar import srv
from avatar_core.profile.file import load_profile
from avatar_core.ros import qos
from avatar_skills.matching import SkillMatcher
from support.live import ON_A_BUSY_MACHINE
from support.microphone import Microphone
from support.voices import spoken


@pytest.fixture(scope="module")
def matcher():
    return SkillMatcher(load_profile("guide"))


@pytest.mark.parametrize(
    ("text", "language", "place"),
    [
        ("I'd love to see some old bones", "en", "dinosaurs"),
        ("I want to see the dinosaurs, can you lead me there?", "en", "dinosaurs"),
        ("Ich suche etwas zu essen", "de", "cafe"),
        ("When did the dinosaurs die out?", "en", None),
        ("I don't want to see the dinosaurs", "en", None),
        ("Where is the café?", "en", None),
        ("Why is the sky blue?", "en", None),
    ],
)
def test_a_request_is_found_by_its_meaning_and_talk_about_a_place_is_not(matcher, text, language, place):
    match = matcher.match(text, language)
    assert (match and dict(match.arguments)["place"]) == place


def test_it_drives_to_the_dinosaurs_when_asked_aloud_or_in_other_words_and_stops_on_the_way(live):
    arguments = ["--no-stage", "--audio", "none", "--config", "guide"]
    live.run(*ON_A_BUSY_MACHINE, *arguments, env={"LLM_PROVIDER": "none"})
    live.wait_event(type="turn", state="ended")  # its greeting
    odometry = live.watch(Odometry, "odom", qos.SENSOR)

    def away_m():
        at = odometry[-1].pose.pose.position
        return math.hypot(at.x - 1.2, at.y)

    def typed(text):
        since = len(live.events)
        assert live.call(srv.Submit, "director/submit", kind="say", text=text).accepted
        return since

    with Microphone(live) as microphone:
        microphone.say(spoken("Take me to the dinosaurs."))
        live.wait_event(type="said", state="finished", text="We have arrived at the dinosaurs.")
    assert away_m() < 0.2

    since = typed("take me to the entrance")
    live.wait(lambda: away_m() > 0.35, "it to be on its way")
    typed("Stop")
    live.wait_event(since, type="skill", state="cancelled")
    live.wait(lambda: abs(odometry[-1].twist.twist.linear.x) < 0.01, "it to stand")
    assert away_m() < 1.0

    since = typed("I'd love to see some old bones")
    live.wait_event(since, type="said", state="started", text="We have arrived at the dinosaurs.")
    assert away_m() < 0.2
