"""What body_events and the director say to each other, and the seal that proves who said it."""

import hmac
import json
import os
from dataclasses import astuple, dataclass, field, replace
from pathlib import Path

from avatar_core.errors import UserError
from avatar_core.files.environment import read_environment

SECRET_VARIABLE = "AVATAR_LINK_SECRET"
SHORTEST_SECRET = 16
OUTCOMES = ("done", "cancelled", "expired", "failed")


@dataclass(frozen=True)
class Incident:
    """As in BodyEvent.msg."""

    id: str = ""
    kind: str = ""
    stamp_ns: int = 0
    tilt_rad: float = 0.0
    acceleration_g: float = 0.0
    rotation_rad_s: float = 0.0
    jobs: tuple[str, ...] = ()
    payload_type: str = ""
    payload: bytes = field(default=b"", repr=False)


@dataclass(frozen=True)
class LinkMessage:
    """As in BodyLetter.msg."""

    type: str
    director: str = ""
    nonce: str = ""
    incident: Incident = Incident()
    valid_s: float = 0.0
    job: str = ""
    outcome: str = ""
    signature: str = ""


class Seal:
    def __init__(self, key: bytes) -> None:
        self._key = key

    @classmethod
    def from_environment(cls) -> "Seal":
        """With no secret the key is the kernel's random id of this boot, which no other machine knows."""
        secret = read_environment().get(SECRET_VARIABLE)
        if secret and len(secret) < SHORTEST_SECRET:
            raise UserError(
                f"{SECRET_VARIABLE} needs at least {SHORTEST_SECRET} characters. Make one with: openssl rand -hex 16"
            )
        return cls(os.fsencode(secret) if secret else Path("/proc/sys/kernel/random/boot_id").read_bytes())

    def sign(self, message: LinkMessage) -> LinkMessage:
        return replace(message, signature=self._signature(message))

    def holds(self, message: LinkMessage) -> bool:
        return hmac.compare_digest(message.signature.encode(), self._signature(message).encode())

    def _signature(self, message: LinkMessage) -> str:
        fields = astuple(replace(message, incident=replace(message.incident, payload=b""), signature=""))
        mac = hmac.new(self._key, json.dumps(fields, default=bytes.hex).encode(), "sha256")
        mac.update(message.incident.payload)
        return mac.hexdigest()
