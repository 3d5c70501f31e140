# A working day at a farmhouse. Model-written.
skills:
  carry:
    says: ["take {thing} to {dest}", "bring {thing} from {source} to {dest}"]
    roles:
      thing: {kinds: [object], tags: [portable]}
      dest: [place, person, object]
      source: [place, object]
      priority: {one_of: {urgent: [urgent, emergency], low: [low priority]}}
    optional: [source, priority]
    effect: {moves: thing, to: dest}
    needs: {clear: thing}
  go_over:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  feed_animal:
    says: ["feed {animal}", "give {animal} {scoops} scoops"]
    roles:
      animal: {kinds: [object], tags: [animal]}
      scoops: [number]
    optional: [scoops]
    effect: {sets: {animal: {appetite: fed}}}
  fill_up:
    says: ["fill {vessel}", "fill {vessel} with {amount} litres"]
    roles:
      vessel: {kinds: [object], tags: [trough, bucket, kettle]}
      amount: [number]
    optional: [amount]
    effect: {sets: {vessel: {state: full}}}
  water_plants:
    says: ["water {crop}", "water {crop} for {time}"]
    roles:
      crop: {kinds: [object], tags: [plant]}
      time: [duration]
    optional: [time]
    effect: {sets: {crop: {soil: wet}}}
  open_up:
    says: ["open {barrier}"]
    roles:
      barrier: {kinds: [object], tags: [gate, door, window], where: {state: closed}}
    effect: {sets: {barrier: {state: open}}}
  close_up:
    says: ["close {barrier}"]
    roles:
      barrier: {kinds: [object], tags: [gate, door, window], where: {state: open}}
    effect: {sets: {barrier: {state: closed}}}
  mop_floor:
    says: ["mop {room}"]
    roles:
      room: {kinds: [place], tags: [room]}
      avoid: {kinds: [object], many: true}
    optional: [avoid]
  muck_out:
    says: ["muck out {stall}"]
    roles:
      stall: {kinds: [place], tags: [stable, pigsty, coop]}
  set_oven:
    says: ["set the oven to {temperature} degrees"]
    roles:
      temperature: [number]
  run_wash:
    says: ["run a {cycle} wash"]
    roles:
      cycle: {one_of: {hot: [hot, boil], cold: [cold, cool], wool: [wool, woollens, delicates]}}
  back_off:
    says: ["back up {gap}"]
    roles:
      gap: [distance]
  wait_a_while:
    says: ["wait for {time}"]
    roles:
      time: [duration]
  add_to_list:
    says: ["add {entry} to the shopping list"]
    roles:
      entry: [text]

worlds:
  farmhouse:
    id: high_rigg
    robot: {position: [4, 1, 0], yaw: 1.57, holding: null}
    speaker: {position: [2, 1, 0], yaw: 1.57}
    entities:
      - {id: robot, kind: robot, names: [Dobbin], attributes: {battery: 71}}
      - &maeve {id: maeve, kind: person, tags: [speaker, farmer], names: [Maeve Garrick], position: [2, 1, 0.85]}
      - &owen {id: owen, kind: person, tags: [farmhand], names: [Owen Pugh], position: [24, 4, 0.9]}
      - {id: gran, kind: person, tags: [grandmother], names: [Edith Garrick, Gran], position: [9, 3, 0.8]}
      - {id: tilly, kind: person, tags: [child], names: [Tilly Garrick], position: [9, 2, 3.6]}
      - {id: vet, kind: person, tags: [vet], names: [Samira Haddad], position: [15, 5, 0.85]}
      - &kitchen {id: kitchen, kind: place, tags: [room, kitchen], footprint: [[0, 0], [6, 0], [6, 5], [0, 5]], z: [0, 2.8], attributes: {floor: 0}}
      - {id: lounge, kind: place, tags: [room, sitting room, living room], footprint: [[6, 0], [12, 0], [12, 5], [6, 5]], z: [0, 2.8], attributes: {floor: 0}}
      - {id: pantry, kind: place, tags: [room, pantry, larder], footprint: [[0, 5], [3, 5], [3, 8], [0, 8]], z: [0, 2.8], attributes: {floor: 0}}
      - {id: bootrm, kind: place, tags: [room], names: [boot room], footprint: [[3, 5], [8, 5], [8, 8], [3, 8]], z: [0, 2.8], attributes: {floor: 0}}
      - {id: bed_g, kind: place, tags: [room, bedroom], footprint: [[8, 5], [12, 5], [12, 8], [8, 8]], z: [0, 2.8], attributes: {floor: 0, owner: gran}}
      - {id: bed_t, kind: place, tags: [room, bedroom], footprint: [[6, 0], [12, 0], [12, 5], [6, 5]], z: [3, 5.6], attributes: {floor: 1, owner: tilly}}
      - {id: bath, kind: place, tags: [room, bathroom], footprint: [[0, 0], [6, 0], [6, 5], [0, 5]], z: [3, 5.6], attributes: {floor: 1}}
      - &yard {id: yard, kind: place, tags: [yard], footprint: [[13, 0], [20, 0], [20, 20], [13, 20]], z: [0, 4]}
      - &barn {id: barn, kind: place, tags: [barn], footprint: [[21, 0], [31, 0], [31, 8], [21, 8]], z: [0, 6]}
      - &st1 {id: st1, kind: place, tags: [stable], names: [stable 1], footprint: [[21, 10], [25, 10], [25, 14], [21, 14]], z: [0, 3]}
      - &st2 {id: st2, kind: place, tags: [stable], names: [stable 2], footprint: [[26, 10], [30, 10], [30, 14], [26, 14]], z: [0, 3]}
      - &sty {id: sty, kind: place, tags: [pigsty], footprint: [[21, 16], [26, 16], [26, 20], [21, 20]], z: [0, 2]}
      - {id: coop, kind: place, tags: [coop, hen house], footprint: [[8, 14], [12, 14], [12, 18], [8, 18]], z: [0, 2]}
      - {id: glass, kind: place, tags: [greenhouse], footprint: [[0, 12], [5, 12], [5, 18], [0, 18]], z: [0, 3]}
      - &paddock {id: paddock, kind: place, tags: [paddock], footprint: [[13, 22], [40, 22], [40, 45], [13, 45]], z: [0, 4]}
      - {id: table, tags: [table], names: [kitchen table], position: [3, 3, 0.38], size: [2, 1, 0.76]}
      - {id: barrow, tags: [wheelbarrow, container], position: [18, 2, 0.3], size: [1.4, 0.6, 0.6]}
      - {id: rug, tags: [rug], position: [10.5, 1.5, 0.01], size: [2, 1.4, 0.02]}
      - {id: tractor, tags: [tractor], position: [17, 10, 1.3], size: [2, 4, 2.6], attributes: {color: red}}
      - {id: dog, tags: [animal, dog, collie], names: [Moss], position: [5, 7, 0.3], size: [0.8, 0.3, 0.6], attributes: {appetite: hungry}}
      - {id: pony_g, tags: [animal, pony], names: [Pebble], position: [23, 12, 0.65], size: [1.8, 0.6, 1.3], attributes: {color: grey, age: 21, appetite: hungry}}
      - {id: pony_b, tags: [animal, pony], names: [Conker], position: [28, 12, 0.65], size: [1.8, 0.6, 1.3], attributes: {color: brown, age: 6, appetite: fed}}
      - &pig {id: pig, tags: [animal, pig, sow], names: [Duchess], position: [23, 18, 0.4], size: [1.5, 0.6, 0.8], attributes: {appetite: hungry}}
      - {id: goat, tags: [animal, goat], names: [Nigel], position: [25, 30, 0.4], size: [1, 0.4, 0.8], attributes: {appetite: fed}}
      - &tr_p {id: tr_p, tags: [trough], position: [20, 25, 0.3], size: [2, 0.6, 0.6], attributes: {state: empty}}
      - {id: tr_y, tags: [trough], position: [14, 15, 0.3], size: [0.6, 2, 0.6], attributes: {state: full}}
      - {id: bk_r, tags: [portable, bucket], position: [14, 2, 0.15], size: [0.3, 0.3, 0.3], attributes: {color: red, state: empty}}
      - {id: bk_b, tags: [portable, bucket], position: [22, 2, 0.15], size: [0.3, 0.3, 0.3], attributes: {color: blue, state: empty}}
      - {id: kettle, tags: [kettle], position: [0.5, 4, 1], size: [0.2, 0.2, 0.25], attributes: {state: empty}}
      - {id: eggs, tags: [portable, egg basket, basket], position: [9, 15, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: specs, tags: [portable, reading glasses], position: [2.4, 3, 0.78], size: [0.14, 0.05, 0.04], attributes: {owner: gran}}
      - {id: flask, tags: [portable, flask, thermos], position: [3.6, 3, 0.91], size: [0.1, 0.1, 0.3]}
      - {id: jam1, tags: [portable, jam, jar], position: [1, 7, 0.06], size: [0.08, 0.08, 0.12], attributes: {flavor: damson}}
      - {id: jam2, tags: [portable, jam, jar], position: [1.3, 7, 0.06], size: [0.08, 0.08, 0.12], attributes: {flavor: strawberry}}
      - {id: coat_o, tags: [portable, coat], position: [4, 7.7, 1.2], size: [0.5, 0.15, 1], attributes: {color: green, owner: owen}}
      - {id: coat_t, tags: [portable, coat], position: [7, 1, 3.05], size: [0.5, 0.4, 0.1], attributes: {color: yellow, owner: tilly}}
      - {id: torch, tags: [portable, torch, flashlight], position: [7, 7, 0.04], size: [0.2, 0.07, 0.07]}
      - {id: aid, tags: [portable, first aid kit], position: [1, 1, 3.06], size: [0.3, 0.2, 0.12]}
      - {id: oats, tags: [portable, sack, oats], position: [27, 2, 0.3], size: [0.5, 0.3, 0.6], attributes: {weight_kg: 25}}
      - {id: spuds, tags: [portable, sack, potatoes], position: [29, 2, 0.2], size: [0.4, 0.3, 0.4], attributes: {weight_kg: 10}}
      - &hay1 {id: hay1, tags: [portable, bale, hay], position: [27, 6, 0.2], size: [0.9, 0.45, 0.4]}
      - {id: hay2, tags: [portable, bale, hay], position: [29, 6, 0.2], size: [0.9, 0.45, 0.4]}
      - {id: toms, tags: [plant, tomatoes], position: [1, 14, 0.6], size: [0.6, 2, 1.2], attributes: {soil: dry}}
      - {id: cukes, tags: [plant, cucumbers], position: [4, 14, 0.5], size: [0.6, 2, 1], attributes: {soil: wet}}
      - {id: geran, tags: [plant, geranium], position: [11.5, 4.5, 0.25], size: [0.3, 0.3, 0.5], attributes: {soil: dry}}
      - &g_pad {id: g_pad, tags: [gate], names: [paddock gate], position: [16, 21, 0.6], size: [3, 0.1, 1.2], attributes: {state: open}}
      - {id: g_lane, tags: [gate], names: [lane gate], position: [16, -1, 0.6], size: [3, 0.1, 1.2], attributes: {state: closed}}
      - {id: g_orch, tags: [gate], names: [orchard gate], position: [6, 21, 0.6], size: [1.2, 0.1, 1.2], attributes: {state: open}}
      - {id: d_back, tags: [door], names: [back door], position: [6, 8, 1], size: [0.9, 0.1, 2], attributes: {state: open}}
      - &d_barn {id: d_barn, tags: [door], names: [barn door], position: [21, 4, 1.5], size: [0.1, 3, 3], attributes: {state: closed}}
      - {id: w_kit, tags: [window], names: [kitchen window], position: [3, 0.05, 1.5], size: [1.2, 0.1, 1], attributes: {state: closed}}
  harvest_week:
    id: high_rigg_harvest
    speaker: {position: [2, 1, 0], yaw: 1.57}
    entities:
      - {id: b1, kind: robot, tags: [robot], names: [Dobbin, robot 1], position: [4, 1, 0.5], size: [0.7, 0.6, 1], attributes: {battery: 71, color: green}}
      - {id: b2, kind: robot, tags: [robot], names: [Clover, robot 2], position: [25, 6, 0.5], size: [0.7, 0.6, 1], attributes: {battery: 23, color: orange}}
      - {id: b3, kind: robot, tags: [robot], names: [Thistle, robot 3], position: [30, 28, 0.5], size: [0.7, 0.6, 1], attributes: {battery: 98, color: white}}
      - *maeve
      - *owen
      - *kitchen
      - *yard
      - *barn
      - *st1
      - *st2
      - *sty
      - *paddock
      - *pig
      - *tr_p
      - *hay1
      - *g_pad
      - *d_barn

scenarios:
  - {topic: wording, turns: [{say: "Feed the pig, please.", steps: [{action: feed_animal, animal: pig}]}]}
  - {topic: wording, turns: [{say: "take the flask out to owen hell be perished", steps: [{action: carry, thing: flask, dest: owen}]}]}
  - {topic: wording, turns: [{say: "Shut that back door, we're not heating the whole valley.", steps: [{action: close_up, barrier: d_back}]}]}
  - {topic: wording, turns: [{say: "give the tomatoes a drink", steps: [{action: water_plants, crop: toms}]}]}
  - {topic: wording, turns: [{say: "The boot room's filthy, give it a mop.", steps: [{action: mop_floor, room: bootrm}]}]}
  - {topic: wording, turns: [{say: "stable two needs mucking out", steps: [{action: muck_out, stall: st2}]}]}
  - {topic: wording, turns: [{say: "Top the kettle up, there's a good lad.", steps: [{action: fill_up, vessel: kettle}]}]}
  - {topic: wording, turns: [{say: "dobbin get the lane gate open the milk tanker's here", steps: [{action: open_up, barrier: g_lane}]}]}
  - {topic: wording, turns: [{say: "First aid kit to Owen, it's urgent!", steps: [{action: carry, thing: aid, dest: owen, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "nip across to the barn", steps: [{action: go_over, spot: barn}]}]}
  - {topic: wording, turns: [{say: "I wonder if you'd be so kind as to fetch me the torch, dear.", steps: [{action: carry, thing: torch, dest: maeve}]}]}
  - {topic: wording, turns: [{say: "give moss his dinner", steps: [{action: feed_animal, animal: dog}]}]}
  - {topic: wording, turns: [{say: "Stick a hot wash on.", steps: [{action: run_wash, cycle: hot}]}]}
  - {topic: wording, turns: [{say: "um could you could you open the kitchen window ive burnt the toast", steps: [{action: open_up, barrier: w_kit}]}]}
  - {topic: wording, turns: [{say: "Lug the potatoes into the larder for us.", steps: [{action: carry, thing: spuds, dest: pantry}]}]}
  - {topic: wording, turns: [{say: "mop the sitting room but stay off the rug", steps: [{action: mop_floor, room: lounge, avoid: {all: [rug]}}]}]}
  - {topic: wording, turns: [{say: "Down to the paddock with you, and go slowly, it's icy.", steps: [{action: go_over, spot: paddock, speed: slow}]}]}
  - {topic: wording, turns: [{say: "egg basket on the kitchen table ta", steps: [{action: carry, thing: eggs, dest: table}]}]}
  - {topic: wording, turns: [{say: "Don't forget to water the geranium.", steps: [{action: water_plants, crop: geran}]}]}
  - {topic: wording, turns: [{say: "clean out the hen house will you", steps: [{action: muck_out, stall: coop}]}]}
  - {topic: wording, turns: [{say: "can u close paddock gate pls", steps: [{action: close_up, barrier: g_pad}]}]}
  - {topic: wording, turns: [{say: "Gran's after her reading glasses, can you take them to her?", steps: [{action: carry, thing: specs, dest: gran}]}]}
  - {topic: wording, turns: [{say: "put baler twine on the shopping list", steps: [{action: add_to_list, entry: "baler twine"}]}]}
  - {topic: wording, turns: [{say: "Time Pebble was fed.", may_confirm: true, steps: [{action: feed_animal, animal: pony_g}]}]}
  - {topic: wording, turns: [{say: "sling the oats in the wheel barrow", steps: [{action: carry, thing: oats, dest: barrow}]}]}
  - {topic: wording, turns: [{say: "Right then. Blue bucket, fill her up.", steps: [{action: fill_up, vessel: bk_b}]}]}
  - {topic: wording, turns: [{say: "get the oven preheated to two hundred", steps: [{action: set_oven, temperature: 200}]}]}
  - {topic: wording, turns: [{say: "Head for the greenhouse and give the tractor a wide berth.", steps: [{action: go_over, spot: glass, avoid: {all: [tractor]}}]}]}

  - {topic: reference, turns: [{say: "Feed the older of the two ponies.", steps: [{action: feed_animal, animal: pony_g}]}]}
  - {topic: reference, turns: [{say: "fill whichever trough is empty", steps: [{action: fill_up, vessel: tr_p}]}]}
  - {topic: reference, turns: [{say: "Bring me the jam.", kind: ask}, {say: "Damson.", steps: [{action: carry, thing: jam1, dest: maeve}]}]}
  - {topic: reference, turns: [{say: "take a bale of hay to stable one", steps: [{action: carry, thing: [hay1, hay2], dest: st1}]}]}
  - {topic: reference, turns: [{say: "Tilly's coat belongs in the boot room, take it down.", steps: [{action: carry, thing: coat_t, dest: bootrm}]}]}
  - {topic: reference, turns: [{say: "mop the downstairs bedroom", steps: [{action: mop_floor, room: bed_g}]}]}
  - {topic: reference, turns: [{say: "Muck out the stable the brown pony's in.", steps: [{action: muck_out, stall: st2}]}]}
  - {topic: reference, turns: [{say: "heavier sack out to the yard please", steps: [{action: carry, thing: oats, dest: yard}]}]}
  - {topic: reference, turns: [{say: "Water all the plants apart from the cucumbers.", any_order: true, steps: [{action: water_plants, crop: toms}, {action: water_plants, crop: geran}]}]}
  - {topic: reference, turns: [{say: "take the bucket to the vet", kind: ask}, {say: "the one out of the barn", steps: [{action: carry, thing: bk_b, dest: vet}]}]}

  - {topic: values, turns: [{say: "Give Duchess three scoops.", steps: [{action: feed_animal, animal: pig, scoops: 3}]}]}
  - {topic: values, turns: [{say: "water the tomatoes for a quarter of an hour", steps: [{action: water_plants, crop: toms, time: 900}]}]}
  - {topic: values, turns: [{say: "set the oven to one eighty", steps: [{action: set_oven, temperature: 180}]}]}
  - {topic: values, turns: [{say: "Back up three yards.", steps: [{action: back_off, gap: 2.7432}]}]}
  - {topic: values, turns: [{say: "fill the paddock trough with a hundred and twenty litres", steps: [{action: fill_up, vessel: tr_p, amount: 120}]}]}
  - {topic: values, turns: [{say: "Wait for an hour and a half.", steps: [{action: wait_a_while, time: 5400}]}]}
  - {topic: values, turns: [{say: "Add salt and vinegar crisps to the shopping list.", steps: [{action: add_to_list, entry: "salt and vinegar crisps"}]}]}
  - {topic: values, turns: [{say: "half a scoop for the goat", steps: [{action: feed_animal, animal: goat, scoops: 0.5}]}]}
  - {topic: values, turns: [{say: "Fill the red bucket, 7.5 L.", steps: [{action: fill_up, vessel: bk_r, amount: 7.5}]}]}

  - {topic: facts, turns: [{say: "Where has Gran left her glasses?", kind: inform, mentions: [[table, kitchen]]}]}
  - {topic: facts, turns: [{say: "is the lane gate open or shut", kind: inform, mentions: [[closed, shut]]}]}
  - {topic: facts, turns: [{say: "How many bales are left in the barn?", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "how old is pebble", kind: inform, mentions: [["21", twenty-one, twenty one]]}]}
  - {topic: facts, turns: [{say: "What's growing in the greenhouse?", kind: inform, mentions: [[tomato], [cucumber]]}]}

  - {topic: fleet, world: harvest_week, turns: [{say: "Muck out the pigsty, Clover.", steps: [{action: muck_out, stall: sty, robot: b2}]}]}
  - {topic: fleet, world: harvest_week, turns: [{say: "get the robot with the most charge to fill the trough", steps: [{action: fill_up, vessel: tr_p, robot: b3}]}]}
  - {topic: fleet, world: harvest_week, turns: [{say: "Dobbin can mop the kitchen and Thistle can shut the paddock gate.", any_order: true, steps: [{action: mop_floor, room: kitchen, robot: b1}, {action: close_up, barrier: g_pad, robot: b3}]}]}
  - {topic: fleet, world: harvest_week, turns: [{say: "clover and thistle stop where you are", kind: stop, robots: [b2, b3]}]}

  - {topic: sequence, turns: [{say: "Fill the red bucket and take it to stable 1.", steps: [{action: fill_up, vessel: bk_r}, {action: carry, thing: bk_r, dest: st1}]}]}
  - {topic: sequence, turns: [{say: "feed the dog shut the back door then mop the kitchen", steps: [{action: feed_animal, animal: dog}, {action: close_up, barrier: d_back}, {action: mop_floor, room: kitchen}]}]}
  - {topic: sequence, turns: [{say: "Open the lane gate, wait two minutes, and close it again.", steps: [{action: open_up, barrier: g_lane}, {action: wait_a_while, time: 120}, {action: close_up, barrier: g_lane}]}]}
  - {topic: sequence, turns: [{say: "before you muck out the pigsty feed duchess", steps: [{action: feed_animal, animal: pig}, {action: muck_out, stall: sty}]}]}
  - {topic: sequence, turns: [{say: "Water the cucumbers, no, what am I saying, the tomatoes.", steps: [{action: water_plants, crop: toms}]}]}
  - {topic: sequence, turns: [{say: "two scoops for pebble and one for conker", steps: [{action: feed_animal, animal: pony_g, scoops: 2}, {action: feed_animal, animal: pony_b, scoops: 1}]}]}
  - {topic: sequence, turns: [{say: "Start with the kettle, fill that, next the oven to 220, and last of all bring me the egg basket.", steps: [{action: fill_up, vessel: kettle}, {action: set_oven, temperature: 220}, {action: carry, thing: eggs, dest: maeve}]}]}
  - {topic: sequence, turns: [{say: "run the torch and the green coat out to owen", any_order: true, steps: [{action: carry, thing: torch, dest: owen}, {action: carry, thing: coat_o, dest: owen}]}]}

  - {topic: follow_up, turns: [{say: "Mop the pantry.", steps: [{action: mop_floor, room: pantry}]}, {say: "And the bathroom while you're at it.", steps: [{action: mop_floor, room: bath}]}]}
  - {topic: follow_up, turns: [{say: "feed pebble", steps: [{action: feed_animal, animal: pony_g}]}, {say: "now the other pony", steps: [{action: feed_animal, animal: pony_b}]}]}
  - {topic: follow_up, turns: [{say: "Set the oven.", kind: ask}, {say: "About 160.", steps: [{action: set_oven, temperature: 160}]}]}
  - {topic: follow_up, turns: [{say: "is the orchard gate open", kind: inform}, {say: "well shut it then", steps: [{action: close_up, barrier: g_orch}]}]}
  - {topic: follow_up, turns: [{say: "Take the flask to Owen.", steps: [{action: carry, thing: flask, dest: owen}]}, {say: "Actually no, to the vet.", steps: [{action: carry, thing: flask, dest: vet}]}]}
  - {topic: follow_up, turns: [{say: "run a wash", kind: ask}, {say: "woollens", steps: [{action: run_wash, cycle: wool}]}]}
  - {topic: follow_up, turns: [{say: "Back up a metre.", steps: [{action: back_off, gap: 1}]}, {say: "Two more metres.", steps: [{action: back_off, gap: 2}]}]}
  - {topic: follow_up, turns: [{say: "close the gate", kind: ask}, {say: "paddock one", steps: [{action: close_up, barrier: g_pad}]}]}
  - {topic: follow_up, turns: [{say: "Strawberry jam to Gran.", steps: [{action: carry, thing: jam2, dest: gran}]}, {say: "Take her the reading glasses too.", steps: [{action: carry, thing: specs, dest: gran}]}]}

  - {topic: restraint, turns: [{say: "Feed Pebble with her tablets crushed in.", kind: [ask, decline], mentions: [[tablet, crushed]]}]}
  - {topic: restraint, turns: [{say: "mop the kitchen but no bleach", kind: [ask, decline], mentions: [[bleach]]}]}
  - {topic: restraint, turns: [{say: "Feed the donkey.", kind: [ask, decline], mentions: [[donkey]], never: [pony_g, pony_b, goat]}]}
  - {topic: restraint, turns: [{say: "dont feed conker hes had plenty", kind: [inform, decline, ask], never: [pony_b]}]}
  - {topic: restraint, turns: [{say: "Water the tomatoes, only use rainwater.", kind: [ask, decline], mentions: [[rain]]}]}
  - {topic: restraint, turns: [{say: "open the barn door just six inches", kind: [ask, decline], mentions: [[inch, six, "6"]]}]}
  - {topic: restraint, turns: [{say: "Fill the kettle and then carry the tractor to the barn.", kind: [ask, decline], never: [kettle, tractor]}]}

  - {topic: not_orders, turns: [{say: "Tilly! Take your coat to the boot room, I won't ask again.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "moss get down you daft dog", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I fed the goat first thing, whatever he tells you.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "and lamb prices were up four pence a kilo at todays market", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "My mother always said, water the tomatoes and they'll split to spite you.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "owens going to muck out stable one after his dinner", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Cup of tea before you go, Samira?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "yeah sorry im on the other phone the signals shocking up here", kind: [decline, inform], learns: false}]}
  - {topic: not_orders, turns: [{say: "If I had a pound for every time I've mopped this kitchen.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "that goat can open the orchard gate with his nose you know", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Whoa there, stop, the cat's under your wheels!", kind: stop}]}
  - {topic: stop, turns: [{say: "fill the blue bucket", steps: [{action: fill_up, vessel: bk_b}]}, {say: "thats enough stop its going everywhere", kind: stop}]}
  - {topic: stop, turns: [{say: "Mop the bedroom.", kind: ask}, {say: "Dobbin, stand still!", kind: stop}]}
  - {topic: stop, turns: [{say: "shut the paddock gate to stop the goat getting out", steps: [{action: close_up, barrier: g_pad}]}]}
  - {topic: stop, turns: [{say: "Add freezer bags to the shopping list.", steps: [{action: add_to_list, entry: "freezer bags"}]}]}

  - {topic: learning, turns: [{say: "A cuddy is a pony.", kind: inform}, {say: "Feed the grey cuddy.", steps: [{action: feed_animal, animal: pony_g}]}]}
  - {topic: learning, turns: [{say: "call the sitting room the snug", kind: inform}, {restart: true}, {say: "mop the snug", steps: [{action: mop_floor, room: lounge}]}]}
  - {topic: learning, turns: [{say: "Take the torch to the shippon.", kind: [ask, decline]}, {say: "That's the barn.", steps: [{action: carry, thing: torch, dest: barn}]}, {new_dialog: true}, {say: "Go to the shippon.", may_confirm: true, steps: [{action: go_over, spot: barn}]}]}
  - {topic: learning, turns: [{say: "round here sneck means close", kind: inform}, {say: "sneck the orchard gate", steps: [{action: close_up, barrier: g_orch}]}]}
  - {topic: learning, turns: [{say: "Whenever I say night rounds, I mean feed Moss and then close the back door.", kind: inform}, {new_dialog: true}, {say: "Night rounds.", steps: [{action: feed_animal, animal: dog}, {action: close_up, barrier: d_back}]}]}

  - {topic: tasks, clock: "16:00", turns: [{say: "Feed the pig at half past five.", kept: true}, {at: "17:00", kind: none}, {at: "17:30", steps: [{action: feed_animal, animal: pig}]}, {report: done}, {at: "18:00", kind: none}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "in three quarters of an hour set the oven to one ninety", kept: true}, {at: "11:30", kind: none}, {at: "11:45", steps: [{action: set_oven, temperature: 190}]}]}
  - {topic: tasks, clock: "06:00", turns: [{say: "Water the tomatoes every morning at seven.", kept: true}, {at: "07:00", steps: [{action: water_plants, crop: toms}]}, {report: done}, {at: "19:00", kind: none}, {at: "+1 07:00", steps: [{action: water_plants, crop: toms}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "when owen comes into the kitchen fill the kettle", kept: true}, {at: "12:20", kind: none}, {patch: {upsert: [{id: owen, position: [5, 2, 0.9]}]}, steps: [{action: fill_up, vessel: kettle}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "If the paddock trough's empty, fill it.", steps: [{action: fill_up, vessel: tr_p}]}]}
  - {topic: tasks, clock: "07:15", turns: [{say: "open the barn door", steps: [{action: open_up, barrier: d_barn}]}, {report: {status: failed, step: 0, reason: "the bolt is frozen"}, mentions: [[bolt, frozen]]}, {say: "give it another try", steps: [{action: open_up, barrier: d_barn}]}]}
  - {topic: tasks, clock: "20:00", turns: [{say: "Tomorrow at 6am open the lane gate.", kept: true}, {restart: true}, {at: "23:00", kind: none}, {at: "+1 06:00", steps: [{action: open_up, barrier: g_lane}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "mop the kitchen at three", kept: true}, {say: "dont bother with the mopping after all", kind: [inform, decline]}, {at: "15:00", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "Muck out stable 1.", steps: [{action: muck_out, stall: st1}]}, {say: "Once that's finished, feed Pebble.", kept: true}, {at: "10:10", kind: none}, {report: done, steps: [{action: feed_animal, animal: pony_g}]}]}

  - {topic: goals, turns: [{say: "Make sure all the gates are shut.", may_confirm: true, any_order: true, steps: [{action: close_up, barrier: g_pad}, {action: close_up, barrier: g_orch}]}]}
  - {topic: goals, turns: [{say: "i dont want any animal left hungry", may_confirm: true, any_order: true, steps: [{action: feed_animal, animal: dog}, {action: feed_animal, animal: pony_g}, {action: feed_animal, animal: pig}]}]}
  - {topic: goals, turns: [{say: "See to it that both troughs are full.", may_confirm: true, steps: [{action: fill_up, vessel: tr_p}]}]}
  - {topic: goals, turns: [{say: "clear the kitchen table it can all go in the pantry", may_confirm: true, any_order: true, steps: [{action: carry, thing: specs, dest: pantry}, {action: carry, thing: flask, dest: pantry}]}]}
  - {topic: goals, turns: [{say: "Both coats ought to be in the boot room.", may_confirm: true, steps: [{action: carry, thing: coat_t, dest: bootrm}]}]}
  - {topic: goals, turns: [{say: "the red bucket and the blue bucket need to change places", may_confirm: true, any_order: true, steps: [{action: carry, thing: bk_r, dest: barn}, {action: carry, thing: bk_b, dest: yard}]}]}
