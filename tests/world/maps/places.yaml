frame_id: map
locations:
  wash_bay: [1.5, -2.25, 1.57]
  café: {x: 1200.5, y: 3, z: 0.7071, w: 0.7071}
  kitchen:
    polygon: [[0, 0], [4, 0], [4, 3]]
    sink: {position: {x: 3, y: 1}, orientation: [0, 0, 0, 1]}
