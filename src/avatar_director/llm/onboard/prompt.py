"""Builds what an on-board model is sent. The fixed part depends on the profile alone, so that it is read only once."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from string import Template
from typing import Any

from avatar_core.profile.file import Profile
from avatar_core.protocol.steps import SKILL
from avatar_director.llm.chat import VERDICTS, ModelQuestion, Prompt, PromptMessage, Tool
from avatar_director.llm.offers import allowed_variants
from avatar_director.llm.onboard.grammar import choice_grammar, reply_grammar
from avatar_director.llm.onboard.notes import NotedConversation
from avatar_director.llm.prompts import fill, newest_messages, paragraphs, this_turn
from avatar_director.llm.skill_tools import skill_tools
from avatar_director.llm.texts import TEXTS
from avatar_director.reply.language import words_for

MAX_NEW_CHARACTERS = 4000  # of the last message and its context, which take a quarter of a minute to read
_HISTORY_CHARACTERS = 8000
_MINUTES = 5  # the model is told the time this roughly. The director itself answers "What time is it?"
_TIME = re.compile(r"It is (\w+), (\d{4}-\d\d-\d\d), (\d\d):(\d\d), time zone .*")
_FOREIGN_STEP = re.compile(rf"\[\[CMD:(?!(?:{'|'.join([*TEXTS.onboard.steps, SKILL]).upper()})\b).*?\]\] ?")


def why_too_long(profile: Profile, question: ModelQuestion) -> str:
    if len(question.messages[-1].content) + len(this_turn(profile, question)) <= MAX_NEW_CHARACTERS:
        return ""
    return f"The on-board model reads at most {MAX_NEW_CHARACTERS:,} new characters in a turn."


def fixed_part(profile: Profile, own_tools: Sequence[Tool] = ()) -> list[PromptMessage]:
    """With what every conversation begins: the rules, and examples of all that the profile allows."""
    texts = TEXTS.onboard
    tools = own_tools or skill_tools(profile, [f"{SKILL}:{name}" for name in profile.skills])
    has_research = "research" in profile.models
    gestures = [f"[[CMD:GESTURE {name}]] {it.description}".strip() for name, it in profile.gestures.items()]
    system = paragraphs(
        fill(texts.text, profile),
        texts.research if has_research else texts.no_research,
        "\n".join([Template(texts.body).substitute(emotions=", ".join(texts.emotions)), *gestures]),
        "\n".join([texts.skills, *map(_skill_line, tools)]) if tools else "",
    )
    messages = [PromptMessage("system", system)]
    for example in texts.examples:
        if example.research in (None, has_research):
            messages += [PromptMessage("user", example.user), PromptMessage("assistant", example.assistant)]
    return messages


def talk_prompt(profile: Profile, question: ModelQuestion, conversation: NotedConversation) -> Prompt:
    texts = TEXTS.onboard
    fixed = fixed_part(profile, [tool for tool in question.tools if tool.name not in profile.skills])
    offered = allowed_variants(profile, question.kinds)
    steps = {
        kind: offered[kind] if kind in ("emotion", "gesture") else ("",) for kind in texts.steps if kind in offered
    }
    missing = [words for kind, words in texts.abilities.items() if kind not in offered]

    facts = {} if any(message.role == "assistant" for message in question.messages) else {texts.new_visitor: ""}
    if missing:
        facts[Template(texts.unable).substitute(abilities=", ".join(missing))] = texts.able_again
    facts |= dict.fromkeys(_short_notes(this_turn(profile, question)), "")
    history = _without_foreign_steps(question.messages)
    messages = newest_messages(history, len(question.messages[-1].content) + _HISTORY_CHARACTERS)
    noted = conversation.add_notes(messages, facts)
    return Prompt(
        (*fixed, *noted),
        texts.max_tokens,
        static=len(fixed),
        grammar=reply_grammar(steps, question.visuals, question.tools, may_research=question.may_research),
        reply_words=words_for(question.language, profile.language_packs),
        foreign_words=_foreign_words(profile, question.language),
        is_conversation=True,
        is_trimmed=conversation.is_trimmed,
    )


def aside_prompt(profile: Profile, question: ModelQuestion) -> Prompt:
    """For the roles judge and lightweight."""
    role = TEXTS.roles[question.role]
    *history, last = newest_messages(question.messages, MAX_NEW_CHARACTERS)
    request = PromptMessage("user", paragraphs(last.content, this_turn(profile, question)))
    grammar = choice_grammar(VERDICTS) if question.role == "judge" else reply_grammar({}, (), (), may_research=False)
    system = PromptMessage("system", fill(role.text, profile))
    return Prompt((system, *history, request), role.max_tokens, static=1, grammar=grammar)


def _without_foreign_steps(messages: Sequence[PromptMessage]) -> list[PromptMessage]:
    """It would begin to copy a tag that its grammar lacks, and end with another. A bare one goes with its request."""
    kept: list[PromptMessage] = []
    for message in messages:
        if message.role != "assistant":
            kept.append(message)
        elif content := _FOREIGN_STEP.sub("", message.content).strip():
            kept.append(PromptMessage("assistant", content))
        else:
            del kept[-1:]
    return kept


def _foreign_words(profile: Profile, language: str) -> frozenset[str]:
    others = (words for code, words in TEXTS.onboard.example_words.items() if language not in ("", code))
    return frozenset[str]().union(*others).difference(profile.pack(language).about.common_words.split())


def _short_notes(context: str) -> list[str]:
    """One for each line. The time is a note apart from the date, so that a change of it costs few tokens."""
    notes = []
    for line in filter(None, context.splitlines()):
        if moment := _TIME.fullmatch(line):
            day = date.fromisoformat(moment[2])
            notes.append(f"Today is {moment[1]}, {day.day} {day:%B %Y}.")
            notes.append(f"Time: about {moment[3]}:{int(moment[4]) // _MINUTES * _MINUTES:02}")
        else:
            notes.append(line)
    return sorted(notes, key=lambda note: note.startswith("Time: "))  # what comes before it serves the next visitor too


def _skill_line(tool: Tool) -> str:
    schemas = tool.parameters.get("properties", {})
    arguments = "".join(f" {name}={_placeholder(schema)}" for name, schema in schemas.items())
    notes = [f"{name}: {it['description']}".replace("\n", "; ") for name, it in schemas.items() if "description" in it]
    return ". ".join([f"[[CMD:SKILL {tool.name}{arguments}]] {tool.description}", *notes])


def _placeholder(schema: Mapping[str, Any]) -> str:
    if "enum" in schema:
        return "|".join(schema["enum"])
    return "number" if schema["type"] in ("number", "integer") else '"text"'
