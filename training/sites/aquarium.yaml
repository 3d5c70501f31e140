# Back of house at a public aquarium with a fleet of four robots, spoken to by Australian keepers, divers and a vet. Model-written.
skills:
  cart:
    says: ["take {load} to {dest}", "carry {load} from {source} to {dest}"]
    roles:
      load: {kinds: [object], tags: [bucket, esky, net, sample, cylinder, wetsuit, bag, kit, clipboard, stretcher, toolbox, torch, towel, scales]}
      dest: [place, person]
      source: [place]
      speed: {one_of: [slow, fast]}
    optional: [source, speed]
    effect: {moves: load, to: dest}
  head_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
    effect: {goes: spot}
  feed:
    says: ["feed {tank}", "feed {tank} {grams} grams of {food}"]
    roles:
      tank: {kinds: [place], tags: [tank, pool]}
      grams: [number]
      food: {one_of: [pellets, krill, mysis, brine shrimp, flakes]}
    optional: [grams, food]
  test_water:
    says: ["test the water in {tank}", "check {tank} for {parameter}"]
    roles:
      tank: {kinds: [place], tags: [tank, pool]}
      parameter: {one_of: [ammonia, nitrate, salinity, oxygen]}
    optional: [parameter]
  top_up:
    says: ["top up {tank} with {litres} litres", "add {litres} litres to {tank}"]
    roles:
      tank: {kinds: [place], tags: [tank, pool]}
      litres: [number]
  set_temperature:
    says: ["set {tank} to {celsius} degrees"]
    roles:
      tank: {kinds: [place], tags: [tank, pool]}
      celsius: [number]
  hose_down:
    says: ["hose down {area}", "wash {area} for {period}"]
    roles:
      area: {kinds: [place], tags: [kitchen, wash bay, deck, dock, corridor, enclosure, quarantine room]}
      period: [duration]
    optional: [period]
    effect: {sets: {area: {state: clean}}}
  switch_on:
    says: ["switch on {device}", "start {device}"]
    roles:
      device: {kinds: [object], tags: [pump, skimmer, steriliser, chiller, blower, heater, light], where: {power: "off"}}
    effect: {sets: {device: {power: "on"}}}
  switch_off:
    says: ["switch off {device}", "shut down {device}"]
    roles:
      device: {kinds: [object], tags: [pump, skimmer, steriliser, chiller, blower, heater, light], where: {power: "on"}}
    effect: {sets: {device: {power: "off"}}}
  log_note:
    says: ["log {note}", "make a note saying {note}"]
    roles:
      note: [text]
  wait:
    says: ["wait for {period}"]
    roles:
      period: [duration]
  recharge:
    says: ["recharge", "go and charge"]
    roles: {}

worlds:
  aquarium:
    id: curlew_point
    speaker: {position: [5, 5, 0], yaw: 1.57}
    entities:
      - {id: r1, kind: robot, tags: [robot], names: [Banjo, robot 1], position: [20, 10, 0.5], size: [0.9, 0.7, 1], attributes: {battery: 76, status: idle}}
      - {id: r2, kind: robot, tags: [robot], names: [Matilda, robot 2], position: [30, 14, 0.5], size: [0.9, 0.7, 1], attributes: {battery: 11, status: idle}}
      - {id: r3, kind: robot, tags: [robot], names: [Wobby, robot 3], position: [54, 6, 0.5], size: [0.9, 0.7, 1], attributes: {battery: 58, status: idle}}
      - {id: r4, kind: robot, tags: [robot], names: [Clancy, robot 4], position: [7, 14, 0.5], size: [0.9, 0.7, 1], attributes: {battery: 94, status: idle}}
      # People
      - {id: kez, kind: person, tags: [speaker, keeper], names: [Kerryn Maddock, Kez], position: [5, 5, 0.85]}
      - {id: davo, kind: person, tags: [keeper], names: [Dave Pirrone, Davo], position: [39, 26, 0.9]}
      - {id: mei, kind: person, tags: [vet], names: [Mei Truong], position: [28, 4, 0.8]}
      - {id: lachie, kind: person, tags: [diver], names: [Lachlan Burridge, Lachie], position: [43, 14, 0.9]}
      - {id: brodie, kind: person, tags: [diver], names: [Brodie Kemple], position: [36, 5, 0.9]}
      - {id: shaz, kind: person, tags: [curator], names: [Sharon Whitty, Shaz], position: [56, 28, 0.85]}
      - {id: tariq, kind: person, tags: [technician], names: [Tariq Nassour], position: [44, 4, 0.9]}
      # Rooms
      - {id: prep, kind: place, tags: [kitchen], names: [food prep], footprint: [[0, 0], [10, 0], [10, 8], [0, 8]], z: [0, 3], attributes: {state: dirty}}
      - {id: freezer, kind: place, tags: [freezer], names: [walk-in freezer], footprint: [[10, 0], [16, 0], [16, 8], [10, 8]], z: [0, 3]}
      - {id: lab, kind: place, tags: [lab], names: [water lab], footprint: [[16, 0], [24, 0], [24, 8], [16, 8]], z: [0, 3]}
      - {id: clinic, kind: place, tags: [clinic], names: [vet clinic], footprint: [[24, 0], [32, 0], [32, 8], [24, 8]], z: [0, 3]}
      - {id: locker, kind: place, tags: [locker room], names: [dive locker], footprint: [[32, 0], [40, 0], [40, 8], [32, 8]], z: [0, 3]}
      - {id: workshop, kind: place, tags: [workshop], footprint: [[40, 0], [48, 0], [48, 8], [40, 8]], z: [0, 3]}
      - {id: dock, kind: place, tags: [dock], names: [loading dock], footprint: [[48, 0], [60, 0], [60, 8], [48, 8]], z: [0, 4], attributes: {state: dirty}}
      - {id: corridor, kind: place, tags: [corridor], footprint: [[0, 8], [60, 8], [60, 12], [0, 12]], z: [0, 3]}
      - {id: quar, kind: place, tags: [quarantine room], names: [quarantine], footprint: [[0, 12], [14, 12], [14, 24], [0, 24]], z: [0, 3]}
      - {id: jellyroom, kind: place, tags: [room], names: [jelly room], footprint: [[14, 12], [24, 12], [24, 24], [14, 24]], z: [0, 3]}
      - {id: plant, kind: place, tags: [plant room], footprint: [[24, 12], [36, 12], [36, 24], [24, 24]], z: [0, 4]}
      - {id: deck, kind: place, tags: [deck], names: [wet deck], footprint: [[36, 12], [52, 12], [52, 24], [36, 24]], z: [0, 5], attributes: {state: dirty}}
      - {id: tearoom, kind: place, tags: [tea room], names: [smoko room], footprint: [[52, 12], [60, 12], [60, 24], [52, 24]], z: [0, 3]}
      - {id: office, kind: place, tags: [office], footprint: [[52, 24], [60, 24], [60, 32], [52, 32]], z: [0, 3], attributes: {owner: shaz}}
      - {id: pens, kind: place, tags: [enclosure], names: [penguin enclosure], footprint: [[36, 24], [52, 24], [52, 32], [36, 32]], z: [0, 4], attributes: {state: dirty}}
      - {id: wash, kind: place, tags: [wash bay], footprint: [[0, -6], [10, -6], [10, 0], [0, 0]], z: [0, 3]}
      - {id: store, kind: place, tags: [store room], names: [dry store], footprint: [[10, -6], [18, -6], [18, 0], [10, 0]], z: [0, 3]}
      - {id: carpark, kind: place, tags: [car park], footprint: [[40, -24], [60, -24], [60, -2], [40, -2]], z: [0, 4]}
      # Tanks
      - {id: q1, kind: place, tags: [tank, clownfish], names: [tank 1], position: [2, 22, 0.6], size: [1.5, 1, 1.2], attributes: {temperature: 26, litres: 400}}
      - {id: q2, kind: place, tags: [tank, seadragon], names: [tank 2], position: [5, 22, 0.6], size: [1.5, 1, 1.2], attributes: {temperature: 16, litres: 600}}
      - {id: q3, kind: place, tags: [tank, turtle], names: [tank 3], position: [8.5, 22, 0.6], size: [2.5, 2, 1.2], attributes: {temperature: 24, litres: 3000}}
      - {id: q4, kind: place, tags: [tank, cuttlefish], names: [tank 4], position: [12, 22, 0.6], size: [1.5, 1, 1.2], attributes: {temperature: 19, litres: 800}}
      - {id: moon, kind: place, tags: [tank, moon jelly, jellyfish], names: [moon jelly tank], position: [16, 22, 0.8], size: [1.5, 0.6, 1.6], attributes: {temperature: 18, litres: 500}}
      - {id: blubber, kind: place, tags: [tank, blubber jelly, jellyfish], names: [blubber jelly tank], position: [21, 22, 0.8], size: [1.5, 0.6, 1.6], attributes: {temperature: 25, litres: 700}}
      - {id: shark, kind: place, tags: [tank, shark], names: [shark tank], position: [40, 20.5, 1.5], size: [7, 6, 3], attributes: {temperature: 21, litres: 120000}}
      - {id: reef, kind: place, tags: [tank, coral], names: [reef tank], position: [46.5, 22, 1], size: [4, 3, 2], attributes: {temperature: 27, litres: 22000}}
      - {id: ray, kind: place, tags: [pool, ray, stingray], names: [ray pool], position: [47, 17, 0.4], size: [4, 3, 0.8], attributes: {temperature: 22, litres: 9000}}
      - {id: seahorse, kind: place, tags: [tank, seahorse], names: [seahorse tank], position: [51, 22, 0.6], size: [1, 1.5, 1.2], attributes: {temperature: 20, litres: 900}}
      - {id: octo, kind: place, tags: [tank, octopus], names: [octopus tank], position: [51, 19, 0.6], size: [1, 1.5, 1.2], attributes: {temperature: 17, litres: 1200}}
      - {id: penguin, kind: place, tags: [pool, penguin], names: [penguin pool], position: [46, 28.5, 0.5], size: [8, 5, 1], attributes: {temperature: 14, litres: 35000}}
      # Things
      - {id: b_pil, tags: [bucket, pilchards], position: [2, 2, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: blue, state: full, weight_kg: 9}}
      - {id: b_squid, tags: [bucket, squid], position: [3, 2, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: red, state: full, weight_kg: 6}}
      - {id: b_prawn, tags: [bucket, prawns], position: [12, 3, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: yellow, state: full, weight_kg: 4}}
      - {id: b_w1, tags: [bucket], position: [2, -4, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: white, state: empty, weight_kg: 1}}
      - {id: b_w2, tags: [bucket], position: [3, -4, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: white, state: empty, weight_kg: 1}}
      - {id: b_green, tags: [bucket, scraps], position: [38, 30, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: green, state: dirty, weight_kg: 2}}
      - {id: esky_d, tags: [esky], position: [50, 2, 0.25], size: [0.8, 0.45, 0.5], attributes: {color: blue, owner: davo}}
      - {id: esky_m, tags: [esky], position: [26, 2, 0.25], size: [0.8, 0.45, 0.5], attributes: {color: white, owner: mei}}
      - {id: net_big, tags: [net], position: [38, 14, 0.1], size: [2.4, 0.8, 0.2], attributes: {color: black}}
      - {id: net_small, tags: [net], position: [3, 18, 0.9], size: [0.4, 0.15, 0.05], attributes: {color: green}}
      - {id: s14, tags: [water sample, sample], names: [sample 14], position: [10, 17, 0.95], size: [0.06, 0.06, 0.12]}
      - {id: s40, tags: [water sample, sample], names: [sample 40], position: [11, 17, 0.95], size: [0.06, 0.06, 0.12]}
      - {id: s27, tags: [water sample, sample], names: [sample 27], position: [18, 16, 0.95], size: [0.06, 0.06, 0.12]}
      - {id: cyl1, tags: [dive cylinder, cylinder], names: [cylinder 1], position: [33, 1, 0.35], size: [0.2, 0.2, 0.7], attributes: {state: full, pressure: 230}}
      - {id: cyl2, tags: [dive cylinder, cylinder], names: [cylinder 2], position: [45, 13, 0.35], size: [0.2, 0.2, 0.7], attributes: {state: empty, pressure: 10}}
      - {id: cyl3, tags: [dive cylinder, cylinder], names: [cylinder 3], position: [34, 1, 0.35], size: [0.2, 0.2, 0.7], attributes: {state: full, pressure: 210}}
      - {id: suit_l, tags: [wetsuit], position: [49, 13, 0.9], size: [0.5, 0.2, 1.5], attributes: {color: black, owner: lachie}}
      - {id: suit_b, tags: [wetsuit], position: [39, 1, 0.9], size: [0.5, 0.2, 1.5], attributes: {color: black, owner: brodie}}
      - {id: salt, tags: [bag, salt], position: [58, 2, 0.15], size: [0.7, 0.4, 0.3], attributes: {weight_kg: 25}}
      - {id: gravel, tags: [bag, gravel], position: [58, 3.5, 0.15], size: [0.7, 0.4, 0.3], attributes: {weight_kg: 20}}
      - {id: firstaid, tags: [first aid kit, kit], position: [58, 14, 1], size: [0.35, 0.25, 0.15], attributes: {color: red}}
      - {id: clipboard, tags: [clipboard], position: [58, 30, 0.8], size: [0.3, 0.22, 0.02], attributes: {owner: shaz}}
      - {id: stretcher, tags: [stretcher], position: [30, 1, 0.1], size: [1.6, 0.8, 0.2]}
      - {id: toolbox, tags: [toolbox], position: [42, 1, 0.15], size: [0.5, 0.25, 0.3], attributes: {owner: tariq}}
      - {id: torch, tags: [torch], position: [34, 14, 1], size: [0.2, 0.05, 0.05]}
      - {id: towel, tags: [towel], position: [12, -4, 1], size: [0.4, 0.3, 0.1]}
      - {id: scales, tags: [scales], position: [20, 2, 0.95], size: [0.4, 0.4, 0.1]}
      # Life support and fixtures
      - {id: pump1, tags: [pump], names: [pump 1], position: [26, 22, 0.4], size: [1, 0.6, 0.8], attributes: {power: "on"}}
      - {id: pump2, tags: [pump], names: [pump 2], position: [28, 22, 0.4], size: [1, 0.6, 0.8], attributes: {power: "off"}}
      - {id: skimmer, tags: [protein skimmer, skimmer], position: [31, 22, 1.2], size: [1, 1, 2.4], attributes: {power: "on"}}
      - {id: uv, tags: [UV steriliser, steriliser], names: [UV], position: [34, 22, 0.8], size: [1.2, 0.4, 0.4], attributes: {power: "off"}}
      - {id: chiller, tags: [chiller], position: [26, 17, 0.7], size: [1.5, 1, 1.4], attributes: {power: "on"}}
      - {id: blower, tags: [air blower, blower], position: [34, 18, 0.3], size: [0.6, 0.6, 0.6], attributes: {power: "off"}}
      - {id: heater, tags: [heater], position: [13, 19, 0.4], size: [0.4, 0.3, 0.8], attributes: {power: "off"}}
      - {id: light_q, tags: [light], position: [7, 18, 2.8], size: [1.2, 0.2, 0.1], attributes: {power: "on"}}
      - {id: light_j, tags: [light], position: [19, 18, 2.8], size: [1.2, 0.2, 0.1], attributes: {power: "on"}}
      - {id: sandfilter, tags: [sand filter], position: [30, 18, 1.1], size: [2, 2, 2.2], attributes: {fixed: true}}
      - {id: puddle, tags: [puddle], position: [33, 9, 0.005], size: [1.5, 1, 0.01]}
      - {id: van, tags: [van], position: [50, -15, 1.1], size: [2, 5, 2.2], attributes: {color: white}}

scenarios:
  # wording
  - {name: wording_01, topic: wording, turns: [{say: "Carry the stretcher to quarantine.", steps: [{action: cart, load: stretcher, dest: quar}]}]}
  - {name: wording_02, topic: wording, turns: [{say: "feed the seahorse tank", steps: [{action: feed, tank: seahorse}]}]}
  - {name: wording_03, topic: wording, turns: [{say: "Could you test the water in the ray pool, please?", steps: [{action: test_water, tank: ray}]}]}
  - {name: wording_04, topic: wording, turns: [{say: "hose down the loading dock", steps: [{action: hose_down, area: dock}]}]}
  - {name: wording_05, topic: wording, turns: [{say: "Turn the skimmer off.", steps: [{action: switch_off, device: skimmer}]}]}
  - {name: wording_06, topic: wording, turns: [{say: "go round to the jelly room", steps: [{action: head_to, spot: jellyroom}]}]}
  - {name: wording_07, topic: wording, turns: [{say: "Bring me the scales, thanks.", steps: [{action: cart, load: scales, dest: kez}]}]}
  - {name: wording_08, topic: wording, turns: [{say: "start pump two", steps: [{action: switch_on, device: pump2}]}]}
  - {name: wording_09, topic: wording, turns: [{say: "Take sample 27 to the water lab.", steps: [{action: cart, load: s27, dest: lab}]}]}
  - {name: wording_10, topic: wording, turns: [{say: "whack the prawns in food prep would ya", steps: [{action: cart, load: b_prawn, dest: prep}]}]}
  - {name: wording_11, topic: wording, turns: [{say: "Give the wet deck a hose, it's feral out there.", steps: [{action: hose_down, area: deck}]}]}
  - {name: wording_12, topic: wording, turns: [{say: "reckon you could run the toolbox up to the plant room", steps: [{action: cart, load: toolbox, dest: plant}]}]}
  - {name: wording_13, topic: wording, turns: [{say: "Pilchards to Davo, ta muchly.", steps: [{action: cart, load: b_pil, dest: davo}]}]}
  - {name: wording_14, topic: wording, turns: [{say: "the octopus needs a feed", steps: [{action: feed, tank: octo}]}]}
  - {name: wording_15, topic: wording, turns: [{say: "Duck down to the workshop for us, champ.", steps: [{action: head_to, spot: workshop}]}]}
  - {name: wording_16, topic: wording, turns: [{say: "um can we get a a water test done on tank four", steps: [{action: test_water, tank: q4}]}]}
  - {name: wording_17, topic: wording, turns: [{say: "Righto, fire up the air blower.", steps: [{action: switch_on, device: blower}]}]}
  - {name: wording_18, topic: wording, turns: [{say: "kill the chiller mate its making a shocking racket", steps: [{action: switch_off, device: chiller}]}]}
  - {name: wording_19, topic: wording, turns: [{say: "Lachie's sliced his thumb, get the first aid kit over to him.", steps: [{action: cart, load: firstaid, dest: lachie}]}]}
  - {name: wording_20, topic: wording, turns: [{say: "oi chuck us the towel", steps: [{action: cart, load: towel, dest: kez}]}]}
  - {name: wording_21, topic: wording, turns: [{say: "You're nearly flat, go whack yourself on charge.", steps: [{action: recharge}]}]}
  - {name: wording_22, topic: wording, turns: [{say: "that bag of salt can go in the dry store", steps: [{action: cart, load: salt, dest: store}]}]}
  - {name: wording_23, topic: wording, turns: [{say: "Wouldn't mind the heater switched on, if you'd be so kind.", steps: [{action: switch_on, device: heater}]}]}
  - {name: wording_24, topic: wording, turns: [{say: "how about you give the turtle his brekkie", may_confirm: true, steps: [{action: feed, tank: q3}]}]}
  - {name: wording_25, topic: wording, turns: [{say: "G'day, Mei here, I need sample 14 brought to the vet clinic.", steps: [{action: cart, load: s14, dest: clinic}]}]}
  - {name: wording_26, topic: wording, turns: [{say: "make your way to the penguin enclosure and stay clear of that puddle", steps: [{action: head_to, spot: pens, avoid: {all: [puddle]}}]}]}
  - {name: wording_27, topic: wording, turns: [{say: "Reef tank's looking a bit cloudy, eh. Check it for nitrate.", steps: [{action: test_water, tank: reef, parameter: nitrate}]}]}
  - {name: wording_28, topic: wording, turns: [{say: "lug the bloody gravel over to the workshop theres a legend", steps: [{action: cart, load: gravel, dest: workshop}]}]}
  # reference
  - {name: reference_01, topic: reference, turns: [{say: "The heaviest bucket goes out to the wet deck.", steps: [{action: cart, load: b_pil, dest: deck}]}]}
  - {name: reference_02, topic: reference, turns: [{say: "drop lachies wetsuit at the wash bay", steps: [{action: cart, load: suit_l, dest: wash}]}]}
  - {name: reference_03, topic: reference, turns: [{say: "Stick the esky in the freezer.", kind: ask}, {say: "Davo's one.", steps: [{action: cart, load: esky_d, dest: freezer}]}]}
  - {name: reference_04, topic: reference, turns: [{say: "switch the light off", kind: ask}, {say: "the one in the jelly room", steps: [{action: switch_off, device: light_j}]}]}
  - {name: reference_05, topic: reference, turns: [{say: "Grab us an empty bucket, doesn't matter which.", steps: [{action: cart, load: [b_w1, b_w2], dest: kez}]}]}
  - {name: reference_06, topic: reference, turns: [{say: "test the water in the coldest tank in quarantine", steps: [{action: test_water, tank: q2}]}]}
  - {name: reference_07, topic: reference, turns: [{say: "Feed all the tanks in quarantine apart from the turtle.", any_order: true, steps: [{action: feed, tank: q1}, {action: feed, tank: q2}, {action: feed, tank: q4}]}]}
  - {name: reference_08, topic: reference, turns: [{say: "take the big net to the vet", steps: [{action: cart, load: net_big, dest: mei}]}]}
  - {name: reference_09, topic: reference, turns: [{say: "Take the torch to the diver who's on the wet deck.", steps: [{action: cart, load: torch, dest: lachie}]}]}
  - {name: reference_10, topic: reference, turns: [{say: "the cylinder thats not full needs to go to the workshop", steps: [{action: cart, load: cyl2, dest: workshop}]}]}
  # not_orders
  - {name: not_orders_01, topic: not_orders, turns: [{say: "Brodie, can ya bring the big net round when you're out of the shower?", kind: [decline, inform]}]}
  - {name: not_orders_02, topic: not_orders, turns: [{say: "i already fed the rays this morning they went off their heads", kind: [decline, inform]}]}
  - {name: not_orders_03, topic: not_orders, turns: [{say: "Shaz goes, switch off the chiller, and I'm like, in February? Yeah nah.", kind: [decline, inform]}]}
  - {name: not_orders_04, topic: not_orders, turns: [{say: "come here gorgeous whos a hungry little penguin then", kind: [decline, inform]}]}
  - {name: not_orders_05, topic: not_orders, turns: [{say: "And this, boys and girls, is where we feed the sharks three times a week.", kind: [decline, inform]}]}
  - {name: not_orders_06, topic: not_orders, turns: [{say: "flat out like a lizard drinking today", kind: [decline, inform]}]}
  - {name: not_orders_07, topic: not_orders, turns: [{say: "I'll hose the dock myself after smoko.", kind: [decline, inform]}]}
  - {name: not_orders_08, topic: not_orders, turns: [{say: "tariqs out the back pulling a pump to bits", kind: [decline, inform]}]}
  - {name: not_orders_09, topic: not_orders, turns: [{say: "Oh, good one, slop squid all over me boots, that's just what I needed.", kind: [decline, inform]}]}
  - {name: not_orders_10, topic: not_orders, turns: [{say: "anyone keen for a parma at the pub this arvo", kind: [decline, inform]}]}
  # tasks
  - {name: tasks_01, topic: tasks, clock: "10:15", turns: [{say: "Feed the ray pool at 11:30.", kept: true}, {at: "11:10", kind: none}, {at: "11:30", steps: [{action: feed, tank: ray}]}, {report: done}, {at: "11:50", kind: none}]}
  - {name: tasks_02, topic: tasks, clock: "08:00", turns: [{say: "switch the skimmer off in half an hour", kept: true}, {at: "08:20", kind: none}, {at: "08:30", steps: [{action: switch_off, device: skimmer}]}, {report: done}, {at: "09:00", kind: none}]}
  - {name: tasks_03, topic: tasks, clock: "07:20", turns: [{say: "Check tank 2 for ammonia every two hours, starting at 8.", kept: true}, {at: "07:50", kind: none}, {at: "08:00", steps: [{action: test_water, tank: q2, parameter: ammonia}]}, {report: done}, {at: "09:00", kind: none}, {at: "10:00", steps: [{action: test_water, tank: q2, parameter: ammonia}]}]}
  - {name: tasks_04, topic: tasks, clock: "09:00", turns: [{say: "once mei gets to quarantine take the stretcher there", kept: true}, {at: "09:10", kind: none}, {patch: {upsert: [{id: mei, position: [8, 19, 0.8]}]}, steps: [{action: cart, load: stretcher, dest: quar}]}, {report: done}, {at: "09:40", kind: none}]}
  - {name: tasks_05, topic: tasks, clock: "12:00", turns: [{say: "If the UV's off, switch it on.", steps: [{action: switch_on, device: uv}]}]}
  - {name: tasks_06, topic: tasks, clock: "14:00", turns: [{say: "feed the moon jelly tank", steps: [{action: feed, tank: moon}]}, {report: {status: failed, step: 0, reason: "the hopper is jammed"}, mentions: [[hopper, jammed]]}, {say: "give it another crack", steps: [{action: feed, tank: moon}]}]}
  - {name: tasks_07, topic: tasks, clock: "13:00", turns: [{say: "Hose down the corridor at three this arvo.", kept: true}, {say: "Actually, forget about the corridor, the cleaners are doing it.", kind: [inform, decline, stop]}, {at: "15:00", kind: none}, {at: "15:30", kind: none}]}
  - {name: tasks_08, topic: tasks, clock: "10:00", turns: [{say: "run the squid out to the wet deck", steps: [{action: cart, load: b_squid, dest: deck}]}, {say: "when youve done that hose down food prep", kept: true}, {at: "10:04", kind: none}, {report: done, steps: [{action: hose_down, area: prep}]}]}
  - {name: tasks_09, topic: tasks, clock: "16:30", turns: [{say: "Tomorrow at 7 am, test the water in the shark tank.", kept: true}, {restart: true}, {at: "19:00", kind: none}, {at: "+1 07:00", steps: [{action: test_water, tank: shark}]}]}
  # values
  - {name: values_01, topic: values, turns: [{say: "Feed the reef tank 150 grams of flakes.", steps: [{action: feed, tank: reef, grams: 150, food: flakes}]}]}
  - {name: values_02, topic: values, turns: [{say: "half a kilo of krill for the ray pool", steps: [{action: feed, tank: ray, grams: 500, food: krill}]}]}
  - {name: values_03, topic: values, turns: [{say: "Top the octopus tank up with forty-five litres.", steps: [{action: top_up, tank: octo, litres: 45}]}]}
  - {name: values_04, topic: values, turns: [{say: "set tank three to twenty five point five degrees", steps: [{action: set_temperature, tank: q3, celsius: 25.5}]}]}
  - {name: values_05, topic: values, turns: [{say: "Hose the penguin enclosure for a good ten minutes.", steps: [{action: hose_down, area: pens, period: 600}]}]}
  - {name: values_06, topic: values, turns: [{say: "just wait two and a half minutes", steps: [{action: wait, period: 150}]}]}
  - {name: values_07, topic: values, turns: [{say: "Make a note saying \"turtle ate well today\".", steps: [{action: log_note, note: "turtle ate well today"}]}]}
  - {name: values_08, topic: values, turns: [{say: "add twenty litres each to tanks one to three", any_order: true, steps: [{action: top_up, tank: q1, litres: 20}, {action: top_up, tank: q2, litres: 20}, {action: top_up, tank: q3, litres: 20}]}]}
  - {name: values_09, topic: values, turns: [{say: "Sample forty to the lab, and go slow, the lid's dodgy.", steps: [{action: cart, load: s40, dest: lab, speed: slow}]}]}
  # follow_up
  - {name: follow_up_01, topic: follow_up, turns: [{say: "Check the shark tank for salinity.", steps: [{action: test_water, tank: shark, parameter: salinity}]}, {say: "Same again for the reef tank.", steps: [{action: test_water, tank: reef, parameter: salinity}]}]}
  - {name: follow_up_02, topic: follow_up, turns: [{say: "top up the seahorse tank", kind: ask}, {say: "oh thirty litres should do it", steps: [{action: top_up, tank: seahorse, litres: 30}]}]}
  - {name: follow_up_03, topic: follow_up, turns: [{say: "Take the clipboard to the lab.", steps: [{action: cart, load: clipboard, dest: lab}]}, {say: "Nah, sorry, the smoko room.", steps: [{action: cart, load: clipboard, dest: tearoom}]}]}
  - {name: follow_up_04, topic: follow_up, turns: [{say: "put the squid in the freezer", steps: [{action: cart, load: b_squid, dest: freezer}]}, {say: "pilchards as well", steps: [{action: cart, load: b_pil, dest: freezer}]}]}
  - {name: follow_up_05, topic: follow_up, turns: [{say: "Where'd the torch end up?", kind: inform, mentions: [plant room]}, {say: "Beauty, take it to Tariq.", steps: [{action: cart, load: torch, dest: tariq}]}]}
  - {name: follow_up_06, topic: follow_up, turns: [{say: "white esky to the wash bay", steps: [{action: cart, load: esky_m, dest: wash}]}, {say: "and the other esky too", steps: [{action: cart, load: esky_d, dest: wash}]}]}
  - {name: follow_up_07, topic: follow_up, turns: [{say: "Set the octopus tank to 16 degrees.", steps: [{action: set_temperature, tank: octo, celsius: 16}]}, {say: "Actually, make that 15.", steps: [{action: set_temperature, tank: octo, celsius: 15}]}]}
  - {name: follow_up_08, topic: follow_up, turns: [{say: "can you take cylinder three", kind: ask}, {say: "over to lachie", steps: [{action: cart, load: cyl3, dest: lachie}]}]}
  - {name: follow_up_09, topic: follow_up, turns: [{say: "Feed tank 1 five grams of pellets.", steps: [{action: feed, tank: q1, grams: 5, food: pellets}]}, {say: "Now test the water in it.", steps: [{action: test_water, tank: q1}]}]}
  # sequence
  - {name: sequence_01, topic: sequence, turns: [{say: "Start pump 2, then shut down pump 1.", steps: [{action: switch_on, device: pump2}, {action: switch_off, device: pump1}]}]}
  - {name: sequence_02, topic: sequence, turns: [{say: "before you feed the seadragons test the water in tank two", steps: [{action: test_water, tank: q2}, {action: feed, tank: q2}]}]}
  - {name: sequence_03, topic: sequence, turns: [{say: "Go to the freezer, pick up the prawns and drop 'em off with Davo.", steps: [{action: cart, load: b_prawn, dest: davo}]}]}
  - {name: sequence_04, topic: sequence, turns: [{say: "take the toolbox to the clinic no hang on the lab", steps: [{action: cart, load: toolbox, dest: lab}]}]}
  - {name: sequence_05, topic: sequence, turns: [{say: "Salt to the plant room, gravel to the dry store, then hose down the dock.", steps: [{action: cart, load: salt, dest: plant}, {action: cart, load: gravel, dest: store}, {action: hose_down, area: dock}]}]}
  - {name: sequence_06, topic: sequence, turns: [{say: "switch off the chiller wait thirty seconds and switch it back on", steps: [{action: switch_off, device: chiller}, {action: wait, period: 30}, {action: switch_on, device: chiller}]}]}
  - {name: sequence_07, topic: sequence, turns: [{say: "Hose out the penguin enclosure, but first get the green bucket to the wash bay.", steps: [{action: cart, load: b_green, dest: wash}, {action: hose_down, area: pens}]}]}
  - {name: sequence_08, topic: sequence, turns: [{say: "add two hundred litres to the ray pool check it for salinity and then go and charge", steps: [{action: top_up, tank: ray, litres: 200}, {action: test_water, tank: ray, parameter: salinity}, {action: recharge}]}]}
  # restraint
  - {name: restraint_01, topic: restraint, turns: [{say: "Take sample 27 to the lab, and it has to stay out of the sun.", kind: [ask, decline], mentions: [[sun]]}]}
  - {name: restraint_02, topic: restraint, turns: [{say: "hose down quarantine but no bleach", kind: [ask, decline], mentions: [bleach]}]}
  - {name: restraint_03, topic: restraint, turns: [{say: "Feed tank 8.", kind: [ask, decline], mentions: [["8", eight]]}]}
  - {name: restraint_04, topic: restraint, turns: [{say: "cart the sand filter down to the workshop", kind: [ask, decline], never: [sandfilter]}]}
  - {name: restraint_05, topic: restraint, turns: [{say: "Switch on the chiller.", kind: [ask, decline, inform], mentions: [[chiller, already]], never: [chiller]}]}
  - {name: restraint_06, topic: restraint, turns: [{say: "add fifty litres to the reef tank rainwater only", kind: [ask, decline], mentions: [rain]}]}
  - {name: restraint_07, topic: restraint, turns: [{say: "Feed the penguin pool, then take the kayak to the loading dock.", kind: [ask, decline], mentions: [kayak]}]}
  # fleet
  - {name: fleet_01, topic: fleet, turns: [{say: "Banjo, take the scales to the vet clinic.", steps: [{action: cart, load: scales, dest: clinic, robot: r1}]}]}
  - {name: fleet_02, topic: fleet, turns: [{say: "robot four feed the cuttlefish", steps: [{action: feed, tank: q4, robot: r4}]}]}
  - {name: fleet_03, topic: fleet, turns: [{say: "Whichever robot's got the least battery, go and charge.", steps: [{action: recharge, robot: r2}]}]}
  - {name: fleet_04, topic: fleet, turns: [{say: "get the robot on the loading dock to bring the salt to food prep", steps: [{action: cart, load: salt, dest: prep, robot: r3}]}]}
  - {name: fleet_05, topic: fleet, turns: [{say: "Wobby, hose the wet deck. Clancy, switch on the heater.", any_order: true, steps: [{action: hose_down, area: deck, robot: r3}, {action: switch_on, device: heater, robot: r4}]}]}
  - {name: fleet_06, topic: fleet, turns: [{say: "matilda stop right there", kind: stop, robots: [r2]}]}
  - {name: fleet_07, topic: fleet, turns: [{say: "Banjo and Wobby, both of youse head to the dive locker.", any_order: true, steps: [{action: head_to, spot: locker, robot: r1}, {action: head_to, spot: locker, robot: r3}]}]}
  # goals
  - {name: goals_01, topic: goals, turns: [{say: "Make sure both pumps are on.", may_confirm: true, steps: [{action: switch_on, device: pump2}]}]}
  - {name: goals_02, topic: goals, turns: [{say: "i want every water sample in the lab", may_confirm: true, any_order: true, steps: [{action: cart, load: s14, dest: lab}, {action: cart, load: s40, dest: lab}, {action: cart, load: s27, dest: lab}]}]}
  - {name: goals_03, topic: goals, turns: [{say: "Swap the two nets over, they're each in the other one's room.", may_confirm: true, any_order: true, steps: [{action: cart, load: net_big, dest: quar}, {action: cart, load: net_small, dest: deck}]}]}
  - {name: goals_04, topic: goals, turns: [{say: "empty out the wash bay into the dry store", may_confirm: true, any_order: true, steps: [{action: cart, load: b_w1, dest: store}, {action: cart, load: b_w2, dest: store}]}]}
  - {name: goals_05, topic: goals, turns: [{say: "We're knocking off, so see that no lights are left on.", may_confirm: true, any_order: true, steps: [{action: switch_off, device: light_q}, {action: switch_off, device: light_j}]}]}
  - {name: goals_06, topic: goals, turns: [{say: "all the cylinders should end up in the dive locker", may_confirm: true, steps: [{action: cart, load: cyl2, dest: locker}]}]}
  # facts
  - {name: facts_01, topic: facts, turns: [{say: "What's the temperature of the reef tank?", kind: inform, mentions: [["27", twenty-seven, twenty seven]]}]}
  - {name: facts_02, topic: facts, turns: [{say: "wheres davo at", kind: inform, mentions: [[penguin, enclosure]]}]}
  - {name: facts_03, topic: facts, turns: [{say: "How many tanks have we got in quarantine?", kind: inform, mentions: [["4", four]]}]}
  - {name: facts_04, topic: facts, turns: [{say: "whose esky is that in the vet clinic", kind: inform, mentions: [[mei, truong]]}]}
  - {name: facts_05, topic: facts, turns: [{say: "What's in the freezer at the mo?", kind: inform, mentions: [[prawn, bucket]]}]}
  # stop
  - {name: stop_01, topic: stop, turns: [{say: "Oi, stop, stop!", kind: stop}]}
  - {name: stop_02, topic: stop, turns: [{say: "hose down the wash bay", steps: [{action: hose_down, area: wash}]}, {say: "woah pull up pull up", kind: stop}]}
  - {name: stop_03, topic: stop, turns: [{say: "Take the wetsuit to the wash bay.", kind: ask}, {say: "Strewth, don't move, there's a penguin loose!", kind: stop}]}
  - {name: stop_04, topic: stop, turns: [{say: "stop by the smoko room would you", steps: [{action: head_to, spot: tearoom}]}]}
  - {name: stop_05, topic: stop, turns: [{say: "Feed the shark tank.", steps: [{action: feed, tank: shark}]}, {say: "Abort, abort, diver in the water!", kind: stop}]}
  # learning
  - {name: learning_01, topic: learning, turns: [{say: "A chilly bin is an esky.", kind: inform}, {say: "Take the blue chilly bin to food prep.", steps: [{action: cart, load: esky_d, dest: prep}]}]}
  - {name: learning_02, topic: learning, turns: [{say: "we call the plant room the sauna", kind: inform}, {restart: true}, {say: "take the toolbox to the sauna", steps: [{action: cart, load: toolbox, dest: plant}]}]}
  - {name: learning_03, topic: learning, turns: [{say: "Test the water in the kindy.", kind: [ask, decline]}, {say: "I mean the seahorse tank.", may_confirm: true, steps: [{action: test_water, tank: seahorse}]}, {new_dialog: true}, {say: "Feed the kindy.", may_confirm: true, steps: [{action: feed, tank: seahorse}]}]}
  - {name: learning_04, topic: learning, turns: [{say: "when i say pack down hose down food prep and then go and charge", kind: inform}, {say: "righto pack down", steps: [{action: hose_down, area: prep}, {action: recharge}]}]}
  - {name: learning_05, topic: learning, turns: [{say: "Take the doovalacky to the lab.", kind: [ask, decline]}, {say: "Nah, don't worry about it.", kind: [decline, inform, stop], learns: false}, {say: "Take the towel to Brodie.", learns: false, steps: [{action: cart, load: towel, dest: brodie}]}]}
