"""Greets whoever stops in front of the robot, and ends the conversation when they have left."""

import math
from dataclasses import dataclass, field

from avatar_core.protocol.events import Event
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.dialogue.conversation import VISITOR_SOURCES
from avatar_director.director.inputs import SeenPerson
from avatar_director.director.step_kinds import face

_STAY_S, _STAY_M = 0.8, 0.4  # whoever gets further than this in that time is walking past
_LEAVING_M = 1.0  # how far beyond the visitors' distance one may step back
_HANDOVER_S = 0.5
_TALKING_S = 15.0  # someone who has spoken to the robot this recently is not greeted


@dataclass
class _Visit:
    """One person or one group, by the tracker's ids. Nothing of it is kept afterwards."""

    members: set[str]
    present_at: float
    bystanders: set[str] = field(default_factory=set)  # seen beside a member, so none of them is a member again


class Visits(Behaviour):
    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._visit: _Visit | None = None
        self._stays: dict[str, tuple[SeenPerson, float]] = {}  # by id: where someone has stood, and since when
        self._talked_at = -math.inf

    def update(self) -> None:
        context, now = self.context, self.context.out.now
        exchange = context.conversation.exchange
        if context.turn_taking.person_has_floor or (exchange and exchange.turn.thinking):
            self._talked_at = now
        staying = self._staying()
        if self._visit:
            self._follow(self._visit, staying)
        if staying and not self._visit:
            self._begin(staying)

    def _staying(self) -> set[str]:
        """Those who have stood close and faced the robot for a moment."""
        situation, now = self.context.situation, self.context.out.now
        stays = {}
        for person in situation.view.people:
            if person.faces_from_within(situation.profile.camera.near_m):
                place, since = self._stays.get(person.id, (person, now))
                stays[person.id] = (place, since) if person.metres_from(place) <= _STAY_M else (person, now)
        self._stays = stays
        return {id for id, (_, since) in stays.items() if now - since >= _STAY_S}

    def _follow(self, visit: _Visit, staying: set[str]) -> None:
        situation, now = self.context.situation, self.context.out.now
        camera, in_view = situation.profile.camera, {person.id for person in situation.view.people}
        around = {person.id for person in situation.view.people if person.distance_m <= camera.near_m + _LEAVING_M}
        # A face that was turned away for a moment comes back with a new id.
        newcomers = self._stays.keys() - visit.bystanders
        if situation.motion.moving:  # it may turn away from the visitor, or lead them somewhere
            visit.present_at = now
        elif visit.members & around or staying - visit.bystanders:
            visit.members = (visit.members & in_view) | staying
            visit.bystanders = in_view - visit.members
            visit.present_at = now
        elif staying and now - visit.present_at >= _HANDOVER_S:  # the next in a queue has stepped up
            self._end()
        elif not newcomers:
            absent_s = now - max(visit.present_at, self._talked_at)
            if absent_s >= camera.gone_after_s:
                self._end()

    def _begin(self, members: set[str]) -> None:
        context, now = self.context, self.context.out.now
        self._visit = _Visit(members, now)
        context.out.add(Event("visitor", state="arrived"))
        situation, listening = context.situation, context.listening
        is_silenced = listening.wizard or situation.motion.emergency_stopped or situation.is_quiet(now)
        is_busy = context.conversation.exchange or context.turn_taking.own_voice.speaking or situation.music
        if not situation.profile.camera.greet or is_silenced or is_busy or now - self._talked_at < _TALKING_S:
            return
        turn = context.new_turn()
        context.conversation.rest.get_up_for(turn, (), turn.language)
        if "emotion" in situation.capabilities.unprompted_kinds:
            turn.do([face("interest")])
        turn.say_line("visitor_greeting")
        turn.open()

    def _end(self) -> None:
        context = self.context
        exchange = context.conversation.exchange
        if exchange and exchange.turn.source not in VISITOR_SOURCES:
            return  # an operator's talk or a program's tour goes on to its end first
        self._visit = None
        self._talked_at = -math.inf
        is_unseen = context.situation.view.camera_is_out
        context.out.add(Event("visitor", state="left", reason="the camera gives no picture" if is_unseen else ""))
        if not is_unseen:
            context.conversation.end(context.conversation.foreground)
