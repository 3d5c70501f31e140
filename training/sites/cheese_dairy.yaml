# A cheese maker's ripening rooms and packing floor with four robots; Welsh and Polish staff. Model-written.
skills:
  carry:
    says: ["carry {goods} to {dest}", "take {goods} from {source} to {dest}"]
    roles:
      goods: {kinds: [object], tags: [cheese, crate, sample, tool, sack, bottle, clipboard]}
      dest: [place, person]
      source: [place, person]
      priority: {one_of: {urgent: [urgent, rush job], low: [low priority]}}
    optional: [source, priority]
    effect: {moves: goods, to: dest}
  tow:
    says: ["tow {trolley} to {dest}", "move {trolley} from {source} to {dest}"]
    roles:
      trolley: {kinds: [object], tags: [trolley]}
      dest: [place]
      source: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, avoid]
    effect: {moves: trolley, to: dest}
  travel:
    says: ["go to {target}"]
    roles:
      target: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: target}
  turn_cheese:
    says: ["turn {cheese}", "flip {cheese} over"]
    roles:
      cheese: {kinds: [object], tags: [cheese]}
  weigh:
    says: ["weigh {goods}"]
    roles:
      goods: {kinds: [object], tags: [cheese, crate, sack]}
  vacuum_pack:
    says: ["vacuum pack {cheese}", "vac pack {cheese}"]
    roles:
      cheese: {kinds: [object], tags: [cheese], where: {packing: unpacked}}
    effect: {sets: {cheese: {packing: packed}}}
  portion:
    says: ["cut {cheese} into {pieces} wedges", "cut {cheese} into {pieces} pieces"]
    roles:
      cheese: {kinds: [object], tags: [cheese]}
      pieces: [number]
  set_humidity:
    says: ["set the humidity in {chamber} to {percent} percent"]
    roles:
      chamber: {kinds: [place], tags: [ripening room]}
      percent: [number]
  scrub_floor:
    says: ["scrub {area}", "mop {area} for {period}"]
    roles:
      area: [place]
      period: [duration]
      water: {one_of: {hot: [hot water], cold: [cold water]}}
    optional: [period, water]
  print_ticket:
    says: ["print a ticket saying {wording}"]
    roles:
      wording: [text]
  stand_by:
    says: ["wait for {period}"]
    roles:
      period: [duration]
  charge:
    says: ["go and charge", "charge to {level} percent"]
    roles:
      level: [number]
    optional: [level]

worlds:
  cheese_dairy:
    id: caws_nantgarth
    speaker: {position: [11, 7, 0], yaw: -1.57}
    entities:
      - {id: rb1, kind: robot, tags: [robot], names: [Dewi, robot 1], position: [12, 11.5, 0.4], size: [0.9, 0.6, 0.8], attributes: {battery: 71, status: idle}}
      - {id: rb2, kind: robot, tags: [robot], names: [Bolek, robot 2], position: [34, 15, 0.4], size: [0.9, 0.6, 0.8], attributes: {battery: 18, status: idle}}
      - {id: rb3, kind: robot, tags: [robot], names: [Lolek, robot 3], position: [25, 8, 0.4], size: [0.9, 0.6, 0.8], attributes: {battery: 46, status: idle}}
      - {id: rb4, kind: robot, tags: [robot], names: [Blodwen, robot 4], position: [2, 8, 0.4], size: [0.9, 0.6, 0.8], attributes: {battery: 93, status: idle}}
      - {id: carys, kind: person, tags: [speaker, supervisor], names: [Carys Bevan], position: [11, 7, 0.85]}
      - {id: emlyn, kind: person, tags: [cheesemaker], names: [Emlyn Probert], position: [43, 16, 0.9]}
      - {id: kasia, kind: person, tags: [packer], names: [Kasia Wrona], position: [4, 4.5, 0.85]}
      - {id: tomek, kind: person, tags: [packer], names: [Tomek Sikora], position: [26, 5, 0.9]}
      - {id: agn, kind: person, tags: [lab technician], names: [Agnieszka Dudek], position: [40, 5, 0.85]}
      - {id: rhodri, kind: person, tags: [driver], names: [Rhodri Gwilym], position: [35, 7, 0.9]}
      - {id: nia, kind: person, tags: [grader], names: [Nia Treharne], position: [15, 15, 0.85]}
      - {id: rr1, kind: place, tags: [ripening room], names: [ripening room 1, room 1], footprint: [[0, 13], [10, 13], [10, 23], [0, 23]], z: [0, 3], attributes: {temperature: 11, humidity: 82}}
      - {id: rr2, kind: place, tags: [ripening room], names: [ripening room 2, room 2], footprint: [[10, 13], [20, 13], [20, 23], [10, 23]], z: [0, 3], attributes: {temperature: 13, humidity: 88}}
      - {id: rr3, kind: place, tags: [ripening room], names: [ripening room 3, room 3], footprint: [[20, 13], [30, 13], [30, 23], [20, 23]], z: [0, 3], attributes: {temperature: 9, humidity: 95}}
      - {id: brine, kind: place, tags: [brine room], footprint: [[30, 13], [38, 13], [38, 23], [30, 23]], z: [0, 3]}
      - {id: make, kind: place, tags: [make room], footprint: [[38, 13], [50, 13], [50, 23], [38, 23]], z: [0, 3]}
      - {id: office, kind: place, tags: [office], footprint: [[50, 13], [56, 13], [56, 23], [50, 23]], z: [0, 3], attributes: {owner: emlyn}}
      - {id: corr, kind: place, tags: [corridor], footprint: [[0, 10], [56, 10], [56, 13], [0, 13]], z: [0, 3]}
      - {id: packing, kind: place, tags: [packing room], names: [packing floor, packing], footprint: [[0, 0], [22, 0], [22, 10], [0, 10]], z: [0, 3]}
      - {id: cold, kind: place, tags: [cold store], footprint: [[22, 0], [30, 0], [30, 10], [22, 10]], z: [0, 3], attributes: {temperature: 4}}
      - {id: disp, kind: place, tags: [loading bay], names: [dispatch], footprint: [[30, 0], [38, 0], [38, 10], [30, 10]], z: [0, 3]}
      - {id: lab, kind: place, tags: [lab], footprint: [[38, 0], [43, 0], [43, 10], [38, 10]], z: [0, 3]}
      - {id: wash, kind: place, tags: [wash room], footprint: [[43, 0], [50, 0], [50, 10], [43, 10]], z: [0, 3]}
      - {id: shop, kind: place, tags: [shop], names: [farm shop], footprint: [[50, 0], [56, 0], [56, 10], [50, 10]], z: [0, 3]}
      - {id: yard, kind: place, tags: [yard], footprint: [[20, -20], [56, -20], [56, -1], [20, -1]], z: [0, 3]}
      - {id: bn1, kind: place, tags: [bench], names: [bench 1], position: [4, 2.5, 0.45], size: [3, 1.2, 0.9]}
      - {id: bn2, kind: place, tags: [bench], names: [bench 2], position: [11, 2.5, 0.45], size: [3, 1.2, 0.9]}
      - {id: bn3, kind: place, tags: [bench], names: [bench 3], position: [18, 2.5, 0.45], size: [3, 1.2, 0.9]}
      - {id: sh1a1, kind: place, tags: [shelf], position: [1, 18, 0.5], size: [1, 8, 1], attributes: {room: rr1, rack: A, shelf: 1}}
      - {id: sh1a2, kind: place, tags: [shelf], position: [1, 18, 1.5], size: [1, 8, 1], attributes: {room: rr1, rack: A, shelf: 2}}
      - {id: sh1b1, kind: place, tags: [shelf], position: [9, 18, 0.5], size: [1, 8, 1], attributes: {room: rr1, rack: B, shelf: 1}}
      - {id: sh1b2, kind: place, tags: [shelf], position: [9, 18, 1.5], size: [1, 8, 1], attributes: {room: rr1, rack: B, shelf: 2}}
      - {id: sh2a1, kind: place, tags: [shelf], position: [11, 18, 0.5], size: [1, 8, 1], attributes: {room: rr2, rack: A, shelf: 1}}
      - {id: sh2a2, kind: place, tags: [shelf], position: [11, 18, 1.5], size: [1, 8, 1], attributes: {room: rr2, rack: A, shelf: 2}}
      - {id: sh2b1, kind: place, tags: [shelf], position: [19, 18, 0.5], size: [1, 8, 1], attributes: {room: rr2, rack: B, shelf: 1}}
      - {id: sh2b2, kind: place, tags: [shelf], position: [19, 18, 1.5], size: [1, 8, 1], attributes: {room: rr2, rack: B, shelf: 2}}
      - {id: sh3a1, kind: place, tags: [shelf], position: [21, 18, 0.5], size: [1, 8, 1], attributes: {room: rr3, rack: A, shelf: 1}}
      - {id: sh3a2, kind: place, tags: [shelf], position: [21, 18, 1.5], size: [1, 8, 1], attributes: {room: rr3, rack: A, shelf: 2}}
      - {id: sh3b1, kind: place, tags: [shelf], position: [29, 18, 0.5], size: [1, 8, 1], attributes: {room: rr3, rack: B, shelf: 1}}
      - {id: sh3b2, kind: place, tags: [shelf], position: [29, 18, 1.5], size: [1, 8, 1], attributes: {room: rr3, rack: B, shelf: 2}}
      - {id: mild, tags: [cheese, wheel, cheddar], names: [wheel 11], position: [1, 16, 0.1], size: [0.35, 0.35, 0.2], attributes: {packing: unpacked, maturity: mild, age_months: 3, weight_kg: 24}}
      - {id: mature, tags: [cheese, wheel, cheddar], names: [wheel 12], position: [1, 19, 1.1], size: [0.35, 0.35, 0.2], attributes: {packing: unpacked, maturity: mature, age_months: 12, weight_kg: 27}}
      - {id: vintage, tags: [cheese, wheel, cheddar], names: [wheel 13], position: [9, 17, 0.1], size: [0.35, 0.35, 0.2], attributes: {packing: unpacked, maturity: vintage, age_months: 24, weight_kg: 22}}
      - {id: caer1, tags: [cheese, wheel, caerphilly], names: [wheel 21], position: [11, 17, 0.1], size: [0.35, 0.35, 0.2], attributes: {packing: unpacked, age_months: 2, weight_kg: 4}}
      - {id: caer2, tags: [cheese, wheel, caerphilly], names: [wheel 22], position: [33, 20, 0.1], size: [0.35, 0.35, 0.2], attributes: {packing: unpacked, age_months: 0, weight_kg: 5}}
      - {id: gouda, tags: [cheese, wheel, gouda], names: [wheel 23], position: [19, 18, 0.1], size: [0.35, 0.35, 0.2], attributes: {packing: unpacked, age_months: 8, weight_kg: 11}}
      - {id: blue, tags: [cheese, wheel, blue cheese], names: [wheel 31], position: [21, 17, 0.1], size: [0.35, 0.35, 0.2], attributes: {packing: unpacked, age_months: 4, weight_kg: 7}}
      - {id: goat, tags: [cheese, wheel, goat cheese], names: [wheel 32], position: [29, 19, 1.1], size: [0.35, 0.35, 0.2], attributes: {packing: unpacked, age_months: 1, weight_kg: 2}}
      - {id: brie, tags: [cheese, wheel, brie], names: [wheel 33], position: [29, 16, 0.1], size: [0.35, 0.35, 0.2], attributes: {packing: unpacked, age_months: 1, weight_kg: 3, condition: cracked}}
      - {id: smoked, tags: [cheese, wheel, smoked cheese], names: [wheel 40], position: [4, 2.5, 1], size: [0.35, 0.35, 0.2], attributes: {packing: unpacked, age_months: 6, weight_kg: 9}}
      - {id: leek, tags: [cheese, wheel, leek cheese], names: [wheel 45], position: [11, 2.5, 1], size: [0.35, 0.35, 0.2], attributes: {packing: packed, age_months: 5, weight_kg: 6}}
      - {id: ewe, tags: [cheese, wheel, sheep cheese], names: [wheel TW58], position: [24, 2, 0.1], size: [0.35, 0.35, 0.2], attributes: {packing: unpacked, age_months: 9, weight_kg: 3.5}}
      - {id: garlic, tags: [cheese, wheel, garlic cheese], names: [wheel TW85], position: [25, 2, 0.1], size: [0.35, 0.35, 0.2], attributes: {packing: packed, age_months: 5, weight_kg: 6.5}}
      - {id: tk_black, tags: [cheese, truckle], position: [17.3, 2.5, 0.95], size: [0.12, 0.12, 0.1], attributes: {color: black, weight_kg: 0.9, packing: unpacked}}
      - {id: tk_red, tags: [cheese, truckle], position: [18.6, 2.5, 0.95], size: [0.12, 0.12, 0.1], attributes: {color: red, weight_kg: 0.9, packing: unpacked}}
      - {id: tk_green, tags: [cheese, truckle], position: [53, 3, 0.05], size: [0.12, 0.12, 0.1], attributes: {color: green, weight_kg: 0.9, packing: unpacked}}
      - {id: cr1, tags: [crate], names: [crate 1], position: [14, 6, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: yellow, state: full, weight_kg: 16, owner: kasia}}
      - {id: cr2, tags: [crate], names: [crate 2], position: [28, 3, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: yellow, state: full, weight_kg: 19, owner: tomek}}
      - {id: cr3, tags: [crate], names: [crate 3], position: [45, 2, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: white, state: empty, weight_kg: 2}}
      - {id: cr4, tags: [crate], names: [crate 4], position: [46, 2, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: white, state: empty, weight_kg: 2}}
      - {id: cr5, tags: [crate], names: [crate 5], position: [32, 3, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: orange, state: full, weight_kg: 13}}
      - {id: tr1, tags: [trolley], names: [trolley 1], position: [41, 20, 0.8], size: [1.2, 0.7, 1.6], attributes: {state: loaded, weight_kg: 210}}
      - {id: tr2, tags: [trolley], names: [trolley 2], position: [20, 7, 0.8], size: [1.2, 0.7, 1.6], attributes: {state: loaded, weight_kg: 140}}
      - {id: tr3, tags: [trolley], names: [trolley 3], position: [48, 6, 0.8], size: [1.2, 0.7, 1.6], attributes: {state: empty, weight_kg: 35}}
      - {id: s_milk, tags: [milk sample, sample], position: [45, 14, 0.9]}
      - {id: s_brine, tags: [brine sample, sample], position: [36, 21, 0.9]}
      - {id: s_whey, tags: [whey sample, sample], position: [46, 14, 0.9]}
      - {id: iron, tags: [cheese iron, tool], position: [53, 20, 0.8], attributes: {owner: nia}}
      - {id: wire, tags: [cutting wire, tool], position: [44, 8, 0.9]}
      - {id: thermo, tags: [thermometer, tool], position: [41, 2, 0.9]}
      - {id: salt, tags: [salt, sack], position: [36, 2, 0.15], size: [0.7, 0.4, 0.3], attributes: {weight_kg: 25}}
      - {id: rennet, tags: [rennet, bottle], position: [29, 8, 0.9]}
      - {id: clip, tags: [clipboard], position: [52, 21, 0.8], attributes: {owner: emlyn}}
      - {id: vat, tags: [vat], position: [46, 20, 0.6], size: [4, 2, 1.2], attributes: {fixed: true}}
      - {id: press, tags: [press], position: [39.5, 15, 0.9], size: [1, 2, 1.8], attributes: {fixed: true}}
      - {id: puddle, tags: [puddle], position: [27, 11, 0.005], size: [1.4, 1, 0.01]}
      - {id: van, tags: [van], position: [45, -12, 1.2], size: [2, 5, 2.4], attributes: {color: silver}}

scenarios:
  # wording
  - {name: plain carry, topic: wording, turns: [{say: "Carry the gouda to bench 2.", steps: [{action: carry, goods: gouda, dest: bn2}]}]}
  - {name: plain turn, topic: wording, turns: [{say: "turn wheel twenty one", steps: [{action: turn_cheese, cheese: caer1}]}]}
  - {name: plain weigh, topic: wording, turns: [{say: "Weigh the blue cheese, please.", steps: [{action: weigh, goods: blue}]}]}
  - {name: plain tow, topic: wording, turns: [{say: "tow trolley one to the brine room", steps: [{action: tow, trolley: tr1, dest: brine}]}]}
  - {name: plain pack, topic: wording, turns: [{say: "Vacuum pack the smoked cheese.", steps: [{action: vacuum_pack, cheese: smoked}]}]}
  - {name: plain scrub, topic: wording, turns: [{say: "scrub the wash room", steps: [{action: scrub_floor, area: wash}]}]}
  - {name: polite question, topic: wording, turns: [{say: "Would you mind taking the milk sample to Agnieszka?", steps: [{action: carry, goods: s_milk, dest: agn}]}]}
  - {name: plain travel, topic: wording, turns: [{say: "please go to cold store", steps: [{action: travel, target: cold}]}]}
  - {name: fetch for the speaker, topic: wording, turns: [{say: "Fetch me the thermometer, diolch.", steps: [{action: carry, goods: thermo, dest: carys}]}]}
  - {name: welsh by here, topic: wording, turns: [{say: "come over by here to me bach", steps: [{action: travel, target: carys}]}]}
  - {name: welsh fronting, topic: wording, turns: [{say: "Needs turning, the goat cheese does.", steps: [{action: turn_cheese, cheese: goat}]}]}
  - {name: welsh tag, topic: wording, turns: [{say: "take the rennet up the make room for us is it", steps: [{action: carry, goods: rennet, dest: make}]}]}
  - {name: reason after, topic: wording, turns: [{say: "Give the corridor a good mop, butt, it's mingin' out there.", steps: [{action: scrub_floor, area: corr}]}]}
  - {name: no articles, topic: wording, turns: [{say: "you take orange crate and put to farm shop okay", steps: [{action: carry, goods: cr5, dest: shop}]}]}
  - {name: polish please, topic: wording, turns: [{say: "Proszę, bring for Tomek the cutting wire.", steps: [{action: carry, goods: wire, dest: tomek}]}]}
  - {name: must be, topic: wording, turns: [{say: "sheep cheese must be vac packed customer is waiting", steps: [{action: vacuum_pack, cheese: ewe}]}]}
  - {name: verbless, topic: wording, turns: [{say: "Salt, brine room. Ta.", steps: [{action: carry, goods: salt, dest: brine}]}]}
  - {name: stumbles, topic: wording, turns: [{say: "eee take this this trolley three to eee packing floor", steps: [{action: tow, trolley: tr3, dest: packing}]}]}
  - {name: light verb, topic: wording, turns: [{say: "Get us a weight on the vintage cheddar, there's lovely.", steps: [{action: weigh, goods: vintage}]}]}
  - {name: charge idiom, topic: wording, turns: [{say: "dobra enough for today go charge your battery", steps: [{action: charge}]}]}
  - {name: someone needs it, topic: wording, turns: [{say: "Nia's asking for the cheese iron, run it across to her.", steps: [{action: carry, goods: iron, dest: nia}]}]}
  - {name: left dislocation, topic: wording, turns: [{say: "this brine sample it should go to lab", steps: [{action: carry, goods: s_brine, dest: lab}]}]}
  - {name: split particle, topic: wording, turns: [{say: "Flip the mild cheddar over for me, mun.", steps: [{action: turn_cheese, cheese: mild}]}]}
  - {name: want it there, topic: wording, turns: [{say: "i do want the leek cheese down in dispatch", steps: [{action: carry, goods: leek, dest: disp}]}]}
  - {name: slow haul, topic: wording, turns: [{say: "Pull trolley 2 through to the cold store, slowly now, it's stacked high.", steps: [{action: tow, trolley: tr2, dest: cold, speed: slow}]}]}
  - {name: mind the puddle, topic: wording, turns: [{say: "get along to the lab and keep clear of that puddle", steps: [{action: travel, target: lab, avoid: {all: [puddle]}}]}]}
  - {name: is possible, topic: wording, turns: [{say: "Is possible you can bring black truckle to office?", steps: [{action: carry, goods: tk_black, dest: office}]}]}
  - {name: greeting first, topic: wording, turns: [{say: "bore da can we have the brine room mopped please", steps: [{action: scrub_floor, area: brine}]}]}
  # reference
  - {name: superlative, topic: reference, turns: [{say: "Weigh the heaviest cheddar.", steps: [{action: weigh, goods: mature}]}]}
  - {name: owner, topic: reference, turns: [{say: "take kasias crate to dispatch", steps: [{action: carry, goods: cr1, dest: disp}]}]}
  - {name: by room, topic: reference, turns: [{say: "That Caerphilly in the brine room, take it to ripening room 2.", steps: [{action: carry, goods: caer2, dest: rr2}]}]}
  - {name: which caerphilly, topic: reference, turns: [{say: "turn the caerphilly", kind: ask}, {say: "this one from room two", steps: [{action: turn_cheese, cheese: caer1}]}]}
  - {name: which truckle, topic: reference, turns: [{say: "Take the truckle out to Rhodri.", kind: ask}, {say: "The red one, it is.", steps: [{action: carry, goods: tk_red, dest: rhodri}]}]}
  - {name: any will do, topic: reference, turns: [{say: "bring empty crate to bench one doesnt matter which", steps: [{action: carry, goods: [cr3, cr4], dest: bn1}]}]}
  - {name: all except, topic: reference, turns: [{say: "Turn every cheese in room 3 apart from the brie.", any_order: true, steps: [{action: turn_cheese, cheese: blue}, {action: turn_cheese, cheese: goat}]}]}
  - {name: condition word, topic: reference, turns: [{say: "the cracked wheel goes to agnieszka", steps: [{action: carry, goods: brie, dest: agn}]}]}
  - {name: threshold, topic: reference, turns: [{say: "Take the cheddar that's over 18 months to the farm shop.", steps: [{action: carry, goods: vintage, dest: shop}]}]}
  - {name: where a person is, topic: reference, turns: [{say: "mop the room where nia is", steps: [{action: scrub_floor, area: rr2}]}]}
  # values
  - {name: shelf address, topic: values, turns: [{say: "Wheel 22 goes in room 2, rack A, shelf 2.", steps: [{action: carry, goods: caer2, dest: sh2a2}]}]}
  - {name: spelled code, topic: values, turns: [{say: "weigh wheel t w five eight", steps: [{action: weigh, goods: ewe}]}]}
  - {name: a dozen, topic: values, turns: [{say: "Cut the smoked cheese into a dozen wedges.", steps: [{action: portion, cheese: smoked, pieces: 12}]}]}
  - {name: humidity, topic: values, turns: [{say: "make humidity in room one eighty five percent", steps: [{action: set_humidity, chamber: rr1, percent: 85}]}]}
  - {name: duration and choice, topic: values, turns: [{say: "Scrub dispatch with hot water for half an hour.", steps: [{action: scrub_floor, area: disp, period: 1800, water: hot}]}]}
  - {name: fractional wait, topic: values, turns: [{say: "wait by there two and a half minutes", steps: [{action: stand_by, period: 150}]}]}
  - {name: ticket text, topic: values, turns: [{say: "Print a ticket saying \"hold for grading\".", steps: [{action: print_ticket, wording: hold for grading}]}]}
  - {name: range of numbers, topic: values, turns: [{say: "turn wheels eleven to thirteen", any_order: true, steps: [{action: turn_cheese, cheese: mild}, {action: turn_cheese, cheese: mature}, {action: turn_cheese, cheese: vintage}]}]}
  - {name: priority, topic: values, turns: [{say: "Whey sample to the lab, this is urgent.", steps: [{action: carry, goods: s_whey, dest: lab, priority: urgent}]}]}
  # sequence
  - {name: three on one cheese, topic: sequence, turns: [{say: "Weigh the gouda, vac pack it and take it to dispatch.", steps: [{action: weigh, goods: gouda}, {action: vacuum_pack, cheese: gouda}, {action: carry, goods: gouda, dest: disp}]}]}
  - {name: first and later, topic: sequence, turns: [{say: "first tow trolley three to corridor and next scrub wash room", steps: [{action: tow, trolley: tr3, dest: corr}, {action: scrub_floor, area: wash}]}]}
  - {name: before clause last, topic: sequence, turns: [{say: "Take crate 2 to Rhodri, but before that weigh it.", steps: [{action: weigh, goods: cr2}, {action: carry, goods: cr2, dest: rhodri}]}]}
  - {name: self repair, topic: sequence, turns: [{say: "blue cheese to bench one no no sorry bench three", steps: [{action: carry, goods: blue, dest: bn3}]}]}
  - {name: gapped list, topic: sequence, turns: [{say: "Thermometer to Emlyn, clipboard to Kasia, and the salt to the make room.", steps: [{action: carry, goods: thermo, dest: emlyn}, {action: carry, goods: clip, dest: kasia}, {action: carry, goods: salt, dest: make}]}]}
  - {name: one outcome, topic: sequence, turns: [{say: "go in the cold store get the garlic cheese and put it on bench two", steps: [{action: carry, goods: garlic, dest: bn2}]}]}
  - {name: turn wait weigh, topic: sequence, turns: [{say: "Turn wheel 12, wait thirty seconds, then weigh it.", steps: [{action: turn_cheese, cheese: mature}, {action: stand_by, period: 30}, {action: weigh, goods: mature}]}]}
  - {name: after clause first, topic: sequence, turns: [{say: "after you cut the brie in eight pieces go and charge", steps: [{action: portion, cheese: brie, pieces: 8}, {action: charge}]}]}
  # follow_up
  - {name: same again elsewhere, topic: follow_up, turns: [{say: "Set the humidity in room 2 to 90%.", steps: [{action: set_humidity, chamber: rr2, percent: 90}]}, {say: "And room 3 the same.", steps: [{action: set_humidity, chamber: rr3, percent: 90}]}]}
  - {name: missing count, topic: follow_up, turns: [{say: "cut the gouda into wedges", kind: ask}, {say: "sixteen is good", steps: [{action: portion, cheese: gouda, pieces: 16}]}]}
  - {name: missing place, topic: follow_up, turns: [{say: "Shift trolley 2 for me.", kind: ask}, {say: "Out to dispatch, mun.", steps: [{action: tow, trolley: tr2, dest: disp}]}]}
  - {name: corrected place, topic: follow_up, turns: [{say: "red truckle to the farm shop", steps: [{action: carry, goods: tk_red, dest: shop}]}, {say: "nie nie not shop to the office", steps: [{action: carry, goods: tk_red, dest: office}]}]}
  - {name: as well, topic: follow_up, turns: [{say: "Turn the blue cheese.", steps: [{action: turn_cheese, cheese: blue}]}, {say: "The gouda as well, come to think of it.", steps: [{action: turn_cheese, cheese: gouda}]}]}
  - {name: the other one, topic: follow_up, turns: [{say: "weigh the yellow crate in the cold store", steps: [{action: weigh, goods: cr2}]}, {say: "now other yellow one", steps: [{action: weigh, goods: cr1}]}]}
  - {name: ask then order, topic: follow_up, turns: [{say: "Where's the rennet to?", kind: inform, mentions: [[cold store]]}, {say: "Tidy. Take it to Emlyn, then.", steps: [{action: carry, goods: rennet, dest: emlyn}]}]}
  - {name: pronoun across turns, topic: follow_up, turns: [{say: "weigh wheel forty", steps: [{action: weigh, goods: smoked}]}, {say: "okay and now vacuum pack it", steps: [{action: vacuum_pack, cheese: smoked}]}]}
  - {name: address completed, topic: follow_up, turns: [{say: "The sheep cheese is for room 1, rack B, put it away.", kind: ask}, {say: "Shelf 2.", steps: [{action: carry, goods: ewe, dest: sh1b2}]}]}
  # not_orders
  - {name: to a colleague, topic: not_orders, turns: [{say: "Tomek, bring the salt over when you've finished there, will you?", kind: [decline, inform]}]}
  - {name: past report, topic: not_orders, turns: [{say: "i turned all cheddars yesterday my back is broken", kind: [decline, inform]}]}
  - {name: own plan, topic: not_orders, turns: [{say: "I'll weigh the gouda myself now in a minute.", kind: [decline, inform]}]}
  - {name: rugby talk, topic: not_orders, turns: [{say: "did you see the scarlets saturday shocking they were", kind: [decline, inform]}]}
  - {name: polish aside, topic: not_orders, turns: [{say: "Kasia, idziesz na przerwę?", kind: [decline, inform]}]}
  - {name: reported order, topic: not_orders, turns: [{say: "the auditor told them last year scrub the yard and emlyn just laughed", kind: [decline, inform]}]}
  - {name: progress report, topic: not_orders, turns: [{say: "Rhodri's taking the orange crate out to the van.", kind: [decline, inform]}]}
  - {name: on the phone, topic: not_orders, turns: [{say: "yes mam put the cawl on the hob and ill be home by six", kind: [decline, inform]}]}
  - {name: reminiscence, topic: not_orders, turns: [{say: "My babcia always cut her cheese into four pieces and dried it on the stove.", kind: [decline, inform]}]}
  - {name: praise, topic: not_orders, turns: [{say: "fair play thats a tidy job diolch yn fawr", kind: [decline, inform]}]}
  # restraint
  - {name: limit of temperature, topic: restraint, turns: [{say: "Take the brie to the farm shop and don't let it get above 6 degrees.", kind: [ask, decline], mentions: [[degrees, "6", six, above]]}]}
  - {name: unknown material, topic: restraint, turns: [{say: "vac pack the gouda but only in compostable bag", kind: [ask, decline], mentions: [[compostable, bag]]}]}
  - {name: no such wheel, topic: restraint, turns: [{say: "Turn wheel 77.", kind: [ask, decline], mentions: [["77", seventy]]}]}
  - {name: fixed plant, topic: restraint, turns: [{say: "tow the vat to the wash room", kind: [ask, decline], never: [vat]}]}
  - {name: already packed, topic: restraint, turns: [{say: "Vacuum pack the leek cheese.", kind: [ask, decline, inform], never: [leek]}]}
  - {name: prohibition, topic: restraint, turns: [{say: "scrub ripening room three without any bleach", kind: [ask, decline], mentions: [[bleach]]}]}
  - {name: impossible second step, topic: restraint, turns: [{say: "Weigh the goat cheese and then take the mozzarella to dispatch.", kind: [ask, decline], mentions: [[mozzarella]]}]}
  # fleet
  - {name: by name, topic: fleet, turns: [{say: "Blodwen, take the salt to the brine room, cariad.", steps: [{action: carry, goods: salt, dest: brine, robot: rb4}]}]}
  - {name: by number, topic: fleet, turns: [{say: "robot three weigh crate five", steps: [{action: weigh, goods: cr5, robot: rb3}]}]}
  - {name: lowest battery, topic: fleet, turns: [{say: "The robot with the lowest battery should go and charge.", steps: [{action: charge, robot: rb2}]}]}
  - {name: by location, topic: fleet, turns: [{say: "let the robot that is in cold store bring rennet to emlyn", steps: [{action: carry, goods: rennet, dest: emlyn, robot: rb3}]}]}
  - {name: two jobs, topic: fleet, turns: [{say: "Dewi, turn the gouda, and Lolek, mop the lab.", any_order: true, steps: [{action: turn_cheese, cheese: gouda, robot: rb1}, {action: scrub_floor, area: lab, robot: rb3}]}]}
  - {name: named stop, topic: fleet, turns: [{say: "bolek stop stop", kind: stop, robots: [rb2]}]}
  - {name: name last, topic: fleet, turns: [{say: "Tow trolley 3 to the make room and then come to me, Dewi.", steps: [{action: tow, trolley: tr3, dest: make, robot: rb1}, {action: travel, target: carys, robot: rb1}]}]}
  # goals
  - {name: clear a bench, topic: goals, turns: [{say: "I want bench 3 cleared, everything into the cold store.", may_confirm: true, any_order: true, steps: [{action: carry, goods: tk_black, dest: cold}, {action: carry, goods: tk_red, dest: cold}]}]}
  - {name: all in one place, topic: goals, turns: [{say: "all three truckles must finish in farm shop", may_confirm: true, any_order: true, steps: [{action: carry, goods: tk_black, dest: shop}, {action: carry, goods: tk_red, dest: shop}]}]}
  - {name: state for all, topic: goals, turns: [{say: "Make sure all the cheese in the cold store is vac packed.", may_confirm: true, steps: [{action: vacuum_pack, cheese: ewe}]}]}
  - {name: swap, topic: goals, turns: [{say: "swap the smoked cheese and the leek cheese round theyre on the wrong benches", may_confirm: true, any_order: true, steps: [{action: carry, goods: smoked, dest: bn2}, {action: carry, goods: leek, dest: bn1}]}]}
  - {name: belongs there, topic: goals, turns: [{say: "Every sample needs to be in the lab.", may_confirm: true, any_order: true, steps: [{action: carry, goods: s_milk, dest: lab}, {action: carry, goods: s_brine, dest: lab}, {action: carry, goods: s_whey, dest: lab}]}]}
  - {name: none left, topic: goals, turns: [{say: "i dont want any crates left in the wash room put them in packing", may_confirm: true, any_order: true, steps: [{action: carry, goods: cr3, dest: packing}, {action: carry, goods: cr4, dest: packing}]}]}
  # facts
  - {name: where is, topic: facts, turns: [{say: "Where to is the cheese iron?", kind: inform, mentions: [[office]]}]}
  - {name: weight, topic: facts, turns: [{say: "how much weighs the gouda", kind: inform, mentions: [["11", eleven]]}]}
  - {name: count, topic: facts, turns: [{say: "How many cheeses have we got in ripening room 1?", kind: inform, mentions: [["3", three]]}]}
  - {name: reading, topic: facts, turns: [{say: "what is humidity in room three", kind: inform, mentions: [["95", ninety]]}]}
  - {name: who is there, topic: facts, turns: [{say: "Who's in the lab?", kind: inform, mentions: [[agnieszka, dudek]]}]}
  # stop
  - {name: welsh alarm, topic: stop, turns: [{say: "Duw duw, stop, stop!", kind: stop}]}
  - {name: while towing, topic: stop, turns: [{say: "tow trolley one to room two", steps: [{action: tow, trolley: tr1, dest: rr2}]}, {say: "uwaga stop dont move", kind: stop}]}
  - {name: during a question, topic: stop, turns: [{say: "Weigh the cheddar.", kind: ask}, {say: "Hold it right there, my hand's in the way!", kind: stop}]}
  - {name: not a stop, topic: stop, turns: [{say: "stop by the office will you", steps: [{action: travel, target: office}]}]}
  - {name: everyone, topic: stop, turns: [{say: "all robots halt somebody slipped", kind: stop}]}
  # tasks
  - {name: clock time, topic: tasks, clock: "09:30", turns: [{say: "Take wheel 22 to ripening room 2 at quarter past eleven.", kept: true}, {at: "11:00", kind: none}, {at: "11:15", steps: [{action: carry, goods: caer2, dest: rr2}]}, {report: done}, {at: "11:40", kind: none}]}
  - {name: delay, topic: tasks, clock: "13:00", turns: [{say: "in forty minutes scrub the make room", kept: true}, {at: "13:25", kind: none}, {at: "13:40", steps: [{action: scrub_floor, area: make}]}, {report: done}, {at: "14:20", kind: none}]}
  - {name: daily, topic: tasks, clock: "06:10", turns: [{say: "Turn the brie every day at 7 am.", kept: true}, {at: "06:45", kind: none}, {at: "07:00", steps: [{action: turn_cheese, cheese: brie}]}, {report: done}, {at: "15:00", kind: none}, {at: "+1 07:00", steps: [{action: turn_cheese, cheese: brie}]}]}
  - {name: on arrival, topic: tasks, clock: "10:00", turns: [{say: "when van is in dispatch take crate two to rhodri", kept: true}, {at: "10:15", kind: none}, {patch: {upsert: [{id: van, position: [34, 3, 1.2]}]}, steps: [{action: carry, goods: cr2, dest: rhodri}]}, {report: done}, {at: "10:50", kind: none}]}
  - {name: condition now, topic: tasks, clock: "08:00", turns: [{say: "If the humidity in room 1 is under 85, set it to 86 percent.", may_confirm: true, steps: [{action: set_humidity, chamber: rr1, percent: 86}]}]}
  - {name: failure and retry, topic: tasks, clock: "11:00", turns: [{say: "vac pack the blue cheese", steps: [{action: vacuum_pack, cheese: blue}]}, {report: {status: failed, step: 0, reason: the bag split}, mentions: [[bag, split]]}, {say: "try one more time", steps: [{action: vacuum_pack, cheese: blue}]}]}
  - {name: called off, topic: tasks, clock: "14:45", turns: [{say: "Tow trolley 2 to dispatch at 15:30.", kept: true}, {say: "Forget about the trolley, Rhodri's not coming.", kind: [inform, decline, stop]}, {at: "15:30", kind: none}, {at: "16:00", kind: none}]}
  - {name: queued job, topic: tasks, clock: "12:00", turns: [{say: "weigh the mature cheddar", steps: [{action: weigh, goods: mature}]}, {say: "when youve finished that turn the goat cheese", kept: true}, {at: "12:02", kind: none}, {report: done, steps: [{action: turn_cheese, cheese: goat}]}]}
  - {name: survives a restart, topic: tasks, clock: "16:30", turns: [{say: "Lolek, at 18:30 mop the packing floor.", kept: true}, {restart: true}, {at: "18:10", kind: none}, {at: "18:30", steps: [{action: scrub_floor, area: packing, robot: rb3}]}]}
  # learning
  - {name: name for a room, topic: learning, turns: [{say: "We call ripening room 3 the ogof.", kind: inform}, {new_dialog: true}, {say: "Take the thermometer to the ogof.", steps: [{action: carry, goods: thermo, dest: rr3}]}]}
  - {name: polish noun, topic: learning, turns: [{say: "skrzynka means crate", kind: inform}, {restart: true}, {say: "weigh the orange skrzynka", steps: [{action: weigh, goods: cr5}]}]}
  - {name: nickname from repair, topic: learning, turns: [{say: "Turn the old soldier.", kind: [ask, decline]}, {say: "The vintage cheddar, I mean.", may_confirm: true, steps: [{action: turn_cheese, cheese: vintage}]}, {new_dialog: true}, {say: "Weigh the old soldier.", may_confirm: true, steps: [{action: weigh, goods: vintage}]}]}
  - {name: routine, topic: learning, turns: [{say: "when i say nos da scrub the packing floor and then go and charge", kind: inform}, {say: "nos da", steps: [{action: scrub_floor, area: packing}, {action: charge}]}]}
  - {name: nothing to learn, topic: learning, turns: [{say: "Bring the wihajster to bench 1.", kind: [ask, decline]}, {say: "Ach, forget it.", kind: [decline, inform, stop], learns: false}, {say: "Weigh the salt.", learns: false, steps: [{action: weigh, goods: salt}]}]}
