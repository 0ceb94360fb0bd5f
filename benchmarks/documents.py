"""How well the owner's files are read.

    python benchmarks/documents.py tables FOLDER    rows of PDF tables that keep their headings, beside pdfplumber alone
    python benchmarks/documents.py office FOLDER    words of Office files that are lost, by docling's reading of them
    python benchmarks/documents.py size             time and memory for each format, by the size of the file

FOLDER holds pdf/, office/ and office_expected/. docs/measurements.md names their sources.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
import unicodedata
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from avatar_core.profile.file import Profile
from avatar_knowledge.reading.content import Unreadable
from avatar_knowledge.reading.files import read_file
from avatar_knowledge.units import Unit, units_of
from avatar_knowledge.wording import Wording

WORDING = Wording(Profile())


def units_in(path: Path) -> list[Unit]:
    return units_of(read_file(path, WORDING), path.name, WORDING)


def tables(args: argparse.Namespace) -> None:
    """A row counts if one passage has its cells in order, each after its column's heading, and no other row.

    The first half of the files by name was tuned on. docs/measurements.md says how far the second was set aside.
    """
    import pdfplumber

    answers = sorted((args.data / "pdf").glob("*-str.xml"))
    total: Counter[str] = Counter()
    for answer in answers[: len(answers) // 2] if args.tuning else answers[len(answers) // 2 :]:
        path = answer.with_name(answer.name.replace("-str.xml", ".pdf"))
        with pdfplumber.open(path) as document:
            grids = [grid for page in document.pages for grid in page.extract_tables()]
        theirs = [
            " ".join(f"{name or ''} {cell}" for name, cell in zip(grid[0], row, strict=True) if cell)
            for grid in grids
            for row in grid[1:]
        ]
        rows = _true_rows(answer)
        count = Counter(rows=len(rows))
        for name, passages in (("ours", [unit.text for unit in units_in(path)]), ("pdfplumber", theirs)):
            passages = list(map(_bare, passages))
            count[name] = sum(any(_holds(passage, row) for passage in passages) for row in rows)
        print(f"{path.name:12}", dict(count))
        total.update(count)
    print(f"{'all':12}", dict(total))


def _true_rows(answer: Path) -> list[list[str]]:
    """Headings and cells in turn. Below a heading that spans columns, the next line has the headings."""
    rows = []
    for region in ElementTree.parse(answer).iter("region"):
        grid: dict[int, dict[int, str]] = {}
        spanning = set()
        for cell in region.iter("cell"):
            row, column = int(cell.get("start-row")), int(cell.get("start-col"))
            grid.setdefault(row, {})[column] = _bare(cell.findtext("content", ""))
            spanning |= {row} if int(cell.get("end-col", column)) > column else set()
        numbers, names = sorted(grid), {}
        while numbers:
            names |= grid[number := numbers.pop(0)]
            if number not in spanning:
                break
        for cells in (grid[number] for number in numbers if len(grid[number]) > 1):
            rows.append(
                [text for column in sorted(cells) if cells[column] for text in (names.get(column, ""), cells[column])]
            )
    return rows


def _holds(passage: str, row: list[str]) -> bool:
    return len(passage) < 2 * len("".join(row)) + 60 and bool(re.search(".*?".join(map(re.escape, row)), passage))


def _bare(text: str) -> str:
    return "".join(_words(text))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower())


def office(args: argparse.Namespace) -> None:
    for path in sorted((args.data / "office").iterdir()):
        expected = (args.data / "office_expected" / f"{path.name}.md").read_text(encoding="utf-8")
        expected = re.sub(r"<!--.*?-->|\[x\]|~~.*?~~|^[\s#]*[\d.]+ ", "", expected, flags=re.MULTILINE)
        texts = (
            text for unit in units_in(path) for text in (*unit.headings, *unit.questions, *unit.keywords, unit.text)
        )
        lost = set(_words(expected)) - set(_words(" ".join(texts)))
        print(
            f"{path.name:34}{len(set(_words(expected))):>5} different words, lost: {' '.join(sorted(lost)) or 'none'}"
        )


def size(args: argparse.Namespace) -> None:
    """Each file has a table of that many rows, or that many events. Each is read in a process of its own."""
    sys.path.insert(0, str(Path(__file__).parents[1] / "test"))
    from support.sample_files import TABLE_WRITERS, write_calendar

    with tempfile.TemporaryDirectory() as folder:
        for suffix in args.formats or [*TABLE_WRITERS, "ics"]:
            for count in args.rows:
                path = Path(folder, f"sample.{suffix}")
                rows = [[f"Exhibit {n}", f"Room {n % 40}", f"It was made in {1500 + n % 500}."] for n in range(count)]
                if suffix == "ics":
                    write_calendar(
                        path, [f"SUMMARY:{name}\nLOCATION:{room}\nDTSTART:20270309T180000Z" for name, room, _ in rows]
                    )
                else:
                    TABLE_WRITERS[suffix](path, [["Name", "Place", "Note"], *rows])
                print(f"{suffix:5}{count:>7,} rows: ", end="", flush=True)
                subprocess.run([sys.executable, __file__, "one-file", str(path)], check=True)


def one_file(args: argparse.Namespace) -> None:
    started = time.process_time()
    try:
        result = f"{len(units_in(args.data)):,} passages"
    except Unreadable as error:
        result = str(error)
    peak_mb = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1000
    print(f"{time.process_time() - started:5.1f} s, {peak_mb:4.0f} MB, {result}")


if __name__ == "__main__":
    parts = {"tables": tables, "office": office, "size": size, "one-file": one_file}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=parts)
    parser.add_argument("data", type=Path, nargs="?", metavar="FOLDER")
    parser.add_argument("--tuning", action="store_true", help="use the PDFs that were tuned on")
    parser.add_argument("--rows", type=int, nargs="+", default=[500, 5000])
    parser.add_argument("--formats", nargs="+", metavar="SUFFIX")
    arguments = parser.parse_args()
    parts[arguments.part](arguments)
