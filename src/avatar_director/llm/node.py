"""The llm node, which serves Generate."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from avatar import action, msg
from avatar_core.bounded import BoundedDict
from avatar_core.files.environment import read_environment
from avatar_core.profile.tool_arguments import uses_tools
from avatar_core.protocol.goals import Outcome
from avatar_core.ros import qos
from avatar_core.ros.jobs import Job, serve
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.profiles import ProfileFollower
from avatar_director.llm.chat import ModelFailure, ModelQuestion, PromptMessage
from avatar_director.llm.prompts import why_refused
from avatar_director.llm.service import ModelAnswer, ModelService
from avatar_director.llm.settings import LlmSettings
from avatar_director.llm.snapshots import Snapshots

MAX_GOALS = 16
_REMEMBERED_IDS = 1000


@dataclass
class _Running:
    answer: ModelAnswer
    task: Future[None]
    latest: str = ""
    sent: str = ""
    progress: str = ""  # not sent yet


class LlmNode(AvatarNode[LlmSettings]):
    def __init__(self) -> None:
        super().__init__("llm", LlmSettings)
        self._profiles = ProfileFollower(self, self._on_reload)
        env, profiles = read_environment(), self._profiles.choices
        self._by_profile = {
            name: ModelService(profile, env, self.settings, self.get_namespace(), self.emit)
            for name, profile in profiles.items()
        }
        self._first = next(iter(self._by_profile.values()))
        self._may_see = {self._by_profile[name] for name, its in profiles.items() if its.shows_pictures_to_model}
        self._snapshots = Snapshots(self) if self._may_see else None
        self._running: dict[Job, _Running] = {}
        self._seen_ids: BoundedDict[str, None] = BoundedDict(_REMEMBERED_IDS)
        self._loop = asyncio.new_event_loop()
        serve(self, action.Generate, "generate", on_goal=self._on_goal, on_cancel=self._on_cancel)
        self._upcoming: msg.UpcomingQuestion | None = None  # not read yet
        self._reading: Future[None] | None = None
        self.create_subscription(msg.UpcomingQuestion, "llm/upcoming", self._on_upcoming, qos.RELIABLE)
        self.in_background(self._work)

    def _work(self) -> None:
        for service in self._by_profile.values():
            service.load(self._by_profile.values())
        for note in {endpoint.note for endpoint in self._first.endpoints.values()} - {""}:
            self.notice(note)
        for service in self._by_profile.values():
            service.wait(for_download=False)
        if uses_tools(self.profile):  # their servers have described their arguments since the model began to read
            self._loop.run_until_complete(asyncio.wait([self._loop.create_task(self._first.warm())]))
        self.ready = True
        self._loop.run_forever()

    def _on_reload(self) -> None:
        for name, service in self._by_profile.items():
            service.adopt(self._profiles.choices[name])
        if self.ready and len(self._by_profile) == 1:  # with more, it is not known here which one runs
            asyncio.run_coroutine_threadsafe(self._first.warm(), self._loop)

    def on_heartbeat(self) -> None:
        """An agent's progress changes with each token, and is only sent this often."""
        for job, running in self._running.items():
            if running.progress:
                job.feedback(text=running.sent, progress=running.progress)
                running.progress = ""

    def _on_upcoming(self, upcoming: msg.UpcomingQuestion) -> None:
        self._upcoming = upcoming
        self._read_ahead()

    def _read_ahead(self) -> None:
        """Only the newest words wait for their turn, and none stand in the way of a question."""
        if self._reading and not self._reading.done():
            return
        upcoming, self._upcoming = self._upcoming, None
        if not (upcoming and upcoming.messages and self.ready) or self._running:
            return
        question = ModelQuestion(
            "talk", _messages(upcoming), upcoming.context, upcoming.language, tuple(upcoming.kinds)
        )
        if work := self._by_profile.get(upcoming.profile, self._first).read_ahead(question):
            self._reading = asyncio.run_coroutine_threadsafe(work, self._loop)
            self._reading.add_done_callback(lambda _: self.post(self._read_ahead))

    def _on_goal(self, job: Job) -> None:
        goal = job.goal
        offers = tuple(goal.kinds), tuple(goal.visuals), goal.may_research
        question = ModelQuestion(goal.role or "talk", _messages(goal), goal.context, goal.language, *offers)
        if job.info.expired(self.now()):
            return job.finish("expired", "The goal arrived after its expiry time.")
        if reason := why_refused(self.profile, question) or self._why_not_now(job):
            return job.finish("rejected", reason)
        self._seen_ids[job.info.id] = None

        service = self._by_profile.get(goal.profile, self._first)
        answer = service.begin(question)
        if goal.with_picture and (
            service not in self._may_see or question.role != "talk" or service.endpoints["talk"].embedded
        ):
            answer.failure = ModelFailure("error", "This model takes no pictures, or the profile does not allow it.")
        if answer.failure:
            return self._finish(job, "failed", answer)
        on_text, on_progress = partial(self.post, self._on_text, job), partial(self.post, self._on_progress, job)
        complete = partial(service.complete, question.role, answer, on_text, on_progress)
        work = self._with_picture(answer, complete) if goal.with_picture else complete()
        self._running[job] = _Running(answer, asyncio.run_coroutine_threadsafe(work, self._loop))
        self._running[job].task.add_done_callback(lambda _: self.post(self._on_end, job))

    async def _with_picture(self, answer: ModelAnswer, complete: Callable[[], Awaitable[None]]) -> None:
        assert self._snapshots
        try:
            answer.prompt = replace(answer.prompt, jpeg=await self._snapshots.take())
        except ModelFailure as failure:
            answer.failure = failure
        else:
            await complete()

    def _why_not_now(self, job: Job) -> str:
        if not self.ready:
            return "The llm node is still starting."
        if job.goal.profile not in ("", *self._by_profile):
            return f'"{job.goal.profile[:40]}" is not among the profiles: {", ".join(self._by_profile)}.'
        if job.info.id in self._seen_ids:
            return "A goal with this id was seen before."
        return f"{MAX_GOALS} goals are running already." if len(self._running) >= MAX_GOALS else ""

    def _on_text(self, job: Job, text: str) -> None:
        """Pieces that arrive faster than they can be published share one message."""
        if running := self._running.get(job):
            running.latest = text
            self.post(self._send_feedback, job, running)

    def _on_progress(self, job: Job, progress: str) -> None:
        if running := self._running.get(job):
            running.progress = progress

    def _send_feedback(self, job: Job, running: _Running) -> None:
        if running.sent != running.latest:
            running.sent = running.latest
            job.feedback(text=running.sent)

    def _on_cancel(self, job: Job) -> None:
        if running := self._running.pop(job, None):
            running.task.cancel()
            self._finish(job, "cancelled", ModelAnswer(running.answer.model, running.answer.prompt, running.latest))

    def _on_end(self, job: Job) -> None:
        if not (running := self._running.pop(job, None)):
            return
        answer = running.answer
        self._send_feedback(job, running)
        if error := running.task.exception():  # a bug, or a library's surprise: one turn fails, and the node lives
            answer.text = running.latest
            answer.failure = ModelFailure("error", f"{type(error).__name__}: {error}")
        if answer.failure:
            self.get_logger().warning(f"The model failed ({answer.failure.cause}).")  # its reason may quote the prompt
        self.diagnose("model", "warn" if answer.failure else "ok", str(answer.failure or answer.model))
        self._finish(job, "failed" if answer.failure else "done", answer)

    def _finish(self, job: Job, outcome: Outcome, answer: ModelAnswer) -> None:
        job.finish(
            outcome,
            str(answer.failure or ""),
            cause=answer.failure.cause if answer.failure else "",
            text=answer.text,
            model=answer.model,
            prompt=[msg.ChatMessage(role=role, content=content) for role, content in answer.prompt.messages],
        )


def _messages(question: Any) -> tuple[PromptMessage, ...]:
    return tuple(PromptMessage(message.role, message.content) for message in question.messages)
