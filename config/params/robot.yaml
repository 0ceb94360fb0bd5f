# What a real robot sets. A profile's `nodes` and the arguments of the run override it.
/**/audio_io:
  ros__parameters:
    audio: device
/**/motion_server:
  ros__parameters:
    simulated: false
    base_actions: [navigate_to_pose, navigate_through_poses, follow_waypoints, follow_gps_waypoints, dock_robot]  # Nav2's
