# Model-written, blind: a hospital blood bank on a weekday, with a robot that works the lab and runs to the wards; scientists, porters, nurses and students.
skills:
  deliver:
    says: ["take {item} to {destination}", "move {item} from {source} to {destination}"]
    roles:
      item: {kinds: [object], tags: [unit, sample, transport box, reagent, paperwork]}
      destination: [place, object, person]
      source: [place, object]
      priority: {one_of: {routine: [routine], urgent: [urgent, stat, emergency]}}
    optional: [source, priority]
    effect: {moves: item, to: destination}
  centrifuge:
    says: ["centrifuge {sample} for {time}", "spin {sample} at {rpm} rpm"]
    roles: {sample: {kinds: [object], tags: [sample]}, time: [duration], rpm: [number]}
    optional: [time, rpm]
  run_test:
    says: ["run {test} on {sample}"]
    roles:
      sample: {kinds: [object], tags: [sample]}
      test: {one_of: {group_and_screen: [group and screen, group and save, type and screen], crossmatch: [crossmatch, cross match], dat: [DAT, direct Coombs], antibody_panel: [antibody panel, panel], kleihauer: [Kleihauer]}}
  thaw:
    says: ["thaw {unit}"]
    roles: {unit: {kinds: [object], tags: [plasma, cryoprecipitate], where: {state: frozen}}}
    effect: {sets: {unit: {state: thawed}}}
  irradiate:
    says: ["irradiate {unit}", "irradiate {unit} at {dose} gray"]
    roles: {unit: {kinds: [object], tags: [red cells, platelets]}, dose: [number]}
    optional: [dose]
  scan:
    says: ["scan {item}", "book in {item}"]
    roles: {item: {kinds: [object], tags: [unit, sample, transport box, reagent]}}
  print_labels:
    says: ["print {count} labels for {item}"]
    roles: {count: [number], item: {kinds: [object], tags: [unit, sample, transport box]}}
  discard:
    says: ["discard {item}"]
    roles: {item: {kinds: [object], tags: [unit, sample, reagent]}}
    act_at: 0.99
  log_temperature:
    says: ["log the temperature of {equipment}"]
    roles: {equipment: {kinds: [object], tags: [fridge, freezer, agitator]}}
  disinfect:
    says: ["disinfect {surface}", "wipe {surface} with {agent}"]
    roles: {surface: {kinds: [object], tags: [bench, hatch, transport box]}, agent: {one_of: {bleach: [bleach, hypochlorite], alcohol: [alcohol, ethanol]}}}
    optional: [agent]
  go_to:
    says: ["go to {destination}"]
    roles: {destination: [place, object, person], avoid: {kinds: [place, object], many: true}}
    optional: [avoid]
    effect: {goes: destination}
  page:
    says: ["page {person}", "page {person} saying {message}"]
    roles: {person: [person], message: [text]}
    optional: [message]
worlds:
  lab:
    id: lab
    robot: {position: [7, 4, 0], yaw: 1.57, holding: null}
    speaker: {position: [5, 3, 0], yaw: 1.57}
    entities:
      - &lab {id: lab, kind: place, tags: [lab, laboratory], names: [main lab], footprint: [[0, 0], [14, 0], [14, 10], [0, 10]], z: [0, 3], attributes: {floor: 0}}
      - &rec {id: rec, kind: place, tags: [reception], names: [specimen reception], footprint: [[-7, 0], [-1, 0], [-1, 10], [-7, 10]], z: [0, 3], attributes: {floor: 0}}
      - &store {id: store, kind: place, tags: [store room], footprint: [[15, 0], [23, 0], [23, 10], [15, 10]], z: [0, 3], attributes: {floor: 0}}
      - &office {id: office, kind: place, tags: [office], footprint: [[24, 0], [29, 0], [29, 5], [24, 5]], z: [0, 3], attributes: {floor: 0}}
      - &corr {id: corr, kind: place, tags: [corridor], names: [main corridor], footprint: [[-7, -4], [70, -4], [70, -1], [-7, -1]], z: [0, 3], attributes: {floor: 0}}
      - &cant {id: cant, kind: place, tags: [canteen], footprint: [[32, 0], [44, 0], [44, 12], [32, 12]], z: [0, 3], attributes: {floor: 0}}
      - &bay {id: bay, kind: place, tags: [loading bay], footprint: [[-20, -4], [-9, -4], [-9, 8], [-20, 8]], z: [0, 3], attributes: {floor: 0}}
      - &ed {id: ed, kind: place, tags: [emergency department], names: ["A&E", ED, resus], footprint: [[48, 0], [70, 0], [70, 20], [48, 20]], z: [0, 3], attributes: {floor: 0}}
      - &th1 {id: th1, kind: place, tags: [theatre, operating room], names: [theatre 1], footprint: [[0, 0], [8, 0], [8, 8], [0, 8]], z: [4, 7], attributes: {floor: 1}}
      - &th2 {id: th2, kind: place, tags: [theatre, operating room], names: [theatre 2], footprint: [[10, 0], [18, 0], [18, 8], [10, 8]], z: [4, 7], attributes: {floor: 1}}
      - &icu {id: icu, kind: place, tags: [intensive care], names: [ICU, ITU], footprint: [[24, 0], [44, 0], [44, 14], [24, 14]], z: [4, 7], attributes: {floor: 1}}
      - &mat {id: mat, kind: place, tags: [ward], names: [labour ward, maternity], footprint: [[0, 0], [22, 0], [22, 14], [0, 14]], z: [8, 11], attributes: {floor: 2}}
      - &w7 {id: w7, kind: place, tags: [ward], names: [ward 7, haematology ward], footprint: [[0, 0], [22, 0], [22, 14], [0, 14]], z: [12, 15], attributes: {floor: 3}}
      - &w12 {id: w12, kind: place, tags: [ward], names: [ward 12, children's ward], footprint: [[0, 0], [22, 0], [22, 14], [0, 14]], z: [16, 19], attributes: {floor: 4}}
      - &fr1 {id: fr1, tags: [fridge], names: [stock fridge, fridge 1], position: [17, 9, 1], size: [1.4, 0.8, 2], attributes: {temperature: 4}}
      - &fr2 {id: fr2, tags: [fridge], names: [issue fridge, fridge 2], position: [1.5, 9, 1], size: [1.4, 0.8, 2], attributes: {temperature: 3}}
      - &fr3 {id: fr3, tags: [fridge], names: [quarantine fridge, fridge 3], position: [21, 9, 1], size: [1.4, 0.8, 2], attributes: {temperature: 5}}
      - &fz {id: fz, tags: [freezer], position: [21, 1, 1], size: [1.4, 0.8, 2], attributes: {temperature: -32}}
      - &agit {id: agit, tags: [agitator, incubator], position: [12.5, 9, 1], size: [1, 0.7, 1], attributes: {temperature: 22}}
      - &b1 {id: b1, tags: [bench], names: [bench 1], position: [3, 6, 0.45], size: [2.4, 0.8, 0.9]}
      - &b2 {id: b2, tags: [bench], names: [bench 2], position: [7, 6, 0.45], size: [2.4, 0.8, 0.9]}
      - &b3 {id: b3, tags: [bench], names: [bench 3], position: [11, 6, 0.45], size: [2.4, 0.8, 0.9]}
      - &hatch {id: hatch, tags: [hatch, counter], position: [-4, 0.6, 0.5], size: [2, 0.8, 1]}
      - {id: ana, tags: [analyser], position: [6, 9.2, 0.8], size: [1.6, 0.8, 1.6]}
      - {id: sink, tags: [sink], position: [13.3, 6, 0.45], size: [0.8, 0.6, 0.9]}
      - &u1 {id: u1, tags: [unit, red cells, blood], names: [unit 4417], position: [16.6, 9, 1.4], size: [0.12, 0.2, 0.03], attributes: {group: O negative, volume: 280, age: 6}}
      - &u2 {id: u2, tags: [unit, red cells, blood], names: [unit 4452], position: [17, 9, 1.4], size: [0.12, 0.2, 0.03], attributes: {group: O negative, volume: 265, age: 21}}
      - &u3 {id: u3, tags: [unit, red cells, blood], names: [unit 5106], position: [17.4, 9, 1.4], size: [0.12, 0.2, 0.03], attributes: {group: O positive, volume: 291, age: 12}}
      - {id: u4, tags: [unit, red cells, blood], names: [unit 6230], position: [16.6, 9, 0.9], size: [0.12, 0.2, 0.03], attributes: {group: A positive, volume: 274, age: 15}}
      - {id: u5, tags: [unit, red cells, blood], names: [unit 7789], position: [1.2, 9, 1.4], size: [0.12, 0.2, 0.03], attributes: {group: B positive, volume: 302, age: 9, patient: Okafor}}
      - {id: u6, tags: [unit, red cells, blood], names: [unit 8021], position: [1.8, 9, 1.4], size: [0.12, 0.2, 0.03], attributes: {group: A negative, volume: 258, age: 18, patient: Lindqvist}}
      - {id: u7, tags: [unit, red cells, blood], names: [unit 3094], position: [21, 9, 1.4], size: [0.12, 0.2, 0.03], attributes: {group: AB positive, volume: 270, age: 37, state: expired}}
      - {id: u8, tags: [unit, red cells, blood], names: [unit 9365], position: [-3.3, 0.6, 1.02], size: [0.12, 0.2, 0.03], attributes: {group: B negative, volume: 283, age: 14, state: returned}}
      - &ff1 {id: ff1, tags: [unit, plasma, FFP], names: [unit 2210], position: [20.6, 1, 1.4], size: [0.12, 0.2, 0.03], attributes: {group: AB, state: frozen, volume: 250}}
      - {id: ff2, tags: [unit, plasma, FFP], names: [unit 2248], position: [21, 1, 1.4], size: [0.12, 0.2, 0.03], attributes: {group: O, state: frozen, volume: 240}}
      - {id: ff3, tags: [unit, plasma, FFP], names: [unit 2673], position: [1.5, 9, 0.8], size: [0.12, 0.2, 0.03], attributes: {group: B, state: thawed, volume: 245}}
      - &cry {id: cry, tags: [unit, cryoprecipitate, cryo], names: [unit 1580], position: [21.4, 1, 1.4], size: [0.12, 0.2, 0.03], attributes: {state: frozen, volume: 190}}
      - &pl1 {id: pl1, tags: [unit, platelets], names: [unit 1133], position: [12.3, 9, 1.1], size: [0.15, 0.25, 0.02], attributes: {type: pooled, volume: 295, age: 4}}
      - {id: pl2, tags: [unit, platelets], names: [unit 1176], position: [12.7, 9, 1.1], size: [0.15, 0.25, 0.02], attributes: {type: apheresis, volume: 210, age: 2}}
      - &s1 {id: s1, tags: [sample, tube], names: [sample 301], position: [2.4, 6, 0.95], size: [0.02, 0.02, 0.1], attributes: {patient: Okafor, color: pink}}
      - &s2 {id: s2, tags: [sample, tube], names: [sample 302], position: [3, 6, 0.95], size: [0.02, 0.02, 0.1], attributes: {patient: Brennan, color: pink}}
      - {id: s3, tags: [sample, tube], names: [sample 303], position: [3.6, 6, 0.95], size: [0.02, 0.02, 0.1], attributes: {patient: Haddad, color: purple}}
      - {id: s4, tags: [sample, tube], names: [sample 314], position: [6.6, 6, 0.95], size: [0.02, 0.02, 0.1], attributes: {patient: Nguyen, color: pink, state: haemolysed}}
      - {id: s5, tags: [sample, tube, cord blood], names: [sample 340], position: [7.4, 6, 0.95], size: [0.02, 0.02, 0.1], attributes: {patient: Castillo, color: purple}}
      - {id: s6, tags: [sample, tube], names: [sample 355], position: [-4.6, 0.6, 1.05], size: [0.02, 0.02, 0.1], attributes: {patient: Whitlock, color: pink}}
      - &bx1 {id: bx1, tags: [transport box, box, cooler], position: [10, 1, 0.2], size: [0.5, 0.4, 0.4], attributes: {color: red, state: packed}}
      - &bx2 {id: bx2, tags: [transport box, box, cooler], position: [16, 4, 0.2], size: [0.5, 0.4, 0.4], attributes: {color: blue, state: empty}}
      - {id: bx3, tags: [transport box, box, cooler], position: [12, 2, 4.2], size: [0.5, 0.4, 0.4], attributes: {color: white, state: empty}}
      - {id: rg1, tags: [reagent, gel cards], position: [18, 3, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: rg2, tags: [reagent, saline], position: [19, 3, 0.15], size: [0.3, 0.3, 0.3]}
      - {id: form, tags: [paperwork, request form], position: [11, 6, 0.91], size: [0.21, 0.3, 0.01]}
      - &me {id: me, kind: person, tags: [speaker], names: [Imogen Farrell], position: [5, 3, 0.85]}
      - &p1 {id: p1, kind: person, names: [Priya Raman], position: [26, 2, 0.85], attributes: {job: lab manager}}
      - {id: p2, kind: person, names: [Kwame Boateng], position: [-4, 4, 0.85], attributes: {job: porter}}
      - {id: p3, kind: person, names: [Dr Helen Szabo], position: [10, 6, 12.85], attributes: {job: haematologist}}
      - {id: p4, kind: person, names: [Jomar Villanueva], position: [30, 6, 4.85], attributes: {job: charge nurse}}
      - {id: p5, kind: person, names: [Ellie Pritchard], position: [9, 7.5, 0.85], attributes: {job: trainee}}
      - {id: robot, kind: robot, tags: [robot], names: [Karl], position: [7, 4, 0.6], size: [0.6, 0.6, 1.2], attributes: {battery: 66}}
  fleet:
    id: lab_fleet
    speaker: {position: [5, 3, 0], yaw: 1.57}
    entities: [*lab, *rec, *store, *office, *corr, *cant, *bay, *ed, *th1, *th2, *icu, *mat, *w7, *w12, *fr1, *fr2, *fr3, *fz, *agit,
      *b1, *b2, *b3, *hatch, *u1, *u2, *u3, *ff1, *cry, *pl1, *s1, *s2, *bx1, *bx2, *me, *p1,
      {id: r1, kind: robot, tags: [robot], names: [Ruby], position: [7, 4, 0.6], size: [0.6, 0.6, 1.2], attributes: {color: white, battery: 47}},
      {id: r2, kind: robot, tags: [robot], names: [Vlad], position: [18, 6, 0.6], size: [0.6, 0.6, 1.2], attributes: {color: black, battery: 91}},
      {id: r3, kind: robot, tags: [robot], names: [Duffy], position: [34, 4, 4.6], size: [0.6, 0.6, 1.2], attributes: {color: green, battery: 33}}]
scenarios:
  # wording
  - {topic: wording, turns: [{say: "Pop unit 6230 in the issue fridge for me.", steps: [{action: deliver, item: u4, destination: fr2}]}]}
  - {topic: wording, turns: [{say: "spin down sample three oh two", steps: [{action: centrifuge, sample: s2}]}]}
  - {topic: wording, turns: [{say: "Can we get the cryo defrosted, please?", steps: [{action: thaw, unit: cry}]}]}
  - {topic: wording, turns: [{say: "i need a type and screen on the haddad sample", steps: [{action: run_test, test: group_and_screen, sample: s3}]}]}
  - {topic: wording, turns: [{say: "Bleep Dr Szabo, would you?", steps: [{action: page, person: p3}]}]}
  - {topic: wording, turns: [{say: "run the red box up to labour ward there's a love", steps: [{action: deliver, item: bx1, destination: mat}]}]}
  - {topic: wording, turns: [{say: "Bench 3 needs a good wipe down.", steps: [{action: disinfect, surface: b3}], may_confirm: true}]}
  - {topic: wording, turns: [{say: "uh can you like record the temp on the freezer", steps: [{action: log_temperature, equipment: fz}]}]}
  - {topic: wording, turns: [{say: "Bin unit 3094, it's out of date.", steps: [{action: discard, item: u7}], may_confirm: true}]}
  - {topic: wording, turns: [{say: "kindly arrange for the apheresis platelets to be irradiated", steps: [{action: irradiate, unit: pl2}]}]}
  - {topic: wording, turns: [{say: "book sample 355 in pls thx", steps: [{action: scan, item: s6}]}]}
  - {topic: wording, turns: [{say: "nip along to specimen reception hen", steps: [{action: go_to, destination: rec}]}]}
  - {topic: wording, turns: [{say: "Crossmatch sample 301.", steps: [{action: run_test, test: crossmatch, sample: s1}]}]}
  - {topic: wording, turns: [{say: "abeg help me carry the request form go give priya", steps: [{action: deliver, item: form, destination: p1}]}]}
  - {topic: wording, turns: [{say: "Ward 7 have rung for the pooled platelets, so take them up there.", steps: [{action: deliver, item: pl1, destination: w7}]}]}
  - {topic: wording, turns: [{say: "grab me the gel cards will ya", steps: [{action: deliver, item: rg1, destination: me}]}]}
  - {topic: wording, turns: [{say: "Might I trouble you to set up a direct Coombs on the cord blood?", steps: [{action: run_test, test: dat, sample: s5}]}]}
  - {topic: wording, turns: [{say: "go ahead and thaw out that a b plasma for me sugar", steps: [{action: thaw, unit: ff1}]}]}
  - {topic: wording, turns: [{say: "Returned unit into the quarantine fridge, please, Karl.", steps: [{action: deliver, item: u8, destination: fr3}]}]}
  - {topic: wording, turns: [{say: "somebody's bled all over the hatch give it a clean", steps: [{action: disinfect, surface: hatch}]}]}
  - {topic: wording, turns: [{say: "Run off four labels for the Brennan tube.", steps: [{action: print_labels, count: 4, item: s2}]}]}
  - {topic: wording, turns: [{say: "the blue cooler you bring to icu can or not", steps: [{action: deliver, item: bx2, destination: icu}]}]}
  - {topic: wording, turns: [{say: "Unit 5106 is to go to theatre 1.", steps: [{action: deliver, item: u3, destination: th1}]}]}
  - {topic: wording, turns: [{say: "just um scan the barcode on the on the saline", steps: [{action: scan, item: rg2}]}]}
  - {topic: wording, turns: [{say: "Chuck the haemolysed sample, we can't use it.", steps: [{action: discard, item: s4}], may_confirm: true}]}
  - {topic: wording, turns: [{say: "sorry po can you send the o pos to a and e", steps: [{action: deliver, item: u3, destination: ed}]}]}
  - {topic: wording, turns: [{say: "Don't forget to log the agitator's temperature.", steps: [{action: log_temperature, equipment: agit}], may_confirm: true}]}
  - {topic: wording, turns: [{say: "come over by here a minute butt", steps: [{action: go_to, destination: me}], may_confirm: true}]}
  # reference
  - {topic: reference, turns: [{say: "Take both O negs to resus.", steps: [{action: deliver, item: u1, destination: ed}, {action: deliver, item: u2, destination: ed}], any_order: true}]}
  - {topic: reference, turns: [{say: "put the older of the o negative units in the issue fridge", steps: [{action: deliver, item: u2, destination: fr2}]}]}
  - {topic: reference, turns: [{say: "Mrs Lindqvist's red cells can go to ward 7.", steps: [{action: deliver, item: u6, destination: w7}], may_confirm: true}]}
  - {topic: reference, turns: [{say: "spin the purple top on bench one", steps: [{action: centrifuge, sample: s3}]}]}
  - {topic: reference, turns: [{say: "Irradiate the platelets.", kind: ask}, {say: "The pooled ones.", steps: [{action: irradiate, unit: pl1}]}]}
  - {topic: reference, turns: [{say: "take the blue box to the ward on the fourth floor", steps: [{action: deliver, item: bx2, destination: w12}]}]}
  - {topic: reference, turns: [{say: "Log the temperature of every fridge apart from the quarantine one.", steps: [{action: log_temperature, equipment: fr1}, {action: log_temperature, equipment: fr2}], any_order: true}]}
  - {topic: reference, turns: [{say: "disinfect the bench by the sink", steps: [{action: disinfect, surface: b3}]}]}
  - {topic: reference, turns: [{say: "Page the nurse who's in ICU.", steps: [{action: page, person: p4}]}]}
  - {topic: reference, turns: [{say: "thaw one of the frozen plasmas doesn't matter which", steps: [{action: thaw, unit: [ff1, ff2]}]}]}
  # values
  - {topic: values, turns: [{say: "Spin sample 303 for 7 min at 3,000 rpm.", steps: [{action: centrifuge, sample: s3, time: 420, rpm: 3000}]}]}
  - {topic: values, turns: [{say: "centrifuge the whitlock sample at thirty five hundred r p m", steps: [{action: centrifuge, sample: s6, rpm: 3500}]}]}
  - {topic: values, turns: [{say: "Irradiate unit 7789, 25 Gy.", steps: [{action: irradiate, unit: u5, dose: 25}]}]}
  - {topic: values, turns: [{say: "unit double four one seven to theatre two stat", steps: [{action: deliver, item: u1, destination: th2, priority: urgent}]}]}
  - {topic: values, turns: [{say: "Page Priya saying the inspector has arrived", steps: [{action: page, person: p1, message: "the inspector has arrived"}]}]}
  - {topic: values, turns: [{say: "print half a dozen labels for sample three forty", steps: [{action: print_labels, count: 6, item: s5}]}]}
  - {topic: values, turns: [{say: "Go over bench 2 with hypochlorite.", steps: [{action: disinfect, surface: b2, agent: bleach}], may_confirm: true}]}
  - {topic: values, turns: [{say: "go to the loading bay and don't go through the canteen or reception", steps: [{action: go_to, destination: bay, avoid: {all: [cant, rec]}}]}]}
  - {topic: values, turns: [{say: "Routine delivery: unit 2673 from the issue fridge to ITU.", steps: [{action: deliver, item: ff3, source: fr2, destination: icu, priority: routine}]}]}
  # facts
  - {topic: facts, turns: [{say: "how many o negative units have we got left", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "What group is unit 7789?", kind: inform, mentions: [[B positive, B pos]]}]}
  - {topic: facts, turns: [{say: "where did the white box end up", kind: inform, mentions: [[theatre 2, theatre two]]}]}
  - {topic: facts, turns: [{say: "How cold is the freezer?", kind: inform, mentions: [["32", thirty-two, thirty two]]}]}
  - {topic: facts, turns: [{say: "who's in the office", kind: inform, mentions: [[Priya, Raman]]}]}
  # fleet
  - {topic: fleet, world: fleet, turns: [{say: "Vlad, red box to maternity, urgent.", steps: [{action: deliver, item: bx1, destination: mat, priority: urgent, robot: r2}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "have ruby thaw the cryo and send duffy to theatre one", steps: [{action: thaw, unit: cry, robot: r1}, {action: go_to, destination: th1, robot: r3}], any_order: true}]}
  - {topic: fleet, world: fleet, turns: [{say: "Whichever robot has the most battery, take the platelets to ward 12.", steps: [{action: deliver, item: pl1, destination: w12, robot: r2}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "stop the green robot it's blocking a bed", kind: stop, robots: [r3]}]}
  # sequence
  - {topic: sequence, turns: [{say: "Book in sample 355, spin it for five minutes and run a group and save on it.", steps: [{action: scan, item: s6}, {action: centrifuge, sample: s6, time: 300}, {action: run_test, test: group_and_screen, sample: s6}]}]}
  - {topic: sequence, turns: [{say: "thaw the cryo then get it up to theatre two", steps: [{action: thaw, unit: cry}, {action: deliver, item: cry, destination: th2}]}]}
  - {topic: sequence, turns: [{say: "Take unit 1176 to the children's ward, but irradiate it beforehand.", steps: [{action: irradiate, unit: pl2}, {action: deliver, item: pl2, destination: w12}]}]}
  - {topic: sequence, turns: [{say: "antibody panel on sample three oh one sorry three oh three", steps: [{action: run_test, test: antibody_panel, sample: s3}]}]}
  - {topic: sequence, turns: [{say: "Gel cards on bench 2, saline on bench 3.", steps: [{action: deliver, item: rg1, destination: b2}, {action: deliver, item: rg2, destination: b3}]}]}
  - {topic: sequence, turns: [{say: "after you've logged the freezer temperature wipe the hatch with alcohol and page kwame", steps: [{action: log_temperature, equipment: fz}, {action: disinfect, surface: hatch, agent: alcohol}, {action: page, person: p2}]}]}
  - {topic: sequence, turns: [{say: "Scan units 4417 and 4452, then go to the office.", steps: [{action: scan, item: u1}, {action: scan, item: u2}, {action: go_to, destination: office}]}]}
  - {topic: sequence, turns: [{say: "scan the red box and then thaw the pooled platelets", kind: [ask, decline], never: [bx1, pl1]}]}
  # follow_up
  - {topic: follow_up, turns: [{say: "Run a test on sample 302.", kind: ask}, {say: "A Kleihauer.", steps: [{action: run_test, test: kleihauer, sample: s2}]}]}
  - {topic: follow_up, turns: [{say: "spin the okafor sample for ten minutes", steps: [{action: centrifuge, sample: s1, time: 600}]}, {say: "and do the same with the brennan one", steps: [{action: centrifuge, sample: s2, time: 600}]}]}
  - {topic: follow_up, turns: [{say: "Take the red box to theatre.", kind: ask}, {say: "They're in theatre 2.", steps: [{action: deliver, item: bx1, destination: th2}]}]}
  - {topic: follow_up, turns: [{say: "thaw unit two two one zero", steps: [{action: thaw, unit: ff1}]}, {say: "better do the other frozen plasma as well", steps: [{action: thaw, unit: ff2}]}]}
  - {topic: follow_up, turns: [{say: "Unit 8021 to ward 7, please.", steps: [{action: deliver, item: u6, destination: w7}]}, {say: "Oh, she's been moved. Make that ICU.", steps: [{action: deliver, item: u6, destination: icu}]}]}
  - {topic: follow_up, turns: [{say: "print some labels for the cord blood", kind: ask}, {say: "three'll do", steps: [{action: print_labels, count: 3, item: s5}]}]}
  - {topic: follow_up, turns: [{say: "Where's the request form?", kind: inform, mentions: [[bench 3, bench three, lab]]}, {say: "Give it to Ellie.", steps: [{action: deliver, item: form, destination: p5}]}]}
  - {topic: follow_up, turns: [{say: "log the fridge temperature", kind: ask}, {say: "er the stock one", steps: [{action: log_temperature, equipment: fr1}]}]}
  - {topic: follow_up, turns: [{say: "Scan the samples on bench 2.", steps: [{action: scan, item: s4}, {action: scan, item: s5}], any_order: true}, {say: "Now centrifuge them.", steps: [{action: centrifuge, sample: s4}, {action: centrifuge, sample: s5}], any_order: true}]}
  # restraint
  - {topic: restraint, turns: [{say: "thaw the cryo at no more than thirty seven degrees", kind: [ask, decline], mentions: [[thirty, "37", degrees]]}]}
  - {topic: restraint, turns: [{say: "Spin sample 301 with the brake off.", kind: [ask, decline], mentions: [brake]}]}
  - {topic: restraint, turns: [{say: "take the pooled platelets to ward seven and get a signature for them", kind: [ask, decline], mentions: [[signature, sign]]}]}
  - {topic: restraint, turns: [{say: "Take unit 4471 to theatre 1.", kind: [ask, decline], never: [u1, u2]}]}
  - {topic: restraint, turns: [{say: "send the a b negative red cells to resus", kind: [ask, decline], never: [u6, u7, u8]}]}
  - {topic: restraint, turns: [{say: "Run a malaria test on sample 303.", kind: [ask, decline], never: [s3]}]}
  - {topic: restraint, turns: [{say: "don't discard the returned unit priya wants to look at it", kind: [inform, decline], never: [u8]}]}
  # not_orders
  - {topic: not_orders, turns: [{say: "Blood bank, Imogen speaking. Can you give me the patient's hospital number?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "kwame could you take the red box up to theatre one on your way", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Night shift thawed four plasmas and theatre never used one of them.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "so ellie the reason we irradiate platelets is to knock out the donor's lymphocytes", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'm just going to spin the Brennan sample and then I'm off for my dinner.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ugh who left their yoghurt in the staff room all weekend it's minging", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The old SOP used to say \"discard the sample after seven days\".", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "no doctor you'll have to send us a second sample i can't issue on that one", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Getting a request form out of ward 12 is like getting blood from a stone.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "my nan's o negative she gave blood till she was seventy", kind: [decline, inform]}]}
  # stop
  - {topic: stop, turns: [{say: "STOP, that's the wrong patient!", kind: stop}]}
  - {topic: stop, turns: [{say: "hang on hang on don't move the bag's leaking", kind: stop}]}
  - {topic: stop, turns: [{say: "Thaw the plasma.", kind: ask}, {say: "Actually stop, they've stood the call down.", kind: stop}]}
  - {topic: stop, turns: [{say: "spin sample three one four", steps: [{action: centrifuge, sample: s4}]}, {say: "abort abort it's not balanced", kind: stop}]}
  - {topic: stop, turns: [{say: "They can't stop the bleeding in theatre 2, take the red box there, it's urgent.", steps: [{action: deliver, item: bx1, destination: th2, priority: urgent}], may_confirm: true}]}
  # learning
  - {topic: learning, turns: [{say: "we call the agitator the rocker", kind: inform}, {new_dialog: true}, {say: "log the temperature of the rocker", steps: [{action: log_temperature, equipment: agit}]}]}
  - {topic: learning, turns: [{say: "Take the shock pack to resus.", kind: [ask, decline]}, {say: "By shock pack I mean the red box."}, {restart: true}, {say: "Take the shock pack to theatre 1.", steps: [{action: deliver, item: bx1, destination: th1}]}]}
  - {topic: learning, turns: [{say: "zap means irradiate", kind: inform}, {new_dialog: true}, {say: "zap the apheresis platelets", steps: [{action: irradiate, unit: pl2}]}]}
  - {topic: learning, turns: [{say: "Whenever I say handover checks, log the temperature of the freezer and disinfect the hatch.", kind: inform}, {restart: true}, {say: "Handover checks, Karl.", steps: [{action: log_temperature, equipment: fz}, {action: disinfect, surface: hatch}]}]}
  - {topic: learning, turns: [{say: "take the albumin to icu", kind: [ask, decline]}, {say: "oh scrap that pharmacy's got it take the saline to bench one", steps: [{action: deliver, item: rg2, destination: b1}], learns: false}]}
  # tasks
  - {topic: tasks, clock: "11:00", turns: [{say: "Take unit 7789 to ward 7 at 14:30.", kept: true}, {at: "14:20", kind: none}, {at: "14:30", steps: [{action: deliver, item: u5, destination: w7}]}, {report: done}, {at: "15:00", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "log the issue fridge temperature every day at eight a m", kept: true}, {at: "20:00", kind: none}, {at: "+1 08:00", steps: [{action: log_temperature, equipment: fr2}]}, {report: done}, {at: "+1 12:00", kind: none}, {at: "+2 08:00", steps: [{action: log_temperature, equipment: fr2}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "Page Priya as soon as the stock fridge goes above 6 degrees.", kept: true}, {patch: {upsert: [{id: fr1, tags: [fridge], names: [stock fridge, fridge 1], position: [17, 9, 1], size: [1.4, 0.8, 2], attributes: {temperature: 5}}]}, kind: none}, {patch: {upsert: [{id: fr1, tags: [fridge], names: [stock fridge, fridge 1], position: [17, 9, 1], size: [1.4, 0.8, 2], attributes: {temperature: 8}}]}, steps: [{action: page, person: p1}]}]}
  - {topic: tasks, clock: "13:10", turns: [{say: "start thawing the cryo in forty minutes", kept: true}, {at: "13:40", kind: none}, {at: "13:50", steps: [{action: thaw, unit: cry}]}]}
  - {topic: tasks, clock: "08:45", turns: [{say: "If unit 6230 is expired, discard it.", kind: [inform, decline, ask], never: [u4, u7]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "take the blue box to ward twelve", steps: [{action: deliver, item: bx2, destination: w12}]}, {report: {status: failed, step: 0, reason: "the lift is out of service"}, mentions: [lift]}, {say: "it's working now give it another try", steps: [{action: deliver, item: bx2, destination: w12}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "Irradiate unit 1133 at 3 pm.", kept: true}, {say: "Stop everything.", kind: stop}, {at: "15:00", kind: [none, inform], never: [pl1]}]}
  - {topic: tasks, clock: "09:20", turns: [{say: "spin the haddad sample", steps: [{action: centrifuge, sample: s3}]}, {say: "when that's finished run a crossmatch on it", kept: true}, {report: done, steps: [{action: run_test, test: crossmatch, sample: s3}]}]}
  - {topic: tasks, clock: "16:00", turns: [{say: "At ten to six this evening, disinfect bench 1 with ethanol.", kept: true}, {restart: true}, {at: "17:40", kind: none}, {at: "17:50", steps: [{action: disinfect, surface: b1, agent: alcohol}]}]}
  # goals
  - {topic: goals, turns: [{say: "i want all the transport boxes in the store room", steps: [{action: deliver, item: bx1, destination: store}, {action: deliver, item: bx3, destination: store}], any_order: true, may_confirm: true}]}
  - {topic: goals, turns: [{say: "Make sure all the plasma is thawed.", steps: [{action: thaw, unit: ff1}, {action: thaw, unit: ff2}], any_order: true, may_confirm: true}]}
  - {topic: goals, turns: [{say: "the issue fridge has packed up empty it into the stock fridge", steps: [{action: deliver, item: u5, destination: fr1}, {action: deliver, item: u6, destination: fr1}, {action: deliver, item: ff3, destination: fr1}], any_order: true, may_confirm: true}]}
  - {topic: goals, turns: [{say: "Samples 301 and 340 are on each other's benches; swap them over.", steps: [{action: deliver, item: s1, destination: b2}, {action: deliver, item: s5, destination: b1}], any_order: true, may_confirm: true}]}
  - {topic: goals, turns: [{say: "there needs to be one o negative unit in the issue fridge so sort that out", steps: [{action: deliver, item: [u1, u2], destination: fr2}], may_confirm: true}]}
  - {topic: goals, turns: [{say: "Just make sure the expired unit is in the quarantine fridge.", kind: [inform, decline], never: [u7]}]}
