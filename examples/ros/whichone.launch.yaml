# ros2 launch examples/ros/whichone.launch.yaml world:=site.csv skills:=skills.yaml
launch:
  - arg: {name: world, description: The map of things and places.}
  - arg: {name: skills, description: What the robot can do.}
  - arg: {name: memory, default: site.db}
  - arg: {name: params, default: "$(dirname)/params.yaml"}
  - executable:
      cmd: >-
        whichone ros --world $(var world) --skills $(var skills) --memory $(var memory)
        --ros-args --params-file $(var params)
      output: screen
