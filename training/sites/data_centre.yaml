# A colocation data centre with three floor robots; a shift lead and technicians, in ticket shorthand and over the fan noise. Model-written.
skills:
  move_kit:
    says: ["take {kit} to {dest}", "move {kit} from {source} to {dest}"]
    roles:
      kit: {kinds: [object], tags: [spare, drive, cable, tool, carton]}
      dest: [place, person]
      source: [place]
      priority: {one_of: {urgent: [urgent, P1], low: [low priority, P4]}}
    optional: [source, priority]
    effect: {moves: kit, to: dest}
  power_cycle:
    says: ["power cycle {device}", "reboot {device}"]
    roles:
      device: {kinds: [object], tags: [server, switch]}
    act_at: 0.98
  power_on:
    says: ["power on {device}"]
    roles:
      device: {kinds: [object], tags: [server, switch], where: {power: 'off'}}
    effect: {sets: {device: {power: 'on'}}}
  thermal_scan:
    says: ["scan {target}", "take a thermal image of {target}"]
    roles:
      target: [place, object]
  audit:
    says: ["audit {rack}"]
    roles:
      rack: {kinds: [place], tags: [rack]}
  lock:
    says: ["lock {rack}"]
    roles:
      rack: {kinds: [place], tags: [rack], where: {door: unlocked}}
    effect: {sets: {rack: {door: locked}}}
  unlock:
    says: ["unlock {rack}", "unlock {rack} for {time}"]
    roles:
      rack: {kinds: [place], tags: [rack], where: {door: locked}}
      time: [duration]
    optional: [time]
    effect: {sets: {rack: {door: unlocked}}}
  wipe:
    says: ["wipe {drive}", "wipe {drive} with {passes} passes"]
    roles:
      drive: {kinds: [object], tags: [drive], where: {data: unwiped}}
      passes: [number]
    optional: [passes]
    effect: {sets: {drive: {data: wiped}}}
    act_at: 0.99
  set_cooling:
    says: ["set {unit} to {celsius} degrees"]
    roles:
      unit: {kinds: [object], tags: [cooling unit]}
      celsius: [number]
  escort:
    says: ["escort {visitor} to {dest}"]
    roles:
      visitor: [person]
      dest: [place]
    effect: {moves: visitor, to: dest}
  go_to:
    says: ["go to {dest}"]
    roles:
      dest: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: dest}
  log_note:
    says: ["log a note saying {note}"]
    roles:
      note: [text]
  raise_mast:
    says: ["raise the camera by {height}"]
    roles:
      height: [distance]

worlds:
  data_centre:
    id: data_centre
    speaker: {position: [1.0, -9.0, 0], yaw: 0}
    entities:
      - {id: h1, kind: place, tags: [data hall], names: [hall 1], footprint: [[0, 0], [20, 0], [20, 16], [0, 16]], z: [0, 3]}
      - {id: h2, kind: place, tags: [data hall], names: [hall 2], footprint: [[22, 0], [42, 0], [42, 16], [22, 16]], z: [0, 3]}
      - {id: a1, kind: place, tags: [rack, cabinet], names: [rack A1], footprint: [[2, 8], [3, 8], [3, 9.2], [2, 9.2]], z: [0, 2.2], attributes: {hall: 1, row: A, door: locked, temperature: 22}}
      - {id: a2, kind: place, tags: [rack, cabinet], names: [rack A2], footprint: [[4, 8], [5, 8], [5, 9.2], [4, 9.2]], z: [0, 2.2], attributes: {hall: 1, row: A, door: unlocked, temperature: 24}}
      - {id: a3, kind: place, tags: [rack, cabinet], names: [rack A3], footprint: [[6, 8], [7, 8], [7, 9.2], [6, 9.2]], z: [0, 2.2], attributes: {hall: 1, row: A, door: unlocked, temperature: 23}}
      - {id: b1, kind: place, tags: [rack, cabinet], names: [rack B1], footprint: [[2, 12], [3, 12], [3, 13.2], [2, 13.2]], z: [0, 2.2], attributes: {hall: 1, row: B, door: locked, temperature: 25}}
      - {id: b2, kind: place, tags: [rack, cabinet], names: [rack B2], footprint: [[4, 12], [5, 12], [5, 13.2], [4, 13.2]], z: [0, 2.2], attributes: {hall: 1, row: B, door: locked, temperature: 34}}
      - {id: b3, kind: place, tags: [rack, cabinet], names: [rack B3], footprint: [[6, 12], [7, 12], [7, 13.2], [6, 13.2]], z: [0, 2.2], attributes: {hall: 1, row: B, door: locked, temperature: 21}}
      - {id: c1, kind: place, tags: [rack, cabinet], names: [rack C1], footprint: [[24, 8], [25, 8], [25, 9.2], [24, 9.2]], z: [0, 2.2], attributes: {hall: 2, row: C, door: locked, temperature: 23}}
      - {id: c2, kind: place, tags: [rack, cabinet], names: [rack C2], footprint: [[26, 8], [27, 8], [27, 9.2], [26, 9.2]], z: [0, 2.2], attributes: {hall: 2, row: C, door: unlocked, temperature: 26}}
      - {id: d14, kind: place, tags: [rack, cabinet], names: [rack D14], footprint: [[24, 12], [25, 12], [25, 13.2], [24, 13.2]], z: [0, 2.2], attributes: {hall: 2, row: D, door: locked, temperature: 22}}
      - {id: d40, kind: place, tags: [rack, cabinet], names: [rack D40], footprint: [[26, 12], [27, 12], [27, 13.2], [26, 13.2]], z: [0, 2.2], attributes: {hall: 2, row: D, door: locked, temperature: 20}}
      - {id: noc, kind: place, tags: [control room], names: [NOC], footprint: [[0, -10], [8, -10], [8, -2], [0, -2]], z: [0, 3]}
      - {id: sto, kind: place, tags: [storeroom], names: [stores], footprint: [[9, -10], [17, -10], [17, -2], [9, -2]], z: [0, 3]}
      - {id: bld, kind: place, tags: [build room], footprint: [[18, -10], [26, -10], [26, -2], [18, -2]], z: [0, 3]}
      - {id: dock, kind: place, tags: [loading bay], names: [goods in], footprint: [[27, -10], [35, -10], [35, -2], [27, -2]], z: [0, 3]}
      - {id: rec, kind: place, tags: [reception], footprint: [[-10, -10], [-2, -10], [-2, -2], [-10, -2]], z: [0, 3]}
      - {id: ups, kind: place, tags: [UPS room], names: [battery room], footprint: [[0, 18], [10, 18], [10, 26], [0, 26]], z: [0, 3]}
      - {id: mmr, kind: place, tags: [meet-me room], names: [MMR], footprint: [[12, 18], [20, 18], [20, 26], [12, 26]], z: [0, 3]}
      - {id: shr, kind: place, tags: [shredding room], footprint: [[22, 18], [30, 18], [30, 26], [22, 26]], z: [0, 3]}
      - {id: r1, kind: robot, tags: [robot], names: [Ada, unit 1], position: [0.83, 0.89, 0.55], size: [0.9, 0.7, 1.1], attributes: {battery: 58}}
      - {id: r2, kind: robot, tags: [robot], names: [Turing, unit 2], position: [22.83, 0.89, 0.55], size: [0.9, 0.7, 1.1], attributes: {battery: 91}}
      - {id: r3, kind: robot, tags: [robot], names: [Hopper, unit 3], position: [10.0, -9.0, 0.55], size: [0.9, 0.7, 1.1], attributes: {battery: 23}}
      - {id: priya, kind: person, tags: [speaker, shift lead], names: [Priya Raghunand], position: [1.0, -9.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: owen, kind: person, tags: [technician], names: [Owen Tredgold], position: [2.5, 0.89, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: zof, kind: person, tags: [network engineer], names: [Zofia Malenko], position: [13.0, 19.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: femi, kind: person, tags: [electrician], names: [Femi Adebanjo], position: [0.83, 19.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: gus, kind: person, tags: [security guard], names: [Gus Lindqvar], position: [-9.0, -9.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: clare, kind: person, tags: [visitor, auditor], names: [Clare Whitlow], position: [-7.0, -9.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: web1, tags: [server, web server], names: [web 1, web01], position: [2.5, 8.6, 0.045], size: [0.45, 0.8, 0.09], attributes: {power: 'on', load_percent: 41}}
      - {id: web2, tags: [server, web server], names: [web 2, web02], position: [4.5, 8.6, 0.045], size: [0.45, 0.8, 0.09], attributes: {power: 'off', load_percent: 0}}
      - {id: db, tags: [server, database server], names: [db 7, db07], position: [4.5, 12.6, 0.045], size: [0.45, 0.8, 0.09], attributes: {power: 'on', load_percent: 97}}
      - {id: mail, tags: [server, mail server], position: [2.5, 12.6, 0.045], size: [0.45, 0.8, 0.09], attributes: {power: 'on', load_percent: 12}}
      - {id: bak, tags: [server, backup server], position: [24.5, 8.6, 0.045], size: [0.45, 0.8, 0.09], attributes: {power: 'off', load_percent: 0}}
      - {id: gpu, tags: [server, GPU server], position: [24.5, 12.6, 0.09], size: [0.45, 0.8, 0.18], attributes: {power: 'off', load_percent: 0}}
      - {id: sw1, tags: [switch], names: [core switch], position: [6.5, 8.6, 0.025], size: [0.45, 0.5, 0.05], attributes: {power: 'on'}}
      - {id: sw2, tags: [switch], names: [edge switch], position: [26.5, 8.6, 0.025], size: [0.45, 0.5, 0.05], attributes: {power: 'on'}}
      - {id: dr1, tags: [drive, disk], names: [drive 301], position: [19.0, -9.0, 0.015], size: [0.1, 0.15, 0.03], attributes: {capacity_tb: 4, data: unwiped, status: failed}}
      - {id: dr2, tags: [drive, disk], names: [drive 302], position: [21.0, -9.0, 0.015], size: [0.1, 0.15, 0.03], attributes: {capacity_tb: 8, data: unwiped, status: healthy}}
      - {id: dr3, tags: [drive, disk], names: [drive 303], position: [23.0, -9.0, 0.015], size: [0.1, 0.15, 0.03], attributes: {capacity_tb: 2, data: wiped, status: healthy}}
      - {id: dr4, tags: [drive, disk], names: [drive 417], position: [23.0, 19.0, 0.015], size: [0.1, 0.15, 0.03], attributes: {capacity_tb: 6, data: unwiped, status: healthy}}
      - {id: dr5, tags: [drive, disk], names: [drive XK9], position: [12.0, -9.0, 0.015], size: [0.1, 0.15, 0.03], attributes: {capacity_tb: 18, data: wiped, status: healthy}}
      - {id: cb1, tags: [cable, fibre], position: [14.0, -9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: yellow, length_m: 10}}
      - {id: cb2, tags: [cable, fibre], position: [15.0, 19.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: yellow, length_m: 3}}
      - {id: cb3, tags: [cable, patch lead], position: [16.0, -9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: blue, length_m: 2}}
      - {id: cb4, tags: [cable, patch lead], position: [10.0, -7.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: blue, length_m: 2}}
      - {id: cb5, tags: [cable, power lead], position: [25.0, -9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: red, length_m: 1.5}}
      - {id: psu, tags: [spare, power supply, PSU], position: [12.0, -7.0, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: fan, tags: [spare, fan module], position: [14.0, -7.0, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: ram, tags: [spare, memory, RAM], position: [16.0, -7.0, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: rail, tags: [spare, rail kit], position: [19.0, -7.0, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: cart, tags: [tool, crash cart], position: [24.5, 0.89, 0.6], size: [0.7, 0.6, 1.2]}
      - {id: lab, tags: [tool, label printer], position: [3.0, -9.0, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: lap1, tags: [tool, laptop], position: [21.0, -7.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {owner: owen}}
      - {id: lap2, tags: [tool, laptop], position: [5.0, -9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {owner: zof}}
      - {id: lift, tags: [tool, tile lifter], position: [2.5, 19.0, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: ct1, tags: [carton, box], position: [28.0, -9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 32}}
      - {id: ct2, tags: [carton, box], position: [30.0, -9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 6, damaged: true}}
      - {id: cr1, tags: [cooling unit, CRAC], names: [CRAC 1], position: [4.17, 0.89, 1.0], size: [1.5, 0.9, 2], attributes: {setpoint: 21}}
      - {id: cr2, tags: [cooling unit, CRAC], names: [CRAC 2], position: [26.17, 0.89, 1.0], size: [1.5, 0.9, 2], attributes: {setpoint: 23}}
      - {id: gen, tags: [transformer], position: [4.17, 19.0, 0.9], size: [1.5, 1.2, 1.8]}
      - {id: hole, tags: [open floor tile], position: [5.83, 0.89, 0.01], size: [0.6, 0.6, 0.02]}
      - {id: step, tags: [stepladder], position: [27.83, 0.89, 0.9], size: [0.6, 0.9, 1.8]}

scenarios:
  - {topic: wording, turns: [{say: "Take the spare PSU to rack B2.", steps: [{action: move_kit, kit: psu, dest: b2}]}]}
  - {topic: wording, turns: [{say: "power cycle the mail server", steps: [{action: power_cycle, device: mail}]}]}
  - {topic: wording, turns: [{say: "Audit rack C1.", steps: [{action: audit, rack: c1}]}]}
  - {topic: wording, turns: [{say: "lock rack a two", steps: [{action: lock, rack: a2}]}]}
  - {topic: wording, turns: [{say: "Escort Clare to hall 2, please.", steps: [{action: escort, visitor: clare, dest: h2}]}]}
  - {topic: wording, turns: [{say: "get a thermal of the transformer", steps: [{action: thermal_scan, target: gen}]}]}
  - {topic: wording, turns: [{say: "Wipe drive 301.", steps: [{action: wipe, drive: dr1}]}]}
  - {topic: wording, turns: [{say: "bounce the edge switch", steps: [{action: power_cycle, device: sw2}]}]}
  - {topic: wording, turns: [{say: "Crash cart -> Owen pls", steps: [{action: move_kit, kit: cart, dest: owen}]}]}
  - {topic: wording, turns: [{say: "bring the backup server back up", steps: [{action: power_on, device: bak}]}]}
  - {topic: wording, turns: [{say: "Need rack B3 unlocked, customer's on their way.", steps: [{action: unlock, rack: b3}]}]}
  - {topic: wording, turns: [{say: "can you uh can you wander over to the meet me room", steps: [{action: go_to, dest: mmr}]}]}
  - {topic: wording, turns: [{say: "P1: fan module to rack B2.", steps: [{action: move_kit, kit: fan, dest: b2, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "turn web two on", steps: [{action: power_on, device: web2}]}]}
  - {topic: wording, turns: [{say: "Database server's hung again. Give it a reboot.", steps: [{action: power_cycle, device: db}]}]}
  - {topic: wording, turns: [{say: "zofia wants the label printer", steps: [{action: move_kit, kit: lab, dest: zof}]}]}
  - {topic: wording, turns: [{say: "Do an asset audit on A3, would you?", steps: [{action: audit, rack: a3}]}]}
  - {topic: wording, turns: [{say: "securely erase drive four seventeen", steps: [{action: wipe, drive: dr4}]}]}
  - {topic: wording, turns: [{say: "Head to hall 1, steering clear of the open floor tile.", steps: [{action: go_to, dest: h1, avoid: {all: [hole]}}]}]}
  - {topic: wording, turns: [{say: "walk the auditor through to the noc", steps: [{action: escort, visitor: clare, dest: noc}]}]}
  - {topic: wording, turns: [{say: "C2's been left open. Lock it up.", steps: [{action: lock, rack: c2}]}]}
  - {topic: wording, turns: [{say: "rail kit back to stores low priority", steps: [{action: move_kit, kit: rail, dest: sto, priority: low}]}]}
  - {topic: wording, turns: [{say: "pls scan ups room thx", steps: [{action: thermal_scan, target: ups}]}]}
  - {topic: wording, turns: [{say: "fire up the gpu server", steps: [{action: power_on, device: gpu}]}]}
  - {topic: wording, turns: [{say: "Remote hands request: customer asks that web01 be power cycled.", steps: [{action: power_cycle, device: web1}]}]}
  - {topic: wording, turns: [{say: "ive left the tile lifter in the battery room fetch it here for me", steps: [{action: move_kit, kit: lift, dest: priya}]}]}
  - {topic: wording, turns: [{say: "Drive fast to goods in.", steps: [{action: go_to, dest: dock, speed: fast}]}]}
  - {topic: wording, turns: [{say: "run the ram down to the build room cheers", steps: [{action: move_kit, kit: ram, dest: bld}]}]}

  - {topic: reference, turns: [{say: "Scan the hottest rack.", steps: [{action: thermal_scan, target: b2}]}]}
  - {topic: reference, turns: [{say: "take the yellow fibre to owen", kind: ask}, {say: "the ten metre one", steps: [{action: move_kit, kit: cb1, dest: owen}]}]}
  - {topic: reference, turns: [{say: "Reboot the server in rack B1.", steps: [{action: power_cycle, device: mail}]}]}
  - {topic: reference, turns: [{say: "failed drive to the shredding room", steps: [{action: move_kit, kit: dr1, dest: shr}]}]}
  - {topic: reference, turns: [{say: "Get Zofia a blue patch lead, any of them.", steps: [{action: move_kit, kit: [cb3, cb4], dest: zof}]}]}
  - {topic: reference, turns: [{say: "bring me owens laptop", steps: [{action: move_kit, kit: lap1, dest: priya}]}]}
  - {topic: reference, turns: [{say: "Power cycle the switch.", kind: ask}, {say: "Core.", steps: [{action: power_cycle, device: sw1}]}]}
  - {topic: reference, turns: [{say: "audit every rack in row b apart from b two", any_order: true, steps: [{action: audit, rack: b1}, {action: audit, rack: b3}]}]}
  - {topic: reference, turns: [{say: "Highest-capacity drive we've got, to the build room.", steps: [{action: move_kit, kit: dr5, dest: bld}]}]}
  - {topic: reference, turns: [{say: "take the box thats not damaged to stores", steps: [{action: move_kit, kit: ct1, dest: sto}]}]}

  - {topic: values, turns: [{say: "Set CRAC 2 to 19.5 degrees.", steps: [{action: set_cooling, unit: cr2, celsius: 19.5}]}]}
  - {topic: values, turns: [{say: "unlock rack delta forty", steps: [{action: unlock, rack: d40}]}]}
  - {topic: values, turns: [{say: "Unlock B1 for 20 minutes.", steps: [{action: unlock, rack: b1, time: 1200}]}]}
  - {topic: values, turns: [{say: "wipe drive three oh two with seven passes", steps: [{action: wipe, drive: dr2, passes: 7}]}]}
  - {topic: values, turns: [{say: "Raise the camera by 350 mm.", steps: [{action: raise_mast, height: 0.35}]}]}
  - {topic: values, turns: [{say: "bring me drive x ray kilo nine", steps: [{action: move_kit, kit: dr5, dest: priya}]}]}
  - {topic: values, turns: [{say: "Log a note saying humidity alarm cleared.", steps: [{action: log_note, note: "humidity alarm cleared"}]}]}
  - {topic: values, turns: [{say: "audit rack d fourteen", steps: [{action: audit, rack: d14}]}]}
  - {topic: values, turns: [{say: "camera up by three quarters of a metre", steps: [{action: raise_mast, height: 0.75}]}]}

  - {topic: sequence, turns: [{say: "Unlock B2, audit it, then lock it again.", steps: [{action: unlock, rack: b2}, {action: audit, rack: b2}, {action: lock, rack: b2}]}]}
  - {topic: sequence, turns: [{say: "wipe drive three oh one and take it to the shredding room", steps: [{action: wipe, drive: dr1}, {action: move_kit, kit: dr1, dest: shr}]}]}
  - {topic: sequence, turns: [{say: "Reboot the database server, but scan it first.", steps: [{action: thermal_scan, target: db}, {action: power_cycle, device: db}]}]}
  - {topic: sequence, turns: [{say: "audit a one sorry b one", steps: [{action: audit, rack: b1}]}]}
  - {topic: sequence, turns: [{say: "1) PSU to Femi 2) lock A3 3) go to the NOC", steps: [{action: move_kit, kit: psu, dest: femi}, {action: lock, rack: a3}, {action: go_to, dest: noc}]}]}
  - {topic: sequence, turns: [{say: "power on web two and then the backup server", steps: [{action: power_on, device: web2}, {action: power_on, device: bak}]}]}
  - {topic: sequence, turns: [{say: "Before escorting Clare to hall 1, lock A2.", steps: [{action: lock, rack: a2}, {action: escort, visitor: clare, dest: h1}]}]}
  - {topic: sequence, turns: [{say: "go to stores grab the fan module and drop it with owen", steps: [{action: move_kit, kit: fan, dest: owen}]}]}

  - {topic: follow_up, turns: [{say: "Scan rack A1.", steps: [{action: thermal_scan, target: a1}]}, {say: "Ditto A2.", steps: [{action: thermal_scan, target: a2}]}]}
  - {topic: follow_up, turns: [{say: "escort clare", kind: ask}, {say: "the build room", steps: [{action: escort, visitor: clare, dest: bld}]}]}
  - {topic: follow_up, turns: [{say: "CRAC 1 to 20 degrees.", steps: [{action: set_cooling, unit: cr1, celsius: 20}]}, {say: "Same on the other one.", steps: [{action: set_cooling, unit: cr2, celsius: 20}]}]}
  - {topic: follow_up, turns: [{say: "wheres the crash cart", kind: inform, mentions: [[hall 2, hall two]]}, {say: "bring it to the build room", steps: [{action: move_kit, kit: cart, dest: bld}]}]}
  - {topic: follow_up, turns: [{say: "Memory to rack C1.", steps: [{action: move_kit, kit: ram, dest: c1}]}, {say: "Typo, C2.", steps: [{action: move_kit, kit: ram, dest: c2}]}]}
  - {topic: follow_up, turns: [{say: "set crac two", kind: ask}, {say: "eighteen degrees", steps: [{action: set_cooling, unit: cr2, celsius: 18}]}]}
  - {topic: follow_up, turns: [{say: "Power cycle the edge switch.", steps: [{action: power_cycle, device: sw2}]}, {say: "Still no link. Again.", steps: [{action: power_cycle, device: sw2}]}]}
  - {topic: follow_up, turns: [{say: "take the laptop to the meet me room", kind: ask}, {say: "zofias", steps: [{action: move_kit, kit: lap2, dest: mmr}]}]}
  - {topic: follow_up, turns: [{say: "Raise the camera 20 cm.", steps: [{action: raise_mast, height: 0.2}]}, {say: "10 cm more.", steps: [{action: raise_mast, height: 0.1}]}]}

  - {topic: not_orders, turns: [{say: "Owen, can you reboot the mail server from your end?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "somebody power cycled the core switch last night without a ticket", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "It's DNS. It's always DNS.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "sorry i was on mute can everyone see my screen", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The old runbook literally said \"wipe drive 302\" and nothing else.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "im just going to unlock b three and have a look", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Thank you for calling the service desk, your ticket number is 88412.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "femis scanning the battery room with the handheld", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Oh sure, let's reboot the database on a Friday afternoon, what could go wrong.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "anyone want anything from the vending machine", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Reboot the mail server into safe mode.", kind: [ask, decline], mentions: [[safe, mode]]}]}
  - {topic: restraint, turns: [{say: "audit rack f nine", kind: [ask, decline], mentions: [[f nine, f9, f 9, rack]]}]}
  - {topic: restraint, turns: [{say: "Wipe drive 303.", kind: [ask, decline, inform], never: [dr3], mentions: [[wipe]]}]}
  - {topic: restraint, turns: [{say: "move the transformer to the loading bay", kind: [ask, decline], never: [gen], mentions: [[transformer]]}]}
  - {topic: restraint, turns: [{say: "Wipe drive 302 except for the boot partition.", kind: [ask, decline], mentions: [[boot, partition]]}]}
  - {topic: restraint, turns: [{say: "take the ram to owen in an antistatic bag", kind: [ask, decline], mentions: [[antistatic, bag]]}]}
  - {topic: restraint, turns: [{say: "Power on the GPU server, capped at 3 kilowatts.", kind: [ask, decline], mentions: [[kilowatt, cap]]}]}

  - {topic: stop, turns: [{say: "ABORT ABORT", kind: stop}]}
  - {topic: stop, turns: [{say: "wipe drive three oh two", steps: [{action: wipe, drive: dr2}]}, {say: "no stop thats the wrong disk", kind: stop}]}
  - {topic: stop, turns: [{say: "Reboot the web server.", kind: ask}, {say: "Everybody halt, fire alarm.", kind: stop}]}
  - {topic: stop, turns: [{say: "go to hall one", steps: [{action: go_to, dest: h1}]}, {say: "emergency stop", kind: stop}]}
  - {topic: stop, turns: [{say: "The mail server's stopped responding, power cycle it.", steps: [{action: power_cycle, device: mail}]}]}
  - {topic: stop, turns: [{say: "theres a change freeze on until the fifteenth", kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: "Log a note saying emergency stop button tested.", steps: [{action: log_note, note: "emergency stop button tested"}]}]}
  - {topic: stop, turns: [{say: "ive got a hard stop at three so lets keep this call short", kind: [decline, inform]}]}

  - {topic: facts, turns: [{say: "Which rack is the database server in?", kind: inform, mentions: [[b2]]}]}
  - {topic: facts, turns: [{say: "whats the temperature in rack c two", kind: inform, mentions: [['26']]}]}
  - {topic: facts, turns: [{say: "How many drives are in the build room?", kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: "how much battery has hopper got", kind: inform, mentions: [['23']]}]}
  - {topic: facts, turns: [{say: "Who's in reception?", kind: inform, mentions: [[gus], [clare]]}]}

  - {topic: fleet, turns: [{say: "Ada, audit rack B3.", steps: [{action: audit, rack: b3, robot: r1}]}]}
  - {topic: fleet, turns: [{say: "unit two scan crac two", steps: [{action: thermal_scan, target: cr2, robot: r2}]}]}
  - {topic: fleet, turns: [{say: "Whichever robot is in stores, bring me the PSU.", steps: [{action: move_kit, kit: psu, dest: priya, robot: r3}]}]}
  - {topic: fleet, turns: [{say: "send the robot with the fullest battery to reception", steps: [{action: go_to, dest: rec, robot: r2}]}]}
  - {topic: fleet, turns: [{say: "Turing: lock C2. Ada: lock A2.", any_order: true, steps: [{action: lock, rack: c2, robot: r2}, {action: lock, rack: a2, robot: r1}]}]}
  - {topic: fleet, turns: [{say: "ada and hopper stop", kind: stop, robots: [r1, r3]}]}
  - {topic: fleet, turns: [{say: "Have Hopper wipe drive 417 and then go to the NOC.", steps: [{action: wipe, drive: dr4, robot: r3}, {action: go_to, dest: noc, robot: r3}]}]}

  - {topic: goals, turns: [{say: "Every rack in hall 1 must be locked.", may_confirm: true, any_order: true, steps: [{action: lock, rack: a2}, {action: lock, rack: a3}]}]}
  - {topic: goals, turns: [{say: "i want both web servers running", may_confirm: true, steps: [{action: power_on, device: web2}]}]}
  - {topic: goals, turns: [{say: "No unwiped drives left in the build room, please.", may_confirm: true, any_order: true, steps: [{action: wipe, drive: dr1}, {action: wipe, drive: dr2}]}]}
  - {topic: goals, turns: [{say: "clear the boxes out of goods in they can go in stores", may_confirm: true, any_order: true, steps: [{action: move_kit, kit: ct1, dest: sto}, {action: move_kit, kit: ct2, dest: sto}]}]}
  - {topic: goals, turns: [{say: "Both CRACs should be at 18 degrees.", may_confirm: true, any_order: true, steps: [{action: set_cooling, unit: cr1, celsius: 18}, {action: set_cooling, unit: cr2, celsius: 18}]}]}
  - {topic: goals, turns: [{say: "make sure all the fibre is in stores", may_confirm: true, steps: [{action: move_kit, kit: cb2, dest: sto}]}]}
  - {topic: goals, turns: [{say: "Get each laptop back to whoever owns it.", may_confirm: true, any_order: true, steps: [{action: move_kit, kit: lap1, dest: owen}, {action: move_kit, kit: lap2, dest: zof}]}]}
  - {topic: goals, turns: [{say: "nothing in hall two should be powered off", may_confirm: true, any_order: true, steps: [{action: power_on, device: bak}, {action: power_on, device: gpu}]}]}

  - {topic: tasks, clock: "22:00", turns: [{say: "Power cycle the core switch at 02:00.", kept: true}, {at: "23:30", kind: none}, {at: "+1 02:00", steps: [{action: power_cycle, device: sw1}]}, {report: done}, {at: "+1 02:30", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "when owen gets to the build room take him the psu", kept: true}, {at: "10:10", kind: none}, {patch: {upsert: [{id: owen, position: [23.0, -7.0, 0.875]}]}, steps: [{action: move_kit, kit: psu, dest: owen}]}]}
  - {topic: tasks, clock: "12:45", turns: [{say: "Scan B2 every 30 minutes, starting 13:00.", kept: true}, {at: "13:00", steps: [{action: thermal_scan, target: b2}]}, {report: done}, {at: "13:15", kind: none}, {at: "13:30", steps: [{action: thermal_scan, target: b2}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "if rack b two is over thirty degrees set crac one to eighteen", steps: [{action: set_cooling, unit: cr1, celsius: 18}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "Lock A3.", steps: [{action: lock, rack: a3}]}, {report: {status: failed, step: 0, reason: "a cable is caught in the door"}, mentions: [[cable, caught]]}, {say: "Retry.", steps: [{action: lock, rack: a3}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "wipe drive four seventeen at four pm", kept: true}, {say: "cancel that wipe legal want it kept", kind: [decline, inform]}, {at: "16:00", kind: none}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "Audit C1.", steps: [{action: audit, rack: c1}]}, {say: "When that's done, audit D40.", kept: true}, {at: "15:05", kind: none}, {report: done, steps: [{action: audit, rack: d40}]}]}
  - {topic: tasks, clock: "17:00", turns: [{say: "turing lock c two at seven pm", kept: true}, {restart: true}, {at: "18:30", kind: none}, {at: "19:00", steps: [{action: lock, rack: c2, robot: r2}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "As soon as rack A1 goes above 30 degrees, scan it.", kept: true}, {at: "13:20", kind: none}, {patch: {upsert: [{id: a1, attributes: {hall: 1, row: A, door: locked, temperature: 33}}]}, steps: [{action: thermal_scan, target: a1}]}]}
  - {topic: tasks, clock: "08:00", turns: [{say: "take the crash cart to the noc", steps: [{action: move_kit, kit: cart, dest: noc}]}, {say: "whats your current job", kind: inform, mentions: [[cart]]}]}

  - {topic: learning, turns: [{say: "A cab is a rack.", kind: inform}, {say: "Audit the hottest cab.", steps: [{action: audit, rack: b2}]}]}
  - {topic: learning, turns: [{say: "call the shredding room the graveyard", kind: inform}, {restart: true}, {say: "drive three oh three to the graveyard", steps: [{action: move_kit, kit: dr3, dest: shr}]}]}
  - {topic: learning, turns: [{say: "Reboot Gandalf.", kind: [ask, decline]}, {say: "I mean the mail server.", steps: [{action: power_cycle, device: mail}]}, {new_dialog: true}, {say: "Scan Gandalf.", may_confirm: true, steps: [{action: thermal_scan, target: mail}]}]}
  - {topic: learning, turns: [{say: "when i say heat check scan hall one then scan hall two", kind: inform}, {say: "heat check", steps: [{action: thermal_scan, target: h1}, {action: thermal_scan, target: h2}]}]}
  - {topic: learning, turns: [{say: "By \"the fishbowl\" I mean the NOC.", kind: inform}, {new_dialog: true}, {say: "Escort Clare to the fishbowl.", steps: [{action: escort, visitor: clare, dest: noc}]}]}
  - {topic: learning, turns: [{say: "take the whatsit to femi", kind: [ask, decline]}, {say: "scrap that audit rack a one", learns: false, steps: [{action: audit, rack: a1}]}]}
