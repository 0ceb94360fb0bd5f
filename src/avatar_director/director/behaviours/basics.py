"""The basics of talking, with no model: repeating, volume and pace, the time, what it can do, language, goodbye."""

from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from avatar_core.language import cldr
from avatar_core.profile.file import Profile
from avatar_core.protocol.steps import SKILL, Step
from avatar_core.protocol.voice_steps import MOST_STEPS
from avatar_director.director import effects, inputs
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.dialogue.conversation import VISITOR_SOURCES
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.response.script import ScriptLine
from avatar_director.director.response.turn import Turn
from avatar_director.director.stopping import EndReason
from avatar_director.parser.direct import Parsed
from avatar_director.parser.remarks import Remark
from avatar_director.parser.values import introduced_name

# Which of the visitor's two settings each remark changes, and by how many steps.
_CHANGES = {
    "louder": ("volume_steps", 1),
    "quieter": ("volume_steps", -1),
    "faster": ("speed_steps", 1),
    "slower": ("speed_steps", -1),
}
_REPEATED_CHARACTERS = 400  # of a long talk, only the last sentences are said again
_MOMENT_S = 30.0


@dataclass
class _BasicsNotes:
    voice_steps: effects.SetVoiceSteps = effects.SetVoiceSteps()  # noqa: RUF009 (it is frozen)
    last_said: Turn | None = None
    last_steps: tuple[Step, ...] = ()


class Basics(Behaviour):
    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._sent_steps = effects.SetVoiceSteps()
        self._remark: Turn | None = None  # an answer such as "Is this better?", which is not worth repeating
        self._waiting: Turn | None = None
        self._farewell: Turn | None = None
        context.turns.subscribe(self._on_turn_ended)

    def observe(self, incoming: inputs.Input) -> None:
        if isinstance(incoming, inputs.VoiceSet):
            self._set_voice_steps(effects.SetVoiceSteps())

    def claims(self, text: str, parsed: Parsed) -> bool:
        if not (remark := parsed.remark):
            return False
        return not remark.word or self._named_language(remark) is not None

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        assert parsed.remark
        turn, kinds = exchange.turn, parsed.remark.kinds
        reply = self._change_voice(kinds)
        if "repeat" in kinds:
            self._repeat(turn)
        elif reply and kinds[-1] in (*_CHANGES, "usual_voice"):
            self._demonstrate_voice(exchange, reply)
        if "do_again" in kinds:
            self._do_again(turn)
        if "speak_language" in kinds:
            self._switch_language(turn, parsed.remark)
        if "abilities" in kinds:
            self._list_abilities(turn)
        for kind in ("time", "date"):
            if kind in kinds:
                self._tell_time(turn, kind)
        if "my_name" in kinds:
            self._tell_name(turn)
        if "wrong_answer" in kinds:
            turn.say_line("wrong_answer", remembered=True)
        if "microphone_off" in kinds:
            is_muted = self.context.listening.mode == "muted"
            turn.say_line("microphone_is_off" if is_muted else "microphone_stays_on", remembered=True)
        if "recording" in kinds:  # a model would say no, and a bag or another program may well keep it
            turn.say_line("recording", remembered=True)
        if "camera_off" in kinds:
            turn.say_line("camera_stays_on" if self.context.situation.view.is_on else "camera_is_off", remembered=True)
        if "moment" in kinds:
            self._remark = self._waiting = turn
            turn.say_line("take_your_time")
        if "goodbye" in kinds:
            self._farewell = turn
            turn.say_line("goodbye")
            turn.do([Step("wave")] if self._can_wave else [], source="autonomy")

    def update(self) -> None:
        """The next visitor gets the owner's voice."""
        self._set_voice_steps(self._notes.voice_steps)

    def after_turns(self) -> None:
        if self._waiting and self._waiting.phase == "ended":
            self._waiting = None
            self.context.listening.open_follow_up_window(self.context.out.now + _MOMENT_S)
        if self._farewell and self._farewell.phase == "ended":
            if self._farewell.end_reason is EndReason.DONE:
                self.context.conversation.end(self.context.conversation.foreground)
                self.update()
            self._farewell = None

    @property
    def _notes(self) -> _BasicsNotes:
        return self.context.conversation.memory.notes(_BasicsNotes)

    @property
    def _can_wave(self) -> bool:
        situation = self.context.situation
        return "wave" in situation.capabilities.unprompted_kinds and not situation.motion.emergency_stopped

    def _on_turn_ended(self, turn: Turn) -> None:
        if not self.context.conversation.includes(turn):
            return
        if turn.has_spoken and turn is not self._remark:
            self._notes.last_said = turn
        # Only what a visitor asked for, since another source may do what a visitor may not.
        if turn.requested_steps and turn.source in VISITOR_SOURCES and turn.end_reason is not EndReason.DISCARDED:
            self._notes.last_steps = turn.requested_steps

    def _change_voice(self, kinds: tuple[str, ...]) -> str:
        """Returns the key of the line that answers it, or nothing if no change is asked for."""
        reply = ""
        if "usual_voice" in kinds:
            self._set_voice_steps(effects.SetVoiceSteps())
            reply = "manner_changed"
        for kind in (kind for kind in kinds if kind in _CHANGES):
            name, change = _CHANGES[kind]
            steps = getattr(self._notes.voice_steps, name) + change
            if abs(steps) > MOST_STEPS:
                reply = f"no_{kind}"
            else:
                self._set_voice_steps(replace(self._notes.voice_steps, **{name: steps}))
                reply = reply or "manner_changed"
        return reply

    def _set_voice_steps(self, voice_steps: effects.SetVoiceSteps) -> None:
        self._notes.voice_steps = voice_steps
        if voice_steps != self._sent_steps:
            self._sent_steps = voice_steps
            self.context.out.add(voice_steps)

    def _demonstrate_voice(self, exchange: Exchange, reply: str) -> None:
        """It goes on with what it was saying, or else says a few words in the new way."""
        conversation = self.context.conversation
        if (
            reply == "manner_changed"
            and self._notes.last_said
            and self._notes.last_said.bookmark
            and conversation.can_resume
        ):
            conversation.resume(exchange)
        else:
            self._remark = exchange.turn
            exchange.turn.say_line(reply, remembered=True)

    def _repeat(self, turn: Turn) -> None:
        begun = [line for line in self._notes.last_said.script.lines if line.played] if self._notes.last_said else []
        while len(begun) > 1 and sum(len(line.say) for line in begun) > _REPEATED_CHARACTERS:
            del begun[0]
        for line in begun:
            turn.script.add(ScriptLine(line.say, turn.source, line.language))
        questions = self.context.conversation.questions
        if begun and questions.open and questions.turn is self._notes.last_said:
            questions.ask(turn, questions.open)
        if not begun:
            self._remark = turn
            turn.say_line("nothing_to_repeat", remembered=True)

    def _do_again(self, turn: Turn) -> None:
        if self._notes.last_steps:
            turn.do(self._notes.last_steps)
        else:
            turn.say_line("nothing_to_do_again")

    def _named_language(self, remark: Remark) -> str | None:
        return cldr.language_called(remark.word, self.context.situation.profile.languages)

    def _switch_language(self, turn: Turn, remark: Remark) -> None:
        situation, language = self.context.situation, self._named_language(remark)
        if language in situation.profile.languages:
            self.context.conversation.switch_language(language)
            turn.script.add(ScriptLine(situation.lines.pick("language_switched", language), turn.source, language))
        else:
            names = [cldr.language_name(code, turn.language) for code in situation.profile.languages]
            turn.say(
                situation.lines.pick("language_unknown", turn.language, languages=cldr.listed(names, turn.language))
            )

    def _list_abilities(self, turn: Turn) -> None:
        situation = self.context.situation
        can = situation.capabilities
        kinds = [kind for kind in can.kinds if not can.refusal(Step(kind), turn.source)]
        names = [it for it in _visitors_skills(situation.profile) if not can.refusal(Step(SKILL, it), turn.source)]
        actions = [situation.lines.ability(kind, turn.language) for kind in kinds]
        if actions := list(dict.fromkeys(filter(None, actions))):
            turn.say(situation.lines.pick("abilities", turn.language, actions=cldr.listed(actions, turn.language)))
        if skills := [name.replace("_", " ") for name in names]:
            turn.say(situation.lines.pick("abilities_skills", turn.language, skills=cldr.listed(skills, turn.language)))
        if situation.profile.knowledge.files:
            turn.say_line("abilities_knowledge", remembered=True)
        elif not (actions or skills):
            turn.say_line("abilities_none", remembered=True)

    def _tell_name(self, turn: Turn) -> None:
        """A small model would give its own name, or make one up."""
        said = [it.content for it in self.context.conversation.memory.history.messages if it.role == "user"]
        names = (introduced_name(text, turn.language, self.context.situation.profile) for text in reversed(said))
        name = next(filter(None, names), "")
        turn.say_line("your_name" if name else "your_name_unknown", remembered=True, visitor=name)

    def _tell_time(self, turn: Turn, kind: str) -> None:
        zone = self.context.start.settings.time_zone
        now = datetime.fromtimestamp(self.context.out.now, ZoneInfo(zone) if zone else None)
        written = {"time": cldr.time_of_day(now, turn.language), "date": cldr.full_date(now, turn.language)}
        turn.say(self.context.situation.lines.pick(kind, turn.language, **written))


def _visitors_skills(profile: Profile) -> list[str]:
    """A skill that the robot starts by itself is left out, unless the profile also has words that ask for it."""
    internal = {profile.help.skill, *(skill.then for skill in profile.skills.values())}
    internal |= {step.variant for item in profile.schedule for step in item.steps if step.kind == SKILL}
    asked_for = {phrase.skill for phrase in profile.phrases}
    asked_for |= {step.variant for phrase in profile.phrases for step in phrase.steps if step.kind == SKILL}
    asked_for |= {name for name, skill in profile.skills.items() if skill.is_found_by_meaning}
    return [name for name in profile.skills if name in asked_for or name not in internal]
