# Sites for the scenarios beside this file. All are model-written.
ward:
  skills:
    visit: {says: ["go to {place}"], roles: {place: [place, person, object]}, effect: {goes: place}}
    deliver:
      says: ["deliver {item} to {target}", "take {item} from {origin} to {target}"]
      roles: {item: [object], target: [person, place], origin: [place]}
      optional: [origin]
      effect: {moves: item, to: target}
    scan: {says: ["scan {item}"], roles: {item: [object]}}
    escort: {says: ["escort {patient} to {place}"], roles: {patient: [person], place: [place]}, effect: {goes: place}}
    incinerate: {says: ["incinerate {item}", "burn {item}"], roles: {item: [object]}, act_at: 1.0}
    announce: {says: ["announce {message}"], roles: {message: [text]}}
  entities:
    - {id: q1, kind: place, tags: [pharmacy]}
    - {id: q2, kind: place, tags: [laundry]}
    - {id: q3, kind: place, tags: [room], names: [room 11]}
    - {id: q4, kind: place, tags: [room], names: [room 17]}
    - {id: q5, kind: place, tags: [canteen]}
    - {id: p1, kind: person, names: [Ines Varga]}
    - {id: p2, kind: person, names: [Tomas Okafor]}
    - {id: p3, kind: person, names: [Tomas Lindqvist]}
    - {id: me, kind: person, names: [Hana Brook], tags: [speaker]}
    - {id: blanket1, tags: [blanket], attributes: {color: green, room: q2}}
    - {id: blanket2, tags: [blanket], attributes: {color: white, room: q2}}
    - {id: chair1, tags: [wheelchair], attributes: {room: q3}}
    - {id: chair2, tags: [wheelchair], attributes: {room: q1}}
    - {id: badge1, tags: [badge], attributes: {owner: p1}}
    - {id: badge2, tags: [badge], attributes: {owner: p2}}
    - {id: tray1, tags: [tray], attributes: {room: q5}}
    - {id: tray2, tags: [tray], attributes: {room: q5}}
    - {id: tray3, tags: [tray], attributes: {room: q5}}
    - {id: pillow1, tags: [pillow], attributes: {room: q4}}
    - {id: thermometer1, tags: [thermometer]}
    - {id: button1, tags: [button], names: [emergency stop button]}
nursery:
  skills:
    drive: {says: ["drive to {goal}"], roles: {goal: [object, place, position]}, effect: {goes: goal}}
    lift: {says: ["lift {load}", "pick up {load}"], roles: {load: [object]}, effect: {holds: load}, needs: {clear: load}}
    set_down:
      says: ["put {load} on {goal}", "carry {load} to {goal}"]
      roles: {load: [object], goal: [object, place, position]}
      effect: {moves: load, to: goal}
      needs: {clear: load}
    water: {says: ["water {plant}"], roles: {plant: [object]}}
    switch_off: {says: ["stop {machine}", "switch off {machine}"], roles: {machine: [object]}}
    reverse: {says: ["reverse {distance}"], roles: {distance: [distance]}}
    rotate: {says: ["rotate {angle}", "turn {angle}"], roles: {angle: [angle]}}
  robot: {position: [0, 0, 0], yaw: 0}
  entities:
    - {id: fern1, tags: [fern], position: [6, 3, 0.3], size: [0.5, 0.5, 0.6]}
    - {id: fern2, tags: [fern], position: [6, 0, 0.3], size: [0.5, 0.5, 0.6]}
    - {id: fern3, tags: [fern], position: [6, -3, 0.3], size: [0.5, 0.5, 0.6]}
    - {id: sack1, tags: [sack], position: [3, 6, 0.5], size: [1.2, 0.9, 1.0]}
    - {id: sack2, tags: [sack], position: [3, -6, 0.15], size: [0.4, 0.3, 0.3]}
    - {id: bucket1, tags: [bucket], position: [10, 5, 0.2], size: [0.4, 0.4, 0.4]}
    - {id: bucket2, tags: [bucket], position: [10, -5, 0.2], size: [0.4, 0.4, 0.4]}
    - {id: pump1, tags: [pump], position: [10.8, -5, 0.3], size: [0.6, 0.6, 0.6]}
    - {id: bench1, tags: [bench], position: [14, 0, 0.4], size: [1, 3, 0.8]}
    - {id: box1, tags: [box], position: [-3, 2, 0.2], size: [0.6, 0.6, 0.4]}
    - {id: hose1, tags: [hose], position: [-3, 2, 0.5], size: [0.4, 0.4, 0.2]}
    - {id: rake1, tags: [rake], position: [-3, -3, 0.1], size: [1.2, 0.3, 0.2]}
    - {id: shed1, kind: place, tags: [shed], footprint: [[18, 4], [22, 4], [22, 8], [18, 8]]}
    - {id: porch1, kind: place, tags: [porch], footprint: [[18, -8], [22, -8], [22, -4], [18, -4]]}
