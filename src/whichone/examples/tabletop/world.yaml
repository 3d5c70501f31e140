# An arm at the near edge of a board of 6 by 6 squares, with blocks on it and two cups beside it.
id: tabletop
robot: {position: [-0.2, 0.3, 0], yaw: 0}
speaker: {position: [-0.4, 0.3, 0], yaw: 0}
entities:
  - id: board
    kind: place
    tags: [board]
    footprint: [[0, 0], [0.6, 0], [0.6, 0.6], [0, 0.6]]
    attributes: {cell_size: 0.1}
  - {id: red1, tags: [block], position: [0.15, 0.45, 0.05], size: [0.1, 0.1, 0.1], attributes: {color: red}}
  - {id: red2, tags: [block], position: [0.45, 0.15, 0.15], size: [0.1, 0.1, 0.1], attributes: {color: red}}
  - {id: blue1, tags: [block], position: [0.45, 0.15, 0.05], size: [0.1, 0.1, 0.1], attributes: {color: blue}}
  - {id: blue2, tags: [block], position: [0.25, 0.25, 0.05], size: [0.1, 0.1, 0.1], attributes: {color: blue}}
  - {id: green, tags: [block], position: [0.45, 0.45, 0.05], size: [0.1, 0.1, 0.1], attributes: {color: green}}
  - {id: yellow, tags: [pyramid], position: [0.05, 0.05, 0.05], size: [0.1, 0.1, 0.1], attributes: {color: yellow}}
  - {id: big_cup, tags: [cup], position: [0.3, 0.8, 0.1], size: [0.18, 0.18, 0.2], attributes: {color: white}}
  - {id: small_cup, tags: [cup], position: [0.3, -0.2, 0.06], size: [0.13, 0.13, 0.12], attributes: {color: white}}
