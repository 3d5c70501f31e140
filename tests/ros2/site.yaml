id: depot
robot: {position: [0, 0, 0], yaw: 0}
entities:
  - {id: truck, tags: [truck], position: [10, 0, 1], size: [4, 2, 2]}
  - {id: red, tags: [drum], position: [4, 3, 0.5], size: [0.6, 0.6, 1], attributes: {color: red}}
  - {id: blue, tags: [drum], position: [4, -3, 0.5], size: [0.6, 0.6, 1], attributes: {color: blue}}
  - {id: kitchen, kind: place, tags: [kitchen], footprint: [[-8, -2], [-4, -2], [-4, 2], [-8, 2]]}
  - {id: ladder, tags: [ladder]}
  - {id: bench, tags: [bench], position: [1, 0, 0.25], size: [1, 0.5, 0.5], frame: annex}
