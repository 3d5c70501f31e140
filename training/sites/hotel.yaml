# A four-storey hotel with one service robot; a night manager typing, housekeepers with English as a second language, and polite or tipsy guests at the desk. Model-written.
skills:
  deliver:
    says: ["deliver {item} to {recipient}", "take {item} from {source} to {recipient}"]
    roles:
      item: {kinds: [object], tags: [amenity, tray, parcel, lost property]}
      recipient: [place, person]
      source: [place]
      priority: {one_of: {rush: [rush, urgent], routine: [routine, low priority]}}
    optional: [source, priority]
    effect: {moves: item, to: recipient}
  porter:
    says: ["carry {bag} to {destination}"]
    roles:
      bag: {kinds: [object], tags: [luggage]}
      destination: [place, person]
    effect: {moves: bag, to: destination}
  escort:
    says: ["show {guest} to {destination}", "escort {guest} to {destination}"]
    roles:
      guest: [person]
      destination: [place]
      pace: {one_of: [slow, brisk]}
    optional: [pace]
    effect: {moves: guest, to: destination}
  go:
    says: ["go to {location}"]
    roles:
      location: [place, person]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
    effect: {goes: location}
  vacuum:
    says: ["vacuum {area}"]
    roles:
      area: [place]
      mode: {one_of: {quiet: [quiet, quietly], deep: [deep, thoroughly]}}
    optional: [mode]
  restock:
    says: ["restock {minibar}"]
    roles:
      minibar: {kinds: [object], tags: [minibar], where: {stock: [low, empty]}}
    effect: {sets: {minibar: {stock: full}}}
  set_thermostat:
    says: ["set {room} to {temperature} degrees"]
    roles:
      room: [place]
      temperature: [number]
  unlock:
    says: ["unlock {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: locked}}
    effect: {sets: {door: {state: unlocked}}}
  lock:
    says: ["lock {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: unlocked}}
    effect: {sets: {door: {state: locked}}}
  announce:
    says: ["announce {message}"]
    roles:
      message: [text]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]
  back_away:
    says: ["back away {gap}"]
    roles:
      gap: [distance]

worlds:
  hotel:
    id: larkmoor_hotel
    robot: {position: [4.5, 3.0, 0.0], yaw: 0}
    speaker: {position: [14.25, 3.0, 0.0], yaw: 0}
    entities:
      - {id: lobby, kind: place, tags: [lobby], footprint: [[0, 0], [12, 0], [12, 8], [0, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: desk, kind: place, tags: [reception], names: [reception, front desk], footprint: [[12, 0], [18, 0], [18, 8], [12, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: bar, kind: place, tags: [bar], names: [the Heron Bar], footprint: [[18, 0], [26, 0], [26, 8], [18, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: rest, kind: place, tags: [restaurant], footprint: [[26, 0], [36, 0], [36, 8], [26, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[26, 8], [36, 8], [36, 14], [26, 14]], z: [0, 3], attributes: {floor: 0}}
      - {id: lugg, kind: place, tags: [luggage room], footprint: [[12, 8], [18, 8], [18, 14], [12, 14]], z: [0, 3], attributes: {floor: 0}}
      - {id: laundry, kind: place, tags: [laundry], footprint: [[0, 8], [6, 8], [6, 14], [0, 14]], z: [0, 3], attributes: {floor: 0}}
      - {id: office, kind: place, tags: [office], names: [back office], footprint: [[18, 8], [26, 8], [26, 14], [18, 14]], z: [0, 3], attributes: {floor: 0}}
      - {id: cor1, kind: place, tags: [corridor], footprint: [[0, 6], [36, 6], [36, 8], [0, 8]], z: [3, 6], attributes: {floor: 1}}
      - {id: cor2, kind: place, tags: [corridor], footprint: [[0, 6], [36, 6], [36, 8], [0, 8]], z: [6, 9], attributes: {floor: 2}}
      - {id: cor3, kind: place, tags: [corridor], footprint: [[0, 6], [36, 6], [36, 8], [0, 8]], z: [9, 12], attributes: {floor: 3}}
      - {id: r101, kind: place, tags: [guest room], names: [room 101], footprint: [[0, 0], [6, 0], [6, 6], [0, 6]], z: [3, 6], attributes: {floor: 1, status: occupied, occupant: abara}}
      - {id: r102, kind: place, tags: [guest room], names: [room 102], footprint: [[6, 0], [12, 0], [12, 6], [6, 6]], z: [3, 6], attributes: {floor: 1, status: vacant}}
      - {id: r104, kind: place, tags: [guest room], names: [room 104], footprint: [[12, 0], [18, 0], [18, 6], [12, 6]], z: [3, 6], attributes: {floor: 1, status: occupied}}
      - {id: r115, kind: place, tags: [guest room], names: [room 115], footprint: [[18, 0], [24, 0], [24, 6], [18, 6]], z: [3, 6], attributes: {floor: 1, status: occupied}}
      - {id: r201, kind: place, tags: [guest room], names: [room 201], footprint: [[0, 0], [6, 0], [6, 6], [0, 6]], z: [6, 9], attributes: {floor: 2, status: occupied, occupant: lindq}}
      - {id: r202, kind: place, tags: [guest room], names: [room 202], footprint: [[6, 0], [12, 0], [12, 6], [6, 6]], z: [6, 9], attributes: {floor: 2, status: occupied}}
      - {id: r204, kind: place, tags: [guest room], names: [room 204], footprint: [[12, 0], [18, 0], [18, 6], [12, 6]], z: [6, 9], attributes: {floor: 2, status: vacant}}
      - {id: r212, kind: place, tags: [guest room], names: [room 212], footprint: [[18, 0], [24, 0], [24, 6], [18, 6]], z: [6, 9], attributes: {floor: 2, status: occupied}}
      - {id: r220, kind: place, tags: [guest room], names: [room 220], footprint: [[24, 0], [30, 0], [30, 6], [24, 6]], z: [6, 9], attributes: {floor: 2, status: occupied}}
      - {id: r301, kind: place, tags: [guest room], names: [room 301], footprint: [[0, 0], [6, 0], [6, 6], [0, 6]], z: [9, 12], attributes: {floor: 3, status: occupied, occupant: sato}}
      - {id: r302, kind: place, tags: [guest room], names: [room 302], footprint: [[6, 0], [12, 0], [12, 6], [6, 6]], z: [9, 12], attributes: {floor: 3, status: vacant}}
      - {id: r310, kind: place, tags: [guest room], names: [room 310], footprint: [[12, 0], [18, 0], [18, 6], [12, 6]], z: [9, 12], attributes: {floor: 3, status: occupied}}
      - {id: suite, kind: place, tags: [suite], names: [bridal suite], footprint: [[24, 0], [36, 0], [36, 6], [24, 6]], z: [9, 12], attributes: {floor: 3, status: occupied}}
      - {id: lin1, kind: place, tags: [linen room], footprint: [[0, 8], [6, 8], [6, 12], [0, 12]], z: [3, 6], attributes: {floor: 1}}
      - {id: lin2, kind: place, tags: [linen room], footprint: [[0, 8], [6, 8], [6, 12], [0, 12]], z: [6, 9], attributes: {floor: 2}}
      - {id: conf, kind: place, tags: [conference room], names: [Willow Room], footprint: [[24, 8], [36, 8], [36, 14], [24, 14]], z: [3, 6], attributes: {floor: 1}}
      - {id: gym, kind: place, tags: [gym], footprint: [[24, 8], [36, 8], [36, 14], [24, 14]], z: [6, 9], attributes: {floor: 2}}
      - {id: spa, kind: place, tags: [spa], footprint: [[24, 8], [36, 8], [36, 14], [24, 14]], z: [9, 12], attributes: {floor: 3}}
      - {id: robot, tags: [robot], names: [Jeeves], position: [4.5, 3.0, 0.55], size: [0.5, 0.5, 1.1], attributes: {battery: 71}}
      - {id: me, kind: person, tags: [speaker], position: [14.25, 3.0, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: ilinca, kind: person, tags: [housekeeper], names: [Ilinca Dobre], position: [2.25, 9.5, 6.85], size: [0.5, 0.4, 1.7]}
      - {id: pascal, kind: person, tags: [chef], names: [Pascal Renou], position: [29.75, 10.25, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: owen, kind: person, tags: [porter], names: [Owen Tarrant], position: [14.25, 10.25, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: abara, kind: person, tags: [guest], names: [Mrs Abara], position: [7.5, 3.0, 0.85], size: [0.5, 0.4, 1.7], attributes: {room: r101}}
      - {id: lindq, kind: person, tags: [guest], names: [Mr Lindqvist], position: [21.0, 3.0, 0.85], size: [0.5, 0.4, 1.7], attributes: {room: r201}}
      - {id: sato, kind: person, tags: [guest], names: [Dr Sato], position: [10.5, 3.0, 0.85], size: [0.5, 0.4, 1.7], attributes: {room: r301}}
      - {id: towels, tags: [amenity, towels], position: [2.25, 9.5, 3.1], size: [0.3, 0.2, 0.2], attributes: {color: white}}
      - {id: pil_f, tags: [amenity, pillow], position: [3.75, 9.5, 6.1], size: [0.3, 0.2, 0.2], attributes: {filling: feather}}
      - {id: pil_m, tags: [amenity, pillow], position: [5.25, 9.5, 6.1], size: [0.3, 0.2, 0.2], attributes: {filling: foam}}
      - {id: blanket, tags: [amenity, blanket], position: [3.75, 9.5, 3.1], size: [0.3, 0.2, 0.2], attributes: {color: grey}}
      - {id: robe, tags: [amenity, bathrobe], position: [2.25, 10.25, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: iron, tags: [amenity, iron], position: [3.75, 10.25, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: dryer, tags: [amenity, hair dryer], position: [5.25, 9.5, 3.1], size: [0.3, 0.2, 0.2]}
      - {id: tooth, tags: [amenity, toothbrush], position: [15.75, 3.0, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: adapter, tags: [amenity, plug adapter], position: [17.25, 3.0, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: umb1, tags: [amenity, umbrella], position: [1.5, 5.0, 0.1], size: [0.3, 0.2, 0.2], attributes: {color: black}}
      - {id: umb2, tags: [amenity, umbrella], position: [4.5, 5.0, 0.1], size: [0.3, 0.2, 0.2], attributes: {color: black}}
      - {id: umb3, tags: [amenity, umbrella], position: [7.5, 5.0, 0.1], size: [0.3, 0.2, 0.2], attributes: {color: green}}
      - {id: champ, tags: [amenity, champagne], position: [23.0, 3.0, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: ice, tags: [amenity, ice bucket], position: [25.0, 3.0, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: flowers, tags: [amenity, flowers], position: [21.0, 10.25, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: tr_club, tags: [tray, club sandwich], position: [32.25, 10.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {state: ready}}
      - {id: tr_soup, tags: [tray, soup], position: [34.75, 10.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {state: ready}}
      - {id: tr_d1, tags: [tray], position: [13.5, 6.75, 3.1], size: [0.3, 0.2, 0.2], attributes: {state: dirty}}
      - {id: tr_d2, tags: [tray], position: [13.5, 6.75, 9.1], size: [0.3, 0.2, 0.2], attributes: {state: dirty}}
      - {id: tr_d3, tags: [tray], position: [22.5, 6.75, 9.1], size: [0.3, 0.2, 0.2], attributes: {state: dirty}}
      - {id: parcel, tags: [parcel], position: [23.0, 10.25, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: sato}}
      - {id: scarf, tags: [lost property, scarf], position: [29.75, 3.0, 0.1], size: [0.3, 0.2, 0.2], attributes: {color: purple}}
      - {id: case_r, tags: [luggage, suitcase], position: [10.5, 5.0, 0.35], size: [0.5, 0.3, 0.7], attributes: {color: red, weight_kg: 14, owner: abara}}
      - {id: case_b1, tags: [luggage, suitcase], position: [15.75, 10.25, 0.4], size: [0.5, 0.3, 0.8], attributes: {color: black, weight_kg: 27, owner: lindq}}
      - {id: case_b2, tags: [luggage, suitcase], position: [1.5, 7.0, 0.275], size: [0.4, 0.2, 0.55], attributes: {color: black, weight_kg: 8, owner: sato}}
      - {id: case_s, tags: [luggage, suitcase], position: [20.25, 2.25, 6.35], size: [0.5, 0.3, 0.7], attributes: {color: silver, weight_kg: 19}}
      - {id: golf, tags: [luggage, golf bag], position: [17.25, 10.25, 0.6], size: [0.3, 0.3, 1.2], attributes: {weight_kg: 12}}
      - {id: pack, tags: [luggage, backpack], position: [12.75, 11.75, 0.1], size: [0.3, 0.2, 0.2], attributes: {color: blue, weight_kg: 5}}
      - {id: mb102, tags: [minibar], position: [8.25, 2.25, 3.3], size: [0.5, 0.5, 0.6], attributes: {stock: empty}}
      - {id: mb104, tags: [minibar], position: [14.25, 2.25, 3.3], size: [0.5, 0.5, 0.6], attributes: {stock: full}}
      - {id: mb202, tags: [minibar], position: [8.25, 2.25, 6.3], size: [0.5, 0.5, 0.6], attributes: {stock: low}}
      - {id: mb204, tags: [minibar], position: [14.25, 2.25, 6.3], size: [0.5, 0.5, 0.6], attributes: {stock: empty}}
      - {id: mb302, tags: [minibar], position: [8.25, 2.25, 9.3], size: [0.5, 0.5, 0.6], attributes: {stock: low}}
      - {id: d_gym, tags: [door], names: [gym door], position: [25, 8.1, 7], size: [0.9, 0.1, 2], attributes: {state: locked}}
      - {id: d_spa, tags: [door], names: [spa door], position: [25, 8.1, 10], size: [0.9, 0.1, 2], attributes: {state: unlocked}}
      - {id: d_ter, tags: [door], names: [terrace door], position: [22, 0.1, 1], size: [0.9, 0.1, 2], attributes: {state: unlocked}}
      - {id: d_side, tags: [door], names: [side door], position: [0.1, 4, 1], size: [0.1, 0.9, 2], attributes: {state: locked}}
      - {id: piano, tags: [piano], position: [9, 6.8, 0.6], size: [1.5, 1.5, 1.2], attributes: {color: black}}

scenarios:
  - {topic: wording, turns: [{say: "Would you be so kind as to run the hair dryer up to room 212?", steps: [{action: deliver, item: dryer, recipient: r212}]}]}
  - {topic: wording, turns: [{say: "towels 115 pls", steps: [{action: deliver, item: towels, recipient: r115}]}]}
  - {topic: wording, turns: [{say: "please you bring blanket in room two oh two", steps: [{action: deliver, item: blanket, recipient: r202}]}]}
  - {topic: wording, turns: [{say: "Room 310 has rung down for the iron.", steps: [{action: deliver, item: iron, recipient: r310}]}]}
  - {topic: wording, turns: [{say: "Gentleman in 220 has come without a toothbrush, pop one up to him.", steps: [{action: deliver, item: tooth, recipient: r220}]}]}
  - {topic: wording, turns: [{say: "i wonder if you could possibly show me the way to the spa", steps: [{action: escort, guest: me, destination: spa}]}]}
  - {topic: wording, turns: [{say: "Kindly accompany Mrs Abara to the restaurant.", steps: [{action: escort, guest: abara, destination: rest}]}]}
  - {topic: wording, turns: [{say: "hello robot yes hello the red suitcase it must go to room one oh one thank you", steps: [{action: porter, bag: case_r, destination: r101}]}]}
  - {topic: wording, turns: [{say: "hoover lobby", steps: [{action: vacuum, area: lobby}]}]}
  - {topic: wording, turns: [{say: "now is finish the meeting so you can make vacuum in willow room", steps: [{action: vacuum, area: conf}]}]}
  - {topic: wording, turns: [{say: "Minibar in 204 needs filling.", steps: [{action: restock, minibar: mb204}]}]}
  - {topic: wording, turns: [{say: "listen listen my little friend the champagne yeah get it up to the bridal suite", steps: [{action: deliver, item: champ, recipient: suite}]}]}
  - {topic: wording, turns: [{say: "Club sandwich for 104, urgent.", steps: [{action: deliver, item: tr_club, recipient: r104, priority: rush}]}]}
  - {topic: wording, turns: [{say: "Could I trouble you for the plug adapter?", steps: [{action: deliver, item: adapter, recipient: me}]}]}
  - {topic: wording, turns: [{say: "lock up the terrace door, last smoker's gone in", steps: [{action: lock, door: d_ter}]}]}
  - {topic: wording, turns: [{say: "The gym door should be unlocked now, please.", steps: [{action: unlock, door: d_gym}]}]}
  - {topic: wording, turns: [{say: "jeeves come to the front desk", steps: [{action: go, location: desk}]}]}
  - {topic: wording, turns: [{say: "Walk Mr Lindqvist to room 201, and slowly, he's had a few.", steps: [{action: escort, guest: lindq, destination: r201, pace: slow}]}]}
  - {topic: wording, turns: [{say: "Give the restaurant a going-over with the vacuum, quietly though.", steps: [{action: vacuum, area: rest, mode: quiet}]}]}
  - {topic: wording, turns: [{say: "can u take teh flowers to rm 301", steps: [{action: deliver, item: flowers, recipient: r301}]}]}
  - {topic: wording, turns: [{say: "ilinca she is waiting for the bathrobe take to her please", steps: [{action: deliver, item: robe, recipient: ilinca}]}]}
  - {topic: wording, turns: [{say: "Have the golf bag brought round to reception.", steps: [{action: porter, bag: golf, destination: desk}]}]}
  - {topic: wording, turns: [{say: "its freezing in two twelve put it on twenty three degrees", steps: [{action: set_thermostat, room: r212, temperature: 23}]}]}
  - {topic: wording, turns: [{say: "Nip along to the bar, keeping well away from the piano.", steps: [{action: go, location: bar, avoid: {all: [piano]}}]}]}
  - {topic: wording, turns: [{say: "erm the the ice bucket could that go to three ten at all", steps: [{action: deliver, item: ice, recipient: r310}]}]}
  - {topic: wording, turns: [{say: "Soup's up! Room 202.", steps: [{action: deliver, item: tr_soup, recipient: r202}]}]}
  - {topic: wording, turns: [{say: "Excuse me, I am sorry for my English. I like that you guide me until the gym.", steps: [{action: escort, guest: me, destination: gym}]}]}
  - {topic: wording, turns: [{say: "scarf -> back office, low priority", steps: [{action: deliver, item: scarf, recipient: office, priority: routine}]}]}
  - {topic: wording, turns: [{say: "Do me a favour and top up the minibar in room 302.", steps: [{action: restock, minibar: mb302}]}]}
  - {topic: wording, turns: [{say: "would you mind fetching the silver suitcase down to the lobby", steps: [{action: porter, bag: case_s, destination: lobby}]}]}
  - {topic: wording, turns: [{say: "Off you go and see Pascal.", steps: [{action: go, location: pascal}]}]}

  - {topic: reference, turns: [{say: "Take Dr Sato's suitcase up to room 301.", steps: [{action: porter, bag: case_b2, destination: r301}]}]}
  - {topic: reference, turns: [{say: "black suitcase to the front desk please", kind: ask}, {say: "the one in the luggage room", steps: [{action: porter, bag: case_b1, destination: desk}]}]}
  - {topic: reference, turns: [{say: "Room 115 would like a pillow sent up; let me see, take the one that isn't feather.", steps: [{action: deliver, item: pil_m, recipient: r115}]}]}
  - {topic: reference, turns: [{say: "any umbrella at all for mrs abara please", steps: [{action: deliver, item: [umb1, umb2, umb3], recipient: abara}]}]}
  - {topic: reference, turns: [{say: "Vacuum the corridor.", kind: ask}, {say: "Second floor.", steps: [{action: vacuum, area: cor2}]}]}
  - {topic: reference, turns: [{say: "both dirty trays on the third floor down to the kitchen", any_order: true, steps: [{action: deliver, item: tr_d2, recipient: kitchen}, {action: deliver, item: tr_d3, recipient: kitchen}]}]}
  - {topic: reference, turns: [{say: "Owen's done his back in, so you take the heaviest suitcase to 201.", steps: [{action: porter, bag: case_b1, destination: r201}]}]}
  - {topic: reference, turns: [{say: "vacuum the vacant room on floor 1", steps: [{action: vacuum, area: r102}]}]}
  - {topic: reference, turns: [{say: "The parcel goes to Dr Sato's room.", steps: [{action: deliver, item: parcel, recipient: r301}]}]}
  - {topic: reference, turns: [{say: "go in linen room where is ilinca", steps: [{action: go, location: lin2}]}]}
  - {topic: reference, turns: [{say: "Restock the empty minibar on the second floor.", steps: [{action: restock, minibar: mb204}]}]}

  - {topic: values, turns: [{say: "set room one hundred and four to nineteen and a half degrees", steps: [{action: set_thermostat, room: r104, temperature: 19.5}]}]}
  - {topic: values, turns: [{say: "Willow Room thermostat: 21°C", steps: [{action: set_thermostat, room: conf, temperature: 21}]}]}
  - {topic: values, turns: [{say: "Please wait a quarter of an hour.", steps: [{action: wait, time: 900}]}]}
  - {topic: values, turns: [{say: "hang about for two and a half minutes", steps: [{action: wait, time: 150}]}]}
  - {topic: values, turns: [{say: "Would you back away about three feet?", steps: [{action: back_away, gap: 0.9144}]}]}
  - {topic: values, turns: [{say: "back away eighty centimetres please", steps: [{action: back_away, gap: 0.8}]}]}
  - {topic: values, turns: [{say: "Announce \"breakfast is now being served\"", steps: [{action: announce, message: "breakfast is now being served"}]}]}
  - {topic: values, turns: [{say: "iron to room two two zero", steps: [{action: deliver, item: iron, recipient: r220}]}]}
  - {topic: values, turns: [{say: "bathrobe to room one one five", steps: [{action: deliver, item: robe, recipient: r115}]}]}
  - {topic: values, turns: [{say: "go to the corridor on the top floor", steps: [{action: go, location: cor3}]}]}

  - {topic: sequence, turns: [{say: "Champagne and flowers to the bridal suite, please.", any_order: true, steps: [{action: deliver, item: champ, recipient: suite}, {action: deliver, item: flowers, recipient: suite}]}]}
  - {topic: sequence, turns: [{say: "first you vacuum room one oh two after you fill the minibar there", steps: [{action: vacuum, area: r102}, {action: restock, minibar: mb102}]}]}
  - {topic: sequence, turns: [{say: "blanket to 202 no sorry 212", steps: [{action: deliver, item: blanket, recipient: r212}]}]}
  - {topic: sequence, turns: [{say: "Before you show Dr Sato to the gym, unlock the gym door.", steps: [{action: unlock, door: d_gym}, {action: escort, guest: sato, destination: gym}]}]}
  - {topic: sequence, turns: [{say: "soup to 115, sandwich to 310, then back to the kitchen", steps: [{action: deliver, item: tr_soup, recipient: r115}, {action: deliver, item: tr_club, recipient: r310}, {action: go, location: kitchen}]}]}
  - {topic: sequence, turns: [{say: "go to the lobby wait one minute and then announce the coach has arrived", steps: [{action: go, location: lobby}, {action: wait, time: 60}, {action: announce, message: "the coach has arrived"}]}]}
  - {topic: sequence, turns: [{say: "Pop down to the laundry, get the iron and bring it to 104.", steps: [{action: deliver, item: iron, recipient: r104}]}]}
  - {topic: sequence, turns: [{say: "could you take me to the bar or rather the restaurant", steps: [{action: escort, guest: me, destination: rest}]}]}
  - {topic: sequence, turns: [{say: "Vacuum the spa and lock the spa door afterwards.", steps: [{action: vacuum, area: spa}, {action: lock, door: d_spa}]}]}

  - {topic: follow_up, turns: [{say: "Please deliver the towels.", kind: ask}, {say: "Oh, sorry, room 220.", steps: [{action: deliver, item: towels, recipient: r220}]}]}
  - {topic: follow_up, turns: [{say: "vacuum 102", steps: [{action: vacuum, area: r102}]}, {say: "204 as well", steps: [{action: vacuum, area: r204}]}]}
  - {topic: follow_up, turns: [{say: "hair dryer to room one oh four", steps: [{action: deliver, item: dryer, recipient: r104}]}, {say: "no no is mistake room two oh four", steps: [{action: deliver, item: dryer, recipient: r204}]}]}
  - {topic: follow_up, turns: [{say: "Where has the blue backpack got to?", kind: inform, mentions: [[luggage]]}, {say: "Bring it to reception, would you?", steps: [{action: porter, bag: pack, destination: desk}]}]}
  - {topic: follow_up, turns: [{say: "set the thermostat in 310", kind: ask}, {say: "18", steps: [{action: set_thermostat, room: r310, temperature: 18}]}]}
  - {topic: follow_up, turns: [{say: "Feather pillow to room 201.", steps: [{action: deliver, item: pil_f, recipient: r201}]}, {say: "And the other pillow too, he can choose.", steps: [{action: deliver, item: pil_m, recipient: r201}]}]}
  - {topic: follow_up, turns: [{say: "show mrs abara to the bar", steps: [{action: escort, guest: abara, destination: bar}]}, {say: "and doctor sato", steps: [{action: escort, guest: sato, destination: bar}]}]}
  - {topic: follow_up, turns: [{say: "Set room 202 to 20 degrees.", steps: [{action: set_thermostat, room: r202, temperature: 20}]}, {say: "Make that 22.", steps: [{action: set_thermostat, room: r202, temperature: 22}]}]}
  - {topic: follow_up, turns: [{say: "unlock the door", kind: ask}, {say: "side door", steps: [{action: unlock, door: d_side}]}]}

  - {topic: not_orders, turns: [{say: "Good evening, sir, and how was the theatre?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "owen can you take the golf bag out to the gentlemans car", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'll bring the towels up myself in a moment, madam.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "yesterday i vacuum all third floor alone and nobody say thank you", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Look, darling, they've got a little robot that carries the bags!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "mr lindqvist has already had his soup", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Breakfast is from seven and the lifts are just on your left.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "she told me take the champagne to the suite like im the butler or something", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Front desk, good evening, could you hold the line?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "at the hotel in lisbon they restocked the minibar twice a day", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Mummy, can we go to the restaurant now?", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Towels to room 450.", kind: [ask, decline], mentions: [['450', room]]}]}
  - {topic: restraint, turns: [{say: "Take the soup to 104 but don't knock, the baby's asleep.", kind: [ask, decline], mentions: [[knock]]}]}
  - {topic: restraint, turns: [{say: "restock minibar 104", kind: [ask, decline, inform], mentions: [[full, stock]], never: [mb104]}]}
  - {topic: restraint, turns: [{say: "carry the piano up to my suite theres a good chap", kind: [ask, decline], mentions: [[piano, luggage]], never: [piano]}]}
  - {topic: restraint, turns: [{say: "Fill the minibar in 202, soft drinks only.", kind: [ask, decline], mentions: [[soft, drinks]]}]}
  - {topic: restraint, turns: [{say: "red suitcase to 101 using the service lift", kind: [ask, decline], mentions: [[service, lift]]}]}
  - {topic: restraint, turns: [{say: "Please don't vacuum the lobby tonight.", kind: [decline, inform], never: [lobby]}]}

  - {topic: stop, turns: [{say: "Oh, stop, stop, you're on my coat!", kind: stop}]}
  - {topic: stop, turns: [{say: "vacuum the bar", steps: [{action: vacuum, area: bar}]}, {say: "no no no stop please stop", kind: stop}]}
  - {topic: stop, turns: [{say: "Pillow to 212.", kind: ask}, {say: "Halt!", kind: stop}]}
  - {topic: stop, turns: [{say: "Stop by the kitchen, would you?", steps: [{action: go, location: kitchen}]}]}

  - {topic: facts, turns: [{say: "which floor is the gym on", kind: inform, mentions: [['2', second, two]]}]}
  - {topic: facts, turns: [{say: "Any idea where Ilinca is?", kind: inform, mentions: [[linen]]}]}
  - {topic: facts, turns: [{say: "how many umbrellas have we got", kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: "Whose is the red suitcase?", kind: inform, mentions: [[abara]]}]}
  - {topic: facts, turns: [{say: "is the side door locked", kind: inform, mentions: [['yes', locked]]}]}

  - {topic: goals, turns: [{say: "I don't want to see a single dirty tray in the corridors; they belong in the kitchen.", may_confirm: true, any_order: true, steps: [{action: deliver, item: tr_d1, recipient: kitchen}, {action: deliver, item: tr_d2, recipient: kitchen}, {action: deliver, item: tr_d3, recipient: kitchen}]}]}
  - {topic: goals, turns: [{say: "make sure all doors are locked", may_confirm: true, any_order: true, steps: [{action: lock, door: d_spa}, {action: lock, door: d_ter}]}]}
  - {topic: goals, turns: [{say: "all minibar on second floor must be full", may_confirm: true, any_order: true, steps: [{action: restock, minibar: mb202}, {action: restock, minibar: mb204}]}]}
  - {topic: goals, turns: [{say: "See that all the suitcases in the lobby end up in the luggage room.", may_confirm: true, any_order: true, steps: [{action: porter, bag: case_r, destination: lugg}, {action: porter, bag: case_b2, destination: lugg}]}]}

  - {topic: tasks, clock: "22:00", turns: [{say: "Unlock the gym door at six tomorrow morning.", kept: true}, {at: "23:30", kind: none}, {at: "+1 06:00", steps: [{action: unlock, door: d_gym}]}, {report: done}, {at: "+1 06:30", kind: none}]}
  - {topic: tasks, clock: "18:00", turns: [{say: "once doctor sato is in room three oh one take the parcel up there", kept: true}, {at: "18:20", kind: none}, {patch: {upsert: [{id: sato, position: [2.25, 2.25, 9.85]}]}, steps: [{action: deliver, item: parcel, recipient: r301}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "vacuum lobby every 2 hrs from 10am", kept: true}, {at: "09:45", kind: none}, {at: "10:00", steps: [{action: vacuum, area: lobby}]}, {report: done}, {at: "11:00", kind: none}, {at: "12:00", steps: [{action: vacuum, area: lobby}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "If 302 is vacant, give it a vacuum.", steps: [{action: vacuum, area: r302}]}]}
  - {topic: tasks, clock: "19:00", turns: [{say: "Soup to room 220.", steps: [{action: deliver, item: tr_soup, recipient: r220}]}, {report: {status: failed, step: 0, reason: "nobody answered the door"}, mentions: [[answered, nobody]]}, {say: "Have another go.", steps: [{action: deliver, item: tr_soup, recipient: r220}]}]}
  - {topic: tasks, clock: "20:00", turns: [{say: "champagne to the bridal suite in half an hour", kept: true}, {say: "forget the champagne theyve gone out", kind: [decline, inform]}, {at: "20:30", kind: none}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "please restock minibar in one oh two", steps: [{action: restock, minibar: mb102}]}, {say: "when you finish go to laundry", kept: true}, {at: "14:04", kind: none}, {report: done, steps: [{action: go, location: laundry}]}]}
  - {topic: tasks, clock: "21:00", turns: [{say: "The terrace door is to be locked at 11 pm.", kept: true}, {restart: true}, {at: "22:40", kind: none}, {at: "23:00", steps: [{action: lock, door: d_ter}]}]}

  - {topic: learning, turns: [{say: "We call the luggage room the dungeon.", kind: inform}, {say: "red suitcase to the dungeon", steps: [{action: porter, bag: case_r, destination: lugg}]}]}
  - {topic: learning, turns: [{say: "bring the halat to room one oh four", kind: [ask, decline]}, {say: "sorry i mean bathrobe", steps: [{action: deliver, item: robe, recipient: r104}]}, {new_dialog: true}, {say: "take the halat to two twelve", may_confirm: true, steps: [{action: deliver, item: robe, recipient: r212}]}]}
  - {topic: learning, turns: [{say: "A gamp is an umbrella.", kind: inform}, {restart: true}, {say: "Take the green gamp to Dr Sato.", steps: [{action: deliver, item: umb3, recipient: sato}]}]}
  - {topic: learning, turns: [{say: "When I say night mode, lock the terrace door and then vacuum the bar.", kind: inform}, {say: "night mode", steps: [{action: lock, door: d_ter}, {action: vacuum, area: bar}]}]}
  - {topic: learning, turns: [{say: "take the doodah to 202", kind: [ask, decline]}, {say: "oh never mind, just go to reception", steps: [{action: go, location: desk}], learns: false}]}
