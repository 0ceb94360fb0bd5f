"""A text or a spreadsheet in OpenDocument. Its markup is so near to HTML that most elements only change their name."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, time
from pathlib import Path

from lxml import etree

from avatar_knowledge.reading.blocks import Outline
from avatar_knowledge.reading.content import MAX_CELLS, MAX_CHARACTERS, Cell, Unreadable, check_limit
from avatar_knowledge.reading.formats.archive import parse_xml, parts_of
from avatar_knowledge.reading.markup import Element, MarkupReader, by_paragraph, shown_text
from avatar_knowledge.reading.rows import spelt_date
from avatar_knowledge.reading.sheets import MAX_ROWS, Sheet, add_sheet
from avatar_knowledge.wording import Wording

_AS_HTML = {
    "p": "p", "list": "ul", "list-item": "li", "list-header": "li", "table": "table", "table-row": "tr",
    "table-cell": "td", "table-header-rows": "thead", "line-break": "br", "image": "img", "text-box": "div",
}  # fmt: skip
_OMITTED = {
    "annotation": "comments", "tracked-changes": "deleted text", "hidden-text": "hidden text",
    "table-of-content": "the table of contents", "object": "charts",
}  # fmt: skip
_NO_TEXT = {"note-citation", "covered-table-cell", "title", "desc", "forms", "binary-data", "script", "number"}
_LAST_ROW = 1_048_576
_LAST_COLUMN = 16_384


def read(path: Path, wording: Wording) -> Outline:
    parts = parts_of(path)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise Unreadable("is protected by a password. Save a copy without one.")
    check_limit(parts["content.xml"].count(b"</table:table-row>"), MAX_ROWS, "rows")
    check_limit(parts["content.xml"].count(b"</text:p>"), MAX_CELLS, "paragraphs and cells")
    roots = [parse_xml(parts[name]) for name in ("styles.xml", "content.xml") if name in parts]
    document = _Document(roots, wording)
    for table in roots[-1].iterfind("{*}body/{*}spreadsheet/{*}table"):
        document.add_sheet(table)
    for text in roots[-1].iterfind("{*}body/{*}text"):
        page = document.as_html(text)
        MarkupReader(document.outline, wording, by_paragraph(page)).read(page)
        document.outline.omitted += ["page headers and footers"] * any(
            "".join(each.itertext()).strip() for each in roots[0].iter("{*}header", "{*}footer")
        )
    return document.outline


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _name(element: Element) -> str:
    return str(element.tag.rpartition("}")[2])


class _Document:
    def __init__(self, roots: list[Element], wording: Wording) -> None:
        self.outline = Outline()
        self._wording = wording
        self._reader = MarkupReader(self.outline, wording, lambda _: "")
        self._characters = 0
        self._styles: dict[str, dict[str, str]] = {}
        for style in (style for root in roots for style in root.iterfind("*/{*}style")):
            given = {name: value for each in (style, *style) for name, value in _attributes(each).items()}
            if "text-line-through-type" in given:  # either may stand alone
                given.setdefault("text-line-through-style", given["text-line-through-type"])
            self._styles[given["name"]] = given

    def _style(self, name: str) -> dict[str, str]:
        """With what it inherits."""
        chain: dict[str, dict[str, str]] = {}
        while name in self._styles and name not in chain:
            chain[name] = self._styles[name]
            name = chain[name].get("parent-style-name", "")
        merged = {key: value for style in reversed(chain.values()) for key, value in style.items()}
        return merged | ({"default-outline-level": "0"} if "Title" in chain else {})

    def as_html(self, element: Element, inherited: dict[str, str] | None = None) -> Element:
        """Each piece of text gets its look by itself, because a span may undo what its paragraph has set."""
        name, given = _name(element), _attributes(element)
        own = self._style(given.get("style-name", ""))
        look = (inherited or {}) | own
        made = etree.Element(_AS_HTML.get(name, "span"))
        level = (
            given.get("outline-level", "1") if name == "h" else own.get("default-outline-level") if name == "p" else ""
        )
        if level:
            made.tag = f"h{min(int(level) + 1, 6)}"
        if name in _OMITTED or (name == "section" and given.get("display", "true") != "true"):
            self.outline.omitted.append(_OMITTED.get(name, "hidden text"))
            return made
        if name in _NO_TEXT:
            return made
        if name == "note":
            made.set("role", "doc-footnote")
        if name == "table-cell":
            made.set("colspan", given.get("number-columns-spanned", "1"))
            made.set("rowspan", given.get("number-rows-spanned", "1"))
        self._add_text(made, " " if name in ("s", "tab") else element.text, look)
        for child in element:
            made.append(self.as_html(child, {} if _name(child) in ("note", "frame") else look))
            self._add_text(made, child.tail, look)
        return made

    def _add_text(self, parent: Element, text: str | None, look: dict[str, str]) -> None:
        if not text:
            return
        self._characters += len(text)
        check_limit(self._characters, MAX_CHARACTERS, "characters")
        is_raised = re.match(r"super|[1-9]", look.get("text-position", "0"))
        is_struck = look.get("text-line-through-style", "none") != "none"
        run = etree.SubElement(parent, "s" if is_struck else "sup" if is_raised else "span")
        run.text = text
        if look.get("display") == "none":
            run.set("hidden", "")
        if look.get("font-weight") == "bold":
            run.set("style", "font-weight: bold")

    def add_sheet(self, table: Element) -> None:
        sheet = Sheet(_attributes(table).get("name", ""))
        if self._style(_attributes(table).get("style-name", "")).get("display") == "false":
            self.outline.omitted.append(f'the hidden sheet "{sheet.name}"')
            return
        column_styles: dict[int, str] = {}
        for columns, given, _ in _repeated(table.iter("{*}table-column"), "columns", _LAST_COLUMN):
            column_styles.update(dict.fromkeys(columns, given.get("default-cell-style-name", "")))
            sheet.hidden_columns.update(columns if given.get("visibility", "visible") != "visible" else ())
        for rows, of_row, row in _repeated(table.iter("{*}table-row"), "rows", _LAST_ROW):
            sheet.hidden_rows.update(rows if of_row.get("visibility", "visible") != "visible" else ())
            for columns, given, element in _repeated(row, "columns", _LAST_COLUMN):
                if not len(element) or _name(element) != "table-cell":
                    continue
                style = of_row.get("default-cell-style-name") or column_styles.get(columns[0], "")
                cell = self._cell(element, given, "" if "style-name" in given else style, sheet, rows[0])
                for place in ((each, column) for each in rows for column in columns) if cell.text else ():
                    sheet.put(*place, cell)
                height, width = (int(given.get(f"number-{axis}-spanned", 1)) for axis in ("rows", "columns"))
                if height * width > 1:
                    sheet.merged.append(((rows[0], columns[0]), (rows[0] + height - 1, columns[0] + width - 1)))
        shapes = table.xpath(
            "*[local-name()='shapes']/* | .//*[local-name()='table-cell']/*[contains(name(), 'draw:')]"
        )
        sheet.text_boxes = [text for shape in shapes if (text := self._reader.cell(self.as_html(shape)).text)]
        add_sheet(self.outline, sheet, self._wording)

    def _cell(self, element: Element, given: dict[str, str], style: str, sheet: Sheet, row: int) -> Cell:
        """The file stores each cell's text as it is shown."""
        look = self._style(given.get("style-name", style))
        made = etree.Element("td")
        made.extend(self.as_html(child, look) for child in element if _name(child) in ("p", "h", "annotation"))
        cell = self._reader.cell(made)
        kind = given.get("value-type")
        if kind == "error":
            self.outline.problems.append(f"{sheet.where(row)} has a cell with {cell.text}, which is left out.")
        if kind == "error" or not cell.text:
            return Cell()
        if kind == "date":
            moment = datetime.fromisoformat(given["date-value"])
            if len(re.findall(r"\d+|[^\W\d]+", cell.text)) < 3:
                return cell
            value = moment if ":" in cell.text else moment.date()
            return replace(cell, text=spelt_date(value), value=value)
        if kind == "time" and (clock := re.match(r"PT([01]?\d|2[0-3])H(\d+)M", given["time-value"])):
            text = re.sub(r"(:\d\d):00\b", r"\1", cell.text)
            return replace(cell, text=text, value=time(int(clock[1]), int(clock[2])))
        if kind == "boolean":
            return replace(cell, text="✓" if given.get("boolean-value") == "true" else "✗")
        if "value" in given:
            return replace(cell, value=float(given["value"]))
        return replace(cell, text=shown_text(cell.text, self._wording))


def _repeated(elements: Iterable[Element], axis: str, last: int) -> Iterator[tuple[range, dict[str, str], Element]]:
    """One element may stand for many equal rows or columns."""
    start = 1
    for element in elements:
        given = _attributes(element)
        numbers = range(start, min(start + int(given.get(f"number-{axis}-repeated", 1)), last + 1))
        if numbers:
            yield numbers, given, element
        start += len(numbers)
