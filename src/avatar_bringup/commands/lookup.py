"""`avatar lookup`: each line of standard input through the owner's documents, with no language model."""

import argparse
import sys
from collections.abc import Mapping

from avatar_bringup.console import input_lines, report
from avatar_core.errors import UserError
from avatar_core.knowledge import LookupRequest, LookupResult
from avatar_core.profile import Profile, load_profile
from avatar_director.parser.direct import DirectParser
from avatar_director.parser.help import offline_help_finder
from avatar_knowledge.base import KnowledgeBase
from avatar_knowledge.reading.content import without_tags


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", default="default", metavar="FILE", help="the profile that names the documents")
    parser.add_argument("--list", action="store_true", help="print the documents as they were read, and ask nothing")


def run(args: argparse.Namespace) -> int:
    profile = load_profile(args.config)
    base = _open(profile, args.config)
    if args.list:
        for unit in base.library.index.units if base.library.index else ():
            found_by = [*unit.questions, *unit.headings, *unit.keywords]
            record = {"questions": found_by, "text": unit.text, "language": unit.language, "source": unit.source}
            record |= {"kind": unit.kind, "headings": unit.headings}
            path = " > ".join(filter(None, [*unit.headings, " | ".join(unit.questions)]))
            _print(args, record, f"{unit.source} [{unit.language}]  {path}{' >' * bool(path)} {unit.text}")
        return 0
    parser = DirectParser(profile.model_copy(update={"listening_mode": "open"}))
    help_call_in = offline_help_finder(profile, parser)
    for line in input_lines():
        text = line.removesuffix("\n")
        if call := help_call_in(text):
            record = {"text": text, "answer": "", "source": "", "state": "help", "kind": call.kind}
            _print(args, record, f"{text} -> is a call for help: {call.kind}")
            continue
        result = base.look_up(LookupRequest(text))
        parsed = parser.parse(text)
        word_for_word = result.state == "answered" and result.answers[0].relevance == 1
        is_direct = (parsed.steps and not parsed.wants_talk) or parsed.reply or parsed.intent
        if is_direct or ((parsed.remark or parser.small_talk_in(text)) and not word_for_word):
            record = {"text": text, "answer": "", "source": "", "state": "direct"}
            _print(args, record, f"{text} -> is answered without the documents")
        else:
            _print(args, {"text": text} | _record(result), f"{text} -> {_describe(result)}")
    return 0


def _open(profile: Profile, config: str) -> KnowledgeBase:
    if not profile.knowledge.files:
        raise UserError(f'The profile "{config}" has no knowledge.files. For an example, try --config guide.')
    base = KnowledgeBase(profile)
    base.library.refresh(on_long_job=lambda text: print(text, file=sys.stderr))
    messages = ["".join(map(_printable, text)) for text in (*base.library.problems, *base.library.omitted)]
    if base.library.index is None:
        raise UserError("\n".join(messages) or "The folders under knowledge.files hold no document.")
    for message in messages:
        print(f"avatar lookup: {message}", file=sys.stderr)
    return base


def _record(result: LookupResult) -> dict[str, object]:
    record: dict[str, object] = {"answer": "", "source": "", "state": result.state}
    if result.state == "ambiguous":
        return record | {"choices": [choice.title for choice in result.answers]}
    for answer in result.answers:
        words = without_tags(answer.text)
        spoken = f"{answer.title} {words}".strip()
        record |= {"answer": words, "source": answer.source, "spoken": spoken, "language": answer.language}
    return record


def _describe(result: LookupResult) -> str:
    if result.state == "ambiguous":
        return "asks back: " + " or ".join(f'"{choice.title}"' for choice in result.answers)
    return next((f"{answer.title} {answer.text} ({answer.source})".strip() for answer in result.answers), "declined")


def _print(args: argparse.Namespace, record: Mapping[str, object], text: str) -> None:
    report(args, record, "".join(map(_printable, text)))


def _printable(character: str) -> str:
    """Words from documents must not steer the terminal."""
    return character if character.isprintable() else " "
