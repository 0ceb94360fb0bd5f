"""A plain text file."""

import re

from avatar_knowledge.reading.blocks import Outline
from avatar_knowledge.reading.content import check_blocks, tidy
from avatar_knowledge.reading.lines import Line, blocks_in
from avatar_knowledge.wording import Wording

_RULE = re.compile(r"[-=_*~ ]{3,}")
_WIDEST_WRAP = 160
_NARROWEST_WRAP = 40


def read(text: str, wording: Wording) -> Outline:
    check_blocks(len(re.findall(r"[.!]\n+[A-Z]", text)))
    texts = ["" if _RULE.fullmatch(line) else " ".join(tidy(line).split()) for line in text.split("\n")]
    lengths = sorted(len(line) for line in texts if line) or [0]
    width = max(lengths[len(lengths) * 9 // 10], _NARROWEST_WRAP)
    lines = [
        Line(
            line,
            f"line {number}",
            len(line) + len(following.partition(" ")[0]) >= 0.8 * width and len(line) <= _WIDEST_WRAP,
        )
        for number, (line, following) in enumerate(zip(texts, [*texts[1:], ""], strict=True), 1)
    ]
    return Outline([*blocks_in(lines, wording)])
