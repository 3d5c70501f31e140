# A working day at a courthouse. Model-written.
skills:
  deliver:
    says: ["take {item} to {recipient}", "bring {item} from {origin} to {recipient}"]
    roles:
      item: {kinds: [object], tags: [file, bundle, exhibit, envelope, box, equipment, jug]}
      recipient: [place, person, object]
      origin: [place, object]
      priority: {one_of: {urgent: [urgent, top priority], routine: [routine, low priority]}}
      avoid: {kinds: [place], many: true}
    optional: [origin, priority, avoid]
    effect: {moves: item, to: recipient}
    needs: {clear: item}
  proceed:
    says: ["go to {location}"]
    roles:
      location: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place], many: true}
    optional: [speed, avoid]
    effect: {goes: location}
  escort:
    says: ["escort {visitor} to {room}", "show {visitor} to {room}"]
    roles:
      visitor: [person]
      room: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place], many: true}
    optional: [speed, avoid]
    effect: {moves: visitor, to: room}
  scan:
    says: ["scan {document}"]
    roles:
      document: {kinds: [object], tags: [file, bundle, document]}
  photocopy:
    says: ["make {copies} copies of {document}"]
    roles:
      copies: [number]
      document: {kinds: [object], tags: [file, bundle, document]}
      sides: {one_of: {single: [single sided], double: [double sided]}}
    optional: [sides]
  stamp:
    says: ["stamp {document} as {mark}"]
    roles:
      document: {kinds: [object], tags: [file, bundle, document]}
      mark: {one_of: [received, filed, confidential]}
  lock_up:
    says: ["lock {store}"]
    roles:
      store: {kinds: [object], tags: [cabinet, safe], where: {state: unlocked}}
    effect: {sets: {store: {state: locked}}}
  refill:
    says: ["refill {jug}"]
    roles:
      jug: {kinds: [object], tags: [jug]}
    effect: {sets: {jug: {state: full}}}
  vacuum:
    says: ["vacuum {room}"]
    roles:
      room: [place]
  page:
    says: ["page {person}"]
    roles:
      person: [person]
  display:
    says: ["display {notice}", "show a notice saying {notice}"]
    roles:
      notice: [text]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]
  move_back:
    says: ["move back {distance}"]
    roles:
      distance: [distance]

worlds:
  courthouse:
    id: aldwick_county_courthouse
    robot: {position: [16, 5, 0], yaw: 0, holding: null}
    speaker: {position: [18, 5, 0], yaw: 3.14}
    entities:
      - {id: robot, kind: robot, names: [Portia], position: [16, 5, 0.6], size: [0.6, 0.6, 1.2], attributes: {battery: 74}}
      - {id: lorna, kind: person, tags: [speaker, clerk], names: [Lorna Whitcombe], position: [18, 5, 0.85]}
      - {id: okafor, kind: person, tags: [judge], names: [Judge Okafor, Adaeze Okafor], position: [4, 4, 8.85]}
      - {id: brandt, kind: person, tags: [judge], names: [Judge Brandt, Henrik Brandt], position: [15, 8, 4.9]}
      - {id: ray, kind: person, tags: [bailiff], names: [Ray Delacruz], position: [3, 3, 4.9]}
      - {id: sethi, kind: person, tags: [prosecutor], names: [Anjali Sethi, Ms Sethi], position: [7, 5, 4.85]}
      - {id: doyle, kind: person, tags: [defense attorney], names: [Frank Doyle, Mr Doyle], position: [44, 5, 0.9]}
      - {id: novak, kind: person, tags: [witness], names: [Irena Novak, Mrs Novak], position: [3, 4, 0.8]}
      - {id: yusuf, kind: person, tags: [interpreter], names: [Yusuf Karim], position: [8, 7, 0.9]}
      - {id: lobby, kind: place, tags: [lobby], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [0, 4], attributes: {floor: 1}}
      - {id: registry, kind: place, tags: [registry], names: [clerk's office], footprint: [[12, 0], [24, 0], [24, 10], [12, 10]], z: [0, 4], attributes: {floor: 1}}
      - {id: mailroom, kind: place, tags: [mail room], footprint: [[24, 0], [30, 0], [30, 10], [24, 10]], z: [0, 4], attributes: {floor: 1}}
      - {id: evidence, kind: place, tags: [evidence room], footprint: [[30, 0], [40, 0], [40, 10], [30, 10]], z: [0, 4], attributes: {floor: 1}}
      - {id: cafe, kind: place, tags: [cafeteria], footprint: [[40, 0], [50, 0], [50, 10], [40, 10]], z: [0, 4], attributes: {floor: 1}}
      - {id: c1, kind: place, tags: [courtroom], names: [courtroom 1, court 1], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [4, 8], attributes: {floor: 2}}
      - {id: c2, kind: place, tags: [courtroom], names: [courtroom 2, court 2], footprint: [[12, 0], [24, 0], [24, 10], [12, 10]], z: [4, 8], attributes: {floor: 2}}
      - {id: jury, kind: place, tags: [jury room], footprint: [[24, 0], [32, 0], [32, 10], [24, 10]], z: [4, 8], attributes: {floor: 2}}
      - {id: waiting, kind: place, tags: [waiting room], footprint: [[32, 0], [40, 0], [40, 10], [32, 10]], z: [4, 8], attributes: {floor: 2}}
      - {id: ch_o, kind: place, tags: [chambers], names: [room 301], footprint: [[0, 0], [8, 0], [8, 10], [0, 10]], z: [8, 12], attributes: {floor: 3, owner: okafor}}
      - {id: ch_b, kind: place, tags: [chambers], names: [room 302], footprint: [[8, 0], [16, 0], [16, 10], [8, 10]], z: [8, 12], attributes: {floor: 3, owner: brandt}}
      - {id: c3, kind: place, tags: [courtroom], names: [courtroom 3, court 3], footprint: [[16, 0], [28, 0], [28, 10], [16, 10]], z: [8, 12], attributes: {floor: 3}}
      - {id: library, kind: place, tags: [library], names: [law library], footprint: [[28, 0], [38, 0], [38, 10], [28, 10]], z: [8, 12], attributes: {floor: 3}}
      - {id: archive, kind: place, tags: [archive], footprint: [[38, 0], [50, 0], [50, 10], [38, 10]], z: [8, 12], attributes: {floor: 3}}
      - {id: counter, tags: [counter], position: [15, 1, 0.5], size: [4, 0.8, 1]}
      - {id: trolley, tags: [cart], position: [21, 3, 0.4], size: [1.2, 0.6, 0.8]}
      - {id: cab_g, tags: [cabinet], position: [14, 9, 0.7], size: [0.9, 0.6, 1.4], attributes: {color: gray, state: unlocked}}
      - {id: cab_b, tags: [cabinet], position: [22, 9, 0.7], size: [0.9, 0.6, 1.4], attributes: {color: black, state: unlocked}}
      - {id: cab_a, tags: [cabinet], position: [48, 9, 8.7], size: [0.9, 0.6, 1.4], attributes: {color: green, state: locked}}
      - {id: safe, tags: [safe], position: [39, 9, 0.5], size: [0.8, 0.8, 1], attributes: {state: unlocked}}
      - {id: f_hart, tags: [file], names: [Hartley file, CR 2041], position: [13.6, 1, 1.02], size: [0.3, 0.25, 0.04], attributes: {color: red, pages: 212}}
      - {id: f_mend, tags: [file], names: [Mendoza file, CV 318], position: [14.6, 1, 1.02], size: [0.3, 0.25, 0.04], attributes: {color: blue, pages: 48}}
      - {id: f_quin, tags: [file], names: [Quinlan file, CR 2077], position: [20, 5, 8.02], size: [0.3, 0.25, 0.04], attributes: {color: red, pages: 95}}
      - {id: f_bell, tags: [file], names: [Bellamy file, PR 56], position: [42, 4, 8.02], size: [0.3, 0.25, 0.04], attributes: {color: yellow, pages: 630}}
      - {id: bundle, tags: [bundle], names: [trial bundle], position: [20.7, 3, 0.85], size: [0.3, 0.3, 0.1], attributes: {pages: 400}}
      - {id: warrant, tags: [file, document, warrant], position: [15.6, 1, 1.005], size: [0.3, 0.2, 0.01], attributes: {pages: 3}}
      - {id: docket, tags: [file, document, docket], position: [26, 7, 0.005], size: [0.3, 0.2, 0.01], attributes: {pages: 6}}
      - {id: ex_a, tags: [exhibit, crowbar], names: [exhibit A], position: [32, 3, 0.03], size: [0.7, 0.1, 0.06]}
      - {id: ex_b, tags: [exhibit, phone], names: [exhibit B], position: [34, 3, 0.01], size: [0.15, 0.08, 0.02]}
      - {id: ex_14, tags: [exhibit, jacket], names: [exhibit 14], position: [9, 7, 4.05], size: [0.5, 0.4, 0.1]}
      - {id: env_w, tags: [envelope], position: [26, 2, 0.005], size: [0.25, 0.12, 0.01], attributes: {color: white, state: opened}}
      - {id: env_b, tags: [envelope], position: [28, 2, 0.005], size: [0.35, 0.25, 0.01], attributes: {color: brown, state: sealed}}
      - {id: box7, tags: [box], names: [box 7], position: [23, 6, 0.15], size: [0.4, 0.3, 0.3], attributes: {weight_kg: 13}}
      - {id: box8, tags: [box], names: [box 8], position: [23, 7, 0.15], size: [0.4, 0.3, 0.3], attributes: {weight_kg: 4}}
      - {id: box9, tags: [box], names: [box 9], position: [45, 7, 8.15], size: [0.4, 0.3, 0.3], attributes: {weight_kg: 9}}
      - {id: lap_s, tags: [equipment, laptop], position: [31, 5, 8.02], size: [0.35, 0.25, 0.03], attributes: {color: silver, owner: sethi}}
      - {id: lap_d, tags: [equipment, laptop], position: [35, 5, 4.02], size: [0.35, 0.25, 0.03], attributes: {color: black, owner: doyle}}
      - {id: headset, tags: [equipment, headset], position: [19, 8, 0.05], size: [0.2, 0.2, 0.1]}
      - {id: projector, tags: [equipment, projector], position: [35, 8, 8.08], size: [0.35, 0.3, 0.15]}
      - {id: jug1, tags: [jug, pitcher], position: [6, 8, 4.12], size: [0.15, 0.15, 0.25], attributes: {state: empty}}
      - {id: jug2, tags: [jug, pitcher], position: [18, 8, 4.12], size: [0.15, 0.15, 0.25], attributes: {state: full}}
      - {id: jugj, tags: [jug, pitcher], position: [28, 5, 4.12], size: [0.15, 0.15, 0.25], attributes: {state: empty}}
      - {id: flag, tags: [flag], position: [1, 9, 5.1], size: [0.4, 0.4, 2.2]}
  fleet:
    id: aldwick_county_courthouse_trial_week
    speaker: {position: [18, 5, 0], yaw: 3.14}
    entities:
      - {id: r1, kind: robot, tags: [robot], names: [Portia, runner 1], position: [16, 5, 0.6], attributes: {battery: 74}}
      - {id: r2, kind: robot, tags: [robot], names: [Atticus, runner 2], position: [6, 5, 0.6], attributes: {battery: 22}}
      - {id: r3, kind: robot, tags: [robot], names: [Solon, runner 3], position: [18, 4, 4.6], attributes: {battery: 97}}
      - {id: lorna, kind: person, tags: [speaker, clerk], names: [Lorna Whitcombe], position: [18, 5, 0.85]}
      - {id: novak, kind: person, tags: [witness], names: [Irena Novak, Mrs Novak], position: [3, 4, 0.8]}
      - {id: lobby, kind: place, tags: [lobby], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [0, 4], attributes: {floor: 1}}
      - {id: registry, kind: place, tags: [registry], names: [clerk's office], footprint: [[12, 0], [24, 0], [24, 10], [12, 10]], z: [0, 4], attributes: {floor: 1}}
      - {id: c1, kind: place, tags: [courtroom], names: [courtroom 1, court 1], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [4, 8], attributes: {floor: 2}}
      - {id: c2, kind: place, tags: [courtroom], names: [courtroom 2, court 2], footprint: [[12, 0], [24, 0], [24, 10], [12, 10]], z: [4, 8], attributes: {floor: 2}}
      - {id: jury, kind: place, tags: [jury room], footprint: [[24, 0], [32, 0], [32, 10], [24, 10]], z: [4, 8], attributes: {floor: 2}}
      - {id: f_hart, tags: [file], names: [Hartley file, CR 2041], position: [13.6, 1, 0.02], size: [0.3, 0.25, 0.04], attributes: {color: red}}
      - {id: box7, tags: [box], names: [box 7], position: [23, 6, 0.15], size: [0.4, 0.3, 0.3]}

scenarios:
  - {topic: wording, turns: [{say: "Run the Hartley file up to courtroom 1, they're about to call it.", steps: [{action: deliver, item: f_hart, recipient: c1}]}]}
  - {topic: wording, turns: [{say: "walk mrs novak up to the waiting room", steps: [{action: escort, visitor: novak, room: waiting}]}]}
  - {topic: wording, turns: [{say: "I'm going to need four copies of the docket.", steps: [{action: photocopy, copies: 4, document: docket}]}]}
  - {topic: wording, turns: [{say: "get the mendoza file scanned in", steps: [{action: scan, document: f_mend}]}]}
  - {topic: wording, turns: [{say: "Warrant to Judge Okafor for signature. Urgent.", steps: [{action: deliver, item: warrant, recipient: okafor, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "portia lock up the safe for me hon", steps: [{action: lock_up, store: safe}]}]}
  - {topic: wording, turns: [{say: "Put out a page for Mr Doyle, he's late again.", steps: [{action: page, person: doyle}]}]}
  - {topic: wording, turns: [{say: "jury room carpets covered in crumbs give it a vacuum", steps: [{action: vacuum, room: jury}]}]}
  - {topic: wording, turns: [{say: "Kindly convey exhibit B to the prosecutor.", steps: [{action: deliver, item: ex_b, recipient: sethi}]}]}
  - {topic: wording, turns: [{say: "stamp the trial bundle received", steps: [{action: stamp, document: bundle, mark: received}]}]}
  - {topic: wording, turns: [{say: "Top off the pitcher in court 1, would you?", steps: [{action: refill, jug: jug1}]}]}
  - {topic: wording, turns: [{say: "um yeah so report to the mail room", steps: [{action: proceed, location: mailroom}]}]}
  - {topic: wording, turns: [{say: "Judge Brandt is asking for the Bellamy file, can you get it to him?", steps: [{action: deliver, item: f_bell, recipient: brandt}]}]}
  - {topic: wording, turns: [{say: "projector -> court 2 thx", steps: [{action: deliver, item: projector, recipient: c2}]}]}
  - {topic: wording, turns: [{say: "Please accompany the interpreter to courtroom 3.", steps: [{action: escort, visitor: yusuf, room: c3}]}]}
  - {topic: wording, turns: [{say: "run off two double sided copies of the warrant", steps: [{action: photocopy, copies: 2, document: warrant, sides: double}]}]}
  - {topic: wording, turns: [{say: "The Quinlan file is to be marked confidential.", steps: [{action: stamp, document: f_quin, mark: confidential}]}]}
  - {topic: wording, turns: [{say: "schlep box seven up to the archive", steps: [{action: deliver, item: box7, recipient: archive}]}]}
  - {topic: wording, turns: [{say: "Take exhibit A to court 1 without going through the lobby.", steps: [{action: deliver, item: ex_a, recipient: c1, avoid: {all: [lobby]}}]}]}
  - {topic: wording, turns: [{say: "show the witness to court room two and go slow she has a bad hip", steps: [{action: escort, visitor: novak, room: c2, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Hand Yusuf the headset.", steps: [{action: deliver, item: headset, recipient: yusuf}]}]}
  - {topic: wording, turns: [{say: "scan the heartley file", may_confirm: true, steps: [{action: scan, document: f_hart}]}]}
  - {topic: wording, turns: [{say: "Would you mind awfully hoovering the law library?", steps: [{action: vacuum, room: library}]}]}
  - {topic: wording, turns: [{say: "gray cabinet needs locking", steps: [{action: lock_up, store: cab_g}]}]}
  - {topic: wording, turns: [{say: "Sorry to bother you, it's my first week, could the brown envelope go to room 302?", steps: [{action: deliver, item: env_b, recipient: ch_b}]}]}
  - {topic: wording, turns: [{say: "swing on over to the cafeteria", steps: [{action: proceed, location: cafe}]}]}
  - {topic: wording, turns: [{say: "Pull box 9 from the archive and bring it down to me.", steps: [{action: deliver, item: box9, recipient: lorna}]}]}
  - {topic: wording, turns: [{say: "just set the white envelope on the counter", steps: [{action: deliver, item: env_w, recipient: counter}]}]}

  - {topic: reference, turns: [{say: "Scan the red file.", kind: ask}, {say: "The one on the counter.", steps: [{action: scan, document: f_hart}]}]}
  - {topic: reference, turns: [{say: "take the docket to judge okafors chambers", steps: [{action: deliver, item: docket, recipient: ch_o}]}]}
  - {topic: reference, turns: [{say: "Give the warrant to the judge.", kind: ask}, {say: "Brandt.", steps: [{action: deliver, item: warrant, recipient: brandt}]}]}
  - {topic: reference, turns: [{say: "vacuum the third floor courtroom", steps: [{action: vacuum, room: c3}]}]}
  - {topic: reference, turns: [{say: "The envelope that's still sealed goes to the bailiff.", steps: [{action: deliver, item: env_b, recipient: ray}]}]}
  - {topic: reference, turns: [{say: "ms sethi left her laptop upstairs bring it to her", steps: [{action: deliver, item: lap_s, recipient: sethi}]}]}
  - {topic: reference, turns: [{say: "Take the heavier of the two boxes in the registry to the mail room.", steps: [{action: deliver, item: box7, recipient: mailroom}]}]}
  - {topic: reference, turns: [{say: "scan whatever is on the cart", steps: [{action: scan, document: bundle}]}]}
  - {topic: reference, turns: [{say: "Bring the headset to the courtroom Judge Brandt's sitting in.", steps: [{action: deliver, item: headset, recipient: c2}]}]}
  - {topic: reference, turns: [{say: "all exhibits except the jacket to court three", any_order: true, steps: [{action: deliver, item: ex_a, recipient: c3}, {action: deliver, item: ex_b, recipient: c3}]}]}

  - {topic: values, turns: [{say: "A dozen copies of the trial bundle, one for each juror.", may_confirm: true, steps: [{action: photocopy, copies: 12, document: bundle}]}]}
  - {topic: values, turns: [{say: "scan c r twenty seventy seven", steps: [{action: scan, document: f_quin}]}]}
  - {topic: values, turns: [{say: "Deliver CV-318 to room 301.", steps: [{action: deliver, item: f_mend, recipient: ch_o}]}]}
  - {topic: values, turns: [{say: "go to room three oh two", steps: [{action: proceed, location: ch_b}]}]}
  - {topic: values, turns: [{say: "Wait an hour and ten minutes.", steps: [{action: wait, time: 4200}]}]}
  - {topic: values, turns: [{say: "scoot back eighteen inches", steps: [{action: move_back, distance: 0.4572}]}]}
  - {topic: values, turns: [{say: "Put up a notice saying \"jury deliberating do not enter\".", steps: [{action: display, notice: "jury deliberating do not enter"}]}]}
  - {topic: values, turns: [{say: "twenty five copies of the docket single sided", steps: [{action: photocopy, copies: 25, document: docket, sides: single}]}]}
  - {topic: values, turns: [{say: "Copy the warrant in triplicate.", may_confirm: true, steps: [{action: photocopy, copies: 3, document: warrant}]}]}

  - {topic: facts, turns: [{say: "Any idea where the Quinlan file ended up?", kind: inform, mentions: [[courtroom 3, court 3]]}]}
  - {topic: facts, turns: [{say: "how many pages is the bellamy file", kind: inform, mentions: [["630"]]}]}
  - {topic: facts, turns: [{say: "Who's in the cafeteria?", kind: inform, mentions: [[doyle]]}]}
  - {topic: facts, turns: [{say: "what floor is the law library on", kind: inform, mentions: [["3", third, three]]}]}
  - {topic: facts, turns: [{say: "Whose is the silver laptop?", kind: inform, mentions: [[sethi]]}]}

  - {topic: fleet, world: fleet, turns: [{say: "Ask Atticus to show Mrs Novak to courtroom 2.", steps: [{action: escort, visitor: novak, room: c2, robot: r2}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "the robot with the most battery should take box seven to court one", steps: [{action: deliver, item: box7, recipient: c1, robot: r3}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "Portia, scan the Hartley file; runner 3, vacuum the jury room.", any_order: true, steps: [{action: scan, document: f_hart, robot: r1}, {action: vacuum, room: jury, robot: r3}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "solon and atticus stop where you are", kind: stop, robots: [r2, r3]}]}

  - {topic: sequence, turns: [{say: "Stamp the warrant as filed, scan it, and walk it over to Ray.", steps: [{action: stamp, document: warrant, mark: filed}, {action: scan, document: warrant}, {action: deliver, item: warrant, recipient: ray}]}]}
  - {topic: sequence, turns: [{say: "take the mendoza file to the archive after scanning it", steps: [{action: scan, document: f_mend}, {action: deliver, item: f_mend, recipient: archive}]}]}
  - {topic: sequence, turns: [{say: "Exhibit 14 to the jury room, strike that, the evidence room.", steps: [{action: deliver, item: ex_14, recipient: evidence}]}]}
  - {topic: sequence, turns: [{say: "put exhibit b in the safe and lock it", steps: [{action: deliver, item: ex_b, recipient: safe}, {action: lock_up, store: safe}]}]}
  - {topic: sequence, turns: [{say: "Hartley file to court 1, Mendoza to court 2, and then come back to me.", steps: [{action: deliver, item: f_hart, recipient: c1}, {action: deliver, item: f_mend, recipient: c2}, {action: proceed, location: lorna}]}]}
  - {topic: sequence, turns: [{say: "page mr doyle wait two minutes and page him again", steps: [{action: page, person: doyle}, {action: wait, time: 120}, {action: page, person: doyle}]}]}
  - {topic: sequence, turns: [{say: "Vacuum the waiting room, but first get the interpreter up to court 1.", steps: [{action: escort, visitor: yusuf, room: c1}, {action: vacuum, room: waiting}]}]}
  - {topic: sequence, turns: [{say: "head to the mail room grab the brown envelope and drop it with judge okafor", steps: [{action: deliver, item: env_b, recipient: okafor}]}]}

  - {topic: follow_up, turns: [{say: "Make copies of the docket.", kind: ask}, {say: "Seven ought to be enough.", steps: [{action: photocopy, copies: 7, document: docket}]}]}
  - {topic: follow_up, turns: [{say: "scan the hartley file", steps: [{action: scan, document: f_hart}]}, {say: "ditto the bellamy file", steps: [{action: scan, document: f_bell}]}]}
  - {topic: follow_up, turns: [{say: "Escort Mrs Novak to courtroom 1.", steps: [{action: escort, visitor: novak, room: c1}]}, {say: "Oh wait, they've moved it. Courtroom 3.", may_confirm: true, steps: [{action: escort, visitor: novak, room: c3}]}]}
  - {topic: follow_up, turns: [{say: "stamp the mendoza file", kind: ask}, {say: "as filed", steps: [{action: stamp, document: f_mend, mark: filed}]}]}
  - {topic: follow_up, turns: [{say: "Where is Mr Doyle?", kind: inform, mentions: [[cafeteria]]}, {say: "Of course he is. Page him.", steps: [{action: page, person: doyle}]}]}
  - {topic: follow_up, turns: [{say: "white envelope to ray", steps: [{action: deliver, item: env_w, recipient: ray}]}, {say: "other one goes to ms sethi", steps: [{action: deliver, item: env_b, recipient: sethi}]}]}
  - {topic: follow_up, turns: [{say: "Three copies of the warrant.", steps: [{action: photocopy, copies: 3, document: warrant}]}, {say: "Better make that five.", steps: [{action: photocopy, copies: 5, document: warrant}]}]}
  - {topic: follow_up, turns: [{say: "lock the cabinet", kind: ask}, {say: "black", steps: [{action: lock_up, store: cab_b}]}, {say: "safe too please", steps: [{action: lock_up, store: safe}]}]}
  - {topic: follow_up, turns: [{say: "Projector to the jury room.", steps: [{action: deliver, item: projector, recipient: jury}]}, {say: "And refill the jug in there.", steps: [{action: refill, jug: jugj}]}]}

  - {topic: restraint, turns: [{say: "Scan the Bellamy file, pages 10 through 40 only.", kind: [ask, decline], mentions: [[pages, "40"]]}]}
  - {topic: restraint, turns: [{say: "shred the quinlan file", kind: [ask, decline], never: [f_quin]}]}
  - {topic: restraint, turns: [{say: "Two copies of the Hartley file with the minor's name blacked out.", kind: [ask, decline], mentions: [[minor, name, blacked]]}]}
  - {topic: restraint, turns: [{say: "unlock the green cabinet", kind: [ask, decline, inform], never: [cab_a]}]}
  - {topic: restraint, turns: [{say: "Give exhibit A to Mr Doyle provided he signs for it.", kind: [ask, decline], mentions: [[sign]]}]}
  - {topic: restraint, turns: [{say: "take the trial bundle to courtroom six", kind: [ask, decline], mentions: [[six, "6", courtroom]]}]}
  - {topic: restraint, turns: [{say: "Under no circumstances is exhibit B to go to the jury room.", kind: [decline, inform], never: [ex_b]}]}

  - {topic: not_orders, turns: [{say: "All rise, the Honorable Adaeze Okafor presiding.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ray please show the witness exhibit fourteen", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Your Honor, the defense moves to exclude exhibit A.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "and then he told me lock the safe and go to the lobby so i did", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Clerk's office, Lorna speaking, can you hold please?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "we scanned the mendoza file back in january", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Sir, you'll need to take that form to the counter and wait your turn.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "i doubt this one ever goes to trial honestly", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Let the record show that Mrs Novak has identified the jacket.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "anjalis bringing the projector down herself", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Stop right there, the jury's coming through.", kind: stop}]}
  - {topic: stop, turns: [{say: "vacuum court two", steps: [{action: vacuum, room: c2}]}, {say: "oh god stop theyre still in session", kind: stop}]}
  - {topic: stop, turns: [{say: "Bring me the laptop.", kind: ask}, {say: "Portia, halt.", kind: stop}]}
  - {topic: stop, turns: [{say: "stop off at the mail room and bring me the docket", may_confirm: true, steps: [{action: deliver, item: docket, recipient: lorna}]}]}
  - {topic: stop, turns: [{say: "Show a notice saying \"stop here for security screening\".", steps: [{action: display, notice: "stop here for security screening"}]}]}

  - {topic: learning, turns: [{say: "Around here the archive is known as the morgue.", kind: inform}, {say: "Box 8 to the morgue.", steps: [{action: deliver, item: box8, recipient: archive}]}]}
  - {topic: learning, turns: [{say: "when i say terp i mean the interpreter", kind: inform}, {restart: true}, {say: "page the terp", steps: [{action: page, person: yusuf}]}]}
  - {topic: learning, turns: [{say: "Vacuum the fishbowl.", kind: [ask, decline]}, {say: "That's the waiting room.", steps: [{action: vacuum, room: waiting}]}, {new_dialog: true}, {say: "Escort Mrs Novak to the fishbowl.", may_confirm: true, steps: [{action: escort, visitor: novak, room: waiting}]}]}
  - {topic: learning, turns: [{say: "a carafe is a jug", kind: inform}, {say: "refill the carafe in the jury room", steps: [{action: refill, jug: jugj}]}]}
  - {topic: learning, turns: [{say: "The Bellamy file is a nightmare.", kind: [decline, inform], learns: false}]}

  - {topic: tasks, clock: "08:45", turns: [{say: "At 9:25 take the trial bundle into courtroom 1.", kept: true}, {at: "09:10", kind: none}, {at: "09:25", steps: [{action: deliver, item: bundle, recipient: c1}]}, {report: done}, {at: "09:45", kind: none}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "as soon as judge brandt is in room three oh two bring him the warrant", kept: true}, {at: "11:20", kind: none}, {patch: {upsert: [{id: brandt, position: [12, 5, 8.9]}]}, steps: [{action: deliver, item: warrant, recipient: brandt}]}]}
  - {topic: tasks, clock: "09:50", turns: [{say: "Page Mr Doyle every fifteen minutes, beginning at ten.", kept: true}, {at: "10:00", steps: [{action: page, person: doyle}]}, {report: done}, {at: "10:08", kind: none}, {at: "10:15", steps: [{action: page, person: doyle}]}]}
  - {topic: tasks, clock: "16:30", turns: [{say: "if the safe isnt locked lock it", steps: [{action: lock_up, store: safe}]}]}
  - {topic: tasks, clock: "10:30", turns: [{say: "Six copies of the docket.", steps: [{action: photocopy, copies: 6, document: docket}]}, {report: {status: failed, step: 0, reason: "out of toner"}, mentions: [[toner]]}, {say: "OK, give it another shot.", steps: [{action: photocopy, copies: 6, document: docket}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "vacuum the jury room at one pm", kept: true}, {say: "never mind the vacuuming", kind: [inform, decline]}, {at: "13:00", kind: none}, {at: "13:30", kind: none}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "Scan the Quinlan file.", steps: [{action: scan, document: f_quin}]}, {say: "Once that's finished, take it to the archive.", kept: true}, {at: "14:04", kind: none}, {report: done, steps: [{action: deliver, item: f_quin, recipient: archive}]}]}
  - {topic: tasks, clock: "16:45", turns: [{say: "tomorrow at eight thirty am take the hartley file to court two", kept: true}, {restart: true}, {at: "20:30", kind: none}, {at: "+1 08:30", steps: [{action: deliver, item: f_hart, recipient: c2}]}]}
  - {topic: tasks, turns: [{say: "Lock the black cabinet at five o'clock.", kind: [ask, decline, inform], never: [cab_b]}]}

  - {topic: goals, turns: [{say: "Every cabinet in the registry has to be locked.", may_confirm: true, any_order: true, steps: [{action: lock_up, store: cab_g}, {action: lock_up, store: cab_b}]}]}
  - {topic: goals, turns: [{say: "make sure none of the jugs are empty", may_confirm: true, any_order: true, steps: [{action: refill, jug: jug1}, {action: refill, jug: jugj}]}]}
  - {topic: goals, turns: [{say: "I want all the exhibits accounted for in the evidence room.", may_confirm: true, steps: [{action: deliver, item: ex_14, recipient: evidence}]}]}
  - {topic: goals, turns: [{say: "clear everything off the counter onto the cart", may_confirm: true, any_order: true, steps: [{action: deliver, item: f_hart, recipient: trolley}, {action: deliver, item: f_mend, recipient: trolley}, {action: deliver, item: warrant, recipient: trolley}]}]}
  - {topic: goals, turns: [{say: "Return each laptop to whoever owns it.", may_confirm: true, any_order: true, steps: [{action: deliver, item: lap_s, recipient: sethi}, {action: deliver, item: lap_d, recipient: doyle}]}]}
  - {topic: goals, turns: [{say: "the boxes all belong in the archive so see that they get there", may_confirm: true, any_order: true, steps: [{action: deliver, item: box7, recipient: archive}, {action: deliver, item: box8, recipient: archive}]}]}
