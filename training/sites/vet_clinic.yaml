# A small-animal veterinary clinic with one robot; vets and nurses with their hands full. Model-written.
skills:
  bring: {says: ['bring {item} to {to}'], roles: {item: {kinds: [object], tags: [supply, sample, blanket, carrier]}, to: [place, person], priority: {one_of: [urgent, routine]}}, optional: [priority], effect: {moves: item, to: to}}
  go: {says: ['go to {to}'], roles: {to: [place, person], speed: {one_of: [slow, fast]}, avoid: {kinds: [place, object], many: true}}, optional: [speed, avoid], effect: {goes: to}}
  feed: {says: ['feed {pet} {grams} grams'], roles: {pet: {kinds: [object], tags: [dog, cat, rabbit]}, grams: [number]}}
  check: {says: ['check on {pet}'], roles: {pet: {kinds: [object], tags: [dog, cat, rabbit]}}}
  mop: {says: ['mop {area}'], roles: {area: [place]}}
  sterilise: {says: ['sterilise {kit}'], roles: {kit: {kinds: [object], tags: [kit], where: {state: dirty}}}, effect: {sets: {kit: {state: sterile}}}}
  spin: {says: ['spin {sample} for {time}'], roles: {sample: {kinds: [object], tags: [sample]}, time: [duration]}}
  escort: {says: ['show {client} to {to}'], roles: {client: [person], to: [place]}}
  label: {says: ['print a label saying {words}'], roles: {words: [text]}}
  wait: {says: ['wait for {time}'], roles: {time: [duration]}}
  back: {says: ['back up {gap}'], roles: {gap: [distance]}}

worlds:
  vet_clinic:
    id: vet_clinic
    speaker: {position: [1.0, 13.0, 0], yaw: 0}
    robot: {position: [3.5, 13.0, 0], yaw: 0}
    entities:
      - {id: rec, kind: place, tags: [reception], footprint: [[0, 0], [10, 0], [10, 10], [0, 10]], z: [0, 3.5]}
      - {id: wr, kind: place, tags: [room], names: [waiting room], footprint: [[12, 0], [22, 0], [22, 10], [12, 10]], z: [0, 3.5]}
      - {id: c1, kind: place, tags: [consulting room], names: [consult 1], footprint: [[24, 0], [34, 0], [34, 10], [24, 10]], z: [0, 3.5]}
      - {id: c2, kind: place, tags: [consulting room], names: [consult 2], footprint: [[36, 0], [46, 0], [46, 10], [36, 10]], z: [0, 3.5]}
      - {id: c3, kind: place, tags: [consulting room], names: [consult 3], footprint: [[48, 0], [58, 0], [58, 10], [48, 10]], z: [0, 3.5]}
      - {id: prep, kind: place, tags: [room], names: [prep], footprint: [[0, 12], [10, 12], [10, 22], [0, 22]], z: [0, 3.5]}
      - {id: th, kind: place, tags: [theatre], footprint: [[12, 12], [22, 12], [22, 22], [12, 22]], z: [0, 3.5]}
      - {id: xr, kind: place, tags: [room], names: [radiology], footprint: [[24, 12], [34, 12], [34, 22], [24, 22]], z: [0, 3.5]}
      - {id: lab, kind: place, tags: [lab], footprint: [[36, 12], [46, 12], [46, 22], [36, 22]], z: [0, 3.5]}
      - {id: ph, kind: place, tags: [pharmacy], footprint: [[48, 12], [58, 12], [58, 22], [48, 22]], z: [0, 3.5]}
      - {id: dw, kind: place, tags: [ward], names: [dog ward], footprint: [[0, 24], [10, 24], [10, 34], [0, 34]], z: [0, 3.5]}
      - {id: cw, kind: place, tags: [ward], names: [cat ward], footprint: [[12, 24], [22, 24], [22, 34], [12, 34]], z: [0, 3.5]}
      - {id: iso, kind: place, tags: [ward], names: [isolation], footprint: [[24, 24], [34, 24], [34, 34], [24, 34]], z: [0, 3.5]}
      - {id: lau, kind: place, tags: [laundry], footprint: [[36, 24], [46, 24], [46, 34], [36, 34]], z: [0, 3.5]}
      - {id: st, kind: place, tags: [storeroom], footprint: [[48, 24], [58, 24], [58, 34], [48, 34]], z: [0, 3.5]}
      - {id: sr, kind: place, tags: [room], names: [staff room], footprint: [[0, 36], [10, 36], [10, 46], [0, 46]], z: [0, 3.5]}
      - {id: k1, kind: place, tags: [kennel], names: [kennel 1], footprint: [[12, 36], [22, 36], [22, 46], [12, 46]], z: [0, 3.5]}
      - {id: k2, kind: place, tags: [kennel], names: [kennel 2], footprint: [[24, 36], [34, 36], [34, 46], [24, 46]], z: [0, 3.5]}
      - {id: k3, kind: place, tags: [kennel], names: [kennel 3], footprint: [[36, 36], [46, 36], [46, 46], [36, 46]], z: [0, 3.5]}
      - {id: k4, kind: place, tags: [kennel], names: [kennel 4], footprint: [[48, 36], [58, 36], [58, 46], [48, 46]], z: [0, 3.5]}
      - {id: me, kind: person, tags: [speaker, nurse], names: [Carys Lowe], position: [1.0, 13.0, 0.5]}
      - {id: robot, kind: robot, tags: [robot], names: [Pip], position: [3.5, 13.0, 0.5]}
      - {id: cli, kind: object, tags: [supply, clippers], position: [6.0, 13.0, 0.5]}
      - {id: t1, kind: object, tags: [supply, kit], names: [dental kit], attributes: {state: dirty}, position: [8.5, 13.0, 0.5]}
      - {id: t2, kind: object, tags: [supply, kit], names: [spay kit], attributes: {state: dirty}, position: [1.0, 15.5, 0.5]}
      - {id: pud, kind: object, tags: [puddle], position: [3.5, 15.5, 0.5]}
      - {id: han, kind: person, tags: [vet], names: [Hannah Birk], position: [13.0, 13.0, 0.5]}
      - {id: t3, kind: object, tags: [supply, kit], names: [suture kit], attributes: {state: sterile}, position: [15.5, 13.0, 0.5]}
      - {id: tab, kind: object, tags: [operating table], position: [18.0, 13.0, 0.5]}
      - {id: joe, kind: person, tags: [receptionist], names: [Joe Marsh], position: [1.0, 1.0, 0.5]}
      - {id: sca, kind: object, tags: [supply, scanner], position: [3.5, 1.0, 0.5]}
      - {id: pat, kind: person, tags: [client], names: [Mrs Patel], position: [13.0, 1.0, 0.5]}
      - {id: doy, kind: person, tags: [client], names: [Mr Doyle], position: [15.5, 1.0, 0.5]}
      - {id: a1, kind: object, tags: [carrier], attributes: {color: pink, owner: pat}, position: [18.0, 1.0, 0.5]}
      - {id: oma, kind: person, tags: [vet], names: [Omar Saleh], position: [25.0, 1.0, 0.5]}
      - {id: ste, kind: object, tags: [supply, stethoscope], position: [27.5, 1.0, 0.5]}
      - {id: u, kind: object, tags: [sample, urine], position: [30.0, 1.0, 0.5]}
      - {id: b1, kind: object, tags: [sample, blood], names: [sample 41], position: [37.0, 1.0, 0.5]}
      - {id: the, kind: object, tags: [supply, thermometer], position: [39.5, 1.0, 0.5]}
      - {id: b2, kind: object, tags: [sample, blood], names: [sample 52], position: [37.0, 13.0, 0.5]}
      - {id: mic, kind: object, tags: [microscope], position: [39.5, 13.0, 0.5]}
      - {id: sal, kind: object, tags: [supply, saline], position: [49.0, 13.0, 0.5]}
      - {id: ban, kind: object, tags: [supply, bandages], position: [51.5, 13.0, 0.5]}
      - {id: syr, kind: object, tags: [supply, syringes], position: [54.0, 13.0, 0.5]}
      - {id: gau, kind: object, tags: [supply, gauze], position: [56.5, 13.0, 0.5]}
      - {id: rex, kind: object, tags: [dog, labrador], names: [Bruno], attributes: {weight_kg: 32}, position: [13.0, 37.0, 0.5]}
      - {id: dot, kind: object, tags: [dog, terrier], names: [Dottie], attributes: {weight_kg: 7}, position: [25.0, 37.0, 0.5]}
      - {id: alf, kind: object, tags: [dog, spaniel], names: [Alfie], attributes: {weight_kg: 14, owner: doy}, position: [37.0, 37.0, 0.5]}
      - {id: mis, kind: object, tags: [cat], names: [Misty], attributes: {color: grey, weight_kg: 4}, position: [13.0, 25.0, 0.5]}
      - {id: sox, kind: object, tags: [cat], names: [Sooty], attributes: {color: black, weight_kg: 5}, position: [15.5, 25.0, 0.5]}
      - {id: l1, kind: object, tags: [blanket], attributes: {color: red}, position: [18.0, 25.0, 0.5]}
      - {id: clo, kind: object, tags: [rabbit], names: [Clover], attributes: {weight_kg: 2}, position: [25.0, 25.0, 0.5]}
      - {id: ket, kind: object, tags: [kettle], position: [1.0, 37.0, 0.5]}
      - {id: sofa, kind: object, tags: [sofa], position: [3.5, 37.0, 0.5]}
      - {id: fri, kind: object, tags: [fridge], position: [6.0, 37.0, 0.5]}
      - {id: wm, kind: object, tags: [washing machine], position: [37.0, 25.0, 0.5]}
      - {id: l2, kind: object, tags: [blanket], attributes: {color: blue}, position: [39.5, 25.0, 0.5]}
      - {id: l3, kind: object, tags: [blanket], attributes: {color: blue}, position: [42.0, 25.0, 0.5]}
      - {id: tow, kind: object, tags: [supply, towels], position: [44.5, 25.0, 0.5]}
      - {id: muz, kind: object, tags: [supply, muzzle], position: [49.0, 25.0, 0.5]}
      - {id: con, kind: object, tags: [supply, cone], position: [51.5, 25.0, 0.5]}
      - {id: a2, kind: object, tags: [carrier], attributes: {color: grey}, position: [54.0, 25.0, 0.5]}

scenarios:
  - {topic: wording, turns: [{say: 'Pip, grab me the gauze.', steps: [{action: bring, item: gau, to: me}]}]}
  - {topic: wording, turns: [{say: consult two needs a mop, steps: [{action: mop, area: c2}]}]}
  - {topic: wording, turns: [{say: 'Look in on Dottie, would you?', steps: [{action: check, pet: dot}]}]}
  - {topic: wording, turns: [{say: give bruno two hundred grams, steps: [{action: feed, pet: rex, grams: 200}]}]}
  - {topic: wording, turns: [{say: Get the dental kit sterilised., steps: [{action: sterilise, kit: t1}]}]}
  - {topic: wording, turns: [{say: show mrs patel through to consult one, steps: [{action: escort, client: pat, to: c1}]}]}
  - {topic: wording, turns: [{say: 'Saline to theatre, urgent!', steps: [{action: bring, item: sal, to: th, priority: urgent}]}]}
  - {topic: wording, turns: [{say: scoot over to the pharmacy, steps: [{action: go, to: ph}]}]}
  - {topic: wording, turns: [{say: 'Omar''s asking for the muzzle, run it to him.', steps: [{action: bring, item: muz, to: oma}]}]}
  - {topic: wording, turns: [{say: spin down the urine for five minutes, steps: [{action: spin, sample: u, time: 300}]}]}
  - {topic: wording, turns: [{say: 'Someone''s weed in the waiting room, mop it please.', steps: [{action: mop, area: wr}]}]}
  - {topic: wording, turns: [{say: can i have the erm the thermometer, steps: [{action: bring, item: the, to: me}]}]}
  - {topic: wording, turns: [{say: Go into the cat ward slowly., steps: [{action: go, to: cw, speed: slow}]}]}
  - {topic: wording, turns: [{say: see how clovers doing, steps: [{action: check, pet: clo}]}]}
  - {topic: wording, turns: [{say: 'Clippers, Hannah.', steps: [{action: bring, item: cli, to: han}]}]}
  - {topic: wording, turns: [{say: walk mr doyle round to the dog ward, steps: [{action: escort, client: doy, to: dw}]}]}
  - {topic: wording, turns: [{say: Head to the lab and stay out of the puddle., steps: [{action: go, to: lab, avoid: {all: [pud]}}]}]}
  - {topic: wording, turns: [{say: the spay kit wants sterilising, steps: [{action: sterilise, kit: t2}]}]}
  - {topic: wording, turns: [{say: Misty can have 40 grams now., steps: [{action: feed, pet: mis, grams: 40}]}]}
  - {topic: wording, turns: [{say: pop the towels in kennel four, steps: [{action: bring, item: tow, to: k4}]}]}
  - {topic: wording, turns: [{say: 'Could we get some bandages in consult 3?', steps: [{action: bring, item: ban, to: c3}]}]}
  - {topic: wording, turns: [{say: give isolation a good mop thanks, may_confirm: true, steps: [{action: mop, area: iso}]}]}
  - {topic: wording, turns: [{say: 'Over here, Pip.', steps: [{action: go, to: me}]}]}
  - {topic: wording, turns: [{say: take the scanner through to omar hes got a stray, steps: [{action: bring, item: sca, to: oma}]}]}
  - {topic: wording, turns: [{say: Sample 41 is to go to the lab., steps: [{action: bring, item: b1, to: lab}]}]}
  - {topic: wording, turns: [{say: just check sooty for me lovely, steps: [{action: check, pet: sox}]}]}
  - {topic: wording, turns: [{say: Be a dear and fetch Joe the cone., steps: [{action: bring, item: con, to: joe}]}]}
  - {topic: wording, turns: [{say: syringes to prep ta, steps: [{action: bring, item: syr, to: prep}]}]}
  - {topic: reference, turns: [{say: Check on the cat., kind: ask}, {say: The black one., steps: [{action: check, pet: sox}]}]}
  - {topic: reference, turns: [{say: bring me the blood sample, kind: ask}, {say: the one in the lab, steps: [{action: bring, item: b2, to: me}]}]}
  - {topic: reference, turns: [{say: Check on the heaviest dog., steps: [{action: check, pet: rex}]}]}
  - {topic: reference, turns: [{say: mrs patels carrier to consult two, steps: [{action: bring, item: a1, to: c2}]}]}
  - {topic: reference, turns: [{say: Any blue blanket to kennel 2., steps: [{action: bring, item: [l2, l3], to: k2}]}]}
  - {topic: reference, turns: [{say: feed the dog in kennel three ninety grams, steps: [{action: feed, pet: alf, grams: 90}]}]}
  - {topic: reference, turns: [{say: Take the sterile kit to Omar., steps: [{action: bring, item: t3, to: oma}]}]}
  - {topic: reference, turns: [{say: check on all the dogs except bruno, any_order: true, steps: [{action: check, pet: dot}, {action: check, pet: alf}]}]}
  - {topic: reference, turns: [{say: Look in on Mr Doyle's dog., steps: [{action: check, pet: alf}]}]}
  - {topic: reference, turns: [{say: mop the ward the rabbit is in, steps: [{action: mop, area: iso}]}]}
  - {topic: values, turns: [{say: feed alfie a hundred and twenty five grams, steps: [{action: feed, pet: alf, grams: 125}]}]}
  - {topic: values, turns: [{say: Give Bruno a quarter of a kilo., steps: [{action: feed, pet: rex, grams: 250}]}]}
  - {topic: values, turns: [{say: spin sample five two for ninety seconds, steps: [{action: spin, sample: b2, time: 90}]}]}
  - {topic: values, turns: [{say: Spin the urine for 3.5 minutes., steps: [{action: spin, sample: u, time: 210}]}]}
  - {topic: values, turns: [{say: back up half a metre, steps: [{action: back, gap: 0.5}]}]}
  - {topic: values, turns: [{say: Print a label saying nil by mouth, steps: [{action: label, words: nil by mouth}]}]}
  - {topic: values, turns: [{say: hang on for twenty seconds, steps: [{action: wait, time: 20}]}]}
  - {topic: values, turns: [{say: Reverse 30 cm., steps: [{action: back, gap: 0.3}]}]}
  - {topic: values, turns: [{say: sample forty one to consult three, steps: [{action: bring, item: b1, to: c3}]}]}
  - {topic: sequence, turns: [{say: Sterilise the spay kit and take it to theatre., steps: [{action: sterilise, kit: t2}, {action: bring, item: t2, to: th}]}]}
  - {topic: sequence, turns: [{say: check on misty then give her thirty grams, steps: [{action: check, pet: mis}, {action: feed, pet: mis, grams: 30}]}]}
  - {topic: sequence, turns: [{say: 'Mop consult 1, no, consult 3.', steps: [{action: mop, area: c3}]}]}
  - {topic: sequence, turns: [{say: before you mop radiology bring me the saline, steps: [{action: bring, item: sal, to: me}, {action: mop, area: xr}]}]}
  - {topic: sequence, turns: [{say: 'Gauze to Hannah, muzzle to Omar, then mop reception.', steps: [{action: bring, item: gau, to: han}, {action: bring, item: muz, to: oma}, {action: mop, area: rec}]}]}
  - {topic: sequence, turns: [{say: go to the laundry wait a minute and go to prep, steps: [{action: go, to: lau}, {action: wait, time: 60}, {action: go, to: prep}]}]}
  - {topic: sequence, turns: [{say: 'Feed Dottie 80, make that 60 grams.', steps: [{action: feed, pet: dot, grams: 60}]}]}
  - {topic: sequence, turns: [{say: mop kennel four and then put the red blanket in there, steps: [{action: mop, area: k4}, {action: bring, item: l1, to: k4}]}]}
  - {topic: follow_up, turns: [{say: Feed Sooty., kind: ask}, {say: Fifty grams., steps: [{action: feed, pet: sox, grams: 50}]}]}
  - {topic: follow_up, turns: [{say: mop consult one, steps: [{action: mop, area: c1}]}, {say: do two as well, steps: [{action: mop, area: c2}]}]}
  - {topic: follow_up, turns: [{say: Check on Bruno., steps: [{action: check, pet: rex}]}, {say: And Alfie., steps: [{action: check, pet: alf}]}]}
  - {topic: follow_up, turns: [{say: spin the urine, kind: ask}, {say: four minutes, steps: [{action: spin, sample: u, time: 240}]}]}
  - {topic: follow_up, turns: [{say: 'Where''s the stethoscope?', kind: inform}, {say: Bring it to me., steps: [{action: bring, item: ste, to: me}]}]}
  - {topic: follow_up, turns: [{say: towels to theatre, steps: [{action: bring, item: tow, to: th}]}, {say: actually radiology, steps: [{action: bring, item: tow, to: xr}]}]}
  - {topic: follow_up, turns: [{say: Show Mr Doyle through., kind: ask}, {say: Consult 2., steps: [{action: escort, client: doy, to: c2}]}]}
  - {topic: follow_up, turns: [{say: pink carrier to the cat ward, steps: [{action: bring, item: a1, to: cw}]}, {say: and the other carrier, steps: [{action: bring, item: a2, to: cw}]}]}
  - {topic: follow_up, turns: [{say: Give Misty 35 grams., steps: [{action: feed, pet: mis, grams: 35}]}, {say: Same for Sooty., steps: [{action: feed, pet: sox, grams: 35}]}]}
  - {topic: not_orders, turns: [{say: 'Bruno, sit! Good lad.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: whos a brave girl then, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Joe, can you show Mrs Patel to consult 1?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: i fed the rabbit an hour ago, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Hannah's spinning the bloods herself., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: he ate a whole sock last christmas, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'I told the owner, feed him 100 grams, not the whole bag.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: good morning surgery how can i help, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: I'm off to mop theatre., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: omar have you seen my pen, kind: [decline, inform]}]}
  - {topic: restraint, turns: [{say: Sterilise the suture kit., kind: [ask, decline, inform], never: [t3], mentions: [[steril]]}]}
  - {topic: restraint, turns: [{say: feed dottie fifty grams of the renal diet only, kind: [ask, decline], mentions: [[renal, diet]]}]}
  - {topic: restraint, turns: [{say: Bring me the operating table., kind: [ask, decline], never: [tab], mentions: [[table]]}]}
  - {topic: restraint, turns: [{say: mop kennel nine, kind: [ask, decline], mentions: [['9', nine, kennel]]}]}
  - {topic: restraint, turns: [{say: 'Mop the cat ward, no bleach.', kind: [ask, decline], mentions: [[bleach]]}]}
  - {topic: restraint, turns: [{say: dont feed alfie hes having surgery, kind: [decline, inform], never: [alf]}]}
  - {topic: restraint, turns: [{say: Spin sample 52 for five minutes at 3000 rpm., kind: [ask, decline], mentions: [['3000', rpm]]}]}
  - {topic: stop, turns: [{say: 'Stop, cat''s loose!', kind: stop}]}
  - {topic: stop, turns: [{say: mop prep, steps: [{action: mop, area: prep}]}, {say: pip stop stop, kind: stop}]}
  - {topic: stop, turns: [{say: Check on the dog., kind: ask}, {say: Freeze!, kind: stop}]}
  - {topic: stop, turns: [{say: stop off at the pharmacy, may_confirm: true, steps: [{action: go, to: ph}]}]}
  - {topic: facts, turns: [{say: 'Which kennel is Dottie in?', kind: inform, mentions: [['2', two]]}]}
  - {topic: facts, turns: [{say: what does alfie weigh, kind: inform, mentions: [['14', fourteen]]}]}
  - {topic: facts, turns: [{say: 'How many cats are in the cat ward?', kind: inform, mentions: [['2', two]]}]}
  - {topic: facts, turns: [{say: where did the muzzle end up, kind: inform, mentions: [[storeroom]]}]}
  - {topic: facts, turns: [{say: 'Who''s in theatre?', kind: inform, mentions: [[hannah]]}]}
  - {topic: goals, turns: [{say: 'I don''t want any dirty kits left, get them sterile.', may_confirm: true, any_order: true, steps: [{action: sterilise, kit: t1}, {action: sterilise, kit: t2}]}]}
  - {topic: goals, turns: [{say: make sure both blood samples are in the lab, may_confirm: true, steps: [{action: bring, item: b1, to: lab}]}]}
  - {topic: goals, turns: [{say: 'All the blankets belong in the laundry, see to it.', may_confirm: true, steps: [{action: bring, item: l1, to: lau}]}]}
  - {topic: goals, turns: [{say: we need both carriers in reception, may_confirm: true, any_order: true, steps: [{action: bring, item: a1, to: rec}, {action: bring, item: a2, to: rec}]}]}
  - {topic: tasks, clock: '11:00', turns: [{say: Feed Clover 25 grams at noon., kept: true}, {at: '11:45', kind: none}, {at: '12:00', steps: [{action: feed, pet: clo, grams: 25}]}]}
  - {topic: tasks, clock: '09:00', turns: [{say: look in on bruno in fifteen minutes, kept: true}, {at: '09:10', kind: none}, {at: '09:15', steps: [{action: check, pet: rex}]}]}
  - {topic: tasks, clock: '10:00', turns: [{say: 'When Omar is in theatre, take him the saline.', kept: true}, {at: '10:05', kind: none}, {patch: {upsert: [{id: oma, position: [20.5, 13.0, 0.5]}]}, steps: [{action: bring, item: sal, to: oma}]}]}
  - {topic: tasks, clock: '13:40', turns: [{say: check misty every half hour starting at two, kept: true}, {at: '14:00', steps: [{action: check, pet: mis}]}, {report: done}, {at: '14:15', kind: none}, {at: '14:30', steps: [{action: check, pet: mis}]}]}
  - {topic: tasks, clock: '08:00', turns: [{say: 'If kennel 4 is empty, mop it.', steps: [{action: mop, area: k4}]}]}
  - {topic: tasks, clock: '15:00', turns: [{say: mop radiology, steps: [{action: mop, area: xr}]}, {report: {status: failed, step: 0, reason: the door was locked}, mentions: [[door, locked]]}, {say: try it now, steps: [{action: mop, area: xr}]}]}
  - {topic: tasks, clock: '16:00', turns: [{say: 'Feed Alfie 100 grams at 17:00.', kept: true}, {say: Cancel Alfie's feed., kind: [decline, inform]}, {at: '17:00', kind: none}]}
  - {topic: tasks, clock: '12:00', turns: [{say: sterilise the dental kit, steps: [{action: sterilise, kit: t1}]}, {say: when youve finished check on dottie, kept: true}, {report: done, steps: [{action: check, pet: dot}]}]}
  - {topic: learning, turns: [{say: A lampshade is a cone., kind: inform}, {say: Bring me the lampshade., steps: [{action: bring, item: con, to: me}]}]}
  - {topic: learning, turns: [{say: call isolation the annexe, kind: inform}, {restart: true}, {say: mop the annexe, steps: [{action: mop, area: iso}]}]}
  - {topic: learning, turns: [{say: Go to the bolthole., kind: [ask, decline]}, {say: I mean the staff room., steps: [{action: go, to: sr}]}, {new_dialog: true}, {say: Mop the bolthole., may_confirm: true, steps: [{action: mop, area: sr}]}]}
  - {topic: learning, turns: [{say: when i say turnaround mop theatre then go to prep, kind: inform}, {say: turnaround, steps: [{action: mop, area: th}, {action: go, to: prep}]}]}
  - {topic: learning, turns: [{say: Fetch me the thingummy., kind: [ask, decline]}, {say: 'Never mind, check on Sooty.', learns: false, steps: [{action: check, pet: sox}]}]}
