# A family dairy farm in Ireland in calving season, with three yard robots; the farmer talks over a headset or texts with cold hands. Model-written.
skills:
  draft_cow:
    says: ["draft {animal} to {pen}", "move {animal} from {source} to {pen}"]
    roles:
      animal: {kinds: [object], tags: [cow, heifer]}
      pen: [place]
      source: [place]
      pace: {one_of: {slow: [slowly, gently], fast: [fast]}}
    optional: [source, pace]
    effect: {moves: animal, to: pen}
  cart:
    says: ["bring {load} to {drop}", "take {load} from {source} to {drop}"]
    roles:
      load: {kinds: [object], where: {portable: true}}
      drop: [place, person, object]
      source: [place, object]
    optional: [source]
    effect: {moves: load, to: drop}
  scrape:
    says: ["scrape {floor_area}"]
    roles:
      floor_area: {kinds: [place], tags: [passage, yard, pen]}
      avoid: {kinds: [object, place], many: true}
    optional: [avoid]
    effect: {sets: {floor_area: {condition: clean}}}
  push_feed:
    says: ["push up the silage at {barrier}", "push in {barrier}"]
    roles:
      barrier: {kinds: [place], tags: [feed barrier]}
  feed_calf:
    says: ["feed {calf} {litres} litres", "give {calf} {litres} litres of milk"]
    roles:
      calf: {kinds: [object], tags: [calf]}
      litres: [number]
  bed_down:
    says: ["bed {pen} with {bedding}", "bed down {pen}"]
    roles:
      pen: {kinds: [place], tags: [pen]}
      bedding: {one_of: [straw, sawdust, woodchip]}
    optional: [bedding]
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
  hose_down:
    says: ["wash {target}", "hose down {target} for {time}"]
    roles:
      target: [place, object]
      time: [duration]
    optional: [time]
  fill_trough:
    says: ["fill {trough}"]
    roles:
      trough: {kinds: [object], tags: [trough]}
    effect: {sets: {trough: {state: full}}}
  travel:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      avoid: {kinds: [object, place], many: true}
    optional: [avoid]
    effect: {goes: spot}
  back_off:
    says: ["reverse {gap}"]
    roles:
      gap: [distance]
  herd_note:
    says: ["make a note saying {entry}"]
    roles:
      entry: [text]

worlds:
  farm:
    id: knockbrack_farm
    speaker: {position: [15, 5, 0], yaw: 1.57}
    entities:
      - {id: shep, kind: robot, tags: [robot], names: [Shep], position: [13, 13, 0.4], size: [1.4, 1, 0.8], attributes: {battery: 74, color: red}}
      - {id: fergus, kind: robot, tags: [robot], names: [Fergus], position: [45, 7, 0.4], size: [1.4, 1, 0.8], attributes: {battery: 18, color: green}}
      - {id: juno, kind: robot, tags: [robot], names: [Juno], position: [7, 25, 0.4], size: [1.4, 1, 0.8], attributes: {battery: 93, color: yellow}}
      - {id: maura, kind: person, tags: [speaker, farmer], names: [Maura Tansey], position: [15, 5, 0.85]}
      - {id: declan, kind: person, tags: [herdsman], names: [Declan Tansey], position: [45, 22, 0.9]}
      - {id: piotr, kind: person, tags: [relief milker], names: [Piotr Zelak], position: [5, 5, 0.9]}
      - {id: niamh, kind: person, tags: [vet], names: [Niamh Corless], position: [27, 22, 0.85]}
      - {id: parlour, kind: place, tags: [milking parlour], names: [parlour], footprint: [[0, 0], [10, 0], [10, 10], [0, 10]], z: [0, 4]}
      - {id: dairy, kind: place, tags: [dairy], footprint: [[-8, 0], [-1, 0], [-1, 10], [-8, 10]], z: [0, 4]}
      - {id: collect, kind: place, tags: [yard], names: [collecting yard], footprint: [[11, 0], [22, 0], [22, 10], [11, 10]], z: [0, 4], attributes: {condition: dirty}}
      - {id: backyard, kind: place, tags: [yard], names: [back yard], footprint: [[0, 12], [22, 12], [22, 18], [0, 18]], z: [0, 4], attributes: {condition: clean}}
      - {id: shed, kind: place, tags: [shed], names: [cubicle shed], footprint: [[24, 0], [54, 0], [54, 16], [24, 16]], z: [0, 6]}
      - {id: pas1, kind: place, tags: [passage], names: [passage 1], footprint: [[25, 2], [53, 2], [53, 5], [25, 5]], z: [0, 4], attributes: {condition: dirty}}
      - {id: pas2, kind: place, tags: [passage], names: [passage 2], footprint: [[25, 6], [53, 6], [53, 9], [25, 9]], z: [0, 4], attributes: {condition: clean}}
      - {id: pas3, kind: place, tags: [passage], names: [passage 3], footprint: [[25, 11], [53, 11], [53, 14], [25, 14]], z: [0, 4], attributes: {condition: dirty}}
      - {id: bar_s, kind: place, tags: [feed barrier], names: [south barrier], position: [39, 0.7, 0.6], size: [28, 1, 1.2]}
      - {id: bar_n, kind: place, tags: [feed barrier], names: [north barrier], position: [39, 15.3, 0.6], size: [28, 1, 1.2]}
      - {id: calfhouse, kind: place, tags: [calf house], footprint: [[0, 20], [16, 20], [16, 30], [0, 30]], z: [0, 4]}
      - {id: pa1, kind: place, tags: [pen], position: [3, 22, 0.75], size: [4, 3, 1.5], attributes: {row: A, bay: 1}}
      - {id: pa2, kind: place, tags: [pen], position: [8, 22, 0.75], size: [4, 3, 1.5], attributes: {row: A, bay: 2}}
      - {id: pa3, kind: place, tags: [pen], position: [13, 22, 0.75], size: [4, 3, 1.5], attributes: {row: A, bay: 3}}
      - {id: pb1, kind: place, tags: [pen], position: [3, 28, 0.75], size: [4, 3, 1.5], attributes: {row: B, bay: 1}}
      - {id: pb2, kind: place, tags: [pen], position: [8, 28, 0.75], size: [4, 3, 1.5], attributes: {row: B, bay: 2}}
      - {id: pb3, kind: place, tags: [pen], position: [13, 28, 0.75], size: [4, 3, 1.5], attributes: {row: B, bay: 3}}
      - {id: crush, kind: place, tags: [cattle crush], names: [crush], footprint: [[24, 20], [29, 20], [29, 24], [24, 24]], z: [0, 3]}
      - {id: sickpen, kind: place, tags: [pen], names: [sick pen], footprint: [[31, 20], [37, 20], [37, 26], [31, 26]], z: [0, 3]}
      - {id: calving, kind: place, tags: [pen], names: [calving pen], footprint: [[40, 20], [48, 20], [48, 26], [40, 26]], z: [0, 3]}
      - {id: store, kind: place, tags: [store], names: [meal store], footprint: [[-10, 14], [-2, 14], [-2, 22], [-10, 22]], z: [0, 4]}
      - {id: workshop, kind: place, tags: [workshop], footprint: [[-10, 24], [-2, 24], [-2, 30], [-10, 30]], z: [0, 4]}
      - {id: river, kind: place, tags: [paddock, field], names: [river paddock], footprint: [[60, 0], [120, 0], [120, 40], [60, 40]], z: [0, 5]}
      - {id: fort, kind: place, tags: [paddock, field], names: [fort field], footprint: [[60, 44], [120, 44], [120, 90], [60, 90]], z: [0, 5]}
      - {id: c118, tags: [cow, friesian], names: [cow 118, Bluebell], position: [28, 3.5, 0.75], size: [2.3, 0.8, 1.5], attributes: {color: black, weight_kg: 640, age: 9}}
      - {id: c207, tags: [cow, jersey], names: [cow 207], position: [34, 3.5, 0.65], size: [2, 0.7, 1.3], attributes: {color: brown, weight_kg: 430, age: 5}}
      - {id: c315, tags: [cow, friesian], names: [cow 315], position: [30, 12.5, 0.75], size: [2.3, 0.8, 1.5], attributes: {color: black, weight_kg: 590, age: 6, health: lame}}
      - {id: c350, tags: [cow, friesian], names: [cow 350], position: [40, 7.5, 0.75], size: [2.3, 0.8, 1.5], attributes: {color: black, weight_kg: 710, age: 7}}
      - {id: c426, tags: [cow, jersey], names: [cow 426], position: [19, 3, 0.65], size: [2, 0.7, 1.3], attributes: {color: brown, weight_kg: 450, age: 4}}
      - {id: c431, tags: [cow, friesian], names: [cow 431], position: [19, 6, 0.75], size: [2.3, 0.8, 1.5], attributes: {color: black, weight_kg: 605, age: 4}}
      - {id: c509, tags: [cow, shorthorn], names: [cow 509, Ruby], position: [19, 8.5, 0.7], size: [2.2, 0.8, 1.4], attributes: {color: red, weight_kg: 560, age: 3}}
      - {id: c562, tags: [cow, friesian], names: [cow 562], position: [34, 23, 0.75], size: [2.3, 0.8, 1.5], attributes: {color: black, weight_kg: 575, age: 3}}
      - {id: c640, tags: [cow, friesian], names: [cow 640], position: [43, 24, 0.75], size: [2.3, 0.8, 1.5], attributes: {color: black, weight_kg: 665, age: 3}}
      - {id: h771, tags: [heifer], names: [heifer 771], position: [80, 20, 0.6], size: [1.9, 0.7, 1.2], attributes: {color: black, weight_kg: 380, age: 1}}
      - {id: h784, tags: [heifer], names: [heifer 784], position: [90, 25, 0.6], size: [1.9, 0.7, 1.2], attributes: {color: white, weight_kg: 345, age: 1}}
      - {id: bull, tags: [bull], names: [Samson], position: [100, 70, 0.85], size: [2.7, 1.1, 1.7], attributes: {weight_kg: 980}}
      - {id: k21, tags: [calf], names: [calf 21], position: [3, 22, 0.4], size: [1, 0.35, 0.8], attributes: {color: black, weight_kg: 44}}
      - {id: k22, tags: [calf], names: [calf 22], position: [8, 22, 0.35], size: [0.85, 0.3, 0.7], attributes: {color: brown, weight_kg: 27}}
      - {id: k23, tags: [calf], names: [calf 23], position: [3, 28, 0.4], size: [1.1, 0.35, 0.8], attributes: {color: red, weight_kg: 52}}
      - {id: k24, tags: [calf], names: [calf 24], position: [13, 28, 0.4], size: [1, 0.35, 0.8], attributes: {color: white, weight_kg: 39}}
      - {id: g_road, tags: [gate], names: [road gate], position: [11, -8, 0.6], size: [4, 0.1, 1.2], attributes: {state: open}}
      - {id: g_yard, tags: [gate], names: [yard gate], position: [22, 5, 0.6], size: [0.1, 4, 1.2], attributes: {state: open}}
      - {id: g_river, tags: [gate], names: [river gate], position: [60, 10, 0.6], size: [0.1, 4, 1.2], attributes: {state: closed}}
      - {id: g_fort, tags: [gate], names: [fort gate], position: [60, 50, 0.6], size: [0.1, 4, 1.2], attributes: {state: closed}}
      - {id: tr_river, tags: [trough], position: [70, 30, 0.3], size: [2, 0.8, 0.6], attributes: {state: empty}}
      - {id: tr_fort, tags: [trough], position: [70, 70, 0.3], size: [2, 0.8, 0.6], attributes: {state: full}}
      - {id: tr_sick, tags: [trough], position: [36, 25, 0.3], size: [1, 0.5, 0.6], attributes: {state: empty}}
      - {id: tank, tags: [bulk tank], position: [-5, 6, 1], size: [3, 2, 2], attributes: {temperature: 3.5}}
      - {id: bench, tags: [workbench, bench], position: [-6, 29, 0.45], size: [3, 0.8, 0.9]}
      - {id: quad, tags: [quad], position: [4, 15, 0.55], size: [1.9, 1.1, 1.1]}
      - {id: tractor, tags: [tractor], position: [19, 15, 1.4], size: [4.4, 2.3, 2.8], attributes: {color: blue}}
      - {id: lorry, tags: [milk lorry, tanker], position: [11, -60, 1.7], size: [9, 2.5, 3.4]}
      - {id: drain, tags: [drain], position: [13, 2, 0.01], size: [0.8, 0.8, 0.02]}
      - {id: b_blue, tags: [bucket], position: [-7, 2, 0.15], size: [0.3, 0.3, 0.3], attributes: {portable: true, color: blue, state: clean}}
      - {id: b_red, tags: [bucket], position: [2, 2, 0.15], size: [0.3, 0.3, 0.3], attributes: {portable: true, color: red, state: dirty}}
      - {id: b_white, tags: [bucket], position: [11, 25, 0.15], size: [0.3, 0.3, 0.3], attributes: {portable: true, color: white, state: dirty}}
      - {id: bale1, tags: [straw bale, bale], position: [-8, 20, 0.2], size: [1, 0.45, 0.4], attributes: {portable: true}}
      - {id: bale2, tags: [straw bale, bale], position: [-8, 19, 0.2], size: [1, 0.45, 0.4], attributes: {portable: true}}
      - {id: hay, tags: [hay bale, bale], position: [-8, 17, 0.2], size: [1, 0.45, 0.4], attributes: {portable: true}}
      - {id: nuts, tags: [calf nuts, bag], position: [-4, 16, 0.1], size: [0.7, 0.4, 0.2], attributes: {portable: true}}
      - {id: lime, tags: [lime, bag], position: [-4, 18, 0.1], size: [0.7, 0.4, 0.2], attributes: {portable: true}}
      - {id: dip, tags: [teat dip, drum], position: [-4, 20, 0.25], size: [0.3, 0.3, 0.5], attributes: {portable: true}}
      - {id: jack, tags: [calving jack], position: [-6, 29, 0.95], size: [1.6, 0.3, 0.1], attributes: {portable: true}}
      - {id: tagger, tags: [tagger], position: [-7.2, 29, 0.93], size: [0.25, 0.1, 0.05], attributes: {portable: true}}
      - {id: iodine, tags: [iodine], position: [-3, 2, 0.1], size: [0.1, 0.1, 0.2], attributes: {portable: true}}
      - {id: pike, tags: [pitchfork, pike], position: [1, 25, 0.75], size: [0.2, 0.1, 1.5], attributes: {portable: true}}
      - {id: fl_maura, tags: [flask], position: [-2, 8, 0.15], size: [0.1, 0.1, 0.3], attributes: {portable: true, owner: maura}}
      - {id: fl_declan, tags: [flask], position: [-3, 25, 0.15], size: [0.1, 0.1, 0.3], attributes: {portable: true, owner: declan}}

scenarios:
  - {topic: wording, turns: [{say: "Scrape the collecting yard.", steps: [{action: scrape, floor_area: collect}]}]}
  - {topic: wording, turns: [{say: "draft cow three fifteen to the crush", steps: [{action: draft_cow, animal: c315, pen: crush}]}]}
  - {topic: wording, turns: [{say: "Will you close the road gate?", steps: [{action: close_gate, gate: g_road}]}]}
  - {topic: wording, turns: [{say: "push up the silage at the north barrier", steps: [{action: push_feed, barrier: bar_n}]}]}
  - {topic: wording, turns: [{say: "Bring the iodine to Declan.", steps: [{action: cart, load: iodine, drop: declan}]}]}
  - {topic: wording, turns: [{say: "feed calf twenty one three litres", steps: [{action: feed_calf, calf: k21, litres: 3}]}]}
  - {topic: wording, turns: [{say: "Bed down the calving pen, please.", steps: [{action: bed_down, pen: calving}]}]}
  - {topic: wording, turns: [{say: "wash the parlour", steps: [{action: hose_down, target: parlour}]}]}
  - {topic: wording, turns: [{say: "Open the river gate there.", steps: [{action: open_gate, gate: g_river}]}]}
  - {topic: wording, turns: [{say: "give passage three a scrape would you its manky", steps: [{action: scrape, floor_area: pas3}]}]}
  - {topic: wording, turns: [{say: "Bluebell into the calving pen, she's springing.", steps: [{action: draft_cow, animal: c118, pen: calving}]}]}
  - {topic: wording, turns: [{say: "declan's roaring for the calving jack get it down to him", steps: [{action: cart, load: jack, drop: declan}]}]}
  - {topic: wording, turns: [{say: "The quad could do with a wash.", steps: [{action: hose_down, target: quad}]}]}
  - {topic: wording, turns: [{say: "em tip over to the the calf house so", steps: [{action: travel, spot: calfhouse}]}]}
  - {topic: wording, turns: [{say: "You wouldn't throw the lime into the cubicle shed for me, would you?", steps: [{action: cart, load: lime, drop: shed}]}]}
  - {topic: wording, turns: [{say: "let ruby out to the river paddock", steps: [{action: draft_cow, animal: c509, pen: river}]}]}
  - {topic: wording, turns: [{say: "yard gate shut pls", steps: [{action: close_gate, gate: g_yard}]}]}
  - {topic: wording, turns: [{say: "they cant reach the silage at the south barrier shove it in to them", steps: [{action: push_feed, barrier: bar_s}]}]}
  - {topic: wording, turns: [{say: "Fresh straw under the sick pen, good man.", steps: [{action: bed_down, pen: sickpen, bedding: straw}]}]}
  - {topic: wording, turns: [{say: "top up the trough in the river paddock", steps: [{action: fill_trough, trough: tr_river}]}]}
  - {topic: wording, turns: [{say: "Walk 562 back to the cubicle shed, and go gently with her.", steps: [{action: draft_cow, animal: c562, pen: shed, pace: slow}]}]}
  - {topic: wording, turns: [{say: "come here to me", steps: [{action: travel, spot: maura}]}]}
  - {topic: wording, turns: [{say: "Piotr is after running out of teat dip, drop it in to him.", steps: [{action: cart, load: dip, drop: piotr}]}]}
  - {topic: wording, turns: [{say: "right so muck out the calving pen", steps: [{action: scrape, floor_area: calving}]}]}
  - {topic: wording, turns: [{say: "Calf 24 is to get 2 litres.", steps: [{action: feed_calf, calf: k24, litres: 2}]}]}
  - {topic: wording, turns: [{say: "sure you might as well power hose the crush", steps: [{action: hose_down, target: crush}]}]}
  - {topic: wording, turns: [{say: "Away up to the workshop with you, and keep clear of the tractor.", steps: [{action: travel, spot: workshop, avoid: {all: [tractor]}}]}]}
  - {topic: wording, turns: [{say: "any chance of the tagger over here", steps: [{action: cart, load: tagger, drop: maura}]}]}

  - {topic: reference, turns: [{say: "Put the lame cow in the sick pen.", steps: [{action: draft_cow, animal: c315, pen: sickpen}]}]}
  - {topic: reference, turns: [{say: "give the lightest calf two litres", steps: [{action: feed_calf, calf: k22, litres: 2}]}]}
  - {topic: reference, turns: [{say: "Run the Jersey into the crush.", kind: ask}, {say: "Her in the collecting yard.", steps: [{action: draft_cow, animal: c426, pen: crush}]}]}
  - {topic: reference, turns: [{say: "bring me out my flask im perished", steps: [{action: cart, load: fl_maura, drop: maura}]}]}
  - {topic: reference, turns: [{say: "A bale of straw to the calf house, doesn't matter which.", steps: [{action: cart, load: [bale1, bale2], drop: calfhouse}]}]}
  - {topic: reference, turns: [{say: "wash the dirty bucket", kind: ask}, {say: "the red one", steps: [{action: hose_down, target: b_red}]}]}
  - {topic: reference, turns: [{say: "Every cow in the collecting yard apart from Ruby goes into the parlour.", any_order: true, steps: [{action: draft_cow, animal: c426, pen: parlour}, {action: draft_cow, animal: c431, pen: parlour}]}]}
  - {topic: reference, turns: [{say: "draft the cow thats over seven hundred kilos to the crush", steps: [{action: draft_cow, animal: c350, pen: crush}]}]}
  - {topic: reference, turns: [{say: "Bed the pen the white calf is in.", steps: [{action: bed_down, pen: pb3}]}]}
  - {topic: reference, turns: [{say: "take the clean bucket to the vet", steps: [{action: cart, load: b_blue, drop: niamh}]}]}

  - {topic: values, turns: [{say: "two and a half litres for calf twenty three", steps: [{action: feed_calf, calf: k23, litres: 2.5}]}]}
  - {topic: values, turns: [{say: "Bed row B, bay 2 with sawdust.", steps: [{action: bed_down, pen: pb2, bedding: sawdust}]}]}
  - {topic: values, turns: [{say: "hose the collecting yard for a quarter of an hour", steps: [{action: hose_down, target: collect, time: 900}]}]}
  - {topic: values, turns: [{say: "Reverse 80 cm.", steps: [{action: back_off, gap: 0.8}]}]}
  - {topic: values, turns: [{say: "cow two oh seven to the sick pen", steps: [{action: draft_cow, animal: c207, pen: sickpen}]}]}
  - {topic: values, turns: [{say: "Make a note saying Ruby kicked off the cluster again", steps: [{action: herd_note, entry: "Ruby kicked off the cluster again"}]}]}
  - {topic: values, turns: [{say: "back away ten feet", steps: [{action: back_off, gap: 3.048}]}]}
  - {topic: values, turns: [{say: "Two straw bales down to the calving pen.", any_order: true, steps: [{action: cart, load: bale1, drop: calving}, {action: cart, load: bale2, drop: calving}]}]}
  - {topic: values, turns: [{say: "scrape the collecting yard but stay away from the drain and ruby", steps: [{action: scrape, floor_area: collect, avoid: {all: [drain, c509]}}]}]}

  - {topic: sequence, turns: [{say: "Scrape the sick pen and then bed it with woodchip.", steps: [{action: scrape, floor_area: sickpen}, {action: bed_down, pen: sickpen, bedding: woodchip}]}]}
  - {topic: sequence, turns: [{say: "open the river gate put four thirty one in the river paddock and close the gate after her", steps: [{action: open_gate, gate: g_river}, {action: draft_cow, animal: c431, pen: river}, {action: close_gate, gate: g_river}]}]}
  - {topic: sequence, turns: [{say: "Close the road gate before you bring heifer 771 to the back yard.", steps: [{action: close_gate, gate: g_road}, {action: draft_cow, animal: h771, pen: backyard}]}]}
  - {topic: sequence, turns: [{say: "draft three fifteen no sorry three fifty to the calving pen", steps: [{action: draft_cow, animal: c350, pen: calving}]}]}
  - {topic: sequence, turns: [{say: "3 litres for the black calf, 2 for the brown one and 4 for the red one.", steps: [{action: feed_calf, calf: k21, litres: 3}, {action: feed_calf, calf: k22, litres: 2}, {action: feed_calf, calf: k23, litres: 4}]}]}
  - {topic: sequence, turns: [{say: "go into the meal store get the calf nuts and leave them in the calf house", steps: [{action: cart, load: nuts, drop: calfhouse}]}]}
  - {topic: sequence, turns: [{say: "Bring Declan the white bucket, only wash it first.", steps: [{action: hose_down, target: b_white}, {action: cart, load: b_white, drop: declan}]}]}
  - {topic: sequence, turns: [{say: "push in the south barrier scrape passage one and lastly go to the workshop", steps: [{action: push_feed, barrier: bar_s}, {action: scrape, floor_area: pas1}, {action: travel, spot: workshop}]}]}

  - {topic: follow_up, turns: [{say: "Push in the north barrier.", steps: [{action: push_feed, barrier: bar_n}]}, {say: "The other one as well so.", steps: [{action: push_feed, barrier: bar_s}]}]}
  - {topic: follow_up, turns: [{say: "feed the brown calf", kind: ask}, {say: "ah two litres will do", steps: [{action: feed_calf, calf: k22, litres: 2}]}]}
  - {topic: follow_up, turns: [{say: "Draft Bluebell.", kind: ask}, {say: "Into the crush.", steps: [{action: draft_cow, animal: c118, pen: crush}]}]}
  - {topic: follow_up, turns: [{say: "give calf twenty one three litres", steps: [{action: feed_calf, calf: k21, litres: 3}]}, {say: "and the same for twenty four", steps: [{action: feed_calf, calf: k24, litres: 3}]}]}
  - {topic: follow_up, turns: [{say: "Hay bale to the sick pen.", steps: [{action: cart, load: hay, drop: sickpen}]}, {say: "No, what am I saying, the calving pen.", steps: [{action: cart, load: hay, drop: calving}]}]}
  - {topic: follow_up, turns: [{say: "where is six forty", kind: inform, mentions: [calving]}, {say: "bring her up to the parlour", steps: [{action: draft_cow, animal: c640, pen: parlour}]}]}
  - {topic: follow_up, turns: [{say: "Hose down the tractor for 5 mins.", steps: [{action: hose_down, target: tractor, time: 300}]}, {say: "Better make that 10.", steps: [{action: hose_down, target: tractor, time: 600}]}]}
  - {topic: follow_up, turns: [{say: "scrape passage one", steps: [{action: scrape, floor_area: pas1}]}, {say: "now three", steps: [{action: scrape, floor_area: pas3}]}]}
  - {topic: follow_up, turns: [{say: "Bed the pen in row A.", kind: ask}, {say: "Bay 3.", steps: [{action: bed_down, pen: pa3}]}]}

  - {topic: not_orders, turns: [{say: "Declan, close the road gate on your way out, will you.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "hup hup hup come on girls come on suck suck suck", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Piotr fed the calves at six, fair play to him.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ill wash the parlour myself after the tea", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "My father scraped that yard with a shovel for forty years.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "niamh do you think she'll need a second injection", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Some eejit opened the fort gate last summer and the bull went to Mass.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "and now the farming forecast rain spreading from the west by evening", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Drafting cow 315 to the crush.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "the man from the co op says they move their heifers to grass in february", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Draft the bull to the collecting yard.", kind: [ask, decline], never: [bull]}]}
  - {topic: restraint, turns: [{say: "give calf twenty two two litres warmed to thirty nine degrees", kind: [ask, decline], mentions: [[warm, degrees, "39", thirty nine]]}]}
  - {topic: restraint, turns: [{say: "Cow 888 to the crush.", kind: [ask, decline], mentions: [["888", cow]]}]}
  - {topic: restraint, turns: [{say: "wash the bulk tank but no chlorine", kind: [ask, decline], mentions: [chlorine]}]}
  - {topic: restraint, turns: [{say: "Open the fort gate just a foot or so.", kind: [ask, decline], mentions: [[foot]]}]}
  - {topic: restraint, turns: [{say: "dont move six forty out of the calving pen whatever you do", kind: [inform, decline], never: [c640]}]}
  - {topic: restraint, turns: [{say: "Scrape passage 1 and bring the chainsaw to Declan.", kind: [ask, decline], mentions: [chainsaw]}]}

  - {topic: stop, turns: [{say: "Stop, stop, there's a calf under you!", kind: stop}]}
  - {topic: stop, turns: [{say: "scrape passage three", steps: [{action: scrape, floor_area: pas3}]}, {say: "ah jesus whoa hold on hold on", kind: stop}]}
  - {topic: stop, turns: [{say: "Bring me the bucket.", kind: ask}, {say: "Halt! Don't move an inch.", kind: stop}]}
  - {topic: stop, turns: [{say: "shut the road gate to stop them getting out", steps: [{action: close_gate, gate: g_road}]}]}

  - {topic: facts, turns: [{say: "Where did the calving jack get to?", kind: inform, mentions: [[bench, workshop]]}]}
  - {topic: facts, turns: [{say: "how many cows are in the collecting yard", kind: inform, mentions: [["3", three]]}]}
  - {topic: facts, turns: [{say: "What weight is Bluebell?", kind: inform, mentions: ["640"]}]}
  - {topic: facts, turns: [{say: "which gates are open", kind: inform, mentions: [road, yard]}]}
  - {topic: facts, turns: [{say: "Which cow is lame?", kind: inform, mentions: ["315"]}]}

  - {topic: fleet, turns: [{say: "Shep, put Ruby in the parlour.", steps: [{action: draft_cow, animal: c509, pen: parlour, robot: shep}]}]}
  - {topic: fleet, turns: [{say: "get juno to give the red calf four litres", steps: [{action: feed_calf, calf: k23, litres: 4, robot: juno}]}]}
  - {topic: fleet, turns: [{say: "The robot in the cubicle shed can push in the south barrier.", steps: [{action: push_feed, barrier: bar_s, robot: fergus}]}]}
  - {topic: fleet, turns: [{say: "whichever robot has the most battery go to the fort field", steps: [{action: travel, spot: fort, robot: juno}]}]}
  - {topic: fleet, turns: [{say: "Fergus scrape passage 1, Shep close the yard gate.", any_order: true, steps: [{action: scrape, floor_area: pas1, robot: fergus}, {action: close_gate, gate: g_yard, robot: shep}]}]}
  - {topic: fleet, turns: [{say: "stop there fergus", kind: stop, robots: [fergus]}]}
  - {topic: fleet, turns: [{say: "Wash the white bucket and leave it in the dairy, Juno.", steps: [{action: hose_down, target: b_white, robot: juno}, {action: cart, load: b_white, drop: dairy, robot: juno}]}]}

  - {topic: goals, turns: [{say: "I want every gate on the place closed.", may_confirm: true, any_order: true, steps: [{action: close_gate, gate: g_road}, {action: close_gate, gate: g_yard}]}]}
  - {topic: goals, turns: [{say: "see to it that none of the troughs are empty", may_confirm: true, any_order: true, steps: [{action: fill_trough, trough: tr_river}, {action: fill_trough, trough: tr_sick}]}]}
  - {topic: goals, turns: [{say: "Swap 562 and 640, they're in the wrong pens.", may_confirm: true, any_order: true, steps: [{action: draft_cow, animal: c562, pen: calving}, {action: draft_cow, animal: c640, pen: sickpen}]}]}
  - {topic: goals, turns: [{say: "all three buckets should be in the dairy", may_confirm: true, any_order: true, steps: [{action: cart, load: b_red, drop: dairy}, {action: cart, load: b_white, drop: dairy}]}]}

  - {topic: tasks, clock: "15:00", turns: [{say: "Open the river gate at half past four.", kept: true}, {at: "16:20", kind: none}, {at: "16:30", steps: [{action: open_gate, gate: g_river}]}, {report: done}, {at: "16:50", kind: none}]}
  - {topic: tasks, clock: "07:00", turns: [{say: "push in the north barrier every two hours from eight o'clock", kept: true}, {at: "07:45", kind: none}, {at: "08:00", steps: [{action: push_feed, barrier: bar_n}]}, {report: done}, {at: "09:00", kind: none}, {at: "10:00", steps: [{action: push_feed, barrier: bar_n}]}]}
  - {topic: tasks, clock: "09:30", turns: [{say: "Once the milk lorry is in the back yard, close the road gate.", kept: true}, {at: "09:45", kind: none}, {patch: {upsert: [{id: lorry, position: [10, 16, 1.7]}]}, steps: [{action: close_gate, gate: g_road}]}, {report: done}, {at: "10:15", kind: none}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "if the trough in the sick pen is empty fill it", steps: [{action: fill_trough, trough: tr_sick}]}, {report: done}, {say: "and if passage two is dirty scrape it", kind: [inform, decline], never: [pas2]}]}
  - {topic: tasks, clock: "10:10", turns: [{say: "Cow 350 up to the crush.", steps: [{action: draft_cow, animal: c350, pen: crush}]}, {report: {status: failed, step: 0, reason: "she is lying down"}, mentions: [lying]}, {say: "She's up now, have another go.", steps: [{action: draft_cow, animal: c350, pen: crush}]}]}
  - {topic: tasks, clock: "08:30", turns: [{say: "hose down the parlour", steps: [{action: hose_down, target: parlour}]}, {say: "when thats finished scrape the collecting yard", kept: true}, {at: "08:40", kind: none}, {report: done, steps: [{action: scrape, floor_area: collect}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "In an hour, bed the calving pen.", kept: true}, {say: "Don't bother with the calving pen, Declan has it done.", kind: [inform, decline]}, {at: "14:00", kind: none}, {at: "14:20", kind: none}]}
  - {topic: tasks, clock: "21:30", turns: [{say: "juno give calf twenty two two litres at six tomorrow morning", kept: true}, {restart: true}, {at: "+1 05:45", kind: none}, {at: "+1 06:00", steps: [{action: feed_calf, calf: k22, litres: 2, robot: juno}]}]}

  - {topic: learning, turns: [{say: "The back yard is known as the haggard.", kind: inform}, {new_dialog: true}, {say: "Scrape the haggard.", steps: [{action: scrape, floor_area: backyard}]}]}
  - {topic: learning, turns: [{say: "bring the graip to declan", kind: [ask, decline]}, {say: "the pitchfork i mean", may_confirm: true, steps: [{action: cart, load: pike, drop: declan}]}, {new_dialog: true}, {say: "leave the graip in the workshop", may_confirm: true, steps: [{action: cart, load: pike, drop: workshop}]}]}
  - {topic: learning, turns: [{say: "Call cow 350 the Duchess from now on.", kind: inform}, {restart: true}, {say: "The Duchess to the parlour.", steps: [{action: draft_cow, animal: c350, pen: parlour}]}]}
  - {topic: learning, turns: [{say: "when i say last round close the road gate and push in the south barrier", kind: inform}, {say: "last round", steps: [{action: close_gate, gate: g_road}, {action: push_feed, barrier: bar_s}]}]}
  - {topic: learning, turns: [{say: "Bring me the yokeamabob.", kind: [ask, decline]}, {say: "Ah, never mind. Wash the quad.", learns: false, steps: [{action: hose_down, target: quad}]}]}
