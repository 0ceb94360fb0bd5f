"""What every process of a run needs, with or without ROS."""
