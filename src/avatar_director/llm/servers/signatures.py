"""Gemini signs the first tool call of a reply, and refuses the results unless that signature comes back with them."""

from typing import Any


class ThoughtSignatures:
    """Only the calls since the person last spoke need one. So none is kept beyond that, or for the next visitor."""

    def __init__(self, placeholder: str) -> None:
        """`placeholder` is what the server accepts for a call that it has not signed."""
        self._placeholder = placeholder
        self._by_round: dict[int, str] = {}
        self._round = 0

    def sign(self, messages: list[dict[str, Any]]) -> None:
        """Adds them to a request, whose reply is then the next round."""
        spoke_at = max((at for at, message in enumerate(messages) if message["role"] == "user"), default=0)
        rounds = [message["tool_calls"] for message in messages[spoke_at:] if "tool_calls" in message]
        self._round = len(rounds)
        self._by_round = {number: it for number, it in self._by_round.items() if number < self._round}
        for number, calls in enumerate(rounds):
            if signature := self._by_round.get(number, self._placeholder):
                calls[0]["extra_content"] = {"google": {"thought_signature": signature}}

    def hear(self, call: Any) -> None:
        match getattr(call, "extra_content", None):
            case {"google": {"thought_signature": str(signature)}}:
                self._by_round.setdefault(self._round, signature)
