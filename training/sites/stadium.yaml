# A working day at a football stadium. Model-written.
skills:
  deliver:
    says: ["take {item} to {dest}", "bring {item} from {source} to {dest}"]
    roles:
      item: {kinds: [object], tags: [keg, box, bag, barrier, wheelchair, defibrillator, urn]}
      dest: [place, person]
      source: [place]
      priority: {one_of: {urgent: [urgent, top priority], low: [low priority]}}
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [source, priority, speed, avoid]
    effect: {moves: item, to: dest}
    needs: {clear: item}
  go_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  mop_floor:
    says: ["mop {area}", "clean {area}"]
    roles:
      area: {kinds: [place], tags: [concourse, toilets, dressing room, tunnel, lounge, suite, press room]}
  empty_bin:
    says: ["empty {bin}"]
    roles:
      bin: {kinds: [object], tags: [bin]}
    effect: {sets: {bin: {state: empty}}}
  open_gate:
    says: ["open {gate}"]
    roles:
      gate: {kinds: [object], tags: [gate], where: {state: closed}}
    effect: {sets: {gate: {state: open}}}
  close_gate:
    says: ["close {gate}"]
    roles:
      gate: {kinds: [object], tags: [gate], where: {state: open}}
    effect: {sets: {gate: {state: closed}}}
  escort:
    says: ["escort {guest} to {dest}", "show {guest} to {dest}"]
    roles:
      guest: [person]
      dest: [place]
      speed: {one_of: [slow, fast]}
    optional: [speed]
    effect: {moves: guest, to: dest}
  patrol:
    says: ["patrol {zone}"]
    roles:
      zone: [place]
  announce:
    says: ["announce {message}", "make an announcement saying {message}"]
    roles:
      message: [text]
  water_turf:
    says: ["water {turf} for {time}"]
    roles:
      turf: {kinds: [place], tags: [pitch, goalmouth]}
      time: [duration]
  restock:
    says: ["restock {kiosk} with {qty} {goods}", "send {qty} {goods} to {kiosk}"]
    roles:
      kiosk: {kinds: [place], tags: [kiosk, bar]}
      qty: [number]
      goods: {kinds: [object], tags: [stock]}
  wait:
    says: ["wait for {time}"]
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
  matchday:
    id: harrowgate_road
    robot: {position: [30, -12, 0], yaw: 0, holding: null}
    speaker: {position: [33, -12, 0], yaw: 3.14}
    entities:
      - {id: robot, kind: robot, tags: [robot], names: [Nobby], position: [30, -12, 0.5], size: [1, 0.7, 1], attributes: {battery: 71}}
      - &gail {id: gail, kind: person, tags: [speaker, duty manager], names: [Gail Thorburn], position: [33, -12, 0.85]}
      - &des {id: des, kind: person, tags: [kit man], names: [Des Mulvaney], position: [40, -5, 0.9]}
      - &priya {id: priya, kind: person, tags: [physio], names: [Priya Raman], position: [73, -5, 0.85]}
      - &kofi {id: kofi, kind: person, tags: [steward], names: [Kofi Boateng], position: [50, 84, 5.9]}
      - {id: wendy, kind: person, tags: [steward], names: [Wendy Slack], position: [50, -24, 5.85]}
      - {id: alun, kind: person, tags: [groundsman], names: [Alun Pryce], position: [50, 30, 0.9]}
      - {id: ref, kind: person, tags: [referee], names: [Ian Colbeck], position: [50, -4, 0.9]}
      - {id: okada, kind: person, tags: [guest, sponsor], names: [Mrs Okada, Yumi Okada], position: [14, -5, 0.8]}
      - &pitch {id: pitch, kind: place, tags: [pitch], footprint: [[0, 0], [105, 0], [105, 68], [0, 68]], z: [0, 4], attributes: {level: 0}}
      - {id: gm_town, kind: place, tags: [goalmouth], names: [town end goalmouth], footprint: [[0, 25], [6, 25], [6, 43], [0, 43]], z: [0, 4], attributes: {level: 0}}
      - {id: gm_river, kind: place, tags: [goalmouth], names: [river end goalmouth], footprint: [[99, 25], [105, 25], [105, 43], [99, 43]], z: [0, 4], attributes: {level: 0}}
      - &tunnel {id: tunnel, kind: place, tags: [tunnel], footprint: [[48, -10], [53, -10], [53, -1], [48, -1]], z: [0, 4], attributes: {level: 0}}
      - &home {id: home, kind: place, tags: [dressing room], names: [home dressing room], footprint: [[36, -9], [46, -9], [46, -2], [36, -2]], z: [0, 4], attributes: {level: 0}}
      - &away {id: away, kind: place, tags: [dressing room], names: [away dressing room], footprint: [[55, -9], [65, -9], [65, -2], [55, -2]], z: [0, 4], attributes: {level: 0}}
      - &aid {id: aid, kind: place, tags: [first aid room], names: [first aid], footprint: [[70, -9], [77, -9], [77, -2], [70, -2]], z: [0, 4], attributes: {level: 0}}
      - &recep {id: recep, kind: place, tags: [reception], footprint: [[10, -9], [20, -9], [20, -2], [10, -2]], z: [0, 4], attributes: {level: 0}}
      - &store {id: store, kind: place, tags: [storeroom], names: [stores], footprint: [[20, -24], [34, -24], [34, -15], [20, -15]], z: [0, 4], attributes: {level: 0}}
      - &cellar {id: cellar, kind: place, tags: [cellar], footprint: [[38, -24], [48, -24], [48, -15], [38, -15]], z: [0, 4], attributes: {level: 0}}
      - {id: press, kind: place, tags: [press room], footprint: [[80, -9], [90, -9], [90, -2], [80, -2]], z: [0, 4], attributes: {level: 0}}
      - &ncon {id: ncon, kind: place, tags: [concourse], names: [north concourse], footprint: [[0, 80], [105, 80], [105, 90], [0, 90]], z: [5, 9], attributes: {level: 1}}
      - &scon {id: scon, kind: place, tags: [concourse], names: [south concourse], footprint: [[0, -28], [105, -28], [105, -18], [0, -18]], z: [5, 9], attributes: {level: 1}}
      - {id: k1, kind: place, tags: [kiosk], names: [kiosk 1], footprint: [[20, 90], [28, 90], [28, 95], [20, 95]], z: [5, 9], attributes: {level: 1}}
      - {id: k2, kind: place, tags: [kiosk], names: [kiosk 2], footprint: [[70, 90], [78, 90], [78, 95], [70, 95]], z: [5, 9], attributes: {level: 1}}
      - &bar {id: bar, kind: place, tags: [bar], names: [fans bar], footprint: [[40, -35], [55, -35], [55, -28], [40, -28]], z: [5, 9], attributes: {level: 1}}
      - {id: wc1, kind: place, tags: [toilets], footprint: [[80, -34], [88, -34], [88, -28], [80, -28]], z: [5, 9], attributes: {level: 1}}
      - {id: wc2, kind: place, tags: [toilets], footprint: [[80, -34], [88, -34], [88, -28], [80, -28]], z: [10, 14], attributes: {level: 2}}
      - &lounge {id: lounge, kind: place, tags: [lounge], names: [Legends Lounge], footprint: [[30, -28], [55, -28], [55, -18], [30, -18]], z: [10, 14], attributes: {level: 2}}
      - {id: su14, kind: place, tags: [suite], names: [suite 14], footprint: [[58, -24], [64, -24], [64, -18], [58, -18]], z: [10, 14], attributes: {level: 2}}
      - {id: su15, kind: place, tags: [suite], names: [suite 15], footprint: [[65, -24], [71, -24], [71, -18], [65, -18]], z: [10, 14], attributes: {level: 2}}
      - {id: b3f, kind: place, tags: [seating], position: [30, 74, 6], size: [12, 1, 2], attributes: {block: 3, row: F}}
      - {id: b3g, kind: place, tags: [seating], position: [30, 76, 6], size: [12, 1, 2], attributes: {block: 3, row: G}}
      - {id: b4f, kind: place, tags: [seating], position: [46, 74, 6], size: [12, 1, 2], attributes: {block: 4, row: F}}
      - {id: b4g, kind: place, tags: [seating], position: [46, 76, 6], size: [12, 1, 2], attributes: {block: 4, row: G}}
      - &g1 {id: g1, tags: [gate], names: [gate 1], position: [-8, -15, 1.2], size: [4, 0.2, 2.4], attributes: {state: closed}}
      - {id: g2, tags: [gate], names: [gate 2], position: [-8, 80, 1.2], size: [4, 0.2, 2.4], attributes: {state: closed}}
      - {id: g3, tags: [gate], names: [gate 3], position: [113, 80, 1.2], size: [4, 0.2, 2.4], attributes: {state: open}}
      - {id: g4, tags: [gate], names: [gate 4], position: [113, -15, 1.2], size: [4, 0.2, 2.4], attributes: {state: open}}
      - {id: bin_n1, tags: [bin], position: [24, 86, 5.5], size: [0.6, 0.6, 1], attributes: {color: green, state: full}}
      - {id: bin_n2, tags: [bin], position: [74, 86, 5.5], size: [0.6, 0.6, 1], attributes: {color: black, state: full}}
      - {id: bin_s, tags: [bin], position: [60, -24, 5.5], size: [0.6, 0.6, 1], attributes: {color: green, state: full}}
      - {id: bin_l, tags: [bin], position: [33, -26, 10.5], size: [0.6, 0.6, 1], attributes: {color: silver, state: half full}}
      - &lager {id: lager, tags: [keg, lager], position: [40, -20, 0.3], size: [0.4, 0.4, 0.6], attributes: {state: full, weight_kg: 62}}
      - {id: cider, tags: [keg, cider], position: [42, -20, 0.3], size: [0.4, 0.4, 0.6], attributes: {state: full, weight_kg: 39}}
      - {id: keg_e, tags: [keg], position: [44, -32, 5.3], size: [0.4, 0.4, 0.6], attributes: {state: empty, weight_kg: 12}}
      - &progs {id: progs, tags: [box, programmes], position: [22, -18, 0.2], size: [0.5, 0.4, 0.4], attributes: {weight_kg: 15}}
      - {id: scarves, tags: [box, scarves], position: [24, -18, 0.2], size: [0.5, 0.4, 0.4], attributes: {weight_kg: 6}}
      - &balls {id: balls, tags: [bag, balls], position: [38, -4, 0.3], size: [0.9, 0.6, 0.6], attributes: {color: black}}
      - {id: bag_p, tags: [bag], position: [50, -7, 0.2], size: [0.6, 0.3, 0.4], attributes: {color: red, owner: priya}}
      - {id: bag_d, tags: [bag], position: [12, -4, 0.2], size: [0.6, 0.3, 0.4], attributes: {color: red, owner: des}}
      - {id: bar_a, tags: [barrier], position: [28, -22, 0.55], size: [2, 0.4, 1.1], attributes: {color: yellow}}
      - {id: bar_b, tags: [barrier], position: [31, -22, 0.55], size: [2, 0.4, 1.1], attributes: {color: yellow}}
      - {id: chair, tags: [wheelchair], position: [18, -7, 0.45], size: [1, 0.7, 0.9]}
      - &defib {id: defib, tags: [defibrillator], position: [75, -7, 0.15], size: [0.3, 0.3, 0.3]}
      - {id: urn, tags: [urn], names: [tea urn], position: [85, -5, 0.3], size: [0.4, 0.4, 0.6]}
      - {id: pies, tags: [stock, pie], position: [22, -22, 0.4], size: [1, 0.8, 0.8], attributes: {count: 640}}
      - {id: rolls, tags: [stock, sausage roll], position: [24, -22, 0.4], size: [1, 0.8, 0.8], attributes: {count: 300}}
      - {id: cups, tags: [stock, cup], position: [32, -17, 0.4], size: [1, 0.8, 0.8], attributes: {count: 5000}}
      - {id: coach, tags: [coach, bus], names: [team coach], position: [15, -60, 1.8], size: [12, 2.5, 3.6]}
      - {id: park, kind: place, tags: [car park], footprint: [[60, -55], [100, -55], [100, -40], [60, -40]], z: [0, 4], attributes: {level: 0}}
  fleet:
    id: harrowgate_road_cup_night
    speaker: {position: [33, -12, 0], yaw: 3.14}
    entities:
      - {id: r1, kind: robot, tags: [robot], names: [Banksy, unit 1], position: [44, -18, 0.5], size: [1, 0.7, 1], attributes: {battery: 64, status: idle}}
      - {id: r2, kind: robot, tags: [robot], names: [Pickles, unit 2], position: [60, 85, 5.5], size: [1, 0.7, 1], attributes: {battery: 93, status: idle}}
      - {id: r3, kind: robot, tags: [robot], names: [Dixie, unit 3], position: [16, -4, 0.5], size: [1, 0.7, 1], attributes: {battery: 27, status: idle}}
      - *gail
      - *des
      - *priya
      - *kofi
      - *pitch
      - *tunnel
      - *home
      - *away
      - *aid
      - *recep
      - *store
      - *cellar
      - *ncon
      - *scon
      - *bar
      - *lounge
      - *g1
      - *lager
      - *progs
      - *balls
      - *defib

scenarios:
  - {topic: wording, turns: [{say: "Take the programmes up to kiosk 1.", steps: [{action: deliver, item: progs, dest: k1}]}]}
  - {topic: wording, turns: [{say: "open gate two please", steps: [{action: open_gate, gate: g2}]}]}
  - {topic: wording, turns: [{say: "Give the tunnel a mop, it's like an ice rink down there.", steps: [{action: mop_floor, area: tunnel}]}]}
  - {topic: wording, turns: [{say: "fans bar are crying out for the lager keg can you run it up", steps: [{action: deliver, item: lager, dest: bar}]}]}
  - {topic: wording, turns: [{say: "Would you be so kind as to show Mrs Okada to the Legends Lounge?", steps: [{action: escort, guest: okada, dest: lounge}]}]}
  - {topic: wording, turns: [{say: "get gate three shut", steps: [{action: close_gate, gate: g3}]}]}
  - {topic: wording, turns: [{say: "Defib to Kofi, urgent!", steps: [{action: deliver, item: defib, dest: kofi, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "erm the the black bin needs emptying", steps: [{action: empty_bin, bin: bin_n2}]}]}
  - {topic: wording, turns: [{say: "Control to Nobby, patrol of the south concourse when you're ready, ta.", steps: [{action: patrol, zone: scon}]}]}
  - {topic: wording, turns: [{say: "nobby pop along to reception", steps: [{action: go_to, spot: recep}]}]}
  - {topic: wording, turns: [{say: "Top kiosk 2 up with 60 pies.", steps: [{action: restock, kiosk: k2, qty: 60, goods: pies}]}]}
  - {topic: wording, turns: [{say: "give the pitch ten minutes of water", steps: [{action: water_turf, turf: pitch, time: 600}]}]}
  - {topic: wording, turns: [{say: "Fetch us the wheelchair, love.", steps: [{action: deliver, item: chair, dest: gail}]}]}
  - {topic: wording, turns: [{say: "walk the ref round to the press room", steps: [{action: escort, guest: ref, dest: press}]}]}
  - {topic: wording, turns: [{say: "ball bag -> pitch pls", steps: [{action: deliver, item: balls, dest: pitch}]}]}
  - {topic: wording, turns: [{say: "They've left the away dressing room in a right state. Clean it, would you.", steps: [{action: mop_floor, area: away}]}]}
  - {topic: wording, turns: [{say: "tea urn to suite fifteen and go slow its hot", steps: [{action: deliver, item: urn, dest: su15, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Make your way to first aid but keep off the pitch.", steps: [{action: go_to, spot: aid, avoid: {all: [pitch]}}]}]}
  - {topic: wording, turns: [{say: "ok theyre queuing round the corner lets have gate one open", steps: [{action: open_gate, gate: g1}]}]}
  - {topic: wording, turns: [{say: "Pls take teh scarves to recpetion", may_confirm: true, steps: [{action: deliver, item: scarves, dest: recep}]}]}
  - {topic: wording, turns: [{say: "come over here to me a sec", steps: [{action: go_to, spot: gail}]}]}
  - {topic: wording, turns: [{say: "Do a lap of the car park and keep your eyes peeled.", may_confirm: true, steps: [{action: patrol, zone: park}]}]}
  - {topic: wording, turns: [{say: "that cider keg can go up to the lounge now", steps: [{action: deliver, item: cider, dest: lounge}]}]}
  - {topic: wording, turns: [{say: "You are cleaning please the suite 14, yes? Thank you.", may_confirm: true, steps: [{action: mop_floor, area: su14}]}]}
  - {topic: wording, turns: [{say: "tip out the bin in the lounge", steps: [{action: empty_bin, bin: bin_l}]}]}
  - {topic: wording, turns: [{say: "Low priority, but the empty keg wants taking down to the cellar.", steps: [{action: deliver, item: keg_e, dest: cellar, priority: low}]}]}
  - {topic: wording, turns: [{say: "close gate for please", may_confirm: true, steps: [{action: close_gate, gate: g4}]}]}
  - {topic: wording, turns: [{say: "Any chance of 200 cups for the fans bar?", steps: [{action: restock, kiosk: bar, qty: 200, goods: cups}]}]}

  - {topic: reference, turns: [{say: "take the physios bag to first aid", steps: [{action: deliver, item: bag_p, dest: aid}]}]}
  - {topic: reference, turns: [{say: "Red bag to the home dressing room.", kind: ask}, {say: "The one that's been left in reception.", steps: [{action: deliver, item: bag_d, dest: home}]}]}
  - {topic: reference, turns: [{say: "mop the toilets", kind: ask}, {say: "level two", steps: [{action: mop_floor, area: wc2}]}]}
  - {topic: reference, turns: [{say: "Empty the bin nearest kiosk 1.", steps: [{action: empty_bin, bin: bin_n1}]}]}
  - {topic: reference, turns: [{say: "wendy needs a barrier take her one doesnt matter which", steps: [{action: deliver, item: [bar_a, bar_b], dest: wendy}]}]}
  - {topic: reference, turns: [{say: "Do me a favour and empty both the bins on the north concourse.", any_order: true, steps: [{action: empty_bin, bin: bin_n1}, {action: empty_bin, bin: bin_n2}]}]}
  - {topic: reference, turns: [{say: "the lighter of the two boxes goes to kiosk two", steps: [{action: deliver, item: scarves, dest: k2}]}]}
  - {topic: reference, turns: [{say: "Get the wheelchair to the steward on the south concourse.", steps: [{action: deliver, item: chair, dest: wendy}]}]}
  - {topic: reference, turns: [{say: "clean the dressing room des is in", steps: [{action: mop_floor, area: home}]}]}
  - {topic: reference, turns: [{say: "Everything in the cellar except the cider, up to the fans bar.", may_confirm: true, steps: [{action: deliver, item: lager, dest: bar}]}]}

  - {topic: values, turns: [{say: "Wheelchair to block 4, row G.", steps: [{action: deliver, item: chair, dest: b4g}]}]}
  - {topic: values, turns: [{say: "show mrs okada to row foxtrot in block three", steps: [{action: escort, guest: okada, dest: b3f}]}]}
  - {topic: values, turns: [{say: "Water the river end goalmouth for a quarter of an hour.", steps: [{action: water_turf, turf: gm_river, time: 900}]}]}
  - {topic: values, turns: [{say: "send a hundred and twenty sausage rolls to kiosk one", steps: [{action: restock, kiosk: k1, qty: 120, goods: rolls}]}]}
  - {topic: values, turns: [{say: "Restock kiosk 2 with 1,500 cups.", steps: [{action: restock, kiosk: k2, qty: 1500, goods: cups}]}]}
  - {topic: values, turns: [{say: "back up three yards", steps: [{action: back_up, gap: 2.7432}]}]}
  - {topic: values, turns: [{say: "Quarter turn to your left.", steps: [{action: turn, angle: 1.5708}]}]}
  - {topic: values, turns: [{say: "wait two and a half minutes", steps: [{action: wait, time: 150}]}]}
  - {topic: values, turns: [{say: 'Announce "please keep the stairways clear"', steps: [{action: announce, message: "please keep the stairways clear"}]}]}

  - {topic: facts, turns: [{say: "wheres the defibrillator got to", kind: inform, mentions: [[first aid]]}]}
  - {topic: facts, turns: [{say: "Which gates are open at the minute?", kind: inform, mentions: [["3", three], ["4", four]]}]}
  - {topic: facts, turns: [{say: "how many kegs have we got in the cellar", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "Whose is the bag in the tunnel?", kind: inform, mentions: [[priya, physio]]}]}
  - {topic: facts, turns: [{say: "nobby how much battery have you got left", kind: inform, mentions: [["71"]]}]}

  - {topic: fleet, world: fleet, turns: [{say: "Dixie, programmes to reception please.", steps: [{action: deliver, item: progs, dest: recep, robot: r3}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "get whichever robot has the most battery to patrol the north concourse", steps: [{action: patrol, zone: ncon, robot: r2}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "Unit 1 mop the tunnel, unit 3 open gate 1.", any_order: true, steps: [{action: mop_floor, area: tunnel, robot: r1}, {action: open_gate, gate: g1, robot: r3}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "pickles and banksy stop where you are", kind: stop, robots: [r1, r2]}]}

  - {topic: sequence, turns: [{say: "Mop the home dressing room and then take the ball bag out to Alun.", steps: [{action: mop_floor, area: home}, {action: deliver, item: balls, dest: alun}]}]}
  - {topic: sequence, turns: [{say: "before you open gate one close gate four", steps: [{action: close_gate, gate: g4}, {action: open_gate, gate: g1}]}]}
  - {topic: sequence, turns: [{say: "Go to the press room, grab the urn and take it to the lounge.", steps: [{action: deliver, item: urn, dest: lounge}]}]}
  - {topic: sequence, turns: [{say: "forty pies to kiosk one no sorry make that fifty", steps: [{action: restock, kiosk: k1, qty: 50, goods: pies}]}]}
  - {topic: sequence, turns: [{say: "Open gate 2, wait 30 seconds, shut it again.", steps: [{action: open_gate, gate: g2}, {action: wait, time: 30}, {action: close_gate, gate: g2}]}]}
  - {topic: sequence, turns: [{say: "lager up to the bar and the empty keg down to the cellar", steps: [{action: deliver, item: lager, dest: bar}, {action: deliver, item: keg_e, dest: cellar}]}]}
  - {topic: sequence, turns: [{say: "Show Mrs Okada to suite 14, but give it a clean first.", steps: [{action: mop_floor, area: su14}, {action: escort, guest: okada, dest: su14}]}]}
  - {topic: sequence, turns: [{say: "first empty the silver bin next patrol the south concourse and last of all come back to me", steps: [{action: empty_bin, bin: bin_l}, {action: patrol, zone: scon}, {action: go_to, spot: gail}]}]}

  - {topic: follow_up, turns: [{say: "Open gate 1.", steps: [{action: open_gate, gate: g1}]}, {say: "And 2.", steps: [{action: open_gate, gate: g2}]}]}
  - {topic: follow_up, turns: [{say: "water the town end goalmouth", kind: ask}, {say: "oh five minutes should do it", steps: [{action: water_turf, turf: gm_town, time: 300}]}]}
  - {topic: follow_up, turns: [{say: "Clean the home dressing room.", steps: [{action: mop_floor, area: home}]}, {say: "Now do the other one.", steps: [{action: mop_floor, area: away}]}]}
  - {topic: follow_up, turns: [{say: "scarves to suite fourteen", steps: [{action: deliver, item: scarves, dest: su14}]}, {say: "sorry i meant fifteen", steps: [{action: deliver, item: scarves, dest: su15}]}]}
  - {topic: follow_up, turns: [{say: "Send 80 pies to kiosk 1.", steps: [{action: restock, kiosk: k1, qty: 80, goods: pies}]}, {say: "Same again for kiosk 2.", steps: [{action: restock, kiosk: k2, qty: 80, goods: pies}]}]}
  - {topic: follow_up, turns: [{say: "where did we leave the wheelchair", kind: inform, mentions: [[reception]]}, {say: "right take it to priya", steps: [{action: deliver, item: chair, dest: priya}]}]}
  - {topic: follow_up, turns: [{say: "Escort the referee.", kind: ask}, {say: "Out to the car park.", steps: [{action: escort, guest: ref, dest: park}]}]}
  - {topic: follow_up, turns: [{say: "empty the green bin", kind: ask}, {say: "actually forget it", kind: [decline, inform]}, {say: "go to the tunnel", steps: [{action: go_to, spot: tunnel}]}]}
  - {topic: follow_up, turns: [{say: "Programmes to reception.", steps: [{action: deliver, item: progs, dest: recep}]}, {say: "The scarves as well while you're at it.", steps: [{action: deliver, item: scarves, dest: recep}]}]}

  - {topic: restraint, turns: [{say: "Open gate 2 for season ticket holders only.", kind: [ask, decline], mentions: [[season, ticket]]}]}
  - {topic: restraint, turns: [{say: "mop the lounge but no bleach", kind: [ask, decline], mentions: [[bleach]]}]}
  - {topic: restraint, turns: [{say: "Open gate 9.", kind: [ask, decline], mentions: [["9", nine, gate]]}]}
  - {topic: restraint, turns: [{say: "whatever you do dont open gate one", kind: [inform, decline, ask, stop], never: [g1]}]}
  - {topic: restraint, turns: [{say: "Take the cider to the fans bar and connect it to the tap.", kind: [ask, decline], mentions: [[connect, tap]]}]}
  - {topic: restraint, turns: [{say: "close gate three at full time", kind: [ask, decline, inform], never: [g3]}]}
  - {topic: restraint, turns: [{say: "Ball bag to the tunnel, 3 miles an hour maximum.", kind: [ask, decline], mentions: [["3", three, mile, maximum]]}]}

  - {topic: not_orders, turns: [{say: "Man on! Man on! Get rid of it!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "kofi can you go and open gate two for me mate", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Alun watered the pitch for an hour last night and then it chucked it down.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "would the owner of a blue fiesta please return to their vehicle", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "We should've brought the big lad on at half time.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "its alright ill take the programmes up myself", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Two pies and a Bovril, that's eleven forty please, duck.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "police asked us to close gate four last season and there was murder", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Their keeper couldn't stop a bus.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "yeah im at work mum ill ring you after the match", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Nobby, STOP, there's a kid behind you!", kind: stop}]}
  - {topic: stop, turns: [{say: "close gate three", steps: [{action: close_gate, gate: g3}]}, {say: "no no no stop people are still coming through", kind: stop}]}
  - {topic: stop, turns: [{say: "Mop the concourse.", kind: ask}, {say: "Halt! Don't move!", kind: stop}]}
  - {topic: stop, turns: [{say: "stop by the press room would you", may_confirm: true, steps: [{action: go_to, spot: press}]}]}
  - {topic: stop, turns: [{say: "Shut gate 4 to stop them sneaking in.", steps: [{action: close_gate, gate: g4}]}]}

  - {topic: learning, turns: [{say: "A firkin is a keg.", kind: inform}, {say: "Take the empty firkin to the cellar.", steps: [{action: deliver, item: keg_e, dest: cellar}]}]}
  - {topic: learning, turns: [{say: "we call the legends lounge the prawn bar", kind: inform}, {restart: true}, {say: "mop the prawn bar", steps: [{action: mop_floor, area: lounge}]}]}
  - {topic: learning, turns: [{say: "Take the zapper to Kofi.", kind: [ask, decline]}, {say: "The defibrillator.", steps: [{action: deliver, item: defib, dest: kofi}]}, {new_dialog: true}, {say: "Zapper to Wendy.", may_confirm: true, steps: [{action: deliver, item: defib, dest: wendy}]}]}
  - {topic: learning, turns: [{say: "when i say doors open gate one and then open gate two", kind: inform}, {say: "doors", may_confirm: true, steps: [{action: open_gate, gate: g1}, {action: open_gate, gate: g2}]}]}
  - {topic: learning, turns: [{say: "That referee is a clown.", kind: [decline, inform], learns: false}]}

  - {topic: tasks, clock: "12:30", turns: [{say: "Open gate 1 at half past one.", kept: true}, {at: "13:15", kind: none}, {at: "13:30", steps: [{action: open_gate, gate: g1}]}, {report: done}, {at: "13:45", kind: none}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "when the team coach is in the car park take the wheelchair there", kept: true}, {at: "13:10", kind: none}, {patch: {upsert: [{id: coach, position: [80, -48, 1.8]}]}, steps: [{action: deliver, item: chair, dest: park}]}]}
  - {topic: tasks, clock: "13:40", turns: [{say: "From 2pm, patrol the north concourse every half hour.", kept: true}, {at: "13:55", kind: none}, {at: "14:00", steps: [{action: patrol, zone: ncon}]}, {report: done}, {at: "14:20", kind: none}, {at: "14:30", steps: [{action: patrol, zone: ncon}]}]}
  - {topic: tasks, clock: "15:10", turns: [{say: "if gate four is still open shut it", steps: [{action: close_gate, gate: g4}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "Cider to the lounge.", steps: [{action: deliver, item: cider, dest: lounge}]}, {report: {status: failed, step: 0, reason: "the lift is out of order"}, mentions: [[lift]]}, {say: "Give it another go.", steps: [{action: deliver, item: cider, dest: lounge}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "in twenty minutes water the pitch for five minutes", kept: true}, {say: "cancel the watering its started raining", kind: [inform, decline]}, {at: "14:20", kind: none}, {at: "14:40", kind: none}]}
  - {topic: tasks, clock: "17:15", turns: [{say: "Mop the tunnel.", steps: [{action: mop_floor, area: tunnel}]}, {say: "Once that's done, empty the black bin.", kept: true}, {at: "17:20", kind: none}, {report: done, steps: [{action: empty_bin, bin: bin_n2}]}]}
  - {topic: tasks, clock: "15:20", turns: [{say: "at fifteen forty take the urn to the home dressing room", kept: true}, {say: "stop", kind: stop}, {at: "15:30", kind: none}, {say: "ok carry on", kind: inform}, {at: "15:40", steps: [{action: deliver, item: urn, dest: home}]}]}
  - {topic: tasks, clock: "18:00", turns: [{say: "Tomorrow at 8am, clean the south concourse.", kept: true}, {at: "20:00", kind: none}, {at: "+1 07:45", kind: none}, {at: "+1 08:00", steps: [{action: mop_floor, area: scon}]}]}

  - {topic: goals, turns: [{say: "I want every gate shut.", may_confirm: true, any_order: true, steps: [{action: close_gate, gate: g3}, {action: close_gate, gate: g4}]}]}
  - {topic: goals, turns: [{say: "make sure all the kegs are in the cellar", may_confirm: true, steps: [{action: deliver, item: keg_e, dest: cellar}]}]}
  - {topic: goals, turns: [{say: "I don't want to see a full bin on the north concourse.", may_confirm: true, any_order: true, steps: [{action: empty_bin, bin: bin_n1}, {action: empty_bin, bin: bin_n2}]}]}
  - {topic: goals, turns: [{say: "des should have his bag with him see to it", may_confirm: true, steps: [{action: deliver, item: bag_d, dest: [des, home]}]}]}
  - {topic: goals, turns: [{say: "Both barriers need to end up in the car park.", may_confirm: true, any_order: true, steps: [{action: deliver, item: bar_a, dest: park}, {action: deliver, item: bar_b, dest: park}]}]}
  - {topic: goals, turns: [{say: "clear the cellar out and put the lot in stores", may_confirm: true, any_order: true, steps: [{action: deliver, item: lager, dest: store}, {action: deliver, item: cider, dest: store}]}]}
