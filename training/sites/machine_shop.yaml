# A job shop in Ohio with a fleet of four tending robots; gruff machinists who think in inches, a planner typing shorthand and a hesitant apprentice. Model-written.
skills:
  run_over:
    says: ["take {item} to {dest}", "bring {item} from {source} to {dest}"]
    roles:
      item: {kinds: [object], tags: [part, tool, stock, bin]}
      dest: [place, person]
      source: [place]
      priority: {one_of: {hot: [hot job, rush], filler: [low priority]}}
    optional: [source, priority]
    effect: {moves: item, to: dest}
  load_machine:
    says: ["load {work} into {machine}"]
    roles:
      work: {kinds: [object], tags: [part, stock]}
      machine: {kinds: [object], tags: [mill, lathe, grinder]}
    effect: {moves: work, to: machine}
  cycle_start:
    says: ["start {machine}", "run program {program} on {machine}"]
    roles:
      machine: {kinds: [object], tags: [mill, lathe, grinder], where: {status: idle}}
      program: [number]
    optional: [program]
    effect: {sets: {machine: {status: running}}}
  blow_off:
    says: ["blow off {target}"]
    roles:
      target: {kinds: [object], tags: [part, mill, lathe, grinder]}
  deburr:
    says: ["deburr {part}"]
    roles:
      part: {kinds: [object], tags: [part], where: {edges: rough}}
      pass: {one_of: {light: [light, lightly], heavy: [heavy]}}
    optional: [pass]
    effect: {sets: {part: {edges: deburred}}}
  measure:
    says: ["measure {part}", "inspect {part}"]
    roles:
      part: {kinds: [object], tags: [part]}
  saw_cut:
    says: ["cut {length} off {bar}", "saw {length} from {bar}"]
    roles:
      length: [distance]
      bar: {kinds: [object], tags: [stock]}
  add_coolant:
    says: ["add {amount} gallons of coolant to {machine}", "top off the coolant in {machine}"]
    roles:
      machine: {kinds: [object], tags: [mill, lathe, grinder]}
      amount: [number]
    optional: [amount]
  engrave:
    says: ["engrave {marking} on {part}"]
    roles:
      marking: [text]
      part: {kinds: [object], tags: [part]}
  travel:
    says: ["go to {spot}"]
    roles:
      spot: [place, person, object]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  sweep:
    says: ["sweep {area}"]
    roles:
      area: [place]
  index_table:
    says: ["index the table {angle}"]
    roles:
      angle: [angle]
  dwell:
    says: ["wait {time}"]
    roles:
      time: [duration]

worlds:
  machine_shop:
    id: brandt_precision
    speaker: {position: [17, 12, 0.0], yaw: 0}
    entities:
      - {id: mc, kind: place, tags: [cell], names: [mill cell], footprint: [[0, 0], [16, 0], [16, 10], [0, 10]], z: [0, 3]}
      - {id: lc, kind: place, tags: [cell], names: [lathe cell], footprint: [[18, 0], [30, 0], [30, 10], [18, 10]], z: [0, 3]}
      - {id: gr, kind: place, tags: [room], names: [grinding room], footprint: [[32, 0], [40, 0], [40, 10], [32, 10]], z: [0, 3]}
      - {id: crib, kind: place, tags: [tool crib], names: [crib], footprint: [[0, 14], [6, 14], [6, 20], [0, 20]], z: [0, 3]}
      - {id: insp, kind: place, tags: [inspection room], names: [inspection, QA], footprint: [[8, 14], [14, 14], [14, 20], [8, 20]], z: [0, 3]}
      - {id: ship, kind: place, tags: [shipping area], names: [shipping], footprint: [[16, 14], [24, 14], [24, 20], [16, 20]], z: [0, 3]}
      - {id: recv, kind: place, tags: [receiving area], names: [receiving], footprint: [[26, 14], [34, 14], [34, 20], [26, 20]], z: [0, 3]}
      - {id: weld, kind: place, tags: [booth], names: [weld booth], footprint: [[36, 14], [42, 14], [42, 20], [36, 20]], z: [0, 3]}
      - {id: wash, kind: place, tags: [wash station], names: [parts washer], footprint: [[0, 22], [4, 22], [4, 26], [0, 26]], z: [0, 3]}
      - {id: scrap, kind: place, tags: [scrap area], names: [scrap], footprint: [[6, 22], [12, 22], [12, 26], [6, 26]], z: [0, 3]}
      - {id: b1, kind: place, tags: [bench], names: [bench 1], footprint: [[14, 22], [17, 22], [17, 25], [14, 25]], z: [0, 3]}
      - {id: b2, kind: place, tags: [bench], names: [bench 2], footprint: [[18, 22], [21, 22], [21, 25], [18, 25]], z: [0, 3]}
      - {id: b3, kind: place, tags: [bench], names: [bench 3], footprint: [[22, 22], [25, 22], [25, 25], [22, 25]], z: [0, 3]}
      - {id: sa1, kind: place, tags: [shelf], position: [28, 24, 0.5], size: [2, 1, 1], attributes: {rack: A, shelf: 1}}
      - {id: sa2, kind: place, tags: [shelf], position: [28, 24, 1.5], size: [2, 1, 1], attributes: {rack: A, shelf: 2}}
      - {id: sc1, kind: place, tags: [shelf], position: [32, 24, 0.5], size: [2, 1, 1], attributes: {rack: C, shelf: 1}}
      - {id: sc2, kind: place, tags: [shelf], position: [32, 24, 1.5], size: [2, 1, 1], attributes: {rack: C, shelf: 2}}
      - {id: hank, kind: robot, tags: [robot], names: [Hank, cart 1], position: [5, 8, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 64, status: idle, payload_kg: 80}}
      - {id: dolly, kind: robot, tags: [robot], names: [Loretta, cart 2], position: [24, 8, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 91, status: idle, payload_kg: 80}}
      - {id: moose, kind: robot, tags: [robot], names: [Moose, cart 3], position: [33, 19, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 47, status: idle, payload_kg: 400}}
      - {id: peanut, kind: robot, tags: [robot], names: [Peanut, cart 4], position: [13, 19, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 11, status: idle, payload_kg: 20}}
      - {id: me, kind: person, tags: [speaker], position: [17, 12, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: walt, kind: person, tags: [machinist], names: [Walt Grabowski], position: [9, 6, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: deb, kind: person, tags: [inspector], names: [Renata Kuhl], position: [10.25, 16.25, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: cody, kind: person, tags: [apprentice], names: [Cody Pruitt], position: [19.125, 23.125, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: luis, kind: person, tags: [welder], names: [Luis Ocampo], position: [38.25, 16.25, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: m1, tags: [mill], names: [mill 1, Haas], position: [3, 2, 1.2], size: [2.5, 2, 2.4], attributes: {status: idle, coolant: low}}
      - {id: m2, tags: [mill], names: [mill 2, Mazak], position: [8, 2, 1.2], size: [2.5, 2, 2.4], attributes: {status: running, coolant: full}}
      - {id: m3, tags: [mill], names: [mill 3, Hurco], position: [13, 2, 1.2], size: [2.5, 2, 2.4], attributes: {status: idle, coolant: full}}
      - {id: l1, tags: [lathe], names: [lathe 1, Okuma], position: [21, 2, 1], size: [3, 1.8, 2], attributes: {status: idle, coolant: low}}
      - {id: l2, tags: [lathe], names: [lathe 2, Doosan], position: [27, 2, 1], size: [3, 1.8, 2], attributes: {status: down, coolant: full}}
      - {id: g1, tags: [grinder], names: [surface grinder], position: [36, 2, 0.9], size: [2, 1.5, 1.8], attributes: {status: idle, coolant: full}}
      - {id: press, tags: [press], names: [arbor press], position: [39, 8, 0.8], size: [0.8, 0.8, 1.6]}
      - {id: slick, tags: [oil slick], position: [15, 12, 0.005], size: [1.5, 1, 0.01]}
      - {id: fl_s, tags: [part, flange], position: [15.125, 23.125, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: steel, edges: rough, job: 4410}}
      - {id: fl_b, tags: [part, flange], position: [19.875, 23.125, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: brass, edges: rough, job: 4415}}
      - {id: brk, tags: [part, bracket], position: [15.875, 23.125, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: aluminum, edges: rough, job: 4420}}
      - {id: hub, tags: [part, hub], position: [16.625, 23.125, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: steel, edges: deburred, job: 4430}}
      - {id: sh_l, tags: [part, shaft], position: [22.5, 3.75, 0.025], size: [0.9, 0.05, 0.05], attributes: {material: steel, edges: rough, job: 5102}}
      - {id: sh_s, tags: [part, shaft], position: [23.125, 23.125, 0.025], size: [0.25, 0.05, 0.05], attributes: {material: steel, edges: deburred, job: 5106}}
      - {id: mani, tags: [part, manifold], position: [6.0, 3.75, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: aluminum, edges: rough, job: 6218}}
      - {id: gear, tags: [part, gear], position: [11.75, 16.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: steel, edges: deburred, result: rejected}}
      - {id: bush, tags: [part, bushing], position: [13.25, 16.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: bronze, edges: deburred, result: passed}}
      - {id: imp, tags: [part, impeller], position: [8.75, 17.75, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: titanium, edges: deburred, result: passed}}
      - {id: hous, tags: [part, housing], position: [1.5, 23.5, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: cast iron, edges: rough}}
      - {id: cast1, tags: [part, casting], position: [29.0, 16.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {edges: rough, weight_kg: 32}}
      - {id: cast2, tags: [part, casting], position: [31.0, 16.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {edges: rough, weight_kg: 11}}
      - {id: bar_al, tags: [stock, bar], position: [28.0, 24.0, 0.025], size: [0.6, 0.05, 0.05], attributes: {material: aluminum, grade: 6061}}
      - {id: bar_st, tags: [stock, bar], position: [28.667, 24.0, 0.025], size: [0.6, 0.05, 0.05], attributes: {material: steel, grade: 4140}}
      - {id: bar_br, tags: [stock, bar], position: [28.0, 24.0, 1.025], size: [0.6, 0.05, 0.05], attributes: {material: brass, grade: 360}}
      - {id: tube, tags: [stock, tube], position: [32.0, 24.0, 0.04], size: [0.6, 0.08, 0.08], attributes: {material: stainless}}
      - {id: bl1, tags: [stock, blank], position: [33.0, 16.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: steel}}
      - {id: bl2, tags: [stock, blank], position: [27.0, 17.75, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: steel}}
      - {id: mic, tags: [tool, micrometer], position: [2.25, 16.25, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: cal_w, tags: [tool, calipers], position: [23.875, 23.125, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: walt}}
      - {id: cal_c, tags: [tool, calipers], position: [20.625, 23.125, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: cody}}
      - {id: torq, tags: [tool, torque wrench], position: [3.75, 16.25, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: dial, tags: [tool, dial indicator], position: [10.25, 17.75, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: vise, tags: [tool, vise], position: [32.0, 24.0, 1.1], size: [0.3, 0.2, 0.2], attributes: {weight_kg: 34}}
      - {id: mallet, tags: [tool, mallet], position: [39.75, 16.25, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: bore, tags: [tool, boring bar], position: [5.25, 16.25, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: em_c, tags: [tool, end mill], position: [0.75, 17.75, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: carbide, condition: new}}
      - {id: em_h, tags: [tool, end mill], position: [10.0, 3.75, 0.1], size: [0.3, 0.2, 0.2], attributes: {material: cobalt, condition: dull}}
      - {id: bin1, tags: [bin, chip bin], position: [14.0, 3.75, 0.4], size: [0.8, 0.8, 0.8], attributes: {state: full}}
      - {id: bin2, tags: [bin, chip bin], position: [25.5, 3.75, 0.4], size: [0.8, 0.8, 0.8], attributes: {state: empty}}

scenarios:
  - {topic: wording, turns: [{say: "Gimme the torque wrench.", steps: [{action: run_over, item: torq, dest: me}]}]}
  - {topic: wording, turns: [{say: "throw the manifold in the haas", steps: [{action: load_machine, work: mani, machine: m1}]}]}
  - {topic: wording, turns: [{say: "Fire up the Okuma.", steps: [{action: cycle_start, machine: l1}]}]}
  - {topic: wording, turns: [{say: "bracket needs deburred", steps: [{action: deburr, part: brk}]}]}
  - {topic: wording, turns: [{say: "Knock the burrs off that housing, wouldja?", steps: [{action: deburr, part: hous}]}]}
  - {topic: wording, turns: [{say: "um could you maybe bring the micrometer to bench two if thats okay", steps: [{action: run_over, item: mic, dest: b2}]}]}
  - {topic: wording, turns: [{say: "hub > shipping, rush", steps: [{action: run_over, item: hub, dest: ship, priority: hot}]}]}
  - {topic: wording, turns: [{say: "Hit the Hurco with the air hose, blow it off good.", steps: [{action: blow_off, target: m3}]}]}
  - {topic: wording, turns: [{say: "haas is low on coolant top her off", steps: [{action: add_coolant, machine: m1}]}]}
  - {topic: wording, turns: [{say: "Lathe cell's a pigsty. Sweep it.", steps: [{action: sweep, area: lc}]}]}
  - {topic: wording, turns: [{say: "get your butt over to receiving", steps: [{action: travel, spot: recv}]}]}
  - {topic: wording, turns: [{say: "I'm gonna need that vise over in the mill cell.", steps: [{action: run_over, item: vise, dest: mc}]}]}
  - {topic: wording, turns: [{say: "pls inspect impeller, cust wants report", steps: [{action: measure, part: imp}]}]}
  - {topic: wording, turns: [{say: "chuck up the brass bar in lathe one", steps: [{action: load_machine, work: bar_br, machine: l1}]}]}
  - {topic: wording, turns: [{say: "Go ahead and hit cycle start on mill 3.", steps: [{action: cycle_start, machine: m3}]}]}
  - {topic: wording, turns: [{say: "walts hollering for the dial indicator run it over to him", steps: [{action: run_over, item: dial, dest: walt}]}]}
  - {topic: wording, turns: [{say: "Mosey on over to the weld booth, real slow.", steps: [{action: travel, spot: weld, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Just a light deburr on the manifold.", steps: [{action: deburr, part: mani, pass: light}]}]}
  - {topic: wording, turns: [{say: "sorry i think the bushing is supposed to get measured could you do that", steps: [{action: measure, part: bush}]}]}
  - {topic: wording, turns: [{say: "Boring bar, lathe cell, let's go.", steps: [{action: run_over, item: bore, dest: lc}]}]}
  - {topic: wording, turns: [{say: "swing by the crib and stay outta that oil slick", steps: [{action: travel, spot: crib, avoid: {all: [slick]}}]}]}
  - {topic: wording, turns: [{say: "How 'bout you haul the stainless tube down to Luis.", steps: [{action: run_over, item: tube, dest: luis}]}]}
  - {topic: wording, turns: [{say: "mv gear to scrap", steps: [{action: run_over, item: gear, dest: scrap}]}]}
  - {topic: wording, turns: [{say: "lets get the uh the surface grinder going", steps: [{action: cycle_start, machine: g1}]}]}
  - {topic: wording, turns: [{say: "Somebody blow the chips off the hub.", steps: [{action: blow_off, target: hub}]}]}
  - {topic: wording, turns: [{say: "That mallet don't live in the weld booth. Take it to the crib.", steps: [{action: run_over, item: mallet, dest: crib}]}]}
  - {topic: wording, turns: [{say: "run a broom through shipping", steps: [{action: sweep, area: ship}]}]}
  - {topic: wording, turns: [{say: "Impeller goes to the parts washer, low priority.", steps: [{action: run_over, item: imp, dest: wash, priority: filler}]}]}

  - {topic: reference, turns: [{say: "Deburr the flange.", kind: ask}, {say: "Brass one.", steps: [{action: deburr, part: fl_b}]}]}
  - {topic: reference, turns: [{say: "bring me walts calipers", steps: [{action: run_over, item: cal_w, dest: me}]}]}
  - {topic: reference, turns: [{say: "Stick a blank in the Okuma, don't care which.", steps: [{action: load_machine, work: [bl1, bl2], machine: l1}]}]}
  - {topic: reference, turns: [{say: "take the longer shaft to inspection", steps: [{action: run_over, item: sh_l, dest: insp}]}]}
  - {topic: reference, turns: [{say: "Whatever got rejected in inspection, take it to scrap.", steps: [{action: run_over, item: gear, dest: scrap}]}]}
  - {topic: reference, turns: [{say: "measure everything on bench one except the hub", any_order: true, steps: [{action: measure, part: fl_s}, {action: measure, part: brk}]}]}
  - {topic: reference, turns: [{say: "start the lathe that aint down", steps: [{action: cycle_start, machine: l1}]}]}
  - {topic: reference, turns: [{say: "Chip bin to scrap.", kind: ask}, {say: "The full one, genius.", steps: [{action: run_over, item: bin1, dest: scrap}]}]}
  - {topic: reference, turns: [{say: "casting over 20 kg -> mill 3", steps: [{action: load_machine, work: cast1, machine: m3}]}]}
  - {topic: reference, turns: [{say: "top off the coolant in whichever mill is running", steps: [{action: add_coolant, machine: m2}]}]}

  - {topic: values, turns: [{say: "Cut six inches off the aluminum bar.", steps: [{action: saw_cut, length: 0.1524, bar: bar_al}]}]}
  - {topic: values, turns: [{say: "saw me two and a half inches from the brass bar", steps: [{action: saw_cut, length: 0.0635, bar: bar_br}]}]}
  - {topic: values, turns: [{say: "cut 125mm off stainless tube", steps: [{action: saw_cut, length: 0.125, bar: tube}]}]}
  - {topic: values, turns: [{say: "run program twelve forty on the hurco", steps: [{action: cycle_start, machine: m3, program: 1240}]}]}
  - {topic: values, turns: [{say: "Dump five gallons of coolant in lathe 1.", steps: [{action: add_coolant, machine: l1, amount: 5}]}]}
  - {topic: values, turns: [{say: "index the table forty five degrees counterclockwise", steps: [{action: index_table, angle: 0.7854}]}]}
  - {topic: values, turns: [{say: "Engrave \"REV C\" on the bracket.", steps: [{action: engrave, marking: "REV C", part: brk}]}]}
  - {topic: values, turns: [{say: "put the torque wrench on rack charlie shelf two", steps: [{action: run_over, item: torq, dest: sc2}]}]}
  - {topic: values, turns: [{say: "Sit tight a minute and a half.", steps: [{action: dwell, time: 90}]}]}

  - {topic: sequence, turns: [{say: "Load the steel bar in the Okuma and start the Okuma.", steps: [{action: load_machine, work: bar_st, machine: l1}, {action: cycle_start, machine: l1}]}]}
  - {topic: sequence, turns: [{say: "deburr the bracket blow it off and get it to renata", steps: [{action: deburr, part: brk}, {action: blow_off, target: brk}, {action: run_over, item: brk, dest: deb}]}]}
  - {topic: sequence, turns: [{say: "Put the housing in mill 1, aw hell, no, mill 3.", steps: [{action: load_machine, work: hous, machine: m3}]}]}
  - {topic: sequence, turns: [{say: "dont forget to measure the hub before you take it to shipping", steps: [{action: measure, part: hub}, {action: run_over, item: hub, dest: ship}]}]}
  - {topic: sequence, turns: [{say: "1) sweep mill cell 2) coolant mill 1 3) go to crib", steps: [{action: sweep, area: mc}, {action: add_coolant, machine: m1}, {action: travel, spot: crib}]}]}
  - {topic: sequence, turns: [{say: "Mallet to Walt and the micrometer to Cody.", any_order: true, steps: [{action: run_over, item: mallet, dest: walt}, {action: run_over, item: mic, dest: cody}]}]}
  - {topic: sequence, turns: [{say: "cut four inches no wait five inches off the steel bar", steps: [{action: saw_cut, length: 0.127, bar: bar_st}]}]}
  - {topic: sequence, turns: [{say: "Start the Haas, but blow it off first.", steps: [{action: blow_off, target: m1}, {action: cycle_start, machine: m1}]}]}

  - {topic: follow_up, turns: [{say: "Load the manifold.", kind: ask}, {say: "Hurco.", steps: [{action: load_machine, work: mani, machine: m3}]}]}
  - {topic: follow_up, turns: [{say: "cut a piece off the brass bar", kind: ask}, {say: "ten inches", steps: [{action: saw_cut, length: 0.254, bar: bar_br}]}]}
  - {topic: follow_up, turns: [{say: "Measure the bushing.", steps: [{action: measure, part: bush}]}, {say: "Now the gear.", steps: [{action: measure, part: gear}]}]}
  - {topic: follow_up, turns: [{say: "deburr the steel flange", steps: [{action: deburr, part: fl_s}]}, {say: "do the other flange while youre at it", steps: [{action: deburr, part: fl_b}]}]}
  - {topic: follow_up, turns: [{say: "Vise to bench 1.", steps: [{action: run_over, item: vise, dest: b1}]}, {say: "Nah, bench 3.", steps: [{action: run_over, item: vise, dest: b3}]}]}
  - {topic: follow_up, turns: [{say: "anybody seen the mallet where is it", kind: inform, mentions: [[weld]]}, {say: "well bring it here", steps: [{action: run_over, item: mallet, dest: me}]}]}
  - {topic: follow_up, turns: [{say: "Saw 3 inches off the stainless tube.", steps: [{action: saw_cut, length: 0.0762, bar: tube}]}, {say: "One more just like that.", steps: [{action: saw_cut, length: 0.0762, bar: tube}]}]}
  - {topic: follow_up, turns: [{say: "blow off mill 1", steps: [{action: blow_off, target: m1}]}, {say: "ditto mill 3", steps: [{action: blow_off, target: m3}]}]}
  - {topic: follow_up, turns: [{say: "Put the boring bar on rack A.", kind: ask}, {say: "Shelf two.", steps: [{action: run_over, item: bore, dest: sa2}]}]}

  - {topic: not_orders, turns: [{say: "Cody, go sweep the lathe cell and put that phone away.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "second shift crashed the doosan again", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Thirty-one years I been deburring by hand.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "you catch the browns game sunday", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'm gonna go load the Hurco soon as I finish this coffee.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "engineer says just cut an inch off it like its nothing", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "That Mazak sounds like a coffee can full of bolts.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "hey walt can you show me how to start the grinder", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "fyi renata measured the impeller friday", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Yeah, honey, I'll pick up the kids, I'm still at the shop.", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Start the Doosan.", kind: [ask, decline, inform], mentions: [[down, idle]], never: [l2]}]}
  - {topic: restraint, turns: [{say: "start the haas but keep the spindle under four thousand rpm", kind: [ask, decline], mentions: [[spindle, rpm, '4000', thousand]]}]}
  - {topic: restraint, turns: [{say: "Deburr the manifold and don't touch the sealing face.", kind: [ask, decline], mentions: [[sealing, face]]}]}
  - {topic: restraint, turns: [{say: "load the housing in mill seven", kind: [ask, decline], mentions: [['7', seven, mill]]}]}
  - {topic: restraint, turns: [{say: "Haul the arbor press over to shipping.", kind: [ask, decline], mentions: [[press]], never: [press]}]}
  - {topic: restraint, turns: [{say: "deburr hub", kind: [ask, decline, inform], mentions: [[deburr, rough]], never: [hub]}]}
  - {topic: restraint, turns: [{say: "Put the impeller in the Hurco with soft jaws only.", kind: [ask, decline], mentions: [[soft, jaws]]}]}

  - {topic: stop, turns: [{say: "E-stop! E-stop!", kind: stop}]}
  - {topic: stop, turns: [{say: "put the bracket in the haas", steps: [{action: load_machine, work: brk, machine: m1}]}, {say: "hey hey hey stop my hands in there", kind: stop}]}
  - {topic: stop, turns: [{say: "Bring me the calipers.", kind: ask}, {say: "Hold it, hold everything!", kind: stop}]}
  - {topic: stop, turns: [{say: "stop off at bench three", steps: [{action: travel, spot: b3}]}]}

  - {topic: facts, turns: [{say: "Who's got the most battery?", kind: inform, mentions: [[loretta, cart 2]]}]}
  - {topic: facts, turns: [{say: "whats the manifold made of", kind: inform, mentions: [[aluminum, aluminium]]}]}
  - {topic: facts, turns: [{say: "Which lathe is down?", kind: inform, mentions: [[doosan, lathe 2]]}]}
  - {topic: facts, turns: [{say: "how many castings in receiving", kind: inform, mentions: [['2', two]]}]}
  - {topic: facts, turns: [{say: "where's the dial indicator at", kind: inform, mentions: [[inspection, QA]]}]}

  - {topic: fleet, turns: [{say: "Moose, get the vise over to bench 2.", steps: [{action: run_over, item: vise, dest: b2, robot: moose}]}]}
  - {topic: fleet, turns: [{say: "cart two start the okuma", steps: [{action: cycle_start, machine: l1, robot: dolly}]}]}
  - {topic: fleet, turns: [{say: "Tell Hank to blow off the Haas.", steps: [{action: blow_off, target: m1, robot: hank}]}]}
  - {topic: fleet, turns: [{say: "robot w/ lowest battery go to the crib", steps: [{action: travel, spot: crib, robot: peanut}]}]}
  - {topic: fleet, turns: [{say: "Loretta sweeps the lathe cell, Hank sweeps the mill cell.", any_order: true, steps: [{action: sweep, area: lc, robot: dolly}, {action: sweep, area: mc, robot: hank}]}]}
  - {topic: fleet, turns: [{say: "moose stop right there", kind: stop, robots: [moose]}]}
  - {topic: fleet, turns: [{say: "whichever robot is in inspection measure the gear and then take it to walt", steps: [{action: measure, part: gear, robot: peanut}, {action: run_over, item: gear, dest: walt, robot: peanut}]}]}

  - {topic: goals, turns: [{say: "I want every part on bench 1 deburred.", may_confirm: true, any_order: true, steps: [{action: deburr, part: fl_s}, {action: deburr, part: brk}]}]}
  - {topic: goals, turns: [{say: "all passed parts should be in shipping", may_confirm: true, any_order: true, steps: [{action: run_over, item: bush, dest: ship}, {action: run_over, item: imp, dest: ship}]}]}
  - {topic: goals, turns: [{say: "Get bench 3 cleared off, all of it to the crib.", may_confirm: true, any_order: true, steps: [{action: run_over, item: sh_s, dest: crib}, {action: run_over, item: cal_w, dest: crib}]}]}
  - {topic: goals, turns: [{say: "make sure all three mills are running", may_confirm: true, any_order: true, steps: [{action: cycle_start, machine: m1}, {action: cycle_start, machine: m3}]}]}

  - {topic: tasks, clock: "05:30", turns: [{say: "Start the Haas at quarter to six.", kept: true}, {at: "05:40", kind: none}, {at: "05:45", steps: [{action: cycle_start, machine: m1}]}, {report: done}, {at: "06:00", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "soon as the mazak is idle load the manifold in it", kept: true}, {at: "09:15", kind: none}, {patch: {upsert: [{id: m2, attributes: {status: idle, coolant: full}}]}, steps: [{action: load_machine, work: mani, machine: m2}]}]}
  - {topic: tasks, clock: "07:00", turns: [{say: "blow off lathe 1 every 30 min starting 07:30", kept: true}, {at: "07:20", kind: none}, {at: "07:30", steps: [{action: blow_off, target: l1}]}, {report: done}, {at: "07:45", kind: none}, {at: "08:00", steps: [{action: blow_off, target: l1}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "If the Hurco's idle, throw the housing in it.", steps: [{action: load_machine, work: hous, machine: m3}]}]}
  - {topic: tasks, clock: "10:30", turns: [{say: "cut eight inches off the steel bar", steps: [{action: saw_cut, length: 0.2032, bar: bar_st}]}, {report: {status: failed, step: 0, reason: "the blade jammed"}, mentions: [[blade, jammed]]}, {say: "give it another shot", steps: [{action: saw_cut, length: 0.2032, bar: bar_st}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "Hub to shipping at 2 pm.", kept: true}, {say: "Scratch the hub, customer called.", kind: [decline, inform]}, {at: "14:00", kind: none}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "Moose, sweep receiving in forty minutes.", kept: true}, {restart: true}, {at: "14:30", kind: none}, {at: "14:40", steps: [{action: sweep, area: recv, robot: moose}]}]}
  - {topic: tasks, clock: "08:00", turns: [{say: "deburr the bracket", steps: [{action: deburr, part: brk}]}, {say: "when thats done measure it", kept: true}, {at: "08:02", kind: none}, {report: done, steps: [{action: measure, part: brk}]}]}

  - {topic: learning, turns: [{say: "A persuader is a mallet.", kind: inform}, {say: "Hand me the persuader.", steps: [{action: run_over, item: mallet, dest: me}]}]}
  - {topic: learning, turns: [{say: "take the gear to the boneyard", kind: [ask, decline]}, {say: "i mean the scrap area", steps: [{action: run_over, item: gear, dest: scrap}]}, {new_dialog: true}, {say: "take the hub to the boneyard", may_confirm: true, steps: [{action: run_over, item: hub, dest: scrap}]}]}
  - {topic: learning, turns: [{say: "From now on call mill 3 Big Bertha.", kind: inform}, {restart: true}, {say: "Blow off Big Bertha.", steps: [{action: blow_off, target: m3}]}]}
  - {topic: learning, turns: [{say: "when i say quitting time sweep the mill cell and then go to the crib", kind: inform}, {say: "quitting time", steps: [{action: sweep, area: mc}, {action: travel, spot: crib}]}]}
  - {topic: learning, turns: [{say: "Fetch me the doohickey.", kind: [ask, decline]}, {say: "Forget it. Sweep shipping.", steps: [{action: sweep, area: ship}], learns: false}]}
