"""How well the owner's files are read.

    python benchmarks/documents.py tables FOLDER    rows of PDF tables that keep their headings, beside pdfplumber alone
    python benchmarks/documents.py office FOLDER    words of Office files that are lost, by docling's reading of them

FOLDER holds pdf/, office/ and office_expected/. docs/measurements.md names their sources.
"""

import argparse
import re
import unicodedata
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from avatar_core.profile.file import Profile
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


if __name__ == "__main__":
    parts = {"tables": tables, "office": office}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=parts)
    parser.add_argument("data", type=Path, metavar="FOLDER")
    parser.add_argument("--tuning", action="store_true", help="use the PDFs that were tuned on")
    arguments = parser.parse_args()
    parts[arguments.part](arguments)
