"""Collects the tool calls of one reply from their streamed pieces."""

from dataclasses import dataclass

from avatar_director.llm.chat import ModelFailure, ToolCall
from avatar_director.llm.written_calls import read_arguments

MAX_CHARACTERS = 20_000


@dataclass
class _PartialCall:
    index: int | None
    id: str
    name: str = ""
    arguments: str = ""


class CallPieces:
    def __init__(self) -> None:
        self.characters = 0
        self._calls: list[_PartialCall] = []

    def add(self, index: int | None, name: str, arguments: str, id: str = "") -> None:
        """Gemini gives no index, or 0 for all calls. Then a name or a new id begins the next one."""
        self.characters += len(name) + len(arguments) + 1
        if self.characters > MAX_CHARACTERS:
            raise ModelFailure("malformed", f"Its tool calls are longer than {MAX_CHARACTERS:,} characters.")
        call = next((call for call in reversed(self._calls) if index in (call.index, None)), None)
        if not call or (name and call.name and (id != call.id if id else index is None)):
            self._calls.append(call := _PartialCall(index, id))
        call.name = call.name or name
        call.arguments += arguments

    def take(self) -> list[ToolCall]:
        calls = [ToolCall(call.name, read_arguments(call.arguments)) for call in self._calls]
        self._calls = []
        return calls
