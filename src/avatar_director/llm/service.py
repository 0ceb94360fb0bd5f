"""Answers questions for one profile, each with the model of its role."""

import re
from collections.abc import Callable, Coroutine, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from avatar_core.errors import UserError
from avatar_core.models.onboard import files
from avatar_core.models.onboard.choice import OnboardModel
from avatar_core.models.onboard.engine import UNFINISHED, Engine
from avatar_core.models.onboard.slots import Hardware, PromptSlot
from avatar_core.profile.file import Profile
from avatar_core.protocol.events import Event
from avatar_director.llm import servers
from avatar_director.llm.chat import VERDICTS, Chat, ModelFailure, ModelQuestion, Prompt, PromptMessage, Tool, ToolCall
from avatar_director.llm.endpoints import Endpoint, no_model, resolve
from avatar_director.llm.generation import Generation, Limits
from avatar_director.llm.onboard.chat import OnboardChat
from avatar_director.llm.onboard.loader import Loader
from avatar_director.llm.onboard.notes import NotedConversation
from avatar_director.llm.onboard.prompt import aside_prompt, fixed_part, talk_prompt, why_too_long
from avatar_director.llm.prompts import language_name, server_prompt
from avatar_director.llm.reasoning import ReasoningHabit
from avatar_director.llm.settings import LlmSettings
from avatar_director.llm.skill_tools import skill_tools, tags_for_calls
from avatar_director.llm.texts import TEXTS
from avatar_director.reply.markup import without_reasoning

_VERDICT = re.compile(rf"\W*({'|'.join(VERDICTS)})\W*")


@dataclass
class ModelAnswer:
    """Filled in as it comes, so that a cancelled question still has all that is known."""

    model: str
    prompt: Prompt
    text: str = ""
    failure: ModelFailure | None = None
    calls: tuple[ToolCall, ...] = ()  # of the question's tools. The caller checks their arguments


class ModelService:
    def __init__(
        self,
        profile: Profile,
        env: Mapping[str, str],
        settings: LlmSettings,
        namespace: str = "",
        emit: Callable[[Event], None] = lambda _: None,
    ) -> None:
        """`emit` is given notices, such as those of an on-board model's download, on any thread."""
        self.endpoints = resolve(profile, env)
        self._profile, self._settings = profile, settings
        self._chats: dict[str, Chat] = {}
        self._namespace = namespace
        self._emit = emit
        self._loaders: dict[OnboardModel, Loader] = {}
        self._conversation = NotedConversation()
        # Hosted and on-board models are known to mark their reasoning, so their first reply need not wait.
        self._habits = {
            role: ReasoningHabit("plain" if endpoint.is_hosted or endpoint.embedded else "unknown")
            for role, endpoint in self.endpoints.items()
        }

    def load(self, others: Iterable["ModelService"] = (), own_tools: tuple[Tool, ...] = ()) -> None:
        """Imports the SDKs and begins to load the on-board models, unless `others` have. It asks no server.

        `own_tools` are those that the questions will bring.
        """
        services = [self, *others]
        for service in services:
            self._loaders |= service._loaders
        for role, endpoint in self.endpoints.items():
            same = [chat for s in services for its, chat in s._chats.items() if s.endpoints[its] == endpoint]
            try:
                if endpoint.api != "none":
                    self._chats[role] = same[0] if same else self._connect(endpoint)
            except UserError as error:  # commands work without a model
                unavailable = no_model(str(error))
                self.endpoints |= {role: unavailable for role, other in self.endpoints.items() if other == endpoint}
        for model, loader in self._loaders.items():
            loader.start(fixed_part(self._profile, own_tools) if model == self.endpoints["talk"].embedded else ())

    def wait(self, *, for_download: bool = True) -> None:
        """Until the on-board models are loaded, or have failed."""
        for model, loader in self._loaders.items():
            if for_download or not files.is_missing(model):
                loader.wait()

    def engine(self, role: str) -> Engine | None:
        model = self.endpoints[role].embedded
        return self._loaders[model].engine if model else None

    def close(self) -> None:
        for loader in self._loaders.values():
            loader.engine.close()

    def adopt(self, profile: Profile) -> None:
        """Takes the name and the persona of an edited profile. Its models are the same."""
        self._profile = profile

    async def warm(self) -> None:
        """Has an on-board talk model read the start of its prompts now, if an edit has changed that."""
        if (model := self.endpoints["talk"].embedded) and not self._loaders[model].why_not_now():
            await self._loaders[model].engine.keep(PromptSlot.CONVERSATION, fixed_part(self._profile))

    def _with_skills(self, question: ModelQuestion) -> ModelQuestion:
        return replace(question, tools=question.tools or skill_tools(self._profile, question.kinds))

    def _connect(self, endpoint: Endpoint) -> Chat:
        if not (model := endpoint.embedded):
            return servers.connect(endpoint, lambda text: self._emit(Event("notice", text=text)))
        if model not in self._loaders:
            engine = Engine(model, self._namespace, Hardware(self._settings.device, self._settings.threads))
            self._loaders[model] = Loader(engine, self._emit)
        return OnboardChat(self._loaders[model].engine, endpoint.options)

    def model_name(self, role: str) -> str:
        """Where the user has named none, it is the one that the server has told so far."""
        return self._chats[role].model if role in self._chats else ""

    def begin(self, question: ModelQuestion) -> ModelAnswer:
        question = self._with_skills(question)
        endpoint = self.endpoints[question.role]
        if endpoint.api == "none":
            return ModelAnswer("", Prompt((), 0), failure=ModelFailure("no_model", endpoint.note))
        if not (model := endpoint.embedded):
            return ModelAnswer(self.model_name(question.role), server_prompt(self._profile, question))
        if failure := self._why_not_on_board(model, question):
            return ModelAnswer(endpoint.model, Prompt((), 0), failure=failure)
        if question.role == "talk":
            return ModelAnswer(endpoint.model, talk_prompt(self._profile, question, self._conversation))
        return ModelAnswer(endpoint.model, aside_prompt(self._profile, question))

    def read_ahead(self, question: ModelQuestion) -> Coroutine[Any, Any, None] | None:
        """The work of reading a question whose last message is yet to go on. A server is sent nothing."""
        *history, last = question.messages
        question = replace(question, messages=(*history, PromptMessage("user", last.content + UNFINISHED)))
        chat, model = self._chats.get("talk"), self.endpoints["talk"].embedded
        if not (model and isinstance(chat, OnboardChat)) or self._why_not_on_board(model, question):
            return None
        return chat.read_ahead(talk_prompt(self._profile, self._with_skills(question), copy(self._conversation)))

    async def complete(
        self, role: str, answer: ModelAnswer, on_text: Callable[[str], None], on_progress: Callable[[str], None]
    ) -> None:
        chat = self._chats[role]
        generation = Generation(chat, answer.prompt, self._limits(role), self._habits[role], on_text, on_progress)
        try:
            await generation.run()
            answer.calls = tuple(generation.draft.calls)
        except ModelFailure as failure:
            answer.failure = failure
        answer.model = chat.model
        answer.text = generation.text + tags_for_calls(
            call for call in answer.calls if call.name in self._profile.skills
        )
        if role == "judge" and not answer.failure:
            if verdict := _VERDICT.fullmatch(re.sub(r"side.talk", "side_talk", without_reasoning(answer.text).lower())):
                answer.text = verdict[1]
            else:
                answer.failure = ModelFailure("malformed", "The judge did not answer with one verdict.")

    def _why_not_on_board(self, model: OnboardModel, question: ModelQuestion) -> ModelFailure | None:
        if TEXTS.roles[question.role].agent:
            return ModelFailure("no_model", "The on-board model cannot look anything up. Name a server for research.")
        if question.role != "judge" and question.language and not model.speaks(question.language):
            name = language_name(self._profile, question.language)
            return ModelFailure("language", f"{model.name} does not speak {name}. Choose another; see docs/models.md.")
        if reason := why_too_long(self._profile, question):
            return ModelFailure("error", reason)
        return self._loaders[model].why_not_now()

    def _limits(self, role: str) -> Limits:
        endpoint, usual = self.endpoints[role], TEXTS.roles[role]
        slow = endpoint.api == "embedded" and role != "judge"  # it runs on what the rest of the robot leaves over
        timeout_s = endpoint.timeout_s or (TEXTS.onboard.timeout_s if slow else usual.timeout_s)
        stall_s = timeout_s if slow or usual.agent else self._settings.stall_s
        return Limits(timeout_s, stall_s, max(timeout_s, usual.limit_s), self._settings.max_reply_characters)
