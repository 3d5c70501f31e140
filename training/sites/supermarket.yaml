# An Australian supermarket with one floor robot; teenage shelf fillers texting, a brisk duty manager and shoppers who stop it in passing. Model-written.
skills:
  bring:
    says: ["take {thing} to {dest}", "bring {thing} from {source} to {dest}"]
    roles:
      thing: {kinds: [object], tags: [product, equipment]}
      dest: [place, person]
      source: [place]
      priority: {one_of: {urgent: [urgent], low: [low priority]}}
    optional: [source, priority]
    effect: {moves: thing, to: dest}
  tow:
    says: ["tow {cage} to {dest}"]
    roles:
      cage: {kinds: [object], tags: [cage]}
      dest: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {moves: cage, to: dest}
  refill:
    says: ["refill {product}", "restock {product} with {count} units"]
    roles:
      product: {kinds: [object], tags: [product]}
      count: [number]
    optional: [count]
  face_up:
    says: ["face up {section}", "tidy {section}"]
    roles:
      section: {kinds: [place], tags: [aisle, shelf, department]}
  gap_scan:
    says: ["scan {section} for gaps"]
    roles:
      section: {kinds: [place], tags: [aisle, shelf, department]}
  mark_down:
    says: ["mark down {product} by {percent} percent"]
    roles:
      product: {kinds: [object], tags: [product]}
      percent: [number]
  mop:
    says: ["mop {mess}", "clean up {mess}"]
    roles:
      mess: [object, place]
  guide:
    says: ["lead {shopper} to {target}", "show {shopper} to {target}"]
    roles:
      shopper: [person]
      target: [place, object]
  shut:
    says: ["shut {unit}"]
    roles:
      unit: {kinds: [object], tags: [freezer, fridge], where: {door: open}}
    effect: {sets: {unit: {door: closed}}}
  page:
    says: ["announce {message}"]
    roles:
      message: [text]
  head_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
    effect: {goes: spot}
  reverse:
    says: ["reverse {gap}"]
    roles:
      gap: [distance]
  wait:
    says: ["wait {time}"]
    roles:
      time: [duration]

worlds:
  supermarket:
    id: wattle_street_market
    robot: {position: [14, 7, 0.0], yaw: 0}
    speaker: {position: [16, 7, 0.0], yaw: 0}
    entities:
      - {id: a1, kind: place, tags: [aisle], names: [aisle 1], footprint: [[8, 8], [12, 8], [12, 22], [8, 22]], z: [0, 3]}
      - {id: a2, kind: place, tags: [aisle], names: [aisle 2], footprint: [[12, 8], [16, 8], [16, 22], [12, 22]], z: [0, 3]}
      - {id: a3, kind: place, tags: [aisle], names: [aisle 3], footprint: [[16, 8], [20, 8], [20, 22], [16, 22]], z: [0, 3]}
      - {id: a4, kind: place, tags: [aisle], names: [aisle 4, pet aisle], footprint: [[20, 8], [24, 8], [24, 22], [20, 22]], z: [0, 3]}
      - {id: a5, kind: place, tags: [aisle], names: [aisle 5, frozen aisle], footprint: [[24, 8], [28, 8], [28, 22], [24, 22]], z: [0, 3]}
      - {id: prod, kind: place, tags: [department], names: [produce, fruit and veg], footprint: [[0, 8], [8, 8], [8, 22], [0, 22]], z: [0, 3]}
      - {id: bake, kind: place, tags: [department], names: [bakery], footprint: [[0, 22], [8, 22], [8, 28], [0, 28]], z: [0, 3]}
      - {id: dairy, kind: place, tags: [department], names: [dairy], footprint: [[8, 22], [20, 22], [20, 28], [8, 28]], z: [0, 3]}
      - {id: deli, kind: place, tags: [department], names: [deli], footprint: [[20, 22], [28, 22], [28, 28], [20, 28]], z: [0, 3]}
      - {id: back, kind: place, tags: [stockroom], names: [stockroom, out the back], footprint: [[0, 28], [16, 28], [16, 36], [0, 36]], z: [0, 3]}
      - {id: cool, kind: place, tags: [coolroom], footprint: [[16, 28], [22, 28], [22, 36], [16, 36]], z: [0, 3]}
      - {id: dock, kind: place, tags: [loading dock], footprint: [[22, 28], [30, 28], [30, 36], [22, 36]], z: [0, 3]}
      - {id: c1, kind: place, tags: [checkout], names: [checkout 1], footprint: [[8, 2], [11, 2], [11, 6], [8, 6]], z: [0, 3], attributes: {status: open}}
      - {id: c2, kind: place, tags: [checkout], names: [checkout 2], footprint: [[12, 2], [15, 2], [15, 6], [12, 6]], z: [0, 3], attributes: {status: closed}}
      - {id: c3, kind: place, tags: [checkout], names: [checkout 3], footprint: [[16, 2], [19, 2], [19, 6], [16, 6]], z: [0, 3], attributes: {status: closed}}
      - {id: sd, kind: place, tags: [service desk], footprint: [[22, 2], [26, 2], [26, 6], [22, 6]], z: [0, 3]}
      - {id: entry, kind: place, tags: [entrance], footprint: [[0, 0], [6, 0], [6, 6], [0, 6]], z: [0, 3]}
      - {id: s211, kind: place, tags: [shelf], position: [12.4, 10, 0.4], size: [0.6, 2, 0.8], attributes: {aisle: 2, bay: 1, shelf: 1}}
      - {id: s212, kind: place, tags: [shelf], position: [12.4, 10, 1.2], size: [0.6, 2, 0.8], attributes: {aisle: 2, bay: 1, shelf: 2}}
      - {id: s221, kind: place, tags: [shelf], position: [12.4, 13, 0.4], size: [0.6, 2, 0.8], attributes: {aisle: 2, bay: 2, shelf: 1}}
      - {id: s222, kind: place, tags: [shelf], position: [12.4, 13, 1.2], size: [0.6, 2, 0.8], attributes: {aisle: 2, bay: 2, shelf: 2}}
      - {id: robot, tags: [robot], names: [Kevin], position: [14, 7, 0.7], size: [0.6, 0.6, 1.4], attributes: {battery: 58}}
      - {id: me, kind: person, tags: [speaker], position: [16, 7, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: narelle, kind: person, tags: [manager], names: [Narelle Finch], position: [23.5, 3.5, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: jayden, kind: person, tags: [shelf filler], names: [Jayden Truong], position: [17.5, 13.25, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: tahlia, kind: person, tags: [cashier], names: [Tahlia Moss], position: [9.125, 3.5, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: gus, kind: person, tags: [baker], names: [Gus Petrakis], position: [3.0, 24.25, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: cust1, kind: person, tags: [customer, lady], position: [2.25, 2.25, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: cust2, kind: person, tags: [customer, man], position: [23.0, 24.25, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: milk_f, tags: [product, milk], position: [12.5, 24.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {type: full cream, price: 3.1, stock: 40}}
      - {id: milk_s, tags: [product, milk], position: [15.5, 24.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {type: skim, price: 3.3, stock: 6}}
      - {id: yog, tags: [product, yoghurt], position: [18.5, 24.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 5.5, stock: 18}}
      - {id: butter, tags: [product, butter], position: [9.5, 25.75, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 7, stock: 25}}
      - {id: eggs, tags: [product, eggs], position: [9.5, 13.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 6.2, stock: 14}}
      - {id: cereal, tags: [product, cornflakes], position: [10.5, 13.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 4, stock: 0}}
      - {id: cof1, tags: [product, coffee], position: [11.5, 13.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {type: instant, price: 9, stock: 22}}
      - {id: cof2, tags: [product, coffee], position: [8.5, 16.75, 0.1], size: [0.3, 0.2, 0.2], attributes: {type: ground, price: 16, stock: 12}}
      - {id: pasta, tags: [product, pasta], position: [12.4, 10.0, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 2, stock: 60}}
      - {id: rice, tags: [product, rice], position: [12.4, 10.0, 0.9], size: [0.3, 0.2, 0.2], attributes: {price: 3, stock: 33}}
      - {id: beans, tags: [product, baked beans], position: [12.4, 13.0, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 1.8, stock: 48}}
      - {id: oil, tags: [product, olive oil], position: [12.4, 13.0, 0.9], size: [0.3, 0.2, 0.2], attributes: {price: 14, stock: 9}}
      - {id: tp, tags: [product, toilet paper], position: [18.5, 13.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 11, stock: 0}}
      - {id: nap, tags: [product, nappies], position: [19.5, 13.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 19, stock: 15}}
      - {id: cat, tags: [product, cat food], position: [21.5, 13.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 8, stock: 27}}
      - {id: icecream, tags: [product, ice cream], position: [25.5, 13.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 7.5, stock: 20}}
      - {id: ban, tags: [product, bananas], position: [3.0, 13.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 4.5, stock: 80}}
      - {id: avo, tags: [product, avocados], position: [5.0, 13.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 2.5, stock: 35}}
      - {id: straw, tags: [product, strawberries], position: [7.0, 13.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 5, stock: 16}}
      - {id: sour, tags: [product, sourdough], position: [5.0, 24.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 6.5, stock: 7}}
      - {id: lam, tags: [product, lamingtons], position: [7.0, 24.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 5, stock: 11}}
      - {id: chook, tags: [product, roast chicken], position: [25.0, 24.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 12, stock: 5}}
      - {id: ham, tags: [product, ham], position: [13.125, 3.5, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 6, stock: 1}}
      - {id: choc, tags: [product, chocolate], position: [13.875, 3.5, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 4, stock: 1}}
      - {id: cg1, tags: [cage], names: [cage 1, drinks cage], position: [25.0, 31.0, 0.9], size: [0.8, 0.7, 1.8], attributes: {state: full, weight_kg: 380}}
      - {id: cg2, tags: [cage], names: [cage 2, chilled cage], position: [27.0, 31.0, 0.9], size: [0.8, 0.7, 1.8], attributes: {state: full, weight_kg: 240}}
      - {id: cg3, tags: [cage], names: [cage 3], position: [16.5, 16.75, 0.9], size: [0.8, 0.7, 1.8], attributes: {state: empty, weight_kg: 30}}
      - {id: cg14, tags: [cage], names: [cage 14], position: [9.5, 16.75, 0.9], size: [0.8, 0.7, 1.8], attributes: {state: empty, weight_kg: 30}}
      - {id: cg40, tags: [cage], names: [cage 40], position: [6.0, 31.0, 0.9], size: [0.8, 0.7, 1.8], attributes: {state: full, weight_kg: 150}}
      - {id: bk1, tags: [equipment, basket], position: [3.75, 2.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {color: red}}
      - {id: bk2, tags: [equipment, basket], position: [5.25, 2.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {color: red}}
      - {id: sign, tags: [equipment, wet floor sign], position: [10.0, 31.0, 0.1], size: [0.3, 0.2, 0.2], attributes: {color: yellow}}
      - {id: step, tags: [equipment, step ladder], position: [14.0, 31.0, 0.5], size: [0.5, 0.5, 1]}
      - {id: gun1, tags: [equipment, scanner], position: [24.5, 3.5, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: narelle}}
      - {id: gun2, tags: [equipment, scanner], position: [2.0, 33.0, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: jayden}}
      - {id: roll, tags: [equipment, receipt roll], position: [25.5, 3.5, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: sp1, tags: [spill, juice], position: [22.5, 13.25, 0.005], size: [0.8, 0.8, 0.01], attributes: {color: orange}}
      - {id: sp2, tags: [spill, water], position: [1.0, 16.75, 0.005], size: [0.8, 0.8, 0.01]}
      - {id: fz1, tags: [freezer], names: [freezer 1], position: [27.5, 10, 1], size: [0.8, 2, 2], attributes: {door: open}}
      - {id: fz2, tags: [freezer], names: [freezer 2], position: [27.5, 13, 1], size: [0.8, 2, 2], attributes: {door: closed}}
      - {id: fz3, tags: [freezer], names: [freezer 3], position: [27.5, 16, 1], size: [0.8, 2, 2], attributes: {door: open}}
      - {id: fr, tags: [fridge], names: [drinks fridge], position: [20.5, 4, 1], size: [0.8, 1, 2], attributes: {door: open}}
      - {id: disp, tags: [display], names: [Easter display], position: [7, 7, 0.8], size: [1.2, 1.2, 1.6]}
      - {id: atm, tags: [ATM], position: [6.5, 0.5, 0.8], size: [0.6, 0.6, 1.6]}

scenarios:
  - {topic: wording, turns: [{say: "oi kev can u refill the eggs", steps: [{action: refill, product: eggs}]}]}
  - {topic: wording, turns: [{say: "Aisle 3 looks like a bomb's hit it. Face it up, thanks.", steps: [{action: face_up, section: a3}]}]}
  - {topic: wording, turns: [{say: "excuse me love could you show me where the olive oil is", steps: [{action: guide, shopper: me, target: oil}]}]}
  - {topic: wording, turns: [{say: "Clean-up in aisle 4, the juice.", steps: [{action: mop, mess: sp1}]}]}
  - {topic: wording, turns: [{say: "drag cage 40 to aisle 2 ty", steps: [{action: tow, cage: cg40, dest: a2}]}]}
  - {topic: wording, turns: [{say: "Reckon you could grab us the step ladder?", steps: [{action: bring, thing: step, dest: me}]}]}
  - {topic: wording, turns: [{say: "gap scan dairy", steps: [{action: gap_scan, section: dairy}]}]}
  - {topic: wording, turns: [{say: "Knock 30 percent off the sourdough.", steps: [{action: mark_down, product: sour, percent: 30}]}]}
  - {topic: wording, turns: [{say: "bro freezer 1 is wide open, shut it", steps: [{action: shut, unit: fz1}]}]}
  - {topic: wording, turns: [{say: "Receipt roll to checkout 1, urgent, there's a queue.", steps: [{action: bring, thing: roll, dest: c1, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "yeah nah just head over to the deli", steps: [{action: head_to, spot: deli}]}]}
  - {topic: wording, turns: [{say: "Take this lady to the bakery, please, Kevin.", steps: [{action: guide, shopper: cust1, target: bake}]}]}
  - {topic: wording, turns: [{say: "toilet papers all gone again fill it up", steps: [{action: refill, product: tp}]}]}
  - {topic: wording, turns: [{say: "Chilled cage into the coolroom before it goes warm.", steps: [{action: tow, cage: cg2, dest: cool}]}]}
  - {topic: wording, turns: [{say: "can ya give the entrance a mop its been bucketing down", steps: [{action: mop, mess: entry}]}]}
  - {topic: wording, turns: [{say: "need the wet floor sign in produce", steps: [{action: bring, thing: sign, dest: prod}]}]}
  - {topic: wording, turns: [{say: "Hi there, sorry, I'm after the nappies, can you take me to them?", steps: [{action: guide, shopper: me, target: nap}]}]}
  - {topic: wording, turns: [{say: "drinks cage to aisle 3 n go slow its stacked dodgy", steps: [{action: tow, cage: cg1, dest: a3, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Let's have the pet aisle checked for gaps.", steps: [{action: gap_scan, section: a4}]}]}
  - {topic: wording, turns: [{say: "like could you maybe like top up the bananas", steps: [{action: refill, product: ban}]}]}
  - {topic: wording, turns: [{say: "Ham back to the deli, ta.", steps: [{action: bring, thing: ham, dest: deli}]}]}
  - {topic: wording, turns: [{say: "go find narelle", steps: [{action: head_to, spot: narelle}]}]}
  - {topic: wording, turns: [{say: "Duck over to aisle 1 and give the Easter display a wide berth.", steps: [{action: head_to, spot: a1, avoid: {all: [disp]}}]}]}
  - {topic: wording, turns: [{say: "strawbs r going soft, mark the strawberries down 40%", steps: [{action: mark_down, product: straw, percent: 40}]}]}
  - {topic: wording, turns: [{say: "Close the drinks fridge, would you, we're not cooling the whole suburb.", steps: [{action: shut, unit: fr}]}]}
  - {topic: wording, turns: [{say: "tahlia wants the butter at her end so run it to her", steps: [{action: bring, thing: butter, dest: tahlia}]}]}
  - {topic: wording, turns: [{say: "fruit and veg could do with a tidy", steps: [{action: face_up, section: prod}]}]}
  - {topic: wording, turns: [{say: "restok cat food plz", steps: [{action: refill, product: cat}]}]}
  - {topic: wording, turns: [{say: "I'd like a roast chicken brought to checkout 1, if it's no bother.", steps: [{action: bring, thing: chook, dest: c1}]}]}
  - {topic: wording, turns: [{say: "cage three can go out the back now", steps: [{action: tow, cage: cg3, dest: back}]}]}
  - {topic: wording, turns: [{say: "Step ladder over to Jayden, low priority.", steps: [{action: bring, thing: step, dest: jayden, priority: low}]}]}

  - {topic: reference, turns: [{say: "refill the milk", kind: ask}, {say: "skim", steps: [{action: refill, product: milk_s}]}]}
  - {topic: reference, turns: [{say: "Could you fetch me the cheaper coffee?", steps: [{action: bring, thing: cof1, dest: me}]}]}
  - {topic: reference, turns: [{say: "grab a basket for the lady at the entrance, any of em", steps: [{action: bring, thing: [bk1, bk2], dest: cust1}]}]}
  - {topic: reference, turns: [{say: "Mop up the spill.", kind: ask}, {say: "The one in fruit and veg.", steps: [{action: mop, mess: sp2}]}]}
  - {topic: reference, turns: [{say: "bring me jaydens scanner", steps: [{action: bring, thing: gun2, dest: me}]}]}
  - {topic: reference, turns: [{say: "Both the empty cages to the loading dock.", any_order: true, steps: [{action: tow, cage: cg3, dest: dock}, {action: tow, cage: cg14, dest: dock}]}]}
  - {topic: reference, turns: [{say: "take the receipt roll to whichever checkout is open", steps: [{action: bring, thing: roll, dest: c1}]}]}
  - {topic: reference, turns: [{say: "tow the lighter of the two cages on the loading dock to dairy", steps: [{action: tow, cage: cg2, dest: dairy}]}]}
  - {topic: reference, turns: [{say: "Twenty percent off everything in produce except the bananas.", any_order: true, steps: [{action: mark_down, product: avo, percent: 20}, {action: mark_down, product: straw, percent: 20}]}]}
  - {topic: reference, turns: [{say: "face up the aisle jayden is in", steps: [{action: face_up, section: a3}]}]}
  - {topic: reference, turns: [{say: "Refill the milk that's got under ten in stock.", steps: [{action: refill, product: milk_s}]}]}

  - {topic: values, turns: [{say: "restock the baked beans with three dozen", steps: [{action: refill, product: beans, count: 36}]}]}
  - {topic: values, turns: [{say: "Lamingtons to half price.", steps: [{action: mark_down, product: lam, percent: 50}]}]}
  - {topic: values, turns: [{say: "mark the yoghurt down twenty five per cent", steps: [{action: mark_down, product: yog, percent: 25}]}]}
  - {topic: values, turns: [{say: "face up aisle 2 bay 2 shelf 1", steps: [{action: face_up, section: s221}]}]}
  - {topic: values, turns: [{say: "tow cage fourteen to the stockroom", steps: [{action: tow, cage: cg14, dest: back}]}]}
  - {topic: values, turns: [{say: "Back up seventy-five centimetres so I can get my trolley past.", steps: [{action: reverse, gap: 0.75}]}]}
  - {topic: values, turns: [{say: "wait 90 secs", steps: [{action: wait, time: 90}]}]}
  - {topic: values, turns: [{say: "announce the store closes in ten minutes", steps: [{action: page, message: "the store closes in ten minutes"}]}]}
  - {topic: values, turns: [{say: "put another 18 units of pasta out", steps: [{action: refill, product: pasta, count: 18}]}]}
  - {topic: values, turns: [{say: "Hang on there for three minutes.", steps: [{action: wait, time: 180}]}]}

  - {topic: sequence, turns: [{say: "Wet floor sign to aisle 4, then mop up the juice.", steps: [{action: bring, thing: sign, dest: a4}, {action: mop, mess: sp1}]}]}
  - {topic: sequence, turns: [{say: "scan aisle 1 for gaps n then face it up", steps: [{action: gap_scan, section: a1}, {action: face_up, section: a1}]}]}
  - {topic: sequence, turns: [{say: "take me to the rice no hang on the pasta", steps: [{action: guide, shopper: me, target: pasta}]}]}
  - {topic: sequence, turns: [{say: "Refill eggs, butter and yoghurt.", any_order: true, steps: [{action: refill, product: eggs}, {action: refill, product: butter}, {action: refill, product: yog}]}]}
  - {topic: sequence, turns: [{say: "do the bakery face up but shut freezer three first", steps: [{action: shut, unit: fz3}, {action: face_up, section: bake}]}]}
  - {topic: sequence, turns: [{say: "Sourdough down 20 percent, lamingtons 35.", any_order: true, steps: [{action: mark_down, product: sour, percent: 20}, {action: mark_down, product: lam, percent: 35}]}]}
  - {topic: sequence, turns: [{say: "cage 1 to aisle 4 *aisle 5", steps: [{action: tow, cage: cg1, dest: a5}]}]}
  - {topic: sequence, turns: [{say: "go out the back grab the step ladder and bring it to aisle two", steps: [{action: bring, thing: step, dest: a2}]}]}
  - {topic: sequence, turns: [{say: "Start by mopping the deli, then gap scan dairy, and finish up by going to the service desk.", steps: [{action: mop, mess: deli}, {action: gap_scan, section: dairy}, {action: head_to, spot: sd}]}]}

  - {topic: follow_up, turns: [{say: "mark down the avocados", kind: ask}, {say: "fifteen percent", steps: [{action: mark_down, product: avo, percent: 15}]}]}
  - {topic: follow_up, turns: [{say: "Face up aisle 1.", steps: [{action: face_up, section: a1}]}, {say: "And 4.", steps: [{action: face_up, section: a4}]}]}
  - {topic: follow_up, turns: [{say: "Where do you keep the cat food?", kind: inform, mentions: [[aisle 4, pet aisle]]}, {say: "Oh, could you take me there?", steps: [{action: guide, shopper: me, target: [a4, cat]}]}]}
  - {topic: follow_up, turns: [{say: "tow cage 40", kind: ask}, {say: "dairy", steps: [{action: tow, cage: cg40, dest: dairy}]}]}
  - {topic: follow_up, turns: [{say: "step ladder to aisle 3", steps: [{action: bring, thing: step, dest: a3}]}, {say: "soz meant aisle 5", steps: [{action: bring, thing: step, dest: a5}]}]}
  - {topic: follow_up, turns: [{say: "Refill the instant coffee.", steps: [{action: refill, product: cof1}]}, {say: "The other coffee as well.", steps: [{action: refill, product: cof2}]}]}
  - {topic: follow_up, turns: [{say: "take ten percent off the roast chicken", steps: [{action: mark_down, product: chook, percent: 10}]}, {say: "same deal for the ham", steps: [{action: mark_down, product: ham, percent: 10}]}]}
  - {topic: follow_up, turns: [{say: "shut the freezer", kind: ask}, {say: "number 3", steps: [{action: shut, unit: fz3}]}]}
  - {topic: follow_up, turns: [{say: "reverse one metre", steps: [{action: reverse, gap: 1}]}, {say: "and again", steps: [{action: reverse, gap: 1}]}]}

  - {topic: not_orders, turns: [{say: "Jayden, face up aisle 2 and then you can knock off.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "omg who even buys this much toilet paper", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Put those lollies back, Harper, I said no.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "do you have a rewards card with us today", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "i already mopped the deli this arvo", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Six dollars for eggs, it's daylight robbery.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "narelle goes refill the milk and im literally on my break", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Hi Mum, I'm at the shops, do we need bread?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "gus is gonna mark down the lamingtons himself", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Attention shoppers, our deli is now closed.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "brb toilet", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "face up aisle 12", kind: [ask, decline], mentions: [['12', twelve, aisle]]}]}
  - {topic: restraint, turns: [{say: "Refill the yoghurt, oldest dates at the front.", kind: [ask, decline], mentions: [[oldest, dates, front]]}]}
  - {topic: restraint, turns: [{say: "shut freezer two", kind: [ask, decline, inform], mentions: [[closed, shut, open]], never: [fz2]}]}
  - {topic: restraint, turns: [{say: "tow the atm out to the loading dock lol", kind: [ask, decline], mentions: [[atm, cage]], never: [atm]}]}
  - {topic: restraint, turns: [{say: "Mop the bakery, but no bleach.", kind: [ask, decline], mentions: [[bleach]]}]}
  - {topic: restraint, turns: [{say: "take twenty percent off the olive oil for members only", kind: [ask, decline], mentions: [[members]]}]}
  - {topic: restraint, turns: [{say: "Whatever you do, don't move cage 2.", kind: [decline, inform], never: [cg2]}]}

  - {topic: stop, turns: [{say: "Stop! There's a kid behind you!", kind: stop}]}
  - {topic: stop, turns: [{say: "cage 1 to aisle 2", steps: [{action: tow, cage: cg1, dest: a2}]}, {say: "STOPPP", kind: stop}]}
  - {topic: stop, turns: [{say: "refill the coffee", kind: ask}, {say: "oi oi stop stop", kind: stop}]}
  - {topic: stop, turns: [{say: "your first stop is the bakery", steps: [{action: head_to, spot: bake}]}]}

  - {topic: facts, turns: [{say: "How much are the nappies?", kind: inform, mentions: [['19']]}]}
  - {topic: facts, turns: [{say: "which aisle is the ice cream in", kind: inform, mentions: [['5', five, frozen]]}]}
  - {topic: facts, turns: [{say: "how many cages on the loading dock", kind: inform, mentions: [['2', two]]}]}
  - {topic: facts, turns: [{say: "wheres gus", kind: inform, mentions: [[bakery]]}]}
  - {topic: facts, turns: [{say: "What's been left at checkout 2?", kind: inform, mentions: [[ham], [chocolate]]}]}

  - {topic: goals, turns: [{say: "I want every freezer shut.", may_confirm: true, any_order: true, steps: [{action: shut, unit: fz1}, {action: shut, unit: fz3}]}]}
  - {topic: goals, turns: [{say: "loading dock needs to be clear of cages, they go in the stockroom", may_confirm: true, any_order: true, steps: [{action: tow, cage: cg1, dest: back}, {action: tow, cage: cg2, dest: back}]}]}
  - {topic: goals, turns: [{say: "No spills left on the floor, please, the area manager's coming.", may_confirm: true, any_order: true, steps: [{action: mop, mess: sp1}, {action: mop, mess: sp2}]}]}
  - {topic: goals, turns: [{say: "make sure both scanners are at the service desk", may_confirm: true, steps: [{action: bring, thing: gun2, dest: sd}]}]}

  - {topic: tasks, clock: "16:00", turns: [{say: "At 7 tonight take 50 percent off the roast chicken.", kept: true}, {at: "18:30", kind: none}, {at: "19:00", steps: [{action: mark_down, product: chook, percent: 50}]}, {report: done}, {at: "19:30", kind: none}]}
  - {topic: tasks, clock: "08:00", turns: [{say: "gap scan dairy hourly from 9am", kept: true}, {at: "08:30", kind: none}, {at: "09:00", steps: [{action: gap_scan, section: dairy}]}, {report: done}, {at: "09:40", kind: none}, {at: "10:00", steps: [{action: gap_scan, section: dairy}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "when checkout two is open take the receipt roll there", kept: true}, {at: "10:15", kind: none}, {patch: {upsert: [{id: c2, attributes: {status: open}}]}, steps: [{action: bring, thing: roll, dest: c2}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "if the drinks fridge is open shut it", steps: [{action: shut, unit: fr}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "Tow cage 40 to aisle 1.", steps: [{action: tow, cage: cg40, dest: a1}]}, {report: {status: failed, step: 0, reason: "a wheel is stuck"}, mentions: [[wheel, stuck]]}, {say: "Give it another crack.", steps: [{action: tow, cage: cg40, dest: a1}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "mop the entrance in 15 mins", kept: true}, {say: "dw about the mopping, cancel it", kind: [decline, inform]}, {at: "13:15", kind: none}, {at: "13:30", kind: none}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "refill the rice", steps: [{action: refill, product: rice}]}, {say: "whatcha working on", kind: inform, mentions: [[rice]]}]}
  - {topic: tasks, clock: "20:00", turns: [{say: "Face up the frozen aisle at half past nine tonight.", kept: true}, {restart: true}, {at: "21:00", kind: none}, {at: "21:30", steps: [{action: face_up, section: a5}]}]}

  - {topic: learning, turns: [{say: "A rolly is a cage.", kind: inform}, {say: "Tow rolly 3 to the stockroom.", steps: [{action: tow, cage: cg3, dest: back}]}]}
  - {topic: learning, turns: [{say: "refill the bog roll", kind: [ask, decline]}, {say: "i mean toilet paper", steps: [{action: refill, product: tp}]}, {new_dialog: true}, {say: "bring me the bog roll", may_confirm: true, steps: [{action: bring, thing: tp, dest: me}]}]}
  - {topic: learning, turns: [{say: "call the coolroom the igloo", kind: inform}, {restart: true}, {say: "cage 2 to the igloo", steps: [{action: tow, cage: cg2, dest: cool}]}]}
  - {topic: learning, turns: [{say: "When I say opening run, scan the bakery for gaps and then mop the entrance.", kind: inform}, {say: "Opening run.", steps: [{action: gap_scan, section: bake}, {action: mop, mess: entry}]}]}
  - {topic: learning, turns: [{say: "show me to the whatchamacallits", kind: [ask, decline]}, {say: "doesnt matter just go to the service desk", steps: [{action: head_to, spot: sd}], learns: false}]}
