"""Builds a skill's message from its template and its checked arguments, for any installed ROS type."""

import importlib
import math
from collections.abc import Iterator, Mapping
from typing import Any

from rosidl_parser.definition import AbstractGenericString, AbstractNestedType, BasicType, NamespacedType

from avatar_core.errors import UserError
from avatar_core.language.templates import SLOT
from avatar_core.profile.file import Profile
from avatar_core.profile.places import NamedPlace
from avatar_core.profile.skill_arguments import BadArgument, Value, as_text, check_arguments
from avatar_core.profile.skills import PLACES, Skill

_FOLDERS = {"action": "action", "service": "srv", "topic": "msg"}
_FLAGS = {"true": True, "on": True, "yes": True, "1": True, "false": False, "off": False, "no": False, "0": False}
_MOST_FIELDS_TOLD = 30


def load_type(skill: Skill) -> Any:
    package, *_, name = skill.type.split("/")
    module = f"{package}.{_FOLDERS[skill.transport]}"
    try:
        return getattr(importlib.import_module(module), name)
    except (ImportError, AttributeError):
        raise UserError(
            f"type is {skill.type}, but {module} with {name} is not installed. Source the workspace that has it"
        ) from None


def build_request(skill: Skill, values: Mapping[str, Value], places: Mapping[str, NamedPlace]) -> Any:
    """Raises UserError. An argument only ever becomes the value of a field, and is never parsed."""
    kind = load_type(skill)
    request_type = kind.Goal if skill.action else kind.Request if skill.service else kind
    named = {name: places[str(value)] for name, value in values.items() if skill.arguments[name].choices == PLACES}
    return _Filler(values, named).message(request_type, skill.request, "request")


def type_mistakes(profile: Profile) -> Iterator[str]:
    """Builds each skill's message with every choice and both ends of every range. One line for each that fails."""
    for name, skill in profile.skills.items():
        try:
            for given in _trials(skill, profile.places):
                values = check_arguments(skill, given, profile.places).values
                if skill.has_ros_type:
                    build_request(skill, values, profile.places)
        except BadArgument as error:
            yield f"skills.{name}.arguments: the default is wrong, because {error}."
        except UserError as error:
            yield f"skills.{name}.{error}."


def plain_fields(message: Any, prefix: str = "") -> dict[str, str | float | bool]:
    """The numbers, flags and texts in a message, under names such as pose_position_x. Lists are left out."""
    found: dict[str, str | float | bool] = {}
    for name in message.get_fields_and_field_types():
        value = getattr(message, name)
        if hasattr(value, "get_fields_and_field_types"):
            found |= plain_fields(value, f"{prefix}{name}_")
        elif isinstance(value, str | int | float):
            found[prefix + name] = value
    shallow_first = sorted(found.items(), key=lambda item: item[0].count("_"))
    return dict(shallow_first[:_MOST_FIELDS_TOLD])


def _trials(skill: Skill, places: Mapping[str, NamedPlace]) -> Iterator[dict[str, str]]:
    samples = {
        name: list(argument.options(places)) or list(map(as_text, argument.range or ("x" * argument.max_characters,)))
        for name, argument in skill.arguments.items()
    }
    usual = {name: its[0] for name, its in samples.items() if skill.arguments[name].default is None}
    yield usual
    yield from (usual | {name: sample} for name, its in samples.items() for sample in its)


class _Filler:
    def __init__(self, values: Mapping[str, Value], places: Mapping[str, NamedPlace]) -> None:
        self._values = values
        self._places = places

    def message(self, kind: Any, template: Any, path: str) -> Any:
        if place := self._places.get(_whole_slot(template)):
            template = _as_template(place, kind.__name__, path)
        if not isinstance(template, dict):
            raise UserError(f"{path} is a {kind.__name__}. Give its fields under it")
        message = kind(check_fields=True)
        fields = dict(zip(message.get_fields_and_field_types(), kind.SLOT_TYPES, strict=True))
        for name, given in template.items():
            if name not in fields:
                raise UserError(f'{path} has "{name}", which {kind.__name__} lacks. Its fields: {", ".join(fields)}')
            try:
                setattr(message, name, self._field(fields[name], given, f"{path}.{name}"))
            except (AssertionError, OverflowError) as error:
                raise UserError(f"{path}.{name} does not take that value: {error}") from None
        return message

    def _field(self, kind: Any, template: Any, path: str) -> Any:
        if isinstance(kind, AbstractNestedType):
            if not isinstance(template, list):
                raise UserError(f"{path} is a list. Write it in square brackets")
            return [self._field(kind.value_type, item, f"{path}.{index}") for index, item in enumerate(template)]
        if isinstance(kind, NamespacedType):
            return self.message(getattr(importlib.import_module(".".join(kind.namespaces)), kind.name), template, path)
        if isinstance(template, dict | list) or template is None:
            raise UserError(f"{path} takes one plain value")
        if isinstance(kind, AbstractGenericString):
            return SLOT.sub(lambda slot: as_text(self._values[slot[1]]), str(template))
        slot = _whole_slot(template)
        return _basic(kind, self._values[slot] if slot else template, path)


def _whole_slot(template: Any) -> str:
    found = SLOT.fullmatch(template) if isinstance(template, str) else None
    return found[1] if found else ""


def _basic(kind: BasicType, value: Any, path: str) -> Any:
    if kind.typename == "boolean":
        if (flag := _FLAGS.get(as_text(value).lower() if isinstance(value, float) else str(value).lower())) is None:
            raise UserError(f'{path} is true or false, and cannot be "{str(value)[:40]}"')
        return flag
    try:
        number = float(value)
    except ValueError:
        raise UserError(f'{path} is a number, and cannot be "{str(value)[:40]}"') from None
    if kind.typename in ("float", "double"):
        return number
    if not math.isfinite(number):
        raise UserError(f"{path} is a whole number, and cannot be {number}")
    whole = int(value) if str(value).isdecimal() else round(number)
    if kind.typename != "octet":
        return whole
    if not 0 <= whole < 256:
        raise UserError(f"{path} is one byte, and cannot be {whole}")
    return bytes([whole])


def _as_template(place: NamedPlace, kind: str, path: str) -> dict[str, Any]:
    yaw_rad = math.radians(place.yaw_deg)
    point = {"x": place.x, "y": place.y}
    pose = {"position": point, "orientation": {"z": math.sin(yaw_rad / 2), "w": math.cos(yaw_rad / 2)}}
    header = {"frame_id": place.frame}
    templates: dict[str, dict[str, Any]] = {
        "PoseStamped": {"header": header, "pose": pose},
        "Pose": pose,
        "Pose2D": point | {"theta": yaw_rad},
        "PointStamped": {"header": header, "point": point},
        "Point": point,
    }
    if kind not in templates:
        raise UserError(f"{path} is a {kind}, and a place can only fill text or a {', '.join(templates)}")
    return templates[kind]
