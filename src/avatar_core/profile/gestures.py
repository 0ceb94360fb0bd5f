"""A gesture as keyframes in roles: how ours and the user's are written."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, Field, model_validator

from avatar_core.files.yaml_files import Document
from avatar_core.rig.model import Joint, Rig
from avatar_core.rig.roles import ROLES


def _known_roles(values: dict[str, float]) -> dict[str, float]:
    if unknown := sorted(values.keys() - ROLES.keys()):
        raise ValueError(f'names "{unknown[0]}", which is not a role. The roles: {", ".join(ROLES)}.')
    return values


Values = Annotated[dict[str, float], AfterValidator(_known_roles)]


class Gesture(Document):
    """Values count from the robot's present posture and gaze. Roles that a rig lacks are left out."""

    description: str = Field("", max_length=200, description="Tells the model what it is for")
    pose: Values = Field({}, description="Held throughout")
    keyframes: tuple[Values, ...] = Field((), max_length=64, description="Evenly spaced, and added to the pose")
    loop_s: float | None = Field(None, ge=0.1, description="The keyframes repeat this often; unset: they play once")
    duration_s: float = Field(2.5, ge=0.4, le=8.0, description="Unless the step names another")

    @model_validator(mode="after")
    def _moves_something(self) -> "Gesture":
        if not (self.pose or any(self.keyframes)):
            raise ValueError("moves nothing. Give it a pose or keyframes, such as keyframes: [{neck_pitch: 0.3}].")
        return self

    @property
    def roles(self) -> set[str]:
        return set(self.pose).union(*self.keyframes)

    def role_for(self, joint: Joint) -> str:
        """The role whose values a joint takes; empty if it has no part in this."""
        named = self.roles
        return next((role for role in (joint.role, ROLES[joint.role].follows) if role in named), "")

    def joints(self, rig: Rig) -> list[Joint]:
        return [joint for joint in rig.joints.values() if self.role_for(joint)]

    def out_of_reach(self, rig: Rig) -> Iterator[str]:
        """A line for each value that a joint of this rig cannot reach from its rest pose."""
        for joint in self.joints(rig):
            role = self.role_for(joint)
            low, high = sorted((joint.value(joint.lower), joint.value(joint.upper)))
            pose = self.pose.get(role, 0.0)
            places = {f"keyframes.{i}": pose + frame[role] for i, frame in enumerate(self.keyframes) if role in frame}
            for place, value in (places or {"pose": pose}).items():
                if not low - 1e-9 <= value <= high + 1e-9:
                    asked = f"{value:g}{' with the pose' if pose and places else ''}"
                    yield f"{place}.{role} is {asked}, and is clamped to {joint.name}'s reach of {low:g} to {high:g}"
