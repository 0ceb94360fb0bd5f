import zipfile
from datetime import date, datetime, time, timedelta

import docx
import pptx
import pytest
import xlwt
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from avatar_knowledge.reading.content import Unreadable
from avatar_knowledge.reading.formats.archive import MAX_XML_BYTES
from avatar_knowledge.reading.formats.number_formats import shown
from support.sample_files import opendocument_row, read_units, write_opendocument, write_xlsx


def texts(path):
    return [unit.text for unit in read_units(path)[0]]


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (4915112345678, "General", "4915112345678"),
        (1234.5, '#,##0.00 "€"', "1,234.50 €"),
        (2.675, "[$£-809]0.00", "£2.68"),
        (0, '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)', "$ 0.00"),
        (-3, "$0;[Red]($0)", "-$3"),
        (0, '0.00;-0.00;"free"', "free"),
        (0.125, "0.0%", "12.5%"),
        (1.5, "# ?/?", "1 1/2"),
        (1067, "00000", "01067"),
        (5550123, "[<=9999999]###-####;(###) ###-####", "555-0123"),
        (7, ";;;", ""),
        (time(6, 30), "h:mm:ss", "6:30"),
        (time(14, 5), "h:mm AM/PM", "2:05 PM"),
        (timedelta(hours=24), "[h]:mm", "24:00"),
        (datetime(2027, 4, 3), "dd/mm/yy", "2027-04-03"),
        (datetime(2027, 4, 3, 18), "m/d/yy h:mm", "2027-04-03 18:00"),
        (datetime(2027, 4, 3), "d-mmm", "April 3"),
        (datetime(2027, 4, 3), "dddd", "Sat"),
    ],
)
def test_a_cell_reads_as_it_is_shown(value, code, text):
    assert shown(value, code, "en", is_bold=False).text == text


def test_a_german_sheet_has_german_separators(tmp_path):
    def change(sheet):
        sheet["B2"].number_format = '#,##0 "€"'

    write_xlsx(tmp_path / "a.de.xlsx", [["Saal", "Miete", "Höhe"], ["Aula", 1500, 4.125]], change)
    assert texts(tmp_path / "a.de.xlsx") == ["Saal: Aula, Miete: 1.500 €, Höhe: 4,125"]


def test_a_sheet_holds_tables_below_and_beside_each_other(tmp_path):
    rows = [
        ["Hours", None, None, "Fees"],
        ["Day", "Opens", None, "Item", "Fee"],
        ["Monday", time(9), None, "Card", 12],
        [],
        [date(2027, 4, 3), time(10)],
        [],
        ["Staff"],
        ["Name", "Job"],
        ["Ms Sample", "Manager"],
        [],
        ["We close on holidays."],
    ]
    write_xlsx(tmp_path / "a.xlsx", rows, lambda sheet: setattr(sheet, "title", "Info"))
    units, _ = read_units(tmp_path / "a.xlsx")
    assert [(unit.title, unit.text) for unit in units] == [
        ("Info, Hours", "Day: Monday, Opens: 9:00"),
        ("Info, Hours", "Day: 2027-04-03, Opens: 10:00"),
        ("Info, Staff", "Name: Ms Sample, Job: Manager"),
        ("Info", "We close on holidays."),
        ("Info, Fees", "Item: Card, Fee: 12"),
    ]
    assert [cell.value for cell in units[1].record.cells] == [date(2027, 4, 3), time(10)]
    assert units[0].record.table == units[1].record.table != units[2].record.table


def test_merged_cells_give_headers_of_two_lines_and_shared_values(tmp_path):
    def change(sheet):
        for area in ("A1:A2", "B1:C1", "B3:B4", "A5:C5"):
            sheet.merge_cells(area)

    rows = [
        ["Ticket", "Weekday"],
        [None, "Adult", "Child"],
        ["Tower", 8, 4],
        ["Crypt", None, 2],
        ["Tours"],
        ["Roof", 9, 5],
    ]
    write_xlsx(tmp_path / "a.xlsx", rows, change)
    assert [(unit.title, unit.text) for unit in read_units(tmp_path / "a.xlsx")[0]] == [
        ("", "Ticket: Tower, Weekday Adult: 8, Weekday Child: 4"),
        ("", "Ticket: Crypt, Weekday Adult: 8, Weekday Child: 2"),
        ("Tours", "Ticket: Roof, Weekday Adult: 9, Weekday Child: 5"),
    ]


def test_excel_keeps_what_is_hidden_to_itself_and_names_it(tmp_path):
    def change(sheet):
        sheet.row_dimensions[3].hidden = True
        sheet.column_dimensions.group("B", "C", hidden=True)
        sheet["A2"].comment = Comment("secret", "")
        sheet["D2"] = CellRichText(TextBlock(InlineFont(strike=True), "secret "), "Porter")
        sheet["D4"].font = Font(strike=True)
        hidden = sheet.parent.create_sheet("Pay")
        hidden["A1"], hidden.sheet_state = "secret", "veryHidden"

    rows = [["Name", "Pay", "Home", "Job"], ["Ann", 1, "secret"], ["secret", 1, 2, "secret"], ["Bo", 1, 2, "secret"]]
    write_xlsx(tmp_path / "a.xlsx", [*rows, ["Cy", 1, 2, "=1+1"]], change)
    units, content = read_units(tmp_path / "a.xlsx")
    assert [unit.text for unit in units] == ["Name: Ann, Job: Porter", "Name: Bo", "Name: Cy"]
    assert content.omitted == [
        "struck-out text", "comments", 'hidden rows or columns of the sheet "Sheet"', 'the hidden sheet "Pay"',
    ]  # fmt: skip
    assert "cell D5 has a formula with no saved value" in content.problems[0]


def test_old_excel_does_the_same(tmp_path):
    book = xlwt.Workbook()
    sheet, hidden = book.add_sheet("Sheet1"), book.add_sheet("Pay")
    for number, row in enumerate([["Item", "Cost", "Fee", "From"], ["Card", "secret"], ["secret"]]):
        for column, cell in enumerate(row):
            sheet.write(number, column, cell)
    sheet.write(1, 2, 4.5, xlwt.easyxf(num_format_str='0.00 "€"'))
    sheet.write(1, 3, date(2027, 4, 3), xlwt.easyxf(num_format_str="DD.MM.YY"))
    sheet.write_rich_text(3, 0, [("secret ", xlwt.easyfont("struck_out on")), ("Pen", xlwt.Font())])
    hidden.write(0, 0, "secret")
    sheet.row(2).hidden = sheet.col(1).hidden = hidden.visibility = 1
    book.save(tmp_path / "a.xls")
    assert texts(tmp_path / "a.xls") == ["Item: Card, Fee: 4.50 €, From: 2027-04-03", "Item: Pen"]


STYLES = """<style:style style:name="S"><style:text-properties style:text-line-through-type="single"/></style:style>
<style:style style:name="T" style:parent-style-name="S"/>
<style:style style:name="H"><style:table-properties table:display="false"/></style:style>"""
UNSEEN = (
    '<text:span text:style-name="T">secret</text:span><office:annotation><text:p>secret</text:p></office:annotation>'
)


def test_an_opendocument_sheet_does_the_same(tmp_path):
    columns = '<table:table-column/><table:table-column table:visibility="collapse"/>'
    rows = opendocument_row(["Item", "Cost", "Fee"]) + opendocument_row([f"Card{UNSEEN}", "secret", "4,50 €"])
    rows += opendocument_row(["secret"], 'table:visibility="filter"')
    rows += '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>'  # noqa: E501
    hidden = f'<table:table table:name="Pay" table:style-name="H">{opendocument_row(["secret"])}</table:table>'
    body = f'<table:table table:name="Sheet1">{columns}{rows}</table:table>{hidden}'
    write_opendocument(tmp_path / "a.ods", "spreadsheet", body, STYLES)
    assert texts(tmp_path / "a.ods") == ["Item: Card, Fee: 4,50 €"]


def test_an_opendocument_text_gives_entries_and_footnotes(tmp_path):
    note = "<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>For two.</text:p></text:note-body></text:note>"  # noqa: E501
    body = "<text:tracked-changes><text:p>secret</text:p></text:tracked-changes>"
    body += f'<text:h text:outline-level="1">Price?</text:h><text:p>EUR<text:s/>25{note}{UNSEEN}.</text:p>'
    write_opendocument(tmp_path / "a.odt", "text", body, STYLES)
    assert texts(tmp_path / "a.odt") == ["EUR 25.", "For two."]


def test_word_gives_the_text_as_it_stands_after_all_changes(tmp_path):
    document = docx.Document()
    document.add_heading("Aquarium", 1)
    document.add_heading("What do tickets cost?", 2)
    paragraph = document.add_paragraph("EUR 25")
    paragraph.add_run("1").font.superscript = True
    paragraph.add_run("secret").font.double_strike = True
    paragraph.add_run("secret").font.hidden = True
    document.styles.add_style("Old", 2).font.strike = True
    paragraph.add_run("secret", "Old")
    for tag, text in (("del", "secret"), ("moveFrom", "secret"), ("ins", " a"), ("moveTo", " day.")):
        run = f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'
        paragraph._p.append(parse_xml(f"<w:{tag} {nsdecls('w')}>{run}</w:{tag}>"))
    document.add_comment(paragraph.runs[0], "secret")
    document.add_heading("Rules", 1)
    for text, style in (("You may bring:", None), ("Water", "List Bullet"), ("Bags", "List Bullet")):
        document.add_paragraph(text, style)
    document.save(tmp_path / "a.docx")
    units, content = read_units(tmp_path / "a.docx")
    assert [(unit.headings, unit.text, unit.source) for unit in units] == [
        (("Aquarium",), "EUR 25 a day.", "a.docx, paragraph 2"),
        (("Rules",), "You may bring: Water. Bags", "a.docx, paragraph 5"),
    ]
    assert set(content.omitted) == {"comments", "deleted text", "hidden text", "struck-out text"}


def test_slides_give_neither_notes_nor_hidden_slides(tmp_path):
    presentation = pptx.Presentation()
    for title, text in (("Where is the lift?", "Behind the shop."), ("secret", "secret"), ("Café", "Tea\nCake")):
        slide = presentation.slides.add_slide(presentation.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, text
        slide.notes_slide.notes_text_frame.text = "secret"
    presentation.slides[1].element.set("show", "0")
    presentation.save(tmp_path / "a.pptx")
    units, content = read_units(tmp_path / "a.pptx")
    assert [(unit.title, unit.text, unit.source) for unit in units] == [
        ("Where is the lift?", "Behind the shop.", "a.pptx, slide 1"),
        ("Café", "Tea. Cake", "a.pptx, slide 3"),
    ]
    assert content.omitted == ["speaker notes", "the hidden slide 2"]


@pytest.mark.parametrize("suffix", ["xlsx", "docx", "pptx", "ods"])
def test_a_small_archive_that_unpacks_to_too_much_is_refused(tmp_path, suffix):
    with zipfile.ZipFile(tmp_path / f"a.{suffix}", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("content.xml", b" " * (MAX_XML_BYTES + 1))
    with pytest.raises(Unreadable, match="30 MB when it is unpacked"):
        read_units(tmp_path / f"a.{suffix}")


def test_a_cell_that_is_repeated_without_end_is_refused(tmp_path):
    cell = '<table:table-cell table:number-columns-repeated="9999"><text:p>x</text:p></table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="999999">{cell}</table:table-row>'
    write_opendocument(tmp_path / "a.ods", "spreadsheet", f"<table:table>{row}</table:table>")
    with pytest.raises(Unreadable, match="500,000 cells"):
        read_units(tmp_path / "a.ods")
