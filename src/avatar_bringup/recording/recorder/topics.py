"""What is recorded, and under which names."""

from dataclasses import dataclass
from typing import Any, Literal

from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import Twist, TwistStamped
from nav_msgs.msg import Odometry
from sensor_msgs.msg import Imu, JointState
from std_msgs.msg import Bool, String
from trajectory_msgs.msg import JointTrajectory

from avatar import msg
from avatar_bringup.recording.bags.names import inert
from avatar_core.rig.model import Rig

# stream: best effort, which hears every kind of publisher. state: latched. history: all that its publisher has kept.
Delivery = Literal["stream", "reliable", "state", "history"]


@dataclass(frozen=True)
class Source:
    topic: str
    type: Any
    delivery: Delivery
    stored_as: str


def sources(rig: Rig, *, imu_topic: str, audio: bool) -> list[Source]:
    observations: dict[str, tuple[Any, Delivery]] = {
        "events": (msg.Event, "history"),
        "director/journal": (msg.JournalEntry, "history"),
        "body_events/journal": (msg.JournalEntry, "history"),
        "director/model_calls": (msg.ModelCall, "reliable"),
        "odom": (Odometry, "stream"),
        "/diagnostics": (DiagnosticArray, "stream"),
    }
    if audio:
        observations |= {"audio/mic": (msg.Audio, "reliable"), "audio/played": (msg.Audio, "reliable")}
    # Commands, and the states by which the gate or a user's node decides what to command.
    orders: dict[str, tuple[Any, Delivery]] = {
        "cmd_vel": (Twist if rig.base and rig.base.message == "Twist" else TwistStamped, "stream"),
        "joint_trajectory": (JointTrajectory, "stream"),
        "joint_states": (JointState, "stream"),
        "robot_description": (String, "state"),
        "face": (msg.Face, "state"),
        "screen": (msg.Screen, "state"),
        "stop": (msg.Stop, "stream"),
        "emergency_stop": (Bool, "stream"),
        "intent": (msg.Intent, "reliable"),
        "motion/state": (msg.MotionState, "state"),
        "motion/capabilities": (msg.Capabilities, "state"),
        "motion/context": (msg.MotionContext, "reliable"),
        "body/state": (msg.BodyState, "state"),
        "rig/state": (msg.RigState, "state"),
        "director/state": (msg.DirectorState, "state"),
        "listener/utterance": (msg.Utterance, "reliable"),
        "speaker/speech": (msg.Speech, "reliable"),
        "audio/state": (msg.AudioState, "state"),
        "audio/control": (msg.AudioControl, "reliable"),
        "audio/playback": (msg.Playback, "reliable"),
    }
    return [
        Source(imu_topic, Imu, "stream", "imu/data"),
        *(Source(topic, *how, topic) for topic, how in observations.items()),
        *(Source(topic, *how, inert(topic)) for topic, how in orders.items()),
    ]
