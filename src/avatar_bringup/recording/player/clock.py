"""The time of a replay."""

_LEAD_S = 6.0
_WAITING_RATE = 0.25


class BagClock:
    """It starts before the bag and creeps until the graph is ready, since nodes whose clock stands never get ready."""

    def __init__(self, first_s: float) -> None:
        self.now = max(first_s - _LEAD_S, 1.0)  # ROS takes 0 for no time at all
        self._first_s = first_s
        self._late_s: float | None = None

    @property
    def late_s(self) -> float:
        """How far the bag is played behind its own times, if the graph took longer than the lead allows."""
        return self._late_s or 0.0

    def begin(self) -> None:
        if self._late_s is None:
            self._late_s = max(self.now - self._first_s, 0.0)

    def advance(self, seconds: float) -> None:
        self.now += seconds * (_WAITING_RATE if self._late_s is None else 1.0)

    def has_reached(self, bag_s: float) -> bool:
        return self._late_s is not None and bag_s + self._late_s <= self.now
