"""Who may reach the stage: the checks of Host, Origin and token."""

import secrets
import socket
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from avatar_core.errors import UserError
from avatar_stage.operator_token import read_or_make_token
from avatar_stage.settings import StageSettings

MIN_TOKEN_CHARACTERS = 16


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Access:
    def __init__(self, settings: StageSettings) -> None:
        self._token, self._operator_token, self._visitors = settings.token, settings.operator_token, settings.visitors
        self._token_file = settings.operator_token_file
        self._names = {name.lower() for name in settings.host_names}
        if not is_loopback(settings.host):
            machine = socket.gethostname().lower()
            self._names |= {settings.host.lower(), machine, f"{machine}.local"}
        if (self._names or self._token) and len(self._token) < MIN_TOKEN_CHARACTERS:
            why = "Other machines could reach the stage and drive the robot, so it needs" if self._names else "Give it"
            raise UserError(
                f"{why} a token of {MIN_TOKEN_CHARACTERS} characters or more. Put one in your --config file, as "
                "nodes: {stage: {token: ...}}. `openssl rand -hex 16` makes one."
            )
        if self._operator_token and (
            len(self._operator_token) < MIN_TOKEN_CHARACTERS or self._operator_token == self._token
        ):
            raise UserError(
                f"The stage's operator_token needs {MIN_TOKEN_CHARACTERS} characters or more, and must differ from "
                "its token. `openssl rand -hex 16` makes one."
            )
        self._current_operator_token()  # so that `avatar console` finds it

    def why_refused(self, *, host: str, origin: str | None, arrived_at: str) -> str:
        """Why a request is refused; empty if it is not. Checking Host stops a site that points its name at us."""
        try:
            name, origin_host = urlsplit(f"//{host}").hostname or "", urlsplit(origin or "").netloc
        except ValueError:
            return "Its Host or Origin is malformed."
        if not (is_loopback(name) or name == arrived_at or name in self._names):
            return "The stage does not answer to this host name. Add it to the stage's parameter host_names."
        if origin is not None and origin_host.lower() != host.lower():
            return "The request comes from another site's page."
        return ""

    def admits(self, token: str) -> bool:
        return not self._token or _matches(token, self._token) or self.is_operators(token)

    def is_operators(self, token: str) -> bool:
        return _matches(token, self._current_operator_token())

    def why_no_operator(self, token: str) -> str:
        """Why an admitted request may not use the console; empty if it may."""
        if self.is_operators(token) or not (self._visitors or self._operator_token):
            return ""
        return "The console is for the staff. On the robot, `avatar console` prints the link that opens it."

    def _current_operator_token(self) -> str:
        """The file is read each time, so deleting it takes the old token back at once."""
        if not self._token_file:
            return self._operator_token
        try:
            return read_or_make_token(Path(self._token_file))
        except OSError:  # the console stays closed, and the pages with their stop button still work
            return ""


def _matches(given: str, secret: str) -> bool:
    return bool(secret) and secrets.compare_digest(given.encode(errors="replace"), secret.encode())
