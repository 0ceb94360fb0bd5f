from avatar_bringup.recording.player.node import PlayerNode
from avatar_core.ros.node import run_node

run_node(PlayerNode)
