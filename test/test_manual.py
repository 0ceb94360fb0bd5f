"""The manual's links lead to files and headings that exist, and its index lists every page."""

import re
from pathlib import Path

import pytest

from avatar_core.models.onboard.choice import OnboardModel
from avatar_vision import yunet

ROOT = Path(__file__).resolve().parents[1]
INDEX = ROOT / "docs/README.md"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """The anchors that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page):
    """Yields each link as it is written, with its file and its anchor."""
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        path, _, anchor = link.partition("#")
        yield link, (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_relative_links_and_anchors_resolve(page):
    broken = [
        link
        for link, file, anchor in relative_links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    listed = {file for _, file, _ in relative_links(INDEX)}
    assert set(PAGES) - listed == {ROOT / "README.md", INDEX}


def test_every_model_and_default_voice_has_its_licence_listed():
    source = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "src").rglob("*.py"))
    packs = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("languages/*/language.yaml"))
    models = re.findall(r'(?:HubModel|WheelModel)\(\s*"([^"]+)"', source) + re.findall(r"(?m)^voice: (\S+)", packs)
    models += [OnboardModel().name, yunet.RELEASE.partition("==")[0]]
    listed = (ROOT / "docs/licences.md").read_text(encoding="utf-8")
    assert len(models) > 10 and [model for model in models if f"`{model}`" not in listed] == []
