# A working day at a sawmill. Model-written.
skills:
  carry_pack:
    says: ["take {pack} to {dest}", "move {pack} from {source} to {dest}"]
    roles:
      pack: {kinds: [object], tags: [pack]}
      dest: [place, object]
      source: [place]
      speed: {one_of: [slow, fast]}
      priority: {one_of: {urgent: [urgent, top priority], low: [low priority]}}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, priority, avoid]
    effect: {moves: pack, to: dest}
    needs: {clear: pack}
  haul_log:
    says: ["haul {log} to {dest}", "put {log} on {dest}"]
    roles:
      log: {kinds: [object], tags: [log]}
      dest: [place, object]
      speed: {one_of: [slow, fast]}
    optional: [speed]
    effect: {moves: log, to: dest}
  fetch_gear:
    says: ["bring {item} to {dest}", "put {item} in {dest}"]
    roles:
      item: {kinds: [object], tags: [gear]}
      dest: [person, place, object]
      priority: {one_of: {urgent: [urgent, top priority], low: [low priority]}}
    optional: [priority]
    effect: {moves: item, to: dest}
  drive_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person, object]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  strap_pack:
    says: ["strap {pack}", "band {pack}"]
    roles:
      pack: {kinds: [object], tags: [pack], where: {strapping: loose}}
    effect: {sets: {pack: {strapping: strapped}}}
  test_moisture:
    says: ["test the moisture of {pack}", "probe {pack}"]
    roles:
      pack: {kinds: [object], tags: [pack]}
  sweep_up:
    says: ["sweep {area}"]
    roles:
      area: [place]
  empty_bin:
    says: ["empty {bin}"]
    roles:
      bin: {kinds: [object], tags: [bin], where: {state: full}}
    effect: {sets: {bin: {state: empty}}}
  crosscut:
    says: ["cut {log} to {length}"]
    roles:
      log: {kinds: [object], tags: [log]}
      length: [distance]
  stencil:
    says: ["stencil {words} on {pack}", "mark {pack} with {words}"]
    roles:
      pack: {kinds: [object], tags: [pack]}
      words: [text]
  set_kiln:
    says: ["set {kiln} to {temperature} degrees"]
    roles:
      kiln: {kinds: [place], tags: [kiln]}
      temperature: [number]
  pull_samples:
    says: ["pull {count} sample boards from {pack}"]
    roles:
      count: [number]
      pack: {kinds: [object], tags: [pack]}
  stand_by:
    says: ["wait for {time}"]
    roles:
      time: [duration]
  back_off:
    says: ["back up {gap}"]
    roles:
      gap: [distance]

worlds:
  mill:
    id: harrowbeck_timber
    robot: {position: [30, 22, 0], yaw: 0, holding: null}
    speaker: {position: [26, 22, 0], yaw: 0}
    entities:
      - {id: robot, kind: robot, tags: [robot], names: [Woody], position: [30, 22, 0.8], size: [2.5, 1.6, 1.6], attributes: {battery: 67}}
      - {id: gwen, kind: person, tags: [speaker, foreman], names: [Gwen Tarrant], position: [26, 22, 0.85]}
      - {id: ivo, kind: person, tags: [sawyer], names: [Ivo Petrak], position: [30, 8, 0.9]}
      - {id: dale, kind: person, tags: [grader], names: [Dale Munroe], position: [47, 4, 0.9]}
      - {id: anika, kind: person, tags: [saw doctor], names: [Anika Lund], position: [27, 3, 4.85]}
      - {id: russ, kind: person, tags: [driver], names: [Russ Okoro], position: [63, 27, 0.9]}
      - {id: logyard, kind: place, tags: [log yard], footprint: [[0, 0], [14, 0], [14, 30], [0, 30]], z: [0, 6]}
      - {id: deck, kind: place, tags: [log deck], names: [infeed], footprint: [[16, 0], [22, 0], [22, 10], [16, 10]], z: [0, 4]}
      - {id: hall, kind: place, tags: [saw hall], footprint: [[24, 0], [42, 0], [42, 16], [24, 16]], z: [0, 3.9], attributes: {floor: 0}}
      - {id: filing, kind: place, tags: [filing room], names: [saw shop], footprint: [[24, 0], [32, 0], [32, 8], [24, 8]], z: [4, 7], attributes: {floor: 1}}
      - {id: office, kind: place, tags: [office], footprint: [[34, 0], [42, 0], [42, 8], [34, 8]], z: [4, 7], attributes: {floor: 1}}
      - {id: grading, kind: place, tags: [grading shed], names: [grading], footprint: [[44, 0], [56, 0], [56, 12], [44, 12]], z: [0, 4], attributes: {floor: 0}}
      - {id: planer, kind: place, tags: [planer shed], names: [the planer], footprint: [[58, 0], [70, 0], [70, 12], [58, 12]], z: [0, 4], attributes: {floor: 0}}
      - {id: k1, kind: place, tags: [kiln], names: [kiln 1], footprint: [[18, 32], [26, 32], [26, 42], [18, 42]], z: [0, 5], attributes: {temperature: 60}}
      - {id: k2, kind: place, tags: [kiln], names: [kiln 2], footprint: [[28, 32], [36, 32], [36, 42], [28, 42]], z: [0, 5], attributes: {temperature: 25}}
      - {id: a1, kind: place, tags: [bay], footprint: [[40, 32], [46, 32], [46, 38], [40, 38]], z: [0, 5], attributes: {row: A, bay: 1}}
      - {id: a2, kind: place, tags: [bay], footprint: [[47, 32], [53, 32], [53, 38], [47, 38]], z: [0, 5], attributes: {row: A, bay: 2}}
      - {id: b1, kind: place, tags: [bay], footprint: [[40, 40], [46, 40], [46, 46], [40, 46]], z: [0, 5], attributes: {row: B, bay: 1}}
      - {id: b2, kind: place, tags: [bay], footprint: [[47, 40], [53, 40], [53, 46], [47, 46]], z: [0, 5], attributes: {row: B, bay: 2}}
      - {id: dispatch, kind: place, tags: [dispatch area], names: [dispatch], footprint: [[58, 18], [72, 18], [72, 30], [58, 30]], z: [0, 5]}
      - {id: weigh, kind: place, tags: [weighbridge], footprint: [[76, 18], [82, 18], [82, 34], [76, 34]], z: [0, 5]}
      - {id: headrig, tags: [headrig, bandsaw], position: [28, 11, 1.5], size: [3, 2, 3]}
      - {id: edger, tags: [edger], position: [37, 11, 0.8], size: [3, 2, 1.6]}
      - {id: chipper, tags: [chipper], position: [19, 16, 1], size: [3, 2, 2]}
      - {id: truck, tags: [truck, lorry, wagon], position: [79, 26, 0.7], size: [2.5, 12, 1.4], attributes: {color: green}}
      - {id: puddle, tags: [puddle], position: [50, 22, 0.01], size: [4, 3, 0.02]}
      - {id: l11, tags: [log, oak], names: [log 11], position: [5, 4, 0.35], size: [5.2, 0.7, 0.7], attributes: {diameter_cm: 70, weight_kg: 1900}}
      - {id: l12, tags: [log, oak], names: [log 12], position: [19, 4, 0.22], size: [4.6, 0.45, 0.45], attributes: {diameter_cm: 45, weight_kg: 720}}
      - {id: l13, tags: [log, spruce], names: [log 13], position: [5, 10, 0.17], size: [6.4, 0.35, 0.35], attributes: {diameter_cm: 35, weight_kg: 480}}
      - {id: l14, tags: [log, spruce], names: [log 14], position: [5, 14, 0.15], size: [5, 0.3, 0.3], attributes: {diameter_cm: 30, weight_kg: 260, condition: rotten}}
      - {id: l15, tags: [log, walnut], names: [log 15], position: [5, 20, 0.25], size: [4, 0.5, 0.5], attributes: {diameter_cm: 50, weight_kg: 690}}
      - {id: p201, tags: [pack, pine], names: [pack 201], position: [47, 8, 0.5], size: [4.2, 1.1, 1], attributes: {strapping: loose, moisture: 42, weight_kg: 1600}}
      - {id: p202, tags: [pack, pine], names: [pack 202], position: [22, 37, 0.5], size: [4.2, 1.1, 1], attributes: {strapping: strapped, moisture: 21, weight_kg: 1250}}
      - {id: p203, tags: [pack, larch], names: [pack 203], position: [53, 8, 0.5], size: [3.6, 1.1, 1], attributes: {strapping: loose, moisture: 35, weight_kg: 1400}}
      - {id: p204, tags: [pack, cedar], names: [pack 204], position: [62, 4, 0.4], size: [3, 1.1, 0.8], attributes: {strapping: loose, moisture: 16, weight_kg: 560}}
      - {id: p205, tags: [pack, beech], names: [pack 205], position: [62, 9, 0.5], size: [3, 1.1, 1], attributes: {strapping: strapped, moisture: 9, weight_kg: 1800}}
      - {id: p310, tags: [pack, fence posts], names: [pack 310], position: [43, 35, 0.5], size: [2.4, 1.1, 1], attributes: {strapping: strapped, moisture: 26, weight_kg: 950}}
      - {id: p340, tags: [pack, decking], names: [pack 340], position: [50, 43, 0.5], size: [4.8, 1.1, 1], attributes: {strapping: strapped, moisture: 18, weight_kg: 1100}}
      - {id: pd17, tags: [pack, sleepers], names: [pack D17], position: [53, 2, 0.5], size: [2.4, 1.1, 1], attributes: {strapping: strapped, moisture: 30, weight_kg: 2100}}
      - {id: dustbin, tags: [bin, sawdust bin], position: [26, 14.5, 0.6], size: [1.5, 1.2, 1.2], attributes: {state: full, color: yellow}}
      - {id: offbin, tags: [bin, offcut bin], position: [40, 14.5, 0.6], size: [1.5, 1.2, 1.2], attributes: {state: full, color: red}}
      - {id: shavbin, tags: [bin, shavings bin], position: [68, 10, 0.6], size: [1.5, 1.2, 1.2], attributes: {state: full, color: blue}}
      - {id: barkbin, tags: [bin, bark bin], position: [11, 27, 0.6], size: [1.5, 1.2, 1.2], attributes: {state: empty, color: black}}
      - {id: chest, tags: [tool chest], position: [34, 2, 0.4], size: [1.4, 0.8, 0.8]}
      - {id: bench, tags: [workbench], position: [29, 6, 4.45], size: [3, 1.5, 0.9]}
      - {id: blade1, tags: [gear, blade], position: [29, 6, 4.98], size: [1, 1, 0.16], attributes: {condition: sharp}}
      - {id: blade2, tags: [gear, blade], position: [31, 13, 0.08], size: [1, 1, 0.16], attributes: {condition: dull}}
      - {id: grease, tags: [gear, grease gun], position: [34, 2, 0.3], size: [0.4, 0.1, 0.1]}
      - {id: hook, tags: [gear, cant hook], position: [20, 8, 0.05], size: [1.3, 0.15, 0.1]}
      - {id: chainsaw, tags: [gear, chainsaw], position: [10, 24, 0.15], size: [0.9, 0.25, 0.3], attributes: {color: orange}}
      - {id: hat1, tags: [gear, hard hat, helmet], position: [36, 2, 4.1], size: [0.3, 0.25, 0.2], attributes: {color: white, owner: dale}}
      - {id: hat2, tags: [gear, hard hat, helmet], position: [68, 2, 0.1], size: [0.3, 0.25, 0.2], attributes: {color: blue, owner: ivo}}
      - {id: wedge1, tags: [gear, wedge], position: [11, 8, 0.03], size: [0.2, 0.08, 0.06]}
      - {id: wedge2, tags: [gear, wedge], position: [11.5, 8, 0.03], size: [0.2, 0.08, 0.06]}
      - {id: aid, tags: [gear, first aid kit], position: [40, 6, 4.1], size: [0.4, 0.3, 0.2]}
      - {id: tape, tags: [gear, tape measure], position: [45, 1, 0.04], size: [0.1, 0.1, 0.08]}
  yard_fleet:
    id: harrowbeck_yard
    speaker: {position: [26, 22, 0], yaw: 0}
    entities:
      - {id: r1, kind: robot, tags: [robot, loader], names: [Moose, loader 1], position: [8, 25, 0.8], size: [2.5, 1.6, 1.6], attributes: {battery: 91, status: idle}}
      - {id: r2, kind: robot, tags: [robot, loader], names: [Beaver, loader 2], position: [48, 16, 0.8], size: [2.5, 1.6, 1.6], attributes: {battery: 48, status: idle}}
      - {id: r3, kind: robot, tags: [robot, loader], names: [Pika, loader 3], position: [64, 24, 0.8], size: [2.5, 1.6, 1.6], attributes: {battery: 12, status: idle}}
      - {id: gwen, kind: person, tags: [speaker, foreman], names: [Gwen Tarrant], position: [26, 22, 0.85]}
      - {id: ivo, kind: person, tags: [sawyer], names: [Ivo Petrak], position: [30, 8, 0.9]}
      - {id: logyard, kind: place, tags: [log yard], footprint: [[0, 0], [14, 0], [14, 30], [0, 30]], z: [0, 6]}
      - {id: deck, kind: place, tags: [log deck], names: [infeed], footprint: [[16, 0], [22, 0], [22, 10], [16, 10]], z: [0, 4]}
      - {id: hall, kind: place, tags: [saw hall], footprint: [[24, 0], [42, 0], [42, 16], [24, 16]], z: [0, 3.9]}
      - {id: grading, kind: place, tags: [grading shed], names: [grading], footprint: [[44, 0], [56, 0], [56, 12], [44, 12]], z: [0, 4]}
      - {id: k2, kind: place, tags: [kiln], names: [kiln 2], footprint: [[28, 32], [36, 32], [36, 42], [28, 42]], z: [0, 5]}
      - {id: dispatch, kind: place, tags: [dispatch area], names: [dispatch], footprint: [[58, 18], [72, 18], [72, 30], [58, 30]], z: [0, 5]}
      - {id: l15, tags: [log, walnut], names: [log 15], position: [5, 20, 0.25], size: [4, 0.5, 0.5]}
      - {id: p201, tags: [pack, pine], names: [pack 201], position: [47, 8, 0.5], size: [4.2, 1.1, 1], attributes: {strapping: loose}}
      - {id: p203, tags: [pack, larch], names: [pack 203], position: [53, 8, 0.5], size: [3.6, 1.1, 1], attributes: {strapping: loose}}
      - {id: dustbin, tags: [bin, sawdust bin], position: [26, 14.5, 0.6], size: [1.5, 1.2, 1.2], attributes: {state: full}}

scenarios:
  - {topic: wording, turns: [{say: "Take the larch over to kiln 2.", steps: [{action: carry_pack, pack: p203, dest: k2}]}]}
  - {topic: wording, turns: [{say: "get log thirteen up on the deck", steps: [{action: haul_log, log: l13, dest: deck}]}]}
  - {topic: wording, turns: [{say: "Sawdust bin's overflowing, empty it would you", steps: [{action: empty_bin, bin: dustbin}]}]}
  - {topic: wording, turns: [{say: "woody band up the cedar", steps: [{action: strap_pack, pack: p204}]}]}
  - {topic: wording, turns: [{say: "Give the planer shed a good sweep.", steps: [{action: sweep_up, area: planer}]}]}
  - {topic: wording, turns: [{say: "i need a moisture reading on pack two oh two", steps: [{action: test_moisture, pack: p202}]}]}
  - {topic: wording, turns: [{say: "Pass us the grease gun.", steps: [{action: fetch_gear, item: grease, dest: gwen}]}]}
  - {topic: wording, turns: [{say: "decking out to dispatch when youre ready", steps: [{action: carry_pack, pack: p340, dest: dispatch}]}]}
  - {topic: wording, turns: [{say: "Make your way round to the weighbridge.", steps: [{action: drive_to, spot: weigh}]}]}
  - {topic: wording, turns: [{say: "um can you can you load the fence posts onto the truck", steps: [{action: carry_pack, pack: p310, dest: truck}]}]}
  - {topic: wording, turns: [{say: "Throw some straps round 201 before it falls to bits.", steps: [{action: strap_pack, pack: p201}]}]}
  - {topic: wording, turns: [{say: "pls run the chainsaw up to anika thx", steps: [{action: fetch_gear, item: chainsaw, dest: anika}]}]}
  - {topic: wording, turns: [{say: "Walnut to the infeed, and go steady, it's worth more than my car.", steps: [{action: haul_log, log: l15, dest: deck, speed: slow}]}]}
  - {topic: wording, turns: [{say: "that offcut bin needs tipping out", steps: [{action: empty_bin, bin: offbin}]}]}
  - {topic: wording, turns: [{say: "URGENT first aid kit to Ivo", steps: [{action: fetch_gear, item: aid, dest: ivo, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "Shift the beech to dispatch, and stay out of that puddle.", steps: [{action: carry_pack, pack: p205, dest: dispatch, avoid: {all: [puddle]}}]}]}
  - {topic: wording, turns: [{say: "stick the probe in the larch", steps: [{action: test_moisture, pack: p203}]}]}
  - {topic: wording, turns: [{say: "Morning Woody. First job, saw hall floor, sweep it.", steps: [{action: sweep_up, area: hall}]}]}
  - {topic: wording, turns: [{say: "go see dale", steps: [{action: drive_to, spot: dale}]}]}
  - {topic: wording, turns: [{say: "Any chance you could drag log 11 across to the log deck?", steps: [{action: haul_log, log: l11, dest: deck}]}]}
  - {topic: wording, turns: [{say: "pull two oh two out of kiln one and set it down in the planer shed", steps: [{action: carry_pack, pack: p202, dest: planer}]}]}
  - {topic: wording, turns: [{say: "The tape measure goes back in the tool chest.", steps: [{action: fetch_gear, item: tape, dest: chest}]}]}
  - {topic: wording, turns: [{say: "emtpy the shavings bin", steps: [{action: empty_bin, bin: shavbin}]}]}
  - {topic: wording, turns: [{say: "Ivo's after the cant hook, get it to him.", steps: [{action: fetch_gear, item: hook, dest: ivo}]}]}
  - {topic: wording, turns: [{say: "you take please pack 340 to planer shed yes", steps: [{action: carry_pack, pack: p340, dest: planer}]}]}
  - {topic: wording, turns: [{say: "Get the bloody sleepers on the wagon, he's been sat there an hour.", steps: [{action: carry_pack, pack: pd17, dest: truck}]}]}
  - {topic: wording, turns: [{say: "come over here a sec", steps: [{action: drive_to, spot: gwen}]}]}
  - {topic: wording, turns: [{say: "What I'd like is for the grading shed to be swept out.", steps: [{action: sweep_up, area: grading}]}]}

  - {topic: reference, turns: [{say: "Oak log to the headrig.", kind: ask}, {say: "The one that's already on the deck.", steps: [{action: haul_log, log: l12, dest: headrig}]}]}
  - {topic: reference, turns: [{say: "take the rotten log to the chipper", steps: [{action: haul_log, log: l14, dest: chipper}]}]}
  - {topic: reference, turns: [{say: "Whichever pack's got the highest moisture, put that in kiln 2.", steps: [{action: carry_pack, pack: p201, dest: k2}]}]}
  - {topic: reference, turns: [{say: "bring dale his hard hat", steps: [{action: fetch_gear, item: hat1, dest: dale}]}]}
  - {topic: reference, turns: [{say: "Fetch me a wedge, doesn't matter which.", steps: [{action: fetch_gear, item: [wedge1, wedge2], dest: gwen}]}]}
  - {topic: reference, turns: [{say: "the blade thats upstairs take it down to the sawyer", steps: [{action: fetch_gear, item: blade1, dest: ivo}]}]}
  - {topic: reference, turns: [{say: "Probe every pack in grading except the sleepers.", any_order: true, steps: [{action: test_moisture, pack: p201}, {action: test_moisture, pack: p203}]}]}
  - {topic: reference, turns: [{say: "empty the bin next to the edger", steps: [{action: empty_bin, bin: offbin}]}]}
  - {topic: reference, turns: [{say: "Pine to the planer shed.", kind: ask}, {say: "not the loose one", steps: [{action: carry_pack, pack: p202, dest: planer}]}]}
  - {topic: reference, turns: [{say: "put the longest log on the deck", steps: [{action: haul_log, log: l13, dest: deck}]}]}

  - {topic: values, turns: [{say: "cut log thirteen to four point eight metres", steps: [{action: crosscut, log: l13, length: 4.8}]}]}
  - {topic: values, turns: [{say: "Cut the walnut down to ten foot.", steps: [{action: crosscut, log: l15, length: 3.048}]}]}
  - {topic: values, turns: [{say: "log 11, cut to 3600mm", steps: [{action: crosscut, log: l11, length: 3.6}]}]}
  - {topic: values, turns: [{say: "bring kiln two up to fifty five degrees", steps: [{action: set_kiln, kiln: k2, temperature: 55}]}]}
  - {topic: values, turns: [{say: "Pull half a dozen sample boards out of the beech.", steps: [{action: pull_samples, count: 6, pack: p205}]}]}
  - {topic: values, turns: [{say: "Stencil \"heat treated\" on pack 310.", steps: [{action: stencil, pack: p310, words: "heat treated"}]}]}
  - {topic: values, turns: [{say: "pack delta one seven to row b bay one", steps: [{action: carry_pack, pack: pd17, dest: b1}]}]}
  - {topic: values, turns: [{say: "Wait there a quarter of an hour.", steps: [{action: stand_by, time: 900}]}]}
  - {topic: values, turns: [{say: "back it up eighteen inches", steps: [{action: back_off, gap: 0.4572}]}]}

  - {topic: facts, turns: [{say: "Where's the chainsaw got to?", kind: inform, mentions: [[log yard]]}]}
  - {topic: facts, turns: [{say: "whats the moisture on the cedar", kind: inform, mentions: [["16", sixteen]]}]}
  - {topic: facts, turns: [{say: "How many logs have we got left in the log yard?", kind: inform, mentions: [["4", four]]}]}
  - {topic: facts, turns: [{say: "is there anything in kiln one", kind: inform, mentions: [[pine, "202"]]}]}
  - {topic: facts, turns: [{say: "Whose is the blue helmet?", kind: inform, mentions: [[ivo]]}]}

  - {topic: fleet, world: yard_fleet, turns: [{say: "moose walnut onto the log deck please", steps: [{action: haul_log, log: l15, dest: deck, robot: r1}]}]}
  - {topic: fleet, world: yard_fleet, turns: [{say: "Beaver can strap the larch, and Pika, you sweep dispatch.", any_order: true, steps: [{action: strap_pack, pack: p203, robot: r2}, {action: sweep_up, area: dispatch, robot: r3}]}]}
  - {topic: fleet, world: yard_fleet, turns: [{say: "Get the loader with the most battery to take the pine to kiln 2.", steps: [{action: carry_pack, pack: p201, dest: k2, robot: r1}]}]}
  - {topic: fleet, world: yard_fleet, turns: [{say: "loader two loader three stop where you are", kind: stop, robots: [r2, r3]}]}

  - {topic: sequence, turns: [{say: "Band the cedar and then load it on the lorry.", steps: [{action: strap_pack, pack: p204}, {action: carry_pack, pack: p204, dest: truck}]}]}
  - {topic: sequence, turns: [{say: "before you put the larch in kiln two test its moisture", steps: [{action: test_moisture, pack: p203}, {action: carry_pack, pack: p203, dest: k2}]}]}
  - {topic: sequence, turns: [{say: "Dull blade up to Anika, sharp one down to Ivo.", steps: [{action: fetch_gear, item: blade2, dest: anika}, {action: fetch_gear, item: blade1, dest: ivo}]}]}
  - {topic: sequence, turns: [{say: "take the decking to the planer shed no sorry to dispatch", steps: [{action: carry_pack, pack: p340, dest: dispatch}]}]}
  - {topic: sequence, turns: [{say: "Sweep the saw hall, empty the sawdust bin, then come and find me.", steps: [{action: sweep_up, area: hall}, {action: empty_bin, bin: dustbin}, {action: drive_to, spot: gwen}]}]}
  - {topic: sequence, turns: [{say: "cut log eleven to three metres and put it on the infeed", steps: [{action: crosscut, log: l11, length: 3}, {action: haul_log, log: l11, dest: deck}]}]}
  - {topic: sequence, turns: [{say: "Go over to the cant hook, pick it up and bring it to me.", steps: [{action: fetch_gear, item: hook, dest: gwen}]}]}
  - {topic: sequence, turns: [{say: "probe the beech twice i dont trust that meter", steps: [{action: test_moisture, pack: p205}, {action: test_moisture, pack: p205}]}]}

  - {topic: follow_up, turns: [{say: "Probe pack 201.", steps: [{action: test_moisture, pack: p201}]}, {say: "Now do 203.", steps: [{action: test_moisture, pack: p203}]}]}
  - {topic: follow_up, turns: [{say: "cut the walnut", kind: ask}, {say: "two and a half metres", steps: [{action: crosscut, log: l15, length: 2.5}]}]}
  - {topic: follow_up, turns: [{say: "Set kiln 1 to 65.", steps: [{action: set_kiln, kiln: k1, temperature: 65}]}, {say: "Actually make that 70.", steps: [{action: set_kiln, kiln: k1, temperature: 70}]}]}
  - {topic: follow_up, turns: [{say: "fence posts to dispatch", steps: [{action: carry_pack, pack: p310, dest: dispatch}]}, {say: "and the sleepers while youre at it", steps: [{action: carry_pack, pack: pd17, dest: dispatch}]}]}
  - {topic: follow_up, turns: [{say: "Where did I leave the tape measure?", kind: inform}, {say: "Bring it here, would you.", steps: [{action: fetch_gear, item: tape, dest: gwen}]}]}
  - {topic: follow_up, turns: [{say: "take the beech to the kiln", kind: ask}, {say: "number two", steps: [{action: carry_pack, pack: p205, dest: k2}]}]}
  - {topic: follow_up, turns: [{say: "White hard hat to Russ.", steps: [{action: fetch_gear, item: hat1, dest: russ}]}, {say: "No, the other one.", steps: [{action: fetch_gear, item: hat2, dest: russ}]}]}
  - {topic: follow_up, turns: [{say: "haul a spruce log to the deck the rotten one", steps: [{action: haul_log, log: l14, dest: deck}]}, {say: "what am i saying not the deck the chipper", steps: [{action: haul_log, log: l14, dest: chipper}]}]}
  - {topic: follow_up, turns: [{say: "Take the blade to the office.", kind: ask}, {say: "Oh forget it. Sweep the log deck instead.", steps: [{action: sweep_up, area: deck}]}]}

  - {topic: restraint, turns: [{say: "Strap the larch, steel banding only, no plastic.", kind: [ask, decline], mentions: [[steel, plastic]]}]}
  - {topic: restraint, turns: [{say: "take the mahogany to dispatch", kind: [ask, decline], mentions: [[mahogany]]}]}
  - {topic: restraint, turns: [{say: "Empty the bark bin.", kind: [ask, decline, inform], never: [barkbin]}]}
  - {topic: restraint, turns: [{say: "log eleven to the deck and keep it under three miles an hour", kind: [ask, decline], mentions: [[mile, three, "3"]]}]}
  - {topic: restraint, turns: [{say: "Sweep the saw hall provided the headrig's been locked out.", kind: [ask, decline, inform], mentions: [[lock, headrig]]}]}
  - {topic: restraint, turns: [{say: "dont put the cedar in kiln two whatever you do", kind: [inform, decline, ask], never: [p204]}]}
  - {topic: restraint, turns: [{say: "Empty the offcut bin and then weld the guard back on the edger.", kind: [ask, decline], mentions: [[weld, guard]]}]}

  - {topic: not_orders, turns: [{say: "Dale, strap that larch for us when you've finished your tea.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "we hit a nail in that oak yesterday took six teeth off", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'll take the chainsaw up to Anika myself.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "yeah hello harrowbeck timber no hes not in till thursday", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The old boss always said sweep the saw hall before you go home, and nobody ever did.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "price of spruce has gone through the roof", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Russ reckons he loaded the decking by hand once. Pull the other one.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "cant hear a thing with these ear defenders on", kind: [decline, inform], learns: false}]}
  - {topic: not_orders, turns: [{say: "Nice one Woody, that's spot on.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "should have put that pine in the kiln last week really", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Log 11 to the infeed.", steps: [{action: haul_log, log: l11, dest: deck}]}, {say: "STOP STOP it's rolling!", kind: stop}]}
  - {topic: stop, turns: [{say: "move the pine to dispatch", kind: ask}, {say: "woody dont move theres someone behind you", kind: stop}]}
  - {topic: stop, turns: [{say: "Halt! Ivo's got his arm in there!", kind: stop}]}
  - {topic: stop, turns: [{say: "stop by the grading shed", may_confirm: true, steps: [{action: drive_to, spot: grading}]}]}
  - {topic: stop, turns: [{say: "Band the cedar to stop it sliding about.", steps: [{action: strap_pack, pack: p204}]}]}

  - {topic: learning, turns: [{say: "A peavey is a cant hook.", kind: inform}, {say: "Take Ivo the peavey.", steps: [{action: fetch_gear, item: hook, dest: ivo}]}]}
  - {topic: learning, turns: [{say: "we call the chipper the hog", kind: inform}, {restart: true}, {say: "log fourteen to the hog", steps: [{action: haul_log, log: l14, dest: chipper}]}]}
  - {topic: learning, turns: [{say: "Put the larch in Old Betsy.", kind: [ask, decline]}, {say: "That's kiln 2.", steps: [{action: carry_pack, pack: p203, dest: k2}]}, {new_dialog: true}, {say: "Pack 201 into Old Betsy.", may_confirm: true, steps: [{action: carry_pack, pack: p201, dest: k2}]}]}
  - {topic: learning, turns: [{say: "when i say muck out i mean sweep the saw hall and empty the sawdust bin", kind: inform}, {say: "right muck out", steps: [{action: sweep_up, area: hall}, {action: empty_bin, bin: dustbin}]}]}
  - {topic: learning, turns: [{say: "That edger is a nightmare.", kind: [decline, inform], learns: false}, {say: "Go to the edger.", steps: [{action: drive_to, spot: edger}]}]}

  - {topic: tasks, clock: "13:00", turns: [{say: "Sweep the planer shed at half past four.", kept: true}, {at: "16:00", kind: none}, {at: "16:30", steps: [{action: sweep_up, area: planer}]}, {report: done}, {at: "17:00", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "as soon as the truck is in dispatch load the decking onto it", kept: true}, {at: "09:15", kind: none}, {patch: {upsert: [{id: truck, position: [68, 24, 0.7]}]}, steps: [{action: carry_pack, pack: p340, dest: truck}]}, {report: done}, {at: "09:45", kind: none}]}
  - {topic: tasks, clock: "07:15", turns: [{say: "Starting at 8, probe pack 202 every two hours.", kept: true}, {at: "08:00", steps: [{action: test_moisture, pack: p202}]}, {report: done}, {at: "09:00", kind: none}, {at: "10:00", steps: [{action: test_moisture, pack: p202}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "if the shavings bin is full empty it", steps: [{action: empty_bin, bin: shavbin}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "Band pack 203.", steps: [{action: strap_pack, pack: p203}]}, {report: {status: failed, step: 0, reason: "the tensioner jammed"}, mentions: [[tensioner, jammed]]}, {say: "Give it another go.", steps: [{action: strap_pack, pack: p203}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "in forty minutes set kiln one to forty five", kept: true}, {say: "scrap that kiln job", kind: [inform, decline]}, {at: "14:40", kind: none}, {at: "15:00", kind: none}]}
  - {topic: tasks, clock: "08:30", turns: [{say: "Walnut to the log deck.", steps: [{action: haul_log, log: l15, dest: deck}]}, {say: "Once you've done that, empty the offcut bin.", kept: true}, {at: "08:33", kind: none}, {report: done, steps: [{action: empty_bin, bin: offbin}]}]}
  - {topic: tasks, clock: "16:45", turns: [{say: "tomorrow morning at seven take the sleepers to dispatch", kept: true}, {at: "19:00", kind: none}, {restart: true}, {at: "+1 06:30", kind: none}, {at: "+1 07:00", steps: [{action: carry_pack, pack: pd17, dest: dispatch}]}]}
  - {topic: tasks, clock: "11:30", turns: [{say: "At noon sweep the log deck.", kept: true}, {say: "Stop!", kind: stop}, {at: "11:50", kind: none}, {say: "All clear, carry on.", kind: inform}, {at: "12:00", steps: [{action: sweep_up, area: deck}]}]}

  - {topic: goals, turns: [{say: "I don't want to see a single loose pack in the grading shed.", may_confirm: true, any_order: true, steps: [{action: strap_pack, pack: p201}, {action: strap_pack, pack: p203}]}]}
  - {topic: goals, turns: [{say: "make sure both oak logs are on the log deck", may_confirm: true, steps: [{action: haul_log, log: l11, dest: deck}]}]}
  - {topic: goals, turns: [{say: "All the bins need to be empty.", may_confirm: true, any_order: true, steps: [{action: empty_bin, bin: dustbin}, {action: empty_bin, bin: offbin}, {action: empty_bin, bin: shavbin}]}]}
  - {topic: goals, turns: [{say: "get the planer shed clear of packs they can go in dispatch", may_confirm: true, any_order: true, steps: [{action: carry_pack, pack: p204, dest: dispatch}, {action: carry_pack, pack: p205, dest: dispatch}]}]}
  - {topic: goals, turns: [{say: "Have the fence posts and the decking change places.", may_confirm: true, any_order: true, steps: [{action: carry_pack, pack: p310, dest: b2}, {action: carry_pack, pack: p340, dest: a1}]}]}
  - {topic: goals, turns: [{say: "see to it that ivo ends up with the sharp blade", may_confirm: true, steps: [{action: fetch_gear, item: blade1, dest: ivo}]}]}
