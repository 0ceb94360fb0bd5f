"""A workbook of Excel 97 to 2003."""

import io
from pathlib import Path
from typing import Any

import xlrd
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from avatar_knowledge.reading.blocks import Outline
from avatar_knowledge.reading.content import Cell, Unreadable, check_limit
from avatar_knowledge.reading.formats.number_formats import shown
from avatar_knowledge.reading.marks import raised
from avatar_knowledge.reading.markup import shown_text
from avatar_knowledge.reading.sheets import MAX_ROWS, Sheet, add_sheet
from avatar_knowledge.wording import Wording

_SUPERSCRIPT = 1


def read(path: Path, wording: Wording) -> Outline:
    try:
        book = xlrd.open_workbook(
            file_contents=path.read_bytes(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            logfile=io.StringIO(),
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise Unreadable("is protected by a password. Save a copy without one.") from error
        raise
    outline = Outline()
    rows = 0
    for given in book:
        check_limit(rows := rows + given.nrows, MAX_ROWS, "rows")
        if given.visibility:
            outline.omitted.append(f'the hidden sheet "{given.name}"')
        else:
            add_sheet(outline, _sheet(given, outline, wording), wording)
    return outline


def _sheet(given: Any, outline: Outline, wording: Wording) -> Sheet:
    sheet = Sheet(given.name)
    sheet.hidden_rows = {row + 1 for row, info in given.rowinfo_map.items() if info.hidden}
    sheet.hidden_columns = {column + 1 for column, info in given.colinfo_map.items() if info.hidden or not info.width}
    sheet.merged = [((top + 1, left + 1), (bottom, right)) for top, bottom, left, right in given.merged_cells]
    outline.omitted += ["comments"] * bool(given.cell_note_map)
    for row in range(given.nrows):
        for column, cell in enumerate(given.row(row)):
            if cell.ctype == xlrd.XL_CELL_ERROR:
                error = xlrd.error_text_from_code.get(cell.value, "an error")
                outline.problems.append(
                    f"sheet {sheet.name}, cell {xlrd.cellname(row, column)} has {error}, and is left out."
                )
            elif cell.value != "":
                runs = given.rich_text_runlist_map.get((row, column), [])
                sheet.put(row + 1, column + 1, _cell(cell, runs, given.book, outline, wording))
    return sheet


def _cell(cell: Any, runs: list[tuple[int, int]], book: Any, outline: Outline, wording: Wording) -> Cell:
    """`runs` gives where each font begins in the text."""
    style, value = book.xf_list[cell.xf_index], cell.value
    text = ""
    for (start, font), (end, _) in zip([(0, style.font_index), *runs], [*runs, (None, 0)], strict=True):
        piece = str(value)[start:end]
        if book.font_list[font].struck_out:
            outline.omitted += ["struck-out text"] * bool(piece)
        else:
            text += raised(piece, text) if book.font_list[font].escapement == _SUPERSCRIPT else piece
    if cell.ctype == xlrd.XL_CELL_TEXT or not text:
        value = shown_text(text, wording)
    code = book.format_map[style.format_key].format_str or "General"
    if text and cell.ctype == xlrd.XL_CELL_DATE:
        value = from_excel(value, MAC_EPOCH if book.datemode else WINDOWS_EPOCH, timedelta="[h" in code.lower())
    elif text and cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    return shown(value, code, wording.locale, is_bold=book.font_list[style.font_index].weight >= 600)
