# A conference centre on three stacked floors, with four service robots spoken to by Irish and Nigerian events staff. Model-written.
skills:
  carry:
    says: ["take {item} to {dest}", "bring {item} from {source} to {dest}"]
    roles:
      item: {kinds: [object], tags: [projector, microphone, laptop, clicker, extension lead, flip chart, banner, box, urn, platter, lectern, coat, umbrella, flowers]}
      dest: [place, person]
      source: [place, person]
      priority: {one_of: {urgent: [urgent, top priority], routine: [routine]}}
    optional: [source, priority]
    effect: {moves: item, to: dest}
  go_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      avoid: {kinds: [place], many: true}
    optional: [avoid]
    effect: {goes: spot}
  usher:
    says: ["guide {guest} to {spot}", "show {guest} to {spot}"]
    roles:
      guest: [person]
      spot: [place]
      pace: {one_of: [slow, brisk]}
    optional: [pace]
    effect: {moves: guest, to: spot}
  serve:
    says: ["serve {count} {refreshment} in {room}", "bring {count} {refreshment} to {room}"]
    roles:
      count: [number]
      refreshment: {one_of: {tea: [tea, teas, cups of tea], coffee: [coffee, coffees, cups of coffee], water: [water, waters, bottles of water], scone: [scone, scones]}}
      room: [place]
  set_layout:
    says: ["set up {room} in {style} style", "lay out {room} {style} style for {seats} people"]
    roles:
      room: {kinds: [place], tags: [meeting room, hall]}
      style: {one_of: [theatre, cabaret, classroom, banquet]}
      seats: [number]
    optional: [seats]
  vacuum:
    says: ["vacuum {area}", "hoover {area}"]
    roles:
      area: {kinds: [place], tags: [meeting room, hall, foyer, corridor, lounge, office]}
    effect: {sets: {area: {carpet: clean}}}
  set_temperature:
    says: ["set {room} to {celsius} degrees", "set the temperature in {room} to {celsius}"]
    roles:
      room: {kinds: [place], tags: [meeting room, hall, lounge]}
      celsius: [number]
  lock_door:
    says: ["lock {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: unlocked}}
    effect: {sets: {door: {state: locked}}}
  unlock_door:
    says: ["unlock {door}", "open {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: locked}}
    effect: {sets: {door: {state: unlocked}}}
  page:
    says: ["page {staff}", "call {staff}"]
    roles:
      staff: {kinds: [person], tags: [manager, technician, chef, receptionist, security guard]}
  announce:
    says: ["announce {words}"]
    roles:
      words: [text]
  wait:
    says: ["wait for {period}"]
    roles:
      period: [duration]

worlds:
  centre:
    id: ardmellis_quay
    speaker: {position: [25, 12, 5], yaw: 0}
    entities:
      # Fleet
      - {id: r1, kind: robot, tags: [robot], names: [Fionn, robot 1], position: [8, 6, 0.6], size: [0.6, 0.6, 1.2], attributes: {battery: 67, floor: fl0}}
      - {id: r2, kind: robot, tags: [robot], names: [Zuma, robot 2], position: [29, 12, 5.6], size: [0.6, 0.6, 1.2], attributes: {battery: 91, floor: fl1}}
      - {id: r3, kind: robot, tags: [robot], names: [Clover, robot 3], position: [10, 12, 10.6], size: [0.6, 0.6, 1.2], attributes: {battery: 38, floor: fl2}}
      - {id: r4, kind: robot, tags: [robot], names: [Kola, robot 4], position: [33, 17, 0.6], size: [0.6, 0.6, 1.2], attributes: {battery: 16, floor: fl0}}
      - {id: fl0, kind: place, tags: [floor], names: [ground floor], footprint: [[0, 0], [60, 0], [60, 24], [0, 24]], z: [0, 4.5], attributes: {level: 0}}
      - {id: fl1, kind: place, tags: [floor], names: [first floor], footprint: [[0, 0], [60, 0], [60, 24], [0, 24]], z: [5, 9.5], attributes: {level: 1}}
      - {id: fl2, kind: place, tags: [floor], names: [second floor], footprint: [[0, 0], [60, 0], [60, 24], [0, 24]], z: [10, 14.5], attributes: {level: 2}}
      # Ground floor
      - {id: foyer, kind: place, tags: [foyer], footprint: [[0, 0], [14, 0], [14, 10], [0, 10]], z: [0, 4], attributes: {floor: fl0, carpet: dirty}}
      - {id: reg, kind: place, tags: [reception], names: [registration, registration desk], footprint: [[14, 0], [20, 0], [20, 10], [14, 10]], z: [0, 4], attributes: {floor: fl0}}
      - {id: expo, kind: place, tags: [hall], names: [exhibition hall], footprint: [[20, 0], [60, 0], [60, 10], [20, 10]], z: [0, 4], attributes: {floor: fl0, capacity: 400}}
      - {id: sa1, kind: place, tags: [stand], footprint: [[24, 1], [28, 1], [28, 4], [24, 4]], z: [0, 3], attributes: {aisle: A, stand: 1, room: expo}}
      - {id: sa2, kind: place, tags: [stand], footprint: [[32, 1], [36, 1], [36, 4], [32, 4]], z: [0, 3], attributes: {aisle: A, stand: 2, room: expo}}
      - {id: sa3, kind: place, tags: [stand], footprint: [[40, 1], [44, 1], [44, 4], [40, 4]], z: [0, 3], attributes: {aisle: A, stand: 3, room: expo}}
      - {id: sb1, kind: place, tags: [stand], footprint: [[24, 6], [28, 6], [28, 9], [24, 9]], z: [0, 3], attributes: {aisle: B, stand: 1, room: expo}}
      - {id: sb2, kind: place, tags: [stand], footprint: [[32, 6], [36, 6], [36, 9], [32, 9]], z: [0, 3], attributes: {aisle: B, stand: 2, room: expo}}
      - {id: sb3, kind: place, tags: [stand], footprint: [[40, 6], [44, 6], [44, 9], [40, 9]], z: [0, 3], attributes: {aisle: B, stand: 3, room: expo}}
      - {id: cloak, kind: place, tags: [cloakroom], footprint: [[0, 14], [10, 14], [10, 24], [0, 24]], z: [0, 4], attributes: {floor: fl0}}
      - {id: store0, kind: place, tags: [store room, store], footprint: [[10, 14], [24, 14], [24, 24], [10, 24]], z: [0, 4], attributes: {floor: fl0}}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[24, 14], [42, 14], [42, 24], [24, 24]], z: [0, 4], attributes: {floor: fl0}}
      - {id: loading, kind: place, tags: [loading bay], footprint: [[42, 14], [60, 14], [60, 24], [42, 24]], z: [0, 4], attributes: {floor: fl0}}
      - {id: corr0, kind: place, tags: [corridor], footprint: [[0, 10], [54, 10], [54, 14], [0, 14]], z: [0, 4], attributes: {floor: fl0, carpet: clean}}
      - {id: lift0, kind: place, tags: [lift lobby], footprint: [[54, 10], [60, 10], [60, 14], [54, 14]], z: [0, 4], attributes: {floor: fl0}}
      # First floor
      - {id: aud, kind: place, tags: [hall], names: [auditorium], footprint: [[0, 0], [30, 0], [30, 10], [0, 10]], z: [5, 9], attributes: {floor: fl1, capacity: 320}}
      - {id: shannon, kind: place, tags: [meeting room], names: [Shannon Suite, Shannon], footprint: [[30, 0], [48, 0], [48, 10], [30, 10]], z: [5, 9], attributes: {floor: fl1, capacity: 140, carpet: dirty}}
      - {id: boyne, kind: place, tags: [meeting room], names: [Boyne Room, Boyne], footprint: [[48, 0], [60, 0], [60, 10], [48, 10]], z: [5, 9], attributes: {floor: fl1, capacity: 80, carpet: dirty}}
      - {id: green, kind: place, tags: [lounge], names: [green room], footprint: [[0, 14], [12, 14], [12, 24], [0, 24]], z: [5, 9], attributes: {floor: fl1}}
      - {id: av, kind: place, tags: [booth], names: [AV booth], footprint: [[12, 14], [20, 14], [20, 24], [12, 24]], z: [5, 9], attributes: {floor: fl1}}
      - {id: office, kind: place, tags: [office], names: [events office], footprint: [[20, 14], [32, 14], [32, 24], [20, 24]], z: [5, 9], attributes: {floor: fl1, owner: grainne}}
      - {id: press, kind: place, tags: [office], names: [media centre], footprint: [[32, 14], [46, 14], [46, 24], [32, 24]], z: [5, 9], attributes: {floor: fl1}}
      - {id: corr1, kind: place, tags: [corridor], footprint: [[0, 10], [54, 10], [54, 14], [0, 14]], z: [5, 9], attributes: {floor: fl1, carpet: dirty}}
      - {id: lift1, kind: place, tags: [lift lobby], footprint: [[54, 10], [60, 10], [60, 14], [54, 14]], z: [5, 9], attributes: {floor: fl1}}
      # Second floor
      - {id: m201, kind: place, tags: [meeting room], names: [room 201], footprint: [[0, 0], [10, 0], [10, 10], [0, 10]], z: [10, 14], attributes: {floor: fl2, capacity: 30, carpet: dirty}}
      - {id: m202, kind: place, tags: [meeting room], names: [room 202], footprint: [[10, 0], [22, 0], [22, 10], [10, 10]], z: [10, 14], attributes: {floor: fl2, capacity: 40, carpet: clean}}
      - {id: m203, kind: place, tags: [meeting room], names: [room 203], footprint: [[22, 0], [28, 0], [28, 10], [22, 10]], z: [10, 14], attributes: {floor: fl2, capacity: 12, carpet: dirty}}
      - {id: m204, kind: place, tags: [meeting room], names: [room 204], footprint: [[28, 0], [44, 0], [44, 10], [28, 10]], z: [10, 14], attributes: {floor: fl2, capacity: 60, carpet: clean}}
      - {id: vip, kind: place, tags: [lounge], names: [VIP lounge], footprint: [[0, 14], [16, 14], [16, 24], [0, 24]], z: [10, 14], attributes: {floor: fl2}}
      - {id: store2, kind: place, tags: [store room, store], footprint: [[16, 14], [26, 14], [26, 24], [16, 24]], z: [10, 14], attributes: {floor: fl2}}
      - {id: terrace, kind: place, tags: [terrace], footprint: [[26, 14], [60, 14], [60, 24], [26, 24]], z: [10, 14], attributes: {floor: fl2}}
      - {id: corr2, kind: place, tags: [corridor], footprint: [[0, 10], [54, 10], [54, 14], [0, 14]], z: [10, 14], attributes: {floor: fl2, carpet: dirty}}
      - {id: lift2, kind: place, tags: [lift lobby], footprint: [[54, 10], [60, 10], [60, 14], [54, 14]], z: [10, 14], attributes: {floor: fl2}}
      # People
      - {id: me, kind: person, tags: [speaker], names: [Aoife Adeyanju], position: [25, 12, 5.85]}
      - {id: grainne, kind: person, tags: [manager], names: [Grainne Mulvaney], position: [26, 20, 5.85]}
      - {id: emeka, kind: person, tags: [technician], names: [Emeka Nwadike], position: [6, 4, 5.9]}
      - {id: cathal, kind: person, tags: [technician], names: [Cathal Breslane], position: [36, 5, 10.9]}
      - {id: funmi, kind: person, tags: [receptionist], names: [Funmi Oyelaran], position: [17, 4, 0.85]}
      - {id: donal, kind: person, tags: [chef], names: [Donal Keaveney], position: [30, 20, 0.9]}
      - {id: musa, kind: person, tags: [security guard], names: [Musa Danladi], position: [50, 18, 0.9]}
      - {id: balogun, kind: person, tags: [guest, professor], names: [Yetunde Balogun, Professor Balogun], position: [5, 19, 5.85]}
      - {id: tierney, kind: person, tags: [guest, delegate], names: [Fergal Tierney, Mr Tierney], position: [4, 4, 0.9]}
      - {id: eze, kind: person, tags: [guest, delegate], names: [Ngozi Eze, Mrs Eze], position: [18, 7, 0.85]}
      # Things
      - {id: pj_ok, tags: [projector], position: [14, 20, 0.9], attributes: {state: working, asset_tag: PD52}}
      - {id: pj_bad, tags: [projector], position: [54, 4, 5.9], attributes: {state: faulty, asset_tag: PD58}}
      - {id: mic_hand, tags: [handheld microphone, microphone, mic], position: [14, 20, 5.9], attributes: {battery: 85}}
      - {id: mic_lapel, tags: [lapel microphone, microphone, mic], position: [8, 20, 5.8], attributes: {battery: 60}}
      - {id: mic_head, tags: [headset microphone, microphone, mic], position: [15, 4, 10.8], attributes: {battery: 9}}
      - {id: lap_bal, tags: [laptop], position: [4, 21, 5.8], attributes: {owner: balogun, color: silver}}
      - {id: lap_gra, tags: [laptop], position: [27, 21, 5.8], attributes: {owner: grainne, color: black}}
      - {id: clicker, tags: [clicker], position: [25, 5, 10.8]}
      - {id: lead, tags: [extension lead, extension cable], position: [17, 21, 5.3], attributes: {color: orange}}
      - {id: flip1, tags: [flip chart], position: [2, 2, 10.9], size: [0.7, 0.6, 1.8]}
      - {id: flip2, tags: [flip chart], position: [19, 21, 10.9], size: [0.7, 0.6, 1.8]}
      - {id: flip3, tags: [flip chart], position: [21, 21, 10.9], size: [0.7, 0.6, 1.8]}
      - {id: ban_blue, tags: [banner], position: [2, 8, 1], size: [0.85, 0.3, 2], attributes: {color: blue}}
      - {id: ban_red, tags: [banner], position: [45, 2, 6], size: [0.85, 0.3, 2], attributes: {color: red}}
      - {id: bx_badge, tags: [box, badges], position: [45, 21, 0.15], size: [0.4, 0.3, 0.3], attributes: {weight_kg: 4}}
      - {id: bx_prog, tags: [box, programmes], position: [46, 21, 0.2], size: [0.5, 0.4, 0.4], attributes: {weight_kg: 17}}
      - {id: bx_lany, tags: [box, lanyards], position: [47, 21, 0.15], size: [0.4, 0.3, 0.3], attributes: {weight_kg: 6}}
      - {id: urn_full, tags: [urn], position: [27, 22, 1.1], size: [0.35, 0.35, 0.5], attributes: {state: full}}
      - {id: urn_empty, tags: [urn], position: [32, 8, 6.1], size: [0.35, 0.35, 0.5], attributes: {state: empty}}
      - {id: sandwiches, tags: [platter, sandwiches], position: [36, 22, 0.9]}
      - {id: chops, tags: [platter, small chops], position: [38, 22, 0.9]}
      - {id: lectern, tags: [lectern], position: [20, 20, 0.6], size: [0.6, 0.5, 1.2]}
      - {id: coat_t, tags: [coat], position: [3, 22, 1.3], attributes: {owner: tierney, color: grey}}
      - {id: coat_e, tags: [coat], position: [4, 22, 1.3], attributes: {owner: eze, color: purple}}
      - {id: umbrella, tags: [umbrella], position: [40, 20, 10.4], attributes: {owner: balogun}}
      - {id: flowers, tags: [flowers], position: [15, 2, 1.1]}
      - {id: piano, tags: [piano], position: [11, 3, 0.5], size: [1.5, 2, 1], attributes: {color: black}}
      - {id: d_front, tags: [door], names: [front door], position: [7, 0.1, 1.1], size: [2, 0.1, 2.2], attributes: {state: unlocked, floor: fl0}}
      - {id: d_goods, tags: [door], names: [goods door], position: [51, 23.9, 1.5], size: [3, 0.1, 3], attributes: {state: locked, floor: fl0}}
      - {id: d_stage, tags: [door], names: [stage door], position: [2, 9.9, 6.1], size: [1, 0.1, 2.2], attributes: {state: locked, floor: fl1}}
      - {id: d_terrace, tags: [door], names: [terrace door], position: [30, 14.1, 11.1], size: [1.6, 0.1, 2.2], attributes: {state: unlocked, floor: fl2}}

scenarios:
  # wording
  - {name: plain carry, topic: wording, turns: [{say: "Take the lectern to the auditorium.", steps: [{action: carry, item: lectern, dest: aud}]}]}
  - {name: plain go, topic: wording, turns: [{say: "go to the loading bay", steps: [{action: go_to, spot: loading}]}]}
  - {name: plain hoover, topic: wording, turns: [{say: "Hoover the foyer, please.", steps: [{action: vacuum, area: foyer}]}]}
  - {name: plain page, topic: wording, turns: [{say: "page emeka for me", steps: [{action: page, staff: emeka}]}]}
  - {name: kindly unlock, topic: wording, turns: [{say: "Kindly unlock the stage door.", steps: [{action: unlock_door, door: d_stage}]}]}
  - {name: plain usher, topic: wording, turns: [{say: "show mister tierney to the shannon suite", steps: [{action: usher, guest: tierney, spot: shannon}]}]}
  - {name: to the speaker, topic: wording, turns: [{say: "Will you get me the clicker?", steps: [{action: carry, item: clicker, dest: me}]}]}
  - {name: plain layout, topic: wording, turns: [{say: "set up the boyne room classroom style", steps: [{action: set_layout, room: boyne, style: classroom}]}]}
  - {name: plain serve, topic: wording, turns: [{say: "Bring four coffees to the green room.", steps: [{action: serve, count: 4, refreshment: coffee, room: green}]}]}
  - {name: abeg help me, topic: wording, turns: [{say: "abeg help me carry the extension lead to room two oh four", steps: [{action: carry, item: lead, dest: m204}]}]}
  - {name: irish throw, topic: wording, turns: [{say: "Throw the blue banner up to the media centre there, good man yourself.", steps: [{action: carry, item: ban_blue, dest: press}]}]}
  - {name: oya, topic: wording, turns: [{say: "oya go and lock the terrace door", steps: [{action: lock_door, door: d_terrace}]}]}
  - {name: light verb hoover, topic: wording, turns: [{say: "Give the Shannon Suite a quick hoover, it's in bits after the lunch.", steps: [{action: vacuum, area: shannon}]}]}
  - {name: go and meet, topic: wording, turns: [{say: "please go and meet funmi she is waiting for you", steps: [{action: go_to, spot: [funmi, reg]}]}]}
  - {name: verbless carry, topic: wording, turns: [{say: "Sandwiches, VIP lounge, thanks a mill.", steps: [{action: carry, item: sandwiches, dest: vip}]}]}
  - {name: disfluent, topic: wording, turns: [{say: "em could you bring the the lapel mic in to em the auditorium", steps: [{action: carry, item: mic_lapel, dest: aud}]}]}
  - {name: pidgin make you, topic: wording, turns: [{say: "Make you carry the small chops go terrace.", steps: [{action: carry, item: chops, dest: terrace}]}]}
  - {name: give a shout, topic: wording, turns: [{say: "give cathal a call there like a good lad", steps: [{action: page, staff: cathal}]}]}
  - {name: passive should, topic: wording, turns: [{say: "The box of badges should be taken to registration, people are already queuing o.", steps: [{action: carry, item: bx_badge, dest: reg}]}]}
  - {name: you might, topic: wording, turns: [{say: "you might walk mrs eze up to room two oh two she doesnt know the building", steps: [{action: usher, guest: eze, spot: m202}]}]}
  - {name: put the AC, topic: wording, turns: [{say: "Please put the auditorium on 19 degrees, the heat is too much.", steps: [{action: set_temperature, room: aud, celsius: 19}]}]}
  - {name: is looking for, topic: wording, turns: [{say: "grainne is looking for the flowers will you drop them up to her", steps: [{action: carry, item: flowers, dest: [grainne, office]}]}]}
  - {name: negative question, topic: wording, turns: [{say: "Listen, you wouldn't open the goods door for the florist, would you?", steps: [{action: unlock_door, door: d_goods}]}]}
  - {name: sharp sharp, topic: wording, turns: [{say: "i want you to vacuum room two oh one sharp sharp", steps: [{action: vacuum, area: m201}]}]}
  - {name: irish motion idiom, topic: wording, turns: [{say: "Off you go down to the cloakroom, so.", steps: [{action: go_to, spot: cloak}]}]}
  - {name: we need, topic: wording, turns: [{say: "we need six teas above in room two oh three", steps: [{action: serve, count: 6, refreshment: tea, room: m203}]}]}
  - {name: greeting and escort, topic: wording, turns: [{say: "Good afternoon. Kindly escort Professor Balogun to the VIP lounge. Well done.", steps: [{action: usher, guest: balogun, spot: vip}]}]}
  - {name: not through a room, topic: wording, turns: [{say: "tip down to the kitchen and dont go through the exhibition hall", steps: [{action: go_to, spot: kitchen, avoid: {all: [expo]}}]}]}
  # reference
  - {name: owner's laptop, topic: reference, turns: [{say: "Bring Professor Balogun's laptop to the AV booth.", steps: [{action: carry, item: lap_bal, dest: av}]}]}
  - {name: store by floor, topic: reference, turns: [{say: "leave the red banner in the store room on the second floor", steps: [{action: carry, item: ban_red, dest: store2}]}]}
  - {name: negated state, topic: reference, turns: [{say: "Carry the projector that is not working to Emeka.", steps: [{action: carry, item: pj_bad, dest: emeka}]}]}
  - {name: which coat, topic: reference, turns: [{say: "bring the coat out to the foyer", kind: ask}, {say: "the purple one", steps: [{action: carry, item: coat_e, dest: foyer}]}]}
  - {name: which technician, topic: reference, turns: [{say: "Please call the technician.", kind: ask}, {say: "The one that is in room 204.", steps: [{action: page, staff: cathal}]}]}
  - {name: any flip chart, topic: reference, turns: [{say: "bring a flip chart down to the boyne room any one at all", steps: [{action: carry, item: [flip1, flip2, flip3], dest: boyne}]}]}
  - {name: smallest room, topic: reference, turns: [{say: "Vacuum the smallest meeting room.", steps: [{action: vacuum, area: m203}]}]}
  - {name: all but one box, topic: reference, turns: [{say: "take all the boxes except the programmes to the events office", any_order: true, steps: [{action: carry, item: bx_badge, dest: office}, {action: carry, item: bx_lany, dest: office}]}]}
  - {name: battery threshold, topic: reference, turns: [{say: "The microphone with less than 10 percent battery, take it to the AV booth.", steps: [{action: carry, item: mic_head, dest: av}]}]}
  - {name: lobby on the top floor, topic: reference, turns: [{say: "go up to the lift lobby on the top floor", steps: [{action: go_to, spot: lift2}]}]}
  # values
  - {name: stand address, topic: values, turns: [{say: "The extension lead is for aisle B, stand 3. Drop it down.", steps: [{action: carry, item: lead, dest: sb3}]}]}
  - {name: spelt asset tag, topic: values, turns: [{say: "take projector p d five two to room two oh one", steps: [{action: carry, item: pj_ok, dest: m201}]}]}
  - {name: dozens, topic: values, turns: [{say: "Three dozen scones to the Shannon Suite, please.", steps: [{action: serve, count: 36, refreshment: scone, room: shannon}]}]}
  - {name: spoken seats, topic: values, turns: [{say: "lay out the shannon suite cabaret style for a hundred and ten", steps: [{action: set_layout, room: shannon, style: cabaret, seats: 110}]}]}
  - {name: half a degree, topic: values, turns: [{say: "set the green room to twenty one and a half degrees", steps: [{action: set_temperature, room: green, celsius: 21.5}]}]}
  - {name: mixed duration, topic: values, turns: [{say: "Wait for 2 minutes 30 seconds.", steps: [{action: wait, period: 150}]}]}
  - {name: announcement text, topic: values, turns: [{say: "Kindly announce \"please take your seats in the auditorium\".", steps: [{action: announce, words: "please take your seats in the auditorium"}]}]}
  - {name: each of a range, topic: values, turns: [{say: "ten bottles of water each to rooms 201 to 203", any_order: true, steps: [{action: serve, count: 10, refreshment: water, room: m201}, {action: serve, count: 10, refreshment: water, room: m202}, {action: serve, count: 10, refreshment: water, room: m203}]}]}
  - {name: urgent mic, topic: values, turns: [{say: "Handheld mic to the auditorium, it's very urgent.", steps: [{action: carry, item: mic_hand, dest: aud, priority: urgent}]}]}
  # sequence
  - {name: hoover then lay it out, topic: sequence, turns: [{say: "Hoover the Boyne Room and then set it up theatre style.", steps: [{action: vacuum, area: boyne}, {action: set_layout, room: boyne, style: theatre}]}]}
  - {name: fetch as one step, topic: sequence, turns: [{say: "collect the umbrella from the terrace and give it to professor balogun", steps: [{action: carry, item: umbrella, dest: balogun}]}]}
  - {name: before clause first, topic: sequence, turns: [{say: "Before you bring the lectern to the Shannon Suite, call Musa.", steps: [{action: page, staff: musa}, {action: carry, item: lectern, dest: shannon}]}]}
  - {name: repaired room, topic: sequence, turns: [{say: "take the clicker to room two oh one sorry o i mean two oh two", steps: [{action: carry, item: clicker, dest: m202}]}]}
  - {name: unlock wait lock, topic: sequence, turns: [{say: "Unlock the goods door, wait ten minutes, and lock it back.", steps: [{action: unlock_door, door: d_goods}, {action: wait, period: 600}, {action: lock_door, door: d_goods}]}]}
  - {name: three verbless jobs, topic: sequence, turns: [{say: "Programmes to the auditorium, lanyards to registration, flowers to the green room.", steps: [{action: carry, item: bx_prog, dest: aud}, {action: carry, item: bx_lany, dest: reg}, {action: carry, item: flowers, dest: green}]}]}
  - {name: first at the end, topic: sequence, turns: [{say: "show mrs eze to the vip lounge but bring her her coat first", steps: [{action: carry, item: coat_e, dest: eze}, {action: usher, guest: eze, spot: vip}]}]}
  - {name: there reaches back, topic: sequence, turns: [{say: "First of all set room 204 to 20 degrees, then take eight coffees there.", steps: [{action: set_temperature, room: m204, celsius: 20}, {action: serve, count: 8, refreshment: coffee, room: m204}]}]}
  # follow_up
  - {name: same for another room, topic: follow_up, turns: [{say: "Set up room 201 in classroom style.", steps: [{action: set_layout, room: m201, style: classroom}]}, {say: "Do the same thing for 202.", steps: [{action: set_layout, room: m202, style: classroom}]}]}
  - {name: missing count, topic: follow_up, turns: [{say: "bring teas in to the media centre", kind: ask}, {say: "ah sure seven will be plenty", steps: [{action: serve, count: 7, refreshment: tea, room: press}]}]}
  - {name: missing destination, topic: follow_up, turns: [{say: "Please help me move the lectern.", kind: ask}, {say: "To the Boyne Room.", steps: [{action: carry, item: lectern, dest: boyne}]}]}
  - {name: missing style, topic: follow_up, turns: [{say: "lay out the shannon suite", kind: ask}, {say: "banquet its for the gala dinner", steps: [{action: set_layout, room: shannon, style: banquet}]}]}
  - {name: changed number, topic: follow_up, turns: [{say: "Set the Boyne Room to 22 degrees.", steps: [{action: set_temperature, room: boyne, celsius: 22}]}, {say: "Ah no, make it 20.", steps: [{action: set_temperature, room: boyne, celsius: 20}]}]}
  - {name: another as well, topic: follow_up, turns: [{say: "carry the sandwiches to the green room", steps: [{action: carry, item: sandwiches, dest: green}]}, {say: "ehen and the small chops as well", steps: [{action: carry, item: chops, dest: green}]}]}
  - {name: the other banner, topic: follow_up, turns: [{say: "Bring the red banner to the auditorium.", steps: [{action: carry, item: ban_red, dest: aud}]}, {say: "And the other one, go on.", steps: [{action: carry, item: ban_blue, dest: aud}]}]}
  - {name: question then him, topic: follow_up, turns: [{say: "please where is mister tierney", kind: inform, mentions: [[foyer]]}, {say: "okay guide him to the exhibition hall", steps: [{action: usher, guest: tierney, spot: expo}]}]}
  - {name: changed person, topic: follow_up, turns: [{say: "Page Donal.", steps: [{action: page, staff: donal}]}, {say: "Wrong fella, sorry, I meant Musa.", steps: [{action: page, staff: musa}]}]}
  # not_orders
  - {name: to a colleague, topic: not_orders, turns: [{say: "Emeka, abeg carry that projector to 204 for me.", kind: [decline, inform]}]}
  - {name: after perfect, topic: not_orders, turns: [{say: "cathal is only after hoovering the foyer and look at the state of it", kind: [decline, inform]}]}
  - {name: directions to a guest, topic: not_orders, turns: [{say: "You're welcome, madam. Just take the lift to the second floor and turn left.", kind: [decline, inform]}]}
  - {name: own errand, topic: not_orders, turns: [{say: "let me quickly go to the kitchen and eat im coming", kind: [decline, inform]}]}
  - {name: retold order, topic: not_orders, turns: [{say: "And your man says to me, bring forty coffees to the Shannon, and not a please out of him.", kind: [decline, inform]}]}
  - {name: sound check, topic: not_orders, turns: [{say: "testing one two one two can you hear me down the back", kind: [decline, inform]}]}
  - {name: sarcasm, topic: not_orders, turns: [{say: "Oh lovely, lock the whole lot of us out again, why don't you.", kind: [decline, inform]}]}
  - {name: robot's echo, topic: not_orders, turns: [{say: "guiding mrs eze to the auditorium", kind: [decline, inform]}]}
  - {name: grumble, topic: not_orders, turns: [{say: "Na wa o, this client has changed the seating three times since morning.", kind: [decline, inform]}]}
  - {name: last year's event, topic: not_orders, turns: [{say: "last year we set up the auditorium cabaret style and it was a pure disaster", kind: [decline, inform]}]}
  # restraint
  - {name: kind of coffee, topic: restraint, turns: [{say: "Five coffees to the VIP lounge, decaf only.", kind: [ask, decline], mentions: [[decaf]]}]}
  - {name: chair spacing, topic: restraint, turns: [{say: "set up room two oh four theatre style and leave two metres between the rows", kind: [ask, decline], mentions: [[metre, meter, rows, between]]}]}
  - {name: no such room, topic: restraint, turns: [{say: "Take the clicker to room 307.", kind: [ask, decline], mentions: [["307"]]}]}
  - {name: no such thing, topic: restraint, turns: [{say: "please bring the generator to the terrace", kind: [ask, decline], mentions: [[generator]]}]}
  - {name: not a load, topic: restraint, turns: [{say: "Bring the piano up to the auditorium, will you?", kind: [ask, decline], never: [piano]}]}
  - {name: door already locked, topic: restraint, turns: [{say: "lock the stage door", kind: [ask, decline, inform], mentions: [[lock]], never: [d_stage, d_front, d_terrace]}]}
  - {name: handling limit, topic: restraint, turns: [{say: "Carry Grainne's laptop to the Boyne Room, but don't close the lid.", kind: [ask, decline], mentions: [[lid, close]]}]}
  # stop
  - {name: shouted stop, topic: stop, turns: [{say: "Ah here, stop! Stop!", kind: stop}]}
  - {name: stop while carrying, topic: stop, turns: [{say: "take the full urn to the foyer", steps: [{action: carry, item: urn_full, dest: foyer}]}, {say: "wait wait wait dont move", kind: stop}]}
  - {name: stop over a question, topic: stop, turns: [{say: "Bring the laptop to the auditorium.", kind: ask}, {say: "Abeg stop, somebody is behind you!", kind: stop}]}
  - {name: stop as a visit, topic: stop, turns: [{say: "your first stop is the media centre", steps: [{action: go_to, spot: press}]}]}
  - {name: stop while hoovering, topic: stop, turns: [{say: "Hoover the second floor corridor.", steps: [{action: vacuum, area: corr2}]}, {say: "Hold it, hold it, they're coming out!", kind: stop}]}
  # facts
  - {name: where is a thing, topic: facts, turns: [{say: "Where's the clicker gone?", kind: inform, mentions: [["203"]]}]}
  - {name: room capacity, topic: facts, turns: [{say: "what is the capacity of the boyne room", kind: inform, mentions: [["80", eighty]]}]}
  - {name: count of mics, topic: facts, turns: [{say: "How many microphones have we altogether?", kind: inform, mentions: [["3", three]]}]}
  - {name: who owns it, topic: facts, turns: [{say: "please who owns the grey coat", kind: inform, mentions: [[tierney, fergal]]}]}
  - {name: which floor, topic: facts, turns: [{say: "Which floor is the VIP lounge on?", kind: inform, mentions: [[second, "level 2", "floor 2"]]}]}
  # fleet
  - {name: by name, topic: fleet, turns: [{say: "Fionn, bring the flowers up to the VIP lounge.", steps: [{action: carry, item: flowers, dest: vip, robot: r1}]}]}
  - {name: by number, topic: fleet, turns: [{say: "robot two vacuum the boyne room", steps: [{action: vacuum, area: boyne, robot: r2}]}]}
  - {name: by floor, topic: fleet, turns: [{say: "Let the robot on the second floor lock the terrace door.", steps: [{action: lock_door, door: d_terrace, robot: r3}]}]}
  - {name: by battery, topic: fleet, turns: [{say: "whichever robot has the most battery take the lectern to the shannon suite", steps: [{action: carry, item: lectern, dest: shannon, robot: r2}]}]}
  - {name: two robots two jobs, topic: fleet, turns: [{say: "Kola, sandwiches to the foyer. Clover, hoover room 203.", any_order: true, steps: [{action: carry, item: sandwiches, dest: foyer, robot: r4}, {action: vacuum, area: m203, robot: r3}]}]}
  - {name: stop one, topic: fleet, turns: [{say: "zuma stop there", kind: stop, robots: [r2]}]}
  - {name: tell a robot, topic: fleet, turns: [{say: "Tell Fionn to show Mr Tierney to the auditorium and then go to registration.", steps: [{action: usher, guest: tierney, spot: aud, robot: r1}, {action: go_to, spot: reg, robot: r1}]}]}
  # goals
  - {name: doors locked, topic: goals, turns: [{say: "Ensure that all the doors are locked.", may_confirm: true, any_order: true, steps: [{action: lock_door, door: d_front}, {action: lock_door, door: d_terrace}]}]}
  - {name: swap urns, topic: goals, turns: [{say: "swap the empty urn in the shannon suite for the full one in the kitchen", may_confirm: true, any_order: true, steps: [{action: carry, item: urn_empty, dest: kitchen}, {action: carry, item: urn_full, dest: shannon}]}]}
  - {name: clear the boxes, topic: goals, turns: [{say: "Clear the boxes out of the loading bay, the whole lot can go to registration.", may_confirm: true, any_order: true, steps: [{action: carry, item: bx_badge, dest: reg}, {action: carry, item: bx_prog, dest: reg}, {action: carry, item: bx_lany, dest: reg}]}]}
  - {name: one is already there, topic: goals, turns: [{say: "make sure all the microphones are in the av booth", may_confirm: true, any_order: true, steps: [{action: carry, item: mic_lapel, dest: av}, {action: carry, item: mic_head, dest: av}]}]}
  - {name: no dirty carpet, topic: goals, turns: [{say: "I don't want to see any meeting room with a dirty carpet on the second floor.", may_confirm: true, any_order: true, steps: [{action: vacuum, area: m201}, {action: vacuum, area: m203}]}]}
  - {name: banners together, topic: goals, turns: [{say: "the two banners should be in the foyer so see to that will you", may_confirm: true, steps: [{action: carry, item: ban_red, dest: foyer}]}]}
  # tasks
  - {name: half eleven, topic: tasks, clock: "10:30", turns: [{say: "Bring twenty coffees to the Boyne Room at half eleven.", kept: true}, {at: "11:00", kind: none}, {at: "11:30", steps: [{action: serve, count: 20, refreshment: coffee, room: boyne}]}, {report: done}, {at: "11:45", kind: none}]}
  - {name: by a clock time, topic: tasks, clock: "15:00", turns: [{say: "lock the front door at six pm on the dot", kept: true}, {restart: true}, {at: "17:40", kind: none}, {at: "18:00", steps: [{action: lock_door, door: d_front}]}, {report: done}, {at: "18:30", kind: none}]}
  - {name: when a guest arrives, topic: tasks, clock: "09:00", turns: [{say: "As soon as Professor Balogun is in the auditorium, take the clicker to her.", kept: true}, {at: "09:10", kind: none}, {patch: {upsert: [{id: balogun, position: [10, 5, 5.85]}]}, steps: [{action: carry, item: clicker, dest: balogun}]}, {report: done}, {at: "09:40", kind: none}]}
  - {name: every two hours, topic: tasks, clock: "09:15", turns: [{say: "hoover the foyer every two hours from ten oclock", kept: true}, {at: "09:45", kind: none}, {at: "10:00", steps: [{action: vacuum, area: foyer}]}, {report: done}, {at: "11:00", kind: none}, {at: "12:00", steps: [{action: vacuum, area: foyer}]}]}
  - {name: condition now, topic: tasks, clock: "13:00", turns: [{say: "If Donal is in the kitchen, take the empty urn to him.", steps: [{action: carry, item: urn_empty, dest: [donal, kitchen]}]}]}
  - {name: failure and retry, topic: tasks, clock: "08:00", turns: [{say: "unlock the goods door", steps: [{action: unlock_door, door: d_goods}]}, {report: {status: failed, step: 0, reason: "the card reader timed out"}, mentions: [[reader, timed out]]}, {say: "oya try it again", steps: [{action: unlock_door, door: d_goods}]}]}
  - {name: called off, topic: tasks, clock: "12:00", turns: [{say: "In 25 minutes, take the small chops to the terrace.", kept: true}, {say: "Please cancel the small chops, rain has started.", kind: [inform, decline, stop]}, {at: "12:25", kind: none}, {at: "12:45", kind: none}]}
  - {name: status, topic: tasks, clock: "14:00", turns: [{say: "bring the lectern up to room two oh four", steps: [{action: carry, item: lectern, dest: m204}]}, {say: "what are you doing at the minute", kind: inform, mentions: [[lectern, "204"]]}]}
  - {name: return it, topic: tasks, clock: "16:00", turns: [{say: "Take the handheld mic to the Shannon Suite.", steps: [{action: carry, item: mic_hand, dest: shannon}]}, {patch: {upsert: [{id: mic_hand, position: [38, 5, 5.9]}]}}, {report: done}, {say: "They have finished. Return it to where you got it.", may_confirm: true, steps: [{action: carry, item: mic_hand, dest: av}]}]}
  # learning
  - {name: word for a thing, topic: learning, turns: [{say: "A Burco is an urn.", kind: inform}, {say: "Bring the full Burco to the foyer.", steps: [{action: carry, item: urn_full, dest: foyer}]}]}
  - {name: name for a room, topic: learning, turns: [{say: "from now on call room two oh three the fishbowl", kind: inform}, {restart: true}, {say: "three teas to the fishbowl", steps: [{action: serve, count: 3, refreshment: tea, room: m203}]}]}
  - {name: learned from an answer, topic: learning, turns: [{say: "Take the flowers to Aso Rock.", kind: [ask, decline]}, {say: "I mean the VIP lounge.", may_confirm: true, steps: [{action: carry, item: flowers, dest: vip}]}, {new_dialog: true}, {say: "Guide Mrs Eze to Aso Rock.", may_confirm: true, steps: [{action: usher, guest: eze, spot: vip}]}]}
  - {name: routine, topic: learning, turns: [{say: "When I say showtime, unlock the stage door and then page Emeka.", kind: inform}, {new_dialog: true}, {say: "Showtime.", steps: [{action: unlock_door, door: d_stage}, {action: page, staff: emeka}]}]}
  - {name: nothing to learn, topic: learning, turns: [{say: "bring the yokeybob to the green room", kind: [ask, decline]}, {say: "no wahala forget it", kind: [decline, inform, stop], learns: false}, {say: "page funmi", learns: false, steps: [{action: page, staff: funmi}]}]}
