# A two-storey family flat in the north of England with three home robots, spoken to by two parents, a teenager and a grandmother. Model-written.
skills:
  carry:
    says: ["take {thing} to {dest}", "put {thing} on {dest}", "bring {thing} from {source} to {dest}"]
    roles:
      thing: {kinds: [object], tags: [mug, plate, glasses, tablets, slippers, cardigan, hoodie, towel, basket, remote, phone, charger, keys, bag, book, newspaper, tin, blanket, parcel, trainers, hot water bottle, knitting]}
      dest: [place, person, object]
      source: [place, object]
      speed: {one_of: [slow, fast]}
    optional: [source, speed]
    effect: {moves: thing, to: dest}
  go_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
    effect: {goes: spot}
  vacuum:
    says: ["vacuum {room}", "hoover {room} for {period}"]
    roles:
      room: {kinds: [place], tags: [living room, kitchen, hall, bedroom, landing, dining room, bathroom, utility room]}
      period: [duration]
      mode: {one_of: {quiet: [quiet, quietly], turbo: [turbo, full power]}}
      avoid: {kinds: [object], many: true}
    optional: [period, mode, avoid]
  mop:
    says: ["mop {room}"]
    roles:
      room: {kinds: [place], where: {flooring: [tiles, lino]}}
  switch_on:
    says: ["switch on {appliance}", "turn {appliance} on"]
    roles:
      appliance: {kinds: [object], tags: [lamp, television, radio, kettle, dishwasher, washing machine, fan], where: {power: "off"}}
    effect: {sets: {appliance: {power: "on"}}}
  switch_off:
    says: ["switch off {appliance}", "turn {appliance} off"]
    roles:
      appliance: {kinds: [object], tags: [lamp, television, radio, kettle, dishwasher, washing machine, fan], where: {power: "on"}}
    effect: {sets: {appliance: {power: "off"}}}
  open_up:
    says: ["open {fitting}"]
    roles:
      fitting: {kinds: [object], tags: [window, curtains, door], where: {state: closed}}
    effect: {sets: {fitting: {state: open}}}
  close_up:
    says: ["close {fitting}"]
    roles:
      fitting: {kinds: [object], tags: [window, curtains, door], where: {state: open}}
    effect: {sets: {fitting: {state: closed}}}
  set_heating:
    says: ["set the heating to {celsius} degrees"]
    roles:
      celsius: [number]
  make_drink:
    says: ["make {drinker} a {drink}", "make a {drink} with {sugars} sugars for {drinker}"]
    roles:
      drinker: [person]
      drink: {one_of: {tea: [tea, cup of tea, brew], coffee: [coffee], cocoa: [cocoa, hot chocolate]}}
      sugars: [number]
    optional: [sugars]
  announce:
    says: ["announce {words}", "call out {words}"]
    roles:
      words: [text]
  wait:
    says: ["wait for {period}"]
    roles:
      period: [duration]

worlds:
  flat:
    id: tenter_court
    speaker: {position: [9, 2.5, 0], yaw: 3.14}
    entities:
      - {id: r1, kind: robot, tags: [robot], names: [Alfie], position: [6, 5, 0.5], size: [0.45, 0.45, 1], attributes: {battery: 88, color: white, floor: fl0}}
      - {id: r2, kind: robot, tags: [robot], names: [Mabel], position: [6, 5, 3.3], size: [0.45, 0.45, 1], attributes: {battery: 61, color: grey, floor: fl1}}
      - {id: r3, kind: robot, tags: [robot], names: [Stanley], position: [10.5, 7, 0.5], size: [0.45, 0.45, 1], attributes: {battery: 23, color: black, floor: fl0}}
      # People
      - {id: jo, kind: person, tags: [speaker, mother], names: [Joanne Haworth, Mam, Mum], position: [9, 2.5, 0.85]}
      - {id: craig, kind: person, tags: [father], names: [Craig Haworth, Dad], position: [6.8, 7, 0.9]}
      - {id: ellie, kind: person, tags: [teenager, daughter], names: [Ellie Haworth], position: [9.5, 2.5, 3.6]}
      - {id: nana, kind: person, tags: [grandmother], names: [Doreen Sugden, Nana, Nan], position: [1, 3, 0.7]}
      # Downstairs
      - {id: fl0, kind: place, tags: [floor], names: [downstairs, lower floor], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [0, 2.6], attributes: {level: 0}}
      - {id: living, kind: place, tags: [living room], names: [front room], footprint: [[0, 0], [7, 0], [7, 4], [0, 4]], z: [0, 2.5], attributes: {floor: fl0, flooring: carpet}}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[7, 0], [12, 0], [12, 4], [7, 4]], z: [0, 2.5], attributes: {floor: fl0, flooring: tiles}}
      - {id: hall, kind: place, tags: [hall], footprint: [[0, 4], [12, 4], [12, 6], [0, 6]], z: [0, 2.5], attributes: {floor: fl0, flooring: lino}}
      - {id: bed_nana, kind: place, tags: [bedroom], footprint: [[0, 6], [4, 6], [4, 10], [0, 10]], z: [0, 2.5], attributes: {floor: fl0, flooring: carpet, owner: nana}}
      - {id: bath0, kind: place, tags: [bathroom], footprint: [[4, 6], [6, 6], [6, 10], [4, 10]], z: [0, 2.5], attributes: {floor: fl0, flooring: tiles}}
      - {id: dining, kind: place, tags: [dining room], footprint: [[6, 6], [9.5, 6], [9.5, 10], [6, 10]], z: [0, 2.5], attributes: {floor: fl0, flooring: carpet}}
      - {id: utility, kind: place, tags: [utility room], footprint: [[9.5, 6], [12, 6], [12, 10], [9.5, 10]], z: [0, 2.5], attributes: {floor: fl0, flooring: lino}}
      # Upstairs
      - {id: fl1, kind: place, tags: [floor], names: [upstairs, upper floor], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [2.8, 5.4], attributes: {level: 1}}
      - {id: bed_main, kind: place, tags: [bedroom], names: [main bedroom], footprint: [[0, 0], [7, 0], [7, 4], [0, 4]], z: [2.8, 5.3], attributes: {floor: fl1, flooring: carpet, owner: jo}}
      - {id: bed_ellie, kind: place, tags: [bedroom], footprint: [[7, 0], [12, 0], [12, 4], [7, 4]], z: [2.8, 5.3], attributes: {floor: fl1, flooring: carpet, owner: ellie}}
      - {id: landing, kind: place, tags: [landing], footprint: [[0, 4], [12, 4], [12, 6], [0, 6]], z: [2.8, 5.3], attributes: {floor: fl1, flooring: carpet}}
      - {id: bath1, kind: place, tags: [bathroom], footprint: [[4, 6], [8, 6], [8, 10], [4, 10]], z: [2.8, 5.3], attributes: {floor: fl1, flooring: tiles}}
      - {id: boxroom, kind: place, tags: [box room], footprint: [[0, 6], [4, 6], [4, 10], [0, 10]], z: [2.8, 5.3], attributes: {floor: fl1, flooring: carpet}}
      - {id: airing, kind: place, tags: [airing cupboard], footprint: [[8, 6], [9.5, 6], [9.5, 7.5], [8, 7.5]], z: [2.8, 5.3], attributes: {floor: fl1}}
      # Furniture
      - {id: sofa, tags: [sofa, settee], position: [3.5, 3.4, 0.25], size: [2.2, 0.9, 0.5], attributes: {color: grey}}
      - {id: armchair, tags: [armchair], position: [1, 3, 0.25], size: [0.9, 0.9, 0.5], attributes: {color: green, owner: nana}}
      - {id: ctable, tags: [coffee table, table], position: [3.5, 2, 0.2], size: [1.2, 0.6, 0.4]}
      - {id: rug, tags: [rug], position: [5.8, 2, 0.01], size: [1.4, 1, 0.02], attributes: {color: red}}
      - {id: dtable, tags: [dining table, table], position: [7.8, 8.3, 0.375], size: [1.6, 1, 0.75]}
      - {id: worktop, tags: [worktop], position: [8.7, 0.35, 0.45], size: [3, 0.6, 0.9]}
      - {id: sink, tags: [sink], position: [10.7, 0.35, 0.45], size: [0.9, 0.6, 0.9]}
      - {id: sideboard, tags: [sideboard], position: [3, 4.3, 0.4], size: [1.2, 0.4, 0.8]}
      - {id: shoerack, tags: [shoe rack], position: [1.2, 5.7, 0.2], size: [0.9, 0.35, 0.4]}
      - {id: nbed, tags: [bed], position: [1, 8.5, 0.25], size: [1, 2, 0.5], attributes: {owner: nana}}
      - {id: ebed, tags: [bed], position: [11.2, 1.5, 3.05], size: [1, 2, 0.5], attributes: {owner: ellie}}
      - {id: mbed, tags: [double bed, bed], position: [2, 1.5, 3.05], size: [1.6, 2, 0.5], attributes: {owner: jo}}
      - {id: desk, tags: [desk], position: [8.3, 0.5, 3.175], size: [1.4, 0.7, 0.75], attributes: {owner: ellie}}
      - {id: wardrobe, tags: [wardrobe], position: [6, 0.4, 3.8], size: [1.6, 0.6, 2]}
      # Appliances and fittings
      - {id: tv, tags: [television, TV], position: [3.5, 0.2, 1], size: [1.1, 0.1, 0.65], attributes: {power: "on"}}
      - {id: radio, tags: [radio], position: [7.5, 0.3, 0.98], size: [0.25, 0.12, 0.16], attributes: {power: "on"}}
      - {id: kettle, tags: [kettle], position: [9.8, 0.3, 1.02], size: [0.2, 0.2, 0.24], attributes: {power: "off"}}
      - {id: dishwasher, tags: [dishwasher], position: [11.6, 1.5, 0.425], size: [0.6, 0.6, 0.85], attributes: {power: "off"}}
      - {id: washer, tags: [washing machine], position: [11.5, 9.5, 0.425], size: [0.6, 0.6, 0.85], attributes: {power: "off"}}
      - {id: fan, tags: [fan], position: [5, 3, 3.3], size: [0.4, 0.4, 1], attributes: {power: "on"}}
      - {id: lamp_l, tags: [lamp], position: [0.4, 0.5, 0.75], size: [0.35, 0.35, 1.5], attributes: {power: "off"}}
      - {id: lamp_e, tags: [lamp], position: [7.8, 0.4, 3.75], size: [0.15, 0.15, 0.4], attributes: {power: "on", owner: ellie}}
      - {id: lamp_n, tags: [lamp], position: [2.2, 9.6, 0.75], size: [0.3, 0.3, 1.5], attributes: {power: "on", owner: nana}}
      - {id: win_k, tags: [window], position: [10.7, 0.03, 1.6], size: [1, 0.05, 1], attributes: {state: closed}}
      - {id: win_b, tags: [window], position: [6, 9.95, 4.4], size: [0.8, 0.05, 0.8], attributes: {state: open}}
      - {id: win_e, tags: [window], position: [9.8, 0.03, 4.3], size: [1, 0.05, 1], attributes: {state: open}}
      - {id: cur_l, tags: [curtains], position: [0.1, 1.8, 1.4], size: [0.1, 1.8, 1.8], attributes: {state: open}}
      - {id: cur_n, tags: [curtains], position: [3.1, 9.9, 1.4], size: [1.3, 0.1, 1.8], attributes: {state: closed}}
      - {id: frontdoor, tags: [door], names: [front door], position: [0.05, 5, 1], size: [0.08, 0.9, 2], attributes: {state: closed}}
      # Things
      - {id: mug_b, tags: [mug], position: [3.2, 2, 0.45], size: [0.09, 0.09, 0.1], attributes: {color: blue, state: dirty, owner: craig}}
      - {id: mug_p, tags: [mug], position: [8.7, 0.5, 3.6], size: [0.09, 0.09, 0.1], attributes: {color: pink, state: dirty, owner: ellie}}
      - {id: mug_w, tags: [mug], position: [9.3, 0.4, 0.95], size: [0.09, 0.09, 0.1], attributes: {color: white, state: clean}}
      - {id: plate_d, tags: [plate], position: [7.4, 8.3, 0.76], size: [0.25, 0.25, 0.02], attributes: {state: dirty}}
      - {id: paper, tags: [newspaper], position: [8.2, 8.3, 0.76], size: [0.35, 0.28, 0.02]}
      - {id: gl_nana, tags: [glasses], position: [5, 8, 0.9], size: [0.14, 0.05, 0.04], attributes: {owner: nana}}
      - {id: gl_jo, tags: [glasses], position: [2, 1.2, 3.32], size: [0.14, 0.05, 0.04], attributes: {owner: jo}}
      - {id: tablets, tags: [tablets, pills], position: [8, 0.4, 0.92], size: [0.1, 0.06, 0.04], attributes: {owner: nana}}
      - {id: slippers, tags: [slippers], position: [2.2, 7.5, 0.04], size: [0.26, 0.2, 0.08], attributes: {owner: nana}}
      - {id: cardigan, tags: [cardigan], position: [1, 8.2, 0.53], size: [0.5, 0.4, 0.06], attributes: {color: purple, owner: nana}}
      - {id: knitting, tags: [knitting], position: [3.9, 2, 0.45], size: [0.25, 0.2, 0.1], attributes: {owner: nana}}
      - {id: hoodie, tags: [hoodie], position: [4.2, 3.4, 0.53], size: [0.5, 0.4, 0.06], attributes: {color: black, owner: ellie}}
      - {id: remote, tags: [remote, remote control], position: [2.8, 3.4, 0.51], size: [0.18, 0.05, 0.02]}
      - {id: tow_wet, tags: [towel], position: [10, 3.3, 2.83], size: [0.6, 0.4, 0.06], attributes: {color: yellow, state: wet}}
      - {id: tow_w, tags: [towel], position: [8.4, 7, 3.9], size: [0.4, 0.3, 0.08], attributes: {color: white, state: dry}}
      - {id: tow_g, tags: [towel], position: [9, 7, 3.9], size: [0.4, 0.3, 0.08], attributes: {color: green, state: dry}}
      - {id: basket, tags: [washing basket, laundry basket, basket], position: [3, 5.5, 3.1], size: [0.5, 0.4, 0.6], attributes: {state: full}}
      - {id: ph_craig, tags: [phone], position: [2.7, 4.3, 0.81], size: [0.15, 0.07, 0.01], attributes: {owner: craig, battery: 9}}
      - {id: ph_ellie, tags: [phone], position: [11.2, 1.2, 3.31], size: [0.15, 0.07, 0.01], attributes: {owner: ellie, battery: 72}}
      - {id: charger, tags: [charger], position: [8.5, 0.4, 0.92], size: [0.1, 0.06, 0.04]}
      - {id: keys, tags: [car keys, keys], position: [3.3, 4.3, 0.81], size: [0.08, 0.04, 0.02], attributes: {owner: craig}}
      - {id: schoolbag, tags: [school bag, bag], position: [4.8, 5.6, 0.2], size: [0.35, 0.25, 0.4], attributes: {color: black, owner: ellie}}
      - {id: trainers, tags: [trainers], position: [6.3, 3.5, 0.05], size: [0.28, 0.2, 0.1], attributes: {color: white, owner: ellie}}
      - {id: book, tags: [library book, book], position: [2.4, 1.9, 3.32], size: [0.2, 0.13, 0.04]}
      - {id: tin, tags: [biscuit tin, tin, biscuits], position: [8.9, 0.3, 0.96], size: [0.22, 0.22, 0.12]}
      - {id: blanket, tags: [blanket], position: [1, 9, 2.88], size: [0.5, 0.4, 0.15], attributes: {color: red}}
      - {id: hwb, tags: [hot water bottle], position: [7.2, 9, 3.7], size: [0.3, 0.2, 0.05]}
      - {id: par_big, tags: [parcel], position: [1, 4.4, 0.25], size: [0.7, 0.5, 0.5], attributes: {weight_kg: 4}}
      - {id: par_small, tags: [parcel], position: [1.8, 4.4, 0.05], size: [0.2, 0.15, 0.1], attributes: {weight_kg: 0.5}}
      - {id: cat, tags: [cat], names: [Pickle], position: [9, 5, 2.92], size: [0.45, 0.2, 0.24], attributes: {color: ginger}}

scenarios:
  # wording
  - {name: wording_01, topic: wording, turns: [{say: "Take the remote to Nana.", steps: [{action: carry, thing: remote, dest: nana}]}]}
  - {name: wording_02, topic: wording, turns: [{say: "hoover the landing", steps: [{action: vacuum, room: landing}]}]}
  - {name: wording_03, topic: wording, turns: [{say: "Please could you mop the kitchen?", steps: [{action: mop, room: kitchen}]}]}
  - {name: wording_04, topic: wording, turns: [{say: "turn the radio off", steps: [{action: switch_off, appliance: radio}]}]}
  - {name: wording_05, topic: wording, turns: [{say: "Open the kitchen window.", steps: [{action: open_up, fitting: win_k}]}]}
  - {name: wording_06, topic: wording, turns: [{say: "make craig a coffee", steps: [{action: make_drink, drinker: craig, drink: coffee}]}]}
  - {name: wording_07, topic: wording, turns: [{say: "Put the hoodie on Ellie's bed.", steps: [{action: carry, thing: hoodie, dest: ebed}]}]}
  - {name: wording_08, topic: wording, turns: [{say: "go into the dining room", steps: [{action: go_to, spot: dining}]}]}
  - {name: wording_09, topic: wording, turns: [{say: "Bring me the library book, would you?", steps: [{action: carry, thing: book, dest: jo}]}]}
  - {name: wording_10, topic: wording, turns: [{say: "stick kettle on love", steps: [{action: switch_on, appliance: kettle}]}]}
  - {name: wording_11, topic: wording, turns: [{say: "Fetch us the car keys, there's a good lad.", steps: [{action: carry, thing: keys, dest: jo}]}]}
  - {name: wording_12, topic: wording, turns: [{say: "that hall could do with a good mopping", steps: [{action: mop, room: hall}]}]}
  - {name: wording_13, topic: wording, turns: [{say: "Knock that telly off, there's nowt on.", steps: [{action: switch_off, appliance: tv}]}]}
  - {name: wording_14, topic: wording, turns: [{say: "can you like take the charger up to ellies room or whatever", steps: [{action: carry, thing: charger, dest: bed_ellie}]}]}
  - {name: wording_15, topic: wording, turns: [{say: "Run the hoover round the front room, we've got folk coming.", steps: [{action: vacuum, room: living}]}]}
  - {name: wording_16, topic: wording, turns: [{say: "make us a brew im parched", steps: [{action: make_drink, drinker: jo, drink: tea}]}]}
  - {name: wording_17, topic: wording, turns: [{say: "Shut the bathroom window, it's like the Arctic up there.", steps: [{action: close_up, fitting: win_b}]}]}
  - {name: wording_18, topic: wording, turns: [{say: "washing basket needs fetching down to the utility room", steps: [{action: carry, thing: basket, dest: utility}]}]}
  - {name: wording_19, topic: wording, turns: [{say: "Shove them trainers on t'shoe rack.", steps: [{action: carry, thing: trainers, dest: shoerack}]}]}
  - {name: wording_20, topic: wording, turns: [{say: "er could you could you get the dishwasher going", steps: [{action: switch_on, appliance: dishwasher}]}]}
  - {name: wording_21, topic: wording, turns: [{say: "Nana's nithered, take her the blanket.", steps: [{action: carry, thing: blanket, dest: nana}]}]}
  - {name: wording_22, topic: wording, turns: [{say: "pls turn fan off ty", steps: [{action: switch_off, appliance: fan}]}]}
  - {name: wording_23, topic: wording, turns: [{say: "I wonder if you'd be kind enough to draw the living room curtains, dear, it's getting dark.", steps: [{action: close_up, fitting: cur_l}]}]}
  - {name: wording_24, topic: wording, turns: [{say: "come here a minute chuck", steps: [{action: go_to, spot: [jo, kitchen]}]}]}
  - {name: wording_25, topic: wording, turns: [{say: "Biscuit tin, coffee table, ta very much.", steps: [{action: carry, thing: tin, dest: ctable}]}]}
  - {name: wording_26, topic: wording, turns: [{say: "give our ellie her school bag will you", steps: [{action: carry, thing: schoolbag, dest: ellie}]}]}
  - {name: wording_27, topic: wording, turns: [{say: "Get thisen off to the box room, go on.", steps: [{action: go_to, spot: boxroom}]}]}
  - {name: wording_28, topic: wording, turns: [{say: "vac the living room and keep off the rug", steps: [{action: vacuum, room: living, avoid: {all: [rug]}}]}]}
  # reference
  - {name: reference_01, topic: reference, turns: [{say: "Mop the upstairs bathroom.", steps: [{action: mop, room: bath1}]}]}
  - {name: reference_02, topic: reference, turns: [{say: "bring us me glasses", steps: [{action: carry, thing: gl_jo, dest: jo}]}]}
  - {name: reference_03, topic: reference, turns: [{say: "Put the dirty mug in the sink.", kind: ask}, {say: "That pink one on Ellie's desk.", steps: [{action: carry, thing: mug_p, dest: sink}]}]}
  - {name: reference_04, topic: reference, turns: [{say: "turn the lamp off", kind: ask}, {say: "the one in nanas bedroom", steps: [{action: switch_off, appliance: lamp_n}]}]}
  - {name: reference_05, topic: reference, turns: [{say: "Take Craig a dry towel, either'll do.", steps: [{action: carry, thing: [tow_w, tow_g], dest: craig}]}]}
  - {name: reference_06, topic: reference, turns: [{say: "put the little parcel on the sideboard", steps: [{action: carry, thing: par_small, dest: sideboard}]}]}
  - {name: reference_07, topic: reference, turns: [{say: "Hoover all the bedrooms except Ellie's.", any_order: true, steps: [{action: vacuum, room: bed_nana}, {action: vacuum, room: bed_main}]}]}
  - {name: reference_08, topic: reference, turns: [{say: "take the phone thats on the sideboard to dad", steps: [{action: carry, thing: ph_craig, dest: craig}]}]}
  - {name: reference_09, topic: reference, turns: [{say: "Vacuum the room Craig's in.", steps: [{action: vacuum, room: dining}]}]}
  - {name: reference_10, topic: reference, turns: [{say: "give nana the mug that isnt dirty", steps: [{action: carry, thing: mug_w, dest: nana}]}]}
  # not_orders
  - {name: not_orders_01, topic: not_orders, turns: [{say: "Ellie, get them plates brought down this minute, I'll not tell you again.", kind: [decline, inform]}]}
  - {name: not_orders_02, topic: not_orders, turns: [{say: "i hoovered that landing twice yesterday and look at it", kind: [decline, inform]}]}
  - {name: not_orders_03, topic: not_orders, turns: [{say: "In my day we mopped the step every morning and thought nowt of it.", kind: [decline, inform]}]}
  - {name: not_orders_04, topic: not_orders, turns: [{say: "and then she was like open the window and i was like its literally snowing", kind: [decline, inform]}]}
  - {name: not_orders_05, topic: not_orders, turns: [{say: "Pickle, get down off there, you daft cat!", kind: [decline, inform]}]}
  - {name: not_orders_06, topic: not_orders, turns: [{say: "im just nipping to the shop for some barm cakes", kind: [decline, inform]}]}
  - {name: not_orders_07, topic: not_orders, turns: [{say: "That's right, leave every light burning, it's like Blackpool Illuminations in here.", kind: [decline, inform]}]}
  - {name: not_orders_08, topic: not_orders, turns: [{say: "dad can you give me a lift to megans later", kind: [decline, inform]}]}
  - {name: not_orders_09, topic: not_orders, turns: [{say: "Craig's making a brew, wonders never cease.", kind: [decline, inform]}]}
  - {name: not_orders_10, topic: not_orders, turns: [{say: "ee its siling down out there", kind: [decline, inform]}]}
  # tasks
  - {name: tasks_01, topic: tasks, clock: "07:45", turns: [{say: "Take Nana her tablets at half eight.", kept: true}, {at: "08:15", kind: none}, {at: "08:30", steps: [{action: carry, thing: tablets, dest: nana}]}, {report: done}, {at: "08:50", kind: none}]}
  - {name: tasks_02, topic: tasks, clock: "18:00", turns: [{say: "turn the telly off in three quarters of an hour", kept: true}, {at: "18:30", kind: none}, {at: "18:45", steps: [{action: switch_off, appliance: tv}]}, {report: done}, {at: "19:15", kind: none}]}
  - {name: tasks_03, topic: tasks, clock: "09:00", turns: [{say: "Hoover the hall every morning at ten.", kept: true}, {at: "09:45", kind: none}, {at: "10:00", steps: [{action: vacuum, room: hall}]}, {report: done}, {at: "22:00", kind: none}, {at: "+1 10:00", steps: [{action: vacuum, room: hall}]}]}
  - {name: tasks_04, topic: tasks, clock: "16:00", turns: [{say: "when ellies in the dining room hoover her bedroom", kept: true}, {at: "16:20", kind: none}, {patch: {upsert: [{id: ellie, position: [8.8, 7, 0.8]}]}, steps: [{action: vacuum, room: bed_ellie}]}, {report: done}, {at: "16:50", kind: none}]}
  - {name: tasks_05, topic: tasks, clock: "11:00", turns: [{say: "If the washing basket's full, take it down to the utility room.", steps: [{action: carry, thing: basket, dest: utility}]}]}
  - {name: tasks_06, topic: tasks, clock: "13:00", turns: [{say: "mop the utility room", steps: [{action: mop, room: utility}]}, {report: {status: failed, step: 0, reason: "the water tank is empty"}, mentions: [[water, tank]]}, {say: "ive filled it try it again", steps: [{action: mop, room: utility}]}]}
  - {name: tasks_07, topic: tasks, clock: "20:00", turns: [{say: "Switch the washing machine on at nine tonight.", kept: true}, {say: "Oh, cancel the washing machine, we've no powder.", kind: [inform, decline]}, {at: "21:00", kind: none}, {at: "21:30", kind: none}]}
  - {name: tasks_08, topic: tasks, clock: "15:00", turns: [{say: "take the newspaper to the box room", steps: [{action: carry, thing: paper, dest: boxroom}]}, {patch: {upsert: [{id: paper, position: [2.5, 7.5, 2.81]}]}}, {report: done}, {say: "oh he hadnt finished with it put it back", may_confirm: true, steps: [{action: carry, thing: paper, dest: [dtable, dining]}]}]}
  - {name: tasks_09, topic: tasks, clock: "10:30", turns: [{say: "Vacuum the main bedroom.", steps: [{action: vacuum, room: bed_main}]}, {say: "What's that you're doing now, then?", kind: inform, mentions: [[vacuum, hoover, bedroom]]}]}
  # values
  - {name: values_01, topic: values, turns: [{say: "Put the heating up to 21.", steps: [{action: set_heating, celsius: 21}]}]}
  - {name: values_02, topic: values, turns: [{say: "set the heating to eighteen and a half degrees were not made of money", steps: [{action: set_heating, celsius: 18.5}]}]}
  - {name: values_03, topic: values, turns: [{say: "Tea for Nana, two sugars.", steps: [{action: make_drink, drinker: nana, drink: tea, sugars: 2}]}]}
  - {name: values_04, topic: values, turns: [{say: "make ellie a hot chocolate with half a sugar", steps: [{action: make_drink, drinker: ellie, drink: cocoa, sugars: 0.5}]}]}
  - {name: values_05, topic: values, turns: [{say: "Give the dining room twenty minutes with the hoover.", steps: [{action: vacuum, room: dining, period: 1200}]}]}
  - {name: values_06, topic: values, turns: [{say: "hoover the hall quietly nanas nodded off", steps: [{action: vacuum, room: hall, mode: quiet}]}]}
  - {name: values_07, topic: values, turns: [{say: "Call out \"tea's on the table\".", steps: [{action: announce, words: "tea's on the table"}]}]}
  - {name: values_08, topic: values, turns: [{say: "wait for half a minute", steps: [{action: wait, period: 30}]}]}
  - {name: values_09, topic: values, turns: [{say: "Take the big parcel up to the box room, slowly now, it's got crockery in.", steps: [{action: carry, thing: par_big, dest: boxroom, speed: slow}]}]}
  # follow_up
  - {name: follow_up_01, topic: follow_up, turns: [{say: "Make Craig a tea.", steps: [{action: make_drink, drinker: craig, drink: tea}]}, {say: "And one for Nana.", steps: [{action: make_drink, drinker: nana, drink: tea}]}]}
  - {name: follow_up_02, topic: follow_up, turns: [{say: "take the hot water bottle", kind: ask}, {say: "to nanas bedroom", steps: [{action: carry, thing: hwb, dest: bed_nana}]}]}
  - {name: follow_up_03, topic: follow_up, turns: [{say: "Put the knitting on the sideboard.", steps: [{action: carry, thing: knitting, dest: sideboard}]}, {say: "No, what am I saying, on the settee.", steps: [{action: carry, thing: knitting, dest: sofa}]}]}
  - {name: follow_up_04, topic: follow_up, turns: [{say: "take nana her slippers", steps: [{action: carry, thing: slippers, dest: nana}]}, {say: "and her cardigan an all", steps: [{action: carry, thing: cardigan, dest: nana}]}]}
  - {name: follow_up_05, topic: follow_up, turns: [{say: "Where've the car keys gone?", kind: inform, mentions: [[sideboard, hall]]}, {say: "Champion, take them to Craig.", steps: [{action: carry, thing: keys, dest: craig}]}]}
  - {name: follow_up_06, topic: follow_up, turns: [{say: "mop the downstairs bathroom", steps: [{action: mop, room: bath0}]}, {say: "now do the other one", steps: [{action: mop, room: bath1}]}]}
  - {name: follow_up_07, topic: follow_up, turns: [{say: "Set the heating.", kind: ask}, {say: "Ooh, nineteen, I should think.", steps: [{action: set_heating, celsius: 19}]}]}
  - {name: follow_up_08, topic: follow_up, turns: [{say: "take the white towel to ellie", steps: [{action: carry, thing: tow_w, dest: ellie}]}, {say: "no wait the green one", steps: [{action: carry, thing: tow_g, dest: ellie}]}]}
  - {name: follow_up_09, topic: follow_up, turns: [{say: "Hoover the kitchen.", steps: [{action: vacuum, room: kitchen}]}, {say: "Mop it as well.", steps: [{action: mop, room: kitchen}]}]}
  # sequence
  - {name: sequence_01, topic: sequence, turns: [{say: "Put the plate in the dishwasher and then switch the dishwasher on.", steps: [{action: carry, thing: plate_d, dest: dishwasher}, {action: switch_on, appliance: dishwasher}]}]}
  - {name: sequence_02, topic: sequence, turns: [{say: "mop the hall but hoover it first", steps: [{action: vacuum, room: hall}, {action: mop, room: hall}]}]}
  - {name: sequence_03, topic: sequence, turns: [{say: "Go up to Ellie's room, get that wet towel and sling it in the washing machine.", steps: [{action: carry, thing: tow_wet, dest: washer}]}]}
  - {name: sequence_04, topic: sequence, turns: [{say: "take the biscuit tin to craig no i mean to nana", steps: [{action: carry, thing: tin, dest: nana}]}]}
  - {name: sequence_05, topic: sequence, turns: [{say: "Telly off, radio off, and then make Nana a cocoa.", steps: [{action: switch_off, appliance: tv}, {action: switch_off, appliance: radio}, {action: make_drink, drinker: nana, drink: cocoa}]}]}
  - {name: sequence_06, topic: sequence, turns: [{say: "open the kitchen window wait five minutes then shut it again", steps: [{action: open_up, fitting: win_k}, {action: wait, period: 300}, {action: close_up, fitting: win_k}]}]}
  - {name: sequence_07, topic: sequence, turns: [{say: "Before you hoover the front room, take the trainers to Ellie's bedroom.", steps: [{action: carry, thing: trainers, dest: bed_ellie}, {action: vacuum, room: living}]}]}
  - {name: sequence_08, topic: sequence, turns: [{say: "make dad a coffee and take him the charger", steps: [{action: make_drink, drinker: craig, drink: coffee}, {action: carry, thing: charger, dest: craig}]}]}
  # restraint
  - {name: restraint_01, topic: restraint, turns: [{say: "Make Ellie a coffee, but it has to be oat milk.", kind: [ask, decline], mentions: [[oat, milk]]}]}
  - {name: restraint_02, topic: restraint, turns: [{say: "switch the washing machine on no hotter than thirty", kind: [ask, decline], mentions: [[hotter, thirty, "30"]]}]}
  - {name: restraint_03, topic: restraint, turns: [{say: "Take Nana her walking stick.", kind: [ask, decline], mentions: [[stick]]}]}
  - {name: restraint_04, topic: restraint, turns: [{say: "carry the wardrobe down to the hall", kind: [ask, decline], never: [wardrobe]}]}
  - {name: restraint_05, topic: restraint, turns: [{say: "Mop the landing.", kind: [ask, decline], never: [landing]}]}
  - {name: restraint_06, topic: restraint, turns: [{say: "open the kitchen window but only an inch", kind: [ask, decline], mentions: [[inch]]}]}
  - {name: restraint_07, topic: restraint, turns: [{say: "Don't hoover Nana's bedroom, whatever you do.", kind: [inform, decline, stop], never: [bed_nana]}]}
  # fleet
  - {name: fleet_01, topic: fleet, turns: [{say: "Alfie, take the newspaper to Nana.", steps: [{action: carry, thing: paper, dest: nana, robot: r1}]}]}
  - {name: fleet_02, topic: fleet, turns: [{say: "mop the kitchen will you stanley", steps: [{action: mop, room: kitchen, robot: r3}]}]}
  - {name: fleet_03, topic: fleet, turns: [{say: "Get the robot that's upstairs to switch the fan off.", steps: [{action: switch_off, appliance: fan, robot: r2}]}]}
  - {name: fleet_04, topic: fleet, turns: [{say: "whichever robot has most battery hoover the dining room", steps: [{action: vacuum, room: dining, robot: r1}]}]}
  - {name: fleet_05, topic: fleet, turns: [{say: "Mabel, you hoover the landing, and Stanley, you mop the hall.", any_order: true, steps: [{action: vacuum, room: landing, robot: r2}, {action: mop, room: hall, robot: r3}]}]}
  - {name: fleet_06, topic: fleet, turns: [{say: "stop it mabel", kind: stop, robots: [r2]}]}
  - {name: fleet_07, topic: fleet, turns: [{say: "Tell Alfie to open the front door and then go to the living room.", steps: [{action: open_up, fitting: frontdoor, robot: r1}, {action: go_to, spot: living, robot: r1}]}]}
  # goals
  - {name: goals_01, topic: goals, turns: [{say: "We're off out, make sure all the windows are shut.", may_confirm: true, any_order: true, steps: [{action: close_up, fitting: win_b}, {action: close_up, fitting: win_e}]}]}
  - {name: goals_02, topic: goals, turns: [{say: "clear the dining table and put it all on the worktop", may_confirm: true, any_order: true, steps: [{action: carry, thing: plate_d, dest: worktop}, {action: carry, thing: paper, dest: worktop}]}]}
  - {name: goals_03, topic: goals, turns: [{say: "I want every dirty mug in this flat in the dishwasher.", may_confirm: true, any_order: true, steps: [{action: carry, thing: mug_b, dest: dishwasher}, {action: carry, thing: mug_p, dest: dishwasher}]}]}
  - {name: goals_04, topic: goals, turns: [{say: "see as theres no lamps left on", may_confirm: true, any_order: true, steps: [{action: switch_off, appliance: lamp_e}, {action: switch_off, appliance: lamp_n}]}]}
  - {name: goals_05, topic: goals, turns: [{say: "Swap the hoodie on the sofa with the cardigan on Nana's bed.", may_confirm: true, any_order: true, steps: [{action: carry, thing: hoodie, dest: nbed}, {action: carry, thing: cardigan, dest: sofa}]}]}
  - {name: goals_06, topic: goals, turns: [{say: "make sure all the towels are in the airing cupboard", may_confirm: true, steps: [{action: carry, thing: tow_wet, dest: airing}]}]}
  # facts
  - {name: facts_01, topic: facts, turns: [{say: "Have you seen Nana's glasses anywhere?", kind: inform, mentions: [bathroom]}]}
  - {name: facts_02, topic: facts, turns: [{say: "how many parcels is there in the hall", kind: inform, mentions: [["2", two]]}]}
  - {name: facts_03, topic: facts, turns: [{say: "Who's in the dining room?", kind: inform, mentions: [[craig, dad]]}]}
  - {name: facts_04, topic: facts, turns: [{say: "whats on the settee", kind: inform, mentions: [hoodie, remote]}]}
  - {name: facts_05, topic: facts, turns: [{say: "Whose is that blue mug?", kind: inform, mentions: [[craig, dad]]}]}
  # stop
  - {name: stop_01, topic: stop, turns: [{say: "omg stop", kind: stop}]}
  - {name: stop_02, topic: stop, turns: [{say: "Hoover the main bedroom.", steps: [{action: vacuum, room: bed_main}]}, {say: "Give over, pack it in, you've got the flex!", kind: stop}]}
  - {name: stop_03, topic: stop, turns: [{say: "take the parcel to craig", kind: ask}, {say: "hold on stand still the cats under you", kind: stop}]}
  - {name: stop_04, topic: stop, turns: [{say: "Our Sandra's stopping the night, so take the blanket to the living room.", steps: [{action: carry, thing: blanket, dest: living}]}]}
  - {name: stop_05, topic: stop, turns: [{say: "mop the hall", steps: [{action: mop, room: hall}]}, {say: "eh eh stop that now", kind: stop}]}
  # learning
  - {name: learning_01, topic: learning, turns: [{say: "The doofer is the remote.", kind: inform}, {say: "Take the doofer to Craig.", steps: [{action: carry, thing: remote, dest: craig}]}]}
  - {name: learning_02, topic: learning, turns: [{say: "call the box room the black hole", kind: inform}, {restart: true}, {say: "put the big parcel in the black hole", steps: [{action: carry, thing: par_big, dest: boxroom}]}]}
  - {name: learning_03, topic: learning, turns: [{say: "Hoover the pit.", kind: [ask, decline]}, {say: "I mean Ellie's bedroom.", may_confirm: true, steps: [{action: vacuum, room: bed_ellie}]}, {new_dialog: true}, {say: "Take the school bag up to the pit.", may_confirm: true, steps: [{action: carry, thing: schoolbag, dest: bed_ellie}]}]}
  - {name: learning_04, topic: learning, turns: [{say: "when i say wooden hill turn the television off and set the heating to sixteen degrees", kind: inform}, {say: "wooden hill", steps: [{action: switch_off, appliance: tv}, {action: set_heating, celsius: 16}]}]}
  - {name: learning_05, topic: learning, turns: [{say: "Fetch me the oojamaflip.", kind: [ask, decline]}, {say: "Oh, leave it, it's gone clean out of my head.", kind: [decline, inform, stop], learns: false}, {say: "Switch the kettle on.", learns: false, steps: [{action: switch_on, appliance: kettle}]}]}
