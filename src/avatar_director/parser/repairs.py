"""Slips of the tongue in a request to move: words that are said again, and a start that is abandoned."""

from collections.abc import Container, Iterator, Sequence
from functools import cache

from avatar_core.language.grammar import Grammar, Match, NumberAt
from avatar_core.language.pack import LanguagePack
from avatar_core.language.wordings import Link, Request
from avatar_core.language.words import Word

_LONGEST_REPEAT = 3


@cache
def _moves(pack: LanguagePack, kind: str) -> Grammar[Request]:
    requests = [request for request in pack.wordings.requests if request.step == kind and not request.after]
    return pack.add_to(Grammar(), [(request, " | ".join(request.say)) for request in requests])


@cache
def _links(pack: LanguagePack) -> Grammar[Link]:
    return pack.add_to(Grammar(), [item for item in pack.wordings.links.items() if item[0] != "talk"])


def prepare(pack: LanguagePack) -> None:
    """Compiles now what the first slip would have to wait for."""
    for kind in ("turn", "walk"):
        _moves(pack, kind)
    _links(pack)


def surplus_words(pack: LanguagePack, words: Sequence[Word], fillers: Container[int], number_at: NumberAt) -> set[int]:
    """The positions of courtesies within a request, of broken-off words, and of words that are then said again."""
    keys = [word.key for word in words]
    surplus: set[int] = set()
    for at, key in enumerate(keys):
        links = _links(pack).matches(words, at)
        surplus.update(inner for link in links if link.meaning == "courtesy" for inner in range(at, link.end))
        is_broken_off = any(later != key and later.startswith(key) for later in keys[at + 1 : at + 1 + _LONGEST_REPEAT])
        if is_broken_off and not (links or number_at(at)):
            surplus.add(at)
        for length in range(1, _LONGEST_REPEAT + 1):  # "to the to the left", "ten uh ten feet"
            second = at + length
            while second in fillers:
                second += 1
            if keys[at : at + length] == keys[second : second + length] and (length > 1 or number_at(at)):
                surplus.update(range(at, at + length))
    return surplus


def restarts(
    pack: LanguagePack, words: Sequence[Word], start: int, fillers: Container[int], number_at: NumberAt
) -> Iterator[Match[Request]]:
    """Requests with an amount after an unfinished one of their kind: "turn to your, turn right 30 degrees"."""
    for kind in ("turn", "walk"):
        moves = _moves(pack, kind)
        broken_off: set[int] = set()
        finished = moves.matches(words, start, fillers=fillers, number_at=number_at, reached=broken_off)
        # A request with its amount is never dropped, and one without only for the same direction.
        first_end = min((match.end for match in finished if _has_amount(match)), default=len(words))
        for end in sorted(at for at in broken_off if start < at < first_end):
            directions = {_direction(match) for match in finished if match.end <= end}
            is_bare = not directions and not any(map(number_at, range(start, end)))
            for at, corrected in _after_asides(pack, words, end, fillers, past_joiners=is_bare):
                # "One fifty" and "twenty, uh, five" are one number each.
                if corrected or at == len(words) or not (_ends_in_number(end, fillers, number_at) and number_at(at)):
                    for match in moves.matches(words, at, fillers=fillers, number_at=number_at):
                        if _has_amount(match) and directions <= {_direction(match)}:
                            yield match._replace(start=start)


def _has_amount(match: Match[Request]) -> bool:
    return any(name == "unit" for name, _ in match.captures)


def _direction(match: Match[Request]) -> str:
    return str(dict(match.captures).get("variant"))


def _ends_in_number(end: int, fillers: Container[int], number_at: NumberAt) -> bool:
    while end > 1 and end - 1 in fillers:
        end -= 1
    return number_at(end - 1) is not None


def _after_asides(
    pack: LanguagePack, words: Sequence[Word], start: int, fillers: Container[int], *, past_joiners: bool
) -> list[tuple[int, bool]]:
    """The positions after any run of "uh", "can you" and "no", each with whether a correction was among them."""
    reached = {start: False}
    for at in range(start, len(words)):
        if at in reached:
            if at in fillers:
                reached.setdefault(at + 1, reached[at])
            for link in _links(pack).matches(words, at):
                if link.meaning in ("courtesy", "correction") or (past_joiners and link.meaning == "joiner"):
                    reached[link.end] = reached[at] or link.meaning == "correction"
    return list(reached.items())
