# A working day at a TV studio. Model-written.
skills:
  run_item:
    says: ["take {item} to {dest}", "bring {item} from {source} to {dest}"]
    roles:
      item: {kinds: [object], tags: [prop, script, microphone, battery, drink, costume, cable]}
      dest: [place, person, object]
      source: [place, object]
      priority: {one_of: {urgent: [urgent, top priority], low: [low priority]}}
    optional: [source, priority]
    effect: {moves: item, to: dest}
  wheel_scenery:
    says: ["wheel {piece} to {area}", "move {piece} to {area}"]
    roles:
      piece: {kinds: [object], tags: [scenery]}
      area: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {moves: piece, to: area}
    needs: {clear: piece}
  travel:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  frame_shot:
    says: ["frame {subject}", "get a {shot} of {subject}"]
    roles:
      subject: [person, object]
      shot: {one_of: {close: [close-up, tight shot], mid: [mid shot, medium shot], wide: [wide shot, long shot]}}
    optional: [shot]
  lamp_on:
    says: ["switch on {lamp}"]
    roles:
      lamp: {kinds: [object], tags: [light]}
    effect: {sets: {lamp: {power: "on"}}}
  lamp_off:
    says: ["switch off {lamp}"]
    roles:
      lamp: {kinds: [object], tags: [light]}
    effect: {sets: {lamp: {power: "off"}}}
  dim_lamp:
    says: ["set {lamp} to {level} percent", "dim {lamp} to {level} percent"]
    roles:
      lamp: {kinds: [object], tags: [light]}
      level: [number]
  shut_door:
    says: ["close {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: open}}
    effect: {sets: {door: {state: closed}}}
  escort:
    says: ["escort {visitor} to {room}", "show {visitor} to {room}"]
    roles:
      visitor: [person]
      room: [place]
    effect: {moves: visitor, to: room}
  sweep_floor:
    says: ["sweep {area}"]
    roles:
      area: [place]
  pan:
    says: ["pan {swing}"]
    roles:
      swing: [angle]
  track_back:
    says: ["track back {gap}", "pull back {gap}"]
    roles:
      gap: [distance]
  record_clip:
    says: ["record for {time}"]
    roles:
      time: [duration]
  announce:
    says: ["announce {message}"]
    roles:
      message: [text]

worlds:
  studio:
    id: harbour_studios
    robot: {position: [10, 4, 0], yaw: 1.57, holding: null}
    speaker: {position: [10, 2, 0], yaw: 1.57}
    entities:
      - {id: robot, kind: robot, names: [Gizmo], attributes: {battery: 64}}
      - &nuala {id: nuala, kind: person, tags: [speaker, floor manager], names: [Nuala Prentice], position: [10, 2, 0.85]}
      - &anjali {id: anjali, kind: person, tags: [presenter], names: [Anjali Rao], position: [4, 13, 0.85]}
      - &fergus {id: fergus, kind: person, tags: [weatherman], names: [Fergus Tolland], position: [17, 4, 0.9]}
      - &benoit {id: benoit, kind: person, tags: [chef], names: [Benoit Sarr], position: [17, 13, 0.9]}
      - {id: hilary, kind: person, tags: [guest, author], names: [Hilary Quayle], position: [27, 3, 0.85]}
      - {id: kwame, kind: person, tags: [sound engineer], names: [Kwame Dunn], position: [26, 4, 4.9]}
      - {id: rosa, kind: person, tags: [director], names: [Rosa Lindqvist], position: [28, 3, 4.85]}
      - &news {id: news, kind: place, tags: [set], names: [news set], footprint: [[0, 10], [7, 10], [7, 16], [0, 16]], z: [0, 4], attributes: {floor: 0}}
      - &cook {id: cook, kind: place, tags: [set], names: [kitchen set], footprint: [[14, 10], [21, 10], [21, 16], [14, 16]], z: [0, 4], attributes: {floor: 0}}
      - &chat {id: chat, kind: place, tags: [set], names: [interview set], footprint: [[0, 1], [7, 1], [7, 7], [0, 7]], z: [0, 4], attributes: {floor: 0}}
      - &wx {id: wx, kind: place, tags: [set], names: [weather set], footprint: [[14, 1], [21, 1], [21, 7], [14, 7]], z: [0, 4], attributes: {floor: 0}}
      - &dock {id: dock, kind: place, tags: [store], names: [scene dock], footprint: [[0, 19], [12, 19], [12, 26], [0, 26]], z: [0, 4], attributes: {floor: 0}}
      - &props {id: props, kind: place, tags: [store], names: [props store], footprint: [[14, 19], [21, 19], [21, 26], [14, 26]], z: [0, 4], attributes: {floor: 0}}
      - &green {id: green, kind: place, tags: [room], names: [green room], footprint: [[24, 0], [30, 0], [30, 6], [24, 6]], z: [0, 3], attributes: {floor: 0}}
      - {id: makeup, kind: place, tags: [room], names: [makeup, make-up room], footprint: [[24, 8], [30, 8], [30, 12], [24, 12]], z: [0, 3], attributes: {floor: 0}}
      - {id: dr1, kind: place, tags: [dressing room], names: [dressing room 1], footprint: [[24, 14], [28, 14], [28, 18], [24, 18]], z: [0, 3], attributes: {floor: 0, owner: anjali}}
      - {id: dr2, kind: place, tags: [dressing room], names: [dressing room 2], footprint: [[24, 19], [28, 19], [28, 23], [24, 23]], z: [0, 3], attributes: {floor: 0, owner: fergus}}
      - {id: dr14, kind: place, tags: [dressing room], names: [dressing room 14], footprint: [[24, 14], [28, 14], [28, 18], [24, 18]], z: [4, 7], attributes: {floor: 1}}
      - {id: gallery, kind: place, tags: [control room], names: [gallery], footprint: [[24, 0], [30, 0], [30, 6], [24, 6]], z: [4, 7], attributes: {floor: 1}}
      - {id: recep, kind: place, tags: [lobby], names: [reception], footprint: [[33, 0], [40, 0], [40, 8], [33, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: desk, tags: [desk], names: [news desk], position: [4, 12, 0.4], size: [2.4, 0.9, 0.8]}
      - {id: counter, tags: [counter, worktop], position: [17, 12, 0.45], size: [3, 0.9, 0.9]}
      - &sofa_r {id: sofa_r, tags: [scenery, sofa], position: [3, 5, 0.4], size: [2.2, 0.9, 0.8], attributes: {color: red, weight_kg: 70}}
      - {id: sofa_g, tags: [scenery, sofa], position: [2, 22, 0.4], size: [2.2, 0.9, 0.8], attributes: {color: grey, weight_kg: 85}}
      - &lectern {id: lectern, tags: [scenery, lectern], position: [5, 22, 0.6], size: [0.6, 0.5, 1.2], attributes: {weight_kg: 18}}
      - &piano {id: piano, tags: [scenery, piano], position: [9, 23, 0.6], size: [1.5, 0.7, 1.2], attributes: {color: black, weight_kg: 230}}
      - {id: palm, tags: [scenery, palm tree, plant], position: [6, 2, 1], size: [0.7, 0.7, 2], attributes: {weight_kg: 25}}
      - {id: plinth, tags: [scenery, plinth], position: [1, 2, 0.5], size: [0.5, 0.5, 1], attributes: {color: white, weight_kg: 30}}
      - {id: trophy, tags: [prop, trophy], position: [1, 2, 1.2], size: [0.2, 0.2, 0.4], attributes: {color: gold}}
      - &globe {id: globe, tags: [prop, globe], position: [16, 22, 0.25], size: [0.4, 0.4, 0.5]}
      - {id: brolly, tags: [prop, umbrella], position: [19, 22, 0.45], size: [0.1, 0.1, 0.9], attributes: {color: yellow}}
      - {id: cake, tags: [prop, cake], position: [16.3, 12, 1], size: [0.3, 0.3, 0.2]}
      - {id: book, tags: [prop, book], position: [25, 2, 0.02], size: [0.15, 0.22, 0.04], attributes: {owner: hilary}}
      - {id: scr_p, tags: [script], position: [29, 2, 4.01], size: [0.21, 0.3, 0.02], attributes: {color: pink}}
      - {id: scr_w, tags: [script], position: [3.4, 12, 0.81], size: [0.21, 0.3, 0.02], attributes: {color: white}}
      - {id: mic3, tags: [microphone, radio mic], names: [mic 3], position: [25, 5, 4.02], size: [0.07, 0.1, 0.04], attributes: {battery: 91}}
      - {id: mic4, tags: [microphone, radio mic], names: [mic 4], position: [29, 5, 0.02], size: [0.07, 0.1, 0.04], attributes: {battery: 12}}
      - {id: mic15, tags: [microphone, radio mic], names: [mic 15], position: [25, 9, 0.02], size: [0.07, 0.1, 0.04], attributes: {battery: 58}}
      - {id: wat1, tags: [drink, water, bottle], position: [25, 5, 0.12], size: [0.07, 0.07, 0.24]}
      - {id: wat2, tags: [drink, water, bottle], position: [25.3, 5, 0.12], size: [0.07, 0.07, 0.24]}
      - {id: coffee, tags: [drink, coffee], position: [35, 3, 0.06], size: [0.09, 0.09, 0.12]}
      - {id: jk_a, tags: [costume, jacket], position: [25, 15, 0.5], size: [0.5, 0.1, 0.8], attributes: {color: purple, owner: anjali}}
      - {id: jk_f, tags: [costume, jacket], position: [25, 20, 0.5], size: [0.5, 0.1, 0.8], attributes: {color: brown, owner: fergus}}
      - {id: cab5, tags: [cable], position: [15, 25, 0.05], size: [0.3, 0.3, 0.1], attributes: {color: black, length_m: 5}}
      - {id: cab20, tags: [cable], position: [20, 25, 0.1], size: [0.5, 0.5, 0.2], attributes: {color: orange, length_m: 20}}
      - &key {id: key, tags: [light], names: [key light], position: [2, 11, 3.5], size: [0.4, 0.4, 0.4], attributes: {power: "on"}}
      - {id: fill, tags: [light], names: [fill light], position: [6, 11, 3.5], size: [0.4, 0.4, 0.4], attributes: {power: "on"}}
      - &spot {id: spot, tags: [light, spotlight], position: [4, 3, 3.5], size: [0.4, 0.4, 0.4], attributes: {power: "off"}}
      - {id: soft, tags: [light, softbox], position: [18, 11, 3.5], size: [0.9, 0.9, 0.4], attributes: {power: "off"}}
      - {id: flood, tags: [light, floodlight], position: [18, 2, 3.5], size: [0.4, 0.4, 0.4], attributes: {power: "on"}}
      - {id: d_stu, tags: [door], names: [studio door], position: [22, 8, 1.1], size: [0.1, 1.6, 2.2], attributes: {state: open}}
      - {id: d_load, tags: [door], names: [loading door], position: [6, 26, 1.8], size: [4, 0.1, 3.6], attributes: {state: open}}
      - {id: d_fire, tags: [door], names: [fire door], position: [-0.5, 8, 1.1], size: [0.1, 1, 2.2], attributes: {state: closed}}
      - &crane {id: crane, tags: [camera crane, jib], position: [10, 12, 1.2], size: [1.2, 3, 2.4]}
      - {id: prompter, tags: [autocue, teleprompter], position: [4, 9, 0.8], size: [0.6, 0.6, 1.6]}
  live_show:
    id: harbour_studios_live
    speaker: {position: [10, 2, 0], yaw: 1.57}
    entities:
      - {id: u1, kind: robot, tags: [robot], names: [Alfie, unit 1], position: [2, 14, 0.7], size: [0.8, 0.8, 1.4], attributes: {battery: 77, status: idle}}
      - {id: u2, kind: robot, tags: [robot], names: [Greta, unit 2], position: [19, 14, 0.7], size: [0.8, 0.8, 1.4], attributes: {battery: 19, status: idle}}
      - {id: u3, kind: robot, tags: [robot], names: [Orson, unit 3], position: [7, 21, 0.7], size: [0.8, 0.8, 1.4], attributes: {battery: 94, status: idle}}
      - *nuala
      - *anjali
      - *fergus
      - *benoit
      - *news
      - *cook
      - *chat
      - *wx
      - *dock
      - *props
      - *green
      - *sofa_r
      - *lectern
      - *piano
      - *globe
      - *key
      - *spot
      - *crane

scenarios:
  - {topic: wording, turns: [{say: "Take the globe to the weather set.", steps: [{action: run_item, item: globe, dest: wx}]}]}
  - {topic: wording, turns: [{say: "wheel the piano onto the interview set please", steps: [{action: wheel_scenery, piece: piano, area: chat}]}]}
  - {topic: wording, turns: [{say: "Give me a close-up on the cake.", steps: [{action: frame_shot, subject: cake, shot: close}]}]}
  - {topic: wording, turns: [{say: "kill the floodlight", steps: [{action: lamp_off, lamp: flood}]}]}
  - {topic: wording, turns: [{say: "Spotlight on, thank you.", steps: [{action: lamp_on, lamp: spot}]}]}
  - {topic: wording, turns: [{say: "can we get that studio door shut we're picking up the corridor", steps: [{action: shut_door, door: d_stu}]}]}
  - {topic: wording, turns: [{say: "Would you be an angel and walk Hilary round to makeup?", steps: [{action: escort, visitor: hilary, room: makeup}]}]}
  - {topic: wording, turns: [{say: "kitchen set could do with a sweep theres flour everywhere", steps: [{action: sweep_floor, area: cook}]}]}
  - {topic: wording, turns: [{say: "Pink script to Anjali, urgent.", steps: [{action: run_item, item: scr_p, dest: anjali, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "er pop up to the the gallery would you", steps: [{action: travel, spot: gallery}]}]}
  - {topic: wording, turns: [{say: "Fergus needs the umbrella for his bit.", steps: [{action: run_item, item: brolly, dest: fergus}]}]}
  - {topic: wording, turns: [{say: "gizmo wide shot of benoit", steps: [{action: frame_shot, subject: benoit, shot: wide}]}]}
  - {topic: wording, turns: [{say: "Trundle the lectern out to the news set, slowly, it's got a dodgy castor.", steps: [{action: wheel_scenery, piece: lectern, area: news, speed: slow}]}]}
  - {topic: wording, turns: [{say: "lets have the soft box on", steps: [{action: lamp_on, lamp: soft}]}]}
  - {topic: wording, turns: [{say: "pls drop mic 3 off w/ Fergus thx", steps: [{action: run_item, item: mic3, dest: fergus}]}]}
  - {topic: wording, turns: [{say: "The palm tree's going back in the scene dock, so if you could do the honours.", steps: [{action: wheel_scenery, piece: palm, area: dock}]}]}
  - {topic: wording, turns: [{say: "fetch us that coffee from reception im dying here", steps: [{action: run_item, item: coffee, dest: nuala, source: recep}]}]}
  - {topic: wording, turns: [{say: "Make your way to the kitchen set and keep well away from the jib.", steps: [{action: travel, spot: cook, avoid: {all: [crane]}}]}]}
  - {topic: wording, turns: [{say: "ok so bring the key light down to sixty percent", steps: [{action: dim_lamp, lamp: key, level: 60}]}]}
  - {topic: wording, turns: [{say: "Line up a mid shot of the presenter.", steps: [{action: frame_shot, subject: anjali, shot: mid}]}]}
  - {topic: wording, turns: [{say: "stick the trophy on the news desk for me darling", steps: [{action: run_item, item: trophy, dest: desk}]}]}
  - {topic: wording, turns: [{say: "Loading door's letting the rain in. Shut it.", steps: [{action: shut_door, door: d_load}]}]}
  - {topic: wording, turns: [{say: "please you can show mister sarr to the green room", steps: [{action: escort, visitor: benoit, room: green}]}]}
  - {topic: wording, turns: [{say: "Over here a sec, Gizmo, come to me.", steps: [{action: travel, spot: nuala}]}]}
  - {topic: wording, turns: [{say: "i want the gray couch on the weather set", steps: [{action: wheel_scenery, piece: sofa_g, area: wx}]}]}
  - {topic: wording, turns: [{say: "swich off teh fill light", steps: [{action: lamp_off, lamp: fill}]}]}
  - {topic: wording, turns: [{say: "Low priority, but the orange cable should go up to Kwame.", steps: [{action: run_item, item: cab20, dest: kwame, priority: low}]}]}
  - {topic: wording, turns: [{say: "do you mind running a broom over the scene dock", steps: [{action: sweep_floor, area: dock}]}]}

  - {topic: reference, turns: [{say: "Whichever radio mic has the least battery, take it to the sound engineer.", steps: [{action: run_item, item: mic4, dest: kwame}]}]}
  - {topic: reference, turns: [{say: "get anjalis jacket over to makeup", steps: [{action: run_item, item: jk_a, dest: makeup}]}]}
  - {topic: reference, turns: [{say: "Sofa onto the news set, please.", kind: ask}, {say: "The one that's in the scene dock.", steps: [{action: wheel_scenery, piece: sofa_g, area: news}]}]}
  - {topic: reference, turns: [{say: "give the chef a bottle of water", steps: [{action: run_item, item: [wat1, wat2], dest: benoit}]}]}
  - {topic: reference, turns: [{say: "I need the longer cable on the interview set.", steps: [{action: run_item, item: cab20, dest: chat}]}]}
  - {topic: reference, turns: [{say: "close up of whatever is on top of the plinth", steps: [{action: frame_shot, subject: trophy, shot: close}]}]}
  - {topic: reference, turns: [{say: "Turn off both lights on the news set.", any_order: true, steps: [{action: lamp_off, lamp: key}, {action: lamp_off, lamp: fill}]}]}
  - {topic: reference, turns: [{say: "sweep the dressing room upstairs", steps: [{action: sweep_floor, area: dr14}]}]}
  - {topic: reference, turns: [{say: "Bring me the script.", kind: ask}, {say: "Not the pink one.", steps: [{action: run_item, item: scr_w, dest: nuala}]}]}
  - {topic: reference, turns: [{say: "leave the umbrella in the weathermans dressing room", steps: [{action: run_item, item: brolly, dest: dr2}]}]}

  - {topic: values, turns: [{say: "pan left thirty degrees", steps: [{action: pan, swing: 0.5236}]}]}
  - {topic: values, turns: [{say: "Pan a quarter turn to the right.", steps: [{action: pan, swing: -1.5708}]}]}
  - {topic: values, turns: [{say: "Track back six feet.", steps: [{action: track_back, gap: 1.8288}]}]}
  - {topic: values, turns: [{say: "record for two and a half minutes", steps: [{action: record_clip, time: 150}]}]}
  - {topic: values, turns: [{say: "Fill light at 35%.", steps: [{action: dim_lamp, lamp: fill, level: 35}]}]}
  - {topic: values, turns: [{say: "mic fifteen to dressing room fourteen", steps: [{action: run_item, item: mic15, dest: dr14}]}]}
  - {topic: values, turns: [{say: "Announce \"phones on silent\"", steps: [{action: announce, message: "phones on silent"}]}]}
  - {topic: values, turns: [{say: "pull back 250cm", steps: [{action: track_back, gap: 2.5}]}]}
  - {topic: values, turns: [{say: "record for one minute twenty", steps: [{action: record_clip, time: 80}]}]}

  - {topic: facts, turns: [{say: "Where's our guest got to?", kind: inform, mentions: [[green room]]}]}
  - {topic: facts, turns: [{say: "how much battery is left in mic four", kind: inform, mentions: [["12", twelve]]}]}
  - {topic: facts, turns: [{say: "Who's up in the gallery?", kind: inform, mentions: [[kwame], [rosa]]}]}
  - {topic: facts, turns: [{say: "how many dressing rooms have we got", kind: inform, mentions: [["3", three]]}]}
  - {topic: facts, turns: [{say: "Whose is the brown jacket?", kind: inform, mentions: [[fergus]]}]}

  - {topic: fleet, world: live_show, turns: [{say: "Greta, tight shot on Benoit.", steps: [{action: frame_shot, subject: benoit, shot: close, robot: u2}]}]}
  - {topic: fleet, world: live_show, turns: [{say: "unit one to the weather set unit three to the green room", any_order: true, steps: [{action: travel, spot: wx, robot: u1}, {action: travel, spot: green, robot: u3}]}]}
  - {topic: fleet, world: live_show, turns: [{say: "Can the robot closest to the piano wheel it to the interview set?", steps: [{action: wheel_scenery, piece: piano, area: chat, robot: u3}]}]}
  - {topic: fleet, world: live_show, turns: [{say: "alfie stop youre in shot", kind: stop, robots: [u1]}]}

  - {topic: sequence, turns: [{say: "Sweep the interview set, then wheel the piano there.", steps: [{action: sweep_floor, area: chat}, {action: wheel_scenery, piece: piano, area: chat}]}]}
  - {topic: sequence, turns: [{say: "spotlight on close up of the trophy record for ten seconds", steps: [{action: lamp_on, lamp: spot}, {action: frame_shot, subject: trophy, shot: close}, {action: record_clip, time: 10}]}]}
  - {topic: sequence, turns: [{say: "Before you record for thirty seconds, close the studio door.", steps: [{action: shut_door, door: d_stu}, {action: record_clip, time: 30}]}]}
  - {topic: sequence, turns: [{say: "take hilary to makeup no sorry to the interview set", steps: [{action: escort, visitor: hilary, room: chat}]}]}
  - {topic: sequence, turns: [{say: "Put the trophy on the counter and then move the plinth to the scene dock.", steps: [{action: run_item, item: trophy, dest: counter}, {action: wheel_scenery, piece: plinth, area: dock}]}]}
  - {topic: sequence, turns: [{say: "book to anjali globe to fergus and the coffee to rosa", steps: [{action: run_item, item: book, dest: anjali}, {action: run_item, item: globe, dest: fergus}, {action: run_item, item: coffee, dest: rosa}]}]}
  - {topic: sequence, turns: [{say: "Softbox on, set it to 70 percent, and lastly frame the chef.", steps: [{action: lamp_on, lamp: soft}, {action: dim_lamp, lamp: soft, level: 70}, {action: frame_shot, subject: benoit}]}]}
  - {topic: sequence, turns: [{say: "pan right forty five degrees but first track back two meters", steps: [{action: track_back, gap: 2}, {action: pan, swing: -0.7854}]}]}

  - {topic: follow_up, turns: [{say: "Close-up of Anjali.", steps: [{action: frame_shot, subject: anjali, shot: close}]}, {say: "Now the same on Fergus.", steps: [{action: frame_shot, subject: fergus, shot: close}]}]}
  - {topic: follow_up, turns: [{say: "key light to fifty percent", steps: [{action: dim_lamp, lamp: key, level: 50}]}, {say: "hmm make that forty", steps: [{action: dim_lamp, lamp: key, level: 40}]}]}
  - {topic: follow_up, turns: [{say: "Wheel the lectern.", kind: ask}, {say: "Onto the weather set.", steps: [{action: wheel_scenery, piece: lectern, area: wx}]}]}
  - {topic: follow_up, turns: [{say: "wheres the globe", kind: inform, mentions: [[props]]}, {say: "bring it to me then", steps: [{action: run_item, item: globe, dest: nuala}]}]}
  - {topic: follow_up, turns: [{say: "Purple jacket to makeup.", steps: [{action: run_item, item: jk_a, dest: makeup}]}, {say: "The other jacket as well.", steps: [{action: run_item, item: jk_f, dest: makeup}]}]}
  - {topic: follow_up, turns: [{say: "record for fifteen seconds", steps: [{action: record_clip, time: 15}]}, {say: "lovely and once more", steps: [{action: record_clip, time: 15}]}]}
  - {topic: follow_up, turns: [{say: "Show Hilary to the interview set.", steps: [{action: escort, visitor: hilary, room: chat}]}, {say: "And take her mic 3.", steps: [{action: run_item, item: mic3, dest: hilary}]}]}
  - {topic: follow_up, turns: [{say: "sweep the dressing room", kind: ask}, {say: "number two", steps: [{action: sweep_floor, area: dr2}]}]}
  - {topic: follow_up, turns: [{say: "Take the cable to Kwame.", kind: ask}, {say: "Oh, forget it, he's found one.", kind: [inform, decline, stop]}, {say: "Floodlight off.", steps: [{action: lamp_off, lamp: flood}]}]}

  - {topic: restraint, turns: [{say: "Wheel the piano to the news set without making any noise.", kind: [ask, decline], mentions: [[noise]]}]}
  - {topic: restraint, turns: [{say: "close up of anjali but keep the logo out of the picture", kind: [ask, decline], mentions: [[logo]]}]}
  - {topic: restraint, turns: [{say: "Mic 8 to Fergus.", kind: [ask, decline], never: [mic3, mic4, mic15]}]}
  - {topic: restraint, turns: [{say: "close the fire door", kind: [ask, decline, inform], never: [d_fire, d_stu, d_load]}]}
  - {topic: restraint, turns: [{say: "Whatever you do, don't switch off the key light.", kind: [inform, decline, ask], never: [key]}]}
  - {topic: restraint, turns: [{say: "record for twenty seconds at fifty frames a second", kind: [ask, decline], mentions: [[frames, fifty, "50"]]}]}
  - {topic: restraint, turns: [{say: "Take the cake to the green room, provided legal have signed it off.", kind: [ask, decline], mentions: [[legal, signed]]}]}

  - {topic: not_orders, turns: [{say: "Kwame, love, can you bring mic 3 down with you?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "and now lets go over to fergus for a look at the weekend weather", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Showers will sweep across the north by teatime.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "one two one two testing sibilance sibilance", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "It took four of us to move the piano to the scene dock last night.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ill walk hilary to makeup myself", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Her next line is \"switch off the spotlight\", and then she storms out.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "that close up of the cake was gorgeous", kind: [decline, inform], learns: false}]}
  - {topic: not_orders, turns: [{say: "Hi Mum, no, I'm at work, we're on air in a minute.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "rosa is still deciding whether she wants the red sofa on the news set", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Stop stop stop, you're on the cable!", kind: stop}]}
  - {topic: stop, turns: [{say: "piano to the kitchen set", steps: [{action: wheel_scenery, piece: piano, area: cook}]}, {say: "hang on hang on dont move", kind: stop}]}
  - {topic: stop, turns: [{say: "Take the jacket to reception.", kind: ask}, {say: "Halt, we're live!", kind: stop}]}
  - {topic: stop, turns: [{say: "stop by the green room would you", steps: [{action: travel, spot: green}]}]}
  - {topic: stop, turns: [{say: "Cut the fill light.", steps: [{action: lamp_off, lamp: fill}]}]}

  - {topic: learning, turns: [{say: "A lav is a radio mic.", kind: inform}, {say: "Bring me the lav that's in makeup.", steps: [{action: run_item, item: mic15, dest: nuala}]}]}
  - {topic: learning, turns: [{say: "we call the gallery the fishbowl", kind: inform}, {restart: true}, {say: "coffee to the fishbowl", steps: [{action: run_item, item: coffee, dest: gallery}]}]}
  - {topic: learning, turns: [{say: "Wheel the joanna to the news set.", kind: [ask, decline]}, {say: "I mean the piano.", steps: [{action: wheel_scenery, piece: piano, area: news}]}, {new_dialog: true}, {say: "Wheel the joanna to the weather set.", may_confirm: true, steps: [{action: wheel_scenery, piece: piano, area: wx}]}]}
  - {topic: learning, turns: [{say: "douse means switch off", kind: inform}, {say: "douse the floodlight", steps: [{action: lamp_off, lamp: flood}]}]}
  - {topic: learning, turns: [{say: "When I say lock up, close the studio door and then close the loading door.", kind: inform}, {say: "Lock up.", steps: [{action: shut_door, door: d_stu}, {action: shut_door, door: d_load}]}]}

  - {topic: tasks, clock: "08:00", turns: [{say: "At quarter past eight, show Hilary to the interview set.", kept: true}, {at: "08:10", kind: none}, {at: "08:15", steps: [{action: escort, visitor: hilary, room: chat}]}, {report: done}, {at: "08:30", kind: none}]}
  - {topic: tasks, clock: "11:40", turns: [{say: "softbox on in ten minutes", kept: true}, {at: "11:45", kind: none}, {at: "11:50", steps: [{action: lamp_on, lamp: soft}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "As soon as Hilary is in makeup, take her book to Anjali.", kept: true}, {at: "09:05", kind: none}, {patch: {upsert: [{id: hilary, position: [27, 10, 0.85]}]}, steps: [{action: run_item, item: book, dest: anjali}]}]}
  - {topic: tasks, clock: "09:45", turns: [{say: "starting at ten sweep the kitchen set every half hour", kept: true}, {at: "10:00", steps: [{action: sweep_floor, area: cook}]}, {report: done}, {at: "10:15", kind: none}, {at: "10:30", steps: [{action: sweep_floor, area: cook}]}]}
  - {topic: tasks, clock: "12:55", turns: [{say: "If the loading door's still open, close it.", steps: [{action: shut_door, door: d_load}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "lectern to the news set", steps: [{action: wheel_scenery, piece: lectern, area: news}]}, {report: {status: failed, step: 0, reason: "a castor jammed"}, mentions: [[castor, jammed]]}, {say: "have another go", steps: [{action: wheel_scenery, piece: lectern, area: news}]}]}
  - {topic: tasks, clock: "16:00", turns: [{say: "Piano on the interview set at 4.30pm.", kept: true}, {say: "Band's pulled out, cancel the piano.", kind: [inform, decline]}, {at: "16:30", kind: none}]}
  - {topic: tasks, clock: "13:10", turns: [{say: "take the cake to the green room", steps: [{action: run_item, item: cake, dest: green}]}, {say: "when youve done that sweep the kitchen set", kept: true}, {at: "13:12", kind: none}, {report: done, steps: [{action: sweep_floor, area: cook}]}]}
  - {topic: tasks, turns: [{say: "Switch the key light off at seven tonight.", kind: [ask, decline, inform], never: [key]}]}

  - {topic: goals, turns: [{say: "We need every door closed for the take.", may_confirm: true, any_order: true, steps: [{action: shut_door, door: d_stu}, {action: shut_door, door: d_load}]}]}
  - {topic: goals, turns: [{say: "make sure no lights are left on", may_confirm: true, any_order: true, steps: [{action: lamp_off, lamp: key}, {action: lamp_off, lamp: fill}, {action: lamp_off, lamp: flood}]}]}
  - {topic: goals, turns: [{say: "Swap the two sofas over.", may_confirm: true, any_order: true, steps: [{action: wheel_scenery, piece: sofa_r, area: dock}, {action: wheel_scenery, piece: sofa_g, area: chat}]}]}
  - {topic: goals, turns: [{say: "all the radio mics need to end up in the gallery", may_confirm: true, any_order: true, steps: [{action: run_item, item: mic4, dest: gallery}, {action: run_item, item: mic15, dest: gallery}]}]}
  - {topic: goals, turns: [{say: "Empty the scene dock onto the weather set.", may_confirm: true, any_order: true, steps: [{action: wheel_scenery, piece: sofa_g, area: wx}, {action: wheel_scenery, piece: lectern, area: wx}, {action: wheel_scenery, piece: piano, area: wx}]}]}
  - {topic: goals, turns: [{say: "see that each jacket gets to its owner", may_confirm: true, any_order: true, steps: [{action: run_item, item: jk_a, dest: anjali}, {action: run_item, item: jk_f, dest: fergus}]}]}
