"""Whom the robot looks at, and when it glances away. The direction itself follows each picture, in ros/."""

import math
import random

from avatar_director.director import effects
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.inputs import SeenPerson
from avatar_director.director.stopping import StopOrder, StopScope

_REACH = 2.0  # it looks at people within this multiple of the visitors' distance
_HOLD_S, _HOLD_FOR_SPEAKER_S = 2.5, 1.0  # the least time that it stays with one person
_HOLD_AFTER_SPEECH_S = 8.0  # so that the answer goes to the person who has asked
_NEARER_M = 0.3  # by how much another must be nearer
_LOST_S = 2.0
_QUIET_AFTER_STOP_S = 1.5  # the gate follows no stream that has not paused since a stop
_CONTACT_S, _GLANCE_S = (4.0, 8.0), (0.5, 0.8)
_GLANCE_RAD = 0.08


class EyeContact(Behaviour):
    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._random = random.Random(context.start.seed)
        self._look = effects.LookAtPerson()
        self._chosen_at = -math.inf
        self._spoke_at = -math.inf
        self._followed_at = -math.inf
        self._seen_at = -math.inf
        self._glance_changes_at = math.inf
        self._stopped_at: float | None = None
        self._stop_turn = ""
        self._was_emergency = False
        context.stopping.subscribe(self._on_stop)

    def update(self) -> None:
        context, now = self.context, self.context.out.now
        camera = context.situation.profile.camera
        people = [each for each in context.situation.view.people if each.distance_m <= _REACH * camera.near_m]
        if people:
            self._seen_at = now
        is_quiet = context.situation.is_quiet(now) and not context.conversation.memory.has_visitor
        if self._is_stopped() or context.listening.wizard or is_quiet or not camera.follow:
            self._send(effects.LookAtPerson())
        elif person := self._choose(people):
            self._attend(person)
        elif self._look.person and now - self._followed_at >= _LOST_S:
            self._send(effects.LookAtPerson(ahead=True))

    def _on_stop(self, order: StopOrder) -> None:
        if order.scope is StopScope.ALL:
            self._stopped_at = self.context.out.now
            self._stop_turn = order.spared_turn

    def _is_stopped(self) -> bool:
        """A stop lasts until the next request. An ordinary one also ends when everyone has gone."""
        context, now = self.context, self.context.out.now
        if context.situation.motion.emergency_stopped:
            self._stopped_at = now
            self._was_emergency = True
        elif self._stopped_at is not None and now - self._stopped_at >= _QUIET_AFTER_STOP_S:
            exchange = context.conversation.exchange
            has_request = exchange is not None and exchange.turn.id != self._stop_turn
            all_gone = now - self._seen_at >= context.situation.profile.camera.gone_after_s
            if has_request or (all_gone and not self._was_emergency):
                self._stopped_at = None
                self._was_emergency = False
        return self._stopped_at is not None

    def _choose(self, people: list[SeenPerson]) -> SeenPerson | None:
        now = self.context.out.now
        current = next((person for person in people if person.id == self._look.person), None)
        engaged = [person for person in people if person.speaking or person.facing]
        best = min(engaged, key=lambda person: (not person.speaking, person.distance_m), default=None)
        if not current or not best or current.speaking:
            return current or best
        held_s = now - self._chosen_at
        if best.speaking:
            return best if held_s >= _HOLD_FOR_SPEAKER_S else current
        if held_s < _HOLD_S or now - self._spoke_at < _HOLD_AFTER_SPEECH_S:
            return current
        return best if not current.facing or best.distance_m <= current.distance_m - _NEARER_M else current

    def _attend(self, person: SeenPerson) -> None:
        now = self.context.out.now
        self._followed_at = now
        if person.id != self._look.person:
            self._chosen_at = now
            self._spoke_at = -math.inf
            self._meet_eyes(person)
        elif now >= self._glance_changes_at and self._look.left_rad:
            self._meet_eyes(person)
        elif now >= self._glance_changes_at:
            self._glance_changes_at = now + self._random.uniform(*_GLANCE_S)
            aside = self._random.choice((-_GLANCE_RAD, _GLANCE_RAD))
            self._send(effects.LookAtPerson(person.id, left_rad=aside, up_rad=-_GLANCE_RAD / 2))
        if person.speaking:
            self._spoke_at = now

    def _meet_eyes(self, person: SeenPerson) -> None:
        self._glance_changes_at = self.context.out.now + self._random.uniform(*_CONTACT_S)
        self._send(effects.LookAtPerson(person.id))

    def _send(self, look: effects.LookAtPerson) -> None:
        if look != self._look:
            self._look = look
            self.context.out.add(look)
