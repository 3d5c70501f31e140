# Model-written. A tyre depot with four fitting bays and a trade store; a foreman, fitters, an apprentice and the front desk.
skills:
  carry_tyre:
    says: ["take {tyre} to {dest}", "fetch {tyre} from {source} to {dest}"]
    roles:
      tyre: {kinds: [object], tags: [tyre, wheel]}
      dest: [place, person]
      source: [place]
      priority: {one_of: {urgent: [urgent, rush job], low: [low priority]}}
    optional: [source, priority]
    effect: {moves: tyre, to: dest}
  tow_stillage:
    says: ["tow {load} to {dest}", "move {load} from {source} to {dest}"]
    roles:
      load: {kinds: [object], tags: [stillage]}
      dest: [place]
      source: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, avoid]
    effect: {moves: load, to: dest}
  travel:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  inflate:
    says: ["inflate {wheel} to {pressure} psi", "inflate {wheel} to {pressure} psi with {gas}"]
    roles:
      wheel: {kinds: [object], tags: [wheel]}
      pressure: [number]
      gas: {one_of: [air, nitrogen]}
    optional: [gas]
  balance_wheel:
    says: ["balance {wheel}", "balance {wheel} with {weights}"]
    roles:
      wheel: {kinds: [object], tags: [wheel], where: {balance: unbalanced}}
      weights: {one_of: {adhesive: [stick-on weights, adhesive weights], clip: [clip-on weights, knock-on weights]}}
    optional: [weights]
    effect: {sets: {wheel: {balance: balanced}}}
  scan_tread:
    says: ["check the tread on {subject}", "scan {subject}"]
    roles:
      subject: {kinds: [object], tags: [tyre, wheel, vehicle]}
  sweep_floor:
    says: ["sweep {area}"]
    roles:
      area: [place]
  open_shutter:
    says: ["open {shutter}", "raise {shutter}"]
    roles:
      shutter: {kinds: [object], tags: [shutter], where: {state: closed}}
    effect: {sets: {shutter: {state: open}}}
  close_shutter:
    says: ["close {shutter}", "lower {shutter}"]
    roles:
      shutter: {kinds: [object], tags: [shutter], where: {state: open}}
    effect: {sets: {shutter: {state: closed}}}
  chalk_tyre:
    says: ["chalk {legend} on {tyre}", "mark {tyre} with {legend}"]
    roles:
      tyre: {kinds: [object], tags: [tyre, wheel]}
      legend: [text]
  creep_forward:
    says: ["move forward {gap}"]
    roles:
      gap: [distance]
  stand_by:
    says: ["wait for {time}"]
    roles:
      time: [duration]

worlds:
  depot:
    id: harbrook_tyres
    robot: {position: [14, 12, 0], yaw: -1.57, holding: null}
    speaker: {position: [14, 10, 0], yaw: 1.57}
    entities:
      - {id: robot, tags: [robot], names: [Nugget], position: [14, 12, 0.5], size: [1, 0.7, 1], attributes: {battery: 71}}
      - &glenys {id: glenys, kind: person, tags: [speaker, foreman], names: [Glenys Tarrow], position: [14, 10, 0.85]}
      - &kaz {id: kaz, kind: person, tags: [fitter], names: [Kaz Mulvane], position: [1, 7, 0.9]}
      - &devraj {id: devraj, kind: person, tags: [fitter], names: [Devraj Solan], position: [7, 7, 0.9]}
      - &winston {id: winston, kind: person, tags: [storeman], names: [Winston Ebbrell], position: [12, 18, 0.9]}
      - &alfie {id: alfie, kind: person, tags: [apprentice], names: [Alfie Crandon], position: [13, 7, 0.9]}
      - &lorna {id: lorna, kind: person, tags: [receptionist], names: [Lorna Quist], position: [30, 4, 0.85]}
      - &pember {id: pember, kind: person, tags: [customer], names: [Mrs Pember, Edith Pember], position: [27, 2, 0.8]}
      - &bay1 {id: bay1, kind: place, tags: [bay], names: [bay 1], footprint: [[0, 0], [6, 0], [6, 8], [0, 8]], z: [0, 5]}
      - &bay2 {id: bay2, kind: place, tags: [bay], names: [bay 2], footprint: [[6, 0], [12, 0], [12, 8], [6, 8]], z: [0, 5]}
      - &bay3 {id: bay3, kind: place, tags: [bay], names: [bay 3], footprint: [[12, 0], [18, 0], [18, 8], [12, 8]], z: [0, 5]}
      - &bay4 {id: bay4, kind: place, tags: [bay], names: [bay 4], footprint: [[18, 0], [24, 0], [24, 8], [18, 8]], z: [0, 5]}
      - &recep {id: recep, kind: place, tags: [reception], names: [reception, front desk], footprint: [[26, 0], [32, 0], [32, 6], [26, 6]], z: [0, 3]}
      - &mess {id: mess, kind: place, tags: [mess room, canteen], footprint: [[26, 8], [32, 8], [32, 12], [26, 12]], z: [0, 3]}
      - &store {id: store, kind: place, tags: [store], names: [stores, tyre store], footprint: [[0, 14], [16, 14], [16, 24], [0, 24]], z: [0, 5]}
      - &goods {id: goods, kind: place, tags: [receiving area], names: [goods in], footprint: [[18, 18], [24, 18], [24, 24], [18, 24]], z: [0, 5]}
      - &disp {id: disp, kind: place, tags: [dispatch area], names: [dispatch], footprint: [[26, 18], [32, 18], [32, 24], [26, 24]], z: [0, 5]}
      - &scrap {id: scrap, kind: place, tags: [compound], names: [scrap compound, scrap], footprint: [[36, 14], [44, 14], [44, 24], [36, 24]], z: [0, 5]}
      - &wash {id: wash, kind: place, tags: [wheel wash], footprint: [[18, 11], [22, 11], [22, 15], [18, 15]], z: [0, 3]}
      - &repair {id: repair, kind: place, tags: [repair bench], names: [repairs], footprint: [[7, 10], [11, 10], [11, 12], [7, 12]], z: [0, 3]}
      - &fore {id: fore, kind: place, tags: [forecourt], footprint: [[0, -16], [32, -16], [32, -2], [0, -2]], z: [0, 5]}
      - &a1 {id: a1, kind: place, tags: [shelf], position: [2, 19, 0.5], size: [1, 8, 1], attributes: {rack: A, shelf: 1}}
      - &a2 {id: a2, kind: place, tags: [shelf], position: [2, 19, 1.5], size: [1, 8, 1], attributes: {rack: A, shelf: 2}}
      - &a3 {id: a3, kind: place, tags: [shelf], position: [2, 19, 2.5], size: [1, 8, 1], attributes: {rack: A, shelf: 3}}
      - &b1 {id: b1, kind: place, tags: [shelf], position: [8, 19, 0.5], size: [1, 8, 1], attributes: {rack: B, shelf: 1}}
      - &b2 {id: b2, kind: place, tags: [shelf], position: [8, 19, 1.5], size: [1, 8, 1], attributes: {rack: B, shelf: 2}}
      - &b3 {id: b3, kind: place, tags: [shelf], position: [8, 19, 2.5], size: [1, 8, 1], attributes: {rack: B, shelf: 3}}
      - &mich16 {id: mich16, tags: [tyre], position: [2, 16, 0.32], size: [0.63, 0.2, 0.63], attributes: {brand: Michelin, tyre_size: 205/55 R16, rim_inches: 16, condition: new, tread_mm: 8}}
      - &mich17 {id: mich17, tags: [tyre], position: [8, 17, 1.32], size: [0.63, 0.23, 0.63], attributes: {brand: Michelin, tyre_size: 225/45 R17, rim_inches: 17, condition: new, tread_mm: 8}}
      - &pirelli {id: pirelli, tags: [tyre, run flat], position: [19, 19, 0.12], size: [0.66, 0.66, 0.24], attributes: {brand: Pirelli, rim_inches: 18, condition: new, tread_mm: 8}}
      - &bridge {id: bridge, tags: [tyre], position: [20.5, 19, 0.11], size: [0.65, 0.65, 0.22], attributes: {brand: Bridgestone, rim_inches: 19, condition: new, tread_mm: 8}}
      - &goodyear {id: goodyear, tags: [tyre], position: [2, 20, 2.32], size: [0.63, 0.2, 0.63], attributes: {brand: Goodyear, season: winter, rim_inches: 15, condition: new, tread_mm: 9}}
      - &conti {id: conti, tags: [tyre], position: [8, 21, 0.34], size: [0.68, 0.23, 0.68], attributes: {brand: Continental, rim_inches: 18, condition: new, tread_mm: 8}}
      - &dun1 {id: dun1, tags: [tyre], position: [5, 7, 0.1], size: [0.6, 0.6, 0.2], attributes: {brand: Dunlop, rim_inches: 15, condition: worn, tread_mm: 1.2}}
      - &dun3 {id: dun3, tags: [tyre], position: [17, 7, 0.1], size: [0.66, 0.66, 0.2], attributes: {brand: Dunlop, rim_inches: 15, condition: worn, tread_mm: 2.4}}
      - &hankook {id: hankook, tags: [tyre], position: [11, 7, 0.1], size: [0.63, 0.63, 0.2], attributes: {brand: Hankook, rim_inches: 18, condition: punctured, tread_mm: 5}}
      - &bud1 {id: bud1, tags: [tyre], position: [2, 17, 1.3], size: [0.58, 0.18, 0.58], attributes: {range: budget, rim_inches: 14, condition: new, tread_mm: 7}}
      - &bud2 {id: bud2, tags: [tyre], position: [2, 17.5, 1.3], size: [0.58, 0.18, 0.58], attributes: {range: budget, rim_inches: 14, condition: new, tread_mm: 7}}
      - &bud3 {id: bud3, tags: [tyre], position: [2, 18, 1.3], size: [0.58, 0.18, 0.58], attributes: {range: budget, rim_inches: 14, condition: new, tread_mm: 7}}
      - &tractor {id: tractor, tags: [tyre, tractor tyre], position: [3, -5, 0.2], size: [1.2, 1.2, 0.4], attributes: {rim_inches: 24, condition: used, tread_mm: 22}}
      - &yoko {id: yoko, tags: [tyre], position: [27, 19, 0.1], size: [0.63, 0.63, 0.2], attributes: {brand: Yokohama, rim_inches: 18, condition: new, tread_mm: 8, owner: pember}}
      - &avon {id: avon, tags: [tyre], position: [9, 11, 0.1], size: [0.6, 0.6, 0.2], attributes: {brand: Avon, rim_inches: 15, condition: repaired, tread_mm: 4}}
      - &wsilver {id: wsilver, tags: [wheel, alloy], position: [3, 7, 0.1], size: [0.6, 0.6, 0.2], attributes: {color: silver, balance: unbalanced, pressure_psi: 28}}
      - &wblack {id: wblack, tags: [wheel, alloy], position: [8.5, 7, 0.1], size: [0.63, 0.63, 0.2], attributes: {color: black, balance: unbalanced, pressure_psi: 30}}
      - &wgold {id: wgold, tags: [wheel, alloy], position: [9.7, 7, 0.1], size: [0.63, 0.63, 0.2], attributes: {color: gold, balance: balanced, pressure_psi: 33}}
      - &wsteel {id: wsteel, tags: [wheel], position: [15, 7, 0.1], size: [0.66, 0.66, 0.2], attributes: {material: steel, balance: unbalanced, pressure_psi: 12}}
      - &wspare {id: wspare, tags: [wheel, spare wheel, space saver], position: [19, 7, 0.07], size: [0.55, 0.55, 0.14], attributes: {balance: balanced, pressure_psi: 47}}
      - &wcara {id: wcara, tags: [wheel, caravan wheel], position: [20, 13, 0.1], size: [0.6, 0.6, 0.2], attributes: {color: white, balance: unbalanced, pressure_psi: 38}}
      - &st11 {id: st11, tags: [stillage, cage], names: [stillage 11], position: [19.5, 22.5, 0.9], size: [2, 1.2, 1.8], attributes: {color: blue, load: full, weight_kg: 380}}
      - &st12 {id: st12, tags: [stillage, cage], names: [stillage 12], position: [30, 22, 0.9], size: [2, 1.2, 1.8], attributes: {color: red, load: empty, weight_kg: 60}}
      - &st14 {id: st14, tags: [stillage, cage], names: [stillage 14], position: [22.5, 22.5, 0.9], size: [2, 1.2, 1.8], attributes: {color: green, load: full, weight_kg: 240}}
      - &st40 {id: st40, tags: [stillage, cage, casings], names: [stillage 40], position: [22.5, 6.5, 0.9], size: [2, 1.2, 1.8], attributes: {color: yellow, load: full, weight_kg: 310}}
      - &fiesta {id: fiesta, tags: [vehicle, car], names: [Fiesta], position: [3, 3, 0.75], size: [1.7, 4, 1.5], attributes: {color: red}}
      - &golf {id: golf, tags: [vehicle, car], names: [Golf], position: [9, 3, 0.75], size: [1.8, 4.3, 1.5], attributes: {color: grey}}
      - &transit {id: transit, tags: [vehicle, van], names: [Transit], position: [15, 3, 1.2], size: [2, 5.5, 2.4], attributes: {color: white}}
      - &volvo {id: volvo, tags: [vehicle, car], names: [Volvo], position: [22, -8, 0.75], size: [1.9, 4.7, 1.5], attributes: {color: blue, owner: pember}}
      - &shfront {id: shfront, tags: [shutter, roller door], names: [front shutter], position: [12, -0.3, 2], size: [24, 0.2, 4], attributes: {state: closed}}
      - &shback {id: shback, tags: [shutter, roller door], names: [back shutter], position: [21, 24.3, 2], size: [5, 0.2, 4], attributes: {state: open}}
      - &shside {id: shside, tags: [shutter, roller door], names: [side shutter], position: [32.3, 21, 2], size: [0.2, 4, 4], attributes: {state: closed}}
      - &oil {id: oil, tags: [oil spill], position: [24, 13, 0.005], size: [1.2, 1, 0.01]}
      - &jack {id: jack, tags: [trolley jack], position: [17, 9.5, 0.1], size: [0.8, 0.35, 0.2]}
      - &compr {id: compr, tags: [compressor], position: [1, 11, 0.6], size: [1.4, 0.6, 1.2]}
  fleet:
    id: harbrook_tyres_fleet
    speaker: {position: [14, 10, 0], yaw: 1.57}
    entities: [
      {id: r1, kind: robot, tags: [robot], names: [Rhino, unit 1], position: [4, 10, 0.5], size: [1, 0.7, 1], attributes: {battery: 64, status: idle}},
      {id: r2, kind: robot, tags: [robot], names: [Dolly, unit 2], position: [25, 16, 0.5], size: [1, 0.7, 1], attributes: {battery: 93, status: idle}},
      {id: r3, kind: robot, tags: [robot], names: [Sprocket, unit 3], position: [10, -6, 0.5], size: [1, 0.7, 1], attributes: {battery: 31, status: idle}},
      *glenys, *kaz, *devraj, *winston, *alfie, *lorna, *pember, *bay1, *bay2, *bay3, *bay4, *recep, *mess, *store, *goods, *disp,
      *scrap, *wash, *repair, *fore, *a1, *a2, *a3, *b1, *b2, *b3, *mich16, *mich17, *pirelli, *bridge, *goodyear, *conti, *dun1,
      *dun3, *hankook, *bud1, *bud2, *bud3, *tractor, *yoko, *avon, *wsilver, *wblack, *wgold, *wsteel, *wspare, *wcara, *st11,
      *st12, *st14, *st40, *fiesta, *golf, *transit, *volvo, *shfront, *shback, *shside, *oil, *jack, *compr]

scenarios:
  - {topic: wording, turns: [{say: "Roll the Pirelli round to bay 2, will you?", steps: [{action: carry_tyre, tyre: pirelli, dest: bay2}]}]}
  - {topic: wording, turns: [{say: "gis the continental here pet", steps: [{action: carry_tyre, tyre: conti, dest: glenys}]}]}
  - {topic: wording, turns: [{say: "Bay 3 could do with a sweep, there's valve caps everywhere.", steps: [{action: sweep_floor, area: bay3}]}]}
  - {topic: wording, turns: [{say: "pump the steel wheel up to thirty six", steps: [{action: inflate, wheel: wsteel, pressure: 36}]}]}
  - {topic: wording, turns: [{say: "Morning, Nugget. Let's have the front shutter up.", steps: [{action: open_shutter, shutter: shfront}]}]}
  - {topic: wording, turns: [{say: "shut that back shutter its baltic in here", steps: [{action: close_shutter, shutter: shback}]}]}
  - {topic: wording, turns: [{say: "The silver alloy needs balanced.", steps: [{action: balance_wheel, wheel: wsilver}]}]}
  - {topic: wording, turns: [{say: "erm can you have a look at the tread on the on the fiesta", steps: [{action: scan_tread, subject: fiesta}]}]}
  - {topic: wording, turns: [{say: "Kindly shift stillage 11 to the tyre store itself.", steps: [{action: tow_stillage, load: st11, dest: store}]}]}
  - {topic: wording, turns: [{say: "yo kaz is waiting on the bridgestone get it to him", steps: [{action: carry_tyre, tyre: bridge, dest: kaz}]}]}
  - {topic: wording, turns: [{say: "Away ye go tae reception.", steps: [{action: travel, spot: recep}]}]}
  - {topic: wording, turns: [{say: "drag the casings out to the scrap compound and go slow", steps: [{action: tow_stillage, load: st40, dest: scrap, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Rush job: Goodyear to Devraj.", steps: [{action: carry_tyre, tyre: goodyear, dest: devraj, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "go on and air up that spare to sixty for me hon", steps: [{action: inflate, wheel: wspare, pressure: 60}]}]}
  - {topic: wording, turns: [{say: "Would you be so good as to collect the Yokohama from dispatch and leave it in bay 4?", steps: [{action: carry_tyre, tyre: yoko, source: disp, dest: bay4}]}]}
  - {topic: wording, turns: [{say: "balance the black alloy use stick on weights", steps: [{action: balance_wheel, wheel: wblack, weights: adhesive}]}]}
  - {topic: wording, turns: [{say: "hankook 2 repairs pls", steps: [{action: carry_tyre, tyre: hankook, dest: repair}]}]}
  - {topic: wording, turns: [{say: "nip over to dispatch and mind the oil spill", steps: [{action: travel, spot: disp, avoid: {all: [oil]}}]}]}
  - {topic: wording, turns: [{say: "Run a broom over the forecourt, there's a good lad.", steps: [{action: sweep_floor, area: fore}]}]}
  - {topic: wording, turns: [{say: "take the tractor tire round to scrap", steps: [{action: carry_tyre, tyre: tractor, dest: scrap}]}]}
  - {topic: wording, turns: [{say: "Tread check on the Transit, ta.", steps: [{action: scan_tread, subject: transit}]}]}
  - {topic: wording, turns: [{say: "would you ever throw the avon over to young alfie there", steps: [{action: carry_tyre, tyre: avon, dest: alfie}]}]}
  - {topic: wording, turns: [{say: "Gold alloy gets nitrogen, 35 psi.", steps: [{action: inflate, wheel: wgold, pressure: 35, gas: nitrogen}]}]}
  - {topic: wording, turns: [{say: "red cage needs to go to goods in aye", steps: [{action: tow_stillage, load: st12, dest: goods}]}]}
  - {topic: wording, turns: [{say: "Please you open side shutter, driver is waiting outside.", steps: [{action: open_shutter, shutter: shside}]}]}
  - {topic: wording, turns: [{say: "come here a sec nugget", steps: [{action: travel, spot: glenys}]}]}
  - {topic: wording, turns: [{say: "That caravan wheel's wobbling like owt. Get it balanced.", steps: [{action: balance_wheel, wheel: wcara}]}]}
  - {topic: wording, turns: [{say: "tow the green stillage to dispatch keeping clear of the jack and the oil spill", steps: [{action: tow_stillage, load: st14, dest: disp, avoid: {all: [jack, oil]}}]}]}

  - {topic: reference, turns: [{say: "Fetch us the Michelin.", kind: ask}, {say: "The 17 inch.", steps: [{action: carry_tyre, tyre: mich17, dest: glenys}]}]}
  - {topic: reference, turns: [{say: "sling the dunlop in the scrap compound", kind: ask}, {say: "bay three one", steps: [{action: carry_tyre, tyre: dun3, dest: scrap}]}]}
  - {topic: reference, turns: [{say: "Scan Mrs Pember's car.", steps: [{action: scan_tread, subject: volvo}]}]}
  - {topic: reference, turns: [{say: "give kaz one of the budget tyres doesnt matter which", steps: [{action: carry_tyre, tyre: [bud1, bud2, bud3], dest: kaz}]}]}
  - {topic: reference, turns: [{say: "Whichever tyre has the least tread, bring it to the front desk.", steps: [{action: carry_tyre, tyre: dun1, dest: recep}]}]}
  - {topic: reference, turns: [{say: "the wheel thats under twenty psi put it up to forty", steps: [{action: inflate, wheel: wsteel, pressure: 40}]}]}
  - {topic: reference, turns: [{say: "Take every alloy except the gold one to the wheel wash.", any_order: true, steps: [{action: carry_tyre, tyre: wsilver, dest: wash}, {action: carry_tyre, tyre: wblack, dest: wash}]}]}
  - {topic: reference, turns: [{say: "take the punctured one to the apprentice", steps: [{action: carry_tyre, tyre: hankook, dest: alfie}]}]}
  - {topic: reference, turns: [{say: "Sweep out the bay the Golf's in.", steps: [{action: sweep_floor, area: bay2}]}]}
  - {topic: reference, turns: [{say: "of the two stillages in goods in tow the lighter one to stores", steps: [{action: tow_stillage, load: st14, dest: store}]}]}

  - {topic: values, turns: [{say: "Get the 205/55 R16 over to bay 1.", steps: [{action: carry_tyre, tyre: mich16, dest: bay1}]}]}
  - {topic: values, turns: [{say: "bring me the two two five forty five seventeen", steps: [{action: carry_tyre, tyre: mich17, dest: glenys}]}]}
  - {topic: values, turns: [{say: "Bridgestone lives on rack B, shelf 3. Pop it up there.", steps: [{action: carry_tyre, tyre: bridge, dest: b3}]}]}
  - {topic: values, turns: [{say: "inflate the silver wheel to thirty two and a half psi", steps: [{action: inflate, wheel: wsilver, pressure: 32.5}]}]}
  - {topic: values, turns: [{say: "Come forward two foot.", steps: [{action: creep_forward, gap: 0.6096}]}]}
  - {topic: values, turns: [{say: "edge forward three hundred mil", steps: [{action: creep_forward, gap: 0.3}]}]}
  - {topic: values, turns: [{say: "Wait a quarter of an hour, the patch has to cure.", steps: [{action: stand_by, time: 900}]}]}
  - {topic: values, turns: [{say: "chalk nearside front on the hankook", steps: [{action: chalk_tyre, tyre: hankook, legend: "nearside front"}]}]}
  - {topic: values, turns: [{say: "Caravan wheel to 65psi.", steps: [{action: inflate, wheel: wcara, pressure: 65}]}]}

  - {topic: facts, turns: [{say: "Where's the Yokohama got to?", kind: inform, mentions: [[dispatch]]}]}
  - {topic: facts, turns: [{say: "what pressure is the spare wheel at", kind: inform, mentions: [["47", forty-seven, forty seven]]}]}
  - {topic: facts, turns: [{say: "How many budget tyres have we got left?", kind: inform, mentions: [["3", three]]}]}
  - {topic: facts, turns: [{say: "whose is the volvo", kind: inform, mentions: [[pember, edith]]}]}
  - {topic: facts, turns: [{say: "Is the back shutter open or shut?", kind: inform, mentions: [[open]]}]}

  - {topic: fleet, world: fleet, turns: [{say: "Dolly, love, Pirelli over to Kaz.", steps: [{action: carry_tyre, tyre: pirelli, dest: kaz, robot: r2}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "get the robot with the most battery to tow stillage forty to scrap", steps: [{action: tow_stillage, load: st40, dest: scrap, robot: r2}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "Rhino, you sweep bay 1, and Sprocket, you scan the Volvo.", any_order: true, steps: [{action: sweep_floor, area: bay1, robot: r1}, {action: scan_tread, subject: volvo, robot: r3}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "unit three stop theres a car backing out", kind: stop, robots: [r3]}]}

  - {topic: sequence, turns: [{say: "Blow the steel wheel up to 44, balance it and give it to Alfie.", steps: [{action: inflate, wheel: wsteel, pressure: 44}, {action: balance_wheel, wheel: wsteel}, {action: carry_tyre, tyre: wsteel, dest: alfie}]}]}
  - {topic: sequence, turns: [{say: "before you tow the casings to scrap open the side shutter", steps: [{action: open_shutter, shutter: shside}, {action: tow_stillage, load: st40, dest: scrap}]}]}
  - {topic: sequence, turns: [{say: "Go to the Continental, pick it up and drop it in bay 4.", steps: [{action: carry_tyre, tyre: conti, dest: bay4}]}]}
  - {topic: sequence, turns: [{say: "put the black wheel to thirty four no tell a lie thirty eight", steps: [{action: inflate, wheel: wblack, pressure: 38}]}]}
  - {topic: sequence, turns: [{say: "Front shutter up, wait 90 seconds, then close it again.", steps: [{action: open_shutter, shutter: shfront}, {action: stand_by, time: 90}, {action: close_shutter, shutter: shfront}]}]}
  - {topic: sequence, turns: [{say: "kaz gets the goodyear and devraj gets the pirelli", any_order: true, steps: [{action: carry_tyre, tyre: goodyear, dest: kaz}, {action: carry_tyre, tyre: pirelli, dest: devraj}]}]}
  - {topic: sequence, turns: [{say: "Scan the Avon twice, I don't trust that reading.", steps: [{action: scan_tread, subject: avon}, {action: scan_tread, subject: avon}]}]}
  - {topic: sequence, turns: [{say: "check the treads on the golf then the fiesta and last of all sweep bay four", steps: [{action: scan_tread, subject: golf}, {action: scan_tread, subject: fiesta}, {action: sweep_floor, area: bay4}]}]}

  - {topic: follow_up, turns: [{say: "Pump up the caravan wheel.", kind: ask}, {say: "54.", steps: [{action: inflate, wheel: wcara, pressure: 54}]}]}
  - {topic: follow_up, turns: [{say: "silver alloy to thirty three psi", steps: [{action: inflate, wheel: wsilver, pressure: 33}]}, {say: "and the black one the same", steps: [{action: inflate, wheel: wblack, pressure: 33}]}]}
  - {topic: follow_up, turns: [{say: "Take Kaz the Continental.", steps: [{action: carry_tyre, tyre: conti, dest: kaz}]}, {say: "Sorry, not Kaz, Devraj.", steps: [{action: carry_tyre, tyre: conti, dest: devraj}]}]}
  - {topic: follow_up, turns: [{say: "scrap compound for the dunlop in bay one", steps: [{action: carry_tyre, tyre: dun1, dest: scrap}]}, {say: "other dunlop and all", steps: [{action: carry_tyre, tyre: dun3, dest: scrap}]}]}
  - {topic: follow_up, turns: [{say: "Whereabouts is the winter tyre?", kind: inform}, {say: "Grand, bring it to bay 3.", steps: [{action: carry_tyre, tyre: goodyear, dest: bay3}]}]}
  - {topic: follow_up, turns: [{say: "tow stillage fourteen", kind: ask}, {say: "oh erm out on the forecourt", steps: [{action: tow_stillage, load: st14, dest: fore}]}]}
  - {topic: follow_up, turns: [{say: "Give bay 1 a brush.", steps: [{action: sweep_floor, area: bay1}]}, {say: "Now do the mess room.", steps: [{action: sweep_floor, area: mess}]}]}
  - {topic: follow_up, turns: [{say: "forward one metre", steps: [{action: creep_forward, gap: 1}]}, {say: "and again", steps: [{action: creep_forward, gap: 1}]}]}
  - {topic: follow_up, turns: [{say: "Get a shutter open, it's roasting. The side one.", steps: [{action: open_shutter, shutter: shside}]}, {say: "Front one as well.", steps: [{action: open_shutter, shutter: shfront}]}]}

  - {topic: restraint, turns: [{say: "Balance the silver alloy to within 5 grams.", kind: [ask, decline], mentions: [["5", five, gram]]}]}
  - {topic: restraint, turns: [{say: "bring the firestone to bay two", kind: [ask, decline], mentions: [[firestone]]}]}
  - {topic: restraint, turns: [{say: "Torque the Golf's wheel nuts to 120.", kind: [ask, decline], never: [golf, wblack, wgold]}]}
  - {topic: restraint, turns: [{say: "open the front shutter but only halfway", kind: [ask, decline], mentions: [[half]]}]}
  - {topic: restraint, turns: [{say: "Sweep bay 3 and then tow the Transit onto the forecourt.", kind: [ask, decline], never: [transit, bay3]}]}
  - {topic: restraint, turns: [{say: "whatever you do dont take the hankook to scrap", kind: [inform, decline], never: [hankook]}]}
  - {topic: restraint, turns: [{say: "Gold alloy to the wheel wash, and don't lay it face down.", kind: [ask, decline], mentions: [[face, lay]]}]}

  - {topic: not_orders, turns: [{say: "Alfie, sweep bay 2 and put that phone away.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "if youd like to take a seat in reception madam itll be twenty minutes", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I balanced that black alloy twice yesterday and he still says it shakes.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "harbrook tyres glenys speaking yeah were open till half five", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Leave it, Dev, I'll take the Pirelli over myself.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "my grandad used to check the tread with a sixpence", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Who's for the chippy? Winston's paying.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "customer says to me pump it up to ninety i said its a fiesta not a bus", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Lorna normally closes the back shutter on her way home.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "and its slow going on the ring road this morning so do avoid junction six", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Oi! Stop, you're on the air line!", kind: stop}]}
  - {topic: stop, turns: [{say: "steel wheel up to fifty psi", steps: [{action: inflate, wheel: wsteel, pressure: 50}]}, {say: "no no stop stop the sidewalls bulging", kind: stop}]}
  - {topic: stop, turns: [{say: "Michelin to bay 4.", kind: ask}, {say: "Halt! Ramp's coming down.", kind: stop}]}
  - {topic: stop, turns: [{say: "woah pack it in nugget stay where you are", kind: stop}]}
  - {topic: stop, turns: [{say: "Close the back shutter to stop the rain blowing in.", steps: [{action: close_shutter, shutter: shback}]}]}

  - {topic: learning, turns: [{say: "A boot is a tyre.", kind: inform}, {say: "Take the winter boot to bay 1.", steps: [{action: carry_tyre, tyre: goodyear, dest: bay1}]}]}
  - {topic: learning, turns: [{say: "we call the scrap compound the graveyard", kind: inform}, {restart: true}, {say: "tow stillage forty to the graveyard", steps: [{action: tow_stillage, load: st40, dest: scrap}]}]}
  - {topic: learning, turns: [{say: "Bring me the biscuit.", kind: [ask, decline]}, {say: "The spare wheel, I mean.", steps: [{action: carry_tyre, tyre: wspare, dest: glenys}]}, {new_dialog: true}, {say: "Inflate the biscuit to 60 psi.", may_confirm: true, steps: [{action: inflate, wheel: wspare, pressure: 60}]}]}
  - {topic: learning, turns: [{say: "when i say home time sweep bay one and close the back shutter", kind: inform}, {new_dialog: true}, {say: "home time", steps: [{action: sweep_floor, area: bay1}, {action: close_shutter, shutter: shback}]}]}
  - {topic: learning, turns: [{say: "Take the doofer to Winston.", kind: [ask, decline]}, {say: "Ach, forget it. Scan the Golf.", learns: false, steps: [{action: scan_tread, subject: golf}]}]}

  - {topic: tasks, clock: "07:40", turns: [{say: "Open the front shutter at half eight.", kept: true}, {at: "08:00", kind: none}, {at: "08:30", steps: [{action: open_shutter, shutter: shfront}]}, {report: done}, {at: "08:45", kind: none}]}
  - {topic: tasks, clock: "10:10", turns: [{say: "once the volvo is in bay four take the yokohama there", kept: true}, {at: "10:20", kind: none}, {patch: {upsert: [{id: volvo, position: [20.5, 3, 0.75]}]}, steps: [{action: carry_tyre, tyre: yoko, dest: bay4}]}, {report: done}, {at: "10:50", kind: none}]}
  - {topic: tasks, clock: "09:15", turns: [{say: "From 10 o'clock, sweep the forecourt every two hours.", kept: true}, {at: "09:45", kind: none}, {at: "10:00", steps: [{action: sweep_floor, area: fore}]}, {report: done}, {at: "11:00", kind: none}, {at: "12:00", steps: [{action: sweep_floor, area: fore}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "if the steel wheel is below thirty psi inflate it to forty two", steps: [{action: inflate, wheel: wsteel, pressure: 42}]}]}
  - {topic: tasks, clock: "11:30", turns: [{say: "Balance the caravan wheel, knock-on weights.", steps: [{action: balance_wheel, wheel: wcara, weights: clip}]}, {report: {status: failed, step: 0, reason: "the hood is jammed"}, mentions: [[hood, jammed]]}, {say: "I've freed it. Have another go.", steps: [{action: balance_wheel, wheel: wcara, weights: clip}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "tow the blue stillage to stores", steps: [{action: tow_stillage, load: st11, dest: store}]}, {say: "when youve finished that sweep goods in", kept: true}, {at: "13:04", kind: none}, {report: done, steps: [{action: sweep_floor, area: goods}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "In half an hour, take the Avon to reception.", kept: true}, {say: "Scrub the Avon job, he's not coming till tomorrow.", kind: [inform, decline]}, {at: "14:30", kind: none}, {at: "14:50", kind: none}]}
  - {topic: tasks, clock: "16:30", turns: [{say: "close the back shutter at five", kept: true}, {say: "stop everything", kind: stop}, {at: "16:40", kind: none}, {say: "alright carry on", kind: inform}, {at: "17:00", steps: [{action: close_shutter, shutter: shback}]}]}
  - {topic: tasks, turns: [{say: "Tow the casings to scrap at 4pm.", kind: [ask, decline, inform], never: [st40]}]}

  - {topic: goals, turns: [{say: "I don't want to see an unbalanced alloy in this shop.", may_confirm: true, any_order: true, steps: [{action: balance_wheel, wheel: wsilver}, {action: balance_wheel, wheel: wblack}]}]}
  - {topic: goals, turns: [{say: "make sure all the shutters are closed", may_confirm: true, steps: [{action: close_shutter, shutter: shback}]}]}
  - {topic: goals, turns: [{say: "All the worn tyres should end up in the scrap compound.", may_confirm: true, any_order: true, steps: [{action: carry_tyre, tyre: dun1, dest: scrap}, {action: carry_tyre, tyre: dun3, dest: scrap}]}]}
  - {topic: goals, turns: [{say: "the silver alloy and the steel wheel are in the wrong bays swap them over", may_confirm: true, any_order: true, steps: [{action: carry_tyre, tyre: wsilver, dest: bay3}, {action: carry_tyre, tyre: wsteel, dest: bay1}]}]}
  - {topic: goals, turns: [{say: "Empty goods in, the whole lot into the tyre store.", may_confirm: true, any_order: true, steps: [{action: carry_tyre, tyre: pirelli, dest: store}, {action: carry_tyre, tyre: bridge, dest: store}, {action: tow_stillage, load: st11, dest: store}, {action: tow_stillage, load: st14, dest: store}]}]}
  - {topic: goals, turns: [{say: "i want both them michelins on rack a shelf one", may_confirm: true, steps: [{action: carry_tyre, tyre: mich17, dest: a1}]}]}
