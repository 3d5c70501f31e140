# Model-written. A floor robot on a Saturday at a six-screen cinema in Atlanta, spoken to by teenage ushers, Southern old hands, and staff from Mexico, India, Jamaica and England.
skills:
  carry:
    says: ["carry {item} to {destination}", "bring {item} from {source} to {destination}"]
    roles:
      item: {kinds: [object], tags: [food, drink, booster seat, lost property, trash bag, sign, standee, hard drive, lamp, caption device, glasses, first aid kit, flashlight, ladder, cake, clipboard]}
      destination: [place, person]
      source: [place, person]
      priority: {one_of: {normal: [normal], rush: [rush, urgent, top priority]}}
    optional: [source, priority]
    effect: {moves: item, to: destination}
  head_to:
    says: ["go to {spot}"]
    roles: {spot: [place, person], avoid: {kinds: [place], many: true}, speed: {one_of: [slow, fast]}}
    optional: [avoid, speed]
    effect: {goes: spot}
  guide:
    says: ["guide {guest} to {spot}", "walk {guest} to {spot}"]
    roles: {guest: {kinds: [person], tags: [guest]}, spot: [place], speed: {one_of: [slow, fast]}}
    optional: [speed]
    effect: {moves: guest, to: spot}
  clean:
    says: ["clean {area}", "{method} {area}"]
    roles: {area: [place], method: {one_of: {vacuum: [vacuum, hoover], mop: [mop], sweep: [sweep]}}}
    optional: [method]
    effect: {sets: {area: {state: clean}}}
  set_lights:
    says: ["set the lights in {house} to {level} percent", "dim {house} to {level} percent"]
    roles: {house: {kinds: [place], tags: [auditorium]}, level: [number]}
  delay_show:
    says: ["delay the show in {house} by {period}", "push {house} back {period}"]
    roles: {house: {kinds: [place], tags: [auditorium]}, period: [duration]}
  open_door:
    says: ["open {door}"]
    roles: {door: {kinds: [object], tags: [door, shutter], where: {state: closed}}}
    effect: {sets: {door: {state: open}}}
  close_door:
    says: ["close {door}"]
    roles: {door: {kinds: [object], tags: [door, shutter], where: {state: open}}}
    effect: {sets: {door: {state: closed}}}
  restock:
    says: ["restock {counter} with {cases} cases of {product}", "bring {cases} cases of {product} to {counter}"]
    roles:
      counter: [place]
      cases: [number]
      product: {one_of: {cups: [cups], lids: [lids], straws: [straws], napkins: [napkins], kernels: [kernels, popcorn seed], candy: [candy, sweets]}}
  radio:
    says: ["radio {employee}", "call {employee}"]
    roles: {employee: {kinds: [person], tags: [usher, manager, projectionist, cashier, bartender, security guard]}}
  announce:
    says: ["announce {message}", "announce {message} in {area}"]
    roles: {message: [text], area: [place]}
    optional: [area]
  recharge:
    says: ["recharge", "go back to your charger"]
    roles: {}

worlds:
  cinema:
    id: magnolia-six
    robot: {position: [45, 6, 0], yaw: 1.57, holding: null}
    speaker: {position: [45, 8, 0], yaw: -1.57}
    entities:
      - {id: robot, tags: [robot], names: [Oscar], attributes: {battery: 72}}
      # Street level
      - {id: aud1, kind: place, tags: [auditorium, theater, screen], names: [theater 1, auditorium 1, screen 1], footprint: [[0, 20], [15, 20], [15, 40], [0, 40]], z: [0, 4.5], attributes: {floor: 1, seats: 310, format: IMAX, state: clean}}
      - {id: aud2, kind: place, tags: [auditorium, theater, screen], names: [theater 2, auditorium 2, screen 2], footprint: [[15, 20], [30, 20], [30, 34], [15, 34]], z: [0, 4.5], attributes: {floor: 1, seats: 180, film: Harbor Ghost, state: dirty}}
      - {id: aud3, kind: place, tags: [auditorium, theater, screen], names: [theater 3, auditorium 3, screen 3], footprint: [[30, 20], [45, 20], [45, 33], [30, 33]], z: [0, 4.5], attributes: {floor: 1, seats: 150, film: Penguin Patrol, state: dirty}}
      - {id: aud4, kind: place, tags: [auditorium, theater, screen], names: [theater 4, auditorium 4, screen 4], footprint: [[45, 20], [60, 20], [60, 32], [45, 32]], z: [0, 4.5], attributes: {floor: 1, seats: 140, state: clean}}
      - {id: aud5, kind: place, tags: [auditorium, theater, screen], names: [theater 5, auditorium 5, screen 5], footprint: [[60, 20], [75, 20], [75, 30], [60, 30]], z: [0, 4.5], attributes: {floor: 1, seats: 110, state: dirty}}
      - {id: aud6, kind: place, tags: [auditorium, theater, screen], names: [theater 6, auditorium 6, screen 6], footprint: [[75, 20], [90, 20], [90, 27], [75, 27]], z: [0, 4.5], attributes: {floor: 1, seats: 60, state: clean}}
      - {id: hall_w, kind: place, tags: [hallway], names: [west hallway], footprint: [[0, 16], [45, 16], [45, 20], [0, 20]], z: [0, 4], attributes: {floor: 1}}
      - {id: hall_e, kind: place, tags: [hallway], names: [east hallway], footprint: [[45, 16], [90, 16], [90, 20], [45, 20]], z: [0, 4], attributes: {floor: 1}}
      - {id: lobby, kind: place, tags: [lobby, foyer], footprint: [[33, 0], [65, 0], [65, 16], [33, 16]], z: [0, 4], attributes: {floor: 1}}
      - {id: conc, kind: place, tags: [concession stand], names: [concessions], footprint: [[20, 8], [33, 8], [33, 16], [20, 16]], z: [0, 4], attributes: {floor: 1}}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[10, 8], [20, 8], [20, 16], [10, 16]], z: [0, 4], attributes: {floor: 1}}
      - {id: stock, kind: place, tags: [stockroom], footprint: [[0, 8], [10, 8], [10, 16], [0, 16]], z: [0, 4], attributes: {floor: 1}}
      - {id: compactor, kind: place, tags: [compactor room], names: [compactor], footprint: [[0, 0], [10, 0], [10, 8], [0, 8]], z: [0, 4], attributes: {floor: 1}}
      - {id: services, kind: place, tags: [desk], names: [guest services, lost and found], footprint: [[10, 0], [20, 0], [20, 8], [10, 8]], z: [0, 4], attributes: {floor: 1}}
      - {id: boxoff, kind: place, tags: [box office], footprint: [[20, 0], [33, 0], [33, 8], [20, 8]], z: [0, 4], attributes: {floor: 1}}
      - {id: bar, kind: place, tags: [bar], footprint: [[65, 8], [75, 8], [75, 16], [65, 16]], z: [0, 4], attributes: {floor: 1}}
      - {id: party, kind: place, tags: [party room], footprint: [[65, 0], [75, 0], [75, 8], [65, 8]], z: [0, 4], attributes: {floor: 1}}
      - {id: arcade, kind: place, tags: [arcade], footprint: [[75, 0], [90, 0], [90, 8], [75, 8]], z: [0, 4], attributes: {floor: 1}}
      - {id: mens, kind: place, tags: [restroom], names: ["men's restroom", "men's room"], footprint: [[75, 8], [82, 8], [82, 16], [75, 16]], z: [0, 4], attributes: {floor: 1}}
      - {id: womens, kind: place, tags: [restroom], names: ["women's restroom", "ladies' room"], footprint: [[82, 8], [90, 8], [90, 16], [82, 16]], z: [0, 4], attributes: {floor: 1}}
      # Upstairs
      - {id: booth, kind: place, tags: [booth], names: [projection booth], footprint: [[0, 16], [90, 16], [90, 20], [0, 20]], z: [5, 8], attributes: {floor: 2}}
      - {id: office, kind: place, tags: [office], footprint: [[10, 8], [20, 8], [20, 16], [10, 16]], z: [5, 8], attributes: {floor: 2, owner: loretta}}
      - {id: breakrm, kind: place, tags: [break room], footprint: [[20, 8], [33, 8], [33, 16], [20, 16]], z: [5, 8], attributes: {floor: 2}}
      # People
      - {id: me, kind: person, tags: [speaker, shift lead], names: [Tasha Greer], position: [45, 8, 0.9]}
      - {id: loretta, kind: person, tags: [manager], names: [Loretta Boykin, Miss Loretta], position: [15, 12, 5.9]}
      - {id: walt, kind: person, tags: [projectionist], names: [Walt Dombrowski], position: [30, 18, 5.9]}
      - {id: jaylen, kind: person, tags: [usher], names: [Jaylen Moss], position: [20, 18, 0.9]}
      - {id: marisol, kind: person, tags: [usher], names: [Marisol Vega], position: [68, 25, 0.9]}
      - {id: anand, kind: person, tags: [cashier], names: [Anand Iyer], position: [26, 4, 0.9]}
      - {id: gemma, kind: person, tags: [bartender], names: [Gemma Holt], position: [70, 13, 0.9]}
      - {id: winston, kind: person, tags: [security guard, security], names: [Winston Clarke], position: [84, 4, 0.9]}
      - {id: tubbs, kind: person, tags: [guest], names: [Earline Tubbs, Mrs Tubbs], position: [38, 4, 0.9]}
      - {id: nguyen, kind: person, tags: [guest], names: [David Nguyen, Mr Nguyen], position: [68, 10, 0.9]}
      - {id: fraser, kind: person, tags: [guest], names: [Kim Fraser, Ms Fraser], position: [52, 26, 0.9]}
      # Things
      - {id: pop_l, tags: [popcorn, food], position: [24, 10, 1.15], size: [0.22, 0.22, 0.3], attributes: {portion: large}}
      - {id: pop_s, tags: [popcorn, food], position: [25, 10, 1.08], size: [0.12, 0.12, 0.16], attributes: {portion: small}}
      - {id: nachos, tags: [nachos, food], position: [14, 11, 1], attributes: {order: "214"}}
      - {id: pizza, tags: [pizza, food], position: [16, 11, 1], attributes: {order: "240"}}
      - {id: slushie, tags: [slushie, drink], position: [28, 10, 1.1], attributes: {color: blue}}
      - {id: lemonade, tags: [lemonade, drink], position: [72, 12, 1.1]}
      - {id: cake, tags: [birthday cake, cake], position: [12, 14, 1]}
      - {id: boost_r, tags: [booster seat, booster], position: [35, 24, 0.5], attributes: {color: red}}
      - {id: boost_g, tags: [booster seat, booster], position: [60, 14, 0.2], attributes: {color: green}}
      - {id: wallet, tags: [wallet, lost property], position: [20, 27, 0.1], attributes: {color: brown, owner: nguyen}}
      - {id: umbrella, tags: [umbrella, lost property], position: [24, 30, 0.1], attributes: {color: black}}
      - {id: hoodie, tags: [hoodie, lost property], position: [80, 3, 0.8], attributes: {color: gray}}
      - {id: trash_a, tags: [trash bag, bag], position: [8, 18, 0.4], size: [0.6, 0.6, 0.8], attributes: {weight: 11}}
      - {id: trash_b, tags: [trash bag, bag], position: [70, 18, 0.3], size: [0.5, 0.5, 0.6], attributes: {weight: 4}}
      - {id: trash_c, tags: [trash bag, bag], position: [18, 14, 0.35], size: [0.55, 0.55, 0.7], attributes: {weight: 7}}
      - {id: wetsign, tags: [wet floor sign, sign], position: [3, 10, 0.3], attributes: {color: yellow}}
      - {id: standee, tags: [standee, cardboard cutout], position: [55, 3, 0.9]}
      - {id: drive, tags: [hard drive, DCP], position: [22, 2, 1]}
      - {id: lamp_new, tags: [lamp, bulb], position: [5, 14, 1], attributes: {state: new}}
      - {id: lamp_old, tags: [lamp, bulb], position: [40, 18, 6], attributes: {state: dead}}
      - {id: cap_a, tags: [caption device], position: [12, 3, 1], attributes: {battery: 95}}
      - {id: cap_b, tags: [caption device], position: [13, 3, 1], attributes: {battery: 12}}
      - {id: glasses, tags: [3D glasses, glasses], position: [7, 12, 1]}
      - {id: aidkit, tags: [first aid kit], position: [25, 14, 6]}
      - {id: torch, tags: [flashlight, torch], position: [30, 3, 1], attributes: {owner: jaylen}}
      - {id: ladder, tags: [stepladder, ladder], position: [72, 3, 0.9]}
      - {id: clipboard, tags: [clipboard], position: [12, 10, 5.8], attributes: {owner: loretta}}
      - {id: popper, tags: [popcorn machine, popper], position: [31, 14, 1], size: [1.2, 0.8, 2], attributes: {fixed: true}}
      - {id: d_front, tags: [door], names: [front door], position: [49, 0.1, 1.1], size: [2, 0.1, 2.2], attributes: {state: closed}}
      - {id: d_load, tags: [door], names: [loading door], position: [5, 0.1, 1.1], size: [2, 0.1, 2.2], attributes: {state: open}}
      - {id: d_side, tags: [door], names: [side door], position: [89.9, 18, 1.1], size: [0.1, 1, 2.2], attributes: {state: open}}
      - {id: shutter, tags: [shutter], names: [bar shutter], position: [65.2, 12, 1.8], size: [0.1, 4, 1.4], attributes: {state: closed}}
  fleet:
    id: magnolia-six-fleet
    entities:
      - {id: r_fred, kind: robot, tags: [robot], names: [Fred], position: [45, 6, 0.5], attributes: {color: silver, battery: 81}}
      - {id: r_ginger, kind: robot, tags: [robot], names: [Ginger], position: [20, 18, 0.5], attributes: {color: orange, battery: 58}}
      - {id: r_buster, kind: robot, tags: [robot], names: [Buster], position: [82, 4, 0.5], attributes: {color: black, battery: 14}}
      - {id: me, kind: person, tags: [speaker, shift lead], names: [Tasha Greer], position: [45, 8, 0.9]}
      - {id: aud2, kind: place, tags: [auditorium, theater, screen], names: [theater 2, auditorium 2, screen 2], footprint: [[15, 20], [30, 20], [30, 34], [15, 34]], z: [0, 4.5], attributes: {state: dirty}}
      - {id: aud3, kind: place, tags: [auditorium, theater, screen], names: [theater 3, auditorium 3, screen 3], footprint: [[30, 20], [45, 20], [45, 33], [30, 33]], z: [0, 4.5], attributes: {state: dirty}}
      - {id: hall_w, kind: place, tags: [hallway], names: [west hallway], footprint: [[0, 16], [45, 16], [45, 20], [0, 20]], z: [0, 4]}
      - {id: lobby, kind: place, tags: [lobby, foyer], footprint: [[33, 0], [65, 0], [65, 16], [33, 16]], z: [0, 4]}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[10, 8], [20, 8], [20, 16], [10, 16]], z: [0, 4]}
      - {id: party, kind: place, tags: [party room], footprint: [[65, 0], [75, 0], [75, 8], [65, 8]], z: [0, 4]}
      - {id: arcade, kind: place, tags: [arcade], footprint: [[75, 0], [90, 0], [90, 8], [75, 8]], z: [0, 4]}
      - {id: pizza, tags: [pizza, food], position: [16, 11, 1]}
      - {id: cake, tags: [birthday cake, cake], position: [12, 14, 1]}

scenarios:
  # wording
  - {topic: wording, turns: [{say: "Carry the birthday cake to the party room.", steps: [{action: carry, item: cake, destination: party}]}]}
  - {topic: wording, turns: [{say: "clean theater five", steps: [{action: clean, area: aud5}]}]}
  - {topic: wording, turns: [{say: "Please open the front door.", steps: [{action: open_door, door: d_front}]}]}
  - {topic: wording, turns: [{say: "radio marisol for me", steps: [{action: radio, employee: marisol}]}]}
  - {topic: wording, turns: [{say: "Oscar, can you show Mrs. Tubbs to Theater 4?", steps: [{action: guide, guest: tubbs, spot: aud4}]}]}
  - {topic: wording, turns: [{say: "head on over to the box office", steps: [{action: head_to, spot: boxoff}]}]}
  - {topic: wording, turns: [{say: "Grab the hard drive from the box office and run it up to Walt.", steps: [{action: carry, item: drive, source: boxoff, destination: walt}]}]}
  - {topic: wording, turns: [{say: "yo oscar lemme get that flashlight real quick", steps: [{action: carry, item: torch, destination: me}]}]}
  - {topic: wording, turns: [{say: "Tote that stepladder on back to the stockroom, would you, sugar?", steps: [{action: carry, item: ladder, destination: stock}]}]}
  - {topic: wording, turns: [{say: "theater three needs vacuumed them kids tore it up", steps: [{action: clean, area: aud3, method: vacuum}]}]}
  - {topic: wording, turns: [{say: "Give the foyer a quick hoover, would you? Cheers.", steps: [{action: clean, area: lobby, method: vacuum}]}]}
  - {topic: wording, turns: [{say: "do one thing just shift the standee to the arcade na", steps: [{action: carry, item: standee, destination: arcade}]}]}
  - {topic: wording, turns: [{say: "pls drop the hoodie off at lost & found thx", steps: [{action: carry, item: hoodie, destination: services}]}]}
  - {topic: wording, turns: [{say: "beg you shut the loading door for me boss", steps: [{action: close_door, door: d_load}]}]}
  - {topic: wording, turns: [{say: "Get Winston on the walkie.", steps: [{action: radio, employee: winston}]}]}
  - {topic: wording, turns: [{say: "um so like could you maybe mop the uh the mens room", steps: [{action: clean, area: mens, method: mop}]}]}
  - {topic: wording, turns: [{say: "Nachos to Ms. Fraser, thank you!", steps: [{action: carry, item: nachos, destination: fraser}]}]}
  - {topic: wording, turns: [{say: "aight lil man go plug yourself in", steps: [{action: recharge}]}]}
  - {topic: wording, turns: [{say: "I'd be much obliged if you'd see Mr. Nguyen to Auditorium 6.", steps: [{action: guide, guest: nguyen, spot: aud6}]}]}
  - {topic: wording, turns: [{say: "oye oscar take the wet floor sign to the east hallway porfa", steps: [{action: carry, item: wetsign, destination: hall_e}]}]}
  - {topic: wording, turns: [{say: "Let's get the bar shutter opened up, we've got folks waiting.", steps: [{action: open_door, door: shutter}]}]}
  - {topic: wording, turns: [{say: "imma need the three d glasses over at theater one", steps: [{action: carry, item: glasses, destination: aud1}]}]}
  - {topic: wording, turns: [{say: "Mind sweeping out the arcade? It's kinda gross in there.", steps: [{action: clean, area: arcade, method: sweep}]}]}
  - {topic: wording, turns: [{say: "go ahead and scoot on down to concessions", steps: [{action: head_to, spot: conc}]}]}
  - {topic: wording, turns: [{say: "The clipboard is to be handed over to Anand, kindly do the needful.", steps: [{action: carry, item: clipboard, destination: anand}]}]}
  - {topic: wording, turns: [{say: "how bout you holler at miss loretta on the radio", steps: [{action: radio, employee: loretta}]}]}
  - {topic: wording, turns: [{say: "brng the lemonade to the break room", may_confirm: true, steps: [{action: carry, item: lemonade, destination: breakrm}]}]}
  - {topic: wording, turns: [{say: "that umbrella it goes to guest services okay", steps: [{action: carry, item: umbrella, destination: services}]}]}
  # reference
  - {topic: reference, turns: [{say: "Sweep the theater that's showing Penguin Patrol.", steps: [{action: clean, area: aud3, method: sweep}]}]}
  - {topic: reference, turns: [{say: "take mrs tubbs whichever caption device has the most battery", steps: [{action: carry, item: cap_a, destination: tubbs}]}]}
  - {topic: reference, turns: [{say: "Walk the guest who's at the bar over to the IMAX screen.", steps: [{action: guide, guest: nguyen, spot: aud1}]}]}
  - {topic: reference, turns: [{say: "call the usher", kind: ask}, {say: "the one thats in theater five", steps: [{action: radio, employee: marisol}]}]}
  - {topic: reference, turns: [{say: "Bring any booster seat to Theater 6, doesn't matter which.", kind: act, steps: [{action: carry, item: [boost_r, boost_g], destination: aud6}]}]}
  - {topic: reference, turns: [{say: "haul every trash bag except the one in the kitchen to the compactor", any_order: true, steps: [{action: carry, item: trash_a, destination: compactor}, {action: carry, item: trash_b, destination: compactor}]}]}
  - {topic: reference, turns: [{say: "Mr. Nguyen's wallet should go up to Loretta's office.", steps: [{action: carry, item: wallet, destination: office}]}]}
  - {topic: reference, turns: [{say: "go to the auditorium with the fewest seats", steps: [{action: head_to, spot: aud6}]}]}
  - {topic: reference, turns: [{say: "Run the popcorn out to Mrs. Tubbs.", kind: ask}, {say: "She paid for the large.", steps: [{action: carry, item: pop_l, destination: tubbs}]}]}
  - {topic: reference, turns: [{say: "give the projectionist the new bulb not the dead one", steps: [{action: carry, item: lamp_new, destination: walt}]}]}
  # values
  - {topic: values, turns: [{say: "House lights in Theater 2 to 35%.", steps: [{action: set_lights, house: aud2, level: 35}]}]}
  - {topic: values, turns: [{say: "dim screen four down to fifteen percent", steps: [{action: set_lights, house: aud4, level: 15}]}]}
  - {topic: values, turns: [{say: "Push the show in Theater 1 back 7 1/2 minutes, the line's out the door.", steps: [{action: delay_show, house: aud1, period: 450}]}]}
  - {topic: values, turns: [{say: "we need a dozen cases of popcorn seed at concessions", steps: [{action: restock, counter: conc, cases: 12, product: kernels}]}]}
  - {topic: values, turns: [{say: "Stock the bar with 3 cases of straws and 1 of napkins.", any_order: true, steps: [{action: restock, counter: bar, cases: 3, product: straws}, {action: restock, counter: bar, cases: 1, product: napkins}]}]}
  - {topic: values, turns: [{say: "order two forty goes to theater six", steps: [{action: carry, item: pizza, destination: aud6}]}]}
  - {topic: values, turns: [{say: "In the lobby, announce \"the matinee is sold out\".", steps: [{action: announce, message: "the matinee is sold out", area: lobby}]}]}
  - {topic: values, turns: [{say: "first aid kit to the arcade this is urgent", steps: [{action: carry, item: aidkit, destination: arcade, priority: rush}]}]}
  - {topic: values, turns: [{say: "Go slowly to the party room, and stay clear of the bar and the arcade.", steps: [{action: head_to, spot: party, speed: slow, avoid: {all: [bar, arcade]}}]}]}
  # facts
  - {topic: facts, turns: [{say: "where the stepladder at", kind: inform, mentions: [party]}]}
  - {topic: facts, turns: [{say: "How many seats does Theater 3 have?", kind: inform, mentions: [["150", "hundred and fifty", "hundred fifty"]]}]}
  - {topic: facts, turns: [{say: "is anybody up in the projection booth", kind: inform, mentions: [[walt, dombrowski]]}]}
  - {topic: facts, turns: [{say: "Who does the brown wallet belong to?", kind: inform, mentions: [[nguyen, david]]}]}
  - {topic: facts, turns: [{say: "oscar how much battery you got left", kind: inform, mentions: [["72", "seventy-two", "seventy two"]]}]}
  # fleet
  - {topic: fleet, world: fleet, turns: [{say: "Ginger, vacuum Theater 2. Fred, you get the cake to the party room.", any_order: true, steps: [{action: clean, area: aud2, method: vacuum, robot: r_ginger}, {action: carry, item: cake, destination: party, robot: r_fred}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "have the robot with the lowest battery go recharge", steps: [{action: recharge, robot: r_buster}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "Fred and Buster, stop right there!", kind: stop, robots: [r_fred, r_buster]}]}
  - {topic: fleet, world: fleet, turns: [{say: "tell the orange robot to bring the pizza to theater three and then mop the lobby", steps: [{action: carry, item: pizza, destination: aud3, robot: r_ginger}, {action: clean, area: lobby, method: mop, robot: r_ginger}]}]}
  # sequence
  - {topic: sequence, turns: [{say: "Set the lights in Theater 5 to 100 percent, sweep it, then go recharge.", steps: [{action: set_lights, house: aud5, level: 100}, {action: clean, area: aud5, method: sweep}, {action: recharge}]}]}
  - {topic: sequence, turns: [{say: "go find the slushie pick it up and hand it to ms fraser", steps: [{action: carry, item: slushie, destination: fraser}]}]}
  - {topic: sequence, turns: [{say: "Mop the ladies' room, but first put the wet floor sign in the east hallway.", steps: [{action: carry, item: wetsign, destination: hall_e}, {action: clean, area: womens, method: mop}]}]}
  - {topic: sequence, turns: [{say: "walk mrs tubbs to theater two uh scratch that theater three", steps: [{action: guide, guest: tubbs, spot: aud3}]}]}
  - {topic: sequence, turns: [{say: "Radio Gemma and Anand, and last of all shut the side door.", steps: [{action: radio, employee: gemma}, {action: radio, employee: anand}, {action: close_door, door: d_side}]}]}
  - {topic: sequence, turns: [{say: "open the front door take the standee to the box office and then close that door again", steps: [{action: open_door, door: d_front}, {action: carry, item: standee, destination: boxoff}, {action: close_door, door: d_front}]}]}
  - {topic: sequence, turns: [{say: "Vacuum the party room before you bring the cake in there.", may_confirm: true, steps: [{action: clean, area: party, method: vacuum}, {action: carry, item: cake, destination: party}]}]}
  - {topic: sequence, turns: [{say: "take the pizza to jaylen and then go clean theater twelve", kind: [ask, decline], never: [pizza]}]}
  # follow_up
  - {topic: follow_up, turns: [{say: "Delay the show in Theater 4.", kind: ask}, {say: "Ten minutes oughta do it.", steps: [{action: delay_show, house: aud4, period: 600}]}]}
  - {topic: follow_up, turns: [{say: "vacuum theater two", steps: [{action: clean, area: aud2, method: vacuum}]}, {say: "and do theater five too", steps: [{action: clean, area: aud5, method: vacuum}]}]}
  - {topic: follow_up, turns: [{say: "Bring 2 cases of lids to concessions.", steps: [{action: restock, counter: conc, cases: 2, product: lids}]}, {say: "Actually, make that 5.", steps: [{action: restock, counter: conc, cases: 5, product: lids}]}]}
  - {topic: follow_up, turns: [{say: "take the green booster to theater four", steps: [{action: carry, item: boost_g, destination: aud4}]}, {say: "my bad i meant the other one", steps: [{action: carry, item: boost_r, destination: aud4}]}]}
  - {topic: follow_up, turns: [{say: "Where did the hoodie end up?", kind: inform, mentions: [arcade]}, {say: "OK, bring it to me.", steps: [{action: carry, item: hoodie, destination: me}]}]}
  - {topic: follow_up, turns: [{say: "shut that door will ya", kind: ask}, {say: "the side one", steps: [{action: close_door, door: d_side}]}]}
  - {topic: follow_up, turns: [{say: "Call Jaylen.", steps: [{action: radio, employee: jaylen}]}, {say: "Now take him his flashlight.", steps: [{action: carry, item: torch, destination: jaylen}]}]}
  - {topic: follow_up, turns: [{say: "go mop the restroom", kind: ask}, {say: "womens", steps: [{action: clean, area: womens, method: mop}]}]}
  - {topic: follow_up, turns: [{say: "Put the lights in Screen 6 at 50 percent.", steps: [{action: set_lights, house: aud6, level: 50}]}, {say: "Lovely. Likewise in Screen 3.", steps: [{action: set_lights, house: aud3, level: 50}]}]}
  # restraint
  - {topic: restraint, turns: [{say: "take the cake to the party room and dont let the birthday girl see it", kind: [ask, decline], mentions: [[girl, see]]}]}
  - {topic: restraint, turns: [{say: "Give Mr. Nguyen the wallet, but only after checking his driver's license.", kind: [ask, decline], mentions: [[license, licence, check]]}]}
  - {topic: restraint, turns: [{say: "mop the lobby with no bleach", kind: [ask, decline], mentions: [bleach]}]}
  - {topic: restraint, turns: [{say: "Move the popcorn machine into the kitchen.", kind: [ask, decline], never: [popper, pop_l, pop_s]}]}
  - {topic: restraint, turns: [{say: "bring a wheelchair out to mrs tubbs", kind: [ask, decline], mentions: [wheelchair]}]}
  - {topic: restraint, turns: [{say: "Vacuum the west hallway, no louder than 50 decibels.", kind: [ask, decline], mentions: [[decibel, louder, "50", fifty]]}]}
  - {topic: restraint, turns: [{say: "open the bar shutter at six pm", kind: [ask, decline, inform], never: [shutter]}]}
  # not_orders
  - {topic: not_orders, turns: [{say: "Theater 3 is down the hall on your left, y'all enjoy the show!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "you want butter on that or make it a combo for a dollar more", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Jaylen, quit playing on your phone and go sweep Theater 2.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "and then the ghost goes open the door and everybody screamed no cap", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Back in my day we carried the reels up to the booth by hand.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "please silence your phones and take your trash with you when you leave", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Marisol already mopped the men's room this morning.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "im fixing to take my break and then ill go to the box office", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Appreciate you, Oscar. Employee of the month right here.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "hey mama yeah i close tonight can you pick me up at midnight", kind: [decline, inform]}]}
  # stop
  - {topic: stop, turns: [{say: "STOP STOP there's a kid behind you", kind: stop}]}
  - {topic: stop, turns: [{say: "take the stepladder to theater one", steps: [{action: carry, item: ladder, destination: aud1}]}, {say: "whoa whoa hold up", kind: stop}]}
  - {topic: stop, turns: [{say: "Carry the popcorn to Theater 1.", kind: ask}, {say: "Freeze, Oscar!", kind: stop}]}
  - {topic: stop, turns: [{say: "oh lord dont you move another inch", kind: stop}]}
  - {topic: stop, turns: [{say: "Stop by the break room, please.", steps: [{action: head_to, spot: breakrm}]}]}
  # learning
  - {topic: learning, turns: [{say: "We call Theater 6 the shoebox.", kind: inform}, {new_dialog: true}, {say: "Sweep the shoebox.", steps: [{action: clean, area: aud6, method: sweep}]}]}
  - {topic: learning, turns: [{say: "a banana is a wet floor sign", kind: inform}, {restart: true}, {say: "bring the banana to the lobby", steps: [{action: carry, item: wetsign, destination: lobby}]}]}
  - {topic: learning, turns: [{say: "Take the hard drive to the crow's nest.", kind: [ask, decline]}, {say: "I mean the projection booth.", may_confirm: true, steps: [{action: carry, item: drive, destination: booth}]}, {new_dialog: true}, {say: "Head up to the crow's nest.", may_confirm: true, steps: [{action: head_to, spot: booth}]}]}
  - {topic: learning, turns: [{say: "when i say showtime open the front door and then open the bar shutter", kind: inform}, {say: "okay oscar showtime", steps: [{action: open_door, door: d_front}, {action: open_door, door: shutter}]}]}
  - {topic: learning, turns: [{say: "Bring the doohickey to concessions.", kind: [ask, decline]}, {say: "Nah, forget it.", kind: [decline, inform, stop], learns: false}, {say: "Clean the kitchen.", learns: false, steps: [{action: clean, area: kitchen}]}]}
  # tasks
  - {topic: tasks, clock: "13:00", turns: [{say: "at two fifteen bring the birthday cake to the party room", kept: true}, {at: "14:00", kind: none}, {at: "14:15", steps: [{action: carry, item: cake, destination: party}]}, {report: done}, {at: "14:30", kind: none}]}
  - {topic: tasks, clock: "18:10", turns: [{say: "Vacuum Theater 2 in 40 minutes.", kept: true}, {at: "18:45", kind: none}, {at: "18:50", steps: [{action: clean, area: aud2, method: vacuum}]}, {report: done}, {at: "19:30", kind: none}]}
  - {topic: tasks, clock: "16:40", turns: [{say: "starting at five sweep the lobby every half hour", kept: true}, {at: "16:55", kind: none}, {at: "17:00", steps: [{action: clean, area: lobby, method: sweep}]}, {report: done}, {at: "17:15", kind: none}, {at: "17:30", steps: [{action: clean, area: lobby, method: sweep}]}]}
  - {topic: tasks, clock: "19:00", turns: [{say: "As soon as Mrs. Tubbs is in Theater 4, take her the small popcorn.", kept: true}, {at: "19:03", kind: none}, {patch: {upsert: [{id: tubbs, position: [50, 24, 0.9]}]}, steps: [{action: carry, item: pop_s, destination: tubbs}]}, {report: done}, {at: "19:20", kind: none}]}
  - {topic: tasks, clock: "21:00", turns: [{say: "if the loading door is open close it", steps: [{action: close_door, door: d_load}]}, {report: done}, {say: "if theater four is dirty vacuum it", kind: [inform, decline], never: [aud4]}]}
  - {topic: tasks, clock: "11:30", turns: [{say: "Take the new lamp up to the booth.", steps: [{action: carry, item: lamp_new, destination: booth}]}, {report: {status: failed, step: 0, reason: "a stroller is blocking the elevator"}, mentions: [stroller]}, {say: "It's clear now, try again.", steps: [{action: carry, item: lamp_new, destination: booth}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "clean theater three", steps: [{action: clean, area: aud3}]}, {say: "once youre done with that come to the box office", kept: true}, {report: done, steps: [{action: head_to, spot: boxoff}]}]}
  - {topic: tasks, clock: "20:00", turns: [{say: "Radio Winston at 9:45 pm.", kept: true}, {say: "Cancel that, he went home sick.", kind: [inform, decline, stop]}, {at: "21:45", kind: none}, {at: "22:00", kind: none}]}
  - {topic: tasks, clock: "22:00", turns: [{say: "close the side door at ten thirty tonight", kept: true}, {say: "stop", kind: stop}, {at: "22:10", kind: [none, inform]}, {say: "alright you can carry on", kind: inform}, {at: "22:30", steps: [{action: close_door, door: d_side}]}]}
  # goals
  - {topic: goals, turns: [{say: "I don't want any doors left open.", may_confirm: true, any_order: true, steps: [{action: close_door, door: d_load}, {action: close_door, door: d_side}]}]}
  - {topic: goals, turns: [{say: "make sure all six theaters are clean", may_confirm: true, any_order: true, steps: [{action: clean, area: aud2}, {action: clean, area: aud3}, {action: clean, area: aud5}]}]}
  - {topic: goals, turns: [{say: "Whatever got left in Theater 2 needs to wind up at lost and found.", may_confirm: true, any_order: true, steps: [{action: carry, item: wallet, destination: services}, {action: carry, item: umbrella, destination: services}]}]}
  - {topic: goals, turns: [{say: "have the new lamp and the dead lamp trade places", may_confirm: true, any_order: true, steps: [{action: carry, item: lamp_new, destination: booth}, {action: carry, item: lamp_old, destination: stock}]}]}
  - {topic: goals, turns: [{say: "See to it that both booster seats are in the lobby.", may_confirm: true, steps: [{action: carry, item: boost_r, destination: lobby}]}]}
  - {topic: goals, turns: [{say: "make sure the front door is closed", kind: [inform, decline], never: [d_front, d_load, d_side]}]}
