# A two-storey care home with one helper robot; elderly residents who ramble and apologise, carers from Nigeria and the Philippines, a nurse typing notes, and visiting family. Model-written.
skills:
  fetch:
    says: ["bring {item} to {recipient}", "take {item} from {source} to {recipient}"]
    roles:
      item: {kinds: [object], tags: [belonging, supplies, refreshment, aid]}
      recipient: [person, place]
      source: [place]
      priority: {one_of: {urgent: [urgent], low: [low priority]}}
    optional: [source, priority]
    effect: {moves: item, to: recipient}
  walk_with:
    says: ["walk {resident} to {destination}", "accompany {resident} to {destination}"]
    roles:
      resident: [person]
      destination: [place]
      pace: {one_of: [slow, normal]}
      avoid: {kinds: [place, object], many: true}
    optional: [pace, avoid]
    effect: {moves: resident, to: destination}
  check_on:
    says: ["check on {resident}"]
    roles:
      resident: [person]
  call:
    says: ["call {person}", "phone {person}"]
    roles:
      person: [person]
  pass_message:
    says: ["tell {person} {message}"]
    roles:
      person: [person]
      message: [text]
  open_curtains:
    says: ["open {curtains}"]
    roles:
      curtains: {kinds: [object], tags: [curtains], where: {state: closed}}
    effect: {sets: {curtains: {state: open}}}
  close_curtains:
    says: ["close {curtains}"]
    roles:
      curtains: {kinds: [object], tags: [curtains], where: {state: open}}
    effect: {sets: {curtains: {state: closed}}}
  switch_on:
    says: ["switch on {appliance}"]
    roles:
      appliance: {kinds: [object], tags: [lamp, television, radio, fan], where: {power: "off"}}
    effect: {sets: {appliance: {power: "on"}}}
  switch_off:
    says: ["switch off {appliance}"]
    roles:
      appliance: {kinds: [object], tags: [lamp, television, radio, fan], where: {power: "on"}}
    effect: {sets: {appliance: {power: "off"}}}
  set_heating:
    says: ["set the heating in {room} to {temperature} degrees"]
    roles:
      room: [place]
      temperature: [number]
  sit_with:
    says: ["stay with {resident} for {time}", "keep {resident} company"]
    roles:
      resident: [person]
      time: [duration]
    optional: [time]
  go:
    says: ["go to {place}"]
    roles:
      place: [place, person]
    effect: {goes: place}
  move_back:
    says: ["move back {gap}"]
    roles:
      gap: [distance]

worlds:
  care_home:
    id: elmhurst_house
    robot: {position: [3.75, 3.0, 0.0], yaw: 0}
    speaker: {position: [6.25, 3.0, 0.0], yaw: 0}
    entities:
      - {id: lounge, kind: place, tags: [lounge], names: [lounge, day room], footprint: [[0, 0], [10, 0], [10, 8], [0, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: dining, kind: place, tags: [dining room], footprint: [[10, 0], [18, 0], [18, 8], [10, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[18, 0], [24, 0], [24, 8], [18, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: cons, kind: place, tags: [conservatory], footprint: [[0, -6], [10, -6], [10, 0], [0, 0]], z: [0, 3], attributes: {floor: 0}}
      - {id: garden, kind: place, tags: [garden], footprint: [[10, -12], [24, -12], [24, 0], [10, 0]], z: [0, 3], attributes: {floor: 0}}
      - {id: hall, kind: place, tags: [hall], footprint: [[0, 8], [30, 8], [30, 10], [0, 10]], z: [0, 3], attributes: {floor: 0}}
      - {id: station, kind: place, tags: [office], names: [nurses' station], footprint: [[24, 0], [30, 0], [30, 8], [24, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: laundry, kind: place, tags: [laundry], footprint: [[24, 10], [30, 10], [30, 15], [24, 15]], z: [0, 3], attributes: {floor: 0}}
      - {id: bath0, kind: place, tags: [bathroom], footprint: [[18, 10], [24, 10], [24, 15], [18, 15]], z: [0, 3], attributes: {floor: 0}}
      - {id: r1, kind: place, tags: [bedroom], names: [room 1], footprint: [[0, 10], [6, 10], [6, 15], [0, 15]], z: [0, 3], attributes: {floor: 0, owner: edna}}
      - {id: r2, kind: place, tags: [bedroom], names: [room 2], footprint: [[6, 10], [12, 10], [12, 15], [6, 15]], z: [0, 3], attributes: {floor: 0, owner: stan}}
      - {id: r3, kind: place, tags: [bedroom], names: [room 3], footprint: [[12, 10], [18, 10], [18, 15], [12, 15]], z: [0, 3], attributes: {floor: 0, owner: winnie}}
      - {id: r11, kind: place, tags: [bedroom], names: [room 11], footprint: [[0, 10], [6, 10], [6, 15], [0, 15]], z: [3, 6], attributes: {floor: 1, owner: harold}}
      - {id: r12, kind: place, tags: [bedroom], names: [room 12], footprint: [[6, 10], [12, 10], [12, 15], [6, 15]], z: [3, 6], attributes: {floor: 1, owner: doris}}
      - {id: r14, kind: place, tags: [bedroom], names: [room 14], footprint: [[12, 10], [18, 10], [18, 15], [12, 15]], z: [3, 6], attributes: {floor: 1, owner: patel}}
      - {id: bath1, kind: place, tags: [bathroom], footprint: [[18, 10], [24, 10], [24, 15], [18, 15]], z: [3, 6], attributes: {floor: 1}}
      - {id: store, kind: place, tags: [store cupboard], footprint: [[24, 10], [30, 10], [30, 15], [24, 15]], z: [3, 6], attributes: {floor: 1}}
      - {id: salon, kind: place, tags: [hair salon], footprint: [[0, 2], [6, 2], [6, 8], [0, 8]], z: [3, 6], attributes: {floor: 1}}
      - {id: robot, tags: [robot], names: [Pip], position: [3.75, 3.0, 0.6], size: [0.5, 0.5, 1.2], attributes: {battery: 66}}
      - {id: me, kind: person, tags: [speaker], position: [6.25, 3.0, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: edna, kind: person, tags: [resident], names: [Edna Pocock, Mrs Pocock], position: [8.75, 3.0, 0.85], size: [0.5, 0.4, 1.7], attributes: {room_number: 1, age: 88}}
      - {id: stan, kind: person, tags: [resident], names: [Stanley Birch, Stan, Mr Birch], position: [15.25, -7.5, 0.85], size: [0.5, 0.4, 1.7], attributes: {room_number: 2, age: 91}}
      - {id: winnie, kind: person, tags: [resident], names: [Winnie Clarke, Mrs Clarke], position: [3.75, -3.75, 0.85], size: [0.5, 0.4, 1.7], attributes: {room_number: 3, age: 84}}
      - {id: harold, kind: person, tags: [resident], names: [Harold Voysey, Mr Voysey], position: [2.25, 11.875, 3.85], size: [0.5, 0.4, 1.7], attributes: {room_number: 11, age: 97}}
      - {id: doris, kind: person, tags: [resident], names: [Doris Lamb, Miss Lamb], position: [8.25, 11.875, 3.85], size: [0.5, 0.4, 1.7], attributes: {room_number: 12, age: 86}}
      - {id: patel, kind: person, tags: [resident], names: [Ramesh Patel, Mr Patel], position: [13.0, 3.0, 0.85], size: [0.5, 0.4, 1.7], attributes: {room_number: 14, age: 79}}
      - {id: bless, kind: person, tags: [carer], names: [Blessing Okoro], position: [26.25, 11.875, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: mari, kind: person, tags: [carer], names: [Marisol Dizon], position: [20.25, 11.875, 3.85], size: [0.5, 0.4, 1.7]}
      - {id: ruth, kind: person, tags: [nurse], names: [Ruth Kemble], position: [26.25, 3.0, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: clive, kind: person, tags: [cook], names: [Clive Dunn], position: [20.25, 3.0, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: gl_e, tags: [belonging, glasses], position: [2.25, 11.875, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: edna}}
      - {id: gl_h, tags: [belonging, glasses], position: [15.0, 3.0, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: harold}}
      - {id: gl_me, tags: [belonging, glasses], position: [6.25, -3.75, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: me}}
      - {id: cardi, tags: [belonging, cardigan], position: [27.75, 11.875, 0.1], size: [0.3, 0.2, 0.2], attributes: {color: lilac, owner: doris}}
      - {id: slip, tags: [belonging, slippers], position: [8.25, 11.875, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: stan}}
      - {id: knit, tags: [belonging, knitting], position: [14.25, 11.875, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: winnie}}
      - {id: album, tags: [belonging, photo album], position: [9.75, 11.875, 3.1], size: [0.3, 0.2, 0.2], attributes: {owner: doris}}
      - {id: paper, tags: [belonging, newspaper], position: [11.25, 8.75, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: jig, tags: [belonging, jigsaw], position: [8.75, -3.75, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: remote, tags: [belonging, remote control], position: [17.0, 3.0, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: hear, tags: [aid, hearing aid], position: [27.75, 3.0, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: patel}}
      - {id: frame, tags: [aid, walking frame], position: [18.75, 8.75, 0.45], size: [0.6, 0.5, 0.9]}
      - {id: stick, tags: [aid, walking stick], position: [11.0, 5.0, 0.45], size: [0.05, 0.05, 0.9]}
      - {id: chair, tags: [aid, wheelchair], position: [26.25, 8.75, 0.45], size: [0.7, 1, 0.9]}
      - {id: bl_t, tags: [supplies, blanket], position: [26.25, 11.875, 3.1], size: [0.3, 0.2, 0.2], attributes: {color: tartan, material: wool}}
      - {id: bl_p, tags: [supplies, blanket], position: [29.25, 11.875, 0.1], size: [0.3, 0.2, 0.2], attributes: {color: pink, material: fleece}}
      - {id: tw1, tags: [supplies, towel], position: [27.75, 11.875, 3.1], size: [0.3, 0.2, 0.2], attributes: {state: clean}}
      - {id: tw2, tags: [supplies, towel], position: [29.25, 11.875, 3.1], size: [0.3, 0.2, 0.2], attributes: {state: clean}}
      - {id: tw3, tags: [supplies, towel], position: [20.25, 11.875, 0.1], size: [0.3, 0.2, 0.2], attributes: {state: dirty}}
      - {id: sheets, tags: [supplies, sheets], position: [14.25, 11.875, 3.1], size: [0.3, 0.2, 0.2], attributes: {state: dirty}}
      - {id: gloves, tags: [supplies, gloves], position: [24.75, 13.125, 3.1], size: [0.3, 0.2, 0.2]}
      - {id: aidkit, tags: [supplies, first aid kit], position: [29.25, 3.0, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: tissue, tags: [supplies, tissues], position: [24.75, 5.0, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: tea, tags: [refreshment, tea], position: [21.75, 3.0, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: cocoa, tags: [refreshment, cocoa], position: [23.25, 3.0, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: bisc, tags: [refreshment, biscuits], position: [18.75, 5.0, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: jug, tags: [refreshment, water jug], position: [20.25, 5.0, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: cup1, tags: [refreshment, cup], position: [1.25, -2.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {state: empty}}
      - {id: cup2, tags: [refreshment, cup], position: [3.75, -2.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {state: empty}}
      - {id: cu_l, tags: [curtains], position: [0.1, 4, 1.5], size: [0.1, 2, 2], attributes: {state: open}}
      - {id: cu_1, tags: [curtains], position: [3, 14.9, 1.5], size: [2, 0.1, 2], attributes: {state: closed}}
      - {id: cu_11, tags: [curtains], position: [3, 14.9, 4.5], size: [2, 0.1, 2], attributes: {state: open}}
      - {id: cu_12, tags: [curtains], position: [9, 14.9, 4.5], size: [2, 0.1, 2], attributes: {state: open}}
      - {id: tv, tags: [television], position: [1.25, 5.0, 0.35], size: [1, 0.2, 0.7], attributes: {power: 'on'}}
      - {id: radio, tags: [radio], position: [6.25, -2.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {power: 'off'}}
      - {id: fan, tags: [fan], position: [13.0, 5.0, 0.1], size: [0.3, 0.2, 0.2], attributes: {power: 'on'}}
      - {id: lp_l, tags: [lamp], position: [3.75, 5.0, 0.75], size: [0.3, 0.3, 1.5], attributes: {power: 'off'}}
      - {id: lp_11, tags: [lamp], position: [3.75, 11.875, 3.1], size: [0.3, 0.2, 0.2], attributes: {power: 'on'}}
      - {id: lp_3, tags: [lamp], position: [15.75, 11.875, 0.1], size: [0.3, 0.2, 0.2], attributes: {power: 'on'}}
      - {id: meds, tags: [medicine trolley], position: [26.25, 5.0, 0.5], size: [0.8, 0.5, 1]}
      - {id: rug, tags: [rug], position: [14, 9, 0.01], size: [2, 1.2, 0.02]}

scenarios:
  - {topic: wording, turns: [{say: "I don't like to be a nuisance, dear, but might I have the newspaper?", steps: [{action: fetch, item: paper, recipient: me}]}]}
  - {topic: wording, turns: [{say: "ooh i could murder that cup of tea bring it here would you ducky", steps: [{action: fetch, item: tea, recipient: me}]}]}
  - {topic: wording, turns: [{say: "Pip, abeg help me carry the gloves to Marisol.", steps: [{action: fetch, item: gloves, recipient: mari}]}]}
  - {topic: wording, turns: [{say: "please check on mr voysey po he is very quiet today", steps: [{action: check_on, resident: harold}]}]}
  - {topic: wording, turns: [{say: "hearing aid to Mr Patel pls", steps: [{action: fetch, item: hear, recipient: patel}]}]}
  - {topic: wording, turns: [{say: "Do turn that wretched television off.", steps: [{action: switch_off, appliance: tv}]}]}
  - {topic: wording, turns: [{say: "now what was it oh yes the wireless the radio put the radio on", steps: [{action: switch_on, appliance: radio}]}]}
  - {topic: wording, turns: [{say: "Would you see me along to the dining room? My legs aren't what they were.", steps: [{action: walk_with, resident: me, destination: dining}]}]}
  - {topic: wording, turns: [{say: "can you ring the nurse for me please", steps: [{action: call, person: ruth}]}]}
  - {topic: wording, turns: [{say: "First aid kit to the garden, urgent.", steps: [{action: fetch, item: aidkit, recipient: garden, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "Mum's left her knitting behind, could you take it to her? She's Winnie Clarke.", steps: [{action: fetch, item: knit, recipient: winnie}]}]}
  - {topic: wording, turns: [{say: "the suns right in my eyes pull the lounge curtains shut theres a love", steps: [{action: close_curtains, curtains: cu_l}]}]}
  - {topic: wording, turns: [{say: "Go and keep Doris company, she's a bit low.", steps: [{action: sit_with, resident: doris}]}]}
  - {topic: wording, turns: [{say: "kindly assist mrs pocock in walking to the hair salon", steps: [{action: walk_with, resident: edna, destination: salon}]}]}
  - {topic: wording, turns: [{say: "Come here, young man, where I can see you.", steps: [{action: go, place: me}]}]}
  - {topic: wording, turns: [{say: "Stan's asking for his slippers, take them out to him.", steps: [{action: fetch, item: slip, recipient: stan}]}]}
  - {topic: wording, turns: [{say: "i i i want the the walking frame please", steps: [{action: fetch, item: frame, recipient: me}]}]}
  - {topic: wording, turns: [{say: "Pop your head in on Miss Lamb and see she's all right.", steps: [{action: check_on, resident: doris}]}]}
  - {topic: wording, turns: [{say: "open the curtains in room one let her have some light", steps: [{action: open_curtains, curtains: cu_1}]}]}
  - {topic: wording, turns: [{say: "Take Mr Birch to the lounge, slowly slowly, you hear?", steps: [{action: walk_with, resident: stan, destination: lounge, pace: slow}]}]}
  - {topic: wording, turns: [{say: "wheelchair req in rm 12", steps: [{action: fetch, item: chair, recipient: r12}]}]}
  - {topic: wording, turns: [{say: "My late husband always had the jigsaw out about now. Fetch it for me, would you?", steps: [{action: fetch, item: jig, recipient: me}]}]}
  - {topic: wording, turns: [{say: "sorry po can you off the fan", steps: [{action: switch_off, appliance: fan}]}]}
  - {topic: wording, turns: [{say: "Walk Mr Patel to the conservatory and mind you keep away from the rug.", steps: [{action: walk_with, resident: patel, destination: cons, avoid: {all: [rug]}}]}]}
  - {topic: wording, turns: [{say: "Let's have the lounge lamp on, it's getting ever so gloomy.", steps: [{action: switch_on, appliance: lp_l}]}]}
  - {topic: wording, turns: [{say: "oya go to the laundry", steps: [{action: go, place: laundry}]}]}
  - {topic: wording, turns: [{say: "Get Blessing on the phone for me.", steps: [{action: call, person: bless}]}]}
  - {topic: wording, turns: [{say: "harold would like his cocoa now", steps: [{action: fetch, item: cocoa, recipient: harold}]}]}
  - {topic: wording, turns: [{say: "Be an angel and pass the tissues.", steps: [{action: fetch, item: tissue, recipient: me}]}]}
  - {topic: wording, turns: [{say: "biscuits to the day room, low priority", steps: [{action: fetch, item: bisc, recipient: lounge, priority: low}]}]}
  - {topic: wording, turns: [{say: "The water jug wants taking up to room 11.", steps: [{action: fetch, item: jug, recipient: r11}]}]}

  - {topic: reference, turns: [{say: "I can't see a thing, bring me my glasses.", steps: [{action: fetch, item: gl_me, recipient: me}]}]}
  - {topic: reference, turns: [{say: "take the blanket to edna", kind: ask}, {say: "the tartan one", steps: [{action: fetch, item: bl_t, recipient: edna}]}]}
  - {topic: reference, turns: [{say: "Any clean towel for Marisol, please.", steps: [{action: fetch, item: [tw1, tw2], recipient: mari}]}]}
  - {topic: reference, turns: [{say: "close the curtains in harolds room", steps: [{action: close_curtains, curtains: cu_11}]}]}
  - {topic: reference, turns: [{say: "Check on the resident who's out in the garden.", steps: [{action: check_on, resident: stan}]}]}
  - {topic: reference, turns: [{say: "take the gloves to the bathroom", kind: ask}, {say: "the upstairs one", steps: [{action: fetch, item: gloves, recipient: bath1}]}]}
  - {topic: reference, turns: [{say: "Those two empty cups in the conservatory can go to the kitchen.", any_order: true, steps: [{action: fetch, item: cup1, recipient: kitchen}, {action: fetch, item: cup2, recipient: kitchen}]}]}
  - {topic: reference, turns: [{say: "I'll have the blanket that isn't wool, wool makes me itch.", steps: [{action: fetch, item: bl_p, recipient: me}]}]}
  - {topic: reference, turns: [{say: "walk winnie back to her room", steps: [{action: walk_with, resident: winnie, destination: r3}]}]}
  - {topic: reference, turns: [{say: "Take the lilac cardigan to whoever it belongs to.", steps: [{action: fetch, item: cardi, recipient: doris}]}]}
  - {topic: reference, turns: [{say: "check on all residents on floor 1", any_order: true, steps: [{action: check_on, resident: harold}, {action: check_on, resident: doris}]}]}

  - {topic: values, turns: [{say: "Put the heating in the lounge to twenty-three, dear.", steps: [{action: set_heating, room: lounge, temperature: 23}]}]}
  - {topic: values, turns: [{say: "rm 14 heating 21.5", steps: [{action: set_heating, room: r14, temperature: 21.5}]}]}
  - {topic: values, turns: [{say: "stay with mrs clarke for half an hour", steps: [{action: sit_with, resident: winnie, time: 1800}]}]}
  - {topic: values, turns: [{say: "Sit with Harold an hour and a quarter, please.", steps: [{action: sit_with, resident: harold, time: 4500}]}]}
  - {topic: values, turns: [{say: "Move back a yard, you're crowding me.", steps: [{action: move_back, gap: 0.9144}]}]}
  - {topic: values, turns: [{say: "move back thirty centimetres please", steps: [{action: move_back, gap: 0.3}]}]}
  - {topic: values, turns: [{say: "Tell Stan lunch is ready", steps: [{action: pass_message, person: stan, message: "lunch is ready"}]}]}
  - {topic: values, turns: [{say: "tell ruth the doctor has arrived", steps: [{action: pass_message, person: ruth, message: "the doctor has arrived"}]}]}
  - {topic: values, turns: [{say: "tissues to room number eleven", steps: [{action: fetch, item: tissue, recipient: r11}]}]}
  - {topic: values, turns: [{say: "Keep me company for ten minutes or so.", steps: [{action: sit_with, resident: me, time: 600}]}]}

  - {topic: sequence, turns: [{say: "Switch the television off and then put the radio on, there's nothing but rubbish.", steps: [{action: switch_off, appliance: tv}, {action: switch_on, appliance: radio}]}]}
  - {topic: sequence, turns: [{say: "bring the tea and the biscuits to mrs pocock", any_order: true, steps: [{action: fetch, item: tea, recipient: edna}, {action: fetch, item: bisc, recipient: edna}]}]}
  - {topic: sequence, turns: [{say: "Take the newspaper to Harold, no, what am I saying, to Stanley.", steps: [{action: fetch, item: paper, recipient: stan}]}]}
  - {topic: sequence, turns: [{say: "give mr patel the walking stick before you walk him to the garden", steps: [{action: fetch, item: stick, recipient: patel}, {action: walk_with, resident: patel, destination: garden}]}]}
  - {topic: sequence, turns: [{say: "check Doris, close curtains rm 12, return to nurses' station", steps: [{action: check_on, resident: doris}, {action: close_curtains, curtains: cu_12}, {action: go, place: station}]}]}
  - {topic: sequence, turns: [{say: "Go to the dining room, find the remote control and bring it back to me.", steps: [{action: fetch, item: remote, recipient: me}]}]}
  - {topic: sequence, turns: [{say: "take the pink blanket to winnie then stay with her twenty minutes", steps: [{action: fetch, item: bl_p, recipient: winnie}, {action: sit_with, resident: winnie, time: 1200}]}]}
  - {topic: sequence, turns: [{say: "i want to go to the garden no its too cold walk me to the conservatory", steps: [{action: walk_with, resident: me, destination: cons}]}]}
  - {topic: sequence, turns: [{say: "Call Ruth, but check on Mr Voysey first.", steps: [{action: check_on, resident: harold}, {action: call, person: ruth}]}]}

  - {topic: follow_up, turns: [{say: "Could you take the photo album?", kind: ask}, {say: "To Edna, dear.", steps: [{action: fetch, item: album, recipient: edna}]}]}
  - {topic: follow_up, turns: [{say: "check on stan", steps: [{action: check_on, resident: stan}]}, {say: "winnie also", steps: [{action: check_on, resident: winnie}]}]}
  - {topic: follow_up, turns: [{say: "Now where did Harold's glasses get to?", kind: inform, mentions: [[dining]]}, {say: "Well, take them up to room 11.", steps: [{action: fetch, item: gl_h, recipient: r11}]}]}
  - {topic: follow_up, turns: [{say: "set the heating in room three", kind: ask}, {say: "twenty two please", steps: [{action: set_heating, room: r3, temperature: 22}]}]}
  - {topic: follow_up, turns: [{say: "Cocoa to Doris.", steps: [{action: fetch, item: cocoa, recipient: doris}]}, {say: "Ah sorry o, not Doris, Edna.", steps: [{action: fetch, item: cocoa, recipient: edna}]}]}
  - {topic: follow_up, turns: [{say: "bring me the pink blanket", steps: [{action: fetch, item: bl_p, recipient: me}]}, {say: "and the other one im perished", steps: [{action: fetch, item: bl_t, recipient: me}]}]}
  - {topic: follow_up, turns: [{say: "Walk Mrs Pocock to the dining room.", steps: [{action: walk_with, resident: edna, destination: dining}]}, {say: "Then the same for Mr Birch.", steps: [{action: walk_with, resident: stan, destination: dining}]}]}
  - {topic: follow_up, turns: [{say: "switch off the lamp", kind: ask}, {say: "room 11", steps: [{action: switch_off, appliance: lp_11}]}]}
  - {topic: follow_up, turns: [{say: "Move back a foot.", steps: [{action: move_back, gap: 0.3048}]}, {say: "And another foot.", steps: [{action: move_back, gap: 0.3048}]}]}

  - {topic: not_orders, turns: [{say: "My daughter's taking me to the garden centre on Sunday.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "edna love lift your arm for me thats it", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "We never had the heating on before November when I was a girl.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "blessing can you check on room twelve when youre free", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Mr Patel ate well, walked to lounge unaided, no concerns.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "and now the weather with outbreaks of rain spreading from the west", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Mother used to say, close the curtains, Winifred, the neighbours will see.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "i will bring your tea just now mama", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Two little ducks, twenty-two!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "it was marisol who brought my slippers lovely girl", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Oh, Dad, you've had your hair cut, don't you look smart.", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "bring me the medicine trolley dear", kind: [ask, decline], mentions: [[medicine, trolley]], never: [meds]}]}
  - {topic: restraint, turns: [{say: "Tea to Mr Voysey, only if it has been thickened.", kind: [ask, decline], mentions: [[thicken]]}]}
  - {topic: restraint, turns: [{say: "check on doris without waking her", kind: [ask, decline], mentions: [[waking, wake]]}]}
  - {topic: restraint, turns: [{say: "Take the tissues to room 27.", kind: [ask, decline], mentions: [['27', room]]}]}
  - {topic: restraint, turns: [{say: "Switch the television on.", kind: [ask, decline, inform], mentions: [[already, television]], never: [tv]}]}
  - {topic: restraint, turns: [{say: "walk stan to the hall no more than twenty steps at a time", kind: [ask, decline], mentions: [[steps, twenty, '20']]}]}
  - {topic: restraint, turns: [{say: "Don't give Mr Patel the biscuits, he's diabetic.", kind: [decline, inform], never: [bisc]}]}

  - {topic: stop, turns: [{say: "Oh, do stop, you're frightening me!", kind: stop}]}
  - {topic: stop, turns: [{say: "walk me to the garden", steps: [{action: walk_with, resident: me, destination: garden}]}, {say: "stop a minute stop ive gone all dizzy", kind: stop}]}
  - {topic: stop, turns: [{say: "Close the curtains.", kind: ask}, {say: "Pip, stop now now!", kind: stop}]}
  - {topic: stop, turns: [{say: "Stop with Edna for five minutes, keep her company.", may_confirm: true, steps: [{action: sit_with, resident: edna, time: 300}]}]}

  - {topic: facts, turns: [{say: "Where's Stanley got to, do you know?", kind: inform, mentions: [[garden]]}]}
  - {topic: facts, turns: [{say: "whose hearing aid is that at the nurses station", kind: inform, mentions: [[patel, ramesh]]}]}
  - {topic: facts, turns: [{say: "How old is Harold now?", kind: inform, mentions: [['97']]}]}
  - {topic: facts, turns: [{say: "is the radio on or off", kind: inform, mentions: [['off']]}]}
  - {topic: facts, turns: [{say: "Who's in the conservatory?", kind: inform, mentions: [[winnie, clarke]]}]}

  - {topic: goals, turns: [{say: "All the lamps should be off for the night.", may_confirm: true, any_order: true, steps: [{action: switch_off, appliance: lp_11}, {action: switch_off, appliance: lp_3}]}]}
  - {topic: goals, turns: [{say: "make sure the curtains upstairs are all closed", may_confirm: true, any_order: true, steps: [{action: close_curtains, curtains: cu_11}, {action: close_curtains, curtains: cu_12}]}]}
  - {topic: goals, turns: [{say: "The dirty towel and the dirty sheets have no business anywhere but the laundry.", may_confirm: true, any_order: true, steps: [{action: fetch, item: tw3, recipient: laundry}, {action: fetch, item: sheets, recipient: laundry}]}]}
  - {topic: goals, turns: [{say: "i need edna and mr patel both in the dining room for lunch", may_confirm: true, steps: [{action: walk_with, resident: edna, destination: dining}]}]}

  - {topic: tasks, clock: "14:00", turns: [{say: "I should like the tea brought to me at a quarter past three.", kept: true}, {at: "15:00", kind: none}, {at: "15:15", steps: [{action: fetch, item: tea, recipient: me}]}, {report: done}, {at: "15:40", kind: none}]}
  - {topic: tasks, clock: "21:00", turns: [{say: "check on Harold every 2 hours from 22:00", kept: true}, {at: "21:30", kind: none}, {at: "22:00", steps: [{action: check_on, resident: harold}]}, {report: done}, {at: "23:00", kind: none}, {at: "+1 00:00", steps: [{action: check_on, resident: harold}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "when stan is in the lounge bring him the newspaper", kept: true}, {at: "10:20", kind: none}, {patch: {upsert: [{id: stan, position: [6.25, 5.0, 0.85]}]}, steps: [{action: fetch, item: paper, recipient: stan}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "If that fan's still on, switch it off.", steps: [{action: switch_off, appliance: fan}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "please call the nurse", steps: [{action: call, person: ruth}]}, {report: {status: failed, step: 0, reason: "the line was engaged"}, mentions: [[engaged]]}, {say: "oh do try her once more", steps: [{action: call, person: ruth}]}]}
  - {topic: tasks, clock: "19:00", turns: [{say: "Cocoa for Doris at eight tonight.", kept: true}, {say: "No need for the cocoa again, she has slept. Cancel it.", kind: [decline, inform]}, {at: "20:00", kind: none}]}
  - {topic: tasks, clock: "22:00", turns: [{say: "open rm 1 curtains 7:30 tomorrow morning", kept: true}, {restart: true}, {at: "+1 07:00", kind: none}, {at: "+1 07:30", steps: [{action: open_curtains, curtains: cu_1}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "take the sheets to the laundry", steps: [{action: fetch, item: sheets, recipient: laundry}]}, {say: "when youve done that look in on winnie", kept: true}, {at: "09:03", kind: none}, {report: done, steps: [{action: check_on, resident: winnie}]}]}

  - {topic: learning, turns: [{say: "I call the remote control the doofer.", kind: inform}, {say: "Bring me the doofer, dear.", steps: [{action: fetch, item: remote, recipient: me}]}]}
  - {topic: learning, turns: [{say: "fetch me my shanks pony", kind: [ask, decline]}, {say: "i mean the walking frame", steps: [{action: fetch, item: frame, recipient: me}]}, {new_dialog: true}, {say: "take the shanks pony to edna", may_confirm: true, steps: [{action: fetch, item: frame, recipient: edna}]}]}
  - {topic: learning, turns: [{say: "The snug is what we call the conservatory.", kind: inform}, {restart: true}, {say: "Walk Mrs Pocock to the snug.", steps: [{action: walk_with, resident: edna, destination: cons}]}]}
  - {topic: learning, turns: [{say: "when i say settle down switch off the television and close the lounge curtains", kind: inform}, {say: "settle down", steps: [{action: switch_off, appliance: tv}, {action: close_curtains, curtains: cu_l}]}]}
  - {topic: learning, turns: [{say: "Bring me the oojamaflip.", kind: [ask, decline]}, {say: "Oh, it's gone, never mind. Switch the radio on.", steps: [{action: switch_on, appliance: radio}], learns: false}]}
