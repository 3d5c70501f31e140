# A parts depot on two floors, worked by three robots. The office is right above the store.
id: depot
speaker: {position: [2, 2, 0], yaw: 0}
entities:
  # Rooms. Heights tell the store from the office.
  - {id: dock, kind: place, tags: [loading dock], footprint: [[0, 0], [8, 0], [8, 8], [0, 8]], z: [0, 3], attributes: {floor: 1}}
  - {id: store, kind: place, tags: [store], footprint: [[8, 0], [20, 0], [20, 8], [8, 8]], z: [0, 3], attributes: {floor: 1}}
  - {id: workshop, kind: place, tags: [workshop], footprint: [[0, 0], [8, 0], [8, 8], [0, 8]], z: [3, 6], attributes: {floor: 2}}
  - {id: office, kind: place, tags: [office], footprint: [[8, 0], [20, 0], [20, 8], [8, 8]], z: [3, 6], attributes: {floor: 2}}

  # Two racks of two slots. A slot's attributes are its address, and one with nothing in it is free.
  - {id: a1, kind: place, tags: [slot], position: [12, 7, 0.5], size: [1.4, 1, 1], attributes: {rack: A, shelf: 1}}
  - {id: a2, kind: place, tags: [slot], position: [12, 7, 1.5], size: [1.4, 1, 1], attributes: {rack: A, shelf: 2}}
  - {id: b1, kind: place, tags: [slot], position: [16, 7, 0.5], size: [1.4, 1, 1], attributes: {rack: B, shelf: 1}}
  - {id: b2, kind: place, tags: [slot], position: [16, 7, 1.5], size: [1.4, 1, 1], attributes: {rack: B, shelf: 2}}
  - {id: crate1, tags: [crate], position: [12, 7, 0.3], size: [0.8, 0.6, 0.6], attributes: {color: red, weight_kg: 40}}
  - {id: crate2, tags: [crate], position: [16, 7, 0.3], size: [0.8, 0.6, 0.6], attributes: {color: blue, weight_kg: 12}}
  - {id: crate3, tags: [crate], position: [4, 6, 0.3], size: [0.8, 0.6, 0.6], attributes: {color: green, weight_kg: 25}}

  # Containers. What is in them needs no position.
  - {id: cabinet, tags: [cabinet], position: [1, 7, 3.9], size: [1, 0.5, 1.8], attributes: {state: closed}}
  - {id: locker, tags: [locker], position: [19, 1, 3.9], size: [0.5, 0.5, 1.8], attributes: {state: open}}
  - {id: drill, tags: [drill], attributes: {in: cabinet}}
  - {id: wrench, tags: [wrench], attributes: {in: cabinet}}
  - {id: helmet, tags: [helmet], attributes: {in: locker}}

  - {id: lamp, tags: [lamp], position: [6, 1, 3.8], size: [0.3, 0.3, 1.6], attributes: {power: "off"}}
  - {id: me, kind: person, tags: [speaker], position: [2, 2, 0.9]}

  # The fleet.
  - {id: r1, kind: robot, tags: [robot], names: [Atlas], position: [5, 3, 0.3], attributes: {status: idle, battery_percent: 80}}
  - {id: r2, kind: robot, tags: [robot], names: [Comet], position: [14, 3, 0.3], attributes: {status: busy, battery_percent: 55}}
  - {id: r3, kind: robot, tags: [robot], names: [Juno], position: [14, 3, 3.3], attributes: {status: idle, battery_percent: 15}}
