"""The profile's schedule, and the start and end of its quiet hours."""

from datetime import timedelta

from avatar_core.bounded import BoundedDict
from avatar_core.language.guess import guess_language
from avatar_core.profile.places import ANY_LANGUAGE
from avatar_core.profile.schedule import ScheduleItem
from avatar_core.protocol.events import Event
from avatar_director.director import effects, inputs
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.stopping import StopOrder, StopScope
from avatar_director.reply.markup import without_tags

PAUSE_S = 3.0
STALE_S = 300.0
_REMEMBERED = 1000
_OWNER = "operator"  # the owner has written the steps, so they have an operator's rights


class Schedule(Behaviour):
    """Only a time that passes while this director runs counts. So a restart repeats nothing, with nothing stored."""

    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._ready = False
        self._quiet = False
        self._checked_until: float | None = None
        self._busy_at = 0.0
        self._waiting: list[tuple[float, ScheduleItem]] = []  # each with its time
        self._passed: BoundedDict[float, None] = BoundedDict(_REMEMBERED)  # in case the clock is set back
        context.stopping.subscribe(self._on_stop)

    def observe(self, incoming: inputs.Input) -> None:
        self._ready |= isinstance(incoming, inputs.GraphReady)

    def update(self) -> None:
        out, situation = self.context.out, self.context.situation
        if situation.is_quiet(out.now) != self._quiet:
            self._quiet = not self._quiet
            out.add(effects.SetQuiet(self._quiet))
        self._collect_due()
        if self.context.is_busy or out.clock_went_back:
            self._busy_at = out.now
        for due, item in list(self._waiting):
            if why := self._why_dropped(due, item):
                self._end_wait(due, item, "dropped", why)
        if self._waiting and self._ready and out.now - self._busy_at >= PAUSE_S:
            self._play(*self._waiting[0])

    def _collect_due(self) -> None:
        now, situation = self.context.out.now, self.context.situation
        since = now if self._checked_until is None else self._checked_until
        self._checked_until = now
        if now // 60 <= since // 60:
            return
        today = situation.local_time(now).date()
        days, schedule = (today - timedelta(days=1), today), situation.profile.schedule
        times = [(item.due_on(day, situation.zone), item) for day in days for item in schedule]
        new = [(due, item) for due, item in times if due and since < due <= now and due not in self._passed]
        for due, _ in new:
            self._passed[due] = None
        self._waiting += sorted(new, key=lambda entry: entry[0])

    def _why_dropped(self, due: float, item: ScheduleItem) -> str:
        context = self.context
        if item not in context.situation.profile.schedule:
            return "the profile no longer has it"
        if context.out.now - due > STALE_S:
            return f"it is more than {STALE_S / 60:g} minutes late"
        if self._quiet or context.situation.is_quiet(due):
            return "quiet hours"
        return "wizard mode" if context.listening.wizard else ""

    def _on_stop(self, order: StopOrder) -> None:
        """Nothing may begin to move just after a stop. Words alone go on waiting."""
        for due, item in list(self._waiting):
            if order.scope in (StopScope.ALL, StopScope.BASE) and (item.steps or item.score):
                self._end_wait(due, item, "dropped", "a stop came first")

    def _play(self, due: float, item: ScheduleItem) -> None:
        context, conversation = self.context, self.context.conversation
        profile = context.situation.profile
        if item.score:
            turn = context.turns.new(_OWNER, self._language_of(item.score))
            conversation.present(turn, item.score)
        else:
            wanted = (conversation.language, *profile.languages, ANY_LANGUAGE)
            key = next((language for language in wanted if language in item.say), conversation.language)
            turn = context.turns.new("autonomy", self._language_of(item.say[key]) if key == ANY_LANGUAGE else key)
            turn.mark_exact()
            if item.do:
                conversation.rest.get_up_for(turn, item.steps, turn.language)
            turn.do(item.steps, source=_OWNER)
            if key in item.say:
                turn.say(item.say[key])
        self._end_wait(due, item, "started", turn=turn.id)
        self._busy_at = context.out.now
        turn.open()

    def _language_of(self, text: str) -> str:
        profile = self.context.situation.profile
        return guess_language(without_tags(text), profile.languages, profile.languages[0], roots=profile.language_packs)

    def _end_wait(self, due: float, item: ScheduleItem, state: str, reason: str = "", *, turn: str = "") -> None:
        self._waiting.remove((due, item))
        self.context.out.add(Event("schedule", turn=turn, state=state, text=item.at, reason=reason))
        if reason:
            self.context.out.notice(f"The schedule's item for {item.at} is left out: {reason}.")
