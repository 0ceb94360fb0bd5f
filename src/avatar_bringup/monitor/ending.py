"""When a run that plays a file is over."""

_QUIET_S = 1.5  # longer than the listener needs to report speech from the file's last moment


class RunEnding:
    def __init__(self) -> None:
        self.input_ended = False
        self.busy = True
        self._quiet_since: float | None = None

    def is_over(self, now: float) -> bool:
        if self.busy or not self.input_ended:
            self._quiet_since = None
        elif self._quiet_since is None:
            self._quiet_since = now
        return self._quiet_since is not None and now - self._quiet_since >= _QUIET_S
