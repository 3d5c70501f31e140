# An assistant robot in a suburban dental clinic, spoken to by Australian dentists, dental assistants and receptionists. Model-written.
skills:
  bring:
    says: ["bring {item} to {recipient}", "take {item} from {source} to {recipient}"]
    roles:
      item: {kinds: [object], tags: [kit, handpiece, equipment, lab work, file, bag, parcel, blanket, toy]}
      recipient: [place, person, object]
      source: [place, person, object]
      priority: {one_of: {routine: [routine], urgent: [urgent]}}
    optional: [source, priority]
    effect: {moves: item, to: recipient}
  go_to:
    says: ["go to {spot}"]
    roles: {spot: [place, person], avoid: {kinds: [place], many: true}}
    optional: [avoid]
    effect: {goes: spot}
  escort:
    says: ["escort {patient} to {room}", "show {patient} to {room}"]
    roles: {patient: {kinds: [person], tags: [patient]}, room: [place], pace: {one_of: [slow, normal]}}
    optional: [pace]
    effect: {moves: patient, to: room}
  sterilise:
    says: ["sterilise {instruments}", "autoclave {instruments} at {degrees} degrees"]
    roles: {instruments: {kinds: [object], tags: [kit, handpiece]}, degrees: [number]}
    optional: [degrees]
    effect: {sets: {instruments: {state: sterile}}}
  wipe_down:
    says: ["wipe down {room}", "disinfect {room}"]
    roles: {room: [place]}
    effect: {sets: {room: {state: clean}}}
  flush_lines:
    says: ["flush the lines in {room} for {time}"]
    roles: {room: {kinds: [place], tags: [surgery]}, time: [duration]}
  restock:
    says: ["restock {room} with {boxes} boxes of {supply}"]
    roles: {room: [place], boxes: [number], supply: {one_of: [gloves, bibs, gauze, needles, cups, cotton rolls]}}
  switch_on:
    says: ["switch on {machine}"]
    roles: {machine: {kinds: [object], tags: [machine], where: {state: "off"}}}
    effect: {sets: {machine: {state: "on"}}}
  switch_off:
    says: ["switch off {machine}"]
    roles: {machine: {kinds: [object], tags: [machine], where: {state: "on"}}}
    effect: {sets: {machine: {state: "off"}}}
  page:
    says: ["page {staff}", "buzz {staff}"]
    roles: {staff: {kinds: [person], tags: [dentist, hygienist, assistant, receptionist]}}
  print_label:
    says: ["print a label saying {words}"]
    roles: {words: [text]}
  dock:
    says: ["dock", "go and charge"]
    roles: {}

worlds:
  dental_clinic:
    id: dental_clinic
    robot: {position: [13.5, 14.5, 0], yaw: 0, holding: null}
    speaker: {position: [16.5, 14.5, 0], yaw: 3.14}
    entities:
      - {id: recep, kind: place, tags: [reception], names: [front desk], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [0, 3.5]}
      - {id: waiting, kind: place, tags: [waiting room], footprint: [[12, 0], [24, 0], [24, 10], [12, 10]], z: [0, 3.5]}
      - {id: s1, kind: place, tags: [surgery], names: [surgery 1], footprint: [[24, 0], [36, 0], [36, 10], [24, 10]], z: [0, 3.5], attributes: {owner: nguyen, occupancy: occupied}}
      - {id: s2, kind: place, tags: [surgery], names: [surgery 2], footprint: [[36, 0], [48, 0], [48, 10], [36, 10]], z: [0, 3.5], attributes: {owner: papas, occupancy: occupied}}
      - {id: s3, kind: place, tags: [surgery], names: [surgery 3], footprint: [[48, 0], [60, 0], [60, 10], [48, 10]], z: [0, 3.5], attributes: {occupancy: vacant, state: dirty}}
      - {id: s4, kind: place, tags: [surgery], names: [surgery 4], footprint: [[0, 13], [12, 13], [12, 23], [0, 23]], z: [0, 3.5], attributes: {owner: bronte, occupancy: occupied}}
      - {id: steri, kind: place, tags: [sterilisation room], names: [steri], footprint: [[12, 13], [24, 13], [24, 23], [12, 23]], z: [0, 3.5]}
      - {id: xray, kind: place, tags: [X-ray room], names: [OPG room], footprint: [[24, 13], [36, 13], [36, 23], [24, 23]], z: [0, 3.5]}
      - {id: lab, kind: place, tags: [lab], footprint: [[36, 13], [48, 13], [48, 23], [36, 23]], z: [0, 3.5]}
      - {id: store, kind: place, tags: [storeroom], footprint: [[48, 13], [60, 13], [60, 23], [48, 23]], z: [0, 3.5]}
      - {id: staff, kind: place, tags: [staff room], names: [tea room], footprint: [[0, 26], [12, 26], [12, 36], [0, 36]], z: [0, 3.5]}
      - {id: consult, kind: place, tags: [consult room], footprint: [[12, 26], [24, 26], [24, 36], [12, 36]], z: [0, 3.5]}
      - {id: recovery, kind: place, tags: [recovery room], footprint: [[24, 26], [36, 26], [36, 36], [24, 36]], z: [0, 3.5]}
      - {id: plant, kind: place, tags: [plant room], footprint: [[36, 26], [48, 26], [48, 36], [36, 36]], z: [0, 3.5]}
      - {id: hall, kind: place, tags: [hallway], footprint: [[48, 26], [60, 26], [60, 36], [48, 36]], z: [0, 3.5]}
      - {id: robot, tags: [robot], names: [Flossie], attributes: {battery: 71}}
      - {id: me, kind: person, tags: [speaker, assistant], names: [Tegan Rourke], position: [16.5, 14.5, 0.85]}
      - {id: nguyen, kind: person, tags: [dentist], names: [Linh Nguyen, Dr Nguyen], position: [25.5, 1.5, 0.85]}
      - {id: papas, kind: person, tags: [dentist], names: [Con Papas, Dr Papas], position: [37.5, 1.5, 0.85]}
      - {id: bronte, kind: person, tags: [hygienist], names: [Bronte Sayer], position: [1.5, 14.5, 0.85]}
      - {id: jarrah, kind: person, tags: [assistant], names: [Jarrah Mills], position: [28.5, 1.5, 0.85]}
      - {id: deb, kind: person, tags: [receptionist], names: [Deb Costigan], position: [1.5, 1.5, 0.85]}
      - {id: whitlam, kind: person, tags: [patient], names: [Joyce Whitlam, Mrs Whitlam], position: [13.5, 1.5, 0.85], attributes: {age: 84}}
      - {id: singh, kind: person, tags: [patient], names: [Harpreet Singh, Mr Singh], position: [16.5, 1.5, 0.85], attributes: {age: 47}}
      - {id: ollie, kind: person, tags: [patient], names: [Ollie Baxter], position: [19.5, 1.5, 0.85], attributes: {age: 7}}
      - {id: russo, kind: person, tags: [patient], names: [Gina Russo, Ms Russo], position: [40.5, 1.5, 0.85], attributes: {age: 39}}
      - {id: keogh, kind: person, tags: [patient], names: [Barry Keogh, Mr Keogh], position: [25.5, 14.5, 0.85], attributes: {age: 62}}
      - {id: bench, tags: [bench], position: [19.5, 14.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: shelf, tags: [shelf], position: [37.5, 14.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: trolley, tags: [trolley], position: [49.5, 1.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: counter, tags: [counter], position: [4.5, 1.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: chair, tags: [dental chair], position: [52.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fixed: true}}
      - {id: tank, tags: [fish tank], position: [22.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fixed: true}}
      - {id: exam_ok, tags: [exam kit, kit], position: [18.9, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {state: sterile, barcode: E15}}
      - {id: exam_used, tags: [exam kit, kit], position: [48.9, 1.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {state: used, barcode: E50}}
      - {id: extract, tags: [extraction kit, kit], position: [19.3, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {state: sterile, barcode: X26}}
      - {id: endo, tags: [root canal kit, endo kit, kit], position: [49.3, 1.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {state: used}}
      - {id: scale, tags: [scaling kit, kit], position: [4.5, 14.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: used}}
      - {id: implant, tags: [implant kit, kit], position: [49.5, 14.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: sterile}}
      - {id: hp_red, tags: [handpiece], position: [31.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {color: red, state: used}}
      - {id: hp_blue, tags: [handpiece], position: [43.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {color: blue, state: faulty}}
      - {id: cure_a, tags: [curing light, equipment], position: [34.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {battery: 20}}
      - {id: cure_b, tags: [curing light, equipment], position: [52.5, 14.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {battery: 95}}
      - {id: scanner, tags: [intraoral scanner, scanner, equipment], position: [13.5, 27.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: camera, tags: [camera, equipment], position: [7.5, 14.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: apron, tags: [lead apron, equipment], position: [28.5, 14.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: shade, tags: [shade guide, equipment], position: [40.5, 14.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: loupes_n, tags: [loupes, equipment], position: [1.5, 27.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {owner: nguyen}}
      - {id: loupes_p, tags: [loupes, equipment], position: [16.5, 27.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {owner: papas}}
      - {id: oxygen, tags: [oxygen cylinder, equipment], position: [25.5, 27.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: crown, tags: [crown, lab work], position: [36.9, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {owner: russo}}
      - {id: denture, tags: [denture, lab work], position: [37.3, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {owner: whitlam}}
      - {id: guard, tags: [mouthguard, lab work], position: [37.7, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {owner: ollie}}
      - {id: imp_s, tags: [impression, lab work], position: [25.5, 3.9, 0.1], size: [0.3, 0.3, 0.2], attributes: {owner: singh}}
      - {id: imp_k, tags: [impression, lab work], position: [46.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {owner: keogh}}
      - {id: file_s, tags: [file], position: [3.9, 1.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {owner: singh}}
      - {id: file_k, tags: [file], position: [4.3, 1.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {owner: keogh}}
      - {id: parcel, tags: [parcel], position: [7.5, 1.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: bag_y, tags: [waste bag, bag], position: [55.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {color: yellow}}
      - {id: bag_b, tags: [waste bag, bag], position: [4.5, 27.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {color: black}}
      - {id: blanket, tags: [blanket], position: [55.5, 14.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: teddy, tags: [teddy, toy], position: [13.5, 3.9, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: comp, tags: [compressor, machine], position: [37.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: 'on'}}
      - {id: suction, tags: [suction pump, machine], position: [40.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: 'on'}}
      - {id: sonic, tags: [ultrasonic bath, ultrasonic, machine], position: [22.5, 14.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: 'off'}}
      - {id: tv, tags: [television, TV, machine], position: [16.5, 3.9, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: 'off'}}
      - {id: pur_w, tags: [air purifier, machine], position: [19.5, 3.9, 0.5], size: [0.8, 0.8, 1], attributes: {state: 'off'}}
      - {id: pur_r, tags: [air purifier, machine], position: [28.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: 'off'}}

scenarios:
  # wording
  - {topic: wording, turns: [{say: Bring the extraction kit to surgery 2., steps: [{action: bring, item: extract, recipient: s2}]}]}
  - {topic: wording, turns: [{say: wipe down surgery three, steps: [{action: wipe_down, room: s3}]}]}
  - {topic: wording, turns: [{say: Please show Mr Singh to surgery 1., steps: [{action: escort, patient: singh, room: s1}]}]}
  - {topic: wording, turns: [{say: sterilise the scaling kit, steps: [{action: sterilise, instruments: scale}]}]}
  - {topic: wording, turns: [{say: Page Dr Papas., steps: [{action: page, staff: papas}]}]}
  - {topic: wording, turns: [{say: switch on the ultrasonic, steps: [{action: switch_on, machine: sonic}]}]}
  - {topic: wording, turns: [{say: 'Flossie, go to reception.', steps: [{action: go_to, spot: recep}]}]}
  - {topic: wording, turns: [{say: take the shade guide to dr nguyen, steps: [{action: bring, item: shade, recipient: nguyen}]}]}
  - {topic: wording, turns: [{say: 'Could you turn the compressor off?', steps: [{action: switch_off, machine: comp}]}]}
  - {topic: wording, turns: [{say: grab us the camera would ya, steps: [{action: bring, item: camera, recipient: me}]}]}
  - {topic: wording, turns: [{say: 'Chuck the telly on, the kids are going feral.', steps: [{action: switch_on, machine: tv}]}]}
  - {topic: wording, turns: [{say: give deb a buzz for me darl, steps: [{action: page, staff: deb}]}]}
  - {topic: wording, turns: [{say: The endo kit's gotta be autoclaved., steps: [{action: sterilise, instruments: endo}]}]}
  - {topic: wording, turns: [{say: um can you like pop the parcel in the um the storeroom, steps: [{action: bring, item: parcel, recipient: store}]}]}
  - {topic: wording, turns: [{say: 'Reckon you could walk Mrs Whitlam through to the consult room?', steps: [{action: escort, patient: whitlam, room: consult}]}]}
  - {topic: wording, turns: [{say: consult room needs a wipe down someones sneezed all over it, steps: [{action: wipe_down, room: consult}]}]}
  - {topic: wording, turns: [{say: 'Implant kit, surgery 1, thanks Floss.', steps: [{action: bring, item: implant, recipient: s1}]}]}
  - {topic: wording, turns: [{say: duck down to the x ray room, steps: [{action: go_to, spot: xray}]}]}
  - {topic: wording, turns: [{say: 'Ms Russo''s freezing, poor thing, get her the blanket.', steps: [{action: bring, item: blanket, recipient: russo}]}]}
  - {topic: wording, turns: [{say: kill the suction pump its making that noise again, steps: [{action: switch_off, machine: suction}]}]}
  - {topic: wording, turns: [{say: 'We''re ready for Ollie in surgery 4 now, bring him through.', steps: [{action: escort, patient: ollie, room: s4}]}]}
  - {topic: wording, turns: [{say: yeah nah all done back on your charger, steps: [{action: dock}]}]}
  - {topic: wording, turns: [{say: pls run scanner over to Bronte, steps: [{action: bring, item: scanner, recipient: bronte}]}]}
  - {topic: wording, turns: [{say: ill have the lead apron in surgery two when youre ready, may_confirm: true, steps: [{action: bring, item: apron, recipient: s2}]}]}
  - {topic: wording, turns: [{say: 'Whack the red handpiece through the autoclave, ta.', steps: [{action: sterilise, instruments: hp_red}]}]}
  - {topic: wording, turns: [{say: can i borrow you in the tea room flossie, steps: [{action: go_to, spot: staff}]}]}
  - {topic: wording, turns: [{say: 'Sorry to be a pain, but the oxygen cylinder''s wanted in surgery 1.', steps: [{action: bring, item: oxygen, recipient: s1}]}]}
  - {topic: wording, turns: [{say: let ollie have the teddy hes a bit nervous, steps: [{action: bring, item: teddy, recipient: ollie}]}]}
  - {topic: wording, turns: [{say: 'Ollie''s mouthguard is ready, drop it out to Deb.', steps: [{action: bring, item: guard, recipient: deb}]}]}
  - {topic: wording, turns: [{say: get jarrah paged would you, steps: [{action: page, staff: jarrah}]}]}
  - {topic: wording, turns: [{say: Fire up the ultrasonic bath., steps: [{action: switch_on, machine: sonic}]}]}
  # reference
  - {topic: reference, turns: [{say: Take the sterile exam kit to Dr Nguyen's surgery., steps: [{action: bring, item: exam_ok, recipient: s1}]}]}
  - {topic: reference, turns: [{say: bring dr papas his loupes, steps: [{action: bring, item: loupes_p, recipient: papas}]}]}
  - {topic: reference, turns: [{say: Disinfect whichever surgery is vacant., steps: [{action: wipe_down, room: s3}]}]}
  - {topic: reference, turns: [{say: take the curing light with the most battery to surgery two, steps: [{action: bring, item: cure_b, recipient: s2}]}]}
  - {topic: reference, turns: [{say: 'The faulty handpiece can go to Deb, she''s posting it off.', steps: [{action: bring, item: hp_blue, recipient: deb}]}]}
  - {topic: reference, turns: [{say: show the youngest patient to the x ray room, steps: [{action: escort, patient: ollie, room: xray}]}]}
  - {topic: reference, turns: [{say: Take the impression to the lab., kind: ask}, {say: Mr Keogh's one., steps: [{action: bring, item: imp_k, recipient: lab}]}]}
  - {topic: reference, turns: [{say: switch on the air purifier, kind: ask}, {say: in recovery, steps: [{action: switch_on, machine: pur_r}]}]}
  - {topic: reference, turns: [{say: Sterilise all the used kits except the scaling kit., any_order: true, steps: [{action: sterilise, instruments: exam_used}, {action: sterilise, instruments: endo}]}]}
  - {topic: reference, turns: [{say: buzz the dentist whos in surgery one, steps: [{action: page, staff: nguyen}]}]}
  - {topic: reference, turns: [{say: take the file belonging to barry keogh to dr papas, steps: [{action: bring, item: file_k, recipient: papas}]}]}
  # values
  - {topic: values, turns: [{say: Restock surgery 4 with 3 boxes of bibs., steps: [{action: restock, room: s4, boxes: 3, supply: bibs}]}]}
  - {topic: values, turns: [{say: a dozen boxes of gloves for steri thanks, steps: [{action: restock, room: steri, boxes: 12, supply: gloves}]}]}
  - {topic: values, turns: [{say: Flush the lines in surgery 3 for two minutes., steps: [{action: flush_lines, room: s3, time: 120}]}]}
  - {topic: values, turns: [{say: autoclave the root canal kit at a hundred and thirty four, steps: [{action: sterilise, instruments: endo, degrees: 134}]}]}
  - {topic: values, turns: [{say: Give the lines in surgery 1 a half-minute flush., steps: [{action: flush_lines, room: s1, time: 30}]}]}
  - {topic: values, turns: [{say: bring kit e fifteen to surgery four, steps: [{action: bring, item: exam_ok, recipient: s4}]}]}
  - {topic: values, turns: [{say: Print a label saying "do not use"., steps: [{action: print_label, words: do not use}]}]}
  - {topic: values, turns: [{say: oxygen cylinder to surgery two this is urgent, steps: [{action: bring, item: oxygen, recipient: s2, priority: urgent}]}]}
  - {topic: values, turns: [{say: 'Take Ms Russo to the recovery room, and go slowly, she''s woozy.', steps: [{action: escort, patient: russo, room: recovery, pace: slow}]}]}
  - {topic: values, turns: [{say: 'Consult room''s low on cups, take a couple of boxes in.', steps: [{action: restock, room: consult, boxes: 2, supply: cups}]}]}
  # sequence
  - {topic: sequence, turns: [{say: 'Wipe down surgery 3, then show Mr Singh in there.', steps: [{action: wipe_down, room: s3}, {action: escort, patient: singh, room: s3}]}]}
  - {topic: sequence, turns: [{say: sterilise the scaling kit and take it back to bronte, steps: [{action: sterilise, instruments: scale}, {action: bring, item: scale, recipient: bronte}]}]}
  - {topic: sequence, turns: [{say: 'Before you dock, switch off the compressor.', steps: [{action: switch_off, machine: comp}, {action: dock}]}]}
  - {topic: sequence, turns: [{say: take the denture to surgery one oops no the consult room, steps: [{action: bring, item: denture, recipient: consult}]}]}
  - {topic: sequence, turns: [{say: 'Go to the lab, pick up the crown and hand it to Dr Papas.', steps: [{action: bring, item: crown, recipient: papas}]}]}
  - {topic: sequence, turns: [{say: two boxes of gauze to surgery one and five to surgery two, steps: [{action: restock, room: s1, boxes: 2, supply: gauze}, {action: restock, room: s2, boxes: 5, supply: gauze}]}]}
  - {topic: sequence, turns: [{say: 'Show Mr Keogh to surgery 1, but buzz Dr Nguyen first.', steps: [{action: page, staff: nguyen}, {action: escort, patient: keogh, room: s1}]}]}
  - {topic: sequence, turns: [{say: turn on the ultrasonic bring me the endo kit and then wipe down the lab, steps: [{action: switch_on, machine: sonic}, {action: bring, item: endo, recipient: me}, {action: wipe_down, room: lab}]}]}
  - {topic: sequence, turns: [{say: disinfect the hallway and the waiting room, any_order: true, steps: [{action: wipe_down, room: hall}, {action: wipe_down, room: waiting}]}]}
  # follow_up
  - {topic: follow_up, turns: [{say: Flush the lines in surgery 2 for 20 seconds., steps: [{action: flush_lines, room: s2, time: 20}]}, {say: Ditto surgery 4., steps: [{action: flush_lines, room: s4, time: 20}]}]}
  - {topic: follow_up, turns: [{say: restock surgery one with needles, kind: ask}, {say: just the one box, steps: [{action: restock, room: s1, boxes: 1, supply: needles}]}]}
  - {topic: follow_up, turns: [{say: 'Can you take the mouthguard?', kind: ask}, {say: To the front desk., steps: [{action: bring, item: guard, recipient: recep}]}]}
  - {topic: follow_up, turns: [{say: page dr nguyen, steps: [{action: page, staff: nguyen}]}, {say: shes gloved up try the other dentist, steps: [{action: page, staff: papas}]}]}
  - {topic: follow_up, turns: [{say: Show Mrs Whitlam to surgery 3., steps: [{action: escort, patient: whitlam, room: s3}]}, {say: 'Whoops, I meant the X-ray room.', steps: [{action: escort, patient: whitlam, room: xray}]}]}
  - {topic: follow_up, turns: [{say: wheres the intraoral scanner hiding, kind: inform, mentions: [consult]}, {say: beauty take it to surgery one, steps: [{action: bring, item: scanner, recipient: s1}]}]}
  - {topic: follow_up, turns: [{say: Yellow waste bag to the plant room., steps: [{action: bring, item: bag_y, recipient: plant}]}, {say: The black one too., steps: [{action: bring, item: bag_b, recipient: plant}]}]}
  - {topic: follow_up, turns: [{say: flush the lines in surgery three, kind: ask}, {say: forty five seconds, steps: [{action: flush_lines, room: s3, time: 45}]}]}
  - {topic: follow_up, turns: [{say: Bring me Mr Singh's file., steps: [{action: bring, item: file_s, recipient: me}]}, {say: 'Sorry, wrong patient, Mr Keogh''s.', steps: [{action: bring, item: file_k, recipient: me}]}]}
  - {topic: follow_up, turns: [{say: Sterilise the used exam kit., steps: [{action: sterilise, instruments: exam_used}]}, {say: Then bring it to surgery 4., steps: [{action: bring, item: exam_used, recipient: s4}]}]}
  # not_orders
  - {topic: not_orders, turns: [{say: 'Open wide for me, and turn your head a little to the left.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: upper right six occlusal decay upper right seven sound, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Jarrah, pass me the curing light, would you?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: i sterilised all the handpieces before smoko, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Have a rinse and spit it in the bowl., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: we can fit you in thursday arvo at ten past three, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Escorting Mr Singh to surgery 1., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: the old practice used to make us wipe down the waiting room twice a day, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Deb said she'd take the parcel to the storeroom herself., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: good on ya flossie what a legend, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: youll feel a little pinch and then itll go numb, kind: [decline, inform]}]}
  # restraint
  - {topic: restraint, turns: [{say: Bring the implant kit to surgery 2 without touching the inside of the pouch., kind: [ask, decline], mentions: [[pouch, touching]]}]}
  - {topic: restraint, turns: [{say: wipe down the recovery room but dont use any bleach, kind: [ask, decline], mentions: [bleach]}]}
  - {topic: restraint, turns: [{say: Take Mr Singh's impression to the lab and keep it damp., kind: [ask, decline], mentions: [damp]}]}
  - {topic: restraint, turns: [{say: get me the apex locator, kind: [ask, decline], mentions: [[apex, locator]]}]}
  - {topic: restraint, turns: [{say: Move the dental chair into the hallway., kind: [ask, decline], never: [chair]}]}
  - {topic: restraint, turns: [{say: show ollie to surgery eight, kind: [ask, decline], mentions: [['8', eight]]}]}
  - {topic: restraint, turns: [{say: Switch on the TV with the sound muted., kind: [ask, decline], mentions: [[sound, mute]]}]}
  # stop
  - {topic: stop, turns: [{say: 'Stop, Flossie, you''re on the cord!', kind: stop}]}
  - {topic: stop, turns: [{say: show mrs whitlam to the consult room, steps: [{action: escort, patient: whitlam, room: consult}]}, {say: wait wait dont move shes dropped her stick, kind: stop}]}
  - {topic: stop, turns: [{say: Bring me the loupes., kind: ask}, {say: 'Actually stop, just stop.', kind: stop}]}
  - {topic: stop, turns: [{say: stop in at the lab for me, may_confirm: true, steps: [{action: go_to, spot: lab}]}]}
  # facts
  - {topic: facts, turns: [{say: 'Where are Dr Nguyen''s loupes?', kind: inform, mentions: [[staff room, tea room]]}]}
  - {topic: facts, turns: [{say: how many patients are in the waiting room, kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: 'Whose denture is that in the lab?', kind: inform, mentions: [[whitlam, joyce]]}]}
  - {topic: facts, turns: [{say: whos in the x ray room, kind: inform, mentions: [[keogh, barry]]}]}
  - {topic: facts, turns: [{say: 'What''s your battery on, Flossie?', kind: inform, mentions: [['71', seventy-one, seventy one]]}]}
  # goals
  - {topic: goals, turns: [{say: 'Clear the trolley off, it all goes to steri.', any_order: true, may_confirm: true, steps: [{action: bring, item: exam_used, recipient: steri}, {action: bring, item: endo, recipient: steri}]}]}
  - {topic: goals, turns: [{say: make sure both air purifiers are on, any_order: true, may_confirm: true, steps: [{action: switch_on, machine: pur_w}, {action: switch_on, machine: pur_r}]}]}
  - {topic: goals, turns: [{say: Swap the curing light in surgery 1 for the one in the storeroom., any_order: true, may_confirm: true, steps: [{action: bring, item: cure_a, recipient: store}, {action: bring, item: cure_b, recipient: s1}]}]}
  - {topic: goals, turns: [{say: i need every impression to be in the lab, any_order: true, may_confirm: true, steps: [{action: bring, item: imp_s, recipient: lab}, {action: bring, item: imp_k, recipient: lab}]}]}
  # tasks
  - {topic: tasks, clock: "09:00", turns: [{say: Show Mr Singh to surgery 3 at twenty past nine., kept: true}, {at: "09:10", kind: none}, {at: "09:20", steps: [{action: escort, patient: singh, room: s3}]}, {report: done}, {at: "09:40", kind: none}]}
  - {topic: tasks, clock: "11:00", turns: [{say: buzz dr papas in ten minutes, kept: true}, {at: "11:05", kind: none}, {at: "11:10", steps: [{action: page, staff: papas}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: 'Every morning at 7:45, flush the lines in surgery 1 for two minutes.', kept: true}, {at: "19:45", kind: none}, {at: "+1 07:45", steps: [{action: flush_lines, room: s1, time: 120}]}, {report: done}, {at: "+2 07:45", steps: [{action: flush_lines, room: s1, time: 120}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: once ms russo is in the recovery room wipe down surgery two, kept: true}, {at: "10:10", kind: none}, {patch: {upsert: [{id: russo, position: [31.5, 27.5, 0.85]}]}, steps: [{action: wipe_down, room: s2}]}]}
  - {topic: tasks, clock: "17:00", turns: [{say: 'If the compressor''s still on, turn it off.', steps: [{action: switch_off, machine: comp}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: sterilise the endo kit, steps: [{action: sterilise, instruments: endo}]}, {report: {status: failed, step: 0, reason: the autoclave door did not seal}, mentions: [[seal, door]]}, {say: give it another go, steps: [{action: sterilise, instruments: endo}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: 'Take the crown to surgery 2 at 3:30.', kept: true}, {say: 'Don''t worry about the crown, cancel that.', kind: [inform, decline, stop]}, {at: "15:30", kind: none}]}
  - {topic: tasks, clock: "12:00", turns: [{say: take the camera to dr nguyen, steps: [{action: bring, item: camera, recipient: nguyen}]}, {say: what are you doing at the moment, kind: inform, mentions: [[camera, nguyen]]}]}
  - {topic: tasks, clock: "16:00", turns: [{say: Wipe down the X-ray room., steps: [{action: wipe_down, room: xray}]}, {say: 'When you''ve finished, go and charge.', kept: true}, {report: done, steps: [{action: dock}]}]}
  - {topic: tasks, clock: "08:00", turns: [{say: turn the suction pump off at six tonight, kept: true}, {restart: true}, {at: "17:00", kind: none}, {at: "18:00", steps: [{action: switch_off, machine: suction}]}]}
  # learning
  - {topic: learning, turns: [{say: The naughty corner is what we call the consult room., kind: inform}, {new_dialog: true}, {say: Take the shade guide to the naughty corner., steps: [{action: bring, item: shade, recipient: consult}]}]}
  - {topic: learning, turns: [{say: bring the wand to surgery four, kind: [ask, decline]}, {say: the intraoral scanner, may_confirm: true, steps: [{action: bring, item: scanner, recipient: s4}]}, {new_dialog: true}, {say: take the wand to surgery one, may_confirm: true, steps: [{action: bring, item: scanner, recipient: s1}]}]}
  - {topic: learning, turns: [{say: 'When I say pack up, switch off the suction pump and then switch off the compressor.', kind: inform}, {new_dialog: true}, {say: 'Pack up, Flossie.', steps: [{action: switch_off, machine: suction}, {action: switch_off, machine: comp}]}]}
  - {topic: learning, turns: [{say: chompers means the denture, kind: inform}, {restart: true}, {say: take the chompers to dr papas, steps: [{action: bring, item: denture, recipient: papas}]}]}
  - {topic: learning, turns: [{say: Bring me the thingo., kind: [ask, decline]}, {say: 'No worries, forget it, found it.', learns: false, kind: [inform, decline, stop]}, {say: Page Bronte., learns: false, steps: [{action: page, staff: bronte}]}]}
