"""The PlayMusic action, and topics to and from the TrackPlayback."""

from array import array
from dataclasses import dataclass

from avatar import action, msg
from avatar_core.bounded import BoundedDict
from avatar_core.protocol.events import Event
from avatar_core.protocol.goals import Outcome
from avatar_core.protocol.steps import Step, check
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, to_stamp
from avatar_core.ros.jobs import Job, serve
from avatar_core.ros.liveness import Peer
from avatar_core.ros.node import AvatarNode
from avatar_speech.music.playback import RATE, TrackPlayback
from avatar_speech.music.programs import Aborted, MusicError
from avatar_speech.music.settings import MusicSettings

_AUDIO_DEADLINE_S = 3.0
_IDS_REMEMBERED = 1000


@dataclass
class _Request:
    job: Job
    step: Step
    track: TrackPlayback
    clip: str
    since: float
    started: bool = False


class MusicNode(AvatarNode[MusicSettings]):
    def __init__(self) -> None:
        super().__init__("music", MusicSettings)
        self._request: _Request | None = None
        self._seen: BoundedDict[str, None] = BoundedDict(_IDS_REMEMBERED)
        self._emergency_stopped = self._denied = False
        self._audio = Peer(self, "audio_io", deadline_s=_AUDIO_DEADLINE_S)
        self._audio_instance = ""
        self._clips = self.create_publisher(msg.AudioClip, "audio/play", qos.RELIABLE)
        self._control = self.create_publisher(msg.AudioControl, "audio/control", qos.RELIABLE)
        self.create_subscription(msg.Playback, "audio/playback", self._on_playback, qos.RELIABLE)
        self.create_subscription(msg.Stop, "stop", self._on_stop, qos.RELIABLE)
        self.create_subscription(msg.MotionState, "motion/state", self._on_motion, qos.LATCHED)
        self.create_subscription(msg.Capabilities, "motion/capabilities", self._on_capabilities, qos.LATCHED)
        serve(self, action.PlayMusic, "play_music", on_goal=self._on_goal, on_cancel=self._on_cancel)
        self.ready = True

    def _on_goal(self, job: Job) -> None:
        checked = check(Step("play_music", query="".join(c if c.isprintable() else " " for c in job.goal.query[:2000])))
        step = checked.step
        if refusal := self._refusal(job):
            self._emit_step(job, step, "rejected", refusal[1])
            return job.finish(*refusal)
        self._seen[job.info.id] = None
        self._end("cancelled", "another track was asked for")
        for note in checked.notes:
            self.notice(f"play_music: {note}", turn=job.info.turn)
        clip = f"{self.instance}-{job.info.id}"
        self._request = _Request(
            job, step, TrackPlayback(step.query, self.settings, self.profile.packs), clip, self.now()
        )
        job.feedback(state="searching")
        self.in_background(self._play, self._request)

    def _refusal(self, job: Job) -> tuple[Outcome, str] | None:
        if job.info.id in self._seen:
            return "rejected", "a goal with this id was taken before"
        if job.info.expired(self.now()):
            return "expired", "it arrived after its expiry"
        if self._denied:
            return "rejected", "play_music is on this robot's deny-list"
        return ("rejected", "the emergency stop is latched") if self._emergency_stopped else None

    def _play(self, request: _Request) -> None:
        def send(samples: "array[int]", last: bool) -> None:
            clip = msg.AudioClip(id=request.clip, channel="music", sample_rate=RATE, samples=samples, last=last)
            self._clips.publish(clip)

        try:
            request.track.play(send)
        except MusicError as error:
            self.post(self._failed, request, error)
        except Aborted:
            pass

    def _failed(self, request: _Request, error: MusicError) -> None:
        if request is self._request:
            self._end("failed", str(error), error.cause)

    def _on_playback(self, report: msg.Playback) -> None:
        request = self._request
        if not request or report.id != request.clip:
            return
        track = request.track
        track.heard(report.played_s)
        if report.state == "cut":
            return self._end("cancelled", "its audio was cut")
        if not request.started:
            request.started = True
            # The stamp is on audio_io's clock. That is the robot's clock, which the dance uses too.
            beat_at = to_stamp(from_stamp(report.stamp) - report.played_s + track.beat.first_s)
            request.job.feedback(state="playing", title=track.title, beat_at=beat_at, beat_s=track.beat.period_s)
            self._emit_step(request.job, request.step, "started", track.title)
        if report.state == "finished":
            self._end("done")

    def _on_cancel(self, job: Job) -> None:
        if self._request and self._request.job is job:
            self._end("cancelled", "its client cancelled it")

    def _on_stop(self, stop: msg.Stop) -> None:
        if (
            self._request
            and stop.scope not in ("base", "speech")
            and not (stop.turn and stop.turn == self._request.job.info.turn)
        ):
            self._end("cancelled", stop.reason or "stop")

    def _on_motion(self, state: msg.MotionState) -> None:
        self._emergency_stopped = state.emergency_stopped
        if state.emergency_stopped:
            self._end("cancelled", "emergency stop")

    def _on_capabilities(self, can: msg.Capabilities) -> None:
        self._denied = "play_music" in can.denied

    def on_heartbeat(self) -> None:
        if self._audio.instance != self._audio_instance and self._control.get_subscription_count():
            if self._audio_instance:
                self._end("failed", "audio_io was restarted", "error")
            elif not self._request:  # stop any music that this node started before it was restarted
                self._control.publish(msg.AudioControl(action="cut", channel="music"))
            self._audio_instance = self._audio.instance
        if self._request and not self._audio.up and self.now() - self._request.since > _AUDIO_DEADLINE_S:
            self._end("failed", "audio_io is not running", "error")

    def close(self) -> None:
        self._end("cancelled", "the node is shutting down")

    def _end(self, outcome: Outcome, reason: str = "", cause: str = "") -> None:
        if not (request := self._request):
            return
        self._request = None
        request.track.abort()
        if outcome != "done":
            self._control.publish(msg.AudioControl(action="cut", channel="music", id=request.clip))
        reason = reason.encode(errors="replace").decode()
        never_played = outcome == "failed" and not request.started
        state = "finished" if outcome == "done" else "rejected" if never_played else "cancelled"
        self._emit_step(request.job, request.step, state, reason)
        request.job.finish(outcome, reason, cause=cause, title=request.track.title)

    def _emit_step(self, job: Job, step: Step, state: str, reason: str) -> None:
        info = job.info
        self.emit(Event("step", turn=info.turn, id=info.id, state=state, source=info.source, step=step, reason=reason))
