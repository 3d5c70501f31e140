# A Scottish harbour fish auction with three porter robots; a floor manager, porters and buyers shouting before dawn. Model-written.
skills:
  cart_box:
    says: ["take {box} to {drop}", "cart {box} from {origin} to {drop}"]
    roles:
      box: {kinds: [object], tags: [box]}
      drop: [place, person]
      origin: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [origin, speed, avoid]
    effect: {moves: box, to: drop}
  ice_box:
    says: ["ice {box}", "ice {box} with {scoops} scoops"]
    roles:
      box: {kinds: [object], tags: [box], where: {ice: uniced}}
      scoops: [number]
    optional: [scoops]
    effect: {sets: {box: {ice: iced}}}
  weigh:
    says: ["weigh {box}"]
    roles:
      box: {kinds: [object], tags: [box]}
  tally:
    says: ["tally {box} to {buyer}", "mark {box} as sold to {buyer}"]
    roles:
      box: {kinds: [object], tags: [box]}
      buyer: {kinds: [person], tags: [buyer]}
    effect: {sets: {box: {sale: sold}}}
  hose_down:
    says: ["hose down {area}", "wash {area}"]
    roles:
      area: [place]
      water: {one_of: {hot: [hot water], cold: [cold water]}}
    optional: [water]
  empty_bin:
    says: ["empty {bin}"]
    roles:
      bin: {kinds: [object], tags: [bin], where: {state: full}}
    effect: {sets: {bin: {state: empty}}}
  open_door:
    says: ["open {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: closed}}
    effect: {sets: {door: {state: open}}}
  shut_door:
    says: ["shut {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: open}}
    effect: {sets: {door: {state: closed}}}
  set_chill:
    says: ["set {store} to {celsius} degrees"]
    roles:
      store: {kinds: [place], tags: [chiller, freezer]}
      celsius: [number]
  go_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  announce:
    says: ["announce {message}"]
    roles:
      message: [text]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]
  edge_forward:
    says: ["move forward {gap}"]
    roles:
      gap: [distance]

worlds:
  fish_market:
    id: fish_market
    speaker: {position: [2.57, 0.89, 0], yaw: 0}
    entities:
      - {id: hall, kind: place, tags: [hall], names: [auction hall], footprint: [[0, 0], [24, 0], [24, 16], [0, 16]], z: [0, 3]}
      - {id: a1, kind: place, tags: [bay], footprint: [[2, 8], [7, 8], [7, 11], [2, 11]], z: [0, 3], attributes: {row: A, bay: 1}}
      - {id: a2, kind: place, tags: [bay], footprint: [[9, 8], [14, 8], [14, 11], [9, 11]], z: [0, 3], attributes: {row: A, bay: 2}}
      - {id: a3, kind: place, tags: [bay], footprint: [[16, 8], [21, 8], [21, 11], [16, 11]], z: [0, 3], attributes: {row: A, bay: 3}}
      - {id: b1, kind: place, tags: [bay], footprint: [[2, 12], [7, 12], [7, 15], [2, 15]], z: [0, 3], attributes: {row: B, bay: 1}}
      - {id: b2, kind: place, tags: [bay], footprint: [[9, 12], [14, 12], [14, 15], [9, 15]], z: [0, 3], attributes: {row: B, bay: 2}}
      - {id: b3, kind: place, tags: [bay], footprint: [[16, 12], [21, 12], [21, 15], [16, 15]], z: [0, 3], attributes: {row: B, bay: 3}}
      - {id: quay, kind: place, tags: [quay], footprint: [[0, -10], [40, -10], [40, -2], [0, -2]], z: [0, 3]}
      - {id: ch1, kind: place, tags: [chiller], names: [chiller 1], footprint: [[26, 0], [32, 0], [32, 6], [26, 6]], z: [0, 3], attributes: {temperature: 2}}
      - {id: ch2, kind: place, tags: [chiller], names: [chiller 2], footprint: [[26, 8], [32, 8], [32, 14], [26, 14]], z: [0, 3], attributes: {temperature: 5}}
      - {id: frz, kind: place, tags: [freezer], footprint: [[34, 0], [40, 0], [40, 6], [34, 6]], z: [0, 3], attributes: {temperature: -18}}
      - {id: fil, kind: place, tags: [filleting room], footprint: [[34, 8], [42, 8], [42, 14], [34, 14]], z: [0, 3]}
      - {id: ld, kind: place, tags: [loading dock], footprint: [[0, 18], [12, 18], [12, 26], [0, 26]], z: [0, 3]}
      - {id: wash, kind: place, tags: [box store], footprint: [[14, 18], [22, 18], [22, 26], [14, 26]], z: [0, 3]}
      - {id: 'off', kind: place, tags: [office], footprint: [[24, 18], [30, 18], [30, 24], [24, 24]], z: [0, 3]}
      - {id: smk, kind: place, tags: [smokehouse], footprint: [[32, 18], [40, 18], [40, 24], [32, 24]], z: [0, 3]}
      - {id: st1, kind: place, tags: [stall], names: [stall 1], footprint: [[-8, 0], [-2, 0], [-2, 4], [-8, 4]], z: [0, 3], attributes: {owner: ishbel}}
      - {id: st2, kind: place, tags: [stall], names: [stall 2], footprint: [[-8, 6], [-2, 6], [-2, 10], [-8, 10]], z: [0, 3], attributes: {owner: wen}}
      - {id: st3, kind: place, tags: [stall], names: [stall 3], footprint: [[-8, 12], [-2, 12], [-2, 16], [-8, 16]], z: [0, 3], attributes: {owner: paolo}}
      - {id: park, kind: place, tags: [car park], footprint: [[0, 30], [30, 30], [30, 44], [0, 44]], z: [0, 3]}
      - {id: r1, kind: robot, tags: [robot], names: [Selkie, porter 1], position: [0.86, 0.89, 0.55], size: [0.9, 0.7, 1.1], attributes: {battery: 71}}
      - {id: r2, kind: robot, tags: [robot], names: [Puffin, porter 2], position: [0.83, -9.0, 0.55], size: [0.9, 0.7, 1.1], attributes: {battery: 18}}
      - {id: r3, kind: robot, tags: [robot], names: [Gannet, porter 3], position: [0.86, 19.0, 0.55], size: [0.9, 0.7, 1.1], attributes: {battery: 93}}
      - {id: morag, kind: person, tags: [speaker, floor manager], names: [Morag Strachlan], position: [2.57, 0.89, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: dod, kind: person, tags: [auctioneer], names: [Dod Cowrie], position: [4.29, 0.89, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: ishbel, kind: person, tags: [buyer], names: [Ishbel Rennoch], position: [-7.0, 1.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: wen, kind: person, tags: [buyer], names: [Wen Halloway], position: [-7.0, 7.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: paolo, kind: person, tags: [buyer], names: [Paolo Crestini], position: [-7.0, 13.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: agnes, kind: person, tags: [filleter], names: [Agnes Petrauk], position: [35.0, 9.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: rab, kind: person, tags: [skipper], names: [Rab Duthrie], position: [2.5, -9.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: fiona, kind: person, tags: [inspector], names: [Fiona Marrick], position: [25.0, 19.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: l11, tags: [box, haddock], names: [lot 11], position: [2.83, 9.5, 0.15], size: [0.6, 0.4, 0.3], attributes: {grade: large, weight_kg: 42, ice: iced, sale: unsold}}
      - {id: l12, tags: [box, haddock], names: [lot 12], position: [4.17, -9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {grade: small, weight_kg: 35, ice: uniced, sale: unsold}}
      - {id: l13, tags: [box, cod], names: [lot 13], position: [4.5, 9.5, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 48, ice: iced, sale: sold, owner: ishbel}}
      - {id: l14, tags: [box, cod], names: [lot 14], position: [27.0, 1.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 39, ice: iced, sale: unsold}}
      - {id: l15, tags: [box, monkfish], names: [lot 15], position: [9.83, 9.5, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 31, ice: uniced, sale: unsold}}
      - {id: l16, tags: [box, hake], names: [lot 16], position: [11.5, 9.5, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 27, ice: uniced, sale: unsold}}
      - {id: l17, tags: [box, halibut], names: [lot 17], position: [2.83, 13.5, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 56, ice: iced, sale: sold, owner: paolo}}
      - {id: l18, tags: [box, mackerel], names: [lot 18], position: [5.83, -9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 44, ice: uniced, sale: unsold}}
      - {id: l19, tags: [box, herring], names: [lot 19], position: [7.5, -9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 25, ice: iced, sale: unsold}}
      - {id: l20, tags: [box, turbot], names: [lot 20], position: [9.83, 13.5, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 14, ice: uniced, sale: unsold}}
      - {id: l21, tags: [box, langoustines, prawns], names: [lot 21], position: [27.0, 9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 12, ice: iced, sale: sold, owner: wen}}
      - {id: l22, tags: [box, scallops], names: [lot 22], position: [29.0, 9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 20, ice: iced, sale: unsold}}
      - {id: l23, tags: [box, squid], names: [lot 23], position: [35.0, 1.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 18, ice: iced, sale: unsold}}
      - {id: l24, tags: [box, whiting], names: [lot 24], position: [37.0, 9.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 33, ice: uniced, sale: unsold, cracked: true}}
      - {id: l25, tags: [box, salmon], names: [lot 25], position: [29.0, 1.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 22, ice: iced, sale: unsold}}
      - {id: l140, tags: [box, crab], names: [lot 140], position: [2.57, 19.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 29, ice: iced, sale: unsold}}
      - {id: lpd6, tags: [box, lemon sole], names: [lot PD6], position: [4.29, 19.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {weight_kg: 8, ice: uniced, sale: unsold}}
      - {id: e1, tags: [box], position: [15.0, 19.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {state: empty, color: yellow}}
      - {id: e2, tags: [box], position: [17.0, 19.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {state: empty, color: yellow}}
      - {id: e3, tags: [box], position: [19.0, 19.0, 0.15], size: [0.6, 0.4, 0.3], attributes: {state: empty, color: blue}}
      - {id: bin1, tags: [bin, offal bin], position: [39.0, 9.0, 0.5], size: [0.7, 0.7, 1], attributes: {color: red, state: full}}
      - {id: bin2, tags: [bin], position: [9.17, -9.0, 0.5], size: [0.7, 0.7, 1], attributes: {color: green, state: full}}
      - {id: bin3, tags: [bin], position: [6.0, 19.0, 0.5], size: [0.7, 0.7, 1], attributes: {color: black, state: empty}}
      - {id: dq, tags: [door], names: [quay door], position: [10.83, -9.0, 1.25], size: [1.5, 0.2, 2.5], attributes: {state: open}}
      - {id: dl, tags: [door], names: [dock door], position: [7.71, 19.0, 1.25], size: [1.5, 0.2, 2.5], attributes: {state: closed}}
      - {id: df, tags: [door], names: [freezer door], position: [37.0, 1.0, 1.1], size: [1.2, 0.2, 2.2], attributes: {state: open}}
      - {id: van, tags: [van], position: [0.83, 30.88, 1.2], size: [2, 4.5, 2.4], attributes: {color: white, owner: paolo}}
      - {id: boat, tags: [boat, trawler], names: [Silver Harvest], position: [12.5, -9.0, 1.25], size: [1.5, 6, 2.5]}
      - {id: pud, tags: [puddle], position: [6.0, 0.89, 0.005], size: [1.2, 1, 0.01]}
      - {id: nets, tags: [nets], position: [14.17, -9.0, 0.3], size: [1.4, 1.4, 0.6]}
      - {id: tank, tags: [lobster tank], position: [7.71, 0.89, 0.55], size: [1.4, 0.8, 1.1]}
      - {id: scale, tags: [scales], position: [9.43, 0.89, 0.1], size: [1, 1, 0.2]}

scenarios:
  - {topic: wording, turns: [{say: "Cart the monkfish through to chiller 1.", steps: [{action: cart_box, box: l15, drop: ch1}]}]}
  - {topic: wording, turns: [{say: "ice the mackerel", steps: [{action: ice_box, box: l18}]}]}
  - {topic: wording, turns: [{say: "Weigh lot 17 for us.", steps: [{action: weigh, box: l17}]}]}
  - {topic: wording, turns: [{say: "hose down the quay its like a skating rink", steps: [{action: hose_down, area: quay}]}]}
  - {topic: wording, turns: [{say: "Shut the quay door, it's perishing in here.", steps: [{action: shut_door, door: dq}]}]}
  - {topic: wording, turns: [{say: "tally the hake to ishbel", steps: [{action: tally, box: l16, buyer: ishbel}]}]}
  - {topic: wording, turns: [{say: "Empty the offal bin, please.", steps: [{action: empty_bin, bin: bin1}]}]}
  - {topic: wording, turns: [{say: "away you go to the smokehouse", steps: [{action: go_to, spot: smk}]}]}
  - {topic: wording, turns: [{say: "Herring, smokehouse, ta.", steps: [{action: cart_box, box: l19, drop: smk}]}]}
  - {topic: wording, turns: [{say: "that turbot needs iced", steps: [{action: ice_box, box: l20}]}]}
  - {topic: wording, turns: [{say: "Gie the loading dock a good scoosh with the hose.", steps: [{action: hose_down, area: ld}]}]}
  - {topic: wording, turns: [{say: "scallops sold to paolo mark it down", steps: [{action: tally, box: l22, buyer: paolo}]}]}
  - {topic: wording, turns: [{say: "Any chance you could get the dock door up?", steps: [{action: open_door, door: dl}]}]}
  - {topic: wording, turns: [{say: "eh stick the the whiting on the scales and get me a weight", steps: [{action: weigh, box: l24}]}]}
  - {topic: wording, turns: [{say: "Agnes is waiting on the salmon, take it through to her.", steps: [{action: cart_box, box: l25, drop: agnes}]}]}
  - {topic: wording, turns: [{say: "fling some ice over lot twelve pal", steps: [{action: ice_box, box: l12}]}]}
  - {topic: wording, turns: [{say: "Crab's going to stall 2. On you go.", steps: [{action: cart_box, box: l140, drop: st2}]}]}
  - {topic: wording, turns: [{say: "come here a wee minute", steps: [{action: go_to, spot: morag}]}]}
  - {topic: wording, turns: [{say: "I'm wanting the squid brought out of the freezer to stall 3.", steps: [{action: cart_box, box: l23, drop: st3}]}]}
  - {topic: wording, turns: [{say: "filleting room wants washed out with hot water", steps: [{action: hose_down, area: fil, water: hot}]}]}
  - {topic: wording, turns: [{say: "Halibut to the loading dock, and go slowly, that's four hundred quid of fish.", steps: [{action: cart_box, box: l17, drop: ld, speed: slow}]}]}
  - {topic: wording, turns: [{say: "tip out the green bin before the gulls get at it", steps: [{action: empty_bin, bin: bin2}]}]}
  - {topic: wording, turns: [{say: "Morning! First job: lot 19 into chiller 2.", steps: [{action: cart_box, box: l19, drop: ch2}]}]}
  - {topic: wording, turns: [{say: "nip along to the office but mind and keep clear of the puddle", steps: [{action: go_to, spot: 'off', avoid: {all: [pud]}}]}]}
  - {topic: wording, turns: [{say: "Could we have the freezer door closed, do you think?", steps: [{action: shut_door, door: df}]}]}
  - {topic: wording, turns: [{say: "lets see the lemon sole over here", steps: [{action: cart_box, box: lpd6, drop: morag}]}]}
  - {topic: wording, turns: [{say: "Lot 20's been knocked down to Wen, so put her tally on it.", steps: [{action: tally, box: l20, buyer: wen}]}]}
  - {topic: wording, turns: [{say: "would you no take lot fourteen ben to the filleting room for me", steps: [{action: cart_box, box: l14, drop: fil}]}]}

  - {topic: reference, turns: [{say: "Haddock to Agnes.", kind: ask}, {say: "The small ones.", steps: [{action: cart_box, box: l12, drop: agnes}]}]}
  - {topic: reference, turns: [{say: "weigh the cod", kind: ask}, {say: "the box in the chiller", steps: [{action: weigh, box: l14}]}]}
  - {topic: reference, turns: [{say: "Take Wen's box out to the loading dock.", steps: [{action: cart_box, box: l21, drop: ld}]}]}
  - {topic: reference, turns: [{say: "heaviest box on the quay into chiller one", steps: [{action: cart_box, box: l18, drop: ch1}]}]}
  - {topic: reference, turns: [{say: "Fetch Rab a yellow box, doesn't matter which.", steps: [{action: cart_box, box: [e1, e2], drop: rab}]}]}
  - {topic: reference, turns: [{say: "the cracked box needs weighed", steps: [{action: weigh, box: l24}]}]}
  - {topic: reference, turns: [{say: "Halibut to Paolo's stall.", steps: [{action: cart_box, box: l17, drop: st3}]}]}
  - {topic: reference, turns: [{say: "weigh everything in chiller one", any_order: true, steps: [{action: weigh, box: l14}, {action: weigh, box: l25}]}]}
  - {topic: reference, turns: [{say: "Squid into whichever chiller is colder.", steps: [{action: cart_box, box: l23, drop: ch1}]}]}
  - {topic: reference, turns: [{say: "take the cod thats not sold yet to the auctioneer", steps: [{action: cart_box, box: l14, drop: dod}]}]}

  - {topic: values, turns: [{say: "Lay the herring down in row B, bay 3.", steps: [{action: cart_box, box: l19, drop: b3}]}]}
  - {topic: values, turns: [{say: "set chiller two to one degree", steps: [{action: set_chill, store: ch2, celsius: 1}]}]}
  - {topic: values, turns: [{say: "Freezer down to minus 24.", steps: [{action: set_chill, store: frz, celsius: -24}]}]}
  - {topic: values, turns: [{say: "ice the hake with half a dozen scoops", steps: [{action: ice_box, box: l16, scoops: 6}]}]}
  - {topic: values, turns: [{say: "weigh lot papa delta six", steps: [{action: weigh, box: lpd6}]}]}
  - {topic: values, turns: [{say: "Come forward 40 cm.", steps: [{action: edge_forward, gap: 0.4}]}]}
  - {topic: values, turns: [{say: "hang on there for two and a half minutes", steps: [{action: wait, time: 150}]}]}
  - {topic: values, turns: [{say: "Announce \"the shellfish sale is starting\".", steps: [{action: announce, message: "the shellfish sale is starting"}]}]}
  - {topic: values, turns: [{say: "lot a hundred and forty to row a bay three", steps: [{action: cart_box, box: l140, drop: a3}]}]}

  - {topic: sequence, turns: [{say: "Weigh the mackerel, ice it, and put it in chiller 2.", steps: [{action: weigh, box: l18}, {action: ice_box, box: l18}, {action: cart_box, box: l18, drop: ch2}]}]}
  - {topic: sequence, turns: [{say: "open the dock door then take the halibut out to the car park", steps: [{action: open_door, door: dl}, {action: cart_box, box: l17, drop: park}]}]}
  - {topic: sequence, turns: [{say: "Before you ice the monkfish, weigh it.", steps: [{action: weigh, box: l15}, {action: ice_box, box: l15}]}]}
  - {topic: sequence, turns: [{say: "tally the turbot to wen no sorry to paolo", steps: [{action: tally, box: l20, buyer: paolo}]}]}
  - {topic: sequence, turns: [{say: "Salmon to the smokehouse, scallops to stall 1, and finish by hosing the quay.", steps: [{action: cart_box, box: l25, drop: smk}, {action: cart_box, box: l22, drop: st1}, {action: hose_down, area: quay}]}]}
  - {topic: sequence, turns: [{say: "go and get the squid lift it and leave it with agnes", steps: [{action: cart_box, box: l23, drop: agnes}]}]}
  - {topic: sequence, turns: [{say: "Empty the red bin and wash the filleting room after.", steps: [{action: empty_bin, bin: bin1}, {action: hose_down, area: fil}]}]}
  - {topic: sequence, turns: [{say: "weigh lot fifteen och no sixteen and take it to stall three", steps: [{action: weigh, box: l16}, {action: cart_box, box: l16, drop: st3}]}]}

  - {topic: follow_up, turns: [{say: "Ice the hake.", steps: [{action: ice_box, box: l16}]}, {say: "And the monkfish.", steps: [{action: ice_box, box: l15}]}]}
  - {topic: follow_up, turns: [{say: "tally the salmon", kind: ask}, {say: "ishbel got it", steps: [{action: tally, box: l25, buyer: ishbel}]}]}
  - {topic: follow_up, turns: [{say: "Herring into chiller 1.", steps: [{action: cart_box, box: l19, drop: ch1}]}, {say: "Naw, the other chiller.", steps: [{action: cart_box, box: l19, drop: ch2}]}]}
  - {topic: follow_up, turns: [{say: "where did the crab end up", kind: inform, mentions: [[loading dock]]}, {say: "bring it to me then", steps: [{action: cart_box, box: l140, drop: morag}]}]}
  - {topic: follow_up, turns: [{say: "Weigh the turbot.", steps: [{action: weigh, box: l20}]}, {say: "That can't be right, do it again.", steps: [{action: weigh, box: l20}]}]}
  - {topic: follow_up, turns: [{say: "change the temperature on chiller two", kind: ask}, {say: "three degrees", steps: [{action: set_chill, store: ch2, celsius: 3}]}]}
  - {topic: follow_up, turns: [{say: "Hose down stall 1.", steps: [{action: hose_down, area: st1}]}, {say: "Stall 3 while you're at it.", steps: [{action: hose_down, area: st3}]}]}
  - {topic: follow_up, turns: [{say: "shift the whiting", kind: ask}, {say: "into the freezer", steps: [{action: cart_box, box: l24, drop: frz}]}]}
  - {topic: follow_up, turns: [{say: "Weigh lot 22.", steps: [{action: weigh, box: l22}]}, {say: "Grand, now tally it to Wen.", steps: [{action: tally, box: l22, buyer: wen}]}]}

  - {topic: not_orders, turns: [{say: "Forty, forty-two, forty-five, who'll give me fifty for the monkfish?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "agnes hen gonnae shut that freezer door", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Rab landed two hundred boxes on Friday and iced every one himself.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ill weigh the hake myself in a minute", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Fresh mackerel! Get your fresh mackerel! Three for a fiver!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "fit like dod hows the wife", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The inspector told him, hose down that quay or I'll close you.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "its blowing a gale out past the breakwater", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "My father carted cod across this floor for thirty years.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "no love i said id be home by ten put the kettle on", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Ice the turbot, but none on the white side.", kind: [ask, decline], mentions: [[white, side]]}]}
  - {topic: restraint, turns: [{say: "take the swordfish to stall one", kind: [ask, decline], mentions: [[swordfish]]}]}
  - {topic: restraint, turns: [{say: "Hose down the filleting room with bleach.", kind: [ask, decline], mentions: [[bleach]]}]}
  - {topic: restraint, turns: [{say: "ice the halibut", kind: [ask, decline, inform], never: [l17], mentions: [[ice]]}]}
  - {topic: restraint, turns: [{say: "Cart the lobster tank out to the quay.", kind: [ask, decline], never: [tank], mentions: [[tank, box]]}]}
  - {topic: restraint, turns: [{say: "tally the hake to paolo at three pound eighty a kilo", kind: [ask, decline], mentions: [[pound, eighty, kilo]]}]}
  - {topic: restraint, turns: [{say: "Scallops to stall 2 without tilting the box more than 5 degrees.", kind: [ask, decline], mentions: [[tilt, '5', degrees]]}]}

  - {topic: stop, turns: [{say: "Stop! You're going off the edge of the quay!", kind: stop}]}
  - {topic: stop, turns: [{say: "mackerel to chiller one", steps: [{action: cart_box, box: l18, drop: ch1}]}, {say: "haud on haud on stop there", kind: stop}]}
  - {topic: stop, turns: [{say: "Take the cod to the freezer.", kind: ask}, {say: "Halt! Somebody's slipped!", kind: stop}]}
  - {topic: stop, turns: [{say: "hose down the loading dock", steps: [{action: hose_down, area: ld}]}, {say: "thats enough pack it in right now", kind: stop}]}
  - {topic: stop, turns: [{say: "Ice the mackerel to stop it going off.", steps: [{action: ice_box, box: l18}]}]}
  - {topic: stop, turns: [{say: "freezer for the herring", steps: [{action: cart_box, box: l19, drop: frz}]}]}
  - {topic: stop, turns: [{say: "That phone hasn't stopped since four this morning.", kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: "stop by the office would you", steps: [{action: go_to, spot: 'off'}]}]}

  - {topic: facts, turns: [{say: "Where have the scallops got to?", kind: inform, mentions: [[chiller 2, chiller two]]}]}
  - {topic: facts, turns: [{say: "how heavy is the halibut", kind: inform, mentions: [['56']]}]}
  - {topic: facts, turns: [{say: "How many boxes are out on the quay?", kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: "is the dock door open or closed", kind: inform, mentions: [[closed, shut]]}]}
  - {topic: facts, turns: [{say: "Whose is lot 21?", kind: inform, mentions: [[wen]]}]}

  - {topic: fleet, turns: [{say: "Selkie, ice the turbot.", steps: [{action: ice_box, box: l20, robot: r1}]}]}
  - {topic: fleet, turns: [{say: "porter three hose down the box store", steps: [{action: hose_down, area: wash, robot: r3}]}]}
  - {topic: fleet, turns: [{say: "Get the robot that's on the quay to take the herring to the smokehouse.", steps: [{action: cart_box, box: l19, drop: smk, robot: r2}]}]}
  - {topic: fleet, turns: [{say: "whichever robot has most battery take the salmon to the car park", steps: [{action: cart_box, box: l25, drop: park, robot: r3}]}]}
  - {topic: fleet, turns: [{say: "Puffin, weigh lot 12; Gannet, open the dock door.", any_order: true, steps: [{action: weigh, box: l12, robot: r2}, {action: open_door, door: dl, robot: r3}]}]}
  - {topic: fleet, turns: [{say: "gannet stop where you are", kind: stop, robots: [r3]}]}
  - {topic: fleet, turns: [{say: "Empty the green bin, Puffin, and then go to the office.", steps: [{action: empty_bin, bin: bin2, robot: r2}, {action: go_to, spot: 'off', robot: r2}]}]}

  - {topic: goals, turns: [{say: "I want every box on the quay iced.", may_confirm: true, any_order: true, steps: [{action: ice_box, box: l12}, {action: ice_box, box: l18}]}]}
  - {topic: goals, turns: [{say: "chiller two needs to be empty put whats in it in chiller one", may_confirm: true, any_order: true, steps: [{action: cart_box, box: l21, drop: ch1}, {action: cart_box, box: l22, drop: ch1}]}]}
  - {topic: goals, turns: [{say: "See that no doors are left open.", may_confirm: true, any_order: true, steps: [{action: shut_door, door: dq}, {action: shut_door, door: df}]}]}
  - {topic: goals, turns: [{say: "all the cod should be in chiller one", may_confirm: true, steps: [{action: cart_box, box: l13, drop: ch1}]}]}
  - {topic: goals, turns: [{say: "The inspector's about, I don't want a full bin anywhere.", may_confirm: true, any_order: true, steps: [{action: empty_bin, bin: bin1}, {action: empty_bin, bin: bin2}]}]}
  - {topic: goals, turns: [{say: "swap the squid and the whiting round", may_confirm: true, any_order: true, steps: [{action: cart_box, box: l23, drop: fil}, {action: cart_box, box: l24, drop: frz}]}]}
  - {topic: goals, turns: [{say: "Make sure both the hake and the herring have ice on.", may_confirm: true, steps: [{action: ice_box, box: l16}]}]}
  - {topic: goals, turns: [{say: "get the boxes off the loading dock and into the freezer", may_confirm: true, any_order: true, steps: [{action: cart_box, box: l140, drop: frz}, {action: cart_box, box: lpd6, drop: frz}]}]}

  - {topic: tasks, clock: "05:00", turns: [{say: "Open the dock door at 05:45.", kept: true}, {at: "05:30", kind: none}, {at: "05:45", steps: [{action: open_door, door: dl}]}, {report: done}, {at: "06:00", kind: none}]}
  - {topic: tasks, clock: "06:00", turns: [{say: "when the van gets to the loading dock take the halibut there", kept: true}, {at: "06:10", kind: none}, {patch: {upsert: [{id: van, position: [9.43, 19.0, 1.2]}]}, steps: [{action: cart_box, box: l17, drop: ld}]}]}
  - {topic: tasks, clock: "06:20", turns: [{say: "Hose down the quay every hour from 7.", kept: true}, {at: "07:00", steps: [{action: hose_down, area: quay}]}, {report: done}, {at: "07:40", kind: none}, {at: "08:00", steps: [{action: hose_down, area: quay}]}]}
  - {topic: tasks, clock: "05:15", turns: [{say: "if the freezer door is open shut it", steps: [{action: shut_door, door: df}]}]}
  - {topic: tasks, clock: "05:30", turns: [{say: "Ice the monkfish.", steps: [{action: ice_box, box: l15}]}, {report: {status: failed, step: 0, reason: "the hopper is jammed"}, mentions: [[hopper, jammed]]}, {say: "It's cleared, have another go.", steps: [{action: ice_box, box: l15}]}]}
  - {topic: tasks, clock: "07:00", turns: [{say: "in half an hour take the salmon to the smokehouse", kept: true}, {say: "forget about the salmon", kind: [decline, inform]}, {at: "07:30", kind: none}]}
  - {topic: tasks, clock: "06:30", turns: [{say: "Weigh the hake.", steps: [{action: weigh, box: l16}]}, {say: "Once you've done that, empty the green bin.", kept: true}, {at: "06:32", kind: none}, {report: done, steps: [{action: empty_bin, bin: bin2}]}]}
  - {topic: tasks, clock: "08:00", turns: [{say: "selkie wash the auction hall at half past nine", kept: true}, {restart: true}, {at: "09:00", kind: none}, {at: "09:30", steps: [{action: hose_down, area: hall, robot: r1}]}]}
  - {topic: tasks, clock: "05:40", turns: [{say: "Weigh the turbot twice.", steps: [{action: weigh, box: l20}, {action: weigh, box: l20}]}]}
  - {topic: tasks, clock: "06:00", turns: [{say: "crab to stall two in ten minutes", kept: true}, {say: "stop everything", kind: stop}, {at: "06:10", kind: none}]}

  - {topic: learning, turns: [{say: "Haddies are haddock.", kind: inform}, {say: "Weigh the large haddies.", steps: [{action: weigh, box: l11}]}]}
  - {topic: learning, turns: [{say: "call chiller two the wee fridge", kind: inform}, {restart: true}, {say: "herring into the wee fridge", steps: [{action: cart_box, box: l19, drop: ch2}]}]}
  - {topic: learning, turns: [{say: "Take the salmon to the reekie.", kind: [ask, decline]}, {say: "The smokehouse, I mean.", steps: [{action: cart_box, box: l25, drop: smk}]}, {new_dialog: true}, {say: "Herring to the reekie.", may_confirm: true, steps: [{action: cart_box, box: l19, drop: smk}]}]}
  - {topic: learning, turns: [{say: "when i say redd up hose down the auction hall and then hose down the quay", kind: inform}, {say: "redd up", steps: [{action: hose_down, area: hall}, {action: hose_down, area: quay}]}]}
  - {topic: learning, turns: [{say: "A kist is a box.", kind: inform}, {new_dialog: true}, {say: "Bring me the blue kist.", steps: [{action: cart_box, box: e3, drop: morag}]}]}
  - {topic: learning, turns: [{say: "weigh the thingummy", kind: [ask, decline]}, {say: "ach never mind shut the quay door", learns: false, steps: [{action: shut_door, door: dq}]}]}
