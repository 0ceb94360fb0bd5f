"""Documents and questions for knowledge.py. Every sixth place and every third article is set aside from tuning."""

import csv
import json
import random
import tempfile
from dataclasses import dataclass
from pathlib import Path

HOTEL = Path(__file__).parent / "hotel"
MUSEUM = Path(__file__).parents[1] / "config/profiles/museum"
_MOST_QUESTIONS = 30
_QUESTIONS_OF_A_PLACE_SET_ASIDE = range(7, 9)  # places with more were tuned on. The model would take long over the rest
_SCRATCH = tempfile.TemporaryDirectory()


@dataclass(frozen=True)
class Case:
    text: str
    language: str
    right: tuple[str, ...]  # the answer must contain one of these; none: it must be declined


@dataclass(frozen=True)
class Trial:
    name: str
    files: tuple[Path, ...]
    cases: tuple[Case, ...]


def xquad(data: Path, scratch: Path, *, asked: str, written: str, tuning: bool) -> list[Trial]:
    """Two rounds. Each gives it one half of the articles in use and four or eight more, and asks about both halves."""
    articles = {code: json.loads((data / f"xquad.{code}.json").read_bytes())["data"] for code in (asked, written)}
    numbers = range(len(articles[asked]))
    aside = [number for number in numbers if number % 3 == 2]
    tuned = [number for number in numbers if number % 3 != 2]
    used = tuned if tuning else aside
    trials = []
    for given in (used[::2], used[1::2]):
        files = []
        for number in [*given, *([] if tuning else tuned[::2])]:
            text = "\n\n".join(paragraph["context"] for paragraph in articles[written][number]["paragraphs"])
            files.append(_write(scratch / f"{written}-article{number}.txt", text))
        cases = [
            Case(question["question"], asked, (same["answers"][0]["text"],) if number in given else ())
            for number in used
            for question, same in zip(
                _questions(articles[asked][number]), _questions(articles[written][number]), strict=True
            )
        ]
        trials.append(Trial(f"XQuAD {asked}" + f" on {written}" * (asked != written), tuple(files), tuple(cases)))
    return trials


def faq(data: Path, scratch: Path, *, tuning: bool) -> list[Trial]:
    """The data has no answers, so each entry's answer is only a number. All entries are given."""
    with (data / "faq_rewordings.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    questions = sorted({row["question"] for row in rows})
    answers = {question: f"See leaflet {number}." for number, question in enumerate(questions)}
    with (path := scratch / "faq.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("question", "answer"), *answers.items()])
    used = {question for number, question in enumerate(questions) if (number % 3 != 2) == tuning}
    cases = [
        Case(row["reworded"], "en", (answers[row["question"]],))
        for row in rows
        if row["reworded"] and row["question"] in used
    ]
    return [Trial("Reworded FAQ", (path,), tuple(dict.fromkeys(cases)))]


def places(data: Path, scratch: Path, *, tuning: bool, taken_out: float = 0.25) -> list[Trial]:
    """People's questions to real places, in a seeded order. Each place gives at most 30 of them.

    A share of each FAQ is taken out, so that the questions about those entries must be declined.
    """
    trials = []
    for number, line in enumerate((data / "places.jsonl").read_text(encoding="utf-8").splitlines()):
        place, chance = json.loads(line), random.Random(number)
        count, aside = len(place["asked"]), _QUESTIONS_OF_A_PLACE_SET_ASIDE
        if not (count >= aside.stop if tuning else count in aside):
            continue
        entries = [(entry["question"], entry["answer"]) for entry in place["faq"]]
        removed = chance.sample(entries, int(len(entries) * taken_out))
        with (path := scratch / f"place{number}-{len(removed)}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("question", "answer"), *(it for it in entries if it not in removed)])
        cases = []
        for asked in chance.sample(place["asked"], min(len(place["asked"]), _MOST_QUESTIONS)):
            entry = entries[asked["entry"]]
            cases.append(Case(asked["text"], "en", () if entry in removed else (" ".join(entry[1].split()),)))
        trials.append(Trial("Places", (path,), tuple(cases)))
    return random.Random(1).sample(trials, len(trials))


def hotel(*, asked: str, written: str) -> list[Trial]:
    """A small invented place, with short questions and near misses. All of it was tuned on."""
    with (HOTEL / f"faq.{written}.csv").open(newline="", encoding="utf-8") as file:
        answers = {row["id"]: row["answer"] for row in csv.DictReader(file)}
    rows = csv.DictReader((HOTEL / "questions.tsv").read_text(encoding="utf-8").splitlines()[1:], delimiter="\t")
    cases = [
        Case(
            row[asked],
            asked,
            () if row["right"] == "-" else tuple(answers.get(key, key) for key in row["right"].split("/")),
        )
        for row in rows
    ]
    files = _hotel_files(written)
    return [Trial(f"Hotel {asked}" + f" on {written}" * (asked != written), files, tuple(cases))]


def other_subjects(data: Path, *, asked: str, tuning: bool) -> list[Trial]:
    """What people say to an assistant (CLINC150) or read aloud (Common Voice), put to a place's FAQ and prose.

    Two thirds go to the hotel, for tuning. The rest goes to the example museum.
    """
    if asked == "en":
        with (data.parent / "utterances/en_clinc150.tsv").open(newline="", encoding="utf-8") as file:
            texts = [row["text"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)][::40]
    else:
        texts = (data.parent / "utterances/de_commonvoice.txt").read_text(encoding="utf-8").splitlines()[::20]
    cases = [Case(text, asked, ()) for number, text in enumerate(texts) if (number % 3 != 2) == tuning]
    files = _hotel_files(asked) if tuning else (MUSEUM,)
    return [Trial(f"Off topic {asked}", files, tuple(cases))]


def _hotel_files(language: str) -> tuple[Path, Path]:
    """Without the column `id`, whose words would help the search."""
    lines = (HOTEL / f"faq.{language}.csv").read_text(encoding="utf-8").splitlines()
    faq = _write(Path(_SCRATCH.name, f"faq.{language}.csv"), "".join(f"{line.partition(',')[2]}\n" for line in lines))
    return faq, HOTEL / f"house.{language}.md"


def _questions(article: dict) -> list[dict]:
    return [question for paragraph in article["paragraphs"] for question in paragraph["qas"]]


def _write(path: Path, text: str) -> Path:
    path.write_text(text, encoding="utf-8")
    return path
