"""The service that applies an edited profile: all of the edit, or nothing of it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from std_srvs.srv import Trigger

from avatar_core.errors import UserError
from avatar_core.profile.choices import load_choices
from avatar_core.profile.edits import Choices, changed_keys, pack_edits, refuse_what_needs_a_restart, with_edits
from avatar_core.profile.warnings import profile_warnings
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.slow_services import Respond, serve_slowly
from avatar_director.director.decisions import Director
from avatar_director.director.ros.knowledge_link import KnowledgeLink
from avatar_director.director.ros.profiles import Profiles
from avatar_director.director.start import Start


@dataclass(frozen=True)
class CheckedEdit:
    choices: Choices
    packed: str
    warnings: list[str]


class Reloading:
    """First the profile files are checked, then the documents. Only then does any node learn of the edit."""

    def __init__(self, node: AvatarNode[Any], start: Start, profiles: Profiles, knowledge: KnowledgeLink) -> None:
        self._node = node
        self._start = start
        self._profiles = profiles
        self._knowledge = knowledge
        self._respond: Respond | None = None  # of the reload that is under way
        serve_slowly(node, Trigger, "director/reload", self._on_request)

    def _on_request(self, _: Any, respond: Respond) -> None:
        if not self._node.ready:
            respond(False, "The robot is still starting.")
        elif self._respond:
            respond(False, "An earlier reload is still under way. Try again when it is done.")
        else:
            self._respond = respond
            self._node.in_background(self._read_files)

    def _read_files(self) -> None:
        try:
            self._node.post(self._read_documents, self._checked_edit())
        except UserError as error:
            self._node.post(self._refuse, str(error))
        except Exception as error:  # no edit may end the director, not even one that finds a bug
            self._node.post(self._refuse, f"The profile cannot be used: {type(error).__name__}: {error}")

    def _checked_edit(self) -> CheckedEdit:
        config, started = self._node.settings.config, self._profiles.as_started
        edited = load_choices(config, edited=True)
        refuse_what_needs_a_restart(started, edited)
        packed = pack_edits(edited)
        choices = with_edits(started, packed)
        # This makes every check of a start. The running profile comes last, so that its phrases stay compiled.
        for name in sorted(choices, key=lambda name: name == self._profiles.name):
            Director(replace(self._start, profile=choices[name]))
        return CheckedEdit(choices, packed, profile_warnings(config))

    def _read_documents(self, edit: CheckedEdit) -> None:
        files = edit.choices[self._profiles.name].knowledge.files
        self._knowledge.read_documents(files, partial(self._on_documents, edit))

    def _on_documents(self, edit: CheckedEdit, success: bool, about_documents: str) -> None:
        if not success:
            self._refuse(about_documents)
            return
        changed = changed_keys(self._profiles.choices, edit.choices)
        if changed:
            self._profiles.edit(edit.choices, edit.packed)
        summary = f"The profile is reloaded. Changed: {', '.join(changed)}." if changed else "The profile is unchanged."
        lines = [summary, about_documents, *(f"Warning: {warning}" for warning in edit.warnings)]
        self._node.notice(summary)
        self._finish(True, "\n".join(filter(None, lines)))

    def _refuse(self, reason: str) -> None:
        self._finish(False, f"{reason}\nNothing was changed.")

    def _finish(self, success: bool, message: str) -> None:
        assert self._respond
        self._respond(success, message)
        self._respond = None
