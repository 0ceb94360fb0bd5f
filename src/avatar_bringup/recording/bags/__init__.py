"""rosbag2 recordings, with no ROS."""
