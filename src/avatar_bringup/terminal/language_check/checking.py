"""Compares a pack with the English one, and tries each of its files."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from avatar_bringup.terminal.language_check import abilities, examples
from avatar_core.errors import UserError
from avatar_core.help.cues import CueWords
from avatar_core.help.wordings import help_wordings
from avatar_core.language.amounts import read_amount
from avatar_core.language.answers import yes_or_no
from avatar_core.language.pack import FALLBACK, LanguagePack, available_packs, find_pack
from avatar_core.language.stops import stop_templates
from avatar_core.profile.file import Profile
from avatar_director.judge.rules import Judge
from avatar_director.parser.direct import DirectParser
from avatar_director.reply.language import ReplyWords
from avatar_knowledge.timetable.words import DateWords, date_words
from avatar_speech.speaker.aloud.reader import read_aloud

# What happens without each file.
_WITHOUT = {
    "language.yaml": "espeak-ng speaks it, and typed text is never taken for this language",
    "stops.yaml": "no word of this language stops the robot",
    "help.yaml": "a call for help in this language needs the wake word and the model",
    "help_examples.yaml": "more calls for help in people's own words are missed",
    "wordings.yaml": "every request goes to the language model",
    "lines.yaml": "the built-in lines are English",
    "aloud.yaml": "the voice gets prices, times and dates as they are written",
    "replies.yaml": "replies are cut into sentences by the English rules",
    "knowledge.yaml": "questions find fewer answers in your documents",
    "dates.yaml": "hours and events are not computed",
    "skills.yaml": "a skill's questions cannot be answered in this language",
    "sight.yaml": "questions about what the robot sees get no picture",
    "page.json": "the page is in English",
    "examples.yaml": "nothing tests the pack",
}
_FIELD = re.compile(r"\{(\w+)\}")
# It meets most kinds of rule, so that a wrong template shows now and not in the middle of a talk.
_TO_READ = "1 2.5 2026-03-01 2026-03-15 8:00 9:05 9:15 13:30 1:00 12,50 € $12.50 1 km 1945 10–15 +49 30 123456"


@dataclass
class PackReport:
    language: str
    name: str = ""
    review: str = ""
    lacks: list[str] = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)


def check_pack(code: str, roots: tuple[str, ...]) -> PackReport:
    pack = find_pack(code, roots)
    profile = Profile(languages=(code,), language_packs=roots)
    report = PackReport(code)
    report.lacks = [f"{name}: {result}" for name, result in _WITHOUT.items() if not pack.file(name)]

    def about() -> Iterator[str]:
        report.name = pack.about.name
        report.review = pack.about.review
        keys = ("name", "english_name", "voice", "common_words", "music_words")
        yield from _lacking(pack, "language.yaml", [key for key in keys if not getattr(pack.about, key)])

    for check in (about, lambda: _wordings(pack, profile), lambda: _texts(pack), lambda: _dates(pack)):
        report.lacks += _tried(check, report.mistakes)
    trials: list[Callable[[], Iterable[str]]] = [
        lambda: _wrong_lines("lines.yaml: ", pack.lines, find_pack(FALLBACK).lines, {"name"}),
        lambda: _wrong_dates(pack),
        lambda: _loaded(pack, profile),
        lambda: (f"{examples.FILE}: {failure}" for failure in examples.failures(pack, profile)),
    ]
    for trial in trials:
        found = _tried(trial, report.mistakes)
        report.mistakes += found
    report.mistakes = list(dict.fromkeys(report.mistakes))
    return report


def _tried(check: Callable[[], Iterable[str]], mistakes: list[str]) -> list[str]:
    try:
        return list(check())
    except UserError as error:
        mistakes += str(error).splitlines()
        return []


def _lacking(pack: LanguagePack, file: str, keys: Iterable[str], what: str = "") -> Iterator[str]:
    if pack.file(file) and (listed := ", ".join(keys)):
        yield f"{file}: {what}{listed}"


def _wordings(pack: LanguagePack, profile: Profile) -> Iterator[str]:
    own, english = pack.wordings, find_pack(FALLBACK).wordings
    kinds = {request.step.partition(":")[0] for request in own.requests}
    wanted = dict.fromkeys(request.step.partition(":")[0] for request in english.requests)
    yield from _lacking(pack, "wordings.yaml", [kind for kind in wanted if kind not in kinds], "requests for ")
    named = abilities.not_understood(pack, profile)
    yield from _lacking(pack, "wordings.yaml", named, "wordings for abilities that the pack names: ")
    for group in ("links", "remarks", "judge"):
        missing = [key for key in getattr(english, group) if not getattr(own, group).get(key)]
        yield from _lacking(pack, "wordings.yaml", missing, f"under {group}, ")
    yield from _lacking(
        pack,
        "stops.yaml",
        [key for key in ("stop", "emergency_stop", "alarms") if not getattr(stop_templates(pack), key)],
    )


def _texts(pack: LanguagePack) -> Iterator[str]:
    english = find_pack(FALLBACK)
    yield from _lacking(pack, "lines.yaml", [key for key in english.lines if key not in pack.lines])
    yield from _lacking(pack, "page.json", [key for key in english.page if key not in pack.page])


def _dates(pack: LanguagePack) -> Iterator[str]:
    """A list that some shipped language does without, such as that for am and pm, is optional."""
    own, english = date_words(pack), date_words(find_pack(FALLBACK))
    yield from _lacking(pack, "dates.yaml", [key for key in english.say if key not in own.say], "under say, ")
    needed = set.intersection(*(_kinds_of_lists(date_words(each)) for each in available_packs().values()))
    yield from _lacking(pack, "dates.yaml", sorted(needed - _kinds_of_lists(own)), "lists for ")


def _kinds_of_lists(words: DateWords) -> set[str]:
    return {name.partition(" ")[0] for name in (*words.words, *words.in_questions, *words.in_documents)}


def _wrong_dates(pack: LanguagePack) -> Iterator[str]:
    own, shipped = date_words(pack), [date_words(each) for each in available_packs().values()]
    for kind in sorted(_kinds_of_lists(own).difference(*map(_kinds_of_lists, shipped))):
        yield f"dates.yaml: {kind} is not a known kind of list."
    allowed = {key: [each.say.get(key, "") for each in shipped] for words in shipped for key in words.say}
    yield from _wrong_lines("dates.yaml: say.", {key: [text] for key, text in own.say.items()}, allowed, set())


def _wrong_lines(
    where: str, lines: Mapping[str, Sequence[str]], models: Mapping[str, Sequence[str]], always: set[str]
) -> Iterator[str]:
    for key, texts in lines.items():
        if key not in models:
            yield f"{where}{key} is not a known key."
            continue
        allowed = always | set(_FIELD.findall(" ".join(models[key])))
        for unknown in sorted(set(_FIELD.findall(" ".join(texts))) - allowed):
            yield f"{where}{key} has {{{unknown}}}. It may have: {', '.join(sorted(allowed)) or 'none'}."


def _loaded(pack: LanguagePack, profile: Profile) -> list[str]:
    """Raises UserError."""
    pack.read("replies.yaml", ReplyWords)
    Judge(profile).judge(DirectParser(profile).read("a"), "b")
    yes_or_no("a", [pack])
    help_wordings(pack, ())
    CueWords(pack)
    read_amount("1", pack)
    read_aloud(_TO_READ, pack.code, profile)
    return []
