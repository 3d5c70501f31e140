# A bicycle factory's assembly line and stores with four robots; American and Indian workers. Model-written.
skills:
  run_item:
    says: ["take {item} to {dest}", "bring {item} from {source} to {dest}"]
    roles:
      item: {kinds: [object], tags: [frame, bike, bin, tool]}
      dest: [place, person]
      source: [place, person]
      priority: {one_of: {rush: [rush, urgent, top priority], low: [low priority]}}
    optional: [source, priority]
    effect: {moves: item, to: dest}
  tug_cart:
    says: ["tow {cart} to {dest}", "move {cart} from {source} to {dest}"]
    roles:
      cart: {kinds: [object], tags: [cart]}
      dest: [place]
      source: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, avoid]
    effect: {moves: cart, to: dest}
  issue_parts:
    says: ["issue {qty} {part} to {dest}", "bring {qty} {part} to {dest}"]
    roles:
      qty: [number]
      part: {kinds: [object], tags: [part]}
      dest: [place, person]
  navigate:
    says: ["go to {goal}"]
    roles:
      goal: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: goal}
  inspect:
    says: ["inspect {unit}", "check {unit}"]
    roles:
      unit: {kinds: [object], tags: [frame, bike]}
  inflate:
    says: ["inflate {bike} to {psi} psi", "pump up the tires on {bike} to {psi} psi"]
    roles:
      bike: {kinds: [object], tags: [bike]}
      psi: [number]
  box_bike:
    says: ["box {bike}", "pack {bike}"]
    roles:
      bike: {kinds: [object], tags: [bike], where: {packing: unboxed}}
    effect: {sets: {bike: {packing: boxed}}}
  count_stock:
    says: ["count {location}", "take inventory of {location}"]
    roles:
      location: {kinds: [place], tags: [shelf, aisle]}
  print_tag:
    says: ["print a tag saying {caption}"]
    roles:
      caption: [text]
  back_up:
    says: ["back up {gap}"]
    roles:
      gap: [distance]
  pause_for:
    says: ["wait for {period}"]
    roles:
      period: [duration]
  recharge:
    says: ["go and charge", "charge at {charger}"]
    roles:
      charger: {kinds: [place], tags: [charger]}
    optional: [charger]

worlds:
  bike_factory:
    id: quillfeather_cycles
    speaker: {position: [15, 10, 0], yaw: -1.57}
    entities:
      - {id: amr1, kind: robot, tags: [robot], names: [Dash, robot 1], position: [10, 10, 0.4], size: [0.9, 0.6, 0.8], attributes: {battery: 64, status: idle}}
      - {id: amr2, kind: robot, tags: [robot], names: [Chetak, robot 2], position: [12, 22, 0.4], size: [0.9, 0.6, 0.8], attributes: {battery: 97, status: idle}}
      - {id: amr3, kind: robot, tags: [robot], names: [Rusty, robot 3], position: [47, 9, 0.4], size: [0.9, 0.6, 0.8], attributes: {battery: 11, status: idle}}
      - {id: amr4, kind: robot, tags: [robot], names: [Bijli, robot 4], position: [32, 20, 0.4], size: [0.9, 0.6, 0.8], attributes: {battery: 42, status: idle}}
      - {id: me, kind: person, tags: [speaker, line lead], names: [Dana Whitaker], position: [15, 10, 0.85]}
      - {id: ravi, kind: person, tags: [assembler], names: [Ravi Kulkarni], position: [3, 5, 0.9]}
      - {id: tyler, kind: person, tags: [assembler], names: [Tyler Boone], position: [15, 5, 0.9]}
      - {id: meena, kind: person, tags: [inspector], names: [Meena Iyer], position: [33, 5, 0.85]}
      - {id: hank, kind: person, tags: [welder], names: [Hank Dombrowski], position: [23, 22, 0.9]}
      - {id: suresh, kind: person, tags: [storekeeper], names: [Suresh Nair], position: [4, 15, 0.9]}
      - {id: keisha, kind: person, tags: [shipping clerk], names: [Keisha Monroe], position: [50, 4, 0.85]}
      - {id: gurpreet, kind: person, tags: [painter], names: [Gurpreet Gill], position: [30, 24, 0.9]}
      - {id: line, kind: place, tags: [assembly line], names: [the line], footprint: [[0, 0], [30, 0], [30, 8], [0, 8]], z: [0, 5]}
      - {id: st1, kind: place, tags: [station], names: [station 1], footprint: [[0.5, 1], [5.5, 1], [5.5, 7], [0.5, 7]], z: [0, 3]}
      - {id: st2, kind: place, tags: [station], names: [station 2], footprint: [[6.5, 1], [11.5, 1], [11.5, 7], [6.5, 7]], z: [0, 3]}
      - {id: st3, kind: place, tags: [station], names: [station 3], footprint: [[12.5, 1], [17.5, 1], [17.5, 7], [12.5, 7]], z: [0, 3]}
      - {id: st4, kind: place, tags: [station], names: [station 4], footprint: [[18.5, 1], [23.5, 1], [23.5, 7], [18.5, 7]], z: [0, 3]}
      - {id: st5, kind: place, tags: [station], names: [station 5], footprint: [[24.5, 1], [29.5, 1], [29.5, 7], [24.5, 7]], z: [0, 3]}
      - {id: qa, kind: place, tags: [inspection area], names: [QA, quality], footprint: [[30, 0], [37, 0], [37, 8], [30, 8]], z: [0, 3]}
      - {id: packout, kind: place, tags: [packing area], names: [packout], footprint: [[37, 0], [44, 0], [44, 8], [37, 8]], z: [0, 3]}
      - {id: ship, kind: place, tags: [dock], names: [shipping], footprint: [[44, 0], [54, 0], [54, 12], [44, 12]], z: [0, 5]}
      - {id: walk, kind: place, tags: [walkway], footprint: [[0, 8], [44, 8], [44, 13], [0, 13]], z: [0, 3]}
      - {id: stores, kind: place, tags: [stockroom], names: [stores], footprint: [[0, 13], [18, 13], [18, 30], [0, 30]], z: [0, 5]}
      - {id: weld, kind: place, tags: [weld shop], names: [welding], footprint: [[18, 16], [27, 16], [27, 28], [18, 28]], z: [0, 3]}
      - {id: paint, kind: place, tags: [paint shop], names: [paint], footprint: [[27, 16], [36, 16], [36, 28], [27, 28]], z: [0, 3]}
      - {id: rework, kind: place, tags: [rework area], names: [rework], footprint: [[36, 16], [42, 16], [42, 28], [36, 28]], z: [0, 3]}
      - {id: crib, kind: place, tags: [tool crib], footprint: [[42, 16], [47, 16], [47, 28], [42, 28]], z: [0, 3]}
      - {id: recv, kind: place, tags: [dock], names: [receiving], footprint: [[47, 16], [54, 16], [54, 28], [47, 28]], z: [0, 5]}
      - {id: ai1, kind: place, tags: [aisle], names: [aisle 1], footprint: [[1, 17], [7, 17], [7, 29], [1, 29]], z: [0, 5]}
      - {id: s1c1, kind: place, tags: [shelf], position: [1.7, 23, 0.5], size: [1.2, 10, 1], attributes: {aisle: 1, rack: C, level: 1}}
      - {id: s1c2, kind: place, tags: [shelf], position: [1.7, 23, 1.5], size: [1.2, 10, 1], attributes: {aisle: 1, rack: C, level: 2}}
      - {id: s1c3, kind: place, tags: [shelf], position: [1.7, 23, 2.5], size: [1.2, 10, 1], attributes: {aisle: 1, rack: C, level: 3}}
      - {id: s1d1, kind: place, tags: [shelf], position: [6.3, 23, 0.5], size: [1.2, 10, 1], attributes: {aisle: 1, rack: D, level: 1}}
      - {id: s1d2, kind: place, tags: [shelf], position: [6.3, 23, 1.5], size: [1.2, 10, 1], attributes: {aisle: 1, rack: D, level: 2}}
      - {id: s1d3, kind: place, tags: [shelf], position: [6.3, 23, 2.5], size: [1.2, 10, 1], attributes: {aisle: 1, rack: D, level: 3}}
      - {id: ai2, kind: place, tags: [aisle], names: [aisle 2], footprint: [[9, 17], [15, 17], [15, 29], [9, 29]], z: [0, 5]}
      - {id: s2c1, kind: place, tags: [shelf], position: [9.7, 23, 0.5], size: [1.2, 10, 1], attributes: {aisle: 2, rack: C, level: 1}}
      - {id: s2c2, kind: place, tags: [shelf], position: [9.7, 23, 1.5], size: [1.2, 10, 1], attributes: {aisle: 2, rack: C, level: 2}}
      - {id: s2c3, kind: place, tags: [shelf], position: [9.7, 23, 2.5], size: [1.2, 10, 1], attributes: {aisle: 2, rack: C, level: 3}}
      - {id: s2d1, kind: place, tags: [shelf], position: [14.3, 23, 0.5], size: [1.2, 10, 1], attributes: {aisle: 2, rack: D, level: 1}}
      - {id: s2d2, kind: place, tags: [shelf], position: [14.3, 23, 1.5], size: [1.2, 10, 1], attributes: {aisle: 2, rack: D, level: 2}}
      - {id: s2d3, kind: place, tags: [shelf], position: [14.3, 23, 2.5], size: [1.2, 10, 1], attributes: {aisle: 2, rack: D, level: 3}}
      - {id: chg1, kind: place, tags: [charger], names: [charger 1], position: [20, 14.5, 0.5], size: [1.5, 1.5, 1]}
      - {id: chg2, kind: place, tags: [charger], names: [charger 2], position: [40, 14.5, 0.5], size: [1.5, 1.5, 1]}
      - {id: saddle, tags: [part, saddle, seat], position: [1.7, 20, 0.2], size: [0.8, 1, 0.4], attributes: {stock: 140}}
      - {id: pedal, tags: [part, pedal], position: [1.7, 24, 1.2], size: [0.8, 1, 0.4], attributes: {stock: 380}}
      - {id: chain, tags: [part, chain], position: [6.3, 21, 0.2], size: [0.8, 1, 0.4], attributes: {stock: 96}}
      - {id: tube, tags: [part, inner tube], position: [6.3, 25, 2.2], size: [0.8, 1, 0.4], attributes: {stock: 510}}
      - {id: bar, tags: [part, handlebar], position: [9.7, 20, 1.2], size: [0.8, 1, 0.4], attributes: {stock: 58}}
      - {id: cable, tags: [part, brake cable], position: [14.3, 21, 0.2], size: [0.8, 1, 0.4], attributes: {stock: 225}}
      - {id: bell, tags: [part, bell], position: [14.3, 26, 2.2], size: [0.8, 1, 0.4], attributes: {stock: 17}}
      - {id: f_red, tags: [frame], names: [frame 301], position: [29, 18, 0.3], size: [1, 0.2, 0.6], attributes: {color: red, material: steel, weight_kg: 3.1}}
      - {id: f_blue1, tags: [frame], names: [frame 302], position: [34, 26, 0.3], size: [1, 0.2, 0.6], attributes: {color: blue, material: aluminum, weight_kg: 1.9}}
      - {id: f_blue2, tags: [frame], names: [frame 303], position: [2, 2, 0.3], size: [1, 0.2, 0.6], attributes: {color: blue, material: steel, weight_kg: 2.9}}
      - {id: f_black, tags: [frame], names: [frame 315], position: [50, 20, 0.3], size: [1, 0.2, 0.6], attributes: {color: black, material: carbon, weight_kg: 1.1}}
      - {id: f_dent, tags: [frame], names: [frame 350], position: [8, 2, 0.3], size: [1, 0.2, 0.6], attributes: {color: white, material: aluminum, weight_kg: 2.0, condition: dented}}
      - {id: f_ti, tags: [frame], names: [frame 360], position: [21, 19, 0.3], size: [1, 0.2, 0.6], attributes: {color: silver, material: titanium, weight_kg: 1.5}}
      - {id: mtb_g, tags: [bike, bicycle, mountain bike], names: [bike MX16], position: [27, 3, 0.5], size: [1.7, 0.6, 1], attributes: {color: green, weight_kg: 14, packing: unboxed}}
      - {id: mtb_o, tags: [bike, bicycle, mountain bike], names: [bike MX60], position: [32, 2, 0.5], size: [1.7, 0.6, 1], attributes: {color: orange, weight_kg: 15, packing: unboxed}}
      - {id: road, tags: [bike, bicycle, road bike], names: [bike RZ22], position: [35, 2, 0.5], size: [1.7, 0.6, 1], attributes: {color: red, weight_kg: 8, packing: unboxed}}
      - {id: ebike, tags: [bike, bicycle, electric bike, "e-bike"], names: [bike EV70], position: [39, 2, 0.5], size: [1.7, 0.6, 1], attributes: {color: gray, weight_kg: 24, packing: unboxed}}
      - {id: kids, tags: [bike, bicycle, kids bike], names: [bike KD12], position: [42, 2, 0.5], size: [1.7, 0.6, 1], attributes: {color: pink, weight_kg: 7, packing: unboxed}}
      - {id: cruiser, tags: [bike, bicycle, cruiser], names: [bike CR35], position: [40, 6, 0.5], size: [1.7, 0.6, 1], attributes: {color: yellow, weight_kg: 17, packing: boxed}}
      - {id: tandem, tags: [bike, bicycle, tandem], names: [bike TN90], position: [39, 20, 0.5], size: [1.7, 0.6, 1], attributes: {color: purple, weight_kg: 21, packing: unboxed}}
      - {id: fold, tags: [bike, bicycle, folding bike], names: [bike FB44], position: [48, 3, 0.5], size: [1.7, 0.6, 1], attributes: {color: black, weight_kg: 12, packing: boxed}}
      - {id: bin1, tags: [bin, bolts], names: [bin 1], position: [10, 6, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: yellow, state: full}}
      - {id: bin2, tags: [bin], names: [bin 2], position: [20, 2, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: gray, state: empty}}
      - {id: bin3, tags: [bin], names: [bin 3], position: [22, 2, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: gray, state: empty}}
      - {id: bin4, tags: [bin, scrap], names: [bin 4], position: [25, 26, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: red, state: full}}
      - {id: bin5, tags: [bin, spokes], names: [bin 5], position: [52, 25, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: green, state: full}}
      - {id: tw_r, tags: [torque wrench, wrench, tool], position: [44, 20, 0.9], attributes: {owner: ravi}}
      - {id: tw_t, tags: [torque wrench, wrench, tool], position: [37, 25, 0.9], attributes: {owner: tyler}}
      - {id: allen, tags: [allen key, hex key, tool], position: [45, 22, 0.9]}
      - {id: caliper, tags: [vernier caliper, caliper, tool], position: [36, 7, 0.9], attributes: {owner: meena}}
      - {id: grease, tags: [grease gun, tool], position: [45, 25, 0.9]}
      - {id: c_wheel, tags: [cart, wheels], names: [cart 1], position: [12, 15, 0.6], size: [1.6, 0.9, 1.2], attributes: {state: loaded, weight_kg: 90}}
      - {id: c_fork, tags: [cart, forks], names: [cart 2], position: [50, 24, 0.6], size: [1.6, 0.9, 1.2], attributes: {state: loaded, weight_kg: 160}}
      - {id: c_card, tags: [cart, cartons], names: [cart 3], position: [52, 18, 0.6], size: [1.6, 0.9, 1.2], attributes: {state: loaded, weight_kg: 70}}
      - {id: c_empty, tags: [cart], names: [cart 4], position: [52, 9, 0.6], size: [1.6, 0.9, 1.2], attributes: {state: empty, weight_kg: 30}}
      - {id: oven, tags: [curing oven, oven], position: [29, 26.5, 1.2], size: [3, 2, 2.4], attributes: {fixed: true}}
      - {id: oil, tags: [oil spill, spill], position: [26, 11, 0.005], size: [1.2, 1, 0.01]}

scenarios:
  # wording
  - {name: plain run, topic: wording, turns: [{say: "Take the red frame to station 1.", steps: [{action: run_item, item: f_red, dest: st1}]}]}
  - {name: plain tow, topic: wording, turns: [{say: "tow cart two to stores", steps: [{action: tug_cart, cart: c_fork, dest: stores}]}]}
  - {name: plain inspect, topic: wording, turns: [{say: "Inspect the tandem.", steps: [{action: inspect, unit: tandem}]}]}
  - {name: plain box, topic: wording, turns: [{say: "box the kids bike", steps: [{action: box_bike, bike: kids}]}]}
  - {name: plain issue, topic: wording, turns: [{say: "Issue 10 saddles to station 4.", steps: [{action: issue_parts, qty: 10, part: saddle, dest: st4}]}]}
  - {name: plain count, topic: wording, turns: [{say: "count aisle two for me", steps: [{action: count_stock, location: ai2}]}]}
  - {name: plain navigate, topic: wording, turns: [{say: "Please go to the tool crib.", steps: [{action: navigate, goal: crib}]}]}
  - {name: bring me, topic: wording, turns: [{say: "bring me the grease gun", steps: [{action: run_item, item: grease, dest: me}]}]}
  - {name: kindly, topic: wording, turns: [{say: "Kindly shift the carbon frame to the paint shop.", steps: [{action: run_item, item: f_black, dest: paint}]}]}
  - {name: do one thing, topic: wording, turns: [{say: "do one thing take the allen key and give it to ravi", steps: [{action: run_item, item: allen, dest: ravi}]}]}
  - {name: gonna need, topic: wording, turns: [{say: "I'm gonna need that road bike boxed up, buddy.", steps: [{action: box_bike, bike: road}]}]}
  - {name: keep meaning put, topic: wording, turns: [{say: "bring the spokes bin and keep it at station two", steps: [{action: run_item, item: bin5, dest: st2}]}]}
  - {name: once and na, topic: wording, turns: [{say: "Just check the e-bike once, na.", steps: [{action: inspect, unit: ebike}]}]}
  - {name: southern, topic: wording, turns: [{say: "haul that wheel cart on over to station three if you would", steps: [{action: tug_cart, cart: c_wheel, dest: st3}]}]}
  - {name: radio short, topic: wording, turns: [{say: "Tandem to QA, thanks.", steps: [{action: run_item, item: tandem, dest: qa}]}]}
  - {name: needs plus participle, topic: wording, turns: [{say: "aisle one needs counted", steps: [{action: count_stock, location: ai1}]}]}
  - {name: has to be sent, topic: wording, turns: [{say: "Frame 360 has to be sent to Gurpreet, he is waiting since morning.", steps: [{action: run_item, item: f_ti, dest: gurpreet}]}]}
  - {name: fillers, topic: wording, turns: [{say: "yeah so uh go ahead and like grab the folding bike and run it to to rework", steps: [{action: run_item, item: fold, dest: rework}]}]}
  - {name: plug in, topic: wording, turns: [{say: "That's it for now, go plug in at charger 2.", steps: [{action: recharge, charger: chg2}]}]}
  - {name: hindi tag, topic: wording, turns: [{say: "arre yaar get twenty pedals to tyler jaldi", steps: [{action: issue_parts, qty: 20, part: pedal, dest: tyler}]}]}
  - {name: once over, topic: wording, turns: [{say: "Give the titanium frame a once-over, would you?", steps: [{action: inspect, unit: f_ti}]}]}
  - {name: cycle for bike, topic: wording, turns: [{say: "please get the electric cycle packed", steps: [{action: box_bike, bike: ebike}]}]}
  - {name: need then order, topic: wording, turns: [{say: "Station 5's out of chains, send 'em 15.", steps: [{action: issue_parts, qty: 15, part: chain, dest: st5}]}]}
  - {name: air up, topic: wording, turns: [{say: "air up the tires on the road bike to ninety psi", steps: [{action: inflate, bike: road, psi: 90}]}]}
  - {name: request you to, topic: wording, turns: [{say: "Request you to come to the weld shop.", steps: [{action: navigate, goal: weld}]}]}
  - {name: around the spill, topic: wording, turns: [{say: "head over to shipping and stay away from the oil spill", steps: [{action: navigate, goal: ship, avoid: {all: [oil]}}]}]}
  - {name: reduplication, topic: wording, turns: [{say: "Take the fork cart to station 2, slowly slowly.", steps: [{action: tug_cart, cart: c_fork, dest: st2, speed: slow}]}]}
  - {name: how about, topic: wording, turns: [{say: "hey how bout you get the scrap bin out to receiving", steps: [{action: run_item, item: bin4, dest: recv}]}]}
  # reference
  - {name: lightest, topic: reference, turns: [{say: "Take the lightest frame to Meena.", steps: [{action: run_item, item: f_black, dest: meena}]}]}
  - {name: owner, topic: reference, turns: [{say: "get tylers torque wrench over to station three", steps: [{action: run_item, item: tw_t, dest: st3}]}]}
  - {name: two attributes, topic: reference, turns: [{say: "Inspect the blue steel frame.", steps: [{action: inspect, unit: f_blue2}]}]}
  - {name: which mountain bike, topic: reference, turns: [{say: "box the mountain bike", kind: ask}, {say: "the one in qa only", steps: [{action: box_bike, bike: mtb_o}]}]}
  - {name: which blue frame, topic: reference, turns: [{say: "Blue frame to station 2.", kind: ask}, {say: "The aluminum one.", steps: [{action: run_item, item: f_blue1, dest: st2}]}]}
  - {name: any bin, topic: reference, turns: [{say: "give suresh one empty bin any one is fine", steps: [{action: run_item, item: [bin2, bin3], dest: suresh}]}]}
  - {name: all except, topic: reference, turns: [{say: "Inspect all the bikes in packout except for the cruiser.", any_order: true, steps: [{action: inspect, unit: ebike}, {action: inspect, unit: kids}]}]}
  - {name: relative clause, topic: reference, turns: [{say: "the frame which is dented send it to rework", steps: [{action: run_item, item: f_dent, dest: rework}]}]}
  - {name: threshold, topic: reference, turns: [{say: "Tow the cart that's over 100 kilos to stores.", steps: [{action: tug_cart, cart: c_fork, dest: stores}]}]}
  - {name: where a person is, topic: reference, turns: [{say: "take the caliper to the station where ravi is", steps: [{action: run_item, item: caliper, dest: st1}]}]}
  # values
  - {name: shelf address, topic: values, turns: [{say: "Put bin 1 up in aisle 2, rack C, level 3.", steps: [{action: run_item, item: bin1, dest: s2c3}]}]}
  - {name: spoken rack letter, topic: values, turns: [{say: "take inventory of aisle one rack d for delhi level two", steps: [{action: count_stock, location: s1d2}]}]}
  - {name: spelled code, topic: values, turns: [{say: "inspect bike m x six zero", steps: [{action: inspect, unit: mtb_o}]}]}
  - {name: numbers as a unit, topic: values, turns: [{say: "Issue brake cables to station 3, 25 nos.", steps: [{action: issue_parts, qty: 25, part: cable, dest: st3}]}]}
  - {name: feet, topic: values, turns: [{say: "back up three feet", steps: [{action: back_up, gap: 0.9144}]}]}
  - {name: pressure, topic: values, turns: [{say: "Pump the green bike up to 32.5 psi.", steps: [{action: inflate, bike: mtb_g, psi: 32.5}]}]}
  - {name: mixed duration, topic: values, turns: [{say: "wait for one minute twenty seconds", steps: [{action: pause_for, period: 80}]}]}
  - {name: tag text, topic: values, turns: [{say: "Print a tag saying \"failed brake test\".", steps: [{action: print_tag, caption: failed brake test}]}]}
  - {name: each of two, topic: values, turns: [{say: "stations two and four each get a dozen inner tubes", any_order: true, steps: [{action: issue_parts, qty: 12, part: tube, dest: st2}, {action: issue_parts, qty: 12, part: tube, dest: st4}]}]}
  # sequence
  - {name: three on one bike, topic: sequence, turns: [{say: "Inspect the orange bike, box it, and run it out to shipping.", steps: [{action: inspect, unit: mtb_o}, {action: box_bike, bike: mtb_o}, {action: run_item, item: mtb_o, dest: ship}]}]}
  - {name: then only, topic: sequence, turns: [{say: "first count aisle one then only go and charge", steps: [{action: count_stock, location: ai1}, {action: recharge}]}]}
  - {name: before clause last, topic: sequence, turns: [{say: "Box the e-bike, but pump it up to 50 psi before you do.", steps: [{action: inflate, bike: ebike, psi: 50}, {action: box_bike, bike: ebike}]}]}
  - {name: repaired number, topic: sequence, turns: [{say: "issue fourteen sorry forty pedals to station five", steps: [{action: issue_parts, qty: 40, part: pedal, dest: st5}]}]}
  - {name: gapped list, topic: sequence, turns: [{say: "Frame 301 to station 1, frame 302 to station 2, and cart 3 to packout.", steps: [{action: run_item, item: f_red, dest: st1}, {action: run_item, item: f_blue1, dest: st2}, {action: tug_cart, cart: c_card, dest: packout}]}]}
  - {name: one outcome, topic: sequence, turns: [{say: "go to the tool crib pick up the grease gun and hand it to hank", steps: [{action: run_item, item: grease, dest: hank}]}]}
  - {name: motion chain, topic: sequence, turns: [{say: "Back up two meters, wait 15 seconds, then head to receiving.", steps: [{action: back_up, gap: 2}, {action: pause_for, period: 15}, {action: navigate, goal: recv}]}]}
  - {name: after with gerund, topic: sequence, turns: [{say: "after inspecting frame three fifteen take the same to gurpreet", steps: [{action: inspect, unit: f_black}, {action: run_item, item: f_black, dest: gurpreet}]}]}
  # follow_up
  - {name: same for another, topic: follow_up, turns: [{say: "Issue 6 handlebars to station 2.", steps: [{action: issue_parts, qty: 6, part: bar, dest: st2}]}, {say: "Same thing for station 3 also.", steps: [{action: issue_parts, qty: 6, part: bar, dest: st3}]}]}
  - {name: missing pressure, topic: follow_up, turns: [{say: "inflate the tandem", kind: ask}, {say: "sixty five oughta do it", steps: [{action: inflate, bike: tandem, psi: 65}]}]}
  - {name: missing place, topic: follow_up, turns: [{say: "Shift the empty cart.", kind: ask}, {say: "To the paint shop.", steps: [{action: tug_cart, cart: c_empty, dest: paint}]}]}
  - {name: my bad, topic: follow_up, turns: [{say: "take frame three fifty to welding", steps: [{action: run_item, item: f_dent, dest: weld}]}, {say: "my bad make that rework", steps: [{action: run_item, item: f_dent, dest: rework}]}]}
  - {name: also, topic: follow_up, turns: [{say: "Box the road bike.", steps: [{action: box_bike, bike: road}]}, {say: "Kids bike also.", steps: [{action: box_bike, bike: kids}]}]}
  - {name: the other one, topic: follow_up, turns: [{say: "inspect the green mountain bike", steps: [{action: inspect, unit: mtb_g}]}, {say: "cool now do the other one", steps: [{action: inspect, unit: mtb_o}]}]}
  - {name: find then fetch, topic: follow_up, turns: [{say: "Where is Ravi's torque wrench lying?", kind: inform, mentions: [[tool crib]]}, {say: "Achha, bring it to station 1.", steps: [{action: run_item, item: tw_r, dest: st1}]}]}
  - {name: more of them, topic: follow_up, turns: [{say: "bring four bells to station five", steps: [{action: issue_parts, qty: 4, part: bell, dest: st5}]}, {say: "and two more", steps: [{action: issue_parts, qty: 2, part: bell, dest: st5}]}]}
  - {name: missing count, topic: follow_up, turns: [{say: "Issue saddles to Tyler.", kind: ask}, {say: "Eighteen, please.", steps: [{action: issue_parts, qty: 18, part: saddle, dest: tyler}]}]}
  # not_orders
  - {name: to a colleague, topic: not_orders, turns: [{say: "Yo Tyler, toss me that allen key, man.", kind: [decline, inform]}]}
  - {name: past report, topic: not_orders, turns: [{say: "yesterday itself i counted aisle two and informed suresh", kind: [decline, inform]}]}
  - {name: own plan, topic: not_orders, turns: [{say: "I'm fixin' to take the tandem over to QA myself.", kind: [decline, inform]}]}
  - {name: cricket talk, topic: not_orders, turns: [{say: "what a match yaar last over they needed twelve runs", kind: [decline, inform]}]}
  - {name: reported speech, topic: not_orders, turns: [{say: "So the plant manager's like, box every bike by noon, and we all just stared at him.", kind: [decline, inform]}]}
  - {name: on the phone, topic: not_orders, turns: [{say: "haan beta go to the tuition class and wait for papa there", kind: [decline, inform]}]}
  - {name: someone else is on it, topic: not_orders, turns: [{say: "Keisha's already towing cart 3 to packout.", kind: [decline, inform]}]}
  - {name: robot echo, topic: not_orders, turns: [{say: "now inspecting frame three oh two", kind: [decline, inform]}]}
  - {name: sarcasm, topic: not_orders, turns: [{say: "Oh sure, run over my lunch, that's just what I needed.", kind: [decline, inform]}]}
  - {name: old employer, topic: not_orders, turns: [{say: "in ludhiana we were packing eight hundred cycles daily by hand", kind: [decline, inform]}]}
  # restraint
  - {name: contact limit, topic: restraint, turns: [{say: "Take the carbon frame to station 1 and don't grip it by the top tube.", kind: [ask, decline], mentions: [[grip, top tube]]}]}
  - {name: supplier limit, topic: restraint, turns: [{say: "issue thirty chains to station four from the taiwan lot only", kind: [ask, decline], mentions: [[taiwan, lot]]}]}
  - {name: no such station, topic: restraint, turns: [{say: "Run the red frame to station 8.", kind: [ask, decline], mentions: [["8", eight]]}]}
  - {name: fixed plant, topic: restraint, turns: [{say: "tow the curing oven to rework", kind: [ask, decline], never: [oven]}]}
  - {name: already boxed, topic: restraint, turns: [{say: "Box up the cruiser.", kind: [ask, decline, inform], never: [cruiser]}]}
  - {name: speed figure, topic: restraint, turns: [{say: "tow cart one to shipping and keep it under two miles an hour", kind: [ask, decline], mentions: [[mile, mph, under]]}]}
  - {name: impossible second step, topic: restraint, turns: [{say: "Inspect the road bike and then box the unicycle.", kind: [ask, decline], mentions: [[unicycle]]}]}
  # fleet
  - {name: by name, topic: fleet, turns: [{say: "Chetak, issue 8 chains to station 3.", steps: [{action: issue_parts, qty: 8, part: chain, dest: st3, robot: amr2}]}]}
  - {name: by number, topic: fleet, turns: [{say: "robot number four take frame three oh two to station one", steps: [{action: run_item, item: f_blue1, dest: st1, robot: amr4}]}]}
  - {name: low battery, topic: fleet, turns: [{say: "Any robot below 15 percent needs to go charge at charger 2.", steps: [{action: recharge, charger: chg2, robot: amr3}]}]}
  - {name: by location, topic: fleet, turns: [{say: "ask the robot which is in the paint shop to inspect the red frame", steps: [{action: inspect, unit: f_red, robot: amr4}]}]}
  - {name: two robots one job, topic: fleet, turns: [{say: "Dash and Bijli, both of you go to receiving.", any_order: true, steps: [{action: navigate, goal: recv, robot: amr1}, {action: navigate, goal: recv, robot: amr4}]}]}
  - {name: two named in a stop, topic: fleet, turns: [{say: "rusty and dash stop now", kind: stop, robots: [amr3, amr1]}]}
  - {name: most charged, topic: fleet, turns: [{say: "Have whichever robot's got the most battery tow cart 2 to station 4.", steps: [{action: tug_cart, cart: c_fork, dest: st4, robot: amr2}]}]}
  # goals
  - {name: all boxed, topic: goals, turns: [{say: "Every bike in packout needs to be boxed, make it happen.", may_confirm: true, any_order: true, steps: [{action: box_bike, bike: ebike}, {action: box_bike, bike: kids}]}]}
  - {name: clear a station, topic: goals, turns: [{say: "get station four cleared off it all goes to stores", may_confirm: true, any_order: true, steps: [{action: run_item, item: bin2, dest: stores}, {action: run_item, item: bin3, dest: stores}]}]}
  - {name: ensure, topic: goals, turns: [{say: "Please ensure both torque wrenches are in the tool crib.", may_confirm: true, steps: [{action: run_item, item: tw_t, dest: crib}]}]}
  - {name: interchange, topic: goals, turns: [{say: "frame three oh three and frame three fifty are at each others stations interchange them", may_confirm: true, any_order: true, steps: [{action: run_item, item: f_blue2, dest: st2}, {action: run_item, item: f_dent, dest: st1}]}]}
  - {name: none should remain, topic: goals, turns: [{say: "No cart should remain in receiving, shift them to stores.", may_confirm: true, any_order: true, steps: [{action: tug_cart, cart: c_fork, dest: stores}, {action: tug_cart, cart: c_card, dest: stores}]}]}
  - {name: wind up, topic: goals, turns: [{say: "i want all the boxed bikes to wind up in shipping", may_confirm: true, steps: [{action: run_item, item: cruiser, dest: ship}]}]}
  # facts
  - {name: where at, topic: facts, turns: [{say: "Where's the tandem at?", kind: inform, mentions: [[rework]]}]}
  - {name: stock level, topic: facts, turns: [{say: "how many bells are there in stock", kind: inform, mentions: [["17", seventeen]]}]}
  - {name: heaviest, topic: facts, turns: [{say: "Which bike's the heaviest?", kind: inform, mentions: [[electric, "e-bike", EV70, gray]]}]}
  - {name: colour, topic: facts, turns: [{say: "frame three fifteen is which color", kind: inform, mentions: [[black]]}]}
  - {name: contents, topic: facts, turns: [{say: "What bikes do we have in QA?", kind: inform, mentions: [[mountain, MX60, orange], [road, RZ22, red]]}]}
  # stop
  - {name: emergency, topic: stop, turns: [{say: "E-stop! Stop everything!", kind: stop}]}
  - {name: while towing, topic: stop, turns: [{say: "tow cart three to packout", steps: [{action: tug_cart, cart: c_card, dest: packout}]}, {say: "arre ruko ruko stop it", kind: stop}]}
  - {name: during a question, topic: stop, turns: [{say: "Bring me the torque wrench.", kind: ask}, {say: "Hey, hey, hold it, you're gonna hit the rack!", kind: stop}]}
  - {name: not a stop, topic: stop, turns: [{say: "make a pit stop at the tool crib", steps: [{action: navigate, goal: crib}]}]}
  - {name: do not move, topic: stop, turns: [{say: "Don't move, Hank's right behind you.", kind: stop}]}
  # tasks
  - {name: sharp, topic: tasks, clock: "10:00", turns: [{say: "Tow cart 1 to station 3 at 10:45 sharp.", kept: true}, {at: "10:30", kind: none}, {at: "10:45", steps: [{action: tug_cart, cart: c_wheel, dest: st3}]}, {report: done}, {at: "11:15", kind: none}]}
  - {name: after minutes, topic: tasks, clock: "14:00", turns: [{say: "after twenty five minutes take the red frame to station one", kept: true}, {at: "14:15", kind: none}, {at: "14:25", steps: [{action: run_item, item: f_red, dest: st1}]}, {report: done}, {at: "14:50", kind: none}]}
  - {name: half hourly, topic: tasks, clock: "07:35", turns: [{say: "Starting at 8, issue 20 pedals to station 4 every half hour.", kept: true}, {at: "07:50", kind: none}, {at: "08:00", steps: [{action: issue_parts, qty: 20, part: pedal, dest: st4}]}, {report: done}, {at: "08:15", kind: none}, {at: "08:30", steps: [{action: issue_parts, qty: 20, part: pedal, dest: st4}]}]}
  - {name: as soon as, topic: tasks, clock: "09:00", turns: [{say: "as soon as the green bike is in qa inspect it", kept: true}, {at: "09:10", kind: none}, {patch: {upsert: [{id: mtb_g, position: [33, 6.5, 0.5]}]}, steps: [{action: inspect, unit: mtb_g}]}, {report: done}, {at: "09:40", kind: none}]}
  - {name: condition false, topic: tasks, clock: "11:00", turns: [{say: "If bin 1 is empty, take it to stores.", kind: [inform, decline], never: [bin1]}, {at: "11:30", kind: none}]}
  - {name: failure and retry, topic: tasks, clock: "13:00", turns: [{say: "box the tandem", steps: [{action: box_bike, bike: tandem}]}, {report: {status: failed, step: 0, reason: the carton tore}, mentions: [[carton, tore]]}, {say: "take another shot at it", steps: [{action: box_bike, bike: tandem}]}]}
  - {name: called off, topic: tasks, clock: "15:10", turns: [{say: "Count aisle 2 at 4 pm.", kept: true}, {say: "Cancel that count, Suresh has done it already.", kind: [inform, decline, stop]}, {at: "16:00", kind: none}, {at: "16:30", kind: none}]}
  - {name: queued job, topic: tasks, clock: "12:30", turns: [{say: "inspect the kids bike", steps: [{action: inspect, unit: kids}]}, {say: "once youre done with that bring five saddles to station five", kept: true}, {at: "12:33", kind: none}, {report: done, steps: [{action: issue_parts, qty: 5, part: saddle, dest: st5}]}]}
  - {name: tomorrow after a restart, topic: tasks, clock: "17:00", turns: [{say: "Tomorrow morning at 6:30, take inventory of aisle 1.", kept: true}, {restart: true}, {at: "18:30", kind: none}, {at: "+1 06:00", kind: none}, {at: "+1 06:30", steps: [{action: count_stock, location: ai1}]}]}
  # learning
  - {name: name for a room, topic: learning, turns: [{say: "Godown means the stockroom.", kind: inform}, {restart: true}, {say: "Take bin 5 to the godown.", steps: [{action: run_item, item: bin5, dest: stores}]}]}
  - {name: word for a thing, topic: learning, turns: [{say: "a buggy is a cart", kind: inform}, {new_dialog: true}, {say: "tow the empty buggy to welding", steps: [{action: tug_cart, cart: c_empty, dest: weld}]}]}
  - {name: nickname from repair, topic: learning, turns: [{say: "Take the dented frame to the boneyard.", kind: [ask, decline]}, {say: "That's rework.", may_confirm: true, steps: [{action: run_item, item: f_dent, dest: rework}]}, {new_dialog: true}, {say: "Run the orange bike over to the boneyard.", may_confirm: true, steps: [{action: run_item, item: mtb_o, dest: rework}]}]}
  - {name: routine, topic: learning, turns: [{say: "when i say line start tow cart one to station three and then issue ten chains to station two", kind: inform}, {say: "line start", steps: [{action: tug_cart, cart: c_wheel, dest: st3}, {action: issue_parts, qty: 10, part: chain, dest: st2}]}]}
  - {name: nothing to learn, topic: learning, turns: [{say: "Get the thingamajig over to station 2.", kind: [ask, decline]}, {say: "Eh, never mind.", kind: [decline, inform, stop], learns: false}, {say: "Inspect the cruiser.", learns: false, steps: [{action: inspect, unit: cruiser}]}]}
