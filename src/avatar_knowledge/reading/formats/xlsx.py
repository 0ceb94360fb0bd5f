"""An Excel workbook."""

import io
import warnings
from pathlib import Path
from typing import Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import WorkSheetParser

from avatar_knowledge.reading.blocks import Outline
from avatar_knowledge.reading.content import MAX_CELLS, Cell, check_limit
from avatar_knowledge.reading.formats.archive import packed, parse_xml, parts_of, related
from avatar_knowledge.reading.formats.drawings import CHART_VALUES, drawing_text
from avatar_knowledge.reading.formats.number_formats import shown
from avatar_knowledge.reading.marks import raised
from avatar_knowledge.reading.markup import shown_text
from avatar_knowledge.reading.sheets import MAX_ROWS, Sheet, add_sheet
from avatar_knowledge.wording import Wording

_LAST_COLUMN = 16_384


class _Parser(WorkSheetParser):
    """openpyxl's public readers either build every cell of a merged range, or do not tell which rows are hidden."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        if cell["value"] is None and element.get("t") != "str" and element.find("{*}f") is not None:
            cell |= {"value": "a formula with no saved value", "data_type": "e"}
        return cell


def read(path: Path, wording: Wording) -> Outline:
    parts = parts_of(path)
    sheets = [data for name, data in parts.items() if "worksheets/" in name]
    check_limit(sum(data.count(b"</row>") for data in sheets), MAX_ROWS, "rows")
    check_limit(sum(data.count(b"</c>") for data in sheets), MAX_CELLS, "cells")
    outline = Outline()
    with warnings.catch_warnings(action="ignore"):  # about features that only matter to a program which saves it
        reader = ExcelReader(packed(parts), read_only=True, data_only=True, keep_links=False, rich_text=True)
        reader.read_chartsheet = lambda *_: None
        reader.read()
        worksheets = {worksheet.title: worksheet for worksheet in reader.wb.worksheets}
        for listed, relation in reader.parser.find_sheets():
            if listed.state != "visible":
                outline.omitted.append(f'the hidden sheet "{listed.name}"')
            elif listed.name in worksheets:
                add_sheet(outline, _sheet(worksheets[listed.name], parts, outline, wording), wording)
            else:
                add_sheet(outline, Sheet(listed.name, text_boxes=_text_boxes(parts, relation.target, outline)), wording)
    return outline


def _sheet(worksheet: Any, parts: dict[str, bytes], outline: Outline, wording: Wording) -> Sheet:
    book, name = worksheet.parent, worksheet._worksheet_path
    parser = _Parser(
        io.BytesIO(parts[name]), worksheet._shared_strings, True, book.epoch, book._date_formats,
        book._timedelta_formats, rich_text=True,
    )  # fmt: skip
    sheet = Sheet(worksheet.title)
    errors = []
    for _, row in parser.parse():
        for cell in (ReadOnlyCell(worksheet, **given) for given in row if given["value"] is not None):
            if cell.data_type == "e":
                errors.append(cell)
            else:
                sheet.put(cell.row, cell.column, _cell(cell, outline, wording))
    sheet.hidden_rows = {int(row) for row, given in parser.row_dimensions.items() if _is_hidden(given, "ht")}
    for given in parser.column_dimensions.values():
        if _is_hidden(given, "width"):
            sheet.hidden_columns.update(range(int(given["min"]), min(int(given["max"]), _LAST_COLUMN) + 1))
    for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
        sheet.merged.append(((area.min_row, area.min_col), (area.max_row, area.max_col)))
    outline.problems += [
        f"sheet {sheet.name}, cell {get_column_letter(cell.column)}{cell.row} has {cell.value}, and is left out. "
        "Open the file in a spreadsheet program, check the cell and save it."
        for cell in errors
        if cell.row not in sheet.hidden_rows and cell.column not in sheet.hidden_columns
    ]
    outline.omitted += ["comments"] * bool(related(parts, name, "comments"))
    sheet.text_boxes = _text_boxes(parts, name, outline)
    return sheet


def _is_hidden(dimensions: dict[str, str], size: str) -> bool:
    return dimensions.get("hidden") in ("1", "true") or float(dimensions.get(size, 1)) == 0


def _cell(cell: Any, outline: Outline, wording: Wording) -> Cell:
    value, font = cell.value, cell.font
    text = ""
    for run in value if isinstance(value, CellRichText) else [value]:
        its_font = getattr(run, "font", font)
        if its_font.strike:
            outline.omitted.append("struck-out text")
        else:
            text += raised(str(run), text) if its_font.vertAlign == "superscript" else str(run)
    if isinstance(value, str | CellRichText) or not text:
        value = shown_text(text.replace("_x000D_", ""), wording)
    return shown(value, cell.number_format, wording.locale, is_bold=bool(font.b))


def _text_boxes(parts: dict[str, bytes], sheet: str, outline: Outline) -> list[str]:
    shapes = []
    for name in related(parts, sheet, "drawing"):
        root = parse_xml(parts[name])
        charts = [parse_xml(parts[chart]) for chart in related(parts, name, "chart")]
        outline.omitted += ["pictures"] * (root.find(".//{*}pic") is not None) + [CHART_VALUES] * bool(charts)
        shapes += [each for each in root.iter("{*}sp") if each.find(".//{*}cNvPr").get("hidden") not in ("1", "true")]
        shapes += charts
    return list(filter(None, map(drawing_text, shapes)))
