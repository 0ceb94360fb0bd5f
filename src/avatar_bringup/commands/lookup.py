"""`avatar lookup`: each line of standard input through the owner's documents, as the running robot would."""

import argparse
import sys
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import partial

from avatar_bringup.terminal.console import input_lines, report
from avatar_core.errors import UserError
from avatar_core.files.environment import read_environment
from avatar_core.models.onboard.engine import OnboardError
from avatar_core.profile.file import Profile, load_profile
from avatar_core.protocol.knowledge import CHAT, IN_PART, LookupRequest, LookupResult
from avatar_director.director.lines import Lines
from avatar_director.llm.endpoints import resolve
from avatar_director.parser.direct import DirectParser
from avatar_director.parser.help import offline_help_finder
from avatar_knowledge.base import KnowledgeBase, reader_for
from avatar_knowledge.reading.content import without_tags
from avatar_knowledge.taught import taught_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", default="default", metavar="FILE", help="the profile that names the documents")
    parser.add_argument("--list", action="store_true", help="print the documents as they were read, and ask nothing")
    parser.add_argument(
        "--now", type=datetime.fromisoformat, metavar="TIME", help="answer as at this local time: 2027-03-09T17:00"
    )
    parser.add_argument("--conversation", action="store_true", help="let each line follow on from the one before")
    parser.add_argument("--namespace", default="", help="of the robot whose taught answers count")


def run(args: argparse.Namespace) -> int:
    profile = load_profile(args.config)
    base = _open(profile, args.config, args.namespace)
    if args.list:
        _list(base, args)
        return 0
    parser, lines = DirectParser(profile.model_copy(update={"listening_mode": "open"})), Lines(profile, seed=0)
    previous, offered = "", tuple[str, ...]()
    help_call_in = offline_help_finder(profile, parser)
    for line in input_lines():
        text = line.removesuffix("\n")
        if call := help_call_in(text):
            record = {"text": text, "answer": "", "source": "", "state": "help", "kind": call.kind}
            _print(args, record, f"{text} -> is a call for help: {call.kind}")
            continue
        parsed = parser.parse(text)
        result = LookupResult("declined", reason=CHAT)
        if not ((parsed.steps and not parsed.wants_talk) or parsed.reply or parsed.intent):
            try:
                found = base.look_up(LookupRequest(text, "", previous, offered), args.now)
            except OnboardError as error:
                raise UserError(f"{error} LLM_PROVIDER=none searches without it.") from error
            word_for_word = found.state == "answered" and found.answers[0].relevance == 1
            if word_for_word or not (parsed.remark or parser.small_talk_in(text)):
                result = found
        if args.conversation:
            previous = result.question or previous
            offered = tuple(choice.title for choice in result.answers if result.state == "ambiguous")
        _print(args, {"text": text} | _record(result, lines), f"{text} -> {_describe(result, lines)}")
    return 0


def _list(base: KnowledgeBase, args: argparse.Namespace) -> None:
    index = base.library.index
    assert index
    understood: dict[str, list[str]] = {}
    for each in base.timetable_of(index).understood(args.now or datetime.now(UTC)):
        understood.setdefault(each.source, []).append(f"[{each.kind}] {each.text}")
    for unit in index.units:
        found_by = [*unit.questions, *unit.headings, *unit.keywords]
        record = {"questions": found_by, "text": unit.text, "language": unit.language, "source": unit.source}
        record |= {"kind": unit.kind, "headings": unit.headings, "understood": understood.get(unit.source, [])}
        path = " > ".join(filter(None, [*unit.headings, " | ".join(unit.questions)]))
        _print(args, record, f"{unit.source} [{unit.language}]  {path}{' >' * bool(path)} {unit.text}")
    if understood and not args.json:
        print("\nUnderstood as hours and events:")
        for source, texts in understood.items():
            for text in texts:
                _print(args, {}, f"{source} {text}")


def _open(profile: Profile, config: str, namespace: str) -> KnowledgeBase:
    if not profile.knowledge.files:
        raise UserError(f'The profile "{config}" has no knowledge.files. For an example, try --config guide.')
    model = resolve(profile, read_environment())["talk"].embedded
    reader = reader_for(model, profile) if model else None
    base = KnowledgeBase(profile, reader=reader, taught_file=taught_file(namespace))
    tell = partial(print, file=sys.stderr)
    base.library.refresh(on_long_job=tell)
    if base.consultation:
        base.consultation.on_long_job = tell
    messages = ["".join(map(_printable, text)) for text in (*base.library.problems, *base.library.omitted)]
    if base.library.index is None:
        raise UserError("\n".join(messages) or "The folders under knowledge.files hold no document.")
    for message in messages:
        print(f"avatar lookup: {message}", file=sys.stderr)
    return base


def _record(result: LookupResult, lines: Lines) -> dict[str, object]:
    record: dict[str, object] = {"answer": "", "source": "", "state": result.state}
    if result.reason == CHAT:
        return record | {"state": "direct"}
    if result.state == "ambiguous":
        return record | {"choices": [choice.title for choice in result.answers]}
    if result.answers:
        record["answer"] = " ".join(without_tags(answer.text) for answer in result.answers)
        record["source"] = "; ".join(answer.source for answer in result.answers)
        record |= {"spoken": _spoken(result, lines), "language": result.answers[0].language}
    return record


def _spoken(result: LookupResult, lines: Lines) -> str:
    words = []
    for answer in result.answers:
        words += [lines.pick("knowledge_on_the_question", answer.language), answer.title] if answer.title else []
        words.append(without_tags(answer.text))
    if result.reason == IN_PART:
        words.append(lines.pick("knowledge_rest_declined", result.answers[0].language))
    return " ".join(words)


def _describe(result: LookupResult, lines: Lines) -> str:
    if result.reason == CHAT:
        return "is answered without the documents"
    if result.state == "ambiguous":
        return "asks back: " + " or ".join(f'"{choice.title}"' for choice in result.answers)
    sources = "; ".join(answer.source for answer in result.answers)
    return f"{_spoken(result, lines)} ({sources})" if result.answers else "declined"


def _print(args: argparse.Namespace, record: Mapping[str, object], text: str) -> None:
    report(args, record, "".join(map(_printable, text)))


def _printable(character: str) -> str:
    """Words from documents must not steer the terminal."""
    return character if character.isprintable() else " "
