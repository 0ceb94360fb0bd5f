"""Asks the llm node's service directly, with no ROS."""

import asyncio

from avatar_core.profile.file import Profile
from avatar_director.llm.chat import ModelQuestion, PromptMessage
from avatar_director.llm.service import ModelService
from avatar_director.llm.settings import LlmSettings


class Asker:
    """A context manager. `feedback` holds the texts that the last question gave on its way."""

    def __init__(self, env, models=None, emit=lambda _: None, **settings):
        self.service = ModelService(Profile(models=models or {}), env, LlmSettings(**settings), emit=emit)
        self.service.load()
        self.service.wait()
        self.feedback, self.progress = [], []
        self._runner = asyncio.Runner()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._runner.close()
        self.service.close()

    def ask(self, text="Hello?", role="talk", history=(), on_text=lambda _: None, **fields):
        def take(text):
            self.feedback.append(text)
            on_text(text)

        self.feedback = []
        answer = self.service.begin(ModelQuestion(role, (*history, PromptMessage("user", text)), **fields))
        if not answer.failure:
            self._runner.run(self.service.complete(role, answer, take, self.progress.append))
        return answer
