# A small iron foundry with a pattern store and four robots, spoken to by Scottish and Midlands moulders, fettlers and patternmakers. Model-written.
skills:
  carry:
    says: ["take {item} to {dest}", "fetch {item} from {source} to {dest}"]
    roles:
      item: {kinds: [object], tags: [pattern, core box, casting, sample, tool, paperwork]}
      dest: [place, person]
      source: [place, person]
      priority: {one_of: {urgent: [urgent, rush job], routine: [routine]}}
    optional: [source, priority]
    effect: {moves: item, to: dest}
  haul:
    says: ["move {load} to {bay}", "haul {load} from {source} to {bay}"]
    roles:
      load: {kinds: [object], tags: [stillage, mould, ladle]}
      bay: [place]
      source: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, avoid]
    effect: {moves: load, to: bay}
  go_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  shot_blast:
    says: ["shot blast {casting}", "blast {casting} for {time}"]
    roles:
      casting: {kinds: [object], tags: [casting], where: {finish: rough}}
      time: [duration]
    optional: [time]
    effect: {sets: {casting: {finish: blasted}}}
  knock_out:
    says: ["knock out {mould}", "shake out {mould}"]
    roles:
      mould: {kinds: [object], tags: [mould], where: {state: cooled}}
    effect: {sets: {mould: {state: empty}}}
  preheat:
    says: ["preheat {ladle}", "heat {ladle} to {celsius} degrees"]
    roles:
      ladle: {kinds: [object], tags: [ladle]}
      celsius: [number]
    optional: [celsius]
    effect: {sets: {ladle: {state: hot}}}
  feed_furnace:
    says: ["add {kilos} kilos of {material} to {furnace}", "charge {furnace} with {kilos} kilos of {material}"]
    roles:
      furnace: {kinds: [object], tags: [furnace]}
      kilos: [number]
      material: {one_of: {pig_iron: [pig iron, pig], steel_scrap: [steel scrap, steel], ferrosilicon: [ferrosilicon], graphite: [graphite, carbon]}}
  sweep:
    says: ["sweep {area}"]
    roles:
      area: {kinds: [place], tags: [shop, bay, gangway, store, yard]}
  stamp:
    says: ["stamp {mark} on {casting}", "mark {casting} with {mark}"]
    roles:
      casting: {kinds: [object], tags: [casting]}
      mark: [text]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]
  reverse:
    says: ["reverse {gap}", "back up {gap}"]
    roles:
      gap: [distance]
  dock:
    says: ["dock", "go and recharge"]
    roles: {}

worlds:
  foundry:
    id: carrick_and_tranter
    speaker: {position: [34, 14, 0], yaw: -1.57}
    entities:
      # Fleet
      - {id: r1, kind: robot, tags: [robot], names: [Clyde, robot 1], position: [20, 14, 0.4], size: [1.4, 0.9, 0.8], attributes: {battery: 73, status: idle}}
      - {id: r2, kind: robot, tags: [robot], names: [Trent, robot 2], position: [62, 7, 0.4], size: [1.4, 0.9, 0.8], attributes: {battery: 48, status: idle}}
      - {id: r3, kind: robot, tags: [robot], names: [Nessie, robot 3], position: [40, 26, 0.4], size: [1.4, 0.9, 0.8], attributes: {battery: 11, status: idle}}
      - {id: r4, kind: robot, tags: [robot], names: [Vulcan, robot 4], position: [11, 9, 0.4], size: [1.4, 0.9, 0.8], attributes: {battery: 94, status: idle}}
      # People
      - {id: me, kind: person, tags: [speaker], names: [Alex Rennick], position: [34, 14, 0.9]}
      - {id: hamish, kind: person, tags: [furnaceman], names: [Hamish Drummock], position: [6, 7, 0.9]}
      - {id: baz, kind: person, tags: [moulder], names: [Baz Tromley], position: [33, 8, 0.9]}
      - {id: dougie, kind: person, tags: [moulder], names: [Dougie Kerrigan], position: [22, 9, 0.9]}
      - {id: morag, kind: person, tags: [patternmaker], names: [Morag Innerwick], position: [61, 22, 0.85]}
      - {id: harjit, kind: person, tags: [inspector], names: [Harjit Sandhar], position: [30, 24, 0.9]}
      - {id: kev, kind: person, tags: [fettler], names: [Kev Willetts], position: [18, 24, 0.9]}
      - {id: isla, kind: person, tags: [metallurgist], names: [Isla Farquhart], position: [46, 23, 0.85]}
      - {id: tracey, kind: person, tags: [coremaker], names: [Tracey Hadlow], position: [49, 6, 0.85]}
      # Shops and bays
      - {id: melt, kind: place, tags: [shop], names: [melt shop], footprint: [[0, 0], [14, 0], [14, 12], [0, 12]], z: [0, 7]}
      - {id: pour, kind: place, tags: [bay], names: [pouring bay], footprint: [[14, 0], [28, 0], [28, 12], [14, 12]], z: [0, 7]}
      - {id: mshop, kind: place, tags: [shop], names: [moulding shop], footprint: [[28, 0], [44, 0], [44, 12], [28, 12]], z: [0, 7]}
      - {id: cshop, kind: place, tags: [shop], names: [core shop], footprint: [[44, 0], [54, 0], [54, 12], [44, 12]], z: [0, 7]}
      - {id: gang, kind: place, tags: [gangway], footprint: [[0, 12], [70, 12], [70, 16], [0, 16]], z: [0, 7]}
      - {id: cool, kind: place, tags: [bay], names: [cooling bay], footprint: [[0, 16], [12, 16], [12, 28], [0, 28]], z: [0, 7]}
      - {id: fett, kind: place, tags: [shop], names: [fettling shop, dressing shop], footprint: [[12, 16], [26, 16], [26, 28], [12, 28]], z: [0, 7]}
      - {id: insp, kind: place, tags: [bay], names: [inspection], footprint: [[26, 16], [34, 16], [34, 28], [26, 28]], z: [0, 7]}
      - {id: desp, kind: place, tags: [bay], names: [despatch], footprint: [[34, 16], [44, 16], [44, 28], [34, 28]], z: [0, 7]}
      - {id: lab, kind: place, tags: [lab], footprint: [[44, 16], [49, 16], [49, 28], [44, 28]], z: [0, 3]}
      - {id: office, kind: place, tags: [office], footprint: [[49, 16], [54, 16], [54, 28], [49, 28]], z: [0, 3]}
      - {id: pstore, kind: place, tags: [store], names: [pattern store], footprint: [[56, 0], [70, 0], [70, 12], [56, 12]], z: [0, 4]}
      - {id: pshop, kind: place, tags: [shop], names: [pattern shop], footprint: [[56, 16], [70, 16], [70, 28], [56, 28]], z: [0, 4]}
      - {id: canteen, kind: place, tags: [canteen], footprint: [[72, 16], [80, 16], [80, 24], [72, 24]], z: [0, 3]}
      - {id: yard, kind: place, tags: [yard], footprint: [[12, -16], [54, -16], [54, -2], [12, -2]], z: [0, 7]}
      - {id: scrap, kind: place, tags: [bay], names: [scrap bay], footprint: [[0, -10], [10, -10], [10, -2], [0, -2]], z: [0, 7]}
      # Pattern store shelves
      - {id: a1, kind: place, tags: [shelf], position: [58, 5, 0.5], size: [1.2, 8, 1], attributes: {rack: A, shelf: 1}}
      - {id: a2, kind: place, tags: [shelf], position: [58, 5, 1.5], size: [1.2, 8, 1], attributes: {rack: A, shelf: 2}}
      - {id: a3, kind: place, tags: [shelf], position: [58, 5, 2.5], size: [1.2, 8, 1], attributes: {rack: A, shelf: 3}}
      - {id: b1, kind: place, tags: [shelf], position: [64, 5, 0.5], size: [1.2, 8, 1], attributes: {rack: B, shelf: 1}}
      - {id: b2, kind: place, tags: [shelf], position: [64, 5, 1.5], size: [1.2, 8, 1], attributes: {rack: B, shelf: 2}}
      - {id: b3, kind: place, tags: [shelf], position: [64, 5, 2.5], size: [1.2, 8, 1], attributes: {rack: B, shelf: 3}}
      - {id: c1, kind: place, tags: [shelf], position: [68, 5, 0.5], size: [1.2, 8, 1], attributes: {rack: C, shelf: 1}}
      - {id: c2, kind: place, tags: [shelf], position: [68, 5, 1.5], size: [1.2, 8, 1], attributes: {rack: C, shelf: 2}}
      - {id: c3, kind: place, tags: [shelf], position: [68, 5, 2.5], size: [1.2, 8, 1], attributes: {rack: C, shelf: 3}}
      # Patterns and core boxes
      - {id: p_gear, tags: [pattern, gear pattern], names: [pattern 312], position: [58, 3, 1.15], size: [0.6, 0.6, 0.3], attributes: {material: wood, color: red}}
      - {id: p_pul_w, tags: [pattern, pulley pattern], names: [pattern 407], position: [58, 7, 0.15], size: [0.5, 0.5, 0.3], attributes: {material: wood, color: yellow}}
      - {id: p_pul_a, tags: [pattern, pulley pattern], names: [pattern 470], position: [64, 3, 1.15], size: [0.5, 0.5, 0.3], attributes: {material: aluminium, color: silver}}
      - {id: p_lamp, tags: [pattern, lantern pattern], names: [pattern GW18], position: [68, 4, 2.2], size: [0.6, 0.9, 0.4], attributes: {material: wood, color: black}}
      - {id: p_grate, tags: [pattern, grate pattern], names: [pattern GW80], position: [64, 7, 0.1], size: [0.6, 0.8, 0.2], attributes: {material: resin, color: blue}}
      - {id: p_bell, tags: [pattern, bell pattern], names: [pattern 125], position: [30, 3, 0.3], size: [0.6, 0.6, 0.6], attributes: {material: wood, color: green, condition: cracked}}
      - {id: p_imp, tags: [pattern, impeller pattern], names: [pattern 566], position: [65, 24, 1], size: [0.5, 0.5, 0.3], attributes: {material: resin, color: white}}
      - {id: cb_big, tags: [core box], position: [46, 3, 0.3], size: [1.1, 0.7, 0.6], attributes: {color: brown}}
      - {id: cb_small, tags: [core box], position: [51, 3, 0.1], size: [0.35, 0.25, 0.2], attributes: {color: brown}}
      # Castings
      - {id: k_fly, tags: [casting, flywheel], position: [14, 19, 0.1], size: [0.7, 0.7, 0.2], attributes: {finish: rough, weight_kg: 85}}
      - {id: k_drum, tags: [casting, brake drum], position: [17, 19, 0.15], size: [0.4, 0.4, 0.3], attributes: {finish: rough, weight_kg: 32}}
      - {id: k_boll, tags: [casting, bollard], position: [22, 19, 0.5], size: [0.25, 0.25, 1], attributes: {finish: blasted, weight_kg: 58}}
      - {id: k_man, tags: [casting, manhole cover], position: [10, 26, 0.04], size: [0.7, 0.7, 0.08], attributes: {finish: rough, weight_kg: 64}}
      - {id: k_valve_i, tags: [casting, valve body], position: [28, 19, 0.15], size: [0.4, 0.3, 0.3], attributes: {finish: blasted, weight_kg: 21}}
      - {id: k_valve_c, tags: [casting, valve body], position: [8, 26, 0.15], size: [0.4, 0.3, 0.3], attributes: {finish: rough, weight_kg: 23}}
      - {id: k_brack, tags: [casting, bracket], position: [32, 19, 0.1], size: [0.3, 0.2, 0.2], attributes: {finish: blasted, weight_kg: 6, condition: rejected}}
      - {id: k_plaque, tags: [casting, plaque], position: [36, 19, 0.03], size: [0.6, 0.4, 0.06], attributes: {finish: blasted, weight_kg: 14}}
      # Moulds
      - {id: m11, tags: [mould], names: [mould 11, box 11], position: [2, 19, 0.35], size: [1.2, 1, 0.7], attributes: {state: cooled}}
      - {id: m12, tags: [mould], names: [mould 12, box 12], position: [5, 19, 0.35], size: [1.2, 1, 0.7], attributes: {state: cooled}}
      - {id: m13, tags: [mould], names: [mould 13, box 13], position: [8, 19, 0.35], size: [1.2, 1, 0.7], attributes: {state: cooled}}
      - {id: m14, tags: [mould], names: [mould 14, box 14], position: [17, 3, 0.35], size: [1.2, 1, 0.7], attributes: {state: hot}}
      - {id: m15, tags: [mould], names: [mould 15, box 15], position: [20, 3, 0.35], size: [1.2, 1, 0.7], attributes: {state: hot}}
      - {id: m21, tags: [mould], names: [mould 21, box 21], position: [37, 3, 0.35], size: [1.2, 1, 0.7], attributes: {state: closed}}
      - {id: m22, tags: [mould], names: [mould 22, box 22], position: [40, 3, 0.35], size: [1.2, 1, 0.7], attributes: {state: closed}}
      # Furnaces, ladles and stillages
      - {id: f1, tags: [furnace], names: [furnace 1], position: [3, 3, 1.2], size: [2.2, 2.2, 2.4], attributes: {temperature: 1460, fixed: true}}
      - {id: f2, tags: [furnace], names: [furnace 2], position: [8, 3, 1.2], size: [2.2, 2.2, 2.4], attributes: {temperature: 1180, fixed: true}}
      - {id: l1, tags: [ladle], names: [ladle 1], position: [12, 2, 0.65], size: [1.1, 1.1, 1.3], attributes: {state: cold, capacity_kg: 1000}}
      - {id: l2, tags: [ladle], names: [ladle 2], position: [12, 5, 0.3], size: [0.5, 0.5, 0.6], attributes: {state: cold, capacity_kg: 150}}
      - {id: st_blue, tags: [stillage], names: [stillage 1], position: [24, 26, 0.4], size: [1.2, 1, 0.8], attributes: {color: blue, state: full, weight_kg: 620}}
      - {id: st_red, tags: [stillage], names: [stillage 2], position: [14, 26, 0.4], size: [1.2, 1, 0.8], attributes: {color: red, state: full, weight_kg: 840}}
      - {id: st_gr1, tags: [stillage], names: [stillage 3], position: [16, -5, 0.4], size: [1.2, 1, 0.8], attributes: {color: green, state: empty, weight_kg: 70}}
      - {id: st_gr2, tags: [stillage], names: [stillage 4], position: [18, -5, 0.4], size: [1.2, 1, 0.8], attributes: {color: green, state: empty, weight_kg: 70}}
      - {id: st_yel, tags: [stillage], names: [stillage 5], position: [42, 19, 0.4], size: [1.2, 1, 0.8], attributes: {color: yellow, state: full, weight_kg: 455}}
      # Tools, samples, paperwork and the rest
      - {id: ram_baz, tags: [tool, rammer], position: [42, 9, 0.9], size: [0.1, 0.1, 0.5], attributes: {owner: baz}}
      - {id: ram_dou, tags: [tool, rammer], position: [52, 10, 0.9], size: [0.1, 0.1, 0.5], attributes: {owner: dougie}}
      - {id: grinder, tags: [tool, angle grinder, grinder], position: [67, 19, 0.9], size: [0.4, 0.15, 0.15]}
      - {id: pyro, tags: [tool, pyrometer], position: [47, 19, 0.9], size: [0.3, 0.1, 0.1]}
      - {id: calipers, tags: [tool, calipers], position: [31, 27, 0.9], size: [0.3, 0.1, 0.03], attributes: {owner: harjit}}
      - {id: shovel, tags: [tool, shovel], position: [25, -4, 0.55], size: [0.25, 0.1, 1.1]}
      - {id: testbar, tags: [sample, test bar], position: [26, 3, 0.9], size: [0.3, 0.03, 0.03]}
      - {id: sandsamp, tags: [sample, sand sample], position: [30, 10, 0.9], size: [0.1, 0.1, 0.1]}
      - {id: drawing, tags: [paperwork, drawing], position: [51, 20, 0.8], size: [0.6, 0.4, 0.01]}
      - {id: jobcard, tags: [paperwork, job card], position: [52, 25, 0.8], size: [0.2, 0.15, 0.01]}
      - {id: mixer, tags: [sand mixer, mixer], position: [42, 6, 1.2], size: [2, 2, 2.4], attributes: {fixed: true}}
      - {id: lorry, tags: [lorry, wagon], position: [90, -30, 1.5], size: [7, 2.4, 3], attributes: {color: white}}
      - {id: puddle, tags: [puddle], position: [24, 13, 0.005], size: [1.5, 1, 0.01]}

scenarios:
  # wording
  - {name: gear pattern out, topic: wording, turns: [{say: "Take the gear pattern to the moulding shop.", steps: [{action: carry, item: p_gear, dest: mshop}]}]}
  - {name: plain mould move, topic: wording, turns: [{say: "move mould twenty one to the pouring bay", steps: [{action: haul, load: m21, bay: pour}]}]}
  - {name: plain blast, topic: wording, turns: [{say: "Shot blast the flywheel, please.", steps: [{action: shot_blast, casting: k_fly}]}]}
  - {name: plain knock out, topic: wording, turns: [{say: "knock out box twelve", steps: [{action: knock_out, mould: m12}]}]}
  - {name: polite preheat, topic: wording, turns: [{say: "Can you preheat ladle 2?", steps: [{action: preheat, ladle: l2}]}]}
  - {name: plain sweep, topic: wording, turns: [{say: "sweep the core shop", steps: [{action: sweep, area: cshop}]}]}
  - {name: pyrometer to speaker, topic: wording, turns: [{say: "Fetch me the pyrometer from the lab.", steps: [{action: carry, item: pyro, dest: me}]}]}
  - {name: plain go, topic: wording, turns: [{say: "go round to the pattern store", steps: [{action: go_to, spot: pstore}]}]}
  - {name: plain furnace feed, topic: wording, turns: [{say: "Add 200 kilos of pig iron to furnace 1.", steps: [{action: feed_furnace, furnace: f1, kilos: 200, material: pig_iron}]}]}
  - {name: scots request, topic: wording, turns: [{say: "gonnae take the test bar through to isla", steps: [{action: carry, item: testbar, dest: isla}]}]}
  - {name: needs with participle, topic: wording, turns: [{say: "The brake drum needs blasted.", steps: [{action: shot_blast, casting: k_drum}]}]}
  - {name: east midlands greeting, topic: wording, turns: [{say: "ay up duck bring us the job card", steps: [{action: carry, item: jobcard, dest: me}]}]}
  - {name: scots away and, topic: wording, turns: [{say: "Away and gie the gangway a wee sweep, pal.", steps: [{action: sweep, area: gang}]}]}
  - {name: ready for knocking out, topic: wording, turns: [{say: "box eleven wants knocking out our kid", steps: [{action: knock_out, mould: m11}]}]}
  - {name: verbless stillage, topic: wording, turns: [{say: "Blue stillage, despatch, soon as you like.", steps: [{action: haul, load: st_blue, bay: desp}]}]}
  - {name: hesitant drawing, topic: wording, turns: [{say: "eh could you could you get the drawing over to em morag", steps: [{action: carry, item: drawing, dest: morag}]}]}
  - {name: black country request, topic: wording, turns: [{say: "Can yow tek the grinder to Kev? His has packed up.", steps: [{action: carry, item: grinder, dest: kev}]}]}
  - {name: warm the ladle, topic: wording, turns: [{say: "get ladle one warmed up would you", steps: [{action: preheat, ladle: l1}]}]}
  - {name: is to go, topic: wording, turns: [{say: "That bollard's to go through to inspection, by the way.", steps: [{action: carry, item: k_boll, dest: insp}]}]}
  - {name: off to recharge, topic: wording, turns: [{say: "off you go and get yourself recharged bab", steps: [{action: dock}]}]}
  - {name: person is needing, topic: wording, turns: [{say: "Hamish is needing the shovel, take it ben to him.", steps: [{action: carry, item: shovel, dest: hamish}]}]}
  - {name: sling the stillage, topic: wording, turns: [{say: "sling the red stillage in the scrap bay ta", steps: [{action: haul, load: st_red, bay: scrap}]}]}
  - {name: formal memo, topic: wording, turns: [{say: "Please arrange for the impeller pattern to be returned to the pattern store.", steps: [{action: carry, item: p_imp, dest: pstore}]}]}
  - {name: scots get along, topic: wording, turns: [{say: "get yersel doon tae the melt shop", steps: [{action: go_to, spot: melt}]}]}
  - {name: any chance of, topic: wording, turns: [{say: "Any chance of running the sand sample up the lab, mate?", steps: [{action: carry, item: sandsamp, dest: lab}]}]}
  - {name: bang in the steel, topic: wording, turns: [{say: "right bang eighty kilo of steel scrap in furnace two", steps: [{action: feed_furnace, furnace: f2, kilos: 80, material: steel_scrap}]}]}
  - {name: complaint then order, topic: wording, turns: [{say: "The fettling shop's a right midden, get it swept.", steps: [{action: sweep, area: fett}]}]}
  - {name: lets have it, topic: wording, turns: [{say: "lets have mould fourteen over in the cooling bay then", steps: [{action: haul, load: m14, bay: cool}]}]}
  # reference
  - {name: pattern by material, topic: reference, turns: [{say: "Baz is after the wooden pulley pattern, take it over to him.", steps: [{action: carry, item: p_pul_w, dest: baz}]}]}
  - {name: owner of rammer, topic: reference, turns: [{say: "bring dougies rammer to the moulding shop", steps: [{action: carry, item: ram_dou, dest: mshop}]}]}
  - {name: heaviest casting, topic: reference, turns: [{say: "Whichever casting's heaviest in the fettling shop, take it to inspection.", steps: [{action: carry, item: k_fly, dest: insp}]}]}
  - {name: which valve body, topic: reference, turns: [{say: "take the valve body to kev", kind: ask}, {say: "the one thats sat in the cooling bay", steps: [{action: carry, item: k_valve_c, dest: kev}]}]}
  - {name: any empty stillage, topic: reference, turns: [{say: "Bring an empty stillage into the fettling shop, disnae matter which.", steps: [{action: haul, load: [st_gr1, st_gr2], bay: fett}]}]}
  - {name: small core box, topic: reference, turns: [{say: "the wee core box goes to the pattern shop", steps: [{action: carry, item: cb_small, dest: pshop}]}]}
  - {name: moulds with exception, topic: reference, turns: [{say: "Knock out all the moulds in the cooling bay apart from 12.", any_order: true, steps: [{action: knock_out, mould: m11}, {action: knock_out, mould: m13}]}]}
  - {name: condition and trade, topic: reference, turns: [{say: "cracked pattern to the patternmaker please", steps: [{action: carry, item: p_bell, dest: morag}]}]}
  - {name: which ladle, topic: reference, turns: [{say: "Get the ladle preheated.", kind: ask}, {say: "The big yin.", steps: [{action: preheat, ladle: l1}]}]}
  - {name: pattern by rack, topic: reference, turns: [{say: "fetch the pattern off rack c and give it to dougie", steps: [{action: carry, item: p_lamp, dest: dougie}]}]}
  # not_orders
  - {name: to a workmate, topic: not_orders, turns: [{say: "Dougie, gonnae knock out box 13 for us, big man?", kind: [decline, inform]}]}
  - {name: past shift, topic: not_orders, turns: [{say: "the back shift blasted the bollard and never swept up after", kind: [decline, inform]}]}
  - {name: own plan, topic: not_orders, turns: [{say: "I'll tek the drawing down to Morag meself after me snap.", kind: [decline, inform]}]}
  - {name: weather talk, topic: not_orders, turns: [{say: "its a bit black over bills mothers ay it", kind: [decline, inform]}]}
  - {name: reported order, topic: not_orders, turns: [{say: "The gaffer comes in shouting sweep the yard, and Kev just hands him the brush.", kind: [decline, inform]}]}
  - {name: robot echo, topic: not_orders, turns: [{say: "now moving mould twenty two to the pouring bay", kind: [decline, inform]}]}
  - {name: sarcasm, topic: not_orders, turns: [{say: "Aye, that's right, run over my piece box, ya tumshie.", kind: [decline, inform]}]}
  - {name: old days, topic: not_orders, turns: [{say: "my old mon used to charge the furnace by hand at tipton", kind: [decline, inform]}]}
  - {name: someone else at it, topic: not_orders, turns: [{say: "Hamish is preheating ladle 1 the now, so he'll no be at the meeting.", kind: [decline, inform]}]}
  - {name: chip shop run, topic: not_orders, turns: [{say: "tracey fetch us a bacon cob if youre going up the road", kind: [decline, inform]}]}
  # tasks
  - {name: ladle at a time, topic: tasks, clock: "06:00", turns: [{say: "Preheat ladle 1 at quarter past seven.", kept: true}, {at: "07:00", kind: none}, {at: "07:15", steps: [{action: preheat, ladle: l1}]}, {report: done}, {at: "07:40", kind: none}]}
  - {name: mould after a delay, topic: tasks, clock: "10:10", turns: [{say: "in forty minutes shift box fifteen to the cooling bay", kept: true}, {at: "10:40", kind: none}, {at: "10:50", steps: [{action: haul, load: m15, bay: cool}]}, {report: done}, {at: "11:30", kind: none}]}
  - {name: when the lorry comes, topic: tasks, clock: "11:00", turns: [{say: "Once the lorry's in the yard, take the yellow stillage out to the yard.", kept: true}, {at: "11:25", kind: none}, {patch: {upsert: [{id: lorry, position: [42, -9, 1.5]}]}, steps: [{action: haul, load: st_yel, bay: yard}]}, {report: done}, {at: "12:00", kind: none}]}
  - {name: repeating sweep, topic: tasks, clock: "07:20", turns: [{say: "sweep the gangway every two hours from eight oclock", kept: true}, {at: "07:50", kind: none}, {at: "08:00", steps: [{action: sweep, area: gang}]}, {report: done}, {at: "09:00", kind: none}, {at: "10:00", steps: [{action: sweep, area: gang}]}]}
  - {name: condition holds now, topic: tasks, clock: "09:00", turns: [{say: "If box 13 has cooled, knock it out.", steps: [{action: knock_out, mould: m13}]}]}
  - {name: failure and retry, topic: tasks, clock: "13:30", turns: [{say: "blast the manhole cover", steps: [{action: shot_blast, casting: k_man}]}, {report: {status: failed, step: 0, reason: "the cabinet door jammed"}, mentions: [[door, jammed]]}, {say: "ive freed it give it another go", steps: [{action: shot_blast, casting: k_man}]}]}
  - {name: called off, topic: tasks, clock: "14:00", turns: [{say: "At three o'clock take the plaque to the office.", kept: true}, {say: "Och, forget about the plaque, the customer's no coming.", kind: [inform, decline]}, {at: "15:00", kind: none}, {at: "15:30", kind: none}]}
  - {name: survives a restart, topic: tasks, clock: "15:30", turns: [{say: "vulcan preheat ladle two at six tomorrow morning", kept: true}, {restart: true}, {at: "18:00", kind: none}, {at: "+1 06:00", steps: [{action: preheat, ladle: l2, robot: r4}]}]}
  - {name: queued behind a job, topic: tasks, clock: "08:30", turns: [{say: "Shake out mould 11.", steps: [{action: knock_out, mould: m11}]}, {say: "When you've done that, sweep the cooling bay.", kept: true}, {at: "08:36", kind: none}, {report: done, steps: [{action: sweep, area: cool}]}]}
  # values
  - {name: shelf address, topic: values, turns: [{say: "Pattern 566 goes on rack B, shelf 3.", steps: [{action: carry, item: p_imp, dest: b3}]}]}
  - {name: spelt pattern code, topic: values, turns: [{say: "pattern g w eight zero to the moulding shop", steps: [{action: carry, item: p_grate, dest: mshop}]}]}
  - {name: spoken weight, topic: values, turns: [{say: "charge furnace two with three hundred and fifty kilos of pig", steps: [{action: feed_furnace, furnace: f2, kilos: 350, material: pig_iron}]}]}
  - {name: fractional weight, topic: values, turns: [{say: "Two and a half kilos of ferrosilicon into furnace 1, Isla says it's low.", steps: [{action: feed_furnace, furnace: f1, kilos: 2.5, material: ferrosilicon}]}]}
  - {name: ladle temperature, topic: values, turns: [{say: "heat ladle two up to eight hundred degrees", steps: [{action: preheat, ladle: l2, celsius: 800}]}]}
  - {name: blast duration, topic: values, turns: [{say: "Give the flywheel twelve minutes of shot blasting.", steps: [{action: shot_blast, casting: k_fly, time: 720}]}]}
  - {name: imperial distance, topic: values, turns: [{say: "back up six foot mate", steps: [{action: reverse, gap: 1.8288}]}]}
  - {name: stamped text, topic: values, turns: [{say: "Stamp \"batch 47\" on the bollard.", steps: [{action: stamp, casting: k_boll, mark: "batch 47"}]}]}
  - {name: speed and avoid, topic: values, turns: [{say: "take box twenty two to the pouring bay dead slow and keep clear of the puddle", steps: [{action: haul, load: m22, bay: pour, speed: slow, avoid: {all: [puddle]}}]}]}
  # follow_up
  - {name: next box as well, topic: follow_up, turns: [{say: "Knock out mould 11.", steps: [{action: knock_out, mould: m11}]}, {say: "And 13 an' all.", steps: [{action: knock_out, mould: m13}]}]}
  - {name: missing destination, topic: follow_up, turns: [{say: "shift the yellow stillage", kind: ask}, {say: "oot in the yard", steps: [{action: haul, load: st_yel, bay: yard}]}]}
  - {name: corrected destination, topic: follow_up, turns: [{say: "Lantern pattern to the moulding shop.", steps: [{action: carry, item: p_lamp, dest: mshop}]}, {say: "Naw, make that the pattern shop.", steps: [{action: carry, item: p_lamp, dest: pshop}]}]}
  - {name: missing weight, topic: follow_up, turns: [{say: "add some graphite to furnace one", kind: ask}, {say: "four kilos ull do", steps: [{action: feed_furnace, furnace: f1, kilos: 4, material: graphite}]}]}
  - {name: same for other furnace, topic: follow_up, turns: [{say: "Put 120 kilos of steel scrap in furnace 1.", steps: [{action: feed_furnace, furnace: f1, kilos: 120, material: steel_scrap}]}, {say: "Same again for furnace 2.", steps: [{action: feed_furnace, furnace: f2, kilos: 120, material: steel_scrap}]}]}
  - {name: the other pulley, topic: follow_up, turns: [{say: "take the aluminium pulley pattern to baz", steps: [{action: carry, item: p_pul_a, dest: baz}]}, {say: "no sorry i meant the other one", steps: [{action: carry, item: p_pul_w, dest: baz}]}]}
  - {name: answer then order, topic: follow_up, turns: [{say: "Where's the grinder been left?", kind: inform, mentions: [[pattern shop]]}, {say: "Typical. Fetch it to the dressing shop.", steps: [{action: carry, item: grinder, dest: fett}]}]}
  - {name: further back, topic: follow_up, turns: [{say: "reverse three metres", steps: [{action: reverse, gap: 3}]}, {say: "and one more metre", steps: [{action: reverse, gap: 1}]}]}
  - {name: missing shelf, topic: follow_up, turns: [{say: "Put the bell pattern away on rack C.", kind: ask}, {say: "Shelf 2, ta.", steps: [{action: carry, item: p_bell, dest: c2}]}]}
  # sequence
  - {name: blast then carry, topic: sequence, turns: [{say: "Blast the brake drum and then run it through to Harjit.", steps: [{action: shot_blast, casting: k_drum}, {action: carry, item: k_drum, dest: harjit}]}]}
  - {name: before clause, topic: sequence, turns: [{say: "before you move ladle two to the pouring bay preheat it", steps: [{action: preheat, ladle: l2}, {action: haul, load: l2, bay: pour}]}]}
  - {name: mid sentence repair, topic: sequence, turns: [{say: "Pattern 312 to Dougie, naw, hang on, to Baz.", steps: [{action: carry, item: p_gear, dest: baz}]}]}
  - {name: three jobs unpunctuated, topic: sequence, turns: [{say: "knock out box twelve sweep the cooling bay then go and recharge", steps: [{action: knock_out, mould: m12}, {action: sweep, area: cool}, {action: dock}]}]}
  - {name: go lift and bring, topic: sequence, turns: [{say: "Nip into the office, lift the job card and hand it to Tracey.", steps: [{action: carry, item: jobcard, dest: tracey}]}]}
  - {name: two materials, topic: sequence, turns: [{say: "a hundred kilos of pig iron in furnace two and then five kilos of graphite", steps: [{action: feed_furnace, furnace: f2, kilos: 100, material: pig_iron}, {action: feed_furnace, furnace: f2, kilos: 5, material: graphite}]}]}
  - {name: first said last, topic: sequence, turns: [{say: "Sweep the moulding shop, only get mould 21 over to the pouring bay first.", steps: [{action: haul, load: m21, bay: pour}, {action: sweep, area: mshop}]}]}
  - {name: go wait go, topic: sequence, turns: [{say: "go to the core shop hang about for two minutes then come back to me", steps: [{action: go_to, spot: cshop}, {action: wait, time: 120}, {action: go_to, spot: me}]}]}
  # restraint
  - {name: tilt limit, topic: restraint, turns: [{say: "Move mould 22 to the pouring bay and dinnae tilt it more than 5 degrees.", kind: [ask, decline], mentions: [[tilt, degrees]]}]}
  - {name: grit only, topic: restraint, turns: [{say: "blast the flywheel but only with the fine grit", kind: [ask, decline], mentions: [[fine, grit]]}]}
  - {name: still hot, topic: restraint, turns: [{say: "Knock out mould 14.", kind: [ask, decline, inform], never: [m14]}]}
  - {name: no such furnace, topic: restraint, turns: [{say: "put sixty kilos of pig iron in furnace five", kind: [ask, decline], mentions: [["5", five, furnace]]}]}
  - {name: fixed plant, topic: restraint, turns: [{say: "Drag the sand mixer out to the yard, will you.", kind: [ask, decline], never: [mixer]}]}
  - {name: keep it covered, topic: restraint, turns: [{say: "take the lantern pattern to the core shop and keep it under a sheet", kind: [ask, decline], mentions: [[sheet]]}]}
  - {name: no such tool, topic: restraint, turns: [{say: "Tek the sledgehammer to Dougie.", kind: [ask, decline], mentions: [[sledge]]}]}
  # fleet
  - {name: named robot, topic: fleet, turns: [{say: "Trent, bring the grate pattern to the moulding shop.", steps: [{action: carry, item: p_grate, dest: mshop, robot: r2}]}]}
  - {name: numbered robot, topic: fleet, turns: [{say: "robot four sweep the melt shop", steps: [{action: sweep, area: melt, robot: r4}]}]}
  - {name: lowest battery, topic: fleet, turns: [{say: "Send the robot with the least battery off to recharge.", steps: [{action: dock, robot: r3}]}]}
  - {name: robot by place, topic: fleet, turns: [{say: "get the robot thats in the pattern store to take pattern four oh seven to morag", steps: [{action: carry, item: p_pul_w, dest: morag, robot: r2}]}]}
  - {name: two robots two jobs, topic: fleet, turns: [{say: "Clyde, you knock out box 11, and Vulcan, you preheat ladle 1.", any_order: true, steps: [{action: knock_out, mould: m11, robot: r1}, {action: preheat, ladle: l1, robot: r4}]}]}
  - {name: one robot stops, topic: fleet, turns: [{say: "stop right there nessie", kind: stop, robots: [r3]}]}
  - {name: tell a robot two things, topic: fleet, turns: [{say: "Tell Clyde to blast the manhole cover and then take it to despatch.", steps: [{action: shot_blast, casting: k_man, robot: r1}, {action: carry, item: k_man, dest: desp, robot: r1}]}]}
  # goals
  - {name: clear the moulds, topic: goals, turns: [{say: "I want the pouring bay cleared of moulds, they can go in the cooling bay.", may_confirm: true, any_order: true, steps: [{action: haul, load: m14, bay: cool}, {action: haul, load: m15, bay: cool}]}]}
  - {name: all blasted, topic: goals, turns: [{say: "make sure every casting in the fettling shop has been blasted", may_confirm: true, any_order: true, steps: [{action: shot_blast, casting: k_fly}, {action: shot_blast, casting: k_drum}]}]}
  - {name: swap two patterns, topic: goals, turns: [{say: "Swap patterns 407 and 470 round, some daft beggar's shelved them wrong.", may_confirm: true, any_order: true, steps: [{action: carry, item: p_pul_w, dest: b2}, {action: carry, item: p_pul_a, dest: a1}]}]}
  - {name: one already there, topic: goals, turns: [{say: "see to it that both valve bodies are in inspection", may_confirm: true, steps: [{action: carry, item: k_valve_c, dest: insp}]}]}
  - {name: ladles hot, topic: goals, turns: [{say: "We need both ladles hot.", may_confirm: true, any_order: true, steps: [{action: preheat, ladle: l1}, {action: preheat, ladle: l2}]}]}
  - {name: full stillages together, topic: goals, turns: [{say: "all the full stillages should end up in despatch", may_confirm: true, any_order: true, steps: [{action: haul, load: st_blue, bay: desp}, {action: haul, load: st_red, bay: desp}]}]}
  # facts
  - {name: where is a pattern, topic: facts, turns: [{say: "Whereabouts is the bell pattern, d'ye ken?", kind: inform, mentions: [[moulding]]}]}
  - {name: casting weight, topic: facts, turns: [{say: "how heavy is that manhole cover", kind: inform, mentions: [["64"]]}]}
  - {name: count moulds, topic: facts, turns: [{say: "How many moulds have we got in the cooling bay?", kind: inform, mentions: [["3", three]]}]}
  - {name: furnace temperature, topic: facts, turns: [{say: "what temperature is furnace one at", kind: inform, mentions: [["1460", "1,460"]]}]}
  - {name: who is there, topic: facts, turns: [{say: "Who's in the core shop just now?", kind: inform, mentions: [[tracey, hadlow]]}]}
  # stop
  - {name: shouted stop, topic: stop, turns: [{say: "Stop, stop, metal on the floor!", kind: stop}]}
  - {name: stop after a move, topic: stop, turns: [{say: "ladle one to the pouring bay", steps: [{action: haul, load: l1, bay: pour}]}, {say: "haud on haud on dont move", kind: stop}]}
  - {name: stop during a question, topic: stop, turns: [{say: "Take the rammer to the pattern shop.", kind: ask}, {say: "Oi, hold it, Baz is right behind yow!", kind: stop}]}
  - {name: stop by is a visit, topic: stop, turns: [{say: "stop by the pattern shop would you", steps: [{action: go_to, spot: pshop}]}]}
  - {name: stop as in stay, topic: stop, turns: [{say: "I'm stopping at me sister's in Walsall this weekend.", kind: [decline, inform]}]}
  # learning
  - {name: word for a kind, topic: learning, turns: [{say: "A flask is a mould.", kind: inform}, {say: "Move flask 21 to the pouring bay.", steps: [{action: haul, load: m21, bay: pour}]}]}
  - {name: place name kept, topic: learning, turns: [{say: "we call the canteen the bothy", kind: inform}, {restart: true}, {say: "take the job card to the bothy", steps: [{action: carry, item: jobcard, dest: canteen}]}]}
  - {name: learned from a repair, topic: learning, turns: [{say: "Take the bracket to the boneyard.", kind: [ask, decline]}, {say: "The scrap bay, I mean.", may_confirm: true, steps: [{action: carry, item: k_brack, dest: scrap}]}, {new_dialog: true}, {say: "Red stillage to the boneyard.", may_confirm: true, steps: [{action: haul, load: st_red, bay: scrap}]}]}
  - {name: named routine, topic: learning, turns: [{say: "when i say lousing time sweep the gangway and then go and recharge", kind: inform}, {say: "lousing time", steps: [{action: sweep, area: gang}, {action: dock}]}]}
  - {name: nothing to learn, topic: learning, turns: [{say: "Bring the doofer to the melt shop.", kind: [ask, decline]}, {say: "Ach, forget it. Sweep the yard.", learns: false, steps: [{action: sweep, area: yard}]}]}
