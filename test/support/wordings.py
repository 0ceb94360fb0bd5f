"""The requests among a shipped language's examples."""

from avatar_bringup.terminal.language_check.examples import meaning_of, request_rows
from avatar_core.language.pack import find_pack

__all__ = ["meaning_of", "rows"]


def rows(language):
    return list(request_rows(find_pack(language)))
