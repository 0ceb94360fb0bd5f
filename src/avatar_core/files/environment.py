"""Variables such as keys, from the environment and `.env`."""

import os
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from avatar_core.errors import UserError


def read_environment() -> dict[str, str]:
    """The variables of `.env` in the working directory, and over them those of the process."""
    return {name: (value or "").strip() for name, value in {**read_dot_env(), **os.environ}.items()}


def read_dot_env() -> dict[str, str | None]:
    file = Path(".env").absolute()
    try:
        text = file.read_text(encoding="utf-8-sig") if file.is_file() else ""
    except OSError as error:
        raise UserError(f"{file} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{file} is not UTF-8 text; save it as that.") from error
    for line in parse_stream(StringIO(text)):  # the file may also hold other programs' lines
        if line.error and line.original.string.lstrip().startswith("LLM_"):
            raise UserError(f"{file}, line {line.original.line}, is not of the form NAME=value.")
    return dotenv_values(stream=StringIO(text))
