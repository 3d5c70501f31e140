# An outback solar farm with three drones and three rovers; Australian field technicians on the UHF, a precise control-room engineer at a keyboard, and an apprentice. Model-written.
skills:
  thermal_scan:
    says: ["scan {target}", "scan {target} from {altitude}"]
    roles:
      target: {kinds: [place, object], tags: [block, row, inverter, transformer, combiner box]}
      altitude: [distance]
    optional: [altitude]
  photograph:
    says: ["photograph {subject}", "take {shots} photos of {subject}"]
    roles:
      subject: [object, place]
      shots: [number]
    optional: [shots]
  wash_row:
    says: ["wash {row}", "clean {row}"]
    roles:
      row: {kinds: [place], tags: [row]}
      method: {one_of: {dry: [dry, dry brush], wet: [wet, with water]}}
    optional: [method]
  mow:
    says: ["mow {patch}", "mow {patch} to {height}"]
    roles:
      patch: [place]
      height: [distance]
      avoid: {kinds: [place, object], many: true}
    optional: [height, avoid]
  carry:
    says: ["carry {load} to {drop}"]
    roles:
      load: {kinds: [object], tags: [spare, tool, supplies]}
      drop: [place, person, object]
    effect: {moves: load, to: drop}
  proceed:
    says: ["go to {point}", "fly to {point}"]
    roles:
      point: [place, person, object]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: point}
  land:
    says: ["land on {pad}", "land"]
    roles:
      pad: {kinds: [place], tags: [pad]}
    optional: [pad]
  climb:
    says: ["climb {rise}"]
    roles:
      rise: [distance]
  yaw:
    says: ["turn {turn}"]
    roles:
      turn: [angle]
  loiter:
    says: ["hover for {time}", "wait for {time}"]
    roles:
      time: [duration]
  reset_inverter:
    says: ["reset {inverter}"]
    roles:
      inverter: {kinds: [object], tags: [inverter], where: {status: tripped}}
    effect: {sets: {inverter: {status: online}}}
    act_at: 0.98
  close_gate:
    says: ["close {gate}"]
    roles:
      gate: {kinds: [object], tags: [gate], where: {state: open}}
    effect: {sets: {gate: {state: closed}}}
  log_note:
    says: ["log {note}", "make a note saying {note}"]
    roles:
      note: [text]

worlds:
  solar_farm:
    id: mulga_flat_solar
    speaker: {position: [155, 25, 0], yaw: 1.57}
    entities:
      - {id: ba, kind: place, tags: [block], names: [block A], footprint: [[0, 100], [120, 100], [120, 180], [0, 180]], z: [0, 60]}
      - {id: bb, kind: place, tags: [block], names: [block B], footprint: [[140, 100], [260, 100], [260, 180], [140, 180]], z: [0, 60]}
      - {id: bc, kind: place, tags: [block], names: [block C], footprint: [[280, 100], [400, 100], [400, 180], [280, 180]], z: [0, 60]}
      - {id: a1, kind: place, tags: [row], footprint: [[5, 110], [115, 110], [115, 116], [5, 116]], z: [0, 3], attributes: {block: A, row: 1, soiling_percent: 3}}
      - {id: a2, kind: place, tags: [row], footprint: [[5, 125], [115, 125], [115, 131], [5, 131]], z: [0, 3], attributes: {block: A, row: 2, soiling_percent: 4}}
      - {id: a3, kind: place, tags: [row], footprint: [[5, 140], [115, 140], [115, 146], [5, 146]], z: [0, 3], attributes: {block: A, row: 3, soiling_percent: 12}}
      - {id: a4, kind: place, tags: [row], footprint: [[5, 155], [115, 155], [115, 161], [5, 161]], z: [0, 3], attributes: {block: A, row: 4, soiling_percent: 5}}
      - {id: b1, kind: place, tags: [row], footprint: [[145, 110], [255, 110], [255, 116], [145, 116]], z: [0, 3], attributes: {block: B, row: 1, soiling_percent: 2}}
      - {id: b2, kind: place, tags: [row], footprint: [[145, 125], [255, 125], [255, 131], [145, 131]], z: [0, 3], attributes: {block: B, row: 2, soiling_percent: 19}}
      - {id: b3, kind: place, tags: [row], footprint: [[145, 140], [255, 140], [255, 146], [145, 146]], z: [0, 3], attributes: {block: B, row: 3, soiling_percent: 6}}
      - {id: b4, kind: place, tags: [row], footprint: [[145, 155], [255, 155], [255, 161], [145, 161]], z: [0, 3], attributes: {block: B, row: 4, soiling_percent: 7}}
      - {id: c1, kind: place, tags: [row], footprint: [[285, 110], [395, 110], [395, 116], [285, 116]], z: [0, 3], attributes: {block: C, row: 1, soiling_percent: 11}}
      - {id: c2, kind: place, tags: [row], footprint: [[285, 125], [395, 125], [395, 131], [285, 131]], z: [0, 3], attributes: {block: C, row: 2, soiling_percent: 4}}
      - {id: c3, kind: place, tags: [row], footprint: [[285, 140], [395, 140], [395, 146], [285, 146]], z: [0, 3], attributes: {block: C, row: 3, soiling_percent: 14}}
      - {id: c4, kind: place, tags: [row], footprint: [[285, 155], [395, 155], [395, 161], [285, 161]], z: [0, 3], attributes: {block: C, row: 4, soiling_percent: 1}}
      - {id: ctrl, kind: place, tags: [control room], footprint: [[100, 0], [112, 0], [112, 10], [100, 10]], z: [0, 3]}
      - {id: shop, kind: place, tags: [workshop, shed], footprint: [[120, 0], [140, 0], [140, 15], [120, 15]], z: [0, 5]}
      - {id: lay, kind: place, tags: [laydown yard], names: [laydown], footprint: [[150, 0], [190, 0], [190, 30], [150, 30]], z: [0, 5]}
      - {id: sub, kind: place, tags: [substation], footprint: [[300, 0], [340, 0], [340, 40], [300, 40]], z: [0, 12]}
      - {id: pad1, kind: place, tags: [pad, landing pad], names: [pad 1], footprint: [[70, 20], [76, 20], [76, 26], [70, 26]], z: [0, 3]}
      - {id: pad2, kind: place, tags: [pad, landing pad], names: [pad 2], footprint: [[200, 60], [206, 60], [206, 66], [200, 66]], z: [0, 3]}
      - {id: pad3, kind: place, tags: [pad, landing pad], names: [pad 3], footprint: [[380, 60], [386, 60], [386, 66], [380, 66]], z: [0, 3]}
      - {id: fire, kind: place, tags: [firebreak], footprint: [[0, 190], [400, 190], [400, 205], [0, 205]], z: [0, 5]}
      - {id: dam, kind: place, tags: [dam, pond], footprint: [[220, 10], [260, 10], [260, 45], [220, 45]], z: [0, 3]}
      - {id: carp, kind: place, tags: [car park], footprint: [[20, 0], [60, 0], [60, 20], [20, 20]], z: [0, 4]}
      - {id: creek, kind: place, tags: [creek crossing], footprint: [[262, 60], [278, 60], [278, 80], [262, 80]], z: [0, 4]}
      - {id: d1, kind: robot, tags: [drone], names: [Kestrel, drone 1], position: [73, 23, 0.15], size: [0.8, 0.8, 0.3], attributes: {battery: 91, status: idle}}
      - {id: d2, kind: robot, tags: [drone], names: [Galah, drone 2], position: [200, 170, 0.15], size: [0.8, 0.8, 0.3], attributes: {battery: 17, status: idle}}
      - {id: d3, kind: robot, tags: [drone], names: [Wedgie, drone 3], position: [383, 63, 0.15], size: [0.8, 0.8, 0.3], attributes: {battery: 63, status: idle}}
      - {id: v1, kind: robot, tags: [rover], names: [Wombat, rover 1], position: [124, 4, 0.45], size: [1.6, 1.1, 0.9], attributes: {battery: 78, status: idle}}
      - {id: v2, kind: robot, tags: [rover], names: [Dingo, rover 2], position: [60, 103, 0.45], size: [1.6, 1.1, 0.9], attributes: {battery: 44, status: idle}}
      - {id: v3, kind: robot, tags: [rover], names: [Goanna, rover 3], position: [305, 5, 0.45], size: [1.6, 1.1, 0.9], attributes: {battery: 58, status: idle}}
      - {id: shaz, kind: person, tags: [speaker, site lead], names: [Shaz Penhall], position: [155, 25, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: macca, kind: person, tags: [electrician], names: [Macca Doyle], position: [160, 104, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: lin, kind: person, tags: [engineer], names: [Lin Yeoh], position: [105.01, 4.31, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: toby, kind: person, tags: [apprentice], names: [Toby Wirth], position: [310, 104, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: gaz, kind: person, tags: [fencer], names: [Gaz Rourke], position: [351.37, 199.68, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: i1, tags: [inverter], names: [inverter 1], position: [20, 174, 1.1], size: [3, 1.5, 2.2], attributes: {status: online, temperature: 48, output_kw: 2100}}
      - {id: i2, tags: [inverter], names: [inverter 2], position: [100, 174, 1.1], size: [3, 1.5, 2.2], attributes: {status: tripped, temperature: 39, output_kw: 0}}
      - {id: i3, tags: [inverter], names: [inverter 3], position: [160, 174, 1.1], size: [3, 1.5, 2.2], attributes: {status: online, temperature: 71, output_kw: 1850}}
      - {id: i4, tags: [inverter], names: [inverter 4], position: [300, 174, 1.1], size: [3, 1.5, 2.2], attributes: {status: tripped, temperature: 36, output_kw: 0}}
      - {id: i5, tags: [inverter], names: [inverter 5], position: [380, 174, 1.1], size: [3, 1.5, 2.2], attributes: {status: online, temperature: 52, output_kw: 2240}}
      - {id: tx, tags: [transformer], names: [main transformer], position: [325, 20, 1.1], size: [3, 1.5, 2.2], attributes: {temperature: 66}}
      - {id: cb15, tags: [combiner box], names: [CB15], position: [2, 120, 0.6], size: [0.8, 0.4, 1.2]}
      - {id: cb50, tags: [combiner box], names: [CB50], position: [142, 120, 0.6], size: [0.8, 0.4, 1.2]}
      - {id: cb207, tags: [combiner box], names: [CB207], position: [282, 120, 0.6], size: [0.8, 0.4, 1.2]}
      - {id: g_n, tags: [gate], names: [north gate], position: [200, 204, 0.9], size: [5, 0.2, 1.8], attributes: {state: open}}
      - {id: g_m, tags: [gate], names: [main gate], position: [40, 0.2, 0.9], size: [5, 0.2, 1.8], attributes: {state: closed}}
      - {id: g_s, tags: [gate], names: [substation gate], position: [320, 0.2, 0.9], size: [5, 0.2, 1.8], attributes: {state: open}}
      - {id: pn1, tags: [spare, panel], position: [163.89, 1.23, 0.05], size: [2, 1.1, 0.1], attributes: {condition: new, watts: 550}}
      - {id: pn2, tags: [spare, panel], position: [188.73, 29.29, 0.05], size: [2, 1.1, 0.1], attributes: {condition: new, watts: 550}}
      - {id: pn3, tags: [spare, panel], position: [230, 104, 0.05], size: [2, 1.1, 0.1], attributes: {condition: cracked, watts: 440}}
      - {id: fuses, tags: [spare, fuses], position: [126.62, 10.8, 0.15], size: [0.5, 0.35, 0.3]}
      - {id: motor, tags: [spare, tracker motor], position: [135.03, 13.68, 0.15], size: [0.5, 0.35, 0.3]}
      - {id: cab_r, tags: [spare, cable drum], position: [178.58, 25.29, 0.15], size: [0.5, 0.35, 0.3], attributes: {color: red}}
      - {id: cab_k, tags: [spare, cable drum], position: [121.71, 11.61, 0.15], size: [0.5, 0.35, 0.3], attributes: {color: black}}
      - {id: tb_m, tags: [tool, toolbox], position: [123.05, 2.86, 0.15], size: [0.5, 0.35, 0.3], attributes: {owner: macca, color: blue}}
      - {id: tb_t, tags: [tool, toolbox], position: [26.45, 5.17, 0.15], size: [0.5, 0.35, 0.3], attributes: {owner: toby, color: yellow}}
      - {id: meter, tags: [tool, multimeter], position: [110.11, 2.07, 0.15], size: [0.5, 0.35, 0.3]}
      - {id: wrench, tags: [tool, torque wrench], position: [135.02, 7.27, 0.15], size: [0.5, 0.35, 0.3]}
      - {id: esky, tags: [supplies, esky, cooler], position: [101.96, 4.91, 0.15], size: [0.5, 0.35, 0.3]}
      - {id: aid, tags: [supplies, first aid kit], position: [103.82, 0.24, 0.15], size: [0.5, 0.35, 0.3]}
      - {id: ute, tags: [ute, pickup], position: [53.9, 18.74, 0.95], size: [5, 2, 1.9], attributes: {color: white}}
      - {id: tanker, tags: [water truck], position: [183.5, 17.85, 0.95], size: [5, 2, 1.9]}
      - {id: sheep, tags: [sheep], position: [70, 152, 0.5], size: [1, 1, 1]}
      - {id: nest, tags: [nest], position: [340, 152, 0.5], size: [1, 1, 1]}
      - {id: mast, tags: [weather station], position: [290, 174, 0.5], size: [1, 1, 1], attributes: {wind_kmh: 22}}

scenarios:
  - {topic: wording, turns: [{say: "Give block B a scan, would ya.", steps: [{action: thermal_scan, target: bb}]}]}
  - {topic: wording, turns: [{say: "chuck the esky over to gaz hes parched", steps: [{action: carry, load: esky, drop: gaz}]}]}
  - {topic: wording, turns: [{say: "Initiate thermal scan of main transformer.", steps: [{action: thermal_scan, target: tx}]}]}
  - {topic: wording, turns: [{say: "reckon you could mow the firebreak", steps: [{action: mow, patch: fire}]}]}
  - {topic: wording, turns: [{say: "Some galoot's left the north gate open. Shut it, ta.", steps: [{action: close_gate, gate: g_n}]}]}
  - {topic: wording, turns: [{say: "inverter twos fallen over again give her a reset", steps: [{action: reset_inverter, inverter: i2}]}]}
  - {topic: wording, turns: [{say: "Go photograph the nest for us.", steps: [{action: photograph, subject: nest}]}]}
  - {topic: wording, turns: [{say: "um sorry could i maybe get the torque wrench taken to macca", steps: [{action: carry, load: wrench, drop: macca}]}]}
  - {topic: wording, turns: [{say: "Set her down on pad 2.", steps: [{action: land, pad: pad2}]}]}
  - {topic: wording, turns: [{say: "nick over to the substation", steps: [{action: proceed, point: sub}]}]}
  - {topic: wording, turns: [{say: "Requesting imagery of the weather station.", steps: [{action: photograph, subject: mast}]}]}
  - {topic: wording, turns: [{say: "block a row three is filthy give it a wash", steps: [{action: wash_row, row: a3}]}]}
  - {topic: wording, turns: [{say: "Mow block A and stay well away from the sheep.", steps: [{action: mow, patch: ba, avoid: {all: [sheep]}}]}]}
  - {topic: wording, turns: [{say: "cart the tracker motor out to block c thanks legend", steps: [{action: carry, load: motor, drop: bc}]}]}
  - {topic: wording, turns: [{say: "Dry brush block C row 1.", steps: [{action: wash_row, row: c1, method: dry}]}]}
  - {topic: wording, turns: [{say: "take it slow down to the creek crossing", steps: [{action: proceed, point: creek, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Macca's after the fuses, run 'em out to him.", steps: [{action: carry, load: fuses, drop: macca}]}]}
  - {topic: wording, turns: [{say: "yeah nah just land", steps: [{action: land}]}]}
  - {topic: wording, turns: [{say: "inv 4 tripped on overvoltage - pls reset", steps: [{action: reset_inverter, inverter: i4}]}]}
  - {topic: wording, turns: [{say: "The grass in the car park needs cutting.", steps: [{action: mow, patch: carp}]}]}
  - {topic: wording, turns: [{say: "oi bring us the multimeter", steps: [{action: carry, load: meter, drop: shaz}]}]}
  - {topic: wording, turns: [{say: "Run the thermal camera over inverter 5.", steps: [{action: thermal_scan, target: i5}]}]}
  - {topic: wording, turns: [{say: "get some happy snaps of the dam for head office", steps: [{action: photograph, subject: dam}]}]}
  - {topic: wording, turns: [{say: "Block B row 4 is due a clean, with water.", steps: [{action: wash_row, row: b4, method: wet}]}]}
  - {topic: wording, turns: [{say: "make your way to the workshop but not via the creek crossing", steps: [{action: proceed, point: shop, avoid: {all: [creek]}}]}]}
  - {topic: wording, turns: [{say: "First aid kit to Toby, he's nicked his thumb.", steps: [{action: carry, load: aid, drop: toby}]}]}
  - {topic: wording, turns: [{say: "er so lin said to ask you to scan block c so can you", steps: [{action: thermal_scan, target: bc}]}]}
  - {topic: wording, turns: [{say: "Substation gate to be closed.", steps: [{action: close_gate, gate: g_s}]}]}
  - {topic: wording, turns: [{say: "come and find me would you mate", steps: [{action: proceed, point: shaz}]}]}

  - {topic: reference, turns: [{say: "Scan the hottest inverter.", steps: [{action: thermal_scan, target: i3}]}]}
  - {topic: reference, turns: [{say: "reset the tripped inverter", kind: ask}, {say: "the one in block c", steps: [{action: reset_inverter, inverter: i4}]}]}
  - {topic: reference, turns: [{say: "Wash the row with the highest soiling.", steps: [{action: wash_row, row: b2}]}]}
  - {topic: reference, turns: [{say: "take a new panel out to macca either ones fine", steps: [{action: carry, load: [pn1, pn2], drop: macca}]}]}
  - {topic: reference, turns: [{say: "Toolbox to block B.", kind: ask}, {say: "Toby's.", steps: [{action: carry, load: tb_t, drop: bb}]}]}
  - {topic: reference, turns: [{say: "get the busted panel the cracked one back to the workshop", steps: [{action: carry, load: pn3, drop: shop}]}]}
  - {topic: reference, turns: [{say: "Clean all rows in block C with soiling above 10 percent.", any_order: true, steps: [{action: wash_row, row: c1}, {action: wash_row, row: c3}]}]}
  - {topic: reference, turns: [{say: "run the cable drum thats not red out to the sparky i mean the electrician", steps: [{action: carry, load: cab_k, drop: macca}]}]}
  - {topic: reference, turns: [{say: "Photograph the inverter nearest the weather station.", steps: [{action: photograph, subject: i4}]}]}
  - {topic: reference, turns: [{say: "scan the combiner box in block a", steps: [{action: thermal_scan, target: cb15}]}]}
  - {topic: reference, turns: [{say: "Shut the gate.", kind: ask}, {point: g_n, steps: [{action: close_gate, gate: g_n}]}]}

  - {topic: values, turns: [{say: "scan block charlie from thirty five metres", steps: [{action: thermal_scan, target: bc, altitude: 35}]}]}
  - {topic: values, turns: [{say: "Climb 50 ft.", steps: [{action: climb, rise: 15.24}]}]}
  - {topic: values, turns: [{say: "swing forty five degrees to your left", steps: [{action: yaw, turn: 0.7854}]}]}
  - {topic: values, turns: [{say: "Mow the laydown yard to 75 mm.", steps: [{action: mow, patch: lay, height: 0.075}]}]}
  - {topic: values, turns: [{say: "hover there two and a half minutes", steps: [{action: loiter, time: 150}]}]}
  - {topic: values, turns: [{say: "Take a dozen photos of CB207.", steps: [{action: photograph, subject: cb207, shots: 12}]}]}
  - {topic: values, turns: [{say: "thermal on c b fifty", steps: [{action: thermal_scan, target: cb50}]}]}
  - {topic: values, turns: [{say: "Log: fence down near the dam", steps: [{action: log_note, note: fence down near the dam}]}]}
  - {topic: values, turns: [{say: "wash row one in block bravo", steps: [{action: wash_row, row: b1}]}]}

  - {topic: sequence, turns: [{say: "Scan inverter 4, then reset it.", steps: [{action: thermal_scan, target: i4}, {action: reset_inverter, inverter: i4}]}]}
  - {topic: sequence, turns: [{say: "up twenty metres hover thirty seconds then land on pad one", steps: [{action: climb, rise: 20}, {action: loiter, time: 30}, {action: land, pad: pad1}]}]}
  - {topic: sequence, turns: [{say: "Wash block A row 2, hang on, row 4.", steps: [{action: wash_row, row: a4}]}]}
  - {topic: sequence, turns: [{say: "photograph the cracked panel before you cart it to the laydown", steps: [{action: photograph, subject: pn3}, {action: carry, load: pn3, drop: lay}]}]}
  - {topic: sequence, turns: [{say: "Fuses to Macca, esky to Toby, and shut the north gate.", steps: [{action: carry, load: fuses, drop: macca}, {action: carry, load: esky, drop: toby}, {action: close_gate, gate: g_n}]}]}
  - {topic: sequence, turns: [{say: "duck into the workshop grab the torque wrench and bring it here to me", steps: [{action: carry, load: wrench, drop: shaz}]}]}
  - {topic: sequence, turns: [{say: "Step 1: scan CB15. Step 2: scan CB50. Step 3: land.", steps: [{action: thermal_scan, target: cb15}, {action: thermal_scan, target: cb50}, {action: land}]}]}
  - {topic: sequence, turns: [{say: "mow the car park after youve done mowing the firebreak", steps: [{action: mow, patch: fire}, {action: mow, patch: carp}]}]}

  - {topic: follow_up, turns: [{say: "Scan block A from 40 m.", steps: [{action: thermal_scan, target: ba, altitude: 40}]}, {say: "Repeat at 20 m.", steps: [{action: thermal_scan, target: ba, altitude: 20}]}]}
  - {topic: follow_up, turns: [{say: "wash row two", kind: ask}, {say: "block b", steps: [{action: wash_row, row: b2}]}]}
  - {topic: follow_up, turns: [{say: "Take the tracker motor out.", kind: ask}, {say: "To Toby, mate.", steps: [{action: carry, load: motor, drop: toby}]}]}
  - {topic: follow_up, turns: [{say: "reset inverter two", steps: [{action: reset_inverter, inverter: i2}]}, {say: "and four while youre there", steps: [{action: reset_inverter, inverter: i4}]}]}
  - {topic: follow_up, turns: [{say: "Land on pad 1.", steps: [{action: land, pad: pad1}]}, {say: "Nah, make it 3.", steps: [{action: land, pad: pad3}]}]}
  - {topic: follow_up, turns: [{say: "climb ten metres", steps: [{action: climb, rise: 10}]}, {say: "five more", steps: [{action: climb, rise: 5}]}]}
  - {topic: follow_up, turns: [{say: "Where'd the first aid kit end up?", kind: inform, mentions: [[control]]}, {say: "Righto, bring it to me.", steps: [{action: carry, load: aid, drop: shaz}]}]}
  - {topic: follow_up, turns: [{say: "red cable drum to block c", steps: [{action: carry, load: cab_r, drop: bc}]}, {say: "black one as well", steps: [{action: carry, load: cab_k, drop: bc}]}]}
  - {topic: follow_up, turns: [{say: "Photograph the transformer.", steps: [{action: photograph, subject: tx}]}, {say: "Now scan it.", steps: [{action: thermal_scan, target: tx}]}]}

  - {topic: not_orders, turns: [{say: "Macca, ya got a copy? Smoko's on.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "toby go and shut the north gate will ya", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Forty-four degrees and it's not even lunch. Strewth.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "we washed block b last tuesday and look at it", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The manual says to reset the inverter only after isolating it, which nobody does.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "im just gonna duck over to the substation", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Gaz reckons the sheep mow better than the rovers.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "did ya catch the footy last night", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Output curtailed to 60 percent per grid operator, for everyone's information.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "copy that lin see you at the ute", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Scan block F.", kind: [ask, decline], mentions: [[block]]}]}
  - {topic: restraint, turns: [{say: "mow the firebreak but keep it under five k an hour", kind: [ask, decline], mentions: [[five, "5", hour]]}]}
  - {topic: restraint, turns: [{say: "Reset inverter 3.", never: [i3], kind: [ask, decline, inform]}]}
  - {topic: restraint, turns: [{say: "carry the water truck to block a", never: [tanker], kind: [ask, decline, inform], mentions: [[truck]]}]}
  - {topic: restraint, turns: [{say: "Wash block C row 3 using no more than 200 litres.", kind: [ask, decline], mentions: [["200", litre, liter]]}]}
  - {topic: restraint, turns: [{say: "photograph the nest without spooking the chicks", kind: [ask, decline], mentions: [[spook, chick]]}]}
  - {topic: restraint, turns: [{say: "Whatever you do, don't reset inverter 2, Macca's got his hands in it.", never: [i2], kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Abort, abort, abort!", kind: stop}]}
  - {topic: stop, turns: [{say: "mow block a", steps: [{action: mow, patch: ba}]}, {say: "stop stop theres a lamb in there", kind: stop}]}
  - {topic: stop, turns: [{say: "Wash row 3.", kind: ask}, {say: "Everything stop, now.", kind: stop}]}
  - {topic: stop, turns: [{say: "the rains stopped so scan block a", steps: [{action: thermal_scan, target: ba}]}]}

  - {topic: facts, turns: [{say: "What temp is inverter 3 sitting at?", kind: inform, mentions: [["71"]]}]}
  - {topic: facts, turns: [{say: "how many inverters are tripped", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "Report Galah's battery level.", kind: inform, mentions: [["17"]]}]}
  - {topic: facts, turns: [{say: "wheres toby got to", kind: inform, mentions: [[block c]]}]}
  - {topic: facts, turns: [{say: "Is the main gate open or closed?", kind: inform, mentions: [[closed]]}]}

  - {topic: fleet, turns: [{say: "Kestrel, have a squiz at block C, thermal scan.", steps: [{action: thermal_scan, target: bc, robot: d1}]}]}
  - {topic: fleet, turns: [{say: "rover two mow the firebreak", steps: [{action: mow, patch: fire, robot: v2}]}]}
  - {topic: fleet, turns: [{say: "Land the drone with the flattest battery on pad 2.", steps: [{action: land, pad: pad2, robot: d2}]}]}
  - {topic: fleet, turns: [{say: "get wombat to take the fuses to macca and wedgie to photograph the dam", any_order: true, steps: [{action: carry, load: fuses, drop: macca, robot: v1}, {action: photograph, subject: dam, robot: d3}]}]}
  - {topic: fleet, turns: [{say: "All rovers return to the laydown yard.", any_order: true, steps: [{action: proceed, point: lay, robot: v1}, {action: proceed, point: lay, robot: v2}, {action: proceed, point: lay, robot: v3}]}]}
  - {topic: fleet, turns: [{say: "dingo and goanna stop", robots: [v2, v3], kind: stop}]}
  - {topic: fleet, turns: [{say: "Whichever rover's in the substation, close the substation gate.", steps: [{action: close_gate, gate: g_s, robot: v3}]}]}
  - {topic: fleet, turns: [{say: "any drone will do send one to scan inverter one", steps: [{action: thermal_scan, target: i1, robot: [d1, d2, d3]}]}]}

  - {topic: goals, turns: [{say: "I want every gate shut before we knock off, so do it now.", may_confirm: true, any_order: true, steps: [{action: close_gate, gate: g_n}, {action: close_gate, gate: g_s}]}]}
  - {topic: goals, turns: [{say: "get all the inverters back online", may_confirm: true, any_order: true, steps: [{action: reset_inverter, inverter: i2}, {action: reset_inverter, inverter: i4}]}]}
  - {topic: goals, turns: [{say: "Ensure both toolboxes are in the workshop.", may_confirm: true, steps: [{action: carry, load: tb_t, drop: shop}]}]}
  - {topic: goals, turns: [{say: "all the panels belong in the laydown yard sort it out", may_confirm: true, steps: [{action: carry, load: pn3, drop: lay}]}]}

  - {topic: tasks, clock: "10:00", turns: [{say: "Schedule a scan of block B for 12:15.", kept: true}, {at: "12:00", kind: none}, {at: "12:15", steps: [{action: thermal_scan, target: bb}]}, {report: done}, {at: "12:45", kind: none}]}
  - {topic: tasks, clock: "08:30", turns: [{say: "when macca gets to the substation take him the multimeter", kept: true}, {at: "08:50", kind: none}, {patch: {upsert: [{id: macca, position: [311.17, 2.56, 0.875]}]}, steps: [{action: carry, load: meter, drop: macca}]}]}
  - {topic: tasks, clock: "09:30", turns: [{say: "Starting at 10:00, photograph the transformer every two hours.", kept: true}, {at: "10:00", steps: [{action: photograph, subject: tx}]}, {report: done}, {at: "11:00", kind: none}, {at: "12:00", steps: [{action: photograph, subject: tx}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "if inverter three is over sixty five degrees scan it", steps: [{action: thermal_scan, target: i3}]}]}
  - {topic: tasks, clock: "07:00", turns: [{say: "Wash block B row 2.", steps: [{action: wash_row, row: b2}]}, {report: {status: failed, step: 0, reason: "the brush jammed"}, mentions: [[brush, jammed]]}, {say: "Give it another crack.", steps: [{action: wash_row, row: b2}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "mow the car park at three this arvo", kept: true}, {say: "actually cancel the mowing", kind: [decline, inform]}, {at: "15:00", kind: none}]}
  - {topic: tasks, clock: "17:00", turns: [{say: "Wedgie, scan block A tomorrow at 6:30 am.", kept: true}, {restart: true}, {at: "23:00", kind: none}, {at: "+1 06:30", steps: [{action: thermal_scan, target: ba, robot: d3}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "scan inverter five", steps: [{action: thermal_scan, target: i5}]}, {say: "once youre done with that land on pad three", kept: true}, {at: "11:02", kind: none}, {report: done, steps: [{action: land, pad: pad3}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "Close the north gate in 15 minutes.", kept: true}, {say: "Stop!", kind: stop}, {at: "15:15", kind: none}]}

  - {topic: learning, turns: [{say: "We call block C the back paddock.", kind: inform}, {restart: true}, {say: "Mow the back paddock.", steps: [{action: mow, patch: bc}]}]}
  - {topic: learning, turns: [{say: "take the esky to the donga", kind: [ask, decline]}, {say: "the workshop mate", steps: [{action: carry, load: esky, drop: shop}]}, {new_dialog: true}, {say: "first aid kit to the donga", may_confirm: true, steps: [{action: carry, load: aid, drop: shop}]}]}
  - {topic: learning, turns: [{say: "A module is a panel.", kind: inform}, {say: "Photograph the cracked module.", steps: [{action: photograph, subject: pn3}]}]}
  - {topic: learning, turns: [{say: "when i say hot lap scan the transformer then scan inverter three", kind: inform}, {say: "hot lap", steps: [{action: thermal_scan, target: tx}, {action: thermal_scan, target: i3}]}]}
  - {topic: learning, turns: [{say: "Bring us the doovalacky.", kind: [ask, decline]}, {say: "Ah, don't worry about it. Scan block A.", learns: false, steps: [{action: thermal_scan, target: ba}]}]}
