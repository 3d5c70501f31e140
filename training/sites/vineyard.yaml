# A hillside vineyard at harvest with three field robots; a vineyard manager talking over a phone and a quad engine. Model-written.
skills:
  cart_bin:
    says: ["take {bin} to {drop}", "cart {bin} from {pickup} to {drop}"]
    roles:
      bin: {kinds: [object], tags: [bin]}
      drop: [place, person]
      pickup: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [pickup, speed, avoid]
    effect: {moves: bin, to: drop}
  fetch_gear:
    says: ["bring {gear} to {receiver}"]
    roles:
      gear: {kinds: [object], tags: [gear]}
      receiver: [person, place]
    effect: {moves: gear, to: receiver}
  travel:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  mow:
    says: ["mow {strip}", "mow {strip} at {height}"]
    roles:
      strip: {kinds: [place], tags: [row, headland]}
      height: [distance]
    optional: [height]
  spray:
    says: ["spray {vines} with {mix}"]
    roles:
      vines: {kinds: [place], tags: [row, block]}
      mix: {one_of: {sulphur: [sulphur, sulfur], copper: [copper], seaweed: [seaweed, kelp]}}
  scout:
    says: ["scout {vines}", "inspect {vines}"]
    roles:
      vines: {kinds: [place], tags: [row, block]}
  irrigate:
    says: ["water {block} for {time}"]
    roles:
      block: {kinds: [place], tags: [block]}
      time: [duration]
  sample:
    says: ["sample {count} berries from {row}"]
    roles:
      count: [number]
      row: {kinds: [place], tags: [row]}
  weigh:
    says: ["weigh {bin}"]
    roles:
      bin: {kinds: [object], tags: [bin]}
  open_gate:
    says: ["open {gate}"]
    roles:
      gate: {kinds: [object], tags: [gate], where: {state: closed}}
    effect: {sets: {gate: {state: open}}}
  close_gate:
    says: ["close {gate}"]
    roles:
      gate: {kinds: [object], tags: [gate], where: {state: open}}
    effect: {sets: {gate: {state: closed}}}
  follow:
    says: ["follow {worker}"]
    roles:
      worker: [person]
  creep:
    says: ["move forward {gap}"]
    roles:
      gap: [distance]

worlds:
  vineyard:
    id: tarn_ridge
    speaker: {position: [24, 16, 0], yaw: 1.57}
    entities:
      - {id: blk_a, kind: place, tags: [block, pinot noir], names: [block A], footprint: [[0, 30], [16, 30], [16, 110], [0, 110]], z: [0, 3], attributes: {variety: pinot noir, planted: 1998}}
      - {id: row1, kind: place, tags: [row], names: [row 1], footprint: [[0, 30], [4, 30], [4, 110], [0, 110]], z: [0, 3], attributes: {block: blk_a, brix: 22}}
      - {id: row2, kind: place, tags: [row], names: [row 2], footprint: [[4, 30], [8, 30], [8, 110], [4, 110]], z: [0, 3], attributes: {block: blk_a, brix: 23}}
      - {id: row3, kind: place, tags: [row], names: [row 3], footprint: [[8, 30], [12, 30], [12, 110], [8, 110]], z: [0, 3], attributes: {block: blk_a, brix: 21}}
      - {id: row4, kind: place, tags: [row], names: [row 4], footprint: [[12, 30], [16, 30], [16, 110], [12, 110]], z: [0, 3], attributes: {block: blk_a, brix: 22}}
      - {id: blk_b, kind: place, tags: [block, chardonnay], names: [block B], footprint: [[20, 30], [36, 30], [36, 110], [20, 110]], z: [0, 3], attributes: {variety: chardonnay, planted: 2009}}
      - {id: row5, kind: place, tags: [row], names: [row 5], footprint: [[20, 30], [24, 30], [24, 110], [20, 110]], z: [0, 3], attributes: {block: blk_b, brix: 20}}
      - {id: row6, kind: place, tags: [row], names: [row 6], footprint: [[24, 30], [28, 30], [28, 110], [24, 110]], z: [0, 3], attributes: {block: blk_b, brix: 21}}
      - {id: row7, kind: place, tags: [row], names: [row 7], footprint: [[28, 30], [32, 30], [32, 110], [28, 110]], z: [0, 3], attributes: {block: blk_b, brix: 25}}
      - {id: row8, kind: place, tags: [row], names: [row 8], footprint: [[32, 30], [36, 30], [36, 110], [32, 110]], z: [0, 3], attributes: {block: blk_b, brix: 22}}
      - {id: blk_c, kind: place, tags: [block, riesling], names: [block C], footprint: [[40, 30], [56, 30], [56, 110], [40, 110]], z: [0, 3], attributes: {variety: riesling, planted: 2021}}
      - {id: row9, kind: place, tags: [row], names: [row 9], footprint: [[40, 30], [44, 30], [44, 110], [40, 110]], z: [0, 3], attributes: {block: blk_c, brix: 18}}
      - {id: row10, kind: place, tags: [row], names: [row 10], footprint: [[44, 30], [48, 30], [48, 110], [44, 110]], z: [0, 3], attributes: {block: blk_c, brix: 17}}
      - {id: row11, kind: place, tags: [row], names: [row 11], footprint: [[48, 30], [52, 30], [52, 110], [48, 110]], z: [0, 3], attributes: {block: blk_c, brix: 19}}
      - {id: row12, kind: place, tags: [row], names: [row 12], footprint: [[52, 30], [56, 30], [56, 110], [52, 110]], z: [0, 3], attributes: {block: blk_c, brix: 18}}
      - {id: head_top, kind: place, tags: [headland], names: [top headland], footprint: [[0, 111], [56, 111], [56, 119], [0, 119]], z: [0, 3]}
      - {id: head_bot, kind: place, tags: [headland], names: [bottom headland], footprint: [[0, 21], [56, 21], [56, 29], [0, 29]], z: [0, 3]}
      - {id: pad, kind: place, tags: [crush pad], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [0, 3]}
      - {id: cool, kind: place, tags: [cool room], footprint: [[14, 0], [22, 0], [22, 8], [14, 8]], z: [0, 3]}
      - {id: shed, kind: place, tags: [shed], names: [implement shed], footprint: [[26, 0], [38, 0], [38, 10], [26, 10]], z: [0, 3]}
      - {id: wash, kind: place, tags: [wash bay], footprint: [[40, 0], [48, 0], [48, 8], [40, 8]], z: [0, 3]}
      - {id: hut, kind: place, tags: [hut], names: [smoko hut], footprint: [[52, 0], [58, 0], [58, 6], [52, 6]], z: [0, 3]}
      - {id: cellar, kind: place, tags: [tasting room], names: [cellar door], footprint: [[-20, 0], [-8, 0], [-8, 10], [-20, 10]], z: [0, 3]}
      - {id: load, kind: place, tags: [loading area], footprint: [[0, -16], [18, -16], [18, -4], [0, -4]], z: [0, 3]}
      - {id: compost, kind: place, tags: [compost heap], footprint: [[64, 100], [74, 100], [74, 110], [64, 110]], z: [0, 3]}
      - {id: dam, kind: place, tags: [dam, pond], footprint: [[64, 50], [90, 50], [90, 80], [64, 80]], z: [0, 3]}
      - {id: kea, kind: robot, tags: [robot], names: [Kea, unit 1], position: [30, 24, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 71}}
      - {id: weka, kind: robot, tags: [robot], names: [Weka, unit 2], position: [62, 96, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 18}}
      - {id: tui, kind: robot, tags: [robot], names: [Tui, unit 3], position: [-4, 5, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 93}}
      - {id: bron, kind: person, tags: [speaker, manager], names: [Bronwyn Tait], position: [24, 16, 0.85]}
      - {id: sione, kind: person, tags: [picker], names: [Sione Falani], position: [6, 60, 0.85]}
      - {id: lucia, kind: person, tags: [picker], names: [Lucia Ferrante], position: [26, 70, 0.85]}
      - {id: hamish, kind: person, tags: [winemaker], names: [Hamish Orr], position: [10, 8, 0.85]}
      - {id: anika, kind: person, tags: [intern], names: [Anika Weiss], position: [46, 50, 0.85]}
      - {id: b11, tags: [bin], names: [bin 11], position: [1.0, 31.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: white, state: full, weight_kg: 410, variety: pinot noir}}
      - {id: b12, tags: [bin], names: [bin 12], position: [5.0, 31.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: red, state: full, weight_kg: 385, variety: pinot noir, owner: sione}}
      - {id: b13, tags: [bin], names: [bin 13], position: [9.0, 31.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: white, state: full, weight_kg: 440, variety: pinot noir}}
      - {id: b14, tags: [bin], names: [bin 14], position: [25.0, 31.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: yellow, state: full, weight_kg: 395, variety: chardonnay}}
      - {id: b15, tags: [bin], names: [bin 15], position: [29.0, 31.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: green, state: full, weight_kg: 360, variety: chardonnay, owner: lucia}}
      - {id: b16, tags: [bin], names: [bin 16], position: [45.0, 31.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: purple, state: full, weight_kg: 190, variety: riesling}}
      - {id: b21, tags: [bin], names: [bin 21], position: [1.0, 1.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: blue, state: full, weight_kg: 455, variety: chardonnay}}
      - {id: b22, tags: [bin], names: [bin 22], position: [2.6, 1.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: grey, state: full, weight_kg: 330, variety: pinot noir}}
      - {id: b23, tags: [bin], names: [bin 23], position: [15.0, 1.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: orange, state: full, weight_kg: 370, variety: riesling}}
      - {id: b30, tags: [bin], names: [bin 30], position: [41.0, 1.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: grey, state: empty, weight_kg: 35}}
      - {id: b31, tags: [bin], names: [bin 31], position: [42.6, 1.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: black, state: empty, weight_kg: 35, condition: cracked}}
      - {id: b40, tags: [bin], names: [bin 40], position: [27.0, 1.0, 0.35], size: [1.2, 1.2, 0.7], attributes: {color: blue, state: empty, weight_kg: 35}}
      - {id: snips_r, tags: [gear, snips, secateurs], position: [28.2, 0.55, 0.1], size: [0.4, 0.3, 0.2], attributes: {color: red}}
      - {id: snips_y, tags: [gear, snips, secateurs], position: [52.6, 0.55, 0.1], size: [0.4, 0.3, 0.2], attributes: {color: yellow}}
      - {id: lopper, tags: [gear, loppers], position: [29.0, 0.55, 0.1], size: [0.4, 0.3, 0.2]}
      - {id: refrac, tags: [gear, refractometer], position: [3.8, 0.55, 0.1], size: [0.4, 0.3, 0.2], attributes: {owner: hamish}}
      - {id: aid, tags: [gear, first aid kit], position: [53.4, 0.55, 0.1], size: [0.4, 0.3, 0.2]}
      - {id: esky, tags: [gear, esky, cooler], position: [54.2, 0.55, 0.1], size: [0.4, 0.3, 0.2]}
      - {id: net, tags: [gear, bird net], position: [29.8, 0.55, 0.1], size: [0.4, 0.3, 0.2]}
      - {id: wire, tags: [gear, wire strainer], position: [0.6, 111.55, 0.1], size: [0.4, 0.3, 0.2]}
      - {id: spade, tags: [gear, spade, shovel], position: [64.6, 100.55, 0.1], size: [0.4, 0.3, 0.2]}
      - {id: gloves, tags: [gear, gloves], position: [30.6, 0.55, 0.1], size: [0.4, 0.3, 0.2]}
      - {id: sun, tags: [gear, sunscreen], position: [55.0, 0.55, 0.1], size: [0.4, 0.3, 0.2]}
      - {id: g_road, tags: [gate], names: [road gate], position: [24, -22, 0.65], size: [4, 0.1, 1.3], attributes: {state: open}}
      - {id: g_top, tags: [gate], names: [top gate], position: [28, 122, 0.65], size: [4, 0.1, 1.3], attributes: {state: closed}}
      - {id: g_sheep, tags: [gate], names: [sheep gate], position: [-6, 70, 0.65], size: [0.1, 4, 1.3], attributes: {state: open}}
      - {id: g_creek, tags: [gate], names: [creek gate], position: [94, 30, 0.65], size: [0.1, 4, 1.3], attributes: {state: closed}}
      - {id: tractor, tags: [tractor], position: [35, 6, 1.2], size: [2, 3.5, 2.4], attributes: {color: green}}
      - {id: truck, tags: [truck], position: [24, -50, 1.5], size: [2.4, 7, 3]}
      - {id: press, tags: [press], position: [3, 7, 1.0], size: [3, 2, 2]}
      - {id: hives, tags: [beehive], position: [60, 20, 0.5], size: [1, 1, 1]}
      - {id: mud, tags: [mud patch], position: [18, 15, 0.01], size: [3, 2, 0.02]}
      - {id: fan, tags: [frost fan], position: [38, 70, 5.0], size: [1, 1, 10]}

scenarios:
  - {topic: wording, turns: [{say: Cart bin 11 down to the crush pad., steps: [{action: cart_bin, bin: b11, drop: pad}]}]}
  - {topic: wording, turns: [{say: give row five a mow, steps: [{action: mow, strip: row5}]}]}
  - {topic: wording, turns: [{say: 'Could you have a scout through block C?', steps: [{action: scout, vines: blk_c}]}]}
  - {topic: wording, turns: [{say: shut the sheep gate would ya, steps: [{action: close_gate, gate: g_sheep}]}]}
  - {topic: wording, turns: [{say: 'Bin 14, cool room, ta.', steps: [{action: cart_bin, bin: b14, drop: cool}]}]}
  - {topic: wording, turns: [{say: sulphur on row nine, steps: [{action: spray, vines: row9, mix: sulphur}]}]}
  - {topic: wording, turns: [{say: 'Sione''s cut his thumb, get the first aid kit to him.', steps: [{action: fetch_gear, gear: aid, receiver: sione}]}]}
  - {topic: wording, turns: [{say: do us a favour and weigh bin twenty one, steps: [{action: weigh, bin: b21}]}]}
  - {topic: wording, turns: [{say: Tag along behind Lucia., steps: [{action: follow, worker: lucia}]}]}
  - {topic: wording, turns: [{say: shoot over to the wash bay, steps: [{action: travel, spot: wash}]}]}
  - {topic: wording, turns: [{say: 'The top headland''s overdue for mowing, off you go.', steps: [{action: mow, strip: head_top}]}]}
  - {topic: wording, turns: [{say: um can you can you open up the creek gate, steps: [{action: open_gate, gate: g_creek}]}]}
  - {topic: wording, turns: [{say: 'I''ll have the loppers, thanks.', steps: [{action: fetch_gear, gear: lopper, receiver: bron}]}]}
  - {topic: wording, turns: [{say: hit block b with the copper, steps: [{action: spray, vines: blk_b, mix: copper}]}]}
  - {topic: wording, turns: [{say: 'Give block A a drink, forty minutes.', steps: [{action: irrigate, block: blk_a, time: 2400}]}]}
  - {topic: wording, turns: [{say: hamish wants bin thirteen at the crush pad so run it down, steps: [{action: cart_bin, bin: b13, drop: pad}]}]}
  - {topic: wording, turns: [{say: 'Ease the purple bin down to the cool room, slowly.', steps: [{action: cart_bin, bin: b16, drop: cool, speed: slow}]}]}
  - {topic: wording, turns: [{say: yeah nah just head back to the shed, steps: [{action: travel, spot: shed}]}]}
  - {topic: wording, turns: [{say: Need a weight on bin 23., steps: [{action: weigh, bin: b23}]}]}
  - {topic: wording, turns: [{say: take been twelve to the loading area, steps: [{action: cart_bin, bin: b12, drop: load}]}]}
  - {topic: wording, turns: [{say: 'Make your way to the smoko hut, keeping clear of the beehive.', steps: [{action: travel, spot: hut, avoid: {all: [hives]}}]}]}
  - {topic: wording, turns: [{say: refractometer out to anika please, steps: [{action: fetch_gear, gear: refrac, receiver: anika}]}]}
  - {topic: wording, turns: [{say: 'Row 8 needs inspecting, I reckon there''s mildew.', steps: [{action: scout, vines: row8}]}]}
  - {topic: wording, turns: [{say: morning mate lets get the bottom headland mown, steps: [{action: mow, strip: head_bot}]}]}
  - {topic: wording, turns: [{say: 'Road gate shut, please, before the neighbour''s cows find it.', steps: [{action: close_gate, gate: g_road}]}]}
  - {topic: wording, turns: [{say: grab us fifty berries out of row two for a sample, steps: [{action: sample, count: 50, row: row2}]}]}
  - {topic: wording, turns: [{say: Onto the crush pad with bin 23., steps: [{action: cart_bin, bin: b23, drop: pad}]}]}
  - {topic: wording, turns: [{say: come here a sec, steps: [{action: travel, spot: bron}]}]}

  - {topic: reference, turns: [{say: Lucia's bin can go to the cool room., steps: [{action: cart_bin, bin: b15, drop: cool}]}]}
  - {topic: reference, turns: [{say: bring me the snips, kind: ask}, {say: the yellow ones, steps: [{action: fetch_gear, gear: snips_y, receiver: bron}]}]}
  - {topic: reference, turns: [{say: Take the white bin to the crush pad., kind: ask}, {say: The one in row 3., steps: [{action: cart_bin, bin: b13, drop: pad}]}]}
  - {topic: reference, turns: [{say: scout the row with the highest brix, steps: [{action: scout, vines: row7}]}]}
  - {topic: reference, turns: [{say: Lighter of the two bins on the crush pad to the cool room., steps: [{action: cart_bin, bin: b22, drop: cool}]}]}
  - {topic: reference, turns: [{say: any empty bin up to sione, steps: [{action: cart_bin, bin: [b30, b31, b40], drop: sione}]}]}
  - {topic: reference, turns: [{say: Water the riesling block for an hour., steps: [{action: irrigate, block: blk_c, time: 3600}]}]}
  - {topic: reference, turns: [{say: cracked bin to the shed, steps: [{action: cart_bin, bin: b31, drop: shed}]}]}
  - {topic: reference, turns: [{say: Mow the row Anika's standing in., steps: [{action: mow, strip: row10}]}]}
  - {topic: reference, turns: [{say: weigh every bin in block a except siones, any_order: true, steps: [{action: weigh, bin: b11}, {action: weigh, bin: b13}]}]}

  - {topic: values, turns: [{say: Mow row 4 at 75 mm., steps: [{action: mow, strip: row4, height: 0.075}]}]}
  - {topic: values, turns: [{say: water block b for an hour and a quarter, steps: [{action: irrigate, block: blk_b, time: 4500}]}]}
  - {topic: values, turns: [{say: Sample two hundred berries from row 11., steps: [{action: sample, count: 200, row: row11}]}]}
  - {topic: values, turns: [{say: come forward eighty centimetres, steps: [{action: creep, gap: 0.8}]}]}
  - {topic: values, turns: [{say: Forward six feet., steps: [{action: creep, gap: 1.8288}]}]}
  - {topic: values, turns: [{say: spray block charlie with kelp, steps: [{action: spray, vines: blk_c, mix: seaweed}]}]}
  - {topic: values, turns: [{say: 'Block A, 2.5 hours of water.', steps: [{action: irrigate, block: blk_a, time: 9000}]}]}
  - {topic: values, turns: [{say: sample three dozen berries from row twelve, steps: [{action: sample, count: 36, row: row12}]}]}
  - {topic: values, turns: [{say: bin three zero to row six, steps: [{action: cart_bin, bin: b30, drop: row6}]}]}

  - {topic: sequence, turns: [{say: Weigh bin 14 and then drop it at the cool room., steps: [{action: weigh, bin: b14}, {action: cart_bin, bin: b14, drop: cool}]}]}
  - {topic: sequence, turns: [{say: open the top gate then mow the top headland, steps: [{action: open_gate, gate: g_top}, {action: mow, strip: head_top}]}]}
  - {topic: sequence, turns: [{say: 'Before you spray row 6 with copper, scout it.', steps: [{action: scout, vines: row6}, {action: spray, vines: row6, mix: copper}]}]}
  - {topic: sequence, turns: [{say: mow row two no sorry row three, steps: [{action: mow, strip: row3}]}]}
  - {topic: sequence, turns: [{say: 'Sunscreen to Anika, gloves to Lucia, then shut the road gate.', steps: [{action: fetch_gear, gear: sun, receiver: anika}, {action: fetch_gear, gear: gloves, receiver: lucia}, {action: close_gate, gate: g_road}]}]}
  - {topic: sequence, turns: [{say: bin sixteen to the crush pad only weigh it first, steps: [{action: weigh, bin: b16}, {action: cart_bin, bin: b16, drop: pad}]}]}
  - {topic: sequence, turns: [{say: 'Scout rows 1, 5 and 9, in that order.', steps: [{action: scout, vines: row1}, {action: scout, vines: row5}, {action: scout, vines: row9}]}]}
  - {topic: sequence, turns: [{say: go get the spade and bring it to sione and then follow him, steps: [{action: fetch_gear, gear: spade, receiver: sione}, {action: follow, worker: sione}]}]}

  - {topic: follow_up, turns: [{say: Mow row 1., steps: [{action: mow, strip: row1}]}, {say: And 2., steps: [{action: mow, strip: row2}]}]}
  - {topic: follow_up, turns: [{say: spray row seven, kind: ask}, {say: seaweed, steps: [{action: spray, vines: row7, mix: seaweed}]}]}
  - {topic: follow_up, turns: [{say: Water block C., kind: ask}, {say: Half an hour should do., steps: [{action: irrigate, block: blk_c, time: 1800}]}]}
  - {topic: follow_up, turns: [{say: bin eleven to the cool room, steps: [{action: cart_bin, bin: b11, drop: cool}]}, {say: actually make that the crush pad, steps: [{action: cart_bin, bin: b11, drop: pad}]}]}
  - {topic: follow_up, turns: [{say: 'Where''s the wire strainer got to?', kind: inform, mentions: [[top headland]]}, {say: 'Bring it here, then.', steps: [{action: fetch_gear, gear: wire, receiver: bron}]}]}
  - {topic: follow_up, turns: [{say: weigh bin twelve, steps: [{action: weigh, bin: b12}]}, {say: now take it to hamish, steps: [{action: cart_bin, bin: b12, drop: hamish}]}]}
  - {topic: follow_up, turns: [{say: Sample 60 berries from row 5., steps: [{action: sample, count: 60, row: row5}]}, {say: Same again in row 8., steps: [{action: sample, count: 60, row: row8}]}]}
  - {topic: follow_up, turns: [{say: red snips to lucia, steps: [{action: fetch_gear, gear: snips_r, receiver: lucia}]}, {say: and the other pair to sione, steps: [{action: fetch_gear, gear: snips_y, receiver: sione}]}]}
  - {topic: follow_up, turns: [{say: Close the gate., kind: ask}, {say: Sheep gate., steps: [{action: close_gate, gate: g_sheep}]}]}

  - {topic: not_orders, turns: [{say: 'Sione, can you shut the road gate on your way out?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: we sprayed block b with sulphur last tuesday, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Get in behind, Jess! Bloody dog.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: looks like rain coming over the ranges, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: I'll mow row 4 myself tomorrow., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: and on your left folks is where we bring the bins down to the press, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Dad always said water the young vines and let the old ones suffer., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: hamish reckons the pinot is the best hes seen in years, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Hello, Tarn Ridge, Bronwyn speaking.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: lucia is taking bin fifteen down on the quad, kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: 'Spray row 3 with sulphur, but only the shady side.', kind: [ask, decline], mentions: [[shady, side]]}]}
  - {topic: restraint, turns: [{say: mow row forty, kind: [ask, decline], mentions: [['40', forty, row]]}]}
  - {topic: restraint, turns: [{say: Take the tractor to the wash bay., kind: [ask, decline], mentions: [[tractor, bin]], never: [tractor]}]}
  - {topic: restraint, turns: [{say: open the road gate, kind: [ask, decline, inform], mentions: [[open]], never: [g_road]}]}
  - {topic: restraint, turns: [{say: Water block B for an hour at half pressure., kind: [ask, decline], mentions: [[pressure, half]]}]}
  - {topic: restraint, turns: [{say: dont mow row six theres a nest in it, kind: [decline, inform], never: [row6]}]}
  - {topic: restraint, turns: [{say: Spray block A with glyphosate., kind: [ask, decline], mentions: [[glyphosate, sulphur, copper]]}]}

  - {topic: stop, turns: [{say: 'Stop, stop, there''s a kid in the row!', kind: stop}]}
  - {topic: stop, turns: [{say: mow row eleven, steps: [{action: mow, strip: row11}]}, {say: woah pull up pull up, kind: stop}]}
  - {topic: stop, turns: [{say: Grey bin to the loading area., kind: ask}, {say: Halt! You're on the dripline!, kind: stop}]}
  - {topic: stop, turns: [{say: everybody stop right where you are, kind: stop}]}
  - {topic: stop, turns: [{say: 'Stop by the smoko hut, would you?', steps: [{action: travel, spot: hut}]}]}
  - {topic: stop, turns: [{say: close the sheep gate to stop the ewes getting in, steps: [{action: close_gate, gate: g_sheep}]}]}
  - {topic: stop, turns: [{say: The rain didn't stop till gone three., kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: we had a hard freeze up here in october, kind: [decline, inform]}]}

  - {topic: facts, turns: [{say: 'What does bin 13 weigh?', kind: inform, mentions: [['440']]}]}
  - {topic: facts, turns: [{say: is the creek gate open or shut, kind: inform, mentions: [[closed, shut]]}]}
  - {topic: facts, turns: [{say: 'How many bins are in the wash bay?', kind: inform, mentions: [['2', two]]}]}
  - {topic: facts, turns: [{say: whats the brix on row ten, kind: inform, mentions: [['17']]}]}
  - {topic: facts, turns: [{say: 'Which row is Lucia in?', kind: inform, mentions: [[row 6, row six]]}]}

  - {topic: fleet, turns: [{say: 'Kea, mow row 7.', steps: [{action: mow, strip: row7, robot: kea}]}]}
  - {topic: fleet, turns: [{say: unit three bin twenty two to the cool room, steps: [{action: cart_bin, bin: b22, drop: cool, robot: tui}]}]}
  - {topic: fleet, turns: [{say: Send the robot with the flattest battery back to the shed., steps: [{action: travel, spot: shed, robot: weka}]}]}
  - {topic: fleet, turns: [{say: tui you follow sione and kea you scout block c, any_order: true, steps: [{action: follow, worker: sione, robot: tui}, {action: scout, vines: blk_c, robot: kea}]}]}
  - {topic: fleet, turns: [{say: 'Weka, stop there!', kind: stop, robots: [weka]}]}
  - {topic: fleet, turns: [{say: whichever robot is closest to the compost heap bring me the spade, steps: [{action: fetch_gear, gear: spade, receiver: bron, robot: weka}]}]}
  - {topic: fleet, turns: [{say: Get Tui to weigh bin 21 and cart it to the loading area., steps: [{action: weigh, bin: b21, robot: tui}, {action: cart_bin, bin: b21, drop: load, robot: tui}]}]}

  - {topic: goals, turns: [{say: I want every gate shut., may_confirm: true, any_order: true, steps: [{action: close_gate, gate: g_road}, {action: close_gate, gate: g_sheep}]}]}
  - {topic: goals, turns: [{say: get block b cleared of bins they all go to the crush pad, may_confirm: true, any_order: true, steps: [{action: cart_bin, bin: b14, drop: pad}, {action: cart_bin, bin: b15, drop: pad}]}]}
  - {topic: goals, turns: [{say: Make sure all the riesling bins are in the cool room., may_confirm: true, steps: [{action: cart_bin, bin: b16, drop: cool}]}]}
  - {topic: goals, turns: [{say: no bins left in the wash bay stick them in the shed, may_confirm: true, any_order: true, steps: [{action: cart_bin, bin: b30, drop: shed}, {action: cart_bin, bin: b31, drop: shed}]}]}
  - {topic: goals, turns: [{say: Bins 22 and 23 need to trade places., may_confirm: true, any_order: true, steps: [{action: cart_bin, bin: b22, drop: cool}, {action: cart_bin, bin: b23, drop: pad}]}]}
  - {topic: goals, turns: [{say: both pairs of snips should end up in the shed, may_confirm: true, steps: [{action: fetch_gear, gear: snips_y, receiver: shed}]}]}
  - {topic: goals, turns: [{say: See that the top gate and the road gate are both open., may_confirm: true, steps: [{action: open_gate, gate: g_top}]}]}
  - {topic: goals, turns: [{say: sione shouldnt be without the first aid kit see that he has it, may_confirm: true, steps: [{action: fetch_gear, gear: aid, receiver: sione}]}]}

  - {topic: tasks, clock: '17:00', turns: [{say: Water block C for two hours at 7 pm., kept: true}, {at: '18:30', kind: none}, {at: '19:00', steps: [{action: irrigate, block: blk_c, time: 7200}]}, {report: done}, {at: '21:30', kind: none}]}
  - {topic: tasks, clock: '10:00', turns: [{say: once the truck is in the loading area take bin twenty three there, kept: true}, {at: '10:15', kind: none}, {patch: {upsert: [{id: truck, position: [1.6, -12.1, 1.5]}]}, steps: [{action: cart_bin, bin: b23, drop: load}]}]}
  - {topic: tasks, clock: '06:30', turns: [{say: Scout row 7 every two hours from 8 am., kept: true}, {at: '07:30', kind: none}, {at: '08:00', steps: [{action: scout, vines: row7}]}, {report: done}, {at: '09:00', kind: none}, {at: '10:00', steps: [{action: scout, vines: row7}]}]}
  - {topic: tasks, clock: '09:00', turns: [{say: if the sheep gate is open close it, steps: [{action: close_gate, gate: g_sheep}]}]}
  - {topic: tasks, clock: '11:00', turns: [{say: Mow row 9., steps: [{action: mow, strip: row9}]}, {report: {status: failed, step: 0, reason: wire wrapped round the blade}, mentions: [[wire, blade]]}, {say: Have another go., steps: [{action: mow, strip: row9}]}]}
  - {topic: tasks, clock: '13:00', turns: [{say: shut the road gate in half an hour, kept: true}, {say: forget about the road gate, kind: [decline, inform]}, {at: '13:30', kind: none}, {at: '14:00', kind: none}]}
  - {topic: tasks, clock: '08:00', turns: [{say: Weigh bin 11., steps: [{action: weigh, bin: b11}]}, {say: 'When you''ve finished that, mow row 12.', kept: true}, {at: '08:02', kind: none}, {report: done, steps: [{action: mow, strip: row12}]}]}
  - {topic: tasks, clock: '18:00', turns: [{say: tomorrow at six am spray block a with sulphur, kept: true}, {restart: true}, {at: '23:00', kind: none}, {at: '+1 06:00', steps: [{action: spray, vines: blk_a, mix: sulphur}]}]}
  - {topic: tasks, clock: '14:00', turns: [{say: 'At 2:30 bring the esky to Sione.', kept: true}, {say: Stop!, kind: stop}, {say: 'Right, carry on.'}, {at: '14:15', kind: none}, {at: '14:30', steps: [{action: fetch_gear, gear: esky, receiver: sione}]}]}
  - {topic: tasks, clock: '12:00', turns: [{say: if bin sixteen weighs over three hundred kilos take it to the crush pad, kind: [decline, inform], never: [b16]}]}

  - {topic: learning, turns: [{say: We call block C the nursery., kind: inform}, {say: Scout the nursery., steps: [{action: scout, vines: blk_c}]}]}
  - {topic: learning, turns: [{say: a macro is a bin, kind: inform}, {say: weigh macro fourteen, steps: [{action: weigh, bin: b14}]}]}
  - {topic: learning, turns: [{say: Bin 12 to the fridge., kind: [ask, decline]}, {say: 'The cool room, I mean.', steps: [{action: cart_bin, bin: b12, drop: cool}]}, {new_dialog: true}, {say: Bin 13 to the fridge., steps: [{action: cart_bin, bin: b13, drop: cool}], may_confirm: true}]}
  - {topic: learning, turns: [{say: call the smoko hut the ritz, kind: inform}, {restart: true}, {say: take the gloves to the ritz, steps: [{action: fetch_gear, gear: gloves, receiver: hut}]}]}
  - {topic: learning, turns: [{say: 'When I say knock off, close the road gate and go to the shed.', kind: inform}, {say: Knock off., steps: [{action: close_gate, gate: g_road}, {action: travel, spot: shed}]}]}
  - {topic: learning, turns: [{say: bring me the doofer, kind: [ask, decline]}, {say: never mind mow row eight, steps: [{action: mow, strip: row8}], learns: false}]}
