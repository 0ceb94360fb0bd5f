"""The parameters that every node has."""

from typing import Any

from pydantic import Field

from avatar_core.files.yaml_files import Document

LIVE: dict[str, Any] = {"live": True}  # as a field's json_schema_extra: it can be set while the node runs


class NodeSettings(Document):
    """Each node subclasses this in its settings.py, which imports nothing heavy.

    Every field becomes a ROS parameter, so it is a bool, int, float, str, Literal of str or tuple of str, with a
    default and a description. `ge` and `le` become its range.
    """

    config: str = Field("default", description="The profile: a shipped one by name, or a file")
    rig: str = Field("vision", description="The rig: a shipped one by name, or a rig file")
