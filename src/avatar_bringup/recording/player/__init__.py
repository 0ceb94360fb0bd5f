"""The node player: plays a bag's audio and IMU into the graph, and is its clock."""
