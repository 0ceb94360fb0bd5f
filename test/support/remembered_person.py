"""One person enrols and leaves a fact. After a restart another person comes, and the first asks to be forgotten.

The live test plays it with synthesised voices, and benchmarks/people_live.py with recorded ones.
"""

import json
import time

import numpy as np

from avatar import msg, srv
from avatar_core.files.people import FILE_NAME, PeopleStore, StoredVoice
from avatar_core.ros.convert import to_stamp
from avatar_speech.sound import MIC_RATE, to_pcm
from support.scripted_llm import ScriptedLLM

FIRST, OTHER = 0, 1
_SHORTENED = ("enrol_terms", "enrol_warning", "enrol_sentences", "known_facts", "forgotten")
_PROFILE = {
    "languages": ["en"],
    "remember_people": True,
    "keep_history": True,
    "keep_questions_days": 7,
    "lines": {"en": {key: [f"{key.split('_')[-1].title()}."] for key in _SHORTENED}},  # they are played in real time
}
_BLOCK = MIC_RATE // 2


class Visit:
    def __init__(self, live, voice, listener):
        """`voice(person, text)` gives the sound. `listener` are that node's parameters."""
        self._live, self._voice, self._listener = live, voice, listener
        self._index, self._began = 0, time.time()

    def start(self, model):
        live = self._live
        live.start("listener", config="home.yaml", partial_s=0.0, **self._listener)
        live.start("director", model.env, config="home.yaml", greet=False, join_s=0.0, max_lag_s=60.0)
        live.wait_ready("director")
        self._started_at = time.time()
        live.wait_ready("listener", "speaker", "audio_io", "llm")
        self._microphone = live.publisher(msg.Audio, "audio/mic")

    def talk(self, person, text):
        """The speaker's name, and the robot's answer. The sound is sent at once, and not in real time."""
        live, since = self._live, len(self._live.events)
        sound = np.pad(self._voice(person, text), (_BLOCK, 4 * _BLOCK))
        # The director ignores speech that began before its start.
        live.wait(lambda: time.time() - self._started_at > len(sound) / MIC_RATE)
        for block in np.array_split(sound, len(sound) // _BLOCK):
            stamp = to_stamp(self._began + self._index / MIC_RATE)
            self._microphone.publish(
                msg.Audio(stamp=stamp, sample_rate=MIC_RATE, index=self._index, samples=to_pcm(block))
            )
            self._index += len(block)
        end = live.wait_event(since, type="turn", reason="done")
        heard = live.wait_event(since, type="heard", turn=end["turn"])
        said = " ".join(event["text"] for event in live.find(since, type="said", state="started", turn=end["turn"]))
        print(f"{heard.get('speaker', '?')}: {heard['text']}\n    {said}")
        return heard.get("speaker", ""), said


def play(live, voice, **listener):
    (live.folder / "home.yaml").write_text(json.dumps(_PROFILE))
    visit, state = Visit(live, voice, listener), live.folder / "state"
    with ScriptedLLM("Black tea.") as model:
        live.start("audio_io", audio="none")
        live.start("speaker", config="home.yaml", speed=2.0)
        live.start("llm", model.env, config="home.yaml")
        visit.start(model)
        assert visit.talk(FIRST, "Remember me, my name is Jessica.")[1].endswith("Do you agree?")
        visit.talk(FIRST, "Yes, please.")
        visit.talk(FIRST, "This morning I walked along the river to the market and bought apples and fresh bread.")
        done = visit.talk(
            FIRST, "Afterwards I cooked a large pot of vegetable soup for my sister and her two children."
        )
        assert done[1] == "Thank you, Jessica. I know your voice now."
        assert "kept" in visit.talk(FIRST, "Remember that I take my coffee black.")[1]

        (people_file,) = state.rglob(FILE_NAME)
        live.kill("listener")
        live.kill("director")
        visit.start(model)
        assert visit.talk(FIRST, "What would be a good drink for me this afternoon?") == (
            "Jessica",
            "Hello, Jessica. Black tea.",
        )
        assert "coffee black" in json.dumps(model.requests[-1])
        assert visit.talk(OTHER, "What would be a good drink for me this afternoon?") == ("", "Black tea.")
        assert not any(word in json.dumps(model.requests[-1]) for word in ("Jessica", "coffee"))
        assert visit.talk(FIRST, "Tell me everything that you know about me.") == (
            "Jessica",
            "Facts. I take my coffee black.",
        )
        _, said = visit.talk(FIRST, "Forget me.")
        if said.startswith("Shall I forget"):  # two words may be too little of a real voice
            _, said = visit.talk(FIRST, "Yes, please.")
        assert said == "Forgotten."

    files = [file for file in state.rglob("*") if file.is_file()]
    assert not any("people" in file.name for file in files)
    assert not [
        file for file in files for word in (b"jessica", b"coffee", b"soup") if word in file.read_bytes().lower()
    ]

    store = PeopleStore(people_file.parent)  # as the console erases
    for name in ("Ada", "Bob"):
        store.add(StoredVoice(name, "another model", b""), time.time(), keep_days=1)
    assert live.call(srv.ForgetPeople, "director/forget_people", name="ada").names == ["Bob"]
    assert live.call(srv.ForgetPeople, "director/forget_people", everyone=True).success and not store.path.exists()
