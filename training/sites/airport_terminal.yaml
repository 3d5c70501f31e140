# A two-level airport terminal with four service robots; a duty manager and agents from many countries, on radio and by text. Model-written.
skills:
  carry:
    says: ["take {item} to {destination}", "bring {item} from {source} to {destination}"]
    roles:
      item: {kinds: [object], tags: [bag, wheelchair, stroller, lost property, supplies]}
      destination: [place, person]
      source: [place]
      priority: {one_of: {rush: [rush, urgent], standard: [standard, low priority]}}
    optional: [source, priority]
    effect: {moves: item, to: destination}
  escort:
    says: ["escort {traveller} to {destination}", "show {traveller} the way to {destination}"]
    roles:
      traveller: [person]
      destination: [place]
      pace: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [pace, avoid]
    effect: {moves: traveller, to: destination}
  mop:
    says: ["mop {area}"]
    roles:
      area: [place]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
  empty_bin:
    says: ["empty {bin}"]
    roles:
      bin: {kinds: [object], tags: [bin], where: {state: full}}
    effect: {sets: {bin: {state: empty}}}
  weigh:
    says: ["weigh {bag}"]
    roles:
      bag: {kinds: [object], tags: [bag]}
  announce:
    says: ["announce {message}"]
    roles:
      message: [text]
  page:
    says: ["page {person}", "page {person} in {language}"]
    roles:
      person: [person]
      language: {one_of: [English, Spanish, French, Japanese]}
    optional: [language]
  open_lane:
    says: ["open {lane}"]
    roles:
      lane: {kinds: [place], tags: [lane], where: {state: closed}}
    effect: {sets: {lane: {state: open}}}
  close_lane:
    says: ["close {lane}"]
    roles:
      lane: {kinds: [place], tags: [lane], where: {state: open}}
    effect: {sets: {lane: {state: closed}}}
  supply_trolleys:
    says: ["bring {count} trolleys to {area}"]
    roles:
      count: [number]
      area: [place]
  patrol:
    says: ["patrol {area}", "patrol {area} for {time}"]
    roles:
      area: [place]
      time: [duration]
    optional: [time]
  proceed:
    says: ["go to {target}"]
    roles:
      target: [place, person]
    effect: {goes: target}
  give_room:
    says: ["move back {gap}"]
    roles:
      gap: [distance]

worlds:
  terminal:
    id: port_ellery_t2
    speaker: {position: [42, 10, 0], yaw: 0}
    entities:
      - {id: amelia, kind: robot, tags: [robot], names: [Amelia, porter 1], position: [10, 12, 0.6], size: [0.9, 0.7, 1.2], attributes: {battery: 77, floor: 1}}
      - {id: orville, kind: robot, tags: [robot], names: [Orville, porter 2], position: [70, 14, 0.6], size: [0.9, 0.7, 1.2], attributes: {battery: 42, floor: 1}}
      - {id: wilbur, kind: robot, tags: [robot], names: [Wilbur, porter 3], position: [27, 37, 6.6], size: [0.9, 0.7, 1.2], attributes: {battery: 95, floor: 2}}
      - {id: bessie, kind: robot, tags: [robot], names: [Bessie, porter 4], position: [55, 8, 6.6], size: [0.9, 0.7, 1.2], attributes: {battery: 16, floor: 2}}
      - {id: farah, kind: person, tags: [speaker, duty manager], names: [Farah Nassiri], position: [42, 10, 0.85]}
      - {id: joao, kind: person, tags: [gate agent], names: [Joao Teixeira], position: [5, 35, 6.9]}
      - {id: ingrid, kind: person, tags: [check-in agent], names: [Ingrid Solvang], position: [5, 18, 0.85]}
      - {id: kwame, kind: person, tags: [security officer], names: [Kwame Boadu], position: [12, 4, 6.9]}
      - {id: tanaka, kind: person, tags: [passenger], names: [Mrs Tanaka], position: [15, 8, 0.8], attributes: {age: 81}}
      - {id: ruiz, kind: person, tags: [passenger], names: [Mr Ruiz], position: [34, 8, 6.9], attributes: {age: 46}}
      - {id: dubois, kind: person, tags: [passenger], names: [Ms Dubois], position: [62, 5, 0.85], attributes: {age: 29}}
      - {id: checkin, kind: place, tags: [hall], names: [check-in, check-in hall], footprint: [[0, 0], [36, 0], [36, 22], [0, 22]], z: [0, 5], attributes: {floor: 1}}
      - {id: da1, kind: place, tags: [desk], position: [5, 18, 1], size: [3, 3, 2], attributes: {row: A, number: 1}}
      - {id: da2, kind: place, tags: [desk], position: [10, 18, 1], size: [3, 3, 2], attributes: {row: A, number: 2}}
      - {id: dc1, kind: place, tags: [desk], position: [22, 18, 1], size: [3, 3, 2], attributes: {row: C, number: 1}}
      - {id: dc2, kind: place, tags: [desk], position: [27, 18, 1], size: [3, 3, 2], attributes: {row: C, number: 2}}
      - {id: info, kind: place, tags: [information point], names: [information], footprint: [[38, 7], [46, 7], [46, 13], [38, 13]], z: [0, 5], attributes: {floor: 1}}
      - {id: oversize, kind: place, tags: [bag drop], names: [oversize], footprint: [[38, 16], [46, 16], [46, 22], [38, 22]], z: [0, 5], attributes: {floor: 1}}
      - {id: wc1, kind: place, tags: [toilets, restroom], footprint: [[38, 0], [46, 0], [46, 5], [38, 5]], z: [0, 5], attributes: {floor: 1}}
      - {id: arrivals, kind: place, tags: [hall], names: [arrivals, arrivals hall], footprint: [[50, 0], [84, 0], [84, 22], [50, 22]], z: [0, 5], attributes: {floor: 1}}
      - {id: belt1, kind: place, tags: [carousel, belt], names: [belt 1, carousel 1], position: [57, 17, 1], size: [9, 6, 2]}
      - {id: belt2, kind: place, tags: [carousel, belt], names: [belt 2, carousel 2], position: [78, 17, 1], size: [9, 6, 2]}
      - {id: lost, kind: place, tags: [office], names: [lost and found], footprint: [[86, 0], [94, 0], [94, 8], [86, 8]], z: [0, 5], attributes: {floor: 1}}
      - {id: firstaid, kind: place, tags: [first aid room], names: [first aid], footprint: [[86, 12], [94, 12], [94, 20], [86, 20]], z: [0, 5], attributes: {floor: 1}}
      - {id: taxi, kind: place, tags: [taxi rank], footprint: [[50, -12], [84, -12], [84, -4], [50, -4]], z: [0, 5], attributes: {floor: 1}}
      - {id: security, kind: place, tags: [checkpoint], names: [security], footprint: [[0, 0], [24, 0], [24, 18], [0, 18]], z: [6, 11], attributes: {floor: 2}}
      - {id: l1, kind: place, tags: [lane], names: [lane 1], position: [3, 11, 7], size: [3, 10, 2], attributes: {state: open}}
      - {id: l2, kind: place, tags: [lane], names: [lane 2], position: [9, 11, 7], size: [3, 10, 2], attributes: {state: open}}
      - {id: l3, kind: place, tags: [lane], names: [lane 3], position: [15, 11, 7], size: [3, 10, 2], attributes: {state: closed}}
      - {id: l4, kind: place, tags: [lane], names: [lane 4, fast track], position: [21, 11, 7], size: [3, 10, 2], attributes: {state: closed}}
      - {id: dutyfree, kind: place, tags: [shop], names: [duty free], footprint: [[27, 0], [43, 0], [43, 18], [27, 18]], z: [6, 11], attributes: {floor: 2}}
      - {id: food, kind: place, tags: [food court], footprint: [[46, 0], [66, 0], [66, 18], [46, 18]], z: [6, 11], attributes: {floor: 2}}
      - {id: lounge, kind: place, tags: [lounge], footprint: [[70, 0], [86, 0], [86, 12], [70, 12]], z: [6, 11], attributes: {floor: 2}}
      - {id: wc2, kind: place, tags: [toilets, restroom], footprint: [[70, 14], [78, 14], [78, 20], [70, 20]], z: [6, 11], attributes: {floor: 2}}
      - {id: b12, kind: place, tags: [gate], names: [gate B12], footprint: [[0, 30], [16, 30], [16, 44], [0, 44]], z: [6, 11], attributes: {floor: 2, flight: Lisbon}}
      - {id: b14, kind: place, tags: [gate], names: [gate B14], footprint: [[20, 30], [36, 30], [36, 44], [20, 44]], z: [6, 11], attributes: {floor: 2, flight: Osaka}}
      - {id: d7, kind: place, tags: [gate], names: [gate D7], footprint: [[44, 30], [60, 30], [60, 44], [44, 44]], z: [6, 11], attributes: {floor: 2, flight: Madrid}}
      - {id: d40, kind: place, tags: [gate], names: [gate D40], footprint: [[66, 30], [82, 30], [82, 44], [66, 44]], z: [6, 11], attributes: {floor: 2, flight: Toronto}}
      - {id: s_tanaka, tags: [bag, suitcase], position: [15.8, 8, 0.35], size: [0.45, 0.28, 0.7], attributes: {color: purple, owner: tanaka, weight_kg: 19}}
      - {id: s_black1, tags: [bag, suitcase], names: [bag 6031], position: [55, 17, 0.35], size: [0.45, 0.28, 0.7], attributes: {color: black, weight_kg: 22}}
      - {id: s_black2, tags: [bag, suitcase], names: [bag 6078], position: [77, 17, 0.35], size: [0.45, 0.28, 0.7], attributes: {color: black, weight_kg: 17}}
      - {id: s_red, tags: [bag, suitcase], names: [bag 2209], position: [79, 16, 0.4], size: [0.55, 0.33, 0.8], attributes: {color: red, weight_kg: 34}}
      - {id: s_silver, tags: [bag, suitcase], position: [58, 18, 0.3], size: [0.4, 0.25, 0.6], attributes: {color: silver, weight_kg: 12, condition: damaged}}
      - {id: duffel, tags: [bag, duffel bag], position: [80, 18, 0.18], size: [0.7, 0.35, 0.36], attributes: {color: green, weight_kg: 14, owner: dubois}}
      - {id: backpack, tags: [bag, backpack], position: [12, 2, 6.25], size: [0.3, 0.2, 0.5], attributes: {color: blue, weight_kg: 6, owner: ruiz}}
      - {id: golf, tags: [bag, golf bag, golf clubs], position: [22, 18, 0.6], size: [0.35, 0.35, 1.2], attributes: {weight_kg: 16}}
      - {id: skis, tags: [bag, ski bag, skis], position: [27, 18, 0.12], size: [1.9, 0.25, 0.24], attributes: {weight_kg: 9}}
      - {id: wch1, tags: [wheelchair], position: [39, 8, 0.45], size: [1, 0.65, 0.9], attributes: {type: manual}}
      - {id: wch2, tags: [wheelchair], position: [39, 12, 0.45], size: [1, 0.65, 0.9], attributes: {type: manual}}
      - {id: wch3, tags: [wheelchair], position: [70, 35, 6.5], size: [1.1, 0.7, 1], attributes: {type: electric}}
      - {id: stroller, tags: [stroller, pushchair, buggy], position: [50, 35, 6.5], size: [0.9, 0.55, 1]}
      - {id: passport, tags: [lost property, passport], position: [50, 5, 6.8], size: [0.12, 0.09, 0.01]}
      - {id: umbrella, tags: [lost property, umbrella], position: [24, 40, 6.05], size: [0.8, 0.08, 0.08]}
      - {id: teddy, tags: [lost property, teddy bear], position: [31, 41, 6.15], size: [0.2, 0.15, 0.3]}
      - {id: laptop, tags: [lost property, laptop], position: [9, 13, 6.8], size: [0.33, 0.23, 0.02]}
      - {id: coat, tags: [lost property, coat], position: [75, 5, 6.5], size: [0.5, 0.4, 0.1], attributes: {color: beige}}
      - {id: water, tags: [supplies, bottled water], position: [45, 12, 0.15], size: [0.4, 0.3, 0.3]}
      - {id: vouchers, tags: [supplies, meal vouchers], position: [44, 8, 1], size: [0.2, 0.1, 0.03]}
      - {id: paper, tags: [supplies, printer paper], position: [44, 20, 0.12], size: [0.3, 0.22, 0.24]}
      - {id: defib, tags: [supplies, defibrillator], position: [90, 18, 1.2], size: [0.3, 0.15, 0.3]}
      - {id: sign, tags: [supplies, wet floor sign], position: [45, 1, 0.3], size: [0.3, 0.3, 0.6], attributes: {color: yellow}}
      - {id: bin_food, tags: [bin], position: [48, 16, 6.5], size: [0.5, 0.5, 1], attributes: {state: full}}
      - {id: bin_b12, tags: [bin], position: [14, 32, 6.5], size: [0.5, 0.5, 1], attributes: {state: full}}
      - {id: bin_arr, tags: [bin], position: [52, 2, 0.5], size: [0.5, 0.5, 1], attributes: {state: full}}
      - {id: bin_lounge, tags: [bin], position: [84, 2, 6.5], size: [0.5, 0.5, 1], attributes: {state: empty}}
      - {id: escalator, tags: [escalator], position: [33, 3, 2.5], size: [2, 5, 5]}
      - {id: piano, tags: [piano], position: [62, 12, 6.5], size: [1.5, 1.8, 1]}
      - {id: vending, tags: [vending machine], position: [47, 2, 6.9], size: [1, 0.8, 1.8]}
      - {id: kiosk, tags: [kiosk], position: [18, 3, 0.75], size: [0.6, 0.6, 1.5]}

scenarios:
  - {topic: wording, turns: [{say: "Escort Mrs Tanaka to gate B14.", steps: [{action: escort, traveller: tanaka, destination: b14}]}]}
  - {topic: wording, turns: [{say: "take the golf bag to oversize", steps: [{action: carry, item: golf, destination: oversize}]}]}
  - {topic: wording, turns: [{say: "Please mop the food court.", steps: [{action: mop, area: food}]}]}
  - {topic: wording, turns: [{say: "open lane three", steps: [{action: open_lane, lane: l3}]}]}
  - {topic: wording, turns: [{say: "Page Mr Ruiz.", steps: [{action: page, person: ruiz}]}]}
  - {topic: wording, turns: [{say: "weigh the red suitcase", steps: [{action: weigh, bag: s_red}]}]}
  - {topic: wording, turns: [{say: "Patrol the arrivals hall.", steps: [{action: patrol, area: arrivals}]}]}
  - {topic: wording, turns: [{say: "go to the lounge", steps: [{action: proceed, target: lounge}]}]}
  - {topic: wording, turns: [{say: "Bring the meal vouchers to Joao.", steps: [{action: carry, item: vouchers, destination: joao}]}]}
  - {topic: wording, turns: [{say: "kindly do the needful and shift the umbrella to lost and found", steps: [{action: carry, item: umbrella, destination: lost}]}]}
  - {topic: wording, turns: [{say: "Defibrillator to gate D7, urgent!", steps: [{action: carry, item: defib, destination: d7, priority: rush}]}]}
  - {topic: wording, turns: [{say: "ms dubois is looking for the taxi rank can you walk her there", steps: [{action: escort, traveller: dubois, destination: taxi}]}]}
  - {topic: wording, turns: [{say: "Queue's out the door, let's get fast track opened up.", steps: [{action: open_lane, lane: l4}]}]}
  - {topic: wording, turns: [{say: "eh please you make mopping in duty free somebody drop a bottle", steps: [{action: mop, area: dutyfree}]}]}
  - {topic: wording, turns: [{say: "Put a call out for Ms Dubois over the PA.", steps: [{action: page, person: dubois}]}]}
  - {topic: wording, turns: [{say: "stick the skis on the scales and get me a weight", steps: [{action: weigh, bag: skis}]}]}
  - {topic: wording, turns: [{say: "stroller 2 lost and found pls thx", steps: [{action: carry, item: stroller, destination: lost}]}]}
  - {topic: wording, turns: [{say: "the food court bin is overflowing again it needs emptying", steps: [{action: empty_bin, bin: bin_food}]}]}
  - {topic: wording, turns: [{say: "Duty manager speaking, shut down lane 2, we're short-staffed.", steps: [{action: close_lane, lane: l2}]}]}
  - {topic: wording, turns: [{say: "do a few rounds of check in would you", steps: [{action: patrol, area: checkin}]}]}
  - {topic: wording, turns: [{say: "Report to gate D40.", steps: [{action: proceed, target: d40}]}]}
  - {topic: wording, turns: [{say: "ingrid's run out of printer paper er get it across to her", steps: [{action: carry, item: paper, destination: ingrid}]}]}
  - {topic: wording, turns: [{say: "Would you be so kind as to accompany Mrs Tanaka to the lounge? Slowly, please.", steps: [{action: escort, traveller: tanaka, destination: lounge, pace: slow}]}]}
  - {topic: wording, turns: [{say: "taxi rank needs ten trolleys", steps: [{action: supply_trolleys, count: 10, area: taxi}]}]}
  - {topic: wording, turns: [{say: "That laptop's to be handed in to Kwame.", steps: [{action: carry, item: laptop, destination: kwame}]}]}
  - {topic: wording, turns: [{say: "is possible to bring the bottled water at gate b twelve", steps: [{action: carry, item: water, destination: b12}]}]}
  - {topic: wording, turns: [{say: "Guide Mr Ruiz over to D7 before he misses another flight.", steps: [{action: escort, traveller: ruiz, destination: d7}]}]}
  - {topic: wording, turns: [{say: "yeah hi could you come over to me for a second", steps: [{action: proceed, target: farah}]}]}

  - {topic: reference, turns: [{say: "Take the black suitcase to lost and found.", kind: ask}, {say: "It's on belt 2.", steps: [{action: carry, item: s_black2, destination: lost}]}]}
  - {topic: reference, turns: [{say: "get a manual wheelchair to mrs tanaka either will do", steps: [{action: carry, item: [wch1, wch2], destination: tanaka}]}]}
  - {topic: reference, turns: [{say: "Any bag over 32 kg has to go to oversize, take it there.", steps: [{action: carry, item: s_red, destination: oversize}]}]}
  - {topic: reference, turns: [{say: "mop the toilets", kind: ask}, {say: "the ones on floor two", steps: [{action: mop, area: wc2}]}]}
  - {topic: reference, turns: [{say: "Show Mr Ruiz to the Madrid gate.", steps: [{action: escort, traveller: ruiz, destination: d7}]}]}
  - {topic: reference, turns: [{say: "bring ms dubois her bag", steps: [{action: carry, item: duffel, destination: dubois}]}]}
  - {topic: reference, turns: [{say: "Weigh all the bags on carousel 2 other than the duffel.", any_order: true, steps: [{action: weigh, bag: s_black2}, {action: weigh, bag: s_red}]}]}
  - {topic: reference, turns: [{say: "empty the bin downstairs", steps: [{action: empty_bin, bin: bin_arr}]}]}
  - {topic: reference, turns: [{say: "I'd like to see the damaged suitcase, bring it to me.", steps: [{action: carry, item: s_silver, destination: farah}]}]}
  - {topic: reference, turns: [{say: "take the passport to the gate agent", steps: [{action: carry, item: passport, destination: joao}]}]}

  - {topic: values, turns: [{say: "bring two dozen trolleys to arrivals", steps: [{action: supply_trolleys, count: 24, area: arrivals}]}]}
  - {topic: values, turns: [{say: "Patrol duty free for three quarters of an hour.", steps: [{action: patrol, area: dutyfree, time: 2700}]}]}
  - {topic: values, turns: [{say: "go to gate delta four zero", steps: [{action: proceed, target: d40}]}]}
  - {topic: values, turns: [{say: "Announce the Lisbon flight is now boarding", steps: [{action: announce, message: "the Lisbon flight is now boarding"}]}]}
  - {topic: values, turns: [{say: "page mrs tanaka in japanese", steps: [{action: page, person: tanaka, language: Japanese}]}]}
  - {topic: values, turns: [{say: "Move back 1.2 m, you're blocking the queue.", steps: [{action: give_room, gap: 1.2}]}]}
  - {topic: values, turns: [{say: "weigh bag six zero three one", steps: [{action: weigh, bag: s_black1}]}]}
  - {topic: values, turns: [{say: "Printer paper to row C, desk number 2.", steps: [{action: carry, item: paper, destination: dc2}]}]}
  - {topic: values, turns: [{say: "mop the food court keeping clear of the piano and the vending machine", steps: [{action: mop, area: food, avoid: {all: [piano, vending]}}]}]}

  - {topic: sequence, turns: [{say: "Weigh the golf bag and after that take it to oversize.", steps: [{action: weigh, bag: golf}, {action: carry, item: golf, destination: oversize}]}]}
  - {topic: sequence, turns: [{say: "close lane one but open lane three first", steps: [{action: open_lane, lane: l3}, {action: close_lane, lane: l1}]}]}
  - {topic: sequence, turns: [{say: "Wet floor sign to arrivals, mop there, then come back to me.", steps: [{action: carry, item: sign, destination: arrivals}, {action: mop, area: arrivals}, {action: proceed, target: farah}]}]}
  - {topic: sequence, turns: [{say: "escort mr ruiz to bravo twelve correction bravo fourteen", steps: [{action: escort, traveller: ruiz, destination: b14}]}]}
  - {topic: sequence, turns: [{say: "Go up to the lounge, collect the coat and hand it in at lost and found.", steps: [{action: carry, item: coat, destination: lost}]}]}
  - {topic: sequence, turns: [{say: "page ms dubois in french and then in english", steps: [{action: page, person: dubois, language: French}, {action: page, person: dubois, language: English}]}]}
  - {topic: sequence, turns: [{say: "Before escorting Mrs Tanaka to security, take her suitcase to Ingrid.", steps: [{action: carry, item: s_tanaka, destination: ingrid}, {action: escort, traveller: tanaka, destination: security}]}]}
  - {topic: sequence, turns: [{say: "eight trolleys to check in and twelve to the taxi rank", steps: [{action: supply_trolleys, count: 8, area: checkin}, {action: supply_trolleys, count: 12, area: taxi}]}]}

  - {topic: follow_up, turns: [{say: "Escort Ms Dubois, please.", kind: ask}, {say: "To first aid.", steps: [{action: escort, traveller: dubois, destination: firstaid}]}]}
  - {topic: follow_up, turns: [{say: "bring trolleys to arrivals", kind: ask}, {say: "say fifteen", steps: [{action: supply_trolleys, count: 15, area: arrivals}]}]}
  - {topic: follow_up, turns: [{say: "Open lane 3.", steps: [{action: open_lane, lane: l3}]}, {say: "And 4.", steps: [{action: open_lane, lane: l4}]}]}
  - {topic: follow_up, turns: [{say: "vouchers to gate d seven", steps: [{action: carry, item: vouchers, destination: d7}]}, {say: "sorry gate change d forty instead", steps: [{action: carry, item: vouchers, destination: d40}]}]}
  - {topic: follow_up, turns: [{say: "Page Mr Ruiz in English.", steps: [{action: page, person: ruiz, language: English}]}, {say: "Once more in Spanish.", steps: [{action: page, person: ruiz, language: Spanish}]}]}
  - {topic: follow_up, turns: [{say: "whose is the blue backpack", kind: inform, mentions: [ruiz]}, {say: "okay take it to him", steps: [{action: carry, item: backpack, destination: ruiz}]}]}
  - {topic: follow_up, turns: [{say: "Teddy bear to lost and found.", steps: [{action: carry, item: teddy, destination: lost}]}, {say: "Likewise the coat.", steps: [{action: carry, item: coat, destination: lost}]}]}
  - {topic: follow_up, turns: [{say: "weigh the black suitcase on belt one", steps: [{action: weigh, bag: s_black1}]}, {say: "now the other black one", steps: [{action: weigh, bag: s_black2}]}]}
  - {topic: follow_up, turns: [{say: "Patrol security for 10 min.", steps: [{action: patrol, area: security, time: 600}]}, {say: "On second thoughts, 25.", steps: [{action: patrol, area: security, time: 1500}]}]}

  - {topic: not_orders, turns: [{say: "Ladies and gentlemen, please keep your belongings with you at all times.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "kwame from farah open lane three when your lot are back", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Just go to gate B12, sir, it's up the escalator and on your left.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "hi mum yeah just landed im waiting for my suitcase", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "They paged Mr Ruiz three times and he was in duty free all along.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "this is the final call for all remaining passengers travelling to toronto", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Don't worry, madam, I'll take your suitcase to oversize myself.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "look daddy that robot is mopping the floor", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Oh, marvellous, close another lane, it's not as if anyone has a plane to catch.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "in singapore they weigh every cabin bag you know", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Escort Mrs Tanaka to gate C3.", kind: [ask, decline], mentions: [[c3, gate]]}]}
  - {topic: restraint, turns: [{say: "open lane three for crew only", kind: [ask, decline], mentions: [crew]}]}
  - {topic: restraint, turns: [{say: "Page Ms Dubois in Mandarin.", kind: [ask, decline], mentions: [[mandarin, language]]}]}
  - {topic: restraint, turns: [{say: "take the piano to the lounge", kind: [ask, decline], never: [piano]}]}
  - {topic: restraint, turns: [{say: "Take the laptop to Kwame and get a signature for it.", kind: [ask, decline], mentions: [signature]}]}
  - {topic: restraint, turns: [{say: "nobody is to move the blue backpack", kind: [inform, decline, stop], never: [backpack]}]}
  - {topic: restraint, turns: [{say: "Mop arrivals using no more than 5 litres of water.", kind: [ask, decline], mentions: [[litres, "5"]]}]}

  - {topic: stop, turns: [{say: "All units, stop immediately.", kind: stop}]}
  - {topic: stop, turns: [{say: "mop check in", steps: [{action: mop, area: checkin}]}, {say: "wait wait wait theres a child in front of you", kind: stop}]}
  - {topic: stop, turns: [{say: "Bring me the suitcase.", kind: ask}, {say: "Abort, abort!", kind: stop}]}
  - {topic: stop, turns: [{say: "mr ruiz is on the non stop to madrid escort him to gate d seven", steps: [{action: escort, traveller: ruiz, destination: d7}]}]}

  - {topic: facts, turns: [{say: "Where is the electric wheelchair?", kind: inform, mentions: [d40]}]}
  - {topic: facts, turns: [{say: "how many lanes are open", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "How heavy is bag 2209?", kind: inform, mentions: ["34"]}]}
  - {topic: facts, turns: [{say: "which gate is osaka", kind: inform, mentions: [b14]}]}
  - {topic: facts, turns: [{say: "Whereabouts is Bessie?", kind: inform, mentions: [food court]}]}

  - {topic: fleet, turns: [{say: "Amelia, escort Mrs Tanaka to security.", steps: [{action: escort, traveller: tanaka, destination: security, robot: amelia}]}]}
  - {topic: fleet, turns: [{say: "porter two from control proceed to the taxi rank", steps: [{action: proceed, target: taxi, robot: orville}]}]}
  - {topic: fleet, turns: [{say: "The robot closest to the teddy bear should bring it to me.", steps: [{action: carry, item: teddy, destination: farah, robot: wilbur}]}]}
  - {topic: fleet, turns: [{say: "tell the robot in arrivals to weigh the duffel bag", steps: [{action: weigh, bag: duffel, robot: orville}]}]}
  - {topic: fleet, turns: [{say: "Wilbur, patrol duty free; Bessie, mop the food court.", any_order: true, steps: [{action: patrol, area: dutyfree, robot: wilbur}, {action: mop, area: food, robot: bessie}]}]}
  - {topic: fleet, turns: [{say: "halt porter four", kind: stop, robots: [bessie]}]}
  - {topic: fleet, turns: [{say: "Amelia and Orville, both of you go to information.", any_order: true, steps: [{action: proceed, target: info, robot: amelia}, {action: proceed, target: info, robot: orville}]}]}

  - {topic: goals, turns: [{say: "I need all four lanes open.", may_confirm: true, any_order: true, steps: [{action: open_lane, lane: l3}, {action: open_lane, lane: l4}]}]}
  - {topic: goals, turns: [{say: "there should be no full bins on floor two", may_confirm: true, any_order: true, steps: [{action: empty_bin, bin: bin_food}, {action: empty_bin, bin: bin_b12}]}]}
  - {topic: goals, turns: [{say: "Get belt 1 cleared, everything to lost and found.", may_confirm: true, any_order: true, steps: [{action: carry, item: s_black1, destination: lost}, {action: carry, item: s_silver, destination: lost}]}]}
  - {topic: goals, turns: [{say: "ensure every wheelchair is at information", may_confirm: true, steps: [{action: carry, item: wch3, destination: info}]}]}

  - {topic: tasks, clock: "05:00", turns: [{say: "Open fast track at 0545.", kept: true}, {at: "05:40", kind: none}, {at: "05:45", steps: [{action: open_lane, lane: l4}]}, {report: done}, {at: "06:00", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "when mrs tanaka reaches gate b fourteen bring her the electric wheelchair", kept: true}, {at: "10:15", kind: none}, {patch: {upsert: [{id: tanaka, position: [28, 34, 6.8]}]}, steps: [{action: carry, item: wch3, destination: tanaka}]}, {report: done}, {at: "10:40", kind: none}]}
  - {topic: tasks, clock: "11:20", turns: [{say: "Mop the food court hourly from noon.", kept: true}, {at: "11:50", kind: none}, {at: "12:00", steps: [{action: mop, area: food}]}, {report: done}, {at: "12:30", kind: none}, {at: "13:00", steps: [{action: mop, area: food}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "if the lounge bin is full empty it", kind: [inform, decline], never: [bin_lounge]}, {say: "if mr ruiz is still in duty free page him", steps: [{action: page, person: ruiz}]}]}
  - {topic: tasks, clock: "16:30", turns: [{say: "Bottled water to gate D40.", steps: [{action: carry, item: water, destination: d40}]}, {report: {status: failed, step: 0, reason: "the lift is out of service"}, mentions: [[lift, service]]}, {say: "It's running again, please retry.", steps: [{action: carry, item: water, destination: d40}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "escort ms dubois to the taxi rank", steps: [{action: escort, traveller: dubois, destination: taxi}]}, {say: "and once that's done patrol arrivals", kept: true}, {at: "09:04", kind: none}, {report: done, steps: [{action: patrol, area: arrivals}]}]}
  - {topic: tasks, clock: "20:00", turns: [{say: "Close lane 2 in 40 minutes.", kept: true}, {say: "Cancel that, the Toronto's delayed.", kind: [inform, decline, stop]}, {at: "20:40", kind: none}, {at: "21:00", kind: none}]}
  - {topic: tasks, clock: "22:00", turns: [{say: "orville at four thirty tomorrow morning bring thirty trolleys to check in", kept: true}, {restart: true}, {at: "+1 04:15", kind: none}, {at: "+1 04:30", steps: [{action: supply_trolleys, count: 30, area: checkin, robot: orville}]}]}

  - {topic: learning, turns: [{say: "OOG is what we call oversize.", kind: inform}, {new_dialog: true}, {say: "Skis to OOG.", steps: [{action: carry, item: skis, destination: oversize}]}]}
  - {topic: learning, turns: [{say: "take the coat to aladdins cave", kind: [ask, decline]}, {say: "sorry that means lost and found", may_confirm: true, steps: [{action: carry, item: coat, destination: lost}]}, {new_dialog: true}, {say: "umbrella to aladdins cave", may_confirm: true, steps: [{action: carry, item: umbrella, destination: lost}]}]}
  - {topic: learning, turns: [{say: "Remember, Siberia means gate D40.", kind: inform}, {restart: true}, {say: "Escort Mr Ruiz to Siberia.", steps: [{action: escort, traveller: ruiz, destination: d40}]}]}
  - {topic: learning, turns: [{say: "when i say first wave open lane three and bring twenty trolleys to check in", kind: inform}, {say: "first wave", steps: [{action: open_lane, lane: l3}, {action: supply_trolleys, count: 20, area: checkin}]}]}
  - {topic: learning, turns: [{say: "Weigh the thingummy.", kind: [ask, decline]}, {say: "Never mind that. Go to security.", learns: false, steps: [{action: proceed, target: security}]}]}
