# A shared student house in Leeds: five housemates and one second-hand robot, shouted at or messaged from the group chat. Model-written.
skills:
  bring:
    says: ["bring {stuff} to {mate}", "get {mate} {stuff} from {source}"]
    roles: {stuff: {kinds: [object], where: {portable: true}}, mate: [person], source: [object, place]}
    optional: [source]
    effect: {moves: stuff, to: mate}
  put:
    says: ["put {stuff} in {where}", "move {stuff} from {source} to {where}"]
    roles: {stuff: {kinds: [object], where: {portable: true}}, where: [object, place, position], source: [object, place]}
    optional: [source]
    effect: {moves: stuff, to: where}
  wash_up:
    says: ["wash up {dish}", "wash {dish}"]
    roles: {dish: {kinds: [object], tags: [mug, plate, bowl, pan, glass], where: {state: dirty}}}
    effect: {sets: {dish: {state: clean}}}
  hoover:
    says: ["hoover {room}"]
    roles:
      room: [place]
      power: {one_of: {quiet: [quiet, quietly], turbo: [turbo, full power]}}
      avoid: {kinds: [object, place], many: true}
    optional: [power, avoid]
    effect: {goes: room}
  take_out:
    says: ["take out {bin}"]
    roles: {bin: {kinds: [object], tags: [bin], where: {state: full}}}
    effect: {sets: {bin: {state: empty}}}
  make_drink:
    says: ["make {drinker} a {drink}", "make {drinker} a {drink} with {sugars} sugars"]
    roles:
      drinker: [person]
      drink: {one_of: {tea: [tea, cuppa, brew], coffee: [coffee], hot_chocolate: [hot chocolate]}}
      sugars: [number]
    optional: [sugars]
  microwave:
    says: ["microwave {food} for {time}"]
    roles: {food: {kinds: [object], tags: [food]}, time: [duration]}
  power_on:
    says: ["turn on {gadget}"]
    roles: {gadget: {kinds: [object], tags: [light, lamp, tv, speaker system, heater, xbox, dehumidifier], where: {state: "off"}}}
    effect: {sets: {gadget: {state: "on"}}}
  power_off:
    says: ["turn off {gadget}"]
    roles: {gadget: {kinds: [object], tags: [light, lamp, tv, speaker system, heater, xbox, dehumidifier, oven], where: {state: "on"}}}
    effect: {sets: {gadget: {state: "off"}}}
  set_heating:
    says: ["set the heating to {degrees} degrees"]
    roles: {degrees: [number]}
  wake:
    says: ["wake {sleeper}"]
    roles: {sleeper: [person]}
  tell:
    says: ["tell {mate} {message}"]
    roles: {mate: [person], message: [text]}
  go:
    says: ["go to {target}"]
    roles: {target: [place, person, object]}
    effect: {goes: target}

worlds:
  house:
    id: harold_mount_house
    robot: {position: [2.5, 2, 0], yaw: 3.14, holding: null}
    speaker: {position: [0.6, 2, 0], yaw: 0}
    entities:
      - {id: robot, names: [Nigel]}
      - {id: immy, kind: person, tags: [speaker], names: [Imogen Falk, Immy], position: [0.6, 2, 0.85]}
      - {id: callum, kind: person, tags: [housemate], names: [Callum Rigg], position: [2, 2, 3.7]}
      - {id: zainab, kind: person, tags: [housemate], names: [Zainab Qadri], position: [2, 7, 0.85]}
      - {id: theo, kind: person, tags: [housemate], names: [Theo Marangos], position: [2, 2, 6.5]}
      - {id: wen, kind: person, tags: [housemate], names: [Wen Liao], position: [8, 2, 0.85]}
      - {id: living, kind: place, tags: [living room, lounge], footprint: [[0, 0], [4.5, 0], [4.5, 4.5], [0, 4.5]], z: [0, 2.6], attributes: {floor: 0}}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[0, 4.5], [4.5, 4.5], [4.5, 9], [0, 9]], z: [0, 2.6], attributes: {floor: 0}}
      - {id: hall, kind: place, tags: [hall, hallway], footprint: [[4.5, 0], [6.5, 0], [6.5, 9], [4.5, 9]], z: [0, 2.6], attributes: {floor: 0}}
      - {id: r_wen, kind: place, tags: [bedroom], footprint: [[6.5, 0], [10, 0], [10, 4.5], [6.5, 4.5]], z: [0, 2.6], attributes: {floor: 0, owner: wen}}
      - {id: bath0, kind: place, tags: [bathroom], footprint: [[6.5, 4.5], [10, 4.5], [10, 9], [6.5, 9]], z: [0, 2.6], attributes: {floor: 0}}
      - {id: r_callum, kind: place, tags: [bedroom], footprint: [[0, 0], [4.5, 0], [4.5, 4.5], [0, 4.5]], z: [2.8, 5.4], attributes: {floor: 1, owner: callum}}
      - {id: r_immy, kind: place, tags: [bedroom], footprint: [[0, 4.5], [4.5, 4.5], [4.5, 9], [0, 9]], z: [2.8, 5.4], attributes: {floor: 1, owner: immy}}
      - {id: landing, kind: place, tags: [landing], footprint: [[4.5, 0], [6.5, 0], [6.5, 9], [4.5, 9]], z: [2.8, 5.4], attributes: {floor: 1}}
      - {id: r_zainab, kind: place, tags: [bedroom], footprint: [[6.5, 0], [10, 0], [10, 4.5], [6.5, 4.5]], z: [2.8, 5.4], attributes: {floor: 1, owner: zainab}}
      - {id: bath1, kind: place, tags: [bathroom], footprint: [[6.5, 4.5], [10, 4.5], [10, 9], [6.5, 9]], z: [2.8, 5.4], attributes: {floor: 1}}
      - {id: r_theo, kind: place, tags: [bedroom], names: [attic], footprint: [[0, 0], [6.5, 0], [6.5, 6], [0, 6]], z: [5.6, 8], attributes: {floor: 2, owner: theo}}
      - {id: sofa, tags: [sofa], position: [0.5, 2.2, 0.25], size: [0.9, 2.2, 0.5], attributes: {facing: 0}}
      - {id: beanbag, tags: [beanbag], position: [2, 3.9, 0.25], size: [0.9, 0.9, 0.5]}
      - {id: ctable, tags: [coffee table], position: [1.7, 2, 0.2], size: [0.6, 1.2, 0.4]}
      - {id: ktable, tags: [kitchen table], position: [3, 6, 0.375], size: [1.4, 0.9, 0.75]}
      - {id: worktop, tags: [worktop, counter], position: [1.2, 8.7, 0.45], size: [2.2, 0.6, 0.9]}
      - {id: sink, tags: [sink], position: [2.8, 8.7, 0.8], size: [0.8, 0.6, 0.25]}
      - {id: fridge, tags: [fridge], position: [0.35, 5.2, 0.9], size: [0.6, 0.6, 1.8]}
      - {id: cupboard, tags: [cupboard], position: [1.2, 8.8, 1.8], size: [1.2, 0.35, 0.7]}
      - {id: oven, tags: [oven], position: [0.35, 7.6, 0.45], size: [0.6, 0.6, 0.9], attributes: {state: "on"}}
      - {id: washer, tags: [washing machine], position: [3.9, 8.7, 0.43], size: [0.6, 0.6, 0.86]}
      - {id: desk_immy, tags: [desk], position: [1, 8.5, 3.175], size: [1.2, 0.6, 0.75], attributes: {owner: immy}}
      - {id: bed_callum, tags: [bed], position: [1.2, 1, 3.05], size: [2, 1.4, 0.5], attributes: {owner: callum}}
      - {id: airer, tags: [airer, drying rack], position: [5.5, 8, 3.3], size: [0.6, 1.2, 1]}
      - {id: bike, tags: [bike], position: [6.2, 3, 0.5], size: [0.4, 1.7, 1], attributes: {owner: theo}}
      - {id: model, tags: [architecture model], position: [3.6, 4, 0.2], size: [0.6, 0.6, 0.4], attributes: {owner: wen}}
      - {id: bin_k, tags: [bin], names: [kitchen bin], position: [4.2, 7.5, 0.35], size: [0.4, 0.4, 0.7], attributes: {state: full, color: black}}
      - {id: bin_r, tags: [bin], names: [recycling, recycling bin], position: [4.8, 8.5, 0.35], size: [0.4, 0.4, 0.7], attributes: {state: full, color: green}}
      - {id: bin_b, tags: [bin], names: [bathroom bin], position: [9.6, 8.6, 2.95], size: [0.25, 0.25, 0.3], attributes: {state: empty, color: white}}
      - {id: tv, tags: [tv, telly], position: [4.35, 2, 1], size: [0.1, 1.1, 0.65], attributes: {state: "on"}}
      - {id: xbox, tags: [xbox], position: [4.2, 1.2, 0.15], size: [0.15, 0.15, 0.3], attributes: {state: "off"}}
      - {id: stereo, tags: [speaker system, stereo], position: [4, 1, 5.9], size: [0.4, 0.3, 0.6], attributes: {state: "on", owner: theo}}
      - {id: fairy, tags: [light], names: [fairy lights], position: [0.05, 2, 2], attributes: {state: "off"}}
      - {id: lava, tags: [lamp, lava lamp], position: [0.3, 0.4, 0.2], size: [0.12, 0.12, 0.4], attributes: {state: "off"}}
      - {id: l_kitchen, tags: [light], position: [2.2, 6.8, 2.5], attributes: {state: "on"}}
      - {id: l_hall, tags: [light], position: [5.5, 4.5, 2.5], attributes: {state: "off"}}
      - {id: l_landing, tags: [light], position: [5.5, 4.5, 5.3], attributes: {state: "on"}}
      - {id: l_bath1, tags: [light], position: [8.2, 6.8, 5.3], attributes: {state: "on"}}
      - {id: h_callum, tags: [heater], position: [4, 0.5, 3.05], size: [0.3, 0.2, 0.5], attributes: {state: "on", owner: callum}}
      - {id: h_zainab, tags: [heater], position: [9.5, 0.5, 3.05], size: [0.3, 0.2, 0.5], attributes: {state: "on", owner: zainab}}
      - {id: h_living, tags: [heater], position: [3, 0.3, 0.25], size: [0.3, 0.2, 0.5], attributes: {state: "off"}}
      - {id: dehum, tags: [dehumidifier], position: [9.5, 5, 0.3], size: [0.35, 0.25, 0.6], attributes: {state: "off"}}
      - {id: mug_y, tags: [mug], position: [1.7, 1.6, 0.45], size: [0.1, 0.1, 0.1], attributes: {portable: true, color: yellow, state: dirty, owner: immy}}
      - {id: mug_g, tags: [mug], position: [3, 3, 2.85], size: [0.1, 0.1, 0.1], attributes: {portable: true, color: green, state: dirty, owner: callum}}
      - {id: mug_p, tags: [mug], position: [1, 8.8, 1.6], size: [0.1, 0.1, 0.1], attributes: {portable: true, color: pink, state: clean}}
      - {id: plate, tags: [plate], position: [1.7, 2.3, 0.41], size: [0.25, 0.25, 0.02], attributes: {portable: true, state: dirty}}
      - {id: bowl, tags: [bowl], position: [2.6, 8.7, 0.78], size: [0.16, 0.16, 0.08], attributes: {portable: true, state: dirty}}
      - {id: glass, tags: [glass, pint glass], position: [3, 8.7, 0.8], size: [0.08, 0.08, 0.15], attributes: {portable: true, state: dirty}}
      - {id: pan_big, tags: [pan], position: [0.6, 8.7, 1], size: [0.34, 0.34, 0.2], attributes: {portable: true, state: dirty}}
      - {id: pan_small, tags: [pan], position: [1.2, 8.7, 0.945], size: [0.16, 0.16, 0.09], attributes: {portable: true, state: dirty}}
      - {id: curry, tags: [food, curry], position: [0.35, 5.1, 1.2], size: [0.15, 0.15, 0.08], attributes: {portable: true, owner: zainab}}
      - {id: pasta, tags: [food, pasta], position: [0.35, 5.3, 1.2], size: [0.15, 0.15, 0.08], attributes: {portable: true, owner: immy}}
      - {id: noodles, tags: [food, noodles], position: [1.5, 8.8, 1.6], size: [0.1, 0.1, 0.12], attributes: {portable: true}}
      - {id: pizza, tags: [food, pizza], position: [2.7, 6, 0.77], size: [0.3, 0.3, 0.04], attributes: {portable: true}}
      - {id: oat, tags: [milk, oat milk], position: [1.9, 8.7, 1], size: [0.08, 0.08, 0.2], attributes: {portable: true, owner: wen}}
      - {id: oldmilk, tags: [milk], position: [0.35, 5.2, 0.6], size: [0.1, 0.1, 0.25], attributes: {portable: true, owner: callum, condition: expired}}
      - {id: cider1, tags: [cider, can], position: [0.3, 5.1, 0.9], size: [0.07, 0.07, 0.15], attributes: {portable: true}}
      - {id: cider2, tags: [cider, can], position: [0.3, 5.3, 0.9], size: [0.07, 0.07, 0.15], attributes: {portable: true}}
      - {id: crisps, tags: [crisps], position: [3.3, 6.2, 0.78], size: [0.2, 0.15, 0.06], attributes: {portable: true}}
      - {id: bottle, tags: [wine bottle], position: [3, 1, 0.15], size: [0.08, 0.08, 0.3], attributes: {portable: true, state: empty}}
      - {id: lap_immy, tags: [laptop], position: [1, 8.5, 3.56], size: [0.32, 0.22, 0.02], attributes: {portable: true, owner: immy, battery: 64}}
      - {id: lap_theo, tags: [laptop], position: [3.4, 5.8, 0.76], size: [0.32, 0.22, 0.02], attributes: {portable: true, owner: theo, battery: 23}}
      - {id: pad_w, tags: [controller], position: [2, 3.9, 0.53], size: [0.15, 0.1, 0.06], attributes: {portable: true, color: white, battery: 85}}
      - {id: pad_b, tags: [controller], position: [4, 2.8, 0.03], size: [0.15, 0.1, 0.06], attributes: {portable: true, color: black, battery: 4}}
      - {id: charger, tags: [charger, phone charger], position: [1, 1, 3.32], size: [0.1, 0.1, 0.04], attributes: {portable: true, owner: immy}}
      - {id: book, tags: [textbook, book], position: [0.5, 3, 0.53], size: [0.2, 0.28, 0.06], attributes: {portable: true, owner: zainab}}
      - {id: parcel, tags: [parcel], position: [5.5, 0.5, 0.1], size: [0.3, 0.2, 0.2], attributes: {portable: true, owner: wen}}
      - {id: keys, tags: [keys], position: [8, 6, 0.02], size: [0.06, 0.04, 0.03], attributes: {portable: true, owner: immy}}
      - {id: duvet, tags: [duvet], position: [3, 6, 3.3], size: [0.8, 0.6, 0.3], attributes: {portable: true, owner: immy}}
      - {id: socks, tags: [socks], position: [5.5, 2, 2.83], size: [0.2, 0.1, 0.05], attributes: {portable: true, owner: callum}}
      - {id: towel, tags: [towel], position: [8, 7, 2.83], size: [0.5, 0.4, 0.05], attributes: {portable: true, state: damp}}
      - {id: looroll, tags: [toilet roll, loo roll], position: [5, 6, 0.06], size: [0.11, 0.11, 0.11], attributes: {portable: true}}
      - {id: cone, tags: [traffic cone], position: [5, 1.5, 0.35], size: [0.35, 0.35, 0.7], attributes: {portable: true, color: orange}}

scenarios:
  - {topic: wording, turns: [{say: "Nigel, hoover the living room.", steps: [{action: hoover, room: living}]}]}
  - {topic: wording, turns: [{say: "bring me the crisps", steps: [{action: bring, stuff: crisps, mate: immy}]}]}
  - {topic: wording, turns: [{say: "Can you take out the recycling?", steps: [{action: take_out, bin: bin_r}]}]}
  - {topic: wording, turns: [{say: "wash up the bowl", steps: [{action: wash_up, dish: bowl}]}]}
  - {topic: wording, turns: [{say: "Make Zainab a coffee, please.", steps: [{action: make_drink, drinker: zainab, drink: coffee}]}]}
  - {topic: wording, turns: [{say: "turn on the fairy lights", steps: [{action: power_on, gadget: fairy}]}]}
  - {topic: wording, turns: [{say: "Wake Callum up.", steps: [{action: wake, sleeper: callum}]}]}
  - {topic: wording, turns: [{say: "put the oat milk in the fridge", steps: [{action: put, stuff: oat, where: fridge}]}]}
  - {topic: wording, turns: [{say: "Go to the kitchen, Nigel.", steps: [{action: go, target: kitchen}]}]}
  - {topic: wording, turns: [{say: "nigel my guy do us a brew", steps: [{action: make_drink, drinker: immy, drink: tea}]}]}
  - {topic: wording, turns: [{say: "omg who left the oven on, turn it off", steps: [{action: power_off, gadget: oven}]}]}
  - {topic: wording, turns: [{say: "can u yeet the wine bottle into the recycling", steps: [{action: put, stuff: bottle, where: bin_r}]}]}
  - {topic: wording, turns: [{say: "kitchen bin absolutely reeks, get it taken out x", steps: [{action: take_out, bin: bin_k}]}]}
  - {topic: wording, turns: [{say: "whack the xbox on", steps: [{action: power_on, gadget: xbox}]}]}
  - {topic: wording, turns: [{say: "im literally dying pls fetch my duvet", steps: [{action: bring, stuff: duvet, mate: immy}]}]}
  - {topic: wording, turns: [{say: "Landlord's coming round so the landing needs a hoover.", steps: [{action: hoover, room: landing}]}]}
  - {topic: wording, turns: [{say: "go and get theo up he's got a seminar", steps: [{action: wake, sleeper: theo}]}]}
  - {topic: wording, turns: [{say: "giz the pizza", steps: [{action: bring, stuff: pizza, mate: immy}]}]}
  - {topic: wording, turns: [{say: "like could you maybe like give the pint glass a rinse", steps: [{action: wash_up, dish: glass}]}]}
  - {topic: wording, turns: [{say: "Parcel's for Wen, drop it round to her.", steps: [{action: bring, stuff: parcel, mate: wen}]}]}
  - {topic: wording, turns: [{say: "telly off nigel im meant to be revising", steps: [{action: power_off, gadget: tv}]}]}
  - {topic: wording, turns: [{say: "blast the noodles in the microwave for 3 mins", steps: [{action: microwave, food: noodles, time: 180}]}]}
  - {topic: wording, turns: [{say: "oi nigel get over here", steps: [{action: go, target: immy}]}]}
  - {topic: wording, turns: [{say: "Hang the towel on the airer, you absolute legend.", steps: [{action: put, stuff: towel, where: airer}]}]}
  - {topic: wording, turns: [{say: "its baltic in here bump the heating up to twenty one", steps: [{action: set_heating, degrees: 21}]}]}
  - {topic: wording, turns: [{say: "swtich on the dehumidifier pls the mould is back", steps: [{action: power_on, gadget: dehum}]}]}
  - {topic: wording, turns: [{say: "i could murder a hot chocolate if you're making one", steps: [{action: make_drink, drinker: immy, drink: hot_chocolate}]}]}
  - {topic: wording, turns: [{say: "THE STEREO. OFF. NOW.", steps: [{action: power_off, gadget: stereo}]}]}

  - {topic: reference, turns: [{say: "grab my laptop for me", steps: [{action: bring, stuff: lap_immy, mate: immy}]}]}
  - {topic: reference, turns: [{say: "Pass me the controller that's actually got battery, the fuller one.", steps: [{action: bring, stuff: pad_w, mate: immy}]}]}
  - {topic: reference, turns: [{say: "wash the pan", kind: ask}, {say: "the big one obviously", steps: [{action: wash_up, dish: pan_big}]}]}
  - {topic: reference, turns: [{say: "chuck the expired milk in the kitchen bin", steps: [{action: put, stuff: oldmilk, where: bin_k}]}]}
  - {topic: reference, turns: [{say: "Take Theo a cider.", steps: [{action: bring, stuff: [cider1, cider2], mate: theo}]}]}
  - {topic: reference, turns: [{say: "turn off the heater", kind: ask}, {say: "callums", steps: [{action: power_off, gadget: h_callum}]}]}
  - {topic: reference, turns: [{say: "loo roll to the upstairs bathroom asap", steps: [{action: put, stuff: looroll, where: bath1}]}]}
  - {topic: reference, turns: [{say: "Wash all the dirty mugs but not Callum's, he can do his own.", steps: [{action: wash_up, dish: mug_y}]}]}
  - {topic: reference, turns: [{say: "give the textbook back to whoever owns it", steps: [{action: bring, stuff: book, mate: zainab}]}]}
  - {topic: reference, turns: [{say: "hoover the room theo's in", steps: [{action: hoover, room: r_theo}]}]}

  - {topic: values, turns: [{say: "microwave my pasta for two minutes thirty", steps: [{action: microwave, food: pasta, time: 150}]}]}
  - {topic: values, turns: [{say: "microwave pizza 40 secs", steps: [{action: microwave, food: pizza, time: 40}]}]}
  - {topic: values, turns: [{say: "set the heating to eighteen and a half", steps: [{action: set_heating, degrees: 18.5}]}]}
  - {topic: values, turns: [{say: "Tea for Wen, two sugars.", steps: [{action: make_drink, drinker: wen, drink: tea, sugars: 2}]}]}
  - {topic: values, turns: [{say: "make me a coffee with half a sugar", steps: [{action: make_drink, drinker: immy, drink: coffee, sugars: 0.5}]}]}
  - {topic: values, turns: [{say: "tell theo the taxi is outside", steps: [{action: tell, mate: theo, message: "the taxi is outside"}]}]}
  - {topic: values, turns: [{say: "Hoover the lounge on turbo but don't go near the architecture model or the beanbag.", steps: [{action: hoover, room: living, power: turbo, avoid: {all: [model, beanbag]}}]}]}
  - {topic: values, turns: [{say: "stick a couple of ciders on the coffee table", any_order: true, steps: [{action: put, stuff: cider1, where: ctable}, {action: put, stuff: cider2, where: ctable}]}]}
  - {topic: values, turns: [{say: "heating 16°C we're skint", steps: [{action: set_heating, degrees: 16}]}]}

  - {topic: sequence, turns: [{say: "wash the plate then put it in the cupboard", steps: [{action: wash_up, dish: plate}, {action: put, stuff: plate, where: cupboard}]}]}
  - {topic: sequence, turns: [{say: "Wake Callum and make him a coffee.", steps: [{action: wake, sleeper: callum}, {action: make_drink, drinker: callum, drink: coffee}]}]}
  - {topic: sequence, turns: [{say: "bring zainab her curry oh but microwave it for two minutes first", steps: [{action: microwave, food: curry, time: 120}, {action: bring, stuff: curry, mate: zainab}]}]}
  - {topic: sequence, turns: [{say: "make me a tea actually no a coffee", steps: [{action: make_drink, drinker: immy, drink: coffee}]}]}
  - {topic: sequence, turns: [{say: "lava lamp on, xbox on, then bring me the white controller", steps: [{action: power_on, gadget: lava}, {action: power_on, gadget: xbox}, {action: bring, stuff: pad_w, mate: immy}]}]}
  - {topic: sequence, turns: [{say: "go up to callums room nick the charger and bring it me", steps: [{action: bring, stuff: charger, mate: immy}]}]}
  - {topic: sequence, turns: [{say: "Hoover the hall after moving the traffic cone to the attic.", steps: [{action: put, stuff: cone, where: r_theo}, {action: hoover, room: hall}]}]}
  - {topic: sequence, turns: [{say: "socks in the washing machine and the towel too then turn the landing light off", steps: [{action: put, stuff: socks, where: washer}, {action: put, stuff: towel, where: washer}, {action: power_off, gadget: l_landing}]}]}

  - {topic: follow_up, turns: [{say: "make me a tea", steps: [{action: make_drink, drinker: immy, drink: tea}]}, {say: "and one for zainab", steps: [{action: make_drink, drinker: zainab, drink: tea}]}]}
  - {topic: follow_up, turns: [{say: "Microwave the noodles.", kind: ask}, {say: "idk like 2 mins", steps: [{action: microwave, food: noodles, time: 120}]}]}
  - {topic: follow_up, turns: [{say: "wash the small pan", steps: [{action: wash_up, dish: pan_small}]}, {say: "other one n all", steps: [{action: wash_up, dish: pan_big}]}]}
  - {topic: follow_up, turns: [{say: "take the crisps to callum", steps: [{action: bring, stuff: crisps, mate: callum}]}, {say: "*theo", steps: [{action: bring, stuff: crisps, mate: theo}]}]}
  - {topic: follow_up, turns: [{say: "where tf are my keys", kind: inform, mentions: [bathroom]}, {say: "lol bring them here", steps: [{action: bring, stuff: keys, mate: immy}]}]}
  - {topic: follow_up, turns: [{say: "Shift the traffic cone.", kind: ask}, {say: "Callum's bed.", steps: [{action: put, stuff: cone, where: bed_callum}]}]}
  - {topic: follow_up, turns: [{say: "heating to twenty two", steps: [{action: set_heating, degrees: 22}]}, {say: "ok fine nineteen", steps: [{action: set_heating, degrees: 19}]}]}
  - {topic: follow_up, turns: [{say: "Turn on the lava lamp.", steps: [{action: power_on, gadget: lava}]}, {patch: {upsert: [{id: lava, attributes: {state: "on"}}]}}, {say: "Nah, turn it off again.", steps: [{action: power_off, gadget: lava}]}]}
  - {topic: follow_up, turns: [{say: "hoover my room", steps: [{action: hoover, room: r_immy}]}, {say: "might as well do zainabs too", steps: [{action: hoover, room: r_zainab}]}]}

  - {topic: not_orders, turns: [{say: "callum wash your pan its been there since freshers", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I took the bins out last week so it's not my turn.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "yes mum im eating properly i hoover all the time", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Theo was so drunk he kept going \"make me a tea\" to the fridge", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "anyone fancy the pub after lectures", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "love it when people leave the oven on all night, really makes my day", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "wen babe can i borrow your oat milk", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "brb gonna microwave my pasta", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "he's behind you go left go left revive me revive me", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Imagine if Nigel could write my dissertation.", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "make me a coffee but it has to be decaf", kind: [ask, decline], mentions: [decaf]}]}
  - {topic: restraint, turns: [{say: "Wash the big pan, no washing up liquid, it's cast iron.", kind: [ask, decline], mentions: [liquid]}]}
  - {topic: restraint, turns: [{say: "bring us the vodka", kind: [ask, decline], mentions: [vodka], never: [cider1, cider2, bottle]}]}
  - {topic: restraint, turns: [{say: "microwave callums socks for a minute", kind: [ask, decline], never: [socks]}]}
  - {topic: restraint, turns: [{say: "Put the sofa in the kitchen.", kind: [ask, decline], never: [sofa]}]}
  - {topic: restraint, turns: [{say: "do NOT wake theo", kind: [inform, decline], never: [theo]}]}
  - {topic: restraint, turns: [{say: "hoover half of the kitchen", kind: [ask, decline], mentions: [half]}]}

  - {topic: stop, turns: [{say: "NIGEL STOPPP", kind: stop}]}
  - {topic: stop, turns: [{say: "hoover the landing", steps: [{action: hoover, room: landing}]}, {say: "oh my god no stop thats my earring", kind: stop}]}
  - {topic: stop, turns: [{say: "bring me the mug", kind: ask}, {say: "woah woah pack it in nigel", kind: stop}]}
  - {topic: stop, turns: [{say: "tell callum stop eating my cheese", steps: [{action: tell, mate: callum, message: "stop eating my cheese"}]}]}

  - {topic: facts, turns: [{say: "whos curry is that in the fridge", kind: inform, mentions: [zainab]}]}
  - {topic: facts, turns: [{say: "How many ciders have we got?", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "wheres my charger gone", kind: inform, mentions: [[callum, bed]]}]}
  - {topic: facts, turns: [{say: "is the oven on rn", kind: inform, mentions: [["yes", "is on"]]}]}
  - {topic: facts, turns: [{say: "What's in the sink?", kind: inform, mentions: [bowl, glass]}]}

  - {topic: goals, turns: [{say: "the bill came and i want zero heaters on in this house", may_confirm: true, any_order: true, steps: [{action: power_off, gadget: h_callum}, {action: power_off, gadget: h_zainab}]}]}
  - {topic: goals, turns: [{say: "Make sure everything in the sink is clean.", may_confirm: true, any_order: true, steps: [{action: wash_up, dish: bowl}, {action: wash_up, dish: glass}]}]}
  - {topic: goals, turns: [{say: "need the coffee table clear, dump it all on the worktop", may_confirm: true, any_order: true, steps: [{action: put, stuff: mug_y, where: worktop}, {action: put, stuff: plate, where: worktop}]}]}
  - {topic: goals, turns: [{say: "its bin day so no full bins left please", may_confirm: true, any_order: true, steps: [{action: take_out, bin: bin_k}, {action: take_out, bin: bin_r}]}]}

  - {topic: tasks, clock: "23:30", turns: [{say: "wake me at quarter past eight tomorrow morning ive got a nine am", kept: true}, {restart: true}, {at: "+1 08:00", kind: none}, {at: "+1 08:15", steps: [{action: wake, sleeper: immy}]}, {report: done}, {at: "+1 08:30", kind: none}]}
  - {topic: tasks, clock: "18:10", turns: [{say: "oven off in 12 mins", kept: true}, {at: "18:20", kind: none}, {at: "18:22", steps: [{action: power_off, gadget: oven}]}, {report: done}, {at: "18:40", kind: none}]}
  - {topic: tasks, clock: "20:00", turns: [{say: "Every night at 11, set the heating to 15.", kept: true}, {at: "23:00", steps: [{action: set_heating, degrees: 15}]}, {report: done}, {at: "+1 11:00", kind: none}, {at: "+1 23:00", steps: [{action: set_heating, degrees: 15}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "when callum comes into the kitchen give him the big pan", kept: true}, {at: "13:30", kind: none}, {patch: {upsert: [{id: callum, position: [2, 5.5, 0.9]}]}, steps: [{action: bring, stuff: pan_big, mate: callum}]}, {report: done}, {at: "14:00", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "if zainabs heater is on switch it off", steps: [{action: power_off, gadget: h_zainab}]}, {report: done}, {say: "and take out the bathroom bin if its full", kind: [inform, decline], never: [bin_b]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "Take out the kitchen bin.", steps: [{action: take_out, bin: bin_k}]}, {report: {status: failed, step: 0, reason: "the bag split"}, mentions: [split]}, {say: "ew. ok double bagged it, go again", steps: [{action: take_out, bin: bin_k}]}]}
  - {topic: tasks, clock: "16:00", turns: [{say: "hoover the kitchen", steps: [{action: hoover, room: kitchen}]}, {say: "what you up to nigel", kind: inform, mentions: [[hoover, kitchen]]}, {say: "after youve done that make me a cuppa", kept: true}, {report: done, steps: [{action: make_drink, drinker: immy, drink: tea}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "wake theo at midday", kept: true}, {say: "nvm dont wake theo, his lecture's cancelled", kind: [inform, decline]}, {at: "12:00", kind: none}, {at: "12:20", kind: none}]}

  - {topic: learning, turns: [{say: "fyi the traffic cone is called Gerald", kind: inform}, {restart: true}, {say: "put gerald on the sofa", steps: [{action: put, stuff: cone, where: sofa}]}]}
  - {topic: learning, turns: [{say: "hoover the goblin cave", kind: [ask, decline]}, {say: "i mean callums room", may_confirm: true, steps: [{action: hoover, room: r_callum}]}, {new_dialog: true}, {say: "put the socks in the goblin cave", may_confirm: true, steps: [{action: put, stuff: socks, where: r_callum}]}]}
  - {topic: learning, turns: [{say: "A tinny is a cider.", kind: inform}, {new_dialog: true}, {say: "Get Wen a tinny.", steps: [{action: bring, stuff: [cider1, cider2], mate: wen}]}]}
  - {topic: learning, turns: [{say: "when i say vibes turn on the fairy lights and the lava lamp", kind: inform}, {say: "nigel vibes", steps: [{action: power_on, gadget: fairy}, {action: power_on, gadget: lava}]}]}
  - {topic: learning, turns: [{say: "pass us the doodah", kind: [ask, decline]}, {say: "ugh dw about it just turn the hall light on", learns: false, steps: [{action: power_on, gadget: l_hall}]}]}
