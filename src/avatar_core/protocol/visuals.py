"""Visuals, the only things that are shown beside the robot: the catalogue, with each kind's bounds."""

import math
import unicodedata
from dataclasses import dataclass

# What still can be read from across a room.
MAX_TITLE, MAX_TEXT, MAX_ITEM, MAX_CELL = 80, 280, 100, 40  # characters
MAX_ITEMS, MAX_BARS, MAX_ROWS, MAX_COLUMNS = 6, 8, 8, 5
MAX_ADDRESS, MAX_PROMPT = 1000, 1000

MAX_UPCOMING = 8  # how many are loaded or painted ahead

# Each kind, and the field that it cannot do without.
VISUALS = {
    "card": "title",
    "bars": "bars",
    "table": "rows",
    "bullets": "items",
    "fact": "title",
    "image": "address",
    "clip": "address",
    "picture": "prompt",
}
# The buttons of an open question, each of which sends its item as typed words. No tag can show them.
CHOICES = "choices"
MAX_CHOICES = 12


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    text: str  # the value as it is written, with its unit


@dataclass(frozen=True)
class Visual:
    """As in Visual.msg. With no kind it is an empty screen."""

    kind: str = ""
    title: str = ""
    text: str = ""
    items: tuple[str, ...] = ()
    bars: tuple[Bar, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    left_out: int = 0
    address: str = ""
    prompt: str = ""
    id: str = ""
    cue: str = ""


class BrokenVisual(ValueError):
    """Its message goes on from "It is dropped, because"."""


def bounded(visual: Visual) -> tuple[Visual, list[str]]:
    """The visual within its limits, and notes on what was cut. Raises BrokenVisual. A bounded one passes unchanged."""
    if visual.kind and visual.kind not in (*VISUALS, CHOICES):
        raise BrokenVisual(f'"{visual.kind[:40]}" is not one of {", ".join(VISUALS)}')
    if len(visual.address) > MAX_ADDRESS:
        raise BrokenVisual(f"its address is longer than {MAX_ADDRESS:,} characters")
    if not all(math.isfinite(bar.value) for bar in visual.bars):
        raise BrokenVisual("a value is not a finite number")
    notes: dict[str, None] = {}

    def fit(text: str, most: int) -> str:
        text = " ".join(text.split())
        text = "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs"))
        if len(text) <= most:
            return text
        notes[f"a text is cut to {most} characters"] = None
        return text[: most - 1].rstrip() + "…"

    rows = visual.rows[:MAX_ROWS]
    if (columns := max(map(len, rows), default=0)) > MAX_COLUMNS:
        notes[f"only {MAX_COLUMNS} of {columns:,} columns are shown"] = None
        columns = MAX_COLUMNS
    left_out, most_items = 0, MAX_CHOICES if visual.kind == CHOICES else MAX_ITEMS
    for name, most in (("items", most_items), ("bars", MAX_BARS), ("rows", MAX_ROWS)):
        if (count := len(getattr(visual, name))) > most:
            notes[f"only {most} of {count:,} {name} are shown"] = None
            left_out += count - most
    result = Visual(
        visual.kind,
        fit(visual.title, MAX_TITLE),
        fit(visual.text, MAX_TEXT),
        tuple(fit(item, MAX_ITEM) for item in visual.items[:most_items]),
        tuple(Bar(fit(bar.label, MAX_CELL), bar.value, fit(bar.text, MAX_CELL)) for bar in visual.bars[:MAX_BARS]),
        tuple(tuple(fit(cell, MAX_CELL) for cell in (row + ("",) * columns)[:columns]) for row in rows),
        visual.left_out + left_out,
        fit(visual.address, MAX_ADDRESS),
        fit(visual.prompt, MAX_PROMPT),
        visual.id[:100],
        visual.cue[:100],
    )
    if visual.kind and not getattr(result, needed := VISUALS.get(visual.kind, "items")):
        raise BrokenVisual(f"it has no {needed}")
    return result, list(notes)
