"""The node recorder."""

import itertools
import time
from pathlib import Path
from typing import Any

from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from avatar_bringup.recording.bags.reading import BagMessage
from avatar_bringup.recording.bags.writing import BagWriter
from avatar_bringup.recording.recorder.buffer import Buffer
from avatar_bringup.recording.recorder.masking import Mask
from avatar_bringup.recording.recorder.settings import RecorderSettings
from avatar_bringup.recording.recorder.taps import Taps
from avatar_bringup.recording.recorder.topics import sources
from avatar_core.errors import UserError
from avatar_core.files.environment import read_environment
from avatar_core.files.paths import state_dir
from avatar_core.protocol.events import Event
from avatar_core.rig.file import load_rig
from avatar_core.ros import qos
from avatar_core.ros.node import AvatarNode

_WRITE_EVERY_S = 0.4  # every second heartbeat
_LAST_WORDS_S = 0.6


class RecorderNode(AvatarNode[RecorderSettings]):
    def __init__(self) -> None:
        super().__init__("recorder", RecorderSettings)
        settings = self.settings
        try:
            self._writer = BagWriter(Path(settings.folder)) if settings.folder else None
        except OSError as error:
            raise UserError(f"{settings.folder} cannot be written: {error.strerror}.") from error
        self._taps = Taps(self, sources(load_rig(settings.rig), imu_topic=settings.imu_topic, audio=settings.audio))
        self._buffer = Buffer(settings.buffer_s, self._taps.states) if settings.buffer else None
        self._mask = Mask(self.profile, read_environment())
        self._collected_at = 0.0
        self._recording = self.create_publisher(Bool, "recorder/recording", qos.LATCHED)
        self.create_service(Trigger, "recorder/save", self._on_save)
        self._show()
        self.ready = True

    def on_heartbeat(self) -> None:
        if time.monotonic() - self._collected_at >= _WRITE_EVERY_S:
            self._collect()

    def close(self) -> None:
        time.sleep(_LAST_WORDS_S)  # the other nodes are ending too
        self._collect()
        self._recording.publish(Bool(data=False))

    def _collect(self) -> None:
        self._collected_at = time.monotonic()
        now_ns = self.get_clock().now().nanoseconds
        if not now_ns:  # no /clock yet
            return
        messages = [message._replace(data=self._mask.apply(message.data)) for message in self._taps.take(now_ns)]
        if self._buffer:
            self._buffer.add(messages, now_ns)
        if self._writer:
            try:
                self._writer.write(messages)
            except OSError as error:
                self._writer = None
                problem = f"The recording has ended: {error.strerror}. {self.settings.folder} is whole up to now."
                self.notice(problem)
                self.diagnose("bag", "error", problem)
                self._show()

    def _show(self) -> None:
        self._recording.publish(Bool(data=bool(self._writer or self._buffer)))

    def _on_save(self, _: Any, response: Any) -> Any:
        if not self._buffer:
            response.message = "The buffer is off. Start the run with --buffer."
            return response
        self._collect()
        messages = self._buffer.contents()
        try:
            response.message = str(self._save(messages))
            response.success = True
            length_s = (messages[-1].t_ns - messages[0].t_ns) * 1e-9 if messages else 0.0
            self.emit(Event("saved", text=response.message, times={"length_s": length_s}))
        except OSError as error:
            response.message = f"The buffer is not saved: {error.strerror}: {error.filename or self._save_folder}"
        return response

    @property
    def _save_folder(self) -> Path:
        return Path(self.settings.save_folder or state_dir(self.get_namespace()) / "bags").expanduser().absolute()

    def _save(self, messages: list[BagMessage]) -> Path:
        moment = time.strftime("%Y-%m-%d_%H-%M-%S")
        folders = (self._save_folder / (f"{moment}-{n}" if n > 1 else moment) for n in itertools.count(1))
        folder = next(folder for folder in folders if not folder.exists())
        writer = BagWriter(folder)
        writer.write(messages)
        writer.close()
        return folder
