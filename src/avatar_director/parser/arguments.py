"""Brings a skill's arguments from the form in which people say them into the form that is checked."""

from collections.abc import Mapping

from avatar_core.language.amounts import read_amount
from avatar_core.language.pack import LanguagePack
from avatar_core.language.skills import skill_words
from avatar_core.language.words import keys_of
from avatar_core.profile.file import Profile
from avatar_core.profile.places import Choice
from avatar_core.profile.skill_arguments import as_text, names_of
from avatar_core.profile.skills import Skill
from avatar_director.parser.sounds import sounds_like
from avatar_director.parser.values import Expectation, read_answer

_SHORTEST_LOOSE_NAME = 4


def from_speech(given: Mapping[str, str], skill: Skill, profile: Profile, pack: LanguagePack) -> dict[str, str]:
    """What is not understood stays as it is, so that the check names it.

    Call it once, on a person's words: its 1.125 would be 1125 to a second call in German.
    """
    written = dict(given)
    for name in given.keys() & skill.arguments.keys():
        argument, text = skill.arguments[name], given[name]
        if argument.ask and not argument.is_free_text:
            # A slot may hold more than its value: "Dr Sample, and my name is Ada".
            told = read_answer(text, pack.code, Expectation(skill.arguments, {}, name), profile).values
            written = {**told, **written, name: told.get(name, text)}
            if argument.person and not argument.choices and name not in told:
                del written[name]
        elif options := argument.options(profile.places):
            written[name] = _choice(text, options, pack)
        elif argument.range and (amount := read_amount(text, pack)) is not None:
            written[name] = as_text(amount)
    return written


def _choice(text: str, options: Mapping[str, Choice], pack: LanguagePack) -> str:
    """A name may be said with or without an article. One that only sounds right must fit a single choice."""
    articles = pack.word_set(skill_words(pack).articles)

    def bare(name: str) -> str:
        words = keys_of(name, pack.about.elisions)
        while len(words) > 1 and words[0] in articles:
            del words[0]
        return "".join(words)

    heard = bare(text)
    spellings = {value: set(map(bare, names_of(value, choice))) for value, choice in options.items()}
    fitting = [value for value, names in spellings.items() if heard in names] or [
        value
        for value, names in spellings.items()
        if any(sounds_like(heard, name, shortest=_SHORTEST_LOOSE_NAME) for name in names)
    ]
    return fitting[0] if len(fitting) == 1 and text not in options else text
