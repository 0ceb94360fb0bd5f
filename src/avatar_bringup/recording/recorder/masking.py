"""Keeps keys out of bags, wherever one turns up: a server's error may quote it, and a person may paste it."""

from collections.abc import Iterator, Mapping
from typing import Any

from avatar_core.journal.values import SECRET_NAME
from avatar_core.profile.file import Profile
from avatar_core.profile.webhooks import webhook_secrets

_SHORTEST = 8  # servers that need no key are given words such as "none"


class Mask:
    def __init__(self, profile: Profile, environment: Mapping[str, str]) -> None:
        found = {*_secrets(dict(environment), environment), *_secrets(profile.model_dump(), environment)}
        for skill in profile.skills.values():
            secrets = skill.mcp.secrets(environment) if skill.mcp else webhook_secrets(skill.model_dump(), environment)
            found.update(it for it in secrets if len(it) >= _SHORTEST)
        self._secrets = sorted((secret.encode(errors="replace") for secret in found), key=len, reverse=True)

    def apply(self, data: bytes) -> bytes:
        """A serialised message keeps its length, and so stays valid."""
        for secret in self._secrets:
            data = data.replace(secret, b"x" * len(secret))
        return data


def _secrets(settings: dict[str, Any], environment: Mapping[str, str]) -> Iterator[str]:
    for name, value in settings.items():
        if isinstance(value, dict):
            yield from _secrets(value, environment)
        elif isinstance(value, str):
            secret = (
                environment.get(value, "") if name.endswith("key_env") else value if SECRET_NAME.search(name) else ""
            )
            if len(secret) >= _SHORTEST:
                yield secret
