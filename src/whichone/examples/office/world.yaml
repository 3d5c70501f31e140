# A delivery robot in a corridor, with three offices on one side and shared rooms on the other.
id: office
robot: {position: [9, 5, 0], yaw: 0}
speaker: {position: [11, 5, 0], yaw: 3.1416}
entities:
  - {id: corridor, kind: place, tags: [corridor], footprint: [[0, 4], [15, 4], [15, 6], [0, 6]], z: [0, 2.5]}
  - {id: kitchen, kind: place, tags: [kitchen], footprint: [[0, 0], [5, 0], [5, 4], [0, 4]], z: [0, 2.5]}
  - {id: meeting_room, kind: place, tags: [meeting room], footprint: [[5, 0], [11, 0], [11, 4], [5, 4]], z: [0, 2.5]}
  - {id: mail_room, kind: place, tags: [mail room], footprint: [[11, 0], [15, 0], [15, 4], [11, 4]], z: [0, 2.5]}
  - id: room101
    kind: place
    tags: [office]
    names: [room 101]
    footprint: [[0, 6], [5, 6], [5, 10], [0, 10]]
    z: [0, 2.5]
    attributes: {owner: alice}
  - id: room102
    kind: place
    tags: [office]
    names: [room 102]
    footprint: [[5, 6], [10, 6], [10, 10], [5, 10]]
    z: [0, 2.5]
    attributes: {owner: bob}
  - id: room103
    kind: place
    tags: [office]
    names: [room 103]
    footprint: [[10, 6], [15, 6], [15, 10], [10, 10]]
    z: [0, 2.5]
    attributes: {owner: carmen}

  - {id: alice, kind: person, names: [Alice Okafor], position: [2.5, 8, 0.85], size: [0.5, 0.5, 1.7]}
  - {id: bob, kind: person, names: [Bob Lindqvist], position: [7.5, 8, 0.9], size: [0.5, 0.5, 1.8]}
  - {id: carmen, kind: person, names: [Carmen Ito], position: [12.5, 8, 0.8], size: [0.5, 0.5, 1.6]}
  - {id: sam, kind: person, names: [Sam Haddad], tags: [speaker], position: [11, 5, 0.85], size: [0.5, 0.5, 1.7]}

  - {id: counter, tags: [counter], position: [2.5, 0.5, 0.45], size: [4, 0.8, 0.9]}
  - {id: coffee, tags: [coffee], position: [1.2, 0.5, 0.97], size: [0.1, 0.1, 0.14]}
  - {id: sandwich, tags: [sandwich], position: [2.4, 0.5, 0.93], size: [0.15, 0.15, 0.06]}
  - {id: mug1, tags: [mug], position: [3.6, 0.5, 0.95], size: [0.1, 0.1, 0.1], attributes: {color: red, owner: alice}}
  - {id: table, tags: [table], position: [8, 2, 0.375], size: [3, 1.2, 0.75]}
  - {id: mug2, tags: [mug], position: [7.2, 2, 0.8], size: [0.1, 0.1, 0.1], attributes: {color: green, owner: bob}}
  - {id: laptop, tags: [laptop], position: [8.6, 2, 0.76], size: [0.35, 0.25, 0.02], attributes: {owner: carmen}}
  - {id: shelf, tags: [shelf], position: [13, 0.4, 0.5], size: [3, 0.6, 1]}
  - {id: stapler, tags: [stapler], position: [12.2, 0.4, 1.03], size: [0.15, 0.05, 0.06]}
  - {id: parcel, tags: [parcel], position: [13.6, 0.4, 1.15], size: [0.4, 0.3, 0.3]}
