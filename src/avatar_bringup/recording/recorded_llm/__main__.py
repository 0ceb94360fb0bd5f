from avatar_bringup.recording.recorded_llm.node import RecordedLlm
from avatar_core.ros.node import run_node

run_node(RecordedLlm)
