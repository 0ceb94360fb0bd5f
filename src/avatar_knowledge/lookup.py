"""Decides what the documents say to a question: the owner's answer, a choice between two, or nothing."""

from collections.abc import Sequence
from dataclasses import replace

from avatar_core.knowledge import LookupRequest, LookupResult, Passage
from avatar_core.meaning.inference import SentenceEncoder
from avatar_knowledge.follow_ups import FollowUp, as_follow_up, chosen_among, without_opener
from avatar_knowledge.index import Index, context_of
from avatar_knowledge.ranking import Candidate, Ranker
from avatar_knowledge.reading.content import MAX_SPOKEN_CHARACTERS, TAG
from avatar_knowledge.units import Unit
from avatar_knowledge.wording import Wording, words_in

MAX_QUESTION_CHARACTERS = 500
_SURE_OF_A_SENTENCE = 0.35  # as a probability
_SURE_OF_AN_ENTRY = 0.3
_SURE_OF_AN_ENTRY_IF_LONG = 0.18  # a question of several content words seldom comes near an entry by chance
_SAME_SUBJECT = 0.24  # for an entry, as Candidate.closeness
_PERHAPS_THE_SAME_SUBJECT = 0.1
_SHORT = 1 / 2  # as Evidence.brevity
_TOO_CLOSE = 0.2  # between two entries, in log odds
_OWN_LANGUAGE_MAY_TRAIL = 3.0  # in log odds
_NEIGHBOUR_MAY_TRAIL = 4.0  # likewise
_BEYOND_DOUBT = 0.6
_SWAPPED_WORD = 0.3  # as Evidence.swap
_RELATED = 0.4  # the likeness of a follow-up's new words and a passage
_WORTH_A_MODELS_LOOK = 0.03
_PASSAGES_FOR_A_MODEL = 4
_CONTEXT_CHARACTERS = 1000
_NEVER_CERTAIN = 0.99  # a relevance of 1 is kept for a question in an entry's very words


class DocumentSearch:
    def __init__(self, wording: Wording, encoder: SentenceEncoder, ranker: Ranker) -> None:
        self._wording = wording
        self._encoder = encoder
        self._ranker = ranker

    def look_up(self, index: Index | None, request: LookupRequest) -> LookupResult:
        if index is None:
            return LookupResult("failed", reason="No document could be read.")
        wording = self._wording
        text = " ".join(request.text[:MAX_QUESTION_CHARACTERS].split())
        previous = request.previous[:MAX_QUESTION_CHARACTERS]
        language = request.language or wording.language_of(text, wording.languages[0], among=wording.languages)
        meant = chosen_among(text, request.offered[:2], language, wording) or text
        entries = index.entries_worded(meant, language)
        if len(entries) > 1 and not (previous and as_follow_up(text, previous, language, wording)):
            choices = (_passage(each, each.text, title=each.with_heading(each.title), relevance=1) for each in entries)
            return LookupResult("ambiguous", meant, tuple(choices)[:2])
        if len(entries) == 1:
            entry = entries[0]
            answer = replace(_passage(entry, entry.text, title="", relevance=1), relevance=1.0)
            return LookupResult("answered", meant, (answer,), (replace(answer, title=meant, text=entry.words),))
        if follow_up := as_follow_up(text, previous, language, wording):
            candidates = self._rank(index, follow_up.question, language)
            fitting = [candidate for candidate in candidates if self._deals_with(candidate.unit, follow_up)]
            result = self._decide(fitting, follow_up.question, language)
            if result.state != "declined":
                return replace(result, question=previous)  # the next follow-up builds on the same question
        question = without_opener(text, language, wording)
        if not wording.content_words(question, language):
            return LookupResult("declined", previous)
        return self._decide(self._rank(index, question, language), question, language)

    def _rank(self, index: Index, question: str, language: str) -> list[Candidate]:
        """A unit that has a translation into the visitor's language stands for that."""
        candidates: dict[int, Candidate] = {}
        for candidate in self._ranker.rank(index, question, language):
            number = None if candidate.unit.language == language else index.translation_of(candidate.number, language)
            if number is not None:
                candidate = replace(candidate, unit=index.units[number], number=number, title=index.units[number].title)
            candidates.setdefault(candidate.number, candidate)
        return list(candidates.values())

    def _decide(self, candidates: Sequence[Candidate], question: str, language: str) -> LookupResult:
        worth_a_look = filter(_is_worth_a_models_look, candidates)
        passages = tuple({passage.text: passage for passage in map(_with_context, worth_a_look)}.values())
        passages = passages[:_PASSAGES_FOR_A_MODEL]
        good = [candidate for candidate in candidates if _is_good(candidate, candidates)]
        if not good:
            return LookupResult("declined", question, passages=passages)
        own = [
            c for c in good if c.unit.language == language and good[0].log_odds - c.log_odds < _OWN_LANGUAGE_MAY_TRAIL
        ]
        best = (own or good)[0]
        if not best.unit.questions:
            answer = _passage(best.unit, self._sentences(best, candidates), title="", relevance=best.probability)
            return LookupResult("answered", question, (answer,), passages)
        rivals = [c for c in _rivals(best, candidates) if self._are_too_close(best, c, question)]
        if rivals or _is_doubtful(best):
            choices = [_passage(c.unit, c.unit.text, title=c.title, relevance=c.probability) for c in (best, *rivals)]
            return LookupResult("ambiguous", question, tuple(choices[:2]), passages)
        title = best.title if self._needs_its_question(best, question) else ""
        answer = _passage(best.unit, best.unit.text, title=title, relevance=best.probability)
        return LookupResult("answered", question, (answer,), passages)

    def _are_too_close(self, best: Candidate, rival: Candidate, question: str) -> bool:
        """By their odds, or because the question leaves out the words in which they differ, such as north and south."""
        texts = (question, best.title, rival.title)
        asked, one, other = (set(self._wording.terms(text, best.unit.language)) for text in texts)
        leaves_it_open = bool(asked <= one & other and one - other and other - one)
        return leaves_it_open or best.log_odds - rival.log_odds < _TOO_CLOSE

    def _needs_its_question(self, entry: Candidate, asked: str) -> bool:
        """Whether the answer could mislead, unless the visitor hears which question it belongs to.

        The "No" to "Is it safe?" is wrong for "Is it dangerous?", and the sauna's "From 4 pm" is wrong for the pool.
        """
        wording, language = self._wording, entry.unit.language
        if not wording.of(language).yes_and_no.isdisjoint(words_in(entry.unit.words)[:2]):
            return True
        return not set(wording.terms(entry.title, language)) <= set(
            wording.terms(f"{asked} {entry.unit.words}", language)
        )

    def _sentences(self, best: Candidate, candidates: Sequence[Candidate]) -> str:
        """The sentence, with the neighbour that it needs, that may also answer, or that goes on from it."""
        unit = best.unit
        at = unit.position
        neighbours = [at - 1] if self._ranker.leans_on_previous(unit) else []
        neighbours += [
            other.unit.position
            for other in candidates
            if other.unit.paragraph is unit.paragraph
            and abs(other.unit.position - at) == 1
            and best.log_odds - other.log_odds < _NEIGHBOUR_MAY_TRAIL
        ]
        if at + 1 < len(unit.paragraph):
            following = replace(unit, text=unit.paragraph[at + 1], position=at + 1)
            neighbours += [at + 1] if self._ranker.leans_on_previous(following) else []
        pairs = (" ".join(unit.paragraph[min(at, other) : max(at, other) + 1]) for other in neighbours)
        return next((pair for pair in pairs if len(pair) <= MAX_SPOKEN_CHARACTERS), unit.text)

    def _deals_with(self, unit: Unit, follow_up: FollowUp) -> bool:
        """Otherwise "And for dogs?" would get the answer to the question before it once more."""
        terms = set(self._wording.terms(follow_up.new_words, unit.language))
        text = context_of(unit) if unit.questions else unit.text
        if not terms or not terms.isdisjoint(self._wording.terms(text, unit.language)):
            return True
        return float(self._encoder.encode(follow_up.new_words) @ self._encoder.encode(text)) >= _RELATED


def _is_good(candidate: Candidate, candidates: Sequence[Candidate]) -> bool:
    """Two entries that are near twins share the odds, though it is likely that one of them is right."""
    if not candidate.unit.questions:
        return candidate.probability >= _SURE_OF_A_SENTENCE
    if candidate.closeness < (_PERHAPS_THE_SAME_SUBJECT if candidate.probability >= _BEYOND_DOUBT else _SAME_SUBJECT):
        return False
    weaker = [rival.probability for rival in _rivals(candidate, candidates) if rival.log_odds <= candidate.log_odds]
    needed = _SURE_OF_AN_ENTRY if candidate.evidence.brevity >= _SHORT else _SURE_OF_AN_ENTRY_IF_LONG
    return candidate.probability + max(weaker, default=0) >= needed


def _is_worth_a_models_look(candidate: Candidate) -> bool:
    is_far = candidate.unit.questions and candidate.closeness < _PERHAPS_THE_SAME_SUBJECT
    return candidate.probability >= _WORTH_A_MODELS_LOOK and not is_far


def _is_doubtful(entry: Candidate) -> bool:
    """A short question that has a word which the entry lacks is often about something else. So is a distant one."""
    if entry.closeness < _SAME_SUBJECT:
        return True
    evidence = entry.evidence
    short_with_a_gap = evidence.brevity >= _SHORT and evidence.word_gap > _SWAPPED_WORD
    return entry.probability < _BEYOND_DOUBT and (short_with_a_gap or evidence.swap > _SWAPPED_WORD)


def _rivals(entry: Candidate, candidates: Sequence[Candidate]) -> list[Candidate]:
    return [
        other
        for other in candidates
        if other.unit.questions and other.unit.language == entry.unit.language and other.title != entry.title
    ]


def _passage(unit: Unit, text: str, *, title: str, relevance: float) -> Passage:
    is_score = bool(unit.questions and TAG.search(text))
    return Passage(title, text, unit.language, unit.source, is_score, round(min(relevance, _NEVER_CERTAIN), 2))


def _with_context(candidate: Candidate) -> Passage:
    unit = candidate.unit
    text = unit.words
    if not unit.questions:
        whole = " ".join(unit.paragraph)
        around = unit.paragraph[max(unit.position - 1, 0) : unit.position + 2]
        text = whole if len(whole) <= _CONTEXT_CHARACTERS else " ".join(around)
    return _passage(unit, text, title=candidate.title, relevance=candidate.probability)
