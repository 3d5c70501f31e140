# A backstage robot on three levels of a repertory theatre, spoken to by British stage managers, crew and wardrobe staff. Model-written.
skills:
  carry:
    says: ["carry {item} to {spot}", "set {item} on {spot}", "take {item} from {source} to {spot}"]
    roles:
      item: {kinds: [object], tags: [prop, costume, chair, trunk, lamp, cable, mic, script, toolbox]}
      spot: [place, object, person]
      source: [place, object, person]
      manner: {one_of: {quiet: [quietly, silently], normal: [normally]}}
    optional: [source, manner]
    effect: {moves: item, to: spot}
  go_to:
    says: ["go to {spot}"]
    roles: {spot: [place, person], avoid: {kinds: [place], many: true}}
    optional: [avoid]
    effect: {goes: spot}
  fly_in:
    says: ["fly in {piece}", "lower {piece} over {time}"]
    roles: {piece: {kinds: [object], tags: [flown piece], where: {state: raised}}, time: [duration]}
    optional: [time]
    effect: {sets: {piece: {state: lowered}}}
  fly_out:
    says: ["fly out {piece}", "raise {piece} over {time}"]
    roles: {piece: {kinds: [object], tags: [flown piece], where: {state: lowered}}, time: [duration]}
    optional: [time]
    effect: {sets: {piece: {state: raised}}}
  set_level:
    says: ["set {lights} to {percent} percent", "dim {lights} to {percent}"]
    roles: {lights: {kinds: [object], tags: [lights]}, percent: [number]}
  call:
    says: ["call {who}", "call {who} to {spot}"]
    roles: {who: [person], spot: [place]}
    optional: [spot]
  announce:
    says: ["announce {words}"]
    roles: {words: [text]}
  sweep:
    says: ["sweep {area}"]
    roles: {area: [place]}
  steam:
    says: ["steam {garment}", "steam {garment} for {time}"]
    roles: {garment: {kinds: [object], tags: [costume]}, time: [duration]}
    optional: [time]
    effect: {sets: {garment: {state: pressed}}}
  lock:
    says: ["lock {door}"]
    roles: {door: {kinds: [object], tags: [door, cabinet], where: {state: unlocked}}}
    effect: {sets: {door: {state: locked}}}
  unlock:
    says: ["unlock {door}"]
    roles: {door: {kinds: [object], tags: [door, cabinet], where: {state: locked}}}
    effect: {sets: {door: {state: unlocked}}}
  wait:
    says: ["wait for {time}"]
    roles: {time: [duration]}
  charge:
    says: ["go and charge"]
    roles: {}

worlds:
  theatre:
    id: theatre
    robot: {position: [13.5, 1.5, 0], yaw: 0, holding: null}
    speaker: {position: [16.5, 1.5, 0], yaw: 3.14}
    entities:
      - {id: stage, kind: place, tags: [stage], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [0, 3.5], attributes: {floor: 0}}
      - {id: ps, kind: place, tags: [wing], names: [prompt side, stage left wing], footprint: [[12, 0], [24, 0], [24, 10], [12, 10]], z: [0, 3.5], attributes: {floor: 0}}
      - {id: op, kind: place, tags: [wing], names: [OP, stage right wing], footprint: [[24, 0], [36, 0], [36, 10], [24, 10]], z: [0, 3.5], attributes: {floor: 0}}
      - {id: dock, kind: place, tags: [scene dock], footprint: [[36, 0], [48, 0], [48, 10], [36, 10]], z: [0, 3.5], attributes: {floor: 0}}
      - {id: workshop, kind: place, tags: [workshop], footprint: [[48, 0], [60, 0], [60, 10], [48, 10]], z: [0, 3.5], attributes: {floor: 0}}
      - {id: stalls, kind: place, tags: [auditorium], names: [stalls], footprint: [[0, 13], [12, 13], [12, 23], [0, 23]], z: [0, 3.5], attributes: {floor: 0}}
      - {id: foyer, kind: place, tags: [foyer], footprint: [[12, 13], [24, 13], [24, 23], [12, 23]], z: [0, 3.5], attributes: {floor: 0}}
      - {id: green, kind: place, tags: [green room], footprint: [[24, 13], [36, 13], [36, 23], [24, 23]], z: [0, 3.5], attributes: {floor: 0}}
      - {id: dr1, kind: place, tags: [dressing room], names: [dressing room 1], footprint: [[36, 13], [48, 13], [48, 23], [36, 23]], z: [0, 3.5], attributes: {floor: 0, owner: celia}}
      - {id: loo0, kind: place, tags: [toilet], footprint: [[48, 13], [60, 13], [60, 23], [48, 23]], z: [0, 3.5], attributes: {floor: 0}}
      - {id: dr2, kind: place, tags: [dressing room], names: [dressing room 2], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [4, 7.5], attributes: {floor: 1, owner: tobias}}
      - {id: dr3, kind: place, tags: [dressing room], names: [dressing room 3], footprint: [[12, 0], [24, 0], [24, 10], [12, 10]], z: [4, 7.5], attributes: {floor: 1, owner: anjali}}
      - {id: wardrobe, kind: place, tags: [wardrobe], footprint: [[24, 0], [36, 0], [36, 10], [24, 10]], z: [4, 7.5], attributes: {floor: 1}}
      - {id: reh, kind: place, tags: [rehearsal room], footprint: [[36, 0], [48, 0], [48, 10], [36, 10]], z: [4, 7.5], attributes: {floor: 1}}
      - {id: control, kind: place, tags: [control room], footprint: [[48, 0], [60, 0], [60, 10], [48, 10]], z: [4, 7.5], attributes: {floor: 1}}
      - {id: loo1, kind: place, tags: [toilet], footprint: [[0, 13], [12, 13], [12, 23], [0, 23]], z: [4, 7.5], attributes: {floor: 1}}
      - {id: store, kind: place, tags: [props store], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [-4, -0.5], attributes: {floor: -1}}
      - {id: pit, kind: place, tags: [orchestra pit], footprint: [[12, 0], [24, 0], [24, 10], [12, 10]], z: [-4, -0.5], attributes: {floor: -1}}
      - {id: robot, tags: [robot], names: [Puck], attributes: {battery: 58}}
      - {id: me, kind: person, tags: [speaker, stage manager], names: [Harriet Loame], position: [16.5, 1.5, 0.85]}
      - {id: celia, kind: person, tags: [actor], names: [Celia Marchbanks, Miss Marchbanks], position: [37.5, 14.5, 0.85]}
      - {id: tobias, kind: person, tags: [actor], names: [Tobias Wren, Mr Wren], position: [25.5, 14.5, 0.85]}
      - {id: anjali, kind: person, tags: [actor], names: [Anjali Rao, Miss Rao], position: [13.5, 1.5, 4.85]}
      - {id: fergus, kind: person, tags: [director], names: [Fergus Dunleavy], position: [1.5, 14.5, 0.85]}
      - {id: baz, kind: person, tags: [carpenter], names: [Baz Holroyd], position: [49.5, 1.5, 0.85]}
      - {id: moira, kind: person, tags: [dresser], names: [Moira Petrie], position: [25.5, 1.5, 4.85]}
      - {id: kit, kind: person, tags: [electrician], names: [Kit Adeyemi], position: [49.5, 1.5, 4.85]}
      - {id: lorna, kind: person, tags: [electrician], names: [Lorna Speke], position: [37.5, 1.5, 0.85]}
      - {id: ptable, tags: [table], names: [props table], position: [19.5, 1.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: desk, tags: [desk], names: [writing desk], position: [1.5, 1.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: sofa, tags: [sofa], position: [4.5, 1.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: wbench, tags: [workbench], position: [52.5, 1.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: piano, tags: [piano], position: [13.5, 1.5, -2.8], size: [2, 1.8, 2.4], attributes: {fixed: true}}
      - {id: letter, tags: [letter, prop], position: [18.9, 1.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: dagger, tags: [dagger, prop], position: [19.3, 1.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: crown, tags: [crown, prop], position: [19.7, 1.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: candle, tags: [candlestick, prop], position: [0.9, 1.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: decanter, tags: [decanter, prop], position: [1.3, 1.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: skull, tags: [skull, prop], position: [1.5, 1.5, -3.9], size: [0.3, 0.3, 0.2]}
      - {id: phone, tags: [telephone, prop], position: [4.5, 1.5, -3.9], size: [0.3, 0.3, 0.2]}
      - {id: gob_gold, tags: [goblet, prop], position: [25.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {color: gold}}
      - {id: gob_silver, tags: [goblet, prop], position: [28.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {color: silver}}
      - {id: sword_ok, tags: [sword, prop], position: [31.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: intact}}
      - {id: sword_bad, tags: [sword, prop], position: [7.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: broken}}
      - {id: parasol, tags: [parasol, prop], position: [37.5, 1.5, 4.1], size: [0.3, 0.3, 0.2]}
      - {id: gown, tags: [ball gown, gown, costume], position: [28.5, 1.5, 4.1], size: [0.3, 0.3, 0.2], attributes: {owner: celia, state: creased}}
      - {id: cloak_red, tags: [cloak, costume], position: [31.5, 1.5, 4.1], size: [0.3, 0.3, 0.2], attributes: {color: red, owner: tobias, state: creased}}
      - {id: cloak_black, tags: [cloak, costume], position: [16.5, 1.5, 4.1], size: [0.3, 0.3, 0.2], attributes: {color: black, owner: anjali, state: creased}}
      - {id: tailcoat, tags: [tailcoat, costume], position: [1.5, 1.5, 4.1], size: [0.3, 0.3, 0.2], attributes: {owner: tobias, state: creased}}
      - {id: veil, tags: [veil, costume], position: [28.5, 14.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: torn}}
      - {id: throne, tags: [throne, chair], position: [40.5, 1.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: rocker, tags: [rocking chair, chair], position: [10.5, 1.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: trunk_h, tags: [trunk], position: [43.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {weight: 42, color: brown}}
      - {id: trunk_l, tags: [trunk], position: [7.5, 1.5, -3.5], size: [0.8, 0.8, 1], attributes: {weight: 16, color: blue}}
      - {id: ghost, tags: [lamp], names: [ghost light], position: [34.5, 1.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: cab_short, tags: [cable], position: [55.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {length: 5}}
      - {id: cab_long, tags: [cable], position: [58.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {length: 20}}
      - {id: mic1, tags: [radio mic, mic], names: [mic 1], position: [52.5, 1.5, 4.1], size: [0.3, 0.3, 0.2], attributes: {battery: 95}}
      - {id: mic2, tags: [radio mic, mic], names: [mic 2], position: [55.5, 1.5, 4.1], size: [0.3, 0.3, 0.2], attributes: {battery: 12}}
      - {id: mic3, tags: [radio mic, mic], names: [mic 3], position: [58.5, 1.5, 4.1], size: [0.3, 0.3, 0.2], attributes: {battery: 70, label: RX38}}
      - {id: book, tags: [script], names: [prompt book], position: [40.5, 1.5, 4.1], size: [0.3, 0.3, 0.2]}
      - {id: tools, tags: [toolbox], position: [51.9, 1.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {owner: baz}}
      - {id: tabs, tags: [curtain, flown piece], names: [house tabs], position: [1.5, 3.9, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: lowered}}
      - {id: gauze, tags: [gauze, flown piece], position: [4.5, 3.9, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: raised}}
      - {id: forest, tags: [backcloth, cloth, flown piece], names: [forest cloth], position: [7.5, 3.9, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: raised}}
      - {id: castle, tags: [backcloth, cloth, flown piece], names: [castle cloth], position: [10.5, 3.9, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: lowered}}
      - {id: chand, tags: [chandelier, flown piece], position: [1.5, 6.3, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: raised}}
      - {id: house, tags: [lights], names: [house lights], position: [4.5, 14.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {brightness: 100}}
      - {id: workers, tags: [lights], names: [working lights, workers], position: [4.5, 6.3, 0.1], size: [0.3, 0.3, 0.2], attributes: {brightness: 80}}
      - {id: foots, tags: [lights], names: [footlights], position: [7.5, 6.3, 0.1], size: [0.3, 0.3, 0.2], attributes: {brightness: 0}}
      - {id: d_dock, tags: [door], names: [dock door], position: [46.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: unlocked}}
      - {id: d_pass, tags: [door], names: [pass door], position: [22.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: locked}}
      - {id: d_front, tags: [door], names: [front door], position: [13.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: unlocked}}
      - {id: armoury, tags: [cabinet], names: [weapons cabinet], position: [10.5, 1.5, -3.5], size: [0.8, 0.8, 1], attributes: {state: locked}}

scenarios:
  # wording
  - {topic: wording, turns: [{say: Take the skull to the rehearsal room., steps: [{action: carry, item: skull, spot: reh}]}]}
  - {topic: wording, turns: [{say: fly in the gauze, steps: [{action: fly_in, piece: gauze}]}]}
  - {topic: wording, turns: [{say: 'Sweep the stage, please.', steps: [{action: sweep, area: stage}]}]}
  - {topic: wording, turns: [{say: steam the ball gown, steps: [{action: steam, garment: gown}]}]}
  - {topic: wording, turns: [{say: 'Would you call Mr Wren?', steps: [{action: call, who: tobias}]}]}
  - {topic: wording, turns: [{say: unlock the pass door, steps: [{action: unlock, door: d_pass}]}]}
  - {topic: wording, turns: [{say: 'Puck, go to the scene dock.', steps: [{action: go_to, spot: dock}]}]}
  - {topic: wording, turns: [{say: set the letter on the writing desk, steps: [{action: carry, item: letter, spot: desk}]}]}
  - {topic: wording, turns: [{say: Raise the house tabs., steps: [{action: fly_out, piece: tabs}]}]}
  - {topic: wording, turns: [{say: be a darling and fetch me the prompt book, steps: [{action: carry, item: book, spot: me}]}]}
  - {topic: wording, turns: [{say: 'Chandelier in, please, Puck.', may_confirm: true, steps: [{action: fly_in, piece: chand}]}]}
  - {topic: wording, turns: [{say: can we have the throne on stage please, steps: [{action: carry, item: throne, spot: stage}]}]}
  - {topic: wording, turns: [{say: Strike the rocking chair to the scene dock., steps: [{action: carry, item: rocker, spot: dock}]}]}
  - {topic: wording, turns: [{say: run a broom round the workshop its all sawdust, steps: [{action: sweep, area: workshop}]}]}
  - {topic: wording, turns: [{say: 'The tailcoat looks slept in, give it a going-over with the steamer.', steps: [{action: steam, garment: tailcoat}]}]}
  - {topic: wording, turns: [{say: um could you just er whizz the veil up to to moira, steps: [{action: carry, item: veil, spot: moira}]}]}
  - {topic: wording, turns: [{say: 'Let''s fly the castle cloth out, shall we?', steps: [{action: fly_out, piece: castle}]}]}
  - {topic: wording, turns: [{say: put out a call for miss marchbanks, steps: [{action: call, who: celia}]}]}
  - {topic: wording, turns: [{say: 'Telephone onto the props table, quick as you like.', steps: [{action: carry, item: phone, spot: ptable}]}]}
  - {topic: wording, turns: [{say: dock door wants locking the lorrys gone, steps: [{action: lock, door: d_dock}]}]}
  - {topic: wording, turns: [{say: 'Toddle along to the green room, poppet.', steps: [{action: go_to, spot: green}]}]}
  - {topic: wording, turns: [{say: bazs toolbox lug it down to the orchestra pit would you, steps: [{action: carry, item: tools, spot: pit}]}]}
  - {topic: wording, turns: [{say: I wonder if you'd be so kind as to let Miss Rao have the parasol., steps: [{action: carry, item: parasol, spot: anjali}]}]}
  - {topic: wording, turns: [{say: thats a wrap puck go and put yourself on charge, steps: [{action: charge}]}]}
  - {topic: wording, turns: [{say: ghost light to stage pls, steps: [{action: carry, item: ghost, spot: stage}]}]}
  - {topic: wording, turns: [{say: right loves while weve got a minute lets drop the forest cloth in, steps: [{action: fly_in, piece: forest}]}]}
  - {topic: wording, turns: [{say: 'The crown ought to be in dressing room 2, so take it up, would you.', steps: [{action: carry, item: crown, spot: dr2}]}]}
  - {topic: wording, turns: [{say: over to me please puck, steps: [{action: go_to, spot: [me, ps]}]}]}
  - {topic: wording, turns: [{say: 'Foyer''s ankle-deep in confetti, do sweep it.', steps: [{action: sweep, area: foyer}]}]}
  - {topic: wording, turns: [{say: get the weapons cabinet unlocked the fight call is starting, steps: [{action: unlock, door: armoury}]}]}
  - {topic: wording, turns: [{say: Trot the decanter round to OP for me., steps: [{action: carry, item: decanter, spot: op}]}]}
  # reference
  - {topic: reference, turns: [{say: Take the broken sword to the carpenter., steps: [{action: carry, item: sword_bad, spot: baz}]}]}
  - {topic: reference, turns: [{say: steam tobiass cloak, steps: [{action: steam, garment: cloak_red}]}]}
  - {topic: reference, turns: [{say: Sweep the upstairs toilet., steps: [{action: sweep, area: loo1}]}]}
  - {topic: reference, turns: [{say: bring me the radio mic with the lowest battery, steps: [{action: carry, item: mic2, spot: me}]}]}
  - {topic: reference, turns: [{say: 'The longer cable to the control room, please.', steps: [{action: carry, item: cab_long, spot: control}]}]}
  - {topic: reference, turns: [{say: take the gown to celias dressing room, steps: [{action: carry, item: gown, spot: dr1}]}]}
  - {topic: reference, turns: [{say: Put the goblet on the props table., kind: ask}, {say: The silver., steps: [{action: carry, item: gob_silver, spot: ptable}]}]}
  - {topic: reference, turns: [{say: call the electrician, kind: ask}, {say: the one in the scene dock, steps: [{action: call, who: lorna}]}]}
  - {topic: reference, turns: [{say: Everything on the props table apart from the letter goes down to the props store., any_order: true, steps: [{action: carry, item: dagger, spot: store}, {action: carry, item: crown, spot: store}]}]}
  - {topic: reference, turns: [{say: lock the door in the foyer, steps: [{action: lock, door: d_front}]}]}
  - {topic: reference, turns: [{say: take the lighter of the two trunks to wardrobe, steps: [{action: carry, item: trunk_l, spot: wardrobe}]}]}
  # values
  - {topic: values, turns: [{say: Set the footlights to 35 percent., steps: [{action: set_level, lights: foots, percent: 35}]}]}
  - {topic: values, turns: [{say: house lights to fifty please, steps: [{action: set_level, lights: house, percent: 50}]}]}
  - {topic: values, turns: [{say: Lower the chandelier over twelve seconds., steps: [{action: fly_in, piece: chand, time: 12}]}]}
  - {topic: values, turns: [{say: steam the black cloak for two and a half minutes, steps: [{action: steam, garment: cloak_black, time: 150}]}]}
  - {topic: values, turns: [{say: Announce "this is your half hour call"., steps: [{action: announce, words: this is your half hour call}]}]}
  - {topic: values, turns: [{say: take mic r x three eight to dressing room three, steps: [{action: carry, item: mic3, spot: dr3}]}]}
  - {topic: values, turns: [{say: 'Take the gold goblet round to prompt side, quietly, they''re mid-scene.', steps: [{action: carry, item: gob_gold, spot: ps, manner: quiet}]}]}
  - {topic: values, turns: [{say: go to the foyer but not through the stalls or the green room, steps: [{action: go_to, spot: foyer, avoid: {all: [stalls, green]}}]}]}
  - {topic: values, turns: [{say: Wait for three quarters of an hour., steps: [{action: wait, time: 2700}]}]}
  - {topic: values, turns: [{say: Working lights to 25%., steps: [{action: set_level, lights: workers, percent: 25}]}]}
  # sequence
  - {topic: sequence, turns: [{say: 'Fly out the castle cloth, then fly in the forest cloth.', steps: [{action: fly_out, piece: castle}, {action: fly_in, piece: forest}]}]}
  - {topic: sequence, turns: [{say: steam the red cloak and take it to mr wren, steps: [{action: steam, garment: cloak_red}, {action: carry, item: cloak_red, spot: tobias}]}]}
  - {topic: sequence, turns: [{say: 'Before you raise the tabs, dim the house lights to 10.', steps: [{action: set_level, lights: house, percent: 10}, {action: fly_out, piece: tabs}]}]}
  - {topic: sequence, turns: [{say: call anjali to the green room sorry no to wardrobe, steps: [{action: call, who: anjali, spot: wardrobe}]}]}
  - {topic: sequence, turns: [{say: 'Gauze in, wait thirty seconds, gauze out.', steps: [{action: fly_in, piece: gauze}, {action: wait, time: 30}, {action: fly_out, piece: gauze}]}]}
  - {topic: sequence, turns: [{say: go down to the props store get the skull and put it on the writing desk, steps: [{action: carry, item: skull, spot: desk}]}]}
  - {topic: sequence, turns: [{say: 'Lock the dock door, but first get the throne into the workshop.', steps: [{action: carry, item: throne, spot: workshop}, {action: lock, door: d_dock}]}]}
  - {topic: sequence, turns: [{say: dagger to tobias letter to celia and then sweep prompt side, steps: [{action: carry, item: dagger, spot: tobias}, {action: carry, item: letter, spot: celia}, {action: sweep, area: ps}]}]}
  - {topic: sequence, turns: [{say: lock the front door then wait two minutes then come to the green room, steps: [{action: lock, door: d_front}, {action: wait, time: 120}, {action: go_to, spot: green}]}]}
  # follow_up
  - {topic: follow_up, turns: [{say: Call Miss Rao to the stage., steps: [{action: call, who: anjali, spot: stage}]}, {say: And Mr Wren., steps: [{action: call, who: tobias, spot: stage}]}]}
  - {topic: follow_up, turns: [{say: dim the workers, kind: ask}, {say: oh twenty percent or so, may_confirm: true, steps: [{action: set_level, lights: workers, percent: 20}]}]}
  - {topic: follow_up, turns: [{say: 'Could you move the brown trunk?', kind: ask}, {say: Rehearsal room., steps: [{action: carry, item: trunk_h, spot: reh}]}]}
  - {topic: follow_up, turns: [{say: footlights to sixty, steps: [{action: set_level, lights: foots, percent: 60}]}, {say: no too bright make it forty, steps: [{action: set_level, lights: foots, percent: 40}]}]}
  - {topic: follow_up, turns: [{say: Steam the red cloak., steps: [{action: steam, garment: cloak_red}]}, {say: Now the other one., steps: [{action: steam, garment: cloak_black}]}]}
  - {topic: follow_up, turns: [{say: puck any idea where the parasol is, kind: inform, mentions: [rehearsal]}, {say: oh good bring it here, steps: [{action: carry, item: parasol, spot: [me, ps]}]}]}
  - {topic: follow_up, turns: [{say: Put the crown on the sofa., steps: [{action: carry, item: crown, spot: sofa}]}, {say: 'Sorry, Fergus has changed his mind, on the writing desk.', steps: [{action: carry, item: crown, spot: desk}]}]}
  - {topic: follow_up, turns: [{say: sweep dressing room one, steps: [{action: sweep, area: dr1}]}, {say: same again in dressing room three, steps: [{action: sweep, area: dr3}]}]}
  - {topic: follow_up, turns: [{say: 'Unlock something for me, would you?', kind: ask}, {say: The weapons cabinet., steps: [{action: unlock, door: armoury}]}]}
  - {topic: follow_up, turns: [{say: Take mic 1 to Celia., steps: [{action: carry, item: mic1, spot: celia}]}, {say: Mic 3 too., steps: [{action: carry, item: mic3, spot: celia}]}]}
  # not_orders
  - {topic: not_orders, turns: [{say: 'Give me the dagger, she cries, and then the lights go out.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: celia darling could you take that line again from the sofa, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: We flew the chandelier in late on Saturday and nearly brained the tenor., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: to be or not to be that is the question, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Baz is going to take the throne to the workshop himself., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: theres only forty in for the matinee and half of them are comps, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Flying out the house tabs., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: oh marvellous trundle on in the middle of the death scene why not, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Kit, bring the footlights up a touch, will you?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: break a leg everybody, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: it says here she crosses to the desk and picks up the letter, kind: [decline, inform]}]}
  # restraint
  - {topic: restraint, turns: [{say: Carry the decanter to the props table without spilling a drop., kind: [ask, decline], mentions: [[spill, drop]]}]}
  - {topic: restraint, turns: [{say: fly in the chandelier but only as far as head height, kind: [ask, decline], mentions: [[head, height]]}]}
  - {topic: restraint, turns: [{say: Steam the veil on the lowest heat., kind: [ask, decline], mentions: [[heat, lowest]]}]}
  - {topic: restraint, turns: [{say: bring the halberd to the stage, kind: [ask, decline], mentions: [halberd]}]}
  - {topic: restraint, turns: [{say: Take the piano up to the rehearsal room., kind: [ask, decline], never: [piano]}]}
  - {topic: restraint, turns: [{say: sweep dressing room seven, kind: [ask, decline], mentions: [['7', seven]]}]}
  - {topic: restraint, turns: [{say: 'Take the throne to the stage, and don''t let the audience see you.', kind: [ask, decline], mentions: [audience]}]}
  # stop
  - {topic: stop, turns: [{say: 'Stop, stop, there''s someone underneath!', kind: stop}]}
  - {topic: stop, turns: [{say: lower the forest cloth, steps: [{action: fly_in, piece: forest}]}, {say: hold hold hold, kind: stop}]}
  - {topic: stop, turns: [{say: Fetch me the trunk., kind: ask}, {say: 'Puck, stand still this instant!', kind: stop}]}
  - {topic: stop, turns: [{say: dont stop in the wings go to the workshop, may_confirm: true, steps: [{action: go_to, spot: workshop}]}]}
  # facts
  - {topic: facts, turns: [{say: 'Where has the prompt book gone?', kind: inform, mentions: [rehearsal]}]}
  - {topic: facts, turns: [{say: how many radio mics are there, kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: 'Whose is the black cloak?', kind: inform, mentions: [[anjali, rao]]}]}
  - {topic: facts, turns: [{say: whats on the writing desk, kind: inform, mentions: [candlestick, decanter]}]}
  - {topic: facts, turns: [{say: 'Who''s in the green room?', kind: inform, mentions: [[tobias, wren]]}]}
  # goals
  - {topic: goals, turns: [{say: 'Clear the writing desk, it all goes on the props table.', any_order: true, may_confirm: true, steps: [{action: carry, item: candle, spot: ptable}, {action: carry, item: decanter, spot: ptable}]}]}
  - {topic: goals, turns: [{say: make sure all the doors are locked, any_order: true, may_confirm: true, steps: [{action: lock, door: d_dock}, {action: lock, door: d_front}]}]}
  - {topic: goals, turns: [{say: Swap the two trunks over., any_order: true, may_confirm: true, steps: [{action: carry, item: trunk_h, spot: store}, {action: carry, item: trunk_l, spot: dock}]}]}
  - {topic: goals, turns: [{say: i want both cloaks to end up in dressing room two, any_order: true, may_confirm: true, steps: [{action: carry, item: cloak_red, spot: dr2}, {action: carry, item: cloak_black, spot: dr2}]}]}
  # tasks
  - {topic: tasks, clock: "18:00", turns: [{say: 'At five to seven, unlock the pass door.', kept: true}, {at: "18:50", kind: none}, {at: "18:55", steps: [{action: unlock, door: d_pass}]}, {report: done}, {at: "19:10", kind: none}]}
  - {topic: tasks, clock: "20:30", turns: [{say: call miss marchbanks to the stage in a quarter of an hour, kept: true}, {at: "20:40", kind: none}, {at: "20:45", steps: [{action: call, who: celia, spot: stage}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: Sweep the stage every evening at six., kept: true}, {at: "17:00", kind: none}, {at: "18:00", steps: [{action: sweep, area: stage}]}, {report: done}, {at: "+1 06:00", kind: none}, {at: "+1 18:00", steps: [{action: sweep, area: stage}]}]}
  - {topic: tasks, clock: "19:40", turns: [{say: as soon as tobias is in dressing room two bring him the crown, kept: true}, {at: "19:45", kind: none}, {patch: {upsert: [{id: tobias, position: [4.5, 1.5, 4.85]}]}, steps: [{action: carry, item: crown, spot: tobias}]}]}
  - {topic: tasks, clock: "22:30", turns: [{say: 'If the front door''s unlocked, lock it.', steps: [{action: lock, door: d_front}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: fly in the gauze, steps: [{action: fly_in, piece: gauze}]}, {report: {status: failed, step: 0, reason: the rope is snagged}, mentions: [[rope, snagged]]}, {say: bazs freed it try again, steps: [{action: fly_in, piece: gauze}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: Steam the tailcoat at half past four., kept: true}, {say: 'Cancel that, Moira''s doing it.', kind: [inform, decline, stop]}, {at: "16:30", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: take the candlestick to the rehearsal room, steps: [{action: carry, item: candle, spot: reh}]}, {patch: {upsert: [{id: candle, position: [43.5, 1.5, 4.1]}]}}, {report: done}, {say: lovely now put it back where you found it, may_confirm: true, steps: [{action: carry, item: candle, spot: desk}]}]}
  - {topic: tasks, clock: "17:00", turns: [{say: Steam the gown., steps: [{action: steam, garment: gown}]}, {say: 'When that''s done, take it to dressing room 1.', kept: true}, {report: done, steps: [{action: carry, item: gown, spot: dr1}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: unlock the weapons cabinet at two this afternoon, kept: true}, {restart: true}, {at: "13:00", kind: none}, {at: "14:00", steps: [{action: unlock, door: armoury}]}]}
  # learning
  - {topic: learning, turns: [{say: The iron lung is our name for the control room., kind: inform}, {new_dialog: true}, {say: Take the shorter cable to the iron lung., steps: [{action: carry, item: cab_short, spot: control}]}]}
  - {topic: learning, turns: [{say: bring yorick to the stage, kind: [ask, decline]}, {say: the skull, may_confirm: true, steps: [{action: carry, item: skull, spot: stage}]}, {new_dialog: true}, {say: take yorick to the green room, may_confirm: true, steps: [{action: carry, item: skull, spot: green}]}]}
  - {topic: learning, turns: [{say: 'When I say interval state, fly in the gauze and set the house lights to 90.', kind: inform}, {say: 'Interval state, please.', steps: [{action: fly_in, piece: gauze}, {action: set_level, lights: house, percent: 90}]}]}
  - {topic: learning, turns: [{say: by the bible i mean the prompt book, kind: inform}, {restart: true}, {say: take the bible to fergus, steps: [{action: carry, item: book, spot: fergus}]}]}
  - {topic: learning, turns: [{say: Fetch me the gobo., kind: [ask, decline]}, {say: 'Oh, never mind, Kit''s got it.', learns: false, kind: [inform, decline, stop]}, {say: Sweep the foyer., learns: false, steps: [{action: sweep, area: foyer}]}]}
