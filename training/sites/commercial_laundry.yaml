# A commercial laundry for hotel linen on two stacked floors with four robots, spoken to by Californian and Filipino staff. Model-written.
skills:
  tow_cart:
    says: ["take {cart} to {dest}", "move {cart} from {source} to {dest}"]
    roles:
      cart: {kinds: [object], tags: [cart]}
      dest: [place, person]
      source: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, avoid]
    effect: {moves: cart, to: dest}
  hand_carry:
    says: ["bring {item} to {dest}", "deliver {item} from {source} to {dest}"]
    roles:
      item: {kinds: [object], tags: [bag, garment, chemical, tool, paperwork, lost property]}
      dest: [place, person]
      source: [place, person]
      priority: {one_of: {rush: [rush, urgent], standard: [standard]}}
    optional: [source, priority]
    effect: {moves: item, to: dest}
  go_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
    effect: {goes: spot}
  run_washer:
    says: ["start {washer}", "run {washer} on {cycle} at {fahrenheit} degrees"]
    roles:
      washer: {kinds: [object], tags: [washer], where: {state: idle}}
      cycle: {one_of: {whites: [whites], colors: [colors], delicate: [delicate, gentle], heavy_soil: [heavy soil]}}
      fahrenheit: [number]
    optional: [cycle, fahrenheit]
    effect: {sets: {washer: {state: running}}}
  run_dryer:
    says: ["start {dryer}", "run {dryer} for {time} on {heat} heat"]
    roles:
      dryer: {kinds: [object], tags: [dryer], where: {state: idle}}
      time: [duration]
      heat: {one_of: [low, medium, high]}
    optional: [time, heat]
    effect: {sets: {dryer: {state: running}}}
  load_linen:
    says: ["load {count} {linen} into {cart}", "put {count} {linen} in {cart}"]
    roles:
      count: [number]
      linen: {kinds: [object], tags: [stock]}
      cart: {kinds: [object], tags: [cart]}
  weigh:
    says: ["weigh {load}"]
    roles:
      load: {kinds: [object], tags: [cart, bag]}
  sanitize:
    says: ["sanitize {cart}", "spray down {cart}"]
    roles:
      cart: {kinds: [object], tags: [cart], where: {state: empty}}
    effect: {sets: {cart: {hygiene: sanitized}}}
  page:
    says: ["page {person}", "call {person}"]
    roles:
      person: [person]
  print_ticket:
    says: ["print a ticket that says {words}"]
    roles:
      words: [text]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]
  recharge:
    says: ["go charge", "charge to {level} percent"]
    roles:
      level: [number]
    optional: [level]

worlds:
  laundry:
    id: bayshore_linen
    speaker: {position: [22, 12, 0], yaw: -1.57}
    entities:
      # Fleet
      - {id: r1, kind: robot, tags: [robot], names: [Mango, robot 1], position: [14, 12, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 67, status: idle}}
      - {id: r2, kind: robot, tags: [robot], names: [Pelican, robot 2], position: [26, 12, 5.4], size: [1, 0.7, 0.8], attributes: {battery: 91, status: idle}}
      - {id: r3, kind: robot, tags: [robot], names: [Jeepney, robot 3], position: [7, 22, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 43, status: idle}}
      - {id: r4, kind: robot, tags: [robot], names: [Tahoe, robot 4], position: [42, 8, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 17, status: idle}}
      # Floors
      - {id: fl1, kind: place, tags: [floor], names: [first floor, ground floor], footprint: [[0, 0], [50, 0], [50, 24], [0, 24]], z: [0, 4.5], attributes: {level: 1}}
      - {id: fl2, kind: place, tags: [floor], names: [second floor], footprint: [[0, 0], [50, 0], [50, 24], [0, 24]], z: [5, 9], attributes: {level: 2}}
      # First floor
      - {id: recv, kind: place, tags: [dock], names: [receiving], footprint: [[0, 0], [8, 0], [8, 10], [0, 10]], z: [0, 4], attributes: {floor: fl1}}
      - {id: sort, kind: place, tags: [sorting area], names: [soil sort, sorting], footprint: [[8, 0], [18, 0], [18, 10], [8, 10]], z: [0, 4], attributes: {floor: fl1}}
      - {id: wash, kind: place, tags: [work area], names: [wash aisle], footprint: [[18, 0], [34, 0], [34, 10], [18, 10]], z: [0, 4], attributes: {floor: fl1}}
      - {id: dry, kind: place, tags: [work area], names: [drying room], footprint: [[34, 0], [50, 0], [50, 10], [34, 10]], z: [0, 4], attributes: {floor: fl1}}
      - {id: hall1, kind: place, tags: [hallway], footprint: [[0, 10], [45, 10], [45, 14], [0, 14]], z: [0, 4], attributes: {floor: fl1}}
      - {id: elev1, kind: place, tags: [elevator lobby], footprint: [[45, 10], [50, 10], [50, 14], [45, 14]], z: [0, 4], attributes: {floor: fl1}}
      - {id: ship, kind: place, tags: [dock], names: [shipping], footprint: [[0, 14], [14, 14], [14, 24], [0, 24]], z: [0, 4], attributes: {floor: fl1}}
      - {id: corral, kind: place, tags: [parking area], names: [corral], footprint: [[14, 14], [24, 14], [24, 24], [14, 24]], z: [0, 4], attributes: {floor: fl1}}
      - {id: chem, kind: place, tags: [chemical room], footprint: [[24, 14], [31, 14], [31, 24], [24, 24]], z: [0, 4], attributes: {floor: fl1}}
      - {id: maint, kind: place, tags: [workshop], names: [maintenance], footprint: [[31, 14], [40, 14], [40, 24], [31, 24]], z: [0, 4], attributes: {floor: fl1}}
      - {id: sup1, kind: place, tags: [supply closet], footprint: [[40, 14], [45, 14], [45, 24], [40, 24]], z: [0, 4], attributes: {floor: fl1}}
      - {id: lot, kind: place, tags: [parking lot], footprint: [[-30, 0], [-2, 0], [-2, 24], [-30, 24]], z: [0, 4]}
      # Second floor
      - {id: pack, kind: place, tags: [work area], names: [packing, pack out], footprint: [[0, 0], [16, 0], [16, 10], [0, 10]], z: [5, 8.5], attributes: {floor: fl2}}
      - {id: fold, kind: place, tags: [work area], names: [folding], footprint: [[16, 0], [32, 0], [32, 10], [16, 10]], z: [5, 8.5], attributes: {floor: fl2}}
      - {id: iron, kind: place, tags: [work area], names: [ironing, flatwork], footprint: [[32, 0], [50, 0], [50, 10], [32, 10]], z: [5, 8.5], attributes: {floor: fl2}}
      - {id: hall2, kind: place, tags: [hallway], footprint: [[0, 10], [45, 10], [45, 14], [0, 14]], z: [5, 8.5], attributes: {floor: fl2}}
      - {id: elev2, kind: place, tags: [elevator lobby], footprint: [[45, 10], [50, 10], [50, 14], [45, 14]], z: [5, 8.5], attributes: {floor: fl2}}
      - {id: stockrm, kind: place, tags: [stockroom], footprint: [[0, 14], [16, 14], [16, 24], [0, 24]], z: [5, 8.5], attributes: {floor: fl2}}
      - {id: mend, kind: place, tags: [sewing room], names: [mending], footprint: [[16, 14], [24, 14], [24, 24], [16, 24]], z: [5, 8.5], attributes: {floor: fl2}}
      - {id: office, kind: place, tags: [office], footprint: [[24, 14], [31, 14], [31, 24], [24, 24]], z: [5, 8.5], attributes: {floor: fl2, owner: brooke}}
      - {id: brk, kind: place, tags: [break room], footprint: [[31, 14], [40, 14], [40, 24], [31, 24]], z: [5, 8.5], attributes: {floor: fl2}}
      - {id: sup2, kind: place, tags: [supply closet], footprint: [[40, 14], [45, 14], [45, 24], [40, 24]], z: [5, 8.5], attributes: {floor: fl2}}
      # Lanes in shipping
      - {id: la1, kind: place, tags: [spot], footprint: [[1, 15], [3, 15], [3, 17], [1, 17]], z: [0, 2.5], attributes: {lane: A, spot: 1}}
      - {id: la2, kind: place, tags: [spot], footprint: [[3, 15], [5, 15], [5, 17], [3, 17]], z: [0, 2.5], attributes: {lane: A, spot: 2}}
      - {id: la3, kind: place, tags: [spot], footprint: [[5, 15], [7, 15], [7, 17], [5, 17]], z: [0, 2.5], attributes: {lane: A, spot: 3}}
      - {id: lb1, kind: place, tags: [spot], footprint: [[1, 18], [3, 18], [3, 20], [1, 20]], z: [0, 2.5], attributes: {lane: B, spot: 1}}
      - {id: lb2, kind: place, tags: [spot], footprint: [[3, 18], [5, 18], [5, 20], [3, 20]], z: [0, 2.5], attributes: {lane: B, spot: 2}}
      - {id: lb3, kind: place, tags: [spot], footprint: [[5, 18], [7, 18], [7, 20], [5, 20]], z: [0, 2.5], attributes: {lane: B, spot: 3}}
      # People
      - {id: me, kind: person, tags: [speaker], names: [Jo Villareal], position: [22, 12, 0.85]}
      - {id: brooke, kind: person, tags: [manager], names: [Brooke Halvern], position: [27, 19, 5.85]}
      - {id: luz, kind: person, tags: [seamstress], names: [Luz Macaraig, Ate Luz], position: [20, 19, 5.8]}
      - {id: rodel, kind: person, tags: [mechanic], names: [Rodel Dimayuga, Kuya Rodel], position: [35, 19, 0.85]}
      - {id: maricel, kind: person, tags: [packer], names: [Maricel Abrenio], position: [8, 7, 5.8]}
      - {id: jun, kind: person, tags: [operator], names: [Jun Salonga], position: [25, 7, 0.85]}
      - {id: tyler, kind: person, tags: [driver], names: [Tyler Renwood], position: [11, 22, 0.9]}
      - {id: mateo, kind: person, tags: [driver], names: [Mateo Quiroz], position: [35, 19, 5.9]}
      - {id: kayla, kind: person, tags: [sorter], names: [Kayla Dunmore], position: [13, 7, 0.85]}
      # Machines
      - {id: w1, tags: [washer, washing machine], names: [washer 1], position: [20, 2, 1], size: [1.8, 1.8, 2], attributes: {state: idle, capacity_lb: 450, fixed: true}}
      - {id: w2, tags: [washer, washing machine], names: [washer 2], position: [24, 2, 0.8], size: [1.4, 1.4, 1.6], attributes: {state: idle, capacity_lb: 200, fixed: true}}
      - {id: w3, tags: [washer, washing machine], names: [washer 3], position: [28, 2, 0.6], size: [0.9, 0.9, 1.2], attributes: {state: idle, capacity_lb: 60, fixed: true}}
      - {id: w4, tags: [washer, washing machine], names: [washer 4], position: [32, 2, 0.8], size: [1.4, 1.4, 1.6], attributes: {state: broken, capacity_lb: 200, fixed: true}}
      - {id: d1, tags: [dryer], names: [dryer 1], position: [37, 2, 1.1], size: [1.6, 1.8, 2.2], attributes: {state: idle, fixed: true}}
      - {id: d2, tags: [dryer], names: [dryer 2], position: [41, 2, 1.1], size: [1.6, 1.8, 2.2], attributes: {state: running, fixed: true}}
      - {id: d3, tags: [dryer], names: [dryer 3], position: [45, 2, 1.1], size: [1.6, 1.8, 2.2], attributes: {state: idle, fixed: true}}
      - {id: ironer, tags: [ironer], position: [42, 3, 5.8], size: [6, 3.5, 1.6], attributes: {fixed: true}}
      # Carts
      - {id: c11, tags: [cart], names: [cart 11], position: [2, 3, 0.8], size: [1.2, 0.8, 1.6], attributes: {color: red, state: soiled, hotel: Seacliff, weight_lb: 310}}
      - {id: c12, tags: [cart], names: [cart 12], position: [5, 3, 0.8], size: [1.2, 0.8, 1.6], attributes: {color: red, state: soiled, hotel: Redwood, weight_lb: 420}}
      - {id: c14, tags: [cart], names: [cart 14], position: [5, 7, 0.8], size: [1.2, 0.8, 1.6], attributes: {color: orange, state: soiled, hotel: Palomar, weight_lb: 265}}
      - {id: c23, tags: [cart], names: [cart 23], position: [30, 7, 0.8], size: [1.2, 0.8, 1.6], attributes: {color: yellow, state: wet, weight_lb: 540}}
      - {id: c27, tags: [cart], names: [cart 27], position: [47, 7, 0.8], size: [1.2, 0.8, 1.6], attributes: {color: green, state: dry, weight_lb: 230}}
      - {id: c31, tags: [cart], names: [cart 31], position: [3, 3, 5.8], size: [1.2, 0.8, 1.6], attributes: {color: blue, state: clean, hotel: Seacliff, weight_lb: 280}}
      - {id: c32, tags: [cart], names: [cart 32], position: [6, 3, 5.8], size: [1.2, 0.8, 1.6], attributes: {color: blue, state: clean, hotel: Marquez, weight_lb: 195}}
      - {id: c105, tags: [cart], names: [cart 105], position: [2, 16, 0.8], size: [1.2, 0.8, 1.6], attributes: {color: white, state: clean, hotel: Redwood, weight_lb: 335}}
      - {id: c150, tags: [cart], names: [cart 150], position: [4, 19, 0.8], size: [1.2, 0.8, 1.6], attributes: {color: purple, state: clean, hotel: Palomar, weight_lb: 250}}
      - {id: c41, tags: [cart], names: [cart 41], position: [16, 20, 0.8], size: [1.2, 0.8, 1.6], attributes: {color: gray, state: empty, hygiene: unsanitized, weight_lb: 75}}
      - {id: c42, tags: [cart], names: [cart 42], position: [18, 20, 0.8], size: [1.2, 0.8, 1.6], attributes: {color: gray, state: empty, hygiene: unsanitized, weight_lb: 75}}
      - {id: c43, tags: [cart], names: [cart 43], position: [20, 20, 0.8], size: [1.2, 0.8, 1.6], attributes: {color: gray, state: empty, hygiene: sanitized, weight_lb: 75}}
      - {id: c50, tags: [cart], names: [cart 50], position: [12, 16, 5.8], size: [1.2, 0.8, 1.6], attributes: {color: pink, state: empty, hygiene: sanitized, weight_lb: 75}}
      - {id: c66, tags: [cart], names: [cart 66], position: [20, 5, 5.8], size: [1.2, 0.8, 1.6], attributes: {color: black, state: empty, hygiene: unsanitized, damaged: true, weight_lb: 75}}
      # Clean stock
      - {id: s_king, tags: [stock, king sheet, sheet], position: [2, 22, 6], size: [1.5, 0.8, 1], attributes: {quantity: 640}}
      - {id: s_queen, tags: [stock, queen sheet, sheet], position: [4, 22, 6], size: [1.5, 0.8, 1], attributes: {quantity: 820}}
      - {id: s_case, tags: [stock, pillowcase], position: [6, 22, 6], size: [1.5, 0.8, 1], attributes: {quantity: 1500}}
      - {id: s_bath, tags: [stock, bath towel, towel], position: [8, 22, 6], size: [1.5, 0.8, 1], attributes: {quantity: 900}}
      - {id: s_pool, tags: [stock, pool towel, towel], position: [10, 22, 6], size: [1.5, 0.8, 1], attributes: {quantity: 360}}
      - {id: s_napkin, tags: [stock, napkin], position: [12, 22, 6], size: [1.5, 0.8, 1], attributes: {quantity: 2000}}
      # Small things
      - {id: bag_st, tags: [bag, laundry bag], names: [bag RW15], position: [28, 3, 5.3], size: [0.5, 0.5, 0.6], attributes: {color: yellow, contents: rewash}}
      - {id: bag_rag, tags: [bag, laundry bag], names: [bag RW50], position: [10, 3, 0.3], size: [0.5, 0.5, 0.6], attributes: {color: brown, contents: rags}}
      - {id: robe_torn, tags: [garment, bathrobe, robe], position: [24, 3, 5.9], size: [0.4, 0.3, 0.1], attributes: {color: white, condition: torn}}
      - {id: robe_stain, tags: [garment, bathrobe, robe], position: [12, 3, 5.9], size: [0.4, 0.3, 0.1], attributes: {color: white, condition: stained}}
      - {id: coat, tags: [garment, chef coat], position: [36, 7, 5.9], size: [0.4, 0.3, 0.1], attributes: {color: white}}
      - {id: bleach, tags: [chemical, bleach], position: [26, 22, 0.2], size: [0.3, 0.3, 0.4]}
      - {id: softener, tags: [chemical, fabric softener, softener], position: [28, 22, 0.2], size: [0.3, 0.3, 0.4]}
      - {id: starch, tags: [chemical, starch], position: [42, 22, 0.2], size: [0.3, 0.3, 0.4]}
      - {id: toolbox, tags: [tool, toolbox], position: [47, 8, 5.15], size: [0.5, 0.25, 0.3], attributes: {owner: rodel}}
      - {id: scissors, tags: [tool, scissors], position: [33, 22, 5.8], size: [0.2, 0.08, 0.02], attributes: {owner: luz}}
      - {id: scanner, tags: [tool, scanner], position: [15, 3, 0.9], size: [0.2, 0.1, 0.1]}
      - {id: clip_ty, tags: [paperwork, clipboard], position: [25, 22, 5.8], size: [0.3, 0.2, 0.02], attributes: {owner: tyler}}
      - {id: clip_ma, tags: [paperwork, clipboard], position: [1, 9, 0.9], size: [0.3, 0.2, 0.02], attributes: {owner: mateo}}
      - {id: invoice, tags: [paperwork, invoice], position: [29, 22, 5.8], size: [0.3, 0.2, 0.01]}
      - {id: phone, tags: [lost property, cell phone, phone], position: [16, 8, 0.9], size: [0.15, 0.07, 0.01]}
      - {id: teddy, tags: [lost property, teddy bear], position: [11, 8, 0.9], size: [0.2, 0.2, 0.3]}
      - {id: truck, tags: [truck], position: [-20, 12, 1.6], size: [7, 2.4, 3.2], attributes: {color: white}}
      - {id: leak, tags: [puddle], position: [32, 11, 0.005], size: [2, 1.2, 0.01]}

scenarios:
  # wording
  - {name: plain tow, topic: wording, turns: [{say: "Take cart 11 to soil sort.", steps: [{action: tow_cart, cart: c11, dest: sort}]}]}
  - {name: plain washer, topic: wording, turns: [{say: "start washer two", steps: [{action: run_washer, washer: w2}]}]}
  - {name: plain bring, topic: wording, turns: [{say: "Please bring the bleach to Jun.", steps: [{action: hand_carry, item: bleach, dest: jun}]}]}
  - {name: plain weigh, topic: wording, turns: [{say: "weigh cart fourteen", steps: [{action: weigh, load: c14}]}]}
  - {name: polite sanitize, topic: wording, turns: [{say: "Can you sanitize cart 41?", steps: [{action: sanitize, cart: c41}]}]}
  - {name: plain page, topic: wording, turns: [{say: "page brooke for me", steps: [{action: page, person: brooke}]}]}
  - {name: plain go, topic: wording, turns: [{say: "Go up to folding.", steps: [{action: go_to, spot: fold}]}]}
  - {name: plain load, topic: wording, turns: [{say: "load forty pillowcases into cart fifty", steps: [{action: load_linen, count: 40, linen: s_case, cart: c50}]}]}
  - {name: kindly with po, topic: wording, turns: [{say: "Kindly bring the chef coat to Ate Luz po, the button is missing.", steps: [{action: hand_carry, item: coat, dest: luz}]}]}
  - {name: dude roll it, topic: wording, turns: [{say: "dude can you like roll the yellow cart over to the drying room", steps: [{action: tow_cart, cart: c23, dest: dry}]}]}
  - {name: fire up, topic: wording, turns: [{say: "Let's fire up dryer 3, we're hella behind.", steps: [{action: run_dryer, dryer: d3}]}]}
  - {name: already as now, topic: wording, turns: [{say: "you can start already the washer one", steps: [{action: run_washer, washer: w1}]}]}
  - {name: verbless cart, topic: wording, turns: [{say: "Green cart, ironing. Thanks!", steps: [{action: tow_cart, cart: c27, dest: iron}]}]}
  - {name: filler ano, topic: wording, turns: [{say: "bring the ano the starch to flatwork please", steps: [{action: hand_carry, item: starch, dest: iron}]}]}
  - {name: get a weight, topic: wording, turns: [{say: "Go get a weight on cart 12 real quick.", steps: [{action: weigh, load: c12}]}]}
  - {name: paki prefix, topic: wording, turns: [{say: "paki sanitize naman cart forty two", steps: [{action: sanitize, cart: c42}]}]}
  - {name: needs to go, topic: wording, turns: [{say: "Cart 32 needs to get down to shipping, Tyler's totally freaking out.", steps: [{action: tow_cart, cart: c32, dest: ship}]}]}
  - {name: grab me, topic: wording, turns: [{say: "yo grab me the scanner", steps: [{action: hand_carry, item: scanner, dest: me}]}]}
  - {name: may i request, topic: wording, turns: [{say: "May I request you to call Kuya Rodel? Salamat.", steps: [{action: page, person: rodel}]}]}
  - {name: cruise over, topic: wording, turns: [{say: "cruise on over to receiving when you get a sec", steps: [{action: go_to, spot: recv}]}]}
  - {name: toss in, topic: wording, turns: [{say: "Toss 30 pool towels in the pink cart for me.", steps: [{action: load_linen, count: 30, linen: s_pool, cart: c50}]}]}
  - {name: lowbat, topic: wording, turns: [{say: "youre lowbat already go charge na", steps: [{action: recharge}]}]}
  - {name: would you mind, topic: wording, turns: [{say: "Would you mind dropping the teddy bear off at the office? Some kid's gonna want it back.", steps: [{action: hand_carry, item: teddy, dest: office}]}]}
  - {name: stammered cart, topic: wording, turns: [{say: "um so push cart cart sixty six to uh maintenance", steps: [{action: tow_cart, cart: c66, dest: maint}]}]}
  - {name: for weighing, topic: wording, turns: [{say: "The brown bag is for weighing, please do it now.", steps: [{action: weigh, load: bag_rag}]}]}
  - {name: get it going, topic: wording, turns: [{say: "hey wanna get dryer one going", steps: [{action: run_dryer, dryer: d1}]}]}
  - {name: proceed to, topic: wording, turns: [{say: "Please proceed to the chemical room, ha.", steps: [{action: go_to, spot: chem}]}]}
  - {name: gonna need, topic: wording, turns: [{say: "im gonna need the fabric softener over in the wash aisle", steps: [{action: hand_carry, item: softener, dest: wash}]}]}
  # reference
  - {name: hotel and state, topic: reference, turns: [{say: "Take the clean Seacliff cart down to shipping.", steps: [{action: tow_cart, cart: c31, dest: ship}]}]}
  - {name: heaviest in a room, topic: reference, turns: [{say: "move the heaviest cart in receiving to sorting", steps: [{action: tow_cart, cart: c12, dest: sort}]}]}
  - {name: upstairs closet, topic: reference, turns: [{say: "The starch goes in the upstairs supply closet.", steps: [{action: hand_carry, item: starch, dest: sup2}]}]}
  - {name: which robe, topic: reference, turns: [{say: "bring the bathrobe to mending", kind: ask}, {say: "the torn one po", steps: [{action: hand_carry, item: robe_torn, dest: mend}]}]}
  - {name: any gray cart, topic: reference, turns: [{say: "Send one of the gray carts up to packing, whichever.", steps: [{action: tow_cart, cart: [c41, c42, c43], dest: pack}]}]}
  - {name: clipboard of a driver, topic: reference, turns: [{say: "bring the clipboard of mateo to brookes office", steps: [{action: hand_carry, item: clip_ma, dest: office}]}]}
  - {name: all except a hotel, topic: reference, turns: [{say: "Weigh every cart in receiving except the Redwood one.", any_order: true, steps: [{action: weigh, load: c11}, {action: weigh, load: c14}]}]}
  - {name: smallest washer, topic: reference, turns: [{say: "run the smallest washer", steps: [{action: run_washer, washer: w3}]}]}
  - {name: which driver, topic: reference, turns: [{say: "Give the invoice to the driver.", kind: ask}, {say: "The guy in the break room.", steps: [{action: hand_carry, item: invoice, dest: mateo}]}]}
  - {name: weight under a limit, topic: reference, turns: [{say: "the blue cart thats under two hundred pounds goes to shipping", steps: [{action: tow_cart, cart: c32, dest: ship}]}]}
  # not_orders
  - {name: to a coworker, topic: not_orders, turns: [{say: "Kuya Rodel, can you start dryer 1 for me? My hands are full.", kind: [decline, inform]}]}
  - {name: done already, topic: not_orders, turns: [{say: "i weighed already the orange cart a while ago", kind: [decline, inform]}]}
  - {name: freeway talk, topic: not_orders, turns: [{say: "Take the 5 to the 405 on a Friday? Dude, no way, that's like two hours.", kind: [decline, inform]}]}
  - {name: lunch invitation, topic: not_orders, turns: [{say: "kain tayo guys i brought pancit and lumpia", kind: [decline, inform]}]}
  - {name: was like, topic: not_orders, turns: [{say: "And Brooke was all, sanitize cart 42, and I was like, I literally just clocked out.", kind: [decline, inform]}]}
  - {name: machine announcement, topic: not_orders, turns: [{say: "dryer two cool down in progress six minutes remaining", kind: [decline, inform]}]}
  - {name: sarcasm, topic: not_orders, turns: [{say: "Oh sure, just dump the clean sheets on the floor, awesome, love that.", kind: [decline, inform]}]}
  - {name: own errand, topic: not_orders, turns: [{say: "ill be the one to bring the scissors to ate luz", kind: [decline, inform]}]}
  - {name: third party habit, topic: not_orders, turns: [{say: "Graveyard always runs washer 1 too hot, that's why the towels are so scratchy.", kind: [decline, inform]}]}
  - {name: phone call home, topic: not_orders, turns: [{say: "anak put the rice in the cooker ill be home by six", kind: [decline, inform]}]}
  # tasks
  - {name: cart at a time, topic: tasks, clock: "13:15", turns: [{say: "Take cart 31 to shipping at 2:30 this afternoon.", kept: true}, {at: "14:10", kind: none}, {at: "14:30", steps: [{action: tow_cart, cart: c31, dest: ship}]}, {report: done}, {at: "15:00", kind: none}]}
  - {name: dryer after a delay, topic: tasks, clock: "09:00", turns: [{say: "start dryer one in half an hour po", kept: true}, {at: "09:20", kind: none}, {at: "09:30", steps: [{action: run_dryer, dryer: d1}]}, {report: done}, {at: "10:00", kind: none}]}
  - {name: when a person arrives, topic: tasks, clock: "11:00", turns: [{say: "As soon as Mateo's in shipping, bring him the invoice.", kept: true}, {at: "11:15", kind: none}, {patch: {upsert: [{id: mateo, position: [10, 18, 0.9]}]}, steps: [{action: hand_carry, item: invoice, dest: mateo}]}, {report: done}, {at: "11:45", kind: none}]}
  - {name: repeating round, topic: tasks, clock: "06:40", turns: [{say: "go to receiving every thirty minutes starting at seven", kept: true}, {at: "06:55", kind: none}, {at: "07:00", steps: [{action: go_to, spot: recv}]}, {report: done}, {at: "07:15", kind: none}, {at: "07:30", steps: [{action: go_to, spot: recv}]}]}
  - {name: condition holds now, topic: tasks, clock: "10:00", turns: [{say: "If washer 4 is still broken, page Rodel.", steps: [{action: page, person: rodel}]}]}
  - {name: failure and retry, topic: tasks, clock: "12:30", turns: [{say: "bring cart twenty seven up to folding", steps: [{action: tow_cart, cart: c27, dest: fold}]}, {report: {status: failed, step: 0, reason: "a wheel is stuck"}, mentions: [[wheel, stuck]]}, {say: "okay na try it one more time", steps: [{action: tow_cart, cart: c27, dest: fold}]}]}
  - {name: called off, topic: tasks, clock: "15:00", turns: [{say: "Run washer 2 at 4 pm.", kept: true}, {say: "Actually, never mind the washer, cancel that.", kind: [inform, decline]}, {at: "16:00", kind: none}, {at: "16:20", kind: none}]}
  - {name: asked what it is doing, topic: tasks, clock: "08:00", turns: [{say: "deliver the toolbox to maintenance", steps: [{action: hand_carry, item: toolbox, dest: maint}]}, {say: "hey what are you working on right now", kind: inform, mentions: [[toolbox, maintenance]]}]}
  - {name: back where it was, topic: tasks, clock: "14:00", turns: [{say: "Move the orange cart to soil sort.", steps: [{action: tow_cart, cart: c14, dest: sort}]}, {patch: {upsert: [{id: c14, position: [12, 5, 0.8]}]}}, {report: done}, {say: "Ay, sorry, return it to where it came from.", may_confirm: true, steps: [{action: tow_cart, cart: c14, dest: recv}]}]}
  # values
  - {name: lane address, topic: values, turns: [{say: "Park cart 31 in lane B, spot 3.", steps: [{action: tow_cart, cart: c31, dest: lb3}]}]}
  - {name: cycle and temperature, topic: values, turns: [{say: "run washer one on whites at a hundred sixty degrees", steps: [{action: run_washer, washer: w1, cycle: whites, fahrenheit: 160}]}]}
  - {name: heat and time, topic: values, turns: [{say: "Dryer 3, low heat, 35 minutes.", steps: [{action: run_dryer, dryer: d3, heat: low, time: 2100}]}]}
  - {name: dozens, topic: values, turns: [{say: "five dozen napkins in cart forty three po", steps: [{action: load_linen, count: 60, linen: s_napkin, cart: c43}]}]}
  - {name: spelt bag code, topic: values, turns: [{say: "bag r w one five to the wash aisle its a rush", steps: [{action: hand_carry, item: bag_st, dest: wash, priority: rush}]}]}
  - {name: ticket text, topic: values, turns: [{say: "Print a ticket that says \"hold for stain check\".", steps: [{action: print_ticket, words: "hold for stain check"}]}]}
  - {name: fractional wait, topic: values, turns: [{say: "just hang out there for two and a half minutes", steps: [{action: wait, time: 150}]}]}
  - {name: charge level, topic: values, turns: [{say: "Charge up to 75% only.", steps: [{action: recharge, level: 75}]}]}
  - {name: speed and avoid, topic: values, turns: [{say: "Take cart 23 to the drying room super slow, and stay away from that puddle.", steps: [{action: tow_cart, cart: c23, dest: dry, speed: slow, avoid: {all: [leak]}}]}]}
  # follow_up
  - {name: next cart also, topic: follow_up, turns: [{say: "Weigh cart 11, please.", steps: [{action: weigh, load: c11}]}, {say: "Also 12.", steps: [{action: weigh, load: c12}]}]}
  - {name: missing destination, topic: follow_up, turns: [{say: "move the black cart", kind: ask}, {say: "there in maintenance po", steps: [{action: tow_cart, cart: c66, dest: maint}]}]}
  - {name: corrected destination, topic: follow_up, turns: [{say: "Cart 27 up to ironing.", steps: [{action: tow_cart, cart: c27, dest: iron}]}, {say: "Oh wait, my bad, folding.", steps: [{action: tow_cart, cart: c27, dest: fold}]}]}
  - {name: missing count, topic: follow_up, turns: [{say: "put king sheets in cart fifty", kind: ask}, {say: "twenty five pieces", steps: [{action: load_linen, count: 25, linen: s_king, cart: c50}]}]}
  - {name: same for another dryer, topic: follow_up, turns: [{say: "Run dryer 1 on high for 20 minutes.", steps: [{action: run_dryer, dryer: d1, heat: high, time: 1200}]}, {say: "Same deal for dryer 3.", steps: [{action: run_dryer, dryer: d3, heat: high, time: 1200}]}]}
  - {name: the other robe, topic: follow_up, turns: [{say: "bring the stained robe to brooke", steps: [{action: hand_carry, item: robe_stain, dest: brooke}]}, {say: "the other robe also", steps: [{action: hand_carry, item: robe_torn, dest: brooke}]}]}
  - {name: answer then order, topic: follow_up, turns: [{say: "Where did Rodel's toolbox end up?", kind: inform, mentions: [[ironing, flatwork, ironer]]}, {say: "Cool, run it down to the wash aisle.", steps: [{action: hand_carry, item: toolbox, dest: wash}]}]}
  - {name: corrected count, topic: follow_up, turns: [{say: "load fifteen bath towels into cart forty three", steps: [{action: load_linen, count: 15, linen: s_bath, cart: c43}]}, {say: "ay no make it fifty", steps: [{action: load_linen, count: 50, linen: s_bath, cart: c43}]}]}
  - {name: missing spot, topic: follow_up, turns: [{say: "Stick cart 32 in lane A.", kind: ask}, {say: "Spot 2 works.", steps: [{action: tow_cart, cart: c32, dest: la2}]}]}
  # sequence
  - {name: weigh then tow, topic: sequence, turns: [{say: "Weigh the orange cart and then take it over to sorting.", steps: [{action: weigh, load: c14}, {action: tow_cart, cart: c14, dest: sort}]}]}
  - {name: first said last, topic: sequence, turns: [{say: "bring cart forty one to packing but you sanitize it first ha", steps: [{action: sanitize, cart: c41}, {action: tow_cart, cart: c41, dest: pack}]}]}
  - {name: mid sentence repair, topic: sequence, turns: [{say: "Start washer 2, ay sorry, I mean washer 3.", steps: [{action: run_washer, washer: w3}]}]}
  - {name: two loads and a tow, topic: sequence, turns: [{say: "put twenty queen sheets and forty pillowcases in cart fifty then take it to shipping", steps: [{action: load_linen, count: 20, linen: s_queen, cart: c50}, {action: load_linen, count: 40, linen: s_case, cart: c50}, {action: tow_cart, cart: c50, dest: ship}]}]}
  - {name: go get and give, topic: sequence, turns: [{say: "Go grab the cell phone from soil sort and hand it to Brooke.", steps: [{action: hand_carry, item: phone, dest: brooke}]}]}
  - {name: after clause, topic: sequence, turns: [{say: "page jun after you bring the bleach to the wash aisle", steps: [{action: hand_carry, item: bleach, dest: wash}, {action: page, person: jun}]}]}
  - {name: three in a list, topic: sequence, turns: [{say: "Okay so first start dryer 1, next weigh cart 23, and last thing, go charge.", steps: [{action: run_dryer, dryer: d1}, {action: weigh, load: c23}, {action: recharge}]}]}
  - {name: two deliveries unpunctuated, topic: sequence, turns: [{say: "scissors to luz scanner to maricel", steps: [{action: hand_carry, item: scissors, dest: luz}, {action: hand_carry, item: scanner, dest: maricel}]}]}
  # restraint
  - {name: no bleach, topic: restraint, turns: [{say: "Run washer 2 on colors, but absolutely no bleach.", kind: [ask, decline], mentions: [[bleach]]}]}
  - {name: spin limit, topic: restraint, turns: [{say: "start washer three and keep the spin under four hundred rpm", kind: [ask, decline], mentions: [[spin, rpm, "400"]]}]}
  - {name: broken washer, topic: restraint, turns: [{say: "Kindly start washer 4.", kind: [ask, decline, inform], never: [w4]}]}
  - {name: no such cart, topic: restraint, turns: [{say: "take cart eighty eight to shipping", kind: [ask, decline], mentions: [["88", eighty, cart]]}]}
  - {name: fixed machine, topic: restraint, turns: [{say: "Haul the ironer down to maintenance.", kind: [ask, decline], never: [ironer]}]}
  - {name: keep it covered, topic: restraint, turns: [{say: "bring cart thirty two to shipping it must stay covered with plastic", kind: [ask, decline], mentions: [[cover, plastic]]}]}
  - {name: monogram only, topic: restraint, turns: [{say: "Load 24 bath towels into cart 50, just the ones with the gold monogram.", kind: [ask, decline], mentions: [[gold, monogram]]}]}
  # fleet
  - {name: named robot, topic: fleet, turns: [{say: "Mango, bring cart 12 to soil sort, please.", steps: [{action: tow_cart, cart: c12, dest: sort, robot: r1}]}]}
  - {name: numbered robot, topic: fleet, turns: [{say: "have robot three weigh cart one oh five", steps: [{action: weigh, load: c105, robot: r3}]}]}
  - {name: robot by floor, topic: fleet, turns: [{say: "Whichever robot's on the second floor, take the chef coat to mending.", steps: [{action: hand_carry, item: coat, dest: mend, robot: r2}]}]}
  - {name: low battery, topic: fleet, turns: [{say: "the robot thats below twenty five percent should go charge", steps: [{action: recharge, robot: r4}]}]}
  - {name: two robots two jobs, topic: fleet, turns: [{say: "Jeepney, sanitize cart 42. Tahoe, you start dryer 3.", any_order: true, steps: [{action: sanitize, cart: c42, robot: r3}, {action: run_dryer, dryer: d3, robot: r4}]}]}
  - {name: two robots stop, topic: fleet, turns: [{say: "mango and jeepney stop now", kind: stop, robots: [r1, r3]}]}
  - {name: name at the end, topic: fleet, turns: [{say: "Weigh cart 31 and then take it to shipping, Pelican.", steps: [{action: weigh, load: c31, robot: r2}, {action: tow_cart, cart: c31, dest: ship, robot: r2}]}]}
  # goals
  - {name: clear the carts, topic: goals, turns: [{say: "I need receiving cleared of carts, everything goes to soil sort.", may_confirm: true, any_order: true, steps: [{action: tow_cart, cart: c11, dest: sort}, {action: tow_cart, cart: c12, dest: sort}, {action: tow_cart, cart: c14, dest: sort}]}]}
  - {name: all sanitized, topic: goals, turns: [{say: "please make sure all the carts in the corral are sanitized", may_confirm: true, any_order: true, steps: [{action: sanitize, cart: c41}, {action: sanitize, cart: c42}]}]}
  - {name: swap two carts, topic: goals, turns: [{say: "Carts 105 and 150 got mixed up, have them trade spots.", may_confirm: true, any_order: true, steps: [{action: tow_cart, cart: c105, dest: lb2}, {action: tow_cart, cart: c150, dest: la1}]}]}
  - {name: some already there, topic: goals, turns: [{say: "all the clean carts should be in shipping", may_confirm: true, any_order: true, steps: [{action: tow_cart, cart: c31, dest: ship}, {action: tow_cart, cart: c32, dest: ship}]}]}
  - {name: all dryers running, topic: goals, turns: [{say: "I want all three dryers running.", may_confirm: true, any_order: true, steps: [{action: run_dryer, dryer: d1}, {action: run_dryer, dryer: d3}]}]}
  - {name: both clipboards, topic: goals, turns: [{say: "see to it that both clipboards are in the office", may_confirm: true, steps: [{action: hand_carry, item: clip_ma, dest: office}]}]}
  # facts
  - {name: where is a cart, topic: facts, turns: [{say: "Where is the Marquez cart now, po?", kind: inform, mentions: [[packing, pack out]]}]}
  - {name: cart weight, topic: facts, turns: [{say: "how much does cart twenty three weigh", kind: inform, mentions: [["540"]]}]}
  - {name: count carts, topic: facts, turns: [{say: "How many carts are sitting in receiving?", kind: inform, mentions: [["3", three]]}]}
  - {name: which is broken, topic: facts, turns: [{say: "which washer is the broken one again", kind: inform, mentions: [["4", four]]}]}
  - {name: which floor, topic: facts, turns: [{say: "Mending's on which floor?", kind: inform, mentions: [[second, "level 2", "floor 2", upstairs]]}]}
  # stop
  - {name: shouted stop, topic: stop, turns: [{say: "Hoy, stop! Stop muna!", kind: stop}]}
  - {name: stop after a move, topic: stop, turns: [{say: "take the purple cart to the corral", steps: [{action: tow_cart, cart: c150, dest: corral}]}, {say: "no no no dude hold up", kind: stop}]}
  - {name: stop during a question, topic: stop, turns: [{say: "Weigh the red cart.", kind: ask}, {say: "Don't move, there's a sheet caught in your wheel!", kind: stop}]}
  - {name: a stop is a visit, topic: stop, turns: [{say: "make a quick stop at the break room", steps: [{action: go_to, spot: brk}]}]}
  - {name: stop in small talk, topic: stop, turns: [{say: "They moved my bus stop again, that's why I was late this morning.", kind: [decline, inform]}]}
  # learning
  - {name: word for a kind, topic: learning, turns: [{say: "Kariton means cart.", kind: inform}, {say: "Bring the yellow kariton to the drying room.", steps: [{action: tow_cart, cart: c23, dest: dry}]}]}
  - {name: place name kept, topic: learning, turns: [{say: "when we say bodega we mean the stockroom", kind: inform}, {restart: true}, {say: "take cart forty three to the bodega", steps: [{action: tow_cart, cart: c43, dest: stockrm}]}]}
  - {name: learned from a repair, topic: learning, turns: [{say: "Take the invoice to the fishbowl.", kind: [ask, decline]}, {say: "You know, the break room.", may_confirm: true, steps: [{action: hand_carry, item: invoice, dest: brk}]}, {new_dialog: true}, {say: "Head to the fishbowl.", may_confirm: true, steps: [{action: go_to, spot: brk}]}]}
  - {name: named routine, topic: learning, turns: [{say: "whenever i say dawn patrol start washer one and then page jun", kind: inform}, {say: "okay dawn patrol", steps: [{action: run_washer, washer: w1}, {action: page, person: jun}]}]}
  - {name: nothing to learn, topic: learning, turns: [{say: "Bring the kuwan to packing.", kind: [ask, decline]}, {say: "Never mind na lang.", kind: [decline, inform, stop], learns: false}, {say: "Page Kayla.", learns: false, steps: [{action: page, person: kayla}]}]}
