"""Which nodes there are, and on which machine each runs when the graph is split."""

import importlib

from avatar_core.process.settings import NodeSettings

# Each node's package. It holds settings.py with one subclass of NodeSettings, node.py, and __main__.py, which runs it.
NODES = {
    "audio_io": "avatar_speech.audio_io",
    "listener": "avatar_speech.listener",
    "speaker": "avatar_speech.speaker",
    "music": "avatar_speech.music",
    "director": "avatar_director.director",
    "llm": "avatar_director.llm",
    "knowledge": "avatar_knowledge",
    "motion_server": "rig_control.motion_server",
    "rig_sim": "rig_sim",
    "reachy_mini": "rig_control.reachy_mini",
    "body_events": "body_events",
    "vision": "avatar_vision",
    "skills": "avatar_skills",
    "navigator": "rig_sim.navigator",
    "stage": "avatar_stage",
    "recorder": "avatar_bringup.recording.recorder",
    "monitor": "avatar_bringup.monitor",
    "workstation_monitor": "avatar_bringup.monitor",
}
ON_THE_WORKSTATION = ("listener", "llm", "speaker", "music", "director")
ON_THE_ROBOT = ("audio_io", "motion_server", "body_events")  # and the stage and the rig's own node, if there are any


def settings_class(node: str) -> type[NodeSettings]:
    module = importlib.import_module(f"{NODES[node]}.settings")
    defined = {
        value for value in vars(module).values() if isinstance(value, type) and value.__module__ == module.__name__
    }
    (settings,) = (value for value in defined if issubclass(value, NodeSettings))
    return settings
