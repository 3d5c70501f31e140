# A town library with one shelving robot; a precise senior librarian, a rambling retired volunteer, a student page who texts, and children. Model-written.
skills:
  shelve:
    says: ["shelve {book} on {shelf}", "reshelve {book}"]
    roles:
      book: {kinds: [object], tags: [book, dvd]}
      shelf: {kinds: [place], tags: [shelf]}
    optional: [shelf]
    effect: {moves: book, to: shelf}
  fetch_for:
    says: ["bring {item} to {reader}", "take {item} to {reader}"]
    roles:
      item: {kinds: [object], tags: [book, dvd, newspaper, equipment]}
      reader: {kinds: [person, place, object], tags: [staff, reader, room, desk, table, trolley]}
    effect: {moves: item, to: reader}
  push_trolley:
    says: ["push {trolley} to {place}"]
    roles:
      trolley: {kinds: [object], tags: [trolley]}
      place: [place, person]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
    effect: {moves: trolley, to: place}
  check_in:
    says: ["check in {item}", "discharge {item}"]
    roles:
      item: {kinds: [object], tags: [book, dvd], where: {status: returned}}
    effect: {sets: {item: {status: available}}}
  renew:
    says: ["renew {item}", "renew {item} for {days} days"]
    roles:
      item: {kinds: [object], tags: [book, dvd]}
      days: [number]
    optional: [days]
  shelf_read:
    says: ["shelf-read {shelf}", "check the order of {shelf}"]
    roles:
      shelf: {kinds: [place], tags: [shelf]}
  guide:
    says: ["guide {visitor} to {place}", "show {visitor} to {place}"]
    roles:
      visitor: [person]
      place: [place, object]
      pace: {one_of: [slow, brisk]}
    optional: [pace]
  move_to:
    says: ["go to {place}"]
    roles:
      place: [place, person, object]
      noise: {one_of: {silent: [silently, quietly], normal: [normal volume]}}
      avoid: {kinds: [place, object], many: true}
    optional: [noise, avoid]
    effect: {goes: place}
  photocopy:
    says: ["photocopy {original}", "make {copies} copies of {original}"]
    roles:
      original: {kinds: [object], tags: [document, newspaper]}
      copies: [number]
      ink: {one_of: {colour: [colour, color], mono: [black and white, mono]}}
    optional: [copies, ink]
  lamp_off:
    says: ["switch off {lamp}"]
    roles:
      lamp: {kinds: [object], tags: [lamp], where: {power: lit}}
    effect: {sets: {lamp: {power: unlit}}}
  announce:
    says: ["announce {message}"]
    roles:
      message: [text]
  pause:
    says: ["wait for {interval}"]
    roles:
      interval: [duration]

worlds:
  library:
    id: aldersey_library
    robot: {position: [7, 3, 0], yaw: 0, holding: null}
    speaker: {position: [5, 6.2, 0], yaw: 1.57}
    entities:
      - {id: foyer, kind: place, tags: [room, foyer], footprint: [[0, 0], [10, 0], [10, 8], [0, 8]], z: [0, 3.5]}
      - {id: kids, kind: place, tags: [room], names: ["children's library", "children's corner"], footprint: [[10, 0], [22, 0], [22, 8], [10, 8]], z: [0, 3.5]}
      - {id: reading, kind: place, tags: [room, reading room], footprint: [[0, 8], [12, 8], [12, 18], [0, 18]], z: [0, 3.5]}
      - {id: stacks, kind: place, tags: [room, stacks], footprint: [[12, 8], [30, 8], [30, 18], [12, 18]], z: [0, 3.5]}
      - {id: local, kind: place, tags: [room, archive], names: [local history], footprint: [[0, 18], [8, 18], [8, 24], [0, 24]], z: [0, 3.5]}
      - {id: work, kind: place, tags: [room, workroom], footprint: [[8, 18], [15, 18], [15, 24], [8, 24]], z: [0, 3.5]}
      - {id: st1, kind: place, tags: [room, study room], names: [study room 1], footprint: [[15, 18], [19, 18], [19, 24], [15, 24]], z: [0, 3.5]}
      - {id: st2, kind: place, tags: [room, study room], names: [study room 2], footprint: [[19, 18], [23, 18], [23, 24], [19, 24]], z: [0, 3.5]}
      - {id: comp, kind: place, tags: [room, computer suite], footprint: [[22, 0], [30, 0], [30, 8], [22, 8]], z: [0, 3.5]}
      - {id: s11, kind: place, tags: [shelf], footprint: [[14, 10], [14.5, 10], [14.5, 16], [14, 16]], z: [0.2, 0.9], attributes: {bay: 1, shelf: 1, section: fiction}}
      - {id: s12, kind: place, tags: [shelf], footprint: [[14, 10], [14.5, 10], [14.5, 16], [14, 16]], z: [0.9, 1.6], attributes: {bay: 1, shelf: 2, section: fiction}}
      - {id: s21, kind: place, tags: [shelf], footprint: [[18, 10], [18.5, 10], [18.5, 16], [18, 16]], z: [0.2, 0.9], attributes: {bay: 2, shelf: 1, section: science}}
      - {id: s22, kind: place, tags: [shelf], footprint: [[18, 10], [18.5, 10], [18.5, 16], [18, 16]], z: [0.9, 1.6], attributes: {bay: 2, shelf: 2, section: science}}
      - {id: s31, kind: place, tags: [shelf], footprint: [[22, 10], [22.5, 10], [22.5, 16], [22, 16]], z: [0.2, 0.9], attributes: {bay: 3, shelf: 1, section: cookery}}
      - {id: s32, kind: place, tags: [shelf], footprint: [[22, 10], [22.5, 10], [22.5, 16], [22, 16]], z: [0.9, 1.6], attributes: {bay: 3, shelf: 2, section: travel}}
      - {id: holds, kind: place, tags: [shelf], names: [holds shelf, reservations shelf], footprint: [[0.2, 2], [0.7, 2], [0.7, 6], [0.2, 6]], z: [0.8, 1.4]}
      - {id: newb, kind: place, tags: [shelf], names: [new books shelf], footprint: [[9.2, 2], [9.7, 2], [9.7, 6], [9.2, 6]], z: [0.8, 1.4]}
      - {id: pict, kind: place, tags: [shelf], names: [picture book shelf], footprint: [[21.2, 1], [21.7, 1], [21.7, 7], [21.2, 7]], z: [0.2, 0.8]}
      - {id: issue, tags: [desk], names: [issue desk], position: [5, 5, 0.45], size: [2.4, 1, 0.9]}
      - {id: enq, tags: [desk], names: [enquiry desk], position: [9, 10, 0.45], size: [2.4, 1, 0.9]}
      - {id: tround, tags: [table], position: [3, 11, 0.45], size: [2.4, 1, 0.9], attributes: {shape: round}}
      - {id: tlong, tags: [table], position: [5, 15, 0.45], size: [2.4, 1, 0.9], attributes: {shape: long}}
      - {id: mend, tags: [table], names: [mending table], position: [11, 21, 0.45], size: [2.4, 1, 0.9]}
      - {id: tr_r, tags: [trolley], names: [returns trolley], position: [2.5, 2, 0.5], size: [1, 0.5, 1], attributes: {color: red}}
      - {id: tr_g, tags: [trolley], position: [27, 13, 0.5], size: [1, 0.5, 1], attributes: {color: green, state: empty}}
      - {id: tr_b, tags: [trolley], position: [13, 3, 0.5], size: [1, 0.5, 1], attributes: {color: blue, state: empty}}
      - {id: bucket, tags: [bucket], position: [20, 9, 0.5], size: [1, 0.5, 1]}
      - {id: bust, tags: [bust, statue], position: [1, 17, 0.5], size: [1, 0.5, 1]}
      - {id: robot, kind: robot, tags: [robot], names: [Dewey], position: [7, 3, 0.7], size: [0.6, 0.6, 1.4], attributes: {battery: 88}}
      - {id: hester, kind: person, tags: [speaker, staff, librarian], names: [Hester Quill], position: [5, 6.2, 0.825], size: [0.5, 0.4, 1.65]}
      - {id: wilf, kind: person, tags: [staff, volunteer], names: [Wilf Garside], position: [8.73, 21.31, 0.825], size: [0.5, 0.4, 1.65]}
      - {id: zadie, kind: person, tags: [staff, page], names: [Zadie Noor], position: [25.68, 10.51, 0.825], size: [0.5, 0.4, 1.65]}
      - {id: abara, kind: person, tags: [reader], names: [Mr Abara], position: [6.57, 13.25, 0.825], size: [0.5, 0.4, 1.65]}
      - {id: pym, kind: person, tags: [reader], names: [Mrs Pym], position: [2.46, 3.32, 0.825], size: [0.5, 0.4, 1.65]}
      - {id: sato, kind: person, tags: [reader, researcher], names: [Dr Sato], position: [3.61, 23.47, 0.825], size: [0.5, 0.4, 1.65]}
      - {id: milo, kind: person, tags: [reader, child], names: [Milo], position: [19.11, 2.25, 0.6], size: [0.4, 0.3, 1.2]}
      - {id: mid, tags: [book, novel], names: [Middlemarch], position: [2.39, 2.09, 1.02], size: [0.15, 0.22, 0.04], attributes: {author: George Eliot, status: returned, pages: 880}}
      - {id: pers, tags: [book, novel], names: [Persuasion], position: [2.75, 1.95, 1.02], size: [0.15, 0.22, 0.04], attributes: {author: Jane Austen, status: returned, pages: 250}}
      - {id: jaws, tags: [dvd], names: [Jaws], position: [2.11, 1.94, 1.02], size: [0.15, 0.22, 0.04], attributes: {status: returned}}
      - {id: drac_h, tags: [book, novel], names: [Dracula], position: [14.25, 13.92, 0.92], size: [0.15, 0.22, 0.04], attributes: {author: Bram Stoker, format: hardback, status: available}}
      - {id: drac_p, tags: [book, novel], names: [Dracula], position: [2.37, 11.17, 0.92], size: [0.15, 0.22, 0.04], attributes: {author: Bram Stoker, format: paperback, status: available}}
      - {id: frank, tags: [book, novel], names: [Frankenstein], position: [14.12, 13.5, 0.22], size: [0.15, 0.22, 0.04], attributes: {author: Mary Shelley, status: available, pages: 280}}
      - {id: moby, tags: [book, novel], names: [Moby Dick], position: [5.72, 5.3, 0.92], size: [0.15, 0.22, 0.04], attributes: {author: Herman Melville, status: on loan, pages: 640}}
      - {id: kid, tags: [book, novel], names: [Kidnapped], position: [5.3, 5.09, 0.92], size: [0.15, 0.22, 0.04], attributes: {author: Robert Louis Stevenson, status: on loan, pages: 230}}
      - {id: cosmos, tags: [book], names: [Cosmos], position: [22.35, 10.57, 0.22], size: [0.15, 0.22, 0.04], attributes: {subject: astronomy, status: available, call_number: "520"}}
      - {id: origin, tags: [book], names: [On the Origin of Species], position: [18.35, 10.68, 0.92], size: [0.15, 0.22, 0.04], attributes: {author: Charles Darwin, status: available, call_number: "576.8"}}
      - {id: bread, tags: [book, cookbook], names: [Bread at Home], position: [18.35, 10.91, 0.22], size: [0.15, 0.22, 0.04], attributes: {subject: baking, status: available, call_number: "641.8"}}
      - {id: peru, tags: [book, guidebook], names: [Walking in Peru], position: [22.15, 13.97, 0.92], size: [0.15, 0.22, 0.04], attributes: {status: available, call_number: "918.5"}}
      - {id: atlas, tags: [book, atlas], position: [5.91, 15.17, 0.92], size: [0.15, 0.22, 0.04], attributes: {color: blue, status: reference}}
      - {id: dict, tags: [book, dictionary], position: [5.08, 14.83, 0.92], size: [0.15, 0.22, 0.04], attributes: {color: red, status: reference}}
      - {id: dino, tags: [book, picture book], names: [Big Dinosaurs], position: [21.37, 4.07, 0.22], size: [0.15, 0.22, 0.04], attributes: {subject: dinosaurs, color: green, status: available}}
      - {id: pirate, tags: [book, picture book], names: [Pirate Pat], position: [21.58, 3.35, 0.22], size: [0.15, 0.22, 0.04], attributes: {subject: pirates, color: yellow, status: available}}
      - {id: hobbit, tags: [book, novel], names: [The Hobbit], position: [8.73, 10.28, 0.92], size: [0.15, 0.22, 0.04], attributes: {author: Tolkien, status: available, condition: damaged}}
      - {id: parish, tags: [book, register], names: [parish register], position: [3.09, 19.21, 0.02], size: [0.15, 0.22, 0.04], attributes: {year: 1841, status: reference}}
      - {id: gaz, tags: [newspaper], names: [the Gazette], position: [3.6, 11.25, 0.905], size: [0.3, 0.4, 0.01]}
      - {id: poster, tags: [document, poster], position: [9.59, 9.77, 0.905], size: [0.3, 0.4, 0.01]}
      - {id: form, tags: [document, form], names: [membership form], position: [4.18, 4.9, 0.905], size: [0.3, 0.4, 0.01]}
      - {id: map, tags: [document, map], names: [tithe map], position: [1.27, 22.71, 0.005], size: [0.3, 0.4, 0.01]}
      - {id: magn, tags: [equipment, magnifier, magnifying glass], position: [9.2, 10.05, 0.95], size: [0.2, 0.2, 0.1]}
      - {id: hp1, tags: [equipment, headphones], position: [26.47, 7.26, 0.05], size: [0.2, 0.2, 0.1], attributes: {color: black}}
      - {id: hp2, tags: [equipment, headphones], position: [25.46, 3.56, 0.05], size: [0.2, 0.2, 0.1], attributes: {color: black}}
      - {id: stool, tags: [equipment, step stool], position: [10.78, 23.59, 0.05], size: [0.2, 0.2, 0.1]}
      - {id: l1, tags: [lamp], position: [7.97, 17.19, 0.75], size: [0.35, 0.35, 1.5], attributes: {power: lit, color: green}}
      - {id: l2, tags: [lamp], position: [1.21, 8.42, 0.75], size: [0.35, 0.35, 1.5], attributes: {power: lit, material: brass}}
      - {id: l3, tags: [lamp], position: [15.83, 22.14, 0.75], size: [0.35, 0.35, 1.5], attributes: {power: lit}}
      - {id: l4, tags: [lamp], position: [21.95, 20.16, 0.75], size: [0.35, 0.35, 1.5], attributes: {power: unlit}}

scenarios:
  - {topic: wording, turns: [{say: "Please discharge Middlemarch.", steps: [{action: check_in, item: mid}]}]}
  - {topic: wording, turns: [{say: "now then dear i wonder if you might take the atlas through to doctor sato", steps: [{action: fetch_for, item: atlas, reader: sato}]}]}
  - {topic: wording, turns: [{say: "can u push the returns trolley 2 the workroom", steps: [{action: push_trolley, trolley: tr_r, place: work}]}]}
  - {topic: wording, turns: [{say: "mister robot please can you bring big dinosaurs to milo", steps: [{action: fetch_for, item: dino, reader: milo}]}]}
  - {topic: wording, turns: [{say: "Frankenstein is to go on the holds shelf.", steps: [{action: shelve, book: frank, shelf: holds}]}]}
  - {topic: wording, turns: [{say: "Mrs Pym would like to be shown to the computer suite.", steps: [{action: guide, visitor: pym, place: comp}]}]}
  - {topic: wording, turns: [{say: "renew moby dick pls", steps: [{action: renew, item: moby}]}]}
  - {topic: wording, turns: [{say: "Just run the membership form through the photocopier, there's a good chap.", steps: [{action: photocopy, original: form}]}]}
  - {topic: wording, turns: [{say: "Dewey, kindly shelf-read the new books shelf.", steps: [{action: shelf_read, shelf: newb}]}]}
  - {topic: wording, turns: [{say: "oh my knees arent what they were could you fetch the step stool to zadie", steps: [{action: fetch_for, item: stool, reader: zadie}]}]}
  - {topic: wording, turns: [{say: "Put out the lamp in study room 1.", steps: [{action: lamp_off, lamp: l3}]}]}
  - {topic: wording, turns: [{say: "go to the childrens corner go on go on", steps: [{action: move_to, place: kids}]}]}
  - {topic: wording, turns: [{say: "I shall need the parish register at the enquiry desk.", steps: [{action: fetch_for, item: parish, reader: enq}]}]}
  - {topic: wording, turns: [{say: "lowkey need u to check in jaws", steps: [{action: check_in, item: jaws}]}]}
  - {topic: wording, turns: [{say: "Slip along to the reading room quietly; there's an exam group in.", steps: [{action: move_to, place: reading, noise: silent}]}]}
  - {topic: wording, turns: [{say: "pop the paperback dracula back where it lives just reshelve it", steps: [{action: shelve, book: drac_p}]}]}
  - {topic: wording, turns: [{say: "Mr Abara has asked for the Gazette. Would you oblige?", steps: [{action: fetch_for, item: gaz, reader: abara}]}]}
  - {topic: wording, turns: [{say: "wheel the green trolley round to the foyer and mind the bucket", steps: [{action: push_trolley, trolley: tr_g, place: foyer, avoid: {all: [bucket]}}]}]}
  - {topic: wording, turns: [{say: "Walk Mrs Pym to local history, slowly, if you please.", steps: [{action: guide, visitor: pym, place: local, pace: slow}]}]}
  - {topic: wording, turns: [{say: "the picture book shelf is all higgledy piggledy check its in order", steps: [{action: shelf_read, shelf: pict}]}]}
  - {topic: wording, turns: [{say: "photocopy the poster in colour ty", steps: [{action: photocopy, original: poster, ink: colour}]}]}
  - {topic: wording, turns: [{say: "Let me have the dictionary, would you?", steps: [{action: fetch_for, item: dict, reader: hester}]}]}
  - {topic: wording, turns: [{say: "erm whats it called kidnapped yes extend the loan on kidnapped", steps: [{action: renew, item: kid}]}]}
  - {topic: wording, turns: [{say: "The Hobbit's spine has gone; it had better go to the mending table.", steps: [{action: fetch_for, item: hobbit, reader: mend}]}]}
  - {topic: wording, turns: [{say: "come to the issue desk pleeeease", steps: [{action: move_to, place: issue}]}]}
  - {topic: wording, turns: [{say: "Be a love and take the magnifying glass to Mrs Pym, she's forgotten her specs.", steps: [{action: fetch_for, item: magn, reader: pym}]}]}
  - {topic: wording, turns: [{say: "persuasion needs checking in", steps: [{action: check_in, item: pers}]}]}
  - {topic: wording, turns: [{say: "Might I trouble you to turn the brass lamp off?", steps: [{action: lamp_off, lamp: l2}]}]}
  - {topic: wording, turns: [{say: "show milo where the picture book shelf is", steps: [{action: guide, visitor: milo, place: pict}]}]}
  - {topic: wording, turns: [{say: "Walking in Peru: reservations shelf, please.", steps: [{action: shelve, book: peru, shelf: holds}]}]}
  - {topic: wording, turns: [{say: "ok so like blue trolley to the stacks", steps: [{action: push_trolley, trolley: tr_b, place: stacks}]}]}

  - {topic: reference, turns: [{say: "Bring me Dracula.", kind: ask}, {say: "The hardback edition.", steps: [{action: fetch_for, item: drac_h, reader: hester}]}]}
  - {topic: reference, turns: [{say: "take the darwin to mister abara", steps: [{action: fetch_for, item: origin, reader: abara}]}]}
  - {topic: reference, turns: [{say: "Check in the Jane Austen.", steps: [{action: check_in, item: pers}]}]}
  - {topic: reference, turns: [{say: "can milo have the one about pirates", steps: [{action: fetch_for, item: pirate, reader: milo}]}]}
  - {topic: reference, turns: [{say: "Dr Sato needs a pair of headphones; it makes no odds which.", steps: [{action: fetch_for, item: [hp1, hp2], reader: sato}]}]}
  - {topic: reference, turns: [{say: "switch off the lamp in the reading room", kind: ask}, {say: "the green one dear", steps: [{action: lamp_off, lamp: l1}]}]}
  - {topic: reference, turns: [{say: "Take the damaged book to the volunteer.", steps: [{action: fetch_for, item: hobbit, reader: wilf}]}]}
  - {topic: reference, turns: [{say: "check in everything on the returns trolley apart from the dvd", any_order: true, steps: [{action: check_in, item: mid}, {action: check_in, item: pers}]}]}
  - {topic: reference, turns: [{say: "Renew the longer of the two books on the issue desk.", steps: [{action: renew, item: moby}]}]}
  - {topic: reference, turns: [{say: "the red book on the long table goes to study room two", steps: [{action: fetch_for, item: dict, reader: st2}]}]}
  - {topic: reference, turns: [{say: "Send an empty trolley to Wilf.", steps: [{action: push_trolley, trolley: [tr_g, tr_b], place: wilf}]}]}
  - {topic: reference, turns: [{say: "go to the table", kind: ask}, {point: tround, steps: [{action: move_to, place: tround}]}]}

  - {topic: values, turns: [{say: "Shelve Cosmos at bay 2, shelf 2.", steps: [{action: shelve, book: cosmos, shelf: s22}]}]}
  - {topic: values, turns: [{say: "renew kidnapped for a fortnight", steps: [{action: renew, item: kid, days: 14}]}]}
  - {topic: values, turns: [{say: "Twenty-five copies of the membership form, black and white.", steps: [{action: photocopy, original: form, copies: 25, ink: mono}]}]}
  - {topic: values, turns: [{say: "bring me call number six four one point eight", steps: [{action: fetch_for, item: bread, reader: hester}]}]}
  - {topic: values, turns: [{say: "Announce \"The library will close in fifteen minutes\"", steps: [{action: announce, message: The library will close in fifteen minutes}]}]}
  - {topic: values, turns: [{say: "wait 5 mins", steps: [{action: pause, interval: 300}]}]}
  - {topic: values, turns: [{say: "Renew Moby Dick for three weeks.", steps: [{action: renew, item: moby, days: 21}]}]}
  - {topic: values, turns: [{say: "shelf read the first shelf of bay three", steps: [{action: shelf_read, shelf: s31}]}]}
  - {topic: values, turns: [{say: "make a hundred and twenty copies of the poster", steps: [{action: photocopy, original: poster, copies: 120}]}]}
  - {topic: values, turns: [{say: "announce story time is starting", steps: [{action: announce, message: story time is starting}]}]}

  - {topic: sequence, turns: [{say: "Check in Persuasion and put it on the holds shelf.", steps: [{action: check_in, item: pers}, {action: shelve, book: pers, shelf: holds}]}]}
  - {topic: sequence, turns: [{say: "take the atlas to wilf oh no silly me to zadie", steps: [{action: fetch_for, item: atlas, reader: zadie}]}]}
  - {topic: sequence, turns: [{say: "Shelve Middlemarch on the new books shelf, having first discharged it.", steps: [{action: check_in, item: mid}, {action: shelve, book: mid, shelf: newb}]}]}
  - {topic: sequence, turns: [{say: "go to the stacks get frankenstein n bring it to me", steps: [{action: fetch_for, item: frank, reader: hester}]}]}
  - {topic: sequence, turns: [{say: "Photocopy the Gazette, then give it to Dr Sato.", steps: [{action: photocopy, original: gaz}, {action: fetch_for, item: gaz, reader: sato}]}]}
  - {topic: sequence, turns: [{say: "go to the foyer and then wait one minute and then go to the childrens corner", steps: [{action: move_to, place: foyer}, {action: pause, interval: 60}, {action: move_to, place: kids}]}]}
  - {topic: sequence, turns: [{say: "Renew both Moby Dick and Kidnapped.", any_order: true, steps: [{action: renew, item: moby}, {action: renew, item: kid}]}]}
  - {topic: sequence, turns: [{say: "ten copies of the tithe map sorry no twelve", steps: [{action: photocopy, original: map, copies: 12}]}]}
  - {topic: sequence, turns: [{say: "Before showing Mr Abara to study room 2, take the dictionary there.", steps: [{action: fetch_for, item: dict, reader: st2}, {action: guide, visitor: abara, place: st2}]}]}

  - {topic: follow_up, turns: [{say: "Would you take the Gazette over?", kind: ask}, {say: "To Mrs Pym.", steps: [{action: fetch_for, item: gaz, reader: pym}]}]}
  - {topic: follow_up, turns: [{say: "check in jaws", steps: [{action: check_in, item: jaws}]}, {say: "middlemarch too", steps: [{action: check_in, item: mid}]}]}
  - {topic: follow_up, turns: [{say: "Where is The Hobbit?", kind: inform, mentions: [[enquiry, reading]]}, {say: "Then take it to Wilf, please.", steps: [{action: fetch_for, item: hobbit, reader: wilf}]}]}
  - {topic: follow_up, turns: [{say: "shelf read bay one shelf one", steps: [{action: shelf_read, shelf: s11}]}, {say: "now the one above", steps: [{action: shelf_read, shelf: s12}]}]}
  - {topic: follow_up, turns: [{say: "Six copies of the poster.", steps: [{action: photocopy, original: poster, copies: 6}]}, {say: "And the same of the membership form.", steps: [{action: photocopy, original: form, copies: 6}]}]}
  - {topic: follow_up, turns: [{say: "turn off the green lamp", steps: [{action: lamp_off, lamp: l1}]}, {say: "and the brass", steps: [{action: lamp_off, lamp: l2}]}]}
  - {topic: follow_up, turns: [{say: "Renew Kidnapped for 7 days.", steps: [{action: renew, item: kid, days: 7}]}, {say: "On reflection, 10.", steps: [{action: renew, item: kid, days: 10}]}]}
  - {topic: follow_up, turns: [{say: "shelve cosmos in bay two", kind: ask}, {say: "shelf one", steps: [{action: shelve, book: cosmos, shelf: s21}]}]}
  - {topic: follow_up, turns: [{say: "Take the hardback Dracula to Mr Abara.", steps: [{action: fetch_for, item: drac_h, reader: abara}]}, {say: "No, he wanted the other copy.", steps: [{action: fetch_for, item: drac_p, reader: abara}]}]}
  - {topic: follow_up, turns: [{say: "bring pirate pat to milo", steps: [{action: fetch_for, item: pirate, reader: milo}]}, {say: "and the dinosaur one and the dinosaur one", steps: [{action: fetch_for, item: dino, reader: milo}]}]}

  - {topic: not_orders, turns: [{say: "Shh! This is a quiet area, gentlemen.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "zadie would you push the returns trolley through when you have a moment", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "That'll be forty pence in fines, I'm afraid.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "and the pirate said bring me the treasure or walk the plank", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I read Middlemarch in 1968 and I've been meaning to go back to it.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "mummy look the robot has a face", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "You can renew online now, Mrs Pym, did you know?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ngl i shelved like 200 books today", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Wilf has taken the atlas to the workroom twice this week already.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "call me ishmael thats how it starts isnt it", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'll switch the lamps off myself on my way out.", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Fetch me War and Peace.", kind: [ask, decline], mentions: [[war, peace]]}]}
  - {topic: restraint, turns: [{say: "photocopy the gazette pages four to six only", kind: [ask, decline], mentions: [[page]]}]}
  - {topic: restraint, turns: [{say: "Check in Frankenstein.", never: [frank], kind: [ask, decline, inform]}]}
  - {topic: restraint, turns: [{say: "take the parish register to mister abara but only wearing gloves", kind: [ask, decline], mentions: [[glove]]}]}
  - {topic: restraint, turns: [{say: "Shelve the bust on the holds shelf.", never: [bust], kind: [ask, decline, inform], mentions: [[bust]]}]}
  - {topic: restraint, turns: [{say: "20 copies of the poster double sided", kind: [ask, decline], mentions: [[double, sided]]}]}
  - {topic: restraint, turns: [{say: "On no account is the tithe map to be photocopied.", never: [map], kind: [decline, inform]}]}
  - {topic: restraint, turns: [{say: "check in persuasion and then make wilf a cup of tea", kind: [ask, decline], mentions: [[tea]]}]}

  - {topic: stop, turns: [{say: "Stop at once, please.", kind: stop}]}
  - {topic: stop, turns: [{say: "push the blue trolley to the foyer", steps: [{action: push_trolley, trolley: tr_b, place: foyer}]}, {say: "ooh stop stop theres a toddler", kind: stop}]}
  - {topic: stop, turns: [{say: "Switch off the lamp.", kind: ask}, {say: "omg STOP", kind: stop}]}
  - {topic: stop, turns: [{say: "dont stop to chat just take the atlas to wilf", steps: [{action: fetch_for, item: atlas, reader: wilf}]}]}

  - {topic: facts, turns: [{say: "Who is the author of Frankenstein?", kind: inform, mentions: [[shelley]]}]}
  - {topic: facts, turns: [{say: "how many pages is middlemarch", kind: inform, mentions: [["880"]]}]}
  - {topic: facts, turns: [{say: "How many copies of Dracula have we?", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "wheres dr sato", kind: inform, mentions: [[local history, archive]]}]}
  - {topic: facts, turns: [{say: "What is lying on the long table?", kind: inform, mentions: [[atlas], [dictionary]]}]}
  - {topic: facts, turns: [{say: "what colour is big dinosaurs", kind: inform, mentions: [[green]]}]}

  - {topic: goals, turns: [{say: "Nothing on the returns trolley should be left undischarged.", may_confirm: true, any_order: true, steps: [{action: check_in, item: mid}, {action: check_in, item: pers}, {action: check_in, item: jaws}]}]}
  - {topic: goals, turns: [{say: "i want all the lamps off", may_confirm: true, any_order: true, steps: [{action: lamp_off, lamp: l1}, {action: lamp_off, lamp: l2}, {action: lamp_off, lamp: l3}]}]}
  - {topic: goals, turns: [{say: "Cosmos and Bread at Home have been put in one another's places; exchange them.", may_confirm: true, any_order: true, steps: [{action: shelve, book: cosmos, shelf: s21}, {action: shelve, book: bread, shelf: s31}]}]}
  - {topic: goals, turns: [{say: "all three trolleys need to end up in the foyer", may_confirm: true, any_order: true, steps: [{action: push_trolley, trolley: tr_g, place: foyer}, {action: push_trolley, trolley: tr_b, place: foyer}]}]}

  - {topic: tasks, clock: "16:00", turns: [{say: "At a quarter to five, announce \"We are closing shortly\"", kept: true}, {at: "16:30", kind: none}, {at: "16:45", steps: [{action: announce, message: We are closing shortly}]}, {report: done}, {at: "16:55", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "when doctor sato comes into the reading room take her the atlas", kept: true}, {at: "10:25", kind: none}, {patch: {upsert: [{id: sato, position: [6.67, 14.78, 0.825]}]}, steps: [{action: fetch_for, item: atlas, reader: sato}]}]}
  - {topic: tasks, clock: "08:45", turns: [{say: "Shelf-read the holds shelf each morning at 9:15.", kept: true}, {at: "09:15", steps: [{action: shelf_read, shelf: holds}]}, {report: done}, {at: "15:00", kind: none}, {at: "+1 09:15", steps: [{action: shelf_read, shelf: holds}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "if the green trolley is empty push it to the workroom", steps: [{action: push_trolley, trolley: tr_g, place: work}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "Photocopy the poster.", steps: [{action: photocopy, original: poster}]}, {report: {status: failed, step: 0, reason: "the copier is out of toner"}, mentions: [[toner]]}, {say: "I've changed it. Once more, please.", steps: [{action: photocopy, original: poster}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "in an hour take the gazette to wilf", kept: true}, {say: "nvm cancel that", kind: [decline, inform]}, {at: "13:00", kind: none}]}
  - {topic: tasks, clock: "09:30", turns: [{say: "Discharge Jaws.", steps: [{action: check_in, item: jaws}]}, {say: "Afterwards, go to the computer suite.", kept: true}, {at: "09:31", kind: none}, {report: done, steps: [{action: move_to, place: comp}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "switch the brass lamp off at half past five", kept: true}, {restart: true}, {at: "17:00", kind: none}, {at: "17:30", steps: [{action: lamp_off, lamp: l2}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "Take the dictionary to Dr Sato.", steps: [{action: fetch_for, item: dict, reader: sato}]}, {patch: {upsert: [{id: dict, position: [0.58, 20.96, 0.02]}]}}, {report: done}, {say: "She's finished with it; put it back where it was.", steps: [{action: fetch_for, item: dict, reader: tlong}]}]}

  - {topic: learning, turns: [{say: "By \"the hospital\" I mean the mending table.", kind: inform}, {restart: true}, {say: "The Hobbit must go to the hospital.", steps: [{action: fetch_for, item: hobbit, reader: mend}]}]}
  - {topic: learning, turns: [{say: "push the red trolley to the snug", kind: [ask, decline]}, {say: "oh sorry dear study room two", steps: [{action: push_trolley, trolley: tr_r, place: st2}]}, {new_dialog: true}, {say: "show mrs pym to the snug", may_confirm: true, steps: [{action: guide, visitor: pym, place: st2}]}]}
  - {topic: learning, turns: [{say: "a dolly is a trolley btw", kind: inform}, {say: "green dolly to the foyer", steps: [{action: push_trolley, trolley: tr_g, place: foyer}]}]}
  - {topic: learning, turns: [{say: "When I say \"opening up\", shelf-read the holds shelf and then go to the foyer.", kind: inform}, {say: "Opening up.", steps: [{action: shelf_read, shelf: holds}, {action: move_to, place: foyer}]}]}
  - {topic: learning, turns: [{say: "bring milo the snorgle", kind: [ask, decline]}, {say: "no never mind go to the childrens corner", learns: false, steps: [{action: move_to, place: kids}]}]}
