"""Builds what a model is sent. What stays the same from turn to turn comes first, so that it can be cached."""

from collections.abc import Iterable
from string import Template

from avatar_core.profile.file import Profile
from avatar_director.llm.chat import ModelQuestion, Prompt, PromptMessage
from avatar_director.llm.offers import allowed_variants, steps_text, visuals_text
from avatar_director.llm.texts import TEXTS

MAX_INPUT_CHARACTERS = 32_000


def why_refused(profile: Profile, question: ModelQuestion) -> str:
    if question.role not in TEXTS.roles:
        return f'"{question.role[:40]}" is not a role. The roles: {", ".join(TEXTS.roles)}.'
    if any(message.role not in ("system", "user", "assistant") for message in question.messages):
        return "A message's role must be system, user or assistant."
    if not question.messages or question.messages[-1].role != "user" or not question.messages[-1].content.strip():
        return "The messages must end with words of the user."
    if len(question.messages[-1].content) + len(this_turn(profile, question)) > MAX_INPUT_CHARACTERS:
        return f"The last message, context and instructions pass the limit of {MAX_INPUT_CHARACTERS:,} characters."
    return ""


def server_prompt(profile: Profile, question: ModelQuestion) -> Prompt:
    role = TEXTS.roles[question.role]
    presents = question.role == "talk" or role.agent
    steps = allowed_variants(profile, question.kinds if presents else ())
    system = paragraphs(
        fill(role.text, profile),
        steps_text(profile, steps),
        visuals_text(profile, question.visuals if presents else ()),
        (TEXTS.research if question.may_research else TEXTS.no_research) if question.role == "talk" else "",
        TEXTS.skills if question.tools else "",
        TEXTS.nothing_else if question.role == "talk" else "",
        this_turn(profile, question),
    )
    messages = newest_messages(question.messages, MAX_INPUT_CHARACTERS - len(this_turn(profile, question)))
    start = PromptMessage("system", system)
    return Prompt((start, *messages), role.max_tokens, steps, role.reasoning, agent=role.agent, tools=question.tools)


def language_name(profile: Profile, code: str) -> str:
    name = profile.pack(code).about.english_name or TEXTS.language_names.get(code)
    return name or f'the language "{code[:10]}"'


def fill(text: str, profile: Profile) -> str:
    return Template(text).substitute(name=profile.name, persona=profile.persona)


def this_turn(profile: Profile, question: ModelQuestion) -> str:
    """The caller's own system messages go here too, since many servers take only one, at the start."""
    instructions = [message.content for message in question.messages if message.role == "system"]
    language = language_name(profile, question.language)
    answer_in = question.language and question.role != "judge"
    return paragraphs(
        *instructions, question.context, Template(TEXTS.language).substitute(language=language) if answer_in else ""
    )


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, map(str.strip, texts)))


def newest_messages(messages: Iterable[PromptMessage], characters: int) -> tuple[PromptMessage, ...]:
    """The newest messages that fit. They start with the user and take turns, as many chat templates demand."""
    kept: list[PromptMessage] = []
    for message in _spoken(reversed(list(messages))):
        if (characters := characters - len(message.content)) < 0:
            break
        if kept and kept[-1].role == message.role:
            message = PromptMessage(message.role, f"{message.content}\n{kept.pop().content}")
        kept.append(message)
    return tuple(reversed(kept if kept[-1].role == "user" else kept[:-1]))


def _spoken(messages: Iterable[PromptMessage]) -> Iterable[PromptMessage]:
    return (message for message in messages if message.role != "system" and message.content.strip())
