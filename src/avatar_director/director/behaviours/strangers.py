"""A conversation belongs to those who began it. It is forgotten when a new face has taken their place."""

from dataclasses import dataclass, field

from avatar_director.director.behaviours.behaviour import Behaviour

_SIDE_BY_SIDE_M = 0.3  # whoever stands further behind the nearest person is waiting for their turn


@dataclass
class _Owners:
    ids: set[str] = field(default_factory=set)


class Strangers(Behaviour):
    """A face that comes back has a new id, and counts as a stranger: the robot cannot know better."""

    def update(self) -> None:
        context = self.context
        memory, people = context.conversation.memory, context.situation.view.people
        if not (memory.has_visitor and people) or context.listening.wizard:
            return
        owners, near_m = memory.notes(_Owners), context.situation.profile.camera.near_m
        in_front = [person for person in people if person.faces_from_within(near_m)]
        if not owners.ids and not memory.history.messages:
            likely = [person for person in people if person.speaking] or in_front or people
            nearest_m = min(person.distance_m for person in likely)
            owners.ids = {person.id for person in likely if person.distance_m <= nearest_m + _SIDE_BY_SIDE_M}
        elif in_front:
            reach_m = max(near_m, min(person.distance_m for person in in_front) + _SIDE_BY_SIDE_M)
            if not any(person.id in owners.ids and person.distance_m <= reach_m for person in people):
                context.conversation.end(cancelled=())  # it may be the same person, who should hear the answer out
