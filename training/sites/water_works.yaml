# A working day at a drinking-water treatment works. Model-written.
skills:
  read_instrument:
    says: ["read {instrument}", "take a reading from {instrument}"]
    roles:
      instrument: {kinds: [object], tags: [gauge, meter, analyser]}
  open_valve:
    says: ["open {valve}"]
    roles:
      valve: {kinds: [object], tags: [valve], where: {state: closed}}
      speed: {one_of: [slow, fast]}
    optional: [speed]
    effect: {sets: {valve: {state: open}}}
  close_valve:
    says: ["close {valve}"]
    roles:
      valve: {kinds: [object], tags: [valve], where: {state: open}}
      speed: {one_of: [slow, fast]}
    optional: [speed]
    effect: {sets: {valve: {state: closed}}}
  draw_sample:
    says: ["take a sample from {water}", "draw {volume} millilitres from {water}"]
    roles:
      water: {kinds: [object], tags: [tap, filter, clarifier]}
      volume: [number]
      priority: {one_of: {urgent: [urgent, top priority], routine: [routine, low priority]}}
    optional: [volume, priority]
  carry:
    says: ["take {load} to {dest}", "bring {load} from {source} to {dest}"]
    roles:
      load: {kinds: [object], tags: [bottle, drum, toolbox, cool box, gas detector, clipboard, spill kit, wrench]}
      dest: [place, person, object]
      source: [place, object]
      speed: {one_of: [slow, fast]}
      priority: {one_of: {urgent: [urgent, top priority], routine: [routine, low priority]}}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, priority, avoid]
    effect: {moves: load, to: dest}
    needs: {clear: load}
  travel:
    says: ["go to {target}"]
    roles:
      target: [place, person, object]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: target}
  thermal_scan:
    says: ["scan {machine}", "take a thermal image of {machine}"]
    roles:
      machine: {kinds: [object], tags: [pump, blower, generator]}
  hose_down:
    says: ["hose down {area}", "hose down {area} for {time}"]
    roles:
      area: [place]
      time: [duration]
    optional: [time]
    effect: {sets: {area: {condition: clean}}}
  backwash:
    says: ["backwash {bed}", "backwash {bed} for {time}"]
    roles:
      bed: {kinds: [object], tags: [filter]}
      time: [duration]
    optional: [time]
  set_pump:
    says: ["set {pump} to {output} percent"]
    roles:
      pump: {kinds: [object], tags: [pump]}
      output: [number]
  switch_off_pump:
    says: ["switch off {pump}", "stop {pump}"]
    roles:
      pump: {kinds: [object], tags: [pump], where: {state: running}}
    effect: {sets: {pump: {state: stopped}}}
  back_off:
    says: ["back off {gap}"]
    roles:
      gap: [distance]
  pan_camera:
    says: ["pan the camera {sweep}"]
    roles:
      sweep: [angle]
  log_entry:
    says: ["make a log entry saying {note}", "log that {note}"]
    roles:
      note: [text]

worlds:
  works:
    id: harrow_beck_wtw
    robot: {position: [16, 12, 0], yaw: 0, holding: null}
    speaker: {position: [14, 12, 0], yaw: 0}
    entities:
      - {id: robot, kind: robot, tags: [robot], names: [Dipper], position: [16, 12, 0.4], size: [1, 0.6, 0.8], attributes: {battery: 71}}
      - {id: gwen, kind: person, tags: [speaker, operator], names: [Gwen Pritchard], position: [14, 12, 0.85]}
      - {id: imran, kind: person, tags: [chemist], names: [Imran Siddiq], position: [4, 4, 4.9]}
      - {id: baz, kind: person, tags: [fitter], names: [Baz Tolliver], position: [36, 3, 0.9]}
      - {id: noor, kind: person, tags: [apprentice], names: [Noor Haddad], position: [20, 16, 0.85]}
      - {id: keith, kind: person, tags: [manager], names: [Keith Lomax], position: [15, 4, 4.9]}
      - {id: pumphall, kind: place, tags: [hall], names: [pump hall], footprint: [[0, 0], [20, 0], [20, 9], [0, 9]], z: [0, 3.8], attributes: {floor: 0, condition: clean}}
      - {id: filthall, kind: place, tags: [hall], names: [filter hall], footprint: [[0, 10], [30, 10], [30, 24], [0, 24]], z: [0, 3.8], attributes: {floor: 0, condition: clean}}
      - {id: chem, kind: place, tags: [storeroom], names: [chemical store], footprint: [[21, 0], [30, 0], [30, 9], [21, 9]], z: [0, 3.8], attributes: {floor: 0, condition: clean}}
      - {id: shop, kind: place, tags: [workshop], footprint: [[31, 0], [40, 0], [40, 9], [31, 9]], z: [0, 3.8], attributes: {floor: 0, condition: clean}}
      - {id: dosing, kind: place, tags: [room], names: [dosing room], footprint: [[31, 10], [40, 10], [40, 18], [31, 18]], z: [0, 3.8], attributes: {floor: 0, condition: dirty}}
      - {id: gallery, kind: place, tags: [gallery, basement], names: [pipe gallery], footprint: [[0, 10], [30, 10], [30, 24], [0, 24]], z: [-4, -0.2], attributes: {floor: -1, condition: clean}}
      - {id: lab, kind: place, tags: [laboratory], names: [lab], footprint: [[0, 0], [9, 0], [9, 9], [0, 9]], z: [4, 7], attributes: {floor: 1}}
      - {id: control, kind: place, tags: [room], names: [control room], footprint: [[10, 0], [20, 0], [20, 9], [10, 9]], z: [4, 7], attributes: {floor: 1}}
      - {id: bay, kind: place, tags: [bay], names: [delivery bay], footprint: [[21, -12], [40, -12], [40, -1], [21, -1]], z: [0, 5], attributes: {floor: 0, condition: dirty}}
      - {id: intake, kind: place, tags: [intake], names: [river intake], footprint: [[-30, 10], [-18, 10], [-18, 24], [-30, 24]], z: [0, 5], attributes: {floor: 0, condition: clean}}
      - {id: pu1, tags: [pump], names: [pump 1], position: [3, 4, 0.7], size: [2, 1, 1.4], attributes: {state: running, temperature_c: 54}}
      - {id: pu2, tags: [pump], names: [pump 2], position: [8, 4, 0.7], size: [2, 1, 1.4], attributes: {state: running, temperature_c: 78}}
      - {id: pu3, tags: [pump], names: [pump 3], position: [13, 4, 0.7], size: [2, 1, 1.4], attributes: {state: stopped, temperature_c: 17}}
      - {id: pudose, tags: [pump], names: [dosing pump], position: [33, 12, 0.4], size: [0.6, 0.4, 0.8], attributes: {state: running, temperature_c: 33}}
      - {id: blower, tags: [blower], position: [27, 12, 0.6], size: [1.5, 1, 1.2]}
      - {id: genny, tags: [generator], position: [18, 7, 0.9], size: [2.5, 1.2, 1.8]}
      - {id: f1, tags: [filter], names: [filter 1], position: [4, 21, 1], size: [5, 4, 2], attributes: {run_hours: 12}}
      - {id: f2, tags: [filter], names: [filter 2], position: [11, 21, 1], size: [5, 4, 2], attributes: {run_hours: 47}}
      - {id: f3, tags: [filter], names: [filter 3], position: [18, 21, 1], size: [5, 4, 2], attributes: {run_hours: 29}}
      - {id: clar, tags: [clarifier], position: [-9, 17, 1.5], size: [10, 10, 3]}
      - {id: vin, tags: [valve], names: [inlet valve, V101], position: [-22, 14, 0.8], size: [0.6, 0.6, 0.6], attributes: {state: open, color: green}}
      - {id: vby, tags: [valve], names: [bypass valve, V115], position: [5, 14, -3], size: [0.5, 0.5, 0.5], attributes: {state: closed, color: red}}
      - {id: vdr, tags: [valve], names: [drain valve, V150], position: [12, 14, -3], size: [0.4, 0.4, 0.4], attributes: {state: closed, color: black}}
      - {id: vsl, tags: [valve], names: [sludge valve, V204], position: [20, 14, -3], size: [0.4, 0.4, 0.4], attributes: {state: open, color: brown}}
      - {id: vout, tags: [valve], names: [outlet valve, V310], position: [2, 8, 0.8], size: [0.6, 0.6, 0.6], attributes: {state: open, color: blue}}
      - {id: vstop, tags: [valve], names: [stop valve, V412], position: [38, 16, 1], size: [0.2, 0.2, 0.2], attributes: {state: open, color: yellow}}
      - {id: gp_hall, tags: [gauge, pressure gauge], position: [5.5, 8, 1.5], size: [0.15, 0.1, 0.15]}
      - {id: gp_gal, tags: [gauge, pressure gauge], position: [8, 14, -2.5], size: [0.15, 0.1, 0.15]}
      - {id: flow, tags: [meter, flow meter], position: [-21, 18, 1.2], size: [0.3, 0.2, 0.3]}
      - {id: turb, tags: [meter, turbidity meter], position: [24, 20, 1.4], size: [0.3, 0.2, 0.3]}
      - {id: clan, tags: [analyser, chlorine analyser], position: [36, 17, 1.4], size: [0.4, 0.2, 0.5]}
      - {id: tapraw, tags: [tap], names: [raw water tap], position: [-24, 20, 1], size: [0.1, 0.1, 0.1]}
      - {id: tapfin, tags: [tap], names: [final water tap], position: [1, 1, 1], size: [0.1, 0.1, 0.1]}
      - {id: bench, tags: [bench], position: [4, 7, 4.45], size: [3, 0.8, 0.9]}
      - {id: fridge, tags: [fridge, container], position: [8, 2, 4.8], size: [0.7, 0.7, 1.6]}
      - {id: crate, tags: [crate, container], position: [10, 12, 0.2], size: [0.6, 0.4, 0.4]}
      - {id: bamber, tags: [bottle, sample bottle], position: [10, 12, 0.15], size: [0.08, 0.08, 0.2], attributes: {color: amber, state: full}}
      - {id: bwhite, tags: [bottle, sample bottle], position: [-25, 19, 0.1], size: [0.08, 0.08, 0.2], attributes: {color: white, state: full}}
      - {id: be1, tags: [bottle, sample bottle], position: [3.5, 7, 5], size: [0.08, 0.08, 0.2], attributes: {color: blue, state: empty}}
      - {id: be2, tags: [bottle, sample bottle], position: [4.5, 7, 5], size: [0.08, 0.08, 0.2], attributes: {color: blue, state: empty}}
      - {id: dhypo, tags: [drum, hypochlorite], names: [hypo drum], position: [23, 3, 0.3], size: [0.35, 0.35, 0.6], attributes: {weight_kg: 28, color: yellow}}
      - {id: dpoly, tags: [drum, polymer], position: [25, -4, 0.3], size: [0.35, 0.35, 0.6], attributes: {weight_kg: 20, color: white}}
      - {id: dalum, tags: [drum, alum], position: [27, -4, 0.3], size: [0.35, 0.35, 0.6], attributes: {weight_kg: 34, color: blue}}
      - {id: tb_baz, tags: [toolbox], position: [10, 7, 0.15], size: [0.5, 0.25, 0.3], attributes: {color: red, owner: baz}}
      - {id: tb_noor, tags: [toolbox], position: [15, 16, -3.85], size: [0.5, 0.25, 0.3], attributes: {color: grey, owner: noor}}
      - {id: cool, tags: [cool box], position: [2, 2, 4.2], size: [0.5, 0.35, 0.4]}
      - {id: gas, tags: [gas detector], position: [33, 7, 0.05], size: [0.1, 0.05, 0.1]}
      - {id: kit, tags: [spill kit], position: [28, 7, 0.3], size: [0.5, 0.5, 0.6]}
      - {id: wrench, tags: [wrench, spanner], position: [38, 6, 0.02], size: [0.4, 0.06, 0.04]}
      - {id: puddle, tags: [puddle], position: [22, 12, 0.005], size: [2, 1.5, 0.01]}
      - {id: scaffold, tags: [scaffold], position: [26, 16, 1.5], size: [2, 1.5, 3]}
      - {id: tanker, tags: [tanker, lorry], position: [70, -30, 1.6], size: [9, 2.5, 3.2]}
  night_fleet:
    id: harrow_beck_nights
    speaker: {position: [15, 4, 4], yaw: 0}
    entities:
      - {id: heron, kind: robot, tags: [robot], names: [Heron, unit 1], position: [6, 6, 0.4], size: [1, 0.6, 0.8], attributes: {battery: 63, status: idle}}
      - {id: newt, kind: robot, tags: [robot], names: [Newt, unit 2], position: [10, 16, -3.6], size: [1, 0.6, 0.8], attributes: {battery: 18, status: idle}}
      - {id: vole, kind: robot, tags: [robot], names: [Vole, unit 3], position: [35, 4, 0.4], size: [1, 0.6, 0.8], attributes: {battery: 94, status: idle}}
      - {id: dev, kind: person, tags: [speaker, operator], names: [Dev Rampal], position: [15, 4, 4.9]}
      - {id: pumphall, kind: place, tags: [hall], names: [pump hall], footprint: [[0, 0], [20, 0], [20, 9], [0, 9]], z: [0, 3.8], attributes: {floor: 0}}
      - {id: filthall, kind: place, tags: [hall], names: [filter hall], footprint: [[0, 10], [30, 10], [30, 24], [0, 24]], z: [0, 3.8], attributes: {floor: 0}}
      - {id: shop, kind: place, tags: [workshop], footprint: [[31, 0], [40, 0], [40, 9], [31, 9]], z: [0, 3.8], attributes: {floor: 0}}
      - {id: gallery, kind: place, tags: [gallery, basement], names: [pipe gallery], footprint: [[0, 10], [30, 10], [30, 24], [0, 24]], z: [-4, -0.2], attributes: {floor: -1}}
      - {id: control, kind: place, tags: [room], names: [control room], footprint: [[10, 0], [20, 0], [20, 9], [10, 9]], z: [4, 7], attributes: {floor: 1}}
      - {id: pu1, tags: [pump], names: [pump 1], position: [3, 4, 0.7], size: [2, 1, 1.4], attributes: {state: running}}
      - {id: pu2, tags: [pump], names: [pump 2], position: [8, 4, 0.7], size: [2, 1, 1.4], attributes: {state: running}}
      - {id: vdr, tags: [valve], names: [drain valve, V150], position: [12, 14, -3], size: [0.4, 0.4, 0.4], attributes: {state: closed}}
      - {id: turb, tags: [meter, turbidity meter], position: [24, 20, 1.4], size: [0.3, 0.2, 0.3]}
      - {id: gas, tags: [gas detector], position: [33, 7, 0.05], size: [0.1, 0.05, 0.1]}

scenarios:
  - {topic: wording, turns: [{say: "Open the drain valve.", steps: [{action: open_valve, valve: vdr}]}]}
  - {topic: wording, turns: [{say: "backwash filter two please", steps: [{action: backwash, bed: f2}]}]}
  - {topic: wording, turns: [{say: "Dipper, read the turbidity meter.", steps: [{action: read_instrument, instrument: turb}]}]}
  - {topic: wording, turns: [{say: "take the spill kit to the dosing room", steps: [{action: carry, load: kit, dest: dosing}]}]}
  - {topic: wording, turns: [{say: "Could you get a sample off the final water tap?", steps: [{action: draw_sample, water: tapfin}]}]}
  - {topic: wording, turns: [{say: "shut the sludge valve for us", steps: [{action: close_valve, valve: vsl}]}]}
  - {topic: wording, turns: [{say: "Filter 3 is due a backwash, do it now would you.", steps: [{action: backwash, bed: f3}]}]}
  - {topic: wording, turns: [{say: "give the delivery bay a good hosing its filthy", steps: [{action: hose_down, area: bay}]}]}
  - {topic: wording, turns: [{say: "Nip down to the pipe gallery.", steps: [{action: travel, target: gallery}]}]}
  - {topic: wording, turns: [{say: "erm i need a thermal on pump two it sounds rough", steps: [{action: thermal_scan, machine: pu2}]}]}
  - {topic: wording, turns: [{say: "Fetch us the gas detector, there's a love.", steps: [{action: carry, load: gas, dest: gwen}]}]}
  - {topic: wording, turns: [{say: "cool box down to the delivery bay ta", steps: [{action: carry, load: cool, dest: bay}]}]}
  - {topic: wording, turns: [{say: "Turn pump 1 off.", steps: [{action: switch_off_pump, pump: pu1}]}]}
  - {topic: wording, turns: [{say: "open up the bypass nice and gently", steps: [{action: open_valve, valve: vby, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Urgent sample from the raw water tap, the river's come up brown.", steps: [{action: draw_sample, water: tapraw, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "make your way to the workshop and keep out of the puddle", steps: [{action: travel, target: shop, avoid: {all: [puddle]}}]}]}
  - {topic: wording, turns: [{say: "Would you mind grabbing a reading off the flow meter?", steps: [{action: read_instrument, instrument: flow}]}]}
  - {topic: wording, turns: [{say: "the hypo drum needs to go through to the dosing room", steps: [{action: carry, load: dhypo, dest: dosing}]}]}
  - {topic: wording, turns: [{say: "Knock pump 2 back to 60%.", steps: [{action: set_pump, pump: pu2, output: 60}]}]}
  - {topic: wording, turns: [{say: "back wash filter number one", steps: [{action: backwash, bed: f1}]}]}
  - {topic: wording, turns: [{say: "Morning! First job, sample the clarifier.", steps: [{action: draw_sample, water: clar}]}]}
  - {topic: wording, turns: [{say: "pop the amber bottle in the fridge", steps: [{action: carry, load: bamber, dest: fridge}]}]}
  - {topic: wording, turns: [{say: "I want that outlet valve closed.", steps: [{action: close_valve, valve: vout}]}]}
  - {topic: wording, turns: [{say: "pls scan teh generator", steps: [{action: thermal_scan, machine: genny}]}]}
  - {topic: wording, turns: [{say: "Noor's after the spanner, run it over to her.", steps: [{action: carry, load: wrench, dest: noor}]}]}
  - {topic: wording, turns: [{say: "wash the the dosing room down", steps: [{action: hose_down, area: dosing}]}]}
  - {topic: wording, turns: [{say: "Go and see what the chlorine analyser is reading.", may_confirm: true, steps: [{action: read_instrument, instrument: clan}]}]}
  - {topic: wording, turns: [{say: "come over here to me a sec", steps: [{action: travel, target: gwen}]}]}

  - {topic: reference, turns: [{say: "Scan whichever pump is hottest.", steps: [{action: thermal_scan, machine: pu2}]}]}
  - {topic: reference, turns: [{say: "read the pressure gauge", kind: ask}, {say: "the one down in the gallery", steps: [{action: read_instrument, instrument: gp_gal}]}]}
  - {topic: reference, turns: [{say: "Baz's toolbox back to the workshop, please.", steps: [{action: carry, load: tb_baz, dest: shop}]}]}
  - {topic: reference, turns: [{say: "bring me an empty bottle doesnt matter which", steps: [{action: carry, load: [be1, be2], dest: gwen}]}]}
  - {topic: reference, turns: [{say: "Take the bottle that's in the crate up to the chemist.", steps: [{action: carry, load: bamber, dest: imran}]}]}
  - {topic: reference, turns: [{say: "close the valve in the pump hall", steps: [{action: close_valve, valve: vout}]}]}
  - {topic: reference, turns: [{say: "Backwash every filter except number 1.", any_order: true, steps: [{action: backwash, bed: f2}, {action: backwash, bed: f3}]}]}
  - {topic: reference, turns: [{say: "the lighter of the two drums in the delivery bay take that to the chemical store", steps: [{action: carry, load: dpoly, dest: chem}]}]}
  - {topic: reference, turns: [{say: "Bring the toolbox to me.", kind: ask}, {say: "Not the red one.", steps: [{action: carry, load: tb_noor, dest: gwen}]}]}
  - {topic: reference, turns: [{say: "thermal image of the pump thats not running", steps: [{action: thermal_scan, machine: pu3}]}]}

  - {topic: values, turns: [{say: "draw two hundred and fifty mils from the final water tap", steps: [{action: draw_sample, water: tapfin, volume: 250}]}]}
  - {topic: values, turns: [{say: "Draw half a litre from the clarifier.", steps: [{action: draw_sample, water: clar, volume: 500}]}]}
  - {topic: values, turns: [{say: "backwash filter three for a quarter of an hour", steps: [{action: backwash, bed: f3, time: 900}]}]}
  - {topic: values, turns: [{say: "set the dosing pump to thirty seven point five percent", steps: [{action: set_pump, pump: pudose, output: 37.5}]}]}
  - {topic: values, turns: [{say: "close v two oh four", steps: [{action: close_valve, valve: vsl}]}]}
  - {topic: values, turns: [{say: "Back off 80cm.", steps: [{action: back_off, gap: 0.8}]}]}
  - {topic: values, turns: [{say: "pan your camera forty five degrees to the right", steps: [{action: pan_camera, sweep: -0.7854}]}]}
  - {topic: values, turns: [{say: "Hose the pump hall down for 2.5 mins.", steps: [{action: hose_down, area: pumphall, time: 150}]}]}
  - {topic: values, turns: [{say: "make a log entry saying gland leaking on pump two", steps: [{action: log_entry, note: "gland leaking on pump two"}]}]}

  - {topic: facts, turns: [{say: "Is the bypass valve open or shut?", kind: inform, mentions: [[closed, shut]]}]}
  - {topic: facts, turns: [{say: "wheres the gas detector got to", kind: inform, mentions: [workshop]}]}
  - {topic: facts, turns: [{say: "How many drums are there in the delivery bay?", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "whats the temperature of pump two", kind: inform, mentions: ["78"]}]}
  - {topic: facts, turns: [{say: "Whose is the grey toolbox?", kind: inform, mentions: [noor]}]}

  - {topic: fleet, world: night_fleet, turns: [{say: "Heron, thermal scan of pump 1 please.", steps: [{action: thermal_scan, machine: pu1, robot: heron}]}]}
  - {topic: fleet, world: night_fleet, turns: [{say: "get the robot thats in the pipe gallery to open the drain valve", steps: [{action: open_valve, valve: vdr, robot: newt}]}]}
  - {topic: fleet, world: night_fleet, turns: [{say: "Vole brings me the gas detector and unit 1 reads the turbidity meter.", may_confirm: true, any_order: true, steps: [{action: carry, load: gas, dest: dev, robot: vole}, {action: read_instrument, instrument: turb, robot: heron}]}]}
  - {topic: fleet, world: night_fleet, turns: [{say: "newt go to the workshop", steps: [{action: travel, target: shop, robot: newt}]}, {say: "newt stop right there", kind: stop, robots: [newt]}]}

  - {topic: sequence, turns: [{say: "Shut the sludge valve, then open the drain valve.", steps: [{action: close_valve, valve: vsl}, {action: open_valve, valve: vdr}]}]}
  - {topic: sequence, turns: [{say: "before you backwash filter two take a sample from it", steps: [{action: draw_sample, water: f2}, {action: backwash, bed: f2}]}]}
  - {topic: sequence, turns: [{say: "Switch off pump 2 and scan it.", steps: [{action: switch_off_pump, pump: pu2}, {action: thermal_scan, machine: pu2}]}]}
  - {topic: sequence, turns: [{say: "read the flow meter the turbidity meter and the chlorine analyser", steps: [{action: read_instrument, instrument: flow}, {action: read_instrument, instrument: turb}, {action: read_instrument, instrument: clan}]}]}
  - {topic: sequence, turns: [{say: "Go to the chemical store, get the spill kit and bring it to Noor.", steps: [{action: carry, load: kit, dest: noor}]}]}
  - {topic: sequence, turns: [{say: "set pump one to seventy no sorry seventy five percent", steps: [{action: set_pump, pump: pu1, output: 75}]}]}
  - {topic: sequence, turns: [{say: "Open the drain valve, hose down the pipe gallery, and close it again afterwards.", may_confirm: true, steps: [{action: open_valve, valve: vdr}, {action: hose_down, area: gallery}, {action: close_valve, valve: vdr}]}]}
  - {topic: sequence, turns: [{say: "alum drum to the dosing room and the polymer to the chemical store", steps: [{action: carry, load: dalum, dest: dosing}, {action: carry, load: dpoly, dest: chem}]}]}

  - {topic: follow_up, turns: [{say: "Scan pump 1.", steps: [{action: thermal_scan, machine: pu1}]}, {say: "And the blower while you're at it.", steps: [{action: thermal_scan, machine: blower}]}]}
  - {topic: follow_up, turns: [{say: "do a backwash", kind: ask}, {say: "filter three", steps: [{action: backwash, bed: f3}]}]}
  - {topic: follow_up, turns: [{say: "Set pump 2 to 50 percent.", steps: [{action: set_pump, pump: pu2, output: 50}]}, {say: "Actually make that 55.", steps: [{action: set_pump, pump: pu2, output: 55}]}]}
  - {topic: follow_up, turns: [{say: "where did the spanner end up", kind: inform, mentions: [workshop]}, {say: "bring it to me then", steps: [{action: carry, load: wrench, dest: gwen}]}]}
  - {topic: follow_up, turns: [{say: "Read the pressure gauge in the pump hall.", steps: [{action: read_instrument, instrument: gp_hall}]}, {say: "Now the other one.", steps: [{action: read_instrument, instrument: gp_gal}]}]}
  - {topic: follow_up, turns: [{say: "shift the hypo drum", kind: ask}, {say: "oh into the dosing room", steps: [{action: carry, load: dhypo, dest: dosing}]}]}
  - {topic: follow_up, turns: [{say: "Draw 100 ml from filter 1.", steps: [{action: draw_sample, water: f1, volume: 100}]}, {say: "Same again from filter 2.", steps: [{action: draw_sample, water: f2, volume: 100}]}]}
  - {topic: follow_up, turns: [{say: "take the white bottle to keith", steps: [{action: carry, load: bwhite, dest: keith}]}, {say: "sorry not keith imran", steps: [{action: carry, load: bwhite, dest: imran}]}]}
  - {topic: follow_up, turns: [{say: "Sample the tap.", kind: ask}, {say: "Both of them.", any_order: true, steps: [{action: draw_sample, water: tapraw}, {action: draw_sample, water: tapfin}]}]}

  - {topic: restraint, turns: [{say: "Open the bypass valve, but only a quarter turn.", kind: [ask, decline], mentions: [[quarter, turn]]}]}
  - {topic: restraint, turns: [{say: "whatever you do dont close the inlet valve", kind: [inform, decline], never: [vin]}]}
  - {topic: restraint, turns: [{say: "Backwash filter 7.", kind: [ask, decline], never: [f1, f2, f3]}]}
  - {topic: restraint, turns: [{say: "sample the final water tap using a sterile container", kind: [ask, decline], mentions: [[sterile]]}]}
  - {topic: restraint, turns: [{say: "Switch off pump 3.", kind: [ask, decline, inform], never: [pu1, pu2, pu3, pudose]}]}
  - {topic: restraint, turns: [{say: "hose down the dosing room at no more than two bar", kind: [ask, decline], mentions: [[bar]]}]}
  - {topic: restraint, turns: [{say: "Close the outlet valve and then weld the handrail.", kind: [ask, decline], never: [vout]}]}

  - {topic: not_orders, turns: [{say: "Baz, shut the inlet valve when you're down there, mate.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "i backwashed filter one before you lot came in", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The inspector's coming Thursday, apparently.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "whos nicked my mug", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The old procedure said open the bypass first, which is how we flooded the gallery.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "hiya yeah im still at work can you put the oven on", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'll take the cool box up to the lab myself.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "noor is hosing down the delivery bay", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Imagine if somebody switched off pump 1 in the middle of the cup final.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "lovely thats spot on thanks", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Open the drain valve.", steps: [{action: open_valve, valve: vdr}]}, {say: "No no no, stop, Baz is still down there!", kind: stop}]}
  - {topic: stop, turns: [{say: "take the drum to the workshop", kind: ask}, {say: "dipper halt", kind: stop}]}
  - {topic: stop, turns: [{say: "EMERGENCY STOP", kind: stop}]}
  - {topic: stop, turns: [{say: "close the stop valve", steps: [{action: close_valve, valve: vstop}]}]}
  - {topic: stop, turns: [{say: "Stop the dosing pump.", may_confirm: true, steps: [{action: switch_off_pump, pump: pudose}]}]}

  - {topic: learning, turns: [{say: "A carboy is a drum.", kind: inform}, {say: "Take the yellow carboy to the dosing room.", steps: [{action: carry, load: dhypo, dest: dosing}]}]}
  - {topic: learning, turns: [{say: "we call the pipe gallery the dungeon", kind: inform}, {restart: true}, {say: "hose down the dungeon", steps: [{action: hose_down, area: gallery}]}]}
  - {topic: learning, turns: [{say: "Bring me the sniffer.", kind: [ask, decline]}, {say: "The gas detector, I mean.", steps: [{action: carry, load: gas, dest: gwen}]}, {new_dialog: true}, {say: "Take the sniffer to Noor.", may_confirm: true, steps: [{action: carry, load: gas, dest: noor}]}]}
  - {topic: learning, turns: [{say: "when i say quality round i mean read the turbidity meter and then sample the final water tap", kind: inform}, {say: "quality round please", steps: [{action: read_instrument, instrument: turb}, {action: draw_sample, water: tapfin}]}]}
  - {topic: learning, turns: [{say: "Take the gubbins to the lab.", kind: [ask, decline]}, {say: "Oh, forget that. Scan the blower.", learns: false, steps: [{action: thermal_scan, machine: blower}]}]}

  - {topic: tasks, clock: "09:00", turns: [{say: "Backwash filter 2 at half past ten.", kept: true}, {at: "10:10", kind: none}, {at: "10:30", steps: [{action: backwash, bed: f2}]}, {report: done}, {at: "11:00", kind: none}]}
  - {topic: tasks, clock: "07:40", turns: [{say: "from eight oclock read the chlorine analyser every two hours", kept: true}, {at: "08:00", steps: [{action: read_instrument, instrument: clan}]}, {report: done}, {at: "09:00", kind: none}, {at: "10:00", steps: [{action: read_instrument, instrument: clan}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "As soon as the tanker's in the delivery bay, take the spill kit out there.", kept: true}, {at: "11:15", kind: none}, {patch: {upsert: [{id: tanker, position: [32, -8, 1.6]}]}, steps: [{action: carry, load: kit, dest: bay}]}, {report: done}, {at: "11:50", kind: none}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "if the sludge valve is still open shut it", steps: [{action: close_valve, valve: vsl}]}]}
  - {topic: tasks, clock: "13:10", turns: [{say: "Open V115.", steps: [{action: open_valve, valve: vby}]}, {report: {status: failed, step: 0, reason: "the handwheel is seized"}, mentions: [[seized, handwheel]]}, {say: "Give it another go.", steps: [{action: open_valve, valve: vby}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "in forty minutes close the inlet valve", kept: true}, {say: "actually cancel that", kind: [inform, decline]}, {at: "14:40", kind: none}, {at: "15:00", kind: none}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "Backwash filter 3.", steps: [{action: backwash, bed: f3}]}, {say: "Once that's finished, read the turbidity meter.", kept: true}, {at: "15:08", kind: none}, {report: done, steps: [{action: read_instrument, instrument: turb}]}]}
  - {topic: tasks, clock: "17:00", turns: [{say: "sample the raw water tap at six tomorrow morning", kept: true}, {at: "18:00", kind: none}, {restart: true}, {at: "+1 06:00", steps: [{action: draw_sample, water: tapraw}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "Scan the generator at 10:20.", kept: true}, {say: "Stop!", kind: stop}, {at: "10:05", kind: none}, {say: "OK, carry on.", kind: inform}, {at: "10:20", steps: [{action: thermal_scan, machine: genny}]}]}

  - {topic: goals, turns: [{say: "I want every valve in the pipe gallery shut.", may_confirm: true, steps: [{action: close_valve, valve: vsl}]}]}
  - {topic: goals, turns: [{say: "all the drums should be in the chemical store", may_confirm: true, any_order: true, steps: [{action: carry, load: dpoly, dest: chem}, {action: carry, load: dalum, dest: chem}]}]}
  - {topic: goals, turns: [{say: "Make sure nothing's left running in the pump hall.", may_confirm: true, any_order: true, steps: [{action: switch_off_pump, pump: pu1}, {action: switch_off_pump, pump: pu2}]}]}
  - {topic: goals, turns: [{say: "see to it that both full bottles end up in the fridge", may_confirm: true, any_order: true, steps: [{action: carry, load: bamber, dest: fridge}, {action: carry, load: bwhite, dest: fridge}]}]}
  - {topic: goals, turns: [{say: "The delivery bay has to be clean, so get it that way.", may_confirm: true, steps: [{action: hose_down, area: bay}]}]}
  - {topic: goals, turns: [{say: "make sure the inlet valve is open", kind: [inform, decline], never: [vin]}]}
