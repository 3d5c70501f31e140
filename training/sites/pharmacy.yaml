# A busy British community pharmacy with one dispensary robot; a pharmacist and her staff talk to it between patients. Model-written.
skills:
  hand_over:
    says: ["bring {item} to {person}", "get {person} {item} from {source}"]
    roles:
      item: {kinds: [object], tags: [medicine, bag, basket, supplies]}
      person: [person]
      source: [object, place]
      priority: {one_of: {urgent: [urgent, top priority], routine: [routine]}}
    optional: [source, priority]
    effect: {moves: item, to: person}
  put_away:
    says: ["put {item} on {location}", "move {item} from {source} to {location}"]
    roles:
      item: {kinds: [object], tags: [medicine, bag, basket, supplies]}
      location: [object, place]
      source: [object, place]
    optional: [source]
    effect: {moves: item, to: location}
  count_out:
    says: ["count out {quantity} {drug}", "count {quantity} {drug} into {basket}"]
    roles:
      quantity: [number]
      drug: {kinds: [object], tags: [medicine], where: {form: [tablets, capsules]}}
      basket: {kinds: [object], tags: [basket]}
    optional: [basket]
  measure:
    says: ["measure {ml} ml of {liquid}", "measure out {ml} millilitres of {liquid}"]
    roles:
      ml: [number]
      liquid: {kinds: [object], tags: [medicine], where: {form: liquid}}
  shake:
    says: ["shake {liquid} for {time}"]
    roles:
      liquid: {kinds: [object], tags: [medicine], where: {form: liquid}}
      time: [duration]
  scan:
    says: ["scan {item}"]
    roles:
      item: {kinds: [object], tags: [medicine, bag]}
  seal:
    says: ["seal {bag}"]
    roles:
      bag: {kinds: [object], tags: [bag], where: {state: unsealed}}
    effect: {sets: {bag: {state: sealed}}}
  reorder:
    says: ["order {packs} packs of {drug}"]
    roles:
      packs: [number]
      drug: {kinds: [object], tags: [medicine]}
      supplier: {one_of: [Norchem, Medway]}
    optional: [supplier]
  print_label:
    says: ["print a label saying {wording}"]
    roles:
      wording: [text]
  lock_up:
    says: ["lock {lockable}"]
    roles:
      lockable: {kinds: [object], tags: [cabinet, door], where: {state: unlocked}}
    effect: {sets: {lockable: {state: locked}}}
  wipe:
    says: ["wipe {surface}"]
    roles:
      surface: {kinds: [object, place], tags: [bench, counter, table, shelf]}
      avoid: {kinds: [object], many: true}
    optional: [avoid]
  check_temperature:
    says: ["check the temperature of {fridge}"]
    roles:
      fridge: {kinds: [object], tags: [fridge]}
  go_to:
    says: ["go to {target}"]
    roles:
      target: [place, person, object]
      speed: {one_of: [slow, fast]}
    optional: [speed]
    effect: {goes: target}

worlds:
  shop:
    id: marlgate_pharmacy
    robot: {position: [5, 9, 0], yaw: 0, holding: null}
    speaker: {position: [3, 8, 0], yaw: -1.57}
    entities:
      - {id: robot, names: [Pestle]}
      - {id: anjali, kind: person, tags: [speaker, pharmacist], names: [Anjali Rathod], position: [3, 8, 0.85]}
      - {id: gareth, kind: person, tags: [technician], names: [Gareth Pumford], position: [7, 8, 0.9]}
      - {id: bev, kind: person, tags: [counter assistant], names: [Bev Larkin], position: [4, 5.6, 0.8]}
      - {id: yusuf, kind: person, tags: [trainee], names: [Yusuf Demirel], position: [12, 10, 0.9]}
      - {id: keith, kind: person, tags: [driver], names: [Keith Orrell], position: [13, 7, 0.9]}
      - {id: oakes, kind: person, tags: [patient], names: [Mrs Oakes], position: [11, 1, 0.8]}
      - {id: banda, kind: person, tags: [patient], names: [Mr Banda], position: [4, 4, 0.9]}
      - {id: floor, kind: place, tags: [shop floor], footprint: [[0, 0], [10, 0], [10, 6], [0, 6]], z: [0, 3]}
      - {id: disp, kind: place, tags: [dispensary], footprint: [[0, 6], [10, 6], [10, 13], [0, 13]], z: [0, 3]}
      - {id: waiting, kind: place, tags: [waiting area], footprint: [[10, 0], [14, 0], [14, 3], [10, 3]], z: [0, 3]}
      - {id: consult, kind: place, tags: [consultation room], footprint: [[10, 3], [14, 3], [14, 6], [10, 6]], z: [0, 3]}
      - {id: stock, kind: place, tags: [stockroom], footprint: [[10, 6], [14, 6], [14, 13], [10, 13]], z: [0, 3]}
      - {id: a1, kind: place, tags: [shelf], position: [2, 12.7, 0.6], size: [2, 0.5, 0.5], attributes: {bay: A, level: 1}}
      - {id: a2, kind: place, tags: [shelf], position: [2, 12.7, 1.1], size: [2, 0.5, 0.5], attributes: {bay: A, level: 2}}
      - {id: a3, kind: place, tags: [shelf], position: [2, 12.7, 1.6], size: [2, 0.5, 0.5], attributes: {bay: A, level: 3}}
      - {id: b1, kind: place, tags: [shelf], position: [5, 12.7, 0.6], size: [2, 0.5, 0.5], attributes: {bay: B, level: 1}}
      - {id: b2, kind: place, tags: [shelf], position: [5, 12.7, 1.1], size: [2, 0.5, 0.5], attributes: {bay: B, level: 2}}
      - {id: b3, kind: place, tags: [shelf], position: [5, 12.7, 1.6], size: [2, 0.5, 0.5], attributes: {bay: B, level: 3}}
      - {id: c1, kind: place, tags: [shelf], position: [8, 12.7, 0.6], size: [2, 0.5, 0.5], attributes: {bay: C, level: 1}}
      - {id: c2, kind: place, tags: [shelf], position: [8, 12.7, 1.1], size: [2, 0.5, 0.5], attributes: {bay: C, level: 2}}
      - {id: c3, kind: place, tags: [shelf], position: [8, 12.7, 1.6], size: [2, 0.5, 0.5], attributes: {bay: C, level: 3}}
      - {id: counter, tags: [counter], position: [4, 5, 0.5], size: [4, 0.6, 1]}
      - {id: checkb, tags: [bench], names: [checking bench], position: [3, 7.2, 0.45], size: [2.4, 0.7, 0.9]}
      - {id: dispb, tags: [bench], names: [dispensing bench], position: [7, 7.2, 0.45], size: [2.4, 0.7, 0.9]}
      - {id: table, tags: [table], position: [12, 4.5, 0.37], size: [1.2, 0.7, 0.74]}
      - {id: rack, tags: [rack], names: [collection rack], position: [0.4, 7, 0.5], size: [0.5, 1.6, 1]}
      - {id: crate, tags: [crate], names: [delivery crate], position: [12, 7, 0.2], size: [0.8, 0.6, 0.4]}
      - {id: waste, tags: [bin], names: [waste bin], position: [13.5, 12.5, 0.35], size: [0.5, 0.5, 0.7], attributes: {color: yellow}}
      - {id: fr_stock, tags: [fridge], names: [stock fridge], position: [9.6, 10, 0.8], size: [0.6, 0.6, 1.6], attributes: {temperature: 4}}
      - {id: fr_vax, tags: [fridge], names: [vaccine fridge], position: [13.6, 5.5, 0.45], size: [0.6, 0.6, 0.9], attributes: {temperature: 6}}
      - {id: cdcab, tags: [cabinet], names: [CD cabinet, controlled drugs cabinet], position: [0.3, 11, 1.2], size: [0.4, 0.6, 0.8], attributes: {state: unlocked}}
      - {id: filing, tags: [cabinet], names: [filing cabinet], position: [10.5, 12.5, 0.65], size: [0.5, 0.6, 1.3], attributes: {state: locked}}
      - {id: frontdoor, tags: [door], names: [front door], position: [5, 0.03, 1], size: [1.2, 0.05, 2], attributes: {state: unlocked}}
      - {id: backdoor, tags: [door], names: [back door], position: [13.97, 9, 1], size: [0.05, 0.9, 2], attributes: {state: unlocked}}
      - {id: till, tags: [till], position: [5.5, 5, 1.12], size: [0.4, 0.4, 0.24]}
      - {id: scales, tags: [scales], position: [8, 7.2, 0.95], size: [0.25, 0.25, 0.1]}
      - {id: laptop, tags: [laptop], position: [6.05, 7.2, 0.91], size: [0.33, 0.23, 0.02]}
      - {id: amlo5, tags: [medicine, amlodipine], names: [amlodipine 5], position: [1.3, 12.7, 0.4], size: [0.12, 0.06, 0.1], attributes: {form: tablets, strength_mg: 5, stock: 420}}
      - {id: amlo10, tags: [medicine, amlodipine], names: [amlodipine 10], position: [1.7, 12.7, 0.4], size: [0.12, 0.06, 0.1], attributes: {form: tablets, strength_mg: 10, stock: 196}}
      - {id: amox, tags: [medicine, amoxicillin], position: [1.5, 12.7, 0.9], size: [0.12, 0.06, 0.1], attributes: {form: capsules, stock: 315}}
      - {id: ator, tags: [medicine, atorvastatin], position: [2.3, 12.7, 1.4], size: [0.12, 0.06, 0.1], attributes: {form: tablets, stock: 560}}
      - {id: metf, tags: [medicine, metformin], position: [4.4, 12.7, 0.4], size: [0.12, 0.06, 0.1], attributes: {form: tablets, stock: 840}}
      - {id: napr, tags: [medicine, naproxen], position: [5.4, 12.7, 0.4], size: [0.12, 0.06, 0.1], attributes: {form: tablets, stock: 112}}
      - {id: omep, tags: [medicine, omeprazole], position: [4.5, 12.7, 0.9], size: [0.12, 0.06, 0.1], attributes: {form: capsules, stock: 364}}
      - {id: para, tags: [medicine, paracetamol], position: [5, 12.7, 1.4], size: [0.12, 0.06, 0.1], attributes: {form: tablets, stock: 1500}}
      - {id: pred, tags: [medicine, prednisolone], position: [7.4, 12.7, 0.4], size: [0.12, 0.06, 0.1], attributes: {form: tablets, stock: 140}}
      - {id: rami, tags: [medicine, ramipril], position: [8.4, 12.7, 0.4], size: [0.12, 0.06, 0.1], attributes: {form: capsules, stock: 280}}
      - {id: sert, tags: [medicine, sertraline], position: [7.5, 12.7, 0.9], size: [0.12, 0.06, 0.1], attributes: {form: tablets, stock: 84}}
      - {id: inh_blue, tags: [medicine, inhaler, salbutamol], position: [7.6, 12.7, 1.4], size: [0.06, 0.04, 0.1], attributes: {color: blue}}
      - {id: inh_brown, tags: [medicine, inhaler, beclometasone], position: [8.4, 12.7, 1.4], size: [0.06, 0.04, 0.1], attributes: {color: brown}}
      - {id: lact, tags: [medicine, lactulose], position: [11, 11, 0.1], size: [0.08, 0.08, 0.2], attributes: {form: liquid}}
      - {id: linctus, tags: [medicine, linctus], position: [11.4, 11, 0.08], size: [0.06, 0.06, 0.16], attributes: {form: liquid}}
      - {id: nyst, tags: [medicine, nystatin], position: [7.6, 7.4, 0.95], size: [0.04, 0.04, 0.1], attributes: {form: liquid}}
      - {id: morph, tags: [medicine, morphine], position: [0.3, 11, 1.2], size: [0.06, 0.06, 0.16], attributes: {form: liquid}}
      - {id: insulin, tags: [medicine, insulin], position: [11.8, 7, 0.2], size: [0.16, 0.08, 0.04]}
      - {id: flu1, tags: [medicine, flu vaccine, flu jab], position: [13.6, 5.4, 0.5], size: [0.12, 0.04, 0.03]}
      - {id: flu2, tags: [medicine, flu vaccine, flu jab], position: [13.6, 5.6, 0.5], size: [0.12, 0.04, 0.03]}
      - {id: drops, tags: [medicine, eye drops], position: [9.6, 10, 1], size: [0.04, 0.04, 0.07], attributes: {condition: expired}}
      - {id: cream, tags: [medicine, hydrocortisone, cream], position: [12.2, 7, 0.2], size: [0.12, 0.03, 0.03], attributes: {condition: damaged}}
      - {id: bag41, tags: [bag, prescription], names: [bag 41], position: [2.2, 7.2, 1], size: [0.2, 0.1, 0.2], attributes: {owner: oakes, state: unsealed}}
      - {id: bag42, tags: [bag, prescription], names: [bag 42], position: [0.4, 6.6, 1.1], size: [0.2, 0.1, 0.2], attributes: {owner: banda, state: sealed}}
      - {id: bag57, tags: [bag, prescription], names: [bag 57], position: [2.7, 7.2, 1.1], size: [0.4, 0.25, 0.4], attributes: {state: unsealed}}
      - {id: bag63, tags: [bag, prescription], names: [bag 63], position: [0.4, 7.3, 1.1], size: [0.2, 0.1, 0.2], attributes: {state: sealed}}
      - {id: bk_red, tags: [basket], position: [6.6, 7.2, 0.95], size: [0.3, 0.2, 0.1], attributes: {color: red}}
      - {id: bk_green, tags: [basket], position: [7.1, 7.2, 0.95], size: [0.3, 0.2, 0.1], attributes: {color: green}}
      - {id: bk_white1, tags: [basket], position: [3.7, 7.2, 0.95], size: [0.3, 0.2, 0.1], attributes: {color: white}}
      - {id: bk_white2, tags: [basket], position: [2.6, 5, 1.05], size: [0.3, 0.2, 0.1], attributes: {color: white}}
      - {id: gloves, tags: [supplies, gloves], position: [12.3, 4.5, 0.78], size: [0.24, 0.12, 0.08]}
      - {id: cuff, tags: [supplies, blood pressure monitor], position: [11.7, 4.5, 0.79], size: [0.2, 0.15, 0.1]}
      - {id: syringes, tags: [supplies, oral syringes], position: [11, 9, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: stapler, tags: [supplies, stapler], position: [4.5, 5, 1.03], size: [0.15, 0.04, 0.06]}

scenarios:
  - {topic: wording, turns: [{say: "Bring the amoxicillin to Gareth.", steps: [{action: hand_over, item: amox, person: gareth}]}]}
  - {topic: wording, turns: [{say: "count out twenty eight sertraline", steps: [{action: count_out, quantity: 28, drug: sert}]}]}
  - {topic: wording, turns: [{say: "Pestle, lock the CD cabinet.", steps: [{action: lock_up, lockable: cdcab}]}]}
  - {topic: wording, turns: [{say: "put the insulin in the stock fridge", steps: [{action: put_away, item: insulin, location: fr_stock}]}]}
  - {topic: wording, turns: [{say: "Could you seal bag 57, please?", steps: [{action: seal, bag: bag57}]}]}
  - {topic: wording, turns: [{say: "scan the ramipril", steps: [{action: scan, item: rami}]}]}
  - {topic: wording, turns: [{say: "Wipe the counter.", steps: [{action: wipe, surface: counter}]}]}
  - {topic: wording, turns: [{say: "check the temperature of the vaccine fridge", steps: [{action: check_temperature, fridge: fr_vax}]}]}
  - {topic: wording, turns: [{say: "Order 6 packs of naproxen.", steps: [{action: reorder, packs: 6, drug: napr}]}]}
  - {topic: wording, turns: [{say: "pop bag sixty three in the delivery crate for us love", steps: [{action: put_away, item: bag63, location: crate}]}]}
  - {topic: wording, turns: [{say: "Metformin over here, ta.", steps: [{action: hand_over, item: metf, person: anjali}]}]}
  - {topic: wording, turns: [{say: "erm i need fifty six fifty six omeprazole counting out", steps: [{action: count_out, quantity: 56, drug: omep}]}]}
  - {topic: wording, turns: [{say: "The dispensing bench is all sticky, give it a once-over.", steps: [{action: wipe, surface: dispb}]}]}
  - {topic: wording, turns: [{say: "nip into the stockroom would you", steps: [{action: go_to, target: stock}]}]}
  - {topic: wording, turns: [{say: "Salbutamol to Bev, urgent.", steps: [{action: hand_over, item: inh_blue, person: bev, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "pour me out a hundred mils of lactulose", steps: [{action: measure, ml: 100, liquid: lact}]}]}
  - {topic: wording, turns: [{say: "Bag 41's checked, so that can be sealed up.", steps: [{action: seal, bag: bag41}]}]}
  - {topic: wording, turns: [{say: "we're nearly out of sertraline get ten packs on order", steps: [{action: reorder, packs: 10, drug: sert}]}]}
  - {topic: wording, turns: [{say: "Do a temp check on the stock fridge for the log.", steps: [{action: check_temperature, fridge: fr_stock}]}]}
  - {topic: wording, turns: [{say: "zap the barcode on the atorvastatin", steps: [{action: scan, item: ator}]}]}
  - {topic: wording, turns: [{say: "Sorry, hands full, would you mind passing Yusuf the gloves?", steps: [{action: hand_over, item: gloves, person: yusuf}]}]}
  - {topic: wording, turns: [{say: "back door needs locking pestle", steps: [{action: lock_up, lockable: backdoor}]}]}
  - {topic: wording, turns: [{say: "Give the nystatin a good shake for 20 seconds.", steps: [{action: shake, liquid: nyst, time: 20}]}]}
  - {topic: wording, turns: [{say: "those eye drops can go straight in the waste bin", steps: [{action: put_away, item: drops, location: waste}]}]}
  - {topic: wording, turns: [{say: "paracetamol x 32 into red basket", steps: [{action: count_out, quantity: 32, drug: para, basket: bk_red}]}]}
  - {topic: wording, turns: [{say: "make your way slowly to the waiting area theres a toddler about", steps: [{action: go_to, target: waiting, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Keith's waiting on bag 63, let him have it.", steps: [{action: hand_over, item: bag63, person: keith}]}]}
  - {topic: wording, turns: [{say: "be an angel and dig out the oral syringes for me", steps: [{action: hand_over, item: syringes, person: anjali}]}]}

  - {topic: reference, turns: [{say: "Take Mr Banda's prescription to Bev.", steps: [{action: hand_over, item: bag42, person: bev}]}]}
  - {topic: reference, turns: [{say: "count out twenty eight amlodipine", kind: ask}, {say: "the ten milligram", steps: [{action: count_out, quantity: 28, drug: amlo10}]}]}
  - {topic: reference, turns: [{say: "Scan the inhaler.", kind: ask}, {say: "Brown.", steps: [{action: scan, item: inh_brown}]}]}
  - {topic: reference, turns: [{say: "fetch me a flu jab either one's fine", steps: [{action: hand_over, item: [flu1, flu2], person: anjali}]}]}
  - {topic: reference, turns: [{say: "The white basket on the counter goes to the technician.", steps: [{action: hand_over, item: bk_white2, person: gareth}]}]}
  - {topic: reference, turns: [{say: "check the temperature of the fridge in the consultation room", steps: [{action: check_temperature, fridge: fr_vax}]}]}
  - {topic: reference, turns: [{say: "Put whichever medicine has expired in the yellow bin.", steps: [{action: put_away, item: drops, location: waste}]}]}
  - {topic: reference, turns: [{say: "seal the biggest bag", steps: [{action: seal, bag: bag57}]}]}
  - {topic: reference, turns: [{say: "All the sealed bags except Mr Banda's into the delivery crate.", steps: [{action: put_away, item: bag63, location: crate}]}]}
  - {topic: reference, turns: [{say: "wipe the shelf that the omeprazole is on", steps: [{action: wipe, surface: b2}]}]}

  - {topic: values, turns: [{say: "count out a hundred and twelve metformin", steps: [{action: count_out, quantity: 112, drug: metf}]}]}
  - {topic: values, turns: [{say: "Measure 7.5ml of the morphine.", steps: [{action: measure, ml: 7.5, liquid: morph}]}]}
  - {topic: values, turns: [{say: "measure out two fifty mils of lactulose", steps: [{action: measure, ml: 250, liquid: lact}]}]}
  - {topic: values, turns: [{say: "Shake the linctus for half a minute.", steps: [{action: shake, liquid: linctus, time: 30}]}]}
  - {topic: values, turns: [{say: "print a label saying take with or after food", steps: [{action: print_label, wording: "take with or after food"}]}]}
  - {topic: values, turns: [{say: "Half a dozen packs of prednisolone, order them from Medway.", steps: [{action: reorder, packs: 6, drug: pred, supplier: Medway}]}]}
  - {topic: values, turns: [{say: "put the hydrocortisone on bay c level two", steps: [{action: put_away, item: cream, location: c2}]}]}
  - {topic: values, turns: [{say: "Count 84 amlodipine 5 into the green basket.", steps: [{action: count_out, quantity: 84, drug: amlo5, basket: bk_green}]}]}
  - {topic: values, turns: [{say: "wipe the dispensing bench and keep away from the laptop and the scales", steps: [{action: wipe, surface: dispb, avoid: {all: [laptop, scales]}}]}]}

  - {topic: sequence, turns: [{say: "Seal bag 41 and put it on the collection rack.", steps: [{action: seal, bag: bag41}, {action: put_away, item: bag41, location: rack}]}]}
  - {topic: sequence, turns: [{say: "count twenty one amoxicillin into the red basket then bring the basket to me", steps: [{action: count_out, quantity: 21, drug: amox, basket: bk_red}, {action: hand_over, item: bk_red, person: anjali}]}]}
  - {topic: sequence, turns: [{say: "Measure 30 ml of nystatin, having shaken it for ten seconds first.", steps: [{action: shake, liquid: nyst, time: 10}, {action: measure, ml: 30, liquid: nyst}]}]}
  - {topic: sequence, turns: [{say: "count out forty tell a lie forty two prednisolone", steps: [{action: count_out, quantity: 42, drug: pred}]}]}
  - {topic: sequence, turns: [{say: "Scan the insulin before it goes in the stock fridge, then put it in there.", steps: [{action: scan, item: insulin}, {action: put_away, item: insulin, location: fr_stock}]}]}
  - {topic: sequence, turns: [{say: "go to the consultation room pick up the blood pressure monitor and give it to yusuf", steps: [{action: hand_over, item: cuff, person: yusuf}]}]}
  - {topic: sequence, turns: [{say: "Red basket to me, green to Gareth, and lock the back door.", steps: [{action: hand_over, item: bk_red, person: anjali}, {action: hand_over, item: bk_green, person: gareth}, {action: lock_up, lockable: backdoor}]}]}
  - {topic: sequence, turns: [{say: "scan the ramipril no not the ramipril the naproxen and then wipe the table", steps: [{action: scan, item: napr}, {action: wipe, surface: table}]}]}

  - {topic: follow_up, turns: [{say: "Count out some ramipril.", kind: ask}, {say: "It's for 56.", steps: [{action: count_out, quantity: 56, drug: rami}]}]}
  - {topic: follow_up, turns: [{say: "check the temperature of the stock fridge", steps: [{action: check_temperature, fridge: fr_stock}]}, {say: "and now the other fridge", steps: [{action: check_temperature, fridge: fr_vax}]}]}
  - {topic: follow_up, turns: [{say: "Order 4 packs of omeprazole.", steps: [{action: reorder, packs: 4, drug: omep}]}, {say: "Ditto the atorvastatin.", steps: [{action: reorder, packs: 4, drug: ator}]}]}
  - {topic: follow_up, turns: [{say: "measure two hundred mils of linctus", steps: [{action: measure, ml: 200, liquid: linctus}]}, {say: "sorry misread it one fifty", steps: [{action: measure, ml: 150, liquid: linctus}]}]}
  - {topic: follow_up, turns: [{say: "Where's Mrs Oakes's bag got to?", kind: inform, mentions: [[checking, dispensary]]}, {say: "Lovely, seal it.", steps: [{action: seal, bag: bag41}]}]}
  - {topic: follow_up, turns: [{say: "move the stapler", kind: ask}, {say: "on the checking bench", steps: [{action: put_away, item: stapler, location: checkb}]}]}
  - {topic: follow_up, turns: [{say: "Take the naproxen to Yusuf.", steps: [{action: hand_over, item: napr, person: yusuf}]}, {say: "He'll want the omeprazole as well.", steps: [{action: hand_over, item: omep, person: yusuf}]}]}
  - {topic: follow_up, turns: [{say: "shake the lactulose", kind: ask}, {say: "oh fifteen seconds", steps: [{action: shake, liquid: lact, time: 15}]}]}
  - {topic: follow_up, turns: [{say: "Bring me the blue inhaler.", steps: [{action: hand_over, item: inh_blue, person: anjali}]}, {say: "No, hang on, I meant the brown one.", steps: [{action: hand_over, item: inh_brown, person: anjali}]}]}

  - {topic: not_orders, turns: [{say: "Take two paracetamol four times a day, Mr Banda, and no more than eight.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "gareth can you count out the prednisolone when youve got a sec", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Good morning, Marlgate Pharmacy, Anjali speaking.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "it says shake well before use on the side of the bottle", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The locum ordered sixty packs of metformin on Saturday. Sixty!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "can you just confirm the first line of your address for me mrs oakes", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'll lock the front door myself when I go.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "my doctor told me to stop taking the naproxen last month", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Bev's just wiping the counter, she won't be a minute.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "wouldnt it be nice if the surgery ever sent a script on time", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Count out 28 sertraline and cut them in half.", kind: [ask, decline], mentions: [[cut, half]]}]}
  - {topic: restraint, turns: [{say: "bring me the warfarin", kind: [ask, decline], mentions: [warfarin]}]}
  - {topic: restraint, turns: [{say: "Order 5 packs of ramipril, nothing over £2 a pack.", kind: [ask, decline], mentions: [["£2", pound, over]]}]}
  - {topic: restraint, turns: [{say: "measure fifty mils of the metformin", kind: [ask, decline], never: [metf]}]}
  - {topic: restraint, turns: [{say: "Seal bag 42.", kind: [ask, decline, inform], mentions: [seal], never: [bag42]}]}
  - {topic: restraint, turns: [{say: "take the morphine to gareth and keep it upright the whole way", kind: [ask, decline], mentions: [upright]}]}
  - {topic: restraint, turns: [{say: "Do not give bag 41 to Mrs Oakes.", kind: [inform, decline], never: [bag41]}]}

  - {topic: stop, turns: [{say: "count out twenty eight ramipril", steps: [{action: count_out, quantity: 28, drug: rami}]}, {say: "stop stop wrong patient", kind: stop}]}
  - {topic: stop, turns: [{say: "Pestle, stay exactly where you are!", kind: stop}]}
  - {topic: stop, turns: [{say: "scan the amlodipine", kind: ask}, {say: "oh just stop", kind: stop}]}
  - {topic: stop, turns: [{say: "Print a label saying stop if a rash appears", steps: [{action: print_label, wording: "stop if a rash appears"}]}]}

  - {topic: facts, turns: [{say: "What's the vaccine fridge's temperature?", kind: inform, mentions: [["6", six]]}]}
  - {topic: facts, turns: [{say: "whos bag forty two for", kind: inform, mentions: [banda]}]}
  - {topic: facts, turns: [{say: "How many bags are on the checking bench?", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "whats in the delivery crate", kind: inform, mentions: [insulin, [hydrocortisone, cream]]}]}
  - {topic: facts, turns: [{say: "Where's Yusuf disappeared to?", kind: inform, mentions: [stockroom]}]}

  - {topic: goals, turns: [{say: "Both doors need to be locked, we're shut.", may_confirm: true, any_order: true, steps: [{action: lock_up, lockable: frontdoor}, {action: lock_up, lockable: backdoor}]}]}
  - {topic: goals, turns: [{say: "i dont want to see a single unsealed bag", may_confirm: true, any_order: true, steps: [{action: seal, bag: bag41}, {action: seal, bag: bag57}]}]}
  - {topic: goals, turns: [{say: "Empty the delivery crate onto the dispensing bench.", may_confirm: true, any_order: true, steps: [{action: put_away, item: insulin, location: dispb}, {action: put_away, item: cream, location: dispb}]}]}
  - {topic: goals, turns: [{say: "make sure the white baskets are both on the checking bench", may_confirm: true, steps: [{action: put_away, item: bk_white2, location: checkb}]}]}

  - {topic: tasks, clock: "17:20", turns: [{say: "Lock the front door at six.", kept: true}, {at: "17:55", kind: none}, {at: "18:00", steps: [{action: lock_up, lockable: frontdoor}]}, {report: done}, {at: "18:10", kind: none}]}
  - {topic: tasks, clock: "08:30", turns: [{say: "every morning at nine check the temperature of the stock fridge", kept: true}, {at: "09:00", steps: [{action: check_temperature, fridge: fr_stock}]}, {report: done}, {at: "21:00", kind: none}, {at: "+1 09:00", steps: [{action: check_temperature, fridge: fr_stock}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "As soon as Keith is in the dispensary, give him bag 63.", kept: true}, {at: "11:10", kind: none}, {patch: {upsert: [{id: keith, position: [8, 9.5, 0.9]}]}, steps: [{action: hand_over, item: bag63, person: keith}]}, {report: done}, {at: "11:30", kind: none}]}
  - {topic: tasks, clock: "12:55", turns: [{say: "if the cd cabinet is unlocked lock it", steps: [{action: lock_up, lockable: cdcab}]}]}
  - {topic: tasks, clock: "10:15", turns: [{say: "Scan the prednisolone.", steps: [{action: scan, item: pred}]}, {report: {status: failed, step: 0, reason: "the barcode is torn"}, mentions: [[barcode, torn]]}, {say: "I've smoothed it out, one more try.", steps: [{action: scan, item: pred}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "count out two hundred paracetamol", steps: [{action: count_out, quantity: 200, drug: para}]}, {say: "what are you in the middle of", kind: inform, mentions: [[count, paracetamol]]}, {say: "once youve finished wipe the dispensing bench", kept: true}, {report: done, steps: [{action: wipe, surface: dispb}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "At quarter to five, order 8 packs of amoxicillin.", kept: true}, {say: "Scrap the amoxicillin order, Gareth's found a box.", kind: [inform, decline]}, {at: "16:45", kind: none}, {at: "17:00", kind: none}]}
  - {topic: tasks, clock: "09:40", turns: [{say: "in half an hour bring me the blood pressure monitor", kept: true}, {restart: true}, {at: "10:05", kind: none}, {at: "10:10", steps: [{action: hand_over, item: cuff, person: anjali}]}]}

  - {topic: learning, turns: [{say: "Lipitor means atorvastatin.", kind: inform}, {new_dialog: true}, {say: "Count out 28 Lipitor.", steps: [{action: count_out, quantity: 28, drug: ator}]}]}
  - {topic: learning, turns: [{say: "put the hydrocortisone in the doop", kind: [ask, decline]}, {say: "thats the waste bin", may_confirm: true, steps: [{action: put_away, item: cream, location: waste}]}, {new_dialog: true}, {say: "eye drops in the doop", may_confirm: true, steps: [{action: put_away, item: drops, location: waste}]}]}
  - {topic: learning, turns: [{say: "We call the consultation room the confessional.", kind: inform}, {restart: true}, {say: "Go to the confessional.", steps: [{action: go_to, target: consult}]}]}
  - {topic: learning, turns: [{say: "whenever i say lunch hour lock the cd cabinet and then lock the front door", kind: inform}, {new_dialog: true}, {say: "pestle lunch hour", steps: [{action: lock_up, lockable: cdcab}, {action: lock_up, lockable: frontdoor}]}]}
  - {topic: learning, turns: [{say: "Scan the oojamaflip.", kind: [ask, decline]}, {say: "Oh, ignore me. Wipe the table.", learns: false, steps: [{action: wipe, surface: table}]}]}
