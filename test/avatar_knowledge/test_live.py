"""The profile guide in a whole run with no language model: spoken questions, edits, a dead node, the bag, and the list
of what was asked."""

import json
import shutil
import time

import numpy as np
import soundfile
import yaml
from std_msgs.msg import String
from std_srvs.srv import Trigger

from avatar import msg, srv
from avatar_core.files.paths import share_dir
from avatar_core.ros import qos
from avatar_core.ros.convert import to_stamp
from avatar_speech.sound import MIC_RATE, to_pcm
from support.live import ON_A_BUSY_MACHINE
from support.voices import spoken

BLOCK = 640


class Visitor:
    def __init__(self, live):
        self._live = live
        self._microphone = live.publisher(msg.Audio, "audio/mic", subscribers=2)  # listener and recorder
        self._index = 0

    def say(self, samples):
        """The turn's events. The microphone delivers in real time, and silence until the robot has answered."""
        live, since = self._live, len(self._live.events)
        blocks = iter(np.pad(samples, (8 * BLOCK, -len(samples) % BLOCK)).reshape(-1, BLOCK))
        began, first = time.time(), self._index

        def answered():
            while (at := began + (self._index - first) / MIC_RATE) < time.time():
                block = to_pcm(next(blocks, np.zeros(BLOCK, np.float32)))
                self._microphone.publish(
                    msg.Audio(stamp=to_stamp(at), sample_rate=MIC_RATE, index=self._index, samples=block)
                )
                self._index += BLOCK
            return [end for end in live.find(since, type="turn") if live.find(since, type="heard", turn=end["turn"])]

        return live.find(since, turn=live.wait(answered, "the answer")[0]["turn"])

    def type(self, text):
        turn = self._live.call(srv.Submit, "director/submit", kind="say", text=text).turn
        self._live.wait_event(type="turn", turn=turn)
        return self._live.find(turn=turn)


def said(events):
    return [(e["text"], e["language"]) for e in events if e["type"] == "said" and e["state"] == "finished"]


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
    assert said(visitor.type("Open sesame")) == [("It is open.", "en")]
    assert said(visitor.type("Where is the cloakroom?")) == [("Downstairs.", "en")]


def test_the_guide_answers_visitors_from_its_documents(live):
    shutil.copytree(share_dir() / "config/profiles/museum", live.folder / "museum")
    profile = yaml.safe_load((share_dir() / "config/profiles/guide.yaml").read_text())
    profile["nodes"] = profile.get("nodes", {}) | {"director": {"greet": False}}
    profile["keep_questions_days"] = 7
    (live.folder / "guide.yaml").write_text(yaml.safe_dump(profile))
    voices = [spoken("Where is the shop?"), spoken("Wo sind die Toiletten?", "de")]
    voices.append(spoken("Is there a cinema in this building?"))
    names = live.watch(String, "knowledge/vocabulary", qos.LATCHED)
    options = ("--no-stage", "--audio", "none", "--speaker", "out.wav", "--record", "bag")
    run = live.run(*ON_A_BUSY_MACHINE, "--config", "guide.yaml", *options, env={"LLM_PROVIDER": "none"})
    visitor = Visitor(live)

    assert said(visitor.say(voices[0])) == [("The shop is next to the exit.", "en")]
    assert live.find(type="lookup", state="answered", reason="museum/faq.en.csv, line 10")
    assert said(visitor.say(voices[1]))[-1] == ("Die Toiletten sind im Erdgeschoss, links neben der Treppe.", "de")
    assert said(visitor.say(voices[2])) == [("Sorry, I don't know that.", "en")]
    assert "Triceratops" in names[-1].data.split("\n")

    (live.folder / "museum/news.md").write_text("## Is there a cinema?\nIt opens in May.")
    live.wait(lambda: any("documents have changed" in e["text"] for e in live.find(type="notice")), "the new index")
    assert said(visitor.type("Is there a cinema?")) == [("It opens in May.", "en")]

    check_reloading(live, visitor, profile)
    listed = live.call(srv.ListQuestions, "director/questions", since_s=3600.0, unanswered=True)
    assert [group["text"] for group in json.loads(listed.message)["groups"]] == ["Is there a cinema in this building?"]

    live.kill_node("knowledge")
    assert said(visitor.type("Where is the shop?")) == [("Sorry, I can't look that up right now.", "en")]

    live.interrupt("run")
    run.wait(60)
    samples, rate = soundfile.read(live.folder / "out.wav")
    assert np.count_nonzero(np.abs(samples) > 0.02) > 2 * rate
    assert "[from museum/faq.en.csv, line 10]" in live.log("run")
    checked = live.avatar("replay", "--check", "bag")
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert live.avatar("report", "bag", "-o", "report.html").returncode == 0
    assert "museum/faq.en.csv, line 10" in (live.folder / "report.html").read_text()
