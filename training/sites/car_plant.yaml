# Final assembly in a Michigan car plant with four mobile manipulators; a team leader and line workers on headsets and a tablet. Model-written.
skills:
  deliver:
    says: ["deliver {part} to {station}", "take {part} from {source} to {station}"]
    roles:
      part: {kinds: [object], tags: [part, tool, bin]}
      station: [place, person, object]
      source: [place, object]
      priority: {one_of: {hot: [hot, urgent], routine: [routine, low priority]}}
    optional: [source, priority]
    effect: {moves: part, to: station}
  tow:
    says: ["tow {vehicle} to {bay}"]
    roles:
      vehicle: {kinds: [object], tags: [car, cart]}
      bay: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {moves: vehicle, to: bay}
  install:
    says: ["install {part} on {car}"]
    roles:
      part: {kinds: [object], tags: [part]}
      car: {kinds: [object], tags: [car]}
    effect: {moves: part, to: car}
  torque_wheels:
    says: ["torque {car} to {nm} newton meters", "torque the wheels on {car} to {nm}"]
    roles:
      car: {kinds: [object], tags: [car]}
      nm: [number]
  inspect:
    says: ["inspect {unit}", "run a {check} check on {unit}"]
    roles:
      unit: {kinds: [object], tags: [car, part]}
      check: {one_of: [paint, gap, leak]}
    optional: [check]
  buff:
    says: ["buff {car}", "buff {car} for {time}"]
    roles:
      car: {kinds: [object], tags: [car]}
      time: [duration]
    optional: [time]
  refill:
    says: ["refill {bin}"]
    roles:
      bin: {kinds: [object], tags: [bin], where: {state: [empty, low]}}
    effect: {sets: {bin: {state: full}}}
  raise_lift:
    says: ["raise {lift} by {height}", "raise {lift} {height}"]
    roles:
      lift: {kinds: [object], tags: [lift]}
      height: [distance]
  rotate_fixture:
    says: ["rotate {fixture} {angle}"]
    roles:
      fixture: {kinds: [object], tags: [turntable]}
      angle: [angle]
  log_defect:
    says: ["log a defect saying {note}"]
    roles:
      note: [text]
  drive:
    says: ["go to {target}"]
    roles:
      target: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: target}
  sweep:
    says: ["sweep {area}"]
    roles:
      area: [place]

worlds:
  plant:
    id: tamarack_assembly
    speaker: {position: [15, 9, 0], yaw: -1.57}
    entities:
      - {id: u1, kind: robot, tags: [robot], names: [Hank, unit 1], position: [8, 9, 0.5], size: [1.3, 0.9, 1], attributes: {battery: 67, status: idle}}
      - {id: u2, kind: robot, tags: [robot], names: [Rosie, unit 2], position: [10, 25, 0.5], size: [1.3, 0.9, 1], attributes: {battery: 88, status: idle}}
      - {id: u3, kind: robot, tags: [robot], names: [Diesel, unit 3], position: [49, 3, 0.5], size: [1.3, 0.9, 1], attributes: {battery: 11, status: idle}}
      - {id: u4, kind: robot, tags: [robot], names: [Sparky, unit 4], position: [36, 27, 0.5], size: [1.3, 0.9, 1], attributes: {battery: 49, status: idle}}
      - {id: tanya, kind: person, tags: [speaker, team leader], names: [Tanya Wojcik], position: [15, 9, 0.85]}
      - {id: darnell, kind: person, tags: [assembler], names: [Darnell Pruitt], position: [5, 6, 0.9]}
      - {id: luis, kind: person, tags: [assembler], names: [Luis Arreola], position: [25, 6, 0.9]}
      - {id: mei, kind: person, tags: [inspector], names: [Mei Halvorsen], position: [47, 13, 0.85]}
      - {id: walt, kind: person, tags: [electrician], names: [Walt Dombek], position: [23, 24, 0.9]}
      - {id: st10, kind: place, tags: [station], names: [station 10], footprint: [[0, 0], [10, 0], [10, 7], [0, 7]], z: [0, 5]}
      - {id: st20, kind: place, tags: [station], names: [station 20], footprint: [[10, 0], [20, 0], [20, 7], [10, 7]], z: [0, 5]}
      - {id: st30, kind: place, tags: [station], names: [station 30], footprint: [[20, 0], [30, 0], [30, 7], [20, 7]], z: [0, 5]}
      - {id: st40, kind: place, tags: [station], names: [station 40], footprint: [[30, 0], [40, 0], [40, 7], [30, 7]], z: [0, 5]}
      - {id: aisle, kind: place, tags: [aisle], names: [main aisle], footprint: [[0, 8], [40, 8], [40, 12], [0, 12]], z: [0, 5]}
      - {id: walk, kind: place, tags: [crosswalk], footprint: [[40.5, 8], [42.5, 8], [42.5, 12], [40.5, 12]], z: [0, 3]}
      - {id: rework, kind: place, tags: [repair bay], names: [rework], footprint: [[44, 0], [58, 0], [58, 9], [44, 9]], z: [0, 5]}
      - {id: audit, kind: place, tags: [inspection area], names: [audit], footprint: [[44, 11], [58, 11], [58, 18], [44, 18]], z: [0, 5]}
      - {id: water, kind: place, tags: [booth], names: [water test], footprint: [[44, 20], [58, 20], [58, 26], [44, 26]], z: [0, 5]}
      - {id: ship, kind: place, tags: [lot], names: [shipping], footprint: [[62, 0], [90, 0], [90, 26], [62, 26]], z: [0, 5]}
      - {id: market, kind: place, tags: [parts store], names: [supermarket], footprint: [[0, 16], [18, 16], [18, 30], [0, 30]], z: [0, 5]}
      - {id: crib, kind: place, tags: [tool crib], names: [crib], footprint: [[20, 20], [28, 20], [28, 30], [20, 30]], z: [0, 3]}
      - {id: scrap, kind: place, tags: [cage], names: [scrap cage], footprint: [[29, 14], [33, 14], [33, 18], [29, 18]], z: [0, 3]}
      - {id: charge, kind: place, tags: [charging area], footprint: [[32, 24], [40, 24], [40, 30], [32, 30]], z: [0, 3]}
      - {id: rd1, kind: place, tags: [slot], position: [2, 20, 0.5], size: [1.6, 4, 1], attributes: {rack: D, level: 1}}
      - {id: rd2, kind: place, tags: [slot], position: [2, 20, 1.5], size: [1.6, 4, 1], attributes: {rack: D, level: 2}}
      - {id: re1, kind: place, tags: [slot], position: [7, 20, 0.5], size: [1.6, 4, 1], attributes: {rack: E, level: 1}}
      - {id: re2, kind: place, tags: [slot], position: [7, 20, 1.5], size: [1.6, 4, 1], attributes: {rack: E, level: 2}}
      - {id: rf1, kind: place, tags: [slot], position: [12, 20, 0.5], size: [1.6, 4, 1], attributes: {rack: F, level: 1}}
      - {id: rf2, kind: place, tags: [slot], position: [12, 20, 1.5], size: [1.6, 4, 1], attributes: {rack: F, level: 2}}
      - {id: j4410, tags: [car, sedan], names: [job 4410], position: [5, 3, 0.75], size: [4.8, 1.8, 1.5], attributes: {color: white, weight_kg: 1480}}
      - {id: j4411, tags: [car, suv], names: [job 4411], position: [15, 3, 0.9], size: [4.9, 1.9, 1.8], attributes: {color: red, weight_kg: 1920}}
      - {id: j4412, tags: [car, pickup], names: [job 4412], position: [25, 3, 0.95], size: [5.8, 2, 1.9], attributes: {color: black, weight_kg: 2310}}
      - {id: j4385, tags: [car, sedan], names: [job 4385], position: [47, 6.5, 0.75], size: [4.8, 1.8, 1.5], attributes: {color: blue, weight_kg: 1510, condition: scratched}}
      - {id: j4390, tags: [car, hatchback], names: [job 4390], position: [54, 6.5, 0.72], size: [4.1, 1.75, 1.44], attributes: {color: green, weight_kg: 1240}}
      - {id: j4402, tags: [car, suv], names: [job 4402], position: [52, 15, 0.9], size: [4.9, 1.9, 1.8], attributes: {color: silver, weight_kg: 1950}}
      - {id: j4370, tags: [car, coupe], names: [job 4370], position: [70, 10, 0.65], size: [4.5, 1.8, 1.3], attributes: {color: yellow, weight_kg: 1590}}
      - {id: cart7, tags: [cart], names: [cart 7], position: [15, 27, 0.5], size: [1.8, 1, 1], attributes: {state: loaded}}
      - {id: cart8, tags: [cart], names: [cart 8], position: [33, 10, 0.5], size: [1.8, 1, 1], attributes: {state: empty}}
      - {id: cart9, tags: [cart], names: [cart 9], position: [37, 10, 0.5], size: [1.8, 1, 1], attributes: {state: empty}}
      - {id: glass1, tags: [part, windshield], position: [2, 19, 0.45], size: [0.1, 1.4, 0.9], attributes: {condition: good}}
      - {id: glass2, tags: [part, windshield], position: [18, 6, 0.45], size: [1.4, 0.1, 0.9], attributes: {condition: cracked}}
      - {id: bump_f, tags: [part, bumper], names: [front bumper], position: [7, 19.5, 0.25], size: [0.5, 1.8, 0.5]}
      - {id: bump_r, tags: [part, bumper], names: [rear bumper], position: [7, 19.5, 1.25], size: [0.5, 1.8, 0.5]}
      - {id: seat_tan, tags: [part, seat], position: [4, 27, 0.5], size: [0.6, 0.6, 1], attributes: {color: tan, material: leather}}
      - {id: seat_gray, tags: [part, seat], position: [5, 27, 0.5], size: [0.6, 0.6, 1], attributes: {color: gray, material: cloth}}
      - {id: mir_red, tags: [part, mirror], position: [12, 19, 1.1], size: [0.25, 0.15, 0.2], attributes: {color: red}}
      - {id: mir_black, tags: [part, mirror], position: [12, 20, 1.1], size: [0.25, 0.15, 0.2], attributes: {color: black}}
      - {id: lamp1, tags: [part, headlight], position: [12, 19, 0.15], size: [0.5, 0.3, 0.3]}
      - {id: lamp2, tags: [part, headlight], position: [12, 20, 0.15], size: [0.5, 0.3, 0.3]}
      - {id: harness, tags: [part, wiring harness, harness], position: [2, 20, 1.1], size: [0.6, 0.6, 0.2]}
      - {id: hood, tags: [part, hood], position: [8, 28, 0.6], size: [1.5, 0.15, 1.2]}
      - {id: tailgate, tags: [part, tailgate], position: [11, 28, 0.3], size: [1.6, 0.15, 0.6]}
      - {id: grille, tags: [part, grille], position: [32, 5, 0.2], size: [1.1, 0.1, 0.4]}
      - {id: spoiler, tags: [part, spoiler], position: [36, 5, 0.1], size: [1.3, 0.3, 0.2]}
      - {id: radiator, tags: [part, radiator], position: [16, 17, 0.3], size: [0.8, 0.1, 0.6]}
      - {id: bin_bolt, tags: [bin, bolts], names: [bin B14], position: [2, 6, 0.15], size: [0.5, 0.3, 0.3], attributes: {state: empty}}
      - {id: bin_clip, tags: [bin, clips], names: [bin C22], position: [12, 6, 0.15], size: [0.5, 0.3, 0.3], attributes: {state: low}}
      - {id: bin_lug, tags: [bin, lug nuts], names: [bin L30], position: [22, 6, 0.15], size: [0.5, 0.3, 0.3], attributes: {state: empty}}
      - {id: bin_wash, tags: [bin, washers], names: [bin W5], position: [28, 6, 0.15], size: [0.5, 0.3, 0.3], attributes: {state: full}}
      - {id: wr_luis, tags: [tool, torque wrench], position: [22, 28, 0.93], size: [0.5, 0.06, 0.06], attributes: {owner: luis}}
      - {id: wr_darnell, tags: [tool, torque wrench], position: [23, 28, 0.93], size: [0.5, 0.06, 0.06], attributes: {owner: darnell}}
      - {id: meter, tags: [tool, multimeter], position: [56, 1, 0.05], size: [0.1, 0.2, 0.1]}
      - {id: mallet, tags: [tool, mallet], position: [8, 6, 0.04], size: [0.35, 0.1, 0.08]}
      - {id: gauge, tags: [tool, feeler gauge], position: [23.8, 28, 0.91], size: [0.1, 0.02, 0.02]}
      - {id: bench, tags: [workbench, bench], position: [23, 28, 0.45], size: [3, 0.9, 0.9]}
      - {id: lift1, tags: [lift], names: [lift 1], position: [46, 2, 0.1], size: [3, 2, 0.2]}
      - {id: lift2, tags: [lift], names: [lift 2], position: [53, 2, 0.1], size: [3, 2, 0.2]}
      - {id: turntable, tags: [turntable], position: [46.5, 16, 0.05], size: [3, 3, 0.1]}
      - {id: oil, tags: [oil spill], position: [27, 10, 0.005], size: [1.2, 0.8, 0.01]}
      - {id: fork, tags: [forklift, hi-lo], position: [21, 14, 1], size: [2.5, 1.2, 2]}

scenarios:
  - {topic: wording, turns: [{say: "Deliver the wiring harness to station 10.", steps: [{action: deliver, part: harness, station: st10}]}]}
  - {topic: wording, turns: [{say: "tow job forty four oh two to water test", steps: [{action: tow, vehicle: j4402, bay: water}]}]}
  - {topic: wording, turns: [{say: "Install the tailgate on the pickup.", steps: [{action: install, part: tailgate, car: j4412}]}]}
  - {topic: wording, turns: [{say: "inspect the hatchback", steps: [{action: inspect, unit: j4390}]}]}
  - {topic: wording, turns: [{say: "Refill bin B14.", steps: [{action: refill, bin: bin_bolt}]}]}
  - {topic: wording, turns: [{say: "sweep station forty please", steps: [{action: sweep, area: st40}]}]}
  - {topic: wording, turns: [{say: "Buff the blue sedan.", steps: [{action: buff, car: j4385}]}]}
  - {topic: wording, turns: [{say: "go to the tool crib", steps: [{action: drive, target: crib}]}]}
  - {topic: wording, turns: [{say: "Take the multimeter to Walt.", steps: [{action: deliver, part: meter, station: walt}]}]}
  - {topic: wording, turns: [{say: "hot delivery radiator to station twenty", steps: [{action: deliver, part: radiator, station: st20, priority: hot}]}]}
  - {topic: wording, turns: [{say: "hood -> station 10", steps: [{action: deliver, part: hood, station: st10}]}]}
  - {topic: wording, turns: [{say: "slap the grille on the red suv", steps: [{action: install, part: grille, car: j4411}]}]}
  - {topic: wording, turns: [{say: "Luis is out of lug nuts, fill that bin back up.", steps: [{action: refill, bin: bin_lug}]}]}
  - {topic: wording, turns: [{say: "gonna need you to drag cart seven over to station thirty", steps: [{action: tow, vehicle: cart7, bay: st30}]}]}
  - {topic: wording, turns: [{say: "Give 4402 a good look-over, corporate's walking through today.", steps: [{action: inspect, unit: j4402}]}]}
  - {topic: wording, turns: [{say: "ope lemme get that mallet real quick", steps: [{action: deliver, part: mallet, station: tanya}]}]}
  - {topic: wording, turns: [{say: "The coupe's got swirl marks, polish it up.", steps: [{action: buff, car: j4370}]}]}
  - {topic: wording, turns: [{say: "uh yeah the the hatchback's good to go haul it out to shipping", steps: [{action: tow, vehicle: j4390, bay: ship}]}]}
  - {topic: wording, turns: [{say: "Run a broom down the main aisle, would ya?", steps: [{action: sweep, area: aisle}]}]}
  - {topic: wording, turns: [{say: "leak check on the silver suv", steps: [{action: inspect, unit: j4402, check: leak}]}]}
  - {topic: wording, turns: [{say: "Spoiler gets mounted on job 4370.", steps: [{action: install, part: spoiler, car: j4370}]}]}
  - {topic: wording, turns: [{say: "scoot on over to rework and stay off the crosswalk", steps: [{action: drive, target: rework, avoid: {all: [walk]}}]}]}
  - {topic: wording, turns: [{say: "Pull the pickup into audit, slowly.", steps: [{action: tow, vehicle: j4412, bay: audit, speed: slow}]}]}
  - {topic: wording, turns: [{say: "how bout you top off the clip bin", steps: [{action: refill, bin: bin_clip}]}]}
  - {topic: wording, turns: [{say: "Mei's asking for the feeler gauge. Hook her up with it.", steps: [{action: deliver, part: gauge, station: mei}]}]}
  - {topic: wording, turns: [{say: "tighten the wheels on the white sedan down to one ten", steps: [{action: torque_wheels, car: j4410, nm: 110}]}]}
  - {topic: wording, turns: [{say: "Tanya here, I need the rear bumper lineside at station 30, thanks.", steps: [{action: deliver, part: bump_r, station: st30}]}]}
  - {topic: wording, turns: [{say: "go see darnell", steps: [{action: drive, target: darnell}]}]}

  - {topic: reference, turns: [{say: "Cracked windshield goes to the scrap cage.", steps: [{action: deliver, part: glass2, station: scrap}]}]}
  - {topic: reference, turns: [{say: "tow the suv to rework", kind: ask}, {say: "the one thats in audit", steps: [{action: tow, vehicle: j4402, bay: rework}]}]}
  - {topic: reference, turns: [{say: "Put the leather seat in the car at station 20: install it.", steps: [{action: install, part: seat_tan, car: j4411}]}]}
  - {topic: reference, turns: [{say: "get luis his torque wrench", steps: [{action: deliver, part: wr_luis, station: luis}]}]}
  - {topic: reference, turns: [{say: "Tow an empty cart to the supermarket, don't care which.", steps: [{action: tow, vehicle: [cart8, cart9], bay: market}]}]}
  - {topic: reference, turns: [{say: "inspect the lightest car in rework", steps: [{action: inspect, unit: j4390}]}]}
  - {topic: reference, turns: [{say: "Bring Darnell the bumper.", kind: ask}, {say: "Front.", steps: [{action: deliver, part: bump_f, station: darnell}]}]}
  - {topic: reference, turns: [{say: "buff the sedan that isnt white", steps: [{action: buff, car: j4385}]}]}
  - {topic: reference, turns: [{say: "Paint check on both SUVs.", any_order: true, steps: [{action: inspect, unit: j4411, check: paint}, {action: inspect, unit: j4402, check: paint}]}]}
  - {topic: reference, turns: [{say: "refill the bin at the station where darnell is", steps: [{action: refill, bin: bin_bolt}]}]}

  - {topic: values, turns: [{say: "Torque job 4412 to 190 Nm.", steps: [{action: torque_wheels, car: j4412, nm: 190}]}]}
  - {topic: values, turns: [{say: "torque the hatchback to a hundred and five newton meters", steps: [{action: torque_wheels, car: j4390, nm: 105}]}]}
  - {topic: values, turns: [{say: "Raise lift 2 by 18 inches.", steps: [{action: raise_lift, lift: lift2, height: 0.4572}]}]}
  - {topic: values, turns: [{say: "bring lift one up three hundred millimeters", steps: [{action: raise_lift, lift: lift1, height: 0.3}]}]}
  - {topic: values, turns: [{say: "Rotate the turntable 45° clockwise.", steps: [{action: rotate_fixture, fixture: turntable, angle: -0.7854}]}]}
  - {topic: values, turns: [{say: "buff job forty three eighty five for two and a half minutes", steps: [{action: buff, car: j4385, time: 150}]}]}
  - {topic: values, turns: [{say: "Log a defect saying driver door seal pinched", steps: [{action: log_defect, note: "driver door seal pinched"}]}]}
  - {topic: values, turns: [{say: "take the grille to rack foxtrot level two", steps: [{action: deliver, part: grille, station: rf2}]}]}
  - {topic: values, turns: [{say: "Tow cart 7 to station 40, avoid the oil spill and the forklift.", steps: [{action: tow, vehicle: cart7, bay: st40, avoid: {all: [oil, fork]}}]}]}

  - {topic: sequence, turns: [{say: "Buff the blue sedan, run a paint check on it, then tow it to audit.", steps: [{action: buff, car: j4385}, {action: inspect, unit: j4385, check: paint}, {action: tow, vehicle: j4385, bay: audit}]}]}
  - {topic: sequence, turns: [{say: "inspect the hood and then install it on the white sedan", steps: [{action: inspect, unit: hood}, {action: install, part: hood, car: j4410}]}]}
  - {topic: sequence, turns: [{say: "Tow the pickup to station 40 after you torque it to 190.", steps: [{action: torque_wheels, car: j4412, nm: 190}, {action: tow, vehicle: j4412, bay: st40}]}]}
  - {topic: sequence, turns: [{say: "gray seat to station twenty er make that station thirty", steps: [{action: deliver, part: seat_gray, station: st30}]}]}
  - {topic: sequence, turns: [{say: "Red mirror on 4411, black mirror on 4412. Install them in that order.", steps: [{action: install, part: mir_red, car: j4411}, {action: install, part: mir_black, car: j4412}]}]}
  - {topic: sequence, turns: [{say: "swing by rework grab the multimeter and drop it off in the crib", steps: [{action: deliver, part: meter, station: crib}]}]}
  - {topic: sequence, turns: [{say: "1) refill bin C22 2) sweep station 20 3) go to the charging area", steps: [{action: refill, bin: bin_clip}, {action: sweep, area: st20}, {action: drive, target: charge}]}]}
  - {topic: sequence, turns: [{say: "sweep audit but first tow the silver suv to shipping", steps: [{action: tow, vehicle: j4402, bay: ship}, {action: sweep, area: audit}]}]}

  - {topic: follow_up, turns: [{say: "Torque the red SUV.", kind: ask}, {say: "Spec is 140.", steps: [{action: torque_wheels, car: j4411, nm: 140}]}]}
  - {topic: follow_up, turns: [{say: "raise lift one twenty centimeters", steps: [{action: raise_lift, lift: lift1, height: 0.2}]}, {say: "five more", steps: [{action: raise_lift, lift: lift1, height: 0.05}]}]}
  - {topic: follow_up, turns: [{say: "Gap check on job 4410.", steps: [{action: inspect, unit: j4410, check: gap}]}, {say: "Same deal on 4411.", steps: [{action: inspect, unit: j4411, check: gap}]}]}
  - {topic: follow_up, turns: [{say: "tow the coupe", kind: ask}, {say: "back to rework", steps: [{action: tow, vehicle: j4370, bay: rework}]}]}
  - {topic: follow_up, turns: [{say: "Harness to Darnell.", steps: [{action: deliver, part: harness, station: darnell}]}, {say: "My bad, Luis.", steps: [{action: deliver, part: harness, station: luis}]}]}
  - {topic: follow_up, turns: [{say: "wheres the hatchback at", kind: inform, mentions: [[rework, repair]]}, {say: "alright tow it to water test", steps: [{action: tow, vehicle: j4390, bay: water}]}]}
  - {topic: follow_up, turns: [{say: "Tan seat to station 10.", steps: [{action: deliver, part: seat_tan, station: st10}]}, {say: "Plus the other seat.", steps: [{action: deliver, part: seat_gray, station: st10}]}]}
  - {topic: follow_up, turns: [{say: "install the radiator", kind: ask}, {say: "on the black pickup", steps: [{action: install, part: radiator, car: j4412}]}]}
  - {topic: follow_up, turns: [{say: "Rotate the turntable 30 degrees left.", steps: [{action: rotate_fixture, fixture: turntable, angle: 0.5236}]}, {say: "Do that again.", steps: [{action: rotate_fixture, fixture: turntable, angle: 0.5236}]}]}

  - {topic: not_orders, turns: [{say: "Hey Darnell, sweep your station before you clock out.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "third shift installed the wrong bumper on like nine cars", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Attention all employees, the blood drive is in the cafeteria until two.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "i had to get my own truck towed saturday cost me two hundred bucks", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Mei's gonna inspect the coupe after lunch.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "walt you got a copy walt", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The old work instruction said torque to 120, which is how we got the recall.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "now delivering the hood to station ten please stand clear", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Yeah, great, crack another windshield, we've got tons.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "man the lions really blew it in the fourth quarter", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Torque the pickup to 190, rear wheels only.", kind: [ask, decline], mentions: [[rear, only]]}]}
  - {topic: restraint, turns: [{say: "buff the coupe and dont go over twelve hundred rpm", kind: [ask, decline], mentions: [[rpm, "1200", twelve hundred]]}]}
  - {topic: restraint, turns: [{say: "Tow the minivan to shipping.", kind: [ask, decline], mentions: [minivan]}]}
  - {topic: restraint, turns: [{say: "install the mallet on job forty four ten", kind: [ask, decline], never: [mallet]}]}
  - {topic: restraint, turns: [{say: "Refill bin W5.", kind: [ask, decline, inform], never: [bin_wash]}]}
  - {topic: restraint, turns: [{say: "install the spoiler on the coupe without any adhesive", kind: [ask, decline], mentions: [adhesive]}]}
  - {topic: restraint, turns: [{say: "Inspect the hood, then deliver it to station 90.", kind: [ask, decline], mentions: [["90", station]]}]}

  - {topic: stop, turns: [{say: "E-stop! E-stop!", kind: stop}]}
  - {topic: stop, turns: [{say: "raise lift two half a meter", steps: [{action: raise_lift, lift: lift2, height: 0.5}]}, {say: "hey hey hey stop his hand's in there", kind: stop}]}
  - {topic: stop, turns: [{say: "Buff the sedan.", kind: ask}, {say: "Everybody halt, right now.", kind: stop}]}
  - {topic: stop, turns: [{say: "get the radiator to station thirty so the line doesnt stop", steps: [{action: deliver, part: radiator, station: st30}]}]}

  - {topic: facts, turns: [{say: "What color is job 4390?", kind: inform, mentions: [green]}]}
  - {topic: facts, turns: [{say: "how many cars we got in rework", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "Anybody seen the mallet? Where is it?", kind: inform, mentions: [[station 10, station ten]]}]}
  - {topic: facts, turns: [{say: "hows diesels battery", kind: inform, mentions: [["11", eleven]]}]}
  - {topic: facts, turns: [{say: "Which car's the heaviest?", kind: inform, mentions: [["4412", pickup]]}]}

  - {topic: fleet, turns: [{say: "Rosie, bring the hood to Darnell.", steps: [{action: deliver, part: hood, station: darnell, robot: u2}]}]}
  - {topic: fleet, turns: [{say: "unit four sweep the main aisle", steps: [{action: sweep, area: aisle, robot: u4}]}]}
  - {topic: fleet, turns: [{say: "Send the robot with the lowest battery to the charging area.", steps: [{action: drive, target: charge, robot: u3}]}]}
  - {topic: fleet, turns: [{say: "whichever robot is in the supermarket tow cart seven to station ten", steps: [{action: tow, vehicle: cart7, bay: st10, robot: u2}]}]}
  - {topic: fleet, turns: [{say: "I want Hank to refill bin L30 and Sparky to buff the coupe.", any_order: true, steps: [{action: refill, bin: bin_lug, robot: u1}, {action: buff, car: j4370, robot: u4}]}]}
  - {topic: fleet, turns: [{say: "hank and rosie stop", kind: stop, robots: [u1, u2]}]}
  - {topic: fleet, turns: [{say: "@Sparky inspect 4402 then tow it to shipping", steps: [{action: inspect, unit: j4402, robot: u4}, {action: tow, vehicle: j4402, bay: ship, robot: u4}]}]}

  - {topic: goals, turns: [{say: "I shouldn't see any empty bins on this line. Fix that.", may_confirm: true, any_order: true, steps: [{action: refill, bin: bin_bolt}, {action: refill, bin: bin_lug}]}]}
  - {topic: goals, turns: [{say: "get rework cleared of cars they all go to audit", may_confirm: true, any_order: true, steps: [{action: tow, vehicle: j4385, bay: audit}, {action: tow, vehicle: j4390, bay: audit}]}]}
  - {topic: goals, turns: [{say: "Every cart needs to end up in the supermarket.", may_confirm: true, any_order: true, steps: [{action: tow, vehicle: cart8, bay: market}, {action: tow, vehicle: cart9, bay: market}]}]}
  - {topic: goals, turns: [{say: "have the two bumpers trade slots", may_confirm: true, any_order: true, steps: [{action: deliver, part: bump_f, station: re2}, {action: deliver, part: bump_r, station: re1}]}]}

  - {topic: tasks, clock: "13:30", turns: [{say: "Sweep station 30 at 2:15 pm.", kept: true}, {at: "14:10", kind: none}, {at: "14:15", steps: [{action: sweep, area: st30}]}, {report: done}, {at: "14:30", kind: none}]}
  - {topic: tasks, clock: "08:00", turns: [{say: "when the pickup gets to station forty install the tailgate on it", kept: true}, {at: "08:05", kind: none}, {patch: {upsert: [{id: j4412, position: [35, 3, 0.95]}]}, steps: [{action: install, part: tailgate, car: j4412}]}, {report: done}, {at: "08:20", kind: none}]}
  - {topic: tasks, clock: "06:40", turns: [{say: "Starting at 7, sweep the main aisle every 30 minutes.", kept: true}, {at: "07:00", steps: [{action: sweep, area: aisle}]}, {report: done}, {at: "07:15", kind: none}, {at: "07:30", steps: [{action: sweep, area: aisle}]}]}
  - {topic: tasks, clock: "09:10", turns: [{say: "if the blue sedan is scratched buff it otherwise tow it to shipping", steps: [{action: buff, car: j4385}]}]}
  - {topic: tasks, clock: "10:20", turns: [{say: "Install the front bumper on 4410.", steps: [{action: install, part: bump_f, car: j4410}]}, {report: {status: failed, step: 0, reason: "a bracket is bent"}, mentions: [[bracket, bent]]}, {say: "Darnell straightened it. Retry.", steps: [{action: install, part: bump_f, car: j4410}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "tow the hatchback to audit in fifteen minutes", kept: true}, {say: "call off the hatchback tow", kind: [inform, decline]}, {at: "11:15", kind: none}, {at: "11:30", kind: none}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "Silver SUV to water test.", steps: [{action: tow, vehicle: j4402, bay: water}]}, {patch: {upsert: [{id: j4402, position: [51, 23, 0.9]}]}}, {report: done}, {say: "Shoot, wrong one. Take it back where it came from.", may_confirm: true, steps: [{action: tow, vehicle: j4402, bay: audit}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "hank refill the bolt bin tomorrow at five forty five a m", kept: true}, {restart: true}, {at: "17:45", kind: none}, {at: "+1 05:45", steps: [{action: refill, bin: bin_bolt, robot: u1}]}]}

  - {topic: learning, turns: [{say: "A fascia is a bumper.", kind: inform}, {say: "Rear fascia to station 20.", steps: [{action: deliver, part: bump_r, station: st20}]}]}
  - {topic: learning, turns: [{say: "bring me the persuader", kind: [ask, decline]}, {say: "you know the mallet", may_confirm: true, steps: [{action: deliver, part: mallet, station: tanya}]}, {new_dialog: true}, {say: "take the persuader to luis", may_confirm: true, steps: [{action: deliver, part: mallet, station: luis}]}]}
  - {topic: learning, turns: [{say: "Around here we call the scrap cage the boneyard.", kind: inform}, {restart: true}, {say: "Take the grille to the boneyard.", steps: [{action: deliver, part: grille, station: scrap}]}]}
  - {topic: learning, turns: [{say: "when i say changeover sweep station ten and then go to the supermarket", kind: inform}, {new_dialog: true}, {say: "okay changeover", steps: [{action: sweep, area: st10}, {action: drive, target: market}]}]}
  - {topic: learning, turns: [{say: "Install the doohickey on the pickup.", kind: [ask, decline]}, {say: "Nah, skip it. Sweep rework.", learns: false, steps: [{action: sweep, area: rework}]}]}
