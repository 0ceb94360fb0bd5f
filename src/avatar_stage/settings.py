"""The stage's parameters."""

import socket

from pydantic import Field

from avatar_core.process.settings import NodeSettings
from avatar_core.profile.media import ServerUrl


class StageSettings(NodeSettings):
    port: int = Field(8787, ge=1, le=65535, description="The page's TCP port")
    host: str = Field("127.0.0.1", min_length=1, description="The address to listen on; any but loopback needs a token")
    token: str = Field("", description="A secret of 16 characters or more, which a browser gives once as ?token=")
    visitors: bool = Field(False, description="The main page is a visitors' screen too, as /face always is")
    operator_token: str = Field("", description="A second secret for /operator; with visitors, one is made if empty")
    operator_token_file: str = Field("", description="Internal: where the token that is made is kept")
    host_names: tuple[str, ...] = Field((), description="Further names that it answers to; they need a token")
    certificate: str = Field("", description="A PEM file with a certificate, to serve HTTPS")
    private_key: str = Field("", description="The certificate's key, if it is not in the same file")
    nominatim_url: ServerUrl = Field(
        "https://nominatim.openstreetmap.org", description="Names a browser's location; empty: it is never asked for"
    )
    camera: str = Field("none", description="Internal: the kind of camera that this run has")
    simulated: bool = Field(False, description="Internal: the robot is simulated, so its map is its odom")
    eyes_show_head: bool = Field(False, description="Internal: a face with no body adds the head's turn to its gaze")
    max_pages: int = Field(16, ge=1, le=1000, description="How many pages may be open at once")
    max_message_bytes: int = Field(65_536, ge=32_768, le=1_000_000, description="The largest message from a page")
    max_messages_per_s: float = Field(100.0, ge=60, le=10_000, description="From one page, its audio included")
    max_requests_per_s: float = Field(2.0, ge=0.1, le=100, description="Typed turns and buttons, from one page")

    @property
    def url(self) -> str:
        """It leaves the token out, since it goes into logs and recordings."""
        host = self.host
        if host in ("0.0.0.0", "::"):
            host = socket.gethostname()
        elif host in ("127.0.0.1", "::1"):
            host = "localhost"
        return f"{'https' if self.certificate else 'http'}://{f'[{host}]' if ':' in host else host}:{self.port}"
