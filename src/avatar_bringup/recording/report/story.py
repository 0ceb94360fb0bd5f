"""Reads a bag once, and keeps what the report shows. Times are seconds from the bag's first message."""

from dataclasses import dataclass, field
from typing import Any

from avatar_bringup.recording.bags.names import Inputs, is_named
from avatar_bringup.recording.bags.reading import Bag, BagMessage
from avatar_bringup.recording.check.checking import JOURNAL
from avatar_bringup.recording.report.audio import AudioTrack
from avatar_bringup.recording.report.tilt import Tilt
from avatar_core.errors import UserError
from avatar_core.journal.values import gather
from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import Step
from avatar_core.rig.schema import Imu

MAX_S = 3600.0
_EVENT_TEXTS = ("node", "turn", "id", "state", "text", "language", "source", "kind", "verdict", "reason")


@dataclass(frozen=True)
class RecordedUtterance:
    start: float
    end: float
    state: str  # final, dropped; anything else if the bag ends before it does
    text: str
    reason: str
    id: str
    recognition_s: float
    told_at: float


@dataclass
class Story:
    start: float
    end: float
    events: list[Event] = field(default_factory=list)
    utterances: dict[str, RecordedUtterance] = field(default_factory=dict)
    calls: list[tuple[float, Any]] = field(default_factory=list)  # each a ModelCall
    asked: dict[str, tuple[float, str]] = field(default_factory=dict)  # by Generate goal: when, and for which turn
    tracks: dict[str, AudioTrack] = field(default_factory=dict)
    tilt: Tilt = field(default_factory=Tilt)
    problems: list[str] = field(default_factory=list)


def read_story(bag: Bag, inputs: Inputs, *, start: float, end: float, mounting: Imu | None) -> Story:
    origin_ns, length = bag.survey.first_ns, (bag.survey.last_ns - bag.survey.first_ns) * 1e-9
    if start > length:
        raise UserError(f"--start is {start:g}, but the bag ends after {length:.1f} s.")
    story = Story(start, min(end, length), tilt=Tilt(mounting))
    if story.end - start > MAX_S:
        raise UserError(
            f"The bag lasts {length:,.0f} s, and a report covers at most {MAX_S:,.0f} s. "
            "Choose a part with --start and --end."
        )
    told, unreadable = set[bytes](), dict[str, str]()
    for message in bag.messages():
        topic, t = message.topic, (message.t_ns - origin_ns) * 1e-9
        if topic.type == "avatar/msg/Event":
            if message.data in told:  # a restarted recorder gets the last ones again
                continue
            told.add(message.data)
        try:
            if topic.type == JOURNAL and is_named(topic, "body_events/journal"):
                story.tilt.see_journal(message)
            elif start <= t <= end:
                _take(story, message, t, inputs)
        except (UserError, AttributeError, ValueError, KeyError) as error:
            unreadable.setdefault(topic.name, f"Messages on {topic.name} are left out: {error}")
    story.problems = [*bag.notes, *unreadable.values()]
    return story


def _take(story: Story, message: BagMessage, t: float, inputs: Inputs) -> None:
    topic = message.topic
    match topic.type:
        case "avatar/msg/Event":
            story.events.append(_event(message.decode(), t))
        case "avatar/msg/Utterance":
            heard = message.decode()
            # Its stamps are on the listener's clock, which need not be the recorder's.
            start, end = (t + _seconds(stamp) - _seconds(heard.stamp) for stamp in (heard.start, heard.end))
            text = heard.text or getattr(story.utterances.get(heard.id), "text", "")
            story.utterances[heard.id] = RecordedUtterance(
                start, max(start, end), heard.state, text, heard.reason, heard.id, heard.recognition_s, t
            )
        case "avatar/msg/ModelCall":
            story.calls.append((t, message.decode()))
        case "avatar/msg/JournalEntry" if is_named(topic, "director/journal"):
            for decision in gather(message.decode().decisions):
                if decision.type == "Generate":
                    goal = decision.fields["info"].fields
                    story.asked[goal["id"]] = (t, goal["turn"])
        case "avatar/msg/Audio" if topic.name == inputs.mic or is_named(topic, "audio/played"):
            name, audio = "Microphone" if topic.name == inputs.mic else "Robot", message.decode()
            if name not in story.tracks:
                story.tracks[name] = AudioTrack(audio.sample_rate)
            # A microphone's block is sent when it is over, and a played one as it begins.
            lead = len(audio.samples) / story.tracks[name].rate if name == "Microphone" else 0.0
            story.tracks[name].add(audio.samples, t - lead - story.start, audio.index)
        case "sensor_msgs/msg/Imu" if topic.name == inputs.imu:
            story.tilt.see_imu(message.decode(), t)


def _event(event: Any, t: float) -> Event:
    step = event.step
    amounts = (step.duration_s or None, step.angle_rad or None, step.distance_m or None)
    return Event(
        event.type,
        t,
        step=Step(step.kind, step.variant, *amounts, step.query) if step.kind else None,
        cause=getattr(event, "cause", ""),  # the first release had none
        times={entry.stage: entry.seconds for entry in event.times},
        **{name: getattr(event, name) for name in _EVENT_TEXTS},
    )


def _seconds(stamp: Any) -> float:
    return float(stamp.sec + stamp.nanosec * 1e-9)
