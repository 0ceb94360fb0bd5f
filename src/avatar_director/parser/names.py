"""Finds where a person's name ends. Names are too many to list, so it goes by capitals and by what is no name."""

import re

from avatar_director.parser.answer_words import AnswerWords

_MOST_WORDS = 5
_MOST_WITHOUT_CAPITALS = 3
_CONTRACTION = re.compile(r"['’][a-z]{1,2}$")


def name_end(words: AnswerWords, start: int, *, needs_capitals: bool) -> int | None:
    """None unless a name begins here, and what follows it cannot be the rest of a sentence about something else."""
    particles = words.pack.word_set(words.source.particles)
    end = start
    parts: list[int] = []
    for at in range(start, len(words)):
        if at > start and words.starts_clause(at):
            break
        if words.key(at) in words.titles and not parts:
            continue
        if words.key(at) in particles and not (words.has_capital(at) or words.wording_at(at)) and parts:
            continue
        if _is_part_of_a_name(words, at, needs_capitals=needs_capitals):
            parts.append(at)
            end = at + 1
        elif words.key(at) not in particles or words.wording_at(at):
            break
    most = _MOST_WORDS if all(map(words.has_capital, parts)) else _MOST_WITHOUT_CAPITALS
    if len(parts) > most or not any(len(words.key(at)) > 1 for at in parts):
        return None
    wording = words.wording_at(end)
    goes_on = words.key(end) in words.pack.word_set(words.source.after_name)
    return end if words.starts_clause(end) or goes_on or (wording and wording.meaning != "question") else None


def written_name(words: AnswerWords, start: int, end: int) -> str:
    name = " ".join(words.spelt(start, end).split())
    if not name.islower():
        return name
    return " ".join(part if part in words.source.particles.split() else part.title() for part in name.split())


def _is_part_of_a_name(words: AnswerWords, at: int, *, needs_capitals: bool) -> bool:
    key = words.key(at)
    if not key.isalpha() or _CONTRACTION.search(words.spelt(at, at + 1)):
        return False
    if key in words.pack.word_set(words.source.also_names) and not words.wording_at(at):
        return words.has_capital(at) or not words.is_cased
    if wording := words.wording_at(at):  # Young and Good are names too, but "I think" is none
        return wording.end == at + 1 and words.is_written_as_a_name(at) and not words.starts_clause(at)
    if key in words.common:
        return words.is_written_as_a_name(at) and key != "i" and words.has_capital(at - 1) and at > 0
    is_after_a_hyphen = words.text[: words.words[at].start].endswith("-")
    return words.has_capital(at) or is_after_a_hyphen or not (needs_capitals and words.is_cased)
