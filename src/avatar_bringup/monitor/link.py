"""The robot's side of a split graph: halts when the workstation is gone, and says so by itself."""

from pathlib import Path

from avatar import msg
from avatar_bringup.monitor.settings import MonitorSettings
from avatar_core.files.paths import share_dir
from avatar_core.ros import qos
from avatar_core.ros.convert import to_stamp
from avatar_core.ros.liveness import Peer
from avatar_core.ros.node import AvatarNode
from avatar_speech.sound import MIC_RATE, SoundFile, to_pcm


class LinkWatch:
    def __init__(self, node: AvatarNode[MonitorSettings]) -> None:
        self._node, self._director = node, Peer(node, "director")
        self._was_up, self._losses = False, 0
        self.language = node.profile.languages[0]
        shipped = {file.stem.rpartition("_")[2]: file for file in (share_dir() / "config/sounds").glob("link_lost_*")}
        own = node.settings.link_lost_clip
        files = {"en": Path(own).expanduser()} if own else shipped
        self._clips = {language: to_pcm(SoundFile(file).read()) for language, file in files.items()}
        self._stops = node.create_publisher(msg.Stop, "stop", qos.RELIABLE)
        self._control = node.create_publisher(msg.AudioControl, "audio/control", qos.RELIABLE)
        self._play = node.create_publisher(msg.AudioClip, "audio/play", qos.RELIABLE)
        self._say_at: float | None = None

    def check(self) -> None:
        node, up = self._node, self._director.up
        if self._say_at is not None and node.now() >= self._say_at:
            self._say_at = None
            clip = self._clips.get(self.language, self._clips["en"])
            id = f"{node.instance}-link-{self._losses}"
            self._play.publish(msg.AudioClip(id=id, channel="speech", sample_rate=MIC_RATE, samples=clip, last=True))
        if self._was_up and not up:
            self._losses += 1
            self._stops.publish(msg.Stop(stamp=to_stamp(node.now()), source="reflex", reason="the link is lost"))
            for channel in ("speech", "music"):  # the nodes that would obey the Stop are on the other side
                self._control.publish(msg.AudioControl(action="cut", channel=channel))
            self._say_at = node.now() + 0.1  # two topics keep no order, and the cut must come first
            node.notice("The link to the workstation is lost. The robot has stopped, and waits for it to return.")
        elif up and not self._was_up and self._losses:
            node.notice("The link to the workstation is back.")
        self._was_up = up
        node.diagnose("link", "ok" if up else "error", "" if up else "the director does not answer")
