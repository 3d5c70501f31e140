# An older couple's bungalow with one home-help robot; Maureen does the talking, politely and at length, with Ron and the television in earshot. Model-written.
skills:
  bring:
    says: ["bring {thing} to {person}", "give {person} {thing}"]
    roles:
      thing: {kinds: [object], where: {portable: true}}
      person: [person]
    effect: {moves: thing, to: person}
  put:
    says: ["put {thing} on {place}", "take {thing} to {place}"]
    roles:
      thing: {kinds: [object], where: {portable: true}}
      place: [object, place]
      manner: {one_of: {gently: [gently, carefully]}}
    optional: [manner]
    effect: {moves: thing, to: place}
    needs: {clear: thing}
  go:
    says: ["go to {where}"]
    roles:
      where: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: where}
  hoover:
    says: ["hoover {room}", "vacuum {room}"]
    roles:
      room: [place]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
  switch_on:
    says: ["switch on {appliance}"]
    roles:
      appliance: {kinds: [object], tags: [appliance], where: {power: "off"}}
    effect: {sets: {appliance: {power: "on"}}}
  switch_off:
    says: ["switch off {appliance}"]
    roles:
      appliance: {kinds: [object], tags: [appliance], where: {power: "on"}}
    effect: {sets: {appliance: {power: "off"}}}
  open:
    says: ["open {opening}"]
    roles:
      opening: {kinds: [object], tags: [window, curtains, door], where: {state: closed}}
    effect: {sets: {opening: {state: open}}}
  close:
    says: ["close {opening}"]
    roles:
      opening: {kinds: [object], tags: [window, curtains, door], where: {state: open}}
    effect: {sets: {opening: {state: closed}}}
  water:
    says: ["water {plant}", "give {plant} {amount} millilitres"]
    roles:
      plant: {kinds: [object], tags: [plant]}
      amount: [number]
    optional: [amount]
    effect: {sets: {plant: {soil: damp}}}
  set_heating:
    says: ["set the heating to {degrees} degrees"]
    roles:
      degrees: [number]
  tell:
    says: ["tell {person} {message}"]
    roles:
      person: [person]
      message: [text]
  back_off:
    says: ["move back {gap}"]
    roles:
      gap: [distance]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]

worlds:
  bungalow:
    id: larch_close_9
    robot: {position: [4, 3, 0], yaw: 0, holding: null}
    speaker: {position: [2, 1, 0], yaw: 1.57}
    entities:
      - {id: lounge, kind: place, tags: [living room, lounge, sitting room], footprint: [[0, 0], [6, 0], [6, 5], [0, 5]], z: [0, 2.4]}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[6, 0], [10, 0], [10, 5], [6, 5]], z: [0, 2.4]}
      - {id: hall, kind: place, tags: [hall], footprint: [[0, 5], [13, 5], [13, 6.6], [0, 6.6]], z: [0, 2.4]}
      - {id: bed, kind: place, tags: [bedroom], names: [main bedroom], footprint: [[0, 6.6], [5, 6.6], [5, 11], [0, 11]], z: [0, 2.4]}
      - {id: bath, kind: place, tags: [bathroom], footprint: [[5, 6.6], [8, 6.6], [8, 11], [5, 11]], z: [0, 2.4]}
      - {id: spare, kind: place, tags: [spare room], footprint: [[8, 6.6], [13, 6.6], [13, 11], [8, 11]], z: [0, 2.4]}
      - {id: cons, kind: place, tags: [conservatory], footprint: [[0, -4], [6, -4], [6, 0], [0, 0]], z: [0, 2.4]}
      - {id: util, kind: place, tags: [utility room], footprint: [[10, 0], [13, 0], [13, 5], [10, 5]], z: [0, 2.4]}
      - {id: robot, tags: [robot], names: [Bertie], position: [4, 3, 0.6], size: [0.5, 0.5, 1.2], attributes: {battery: 74}}
      - {id: mau, kind: person, tags: [speaker], names: [Maureen Ashby], position: [2, 1, 0.85]}
      - {id: ron, kind: person, tags: [husband], names: [Ron Ashby, Ronald], position: [2, -2, 0.85]}
      - {id: jan, kind: person, tags: [carer], names: [Janice], position: [8, 3, 0.85]}
      - {id: coffee, tags: [coffee table], position: [2.5, 2.4, 0.225], size: [1.2, 0.7, 0.45]}
      - {id: sideb, tags: [sideboard], position: [2, 4.6, 0.425], size: [1.8, 0.5, 0.85]}
      - {id: sofa, tags: [sofa, settee], position: [0.55, 2.5, 0.25], size: [0.9, 2, 0.5]}
      - {id: ktable, tags: [kitchen table], position: [8, 1.5, 0.375], size: [1.4, 0.9, 0.75]}
      - {id: drain, tags: [draining board], position: [9.4, 4.5, 0.45], size: [0.9, 0.6, 0.9]}
      - {id: worktop, tags: [worktop], position: [7.3, 4.6, 0.45], size: [2, 0.6, 0.9]}
      - {id: htable, tags: [hall table], position: [3, 6.3, 0.4], size: [1, 0.4, 0.8]}
      - {id: bedside, tags: [bedside table], position: [0.5, 10.5, 0.3], size: [0.6, 0.5, 0.6]}
      - {id: dbed, tags: [bed], position: [2, 9.9, 0.275], size: [1.5, 2, 0.55]}
      - {id: bench, tags: [bench], position: [3, -3.5, 0.3], size: [2, 0.5, 0.6]}
      - {id: shelf, tags: [shelf], position: [6.5, 10.8, 0.55], size: [1, 0.3, 1.1]}
      - {id: gl_m, tags: [glasses, spectacles], position: [0.3, 10.34, 0.65], size: [0.12, 0.1, 0.1], attributes: {portable: true, owner: mau}}
      - {id: gl_r, tags: [glasses, spectacles], position: [7.4, 1.14, 0.8], size: [0.12, 0.1, 0.1], attributes: {portable: true, owner: ron}}
      - {id: pills_m, tags: [pill box, tablets], position: [6.4, 4.39, 0.95], size: [0.12, 0.1, 0.1], attributes: {portable: true, owner: mau, color: pink}}
      - {id: pills_r, tags: [pill box, tablets], position: [6.1, 10.74, 1.15], size: [0.12, 0.1, 0.1], attributes: {portable: true, owner: ron, color: blue}}
      - {id: mug_g, tags: [mug], position: [2.0, 2.14, 0.5], size: [0.12, 0.1, 0.1], attributes: {portable: true, color: green, state: dirty}}
      - {id: mug_w, tags: [mug], position: [2.1, -3.66, 0.65], size: [0.12, 0.1, 0.1], attributes: {portable: true, color: white, state: dirty}}
      - {id: mug_y, tags: [mug], position: [9.05, 4.29, 0.95], size: [0.12, 0.1, 0.1], attributes: {portable: true, color: yellow, state: clean}}
      - {id: remote, tags: [remote control], position: [1.2, 4.44, 0.9], size: [0.12, 0.1, 0.1], attributes: {portable: true}}
      - {id: paper, tags: [newspaper], position: [2.69, 6.265, 0.81], size: [0.3, 0.25, 0.02], attributes: {portable: true}}
      - {id: phone, tags: [telephone, phone], position: [2.94, 6.19, 0.85], size: [0.12, 0.1, 0.1], attributes: {portable: true}}
      - {id: aid, tags: [hearing aid], position: [0.42, 10.305, 0.61], size: [0.04, 0.03, 0.02], attributes: {portable: true, owner: ron}}
      - {id: tin, tags: [biscuit tin], position: [6.61, 4.45, 0.96], size: [0.22, 0.22, 0.12], attributes: {portable: true}}
      - {id: knit, tags: [knitting], position: [1.44, 9.09, 0.625], size: [0.3, 0.3, 0.15], attributes: {portable: true, owner: mau}}
      - {id: cardi, tags: [cardigan], position: [1.83, 9.14, 0.58], size: [0.4, 0.4, 0.06], attributes: {portable: true, color: lilac}}
      - {id: blanket, tags: [blanket], position: [0.39, 1.74, 0.55], size: [0.5, 0.4, 0.1], attributes: {portable: true, pattern: tartan}}
      - {id: stick, tags: [walking stick], position: [5, 5.3, 0.45], size: [0.05, 0.05, 0.9], attributes: {portable: true, owner: ron}}
      - {id: slip, tags: [slippers], position: [7, 8, 0.04], size: [0.28, 0.2, 0.08], attributes: {portable: true}}
      - {id: vase, tags: [vase], position: [1.375, 4.465, 1.0], size: [0.15, 0.15, 0.3], attributes: {portable: true, material: crystal}}
      - {id: book, tags: [library book], position: [2.2, 2.16, 0.465], size: [0.2, 0.14, 0.03], attributes: {portable: true}}
      - {id: basket, tags: [laundry basket], position: [11, 2, 0.175], size: [0.6, 0.4, 0.35], attributes: {portable: true}}
      - {id: album, tags: [photo album], position: [12, 10, 0.025], size: [0.3, 0.3, 0.05], attributes: {portable: true}}
      - {id: apple1, tags: [apple], position: [7.54, 1.13, 0.79], size: [0.08, 0.08, 0.08], attributes: {portable: true}}
      - {id: apple2, tags: [apple], position: [7.66, 1.13, 0.79], size: [0.08, 0.08, 0.08], attributes: {portable: true}}
      - {id: tv, tags: [appliance, television, telly], position: [5.5, 1, 0.55], size: [0.2, 1, 1.1], attributes: {power: 'on'}}
      - {id: radio, tags: [appliance, radio, wireless], position: [6.885, 4.4, 0.975], size: [0.25, 0.12, 0.15], attributes: {power: 'on'}}
      - {id: kettle, tags: [appliance, kettle], position: [7.15, 4.44, 1.025], size: [0.2, 0.2, 0.25], attributes: {power: 'off'}}
      - {id: lamp_l, tags: [appliance, lamp, standard lamp], position: [0.4, 4.4, 0.8], size: [0.35, 0.35, 1.6], attributes: {power: 'off'}}
      - {id: lamp_b, tags: [appliance, lamp, bedside lamp], position: [0.57, 10.38, 0.775], size: [0.18, 0.18, 0.35], attributes: {power: 'on'}}
      - {id: fire, tags: [appliance, electric fire], position: [4.5, 4.8, 0.3], size: [0.7, 0.25, 0.6], attributes: {power: 'off'}}
      - {id: washer, tags: [appliance, washing machine], position: [12.5, 4.5, 0.425], size: [0.6, 0.6, 0.85], attributes: {power: 'off'}}
      - {id: win_k, tags: [window], position: [8, 0.08, 1.5], size: [1.2, 0.1, 1], attributes: {state: open}}
      - {id: win_b, tags: [window], position: [7.5, 10.92, 1.65], size: [0.6, 0.1, 0.7], attributes: {state: open}}
      - {id: win_s, tags: [window], position: [10, 10.92, 1.5], size: [1.2, 0.1, 1], attributes: {state: closed}}
      - {id: cur_l, tags: [curtains], position: [0.06, 2.5, 1.45], size: [0.1, 2, 1.5], attributes: {state: open}}
      - {id: cur_b, tags: [curtains], position: [0.06, 8.5, 1.45], size: [0.1, 1.6, 1.5], attributes: {state: closed}}
      - {id: d_back, tags: [door], names: [back door], position: [12.92, 2, 1.0], size: [0.1, 0.8, 2], attributes: {state: open}}
      - {id: d_front, tags: [door], names: [front door], position: [0.08, 5.8, 1.0], size: [0.1, 0.9, 2], attributes: {state: closed}}
      - {id: ger, tags: [plant, geranium], position: [2.3, -3.61, 0.775], size: [0.2, 0.2, 0.35], attributes: {soil: dry, color: red}}
      - {id: tom, tags: [plant, tomato plant], position: [5.3, -3, 0.6], size: [0.4, 0.4, 1.2], attributes: {soil: dry}}
      - {id: orch, tags: [plant, orchid], position: [1.565, 4.465, 1.1], size: [0.15, 0.15, 0.5], attributes: {soil: damp, color: white}}
      - {id: fern, tags: [plant, fern], position: [9, 6.2, 0.35], size: [0.4, 0.4, 0.7], attributes: {soil: damp}}
      - {id: cat, tags: [cat], names: [Pickle], position: [4.4, 4.1, 0.125], size: [0.4, 0.2, 0.25]}
      - {id: rug, tags: [rug], position: [7, 5.8, 0.005], size: [2, 0.9, 0.01]}

scenarios:
  - {topic: wording, turns: [{say: 'Would you be a dear and fetch me my knitting?', steps: [{action: bring, thing: knit, person: mau}]}]}
  - {topic: wording, turns: [{say: pop the kettle on bertie, steps: [{action: switch_on, appliance: kettle}]}]}
  - {topic: wording, turns: [{say: I wonder if you'd mind hoovering the hall., steps: [{action: hoover, room: hall}]}]}
  - {topic: wording, turns: [{say: ron wants the newspaper take it through to him love, steps: [{action: bring, thing: paper, person: ron}]}]}
  - {topic: wording, turns: [{say: 'Let''s have that telly off, it''s all rubbish.', steps: [{action: switch_off, appliance: tv}]}]}
  - {topic: wording, turns: [{say: shut the back door theres a terrible draught, steps: [{action: close, opening: d_back}]}]}
  - {topic: wording, turns: [{say: The geranium could do with a drop of water., steps: [{action: water, plant: ger}]}]}
  - {topic: wording, turns: [{say: now then what was it oh yes the biscuit tin bring me that, steps: [{action: bring, thing: tin, person: mau}]}]}
  - {topic: wording, turns: [{say: 'Put the vase on the hall table, and do it carefully.', steps: [{action: put, thing: vase, place: htable, manner: gently}]}]}
  - {topic: wording, turns: [{say: come here to me a minute pet, steps: [{action: go, where: mau}]}]}
  - {topic: wording, turns: [{say: Pass us the remote control., steps: [{action: bring, thing: remote, person: mau}]}]}
  - {topic: wording, turns: [{say: run the hoover round the spare room, steps: [{action: hoover, room: spare}]}]}
  - {topic: wording, turns: [{say: 'I''m perished. Put the electric fire on, there''s a good boy.', steps: [{action: switch_on, appliance: fire}]}]}
  - {topic: wording, turns: [{say: can i have my card again i mean my cardigan, steps: [{action: bring, thing: cardi, person: mau}]}]}
  - {topic: wording, turns: [{say: 'Ron''s forgotten his walking stick again, do take it to him.', steps: [{action: bring, thing: stick, person: ron}]}]}
  - {topic: wording, turns: [{say: off you trot to the utility room, steps: [{action: go, where: util}]}]}
  - {topic: wording, turns: [{say: 'Let some air in, open the spare room window.', steps: [{action: open, opening: win_s}]}]}
  - {topic: wording, turns: [{say: the library book wants putting on the hall table, steps: [{action: put, thing: book, place: htable}]}]}
  - {topic: wording, turns: [{say: 'Hoover the lounge, but keep well away from the cat.', steps: [{action: hoover, room: lounge, avoid: {all: [cat]}}]}]}
  - {topic: wording, turns: [{say: turn the wireless off would you i cant hear myself think, steps: [{action: switch_off, appliance: radio}]}]}
  - {topic: wording, turns: [{say: BRING ME THE PHOTO ALBUM PLEASE THANK YOU, steps: [{action: bring, thing: album, person: mau}]}]}
  - {topic: wording, turns: [{say: er could you could you do the washing machine switch it on, steps: [{action: switch_on, appliance: washer}]}]}
  - {topic: wording, turns: [{say: 'Janice needs the laundry basket, if you''d be so kind.', steps: [{action: bring, thing: basket, person: jan}]}]}
  - {topic: wording, turns: [{say: go through to the kitchen slowly now, steps: [{action: go, where: kitchen, speed: slow}]}]}
  - {topic: wording, turns: [{say: 'I should like the telephone, please.', steps: [{action: bring, thing: phone, person: mau}]}]}
  - {topic: wording, turns: [{say: poor the tomato plant some water, steps: [{action: water, plant: tom}]}]}
  - {topic: wording, turns: [{say: 'Slippers in the lounge, please, Bertie.', steps: [{action: put, thing: slip, place: lounge}]}]}
  - {topic: wording, turns: [{say: thats the doorbell open the front door for me, steps: [{action: open, opening: d_front}]}]}

  - {topic: reference, turns: [{say: Bring me my glasses., steps: [{action: bring, thing: gl_m, person: mau}]}]}
  - {topic: reference, turns: [{say: take ron his tablets, steps: [{action: bring, thing: pills_r, person: ron}]}]}
  - {topic: reference, turns: [{say: 'Close the window, dear.', kind: ask}, {say: The one in the bathroom., steps: [{action: close, opening: win_b}]}]}
  - {topic: reference, turns: [{say: put the dirty mug on the draining board, kind: ask}, {say: the white one, steps: [{action: put, thing: mug_w, place: drain}]}]}
  - {topic: reference, turns: [{say: 'I''ll have an apple, please.', steps: [{action: bring, thing: [apple1, apple2], person: mau}]}]}
  - {topic: reference, turns: [{say: water the plant in the hall, steps: [{action: water, plant: fern}]}]}
  - {topic: reference, turns: [{say: Close the curtains in here., steps: [{action: close, opening: cur_l}]}]}
  - {topic: reference, turns: [{say: bring me the tartan thing off the settee, steps: [{action: bring, thing: blanket, person: mau}]}]}
  - {topic: reference, turns: [{say: Water the tallest plant., steps: [{action: water, plant: tom}]}]}
  - {topic: reference, turns: [{say: give janice the mug that isnt dirty, steps: [{action: bring, thing: mug_y, person: jan}]}]}

  - {topic: values, turns: [{say: Put the heating to twenty-one degrees., steps: [{action: set_heating, degrees: 21}]}]}
  - {topic: values, turns: [{say: move back a foot youre on my toes, steps: [{action: back_off, gap: 0.3048}]}]}
  - {topic: values, turns: [{say: Give the orchid fifty millilitres., steps: [{action: water, plant: orch, amount: 50}]}]}
  - {topic: values, turns: [{say: tell ron his dinner is ready, steps: [{action: tell, person: ron, message: his dinner is ready}]}]}
  - {topic: values, turns: [{say: Wait there for five minutes., steps: [{action: wait, time: 300}]}]}
  - {topic: values, turns: [{say: heating to nineteen and a half please, steps: [{action: set_heating, degrees: 19.5}]}]}
  - {topic: values, turns: [{say: Move back eighteen inches., steps: [{action: back_off, gap: 0.4572}]}]}
  - {topic: values, turns: [{say: give the tomato plant half a litre, steps: [{action: water, plant: tom, amount: 500}]}]}
  - {topic: values, turns: [{say: Tell Janice the taxi is here, steps: [{action: tell, person: jan, message: the taxi is here}]}]}

  - {topic: sequence, turns: [{say: Switch the telly off and then bring me the newspaper., steps: [{action: switch_off, appliance: tv}, {action: bring, thing: paper, person: mau}]}]}
  - {topic: sequence, turns: [{say: take ron his hearing aid and then his glasses, steps: [{action: bring, thing: aid, person: ron}, {action: bring, thing: gl_r, person: ron}]}]}
  - {topic: sequence, turns: [{say: 'Put the library book on the sideboard, no, I tell a lie, the bedside table.', steps: [{action: put, thing: book, place: bedside}]}]}
  - {topic: sequence, turns: [{say: before you hoover the bathroom take the slippers to the hall, steps: [{action: put, thing: slip, place: hall}, {action: hoover, room: bath}]}]}
  - {topic: sequence, turns: [{say: 'Shut the back door, put the fire on, and come and see me.', steps: [{action: close, opening: d_back}, {action: switch_on, appliance: fire}, {action: go, where: mau}]}]}
  - {topic: sequence, turns: [{say: water the fern and the geranium, any_order: true, steps: [{action: water, plant: fern}, {action: water, plant: ger}]}]}
  - {topic: sequence, turns: [{say: 'Bring me the biscuit tin, only put the kettle on first.', steps: [{action: switch_on, appliance: kettle}, {action: bring, thing: tin, person: mau}]}]}
  - {topic: sequence, turns: [{say: go to the hall wait two minutes and then open the front door, steps: [{action: go, where: hall}, {action: wait, time: 120}, {action: open, opening: d_front}]}]}

  - {topic: follow_up, turns: [{say: 'Where have I left my knitting?', kind: inform, mentions: [[bed]]}, {say: 'Oh, fetch it for me, would you?', steps: [{action: bring, thing: knit, person: mau}]}]}
  - {topic: follow_up, turns: [{say: hoover the kitchen, steps: [{action: hoover, room: kitchen}]}, {say: and the bathroom while youre at it, steps: [{action: hoover, room: bath}]}]}
  - {topic: follow_up, turns: [{say: 'Set the heating, dear.', kind: ask}, {say: Twenty., steps: [{action: set_heating, degrees: 20}]}]}
  - {topic: follow_up, turns: [{say: put the vase on the coffee table, steps: [{action: put, thing: vase, place: coffee}]}, {say: no not there the kitchen table, steps: [{action: put, thing: vase, place: ktable}]}]}
  - {topic: follow_up, turns: [{say: Close the kitchen window., steps: [{action: close, opening: win_k}]}, {say: The bathroom one as well., steps: [{action: close, opening: win_b}]}]}
  - {topic: follow_up, turns: [{say: give the newspaper to janice, steps: [{action: bring, thing: paper, person: jan}]}, {say: oh silly me i meant ron, steps: [{action: bring, thing: paper, person: ron}]}]}
  - {topic: follow_up, turns: [{say: Move back six inches., steps: [{action: back_off, gap: 0.1524}]}, {say: Same again., steps: [{action: back_off, gap: 0.1524}]}]}
  - {topic: follow_up, turns: [{say: can you put the photo album, kind: ask}, {say: on the settee, steps: [{action: put, thing: album, place: sofa}]}]}
  - {topic: follow_up, turns: [{say: Water the geranium., steps: [{action: water, plant: ger}]}, {say: Now the tomato plant., steps: [{action: water, plant: tom}]}]}

  - {topic: not_orders, turns: [{say: 'Ron, put the kettle on, will you?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: janice hoovered the lounge this morning bless her, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Get down off that sideboard, Pickle, you naughty cat.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: and now put the cake in the oven for thirty five minutes, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Hello Susan love, no, we''ve only just sat down.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: my mother always opened every window on a monday, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: The doctor said take them with food., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: i think ill go to the bedroom for a lie down, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Isn''t it getting dark early?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: seven letters something to do with water begins with a p, kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: Take the settee to the spare room., kind: [ask, decline], mentions: [[settee, sofa]], never: [sofa]}]}
  - {topic: restraint, turns: [{say: bring me my handbag, kind: [ask, decline], mentions: [[handbag]]}]}
  - {topic: restraint, turns: [{say: Switch the television on., kind: [ask, decline, inform], mentions: [[already, television, telly]], never: [tv]}]}
  - {topic: restraint, turns: [{say: water the orchid but only with rainwater, kind: [ask, decline], mentions: [[rain]]}]}
  - {topic: restraint, turns: [{say: 'Open the spare room window, no more than two inches.', kind: [ask, decline], mentions: [[inch, two, '2']]}]}
  - {topic: restraint, turns: [{say: dont you touch rons tablets, kind: [decline, inform], never: [pills_r]}]}
  - {topic: restraint, turns: [{say: 'Put the washing machine on, on the woollens cycle.', kind: [ask, decline], mentions: [[woollen, cycle]]}]}

  - {topic: stop, turns: [{say: 'Oh, stop, stop, you''ll have it over!', kind: stop}]}
  - {topic: stop, turns: [{say: hoover the hall, steps: [{action: hoover, room: hall}]}, {say: thats enough bertie stop now, kind: stop}]}
  - {topic: stop, turns: [{say: Bring me the mug., kind: ask}, {say: 'Stay still, the cat''s under you!', kind: stop}]}
  - {topic: stop, turns: [{say: oh do please stop, kind: stop}]}
  - {topic: stop, turns: [{say: Close the back door to stop the cat getting out., steps: [{action: close, opening: d_back}]}]}
  - {topic: stop, turns: [{say: susan might stop over on saturday night, kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: That hall clock's stopped again., kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: put the electric fire on before i freeze, steps: [{action: switch_on, appliance: fire}]}]}

  - {topic: facts, turns: [{say: 'Where are Ron''s glasses?', kind: inform, mentions: [[kitchen]]}]}
  - {topic: facts, turns: [{say: did i leave the back door open, kind: inform, mentions: [['yes', open]]}]}
  - {topic: facts, turns: [{say: 'What''s on the hall table?', kind: inform, mentions: [[newspaper], [phone]]}]}
  - {topic: facts, turns: [{say: wheres ron got to, kind: inform, mentions: [[conservatory]]}]}
  - {topic: facts, turns: [{say: 'How many windows are open?', kind: inform, mentions: [['2', two]]}]}

  - {topic: goals, turns: [{say: 'Make sure all the windows are shut, dear.', may_confirm: true, any_order: true, steps: [{action: close, opening: win_k}, {action: close, opening: win_b}]}]}
  - {topic: goals, turns: [{say: i want the coffee table cleared it can all go on the sideboard, may_confirm: true, any_order: true, steps: [{action: put, thing: mug_g, place: sideb}, {action: put, thing: book, place: sideb}]}]}
  - {topic: goals, turns: [{say: Don't leave any of the plants dry., may_confirm: true, any_order: true, steps: [{action: water, plant: ger}, {action: water, plant: tom}]}]}
  - {topic: goals, turns: [{say: all the mugs ought to be on the draining board, may_confirm: true, any_order: true, steps: [{action: put, thing: mug_g, place: drain}, {action: put, thing: mug_w, place: drain}]}]}
  - {topic: goals, turns: [{say: 'We''re going out, so nothing''s to be left switched on.', may_confirm: true, any_order: true, steps: [{action: switch_off, appliance: tv}, {action: switch_off, appliance: radio}, {action: switch_off, appliance: lamp_b}]}]}
  - {topic: goals, turns: [{say: see that both doors are closed, may_confirm: true, steps: [{action: close, opening: d_back}]}]}
  - {topic: goals, turns: [{say: 'I''d like my pill box where Ron''s is, and his where mine is.', may_confirm: true, any_order: true, steps: [{action: put, thing: pills_m, place: shelf}, {action: put, thing: pills_r, place: worktop}]}]}
  - {topic: goals, turns: [{say: id like both lamps to be on, may_confirm: true, steps: [{action: switch_on, appliance: lamp_l}]}]}

  - {topic: tasks, clock: '17:00', turns: [{say: Bring me my tablets at six o'clock., kept: true}, {at: '17:45', kind: none}, {at: '18:00', steps: [{action: bring, thing: pills_m, person: mau}]}, {report: done}, {at: '18:30', kind: none}]}
  - {topic: tasks, clock: '07:00', turns: [{say: take ron his tablets every morning at eight, kept: true}, {at: '08:00', steps: [{action: bring, thing: pills_r, person: ron}]}, {report: done}, {at: '20:00', kind: none}, {at: '+1 08:00', steps: [{action: bring, thing: pills_r, person: ron}]}]}
  - {topic: tasks, clock: '15:00', turns: [{say: 'When Ron comes into the lounge, put the electric fire on.', kept: true}, {at: '15:20', kind: none}, {patch: {upsert: [{id: ron, position: [0.65, 0.65, 0.85]}]}, steps: [{action: switch_on, appliance: fire}]}]}
  - {topic: tasks, clock: '21:00', turns: [{say: if the bathroom window is open would you shut it, steps: [{action: close, opening: win_b}]}]}
  - {topic: tasks, clock: '10:00', turns: [{say: Hoover the spare room., steps: [{action: hoover, room: spare}]}, {report: {status: failed, step: 0, reason: the dust bag is full}, mentions: [[bag, full]]}, {say: 'I''ve emptied it, try again.', steps: [{action: hoover, room: spare}]}]}
  - {topic: tasks, clock: '15:30', turns: [{say: put the kettle on in a quarter of an hour, kept: true}, {say: oh dont bother with the kettle after all, kind: [decline, inform]}, {at: '15:45', kind: none}]}
  - {topic: tasks, clock: '11:00', turns: [{say: Water the tomato plant., steps: [{action: water, plant: tom}]}, {say: 'And when you''ve done that, hoover the conservatory.', kept: true}, {at: '11:02', kind: none}, {report: done, steps: [{action: hoover, room: cons}]}]}
  - {topic: tasks, clock: '19:00', turns: [{say: switch the telly off at half past ten tonight, kept: true}, {restart: true}, {at: '22:00', kind: none}, {at: '22:30', steps: [{action: switch_off, appliance: tv}]}]}
  - {topic: tasks, clock: '14:00', turns: [{say: Put the vase on the kitchen table., steps: [{action: put, thing: vase, place: ktable}]}, {patch: {upsert: [{id: vase, position: [7.815, 1.165, 0.9]}]}}, {report: done}, {say: 'No, I don''t care for it there, put it back.', steps: [{action: put, thing: vase, place: sideb}]}]}
  - {topic: tasks, clock: '09:00', turns: [{say: when the back door is closed hoover the utility room, kept: true}, {at: '09:10', kind: none}, {patch: {upsert: [{id: d_back, attributes: {state: closed}}]}, steps: [{action: hoover, room: util}]}]}

  - {topic: learning, turns: [{say: The doofer is the remote control., kind: inform}, {say: Bring me the doofer., steps: [{action: bring, thing: remote, person: mau}]}]}
  - {topic: learning, turns: [{say: we call the conservatory the sun trap, kind: inform}, {restart: true}, {say: hoover the sun trap, steps: [{action: hoover, room: cons}]}]}
  - {topic: learning, turns: [{say: Take the photo album to the snug., kind: [ask, decline]}, {say: 'The lounge, dear.', steps: [{action: put, thing: album, place: lounge}]}, {new_dialog: true}, {say: Hoover the snug., steps: [{action: hoover, room: lounge}], may_confirm: true}]}
  - {topic: learning, turns: [{say: a beaker is a mug, kind: inform}, {say: bring me the yellow beaker, steps: [{action: bring, thing: mug_y, person: mau}]}]}
  - {topic: learning, turns: [{say: 'When I say night night, switch off the television and close the back door.', kind: inform}, {say: Night night., steps: [{action: switch_off, appliance: tv}, {action: close, opening: d_back}]}]}
  - {topic: learning, turns: [{say: fetch me the oojamaflip, kind: [ask, decline]}, {say: oh never mind just water the fern, steps: [{action: water, plant: fern}], learns: false}]}
