"""Standard input and output of the commands."""

import argparse
import io
import json
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from avatar_core.errors import UserError


def input_lines() -> Iterator[str]:
    """The lines of standard input as they come, each with its line end."""
    try:
        yield from io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"The input is not UTF-8 text ({error.reason}). Save it as UTF-8.") from error


def report(args: argparse.Namespace, record: Mapping[str, Any], text: str) -> None:
    """Prints one result: `record` with --json, else `text`."""
    print(json.dumps(record, ensure_ascii=False) if args.json else text, flush=True)
