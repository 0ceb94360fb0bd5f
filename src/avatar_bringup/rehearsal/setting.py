"""All that the conversations of one profile share: its settings and its models."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING

from avatar_bringup.launching.options import RunOptions
from avatar_bringup.launching.parameters import gather_parameters
from avatar_core.errors import UserError
from avatar_core.files.yaml_files import validate
from avatar_core.profile.file import load_profile
from avatar_core.rig.file import load_rig
from avatar_director.director.settings import DirectorSettings
from rig_control.motion_server.settings import GateSettings

if TYPE_CHECKING:
    from avatar_core.help.meaning import HelpMeaning
    from avatar_knowledge.base import KnowledgeBase
    from avatar_skills.matching import SkillMatcher


class Setting:
    """Each model is loaded when it is first needed."""

    def __init__(self, config: str, rig: str) -> None:
        """With no `rig`, the gate has the rules of the simulation."""
        self.profile = load_profile(config)
        self.rig = load_rig(rig or "vision")
        parameters = gather_parameters("robot" if rig else "sim", RunOptions(config=config))
        self.director = validate(DirectorSettings, parameters["director"] | {"greet": False}, config)
        self.gate = validate(GateSettings, parameters["motion_server"] | {"idle_motion": False}, config)

    @cached_property
    def documents(self) -> "KnowledgeBase":
        from avatar_knowledge.base import KnowledgeBase

        base = KnowledgeBase(self.profile)
        base.library.refresh(on_long_job=lambda text: print(text, file=sys.stderr))
        if base.library.index is None:
            raise UserError("\n".join(base.library.problems) or "The folders under knowledge.files hold no document.")
        for problem in base.library.problems:
            print(f"Warning: {problem}", file=sys.stderr)
        return base

    @cached_property
    def matcher(self) -> "SkillMatcher":
        from avatar_skills.matching import SkillMatcher

        return SkillMatcher(self.profile)

    @cached_property
    def help(self) -> "HelpMeaning | None":
        if not (self.profile.help.by_meaning and self.profile.help.kinds):
            return None
        from avatar_core.help.meaning import HelpMeaning

        return HelpMeaning(self.profile)
