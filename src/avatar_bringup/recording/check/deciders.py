"""The decision code of each node that keeps a journal, built from that journal's first entry."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from avatar_core.files.yaml_files import validate
from avatar_core.journal.values import restore
from avatar_core.process.settings import NodeSettings
from avatar_core.profile.file import Profile
from avatar_core.rig.schema import Imu
from avatar_director.director import inputs
from avatar_director.director.decisions import Director
from avatar_director.director.start import Start
from body_events.context import Context
from body_events.detector import BodyEventDetector
from body_events.sample import Sample
from body_events.settings import BodySettings

Decide = Callable[[float, Any], list[Any]]
S = TypeVar("S", bound=NodeSettings)


@dataclass(frozen=True)
class Changes:
    """What is to differ from the recorded run."""

    profile: Profile | None = None  # the keys that it sets replace the recorded ones
    mounting: Imu | None = None

    def to_settings(self, node: str, recorded: S) -> S:
        given = self.profile.nodes.get(node, {}) if self.profile else {}
        return validate(type(recorded), recorded.model_dump(exclude_unset=True) | given, f"--config: nodes.{node}")

    def to_profile(self, recorded: Profile) -> Profile:
        given = self.profile.model_dump(exclude_unset=True) if self.profile else {}
        return validate(Profile, recorded.model_dump(exclude_unset=True) | given, "--config")


@dataclass(frozen=True)
class Decider:
    start: Callable[[Any, Changes], Decide]
    inputs: Any  # the union of their classes
    measurements: tuple[str, ...] = ()  # fields of a decision that describe it, and are not compared
    hints: tuple[str, ...] = ()  # the classes of decisions that only save time, and are not compared


def _director(recorded: Any, changes: Changes) -> Decide:
    start = restore(recorded, Start)
    profile, settings = changes.to_profile(start.profile), changes.to_settings("director", start.settings)
    director = Director(replace(start, profile=profile, settings=settings))

    def decide(now: float, news: inputs.Input) -> list[Any]:
        if isinstance(news, inputs.ProfileEdited):  # a recorded reload must not undo --config
            news = inputs.ProfileEdited(changes.to_profile(news.profile))
        return director.handle(now, news)

    return decide


def body_detector(recorded: Mapping[str, Any], changes: Changes) -> Decide:
    detector = BodyEventDetector(
        changes.to_settings("body_events", restore(recorded.get("settings"), BodySettings) or BodySettings()),
        changes.mounting or restore(recorded.get("mounting"), Imu) or Imu(),
        warn=lambda *_: None,
        run_id=recorded.get("run_id", ""),
        latched=recorded.get("latched", ()),
    )

    def decide(now: float, news: Sample | Context) -> list[Any]:
        if isinstance(news, Context):
            detector.timeline.add(news)
            return []
        return [finding] if (finding := detector.feed(news, now)) else []

    return decide


DECIDERS = {
    "director": Decider(_director, inputs.Input, hints=("ReadAhead",)),
    "body_events": Decider(body_detector, Sample | Context, ("id", "tilt_rad", "acceleration_g", "rotation_rad_s")),
}
