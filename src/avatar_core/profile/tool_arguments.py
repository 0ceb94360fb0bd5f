"""How the arguments that MCP servers have described travel from the node skills to the other nodes."""

import json
from collections.abc import Mapping

from avatar_core.profile.file import Profile
from avatar_core.profile.skills import Argument, Skill

TOOLS_TOPIC = "skills/tool_arguments"


def uses_tools(profile: Profile) -> bool:
    return any(skill.mcp for skill in profile.skills.values())


def described(skill: Skill, arguments: Mapping[str, Argument]) -> Skill:
    assert skill.mcp
    tool = skill.mcp.model_copy(update={"described": True})
    return skill.model_copy(update={"mcp": tool, "arguments": dict(arguments)})


def pack_tool_arguments(skills: Mapping[str, Skill]) -> str:
    return json.dumps(
        {
            name: {key: it.model_dump(mode="json", exclude_unset=True) for key, it in skill.arguments.items()}
            for name, skill in skills.items()
            if skill.mcp and skill.mcp.described
        }
    )


def with_tool_arguments(profile: Profile, packed: str) -> Profile:
    """Raises ValueError if `packed` is damaged."""
    skills = dict(profile.skills)
    try:
        for name, arguments in json.loads(packed).items():
            if name in skills and skills[name].mcp:
                skills[name] = described(skills[name], {key: Argument(**it) for key, it in arguments.items()})
    except (AttributeError, TypeError):
        raise ValueError("it holds no arguments of tools") from None
    return profile.model_copy(update={"skills": skills})
