# A three-storey alpine ski lodge with one service robot; a host, seasonal staff and guests, many speaking English as a second language. Model-written.
skills:
  deliver:
    says: ["bring {item} to {recipient}", "take {item} from {source} to {recipient}"]
    roles:
      item: {kinds: [object], tags: [skis, snowboard, boots, helmet, poles, goggles, luggage, towels, blanket, firewood, food]}
      recipient: [place, person]
      source: [place]
      speed: {one_of: [slow, fast]}
    optional: [source, speed]
    effect: {moves: item, to: recipient}
  serve_drink:
    says: ["serve {drink} to {guest}", "serve {cups} cups of {drink} to {guest}"]
    roles:
      drink: {one_of: {cocoa: [cocoa, hot chocolate], mulled_wine: [mulled wine, gluhwein], tea: [tea], coffee: [coffee]}}
      guest: [person, place]
      cups: [number]
    optional: [cups]
  wax:
    says: ["wax {gear}"]
    roles:
      gear: {kinds: [object], tags: [skis, snowboard], where: {base: unwaxed}}
    effect: {sets: {gear: {base: waxed}}}
  dry_boots:
    says: ["dry {boots}", "dry {boots} for {time}"]
    roles:
      boots: {kinds: [object], tags: [boots], where: {state: wet}}
      time: [duration]
    optional: [time]
    effect: {sets: {boots: {state: dry}}}
  clear_snow:
    says: ["clear the snow from {area}", "shovel {area}"]
    roles:
      area: {kinds: [place], tags: [outdoor]}
      avoid: {kinds: [object, place], many: true}
    optional: [avoid]
    effect: {sets: {area: {surface: cleared}}}
  vacuum:
    says: ["vacuum {room}"]
    roles:
      room: [place]
      avoid: {kinds: [object, place], many: true}
    optional: [avoid]
  set_heat:
    says: ["set {room} to {celsius} degrees", "heat {room} to {celsius} degrees"]
    roles:
      room: [place]
      celsius: [number]
  light_fire:
    says: ["light {fire}"]
    roles:
      fire: {kinds: [object], tags: [fireplace, stove], where: {state: unlit}}
    effect: {sets: {fire: {state: lit}}}
    act_at: 0.98
  escort:
    says: ["show {guest} to {place}", "guide {guest} to {place}"]
    roles:
      guest: [person]
      place: [place]
    effect: {moves: guest, to: place}
  go_to:
    says: ["go to {place}"]
    roles:
      place: [place, person]
      avoid: {kinds: [object, place], many: true}
    optional: [avoid]
    effect: {goes: place}
  post_notice:
    says: ["post a notice saying {words}"]
    roles:
      words: [text]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]

worlds:
  ski_lodge:
    id: ski_lodge
    robot: {position: [1.0, 1.0, 0], yaw: 0, holding: null}
    speaker: {position: [3.0, 1.0, 0], yaw: 0}
    entities:
      - {id: rec, kind: place, tags: [reception, lobby], footprint: [[0, 0], [8, 0], [8, 8], [0, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: lng, kind: place, tags: [lounge], footprint: [[8, 0], [18, 0], [18, 8], [8, 8]], z: [0, 3], attributes: {floor: 0, temperature: 21}}
      - {id: din, kind: place, tags: [dining room], footprint: [[18, 0], [28, 0], [28, 8], [18, 8]], z: [0, 3], attributes: {floor: 0, temperature: 19}}
      - {id: kit, kind: place, tags: [kitchen], footprint: [[28, 0], [34, 0], [34, 8], [28, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: ski, kind: place, tags: [ski room], footprint: [[0, 9], [10, 9], [10, 16], [0, 16]], z: [0, 3], attributes: {floor: 0}}
      - {id: boot, kind: place, tags: [boot room], footprint: [[10, 9], [18, 9], [18, 16], [10, 16]], z: [0, 3], attributes: {floor: 0}}
      - {id: wk, kind: place, tags: [workshop], footprint: [[18, 9], [24, 9], [24, 16], [18, 16]], z: [0, 3], attributes: {floor: 0}}
      - {id: sau, kind: place, tags: [sauna], footprint: [[24, 9], [28, 9], [28, 16], [24, 16]], z: [0, 3], attributes: {floor: 0, temperature: 60}}
      - {id: lin, kind: place, tags: [linen room], footprint: [[28, 9], [34, 9], [34, 16], [28, 16]], z: [0, 3], attributes: {floor: 0}}
      - {id: r11, kind: place, tags: [bedroom], names: [room 11], footprint: [[0, 0], [6, 0], [6, 6], [0, 6]], z: [3.2, 6.2], attributes: {floor: 1, owner: ingrid, temperature: 20}}
      - {id: r12, kind: place, tags: [bedroom], names: [room 12], footprint: [[6, 0], [12, 0], [12, 6], [6, 6]], z: [3.2, 6.2], attributes: {floor: 1, owner: matteo, temperature: 16}}
      - {id: r14, kind: place, tags: [bedroom], names: [room 14], footprint: [[12, 0], [18, 0], [18, 6], [12, 6]], z: [3.2, 6.2], attributes: {floor: 1, temperature: 18}}
      - {id: la1, kind: place, tags: [landing], footprint: [[0, 6], [18, 6], [18, 9], [0, 9]], z: [3.2, 6.2], attributes: {floor: 1}}
      - {id: r21, kind: place, tags: [bedroom], names: [room 21], footprint: [[0, 0], [6, 0], [6, 6], [0, 6]], z: [6.4, 9.4], attributes: {floor: 2, owner: harriet, temperature: 22}}
      - {id: r22, kind: place, tags: [bedroom], names: [room 22], footprint: [[6, 0], [12, 0], [12, 6], [6, 6]], z: [6.4, 9.4], attributes: {floor: 2, temperature: 19}}
      - {id: suite, kind: place, tags: [bedroom, suite], names: [Edelweiss Suite], footprint: [[12, 0], [18, 0], [18, 6], [12, 6]], z: [6.4, 9.4], attributes: {floor: 2, owner: kenji, temperature: 21}}
      - {id: la2, kind: place, tags: [landing], footprint: [[0, 6], [18, 6], [18, 9], [0, 9]], z: [6.4, 9.4], attributes: {floor: 2}}
      - {id: ter, kind: place, tags: [terrace, outdoor], footprint: [[8, -8], [28, -8], [28, -1], [8, -1]], z: [0, 3], attributes: {surface: snowy}}
      - {id: path, kind: place, tags: [path, outdoor], names: [front path], footprint: [[2, -14], [6, -14], [6, -1], [2, -1]], z: [0, 3], attributes: {surface: snowy}}
      - {id: park, kind: place, tags: [car park, outdoor], footprint: [[-18, -20], [0, -20], [0, -4], [-18, -4]], z: [0, 3], attributes: {surface: cleared}}
      - {id: shed, kind: place, tags: [woodshed], footprint: [[37, 0], [42, 0], [42, 5], [37, 5]], z: [0, 3]}
      - {id: ka1, kind: place, tags: [locker], footprint: [[-3, 9], [-1, 9], [-1, 11], [-3, 11]], z: [0, 3], attributes: {row: A, locker: 1}}
      - {id: ka2, kind: place, tags: [locker], footprint: [[-3, 12], [-1, 12], [-1, 14], [-3, 14]], z: [0, 3], attributes: {row: A, locker: 2}}
      - {id: kb1, kind: place, tags: [locker], footprint: [[-6, 9], [-4, 9], [-4, 11], [-6, 11]], z: [0, 3], attributes: {row: B, locker: 1}}
      - {id: kb2, kind: place, tags: [locker], footprint: [[-6, 12], [-4, 12], [-4, 14], [-6, 14]], z: [0, 3], attributes: {row: B, locker: 2}}
      - {id: robot, tags: [robot], names: [Yeti], position: [1.0, 1.0, 0.55], size: [0.9, 0.7, 1.1], attributes: {battery: 77}}
      - {id: vreni, kind: person, tags: [speaker, host], names: [Vreni Aldegger], position: [3.0, 1.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: ingrid, kind: person, tags: [guest], names: [Ingrid Solvang], position: [8.83, 1.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: matteo, kind: person, tags: [guest], names: [Matteo Ferrandi], position: [18.83, 1.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: harriet, kind: person, tags: [guest], names: [Harriet Plumley], position: [5.0, 1.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: kenji, kind: person, tags: [guest], names: [Kenji Morisato], position: [8.83, -7.12, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: luc, kind: person, tags: [instructor], names: [Luc Bonnard], position: [0.83, 9.88, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: pavel, kind: person, tags: [chef], names: [Pavel Drozdik], position: [29.0, 1.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: josie, kind: person, tags: [housekeeper], names: [Josie Tarrant], position: [29.0, 9.88, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: s1, tags: [skis], position: [2.5, 9.88, 0.85], size: [0.2, 0.2, 1.7], attributes: {color: red, length_cm: 170, base: unwaxed, owner: ingrid}}
      - {id: s2, tags: [skis], position: [19.0, 9.88, 0.925], size: [0.2, 0.2, 1.85], attributes: {color: red, length_cm: 185, base: unwaxed, owner: matteo}}
      - {id: s3, tags: [skis], position: [4.17, 9.88, 0.89], size: [0.2, 0.2, 1.78], attributes: {color: black, length_cm: 178, base: waxed, owner: luc}}
      - {id: s4, tags: [skis], names: [rental 108], position: [5.83, 9.88, 0.8], size: [0.2, 0.2, 1.6], attributes: {color: blue, length_cm: 160, base: unwaxed}}
      - {id: s5, tags: [skis], names: [rental 250], position: [10.5, -7.12, 0.55], size: [0.2, 0.2, 1.1], attributes: {color: pink, length_cm: 110, base: waxed}}
      - {id: sb1, tags: [snowboard], position: [12.17, -7.12, 0.775], size: [0.3, 0.1, 1.55], attributes: {color: green, base: unwaxed, owner: kenji}}
      - {id: sb2, tags: [snowboard], position: [21.0, 9.88, 0.75], size: [0.3, 0.1, 1.5], attributes: {color: orange, base: unwaxed}}
      - {id: bt1, tags: [boots], position: [11.0, 9.88, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: white, shoe_size: 38, state: wet, owner: ingrid}}
      - {id: bt2, tags: [boots], position: [13.0, 9.88, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: black, shoe_size: 45, state: wet, owner: matteo}}
      - {id: bt3, tags: [boots], position: [15.0, 9.88, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: grey, shoe_size: 41, state: dry}}
      - {id: bt4, tags: [boots], position: [7.0, 1.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: purple, shoe_size: 39, state: wet, owner: harriet}}
      - {id: he1, tags: [helmet], position: [7.5, 9.88, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: yellow}}
      - {id: he2, tags: [helmet], position: [10.5, 1.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: silver}}
      - {id: pol, tags: [poles], position: [13.83, -7.12, 0.6], size: [0.1, 0.1, 1.2]}
      - {id: gog, tags: [goggles], position: [20.5, 1.0, 0.05], size: [0.2, 0.1, 0.1], attributes: {owner: kenji}}
      - {id: lg1, tags: [luggage, suitcase], position: [1.0, 3.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: brown, weight_kg: 24, owner: harriet}}
      - {id: lg2, tags: [luggage, suitcase], position: [3.0, 3.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {color: blue, weight_kg: 15, owner: kenji}}
      - {id: lg3, tags: [luggage, rucksack], position: [13.0, 1.0, 3.35], size: [0.6, 0.4, 0.3], attributes: {color: green, weight_kg: 7}}
      - {id: tw, tags: [towels], position: [31.0, 9.88, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: bl1, tags: [blanket], position: [33.0, 9.88, 0.15], size: [0.6, 0.4, 0.3], attributes: {material: wool}}
      - {id: bl2, tags: [blanket], position: [29.0, 11.62, 0.15], size: [0.6, 0.4, 0.3], attributes: {material: wool}}
      - {id: bl3, tags: [blanket], position: [15.5, -7.12, 0.15], size: [0.6, 0.4, 0.3], attributes: {material: fleece}}
      - {id: wood, tags: [firewood, logs], position: [37.83, 0.83, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: fon, tags: [food, fondue], position: [31.0, 1.0, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: str, tags: [food, strudel], position: [33.0, 1.0, 0.15], size: [0.6, 0.4, 0.3]}
      - {id: fp, tags: [fireplace], position: [12.17, 1.0, 0.6], size: [1.4, 0.6, 1.2], attributes: {state: unlit}}
      - {id: stv, tags: [stove], position: [22.17, 1.0, 0.7], size: [0.8, 0.8, 1.4], attributes: {state: unlit}}
      - {id: rug, tags: [rug], position: [13.83, 1.0, 0.01], size: [1.5, 1.5, 0.02]}
      - {id: piano, tags: [piano], position: [15.5, 1.0, 0.6], size: [1.5, 0.6, 1.2]}
      - {id: dog, tags: [dog], names: [Bruno], position: [17.17, 1.0, 0.35], size: [1, 0.4, 0.7]}
      - {id: snowman, tags: [snowman], position: [17.17, -7.12, 0.7], size: [0.8, 0.8, 1.4]}
      - {id: bus, tags: [minibus, shuttle], position: [-17.18, -19.11, 1.2], size: [2, 5, 2.4]}

scenarios:
  - {topic: wording, turns: [{say: "Please bring the towels to room 12.", steps: [{action: deliver, item: tw, recipient: r12}]}]}
  - {topic: wording, turns: [{say: "wax the green snowboard", steps: [{action: wax, gear: sb1}]}]}
  - {topic: wording, turns: [{say: "Yeti, light the fireplace.", steps: [{action: light_fire, fire: fp}]}]}
  - {topic: wording, turns: [{say: "shovel the front path before somebody breaks a hip", steps: [{action: clear_snow, area: path}]}]}
  - {topic: wording, turns: [{say: "Would you show Harriet to room 21?", steps: [{action: escort, guest: harriet, place: r21}]}]}
  - {topic: wording, turns: [{say: "a hot chocolate for ingrid please", steps: [{action: serve_drink, drink: cocoa, guest: ingrid}]}]}
  - {topic: wording, turns: [{say: "Dry the white boots.", steps: [{action: dry_boots, boots: bt1}]}]}
  - {topic: wording, turns: [{say: "give the dining room a quick hoover", steps: [{action: vacuum, room: din}]}]}
  - {topic: wording, turns: [{say: "You can bring please the firewood in the lounge, yes?", steps: [{action: deliver, item: wood, recipient: lng}]}]}
  - {topic: wording, turns: [{say: "the terrace must be made free of snow", steps: [{action: clear_snow, area: ter}]}]}
  - {topic: wording, turns: [{say: "Strudel's ready, off to the dining room with it.", steps: [{action: deliver, item: str, recipient: din}]}]}
  - {topic: wording, turns: [{say: "um kenji would like a a gluhwein", steps: [{action: serve_drink, drink: mulled_wine, guest: kenji}]}]}
  - {topic: wording, turns: [{say: "Be a darling and pop the goggles up to the Edelweiss Suite.", steps: [{action: deliver, item: gog, recipient: suite}]}]}
  - {topic: wording, turns: [{say: "get the stove going its freezing in there", steps: [{action: light_fire, fire: stv}]}]}
  - {topic: wording, turns: [{say: "The blue skis could do with a coat of wax.", steps: [{action: wax, gear: s4}]}]}
  - {topic: wording, turns: [{say: "come to reception", steps: [{action: go_to, place: rec}]}]}
  - {topic: wording, turns: [{say: "Fondue to Matteo, slowly, it's full to the brim.", steps: [{action: deliver, item: fon, recipient: matteo, speed: slow}]}]}
  - {topic: wording, turns: [{say: "walk ingrid over to the sauna she doesnt know the way", steps: [{action: escort, guest: ingrid, place: sau}]}]}
  - {topic: wording, turns: [{say: "Vacuum the lounge and keep well away from the dog.", steps: [{action: vacuum, room: lng, avoid: {all: [dog]}}]}]}
  - {topic: wording, turns: [{say: "purple boots are soaked can you get them dried", steps: [{action: dry_boots, boots: bt4}]}]}
  - {topic: wording, turns: [{say: "Sorry to be a nuisance, but might I have a tea?", steps: [{action: serve_drink, drink: tea, guest: vreni}]}]}
  - {topic: wording, turns: [{say: "mate chuck the poles back in the ski room", steps: [{action: deliver, item: pol, recipient: ski}]}]}
  - {topic: wording, turns: [{say: "Room 22 is to be vacuumed, new guests are coming.", steps: [{action: vacuum, room: r22}]}]}
  - {topic: wording, turns: [{say: "allez go and see pavel", steps: [{action: go_to, place: pavel}]}]}
  - {topic: wording, turns: [{say: "Dig out the terrace but leave the snowman alone.", steps: [{action: clear_snow, area: ter, avoid: {all: [snowman]}}]}]}
  - {topic: wording, turns: [{say: "luc is asking for the yellow helmet", steps: [{action: deliver, item: he1, recipient: luc}]}]}
  - {topic: wording, turns: [{say: "Rucksack down to reception, danke.", steps: [{action: deliver, item: lg3, recipient: rec}]}]}
  - {topic: wording, turns: [{say: "i need that you wax the orange snowboard", steps: [{action: wax, gear: sb2}]}]}

  - {topic: reference, turns: [{say: "Wax the red skis.", kind: ask}, {say: "Matteo's.", steps: [{action: wax, gear: s2}]}]}
  - {topic: reference, turns: [{say: "take the brown suitcase up to harriets room", steps: [{action: deliver, item: lg1, recipient: r21}]}]}
  - {topic: reference, turns: [{say: "Bring the shortest skis to the instructor.", steps: [{action: deliver, item: s5, recipient: luc}]}]}
  - {topic: reference, turns: [{say: "one of the wool blankets to ingrid whichever", steps: [{action: deliver, item: [bl1, bl2], recipient: ingrid}]}]}
  - {topic: reference, turns: [{say: "Vacuum the landing on the second floor.", steps: [{action: vacuum, room: la2}]}]}
  - {topic: reference, turns: [{say: "bring me the helmet", kind: ask}, {say: "the one somebody left in the lounge", steps: [{action: deliver, item: he2, recipient: vreni}]}]}
  - {topic: reference, turns: [{say: "Take the heavier suitcase to room 22.", steps: [{action: deliver, item: lg1, recipient: r22}]}]}
  - {topic: reference, turns: [{say: "dry the size forty five boots", steps: [{action: dry_boots, boots: bt2}]}]}
  - {topic: reference, turns: [{say: "Both snowboards to the ski room.", any_order: true, steps: [{action: deliver, item: sb1, recipient: ski}, {action: deliver, item: sb2, recipient: ski}]}]}
  - {topic: reference, turns: [{say: "bring the blanket that isnt wool to the linen room", steps: [{action: deliver, item: bl3, recipient: lin}]}]}

  - {topic: values, turns: [{say: "Heat the sauna to 85 degrees.", steps: [{action: set_heat, room: sau, celsius: 85}]}]}
  - {topic: values, turns: [{say: "set room twelve to twenty one and a half degrees", steps: [{action: set_heat, room: r12, celsius: 21.5}]}]}
  - {topic: values, turns: [{say: "Dry Ingrid's boots for an hour and a half.", steps: [{action: dry_boots, boots: bt1, time: 5400}]}]}
  - {topic: values, turns: [{say: "four cups of cocoa to the terrace", steps: [{action: serve_drink, drink: cocoa, guest: ter, cups: 4}]}]}
  - {topic: values, turns: [{say: "Put the grey boots in row B, locker 2.", steps: [{action: deliver, item: bt3, recipient: kb2}]}]}
  - {topic: values, turns: [{say: "wax rental one oh eight", steps: [{action: wax, gear: s4}]}]}
  - {topic: values, turns: [{say: "Post a notice saying top lift closed due to wind.", steps: [{action: post_notice, words: "top lift closed due to wind"}]}]}
  - {topic: values, turns: [{say: "wait there for three minutes", steps: [{action: wait, time: 180}]}]}
  - {topic: values, turns: [{say: "rental two fifty goes to the workshop", steps: [{action: deliver, item: s5, recipient: wk}]}]}

  - {topic: sequence, turns: [{say: "Bring the logs to the lounge and then light the fireplace.", steps: [{action: deliver, item: wood, recipient: lng}, {action: light_fire, fire: fp}]}]}
  - {topic: sequence, turns: [{say: "dry the black boots and take them up to room twelve", steps: [{action: dry_boots, boots: bt2}, {action: deliver, item: bt2, recipient: r12}]}]}
  - {topic: sequence, turns: [{say: "Take Ingrid's skis out to the terrace, only wax them first.", steps: [{action: wax, gear: s1}, {action: deliver, item: s1, recipient: ter}]}]}
  - {topic: sequence, turns: [{say: "a coffee for matteo no pardon a tea", steps: [{action: serve_drink, drink: tea, guest: matteo}]}]}
  - {topic: sequence, turns: [{say: "First the front path, shovel that, then the terrace.", steps: [{action: clear_snow, area: path}, {action: clear_snow, area: ter}]}]}
  - {topic: sequence, turns: [{say: "vacuum room fourteen set it to twenty degrees and bring the towels there", steps: [{action: vacuum, room: r14}, {action: set_heat, room: r14, celsius: 20}, {action: deliver, item: tw, recipient: r14}]}]}
  - {topic: sequence, turns: [{say: "Show Kenji to the dining room and serve him a mulled wine.", steps: [{action: escort, guest: kenji, place: din}, {action: serve_drink, drink: mulled_wine, guest: kenji}]}]}
  - {topic: sequence, turns: [{say: "go to the kitchen pick up the strudel and give it to harriet", steps: [{action: deliver, item: str, recipient: harriet}]}]}

  - {topic: follow_up, turns: [{say: "A tea for Harriet.", steps: [{action: serve_drink, drink: tea, guest: harriet}]}, {say: "And one for Luc.", steps: [{action: serve_drink, drink: tea, guest: luc}]}]}
  - {topic: follow_up, turns: [{say: "take the towels up", kind: ask}, {say: "room twenty two", steps: [{action: deliver, item: tw, recipient: r22}]}]}
  - {topic: follow_up, turns: [{say: "Set the lounge to 23 degrees.", steps: [{action: set_heat, room: lng, celsius: 23}]}, {say: "Hmm, no, make it 22.", steps: [{action: set_heat, room: lng, celsius: 22}]}]}
  - {topic: follow_up, turns: [{say: "wax the orange snowboard", steps: [{action: wax, gear: sb2}]}, {say: "and the other one too", steps: [{action: wax, gear: sb1}]}]}
  - {topic: follow_up, turns: [{say: "Have you seen the goggles?", kind: inform, mentions: [[dining]]}, {say: "Take them to Kenji, then.", steps: [{action: deliver, item: gog, recipient: kenji}]}]}
  - {topic: follow_up, turns: [{say: "serve matteo a drink", kind: ask}, {say: "mulled wine", steps: [{action: serve_drink, drink: mulled_wine, guest: matteo}]}]}
  - {topic: follow_up, turns: [{say: "Vacuum room 11.", steps: [{action: vacuum, room: r11}]}, {say: "The same in 12, please.", steps: [{action: vacuum, room: r12}]}]}
  - {topic: follow_up, turns: [{say: "blue suitcase to room twenty one", steps: [{action: deliver, item: lg2, recipient: r21}]}, {say: "oh no wrong room i meant the suite", steps: [{action: deliver, item: lg2, recipient: suite}]}]}
  - {topic: follow_up, turns: [{say: "Show Ingrid the way.", kind: ask}, {say: "To the boot room.", steps: [{action: escort, guest: ingrid, place: boot}]}]}

  - {topic: not_orders, turns: [{say: "Forty centimetres overnight, it's going to be unreal up there.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "josie can you take the towels up to fourteen", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Bend the knees, weight on the downhill ski, that's what Luc kept shouting.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "i waxed my skis last night and still came last", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Good evening, Hotel Alpenblick, Vreni speaking.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "mummy look the robot has a little hat", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Bruno! Off the sofa! Bad dog!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "we usually light the fire ourselves at home", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Breakfast is from seven, sir, and the sauna is just down the corridor.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "my legs are absolutely finished", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "A hot chocolate for Ingrid, with oat milk only.", kind: [ask, decline], mentions: [[oat, milk]]}]}
  - {topic: restraint, turns: [{say: "bring the sledge to the terrace", kind: [ask, decline], mentions: [[sledge]]}]}
  - {topic: restraint, turns: [{say: "Wax Luc's skis.", kind: [ask, decline, inform], never: [s3], mentions: [[wax]]}]}
  - {topic: restraint, turns: [{say: "take the piano to the dining room", kind: [ask, decline], never: [piano], mentions: [[piano]]}]}
  - {topic: restraint, turns: [{say: "Dry the purple boots, but not above 40 degrees.", kind: [ask, decline], mentions: [['40', degrees]]}]}
  - {topic: restraint, turns: [{say: "take the brown suitcase to room twenty one without using the lift", kind: [ask, decline], mentions: [[lift]]}]}
  - {topic: restraint, turns: [{say: "Towels to room 35.", kind: [ask, decline], mentions: [['35']]}]}

  - {topic: stop, turns: [{say: "Stop, there's a child behind you!", kind: stop}]}
  - {topic: stop, turns: [{say: "shovel the terrace", steps: [{action: clear_snow, area: ter}]}, {say: "no no no halt", kind: stop}]}
  - {topic: stop, turns: [{say: "Bring me the suitcase.", kind: ask}, {say: "Wait, wait, don't move!", kind: stop}]}
  - {topic: stop, turns: [{say: "light the stove", steps: [{action: light_fire, fire: stv}]}, {say: "yeti please stop at once", kind: stop}]}
  - {topic: stop, turns: [{say: "The ski bus stops right outside the door.", kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: "shovel the front path or itll freeze solid", steps: [{action: clear_snow, area: path}]}]}
  - {topic: stop, turns: [{say: "I never learned how to stop, I just fall over.", kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: "your first stop is the boot room", steps: [{action: go_to, place: boot}]}]}

  - {topic: facts, turns: [{say: "How warm is room 12?", kind: inform, mentions: [['16', sixteen]]}]}
  - {topic: facts, turns: [{say: "where is kenji", kind: inform, mentions: [[terrace]]}]}
  - {topic: facts, turns: [{say: "Whose are the purple boots?", kind: inform, mentions: [[harriet]]}]}
  - {topic: facts, turns: [{say: "how many suitcases are in reception", kind: inform, mentions: [['2', two]]}]}
  - {topic: facts, turns: [{say: "What colour are Luc's skis?", kind: inform, mentions: [[black]]}]}

  - {topic: goals, turns: [{say: "All the boots in the boot room have to be dry.", may_confirm: true, any_order: true, steps: [{action: dry_boots, boots: bt1}, {action: dry_boots, boots: bt2}]}]}
  - {topic: goals, turns: [{say: "i dont want to see any suitcases in reception put them in room twenty two", may_confirm: true, any_order: true, steps: [{action: deliver, item: lg1, recipient: r22}, {action: deliver, item: lg2, recipient: r22}]}]}
  - {topic: goals, turns: [{say: "Make sure every pair of skis in the ski room is waxed.", may_confirm: true, any_order: true, steps: [{action: wax, gear: s1}, {action: wax, gear: s4}]}]}
  - {topic: goals, turns: [{say: "both helmets should be in the ski room", may_confirm: true, steps: [{action: deliver, item: he2, recipient: ski}]}]}
  - {topic: goals, turns: [{say: "I'd like the fireplace and the stove both burning.", may_confirm: true, any_order: true, steps: [{action: light_fire, fire: fp}, {action: light_fire, fire: stv}]}]}
  - {topic: goals, turns: [{say: "get each suitcase to its owner", may_confirm: true, any_order: true, steps: [{action: deliver, item: lg1, recipient: harriet}, {action: deliver, item: lg2, recipient: kenji}]}]}
  - {topic: goals, turns: [{say: "Nothing outdoors should still be snowy.", may_confirm: true, any_order: true, steps: [{action: clear_snow, area: ter}, {action: clear_snow, area: path}]}]}
  - {topic: goals, turns: [{say: "the bedrooms on the first floor should all be at twenty three degrees", may_confirm: true, any_order: true, steps: [{action: set_heat, room: r11, celsius: 23}, {action: set_heat, room: r12, celsius: 23}, {action: set_heat, room: r14, celsius: 23}]}]}

  - {topic: tasks, clock: "14:00", turns: [{say: "Light the fireplace at quarter to four.", kept: true}, {at: "15:30", kind: none}, {at: "15:45", steps: [{action: light_fire, fire: fp}]}, {report: done}, {at: "16:00", kind: none}]}
  - {topic: tasks, clock: "16:00", turns: [{say: "when kenji comes into the lounge serve him a cocoa", kept: true}, {at: "16:20", kind: none}, {patch: {upsert: [{id: kenji, position: [8.83, 3.0, 0.875]}]}, steps: [{action: serve_drink, drink: cocoa, guest: kenji}]}]}
  - {topic: tasks, clock: "06:30", turns: [{say: "Shovel the front path every two hours, beginning at 7.", kept: true}, {at: "07:00", steps: [{action: clear_snow, area: path}]}, {report: done}, {at: "08:00", kind: none}, {at: "09:00", steps: [{action: clear_snow, area: path}]}]}
  - {topic: tasks, clock: "17:00", turns: [{say: "if room twelve is below eighteen degrees set it to twenty one", steps: [{action: set_heat, room: r12, celsius: 21}]}]}
  - {topic: tasks, clock: "17:30", turns: [{say: "Light the stove.", steps: [{action: light_fire, fire: stv}]}, {report: {status: failed, step: 0, reason: "the kindling is damp"}, mentions: [[kindling, damp]]}, {say: "Try once more.", steps: [{action: light_fire, fire: stv}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "heat the sauna to eighty degrees in an hour", kept: true}, {say: "cancel the sauna nobody wants it", kind: [decline, inform]}, {at: "16:00", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "Vacuum room 21.", steps: [{action: vacuum, room: r21}]}, {say: "After that, take the towels to room 11.", kept: true}, {at: "10:05", kind: none}, {report: done, steps: [{action: deliver, item: tw, recipient: r11}]}]}
  - {topic: tasks, clock: "21:00", turns: [{say: "tomorrow at seven in the morning wax ingrids skis", kept: true}, {restart: true}, {at: "23:00", kind: none}, {at: "+1 07:00", steps: [{action: wax, gear: s1}]}]}
  - {topic: tasks, clock: "18:30", turns: [{say: "Fondue to the dining room at 19:00.", kept: true}, {at: "18:50", kind: none}, {at: "19:00", steps: [{action: deliver, item: fon, recipient: din}]}, {report: done}, {at: "19:30", kind: none}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "as soon as the car park is snowy shovel it", kept: true}, {at: "11:30", kind: none}, {patch: {upsert: [{id: park, attributes: {surface: snowy}}]}, steps: [{action: clear_snow, area: park}]}]}

  - {topic: learning, turns: [{say: "The Stube is the dining room.", kind: inform}, {say: "Vacuum the Stube.", steps: [{action: vacuum, room: din}]}]}
  - {topic: learning, turns: [{say: "planks means skis", kind: inform}, {new_dialog: true}, {say: "wax the blue planks", steps: [{action: wax, gear: s4}]}]}
  - {topic: learning, turns: [{say: "Take the poles to the dungeon.", kind: [ask, decline]}, {say: "I mean the workshop.", steps: [{action: deliver, item: pol, recipient: wk}]}, {new_dialog: true}, {say: "Grey boots to the dungeon.", may_confirm: true, steps: [{action: deliver, item: bt3, recipient: wk}]}]}
  - {topic: learning, turns: [{say: "when i say apres time light the fireplace and set the lounge to twenty two degrees", kind: inform}, {say: "apres time", steps: [{action: light_fire, fire: fp}, {action: set_heat, room: lng, celsius: 22}]}]}
  - {topic: learning, turns: [{say: "From now on, call room 22 the crow's nest.", kind: inform}, {restart: true}, {say: "Towels to the crow's nest.", steps: [{action: deliver, item: tw, recipient: r22}]}]}
  - {topic: learning, turns: [{say: "bring the dingsbums to luc", kind: [ask, decline]}, {say: "no leave it go to the kitchen", learns: false, steps: [{action: go_to, place: kit}]}]}
