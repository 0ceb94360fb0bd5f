"""Hands each journal's inputs to today's code, in their recorded order."""

import os
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from avatar_bringup.recording.bags.reading import Bag, BagMessage
from avatar_bringup.recording.check.comparing import in_words, same
from avatar_bringup.recording.check.deciders import DECIDERS, Changes, Decide, body_detector
from avatar_bringup.recording.check.upgrades import upgraded
from avatar_core.errors import UserError
from avatar_core.journal.values import VERSION, flatten, gather, restore
from body_events.sample import sample_from_msg
from body_events.settings import BodySettings

JOURNAL = "avatar/msg/JournalEntry"


@dataclass(frozen=True)
class Difference:
    node: str
    t_ns: int
    input: str
    recorded: list[str]  # the decisions of that input that today's code does not take
    today: list[str]  # and those that it takes in their place


@dataclass
class _Process:
    """One life of a node."""

    node: str
    decide: Decide | None = None  # None: it cannot be followed any further
    next_number: int = 0


class Check:
    """Its counts and lists fill as `journals` or `imu` is run through."""

    def __init__(self, bag: Bag, changes: Changes) -> None:
        self.inputs: Counter[str] = Counter()  # by node
        self.decisions = 0
        self.skipped: Counter[str] = Counter()  # inputs of a kind that no longer exists
        self.holes: list[str] = []  # why some of the recording could not be checked
        self._bag, self._changes = bag, changes
        self._processes: dict[str, _Process] = {}

    def journals(self) -> Iterator[Difference]:
        zone = os.environ.get("TZ")
        try:
            for message in self._bag.messages(lambda topic: topic.type == JOURNAL):
                if difference := self._take(message, message.decode()):
                    yield difference
        finally:
            _use_zone(zone)

    def imu(self, topic: str) -> Iterator[Difference]:
        """For a bag with no journal, in which nothing is expected to have happened."""
        decide, settings = body_detector({}, self._changes), self._changes.to_settings("body_events", BodySettings())
        for message in self._bag.messages(lambda other: other.name == topic):
            self.inputs["body_events"] += 1
            sample = sample_from_msg(message.decode(), settings.acceleration_unit, settings.rotation_unit)
            if found := decide(message.t_ns * 1e-9, sample):
                yield Difference("body_events", message.t_ns, topic, [], list(map(in_words, *gather(flatten(found)))))

    def _take(self, message: BagMessage, entry: Any) -> Difference | None:
        node = f"/{message.topic.name}".split("/")[-2]
        if entry.version > VERSION:
            raise UserError(
                f"The bag's journal has version {entry.version}, and this release reads {VERSION}. Upgrade."
            )
        process = self._processes.setdefault(entry.instance, _Process(node))
        if node not in DECIDERS or entry.number < process.next_number:  # a restarted recorder gets some again
            return None
        if entry.number > process.next_number:
            self._lose(process, entry.number)
        process.next_number = entry.number + 1
        if entry.time_zone != os.environ.get("TZ"):  # the model is told the local time
            _use_zone(entry.time_zone)
        try:
            [news], recorded = upgraded(gather(entry.input)), upgraded(gather(entry.decisions))
            if entry.number == 0:
                process.decide = DECIDERS[node].start(news, self._changes)
            elif process.decide:
                return self._step(process, process.decide, message.t_ns, entry.now, news, recorded)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            process.decide = None
            self.holes.append(f"Entry {entry.number} of the journal of {node} does not fit today's code: {error}")
        return None

    def _step(
        self, process: _Process, decide: Decide, t_ns: int, now: float, news: Any, recorded: list[Any]
    ) -> Difference | None:
        decider = DECIDERS[process.node]
        try:
            restored = restore(news, decider.inputs)
        except LookupError:
            self.skipped[news.type] += 1
            return None
        self.inputs[process.node] += 1
        self.decisions += len(recorded)
        try:
            [today] = gather(flatten(decide(now, restored)))
        except Exception as error:  # finding this is what a check is for
            process.decide = None
            return Difference(process.node, t_ns, in_words(news), list(map(in_words, recorded)), [f"raises {error!r}"])
        recorded, today = ([one for one in side if one.type not in decider.hints] for side in (recorded, today))
        if same(recorded, today, ignoring=decider.measurements):
            return None

        def lacking(these: list[Any], those: list[Any]) -> list[Any]:
            return [one for one in these if not any(same(one, it, ignoring=decider.measurements) for it in those)]

        gone, new = lacking(recorded, today), lacking(today, recorded)
        shown = (gone, new) if gone or new else (recorded, today)  # only their order differs
        return Difference(process.node, t_ns, in_words(news), *(list(map(in_words, side)) for side in shown))

    def _lose(self, process: _Process, number: int) -> None:
        if not process.next_number:
            self.holes.append(
                f"The journal of {process.node} begins in mid-run, as in a saved buffer, and what went before decides "
                "what follows. Record the whole run with --record."
            )
        elif process.decide:
            self.holes.append(
                f"The journal of {process.node} lacks the entries {process.next_number} to {number - 1}, and is only "
                "checked up to there."
            )
        process.decide = None


def _use_zone(zone: str | None) -> None:
    if zone is None:
        os.environ.pop("TZ", None)
    else:
        os.environ["TZ"] = zone
    time.tzset()
