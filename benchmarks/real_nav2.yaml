# Nav2 for real_nav2.py: a static map and no laser. config/examples/shared_base/nav2.yaml is added to it.
map_server: {ros__parameters: {yaml_filename: map.yaml}}
lifecycle_manager:
  ros__parameters:
    autostart: true
    bond_timeout: 0.0
    node_names: [map_server, controller_server, planner_server, behavior_server, velocity_smoother, bt_navigator]
bt_navigator:
  ros__parameters:
    navigators: [navigate_to_pose]
    navigate_to_pose: {plugin: "nav2_bt_navigator::NavigateToPoseNavigator"}
    error_code_names: [compute_path_error_code, follow_path_error_code]
    bt_loop_duration: 50
    default_server_timeout: 1000
    wait_for_service_timeout: 10000
planner_server:
  ros__parameters:
    planner_plugins: [GridBased]
    GridBased: {plugin: "nav2_navfn_planner::NavfnPlanner", tolerance: 0.1}
controller_server:
  ros__parameters:
    goal_checker_plugins: [goal_checker]
    goal_checker: {plugin: "nav2_controller::SimpleGoalChecker", xy_goal_tolerance: 0.15, yaw_goal_tolerance: 0.3}
    controller_plugins: [FollowPath]
    FollowPath:
      plugin: nav2_regulated_pure_pursuit_controller::RegulatedPurePursuitController
      desired_linear_vel: 0.3
      lookahead_dist: 0.3
      rotate_to_heading_angular_vel: 1.0
      max_angular_accel: 10.0
behavior_server:
  ros__parameters:
    behavior_plugins: [spin, backup, wait]
    spin: {plugin: "nav2_behaviors::Spin"}
    backup: {plugin: "nav2_behaviors::BackUp"}
    wait: {plugin: "nav2_behaviors::Wait"}
/global_costmap/global_costmap:
  ros__parameters:
    robot_radius: 0.12
    plugins: [static_layer, inflation_layer]
    static_layer: {plugin: "nav2_costmap_2d::StaticLayer"}
    inflation_layer: {plugin: "nav2_costmap_2d::InflationLayer", inflation_radius: 0.5, cost_scaling_factor: 4.0}
/local_costmap/local_costmap:
  ros__parameters:
    robot_radius: 0.12
    global_frame: odom
    rolling_window: true
    width: 2
    height: 2
    resolution: 0.05
    plugins: [static_layer, inflation_layer]
    static_layer: {plugin: "nav2_costmap_2d::StaticLayer"}
    inflation_layer: {plugin: "nav2_costmap_2d::InflationLayer", inflation_radius: 0.2}
