# Model-written sites for the tests of learning.
skills:
  go: {says: ["go to {destination}"], roles: {destination: [object, place, person]}, effect: {goes: destination}}
  lift: {says: ["lift {object}", "pick up {object}"], roles: {object: [object]}, effect: {holds: object}}
  carry:
    says: ["carry {object} to {destination}", "put {object} on {destination}"]
    roles: {object: [object], destination: [object, place, person, position]}
    effect: {moves: object, to: destination}
  scan: {says: ["scan {object}"], roles: {object: [object]}}
  phone: {says: ["call {person}"], roles: {person: [person]}}
worlds:
  ward:
    id: ward
    entities:
      - {id: ines, kind: person, names: [Ines], tags: [nurse]}
      - {id: tomas, kind: person, names: [Tomas], tags: [porter]}
      - {id: wanda, kind: person, names: [Wanda], tags: [surgeon]}
      - {id: r12, kind: place, tags: [office], names: [room 12], attributes: {owner: ines}}
      - {id: r14, kind: place, tags: [office], names: [room 14], attributes: {owner: wanda}}
      - {id: r16, kind: place, tags: [office], names: [room 16], attributes: {owner: tomas}}
      - {id: pharmacy, kind: place, tags: [pharmacy]}
      - {id: laundry, kind: place, tags: [laundry]}
      - {id: blanket, tags: [blanket], attributes: {color: grey}}
      - {id: thermometer, tags: [thermometer]}
      - {id: tray, tags: [tray]}
      - {id: wheelchair, tags: [wheelchair]}
  other ward:
    id: annex
    entities:
      - {id: blanket, tags: [blanket]}
      - {id: tray, tags: [tray]}
  ward later:
    id: ward
    entities:
      - {id: b1, tags: [blanket], attributes: {color: red}}
      - {id: b2, tags: [blanket], attributes: {color: white}}
      - {id: tray, tags: [tray]}
      - {id: laundry, kind: place, tags: [laundry]}
  store:
    id: store
    entities:
      - {id: jar1, tags: [jar], attributes: {material: glass, lid: sealed}}
      - {id: jar2, tags: [jar], attributes: {material: plastic, lid: loose}}
      - {id: bowl1, tags: [bowl], attributes: {material: glass, lid: loose}}
      - {id: bowl2, tags: [bowl], attributes: {material: plastic, lid: sealed}}
      - {id: vase1, tags: [vase], attributes: {material: glass, lid: loose}}
      - {id: vase2, tags: [vase], attributes: {material: plastic, lid: sealed}}
      - {id: sink, kind: place, tags: [sink]}
  pantry:
    id: pantry
    entities:
      - {id: pear, tags: [pear]}
      - {id: plum, tags: [plum]}
      - {id: shelf, tags: [shelf]}
  deck:
    id: deck
    robot: {position: [0, 0, 0], yaw: 1.5708}
    speaker: {position: [0, -1, 0], yaw: 1.5708}
    entities:
      - {id: fore, kind: place, tags: [hold], names: [hold 1], footprint: [[-9, -3], [9, -3], [9, 20], [-9, 20]]}
      - {id: aft, kind: place, tags: [hold], names: [hold 2], footprint: [[-9, -20], [9, -20], [9, -4], [-9, -4]]}
      - {id: winch, tags: [winch], position: [0, 6, 0.5], size: [1, 1, 1]}
      - {id: keg_left, tags: [keg], position: [-2, 6, 0.5], size: [1, 1, 1]}
      - {id: keg_right, tags: [keg], position: [2, 6, 0.5], size: [1, 1, 1]}
      - {id: anchor, tags: [anchor], position: [0, 12, 0.5], size: [1, 1, 1]}
      - {id: sack_left, tags: [sack], position: [-2, 12, 0.5], size: [1, 1, 1]}
      - {id: sack_right, tags: [sack], position: [2, 12, 0.5], size: [1, 1, 1]}
      - {id: mast, tags: [pump], position: [0, 17, 0.5], size: [1, 1, 1]}
      - {id: coil_left, tags: [coil], position: [-2, 17, 0.5], size: [1, 1, 1]}
      - {id: coil_right, tags: [coil], position: [2, 17, 0.5], size: [1, 1, 1]}
