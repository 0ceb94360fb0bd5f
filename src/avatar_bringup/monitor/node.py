"""The node monitor."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from std_msgs.msg import String

from avatar import msg
from avatar_bringup.launching.claims import claim
from avatar_bringup.monitor.crowding import CrowdingWatch
from avatar_bringup.monitor.ending import RunEnding
from avatar_bringup.monitor.link import LinkWatch
from avatar_bringup.monitor.narration import narrate, without_words
from avatar_bringup.monitor.rig_state import RigStatePublisher
from avatar_bringup.monitor.settings import MonitorSettings
from avatar_bringup.monitor.start import StartWatch
from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.files.private import close_to_others
from avatar_core.process.private_output import print_privately
from avatar_core.rig.file import load_rig
from avatar_core.ros import qos
from avatar_core.ros.convert import event_from_msg
from avatar_core.ros.emergency_stop import PressKeeper
from avatar_core.ros.node import AvatarNode


class MonitorNode(AvatarNode[MonitorSettings]):
    def __init__(self) -> None:
        super().__init__("monitor", MonitorSettings)
        role = self.settings.role
        domain, namespace = self.context.get_domain_id(), self.get_namespace()
        self._claims = [claim(half, domain, namespace) for half in ("robot", "workstation") if role in ("all", half)]
        with suppress(OSError):  # the nodes that store something report a folder that cannot be written
            state_dir(namespace).mkdir(parents=True, exist_ok=True)
            close_to_others(state_dir(namespace))
        self._ending = RunEnding()
        self._rig_state = RigStatePublisher(self) if role != "workstation" else None
        self._link_watch = LinkWatch(self) if role == "robot" else None
        self._presses = PressKeeper(self) if role != "workstation" else None
        self._start = StartWatch(self)
        self._crowding = CrowdingWatch(self)
        self._address = ""
        # After a restart the file goes on, and the events that the nodes replay are in it already.
        restarted = self._start.over
        self._since = self.now() if restarted else 0.0
        try:
            self._file = Path(self.settings.events_file or os.devnull).open("a" if restarted else "w", encoding="utf-8")  # noqa: SIM115
        except OSError as error:
            raise UserError(f"{self.settings.events_file} cannot be written: {error.strerror}.") from error
        self.create_subscription(msg.Event, "events", self._on_event, qos.EVENTS)
        self.create_subscription(msg.AudioState, "audio/state", self._on_audio, qos.LATCHED)
        self.create_subscription(msg.DirectorState, "director/state", self._on_director, qos.LATCHED)
        if self.settings.describe_robot and role != "workstation":
            description = String(data=load_rig(self.settings.rig).urdf.text)
            self.create_publisher(String, "robot_description", qos.LATCHED).publish(description)
        if not restarted:
            for warning in self.settings.warnings:
                self.notice(warning)
        self.ready = True

    def on_heartbeat(self) -> None:
        for watch in (self._rig_state, self._link_watch, self._start, self._crowding, self._presses):
            if watch:
                watch.check()
        self.finished = self._ending.is_over(self.now())

    def close(self) -> None:
        if self._rig_state:
            self._rig_state.close()

    def _on_audio(self, state: msg.AudioState) -> None:
        self._ending.input_ended = state.input_ended

    def _on_director(self, state: msg.DirectorState) -> None:
        if self._link_watch:
            self._link_watch.language = state.language
        self._ending.busy = state.busy
        self._ending.is_over(self.now())

    def _on_event(self, message: msg.Event) -> None:
        event = event_from_msg(message)
        if (event.t or 0.0) < self._since:
            return
        if event.type == "stage":
            self._address = event.text
        elif event.type == "ready" and self.settings.role == "all":
            if self._start.over:  # the director tells of the others
                self.notice("The node director was restarted. What it was doing has been given up.")
            self._start.end()
        line = json.dumps(event.as_json(), ensure_ascii=False)
        try:
            print(line, file=self._file, flush=True)
            self.diagnose("events file", "ok")
        except OSError as error:
            self.diagnose("events file", "error", str(error))
        if self.settings.json_lines:
            print(line, flush=True)
        elif event.type == "ready":
            print(f"{self.profile.name} is ready." + (f" Open {self._address}" if self._address else ""), flush=True)
        elif text := narrate(event):
            print_privately(text, narrate(without_words(event)), sys.stdout)
