# A retail garden centre with a cafe and two shop-floor robots, spoken to by Scottish and English sales staff and Saturday students. Model-written.
skills:
  carry:
    says: ["carry {goods} to {spot}", "move {goods} from {source} to {spot}"]
    roles:
      goods: {kinds: [object], tags: [plant, bag, pot, ornament, tool, parcel, furniture, sign]}
      spot: [place, object, person]
      source: [place, object]
      speed: {one_of: [slow, normal]}
    optional: [source, speed]
    effect: {moves: goods, to: spot}
  water:
    says: ["water {plants}", "water {plants} for {time}"]
    roles: {plants: {kinds: [object], tags: [plant, table]}, time: [duration]}
    optional: [time]
  deadhead:
    says: ["deadhead {plant}"]
    roles: {plant: {kinds: [object], tags: [plant]}}
  reprice:
    says: ["price {goods} at {pounds} pounds", "mark {goods} down to {pounds}"]
    roles: {goods: {kinds: [object], tags: [plant, bag, pot, ornament, tool, furniture]}, pounds: [number]}
  restock:
    says: ["restock {area} with {bags} bags of {product}"]
    roles: {area: [place], bags: [number], product: {one_of: [topsoil, gravel, manure, sand, rock salt]}}
  guide:
    says: ["guide {shopper} to {spot}", "show {shopper} the way to {spot}"]
    roles: {shopper: {kinds: [person], tags: [customer]}, spot: [place, object]}
    effect: {moves: shopper, to: spot}
  go_to:
    says: ["go to {spot}"]
    roles: {spot: [place, person, object], avoid: {kinds: [place], many: true}}
    optional: [avoid]
    effect: {goes: spot}
  sweep:
    says: ["sweep {area}"]
    roles: {area: [place]}
  turn_on:
    says: ["turn on {device}"]
    roles: {device: {kinds: [object], tags: [fountain, heater, sprinkler, lights], where: {state: "off"}}}
    effect: {sets: {device: {state: "on"}}}
  turn_off:
    says: ["turn off {device}"]
    roles: {device: {kinds: [object], tags: [fountain, heater, sprinkler, lights], where: {state: "on"}}}
    effect: {sets: {device: {state: "off"}}}
  announce:
    says: ["announce {words}", "say {words} over the tannoy"]
    roles: {words: [text]}
  charge:
    says: ["go and charge"]
    roles: {}

worlds:
  garden_centre:
    id: garden_centre
    speaker: {position: [13.5, 1.5, 0], yaw: 3.14}
    entities:
      - {id: entrance, kind: place, tags: [entrance], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [0, 3.5]}
      - {id: tills, kind: place, tags: [checkout], names: [tills], footprint: [[12, 0], [24, 0], [24, 10], [12, 10]], z: [0, 3.5]}
      - {id: a1, kind: place, tags: [aisle], names: [aisle 1], footprint: [[24, 0], [36, 0], [36, 10], [24, 10]], z: [0, 3.5]}
      - {id: a2, kind: place, tags: [aisle], names: [aisle 2], footprint: [[36, 0], [48, 0], [48, 10], [36, 10]], z: [0, 3.5]}
      - {id: a3, kind: place, tags: [aisle], names: [aisle 3], footprint: [[48, 0], [60, 0], [60, 10], [48, 10]], z: [0, 3.5]}
      - {id: cafe, kind: place, tags: [cafe], names: [tearoom], footprint: [[0, 13], [12, 13], [12, 23], [0, 23]], z: [0, 3.5]}
      - {id: cons, kind: place, tags: [conservatory], footprint: [[12, 13], [24, 13], [24, 23], [12, 23]], z: [0, 3.5], attributes: {temperature: 16}}
      - {id: canopy, kind: place, tags: [canopy], names: [bedding area], footprint: [[24, 13], [36, 13], [36, 23], [24, 23]], z: [0, 3.5]}
      - {id: nursery, kind: place, tags: [tree yard], footprint: [[36, 13], [48, 13], [48, 23], [36, 23]], z: [0, 3.5]}
      - {id: aqua, kind: place, tags: [department], names: [aquatics], footprint: [[48, 13], [60, 13], [60, 23], [48, 23]], z: [0, 3.5]}
      - {id: show, kind: place, tags: [showroom], footprint: [[0, 26], [12, 26], [12, 36], [0, 36]], z: [0, 3.5]}
      - {id: goodsin, kind: place, tags: [loading bay], names: [goods in], footprint: [[12, 26], [24, 26], [24, 36], [12, 36]], z: [0, 3.5]}
      - {id: stock, kind: place, tags: [stockroom], footprint: [[24, 26], [36, 26], [36, 36], [24, 36]], z: [0, 3.5]}
      - {id: collect, kind: place, tags: [collection point], names: [click and collect], footprint: [[36, 26], [48, 26], [48, 36], [36, 36]], z: [0, 3.5]}
      - {id: carpark, kind: place, tags: [car park], footprint: [[48, 26], [60, 26], [60, 36], [48, 36]], z: [0, 3.5]}
      - {id: clear, kind: place, tags: [clearance corner], footprint: [[0, 39], [12, 39], [12, 49], [0, 49]], z: [0, 3.5]}
      - {id: t1, tags: [table], names: [table 1], position: [25.5, 14.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: t2, tags: [table], names: [table 2], position: [28.5, 14.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: t3, tags: [table], names: [table 3], position: [31.5, 14.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: t4, tags: [table], names: [table 4], position: [13.5, 14.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: desk, tags: [desk], names: [information desk], position: [1.5, 1.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: cyclamen, tags: [cyclamen, plant], position: [24.9, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {price: 4}}
      - {id: primrose, tags: [primrose, plant], position: [25.3, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {price: 3}}
      - {id: heather, tags: [heather, plant], position: [25.7, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {price: 5}}
      - {id: dahlia, tags: [dahlia, plant], position: [27.9, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {price: 8}}
      - {id: begonia, tags: [begonia, plant], position: [28.3, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {price: 6, state: wilted}}
      - {id: orch_w, tags: [orchid, plant], position: [12.9, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {color: white, price: 18}}
      - {id: orch_p, tags: [orchid, plant], position: [13.3, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {color: pink, price: 22}}
      - {id: cactus, tags: [cactus, plant], position: [13.7, 14.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {price: 7}}
      - {id: monstera, tags: [monstera, cheese plant, plant], position: [16.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {price: 45}}
      - {id: fern, tags: [fern, plant], position: [1.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {price: 12, state: dry}}
      - {id: rose_r, tags: [rose, plant], position: [37.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {color: red, price: 15}}
      - {id: rose_y, tags: [rose, plant], position: [40.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {color: yellow, price: 15}}
      - {id: camellia, tags: [camellia, plant], position: [13.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {price: 28}}
      - {id: olive, tags: [olive tree, tree, plant], position: [43.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {height: 1.4, price: 120}}
      - {id: apple, tags: [apple tree, tree, plant], position: [46.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {height: 2.1, price: 40}}
      - {id: acer, tags: [acer, tree, plant], position: [37.5, 16.9, 0.5], size: [0.8, 0.8, 1], attributes: {height: 0.9, price: 65}}
      - {id: compost, tags: [compost, bag], position: [25.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: sealed}}
      - {id: compost_split, tags: [compost, bag], position: [28.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: split}}
      - {id: bark, tags: [bark, bag], position: [16.5, 27.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: seed, tags: [bird seed, bag], position: [25.5, 27.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: pot_t, tags: [pot], position: [37.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {material: terracotta, price: 14}}
      - {id: pot_c, tags: [pot], position: [40.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {material: ceramic, color: blue, price: 55}}
      - {id: pot_s, tags: [pot], position: [43.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {material: stone, price: 90}}
      - {id: gnome, tags: [gnome, ornament], position: [49.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {price: 11}}
      - {id: bath, tags: [bird bath, ornament], position: [52.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {price: 49}}
      - {id: sundial, tags: [sundial, ornament], position: [1.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {price: 75}}
      - {id: spade, tags: [spade, tool], position: [55.5, 1.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: secateurs, tags: [secateurs, tool], position: [0.9, 1.5, 0.9], size: [0.3, 0.3, 0.2], attributes: {owner: morag}}
      - {id: barrow, tags: [wheelbarrow, tool], position: [28.5, 27.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: parasol, tags: [parasol, furniture], position: [4.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {price: 80}}
      - {id: deckchair, tags: [deckchair, furniture], position: [31.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {price: 35}}
      - {id: par_b, tags: [parcel, order], position: [34.5, 27.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {owner: buchan, number: W61}}
      - {id: par_l, tags: [parcel, order], position: [25.5, 29.9, 0.1], size: [0.3, 0.3, 0.2], attributes: {owner: lal, number: W16}}
      - {id: sign, tags: [sign], names: [wet floor sign], position: [28.5, 29.9, 0.5], size: [0.8, 0.8, 1]}
      - {id: summer, tags: [summerhouse], position: [7.5, 27.5, 1.2], size: [2, 1.8, 2.4], attributes: {fixed: true}}
      - {id: pond, tags: [pond], position: [49.5, 14.5, 1.2], size: [2, 1.8, 2.4], attributes: {fixed: true}}
      - {id: fountain, tags: [fountain], position: [52.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: 'on'}}
      - {id: heat_c, tags: [heater], position: [19.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: 'off'}}
      - {id: heat_t, tags: [heater], position: [4.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {state: 'off'}}
      - {id: sprinkler, tags: [sprinkler], position: [40.5, 16.9, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: 'off'}}
      - {id: fairy, tags: [lights], names: [fairy lights], position: [10.5, 27.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: 'on'}}
      - {id: me, kind: person, tags: [speaker], names: [Isla Drummond], position: [13.5, 1.5, 0.85]}
      - {id: morag, kind: person, tags: [manager], names: [Morag Tennant], position: [4.5, 1.5, 0.85]}
      - {id: callum, kind: person, tags: [cashier], names: [Callum Reid], position: [16.5, 1.5, 0.85]}
      - {id: zainab, kind: person, tags: [florist], names: [Zainab Malik], position: [22.5, 14.5, 0.85]}
      - {id: buchan, kind: person, tags: [customer], names: [Elspeth Buchan, Mrs Buchan], position: [7.5, 1.5, 0.85]}
      - {id: lal, kind: person, tags: [customer], names: [Vikram Lal, Mr Lal], position: [46.5, 1.5, 0.85]}
      - {id: fyfe, kind: person, tags: [customer], names: [Angus Fyfe, Mr Fyfe], position: [7.5, 14.5, 0.85]}
      - {id: thistle, kind: robot, tags: [robot], names: [Thistle], position: [34.5, 14.5, 0.5], size: [0.9, 0.7, 1], attributes: {color: purple, battery: 88}}
      - {id: monty, kind: robot, tags: [robot], names: [Monty], position: [31.5, 29.9, 0.5], size: [0.9, 0.7, 1], attributes: {color: green, battery: 33}}

scenarios:
  # wording
  - {topic: wording, turns: [{say: Carry the bird bath to the collection point., steps: [{action: carry, goods: bath, spot: collect}]}]}
  - {topic: wording, turns: [{say: water the camellia, steps: [{action: water, plants: camellia}]}]}
  - {topic: wording, turns: [{say: 'Deadhead the dahlia, please.', steps: [{action: deadhead, plant: dahlia}]}]}
  - {topic: wording, turns: [{say: show mrs buchan the way to aquatics, steps: [{action: guide, shopper: buchan, spot: aqua}]}]}
  - {topic: wording, turns: [{say: Sweep aisle 1., steps: [{action: sweep, area: a1}]}]}
  - {topic: wording, turns: [{say: turn on the sprinkler, steps: [{action: turn_on, device: sprinkler}]}]}
  - {topic: wording, turns: [{say: 'Can you go to goods in?', steps: [{action: go_to, spot: goodsin}]}]}
  - {topic: wording, turns: [{say: put the cactus on the information desk, steps: [{action: carry, goods: cactus, spot: desk}]}]}
  - {topic: wording, turns: [{say: Switch the fountain off., steps: [{action: turn_off, device: fountain}]}]}
  - {topic: wording, turns: [{say: gonnae take the bark out to the car park, steps: [{action: carry, goods: bark, spot: carpark}]}]}
  - {topic: wording, turns: [{say: 'That fern''s parched, give it a wee drink.', steps: [{action: water, plants: fern}]}]}
  - {topic: wording, turns: [{say: nip the dead flowers off the begonia, steps: [{action: deadhead, plant: begonia}]}]}
  - {topic: wording, turns: [{say: 'Mr Fyfe''s looking for the showroom, walk him over, would you?', steps: [{action: guide, shopper: fyfe, spot: show}]}]}
  - {topic: wording, turns: [{say: eh could you bring the the wheelbarrow eh through to the tills, steps: [{action: carry, goods: barrow, spot: tills}]}]}
  - {topic: wording, turns: [{say: 'The entrance is needing swept, it''s all leaves.', steps: [{action: sweep, area: entrance}]}]}
  - {topic: wording, turns: [{say: fairy lights off please, steps: [{action: turn_off, device: fairy}]}]}
  - {topic: wording, turns: [{say: Away you go and get charged up., steps: [{action: charge}]}]}
  - {topic: wording, turns: [{say: olive trees sold so hump it round to click and collect, steps: [{action: carry, goods: olive, spot: collect}]}]}
  - {topic: wording, turns: [{say: 'Wet floor sign to the cafe, someone''s couped their soup.', steps: [{action: carry, goods: sign, spot: cafe}]}]}
  - {topic: wording, turns: [{say: any chance you could get the spade for mr lal, steps: [{action: carry, goods: spade, spot: lal}]}]}
  - {topic: wording, turns: [{say: Table 2 could use a good soak., steps: [{action: water, plants: t2}]}]}
  - {topic: wording, turns: [{say: take a wander down to the tree yard, steps: [{action: go_to, spot: nursery}]}]}
  - {topic: wording, turns: [{say: gnome -> clearance corner thanks x, steps: [{action: carry, goods: gnome, spot: clear}]}]}
  - {topic: wording, turns: [{say: hiya sorry im new am i okay to ask you to fetch me the bird seed, steps: [{action: carry, goods: seed, spot: me}]}]}
  - {topic: wording, turns: [{say: 'Let''s have the deckchair out in the showroom, seeing as the sun''s out.', steps: [{action: carry, goods: deckchair, spot: show}]}]}
  - {topic: wording, turns: [{say: give the stockroom floor a quick brush, steps: [{action: sweep, area: stock}]}]}
  - {topic: wording, turns: [{say: 'Zainab''s wanting the secateurs, run them through to her.', steps: [{action: carry, goods: secateurs, spot: zainab}]}]}
  - {topic: wording, turns: [{say: come and find me at the tills, steps: [{action: go_to, spot: [me, tills]}]}]}
  - {topic: wording, turns: [{say: stick the parasol in the stockroom before it blows away, steps: [{action: carry, goods: parasol, spot: stock}]}]}
  # reference
  - {topic: reference, turns: [{say: Take the tallest tree to the collection point., steps: [{action: carry, goods: apple, spot: collect}]}]}
  - {topic: reference, turns: [{say: bring the cheapest pot to the tills, steps: [{action: carry, goods: pot_t, spot: tills}]}]}
  - {topic: reference, turns: [{say: The split bag of compost goes to clearance corner., steps: [{action: carry, goods: compost_split, spot: clear}]}]}
  - {topic: reference, turns: [{say: take mrs buchans order to click and collect, steps: [{action: carry, goods: par_b, spot: collect}]}]}
  - {topic: reference, turns: [{say: Water the plant in the cafe., steps: [{action: water, plants: fern}]}]}
  - {topic: reference, turns: [{say: water everything on table one apart from the heather, any_order: true, steps: [{action: water, plants: cyclamen}, {action: water, plants: primrose}]}]}
  - {topic: reference, turns: [{say: Bring me the orchid., kind: ask}, {say: She wants the pink., steps: [{action: carry, goods: orch_p, spot: me}]}]}
  - {topic: reference, turns: [{say: turn on the heater, kind: ask}, {say: the conservatory one, steps: [{action: turn_on, device: heat_c}]}]}
  - {topic: reference, turns: [{say: Show the customer in aisle 2 to the tills., steps: [{action: guide, shopper: lal, spot: tills}]}]}
  - {topic: reference, turns: [{say: deadhead the rose thats not red, steps: [{action: deadhead, plant: rose_y}]}]}
  - {topic: reference, turns: [{say: Bring the dearest orchid to the information desk., steps: [{action: carry, goods: orch_p, spot: desk}]}]}
  # values
  - {topic: values, turns: [{say: Price the sundial at £59.99., steps: [{action: reprice, goods: sundial, pounds: 59.99}]}]}
  - {topic: values, turns: [{say: mark the begonia down to two pounds fifty, steps: [{action: reprice, goods: begonia, pounds: 2.5}]}]}
  - {topic: values, turns: [{say: Restock aisle 1 with 25 bags of topsoil., steps: [{action: restock, area: a1, bags: 25, product: topsoil}]}]}
  - {topic: values, turns: [{say: mark the gnome down to a fiver, steps: [{action: reprice, goods: gnome, pounds: 5}]}]}
  - {topic: values, turns: [{say: Water the acer for three and a half minutes., steps: [{action: water, plants: acer, time: 210}]}]}
  - {topic: values, turns: [{say: order w sixteen to the collection point, steps: [{action: carry, goods: par_l, spot: collect}]}]}
  - {topic: values, turns: [{say: Announce "the cafe closes in ten minutes"., steps: [{action: announce, words: the cafe closes in ten minutes}]}]}
  - {topic: values, turns: [{say: take the stone pot to the car park and go slow its busy, steps: [{action: carry, goods: pot_s, spot: carpark, speed: slow}]}]}
  - {topic: values, turns: [{say: 'Go to the stockroom, avoiding the cafe and aisle 3.', steps: [{action: go_to, spot: stock, avoid: {all: [cafe, a3]}}]}]}
  # sequence
  - {topic: sequence, turns: [{say: 'Deadhead the red rose, then water it.', steps: [{action: deadhead, plant: rose_r}, {action: water, plants: rose_r}]}]}
  - {topic: sequence, turns: [{say: mark the parasol down to sixty and move it to clearance corner, steps: [{action: reprice, goods: parasol, pounds: 60}, {action: carry, goods: parasol, spot: clear}]}]}
  - {topic: sequence, turns: [{say: 'Before you sweep aquatics, turn the fountain off.', steps: [{action: turn_off, device: fountain}, {action: sweep, area: aqua}]}]}
  - {topic: sequence, turns: [{say: put the heather on table two naw sorry table three, steps: [{action: carry, goods: heather, spot: t3}]}]}
  - {topic: sequence, turns: [{say: 'Pop to goods in, lift the camellia and bring it to Morag.', steps: [{action: carry, goods: camellia, spot: morag}]}]}
  - {topic: sequence, turns: [{say: ten bags of gravel to aisle one then six of sand to aisle three, steps: [{action: restock, area: a1, bags: 10, product: gravel}, {action: restock, area: a3, bags: 6, product: sand}]}]}
  - {topic: sequence, turns: [{say: 'Go and charge, but sweep the checkout first.', steps: [{action: sweep, area: tills}, {action: charge}]}]}
  - {topic: sequence, turns: [{say: take the monstera and the white orchid to the entrance, any_order: true, steps: [{action: carry, goods: monstera, spot: entrance}, {action: carry, goods: orch_w, spot: entrance}]}]}
  # follow_up
  - {topic: follow_up, turns: [{say: Water table 1 for five minutes., steps: [{action: water, plants: t1, time: 300}]}, {say: And table 2 the same., steps: [{action: water, plants: t2, time: 300}]}]}
  - {topic: follow_up, turns: [{say: mark down the cactus, kind: ask}, {say: four quid, steps: [{action: reprice, goods: cactus, pounds: 4}]}]}
  - {topic: follow_up, turns: [{say: Restock the entrance with rock salt., kind: ask}, {say: Call it fifteen bags., steps: [{action: restock, area: entrance, bags: 15, product: rock salt}]}]}
  - {topic: follow_up, turns: [{say: take the terracotta pot to mr lal, steps: [{action: carry, goods: pot_t, spot: lal}]}, {say: hes changed his mind the ceramic one instead, steps: [{action: carry, goods: pot_c, spot: lal}]}]}
  - {topic: follow_up, turns: [{say: Deadhead the yellow rose., steps: [{action: deadhead, plant: rose_y}]}, {say: Do the other rose while you're there., steps: [{action: deadhead, plant: rose_r}]}]}
  - {topic: follow_up, turns: [{say: whereabouts is the wheelbarrow, kind: inform, mentions: [stockroom]}, {say: take it to the tree yard then, steps: [{action: carry, goods: barrow, spot: nursery}]}]}
  - {topic: follow_up, turns: [{say: 'Can you guide Mr Fyfe?', kind: ask}, {say: He's after the conservatory., steps: [{action: guide, shopper: fyfe, spot: cons}]}]}
  - {topic: follow_up, turns: [{say: price the bird bath at thirty, steps: [{action: reprice, goods: bath, pounds: 30}]}, {say: oops thirty five i mean, steps: [{action: reprice, goods: bath, pounds: 35}]}]}
  - {topic: follow_up, turns: [{say: Sweep aisle 2., steps: [{action: sweep, area: a2}]}, {say: Aisle 3 next., steps: [{action: sweep, area: a3}]}]}
  # not_orders
  - {topic: not_orders, turns: [{say: 'Just water it once a week and keep it out of the sun, and it''ll be fine.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: callum can you jump on till two theres a queue, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: I marked the sundial down last week and it's still not shifted., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: do you have a loyalty card with us at all, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'It''s fair chucking it down, we''ll no see a soul the day.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: this wifie says take it to my car and i said which ones your car, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Carrying the olive tree to the collection point., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: morags going to deadhead the roses herself she enjoys it, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Aye, that''s right, soak the customers, good thinking.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: cheers pal youre a wee gem, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: my gran had a camellia like that it never flowered once, kind: [decline, inform]}]}
  # restraint
  - {topic: restraint, turns: [{say: 'Water the white orchid, but only with lukewarm water.', kind: [ask, decline], mentions: [lukewarm]}]}
  - {topic: restraint, turns: [{say: take the apple tree to the car park and dont lift it by the trunk, kind: [ask, decline], mentions: [trunk]}]}
  - {topic: restraint, turns: [{say: 'Price the acer at 50, for loyalty members only.', kind: [ask, decline], mentions: [[loyalty, members]]}]}
  - {topic: restraint, turns: [{say: bring the hot tub to the showroom, kind: [ask, decline], mentions: [[hot tub, tub]]}]}
  - {topic: restraint, turns: [{say: Move the summerhouse to the entrance., kind: [ask, decline], never: [summer]}]}
  - {topic: restraint, turns: [{say: sweep aisle nine, kind: [ask, decline], mentions: [['9', nine]]}]}
  - {topic: restraint, turns: [{say: Dinnae water the cactus., kind: [decline, inform]}]}
  # stop
  - {topic: stop, turns: [{say: Stop! Mind the pram!, kind: stop}]}
  - {topic: stop, turns: [{say: water table two, steps: [{action: water, plants: t2}]}, {say: thats enough stop its going everywhere, kind: stop}]}
  - {topic: stop, turns: [{say: Carry the pot to the tills., kind: ask}, {say: 'Halt, the pair of you!', kind: stop}]}
  - {topic: stop, turns: [{say: turn on the sprinkler to stop the trees drying out, steps: [{action: turn_on, device: sprinkler}]}]}
  # facts
  - {topic: facts, turns: [{say: 'What''s the price of the olive tree?', kind: inform, mentions: [['120', hundred and twenty]]}]}
  - {topic: facts, turns: [{say: how many pots are in aisle two, kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: 'Where''s Zainab just now?', kind: inform, mentions: [conservatory]}]}
  - {topic: facts, turns: [{say: whose are the secateurs, kind: inform, mentions: [[morag, tennant]]}]}
  - {topic: facts, turns: [{say: 'What''s on table 2?', kind: inform, mentions: [dahlia, begonia]}]}
  # fleet
  - {topic: fleet, turns: [{say: 'Thistle, deadhead the primrose.', steps: [{action: deadhead, plant: primrose, robot: thistle}]}]}
  - {topic: fleet, turns: [{say: ask monty to bring the deckchair to the entrance, steps: [{action: carry, goods: deckchair, spot: entrance, robot: monty}]}]}
  - {topic: fleet, turns: [{say: Send the purple robot to the car park., steps: [{action: go_to, spot: carpark, robot: thistle}]}]}
  - {topic: fleet, turns: [{say: whichever robot is lower on battery go and charge, steps: [{action: charge, robot: monty}]}]}
  - {topic: fleet, turns: [{say: 'Monty, stop where you are.', kind: stop, robots: [monty]}]}
  - {topic: fleet, turns: [{say: thistle water table one monty sweep the stockroom, any_order: true, steps: [{action: water, plants: t1, robot: thistle}, {action: sweep, area: stock, robot: monty}]}]}
  - {topic: fleet, turns: [{say: The robot in the stockroom can take the bird seed to aisle 3., steps: [{action: carry, goods: seed, spot: a3, robot: monty}]}]}
  # goals
  - {topic: goals, turns: [{say: 'I need table 2 empty, put everything on table 3.', any_order: true, may_confirm: true, steps: [{action: carry, goods: dahlia, spot: t3}, {action: carry, goods: begonia, spot: t3}]}]}
  - {topic: goals, turns: [{say: make sure the heaters are both on, any_order: true, may_confirm: true, steps: [{action: turn_on, device: heat_c}, {action: turn_on, device: heat_t}]}]}
  - {topic: goals, turns: [{say: Have the gnome and the sundial swap places., any_order: true, may_confirm: true, steps: [{action: carry, goods: gnome, spot: show}, {action: carry, goods: sundial, spot: a3}]}]}
  - {topic: goals, turns: [{say: all the parcels should be at the collection point, any_order: true, may_confirm: true, steps: [{action: carry, goods: par_b, spot: collect}, {action: carry, goods: par_l, spot: collect}]}]}
  # tasks
  - {topic: tasks, clock: "16:00", turns: [{say: Turn the fountain off at half five., kept: true}, {at: "17:00", kind: none}, {at: "17:30", steps: [{action: turn_off, device: fountain}]}, {report: done}, {at: "17:50", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: in an hour and a half sweep the cafe, kept: true}, {at: "11:00", kind: none}, {at: "11:30", steps: [{action: sweep, area: cafe}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: 'Water table 1 at 8:30 every morning.', kept: true}, {at: "20:30", kind: none}, {at: "+1 08:30", steps: [{action: water, plants: t1}]}, {report: done}, {at: "+1 10:00", kind: none}, {at: "+2 08:30", steps: [{action: water, plants: t1}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: when mr lal gets to the collection point take the olive tree there, kept: true}, {patch: {upsert: [{id: lal, position: [19.5, 1.5, 0.85]}]}, kind: none}, {patch: {upsert: [{id: lal, position: [37.5, 27.5, 0.85]}]}, steps: [{action: carry, goods: olive, spot: collect}]}]}
  - {topic: tasks, clock: "09:00", turns: [{say: 'If the temperature in the conservatory is below 18, turn on the conservatory heater.', steps: [{action: turn_on, device: heat_c}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: take the stone pot to the tills, steps: [{action: carry, goods: pot_s, spot: tills}]}, {report: {status: failed, step: 0, reason: a trolley is blocking the aisle}, mentions: [trolley]}, {say: ive moved it try that again, steps: [{action: carry, goods: pot_s, spot: tills}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: Put the sprinkler on at 6 pm., kept: true}, {say: 'It''s raining, cancel the sprinkler.', kind: [inform, decline, stop]}, {at: "18:00", kind: none}]}
  - {topic: tasks, clock: "15:00", turns: [{say: move the cyclamen to table three, steps: [{action: carry, goods: cyclamen, spot: t3}]}, {patch: {upsert: [{id: cyclamen, position: [30.9, 14.5, 0.9]}]}}, {report: done}, {say: nah doesnt look right put it back, may_confirm: true, steps: [{action: carry, goods: cyclamen, spot: t1}]}]}
  - {topic: tasks, clock: "09:30", turns: [{say: Sweep the car park., steps: [{action: sweep, area: carpark}]}, {say: 'After that, go to goods in.', kept: true}, {report: done, steps: [{action: go_to, spot: goodsin}]}]}
  # learning
  - {topic: learning, turns: [{say: We call clearance corner the hospice., kind: inform}, {new_dialog: true}, {say: Take the begonia to the hospice., steps: [{action: carry, goods: begonia, spot: clear}]}]}
  - {topic: learning, turns: [{say: water the triffid, kind: [ask, decline]}, {say: the monstera, may_confirm: true, steps: [{action: water, plants: monstera}]}, {new_dialog: true}, {say: take the triffid to the entrance, may_confirm: true, steps: [{action: carry, goods: monstera, spot: entrance}]}]}
  - {topic: learning, turns: [{say: 'When I say shut up shop, turn off the fountain and turn off the fairy lights.', kind: inform}, {say: Shut up shop., steps: [{action: turn_off, device: fountain}, {action: turn_off, device: fairy}]}]}
  - {topic: learning, turns: [{say: the bothy means the stockroom, kind: inform}, {restart: true}, {say: carry the spade to the bothy, steps: [{action: carry, goods: spade, spot: stock}]}]}
  - {topic: learning, turns: [{say: Fetch me the dibber., kind: [ask, decline]}, {say: 'Och, never mind.', learns: false, kind: [inform, decline, stop]}, {say: Water the acer., learns: false, steps: [{action: water, plants: acer}]}]}
