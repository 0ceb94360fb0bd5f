"""`avatar score`: shows how a model's reply on standard input would be performed."""

import argparse

from avatar_bringup.terminal.console import input_lines, report
from avatar_core.errors import UserError
from avatar_core.profile.file import Profile, load_profile
from avatar_director.llm.draft import without_leaks
from avatar_director.reply.show import as_json, tag_for_visual
from avatar_director.reply.stream import Beat, ReplyStream
from avatar_director.reply.tags import tag_for, tag_for_research
from avatar_speech.speaker.aloud.reader import read_aloud

MAX_INPUT_CHARACTERS = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--chunk", type=int, metavar="N", help="feed N characters at a time, not all at once")
    parser.add_argument("--language", default="en", metavar="L", help="the reply's language (default: en)")
    parser.add_argument("--config", default="default", metavar="FILE", help="the profile, with its pronunciations")
    parser.add_argument("--written", action="store_true", help="read it as `avatar present` does, not as a reply")


def run(args: argparse.Namespace) -> int:
    if args.chunk is not None and args.chunk < 1:
        raise UserError(f"--chunk is {args.chunk}, but must be at least 1.")
    profile = load_profile(args.config)
    reply = ""
    for line in input_lines():
        reply += line
        if len(reply) > MAX_INPUT_CHARACTERS:
            raise UserError(f"The reply is longer than the limit of {MAX_INPUT_CHARACTERS:,} characters.")
    if not args.written:
        reply = without_leaks(reply)
    stream, size = ReplyStream(args.language, written=args.written), args.chunk or MAX_INPUT_CHARACTERS
    for start in range(0, len(reply), size):
        _show(args, profile, stream.feed(reply[start : start + size]))
    _show(args, profile, stream.finish())
    return 0


def _show(args: argparse.Namespace, profile: Profile, beats: list[Beat]) -> None:
    for beat in beats:
        steps = [checked.step for checked in beat.steps if not checked.rejected]
        notes = [
            f"{checked.step.kind} is dropped: {note}" if checked.rejected else f"{checked.step.kind}: {note}"
            for checked in beat.steps
            for note in checked.notes
        ] + [note.text for note in beat.notes]
        show, tags = beat.show and as_json(beat.show), list(map(tag_for, steps))
        record = {"say": beat.say, "steps": [step.as_json() for step in steps], "show": show, "notes": notes}
        record["spoken"] = read_aloud(beat.say, args.language, profile).spoken
        if beat.show:
            tags.append(tag_for_visual(beat.show))
        if beat.question:
            record["research"] = beat.question
            tags.append(tag_for_research(beat.question))
        report(args, record, " ".join([*tags, beat.say, *(f"({note})" for note in notes)]).strip())
