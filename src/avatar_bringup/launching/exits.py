"""What happens when a node's process ends."""

import signal
from dataclasses import dataclass

from avatar_core.errors import DO_NOT_RESTART

_RESTARTS_PER_MINUTE = 5


@dataclass(frozen=True)
class Restart:
    message: str


@dataclass(frozen=True)
class End:
    failure: str  # empty: the run is simply over


class ExitPolicy:
    def __init__(self, *, respawn: bool) -> None:
        self._respawn = respawn
        self._exits: list[tuple[float, str]] = []

    def decide(self, name: str, status: int, *, was_ready: bool, now: float) -> Restart | End:
        if name.endswith("monitor") and status == 0:  # the audio file has ended
            return End("")
        if status == DO_NOT_RESTART:
            return End(f"The node {name} refuses to run.")
        how = f"was ended by {signal.Signals(-status).name}" if status < 0 else f"ended with status {status}"
        if not was_ready:
            return End(f"The node {name} could not start: it {how}.")
        if not self._respawn:
            return End(f"The node {name} {how}.")
        self._exits = [(t, node) for t, node in self._exits if now - t < 60.0] + [(now, name)]
        if sum(node == name for _, node in self._exits) > _RESTARTS_PER_MINUTE:
            return End(f"The node {name} {how}, after {_RESTARTS_PER_MINUTE} restarts within a minute.")
        return Restart(f"The node {name} {how}, and is started again.")
