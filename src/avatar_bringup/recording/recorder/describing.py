"""What a bag tells of a topic besides its messages: the type's definition and hash, and its publishers' QoS."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import import_module
from typing import Any

import yaml
from rclpy.qos import QoSProfile
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from avatar_bringup.recording.bags.reading import Topic

_MSG_NAMES = {"boolean": "bool", "octet": "byte", "float": "float32", "double": "float64"}


def describe(name: str, type: Any, offered: Sequence[QoSProfile]) -> Topic:
    type_name, definition, type_hash = _schema(type)
    qos = yaml.safe_dump([_as_rosbag2(profile) for profile in offered], sort_keys=False)
    return Topic(name, type_name, "ros2msg", definition, qos, type_hash)


@cache
def _schema(type: Any) -> tuple[str, str, str]:
    name = f"{type.__module__.partition('.')[0]}/msg/{type.__name__}"
    (_, own), *nested = dict(_definitions(name.replace("/msg/", "/"))).items()
    definition = own + "".join(f"{'=' * 80}\nMSG: {inner}\n{text}" for inner, text in nested)
    store = get_typestore(Stores.EMPTY)
    store.register(get_types_from_msg(definition, name))
    return name, definition, store.hash_rihs01(name)


def _definitions(name: str) -> Iterator[tuple[str, str]]:
    """The type package/Name and all those inside it. They come from the classes, since a .msg file may be anywhere."""
    package, _, message = name.partition("/")
    lines, nested = [], []
    for field, idl in getattr(import_module(f"{package}.msg"), message).get_fields_and_field_types().items():
        item, bracket, size = re.sub(r"sequence<(.*)>", r"\1[]", idl).partition("[")
        lines.append(f"{_MSG_NAMES.get(item, item)}{bracket}{size} {field}\n")
        nested += [item] if "/" in item else []
    yield name, "".join(lines)
    for inner in nested:
        yield from _definitions(inner)


def _as_rosbag2(profile: QoSProfile) -> dict[str, Any]:
    def duration(name: str) -> dict[str, Any]:
        return {name: dict(zip(("sec", "nsec"), divmod(getattr(profile, name).nanoseconds, 10**9), strict=True))}

    return {
        "history": profile.history.short_key,
        "depth": profile.depth,
        "reliability": profile.reliability.short_key,
        "durability": profile.durability.short_key,
        **duration("deadline"),
        **duration("lifespan"),
        "liveliness": profile.liveliness.short_key,
        **duration("liveliness_lease_duration"),
        "avoid_ros_namespace_conventions": profile.avoid_ros_namespace_conventions,
    }
