from avatar_bringup.recording.recorder.node import RecorderNode
from avatar_core.ros.node import run_node

run_node(RecorderNode)
