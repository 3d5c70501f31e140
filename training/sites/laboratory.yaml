# A molecular biology bench with one arm on a rail; a professor dictating protocol prose, a postdoc speaking Indian English and students typing lab shorthand. Model-written.
skills:
  place:
    says: ["put {item} in {dest}", "move {item} from {source} to {dest}"]
    roles:
      item: {kinds: [object], tags: [tube, plate, flask, bottle, tip box]}
      dest: [place, object, person]
      source: [place, object]
      speed: {one_of: {slow: [slowly, gently], fast: [fast]}}
    optional: [source, speed]
    effect: {moves: item, to: dest}
  pipette:
    says: ["pipette {volume} microlitres from {source} into {target}", "add {volume} microlitres of {source} to {target}"]
    roles:
      volume: [number]
      source: {kinds: [object], tags: [tube, flask, bottle]}
      target: {kinds: [object], tags: [tube, plate, flask]}
  vortex:
    says: ["vortex {vessel}", "vortex {vessel} for {time}"]
    roles:
      vessel: {kinds: [object], tags: [tube]}
      time: [duration]
      strength: {one_of: {gentle: [gentle, gently], vigorous: [vigorous, hard]}}
    optional: [time, strength]
  spin:
    says: ["centrifuge {vessel} at {rpm} rpm for {time}", "spin down {vessel}"]
    roles:
      vessel: {kinds: [object], tags: [tube, plate]}
      rpm: [number]
      time: [duration]
    optional: [rpm, time]
  cap:
    says: ["cap {vessel}"]
    roles:
      vessel: {kinds: [object], tags: [tube, bottle], where: {lid: open}}
    effect: {sets: {vessel: {lid: closed}}}
  uncap:
    says: ["uncap {vessel}"]
    roles:
      vessel: {kinds: [object], tags: [tube, bottle], where: {lid: closed}}
    effect: {sets: {vessel: {lid: open}}}
  read_plate:
    says: ["read {plate}", "read {plate} at {wavelength} nanometres"]
    roles:
      plate: {kinds: [object], tags: [plate]}
      wavelength: [number]
    optional: [wavelength]
  weigh:
    says: ["weigh {item}"]
    roles:
      item: {kinds: [object], tags: [tube, flask, bottle]}
  set_temperature:
    says: ["set {device} to {celsius} degrees"]
    roles:
      device: {kinds: [place], tags: [heat block, incubator, water bath]}
      celsius: [number]
  label:
    says: ["label {vessel} as {caption}"]
    roles:
      vessel: {kinds: [object], tags: [tube, plate, flask]}
      caption: [text]
  slide_to:
    says: ["slide along the rail to {station}", "go to {station}"]
    roles:
      station: [place]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
    effect: {goes: station}
  raise_gripper:
    says: ["raise the gripper {height}"]
    roles:
      height: [distance]
  wait:
    says: ["wait {time}"]
    roles:
      time: [duration]

worlds:
  laboratory:
    id: bench_4_arm
    robot: {position: [0.2, 0, 0.9], yaw: 0}
    speaker: {position: [2, -1, 0.0], yaw: 0}
    entities:
      - {id: home, kind: place, tags: [station], names: [home, home position], position: [0.2, 0.4, 1.05], size: [0.3, 0.3, 0.3]}
      - {id: ra, kind: place, tags: [rack], names: [rack A], position: [0.6, 0.4, 1], size: [0.3, 0.3, 0.2]}
      - {id: rb, kind: place, tags: [rack], names: [rack B], position: [1, 0.4, 1], size: [0.3, 0.3, 0.2]}
      - {id: rc, kind: place, tags: [rack], names: [rack C], position: [1.4, 0.4, 1], size: [0.3, 0.3, 0.2]}
      - {id: ice, kind: place, tags: [ice bucket, ice], position: [1.8, 0.4, 1.05], size: [0.3, 0.3, 0.3]}
      - {id: heat, kind: place, tags: [heat block], position: [2.2, 0.4, 1], size: [0.3, 0.3, 0.2], attributes: {temperature: 56}}
      - {id: bath, kind: place, tags: [water bath], position: [2.7, 0.4, 1.05], size: [0.45, 0.45, 0.3], attributes: {temperature: 42}}
      - {id: shaker, kind: place, tags: [shaker], position: [3.3, 0.4, 1.05], size: [0.45, 0.45, 0.3]}
      - {id: inc, kind: place, tags: [incubator], position: [3.9, 0.4, 1.2], size: [0.6, 0.6, 0.6], attributes: {temperature: 37}}
      - {id: fridge, kind: place, tags: [fridge], position: [4.6, 0.4, 1.2], size: [0.6, 0.6, 0.6], attributes: {temperature: 4}}
      - {id: freezer, kind: place, tags: [freezer], position: [5.3, 0.4, 1.2], size: [0.6, 0.6, 0.6], attributes: {temperature: -20}}
      - {id: hood, kind: place, tags: [fume hood], position: [6.1, 0.4, 1.3], size: [0.8, 0.6, 0.8]}
      - {id: shelf, kind: place, tags: [reagent shelf], position: [1.2, 0.8, 1.65], size: [1.2, 0.3, 0.3]}
      - {id: deck, kind: place, tags: [deck], position: [6.9, 0.4, 1.05], size: [0.6, 0.5, 0.3]}
      - {id: bio, kind: place, tags: [waste bin], names: [biohazard waste], position: [7.5, 0.4, 1.05], size: [0.3, 0.3, 0.3]}
      - {id: sink, kind: place, tags: [sink], position: [8, 0.4, 1.05], size: [0.5, 0.5, 0.3]}
      - {id: h11, kind: place, tags: [slot], position: [8.6, 0.4, 0.95], size: [0.4, 0.3, 0.1], attributes: {tower: 1, level: 1}}
      - {id: h12, kind: place, tags: [slot], position: [8.6, 0.4, 1.05], size: [0.4, 0.3, 0.1], attributes: {tower: 1, level: 2}}
      - {id: h21, kind: place, tags: [slot], position: [9.1, 0.4, 0.95], size: [0.4, 0.3, 0.1], attributes: {tower: 2, level: 1}}
      - {id: h22, kind: place, tags: [slot], position: [9.1, 0.4, 1.05], size: [0.4, 0.3, 0.1], attributes: {tower: 2, level: 2}}
      - {id: robot, tags: [robot, arm], names: [Rosalind], position: [0.2, 0, 1.2], size: [0.2, 0.2, 0.6]}
      - {id: me, kind: person, tags: [speaker], position: [2, -1, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: prof, kind: person, tags: [professor], names: [Professor Halloran], position: [5, -2, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: anjali, kind: person, tags: [postdoc], names: [Anjali Raghavan], position: [4, -0.8, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: timo, kind: person, tags: [student], names: [Timo Weller], position: [7, -0.8, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: mei, kind: person, tags: [technician], names: [Mei Lun], position: [9, -1, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: t1, tags: [tube, sample], names: [tube 1, sample 1], position: [0.6, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: closed, color: blue, volume_ul: 500}}
      - {id: t2, tags: [tube, sample], names: [tube 2, sample 2], position: [0.7, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: open, color: blue, volume_ul: 200}}
      - {id: t3, tags: [tube, sample], names: [tube 3, sample 3], position: [0.5, 0.5, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: open, color: yellow, volume_ul: 900}}
      - {id: t4, tags: [tube, sample], names: [tube 4, sample 4], position: [0.6, 0.5, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: closed, color: green, volume_ul: 40}}
      - {id: t5, tags: [tube, sample], names: [tube 5, sample 5], position: [1.0, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: open, color: pink, owner: anjali}}
      - {id: t6, tags: [tube, sample], names: [tube 6, sample 6], position: [1.1, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: closed, color: pink, owner: timo}}
      - {id: t15, tags: [tube, sample], names: [tube 15, sample 15], position: [2.2, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: closed}}
      - {id: t50, tags: [tube, sample], names: [tube 50, sample 50], position: [5.3, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: closed}}
      - {id: tqd, tags: [tube, sample], names: [tube QD7], position: [4.6, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: closed}}
      - {id: e1, tags: [tube], position: [1.4, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: open, state: empty}}
      - {id: e2, tags: [tube], position: [1.5, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: open, state: empty}}
      - {id: lys, tags: [tube, lysate], position: [1.8, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: open}}
      - {id: mm, tags: [tube, master mix], position: [1.9, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: open}}
      - {id: pf, tags: [tube, primer], names: [forward primer], position: [1.7, 0.5, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: open}}
      - {id: pr, tags: [tube, primer], names: [reverse primer], position: [1.8, 0.5, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: open}}
      - {id: lig, tags: [tube, ligase], position: [5.5, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: closed}}
      - {id: plas, tags: [tube, plasmid], position: [4.8, 0.4, 0.925], size: [0.015, 0.015, 0.05], attributes: {lid: closed}}
      - {id: pbs, tags: [bottle, buffer], names: [PBS], position: [1.2, 0.8, 1.59], size: [0.07, 0.07, 0.18], attributes: {lid: open}}
      - {id: tris, tags: [bottle, buffer], names: [Tris], position: [1.6, 0.8, 1.59], size: [0.07, 0.07, 0.18], attributes: {lid: closed, expired: true}}
      - {id: eth, tags: [bottle, ethanol], position: [0.8, 0.9, 1.59], size: [0.07, 0.07, 0.18], attributes: {lid: open}}
      - {id: water, tags: [bottle, water], position: [1.2, 0.9, 1.59], size: [0.07, 0.07, 0.18], attributes: {lid: open}}
      - {id: acet, tags: [bottle, acetone], position: [6.1, 0.4, 0.99], size: [0.07, 0.07, 0.18], attributes: {lid: closed}}
      - {id: tryp, tags: [bottle, trypsin], position: [4.4, 0.6, 0.99], size: [0.07, 0.07, 0.18], attributes: {lid: closed}}
      - {id: p1, tags: [plate], names: [plate 1, ELISA plate], position: [6.9, 0.4, 0.907], size: [0.128, 0.085, 0.015], attributes: {wells: 96, color: clear}}
      - {id: p2, tags: [plate], names: [plate 2, PCR plate], position: [7.1, 0.4, 0.907], size: [0.128, 0.085, 0.015], attributes: {wells: 96, color: white}}
      - {id: p3, tags: [plate], names: [plate 3], position: [3.9, 0.4, 0.907], size: [0.128, 0.085, 0.015], attributes: {wells: 24, color: clear, owner: mei}}
      - {id: p4, tags: [plate], names: [plate 4], position: [8.6, 0.4, 0.907], size: [0.128, 0.085, 0.015], attributes: {wells: 384, color: black}}
      - {id: p5, tags: [plate], names: [plate 5], position: [4.1, 0.4, 0.907], size: [0.128, 0.085, 0.015], attributes: {wells: 6, color: clear, contaminated: true}}
      - {id: f_big, tags: [flask], position: [3.3, 0.4, 1.01], size: [0.13, 0.13, 0.22], attributes: {capacity_ml: 1000}}
      - {id: f_small, tags: [flask], position: [3.45, 0.4, 0.95], size: [0.06, 0.06, 0.1], attributes: {capacity_ml: 100}}
      - {id: tip_f, tags: [tip box], position: [6.7, 0.567, 0.93], size: [0.12, 0.08, 0.06], attributes: {state: full}}
      - {id: tip_e, tags: [tip box], position: [6.9, 0.567, 0.93], size: [0.12, 0.08, 0.06], attributes: {state: empty}}
      - {id: burner, tags: [bunsen burner], position: [3, 0.05, 0.98], size: [0.08, 0.08, 0.16], attributes: {state: lit}}
      - {id: scope, tags: [microscope], position: [9.8, 0.4, 1.15], size: [0.3, 0.4, 0.5]}
      - {id: book, tags: [notebook], position: [9.8, 0, 0.91], size: [0.2, 0.3, 0.02], attributes: {owner: timo}}

scenarios:
  - {topic: wording, turns: [{say: "Sample 4 is then transferred to the heat block, please.", steps: [{action: place, item: t4, dest: heat}]}]}
  - {topic: wording, turns: [{say: "kindly keep the trypsin in the water bath", steps: [{action: place, item: tryp, dest: bath}]}]}
  - {topic: wording, turns: [{say: "vtx.. sorry, vortex tube 1", steps: [{action: vortex, vessel: t1}]}]}
  - {topic: wording, turns: [{say: "spin down the lysate real quick", steps: [{action: spin, vessel: lys}]}]}
  - {topic: wording, turns: [{say: "Do one thing, just put plate 2 in the fridge.", steps: [{action: place, item: p2, dest: fridge}]}]}
  - {topic: wording, turns: [{say: "tube 6 on ice pls", steps: [{action: place, item: t6, dest: ice}]}]}
  - {topic: wording, turns: [{say: "Would you be good enough to uncap the acetone?", steps: [{action: uncap, vessel: acet}]}]}
  - {topic: wording, turns: [{say: "lid back on the ethanol its evaporating", steps: [{action: cap, vessel: eth}]}]}
  - {topic: wording, turns: [{say: "Let us now obtain a reading of the ELISA plate.", steps: [{action: read_plate, plate: p1}]}]}
  - {topic: wording, turns: [{say: "can u get me a weight for tube 3", steps: [{action: weigh, item: t3}]}]}
  - {topic: wording, turns: [{say: "add twenty microlitres of master mix to tube five", steps: [{action: pipette, volume: 20, source: mm, target: t5}]}]}
  - {topic: wording, turns: [{say: "Ligase is lying in the freezer only, bring it to the ice bucket na.", steps: [{action: place, item: lig, dest: ice}]}]}
  - {topic: wording, turns: [{say: "plate 5 -> biohazard waste", steps: [{action: place, item: p5, dest: bio}]}]}
  - {topic: wording, turns: [{say: "Give sample 6 a good hard vortex.", steps: [{action: vortex, vessel: t6, strength: vigorous}]}]}
  - {topic: wording, turns: [{say: "rosalind scoot down to the fume hood", steps: [{action: slide_to, station: hood}]}]}
  - {topic: wording, turns: [{say: "Return to the home position, keeping clear of the Bunsen burner.", steps: [{action: slide_to, station: home, avoid: {all: [burner]}}]}]}
  - {topic: wording, turns: [{say: "okay so um the plasmid needs to go in the freezer", steps: [{action: place, item: plas, dest: freezer}]}]}
  - {topic: wording, turns: [{say: "Plate 3 onto the deck, gently, the cells are barely attached.", steps: [{action: place, item: p3, dest: deck, speed: slow}]}]}
  - {topic: wording, turns: [{say: "pass me the p b s", steps: [{action: place, item: pbs, dest: me}]}]}
  - {topic: wording, turns: [{say: "crank the heat block up to 95", steps: [{action: set_temperature, device: heat, celsius: 95}]}]}
  - {topic: wording, turns: [{say: "Please do the needful and centrifuge tube 15.", steps: [{action: spin, vessel: t15}]}]}
  - {topic: wording, turns: [{say: "pop the top off tube four", steps: [{action: uncap, vessel: t4}]}]}
  - {topic: wording, turns: [{say: "Tube 2 ought to be capped.", steps: [{action: cap, vessel: t2}]}]}
  - {topic: wording, turns: [{say: "10 ul water into tube 3 thx", steps: [{action: pipette, volume: 10, source: water, target: t3}]}]}
  - {topic: wording, turns: [{say: "next step is to weigh the ethanol bottle so go ahead", steps: [{action: weigh, item: eth}]}]}
  - {topic: wording, turns: [{say: "Hand the PCR plate to Anjali, if you would.", steps: [{action: place, item: p2, dest: anjali}]}]}
  - {topic: wording, turns: [{say: "centrifgue sample 1", steps: [{action: spin, vessel: t1}]}]}
  - {topic: wording, turns: [{say: "just once you read plate four please", steps: [{action: read_plate, plate: p4}]}]}
  - {topic: wording, turns: [{say: "Take tube 15 out of the heat block and stand it in rack B.", steps: [{action: place, item: t15, dest: rb, source: heat}]}]}
  - {topic: wording, turns: [{say: "yo stick the tris in the sink", steps: [{action: place, item: tris, dest: sink}]}]}
  - {topic: wording, turns: [{say: "I should like the incubator at 30 degrees.", steps: [{action: set_temperature, device: inc, celsius: 30}]}]}

  - {topic: reference, turns: [{say: "vortex the blue tube", kind: ask}, {say: "the closed one", steps: [{action: vortex, vessel: t1}]}]}
  - {topic: reference, turns: [{say: "Place Anjali's sample on ice.", steps: [{action: place, item: t5, dest: ice}]}]}
  - {topic: reference, turns: [{say: "put 50 ul of PBS in an empty tube, either is fine", steps: [{action: pipette, volume: 50, source: pbs, target: [e1, e2]}]}]}
  - {topic: reference, turns: [{say: "The larger flask is to go in the incubator.", steps: [{action: place, item: f_big, dest: inc}]}]}
  - {topic: reference, turns: [{say: "trash the contaminated plate, biohazard waste", steps: [{action: place, item: p5, dest: bio}]}]}
  - {topic: reference, turns: [{say: "spin down the primer", kind: ask}, {say: "reverse", steps: [{action: spin, vessel: pr}]}]}
  - {topic: reference, turns: [{say: "Weigh every tube in rack A other than the yellow one.", any_order: true, steps: [{action: weigh, item: t1}, {action: weigh, item: t2}, {action: weigh, item: t4}]}]}
  - {topic: reference, turns: [{say: "read the plate with three hundred and eighty four wells", steps: [{action: read_plate, plate: p4}]}]}
  - {topic: reference, turns: [{say: "whichever buffer is expired that one you keep in the sink", steps: [{action: place, item: tris, dest: sink}]}]}
  - {topic: reference, turns: [{say: "Of the tubes in rack A, centrifuge the one with the lowest volume.", steps: [{action: spin, vessel: t4}]}]}
  - {topic: reference, turns: [{say: "move the tube thats in the heat block to the ice", steps: [{action: place, item: t15, dest: ice}]}]}

  - {topic: values, turns: [{say: "Dispense half a millilitre of PBS into tube 2.", steps: [{action: pipette, volume: 500, source: pbs, target: t2}]}]}
  - {topic: values, turns: [{say: "two point five microlitres of forward primer into tube three", steps: [{action: pipette, volume: 2.5, source: pf, target: t3}]}]}
  - {topic: values, turns: [{say: "spin tube 6 13k rpm 5 min", steps: [{action: spin, vessel: t6, rpm: 13000, time: 300}]}]}
  - {topic: values, turns: [{say: "Centrifuge sample 1 for ninety seconds at three thousand rpm.", steps: [{action: spin, vessel: t1, rpm: 3000, time: 90}]}]}
  - {topic: values, turns: [{say: "read plate one at four fifty nanometres", steps: [{action: read_plate, plate: p1, wavelength: 450}]}]}
  - {topic: values, turns: [{say: "water bath 37.5 C", steps: [{action: set_temperature, device: bath, celsius: 37.5}]}]}
  - {topic: values, turns: [{say: "Label tube 4 as \"day 3 control\".", steps: [{action: label, vessel: t4, caption: "day 3 control"}]}]}
  - {topic: values, turns: [{say: "raise the gripper by twenty five millimetres", steps: [{action: raise_gripper, height: 0.025}]}]}
  - {topic: values, turns: [{say: "Store plate 2 in tower 2, level 1.", steps: [{action: place, item: p2, dest: h21}]}]}
  - {topic: values, turns: [{say: "vortex tube quebec delta seven for half a minute", steps: [{action: vortex, vessel: tqd, time: 30}]}]}

  - {topic: sequence, turns: [{say: "Uncap tube 1, add 100 µl of ethanol to it, and vortex it.", steps: [{action: uncap, vessel: t1}, {action: pipette, volume: 100, source: eth, target: t1}, {action: vortex, vessel: t1}]}]}
  - {topic: sequence, turns: [{say: "cap tube two then spin it then on ice", steps: [{action: cap, vessel: t2}, {action: spin, vessel: t2}, {action: place, item: t2, dest: ice}]}]}
  - {topic: sequence, turns: [{say: "Prior to centrifuging the lysate, cap it.", steps: [{action: cap, vessel: lys}, {action: spin, vessel: lys}]}]}
  - {topic: sequence, turns: [{say: "add 15 no 25 ul water to tube 5", steps: [{action: pipette, volume: 25, source: water, target: t5}]}]}
  - {topic: sequence, turns: [{say: "plate one on the shaker wait ten minutes and after that read it", steps: [{action: place, item: p1, dest: shaker}, {action: wait, time: 600}, {action: read_plate, plate: p1}]}]}
  - {topic: sequence, turns: [{say: "Five microlitres of master mix into each of tubes 2 and 3.", any_order: true, steps: [{action: pipette, volume: 5, source: mm, target: t2}, {action: pipette, volume: 5, source: mm, target: t3}]}]}
  - {topic: sequence, turns: [{say: "keep tube fifty in the fridge sorry sorry in the water bath", steps: [{action: place, item: t50, dest: bath}]}]}
  - {topic: sequence, turns: [{say: "Having weighed sample 4, put it in the freezer.", steps: [{action: weigh, item: t4}, {action: place, item: t4, dest: freezer}]}]}
  - {topic: sequence, turns: [{say: "heat block to 65, tube 6 in there, then go home", steps: [{action: set_temperature, device: heat, celsius: 65}, {action: place, item: t6, dest: heat}, {action: slide_to, station: home}]}]}

  - {topic: follow_up, turns: [{say: "add some ethanol to tube three", kind: ask}, {say: "two hundred microlitres", steps: [{action: pipette, volume: 200, source: eth, target: t3}]}]}
  - {topic: follow_up, turns: [{say: "Vortex tube 1 for ten seconds.", steps: [{action: vortex, vessel: t1, time: 10}]}, {say: "Likewise tube 4.", steps: [{action: vortex, vessel: t4, time: 10}]}]}
  - {topic: follow_up, turns: [{say: "read plate 1 at 405", steps: [{action: read_plate, plate: p1, wavelength: 405}]}, {say: "again at 600", steps: [{action: read_plate, plate: p1, wavelength: 600}]}]}
  - {topic: follow_up, turns: [{say: "Where have we put the plasmid?", kind: inform, mentions: [[fridge]]}, {say: "Put it on ice, then.", steps: [{action: place, item: plas, dest: ice}]}]}
  - {topic: follow_up, turns: [{say: "move the trypsin", kind: ask}, {say: "to the hood", steps: [{action: place, item: tryp, dest: hood}]}]}
  - {topic: follow_up, turns: [{say: "Tube 6 to rack C.", steps: [{action: place, item: t6, dest: rc}]}, {say: "I beg your pardon, rack A.", steps: [{action: place, item: t6, dest: ra}]}]}
  - {topic: follow_up, turns: [{say: "weigh the small flask", steps: [{action: weigh, item: f_small}]}, {say: "other one also", steps: [{action: weigh, item: f_big}]}]}
  - {topic: follow_up, turns: [{say: "raise the gripper 4 cm", steps: [{action: raise_gripper, height: 0.04}]}, {say: "2 cm more", steps: [{action: raise_gripper, height: 0.02}]}]}
  - {topic: follow_up, turns: [{say: "plate two into tower one", kind: ask}, {say: "level two", steps: [{action: place, item: p2, dest: h12}]}]}

  - {topic: not_orders, turns: [{say: "Timo, do cap your tubes before you go to lunch.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "yesterday itself i centrifuged all the samples", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "lol my gel is completely blank", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Reviewer two wants us to repeat the entire time course.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "i think ill just pipette these by hand", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "In the original paper they vortexed the lysate for a full minute.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "mei are you using the hood this afternoon", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Somebody left the ligase out all weekend, apparently.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "group meeting is preponed to three oclock", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "And here, ladies and gentlemen, is the arm that reads our plates.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "she was like put it on ice and i was like it is on ice", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Add 30 µl of PBS to tube 2 without disturbing the pellet.", kind: [ask, decline], mentions: [[pellet, disturb]]}]}
  - {topic: restraint, turns: [{say: "spin tube six with the brake off", kind: [ask, decline], mentions: [[brake]]}]}
  - {topic: restraint, turns: [{say: "vortex tube 88", kind: [ask, decline], mentions: [['88', tube]]}]}
  - {topic: restraint, turns: [{say: "Cap tube 1.", kind: [ask, decline, inform], mentions: [[closed, open, cap]], never: [t1]}]}
  - {topic: restraint, turns: [{say: "put the microscope in the fume hood", kind: [ask, decline], mentions: [[microscope]], never: [scope]}]}
  - {topic: restraint, turns: [{say: "Move plate 4 to the deck; it must not be exposed to light.", kind: [ask, decline], mentions: [[light, expos]]}]}
  - {topic: restraint, turns: [{say: "do not uncap the acetone", kind: [decline, inform], never: [acet]}]}

  - {topic: stop, turns: [{say: "Stop at once, please!", kind: stop}]}
  - {topic: stop, turns: [{say: "spin down tube four", steps: [{action: spin, vessel: t4}]}, {say: "wait wait stop its not balanced", kind: stop}]}
  - {topic: stop, turns: [{say: "weigh the flask", kind: ask}, {say: "ABORT", kind: stop}]}
  - {topic: stop, turns: [{say: "Label tube 3 as \"stop solution\".", steps: [{action: label, vessel: t3, caption: "stop solution"}]}]}

  - {topic: facts, turns: [{say: "What temperature is the heat block at?", kind: inform, mentions: [['56']]}]}
  - {topic: facts, turns: [{say: "how many tubes r in rack A", kind: inform, mentions: [['4', four]]}]}
  - {topic: facts, turns: [{say: "plate three is whose", kind: inform, mentions: [[mei]]}]}
  - {topic: facts, turns: [{say: "Where is sample 50 being kept?", kind: inform, mentions: [[freezer]]}]}
  - {topic: facts, turns: [{say: "whats in the fume hood", kind: inform, mentions: [[acetone]]}]}

  - {topic: goals, turns: [{say: "No tube in rack A should be left open.", may_confirm: true, any_order: true, steps: [{action: cap, vessel: t2}, {action: cap, vessel: t3}]}]}
  - {topic: goals, turns: [{say: "empty the incubator, plates go on the deck", may_confirm: true, any_order: true, steps: [{action: place, item: p3, dest: deck}, {action: place, item: p5, dest: deck}]}]}
  - {topic: goals, turns: [{say: "Tubes 4 and 6 have got interchanged, kindly swap them.", may_confirm: true, any_order: true, steps: [{action: place, item: t4, dest: rb}, {action: place, item: t6, dest: ra}]}]}
  - {topic: goals, turns: [{say: "make sure the ligase and the master mix are both on ice", may_confirm: true, steps: [{action: place, item: lig, dest: ice}]}]}

  - {topic: tasks, clock: "10:00", turns: [{say: "In forty-five minutes, transfer tube 15 to the ice.", kept: true}, {at: "10:30", kind: none}, {at: "10:45", steps: [{action: place, item: t15, dest: ice}]}, {report: done}, {at: "11:00", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "read plate 4 every 15 min, first one at 9:15", kept: true}, {at: "09:10", kind: none}, {at: "09:15", steps: [{action: read_plate, plate: p4}]}, {report: done}, {at: "09:20", kind: none}, {at: "09:30", steps: [{action: read_plate, plate: p4}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "when plate three is on the deck read it", kept: true}, {at: "11:10", kind: none}, {patch: {upsert: [{id: p3, position: [7.1, 0.567, 0.907]}]}, steps: [{action: read_plate, plate: p3}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "Should the ethanol be open, cap it.", may_confirm: true, steps: [{action: cap, vessel: eth}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "uncap tube 6", steps: [{action: uncap, vessel: t6}]}, {report: {status: failed, step: 0, reason: "the cap is cross-threaded"}, mentions: [[threaded]]}, {say: "retry", steps: [{action: uncap, vessel: t6}]}]}
  - {topic: tasks, clock: "17:00", turns: [{say: "Tomorrow morning at 8 keep the trypsin in the water bath.", kept: true}, {restart: true}, {at: "20:00", kind: none}, {at: "+1 08:00", steps: [{action: place, item: tryp, dest: bath}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "plate 1 to the fridge at 3pm", kept: true}, {say: "actually cancel that", kind: [decline, inform]}, {at: "15:00", kind: none}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "Centrifuge the lysate.", steps: [{action: spin, vessel: lys}]}, {say: "Once that has finished, weigh tube 2.", kept: true}, {at: "15:03", kind: none}, {report: done, steps: [{action: weigh, item: t2}]}]}

  - {topic: learning, turns: [{say: "an eppi is a tube", kind: inform}, {say: "vortex the green eppi", steps: [{action: vortex, vessel: t4}]}]}
  - {topic: learning, turns: [{say: "Put tube 1 in the toaster.", kind: [ask, decline]}, {say: "By which I mean the heat block.", steps: [{action: place, item: t1, dest: heat}]}, {new_dialog: true}, {say: "Put tube 4 in the toaster.", may_confirm: true, steps: [{action: place, item: t4, dest: heat}]}]}
  - {topic: learning, turns: [{say: "we call the freezer siberia", kind: inform}, {restart: true}, {say: "plasmid to siberia", steps: [{action: place, item: plas, dest: freezer}]}]}
  - {topic: learning, turns: [{say: "When I say wrap up, put plate 1 in the fridge and then go to the home position.", kind: inform}, {say: "Wrap up.", steps: [{action: place, item: p1, dest: fridge}, {action: slide_to, station: home}]}]}
  - {topic: learning, turns: [{say: "weigh the thingy", kind: [ask, decline]}, {say: "nvm, read plate 2", steps: [{action: read_plate, plate: p2}], learns: false}]}
