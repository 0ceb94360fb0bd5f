"""Reads a file by its kind."""

import re
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

import charset_normalizer
from charset_normalizer.utils import any_specified_encoding

from avatar_knowledge.reading.content import Content, FaqEntry, Unreadable, ends_sentence, without_tags
from avatar_knowledge.reading.outline import read_outline
from avatar_knowledge.wording import Wording

MAX_TEXT_BYTES = 4_000_000


@dataclass(frozen=True)
class Format:
    module: str  # in `formats`. Its `read` takes the file's text if it is text, and else its path
    name: str
    is_text: bool = False
    max_bytes: int = 200_000_000
    has_tags: bool = True  # not if such files often come from someone else


_TEXT = Format("text", "text", True, MAX_TEXT_BYTES)
_KINDS = {
    ".csv .tsv": replace(_TEXT, module="delimited", name="CSV"),
    ".md .markdown": replace(_TEXT, module="markdown", name="Markdown"),
    ".txt": _TEXT,
    ".html .htm .xhtml": Format("web_page", "web page", True, 10_000_000, has_tags=False),
    ".ics .ical": Format("calendar", "calendar", True, 10_000_000),
    ".pdf": Format("pdf.document", "PDF", has_tags=False),
    ".xlsx .xlsm": Format("xlsx", "Excel workbook"),
    ".xls": Format("xls", "Excel 97 workbook", max_bytes=20_000_000),
    ".ods .odt": Format("opendocument", "OpenDocument file"),
    ".docx .docm": Format("word", "Word document"),
    ".pptx .ppsx": Format("slides", "PowerPoint presentation"),
}
FORMATS = {suffix: kind for suffixes, kind in _KINDS.items() for suffix in suffixes.split()}
SAVE_AS = (
    dict.fromkeys((".numbers", ".xlsb"), ".xlsx")
    | dict.fromkeys((".doc", ".rtf", ".pages"), ".docx")
    | dict.fromkeys((".ppt", ".odp"), ".pptx")
    | dict.fromkeys((".mht", ".mhtml", ".webarchive"), ".html")
)
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # Excel saves its plain CSV in the last


def read_file(path: Path, wording: Wording, earlier: str = "") -> Content:
    """`earlier` is `written` of the version that is in use. Raises Unreadable."""
    suffix = path.suffix.lower()
    if suffix not in FORMATS:
        raise Unreadable(
            f"is of a kind that is not read. Save it as {SAVE_AS.get(suffix, '.docx, .xlsx, .pdf or .txt')}."
        )
    kind = FORMATS[suffix]
    reader = import_module(f"avatar_knowledge.reading.formats.{kind.module}")
    try:
        if not path.is_file():
            raise Unreadable("is not a regular file.")
        if path.stat().st_size > kind.max_bytes:
            raise Unreadable(f"is larger than the limit of {kind.max_bytes // 1_000_000} MB.")
        text = _text_of(path, kind) if kind.is_text else ""
        if _is_cut_off(text, earlier, kind):
            raise Unreadable("seems only half saved. If it is whole, add an empty line at its end.")
        content = read_outline(reader.read(text if kind.is_text else path, wording), wording)
    except Unreadable:
        raise
    except RecursionError as error:
        raise Unreadable("is nested too deeply.") from error
    except Exception as error:  # each library fails in ways of its own on a damaged file
        if isinstance(error, OSError) and error.strerror:
            raise Unreadable(f"cannot be read: {error.strerror}.") from error
        raise Unreadable(
            f"is damaged, or is no {kind.name}: {str(error)[:200].rstrip('.') or type(error).__name__}."
        ) from error
    if not kind.has_tags:
        content.parts = [
            replace(part, answer=without_tags(part.answer)) if isinstance(part, FaqEntry) else part
            for part in content.parts
        ]
    if not content.parts:
        content.problems.insert(0, "holds nothing to answer from.")
    content.written = text[-200:] if kind.module in ("web_page", "calendar") else text
    return content


def _text_of(path: Path, kind: Format) -> str:
    data = path.read_bytes()
    declared = any_specified_encoding(data) if kind.module == "web_page" else None
    encodings = (
        _ENCODINGS if declared in (None, "latin_1", "ascii") else [*_ENCODINGS[:2], str(declared), *_ENCODINGS[2:]]
    )
    readings = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=1, preemptive_behaviour=False)
    decoded = min(readings, key=lambda reading: encodings.index(reading.encoding), default=None)
    if decoded is None or "\0" in str(decoded).strip("\0"):
        raise Unreadable("is not text. Save it as UTF-8.")
    return re.sub(r"\r{1,2}\n|[\r\f]", "\n", str(decoded).strip("\0\x1a\ufeff"))


def _is_cut_off(text: str, earlier: str, kind: Format) -> bool:
    """Text has no mark for its end, so a last line that stops short is compared with the version before."""
    if kind.module == "web_page":
        return "</html>" in earlier.lower() and "</html>" not in text.lower() and not text.endswith("\n\n")
    last = text.rpartition("\n")[2]
    if not (earlier and last.strip()) or ends_sentence(last.rstrip()) or kind.module == "calendar":
        return False
    lines = earlier.rstrip().split("\n")
    was_longer = last not in lines and any(line.startswith(last) for line in lines)
    return was_longer or (last not in lines and earlier.endswith("\n") and ends_sentence(lines[-1]))
