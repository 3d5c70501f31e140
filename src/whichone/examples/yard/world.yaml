# A forklift faces a row of four pallets. Behind them are a truck and a trailer; three bays lie to its right.
id: yard
robot: {position: [0, 0, 0], yaw: 0}
speaker: {position: [-1, 3, 0], yaw: 0}
entities:
  - {id: pallet1, tags: [tire, pallet], position: [7, 4.5, 0.45], size: [1.2, 1, 0.9]}
  - {id: pallet2, tags: [box, pallet], position: [7, 1.5, 0.5], size: [1.2, 1, 1]}
  - {id: pallet3, tags: [tire, pallet], position: [7, -1.5, 0.45], size: [1.2, 1, 0.9]}
  - {id: pallet4, tags: [generator, pallet], position: [7, -4.5, 0.6], size: [1.2, 1, 1.2]}
  - {id: drum, tags: [drum], position: [7, 6, 0.45], size: [0.6, 0.6, 0.9], attributes: {color: blue}}
  - {id: cone, tags: [cone], position: [3, -6, 0.35], size: [0.4, 0.4, 0.7], attributes: {color: orange}}
  - {id: truck, tags: [truck], position: [17, 4, 0.65], size: [7, 2.5, 1.3], attributes: {color: red, facing: 0}}
  - {id: trailer, tags: [flatbed, trailer], position: [17, -3, 0.5], size: [8, 2.5, 1], attributes: {color: white}}
  - {id: bay1, kind: place, tags: [bay], names: [bay 1], footprint: [[0, -12], [4, -12], [4, -8], [0, -8]]}
  - {id: bay2, kind: place, tags: [bay], names: [bay 2], footprint: [[5, -12], [9, -12], [9, -8], [5, -8]]}
  - {id: bay3, kind: place, tags: [bay], names: [bay 3], footprint: [[10, -12], [14, -12], [14, -8], [10, -8]]}
  - {id: dock, kind: place, tags: [loading dock], footprint: [[2, 9], [14, 9], [14, 13], [2, 13]]}
