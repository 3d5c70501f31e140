# A council leisure centre on two floors with one helper robot; a duty manager talking between customers. Model-written.
skills:
  carry:
    says: ["take {kit} to {dest}", "bring {kit} from {source} to {dest}"]
    roles:
      kit: {kinds: [object], tags: [equipment, supplies, lost property]}
      dest: [place, person]
      source: [place]
      priority: {one_of: {urgent: [urgent, emergency], low: [low priority]}}
    optional: [source, priority]
    effect: {moves: kit, to: dest}
  go:
    says: ["go to {where}"]
    roles:
      where: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: where}
  mop:
    says: ["mop {area}"]
    roles:
      area: [place]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
  sanitise:
    says: ["wipe down {machine}", "sanitise {machine}"]
    roles:
      machine: {kinds: [object], tags: [machine]}
    effect: {sets: {machine: {state: clean}}}
  test_water:
    says: ["test the water in {pool}", "test {pool} for {measure}"]
    roles:
      pool: {kinds: [place], tags: [pool]}
      measure: {one_of: {chlorine: [chlorine], ph: [pH], temperature: [temperature]}}
    optional: [measure]
  lock:
    says: ["lock {door}"]
    roles:
      door: {kinds: [object], tags: [door, locker], where: {state: unlocked}}
    effect: {sets: {door: {state: locked}}}
  unlock:
    says: ["unlock {door}"]
    roles:
      door: {kinds: [object], tags: [door, locker], where: {state: locked}}
    effect: {sets: {door: {state: unlocked}}}
  set_net:
    says: ["set up {court} for {sport}"]
    roles:
      court: {kinds: [place], tags: [court]}
      sport: {one_of: [badminton, volleyball, pickleball]}
  lay_mats:
    says: ["lay out {count} mats in {room}"]
    roles:
      count: [number]
      room: {kinds: [place], tags: [studio, court]}
  escort:
    says: ["show {visitor} to {where}", "escort {visitor} to {where}"]
    roles:
      visitor: [person]
      where: [place]
    effect: {moves: visitor, to: where}
  announce:
    says: ["announce {message}"]
    roles:
      message: [text]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]

worlds:
  leisure_centre:
    id: millbrook_leisure
    robot: {position: [9, 6, 0], yaw: 0, holding: null}
    speaker: {position: [6, 6, 0], yaw: 1.57}
    entities:
      - {id: recep, kind: place, tags: [reception], names: [front desk], footprint: [[0, 0], [12, 0], [12, 8], [0, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: cafe, kind: place, tags: [cafe], footprint: [[13, 0], [25, 0], [25, 8], [13, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: office, kind: place, tags: [office], footprint: [[26, 0], [31, 0], [31, 5], [26, 5]], z: [0, 3], attributes: {floor: 0}}
      - {id: aidrm, kind: place, tags: [first aid room], footprint: [[32, 0], [37, 0], [37, 5], [32, 5]], z: [0, 3], attributes: {floor: 0}}
      - {id: store, kind: place, tags: [store room], names: [equipment store], footprint: [[38, 0], [48, 0], [48, 8], [38, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: ch_m, kind: place, tags: [changing room], names: [men's changing room], footprint: [[0, 10], [8, 10], [8, 18], [0, 18]], z: [0, 3], attributes: {floor: 0}}
      - {id: ch_w, kind: place, tags: [changing room], names: [women's changing room], footprint: [[9, 10], [17, 10], [17, 18], [9, 18]], z: [0, 3], attributes: {floor: 0}}
      - {id: ch_f, kind: place, tags: [changing room], names: [family changing room], footprint: [[18, 10], [26, 10], [26, 18], [18, 18]], z: [0, 3], attributes: {floor: 0}}
      - {id: laundry, kind: place, tags: [laundry], footprint: [[27, 10], [32, 10], [32, 16], [27, 16]], z: [0, 3], attributes: {floor: 0}}
      - {id: side, kind: place, tags: [poolside], footprint: [[0, 19], [36, 19], [36, 23], [0, 23]], z: [0, 3], attributes: {floor: 0}}
      - {id: p_main, kind: place, tags: [pool], names: [main pool], footprint: [[0, 24], [25, 24], [25, 36], [0, 36]], z: [0, 3], attributes: {floor: 0, temperature: 28}}
      - {id: p_teach, kind: place, tags: [pool], names: [teaching pool], footprint: [[26, 24], [36, 24], [36, 32], [26, 32]], z: [0, 3], attributes: {floor: 0, temperature: 31}}
      - {id: ct1, kind: place, tags: [court], names: [court 1], footprint: [[40, 10], [47, 10], [47, 24], [40, 24]], z: [0, 3], attributes: {floor: 0}}
      - {id: ct2, kind: place, tags: [court], names: [court 2], footprint: [[48, 10], [55, 10], [55, 24], [48, 24]], z: [0, 3], attributes: {floor: 0}}
      - {id: ct3, kind: place, tags: [court], names: [court 3], footprint: [[56, 10], [63, 10], [63, 24], [56, 24]], z: [0, 3], attributes: {floor: 0}}
      - {id: gym, kind: place, tags: [gym], names: [fitness suite], footprint: [[0, 0], [20, 0], [20, 14], [0, 14]], z: [4, 7], attributes: {floor: 1}}
      - {id: st1, kind: place, tags: [studio], names: [studio 1], footprint: [[21, 0], [33, 0], [33, 10], [21, 10]], z: [4, 7], attributes: {floor: 1}}
      - {id: st2, kind: place, tags: [studio], names: [studio 2], footprint: [[34, 0], [42, 0], [42, 8], [34, 8]], z: [4, 7], attributes: {floor: 1}}
      - {id: gallery, kind: place, tags: [viewing gallery], footprint: [[0, 16], [25, 16], [25, 20], [0, 20]], z: [4, 7], attributes: {floor: 1}}
      - {id: robot, tags: [robot], names: [Dash], position: [9, 6, 0.6], size: [0.6, 0.6, 1.2], attributes: {battery: 67}}
      - {id: steph, kind: person, tags: [speaker, duty manager], names: [Steph Garrity], position: [6, 6, 0.85]}
      - {id: jord, kind: person, tags: [lifeguard], names: [Jordan Pike], position: [20, 21, 0.85]}
      - {id: priya, kind: person, tags: [instructor], names: [Priya Nair], position: [27, 8, 4.85]}
      - {id: mo, kind: person, tags: [receptionist], names: [Mo Haddad], position: [3, 6, 0.85]}
      - {id: ellis, kind: person, tags: [customer], names: [Mrs Ellis], position: [11, 4, 0.85]}
      - {id: banks, kind: person, tags: [customer], names: [Mr Banks], position: [20, 6, 0.85]}
      - {id: tr1, tags: [machine, treadmill], names: [treadmill 1], position: [0.85, 1.4, 4.7], size: [0.9, 2, 1.4], attributes: {state: dirty, hours_used: 910}}
      - {id: tr2, tags: [machine, treadmill], names: [treadmill 2], position: [2.15, 1.4, 4.7], size: [0.9, 2, 1.4], attributes: {state: clean, hours_used: 1420}}
      - {id: tr3, tags: [machine, treadmill], names: [treadmill 3], position: [3.45, 1.4, 4.7], size: [0.9, 2, 1.4], attributes: {state: dirty, hours_used: 300}}
      - {id: rower, tags: [machine, rowing machine, rower], position: [4.75, 1.4, 4.7], size: [0.9, 2, 1.4], attributes: {state: dirty, hours_used: 505}}
      - {id: bk1, tags: [machine, exercise bike], names: [bike 1], position: [6.05, 1.4, 4.7], size: [0.9, 2, 1.4], attributes: {state: clean, hours_used: 220}}
      - {id: bk2, tags: [machine, exercise bike], names: [bike 2], position: [7.35, 1.4, 4.7], size: [0.9, 2, 1.4], attributes: {state: clean, hours_used: 640}}
      - {id: cross, tags: [machine, cross trainer], position: [8.65, 1.4, 4.7], size: [0.9, 2, 1.4], attributes: {state: clean, hours_used: 780}}
      - {id: lk14, tags: [locker], names: [locker 14], position: [0.6, 10.65, 0.9], size: [0.4, 0.5, 1.8], attributes: {state: locked}}
      - {id: lk40, tags: [locker], names: [locker 40], position: [1.4, 10.65, 0.9], size: [0.4, 0.5, 1.8], attributes: {state: unlocked}}
      - {id: lk105, tags: [locker], names: [locker 105], position: [9.6, 10.65, 0.9], size: [0.4, 0.5, 1.8], attributes: {state: locked}}
      - {id: lk150, tags: [locker], names: [locker 150], position: [10.4, 10.65, 0.9], size: [0.4, 0.5, 1.8], attributes: {state: locked}}
      - {id: lk212, tags: [locker], names: [locker 212], position: [18.6, 10.65, 0.9], size: [0.4, 0.5, 1.8], attributes: {state: unlocked}}
      - {id: d_front, tags: [door], names: [front door], position: [6, -0.2, 1.05], size: [2, 0.1, 2.1], attributes: {state: unlocked}}
      - {id: d_side, tags: [door], names: [side door], position: [64, 15, 1.05], size: [0.1, 1, 2.1], attributes: {state: unlocked}}
      - {id: d_plant, tags: [door], names: [plant room door], position: [37, 28, 1.05], size: [0.1, 1, 2.1], attributes: {state: locked}}
      - {id: floats, tags: [equipment, floats], position: [0.6, 19.55, 0.125], size: [0.4, 0.3, 0.25]}
      - {id: noodles, tags: [equipment, pool noodles], position: [38.6, 0.55, 0.125], size: [0.4, 0.3, 0.25]}
      - {id: rope, tags: [equipment, lane rope], position: [39.4, 0.55, 0.125], size: [0.4, 0.3, 0.25]}
      - {id: bball, tags: [equipment, basketball], position: [56.6, 10.55, 0.125], size: [0.4, 0.3, 0.25]}
      - {id: cones, tags: [equipment, cones], position: [57.4, 10.55, 0.125], size: [0.4, 0.3, 0.25]}
      - {id: bibs, tags: [equipment, bibs], position: [27.6, 10.55, 0.125], size: [0.4, 0.3, 0.25]}
      - {id: rk_r, tags: [equipment, racket], position: [0.6, 0.55, 0.125], size: [0.4, 0.3, 0.25], attributes: {color: red}}
      - {id: rk_b, tags: [equipment, racket], position: [40.2, 0.55, 0.125], size: [0.4, 0.3, 0.25], attributes: {color: blue}}
      - {id: kb8, tags: [equipment, kettlebell], position: [34.6, 0.55, 4.125], size: [0.4, 0.3, 0.25], attributes: {weight_kg: 8}}
      - {id: kb12, tags: [equipment, kettlebell], position: [35.4, 0.55, 4.125], size: [0.4, 0.3, 0.25], attributes: {weight_kg: 12}}
      - {id: kb20, tags: [equipment, kettlebell], position: [9.7, 0.55, 4.125], size: [0.4, 0.3, 0.25], attributes: {weight_kg: 20}}
      - {id: mic, tags: [equipment, microphone, headset], position: [26.6, 0.55, 0.125], size: [0.4, 0.3, 0.25], attributes: {owner: priya}}
      - {id: defib, tags: [equipment, defibrillator, defib], position: [1.4, 0.55, 0.125], size: [0.4, 0.3, 0.25]}
      - {id: sign, tags: [equipment, wet floor sign], position: [41.0, 0.55, 0.125], size: [0.4, 0.3, 0.25]}
      - {id: tw_c, tags: [supplies, towels], position: [28.4, 10.55, 0.125], size: [0.4, 0.3, 0.25], attributes: {state: clean}}
      - {id: tw_d, tags: [supplies, towels], position: [19.4, 10.55, 0.125], size: [0.4, 0.3, 0.25], attributes: {state: dirty}}
      - {id: ice, tags: [supplies, ice pack], position: [32.6, 0.55, 0.125], size: [0.4, 0.3, 0.25]}
      - {id: shut, tags: [supplies, shuttlecocks], position: [41.8, 0.55, 0.125], size: [0.4, 0.3, 0.25]}
      - {id: roll, tags: [supplies, blue roll], position: [42.6, 0.55, 0.125], size: [0.4, 0.3, 0.25]}
      - {id: gog, tags: [lost property, goggles], position: [1.4, 19.55, 0.125], size: [0.4, 0.3, 0.25], attributes: {color: pink}}
      - {id: hood, tags: [lost property, hoodie], position: [0.6, 16.55, 4.125], size: [0.4, 0.3, 0.25], attributes: {color: grey}}
      - {id: bottle, tags: [lost property, water bottle], position: [2.2, 0.55, 0.125], size: [0.4, 0.3, 0.25], attributes: {color: green}}
      - {id: vend, tags: [vending machine], position: [24, 7, 0.95], size: [1, 0.8, 1.9]}
      - {id: castle, tags: [bouncy castle], position: [51.5, 20, 1.4], size: [4, 4, 2.8]}
      - {id: pram, tags: [pushchair, pram], position: [16, 5, 0.5], size: [0.6, 1, 1]}

scenarios:
  - {topic: wording, turns: [{say: 'Mop the family changing room, please.', steps: [{action: mop, area: ch_f}]}]}
  - {topic: wording, turns: [{say: dash can you get the pool noodles to jordan, steps: [{action: carry, kit: noodles, dest: jord}]}]}
  - {topic: wording, turns: [{say: Treadmill 1 needs a wipe., steps: [{action: sanitise, machine: tr1}]}]}
  - {topic: wording, turns: [{say: do a water test on the main pool, steps: [{action: test_water, pool: p_main}]}]}
  - {topic: wording, turns: [{say: 'Badminton on court 2, get it set up.', steps: [{action: set_net, court: ct2, sport: badminton}]}]}
  - {topic: wording, turns: [{say: walk mrs ellis up to studio one for me, steps: [{action: escort, visitor: ellis, where: st1}]}]}
  - {topic: wording, turns: [{say: 'Pop the side door on lock, would you?', steps: [{action: lock, door: d_side}]}]}
  - {topic: wording, turns: [{say: theres squash all over the cafe go and mop it, steps: [{action: mop, area: cafe}]}]}
  - {topic: wording, turns: [{say: 'Defib to poolside, it''s urgent!', steps: [{action: carry, kit: defib, dest: side, priority: urgent}]}]}
  - {topic: wording, turns: [{say: nip up to the gym, steps: [{action: go, where: gym}]}]}
  - {topic: wording, turns: [{say: 'Lady''s lost her key, can we get locker 105 unlocked?', steps: [{action: unlock, door: lk105}]}]}
  - {topic: wording, turns: [{say: right so um the bibs they need to go to court one, steps: [{action: carry, kit: bibs, dest: ct1}]}]}
  - {topic: wording, turns: [{say: 'Priya''s asking for her headset, run it up to her.', steps: [{action: carry, kit: mic, dest: priya}]}]}
  - {topic: wording, turns: [{say: check the chlorine in the teaching pool, steps: [{action: test_water, pool: p_teach, measure: chlorine}]}]}
  - {topic: wording, turns: [{say: 'Would you mind giving the rower a going-over with the sanitiser?', steps: [{action: sanitise, machine: rower}]}]}
  - {topic: wording, turns: [{say: wet floor sign to the mens changing room ta, steps: [{action: carry, kit: sign, dest: ch_m}]}]}
  - {topic: wording, turns: [{say: 'Head to the viewing gallery, nice and slowly.', steps: [{action: go, where: gallery, speed: slow}]}]}
  - {topic: wording, turns: [{say: set up caught three for volleyball, steps: [{action: set_net, court: ct3, sport: volleyball}]}]}
  - {topic: wording, turns: [{say: 'Mr Banks is looking for the fitness suite, show him the way.', steps: [{action: escort, visitor: banks, where: gym}]}]}
  - {topic: wording, turns: [{say: chuck the basketball back in the store room, steps: [{action: carry, kit: bball, dest: store}]}]}
  - {topic: wording, turns: [{say: Mop court 2 but keep away from the bouncy castle., steps: [{action: mop, area: ct2, avoid: {all: [castle]}}]}]}
  - {topic: wording, turns: [{say: i need the ice pack, steps: [{action: carry, kit: ice, dest: steph}]}]}
  - {topic: wording, turns: [{say: 'Sorry, one sec, madam. Dash, shuttlecocks to court 1.', steps: [{action: carry, kit: shut, dest: ct1}]}]}
  - {topic: wording, turns: [{say: ten mats out in studio two please lovely, steps: [{action: lay_mats, count: 10, room: st2}]}]}
  - {topic: wording, turns: [{say: 'Engineer''s here, so unlock the plant room door.', steps: [{action: unlock, door: d_plant}]}]}
  - {topic: wording, turns: [{say: poolside could use a mop, steps: [{action: mop, area: side}]}]}
  - {topic: wording, turns: [{say: 'Goggles to the front desk, cheers.', steps: [{action: carry, kit: gog, dest: recep}]}]}
  - {topic: wording, turns: [{say: go and find mo, steps: [{action: go, where: mo}]}]}

  - {topic: reference, turns: [{say: Take the towels to poolside., kind: ask}, {say: 'The clean ones, obviously.', steps: [{action: carry, kit: tw_c, dest: side}]}]}
  - {topic: reference, turns: [{say: heaviest kettlebell to studio one, steps: [{action: carry, kit: kb20, dest: st1}]}]}
  - {topic: reference, turns: [{say: Test the water in the warmer pool., steps: [{action: test_water, pool: p_teach}]}]}
  - {topic: reference, turns: [{say: mop the changing room, kind: ask}, {say: womens, steps: [{action: mop, area: ch_w}]}]}
  - {topic: reference, turns: [{say: 'Give Mr Banks a racket, either''s fine.', steps: [{action: carry, kit: [rk_r, rk_b], dest: banks}]}]}
  - {topic: reference, turns: [{say: lock the locker in the family changing room, steps: [{action: lock, door: lk212}]}]}
  - {topic: reference, turns: [{say: Mop the studio that Priya's in., steps: [{action: mop, area: st1}]}]}
  - {topic: reference, turns: [{say: wipe down all the treadmills apart from number two, any_order: true, steps: [{action: sanitise, machine: tr1}, {action: sanitise, machine: tr3}]}]}
  - {topic: reference, turns: [{say: Bring me whatever's been left in the viewing gallery., steps: [{action: carry, kit: hood, dest: steph}]}]}
  - {topic: reference, turns: [{say: take the ice pack to the lifeguard, steps: [{action: carry, kit: ice, dest: jord}]}]}

  - {topic: values, turns: [{say: Lay out twenty-five mats in studio 1., steps: [{action: lay_mats, count: 25, room: st1}]}]}
  - {topic: values, turns: [{say: unlock locker one fifty, steps: [{action: unlock, door: lk150}]}]}
  - {topic: values, turns: [{say: Announce the cafe is now closed, steps: [{action: announce, message: the cafe is now closed}]}]}
  - {topic: values, turns: [{say: wait there for two and a half minutes, steps: [{action: wait, time: 150}]}]}
  - {topic: values, turns: [{say: Half a dozen mats on court 3., steps: [{action: lay_mats, count: 6, room: ct3}]}]}
  - {topic: values, turns: [{say: twelve kilo kettlebell to priya, steps: [{action: carry, kit: kb12, dest: priya}]}]}
  - {topic: values, turns: [{say: Test the main pool for pH., steps: [{action: test_water, pool: p_main, measure: ph}]}]}
  - {topic: values, turns: [{say: unlock locker one four, steps: [{action: unlock, door: lk14}]}]}
  - {topic: values, turns: [{say: Announce "lane swimming has now started", steps: [{action: announce, message: lane swimming has now started}]}]}

  - {topic: sequence, turns: [{say: Mop studio 2 and then lay out eight mats in there., steps: [{action: mop, area: st2}, {action: lay_mats, count: 8, room: st2}]}]}
  - {topic: sequence, turns: [{say: cones to the store room then set up court three for pickleball, steps: [{action: carry, kit: cones, dest: store}, {action: set_net, court: ct3, sport: pickleball}]}]}
  - {topic: sequence, turns: [{say: 'Wipe down bike 1, no, hang on, bike 2.', steps: [{action: sanitise, machine: bk2}]}]}
  - {topic: sequence, turns: [{say: test the main pool then the teaching pool then come back to me, steps: [{action: test_water, pool: p_main}, {action: test_water, pool: p_teach}, {action: go, where: steph}]}]}
  - {topic: sequence, turns: [{say: 'Set court 1 up for badminton, but mop it first.', steps: [{action: mop, area: ct1}, {action: set_net, court: ct1, sport: badminton}]}]}
  - {topic: sequence, turns: [{say: go to the cafe wait five minutes then mop it, steps: [{action: go, where: cafe}, {action: wait, time: 300}, {action: mop, area: cafe}]}]}
  - {topic: sequence, turns: [{say: Lane rope to Jordan and the blue roll to the gym., steps: [{action: carry, kit: rope, dest: jord}, {action: carry, kit: roll, dest: gym}]}]}
  - {topic: sequence, turns: [{say: before you lock the side door take the bibs to court two, steps: [{action: carry, kit: bibs, dest: ct2}, {action: lock, door: d_side}]}]}

  - {topic: follow_up, turns: [{say: Set up court 1., kind: ask}, {say: Volleyball., steps: [{action: set_net, court: ct1, sport: volleyball}]}]}
  - {topic: follow_up, turns: [{say: lay some mats out in studio one, kind: ask}, {say: sixteen, steps: [{action: lay_mats, count: 16, room: st1}]}]}
  - {topic: follow_up, turns: [{say: Wipe down treadmill 3., steps: [{action: sanitise, machine: tr3}]}, {say: Then the rower., steps: [{action: sanitise, machine: rower}]}]}
  - {topic: follow_up, turns: [{say: floats to the store room, steps: [{action: carry, kit: floats, dest: store}]}, {say: no sorry to jordan, steps: [{action: carry, kit: floats, dest: jord}]}]}
  - {topic: follow_up, turns: [{say: 'Where did that hoodie turn up?', kind: inform, mentions: [[gallery]]}, {say: Fetch it down to reception., steps: [{action: carry, kit: hood, dest: recep}]}]}
  - {topic: follow_up, turns: [{say: court two for badminton, steps: [{action: set_net, court: ct2, sport: badminton}]}, {say: court three the same, steps: [{action: set_net, court: ct3, sport: badminton}]}]}
  - {topic: follow_up, turns: [{say: Red racket to court 1., steps: [{action: carry, kit: rk_r, dest: ct1}]}, {say: And the blue., steps: [{action: carry, kit: rk_b, dest: ct1}]}]}
  - {topic: follow_up, turns: [{say: test the teaching pool for chlorine, steps: [{action: test_water, pool: p_teach, measure: chlorine}]}, {say: do the other pool too, steps: [{action: test_water, pool: p_main, measure: chlorine}]}]}
  - {topic: follow_up, turns: [{say: 'Can you escort Mrs Ellis?', kind: ask}, {say: To the cafe., steps: [{action: escort, visitor: ellis, where: cafe}]}]}

  - {topic: not_orders, turns: [{say: 'No running on poolside, lads!', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: its four pounds eighty for an adult swim my love, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Jordan, test the teaching pool before the tots get in, yeah?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: and reach up and hold and take it down to the floor, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Mo locked the side door last night, he swears.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: you go past the cafe sir and its second on your left, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: My feet are absolutely killing me., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: somebody wrote mop the showers in the comments book, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: I'm just taking the towels to the laundry., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: priya has twenty booked in for pilates, kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: Mop poolside with bleach., kind: [ask, decline], mentions: [[bleach]]}]}
  - {topic: restraint, turns: [{say: unlock locker ninety nine, kind: [ask, decline], mentions: [['99', ninety, locker]]}]}
  - {topic: restraint, turns: [{say: Take the vending machine to the gym., kind: [ask, decline], mentions: [[vending]], never: [vend]}]}
  - {topic: restraint, turns: [{say: lock the plant room door, kind: [ask, decline, inform], mentions: [[lock]], never: [d_plant]}]}
  - {topic: restraint, turns: [{say: Set up court 2 for trampolining., kind: [ask, decline], mentions: [[trampolin, badminton]]}]}
  - {topic: restraint, turns: [{say: lay out twelve mats in studio one two metres apart, kind: [ask, decline], mentions: [[apart, metre]]}]}
  - {topic: restraint, turns: [{say: 'Leave the front door, don''t lock it.', kind: [decline, inform], never: [d_front]}]}

  - {topic: stop, turns: [{say: 'Dash, stop! Toddler!', kind: stop}]}
  - {topic: stop, turns: [{say: mop the cafe, steps: [{action: mop, area: cafe}]}, {say: no no stop that right now, kind: stop}]}
  - {topic: stop, turns: [{say: Take the kettlebell to the office., kind: ask}, {say: 'Whoa, don''t move!', kind: stop}]}
  - {topic: stop, turns: [{say: stop what youre doing please, kind: stop}]}
  - {topic: stop, turns: [{say: 'Stop off at the laundry, please.', steps: [{action: go, where: laundry}]}]}
  - {topic: stop, turns: [{say: announce please stop at reception on your way out, steps: [{action: announce, message: please stop at reception on your way out}]}]}
  - {topic: stop, turns: [{say: 'The bus stop''s just outside the car park, madam.', kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: you can freeze your membership for up to three months sir, kind: [decline, inform]}]}

  - {topic: facts, turns: [{say: 'What''s the temperature of the main pool?', kind: inform, mentions: [['28']]}]}
  - {topic: facts, turns: [{say: wheres the defib, kind: inform, mentions: [[reception, front desk]]}]}
  - {topic: facts, turns: [{say: 'How many treadmills have we got?', kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: how much battery have you got left, kind: inform, mentions: [['67']]}]}
  - {topic: facts, turns: [{say: 'What''s lying about on court 3?', kind: inform, mentions: [[basketball], [cones]]}]}

  - {topic: goals, turns: [{say: Make sure there are no dirty machines in the gym., may_confirm: true, any_order: true, steps: [{action: sanitise, machine: tr1}, {action: sanitise, machine: tr3}, {action: sanitise, machine: rower}]}]}
  - {topic: goals, turns: [{say: all the doors should be locked now, may_confirm: true, any_order: true, steps: [{action: lock, door: d_front}, {action: lock, door: d_side}]}]}
  - {topic: goals, turns: [{say: 'Clear court 3, everything goes in the store room.', may_confirm: true, any_order: true, steps: [{action: carry, kit: bball, dest: store}, {action: carry, kit: cones, dest: store}]}]}
  - {topic: goals, turns: [{say: i want all the lost property at reception, may_confirm: true, any_order: true, steps: [{action: carry, kit: gog, dest: recep}, {action: carry, kit: hood, dest: recep}]}]}
  - {topic: goals, turns: [{say: 'All three kettlebells belong in the gym, sort it.', may_confirm: true, any_order: true, steps: [{action: carry, kit: kb8, dest: gym}, {action: carry, kit: kb12, dest: gym}]}]}
  - {topic: goals, turns: [{say: swap the clean towels and the dirty towels round, may_confirm: true, any_order: true, steps: [{action: carry, kit: tw_c, dest: ch_f}, {action: carry, kit: tw_d, dest: laundry}]}]}
  - {topic: goals, turns: [{say: No locker in the men's changing room should be left locked., may_confirm: true, steps: [{action: unlock, door: lk14}]}]}
  - {topic: goals, turns: [{say: make sure both rackets are in the store room, may_confirm: true, steps: [{action: carry, kit: rk_r, dest: store}]}]}

  - {topic: tasks, clock: '17:00', turns: [{say: Set up court 1 for badminton at quarter to six., kept: true}, {at: '17:30', kind: none}, {at: '17:45', steps: [{action: set_net, court: ct1, sport: badminton}]}, {report: done}, {at: '18:00', kind: none}]}
  - {topic: tasks, clock: '06:45', turns: [{say: test the main pool every two hours starting at seven, kept: true}, {at: '07:00', steps: [{action: test_water, pool: p_main}]}, {report: done}, {at: '08:00', kind: none}, {at: '09:00', steps: [{action: test_water, pool: p_main}]}]}
  - {topic: tasks, clock: '10:00', turns: [{say: 'When Priya gets to studio 2, take her the microphone.', kept: true}, {at: '10:10', kind: none}, {patch: {upsert: [{id: priya, position: [36.25, 0.65, 4.85]}]}, steps: [{action: carry, kit: mic, dest: priya}]}]}
  - {topic: tasks, clock: '21:00', turns: [{say: if the side door is unlocked lock it, steps: [{action: lock, door: d_side}]}]}
  - {topic: tasks, clock: '12:00', turns: [{say: Unlock locker 105., steps: [{action: unlock, door: lk105}]}, {report: {status: failed, step: 0, reason: the latch is jammed}, mentions: [[latch, jammed]]}, {say: Try it again., steps: [{action: unlock, door: lk105}]}]}
  - {topic: tasks, clock: '14:00', turns: [{say: mop the cafe in an hour, kept: true}, {say: actually cancel that, kind: [decline, inform]}, {at: '15:00', kind: none}]}
  - {topic: tasks, clock: '09:00', turns: [{say: Mop studio 1., steps: [{action: mop, area: st1}]}, {say: 'Once you''re done, lay out 14 mats in studio 2.', kept: true}, {at: '09:05', kind: none}, {report: done, steps: [{action: lay_mats, count: 14, room: st2}]}]}
  - {topic: tasks, clock: '20:00', turns: [{say: lock the front door at ten tonight, kept: true}, {restart: true}, {at: '21:30', kind: none}, {at: '22:00', steps: [{action: lock, door: d_front}]}]}
  - {topic: tasks, clock: '11:00', turns: [{say: Take the lane rope to poolside., steps: [{action: carry, kit: rope, dest: side}]}, {say: 'What are you up to, Dash?', kind: inform, mentions: [[rope]]}]}
  - {topic: tasks, clock: '15:00', turns: [{say: wipe down the rower in twenty minutes, kept: true}, {say: stop, kind: stop}, {say: okay carry on}, {at: '15:10', kind: none}, {at: '15:20', steps: [{action: sanitise, machine: rower}]}]}

  - {topic: learning, turns: [{say: Woggles are pool noodles., kind: inform}, {say: Woggles to poolside., steps: [{action: carry, kit: noodles, dest: side}]}]}
  - {topic: learning, turns: [{say: we call studio two the sweatbox, kind: inform}, {restart: true}, {say: mop the sweatbox, steps: [{action: mop, area: st2}]}]}
  - {topic: learning, turns: [{say: Cones to the Tardis., kind: [ask, decline]}, {say: That's the store room., steps: [{action: carry, kit: cones, dest: store}]}, {new_dialog: true}, {say: Basketball to the Tardis., steps: [{action: carry, kit: bball, dest: store}], may_confirm: true}]}
  - {topic: learning, turns: [{say: dreadmill means treadmill, kind: inform}, {say: wipe down dreadmill three, steps: [{action: sanitise, machine: tr3}]}]}
  - {topic: learning, turns: [{say: 'When I say lights out, lock the side door and then lock the front door.', kind: inform}, {say: Lights out., steps: [{action: lock, door: d_side}, {action: lock, door: d_front}]}]}
  - {topic: learning, turns: [{say: take the thingamajig to jordan, kind: [ask, decline]}, {say: doesnt matter mop reception instead, steps: [{action: mop, area: recep}], learns: false}]}
