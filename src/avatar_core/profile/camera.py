"""The profile's section camera: what the robot does with what it sees."""

from pydantic import Field

from avatar_core.files.yaml_files import Document


class CameraUse(Document):
    near_m: float = Field(1.8, ge=0.3, le=10, description="Whoever is this close and faces the robot is a visitor")
    gone_after_s: float = Field(4.0, ge=1, le=600, description="A visitor who is out of sight this long has left")
    greet: bool = Field(True, description="Greet each visitor")
    follow: bool = Field(True, description="Look at people")
    send_to_model: bool = Field(False, description="A question about what it sees sends one picture to the talk model")
