"""Topics to and from the Duplex."""

import threading
from pathlib import Path

from avatar import msg
from avatar_core.errors import UserError
from avatar_core.files.marks import MUTED, Mark
from avatar_core.files.paths import state_dir
from avatar_core.ros import qos
from avatar_core.ros.convert import to_stamp
from avatar_core.ros.liveness import Peer
from avatar_core.ros.node import AvatarNode
from avatar_speech.audio_io.backend import Backend
from avatar_speech.audio_io.duplex import Duplex
from avatar_speech.audio_io.file import FileBackend
from avatar_speech.audio_io.player import PlaybackProgress
from avatar_speech.audio_io.recording import Recording
from avatar_speech.audio_io.settings import AudioSettings
from avatar_speech.sound import MIC_RATE, PLAY_RATE, Samples, from_pcm, to_pcm


class AudioIoNode(AvatarNode[AudioSettings]):
    def __init__(self) -> None:
        super().__init__("audio_io", AudioSettings)
        self._mic = self.create_publisher(msg.Audio, "audio/mic", qos.RELIABLE)
        self._played = self.create_publisher(msg.Audio, "audio/played", qos.RELIABLE)
        self._playback = self.create_publisher(msg.Playback, "audio/playback", qos.RELIABLE)
        self._state = self.create_publisher(msg.AudioState, "audio/state", qos.LATCHED)
        self._state_lock = threading.Lock()
        self._director = Peer(self, "director")
        self._ducked_until = 0.0
        self._ducked_by = ""
        self._begun = False
        self._muted = self.profile.listening_mode == "muted" or Mark(state_dir(self.get_namespace()) / MUTED).is_set
        self._backend = self._make_backend()
        self._recording = self._make_recording()
        self._duplex = Duplex(
            self,
            self._backend,
            gain=self.settings.gain,
            cancel_echo=self.settings.echo_cancellation,
            recording=self._recording,
        )
        self._backend.start(self._duplex)
        self.in_background(self._duplex.keep_time)
        self.create_subscription(msg.AudioClip, "audio/play", self._on_clip, qos.RELIABLE)
        self.create_subscription(msg.AudioControl, "audio/control", self._on_control, qos.RELIABLE)
        self.create_subscription(msg.DirectorState, "director/state", self._on_director, qos.LATCHED)
        if not (isinstance(self._backend, FileBackend) and self.settings.wait_for_ready):
            self._begin()
        self.send_state()
        self.ready = True

    def _make_backend(self) -> Backend:
        match self.settings.audio:
            case "none":
                return Backend()
            case "device":
                from avatar_speech.audio_io.device import DeviceBackend

                return DeviceBackend(self)
            case "browser":
                from avatar_speech.audio_io.browser import BrowserBackend

                return BrowserBackend(self)
            case path:
                file = Path(path).expanduser()
                return FileBackend(file, channel=self.settings.channel, start_folder=self.settings.start_folder)

    def _make_recording(self) -> Recording | None:
        if not self.settings.speaker_file:
            return None
        path = Path(self.settings.speaker_file).expanduser()
        if self._backend.mode == "file" and path.exists() and path.samefile(Path(self.settings.audio).expanduser()):
            raise UserError(f"{path} is the input. Save what is played under another name.")
        return Recording(path)

    def _begin(self) -> None:
        """The input file and the recording start together, so that a time means the same in both."""
        self._begun = True
        now = self.now()
        if self._recording:
            self._recording.begin(now)
        if isinstance(self._backend, FileBackend):
            self.in_background(self._backend.play, now, self.now)

    def _on_director(self, state: msg.DirectorState) -> None:
        self._muted = state.listening_mode == "muted"
        if state.ready and not self._begun:
            self._begin()

    def _on_clip(self, clip: msg.AudioClip) -> None:
        if clip.id:
            self._duplex.play(clip.id, clip.channel, from_pcm(clip.samples), clip.sample_rate, last=clip.last)
        else:
            self.notice("A clip is not played, because it has no id.")

    def _on_control(self, control: msg.AudioControl) -> None:
        match control.action:
            case "duck":
                self._duplex.duck(True)
                self._ducked_until = self.now() + self.settings.duck_timeout_s
                self._ducked_by = self._live_director()
            case "unduck":
                self._duplex.duck(False)
            case "cut":
                self._duplex.cut(id=control.id, channel=control.channel)
            case other:
                self.notice(f'audio/control knows duck, unduck and cut, but not "{other[:40]}".')

    def _live_director(self) -> str:
        return self._director.instance if self._director.up else ""

    def on_heartbeat(self) -> None:
        if self.now() > self._ducked_until or self._ducked_by not in ("", self._live_director()):
            self._duplex.duck(False)
        self._backend.poll()
        self._duplex.record_silence()
        connection = self._duplex.connection
        troubled = self._backend.mode == "device" and connection.detail
        self.diagnose(self._backend.mode, "warn" if troubled else "ok", connection.detail)

    def close(self) -> None:
        self._backend.close()
        self._duplex.cut()
        self._duplex.record_silence(closing=True)

    def send_mic(self, samples: Samples, index: int, at: float) -> None:
        if not self._muted:  # so that the sound reaches no other machine and no recording
            self._mic.publish(msg.Audio(stamp=to_stamp(at), sample_rate=MIC_RATE, index=index, samples=to_pcm(samples)))

    def send_played(self, samples: Samples, index: int, at: float) -> None:
        if self._played.get_subscription_count():
            audio = msg.Audio(stamp=to_stamp(at), sample_rate=PLAY_RATE, index=index, samples=to_pcm(samples))
            self._played.publish(audio)

    def send_progress(self, progress: PlaybackProgress, audible: bool) -> None:
        self._playback.publish(
            msg.Playback(
                stamp=to_stamp(progress.at),
                id=progress.id,
                channel=progress.channel,
                state=progress.state,
                played_s=progress.played_s,
                audible=audible,
            )
        )

    def send_state(self) -> None:
        with self._state_lock:
            connection = vars(self._duplex.connection)
            stamp, mode, ducked = to_stamp(self.now()), self._backend.mode, self._duplex.ducked
            self._state.publish(msg.AudioState(stamp=stamp, mode=mode, ducked=ducked, **connection))
