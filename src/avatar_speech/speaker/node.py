"""The Speak action, and topics to and from the SpeechQueue."""

import os
from collections import deque
from functools import partial

from std_msgs.msg import Float32, Int8

from avatar import action, msg
from avatar_core.errors import UserError
from avatar_core.process.heap import trim_heap
from avatar_core.protocol.events import Event
from avatar_core.protocol.goals import GoalInfo, Outcome
from avatar_core.protocol.voice_steps import SPEED_STEPS_TOPIC, VOLUME_STEPS_TOPIC
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, to_stamp
from avatar_core.ros.jobs import Job, serve
from avatar_core.ros.liveness import Peer
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.parameters import follow_settings
from avatar_core.ros.profiles import ProfileFollower
from avatar_speech.server import EngineError
from avatar_speech.sound import Samples, to_pcm
from avatar_speech.speaker.aloud.reader import read_aloud
from avatar_speech.speaker.manner import Manner, at_volume, manner_for
from avatar_speech.speaker.mouth import Mouth
from avatar_speech.speaker.settings import SpeakerSettings
from avatar_speech.speaker.speech_queue import MAX_TEXT_CHARS, Piece, SpeechGoal, SpeechQueue, SpeechState
from avatar_speech.speaker.voice import Voiced
from avatar_speech.speaker.voices import Voices

_LIVE = ("volume", "speed")
_AUDIO_DEADLINE_S = 3.0
_CLOCK_STEP_S = 1.0  # more than a message takes, so one of the two clocks has been set


class SpeakerNode(AvatarNode[SpeakerSettings]):
    def __init__(self) -> None:
        super().__init__("speaker", SpeakerSettings)
        self._voices = Voices(self.profile, self.settings, self.notice)
        self._queue = SpeechQueue(self, clip_prefix=self.instance)
        self._jobs: dict[SpeechGoal, Job] = {}
        self._synthesising = False
        self._emergency_stopped: bool | None = None
        self._audio = Peer(self, "audio_io", deadline_s=_AUDIO_DEADLINE_S)
        self._audio_instance = ""
        self._needed_since = self.now()
        self._clock_offsets: deque[float] = deque(maxlen=8)
        self._clips = self.create_publisher(msg.AudioClip, "audio/play", qos.RELIABLE)
        self._control = self.create_publisher(msg.AudioControl, "audio/control", qos.RELIABLE)
        self._speech = self.create_publisher(msg.Speech, "speaker/speech", qos.RELIABLE)
        self._mouth = self.create_publisher(msg.MouthTrack, "speaker/mouth", qos.RELIABLE)
        self.create_subscription(msg.Playback, "audio/playback", self._on_playback, qos.RELIABLE)
        self.create_subscription(msg.Speech, "speaker/prepare", self._on_prepare, qos.RELIABLE)
        self.create_subscription(msg.Stop, "stop", self._on_stop, qos.RELIABLE)
        self.create_subscription(msg.MotionState, "motion/state", self._on_motion, qos.LATCHED)
        self._profiles = ProfileFollower(self, self._on_profile)
        if len(self._profiles.choices) > 1:
            self.create_subscription(msg.DirectorState, "director/state", self._on_director, qos.LATCHED)
        self._steps = {"volume_steps": 0, "speed_steps": 0}
        for name, topic in (("volume_steps", VOLUME_STEPS_TOPIC), ("speed_steps", SPEED_STEPS_TOPIC)):
            self.create_subscription(Int8, topic, partial(self._on_steps, name), qos.LATCHED)
        self._settings_out = {name: self.create_publisher(Float32, f"speaker/{name}", qos.LATCHED) for name in _LIVE}
        self._manner_out = {name: self.create_publisher(Float32, f"speaker/{name}_now", qos.LATCHED) for name in _LIVE}
        self._adopt_settings(self.settings)
        follow_settings(self, self.settings, self._adopt_settings)
        serve(self, action.Speak, "speak", on_goal=self._on_goal, on_cancel=self._on_cancel)
        self.in_background(self._load)

    def _load(self) -> None:
        os.nice(5)  # on Linux for this thread and Piper's, which must give way to motion and audio
        self._voices.load()
        for language in self.profile.languages:  # now, so that a mistake in the rules shows at the start
            read_aloud("1", language, self.profile)
        trim_heap()
        self.ready = True
        self._voices.download_missing()

    def _on_goal(self, job: Job) -> None:
        asked = job.goal
        goal = SpeechGoal(
            job.info, asked.text.strip(), asked.language.lower() or self.profile.languages[0], asked.voice
        )
        if refusal := self._voices.refusal(goal.language, goal.voice):
            return job.finish("rejected", refusal)
        self._read_aloud(goal)
        self._jobs[goal] = job
        if not self._queue.goals:
            self._needed_since = self.now()
        self._queue.add(goal, self.now())
        self._synthesise_next()

    def _on_prepare(self, speech: msg.Speech) -> None:
        if not self._voices.refusal(speech.language, ""):
            goal = SpeechGoal(GoalInfo("", speech.turn), speech.text.strip(), speech.language)
            self._read_aloud(goal)
            self._queue.prepare(goal)
            self._synthesise_next()

    def _read_aloud(self, goal: SpeechGoal) -> None:
        try:
            if len(goal.text) <= MAX_TEXT_CHARS:  # the queue refuses a longer one
                goal.reading = read_aloud(goal.text, goal.language, self.profile)
        except UserError as error:
            self.notice(f"A text is spoken as it is written. {error}")

    def _on_steps(self, name: str, steps: Int8) -> None:
        self._steps[name] = steps.data
        self._publish_manner()

    def _adopt_settings(self, settings: SpeakerSettings) -> None:
        """What the owner sets holds as it is. The director hears of it, and drops the visitor's steps too."""
        self.settings = settings
        self._steps = dict.fromkeys(self._steps, 0)
        for name, publisher in self._settings_out.items():
            publisher.publish(Float32(data=getattr(settings, name)))
        self._publish_manner()

    def _publish_manner(self) -> None:
        for name, publisher in self._manner_out.items():
            publisher.publish(Float32(data=getattr(self._manner, name)))

    @property
    def _manner(self) -> Manner:
        return manner_for(self.settings, **self._steps)

    def _on_cancel(self, job: Job) -> None:
        for goal in [goal for goal, its_job in self._jobs.items() if its_job is job]:
            self._queue.end(goal, "cancelled", "its client cancelled it", self.now())
        self._synthesise_next()

    def _on_playback(self, report: msg.Playback) -> None:
        self._queue.playback(report.id, report.state, report.played_s, from_stamp(report.stamp) - self._audio_lead_s)
        self._synthesise_next()

    def _on_director(self, state: msg.DirectorState) -> None:
        self._profiles.choose(state.profile)

    def _on_profile(self) -> None:
        self._voices.adopt(self.profile)
        self.in_background(self._voices.download_missing)

    def _on_stop(self, stop: msg.Stop) -> None:
        if stop.scope not in ("base", "music"):
            self._queue.end_all("cancelled", stop.reason or "stop", self.now(), spare_turn=stop.turn)
            self._synthesise_next()

    def _on_motion(self, state: msg.MotionState) -> None:
        if state.emergency_stopped and not self._emergency_stopped:
            self._queue.end_all("cancelled", "emergency stop", self.now())
        self._emergency_stopped = state.emergency_stopped

    @property
    def _audio_lead_s(self) -> float:
        """How far audio_io's clock is ahead of ours. Each reading is low by its delay, so the highest wins."""
        return max(self._clock_offsets, default=0.0)

    def on_heartbeat(self) -> None:
        if self._audio.instance:
            if self._audio_lead_s - self._audio.clock_offset_s > _CLOCK_STEP_S:
                self._clock_offsets.clear()
            self._clock_offsets.append(self._audio.clock_offset_s)
        if self._audio.instance != self._audio_instance and self._control.get_subscription_count():
            if self._audio_instance:
                self._queue.end_all("failed", "audio_io was restarted", self.now())
            else:  # whatever plays is left from a speaker that died, and nothing else could stop it
                self._control.publish(msg.AudioControl(action="cut", channel="speech"))
            self._audio_instance = self._audio.instance
        if not self._audio.up and self.now() - self._needed_since > _AUDIO_DEADLINE_S:
            self._queue.end_all("failed", "audio_io is not running", self.now())
        self._queue.tick(self.now())
        self._synthesise_next()

    def close(self) -> None:
        self._queue.end_all("failed", "the speaker is shutting down", self.now())

    def _synthesise_next(self) -> None:
        if self.ready and self._audio_instance and not self._synthesising and (piece := self._queue.to_synthesise()):
            self._synthesising = True
            self.in_background(self._synthesise, piece, self._manner.speed)

    def _synthesise(self, piece: Piece, speed: float) -> None:
        os.nice(5)
        try:
            for voiced in self._voices.render(piece.text, piece.goal.language, piece.goal.voice, speed):
                self.post(self._synthesised, piece, voiced)
        except (EngineError, UserError) as error:
            self.post(self._synthesised, piece, error)

    def _synthesised(self, piece: Piece, result: Voiced | Exception) -> None:
        self._synthesising = isinstance(result, Voiced) and result.pending > 0
        if isinstance(result, Voiced):
            self._queue.synthesised(piece, result, self.now())
        else:
            self.notice(f"Something could not be said: {str(result).rstrip('.')}.", turn=piece.goal.info.turn)
            self._queue.end(piece.goal, "failed", str(result), self.now())
        self._synthesise_next()

    def play(self, clip: str, samples: Samples, rate: int, *, last: bool) -> None:
        pcm = to_pcm(at_volume(samples, self._manner.volume))
        self._clips.publish(msg.AudioClip(id=clip, channel="speech", sample_rate=rate, samples=pcm, last=last))

    def cut(self, clip: str) -> None:
        self._control.publish(msg.AudioControl(action="cut", channel="speech", id=clip))

    def move_mouth(self, clip: str, start: float, mouth: Mouth | None) -> None:
        on_its_clock = to_stamp(start + self._audio_lead_s)  # the face runs beside audio_io
        self._mouth.publish(msg.MouthTrack(id=clip, start=on_its_clock, **(vars(mouth) if mouth else {})))

    def tell(self, goal: SpeechGoal, state: SpeechState, at: float) -> None:
        info = goal.info
        about = {"id": info.id, "turn": info.turn, "source": info.source, "state": state, "language": goal.language}
        speech = msg.Speech(stamp=to_stamp(at), text=goal.text, played_text=goal.played_text, **about)
        self._speech.publish(speech)
        self._jobs[goal].feedback(speech=speech)
        if state != "playing":
            text = goal.played_text if state == "interrupted" else goal.text
            self.emit(Event("said", at, text=text, **about))  # type: ignore[arg-type]

    def finish(self, goal: SpeechGoal, outcome: Outcome, reason: str) -> None:
        self._jobs.pop(goal).finish(outcome, reason, played_text=goal.played_text)
        if outcome == "done" and not self._queue.goals:
            trim_heap()
