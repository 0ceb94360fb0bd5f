"""The recent past, in memory."""

from collections import deque
from collections.abc import Collection, Iterable

from avatar_bringup.recording.bags.reading import BagMessage

MAX_BYTES = 64 * 2**20


class Buffer:
    def __init__(self, seconds: float, states: Collection[str]) -> None:
        """Of the topics in `states`, the last message is kept however old it is."""
        self._span_ns, self._states = round(seconds * 1e9), states
        self._messages: deque[BagMessage] = deque()
        self._standing: dict[str, BagMessage] = {}
        self._bytes = 0

    def add(self, messages: Iterable[BagMessage], now_ns: int) -> None:
        for message in messages:
            self._messages.append(message)
            self._bytes += len(message.data)
        # A time in the future means that a simulated clock has started again.
        while self._messages and (self._bytes > MAX_BYTES or not 0 <= now_ns - self._messages[0].t_ns <= self._span_ns):
            old = self._messages.popleft()
            self._bytes -= len(old.data)
            if old.topic.name in self._states:
                self._standing[old.topic.name] = old

    def contents(self) -> list[BagMessage]:
        if not self._messages:
            return []
        return [*(state._replace(t_ns=self._messages[0].t_ns) for state in self._standing.values()), *self._messages]
