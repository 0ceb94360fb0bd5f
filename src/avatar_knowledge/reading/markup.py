"""An HTML tree as an outline. Web pages, Markdown, Word, OpenDocument and PowerPoint all come this way."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import TypeAlias

from lxml import etree, html

from avatar_knowledge.reading.blocks import LOWEST_LEVEL, Block, Outline, Table, lines_with_spans
from avatar_knowledge.reading.content import Cell, Unreadable, check_blocks, ends_sentence, is_question, tidy
from avatar_knowledge.reading.lines import NUMBERED_NAME
from avatar_knowledge.reading.marks import raised
from avatar_knowledge.reading.outline import without_label
from avatar_knowledge.wording import Wording

SOFT_BREAK = "\ue002"  # the end of a line in Markdown, which a reader does not see
_SUMMARY_LEVEL = LOWEST_LEVEL + 1
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt",
    "fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "legend", "li", "main", "nav", "ol", "p",
    "pre", "section", "summary", "table", "td", "th", "tr", "ul", *_HEADINGS,
}  # fmt: skip
_NO_TEXT = {
    "head", "script", "style", "template", "noscript", "svg", "iframe", "object", "canvas", "video", "audio", "select",
    "textarea", "rt",
}  # fmt: skip
_KNOWN_TAG = re.compile(
    r"</?(?:p|br|div|span|[uo]l|li|[abisu]|strong|em|del|strike|su[bp]|font|h[1-6]|table|t[rdh]|img)"
    r"(?:\s+[\w-]+=[^<>]*)?\s*/?>|&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[\da-fA-F]{2,5});|<!--",
    re.IGNORECASE,
)
_UNSEEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all", re.IGNORECASE)
_BOLD = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)", re.IGNORECASE)
Element: TypeAlias = etree._Element


def parse_html(text: str) -> Element:
    parser = html.HTMLParser(encoding="utf-8", remove_pis=True, no_network=True, huge_tree=True)
    root = etree.fromstring(text.encode(), parser) if text.strip() else None
    if any(error.level == etree.ErrorLevels.FATAL for error in parser.error_log):
        raise Unreadable("is nested too deeply.")
    return html.Element("html") if root is None else root


def by_paragraph(root: Element) -> Callable[[Element], str]:
    """Says where an element is, in a document that has neither lines nor pages."""
    numbers: dict[Element, int] = {}
    count = 1
    for element in root.iter():
        numbers.setdefault(element, count)
        if element.tag in (*_HEADINGS, "p", "li") and element.find("p") is None and next(element.itertext(), ""):
            numbers.update(dict.fromkeys(element.iter(), count))
            count += 1
    return lambda element: f"paragraph {numbers[element]}"


def is_unseen(style: str) -> bool:
    return _UNSEEN.search(style) is not None


def shown_text(text: str, wording: Wording) -> str:
    """A cell that was exported from a web site may hold HTML. "<6" and ">80" are none."""
    if not _KNOWN_TAG.search(text):
        return tidy(text)
    source = text if re.search(r"<(?:p|br|li|div)\b", text, re.IGNORECASE) else text.replace("\n", "<br>")
    source = re.sub(r"<(?=[\w.+-]+@|https?:)", "&lt;", source)
    return MarkupReader(Outline(), wording, lambda _: "").cell(parse_html(f"<body>{source}")).text


class MarkupReader:
    def __init__(self, outline: Outline, wording: Wording, where: Callable[[Element], str]) -> None:
        self._outline = outline
        self._wording = wording
        self._where = where
        self._blocks: list[Block | Table] = []
        self._runs: list[tuple[str, bool]] = []  # of the open paragraph: text, and whether it is bold
        self._start = ""

    def read(self, root: Element) -> Outline:
        check_blocks(
            root.xpath("count(.//tr) + count(.//p[not(ancestor::table)][not(ancestor::li)][normalize-space()])")
        )
        self._outline.blocks += self._inside(root)
        return self._outline

    def cell(self, element: Element) -> Cell:
        reader = self._reader()
        reader._children(element, element.tag == "th" or _is_bold(element), in_cell=True)
        text = tidy("".join(text for text, _ in reader._runs).replace(SOFT_BREAK, " "))
        return Cell(text, is_bold=all(bold for text, bold in reader._runs if text.strip()))

    def _reader(self) -> "MarkupReader":
        return MarkupReader(self._outline, self._wording, self._where)

    def _inside(self, element: Element) -> list[Block | Table]:
        reader = self._reader()
        reader._children(element, element.tag == "th")
        reader._end_paragraph()
        return reader._blocks

    def _children(self, element: Element, bold: bool, *, in_cell: bool = False) -> None:
        self._add(element.text, element, bold)
        for child in element:
            if self._is_shown(child):
                self._element(child, bold or _is_bold(child), in_cell)
            self._add(child.tail, element, bold)

    def _is_shown(self, element: Element) -> bool:
        if not isinstance(element.tag, str):
            self._outline.omitted.append("comments")
        elif element.tag in ("del", "s", "strike") or "line-through" in element.get("style", ""):
            self._outline.omitted.append("struck-out text")
        elif element.get("hidden") not in (None, "until-found") or is_unseen(element.get("style", "")):
            self._outline.omitted.append("hidden text")
        else:
            return element.tag not in _NO_TEXT
        return False

    def _add(self, text: str | None, element: Element, bold: bool) -> None:
        if text:
            self._start = self._start or (self._where(element) if text.strip() else "")
            self._runs.append((re.sub(r"\s+", " ", text), bold))

    def _element(self, element: Element, bold: bool, in_cell: bool) -> None:
        tag = element.tag
        if tag == "br":
            self._runs.append(("\n", bold))
        elif tag == "img":
            self._picture(element, bold, in_cell)
        elif tag == "input":
            if element.get("type") in ("checkbox", "radio"):
                self._add("☐ " if element.get("checked") is None else "☑ ", element, bold)
        elif tag == "sup":
            self._add(raised(self.cell(element).text, "".join(text for text, _ in self._runs[-3:])), element, bold)
        elif element.get("role") in ("doc-footnote", "doc-endnote"):
            self._outline.footnotes.append(Block(self.cell(element).text, self._where(element)))
        elif tag not in _BLOCKS:
            self._children(element, bold, in_cell=in_cell)
        elif in_cell:
            self._runs.append(("\n", bold))
            self._children(element, bold or tag in _HEADINGS, in_cell=True)
            self._runs.append(("\n", bold))
        else:
            self._end_paragraph()
            self._block(element, bold)
            self._end_paragraph()

    def _picture(self, element: Element, bold: bool, in_cell: bool) -> None:
        """In a table, a picture often stands for yes or no, and its description says which."""
        if in_cell and element.get("alt") and not "".join(element.getparent().itertext()).strip():
            self._add(element.get("alt"), element, bold)
        else:
            self._outline.omitted.append("pictures")

    def _block(self, element: Element, bold: bool) -> None:
        tag = element.tag
        if tag in _HEADINGS:
            if text := " ".join(self.cell(element).text.split()):
                self._blocks.append(Block(text, self._where(element), _HEADINGS[tag]))
        elif tag in ("ul", "ol"):
            self._list(element)
        elif tag == "dl":
            self._definitions(element)
        elif tag == "details":
            self._details(element)
        elif tag == "table":
            self._table(element)
        elif tag == "pre":
            self._blocks.append(Block(_joined(tidy("".join(element.itertext())).split("\n")), self._where(element)))
        else:
            self._blocks += (
                [Block("", "", level=2)]
                if tag == "aside" and not element.xpath("ancestor::main | ancestor::article")
                else []
            )
            self._children(element, bold)
            if tag in ("article", "aside", "main"):
                self._end_paragraph()
                levels = [_HEADINGS[heading.tag] for heading in element.iter(*_HEADINGS)]
                self._blocks += [Block("", "", min(levels))] if levels and min(levels) > 1 else []

    def _end_paragraph(self) -> None:
        """It may begin with a bold heading or a question, and "Q:" and "A:" begin blocks of their own."""
        runs, where = self._runs, self._start
        self._runs, self._start = [], ""
        text = "".join(text for text, _ in runs).lstrip()
        lead = "".join(text for text, _ in takewhile(lambda run: run[1] or not run[0].strip(), runs)).strip()
        first_line = re.split(f"[\n{SOFT_BREAK}]", text, maxsplit=1)[0].strip()
        if lead and (
            is_question(lead)
            or (lead == first_line and (NUMBERED_NAME.fullmatch(lead) or not re.search(r"[.!\d]", lead)))
        ):
            self._blocks.append(Block(" ".join(tidy(lead.replace(SOFT_BREAK, " ")).split()), where, LOWEST_LEVEL))
            text = text.removeprefix(lead)
        labels = self._wording.question_labels | self._wording.answer_labels
        for paragraph in re.split(r"\n\s*\n", text):
            lines: list[str] = []
            for line in filter(str.strip, tidy(paragraph.replace(SOFT_BREAK, f"{SOFT_BREAK}\n")).split("\n")):
                asked = len(lines) == 1 and is_question(lines[0].rstrip(SOFT_BREAK))
                if lines and (asked or without_label(line, labels) != line):
                    self._blocks.append(Block(_joined(lines), where))
                    lines = []
                lines += [line] if line != SOFT_BREAK else []
            self._blocks += [Block(_joined(lines), where)] if lines else []

    def _list(self, element: Element) -> None:
        items = self._inside(element)
        texts = [item.text for item in items if isinstance(item, Block) and not 0 < item.level < LOWEST_LEVEL]
        if not texts or len(texts) < len(items) or any(map(is_question, texts)):
            self._blocks += items
            return
        last = self._blocks[-1] if self._blocks else None
        if isinstance(last, Block) and not last.level and last.text.endswith(":"):
            self._blocks[-1] = replace(last, text="\n".join([last.text, *texts]))
        else:
            self._blocks.append(Block("\n".join(filter(None, texts)), self._where(element)))

    def _definitions(self, element: Element) -> None:
        term = ""
        for item in filter(self._is_shown, element.xpath("dt | dd | div/dt | div/dd")):
            if item.getparent() is not element and not self._is_shown(item.getparent()):
                continue
            text, where = self.cell(item).text, self._where(item)
            if item.tag == "dt":
                term = text
                self._blocks.append(Block(text if is_question(text) else "", where, _SUMMARY_LEVEL))
            elif text:
                self._blocks.append(
                    Block(f"{term.rstrip(':')}: {text}" if term and not is_question(term) else text, where)
                )
        self._blocks.append(Block("", "", _SUMMARY_LEVEL))

    def _details(self, element: Element) -> None:
        """Its summary is a question, unless it only groups other questions."""
        summary = element.find("summary")
        title = " ".join(self.cell(summary).text.split()) if summary is not None else ""
        where = self._where(element)
        if summary is not None:
            summary.clear(keep_tail=True)
        inner = self._inside(element)
        if not title:
            self._blocks += inner
        elif any(
            isinstance(block, Block) and block.level and (block.is_question or "?" in block.text) for block in inner
        ):
            self._blocks += [Block(title, where, LOWEST_LEVEL), *inner, Block("", "", LOWEST_LEVEL)]
        else:
            answer = [replace(block, level=0) if isinstance(block, Block) else block for block in inner]
            self._blocks += [Block(title, where, _SUMMARY_LEVEL, True), *answer, Block("", "", _SUMMARY_LEVEL)]

    def _table(self, element: Element) -> None:
        rows = [(row, row.xpath("td | th")) for row in self._rows(element)]
        if _is_layout(element, [cells for _, cells in rows]):
            self._children(element, False)
            return
        lines = lines_with_spans((self._where(row), list(map(self._spanning, cells))) for row, cells in rows)
        caption = element.find("caption")
        is_blank = not any(cell.text for cell in lines[0].cells)
        self._blocks.append(
            Table(
                lines,
                " ".join(self.cell(caption).text.split()) if caption is not None else "",
                has_no_header=is_blank and rows[0][0].getparent().tag == "thead",
            )
        )

    def _rows(self, parent: Element) -> Iterator[Element]:
        for child in filter(self._is_shown, parent):
            yield from [child] if child.tag == "tr" else self._rows(child)

    def _spanning(self, element: Element) -> tuple[Cell, int, int]:
        height, width = (re.match(r"\d{0,4}", element.get(name, ""))[0] for name in ("rowspan", "colspan"))  # type: ignore[index]
        cell = self.cell(element) if self._is_shown(element) else Cell()
        return cell, max(int(height or 1), 1), max(int(width or 1), 1)


def _is_bold(element: Element) -> bool:
    return element.tag in ("b", "strong", "thead") or _BOLD.search(element.get("style", "")) is not None


def _is_layout(table: Element, rows: list[list[Element]]) -> bool:
    """A table that only arranges text on the page."""
    if table.get("role") == "presentation" or max(map(len, rows), default=0) < 2:
        return True
    if table.find(".//table") is not None:
        return not any(cell.tag == "th" for cell in rows[0])
    if len(rows) == 1:
        return any(len(cell.findall(".//p")) > 1 or ends_sentence("".join(cell.itertext()).strip()) for cell in rows[0])
    return any(len(cell) > 1 and next(cell.iter(*_HEADINGS), None) is not None for cells in rows for cell in cells)


def _joined(lines: list[str]) -> str:
    """A line break stays where it may end an item of a list."""
    joints = [
        " " if line.endswith(SOFT_BREAK) or ends_sentence(line) or following[:1].islower() else "\n"
        for line, following in zip(lines, [*lines[1:], ""], strict=True)
    ]
    return "".join(line.rstrip(f"{SOFT_BREAK} ") + joint for line, joint in zip(lines, joints, strict=True)).strip()
