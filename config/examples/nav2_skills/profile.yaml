# A guide that drives with Nav2. To add a place, drive the robot there and run: avatar place NAME
version: 1
places:
  reception: {x: 0.0, y: 0.0, yaw_deg: 180, names: {en: [the reception, the front desk], de: [der Empfang]}}
  lab: {x: 4.2, y: -1.5, names: {en: [the lab], de: [das Labor]}, description: "Robots, experiments, workshops"}
skills:
  lead_to:
    description: Leads the visitor to a place
    action: navigate_to_pose
    type: nav2_msgs/action/NavigateToPose
    arguments: {place: {choices: places}}
    request: {pose: "{place}"}
    lanes: [base]
    timeout_s: 300
    # return_to: reception  # it drives back when the conversation has ended
