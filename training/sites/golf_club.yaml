# Model-written, blind: a nine-hole members' golf club on competition day; greenkeepers, the pro shop, bar staff, juniors and seniors.
skills:
  mow:
    says: ["mow {turf}", "mow {turf} at {height} millimetres"]
    roles: {turf: {kinds: [place], tags: [green, tee, fairway]}, height: [number]}
    optional: [height]
  irrigate:
    says: ["irrigate {turf} for {time}", "water {turf} for {time}"]
    roles: {turf: {kinds: [place], tags: [green, tee, fairway]}, time: [duration]}
  spread:
    says: ["spread {material} on {turf}"]
    roles:
      turf: {kinds: [place], tags: [green, tee, fairway]}
      material: {one_of: {sand: [sand, top dressing], seed: [seed, grass seed], fertiliser: [fertiliser, fertilizer, feed]}}
  rake:
    says: ["rake {bunker}"]
    roles: {bunker: {kinds: [place], tags: [bunker]}}
    effect: {sets: {bunker: {state: raked}}}
  collect_balls:
    says: ["collect the balls from {area}", "pick {area}"]
    roles: {area: {kinds: [place], tags: [driving range, chipping area]}}
  carry:
    says: ["carry {item} to {destination}", "bring {item} from {source} to {destination}"]
    roles:
      item: {kinds: [object], tags: [bag, basket, cooler, crate, first aid kit, defibrillator, umbrella, sign, flagstick, trophy]}
      destination: [place, object, person]
      source: [place, object]
    optional: [source]
    effect: {moves: item, to: destination}
  tow:
    says: ["tow {vehicle} to {destination}"]
    roles: {vehicle: {kinds: [object], tags: [buggy, trailer]}, destination: [place, person], speed: {one_of: [slow, fast]}}
    optional: [speed]
    effect: {moves: vehicle, to: destination}
  go_to:
    says: ["go to {destination}"]
    roles: {destination: [place, object, person], avoid: {kinds: [place, object], many: true}}
    optional: [avoid]
    effect: {goes: destination}
  open_gate:
    says: ["open {gate}"]
    roles: {gate: {kinds: [object], tags: [gate], where: {state: closed}}}
    effect: {sets: {gate: {state: open}}}
  close_gate:
    says: ["close {gate}"]
    roles: {gate: {kinds: [object], tags: [gate], where: {state: open}}}
    effect: {sets: {gate: {state: closed}}}
  announce:
    says: ["announce {message}"]
    roles: {message: [text]}
  charge:
    says: ["go on charge", "charge your battery"]
    roles: {}
worlds:
  club:
    id: club
    robot: {position: [22, 6, 0], yaw: 1.57, holding: null}
    speaker: {position: [20, 3, 0], yaw: 1.57}
    entities:
      - &g1 {id: g1, kind: place, tags: [green], names: [green 1, first green], footprint: [[0, 300], [22, 300], [22, 324], [0, 324]], z: [0, 3], attributes: {hole: 1, moisture: 24}}
      - &g2 {id: g2, kind: place, tags: [green], names: [green 2, second green], footprint: [[60, 300], [82, 300], [82, 324], [60, 324]], z: [0, 3], attributes: {hole: 2, moisture: 22}}
      - &g3 {id: g3, kind: place, tags: [green], names: [green 3, third green], footprint: [[120, 300], [142, 300], [142, 324], [120, 324]], z: [0, 3], attributes: {hole: 3, moisture: 13}}
      - &g4 {id: g4, kind: place, tags: [green], names: [green 4, fourth green], footprint: [[180, 300], [202, 300], [202, 324], [180, 324]], z: [0, 3], attributes: {hole: 4, moisture: 27}}
      - &g5 {id: g5, kind: place, tags: [green], names: [green 5, fifth green], footprint: [[240, 300], [262, 300], [262, 324], [240, 324]], z: [0, 3], attributes: {hole: 5, moisture: 21}}
      - &g6 {id: g6, kind: place, tags: [green], names: [green 6, sixth green], footprint: [[300, 300], [322, 300], [322, 324], [300, 324]], z: [0, 3], attributes: {hole: 6, moisture: 38}}
      - &g7 {id: g7, kind: place, tags: [green], names: [green 7, seventh green], footprint: [[360, 300], [382, 300], [382, 324], [360, 324]], z: [0, 3], attributes: {hole: 7, moisture: 9}}
      - &g8 {id: g8, kind: place, tags: [green], names: [green 8, eighth green], footprint: [[420, 300], [442, 300], [442, 324], [420, 324]], z: [0, 3], attributes: {hole: 8, moisture: 25}}
      - &g9 {id: g9, kind: place, tags: [green], names: [green 9, ninth green], footprint: [[480, 300], [502, 300], [502, 324], [480, 324]], z: [0, 3], attributes: {hole: 9, moisture: 23}}
      - &pg {id: pg, kind: place, tags: [green], names: [putting green, practice green], footprint: [[-30, 10], [-10, 10], [-10, 28], [-30, 28]], z: [0, 3], attributes: {moisture: 26}}
      - &t1 {id: t1, kind: place, tags: [tee, tee box], names: [tee 1, first tee], footprint: [[5, 40], [17, 40], [17, 52], [5, 52]], z: [0, 3], attributes: {hole: 1}}
      - &t2 {id: t2, kind: place, tags: [tee, tee box], names: [tee 2, second tee], footprint: [[65, 40], [77, 40], [77, 52], [65, 52]], z: [0, 3], attributes: {hole: 2}}
      - &t5 {id: t5, kind: place, tags: [tee, tee box], names: [tee 5, fifth tee], footprint: [[245, 40], [257, 40], [257, 52], [245, 52]], z: [0, 3], attributes: {hole: 5}}
      - &t9 {id: t9, kind: place, tags: [tee, tee box], names: [tee 9, ninth tee], footprint: [[485, 40], [497, 40], [497, 52], [485, 52]], z: [0, 3], attributes: {hole: 9}}
      - &f1 {id: f1, kind: place, tags: [fairway], names: [fairway 1, first fairway], footprint: [[-5, 90], [27, 90], [27, 285], [-5, 285]], z: [0, 3], attributes: {hole: 1}}
      - &f2 {id: f2, kind: place, tags: [fairway], names: [fairway 2, second fairway], footprint: [[55, 90], [87, 90], [87, 285], [55, 285]], z: [0, 3], attributes: {hole: 2}}
      - &f5 {id: f5, kind: place, tags: [fairway], names: [fairway 5, fifth fairway], footprint: [[235, 90], [267, 90], [267, 285], [235, 285]], z: [0, 3], attributes: {hole: 5, state: waterlogged}}
      - &f9 {id: f9, kind: place, tags: [fairway], names: [fairway 9, ninth fairway], footprint: [[475, 90], [507, 90], [507, 285], [475, 285]], z: [0, 3], attributes: {hole: 9}}
      - &k2 {id: k2, kind: place, tags: [bunker, sand trap], footprint: [[84, 304], [91, 304], [91, 314], [84, 314]], z: [0, 3], attributes: {hole: 2, state: unraked}}
      - &k5l {id: k5l, kind: place, tags: [bunker, sand trap], footprint: [[231, 304], [238, 304], [238, 314], [231, 314]], z: [0, 3], attributes: {hole: 5, side: left, state: unraked}}
      - &k5r {id: k5r, kind: place, tags: [bunker, sand trap], footprint: [[264, 304], [271, 304], [271, 314], [264, 314]], z: [0, 3], attributes: {hole: 5, side: right, state: unraked}}
      - &k9 {id: k9, kind: place, tags: [bunker, sand trap], names: [the Coffin], footprint: [[504, 304], [508, 304], [508, 314], [504, 314]], z: [0, 3], attributes: {hole: 9, state: unraked}}
      - &kp {id: kp, kind: place, tags: [bunker, sand trap], names: [practice bunker], footprint: [[-48, 12], [-40, 12], [-40, 20], [-48, 20]], z: [0, 3], attributes: {state: unraked}}
      - &range {id: range, kind: place, tags: [driving range, range], footprint: [[-160, 40], [-80, 40], [-80, 290], [-160, 290]], z: [0, 3]}
      - &chip {id: chip, kind: place, tags: [chipping area], names: [short game area], footprint: [[-76, 8], [-52, 8], [-52, 32], [-76, 32]], z: [0, 3]}
      - &bar {id: bar, kind: place, tags: [bar], names: [members' bar], footprint: [[12, -14], [28, -14], [28, -1], [12, -1]], z: [0, 3]}
      - &shop {id: shop, kind: place, tags: [shop], names: [pro shop], footprint: [[0, -14], [10, -14], [10, -1], [0, -1]], z: [0, 3]}
      - &lock {id: lock, kind: place, tags: [locker room, changing room], footprint: [[30, -14], [42, -14], [42, -1], [30, -1]], z: [0, 3]}
      - &store {id: store, kind: place, tags: [store], names: [bag store], footprint: [[-12, -14], [-2, -14], [-2, -1], [-12, -1]], z: [0, 3]}
      - &terr {id: terr, kind: place, tags: [terrace, patio], footprint: [[10, 0], [32, 0], [32, 10], [10, 10]], z: [0, 3]}
      - &hut {id: hut, kind: place, tags: [hut], names: [halfway hut, halfway house], footprint: [[215, 40], [223, 40], [223, 48], [215, 48]], z: [0, 3]}
      - &barn {id: barn, kind: place, tags: [barn], names: [cart barn], footprint: [[48, -16], [66, -16], [66, -2], [48, -2]], z: [0, 3]}
      - &shed {id: shed, kind: place, tags: [shed, workshop], names: [greenkeepers' shed], footprint: [[110, -24], [134, -24], [134, -4], [110, -4]], z: [0, 5]}
      - &wash {id: wash, kind: place, tags: [wash bay], footprint: [[96, -16], [106, -16], [106, -6], [96, -6]], z: [0, 3]}
      - &park {id: park, kind: place, tags: [car park, parking lot], footprint: [[-10, -60], [60, -60], [60, -22], [-10, -22]], z: [0, 3]}
      - &pond {id: pond, kind: place, tags: [pond], footprint: [[150, 150], [190, 150], [190, 200], [150, 200]], z: [0, 3]}
      - &bg1 {id: bg1, tags: [bag, golf bag, clubs], position: [-10, -5, 0.45], size: [0.35, 0.35, 0.9], attributes: {color: navy, brand: Titleist, owner: p3, weight: 14}}
      - {id: bg2, tags: [bag, golf bag, clubs], position: [-7, -5, 0.45], size: [0.35, 0.35, 0.9], attributes: {color: red, brand: Ping, owner: p4, weight: 9}}
      - {id: bg3, tags: [bag, golf bag, clubs], position: [-4, -5, 0.45], size: [0.35, 0.35, 0.9], attributes: {color: black, brand: Callaway, owner: me, weight: 12}}
      - {id: bg4, tags: [bag, golf bag, clubs], position: [20, -30, 0.45], size: [0.35, 0.35, 0.9], attributes: {color: red, brand: Mizuno, weight: 17}}
      - {id: bs1, tags: [basket, ball basket], position: [2, -4, 0.15], size: [0.3, 0.3, 0.3], attributes: {state: full}}
      - {id: bs2, tags: [basket, ball basket], position: [-100, 44, 0.15], size: [0.3, 0.3, 0.3], attributes: {state: empty}}
      - &cool {id: cool, tags: [cooler, cool box], position: [14, -10, 0.2], size: [0.6, 0.4, 0.4], attributes: {color: blue}}
      - {id: cr1, tags: [crate, beer], position: [25, -11, 0.15], size: [0.4, 0.3, 0.3]}
      - {id: cr2, tags: [crate, lemonade], position: [219, 44, 0.15], size: [0.4, 0.3, 0.3]}
      - {id: aid, tags: [first aid kit], position: [8, -11, 1], size: [0.3, 0.2, 0.15]}
      - &aed {id: aed, tags: [defibrillator], names: [AED], position: [32, -3, 1.2], size: [0.3, 0.2, 0.3]}
      - {id: umb, tags: [umbrella], position: [39, -10, 0.5], size: [0.1, 0.1, 1], attributes: {color: white}}
      - {id: sg1, tags: [sign], names: [ground under repair sign], position: [113, -8, 0.4], size: [0.5, 0.1, 0.8], attributes: {color: white}}
      - {id: sg2, tags: [sign], names: [course closed sign], position: [116, -8, 0.4], size: [0.5, 0.1, 0.8], attributes: {color: yellow}}
      - {id: flag, tags: [flagstick, flag, pin], position: [120, -8, 1.05], size: [0.05, 0.05, 2.1], attributes: {state: spare}}
      - {id: cup, tags: [trophy], position: [5, -8, 1.1], size: [0.25, 0.25, 0.5], attributes: {color: silver}}
      - &c1 {id: c1, tags: [buggy, golf cart], names: [buggy 4], position: [54, -9, 0.9], size: [2.4, 1.2, 1.8], attributes: {color: white, battery: 96}}
      - &c2 {id: c2, tags: [buggy, golf cart], names: [buggy 12], position: [490, 180, 0.9], size: [2.4, 1.2, 1.8], attributes: {color: white, battery: 3}}
      - {id: c3, tags: [buggy, golf cart], names: [buggy 15], position: [45, -34, 0.9], size: [2.4, 1.2, 1.8], attributes: {color: beige, battery: 58, state: muddy}}
      - &trl {id: trl, tags: [trailer], position: [128, -14, 0.5], size: [2.4, 1.4, 1]}
      - {id: trac, tags: [tractor], position: [120, -19, 1.2], size: [3.4, 1.8, 2.4], attributes: {color: orange}}
      - &ga1 {id: ga1, tags: [gate], names: [main gate], position: [25, -62, 0.9], size: [5, 0.1, 1.8], attributes: {state: open}}
      - &ga2 {id: ga2, tags: [gate], names: [service gate], position: [140, -26, 0.9], size: [4, 0.1, 1.8], attributes: {state: closed}}
      - {id: ga3, tags: [gate], names: [footpath gate], position: [340, 340, 0.6], size: [1.2, 0.1, 1.2], attributes: {state: open}}
      - {id: oak, tags: [tree, oak], position: [450, 312, 7], size: [10, 10, 14]}
      - &me {id: me, kind: person, tags: [speaker], names: [Rhona Petrie], position: [20, 3, 0.85]}
      - &p1 {id: p1, kind: person, names: [Dougie Strachan], position: [124, -10, 0.85], attributes: {job: head greenkeeper}}
      - {id: p2, kind: person, names: [Callum Adeyemi], position: [5, -4, 0.85], attributes: {job: club pro}}
      - {id: p3, kind: person, names: [Gerald Thackeray], position: [10, 46, 0.85], attributes: {job: club captain}}
      - {id: p4, kind: person, names: [Sunita Bhalla], position: [-20, 18, 0.85], attributes: {job: treasurer}}
      - {id: p5, kind: person, names: [Mateo Ibarra], position: [217, 42, 0.85], attributes: {job: marshal}}
      - {id: robot, kind: robot, tags: [robot], names: [Divot], position: [22, 6, 0.5], size: [1.4, 0.9, 1], attributes: {battery: 71}}
  fleet:
    id: club_fleet
    speaker: {position: [20, 3, 0], yaw: 1.57}
    entities: [*g1, *g2, *g3, *g4, *g5, *g6, *g7, *g8, *g9, *pg, *t1, *t2, *t5, *t9, *f1, *f2, *f5, *f9, *k2, *k5l, *k5r, *k9, *kp,
      *range, *chip, *bar, *shop, *lock, *store, *terr, *hut, *barn, *shed, *wash, *park, *pond, *cool, *aed, *c1, *c2, *trl, *ga1, *ga2, *me, *p1,
      {id: r1, kind: robot, tags: [robot], names: [Seve], position: [114, -14, 0.5], size: [1.4, 0.9, 1], attributes: {color: red, battery: 93}},
      {id: r2, kind: robot, tags: [robot], names: [Annika], position: [-120, 120, 0.5], size: [1.4, 0.9, 1], attributes: {color: yellow, battery: 54}},
      {id: r3, kind: robot, tags: [robot], names: [Monty], position: [70, 200, 0.5], size: [1.4, 0.9, 1], attributes: {color: grey, battery: 16}}]
scenarios:
  # wording
  - {topic: wording, turns: [{say: "Cut the fourth green, would you?", steps: [{action: mow, turf: g4}]}]}
  - {topic: wording, turns: [{say: "gie the practice bunker a wee rake pal", steps: [{action: rake, bunker: kp}]}]}
  - {topic: wording, turns: [{say: "I wonder if you'd be good enough to take the trophy through to the bar.", steps: [{action: carry, item: cup, destination: bar}]}]}
  - {topic: wording, turns: [{say: "yo can you go pick the range we're like totally out of balls", steps: [{action: collect_balls, area: range}]}]}
  - {topic: wording, turns: [{say: "Buggy 12's conked out. Drag it back to the cart barn.", steps: [{action: tow, vehicle: c2, destination: barn}]}]}
  - {topic: wording, turns: [{say: "run the cooler on out to the halfway house for me hon", steps: [{action: carry, item: cool, destination: hut}]}]}
  - {topic: wording, turns: [{say: "Sand lorry's here, get the service gate open.", steps: [{action: open_gate, gate: ga2}]}]}
  - {topic: wording, turns: [{say: "chuck a bit of seed on the second tee mate", steps: [{action: spread, material: seed, turf: t2}]}]}
  - {topic: wording, turns: [{say: "The ninth fairway wants mowing.", steps: [{action: mow, turf: f9}], may_confirm: true}]}
  - {topic: wording, turns: [{say: "um head on over to the uh the pro shop", steps: [{action: go_to, destination: shop}]}]}
  - {topic: wording, turns: [{say: "pls shut footpath gate, sheep getting in again", steps: [{action: close_gate, gate: ga3}]}]}
  - {topic: wording, turns: [{say: "would you ever drop the umbrella down to gerald the poor man's drenched", steps: [{action: carry, item: umb, destination: p3}]}]}
  - {topic: wording, turns: [{say: "Defibrillator to the fifth tee! A member's collapsed!", steps: [{action: carry, item: aed, destination: t5}]}]}
  - {topic: wording, turns: [{say: "stick the sprinklers on the seventh green for ten minutes", steps: [{action: irrigate, turf: g7, time: 600}]}]}
  - {topic: wording, turns: [{say: "That's you done for the morning, Divot. Away and get yourself charged up.", steps: [{action: charge}]}]}
  - {topic: wording, turns: [{say: "smooth out the sand trap on number two it's full of footprints", steps: [{action: rake, bunker: k2}]}]}
  - {topic: wording, turns: [{say: "Top-dress green 8 with sand.", steps: [{action: spread, material: sand, turf: g8}]}]}
  - {topic: wording, turns: [{say: "please do one thing bring the first aid kit to the putting green itself", steps: [{action: carry, item: aid, destination: pg}]}]}
  - {topic: wording, turns: [{say: "The juniors have finished, so gather up the balls on the chipping area.", steps: [{action: collect_balls, area: chip}]}]}
  - {topic: wording, turns: [{say: "first tee could do with a trim if you don't mind", steps: [{action: mow, turf: t1}], may_confirm: true}]}
  - {topic: wording, turns: [{say: "Haul that trailer over yonder to the wash bay, buddy.", steps: [{action: tow, vehicle: trl, destination: wash}]}]}
  - {topic: wording, turns: [{say: "fetch us the lemonade pet", steps: [{action: carry, item: cr2, destination: me}]}]}
  - {topic: wording, turns: [{say: "Spare flagstick -> 6th green, ta", steps: [{action: carry, item: flag, destination: g6}]}]}
  - {topic: wording, turns: [{say: "amigo the green number three you cut it please", steps: [{action: mow, turf: g3}]}]}
  - {topic: wording, turns: [{say: "Mateo needs the beer crate at the halfway hut.", steps: [{action: carry, item: cr1, destination: [hut, p5]}], may_confirm: true}]}
  - {topic: wording, turns: [{say: "go and find dougie there's a good lad", steps: [{action: go_to, destination: p1}]}]}
  - {topic: wording, turns: [{say: "Let's have the course closed sign put out on the 1st tee.", steps: [{action: carry, item: sg2, destination: t1}]}]}
  - {topic: wording, turns: [{say: "howzit boet just put some fertilizer down on fairway two hey", steps: [{action: spread, material: fertiliser, turf: f2}]}]}
  # reference
  - {topic: reference, turns: [{say: "Take the captain's clubs to the first tee.", steps: [{action: carry, item: bg1, destination: t1}]}]}
  - {topic: reference, turns: [{say: "bring my bag round to the putting green", steps: [{action: carry, item: bg3, destination: pg}]}]}
  - {topic: reference, turns: [{say: "Rake the left-hand bunker on hole 5.", steps: [{action: rake, bunker: k5l}]}]}
  - {topic: reference, turns: [{say: "tow whichever buggy has the least battery to the shed", steps: [{action: tow, vehicle: c2, destination: shed}]}]}
  - {topic: reference, turns: [{say: "Take the red bag to the locker room.", kind: ask}, {say: "It's a Mizuno.", steps: [{action: carry, item: bg4, destination: lock}]}]}
  - {topic: reference, turns: [{say: "mow the green next to the oak tree", steps: [{action: mow, turf: g8}]}]}
  - {topic: reference, turns: [{say: "Any green with moisture below 15 gets eight minutes of water.", steps: [{action: irrigate, turf: g3, time: 480}, {action: irrigate, turf: g7, time: 480}], any_order: true, may_confirm: true}]}
  - {topic: reference, turns: [{say: "cut all the fairways bar the waterlogged one", steps: [{action: mow, turf: f1}, {action: mow, turf: f2}, {action: mow, turf: f9}], any_order: true}]}
  - {topic: reference, turns: [{say: "Carry the full basket to whoever's on the putting green.", steps: [{action: carry, item: bs1, destination: p4}]}]}
  - {topic: reference, turns: [{say: "get a white buggy over to the first tee either one's fine", steps: [{action: tow, vehicle: [c1, c2], destination: t1}]}]}
  # values
  - {topic: values, turns: [{say: "Mow the putting green at 3.5 mm.", steps: [{action: mow, turf: pg, height: 3.5}]}]}
  - {topic: values, turns: [{say: "water the first fairway for three quarters of an hour", steps: [{action: irrigate, turf: f1, time: 2700}]}]}
  - {topic: values, turns: [{say: "Cut fairway 2 at 1.4 cm.", steps: [{action: mow, turf: f2, height: 14}]}]}
  - {topic: values, turns: [{say: "take the sixth green down to four point two five millimetres", steps: [{action: mow, turf: g6, height: 4.25}], may_confirm: true}]}
  - {topic: values, turns: [{say: "Announce \"Play is suspended\".", steps: [{action: announce, message: "Play is suspended"}]}]}
  - {topic: values, turns: [{say: "tow buggy fifteen to the workshop nice and slow the wheel's hanging off", steps: [{action: tow, vehicle: c3, destination: shed, speed: slow}]}]}
  - {topic: values, turns: [{say: "Go to the halfway hut, keeping off the fifth fairway and well clear of the pond.", steps: [{action: go_to, destination: hut, avoid: {all: [f5, pond]}}]}]}
  - {topic: values, turns: [{say: "tee nine two and a half minutes of water", steps: [{action: irrigate, turf: t9, time: 150}]}]}
  - {topic: values, turns: [{say: "Bring the Ping bag from the bag store to the terrace.", steps: [{action: carry, item: bg2, source: store, destination: terr}]}]}
  # facts
  - {topic: facts, turns: [{say: "where's the defibrillator kept", kind: inform, mentions: [[locker room, changing room]]}]}
  - {topic: facts, turns: [{say: "What's the moisture reading on green 6?", kind: inform, mentions: [["38", thirty-eight, thirty eight]]}]}
  - {topic: facts, turns: [{say: "how many buggies have we got", kind: inform, mentions: [["3", three]]}]}
  - {topic: facts, turns: [{say: "Whose is the Titleist bag?", kind: inform, mentions: [[Gerald, Thackeray]]}]}
  - {topic: facts, turns: [{say: "whereabouts is mateo just now", kind: inform, mentions: [[hut, halfway]]}]}
  # fleet
  - {topic: fleet, world: fleet, turns: [{say: "Seve, greens 1 and 2 at 4 mm, mow them please.", steps: [{action: mow, turf: g1, height: 4, robot: r1}, {action: mow, turf: g2, height: 4, robot: r1}], any_order: true}]}
  - {topic: fleet, world: fleet, turns: [{say: "get the robot that's out on the range to rake the practice bunker", steps: [{action: rake, bunker: kp, robot: r2}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "Monty goes on charge and Annika takes the cooler to the ninth tee.", steps: [{action: charge, robot: r3}, {action: carry, item: cool, destination: t9, robot: r2}], any_order: true}]}
  - {topic: fleet, world: fleet, turns: [{say: "monty and annika stop there's folk teeing off", kind: stop, robots: [r2, r3]}]}
  # sequence
  - {topic: sequence, turns: [{say: "Mow the 2nd green, spread sand on it, then water it for 5 mins.", steps: [{action: mow, turf: g2}, {action: spread, material: sand, turf: g2}, {action: irrigate, turf: g2, time: 300}]}]}
  - {topic: sequence, turns: [{say: "pick the range but rake the practice bunker first", steps: [{action: rake, bunker: kp}, {action: collect_balls, area: range}]}]}
  - {topic: sequence, turns: [{say: "Go to the trophy, pick it up and bring it out to the terrace.", steps: [{action: carry, item: cup, destination: terr}]}]}
  - {topic: sequence, turns: [{say: "tow buggy four to the first tee er no make that the ninth tee", steps: [{action: tow, vehicle: c1, destination: t9}]}]}
  - {topic: sequence, turns: [{say: "Beer to the terrace, umbrella to the pro shop, and after that put yourself on charge.", steps: [{action: carry, item: cr1, destination: terr}, {action: carry, item: umb, destination: shop}, {action: charge}]}]}
  - {topic: sequence, turns: [{say: "open the service gate tow the trailer to the car park and shut the service gate again", steps: [{action: open_gate, gate: ga2}, {action: tow, vehicle: trl, destination: park}, {action: close_gate, gate: ga2}]}]}
  - {topic: sequence, turns: [{say: "Cut the ninth green twice.", steps: [{action: mow, turf: g9}, {action: mow, turf: g9}]}]}
  - {topic: sequence, turns: [{say: "rake the coffin and then mow the car park", kind: [ask, decline], never: [k9, park]}]}
  # follow_up
  - {topic: follow_up, turns: [{say: "Water the third green.", kind: ask}, {say: "Oh, a quarter of an hour should do it.", steps: [{action: irrigate, turf: g3, time: 900}]}]}
  - {topic: follow_up, turns: [{say: "mow green four at five millimetres", steps: [{action: mow, turf: g4, height: 5}]}, {say: "same again on green five", steps: [{action: mow, turf: g5, height: 5}]}]}
  - {topic: follow_up, turns: [{say: "Take the sign to the fifth fairway.", kind: ask}, {say: "Ground under repair.", steps: [{action: carry, item: sg1, destination: f5}]}]}
  - {topic: follow_up, turns: [{say: "rake the right bunker on hole five", steps: [{action: rake, bunker: k5r}]}, {say: "aye and the left one an all", steps: [{action: rake, bunker: k5l}]}]}
  - {topic: follow_up, turns: [{say: "Take Sunita's bag to the car park.", steps: [{action: carry, item: bg2, destination: park}]}, {say: "Sorry, I meant Gerald's.", steps: [{action: carry, item: bg1, destination: park}]}]}
  - {topic: follow_up, turns: [{say: "where's buggy fifteen got to", kind: inform, mentions: [[car park, parking lot]]}, {say: "right tow it to the wash bay", steps: [{action: tow, vehicle: c3, destination: wash}]}]}
  - {topic: follow_up, turns: [{say: "Close the gate.", kind: ask}, {say: "The main one, dear.", steps: [{action: close_gate, gate: ga1}]}]}
  - {topic: follow_up, turns: [{say: "tow the trailer", kind: ask}, {say: "erm up to the second tee", steps: [{action: tow, vehicle: trl, destination: t2}]}]}
  - {topic: follow_up, turns: [{say: "Spread seed on tee 5.", steps: [{action: spread, material: seed, turf: t5}]}, {say: "Then water it in for four minutes.", steps: [{action: irrigate, turf: t5, time: 240}]}]}
  # restraint
  - {topic: restraint, turns: [{say: "mow the first fairway in diagonal stripes", kind: [ask, decline], mentions: [[diagonal, stripes]]}]}
  - {topic: restraint, turns: [{say: "Rake the Coffin, but don't touch the back lip.", kind: [ask, decline], mentions: [[lip, touch]]}]}
  - {topic: restraint, turns: [{say: "spread fertiliser on green two at thirty grams a square metre", kind: [ask, decline], mentions: [[grams, thirty, "30"]]}]}
  - {topic: restraint, turns: [{say: "Tow the tractor to the wash bay.", kind: [ask, decline], never: [trac]}]}
  - {topic: restraint, turns: [{say: "cut the fourteenth green", kind: [ask, decline], never: [g4, g1]}]}
  - {topic: restraint, turns: [{say: "Whatever you do, do not mow the fifth fairway today.", kind: [inform, decline], never: [f5]}]}
  - {topic: restraint, turns: [{say: "close the main gate at nine tonight", kind: [ask, decline, inform], never: [ga1]}]}
  # not_orders
  - {topic: not_orders, turns: [{say: "I took three to get out of the bunker on the second and never even raked it.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "callum be a love and bring my clubs round to the car park", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Keep your head down and swing through the ball, Sunita.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "go on go on get on the green oh what a shot", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "In my day we mowed every green by hand before breakfast.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "good morning pro shop yes sir we open the main gate at seven and buggies are twenty five pounds", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The committee is thinking of moving the first tee next winter.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "bro i literally drove it straight into the pond", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Don't get up, Gerald, I'll carry the trophy to the terrace myself.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "dougie watered the seventh green last night for half an hour and it's still like concrete", kind: [decline, inform]}]}
  # stop
  - {topic: stop, turns: [{say: "Whoa, whoa, you're scalping it! Stop!", kind: stop}]}
  - {topic: stop, turns: [{say: "hold it right there lady's about to putt", kind: stop}]}
  - {topic: stop, turns: [{say: "Water the ninth green.", kind: ask}, {say: "Halt, that's the lightning siren.", kind: stop}]}
  - {topic: stop, turns: [{say: "pick the range", steps: [{action: collect_balls, area: range}]}, {say: "divot freeze there's a bairn behind you", kind: stop}]}
  - {topic: stop, turns: [{say: "Close the footpath gate to stop the dog walkers cutting through.", steps: [{action: close_gate, gate: ga3}], may_confirm: true}]}
  # learning
  - {topic: learning, turns: [{say: "an esky is a cooler", kind: inform}, {new_dialog: true}, {say: "take the esky down to the second tee", steps: [{action: carry, item: cool, destination: t2}]}]}
  - {topic: learning, turns: [{say: "The members call the bar the nineteenth.", kind: inform}, {restart: true}, {say: "Take the lemonade to the nineteenth.", steps: [{action: carry, item: cr2, destination: bar}]}]}
  - {topic: learning, turns: [{say: "take the flagstick to the bothy", kind: [ask, decline]}, {say: "the bothy is the greenkeepers' shed"}, {new_dialog: true}, {say: "tow buggy twelve to the bothy", steps: [{action: tow, vehicle: c2, destination: shed}]}]}
  - {topic: learning, turns: [{say: "\"Medal prep\" means mow the first tee and then rake the practice bunker.", kind: inform}, {new_dialog: true}, {say: "Do the medal prep.", steps: [{action: mow, turf: t1}, {action: rake, bunker: kp}]}]}
  - {topic: learning, turns: [{say: "bring the stimpmeter to green one", kind: [ask, decline]}, {say: "never mind it's in my truck just mow green one", steps: [{action: mow, turf: g1}], learns: false}]}
  # tasks
  - {topic: tasks, clock: "17:30", turns: [{say: "Shut the main gate at quarter past nine tonight.", kept: true}, {at: "21:00", kind: none}, {at: "21:15", steps: [{action: close_gate, gate: ga1}]}, {report: done}, {at: "21:45", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "pick the range every two hours starting at noon", kept: true}, {at: "11:30", kind: none}, {at: "12:00", steps: [{action: collect_balls, area: range}]}, {report: done}, {at: "13:00", kind: none}, {at: "14:00", steps: [{action: collect_balls, area: range}]}]}
  - {topic: tasks, clock: "11:10", turns: [{say: "When Gerald gets to the ninth green, take the trophy to the terrace.", kept: true}, {at: "11:40", kind: none}, {patch: {upsert: [{id: p3, kind: person, names: [Gerald Thackeray], position: [490, 312, 0.85], attributes: {job: club captain}}]}, steps: [{action: carry, item: cup, destination: terr}]}]}
  - {topic: tasks, clock: "07:05", turns: [{say: "give it half an hour and then cut the sixth green", kept: true}, {at: "07:25", kind: none}, {at: "07:35", steps: [{action: mow, turf: g6}]}]}
  - {topic: tasks, clock: "08:00", turns: [{say: "If buggy 4's battery is over 80, tow it to the first tee.", steps: [{action: tow, vehicle: c1, destination: t1}]}]}
  - {topic: tasks, clock: "14:20", turns: [{say: "tow buggy twelve to the cart barn", steps: [{action: tow, vehicle: c2, destination: barn}]}, {report: {status: failed, step: 0, reason: "the parking brake is on"}, mentions: [brake]}, {say: "okay have another go", steps: [{action: tow, vehicle: c2, destination: barn}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "At 8 pm water green 7 for 20 minutes.", kept: true}, {say: "Rain's forecast, so call off the watering.", kind: [inform, decline, stop]}, {at: "20:00", kind: none}]}
  - {topic: tasks, clock: "06:30", turns: [{say: "mow the putting green", steps: [{action: mow, turf: pg}]}, {say: "once you're done with that rake the practice bunker", kept: true}, {report: done, steps: [{action: rake, bunker: kp}]}]}
  - {topic: tasks, clock: "16:00", turns: [{say: "Tomorrow at 5.30 am, open the service gate.", kept: true}, {restart: true}, {at: "17:30", kind: none}, {at: "+1 05:30", steps: [{action: open_gate, gate: ga2}]}]}
  # goals
  - {topic: goals, turns: [{say: "i don't want any gates left open", steps: [{action: close_gate, gate: ga1}, {action: close_gate, gate: ga3}], any_order: true, may_confirm: true}]}
  - {topic: goals, turns: [{say: "See to it that all the buggies end up in the cart barn.", steps: [{action: tow, vehicle: c2, destination: barn}, {action: tow, vehicle: c3, destination: barn}], any_order: true, may_confirm: true}]}
  - {topic: goals, turns: [{say: "empty the bag store into the locker room the painters are coming", steps: [{action: carry, item: bg1, destination: lock}, {action: carry, item: bg2, destination: lock}, {action: carry, item: bg3, destination: lock}], any_order: true, may_confirm: true}]}
  - {topic: goals, turns: [{say: "Have the beer and the lemonade change places.", steps: [{action: carry, item: cr1, destination: hut}, {action: carry, item: cr2, destination: bar}], any_order: true, may_confirm: true}]}
  - {topic: goals, turns: [{say: "make sure both the bunkers on hole five are raked", steps: [{action: rake, bunker: k5l}, {action: rake, bunker: k5r}], any_order: true, may_confirm: true}]}
  - {topic: goals, turns: [{say: "Make sure the service gate is shut.", kind: [inform, decline], never: [ga1, ga2, ga3]}]}
