"""One reply while it comes in: from the pieces that a model sends to the text that the director may perform."""

import re

from avatar_director.llm import perform
from avatar_director.llm.chat import ModelFailure, Prompt, ToolCall
from avatar_director.llm.leaks import LeakFilter
from avatar_director.llm.reasoning import ReasoningFilter, ReasoningHabit
from avatar_director.reply.markup import without_reasoning
from avatar_director.reply.tags import REFUSED_CALL, tag_for_refused_call

# Half a surrogate pair, which JSON allows, cannot be put into a message. Control characters can reach a terminal.
_UNWANTED = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_REFUSAL = re.compile(rf"\[\[{REFUSED_CALL}[^][]*\]\]")


class Draft:
    """Calls of `perform` become tags in `text`. Those of the prompt's other tools go to `calls`."""

    def __init__(self, prompt: Prompt, habit: ReasoningHabit) -> None:
        self.text = ""  # it only ever grows
        self.calls: list[ToolCall] = []
        self._prompt = prompt
        self._reasoning = ReasoningFilter(habit)
        self._leaks = LeakFilter()
        self._say = ""  # the words that came with calls of `perform`, for a model that writes none of its own
        self._written = ""  # the text without what calls have added
        self._refusal = ""

    def add_text(self, piece: str) -> None:
        self._filter(self._reasoning.feed(_UNWANTED.sub("", piece)))

    def add_call(self, call: ToolCall) -> None:
        """One that the server has recognised. Raises ModelFailure if it cannot be used."""
        self._filter(self._reasoning.release())
        if problem := self._take_call(call):
            raise ModelFailure("malformed", problem)

    def stop_waiting(self) -> None:
        """Gives up waiting for the end of reasoning, unless there is cause to expect it."""
        if not self._reasoning.holds_reasoning:
            self._filter(self._reasoning.release())

    def finish(self, *, is_cut: bool) -> None:
        if is_cut:
            self.stop_waiting()
        else:
            self._filter(self._reasoning.finish())
        self._take(self._leaks.finish())
        if not without_reasoning(self._written).strip():
            self.text += _UNWANTED.sub("", self._say)

    def why_useless(self) -> ModelFailure | None:
        """After `finish`: the failure, if there is nothing to say or do."""
        if self.calls or without_reasoning(_REFUSAL.sub("", self.text)).strip():
            return None
        if self._refusal:
            return ModelFailure("malformed", self._refusal)
        has_reasoned = self.text.strip() or self._reasoning.is_holding
        return ModelFailure("empty", "The model only reasoned." if has_reasoned else "The model's reply was empty.")

    def _filter(self, text: str) -> None:
        self._take(self._leaks.feed(text))

    def _take(self, pieces: list[str | ToolCall]) -> None:
        for piece in pieces:
            if isinstance(piece, str):
                self.text += piece
                self._written += piece
            elif not self._prompt.agent and (problem := self._take_call(piece)):  # an agent's calls are its own
                self._refusal = problem
                self.text += f"{tag_for_refused_call(piece.name)} "

    def _take_call(self, call: ToolCall) -> str:
        """Returns what is wrong with it, if anything."""
        if call.name not in (perform.NAME, *(tool.name for tool in self._prompt.tools)):
            return f'It called "{call.name[:40]}", which is not a tool.' if call.name else "It wrote data, not words."
        if call.arguments is None:
            return f"The arguments of its call of {call.name} cannot be read."
        if call.name == perform.NAME:
            try:
                tags, say = perform.read_call(call.arguments)
            except ValueError as error:
                return f"Its call of {call.name} is invalid: {error}."
            self.text += _UNWANTED.sub("", "".join(f" {tag} " for tag in tags))
            self._say += f"{say} " if say else ""
        else:
            self.calls.append(call)
        return ""


def without_leaks(reply: str) -> str:
    """A whole reply, as the llm node passes it on."""
    draft = Draft(Prompt((), 0), ReasoningHabit())
    draft.add_text(reply)
    draft.finish(is_cut=False)
    return draft.text
