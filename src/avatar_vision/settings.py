"""The parameters of the node vision."""

from pydantic import Field

from avatar_core.process.settings import NodeSettings


class VisionSettings(NodeSettings):
    camera: str = Field("none", description="none, browser, device, topic, or a video file")
    device: str = Field("/dev/video0", description="For camera: device. A V4L2 device, or libcamera on a Pi")
    image_topic: str = Field(
        "camera/image_raw",
        pattern=r"^/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*$",
        description="For camera: topic. TOPIC/compressed and the camera_info beside it are found too",
    )
    fov_deg: float = Field(60.0, ge=10, le=170, description="The horizontal field of view, if there is no CameraInfo")
    rate_hz: float = Field(10.0, ge=2, le=30, description="The most pictures that are looked at in a second")
    longest_side: int = Field(640, ge=160, le=1920, description="Larger pictures are scaled down to this, in pixels")
    delay_s: float = Field(0.0, ge=0, le=1, description="How long before its stamp or its arrival a picture is taken")
    wait_for_director: bool = Field(False, description="Internal: a file begins to play when the graph is ready")
