id: site
robot: {position: [0, 0, 0], yaw: 0.5, holding: c}
entities:
  - {id: c, tags: {crate: 0.8}, position: [1, 2, 0.5], size: [1, 1, 1], attributes: {room: hall, rgb: "#80705e"}}
  - {id: h, kind: place, names: [hall], footprint: [[0, 0], [4, 0], [0, 3]], z: [0, 2]}
