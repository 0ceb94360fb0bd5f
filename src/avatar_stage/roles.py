"""What each kind of page may send, and what it is kept from seeing."""

from collections.abc import Mapping
from typing import Any, Literal

Role = Literal["visitor", "host", "operator"]

_ANYONE = {"stop", "interrupt", "push_to_talk"}
_SCREEN = {"status", "played", "take_audio", "say", "tour", "media", "location", "picture", "stroke"}
_STAFF = {
    "release",
    "listening_mode",
    "voice_interrupts",
    "voice_volume",
    "voice_speed",
    "profile",
    "shake",
    "tip",
    "right",
}
_TEACHING = {"questions", "try_question", "teach", "taught"}
_CONSOLE = {
    "people",
    "speak",
    "do",
    "wizard",
    "end_conversation",
    "save",
    "animations",
    "reload",
    "acknowledge",
    "save_place",
}

MAY_SEND: Mapping[Role, set[str]] = {
    "visitor": _ANYONE | _SCREEN,
    "host": _ANYONE | _SCREEN | _STAFF,
    "operator": _ANYONE | _STAFF | _CONSOLE | _TEACHING,
}
CONSOLE_STATES = ("health", "repertoire", "alerts", "questions_changed")


def role_of(view: str, *, visitors: bool) -> Role:
    if view == "operator":
        return "operator"
    return "visitor" if visitors or view == "face" else "host"


def may_know_why(role: Role, request: str, outcome: str) -> bool:
    """The robot's own reasons are English and name its parts, so they are for the staff."""
    return role == "operator" or (request in _STAFF and outcome == "declined")


def may_see(role: Role, event: Mapping[str, Any], *, fresh: bool) -> bool:
    """A visitor gets the present captions and the end of a conversation, but nothing that others said before."""
    return role != "visitor" or (fresh and event["type"] in ("heard", "conversation"))
