"""Ten minutes of a crowd, in each listening mode: python benchmarks/babble.py DATA_FOLDER [--minutes N]"""

import argparse
from pathlib import Path

import numpy as np
from offline_robot import OfflineRobot
from recordings import at_level, babble, clips

from avatar_core.profile.file import Profile
from avatar_director.director import effects
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.sound import MIC_RATE
from support.voices import spoken

BABBLE_DB, ABOVE_DB = -36, 10
WORD_EVERY_S = 4  # a bystander's "left", "go" or "stop", as loud as the whole crowd
COMMANDS = {
    "Vision, turn left.": "turn:left",
    "Vision, turn right.": "turn:right",
    "Vision, walk forward.": "walk:forward",
    "Vision, walk backward.": "walk:backward",
    "Vision, dance.": "dance",
    "Vision, wave.": "wave",
    "Vision, look angry.": "emotion:anger",
    "Hey Vision, make a funny face.": "grimace",
    "Vision, shake your head.": "head_shake",
    "Vision, can you roll your eyes?": "eye_roll",
}
NO_COMMANDS = dict.fromkeys((
    "Vision, who won?", "Vision, I'm waiting.", "Vision, what's the date?", "Vision, tell me about France.",
    "Vision, any news?", "Vision, is that right?", "Vision, I look forward to it.", "Vision, thanks.",
    "Vision, what is left?", "Vision, talk louder.",
))  # fmt: skip


class RememberingChain(Chain):
    """What both modes hear alike is recognised once."""

    def __init__(self):
        super().__init__(Profile(), ListenerSettings(threads=1))
        self._answers = {}

    def answer(self, job):
        key = (
            hash(job.samples.tobytes()),
            job.language or self.language,
            job.language_hint,
            job.interim,
            self._crowd.present,
        )
        if key not in self._answers:
            self._answers[key] = super().answer(job)
        return self._answers[key]


def crowd(data, voices, seconds, seed):
    mix, words = babble(data, voices, seconds, BABBLE_DB, seed), clips(data, "commands/")
    random = np.random.default_rng(seed)
    for second in range(1, seconds - 1, WORD_EVERY_S):
        word = at_level(words[random.integers(len(words))].samples, BABBLE_DB)
        mix[second * MIC_RATE :][: len(word)] += word
    return mix


def left_alone(chain, mode, mix):
    robot = OfflineRobot(chain, {"listening_mode": mode})
    robot.listen(mix)
    turns, stops = [event.text for event in robot.events("heard")], len(robot.all(effects.Stop))
    print(f"{mode}, {len(mix) / MIC_RATE / 60:g} min of babble: {len(turns)} turns, {stops} stops, steps {robot.steps}")
    print(f"  {len(robot.heard)} utterances recognised; first turns: {turns[:3]}", flush=True)


def addressed(chain, mode, mixes, sentences, name):
    done, missed = dict.fromkeys(mixes, 0), []
    for voices, mix in mixes.items():
        robot = OfflineRobot(chain, {"listening_mode": mode})
        robot.listen(mix[: 6 * MIC_RATE])
        for slot, (text, step) in zip(np.split(mix[6 * MIC_RATE :], len(sentences)), sentences.items(), strict=True):
            command, steps, heard = at_level(spoken(text), BABBLE_DB + ABOVE_DB), len(robot.steps), len(robot.heard)
            robot.listen(slot + np.pad(command, (0, len(slot) - len(command))))
            # A face that began in a pause may be withdrawn and begun again.
            if set(robot.steps[steps:]) == {step} - {None}:
                done[voices] += 1
            else:
                missed.append((text, [update.text for update in robot.heard[heard:]], robot.steps[steps:]))
    print(f"{mode}, {name} {ABOVE_DB} dB above it: {sum(done.values())} of {len(sentences) * len(mixes)}", end="; ")
    print(f"by voices in the crowd {done}", *(f"\n  {miss}" for miss in missed), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--minutes", type=int, default=10, help="of babble alone; 0 skips that part")
    parser.add_argument("--voices", nargs="+", type=int, default=[4, 6, 10], help="the sizes of the crowd")
    parser.add_argument("--modes", nargs="+", default=["wake_word", "open"])
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    chain, seed = RememberingChain(), 100 * args.seed
    mixes = {voices: crowd(args.data, voices, 6 + 7 * len(COMMANDS), seed + 50 + voices) for voices in args.voices}
    for mode in args.modes:
        addressed(chain, mode, mixes, COMMANDS, "commands done")
        addressed(chain, mode, mixes, NO_COMMANDS, "other sentences that give no step")
    if seconds := args.minutes * 60 // len(args.voices):
        mix = np.concatenate([crowd(args.data, voices, seconds, seed + voices) for voices in args.voices])
        for mode in args.modes:
            left_alone(chain, mode, mix)


if __name__ == "__main__":
    main()
