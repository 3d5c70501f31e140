# An office tower with one service robot working four floors; a courteous office manager, executives typing on their phones, and staff who speak Indian and American business English. Model-written.
skills:
  deliver:
    says: ["deliver {item} to {recipient}", "take {item} from {origin} to {recipient}"]
    roles:
      item: {kinds: [object], tags: [parcel, envelope, laptop, binder, projector, tray, badge, umbrella, bouquet, charger, chair]}
      recipient: [person, place, object]
      origin: [place, object]
      priority: {one_of: {rush: [rush, urgent, high priority], routine: [routine, low priority]}}
    optional: [origin, priority]
    effect: {moves: item, to: recipient}
  travel:
    says: ["go to {stop}"]
    roles:
      stop: [place, person]
      lift: {one_of: {passenger: [passenger elevator], freight: [freight elevator, service elevator]}}
      avoid: {kinds: [place, object], many: true}
    optional: [lift, avoid]
    effect: {goes: stop}
  escort:
    says: ["escort {guest} to {venue}"]
    roles:
      guest: [person]
      venue: [place, person]
    effect: {moves: guest, to: venue}
  vacuum:
    says: ["vacuum {area}"]
    roles:
      area: [place]
      mode: {one_of: {quiet: [quiet, quietly], deep: [deep, thoroughly]}}
    optional: [mode]
  empty_bin:
    says: ["empty {bin}"]
    roles:
      bin: {kinds: [object], tags: [bin], where: {state: full}}
    effect: {sets: {bin: {state: empty}}}
  load_paper:
    says: ["load {reams} reams into {printer}", "refill {printer}"]
    roles:
      printer: {kinds: [object], tags: [printer]}
      reams: [number]
    optional: [reams]
  set_temperature:
    says: ["set {room} to {degrees} degrees"]
    roles:
      room: [place]
      degrees: [number]
  lock_room:
    says: ["lock {room}"]
    roles:
      room: {kinds: [place], where: {door: unlocked}}
    effect: {sets: {room: {door: locked}}}
  unlock_room:
    says: ["unlock {room}"]
    roles:
      room: {kinds: [place], where: {door: locked}}
    effect: {sets: {room: {door: unlocked}}}
    act_at: 0.98
  water_plant:
    says: ["water {plant}"]
    roles:
      plant: {kinds: [object], tags: [plant]}
  show_notice:
    says: ["display {notice}", "show a notice saying {notice}"]
    roles:
      notice: [text]
  stand_by:
    says: ["wait for {period}"]
    roles:
      period: [duration]

worlds:
  office_tower:
    id: halvard_tower
    robot: {position: [18, 6, 0], yaw: 0, holding: null}
    speaker: {position: [20, 3, 0], yaw: 1.57}
    entities:
      - {id: f1, kind: place, tags: [floor], names: [floor 1, first floor, ground floor], footprint: [[0, 0], [40, 0], [40, 24], [0, 24]], z: [0, 4], attributes: {floor: 1}}
      - {id: f4, kind: place, tags: [floor], names: [floor 4, fourth floor], footprint: [[0, 0], [40, 0], [40, 24], [0, 24]], z: [12, 16], attributes: {floor: 4}}
      - {id: f9, kind: place, tags: [floor], names: [floor 9, ninth floor], footprint: [[0, 0], [40, 0], [40, 24], [0, 24]], z: [32, 36], attributes: {floor: 9}}
      - {id: f15, kind: place, tags: [floor], names: [floor 15, fifteenth floor], footprint: [[0, 0], [40, 0], [40, 24], [0, 24]], z: [56, 60], attributes: {floor: 15}}
      - {id: lobby, kind: place, tags: [lobby], footprint: [[0, 0], [16, 0], [16, 10], [0, 10]], z: [0, 3.5], attributes: {floor: 1}}
      - {id: recep, kind: place, tags: [reception], names: [front desk], footprint: [[16, 0], [24, 0], [24, 10], [16, 10]], z: [0, 3.5], attributes: {floor: 1}}
      - {id: mail, kind: place, tags: [mailroom], footprint: [[0, 14], [8, 14], [8, 24], [0, 24]], z: [0, 3.5], attributes: {floor: 1, door: unlocked}}
      - {id: cafe, kind: place, tags: [cafeteria], footprint: [[24, 0], [40, 0], [40, 10], [24, 10]], z: [0, 3.5], attributes: {floor: 1}}
      - {id: secu, kind: place, tags: [security office], footprint: [[10, 14], [16, 14], [16, 24], [10, 24]], z: [0, 3.5], attributes: {floor: 1, door: locked}}
      - {id: k4, kind: place, tags: [kitchen, pantry], footprint: [[0, 0], [8, 0], [8, 10], [0, 10]], z: [12, 15.5], attributes: {floor: 4}}
      - {id: m401, kind: place, tags: [meeting room], names: [room 401, Aspen], footprint: [[8, 0], [14, 0], [14, 10], [8, 10]], z: [12, 15.5], attributes: {floor: 4, seats: 4, door: unlocked}}
      - {id: m402, kind: place, tags: [meeting room], names: [room 402, Birch], footprint: [[14, 0], [22, 0], [22, 10], [14, 10]], z: [12, 15.5], attributes: {floor: 4, seats: 10, door: unlocked}}
      - {id: itd, kind: place, tags: [help desk], names: [IT], footprint: [[0, 14], [12, 14], [12, 24], [0, 24]], z: [12, 15.5], attributes: {floor: 4}}
      - {id: serv, kind: place, tags: [server room], footprint: [[12, 14], [18, 14], [18, 24], [12, 24]], z: [12, 15.5], attributes: {floor: 4, door: locked}}
      - {id: sales, kind: place, tags: [open plan area], names: [sales], footprint: [[22, 0], [40, 0], [40, 24], [22, 24]], z: [12, 15.5], attributes: {floor: 4}}
      - {id: k9, kind: place, tags: [kitchen, pantry], footprint: [[0, 0], [8, 0], [8, 10], [0, 10]], z: [32, 35.5], attributes: {floor: 9}}
      - {id: m913, kind: place, tags: [meeting room], names: [room 913, Cedar], footprint: [[8, 0], [14, 0], [14, 10], [8, 10]], z: [32, 35.5], attributes: {floor: 9, seats: 6, door: locked}}
      - {id: m930, kind: place, tags: [meeting room], names: [room 930, Maple], footprint: [[14, 0], [22, 0], [22, 10], [14, 10]], z: [32, 35.5], attributes: {floor: 9, seats: 14, door: unlocked}}
      - {id: fin, kind: place, tags: [open plan area], names: [finance], footprint: [[22, 0], [40, 0], [40, 24], [22, 24]], z: [32, 35.5], attributes: {floor: 9}}
      - {id: hr, kind: place, tags: [department], names: [HR, human resources], footprint: [[0, 14], [10, 14], [10, 24], [0, 24]], z: [32, 35.5], attributes: {floor: 9}}
      - {id: legal, kind: place, tags: [department], names: [legal], footprint: [[10, 14], [20, 14], [20, 24], [10, 24]], z: [32, 35.5], attributes: {floor: 9}}
      - {id: board, kind: place, tags: [boardroom], names: [room 1500], footprint: [[0, 0], [14, 0], [14, 10], [0, 10]], z: [56, 59.5], attributes: {floor: 15, seats: 24, door: locked}}
      - {id: o1502, kind: place, tags: [office], names: [room 1502], footprint: [[14, 0], [22, 0], [22, 10], [14, 10]], z: [56, 59.5], attributes: {floor: 15, owner: celeste, door: unlocked}}
      - {id: o1504, kind: place, tags: [office], names: [room 1504], footprint: [[22, 0], [30, 0], [30, 10], [22, 10]], z: [56, 59.5], attributes: {floor: 15, owner: anselm, door: locked}}
      - {id: lounge, kind: place, tags: [lounge], footprint: [[0, 14], [16, 14], [16, 24], [0, 24]], z: [56, 59.5], attributes: {floor: 15}}
      - {id: robot, kind: robot, tags: [robot], names: [Jeeves], position: [18, 6, 0.6], size: [0.6, 0.6, 1.2], attributes: {battery: 71}}
      - {id: noreen, kind: person, tags: [speaker, office manager], names: [Noreen Talcott], position: [20, 3, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: celeste, kind: person, tags: [CEO], names: [Celeste Varga], position: [16.84, 1.27, 56.85], size: [0.5, 0.4, 1.7]}
      - {id: anselm, kind: person, tags: [CFO], names: [Anselm Drury], position: [3.27, 16.37, 56.85], size: [0.5, 0.4, 1.7]}
      - {id: priya, kind: person, tags: [accountant], names: [Priya Raghavan], position: [32.32, 10.01, 32.85], size: [0.5, 0.4, 1.7]}
      - {id: danw, kind: person, tags: [lawyer], names: [Dan Whitlock], position: [14.65, 21.31, 32.85], size: [0.5, 0.4, 1.7]}
      - {id: danm, kind: person, tags: [salesperson], names: [Dan Moreau], position: [33.99, 11.78, 12.85], size: [0.5, 0.4, 1.7]}
      - {id: kenji, kind: person, tags: [technician], names: [Kenji Aoba], position: [3.5, 20.88, 12.85], size: [0.5, 0.4, 1.7]}
      - {id: okoro, kind: person, tags: [visitor, auditor], names: [Ms Okoro, Ada Okoro], position: [11.82, 8.19, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: felix, kind: person, tags: [visitor, candidate], names: [Felix Brandt], position: [3.71, 4.82, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: sort, tags: [sorting table], position: [2.92, 16.53, 0.375], size: [2.4, 1.2, 0.75]}
      - {id: btable, tags: [conference table], position: [8.81, 6.92, 56.375], size: [2.4, 1.2, 0.75]}
      - {id: pdesk, tags: [desk], position: [34.46, 5.12, 32.375], size: [2.4, 1.2, 0.75], attributes: {owner: priya}}
      - {id: cdesk, tags: [desk], position: [19.29, 7.05, 56.375], size: [2.4, 1.2, 0.75], attributes: {owner: celeste}}
      - {id: pa1, tags: [parcel, package], names: [parcel 7731], position: [3.27, 16.74, 0.875], size: [0.4, 0.3, 0.25], attributes: {color: brown, weight_kg: 11, addressee: kenji}}
      - {id: pa2, tags: [parcel, package], names: [parcel 7748], position: [3.56, 16.19, 0.875], size: [0.4, 0.3, 0.25], attributes: {color: white, weight_kg: 2, addressee: priya}}
      - {id: pa3, tags: [parcel, package], names: [parcel BX19], position: [23.34, 5, 0.125], size: [0.4, 0.3, 0.25], attributes: {color: brown, weight_kg: 4, fragile: true}}
      - {id: env1, tags: [envelope], position: [3.83, 16.85, 0.765], size: [0.32, 0.24, 0.03], attributes: {color: yellow}}
      - {id: env2, tags: [envelope], position: [17.33, 16.01, 32.015], size: [0.32, 0.24, 0.03], attributes: {color: white, confidential: true}}
      - {id: lap1, tags: [laptop], position: [3.1, 21.99, 12.015], size: [0.32, 0.24, 0.03], attributes: {color: silver, status: spare}}
      - {id: lap2, tags: [laptop], position: [9.83, 18.95, 12.015], size: [0.32, 0.24, 0.03], attributes: {color: black, status: spare}}
      - {id: lap3, tags: [laptop], position: [15.96, 4.36, 12.015], size: [0.32, 0.24, 0.03], attributes: {color: grey, owner: danm}}
      - {id: bin_r, tags: [binder], names: [audit binder], position: [33.69, 4.89, 32.765], size: [0.32, 0.24, 0.03], attributes: {color: red}}
      - {id: bin_b, tags: [binder], position: [7.79, 21.61, 32.015], size: [0.32, 0.24, 0.03], attributes: {color: blue}}
      - {id: bin_g, tags: [binder], position: [18.97, 6.62, 56.765], size: [0.32, 0.24, 0.03], attributes: {color: green}}
      - {id: proj, tags: [projector], position: [13.45, 6.84, 12.075], size: [0.35, 0.3, 0.15]}
      - {id: sand, tags: [tray, sandwiches], position: [38.88, 8.1, 0.075], size: [0.35, 0.3, 0.15]}
      - {id: fruit, tags: [tray, fruit], position: [28.85, 8.81, 0.075], size: [0.35, 0.3, 0.15]}
      - {id: flowers, tags: [bouquet, flowers], position: [22.8, 9.54, 0.075], size: [0.35, 0.3, 0.15]}
      - {id: umb, tags: [umbrella], position: [3.62, 22.88, 56.075], size: [0.35, 0.3, 0.15], attributes: {color: black, owner: noreen}}
      - {id: badge, tags: [badge], names: [visitor badge], position: [12.83, 23.25, 0.01], size: [0.1, 0.07, 0.02]}
      - {id: chg, tags: [charger], position: [1.65, 22.68, 12.01], size: [0.1, 0.07, 0.02]}
      - {id: ch1, tags: [chair], position: [11.06, 0.9, 12.45], size: [0.55, 0.55, 0.9], attributes: {color: orange}}
      - {id: ch2, tags: [chair], position: [8.85, 2.5, 12.45], size: [0.55, 0.55, 0.9], attributes: {color: orange}}
      - {id: ch3, tags: [chair], position: [16.38, 6.18, 32.45], size: [0.55, 0.55, 0.9], attributes: {color: grey, broken: true}}
      - {id: w4, tags: [bin, trash can], position: [2.49, 1.99, 12.45], size: [0.55, 0.55, 0.9], attributes: {state: full}}
      - {id: w9, tags: [bin, trash can], position: [5.39, 7.88, 32.45], size: [0.55, 0.55, 0.9], attributes: {state: full}}
      - {id: wl, tags: [bin, trash can], position: [0.46, 4.11, 0.45], size: [0.55, 0.55, 0.9], attributes: {state: empty}}
      - {id: wr, tags: [bin, recycling], position: [36.2, 3.78, 32.45], size: [0.55, 0.55, 0.9], attributes: {state: full}}
      - {id: pr4, tags: [printer], position: [28.18, 20.9, 12.45], size: [0.55, 0.55, 0.9], attributes: {paper_percent: 60}}
      - {id: pr9, tags: [printer], position: [19.59, 22.01, 32.45], size: [0.55, 0.55, 0.9], attributes: {paper_percent: 5}}
      - {id: pr15, tags: [printer], position: [14.08, 20.85, 56.45], size: [0.55, 0.55, 0.9], attributes: {paper_percent: 85}}
      - {id: ficus, tags: [plant, ficus], position: [14.1, 3.97, 0.45], size: [0.55, 0.55, 0.9]}
      - {id: palm, tags: [plant, palm], position: [14.03, 14.9, 56.45], size: [0.55, 0.55, 0.9]}
      - {id: orchid, tags: [plant, orchid], position: [19.3, 2.52, 56.45], size: [0.55, 0.55, 0.9]}
      - {id: vend, tags: [vending machine], position: [35.06, 1.26, 0.45], size: [0.55, 0.55, 0.9]}
      - {id: scaf, tags: [scaffold], position: [12.72, 8.43, 0.45], size: [0.55, 0.55, 0.9]}

scenarios:
  - {topic: wording, turns: [{say: "Would you be so kind as to take the bouquet up to Celeste?", steps: [{action: deliver, item: flowers, recipient: celeste}]}]}
  - {topic: wording, turns: [{say: "kindly arrange to send the projector to maple", steps: [{action: deliver, item: proj, recipient: m930}]}]}
  - {topic: wording, turns: [{say: "pls vacuum lobby thx", steps: [{action: vacuum, area: lobby}]}]}
  - {topic: wording, turns: [{say: "Jeeves, please show Ms Okoro up to finance.", steps: [{action: escort, guest: okoro, venue: fin}]}]}
  - {topic: wording, turns: [{say: "could you open up the boardroom for us", steps: [{action: unlock_room, room: board}]}]}
  - {topic: wording, turns: [{say: "The ficus could do with some water.", steps: [{action: water_plant, plant: ficus}]}]}
  - {topic: wording, turns: [{say: "need audit binder in 1502", steps: [{action: deliver, item: bin_r, recipient: o1502}]}]}
  - {topic: wording, turns: [{say: "Hi! When you've got your wheels on, the sandwiches are wanted in Birch.", steps: [{action: deliver, item: sand, recipient: m402}]}]}
  - {topic: wording, turns: [{say: "please do the needful and refill the printer in legal", steps: [{action: load_paper, printer: pr9}]}]}
  - {topic: wording, turns: [{say: "um can you like walk felix over to h r", steps: [{action: escort, guest: felix, venue: hr}]}]}
  - {topic: wording, turns: [{say: "Lock up Aspen, we're done in there.", steps: [{action: lock_room, room: m401}]}]}
  - {topic: wording, turns: [{say: "yellow envelope -> Anselm", steps: [{action: deliver, item: env1, recipient: anselm}]}]}
  - {topic: wording, turns: [{say: "Do you mind swinging by the mailroom?", steps: [{action: travel, stop: mail}]}]}
  - {topic: wording, turns: [{say: "one request the recycling bin is overflowing please empty it", steps: [{action: empty_bin, bin: wr}]}]}
  - {topic: wording, turns: [{say: "Rush delivery: the white envelope, to Celeste.", steps: [{action: deliver, item: env2, recipient: celeste, priority: rush}]}]}
  - {topic: wording, turns: [{say: "Give the lounge a quiet vacuum, people are on calls.", steps: [{action: vacuum, area: lounge, mode: quiet}]}]}
  - {topic: wording, turns: [{say: "ride the freight elevator up to fifteen", steps: [{action: travel, stop: f15, lift: freight}]}]}
  - {topic: wording, turns: [{say: "I'd be ever so grateful if you could fetch me my umbrella.", steps: [{action: deliver, item: umb, recipient: noreen}]}]}
  - {topic: wording, turns: [{say: "delivr the charger to priya", steps: [{action: deliver, item: chg, recipient: priya}]}]}
  - {topic: wording, turns: [{say: "Quick ask: can we get the fruit tray into the boardroom?", steps: [{action: deliver, item: fruit, recipient: board}]}]}
  - {topic: wording, turns: [{say: "come see me", steps: [{action: travel, stop: noreen}]}]}
  - {topic: wording, turns: [{say: "Please proceed to the cafeteria, avoiding the scaffold.", steps: [{action: travel, stop: cafe, avoid: {all: [scaf]}}]}]}
  - {topic: wording, turns: [{say: "hand over the blue binder to dan whitlock na", steps: [{action: deliver, item: bin_b, recipient: danw}]}]}
  - {topic: wording, turns: [{say: "Per Celeste, the orchid needs to be watered.", steps: [{action: water_plant, plant: orchid}]}]}
  - {topic: wording, turns: [{say: "so yeah the the visitor badge needs to go to felix", steps: [{action: deliver, item: badge, recipient: felix}]}]}
  - {topic: wording, turns: [{say: "Cafeteria carpet is a disgrace. Vacuum it thoroughly.", steps: [{action: vacuum, area: cafe, mode: deep}]}]}
  - {topic: wording, turns: [{say: "Hey Jeeves, top off the paper in the sales printer, thanks a million", steps: [{action: load_paper, printer: pr4}]}]}
  - {topic: wording, turns: [{say: "request you to please unlock cedar", steps: [{action: unlock_room, room: m913}]}]}
  - {topic: wording, turns: [{say: "Our auditor has arrived; do accompany her to Anselm.", steps: [{action: escort, guest: okoro, venue: anselm}]}]}
  - {topic: wording, turns: [{say: "low priority but the broken chair should go down to the mailroom", steps: [{action: deliver, item: ch3, recipient: mail, priority: routine}]}]}
  - {topic: wording, turns: [{say: "Green binder back to legal, if you would.", steps: [{action: deliver, item: bin_g, recipient: legal}]}]}

  - {topic: reference, turns: [{say: "Please vacuum the kitchen.", kind: ask}, {say: "The one on nine.", steps: [{action: vacuum, area: k9}]}]}
  - {topic: reference, turns: [{say: "give the charger to dan", kind: ask}, {say: "the lawyer", steps: [{action: deliver, item: chg, recipient: danw}]}]}
  - {topic: reference, turns: [{say: "Priya needs a spare laptop, either is fine.", steps: [{action: deliver, item: [lap1, lap2], recipient: priya}]}]}
  - {topic: reference, turns: [{say: "lock the ceos office", steps: [{action: lock_room, room: o1502}]}]}
  - {topic: reference, turns: [{say: "Take the heaviest parcel up to IT.", steps: [{action: deliver, item: pa1, recipient: itd}]}]}
  - {topic: reference, turns: [{say: "empty the trash can on the fourth floor", steps: [{action: empty_bin, bin: w4}]}]}
  - {topic: reference, turns: [{say: "Refill whichever printer has the least paper.", steps: [{action: load_paper, printer: pr9}]}]}
  - {topic: reference, turns: [{say: "show the candidate to the biggest meeting room on four", steps: [{action: escort, guest: felix, venue: m402}]}]}
  - {topic: reference, turns: [{say: "The binder on Priya's desk should go to Ms Okoro.", steps: [{action: deliver, item: bin_r, recipient: okoro}]}]}
  - {topic: reference, turns: [{say: "both orange chairs to maple pls", any_order: true, steps: [{action: deliver, item: ch1, recipient: m930}, {action: deliver, item: ch2, recipient: m930}]}]}
  - {topic: reference, turns: [{say: "Water every plant except the orchid.", any_order: true, steps: [{action: water_plant, plant: ficus}, {action: water_plant, plant: palm}]}]}
  - {topic: reference, turns: [{say: "Send the brown parcel to security.", kind: ask}, {point: pa3, steps: [{action: deliver, item: pa3, recipient: secu}]}]}

  - {topic: values, turns: [{say: "set room nine thirteen to seventy one degrees", steps: [{action: set_temperature, room: m913, degrees: 71}]}]}
  - {topic: values, turns: [{say: "Boardroom to 68°, please.", steps: [{action: set_temperature, room: board, degrees: 68}]}]}
  - {topic: values, turns: [{say: "parcel double seven four eight is to be given to priya", steps: [{action: deliver, item: pa2, recipient: priya}]}]}
  - {topic: values, turns: [{say: "Put half a dozen reams in the 15th floor printer.", steps: [{action: load_paper, printer: pr15, reams: 6}]}]}
  - {topic: values, turns: [{say: "just wait for a quarter of an hour", steps: [{action: stand_by, period: 900}]}]}
  - {topic: values, turns: [{say: "Display \"Interviews in progress\"", steps: [{action: show_notice, notice: Interviews in progress}]}]}
  - {topic: values, turns: [{say: "unlock fifteen oh four", steps: [{action: unlock_room, room: o1504}]}]}
  - {topic: values, turns: [{say: "Give us 90 secs, just wait.", steps: [{action: stand_by, period: 90}]}]}
  - {topic: values, turns: [{say: "take parcel b x nineteen to room nine thirty", steps: [{action: deliver, item: pa3, recipient: m930}]}]}
  - {topic: values, turns: [{say: "show a notice saying fire drill at noon", steps: [{action: show_notice, notice: fire drill at noon}]}]}

  - {topic: sequence, turns: [{say: "Unlock Cedar and bring Felix up there.", steps: [{action: unlock_room, room: m913}, {action: escort, guest: felix, venue: m913}]}]}
  - {topic: sequence, turns: [{say: "before you lock birch give it a vacuum", steps: [{action: vacuum, area: m402}, {action: lock_room, room: m402}]}]}
  - {topic: sequence, turns: [{say: "Flowers to HR. Sorry, I beg your pardon, to legal.", steps: [{action: deliver, item: flowers, recipient: legal}]}]}
  - {topic: sequence, turns: [{say: "go to i t pick up the silver laptop and give it to anselm", steps: [{action: deliver, item: lap1, recipient: anselm}]}]}
  - {topic: sequence, turns: [{say: "First water the palm, next refill the lounge printer, and lastly come back to reception.", steps: [{action: water_plant, plant: palm}, {action: load_paper, printer: pr15}, {action: travel, stop: recep}]}]}
  - {topic: sequence, turns: [{say: "sandwiches to maple fruit to aspen", steps: [{action: deliver, item: sand, recipient: m930}, {action: deliver, item: fruit, recipient: m401}]}]}
  - {topic: sequence, turns: [{say: "Head to the lobby, wait 3 min, then take Ms Okoro to Birch.", steps: [{action: travel, stop: lobby}, {action: stand_by, period: 180}, {action: escort, guest: okoro, venue: m402}]}]}
  - {topic: sequence, turns: [{say: "set aspen to seventy no make that seventy three", steps: [{action: set_temperature, room: m401, degrees: 73}]}]}
  - {topic: sequence, turns: [{say: "1) projector to Birch 2) lock Aspen", steps: [{action: deliver, item: proj, recipient: m402}, {action: lock_room, room: m401}]}]}

  - {topic: follow_up, turns: [{say: "Please escort Felix.", kind: ask}, {say: "To Maple.", steps: [{action: escort, guest: felix, venue: m930}]}]}
  - {topic: follow_up, turns: [{say: "vacuum aspen", steps: [{action: vacuum, area: m401}]}, {say: "and birch while youre at it", steps: [{action: vacuum, area: m402}]}]}
  - {topic: follow_up, turns: [{say: "Set Maple to 72.", steps: [{action: set_temperature, room: m930, degrees: 72}]}, {say: "Hmm, 70 actually.", steps: [{action: set_temperature, room: m930, degrees: 70}]}]}
  - {topic: follow_up, turns: [{say: "where has the projector got to", kind: inform, mentions: [[aspen, "401"]]}, {say: "bring it to me please", steps: [{action: deliver, item: proj, recipient: noreen}]}]}
  - {topic: follow_up, turns: [{say: "Empty the bin in the 9th floor kitchen.", steps: [{action: empty_bin, bin: w9}]}, {say: "Likewise on 4.", steps: [{action: empty_bin, bin: w4}]}]}
  - {topic: follow_up, turns: [{say: "silver laptop to priya", steps: [{action: deliver, item: lap1, recipient: priya}]}, {say: "the black one to felix", steps: [{action: deliver, item: lap2, recipient: felix}]}]}
  - {topic: follow_up, turns: [{say: "Could you change the temperature in Birch?", kind: ask}, {say: "69 degrees", steps: [{action: set_temperature, room: m402, degrees: 69}]}]}
  - {topic: follow_up, turns: [{say: "take the charger to dan moreau", steps: [{action: deliver, item: chg, recipient: danm}]}, {say: "oops wrong dan the other one", steps: [{action: deliver, item: chg, recipient: danw}]}]}
  - {topic: follow_up, turns: [{say: "Where is Kenji at the moment?", kind: inform, mentions: [[help desk, in IT, at IT]]}, {say: "Lovely, take him parcel 7731.", steps: [{action: deliver, item: pa1, recipient: kenji}]}]}
  - {topic: follow_up, turns: [{say: "unlock the boardroom", steps: [{action: unlock_room, room: board}]}, {say: "and put the sandwiches in there", steps: [{action: deliver, item: sand, recipient: board}]}]}

  - {topic: not_orders, turns: [{say: "Good morning, Halvard Tower, how may I direct your call?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "kenji can you unlock the server room for the contractor", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Let's take this offline and circle back Thursday.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "i have already sent the binder to legal yesterday itself", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "You're on mute, Anselm.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "the cleaners usually vacuum the lobby on weekends", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Please take a seat, sir, someone will be down shortly.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "we really need to move the needle on q three", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'll walk Ms Okoro up myself, I need the steps.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "her email literally said lock the boardroom in all caps can you believe it", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Thanks so much for doing the plants earlier!", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Take the white envelope to Anselm and get a signature for it.", kind: [ask, decline], mentions: [[signature, sign]]}]}
  - {topic: restraint, turns: [{say: "vacuum the gym", kind: [ask, decline], mentions: [[gym]]}]}
  - {topic: restraint, turns: [{say: "Please deliver the vending machine to the lounge.", never: [vend], kind: [ask, decline, inform], mentions: [[vending]]}]}
  - {topic: restraint, turns: [{say: "lock the server room", never: [serv], kind: [ask, decline, inform], mentions: [[lock]]}]}
  - {topic: restraint, turns: [{say: "Bring the flowers to Celeste without her seeing you.", kind: [ask, decline], mentions: [[seeing, without]]}]}
  - {topic: restraint, turns: [{say: "water the palm but no more than one cup", kind: [ask, decline], mentions: [[cup, more than]]}]}
  - {topic: restraint, turns: [{say: "Please don't unlock Anselm's office.", never: [o1504], kind: [decline, inform]}]}
  - {topic: restraint, turns: [{say: "charger to priya then escort felix to room twenty two ten", never: [chg], kind: [ask, decline]}]}

  - {topic: stop, turns: [{say: "Oh, stop, please, stop!", kind: stop}]}
  - {topic: stop, turns: [{say: "vacuum finance", steps: [{action: vacuum, area: fin}]}, {say: "halt halt there is a cable", kind: stop}]}
  - {topic: stop, turns: [{say: "Take a binder to Dan.", kind: ask}, {say: "No, stop right there.", kind: stop}]}
  - {topic: stop, turns: [{say: "could you stop by h r", steps: [{action: travel, stop: hr}]}]}

  - {topic: facts, turns: [{say: "Which floor is Priya on?", kind: inform, mentions: [["9", nine, ninth]]}]}
  - {topic: facts, turns: [{say: "how many seats does maple have", kind: inform, mentions: [["14", fourteen]]}]}
  - {topic: facts, turns: [{say: "Is the boardroom locked?", kind: inform, mentions: [["yes", locked]]}]}
  - {topic: facts, turns: [{say: "whose laptop is that in birch", kind: inform, mentions: [[moreau, dan]]}]}
  - {topic: facts, turns: [{say: "Who is waiting in the lobby?", kind: inform, mentions: [[okoro], [felix, brandt]]}]}
  - {topic: facts, turns: [{say: "hows your battery jeeves", kind: inform, mentions: [["71"]]}]}

  - {topic: goals, turns: [{say: "I'd like all the meeting rooms on the fourth floor to be locked.", may_confirm: true, any_order: true, steps: [{action: lock_room, room: m401}, {action: lock_room, room: m402}]}]}
  - {topic: goals, turns: [{say: "there shouldnt be a single full bin on floor nine", may_confirm: true, any_order: true, steps: [{action: empty_bin, bin: w9}, {action: empty_bin, bin: wr}]}]}
  - {topic: goals, turns: [{say: "See to it that all three laptops are at the help desk.", may_confirm: true, steps: [{action: deliver, item: lap3, recipient: itd}]}]}
  - {topic: goals, turns: [{say: "i want aspen free of chairs they can go in birch", may_confirm: true, any_order: true, steps: [{action: deliver, item: ch1, recipient: m402}, {action: deliver, item: ch2, recipient: m402}]}]}

  - {topic: tasks, clock: "10:40", turns: [{say: "The sandwiches should go up to Maple at noon.", kept: true}, {at: "11:55", kind: none}, {at: "12:00", steps: [{action: deliver, item: sand, recipient: m930}]}, {report: done}, {at: "12:20", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "once celeste is in the lounge bring her the flowers", kept: true}, {at: "09:15", kind: none}, {patch: {upsert: [{id: celeste, position: [4.72, 21.6, 56.85]}]}, steps: [{action: deliver, item: flowers, recipient: celeste}]}]}
  - {topic: tasks, clock: "07:15", turns: [{say: "Water the ficus daily at 8 am.", kept: true}, {at: "08:00", steps: [{action: water_plant, plant: ficus}]}, {report: done}, {at: "16:00", kind: none}, {at: "+1 08:00", steps: [{action: water_plant, plant: ficus}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "in case cedar is locked please unlock it", steps: [{action: unlock_room, room: m913}]}]}
  - {topic: tasks, clock: "11:10", turns: [{say: "Charger to Anselm, please.", steps: [{action: deliver, item: chg, recipient: anselm}]}, {report: {status: failed, step: 0, reason: "the elevator is out of service"}, mentions: [[elevator]]}, {say: "Do have another go.", steps: [{action: deliver, item: chg, recipient: anselm}]}]}
  - {topic: tasks, clock: "16:00", turns: [{say: "vacuum sales at 7pm", kept: true}, {say: "scrap the vacuuming, they're working late", kind: [decline, inform]}, {at: "19:00", kind: none}]}
  - {topic: tasks, clock: "15:30", turns: [{say: "Lock Maple half an hour from now.", kept: true}, {restart: true}, {at: "15:50", kind: none}, {at: "16:00", steps: [{action: lock_room, room: m930}]}]}
  - {topic: tasks, clock: "09:30", turns: [{say: "escort felix to h r", steps: [{action: escort, guest: felix, venue: hr}]}, {say: "when youve finished that water the palm", kept: true}, {at: "09:32", kind: none}, {report: done, steps: [{action: water_plant, plant: palm}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "If the lobby bin is full, empty it.", never: [wl], kind: [decline, inform]}]}

  - {topic: learning, turns: [{say: "We refer to Birch as the fishbowl.", kind: inform}, {restart: true}, {say: "Projector to the fishbowl, please.", steps: [{action: deliver, item: proj, recipient: m402}]}]}
  - {topic: learning, turns: [{say: "vacuum the war room", kind: [ask, decline]}, {say: "that is room nine thirty", steps: [{action: vacuum, area: m930}]}, {new_dialog: true}, {say: "take the fruit tray to the war room", may_confirm: true, steps: [{action: deliver, item: fruit, recipient: m930}]}]}
  - {topic: learning, turns: [{say: "FYI a beamer is a projector.", kind: inform}, {say: "Bring the beamer to Priya.", steps: [{action: deliver, item: proj, recipient: priya}]}]}
  - {topic: learning, turns: [{say: "when i say board prep unlock the boardroom and set it to seventy degrees", kind: inform}, {say: "board prep please", steps: [{action: unlock_room, room: board}, {action: set_temperature, room: board, degrees: 70}]}]}
  - {topic: learning, turns: [{say: "Send Kenji the doohickey.", kind: [ask, decline]}, {say: "Never mind that. Water the orchid.", learns: false, steps: [{action: water_plant, plant: orchid}]}]}
