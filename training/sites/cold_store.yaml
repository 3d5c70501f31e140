# A working day at a cold store for frozen and chilled food. Model-written.
skills:
  move_pallet:
    says: ["move {pallet} to {dest}", "take {pallet} from {source} to {dest}"]
    roles:
      pallet: {kinds: [object], tags: [pallet]}
      dest: [place]
      source: [place]
      speed: {one_of: [slow, fast]}
      priority: {one_of: {urgent: [urgent, top priority], low: [low priority]}}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, priority, avoid]
    effect: {moves: pallet, to: dest}
    needs: {clear: pallet}
  carry:
    says: ["bring {item} to {dest}", "carry {item} to {dest}"]
    roles:
      item: {kinds: [object], tags: [box, jacket, scanner, logger, gloves]}
      dest: [place, person]
      priority: {one_of: {urgent: [urgent, top priority], low: [low priority]}}
    optional: [priority]
    effect: {moves: item, to: dest}
  drive_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  probe:
    says: ["probe {load}", "check the temperature of {load}"]
    roles:
      load: {kinds: [object], tags: [pallet, box]}
  blast_freeze:
    says: ["blast freeze {pallet} for {time}"]
    roles:
      pallet: {kinds: [object], tags: [pallet], where: {condition: fresh}}
      time: [duration]
    effect: {sets: {pallet: {condition: frozen}}}
  set_temperature:
    says: ["set {room} to {celsius} degrees"]
    roles:
      room: {kinds: [place], tags: [freezer, chiller]}
      celsius: [number]
  open_door:
    says: ["open {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: closed}}
    effect: {sets: {door: {state: open}}}
  close_door:
    says: ["close {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: open}}
    effect: {sets: {door: {state: closed}}}
  scrape_ice:
    says: ["scrape the ice in {area}", "de-ice {area}"]
    roles:
      area: {kinds: [place], tags: [freezer, airlock, bay]}
  pick_cases:
    says: ["pick {qty} cases of {product} into {cage}"]
    roles:
      qty: [number]
      product: {kinds: [object], tags: [product]}
      cage: {kinds: [object], tags: [cage]}
  label:
    says: ["label {pallet} with {caption}", "put a label on {pallet} saying {caption}"]
    roles:
      pallet: {kinds: [object], tags: [pallet]}
      caption: [text]
  recharge:
    says: ["go and charge", "charge to {percent} percent"]
    roles:
      percent: [number]
    optional: [percent]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]
  reverse:
    says: ["reverse {gap}"]
    roles:
      gap: [distance]

worlds:
  day_shift:
    id: saltmarsh_cold_store
    robot: {position: [22, 6, 0], yaw: 0, holding: null}
    speaker: {position: [25, 6, 0], yaw: 3.14}
    entities:
      - {id: robot, kind: robot, tags: [robot], names: [Yeti], position: [22, 6, 0.6], size: [1.8, 1, 1.2], attributes: {battery: 58}}
      - &bev {id: bev, kind: person, tags: [speaker, shift leader], names: [Bev Cartwright], position: [25, 6, 0.85]}
      - &tomasz {id: tomasz, kind: person, tags: [picker], names: [Tomasz Wilk], position: [10, 18, 0.9]}
      - {id: amina, kind: person, tags: [quality inspector], names: [Amina Yusuf], position: [55, 4, 5.85]}
      - {id: rui, kind: person, tags: [loader], names: [Rui Teixeira], position: [15, -2, 0.9]}
      - {id: gordon, kind: person, tags: [engineer], names: [Gordon Leask], position: [55, 24, 0.9]}
      - &fz1 {id: fz1, kind: place, tags: [freezer], names: [freezer 1, chamber 1], footprint: [[0, 14], [18, 14], [18, 34], [0, 34]], z: [0, 8], attributes: {floor: 0, temperature: -22}}
      - &fz2 {id: fz2, kind: place, tags: [freezer], names: [freezer 2, chamber 2], footprint: [[19, 14], [34, 14], [34, 34], [19, 34]], z: [0, 8], attributes: {floor: 0, temperature: -26}}
      - &chill {id: chill, kind: place, tags: [chiller], footprint: [[35, 14], [48, 14], [48, 34], [35, 34]], z: [0, 8], attributes: {floor: 0, temperature: 3}}
      - &lock {id: lock, kind: place, tags: [airlock], footprint: [[0, 10], [34, 10], [34, 14], [0, 14]], z: [0, 4], attributes: {floor: 0}}
      - &marsh {id: marsh, kind: place, tags: [marshalling area], names: [marshalling], footprint: [[0, 2], [20, 2], [20, 9], [0, 9]], z: [0, 4], attributes: {floor: 0}}
      - &quar {id: quar, kind: place, tags: [quarantine area], names: [quarantine], footprint: [[38, 2], [46, 2], [46, 9], [38, 9]], z: [0, 4], attributes: {floor: 0}}
      - &bay1 {id: bay1, kind: place, tags: [bay], names: [bay 1], footprint: [[2, -8], [8, -8], [8, 0], [2, 0]], z: [0, 4], attributes: {floor: 0}}
      - &bay2 {id: bay2, kind: place, tags: [bay], names: [bay 2], footprint: [[12, -8], [18, -8], [18, 0], [12, 0]], z: [0, 4], attributes: {floor: 0}}
      - &bay3 {id: bay3, kind: place, tags: [bay], names: [bay 3], footprint: [[22, -8], [28, -8], [28, 0], [22, 0]], z: [0, 4], attributes: {floor: 0}}
      - {id: plant, kind: place, tags: [plant room], footprint: [[50, 20], [60, 20], [60, 30], [50, 30]], z: [0, 4], attributes: {floor: 0}}
      - {id: warm, kind: place, tags: [warm room], footprint: [[50, 10], [60, 10], [60, 18], [50, 18]], z: [0, 4], attributes: {floor: 0}}
      - {id: off0, kind: place, tags: [office], footprint: [[50, 0], [60, 0], [60, 8], [50, 8]], z: [0, 4], attributes: {floor: 0}}
      - {id: off1, kind: place, tags: [office], footprint: [[50, 10], [60, 10], [60, 18], [50, 18]], z: [5, 8], attributes: {floor: 1}}
      - {id: lab, kind: place, tags: [lab], footprint: [[50, 0], [60, 0], [60, 8], [50, 8]], z: [5, 8], attributes: {floor: 1}}
      - {id: c1, kind: place, tags: [slot], position: [22, 30, 1], size: [1.5, 1.5, 2], attributes: {row: C, level: 1}}
      - {id: c2, kind: place, tags: [slot], position: [22, 30, 3], size: [1.5, 1.5, 2], attributes: {row: C, level: 2}}
      - {id: d1, kind: place, tags: [slot], position: [28, 30, 1], size: [1.5, 1.5, 2], attributes: {row: D, level: 1}}
      - {id: d2, kind: place, tags: [slot], position: [28, 30, 3], size: [1.5, 1.5, 2], attributes: {row: D, level: 2}}
      - &door1 {id: door1, tags: [door], names: [door 1], position: [5, 1, 1.5], size: [3, 0.2, 3], attributes: {state: open}}
      - {id: door2, tags: [door], names: [door 2], position: [15, 1, 1.5], size: [3, 0.2, 3], attributes: {state: open}}
      - {id: door3, tags: [door], names: [door 3], position: [25, 1, 1.5], size: [3, 0.2, 3], attributes: {state: closed}}
      - {id: doorc, tags: [door], names: [chiller door], position: [41, 14, 1.5], size: [3, 0.2, 3], attributes: {state: closed}}
      - &peas {id: peas, tags: [pallet, peas], names: [pallet 310], position: [4, 20, 0.7], size: [1.2, 1, 1.4], attributes: {condition: frozen, weight_kg: 780, temperature: -21}}
      - &chips {id: chips, tags: [pallet, chips], names: [pallet 315], position: [8, 26, 0.7], size: [1.2, 1, 1.4], attributes: {condition: frozen, weight_kg: 860, temperature: -22}}
      - {id: cod1, tags: [pallet, cod], names: [pallet 322], position: [14, 22, 0.7], size: [1.2, 1, 1.4], attributes: {condition: frozen, weight_kg: 540, temperature: -22, customer: Norvik}}
      - &ice {id: icecream, tags: [pallet, ice cream], names: [pallet 407], position: [4, -4, 0.7], size: [1.2, 1, 1.4], attributes: {condition: frozen, weight_kg: 450, temperature: -19}}
      - {id: cod2, tags: [pallet, cod], names: [pallet 418], position: [6.5, -4, 0.7], size: [1.2, 1, 1.4], attributes: {condition: frozen, weight_kg: 610, temperature: -17, customer: Halden}}
      - {id: prawns, tags: [pallet, prawns], names: [pallet 450], position: [24, 20, 0.7], size: [1.2, 1, 1.4], attributes: {condition: frozen, weight_kg: 390, temperature: -25}}
      - {id: lamb, tags: [pallet, lamb], names: [pallet NZ16], position: [30, 20, 0.7], size: [1.2, 1, 1.4], attributes: {condition: frozen, weight_kg: 940, temperature: -26}}
      - &chicken {id: chicken, tags: [pallet, chicken], names: [pallet 506], position: [4, 5, 0.7], size: [1.2, 1, 1.4], attributes: {condition: fresh, weight_kg: 700, temperature: 2}}
      - {id: berries, tags: [pallet, raspberries], names: [pallet 512], position: [8, 5, 0.5], size: [1.2, 1, 1], attributes: {condition: fresh, weight_kg: 240, temperature: 4}}
      - {id: pizza, tags: [pallet, pizza], names: [pallet 530], position: [12, 5, 0.7], size: [1.2, 1, 1.4], attributes: {condition: frozen, weight_kg: 330, temperature: -12, damaged: true}}
      - &butter {id: butter, tags: [pallet, butter], names: [pallet 601], position: [38, 20, 0.5], size: [1.2, 1, 1], attributes: {condition: chilled, weight_kg: 820, temperature: 3}}
      - {id: yog, tags: [pallet, yoghurt], names: [pallet 602], position: [44, 20, 0.5], size: [1.2, 1, 1], attributes: {condition: chilled, weight_kg: 500, temperature: 4}}
      - {id: fingers, tags: [product, fish fingers], position: [2, 31, 0.5], size: [1, 1, 1], attributes: {stock: 180}}
      - {id: burgers, tags: [product, burgers], position: [6, 31, 0.5], size: [1, 1, 1], attributes: {stock: 95}}
      - {id: corn, tags: [product, sweetcorn], position: [10, 31, 0.5], size: [1, 1, 1], attributes: {stock: 210}}
      - {id: cage7, tags: [cage], names: [cage 7], position: [12, 16, 0.9], size: [0.8, 0.7, 1.8], attributes: {state: empty}}
      - {id: cage8, tags: [cage], names: [cage 8], position: [15, 16, 0.9], size: [0.8, 0.7, 1.8], attributes: {state: part full}}
      - {id: samples, tags: [box, samples], position: [40, 5, 0.15], size: [0.4, 0.3, 0.3], attributes: {color: white}}
      - {id: dryice, tags: [box, dry ice], position: [32, 16, 0.2], size: [0.5, 0.4, 0.4], attributes: {color: blue}}
      - {id: jk_t, tags: [jacket], position: [52, 12, 1], size: [0.5, 0.2, 0.8], attributes: {color: orange, owner: tomasz}}
      - {id: jk_b, tags: [jacket], position: [52, 3, 1], size: [0.5, 0.2, 0.8], attributes: {color: navy, owner: bev}}
      - {id: gloves, tags: [gloves], position: [56, 12, 0.8], size: [0.3, 0.2, 0.1]}
      - {id: sc1, tags: [scanner], position: [57, 3, 0.8], size: [0.2, 0.1, 0.1], attributes: {battery: 91}}
      - {id: sc2, tags: [scanner], position: [57, 16, 0.8], size: [0.2, 0.1, 0.1], attributes: {battery: 12}}
      - {id: lg1, tags: [logger], position: [52, 6, 5.8], size: [0.1, 0.1, 0.05]}
      - {id: lg2, tags: [logger], position: [52.5, 6, 5.8], size: [0.1, 0.1, 0.05]}
      - {id: lorry, tags: [lorry, truck, reefer], position: [25, -30, 1.8], size: [2.5, 7, 3.6]}
      - {id: puddle, tags: [puddle], position: [32, 5, 0.005], size: [2, 1.5, 0.01]}
  fleet:
    id: saltmarsh_cold_store_nights
    speaker: {position: [25, 6, 0], yaw: 3.14}
    entities:
      - {id: r1, kind: robot, tags: [robot], names: [Husky, robot 1], position: [10, 22, 0.6], size: [1.8, 1, 1.2], attributes: {battery: 74, status: idle}}
      - {id: r2, kind: robot, tags: [robot], names: [Walrus, robot 2], position: [42, 26, 0.6], size: [1.8, 1, 1.2], attributes: {battery: 88, status: idle}}
      - {id: r3, kind: robot, tags: [robot], names: [Puffin, robot 3], position: [15, -4, 0.6], size: [1.8, 1, 1.2], attributes: {battery: 11, status: idle}}
      - *bev
      - *tomasz
      - *fz1
      - *fz2
      - *chill
      - *lock
      - *marsh
      - *quar
      - *bay1
      - *bay2
      - *bay3
      - *door1
      - *peas
      - *chips
      - *ice
      - *chicken
      - *butter

scenarios:
  - {topic: wording, turns: [{say: "Move the peas out to bay 2.", steps: [{action: move_pallet, pallet: peas, dest: bay2}]}]}
  - {topic: wording, turns: [{say: "get that ice cream in freezer two before it turns to soup", steps: [{action: move_pallet, pallet: icecream, dest: fz2}]}]}
  - {topic: wording, turns: [{say: "Stick a probe in the chicken for us.", steps: [{action: probe, load: chicken}]}]}
  - {topic: wording, turns: [{say: "shut door one were losing all the cold", steps: [{action: close_door, door: door1}]}]}
  - {topic: wording, turns: [{say: "Could you open up the chiller door? My hands are full.", steps: [{action: open_door, door: doorc}]}]}
  - {topic: wording, turns: [{say: "airlock needs de icing again", steps: [{action: scrape_ice, area: lock}]}]}
  - {topic: wording, turns: [{say: "Samples up to Amina, please, Yeti.", steps: [{action: carry, item: samples, dest: amina}]}]}
  - {topic: wording, turns: [{say: "pick fifteen cases of burgers into cage seven", steps: [{action: pick_cases, qty: 15, product: burgers, cage: cage7}]}]}
  - {topic: wording, turns: [{say: "Raspberries need blast freezing for 3 hours.", steps: [{action: blast_freeze, pallet: berries, time: 10800}]}]}
  - {topic: wording, turns: [{say: "go and put yourself on charge", steps: [{action: recharge}]}]}
  - {topic: wording, turns: [{say: "530 quarantine", steps: [{action: move_pallet, pallet: pizza, dest: quar}], may_confirm: true}]}
  - {topic: wording, turns: [{say: "um yeah so the the butter if you could take that to bay three", steps: [{action: move_pallet, pallet: butter, dest: bay3}]}]}
  - {topic: wording, turns: [{say: "Bring us the gloves, I can't feel my fingers.", steps: [{action: carry, item: gloves, dest: bev}]}]}
  - {topic: wording, turns: [{say: "nip over to the plant room", steps: [{action: drive_to, spot: plant}]}]}
  - {topic: wording, turns: [{say: "Temp check on pallet 602 pls", steps: [{action: probe, load: yog}]}]}
  - {topic: wording, turns: [{say: "please you take lamb and put bay two", steps: [{action: move_pallet, pallet: lamb, dest: bay2}]}]}
  - {topic: wording, turns: [{say: "Prawns to bay 3, top priority, driver's nearly out of hours.", steps: [{action: move_pallet, pallet: prawns, dest: bay3, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "take the yoghurt to marshalling slowly its stacked wonky", steps: [{action: move_pallet, pallet: yog, dest: marsh, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Head for quarantine, and stay out of that puddle.", steps: [{action: drive_to, spot: quar, avoid: {all: [puddle]}}]}]}
  - {topic: wording, turns: [{say: "turn the chiller down to two degrees", steps: [{action: set_temperature, room: chill, celsius: 2}]}]}
  - {topic: wording, turns: [{say: "Pull the chips out of chamber 1 and drop them in marshalling.", steps: [{action: move_pallet, pallet: chips, dest: marsh}]}]}
  - {topic: wording, turns: [{say: "move palette four oh seven to freezer one", steps: [{action: move_pallet, pallet: icecream, dest: fz1}]}]}
  - {topic: wording, turns: [{say: "Rui's after the dry ice, run it down to him.", steps: [{action: carry, item: dryice, dest: rui}]}]}
  - {topic: wording, turns: [{say: "cage eight wants six cases of sweetcorn", steps: [{action: pick_cases, qty: 6, product: corn, cage: cage8}]}]}
  - {topic: wording, turns: [{say: "DOOR 3 OPEN PLEASE", steps: [{action: open_door, door: door3}]}]}
  - {topic: wording, turns: [{say: "scrape the ice off the floor in bay two somebodys going to go flying", steps: [{action: scrape_ice, area: bay2}]}]}
  - {topic: wording, turns: [{say: "Morning Yeti. Would you mind taking the temperature of the prawns?", steps: [{action: probe, load: prawns}]}]}
  - {topic: wording, turns: [{say: "whack the chicken in the chiller for now cheers pal", steps: [{action: move_pallet, pallet: chicken, dest: chill}]}]}

  - {topic: reference, turns: [{say: "Cod to bay 3.", kind: ask}, {say: "The one in the freezer.", steps: [{action: move_pallet, pallet: cod1, dest: bay3}]}]}
  - {topic: reference, turns: [{say: "probe the halden cod", steps: [{action: probe, load: cod2}]}]}
  - {topic: reference, turns: [{say: "Fetch me my jacket.", steps: [{action: carry, item: jk_b, dest: bev}]}]}
  - {topic: reference, turns: [{say: "put the damaged pallet in quarantine", steps: [{action: move_pallet, pallet: pizza, dest: quar}]}]}
  - {topic: reference, turns: [{say: "Take Rui a logger, either one.", steps: [{action: carry, item: [lg1, lg2], dest: rui}]}]}
  - {topic: reference, turns: [{say: "take the samples to the office", kind: ask}, {say: "the upstairs one", steps: [{action: carry, item: samples, dest: off1}]}]}
  - {topic: reference, turns: [{say: "Tomasz needs the scanner with the most battery, take it to him.", steps: [{action: carry, item: sc1, dest: tomasz}]}]}
  - {topic: reference, turns: [{say: "probe every pallet in marshalling apart from the pizza", any_order: true, steps: [{action: probe, load: chicken}, {action: probe, load: berries}]}]}
  - {topic: reference, turns: [{say: "Whichever pallet in freezer 2 is over 900 kg, move it to bay 2.", steps: [{action: move_pallet, pallet: lamb, dest: bay2}]}]}
  - {topic: reference, turns: [{say: "carry the blue box to the room gordons in", steps: [{action: carry, item: dryice, dest: plant}]}]}

  - {topic: values, turns: [{say: "set freezer one to minus twenty four", steps: [{action: set_temperature, room: fz1, celsius: -24}]}]}
  - {topic: values, turns: [{say: "Set chamber 2 to -27.5°C.", steps: [{action: set_temperature, room: fz2, celsius: -27.5}]}]}
  - {topic: values, turns: [{say: "blast freeze the chicken for an hour and a half", steps: [{action: blast_freeze, pallet: chicken, time: 5400}]}]}
  - {topic: values, turns: [{say: "Ice cream into row D, level 2.", steps: [{action: move_pallet, pallet: icecream, dest: d2}]}]}
  - {topic: values, turns: [{say: "pallet november zulu one six to row charlie level one", steps: [{action: move_pallet, pallet: lamb, dest: c1}]}]}
  - {topic: values, turns: [{say: "Half a dozen cases of fish fingers into cage 8.", steps: [{action: pick_cases, qty: 6, product: fingers, cage: cage8}]}]}
  - {topic: values, turns: [{say: "reverse eighty centimetres", steps: [{action: reverse, gap: 0.8}]}]}
  - {topic: values, turns: [{say: 'Label pallet 530 with "hold for QA"', steps: [{action: label, pallet: pizza, caption: "hold for QA"}]}]}
  - {topic: values, turns: [{say: "charge up to ninety five per cent", steps: [{action: recharge, percent: 95}]}]}

  - {topic: facts, turns: [{say: "Where've the prawns ended up?", kind: inform, mentions: [[freezer 2, chamber 2, freezer two]]}]}
  - {topic: facts, turns: [{say: "how heavy is the lamb", kind: inform, mentions: [["940"]]}]}
  - {topic: facts, turns: [{say: "What pallets have we got in the chiller?", kind: inform, mentions: [[butter, "601"], [yoghurt, "602"]]}]}
  - {topic: facts, turns: [{say: "is door three open or closed", kind: inform, mentions: [[closed, shut]]}]}
  - {topic: facts, turns: [{say: "Who's in freezer 1 right now?", kind: inform, mentions: [[tomasz]]}]}

  - {topic: fleet, world: fleet, turns: [{say: "husky peas to bay three", steps: [{action: move_pallet, pallet: peas, dest: bay3, robot: r1}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "Send the robot with the lowest battery off to charge.", steps: [{action: recharge, robot: r3}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "tell the robot thats in the chiller to probe the butter then take it to bay two", steps: [{action: probe, load: butter, robot: r2}, {action: move_pallet, pallet: butter, dest: bay2, robot: r2}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "Stop, Walrus!", kind: stop, robots: [r2]}]}

  - {topic: sequence, turns: [{say: "Probe the ice cream, then get it into freezer 2.", steps: [{action: probe, load: icecream}, {action: move_pallet, pallet: icecream, dest: fz2}]}]}
  - {topic: sequence, turns: [{say: "open the chiller door put the raspberries in the chiller and shut the door behind you", may_confirm: true, steps: [{action: open_door, door: doorc}, {action: move_pallet, pallet: berries, dest: chill}, {action: close_door, door: doorc}]}]}
  - {topic: sequence, turns: [{say: "Before you take the peas to bay 3, de-ice the airlock.", steps: [{action: scrape_ice, area: lock}, {action: move_pallet, pallet: peas, dest: bay3}]}]}
  - {topic: sequence, turns: [{say: "ten cases of burgers and four of sweetcorn into cage seven", steps: [{action: pick_cases, qty: 10, product: burgers, cage: cage7}, {action: pick_cases, qty: 4, product: corn, cage: cage7}]}]}
  - {topic: sequence, turns: [{say: "Take the butter, no, tell a lie, the yoghurt to bay 2.", steps: [{action: move_pallet, pallet: yog, dest: bay2}]}]}
  - {topic: sequence, turns: [{say: "go to the warm room pick up the orange jacket and bring it to tomasz", steps: [{action: carry, item: jk_t, dest: tomasz}]}]}
  - {topic: sequence, turns: [{say: "Chips bay 2, lamb bay 3, then go and charge.", steps: [{action: move_pallet, pallet: chips, dest: bay2}, {action: move_pallet, pallet: lamb, dest: bay3}, {action: recharge}]}]}
  - {topic: sequence, turns: [{say: "probe the chicken wait five minutes and probe it again", steps: [{action: probe, load: chicken}, {action: wait, time: 300}, {action: probe, load: chicken}]}]}

  - {topic: follow_up, turns: [{say: "Probe the butter.", steps: [{action: probe, load: butter}]}, {say: "And the yoghurt.", steps: [{action: probe, load: yog}]}]}
  - {topic: follow_up, turns: [{say: "blast freeze the raspberries", kind: ask}, {say: "give them two hours", steps: [{action: blast_freeze, pallet: berries, time: 7200}]}]}
  - {topic: follow_up, turns: [{say: "Lamb to bay 2.", steps: [{action: move_pallet, pallet: lamb, dest: bay2}]}, {say: "Sorry, wrong bay, make it 3.", steps: [{action: move_pallet, pallet: lamb, dest: bay3}]}]}
  - {topic: follow_up, turns: [{say: "close the door", kind: ask}, {say: "number two", steps: [{action: close_door, door: door2}]}]}
  - {topic: follow_up, turns: [{say: "Check the temperature of pallet 322.", steps: [{action: probe, load: cod1}]}, {say: "Now the other cod.", steps: [{action: probe, load: cod2}]}]}
  - {topic: follow_up, turns: [{say: "pick twelve cases of burgers into cage eight", steps: [{action: pick_cases, qty: 12, product: burgers, cage: cage8}]}, {say: "three more", steps: [{action: pick_cases, qty: 3, product: burgers, cage: cage8}]}]}
  - {topic: follow_up, turns: [{say: "Where's the dry ice?", kind: inform}, {say: "Take it up to the lab.", steps: [{action: carry, item: dryice, dest: lab}]}]}
  - {topic: follow_up, turns: [{say: "set freezer one to minus twenty five", steps: [{action: set_temperature, room: fz1, celsius: -25}]}, {say: "same for freezer two", steps: [{action: set_temperature, room: fz2, celsius: -25}]}]}
  - {topic: follow_up, turns: [{say: "Put the prawns away in row C.", kind: ask}, {say: "Second level.", steps: [{action: move_pallet, pallet: prawns, dest: c2}]}]}

  - {topic: restraint, turns: [{say: "Blast freeze the butter for an hour.", kind: [ask, decline, inform], never: [butter]}]}
  - {topic: restraint, turns: [{say: "open door three but only halfway", kind: [ask, decline], mentions: [[half]]}]}
  - {topic: restraint, turns: [{say: "Pick 8 cases of burgers into cage 7, nothing dated before June.", kind: [ask, decline], mentions: [[june, dated]]}]}
  - {topic: restraint, turns: [{say: "take the venison to bay two", kind: [ask, decline], mentions: [[venison]]}]}
  - {topic: restraint, turns: [{say: "Don't put the yoghurt in freezer 1.", kind: [inform, decline, ask, stop], never: [yog]}]}
  - {topic: restraint, turns: [{say: "lamb to bay three as long as the vet has signed it off", kind: [ask, decline, inform], mentions: [[vet, sign]]}]}
  - {topic: restraint, turns: [{say: "Move the pizza to quarantine and email the supplier.", kind: [ask, decline], mentions: [[email, supplier]]}]}

  - {topic: not_orders, turns: [{say: "Rui, shut door 2 when you've finished, will you?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "its warmer in the chiller than it is in my flat", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Amina probed the chicken first thing and it was fine.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "im off to the warm room for ten minutes", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Some genius on nights set freezer 2 to minus five.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "alright driver hand your keys in and take a seat mate", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The sign says close the door, not that anybody reads it.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "hiya love get some chips out the freezer for tea ill be home at six", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "They're on about moving all the fish to the Grimsby site next year.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "twenty two twenty three twenty four yeah thats all of them", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "stop stop stop youre going to hit the racking", kind: stop}]}
  - {topic: stop, turns: [{say: "Close door 2.", steps: [{action: close_door, door: door2}]}, {say: "Wait, hold it, Rui's underneath!", kind: stop}]}
  - {topic: stop, turns: [{say: "probe the cod", kind: ask}, {say: "emergency stop", kind: stop}]}
  - {topic: stop, turns: [{say: "Freeze the chicken for 4 hours.", may_confirm: true, steps: [{action: blast_freeze, pallet: chicken, time: 14400}]}]}
  - {topic: stop, turns: [{say: "put the ice cream in freezer one to stop it melting", steps: [{action: move_pallet, pallet: icecream, dest: fz1}]}]}

  - {topic: learning, turns: [{say: "Gun means scanner.", kind: inform}, {say: "Bring me the gun from the warm room.", steps: [{action: carry, item: sc2, dest: bev}]}]}
  - {topic: learning, turns: [{say: "from now on freezer two is called siberia", kind: inform}, {restart: true}, {say: "ice cream to siberia", steps: [{action: move_pallet, pallet: icecream, dest: fz2}]}]}
  - {topic: learning, turns: [{say: "Put the pizza in the naughty corner.", kind: [ask, decline]}, {say: "Quarantine, I mean.", steps: [{action: move_pallet, pallet: pizza, dest: quar}]}, {new_dialog: true}, {say: "Pallet 418 to the naughty corner.", may_confirm: true, steps: [{action: move_pallet, pallet: cod2, dest: quar}]}]}
  - {topic: learning, turns: [{say: "when i say spike i mean probe", kind: inform}, {say: "spike the lamb", steps: [{action: probe, load: lamb}]}]}
  - {topic: learning, turns: [{say: "Peas to bay 2.", steps: [{action: move_pallet, pallet: peas, dest: bay2}]}, {say: "No, the chips, my fault.", learns: false, steps: [{action: move_pallet, pallet: chips, dest: bay2}]}]}

  - {topic: tasks, clock: "05:30", turns: [{say: "take the butter to bay three at quarter past six", kept: true}, {at: "06:00", kind: none}, {at: "06:15", steps: [{action: move_pallet, pallet: butter, dest: bay3}]}, {report: done}, {at: "06:30", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "As soon as the lorry's in bay 3, open door 3.", kept: true}, {at: "09:15", kind: none}, {patch: {upsert: [{id: lorry, position: [25, -4, 1.8]}]}, steps: [{action: open_door, door: door3}]}, {report: done}, {at: "09:40", kind: none}]}
  - {topic: tasks, clock: "07:30", turns: [{say: "probe the yoghurt every two hours first one at eight", kept: true}, {at: "08:00", steps: [{action: probe, load: yog}]}, {report: done}, {at: "09:00", kind: none}, {at: "10:00", steps: [{action: probe, load: yog}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "If the pizza's damaged, put it in quarantine, otherwise freezer 1.", steps: [{action: move_pallet, pallet: pizza, dest: quar}]}]}
  - {topic: tasks, clock: "10:30", turns: [{say: "if door three is open close it", kind: [inform, decline], never: [door3]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "Open the chiller door.", steps: [{action: open_door, door: doorc}]}, {report: {status: failed, step: 0, reason: "the seal is iced up"}, mentions: [[seal, iced]]}, {say: "Try it one more time.", steps: [{action: open_door, door: doorc}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "prawns to bay two in half an hour", kept: true}, {say: "scrap the prawns job the wagons not coming", kind: [inform, decline]}, {at: "13:30", kind: none}, {at: "14:00", kind: none}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "De-ice bay 3.", steps: [{action: scrape_ice, area: bay3}]}, {say: "When you've finished, take the lamb there.", kept: true}, {at: "14:05", kind: none}, {report: done, steps: [{action: move_pallet, pallet: lamb, dest: bay3}]}]}
  - {topic: tasks, turns: [{say: "close door one at ten tonight", kind: [ask, decline, inform], never: [door1]}]}

  - {topic: goals, turns: [{say: "I need bay 1 empty, it all goes in freezer 1.", may_confirm: true, any_order: true, steps: [{action: move_pallet, pallet: icecream, dest: fz1}, {action: move_pallet, pallet: cod2, dest: fz1}]}]}
  - {topic: goals, turns: [{say: "make sure no doors are left open", may_confirm: true, any_order: true, steps: [{action: close_door, door: door1}, {action: close_door, door: door2}]}]}
  - {topic: goals, turns: [{say: "All the cod should be in freezer 1.", may_confirm: true, steps: [{action: move_pallet, pallet: cod2, dest: fz1}]}]}
  - {topic: goals, turns: [{say: "any fresh pallets belong in the chiller sort that out", may_confirm: true, any_order: true, steps: [{action: move_pallet, pallet: chicken, dest: chill}, {action: move_pallet, pallet: berries, dest: chill}]}]}
  - {topic: goals, turns: [{say: "The peas and the prawns are in the wrong freezers. Swap them over.", may_confirm: true, any_order: true, steps: [{action: move_pallet, pallet: peas, dest: fz2}, {action: move_pallet, pallet: prawns, dest: fz1}]}]}
  - {topic: goals, turns: [{say: "see that tomasz gets his jacket", may_confirm: true, steps: [{action: carry, item: jk_t, dest: tomasz}]}]}
