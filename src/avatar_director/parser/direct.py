"""Turns a clear request into steps. Whatever it is unsure of is left to the model."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from typing import get_args

from avatar_core.language.grammar import WordSpan
from avatar_core.language.pack import with_wordings
from avatar_core.language.stops import BY_STRENGTH, EMERGENCY_STOP, STOP
from avatar_core.language.wordings import BasicKind, RemarkKind, SmallTalkKind
from avatar_core.language.words import compose, split
from avatar_core.profile.file import Profile
from avatar_core.profile.phrases import PhraseIntent
from avatar_core.protocol.steps import BASE_KINDS, Step
from avatar_director.parser.own import Own, OwnPhrases
from avatar_director.parser.reading import Understood, read
from avatar_director.parser.remarks import Remark, find_remark
from avatar_director.parser.sentence import Sentence, phrase_book
from avatar_director.parser.stops import HeardStop, StopFinder, strongest
from avatar_director.parser.wake import WakeWords
from avatar_director.parser.wishes import Unsure, Wish

MAX_CHARACTERS = 1200
_KEPT_READINGS = 4


@dataclass(frozen=True)
class Parsed:
    steps: tuple[Step, ...] = ()  # amounts as asked: not clamped, and with no defaults
    silent: bool = False
    addressed: bool = False  # a wake word starts it
    wants_talk: bool = False  # it asks for words as well as steps
    language: str = ""  # of the wordings that matched
    reason: str = ""  # why it is left to the model
    reply: str = ""  # the fixed reply of a user's phrase, with its slots filled in
    intent: PhraseIntent | None = None
    stop: HeardStop | None = None  # the strongest stop among the steps, and the rule that found it
    remark: Remark | None = None  # one of the basics of talking, such as "say that again"
    talk: str = ""  # the part of the text that asks for words, if a wording has found it


class Reading:
    """One text, parsed once. What it asks for then depends only on whether the robot moves."""

    def __init__(
        self, text: str, request: Parsed, wishes: list[Wish], stops: StopFinder, remarks: Callable[..., Remark | None]
    ) -> None:
        """`request` is what the wordings alone make of it."""
        self.text = text
        self.addressed = request.addressed
        self._ending = compose(text[-MAX_CHARACTERS:])
        self._request = request
        self._wishes = wishes
        self._stops = stops
        self._orders = cache(partial(stops.orders, self._ending))
        self._remarks = cache(partial(remarks, compose(text[:MAX_CHARACTERS])))

    def parsed(self, *, moving: bool = False) -> Parsed:
        """Its steps hold a stop exactly when `stop` finds one."""
        if stop := self.stop(moving=moving):
            return replace(self._with_stop(stop), stop=stop, reason="")
        if not self._wishes and (remark := self.remark(get_args(BasicKind))):
            return replace(self._request, remark=remark, language=remark.language)
        return self._request

    def remark(self, kinds: tuple[RemarkKind, ...]) -> Remark | None:
        return self._remarks(kinds) if len(self.text) <= MAX_CHARACTERS else None

    def stop(self, *, moving: bool, unfinished: bool = False) -> HeardStop | None:
        """The whole decision on what counts as a stop. `unfinished`: the person is still speaking."""
        text, parsed, wishes = self._ending, self._request, self._wishes
        unfinished = unfinished and not moving
        # Where built-in wordings explain every word, they know better: "be quiet and nod" asks for a silent nod.
        has_free_text = (
            parsed.wants_talk
            or any(wish.own for wish in wishes)
            or any(step.query or step.arguments for step in parsed.steps)
        )
        is_explained = wishes and not (has_free_text or unfinished)
        found = [] if is_explained else [*self._orders(unfinished=unfinished)]
        if not unfinished:
            found += [HeardStop(step, "order", text.strip()) for step in parsed.steps if step in BY_STRENGTH]
            if not found and any(self._stops.opens_with_stop_word(wish.own) for wish in wishes):
                found.append(HeardStop(STOP, "own phrase", text.strip()))
        if moving:
            found += self._stops.hazards(text, [stop.step for stop in found])
        return strongest(found)

    def _with_stop(self, stop: HeardStop) -> Parsed:
        """What is left of a request beside a stop that its wordings did not explain."""
        parsed, wishes = self._request, self._wishes
        if stop.step in parsed.steps:
            return parsed
        alone = Parsed((stop.step,), addressed=parsed.addressed, language=parsed.language)
        if stop.step == EMERGENCY_STOP:
            return alone
        if not wishes:
            return replace(alone, wants_talk=self._stops.says_more(self._ending))
        if all(self._stops.opens_with_stop_word(wish.own) for wish in wishes):  # the owner's "stop the tour"
            return replace(parsed, steps=(stop.step,))
        # "No, no, turn right" is a stop and then a request. Words of alarm later on may have ended up in a slot.
        may_drive = parsed.intent or any(step.kind in BASE_KINDS for step in parsed.steps)
        if stop.rule != "order" and (not may_drive or not split(self._ending[: stop.start])):
            return replace(parsed, steps=(stop.step, *parsed.steps))
        return alone


class DirectParser:
    def __init__(self, profile: Profile) -> None:
        self._packs = with_wordings(profile.packs)
        self._profile = profile
        self._wake_words = WakeWords(profile.called, self._packs, _other_names(profile))
        self._built_in: dict[str, OwnPhrases | None] = dict.fromkeys(pack.code for pack in self._packs)
        heard = dict.fromkeys(language for phrase in profile.phrases for language in phrase.hear)
        # By language, the owner's phrases to try before the built-in ones.
        own = {language: OwnPhrases(profile.phrases, profile.pack(language), profile.called) for language in heard}
        self._with_own = self._built_in | own
        self._stops = StopFinder(profile.packs, self._wake_words)
        self._remarks = partial(find_remark, packs=self._packs, names=self._wake_words)
        # Whoever asks about the same words gets the same reading, also in the next update of an utterance.
        self.read = lru_cache(_KEPT_READINGS)(self._new_reading)
        for pack in self._packs:
            phrase_book(pack)  # compiled now, and not on the first request

    def parse(self, text: str, *, moving: bool = False) -> Parsed:
        parsed = self.read(text).parsed(moving=moving)
        if self._profile.wake_word_required and not parsed.addressed:
            stops = tuple(step for step in parsed.steps if step in BY_STRENGTH)
            reason = "" if stops else parsed.reason or "the wake word is missing"
            return Parsed(stops, language=parsed.language, reason=reason, stop=parsed.stop)
        return parsed

    def find_stop(self, text: str, *, moving: bool, unfinished: bool = False) -> HeardStop | None:
        return self.read(text).stop(moving=moving, unfinished=unfinished)

    def ends_conversation(self, text: str) -> bool:
        """Whether the text asks for a fresh start, and for nothing else."""
        return self.read(text).remark(("new_conversation",)) is not None

    def resumes(self, text: str) -> bool:
        """Whether the text asks the robot to go on, and for nothing else."""
        return self.read(text).remark(("resume",)) is not None

    def is_small_talk(self, text: str) -> bool:
        """Whether the text is only greetings, thanks and the like. A bare "yes" is not: it may answer a question."""
        remark = self.small_talk_in(text)
        return remark is not None and remark.kinds != ("acknowledgement",)

    def small_talk_in(self, text: str) -> Remark | None:
        """If the text is nothing else. Of its kinds, only the one that most needs an answer is kept."""
        kinds = get_args(SmallTalkKind)
        remark = self.read(text).remark(kinds)
        return remark._replace(kinds=(min(remark.kinds, key=kinds.index),)) if remark else None

    def _new_reading(self, text: str) -> Reading:
        return Reading(text, *self._parse_request(text), self._stops, self._remarks)

    def _parse_request(self, text: str) -> tuple[Parsed, list[Wish]]:
        """By the wordings alone."""
        too_long = len(text) > MAX_CHARACTERS
        text = compose(text[:MAX_CHARACTERS])
        addressed = self._wake_words.opening(split(text)) > 0
        try:
            if too_long:
                raise Unsure(f"it is longer than {MAX_CHARACTERS:,} characters")
            understood, language = self._understand_with_repairs(text)
            if any(wish.own for wish in understood.wishes):
                understood, language = self._built_in_stop(text) or (understood, language)
            if any(step in BY_STRENGTH for step in understood.steps) and self._stops.is_lookalike(text):
                raise Unsure("it only looks like a stop")
        except Unsure as unsure:
            return Parsed(addressed=addressed, reason=str(unsure)), []
        wishes, silent = understood.wishes, understood.silent
        reply = "" if silent else " ".join(dict.fromkeys(wish.reply for wish in wishes if wish.reply))
        intent = next((wish.intent for wish in wishes if wish.intent), None)
        parsed = Parsed(understood.steps, silent, addressed, understood.wants_talk, language, "", reply, intent)
        return replace(parsed, talk=", ".join(understood.talk)), wishes

    def _built_in_stop(self, text: str) -> tuple[Understood, str] | None:
        """No phrase of the owner's replaces a built-in request for a stop."""
        try:
            understood, language = self._understand(text, self._built_in)
        except Unsure:
            return None
        return (understood, language) if all(step in BY_STRENGTH for step in understood.steps) else None

    def _understand_with_repairs(self, text: str) -> tuple[Understood, str]:
        """Raises Unsure. Nothing is repaired in a sentence that is understood as it stands."""
        try:
            return self._understand(text, self._with_own)
        except Unsure:
            with suppress(Unsure):
                understood, language = self._understand(text, self._with_own, lenient=True)
                if all(wish.own or wish.has_amount for wish in understood.wishes):
                    return understood, language
            if meant := self._misheard(text):
                return self._understand(meant, self._built_in)
            raise

    def _misheard(self, text: str) -> str:
        """The request that a lone word after the wake word sounds like, as "Vision, not" does like "nod"."""
        words = split(text)
        if len(words) < 2 or self._wake_words.opening(words) != len(words) - 1:
            return ""
        return next(filter(None, (pack.wordings.misheard.get(words[-1].key) for pack in self._packs)), "")

    def _understand(
        self, text: str, own: Mapping[str, OwnPhrases | None], *, lenient: bool = False
    ) -> tuple[Understood, str]:
        """Raises Unsure."""
        sentences = [self._sentence(text, language, phrases, lenient) for language, phrases in own.items()]
        unsure = None
        for after_name in (True, False):
            for sentence in sentences:
                start = self._wake_words.opening(sentence.words)
                # From the very start only for an owner's "hello Vision": a name such as Wink is no request.
                if not after_name and (not (start and own[sentence.language])):
                    continue
                try:
                    phrases = sentence.cover(start if after_name else 0)
                    if phrases and (after_name or any(isinstance(phrase.meaning, Own) for phrase in phrases)):
                        return read(sentence, phrases, self._profile), sentence.language
                except Unsure as error:
                    unsure = unsure or error
        furthest = max(sentences, key=lambda sentence: sentence.reached)
        count = len(furthest.words)
        if unsure or furthest.reached >= count:
            raise unsure or Unsure("no step is asked for")
        raise Unsure(
            f'no wording fits "{furthest.spelt(WordSpan(furthest.reached, min(furthest.reached + 4, count)))}"'
        )

    def _sentence(self, text: str, language: str, own: OwnPhrases | None, lenient: bool) -> Sentence:
        pack = self._profile.pack(language)
        words = self._wake_words.without_closing(split(text, pack.about.elisions))
        return Sentence(text, words, pack, own, partial(self._wake_words.end_at, words), lenient=lenient)


def _other_names(profile: Profile) -> Iterator[str]:
    """Words that the profile knows, and that must therefore not pass for the robot's name."""
    yield from profile.vocabulary
    for phrase in profile.phrases:
        for values in phrase.slots.values():
            for value, others in values.items():
                yield from (value, *others)
