# An apple orchard with rows, bins, coolstores and a packing shed, and four robots spoken to by New Zealand growers and seasonal pickers. Model-written.
skills:
  cart_bin:
    says: ["take {bin} to {dest}", "move {bin} from {source} to {dest}"]
    roles:
      bin: {kinds: [object], tags: [bin]}
      dest: [place, person]
      source: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, avoid]
    effect: {moves: bin, to: dest}
  run_gear:
    says: ["bring {gear} to {dest}", "take {gear} from {source} to {dest}"]
    roles:
      gear: {kinds: [object], tags: [ladder, picking bag, tool, first aid kit, chilly bin, water container, sunscreen, radio, tally book]}
      dest: [place, person]
      source: [place, person]
      priority: {one_of: {urgent: [urgent, top priority], low: [low priority]}}
    optional: [source, priority]
    effect: {moves: gear, to: dest}
  drive_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  mow:
    says: ["mow {strip}", "cut the grass in {strip} to {height}"]
    roles:
      strip: {kinds: [place], tags: [row, headland]}
      height: [distance]
    optional: [height]
    effect: {sets: {strip: {grass: short}}}
  spray:
    says: ["spray {trees} with {product}", "spray {litres} litres of {product} on {trees}"]
    roles:
      trees: {kinds: [place], tags: [row]}
      product: {one_of: [calcium, copper, sulphur, seaweed]}
      litres: [number]
    optional: [litres]
  scan_crop:
    says: ["scan {trees}", "do a fruit count in {trees}"]
    roles:
      trees: {kinds: [place], tags: [row]}
  open_gate:
    says: ["open {gate}"]
    roles:
      gate: {kinds: [object], tags: [gate], where: {state: closed}}
    effect: {sets: {gate: {state: open}}}
  close_gate:
    says: ["close {gate}", "shut {gate}"]
    roles:
      gate: {kinds: [object], tags: [gate], where: {state: open}}
    effect: {sets: {gate: {state: closed}}}
  follow:
    says: ["follow {leader}", "follow {leader} at {gap}"]
    roles:
      leader: [person]
      gap: [distance]
    optional: [gap]
  wait:
    says: ["wait for {period}"]
    roles:
      period: [duration]
  print_ticket:
    says: ["print a ticket saying {words}"]
    roles:
      words: [text]
  recharge:
    says: ["go and charge", "charge at {charger} to {target} percent"]
    roles:
      charger: {kinds: [place], tags: [charger]}
      target: [number]
    optional: [charger, target]

worlds:
  orchard:
    id: kowhai_bend
    speaker: {position: [25, 25, 0], yaw: 1.57}
    entities:
      # Fleet
      - {id: r1, kind: robot, tags: [robot], names: [Weka, robot 1], position: [2.5, 38, 0.5], size: [2, 1.3, 1], attributes: {battery: 73, status: idle}}
      - {id: r2, kind: robot, tags: [robot], names: [Tui, robot 2], position: [42.5, 80, 0.5], size: [2, 1.3, 1], attributes: {battery: 11, status: idle}}
      - {id: r3, kind: robot, tags: [robot], names: [Kea, robot 3], position: [15, 12, 0.5], size: [2, 1.3, 1], attributes: {battery: 48, status: idle}}
      - {id: r4, kind: robot, tags: [robot], names: [Moa, robot 4], position: [66, -6, 0.5], size: [2, 1.3, 1], attributes: {battery: 94, status: idle}}
      # People
      - {id: me, kind: person, tags: [speaker], names: [Robyn Tavendale], position: [25, 25, 0.85]}
      - {id: murray, kind: person, tags: [grower], names: [Murray Aldersley], position: [-14, -4, 0.9]}
      - {id: hemi, kind: person, tags: [mechanic], names: [Hemi Paraone], position: [65, -15, 0.9]}
      - {id: aroha, kind: person, tags: [grader], names: [Aroha Winiata], position: [14, -14, 0.85]}
      - {id: sione, kind: person, tags: [picker], names: [Sione Fifita], position: [2.5, 58, 0.9]}
      - {id: mele, kind: person, tags: [picker], names: [Mele Vainikolo], position: [7.5, 66, 0.85]}
      - {id: kalo, kind: person, tags: [picker], names: [Kalo Tarivonda], position: [12.5, 52, 0.9]}
      - {id: lena, kind: person, tags: [picker], names: [Lena Brauweiler], position: [42.5, 48, 0.85]}
      # The trees
      - {id: home, kind: place, tags: [block], names: [home block], footprint: [[0, 30], [20, 30], [20, 90], [0, 90]], z: [0, 5]}
      - {id: river, kind: place, tags: [block], names: [river block], footprint: [[30, 30], [50, 30], [50, 90], [30, 90]], z: [0, 5]}
      - {id: row1, kind: place, tags: [row], names: [row 1], footprint: [[0, 30], [5, 30], [5, 90], [0, 90]], z: [0, 5], attributes: {block: home, variety: Gala, grass: long}}
      - {id: row2, kind: place, tags: [row], names: [row 2], footprint: [[5, 30], [10, 30], [10, 90], [5, 90]], z: [0, 5], attributes: {block: home, variety: Gala, grass: long}}
      - {id: row3, kind: place, tags: [row], names: [row 3], footprint: [[10, 30], [15, 30], [15, 90], [10, 90]], z: [0, 5], attributes: {block: home, variety: Braeburn, grass: long}}
      - {id: row4, kind: place, tags: [row], names: [row 4], footprint: [[15, 30], [20, 30], [20, 90], [15, 90]], z: [0, 5], attributes: {block: home, variety: Fuji, grass: long}}
      - {id: row5, kind: place, tags: [row], names: [row 5], footprint: [[30, 30], [35, 30], [35, 90], [30, 90]], z: [0, 5], attributes: {block: river, variety: Jazz, grass: short}}
      - {id: row6, kind: place, tags: [row], names: [row 6], footprint: [[35, 30], [40, 30], [40, 90], [35, 90]], z: [0, 5], attributes: {block: river, variety: Jazz, grass: long}}
      - {id: row7, kind: place, tags: [row], names: [row 7], footprint: [[40, 30], [45, 30], [45, 90], [40, 90]], z: [0, 5], attributes: {block: river, variety: Granny Smith, grass: short}}
      - {id: row8, kind: place, tags: [row], names: [row 8], footprint: [[45, 30], [50, 30], [50, 90], [45, 90]], z: [0, 5], attributes: {block: river, variety: Envy, grass: long}}
      - {id: headland, kind: place, tags: [headland], footprint: [[0, 22], [50, 22], [50, 30], [0, 30]], z: [0, 5], attributes: {grass: long}}
      - {id: dam, kind: place, tags: [dam], footprint: [[58, 60], [78, 60], [78, 80], [58, 80]], z: [0, 5]}
      # The yard and buildings
      - {id: shed, kind: place, tags: [packing shed], names: [packhouse], footprint: [[0, -20], [24, -20], [24, 0], [0, 0]], z: [0, 6]}
      - {id: tipper, kind: place, tags: [bin tipper, tipper], footprint: [[1, -18], [6, -18], [6, -13], [1, -13]], z: [0, 3], attributes: {room: shed}}
      - {id: grading, kind: place, tags: [grading line], footprint: [[8, -18], [22, -18], [22, -13], [8, -13]], z: [0, 3], attributes: {room: shed}}
      - {id: pad, kind: place, tags: [loading pad, pad], footprint: [[2, 2], [14, 2], [14, 10], [2, 10]], z: [0, 5]}
      - {id: yard, kind: place, tags: [yard], names: [bin yard], footprint: [[30, 6], [44, 6], [44, 16], [30, 16]], z: [0, 5]}
      - {id: wash, kind: place, tags: [wash bay], footprint: [[50, 6], [57, 6], [57, 13], [50, 13]], z: [0, 5]}
      - {id: workshop, kind: place, tags: [workshop], footprint: [[60, -20], [72, -20], [72, -8], [60, -8]], z: [0, 5]}
      - {id: smoko, kind: place, tags: [smoko room], footprint: [[-18, -18], [-8, -18], [-8, -10], [-18, -10]], z: [0, 3]}
      - {id: office, kind: place, tags: [office], footprint: [[-18, -8], [-8, -8], [-8, 0], [-18, 0]], z: [0, 3], attributes: {owner: murray}}
      - {id: cabins, kind: place, tags: [accommodation], names: [the cabins], footprint: [[-45, 20], [-25, 20], [-25, 35], [-45, 35]], z: [0, 3]}
      - {id: cs1, kind: place, tags: [coolstore], names: [coolstore 1], footprint: [[28, -20], [38, -20], [38, -6], [28, -6]], z: [0, 5], attributes: {temperature: 0.5}}
      - {id: cs2, kind: place, tags: [coolstore], names: [coolstore 2], footprint: [[42, -20], [52, -20], [52, -6], [42, -6]], z: [0, 5], attributes: {temperature: 2}}
      - {id: c1a1, kind: place, tags: [slot], position: [30, -16, 0.5], size: [2, 4, 1], attributes: {coolstore: 1, lane: A, tier: 1}}
      - {id: c1a2, kind: place, tags: [slot], position: [30, -16, 1.5], size: [2, 4, 1], attributes: {coolstore: 1, lane: A, tier: 2}}
      - {id: c1b1, kind: place, tags: [slot], position: [36, -16, 0.5], size: [2, 4, 1], attributes: {coolstore: 1, lane: B, tier: 1}}
      - {id: c1b2, kind: place, tags: [slot], position: [36, -16, 1.5], size: [2, 4, 1], attributes: {coolstore: 1, lane: B, tier: 2}}
      - {id: c2a1, kind: place, tags: [slot], position: [44, -16, 0.5], size: [2, 4, 1], attributes: {coolstore: 2, lane: A, tier: 1}}
      - {id: c2a2, kind: place, tags: [slot], position: [44, -16, 1.5], size: [2, 4, 1], attributes: {coolstore: 2, lane: A, tier: 2}}
      - {id: c2b1, kind: place, tags: [slot], position: [50, -16, 0.5], size: [2, 4, 1], attributes: {coolstore: 2, lane: B, tier: 1}}
      - {id: c2b2, kind: place, tags: [slot], position: [50, -16, 1.5], size: [2, 4, 1], attributes: {coolstore: 2, lane: B, tier: 2}}
      - {id: ch1, kind: place, tags: [charger], names: [charger 1], position: [62, -2, 0.5], size: [2.5, 2.5, 1]}
      - {id: ch2, kind: place, tags: [charger], names: [charger 2], position: [70, -2, 0.5], size: [2.5, 2.5, 1]}
      # Fruit bins
      - {id: b31, tags: [bin, apples], names: [bin 31], position: [2.5, 56, 0.4], size: [1.2, 1.2, 0.8], attributes: {variety: Gala, state: full, weight_kg: 410, owner: sione}}
      - {id: b32, tags: [bin, apples], names: [bin 32], position: [7.5, 64, 0.4], size: [1.2, 1.2, 0.8], attributes: {variety: Gala, state: half full, weight_kg: 205, owner: mele}}
      - {id: b33, tags: [bin, apples], names: [bin 33], position: [12.5, 50, 0.4], size: [1.2, 1.2, 0.8], attributes: {variety: Braeburn, state: full, weight_kg: 395, owner: kalo}}
      - {id: b34, tags: [bin, apples], names: [bin 34], position: [17.5, 70, 0.4], size: [1.2, 1.2, 0.8], attributes: {variety: Fuji, state: full, weight_kg: 430}}
      - {id: b35, tags: [bin, apples], names: [bin 35], position: [32.5, 44, 0.4], size: [1.2, 1.2, 0.8], attributes: {variety: Jazz, state: full, weight_kg: 402}}
      - {id: b36, tags: [bin, apples], names: [bin 36], position: [42.5, 46, 0.4], size: [1.2, 1.2, 0.8], attributes: {variety: Granny Smith, state: full, weight_kg: 388, owner: lena}}
      - {id: b41, tags: [bin, apples], names: [bin 41], position: [4, 5, 0.4], size: [1.2, 1.2, 0.8], attributes: {variety: Jazz, state: full, weight_kg: 445}}
      - {id: b42, tags: [bin, apples], names: [bin 42], position: [7, 5, 0.4], size: [1.2, 1.2, 0.8], attributes: {variety: Envy, state: full, weight_kg: 372}}
      - {id: b43, tags: [bin, apples], names: [bin 43], position: [10, 5, 0.4], size: [1.2, 1.2, 0.8], attributes: {variety: Pink Lady, state: full, weight_kg: 418}}
      - {id: b107, tags: [bin, apples], names: [bin 107], position: [30, -16, 0.4], size: [1.2, 1.2, 0.8], attributes: {variety: Braeburn, state: full, weight_kg: 400}}
      - {id: b118, tags: [bin, apples], names: [bin 118], position: [44, -16, 0.4], size: [1.2, 1.2, 0.8], attributes: {variety: Pacific Rose, state: full, weight_kg: 415}}
      - {id: bjt26, tags: [bin, juice apples], names: [bin JT26], position: [20, -4, 0.4], size: [1.2, 1.2, 0.8], attributes: {state: full, weight_kg: 360}}
      - {id: bjt29, tags: [bin, windfalls], names: [bin JT29], position: [46, 25, 0.4], size: [1.2, 1.2, 0.8], attributes: {state: full, weight_kg: 340}}
      - {id: b61, tags: [bin], names: [bin 61], position: [33, 10, 0.4], size: [1.2, 1.2, 0.8], attributes: {state: empty, material: wood, weight_kg: 60}}
      - {id: b62, tags: [bin], names: [bin 62], position: [36, 10, 0.4], size: [1.2, 1.2, 0.8], attributes: {state: empty, material: wood, weight_kg: 60}}
      - {id: b63, tags: [bin], names: [bin 63], position: [39, 10, 0.4], size: [1.2, 1.2, 0.8], attributes: {state: empty, material: plastic, color: blue, weight_kg: 38}}
      - {id: b64, tags: [bin], names: [bin 64], position: [37.5, 75, 0.4], size: [1.2, 1.2, 0.8], attributes: {state: broken, material: wood, weight_kg: 55}}
      # Gear
      - {id: lad_tall, tags: [ladder], position: [17.5, 40, 1.8], size: [0.9, 1.4, 3.6], attributes: {material: aluminium}}
      - {id: lad_short, tags: [ladder], position: [62, -18, 0.9], size: [0.7, 1, 1.8], attributes: {material: wood}}
      - {id: bag_red, tags: [picking bag, bag], position: [-16, -16, 0.3], size: [0.5, 0.3, 0.6], attributes: {color: red}}
      - {id: bag_grn, tags: [picking bag, bag], position: [-15, -16, 0.3], size: [0.5, 0.3, 0.6], attributes: {color: green}}
      - {id: bag_yel, tags: [picking bag, bag], position: [47.5, 55, 0.3], size: [0.5, 0.3, 0.6], attributes: {color: yellow, state: torn}}
      - {id: loppers, tags: [loppers, tool], position: [70, -18, 0.9]}
      - {id: secateurs, tags: [secateurs, tool], position: [69, -18, 0.9]}
      - {id: refract, tags: [refractometer, tool], position: [-10, -2, 0.8]}
      - {id: firstaid, tags: [first aid kit], position: [-16, -2, 1.2]}
      - {id: chilly, tags: [chilly bin], position: [-28, 24, 0.25], size: [0.7, 0.4, 0.5], attributes: {color: white}}
      - {id: water, tags: [water container, water], position: [3, -3, 0.25], size: [0.3, 0.3, 0.5]}
      - {id: sunscreen, tags: [sunscreen, sunblock], position: [-11, -6, 0.8]}
      - {id: radio, tags: [radio], position: [53, 8, 0.9], attributes: {owner: hemi}}
      - {id: tally, tags: [tally book], position: [18, -15, 1]}
      # Gates and the rest
      - {id: g_road, tags: [gate], names: [road gate], position: [-30, -25, 0.6], size: [4, 0.1, 1.2], attributes: {state: closed}}
      - {id: g_river, tags: [gate], names: [river gate], position: [54, 92, 0.6], size: [4, 0.1, 1.2], attributes: {state: open}}
      - {id: g_paddock, tags: [gate], names: [paddock gate], position: [-6, 92, 0.6], size: [4, 0.1, 1.2], attributes: {state: open}}
      - {id: g_dam, tags: [gate], names: [dam gate], position: [56, 62, 0.6], size: [0.1, 4, 1.2], attributes: {state: closed}}
      - {id: truck, tags: [truck], position: [-36, -32, 1.6], size: [7, 2.5, 3.2], attributes: {color: white}}
      - {id: tractor, tags: [tractor], position: [48, 18, 1.2], size: [3.2, 1.6, 2.4], attributes: {color: orange}}
      - {id: hives, tags: [beehive, hives], position: [25, 60, 0.5], size: [2, 1, 1]}
      - {id: puddle, tags: [puddle], position: [22, 17, 0.01], size: [4, 3, 0.02]}

scenarios:
  # wording
  - {name: plain bin move, topic: wording, turns: [{say: "Take bin 33 to the loading pad.", steps: [{action: cart_bin, bin: b33, dest: pad}]}]}
  - {name: plain mow, topic: wording, turns: [{say: "mow row six", steps: [{action: mow, strip: row6}]}]}
  - {name: plain gate, topic: wording, turns: [{say: "Open the road gate, please.", steps: [{action: open_gate, gate: g_road}]}]}
  - {name: plain spray, topic: wording, turns: [{say: "spray row four with calcium", steps: [{action: spray, trees: row4, product: calcium}]}]}
  - {name: gear to the speaker, topic: wording, turns: [{say: "Can you bring me the loppers?", steps: [{action: run_gear, gear: loppers, dest: me}]}]}
  - {name: plain drive, topic: wording, turns: [{say: "go to the wash bay thanks", steps: [{action: drive_to, spot: wash}]}]}
  - {name: plain count, topic: wording, turns: [{say: "Do a fruit count in row 8.", steps: [{action: scan_crop, trees: row8}]}]}
  - {name: picker's please, topic: wording, turns: [{say: "please you follow mele", steps: [{action: follow, leader: mele}]}]}
  - {name: spoken bin number, topic: wording, turns: [{say: "shift bin forty two into coolstore one", steps: [{action: cart_bin, bin: b42, dest: cs1}]}]}
  - {name: verbless bin move, topic: wording, turns: [{say: "Bin 35, packhouse, cheers.", steps: [{action: cart_bin, bin: b35, dest: shed}]}]}
  - {name: kiwi verb and tag, topic: wording, turns: [{say: "whack bin forty three in coolstore two eh", steps: [{action: cart_bin, bin: b43, dest: cs2}]}]}
  - {name: light verb mow, topic: wording, turns: [{say: "Give the headland a mow, it's looking pretty feral.", steps: [{action: mow, strip: headland}]}]}
  - {name: chilly bin is gear, topic: wording, turns: [{say: "kia ora could you run the chilly bin out to sione", steps: [{action: run_gear, gear: chilly, dest: sione}]}]}
  - {name: needs doing, topic: wording, turns: [{say: "The paddock gate needs shutting or the sheep'll get in.", steps: [{action: close_gate, gate: g_paddock}]}]}
  - {name: kiwi motion verb, topic: wording, turns: [{say: "shoot over to the workshop bro", steps: [{action: drive_to, spot: workshop}]}]}
  - {name: disfluent, topic: wording, turns: [{say: "um take bin bin thirty four to ah to the tipper", steps: [{action: cart_bin, bin: b34, dest: tipper}]}]}
  - {name: stated need, topic: wording, turns: [{say: "I need the sunblock out here with me, I'm getting fried.", steps: [{action: run_gear, gear: sunscreen, dest: me}]}]}
  - {name: product first, topic: wording, turns: [{say: "Righto, let's get some copper sprayed on row 3.", steps: [{action: spray, trees: row3, product: copper}]}]}
  - {name: second-language order, topic: wording, turns: [{say: "bin thirty one is full already you take it go loading pad please", steps: [{action: cart_bin, bin: b31, dest: pad}]}]}
  - {name: charge idiom, topic: wording, turns: [{say: "Sweet as, go put yourself on charge.", steps: [{action: recharge}]}]}
  - {name: follow idiom, topic: wording, turns: [{say: "tag along behind kalo would ya", steps: [{action: follow, leader: kalo}]}]}
  - {name: backpacker politeness, topic: wording, turns: [{say: "Excuse me, is it possible that you bring the water container to row 7?", steps: [{action: run_gear, gear: water, dest: row7}]}]}
  - {name: can go, topic: wording, turns: [{say: "the windfalls can go over to the packing shed now", steps: [{action: cart_bin, bin: bjt29, dest: shed}]}]}
  - {name: hedged wish, topic: wording, turns: [{say: "Be good if you could scan row 5, Murray's after the numbers.", steps: [{action: scan_crop, trees: row5}]}]}
  - {name: hand over idiom, topic: wording, turns: [{say: "flick the tally book over to murray chur", steps: [{action: run_gear, gear: tally, dest: murray}]}]}
  - {name: slow with a reason, topic: wording, turns: [{say: "Cart the Pink Lady bin to the tipper, and go slow, they bruise if you look at them.", steps: [{action: cart_bin, bin: b43, dest: tipper, speed: slow}]}]}
  - {name: keep away, topic: wording, turns: [{say: "head up to the dam but stay well away from the hives", steps: [{action: drive_to, spot: dam, avoid: {all: [hives]}}]}]}
  - {name: any chance, topic: wording, turns: [{say: "Any chance of getting the dam gate opened, mate?", steps: [{action: open_gate, gate: g_dam}]}]}
  # reference
  - {name: picker's bin, topic: reference, turns: [{say: "take kalos bin to the tipper", steps: [{action: cart_bin, bin: b33, dest: tipper}]}]}
  - {name: lightest in a place, topic: reference, turns: [{say: "Put the lightest bin on the loading pad into coolstore 2.", steps: [{action: cart_bin, bin: b42, dest: cs2}]}]}
  - {name: which Jazz bin, topic: reference, turns: [{say: "Jazz bin to coolstore 1, thanks.", kind: ask}, {say: "The one still out in row 5.", steps: [{action: cart_bin, bin: b35, dest: cs1}]}]}
  - {name: which ladder, topic: reference, turns: [{say: "bring the ladder to lena please", kind: ask}, {say: "the tall one", steps: [{action: run_gear, gear: lad_tall, dest: lena}]}]}
  - {name: any empty, topic: reference, turns: [{say: "Drop an empty bin off in row 8, doesn't matter which.", steps: [{action: cart_bin, bin: [b61, b62, b63], dest: row8}]}]}
  - {name: row by variety, topic: reference, turns: [{say: "scan the granny smith row", steps: [{action: scan_crop, trees: row7}]}]}
  - {name: all but one row, topic: reference, turns: [{say: "Mow all the rows in the home block apart from row 2.", any_order: true, steps: [{action: mow, strip: row1}, {action: mow, strip: row3}, {action: mow, strip: row4}]}]}
  - {name: row by who is in it, topic: reference, turns: [{say: "take the red picking bag to the row mele is in", steps: [{action: run_gear, gear: bag_red, dest: row2}]}]}
  - {name: negated owner, topic: reference, turns: [{say: "Take the Gala bin that's not Sione's down to the headland.", steps: [{action: cart_bin, bin: b32, dest: headland}]}]}
  - {name: weight threshold, topic: reference, turns: [{say: "take the bin thats over four hundred and forty kilos to the packhouse", steps: [{action: cart_bin, bin: b41, dest: shed}]}]}
  # values
  - {name: slot address, topic: values, turns: [{say: "Bin 41 goes in coolstore 2, lane B, tier 1.", steps: [{action: cart_bin, bin: b41, dest: c2b1}]}]}
  - {name: spelt code, topic: values, turns: [{say: "bin j t two six to the loading pad", steps: [{action: cart_bin, bin: bjt26, dest: pad}]}]}
  - {name: millimetres, topic: values, turns: [{say: "Mow row 8 down to 75 mm.", steps: [{action: mow, strip: row8, height: 0.075}]}]}
  - {name: spoken litres, topic: values, turns: [{say: "spray a hundred and twenty litres of seaweed on row six", steps: [{action: spray, trees: row6, product: seaweed, litres: 120}]}]}
  - {name: fraction of an hour, topic: values, turns: [{say: "Wait three quarters of an hour.", steps: [{action: wait, period: 2700}]}]}
  - {name: following distance, topic: values, turns: [{say: "follow sione two and a half metres back", steps: [{action: follow, leader: sione, gap: 2.5}]}]}
  - {name: ticket text, topic: values, turns: [{say: "Print us a ticket that says \"hail damage\".", steps: [{action: print_ticket, words: "hail damage"}]}]}
  - {name: range of rows, topic: values, turns: [{say: "scan rows five through seven", any_order: true, steps: [{action: scan_crop, trees: row5}, {action: scan_crop, trees: row6}, {action: scan_crop, trees: row7}]}]}
  - {name: urgent kit, topic: values, turns: [{say: "First aid kit to Kalo, urgent, he's sliced his thumb.", steps: [{action: run_gear, gear: firstaid, dest: kalo, priority: urgent}]}]}
  # sequence
  - {name: scan then spray it, topic: sequence, turns: [{say: "Scan row 4 and then spray it with sulphur.", steps: [{action: scan_crop, trees: row4}, {action: spray, trees: row4, product: sulphur}]}]}
  - {name: full out and empty in, topic: sequence, turns: [{say: "take bin thirty six to the pad then bring bin sixty three to row seven", steps: [{action: cart_bin, bin: b36, dest: pad}, {action: cart_bin, bin: b63, dest: row7}]}]}
  - {name: before clause last, topic: sequence, turns: [{say: "Mow row 1, but before you do, shift Sione's bin to the headland.", steps: [{action: cart_bin, bin: b31, dest: headland}, {action: mow, strip: row1}]}]}
  - {name: yeah nah repair, topic: sequence, turns: [{say: "bin thirty four to coolstore one yeah nah make that coolstore two", steps: [{action: cart_bin, bin: b34, dest: cs2}]}]}
  - {name: open wait shut, topic: sequence, turns: [{say: "Open the road gate, wait two minutes, then shut it again.", steps: [{action: open_gate, gate: g_road}, {action: wait, period: 120}, {action: close_gate, gate: g_road}]}]}
  - {name: fetch as one step, topic: sequence, turns: [{say: "grab the refractometer from the office and drop it off with aroha", steps: [{action: run_gear, gear: refract, dest: aroha}]}]}
  - {name: three listed jobs, topic: sequence, turns: [{say: "First the broken bin to the workshop, next mow row 6, and last of all go and charge.", steps: [{action: cart_bin, bin: b64, dest: workshop}, {action: mow, strip: row6}, {action: recharge}]}]}
  - {name: gapped verb, topic: sequence, turns: [{say: "take the secateurs to mele and the loppers to lena", steps: [{action: run_gear, gear: secateurs, dest: mele}, {action: run_gear, gear: loppers, dest: lena}]}]}
  # follow_up
  - {name: same for another row, topic: follow_up, turns: [{say: "Spray row 1 with calcium.", steps: [{action: spray, trees: row1, product: calcium}]}, {say: "Same again on row 2.", steps: [{action: spray, trees: row2, product: calcium}]}]}
  - {name: missing product, topic: follow_up, turns: [{say: "give row seven a spray", kind: ask}, {say: "just the seaweed", steps: [{action: spray, trees: row7, product: seaweed}]}]}
  - {name: missing destination, topic: follow_up, turns: [{say: "Shift bin 107.", kind: ask}, {say: "Over to the tipper, ta.", steps: [{action: cart_bin, bin: b107, dest: tipper}]}]}
  - {name: changed destination, topic: follow_up, turns: [{say: "bin sixty one to row three", steps: [{action: cart_bin, bin: b61, dest: row3}]}, {say: "oh nah sorry row four", steps: [{action: cart_bin, bin: b61, dest: row4}]}]}
  - {name: another as well, topic: follow_up, turns: [{say: "Take the water container to the headland.", steps: [{action: run_gear, gear: water, dest: headland}]}, {say: "Might as well take the chilly bin too.", steps: [{action: run_gear, gear: chilly, dest: headland}]}]}
  - {name: the other ladder, topic: follow_up, turns: [{say: "bring the wooden ladder to row two", steps: [{action: run_gear, gear: lad_short, dest: row2}]}, {say: "and the other ladder also please", steps: [{action: run_gear, gear: lad_tall, dest: row2}]}]}
  - {name: question then it, topic: follow_up, turns: [{say: "Where did Hemi's radio end up?", kind: inform, mentions: [[wash bay]]}, {say: "Typical. Take it to the workshop.", steps: [{action: run_gear, gear: radio, dest: workshop}]}]}
  - {name: which gate, topic: follow_up, turns: [{say: "shut the gate will ya", kind: ask}, {say: "the river gate", steps: [{action: close_gate, gate: g_river}]}]}
  - {name: changed object, topic: follow_up, turns: [{say: "Run the green picking bag out to Lena.", steps: [{action: run_gear, gear: bag_grn, dest: lena}]}, {say: "Actually, make it the red one instead.", steps: [{action: run_gear, gear: bag_red, dest: lena}]}]}
  # not_orders
  - {name: to the mechanic, topic: not_orders, turns: [{say: "Hemi, can you shut the river gate on your way past?", kind: [decline, inform]}]}
  - {name: past report, topic: not_orders, turns: [{say: "we sprayed row three with copper last tuesday", kind: [decline, inform]}]}
  - {name: own plan, topic: not_orders, turns: [{say: "I'll take the ladder down to row 6 myself after smoko.", kind: [decline, inform]}]}
  - {name: weather talk, topic: not_orders, turns: [{say: "bit of a southerly coming through this arvo they reckon", kind: [decline, inform]}]}
  - {name: retold order, topic: not_orders, turns: [{say: "And the old man's going, mow the headland, mow the headland, and it's absolutely hosing down.", kind: [decline, inform]}]}
  - {name: coaching a picker, topic: not_orders, turns: [{say: "lena roll the apple up dont pull it or youll take the spur off", kind: [decline, inform]}]}
  - {name: sarcasm, topic: not_orders, turns: [{say: "Yeah, good one, run over my lunch next time, why don't ya.", kind: [decline, inform]}]}
  - {name: robot's echo, topic: not_orders, turns: [{say: "moving bin thirty three to the loading pad", kind: [decline, inform]}]}
  - {name: picker's boast, topic: not_orders, turns: [{say: "Yesterday me and my cousin we fill nine bins, my back is finish.", kind: [decline, inform]}]}
  - {name: phone call, topic: not_orders, turns: [{say: "yep no worries dave well send you forty bins friday catch ya later", kind: [decline, inform]}]}
  # restraint
  - {name: nozzle limit, topic: restraint, turns: [{say: "Spray row 5 with sulphur, bottom nozzles only.", kind: [ask, decline], mentions: [[nozzle, bottom]]}]}
  - {name: keep covered, topic: restraint, turns: [{say: "take bin thirty four to the pad and keep it covered the whole trip", kind: [ask, decline], mentions: [[cover]]}]}
  - {name: no such row, topic: restraint, turns: [{say: "Mow row 14.", kind: [ask, decline], mentions: [["14", fourteen]]}]}
  - {name: no such tool, topic: restraint, turns: [{say: "bring the chainsaw down to row eight", kind: [ask, decline], mentions: [[chainsaw]]}]}
  - {name: not a load, topic: restraint, turns: [{say: "Cart the tractor back to the workshop.", kind: [ask, decline], never: [tractor]}]}
  - {name: gate already open, topic: restraint, turns: [{say: "open the paddock gate", kind: [ask, decline, inform], mentions: [[open, gate]], never: [g_paddock, g_road, g_dam]}]}
  - {name: unknown route, topic: restraint, turns: [{say: "Bin 36 to the packhouse, but don't go over the culvert.", kind: [ask, decline], mentions: [[culvert]]}]}
  # stop
  - {name: shouted stop, topic: stop, turns: [{say: "Oi! Stop, stop!", kind: stop}]}
  - {name: stop while mowing, topic: stop, turns: [{say: "mow row three", steps: [{action: mow, strip: row3}]}, {say: "woah hold up hold up theres a dog in there", kind: stop}]}
  - {name: stop over a question, topic: stop, turns: [{say: "Take the Gala bin to the pad.", kind: ask}, {say: "Stop right there, Mele's up the ladder!", kind: stop}]}
  - {name: stop as a visit, topic: stop, turns: [{say: "stop by the smoko room would you", steps: [{action: drive_to, spot: smoko}]}]}
  - {name: picker's stop, topic: stop, turns: [{say: "no no please stop moving", kind: stop}]}
  # facts
  - {name: where is a picker, topic: facts, turns: [{say: "Which row's Lena in?", kind: inform, mentions: [[row 7, row seven]]}]}
  - {name: bin weight, topic: facts, turns: [{say: "how heavy is bin thirty four", kind: inform, mentions: [["430"]]}]}
  - {name: count of empties, topic: facts, turns: [{say: "How many empty bins have we got left?", kind: inform, mentions: [["3", three]]}]}
  - {name: whose bin, topic: facts, turns: [{say: "whose is the bin in row two", kind: inform, mentions: [[mele]]}]}
  - {name: row variety, topic: facts, turns: [{say: "What variety is row 4?", kind: inform, mentions: [[fuji]]}]}
  # fleet
  - {name: by name, topic: fleet, turns: [{say: "Weka, take bin 31 down to the tipper.", steps: [{action: cart_bin, bin: b31, dest: tipper, robot: r1}]}]}
  - {name: by number, topic: fleet, turns: [{say: "robot four mow the headland", steps: [{action: mow, strip: headland, robot: r4}]}]}
  - {name: by battery, topic: fleet, turns: [{say: "Send the robot with the lowest battery to charge at charger 1.", steps: [{action: recharge, charger: ch1, robot: r2}]}]}
  - {name: by nearness, topic: fleet, turns: [{say: "get whichever robot is closest to the loading pad to put bin forty two in coolstore two", steps: [{action: cart_bin, bin: b42, dest: cs2, robot: r3}]}]}
  - {name: two robots two jobs, topic: fleet, turns: [{say: "Kea, you scan row 2, and Moa, you open the road gate.", any_order: true, steps: [{action: scan_crop, trees: row2, robot: r3}, {action: open_gate, gate: g_road, robot: r4}]}]}
  - {name: stop two, topic: fleet, turns: [{say: "tui and weka stop", kind: stop, robots: [r1, r2]}]}
  - {name: name at the end, topic: fleet, turns: [{say: "Bring the secateurs to Sione and then follow him, thanks Moa.", steps: [{action: run_gear, gear: secateurs, dest: sione, robot: r4}, {action: follow, leader: sione, robot: r4}]}]}
  # goals
  - {name: clear the pad, topic: goals, turns: [{say: "I want the loading pad cleared, all the bins into coolstore 1.", may_confirm: true, any_order: true, steps: [{action: cart_bin, bin: b41, dest: cs1}, {action: cart_bin, bin: b42, dest: cs1}, {action: cart_bin, bin: b43, dest: cs1}]}]}
  - {name: gates closed, topic: goals, turns: [{say: "make sure every gate on the place is shut", may_confirm: true, any_order: true, steps: [{action: close_gate, gate: g_river}, {action: close_gate, gate: g_paddock}]}]}
  - {name: swap bins, topic: goals, turns: [{say: "Swap bin 107 and bin 118 around.", may_confirm: true, any_order: true, steps: [{action: cart_bin, bin: b107, dest: [c2a1, cs2]}, {action: cart_bin, bin: b118, dest: [c1a1, cs1]}]}]}
  - {name: one is already there, topic: goals, turns: [{say: "both the jazz bins need to end up on the loading pad", may_confirm: true, steps: [{action: cart_bin, bin: b35, dest: pad}]}]}
  - {name: no long grass, topic: goals, turns: [{say: "I don't want any rows with long grass left in the river block.", may_confirm: true, any_order: true, steps: [{action: mow, strip: row6}, {action: mow, strip: row8}]}]}
  - {name: bags together, topic: goals, turns: [{say: "see to it that all the picking bags are in the smoko room", may_confirm: true, steps: [{action: run_gear, gear: bag_yel, dest: smoko}]}]}
  # tasks
  - {name: at a time, topic: tasks, clock: "09:00", turns: [{say: "Bring the chilly bin to the headland at quarter past ten.", kept: true}, {at: "10:00", kind: none}, {at: "10:15", steps: [{action: run_gear, gear: chilly, dest: headland}]}, {report: done}, {at: "10:30", kind: none}]}
  - {name: after a delay, topic: tasks, clock: "13:00", turns: [{say: "open the road gate in half an hour", kept: true}, {at: "13:20", kind: none}, {at: "13:30", steps: [{action: open_gate, gate: g_road}]}, {report: done}, {at: "14:00", kind: none}]}
  - {name: when a bin is full, topic: tasks, clock: "11:00", turns: [{say: "Once Mele's bin is full, take it to the loading pad.", kept: true}, {at: "11:15", kind: none}, {patch: {upsert: [{id: b32, attributes: {variety: Gala, state: full, weight_kg: 405, owner: mele}}]}, steps: [{action: cart_bin, bin: b32, dest: pad}]}, {report: done}, {at: "11:50", kind: none}]}
  - {name: every morning, topic: tasks, clock: "06:00", turns: [{say: "scan row eight every morning at seven", kept: true}, {at: "06:45", kind: none}, {at: "07:00", steps: [{action: scan_crop, trees: row8}]}, {report: done}, {at: "19:00", kind: none}, {at: "+1 07:00", steps: [{action: scan_crop, trees: row8}]}]}
  - {name: condition now, topic: tasks, clock: "16:00", turns: [{say: "If the river gate's open, shut it.", steps: [{action: close_gate, gate: g_river}]}]}
  - {name: failure and retry, topic: tasks, clock: "08:30", turns: [{say: "take bin thirty five to coolstore two", steps: [{action: cart_bin, bin: b35, dest: cs2}]}, {report: {status: failed, step: 0, reason: "the wheels are stuck in mud"}, mentions: [[mud, stuck]]}, {say: "give it another go", steps: [{action: cart_bin, bin: b35, dest: cs2}]}]}
  - {name: called off, topic: tasks, clock: "14:00", turns: [{say: "Spray row 6 with copper at 4 pm.", kept: true}, {say: "Forget about the spraying, it's going to rain.", kind: [inform, decline, stop]}, {at: "16:00", kind: none}, {at: "16:20", kind: none}]}
  - {name: queued job, topic: tasks, clock: "10:00", turns: [{say: "mow row two", steps: [{action: mow, strip: row2}]}, {say: "when youve finished that go to the wash bay", kept: true}, {at: "10:10", kind: none}, {report: done, steps: [{action: drive_to, spot: wash}]}]}
  - {name: kept over a restart, topic: tasks, clock: "15:00", turns: [{say: "Kea, shut the paddock gate at 5:30 this evening.", kept: true}, {restart: true}, {at: "17:00", kind: none}, {at: "17:30", steps: [{action: close_gate, gate: g_paddock, robot: r3}]}]}
  # learning
  - {name: word for a tool, topic: learning, turns: [{say: "Snips means the secateurs.", kind: inform}, {say: "Take the snips to Kalo.", steps: [{action: run_gear, gear: secateurs, dest: kalo}]}]}
  - {name: name for a place, topic: learning, turns: [{say: "we call the smoko room the whare", kind: inform}, {restart: true}, {say: "take the water container to the whare", steps: [{action: run_gear, gear: water, dest: smoko}]}]}
  - {name: learned from an answer, topic: learning, turns: [{say: "Bin 64 to the boneyard.", kind: [ask, decline]}, {say: "The workshop, I mean.", may_confirm: true, steps: [{action: cart_bin, bin: b64, dest: workshop}]}, {new_dialog: true}, {say: "Take the torn picking bag to the boneyard.", may_confirm: true, steps: [{action: run_gear, gear: bag_yel, dest: workshop}]}]}
  - {name: routine, topic: learning, turns: [{say: "whenever i say knock off go to the wash bay and then charge at charger two", kind: inform}, {say: "knock off", steps: [{action: drive_to, spot: wash}, {action: recharge, charger: ch2}]}]}
  - {name: nothing to learn, topic: learning, turns: [{say: "Bring the doodacky to row 3.", kind: [ask, decline]}, {say: "Nah, forget it. Scan row 1.", learns: false, steps: [{action: scan_crop, trees: row1}]}]}
