"""Decides what the documents say to a question: the owner's answer, a choice between two, or nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from avatar_core.models.meaning.inference import SentenceEncoder
from avatar_core.protocol.knowledge import CHAT, IN_PART, LookupRequest, LookupResult, Passage
from avatar_knowledge.chat import ChatDetector
from avatar_knowledge.consultation import Consultation
from avatar_knowledge.follow_ups import FollowUp, as_follow_up, chosen_among, without_opener
from avatar_knowledge.index import Index, context_of
from avatar_knowledge.question_parts import questions_in
from avatar_knowledge.ranking import Candidate, Ranker, Vote
from avatar_knowledge.reading.content import MAX_SPOKEN_CHARACTERS, TAG
from avatar_knowledge.timetable.timetable import Timetable
from avatar_knowledge.units import Unit
from avatar_knowledge.verdict import SearchVerdict, needs_no_reader, rivals_of, verdict_on
from avatar_knowledge.wording import Wording, words_in

MAX_QUESTION_CHARACTERS = 500
_TOO_CLOSE = 0.2  # between two entries, in log odds
_READER_CAN_TELL = 1.0  # likewise
_NEIGHBOUR_MAY_TRAIL = 4.0  # in log odds
_RELATED = 0.4  # the likeness of a follow-up's new words and a passage
_WORTH_A_MODELS_LOOK = 0.03
_PERHAPS_THE_SAME_SUBJECT = 0.1  # as Candidate.closeness
_PASSAGES_FOR_A_MODEL = 4
_CONTEXT_CHARACTERS = 1000
_NEVER_CERTAIN = 0.99  # a relevance of 1 is kept for a question in an entry's very words
_READERS_FAVOURITE = 0.1  # as a probability


@dataclass(frozen=True)
class _Setting:
    """What all steps of one lookup share."""

    index: Index
    timetable: Timetable
    language: str
    now: datetime


class DocumentSearch:
    def __init__(
        self, wording: Wording, encoder: SentenceEncoder, ranker: Ranker, consultation: Consultation | None
    ) -> None:
        self._wording = wording
        self._encoder = encoder
        self._ranker = ranker
        self._consultation = consultation
        self._chat = ChatDetector(wording, encoder)

    def look_up(self, index: Index, timetable: Timetable, request: LookupRequest, now: datetime) -> LookupResult:
        wording = self._wording
        text = " ".join(request.text[:MAX_QUESTION_CHARACTERS].split())
        previous = request.previous[:MAX_QUESTION_CHARACTERS]
        language = request.language or wording.language_of(text, wording.languages[0], among=wording.languages)
        setting = _Setting(index, timetable, language, now)
        text = chosen_among(text, request.offered[:2], language, wording) or text
        results = []
        for question in [text] if index.entries_worded(text, language) else questions_in(text, language, wording):
            results.append(self._look_up_one(setting, question, previous))
            previous = results[-1].question
        return _joined(results)

    def _look_up_one(self, setting: _Setting, text: str, previous: str) -> LookupResult:
        wording, language = self._wording, setting.language
        entries = setting.index.entries_worded(text, language)
        follow_up = as_follow_up(text, previous, language, wording)
        computed = setting.timetable.answer(text, language, setting.now, previous)
        is_entrys_own = computed and entries and entries[0].source in computed.answers[0].source.split("; ")
        if computed and not is_entrys_own and not (follow_up and follow_up.has_pronoun):
            return computed
        if len(entries) > 1 and not follow_up:
            choices = (_passage(each, each.text, title=each.with_heading(each.title), relevance=1) for each in entries)
            return LookupResult("ambiguous", text, tuple(choices)[:2])
        if len(entries) == 1:
            entry = entries[0]
            answer = replace(_passage(entry, entry.text, title="", relevance=1), relevance=1.0)
            return LookupResult("answered", text, (answer,), (replace(answer, title=text, text=entry.words),))
        if follow_up:
            result = setting.timetable.answer(follow_up.question, language, setting.now)
            result = result or self._search(setting, follow_up.question, follow_up)
            if result.state != "declined":
                return replace(result, question=previous)  # the next follow-up builds on the same question
        if computed:
            return computed
        question = without_opener(text, language, wording)
        if not wording.content_words(question, language):
            is_chat = words_in(question) and self._chat.likeness(question, language)
            return LookupResult("declined", previous, reason=CHAT if is_chat else "")
        return self._search(setting, question)

    def _search(self, setting: _Setting, question: str, follow_up: FollowUp | None = None) -> LookupResult:
        candidates = self._rank(setting, question, follow_up)
        if candidates and needs_no_reader(candidates[0]) and not _may_have_own_version(candidates[0], setting):
            return self._decide(setting, candidates, question)
        chat = 0.0 if follow_up else self._chat.likeness(question, setting.language)
        if chat > max((candidate.evidence.meaning for candidate in candidates), default=0):
            return LookupResult("declined", reason=CHAT)
        result = self._decide(setting, self._consult(setting, candidates, question, follow_up), question)
        return replace(result, question="", reason=CHAT) if chat and result.state == "declined" else result

    def _rank(
        self, setting: _Setting, question: str, follow_up: FollowUp | None, only: int | None = None
    ) -> list[Candidate]:
        """A unit that has a translation into the visitor's language stands for that."""
        index, language = setting.index, setting.language
        candidates: dict[int, Candidate] = {}
        for candidate in self._ranker.rank(index, question, language, only):
            number = None if candidate.unit.language == language else index.translation_of(candidate.number, language)
            if number is not None:
                unit = index.units[number]
                candidate = replace(candidate, unit=unit, number=number, title=unit.title, is_translated=True)
            is_current = not setting.timetable.is_past(candidate.unit, setting.now)
            fits = not follow_up or self._deals_with(candidate.unit, follow_up)
            if is_current and fits and not self._is_about_a_contrast(setting, candidate.unit, question):
                other = candidates.get(candidate.number)
                if not other or verdict_on(candidate) > verdict_on(other):
                    candidates[candidate.number] = candidate
        return sorted(candidates.values(), key=lambda candidate: -candidate.log_odds)

    def _consult(
        self, setting: _Setting, candidates: list[Candidate], question: str, follow_up: FollowUp | None
    ) -> list[Candidate]:
        """The candidates with the reader's opinion, and with its own favourites if the search has missed those."""
        numbers = [candidate.number for candidate in candidates]
        if not (self._consultation and numbers):
            return candidates
        odds = self._consultation.ask(setting.index, question, setting.language, numbers)
        if not odds:
            return [replace(each, lacks_reader=odds is None) for each in candidates]
        odds = _in_own_language(odds, setting, numbers)
        for number, probability in odds.items():
            if probability >= _READERS_FAVOURITE and number not in numbers:
                candidates = candidates + self._rank(setting, question, follow_up, only=number)
        none = 1 - sum(odds.values())
        weighed = (replace(each, vote=Vote(odds.get(each.number, 0), none)) for each in candidates)
        return sorted(weighed, key=lambda candidate: -candidate.log_odds)

    def _decide(self, setting: _Setting, candidates: Sequence[Candidate], question: str) -> LookupResult:
        worth_a_look = filter(_is_worth_a_models_look, candidates)
        passages = tuple({passage.text: passage for passage in map(_with_context, worth_a_look)}.values())
        passages = passages[:_PASSAGES_FOR_A_MODEL]
        good = [candidate for candidate in candidates if verdict_on(candidate)]
        if not good:
            return LookupResult("declined", question, passages=passages)
        own = [c for c in good if c.unit.language == setting.language and verdict_on(c) is SearchVerdict.SAY]
        best = own[0] if own and not _reader_prefers(good[0], own[0]) else good[0]
        if not best.unit.questions:
            told = setting.timetable.passage(best.unit, question, setting.language, setting.now)
            answer = told or _passage(best.unit, self._sentences(best, candidates), title="", relevance=1)
            return LookupResult(
                "answered", question, (replace(answer, relevance=_relevance(best.probability)),), passages
            )
        rivals = [c for c in rivals_of(best, candidates) if self._are_too_close(best, c, question)]
        if rivals or verdict_on(best) is SearchVerdict.ASK:
            choices = [_passage(c.unit, c.unit.text, title=c.title, relevance=c.probability) for c in (best, *rivals)]
            return LookupResult("ambiguous", question, tuple(choices[:2]), passages)
        title = _as_question(best) if self._needs_its_question(best, question) else ""
        answer = _passage(best.unit, best.unit.text, title=title, relevance=best.probability)
        return LookupResult("answered", question, (answer,), passages)

    def _are_too_close(self, best: Candidate, rival: Candidate, question: str) -> bool:
        """By their odds, or because the question leaves out the words in which they differ, such as north and south."""
        texts = (question, best.title, rival.title)
        asked, one, other = (set(self._wording.terms(text, best.unit.language)) for text in texts)
        leaves_it_open = bool(asked <= one & other and one - other and other - one)
        is_tied = not best.vote and abs(best.log_odds - rival.log_odds) < _TOO_CLOSE
        return is_tied or (leaves_it_open and not _reader_prefers(best, rival))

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
            and not _reader_prefers(best, other)
        ]
        if at + 1 < len(unit.paragraph):
            following = replace(unit, text=unit.paragraph[at + 1], position=at + 1)
            neighbours += [at + 1] if self._ranker.leans_on_previous(following) else []
        pairs = (" ".join(unit.paragraph[min(at, other) : max(at, other) + 1]) for other in neighbours)
        return next((pair for pair in pairs if len(pair) <= MAX_SPOKEN_CHARACTERS), unit.text)

    def _is_about_a_contrast(self, setting: _Setting, unit: Unit, question: str) -> bool:
        """To all models, "lunch" is nearly "breakfast". An entry that names the one does not answer for the other."""

        def named(text: str, language: str) -> set[tuple[int, int]]:
            return self._wording.contrasts_in(setting.index.without_name(text, language), language)

        if not unit.questions or unit.language != setting.language or not (asked := named(question, unit.language)):
            return False
        subjects = {group for group, _ in named(" ".join(unit.questions), unit.language)}
        answered = {group for group, _ in asked & named(context_of(unit), unit.language)}
        return any(group in subjects - answered for group, _ in asked)

    def _deals_with(self, unit: Unit, follow_up: FollowUp) -> bool:
        """Otherwise "And for dogs?" would get the answer to the question before it once more."""
        terms = set(self._wording.terms(follow_up.new_words, unit.language))
        text = context_of(unit) if unit.questions else unit.text
        if not terms or not terms.isdisjoint(self._wording.terms(text, unit.language)):
            return True
        return float(self._encoder.encode(follow_up.new_words) @ self._encoder.encode(text)) >= _RELATED


def _joined(results: Sequence[LookupResult]) -> LookupResult:
    """The answers to all parts. If no part has one, the first that can ask back does."""
    asked = [result for result in results if result.reason != CHAT] or results
    answered = [result for result in asked if result.state == "answered"]
    if not answered:
        return next((result for result in asked if result.state == "ambiguous"), asked[-1])
    answers = {answer.text: answer for result in answered for answer in result.answers}
    passages = {passage.text: passage for result in answered for passage in result.passages}
    reason = IN_PART if len(answered) < len(asked) else ""
    return LookupResult("answered", answered[-1].question, (*answers.values(),), (*passages.values(),), reason)


def _reader_prefers(one: Candidate, other: Candidate) -> bool:
    return one.vote is not None and one.log_odds - other.log_odds >= _READER_CAN_TELL


def _in_own_language(odds: dict[int, float], setting: _Setting, found: Sequence[int]) -> dict[int, float]:
    """A vote for a foreign passage goes to its counterpart, if the search has found that for this question too."""
    index, moved = setting.index, dict(odds)
    for number, probability in odds.items():
        is_foreign = probability >= _READERS_FAVOURITE and index.units[number].language != setting.language
        if is_foreign and (own := index.counterpart_of(number, setting.language)) is not None and own in found:
            moved[own] = moved.get(own, 0) + moved.pop(number)
    return moved


def _may_have_own_version(candidate: Candidate, setting: _Setting) -> bool:
    return candidate.unit.language != setting.language and setting.language in setting.index.languages


def _as_question(entry: Candidate) -> str:
    """A wording such as "I feel ill" would sound like the robot's own statement, so it is never said first."""
    return next((wording for wording in (entry.title, *entry.unit.questions) if wording.rstrip().endswith("?")), "")


def _is_worth_a_models_look(candidate: Candidate) -> bool:
    is_far = candidate.unit.questions and candidate.closeness < _PERHAPS_THE_SAME_SUBJECT
    return candidate.probability >= _WORTH_A_MODELS_LOOK and not is_far


def _relevance(probability: float) -> float:
    return round(min(probability, _NEVER_CERTAIN), 2)


def _passage(unit: Unit, text: str, *, title: str, relevance: float) -> Passage:
    is_score = bool(unit.questions and TAG.search(text))
    return Passage(title, text, unit.language, unit.source, is_score, _relevance(relevance))


def _with_context(candidate: Candidate) -> Passage:
    unit = candidate.unit
    text = unit.words
    if not unit.questions:
        whole = " ".join(unit.paragraph)
        around = unit.paragraph[max(unit.position - 1, 0) : unit.position + 2]
        text = whole if len(whole) <= _CONTEXT_CHARACTERS else " ".join(around)
    return _passage(unit, text, title=candidate.title, relevance=candidate.probability)
