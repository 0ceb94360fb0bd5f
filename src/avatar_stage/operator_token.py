"""The token that a stage for visitors makes for its console, if the profile gives none."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from avatar_core.files.private import close_to_others, write_private

FILE_NAME = "operator_token"


def read_token(file: Path) -> str:
    """Empty if the file holds none, as after a power cut."""
    text = file.read_text(errors="replace").strip()
    return text if re.fullmatch(r"[!-~]{16,}", text) else ""


def read_or_make_token(file: Path) -> str:
    with suppress(FileNotFoundError):
        if token := read_token(file):
            close_to_others(file)
            return token
    token = secrets.token_hex(16)
    write_private(file, f"{token}\n")
    return token
