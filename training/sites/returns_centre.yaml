# An online shop's returns warehouse with addressed racks and a fleet of four robots; US workers on the radio. Model-written.
skills:
  run_item:
    says: ["take {item} to {dest}", "bring {item} from {source} to {dest}"]
    roles:
      item: {kinds: [object], tags: [package, tote]}
      dest: [place, person]
      source: [place]
      priority: {one_of: {rush: [rush, urgent], low: [low priority]}}
    optional: [source, priority]
    effect: {moves: item, to: dest}
  tow:
    says: ["tow {load} to {dest}", "move {load} from {source} to {dest}"]
    roles:
      load: {kinds: [object], tags: [pallet, cart]}
      dest: [place]
      source: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, avoid]
    effect: {moves: load, to: dest}
  drive_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
    effect: {goes: spot}
  scan_in:
    says: ["scan {item}", "check in {item}"]
    roles:
      item: {kinds: [object], tags: [package], where: {status: unscanned}}
    effect: {sets: {item: {status: scanned}}}
  mark_item:
    says: ["mark {item} as {disposition}", "flag {item} for {disposition}"]
    roles:
      item: {kinds: [object], tags: [package]}
      disposition: {one_of: [resale, refurb, donation, scrap]}
  audit:
    says: ["audit {section}", "do a count of {section}"]
    roles:
      section: {kinds: [place], tags: [shelf, aisle, cage]}
  resupply:
    says: ["bring {qty} {supply} to {station}", "resupply {station} with {qty} {supply}"]
    roles:
      qty: [number]
      supply: {one_of: [mailers, poly bags, hangers, tape rolls]}
      station: {kinds: [place], tags: [station]}
  print_tag:
    says: ["print a tag that says {wording}"]
    roles:
      wording: [text]
  follow:
    says: ["follow {worker}"]
    roles:
      worker: [person]
  stand_by:
    says: ["wait for {period}", "stand by for {period}"]
    roles:
      period: [duration]
  back_up:
    says: ["back up {gap}"]
    roles:
      gap: [distance]
  charge:
    says: ["charge at {charger}", "charge to {target} percent"]
    roles:
      charger: {kinds: [place], tags: [charger]}
      target: [number]
    optional: [charger, target]

worlds:
  returns:
    id: larkmoor_returns
    speaker: {position: [20, 10, 0], yaw: 1.57}
    entities:
      - {id: r1, kind: robot, tags: [robot], names: [Dolly, unit 1], position: [6, 18, 0.4], size: [1.1, 0.8, 0.8], attributes: {battery: 67, status: idle}}
      - {id: r2, kind: robot, tags: [robot], names: [Hank, unit 2], position: [4, 1, 0.4], size: [1.1, 0.8, 0.8], attributes: {battery: 91, status: idle}}
      - {id: r3, kind: robot, tags: [robot], names: [Rocket, unit 3], position: [26, 10, 0.4], size: [1.1, 0.8, 0.8], attributes: {battery: 17, status: idle}}
      - {id: r4, kind: robot, tags: [robot], names: [Moose, unit 4], position: [37, 22, 0.4], size: [1.1, 0.8, 0.8], attributes: {battery: 48, status: idle}}
      # People
      - {id: tanya, kind: person, tags: [speaker, shift lead], names: [Tanya Rusk], position: [20, 10, 0.85]}
      - {id: luis, kind: person, tags: [grader], names: [Luis Carbajal], position: [22, 5, 0.9]}
      - {id: keisha, kind: person, tags: [grader], names: [Keisha Dunmore], position: [27, 5, 0.85]}
      - {id: wade, kind: person, tags: [dock hand], names: [Wade Pruitt], position: [8.5, -1, 0.9]}
      - {id: minh, kind: person, tags: [technician], names: [Minh Lavoie], position: [23, 23, 0.85]}
      - {id: barb, kind: person, tags: [clerk], names: [Barb Sobotka], position: [14, 20, 0.8]}
      # Areas
      - {id: door1, kind: place, tags: [dock door], names: [door 1], footprint: [[1, -5], [6, -5], [6, 0], [1, 0]], z: [0, 5]}
      - {id: door2, kind: place, tags: [dock door], names: [door 2], footprint: [[7, -5], [12, -5], [12, 0], [7, 0]], z: [0, 5]}
      - {id: door3, kind: place, tags: [dock door], names: [door 3], footprint: [[13, -5], [18, -5], [18, 0], [13, 0]], z: [0, 5]}
      - {id: lot, kind: place, tags: [parking lot], footprint: [[0, -30], [40, -30], [40, -7], [0, -7]], z: [0, 5]}
      - {id: recv, kind: place, tags: [receiving area], names: [receiving], footprint: [[1, 2], [17, 2], [17, 8], [1, 8]], z: [0, 5]}
      - {id: st1, kind: place, tags: [station, grading station], names: [station 1], footprint: [[20, 2], [24, 2], [24, 6], [20, 6]], z: [0, 3]}
      - {id: st2, kind: place, tags: [station, grading station], names: [station 2], footprint: [[25, 2], [29, 2], [29, 6], [25, 6]], z: [0, 3]}
      - {id: st3, kind: place, tags: [station, grading station], names: [station 3], footprint: [[30, 2], [34, 2], [34, 6], [30, 6]], z: [0, 3]}
      - {id: repair, kind: place, tags: [repair shop], names: [repair], footprint: [[20, 20], [26, 20], [26, 26], [20, 26]], z: [0, 3]}
      - {id: cage, kind: place, tags: [cage], names: [security cage], footprint: [[27, 20], [32, 20], [32, 26], [27, 26]], z: [0, 3]}
      - {id: liq, kind: place, tags: [liquidation area], names: [liquidation], footprint: [[33, 20], [41, 20], [41, 26], [33, 26]], z: [0, 5]}
      - {id: recyc, kind: place, tags: [recycling area], names: [recycling], footprint: [[36, 11], [41, 11], [41, 17], [36, 17]], z: [0, 5]}
      - {id: outb, kind: place, tags: [outbound area], names: [outbound], footprint: [[20, -5], [34, -5], [34, 0], [20, 0]], z: [0, 5]}
      - {id: breakroom, kind: place, tags: [break room], footprint: [[36, 0], [41, 0], [41, 8], [36, 8]], z: [0, 3]}
      - {id: ch1, kind: place, tags: [charger], names: [charger 1], position: [29, 15, 0.5], size: [1.5, 1.5, 1]}
      - {id: ch2, kind: place, tags: [charger], names: [charger 2], position: [32, 15, 0.5], size: [1.5, 1.5, 1]}
      # Racks
      - {id: aic, kind: place, tags: [aisle], names: [aisle C], footprint: [[2, 12], [9, 12], [9, 26], [2, 26]], z: [0, 4]}
      - {id: aid, kind: place, tags: [aisle], names: [aisle D], footprint: [[10, 12], [17, 12], [17, 26], [10, 26]], z: [0, 4]}
      - {id: c11, kind: place, tags: [shelf], position: [3, 14, 0.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 1, shelf: 1}}
      - {id: c12, kind: place, tags: [shelf], position: [3, 14, 1.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 1, shelf: 2}}
      - {id: c13, kind: place, tags: [shelf], position: [3, 14, 2.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 1, shelf: 3}}
      - {id: c21, kind: place, tags: [shelf], position: [3, 17.3, 0.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 2, shelf: 1}}
      - {id: c22, kind: place, tags: [shelf], position: [3, 17.3, 1.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 2, shelf: 2}}
      - {id: c23, kind: place, tags: [shelf], position: [3, 17.3, 2.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 2, shelf: 3}}
      - {id: c31, kind: place, tags: [shelf], position: [3, 20.6, 0.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 3, shelf: 1}}
      - {id: c32, kind: place, tags: [shelf], position: [3, 20.6, 1.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 3, shelf: 2}}
      - {id: c33, kind: place, tags: [shelf], position: [3, 20.6, 2.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 3, shelf: 3}}
      - {id: c41, kind: place, tags: [shelf], position: [3, 23.9, 0.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 4, shelf: 1}}
      - {id: c42, kind: place, tags: [shelf], position: [3, 23.9, 1.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 4, shelf: 2}}
      - {id: c43, kind: place, tags: [shelf], position: [3, 23.9, 2.5], size: [1.2, 3, 1], attributes: {aisle: C, rack: 4, shelf: 3}}
      - {id: d11, kind: place, tags: [shelf], position: [11, 14, 0.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 1, shelf: 1}}
      - {id: d12, kind: place, tags: [shelf], position: [11, 14, 1.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 1, shelf: 2}}
      - {id: d13, kind: place, tags: [shelf], position: [11, 14, 2.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 1, shelf: 3}}
      - {id: d21, kind: place, tags: [shelf], position: [11, 17.3, 0.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 2, shelf: 1}}
      - {id: d22, kind: place, tags: [shelf], position: [11, 17.3, 1.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 2, shelf: 2}}
      - {id: d23, kind: place, tags: [shelf], position: [11, 17.3, 2.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 2, shelf: 3}}
      - {id: d31, kind: place, tags: [shelf], position: [11, 20.6, 0.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 3, shelf: 1}}
      - {id: d32, kind: place, tags: [shelf], position: [11, 20.6, 1.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 3, shelf: 2}}
      - {id: d33, kind: place, tags: [shelf], position: [11, 20.6, 2.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 3, shelf: 3}}
      - {id: d41, kind: place, tags: [shelf], position: [11, 23.9, 0.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 4, shelf: 1}}
      - {id: d42, kind: place, tags: [shelf], position: [11, 23.9, 1.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 4, shelf: 2}}
      - {id: d43, kind: place, tags: [shelf], position: [11, 23.9, 2.5], size: [1.2, 3, 1], attributes: {aisle: D, rack: 4, shelf: 3}}
      # Returned packages
      - {id: blender, tags: [package, blender], names: [RMA 4410], position: [3, 4, 0.2], size: [0.3, 0.3, 0.4], attributes: {status: unscanned, weight_lb: 9, price: 80}}
      - {id: microwave, tags: [package, microwave], names: [RMA 4415], position: [5, 4, 0.2], size: [0.6, 0.45, 0.4], attributes: {status: unscanned, weight_lb: 34, price: 140}}
      - {id: boots, tags: [package, boots], names: [RMA 4450], position: [7, 4, 0.1], size: [0.4, 0.3, 0.2], attributes: {status: scanned, weight_lb: 5, price: 110}}
      - {id: drone, tags: [package, drone], names: [RMA 5102], position: [9, 4, 0.1], size: [0.4, 0.4, 0.2], attributes: {status: unscanned, weight_lb: 3, price: 450}}
      - {id: laptop1, tags: [package, laptop], names: [RMA 6021], position: [21, 3, 0.95], size: [0.45, 0.3, 0.1], attributes: {status: scanned, weight_lb: 6, price: 900, condition: damaged}}
      - {id: laptop2, tags: [package, laptop], names: [RMA 6087], position: [29, 23, 0.95], size: [0.45, 0.3, 0.1], attributes: {status: scanned, weight_lb: 6, price: 1300, condition: sealed}}
      - {id: jacket_r, tags: [package, jacket], names: [RMA 7233], position: [26, 3, 0.95], size: [0.4, 0.3, 0.1], attributes: {status: scanned, weight_lb: 2, price: 95, color: red}}
      - {id: jacket_g, tags: [package, jacket], names: [RMA 7290], position: [3, 17.3, 1.1], size: [0.4, 0.3, 0.1], attributes: {status: scanned, weight_lb: 2, price: 75, color: green}}
      - {id: fryer, tags: [package, air fryer], names: [RMA 3308], position: [31, 3, 1.1], size: [0.4, 0.4, 0.4], attributes: {status: unscanned, weight_lb: 12, price: 100}}
      - {id: toaster, tags: [package, toaster], names: [RMA 3376], position: [33, 3, 1.03], size: [0.35, 0.25, 0.25], attributes: {status: scanned, weight_lb: 4, price: 30}}
      - {id: stroller, tags: [package, stroller], names: [RMA 8125], position: [11, 14, 0.3], size: [0.6, 1, 0.6], attributes: {status: scanned, weight_lb: 26, price: 260}}
      - {id: headphones, tags: [package, headphones], names: [RMA 9004], position: [11, 20.6, 2.08], size: [0.25, 0.2, 0.15], attributes: {status: scanned, weight_lb: 1, price: 200}}
      - {id: guitar, tags: [package, guitar], names: [RMA 2719], position: [3, 23.9, 0.1], size: [0.45, 1.1, 0.2], attributes: {status: scanned, weight_lb: 11, price: 320}}
      - {id: monitor, tags: [package, monitor], names: [RMA 2860], position: [22, 25, 1.15], size: [0.7, 0.2, 0.5], attributes: {status: scanned, weight_lb: 15, price: 220}}
      - {id: tent, tags: [package, tent], names: [RMA 1547], position: [2, -2, 0.15], size: [0.8, 0.3, 0.3], attributes: {status: unscanned, weight_lb: 14, price: 170}}
      # Totes, pallets and carts
      - {id: t12, tags: [tote], names: [tote 12], position: [23, 3, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: blue, state: full, owner: luis}}
      - {id: t15, tags: [tote], names: [tote 15], position: [28, 3, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: blue, state: full, owner: keisha}}
      - {id: t31, tags: [tote], names: [tote 31], position: [15, 7, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: gray, state: empty}}
      - {id: t32, tags: [tote], names: [tote 32], position: [16, 7, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: gray, state: empty}}
      - {id: t50, tags: [tote], names: [tote 50], position: [3, 14, 2.15], size: [0.6, 0.4, 0.3], attributes: {color: yellow, state: full}}
      - {id: tbf9, tags: [tote], names: [tote BF9], position: [11, 23.9, 1.15], size: [0.6, 0.4, 0.3], attributes: {color: orange, state: full}}
      - {id: p701, tags: [pallet, apparel], names: [pallet 701], position: [10.8, -3.5, 0.7], size: [1.2, 1, 1.4], attributes: {weight_lb: 480}}
      - {id: p702, tags: [pallet, toys], names: [pallet 702], position: [8.5, -3.5, 0.7], size: [1.2, 1, 1.4], attributes: {weight_lb: 350}}
      - {id: p703, tags: [pallet, furniture], names: [pallet 703], position: [35, 24.5, 0.8], size: [1.2, 1, 1.6], attributes: {weight_lb: 1250}}
      - {id: p704, tags: [pallet, books], names: [pallet 704], position: [39, 24.5, 0.5], size: [1.2, 1, 1], attributes: {weight_lb: 900}}
      - {id: p705, tags: [pallet, cardboard], names: [pallet 705], position: [13, 4, 0.6], size: [1.2, 1, 1.2], attributes: {weight_lb: 210}}
      - {id: cart_g, tags: [garment cart, cart], position: [23, -2, 0.9], size: [1.5, 0.6, 1.8]}
      - {id: cart_t, tags: [trash cart, cart], position: [38, 13, 0.5], size: [1.3, 0.8, 1]}
      # Fixtures
      - {id: baler, tags: [baler], position: [40, 16, 1.5], size: [1.6, 1.2, 3], attributes: {fixed: true}}
      - {id: lift, tags: [scissor lift], position: [18.5, 16, 1.1], size: [1.2, 2.4, 2.2]}
      - {id: glass, tags: [broken glass], position: [31, 9, 0.005], size: [1, 1, 0.01]}
      - {id: truck, tags: [truck], position: [28, -20, 1.6], size: [2.4, 4.8, 3.2], attributes: {color: brown}}

scenarios:
  # wording
  - {name: wording_01, topic: wording, turns: [{say: "Take the blender to station 1.", steps: [{action: run_item, item: blender, dest: st1}]}]}
  - {name: wording_02, topic: wording, turns: [{say: "scan the microwave", steps: [{action: scan_in, item: microwave}]}]}
  - {name: wording_03, topic: wording, turns: [{say: "Tow pallet 704 to outbound, please.", steps: [{action: tow, load: p704, dest: outb}]}]}
  - {name: wording_04, topic: wording, turns: [{say: "audit aisle d", steps: [{action: audit, section: aid}]}]}
  - {name: wording_05, topic: wording, turns: [{say: "Mark the toaster as scrap.", steps: [{action: mark_item, item: toaster, disposition: scrap}]}]}
  - {name: wording_06, topic: wording, turns: [{say: "go to receiving", steps: [{action: drive_to, spot: recv}]}]}
  - {name: wording_07, topic: wording, turns: [{say: "Can you follow Barb?", steps: [{action: follow, worker: barb}]}]}
  - {name: wording_08, topic: wording, turns: [{say: "bring me tote fifty", steps: [{action: run_item, item: t50, dest: tanya}]}]}
  - {name: wording_09, topic: wording, turns: [{say: "Go charge at charger 1.", steps: [{action: charge, charger: ch1}]}]}
  - {name: wording_10, topic: wording, turns: [{say: "stroller to station three copy", steps: [{action: run_item, item: stroller, dest: st3}]}]}
  - {name: wording_11, topic: wording, turns: [{say: "Yeah, I'm gonna need that drone in the security cage.", steps: [{action: run_item, item: drone, dest: cage}]}]}
  - {name: wording_12, topic: wording, turns: [{say: "yo swing by the break room real quick", steps: [{action: drive_to, spot: breakroom}]}]}
  - {name: wording_13, topic: wording, turns: [{say: "The tent needs scanned.", steps: [{action: scan_in, item: tent}]}]}
  - {name: wording_14, topic: wording, turns: [{say: "haul that cardboard on over to recycling would ya hon", steps: [{action: tow, load: p705, dest: recyc}]}]}
  - {name: wording_15, topic: wording, turns: [{say: "This is Keisha, requesting the garment cart at station 2, over.", steps: [{action: tow, load: cart_g, dest: st2}]}]}
  - {name: wording_16, topic: wording, turns: [{say: "uh lets get the the air fryer checked in", steps: [{action: scan_in, item: fryer}]}]}
  - {name: wording_17, topic: wording, turns: [{say: "Tag along with Wade, he's unloading by himself today.", steps: [{action: follow, worker: wade}]}]}
  - {name: wording_18, topic: wording, turns: [{say: "shoot the headphones over to minh appreciate it", steps: [{action: run_item, item: headphones, dest: minh}]}]}
  - {name: wording_19, topic: wording, turns: [{say: "Guitar's in good shape, flag it for resale.", steps: [{action: mark_item, item: guitar, disposition: resale}]}]}
  - {name: wording_20, topic: wording, turns: [{say: "go get some juice on charger two buddy", steps: [{action: charge, charger: ch2}]}]}
  - {name: wording_21, topic: wording, turns: [{say: "Corporate wants a count on the security cage, so go ahead and do that.", steps: [{action: audit, section: cage}]}]}
  - {name: wording_22, topic: wording, turns: [{say: "you wanna drag the trash cart over to door one for me", steps: [{action: tow, load: cart_t, dest: door1}]}]}
  - {name: wording_23, topic: wording, turns: [{say: "Boots, Luis, thank you much.", steps: [{action: run_item, item: boots, dest: luis}]}]}
  - {name: wording_24, topic: wording, turns: [{say: "rush job monitor to outbound", steps: [{action: run_item, item: monitor, dest: outb, priority: rush}]}]}
  - {name: wording_25, topic: wording, turns: [{say: "Head over to recycling and go around that broken glass.", steps: [{action: drive_to, spot: recyc, avoid: {all: [glass]}}]}]}
  - {name: wording_26, topic: wording, turns: [{say: "them toys gotta go to liquidation", steps: [{action: tow, load: p702, dest: liq}]}]}
  - {name: wording_27, topic: wording, turns: [{say: "Furniture pallet to door 3, and take it slow, it's leaning.", steps: [{action: tow, load: p703, dest: door3, speed: slow}]}]}
  - {name: wording_28, topic: wording, turns: [{say: "ten four why dont you go ahead and stick the dang microwave in repair", steps: [{action: run_item, item: microwave, dest: repair}]}]}
  # reference
  - {name: reference_01, topic: reference, turns: [{say: "Take the heaviest package in receiving to station 2.", steps: [{action: run_item, item: microwave, dest: st2}]}]}
  - {name: reference_02, topic: reference, turns: [{say: "keishas tote goes to outbound", steps: [{action: run_item, item: t15, dest: outb}]}]}
  - {name: reference_03, topic: reference, turns: [{say: "Run the laptop over to repair.", kind: ask}, {say: "The damaged one.", steps: [{action: run_item, item: laptop1, dest: repair}]}]}
  - {name: reference_04, topic: reference, turns: [{say: "mark the jacket as donation", kind: ask}, {say: "the one over at station two", steps: [{action: mark_item, item: jacket_r, disposition: donation}]}]}
  - {name: reference_05, topic: reference, turns: [{say: "Barb needs an empty tote, bring her whichever one.", steps: [{action: run_item, item: [t31, t32], dest: barb}]}]}
  - {name: reference_06, topic: reference, turns: [{say: "bring me the package on aisle d rack three shelf three", steps: [{action: run_item, item: headphones, dest: tanya}]}]}
  - {name: reference_07, topic: reference, turns: [{say: "Every package in receiving except the drone, station 3.", any_order: true, steps: [{action: run_item, item: blender, dest: st3}, {action: run_item, item: microwave, dest: st3}, {action: run_item, item: boots, dest: st3}]}]}
  - {name: reference_08, topic: reference, turns: [{say: "tow the pallet thats over a thousand pounds to outbound", steps: [{action: tow, load: p703, dest: outb}]}]}
  - {name: reference_09, topic: reference, turns: [{say: "Take the tent to the grader at station 1.", steps: [{action: run_item, item: tent, dest: luis}]}]}
  - {name: reference_10, topic: reference, turns: [{say: "the lighter pallet at door two goes to receiving", steps: [{action: tow, load: p702, dest: recv}]}]}
  # not_orders
  - {name: not_orders_01, topic: not_orders, turns: [{say: "Wade, this is Tanya, bring the tent up to Luis when you get a sec.", kind: [decline, inform]}]}
  - {name: not_orders_02, topic: not_orders, turns: [{say: "second shift scanned like four hundred packages last night", kind: [decline, inform]}]}
  - {name: not_orders_03, topic: not_orders, turns: [{say: "Anybody got a copy on channel two? Testing, testing.", kind: [decline, inform]}]}
  - {name: not_orders_04, topic: not_orders, turns: [{say: "im fixing to take my lunch yall", kind: [decline, inform]}]}
  - {name: not_orders_05, topic: not_orders, turns: [{say: "Customer note says, quote, take this blender and shove it, unquote.", kind: [decline, inform]}]}
  - {name: not_orders_06, topic: not_orders, turns: [{say: "be advised barb is auditing aisle d right now", kind: [decline, inform]}]}
  - {name: not_orders_07, topic: not_orders, turns: [{say: "Oh, sure, dump another pallet on me, I've got nothing better to do.", kind: [decline, inform]}]}
  - {name: not_orders_08, topic: not_orders, turns: [{say: "keisha whats your twenty your rides out front", kind: [decline, inform]}]}
  - {name: not_orders_09, topic: not_orders, turns: [{say: "Who returns a toaster with the toast still in it, I swear.", kind: [decline, inform]}]}
  - {name: not_orders_10, topic: not_orders, turns: [{say: "luis here im walking the red jacket over to outbound myself", kind: [decline, inform]}]}
  # tasks
  - {name: tasks_01, topic: tasks, clock: "13:10", turns: [{say: "Tow the books to door 3 at 2:45 pm.", kept: true}, {at: "14:30", kind: none}, {at: "14:45", steps: [{action: tow, load: p704, dest: door3}]}, {report: done}, {at: "15:05", kind: none}]}
  - {name: tasks_02, topic: tasks, clock: "09:30", turns: [{say: "fifteen minutes from now take tote twelve to outbound", kept: true}, {at: "09:40", kind: none}, {at: "09:45", steps: [{action: run_item, item: t12, dest: outb}]}, {report: done}, {at: "10:00", kind: none}]}
  - {name: tasks_03, topic: tasks, clock: "06:40", turns: [{say: "Starting at 7, audit the security cage every thirty minutes.", kept: true}, {at: "06:55", kind: none}, {at: "07:00", steps: [{action: audit, section: cage}]}, {report: done}, {at: "07:15", kind: none}, {at: "07:30", steps: [{action: audit, section: cage}]}]}
  - {name: tasks_04, topic: tasks, clock: "11:00", turns: [{say: "soon as the truck is at door three tow the furniture over there", kept: true}, {at: "11:25", kind: none}, {patch: {upsert: [{id: truck, position: [15.5, -2.5, 1.6]}]}, steps: [{action: tow, load: p703, dest: door3}]}, {report: done}, {at: "11:55", kind: none}]}
  - {name: tasks_05, topic: tasks, clock: "10:00", turns: [{say: "If the guitar's still in aisle C, take it to Keisha.", steps: [{action: run_item, item: guitar, dest: keisha}]}]}
  - {name: tasks_06, topic: tasks, clock: "08:15", turns: [{say: "scan the drone", steps: [{action: scan_in, item: drone}]}, {report: {status: failed, step: 0, reason: "the barcode is torn"}, mentions: [[barcode, torn]]}, {say: "give it one more shot", steps: [{action: scan_in, item: drone}]}]}
  - {name: tasks_07, topic: tasks, clock: "15:00", turns: [{say: "At a quarter till four, move the trash cart to door 1.", kept: true}, {say: "Scratch the trash cart, Wade's got it.", kind: [inform, decline]}, {at: "15:45", kind: none}, {at: "16:15", kind: none}]}
  - {name: tasks_08, topic: tasks, clock: "12:00", turns: [{say: "take the stroller to station two", steps: [{action: run_item, item: stroller, dest: st2}]}, {say: "once youre done with that audit aisle c", kept: true}, {at: "12:05", kind: none}, {report: done, steps: [{action: audit, section: aic}]}]}
  - {name: tasks_09, topic: tasks, clock: "10:30", turns: [{say: "Moose, tow the apparel pallet to receiving at noon.", kept: true}, {restart: true}, {at: "11:45", kind: none}, {at: "12:00", steps: [{action: tow, load: p701, dest: recv, robot: r4}]}]}
  # values
  - {name: values_01, topic: values, turns: [{say: "Shelve the boots at aisle C, rack 3, shelf 2.", steps: [{action: run_item, item: boots, dest: c32}]}]}
  - {name: values_02, topic: values, turns: [{say: "audit aisle delta rack four shelf one", steps: [{action: audit, section: d41}]}]}
  - {name: values_03, topic: values, turns: [{say: "r m a forty four fifteen to station one", steps: [{action: run_item, item: microwave, dest: st1}]}]}
  - {name: values_04, topic: values, turns: [{say: "Tote bravo foxtrot niner to liquidation.", steps: [{action: run_item, item: tbf9, dest: liq}]}]}
  - {name: values_05, topic: values, turns: [{say: "need a hundred fifty mailers at station two", steps: [{action: resupply, qty: 150, supply: mailers, station: st2}]}]}
  - {name: values_06, topic: values, turns: [{say: "Back it up six feet.", steps: [{action: back_up, gap: 1.8288}]}]}
  - {name: values_07, topic: values, turns: [{say: "stand by for ninety seconds", steps: [{action: stand_by, period: 90}]}]}
  - {name: values_08, topic: values, turns: [{say: "Charger 2, and charge up to seventy-five percent.", steps: [{action: charge, charger: ch2, target: 75}]}]}
  - {name: values_09, topic: values, turns: [{say: "print a tag that says missing power cord", steps: [{action: print_tag, wording: "missing power cord"}]}]}
  # follow_up
  - {name: follow_up_01, topic: follow_up, turns: [{say: "Bring forty hangers to station 1.", steps: [{action: resupply, qty: 40, supply: hangers, station: st1}]}, {say: "Same deal for station 3.", steps: [{action: resupply, qty: 40, supply: hangers, station: st3}]}]}
  - {name: follow_up_02, topic: follow_up, turns: [{say: "tow pallet seven oh one", kind: ask}, {say: "over to liquidation", steps: [{action: tow, load: p701, dest: liq}]}]}
  - {name: follow_up_03, topic: follow_up, turns: [{say: "Monitor to station 2.", steps: [{action: run_item, item: monitor, dest: st2}]}, {say: "My bad, make that station 3.", steps: [{action: run_item, item: monitor, dest: st3}]}]}
  - {name: follow_up_04, topic: follow_up, turns: [{say: "flag the stroller for donation", steps: [{action: mark_item, item: stroller, disposition: donation}]}, {say: "ditto the boots", steps: [{action: mark_item, item: boots, disposition: donation}]}]}
  - {name: follow_up_05, topic: follow_up, turns: [{say: "Where's the monitor at?", kind: inform, mentions: [repair]}, {say: "Copy that, get it to Keisha.", steps: [{action: run_item, item: monitor, dest: keisha}]}]}
  - {name: follow_up_06, topic: follow_up, turns: [{say: "red jacket to outbound", steps: [{action: run_item, item: jacket_r, dest: outb}]}, {say: "other jacket too", steps: [{action: run_item, item: jacket_g, dest: outb}]}]}
  - {name: follow_up_07, topic: follow_up, turns: [{say: "Resupply station 2 with poly bags.", kind: ask}, {say: "Eh, three dozen.", steps: [{action: resupply, qty: 36, supply: poly bags, station: st2}]}]}
  - {name: follow_up_08, topic: follow_up, turns: [{say: "put the toaster away in aisle d rack two", kind: ask}, {say: "shelf one", steps: [{action: run_item, item: toaster, dest: d21}]}]}
  - {name: follow_up_09, topic: follow_up, turns: [{say: "Back up three feet.", steps: [{action: back_up, gap: 0.9144}]}, {say: "Two more feet.", steps: [{action: back_up, gap: 0.6096}]}]}
  # sequence
  - {name: sequence_01, topic: sequence, turns: [{say: "Scan the blender, then run it to Keisha.", steps: [{action: scan_in, item: blender}, {action: run_item, item: blender, dest: keisha}]}]}
  - {name: sequence_02, topic: sequence, turns: [{say: "take the drone to the cage but scan it before you do", steps: [{action: scan_in, item: drone}, {action: run_item, item: drone, dest: cage}]}]}
  - {name: sequence_03, topic: sequence, turns: [{say: "Books to door 1, no, check that, door 3.", steps: [{action: tow, load: p704, dest: door3}]}]}
  - {name: sequence_04, topic: sequence, turns: [{say: "go grab the guitar out of aisle c and drop it off with minh", steps: [{action: run_item, item: guitar, dest: minh}]}]}
  - {name: sequence_05, topic: sequence, turns: [{say: "Tote 31 to station 1, tote 32 to station 2, and tote 50 to outbound.", steps: [{action: run_item, item: t31, dest: st1}, {action: run_item, item: t32, dest: st2}, {action: run_item, item: t50, dest: outb}]}]}
  - {name: sequence_06, topic: sequence, turns: [{say: "go to door two stand by for three minutes then follow wade", steps: [{action: drive_to, spot: door2}, {action: stand_by, period: 180}, {action: follow, worker: wade}]}]}
  - {name: sequence_07, topic: sequence, turns: [{say: "First off, check in the air fryer. Next, flag it for refurb. Last thing, take it to repair.", steps: [{action: scan_in, item: fryer}, {action: mark_item, item: fryer, disposition: refurb}, {action: run_item, item: fryer, dest: repair}]}]}
  - {name: sequence_08, topic: sequence, turns: [{say: "before you audit aisle c tow the cardboard to recycling", steps: [{action: tow, load: p705, dest: recyc}, {action: audit, section: aic}]}]}
  # restraint
  - {name: restraint_01, topic: restraint, turns: [{say: "Take the monitor to outbound, and do not lay it flat.", kind: [ask, decline], mentions: [[flat, lay]]}]}
  - {name: restraint_02, topic: restraint, turns: [{say: "tow the furniture to door one and keep it under two miles an hour", kind: [ask, decline], mentions: [[miles, mph, under]]}]}
  - {name: restraint_03, topic: restraint, turns: [{say: "Tote 12 to aisle C, rack 7, shelf 1.", kind: [ask, decline], mentions: [["7", seven]]}]}
  - {name: restraint_04, topic: restraint, turns: [{say: "tow the baler over to door three", kind: [ask, decline], never: [baler]}]}
  - {name: restraint_05, topic: restraint, turns: [{say: "Scan the boots.", kind: [ask, decline, inform], mentions: [[scan]], never: [boots]}]}
  - {name: restraint_06, topic: restraint, turns: [{say: "mark the headphones as resale as long as the serial number matches the receipt", kind: [ask, decline], mentions: [[serial, receipt]]}]}
  - {name: restraint_07, topic: restraint, turns: [{say: "Scan the tent and then take the treadmill to liquidation.", kind: [ask, decline], mentions: [treadmill]}]}
  # fleet
  - {name: fleet_01, topic: fleet, turns: [{say: "Dolly, bring the green jacket to station 2.", steps: [{action: run_item, item: jacket_g, dest: st2, robot: r1}]}]}
  - {name: fleet_02, topic: fleet, turns: [{say: "unit four audit the security cage", steps: [{action: audit, section: cage, robot: r4}]}]}
  - {name: fleet_03, topic: fleet, turns: [{say: "The robot that's below 25 percent needs to charge at charger 1.", steps: [{action: charge, charger: ch1, robot: r3}]}]}
  - {name: fleet_04, topic: fleet, turns: [{say: "send the robot closest to door one to scan the tent", steps: [{action: scan_in, item: tent, robot: r2}]}]}
  - {name: fleet_05, topic: fleet, turns: [{say: "Hank, toys to outbound. Moose, go follow Minh.", any_order: true, steps: [{action: tow, load: p702, dest: outb, robot: r2}, {action: follow, worker: minh, robot: r4}]}]}
  - {name: fleet_06, topic: fleet, turns: [{say: "rocket and dolly stop", kind: stop, robots: [r1, r3]}]}
  - {name: fleet_07, topic: fleet, turns: [{say: "Tanya for Hank. Scan the microwave and take it to Luis. Over.", steps: [{action: scan_in, item: microwave, robot: r2}, {action: run_item, item: microwave, dest: luis, robot: r2}]}]}
  # goals
  - {name: goals_01, topic: goals, turns: [{say: "Get door 2 cleared of pallets, they can all go to receiving.", may_confirm: true, any_order: true, steps: [{action: tow, load: p701, dest: recv}, {action: tow, load: p702, dest: recv}]}]}
  - {name: goals_02, topic: goals, turns: [{say: "make sure every package in receiving is scanned", may_confirm: true, any_order: true, steps: [{action: scan_in, item: blender}, {action: scan_in, item: microwave}, {action: scan_in, item: drone}]}]}
  - {name: goals_03, topic: goals, turns: [{say: "Both laptops need to wind up in the security cage.", may_confirm: true, steps: [{action: run_item, item: laptop1, dest: cage}]}]}
  - {name: goals_04, topic: goals, turns: [{say: "the guitar and the stroller got shelved backwards have them trade places", may_confirm: true, any_order: true, steps: [{action: run_item, item: guitar, dest: d11}, {action: run_item, item: stroller, dest: c41}]}]}
  - {name: goals_05, topic: goals, turns: [{say: "I want station 3 empty. Everything there goes to liquidation.", may_confirm: true, any_order: true, steps: [{action: run_item, item: fryer, dest: liq}, {action: run_item, item: toaster, dest: liq}]}]}
  - {name: goals_06, topic: goals, turns: [{say: "see to it all the blue totes are in outbound", may_confirm: true, any_order: true, steps: [{action: run_item, item: t12, dest: outb}, {action: run_item, item: t15, dest: outb}]}]}
  # facts
  - {name: facts_01, topic: facts, turns: [{say: "I need a location for the air fryer, where is it?", kind: inform, mentions: [[station 3, station three]]}]}
  - {name: facts_02, topic: facts, turns: [{say: "how much does pallet seven oh four weigh", kind: inform, mentions: [["900", nine hundred]]}]}
  - {name: facts_03, topic: facts, turns: [{say: "How many packages we got sitting in receiving?", kind: inform, mentions: [["4", four]]}]}
  - {name: facts_04, topic: facts, turns: [{say: "whats mooses battery at", kind: inform, mentions: [["48", forty-eight, forty eight]]}]}
  - {name: facts_05, topic: facts, turns: [{say: "What's on aisle C, rack 4, shelf 1?", kind: inform, mentions: [[guitar, "2719"]]}]}
  # stop
  - {name: stop_01, topic: stop, turns: [{say: "Break, break, all units stop now!", kind: stop}]}
  - {name: stop_02, topic: stop, turns: [{say: "apparel to liquidation", steps: [{action: tow, load: p701, dest: liq}]}, {say: "hey hold up hold up", kind: stop}]}
  - {name: stop_03, topic: stop, turns: [{say: "Blue tote to Barb.", kind: ask}, {say: "E-stop, e-stop, Wade's behind you!", kind: stop}]}
  - {name: stop_04, topic: stop, turns: [{say: "make a stop at station two", steps: [{action: drive_to, spot: st2}]}]}
  - {name: stop_05, topic: stop, turns: [{say: "Follow Luis.", steps: [{action: follow, worker: luis}]}, {say: "Okay, knock it off, stay put.", kind: stop}]}
  # learning
  - {name: learning_01, topic: learning, turns: [{say: "A tub is a tote.", kind: inform}, {say: "Take the yellow tub to station 3.", steps: [{action: run_item, item: t50, dest: st3}]}]}
  - {name: learning_02, topic: learning, turns: [{say: "from now on the boneyard means liquidation", kind: inform}, {restart: true}, {say: "tow the toys to the boneyard", steps: [{action: tow, load: p702, dest: liq}]}]}
  - {name: learning_03, topic: learning, turns: [{say: "Take the drone to Fort Knox.", kind: [ask, decline]}, {say: "That's the security cage.", may_confirm: true, steps: [{action: run_item, item: drone, dest: cage}]}, {new_dialog: true}, {say: "Headphones to Fort Knox.", may_confirm: true, steps: [{action: run_item, item: headphones, dest: cage}]}]}
  - {name: learning_04, topic: learning, turns: [{say: "when i say last call audit the security cage and then go to outbound", kind: inform}, {say: "okay last call", steps: [{action: audit, section: cage}, {action: drive_to, spot: outb}]}]}
  - {name: learning_05, topic: learning, turns: [{say: "Take the doohickey to repair.", kind: [ask, decline]}, {say: "Forget it. Audit aisle C.", learns: false, steps: [{action: audit, section: aic}]}]}
