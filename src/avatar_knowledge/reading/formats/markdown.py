"""Markdown, as the page that a reader would see."""

import html
import re

from markdown_it import MarkdownIt

from avatar_knowledge.reading.blocks import Outline
from avatar_knowledge.reading.content import MAX_PASSAGES, TAG, check_blocks, check_limit
from avatar_knowledge.reading.markup import SOFT_BREAK, Element, MarkupReader, parse_html
from avatar_knowledge.wording import Wording

_FRONT_MATTER = re.compile(r"\A\s*---\n(?:[\w-]+:.*\n)(?:.*\n)*?---\n")
_CRAMPED_HEADING = re.compile(r"^(#{1,6})(?=[^\s#])", re.MULTILINE)
_FENCED = re.compile(r"(^```.*?^```|^~~~.*?^~~~)", re.MULTILINE | re.DOTALL)
_HELD_TAG = re.compile("\ue000(\\d+)\ue001")
_TASK = re.compile(r"(<li[^>]*>\s*(?:<p[^>]*>)?)\[([ xX])\]\s")
_FOOTNOTE = re.compile(r"^\[\^[\w-]{1,30}\]:(.*)$", re.MULTILINE)
_FOOTNOTE_MARK = re.compile(r"\[\^[\w-]{1,30}\]")
_OPENING = re.compile(r"<(?:details|p|div|h[1-6]|tr|ul|ol|dt|dd)\b", re.IGNORECASE)


def read(text: str, wording: Wording) -> Outline:
    tags: list[str] = []

    def hold(tag: re.Match[str]) -> str:
        """A score's tag is kept from the parser, which would take its bars and stars for markup."""
        tags.append(html.escape(" ".join(tag[0].split())))
        return f"\ue000{len(tags) - 1}\ue001" + "\n" * tag[0].count("\n")

    check_blocks(len(re.findall(r"\n\n[^\s#]|\n\|", text)))
    check_limit(len(re.findall(r"\S\n", text)), 4 * MAX_PASSAGES, "lines")
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text.replace("\xa0", " "))
    text = TAG.sub(hold, text.replace("\ue000", ""))
    pieces = _FENCED.split(text)
    pieces[::2] = map(_in_common_mark, pieces[::2])
    page = _HELD_TAG.sub(lambda held: "".join(tags[int(held[1]) :][:1]), _rendered("".join(pieces)))
    page = _TASK.sub(lambda task: f"{task[1]}{'☐' if task[2] == ' ' else '☑'} ", page)
    return MarkupReader(Outline(), wording, _where).read(parse_html(f"<body>{page}"))


def _in_common_mark(text: str) -> str:
    text = _FOOTNOTE.sub(r'<p role="doc-footnote">\1</p>', _CRAMPED_HEADING.sub(r"\1 ", text))
    return _FOOTNOTE_MARK.sub("", text)


def _rendered(text: str) -> str:
    """Each block carries the number of its line."""
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    parser.add_render_rule("softbreak", lambda *_: SOFT_BREAK)
    # In CommonMark, HTML goes on until an empty line. People seldom leave one after these tags.
    lines = [
        (number, piece)
        for number, line in enumerate(text.split("\n"), 1)
        for piece in ([line, ""] if line.rstrip().endswith(("</details>", "</summary>")) else [line])
    ]
    tokens = parser.parse("\n".join(line for _, line in lines))
    for token in tokens:
        if token.type == "code_block":  # text that someone has indented
            token.content = " ".join(token.content.split())
        if token.map and token.type == "html_block":
            own = lines[slice(*token.map)]
            token.content = "".join(
                _OPENING.sub(rf'\g<0> data-line="{number}"', line) + "\n"
                for (number, _), line in zip(own, token.content.split("\n"), strict=False)
            )
        elif token.map:
            token.attrSet("data-line", lines[token.map[0]][0])
    return str(parser.renderer.render(tokens, parser.options, {}))


def _where(element: Element) -> str:
    near = (element, *element[:1], *element.iterancestors())
    return f"line {next(filter(None, (each.get('data-line') for each in near)), 1)}"
