"""Posts a skill's request as JSON. It is sent once, to the profile's address, and no reason quotes a secret."""

import html
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from avatar_core.errors import UserError
from avatar_core.language.templates import SLOT
from avatar_core.profile.skill_arguments import Value, as_text
from avatar_core.profile.skill_results import MAX_RESULT_CHARACTERS, RESULT, result_fields
from avatar_core.profile.skills import Skill
from avatar_core.profile.webhooks import expanded, host_of, variable, webhook_secrets
from avatar_skills.run import RunEnd

_MAX_ANSWER_BYTES = 100_000
_MAX_FIELD_CHARACTERS = 300
_SHORTEST_SECRET = 4
_SLACK = "hooks.slack.com"  # it reads <!channel> in any text as an order
_PLACEHOLDER = re.compile(rf"(\$?){SLOT.pattern}")


@dataclass(frozen=True, repr=False)
class Post:
    address: str
    headers: dict[str, str]
    body: Any
    secrets: tuple[str, ...]


def build_post(skill: Skill, values: Mapping[str, Value], environment: Mapping[str, str]) -> Post:
    """Raises UserError. The template is filled in one pass, so a visitor's "${TOKEN}" stays text."""
    address = expanded(skill.webhook, environment)
    if not host_of(address):
        raise UserError("its address does not begin with http:// or https://")

    def text_for(found: re.Match[str]) -> str:
        if found[2] not in values:
            return variable(found[2], environment)
        text = as_text(values[found[2]])
        return found[1] + (html.escape(text, quote=False) if host_of(address) == _SLACK else text)

    def filled(template: Any) -> Any:
        if isinstance(template, dict):
            return {key: filled(item) for key, item in template.items()}
        if isinstance(template, list):
            return [filled(item) for item in template]
        if not isinstance(template, str):
            return template
        if (slot := SLOT.fullmatch(template)) and isinstance(number := values[slot[1]], float):
            return json.loads(as_text(number))
        return _PLACEHOLDER.sub(text_for, template)

    headers = {name: expanded(value, environment) for name, value in skill.headers.items()}
    secrets = (address, *webhook_secrets(skill.model_dump(), environment))
    return Post(address, headers, filled(skill.fields_sent), secrets)


async def send_post(skill: Skill, post: Post) -> RunEnd:
    """A redirect is a failure: following it would send the request again, and to somewhere else."""
    import aiohttp  # it is slow to load, and most skills have no use for it

    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=skill.timeout_s)) as session,
            session.post(post.address, json=post.body, headers=post.headers, allow_redirects=False) as response,
        ):
            if not 200 <= response.status < 300:
                meaning = next((f" ({it.phrase})" for it in HTTPStatus if it == response.status), "")
                return RunEnd("failed", "refused", f"its server answered {response.status}{meaning}")
            body = b""
            try:
                while skill.result_names and len(body) < _MAX_ANSWER_BYTES and not response.content.at_eof():
                    body += await response.content.readany()
            except (aiohttp.ClientError, TimeoutError):  # the status has said that it is done
                body = b""
            return RunEnd("done", text=wanted_of_answer(skill, body.decode(errors="replace"), post.secrets))
    except TimeoutError:
        return RunEnd("failed", "timeout", f"its server did not answer within {skill.timeout_s:g} s")
    except aiohttp.ClientSSLError:
        return RunEnd("failed", "unreachable", "no secure connection came about. Check its server's certificate")
    except aiohttp.ClientConnectorError:
        return RunEnd("failed", "unreachable", "its server cannot be reached")
    except (aiohttp.ClientError, OSError, ValueError) as error:  # their messages quote the address
        return RunEnd("failed", "error", f"the request has failed ({type(error).__name__})")


def wanted_of_answer(skill: Skill, answer: str, secrets: tuple[str, ...] = ()) -> str:
    """Only the fields that a `done` line names, as JSON. Servers echo the request, and with it its secrets."""
    kept: dict[str, str | float] = {}
    for name, value in result_fields(answer).items():
        if name in skill.result_names and not any(len(it) >= _SHORTEST_SECRET and it in str(value) for it in secrets):
            more = {name.removeprefix(f"{RESULT}_"): value[:_MAX_FIELD_CHARACTERS] if isinstance(value, str) else value}
            if len(json.dumps(kept | more, ensure_ascii=False)) <= MAX_RESULT_CHARACTERS:
                kept |= more
    return json.dumps(kept, ensure_ascii=False) if kept else ""
