# Merge this into Nav2's parameter file. Jazzy's Nav2 sends Twist unless it is told otherwise.
# The base halts when a command is older than the cmd_vel_timeout in controllers.yaml, so fresh ones must come often.
controller_server: {ros__parameters: {enable_stamped_cmd_vel: true, controller_frequency: 20.0}}
behavior_server: {ros__parameters: {enable_stamped_cmd_vel: true, cycle_frequency: 20.0}}
velocity_smoother:
  ros__parameters:
    enable_stamped_cmd_vel: true
    smoothing_frequency: 20.0
    stamp_smoothed_velocity_with_smoothing_time: true  # or else it repeats the stamp of the last command
    velocity_timeout: 0.25  # for so long it goes on driving if Nav2's controller dies
collision_monitor: {ros__parameters: {enable_stamped_cmd_vel: true}}
docking_server: {ros__parameters: {enable_stamped_cmd_vel: true}}
