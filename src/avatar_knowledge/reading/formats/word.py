"""A Word document. Mammoth turns it into HTML, after what Word does not show has been taken out."""

from functools import cache
from pathlib import Path

import mammoth
from lxml import etree

from avatar_knowledge.reading.blocks import Block, Outline
from avatar_knowledge.reading.content import MAX_CHARACTERS, MAX_PASSAGES, check_blocks, check_limit, tidy
from avatar_knowledge.reading.formats.archive import packed, parse_xml, parts_of, related
from avatar_knowledge.reading.formats.drawings import CHART_VALUES, drawing_text
from avatar_knowledge.reading.markup import Element, MarkupReader, by_paragraph, parse_html
from avatar_knowledge.wording import Wording

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_UNSEEN = {"vanish": "hidden text", "strike": "struck-out text", "dstrike": "struck-out text"}
_STYLE_MAP = "\n".join([*(f"p.Level{level} => h{level}:fresh" for level in range(1, 7)), "p.Item => ul > li:fresh"])


def read(path: Path, wording: Wording) -> Outline:
    parts = parts_of(path)
    main = related(parts, "", "officeDocument")[0]
    check_blocks(parts[main].count(b"</w:tr>"))
    check_limit(parts[main].count(b"</w:p>"), 4 * MAX_PASSAGES, "paragraphs and cells")
    outline = Outline(omitted=["comments"] * (b"commentReference" in parts[main]))
    cleaner = _Cleaner([parse_xml(parts[name]) for name in related(parts, main, "styles")], outline)
    for name in (main, *related(parts, main, "footnotes"), *related(parts, main, "endnotes")):
        parts[name] = etree.tostring(cleaner.clean(parts[name]))
    margins = [cleaner.clean(parts[name]) for kind in ("header", "footer") for name in related(parts, main, kind)]
    page = mammoth.convert_to_html(
        packed(parts),
        style_map=_STYLE_MAP,
        include_embedded_style_map=False,
        convert_image=mammoth.images.img_element(lambda _: {}),
    )
    root = parse_html(f"<body>{page.value}")
    for note in root.xpath("//li[starts-with(@id, 'footnote-') or starts-with(@id, 'endnote-')]"):
        note.set("role", "doc-footnote")
    for link in root.xpath("//a[starts-with(@href, '#footnote-') or starts-with(@href, '#endnote-')]"):
        link.clear(keep_tail=True)
    MarkupReader(outline, wording, by_paragraph(root)).read(root)
    texts = (_text(each) for margin in margins for each in margin.iter(f"{_W}p") if b"PAGE" not in etree.tostring(each))
    outline.footnotes += [Block(text, "page header or footer") for text in dict.fromkeys(texts) if text]
    drawings = (parse_xml(parts[name]) for kind in ("chart", "diagramData") for name in related(parts, main, kind))
    outline.footnotes += [Block(text, "a chart or diagram") for text in map(drawing_text, drawings) if text]
    return outline


def _text(paragraph: Element) -> str:
    return tidy("".join(each.text or " " for each in paragraph.iter(f"{_W}t", f"{_W}tab")))


def _value(element: Element, path: str) -> str | None:
    found = element.find(_W + path.replace("/", f"/{_W}"))
    return None if found is None else str(found.get(f"{_W}val", "true"))


def _remove(element: Element) -> None:
    if element.getparent() is not None:
        element.getparent().remove(element)


class _Cleaner:
    def __init__(self, styles: list[Element], outline: Outline) -> None:
        self._styles = {style.get(f"{_W}styleId"): style for root in styles for style in root.iter(f"{_W}style")}
        self._outline = outline
        self._inherited = cache(self._of_style)

    def clean(self, data: bytes) -> Element:
        root = parse_xml(data)
        check_limit(sum(len(each.text or "") for each in root.iter(f"{_W}t")), MAX_CHARACTERS, "characters")
        check_blocks(sum(each.find(f".//{_W}t") is not None for each in root.iterfind(f"{_W}body/{_W}p")))
        for deleted in list(root.iter(f"{_W}del", f"{_W}moveFrom")):
            self._outline.omitted.append("deleted text")
            if deleted.getparent().tag == f"{_W}trPr":
                _remove(deleted.getparent().getparent())
            elif len(deleted):
                _remove(deleted)
        for placeholder in root.findall(f".//{_W}showingPlcHdr"):  # "Click here to enter text"
            _remove(placeholder.getparent().getparent())
        for late in root.findall(f".//{_W}trPr/{_W}gridBefore"):  # a row that begins in a later column
            late.getparent().addnext(blank := etree.Element(f"{_W}tc"))
            _set(blank, "tcPr", "gridSpan", late.get(f"{_W}val"))
        for formula in list(root.iter(f"{_MATH}oMath")):
            text = " ".join(each.text or "" for each in formula.iter(f"{_MATH}t"))
            formula.clear()
            formula.tag = f"{_W}r"
            etree.SubElement(formula, f"{_W}t").text = text
        etree.strip_tags(root, f"{_W}moveTo", f"{_W}fldSimple", f"{_W}customXml", f"{_MATH}oMathPara")
        for tag, name in (("chart", CHART_VALUES), ("altChunk", "embedded documents")):
            self._outline.omitted += [name] * (root.find(f".//{{*}}{tag}") is not None)
        for paragraph in list(root.iter(f"{_W}p")):
            self._clean_paragraph(paragraph)
        return root

    def _of_style(self, style: str | None, path: str) -> str | None:
        for _ in self._styles:  # styles may be based on each other in a circle
            if style not in self._styles:
                break
            if (value := _value(self._styles[style], path)) is not None:
                return value
            style = _value(self._styles[style], "basedOn")
        return None

    def _clean_paragraph(self, paragraph: Element) -> None:
        style = _value(paragraph, "pPr/pStyle")
        name = (self._inherited(style, "name") or "").lower()
        if name.startswith("toc "):
            self._outline.omitted.append("the table of contents")
            _remove(paragraph)
            return
        for run in [run for run in paragraph.iter(f"{_W}r") if next(run.iterancestors(f"{_W}p")) is paragraph]:
            if unseen := [cause for flag, cause in _UNSEEN.items() if self._has(run, style, flag)]:
                self._outline.omitted += unseen
                _remove(run)
            elif self._has(run, style, "b"):
                _set(run, "rPr", "b", "true")
        level = _value(paragraph, "pPr/outlineLvl") or self._inherited(style, "pPr/outlineLvl") or "9"
        level = str(int(name[-1]) - 1) if name[:-1] == "heading " and name[-1].isdigit() else level
        if name == "title" or level != "9":
            _set(paragraph, "pPr", "pStyle", f"Level{1 if name == 'title' else min(int(level) + 2, 6)}")
        elif self._inherited(style, "pPr/numPr/numId") not in (None, "0"):
            _set(paragraph, "pPr", "pStyle", "Item")

    def _has(self, run: Element, paragraph_style: str | None, flag: str) -> bool:
        path = f"rPr/{flag}"
        value = _value(run, path) or self._inherited(_value(run, "rPr/rStyle"), path)
        return (value or self._inherited(paragraph_style, path)) in ("true", "1", "on")


def _set(element: Element, group: str, name: str, value: str) -> None:
    for tag in (group, name):
        child = element.find(_W + tag)
        element = etree.SubElement(element, _W + tag) if child is None else child
    element.set(f"{_W}val", value)
