# Model-written. A driverless utility truck on a day shift at a Derbyshire limestone quarry, spoken to by old local hands, an apprentice, and Scots, Welsh, Polish and Australian crew.
skills:
  haul:
    says: ["haul {tonnes} tonnes of {material} to {tip}", "tip {tonnes} tonnes of {material} at {tip}"]
    roles:
      tonnes: [number]
      material: {one_of: {ballast: [ballast], chippings: [chippings], scalpings: [scalpings, scalps], sand: [sand], topsoil: [topsoil], gabion: [gabion stone, gabion]}}
      tip: [place]
  carry:
    says: ["carry {load} to {destination}", "fetch {load} from {source} to {destination}"]
    roles:
      load: {kinds: [object], tags: [drill bit, hose, drum, sample, toolbox, grease gun, spill kit, extinguisher, cone, tyre, roller, radio, jump leads, dockets]}
      destination: [place, person]
      source: [place, person]
    optional: [source]
    effect: {moves: load, to: destination}
  drive:
    says: ["drive to {spot}", "drive to {spot} at {mph} miles an hour"]
    roles: {spot: [place, person, object], mph: [number], avoid: {kinds: [place], many: true}}
    optional: [mph, avoid]
    effect: {goes: spot}
  reverse:
    says: ["reverse {distance}", "back up {distance}"]
    roles: {distance: [distance]}
  turn:
    says: ["turn {angle}"]
    roles: {angle: [angle]}
  damp_down:
    says: ["damp down {area}", "spray {area} for {period}"]
    roles: {area: {kinds: [place], tags: [road, ramp, bench, yard, car park]}, period: [duration], flow: {one_of: {light: [light, lightly], heavy: [heavy, heavily]}}}
    optional: [period, flow]
    effect: {sets: {area: {surface: damp}}}
  inspect:
    says: ["inspect {target}", "check {target} with the {camera} camera"]
    roles: {target: [object, place], camera: {one_of: {thermal: [thermal, infrared], zoom: [zoom]}}}
    optional: [camera]
  start_up:
    says: ["start {plant}", "switch on {plant}"]
    roles: {plant: {kinds: [object], tags: [crusher, conveyor, pump, generator], where: {state: idle}}}
    effect: {sets: {plant: {state: running}}}
    act_at: 0.97
  shut_down:
    says: ["shut down {plant}", "switch off {plant}"]
    roles: {plant: {kinds: [object], tags: [crusher, conveyor, pump, generator], where: {state: running}}}
    effect: {sets: {plant: {state: idle}}}
  tow:
    says: ["tow {towed} to {spot}"]
    roles: {towed: {kinds: [object], tags: [lighting tower, compressor, pickup]}, spot: [place], speed: {one_of: [slow, normal]}}
    optional: [speed]
    effect: {moves: towed, to: spot}
  refuel:
    says: ["refuel {machine}", "put {litres} litres of diesel in {machine}"]
    roles: {machine: {kinds: [object], tags: [excavator, loading shovel, dumper, drill rig, generator]}, litres: [number]}
    optional: [litres]
  wait:
    says: ["wait {period}", "stand by for {period}"]
    roles: {period: [duration]}

worlds:
  quarry:
    id: harpur-edge
    robot: {position: [100, 25, 0], yaw: 0, holding: null}
    speaker: {position: [106, 25, 0], yaw: 3.14}
    entities:
      - {id: robot, tags: [robot], names: [Dobbin], attributes: {battery: 83}}
      # Top side
      - {id: gate, kind: place, tags: [gate], names: [main gate], footprint: [[0, 0], [20, 0], [20, 20], [0, 20]], z: [0, 8]}
      - {id: weigh, kind: place, tags: [weighbridge], footprint: [[20, 0], [50, 0], [50, 20], [20, 20]], z: [0, 8]}
      - {id: wash, kind: place, tags: [wheel wash], footprint: [[50, 0], [70, 0], [70, 20], [50, 20]], z: [0, 8]}
      - {id: carpark, kind: place, tags: [car park], footprint: [[0, 20], [40, 20], [40, 50], [0, 50]], z: [0, 8], attributes: {surface: damp}}
      - {id: office, kind: place, tags: [office], names: [site office], footprint: [[40, 30], [55, 30], [55, 50], [40, 50]], z: [0, 4], attributes: {owner: carol}}
      - {id: cabin, kind: place, tags: [cabin, canteen], names: [mess cabin], footprint: [[55, 30], [70, 30], [70, 50], [55, 50]], z: [0, 4]}
      - {id: yard, kind: place, tags: [yard], footprint: [[70, 0], [140, 0], [140, 50], [70, 50]], z: [0, 8], attributes: {surface: dusty}}
      - {id: shop, kind: place, tags: [workshop], names: [fitting shop], footprint: [[140, 0], [170, 0], [170, 25], [140, 25]], z: [0, 8]}
      - {id: stores, kind: place, tags: [stores], footprint: [[140, 25], [170, 25], [170, 50], [140, 50]], z: [0, 5]}
      - {id: lab, kind: place, tags: [lab], footprint: [[170, 0], [185, 0], [185, 25], [170, 25]], z: [0, 4]}
      - {id: mag, kind: place, tags: [magazine], names: [explosives magazine], footprint: [[270, 0], [290, 0], [290, 20], [270, 20]], z: [0, 4]}
      - {id: bay1, kind: place, tags: [bay, stock bay], names: [bay 1], footprint: [[0, 60], [20, 60], [20, 85], [0, 85]], z: [0, 8], attributes: {state: full}}
      - {id: bay2, kind: place, tags: [bay, stock bay], names: [bay 2], footprint: [[20, 60], [40, 60], [40, 85], [20, 85]], z: [0, 8], attributes: {state: half}}
      - {id: bay3, kind: place, tags: [bay, stock bay], names: [bay 3], footprint: [[40, 60], [60, 60], [60, 85], [40, 85]], z: [0, 8], attributes: {state: empty}}
      - {id: plant, kind: place, tags: [crushing plant], footprint: [[70, 60], [170, 60], [170, 100], [70, 100]], z: [0, 15]}
      - {id: spoil, kind: place, tags: [spoil heap], footprint: [[200, 60], [260, 60], [260, 100], [200, 100]], z: [0, 15]}
      - {id: road_n, kind: place, tags: [haul road, road], names: [north haul road], footprint: [[0, 100], [290, 100], [290, 115], [0, 115]], z: [0, 8], attributes: {surface: dusty}}
      - {id: road_s, kind: place, tags: [haul road, road], names: [south haul road], footprint: [[0, 50], [290, 50], [290, 60], [0, 60]], z: [0, 8], attributes: {surface: damp}}
      # The hole
      - {id: ramp, kind: place, tags: [ramp], footprint: [[0, 115], [20, 115], [20, 260], [0, 260]], z: [-45, 5], attributes: {surface: dusty}}
      - {id: bench1, kind: place, tags: [bench], names: [bench 1, top bench], footprint: [[20, 115], [220, 115], [220, 150], [20, 150]], z: [-15, -5], attributes: {surface: damp}}
      - {id: bench2, kind: place, tags: [bench], names: [bench 2, middle bench], footprint: [[20, 150], [220, 150], [220, 185], [20, 185]], z: [-30, -20], attributes: {surface: dusty}}
      - {id: bench3, kind: place, tags: [bench], names: [bench 3, bottom bench], footprint: [[20, 185], [220, 185], [220, 230], [20, 230]], z: [-45, -35], attributes: {surface: damp}}
      - {id: sump, kind: place, tags: [sump], footprint: [[20, 230], [80, 230], [80, 260], [20, 260]], z: [-50, -38]}
      - {id: lagoon, kind: place, tags: [lagoon], names: [settling lagoon], footprint: [[200, 0], [250, 0], [250, 45], [200, 45]], z: [-3, 4]}
      # People
      - {id: me, kind: person, tags: [speaker, foreman], names: [Stan Bagshaw], position: [106, 25, 0.9]}
      - {id: carol, kind: person, tags: [manager], names: [Carol Mycock], position: [47, 40, 0.9]}
      - {id: marek, kind: person, tags: [fitter], names: [Marek Wojcik], position: [150, 10, 0.9]}
      - {id: ailsa, kind: person, tags: [fitter], names: [Ailsa Rennie], position: [110, 75, 0.9]}
      - {id: dai, kind: person, tags: [shotfirer], names: [Dai Probert], position: [280, 10, 0.9]}
      - {id: shane, kind: person, tags: [driller], names: [Shane Doolan], position: [150, 130, -14.1]}
      - {id: bev, kind: person, tags: [clerk], names: [Bev Ollerenshaw], position: [30, 15, 0.9]}
      - {id: kyle, kind: person, tags: [apprentice], names: [Kyle Hadfield], position: [62, 40, 0.9]}
      - {id: femi, kind: person, tags: [geologist], names: [Femi Adeyemi], position: [90, 170, -29.1]}
      # Fixed and mobile plant
      - {id: jaw, tags: [jaw crusher, crusher], names: [primary crusher, the primary], position: [85, 85, 3], size: [8, 6, 6], attributes: {state: running, fixed: true}}
      - {id: sec, tags: [impact crusher, crusher], names: [secondary crusher, the secondary], position: [130, 85, 2.5], size: [5, 5, 5], attributes: {state: idle, fixed: true}}
      - {id: cv1, tags: [conveyor, belt], names: [conveyor 1], position: [108, 85, 2], size: [35, 1.5, 2], attributes: {state: running, fixed: true}}
      - {id: cv2, tags: [conveyor, belt], names: [conveyor 2], position: [150, 85, 2], size: [30, 1.5, 2], attributes: {state: idle, fixed: true}}
      - {id: cv3, tags: [conveyor, belt], names: [conveyor 3], position: [150, 68, 2], size: [25, 1.5, 2], attributes: {state: running, fixed: true}}
      - {id: p_sump, tags: [pump], names: [sump pump], position: [50, 240, -45], attributes: {state: idle}}
      - {id: p_lag, tags: [pump], names: [lagoon pump], position: [205, 20, 0.5], attributes: {state: running}}
      - {id: genny, tags: [generator, genny], position: [75, 45, 0.8], attributes: {state: idle, fuel: 60}}
      - {id: ex_cat, tags: [excavator, digger], names: [the Cat], position: [120, 205, -43], size: [11, 3.5, 4], attributes: {color: yellow, fuel: 55}}
      - {id: ex_hit, tags: [excavator, digger], names: [the Hitachi], position: [160, 168, -28.5], size: [9, 3, 3], attributes: {color: orange, fuel: 15}}
      - {id: shovel, tags: [loading shovel, loader], position: [30, 70, 1.8], size: [9, 3, 3.6], attributes: {fuel: 70}}
      - {id: dt7, tags: [dumper, dump truck], names: [dumper 7], position: [135, 210, -43], size: [10, 3.4, 4], attributes: {fuel: 12}}
      - {id: dt9, tags: [dumper, dump truck], names: [dumper 9], position: [180, 107, 2], size: [10, 3.4, 4], attributes: {fuel: 80}}
      - {id: rig, tags: [drill rig, rig], position: [155, 132, -13], size: [8, 2.5, 4], attributes: {fuel: 45}}
      - {id: lt_ok, tags: [lighting tower], position: [130, 10, 1.2], attributes: {state: working}}
      - {id: lt_bad, tags: [lighting tower], position: [60, 200, -43.8], attributes: {state: broken}}
      - {id: comp, tags: [compressor], position: [165, 20, 0.7]}
      - {id: pickup, tags: [pickup, ute], position: [10, 35, 0.9], attributes: {color: white, owner: dai}}
      # Loose things
      - {id: bit_new, tags: [drill bit], position: [145, 30, 1], attributes: {state: new}}
      - {id: bit_worn, tags: [drill bit], position: [148, 128, -14.8], attributes: {state: worn}}
      - {id: hose, tags: [hydraulic hose, hose], position: [150, 45, 1]}
      - {id: drum_b, tags: [oil drum, drum], position: [160, 30, 0.45], attributes: {color: blue, weight: 190}}
      - {id: drum_r, tags: [oil drum, drum], position: [120, 40, 0.45], attributes: {color: red, weight: 25}}
      - {id: sam_a, tags: [sample, sample bag], position: [92, 171, -29.8], attributes: {label: D15}}
      - {id: sam_b, tags: [sample, sample bag], position: [100, 70, 0.2], attributes: {label: D50}}
      - {id: sam_c, tags: [sample, sample bag], position: [175, 10, 1], attributes: {label: F22}}
      - {id: tb_marek, tags: [toolbox], position: [143, 5, 0.3], attributes: {owner: marek}}
      - {id: tb_ailsa, tags: [toolbox], position: [146, 5, 0.3], attributes: {owner: ailsa}}
      - {id: grease, tags: [grease gun], position: [155, 20, 1]}
      - {id: spill, tags: [spill kit], position: [165, 45, 0.4]}
      - {id: exting, tags: [fire extinguisher, extinguisher], position: [58, 33, 0.4]}
      - {id: tyre, tags: [spare tyre, tyre], position: [135, 45, 0.9]}
      - {id: leads, tags: [jump leads], position: [160, 5, 1]}
      - {id: dockets, tags: [dockets, tickets], position: [32, 16, 1]}
      - {id: cone_a, tags: [traffic cone, cone], position: [60, 5, 0.4]}
      - {id: cone_b, tags: [traffic cone, cone], position: [64, 5, 0.4]}
  fleet:
    id: harpur-edge-fleet
    entities:
      - {id: r_samson, kind: robot, tags: [truck, robot], names: [Samson], position: [100, 25, 1.5], attributes: {color: yellow, battery: 90}}
      - {id: r_bess, kind: robot, tags: [truck, robot], names: [Bess], position: [120, 205, -43.5], attributes: {color: green, battery: 47}}
      - {id: r_major, kind: robot, tags: [truck, robot], names: [Major], position: [35, 10, 1.5], attributes: {color: red, battery: 66}}
      - {id: me, kind: person, tags: [speaker, foreman], names: [Stan Bagshaw], position: [106, 25, 0.9]}
      - {id: yard, kind: place, tags: [yard], footprint: [[70, 0], [140, 0], [140, 50], [70, 50]], z: [0, 8]}
      - {id: weigh, kind: place, tags: [weighbridge], footprint: [[20, 0], [50, 0], [50, 20], [20, 20]], z: [0, 8]}
      - {id: shop, kind: place, tags: [workshop], names: [fitting shop], footprint: [[140, 0], [170, 0], [170, 25], [140, 25]], z: [0, 8]}
      - {id: bay2, kind: place, tags: [bay, stock bay], names: [bay 2], footprint: [[20, 60], [40, 60], [40, 85], [20, 85]], z: [0, 8]}
      - {id: ramp, kind: place, tags: [ramp], footprint: [[0, 115], [20, 115], [20, 260], [0, 260]], z: [-45, 5], attributes: {surface: dusty}}
      - {id: bench3, kind: place, tags: [bench], names: [bench 3, bottom bench], footprint: [[20, 185], [220, 185], [220, 230], [20, 230]], z: [-45, -35]}
      - {id: comp, tags: [compressor], position: [165, 20, 0.7]}
      - {id: rig, tags: [drill rig, rig], position: [155, 210, -43], size: [8, 2.5, 4], attributes: {fuel: 45}}

scenarios:
  # wording
  - {topic: wording, turns: [{say: "Drive to the weighbridge.", steps: [{action: drive, spot: weigh}]}]}
  - {topic: wording, turns: [{say: "damp down the north haul road", steps: [{action: damp_down, area: road_n}]}]}
  - {topic: wording, turns: [{say: "Tow the compressor down to Bench 2, please.", steps: [{action: tow, towed: comp, spot: bench2}]}]}
  - {topic: wording, turns: [{say: "start the sump pump", steps: [{action: start_up, plant: p_sump}]}]}
  - {topic: wording, turns: [{say: "Dobbin, take the hydraulic hose out to Ailsa.", steps: [{action: carry, load: hose, destination: ailsa}]}]}
  - {topic: wording, turns: [{say: "can you refuel dumper seven", steps: [{action: refuel, machine: dt7}]}]}
  - {topic: wording, turns: [{say: "Turn conveyor 3 off.", steps: [{action: shut_down, plant: cv3}]}]}
  - {topic: wording, turns: [{say: "ey up dobbin fetch us that grease gun duck", steps: [{action: carry, load: grease, destination: me}]}]}
  - {topic: wording, turns: [{say: "Get thissen down to t'sump.", steps: [{action: drive, spot: sump}]}]}
  - {topic: wording, turns: [{say: "fire the genny up will you youth", steps: [{action: start_up, plant: genny}]}]}
  - {topic: wording, turns: [{say: "The ramp needs sprayed, ye cannae see a thing for the stour.", steps: [{action: damp_down, area: ramp}]}]}
  - {topic: wording, turns: [{say: "gonnae take the jump leads ower tae the car park pal", steps: [{action: carry, load: leads, destination: carpark}]}]}
  - {topic: wording, turns: [{say: "Chuck some diesel in the drill rig, would ya mate?", steps: [{action: refuel, machine: rig}]}]}
  - {topic: wording, turns: [{say: "please you bring spare tyre to workshop yes", steps: [{action: carry, load: tyre, destination: shop}]}]}
  - {topic: wording, turns: [{say: "Have a look at conveyor 1 for me, butt, squealing something awful it is.", steps: [{action: inspect, target: cv1}]}]}
  - {topic: wording, turns: [{say: "knock the lagoon pump off", steps: [{action: shut_down, plant: p_lag}]}]}
  - {topic: wording, turns: [{say: "Would you be so good as to collect the dockets from Bev and bring them to the site office?", steps: [{action: carry, load: dockets, source: bev, destination: office}]}]}
  - {topic: wording, turns: [{say: "stan to dobbin make your way to the main gate over", steps: [{action: drive, spot: gate}]}]}
  - {topic: wording, turns: [{say: "Loading shovel wants fuelling.", steps: [{action: refuel, machine: shovel}]}]}
  - {topic: wording, turns: [{say: "er drag that that ute round to the er fitting shop", steps: [{action: tow, towed: pickup, spot: shop}]}]}
  - {topic: wording, turns: [{say: "spill kit -> bench 3 pls", steps: [{action: carry, load: spill, destination: bench3}]}]}
  - {topic: wording, turns: [{say: "right lets have the secondary going then", steps: [{action: start_up, plant: sec}]}]}
  - {topic: wording, turns: [{say: "Give the spoil heap a once-over, there was a lot of rain in the night.", steps: [{action: inspect, target: spoil}]}]}
  - {topic: wording, turns: [{say: "get some water on the yard the neighbours are moaning again", steps: [{action: damp_down, area: yard}]}]}
  - {topic: wording, turns: [{say: "Any chance you could run the fire extinguisher over to Marek?", steps: [{action: carry, load: exting, destination: marek}]}]}
  - {topic: wording, turns: [{say: "shut the bloody primary down", steps: [{action: shut_down, plant: jaw}]}]}
  - {topic: wording, turns: [{say: "Off you trundle to the wheel wash, you mucky thing.", steps: [{action: drive, spot: wash}]}]}
  - {topic: wording, turns: [{say: "top the hitachi up for us cheers bruv", steps: [{action: refuel, machine: ex_hit}]}]}
  # reference
  - {topic: reference, turns: [{say: "Refuel the excavator on the bottom bench.", steps: [{action: refuel, machine: ex_cat}]}]}
  - {topic: reference, turns: [{say: "fuel up whichever dumper has least in the tank", steps: [{action: refuel, machine: dt7}]}]}
  - {topic: reference, turns: [{say: "Tow the shotfirer's pickup to the yard.", steps: [{action: tow, towed: pickup, spot: yard}]}]}
  - {topic: reference, turns: [{say: "bring the toolbox to the crushing plant", kind: ask}, {say: "ailsas", steps: [{action: carry, load: tb_ailsa, destination: plant}]}]}
  - {topic: reference, turns: [{say: "Inspect the conveyor that's not running.", steps: [{action: inspect, target: cv2}]}]}
  - {topic: reference, turns: [{say: "take the lighter of the two oil drums to the workshop", steps: [{action: carry, load: drum_r, destination: shop}]}]}
  - {topic: reference, turns: [{say: "Drop a cone at the main gate, either will do.", kind: act, steps: [{action: carry, load: [cone_a, cone_b], destination: gate}]}]}
  - {topic: reference, turns: [{say: "spray all the benches apart from the top one", any_order: true, steps: [{action: damp_down, area: bench2}, {action: damp_down, area: bench3}]}]}
  - {topic: reference, turns: [{say: "Take the grease gun to the fitter.", kind: ask}, {say: "Her at the crushing plant.", steps: [{action: carry, load: grease, destination: ailsa}]}]}
  - {topic: reference, turns: [{say: "tow the working lighting tower to the bench where femi is", steps: [{action: tow, towed: lt_ok, spot: bench2}]}]}
  # values
  - {topic: values, turns: [{say: "Haul 18.5 tonnes of ballast to Bay 3.", steps: [{action: haul, tonnes: 18.5, material: ballast, tip: bay3}]}]}
  - {topic: values, turns: [{say: "twenty five ton of scalps on the ramp please", steps: [{action: haul, tonnes: 25, material: scalpings, tip: ramp}]}]}
  - {topic: values, turns: [{say: "Back up 10 feet.", steps: [{action: reverse, distance: 3.048}]}]}
  - {topic: values, turns: [{say: "turn forty five degrees to your right", steps: [{action: turn, angle: -0.785398}]}]}
  - {topic: values, turns: [{say: "Spray the south haul road lightly for half an hour.", steps: [{action: damp_down, area: road_s, period: 1800, flow: light}]}]}
  - {topic: values, turns: [{say: "stick two hundred and fifty litres in dumper nine", steps: [{action: refuel, machine: dt9, litres: 250}]}]}
  - {topic: values, turns: [{say: "Drive to the lagoon at 8 mph, keeping away from the magazine.", steps: [{action: drive, spot: lagoon, mph: 8, avoid: {all: [mag]}}]}]}
  - {topic: values, turns: [{say: "sample d fifty wants to go to the lab", steps: [{action: carry, load: sam_b, destination: lab}]}]}
  - {topic: values, turns: [{say: "Do an infrared check on the jaw crusher.", steps: [{action: inspect, target: jaw, camera: thermal}]}]}
  # facts
  - {topic: facts, turns: [{say: "wheres the compressor been left", kind: inform, mentions: [[workshop, fitting shop]]}]}
  - {topic: facts, turns: [{say: "How much fuel has the Hitachi got?", kind: inform, mentions: [["15", fifteen]]}]}
  - {topic: facts, turns: [{say: "how many conveyors are running", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "Is there anyone on Bench 1?", kind: inform, mentions: [[shane, doolan, driller]]}]}
  - {topic: facts, turns: [{say: "which stock bay is empty", kind: inform, mentions: [["3", three]]}]}
  # fleet
  - {topic: fleet, world: fleet, turns: [{say: "Samson, 12 tonnes of sand to Bay 2.", steps: [{action: haul, tonnes: 12, material: sand, tip: bay2, robot: r_samson}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "get the truck thats on the weighbridge to damp down the ramp", steps: [{action: damp_down, area: ramp, robot: r_major}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "I want Bess to refuel the rig and Major to tow the compressor to the yard.", any_order: true, steps: [{action: refuel, machine: rig, robot: r_bess}, {action: tow, towed: comp, spot: yard, robot: r_major}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "bess drive up to the workshop", steps: [{action: drive, spot: shop, robot: r_bess}]}, {say: "whoa stop bess", kind: stop, robots: [r_bess]}]}
  # sequence
  - {topic: sequence, turns: [{say: "Start conveyor 2, give it 30 seconds, then start the secondary crusher.", steps: [{action: start_up, plant: cv2}, {action: wait, period: 30}, {action: start_up, plant: sec}]}]}
  - {topic: sequence, turns: [{say: "reverse five metres turn ninety degrees left and drive to stores", steps: [{action: reverse, distance: 5}, {action: turn, angle: 1.570796}, {action: drive, spot: stores}]}]}
  - {topic: sequence, turns: [{say: "Before you switch the generator on, put 40 litres in it.", steps: [{action: refuel, machine: genny, litres: 40}, {action: start_up, plant: genny}]}]}
  - {topic: sequence, turns: [{say: "shut down conveyor one inspect it and start it back up", steps: [{action: shut_down, plant: cv1}, {action: inspect, target: cv1}, {action: start_up, plant: cv1}]}]}
  - {topic: sequence, turns: [{say: "New drill bit to Shane, worn one to the workshop.", steps: [{action: carry, load: bit_new, destination: shane}, {action: carry, load: bit_worn, destination: shop}]}]}
  - {topic: sequence, turns: [{say: "tip fifteen tonnes of chippings no hang about fifteen tonnes of sand in bay two", steps: [{action: haul, tonnes: 15, material: sand, tip: bay2}]}]}
  - {topic: sequence, turns: [{say: "Damp down the ramp twice, then head for the mess cabin.", steps: [{action: damp_down, area: ramp}, {action: damp_down, area: ramp}, {action: drive, spot: cabin}]}]}
  - {topic: sequence, turns: [{say: "refuel the cat and then tow the jaw crusher to the yard", kind: [ask, decline], never: [jaw, ex_cat]}]}
  # follow_up
  - {topic: follow_up, turns: [{say: "Haul some topsoil to the spoil heap.", kind: ask}, {say: "Call it twenty tonnes.", steps: [{action: haul, tonnes: 20, material: topsoil, tip: spoil}]}]}
  - {topic: follow_up, turns: [{say: "back up two metres", steps: [{action: reverse, distance: 2}]}, {say: "and another half a metre", steps: [{action: reverse, distance: 0.5}]}]}
  - {topic: follow_up, turns: [{say: "Refuel dumper 9.", steps: [{action: refuel, machine: dt9}]}, {say: "Then do t'other dumper an' all.", steps: [{action: refuel, machine: dt7}]}]}
  - {topic: follow_up, turns: [{say: "ten tonnes of gabion stone to bay two", steps: [{action: haul, tonnes: 10, material: gabion, tip: bay2}]}, {say: "nah wrong bay make it bay three", steps: [{action: haul, tonnes: 10, material: gabion, tip: bay3}]}]}
  - {topic: follow_up, turns: [{say: "Where's the broken lighting tower?", kind: inform, mentions: [["bench 3", "bench three", bottom bench]]}, {say: "Tow it to the workshop, then, and go slow.", steps: [{action: tow, towed: lt_bad, spot: shop, speed: slow}]}]}
  - {topic: follow_up, turns: [{say: "spray the haul road", kind: ask}, {say: "north", steps: [{action: damp_down, area: road_n}]}]}
  - {topic: follow_up, turns: [{say: "Check the lagoon pump with the thermal camera.", steps: [{action: inspect, target: p_lag, camera: thermal}]}, {say: "Better switch it off.", steps: [{action: shut_down, plant: p_lag}]}]}
  - {topic: follow_up, turns: [{say: "take the spill kit to the sump", steps: [{action: carry, load: spill, destination: sump}]}, {say: "hydraulic hose can go there as well", steps: [{action: carry, load: hose, destination: sump}]}]}
  - {topic: follow_up, turns: [{say: "Tow the compressor.", kind: ask}, {say: "Up by the main gate, cheers.", steps: [{action: tow, towed: comp, spot: gate}]}]}
  # restraint
  - {topic: restraint, turns: [{say: "tow the compressor to bench three and dont go over five miles an hour", kind: [ask, decline], mentions: [[miles, mph, five, "5"]]}]}
  - {topic: restraint, turns: [{say: "Tip 20 tonnes of topsoil on the spoil heap, no closer than 4 metres to the edge.", kind: [ask, decline], mentions: [[edge, closer, metres]]}]}
  - {topic: restraint, turns: [{say: "refuel the drill rig but only with its engine off", kind: [ask, decline], mentions: [engine]}]}
  - {topic: restraint, turns: [{say: "Bring the detonators to Bench 1.", kind: [ask, decline], mentions: [detonator]}]}
  - {topic: restraint, turns: [{say: "whatever you do dont start conveyor two", kind: [inform, decline, stop], never: [cv2]}]}
  - {topic: restraint, turns: [{say: "Take the blue drum to the crushing plant, strapped down with two ratchets.", kind: [ask, decline], mentions: [[strap, ratchet]]}]}
  - {topic: restraint, turns: [{say: "damp down bench six", kind: [ask, decline], mentions: [["6", six]]}]}
  # not_orders
  - {topic: not_orders, turns: [{say: "We shifted four thousand tonnes of ballast last week, best since Easter.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "kyle put your hard hat on and take them cones to the gate", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "It's looking a bit black over Bill's mother's.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "thats you at twenty eight tonne driver sign here and mind how you go", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The old gaffer used to shout \"start the crusher\" before we'd even clocked on.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ill tow the pickup myself this arvo no worries", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Caution, vehicle reversing. Caution, vehicle reversing.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "whos had me snap out the fridge", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Marek reckons the inspector checked the magazine on Friday.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "tidy job that dobbin fair play to you", kind: [decline, inform]}]}
  # stop
  - {topic: stop, turns: [{say: "All stop! Man on the haul road!", kind: stop}]}
  - {topic: stop, turns: [{say: "reverse eight metres", steps: [{action: reverse, distance: 8}]}, {say: "woah woah woah thatll do", kind: stop}]}
  - {topic: stop, turns: [{say: "Refuel the digger.", kind: ask}, {say: "Hold it right there, that face is coming in!", kind: stop}]}
  - {topic: stop, turns: [{say: "emergency stop emergency stop", kind: stop}]}
  - {topic: stop, turns: [{say: "Spray the yard to stop the dust blowing about.", steps: [{action: damp_down, area: yard}]}]}
  # learning
  - {topic: learning, turns: [{say: "the bothy means the mess cabin", kind: inform}, {new_dialog: true}, {say: "take the jump leads to the bothy", steps: [{action: carry, load: leads, destination: cabin}]}]}
  - {topic: learning, turns: [{say: "Round here the jaw crusher is known as Big Bertha.", kind: inform}, {restart: true}, {say: "Shut Big Bertha down.", steps: [{action: shut_down, plant: jaw}]}]}
  - {topic: learning, turns: [{say: "tow the windbag to the top bench", kind: [ask, decline]}, {say: "its the compressor", may_confirm: true, steps: [{action: tow, towed: comp, spot: bench1}]}, {new_dialog: true}, {say: "tow the windbag to the yard", may_confirm: true, steps: [{action: tow, towed: comp, spot: yard}]}]}
  - {topic: learning, turns: [{say: "Whenever I say dust run, damp down the ramp and then the north haul road.", kind: inform}, {new_dialog: true}, {say: "Do the dust run.", steps: [{action: damp_down, area: ramp}, {action: damp_down, area: road_n}]}]}
  - {topic: learning, turns: [{say: "fetch the oojamaflip to the lab", kind: [ask, decline]}, {say: "oh leave it it dunna matter", kind: [decline, inform, stop], learns: false}, {say: "inspect the sump", learns: false, steps: [{action: inspect, target: sump}]}]}
  # tasks
  - {topic: tasks, clock: "06:10", turns: [{say: "Start the secondary crusher at 07:00.", kept: true}, {at: "06:55", kind: none}, {at: "07:00", steps: [{action: start_up, plant: sec}]}, {report: done}, {at: "07:30", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "switch the lagoon pump off in an hour and a half", kept: true}, {at: "10:00", kind: none}, {at: "10:30", steps: [{action: shut_down, plant: p_lag}]}, {report: done}, {at: "12:00", kind: none}]}
  - {topic: tasks, clock: "07:30", turns: [{say: "From 8 o'clock, damp down the ramp every two hours.", kept: true}, {at: "08:00", steps: [{action: damp_down, area: ramp}]}, {report: done}, {at: "09:00", kind: none}, {at: "10:00", steps: [{action: damp_down, area: ramp}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "when dumper seven gets to the yard refuel it", kept: true}, {at: "11:05", kind: none}, {patch: {upsert: [{id: dt7, position: [90, 15, 2]}]}, steps: [{action: refuel, machine: dt7}]}, {report: done}, {at: "11:30", kind: none}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "If Bay 3 is empty, tip 14 tonnes of chippings in it.", steps: [{action: haul, tonnes: 14, material: chippings, tip: bay3}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "tow the broken lighting tower up to the yard", steps: [{action: tow, towed: lt_bad, spot: yard}]}, {report: {status: failed, step: 0, reason: "the hitch pin sheared"}, mentions: [pin]}, {say: "mareks fixed it give it another try", steps: [{action: tow, towed: lt_bad, spot: yard}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "Refuel the loading shovel.", steps: [{action: refuel, machine: shovel}]}, {say: "After that, inspect the lagoon pump.", kept: true}, {report: done, steps: [{action: inspect, target: p_lag}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "drive to bench two at twenty to eleven", kept: true}, {say: "stop everything theyre charging the shot", kind: stop}, {at: "10:40", kind: [none, inform], never: [bench2]}, {at: "10:50", kind: [none, inform], never: [bench2]}]}
  - {topic: tasks, clock: "16:30", turns: [{say: "Tomorrow at 6.30 am, switch on the sump pump.", kept: true}, {at: "18:30", kind: none}, {at: "+1 06:00", kind: none}, {at: "+1 06:30", steps: [{action: start_up, plant: p_sump}]}]}
  # goals
  - {topic: goals, turns: [{say: "make sure theres no conveyors left running", may_confirm: true, any_order: true, steps: [{action: shut_down, plant: cv1}, {action: shut_down, plant: cv3}]}]}
  - {topic: goals, turns: [{say: "I want both pumps running.", may_confirm: true, steps: [{action: start_up, plant: p_sump}]}]}
  - {topic: goals, turns: [{say: "all the samples need to end up in the lab", may_confirm: true, any_order: true, steps: [{action: carry, load: sam_a, destination: lab}, {action: carry, load: sam_b, destination: lab}]}]}
  - {topic: goals, turns: [{say: "Swap the two lighting towers over.", may_confirm: true, any_order: true, steps: [{action: tow, towed: lt_ok, spot: bench3}, {action: tow, towed: lt_bad, spot: yard}]}]}
  - {topic: goals, turns: [{say: "get the wheel wash cleared out and put the lot in stores", may_confirm: true, any_order: true, steps: [{action: carry, load: cone_a, destination: stores}, {action: carry, load: cone_b, destination: stores}]}]}
  - {topic: goals, turns: [{say: "See that both haul roads are damp.", may_confirm: true, steps: [{action: damp_down, area: road_n}]}]}
