import pytest

from avatar_knowledge.reading.content import Unreadable
from support.sample_files import read_units, rule, table_at, text_at, write_pdf

PICTURE = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"


@pytest.fixture
def read(tmp_path):
    def read(*pages, annotations=""):
        write_pdf(tmp_path / "a.pdf", pages, annotations)
        read.units, read.content = read_units(tmp_path / "a.pdf")
        return [unit.text for unit in read.units]

    return read


def lines(x, y, *texts):
    return "".join(text_at(x, y + 14 * number, text) for number, text in enumerate(texts))


def test_it_is_read_across_lines_and_pages_without_its_margins(read):
    first = "The blue whale in the ocean hall is a model of full size, and it was built in the"
    pages = [
        lines(50, 80, "The blue whale", first),
        lines(50, 80, "old workshop of the museum in the year 1964. It is 27 metres long."),
        lines(50, 80, "Where is the shop?", "Next to the exit. [[CMD:WAVE]]"),
    ]
    read(*(text_at(50, 30, "Museum guide") + page + text_at(50, 800, f"Page {n}") for n, page in enumerate(pages, 1)))
    assert [(unit.title, unit.text, unit.source) for unit in read.units] == [
        ("The blue whale", f"{first} old workshop of the museum in the year 1964.", "a.pdf, page 1"),
        ("The blue whale", "It is 27 metres long.", "a.pdf, page 1"),
        ("Where is the shop?", "Next to the exit.", "a.pdf, page 3"),
    ]


def test_lines_that_differ_only_in_their_digits_are_no_page_headers(read):
    read(
        *(
            lines(60, 35, f"Room {n}", "See the maps here.") + text_at(60, 810, f"Tour: {n + 4} euros")
            for n in (1, 2, 3)
        )
    )
    assert [(unit.title, unit.text) for unit in read.units[-2:]] == [
        ("Room 3", "See the maps here."),
        ("Room 3", "Tour: 7 euros"),
    ]


def test_a_footnotes_mark_is_no_digit_and_its_text_is_in_no_answer(read):
    page = text_at(60, 100, "Price?", 12, bold=True) + text_at(60, 120, "EUR 25") + text_at(98.5, 116, "1", 7)
    page += text_at(103, 120, " for 400 m") + text_at(152.5, 116, "2", 7) + text_at(60, 785, "1 Two adults.", 8)
    assert read(page) == ["EUR 25 for 400 m²", "Two adults."]


def test_columns_are_read_one_after_the_other(read):
    left = lines(
        60, 140, "The tower was built in 1720 by the", "harbour guild. It is 42 metres high and", "has 210 steps."
    )
    right = lines(
        320, 140, "The garden opens in April and closes", "in October. Dogs are not allowed in", "the garden."
    )
    assert read(left + right) == [
        "The tower was built in 1720 by the harbour guild.",
        "It is 42 metres high and has 210 steps.",
        "The garden opens in April and closes in October.",
        "Dogs are not allowed in the garden.",
    ]


def test_a_form_gives_its_values_and_a_comment_nothing(read):
    field = "<< /Subtype /Widget /FT /Tx /V (the Map Room) /Rect [230 738 430 754] >>"
    comment = "<< /Subtype /FreeText /Contents (secret) /Rect [60 600 200 620] >>"
    assert read(text_at(60, 100, "It takes place in:"), annotations=field + comment) == [
        "It takes place in: the Map Room"
    ]


def test_struck_and_unseen_text_is_left_out_and_underlined_text_stays(read):
    page = text_at(60, 100, "It costs 14 euros 11 euros.") + rule(98, 96.5, 141, 96.5) + rule(144, 101.5, 187, 101.5)
    page += text_at(60, 200, "secret") + "1 g " + text_at(60, 300, "secret")
    assert read(page, annotations="<< /Subtype /StrikeOut /Rect [59 639 100 653] >>") == ["It costs 11 euros."]


@pytest.mark.parametrize("ruled", [False, True])
def test_a_table_keeps_its_title_and_its_headings_on_the_next_page(read, ruled):
    first = text_at(60, 700, "Where to find things", 14, bold=True)
    first += table_at(730, [["Exhibit", "Floor"], ["Mummies", "Basement"], ["Whales", "Ground"]], ruled=ruled)
    second = table_at(70, [["Clocks", "Attic"], ["Maps", "First"]], ruled=ruled).replace("/F2", "/F1")
    assert read(first, second)[1:3] == ["Exhibit: Whales, Floor: Ground", "Exhibit: Clocks, Floor: Attic"]
    assert [unit.title for unit in read.units] == ["Where to find things"] * 4


def test_a_table_with_no_frame_keeps_its_outer_columns(read):
    rows = [["Room", "Floor", "Wing", "Seats"], ["Hall", "First", "East", "80"], ["Attic", "Third", "West", "12"]]
    rules = [*(rule(x, 87, x, 141) for x in (205, 355, 505)), *(rule(55, y, 580, y) for y in (87, 105, 123, 141))]
    assert read(table_at(100, rows) + "".join(rules))[1] == "Room: Attic, Floor: Third, Wing: West, Seats: 12"


def test_dots_lead_from_a_dish_to_its_price(read):
    assert read(lines(60, 100, "Coffee ............ 2.50 €", "Tea ................ 2.00 €")) == [
        "Coffee: 2.50 €",
        "Tea: 2.00 €",
    ]


def test_a_scanned_page_is_named_and_a_whole_scan_is_refused(read):
    assert read(text_at(60, 100, "We are open."), PICTURE) == ["We are open."]
    assert "no text on page 2" in read.content.problems[0]
    with pytest.raises(Unreadable, match="OCR"):
        read(PICTURE)
