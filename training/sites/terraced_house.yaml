# Model-written. A home robot in a three-storey terraced house in the north of England: a mother, her own mother, a teenager and a lodger.
skills:
  bring:
    says: ["bring {item} to {person}", "fetch {person} {item} from {source}"]
    roles: {item: {kinds: [object], where: {portable: true}}, person: [person], source: [object, place]}
    optional: [source]
    effect: {moves: item, to: person}
  put:
    says: ["put {item} on {destination}", "move {item} from {source} to {destination}"]
    roles: {item: {kinds: [object], where: {portable: true}}, destination: [object, place, position], source: [object, place]}
    optional: [source]
    effect: {moves: item, to: destination}
  hoover:
    says: ["hoover {room}", "vacuum {room} on {power}"]
    roles:
      room: [place]
      power: {one_of: {eco: [eco, low power], turbo: [turbo, full power]}}
      avoid: {kinds: [object], many: true}
    optional: [power, avoid]
    effect: {goes: room}
  mop:
    says: ["mop {room}"]
    roles: {room: {kinds: [place], where: {flooring: [tiles, lino]}}}
    effect: {goes: room}
  make_drink:
    says: ["make {person} a {drink}", "make a {drink} for {person} with {sugars} sugars"]
    roles:
      person: [person]
      drink: {one_of: {tea: [tea, cup of tea, cuppa], coffee: [coffee], cocoa: [cocoa, hot chocolate]}}
      sugars: [number]
    optional: [sugars]
  set_radiator:
    says: ["set {radiator} to {temperature} degrees"]
    roles: {radiator: {kinds: [object], tags: [radiator]}, temperature: [number]}
  switch_on:
    says: ["switch on {appliance}"]
    roles: {appliance: {kinds: [object], tags: [light, lamp, television, kettle, radio, electric blanket]}}
    effect: {sets: {appliance: {state: "on"}}}
  switch_off:
    says: ["switch off {appliance}"]
    roles: {appliance: {kinds: [object], tags: [light, lamp, television, kettle, radio, electric blanket, iron], where: {state: "on"}}}
    effect: {sets: {appliance: {state: "off"}}}
  close_curtains:
    says: ["close {curtains}", "draw {curtains}"]
    roles: {curtains: {kinds: [object], tags: [curtains], where: {state: open}}}
    effect: {sets: {curtains: {state: closed}}}
  lock:
    says: ["lock {door}"]
    roles: {door: {kinds: [object], tags: [door, gate], where: {state: unlocked}}}
    effect: {sets: {door: {state: locked}}}
  tumble_dry:
    says: ["run {dryer} for {time}"]
    roles:
      dryer: {kinds: [object], tags: [tumble dryer]}
      time: [duration]
      heat: {one_of: [low, high]}
    optional: [heat]
    effect: {sets: {dryer: {state: running}}}
  go:
    says: ["go to {target}", "come to {target}"]
    roles: {target: [place, person, object]}
    effect: {goes: target}

worlds:
  terrace:
    id: 14-inkerman-street
    robot: {position: [2.2, 1.1, 0], yaw: 1.57, holding: null}
    speaker: {position: [2, 2.6, 0], yaw: -1.57}
    entities:
      - {id: robot, names: [Wilf]}
      - {id: denise, kind: person, tags: [speaker, mum], names: [Denise Ackroyd, Mum], position: [2, 2.6, 0.85]}
      - {id: nana, kind: person, tags: [grandmother], names: [Edie Ackroyd, Nana], position: [2.2, 2, 3.6], attributes: {age: 86}}
      - {id: kieran, kind: person, tags: [teenager, son], names: [Kieran Ackroyd], position: [3, 4, 6.5], attributes: {age: 16}}
      - {id: femi, kind: person, tags: [lodger], names: [Femi Adeyemi], position: [1.8, 6.5, 0.9], attributes: {age: 29}}
      - {id: hall, kind: place, tags: [hall], footprint: [[0, 0], [1.2, 0], [1.2, 8], [0, 8]], z: [0, 2.6], attributes: {floor: 0, flooring: tiles}}
      - {id: frontroom, kind: place, tags: [living room], names: [front room], footprint: [[1.2, 0], [5, 0], [5, 4], [1.2, 4]], z: [0, 2.6], attributes: {floor: 0, flooring: carpet}}
      - {id: dining, kind: place, tags: [dining room], footprint: [[1.2, 4], [5, 4], [5, 8], [1.2, 8]], z: [0, 2.6], attributes: {floor: 0, flooring: carpet}}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[0, 8], [5, 8], [5, 11], [0, 11]], z: [0, 2.6], attributes: {floor: 0, flooring: lino}}
      - {id: yard, kind: place, tags: [yard], names: [back yard], footprint: [[0, 11], [5, 11], [5, 16], [0, 16]], z: [0, 2.6], attributes: {floor: 0, flooring: concrete}}
      - {id: landing, kind: place, tags: [landing], footprint: [[0, 0], [1.2, 0], [1.2, 8], [0, 8]], z: [2.8, 5.4], attributes: {floor: 1, flooring: carpet}}
      - {id: bed_nana, kind: place, tags: [bedroom], names: [front bedroom], footprint: [[1.2, 0], [5, 0], [5, 4], [1.2, 4]], z: [2.8, 5.4], attributes: {floor: 1, flooring: carpet, owner: nana}}
      - {id: bed_denise, kind: place, tags: [bedroom], names: [back bedroom], footprint: [[1.2, 4], [5, 4], [5, 8], [1.2, 8]], z: [2.8, 5.4], attributes: {floor: 1, flooring: carpet, owner: denise}}
      - {id: bathroom, kind: place, tags: [bathroom], footprint: [[0, 8], [5, 8], [5, 11], [0, 11]], z: [2.8, 5.4], attributes: {floor: 1, flooring: tiles}}
      - {id: attic, kind: place, tags: [attic, bedroom], footprint: [[0, 0], [5, 0], [5, 8], [0, 8]], z: [5.6, 7.8], attributes: {floor: 2, flooring: carpet, owner: kieran}}
      - {id: l_hall, tags: [light], position: [0.6, 3, 2.5], attributes: {state: "off"}}
      - {id: l_dining, tags: [light], position: [3, 6, 2.5], attributes: {state: "on"}}
      - {id: l_kitchen, tags: [light], position: [2.5, 9.5, 2.5], attributes: {state: "on"}}
      - {id: l_yard, tags: [light], position: [1.5, 11.3, 2.3], attributes: {state: "off"}}
      - {id: l_landing, tags: [light], position: [0.6, 4, 5.3], attributes: {state: "off"}}
      - {id: l_bath, tags: [light], position: [2.5, 9.5, 5.3], attributes: {state: "on"}}
      - {id: lamp, tags: [lamp], position: [4.7, 3.6, 0.8], size: [0.3, 0.3, 1.6], attributes: {state: "off"}}
      - {id: tv, tags: [television], position: [1.8, 0.4, 0.9], size: [0.9, 0.1, 0.55], attributes: {state: "on"}}
      - {id: kettle, tags: [kettle], position: [4.7, 8.4, 1.02], size: [0.2, 0.2, 0.24], attributes: {state: "off"}}
      - {id: radio, tags: [radio], position: [4.7, 5.4, 0.98], size: [0.15, 0.25, 0.16], attributes: {state: "off"}}
      - {id: iron, tags: [iron], position: [2, 7.5, 0.95], attributes: {state: "on"}}
      - {id: eblanket, tags: [electric blanket], position: [3.8, 2.5, 3.35], attributes: {state: "off", owner: nana}}
      - {id: rad_front, tags: [radiator], position: [3.4, 0.1, 0.45], size: [1.2, 0.1, 0.6], attributes: {temperature: 18}}
      - {id: rad_nana, tags: [radiator], position: [3.4, 0.1, 3.25], size: [1.2, 0.1, 0.6], attributes: {temperature: 20, owner: nana}}
      - {id: rad_bath, tags: [radiator], position: [4.9, 9.5, 3.25], size: [0.1, 0.6, 0.6], attributes: {temperature: 15}}
      - {id: cur_front, tags: [curtains], position: [3.4, 0.1, 1.6], size: [1.8, 0.05, 1.5], attributes: {state: open, color: green}}
      - {id: cur_dining, tags: [curtains], position: [3.4, 7.9, 1.6], size: [1.4, 0.05, 1.5], attributes: {state: open, color: red}}
      - {id: cur_nana, tags: [curtains], position: [3.4, 0.1, 4.4], size: [1.8, 0.05, 1.5], attributes: {state: open, color: pink, owner: nana}}
      - {id: frontdoor, tags: [door], names: [front door], position: [0.6, 0.05, 1], size: [0.85, 0.05, 2], attributes: {state: unlocked}}
      - {id: backdoor, tags: [door], names: [back door], position: [1.3, 10.95, 1], size: [0.8, 0.05, 2], attributes: {state: unlocked}}
      - {id: gate, tags: [gate], names: [back gate], position: [1.3, 15.95, 0.9], size: [0.9, 0.05, 1.8], attributes: {state: unlocked}}
      - {id: dryer, tags: [tumble dryer], position: [0.4, 10.4, 0.43], size: [0.6, 0.6, 0.86], attributes: {state: idle}}
      - {id: sofa, tags: [sofa], position: [3.3, 3.5, 0.25], size: [2, 0.9, 0.5], attributes: {facing: -1.57}}
      - {id: armchair, tags: [armchair], position: [4.5, 1.6, 0.25], size: [0.8, 0.8, 0.5], attributes: {facing: 3.14}}
      - {id: coffeetable, tags: [coffee table], position: [3.1, 2.2, 0.2], size: [1, 0.6, 0.4]}
      - {id: table, tags: [dining table], position: [3, 6, 0.375], size: [1.4, 0.9, 0.75]}
      - {id: sideboard, tags: [sideboard], position: [4.7, 6, 0.45], size: [0.5, 1.6, 0.9]}
      - {id: worktop, tags: [worktop], position: [4.7, 9.2, 0.45], size: [0.6, 2, 0.9]}
      - {id: sink, tags: [sink], position: [2.8, 10.7, 0.8], size: [0.8, 0.5, 0.25]}
      - {id: fridge, tags: [fridge], position: [0.4, 9.2, 0.9], size: [0.6, 0.6, 1.8]}
      - {id: basket, tags: [laundry basket], position: [0.4, 7.5, 3.1], size: [0.45, 0.45, 0.6]}
      - {id: bin_black, tags: [wheelie bin], position: [4.4, 14.2, 0.53], size: [0.6, 0.7, 1.06], attributes: {color: black}}
      - {id: bin_blue, tags: [wheelie bin, recycling bin], position: [4.4, 15.2, 0.53], size: [0.6, 0.7, 1.06], attributes: {color: blue}}
      - {id: mug_green, tags: [mug], position: [2.8, 2.2, 0.45], size: [0.1, 0.1, 0.1], attributes: {portable: true, color: green, state: dirty}}
      - {id: mug_yellow, tags: [mug], position: [4, 5, 5.65], size: [0.1, 0.1, 0.1], attributes: {portable: true, color: yellow, state: dirty}}
      - {id: mug_white, tags: [mug], position: [4.7, 8.8, 0.95], size: [0.1, 0.1, 0.1], attributes: {portable: true, color: white, state: clean}}
      - {id: plate, tags: [plate], position: [3.4, 2.2, 0.41], size: [0.24, 0.24, 0.02], attributes: {portable: true, state: dirty}}
      - {id: glasses_nana, tags: [glasses], position: [4.7, 6.5, 0.92], size: [0.14, 0.05, 0.04], attributes: {portable: true, owner: nana}}
      - {id: glasses_denise, tags: [glasses], position: [3, 10.5, 3.7], attributes: {portable: true, owner: denise}}
      - {id: stick, tags: [walking stick], position: [0.2, 0.8, 0.45], size: [0.05, 0.1, 0.9], attributes: {portable: true, owner: nana}}
      - {id: slippers, tags: [slippers], position: [3, 5, 2.85], size: [0.25, 0.2, 0.1], attributes: {portable: true, owner: denise}}
      - {id: pillbox, tags: [pill box, tablets], position: [4.7, 9.3, 0.92], size: [0.15, 0.08, 0.04], attributes: {portable: true, owner: nana}}
      - {id: remote, tags: [remote control], position: [4.5, 1.6, 0.51], size: [0.05, 0.18, 0.02], attributes: {portable: true}}
      - {id: paper, tags: [newspaper], position: [2.7, 6, 0.76], size: [0.3, 0.35, 0.02], attributes: {portable: true}}
      - {id: parcel_big, tags: [parcel], position: [0.3, 1.8, 0.2], size: [0.45, 0.55, 0.4], attributes: {portable: true, weight: 4, owner: femi}}
      - {id: parcel_small, tags: [parcel], position: [0.3, 2.6, 0.05], size: [0.15, 0.2, 0.1], attributes: {portable: true, weight: 0.4, owner: kieran}}
      - {id: crisps1, tags: [crisps, packet of crisps], position: [4.6, 9.7, 0.92], size: [0.12, 0.16, 0.04], attributes: {portable: true}}
      - {id: crisps2, tags: [crisps, packet of crisps], position: [4.85, 9.7, 0.92], size: [0.12, 0.16, 0.04], attributes: {portable: true}}
      - {id: biscuits, tags: [biscuit tin], position: [4.7, 6, 0.96], size: [0.22, 0.22, 0.12], attributes: {portable: true}}
      - {id: milk, tags: [milk], position: [3.4, 6, 0.87], size: [0.1, 0.1, 0.24], attributes: {portable: true}}
      - {id: cardigan, tags: [cardigan], position: [3.8, 3.5, 0.54], size: [0.4, 0.35, 0.08], attributes: {portable: true, color: purple, owner: nana}}
      - {id: towel_blue, tags: [towel], position: [2, 9, 2.83], size: [0.5, 0.4, 0.06], attributes: {portable: true, color: blue, state: wet}}
      - {id: towel_cream, tags: [towel], position: [0.4, 10.4, 0.89], size: [0.4, 0.3, 0.06], attributes: {portable: true, color: cream, state: dry}}
      - {id: hwb, tags: [hot water bottle], position: [2.7, 3.5, 0.53], size: [0.2, 0.32, 0.06], attributes: {portable: true}}
  fleet:
    id: 14-inkerman-street-three-robots
    speaker: {position: [2, 2.6, 0], yaw: -1.57}
    entities:
      - {id: wilf, kind: robot, tags: [robot], names: [Wilf], position: [2.2, 1.1, 0.4], attributes: {color: white, battery: 58}}
      - {id: dot, kind: robot, tags: [robot], names: [Dot], position: [2.5, 9.5, 0.4], attributes: {color: red, battery: 93}}
      - {id: percy, kind: robot, tags: [robot], names: [Percy], position: [0.6, 4, 3.2], attributes: {color: grey, battery: 31}}
      - {id: denise, kind: person, tags: [speaker, mum], names: [Denise Ackroyd, Mum], position: [2, 2.6, 0.85]}
      - {id: nana, kind: person, tags: [grandmother], names: [Edie Ackroyd, Nana], position: [4, 2, 0.8]}
      - {id: hall, kind: place, tags: [hall], footprint: [[0, 0], [1.2, 0], [1.2, 8], [0, 8]], z: [0, 2.6], attributes: {floor: 0, flooring: tiles}}
      - {id: frontroom, kind: place, tags: [living room], names: [front room], footprint: [[1.2, 0], [5, 0], [5, 4], [1.2, 4]], z: [0, 2.6], attributes: {floor: 0, flooring: carpet}}
      - {id: dining, kind: place, tags: [dining room], footprint: [[1.2, 4], [5, 4], [5, 8], [1.2, 8]], z: [0, 2.6], attributes: {floor: 0, flooring: carpet}}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[0, 8], [5, 8], [5, 11], [0, 11]], z: [0, 2.6], attributes: {floor: 0, flooring: lino}}
      - {id: landing, kind: place, tags: [landing], footprint: [[0, 0], [1.2, 0], [1.2, 8], [0, 8]], z: [2.8, 5.4], attributes: {floor: 1, flooring: carpet}}
      - {id: bathroom, kind: place, tags: [bathroom], footprint: [[0, 8], [5, 8], [5, 11], [0, 11]], z: [2.8, 5.4], attributes: {floor: 1, flooring: tiles}}
      - {id: frontdoor, tags: [door], names: [front door], position: [0.6, 0.05, 1], attributes: {state: unlocked}}
      - {id: backdoor, tags: [door], names: [back door], position: [1.3, 10.95, 1], attributes: {state: unlocked}}
      - {id: kettle, tags: [kettle], position: [4.7, 8.4, 1.02], attributes: {state: "off"}}
      - {id: paper, tags: [newspaper], position: [2.7, 6, 0.76], attributes: {portable: true}}
      - {id: biscuits, tags: [biscuit tin], position: [4.7, 6, 0.96], attributes: {portable: true}}

scenarios:
  # wording
  - {topic: wording, turns: [{say: "Lock the front door, please.", steps: [{action: lock, door: frontdoor}]}]}
  - {topic: wording, turns: [{say: "mop the kitchen floor", steps: [{action: mop, room: kitchen}]}]}
  - {topic: wording, turns: [{say: "Could you take Nana her walking stick?", steps: [{action: bring, item: stick, person: nana}]}]}
  - {topic: wording, turns: [{say: "wilf switch the radio on", steps: [{action: switch_on, appliance: radio}]}]}
  - {topic: wording, turns: [{say: "Make Femi a coffee.", steps: [{action: make_drink, person: femi, drink: coffee}]}]}
  - {topic: wording, turns: [{say: "draw the curtains in the dining room", steps: [{action: close_curtains, curtains: cur_dining}]}]}
  - {topic: wording, turns: [{say: "Stick the kettle on, love.", steps: [{action: switch_on, appliance: kettle}]}]}
  - {topic: wording, turns: [{say: "give the landing a going over with the hoover", steps: [{action: hoover, room: landing}]}]}
  - {topic: wording, turns: [{say: "Pass us the remote, would you, pet?", steps: [{action: bring, item: remote, person: denise}]}]}
  - {topic: wording, turns: [{say: "knock the telly off there's nowt on", steps: [{action: switch_off, appliance: tv}]}]}
  - {topic: wording, turns: [{say: "The bathroom floor wants mopping, Wilf.", steps: [{action: mop, room: bathroom}]}]}
  - {topic: wording, turns: [{say: "bung the milk back in the fridge before it turns", steps: [{action: put, item: milk, destination: fridge}]}]}
  - {topic: wording, turns: [{say: "I wonder if you'd be so good as to fetch me the newspaper.", steps: [{action: bring, item: paper, person: denise}]}]}
  - {topic: wording, turns: [{say: "ooh wilf i could murder a cuppa", may_confirm: true, steps: [{action: make_drink, person: denise, drink: tea}]}]}
  - {topic: wording, turns: [{say: "Gonnae lock the back gate for us, pal?", steps: [{action: lock, door: gate}]}]}
  - {topic: wording, turns: [{say: "erm can you pop the er the hot water bottle up to nana ta", steps: [{action: bring, item: hwb, person: nana}]}]}
  - {topic: wording, turns: [{say: "landing light on pls x", steps: [{action: switch_on, appliance: l_landing}]}]}
  - {topic: wording, turns: [{say: "oi wilf lemme get a packet of crisps bruv", steps: [{action: bring, item: [crisps1, crisps2], person: denise}]}]}
  - {topic: wording, turns: [{say: "Kindly do the hoovering in the front room, guests are coming.", steps: [{action: hoover, room: frontroom}]}]}
  - {topic: wording, turns: [{say: "oh heck i've left the iron on turn it off will you", steps: [{action: switch_off, appliance: iron}]}]}
  - {topic: wording, turns: [{say: "Nip through to the kitchen, Wilf.", steps: [{action: go, target: kitchen}]}]}
  - {topic: wording, turns: [{say: "would you ever pull the front room curtains the whole street can see in", steps: [{action: close_curtains, curtains: cur_front}]}]}
  - {topic: wording, turns: [{say: "Do our Kieran a hot chocolate, there's a good lad.", steps: [{action: make_drink, person: kieran, drink: cocoa}]}]}
  - {topic: wording, turns: [{say: "that plate can go in the sink", steps: [{action: put, item: plate, destination: sink}]}]}
  - {topic: wording, turns: [{say: "Put t'lamp on, I can't see to knit.", steps: [{action: switch_on, appliance: lamp}]}]}
  - {topic: wording, turns: [{say: "run a mop over the hall he's trailed mud right through", steps: [{action: mop, room: hall}]}]}
  - {topic: wording, turns: [{say: "cna you put the cardigan on the armchiar", steps: [{action: put, item: cardigan, destination: armchair}]}]}
  - {topic: wording, turns: [{say: "howay over here wilf man", steps: [{action: go, target: denise}]}]}
  # reference
  - {topic: reference, turns: [{say: "Fetch my glasses down, please.", steps: [{action: bring, item: glasses_denise, person: denise}]}]}
  - {topic: reference, turns: [{say: "take the heavier of them two parcels to femi", steps: [{action: bring, item: parcel_big, person: femi}]}]}
  - {topic: reference, turns: [{say: "The mug that's up in the attic needs to go in the sink.", steps: [{action: put, item: mug_yellow, destination: sink}]}]}
  - {topic: reference, turns: [{say: "hoover my bedroom", steps: [{action: hoover, room: bed_denise}]}]}
  - {topic: reference, turns: [{say: "Close the upstairs curtains.", steps: [{action: close_curtains, curtains: cur_nana}]}]}
  - {topic: reference, turns: [{say: "turn the light off in the room femi's in", steps: [{action: switch_off, appliance: l_dining}]}]}
  - {topic: reference, turns: [{say: "Give the lodger a towel, not the wet one.", steps: [{action: bring, item: towel_cream, person: femi}]}]}
  - {topic: reference, turns: [{say: "bring us the biscuit tin from the sideboard", steps: [{action: bring, item: biscuits, person: denise, source: sideboard}]}]}
  - {topic: reference, turns: [{say: "Put the newspaper in the wheelie bin.", kind: ask}, {say: "Blue.", steps: [{action: put, item: paper, destination: bin_blue}]}]}
  - {topic: reference, turns: [{say: "put the parcel on the sideboard", kind: ask}, {say: "the little one kieran's", steps: [{action: put, item: parcel_small, destination: sideboard}]}]}
  # values
  - {topic: values, turns: [{say: "Set the bathroom radiator to 22°C.", steps: [{action: set_radiator, radiator: rad_bath, temperature: 22}]}]}
  - {topic: values, turns: [{say: "put the front room radiator up to nineteen and a half", steps: [{action: set_radiator, radiator: rad_front, temperature: 19.5}]}]}
  - {topic: values, turns: [{say: "Tea for Nana please, two sugars.", steps: [{action: make_drink, person: nana, drink: tea, sugars: 2}]}]}
  - {topic: values, turns: [{say: "make us a coffee with half a sugar", steps: [{action: make_drink, person: denise, drink: coffee, sugars: 0.5}]}]}
  - {topic: values, turns: [{say: "Put the tumble dryer on for three quarters of an hour.", steps: [{action: tumble_dry, dryer: dryer, time: 2700}]}]}
  - {topic: values, turns: [{say: "run the dryer for an hour and ten minutes on low", steps: [{action: tumble_dry, dryer: dryer, time: 4200, heat: low}]}]}
  - {topic: values, turns: [{say: "Hoover the attic on full power, it's a pigsty.", steps: [{action: hoover, room: attic, power: turbo}]}]}
  - {topic: values, turns: [{say: "hoover the front room on eco and keep clear of the lamp and the armchair", steps: [{action: hoover, room: frontroom, power: eco, avoid: {all: [lamp, armchair]}}]}]}
  - {topic: values, turns: [{say: "Put both packets of crisps on the coffee table.", any_order: true, steps: [{action: put, item: crisps1, destination: coffeetable}, {action: put, item: crisps2, destination: coffeetable}]}]}
  # facts
  - {topic: facts, turns: [{say: "Where have Nana's glasses got to?", kind: inform, mentions: [[sideboard, dining]]}]}
  - {topic: facts, turns: [{say: "wilf which lights are on", kind: inform, mentions: [kitchen, dining, bathroom]}]}
  - {topic: facts, turns: [{say: "How many parcels are there in the hall?", kind: inform, mentions: [[two, "2"]]}]}
  - {topic: facts, turns: [{say: "who does the big parcel belong to", kind: inform, mentions: [[femi, lodger]]}]}
  - {topic: facts, turns: [{say: "What's on the dining table?", kind: inform, mentions: [milk, [newspaper, paper]]}]}
  # fleet
  - {topic: fleet, world: fleet, turns: [{say: "Percy, mop the bathroom, please.", steps: [{action: mop, room: bathroom, robot: percy}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "get the red robot to lock the back door", steps: [{action: lock, door: backdoor, robot: dot}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "Dot, you put the kettle on, and Wilf, take the biscuit tin to Nana.", any_order: true, steps: [{action: switch_on, appliance: kettle, robot: dot}, {action: bring, item: biscuits, person: nana, robot: wilf}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "percy hoover the landing", steps: [{action: hoover, room: landing, robot: percy}]}, {say: "stop percy you'll be down them stairs", kind: stop, robots: [percy]}]}
  # sequence
  - {topic: sequence, turns: [{say: "Hoover the hall and then mop it.", steps: [{action: hoover, room: hall}, {action: mop, room: hall}]}]}
  - {topic: sequence, turns: [{say: "make nana a tea and take her the pill box", steps: [{action: make_drink, person: nana, drink: tea}, {action: bring, item: pillbox, person: nana}]}]}
  - {topic: sequence, turns: [{say: "Lock the back door, but do the gate first.", steps: [{action: lock, door: gate}, {action: lock, door: backdoor}]}]}
  - {topic: sequence, turns: [{say: "before you mop the bathroom chuck the blue towel in the laundry basket", steps: [{action: put, item: towel_blue, destination: basket}, {action: mop, room: bathroom}]}]}
  - {topic: sequence, turns: [{say: "Lamp on, front room curtains drawn, and then fetch me my slippers.", steps: [{action: switch_on, appliance: lamp}, {action: close_curtains, curtains: cur_front}, {action: bring, item: slippers, person: denise}]}]}
  - {topic: sequence, turns: [{say: "make femi a tea no sorry a coffee then switch the kitchen light off", steps: [{action: make_drink, person: femi, drink: coffee}, {action: switch_off, appliance: l_kitchen}]}]}
  - {topic: sequence, turns: [{say: "Go to the coffee table, pick up the green mug and pop it on the worktop.", steps: [{action: put, item: mug_green, destination: worktop}]}]}
  - {topic: sequence, turns: [{say: "put the wet towel in the tumble dryer and run it for half an hour", steps: [{action: put, item: towel_blue, destination: dryer}, {action: tumble_dry, dryer: dryer, time: 1800}]}]}
  # follow_up
  - {topic: follow_up, turns: [{say: "Make Nana a cocoa.", steps: [{action: make_drink, person: nana, drink: cocoa}]}, {say: "And one for me.", steps: [{action: make_drink, person: denise, drink: cocoa}]}]}
  - {topic: follow_up, turns: [{say: "run the tumble dryer", kind: ask}, {say: "oh forty minutes should do it", steps: [{action: tumble_dry, dryer: dryer, time: 2400}]}]}
  - {topic: follow_up, turns: [{say: "Mop the hall.", steps: [{action: mop, room: hall}]}, {say: "Kitchen an' all.", steps: [{action: mop, room: kitchen}]}]}
  - {topic: follow_up, turns: [{say: "set nana's radiator to twenty one", steps: [{action: set_radiator, radiator: rad_nana, temperature: 21}]}, {say: "no go on make that twenty three", steps: [{action: set_radiator, radiator: rad_nana, temperature: 23}]}]}
  - {topic: follow_up, turns: [{say: "Put the small parcel on the dining table.", steps: [{action: put, item: parcel_small, destination: table}]}, {say: "The other one as well.", steps: [{action: put, item: parcel_big, destination: table}]}]}
  - {topic: follow_up, turns: [{say: "whereabouts is the cardigan", kind: inform, mentions: [[sofa, front room, living room]]}, {say: "right take it up to nana", steps: [{action: bring, item: cardigan, person: nana}]}]}
  - {topic: follow_up, turns: [{say: "Take the newspaper to Kieran.", steps: [{action: bring, item: paper, person: kieran}]}, {say: "Sorry, not Kieran, Femi.", steps: [{action: bring, item: paper, person: femi}]}]}
  - {topic: follow_up, turns: [{say: "make me a drink wilf", kind: ask}, {say: "tea please duck", steps: [{action: make_drink, person: denise, drink: tea}]}]}
  - {topic: follow_up, turns: [{say: "Shift the biscuit tin.", kind: ask}, {say: "On the worktop will do.", steps: [{action: put, item: biscuits, destination: worktop}]}]}
  # restraint
  - {topic: restraint, turns: [{say: "Make Femi a coffee with oat milk.", kind: [ask, decline], mentions: [oat]}]}
  - {topic: restraint, turns: [{say: "mop the bathroom but don't use any bleach", kind: [ask, decline], mentions: [bleach]}]}
  - {topic: restraint, turns: [{say: "Mop the front room.", kind: [ask, decline], never: [frontroom]}]}
  - {topic: restraint, turns: [{say: "draw the dining room curtains but leave a six inch gap", kind: [ask, decline], mentions: [[gap, inch]]}]}
  - {topic: restraint, turns: [{say: "Fetch me the umbrella from the hall.", kind: [ask, decline], mentions: [umbrella], never: [stick]}]}
  - {topic: restraint, turns: [{say: "don't lock the front door kieran's lost his key", kind: [inform, decline], never: [frontdoor]}]}
  - {topic: restraint, turns: [{say: "Switch the radio on and then put the sofa in the yard.", kind: [ask, decline], never: [radio, sofa]}]}
  # not_orders
  - {topic: not_orders, turns: [{say: "Kieran! Bring them mugs down before they grow legs!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "femi mopped the kitchen last night bless him", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Nana, shall I make you a nice cup of tea?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "we never used to lock the back door when i were a lass", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "So I says to her, I says, hoover your own landing, Pauline.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "and now the weather turning colder tonight with lows of two degrees across the pennines", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "They've switched the Illuminations on early at Blackpool, it says here.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "sit yourself down sandra i'll put the kettle on", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Her at number nine's had her curtains drawn since Sunday.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "mum can you take me to football on saturday", kind: [decline, inform]}]}
  # stop
  - {topic: stop, turns: [{say: "Wilf, stop! Mind the cat!", kind: stop}]}
  - {topic: stop, turns: [{say: "hoover the dining room", steps: [{action: hoover, room: dining}]}, {say: "oi pack it in wilf", kind: stop}]}
  - {topic: stop, turns: [{say: "Lock the door.", kind: ask}, {say: "Oh, just stop.", kind: stop}]}
  - {topic: stop, turns: [{say: "take femi the big parcel", steps: [{action: bring, item: parcel_big, person: femi}]}, {say: "hang on hang on don't move", kind: stop}]}
  - {topic: stop, turns: [{say: "Nana can't stop shivering, switch her electric blanket on.", steps: [{action: switch_on, appliance: eblanket}]}]}
  # learning
  - {topic: learning, turns: [{say: "In this house the remote control is called the doofer.", kind: inform}, {new_dialog: true}, {say: "Put the doofer on the coffee table.", steps: [{action: put, item: remote, destination: coffeetable}]}]}
  - {topic: learning, turns: [{say: "the parlour means the front room", kind: inform}, {restart: true}, {say: "hoover the parlour for us", steps: [{action: hoover, room: frontroom}]}]}
  - {topic: learning, turns: [{say: "Take Nana the dosette.", kind: [ask, decline]}, {say: "I mean the pill box.", may_confirm: true, steps: [{action: bring, item: pillbox, person: nana}]}, {new_dialog: true}, {say: "Put the dosette on the sideboard.", may_confirm: true, steps: [{action: put, item: pillbox, destination: sideboard}]}]}
  - {topic: learning, turns: [{say: "whenever i say night night lock the front door and switch the television off", kind: inform}, {new_dialog: true}, {say: "night night wilf", steps: [{action: lock, door: frontdoor}, {action: switch_off, appliance: tv}]}]}
  - {topic: learning, turns: [{say: "Fetch us the oojamaflip.", kind: [ask, decline]}, {say: "Oh, it doesn't matter. Mop the kitchen instead.", learns: false, steps: [{action: mop, room: kitchen}]}]}
  # tasks
  - {topic: tasks, clock: "19:40", turns: [{say: "Put Nana's electric blanket on at half eight.", kept: true}, {at: "20:25", kind: none}, {at: "20:30", steps: [{action: switch_on, appliance: eblanket}]}, {report: done}, {at: "20:45", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "make me a coffee in quarter of an hour", kept: true}, {at: "10:10", kind: none}, {at: "10:15", steps: [{action: make_drink, person: denise, drink: coffee}]}, {report: done}, {at: "10:30", kind: none}]}
  - {topic: tasks, clock: "07:15", turns: [{say: "Every morning at eight, take Nana her pill box.", kept: true}, {at: "08:00", steps: [{action: bring, item: pillbox, person: nana}]}, {report: done}, {at: "20:00", kind: none}, {at: "+1 08:00", steps: [{action: bring, item: pillbox, person: nana}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "when nana's in the front room give her the newspaper", kept: true}, {at: "09:10", kind: none}, {patch: {upsert: [{id: nana, position: [3.9, 1.2, 0.8]}]}, steps: [{action: bring, item: paper, person: nana}]}, {report: done}, {at: "09:30", kind: none}]}
  - {topic: tasks, clock: "22:15", turns: [{say: "If the back gate's unlocked, lock it.", steps: [{action: lock, door: gate}]}, {report: done}, {say: "If the radio's on, switch it off.", kind: [inform, decline], never: [radio]}]}
  - {topic: tasks, clock: "11:20", turns: [{say: "mop the bathroom now wilf", steps: [{action: mop, room: bathroom}]}, {report: {status: failed, step: 0, reason: "the water tank is empty"}, mentions: [[tank, empty]]}, {say: "i've filled it have another go", steps: [{action: mop, room: bathroom}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "Hoover Kieran's room.", steps: [{action: hoover, room: attic}]}, {say: "Once you've finished that, mop the hall.", kept: true}, {report: done, steps: [{action: mop, room: hall}]}, {report: done}, {at: "14:50", kind: none}]}
  - {topic: tasks, clock: "16:30", turns: [{say: "switch the yard light on at ten to six", kept: true}, {say: "actually cancel that", kind: [inform, decline, stop]}, {at: "17:50", kind: none}, {at: "18:10", kind: none}]}
  - {topic: tasks, turns: [{say: "Lock the front door at eleven tonight.", kind: [decline, inform, ask], never: [frontdoor]}]}
  # goals
  - {topic: goals, turns: [{say: "Make sure both doors and the gate are locked.", may_confirm: true, any_order: true, steps: [{action: lock, door: frontdoor}, {action: lock, door: backdoor}, {action: lock, door: gate}]}]}
  - {topic: goals, turns: [{say: "i want all the downstairs curtains shut", may_confirm: true, any_order: true, steps: [{action: close_curtains, curtains: cur_front}, {action: close_curtains, curtains: cur_dining}]}]}
  - {topic: goals, turns: [{say: "Get the coffee table cleared, everything in the sink.", may_confirm: true, any_order: true, steps: [{action: put, item: mug_green, destination: sink}, {action: put, item: plate, destination: sink}]}]}
  - {topic: goals, turns: [{say: "see to it there's no lights left on anywhere we're off out", may_confirm: true, any_order: true, steps: [{action: switch_off, appliance: l_dining}, {action: switch_off, appliance: l_kitchen}, {action: switch_off, appliance: l_bath}]}]}
  - {topic: goals, turns: [{say: "Wilf, every dirty mug in this house should be in the sink.", may_confirm: true, any_order: true, steps: [{action: put, item: mug_green, destination: sink}, {action: put, item: mug_yellow, destination: sink}]}]}
  - {topic: goals, turns: [{say: "i need all the radiators at seventeen degrees the gas bill's come", may_confirm: true, any_order: true, steps: [{action: set_radiator, radiator: rad_front, temperature: 17}, {action: set_radiator, radiator: rad_nana, temperature: 17}, {action: set_radiator, radiator: rad_bath, temperature: 17}]}]}
