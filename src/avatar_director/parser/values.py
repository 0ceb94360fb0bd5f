"""Takes the values of arguments out of a natural answer, such as "I'm Ada, and I'm here to see Dr Sample"."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from avatar_core.language.answers import yes_or_no
from avatar_core.language.pack import LanguagePack
from avatar_core.language.skills import AnswerWording
from avatar_core.language.words import fold, keys_of
from avatar_core.profile.file import Profile
from avatar_core.profile.places import in_language
from avatar_core.profile.skill_arguments import as_text, names_of
from avatar_core.profile.skills import Argument
from avatar_director.parser.answer_words import AnswerWords, asks_for_another_person
from avatar_director.parser.choices import ChoiceFinder
from avatar_director.parser.names import name_end, written_name

MAX_CHARACTERS = 400
_WHOLE_ANSWERS: tuple[AnswerWording, ...] = ("give_up", "skip", "unsure", "wrong", "choices")
_CUES = ("my_name", "i_am", "to_see")
_QUESTION_ARGUMENT = "question"  # its value may be one


@dataclass(frozen=True)
class Answer:
    values: Mapping[str, str] = field(default_factory=dict)  # not checked yet
    denied: frozenset[str] = frozenset()  # the arguments whose known value is wrong, as in "not Sample"
    question: str = ""  # what the person asks instead, or as well
    remark: AnswerWording | Literal[""] = ""  # all that they say, such as give_up


@dataclass(frozen=True)
class Expectation:
    arguments: Mapping[str, Argument]
    known: Mapping[str, str]
    asked: str = ""  # the argument that the question was about
    checking: bool = False  # the question was whether the known values are right
    typed: bool = False  # so names may lack their capitals


def read_answer(text: str, language: str, expected: Expectation, profile: Profile) -> Answer:
    """A few words do not show their language, so each of the profile's is tried, the present one first."""
    if value := _as_a_whole(text, expected, profile):
        return Answer({expected.asked: value})
    if len(text) > MAX_CHARACTERS:
        return Answer()
    packs = map(profile.pack, dict.fromkeys([language, *profile.languages]))
    readers = [_AnswerReader(text, pack, expected, profile) for pack in packs]
    return max(readers, key=lambda it: it.evidence + (it is readers[0])).answer()


def introduced_name(text: str, language: str, profile: Profile) -> str:
    """The name that someone gives for themselves without being asked. Empty if they give none."""
    expected = Expectation({"visitor": Argument(person=True)}, {})
    return read_answer(text, language, expected, profile).values.get("visitor", "")


def _as_a_whole(text: str, expected: Expectation, profile: Profile) -> str:
    """The choice that is exactly these words, as from a button. A choice "yes" or "no" takes any yes or no."""
    options = expected.arguments[expected.asked].options(profile.places) if expected.asked else {}
    names = {value: [keys_of(name.replace("_", " ")) for name in names_of(value, it)] for value, it in options.items()}
    fitting = [value for value in options if keys_of(text) in names[value]]
    if options and not fitting and (agrees := yes_or_no(text, profile.packs, profile.called)) is not None:
        fitting = [value for value in options if yes_or_no(value, profile.packs) is agrees]
    return fitting[0] if len(fitting) == 1 else ""


@dataclass
class _Mention:
    argument: str
    values: set[str]  # several if the words fit several choices
    start: int
    end: int
    negated: bool
    corrects: bool
    is_bare_name: bool = False


class _AnswerReader:
    """Goes through the words once. A wording such as "my name is" or "not" colours the value that follows it."""

    def __init__(self, text: str, pack: LanguagePack, expected: Expectation, profile: Profile) -> None:
        self.evidence = 0.0  # that the words are in this language
        self._words = words = AnswerWords(text, pack, profile.called, tuple(expected.arguments))
        self._expected = expected
        self._options = {name: its for name, it in expected.arguments.items() if (its := it.options(profile.places))}
        asked_first = sorted(self._options, key=lambda name: (name != expected.asked, name in expected.known))
        self._finders = {name: ChoiceFinder(self._options[name], words) for name in asked_first}
        self._kinds = {it.meaning for at in range(len(words)) if (it := words.wording_at(at))}
        self._mentions: list[_Mention] = []
        self._remarks: list[AnswerWording] = []
        self._unexplained: list[int] = []
        self._question = ""
        self._cue = ""
        self._negated = False
        self._corrects = False
        start = 0
        for end in range(1, len(words) + 1):
            if words.starts_sentence(end):
                self._read_sentence(start, end)
                start = end

    def answer(self) -> Answer:
        expected = self._expected
        self._mentions = [it for it in self._mentions if not it.is_bare_name or self._is_only_a_name(it)]
        if self._remarks and not (self._mentions or self._content(0) or self._question):
            return Answer(remark=self._remarks[-1])
        values, denied = self._settled()
        argument = expected.arguments.get(expected.asked)
        if argument and argument.is_free_text:
            is_correction = (values or denied) and not self._content(0)
            if not is_correction and (not self._question or expected.asked == _QUESTION_ARGUMENT):
                return Answer({expected.asked: text} if (text := self._free_text()) else {})
        return Answer(values, denied, self._question)

    def _is_only_a_name(self, name: _Mention) -> bool:
        """Where neither "my name is" nor a capital shows a name, it must be all that the answer says."""
        words = self._words
        if any(map(words.is_written_as_a_name, range(name.start, name.end))):
            return True
        others = [at for at in self._content(0) if not words.is_written_as_a_name(at)]
        opens_a_sentence = words.has_capital(name.start) and words.starts_clause(name.end)
        return opens_a_sentence or not (others or "wish" in self._kinds)

    def _read_sentence(self, start: int, end: int) -> None:
        words, at = self._words, start
        while at < end:
            if words.starts_clause(at):
                self._negated = False
            at = self._read_value(at) or self._read_wording(at, end) or self._pass_over(at)
        if "?" in words.gap_before(end) and not self._question:
            mentions = [it for it in self._mentions if it.start >= start]
            if self._content(start) or any(it.is_bare_name for it in mentions):
                self._mentions = [it for it in self._mentions if it not in mentions]
                self._question = f"{words.spelt(start, end)}?"

    def _read_wording(self, at: int, end: int) -> int:
        words = self._words
        if not (wording := words.wording_at(at)):
            return 0
        kind = wording.meaning
        if kind == "question":
            if self._follows_other_words(at) or (self._mentions and self._touches(self._mentions[-1], at)):
                return 0
            self._question = words.spelt(at, end) + "?" * ("?" in words.gap_before(end))
            self.evidence += 2
            return end
        self.evidence += wording.end - at + (kind not in ("padding", "wish", "it_is")) / 2
        if kind in _CUES:
            self._cue = kind
        elif kind in _WHOLE_ANSWERS:
            self._remarks.append(kind)
            self._corrects |= kind == "wrong"
        elif kind == "correction" or (kind == "negation" and words.starts_clause(wording.end)):
            self._corrects = True
            self._negated = False
        elif kind == "negation":
            self._negated = True
        return wording.end

    def _pass_over(self, at: int) -> int:
        if self._words.key(at) not in self._words.titles | self._words.articles:
            self._cue = ""
        if self._words.key(at) not in self._words.titles:
            self._unexplained.append(at)
        return at + 1

    def _read_value(self, at: int) -> int:
        wording = self._words.wording_at(at)
        choice, name = self._choice_at(at), self._name_at(at)
        # Asked for their name, "Sample" is a name. After "no, sorry" it is the choice.
        if name and choice and self._cue not in ("my_name", "i_am"):
            corrects = self._cue or self._kinds & {"correction", "negation"} or not self._is_asked(name.argument)
            name = None if corrects and choice.end >= name.end else name
        mention = name or choice or self._number_at(at)
        if not mention or (wording and wording.end > mention.end):
            return 0
        self._mentions.append(mention)
        self._cue = ""
        self._corrects = False
        return mention.end

    def _choice_at(self, at: int) -> _Mention | None:
        words, first = self._words, at
        found = [(name, it) for name, finder in self._finders.items() if (it := finder.exact(at))]
        while not found and words.key(first) in words.titles:
            first += 1
            found = [(name, it) for name, finder in self._finders.items() if (it := finder.exact(first))]
        if not found and not words.wording_at(at):
            is_expected = self._cue == "to_see" or self._kinds & {"correction", "negation"}
            finders = [(name, it) for name, it in self._finders.items() if is_expected or self._is_asked(name)]
            found = [(name, it) for name, finder in finders if (it := finder.loose(first))]
        if found:
            name, (values, end) = max(found, key=lambda it: it[1][1])
            return self._mention(name, values, at, end)
        options = list(self._options.get(self._expected.asked, ()))
        end = next((end for end in range(at + 1, len(words)) if self._ends_value(end)), len(words))
        position = words.position(at, end) if options and not self._follows_other_words(at) else None
        if position and position <= len(options) and not any(value.isdecimal() for value in options):
            return self._mention(self._expected.asked, {options[position - (position > 0)]}, at, end)
        return None

    def _name_at(self, at: int) -> _Mention | None:
        words, expected = self._words, self._expected
        argument = self._person_meant()
        if not argument or (not self._cue and self._follows_other_words(at)):
            return None
        if self._cue == "i_am":  # "I'm hungry"
            may_lack_capitals = not words.is_cased and self._is_asked(argument) and not words.key(at).endswith("ing")
        else:
            may_lack_capitals = (expected.typed or not words.is_cased) and bool(self._is_asked(argument) or self._cue)
        if not (words.is_cased or may_lack_capitals or expected.checking):
            return None
        if not (end := name_end(words, at, needs_capitals=not may_lack_capitals)):
            return None
        mention = self._mention(argument, {written_name(words, at, end)}, at, end)
        mention.is_bare_name = not self._cue
        return mention

    def _person_meant(self) -> str:
        """The argument that a name at this point of the answer is for."""
        expected, pack = self._expected, self._words.pack
        persons = [name for name, it in expected.arguments.items() if it.person and not it.choices]
        persons.sort(key=lambda name: (name != expected.asked, name in expected.known))
        if self._cue:
            asks = {name: " ".join(in_language(expected.arguments[name].ask, pack.code)) for name in persons}
            others = [name for name in persons if asks_for_another_person(asks[name], pack)]
            return next((name for name in persons if (name in others) == (self._cue == "to_see")), "")
        named = [it for it in self._mentions if it.argument in persons]
        if named and not (self._corrects or self._negated or self._joins(named[-1])):
            return ""
        if expected.asked in persons:
            return expected.asked
        said = set(keys_of(self._words.text))
        repeated = [name for name in persons if said & set(keys_of(expected.known.get(name, "")))]
        if repeated and (expected.checking or "negation" in self._kinds):
            return repeated[0]
        corrects = expected.checking and len(persons) == 1 and self._kinds & {"correction", "wrong", "it_is"}
        return persons[0] if corrects else ""

    def _joins(self, name: _Mention) -> bool:
        """Whether more of the same answer may follow, as in "Smith, John" and "Anna and Peter"."""
        words = self._words
        joiners = words.pack.word_set(words.pack.wordings.links.get("joiner", "").partition("|")[0])
        after = name.end + (words.key(name.end) in joiners)
        is_next = after < len(words) and words.is_written_as_a_name(after)
        return name is self._mentions[-1] and is_next and (after > name.end or words.gap_before(after) == ",")

    def _number_at(self, at: int) -> _Mention | None:
        words, expected = self._words, self._expected
        ranges = {name: it.range for name, it in expected.arguments.items() if it.range}
        if expected.asked in self._options and all(value.isdecimal() for value in self._options[expected.asked]):
            ranges[expected.asked] = (0, 0)
        if not ranges or not (found := words.amount_at(at)):
            return None
        amount, end = found
        if words.key(at + 1) == "/" and any(words.key(at + 2) == as_text(float(it[1])) for it in ranges.values()):
            amount, end = (float(words.key(at)), at + 3) if words.key(at).isdecimal() else found  # "4/5"
        beside = {words.key(at - 1), words.key(end), f"{words.key(end)}s"} - {"s"}
        named = [name for name in ranges if beside & set(keys_of(name.replace("_", " ")))]
        counts_a_choice = any(finder.exact(end) or finder.loose(end) for finder in self._finders.values())
        asks = in_language(expected.arguments[expected.asked].ask, words.pack.code) if expected.asked in ranges else ()
        has_unit = (
            f"{words.key(end)}s" in set(keys_of(" ".join(asks), words.pack.about.elisions)) - words.common
        )  # "a star", asked for stars
        stands_alone = (self._ends_value(end) or has_unit) and not self._content(0)
        if not (named or counts_a_choice or stands_alone or words.is_plain_number(at, end)):
            return None
        if self._mentions and self._touches(self._mentions[-1], at) and amount == 1:  # "the large one"
            return None
        is_correction = self._corrects or self._negated or expected.checking or "negation" in self._kinds
        if named or expected.asked in ranges:
            name = named[0] if named else expected.asked
        elif len(ranges) == 1 and (counts_a_choice or (is_correction and ranges.keys() <= expected.known.keys())):
            (name,) = ranges
        else:
            return None
        self.evidence += 1.5 * (not words.spelt(at, end)[0].isdecimal())
        return self._mention(name, {as_text(amount)}, at, end)

    def _mention(self, argument: str, values: set[str], start: int, end: int) -> _Mention:
        return _Mention(argument, values, start, end, self._negated, self._corrects)

    def _settled(self) -> tuple[dict[str, str], frozenset[str]]:
        """Of two values for one argument, a correction counts. Otherwise neither does, as in "three or four"."""
        candidates: dict[str, _Mention] = {}
        denied = set()
        for mention in self._mentions:
            name, earlier = mention.argument, candidates.get(mention.argument)
            if mention.negated:
                known = set(keys_of(self._expected.known.get(name, "")))
                denied |= {name for value in mention.values if known and set(keys_of(value)) <= known}
            elif not earlier or mention.corrects:
                candidates[name] = mention
            elif name in self._options or not self._expected.arguments[name].person:
                shared = earlier.values & mention.values
                earlier.values = shared or earlier.values | mention.values
            elif mention.is_bare_name and fold(min(earlier.values)) not in fold(min(mention.values)):
                earlier.values = {written_name(self._words, earlier.start, mention.end)}
            else:
                candidates[name] = mention
        values = {name: min(it.values) for name, it in candidates.items() if len(it.values) == 1}
        return values, frozenset(denied - values.keys())

    def _free_text(self) -> str:
        """All but a hesitation, the robot's name or "it is" at its start."""
        words, at = self._words, 0
        while (it := words.wording_at(at)) and (
            it.meaning == "it_is" or (it.meaning == "padding" and it.end < len(words) and words.starts_clause(it.end))
        ):
            at = it.end
        if at == len(words) or not any(word.key.isalnum() for word in words.words):
            return ""
        return words.text[words.words[at].start if at else 0 :].strip().removesuffix(".")

    def _content(self, start: int) -> list[int]:
        """The unexplained words from `start` on that mean something."""
        return [at for at in self._unexplained if at >= start and self._words.key(at) not in self._words.grammatical]

    def _is_asked(self, argument: str) -> bool:
        return argument == self._expected.asked

    def _follows_other_words(self, at: int) -> bool:
        """Whether unexplained words stand before this one in its clause."""
        start = max(each for each in range(at + 1) if self._words.starts_clause(each))
        return any(start <= each < at for each in self._unexplained)

    def _touches(self, mention: _Mention, at: int) -> bool:
        return mention.end == at and not self._words.starts_clause(at)

    def _ends_value(self, at: int) -> bool:
        return self._words.starts_clause(at) or self._words.wording_at(at) is not None
