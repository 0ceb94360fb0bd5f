"""What asking a model server involves, whichever API it speaks."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Callable, Iterator
from types import ModuleType
from typing import Any

from avatar_core.models.servers import UNKNOWN_MODEL, list_of, model_names
from avatar_director.llm import perform
from avatar_director.llm.chat import (
    AgentProgress,
    Cause,
    ModelFailure,
    OutOfTokens,
    Piece,
    Prompt,
    PromptMessage,
    Tool,
)
from avatar_director.llm.endpoints import Endpoint
from avatar_director.llm.servers.call_pieces import CallPieces
from avatar_director.llm.servers.optional_fields import OptionalFields
from avatar_director.llm.servers.size_limit import limit_size

_CAUSES: dict[int, Cause] = {
    401: "auth",
    403: "auth",
    404: "unknown_model",
    408: "timeout",
    429: "rate_limit",
    504: "timeout",
    529: "rate_limit",
}
_NOT_FOR_CHAT = re.compile("embed|rerank|whisper|tts", re.IGNORECASE)
_LIST_TIMEOUT_S = 3.0
_SHOWN_CHARACTERS = 300
_PROGRESS_CHARACTERS = 160


class ServerChat(ABC):
    sdk: ModuleType  # both SDKs give their errors the same names
    client: Any

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.model = endpoint.model
        self.notice: Callable[[str], None] = lambda _: None  # tells the owner
        # Without a key of ours, an SDK would send the one that it finds in the environment to whichever server this is.
        self.client_options: dict[str, Any] = {
            "base_url": endpoint.url,
            "api_key": endpoint.key or "none",
            "max_retries": 0,
            "timeout": None,
            "http_client": self.sdk.DefaultAsyncHttpxClient(event_hooks={"response": [limit_size]}),
        }
        self._optional = OptionalFields(endpoint)
        self._must_ask_for_model = endpoint.asks_for_model

    @abstractmethod
    async def request(self, prompt: Prompt, body: dict[str, Any]) -> Any:
        """The SDK's stream of events. `body` holds the fields besides the model and the messages."""

    @abstractmethod
    def declare(self, tool: Tool) -> dict[str, Any]:
        """A tool as this API declares it."""

    @abstractmethod
    def read(self, event: Any, calls: CallPieces) -> Iterator[str]:
        """An event's text. Pieces of tool calls go to `calls`."""

    @abstractmethod
    def read_work(self, event: Any) -> tuple[str, bool]:
        """An event's piece of an agent's reasoning or tool use, and whether it begins something new."""

    @abstractmethod
    def is_out_of_tokens(self, event: Any) -> bool:
        """Whether the event says that the reply ends here because of its limit."""

    async def check(self) -> None:
        """Begins a reply, since only that shows whether the key and the model are accepted. Raises ModelFailure."""
        try:
            events = await self._open(Prompt((PromptMessage("user", "Hello"),), 16))
            await events.close()
        except ModelFailure:
            raise
        except Exception as error:
            raise await self._failure(error, events_seen=False) from error

    async def stream(self, prompt: Prompt) -> AsyncGenerator[Piece, None]:
        calls, events_seen, is_cut, work = CallPieces(), False, False, ""
        try:
            async with await self._open(prompt) as events:
                async for event in events:
                    events_seen = True
                    is_cut |= self.is_out_of_tokens(event)
                    if prompt.agent:
                        piece, is_new = self.read_work(event)
                        if piece:
                            work = (piece if is_new else work + piece)[-2 * _PROGRESS_CHARACTERS :]
                            yield _last_sentence(work)
                        yield "".join(self.read(event, CallPieces()))  # it runs its calls itself
                        continue
                    called = calls.characters
                    for text in filter(None, self.read(event, calls)):
                        if text.strip():  # the calls before it are complete
                            for call in calls.take():
                                yield call
                        yield text
                    if calls.characters > called:
                        yield ""  # a long call is no stall
        except ModelFailure:
            raise
        except Exception as error:  # the SDKs pass on what their HTTP and JSON libraries raise
            raise await self._failure(error, events_seen) from error
        if not events_seen:
            raise ModelFailure("malformed", f"{self.endpoint.url} did not answer with a stream of events.")
        if is_cut:
            yield OutOfTokens()
        for call in calls.take():
            yield call

    async def _open(self, prompt: Prompt) -> Any:
        if self._must_ask_for_model:
            await self._choose_model()
        tools = [perform.tool(prompt.kinds)] if prompt.kinds else []
        declared = [] if prompt.agent else [self.declare(tool) for tool in (*tools, *prompt.tools)]
        while True:
            optional = self._optional.choose(declared, reasoning=prompt.reasoning)
            body = {self.endpoint.provider.max_tokens_key: prompt.max_tokens, **optional, **self.endpoint.options}
            try:
                return await self.request(prompt, {name: value for name, value in body.items() if value is not None})
            except self.sdk.APIStatusError as error:
                if _cause(error) != "error" or not self._optional.learn(optional, error.message):
                    raise
                if "tools" in optional and not self._optional.takes_tools:
                    failure = await self._failure(error, events_seen=False)
                    self.notice(f"The model gets no tools from now on, and writes tags instead. {failure}")

    async def _choose_model(self) -> None:
        """The server's only model. If it has several or does not say, the provider's default is tried."""
        offered = await self._offered_models()
        for_chat = [name for name in offered if not _NOT_FOR_CHAT.search(name)]
        self.model = for_chat[0] if len(for_chat) == 1 else self.endpoint.model
        self._must_ask_for_model = False

    async def _offered_models(self) -> list[str]:
        try:
            async with asyncio.timeout(_LIST_TIMEOUT_S):
                return model_names((await self.client.models.list()).data)
        except Exception:  # not every server has the list, and the request for a reply reports what else is wrong
            return []

    async def _failure(self, error: Exception, events_seen: bool) -> ModelFailure:
        cause: Cause = "malformed"
        detail = f"sent a broken stream: {type(error).__name__}: {error}"
        if isinstance(error, self.sdk.APIStatusError) and error.status_code != 200:
            cause = _cause(error)
            detail = f"answered {error.status_code} for the model {self.model}: {_message(error)}"
        elif isinstance(error, self.sdk.APIConnectionError) and not events_seen:
            cause = "unreachable"
            detail = f"cannot be reached: {error.__cause__ or error}"
        detail = " ".join(self._without_key(detail).split())[:_SHOWN_CHARACTERS]
        if cause == "unknown_model" and (offered := await self._offered_models()):
            detail = (
                f"{detail.rstrip('.')}. Set LLM_MODEL to one that it offers: {self._without_key(list_of(offered))}."
            )
        self._must_ask_for_model = self.endpoint.asks_for_model  # it may be starting, or have another model by now
        return ModelFailure(cause, f"{self.endpoint.url} {detail}")

    def _without_key(self, text: str) -> str:
        """Servers quote a wrong key, whole or with its middle masked."""
        if not self.endpoint.key:
            return text
        words = text.replace(self.endpoint.key, "[key]").split()
        return " ".join("[key]" if "***" in word else word for word in words)


def _cause(error: Any) -> Cause:
    return _CAUSES.get(error.status_code, "unknown_model" if UNKNOWN_MODEL.search(error.message) else "error")


def _last_sentence(work: str) -> AgentProgress:
    sentence = re.split(r"(?<=[.!?]) +|\n+", work.strip())[-1]
    words = re.sub(r'[{}"_*#\0-\x1f\x7f-\x9f\ud800-\udfff]', " ", sentence).split()
    return AgentProgress(" ".join(words)[:_PROGRESS_CHARACTERS])


def _message(error: Any) -> str:
    body = error.body.get("error", error.body) if isinstance(error.body, dict) else error.message
    return str(body.get("message", body) if isinstance(body, dict) else body)
