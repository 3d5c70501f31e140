# A working day at a zoo. Model-written.
skills:
  cart:
    says: ["take {load} to {dest}", "bring {load} from {source} to {dest}"]
    roles:
      load: {kinds: [object], tags: [bucket, bale, crate, tool, kit, sign, toy]}
      dest: [place, person]
      source: [place]
      speed: {one_of: [slow, fast]}
      priority: {one_of: {urgent: [urgent, top priority], low: [low priority]}}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, priority, avoid]
    effect: {moves: load, to: dest}
    needs: {clear: load}
  travel:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  hose_down:
    says: ["hose down {area}", "wash {area}"]
    roles:
      area: {kinds: [place], tags: [enclosure, yard, path, picnic area]}
      pressure: {one_of: {low: [low pressure], high: [high pressure]}}
    optional: [pressure]
  scatter_feed:
    says: ["scatter {scoops} scoops in {pen}"]
    roles:
      scoops: [number]
      pen: {kinds: [place], tags: [enclosure]}
  fill_trough:
    says: ["fill {trough}"]
    roles:
      trough: {kinds: [object], tags: [trough]}
    effect: {sets: {trough: {state: full}}}
  empty_bin:
    says: ["empty {bin}"]
    roles:
      bin: {kinds: [object], tags: [bin]}
    effect: {sets: {bin: {state: empty}}}
  close_gate:
    says: ["close {gate}"]
    roles:
      gate: {kinds: [object], tags: [gate], where: {state: open}}
    effect: {sets: {gate: {state: closed}}}
  photograph:
    says: ["photograph {subject}", "take a photo of {subject}"]
    roles:
      subject: [object, place]
  mist:
    says: ["mist {habitat} for {time}"]
    roles:
      habitat: {kinds: [place], tags: [enclosure]}
      time: [duration]
  follow:
    says: ["follow {leader}"]
    roles:
      leader: [person]
  announce:
    says: ["announce {message}"]
    roles:
      message: [text]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]
  back_off:
    says: ["back up {gap}"]
    roles:
      gap: [distance]

worlds:
  zoo:
    id: harrowmere_zoo
    robot: {position: [30, 24, 0], yaw: 0, holding: null}
    speaker: {position: [34, 24, 0], yaw: 3.14}
    entities:
      - {id: robot, kind: robot, names: [Dobbin], position: [30, 24, 0.4], size: [1.2, 0.8, 0.8], attributes: {battery: 68}}
      - {id: nerys, kind: person, tags: [speaker, head keeper], names: [Nerys Pellow], position: [34, 24, 0.85]}
      - {id: kofi, kind: person, tags: [keeper], names: [Kofi Danquah], position: [8, 40, 0.9]}
      - {id: ines, kind: person, tags: [vet], names: [Ines Carvalho, Dr Carvalho], position: [25, 5, 0.85]}
      - {id: callum, kind: person, tags: [volunteer], names: [Callum Rourke], position: [74, 6, 0.9]}
      - {id: mei, kind: person, tags: [gardener], names: [Mei Lockhart], position: [60, 24, 0.8]}
      - {id: giraffes, kind: place, tags: [enclosure, paddock], names: [giraffe paddock], footprint: [[0, 30], [20, 30], [20, 50], [0, 50]], z: [0, 7]}
      - {id: zebras, kind: place, tags: [enclosure, paddock], names: [zebra paddock], footprint: [[22, 30], [42, 30], [42, 50], [22, 50]], z: [0, 4]}
      - {id: penguins, kind: place, tags: [enclosure], names: [penguin beach], footprint: [[44, 30], [56, 30], [56, 42], [44, 42]], z: [0, 4]}
      - {id: meerkats, kind: place, tags: [enclosure], names: [meerkat mound], footprint: [[58, 30], [68, 30], [68, 40], [58, 40]], z: [0, 4]}
      - {id: goats, kind: place, tags: [enclosure], names: [goat pen], footprint: [[70, 30], [82, 30], [82, 42], [70, 42]], z: [0, 4]}
      - {id: reptiles, kind: place, tags: [enclosure], names: [reptile house], footprint: [[86, 30], [98, 30], [98, 42], [86, 42]], z: [0, 3], attributes: {floor: 0}}
      - {id: butterflies, kind: place, tags: [enclosure], names: [butterfly gallery], footprint: [[86, 30], [98, 30], [98, 42], [86, 42]], z: [3, 6], attributes: {floor: 1}}
      - {id: kitchen, kind: place, tags: [kitchen], names: [feed kitchen], footprint: [[0, 0], [8, 0], [8, 10], [0, 10]], z: [0, 3]}
      - {id: barn, kind: place, tags: [barn], footprint: [[10, 0], [20, 0], [20, 10], [10, 10]], z: [0, 3], attributes: {floor: 0}}
      - {id: clinic, kind: place, tags: [clinic], names: [vet clinic], footprint: [[22, 0], [30, 0], [30, 10], [22, 10]], z: [0, 3], attributes: {floor: 0}}
      - {id: office, kind: place, tags: [office], footprint: [[22, 0], [30, 0], [30, 10], [22, 10]], z: [3, 6], attributes: {floor: 1}}
      - {id: yard, kind: place, tags: [yard], names: [service yard], footprint: [[32, 0], [48, 0], [48, 12], [32, 12]], z: [0, 5]}
      - {id: picnic, kind: place, tags: [picnic area], footprint: [[52, 0], [66, 0], [66, 12], [52, 12]], z: [0, 4]}
      - {id: entrance, kind: place, tags: [entrance], names: [main entrance], footprint: [[70, 0], [82, 0], [82, 12], [70, 12]], z: [0, 4]}
      - {id: boardwalk, kind: place, tags: [path], names: [boardwalk], footprint: [[44, 16], [82, 16], [82, 20], [44, 20]], z: [0, 4]}
      - {id: b_fish, tags: [bucket, fish], position: [2, 2, 0.2], size: [0.3, 0.3, 0.4], attributes: {color: blue, weight_kg: 9}}
      - {id: b_carrot, tags: [bucket, carrots], position: [4, 2, 0.2], size: [0.3, 0.3, 0.4], attributes: {color: green, weight_kg: 12}}
      - {id: b_worm, tags: [bucket, mealworms], position: [6, 2, 0.2], size: [0.3, 0.3, 0.4], attributes: {color: yellow, weight_kg: 2}}
      - {id: b_pellet, tags: [bucket, pellets], position: [12, 8, 0.2], size: [0.3, 0.3, 0.4], attributes: {color: green, weight_kg: 7}}
      - {id: hay1, tags: [bale, hay], position: [12, 2, 0.2], size: [0.9, 0.5, 0.4], attributes: {weight_kg: 22}}
      - {id: hay2, tags: [bale, hay], position: [14, 2, 0.2], size: [0.9, 0.5, 0.4], attributes: {weight_kg: 22}}
      - {id: straw, tags: [bale, straw], position: [18, 2, 0.2], size: [0.9, 0.5, 0.4], attributes: {weight_kg: 16}}
      - {id: cr12, tags: [crate], names: [crate 12], position: [34, 3, 0.25], size: [0.6, 0.4, 0.5], attributes: {color: grey, weight_kg: 5}}
      - {id: cr40, tags: [crate], names: [crate 40], position: [38, 3, 0.5], size: [1.3, 0.9, 1], attributes: {color: brown, weight_kg: 34}}
      - {id: crq7, tags: [crate], names: [crate Q7], position: [28, 2, 0.35], size: [0.8, 0.6, 0.7], attributes: {color: white, weight_kg: 11}}
      - {id: rake_k, tags: [tool, rake], position: [17, 8, 0.8], size: [0.4, 0.1, 1.6], attributes: {owner: kofi}}
      - {id: rake_m, tags: [tool, rake], position: [64, 10, 0.8], size: [0.4, 0.1, 1.6], attributes: {owner: mei}}
      - {id: shovel, tags: [tool, shovel], position: [45, 10, 0.6], size: [0.3, 0.1, 1.2]}
      - {id: net, tags: [tool, net], position: [90, 34, 3.6], size: [0.4, 0.1, 1.2]}
      - {id: kit, tags: [kit, first aid kit], position: [24, 8, 3.15], size: [0.4, 0.3, 0.3], attributes: {color: red}}
      - {id: sign, tags: [sign], position: [80, 3, 0.45], size: [0.5, 0.3, 0.9]}
      - {id: ball, tags: [toy, ball], position: [42, 8, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: orange}}
      - {id: tr_gir, tags: [trough], names: [giraffe trough], position: [4, 34, 0.4], size: [2, 0.6, 0.8], attributes: {state: full}}
      - {id: tr_zeb, tags: [trough], names: [zebra trough], position: [26, 34, 0.3], size: [2, 0.6, 0.6], attributes: {state: empty}}
      - {id: tr_goat, tags: [trough], names: [goat trough], position: [73, 34, 0.2], size: [1.2, 0.4, 0.4], attributes: {state: empty}}
      - {id: bin1, tags: [bin], names: [bin 1], position: [54, 3, 0.5], size: [0.6, 0.6, 1], attributes: {color: black, state: full}}
      - {id: bin2, tags: [bin], names: [bin 2], position: [62, 3, 0.5], size: [0.6, 0.6, 1], attributes: {color: blue, state: full}}
      - {id: bin3, tags: [bin], names: [bin 3], position: [72, 10, 0.5], size: [0.6, 0.6, 1], attributes: {color: black, state: empty}}
      - {id: g_yard, tags: [gate], names: [yard gate], position: [40, 11.8, 1], size: [3, 0.1, 2], attributes: {state: open}}
      - {id: g_goat, tags: [gate], names: [goat gate], position: [76, 30.2, 0.6], size: [1.5, 0.1, 1.2], attributes: {state: open}}
      - {id: g_zeb, tags: [gate], names: [zebra gate], position: [32, 30.2, 1], size: [3, 0.1, 2], attributes: {state: closed}}
      - {id: juniper, tags: [giraffe], names: [Juniper], position: [12, 44, 2.3], size: [2.5, 1, 4.6], attributes: {age: 9}}
      - {id: humbug, tags: [zebra], names: [Humbug], position: [35, 44, 0.7], size: [2.2, 0.7, 1.4], attributes: {age: 4}}
      - {id: walnut, tags: [tortoise], names: [Walnut], position: [93, 38, 0.25], size: [0.9, 0.6, 0.5], attributes: {age: 71}}
      - {id: peacock, tags: [peacock], position: [50, 25, 0.4], size: [1.2, 0.4, 0.8]}
      - {id: puddle, tags: [puddle], position: [20, 20, 0.005], size: [2, 2, 0.01]}
      - {id: van, tags: [van], position: [76, -12, 1.2], size: [5, 2, 2.4], attributes: {color: white}}
  fleet:
    id: harrowmere_zoo_summer
    speaker: {position: [34, 24, 0], yaw: 3.14}
    entities:
      - {id: r1, kind: robot, tags: [robot], names: [Dobbin, cart 1], position: [30, 24, 0.4], attributes: {battery: 68}}
      - {id: r2, kind: robot, tags: [robot], names: [Thistle, cart 2], position: [15, 6, 0.4], attributes: {battery: 17}}
      - {id: r3, kind: robot, tags: [robot], names: [Conker, cart 3], position: [58, 8, 0.4], attributes: {battery: 93}}
      - {id: nerys, kind: person, tags: [speaker, head keeper], names: [Nerys Pellow], position: [34, 24, 0.85]}
      - {id: kofi, kind: person, tags: [keeper], names: [Kofi Danquah], position: [8, 40, 0.9]}
      - {id: penguins, kind: place, tags: [enclosure], names: [penguin beach], footprint: [[44, 30], [56, 30], [56, 42], [44, 42]], z: [0, 4]}
      - {id: goats, kind: place, tags: [enclosure], names: [goat pen], footprint: [[70, 30], [82, 30], [82, 42], [70, 42]], z: [0, 4]}
      - {id: kitchen, kind: place, tags: [kitchen], names: [feed kitchen], footprint: [[0, 0], [8, 0], [8, 10], [0, 10]], z: [0, 3]}
      - {id: barn, kind: place, tags: [barn], footprint: [[10, 0], [20, 0], [20, 10], [10, 10]], z: [0, 3]}
      - {id: picnic, kind: place, tags: [picnic area], footprint: [[52, 0], [66, 0], [66, 12], [52, 12]], z: [0, 4]}
      - {id: b_fish, tags: [bucket, fish], position: [2, 2, 0.2], size: [0.3, 0.3, 0.4], attributes: {color: blue}}
      - {id: straw, tags: [bale, straw], position: [18, 2, 0.2], size: [0.9, 0.5, 0.4]}
      - {id: bin1, tags: [bin], names: [bin 1], position: [54, 3, 0.5], size: [0.6, 0.6, 1], attributes: {state: full}}

scenarios:
  - {topic: wording, turns: [{say: "Fish bucket down to penguin beach when you're ready, ta.", steps: [{action: cart, load: b_fish, dest: penguins}]}]}
  - {topic: wording, turns: [{say: "give the boardwalk a good hosing", steps: [{action: hose_down, area: boardwalk}]}]}
  - {topic: wording, turns: [{say: "Zebra trough's bone dry, top it up would you?", steps: [{action: fill_trough, trough: tr_zeb}]}]}
  - {topic: wording, turns: [{say: "dobbin shut the yard gate", steps: [{action: close_gate, gate: g_yard}]}]}
  - {topic: wording, turns: [{say: "Get a picture of Juniper for the newsletter.", steps: [{action: photograph, subject: juniper}]}]}
  - {topic: wording, turns: [{say: "bin two could do with emptying", steps: [{action: empty_bin, bin: bin2}]}]}
  - {topic: wording, turns: [{say: "Tag along with Kofi, please.", steps: [{action: follow, leader: kofi}]}]}
  - {topic: wording, turns: [{say: "erm could you fetch me the the shovel", steps: [{action: cart, load: shovel, dest: nerys}]}]}
  - {topic: wording, turns: [{say: "First aid kit to the picnic area, urgent, a lad's cut his knee.", steps: [{action: cart, load: kit, dest: picnic, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "trundle over to the barn", steps: [{action: travel, spot: barn}]}]}
  - {topic: wording, turns: [{say: "Would you be so kind as to deliver crate 12 to Dr Carvalho?", steps: [{action: cart, load: cr12, dest: ines}]}]}
  - {topic: wording, turns: [{say: "mealworms 2 meerkat mound pls", steps: [{action: cart, load: b_worm, dest: meerkats}]}]}
  - {topic: wording, turns: [{say: "Wash the service yard on high pressure, it's caked.", steps: [{action: hose_down, area: yard, pressure: high}]}]}
  - {topic: wording, turns: [{say: "throw three scoops around the goat pen", steps: [{action: scatter_feed, scoops: 3, pen: goats}]}]}
  - {topic: wording, turns: [{say: "The reptile house needs five minutes of misting.", steps: [{action: mist, habitat: reptiles, time: 300}]}]}
  - {topic: wording, turns: [{say: "lug the straw round to the goat pen theres a good lad", steps: [{action: cart, load: straw, dest: goats}]}]}
  - {topic: wording, turns: [{say: "Make your way to the main entrance, slowly, there's toddlers everywhere.", steps: [{action: travel, spot: entrance, speed: slow}]}]}
  - {topic: wording, turns: [{say: "carrots to the giraffe paddock and mind you keep away from the peacock", steps: [{action: cart, load: b_carrot, dest: giraffes, avoid: {all: [peacock]}}]}]}
  - {topic: wording, turns: [{say: "Somebody's left the goat gate open again. Pull it shut.", steps: [{action: close_gate, gate: g_goat}]}]}
  - {topic: wording, turns: [{say: "take a photo of wall nut", may_confirm: true, steps: [{action: photograph, subject: walnut}]}]}
  - {topic: wording, turns: [{say: "Please you bring the net for Callum, thank you.", may_confirm: true, steps: [{action: cart, load: net, dest: callum}]}]}
  - {topic: wording, turns: [{say: "your wanted at the vet clinic", may_confirm: true, steps: [{action: travel, spot: clinic}]}]}
  - {topic: wording, turns: [{say: "Morning Dobbin! First job, refill the goat trough.", steps: [{action: fill_trough, trough: tr_goat}]}]}
  - {topic: wording, turns: [{say: "rinse off penguin beach it absolutely reeks", steps: [{action: hose_down, area: penguins}]}]}
  - {topic: wording, turns: [{say: "That orange ball can go in the zebra paddock.", steps: [{action: cart, load: ball, dest: zebras}]}]}
  - {topic: wording, turns: [{say: "emtpy bin 1", steps: [{action: empty_bin, bin: bin1}]}]}
  - {topic: wording, turns: [{say: "Nerys to Dobbin, collect the pellets from the barn and leave them in the feed kitchen.", steps: [{action: cart, load: b_pellet, dest: kitchen}]}]}
  - {topic: wording, turns: [{say: "do us a favour and stick the sign on the boardwalk", steps: [{action: cart, load: sign, dest: boardwalk}]}]}

  - {topic: reference, turns: [{say: "Green bucket to the goat pen.", kind: ask}, {say: "The carrots.", steps: [{action: cart, load: b_carrot, dest: goats}]}]}
  - {topic: reference, turns: [{say: "take kofis rake to the service yard", steps: [{action: cart, load: rake_k, dest: yard}]}]}
  - {topic: reference, turns: [{say: "A bale of hay for the zebra paddock please, doesn't matter which.", steps: [{action: cart, load: [hay1, hay2], dest: zebras}]}]}
  - {topic: reference, turns: [{say: "the vet wants the biggest crate take it to her", steps: [{action: cart, load: cr40, dest: ines}]}]}
  - {topic: reference, turns: [{say: "Empty the black bin in the picnic area.", steps: [{action: empty_bin, bin: bin1}]}]}
  - {topic: reference, turns: [{say: "bring me the lightest bucket", steps: [{action: cart, load: b_worm, dest: nerys}]}]}
  - {topic: reference, turns: [{say: "Hose the paddock Humbug's in.", steps: [{action: hose_down, area: zebras}]}]}
  - {topic: reference, turns: [{say: "every bucket in the kitchen apart from the fish goes to the barn", any_order: true, steps: [{action: cart, load: b_carrot, dest: barn}, {action: cart, load: b_worm, dest: barn}]}]}
  - {topic: reference, turns: [{say: "Close the gate.", kind: ask}, {say: "The one by the goat trough.", steps: [{action: close_gate, gate: g_goat}]}]}
  - {topic: reference, turns: [{say: "mist the enclosure above the reptile house for a minute", steps: [{action: mist, habitat: butterflies, time: 60}]}]}

  - {topic: values, turns: [{say: "Half a dozen scoops scattered in the zebra paddock, please.", steps: [{action: scatter_feed, scoops: 6, pen: zebras}]}]}
  - {topic: values, turns: [{say: "mist the butterfly gallery for two and a half minutes", steps: [{action: mist, habitat: butterflies, time: 150}]}]}
  - {topic: values, turns: [{say: "Back up 75 cm, you're on my hose.", steps: [{action: back_off, gap: 0.75}]}]}
  - {topic: values, turns: [{say: "hang about for a quarter of an hour", steps: [{action: wait, time: 900}]}]}
  - {topic: values, turns: [{say: "Announce \"the otters are off show today\".", steps: [{action: announce, message: "the otters are off show today"}]}]}
  - {topic: values, turns: [{say: "crate q seven to the barn", steps: [{action: cart, load: crq7, dest: barn}]}]}
  - {topic: values, turns: [{say: "Reverse six feet.", steps: [{action: back_off, gap: 1.8288}]}]}
  - {topic: values, turns: [{say: "meerkat mound scatter 1.5 scoops", steps: [{action: scatter_feed, scoops: 1.5, pen: meerkats}]}]}
  - {topic: values, turns: [{say: "mist reptile house 90s", steps: [{action: mist, habitat: reptiles, time: 90}]}]}

  - {topic: facts, turns: [{say: "Where's the first aid kit got to?", kind: inform, mentions: [[office]]}]}
  - {topic: facts, turns: [{say: "how many bales have we got left in the barn", kind: inform, mentions: [["3", three]]}]}
  - {topic: facts, turns: [{say: "Which gates are still open?", kind: inform, mentions: [[yard], [goat]]}]}
  - {topic: facts, turns: [{say: "a visitors asking how old is walnut", kind: inform, mentions: [["71", seventy]]}]}
  - {topic: facts, turns: [{say: "How heavy is crate 40?", kind: inform, mentions: [["34"]]}]}

  - {topic: fleet, world: fleet, turns: [{say: "Conker, you do the fish, over to penguin beach.", steps: [{action: cart, load: b_fish, dest: penguins, robot: r3}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "whichever robot is in the barn bring the straw to the goat pen", steps: [{action: cart, load: straw, dest: goats, robot: r2}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "I want Dobbin following Kofi and cart 3 emptying bin 1.", any_order: true, may_confirm: true, steps: [{action: follow, leader: kofi, robot: r1}, {action: empty_bin, bin: bin1, robot: r3}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "thistle halt theres a duck under you", kind: stop, robots: [r2]}]}

  - {topic: sequence, turns: [{say: "Hose out the goat pen, then get the straw in there.", steps: [{action: hose_down, area: goats}, {action: cart, load: straw, dest: goats}]}]}
  - {topic: sequence, turns: [{say: "before you fill the goat trough close the goat gate", steps: [{action: close_gate, gate: g_goat}, {action: fill_trough, trough: tr_goat}]}]}
  - {topic: sequence, turns: [{say: "Breakfast run: fish to penguin beach, mealworms to meerkat mound, carrots to Kofi.", steps: [{action: cart, load: b_fish, dest: penguins}, {action: cart, load: b_worm, dest: meerkats}, {action: cart, load: b_carrot, dest: kofi}]}]}
  - {topic: sequence, turns: [{say: "scatter four no make it five scoops in the giraffe paddock", steps: [{action: scatter_feed, scoops: 5, pen: giraffes}]}]}
  - {topic: sequence, turns: [{say: "Photograph crate 40 and then haul it to the clinic.", steps: [{action: photograph, subject: cr40}, {action: cart, load: cr40, dest: clinic}]}]}
  - {topic: sequence, turns: [{say: "go to the service yard pick up the shovel and give it to mei", steps: [{action: cart, load: shovel, dest: mei}]}]}
  - {topic: sequence, turns: [{say: "Empty bins 1 and 2 and finish by washing the picnic area.", steps: [{action: empty_bin, bin: bin1}, {action: empty_bin, bin: bin2}, {action: hose_down, area: picnic}]}]}
  - {topic: sequence, turns: [{say: "back up three metres wait thirty seconds then follow callum", steps: [{action: back_off, gap: 3}, {action: wait, time: 30}, {action: follow, leader: callum}]}]}

  - {topic: follow_up, turns: [{say: "Fill the zebra trough.", steps: [{action: fill_trough, trough: tr_zeb}]}, {say: "And the goat one while you're at it.", steps: [{action: fill_trough, trough: tr_goat}]}]}
  - {topic: follow_up, turns: [{say: "mist the reptile house", kind: ask}, {say: "oh three minutes should do", steps: [{action: mist, habitat: reptiles, time: 180}]}]}
  - {topic: follow_up, turns: [{say: "Pellets to the zebra paddock.", steps: [{action: cart, load: b_pellet, dest: zebras}]}, {say: "Sorry, I meant the giraffe paddock.", steps: [{action: cart, load: b_pellet, dest: giraffes}]}]}
  - {topic: follow_up, turns: [{say: "where did i leave the net", kind: inform, mentions: [[butterfly]]}, {say: "ah bring it to me then", steps: [{action: cart, load: net, dest: nerys}]}]}
  - {topic: follow_up, turns: [{say: "Two scoops in the goat pen.", steps: [{action: scatter_feed, scoops: 2, pen: goats}]}, {say: "Likewise meerkat mound.", steps: [{action: scatter_feed, scoops: 2, pen: meerkats}]}]}
  - {topic: follow_up, turns: [{say: "take meis rake to the service yard", steps: [{action: cart, load: rake_m, dest: yard}]}, {say: "the other rake as well", steps: [{action: cart, load: rake_k, dest: yard}]}]}
  - {topic: follow_up, turns: [{say: "Take a photo of Humbug.", steps: [{action: photograph, subject: humbug}]}, {say: "Lovely. Now one of the tortoise.", steps: [{action: photograph, subject: walnut}]}]}
  - {topic: follow_up, turns: [{say: "bring a crate no hang on forget it", kind: [decline, inform, stop]}, {say: "just the shovel to me", steps: [{action: cart, load: shovel, dest: nerys}]}]}
  - {topic: follow_up, turns: [{say: "Hose down the paddock.", kind: ask}, {say: "Not the zebra one.", may_confirm: true, steps: [{action: hose_down, area: giraffes}]}]}

  - {topic: restraint, turns: [{say: "Open the zebra gate.", kind: [ask, decline, inform], never: [g_zeb]}]}
  - {topic: restraint, turns: [{say: "photograph juniper but no flash", kind: [ask, decline], mentions: [[flash]]}]}
  - {topic: restraint, turns: [{say: "Fill the goat trough, only halfway though.", kind: [ask, decline], mentions: [[half]]}]}
  - {topic: restraint, turns: [{say: "carry walnut to the vet clinic", kind: [ask, decline], never: [walnut]}]}
  - {topic: restraint, turns: [{say: "Wash penguin beach with salt water.", kind: [ask, decline], mentions: [[salt]]}]}
  - {topic: restraint, turns: [{say: "whatever you do dont hose meerkat mound the pups are out", kind: [decline, inform, stop], never: [meerkats]}]}
  - {topic: restraint, turns: [{say: "Empty bin 1 and then take the carrots to the elephant house.", kind: [ask, decline], mentions: [[elephant]]}]}

  - {topic: not_orders, turns: [{say: "Callum, love, go and empty bin 2 before your lunch.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "look sweetheart the robots carrying a bucket", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Ladies and gentlemen, if you'd all follow me, the penguin talk is about to begin.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "i hosed the boardwalk at seven and youd never know", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Who's a beautiful girl then? Yes you are!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ines reckons humbug has put on ten kilos", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "It literally says please close the gate on it and they still don't.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ill take the fish down myself i need the walk", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Two adults and a child, that's forty-six pounds please.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "in the wild they scatter as soon as the lookout barks", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Dobbin, stop, there's a pushchair!", kind: stop}]}
  - {topic: stop, turns: [{say: "hose the zebra paddock", steps: [{action: hose_down, area: zebras}]}, {say: "no no no stop stop youre spooking him", kind: stop}]}
  - {topic: stop, turns: [{say: "Bring me the rake.", kind: ask}, {say: "Don't move an inch!", kind: stop}]}
  - {topic: stop, turns: [{say: "stop by the feed kitchen would you", may_confirm: true, steps: [{action: travel, spot: kitchen}]}]}
  - {topic: stop, turns: [{say: "Close the goat gate to stop them wandering.", steps: [{action: close_gate, gate: g_goat}]}]}

  - {topic: learning, turns: [{say: "We call the vet clinic the hospital wing.", kind: inform}, {say: "Crate 12 to the hospital wing.", steps: [{action: cart, load: cr12, dest: clinic}]}]}
  - {topic: learning, turns: [{say: "a trug is a bucket", kind: inform}, {restart: true}, {say: "bring me the yellow trug", steps: [{action: cart, load: b_worm, dest: nerys}]}]}
  - {topic: learning, turns: [{say: "Take the wrigglers to Kofi.", kind: [ask, decline]}, {say: "The mealworms, I mean.", steps: [{action: cart, load: b_worm, dest: kofi}]}, {new_dialog: true}, {say: "Wrigglers to meerkat mound.", may_confirm: true, steps: [{action: cart, load: b_worm, dest: meerkats}]}]}
  - {topic: learning, turns: [{say: "swill means hose down", kind: inform}, {say: "swill the service yard", steps: [{action: hose_down, area: yard}]}]}
  - {topic: learning, turns: [{say: "That peacock is a menace.", kind: [decline, inform], learns: false}]}

  - {topic: tasks, clock: "10:00", turns: [{say: "Take the fish to penguin beach at quarter to eleven.", kept: true}, {at: "10:30", kind: none}, {at: "10:45", steps: [{action: cart, load: b_fish, dest: penguins}]}, {report: done}, {at: "11:15", kind: none}]}
  - {topic: tasks, clock: "08:30", turns: [{say: "from nine oclock mist the reptile house for a minute every two hours", kept: true}, {at: "09:00", steps: [{action: mist, habitat: reptiles, time: 60}]}, {report: done}, {at: "10:00", kind: none}, {at: "11:00", steps: [{action: mist, habitat: reptiles, time: 60}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "Once the van's in the service yard, close the yard gate.", kept: true}, {at: "09:15", kind: none}, {patch: {upsert: [{id: van, position: [40, 6, 1.2]}]}, steps: [{action: close_gate, gate: g_yard}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "if the zebra trough is empty fill it", steps: [{action: fill_trough, trough: tr_zeb}]}]}
  - {topic: tasks, clock: "13:30", turns: [{say: "Empty bin 2.", steps: [{action: empty_bin, bin: bin2}]}, {report: {status: failed, step: 0, reason: "the lid is jammed"}, mentions: [[lid, jammed]]}, {say: "Have another go.", steps: [{action: empty_bin, bin: bin2}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "in half an hour wash the picnic area", kept: true}, {say: "actually scrap the picnic area job", kind: [inform, decline]}, {at: "14:30", kind: none}, {at: "15:00", kind: none}]}
  - {topic: tasks, clock: "07:45", turns: [{say: "Straw to the goat pen.", steps: [{action: cart, load: straw, dest: goats}]}, {say: "When you've done that, fill the goat trough.", kept: true}, {at: "07:48", kind: none}, {report: done, steps: [{action: fill_trough, trough: tr_goat}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "at half past three scatter two scoops in meerkat mound", kept: true}, {say: "stop", kind: stop}, {at: "15:10", kind: none}, {say: "all clear carry on"}, {at: "15:30", steps: [{action: scatter_feed, scoops: 2, pen: meerkats}]}]}
  - {topic: tasks, turns: [{say: "Hose the boardwalk at six tomorrow morning.", kind: [ask, decline, inform], never: [boardwalk]}]}

  - {topic: goals, turns: [{say: "I don't want to see a single empty trough on my rounds.", may_confirm: true, any_order: true, steps: [{action: fill_trough, trough: tr_zeb}, {action: fill_trough, trough: tr_goat}]}]}
  - {topic: goals, turns: [{say: "make sure all the gates are shut", may_confirm: true, any_order: true, steps: [{action: close_gate, gate: g_yard}, {action: close_gate, gate: g_goat}]}]}
  - {topic: goals, turns: [{say: "All three crates should end up in the service yard.", may_confirm: true, steps: [{action: cart, load: crq7, dest: yard}]}]}
  - {topic: goals, turns: [{say: "i need the picnic area bins empty", may_confirm: true, any_order: true, steps: [{action: empty_bin, bin: bin1}, {action: empty_bin, bin: bin2}]}]}
  - {topic: goals, turns: [{say: "See to it that all the hay ends up in the giraffe paddock.", may_confirm: true, any_order: true, steps: [{action: cart, load: hay1, dest: giraffes}, {action: cart, load: hay2, dest: giraffes}]}]}
  - {topic: goals, turns: [{say: "get kofis rake back to its owner", may_confirm: true, steps: [{action: cart, load: rake_k, dest: kofi}]}]}
