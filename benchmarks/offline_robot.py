"""The robot's ear, director and voice in one process, on a clock that follows the audio and not the wall.

The echo canceller, the listener's chain, the director's decisions, the speaker's queue and the player are the product's
own. The language model gives a fixed reply, and steps take their nominal time.
"""

import heapq
import itertools
import sys
from functools import cache
from pathlib import Path

import numpy as np
import soxr

from avatar_core.protocol.steps import FACE_KINDS, check, nominal_duration_s
from avatar_director.director import effects, inputs
from avatar_speech.audio_io.echo import EchoCanceller
from avatar_speech.audio_io.player import Player
from avatar_speech.sound import MIC_RATE, PLAY_RATE, silence
from avatar_speech.speaker.speech_queue import SpeechGoal, SpeechQueue

sys.path.append(str(Path(__file__).parents[1] / "test"))
from support.rehearsal import Rehearsal
from support.voices import voiced

BLOCK_S = 0.04
RECOGNITION_S = 0.3  # counted for each call of the recogniser, so that the figures do not depend on the machine
MODEL_S = 0.3
LOOP_DELAY_S = 0.06  # from the player to the microphone, as through a sound card

_voiced = cache(voiced)


class Room:
    """What the microphone picks up of a stream that the loudspeaker plays."""

    def __init__(self, response):
        response = np.concatenate([silence(round(LOOP_DELAY_S * MIC_RATE)), response])
        self._size = 2 ** (len(response) + round(BLOCK_S * MIC_RATE)).bit_length()
        self._spectrum, self._ringing = np.fft.rfft(response, self._size), silence(self._size)
        self._resampler, self._played = soxr.ResampleStream(PLAY_RATE, MIC_RATE, 1), silence(MIC_RATE // 20)

    def echo(self, played):
        count = len(played) * MIC_RATE // PLAY_RATE
        block, self._played = np.split(np.concatenate([self._played, self._resampler.resample_chunk(played)]), [count])
        self._ringing += np.fft.irfft(np.fft.rfft(block, self._size) * self._spectrum)
        heard, self._ringing = self._ringing[:count], np.concatenate([self._ringing[count:], silence(count)])
        return heard


class OfflineRobot(Rehearsal):
    def __init__(self, chain, profile=None, *, room=None, reply="That is a good question."):
        self.heard, self.ducked_s = [], 0.0
        self._chain, self._room, self._reply = chain, room, reply
        self._player, self._speech = Player(), SpeechQueue(_Speaker(self), clip_prefix="clip")
        self._canceller = EchoCanceller(PLAY_RATE) if room else None
        self._agenda, self._order, self._ducked = [], itertools.count(), False
        chain.reset()
        super().__init__(profile, rest_after_s=0)
        chain.listening_mode = self.director.status.listening_mode

    def listen(self, samples):
        """Lets that much time pass, with these samples at the microphone."""
        size = round(BLOCK_S * MIC_RATE)
        for block in np.pad(samples, (0, -len(samples) % size)).reshape(-1, size):
            played = self._play()
            if self._room:
                self._canceller.played(played)
                block = self._canceller.clean(np.clip(block + self._room.echo(played), -1, 1))
            self.now += BLOCK_S
            self.ducked_s += BLOCK_S * self._ducked
            self._take_updates(self._chain.feed(block, self.now - BLOCK_S))
            while self._agenda and self._agenda[0][0] <= self.now:
                heapq.heappop(self._agenda)[2]()
            self.give(inputs.Tick())

    def give(self, news):
        new = super().give(news)
        for effect in new:
            self._later(0, lambda effect=effect: self._carry_out(effect))
        return new

    def _later(self, seconds, work):
        heapq.heappush(self._agenda, (self.now + seconds, next(self._order), work))

    def _play(self):
        while piece := self._speech.to_synthesise():
            self._speech.synthesised(piece, _voiced(piece.text, piece.goal.language), self.now)
        block = self._player.pull(round(BLOCK_S * PLAY_RATE))
        for report in self._player.heard(block, self.now):
            self._speech.playback(report.id, report.state, report.played_s, report.at)
        return block.samples

    def _take_updates(self, updates):
        for u in updates:
            self.heard += [u] * (u.state == "final")
            words = (u.text, u.language, u.start_s, u.end_s, u.recognition_s, u.level_db, u.ending)
            self.give(inputs.Utterance(str(u.number), u.state, *words))
        if job := self._chain.tracker.next_job():
            self._chain.language = self.director.status.language
            answer = self._chain.answer(job)
            self._later(RECOGNITION_S * bool(answer.took_s), lambda: self._take_updates(self._chain.done(job, answer)))

    def _carry_out(self, effect):
        match effect:
            case effects.Speak(info, text, language):
                self._speech.add(SpeechGoal(info, text, language), self.now)
            case effects.Generate(info):
                self._later(MODEL_S, lambda: self.give(inputs.GoalEnded(info.id, "done", text=self._reply)))
            case effects.Perform(info, step):
                self.give(inputs.Motion(moving=step.kind not in FACE_KINDS))
                for news in (inputs.Motion(), inputs.GoalEnded(info.id, "done")):
                    self._later(nominal_duration_s(check(step).step), lambda news=news: self.give(news))
            case effects.PlayMusic(info):
                self.give(inputs.GoalEnded(info.id, "failed", cause="not_found"))
            case effects.Cancel(goal):
                for line in [line for line in self._speech.goals if line.info.id == goal]:
                    self._speech.end(line, "cancelled", "", self.now)
            case effects.Stop(scope="all" | "speech"):
                self._speech.end_all("cancelled", "", self.now, spare_turn=effect.turn)
            case effects.Duck(on):
                self._ducked = on
                self._player.duck(on)


class _Speaker:
    """Where the speaker's queue sends its results."""

    def __init__(self, robot):
        self._robot = robot

    def play(self, clip, samples, rate, *, last):
        self._robot._player.add(clip, "speech", samples, rate, last=last)

    def cut(self, clip):
        self._robot._player.cut(self._robot.now, id=clip)

    def move_mouth(self, clip, start, mouth):
        pass

    def tell(self, line, state, at):
        self._robot.give(inputs.Speech(line.info.id, state, line.text, line.played_text))

    def finish(self, line, outcome, reason):
        self._robot.give(inputs.GoalEnded(line.info.id, outcome, reason, text=line.played_text))
