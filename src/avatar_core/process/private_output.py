"""Prints what may hold a person's words.

Output that is no terminal ends up in systemd's journal or a log file, where `avatar forget` cannot erase it.
"""

import logging
import os
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

from avatar_core.process.supervisor import SUPERVISOR_PID

PRINT_WORDS = (
    "AVATAR_PRINT_WORDS"  # tells a run's nodes that the user has asked for the words, wherever the output goes
)
LEFT_OUT = "<left out>"


def print_privately(with_words: str, without_words: str, stream: TextIO) -> None:
    if os.environ.get(PRINT_WORDS) or stream.isatty():
        print(with_words, file=stream, flush=True)
    elif not _print_on_supervisors_terminal(with_words, stream):
        print(without_words, file=stream, flush=True)


def _print_on_supervisors_terminal(text: str, stream: TextIO) -> bool:
    """`ros2 launch` gives its nodes pipes, and may copy those into its log files. So the words go around them."""
    output = Path(f"/proc/{os.environ.get(SUPERVISOR_PID, 'self')}/fd/{stream.fileno()}")
    try:
        if not output.is_char_device():
            return False
        with os.fdopen(os.open(output, os.O_WRONLY | os.O_NOCTTY), "w", encoding="utf-8", errors="replace") as device:
            if device.isatty():
                print(text, file=device)
            return device.isatty()
    except OSError:  # the terminal was closed, or is another user's
        return False


def print_errors_privately(may_have_heard: Callable[[], bool]) -> None:
    """For a whole process. The message of an exception, or of a library's warning, often quotes the text at fault."""

    def report(whole: str, without_words: str) -> None:
        print_privately(whole, without_words if may_have_heard() else whole, sys.stderr)

    def report_error(error: BaseException | None) -> None:
        report("".join(traceback.format_exception(error)).rstrip(), _without_messages(error))

    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            place = f"{record.levelname} from {record.name}, {record.filename}, line {record.lineno}: {LEFT_OUT}"
            error = record.exc_info[1] if record.exc_info else None
            report(self.format(record), f"{place}\n{_without_messages(error)}".strip())

    sys.excepthook = lambda _kind, error, _traceback: report_error(error)
    threading.excepthook = lambda failure: report_error(failure.exc_value)
    logging.lastResort = Handler(logging.WARNING)


def _without_messages(error: BaseException | None) -> str:
    """The traceback of an error, after those of its causes."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or error.__context__
    return "\n".join(
        f"Traceback (most recent call last):\n{''.join(traceback.format_tb(each.__traceback__))}"
        f"{type(each).__name__}: {os.strerror(each.errno) if isinstance(each, OSError) and each.errno else LEFT_OUT}"
        for each in chain
    )
