"""What the default model's work does to our own robot: in a long conversation, in a long answer, and to a stop."""

import contextlib
import itertools
import threading

from race.real_model import wait_for_idle_cores

from avatar import action, msg, srv
from support.visitor import Visitor

LONG_ANSWERS = [
    "Tell me a story about a dragon in five long sentences.",
    "Explain in detail, in four long sentences, how bread is made.",
    "Erzähle mir in vier langen Sätzen von der Geschichte Roms.",
]
_TURNS_BEFORE_THE_TWENTIETH = 19


def early_and_late_turns(live, ours, probes, small_talk, first_audio_s):
    """The waits for the same spoken questions from the second turn on, and from the twentieth on in another talk."""
    visitor, waits = Visitor(live), []
    for count in (1, _TURNS_BEFORE_THE_TWENTIETH):
        visitor.leave()
        with ours.page():
            for text in itertools.islice(itertools.cycle(small_talk), count):
                visitor.ask(text)
        waits.append([first_audio_s(clip) for clip in probes])
    return waits


def gaps_s(live, ours):
    """Between the end of one piece of a long answer and the start of the next."""
    visitor, gaps = Visitor(live), []
    with ours.page():
        for text in LONG_ANSWERS:
            wait_for_idle_cores()
            since = len(live.events)
            visitor.ask_anew(text)
            starts, ends = ([it["t"] for it in live.find(since, type="said", state=s)] for s in ("started", "finished"))
            gaps += [round(start - end, 3) for start, end in zip(starts[1:], ends, strict=False)]
    return gaps


@contextlib.contextmanager
def busy_model(live):
    """It reads one long new message after the other, which keeps both cores busy."""
    is_over = threading.Event()

    def ask():
        for number in itertools.count():
            words = " ".join(map(str, range(number, number + 150)))
            live.send(action.Generate, "generate", messages=[msg.ChatMessage(role="user", content=words)]).result()
            if is_over.is_set():
                return

    live.call(srv.Submit, "director/submit", kind="end_conversation")
    thread = threading.Thread(target=ask)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()
