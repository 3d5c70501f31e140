# A council recycling centre with three yard robots, spoken to by attendants from the north of England and agency staff with English as a second language. Model-written.
skills:
  shift:
    says: ["shift {load} to {spot}", "put {load} in {spot}", "take {load} from {source} to {spot}"]
    roles:
      load: {kinds: [object], tags: [item, bale, cage, bin, drum, cone]}
      spot: [place, object, person]
      source: [place, object]
      speed: {one_of: [slow, normal]}
    optional: [source, speed]
    effect: {moves: load, to: spot}
  tip:
    says: ["tip {bin} into {skip}", "empty {bin} into {skip}"]
    roles: {bin: {kinds: [object], tags: [bin]}, skip: {kinds: [object], tags: [skip]}}
    effect: {sets: {bin: {state: empty}}}
  compact:
    says: ["compact {skip}", "compact {skip} for {time}"]
    roles: {skip: {kinds: [object], tags: [skip]}, time: [duration]}
    optional: [time]
  weigh:
    says: ["weigh {load}"]
    roles: {load: {kinds: [object], tags: [item, bale, cage, bin, drum]}}
  bale:
    says: ["make {count} bales of {material}"]
    roles: {count: [number], material: {one_of: {cardboard: [cardboard, card], plastic: [plastic], cans: [cans, tins], paper: [paper]}}}
  sweep:
    says: ["sweep {area}"]
    roles: {area: [place]}
  open_gate:
    says: ["open {gate}"]
    roles: {gate: {kinds: [object], tags: [gate], where: {state: closed}}}
    effect: {sets: {gate: {state: open}}}
  close_gate:
    says: ["close {gate}"]
    roles: {gate: {kinds: [object], tags: [gate], where: {state: open}}}
    effect: {sets: {gate: {state: closed}}}
  drive_to:
    says: ["drive to {spot}", "go to {spot}"]
    roles: {spot: [place, object, person], avoid: {kinds: [place], many: true}}
    optional: [avoid]
    effect: {goes: spot}
  reverse:
    says: ["reverse {gap}", "back up {gap}"]
    roles: {gap: [distance]}
  radio:
    says: ["radio {who}"]
    roles: {who: [person]}
  show_sign:
    says: ["put {words} on the sign", "display {words}"]
    roles: {words: [text]}
  charge:
    says: ["go and charge"]
    roles: {}

worlds:
  recycling_centre:
    id: recycling_centre
    speaker: {position: [13.5, 19.3, 0], yaw: 3.14}
    entities:
      - {id: entrance, kind: place, tags: [entrance], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [0, 3.5]}
      - {id: bridge, kind: place, tags: [weighbridge], footprint: [[12, 0], [24, 0], [24, 10], [12, 10]], z: [0, 3.5]}
      - {id: bay1, kind: place, tags: [bay], names: [bay 1], footprint: [[24, 0], [36, 0], [36, 10], [24, 10]], z: [0, 3.5]}
      - {id: bay2, kind: place, tags: [bay], names: [bay 2], footprint: [[36, 0], [48, 0], [48, 10], [36, 10]], z: [0, 3.5]}
      - {id: bay3, kind: place, tags: [bay], names: [bay 3], footprint: [[48, 0], [60, 0], [60, 10], [48, 10]], z: [0, 3.5]}
      - {id: bay4, kind: place, tags: [bay], names: [bay 4], footprint: [[0, 13], [12, 13], [12, 23], [0, 23]], z: [0, 3.5]}
      - {id: drop, kind: place, tags: [drop-off area], names: [drop-off], footprint: [[12, 13], [24, 13], [24, 23], [12, 23]], z: [0, 3.5]}
      - {id: shed, kind: place, tags: [shed], names: [baling shed], footprint: [[24, 13], [36, 13], [36, 23], [24, 23]], z: [0, 3.5]}
      - {id: elec, kind: place, tags: [compound], names: [electricals compound], footprint: [[36, 13], [48, 13], [48, 23], [36, 23]], z: [0, 3.5]}
      - {id: haz, kind: place, tags: [store], names: [hazardous store, chemical store], footprint: [[48, 13], [60, 13], [60, 23], [48, 23]], z: [0, 3.5]}
      - {id: shop, kind: place, tags: [shop], names: [reuse shop], footprint: [[0, 26], [12, 26], [12, 36], [0, 36]], z: [0, 3.5]}
      - {id: cabin, kind: place, tags: [cabin, office], footprint: [[12, 26], [24, 26], [24, 36], [12, 36]], z: [0, 3.5]}
      - {id: yard, kind: place, tags: [yard], names: [back yard], footprint: [[24, 26], [36, 26], [36, 36], [24, 36]], z: [0, 3.5]}
      - {id: lane, kind: place, tags: [lane], names: [public lane], footprint: [[36, 26], [48, 26], [48, 36], [36, 36]], z: [0, 3.5]}
      - {id: ramp, kind: place, tags: [ramp], footprint: [[48, 26], [60, 26], [60, 36], [48, 36]], z: [0, 3.5]}
      - {id: s_wood, tags: [skip, wood], names: [skip 1], position: [25.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fill: 55}}
      - {id: s_metal, tags: [skip, metal], names: [skip 2], position: [28.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fill: 30}}
      - {id: s_garden, tags: [skip, garden waste], names: [skip 3], position: [37.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fill: 92}}
      - {id: s_card, tags: [skip, cardboard], names: [skip 4], position: [40.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fill: 70}}
      - {id: s_rubble, tags: [skip, rubble], names: [skip 5], position: [49.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fill: 45}}
      - {id: s_general, tags: [skip, general waste], names: [skip 6], position: [52.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fill: 64}}
      - {id: s_glass, tags: [skip, glass], names: [skip 7], position: [1.5, 14.5, 1.2], size: [2, 1.8, 2.4], attributes: {fill: 15}}
      - {id: baler, tags: [baler], position: [25.5, 14.5, 1.2], size: [2, 1.8, 2.4], attributes: {fixed: true}}
      - {id: lorry, tags: [lorry, wagon], position: [25.5, 27.5, 1.2], size: [2, 1.8, 2.4], attributes: {color: white}}
      - {id: table, tags: [table], names: [sorting table], position: [13.5, 14.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: g_main, tags: [gate], names: [main gate], position: [1.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: open}}
      - {id: g_side, tags: [gate], names: [side gate], position: [37.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: closed}}
      - {id: g_yard, tags: [gate], names: [service gate], position: [28.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: closed}}
      - {id: g_ramp, tags: [gate], names: [top gate], position: [49.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: open}}
      - {id: bin_green, tags: [wheelie bin, bin], position: [16.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {color: green, state: full}}
      - {id: bin_blue, tags: [wheelie bin, bin], position: [19.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {color: blue, state: full}}
      - {id: bin_black, tags: [wheelie bin, bin], position: [13.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {color: black, state: full}}
      - {id: bin_brown, tags: [wheelie bin, bin], position: [52.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {color: brown, state: empty}}
      - {id: bale_card, tags: [bale, cardboard], position: [28.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {weight: 410, ticket: C27}}
      - {id: bale_plastic, tags: [bale, plastic], position: [31.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {weight: 260, ticket: P27}}
      - {id: bale_cans, tags: [bale, cans], position: [34.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {weight: 180, ticket: A93}}
      - {id: cage_full, tags: [cage], position: [22.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: full}}
      - {id: cage_empty, tags: [cage], position: [37.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: empty}}
      - {id: drum_oil, tags: [drum, engine oil], position: [4.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: leaking}}
      - {id: drum_fat, tags: [drum, cooking oil], position: [7.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: sealed}}
      - {id: cone1, tags: [cone], position: [55.5, 27.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {color: orange}}
      - {id: cone2, tags: [cone], position: [58.5, 27.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {color: orange}}
      - {id: fridge, tags: [fridge, item], position: [4.5, 1.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: washer, tags: [washing machine, item], position: [13.5, 16.9, 0.5], size: [0.8, 0.8, 1]}
      - {id: mattress, tags: [mattress, item], position: [40.5, 27.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: sofa, tags: [sofa, settee, item], position: [16.5, 16.9, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: tv_ok, tags: [television, TV, item], position: [19.5, 16.9, 0.5], size: [0.8, 0.8, 1], attributes: {condition: working}}
      - {id: tv_bad, tags: [television, TV, item], position: [22.5, 16.9, 0.5], size: [0.8, 0.8, 1], attributes: {condition: smashed}}
      - {id: bike_red, tags: [bike, item], position: [31.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {color: red}}
      - {id: bike_purple, tags: [bike, item], position: [55.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {color: purple}}
      - {id: mower, tags: [lawnmower, item], position: [43.5, 1.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: radiator, tags: [radiator, item], position: [58.5, 1.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: wardrobe, tags: [wardrobe, item], position: [46.5, 1.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: gas, tags: [gas bottle, item], position: [34.5, 1.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: battery, tags: [car battery, item], position: [7.5, 1.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: paint, tags: [paint tin, item], position: [10.5, 14.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: toaster, tags: [toaster, item], position: [12.9, 14.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: microwave, tags: [microwave, item], position: [13.3, 14.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: kettle, tags: [kettle, item], position: [13.7, 14.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: shovel, tags: [shovel, item], position: [25.5, 16.9, 0.1], size: [0.3, 0.3, 0.2], attributes: {owner: daz}}
      - {id: shovel2, tags: [shovel, item], position: [31.5, 27.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {owner: ionut}}
      - {id: me, kind: person, tags: [speaker, attendant], names: [Shaz Ackroyd], position: [13.5, 19.3, 0.85]}
      - {id: daz, kind: person, tags: [attendant], names: [Daz Illingworth], position: [28.5, 16.9, 0.85]}
      - {id: ionut, kind: person, tags: [attendant], names: [Ionut Marin], position: [49.5, 3.9, 0.85]}
      - {id: bev, kind: person, tags: [supervisor], names: [Bev Sugden], position: [16.5, 27.5, 0.85]}
      - {id: yusuf, kind: person, tags: [driver], names: [Yusuf Karim], position: [34.5, 27.5, 0.85]}
      - {id: pauline, kind: person, tags: [volunteer], names: [Pauline Firth], position: [1.5, 27.5, 0.85]}
      - {id: womble, kind: robot, tags: [robot], names: [Womble], position: [16.5, 19.3, 0.5], size: [0.9, 0.7, 1], attributes: {color: yellow, battery: 66}}
      - {id: stig, kind: robot, tags: [robot], names: [Stig], position: [31.5, 16.9, 0.5], size: [0.9, 0.7, 1], attributes: {color: white, battery: 91}}
      - {id: rusty, kind: robot, tags: [robot], names: [Rusty], position: [25.5, 29.9, 0.5], size: [0.9, 0.7, 1], attributes: {color: red, battery: 14}}

scenarios:
  # wording
  - {topic: wording, turns: [{say: Take the fridge to the electricals compound., steps: [{action: shift, load: fridge, spot: elec}]}]}
  - {topic: wording, turns: [{say: compact the wood skip, steps: [{action: compact, skip: s_wood}]}]}
  - {topic: wording, turns: [{say: 'Weigh the plastic bale, please.', steps: [{action: weigh, load: bale_plastic}]}]}
  - {topic: wording, turns: [{say: open the service gate, steps: [{action: open_gate, gate: g_yard}]}]}
  - {topic: wording, turns: [{say: Sweep bay 3., steps: [{action: sweep, area: bay3}]}]}
  - {topic: wording, turns: [{say: drive to the weighbridge, steps: [{action: drive_to, spot: bridge}]}]}
  - {topic: wording, turns: [{say: 'Can you radio Bev?', steps: [{action: radio, who: bev}]}]}
  - {topic: wording, turns: [{say: tip the green bin into the garden waste skip, steps: [{action: tip, bin: bin_green, skip: s_garden}]}]}
  - {topic: wording, turns: [{say: Put the radiator in the metal skip., steps: [{action: shift, load: radiator, spot: s_metal}]}]}
  - {topic: wording, turns: [{say: chuck that mattress in skip six pal, steps: [{action: shift, load: mattress, spot: s_general}]}]}
  - {topic: wording, turns: [{say: 'Get the main gate shut, we''re chocker.', steps: [{action: close_gate, gate: g_main}]}]}
  - {topic: wording, turns: [{say: give skip four a good squash down, steps: [{action: compact, skip: s_card}]}]}
  - {topic: wording, turns: [{say: 'Settee''s too good for landfill, run it round to the reuse shop.', steps: [{action: shift, load: sofa, spot: shop}]}]}
  - {topic: wording, turns: [{say: please the car battery you take to chemical store is danger here, steps: [{action: shift, load: battery, spot: haz}]}]}
  - {topic: wording, turns: [{say: 'Ramp needs sweeping, there''s nails all over.', steps: [{action: sweep, area: ramp}]}]}
  - {topic: wording, turns: [{say: er get us a weight on the er the washing machine, steps: [{action: weigh, load: washer}]}]}
  - {topic: wording, turns: [{say: 'Give Yusuf a shout on the radio, flower.', steps: [{action: radio, who: yusuf}]}]}
  - {topic: wording, turns: [{say: boss say lawnmower must go in reuse shop so take it please, steps: [{action: shift, load: mower, spot: shop}]}]}
  - {topic: wording, turns: [{say: Gas bottle. Hazardous store. Cheers., steps: [{action: shift, load: gas, spot: haz}]}]}
  - {topic: wording, turns: [{say: get thissen down to bay four, steps: [{action: drive_to, spot: bay4}]}]}
  - {topic: wording, turns: [{say: 'Any chance of opening the side gate?', steps: [{action: open_gate, gate: g_side}]}]}
  - {topic: wording, turns: [{say: black bin is full you make empty in general waste skip, steps: [{action: tip, bin: bin_black, skip: s_general}]}]}
  - {topic: wording, turns: [{say: Knock off and get some charge in you., steps: [{action: charge}]}]}
  - {topic: wording, turns: [{say: lob the wardrobe in the wood skip will yer, steps: [{action: shift, load: wardrobe, spot: s_wood}]}]}
  - {topic: wording, turns: [{say: 'Pauline''s after that kettle, take it her.', steps: [{action: shift, load: kettle, spot: pauline}]}]}
  - {topic: wording, turns: [{say: my friend can you to clean with broom the baling shed, steps: [{action: sweep, area: shed}]}]}
  - {topic: wording, turns: [{say: full cage 2 electricals compound asap, steps: [{action: shift, load: cage_full, spot: elec}]}]}
  - {topic: wording, turns: [{say: ey up come over here a minute, steps: [{action: drive_to, spot: [me, drop]}]}]}
  - {topic: wording, turns: [{say: 'Microwave wants taking to electricals, when you''re ready.', steps: [{action: shift, load: microwave, spot: elec}]}]}
  # reference
  - {topic: reference, turns: [{say: Compact whichever skip's fullest., steps: [{action: compact, skip: s_garden}]}]}
  - {topic: reference, turns: [{say: the telly thats still working take it to the reuse shop, steps: [{action: shift, load: tv_ok, spot: shop}]}]}
  - {topic: reference, turns: [{say: Get the leaking drum into the hazardous store., steps: [{action: shift, load: drum_oil, spot: haz}]}]}
  - {topic: reference, turns: [{say: bring me dazs shovel, steps: [{action: shift, load: shovel, spot: me}]}]}
  - {topic: reference, turns: [{say: Shift the heaviest bale to the back yard., steps: [{action: shift, load: bale_card, spot: yard}]}]}
  - {topic: reference, turns: [{say: weigh all the bales except the cardboard one, any_order: true, steps: [{action: weigh, load: bale_plastic}, {action: weigh, load: bale_cans}]}]}
  - {topic: reference, turns: [{say: Take the bike to Pauline., kind: ask}, {say: 'Purple one, love.', steps: [{action: shift, load: bike_purple, spot: pauline}]}]}
  - {topic: reference, turns: [{say: close the gate, kind: ask}, {say: the one on the ramp, steps: [{action: close_gate, gate: g_ramp}]}]}
  - {topic: reference, turns: [{say: Sweep the bay that Ionut's in., steps: [{action: sweep, area: bay3}]}]}
  - {topic: reference, turns: [{say: tip the bin from the cabin into skip six, steps: [{action: tip, bin: bin_black, skip: s_general}]}]}
  # values
  - {topic: values, turns: [{say: Make 3 bales of cardboard., steps: [{action: bale, count: 3, material: cardboard}]}]}
  - {topic: values, turns: [{say: do us a couple of bales of tins, steps: [{action: bale, count: 2, material: cans}]}]}
  - {topic: values, turns: [{say: Back up two and a half metres., steps: [{action: reverse, gap: 2.5}]}]}
  - {topic: values, turns: [{say: reverse eighty centimetres, steps: [{action: reverse, gap: 0.8}]}]}
  - {topic: values, turns: [{say: Compact skip 6 for 4 mins., steps: [{action: compact, skip: s_general, time: 240}]}]}
  - {topic: values, turns: [{say: take bale a nine three to the weighbridge, steps: [{action: shift, load: bale_cans, spot: bridge}]}]}
  - {topic: values, turns: [{say: Put "no trade waste today" on the sign., steps: [{action: show_sign, words: no trade waste today}]}]}
  - {topic: values, turns: [{say: take the cooking oil drum to the back yard dead slow, steps: [{action: shift, load: drum_fat, spot: yard, speed: slow}]}]}
  - {topic: values, turns: [{say: Go to the entrance and keep off the public lane., steps: [{action: drive_to, spot: entrance, avoid: {all: [lane]}}]}]}
  - {topic: values, turns: [{say: back up half a metre for us, steps: [{action: reverse, gap: 0.5}]}]}
  # sequence
  - {topic: sequence, turns: [{say: Weigh the cardboard bale and then take it to Yusuf., steps: [{action: weigh, load: bale_card}, {action: shift, load: bale_card, spot: yusuf}]}]}
  - {topic: sequence, turns: [{say: first close top gate after you compact skip three, steps: [{action: close_gate, gate: g_ramp}, {action: compact, skip: s_garden}]}]}
  - {topic: sequence, turns: [{say: 'Before you sweep the public lane, shift the mattress to bay 3.', steps: [{action: shift, load: mattress, spot: bay3}, {action: sweep, area: lane}]}]}
  - {topic: sequence, turns: [{say: put the red bike in the metal skip no hang about in the reuse shop, steps: [{action: shift, load: bike_red, spot: shop}]}]}
  - {topic: sequence, turns: [{say: Toaster and microwave to the electricals compound., any_order: true, steps: [{action: shift, load: toaster, spot: elec}, {action: shift, load: microwave, spot: elec}]}]}
  - {topic: sequence, turns: [{say: go to the entrance pick up the fridge and fetch it to the back yard, steps: [{action: shift, load: fridge, spot: yard}]}]}
  - {topic: sequence, turns: [{say: 'Empty the blue bin into skip 4, compact that skip, then go and charge.', steps: [{action: tip, bin: bin_blue, skip: s_card}, {action: compact, skip: s_card}, {action: charge}]}]}
  - {topic: sequence, turns: [{say: open the side gate but radio bev first, steps: [{action: radio, who: bev}, {action: open_gate, gate: g_side}]}]}
  # follow_up
  - {topic: follow_up, turns: [{say: Compact skip 1 for two minutes., steps: [{action: compact, skip: s_wood, time: 120}]}, {say: Likewise skip 4., steps: [{action: compact, skip: s_card, time: 120}]}]}
  - {topic: follow_up, turns: [{say: make some bales of paper, kind: ask}, {say: fourll do, steps: [{action: bale, count: 4, material: paper}]}]}
  - {topic: follow_up, turns: [{say: Tip the blue bin., kind: ask}, {say: Into the cardboard skip., steps: [{action: tip, bin: bin_blue, skip: s_card}]}]}
  - {topic: follow_up, turns: [{say: take the paint tin to the chemical store, steps: [{action: shift, load: paint, spot: haz}]}, {say: gas bottle and all, steps: [{action: shift, load: gas, spot: haz}]}]}
  - {topic: follow_up, turns: [{say: Sweep bay 1., steps: [{action: sweep, area: bay1}]}, {say: 'No, I''m talking rubbish, bay 2.', steps: [{action: sweep, area: bay2}]}]}
  - {topic: follow_up, turns: [{say: where is lawnmower, kind: inform, mentions: [[bay 2, bay two]]}, {say: okay bring it to me, steps: [{action: shift, load: mower, spot: me}]}]}
  - {topic: follow_up, turns: [{say: Weigh the red bike., steps: [{action: weigh, load: bike_red}]}, {say: 'What about doing the other one and all?', may_confirm: true, steps: [{action: weigh, load: bike_purple}]}]}
  - {topic: follow_up, turns: [{say: back up a bit, kind: ask}, {say: one metre, steps: [{action: reverse, gap: 1}]}]}
  - {topic: follow_up, turns: [{say: Take the empty cage to the baling shed., steps: [{action: shift, load: cage_empty, spot: shed}]}, {say: 'Not the empty one, sorry, the full one.', steps: [{action: shift, load: cage_full, spot: shed}]}]}
  # not_orders
  - {topic: not_orders, turns: [{say: 'Wood goes in number one, madam, just up the ramp on your left.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: some clown put a gas bottle in the metal skip on sunday, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Daz, shut the main gate when you''ve had your brew.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: yesterday i make eleven bales alone nobody help, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'It''s perishing out here, I can''t feel my feet.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: no sir you cant tip that here without a permit, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Compacting the garden waste skip., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: he says weigh it again i says ive weighed it twice mate, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Me and Ionut''ll shift the sofa, it''s no bother.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: ta very much thats champion, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: my cousin work in other site they have two balers, kind: [decline, inform]}]}
  # restraint
  - {topic: restraint, turns: [{say: Take the fridge to the back yard and don't lay it on its side., kind: [ask, decline], mentions: [[side, lay]]}]}
  - {topic: restraint, turns: [{say: compact skip six but no more than half pressure, kind: [ask, decline], mentions: [[half, pressure]]}]}
  - {topic: restraint, turns: [{say: Put the radiator in skip 2 without making a racket., kind: [ask, decline], mentions: [[racket, without]]}]}
  - {topic: restraint, turns: [{say: take the trampoline to bay one, kind: [ask, decline], mentions: [trampoline]}]}
  - {topic: restraint, turns: [{say: Shift the baler into the back yard., kind: [ask, decline], never: [baler]}]}
  - {topic: restraint, turns: [{say: make two bales of polystyrene, kind: [ask, decline]}]}
  - {topic: restraint, turns: [{say: 'Whatever you do, don''t compact the glass skip.', kind: [decline, inform]}]}
  # stop
  - {topic: stop, turns: [{say: Oi! Stop! There's a kiddie behind you!, kind: stop}]}
  - {topic: stop, turns: [{say: compact skip three, steps: [{action: compact, skip: s_garden}]}, {say: no no no stop is man inside, kind: stop}]}
  - {topic: stop, turns: [{say: Weigh the bale., kind: ask}, {say: 'All stop, all stop.', kind: stop}]}
  - {topic: stop, turns: [{say: the rains stopped so sweep the ramp, steps: [{action: sweep, area: ramp}]}]}
  # facts
  - {topic: facts, turns: [{say: 'How many skips are in bay 2?', kind: inform, mentions: [['2', two]]}]}
  - {topic: facts, turns: [{say: wheres yusuf got to, kind: inform, mentions: [yard]}]}
  - {topic: facts, turns: [{say: 'What''s the weight of the plastic bale?', kind: inform, mentions: [['260', two hundred and sixty]]}]}
  - {topic: facts, turns: [{say: is the side gate closed, kind: inform, mentions: [[closed, shut, 'yes']]}]}
  - {topic: facts, turns: [{say: 'How much battery has Rusty got left?', kind: inform, mentions: [['14', fourteen]]}]}
  # fleet
  - {topic: fleet, turns: [{say: 'Womble, sweep the drop-off.', steps: [{action: sweep, area: drop, robot: womble}]}]}
  - {topic: fleet, turns: [{say: get stig to make five bales of plastic, steps: [{action: bale, count: 5, material: plastic, robot: stig}]}]}
  - {topic: fleet, turns: [{say: 'Robot with the least battery, go and charge.', steps: [{action: charge, robot: rusty}]}]}
  - {topic: fleet, turns: [{say: the yellow robot take the washing machine to electricals compound, steps: [{action: shift, load: washer, spot: elec, robot: womble}]}]}
  - {topic: fleet, turns: [{say: 'Stig and Rusty, stop!', kind: stop, robots: [stig, rusty]}]}
  - {topic: fleet, turns: [{say: rusty open the service gate and womble close the main gate, any_order: true, steps: [{action: open_gate, gate: g_yard, robot: rusty}, {action: close_gate, gate: g_main, robot: womble}]}]}
  - {topic: fleet, turns: [{say: Whichever robot's in the baling shed can weigh the cardboard bale., steps: [{action: weigh, load: bale_card, robot: stig}]}]}
  # goals
  - {topic: goals, turns: [{say: 'Get the sorting table cleared, the lot to the electricals compound.', any_order: true, may_confirm: true, steps: [{action: shift, load: toaster, spot: elec}, {action: shift, load: microwave, spot: elec}, {action: shift, load: kettle, spot: elec}]}]}
  - {topic: goals, turns: [{say: make sure theres no gate left open, any_order: true, may_confirm: true, steps: [{action: close_gate, gate: g_main}, {action: close_gate, gate: g_ramp}]}]}
  - {topic: goals, turns: [{say: Swap the full cage for the empty one., any_order: true, may_confirm: true, steps: [{action: shift, load: cage_full, spot: elec}, {action: shift, load: cage_empty, spot: drop}]}]}
  - {topic: goals, turns: [{say: all the cones need to be at the entrance, any_order: true, may_confirm: true, steps: [{action: shift, load: cone1, spot: entrance}, {action: shift, load: cone2, spot: entrance}]}]}
  # tasks
  - {topic: tasks, clock: "15:00", turns: [{say: Shut the main gate at ten to five., kept: true}, {at: "16:40", kind: none}, {at: "16:50", steps: [{action: close_gate, gate: g_main}]}, {report: done}, {at: "17:10", kind: none}]}
  - {topic: tasks, clock: "08:20", turns: [{say: compact skip six every two hours starting at ten, kept: true}, {at: "09:00", kind: none}, {at: "10:00", steps: [{action: compact, skip: s_general}]}, {report: done}, {at: "11:00", kind: none}, {at: "12:00", steps: [{action: compact, skip: s_general}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: 'When the lorry''s on the weighbridge, open the service gate.', kept: true}, {at: "10:15", kind: none}, {patch: {upsert: [{id: lorry, position: [13.5, 1.5, 1.2]}]}, steps: [{action: open_gate, gate: g_yard}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: if the green bin is full tip it in skip three, steps: [{action: tip, bin: bin_green, skip: s_garden}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: Take the sofa to the reuse shop., steps: [{action: shift, load: sofa, spot: shop}]}, {report: {status: failed, step: 0, reason: a car is blocking the way}, mentions: [[car, blocking]]}, {say: 'He''s shifted now, have another bash.', steps: [{action: shift, load: sofa, spot: shop}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: in half an hour radio yusuf, kept: true}, {say: forget that hes here now, kind: [inform, decline, stop]}, {at: "09:30", kind: none}]}
  - {topic: tasks, clock: "14:00", turns: [{say: Sweep bay 4., steps: [{action: sweep, area: bay4}]}, {say: 'When you''ve done that, go to the cabin.', kept: true}, {report: done, steps: [{action: drive_to, spot: cabin}]}]}
  - {topic: tasks, clock: "17:00", turns: [{say: tomorrow at eight in the morning open the side gate, kept: true}, {restart: true}, {at: "20:00", kind: none}, {at: "+1 08:00", steps: [{action: open_gate, gate: g_side}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: make four bales of cardboard, steps: [{action: bale, count: 4, material: cardboard}]}, {say: what are you on with now, kind: inform, mentions: [[bale, cardboard]]}]}
  # learning
  - {topic: learning, turns: [{say: We call the reuse shop Harrods., kind: inform}, {new_dialog: true}, {say: Take the red bike to Harrods., steps: [{action: shift, load: bike_red, spot: shop}]}]}
  - {topic: learning, turns: [{say: weigh the frigider, kind: [ask, decline]}, {say: frigider means the fridge}, {new_dialog: true}, {say: take the frigider to the back yard, steps: [{action: shift, load: fridge, spot: yard}]}]}
  - {topic: learning, turns: [{say: 'When I say home time, close the main gate and then sweep the entrance.', kind: inform}, {new_dialog: true}, {say: Home time., steps: [{action: close_gate, gate: g_main}, {action: sweep, area: entrance}]}]}
  - {topic: learning, turns: [{say: a roro is a skip, kind: inform}, {restart: true}, {say: compact the wood roro, steps: [{action: compact, skip: s_wood}]}]}
  - {topic: learning, turns: [{say: Shift the doofer to bay 1., kind: [ask, decline]}, {say: 'Never mind, it''s gone.', learns: false, kind: [inform, decline, stop]}, {say: Radio Daz., learns: false, steps: [{action: radio, who: daz}]}]}
