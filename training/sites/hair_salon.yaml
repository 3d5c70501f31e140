# Model-written. An assistant robot in a busy neighborhood hair salon in an American city: the owner, a colorist, an apprentice and three clients.
skills:
  hand:
    says: ["bring {item} to {recipient}", "get {recipient} {item} from {source}"]
    roles: {item: {kinds: [object], where: {portable: true}}, recipient: [person], source: [object, place]}
    optional: [source]
    effect: {moves: item, to: recipient}
  place:
    says: ["put {item} on {destination}", "move {item} from {source} to {destination}"]
    roles: {item: {kinds: [object], where: {portable: true}}, destination: [object, place, position], source: [object, place]}
    optional: [source]
    effect: {moves: item, to: destination}
  sweep:
    says: ["sweep {area}", "sweep up the hair at {area}"]
    roles: {area: [place], avoid: {kinds: [object, person], many: true}}
    optional: [avoid]
    effect: {goes: area}
  disinfect:
    says: ["disinfect {tool}", "sanitize {tool} with {method}"]
    roles:
      tool: {kinds: [object], tags: [comb, brush, shears, clippers]}
      method: {one_of: {barbicide: [barbicide], uv: [uv, uv light], spray: [spray]}}
    optional: [method]
    effect: {sets: {tool: {state: clean}}}
  mix:
    says: ["mix {amount} grams of {product}", "mix {amount} grams of {product} with {developer}"]
    roles:
      product: {kinds: [object], tags: [hair color, toner, bleach]}
      amount: [number]
      developer: {kinds: [object], tags: [developer]}
    optional: [developer]
  run_dryer:
    says: ["run {dryer} for {time}", "set {dryer} for {time} on {heat}"]
    roles:
      dryer: {kinds: [object], tags: [hood dryer, steamer]}
      time: [duration]
      heat: {one_of: [low, medium, high]}
    optional: [heat]
    effect: {sets: {dryer: {state: "on"}}}
  heat_iron:
    says: ["heat {iron} to {temperature} degrees"]
    roles: {iron: {kinds: [object], tags: [flat iron, curling iron]}, temperature: [number]}
    effect: {sets: {iron: {state: "on"}}}
  turn_off:
    says: ["turn off {device}"]
    roles: {device: {kinds: [object], tags: [flat iron, curling iron, hood dryer, steamer, wax warmer, ring light, sign], where: {state: "on"}}}
    effect: {sets: {device: {state: "off"}}}
  escort:
    says: ["show {client} to {seat}", "walk {client} over to {seat}"]
    roles: {client: {kinds: [person], tags: [client]}, seat: [place, object]}
    effect: {moves: client, to: seat}
  raise_chair:
    says: ["raise {chair} by {height}"]
    roles: {chair: {kinds: [object], tags: [styling chair]}, height: [distance]}
  charge:
    says: ["charge {client} {price} dollars", "ring up {client} for {price} dollars"]
    roles:
      client: {kinds: [person], tags: [client]}
      price: [number]
      payment: {one_of: {card: [card, credit, debit], cash: [cash]}}
    optional: [payment]
  go_to:
    says: ["go to {target}", "come to {target}"]
    roles: {target: [place, person, object]}
    effect: {goes: target}

worlds:
  salon:
    id: crown-and-comb
    robot: {position: [4.5, 4.5, 0], yaw: 3.14, holding: null}
    speaker: {position: [2.3, 4, 0], yaw: 0}
    entities:
      - {id: robot, names: [Zuzu]}
      - {id: tasha, kind: person, tags: [speaker, stylist], names: [Tasha Broussard], position: [2.3, 4, 0.85]}
      - {id: mateo, kind: person, tags: [colorist], names: [Mateo Quiroga], position: [7, 10.5, 0.9]}
      - {id: linh, kind: person, tags: [apprentice], names: [Linh Pham], position: [6.6, 4.5, 0.8]}
      - {id: odell, kind: person, tags: [client], names: [Mrs. Odell, Loretta Odell, Miss Loretta], position: [1.5, 4, 0.8], attributes: {age: 78}}
      - {id: priya, kind: person, tags: [client], names: [Priya Raman], position: [1.2, 1.6, 0.8], attributes: {age: 34}}
      - {id: gus, kind: person, tags: [client], names: [Gus Kowalski, Mr. Kowalski], position: [1.5, 8, 0.85], attributes: {age: 61}}
      - {id: waiting, kind: place, tags: [waiting area], footprint: [[0, 0], [5, 0], [5, 3], [0, 3]], z: [0, 3]}
      - {id: reception, kind: place, tags: [reception], footprint: [[5, 0], [9, 0], [9, 3], [5, 3]], z: [0, 3]}
      - {id: st1, kind: place, tags: [station], names: [station 1], footprint: [[0, 3], [3, 3], [3, 5], [0, 5]], z: [0, 3], attributes: {owner: tasha}}
      - {id: st2, kind: place, tags: [station], names: [station 2], footprint: [[0, 5], [3, 5], [3, 7], [0, 7]], z: [0, 3], attributes: {owner: mateo}}
      - {id: st3, kind: place, tags: [station], names: [station 3], footprint: [[0, 7], [3, 7], [3, 9], [0, 9]], z: [0, 3], attributes: {owner: linh}}
      - {id: shampoo_area, kind: place, tags: [shampoo area], footprint: [[6, 3], [9, 3], [9, 6], [6, 6]], z: [0, 3]}
      - {id: drying, kind: place, tags: [drying area], footprint: [[6, 6], [9, 6], [9, 9], [6, 9]], z: [0, 3]}
      - {id: colorbar, kind: place, tags: [color bar], footprint: [[5, 9], [9, 9], [9, 12], [5, 12]], z: [0, 3]}
      - {id: breakroom, kind: place, tags: [break room], footprint: [[0, 9], [5, 9], [5, 12], [0, 12]], z: [0, 3]}
      - {id: chair1, tags: [styling chair], names: [chair 1], position: [1.5, 4, 0.3], size: [0.65, 0.65, 0.6], attributes: {owner: tasha, facing: 3.14}}
      - {id: chair2, tags: [styling chair], names: [chair 2], position: [1.5, 6, 0.3], size: [0.65, 0.65, 0.6], attributes: {owner: mateo, facing: 3.14}}
      - {id: chair3, tags: [styling chair], names: [chair 3], position: [1.5, 8, 0.3], size: [0.65, 0.65, 0.6], attributes: {owner: linh, facing: 3.14}}
      - {id: cart_black, tags: [cart], position: [0.6, 3.5, 0.45], size: [0.6, 0.6, 0.9], attributes: {color: black, owner: tasha}}
      - {id: cart_silver, tags: [cart], position: [0.6, 6.5, 0.45], size: [0.6, 0.6, 0.9], attributes: {color: silver, owner: mateo}}
      - {id: desk, tags: [front desk], position: [7, 1.5, 0.5], size: [2, 0.7, 1]}
      - {id: couch, tags: [couch], position: [1.6, 0.6, 0.25], size: [2, 0.8, 0.5]}
      - {id: coffeetable, tags: [coffee table], position: [2.6, 1.8, 0.2], size: [1, 0.6, 0.4]}
      - {id: shelf, tags: [shelf], position: [7, 11.7, 0.6], size: [3, 0.4, 1.2]}
      - {id: basin, tags: [shampoo bowl], position: [8.5, 4, 0.8], size: [0.6, 0.6, 0.3]}
      - {id: rack, tags: [towel rack], position: [8.6, 5.4, 0.6], size: [0.5, 0.9, 1.2]}
      - {id: hamper, tags: [hamper], position: [6.4, 5.6, 0.35], size: [0.5, 0.5, 0.7]}
      - {id: trash, tags: [trash can], position: [5.4, 9.5, 0.3], size: [0.4, 0.4, 0.6]}
      - {id: fridge, tags: [fridge], position: [0.5, 11.5, 0.8], size: [0.7, 0.7, 1.6]}
      - {id: plant, tags: [plant], position: [4.4, 0.5, 0.6], size: [0.5, 0.5, 1.2]}
      - {id: hood1, tags: [hood dryer], names: [dryer 1], position: [8.4, 6.6, 0.7], size: [0.7, 0.7, 1.4], attributes: {state: "off", color: white}}
      - {id: hood2, tags: [hood dryer], names: [dryer 2], position: [8.4, 7.5, 0.7], size: [0.7, 0.7, 1.4], attributes: {state: "on", color: black}}
      - {id: steamer, tags: [steamer], position: [8.4, 8.5, 0.7], size: [0.5, 0.5, 1.4], attributes: {state: "off"}}
      - {id: wax, tags: [wax warmer], position: [5.4, 11, 0.9], attributes: {state: "on"}}
      - {id: ringlight, tags: [ring light], position: [2.7, 6.7, 1.5], attributes: {state: "on"}}
      - {id: sign, tags: [sign], names: [neon sign], position: [6, 0.1, 2], attributes: {state: "on"}}
      - {id: flatiron, tags: [flat iron], position: [0.45, 3.35, 0.92], size: [0.25, 0.04, 0.04], attributes: {portable: true, state: "on"}}
      - {id: curler, tags: [curling iron], position: [0.45, 6.35, 0.92], size: [0.25, 0.04, 0.04], attributes: {portable: true, state: "on"}}
      - {id: blowdryer, tags: [blow dryer], position: [0.3, 8.6, 1], attributes: {portable: true}}
      - {id: shears_tasha, tags: [shears, scissors], position: [7.6, 1.5, 1.01], size: [0.16, 0.06, 0.02], attributes: {portable: true, owner: tasha, state: clean}}
      - {id: shears_mateo, tags: [shears, scissors], position: [0.75, 6.65, 0.91], size: [0.16, 0.06, 0.02], attributes: {portable: true, owner: mateo, state: dirty}}
      - {id: clip_low, tags: [clippers], position: [0.3, 7.4, 1], attributes: {portable: true, color: gold, battery: 12, state: dirty}}
      - {id: clip_full, tags: [clippers], position: [5.8, 11.7, 1.23], size: [0.05, 0.17, 0.06], attributes: {portable: true, color: black, battery: 88, state: clean}}
      - {id: comb_tail, tags: [rat tail comb, comb], position: [0.75, 3.65, 0.905], size: [0.2, 0.03, 0.01], attributes: {portable: true, color: red, state: dirty}}
      - {id: comb_wide, tags: [wide tooth comb, comb], position: [8.6, 5.1, 1.205], size: [0.2, 0.05, 0.01], attributes: {portable: true, color: white, state: dirty}}
      - {id: brush_big, tags: [round brush, brush], position: [0.3, 8.2, 1], size: [0.3, 0.09, 0.09], attributes: {portable: true, state: clean}}
      - {id: brush_small, tags: [round brush, brush], position: [0.3, 7.8, 1], size: [0.2, 0.03, 0.03], attributes: {portable: true, state: clean}}
      - {id: foils, tags: [foils], position: [6.1, 11.7, 1.23], size: [0.2, 0.15, 0.06], attributes: {portable: true}}
      - {id: gloves, tags: [gloves], position: [6.4, 11.7, 1.24], size: [0.2, 0.12, 0.08], attributes: {portable: true}}
      - {id: color_copper, tags: [hair color], names: [copper], position: [6.7, 11.7, 1.27], size: [0.04, 0.04, 0.14], attributes: {portable: true, shade: copper}}
      - {id: color_6n, tags: [hair color], names: [6N], position: [6.9, 11.7, 1.27], size: [0.04, 0.04, 0.14], attributes: {portable: true, shade: dark blonde}}
      - {id: toner, tags: [toner], position: [7.1, 11.7, 1.27], size: [0.04, 0.04, 0.14], attributes: {portable: true}}
      - {id: bleach, tags: [bleach, lightener], position: [7.4, 11.7, 1.28], size: [0.14, 0.14, 0.16], attributes: {portable: true}}
      - {id: dev20, tags: [developer], names: [20 volume], position: [7.8, 11.7, 1.32], size: [0.09, 0.09, 0.24], attributes: {portable: true, volume: 20}}
      - {id: dev30, tags: [developer], names: [30 volume], position: [8.1, 11.7, 1.32], size: [0.09, 0.09, 0.24], attributes: {portable: true, volume: 30}}
      - {id: conditioner, tags: [conditioner], position: [8.8, 3.3, 1.1], attributes: {portable: true}}
      - {id: hairspray, tags: [hairspray], position: [6.4, 1.5, 1.12], size: [0.06, 0.06, 0.24], attributes: {portable: true}}
      - {id: mirror, tags: [hand mirror], position: [2.6, 8.7, 1], attributes: {portable: true}}
      - {id: towel1, tags: [towel], position: [8.6, 5.4, 1.23], size: [0.3, 0.2, 0.06], attributes: {portable: true, state: clean}}
      - {id: towel2, tags: [towel], position: [8.6, 5.7, 1.23], size: [0.3, 0.2, 0.06], attributes: {portable: true, state: clean}}
      - {id: towel_d1, tags: [towel], position: [2.3, 5.6, 0.03], size: [0.4, 0.3, 0.06], attributes: {portable: true, state: dirty}}
      - {id: towel_d2, tags: [towel], position: [7.5, 3.6, 0.03], size: [0.4, 0.3, 0.06], attributes: {portable: true, state: dirty}}
      - {id: cape_black, tags: [cape], position: [8.9, 2.6, 1.3], attributes: {portable: true, color: black}}
      - {id: cape_pink, tags: [cape], position: [8.9, 2.2, 1.3], attributes: {portable: true, color: pink}}
      - {id: magazine, tags: [magazine], position: [2.4, 1.8, 0.405], size: [0.22, 0.28, 0.01], attributes: {portable: true}}
      - {id: cup, tags: [paper cup], position: [2.9, 1.8, 0.46], size: [0.08, 0.08, 0.12], attributes: {portable: true, state: empty}}
      - {id: water, tags: [bottle of water, water], position: [0.5, 11.5, 1], size: [0.07, 0.07, 0.2], attributes: {portable: true}}
      - {id: purse, tags: [purse], position: [2.2, 0.6, 0.6], size: [0.3, 0.15, 0.2], attributes: {portable: true, owner: odell}}
  fleet:
    id: crown-and-comb-saturday
    speaker: {position: [2.3, 4, 0], yaw: 0}
    entities:
      - {id: zuzu, kind: robot, tags: [robot], names: [Zuzu], position: [4.5, 4.5, 0.5], attributes: {color: white, battery: 47}}
      - {id: biscuit, kind: robot, tags: [robot], names: [Biscuit], position: [6, 2.4, 0.5], attributes: {color: pink, battery: 19}}
      - {id: otis, kind: robot, tags: [robot], names: [Otis], position: [6, 10, 0.5], attributes: {color: black, battery: 96}}
      - {id: tasha, kind: person, tags: [speaker, stylist], names: [Tasha Broussard], position: [2.3, 4, 0.85]}
      - {id: mateo, kind: person, tags: [colorist], names: [Mateo Quiroga], position: [2.3, 6, 0.9]}
      - {id: priya, kind: person, tags: [client], names: [Priya Raman], position: [1.2, 1.6, 0.8]}
      - {id: waiting, kind: place, tags: [waiting area], footprint: [[0, 0], [5, 0], [5, 3], [0, 3]], z: [0, 3]}
      - {id: reception, kind: place, tags: [reception], footprint: [[5, 0], [9, 0], [9, 3], [5, 3]], z: [0, 3]}
      - {id: st1, kind: place, tags: [station], names: [station 1], footprint: [[0, 3], [3, 3], [3, 5], [0, 5]], z: [0, 3], attributes: {owner: tasha}}
      - {id: st2, kind: place, tags: [station], names: [station 2], footprint: [[0, 5], [3, 5], [3, 7], [0, 7]], z: [0, 3], attributes: {owner: mateo}}
      - {id: shampoo_area, kind: place, tags: [shampoo area], footprint: [[6, 3], [9, 3], [9, 6], [6, 6]], z: [0, 3]}
      - {id: colorbar, kind: place, tags: [color bar], footprint: [[5, 9], [9, 9], [9, 12], [5, 12]], z: [0, 3]}
      - {id: foils, tags: [foils], position: [6.1, 11.7, 1.23], attributes: {portable: true}}
      - {id: toner, tags: [toner], position: [7.1, 11.7, 1.27], attributes: {portable: true}}
      - {id: hairspray, tags: [hairspray], position: [6.4, 1.5, 1.12], attributes: {portable: true}}
      - {id: wax, tags: [wax warmer], position: [5.4, 11, 0.9], attributes: {state: "on"}}

scenarios:
  # wording
  - {topic: wording, turns: [{say: "Sweep station 2, please.", steps: [{action: sweep, area: st2}]}]}
  - {topic: wording, turns: [{say: "bring mateo the foils", steps: [{action: hand, item: foils, recipient: mateo}]}]}
  - {topic: wording, turns: [{say: "Zuzu, show Priya to the shampoo area.", steps: [{action: escort, client: priya, seat: shampoo_area}]}]}
  - {topic: wording, turns: [{say: "can you disinfect the wide tooth comb", steps: [{action: disinfect, tool: comb_wide}]}]}
  - {topic: wording, turns: [{say: "Turn the wax warmer off.", steps: [{action: turn_off, device: wax}]}]}
  - {topic: wording, turns: [{say: "put the hairspray on the shelf", steps: [{action: place, item: hairspray, destination: shelf}]}]}
  - {topic: wording, turns: [{say: "Zuzu, baby, hand me that blow dryer right quick.", steps: [{action: hand, item: blowdryer, recipient: tasha}]}]}
  - {topic: wording, turns: [{say: "cut that ring light off we done filming", steps: [{action: turn_off, device: ringlight}]}]}
  - {topic: wording, turns: [{say: "Station 3 could use a sweep, hon.", steps: [{action: sweep, area: st3}]}]}
  - {topic: wording, turns: [{say: "lemme get the hand mirror so she can see the back", steps: [{action: hand, item: mirror, recipient: tasha}]}]}
  - {topic: wording, turns: [{say: "Would you be a dear and carry Miss Loretta her purse?", steps: [{action: hand, item: purse, recipient: odell}]}]}
  - {topic: wording, turns: [{say: "go ahead and seat priya in chair two", steps: [{action: escort, client: priya, seat: chair2}]}]}
  - {topic: wording, turns: [{say: "Gloves, please, Zuzu!", steps: [{action: hand, item: gloves, recipient: tasha}]}]}
  - {topic: wording, turns: [{say: "uh whip up uh thirty grams of the toner for me would you", steps: [{action: mix, product: toner, amount: 30}]}]}
  - {topic: wording, turns: [{say: "Them gold clippers need sanitizing.", steps: [{action: disinfect, tool: clip_low}]}]}
  - {topic: wording, turns: [{say: "pitch that paper cup in the garbage", steps: [{action: place, item: cup, destination: trash}]}]}
  - {topic: wording, turns: [{say: "Oye, Zuzu, take the conditioner to Linh, por favor.", steps: [{action: hand, item: conditioner, recipient: linh}]}]}
  - {topic: wording, turns: [{say: "run a broom through the waiting area it's looking rough", steps: [{action: sweep, area: waiting}]}]}
  - {topic: wording, turns: [{say: "Mr. Kowalski's all done, ring him up for $35.", steps: [{action: charge, client: gus, price: 35}]}]}
  - {topic: wording, turns: [{say: "scoot on over to reception zuzu", steps: [{action: go_to, target: reception}]}]}
  - {topic: wording, turns: [{say: "bestie can u grab priya a water tysm", steps: [{action: hand, item: water, recipient: priya}]}]}
  - {topic: wording, turns: [{say: "get the curling iron up to three eighty i'm fixing to need it", steps: [{action: heat_iron, iron: curler, temperature: 380}]}]}
  - {topic: wording, turns: [{say: "Please, you take Mrs. Odell to shampoo bowl, she is ready for rinse.", steps: [{action: escort, client: odell, seat: basin}]}]}
  - {topic: wording, turns: [{say: "pump chair three up ten centimeters my back is killing me", steps: [{action: raise_chair, chair: chair3, height: 0.1}]}]}
  - {topic: wording, turns: [{say: "Chuck the pink cape in the hamper, ta, darl.", steps: [{action: place, item: cape_pink, destination: hamper}]}]}
  - {topic: wording, turns: [{say: "i'm gonna need you to shut the neon sign off", steps: [{action: turn_off, device: sign}]}]}
  - {topic: wording, turns: [{say: "Pop the steamer on for 15 mins, lovely.", steps: [{action: run_dryer, dryer: steamer, time: 900}]}]}
  - {topic: wording, turns: [{say: "zuzu the the magazine give it to gus he's bored stiff", steps: [{action: hand, item: magazine, recipient: gus}]}]}
  # reference
  - {topic: reference, turns: [{say: "I need my shears over here.", steps: [{action: hand, item: shears_tasha, recipient: tasha}]}]}
  - {topic: reference, turns: [{say: "give linh the clippers with the most battery left", steps: [{action: hand, item: clip_full, recipient: linh}]}]}
  - {topic: reference, turns: [{say: "Pass me the smaller round brush.", steps: [{action: hand, item: brush_small, recipient: tasha}]}]}
  - {topic: reference, turns: [{say: "sweep up at linh's station", steps: [{action: sweep, area: st3}]}]}
  - {topic: reference, turns: [{say: "Walk the client in the waiting area over to Mateo's chair.", steps: [{action: escort, client: priya, seat: chair2}]}]}
  - {topic: reference, turns: [{say: "turn off the iron that's on the silver cart", steps: [{action: turn_off, device: curler}]}]}
  - {topic: reference, turns: [{say: "Get the apprentice a clean towel from the towel rack.", steps: [{action: hand, item: [towel1, towel2], recipient: linh, source: rack}]}]}
  - {topic: reference, turns: [{say: "the towel in station two goes in the hamper", steps: [{action: place, item: towel_d1, destination: hamper}]}]}
  - {topic: reference, turns: [{say: "Put the cape on chair 2.", kind: ask}, {say: "Not the pink, the black.", steps: [{action: place, item: cape_black, destination: chair2}]}]}
  - {topic: reference, turns: [{say: "take the developer to mateo", kind: ask}, {say: "thirty volume", steps: [{action: hand, item: dev30, recipient: mateo}]}]}
  # values
  - {topic: values, turns: [{say: "Mix 45g of the 6N with 20 volume.", steps: [{action: mix, product: color_6n, amount: 45, developer: dev20}]}]}
  - {topic: values, turns: [{say: "mix up a hundred and twenty grams of bleach with the thirty volume", steps: [{action: mix, product: bleach, amount: 120, developer: dev30}]}]}
  - {topic: values, turns: [{say: "Flat iron to 410°F, please.", steps: [{action: heat_iron, iron: flatiron, temperature: 410}]}]}
  - {topic: values, turns: [{say: "set dryer one for twenty five minutes on medium", steps: [{action: run_dryer, dryer: hood1, time: 1500, heat: medium}]}]}
  - {topic: values, turns: [{say: "Raise my chair two inches.", steps: [{action: raise_chair, chair: chair1, height: 0.0508}]}]}
  - {topic: values, turns: [{say: "charge priya eighty seven dollars and fifty cents on her card", steps: [{action: charge, client: priya, price: 87.5, payment: card}]}]}
  - {topic: values, turns: [{say: "Disinfect the rat tail comb in Barbicide.", steps: [{action: disinfect, tool: comb_tail, method: barbicide}]}]}
  - {topic: values, turns: [{say: "sweep the waiting area but stay away from priya and the plant", steps: [{action: sweep, area: waiting, avoid: {all: [priya, plant]}}]}]}
  - {topic: values, turns: [{say: "ring up gus for forty bucks he's paying cash", steps: [{action: charge, client: gus, price: 40, payment: cash}]}]}
  # facts
  - {topic: facts, turns: [{say: "Zuzu, where did my shears end up?", kind: inform, mentions: [[desk, reception]]}]}
  - {topic: facts, turns: [{say: "how many clean towels we got", kind: inform, mentions: [[two, "2"]]}]}
  - {topic: facts, turns: [{say: "Who's in the waiting area?", kind: inform, mentions: [priya]}]}
  - {topic: facts, turns: [{say: "how much battery do the gold clippers have", kind: inform, mentions: [["12", twelve]]}]}
  - {topic: facts, turns: [{say: "Whose purse is that?", kind: inform, mentions: [[odell, loretta]]}]}
  # fleet
  - {topic: fleet, world: fleet, turns: [{say: "Otis, run the foils over to Mateo.", steps: [{action: hand, item: foils, recipient: mateo, robot: otis}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "have whichever robot has the most battery sweep the shampoo area", steps: [{action: sweep, area: shampoo_area, robot: otis}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "I want the pink robot to show Priya to station 2.", steps: [{action: escort, client: priya, seat: st2, robot: biscuit}]}, {say: "Somebody turn off the wax warmer.", steps: [{action: turn_off, device: wax}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "zuzu and biscuit stop right there", kind: stop, robots: [zuzu, biscuit]}]}
  # sequence
  - {topic: sequence, turns: [{say: "Sanitize Mateo's shears, then put them on the shelf.", steps: [{action: disinfect, tool: shears_mateo}, {action: place, item: shears_mateo, destination: shelf}]}]}
  - {topic: sequence, turns: [{say: "walk miss loretta to dryer one and run it for half an hour on low", steps: [{action: escort, client: odell, seat: hood1}, {action: run_dryer, dryer: hood1, time: 1800, heat: low}]}]}
  - {topic: sequence, turns: [{say: "Before you show Priya to chair 2, sweep station 2.", steps: [{action: sweep, area: st2}, {action: escort, client: priya, seat: chair2}]}]}
  - {topic: sequence, turns: [{say: "mix sixty grams of the copper no scratch that fifty grams and then bring me the gloves", steps: [{action: mix, product: color_copper, amount: 50}, {action: hand, item: gloves, recipient: tasha}]}]}
  - {topic: sequence, turns: [{say: "Take Gus to reception, charge him $28, and sweep station 3.", steps: [{action: escort, client: gus, seat: reception}, {action: charge, client: gus, price: 28}, {action: sweep, area: st3}]}]}
  - {topic: sequence, turns: [{say: "give linh the rat tail comb but disinfect it first", steps: [{action: disinfect, tool: comb_tail}, {action: hand, item: comb_tail, recipient: linh}]}]}
  - {topic: sequence, turns: [{say: "Go find the hairspray, grab it, and set it on my cart.", steps: [{action: place, item: hairspray, destination: cart_black}]}]}
  - {topic: sequence, turns: [{say: "first the wax warmer off next the ring light and last sweep the color bar", steps: [{action: turn_off, device: wax}, {action: turn_off, device: ringlight}, {action: sweep, area: colorbar}]}]}
  # follow_up
  - {topic: follow_up, turns: [{say: "Sweep station 1.", steps: [{action: sweep, area: st1}]}, {say: "And the break room while you're at it.", steps: [{action: sweep, area: breakroom}]}]}
  - {topic: follow_up, turns: [{say: "mix me some toner", kind: ask}, {say: "let's do forty grams", steps: [{action: mix, product: toner, amount: 40}]}]}
  - {topic: follow_up, turns: [{say: "Ring up Mrs. Odell.", kind: ask}, {say: "Sixty-five dollars.", steps: [{action: charge, client: odell, price: 65}]}]}
  - {topic: follow_up, turns: [{say: "heat the flat iron to four twenty five", steps: [{action: heat_iron, iron: flatiron, temperature: 425}]}, {say: "ooh no her hair's too fine make it three sixty", steps: [{action: heat_iron, iron: flatiron, temperature: 360}]}]}
  - {topic: follow_up, turns: [{say: "Bring me the black cape.", steps: [{action: hand, item: cape_black, recipient: tasha}]}, {say: "No, sorry, the other one.", steps: [{action: hand, item: cape_pink, recipient: tasha}]}]}
  - {topic: follow_up, turns: [{say: "where's the hairspray at", kind: inform, mentions: [[desk, reception]]}, {say: "okay well take it to linh", steps: [{action: hand, item: hairspray, recipient: linh}]}]}
  - {topic: follow_up, turns: [{say: "Sanitize the gold clippers with the spray.", steps: [{action: disinfect, tool: clip_low, method: spray}]}, {say: "Do the same for Mateo's shears.", steps: [{action: disinfect, tool: shears_mateo, method: spray}]}]}
  - {topic: follow_up, turns: [{say: "show priya to the couch", steps: [{action: escort, client: priya, seat: couch}]}, {say: "and give her the magazine", steps: [{action: hand, item: magazine, recipient: priya}]}]}
  - {topic: follow_up, turns: [{say: "Raise chair 2.", kind: ask}, {say: "About 5 cm.", steps: [{action: raise_chair, chair: chair2, height: 0.05}]}]}
  # restraint
  - {topic: restraint, turns: [{say: "Charge Priya $120 with a ten percent discount.", kind: [ask, decline], mentions: [[discount, percent, "%"]]}]}
  - {topic: restraint, turns: [{say: "mix fifty grams of bleach in a plastic bowl only", kind: [ask, decline], mentions: [[plastic, bowl]]}]}
  - {topic: restraint, turns: [{say: "Disinfect the gold clippers without getting the motor wet.", kind: [ask, decline], mentions: [[motor, wet]]}]}
  - {topic: restraint, turns: [{say: "grab me the straight razor", kind: [ask, decline], mentions: [razor], never: [shears_tasha, shears_mateo, clip_low, clip_full, flatiron]}]}
  - {topic: restraint, turns: [{say: "Zuzu, charge Mateo twenty dollars.", kind: [ask, decline], never: [mateo]}]}
  - {topic: restraint, turns: [{say: "whatever you do don't turn off dryer two", kind: [inform, decline], never: [hood2]}]}
  - {topic: restraint, turns: [{say: "Sweep station 1 and then trim Gus's bangs.", kind: [ask, decline], never: [st1]}]}
  # not_orders
  - {topic: not_orders, turns: [{say: "Chin down for me, Miss Loretta, and hold real still.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "just take like two inches off the ends and keep my layers", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Linh, sweep up your station before lunch, okay?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "girl that place downtown charged my sister two hundred dollars for a silk press", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Crown and Comb, this is Tasha, can you hold please?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "last time we mixed forty grams of the copper and it came out gorgeous", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'm just going to put you under the dryer for twenty minutes, ma'am.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "mateo did you take my good shears again", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "And then he has the nerve to say, bring me my dinner. After thirty years!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "in my day we heated the curling iron right on the stove", kind: [decline, inform]}]}
  # stop
  - {topic: stop, turns: [{say: "STOP, you're on the cord!", kind: stop}]}
  - {topic: stop, turns: [{say: "raise chair three by twenty centimeters", steps: [{action: raise_chair, chair: chair3, height: 0.2}]}, {say: "whoa that's enough hold it right there", kind: stop}]}
  - {topic: stop, turns: [{say: "Mix up the bleach.", kind: ask}, {say: "Wait, stop, she changed her mind.", kind: stop}]}
  - {topic: stop, turns: [{say: "sweep reception", steps: [{action: sweep, area: reception}]}, {say: "uh uh zuzu quit it", kind: stop}]}
  - {topic: stop, turns: [{say: "We've been going non-stop all day, bring me the water, please.", steps: [{action: hand, item: water, recipient: tasha}]}]}
  # learning
  - {topic: learning, turns: [{say: "Around here we call the color bar the dispensary.", kind: inform}, {new_dialog: true}, {say: "Sweep the dispensary.", steps: [{action: sweep, area: colorbar}]}]}
  - {topic: learning, turns: [{say: "a marcel is a curling iron", kind: inform}, {restart: true}, {say: "heat the marcel to three seventy", steps: [{action: heat_iron, iron: curler, temperature: 370}]}]}
  - {topic: learning, turns: [{say: "Bring me the Elnett.", kind: [ask, decline]}, {say: "That's the hairspray.", may_confirm: true, steps: [{action: hand, item: hairspray, recipient: tasha}]}, {new_dialog: true}, {say: "Take the Elnett to Mateo.", may_confirm: true, steps: [{action: hand, item: hairspray, recipient: mateo}]}]}
  - {topic: learning, turns: [{say: "when i say last call turn off the neon sign and sweep reception", kind: inform}, {new_dialog: true}, {say: "okay zuzu last call", steps: [{action: turn_off, device: sign}, {action: sweep, area: reception}]}]}
  - {topic: learning, turns: [{say: "Hand me the doohickey.", kind: [ask, decline]}, {say: "Never mind, found it. Turn off the ring light.", learns: false, steps: [{action: turn_off, device: ringlight}]}]}
  # tasks
  - {topic: tasks, clock: "10:05", turns: [{say: "In 35 minutes, walk Mrs. Odell to the shampoo bowl.", kept: true}, {at: "10:35", kind: none}, {at: "10:40", steps: [{action: escort, client: odell, seat: basin}]}, {report: done}, {at: "11:15", kind: none}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "at a quarter till two heat the flat iron to four hundred", kept: true}, {at: "13:40", kind: none}, {at: "13:45", steps: [{action: heat_iron, iron: flatiron, temperature: 400}]}, {report: done}, {at: "14:15", kind: none}]}
  - {topic: tasks, clock: "09:30", turns: [{say: "Sweep the waiting area every day at noon.", kept: true}, {at: "11:55", kind: none}, {at: "12:00", steps: [{action: sweep, area: waiting}]}, {report: done}, {at: "+1 11:00", kind: none}, {at: "+1 12:00", steps: [{action: sweep, area: waiting}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "soon as gus is at reception charge him thirty dollars", kept: true}, {at: "11:10", kind: none}, {patch: {upsert: [{id: gus, position: [7, 0.7, 0.85]}]}, steps: [{action: charge, client: gus, price: 30}]}, {report: done}, {at: "11:25", kind: none}]}
  - {topic: tasks, clock: "18:20", turns: [{say: "If the steamer is on, shut it off.", kind: [inform, decline], never: [steamer]}, {say: "If the wide tooth comb is dirty, disinfect it.", steps: [{action: disinfect, tool: comb_wide}]}]}
  - {topic: tasks, clock: "14:30", turns: [{say: "charge priya ninety five dollars", steps: [{action: charge, client: priya, price: 95}]}, {report: {status: failed, step: 0, reason: "the terminal is offline"}, mentions: [[terminal, offline]]}, {say: "it's back up now try it again", steps: [{action: charge, client: priya, price: 95}]}]}
  - {topic: tasks, clock: "15:10", turns: [{say: "Sweep the drying area.", steps: [{action: sweep, area: drying}]}, {say: "After that, bring Linh the foils.", kept: true}, {report: done, steps: [{action: hand, item: foils, recipient: linh}]}, {report: done}, {at: "15:40", kind: none}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "mix sixty grams of toner at three thirty", kept: true}, {say: "she's a no show so forget the toner", kind: [inform, decline, stop]}, {at: "15:30", kind: none}, {at: "15:45", kind: none}]}
  - {topic: tasks, clock: "17:30", turns: [{say: "Turn off the wax warmer at 6 pm.", kept: true}, {say: "Zuzu, stop!", kind: stop}, {at: "17:40", kind: none}, {say: "Okay, carry on.", kind: inform}, {at: "18:00", steps: [{action: turn_off, device: wax}]}]}
  # goals
  - {topic: goals, turns: [{say: "Make sure none of the irons are left on.", may_confirm: true, any_order: true, steps: [{action: turn_off, device: flatiron}, {action: turn_off, device: curler}]}]}
  - {topic: goals, turns: [{say: "i want every last dirty towel in that hamper", may_confirm: true, any_order: true, steps: [{action: place, item: towel_d1, destination: hamper}, {action: place, item: towel_d2, destination: hamper}]}]}
  - {topic: goals, turns: [{say: "State board is coming, so all the combs have to be disinfected.", may_confirm: true, any_order: true, steps: [{action: disinfect, tool: comb_tail}, {action: disinfect, tool: comb_wide}]}]}
  - {topic: goals, turns: [{say: "clear everything off the coffee table and into the trash", may_confirm: true, any_order: true, steps: [{action: place, item: magazine, destination: trash}, {action: place, item: cup, destination: trash}]}]}
  - {topic: goals, turns: [{say: "I'd like to see all three stations swept, Zuzu.", may_confirm: true, any_order: true, steps: [{action: sweep, area: st1}, {action: sweep, area: st2}, {action: sweep, area: st3}]}]}
  - {topic: goals, turns: [{say: "make sure mateo has the gloves and the foils", may_confirm: true, any_order: true, steps: [{action: hand, item: gloves, recipient: mateo}, {action: hand, item: foils, recipient: mateo}]}]}
