"""Connects the animator to the graph, inside motion_server."""

from collections.abc import Callable
from typing import Any

from std_msgs.msg import Bool

from avatar import msg
from avatar_core.protocol.steps import Step
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, to_stamp
from avatar_core.ros.node import AvatarNode
from rig_control.face.animator import Animator, Frame, listening_badges
from rig_control.face.lips import VisemeTrack
from rig_control.face.poses import clips

# A frame is made for the moment at which it will be seen: half a tick, the way to the page, and one refresh later.
LEAD_S = 0.04


class FaceOutput:
    def __init__(self, node: AvatarNode[Any], wake: Callable[[], None]) -> None:
        """`wake` asks for a tick, which may have paused while the face was `still`."""
        clips()  # read now, and not in the tick that starts the first expression
        self._node = node
        self._wake = wake
        self._animator = Animator(seed=0)
        self._sent: Frame | None = None
        self._director = msg.DirectorState()
        self._camera = ""  # its state, in a run that has one
        self._recording: tuple[str, ...] = ()
        self._publisher = node.create_publisher(msg.Face, "face", qos.LATCHED)
        node.create_subscription(msg.MouthTrack, "speaker/mouth", self._on_mouth, qos.RELIABLE)
        node.create_subscription(msg.DirectorState, "director/state", self._on_director, qos.LATCHED)
        node.create_subscription(msg.Preferences, "preferences", self._on_preferences, qos.LATCHED)
        node.create_subscription(Bool, "recorder/recording", self._on_recording, qos.LATCHED)
        node.create_subscription(msg.CameraState, "vision/state", self._on_camera, qos.LATCHED)

    def start(self, step: Step, now: float) -> None:
        """Takes a checked emotion, grimace with its variant, eye_roll, wink or spin. It ends by itself."""
        self._animator.start(step, now)
        self.tick(now)

    def clear(self, now: float) -> None:
        self._animator.clear(now)

    def look(self, yaw_rad: float, pitch_rad: float, now: float) -> None:
        """Left and up are positive."""
        self._animator.look(yaw_rad, pitch_rad, now)

    def hold(self, held: bool) -> None:
        """For the emergency stop."""
        self._animator.held = held

    def still(self, now: float, seconds: float) -> bool:
        return self._animator.still(now + LEAD_S, seconds)

    def tick(self, now: float) -> None:
        frame = self._animator.frame(now + LEAD_S)
        if frame != self._sent:
            self._sent = frame
            self._publisher.publish(_to_msg(frame, now))

    def _on_mouth(self, track: msg.MouthTrack) -> None:
        self._animator.lips.follow(
            VisemeTrack(track.id, from_stamp(track.start), track.times_s, track.phonemes, track.loudness)
        )
        self._wake()

    def _on_director(self, state: msg.DirectorState) -> None:
        self._animator.set_phase(state.phase, self._node.now())
        self._director = state
        self._show_badges()

    def _on_recording(self, recording: Bool) -> None:
        self._recording = ("recording",) if recording.data else ()
        self._show_badges()

    def _on_camera(self, camera: msg.CameraState) -> None:
        self._camera = camera.state
        self._show_badges()

    def _show_badges(self) -> None:
        mode = self._director.listening_mode
        if mode == "facing" and self._camera not in ("", "on"):  # it cannot see who faces it
            mode = "wake_word"
        camera = ("camera",) if self._camera in ("on", "dark", "frozen") else ()
        self._animator.badges = listening_badges(mode, attending=self._director.attending) + self._recording + camera
        self._wake()

    def _on_preferences(self, preferences: msg.Preferences) -> None:
        self._animator.calm = not preferences.animations
        self._wake()


def _to_msg(frame: Frame, now: float) -> msg.Face:
    face = msg.Face(stamp=to_stamp(now), expression=frame.expression, badges=list(frame.badges))
    for channel, value in frame.pose.items():
        group, _, name = channel.rpartition(".")
        if group == "accent":
            face.accents.append(msg.FaceAccent(name=name, amount=value))
        else:
            setattr(getattr(face, group) if group else face, name, value)
    return face
