"""`avatar replay --check`: the journals of a bag through the decision code of today, with no ROS."""
