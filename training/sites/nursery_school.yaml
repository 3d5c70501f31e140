# A working day at a nursery school. Model-written.
skills:
  bring:
    says: ["bring {item} to {dest}", "put {item} in {dest}", "take {item} from {source} to {dest}"]
    roles:
      item: [object]
      dest: [person, place, object]
      source: [place, object]
      speed: {one_of: [slow, fast]}
      priority: {one_of: {urgent: [urgent, top priority], low: [low priority]}}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, priority, avoid]
    effect: {moves: item, to: dest}
    needs: {clear: item}
  go_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  wipe:
    says: ["wipe {surface}"]
    roles:
      surface: {kinds: [object], tags: [table, high chair, changing mat]}
    effect: {sets: {surface: {state: clean}}}
  mop:
    says: ["mop {room}"]
    roles:
      room: {kinds: [place], tags: [room]}
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
  empty_bin:
    says: ["empty {bin}"]
    roles:
      bin: {kinds: [object], tags: [bin], where: {state: full}}
    effect: {sets: {bin: {state: empty}}}
  shut:
    says: ["close {barrier}"]
    roles:
      barrier: {kinds: [object], tags: [gate, window], where: {state: open}}
    effect: {sets: {barrier: {state: closed}}}
  warm_bottle:
    says: ["warm {bottle}", "warm {bottle} to {temperature} degrees"]
    roles:
      bottle: {kinds: [object], tags: [bottle]}
      temperature: [number]
    optional: [temperature]
  read_aloud:
    says: ["read {book}", "read {book} to {listener}"]
    roles:
      book: {kinds: [object], tags: [book]}
      listener: [person]
    optional: [listener]
  play_music:
    says: ["play {music}", "play {music} for {time}"]
    roles:
      music: {one_of: {lullabies: [lullabies, a lullaby], rhymes: [nursery rhymes, rhymes], white_noise: [white noise]}}
      time: [duration]
    optional: [time]
  set_lights:
    says: ["set the lights in {room} to {level} percent"]
    roles:
      room: {kinds: [place], tags: [room]}
      level: [number]
  lay_places:
    says: ["lay {count} places at {table}"]
    roles:
      count: [number]
      table: {kinds: [object], tags: [table]}
  pass_message:
    says: ["tell {person} {message}"]
    roles:
      person: [person]
      message: [text]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]
  move_back:
    says: ["move back {gap}"]
    roles:
      gap: [distance]

worlds:
  nursery:
    id: little_acorns
    robot: {position: [9, 7, 0], yaw: 0, holding: null}
    speaker: {position: [11, 4, 0], yaw: 1.57}
    entities:
      - {id: robot, kind: robot, tags: [robot], names: [Pip], position: [9, 7, 0.55], size: [0.5, 0.5, 1.1], attributes: {battery: 74}}
      - {id: noor, kind: person, tags: [speaker, teacher], names: [Noor Haddad], position: [11, 4, 0.85]}
      - {id: bev, kind: person, tags: [manager], names: [Bev Ashworth], position: [3, 3, 4.05]}
      - {id: kasia, kind: person, tags: [nursery nurse], names: [Kasia Wolny], position: [3, 3, 0.85]}
      - {id: tom, kind: person, tags: [cook], names: [Tom Delaney], position: [3, 11, 0.9]}
      - {id: isla, kind: person, tags: [child], names: [Isla], position: [13, 2, 0.5], attributes: {age: 3}}
      - {id: theo, kind: person, tags: [child], names: [Theo], position: [20, 4, 0.5], attributes: {age: 4}}
      - {id: amara, kind: person, tags: [child, baby], names: [Amara], position: [4, 2, 0.35], attributes: {age: 1}}
      - {id: babyrm, kind: place, tags: [room, baby room], names: [Ducklings], footprint: [[0, 0], [8, 0], [8, 6], [0, 6]], z: [0, 3], attributes: {floor: 0}}
      - {id: toddler, kind: place, tags: [room, toddler room], names: [Ladybirds], footprint: [[8, 0], [16, 0], [16, 6], [8, 6]], z: [0, 3], attributes: {floor: 0}}
      - {id: presch, kind: place, tags: [room, preschool room], names: [Owls], footprint: [[16, 0], [24, 0], [24, 6], [16, 6]], z: [0, 3], attributes: {floor: 0}}
      - {id: hall, kind: place, tags: [room, hallway, corridor], footprint: [[0, 6], [24, 6], [24, 8], [0, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: kitchen, kind: place, tags: [room, kitchen], footprint: [[0, 8], [6, 8], [6, 14], [0, 14]], z: [0, 3], attributes: {floor: 0}}
      - {id: bath, kind: place, tags: [room, bathroom], footprint: [[6, 8], [11, 8], [11, 14], [6, 14]], z: [0, 3], attributes: {floor: 0}}
      - {id: sleep, kind: place, tags: [room, sleep room], footprint: [[11, 8], [18, 8], [18, 14], [11, 14]], z: [0, 3], attributes: {floor: 0}}
      - {id: cloak, kind: place, tags: [room, cloakroom], footprint: [[18, 8], [24, 8], [24, 14], [18, 14]], z: [0, 3], attributes: {floor: 0}}
      - {id: office, kind: place, tags: [room, office], footprint: [[0, 0], [8, 0], [8, 6], [0, 6]], z: [3.2, 6], attributes: {floor: 1}}
      - {id: staff, kind: place, tags: [room, staff room], footprint: [[8, 0], [16, 0], [16, 6], [8, 6]], z: [3.2, 6], attributes: {floor: 1}}
      - {id: garden, kind: place, tags: [garden], footprint: [[0, -14], [24, -14], [24, -1], [0, -1]], z: [0, 3]}
      - {id: snack, tags: [table, snack table], position: [10, 2, 0.25], size: [1.6, 0.9, 0.5], attributes: {state: dirty, shape: round}}
      - {id: craft, tags: [table, craft table], position: [18, 2, 0.25], size: [1.6, 0.9, 0.5], attributes: {state: dirty}}
      - {id: lunch, tags: [table, lunch table], position: [22, 2, 0.25], size: [2, 0.9, 0.5], attributes: {state: clean}}
      - {id: hchair, tags: [high chair], position: [1, 1, 0.5], size: [0.6, 0.6, 1], attributes: {state: dirty}}
      - {id: cmat, tags: [changing mat], position: [7, 13, 0.9], size: [0.8, 0.5, 0.08], attributes: {state: dirty}}
      - {id: rug, tags: [rug], position: [14, 4, 0.01], size: [2, 2, 0.02]}
      - {id: toybox, tags: [toy box], position: [15, 1, 0.3], size: [1, 0.6, 0.6]}
      - {id: shelf, tags: [bookshelf], position: [17, 5.5, 0.45], size: [1.4, 0.4, 0.9]}
      - {id: basket, tags: [laundry basket], position: [10, 13, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: lost, tags: [lost property box], position: [23, 13, 0.25], size: [0.8, 0.6, 0.5]}
      - {id: fridge, tags: [fridge], position: [1, 13, 0.9], size: [0.7, 0.7, 1.8]}
      - {id: sink, tags: [sink], position: [4, 13.5, 0.8], size: [0.8, 0.5, 0.3]}
      - {id: cot1, tags: [cot], names: [cot 1], position: [12.5, 12, 0.45], size: [1.3, 0.7, 0.9]}
      - {id: cot2, tags: [cot], names: [cot 2], position: [16, 12, 0.45], size: [1.3, 0.7, 0.9]}
      - {id: nbin, tags: [bin, nappy bin], position: [8, 13, 0.35], size: [0.4, 0.4, 0.7], attributes: {state: full}}
      - {id: fbin, tags: [bin, food bin], position: [5, 9, 0.35], size: [0.4, 0.4, 0.7], attributes: {state: full}}
      - {id: pbin, tags: [bin, paper bin], position: [7, 1, 3.4], size: [0.3, 0.3, 0.4], attributes: {state: empty}}
      - {id: ggate, tags: [gate, garden gate], position: [12, -13.8, 0.6], size: [1.2, 0.1, 1.2], attributes: {state: open}}
      - {id: sgate, tags: [gate, stair gate], position: [0.5, 7, 0.4], size: [0.1, 0.9, 0.8], attributes: {state: closed}}
      - {id: win1, tags: [window], position: [14, 13.9, 1.7], size: [1.2, 0.1, 1], attributes: {state: open}}
      - {id: win2, tags: [window], position: [12, 0.1, 4.8], size: [1.2, 0.1, 1], attributes: {state: open}}
      - {id: bot1, tags: [bottle], position: [1, 13, 1.1], size: [0.06, 0.06, 0.18], attributes: {owner: amara, color: yellow, volume_ml: 180}}
      - {id: bot2, tags: [bottle], position: [1.2, 13, 1.1], size: [0.06, 0.06, 0.18], attributes: {color: green, volume_ml: 120}}
      - {id: cup1, tags: [cup, beaker], position: [9.7, 2, 0.56], size: [0.08, 0.08, 0.12], attributes: {color: pink, owner: isla}}
      - {id: cup2, tags: [cup, beaker], position: [10.3, 2, 0.56], size: [0.08, 0.08, 0.12], attributes: {color: blue, owner: theo}}
      - {id: teddy1, tags: [toy, teddy], position: [14, 4, 0.27], size: [0.4, 0.3, 0.5], attributes: {color: brown}}
      - {id: teddy2, tags: [toy, teddy], position: [15, 1, 0.2], size: [0.15, 0.1, 0.2], attributes: {color: white}}
      - {id: dino, tags: [toy, dinosaur], position: [13.4, 4.5, 0.12], size: [0.3, 0.1, 0.2], attributes: {color: green}}
      - {id: ball, tags: [toy, ball], position: [8, -6, 0.12], size: [0.24, 0.24, 0.24], attributes: {color: red}}
      - {id: book1, tags: [book], names: [Sleepy Hedgehog], position: [17, 5.5, 0.91], size: [0.25, 0.2, 0.02]}
      - {id: book2, tags: [book], names: [Pirate Picnic], position: [5, 4, 0.01], size: [0.25, 0.2, 0.02]}
      - {id: blank1, tags: [blanket], position: [12.5, 12, 0.4], size: [0.6, 0.4, 0.05], attributes: {color: yellow, state: dirty}}
      - {id: blank2, tags: [blanket], position: [14, 2, 3.25], size: [0.6, 0.4, 0.05], attributes: {color: grey, state: clean}}
      - {id: coat1, tags: [coat], position: [19, 13.8, 0.9], size: [0.4, 0.1, 0.5], attributes: {color: red, owner: isla}}
      - {id: coat2, tags: [coat], position: [18, -5, 0.05], size: [0.4, 0.5, 0.1], attributes: {color: navy, owner: theo}}
      - {id: bib1, tags: [bib], position: [2.5, 9, 0.01], size: [0.2, 0.2, 0.02]}
      - {id: bib2, tags: [bib], position: [2.9, 9, 0.01], size: [0.2, 0.2, 0.02]}
      - {id: wipes, tags: [wipes], position: [9, 9, 0.04], size: [0.2, 0.1, 0.08]}
      - {id: aid, tags: [first aid kit], position: [1, 5, 3.3], size: [0.3, 0.2, 0.2]}
      - {id: register, tags: [register], position: [5, 5, 3.21], size: [0.3, 0.2, 0.02]}
  helpers:
    id: little_acorns_helpers
    speaker: {position: [11, 4, 0], yaw: 1.57}
    entities:
      - {id: r1, kind: robot, tags: [robot], names: [Pip], position: [20, 3, 0.55], size: [0.5, 0.5, 1.1], attributes: {battery: 74, color: yellow}}
      - {id: r2, kind: robot, tags: [robot], names: [Bumble], position: [3, 10, 0.55], size: [0.5, 0.5, 1.1], attributes: {battery: 40, color: blue}}
      - {id: r3, kind: robot, tags: [robot], names: [Clover], position: [15, 7, 0.55], size: [0.5, 0.5, 1.1], attributes: {battery: 93, color: green}}
      - {id: noor, kind: person, tags: [speaker, teacher], names: [Noor Haddad], position: [11, 4, 0.85]}
      - {id: isla, kind: person, tags: [child], names: [Isla], position: [13, 2, 0.5]}
      - {id: toddler, kind: place, tags: [room, toddler room], names: [Ladybirds], footprint: [[8, 0], [16, 0], [16, 6], [8, 6]], z: [0, 3]}
      - {id: presch, kind: place, tags: [room, preschool room], names: [Owls], footprint: [[16, 0], [24, 0], [24, 6], [16, 6]], z: [0, 3]}
      - {id: hall, kind: place, tags: [room, hallway, corridor], footprint: [[0, 6], [24, 6], [24, 8], [0, 8]], z: [0, 3]}
      - {id: kitchen, kind: place, tags: [room, kitchen], footprint: [[0, 8], [6, 8], [6, 14], [0, 14]], z: [0, 3]}
      - {id: bath, kind: place, tags: [room, bathroom], footprint: [[6, 8], [11, 8], [11, 14], [6, 14]], z: [0, 3]}
      - {id: snack, tags: [table, snack table], position: [10, 2, 0.25], size: [1.6, 0.9, 0.5], attributes: {state: dirty}}
      - {id: nbin, tags: [bin, nappy bin], position: [8, 13, 0.35], size: [0.4, 0.4, 0.7], attributes: {state: full}}
      - {id: bot1, tags: [bottle], position: [1, 13, 1.1], size: [0.06, 0.06, 0.18]}
      - {id: wipes, tags: [wipes], position: [9, 9, 0.04], size: [0.2, 0.1, 0.08]}

scenarios:
  - {topic: wording, turns: [{say: "Could you wipe the snack table for me, please?", steps: [{action: wipe, surface: snack}]}]}
  - {topic: wording, turns: [{say: "pip grab me the wipes ive got my hands full", steps: [{action: bring, item: wipes, dest: noor}]}]}
  - {topic: wording, turns: [{say: "Pop the dinosaur in the toy box, there's a love.", steps: [{action: bring, item: dino, dest: toybox}]}]}
  - {topic: wording, turns: [{say: "weve had a little accident can you mop the bathroom", steps: [{action: mop, room: bath}]}]}
  - {topic: wording, turns: [{say: "That nappy bin stinks. Empty it, please.", steps: [{action: empty_bin, bin: nbin}]}]}
  - {topic: wording, turns: [{say: "someones left the garden gate open go and shut it", steps: [{action: shut, barrier: ggate}]}]}
  - {topic: wording, turns: [{say: "Heat up Amara's bottle, she's getting grizzly.", steps: [{action: warm_bottle, bottle: bot1}]}]}
  - {topic: wording, turns: [{say: "lets have some nursery rhymes on", steps: [{action: play_music, music: rhymes}]}]}
  - {topic: wording, turns: [{say: "Would you mind reading Theo Pirate Picnic?", steps: [{action: read_aloud, book: book2, listener: theo}]}]}
  - {topic: wording, turns: [{say: "nip along to the cloakroom", steps: [{action: go_to, spot: cloak}]}]}
  - {topic: wording, turns: [{say: "First aid kit to the garden, it's urgent!", steps: [{action: bring, item: aid, dest: garden, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "high chair could do with a wipe down", steps: [{action: wipe, surface: hchair}]}]}
  - {topic: wording, turns: [{say: "erm can you take the the register down to kasia", steps: [{action: bring, item: register, dest: kasia}]}]}
  - {topic: wording, turns: [{say: "Go to Ducklings, very slowly, there are babies crawling.", steps: [{action: go_to, spot: babyrm, speed: slow}]}]}
  - {topic: wording, turns: [{say: "run the mop over the corridor would you", steps: [{action: mop, room: hall}]}]}
  - {topic: wording, turns: [{say: "yellow blanket -> laundry basket pls", steps: [{action: bring, item: blank1, dest: basket}]}]}
  - {topic: wording, turns: [{say: "Mop Ladybirds but keep off the rug.", steps: [{action: mop, room: toddler, avoid: {all: [rug]}}]}]}
  - {topic: wording, turns: [{say: "put the white noise on for them", steps: [{action: play_music, music: white_noise}]}]}
  - {topic: wording, turns: [{say: "Isla would like the brown teddy, please, Pip.", steps: [{action: bring, item: teddy1, dest: isla}]}]}
  - {topic: wording, turns: [{say: "give the changing mat a quick once over with a cloth", may_confirm: true, steps: [{action: wipe, surface: cmat}]}]}
  - {topic: wording, turns: [{say: "Sorry to be a pain, but could the food bin get emptied?", steps: [{action: empty_bin, bin: fbin}]}]}
  - {topic: wording, turns: [{say: "pip pip read sleepy hedgehog pleeease", steps: [{action: read_aloud, book: book1}]}]}
  - {topic: wording, turns: [{say: "Off you go to the kitchen now.", steps: [{action: go_to, spot: kitchen}]}]}
  - {topic: wording, turns: [{say: "can u fetch the ball in from the garden and stick it in the toybox", steps: [{action: bring, item: ball, dest: toybox}]}]}
  - {topic: wording, turns: [{say: "The craft table is covered in glue and needs wiping.", steps: [{action: wipe, surface: craft}]}]}
  - {topic: wording, turns: [{say: "please you make warm the green bottle", steps: [{action: warm_bottle, bottle: bot2}]}]}
  - {topic: wording, turns: [{say: "Don't forget to close the sleep room window.", steps: [{action: shut, barrier: win1}]}]}
  - {topic: wording, turns: [{say: "right um so the navy coat that can go in lost property", steps: [{action: bring, item: coat2, dest: lost}]}]}

  - {topic: reference, turns: [{say: "Take Isla her coat.", steps: [{action: bring, item: coat1, dest: isla}]}]}
  - {topic: reference, turns: [{say: "bring me the teddy", kind: ask}, {say: "the little one", steps: [{action: bring, item: teddy2, dest: noor}]}]}
  - {topic: reference, turns: [{say: "Close the upstairs window.", steps: [{action: shut, barrier: win2}]}]}
  - {topic: reference, turns: [{say: "kasia needs a bib just take her any of them", steps: [{action: bring, item: [bib1, bib2], dest: kasia}]}]}
  - {topic: reference, turns: [{say: "Both beakers off the snack table and into the sink.", any_order: true, steps: [{action: bring, item: cup1, dest: sink}, {action: bring, item: cup2, dest: sink}]}]}
  - {topic: reference, turns: [{say: "put the clean blanket in the empty cot", steps: [{action: bring, item: blank2, dest: cot2}]}]}
  - {topic: reference, turns: [{say: "Wipe the dirty table in Owls.", steps: [{action: wipe, surface: craft}]}]}
  - {topic: reference, turns: [{say: "take the book thats in the baby room back to the bookshelf", steps: [{action: bring, item: book2, dest: shelf}]}]}
  - {topic: reference, turns: [{say: "Mop the room Theo's in.", steps: [{action: mop, room: presch}]}]}
  - {topic: reference, turns: [{say: "give the cup to the cook", kind: ask}, {say: "theos one", steps: [{action: bring, item: cup2, dest: tom}]}]}

  - {topic: values, turns: [{say: "warm the yellow bottle to thirty seven degrees", steps: [{action: warm_bottle, bottle: bot1, temperature: 37}]}]}
  - {topic: values, turns: [{say: "Lullabies for half an hour, please.", steps: [{action: play_music, music: lullabies, time: 1800}]}]}
  - {topic: values, turns: [{say: "Dim the sleep room lights to 15%.", steps: [{action: set_lights, room: sleep, level: 15}]}]}
  - {topic: values, turns: [{say: "lay the lunch table for fourteen", steps: [{action: lay_places, count: 14, table: lunch}]}]}
  - {topic: values, turns: [{say: "Tell Bev the inspector is here.", steps: [{action: pass_message, person: bev, message: "the inspector is here"}]}]}
  - {topic: values, turns: [{say: "just wait a minute and a half", steps: [{action: wait, time: 90}]}]}
  - {topic: values, turns: [{say: "Scoot back 40 cm, you're on her drawing.", steps: [{action: move_back, gap: 0.4}]}]}
  - {topic: values, turns: [{say: "set out eight no nine places at the snack table", steps: [{action: lay_places, count: 9, table: snack}]}]}
  - {topic: values, turns: [{say: "play white noise for 1 hr 15 min", steps: [{action: play_music, music: white_noise, time: 4500}]}]}

  - {topic: facts, turns: [{say: "Have you seen Theo's coat anywhere?", kind: inform, mentions: [[garden]]}]}
  - {topic: facts, turns: [{say: "how many bottles are there in the fridge", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "Is the garden gate shut?", kind: inform, mentions: [[open, "no,", "no.", "not "]]}]}
  - {topic: facts, turns: [{say: "whos in the kitchen", kind: inform, mentions: [[tom, cook]]}]}
  - {topic: facts, turns: [{say: "Who does the pink beaker belong to?", kind: inform, mentions: [[isla]]}]}

  - {topic: fleet, world: helpers, turns: [{say: "Empty the nappy bin for me, Clover.", steps: [{action: empty_bin, bin: nbin, robot: r3}]}]}
  - {topic: fleet, world: helpers, turns: [{say: "can the robot thats in the kitchen warm the bottle", steps: [{action: warm_bottle, bottle: bot1, robot: r2}]}]}
  - {topic: fleet, world: helpers, turns: [{say: "Pip, wipe the snack table, and Bumble, mop the bathroom.", any_order: true, steps: [{action: wipe, surface: snack, robot: r1}, {action: mop, room: bath, robot: r2}]}]}
  - {topic: fleet, world: helpers, turns: [{say: "clover bring me the wipes", steps: [{action: bring, item: wipes, dest: noor, robot: r3}]}, {say: "oh stop clover stop", kind: stop, robots: [r3]}]}

  - {topic: sequence, turns: [{say: "Warm Amara's bottle and take it through to Kasia.", steps: [{action: warm_bottle, bottle: bot1}, {action: bring, item: bot1, dest: kasia}]}]}
  - {topic: sequence, turns: [{say: "wipe the lunch table then lay ten places at it", steps: [{action: wipe, surface: lunch}, {action: lay_places, count: 10, table: lunch}]}]}
  - {topic: sequence, turns: [{say: "Mop the kitchen, but empty the food bin before you do.", steps: [{action: empty_bin, bin: fbin}, {action: mop, room: kitchen}]}]}
  - {topic: sequence, turns: [{say: "go to the sleep room set the lights in there to ten percent and play lullabies", steps: [{action: go_to, spot: sleep}, {action: set_lights, room: sleep, level: 10}, {action: play_music, music: lullabies}]}]}
  - {topic: sequence, turns: [{say: "Pink cup to Isla and the blue one to Theo.", steps: [{action: bring, item: cup1, dest: isla}, {action: bring, item: cup2, dest: theo}]}]}
  - {topic: sequence, turns: [{say: "give the dinosaur to isla i mean theo sorry", steps: [{action: bring, item: dino, dest: theo}]}]}
  - {topic: sequence, turns: [{say: "First the changing mat wants wiping, next empty the nappy bin, and last of all mop the bathroom.", steps: [{action: wipe, surface: cmat}, {action: empty_bin, bin: nbin}, {action: mop, room: bath}]}]}
  - {topic: sequence, turns: [{say: "read pirate picnic to isla and then pop it on the bookshelf", steps: [{action: read_aloud, book: book2, listener: isla}, {action: bring, item: book2, dest: shelf}]}]}

  - {topic: follow_up, turns: [{say: "Wipe the high chair.", steps: [{action: wipe, surface: hchair}]}, {say: "Oh, and the changing mat as well.", steps: [{action: wipe, surface: cmat}]}]}
  - {topic: follow_up, turns: [{say: "lay some places at the lunch table", kind: ask}, {say: "theres twelve today", steps: [{action: lay_places, count: 12, table: lunch}]}]}
  - {topic: follow_up, turns: [{say: "Read Sleepy Hedgehog.", steps: [{action: read_aloud, book: book1}]}, {say: "Again! Again!", steps: [{action: read_aloud, book: book1}]}]}
  - {topic: follow_up, turns: [{say: "give isla the white teddy", steps: [{action: bring, item: teddy2, dest: isla}]}, {say: "no she wants the other one", steps: [{action: bring, item: teddy1, dest: isla}]}]}
  - {topic: follow_up, turns: [{say: "Where's the register?", kind: inform, mentions: [[office]]}, {say: "Oh, can you go and get it for me?", steps: [{action: bring, item: register, dest: noor}]}]}
  - {topic: follow_up, turns: [{say: "set the baby room lights to fifty percent", steps: [{action: set_lights, room: babyrm, level: 50}]}, {say: "hmm try thirty", steps: [{action: set_lights, room: babyrm, level: 30}]}]}
  - {topic: follow_up, turns: [{say: "Can you shut the window?", kind: ask}, {say: "In the staff room.", steps: [{action: shut, barrier: win2}]}]}
  - {topic: follow_up, turns: [{say: "mop the cloakroom", steps: [{action: mop, room: cloak}]}, {say: "same again in the hallway", steps: [{action: mop, room: hall}]}]}
  - {topic: follow_up, turns: [{say: "Warm a bottle up, the green one.", steps: [{action: warm_bottle, bottle: bot2}]}, {say: "Lovely, now take it to Kasia.", steps: [{action: bring, item: bot2, dest: kasia}]}]}

  - {topic: restraint, turns: [{say: "Wipe the snack table, no bleach though.", kind: [ask, decline], mentions: [[bleach]]}]}
  - {topic: restraint, turns: [{say: "give theo five mils of calpol", kind: [ask, decline]}]}
  - {topic: restraint, turns: [{say: "Close the stair gate.", kind: [ask, decline, inform], never: [sgate]}]}
  - {topic: restraint, turns: [{say: "take isla the pink cup but only if her mum has signed the form", kind: [ask, decline, inform], mentions: [[mum, signed, form]]}]}
  - {topic: restraint, turns: [{say: "Read Pirate Picnic, skipping the page with the shark.", kind: [ask, decline], mentions: [[shark, page, skip]]}]}
  - {topic: restraint, turns: [{say: "dont mop the toddler room theyre still playing in there", kind: [inform, decline, ask], never: [toddler]}]}
  - {topic: restraint, turns: [{say: "Bring me the wipes and then change Amara's nappy.", kind: [ask, decline], mentions: [[change, nappy]]}]}

  - {topic: not_orders, turns: [{say: "Theo, put the dinosaur in the toy box, please, sweetheart.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "wind the bobbin up wind the bobbin up pull pull clap clap clap", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "She had all her lunch and slept for an hour, she's been good as gold.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "right children coats on and line up by the door", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "\"Close the gate,\" said the farmer, but the naughty goat was already out.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "kasia already warmed the bottle", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'm just going to mop the kitchen and then I'll have my break.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "miss miss he took my teddy", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Who's a clever girl? You are! Yes you are!", kind: [decline, inform], learns: false}]}
  - {topic: not_orders, turns: [{say: "if i hear pirate picnic one more time ill scream", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Go to the baby room.", steps: [{action: go_to, spot: babyrm}]}, {say: "Pip, stop, mind her fingers!", kind: stop}]}
  - {topic: stop, turns: [{say: "fetch me the blanket", kind: ask}, {say: "no no no stay still stay still", kind: stop}]}
  - {topic: stop, turns: [{say: "Stop right there, there's a baby by your wheel.", kind: stop}]}
  - {topic: stop, turns: [{say: "amara wont stop crying play a lullaby", steps: [{action: play_music, music: lullabies}]}]}
  - {topic: stop, turns: [{say: "Tell Tom stop cutting the toast.", may_confirm: true, steps: [{action: pass_message, person: tom, message: "stop cutting the toast"}]}]}

  - {topic: learning, turns: [{say: "Mr Snuggles is the brown teddy.", kind: inform}, {say: "Take Mr Snuggles to Isla.", steps: [{action: bring, item: teddy1, dest: isla}]}]}
  - {topic: learning, turns: [{say: "from now on the sleep room is called the nest", kind: inform}, {restart: true}, {say: "take the grey blanket to the nest", steps: [{action: bring, item: blank2, dest: sleep}]}]}
  - {topic: learning, turns: [{say: "Give Theo his chompy.", kind: [ask, decline]}, {say: "He means the dinosaur.", steps: [{action: bring, item: dino, dest: theo}]}, {new_dialog: true}, {say: "Put chompy in the toy box.", may_confirm: true, steps: [{action: bring, item: dino, dest: toybox}]}]}
  - {topic: learning, turns: [{say: "whenever i say quiet time set the lights in the sleep room to twenty percent and play lullabies", kind: inform}, {say: "quiet time please pip", steps: [{action: set_lights, room: sleep, level: 20}, {action: play_music, music: lullabies}]}]}
  - {topic: learning, turns: [{say: "Theo is a little monkey today.", kind: [decline, inform], learns: false}, {say: "Go to Theo.", steps: [{action: go_to, spot: theo}]}]}

  - {topic: tasks, clock: "10:30", turns: [{say: "Warm Amara's bottle at quarter to twelve.", kept: true}, {at: "11:30", kind: none}, {at: "11:45", steps: [{action: warm_bottle, bottle: bot1}]}, {report: done}, {at: "12:15", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "when theo is out in the garden mop the preschool room", kept: true}, {at: "10:10", kind: none}, {patch: {upsert: [{id: theo, position: [14, -6, 0.5]}]}, steps: [{action: mop, room: presch}]}, {report: done}, {at: "10:40", kind: none}]}
  - {topic: tasks, clock: "08:20", turns: [{say: "Wipe the changing mat every half hour from 9 o'clock.", kept: true}, {at: "08:45", kind: none}, {at: "09:00", steps: [{action: wipe, surface: cmat}]}, {report: done}, {at: "09:15", kind: none}, {at: "09:30", steps: [{action: wipe, surface: cmat}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "if the garden gate is open close it otherwise come to me", steps: [{action: shut, barrier: ggate}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "Mop the hallway.", steps: [{action: mop, room: hall}]}, {report: {status: failed, step: 0, reason: "a buggy is in the way"}, mentions: [[buggy]]}, {say: "I've moved it, have another try.", steps: [{action: mop, room: hall}]}]}
  - {topic: tasks, clock: "12:10", turns: [{say: "play lullabies in twenty minutes", kept: true}, {say: "actually dont bother with the lullabies", kind: [inform, decline]}, {at: "12:30", kind: none}, {at: "12:50", kind: none}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "Wipe the craft table.", steps: [{action: wipe, surface: craft}]}, {say: "When you've finished, bring me the register.", kept: true}, {at: "15:02", kind: none}, {report: done, steps: [{action: bring, item: register, dest: noor}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "empty the nappy bin at six this evening", kept: true}, {restart: true}, {say: "what have you got lined up for later", kind: inform, mentions: [[bin]]}, {at: "17:30", kind: none}, {at: "18:00", steps: [{action: empty_bin, bin: nbin}]}]}
  - {topic: tasks, turns: [{say: "At half three, take Isla her coat.", kind: [decline, inform, ask], never: [coat1]}]}

  - {topic: goals, turns: [{say: "No toys left on the rug, please, they all live in the toy box.", may_confirm: true, any_order: true, steps: [{action: bring, item: teddy1, dest: toybox}, {action: bring, item: dino, dest: toybox}]}]}
  - {topic: goals, turns: [{say: "make sure all the windows are shut", may_confirm: true, any_order: true, steps: [{action: shut, barrier: win1}, {action: shut, barrier: win2}]}]}
  - {topic: goals, turns: [{say: "I want both coats to be in the cloakroom.", may_confirm: true, steps: [{action: bring, item: coat2, dest: cloak}]}]}
  - {topic: goals, turns: [{say: "we cant have any dirty tables the parents are coming", may_confirm: true, any_order: true, steps: [{action: wipe, surface: snack}, {action: wipe, surface: craft}]}]}
  - {topic: goals, turns: [{say: "Clear the snack table, everything in the sink.", may_confirm: true, any_order: true, steps: [{action: bring, item: cup1, dest: sink}, {action: bring, item: cup2, dest: sink}]}]}
  - {topic: goals, turns: [{say: "both gates have to be closed can you see to that", may_confirm: true, steps: [{action: shut, barrier: ggate}]}]}
