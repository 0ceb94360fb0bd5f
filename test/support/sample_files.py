"""Writes documents of every kind that the robot reads, and reads them."""

import csv
import zipfile
from html import escape

import docx
import openpyxl
import pptx
import xlwt
from pptx.util import Cm

from avatar_core.profile.file import Profile
from avatar_knowledge.reading.files import read_file
from avatar_knowledge.units import units_of
from avatar_knowledge.wording import Wording

_ODF = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in {
        "office": "office",
        "text": "text",
        "table": "table",
        "style": "style",
        "fo": "xsl-fo-compatible",
    }.items()
)


def read_units(path, **profile):
    wording = Wording(Profile(**profile))
    content = read_file(path, wording)
    return units_of(content, path.name, wording), content


def write_csv(path, rows, encoding="utf-8", **dialect):
    with path.open("w", newline="", encoding=encoding) as file:
        csv.writer(file, **dialect).writerows(rows)


def write_markdown(path, rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    path.write_text("\n".join([lines[0], "|--" * len(rows[0]) + "|", *lines[1:]]))


def write_html(path, rows):
    lines = ("<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
    path.write_text("<!doctype html><table>" + "\n".join(lines) + "</table>")


def write_xlsx(path, rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(path)


def write_xls(path, rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet1")
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            sheet.write(number, column, cell)
    book.save(path)


def write_opendocument(path, kind, body, styles=""):
    content = f"<office:automatic-styles>{styles}</office:automatic-styles>"
    content += f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", f"<office:document-content {_ODF}>{content}</office:document-content>")


def opendocument_row(cells, attributes=""):
    made = "".join(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in cells)
    return f"<table:table-row {attributes}>{made}</table:table-row>"


def _write_opendocument_table(path, rows):
    table = f'<table:table table:name="Sheet1">{"".join(map(opendocument_row, rows))}</table:table>'
    write_opendocument(path, "spreadsheet" if path.suffix == ".ods" else "text", table)


def write_docx(path, rows):
    document = docx.Document()
    table = document.add_table(0, len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.save(path)


def _pages(rows, size):
    return [[rows[0], *rows[start : start + size]] for start in range(1, len(rows), size)]


def write_pptx(path, rows):
    presentation = pptx.Presentation()
    for page in _pages(rows, 20):
        slide = presentation.slides.add_slide(presentation.slide_layouts[6])
        table = slide.shapes.add_table(len(page), len(page[0]), Cm(1), Cm(1), Cm(20), Cm(15)).table
        for cell, text in zip(table.iter_cells(), (text for row in page for text in row), strict=True):
            cell.text = text
    presentation.save(path)


def text_at(x, y, text, size=11, bold=False):
    """For a page of `write_pdf`. `y` counts from the top."""
    escaped = text.replace("(", r"\(").replace(")", r"\)")
    return f"BT /F{1 + bold} {size} Tf {x} {842 - y} Td ({escaped}) Tj ET\n"


def rule(x0, y0, x1, y1):
    return f"{x0} {842 - y0} m {x1} {842 - y1} l S\n"


def write_pdf(path, pages, annotations=""):
    """Each page is its drawing commands. Every page gets the annotations."""
    font = "<< /Type /Font /Subtype /Type1 /BaseFont /{} /Encoding /WinAnsiEncoding >>".format
    fonts = f"<< /Font << /F1 {font('Helvetica')} /F2 {font('Helvetica-Bold')} >> >>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    for page in pages:
        own = f"/Resources {fonts} /Annots [{annotations}] /Contents {len(objects) + 2} 0 R"
        objects.append(f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] {own} >>")
        objects.append(f"<< /Length {len(page)} >>\nstream\n{page}\nendstream")
    text, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    trailer = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(text)}\n%%EOF\n"
    path.write_bytes((text + table + trailer).encode("cp1252"))


def table_at(y, rows, *, ruled=False):
    page = "".join(
        text_at(60 + 150 * column, y + 18 * number, cell, bold=not number)
        for number, row in enumerate(rows)
        for column, cell in enumerate(row)
    )
    xs = [55 + 150 * column for column in range(len(rows[0]) + 1)]
    ys = [y - 13 + 18 * number for number in range(len(rows) + 1)]
    rules = [*(rule(x, ys[0], x, ys[-1]) for x in xs), *(rule(xs[0], y, xs[-1], y) for y in ys)]
    return page + "".join(rules) * ruled


def write_calendar(path, events, head=""):
    body = "".join(f"BEGIN:VEVENT\n{event}\nEND:VEVENT\n" for event in events)
    path.write_text(f"BEGIN:VCALENDAR\nVERSION:2.0\n{head}{body}END:VCALENDAR\n")


TABLE_WRITERS = {
    "csv": write_csv,
    "md": write_markdown,
    "html": write_html,
    "xlsx": write_xlsx,
    "xls": write_xls,
    "ods": _write_opendocument_table,
    "odt": _write_opendocument_table,
    "docx": write_docx,
    "pptx": write_pptx,
    "pdf": lambda path, rows: write_pdf(path, [table_at(70, page) for page in _pages(rows, 40)]),
}
