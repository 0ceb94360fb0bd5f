"""Both halves of the delivery over a real ledger. A party dies where the test says, even within one callback."""

import itertools
import math
from collections import Counter, deque
from dataclasses import replace

import pytest

from avatar_core.protocol.body_link import Incident, LinkMessage, Seal
from avatar_director.director.ros.body_inbox import BodyInbox
from body_events.delivery import MAX_OPEN_EVENTS, MAX_PAYLOAD_BYTES, EventDelivery
from body_events.ledger import Ledger
from body_events.settings import BodySettings

KEY = b"a secret of some length"
TIP = Incident("e1", "tipped", tilt_rad=1.5)


class Killed(BaseException):
    pass


class Pair:
    """A stage is the moment before or after a letter is sent or a reaction starts."""

    def __init__(self, folder, *, directors_key=KEY):
        self.now, self.linked, self.ready = 100.0, True, True
        self.reactions, self.receipts, self.notices, self.sent = [], [], [], []
        self.stages, self.fatal_stage, self.victims = 0, None, ()
        self.ledger = self.delivery = self.inbox = None
        self._folder, self._key, self._numbers = folder, directors_key, itertools.count()
        self._post, self._work = deque(), deque()
        self.start()

    def start(self):
        if not self.delivery:
            self.ledger = Ledger(self._folder, pytest.fail)
            self.delivery = EventDelivery(
                BodySettings(),
                self.ledger,
                Seal(KEY),
                send=self._sender("delivery", "inbox"),
                emit=self.receipts.append,
            )
        if not self.inbox:
            name, send = f"director{next(self._numbers)}", self._sender("inbox", "delivery")
            self.inbox = BodyInbox(name, Seal(self._key), send=send, react=self._react, notice=self.notices.append)

    def kill(self, *parties):
        for party in parties:
            setattr(self, party, None)
            self._work.clear() if party == "inbox" else self.ledger.close()

    def call(self, party, method, *args, **keywords):
        try:
            return getattr(self, party) and getattr(getattr(self, party), method)(*args, **keywords)
        except Killed:
            return None

    def admit(self, incident=TIP):
        return self.call("delivery", "admit", self.now, incident)

    def run(self, seconds, *, working=True):
        for _ in range(round(seconds * 4)):
            while self._post:
                party, letter = self._post.popleft()
                if self.linked:
                    self.call(party, "receive", self.now, letter)
            if self._work and working:
                self.call("inbox", "report", *self._work.popleft(), "done")
            self.now += 0.25
            self.call("delivery", "tick", self.now)
            self.call("inbox", "tick", self.now, ready=self.ready)
        return self

    @property
    def outcomes(self):
        return sorted((receipt.kind, receipt.state) for receipt in self.receipts)

    def _stage(self, party):
        self.stages += 1
        if self.stages == self.fatal_stage:
            self.kill(*self.victims)
            if party in self.victims:
                raise Killed

    def _sender(self, sender, receiver):
        def send(letter):
            staged = letter.type not in ("challenge", "hello")
            staged and self._stage(sender)
            self.sent.append(letter)
            self._post.append((receiver, letter))
            staged and self._stage(sender)

        return send

    def _react(self, incident):
        self._stage("inbox")
        self.reactions.append(incident)
        self._work += [(incident.id, job) for job in incident.jobs]
        self._stage("inbox")


@pytest.fixture
def pair(tmp_path):
    return Pair(tmp_path).run(1)


STAGES = 14


def test_an_event_gets_one_reaction_and_one_receipt_for_each_job(pair):
    assert pair.admit() == ""
    assert pair.run(2).reactions == [replace(TIP, jobs=("face", "speech"))]
    assert pair.outcomes == [("face", "done"), ("speech", "done")] and not pair.ledger.entries()
    assert pair.stages == STAGES


@pytest.mark.parametrize("victims", [("delivery",), ("inbox",), ("delivery", "inbox")], ids="+".join)
@pytest.mark.parametrize("stage", range(1, STAGES + 1))
def test_whoever_is_killed_at_whatever_stage_the_ledger_ends_empty_and_nothing_is_doubled(pair, victims, stage):
    pair.fatal_stage, pair.victims = stage, victims
    pair.admit()
    pair.run(1).start()
    pair.run(0.5).kill(*victims)  # again, in the middle of recovery
    pair.start()
    pair.run(8)
    assert not pair.ledger.entries()
    assert Counter(receipt.kind for receipt in pair.receipts) == {"face": 1, "speech": 1}
    assert len(pair.reactions) <= 1
    if "inbox" not in victims:
        assert len(pair.reactions) == 1 and pair.outcomes == [("face", "done"), ("speech", "done")]


def test_nothing_is_admitted_before_the_handshake_or_after_the_director_has_gone(tmp_path):
    pair = Pair(tmp_path)
    pair.ready = False
    assert "No director" in pair.run(5).admit()
    pair.ready = True
    assert pair.run(1).delivery.connected(pair.now)
    pair.kill("inbox")
    assert "No director" in pair.run(4).admit() and not pair.ledger.entries()


def test_a_director_with_another_secret_gets_nothing_and_says_why(tmp_path):
    pair = Pair(tmp_path, directors_key=b"another").run(5)
    assert "No director" in pair.admit()
    assert len(pair.notices) == 1 and "AVATAR_LINK_SECRET" in pair.notices[0]


def test_recorded_or_altered_letters_do_nothing(pair):
    pair.admit()
    pair.run(2)
    for letter in list(pair.sent):
        pair.inbox.receive(pair.now, letter)
        pair.inbox.receive(pair.now, replace(letter, incident=replace(letter.incident, id="e2")))
    assert len(pair.run(1).reactions) == 1
    pair.kill("inbox")
    pair.run(4)
    for letter in [*pair.sent, LinkMessage("hello", "stranger", pair.sent[-1].nonce)]:
        pair.delivery.receive(pair.now, letter)
    assert not pair.delivery.connected(pair.now)


@pytest.mark.parametrize(("offline_s", "reactions", "outcome"), [(6, 1, "done"), (11, 0, "expired")])
def test_an_admitted_event_is_delivered_after_a_reconnect_unless_it_is_too_old(pair, offline_s, reactions, outcome):
    pair.linked = False
    pair.admit()
    pair.run(offline_s).linked = True
    assert len(pair.run(3).reactions) == reactions and pair.outcomes == [("face", outcome), ("speech", outcome)]


def test_an_event_that_was_only_offered_goes_to_the_next_director(pair):
    pair.kill("inbox")
    pair.admit()
    pair.run(1).start()
    assert len(pair.run(5).reactions) == 1


def test_a_lost_receipt_is_asked_for_again_and_one_that_never_comes_expires(pair):
    pair.admit()
    pair.run(0.25).linked = False
    pair.run(5).linked = True
    assert pair.run(2).outcomes == [("face", "done"), ("speech", "done")]
    pair.admit(replace(TIP, id="e2"))
    assert pair.run(61, working=False).outcomes.count(("face", "expired")) == 1 and not pair.ledger.entries()


def test_a_shutdown_cancels_what_is_open(pair):
    pair.admit()
    pair.delivery.shut_down()
    assert pair.outcomes == [("face", "cancelled"), ("speech", "cancelled")] and not pair.ledger.entries()


def test_what_is_past_a_limit_is_refused(pair):
    assert "has no reaction" in pair.admit(Incident("e", "tickled"))
    assert "not a finite number" in pair.admit(replace(TIP, tilt_rad=math.nan))
    assert "larger than the limit" in pair.admit(replace(TIP, payload=bytes(MAX_PAYLOAD_BYTES + 1)))
    refusals = [pair.admit(replace(TIP, id=f"e{n}")) for n in range(MAX_OPEN_EVENTS + 1)]
    assert not any(refusals[:-1]) and "the limit" in refusals[-1]
