"""The names of topics in our bags, and finding a topic in anyone's."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from avatar_bringup.recording.bags.reading import Bag, Topic
from avatar_core.errors import UserError

# What can be taken from any bag, by the name that the graph has for it.
TYPES = {"imu/data": "sensor_msgs/msg/Imu", "audio/mic": "avatar/msg/Audio"}
REMAP_HELP = f"read the bag's topic FROM as {' or '.join(TYPES)}"


def inert(topic: str) -> str:
    """A name to which nothing listens when the bag is played."""
    return f"recorded/{topic}"


def is_named(topic: Topic, name: str) -> bool:
    """In any namespace, inert or not."""
    return f"/{topic.name}".endswith(f"/{name}")


@dataclass(frozen=True)
class Inputs:
    """The bag's topics for the graph's senses; empty where it has none."""

    imu: str
    mic: str
    context: str  # the motion that was commanded of the robot with that IMU


def choose_inputs(bag: Bag, rules: Iterable[str], in_doubt: Callable[[str], None] | None = None) -> Inputs:
    """By the rules FROM:=TO, or else by what the bag leaves no doubt about. A doubt is an error without `in_doubt`."""
    topics = {name: bag.topics[name] for name in bag.survey.counts}
    chosen = dict(_follow(rule, topics) for rule in rules)
    for name, type in TYPES.items():
        fitting = [topic for topic in topics.values() if topic.type == type and not is_named(topic, "audio/played")]
        found = sorted(topic.name for topic in [topic for topic in fitting if is_named(topic, name)] or fitting)
        if name not in chosen and len(found) > 1:
            doubt = f"The bag has several topics for {name}: {', '.join(found)}. Choose with --remap {found[0]}:={name}"
            if not in_doubt:
                raise UserError(doubt)
            in_doubt(doubt)
        chosen.setdefault(name, found[0] if len(found) == 1 else "")
    imu = chosen["imu/data"]
    robots = {
        name.removesuffix("motion/context").removesuffix(inert("")): name
        for name in topics
        if name.endswith("/motion/context")
    }
    return Inputs(imu, chosen["audio/mic"], robots.get(max(filter(imu.startswith, robots), key=len, default=""), ""))


def _follow(rule: str, topics: Mapping[str, Topic]) -> tuple[str, str]:
    source, _, target = (part.strip("/") for part in rule.partition(":="))
    if target not in TYPES:
        raise UserError(f'The remapping "{rule}" must be {" or ".join(f"FROM:={name}" for name in TYPES)}.')
    topic = next((topic for topic in topics.values() if topic.name.strip("/") == source), None)
    if topic is None:
        raise UserError(f"The bag has no topic /{source}. Its topics: {', '.join(sorted(topics)) or 'none'}.")
    if topic.type != TYPES[target]:
        raise UserError(f"{topic.name} is a {topic.type}, but {target} needs a {TYPES[target]}.")
    return target, topic.name
