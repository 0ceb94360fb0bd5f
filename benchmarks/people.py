"""How often the listener names the right person, a wrong one, or a stranger.

    python benchmarks/people.py DATA [--enrolled-in clean|noise|office|hall] [--others FOLDER]

The limits were tuned on the English and the German speakers in DATA, so none of those is set aside.
`--others` replaces the German ones with your own speakers: one folder of four recordings or more for each.
Ten people are enrolled at a time, the tested ones from three recordings each. The data has few speakers
with several recordings, so voices from the coffee orders fill the ten places. Those can be named wrongly, and are not
tested themselves. A sentence is the first 3.5 s of a recording.
"""

import argparse
import itertools
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import psutil
import recordings

from avatar_core.files.people import PeopleStore
from avatar_speech.listener.detector import VoiceDetector
from avatar_speech.listener.voices.evidence import SpeakerEvidence, VoiceSample
from avatar_speech.listener.voices.recordings import sentences_in
from avatar_speech.listener.voices.resemblyzer import Resemblyzer, converted
from avatar_speech.listener.voices.speakers import Speakers
from avatar_speech.listener.voices.voiceprint import NotEnrolled, Voiceprint, make_voiceprint
from avatar_speech.sound import MIC_RATE, SoundFile

ENROLLED, ROUNDS, NOISE_DRAWS, SENTENCE_S, FEW_WORDS_S = 10, 4, 3, 3.5, 0.7


class Trial:
    def __init__(self, data, others):
        self.data = data
        self.english = self.speakers_in("speakers/known/*", lambda name: name.split("-")[0])
        german = self.speakers_in("sentences/emodb_*", lambda name: name[:8])
        own = {it.name: [SoundFile(file).read() for file in sorted(it.iterdir())] for it in others}
        self.english = dict(list(self.english.items())[: max(ENROLLED - len(own), 0)])
        self.known, self.second_group = self.english | (own or german), "others" if own else "German"
        self.strangers = [sound for (sound,) in self.speakers_in("speakers/strangers/*", str).values()]
        self.fillers = iter(sorted(self.speakers_in("orders/[0-9]*", str).items(), key=lambda it: -len(it[1][0])))
        random, office = np.random.default_rng(0), recordings.sound(data, "rooms/surrey_office.wav")
        self.scenes = {
            "clean": lambda sound: np.pad(sound, MIC_RATE // 2),
            "noise": lambda sound: recordings.in_kitchen(data, sound, 15, random),
            "office": lambda sound: recordings.in_kitchen(data, recordings.through(office, sound), 25, random),
            "hall": lambda sound: recordings.across_hall(data, sound, random),
        }
        self.detector, self.counts, self.took_s = VoiceDetector(), defaultdict(Counter), []
        converted()
        self.memory_before = psutil.Process().memory_info().rss
        self.encoder = Resemblyzer()

    def speakers_in(self, pattern, speaker_of):
        found = defaultdict(list)
        for path in sorted(Path(self.data, "speech").glob(pattern)):
            found[speaker_of(path.name)].append(SoundFile(path).read())
        return dict(found)

    def sentences(self, sounds, scene):
        return [it for sound in sounds for it in sentences_in([self.scenes[scene](sound)], self.detector)]

    def voices(self, sound, scene, most_s=SENTENCE_S):
        heard = []
        for sentence in self.sentences([sound[: round(SENTENCE_S * MIC_RATE)]], scene):
            began, speech = time.thread_time(), sentence.samples[: round(most_s * MIC_RATE)]
            heard.append(VoiceSample(self.encoder.embed(speech), len(speech) / MIC_RATE))
            self.took_s += [time.thread_time() - began] if most_s == SENTENCE_S else []
        return heard

    def enrol(self, chosen, scene):
        with tempfile.TemporaryDirectory() as folder:
            store = PeopleStore(Path(folder))
            for name, sounds in itertools.chain(chosen.items(), self.fillers):
                outcome = "stored"
                try:
                    Speakers(store, self.encoder).enrol(name, self.sentences(sounds, scene), keep_days=1)
                except NotEnrolled as refusal:
                    outcome = refusal.problem.value
                self.counts["enrolment of one person"][outcome] += name in chosen
                if len(store.names()) == ENROLLED:
                    break
            return {it.name: Voiceprint.from_bytes(it.voiceprint) for it in store.voices(time.time())}

    def enrol_pairs(self, scene):
        for sounds, stranger in zip(itertools.cycle(self.known.values()), self.strangers):
            outcome = "stored"
            try:
                make_voiceprint(self.encoder, self.sentences([*sounds[:2], stranger], scene))
            except NotEnrolled as refusal:
                outcome = refusal.problem.value
            self.counts["enrolment of two people"][outcome] += 1

    def count(self, row, people, voices, truth="", after=()):
        """`voices` are the utterances of one recording, and `after` those before it in the conversation."""
        evidence, found = SpeakerEvidence(self.encoder.different_below), []
        for voice in (*after, *voices):
            found.append(evidence.judge(voice, people))
            evidence.add(voice, found[-1].name)
        if after and not any(it.name for it in found[: len(after)]):
            return
        found = found[len(after) :]
        names = {it.name for it in found} - {""}
        unnamed = "another person" if any(it.is_new for it in found) else "no name"
        self.counts[row]["wrong name" if names - {truth} else "right" if names else unnamed] += 1

    def run(self, enrolled_in):
        strangers = {scene: [self.voices(sound, scene) for sound in self.strangers] for scene in self.scenes}
        few_words = [self.voices(sound, "noise", FEW_WORDS_S)[:1] for sound in self.strangers]
        for turn in range(ROUNDS):
            turned = {name: its[turn:] + its[:turn] for name, its in self.known.items()}
            people = self.enrol({name: its[:3] for name, its in turned.items()}, enrolled_in)
            for scene in self.scenes:
                for voices in strangers[scene]:
                    self.count(f"{scene}: strangers", people, voices)
                for name, sound in ((name, sound) for name, its in turned.items() for sound in its[3:]):
                    group = "English" if name in self.english else self.second_group
                    others = {other: it for other, it in people.items() if other != name}
                    for _ in range(NOISE_DRAWS if scene == "noise" else 1):
                        voices = self.voices(sound, scene)
                        self.count(f"{scene}: {group}", people, voices, name)
                        self.count(f"{scene}: {group}, as strangers", others, voices)
            for name in self.english:
                first, *later = turned[name][3:]
                after = self.voices(first, "noise")
                for sound in later:
                    self.count("then their sentence", people, self.voices(sound, "noise"), name, after)
                    self.count(
                        "then their few words", people, self.voices(sound, "noise", FEW_WORDS_S)[:1], name, after
                    )
                for sentence, words in zip(strangers["noise"], few_words, strict=True):
                    self.count("then a stranger's sentence", people, sentence, after=after)
                    self.count("then a stranger's few words", people, words, after=after)
        self.enrol_pairs(enrolled_in)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--enrolled-in", choices=("clean", "noise", "office", "hall"), default="clean")
    parser.add_argument("--others", type=Path, metavar="FOLDER")
    args = parser.parse_args()
    trial = Trial(args.data, sorted(args.others.iterdir()) if args.others else [])
    trial.run(args.enrolled_in)
    for row, its in trial.counts.items():
        shares = (f"{outcome} {count} ({count / its.total():.1%})" for outcome, count in its.most_common() if count)
        print(f"{row:<32}{its.total():>4}   {', '.join(shares)}")
    print(f"Processor time for a sentence: {np.median(trial.took_s) * 1000:.0f} ms")
    print(f"Memory: {(psutil.Process().memory_info().rss - trial.memory_before) / 1e6:.0f} MB more")


if __name__ == "__main__":
    main()
