"""The words of prompts.yaml."""

from pathlib import Path

from avatar_core.files.yaml_files import Document, read_yaml, validate


class RoleText(Document):
    text: str
    max_tokens: int
    timeout_s: float
    limit_s: float
    reasoning: bool = True
    agent: bool = False  # it has tools of its own, and may work in silence for as long as its timeout


class Example(Document):
    user: str
    assistant: str
    research: bool | None = None  # whether it is for a profile with a research agent; None: for any


class OnboardText(Document):
    timeout_s: float
    max_tokens: int
    text: str
    research: str
    no_research: str
    body: str
    steps: tuple[str, ...]
    emotions: tuple[str, ...]
    example_words: dict[str, frozenset[str]]
    skills: str
    new_visitor: str
    abilities: dict[str, str]
    unable: str
    able_again: str
    examples: tuple[Example, ...]


class Texts(Document):
    roles: dict[str, RoleText]
    language: str
    language_names: dict[str, str]
    body: str
    tags: dict[str, str]
    screen: str
    visuals: dict[str, str]
    research: str
    no_research: str
    skills: str
    nothing_else: str
    tool: str
    onboard: OnboardText


_FILE = Path(__file__).with_name("prompts.yaml")
TEXTS = validate(Texts, read_yaml(_FILE), str(_FILE))
