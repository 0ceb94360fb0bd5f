# ruff: noqa: E501 (a file is easier to read on one line)
import subprocess
import sys

import pytest

from avatar_knowledge.reading import files
from avatar_knowledge.reading.content import MAX_SPOKEN_CHARACTERS, Unreadable
from avatar_knowledge.reading.folders import find_files
from support.sample_files import TABLE_WRITERS, read_units

FAQ = [(("When are you open?",), "From 10 am, except on Mondays."), (("Where is the café?",), "Behind the shop.")]
CSV = 'question,answer\nWhen are you open?,"From 10 am, except on Mondays."\nWhere is the café?,Behind the shop.\n'


@pytest.fixture
def read(tmp_path):
    def read(name, data):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        units, content = read_units(tmp_path / name)
        read.problems = content.problems
        return units

    return read


def entries(units):
    return [(unit.questions, unit.text) for unit in units if unit.questions]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("faq.csv", CSV),
        ("FAQ.CSV", CSV.replace("\n", "\r\n").encode("utf-8-sig")),
        ("faq.csv", CSV.encode("cp1252")),
        ("faq.csv", CSV.encode("utf-16")),
        ("faq.csv", "Our FAQ;;\n\nNo; Answer ;QUESTION\n1;From 10 am, except on Mondays.;When are you open?\n;;\n"
                    "2;Behind the shop.;Where is the café?"),
        ("faq.tsv", "Frage\tAntwort\nWhen are you open?\tFrom 10 am, except on Mondays.\nWhere is the café?\tBehind the shop."),
        ("faq.csv", CSV.partition("\n")[2]),
        ("faq.csv", "Question ID,Question,Answer\n" + "".join(f"7,{row}\n" for row in CSV.splitlines()[1:])),
        ("faq.md", "---\ntitle: FAQ\n---\n# FAQ\n## 1. When are you *open*?\nFrom 10 am,\nexcept on [Mondays](x.html).\n"
                   "<!-- check -->\n##Where is the café?\n\nBehind the shop. ![plan](plan.png)"),
        ("faq.md", "##\xa0When are you open?\nFrom 10 am, except on Mondays.\n\nWhere is the café?\n---\nBehind the shop."),
        ("faq.md", "**When are you open?**\nFrom 10 am, except on Mondays.\n\n**Where is the café?** Behind the shop."),
        ("faq.md", "| Question | Answer |\n|--|--|\n| When are you open? | From 10 am, except on Mondays. |\n"
                   "| Where is the café? | Behind the shop. |"),
        ("faq.txt", "Q: When are you open?\nA: From 10 am, except on Mondays.\nQ: Where is the café?\nA: Behind the shop."),
        ("faq.txt", "FAQ\n===\n\nWhen are you open?\nFrom 10 am, except on Mondays.\n\nWhere is the café?\n\nBehind the shop."),
    ],
)  # fmt: skip
def test_an_faq_reads_the_same_however_it_is_saved(read, name, data):
    assert entries(read(name, data)) == FAQ
    assert read.problems == []


def test_utf_8_is_never_taken_for_another_encoding(read):
    assert read("faq.csv", CSV.replace("When are you open", "疾抖抖姑" * 4))[0].title == "疾抖抖姑" * 4 + "?"


def test_one_answer_may_have_several_wordings(read):
    table = 'question,question 2,answer\n"Open when? | Hours?\nClosed when?",Today?,Always.'
    assert entries(read("faq.csv", table)) == [(("Open when?", "Hours?", "Closed when?", "Today?"), "Always.")]
    assert entries(read("faq.md", "## Hours?\n## Today?\nAlways.")) == [(("Hours?", "Today?"), "Always.")]


def test_the_language_comes_from_a_column_the_name_or_the_words(read):
    assert read("a.csv", "question,answer,language\nWC?,Links.,DE")[0].language == "de"
    assert read("a.de.csv", "question,answer\nWC?,Links.")[0].language == "de"
    both = "question,answer,Frage,Antwort\nWhere is the shop?,It is by the door.,Wo ist der Laden?,Er ist an der Tür."
    assert [(unit.language, unit.title) for unit in read("a.csv", both)] == [
        ("en", "Where is the shop?"),
        ("de", "Wo ist der Laden?"),
    ]


def test_a_bad_row_is_named_and_never_half_spoken(read):
    units = read("faq.csv", "question,answer\nSafe?,Yes, but not with a pacemaker.\nWhere?,\nWhen?,Now.")
    assert entries(units) == [(("When?",), "Now.")]
    assert read.problems[0].startswith("line 2 has more cells") and read.problems[1].startswith("line 3 has no answer")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", 'question,answer\nWhen?,"Now.\nWhere?,Here.\n', "line 2 opens a quote"),
        ("a.csv", 'question,answer\nWhen?,"We open at eleven, but not', "line 2 opens a quote"),
        ("a.csv", "question,old answer,new answer\nWhen?,1,2", "several columns"),
        ("a.ics", "BEGIN:VCALENDAR\nBEGIN:VEVENT\n", "half saved"),
        ("a.doc", "words", "Save it as .docx"),
        ("a.docx", b"\xd0\xcf\x11\xe0", "password"),
        pytest.param("a.html", "<div>" * 5000 + "Deep.", "nested too deeply", id="deep"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "is not text"),
        ("a.pdf", "plain words", "is no PDF"),
        ("a.xlsx", b"PK", "is damaged, or is no Excel workbook"),
        pytest.param("a.txt", b"a" * (files.MAX_TEXT_BYTES + 1), "limit of 4 MB", id="large"),
    ],
)
def test_a_file_that_cannot_be_read_has_its_cause(read, name, data, cause):
    with pytest.raises(Unreadable, match=cause):
        read(name, data)


def test_markdown_prose_keeps_its_headings_lists_and_tables(read):
    text = (
        "# Visit\n## Prices\nTickets cost:\n- adults 12 €\n- children 5 €\n\n| Day | Hours |\n|--|--|\n| Monday | closed |\n\n"
        "# Whale\nIt is ~~20~~ 27 metres long. [[CMD:WAVE]] It eats krill."
    )
    assert [(unit.title, unit.text, unit.source) for unit in read("a.md", text)] == [
        ("Visit, Prices", "Tickets cost: adults 12 €. children 5 €", "a.md, line 3"),
        ("Visit, Prices", "Day: Monday, Hours: closed", "a.md, line 9"),
        ("Whale", "It is 27 metres long.", "a.md, line 12"),
        ("Whale", "It eats krill.", "a.md, line 12"),
    ]


def test_an_entry_keeps_its_tags_whole(read):
    tag = "[[SHOW:BULLETS Floors | *one* | two_and_three]]"
    assert entries(read("a.md", f"## Map?\n{tag} Here.")) == [(("Map?",), f"{tag} Here.")]


def test_german_ordinals_end_no_sentence_and_no_sentence_is_too_long_to_say(read):
    first, second = read("a.de.txt", "Das Haus wurde im 19. Jahrhundert gebaut. Es steht noch.")
    assert (first.text, second.text) == ("Das Haus wurde im 19. Jahrhundert gebaut.", "Es steht noch.")
    endless = "and so it goes on, " * 80 + "to the end."
    pieces = [unit.text for unit in read("a.txt", endless)]
    assert " ".join(pieces) == endless and max(map(len, pieces)) <= MAX_SPOKEN_CHARACTERS


@pytest.mark.parametrize("suffix", TABLE_WRITERS)
def test_a_row_is_one_passage_in_every_format(tmp_path, suffix):
    rows = [["Name", "Job", "Office"], ["Ms Sample", "Manager", "Room 1, upstairs"], ["Mr Muster", "Porter", "Lodge"]]
    TABLE_WRITERS[suffix](tmp_path / f"a.{suffix}", rows)
    units, content = read_units(tmp_path / f"a.{suffix}")
    assert [unit.text for unit in units] == [
        "Name: Ms Sample, Job: Manager, Office: Room 1, upstairs",
        "Name: Mr Muster, Job: Porter, Office: Lodge",
    ]
    row = units[1].record
    assert (list(row.names), [cell.text for cell in row.cells], content.problems) == (rows[0], rows[2], [])


@pytest.mark.parametrize("suffix", TABLE_WRITERS)
def test_an_faq_is_one_in_every_format(tmp_path, suffix):
    TABLE_WRITERS[suffix](tmp_path / f"a.{suffix}", [["Question", "Answer"], *([q, a] for (q,), a in FAQ)])
    assert entries(read_units(tmp_path / f"a.{suffix}")[0]) == FAQ


@pytest.mark.parametrize(
    "data",
    [
        'Day,Event,Fee\n2027-03-25,Café talk,"4,50 €"\n2027-04-01,Quiz,free\n',
        "Day;Event;Fee\n25.03.2027;Café talk;4,50 €\n1.4.2027;Quiz;free\n".encode("cp1252"),
        "Day\tEvent\tFee\r\n25/03/2027\tCafé talk\t4,50 €\r\n01/04/2027\tQuiz\tfree".encode("utf-16"),
        "sep=|\nDay|Event|Fee\n3/25/27|Café talk|4,50 €\n4/1/27|Quiz|free\n",
        "Spring, 2027\n\nDay;Event;Fee\n25 March 2027;Café talk;4,50 €\n;;\nApr 1, 2027;Quiz;free\n",
        "Events;;\nDay;Event;Fee\n25. März 2027;Café talk;4,50 €\nDay;Event;Fee\n01-Apr-27;Quiz;free\n",
    ],
)
def test_a_table_reads_the_same_however_it_is_saved(read, data):
    assert [unit.text for unit in read("a.csv", data)] == [
        "Day: 2027-03-25, Event: Café talk, Fee: 4,50 €",
        "Day: 2027-04-01, Event: Quiz, Fee: free",
    ]
    assert read.problems == []


def test_a_date_that_could_be_either_is_named_and_not_guessed(read):
    (unit,) = read("a.csv", "Day,Event\n01/04/2027,Quiz\n")
    assert (unit.text, unit.record.cells[0].value) == ("Day: 01/04/2027, Event: Quiz", None)
    assert read.problems[0].startswith('line 2 has the date "01/04/2027"')


@pytest.mark.parametrize(
    ("data", "texts"),
    [
        ("Monday,closed\nTuesday,9:00-17:00\n", ["Monday: closed", "Tuesday: 9:00-17:00"]),
        ("Children,free\nAdults,6 €\n", ["Children: free", "Adults: 6 €"]),
        ("Town,2026,2027\nLeeds,15,18\n", ["Town: Leeds, 2026: 15, 2027: 18"]),
        (",Price\nAdult,6 €\n", ["Adult, Price: 6 €"]),
        ("Item,Fee\n,€\nCard,3\nPen,#DIV/0!\n", ["Item: Card, Fee €: 3", "Item: Pen"]),
        ("Room,Q1,A\nHall,3,4\n", ["Room: Hall, Q1: 3, A: 4"]),
    ],
)
def test_a_header_is_told_from_a_first_row(read, data, texts):
    assert [unit.text for unit in read("a.csv", data)] == texts


def test_other_columns_find_an_entry_and_are_not_spoken(read):
    (unit,) = read("a.csv", "No,Topic,Question,Answer\n1,Pets,Dogs?,Welcome.")
    assert (unit.keywords, unit.text) == (("Topic: Pets",), "Welcome.")


@pytest.mark.parametrize(
    ("name", "data", "answers"),
    [
        ("a.csv", 'question,answer\nOpen?,"<p>9&ndash;17</p><p>Sat &amp; Sun<br>Not Monday</p>"\nFree?,Ages <6 and >80.', ["9–17. Sat & Sun. Not Monday", "Ages <6 and >80."]),
        ("a.md", "## Password?\nIt is:\n\n```\n#blue_whale_\n```", ["It is: #blue_whale_"]),
        ("a.md", "## Where?\nIt is <del>below</del> ~~here~~ <s>there</s> upstairs.", ["It is upstairs."]),
        ("a.md", "## Lift?\nLeft.\n\n<details>\n<summary>Prams?</summary>\n\nYes.\n\n</details>\n<details><summary>Dogs</summary>No.</details>\n\nGoodbye.", ["Left.", "Yes.", "No."]),
        ("a.md", "<details><summary>Prams?</summary>\r**Yes**.\r</details>\r## Lift?\r\rLeft.", ["Yes.", "Left."]),
        ("a.md", "## Included?\n- [x] Audio guide\n- [ ] Parking", ["Audio guide: yes. Parking: no"]),
        ("a.de.md", "## Aufzug?\nTurm ❌, Krypta ✅", ["Turm: nein, Krypta: ja"]),
        ("a.md", "## Price?\nEUR 25[^1] or EUR 30<sup>2</sup> for 9 m<sup>2</sup>.\n\n[^1]: For two.", ["EUR 25 or EUR 30 for 9 m²."]),
        ("a.md", "## Prices?\n\n| Who | Fee |\n|--|--|\n| Adult | 6 € |\n| Child | 3 € |", ["Who: Adult, Fee: 6 €. Who: Child, Fee: 3 €"]),
    ],
)  # fmt: skip
def test_an_answer_is_what_its_markup_shows(read, name, data, answers):
    assert [answer for _, answer in entries(read(name, data))] == answers


def test_a_heading_with_nothing_below_it_is_a_statement(read):
    assert [unit.text for unit in read("a.md", "# Notices\n## The lift is out of order")] == [
        "The lift is out of order"
    ]


PAGE = """<html><head><title>Menu</title><script>no</script><style>.old {text-decoration: line-through} .x, .panel {display: none}
@media print {.y {display: none}}</style></head><body class="cookies-not-set"><header><h1>Library</h1><p>no</p></header>
<div><a href=a>no</a> | <a href=b>no</a></div><nav>no</nav><div id="cookie-notice"><p>no</p></div><!-- no -->
<h2>Café</h2><p class=y>Tea is <span class=old>no</span> 2 €.<span class=x>no</span><span hidden>no</span>
<ul class=menu><li>Soup<li>Cake</ul><table><tr><th>Address<td>Quay Street<tr><th>Owner<td>The town</table>
<h2>FAQ</h2><button class=accordion>Can I print?</button><div class=panel>Upstairs. [[CMD:WAVE]]</div>
<h3><button aria-controls=a>Can I scan?</button></h3><div id=a hidden>For free.</div><footer>no</footer></body></html>"""


@pytest.mark.parametrize("data", [PAGE, PAGE.encode("cp1252"), PAGE.encode("utf-16"), ("<meta charset=iso-8859-15>" + PAGE).encode("iso-8859-15")], ids=range(4))  # fmt: skip
def test_a_web_page_gives_its_content_alone(read, data):
    assert [(unit.headings, unit.questions, unit.text) for unit in read("a.html", data)] == [
        (("Library", "Café"), (), "Tea is 2 €."),
        (("Library", "Café"), (), "Soup. Cake"),
        (("Library", "Café"), (), "Address: Quay Street"),
        (("Library", "Café"), (), "Owner: The town"),
        (("Library", "FAQ"), ("Can I print?",), "Upstairs."),
        (("Library", "FAQ"), ("Can I scan?",), "For free."),
    ]


def test_a_folder_gives_its_documents_once_and_names_the_rest(tmp_path):
    for name in ("faq.csv", "deep/b.md", "p.html", "p_files/ad.html", "plan.png", ".hidden.md", "~$faq.xlsx", ".~lock.faq.csv#", "~WRL1.tmp"):  # fmt: skip
        (tmp_path / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "docs" / name).touch()
    (tmp_path / "docs/link").symlink_to(tmp_path)
    found = find_files([tmp_path / "docs", tmp_path / "docs/faq.csv", tmp_path / "gone.md"])
    assert [file.name for file in found.files] == ["docs/faq.csv", "docs/p.html", "docs/deep/b.md"]
    assert len(found.problems) == 1 and found.problems[0].startswith("gone.md cannot be read: No such file")
    link, parts, others = found.passed_over
    assert (
        "docs/link is left out: it is a link" in link
        and "docs/p_files" in parts
        and others.endswith(": docs/plan.png.")
    )


def test_a_folder_that_is_too_deep_is_named(tmp_path):
    subprocess.run(["mkdir", "-p", "d/" * 1100], cwd=tmp_path, check=True)
    try:
        assert "limit of 30 folders" in find_files([tmp_path / "d"]).passed_over[0]
    finally:
        subprocess.run(["rm", "-r", "d"], cwd=tmp_path, check=True)


def test_a_formats_library_is_loaded_only_for_its_files():
    code = "import sys, avatar_bringup.cli, avatar_knowledge.library; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"lxml", "openpyxl", "xlrd", "mammoth", "pptx", "pdfplumber", "icalendar"}.intersection(loaded)
