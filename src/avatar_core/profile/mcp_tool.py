"""The key `mcp` of a skill: one tool, and the MCP server that has it."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from avatar_core.files.yaml_files import Document
from avatar_core.profile.webhooks import SECRET_WORDS, VARIABLE, checked_address, checked_headers, webhook_secrets

_Word = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]
_VariableName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]


def _as_variables(given: Any) -> Any:
    """A list names variables that are passed on as they are."""
    return {name: f"${{{name}}}" for name in given} if isinstance(given, list | tuple) else given


class McpServer(Document):
    command: tuple[_Word, ...] = Field((), repr=False, description="The program and its arguments")
    env: Annotated[dict[_VariableName, _Word], BeforeValidator(_as_variables)] = Field(
        {}, repr=False, description="The program's only variables. They may hold ${VARIABLES}"
    )
    url: Annotated[str, BeforeValidator(checked_address)] = Field(
        "", repr=False, description="Of a server that runs already. It may hold ${VARIABLES}"
    )
    headers: Annotated[dict[str, str], BeforeValidator(checked_headers)] = Field(
        {}, repr=False, description="Sent to the url. They may hold ${VARIABLES}"
    )

    @property
    def identity(self) -> str:
        """Skills for which this is equal share one server."""
        return self.model_dump_json(include=set(McpServer.model_fields))

    def secrets(self, environment: Mapping[str, str]) -> Iterator[str]:
        yield from webhook_secrets({"webhook": self.url, "headers": self.headers, "request": {}}, environment)
        for name, value in self.env.items():
            if SECRET_WORDS.search(f"{name} {' '.join(VARIABLE.findall(value))}"):
                yield VARIABLE.sub(lambda found: environment.get(found[1], ""), value)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("needs either command, such as [python, server.py], or url.")
        if self.url and self.env:
            raise ValueError("has env, which only a command gets.")
        if self.command and self.headers:
            raise ValueError("has headers, which only a url gets.")
        return self


class McpTool(McpServer):
    tool: str = Field(min_length=1, max_length=200)
    described: bool = Field(False, description="Internal: the skill's arguments include those of the tool's schema")
