# An air cargo terminal with five transporters and tugs; a load controller in radiotelephony, ramp agents with English as a second language, and a clerk typing in telex style. Model-written.
skills:
  transfer_uld:
    says: ["transfer {uld} to {to}", "move {uld} from {from} to {to}"]
    roles:
      uld: {kinds: [object], tags: [ULD]}
      to: [place]
      from: [place]
      priority: {one_of: {expedite: [expedite, urgent, hot], routine: [routine]}}
      avoid: {kinds: [place, object], many: true}
    optional: [from, priority, avoid]
    effect: {moves: uld, to: to}
  load_aircraft:
    says: ["load {uld} onto {aircraft}"]
    roles:
      uld: {kinds: [object], tags: [ULD], where: {customs: cleared}}
      aircraft: {kinds: [object], tags: [aircraft]}
      deck: {one_of: {main: [main deck], lower: [lower deck, belly]}}
    optional: [deck]
    effect: {moves: uld, to: aircraft}
    act_at: 0.98
  carry_piece:
    says: ["take {piece} to {to}"]
    roles:
      piece: {kinds: [object], tags: [shipment, pouch, straps]}
      to: [place, person]
    effect: {moves: piece, to: to}
  tow:
    says: ["tow {equipment} to {to}"]
    roles:
      equipment: {kinds: [object], tags: [dolly, ground power unit, stairs]}
      to: [place]
      speed: {one_of: {slow: [slow, walking pace], normal: [normal speed]}}
    optional: [speed]
    effect: {moves: equipment, to: to}
  weigh:
    says: ["weigh {cargo}"]
    roles:
      cargo: {kinds: [object], tags: [ULD, shipment]}
  screen:
    says: ["screen {cargo}", "x-ray {cargo}"]
    roles:
      cargo: {kinds: [object], tags: [shipment], where: {security: unscreened}}
    effect: {sets: {cargo: {security: screened}}}
  set_reefer:
    says: ["set {reefer} to {celsius} degrees"]
    roles:
      reefer: {kinds: [object], tags: [reefer]}
      celsius: [number]
  proceed:
    says: ["proceed to {point}", "go to {point}"]
    roles:
      point: [place, person]
      speed: {one_of: {slow: [slow, walking pace], normal: [normal speed]}}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: point}
  inch_forward:
    says: ["move forward {distance}"]
    roles:
      distance: [distance]
  rotate:
    says: ["rotate {angle}"]
    roles:
      angle: [angle]
  standby:
    says: ["stand by for {period}", "wait {period}"]
    roles:
      period: [duration]
  print_tag:
    says: ["print a tag reading {legend}"]
    roles:
      legend: [text]

worlds:
  air_cargo:
    id: cargo_terminal_2
    speaker: {position: [146.28, 40.93, 0], yaw: 1.57}
    entities:
      - {id: s41, kind: place, tags: [stand], names: [stand 41], footprint: [[0, 80], [70, 80], [70, 160], [0, 160]], z: [0, 22]}
      - {id: s42, kind: place, tags: [stand], names: [stand 42], footprint: [[80, 80], [150, 80], [150, 160], [80, 160]], z: [0, 22]}
      - {id: s43, kind: place, tags: [stand], names: [stand 43], footprint: [[160, 80], [230, 80], [230, 160], [160, 160]], z: [0, 22]}
      - {id: road, kind: place, tags: [service road], footprint: [[0, 62], [230, 62], [230, 72], [0, 72]], z: [0, 6]}
      - {id: build, kind: place, tags: [build-up area], names: [build-up], footprint: [[0, 20], [30, 20], [30, 50], [0, 50]], z: [0, 8]}
      - {id: brk, kind: place, tags: [breakdown area], names: [breakdown], footprint: [[32, 20], [60, 20], [60, 50], [32, 50]], z: [0, 8]}
      - {id: cold, kind: place, tags: [cold room, cooler], footprint: [[62, 30], [80, 30], [80, 50], [62, 50]], z: [0, 6]}
      - {id: dg, kind: place, tags: [cage], names: [dangerous goods cage, DG cage], footprint: [[82, 38], [94, 38], [94, 50], [82, 50]], z: [0, 6]}
      - {id: customs, kind: place, tags: [bonded store], names: [customs], footprint: [[96, 30], [116, 30], [116, 50], [96, 50]], z: [0, 6]}
      - {id: vault, kind: place, tags: [vault], footprint: [[118, 42], [126, 42], [126, 50], [118, 50]], z: [0, 4]}
      - {id: animal, kind: place, tags: [animal room], footprint: [[128, 38], [140, 38], [140, 50], [128, 50]], z: [0, 4]}
      - {id: accept, kind: place, tags: [acceptance area], names: [acceptance], footprint: [[0, 0], [30, 0], [30, 18], [0, 18]], z: [0, 6]}
      - {id: td1, kind: place, tags: [truck dock], names: [truck dock 1], footprint: [[34, 0], [42, 0], [42, 14], [34, 14]], z: [0, 6]}
      - {id: td2, kind: place, tags: [truck dock], names: [truck dock 2], footprint: [[44, 0], [52, 0], [52, 14], [44, 14]], z: [0, 6]}
      - {id: gse, kind: place, tags: [equipment park], footprint: [[170, 20], [210, 20], [210, 55], [170, 55]], z: [0, 6]}
      - {id: repair, kind: place, tags: [repair shop], footprint: [[212, 20], [230, 20], [230, 50], [212, 50]], z: [0, 6]}
      - {id: office, kind: place, tags: [office], names: [load control], footprint: [[144, 38], [156, 38], [156, 50], [144, 50]], z: [0, 3]}
      - {id: chg, kind: place, tags: [charging bay], footprint: [[158, 20], [168, 20], [168, 40], [158, 40]], z: [0, 4]}
      - {id: la1, kind: place, tags: [rack position], footprint: [[62, 2], [67, 2], [67, 7], [62, 7]], z: [0, 3], attributes: {lane: A, tier: 1}}
      - {id: la2, kind: place, tags: [rack position], footprint: [[62, 2], [67, 2], [67, 7], [62, 7]], z: [3, 6], attributes: {lane: A, tier: 2}}
      - {id: lb1, kind: place, tags: [rack position], footprint: [[70, 2], [75, 2], [75, 7], [70, 7]], z: [0, 3], attributes: {lane: B, tier: 1}}
      - {id: lb2, kind: place, tags: [rack position], footprint: [[70, 2], [75, 2], [75, 7], [70, 7]], z: [3, 6], attributes: {lane: B, tier: 2}}
      - {id: lc1, kind: place, tags: [rack position], footprint: [[78, 2], [83, 2], [83, 7], [78, 7]], z: [0, 3], attributes: {lane: C, tier: 1}}
      - {id: lc2, kind: place, tags: [rack position], footprint: [[78, 2], [83, 2], [83, 7], [78, 7]], z: [3, 6], attributes: {lane: C, tier: 2}}
      - {id: ac1, tags: [aircraft, freighter], names: [flight 618, QV618], position: [35, 126, 8], size: [50, 60, 16], attributes: {destination: Nairobi}}
      - {id: ac2, tags: [aircraft, freighter], names: [flight 270, QV270], position: [115, 126, 8], size: [50, 60, 16], attributes: {destination: Osaka}}
      - {id: x1, kind: robot, tags: [transporter], names: [Atlas, transporter 1], position: [4, 24, 0.5], size: [4, 2.5, 1], attributes: {battery: 87, status: idle}}
      - {id: x2, kind: robot, tags: [transporter], names: [Hercules, transporter 2], position: [5, 85, 0.5], size: [4, 2.5, 1], attributes: {battery: 22, status: idle}}
      - {id: x3, kind: robot, tags: [transporter], names: [Samson, transporter 3], position: [66, 33, 0.5], size: [4, 2.5, 1], attributes: {battery: 66, status: idle}}
      - {id: g1, kind: robot, tags: [tug], names: [Bulldog, tug 1], position: [174, 24, 0.5], size: [4, 2.5, 1], attributes: {battery: 49, status: idle}}
      - {id: g2, kind: robot, tags: [tug], names: [Terrier, tug 2], position: [165, 85, 0.5], size: [4, 2.5, 1], attributes: {battery: 95, status: idle}}
      - {id: ilse, kind: person, tags: [speaker, load controller], names: [Ilse Vandam], position: [146.28, 40.93, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: rashid, kind: person, tags: [loadmaster], names: [Rashid Kamal], position: [12, 88, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: bogdan, kind: person, tags: [ramp agent], names: [Bogdan Petre], position: [92, 88, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: mei, kind: person, tags: [clerk], names: [Mei Tan], position: [17.42, 12.42, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: osei, kind: person, tags: [customs officer], names: [Officer Osei], position: [107.98, 46, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: k1, tags: [ULD, container], names: [AKE 4471], position: [17.29, 48.7, 0.8], size: [2, 1.5, 1.6], attributes: {weight_kg: 980, destination: Nairobi, customs: cleared}}
      - {id: k2, tags: [ULD, container], names: [AKE 4417], position: [26.97, 35.83, 0.8], size: [2, 1.5, 1.6], attributes: {weight_kg: 1240, destination: Osaka, customs: cleared}}
      - {id: k3, tags: [ULD, container, mail], names: [AKE 9052], position: [64.5, 4.5, 0.8], size: [2, 1.5, 1.6], attributes: {weight_kg: 610, destination: Osaka, customs: cleared}}
      - {id: k4, tags: [ULD, container], names: [AKE 3300], position: [100.74, 33.82, 0.8], size: [2, 1.5, 1.6], attributes: {weight_kg: 1105, destination: Lima, customs: held}}
      - {id: k5, tags: [ULD, container], names: [AKE 1186], position: [35.9, 39.96, 0.8], size: [2, 1.5, 1.6], attributes: {weight_kg: 82, state: empty, customs: cleared}}
      - {id: k6, tags: [ULD, container], names: [AKE 1190], position: [42.87, 35.77, 0.8], size: [2, 1.5, 1.6], attributes: {weight_kg: 82, state: empty, customs: cleared}}
      - {id: k7, tags: [ULD, container], names: [AKE 7725], position: [37.36, 12.54, 0.8], size: [2, 1.5, 1.6], attributes: {weight_kg: 340, condition: damaged, customs: held}}
      - {id: rf1, tags: [ULD, reefer, vaccines], names: [RKN 208], position: [68.63, 38.48, 0.8], size: [2, 1.5, 1.6], attributes: {weight_kg: 890, temperature: 5, destination: Nairobi, customs: cleared}}
      - {id: rf2, tags: [ULD, reefer, salmon], names: [RKN 615], position: [46.83, 9.32, 0.8], size: [2, 1.5, 1.6], attributes: {weight_kg: 1320, temperature: 1, destination: Osaka, customs: cleared}}
      - {id: p1, tags: [ULD, pallet, roses], names: [PMC 502], position: [76.46, 41.18, 1], size: [3.2, 2.4, 2], attributes: {weight_kg: 2100, customs: cleared}}
      - {id: p2, tags: [ULD, pallet, machinery], names: [PMC 836], position: [7.37, 48.53, 1], size: [3.2, 2.4, 2], attributes: {weight_kg: 4350, destination: Nairobi, customs: cleared}}
      - {id: p3, tags: [ULD, pallet, textiles], names: [PMC 774], position: [72.5, 4.5, 1], size: [3.2, 2.4, 2], attributes: {weight_kg: 1760, customs: cleared}}
      - {id: p4, tags: [ULD, pallet, mangoes], names: [PMC 129], position: [110, 86, 1], size: [3.2, 2.4, 2], attributes: {weight_kg: 2900, customs: held}}
      - {id: c1, tags: [shipment, crate, engine parts], position: [24.79, 17.18, 0.4], size: [1, 0.8, 0.8], attributes: {weight_kg: 215, security: unscreened, material: wood}}
      - {id: c2, tags: [shipment, crate, paintings], position: [55.29, 24.7, 0.4], size: [1, 0.8, 0.8], attributes: {weight_kg: 64, security: screened, fragile: true}}
      - {id: batt, tags: [shipment, carton, lithium batteries], position: [8.21, 5.07, 0.4], size: [1, 0.8, 0.8], attributes: {weight_kg: 28, security: unscreened}}
      - {id: drum, tags: [shipment, drum, paint], position: [22.69, 11.6, 0.4], size: [1, 0.8, 0.8], attributes: {weight_kg: 190, security: screened, color: blue}}
      - {id: gold, tags: [shipment, strongbox, gold], position: [57.01, 28.59, 0.4], size: [1, 0.8, 0.8], attributes: {weight_kg: 45, security: screened}}
      - {id: dog, tags: [shipment, kennel, dog], position: [34.55, 0.86, 0.4], size: [1, 0.8, 0.8], attributes: {weight_kg: 38, security: screened}}
      - {id: docs, tags: [pouch, documents], names: [flight pouch], position: [147.95, 41.96, 0.05], size: [0.4, 0.3, 0.1]}
      - {id: straps, tags: [straps], position: [19.16, 30.21, 0.05], size: [0.4, 0.3, 0.1]}
      - {id: dl1, tags: [dolly], names: [dolly 11], position: [201.59, 28.96, 0.3], size: [3.5, 2.5, 0.6], attributes: {color: yellow}}
      - {id: dl2, tags: [dolly], names: [dolly 12], position: [195.42, 118.53, 0.3], size: [3.5, 2.5, 0.6], attributes: {color: red}}
      - {id: gpu, tags: [ground power unit], names: [GPU], position: [197.24, 30.45, 0.9], size: [2.5, 1.6, 1.8]}
      - {id: stairs, tags: [stairs], names: [crew stairs], position: [193.23, 141.62, 0.9], size: [2.5, 1.6, 1.8]}
      - {id: bowser, tags: [fuel truck], position: [140, 86, 0.9], size: [2.5, 1.6, 1.8]}
      - {id: cones, tags: [cones], position: [6.01, 66, 0.9], size: [2.5, 1.6, 1.8]}

scenarios:
  - {topic: wording, turns: [{say: "Transfer AKE 4471 to stand 41, read back not required.", steps: [{action: transfer_uld, uld: k1, to: s41}]}]}
  - {topic: wording, turns: [{say: "please you bring the roses on stand forty two", steps: [{action: transfer_uld, uld: p1, to: s42}]}]}
  - {topic: wording, turns: [{say: "PLS WEIGH PMC 836 TKS", steps: [{action: weigh, cargo: p2}]}]}
  - {topic: wording, turns: [{say: "Cleared to load the vaccines onto flight 618.", steps: [{action: load_aircraft, uld: rf1, aircraft: ac1}]}]}
  - {topic: wording, turns: [{say: "my friend the lithium batteries must go in d g cage", steps: [{action: carry_piece, piece: batt, to: dg}]}]}
  - {topic: wording, turns: [{say: "Request GPU at stand 42.", steps: [{action: tow, equipment: gpu, to: s42}]}]}
  - {topic: wording, turns: [{say: "engine parts not yet x rayed do it please", steps: [{action: screen, cargo: c1}]}]}
  - {topic: wording, turns: [{say: "Expedite, salmon to the cold room.", steps: [{action: transfer_uld, uld: rf2, to: cold, priority: expedite}]}]}
  - {topic: wording, turns: [{say: "Proceed equipment park, walking pace.", steps: [{action: proceed, point: gse, speed: slow}]}]}
  - {topic: wording, turns: [{say: "flight pouch give to rashid he is waiting", steps: [{action: carry_piece, piece: docs, to: rashid}]}]}
  - {topic: wording, turns: [{say: "The mail goes in the belly of flight 270.", steps: [{action: load_aircraft, uld: k3, aircraft: ac2, deck: lower}]}]}
  - {topic: wording, turns: [{say: "boss says mangoes to customs so take them", steps: [{action: transfer_uld, uld: p4, to: customs}]}]}
  - {topic: wording, turns: [{say: "Drag the crew stairs across to 41.", steps: [{action: tow, equipment: stairs, to: s41}]}]}
  - {topic: wording, turns: [{say: "i need weight of the paint drum put it on the scale", steps: [{action: weigh, cargo: drum}]}]}
  - {topic: wording, turns: [{say: "DOG TO ANIMAL ROOM ASAP", steps: [{action: carry_piece, piece: dog, to: animal}]}]}
  - {topic: wording, turns: [{say: "Route to stand 43, remain clear of the fuel truck.", steps: [{action: proceed, point: s43, avoid: {all: [bowser]}}]}]}
  - {topic: wording, turns: [{say: "eh the textiles yes textiles move it to build up", steps: [{action: transfer_uld, uld: p3, to: build}]}]}
  - {topic: wording, turns: [{say: "Gold's just been signed for, get it into the vault.", steps: [{action: carry_piece, piece: gold, to: vault}]}]}
  - {topic: wording, turns: [{say: "machinery main deck flight six one eight", steps: [{action: load_aircraft, uld: p2, aircraft: ac1, deck: main}]}]}
  - {topic: wording, turns: [{say: "Is possible to bring straps for Bogdan?", steps: [{action: carry_piece, piece: straps, to: bogdan}]}]}
  - {topic: wording, turns: [{say: "report to the loadmaster", steps: [{action: proceed, point: rashid}]}]}
  - {topic: wording, turns: [{say: "Reposition dolly 11 to truck dock 2.", steps: [{action: tow, equipment: dl1, to: td2}]}]}
  - {topic: wording, turns: [{say: "can take the paintings go customs or not", steps: [{action: carry_piece, piece: c2, to: customs}]}]}
  - {topic: wording, turns: [{say: "Pull PMC 502 from the cold room to stand 41.", steps: [{action: transfer_uld, uld: p1, to: s41, from: cold}]}]}
  - {topic: wording, turns: [{say: "this is load control run the batteries through the x ray out", steps: [{action: screen, cargo: batt}]}]}
  - {topic: wording, turns: [{say: "REQ REWEIGH AKE 4417, FIGS DO NOT MATCH", steps: [{action: weigh, cargo: k2}]}]}
  - {topic: wording, turns: [{say: "you go now charging bay okay", steps: [{action: proceed, point: chg}]}]}
  - {topic: wording, turns: [{say: "Take AKE 4417 out to stand 42, not by the service road.", steps: [{action: transfer_uld, uld: k2, to: s42, avoid: {all: [road]}}]}]}
  - {topic: wording, turns: [{say: "slowly slowly tow the red dolly to repair shop", steps: [{action: tow, equipment: dl2, to: repair, speed: slow}]}]}

  - {topic: reference, turns: [{say: "The Nairobi container in build-up, to stand 41.", steps: [{action: transfer_uld, uld: k1, to: s41}]}]}
  - {topic: reference, turns: [{say: "bring one empty container to build up no matter which", steps: [{action: transfer_uld, uld: [k5, k6], to: build}]}]}
  - {topic: reference, turns: [{say: "Weigh the reefer.", kind: ask}, {say: "The one in the cold room.", steps: [{action: weigh, cargo: rf1}]}]}
  - {topic: reference, turns: [{say: "take the crate to customs", kind: ask}, {say: "the fragile one", steps: [{action: carry_piece, piece: c2, to: customs}]}]}
  - {topic: reference, turns: [{say: "Load the mail on the Osaka flight.", steps: [{action: load_aircraft, uld: k3, aircraft: ac2}]}]}
  - {topic: reference, turns: [{say: "the container what is damaged goes repair shop", steps: [{action: transfer_uld, uld: k7, to: repair}]}]}
  - {topic: reference, turns: [{say: "WEIGH ALL PALLETS OVER 2500 KG", any_order: true, steps: [{action: weigh, cargo: p2}, {action: weigh, cargo: p4}]}]}
  - {topic: reference, turns: [{say: "load the roses on the aircraft at stand forty one", steps: [{action: load_aircraft, uld: p1, aircraft: ac1}]}]}
  - {topic: reference, turns: [{say: "Lightest pallet to breakdown.", steps: [{action: transfer_uld, uld: p3, to: brk}]}]}
  - {topic: reference, turns: [{say: "everything in build up thats for nairobi goes to stand forty one", any_order: true, steps: [{action: transfer_uld, uld: k1, to: s41}, {action: transfer_uld, uld: p2, to: s41}]}]}
  - {topic: reference, turns: [{say: "Tow the dolly to build-up.", kind: ask}, {point: dl2, steps: [{action: tow, equipment: dl2, to: build}]}]}

  - {topic: values, turns: [{say: "alpha kilo echo niner zero five two to stand four two", steps: [{action: transfer_uld, uld: k3, to: s42}]}]}
  - {topic: values, turns: [{say: "Store AKE 1186 in lane C, tier 2.", steps: [{action: transfer_uld, uld: k5, to: lc2}]}]}
  - {topic: values, turns: [{say: "set the salmon reefer to minus two degrees", steps: [{action: set_reefer, reefer: rf2, celsius: -2}]}]}
  - {topic: values, turns: [{say: "SET RKN 208 TO 4.5 DEG", steps: [{action: set_reefer, reefer: rf1, celsius: 4.5}]}]}
  - {topic: values, turns: [{say: "forward eighty centimetres", steps: [{action: inch_forward, distance: 0.8}]}]}
  - {topic: values, turns: [{say: "Rotate a quarter turn clockwise.", steps: [{action: rotate, angle: -1.5708}]}]}
  - {topic: values, turns: [{say: "stand by one five seconds", steps: [{action: standby, period: 15}]}]}
  - {topic: values, turns: [{say: "Print a tag reading CARGO AIRCRAFT ONLY", steps: [{action: print_tag, legend: CARGO AIRCRAFT ONLY}]}]}
  - {topic: values, turns: [{say: "weigh a k e double four one seven", steps: [{action: weigh, cargo: k2}]}]}

  - {topic: sequence, turns: [{say: "Weigh AKE 4471; thereafter load it onto flight 618.", steps: [{action: weigh, cargo: k1}, {action: load_aircraft, uld: k1, aircraft: ac1}]}]}
  - {topic: sequence, turns: [{say: "first x ray the batteries after take them to d g cage", steps: [{action: screen, cargo: batt}, {action: carry_piece, piece: batt, to: dg}]}]}
  - {topic: sequence, turns: [{say: "GPU to stand 43. I say again, stand 43.", steps: [{action: tow, equipment: gpu, to: s43}]}]}
  - {topic: sequence, turns: [{say: "textiles to stand forty one no sorry sorry forty two", steps: [{action: transfer_uld, uld: p3, to: s42}]}]}
  - {topic: sequence, turns: [{say: "Prior to moving the vaccines to stand 41, set them to 3 degrees.", steps: [{action: set_reefer, reefer: rf1, celsius: 3}, {action: transfer_uld, uld: rf1, to: s41}]}]}
  - {topic: sequence, turns: [{say: "GOLD TO VAULT / DOG TO ANIMAL ROOM / POUCH TO RASHID", steps: [{action: carry_piece, piece: gold, to: vault}, {action: carry_piece, piece: dog, to: animal}, {action: carry_piece, piece: docs, to: rashid}]}]}
  - {topic: sequence, turns: [{say: "go truck dock two take the salmon and put in cold room", steps: [{action: transfer_uld, uld: rf2, to: cold}]}]}
  - {topic: sequence, turns: [{say: "Forward 3 metres, rotate 30 degrees left, stand by two minutes.", steps: [{action: inch_forward, distance: 3}, {action: rotate, angle: 0.5236}, {action: standby, period: 120}]}]}

  - {topic: follow_up, turns: [{say: "Load PMC 836.", kind: ask}, {say: "Flight 618.", steps: [{action: load_aircraft, uld: p2, aircraft: ac1}]}]}
  - {topic: follow_up, turns: [{say: "weigh the roses", steps: [{action: weigh, cargo: p1}]}, {say: "also mangoes", steps: [{action: weigh, cargo: p4}]}]}
  - {topic: follow_up, turns: [{say: "Stairs to stand 41.", steps: [{action: tow, equipment: stairs, to: s41}]}, {say: "Amend that, stand 42.", steps: [{action: tow, equipment: stairs, to: s42}]}]}
  - {topic: follow_up, turns: [{say: "say position of the gold", kind: inform, mentions: [[breakdown]]}, {say: "roger take it to the vault", steps: [{action: carry_piece, piece: gold, to: vault}]}]}
  - {topic: follow_up, turns: [{say: "AKE 1190 TO LANE A", kind: ask}, {say: "TIER 2", steps: [{action: transfer_uld, uld: k6, to: la2}]}]}
  - {topic: follow_up, turns: [{say: "forward one metre", steps: [{action: inch_forward, distance: 1}]}, {say: "little more twenty centimetres", steps: [{action: inch_forward, distance: 0.2}]}]}
  - {topic: follow_up, turns: [{say: "Yellow dolly to breakdown.", steps: [{action: tow, equipment: dl1, to: brk}]}, {say: "Second dolly likewise, the red.", steps: [{action: tow, equipment: dl2, to: brk}]}]}
  - {topic: follow_up, turns: [{say: "change the temperature on the vaccines", kind: ask}, {say: "six degrees", steps: [{action: set_reefer, reefer: rf1, celsius: 6}]}]}
  - {topic: follow_up, turns: [{say: "Screen the engine parts.", steps: [{action: screen, cargo: c1}]}, {say: "Then weigh them.", steps: [{action: weigh, cargo: c1}]}]}

  - {topic: not_orders, turns: [{say: "Flight 618 is estimating off blocks at two-five.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "bogdan bring the stairs to forty two my friend", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Ground, QV270, request pushback stand 42.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "yesterday we load forty tons in one hour only three guys", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "FYI ROSES WERE WEIGHED AT ORIGIN", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "i go to customs now for the stamp", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Rashid, load control, how do you read?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "the captain he tell me load the horse first i say what horse", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Roger, wilco, thanks for your help, good day.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "who ordered the noodles they are at acceptance", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Load the mangoes onto flight 270.", never: [p4], kind: [ask, decline, inform]}]}
  - {topic: restraint, turns: [{say: "transfer a k e eight eight eight eight to build up", kind: [ask, decline]}]}
  - {topic: restraint, turns: [{say: "Tow flight 618 to stand 43.", never: [ac1], kind: [ask, decline, inform]}]}
  - {topic: restraint, turns: [{say: "paintings to the vault keep this side up", kind: [ask, decline], mentions: [[side]]}]}
  - {topic: restraint, turns: [{say: "ROSES TO STAND 41 MAX 10 MIN OUT OF COOLER", kind: [ask, decline], mentions: [["10", max, minute]]}]}
  - {topic: restraint, turns: [{say: "load the machinery on six one eight tail end first", kind: [ask, decline], mentions: [[tail]]}]}
  - {topic: restraint, turns: [{say: "Negative on the gold, leave it where it is.", never: [gold], kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "All vehicles, stop immediately, aircraft taxiing!", kind: stop}]}
  - {topic: stop, turns: [{say: "tow the g p u to stand forty one", steps: [{action: tow, equipment: gpu, to: s41}]}, {say: "no no no stop stop the wing", kind: stop}]}
  - {topic: stop, turns: [{say: "Pallet to stand 43.", kind: ask}, {say: "STOP STOP", kind: stop}]}
  - {topic: stop, turns: [{say: "the nonstop to osaka needs the salmon load it", steps: [{action: load_aircraft, uld: rf2, aircraft: ac2}]}]}

  - {topic: facts, turns: [{say: "Say weight of PMC 836.", kind: inform, mentions: [["4350", "4"], ["350"]]}]}
  - {topic: facts, turns: [{say: "where is the dog now", kind: inform, mentions: [[dock 1, dock one]]}]}
  - {topic: facts, turns: [{say: "HOW MANY EMPTY CONTAINERS", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "what temperature have the vaccines", kind: inform, mentions: [["5", five]]}]}
  - {topic: facts, turns: [{say: "Which stand is flight 270 on?", kind: inform, mentions: [["42"]]}]}

  - {topic: fleet, turns: [{say: "Atlas, load control, machinery to stand 41.", steps: [{action: transfer_uld, uld: p2, to: s41, robot: x1}]}]}
  - {topic: fleet, turns: [{say: "tug two you bring stairs to stand forty two", steps: [{action: tow, equipment: stairs, to: s42, robot: g2}]}]}
  - {topic: fleet, turns: [{say: "Transporter with the least battery, proceed to the charging bay.", steps: [{action: proceed, point: chg, robot: x2}]}]}
  - {topic: fleet, turns: [{say: "both tugs go to stand forty one", any_order: true, steps: [{action: proceed, point: s41, robot: g1}, {action: proceed, point: s41, robot: g2}]}]}
  - {topic: fleet, turns: [{say: "SAMSON ROSES TO STAND 42, BULLDOG GPU TO STAND 41", any_order: true, steps: [{action: transfer_uld, uld: p1, to: s42, robot: x3}, {action: tow, equipment: gpu, to: s41, robot: g1}]}]}
  - {topic: fleet, turns: [{say: "Hercules, stop! Hercules only!", robots: [x2], kind: stop}]}
  - {topic: fleet, turns: [{say: "the transporter in the cold room should weigh the vaccines", steps: [{action: weigh, cargo: rf1, robot: x3}]}]}
  - {topic: fleet, turns: [{say: "Terrier, proceed to breakdown.", steps: [{action: proceed, point: brk, robot: g2}]}, {say: "Bulldog, the same.", steps: [{action: proceed, point: brk, robot: g1}]}]}

  - {topic: goals, turns: [{say: "No shipment in acceptance is to remain unscreened.", may_confirm: true, any_order: true, steps: [{action: screen, cargo: c1}, {action: screen, cargo: batt}]}]}
  - {topic: goals, turns: [{say: "both reefers must be in cold room", may_confirm: true, steps: [{action: transfer_uld, uld: rf2, to: cold}]}]}
  - {topic: goals, turns: [{say: "I need build-up free of containers; stand 43 can take them.", may_confirm: true, any_order: true, steps: [{action: transfer_uld, uld: k1, to: s43}, {action: transfer_uld, uld: k2, to: s43}]}]}
  - {topic: goals, turns: [{say: "ENSURE ALL DOLLIES ARE IN EQUIPMENT PARK", may_confirm: true, steps: [{action: tow, equipment: dl2, to: gse}]}]}

  - {topic: tasks, clock: "04:50", turns: [{say: "Vaccines to stand 41 at 0540.", kept: true}, {at: "05:30", kind: none}, {at: "05:40", steps: [{action: transfer_uld, uld: rf1, to: s41}]}, {report: done}, {at: "06:00", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "when the mangoes are cleared by customs take them to the cold room", kept: true}, {at: "09:30", kind: none}, {patch: {upsert: [{id: p4, attributes: {weight_kg: 2900, customs: cleared}}]}, steps: [{action: transfer_uld, uld: p4, to: cold}]}]}
  - {topic: tasks, clock: "12:50", turns: [{say: "Weigh the roses at 13:00 and every 45 minutes after.", kept: true}, {at: "13:00", steps: [{action: weigh, cargo: p1}]}, {report: done}, {at: "13:30", kind: none}, {at: "13:45", steps: [{action: weigh, cargo: p1}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "if the mail is less than one thousand kilos load it on flight two seven zero", steps: [{action: load_aircraft, uld: k3, aircraft: ac2}]}]}
  - {topic: tasks, clock: "22:00", turns: [{say: "GPU to stand 42.", steps: [{action: tow, equipment: gpu, to: s42}]}, {report: {status: failed, step: 0, reason: "the tow pin sheared"}, mentions: [[pin, sheared]]}, {say: "Pin replaced, retry.", steps: [{action: tow, equipment: gpu, to: s42}]}]}
  - {topic: tasks, clock: "16:00", turns: [{say: "TEXTILES TO TRUCK DOCK 1 AT 1700", kept: true}, {say: "CANCEL TEXTILES", kind: [decline, inform]}, {at: "17:00", kind: none}]}
  - {topic: tasks, clock: "20:00", turns: [{say: "terrier tow the stairs to stand forty one in ninety minutes", kept: true}, {restart: true}, {at: "21:00", kind: none}, {at: "21:30", steps: [{action: tow, equipment: stairs, to: s41, robot: g2}]}]}
  - {topic: tasks, clock: "07:00", turns: [{say: "X-ray the engine parts.", steps: [{action: screen, cargo: c1}]}, {say: "On completion, proceed to build-up.", kept: true}, {at: "07:02", kind: none}, {report: done, steps: [{action: proceed, point: build}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "salmon to stand forty two", steps: [{action: transfer_uld, uld: rf2, to: s42}]}, {say: "what job you are doing now", kind: inform, mentions: [[salmon, "615", reefer]]}]}

  - {topic: learning, turns: [{say: "Be advised, a tin is a container.", kind: inform}, {say: "Damaged tin to the repair shop.", steps: [{action: transfer_uld, uld: k7, to: repair}]}]}
  - {topic: learning, turns: [{say: "take the dog to the zoo", kind: [ask, decline]}, {say: "animal room we say like this", steps: [{action: carry_piece, piece: dog, to: animal}]}, {new_dialog: true}, {say: "go to the zoo", may_confirm: true, steps: [{action: proceed, point: animal}]}]}
  - {topic: learning, turns: [{say: "From now on stand 43 is called the remote.", kind: inform}, {restart: true}, {say: "GPU to the remote.", steps: [{action: tow, equipment: gpu, to: s43}]}]}
  - {topic: learning, turns: [{say: "when i say cold chain weigh the vaccines then move them to stand forty one", kind: inform}, {say: "cold chain", steps: [{action: weigh, cargo: rf1}, {action: transfer_uld, uld: rf1, to: s41}]}]}
  - {topic: learning, turns: [{say: "TOW THE FLURB TO STAND 41", kind: [ask, decline]}, {say: "IGNORE LAST. WEIGH THE GOLD", learns: false, steps: [{action: weigh, cargo: gold}]}]}
