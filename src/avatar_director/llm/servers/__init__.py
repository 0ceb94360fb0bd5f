"""Language models on a server, through the SDK of its API."""

from collections.abc import Callable

from avatar_director.llm.endpoints import Endpoint
from avatar_director.llm.servers.chat import ServerChat


def connect(endpoint: Endpoint, notice: Callable[[str], None] = lambda _: None) -> ServerChat:
    """Imports only the SDK that is needed, which takes a second. It sends nothing yet."""
    chat: ServerChat
    if endpoint.api == "anthropic":
        from avatar_director.llm.servers.anthropic_chat import AnthropicChat

        chat = AnthropicChat(endpoint)
    else:
        from avatar_director.llm.servers.openai_chat import OpenAIChat

        chat = OpenAIChat(endpoint)
    chat.notice = notice
    return chat
