"""Fits the weights in avatar_knowledge/ranking.py, on the rows that are not set aside: knowledge_fit.py FOLDER"""

import sys
import tempfile
from pathlib import Path

import knowledge_cases as cases
import numpy as np

from avatar_core.models.meaning.inference import EnglishEncoder, Reranker, SentenceEncoder
from avatar_core.profile.file import Profile
from avatar_knowledge.library import DocumentLibrary
from avatar_knowledge.ranking import Ranker
from avatar_knowledge.wording import Wording

RIDGE = 0.1
HOTEL_WEIGHT = 3  # it has the only short questions, and the only near misses in prose


def logistic_regression(rows: list[tuple]) -> np.ndarray:
    evidence, right, weight = (np.array(column, float) for column in zip(*rows, strict=True))
    fitted = np.zeros(evidence.shape[1])
    ridge = np.diag([1e-6, *[RIDGE] * (len(fitted) - 1)])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-evidence @ fitted))
        curvature = (evidence.T * (weight * chance * (1 - chance))) @ evidence + ridge
        fitted += np.linalg.solve(curvature, evidence.T @ (weight * (right - chance)) - ridge @ fitted)
    return fitted


def main(data: Path, scratch: Path) -> None:
    trials = cases.faq(data, scratch, tuning=True) + cases.places(data, scratch, tuning=True)
    trials += cases.places(data, scratch, tuning=True, taken_out=0.7)[::2]  # in a short FAQ, some entry always leads
    trials += [trial for a in ("en", "de") for w in ("en", "de") for trial in cases.hotel(asked=a, written=w)]
    trials += [
        trial for code in ("en", "de") for trial in cases.xquad(data, scratch, asked=code, written=code, tuning=True)
    ]
    trials += cases.xquad(data, scratch, asked="de", written="en", tuning=True)[:1]
    wording, encoder = Wording(Profile()), SentenceEncoder()
    ranker = Ranker(wording, encoder, EnglishEncoder(), Reranker())
    rows: dict[str, list[tuple]] = {"ENGLISH_ENTRY": [], "ENTRY": [], "SENTENCE": []}
    for trial in trials:
        library = DocumentLibrary(trial.files, wording, encoder.encode)
        library.refresh()
        for number, case in enumerate(trial.cases):
            if trial.name.startswith("XQuAD") and not case.right and number % 2:
                continue  # half of these easy ones are enough
            for candidate in ranker.rank(library.index, case.text, case.language):
                kind = "ENTRY" if candidate.unit.questions else "SENTENCE"
                kind = "ENGLISH_ENTRY" if candidate.evidence.english_meaning else kind
                weight = HOTEL_WEIGHT if kind != "ENTRY" and trial.name.startswith("Hotel") else 1
                rows[kind].append((candidate.evidence, any(span in candidate.unit.text for span in case.right), weight))
    for kind, its in rows.items():
        print(f"{kind}_WEIGHTS = Evidence{tuple((logistic_regression(its).round(1) + 0).tolist())}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
