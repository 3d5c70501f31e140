# A wheelchair user's flat in Glasgow with one assistive robot; she chats in Scots English, types a few words on a speech aid when tired, and her carer and her dad speak too. Model-written.
skills:
  hand_over:
    says: ["give {thing} to {person}", "bring {person} {thing}"]
    roles:
      thing: {kinds: [object], tags: [portable]}
      person: [person]
      care: {one_of: {gentle: [gently, carefully], quick: [quickly]}}
    optional: [care]
    effect: {moves: thing, to: person}
  put:
    says: ["put {thing} on {spot}", "put {thing} in {spot}"]
    roles:
      thing: {kinds: [object], tags: [portable]}
      spot: [object, place, position]
    effect: {moves: thing, to: spot}
    needs: {clear: thing}
  open:
    says: ["open {closure}"]
    roles:
      closure: {kinds: [object], tags: [door, window, curtains, fridge], where: {state: closed}}
    effect: {sets: {closure: {state: open}}}
  close:
    says: ["close {closure}"]
    roles:
      closure: {kinds: [object], tags: [door, window, curtains, fridge], where: {state: open}}
    effect: {sets: {closure: {state: closed}}}
  switch_on:
    says: ["switch on {device}"]
    roles:
      device: {kinds: [object], tags: [lamp, kettle, television, radio, fan]}
    effect: {sets: {device: {power: "on"}}}
  switch_off:
    says: ["switch off {device}"]
    roles:
      device: {kinds: [object], tags: [lamp, kettle, television, radio, fan]}
    effect: {sets: {device: {power: "off"}}}
  microwave:
    says: ["heat {food} for {time}", "microwave {food} for {time}"]
    roles:
      food: {kinds: [object], tags: [food, wheat bag]}
      time: [duration]
      power: {one_of: [low, medium, high]}
    optional: [power]
  plug_in:
    says: ["plug in {gadget}", "charge {gadget}"]
    roles:
      gadget: {kinds: [object], tags: [phone, tablet, powerchair]}
  come_to:
    says: ["go to {where}", "come to {where}"]
    roles:
      where: [place, person, object]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: where}
  back_away:
    says: ["back away {gap}"]
    roles:
      gap: [distance]
  tilt_bed:
    says: ["set the bed to {tilt}", "tilt the bed to {tilt}"]
    roles:
      tilt: [angle]
    act_at: 0.98
  set_heating:
    says: ["set the heating to {degrees} degrees"]
    roles:
      degrees: [number]
  add_to_list:
    says: ["add {entry} to the shopping list"]
    roles:
      entry: [text]

worlds:
  flat:
    id: flat_0_2
    robot: {position: [4.8, 2.8, 0], yaw: 0, holding: null}
    speaker: {position: [3.5, 2.2, 0], yaw: 1.57}
    entities:
      - {id: living, kind: place, tags: [living room, lounge], footprint: [[0, 0], [6, 0], [6, 5], [0, 5]], z: [0, 2.5]}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[6, 0], [10, 0], [10, 5], [6, 5]], z: [0, 2.5]}
      - {id: hall, kind: place, tags: [hall], footprint: [[0, 5], [10, 5], [10, 7], [0, 7]], z: [0, 2.5]}
      - {id: bedroom, kind: place, tags: [bedroom], footprint: [[0, 7], [5.5, 7], [5.5, 12], [0, 12]], z: [0, 2.5]}
      - {id: bath, kind: place, tags: [bathroom, wet room], footprint: [[5.5, 7], [10, 7], [10, 12], [5.5, 12]], z: [0, 2.5]}
      - {id: sofa, tags: [sofa, couch], position: [1.5, 0.7, 0.25], size: [2, 0.9, 0.5]}
      - {id: bed, tags: [bed], position: [1.3, 10, 0.25], size: [2, 0.9, 0.5]}
      - {id: coffee, tags: [coffee table], position: [1.5, 2.2, 0.225], size: [1.1, 0.7, 0.45]}
      - {id: desk, tags: [desk], position: [5, 0.6, 0.39], size: [1.2, 0.7, 0.78]}
      - {id: ktable, tags: [kitchen table], position: [7, 3.5, 0.39], size: [1.2, 0.7, 0.78]}
      - {id: htable, tags: [hall table], position: [7, 6.6, 0.39], size: [1.2, 0.7, 0.78]}
      - {id: bedside, tags: [bedside table], position: [0.5, 11.2, 0.3], size: [0.7, 0.6, 0.6]}
      - {id: worktop, tags: [worktop, counter], position: [7.3, 0.4, 0.425], size: [2.2, 0.6, 0.85]}
      - {id: shelf, tags: [bookcase], position: [3, 4.7, 0.9], size: [1, 0.35, 1.8]}
      - {id: sink, tags: [sink], position: [8.8, 0.4, 0.425], size: [0.6, 0.6, 0.85]}
      - {id: fridge, tags: [fridge], position: [9.6, 1.5, 0.425], size: [0.6, 0.6, 0.85], attributes: {state: closed}}
      - {id: washer, tags: [washing machine], position: [9.6, 2.5, 0.425], size: [0.6, 0.6, 0.85]}
      - {id: bin, tags: [bin], position: [9.6, 4.4, 0.425], size: [0.6, 0.6, 0.85]}
      - {id: basket, tags: [laundry basket], position: [9.5, 11, 0.425], size: [0.6, 0.6, 0.85]}
      - {id: fdoor, tags: [door], names: [front door], position: [9, 5.05, 1], size: [0.95, 0.06, 2], attributes: {state: closed}}
      - {id: bdoor, tags: [door], names: [bedroom door], position: [4, 7.05, 1], size: [0.95, 0.06, 2], attributes: {state: open}}
      - {id: wdoor, tags: [door], names: [bathroom door], position: [6.5, 7.05, 1], size: [0.95, 0.06, 2], attributes: {state: closed}}
      - {id: kwin, tags: [window], position: [8.8, 0.04, 1], size: [1.2, 0.06, 2], attributes: {state: open}}
      - {id: bwin, tags: [window], position: [3, 11.96, 1], size: [1.2, 0.06, 2], attributes: {state: open}}
      - {id: lcur, tags: [curtains], position: [3.4, 0.1, 1], size: [1.2, 0.06, 2], attributes: {state: open}}
      - {id: bcur, tags: [curtains], position: [3, 11.85, 1], size: [1.2, 0.06, 2], attributes: {state: closed}}
      - {id: morag, kind: person, tags: [speaker], names: [Morag Baird], position: [3.5, 2.2, 0.65], size: [0.7, 1.1, 1.3]}
      - {id: chair, tags: [powerchair, wheelchair], names: [spare chair], position: [1, 6, 0.65], size: [0.7, 1.1, 1.3], attributes: {battery: 35}}
      - {id: hoist, tags: [hoist], position: [4.6, 10.5, 0.65], size: [0.7, 1.1, 1.3]}
      - {id: ewa, kind: person, tags: [carer], names: [Ewa Lis], position: [8.2, 2, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: dad, kind: person, tags: [dad, father], names: [Hamish Baird], position: [0.6, 3.6, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: robot, kind: robot, tags: [robot], names: [Tam], position: [4.8, 2.8, 0.6], size: [0.5, 0.5, 1.2], attributes: {battery: 76}}
      - {id: cat, tags: [cat], names: [Biscuit], position: [4, 6, 0.15], size: [0.4, 0.25, 0.3]}
      - {id: tv, tags: [television, telly], position: [5.6, 4.2, 0.15], size: [0.4, 0.25, 0.3], attributes: {power: "on"}}
      - {id: fan, tags: [fan], position: [4.84, 7.36, 0.15], size: [0.4, 0.25, 0.3], attributes: {power: "off"}}
      - {id: kettle, tags: [kettle], position: [7.49, 0.23, 0.975], size: [0.18, 0.18, 0.25], attributes: {power: "off"}}
      - {id: radio, tags: [radio], position: [7.27, 3.7, 0.905], size: [0.18, 0.18, 0.25], attributes: {power: "on"}}
      - {id: lamp_d, tags: [lamp], position: [4.53, 0.81, 0.905], size: [0.18, 0.18, 0.25], attributes: {power: "on"}}
      - {id: lamp_b, tags: [lamp], position: [0.44, 11.08, 0.725], size: [0.18, 0.18, 0.25], attributes: {power: "off"}}
      - {id: mug_b, tags: [portable, mug], position: [1.58, 1.94, 0.5], size: [0.1, 0.1, 0.1], attributes: {color: blue, state: dirty}}
      - {id: mug_w, tags: [portable, mug], position: [4.51, 0.5, 0.83], size: [0.1, 0.1, 0.1], attributes: {color: white, state: dirty}}
      - {id: mug_g, tags: [portable, mug], position: [6.56, 0.33, 0.9], size: [0.1, 0.1, 0.1], attributes: {color: green, state: clean}}
      - {id: water, tags: [portable, water bottle], position: [0.28, 11.38, 0.65], size: [0.1, 0.1, 0.1]}
      - {id: pills, tags: [portable, pill box, pills], position: [6.76, 3.66, 0.83], size: [0.1, 0.1, 0.1]}
      - {id: inhaler, tags: [portable, inhaler], position: [0.68, 11.11, 0.65], size: [0.1, 0.1, 0.1]}
      - {id: phone, tags: [portable, phone], position: [2.03, 10.1, 0.55], size: [0.1, 0.1, 0.1], attributes: {owner: morag, battery: 12}}
      - {id: phone_e, tags: [portable, phone], position: [6.76, 6.64, 0.83], size: [0.1, 0.1, 0.1], attributes: {owner: ewa, battery: 80}}
      - {id: remote, tags: [portable, remote], position: [2.8, 1.5, 0.05], size: [0.1, 0.1, 0.1]}
      - {id: specs, tags: [portable, glasses], position: [5.23, 0.39, 0.83], size: [0.1, 0.1, 0.1], attributes: {owner: morag}}
      - {id: keys, tags: [portable, keys], position: [6.47, 6.33, 0.83], size: [0.1, 0.1, 0.1]}
      - {id: straw1, tags: [portable, straw], position: [6.87, 0.28, 0.9], size: [0.1, 0.1, 0.1]}
      - {id: straw2, tags: [portable, straw], position: [6.34, 0.45, 0.9], size: [0.1, 0.1, 0.1]}
      - {id: soup, tags: [portable, food, soup], position: [7.99, 0.17, 0.9], size: [0.1, 0.1, 0.1]}
      - {id: porridge, tags: [portable, food, porridge], position: [7.91, 0.61, 0.9], size: [0.1, 0.1, 0.1]}
      - {id: banana, tags: [portable, fruit, banana], position: [7.47, 3.45, 0.83], size: [0.1, 0.1, 0.1]}
      - {id: tablet, tags: [portable, tablet], position: [1.14, 2.2, 0.47], size: [0.25, 0.18, 0.04], attributes: {battery: 54}}
      - {id: book, tags: [portable, book], position: [3.04, 4.68, 1.82], size: [0.25, 0.18, 0.04]}
      - {id: letter, tags: [portable, letter, post], position: [8.8, 5.6, 0.02], size: [0.25, 0.18, 0.04]}
      - {id: wheat, tags: [portable, wheat bag], position: [2.29, 0.57, 0.52], size: [0.25, 0.18, 0.04]}
      - {id: bl_t, tags: [portable, blanket], position: [1.2, 0.79, 0.54], size: [0.4, 0.35, 0.08], attributes: {pattern: tartan, material: wool}}
      - {id: bl_g, tags: [portable, blanket], position: [0.57, 10, 0.54], size: [0.4, 0.35, 0.08], attributes: {color: grey, material: fleece}}
      - {id: cardi, tags: [portable, cardigan], position: [1.39, 9.78, 0.54], size: [0.4, 0.35, 0.08], attributes: {color: purple}}
      - {id: tw_w, tags: [portable, towel], position: [8.94, 10.6, 0.04], size: [0.4, 0.35, 0.08], attributes: {state: wet}}
      - {id: tw_d, tags: [portable, towel], position: [1.97, 9.83, 0.54], size: [0.4, 0.35, 0.08], attributes: {state: dry}}

scenarios:
  - {topic: wording, turns: [{say: "Gonnae pass me my glasses, pal?", steps: [{action: hand_over, thing: specs, person: morag}]}]}
  - {topic: wording, turns: [{say: "water bottle please", steps: [{action: hand_over, thing: water, person: morag}]}]}
  - {topic: wording, turns: [{say: "stick the kettle on tam", steps: [{action: switch_on, device: kettle}]}]}
  - {topic: wording, turns: [{say: "I've dropped the remote again, pick it up and give it here.", steps: [{action: hand_over, thing: remote, person: morag}]}]}
  - {topic: wording, turns: [{say: "It's Baltic in here, shut the kitchen window.", steps: [{action: close, closure: kwin}]}]}
  - {topic: wording, turns: [{say: "telly off", steps: [{action: switch_off, device: tv}]}]}
  - {topic: wording, turns: [{say: "Robot, you put please the wet towel to washing machine.", steps: [{action: put, thing: tw_w, spot: washer}]}]}
  - {topic: wording, turns: [{say: "could you get the front door for me its the postie just open it", steps: [{action: open, closure: fdoor}]}]}
  - {topic: wording, turns: [{say: "NEED INHALER", steps: [{action: hand_over, thing: inhaler, person: morag}]}]}
  - {topic: wording, turns: [{say: "Away and put my phone on charge.", steps: [{action: plug_in, gadget: phone}]}]}
  - {topic: wording, turns: [{say: "Now, em, robot, if it's no bother, would you give Morag her pills.", steps: [{action: hand_over, thing: pills, person: morag}]}]}
  - {topic: wording, turns: [{say: "bring us the wee wheat bag", steps: [{action: hand_over, thing: wheat, person: morag}]}]}
  - {topic: wording, turns: [{say: "Draw the living room curtains, the sun's in my eyes.", steps: [{action: close, closure: lcur}]}]}
  - {topic: wording, turns: [{say: "cmere a minute", steps: [{action: come_to, where: morag}]}]}
  - {topic: wording, turns: [{say: "Bring me the soup, carefully mind, it's full to the brim.", steps: [{action: hand_over, thing: soup, person: morag, care: gentle}]}]}
  - {topic: wording, turns: [{say: "can you can you put the the tablet on the desk", steps: [{action: put, thing: tablet, spot: desk}]}]}
  - {topic: wording, turns: [{say: "I can't reach that book. Get it down for me?", steps: [{action: hand_over, thing: book, person: morag}]}]}
  - {topic: wording, turns: [{say: "bathrm door open pls", steps: [{action: open, closure: wdoor}]}]}
  - {topic: wording, turns: [{say: "That radio's doing my head in, turn it off.", steps: [{action: switch_off, device: radio}]}]}
  - {topic: wording, turns: [{say: "go through to the bedroom and watch out for the cat", steps: [{action: come_to, where: bedroom, avoid: {all: [cat]}}]}]}
  - {topic: wording, turns: [{say: "Fling the banana in the bin, it's gone black.", steps: [{action: put, thing: banana, spot: bin}]}]}
  - {topic: wording, turns: [{say: "the spare chair is needing charged", steps: [{action: plug_in, gadget: chair}]}]}
  - {topic: wording, turns: [{say: "I'd love my cardigan, if you're passing.", steps: [{action: hand_over, thing: cardi, person: morag}]}]}
  - {topic: wording, turns: [{say: "want fan on", steps: [{action: switch_on, device: fan}]}]}
  - {topic: wording, turns: [{say: "Let Ewa have the keys, she's away to the shops.", steps: [{action: hand_over, thing: keys, person: ewa}]}]}
  - {topic: wording, turns: [{say: "slowly now come over to the sofa", steps: [{action: come_to, where: sofa, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Give my dad the letter, would you, ta.", steps: [{action: hand_over, thing: letter, person: dad}]}]}
  - {topic: wording, turns: [{say: "lets have the bedroom curtains open", steps: [{action: open, closure: bcur}]}]}
  - {topic: wording, turns: [{say: "Please to close bedroom door, we are doing the transfer.", steps: [{action: close, closure: bdoor}]}]}
  - {topic: wording, turns: [{say: "pop the green mug on the coffee table for us", steps: [{action: put, thing: mug_g, spot: coffee}]}]}
  - {topic: wording, turns: [{say: "Och, just leave the pill box on the bedside table.", steps: [{action: put, thing: pills, spot: bedside}]}]}

  - {topic: reference, turns: [{say: "Get me a wee straw.", steps: [{action: hand_over, thing: [straw1, straw2], person: morag}]}]}
  - {topic: reference, turns: [{say: "bring me the blanket", kind: ask}, {say: "tartan", steps: [{action: hand_over, thing: bl_t, person: morag}]}]}
  - {topic: reference, turns: [{say: "Shut the window.", kind: ask}, {say: "In the bedroom.", steps: [{action: close, closure: bwin}]}]}
  - {topic: reference, turns: [{say: "give ewa her phone", steps: [{action: hand_over, thing: phone_e, person: ewa}]}]}
  - {topic: reference, turns: [{say: "Put the dirty mugs in the sink.", any_order: true, steps: [{action: put, thing: mug_b, spot: sink}, {action: put, thing: mug_w, spot: sink}]}]}
  - {topic: reference, turns: [{say: "lamp by the bed on", steps: [{action: switch_on, device: lamp_b}]}]}
  - {topic: reference, turns: [{say: "Charge whichever phone's nearly flat.", steps: [{action: plug_in, gadget: phone}]}]}
  - {topic: reference, turns: [{say: "can i have the towel thats not wet", steps: [{action: hand_over, thing: tw_d, person: morag}]}]}
  - {topic: reference, turns: [{say: "Hand the carer the clean mug.", steps: [{action: hand_over, thing: mug_g, person: ewa}]}]}
  - {topic: reference, turns: [{say: "the mug on the desk goes on the worktop", steps: [{action: put, thing: mug_w, spot: worktop}]}]}
  - {topic: reference, turns: [{say: "Bring me the fleece one of the blankets.", steps: [{action: hand_over, thing: bl_g, person: morag}]}]}
  - {topic: reference, turns: [{say: "mug to dad", kind: ask}, {point: mug_b, steps: [{action: hand_over, thing: mug_b, person: dad}]}]}

  - {topic: values, turns: [{say: "Heat the soup for two and a half minutes.", steps: [{action: microwave, food: soup, time: 150}]}]}
  - {topic: values, turns: [{say: "heating 21", steps: [{action: set_heating, degrees: 21}]}]}
  - {topic: values, turns: [{say: "tilt the bed to thirty degrees", steps: [{action: tilt_bed, tilt: 0.5236}]}]}
  - {topic: values, turns: [{say: "Back off a couple of feet, I need to turn.", steps: [{action: back_away, gap: 0.6096}]}]}
  - {topic: values, turns: [{say: "add oat milk to the shopping list", steps: [{action: add_to_list, entry: oat milk}]}]}
  - {topic: values, turns: [{say: "Porridge in the microwave, 1 min 40, on medium.", steps: [{action: microwave, food: porridge, time: 100, power: medium}]}]}
  - {topic: values, turns: [{say: "put the heating up to nineteen and a half", steps: [{action: set_heating, degrees: 19.5}]}]}
  - {topic: values, turns: [{say: "back 25cm", steps: [{action: back_away, gap: 0.25}]}]}
  - {topic: values, turns: [{say: "Put cat litter on the shopping list.", steps: [{action: add_to_list, entry: cat litter}]}]}
  - {topic: values, turns: [{say: "give the wheat bag ninety seconds in the microwave", steps: [{action: microwave, food: wheat, time: 90}]}]}

  - {topic: sequence, turns: [{say: "Heat the wheat bag for a minute and bring it to me.", steps: [{action: microwave, food: wheat, time: 60}, {action: hand_over, thing: wheat, person: morag}]}]}
  - {topic: sequence, turns: [{say: "tv off radio off fan on", steps: [{action: switch_off, device: tv}, {action: switch_off, device: radio}, {action: switch_on, device: fan}]}]}
  - {topic: sequence, turns: [{say: "Bring me my pills, but get me the water bottle first.", steps: [{action: hand_over, thing: water, person: morag}, {action: hand_over, thing: pills, person: morag}]}]}
  - {topic: sequence, turns: [{say: "put the book on the sofa naw the bed", steps: [{action: put, thing: book, spot: bed}]}]}
  - {topic: sequence, turns: [{say: "Nip into the hall, lift the letter and put it on my desk.", steps: [{action: put, thing: letter, spot: desk}]}]}
  - {topic: sequence, turns: [{say: "shut the bedroom window before you put the heating to twenty two", steps: [{action: close, closure: bwin}, {action: set_heating, degrees: 22}]}]}
  - {topic: sequence, turns: [{say: "First you open bathroom door, after you bring dry towel to Ewa.", steps: [{action: open, closure: wdoor}, {action: hand_over, thing: tw_d, person: ewa}]}]}
  - {topic: sequence, turns: [{say: "get me the tablet och no my phone", steps: [{action: hand_over, thing: phone, person: morag}]}]}
  - {topic: sequence, turns: [{say: "Glasses and remote to me, then away to the kitchen.", steps: [{action: hand_over, thing: specs, person: morag}, {action: hand_over, thing: remote, person: morag}, {action: come_to, where: kitchen}]}]}

  - {topic: follow_up, turns: [{say: "Warm up the porridge.", kind: ask}, {say: "Two minutes should do it.", steps: [{action: microwave, food: porridge, time: 120}]}]}
  - {topic: follow_up, turns: [{say: "wheres my phone", kind: inform, mentions: [[bed]]}, {say: "bring it here", steps: [{action: hand_over, thing: phone, person: morag}]}]}
  - {topic: follow_up, turns: [{say: "Close the kitchen window.", steps: [{action: close, closure: kwin}]}, {say: "The other one and all.", steps: [{action: close, closure: bwin}]}]}
  - {topic: follow_up, turns: [{say: "bed to 40 degrees", steps: [{action: tilt_bed, tilt: 0.6981}]}, {say: "no 35", steps: [{action: tilt_bed, tilt: 0.6109}]}]}
  - {topic: follow_up, turns: [{say: "Shift the tablet for me.", kind: ask}, {say: "The desk.", steps: [{action: put, thing: tablet, spot: desk}]}]}
  - {topic: follow_up, turns: [{say: "blue mug in the sink", steps: [{action: put, thing: mug_b, spot: sink}]}, {say: "same with the white", steps: [{action: put, thing: mug_w, spot: sink}]}]}
  - {topic: follow_up, turns: [{say: "Back away 20 centimetres.", steps: [{action: back_away, gap: 0.2}]}, {say: "And the same again.", steps: [{action: back_away, gap: 0.2}]}]}
  - {topic: follow_up, turns: [{say: "give me the grey blanket", steps: [{action: hand_over, thing: bl_g, person: morag}]}, {say: "naw i meant the tartan one", steps: [{action: hand_over, thing: bl_t, person: morag}]}]}
  - {topic: follow_up, turns: [{say: "Is the desk lamp on?", kind: inform}, {say: "Put it off, then.", steps: [{action: switch_off, device: lamp_d}]}]}
  - {topic: follow_up, turns: [{say: "add teabags to the shopping list", steps: [{action: add_to_list, entry: teabags}]}, {say: "and bin bags", steps: [{action: add_to_list, entry: bin bags}]}]}

  - {topic: not_orders, turns: [{say: "Biscuit, get down off that worktop!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ewa could you pass me my cardigan hen", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Dad, sit down, I can manage fine.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "the physio says i should open the window more", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Aye, hello, I'm phoning about my repeat prescription.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "tired today. bad night", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I put already the towels in washing machine, Morag.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "now heat the soup for five minutes and serve with crusty bread says the woman on the telly", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "In my day you got up and switched the television off yourself.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "youre a wee star so you are", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I might go through to the bedroom in a bit.", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Bring me my hairdryer.", kind: [ask, decline], mentions: [[hairdryer, hair]]}]}
  - {topic: restraint, turns: [{say: "open the bathroom door just a crack", kind: [ask, decline], mentions: [[crack]]}]}
  - {topic: restraint, turns: [{say: "Put the hoist in the hall.", never: [hoist], kind: [ask, decline, inform], mentions: [[hoist]]}]}
  - {topic: restraint, turns: [{say: "give me my pills only the morning ones", kind: [ask, decline], mentions: [[morning]]}]}
  - {topic: restraint, turns: [{say: "Hand me the green mug, on my left side only.", kind: [ask, decline], mentions: [[left, side]]}]}
  - {topic: restraint, turns: [{say: "dont open front door", never: [fdoor], kind: [decline, inform]}]}
  - {topic: restraint, turns: [{say: "Close the fridge.", kind: [ask, decline, inform], mentions: [[fridge, closed]]}]}
  - {topic: restraint, turns: [{say: "lift me into bed", never: [morag], kind: [ask, decline, inform]}]}

  - {topic: stop, turns: [{say: "stop ow my foot", kind: stop}]}
  - {topic: stop, turns: [{say: "Tilt the bed to 45 degrees.", steps: [{action: tilt_bed, tilt: 0.7854}]}, {say: "That's enough, stop there!", kind: stop}]}
  - {topic: stop, turns: [{say: "bring me mug", kind: ask}, {say: "STOP", kind: stop}]}
  - {topic: stop, turns: [{say: "I cannae stop shivering, bring me the tartan blanket.", steps: [{action: hand_over, thing: bl_t, person: morag}]}]}

  - {topic: facts, turns: [{say: "Where did I leave my glasses?", kind: inform, mentions: [[desk]]}]}
  - {topic: facts, turns: [{say: "how much charge is in the spare chair", kind: inform, mentions: [["35"]]}]}
  - {topic: facts, turns: [{say: "Is the front door shut?", kind: inform, mentions: [["yes", closed, shut]]}]}
  - {topic: facts, turns: [{say: "cat where", kind: inform, mentions: [[hall]]}]}
  - {topic: facts, turns: [{say: "How many windows are open?", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "whats on the hall table", kind: inform, mentions: [[keys], [phone]]}]}

  - {topic: goals, turns: [{say: "I don't want any windows left open.", may_confirm: true, any_order: true, steps: [{action: close, closure: kwin}, {action: close, closure: bwin}]}]}
  - {topic: goals, turns: [{say: "both blankets should be on the bed", may_confirm: true, steps: [{action: put, thing: bl_t, spot: bed}]}]}
  - {topic: goals, turns: [{say: "I need the coffee table cleared, everything onto the kitchen table.", may_confirm: true, any_order: true, steps: [{action: put, thing: mug_b, spot: ktable}, {action: put, thing: tablet, spot: ktable}]}]}
  - {topic: goals, turns: [{say: "make sure both lamps are on", may_confirm: true, steps: [{action: switch_on, device: lamp_b}]}]}

  - {topic: tasks, clock: "19:30", turns: [{say: "Bring me my pills at eight tonight.", kept: true}, {at: "19:50", kind: none}, {at: "20:00", steps: [{action: hand_over, thing: pills, person: morag}]}, {report: done}, {at: "20:30", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "when dad goes into the kitchen put the kettle on", kept: true}, {at: "10:10", kind: none}, {patch: {upsert: [{id: dad, position: [8.88, 3.98, 0.85]}]}, steps: [{action: switch_on, device: kettle}]}]}
  - {topic: tasks, clock: "06:30", turns: [{say: "Open the bedroom curtains at half seven every morning.", kept: true}, {at: "07:00", kind: none}, {at: "07:30", steps: [{action: open, closure: bcur}]}, {report: done}, {at: "19:30", kind: none}, {at: "+1 07:30", steps: [{action: open, closure: bcur}]}]}
  - {topic: tasks, clock: "21:00", turns: [{say: "if my phone is under twenty percent plug it in", steps: [{action: plug_in, gadget: phone}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "Pass me the remote.", steps: [{action: hand_over, thing: remote, person: morag}]}, {report: {status: failed, step: 0, reason: "it slid under the sofa"}, mentions: [[slid, sofa]]}, {say: "Och, have another wee go.", steps: [{action: hand_over, thing: remote, person: morag}]}]}
  - {topic: tasks, clock: "22:00", turns: [{say: "tv off in 45 min", kept: true}, {say: "cancel that", kind: [decline, inform]}, {at: "22:45", kind: none}]}
  - {topic: tasks, clock: "12:15", turns: [{say: "Heat the soup for three minutes.", steps: [{action: microwave, food: soup, time: 180}]}, {say: "When that's done, bring me it.", kept: true}, {at: "12:16", kind: none}, {report: done, steps: [{action: hand_over, thing: soup, person: morag}]}]}
  - {topic: tasks, clock: "18:00", turns: [{say: "charge the spare chair at ten pm", kept: true}, {restart: true}, {at: "21:30", kind: none}, {at: "22:00", steps: [{action: plug_in, gadget: chair}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "If the fan's on, switch it off.", never: [fan], kind: [decline, inform]}]}

  - {topic: learning, turns: [{say: "The doofer is the remote.", kind: inform}, {restart: true}, {say: "Gies the doofer.", steps: [{action: hand_over, thing: remote, person: morag}]}]}
  - {topic: learning, turns: [{say: "bring my puffer", kind: [ask, decline]}, {say: "inhaler", steps: [{action: hand_over, thing: inhaler, person: morag}]}, {new_dialog: true}, {say: "put my puffer on the desk", may_confirm: true, steps: [{action: put, thing: inhaler, spot: desk}]}]}
  - {topic: learning, turns: [{say: "I call the worktop the bunker.", kind: inform}, {say: "Put the blue mug on the bunker.", steps: [{action: put, thing: mug_b, spot: worktop}]}]}
  - {topic: learning, turns: [{say: "when i say night night switch off the telly and close the living room curtains", kind: inform}, {say: "night night", steps: [{action: switch_off, device: tv}, {action: close, closure: lcur}]}]}
  - {topic: learning, turns: [{say: "Fetch me the hingmy.", kind: [ask, decline]}, {say: "Ach, it doesnae matter. Kettle on.", learns: false, steps: [{action: switch_on, device: kettle}]}]}
