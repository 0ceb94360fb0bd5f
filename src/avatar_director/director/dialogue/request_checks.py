"""Checks what is asked of the director without a microphone."""

import re
from dataclasses import replace

from avatar_core.errors import UserError
from avatar_core.profile.file import Profile
from avatar_core.profile.scores import MAX_SCORE_CHARACTERS
from avatar_core.profile.skill_arguments import wanted_answer
from avatar_core.protocol.goals import AGENT
from avatar_director.director.inputs import Submitted
from avatar_director.reply.stream import SCORE_VERSION

MAX_TEXT_CHARACTERS = 4000
MAX_STEPS = 100
MAX_OPEN_TURNS = 16
MAX_TIMEOUT_S = 600

_KINDS = ("say", "speak", "ask", "do", "present", "interrupt", "end_conversation", "cancel")
_SOURCES = ("typed", "operator", "external", AGENT)


def checked_request(request: Submitted, profile: Profile, *, open_turns: int) -> Submitted:
    """The request with its defaults filled in, or a UserError that says why it is refused."""
    if request.kind not in _KINDS:
        raise UserError(f'"{request.kind[:40]}" is no kind of request. The kinds: {", ".join(_KINDS)}.')
    source = request.source or ("typed" if request.kind == "say" else "operator")
    if source not in _SOURCES:
        raise UserError(f'"{source[:40]}" is no source of requests. The sources: {", ".join(_SOURCES)}.')
    if source == AGENT and request.kind == "say":
        raise UserError("A model cannot speak for a person, since it could then confirm its own request.")
    if len(request.text) > (most := MAX_SCORE_CHARACTERS if request.kind == "present" else MAX_TEXT_CHARACTERS):
        raise UserError(f"The text has {len(request.text):,} characters; the limit is {most:,}.")
    if request.kind in ("say", "speak", "ask", "present") and not request.text.strip():
        raise UserError("The text is empty.")
    version = re.search(r"\[\[SCORE: ?([^\s\]]{1,20})", request.text, re.IGNORECASE)
    if request.kind == "present" and version and version[1] != SCORE_VERSION:
        raise UserError(f"The score has version {version[1]}, and this robot reads version {SCORE_VERSION}.")
    if request.kind == "do" and not 0 < len(request.steps) <= MAX_STEPS:
        raise UserError(f"Give between 1 and {MAX_STEPS} steps, not {len(request.steps)}.")
    if request.kind == "ask":
        wanted_answer(request.answer_kind)
    if not 0 <= request.timeout_s <= MAX_TIMEOUT_S:
        raise UserError(f"The timeout is {request.timeout_s:g} s; give 0 to {MAX_TIMEOUT_S} s.")
    language = request.language.lower()
    if language and language not in profile.languages:
        raise UserError(f'"{language[:40]}" is not among this robot\'s languages: {", ".join(profile.languages)}.')
    stops = any(step.kind in ("stop", "emergency_stop") for step in request.steps)
    if request.kind in ("speak", "do") and open_turns >= MAX_OPEN_TURNS and not stops:
        raise UserError(f"{MAX_OPEN_TURNS} requests are already waiting. Try again when they are done.")
    return replace(request, source=source, language=language, text=request.text.strip())
