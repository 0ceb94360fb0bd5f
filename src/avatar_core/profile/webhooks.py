"""The parts of a webhook skill that may be secret: its address, its headers, and the variables that it names."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from avatar_core.errors import UserError

VARIABLE = re.compile(r"\$\{([A-Z_][A-Z0-9_]*)\}")
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
SECRET_WORDS = re.compile("auth|key|token|secret|password|cookie|signature", re.IGNORECASE)


def checked_address(given: Any) -> str:
    """For the profile. No message quotes the value."""
    if not isinstance(given, str) or "{" in VARIABLE.sub("", given):
        raise ValueError("takes one address, which no argument can change. A variable is written ${NAME}, in capitals.")
    if given and not VARIABLE.search(given) and not host_of(given.strip()):
        raise ValueError("is no address that begins with http:// or https://.")
    return given.strip()


def checked_headers(given: Any) -> Any:
    """For the profile. No message quotes a value."""
    if not isinstance(given, dict) or not all(_HEADER_NAME.fullmatch(str(name)) for name in given):
        raise ValueError('takes names with values, such as {Authorization: "Bearer ${TOKEN}"}.')
    for name, value in given.items():
        if not isinstance(value, str) or not value.isprintable():
            raise ValueError(f"needs one line of text for {name}.")
        if re.search(r"\{\s*\w+\s*\}", VARIABLE.sub("", value)):
            raise ValueError(f"cannot hold an argument in {name}. A variable is written ${{NAME}}, in capitals.")
    return given


def host_of(address: str) -> str:
    """Empty unless it is a web address."""
    with suppress(ValueError):
        parts = urlsplit(address)
        if parts.scheme in ("http", "https") and parts.port != 0 and not re.search(r"\s", address):
            return parts.hostname or ""
    return ""


def variable(name: str, environment: Mapping[str, str]) -> str:
    if not environment.get(name):
        raise UserError(f"the variable {name} is not set. Put it into .env")
    return environment[name]


def expanded(text: str, environment: Mapping[str, str]) -> str:
    """Raises UserError."""
    return VARIABLE.sub(lambda found: variable(found[1], environment), text)


def webhook_secrets(skill: Mapping[str, Any], environment: Mapping[str, str]) -> Iterator[str]:
    """`skill` has the keys of a skill."""
    address, headers = skill["webhook"], skill["headers"]
    for name in VARIABLE.findall(json.dumps([address, headers, skill["request"]])):
        yield environment.get(name, "")
    yield address
    yield from (value.rpartition(" ")[2] for name, value in headers.items() if SECRET_WORDS.search(name))


def as_json_values(loaded: Any, typed: Any) -> Any:
    """A number or a switch stays one only if JSON writes it so too. So 4 and true do, but 10:30, 007 and no do not."""
    if isinstance(loaded, dict):
        return {key: as_json_values(item, typed[key]) for key, item in loaded.items()}
    if isinstance(loaded, list):
        return [as_json_values(*pair) for pair in zip(loaded, typed, strict=True)]
    if loaded is None or isinstance(loaded, str) or not isinstance(typed, str):
        return loaded
    with suppress(ValueError):
        return json.loads(typed.lower())
    return typed
