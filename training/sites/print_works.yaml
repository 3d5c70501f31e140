# A commercial print works with three robots; a foreman, minders and finishers over the noise of the presses. Model-written.
skills:
  move: {says: ['move {load} to {to}'], roles: {load: {kinds: [object], tags: [pallet]}, to: [place], speed: {one_of: [slow, fast]}}, optional: [speed], effect: {moves: load, to: to}}
  fetch: {says: ['bring {item} to {to}'], roles: {item: {kinds: [object], tags: [supply]}, to: [place, person], priority: {one_of: [urgent, routine]}}, optional: [priority], effect: {moves: item, to: to}}
  go: {says: ['go to {where}'], roles: {where: [place, person], avoid: {kinds: [place, object], many: true}}, optional: [avoid], effect: {goes: where}}
  strap: {says: ['strap {load}'], roles: {load: {kinds: [object], tags: [pallet], where: {straps: loose}}}, effect: {sets: {load: {straps: strapped}}}}
  weigh: {says: ['weigh {load}'], roles: {load: {kinds: [object], tags: [pallet]}}}
  sample: {says: ['pull {n} samples from {load}'], roles: {n: [number], load: {kinds: [object], tags: [pallet]}}}
  inspect: {says: ['inspect {machine}'], roles: {machine: {kinds: [object], tags: [machine]}}}
  sweep: {says: ['sweep {area}'], roles: {area: [place]}}
  ticket: {says: ['print a ticket saying {words}'], roles: {words: [text]}}
  wait: {says: ['wait for {time}'], roles: {time: [duration]}}
  back: {says: ['back up {gap}'], roles: {gap: [distance]}}

worlds:
  print_works:
    id: print_works
    speaker: {position: [14.0, 1.5, 0.0], yaw: 0}
    entities:
      - {id: pre, kind: place, tags: [prepress], footprint: [[0, 0], [8, 0], [8, 8], [0, 8]], z: [0, 3]}
      - {id: hall, kind: place, tags: [press hall], footprint: [[10, 0], [18, 0], [18, 8], [10, 8]], z: [0, 3]}
      - {id: bind, kind: place, tags: [bindery], footprint: [[20, 0], [28, 0], [28, 8], [20, 8]], z: [0, 3]}
      - {id: des, kind: place, tags: [despatch], footprint: [[30, 0], [38, 0], [38, 8], [30, 8]], z: [0, 3]}
      - {id: store, kind: place, tags: [paper store], footprint: [[40, 0], [48, 0], [48, 8], [40, 8]], z: [0, 3]}
      - {id: ink, kind: place, tags: [ink room], footprint: [[0, 10], [8, 10], [8, 18], [0, 18]], z: [0, 3]}
      - {id: ofc, kind: place, tags: [office], footprint: [[10, 10], [18, 10], [18, 18], [10, 18]], z: [0, 3]}
      - {id: rec, kind: place, tags: [recycling], footprint: [[20, 10], [28, 10], [28, 18], [20, 18]], z: [0, 3]}
      - {id: dig, kind: place, tags: [digital room], footprint: [[30, 10], [38, 10], [38, 18], [30, 18]], z: [0, 3]}
      - {id: bay, kind: place, tags: [loading bay], footprint: [[40, 10], [48, 10], [48, 18], [40, 18]], z: [0, 3]}
      - {id: a1, kind: place, tags: [lane], footprint: [[10, 20], [18, 20], [18, 28], [10, 28]], z: [0, 3], attributes: {row: A, lane: 1}}
      - {id: a2, kind: place, tags: [lane], footprint: [[20, 20], [28, 20], [28, 28], [20, 28]], z: [0, 3], attributes: {row: A, lane: 2}}
      - {id: a3, kind: place, tags: [lane], footprint: [[30, 20], [38, 20], [38, 28], [30, 28]], z: [0, 3], attributes: {row: A, lane: 3}}
      - {id: a4, kind: place, tags: [lane], footprint: [[40, 20], [48, 20], [48, 28], [40, 28]], z: [0, 3], attributes: {row: A, lane: 4}}
      - {id: b1, kind: place, tags: [lane], footprint: [[10, 30], [18, 30], [18, 38], [10, 38]], z: [0, 3], attributes: {row: B, lane: 1}}
      - {id: b2, kind: place, tags: [lane], footprint: [[20, 30], [28, 30], [28, 38], [20, 38]], z: [0, 3], attributes: {row: B, lane: 2}}
      - {id: b3, kind: place, tags: [lane], footprint: [[30, 30], [38, 30], [38, 38], [30, 38]], z: [0, 3], attributes: {row: B, lane: 3}}
      - {id: b4, kind: place, tags: [lane], footprint: [[40, 30], [48, 30], [48, 38], [40, 38]], z: [0, 3], attributes: {row: B, lane: 4}}
      - {id: cax, kind: robot, tags: [robot], names: [Caxton], position: [11.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {battery: 91}}
      - {id: pica, kind: robot, tags: [robot], names: [Pica], position: [21.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {battery: 16}}
      - {id: ser, kind: robot, tags: [robot], names: [Serif], position: [41.5, 11.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {battery: 60}}
      - {id: me, kind: person, tags: [speaker, foreman], names: [Ray Dunmore], position: [14.0, 1.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: bev, kind: person, tags: [finisher], names: [Bev Oakes], position: [24.0, 1.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: tom, kind: person, tags: [minder], names: [Tomasz Wren], position: [16.5, 1.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: ali, kind: person, tags: [designer], names: [Alisha Roe], position: [1.5, 1.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: len, kind: person, tags: [driver], names: [Len Pardy], position: [44.0, 11.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: j1, kind: object, tags: [pallet, flyers], names: [job 411], position: [11.5, 4.0, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 220, straps: loose}}
      - {id: j2, kind: object, tags: [pallet, brochures], names: [job 412], position: [14.0, 4.0, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 480, straps: loose}}
      - {id: j3, kind: object, tags: [pallet, posters], names: [job 413], position: [26.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 150, straps: loose}}
      - {id: j4, kind: object, tags: [pallet, menus], names: [job 414], position: [21.5, 4.0, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 90, straps: loose}}
      - {id: j5, kind: object, tags: [pallet, calendars], names: [job 415], position: [31.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 610, straps: strapped}}
      - {id: j6, kind: object, tags: [pallet, catalogues], names: [job 416], position: [34.0, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 700, straps: loose}}
      - {id: j7, kind: object, tags: [pallet, gloss], names: [job 417], position: [41.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 520, straps: loose}}
      - {id: j8, kind: object, tags: [pallet, gloss], names: [job 418], position: [11.5, 21.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 400, straps: loose}}
      - {id: j9, kind: object, tags: [pallet, silk], names: [job 419], position: [44.0, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 550, straps: loose}}
      - {id: j10, kind: object, tags: [pallet, offcuts], names: [job 420], position: [31.5, 11.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 60, straps: loose}}
      - {id: cy, kind: object, tags: [supply, ink], position: [1.5, 11.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: cyan}}
      - {id: mg, kind: object, tags: [supply, ink], position: [4.0, 11.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: magenta}}
      - {id: k1, kind: object, tags: [supply, ink], position: [6.5, 11.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: black}}
      - {id: k2, kind: object, tags: [supply, ink], position: [1.5, 14.0, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: black}}
      - {id: pl, kind: object, tags: [supply, plates], position: [4.0, 1.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: pf1, kind: object, tags: [supply, proof], position: [6.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {owner: ali}}
      - {id: pf2, kind: object, tags: [supply, proof], position: [11.5, 11.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {owner: bev}}
      - {id: lou, kind: object, tags: [supply, loupe], position: [14.0, 11.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: glue, kind: object, tags: [supply, glue], position: [46.5, 1.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: rag, kind: object, tags: [supply, rags], position: [41.5, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: ton, kind: object, tags: [supply, toner], position: [44.0, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: tape, kind: object, tags: [supply, tape], position: [36.5, 1.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: bla, kind: object, tags: [supply, blanket], position: [4.0, 14.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: sw, kind: object, tags: [supply, swatch book], position: [16.5, 11.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: wire, kind: object, tags: [supply, stitching wire], position: [46.5, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: doc, kind: object, tags: [supply, docket], position: [31.5, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: spa, kind: object, tags: [supply, spanner], position: [34.0, 11.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: hei, kind: object, tags: [machine, press], names: [Heidelberg], position: [16.5, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: kom, kind: object, tags: [machine, press], names: [Komori], position: [11.5, 6.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: gui, kind: object, tags: [machine, guillotine], position: [24.0, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: fol, kind: object, tags: [machine, folder], position: [26.5, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: van, kind: object, tags: [van], position: [21.5, 11.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: sp, kind: object, tags: [spill], position: [36.5, 11.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: bal, kind: object, tags: [baler], position: [24.0, 11.5, 0.3], size: [0.6, 0.6, 0.6]}

scenarios:
  - {topic: wording, turns: [{say: Flyers through to the bindery., steps: [{action: move, load: j1, to: bind}]}]}
  - {topic: wording, turns: [{say: get some straps round the catalogues, steps: [{action: strap, load: j6}]}]}
  - {topic: wording, turns: [{say: Tomasz needs the plates., steps: [{action: fetch, item: pl, to: tom}]}]}
  - {topic: wording, turns: [{say: stick the posters on the scales and weigh them, steps: [{action: weigh, load: j3}]}]}
  - {topic: wording, turns: [{say: Pull ten samples off the brochures., steps: [{action: sample, n: 10, load: j2}]}]}
  - {topic: wording, turns: [{say: have a look over the komori, steps: [{action: inspect, machine: kom}]}]}
  - {topic: wording, turns: [{say: Bindery needs a sweep., steps: [{action: sweep, area: bind}]}]}
  - {topic: wording, turns: [{say: nip round to prepress, steps: [{action: go, where: pre}]}]}
  - {topic: wording, turns: [{say: Pass us the loupe., steps: [{action: fetch, item: lou, to: me}]}]}
  - {topic: wording, turns: [{say: cyan ink to tomasz urgent, steps: [{action: fetch, item: cy, to: tom, priority: urgent}]}]}
  - {topic: wording, turns: [{say: 'Take the silk to the press hall, slowly.', steps: [{action: move, load: j9, to: hall, speed: slow}]}]}
  - {topic: wording, turns: [{say: wheel the calendars out to the loading bay, steps: [{action: move, load: j5, to: bay}]}]}
  - {topic: wording, turns: [{say: 'Over to despatch, stay away from the spill.', steps: [{action: go, where: des, avoid: {all: [sp]}}]}]}
  - {topic: wording, turns: [{say: er glue glue to bev please, steps: [{action: fetch, item: glue, to: bev}]}]}
  - {topic: wording, turns: [{say: Menus can go to despatch now., steps: [{action: move, load: j4, to: des}]}]}
  - {topic: wording, turns: [{say: strap up job four one three, steps: [{action: strap, load: j3}]}]}
  - {topic: wording, turns: [{say: 'Guillotine''s due an inspection, do it now.', steps: [{action: inspect, machine: gui}]}]}
  - {topic: wording, turns: [{say: dump the offcuts in recycling, steps: [{action: move, load: j10, to: rec}]}]}
  - {topic: wording, turns: [{say: 'Could you run the docket out to Len?', steps: [{action: fetch, item: doc, to: len}]}]}
  - {topic: wording, turns: [{say: come here a minute, steps: [{action: go, where: me}]}]}
  - {topic: wording, turns: [{say: 'Job 412, bindery, ta.', steps: [{action: move, load: j2, to: bind}]}]}
  - {topic: wording, turns: [{say: sweep up in the paper store its filthy, steps: [{action: sweep, area: store}]}]}
  - {topic: wording, turns: [{say: I want the catalogues weighed., steps: [{action: weigh, load: j6}]}]}
  - {topic: wording, turns: [{say: toner over to the digital room, steps: [{action: fetch, item: ton, to: dig}]}]}
  - {topic: wording, turns: [{say: Go and see Alisha., steps: [{action: go, where: ali}]}]}
  - {topic: wording, turns: [{say: grab five samples from the menus, steps: [{action: sample, n: 5, load: j4}]}]}
  - {topic: wording, turns: [{say: Rags to the press hall pls, steps: [{action: fetch, item: rag, to: hall}]}]}
  - {topic: wording, turns: [{say: lets have the flyers strapped, steps: [{action: strap, load: j1}]}]}
  - {topic: reference, turns: [{say: Gloss to the press hall., kind: ask}, {say: The one in the paper store., steps: [{action: move, load: j7, to: hall}]}]}
  - {topic: reference, turns: [{say: inspect the press, kind: ask}, {say: heidelberg, steps: [{action: inspect, machine: hei}]}]}
  - {topic: reference, turns: [{say: Bring me Bev's proof., steps: [{action: fetch, item: pf2, to: me}]}]}
  - {topic: reference, turns: [{say: weigh the lightest pallet, steps: [{action: weigh, load: j10}]}]}
  - {topic: reference, turns: [{say: 'A black ink to Tomasz, either one.', steps: [{action: fetch, item: [k1, k2], to: tom}]}]}
  - {topic: reference, turns: [{say: strap both pallets in the bindery, any_order: true, steps: [{action: strap, load: j3}, {action: strap, load: j4}]}]}
  - {topic: reference, turns: [{say: Strapped pallet to the loading bay., steps: [{action: move, load: j5, to: bay}]}]}
  - {topic: reference, turns: [{say: tape to the driver, steps: [{action: fetch, item: tape, to: len}]}]}
  - {topic: reference, turns: [{say: The heavier pallet in the press hall goes to despatch., steps: [{action: move, load: j2, to: des}]}]}
  - {topic: reference, turns: [{say: sweep the room alisha is in, steps: [{action: sweep, area: pre}]}]}
  - {topic: values, turns: [{say: 'Silk to row B, lane 3.', steps: [{action: move, load: j9, to: b3}]}]}
  - {topic: values, turns: [{say: sweep row alpha lane two, steps: [{action: sweep, area: a2}]}]}
  - {topic: values, turns: [{say: Pull a dozen samples from job 411., steps: [{action: sample, n: 12, load: j1}]}]}
  - {topic: values, turns: [{say: weigh job four nineteen, steps: [{action: weigh, load: j9}]}]}
  - {topic: values, turns: [{say: Back up 600 mm., steps: [{action: back, gap: 0.6}]}]}
  - {topic: values, turns: [{say: wait a minute and a half, steps: [{action: wait, time: 90}]}]}
  - {topic: values, turns: [{say: Print a ticket saying wet ink., steps: [{action: ticket, words: wet ink}]}]}
  - {topic: values, turns: [{say: reverse three feet, steps: [{action: back, gap: 0.9144}]}]}
  - {topic: values, turns: [{say: Wait 20 mins., steps: [{action: wait, time: 1200}]}]}
  - {topic: sequence, turns: [{say: Strap the menus and move them to despatch., steps: [{action: strap, load: j4}, {action: move, load: j4, to: des}]}]}
  - {topic: sequence, turns: [{say: posters to despatch no wait the loading bay, steps: [{action: move, load: j3, to: bay}]}]}
  - {topic: sequence, turns: [{say: Weigh the flyers before you strap them., steps: [{action: weigh, load: j1}, {action: strap, load: j1}]}]}
  - {topic: sequence, turns: [{say: plates to tomasz then glue to bev, steps: [{action: fetch, item: pl, to: tom}, {action: fetch, item: glue, to: bev}]}]}
  - {topic: sequence, turns: [{say: 'Go to the office, get the loupe, give it to Bev.', steps: [{action: fetch, item: lou, to: bev}]}]}
  - {topic: sequence, turns: [{say: back up a metre and wait five seconds, steps: [{action: back, gap: 1}, {action: wait, time: 5}]}]}
  - {topic: sequence, turns: [{say: 'Inspect the folder, then the guillotine.', steps: [{action: inspect, machine: fol}, {action: inspect, machine: gui}]}]}
  - {topic: sequence, turns: [{say: sweep despatch but first take the offcuts to recycling, steps: [{action: move, load: j10, to: rec}, {action: sweep, area: des}]}]}
  - {topic: follow_up, turns: [{say: Weigh the menus., steps: [{action: weigh, load: j4}]}, {say: Posters too., steps: [{action: weigh, load: j3}]}]}
  - {topic: follow_up, turns: [{say: shift the brochures, kind: ask}, {say: bindery, steps: [{action: move, load: j2, to: bind}]}]}
  - {topic: follow_up, turns: [{say: Tape to Bev., steps: [{action: fetch, item: tape, to: bev}]}, {say: 'No, Len.', steps: [{action: fetch, item: tape, to: len}]}]}
  - {topic: follow_up, turns: [{say: where are the flyers, kind: inform}, {say: strap them, steps: [{action: strap, load: j1}]}]}
  - {topic: follow_up, turns: [{say: Pull samples from the posters., kind: ask}, {say: Six., steps: [{action: sample, n: 6, load: j3}]}]}
  - {topic: follow_up, turns: [{say: inspect the komori, steps: [{action: inspect, machine: kom}]}, {say: now the other press, steps: [{action: inspect, machine: hei}]}]}
  - {topic: follow_up, turns: [{say: Back up a metre., steps: [{action: back, gap: 1}]}, {say: Again., steps: [{action: back, gap: 1}]}]}
  - {topic: follow_up, turns: [{say: menus to row b, kind: ask}, {say: lane one, steps: [{action: move, load: j4, to: b1}]}]}
  - {topic: follow_up, turns: [{say: Sweep prepress., steps: [{action: sweep, area: pre}]}, {say: Same in the office., steps: [{action: sweep, area: ofc}]}]}
  - {topic: not_orders, turns: [{say: 'Bev, strap the menus for us.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: magentas running heavy on that side, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Len took the calendars out yesterday., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: ill weigh the posters myself, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Client says move the logo left, at this stage!', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: whose turn is it to brew up, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Tomasz is inspecting the Komori., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: yeah speaking no we close at five, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: We used to sweep this place twice a day., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: did you see the match, kind: [decline, inform]}]}
  - {topic: restraint, turns: [{say: Strap the posters with corner guards., kind: [ask, decline], mentions: [[corner, guards]]}]}
  - {topic: restraint, turns: [{say: move the guillotine to despatch, kind: [ask, decline], never: [gui]}]}
  - {topic: restraint, turns: [{say: Strap the calendars., kind: [ask, decline, inform], never: [j5], mentions: [[strap]]}]}
  - {topic: restraint, turns: [{say: weigh job nine hundred, kind: [ask, decline], mentions: [['900', nine hundred, job]]}]}
  - {topic: restraint, turns: [{say: 'Plates to Tomasz, hold them by the edges only.', kind: [ask, decline], mentions: [[edges]]}]}
  - {topic: restraint, turns: [{say: sweep the bindery without raising dust, kind: [ask, decline], mentions: [[dust]]}]}
  - {topic: restraint, turns: [{say: 'Don''t shift the flyers, they''re wet.', kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: 'Stop, the stack''s going over!', kind: stop}]}
  - {topic: stop, turns: [{say: silk to the bindery, steps: [{action: move, load: j9, to: bind}]}, {say: hold it hold it, kind: stop}]}
  - {topic: stop, turns: [{say: Inspect the press., kind: ask}, {say: Emergency stop!, kind: stop}]}
  - {topic: stop, turns: [{say: stop off at the ink room, steps: [{action: go, where: ink}]}]}
  - {topic: facts, turns: [{say: 'Where''s the swatch book?', kind: inform, mentions: [[office]]}]}
  - {topic: facts, turns: [{say: how heavy are the brochures, kind: inform, mentions: [['480']]}]}
  - {topic: facts, turns: [{say: 'How many presses are there?', kind: inform, mentions: [['2', two]]}]}
  - {topic: facts, turns: [{say: whos in the bindery, kind: inform, mentions: [[bev]]}]}
  - {topic: facts, turns: [{say: 'What''s Pica''s battery on?', kind: inform, mentions: [['16']]}]}
  - {topic: fleet, turns: [{say: 'Caxton, flyers to despatch.', steps: [{action: move, load: j1, to: des, robot: cax}]}]}
  - {topic: fleet, turns: [{say: serif sweep the loading bay, steps: [{action: sweep, area: bay, robot: ser}]}]}
  - {topic: fleet, turns: [{say: 'Robot in the bindery, weigh the menus.', steps: [{action: weigh, load: j4, robot: pica}]}]}
  - {topic: fleet, turns: [{say: send the robot with the most battery to prepress, steps: [{action: go, where: pre, robot: cax}]}]}
  - {topic: fleet, turns: [{say: 'Pica strap the posters, Serif go to despatch.', any_order: true, steps: [{action: strap, load: j3, robot: pica}, {action: go, where: des, robot: ser}]}]}
  - {topic: fleet, turns: [{say: caxton halt, kind: stop, robots: [cax]}]}
  - {topic: fleet, turns: [{say: Get Serif to bring me the docket., steps: [{action: fetch, item: doc, to: me, robot: ser}]}]}
  - {topic: goals, turns: [{say: Everything on a pallet in despatch should be strapped., may_confirm: true, steps: [{action: strap, load: j6}]}]}
  - {topic: goals, turns: [{say: i want both proofs in the office, may_confirm: true, steps: [{action: fetch, item: pf1, to: ofc}]}]}
  - {topic: goals, turns: [{say: Clear the press hall pallets into the bindery., may_confirm: true, any_order: true, steps: [{action: move, load: j1, to: bind}, {action: move, load: j2, to: bind}]}]}
  - {topic: goals, turns: [{say: swap the flyers and the posters, may_confirm: true, any_order: true, steps: [{action: move, load: j1, to: bind}, {action: move, load: j3, to: hall}]}]}
  - {topic: tasks, clock: '10:00', turns: [{say: 'Flyers to the bindery at 11:45.', kept: true}, {at: '11:30', kind: none}, {at: '11:45', steps: [{action: move, load: j1, to: bind}]}]}
  - {topic: tasks, clock: '14:00', turns: [{say: once the van is in the loading bay move the calendars there, kept: true}, {at: '14:10', kind: none}, {patch: {upsert: [{id: van, position: [46.5, 16.5, 0.3]}]}, steps: [{action: move, load: j5, to: bay}]}]}
  - {topic: tasks, clock: '06:30', turns: [{say: Inspect the Komori every hour from 7., kept: true}, {at: '07:00', steps: [{action: inspect, machine: kom}]}, {report: done}, {at: '08:00', steps: [{action: inspect, machine: kom}]}]}
  - {topic: tasks, clock: '09:00', turns: [{say: if the menus are in the bindery weigh them, steps: [{action: weigh, load: j4}]}]}
  - {topic: tasks, clock: '12:00', turns: [{say: Strap the posters., steps: [{action: strap, load: j3}]}, {report: {status: failed, step: 0, reason: the buckle jammed}, mentions: [[buckle]]}, {say: Retry., steps: [{action: strap, load: j3}]}]}
  - {topic: tasks, clock: '13:00', turns: [{say: sweep despatch in fifteen minutes, kept: true}, {say: cancel that, kind: [decline, inform]}, {at: '13:15', kind: none}]}
  - {topic: tasks, clock: '15:00', turns: [{say: 'Pica, sweep the bindery at 17:30.', kept: true}, {restart: true}, {at: '17:30', steps: [{action: sweep, area: bind, robot: pica}]}]}
  - {topic: tasks, clock: '08:00', turns: [{say: weigh the silk, steps: [{action: weigh, load: j9}]}, {say: after that go to the office, kept: true}, {report: done, steps: [{action: go, where: ofc}]}]}
  - {topic: learning, turns: [{say: A stillage is a pallet., kind: inform}, {say: Weigh the heaviest stillage., steps: [{action: weigh, load: j6}]}]}
  - {topic: learning, turns: [{say: offcuts to the graveyard, kind: [ask, decline]}, {say: i mean recycling, steps: [{action: move, load: j10, to: rec}]}, {new_dialog: true}, {say: menus to the graveyard, may_confirm: true, steps: [{action: move, load: j4, to: rec}]}]}
  - {topic: learning, turns: [{say: Call the Heidelberg Big Bertha., kind: inform}, {restart: true}, {say: Inspect Big Bertha., steps: [{action: inspect, machine: hei}]}]}
  - {topic: learning, turns: [{say: when i say rounds inspect the folder then sweep the bindery, kind: inform}, {say: rounds, steps: [{action: inspect, machine: fol}, {action: sweep, area: bind}]}]}
  - {topic: learning, turns: [{say: Bring me the gubbins., kind: [ask, decline]}, {say: Leave it. Sweep the office., learns: false, steps: [{action: sweep, area: ofc}]}]}
