"""Appends a skill's request to a CSV file, as one row with the time."""

import csv
import fcntl
import io
import os
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from avatar_core.errors import UserError
from avatar_core.files.paths import share_dir, state_dir
from avatar_core.files.spreadsheets import BYTE_ORDER_MARK, text_cell
from avatar_core.language.templates import SLOT
from avatar_core.profile.skill_arguments import Value, as_text
from avatar_core.profile.skills import TIME_COLUMN, Skill
from avatar_skills.run import RunEnd

_DELIMITERS = ",;\t"  # a spreadsheet saves the file again with its own
_HEAD_BYTES = 65_536


def csv_path(skill: Skill, profile_file: Path, namespace: str) -> Path:
    """A shipped profile lies in the installation, which is no place for visitors' names."""
    is_shipped = profile_file.resolve().parent == (share_dir() / "config/profiles").resolve()
    return (state_dir(namespace) if is_shipped else profile_file.parent) / Path(skill.csv).expanduser()


def build_row(skill: Skill, values: Mapping[str, Value], moment: datetime) -> dict[str, Value]:
    """By column."""
    row: dict[str, Value] = {TIME_COLUMN: f"{moment:%Y-%m-%d %H:%M:%S}"}
    for column, template in skill.fields_sent.items():
        if (slot := SLOT.fullmatch(str(template))) and isinstance(values[slot[1]], float):
            row[column] = values[slot[1]]
        else:
            row[column] = text_cell(SLOT.sub(lambda it: as_text(values[it[1]]), str(template)))
    return row


def append_row(path: Path, row: Mapping[str, Value]) -> RunEnd:
    """It is done only once the row is on the disk. A failure leaves no half row."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "a+b", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            size = file.seek(0, os.SEEK_END)
            head = os.pread(file.fileno(), _HEAD_BYTES, 0)
            text = _lines_to_add((head if size <= _HEAD_BYTES else head.rpartition(b"\n")[0]).decode("utf-8-sig"), row)
            if not size:
                text = BYTE_ORDER_MARK + text
            elif head != BYTE_ORDER_MARK.encode() and os.pread(file.fileno(), 1, size - 1) not in b"\r\n":
                text = "\r\n" + text
            try:
                data = text.encode()
                while data:
                    data = data[file.write(data) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(size)
                raise
    except OSError as error:
        return RunEnd("failed", "error", f"{path} cannot be written: {error.strerror}")
    except (UnicodeDecodeError, csv.Error):
        return RunEnd("failed", "error", f'{path} is not CSV in UTF-8. Save it as "CSV UTF-8"')
    except UserError as error:
        return RunEnd("failed", "error", f"{path} {error}")
    return RunEnd("done")


def _lines_to_add(head: str, row: Mapping[str, Value]) -> str:
    """Each value goes under its heading, so the owner may add columns and reorder them."""
    cells = {column.strip().casefold(): value for column, value in row.items()}
    lines = io.StringIO()
    if head.strip():
        delimiter, headings = _headings(head, list(cells))
    else:
        delimiter, headings = ",", list(cells)
        csv.writer(lines).writerow(row)
    point = "," if delimiter == ";" else "."
    values = (cells.get(heading, "") for heading in headings)
    texts = [value if isinstance(value, str) else as_text(value).replace(".", point) for value in values]
    csv.writer(lines, delimiter=delimiter).writerow(texts)
    return lines.getvalue()


def _headings(head: str, columns: list[str]) -> tuple[str, list[str]]:
    for delimiter in _DELIMITERS:
        for line in csv.reader(io.StringIO(head, newline=""), delimiter=delimiter, skipinitialspace=True):
            if set(columns) <= set(headings := [cell.strip().casefold() for cell in line]):
                return delimiter, headings
    raise UserError(f"has no row with the headings {', '.join(columns)}. Add what is missing, or move the file away")
