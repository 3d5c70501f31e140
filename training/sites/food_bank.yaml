# Model-written. A food bank in a church hall on a collection day; a coordinator and volunteers from sixteen to eighty.
skills:
  carry_goods:
    says: ["take {goods} to {dest}", "bring {goods} from {source} to {dest}"]
    roles:
      goods: {kinds: [object], tags: [crate, parcel]}
      dest: [place, person]
      source: [place]
      priority: {one_of: {urgent: [urgent, emergency], low: [low priority]}}
    optional: [source, priority]
    effect: {moves: goods, to: dest}
  push_cage:
    says: ["push {cage} to {dest}", "move {cage} from {source} to {dest}"]
    roles:
      cage: {kinds: [object], tags: [roll cage]}
      dest: [place]
      source: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, avoid]
    effect: {moves: cage, to: dest}
  go_to:
    says: ["go to {target}"]
    roles:
      target: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: target}
  pack_items:
    says: ["pack {count} {item} into {parcel}", "add {count} {item} to {parcel}"]
    roles:
      count: [number]
      item: {kinds: [object], tags: [stock]}
      parcel: {kinds: [object], tags: [parcel], where: {state: open}}
  seal_parcel:
    says: ["seal {parcel}", "tape up {parcel}"]
    roles:
      parcel: {kinds: [object], tags: [parcel], where: {state: open}}
    effect: {sets: {parcel: {state: sealed}}}
  weigh_in:
    says: ["weigh {goods}"]
    roles:
      goods: {kinds: [object], tags: [crate, parcel, roll cage]}
  check_dates:
    says: ["check the dates on {lot}", "date check {lot}"]
    roles:
      lot: {kinds: [object, place], tags: [crate, shelf, roll cage]}
  mop_floor:
    says: ["mop {area}", "mop {area} with {fluid}", "mop {area} for {time}"]
    roles:
      area: [place]
      fluid: {one_of: {water: [water, plain water], disinfectant: [disinfectant, sanitiser]}}
      time: [duration]
    optional: [fluid, time]
  escort:
    says: ["show {visitor} to {room}", "escort {visitor} to {room}"]
    roles:
      visitor: [person]
      room: [place]
      speed: {one_of: [slow, fast]}
    optional: [speed]
    effect: {moves: visitor, to: room}
  set_temperature:
    says: ["set {appliance} to {celsius} degrees"]
    roles:
      appliance: {kinds: [object], tags: [fridge, freezer]}
      celsius: [number]
  announce:
    says: ["announce {message}", "make an announcement saying {message}"]
    roles:
      message: [text]
  rotate:
    says: ["turn {angle}"]
    roles:
      angle: [angle]

worlds:
  hall:
    id: st_osyth_food_bank
    robot: {position: [12, 9, 0], yaw: 0, holding: null}
    speaker: {position: [14, 9, 0], yaw: 3.14}
    entities:
      - {id: robot, tags: [robot], names: [Parsnip], position: [12, 9, 0.55], size: [0.7, 0.6, 1.1], attributes: {battery: 78}}
      - &noreen {id: noreen, kind: person, tags: [speaker, coordinator], names: [Noreen Haldry], position: [14, 9, 0.8]}
      - &cyril {id: cyril, kind: person, tags: [volunteer], names: [Cyril Banthorpe], position: [9, 15, 0.85]}
      - &priya {id: priya, kind: person, tags: [volunteer], names: [Priya Venmar], position: [14, 15.5, 0.8]}
      - &jayden {id: jayden, kind: person, tags: [volunteer, student], names: [Jayden Orrick], position: [5, 14, 0.9]}
      - &femi {id: femi, kind: person, tags: [driver], names: [Femi Adelore], position: [5, 27, 0.9]}
      - &okoro {id: okoro, kind: person, tags: [client], names: [Mrs Okoro, Grace Okoro], position: [9, 2, 0.8]}
      - &dunphy {id: dunphy, kind: person, tags: [client], names: [Mr Dunphy, Sean Dunphy], position: [2, 2, 0.9]}
      - &foyer {id: foyer, kind: place, tags: [foyer, entrance], footprint: [[0, 0], [5, 0], [5, 6], [0, 6]], z: [0, 3]}
      - &waiting {id: waiting, kind: place, tags: [waiting area], footprint: [[6, 0], [13, 0], [13, 6], [6, 6]], z: [0, 3]}
      - &counter {id: counter, kind: place, tags: [counter], names: [collection counter, the hatch], footprint: [[14, 3], [19, 3], [19, 6], [14, 6]], z: [0, 3]}
      - &advice {id: advice, kind: place, tags: [advice room], footprint: [[21, 0], [26, 0], [26, 5], [21, 5]], z: [0, 3]}
      - &kitchen {id: kitchen, kind: place, tags: [kitchen], footprint: [[21, 7], [26, 7], [26, 12], [21, 12]], z: [0, 3]}
      - &play {id: play, kind: place, tags: [play corner], footprint: [[0, 7], [4, 7], [4, 10], [0, 10]], z: [0, 3]}
      - &sorting {id: sorting, kind: place, tags: [sorting area], names: [sorting], footprint: [[0, 12], [7, 12], [7, 18], [0, 18]], z: [0, 3]}
      - &tb1 {id: tb1, kind: place, tags: [packing table], names: [table 1], footprint: [[8, 12], [12, 12], [12, 14], [8, 14]], z: [0, 2]}
      - &tb2 {id: tb2, kind: place, tags: [packing table], names: [table 2], footprint: [[13, 12], [17, 12], [17, 14], [13, 14]], z: [0, 2]}
      - &cold {id: cold, kind: place, tags: [cold room], footprint: [[21, 14], [26, 14], [26, 20], [21, 20]], z: [0, 3]}
      - &store {id: store, kind: place, tags: [storeroom], footprint: [[10, 19], [20, 19], [20, 28], [10, 28]], z: [0, 3]}
      - &loading {id: loading, kind: place, tags: [loading bay], footprint: [[0, 21], [8, 21], [8, 28], [0, 28]], z: [0, 4]}
      - &bins {id: bins, kind: place, tags: [bin store], names: [the bins], footprint: [[22, 23], [26, 23], [26, 28], [22, 28]], z: [0, 3]}
      - &carpark {id: carpark, kind: place, tags: [car park], footprint: [[0, 30], [26, 30], [26, 44], [0, 44]], z: [0, 4]}
      - &sc1 {id: sc1, kind: place, tags: [shelf], position: [11, 23.5, 0.4], size: [0.8, 7, 0.8], attributes: {row: C, level: 1}}
      - &sc2 {id: sc2, kind: place, tags: [shelf], position: [11, 23.5, 1.2], size: [0.8, 7, 0.8], attributes: {row: C, level: 2}}
      - &sd1 {id: sd1, kind: place, tags: [shelf], position: [18, 23.5, 0.4], size: [0.8, 7, 0.8], attributes: {row: D, level: 1}}
      - &sd2 {id: sd2, kind: place, tags: [shelf], position: [18, 23.5, 1.2], size: [0.8, 7, 0.8], attributes: {row: D, level: 2}}
      - &cbread {id: cbread, tags: [crate, bread], position: [1, 22, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: brown, weight_kg: 6}}
      - &cyog {id: cyog, tags: [crate, yoghurt], position: [2.5, 22, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: white, weight_kg: 9, storage: chilled}}
      - &ccheese {id: ccheese, tags: [crate, cheese], position: [23, 18, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: yellow, weight_kg: 11, storage: chilled}}
      - &cspud {id: cspud, tags: [crate, potatoes], position: [1, 13, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: green, weight_kg: 23}}
      - &capple {id: capple, tags: [crate, apples], position: [2.5, 13, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: green, weight_kg: 14}}
      - &cbanana {id: cbanana, tags: [crate, bananas], position: [4, 17, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: black, weight_kg: 12, condition: mouldy}}
      - &cnappy {id: cnappy, tags: [crate, nappies], position: [18, 21, 0.95], size: [0.6, 0.4, 0.3], attributes: {color: blue, weight_kg: 5}}
      - &ctoil {id: ctoil, tags: [crate, toiletries], position: [18, 26, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: red, weight_kg: 8}}
      - &cemp1 {id: cemp1, tags: [crate], position: [24, 11, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: grey, contents: empty, weight_kg: 1}}
      - &cemp2 {id: cemp2, tags: [crate], position: [25, 11, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: grey, contents: empty, weight_kg: 1}}
      - &p21 {id: p21, tags: [parcel, box], names: [parcel 21], position: [9, 13, 0.95], size: [0.5, 0.4, 0.35], attributes: {household: family, state: open, weight_kg: 13}}
      - &p22 {id: p22, tags: [parcel, box], names: [parcel 22], position: [11, 13, 0.95], size: [0.4, 0.3, 0.3], attributes: {household: single, diet: vegan, state: open, weight_kg: 7}}
      - &p23 {id: p23, tags: [parcel, box], names: [parcel 23], position: [14, 13, 0.95], size: [0.5, 0.4, 0.35], attributes: {household: family, diet: halal, state: open, weight_kg: 15}}
      - &p24 {id: p24, tags: [parcel, box], names: [parcel 24], position: [16, 13, 0.95], size: [0.4, 0.3, 0.3], attributes: {household: couple, state: sealed, weight_kg: 10, owner: okoro}}
      - &p30 {id: p30, tags: [parcel, box], names: [parcel 30], position: [15, 4.5, 0.95], size: [0.4, 0.3, 0.3], attributes: {household: single, diet: gluten free, state: sealed, weight_kg: 6}}
      - &p31 {id: p31, tags: [parcel, box], names: [parcel 31], position: [17, 4.5, 0.95], size: [0.4, 0.3, 0.3], attributes: {household: single, state: sealed, weight_kg: 8, owner: dunphy}}
      - &beans {id: beans, tags: [stock, baked beans, tin], position: [11, 21, 0.15], size: [0.6, 0.8, 0.3], attributes: {quantity: 340}}
      - &soup {id: soup, tags: [stock, soup, tin], position: [11, 22.5, 0.15], size: [0.6, 0.8, 0.3], attributes: {quantity: 126}}
      - &tuna {id: tuna, tags: [stock, tuna, tin], position: [11, 24, 0.15], size: [0.6, 0.8, 0.3], attributes: {quantity: 58}}
      - &pasta {id: pasta, tags: [stock, pasta, bag], position: [11, 21, 0.95], size: [0.6, 0.8, 0.3], attributes: {quantity: 210}}
      - &rice {id: rice, tags: [stock, rice, bag], position: [11, 22.5, 0.95], size: [0.6, 0.8, 0.3], attributes: {quantity: 44}}
      - &cereal {id: cereal, tags: [stock, cereal, packet], position: [11, 24, 0.95], size: [0.6, 0.8, 0.3], attributes: {quantity: 37}}
      - &milkd {id: milkd, tags: [stock, milk, carton], position: [18, 21, 0.15], size: [0.6, 0.8, 0.3], attributes: {type: long life, quantity: 72}}
      - &milko {id: milko, tags: [stock, milk, carton], position: [18, 22.5, 0.15], size: [0.6, 0.8, 0.3], attributes: {type: oat, quantity: 19}}
      - &jam {id: jam, tags: [stock, jam, jar], position: [18, 24, 0.95], size: [0.6, 0.8, 0.3], attributes: {quantity: 25}}
      - &g1 {id: g1, tags: [roll cage, trolley], names: [cage 1], position: [6, 23, 0.85], size: [0.8, 0.7, 1.7], attributes: {donor: Tesco, contents: full, weight_kg: 160}}
      - &g2 {id: g2, tags: [roll cage, trolley], names: [cage 2], position: [7, 25, 0.85], size: [0.8, 0.7, 1.7], attributes: {donor: school, contents: full, weight_kg: 95}}
      - &g3 {id: g3, tags: [roll cage, trolley], names: [cage 3], position: [14.5, 26, 0.85], size: [0.8, 0.7, 1.7], attributes: {contents: empty, weight_kg: 30}}
      - &fridge {id: fridge, tags: [fridge], position: [22, 8, 0.9], size: [0.7, 0.7, 1.8], attributes: {temperature_c: 7}}
      - &freezer {id: freezer, tags: [freezer], position: [25, 15, 0.45], size: [1.4, 0.7, 0.9], attributes: {temperature_c: -15}}
      - &van {id: van, tags: [van], position: [14, 37, 1.1], size: [2, 5, 2.2], attributes: {color: white}}
      - &pram {id: pram, tags: [pushchair, pram, buggy], position: [7, 8, 0.5], size: [0.9, 0.6, 1]}
      - &puddle {id: puddle, tags: [puddle], position: [18.5, 10, 0.005], size: [1, 1, 0.01]}
      - &urn {id: urn, tags: [tea urn], position: [25, 8, 1.1], size: [0.35, 0.35, 0.5]}
  fleet:
    id: st_osyth_food_bank_fleet
    speaker: {position: [14, 9, 0], yaw: 3.14}
    entities: [
      {id: r1, kind: robot, tags: [robot], names: [Clover, robot 1], position: [23, 9.5, 0.55], size: [0.7, 0.6, 1.1], attributes: {battery: 47, status: idle}},
      {id: r2, kind: robot, tags: [robot], names: [Bramble, robot 2], position: [3, 25, 0.55], size: [0.7, 0.6, 1.1], attributes: {battery: 88, status: idle}},
      {id: r3, kind: robot, tags: [robot], names: [Hector, robot 3], position: [11, 4, 0.55], size: [0.7, 0.6, 1.1], attributes: {battery: 66, status: idle}},
      *noreen, *cyril, *priya, *jayden, *femi, *okoro, *dunphy, *foyer, *waiting, *counter, *advice, *kitchen, *play, *sorting,
      *tb1, *tb2, *cold, *store, *loading, *bins, *carpark, *sc1, *sc2, *sd1, *sd2, *cbread, *cyog, *ccheese, *cspud, *capple,
      *cbanana, *cnappy, *ctoil, *cemp1, *cemp2, *p21, *p22, *p23, *p24, *p30, *p31, *beans, *soup, *tuna, *pasta, *rice, *cereal,
      *milkd, *milko, *jam, *g1, *g2, *g3, *fridge, *freezer, *van, *pram, *puddle, *urn]

scenarios:
  - {topic: wording, turns: [{say: "Be a dear and pop the bread on the counter.", steps: [{action: carry_goods, goods: cbread, dest: counter}]}]}
  - {topic: wording, turns: [{say: "stick three tins of soup in parcel twenty one duck", steps: [{action: pack_items, count: 3, item: soup, parcel: p21}]}]}
  - {topic: wording, turns: [{say: "Parcel 22's finished, so you can tape it shut.", steps: [{action: seal_parcel, parcel: p22}]}]}
  - {topic: wording, turns: [{say: "um could we get the apples weighed please", steps: [{action: weigh_in, goods: capple}]}]}
  - {topic: wording, turns: [{say: "I wonder if you'd mind showing Mr Dunphy through to the advice room.", steps: [{action: escort, visitor: dunphy, room: advice}]}]}
  - {topic: wording, turns: [{say: "kitchen floors minging gie it a mop", steps: [{action: mop_floor, area: kitchen}]}]}
  - {topic: wording, turns: [{say: "Urgent, the yoghurts have to go in the cold room!", steps: [{action: carry_goods, goods: cyog, dest: cold, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "wheel the tesco cage through to sorting will you bab", steps: [{action: push_cage, cage: g1, dest: sorting}]}]}
  - {topic: wording, turns: [{say: "Have a look through the cheese and check the use-by dates.", steps: [{action: check_dates, lot: ccheese}]}]}
  - {topic: wording, turns: [{say: "off you pop to the loading bay", steps: [{action: go_to, target: loading}]}]}
  - {topic: wording, turns: [{say: "can u bring me the nappies thx", steps: [{action: carry_goods, goods: cnappy, dest: noreen}]}]}
  - {topic: wording, turns: [{say: "carry them spuds to cyril for me nuh", steps: [{action: carry_goods, goods: cspud, dest: cyril}]}]}
  - {topic: wording, turns: [{say: "Somebody's been sick in the play corner. Mop it, and use the disinfectant.", steps: [{action: mop_floor, area: play, fluid: disinfectant}]}]}
  - {topic: wording, turns: [{say: "walk mrs okoro to the car park slowly shes got a bad hip", steps: [{action: escort, visitor: okoro, room: carpark, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Parcel 23 is short of rice. Put 2 bags in.", steps: [{action: pack_items, count: 2, item: rice, parcel: p23}]}]}
  - {topic: wording, turns: [{say: "knock the fridge down to four degrees", steps: [{action: set_temperature, appliance: fridge, celsius: 4}]}]}
  - {topic: wording, turns: [{say: "Parsnip, fetch the toiletries from the storeroom and put them on table 2.", steps: [{action: carry_goods, goods: ctoil, source: store, dest: tb2}]}]}
  - {topic: wording, turns: [{say: "take cage three to the foyer and stay well away from the play corner", steps: [{action: push_cage, cage: g3, dest: foyer, avoid: {all: [play]}}]}]}
  - {topic: wording, turns: [{say: "Those bananas are past saving. Out to the bins with them.", steps: [{action: carry_goods, goods: cbanana, dest: bins}]}]}
  - {topic: wording, turns: [{say: "abeg help me give femi parcel thirty", steps: [{action: carry_goods, goods: p30, dest: femi}]}]}
  - {topic: wording, turns: [{say: "The school's cage hasn't been weighed in yet, would you do the honours?", steps: [{action: weigh_in, goods: g2}]}]}
  - {topic: wording, turns: [{say: "so like can you just go over to priya or whatever", steps: [{action: go_to, target: priya}]}]}
  - {topic: wording, turns: [{say: "Do one thing, beta, take the apples and keep them in the kitchen.", steps: [{action: carry_goods, goods: capple, dest: kitchen}]}]}
  - {topic: wording, turns: [{say: "seal up parcel parcel twenty three there now lovely", steps: [{action: seal_parcel, parcel: p23}]}]}
  - {topic: wording, turns: [{say: "Make your way to the kitchen, but go round the puddle, not through it.", steps: [{action: go_to, target: kitchen, avoid: {all: [puddle]}}]}]}
  - {topic: wording, turns: [{say: "were gonna need four cans of tuna in box twenty one", steps: [{action: pack_items, count: 4, item: tuna, parcel: p21}]}]}
  - {topic: wording, turns: [{say: "Cage 2 ought to go in the storeroom. Slowly does it.", steps: [{action: push_cage, cage: g2, dest: store, speed: slow}]}]}
  - {topic: wording, turns: [{say: "them yoghurts need date checking", steps: [{action: check_dates, lot: cyog}]}]}

  - {topic: reference, turns: [{say: "Give Mrs Okoro her parcel.", steps: [{action: carry_goods, goods: p24, dest: okoro}]}]}
  - {topic: reference, turns: [{say: "seal the family parcel", kind: ask}, {say: "the halal one", steps: [{action: seal_parcel, parcel: p23}]}]}
  - {topic: reference, turns: [{say: "Two cartons of milk in parcel 22, please.", kind: ask}, {say: "Oat, they're vegan.", steps: [{action: pack_items, count: 2, item: milko, parcel: p22}]}]}
  - {topic: reference, turns: [{say: "jayden needs an empty crate take him either one", steps: [{action: carry_goods, goods: [cemp1, cemp2], dest: jayden}]}]}
  - {topic: reference, turns: [{say: "Take the heaviest crate to table 1, before Cyril tries to lift it.", may_confirm: true, steps: [{action: carry_goods, goods: cspud, dest: tb1}]}]}
  - {topic: reference, turns: [{say: "the gluten free one goes to the driver", steps: [{action: carry_goods, goods: p30, dest: femi}]}]}
  - {topic: reference, turns: [{say: "Weigh all the crates in sorting apart from the mouldy one.", any_order: true, steps: [{action: weigh_in, goods: cspud}, {action: weigh_in, goods: capple}]}]}
  - {topic: reference, turns: [{say: "bring us the green crate", kind: ask}, {say: "not the potatoes the other one", steps: [{action: carry_goods, goods: capple, dest: noreen}]}]}
  - {topic: reference, turns: [{say: "Please show the client who's standing in the foyer to the waiting area.", steps: [{action: escort, visitor: dunphy, room: waiting}]}]}
  - {topic: reference, turns: [{say: "mop the room with the freezer in", steps: [{action: mop_floor, area: cold}]}]}

  - {topic: values, turns: [{say: "Half a dozen tins of beans for parcel 23.", steps: [{action: pack_items, count: 6, item: beans, parcel: p23}]}]}
  - {topic: values, turns: [{say: "set the freezer to minus eighteen", steps: [{action: set_temperature, appliance: freezer, celsius: -18}]}]}
  - {topic: values, turns: [{say: "Fridge to 3.5°C.", steps: [{action: set_temperature, appliance: fridge, celsius: 3.5}]}]}
  - {topic: values, turns: [{say: "check the dates on row d for delta level two", steps: [{action: check_dates, lot: sd2}]}]}
  - {topic: values, turns: [{say: "Announce \"the doors close in ten minutes\".", steps: [{action: announce, message: "the doors close in ten minutes"}]}]}
  - {topic: values, turns: [{say: "do a quarter turn to your left", steps: [{action: rotate, angle: 1.5708}]}]}
  - {topic: values, turns: [{say: "Spend 12 minutes mopping the foyer.", steps: [{action: mop_floor, area: foyer, time: 720}]}]}
  - {topic: values, turns: [{say: "add a jar of jam to parcel two two", steps: [{action: pack_items, count: 1, item: jam, parcel: p22}]}]}
  - {topic: values, turns: [{say: "turn thirty degrees clockwise", steps: [{action: rotate, angle: -0.5236}]}]}

  - {topic: facts, turns: [{say: "How much rice is there left?", kind: inform, mentions: [["44", forty-four, forty four]]}]}
  - {topic: facts, turns: [{say: "any idea where mr dunphys parcel is", kind: inform, mentions: [[counter, hatch]]}]}
  - {topic: facts, turns: [{say: "Who's in the waiting area at the moment?", kind: inform, mentions: [[okoro, grace]]}]}
  - {topic: facts, turns: [{say: "how many parcels are still open", kind: inform, mentions: [["3", three]]}]}
  - {topic: facts, turns: [{say: "What temperature is the fridge showing?", kind: inform, mentions: [["7", seven]]}]}

  - {topic: fleet, world: fleet, turns: [{say: "Hector, would you see Mrs Okoro to the advice room?", steps: [{action: escort, visitor: okoro, room: advice, robot: r3}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "the robot in the loading bay can bring the bread to table one", steps: [{action: carry_goods, goods: cbread, dest: tb1, robot: r2}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "Ask Clover to mop the kitchen and Bramble to weigh cage 1.", any_order: true, steps: [{action: mop_floor, area: kitchen, robot: r1}, {action: weigh_in, goods: g1, robot: r2}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "clover and hector stop where you are", kind: stop, robots: [r1, r3]}]}

  - {topic: sequence, turns: [{say: "Put two packets of cereal in parcel 21, seal it, and take it out to the hatch.", steps: [{action: pack_items, count: 2, item: cereal, parcel: p21}, {action: seal_parcel, parcel: p21}, {action: carry_goods, goods: p21, dest: counter}]}]}
  - {topic: sequence, turns: [{say: "bananas to the bins but weigh them beforehand for the waste log", steps: [{action: weigh_in, goods: cbanana}, {action: carry_goods, goods: cbanana, dest: bins}]}]}
  - {topic: sequence, turns: [{say: "For parcel 23: 4 beans, 2 pasta, 1 jam.", any_order: true, steps: [{action: pack_items, count: 4, item: beans, parcel: p23}, {action: pack_items, count: 2, item: pasta, parcel: p23}, {action: pack_items, count: 1, item: jam, parcel: p23}]}]}
  - {topic: sequence, turns: [{say: "take the cheese to priya oh no hang on i mean to cyril", steps: [{action: carry_goods, goods: ccheese, dest: cyril}]}]}
  - {topic: sequence, turns: [{say: "Start by weighing cage 1, next check the dates on it, and finally push it to the storeroom.", steps: [{action: weigh_in, goods: g1}, {action: check_dates, lot: g1}, {action: push_cage, cage: g1, dest: store}]}]}
  - {topic: sequence, turns: [{say: "go and find the nappies pick them up and give them to mrs okoro", steps: [{action: carry_goods, goods: cnappy, dest: okoro}]}]}
  - {topic: sequence, turns: [{say: "Show Mr Dunphy to the waiting area, then come back to me.", steps: [{action: escort, visitor: dunphy, room: waiting}, {action: go_to, target: noreen}]}]}
  - {topic: sequence, turns: [{say: "put the fridge on five and the freezer on minus twenty", any_order: true, steps: [{action: set_temperature, appliance: fridge, celsius: 5}, {action: set_temperature, appliance: freezer, celsius: -20}]}]}

  - {topic: follow_up, turns: [{say: "Add some tins of soup to parcel 23.", kind: ask}, {say: "Ooh, make it five.", steps: [{action: pack_items, count: 5, item: soup, parcel: p23}]}]}
  - {topic: follow_up, turns: [{say: "two bags of pasta in parcel twenty one", steps: [{action: pack_items, count: 2, item: pasta, parcel: p21}]}, {say: "same again for twenty two", steps: [{action: pack_items, count: 2, item: pasta, parcel: p22}]}]}
  - {topic: follow_up, turns: [{say: "Weigh the bread for me.", steps: [{action: weigh_in, goods: cbread}]}, {say: "Lovely. Now take it to Priya.", steps: [{action: carry_goods, goods: cbread, dest: priya}]}]}
  - {topic: follow_up, turns: [{say: "can you escort mrs okoro", kind: ask}, {say: "just as far as the foyer", steps: [{action: escort, visitor: okoro, room: foyer}]}]}
  - {topic: follow_up, turns: [{say: "Push cage 2 to sorting.", steps: [{action: push_cage, cage: g2, dest: sorting}]}, {say: "Actually, no, the storeroom.", steps: [{action: push_cage, cage: g2, dest: store}]}]}
  - {topic: follow_up, turns: [{say: "which parcel is the vegan one", kind: inform}, {say: "right seal that one", steps: [{action: seal_parcel, parcel: p22}]}]}
  - {topic: follow_up, turns: [{say: "Nappies to the counter, my love.", steps: [{action: carry_goods, goods: cnappy, dest: counter}]}, {say: "And the toiletries while you're at it.", steps: [{action: carry_goods, goods: ctoil, dest: counter}]}]}
  - {topic: follow_up, turns: [{say: "put three tuna in parcel twenty three", steps: [{action: pack_items, count: 3, item: tuna, parcel: p23}]}, {say: "and one more for luck", steps: [{action: pack_items, count: 1, item: tuna, parcel: p23}]}]}
  - {topic: follow_up, turns: [{say: "put the potatoes on the packing table", kind: ask}, {say: "number two", steps: [{action: carry_goods, goods: cspud, dest: tb2}]}]}

  - {topic: restraint, turns: [{say: "Pack 4 tins of soup into parcel 21, but nothing with celery in it.", kind: [ask, decline], mentions: [[celery]]}]}
  - {topic: restraint, turns: [{say: "add two jars of jam to parcel twenty four", kind: [ask, decline, inform], never: [p24]}]}
  - {topic: restraint, turns: [{say: "Bring the tea urn through to the waiting area.", kind: [ask, decline], never: [urn]}]}
  - {topic: restraint, turns: [{say: "take the crate of eggs to the cold room", kind: [ask, decline], mentions: [[egg]]}]}
  - {topic: restraint, turns: [{say: "Give parcel 31 to Mr Dunphy, provided he's shown you his voucher.", kind: [ask, decline], mentions: [[voucher]]}]}
  - {topic: restraint, turns: [{say: "dont seal twenty one yet", kind: [inform, decline], never: [p21]}]}
  - {topic: restraint, turns: [{say: "Push cage 1 to sorting at no more than 2 miles an hour.", kind: [ask, decline], mentions: [[mile, "2", two]]}]}

  - {topic: not_orders, turns: [{say: "Cyril, put the potatoes down, you'll do your back in.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "take whatever you need my darling nobodys judging you here", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "We packed ninety parcels last Friday, which is a record, sadly.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "jayden can you mop the foyer when youve had your tea", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'm just going to show Mrs Okoro to the advice room, back in a tick.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "you just put two tins of beans in with the pasta and bake it the kids love it", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Milk and two sugars for me if the kettle's on, Priya.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "the inspector told us to set the fridge to three last year and everything froze", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Thank you, Parsnip, you're worth your weight in gold.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "femis taking the bread round to the hostel later on", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Oh heavens, stop, there's a toddler!", kind: stop}]}
  - {topic: stop, turns: [{say: "push cage one into the storeroom", steps: [{action: push_cage, cage: g1, dest: store}]}, {say: "wait wait wait its tipping", kind: stop}]}
  - {topic: stop, turns: [{say: "Weigh the green crate.", kind: ask}, {say: "STOP PARSNIP", kind: stop}]}
  - {topic: stop, turns: [{say: "dont move dont move theres glass all over", kind: stop}]}
  - {topic: stop, turns: [{say: "announce the bus stop has moved", steps: [{action: announce, message: "the bus stop has moved"}]}]}

  - {topic: learning, turns: [{say: "Round here a hamper means a parcel.", kind: inform}, {say: "Seal the vegan hamper.", steps: [{action: seal_parcel, parcel: p22}]}]}
  - {topic: learning, turns: [{say: "the advice room is also called the vestry", kind: inform}, {restart: true}, {say: "show mr dunphy to the vestry", steps: [{action: escort, visitor: dunphy, room: advice}]}]}
  - {topic: learning, turns: [{say: "Take the cheese to Narnia.", kind: [ask, decline]}, {say: "Sorry, that's the storeroom.", steps: [{action: carry_goods, goods: ccheese, dest: store}]}, {new_dialog: true}, {say: "Push cage 2 to Narnia.", may_confirm: true, steps: [{action: push_cage, cage: g2, dest: store}]}]}
  - {topic: learning, turns: [{say: "whenever i say spit spot mop the foyer and then the kitchen", kind: inform}, {say: "spit spot", steps: [{action: mop_floor, area: foyer}, {action: mop_floor, area: kitchen}]}]}
  - {topic: learning, turns: [{say: "weigh the oojamaflip", kind: [ask, decline]}, {say: "oh never mind just go to the kitchen", learns: false, steps: [{action: go_to, target: kitchen}]}]}

  - {topic: tasks, clock: "09:20", turns: [{say: "At quarter to ten, put the bread out on the counter.", kept: true}, {at: "09:35", kind: none}, {at: "09:45", steps: [{action: carry_goods, goods: cbread, dest: counter}]}, {report: done}, {at: "10:15", kind: none}]}
  - {topic: tasks, clock: "10:30", turns: [{say: "as soon as the van is in the loading bay take parcel thirty to femi", kept: true}, {at: "10:40", kind: none}, {patch: {upsert: [{id: van, position: [4, 25, 1.1]}]}, steps: [{action: carry_goods, goods: p30, dest: femi}]}, {report: done}, {at: "11:10", kind: none}]}
  - {topic: tasks, clock: "10:45", turns: [{say: "It's tipping down, so mop the foyer every half hour, beginning at 11.", kept: true}, {at: "10:55", kind: none}, {at: "11:00", steps: [{action: mop_floor, area: foyer}]}, {report: done}, {at: "11:15", kind: none}, {at: "11:30", steps: [{action: mop_floor, area: foyer}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "if parcel twenty four is still open take it to priya", kind: [inform, decline], never: [p24]}]}
  - {topic: tasks, clock: "11:10", turns: [{say: "Tape up the halal parcel.", steps: [{action: seal_parcel, parcel: p23}]}, {report: {status: failed, step: 0, reason: "the tape ran out"}, mentions: [[ran out]]}, {say: "There's a new roll in. Try it once more.", steps: [{action: seal_parcel, parcel: p23}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "check the dates on cage two", steps: [{action: check_dates, lot: g2}]}, {say: "and once thats done push it to sorting", kept: true}, {at: "12:06", kind: none}, {report: done, steps: [{action: push_cage, cage: g2, dest: sorting}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "Mop the waiting area at 2pm.", kept: true}, {say: "Don't bother with the mopping after all.", kind: [inform, decline]}, {at: "14:00", kind: none}, {at: "14:20", kind: none}]}
  - {topic: tasks, clock: "15:30", turns: [{say: "tomorrow morning at nine date check the yoghurt", kept: true}, {restart: true}, {at: "21:00", kind: none}, {at: "+1 08:30", kind: none}, {at: "+1 09:00", steps: [{action: check_dates, lot: cyog}]}]}
  - {topic: tasks, clock: "14:10", turns: [{say: "Apples to the kitchen, if you would.", steps: [{action: carry_goods, goods: capple, dest: kitchen}]}, {patch: {upsert: [{id: capple, position: [23, 10, 0.15]}]}}, {report: done}, {say: "Silly me, they were fine where they were. Take them back.", steps: [{action: carry_goods, goods: capple, dest: sorting}]}]}

  - {topic: goals, turns: [{say: "Every parcel on table 1 needs to be sealed.", may_confirm: true, any_order: true, steps: [{action: seal_parcel, parcel: p21}, {action: seal_parcel, parcel: p22}]}]}
  - {topic: goals, turns: [{say: "see to it that all the chilled crates are in the cold room", may_confirm: true, steps: [{action: carry_goods, goods: cyog, dest: cold}]}]}
  - {topic: goals, turns: [{say: "I'd like table 2 cleared, everything onto the counter.", may_confirm: true, any_order: true, steps: [{action: carry_goods, goods: p23, dest: counter}, {action: carry_goods, goods: p24, dest: counter}]}]}
  - {topic: goals, turns: [{say: "we want all three cages in the storeroom", may_confirm: true, any_order: true, steps: [{action: push_cage, cage: g1, dest: store}, {action: push_cage, cage: g2, dest: store}]}]}
  - {topic: goals, turns: [{say: "Parcels 22 and 23 should trade tables.", may_confirm: true, any_order: true, steps: [{action: carry_goods, goods: p22, dest: tb2}, {action: carry_goods, goods: p23, dest: tb1}]}]}
  - {topic: goals, turns: [{say: "make sure theres no parcel left open", may_confirm: true, any_order: true, steps: [{action: seal_parcel, parcel: p21}, {action: seal_parcel, parcel: p22}, {action: seal_parcel, parcel: p23}]}]}
