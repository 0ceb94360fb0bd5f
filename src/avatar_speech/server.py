"""The client for an OpenAI-compatible server that replaces the recogniser or the voice."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from dotenv import dotenv_values

from avatar_core.errors import UserError
from avatar_core.models.servers import UNKNOWN_MODEL, list_of, model_names

if TYPE_CHECKING:
    import openai

OPENAI_HOST = "api.openai.com"


class EngineError(Exception):
    """One utterance could not be recognised or spoken. The next may work."""


def is_openai(url: str) -> bool:
    """OpenAI retires the names of models that self-hosted servers go on using, so it has other defaults."""
    return f".{urlsplit(url).hostname}".endswith(f".{OPENAI_HOST}")  # it has regional addresses too


def connect(url: str, key_env: str, timeout_s: float) -> "openai.OpenAI":
    import openai

    if not url.startswith(("http://", "https://")):
        raise UserError(f'server_url is "{url}". It should be a base address such as http://127.0.0.1:8000/v1.')
    key = (os.environ.get(key_env) or dotenv_values(".env").get(key_env)) if key_env else "none"
    if not key:
        raise UserError(f"server_key_env names {key_env}, which is set neither in the environment nor in .env.")
    return openai.OpenAI(base_url=url, api_key=key, timeout=timeout_s, max_retries=0)


@contextmanager
def asking(server: str, client: "openai.OpenAI", model: str) -> Iterator[None]:
    """Names the cause of a failed request. It leaves out the answer's body, in which servers repeat the key."""
    import openai

    try:
        yield
    except openai.APIStatusError as error:
        cause = f"the {server} answered with status {error.status_code}"
        is_unknown = error.status_code == 404 or UNKNOWN_MODEL.search(error.message)
        if is_unknown and (offered := _offered_models(client)):
            cause += f" for the model {model}. Set server_model to one that it offers: {list_of(offered)}"
        raise EngineError(cause) from error
    except openai.APITimeoutError as error:
        raise EngineError(f"the {server} did not answer in time") from error
    except openai.APIConnectionError as error:
        raise EngineError(f"the {server} cannot be reached") from error
    except (openai.OpenAIError, ValueError) as error:
        raise EngineError(f"the {server} gave a malformed answer") from error


def _offered_models(client: "openai.OpenAI") -> list[str]:
    """Those whose names suggest speech come first, since a hosted service has a hundred others."""
    try:
        names = model_names(client.models.list().data)
    except Exception:  # the SDK passes on what it meets in an answer of another shape
        return []
    return sorted(names, key=lambda name: not re.search("tts|transcribe|whisper|speech", name, re.IGNORECASE))
