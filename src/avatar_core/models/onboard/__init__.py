"""The on-board language model: which one, its files, and the server that runs it. None of it needs ROS."""
