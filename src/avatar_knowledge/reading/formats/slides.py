"""A PowerPoint presentation. A slide's title heads what is on it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pptx
from lxml import etree
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.shapes.group import GroupShape

from avatar_knowledge.reading.blocks import Block, Outline
from avatar_knowledge.reading.content import check_limit
from avatar_knowledge.reading.formats.archive import packed, parse_xml, parts_of
from avatar_knowledge.reading.formats.drawings import CHART_VALUES, drawing_text
from avatar_knowledge.reading.markup import Element, MarkupReader
from avatar_knowledge.wording import Wording

MAX_SLIDES = 1000
_TITLES = (PP_PLACEHOLDER.TITLE, PP_PLACEHOLDER.CENTER_TITLE, PP_PLACEHOLDER.VERTICAL_TITLE)
_MARGINS = (PP_PLACEHOLDER.SLIDE_NUMBER, PP_PLACEHOLDER.DATE, PP_PLACEHOLDER.FOOTER)
_LISTS = (PP_PLACEHOLDER.BODY, PP_PLACEHOLDER.OBJECT)
_TRUE = ("1", "true")


def read(path: Path, wording: Wording) -> Outline:
    parts = parts_of(path)
    check_limit(sum(name.startswith("ppt/slides/slide") for name in parts), MAX_SLIDES, "slides")
    presentation = pptx.Presentation(packed(parts))
    outline = Outline()
    for number, slide in enumerate(presentation.slides, 1):
        if slide.element.get("show") in ("0", "false"):
            outline.omitted.append(f"the hidden slide {number}")
            continue
        outline.omitted += ["speaker notes"] * slide.has_notes_slide
        page = etree.Element("body")
        size = (presentation.slide_width, presentation.slide_height)
        _add_shapes(page, [shape for shape in slide.shapes if _is_on_slide(shape, size, outline)], outline)
        MarkupReader(outline, wording, lambda _: f"slide {number}").read(page)  # noqa: B023
        outline.blocks.append(Block("", "", level=1))
    return outline


def _role(shape: Any) -> PP_PLACEHOLDER | None:
    return shape.placeholder_format.type if shape.is_placeholder else None


def _is_on_slide(shape: Any, size: tuple[Any, Any], outline: Outline) -> bool:
    spans = zip((shape.left, shape.top), (shape.width, shape.height), size, strict=True)
    is_outside = any(None not in span and (span[0] >= span[2] or span[0] + span[1] < 0) for span in spans)
    outline.omitted += ["text beside the slides"] * is_outside
    return not is_outside


def _add_shapes(page: Element, shapes: Iterable[Any], outline: Outline) -> None:
    for shape in sorted(shapes, key=lambda shape: (_role(shape) not in _TITLES, shape.top or 0, shape.left or 0)):
        if shape.element.find(".//{*}cNvPr").get("hidden") in _TRUE:
            outline.omitted.append("hidden text")
        elif isinstance(shape, GroupShape):
            _add_shapes(page, shape.shapes, outline)
        elif _role(shape) in _MARGINS:
            outline.omitted.append("page headers and footers")
        elif shape.has_text_frame:
            parent = etree.SubElement(page, "h1" if _role(shape) in _TITLES else "div")
            _add_paragraphs(parent, shape.element, bulleted=_role(shape) in _LISTS)
        elif getattr(shape, "has_table", False):
            _add_table(page, shape.table)
        elif (diagram := shape.element.find(".//{*}relIds")) is not None:  # SmartArt
            data = next(value for name, value in diagram.items() if name.endswith("}dm"))
            _add_paragraphs(page, parse_xml(shape.part.related_part(data).blob), bulleted=True)
        elif getattr(shape, "has_chart", False):
            etree.SubElement(page, "p").text = drawing_text(shape.chart.element)
            outline.omitted.append(CHART_VALUES)
        elif not shape.element.tag.endswith("cxnSp"):  # a connecting line
            outline.omitted.append("pictures")


def _add_paragraphs(parent: Element, holder: Element, *, bulleted: bool) -> None:
    for paragraph in holder.iter("{*}p"):
        has_bullet = any(paragraph.find(f"{{*}}pPr/{{*}}{tag}") is not None for tag in ("buChar", "buAutoNum"))
        if has_bullet or (bulleted and paragraph.find("{*}pPr/{*}buNone") is None):
            items = parent[-1] if len(parent) and parent[-1].tag == "ul" else etree.SubElement(parent, "ul")
            made = etree.SubElement(items, "li")
        else:
            made = etree.SubElement(parent, "p")
        for run in paragraph.iter("{*}r", "{*}fld", "{*}br"):
            look: Any = next((each.attrib for each in run.iterfind("{*}rPr")), {})
            if run.tag.endswith("}br"):
                tag = "br"
            elif look.get("strike", "noStrike") != "noStrike":
                tag = "s"
            elif float(look.get("baseline", "0").rstrip("%")) > 0:
                tag = "sup"
            else:
                tag = "b" if look.get("b") in _TRUE else "span"
            etree.SubElement(made, tag).text = run.findtext("{*}t")


def _add_table(page: Element, table: Any) -> None:
    made = etree.SubElement(page, "table")
    for row in table.rows:
        line = etree.SubElement(made, "tr")
        for cell in (cell for cell in row.cells if not cell.is_spanned):
            spans = {"rowspan": str(cell.span_height), "colspan": str(cell.span_width)}
            _add_paragraphs(etree.SubElement(line, "td", spans), cell._tc, bulleted=False)
