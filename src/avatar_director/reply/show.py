"""The tags with which a model asks for visuals, such as [[SHOW:FACT 30 m | A blue whale]]: reading and writing them."""

import re
from dataclasses import asdict
from itertools import combinations
from typing import Any

from avatar_core.protocol.visuals import MAX_BARS, Bar, BrokenVisual, Visual, bounded
from avatar_director.reply.notes import BeatNote

_KIND = re.compile(r"\s*(\w*)[ :]*(.*)", re.DOTALL)
_LIST_MARK = re.compile(r"^[-*•] ")
_TABLE_RULE = re.compile(r"[-:| ]*---[-:| ]*")
_NUMBER = re.compile(r"([-−]?)[$€£]?(\d+(?:[.,]\d+|[ '’\u00a0\u202f]\d{3}\b)*|\.\d+)(e[-+]?\d+)?")
_LABELLED = re.compile(r"(.+?) *(?::\s|[=;]|:(?!\d\d:))\s*(.+)")


def read_visual(body: str, *, decimal_comma: bool) -> tuple[Visual | None, list[BeatNote]]:
    """The visual that the text after "SHOW:" asks for, or None if it is broken, and notes on what was wrong."""
    kind, rest = _KIND.findall(body)[0]
    kind = kind.lower()
    try:
        visual, notes = bounded(_read(kind, rest, decimal_comma))
    except BrokenVisual as problem:
        return None, [BeatNote(f"{kind[:40] or 'a visual'} is dropped, because {problem}", "dropped")]
    return visual, [BeatNote(f"{kind}: {note}", "cut") for note in notes]


def _read(kind: str, text: str, decimal_comma: bool) -> Visual:
    first, *parts = (part.strip() for part in re.split(r"[|\n]", text))
    parts = [_LIST_MARK.sub("", part) for part in parts if part]
    match kind:
        case "nothing":
            return Visual()
        case "":
            raise BrokenVisual("it names no kind")
        case "bullets":
            return Visual(kind, first, items=tuple(parts))
        case "table":
            if ";" in first:
                first, parts = "", [first, *parts]
            return Visual(kind, first, rows=_rows(text, parts))
        case "bars":
            if parts and _LABELLED.fullmatch(first[:400]) and _unit(first) == _unit(parts[0]) != "":
                first, parts = "", [first, *parts]
            return Visual(kind, first, bars=_bars(parts, decimal_comma))
        case "image" | "clip":
            return Visual(kind, address=first.strip('"<>'), text=" ".join(parts))
        case "picture":
            caption, stand_in, *_ = (*parts, "", "")
            return Visual(kind, prompt=first, text=caption, address=stand_in)
        case _:
            if not first and parts:
                first = parts.pop(0)
            return Visual(kind, first, " ".join(parts))


def _rows(text: str, parts: list[str]) -> tuple[tuple[str, ...], ...]:
    lines = [line.strip() for line in text.splitlines()[1:] if line.strip()]
    if any(map(_TABLE_RULE.fullmatch, lines)):  # models fall back into Markdown
        rows = [line.strip("|").split("|") for line in lines if not _TABLE_RULE.fullmatch(line)]
    else:
        rows = [part.removesuffix(";").split(";") for part in parts]
    return tuple(tuple(cell.strip() for cell in row) for row in rows)


def _bars(parts: list[str], decimal_comma: bool) -> tuple[Bar, ...]:
    bars = []
    for part in parts:
        labelled = _LABELLED.fullmatch(part[:400])
        if not (labelled and (number := _NUMBER.search(labelled[2]))):
            raise BrokenVisual(f'"{part[:40]}" is not a label and a number, as in "Bus: 12 m"')
        bars.append(Bar(labelled[1], _value(number, decimal_comma), labelled[2]))
    units = {_unit(bar.text) for bar in bars[:MAX_BARS]} - {""}
    # 2 t beside 300 kg would be drawn the wrong way round. A plural is the same unit.
    for short, long in combinations(sorted(units, key=lambda unit: (len(unit), unit)), 2):
        if len(short) < 3 or not long.startswith(short):
            raise BrokenVisual(f'its values have different units, "{short}" and "{long}"')
    return tuple(bars)


def _unit(text: str) -> str:
    """The first word after a number."""
    return "".join(re.findall(r"\d\W*?([^\W\d]+|%)(?![-+]?\d{2})", text.rpartition(": ")[2][:400].lower())[:1])


def _value(number: re.Match[str], decimal_comma: bool) -> float:
    """The language only decides for a single mark before three digits, as in 1,500."""
    digits = re.sub(r"[^\d.,]", "", number[2])
    marks = re.findall(r"[.,]", digits)
    grouped = re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*", digits)
    if not marks or (grouped and (len(marks) > 1 or (marks[0] == ",") != decimal_comma)):
        whole, fraction = digits, "0"
    else:
        whole, _, fraction = digits.rpartition(marks[-1])
    return float(f"{'-' if number[1] else ''}{re.sub(r'[.,]', '', whole)}.{fraction}{number[3] or ''}")


def tag_for_visual(visual: Visual) -> str:
    parts = [
        visual.prompt or visual.address or visual.title,
        *filter(None, [visual.text]),
        *visual.items,
        *(f"{bar.label}: {bar.text}" for bar in visual.bars),
        *("; ".join(row) for row in visual.rows),
    ]
    return f"[[SHOW:{visual.kind.upper()} {' | '.join(parts)}]]" if visual.kind else "[[SHOW:NOTHING]]"


def as_json(visual: Visual) -> dict[str, Any]:
    """The keys that apply."""
    return {key: value for key, value in asdict(visual).items() if value} | {"kind": visual.kind or "nothing"}
