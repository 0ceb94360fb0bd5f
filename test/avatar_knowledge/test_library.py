import numpy as np
import pytest

from avatar_core.models.meaning.inference import SentenceEncoder
from avatar_core.profile.file import Profile
from avatar_knowledge import library, vectors
from avatar_knowledge.library import DocumentLibrary
from avatar_knowledge.wording import Wording


@pytest.fixture(scope="module")
def encoder():
    return SentenceEncoder(threads=1)


@pytest.fixture
def opened(tmp_path, monkeypatch, encoder):
    """Opens the folder docs. `opened.encoded` lists what was not in the cache."""
    monkeypatch.setattr(vectors, "cache_dir", lambda: tmp_path / "cache")
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/a.md").write_text("The whale is long. The tree is old.")

    def encode(text):
        opened.encoded.append(text)
        return encoder.encode(text)

    def opened():
        opened.encoded = []
        documents = DocumentLibrary([tmp_path / "docs"], Wording(Profile()), encode)
        documents.refresh()
        return documents

    return opened


def texts(documents):
    return [unit.text for unit in documents.index.units]


def test_only_new_sentences_are_encoded(opened, tmp_path):
    opened()
    opened()
    assert opened.encoded == []
    (tmp_path / "docs/a.md").write_text("The whale is long. The tree is young.")
    opened()
    assert opened.encoded == ["The tree is young."]


@pytest.mark.parametrize("harm", ["cut", "empty", "later version"])
def test_a_cache_that_cannot_be_used_is_made_again(opened, tmp_path, harm):
    opened()
    file = vectors.cache_file(tmp_path / "docs/a.md")
    if harm == "later version":
        np.savez(file, **dict(np.load(file)) | {"format": vectors.FORMAT + 1})
    else:
        file.write_bytes(file.read_bytes()[: 500 if harm == "cut" else 0])
    assert texts(opened()) == opened.encoded == ["The whale is long.", "The tree is old."]


def test_an_edit_is_noticed_once_it_is_over(opened, tmp_path):
    documents = opened()
    assert not documents.was_edited() and not documents.was_edited()
    (tmp_path / "docs/b.txt").write_text("The shop is new.")
    (tmp_path / "docs/a.md").unlink()
    assert not documents.was_edited()
    assert documents.was_edited()
    documents.refresh()
    assert texts(documents) == ["The shop is new."] and not documents.was_edited()


def test_a_broken_edit_is_named_and_changes_nothing(opened, tmp_path):
    documents = opened()
    (tmp_path / "docs/a.md").write_bytes(b"a\0b\0\0\x81")
    documents.refresh()
    assert len(texts(documents)) == 2
    assert documents.problems == ["docs/a.md is not text. Save it as UTF-8. Its earlier content is still in use."]


def test_a_file_past_the_limit_is_refused_before_it_is_encoded(opened, tmp_path, monkeypatch):
    monkeypatch.setattr(library, "MAX_PASSAGES", 3)
    (tmp_path / "docs/b.md").write_text("One whale is here. Two more whales are there.")
    documents = opened()
    assert opened.encoded == texts(documents) == ["The whale is long.", "The tree is old."]
    assert "docs/b.md is left out" in documents.problems[0] and "limit of 3 passages" in documents.problems[0]


def test_a_check_before_a_reload_names_what_cannot_be_read_and_changes_nothing(opened, tmp_path):
    documents = opened()
    (tmp_path / "docs/a.md").write_text("The whale is short.")
    (tmp_path / "docs/b.pdf").write_text("no PDF")
    problems = documents.unreadable([tmp_path / "docs", tmp_path / "gone.csv"])
    assert len(problems) == 2 and "gone.csv" in problems[0] and "b.pdf" in problems[1]
    assert texts(documents) == ["The whale is long.", "The tree is old."] and not documents.is_current()


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("b.csv", "question,answer\nLift?,The lift is out of order.\n", "question,answer\n"),
        ("b.csv", "Place,Notice\nLift,The lift is out of order.\n", "Place,Notice\n"),
        ("b.txt", "The lift is out of order.\n", ""),
    ],
)
def test_deleting_the_last_row_withdraws_it(opened, tmp_path, name, before, after):
    (tmp_path / "docs" / name).write_text(before)
    documents = opened()
    assert "out of order" in texts(documents)[-1]
    (tmp_path / "docs" / name).write_text(after)
    documents.refresh()
    assert texts(documents) == ["The whale is long.", "The tree is old."]


@pytest.mark.parametrize("half", ['"We open at eleven, but not', "We open at eleven but not", "We open at"])
def test_a_half_saved_file_waits_until_it_is_whole(opened, tmp_path, half):
    file = tmp_path / "docs/b.csv"
    file.write_text("question,answer\nOpen?,We open at ten.\n")
    documents = opened()
    file.write_text(f"question,answer\nOpen?,{half}")
    documents.refresh()
    assert texts(documents)[-1] == "We open at ten." and "half saved" in documents.problems[0]
    file.write_text("question,answer\nOpen?,We open at eleven.")
    documents.refresh()
    assert texts(documents)[-1] == "We open at eleven." and not documents.problems


def test_a_new_file_past_the_limit_pushes_nothing_out_and_is_read_when_there_is_room(opened, tmp_path, monkeypatch):
    monkeypatch.setattr(library, "MAX_PASSAGES", 3)
    documents = opened()
    (tmp_path / "docs/0.md").write_text("It is hot. Go away.")
    documents.refresh()
    assert texts(documents) == texts(opened()) == ["The whale is long.", "The tree is old."]
    (tmp_path / "docs/a.md").write_text("The whale is long.")
    documents.refresh()
    assert texts(documents) == ["It is hot.", "Go away.", "The whale is long."] and not documents.problems


def test_an_edit_past_the_limit_keeps_the_earlier_content(opened, tmp_path, monkeypatch):
    monkeypatch.setattr(library, "MAX_PASSAGES", 2)
    documents = opened()
    (tmp_path / "docs/a.md").write_text("One is here. Two are here. Three are here.")
    documents.refresh()
    assert texts(documents)[0] == "The whale is long." and "still in use" in documents.problems[0]
