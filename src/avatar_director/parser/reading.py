"""What a sentence's phrases mean together: which steps are wanted, and which are ruled out or taken back."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from avatar_core.language.grammar import WordSpan
from avatar_core.language.wordings import Link, Request
from avatar_core.profile.file import Profile
from avatar_core.protocol.steps import BASE_KINDS, MUSIC_KINDS, STOP_KINDS, Step
from avatar_director.parser.own import Own
from avatar_director.parser.sentence import PhraseMatch, Sentence, text_span
from avatar_director.parser.wishes import Unsure, Wish, built_in_wish, own_wish

_BODILESS = STOP_KINDS | MUSIC_KINDS


@dataclass
class Understood:
    wishes: list[Wish] = field(default_factory=list)
    silent: bool = False
    wants_talk: bool = False
    talk: list[str] = field(default_factory=list)

    @property
    def steps(self) -> tuple[Step, ...]:
        steps: list[Step] = []
        for step in (step for wish in self.wishes for step in wish.steps):
            if step.kind not in STOP_KINDS or [step] != steps[-1:]:
                steps.append(step)
        return tuple(steps)


def read(sentence: Sentence, phrases: Sequence[PhraseMatch], profile: Profile) -> Understood:
    """Raises Unsure."""
    reader = _Reader(sentence, profile)
    for phrase in phrases:
        reader.take(phrase, is_last=phrase is phrases[-1])
    return reader.finish()


class _Reader:
    def __init__(self, sentence: Sentence, profile: Profile) -> None:
        self._profile = profile
        self._sentence = sentence
        self._reading = Understood()
        self._negated = False  # holds until a "just" or "but", so that "don't nod and wave" does neither
        self._taken_back: Wish | None = None
        self._before: Request | Own | Link | None = None  # the last phrase that was more than a courtesy
        self._pause = False  # since that phrase

    def take(self, phrase: PhraseMatch, *, is_last: bool) -> None:
        meaning = phrase.meaning
        self._pause = self._pause or self._sentence.words[phrase.start].after_pause
        if doubt := self._sentence.doubt_about(phrase):
            raise Unsure(f'"{doubt}" may mean something else')
        if meaning == "courtesy":
            return
        if isinstance(meaning, str):
            if meaning == "talk" and text_span(phrase) and not is_last:
                raise Unsure("the steps may be part of what it is to say")
            self._link(meaning)
            if meaning == "talk" and self._reading.wants_talk:
                self._reading.talk.append(self._sentence.spelt(WordSpan(phrase.start, phrase.end)))
        else:
            if isinstance(meaning, Own):
                wish = own_wish(self._sentence, phrase, meaning, self._profile)
            else:
                wish = built_in_wish(self._sentence, phrase, meaning, self._taken_back)
            self._check_place(phrase, wish)
            if not self._ends_a_move(wish):
                self._want(wish)
        self._before = meaning
        self._pause = False

    def finish(self) -> Understood:
        reading, wishes = self._reading, self._reading.wishes
        if self._before == "negation" or self._taken_back:
            raise Unsure("a request is taken back")
        if not wishes:
            raise Unsure("it is ruled out" if self._negated else "no step is asked for")
        unclear = [wish.doubtful or all(step.kind in _BODILESS for step in wish.steps) for wish in wishes]
        if len(wishes) > 1 and all(unclear) and any(wish.doubtful for wish in wishes):
            raise Unsure("it may not be about moving")
        if reading.silent and reading.wants_talk:
            raise Unsure("it asks for both silence and words")
        if len({wish.intent for wish in wishes if wish.intent}) > 1:
            raise Unsure("it holds two intents")
        return reading

    def _check_place(self, phrase: PhraseMatch, wish: Wish) -> None:
        """Whether a request means what it seems to, after the phrase before it."""
        meaning, before = phrase.meaning, self._before
        is_bare = phrase.end - phrase.start == 1 and not self._pause
        elliptic = isinstance(meaning, Request) and bool(meaning.after)
        if is_bare and before == "correction" and not elliptic and not _stops(wish):
            raise Unsure("it may be ruled out")  # "no dance"
        if before == "negation" and self._pause:
            raise Unsure("it may be a correction")  # the Spanish "no" is both
        if isinstance(before, Request) and before.doubtful and before.step == "stop" and not self._pause:
            raise Unsure("it may not be a stop")  # "para bailar" is "in order to dance"
        if not (isinstance(before, Request) and isinstance(meaning, Request)):
            return
        if is_bare and meaning.step != before.step and not _stops(wish):
            raise Unsure(
                f'"{self._sentence.spelt(WordSpan(phrase.start, phrase.end))}" may belong to the words before it'
            )
        again = meaning.step == before.step and meaning.step in ("turn", "walk")  # "back five steps five feet back"
        if (elliptic or again) and not self._pause:
            raise Unsure("it may be a slip of the tongue")
        if elliptic and wish.steps[0].kind in ("turn", "walk"):
            raise Unsure("it may be a correction")

    def _ends_a_move(self, wish: Wish) -> bool:
        """The "stop" of "go three feet and then stop" asks for nothing more."""
        earlier = [step for its in self._reading.wishes for step in its.steps]
        has_extent = (
            bool(earlier)
            and earlier[-1].kind in BASE_KINDS
            and earlier[-1] != Step(earlier[-1].kind, earlier[-1].variant)
        )
        return has_extent and self._before == "joiner" and wish.steps == (Step("stop"),) and not wish.own

    def _want(self, wish: Wish) -> None:
        self._taken_back = None
        wishes = self._reading.wishes
        if self._negated:
            return
        if _stops(wish):  # the director can drop steps at a stop, but cannot call an intent back
            wishes[:] = [earlier for earlier in wishes if not earlier.own]
        wishes.append(wish)
        self._reading.silent |= wish.silent

    def _link(self, link: Link) -> None:
        before, wishes = self._before, self._reading.wishes
        if before == "negation":
            raise Unsure("it is not clear what is ruled out")
        if before == "correction" and self._taken_back and link == "joiner":
            raise Unsure("it is not clear what is taken back")
        if link == "negation":
            if isinstance(before, Request | Own) and not self._pause:
                raise Unsure("it is not clear what is ruled out")  # "tanz nicht nick"
            self._negated = True
        elif link == "contrast":
            self._negated = False
        elif link == "correction" and wishes and before != "correction" and not _stops(wishes[-1]):  # "stop, no, stop"
            self._taken_back = wishes.pop()
        elif link == "silent":
            self._reading.silent = True
        elif link == "talk":
            self._reading.wants_talk = not self._negated


def _stops(wish: Wish) -> bool:
    return any(step.kind in STOP_KINDS for step in wish.steps)
