"""The profile guide in one whole run with no language model: spoken questions, leading the way, edits, a dead node,
the bag, and the list of what was asked."""

import json
import math
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import soundfile
import yaml
from nav_msgs.msg import Odometry
from std_msgs.msg import String
from std_srvs.srv import Trigger

from avatar import srv
from avatar_core.files.paths import share_dir
from avatar_core.ros import qos
from support.live import ON_A_BUSY_MACHINE
from support.microphone import Microphone
from support.visitor import Visitor
from support.voices import spoken


def ask_aloud(live, microphone, text, language="en"):
    """The sentences of the answer, each with its language."""
    since = len(live.events)
    microphone.say(spoken(text, language))

    def ended():
        return [end for end in live.find(since, type="turn") if live.find(since, type="heard", turn=end["turn"])]

    turn = live.wait(ended, f"the answer to {text}")[0]["turn"]
    return [(said["text"], said["language"]) for said in live.find(since, turn=turn, type="said", state="finished")]


def check_leading_the_way(live, visitor, microphone):
    odometry = live.watch(Odometry, "odom", qos.SENSOR)
    arrival = "We have arrived at the dinosaurs."

    def away_m():
        at = odometry[-1].pose.pose.position
        return math.hypot(at.x - 1.2, at.y)

    microphone.say(spoken("Take me to the dinosaurs."))
    live.wait_event(type="said", state="finished", text=arrival)
    assert away_m() < 0.2

    since = len(live.events)
    visitor.begin("take me to the entrance")
    live.wait(lambda: away_m() > 0.35, "it to be on its way")
    visitor.begin("Stop")
    live.wait_event(since, type="skill", state="cancelled")
    live.wait(lambda: abs(odometry[-1].twist.twist.linear.x) < 0.01, "it to stand")
    assert away_m() < 1.0

    since = len(live.events)
    visitor.begin("I'd love to see some old bones")
    live.wait_event(since, type="said", state="started", text=arrival)
    assert away_m() < 0.2


def check_reloading(live, visitor, profile):
    def save(**changes):
        (live.folder / "guide.yaml").write_text(yaml.safe_dump(profile | changes))

    (live.folder / "cloakroom.md").write_text("## Where is the cloakroom?\nDownstairs.")
    phrase = {"hear": {"en": ["open sesame"]}, "reply": {"en": "It is open."}}
    edit = {"phrases": [phrase], "knowledge": {"files": ["museum/", "cloakroom.md"]}}
    save(**edit)
    reloaded = live.avatar("reload", "--config", "guide.yaml", "--json")
    assert "Changed: phrases, knowledge." in json.loads(reloaded.stdout)["text"], reloaded.stderr

    for mistake, named in [
        ({"lines": {"en": {"greting": ["Hi."]}}}, '"greting"'),
        ({"knowledge": {"files": ["museum/", "gone.md"]}}, "gone.md"),
    ]:
        save(**mistake)
        refused = live.call(Trigger, "director/reload")
        assert not refused.success and named in refused.message
    assert visitor.ask("Open sesame").said == "It is open."
    assert visitor.ask("Where is the cloakroom?").said == "Downstairs."


def test_the_guide_answers_from_its_documents_and_leads_the_way(live):
    shutil.copytree(share_dir() / "config/profiles/museum", live.folder / "museum")
    profile = yaml.safe_load((share_dir() / "config/profiles/guide.yaml").read_text())
    profile["nodes"] = profile.get("nodes", {}) | {"director": {"greet": False}, "speaker": {"speed": 2.0}}
    profile["keep_questions_days"] = 7
    (live.folder / "guide.yaml").write_text(yaml.safe_dump(profile))
    names = live.watch(String, "knowledge/vocabulary", qos.LATCHED)
    options = ("--no-stage", "--audio", "none", "--speaker", "out.wav", "--record", "bag")
    run = live.run(*ON_A_BUSY_MACHINE, "--config", "guide.yaml", *options, env={"LLM_PROVIDER": "none"})
    visitor = Visitor(live)

    with Microphone(live, subscribers=2) as microphone:  # listener and recorder
        assert ask_aloud(live, microphone, "Where is the shop?") == [("The shop is next to the exit.", "en")]
        toilets = ask_aloud(live, microphone, "Wo sind die Toiletten?", "de")
        assert toilets[-1] == ("Die Toiletten sind im Erdgeschoss, links neben der Treppe.", "de")
        cinema = ask_aloud(live, microphone, "Is there a cinema in this building?")
        assert cinema == [("Sorry, I don't know that.", "en")]
        check_leading_the_way(live, visitor, microphone)
    assert live.find(type="lookup", state="answered", reason="museum/faq.en.csv, line 10")
    assert "Triceratops" in names[-1].data.split("\n")

    (live.folder / "museum/news.md").write_text("## Is there a cinema?\nIt opens in May.")
    live.wait(lambda: any("documents have changed" in e["text"] for e in live.find(type="notice")), "the new index")
    assert visitor.ask("Is there a cinema?").said == "It opens in May."

    check_reloading(live, visitor, profile)
    listed = live.call(srv.ListQuestions, "director/questions", since_s=3600.0, unanswered=True)
    assert [group["text"] for group in json.loads(listed.message)["groups"]] == ["Is there a cinema in this building?"]

    live.kill_node("knowledge")
    assert visitor.ask("Where is the shop?").said == "Sorry, I can't look that up right now."

    live.interrupt("run")
    run.wait(60)
    samples, rate = soundfile.read(live.folder / "out.wav")
    assert np.count_nonzero(np.abs(samples) > 0.02) > 2 * rate
    assert "[from museum/faq.en.csv, line 10]" in live.log("run")
    with ThreadPoolExecutor() as pool:
        commands = [("replay", "--check", "bag"), ("report", "bag", "-o", "report.html")]
        for done in pool.map(lambda command: live.avatar(*command), commands):
            assert done.returncode == 0, done.stdout + done.stderr
    assert "museum/faq.en.csv, line 10" in (live.folder / "report.html").read_text()
