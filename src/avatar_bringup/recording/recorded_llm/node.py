"""Serves Generate from a bag."""

from pathlib import Path

from pydantic import Field

from avatar import action
from avatar_bringup.recording.bags.reading import Bag
from avatar_bringup.recording.recorded_llm.replies import best_reply, read_replies
from avatar_core.process.settings import NodeSettings
from avatar_core.ros.jobs import Job, serve
from avatar_core.ros.node import AvatarNode


class RecordedLlmSettings(NodeSettings):
    bag: str = Field("", description="The bag's folder or file")


class RecordedLlm(AvatarNode[RecordedLlmSettings]):
    def __init__(self) -> None:
        super().__init__("llm", RecordedLlmSettings)
        self._replies = read_replies(Bag(Path(self.settings.bag)))
        serve(self, action.Generate, "generate", on_goal=self._answer, on_cancel=lambda _: None)
        self.ready = True

    def _answer(self, job: Job) -> None:
        goal = job.goal
        question = goal.messages[-1].content if goal.messages else ""
        if reply := best_reply(self._replies, goal.role or "talk", question, self.now()):
            job.finish("done", text=reply.text, model="the recording", prompt=goal.messages)
        else:
            job.finish("failed", "The bag holds no reply to this. --remote-models asks the model.", cause="no_model")
