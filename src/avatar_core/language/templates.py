"""The one parser of templates. Every matcher walks its tree.

turn (left | right)    one of them          <side>            a named rule
[please]               optional             <adjective~>      the rule's words, with any of the language's endings
(left ; <angle>)       all, in any order    {variant=left}    captures a value, and matches no word
{number}               a number             {room}            any other name captures free text

An owner's wording has only choices, optional parts and slots. Its other signs are punctuation.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from avatar_core.errors import UserError

MAX_SENTENCES = 500
SLOT = re.compile(r"\{\s*([^\W\d]\w*)\s*\}")
_SYMBOL = re.compile(
    r"<(?P<rule>[^>]*)> | \{(?P<slot>[^}]*)\} | (?P<sign>[()\[\]|;<{]) | [^\s()\[\]|;<{-]+", re.VERBOSE
)
_OWNERS_SYMBOL = re.compile(r"\{\s*(?P<slot>[^\W\d]\w*)\s*\} | (?P<sign>[()\[\]|{}]) | [^\s()\[\]|{}]+", re.VERBOSE)


class Slot(NamedTuple):
    name: str


class Capture(NamedTuple):
    """Matches no word, and notes something about the path that passes it."""

    name: str
    value: str = ""


@dataclass(eq=False, slots=True)
class Alternatives:
    """One of several sequences of parts."""

    options: Sequence[Sequence["Part"]]


Part = str | Slot | Capture | Alternatives
Plain = tuple[str | Slot, ...]


def optional(*parts: Part) -> Alternatives:
    return Alternatives([parts, ()])


class Templates:
    """Parses the templates of one language. Each rule is parsed once, and its tree is shared."""

    def __init__(self, rules: Mapping[str, str], endings: Sequence[str]) -> None:
        self._rules = rules
        self._endings = tuple(endings)
        self._trees: dict[tuple[str, tuple[str, ...]], Alternatives] = {}

    def parse(self, template: str, endings: tuple[str, ...] = (), within: tuple[str, ...] = ()) -> Alternatives:
        """`within` names the rules that the template is a part of."""
        try:
            return self._group(_SYMBOL.finditer(template), "", endings, within)
        except ValueError as error:
            raise UserError(f'The wording "{template[:80]}" {error}.') from error

    def _group(
        self, symbols: Iterator[re.Match[str]], closer: str, endings: tuple[str, ...], within: tuple[str, ...]
    ) -> Alternatives:
        options: list[list[list[Part]]] = [[[]]]  # each is pieces in any order, of parts in order
        closed_by = ""
        for symbol in symbols:
            piece = options[-1][-1]
            match symbol.lastgroup, symbol[symbol.lastgroup or 0]:
                case "sign", ")" | "]" as closed_by:
                    break
                case "sign", "|":
                    options.append([[]])
                case "sign", ";":
                    options[-1].append([])
                case "sign", "(":
                    piece.append(self._group(symbols, ")", endings, within))
                case "sign", "[":
                    piece.append(Alternatives([*self._group(symbols, "]", endings, within).options, ()]))
                case "sign", "<":
                    raise ValueError("has brackets that do not match")
                case "sign", _:
                    raise ValueError("has a brace that is not part of a slot, such as {room}")
                case "rule", reference:
                    piece.append(self._rule(reference, endings, within))
                case "slot", content:
                    name, sets, value = content.partition("=")
                    piece.append(Capture(name, value) if sets else Slot(name))
                case _, word:
                    piece.append(Alternatives([(word + ending,) for ending in ("", *endings)]) if endings else word)
        if closed_by != closer:
            raise ValueError("has brackets that do not match")
        orders = (order for pieces in options for order in permutations(pieces))
        return Alternatives([tuple(part for piece in order for part in piece) for order in orders])

    def _rule(self, reference: str, endings: tuple[str, ...], within: tuple[str, ...]) -> Alternatives:
        name = reference.removesuffix("~")
        if name not in self._rules:
            raise ValueError(f"names <{name}>, which is not a rule. The rules: {', '.join(self._rules)}")
        if name in within:
            raise ValueError(f"names <{name}>, and no rule may contain itself")
        endings = endings if name == reference else self._endings
        if (name, endings) not in self._trees:
            self._trees[name, endings] = self.parse(self._rules[name], endings, (*within, name))
        return self._trees[name, endings]


@lru_cache(maxsize=8192)
def parse_wording(wording: str) -> Alternatives:
    """An owner's wording. Raises a ValueError whose text follows the wording in a message."""
    return Templates({}, ())._group(_OWNERS_SYMBOL.finditer(wording), "", (), ())


def spell_out(wording: str) -> list[Plain]:
    """The sentences that an owner's wording allows. Raises as `parse_wording` does."""
    return _sentences(parse_wording(wording))


def _sentences(part: Part) -> list[Plain]:
    if not isinstance(part, Alternatives):
        return [() if isinstance(part, Capture) else (part,)]
    done: list[Plain] = []
    for option in part.options:
        growing: list[Plain] = [()]
        for endings in map(_sentences, option):
            if len(done) + len(growing) * len(endings) > MAX_SENTENCES:
                raise ValueError(f"allows more than {MAX_SENTENCES} sentences. List the choices under slots instead")
            growing = [start + ending for start in growing for ending in endings]
        done += growing
    return done
