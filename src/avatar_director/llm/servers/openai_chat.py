"""A server with OpenAI's chat completions API."""

import base64
import json
from collections.abc import Iterator
from typing import Any

import openai

from avatar_director.llm.chat import Prompt, PromptMessage, Tool
from avatar_director.llm.endpoints import Endpoint
from avatar_director.llm.servers.call_pieces import CallPieces
from avatar_director.llm.servers.chat import ServerChat
from avatar_director.llm.servers.signatures import ThoughtSignatures
from avatar_director.llm.servers.tool_rounds import ToolRound, with_tool_rounds


class OpenAIChat(ServerChat):
    sdk = openai

    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(endpoint)
        self.client = openai.AsyncOpenAI(**self.client_options)
        self._api = self.client.chat.completions
        self._signatures = ThoughtSignatures(endpoint.provider.unsigned_call)

    async def request(self, prompt: Prompt, body: dict[str, Any]) -> Any:
        messages = [it for turn in with_tool_rounds(prompt.messages, has_tools="tools" in body) for it in _write(turn)]
        if "tools" in body:
            self._signatures.sign(messages)
        if prompt.jpeg:
            picture = {"url": f"data:image/jpeg;base64,{base64.b64encode(prompt.jpeg).decode()}"}
            words = {"type": "text", "text": messages[-1]["content"]}
            messages[-1]["content"] = [words, {"type": "image_url", "image_url": picture}]
        return await self._api.create(model=self.model, messages=messages, stream=True, extra_body=body)

    def declare(self, tool: Tool) -> dict[str, Any]:
        function = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
        return {"type": "function", "function": function}

    def read(self, event: Any, calls: CallPieces) -> Iterator[str]:
        if event.choices and (delta := event.choices[0].delta):
            yield delta.content or delta.refusal or ""
            for call in delta.tool_calls or ():
                self._signatures.hear(call)
                if call.function:
                    calls.add(call.index, call.function.name or "", call.function.arguments or "", call.id or "")

    def is_out_of_tokens(self, event: Any) -> bool:
        return bool(event.choices) and event.choices[0].finish_reason == "length"

    def read_work(self, event: Any) -> tuple[str, bool]:
        if not event.choices:  # Hermes Agent reports its tools in events of their own
            return " ".join(str(getattr(event, name, "") or "") for name in ("tool", "label")).strip(), True
        delta = event.choices[0].delta
        for call in getattr(delta, "tool_calls", None) or ():
            if call.function:
                return f"{call.function.name or ''}{call.function.arguments or ''}", bool(call.function.name)
        return str(getattr(delta, "reasoning_content", "") or getattr(delta, "reasoning", "") or ""), False


def _write(turn: PromptMessage | ToolRound) -> list[dict[str, Any]]:
    if isinstance(turn, PromptMessage):
        return [turn._asdict()]
    calls = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": json.dumps(call.arguments)}}
        for call in turn.calls
    ]
    return [
        {"role": "assistant", "content": turn.said, "tool_calls": calls},
        *({"role": "tool", "tool_call_id": call.id, "content": call.result} for call in turn.calls),
        *([{"role": "user", "content": turn.heard}] if turn.heard else []),
    ]
