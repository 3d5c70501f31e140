# An American firehouse with one station robot; a captain and her crew between calls, on the floor and over the intercom. Model-written.
skills:
  carry:
    says: ["take {gear} to {dest}", "bring {gear} from {source} to {dest}"]
    roles:
      gear: {kinds: [object], tags: [hose, cylinder, tool, coat, helmet, bag, extinguisher, radio, foam]}
      dest: [place, person]
      source: [place]
      priority: {one_of: {urgent: [urgent, top priority], routine: [routine, low priority]}}
    optional: [source, priority]
    effect: {moves: gear, to: dest}
  load_rig:
    says: ["load {gear} on {rig}"]
    roles:
      gear: {kinds: [object], tags: [hose, cylinder, tool, bag, extinguisher, foam]}
      rig: {kinds: [object], tags: [rig]}
    effect: {moves: gear, to: rig}
  fill_cylinder:
    says: ["fill {cylinder}", "fill {cylinder} to {psi} psi"]
    roles:
      cylinder: {kinds: [object], tags: [cylinder]}
      psi: [number]
    optional: [psi]
    effect: {sets: {cylinder: {state: full}}}
    act_at: 0.97
  wash:
    says: ["wash {item}"]
    roles:
      item: {kinds: [object], tags: [rig, hose, coat, helmet], where: {condition: dirty}}
    effect: {sets: {item: {condition: clean}}}
  inspect:
    says: ["inspect {item}", "check {item}"]
    roles:
      item: [object]
  mop:
    says: ["mop {area}"]
    roles:
      area: [place]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
  raise_door:
    says: ["open {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: closed}}
    effect: {sets: {door: {state: open}}}
  lower_door:
    says: ["close {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: open}}
    effect: {sets: {door: {state: closed}}}
  report_to:
    says: ["go to {post}", "report to {post}"]
    roles:
      post: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: post}
  page:
    says: ["tell {member} {message}", "page {member} with {message}"]
    roles:
      member: [person]
      message: [text]
  run_fan:
    says: ["run the exhaust fan for {time}"]
    roles:
      time: [duration]
  back_up:
    says: ["back up {gap}"]
    roles:
      gap: [distance]
  turn:
    says: ["turn {angle}"]
    roles:
      angle: [angle]

worlds:
  fire_station:
    id: fire_station
    robot: {position: [13.0, 0.89, 0], yaw: 0, holding: null}
    speaker: {position: [15.0, 0.89, 0], yaw: 0}
    entities:
      - {id: b1, kind: place, tags: [bay], names: [bay 1], footprint: [[0, 0], [6, 0], [6, 16], [0, 16]], z: [0, 3], attributes: {floor: 1}}
      - {id: b2, kind: place, tags: [bay], names: [bay 2], footprint: [[6, 0], [12, 0], [12, 16], [6, 16]], z: [0, 3], attributes: {floor: 1}}
      - {id: b3, kind: place, tags: [bay], names: [bay 3], footprint: [[12, 0], [18, 0], [18, 16], [12, 16]], z: [0, 3], attributes: {floor: 1}}
      - {id: apron, kind: place, tags: [apron], footprint: [[0, -12], [18, -12], [18, -1], [0, -1]], z: [0, 3]}
      - {id: gear, kind: place, tags: [gear room], footprint: [[19, 0], [26, 0], [26, 6], [19, 6]], z: [0, 3], attributes: {floor: 1}}
      - {id: air, kind: place, tags: [compressor room], names: [air room], footprint: [[19, 7], [26, 7], [26, 12], [19, 12]], z: [0, 3], attributes: {floor: 1}}
      - {id: dec, kind: place, tags: [decon room], names: [decon], footprint: [[19, 13], [26, 13], [26, 18], [19, 18]], z: [0, 3], attributes: {floor: 1}}
      - {id: shop, kind: place, tags: [workshop], names: [shop], footprint: [[27, 0], [34, 0], [34, 6], [27, 6]], z: [0, 3], attributes: {floor: 1}}
      - {id: watch, kind: place, tags: [watch office], footprint: [[27, 7], [34, 7], [34, 12], [27, 12]], z: [0, 3], attributes: {floor: 1}}
      - {id: tower, kind: place, tags: [hose tower], footprint: [[27, 13], [34, 13], [34, 18], [27, 18]], z: [0, 3], attributes: {floor: 1}}
      - {id: yard, kind: place, tags: [drill yard], footprint: [[0, 22], [34, 22], [34, 36], [0, 36]], z: [0, 3]}
      - {id: kit, kind: place, tags: [kitchen], footprint: [[19, 0], [26, 0], [26, 6], [19, 6]], z: [3.5, 6.5], attributes: {floor: 2}}
      - {id: day, kind: place, tags: [day room], footprint: [[19, 7], [26, 7], [26, 12], [19, 12]], z: [3.5, 6.5], attributes: {floor: 2}}
      - {id: bunk, kind: place, tags: [bunk room], footprint: [[27, 0], [34, 0], [34, 6], [27, 6]], z: [3.5, 6.5], attributes: {floor: 2}}
      - {id: gym, kind: place, tags: [gym], footprint: [[27, 7], [34, 7], [34, 12], [27, 12]], z: [3.5, 6.5], attributes: {floor: 2}}
      - {id: ba1, kind: place, tags: [bathroom], footprint: [[35, 0], [38, 0], [38, 4], [35, 4]], z: [0, 3], attributes: {floor: 1}}
      - {id: ba2, kind: place, tags: [bathroom], footprint: [[35, 0], [38, 0], [38, 4], [35, 4]], z: [3.5, 6.5], attributes: {floor: 2}}
      - {id: sa1, kind: place, tags: [shelf], footprint: [[1, 18], [4, 18], [4, 19], [1, 19]], z: [0, 1], attributes: {rack: A, shelf: 1}}
      - {id: sa2, kind: place, tags: [shelf], footprint: [[1, 18], [4, 18], [4, 19], [1, 19]], z: [1, 2], attributes: {rack: A, shelf: 2}}
      - {id: sb1, kind: place, tags: [shelf], footprint: [[6, 18], [9, 18], [9, 19], [6, 19]], z: [0, 1], attributes: {rack: B, shelf: 1}}
      - {id: sb2, kind: place, tags: [shelf], footprint: [[6, 18], [9, 18], [9, 19], [6, 19]], z: [1, 2], attributes: {rack: B, shelf: 2}}
      - {id: robot, tags: [robot], names: [Sparky], position: [13.0, 0.89, 0.55], size: [0.9, 0.7, 1.1], attributes: {battery: 64}}
      - {id: cap, kind: person, tags: [speaker, captain], names: [Renata Voskuil], position: [15.0, 0.89, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: ort, kind: person, tags: [lieutenant], names: [Luis Ortegon], position: [27.88, 7.83, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: kow, kind: person, tags: [engineer], names: [Hank Kowalik], position: [27.88, 1.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: dee, kind: person, tags: [paramedic], names: [Deandra Pruett], position: [19.88, 1.0, 4.375], size: [0.5, 0.4, 1.75]}
      - {id: tim, kind: person, tags: [probie, rookie], names: [Timmy Lachance], position: [0.81, 22.88, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: nak, kind: person, tags: [firefighter], names: [Joy Nakashiro], position: [27.88, 7.83, 4.375], size: [0.5, 0.4, 1.75]}
      - {id: chief, kind: person, tags: [chief], names: [Walt Brannock], position: [19.88, 7.83, 4.375], size: [0.5, 0.4, 1.75]}
      - {id: e7, tags: [rig, engine, pumper], names: [Engine 7], position: [1.0, 0.89, 1.45], size: [2.5, 9, 2.9], attributes: {condition: dirty, fuel_percent: 85, color: red}}
      - {id: l3, tags: [rig, ladder truck], names: [Ladder 3], position: [7.0, 0.89, 1.45], size: [2.5, 11, 2.9], attributes: {condition: clean, fuel_percent: 40, color: red}}
      - {id: m12, tags: [rig, ambulance], names: [Medic 12], position: [0.82, -11.08, 1.35], size: [2.3, 6, 2.7], attributes: {condition: dirty, fuel_percent: 70, color: white}}
      - {id: c1, tags: [cylinder, air bottle], names: [cylinder 21, bottle 21], position: [19.88, 7.83, 0.3], size: [0.2, 0.2, 0.6], attributes: {state: empty, pressure_psi: 300}}
      - {id: c2, tags: [cylinder, air bottle], names: [cylinder 22, bottle 22], position: [21.62, 7.83, 0.3], size: [0.2, 0.2, 0.6], attributes: {state: empty, pressure_psi: 150}}
      - {id: c3, tags: [cylinder, air bottle], names: [cylinder 23, bottle 23], position: [23.38, 7.83, 0.3], size: [0.2, 0.2, 0.6], attributes: {state: full, pressure_psi: 4500}}
      - {id: c4, tags: [cylinder, air bottle], names: [cylinder 24, bottle 24], position: [19.88, 1.0, 0.3], size: [0.2, 0.2, 0.6], attributes: {state: full, pressure_psi: 4400}}
      - {id: c5, tags: [cylinder, air bottle], names: [cylinder 315, bottle 315], position: [2.43, 22.88, 0.3], size: [0.2, 0.2, 0.6], attributes: {state: low, pressure_psi: 1800}}
      - {id: h1, tags: [hose, attack line], position: [4.05, 22.88, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: red, length_ft: 200, condition: dirty}}
      - {id: h2, tags: [hose, supply line], position: [27.88, 13.83, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: yellow, length_ft: 100, condition: clean}}
      - {id: h3, tags: [hose], position: [29.62, 13.83, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: blue, length_ft: 50, condition: clean}}
      - {id: h4, tags: [hose], position: [19.88, 13.83, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: yellow, length_ft: 75, condition: dirty}}
      - {id: hal, tags: [tool, halligan], position: [29.62, 1.0, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: axe, tags: [tool, axe], position: [5.67, 22.88, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: saw, tags: [tool, chainsaw], position: [31.38, 1.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: orange}}
      - {id: jaws, tags: [tool, spreaders], names: [jaws of life], position: [33.12, 1.0, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: tic, tags: [tool, thermal camera], position: [29.62, 7.83, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: pike, tags: [tool, pike pole], position: [21.62, 1.0, 0.9], size: [0.1, 0.1, 1.8]}
      - {id: co1, tags: [coat, turnout coat], position: [21.62, 13.83, 0.15], size: [0.6, 0.4, 0.3], attributes: {owner: kow, condition: dirty}}
      - {id: co2, tags: [coat, turnout coat], position: [23.38, 1.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {owner: nak, condition: clean}}
      - {id: co3, tags: [coat, turnout coat], position: [23.38, 13.83, 0.15], size: [0.6, 0.4, 0.3], attributes: {owner: tim, condition: dirty}}
      - {id: he1, tags: [helmet], position: [31.38, 7.83, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: white, owner: chief, condition: clean}}
      - {id: he2, tags: [helmet], position: [25.12, 1.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: red, owner: cap, condition: dirty}}
      - {id: he3, tags: [helmet], position: [19.88, 3.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: black, owner: tim, condition: clean, cracked: true}}
      - {id: bag1, tags: [bag, trauma bag], position: [21.62, 7.83, 3.65], size: [0.6, 0.4, 0.3], attributes: {color: orange}}
      - {id: bag2, tags: [bag, rope bag], position: [29.62, 7.83, 3.65], size: [0.6, 0.4, 0.3], attributes: {color: green}}
      - {id: x1, tags: [extinguisher], position: [21.62, 1.0, 3.8], size: [0.2, 0.2, 0.6], attributes: {type: CO2}}
      - {id: x2, tags: [extinguisher], position: [27.88, 3.0, 0.3], size: [0.2, 0.2, 0.6], attributes: {type: water}}
      - {id: ra1, tags: [radio], names: [radio A4], position: [33.12, 7.83, 0.15], size: [0.6, 0.4, 0.3], attributes: {battery: 12}}
      - {id: ra2, tags: [radio], names: [radio D9], position: [27.88, 1.0, 3.65], size: [0.6, 0.4, 0.3], attributes: {battery: 90}}
      - {id: foam, tags: [foam, pail], position: [2.5, 18.5, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: d1, tags: [door], names: [door 1, bay 1 door], position: [3.0, 0.89, 1.45], size: [1.5, 0.2, 2.9], attributes: {state: open}}
      - {id: d2, tags: [door], names: [door 2, bay 2 door], position: [9.0, 0.89, 1.45], size: [1.5, 0.2, 2.9], attributes: {state: closed}}
      - {id: d3, tags: [door], names: [door 3, bay 3 door], position: [17.0, 0.89, 1.45], size: [1.5, 0.2, 2.9], attributes: {state: open}}
      - {id: gen, tags: [generator], position: [29.62, 3.0, 0.4], size: [1, 0.7, 0.8]}
      - {id: tread, tags: [treadmill], position: [31.38, 7.83, 4.15], size: [1.5, 0.8, 1.3]}
      - {id: oil, tags: [oil slick], position: [13.0, 2.67, 0.005], size: [1, 1, 0.01]}
      - {id: cones, tags: [cones], position: [2.45, -11.08, 0.35], size: [0.4, 0.4, 0.7]}

scenarios:
  - {topic: wording, turns: [{say: "Bring the Halligan out to the drill yard.", steps: [{action: carry, gear: hal, dest: yard}]}]}
  - {topic: wording, turns: [{say: "fill bottle twenty one", steps: [{action: fill_cylinder, cylinder: c1}]}]}
  - {topic: wording, turns: [{say: "Wash Engine 7.", steps: [{action: wash, item: e7}]}]}
  - {topic: wording, turns: [{say: "mop the kitchen would ya", steps: [{action: mop, area: kit}]}]}
  - {topic: wording, turns: [{say: "Open door 2.", steps: [{action: raise_door, door: d2}]}]}
  - {topic: wording, turns: [{say: "load the chainsaw on ladder three", steps: [{action: load_rig, gear: saw, rig: l3}]}]}
  - {topic: wording, turns: [{say: "Sparky, report to the watch office.", steps: [{action: report_to, post: watch}]}]}
  - {topic: wording, turns: [{say: "give the generator a once over", steps: [{action: inspect, item: gen}]}]}
  - {topic: wording, turns: [{say: "Ambulance is filthy, go give it a bath.", steps: [{action: wash, item: m12}]}]}
  - {topic: wording, turns: [{say: "top off cylinder three fifteen for me buddy", steps: [{action: fill_cylinder, cylinder: c5}]}]}
  - {topic: wording, turns: [{say: "I'm gonna need the thermal camera over here.", steps: [{action: carry, gear: tic, dest: cap}]}]}
  - {topic: wording, turns: [{say: "throw the trauma bag on the medic unit", steps: [{action: load_rig, gear: bag1, rig: m12}]}]}
  - {topic: wording, turns: [{say: "Door 1 down, we're heating the whole street.", steps: [{action: lower_door, door: d1}]}]}
  - {topic: wording, turns: [{say: "yo run the uh the pike pole out to timmy", steps: [{action: carry, gear: pike, dest: tim}]}]}
  - {topic: wording, turns: [{say: "Day room floor could use a mopping.", steps: [{action: mop, area: day}]}]}
  - {topic: wording, turns: [{say: "how about you check the jaws of life", steps: [{action: inspect, item: jaws}]}]}
  - {topic: wording, turns: [{say: "Rope bag to the drill yard, urgent.", steps: [{action: carry, gear: bag2, dest: yard, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "get on up to the bunk room", steps: [{action: report_to, post: bunk}]}]}
  - {topic: wording, turns: [{say: "Tell Hank the parts came in.", steps: [{action: page, member: kow, message: "the parts came in"}]}]}
  - {topic: wording, turns: [{say: "attack line needs a scrub its got mud all over it", steps: [{action: wash, item: h1}]}]}
  - {topic: wording, turns: [{say: "Foam goes on Engine 7.", steps: [{action: load_rig, gear: foam, rig: e7}]}]}
  - {topic: wording, turns: [{say: "hey sparky when i was out there i saw the axe lying around take it to the shop", steps: [{action: carry, gear: axe, dest: shop}]}]}
  - {topic: wording, turns: [{say: "Mop bay 3, but stay off the oil slick.", steps: [{action: mop, area: b3, avoid: {all: [oil]}}]}]}
  - {topic: wording, turns: [{say: "roll up the bay two door", steps: [{action: raise_door, door: d2}]}]}
  - {topic: wording, turns: [{say: "Do me a solid and haul the supply line out to the apron.", steps: [{action: carry, gear: h2, dest: apron}]}]}
  - {topic: wording, turns: [{say: "go on over to the lieutenant", steps: [{action: report_to, post: ort}]}]}
  - {topic: wording, turns: [{say: "Captain to Sparky, inspect Ladder 3, how copy?", steps: [{action: inspect, item: l3}]}]}
  - {topic: wording, turns: [{say: "head out to the apron real slow", steps: [{action: report_to, post: apron, speed: slow}]}]}

  - {topic: reference, turns: [{say: "Yellow hose to the drill yard.", kind: ask}, {say: "The clean one.", steps: [{action: carry, gear: h2, dest: yard}]}]}
  - {topic: reference, turns: [{say: "wash hanks coat", steps: [{action: wash, item: co1}]}]}
  - {topic: reference, turns: [{say: "Bring me my helmet.", steps: [{action: carry, gear: he2, dest: cap}]}]}
  - {topic: reference, turns: [{say: "fill whichever bottle has the lowest pressure", steps: [{action: fill_cylinder, cylinder: c2}]}]}
  - {topic: reference, turns: [{say: "Put a full cylinder on Engine 7, either one.", steps: [{action: load_rig, gear: [c3, c4], rig: e7}]}]}
  - {topic: reference, turns: [{say: "check the extinguisher", kind: ask}, {say: "one in the kitchen", steps: [{action: inspect, item: x1}]}]}
  - {topic: reference, turns: [{say: "Mop the upstairs bathroom.", steps: [{action: mop, area: ba2}]}]}
  - {topic: reference, turns: [{say: "take the longest hose to the hose tower", steps: [{action: carry, gear: h1, dest: tower}]}]}
  - {topic: reference, turns: [{say: "Inspect all the rigs except the ambulance.", any_order: true, steps: [{action: inspect, item: e7}, {action: inspect, item: l3}]}]}
  - {topic: reference, turns: [{say: "the helmet with the crack in it goes to the shop", steps: [{action: carry, gear: he3, dest: shop}]}]}

  - {topic: values, turns: [{say: "Fill cylinder 22 to 4,500 psi.", steps: [{action: fill_cylinder, cylinder: c2, psi: 4500}]}]}
  - {topic: values, turns: [{say: "fill bottle twenty one to twenty two hundred psi", steps: [{action: fill_cylinder, cylinder: c1, psi: 2200}]}]}
  - {topic: values, turns: [{say: "Run the exhaust fan for a quarter of an hour.", steps: [{action: run_fan, time: 900}]}]}
  - {topic: values, turns: [{say: "back up ten feet", steps: [{action: back_up, gap: 3.048}]}]}
  - {topic: values, turns: [{say: "Turn 45 degrees to your left.", steps: [{action: turn, angle: 0.7854}]}]}
  - {topic: values, turns: [{say: "bring me radio delta nine", steps: [{action: carry, gear: ra2, dest: cap}]}]}
  - {topic: values, turns: [{say: "Stow the rope bag on rack B, shelf 2.", steps: [{action: carry, gear: bag2, dest: sb2}]}]}
  - {topic: values, turns: [{say: "page deandra with chow is ready", steps: [{action: page, member: dee, message: "chow is ready"}]}]}
  - {topic: values, turns: [{say: "Exhaust fan, 90 seconds.", steps: [{action: run_fan, time: 90}]}]}

  - {topic: sequence, turns: [{say: "Fill bottle 22 and load it on Ladder 3.", steps: [{action: fill_cylinder, cylinder: c2}, {action: load_rig, gear: c2, rig: l3}]}]}
  - {topic: sequence, turns: [{say: "wash the attack line then take it to the hose tower", steps: [{action: wash, item: h1}, {action: carry, gear: h1, dest: tower}]}]}
  - {topic: sequence, turns: [{say: "Put the chainsaw on Engine 7, but inspect it first.", steps: [{action: inspect, item: saw}, {action: load_rig, gear: saw, rig: e7}]}]}
  - {topic: sequence, turns: [{say: "mop the gym no wait the bunk room", steps: [{action: mop, area: bunk}]}]}
  - {topic: sequence, turns: [{say: "Close door 1, close door 3, then come see me.", steps: [{action: lower_door, door: d1}, {action: lower_door, door: d3}, {action: report_to, post: cap}]}]}
  - {topic: sequence, turns: [{say: "go to the shop grab the halligan and bring it to joy", steps: [{action: carry, gear: hal, dest: nak}]}]}
  - {topic: sequence, turns: [{say: "Before you mop decon, wash Timmy's coat.", steps: [{action: wash, item: co3}, {action: mop, area: dec}]}]}
  - {topic: sequence, turns: [{say: "first the axe to hank next the trauma bag to deandra last mop bay two", steps: [{action: carry, gear: axe, dest: kow}, {action: carry, gear: bag1, dest: dee}, {action: mop, area: b2}]}]}

  - {topic: follow_up, turns: [{say: "Fill cylinder 21.", steps: [{action: fill_cylinder, cylinder: c1}]}, {say: "22 as well.", steps: [{action: fill_cylinder, cylinder: c2}]}]}
  - {topic: follow_up, turns: [{say: "load the spreaders", kind: ask}, {say: "on the ladder truck", steps: [{action: load_rig, gear: jaws, rig: l3}]}]}
  - {topic: follow_up, turns: [{say: "Take the blue hose to bay 1.", steps: [{action: carry, gear: h3, dest: b1}]}, {say: "Sorry, make that bay 2.", steps: [{action: carry, gear: h3, dest: b2}]}]}
  - {topic: follow_up, turns: [{say: "run the exhaust fan", kind: ask}, {say: "five minutes", steps: [{action: run_fan, time: 300}]}]}
  - {topic: follow_up, turns: [{say: "Where's the thermal camera?", kind: inform, mentions: [[watch office]]}, {say: "Put it on Engine 7.", steps: [{action: load_rig, gear: tic, rig: e7}]}]}
  - {topic: follow_up, turns: [{say: "inspect the co2 extinguisher", steps: [{action: inspect, item: x1}]}, {say: "now the other one", steps: [{action: inspect, item: x2}]}]}
  - {topic: follow_up, turns: [{say: "Back up one meter.", steps: [{action: back_up, gap: 1}]}, {say: "Same again.", steps: [{action: back_up, gap: 1}]}]}
  - {topic: follow_up, turns: [{say: "wash the coat in decon", kind: ask}, {say: "the probies", steps: [{action: wash, item: co3}]}]}
  - {topic: follow_up, turns: [{say: "Mop the kitchen.", steps: [{action: mop, area: kit}]}, {say: "Then do the same in the day room.", steps: [{action: mop, area: day}]}]}

  - {topic: not_orders, turns: [{say: "Engine 7, Medic 12, respond to 418 Alder Street, smoke showing.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "timmy go wash the engine thats what probies are for", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "B shift left every bottle empty again.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "whos in for chili tonight its six bucks a head", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "So the lady's yelling, open the door, open the door, and it's not even locked.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "okay kids this is where we keep the big trucks", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'll check the chainsaw myself after lunch.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "dispatch engine seven is back in quarters", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Hank already mopped bay 1, believe it or not.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "man i got like two hours of sleep last night", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Wash Hank's coat, no hotter than 105 degrees.", kind: [ask, decline], mentions: [['105', hot, degrees]]}]}
  - {topic: restraint, turns: [{say: "bring me the defibrillator", kind: [ask, decline], mentions: [[defibrillator]]}]}
  - {topic: restraint, turns: [{say: "Wash Ladder 3.", kind: [ask, decline, inform], never: [l3], mentions: [[clean, dirty, wash]]}]}
  - {topic: restraint, turns: [{say: "carry the treadmill down to bay three", kind: [ask, decline], never: [tread], mentions: [[treadmill]]}]}
  - {topic: restraint, turns: [{say: "Load the attack line on Engine 7 with the nozzle end on top.", kind: [ask, decline], mentions: [[nozzle]]}]}
  - {topic: restraint, turns: [{say: "open door two only halfway", kind: [ask, decline], mentions: [[half]]}]}
  - {topic: restraint, turns: [{say: "Fill cylinder 21, then load it on Engine 44.", kind: [ask, decline], mentions: [['44']]}]}

  - {topic: stop, turns: [{say: "Stop stop stop, rig's backing in!", kind: stop}]}
  - {topic: stop, turns: [{say: "fill bottle twenty two", steps: [{action: fill_cylinder, cylinder: c2}]}, {say: "shut it down shut it down", kind: stop}]}
  - {topic: stop, turns: [{say: "Bring me the radio.", kind: ask}, {say: "Sparky, freeze!", kind: stop}]}
  - {topic: stop, turns: [{say: "close door three", steps: [{action: lower_door, door: d3}]}, {say: "hold up hold up theres a kid under it", kind: stop}]}
  - {topic: stop, turns: [{say: "Remember, kids: stop, drop and roll.", kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: "make a quick stop at the gear room", steps: [{action: report_to, post: gear}]}]}
  - {topic: stop, turns: [{say: "Guy blew right through the stop sign in front of us.", kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: "close door one so the leaves stop blowing in", steps: [{action: lower_door, door: d1}]}]}

  - {topic: facts, turns: [{say: "What's the pressure in cylinder 315?", kind: inform, mentions: [['1800', '800']]}]}
  - {topic: facts, turns: [{say: "where is the chief", kind: inform, mentions: [[day room]]}]}
  - {topic: facts, turns: [{say: "How many cylinders are in the compressor room?", kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: "which rig is lowest on fuel", kind: inform, mentions: [[ladder]]}]}
  - {topic: facts, turns: [{say: "Who's the white helmet belong to?", kind: inform, mentions: [[walt, brannock, chief]]}]}

  - {topic: goals, turns: [{say: "I want every bottle in the air room full.", may_confirm: true, any_order: true, steps: [{action: fill_cylinder, cylinder: c1}, {action: fill_cylinder, cylinder: c2}]}]}
  - {topic: goals, turns: [{say: "all three doors need to be shut", may_confirm: true, any_order: true, steps: [{action: lower_door, door: d1}, {action: lower_door, door: d3}]}]}
  - {topic: goals, turns: [{say: "No dirty rigs, the mayor's coming.", may_confirm: true, any_order: true, steps: [{action: wash, item: e7}, {action: wash, item: m12}]}]}
  - {topic: goals, turns: [{say: "both yellow hoses should end up in the hose tower", may_confirm: true, steps: [{action: carry, gear: h4, dest: tower}]}]}
  - {topic: goals, turns: [{say: "Get all the tools out of the shop and onto Ladder 3.", may_confirm: true, any_order: true, steps: [{action: load_rig, gear: hal, rig: l3}, {action: load_rig, gear: saw, rig: l3}, {action: load_rig, gear: jaws, rig: l3}]}]}
  - {topic: goals, turns: [{say: "the two extinguishers got mixed up have them trade places", may_confirm: true, any_order: true, steps: [{action: carry, gear: x1, dest: shop}, {action: carry, gear: x2, dest: kit}]}]}
  - {topic: goals, turns: [{say: "Make sure everybody's turnout coat is clean.", may_confirm: true, any_order: true, steps: [{action: wash, item: co1}, {action: wash, item: co3}]}]}
  - {topic: goals, turns: [{say: "every helmet belongs in the gear room make it so", may_confirm: true, steps: [{action: carry, gear: he1, dest: gear}]}]}

  - {topic: tasks, clock: "07:00", turns: [{say: "Inspect Engine 7 at 0800.", kept: true}, {at: "07:45", kind: none}, {at: "08:00", steps: [{action: inspect, item: e7}]}, {report: done}, {at: "08:20", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "once the ambulance is in bay three wash it", kept: true}, {at: "10:15", kind: none}, {patch: {upsert: [{id: m12, position: [15.0, 2.67, 1.35]}]}, steps: [{action: wash, item: m12}]}]}
  - {topic: tasks, clock: "08:30", turns: [{say: "Check the generator every day at 9 a.m.", kept: true}, {at: "09:00", steps: [{action: inspect, item: gen}]}, {report: done}, {at: "15:00", kind: none}, {at: "+1 09:00", steps: [{action: inspect, item: gen}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "if bottle three fifteen is under four thousand psi fill it", steps: [{action: fill_cylinder, cylinder: c5}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "Close door 1.", steps: [{action: lower_door, door: d1}]}, {report: {status: failed, step: 0, reason: "the sensor is blocked"}, mentions: [[sensor, blocked]]}, {say: "Okay, give it another shot.", steps: [{action: lower_door, door: d1}]}]}
  - {topic: tasks, clock: "18:00", turns: [{say: "mop the kitchen in forty five minutes", kept: true}, {say: "actually cancel the mopping", kind: [decline, inform]}, {at: "18:45", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "Wash Engine 7.", steps: [{action: wash, item: e7}]}, {say: "When you're finished, mop bay 1.", kept: true}, {at: "09:10", kind: none}, {report: done, steps: [{action: mop, area: b1}]}]}
  - {topic: tasks, clock: "19:00", turns: [{say: "at ten tonight close door three", kept: true}, {restart: true}, {at: "21:00", kind: none}, {at: "22:00", steps: [{action: lower_door, door: d3}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "Take the pike pole to the drill yard.", steps: [{action: carry, gear: pike, dest: yard}]}, {patch: {upsert: [{id: pike, position: [7.29, 22.88, 0.9]}]}}, {report: done}, {say: "Drill's off. Take it back where it was.", steps: [{action: carry, gear: pike, dest: gear}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "fill cylinder twenty one", steps: [{action: fill_cylinder, cylinder: c1}]}, {say: "what are you working on right now", kind: inform, mentions: [[fill, cylinder, bottle]]}]}

  - {topic: learning, turns: [{say: "A can is an extinguisher.", kind: inform}, {say: "Bring me the water can.", steps: [{action: carry, gear: x2, dest: cap}]}]}
  - {topic: learning, turns: [{say: "we call the kitchen the beanery", kind: inform}, {restart: true}, {say: "mop the beanery", steps: [{action: mop, area: kit}]}]}
  - {topic: learning, turns: [{say: "Load the foam on Big Bertha.", kind: [ask, decline]}, {say: "That's Engine 7.", steps: [{action: load_rig, gear: foam, rig: e7}]}, {new_dialog: true}, {say: "Wash Big Bertha.", may_confirm: true, steps: [{action: wash, item: e7}]}]}
  - {topic: learning, turns: [{say: "when i say button up close door one and close door three", kind: inform}, {say: "button up", steps: [{action: lower_door, door: d1}, {action: lower_door, door: d3}]}]}
  - {topic: learning, turns: [{say: "\"Tic\" means the thermal camera.", kind: inform}, {new_dialog: true}, {say: "Take the tic to Joy.", steps: [{action: carry, gear: tic, dest: nak}]}]}
  - {topic: learning, turns: [{say: "grab me the doohickey", kind: [ask, decline]}, {say: "forget it just mop the gym", learns: false, steps: [{action: mop, area: gym}]}]}
