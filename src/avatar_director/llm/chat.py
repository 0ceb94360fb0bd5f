"""What every kind of model is asked, and how it answers or fails."""

from collections.abc import AsyncGenerator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from avatar_director.reply.language import ReplyWords

VERDICTS = ("interrupt", "backchannel", "noise", "echo", "side_talk")  # of the role judge

Cause = Literal[
    "no_model",
    "preparing",  # the on-board model is still being downloaded, converted or loaded
    "timeout",
    "stalled",
    "auth",
    "rate_limit",
    "unknown_model",
    "unreachable",
    "empty",
    "malformed",
    "token_limit",  # it used up its tokens before its first word, usually by reasoning
    "language",  # the on-board model does not speak the question's language
    "error",
]


class PromptMessage(NamedTuple):
    role: str
    content: str


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: Mapping[str, Any]  # a JSON schema


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Mapping[str, Any] | None  # None: they cannot be read


@dataclass(frozen=True)
class ModelQuestion:
    """A Generate goal."""

    role: str
    messages: tuple[PromptMessage, ...]
    context: str = ""
    language: str = ""
    kinds: tuple[str, ...] = ()
    visuals: tuple[str, ...] = ()
    may_research: bool = False
    tools: tuple[Tool, ...] = ()  # the caller's own. Their calls come back in ModelAnswer.calls


@dataclass(frozen=True)
class Prompt:
    messages: tuple[PromptMessage, ...]
    max_tokens: int
    kinds: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the steps on offer, with their variants
    reasoning: bool = True  # False asks the server to turn it off
    static: int = 0  # how many of the first messages are the same in every turn
    agent: bool = False  # the server runs tools of its own
    tools: tuple[Tool, ...] = ()  # besides `perform`
    jpeg: bytes = b""  # a picture that goes with the last message
    grammar: str = ""  # in GBNF, for an on-board model
    reply_words: ReplyWords | None = None  # with them, an on-board model's sentences may be cut for speech
    foreign_words: frozenset[str] = frozenset()  # an on-board model is steered away from these
    is_conversation: bool = False  # an on-board model keeps it in its cache, apart from other prompts
    is_trimmed: bool = False  # it goes on from the last conversation, without its oldest messages


@dataclass(frozen=True)
class AgentProgress:
    """What an agent says that it is doing. It is no part of the reply."""

    text: str


class OutOfTokens:
    """The server has cut the reply off at its limit of tokens."""


Piece = str | ToolCall | AgentProgress | OutOfTokens


class ModelFailure(Exception):
    """The reason may quote a server, and reaches a terminal, so it loses its control characters."""

    def __init__(self, cause: Cause, reason: str) -> None:
        super().__init__("".join(character if character.isprintable() else " " for character in reason))
        self.cause = cause


class Chat(Protocol):
    model: str  # its name, which a server may only tell with the first request

    def stream(self, prompt: Prompt) -> AsyncGenerator[Piece, None]:
        """The reply in pieces, without reasoning that the server sends apart from it. Raises ModelFailure."""
