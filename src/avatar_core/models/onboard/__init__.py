"""The on-board language model: which one, its file, and the llama.cpp server that runs it. None of it needs ROS."""
