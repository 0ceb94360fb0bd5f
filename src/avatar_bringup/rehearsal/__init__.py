"""`avatar test`: written conversations through the real decisions, with no ROS and on a simulated clock."""
