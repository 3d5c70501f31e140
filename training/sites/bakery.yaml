# An industrial bakery with three robots; bakers and packers over the noise of the ovens. Model-written.
skills:
  tow: {says: ['take {rack} to {to}'], roles: {rack: {kinds: [object], tags: [rack, bowl]}, to: [place, person], speed: {one_of: [slow, fast]}}, optional: [speed], effect: {moves: rack, to: to}}
  fetch: {says: ['bring {goods} to {to}'], roles: {goods: {kinds: [object], tags: [sack, crate, tool]}, to: [place, person], priority: {one_of: [urgent, routine]}}, optional: [priority], effect: {moves: goods, to: to}}
  go: {says: ['go to {to}'], roles: {to: [place, person], avoid: {kinds: [place, object], many: true}}, optional: [avoid], effect: {goes: to}}
  dose: {says: ['add {kg} kilos of {stuff} to {bowl}'], roles: {kg: [number], stuff: {kinds: [object], tags: [ingredient]}, bowl: {kinds: [object], tags: [bowl]}}}
  mix: {says: ['mix {bowl} for {time}'], roles: {bowl: {kinds: [object], tags: [bowl]}, time: [duration]}}
  heat: {says: ['set {oven} to {temp} degrees'], roles: {oven: {kinds: [place], tags: [oven]}, temp: [number]}}
  cover: {says: ['cover {rack}'], roles: {rack: {kinds: [object], tags: [rack], where: {state: uncovered}}}, effect: {sets: {rack: {state: covered}}}}
  sweep: {says: ['sweep {area}'], roles: {area: [place]}}
  weigh: {says: ['weigh {load}'], roles: {load: [object]}}
  back: {says: ['back up {gap}'], roles: {gap: [distance]}}
  label: {says: ['print a ticket saying {words}'], roles: {words: [text]}}

worlds:
  bakery:
    id: bakery
    speaker: {position: [1.0, 1.0, 0], yaw: 0}
    entities:
      - {id: mx, kind: place, tags: [room], names: [mixing room], footprint: [[0, 0], [10, 0], [10, 10], [0, 10]], z: [0, 3.5]}
      - {id: st, kind: place, tags: [store], names: [dry store], footprint: [[12, 0], [22, 0], [22, 10], [12, 10]], z: [0, 3.5]}
      - {id: pr1, kind: place, tags: [prover], names: [prover 1], footprint: [[24, 0], [34, 0], [34, 10], [24, 10]], z: [0, 3.5]}
      - {id: pr2, kind: place, tags: [prover], names: [prover 2], footprint: [[36, 0], [46, 0], [46, 10], [36, 10]], z: [0, 3.5]}
      - {id: o1, kind: place, tags: [oven], names: [oven 1], footprint: [[48, 0], [58, 0], [58, 10], [48, 10]], z: [0, 3.5]}
      - {id: o2, kind: place, tags: [oven], names: [oven 2], footprint: [[0, 12], [10, 12], [10, 22], [0, 22]], z: [0, 3.5]}
      - {id: o3, kind: place, tags: [oven], names: [oven 3], footprint: [[12, 12], [22, 12], [22, 22], [12, 22]], z: [0, 3.5]}
      - {id: cool, kind: place, tags: [hall], names: [cooling hall], footprint: [[24, 12], [34, 12], [34, 22], [24, 22]], z: [0, 3.5]}
      - {id: sl, kind: place, tags: [area], names: [slicing], footprint: [[36, 12], [46, 12], [46, 22], [36, 22]], z: [0, 3.5]}
      - {id: pk, kind: place, tags: [area], names: [packing], footprint: [[48, 12], [58, 12], [58, 22], [48, 22]], z: [0, 3.5]}
      - {id: dis, kind: place, tags: [area], names: [dispatch], footprint: [[0, 24], [10, 24], [10, 34], [0, 34]], z: [0, 3.5]}
      - {id: wash, kind: place, tags: [room], names: [tray wash], footprint: [[12, 24], [22, 24], [22, 34], [12, 34]], z: [0, 3.5]}
      - {id: fz, kind: place, tags: [freezer], names: [blast freezer], footprint: [[24, 24], [34, 24], [34, 34], [24, 34]], z: [0, 3.5]}
      - {id: lab, kind: place, tags: [lab], footprint: [[36, 24], [46, 24], [46, 34], [36, 34]], z: [0, 3.5]}
      - {id: 'off', kind: place, tags: [office], footprint: [[48, 24], [58, 24], [58, 34], [48, 34]], z: [0, 3.5]}
      - {id: can, kind: place, tags: [canteen], footprint: [[0, 36], [10, 36], [10, 46], [0, 46]], z: [0, 3.5]}
      - {id: b1, kind: place, tags: [bay], names: [bay 1], footprint: [[12, 36], [22, 36], [22, 46], [12, 46]], z: [0, 3.5]}
      - {id: b2, kind: place, tags: [bay], names: [bay 2], footprint: [[24, 36], [34, 36], [34, 46], [24, 46]], z: [0, 3.5]}
      - {id: yard, kind: place, tags: [yard], footprint: [[36, 36], [46, 36], [46, 46], [36, 46]], z: [0, 3.5]}
      - {id: ch, kind: place, tags: [chiller], footprint: [[48, 36], [58, 36], [58, 46], [48, 46]], z: [0, 3.5]}
      - {id: me, kind: person, tags: [speaker, shift manager], names: [Orla Finch], position: [1.0, 1.0, 0.5]}
      - {id: pav, kind: person, tags: [mixer operator], names: [Pavel Drozd], position: [3.5, 1.0, 0.5]}
      - {id: w1, kind: object, tags: [bowl], names: [bowl 1], attributes: {dough: rye}, position: [6.0, 1.0, 0.5]}
      - {id: w2, kind: object, tags: [bowl], names: [bowl 2], attributes: {dough: pizza}, position: [8.5, 1.0, 0.5]}
      - {id: w3, kind: object, tags: [bowl], names: [bowl 3], attributes: {dough: ciabatta}, position: [1.0, 3.5, 0.5]}
      - {id: r1, kind: robot, tags: [robot], names: [Crumb, robot 1], attributes: {battery: 88}, position: [3.5, 3.5, 0.5]}
      - {id: scr, kind: object, tags: [tool, scraper], position: [6.0, 3.5, 0.5]}
      - {id: fl, kind: object, tags: [ingredient, flour], position: [13.0, 1.0, 0.5]}
      - {id: sa, kind: object, tags: [ingredient, salt], position: [15.5, 1.0, 0.5]}
      - {id: ye, kind: object, tags: [ingredient, yeast], position: [18.0, 1.0, 0.5]}
      - {id: su, kind: object, tags: [ingredient, sugar], position: [20.5, 1.0, 0.5]}
      - {id: s1, kind: object, tags: [sack, sesame], attributes: {weight_kg: 10}, position: [13.0, 3.5, 0.5]}
      - {id: s2, kind: object, tags: [sack, oats], attributes: {weight_kg: 25}, position: [15.5, 3.5, 0.5]}
      - {id: s3, kind: object, tags: [sack, raisins], attributes: {weight_kg: 15}, position: [18.0, 3.5, 0.5]}
      - {id: s4, kind: object, tags: [sack, semolina], attributes: {weight_kg: 20}, position: [20.5, 3.5, 0.5]}
      - {id: k11, kind: object, tags: [rack, baguettes], names: [rack 11], attributes: {state: uncovered, trays: 18}, position: [25.0, 1.0, 0.5]}
      - {id: k12, kind: object, tags: [rack, bagels], names: [rack 12], attributes: {state: covered, trays: 12}, position: [27.5, 1.0, 0.5]}
      - {id: k14, kind: object, tags: [rack, croissants], names: [rack 14], attributes: {state: uncovered, trays: 16}, position: [37.0, 1.0, 0.5]}
      - {id: k15, kind: object, tags: [rack, muffins], names: [rack 15], attributes: {state: uncovered, trays: 20}, position: [39.5, 1.0, 0.5]}
      - {id: k21, kind: object, tags: [rack, sourdough], names: [rack 21], attributes: {state: uncovered, trays: 10}, position: [25.0, 13.0, 0.5]}
      - {id: k22, kind: object, tags: [rack, rolls], names: [rack 22], attributes: {state: uncovered, trays: 22}, position: [27.5, 13.0, 0.5]}
      - {id: k23, kind: object, tags: [rack, scones], names: [rack 23], attributes: {state: covered, trays: 14}, position: [30.0, 13.0, 0.5]}
      - {id: r2, kind: robot, tags: [robot], names: [Pretzel, robot 2], attributes: {battery: 12}, position: [32.5, 13.0, 0.5]}
      - {id: k30, kind: object, tags: [rack, rolls], names: [rack 30], attributes: {state: covered, trays: 8}, position: [37.0, 13.0, 0.5]}
      - {id: yus, kind: person, tags: [baker], names: [Yusuf Demir], position: [39.5, 13.0, 0.5]}
      - {id: pro, kind: object, tags: [tool, thermometer], position: [42.0, 13.0, 0.5]}
      - {id: bev, kind: person, tags: [packer], names: [Bev Tolley], position: [49.0, 13.0, 0.5]}
      - {id: c1, kind: object, tags: [crate], attributes: {color: red, state: full}, position: [51.5, 13.0, 0.5]}
      - {id: c2, kind: object, tags: [crate], attributes: {color: green, state: full, owner: bev}, position: [54.0, 13.0, 0.5]}
      - {id: c3, kind: object, tags: [crate], attributes: {color: blue, state: empty}, position: [56.5, 13.0, 0.5]}
      - {id: pud, kind: object, tags: [puddle], position: [49.0, 15.5, 0.5]}
      - {id: c4, kind: object, tags: [crate], attributes: {color: blue, state: empty}, position: [13.0, 25.0, 0.5]}
      - {id: c5, kind: object, tags: [crate], attributes: {color: yellow, state: cracked}, position: [15.5, 25.0, 0.5]}
      - {id: c6, kind: object, tags: [crate], attributes: {color: red, state: empty}, position: [1.0, 25.0, 0.5]}
      - {id: r3, kind: robot, tags: [robot], names: [Bap, robot 3], attributes: {battery: 61}, position: [3.5, 25.0, 0.5]}
      - {id: ken, kind: person, tags: [driver], names: [Kenny Roe], position: [6.0, 25.0, 0.5]}
      - {id: desk, kind: object, tags: [desk], position: [49.0, 25.0, 0.5]}
      - {id: prn, kind: object, tags: [printer], position: [51.5, 25.0, 0.5]}
      - {id: vend, kind: object, tags: [vending machine], position: [1.0, 37.0, 0.5]}
      - {id: tbl, kind: object, tags: [table], position: [3.5, 37.0, 0.5]}
      - {id: van, kind: object, tags: [van], position: [37.0, 37.0, 0.5]}
      - {id: skip, kind: object, tags: [skip], position: [39.5, 37.0, 0.5]}

scenarios:
  - {topic: wording, turns: [{say: Wheel rack 11 into oven 2., steps: [{action: tow, rack: k11, to: o2}]}]}
  - {topic: wording, turns: [{say: bagels are ready for oven one, may_confirm: true, steps: [{action: tow, rack: k12, to: o1}]}]}
  - {topic: wording, turns: [{say: 'Could you fetch Pavel the sesame?', steps: [{action: fetch, goods: s1, to: pav}]}]}
  - {topic: wording, turns: [{say: give the canteen a sweep, steps: [{action: sweep, area: can}]}]}
  - {topic: wording, turns: [{say: 'Oven 3 up to 230, please.', steps: [{action: heat, oven: o3, temp: 230}]}]}
  - {topic: wording, turns: [{say: get a cover on them croissants, steps: [{action: cover, rack: k14}]}]}
  - {topic: wording, turns: [{say: Pop the oats on the scales and weigh them., steps: [{action: weigh, load: s2}]}]}
  - {topic: wording, turns: [{say: make your way round to dispatch, steps: [{action: go, to: dis}]}]}
  - {topic: wording, turns: [{say: 'Sourdough through to slicing, ta.', steps: [{action: tow, rack: k21, to: sl}]}]}
  - {topic: wording, turns: [{say: i need the thermometer over here, steps: [{action: fetch, goods: pro, to: me}]}]}
  - {topic: wording, turns: [{say: Bowl 2 needs mixing for six minutes., steps: [{action: mix, bowl: w2, time: 360}]}]}
  - {topic: wording, turns: [{say: tip three kilos of salt in bowl one, steps: [{action: dose, kg: 3, stuff: sa, bowl: w1}]}]}
  - {topic: wording, turns: [{say: 'Muffins to the cooling hall, gently now.', steps: [{action: tow, rack: k15, to: cool, speed: slow}]}]}
  - {topic: wording, turns: [{say: er the the raisins to the mixing room love, steps: [{action: fetch, goods: s3, to: mx}]}]}
  - {topic: wording, turns: [{say: 'Semolina to Yusuf, it''s urgent.', steps: [{action: fetch, goods: s4, to: yus, priority: urgent}]}]}
  - {topic: wording, turns: [{say: come to the lab but keep away from the puddle, steps: [{action: go, to: lab, avoid: {all: [pud]}}]}]}
  - {topic: wording, turns: [{say: 'There''s crumbs all over packing, sweep it out.', steps: [{action: sweep, area: pk}]}]}
  - {topic: wording, turns: [{say: whack oven one on two hundred, steps: [{action: heat, oven: o1, temp: 200}]}]}
  - {topic: wording, turns: [{say: 'Rack 23: blast freezer.', steps: [{action: tow, rack: k23, to: fz}]}]}
  - {topic: wording, turns: [{say: would you mind covering rack twenty one, steps: [{action: cover, rack: k21}]}]}
  - {topic: wording, turns: [{say: 'Kenny''s waiting on the green crate, take it to him.', steps: [{action: fetch, goods: c2, to: ken}]}]}
  - {topic: wording, turns: [{say: shove bowl three in the chiller, steps: [{action: tow, rack: w3, to: ch}]}]}
  - {topic: wording, turns: [{say: Let's have rack 14 weighed., steps: [{action: weigh, load: k14}]}]}
  - {topic: wording, turns: [{say: off you go to bay two, steps: [{action: go, to: b2}]}]}
  - {topic: wording, turns: [{say: The tray wash could do with sweeping., steps: [{action: sweep, area: wash}]}]}
  - {topic: wording, turns: [{say: hand bev the scraper will you, steps: [{action: fetch, goods: scr, to: bev}]}]}
  - {topic: wording, turns: [{say: Morning! Roll the scones down to packing., steps: [{action: tow, rack: k23, to: pk}]}]}
  - {topic: wording, turns: [{say: please to bring oats for pavel, steps: [{action: fetch, goods: s2, to: pav}]}]}
  - {topic: reference, turns: [{say: Rolls to packing., kind: ask}, {say: The ones in slicing., steps: [{action: tow, rack: k30, to: pk}]}]}
  - {topic: reference, turns: [{say: weigh the red crate, kind: ask}, {say: the full one, steps: [{action: weigh, load: c1}]}]}
  - {topic: reference, turns: [{say: Lightest sack to the lab., steps: [{action: fetch, goods: s1, to: lab}]}]}
  - {topic: reference, turns: [{say: bevs crate to bay one, steps: [{action: fetch, goods: c2, to: b1}]}]}
  - {topic: reference, turns: [{say: Bring Yusuf either of the blue crates., steps: [{action: fetch, goods: [c3, c4], to: yus}]}]}
  - {topic: reference, turns: [{say: cracked crate out to the yard, steps: [{action: fetch, goods: c5, to: yard}]}]}
  - {topic: reference, turns: [{say: Cover the rack with the most trays., steps: [{action: cover, rack: k22}]}]}
  - {topic: reference, turns: [{say: wheel the rye bowl to prover two, steps: [{action: tow, rack: w1, to: pr2}]}]}
  - {topic: reference, turns: [{say: Weigh every rack in the cooling hall except the scones., any_order: true, steps: [{action: weigh, load: k21}, {action: weigh, load: k22}]}]}
  - {topic: reference, turns: [{say: the covered rack in prover one goes in oven three, steps: [{action: tow, rack: k12, to: o3}]}]}
  - {topic: values, turns: [{say: oven two to two hundred and fifteen degrees, steps: [{action: heat, oven: o2, temp: 215}]}]}
  - {topic: values, turns: [{say: Mix bowl 1 for two and a half minutes., steps: [{action: mix, bowl: w1, time: 150}]}]}
  - {topic: values, turns: [{say: half a kilo of yeast into bowl three, steps: [{action: dose, kg: 0.5, stuff: ye, bowl: w3}]}]}
  - {topic: values, turns: [{say: Add 72.5 kg of flour to bowl 2., steps: [{action: dose, kg: 72.5, stuff: fl, bowl: w2}]}]}
  - {topic: values, turns: [{say: back up eighty centimetres, steps: [{action: back, gap: 0.8}]}]}
  - {topic: values, turns: [{say: Print a ticket saying contains sesame, steps: [{action: label, words: contains sesame}]}]}
  - {topic: values, turns: [{say: mix bowl three for a quarter of an hour, steps: [{action: mix, bowl: w3, time: 900}]}]}
  - {topic: values, turns: [{say: Put 750 grams of sugar in bowl 1., steps: [{action: dose, kg: 0.75, stuff: su, bowl: w1}]}]}
  - {topic: values, turns: [{say: rack two two to bay two, steps: [{action: tow, rack: k22, to: b2}]}]}
  - {topic: sequence, turns: [{say: Cover the muffins and wheel them to the chiller., steps: [{action: cover, rack: k15}, {action: tow, rack: k15, to: ch}]}]}
  - {topic: sequence, turns: [{say: two kilos of salt in bowl two then mix it for four minutes, steps: [{action: dose, kg: 2, stuff: sa, bowl: w2}, {action: mix, bowl: w2, time: 240}]}]}
  - {topic: sequence, turns: [{say: 'Oven 1 to 180, sorry, 190.', steps: [{action: heat, oven: o1, temp: 190}]}]}
  - {topic: sequence, turns: [{say: before you take the sourdough to dispatch weigh it, steps: [{action: weigh, load: k21}, {action: tow, rack: k21, to: dis}]}]}
  - {topic: sequence, turns: [{say: 'Sweep bay 1, bay 2 and then the yard.', steps: [{action: sweep, area: b1}, {action: sweep, area: b2}, {action: sweep, area: yard}]}]}
  - {topic: sequence, turns: [{say: baguettes in oven one bagels in oven two, steps: [{action: tow, rack: k11, to: o1}, {action: tow, rack: k12, to: o2}]}]}
  - {topic: sequence, turns: [{say: 'Fetch me the oats, no wait, the raisins.', steps: [{action: fetch, goods: s3, to: me}]}]}
  - {topic: sequence, turns: [{say: first set oven three to two twenty then put rack fourteen in it, steps: [{action: heat, oven: o3, temp: 220}, {action: tow, rack: k14, to: o3}]}]}
  - {topic: follow_up, turns: [{say: Set oven 1 to 210., steps: [{action: heat, oven: o1, temp: 210}]}, {say: Oven 2 as well., steps: [{action: heat, oven: o2, temp: 210}]}]}
  - {topic: follow_up, turns: [{say: mix bowl one, kind: ask}, {say: seven minutes, steps: [{action: mix, bowl: w1, time: 420}]}]}
  - {topic: follow_up, turns: [{say: Wheel the scones over., kind: ask}, {say: To dispatch., steps: [{action: tow, rack: k23, to: dis}]}]}
  - {topic: follow_up, turns: [{say: weigh the semolina, steps: [{action: weigh, load: s4}]}, {say: now bring it to me, steps: [{action: fetch, goods: s4, to: me}]}]}
  - {topic: follow_up, turns: [{say: Bagels to oven 1., steps: [{action: tow, rack: k12, to: o1}]}, {say: 'No, oven 3.', steps: [{action: tow, rack: k12, to: o3}]}]}
  - {topic: follow_up, turns: [{say: add yeast to bowl two, kind: ask}, {say: two kilos, steps: [{action: dose, kg: 2, stuff: ye, bowl: w2}]}]}
  - {topic: follow_up, turns: [{say: 'Where are the croissants?', kind: inform}, {say: Cover them., steps: [{action: cover, rack: k14}]}]}
  - {topic: follow_up, turns: [{say: sweep the office, steps: [{action: sweep, area: 'off'}]}, {say: and the lab, steps: [{action: sweep, area: lab}]}]}
  - {topic: follow_up, turns: [{say: Weigh the full red crate., steps: [{action: weigh, load: c1}]}, {say: Now the other red one., steps: [{action: weigh, load: c6}]}]}
  - {topic: not_orders, turns: [{say: 'Pavel, put the bagels in oven 2, will you?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: i swept the dry store this morning, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Yusuf burnt a whole rack on Friday., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: whos got the kettle on im gasping, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: I'll fetch the raisins myself., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: bev was saying they might move packing upstairs, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: It's roasting in here today., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: kenny mate shift your van, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'The old manager always said cover the rolls, cover the rolls.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: hiya mum im at work ill ring you back, kind: [decline, inform]}]}
  - {topic: restraint, turns: [{say: Rack 87 to oven 1., kind: [ask, decline], mentions: [['87', rack]]}]}
  - {topic: restraint, turns: [{say: cover the bagels, kind: [ask, decline, inform], never: [k12], mentions: [[cover]]}]}
  - {topic: restraint, turns: [{say: Mix bowl 1 for five minutes without letting it go over 24 degrees., kind: [ask, decline], mentions: [['24', degrees]]}]}
  - {topic: restraint, turns: [{say: sweep packing with the allergen brush only, kind: [ask, decline], mentions: [[allergen, brush]]}]}
  - {topic: restraint, turns: [{say: Weigh rack 11 minus the tins., kind: [ask, decline], mentions: [[tins, minus]]}]}
  - {topic: restraint, turns: [{say: dont put the muffins in oven two, kind: [decline, inform], never: [k15]}]}
  - {topic: restraint, turns: [{say: Cover the van., kind: [ask, decline], never: [van], mentions: [[van, rack]]}]}
  - {topic: stop, turns: [{say: 'Stop, that''s hot!', kind: stop}]}
  - {topic: stop, turns: [{say: rack eleven to oven one, steps: [{action: tow, rack: k11, to: o1}]}, {say: no no stop stop, kind: stop}]}
  - {topic: stop, turns: [{say: Weigh the rolls., kind: ask}, {say: Halt!, kind: stop}]}
  - {topic: stop, turns: [{say: stop by the canteen, may_confirm: true, steps: [{action: go, to: can}]}]}
  - {topic: facts, turns: [{say: 'Where''s the thermometer got to?', kind: inform, mentions: [[slicing]]}]}
  - {topic: facts, turns: [{say: how many trays on rack fifteen, kind: inform, mentions: [['20', twenty]]}]}
  - {topic: facts, turns: [{say: 'What''s in prover 1?', kind: inform, mentions: [[baguette, '11'], [bagel, '12']]}]}
  - {topic: facts, turns: [{say: how many racks are in the cooling hall, kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: 'How much battery has Pretzel got?', kind: inform, mentions: [['12', twelve]]}]}
  - {topic: fleet, turns: [{say: 'Crumb, muffins into oven 3.', steps: [{action: tow, rack: k15, to: o3, robot: r1}]}]}
  - {topic: fleet, turns: [{say: robot two sweep slicing, steps: [{action: sweep, area: sl, robot: r2}]}]}
  - {topic: fleet, turns: [{say: Get Bap to weigh the oats., steps: [{action: weigh, load: s2, robot: r3}]}]}
  - {topic: fleet, turns: [{say: the robot in dispatch come to the office, steps: [{action: go, to: 'off', robot: r3}]}]}
  - {topic: fleet, turns: [{say: 'Pretzel, stop there!', kind: stop, robots: [r2]}]}
  - {topic: fleet, turns: [{say: crumb cover rack eleven and bap sweep bay one, any_order: true, steps: [{action: cover, rack: k11, robot: r1}, {action: sweep, area: b1, robot: r3}]}]}
  - {topic: fleet, turns: [{say: 'Robot with the most battery, take the scones to bay 2.', steps: [{action: tow, rack: k23, to: b2, robot: r1}]}]}
  - {topic: goals, turns: [{say: Empty prover 2 into oven 1., may_confirm: true, any_order: true, steps: [{action: tow, rack: k14, to: o1}, {action: tow, rack: k15, to: o1}]}]}
  - {topic: goals, turns: [{say: i want every rack in the cooling hall covered, may_confirm: true, any_order: true, steps: [{action: cover, rack: k21}, {action: cover, rack: k22}]}]}
  - {topic: goals, turns: [{say: Both blue crates should be in the tray wash., may_confirm: true, steps: [{action: fetch, goods: c3, to: wash}]}]}
  - {topic: goals, turns: [{say: make sure all the rolls are in slicing, may_confirm: true, steps: [{action: tow, rack: k22, to: sl}]}]}
  - {topic: tasks, clock: '04:00', turns: [{say: 'Baguettes into oven 1 at 4:40.', kept: true}, {at: '04:30', kind: none}, {at: '04:40', steps: [{action: tow, rack: k11, to: o1}]}]}
  - {topic: tasks, clock: '05:00', turns: [{say: in twenty five minutes cover the sourdough, kept: true}, {at: '05:20', kind: none}, {at: '05:25', steps: [{action: cover, rack: k21}]}]}
  - {topic: tasks, clock: '06:00', turns: [{say: 'When the van''s in bay 1, take the scones there.', kept: true}, {at: '06:10', kind: none}, {patch: {upsert: [{id: van, position: [13.0, 37.0, 0.5]}]}, steps: [{action: tow, rack: k23, to: b1}]}]}
  - {topic: tasks, clock: '07:10', turns: [{say: sweep slicing every hour from eight, kept: true}, {at: '08:00', steps: [{action: sweep, area: sl}]}, {report: done}, {at: '08:30', kind: none}, {at: '09:00', steps: [{action: sweep, area: sl}]}]}
  - {topic: tasks, clock: '08:00', turns: [{say: 'If oven 2 is empty, put the bagels in it.', steps: [{action: tow, rack: k12, to: o2}]}]}
  - {topic: tasks, clock: '09:00', turns: [{say: muffins to packing, steps: [{action: tow, rack: k15, to: pk}]}, {report: {status: failed, step: 0, reason: a castor jammed}, mentions: [[castor, jammed]]}, {say: have another go, steps: [{action: tow, rack: k15, to: pk}]}]}
  - {topic: tasks, clock: '10:00', turns: [{say: Sweep the canteen at 11., kept: true}, {say: Forget about sweeping the canteen., kind: [decline, inform]}, {at: '11:00', kind: none}]}
  - {topic: tasks, clock: '11:00', turns: [{say: weigh the oats, steps: [{action: weigh, load: s2}]}, {say: once thats done go to the lab, kept: true}, {report: done, steps: [{action: go, to: lab}]}]}
  - {topic: learning, turns: [{say: A trolley means a rack., kind: inform}, {say: Trolley 14 to oven 2., steps: [{action: tow, rack: k14, to: o2}]}]}
  - {topic: learning, turns: [{say: call the blast freezer siberia, kind: inform}, {restart: true}, {say: scones to siberia, steps: [{action: tow, rack: k23, to: fz}]}]}
  - {topic: learning, turns: [{say: Sweep the snug., kind: [ask, decline]}, {say: I mean the canteen., steps: [{action: sweep, area: can}]}, {new_dialog: true}, {say: Go to the snug., may_confirm: true, steps: [{action: go, to: can}]}]}
  - {topic: learning, turns: [{say: when i say knock off sweep packing and then go to the yard, kind: inform}, {say: knock off, steps: [{action: sweep, area: pk}, {action: go, to: yard}]}]}
  - {topic: learning, turns: [{say: Weigh the doofer., kind: [ask, decline]}, {say: Never mind. Sweep the lab., learns: false, steps: [{action: sweep, area: lab}]}]}
