import io
import json
import sys

import pytest

from avatar_bringup.cli import main
from avatar_bringup.launching.graph import Graph
from avatar_bringup.launching.options import RunOptions
from avatar_core.profile.choices import load_choices
from avatar_core.profile.file import load_profile
from avatar_knowledge import models


@pytest.fixture
def lookup(monkeypatch, capsys):
    def lookup(config, *questions):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(questions).encode())))
        status = main(["lookup", "--json", "--config", str(config)])
        printed = capsys.readouterr()
        return status, [json.loads(line) for line in printed.out.splitlines()], printed.err

    return lookup


def test_each_line_is_a_fresh_conversation(lookup):
    status, lines, _ = lookup("guide", "Where is the café?", "Is there an aquarium?", "Where is it?", "Thank you")
    assert status == 0
    assert [(line["answer"], line["source"], line["state"]) for line in lines] == [
        ("The café is on the ground floor, behind the shop.", "museum/faq.en.csv, line 8", "answered"),
        ("", "", "declined"),
        ("", "", "declined"),
        ("", "", "direct"),
    ]


def test_a_file_that_cannot_be_read_is_named_and_the_others_answer(lookup, tmp_path):
    (tmp_path / "place.yaml").write_text("knowledge: {files: [faq.csv, leaflet.pdf]}")
    (tmp_path / "leaflet.pdf").write_text("no PDF")
    status, _, errors = lookup(tmp_path / "place.yaml", "Where is the exit?")
    assert status == 2 and "faq.csv cannot be read: No such file" in errors
    (tmp_path / "faq.csv").write_text("question,answer\nWhere is the exit?,Behind you.")
    status, lines, errors = lookup(tmp_path / "place.yaml", "Where's the exit, please?")
    assert (status, lines[0]["answer"]) == (0, "Behind you.") and "leaflet.pdf is damaged" in errors


@pytest.mark.parametrize(("config", "used"), [("default", False), ("guide", True)])
def test_only_a_profile_with_documents_has_the_node_and_its_models(config, used):
    graph = Graph("sim", RunOptions(config=config))
    graph.close()
    assert ("knowledge" in [node.name for node in graph.nodes]) == used
    assert bool(models.prepare(load_profile(config), download=False)) == used


def test_a_profile_is_not_offered_without_its_documents(tmp_path):
    (tmp_path / "mine.yaml").write_text("profiles: [guide]")
    assert list(load_choices("default")) == ["default"]
    assert list(load_choices(str(tmp_path / "mine.yaml"))) == ["mine"]


def test_an_entry_is_found_by_its_heading_and_a_row_by_its_cells(lookup, tmp_path, capsys):
    (tmp_path / "place.yaml").write_text("knowledge: {files: [a.md, staff.csv]}")
    (tmp_path / "a.md").write_text(
        "# Planetarium\n## When is it open?\nFrom two.\n# Aquarium\n## When is it open?\nFrom nine."
    )
    (tmp_path / "staff.csv").write_text("Staff\nName,Office\nInes Sample,Upstairs\nKarl Muster,Lodge\n")
    _, lines, _ = lookup(
        tmp_path / "place.yaml", "When is the aquarium open?", "When is it open?", "Where is Karl Muster's office?"
    )
    assert [line["answer"] for line in lines] == ["From nine.", "", "For Karl Muster, the office is Lodge."]
    assert lines[1]["choices"] == ["Planetarium: When is it open?", "Aquarium: When is it open?"]
    assert main(["lookup", "--list", "--json", "--config", str(tmp_path / "place.yaml")]) == 0
    row = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (row["kind"], row["questions"], row["text"]) == ("row", ["Staff"], "Name: Karl Muster, Office: Lodge")
