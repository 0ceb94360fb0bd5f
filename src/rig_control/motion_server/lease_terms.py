"""The terms of a skill's lease. What a stop means for it comes from the gate's own profile, never from the request."""

from collections.abc import Collection

from avatar_core.goals import GoalInfo
from avatar_core.profile import Profile
from rig_control.motion_server.leases import LeaseTerms
from rig_control.motion_server.lending import HelpTerms


def lease_terms(
    profile: Profile, info: GoalInfo, name: str, lanes: Collection[str], cancel_timeout_s: float
) -> LeaseTerms:
    skill = profile.skills.get(name)
    for_help = bool(skill) and name == profile.help.skill and not lanes
    while_stopped = for_help or bool(skill and skill.while_stopped)
    return (HelpTerms if for_help else LeaseTerms)(info, name, frozenset(lanes), cancel_timeout_s, while_stopped)
