# A three-storey school with three robots; the office, teachers and a caretaker. Model-written.
skills:
  deliver: {says: ['take {item} to {to}'], roles: {item: {kinds: [object], tags: [item]}, to: [place, person], priority: {one_of: [urgent, routine]}}, optional: [priority], effect: {moves: item, to: to}}
  go: {says: ['go to {where}'], roles: {where: [place, person], speed: {one_of: [slow, fast]}, avoid: {kinds: [place, object], many: true}}, optional: [speed, avoid], effect: {goes: where}}
  escort: {says: ['escort {guest} to {room}'], roles: {guest: [person], room: [place]}, effect: {moves: guest, to: room}}
  mop: {says: ['mop {area}'], roles: {area: [place]}}
  vacuum: {says: ['vacuum {area}'], roles: {area: [place]}}
  wipe: {says: ['wipe {board}'], roles: {board: {kinds: [object], tags: [whiteboard]}}}
  empty: {says: ['empty {bin}'], roles: {bin: {kinds: [object], tags: [bin]}}}
  lock: {says: ['lock {door}'], roles: {door: {kinds: [object], tags: [door], where: {state: unlocked}}}, effect: {sets: {door: {state: locked}}}}
  announce: {says: ['announce {message}'], roles: {message: [text]}}
  wait: {says: ['wait for {time}'], roles: {time: [duration]}}
  back: {says: ['back up {gap}'], roles: {gap: [distance]}}
  charge: {says: ['charge to {level} percent'], roles: {level: [number]}}

worlds:
  school:
    id: school
    speaker: {position: [4.0, 1.5, 0.0], yaw: 0}
    entities:
      - {id: rec, kind: place, tags: [reception], footprint: [[0, 0], [8, 0], [8, 8], [0, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: hall, kind: place, tags: [hall], footprint: [[10, 0], [18, 0], [18, 8], [10, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: can, kind: place, tags: [canteen], footprint: [[20, 0], [28, 0], [28, 8], [20, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: gym, kind: place, tags: [gym], footprint: [[30, 0], [38, 0], [38, 8], [30, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: med, kind: place, tags: [medical room], footprint: [[40, 0], [48, 0], [48, 8], [40, 8]], z: [0, 3], attributes: {floor: 0}}
      - {id: c0, kind: place, tags: [corridor], footprint: [[0, 10], [8, 10], [8, 18], [0, 18]], z: [0, 3], attributes: {floor: 0}}
      - {id: lib, kind: place, tags: [library], footprint: [[0, 0], [8, 0], [8, 8], [0, 8]], z: [4, 7], attributes: {floor: 1}}
      - {id: staff, kind: place, tags: [staff room], footprint: [[10, 0], [18, 0], [18, 8], [10, 8]], z: [4, 7], attributes: {floor: 1}}
      - {id: art, kind: place, tags: [art room], footprint: [[20, 0], [28, 0], [28, 8], [20, 8]], z: [4, 7], attributes: {floor: 1}}
      - {id: c1, kind: place, tags: [corridor], footprint: [[0, 10], [8, 10], [8, 18], [0, 18]], z: [4, 7], attributes: {floor: 1}}
      - {id: r101, kind: place, tags: [classroom], names: [room 101], footprint: [[10, 10], [18, 10], [18, 18], [10, 18]], z: [4, 7], attributes: {floor: 1}}
      - {id: r102, kind: place, tags: [classroom], names: [room 102], footprint: [[20, 10], [28, 10], [28, 18], [20, 18]], z: [4, 7], attributes: {floor: 1}}
      - {id: r103, kind: place, tags: [classroom], names: [room 103], footprint: [[30, 10], [38, 10], [38, 18], [30, 18]], z: [4, 7], attributes: {floor: 1}}
      - {id: r104, kind: place, tags: [classroom], names: [room 104], footprint: [[40, 10], [48, 10], [48, 18], [40, 18]], z: [4, 7], attributes: {floor: 1}}
      - {id: lab, kind: place, tags: [science lab], footprint: [[0, 0], [8, 0], [8, 8], [0, 8]], z: [8, 11], attributes: {floor: 2}}
      - {id: mus, kind: place, tags: [music room], footprint: [[10, 0], [18, 0], [18, 8], [10, 8]], z: [8, 11], attributes: {floor: 2}}
      - {id: store, kind: place, tags: [stockroom], footprint: [[20, 0], [28, 0], [28, 8], [20, 8]], z: [8, 11], attributes: {floor: 2}}
      - {id: c2, kind: place, tags: [corridor], footprint: [[0, 10], [8, 10], [8, 18], [0, 18]], z: [8, 11], attributes: {floor: 2}}
      - {id: r201, kind: place, tags: [classroom], names: [room 201], footprint: [[10, 10], [18, 10], [18, 18], [10, 18]], z: [8, 11], attributes: {floor: 2}}
      - {id: r202, kind: place, tags: [classroom], names: [room 202], footprint: [[20, 10], [28, 10], [28, 18], [20, 18]], z: [8, 11], attributes: {floor: 2}}
      - {id: r203, kind: place, tags: [classroom], names: [room 203], footprint: [[30, 10], [38, 10], [38, 18], [30, 18]], z: [8, 11], attributes: {floor: 2}}
      - {id: r204, kind: place, tags: [classroom], names: [room 204], footprint: [[40, 10], [48, 10], [48, 18], [40, 18]], z: [8, 11], attributes: {floor: 2}}
      - {id: pip, kind: robot, tags: [robot], names: [Pip], position: [1.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {battery: 88}}
      - {id: newt, kind: robot, tags: [robot], names: [Newton], position: [1.5, 1.5, 8.3], size: [0.6, 0.6, 0.6], attributes: {battery: 12}}
      - {id: ada, kind: robot, tags: [robot], names: [Ada], position: [1.5, 1.5, 4.3], size: [0.6, 0.6, 0.6], attributes: {battery: 57}}
      - {id: me, kind: person, tags: [speaker, secretary], names: [Gail Thorne], position: [4.0, 1.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: oka, kind: person, tags: [teacher], names: [Mr Okafor], position: [11.5, 11.5, 4.85], size: [0.5, 0.5, 1.7]}
      - {id: lin, kind: person, tags: [teacher], names: [Mrs Lindley], position: [31.5, 11.5, 8.85], size: [0.5, 0.5, 1.7]}
      - {id: sam, kind: person, tags: [caretaker], names: [Sam Rudd], position: [11.5, 1.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: pri, kind: person, tags: [librarian], names: [Priya Nair], position: [4.0, 1.5, 4.85], size: [0.5, 0.5, 1.7]}
      - {id: vis, kind: person, tags: [inspector], names: [Ms Voss], position: [6.5, 1.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: l1, kind: object, tags: [item, laptop], position: [6.5, 1.5, 4.3], size: [0.6, 0.6, 0.6], attributes: {color: silver, battery: 90}}
      - {id: l2, kind: object, tags: [item, laptop], position: [11.5, 1.5, 4.3], size: [0.6, 0.6, 0.6], attributes: {color: black, battery: 20, owner: oka}}
      - {id: pr1, kind: object, tags: [item, projector], position: [14.0, 1.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: pr2, kind: object, tags: [item, projector], position: [21.5, 11.5, 8.3], size: [0.6, 0.6, 0.6]}
      - {id: reg, kind: object, tags: [item, register], position: [1.5, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: aid, kind: object, tags: [item, first aid kit], position: [41.5, 1.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: mic, kind: object, tags: [item, microscope], position: [4.0, 1.5, 8.3], size: [0.6, 0.6, 0.6]}
      - {id: glo, kind: object, tags: [item, globe], position: [21.5, 11.5, 4.3], size: [0.6, 0.6, 0.6]}
      - {id: gui, kind: object, tags: [item, guitar], position: [11.5, 1.5, 8.3], size: [0.6, 0.6, 0.6]}
      - {id: b1, kind: object, tags: [item, ball], position: [31.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: orange}}
      - {id: b2, kind: object, tags: [item, ball], position: [34.0, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: orange}}
      - {id: b3, kind: object, tags: [item, ball], position: [36.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: white}}
      - {id: p1, kind: object, tags: [item, parcel], position: [4.0, 4.0, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 9}}
      - {id: p2, kind: object, tags: [item, parcel], position: [6.5, 4.0, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 2}}
      - {id: ex, kind: object, tags: [item, exam papers], position: [21.5, 1.5, 8.3], size: [0.6, 0.6, 0.6]}
      - {id: glue, kind: object, tags: [item, glue], position: [21.5, 1.5, 4.3], size: [0.6, 0.6, 0.6]}
      - {id: lun, kind: object, tags: [item, lunchbox], position: [21.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: green}}
      - {id: coat, kind: object, tags: [item, coat], position: [31.5, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: atl, kind: object, tags: [item, atlas], position: [1.5, 4.0, 4.3], size: [0.6, 0.6, 0.6]}
      - {id: key, kind: object, tags: [item, keys], position: [14.0, 1.5, 4.3], size: [0.6, 0.6, 0.6]}
      - {id: wr101, kind: object, tags: [whiteboard], position: [14.0, 11.5, 4.3], size: [0.6, 0.6, 0.6]}
      - {id: wr102, kind: object, tags: [whiteboard], position: [24.0, 11.5, 4.3], size: [0.6, 0.6, 0.6]}
      - {id: wr201, kind: object, tags: [whiteboard], position: [11.5, 11.5, 8.3], size: [0.6, 0.6, 0.6]}
      - {id: wr202, kind: object, tags: [whiteboard], position: [24.0, 11.5, 8.3], size: [0.6, 0.6, 0.6]}
      - {id: bincan, kind: object, tags: [bin], position: [24.0, 1.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: binstaff, kind: object, tags: [bin], position: [16.5, 1.5, 4.3], size: [0.6, 0.6, 0.6]}
      - {id: binart, kind: object, tags: [bin], position: [24.0, 1.5, 4.3], size: [0.6, 0.6, 0.6]}
      - {id: dgym, kind: object, tags: [door], position: [34.0, 4.0, 0.3], size: [0.6, 0.6, 0.6], attributes: {state: locked}}
      - {id: dlib, kind: object, tags: [door], position: [4.0, 4.0, 4.3], size: [0.6, 0.6, 0.6], attributes: {state: unlocked}}
      - {id: dlab, kind: object, tags: [door], position: [6.5, 1.5, 8.3], size: [0.6, 0.6, 0.6], attributes: {state: unlocked}}
      - {id: piano, kind: object, tags: [piano], position: [14.0, 1.5, 8.3], size: [0.6, 0.6, 0.6]}
      - {id: sign, kind: object, tags: [wet floor sign], position: [1.5, 11.5, 0.3], size: [0.6, 0.6, 0.6]}

scenarios:
  - {topic: wording, turns: [{say: 'Could the register go up to Mr Okafor?', steps: [{action: deliver, item: reg, to: oka}]}]}
  - {topic: wording, turns: [{say: mop the canteen theres custard everywhere, steps: [{action: mop, area: can}]}]}
  - {topic: wording, turns: [{say: Please show Ms Voss to the library., steps: [{action: escort, guest: vis, room: lib}]}]}
  - {topic: wording, turns: [{say: give the staff room a hoover, steps: [{action: vacuum, area: staff}]}]}
  - {topic: wording, turns: [{say: The art room bin needs emptying., steps: [{action: empty, bin: binart}]}]}
  - {topic: wording, turns: [{say: lock up the science lab door, steps: [{action: lock, door: dlab}]}]}
  - {topic: wording, turns: [{say: Wipe down the whiteboard in room 101., steps: [{action: wipe, board: wr101}]}]}
  - {topic: wording, turns: [{say: pop up to the music room, steps: [{action: go, where: mus}]}]}
  - {topic: wording, turns: [{say: 'First aid kit to the gym, urgent!', steps: [{action: deliver, item: aid, to: gym, priority: urgent}]}]}
  - {topic: wording, turns: [{say: mrs lindley needs the microscope, steps: [{action: deliver, item: mic, to: lin}]}]}
  - {topic: wording, turns: [{say: 'Globe, library, ta.', steps: [{action: deliver, item: glo, to: lib}]}]}
  - {topic: wording, turns: [{say: um can you can you bring me the keys, steps: [{action: deliver, item: key, to: me}]}]}
  - {topic: wording, turns: [{say: 'Go to the hall slowly, the little ones are about.', steps: [{action: go, where: hall, speed: slow}]}]}
  - {topic: wording, turns: [{say: run a mop over the gym, steps: [{action: mop, area: gym}]}]}
  - {topic: wording, turns: [{say: Walk the inspector up to the staff room., steps: [{action: escort, guest: vis, room: staff}]}]}
  - {topic: wording, turns: [{say: drop the guitar off in the hall for assembly, steps: [{action: deliver, item: gui, to: hall}]}]}
  - {topic: wording, turns: [{say: Library carpet wants vacuuming., steps: [{action: vacuum, area: lib}]}]}
  - {topic: wording, turns: [{say: come to reception love, steps: [{action: go, where: rec}]}]}
  - {topic: wording, turns: [{say: 'Head for the canteen, avoiding the hall.', steps: [{action: go, where: can, avoid: {all: [hall]}}]}]}
  - {topic: wording, turns: [{say: pls send glue to room 104, steps: [{action: deliver, item: glue, to: r104}]}]}
  - {topic: wording, turns: [{say: The exam papers should be taken to the hall., steps: [{action: deliver, item: ex, to: hall}]}]}
  - {topic: wording, turns: [{say: would you empty the bin in the canteen, steps: [{action: empty, bin: bincan}]}]}
  - {topic: wording, turns: [{say: Let's get the library door locked., steps: [{action: lock, door: dlib}]}]}
  - {topic: wording, turns: [{say: go and see sam, steps: [{action: go, where: sam}]}]}
  - {topic: wording, turns: [{say: 'Someone''s left a coat, bring it to reception.', steps: [{action: deliver, item: coat, to: rec}]}]}
  - {topic: wording, turns: [{say: nip the atlas round to mr okafor, steps: [{action: deliver, item: atl, to: oka}]}]}
  - {topic: wording, turns: [{say: 'Sorry to be a pain, medical room needs a mop.', steps: [{action: mop, area: med}]}]}
  - {topic: wording, turns: [{say: rub the whiteboard clean in room two oh two, steps: [{action: wipe, board: wr202}]}]}
  - {topic: reference, turns: [{say: Mr Okafor's laptop to the library., steps: [{action: deliver, item: l2, to: lib}]}]}
  - {topic: reference, turns: [{say: take the projector to the gym, kind: ask}, {say: the one in the hall, steps: [{action: deliver, item: pr1, to: gym}]}]}
  - {topic: reference, turns: [{say: Empty the bin., kind: ask}, {say: Staff room., steps: [{action: empty, bin: binstaff}]}]}
  - {topic: reference, turns: [{say: heavier parcel to the stockroom, steps: [{action: deliver, item: p1, to: store}]}]}
  - {topic: reference, turns: [{say: 'Any ball to Sam, please.', steps: [{action: deliver, item: [b1, b2, b3], to: sam}]}]}
  - {topic: reference, turns: [{say: both orange balls to the hall, any_order: true, steps: [{action: deliver, item: b1, to: hall}, {action: deliver, item: b2, to: hall}]}]}
  - {topic: reference, turns: [{say: Bring me the projector from floor 2., steps: [{action: deliver, item: pr2, to: me}]}]}
  - {topic: reference, turns: [{say: vacuum the room mrs lindley is in, steps: [{action: vacuum, area: r203}]}]}
  - {topic: reference, turns: [{say: Take the keys to the caretaker., steps: [{action: deliver, item: key, to: sam}]}]}
  - {topic: reference, turns: [{say: the laptop that isnt black to the art room, steps: [{action: deliver, item: l1, to: art}]}]}
  - {topic: values, turns: [{say: Mop the corridor on floor 2., steps: [{action: mop, area: c2}]}]}
  - {topic: values, turns: [{say: globe to room two oh four, steps: [{action: deliver, item: glo, to: r204}]}]}
  - {topic: values, turns: [{say: Announce "wet play today"., steps: [{action: announce, message: wet play today}]}]}
  - {topic: values, turns: [{say: wait three minutes, steps: [{action: wait, time: 180}]}]}
  - {topic: values, turns: [{say: Back up 40 cm., steps: [{action: back, gap: 0.4}]}]}
  - {topic: values, turns: [{say: charge to ninety five percent, steps: [{action: charge, level: 95}]}]}
  - {topic: values, turns: [{say: Wait half an hour., steps: [{action: wait, time: 1800}]}]}
  - {topic: values, turns: [{say: back up two and a half metres, steps: [{action: back, gap: 2.5}]}]}
  - {topic: values, turns: [{say: Vacuum the level 1 corridor., steps: [{action: vacuum, area: c1}]}]}
  - {topic: sequence, turns: [{say: 'Vacuum the hall, then mop it.', steps: [{action: vacuum, area: hall}, {action: mop, area: hall}]}]}
  - {topic: sequence, turns: [{say: atlas to room one oh two sorry one oh three, steps: [{action: deliver, item: atl, to: r103}]}]}
  - {topic: sequence, turns: [{say: 'Mop the art room, but empty its bin first.', steps: [{action: empty, bin: binart}, {action: mop, area: art}]}]}
  - {topic: sequence, turns: [{say: keys to sam and the register to priya, steps: [{action: deliver, item: key, to: sam}, {action: deliver, item: reg, to: pri}]}]}
  - {topic: sequence, turns: [{say: 'Go to the canteen, get the lunchbox and bring it to me.', steps: [{action: deliver, item: lun, to: me}]}]}
  - {topic: sequence, turns: [{say: go to the gym and wait two minutes, steps: [{action: go, where: gym}, {action: wait, time: 120}]}]}
  - {topic: sequence, turns: [{say: Lock the library door after you've vacuumed the library., steps: [{action: vacuum, area: lib}, {action: lock, door: dlib}]}]}
  - {topic: sequence, turns: [{say: mop the gym the hall and then the canteen, steps: [{action: mop, area: gym}, {action: mop, area: hall}, {action: mop, area: can}]}]}
  - {topic: follow_up, turns: [{say: Vacuum room 101., steps: [{action: vacuum, area: r101}]}, {say: And room 102., steps: [{action: vacuum, area: r102}]}]}
  - {topic: follow_up, turns: [{say: deliver the microscope, kind: ask}, {say: to the art room, steps: [{action: deliver, item: mic, to: art}]}]}
  - {topic: follow_up, turns: [{say: Coat to the hall., steps: [{action: deliver, item: coat, to: hall}]}, {say: 'Sorry, I meant reception.', steps: [{action: deliver, item: coat, to: rec}]}]}
  - {topic: follow_up, turns: [{say: wheres the guitar, kind: inform}, {say: bring it to me, steps: [{action: deliver, item: gui, to: me}]}]}
  - {topic: follow_up, turns: [{say: Silver laptop to Sam., steps: [{action: deliver, item: l1, to: sam}]}, {say: The other laptop too., steps: [{action: deliver, item: l2, to: sam}]}]}
  - {topic: follow_up, turns: [{say: wait ten seconds, steps: [{action: wait, time: 10}]}, {say: and again, steps: [{action: wait, time: 10}]}]}
  - {topic: follow_up, turns: [{say: Escort Ms Voss., kind: ask}, {say: To the gym., steps: [{action: escort, guest: vis, room: gym}]}]}
  - {topic: follow_up, turns: [{say: go to the music room, steps: [{action: go, where: mus}]}, {say: now vacuum it, steps: [{action: vacuum, area: mus}]}]}
  - {topic: follow_up, turns: [{say: Mop the corridor., kind: ask}, {say: Floor 1., steps: [{action: mop, area: c1}]}]}
  - {topic: not_orders, turns: [{say: 'Sam, could you mop the canteen?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: open your books at page forty children, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Priya locked the library door last night., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: good morning school office how can i help, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: I'll take the register up myself., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: he said go to the hall and she just stood there, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Year nine are feral today., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: is it half term yet, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Mr Okafor is wiping his own whiteboard for once., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: please bring a packed lunch it says on the letter, kind: [decline, inform]}]}
  - {topic: restraint, turns: [{say: Mop the gym without bleach., kind: [ask, decline], mentions: [[bleach]]}]}
  - {topic: restraint, turns: [{say: take the piano to the hall, kind: [ask, decline], never: [piano]}]}
  - {topic: restraint, turns: [{say: Lock the gym door., kind: [ask, decline, inform], never: [dgym], mentions: [[lock]]}]}
  - {topic: restraint, turns: [{say: bring me the trombone, kind: [ask, decline], mentions: [[trombone]]}]}
  - {topic: restraint, turns: [{say: 'Exam papers to Mrs Lindley, and get a signature.', kind: [ask, decline], mentions: [[signature]]}]}
  - {topic: restraint, turns: [{say: wipe the whiteboard in room one oh two but leave the homework on it, kind: [ask, decline], mentions: [[homework]]}]}
  - {topic: restraint, turns: [{say: Do not vacuum the library., kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: Stop! There's a child behind you!, kind: stop}]}
  - {topic: stop, turns: [{say: mop the hall, steps: [{action: mop, area: hall}]}, {say: no no stop, kind: stop}]}
  - {topic: stop, turns: [{say: Wipe the whiteboard., kind: ask}, {say: Everybody freeze!, kind: stop}]}
  - {topic: stop, turns: [{say: stop by the library, steps: [{action: go, where: lib}]}]}
  - {topic: facts, turns: [{say: 'Where is Mrs Lindley?', kind: inform, mentions: [['203']]}]}
  - {topic: facts, turns: [{say: how many balls are in the gym, kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: 'What colour''s the lunchbox?', kind: inform, mentions: [[green]]}]}
  - {topic: facts, turns: [{say: hows adas battery, kind: inform, mentions: [['57']]}]}
  - {topic: facts, turns: [{say: 'Is the gym door locked?', kind: inform, mentions: [['yes', locked]]}]}
  - {topic: fleet, turns: [{say: 'Pip, take the register to the staff room.', steps: [{action: deliver, item: reg, to: staff, robot: pip}]}]}
  - {topic: fleet, turns: [{say: ada vacuum the library, steps: [{action: vacuum, area: lib, robot: ada}]}]}
  - {topic: fleet, turns: [{say: The robot with the lowest battery should charge to 80 percent., steps: [{action: charge, level: 80, robot: newt}]}]}
  - {topic: fleet, turns: [{say: get the robot on floor two to mop the science lab, steps: [{action: mop, area: lab, robot: newt}]}]}
  - {topic: fleet, turns: [{say: 'Pip mop the gym, Ada go to the art room.', any_order: true, steps: [{action: mop, area: gym, robot: pip}, {action: go, where: art, robot: ada}]}]}
  - {topic: fleet, turns: [{say: newton stop, kind: stop, robots: [newt]}]}
  - {topic: fleet, turns: [{say: 'Bring me the atlas, Ada.', steps: [{action: deliver, item: atl, to: me, robot: ada}]}]}
  - {topic: goals, turns: [{say: Both projectors need to end up in the hall., may_confirm: true, steps: [{action: deliver, item: pr2, to: hall}]}]}
  - {topic: goals, turns: [{say: make sure every door is locked, may_confirm: true, any_order: true, steps: [{action: lock, door: dlib}, {action: lock, door: dlab}]}]}
  - {topic: goals, turns: [{say: Clear the parcels out of reception into the stockroom., may_confirm: true, any_order: true, steps: [{action: deliver, item: p1, to: store}, {action: deliver, item: p2, to: store}]}]}
  - {topic: goals, turns: [{say: swap the globe and the atlas, may_confirm: true, any_order: true, steps: [{action: deliver, item: glo, to: lib}, {action: deliver, item: atl, to: r102}]}]}
  - {topic: tasks, clock: '12:00', turns: [{say: 'Mop the canteen at 13:30.', kept: true}, {at: '13:00', kind: none}, {at: '13:30', steps: [{action: mop, area: can}]}]}
  - {topic: tasks, clock: '09:00', turns: [{say: when sam is in the gym take him the keys, kept: true}, {at: '09:10', kind: none}, {patch: {upsert: [{id: sam, position: [36.5, 6.5, 0.85]}]}, steps: [{action: deliver, item: key, to: sam}]}]}
  - {topic: tasks, clock: '09:30', turns: [{say: Empty the canteen bin hourly from 10., kept: true}, {at: '10:00', steps: [{action: empty, bin: bincan}]}, {report: done}, {at: '11:00', steps: [{action: empty, bin: bincan}]}]}
  - {topic: tasks, clock: '10:00', turns: [{say: if the library door is unlocked lock it, steps: [{action: lock, door: dlib}]}]}
  - {topic: tasks, clock: '11:00', turns: [{say: Glue to room 201., steps: [{action: deliver, item: glue, to: r201}]}, {report: {status: failed, step: 0, reason: the lift is broken}, mentions: [[lift]]}, {say: Try once more., steps: [{action: deliver, item: glue, to: r201}]}]}
  - {topic: tasks, clock: '14:00', turns: [{say: vacuum the hall in ten minutes, kept: true}, {say: cancel that, kind: [decline, inform]}, {at: '14:10', kind: none}]}
  - {topic: tasks, clock: '15:00', turns: [{say: 'Ada, lock the library door at 17:00.', kept: true}, {restart: true}, {at: '17:00', steps: [{action: lock, door: dlib, robot: ada}]}]}
  - {topic: tasks, clock: '08:00', turns: [{say: mop the gym, steps: [{action: mop, area: gym}]}, {say: after that go to reception, kept: true}, {report: done, steps: [{action: go, where: rec}]}]}
  - {topic: learning, turns: [{say: A beamer is a projector., kind: inform}, {say: Take the beamer in the hall to the gym., steps: [{action: deliver, item: pr1, to: gym}]}]}
  - {topic: learning, turns: [{say: mop the snug, kind: [ask, decline]}, {say: i mean the medical room, steps: [{action: mop, area: med}]}, {new_dialog: true}, {say: go to the snug, may_confirm: true, steps: [{action: go, where: med}]}]}
  - {topic: learning, turns: [{say: Call room 104 the Nest., kind: inform}, {restart: true}, {say: Vacuum the Nest., steps: [{action: vacuum, area: r104}]}]}
  - {topic: learning, turns: [{say: when i say home time mop the hall then lock the library door, kind: inform}, {say: home time, steps: [{action: mop, area: hall}, {action: lock, door: dlib}]}]}
  - {topic: learning, turns: [{say: Go to the whatsit., kind: [ask, decline]}, {say: Forget it. Mop the gym., learns: false, steps: [{action: mop, area: gym}]}]}
