"""Finds and reads the file of a written score."""

from pathlib import Path

from avatar_core.errors import UserError
from avatar_core.files.paths import share_dir

MAX_SCORE_CHARACTERS = 250_000


def read_score(name_or_file: str, folder: Path = Path()) -> str:
    """The file, as seen from `folder`, or else the shipped score of that name."""
    file, shipped = folder / Path(name_or_file).expanduser(), share_dir() / "config/scores" / f"{name_or_file}.txt"
    file = shipped if not file.exists() and shipped.is_file() else file
    try:
        with file.open(encoding="utf-8-sig") as stream:
            score = stream.read(MAX_SCORE_CHARACTERS + 1)
    except OSError as error:
        raise UserError(f"{file} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{file} is not UTF-8 text; save it as that.") from error
    if "\0" in score:
        raise UserError(f"{file} is not UTF-8 text; save it as that.")
    if len(score) > MAX_SCORE_CHARACTERS:
        raise UserError(f"{file} is longer than the limit of {MAX_SCORE_CHARACTERS:,} characters.")
    if not score.strip():
        raise UserError(f"{file} is empty.")
    return score
