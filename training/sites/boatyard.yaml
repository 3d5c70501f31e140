# A boatyard on an estuary with one yard robot; a manager and her hands, typing or shouting over the wind. Model-written.
skills:
  carry: {says: ['carry {item} to {to}', 'fetch {item} from {source} to {to}'], roles: {item: {kinds: [object], tags: [gear]}, to: [place, person], source: [place], priority: {one_of: [urgent, routine]}}, optional: [source, priority], effect: {moves: item, to: to}}
  tow: {says: ['tow {boat} to {spot}', 'move {boat} to {spot}'], roles: {boat: {kinds: [object], tags: [boat]}, spot: [place], speed: {one_of: [slow, fast]}, avoid: {kinds: [place, object], many: true}}, optional: [speed, avoid], effect: {moves: boat, to: spot}}
  go: {says: ['go to {where}'], roles: {where: [place, person], avoid: {kinds: [place, object], many: true}}, optional: [avoid], effect: {goes: where}}
  jet_wash: {says: ['wash {boat}', 'pressure wash {boat} at {pressure} bar'], roles: {boat: {kinds: [object], tags: [boat]}, pressure: [number]}, optional: [pressure]}
  cover: {says: ['cover {boat}'], roles: {boat: {kinds: [object], tags: [boat], where: {cover: none}}}, effect: {sets: {boat: {cover: fitted}}}}
  bail: {says: ['pump out {boat}', 'bail {boat}'], roles: {boat: {kinds: [object], tags: [boat]}}}
  sweep: {says: ['sweep {area}'], roles: {area: [place]}}
  photograph: {says: ['photograph {subject}'], roles: {subject: [object]}}
  wait: {says: ['wait for {time}'], roles: {time: [duration]}}
  back: {says: ['back up {gap}'], roles: {gap: [distance]}}
  turn: {says: ['turn {angle}'], roles: {angle: [angle]}}
  log: {says: ['log a note saying {note}'], roles: {note: [text]}}

worlds:
  boatyard:
    id: boatyard
    speaker: {position: [14.0, 1.5, 0.0], yaw: 0}
    robot: {position: [11.5, 1.5, 0], yaw: 0, holding: null}
    entities:
      - {id: slip, kind: place, tags: [slipway], names: [the slip], footprint: [[0, 0], [8, 0], [8, 8], [0, 8]], z: [0, 3]}
      - {id: shop, kind: place, tags: [workshop], footprint: [[10, 0], [18, 0], [18, 8], [10, 8]], z: [0, 3]}
      - {id: paint, kind: place, tags: [shed], names: [paint shed], footprint: [[20, 0], [28, 0], [28, 8], [20, 8]], z: [0, 3]}
      - {id: loft, kind: place, tags: [loft], names: [sail loft], footprint: [[30, 0], [38, 0], [38, 8], [30, 8]], z: [0, 3]}
      - {id: chand, kind: place, tags: [shop], names: [chandlery], footprint: [[40, 0], [48, 0], [48, 8], [40, 8]], z: [0, 3]}
      - {id: office, kind: place, tags: [office], footprint: [[50, 0], [58, 0], [58, 8], [50, 8]], z: [0, 3]}
      - {id: fuel, kind: place, tags: [dock], names: [fuel dock], footprint: [[0, 10], [8, 10], [8, 18], [0, 18]], z: [0, 3]}
      - {id: wash, kind: place, tags: [pad], names: [washdown], footprint: [[10, 10], [18, 10], [18, 18], [10, 18]], z: [0, 3]}
      - {id: store, kind: place, tags: [store], names: [winter store], footprint: [[20, 10], [28, 10], [28, 18], [20, 18]], z: [0, 3]}
      - {id: park, kind: place, tags: [car park], footprint: [[30, 10], [38, 10], [38, 18], [30, 18]], z: [0, 3]}
      - {id: waste, kind: place, tags: [compound], names: [waste compound], footprint: [[40, 10], [48, 10], [48, 18], [40, 18]], z: [0, 3]}
      - {id: gate, kind: place, tags: [gate], names: [main gate], footprint: [[50, 10], [58, 10], [58, 18], [50, 18]], z: [0, 3]}
      - {id: a1, kind: place, tags: [bay], footprint: [[10, 20], [18, 20], [18, 28], [10, 28]], z: [0, 3], attributes: {row: A, bay: 1}}
      - {id: a2, kind: place, tags: [bay], footprint: [[20, 20], [28, 20], [28, 28], [20, 28]], z: [0, 3], attributes: {row: A, bay: 2}}
      - {id: a3, kind: place, tags: [bay], footprint: [[30, 20], [38, 20], [38, 28], [30, 28]], z: [0, 3], attributes: {row: A, bay: 3}}
      - {id: a4, kind: place, tags: [bay], footprint: [[40, 20], [48, 20], [48, 28], [40, 28]], z: [0, 3], attributes: {row: A, bay: 4}}
      - {id: b1, kind: place, tags: [bay], footprint: [[10, 30], [18, 30], [18, 38], [10, 38]], z: [0, 3], attributes: {row: B, bay: 1}}
      - {id: b2, kind: place, tags: [bay], footprint: [[20, 30], [28, 30], [28, 38], [20, 38]], z: [0, 3], attributes: {row: B, bay: 2}}
      - {id: b3, kind: place, tags: [bay], footprint: [[30, 30], [38, 30], [38, 38], [30, 38]], z: [0, 3], attributes: {row: B, bay: 3}}
      - {id: b4, kind: place, tags: [bay], footprint: [[40, 30], [48, 30], [48, 38], [40, 38]], z: [0, 3], attributes: {row: B, bay: 4}}
      - {id: robot, kind: robot, tags: [robot], names: [Bosun], position: [11.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {battery: 64}}
      - {id: wen, kind: person, tags: [speaker, yard manager], names: [Wenna Trask], position: [14.0, 1.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: jory, kind: person, tags: [shipwright], names: [Jory Pell], position: [1.5, 1.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: ines, kind: person, tags: [rigger], names: [Ines Calder], position: [31.5, 1.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: dov, kind: person, tags: [mechanic], names: [Dov Maren], position: [1.5, 11.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: kit, kind: person, tags: [apprentice], names: [Kit Lowrie], position: [21.5, 1.5, 0.85], size: [0.5, 0.5, 1.7]}
      - {id: kes, kind: object, tags: [boat, yacht], names: [Kestrel], position: [11.5, 21.5, 0.75], size: [2, 2, 1.5], attributes: {color: white, length_m: 6, cover: none, owner: ines}}
      - {id: puf, kind: object, tags: [boat, dinghy], names: [Puffin], position: [21.5, 21.5, 0.75], size: [2, 2, 1.5], attributes: {color: red, length_m: 3, cover: none}}
      - {id: tern, kind: object, tags: [boat, dinghy], names: [Tern], position: [4.0, 1.5, 0.75], size: [2, 2, 1.5], attributes: {color: blue, length_m: 3.5, cover: none}}
      - {id: mol, kind: object, tags: [boat, launch], names: [Molly May], position: [11.5, 31.5, 0.75], size: [2, 2, 1.5], attributes: {color: green, length_m: 5.5, cover: none}}
      - {id: hal, kind: object, tags: [boat, sloop], names: [Halcyon], position: [21.5, 31.5, 0.75], size: [2, 2, 1.5], attributes: {color: cream, length_m: 7, cover: fitted}}
      - {id: rib, kind: object, tags: [boat, RIB], names: [Zephyr], position: [11.5, 11.5, 0.75], size: [2, 2, 1.5], attributes: {color: orange, length_m: 4, cover: none, owner: dov}}
      - {id: skf, kind: object, tags: [boat, skiff], names: [Dipper], position: [31.5, 31.5, 0.75], size: [2, 2, 1.5], attributes: {color: black, length_m: 4.5, cover: none}}
      - {id: ob1, kind: object, tags: [gear, outboard], position: [16.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {make: Yamaha, weight_kg: 38}}
      - {id: ob2, kind: object, tags: [gear, outboard], position: [11.5, 4.0, 0.3], size: [0.6, 0.6, 0.6], attributes: {make: Honda, weight_kg: 27}}
      - {id: ob3, kind: object, tags: [gear, outboard], position: [21.5, 11.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {make: Mercury, weight_kg: 52}}
      - {id: af1, kind: object, tags: [gear, tin, antifoul], position: [24.0, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: red}}
      - {id: af2, kind: object, tags: [gear, tin, antifoul], position: [26.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: blue}}
      - {id: var, kind: object, tags: [gear, tin, varnish], position: [41.5, 1.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: epo, kind: object, tags: [gear, epoxy], position: [44.0, 1.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: f1, kind: object, tags: [gear, fender], position: [24.0, 11.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: white}}
      - {id: f2, kind: object, tags: [gear, fender], position: [26.5, 11.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: white}}
      - {id: f3, kind: object, tags: [gear, fender], position: [21.5, 14.0, 0.3], size: [0.6, 0.6, 0.6], attributes: {color: navy}}
      - {id: tb1, kind: object, tags: [gear, toolbox], position: [14.0, 4.0, 0.3], size: [0.6, 0.6, 0.6], attributes: {owner: jory}}
      - {id: tb2, kind: object, tags: [gear, toolbox], position: [16.5, 4.0, 0.3], size: [0.6, 0.6, 0.6], attributes: {owner: dov}}
      - {id: sand, kind: object, tags: [gear, sander], position: [21.5, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: grind, kind: object, tags: [gear, grinder], position: [11.5, 6.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: anc, kind: object, tags: [gear, anchor], position: [46.5, 1.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {weight_kg: 16}}
      - {id: chain, kind: object, tags: [gear, chain], position: [41.5, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: main, kind: object, tags: [gear, sail, mainsail], position: [34.0, 1.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: jib, kind: object, tags: [gear, sail, jib], position: [36.5, 1.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: j1, kind: object, tags: [gear, jerrycan], position: [4.0, 11.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {state: full}}
      - {id: j2, kind: object, tags: [gear, jerrycan], position: [6.5, 11.5, 0.3], size: [0.6, 0.6, 0.6], attributes: {state: empty}}
      - {id: lad, kind: object, tags: [gear, ladder], position: [24.0, 14.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: prop, kind: object, tags: [gear, propeller], position: [14.0, 6.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: oar, kind: object, tags: [gear, oar], position: [31.5, 4.0, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: drum, kind: object, tags: [gear, oil drum], position: [41.5, 11.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: hose, kind: object, tags: [gear, hose], position: [14.0, 11.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: bat, kind: object, tags: [gear, battery], position: [51.5, 1.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: buoy, kind: object, tags: [gear, buoy], position: [51.5, 11.5, 0.3], size: [0.6, 0.6, 0.6]}
      - {id: van, kind: object, tags: [van], position: [31.5, 11.5, 1.0], size: [2, 2, 2]}
      - {id: crane, kind: object, tags: [crane], position: [6.5, 1.5, 1.5], size: [2, 2, 3]}
      - {id: pud, kind: object, tags: [puddle], position: [54.0, 11.5, 0.01], size: [1, 1, 0.02]}

scenarios:
  - {topic: wording, turns: [{say: Tow Puffin down to the slip., steps: [{action: tow, boat: puf, spot: slip}]}]}
  - {topic: wording, turns: [{say: give kestrel a wash would you, steps: [{action: jet_wash, boat: kes}]}]}
  - {topic: wording, turns: [{say: 'Molly May needs pumping out, she''s half full of rain.', steps: [{action: bail, boat: mol}]}]}
  - {topic: wording, turns: [{say: lug the anchor over to jory, steps: [{action: carry, item: anc, to: jory}]}]}
  - {topic: wording, turns: [{say: 'Bosun, sweep the paint shed.', steps: [{action: sweep, area: paint}]}]}
  - {topic: wording, turns: [{say: get a cover on dipper before it chucks it down, steps: [{action: cover, boat: skf}]}]}
  - {topic: wording, turns: [{say: 'Few photos of Halcyon for the insurers, please.', steps: [{action: photograph, subject: hal}]}]}
  - {topic: wording, turns: [{say: pop along to the fuel dock, steps: [{action: go, where: fuel}]}]}
  - {topic: wording, turns: [{say: 'Could I have the sander?', steps: [{action: carry, item: sand, to: wen}]}]}
  - {topic: wording, turns: [{say: er the the varnish up to kit please, steps: [{action: carry, item: var, to: kit}]}]}
  - {topic: wording, turns: [{say: 'Zephyr, winter store.', steps: [{action: tow, boat: rib, spot: store}]}]}
  - {topic: wording, turns: [{say: ease halcyon down to the slipway dead slow, steps: [{action: tow, boat: hal, spot: slip, speed: slow}]}]}
  - {topic: wording, turns: [{say: 'Dov''s waiting on the propeller, run it out to him.', steps: [{action: carry, item: prop, to: dov}]}]}
  - {topic: wording, turns: [{say: blast the weed off molly may with the pressure washer, steps: [{action: jet_wash, boat: mol}]}]}
  - {topic: wording, turns: [{say: Workshop floor could do with a sweep., steps: [{action: sweep, area: shop}]}]}
  - {topic: wording, turns: [{say: epoxy to the slip its urgent, steps: [{action: carry, item: epo, to: slip, priority: urgent}]}]}
  - {topic: wording, turns: [{say: 'Make your way to the office, keeping clear of the crane.', steps: [{action: go, where: office, avoid: {all: [crane]}}]}]}
  - {topic: wording, turns: [{say: bail tern out my lovely, steps: [{action: bail, boat: tern}]}]}
  - {topic: wording, turns: [{say: The mainsail's to go in the winter store., steps: [{action: carry, item: main, to: store}]}]}
  - {topic: wording, turns: [{say: come over here a sec bosun, steps: [{action: go, where: wen}]}]}
  - {topic: wording, turns: [{say: Fetch the ladder from the winter store to the paint shed., steps: [{action: carry, item: lad, to: paint, source: store}]}]}
  - {topic: wording, turns: [{say: lets have the skiff on the washdown, steps: [{action: tow, boat: skf, spot: wash}]}]}
  - {topic: wording, turns: [{say: 'Take a picture of the propeller, owner won''t believe me otherwise.', steps: [{action: photograph, subject: prop}]}]}
  - {topic: wording, turns: [{say: would you mind dropping the chain round at the workshop, steps: [{action: carry, item: chain, to: shop}]}]}
  - {topic: wording, turns: [{say: Morning Bosun. Puffin wants covering., steps: [{action: cover, boat: puf}]}]}
  - {topic: wording, turns: [{say: drag the launch into the paint shed, steps: [{action: tow, boat: mol, spot: paint}]}]}
  - {topic: wording, turns: [{say: pls take jib to chandlery thx, steps: [{action: carry, item: jib, to: chand}]}]}
  - {topic: wording, turns: [{say: go and find ines, steps: [{action: go, where: ines}]}]}
  - {topic: reference, turns: [{say: Jory's toolbox to the slip., steps: [{action: carry, item: tb1, to: slip}]}]}
  - {topic: reference, turns: [{say: take the antifoul to jory, kind: ask}, {say: the blue, steps: [{action: carry, item: af2, to: jory}]}]}
  - {topic: reference, turns: [{say: Wash the dinghy., kind: ask}, {say: The one on the slip., steps: [{action: jet_wash, boat: tern}]}]}
  - {topic: reference, turns: [{say: lightest outboard to the fuel dock, steps: [{action: carry, item: ob2, to: fuel}]}]}
  - {topic: reference, turns: [{say: 'Get Ines a fender, doesn''t matter which.', steps: [{action: carry, item: [f1, f2, f3], to: ines}]}]}
  - {topic: reference, turns: [{say: photograph the longest boat, steps: [{action: photograph, subject: hal}]}]}
  - {topic: reference, turns: [{say: Both white fenders to the slip., any_order: true, steps: [{action: carry, item: f1, to: slip}, {action: carry, item: f2, to: slip}]}]}
  - {topic: reference, turns: [{say: pump out dovs boat, steps: [{action: bail, boat: rib}]}]}
  - {topic: reference, turns: [{say: The fender that isn't white goes to the office., steps: [{action: carry, item: f3, to: office}]}]}
  - {topic: reference, turns: [{say: bring me the empty jerry can, steps: [{action: carry, item: j2, to: wen}]}]}
  - {topic: values, turns: [{say: 'Tow Tern to row B, bay 4.', steps: [{action: tow, boat: tern, spot: b4}]}]}
  - {topic: values, turns: [{say: sweep row alpha bay three, steps: [{action: sweep, area: a3}]}]}
  - {topic: values, turns: [{say: Pressure wash Dipper at 120 bar., steps: [{action: jet_wash, boat: skf, pressure: 120}]}]}
  - {topic: values, turns: [{say: back up eighty centimetres, steps: [{action: back, gap: 0.8}]}]}
  - {topic: values, turns: [{say: Back up six feet., steps: [{action: back, gap: 1.8288}]}]}
  - {topic: values, turns: [{say: turn forty five degrees to the left, steps: [{action: turn, angle: 0.7854}]}]}
  - {topic: values, turns: [{say: Wait two and a half minutes., steps: [{action: wait, time: 150}]}]}
  - {topic: values, turns: [{say: log a note saying anodes replaced, steps: [{action: log, note: anodes replaced}]}]}
  - {topic: values, turns: [{say: wait a quarter of an hour, steps: [{action: wait, time: 900}]}]}
  - {topic: sequence, turns: [{say: Wash Puffin and then cover her., steps: [{action: jet_wash, boat: puf}, {action: cover, boat: puf}]}]}
  - {topic: sequence, turns: [{say: tow dipper to the slip no sorry the workshop, steps: [{action: tow, boat: skf, spot: shop}]}]}
  - {topic: sequence, turns: [{say: 'Before you cover Molly May, pump her out.', steps: [{action: bail, boat: mol}, {action: cover, boat: mol}]}]}
  - {topic: sequence, turns: [{say: grinder to kit then the hose to dov, steps: [{action: carry, item: grind, to: kit}, {action: carry, item: hose, to: dov}]}]}
  - {topic: sequence, turns: [{say: 'Go to the chandlery, pick up the anchor and take it to the slip.', steps: [{action: carry, item: anc, to: slip}]}]}
  - {topic: sequence, turns: [{say: back up a metre then turn right ninety degrees, steps: [{action: back, gap: 1}, {action: turn, angle: -1.5708}]}]}
  - {topic: sequence, turns: [{say: 'Photograph Kestrel, wash her, then photograph her again.', steps: [{action: photograph, subject: kes}, {action: jet_wash, boat: kes}, {action: photograph, subject: kes}]}]}
  - {topic: sequence, turns: [{say: sweep the sail loft and once thats done the office, steps: [{action: sweep, area: loft}, {action: sweep, area: office}]}]}
  - {topic: follow_up, turns: [{say: Pump out Tern., steps: [{action: bail, boat: tern}]}, {say: Puffin as well., steps: [{action: bail, boat: puf}]}]}
  - {topic: follow_up, turns: [{say: tow kestrel, kind: ask}, {say: down to the slip, steps: [{action: tow, boat: kes, spot: slip}]}]}
  - {topic: follow_up, turns: [{say: Grinder to Jory., steps: [{action: carry, item: grind, to: jory}]}, {say: 'No, to Kit.', steps: [{action: carry, item: grind, to: kit}]}]}
  - {topic: follow_up, turns: [{say: wheres zephyr, kind: inform}, {say: cover her up then, steps: [{action: cover, boat: rib}]}]}
  - {topic: follow_up, turns: [{say: Red antifoul to the slip., steps: [{action: carry, item: af1, to: slip}]}, {say: And the other antifoul., steps: [{action: carry, item: af2, to: slip}]}]}
  - {topic: follow_up, turns: [{say: back up one metre, steps: [{action: back, gap: 1}]}, {say: same again, steps: [{action: back, gap: 1}]}]}
  - {topic: follow_up, turns: [{say: Sweep the chandlery., steps: [{action: sweep, area: chand}]}, {say: Now the workshop., steps: [{action: sweep, area: shop}]}]}
  - {topic: follow_up, turns: [{say: put dipper in row a, kind: ask}, {say: bay four, steps: [{action: tow, boat: skf, spot: a4}]}]}
  - {topic: follow_up, turns: [{say: Wash the sloop., steps: [{action: jet_wash, boat: hal}]}, {say: Then tow it to the winter store., steps: [{action: tow, boat: hal, spot: store}]}]}
  - {topic: not_orders, turns: [{say: 'Kit, sweep the workshop when you''ve had your tea.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: tides not back till gone four, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'We towed Halcyon up in October, didn''t we?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: ill wash puffin myself later, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Owner rang and said cover her, as if we''ve nothing else on.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: hello boatyard wenna speaking, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Jory's pumping out the launch with a bucket., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: anyone want a pasty from the village, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: My dad used to tow them up with a horse., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: securite securite all stations gale warning follows, kind: [decline, inform]}]}
  - {topic: restraint, turns: [{say: Wash Kestrel with fresh water only., kind: [ask, decline], mentions: [[fresh, water]]}]}
  - {topic: restraint, turns: [{say: tow the crane to the car park, kind: [ask, decline], never: [crane]}]}
  - {topic: restraint, turns: [{say: Cover Halcyon., kind: [ask, decline, inform], never: [hal], mentions: [[cover]]}]}
  - {topic: restraint, turns: [{say: take the sextant to the office, kind: [ask, decline], mentions: [[sextant]]}]}
  - {topic: restraint, turns: [{say: 'Carry the Honda outboard to Dov, and keep it upright.', kind: [ask, decline], mentions: [[upright]]}]}
  - {topic: restraint, turns: [{say: wash molly may but only below the waterline, kind: [ask, decline], mentions: [[waterline, below]]}]}
  - {topic: restraint, turns: [{say: Don't move Puffin to the slip., kind: [decline, inform], never: [puf]}]}
  - {topic: stop, turns: [{say: 'Stop, stop, she''s coming off the trailer!', kind: stop}]}
  - {topic: stop, turns: [{say: tow tern to the washdown, steps: [{action: tow, boat: tern, spot: wash}]}, {say: woah hold it there, kind: stop}]}
  - {topic: stop, turns: [{say: 'Bring me an outboard, the one in the workshop.', kind: ask}, {say: Halt!, kind: stop}]}
  - {topic: stop, turns: [{say: pump out puffin to stop her rotting, steps: [{action: bail, boat: puf}]}]}
  - {topic: facts, turns: [{say: 'Where''s the epoxy got to?', kind: inform, mentions: [[chandlery]]}]}
  - {topic: facts, turns: [{say: how many outboards have we got, kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: 'What does the anchor weigh?', kind: inform, mentions: [['16', sixteen]]}]}
  - {topic: facts, turns: [{say: what colour is molly may, kind: inform, mentions: [[green]]}]}
  - {topic: facts, turns: [{say: 'Who''s in the sail loft?', kind: inform, mentions: [[ines]]}]}
  - {topic: goals, turns: [{say: I want all the outboards in the workshop., may_confirm: true, steps: [{action: carry, item: ob3, to: shop}]}]}
  - {topic: goals, turns: [{say: make sure both dinghies are covered, may_confirm: true, any_order: true, steps: [{action: cover, boat: puf}, {action: cover, boat: tern}]}]}
  - {topic: goals, turns: [{say: Swap Kestrel and Puffin over., may_confirm: true, any_order: true, steps: [{action: tow, boat: kes, spot: a2}, {action: tow, boat: puf, spot: a1}]}]}
  - {topic: goals, turns: [{say: no sails left in the loft please they go in the winter store, may_confirm: true, any_order: true, steps: [{action: carry, item: main, to: store}, {action: carry, item: jib, to: store}]}]}
  - {topic: tasks, clock: '09:00', turns: [{say: 'Tow Kestrel to the slip at 11:15.', kept: true}, {at: '11:00', kind: none}, {at: '11:15', steps: [{action: tow, boat: kes, spot: slip}]}, {report: done}, {at: '11:40', kind: none}]}
  - {topic: tasks, clock: '10:00', turns: [{say: when the van is at the main gate take the anchor there, kept: true}, {at: '10:10', kind: none}, {patch: {upsert: [{id: van, position: [56.5, 16.5, 1.0]}]}, steps: [{action: carry, item: anc, to: gate}]}]}
  - {topic: tasks, clock: '07:30', turns: [{say: Pump out Molly May every two hours from 8., kept: true}, {at: '08:00', steps: [{action: bail, boat: mol}]}, {report: done}, {at: '09:00', kind: none}, {at: '10:00', steps: [{action: bail, boat: mol}]}]}
  - {topic: tasks, clock: '12:00', turns: [{say: if zephyr is on the washdown wash her, steps: [{action: jet_wash, boat: rib}]}]}
  - {topic: tasks, clock: '13:00', turns: [{say: Cover Tern., steps: [{action: cover, boat: tern}]}, {report: {status: failed, step: 0, reason: the wind took it}, mentions: [[wind]]}, {say: Have another go., steps: [{action: cover, boat: tern}]}]}
  - {topic: tasks, clock: '14:00', turns: [{say: sweep the slip in half an hour, kept: true}, {say: cancel that, kind: [decline, inform]}, {at: '14:30', kind: none}]}
  - {topic: tasks, clock: '15:00', turns: [{say: 'Photograph Dipper at 16:00.', kept: true}, {restart: true}, {at: '16:00', steps: [{action: photograph, subject: skf}]}]}
  - {topic: tasks, clock: '08:00', turns: [{say: wash puffin, steps: [{action: jet_wash, boat: puf}]}, {say: after that sweep the washdown, kept: true}, {report: done, steps: [{action: sweep, area: wash}]}]}
  - {topic: learning, turns: [{say: A donk is an outboard., kind: inform}, {say: Yamaha donk to the fuel dock., steps: [{action: carry, item: ob1, to: fuel}]}]}
  - {topic: learning, turns: [{say: take the oar to the glory hole, kind: [ask, decline]}, {say: i mean the winter store, steps: [{action: carry, item: oar, to: store}]}, {new_dialog: true}, {say: buoy to the glory hole, may_confirm: true, steps: [{action: carry, item: buoy, to: store}]}]}
  - {topic: learning, turns: [{say: Call the paint shed the tin tabernacle., kind: inform}, {restart: true}, {say: Sweep the tin tabernacle., steps: [{action: sweep, area: paint}]}]}
  - {topic: learning, turns: [{say: when i say knocking off sweep the workshop then go to the office, kind: inform}, {say: knocking off, steps: [{action: sweep, area: shop}, {action: go, where: office}]}]}
  - {topic: learning, turns: [{say: Fetch me the doofer., kind: [ask, decline]}, {say: Never mind. Wash Tern., learns: false, steps: [{action: jet_wash, boat: tern}]}]}
