"""What the robot of one profile expects to hear."""

from collections.abc import Iterable

from avatar_core.language.numbers import in_digits
from avatar_core.language.pack import LanguagePack, with_wordings
from avatar_core.language.stops import stop_templates, stop_vocabularies
from avatar_core.language.templates import Alternatives, Capture, Part, optional, parse_wording
from avatar_core.language.words import words_of
from avatar_core.profile.file import Profile
from avatar_core.profile.skills import choice_names
from avatar_speech.listener.bias.patterns import Position, Transcriber
from avatar_speech.listener.bias.spelling import OwnersSpelling
from avatar_speech.listener.bias.vocabulary import Vocabulary

NAMED, REQUEST = Capture("named"), Capture("request")
OWN = "own"  # the name of a mark whose value is the phrase's number


class Expectations:
    def __init__(self, profile: Profile, more_words: Iterable[str] = ()) -> None:
        """`more_words` are added to the profile's vocabulary."""
        self.packs = tuple(dict.fromkeys([*profile.packs, *with_wordings(profile.packs)]))
        self.elisions = tuple(word for pack in self.packs for word in pack.about.elisions)
        self.names = [words for name in profile.called if (words := self.words_of(name))]
        by_argument = [
            choice_names(skill, profile.places, pack) for skill in profile.skills.values() for pack in profile.packs
        ]
        choices = [name for names in by_argument for its in names.values() for name in its]
        self.vocabulary = Vocabulary([*profile.called, *profile.vocabulary, *choices, *more_words], self.elisions)
        self.owners_terms = set(map(self.words_of, [*profile.called, *profile.vocabulary]))
        self.owners_spelling = OwnersSpelling(profile.vocabulary)
        self.has_phrases = bool(profile.phrases)
        self.start = Position.start(
            Alternatives([each for pack in self.packs for each in self._sentences(profile, pack)])
        )
        self.lone_stop = Position.start(
            Alternatives([self._first_stop(each.pack) for each in stop_vocabularies(self.packs)])
        )

    def words_of(self, text: str) -> tuple[str, ...]:
        return words_of(text, self.elisions)

    def is_number(self, word: str) -> bool:
        return any(in_digits(word, pack.code).replace(".", "").replace(",", "").isdigit() for pack in self.packs)

    def _first_stop(self, pack: LanguagePack) -> list[Part]:
        first = pack.templates.parse(stop_templates(pack).stop).options[0]
        return list(map(Transcriber(pack.code, self.elisions).copy, first))

    def _sentences(self, profile: Profile, pack: LanguagePack) -> list[tuple[Part, ...]]:
        wordings, built_in = pack.wordings, Transcriber(pack.code, self.elisions)

        def tree(template: str) -> Part:
            return built_in.copy(pack.templates.parse(template))

        asked = [(tree(say), REQUEST) for request in wordings.requests if not request.after for say in request.say]
        for number, phrase in enumerate(profile.phrases):
            names = choice_names(profile.skills[phrase.skill], profile.places, pack) if phrase.skill else {}
            for slot, values in phrase.slots.items():
                names[slot] = [name for value, others in values.items() for name in (value, *others)]
            slots = {slot: Alternatives([(name,) for name in its]) for slot, its in names.items()}
            own, mark = Transcriber(pack.code, self.elisions, slots), Capture(OWN, str(number))
            asked += [(own.copy(parse_wording(wording)), mark) for wording in phrase.hear.get(pack.code, ())]
        name = Alternatives(self.names)
        address = (optional(tree(wordings.greetings)), name, NAMED)
        courtesy, closing = optional(tree(wordings.links.get("courtesy", ""))), optional(tree(wordings.closing))
        return [address, (optional(*address), courtesy, Alternatives(asked), closing, optional(name))]
