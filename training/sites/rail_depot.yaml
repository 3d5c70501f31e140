# A train maintenance depot on the night turn with four robots; a shift controller using radio discipline, mostly. Model-written.
skills:
  shunt:
    says: ["shunt {vehicle} to {road}", "move {vehicle} onto {road}"]
    roles:
      vehicle: {kinds: [object], tags: [unit, wagon]}
      road: {kinds: [place], tags: [road, siding]}
      speed: {one_of: {slow: [slow, walking pace], normal: [normal speed]}}
    optional: [speed]
    effect: {moves: vehicle, to: road}
  deliver:
    says: ["take {item} to {dest}", "fetch {item} from {source} for {dest}"]
    roles:
      item: {kinds: [object], tags: [part, tool]}
      dest: [place, person]
      source: [place]
      priority: {one_of: {urgent: [urgent], routine: [routine]}}
    optional: [source, priority]
    effect: {moves: item, to: dest}
  proceed:
    says: ["go to {location}", "proceed to {location}"]
    roles:
      location: [place, person]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
    effect: {goes: location}
  wash:
    says: ["wash {unit}"]
    roles:
      unit: {kinds: [object], tags: [unit], where: {exterior: dirty}}
    effect: {sets: {unit: {exterior: clean}}}
  inspect:
    says: ["inspect {vehicle}", "inspect the {system} on {vehicle}"]
    roles:
      vehicle: {kinds: [object], tags: [unit, wagon]}
      system: {one_of: {brakes: [brakes], wheels: [wheels], couplers: [couplers, couplings], roof: [roof]}}
    optional: [system]
  refuel:
    says: ["fuel {unit}", "put {litres} litres in {unit}"]
    roles:
      unit: {kinds: [object], tags: [unit], where: {traction: diesel}}
      litres: [number]
    optional: [litres]
  sweep:
    says: ["sweep {area}"]
    roles:
      area: [place]
  raise_door:
    says: ["open {door}", "raise {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: closed}}
    effect: {sets: {door: {state: open}}}
  lower_door:
    says: ["close {door}", "lower {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: open}}
    effect: {sets: {door: {state: closed}}}
  set_back:
    says: ["set back {gap}", "reverse {gap}"]
    roles:
      gap: [distance]
  stand_by:
    says: ["wait {time}", "stand by for {time}"]
    roles:
      time: [duration]
  log_defect:
    says: ["log a defect saying {note}"]
    roles:
      note: [text]

worlds:
  rail_depot:
    id: holbeck_lane_tmd
    speaker: {position: [65, -10, 0], yaw: 1.57}
    entities:
      - {id: rd1, kind: place, tags: [road, track], names: [road 1], footprint: [[0, 7], [110, 7], [110, 13], [0, 13]], z: [0, 7]}
      - {id: rd2, kind: place, tags: [road, track], names: [road 2], footprint: [[0, 14], [110, 14], [110, 20], [0, 20]], z: [0, 7]}
      - {id: rd3, kind: place, tags: [road, track], names: [road 3], footprint: [[0, 21], [110, 21], [110, 27], [0, 27]], z: [0, 7]}
      - {id: rd4, kind: place, tags: [road, track], names: [road 4], footprint: [[0, 28], [110, 28], [110, 34], [0, 34]], z: [0, 7]}
      - {id: rd5, kind: place, tags: [road, track], names: [road 5], footprint: [[0, 35], [110, 35], [110, 41], [0, 41]], z: [0, 7]}
      - {id: rd6, kind: place, tags: [road, track], names: [road 6], footprint: [[0, 42], [110, 42], [110, 48], [0, 48]], z: [0, 7]}
      - {id: rd7, kind: place, tags: [road, track], names: [road 7], footprint: [[0, 49], [110, 49], [110, 55], [0, 55]], z: [0, 7]}
      - {id: rd8, kind: place, tags: [road, track], names: [road 8], footprint: [[0, 56], [110, 56], [110, 62], [0, 62]], z: [0, 7]}
      - {id: sd_n, kind: place, tags: [siding], names: [north siding], footprint: [[0, 70], [110, 70], [110, 76], [0, 76]], z: [0, 7]}
      - {id: sd_s, kind: place, tags: [siding], names: [south siding], footprint: [[0, -30], [110, -30], [110, -24], [0, -24]], z: [0, 7]}
      - {id: sd_h, kind: place, tags: [siding], names: [headshunt], footprint: [[130, 30], [230, 30], [230, 36], [130, 36]], z: [0, 7]}
      - {id: stores, kind: place, tags: [storeroom], names: [stores], footprint: [[0, -14], [14, -14], [14, -2], [0, -2]], z: [0, 3]}
      - {id: shop, kind: place, tags: [workshop], names: [fitting shop], footprint: [[16, -14], [32, -14], [32, -2], [16, -2]], z: [0, 3]}
      - {id: lathe, kind: place, tags: [workshop], names: [wheel lathe], footprint: [[34, -14], [50, -14], [50, -2], [34, -2]], z: [0, 3]}
      - {id: mess, kind: place, tags: [mess room], footprint: [[52, -14], [60, -14], [60, -6], [52, -6]], z: [0, 3]}
      - {id: ctl, kind: place, tags: [office], names: [control], footprint: [[62, -14], [68, -14], [68, -6], [62, -6]], z: [0, 3]}
      - {id: scrap, kind: place, tags: [scrap bay], footprint: [[72, -14], [84, -14], [84, -2], [72, -2]], z: [0, 3]}
      - {id: quar, kind: place, tags: [cage], names: [quarantine], footprint: [[86, -14], [94, -14], [94, -6], [86, -6]], z: [0, 3]}
      - {id: chg, kind: place, tags: [charging bay], footprint: [[96, -14], [106, -14], [106, -6], [96, -6]], z: [0, 3]}
      - {id: m1, kind: robot, tags: [robot], names: [Brunel, mule 1], position: [20, 2, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 64}}
      - {id: m2, kind: robot, tags: [robot], names: [Gresley, mule 2], position: [100, -4, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 97}}
      - {id: m3, kind: robot, tags: [robot], names: [Stanier, mule 3], position: [55, 67, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 22}}
      - {id: m4, kind: robot, tags: [robot], names: [Rocket, mule 4], position: [120, 33, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 48}}
      - {id: gaz, kind: person, tags: [speaker, controller], names: [Gareth Pugh], position: [65, -10, 0.85]}
      - {id: nas, kind: person, tags: [fitter], names: [Nasreen Akhtar], position: [60, 15, 0.85]}
      - {id: dougie, kind: person, tags: [electrician], names: [Dougie Rennie], position: [24, -5, 0.85]}
      - {id: wendy, kind: person, tags: [storekeeper], names: [Wendy Cole], position: [12, -4, 0.85]}
      - {id: kofi, kind: person, tags: [apprentice], names: [Kofi Mensah], position: [46, -5, 0.85]}
      - {id: u701, tags: [unit, train], names: [unit 701, '701'], position: [23.4, 8.8, 1.9], size: [46, 2.8, 3.8], attributes: {color: green, traction: diesel, exterior: dirty, mileage: 412000, fuel_percent: 35}}
      - {id: u702, tags: [unit, train], names: [unit 702, '702'], position: [23.4, 15.8, 1.9], size: [46, 2.8, 3.8], attributes: {color: green, traction: diesel, exterior: clean, mileage: 388000, fuel_percent: 80}}
      - {id: u715, tags: [unit, train], names: [unit 715, '715'], position: [23.4, 22.8, 1.9], size: [46, 2.8, 3.8], attributes: {color: red, traction: diesel, exterior: dirty, mileage: 655000, fuel_percent: 12}}
      - {id: u750, tags: [unit, train], names: [unit 750, '750'], position: [23.4, 71.8, 1.9], size: [46, 2.8, 3.8], attributes: {color: yellow, traction: diesel, exterior: clean, mileage: 201000, fuel_percent: 60}}
      - {id: u304, tags: [unit, train], names: [unit 304, '304'], position: [23.4, 29.8, 1.9], size: [46, 2.8, 3.8], attributes: {color: blue, traction: electric, exterior: dirty, mileage: 150000}}
      - {id: u318, tags: [unit, train], names: [unit 318, '318'], position: [23.4, 36.8, 1.9], size: [46, 2.8, 3.8], attributes: {color: blue, traction: electric, exterior: clean, mileage: 97000}}
      - {id: u340, tags: [unit, train], names: [unit 340, '340'], position: [69.8, 71.8, 1.9], size: [46, 2.8, 3.8], attributes: {color: silver, traction: electric, exterior: clean, mileage: 43000}}
      - {id: w_bal, tags: [wagon, ballast wagon], names: [wagon DB21], position: [6.4, -28.3, 1.5], size: [12, 2.6, 3], attributes: {weight_tonnes: 62}}
      - {id: w_flat, tags: [wagon, flat wagon], names: [wagon FC9], position: [21.8, -28.3, 0.7], size: [18, 2.6, 1.4], attributes: {weight_tonnes: 21}}
      - {id: w_tank, tags: [wagon, tank wagon], names: [wagon TA6], position: [137.4, 31.7, 1.8], size: [14, 2.6, 3.6], attributes: {weight_tonnes: 44}}
      - {id: dr1, tags: [door, roller door], names: [door 1], position: [111, 10, 3.0], size: [0.2, 5, 6], attributes: {state: open}}
      - {id: dr2, tags: [door, roller door], names: [door 2], position: [111, 17, 3.0], size: [0.2, 5, 6], attributes: {state: closed}}
      - {id: dr3, tags: [door, roller door], names: [door 3], position: [111, 24, 3.0], size: [0.2, 5, 6], attributes: {state: open}}
      - {id: dr4, tags: [door, roller door], names: [door 4], position: [111, 31, 3.0], size: [0.2, 5, 6], attributes: {state: closed}}
      - {id: pads, tags: [part, brake pads], position: [0.65, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {stock: 48}}
      - {id: filt, tags: [part, air filter], position: [1.55, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {stock: 14}}
      - {id: wiper, tags: [part, wiper blade], position: [2.45, -13.45, 0.15], size: [0.5, 0.3, 0.3]}
      - {id: lamp, tags: [part, headlamp], position: [3.35, -13.45, 0.15], size: [0.5, 0.3, 0.3]}
      - {id: horn, tags: [part, horn], position: [16.65, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {condition: faulty}}
      - {id: comp_n, tags: [part, compressor], position: [4.25, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {condition: new}}
      - {id: comp_w, tags: [part, compressor], position: [47.05, 14.55, 0.15], size: [0.5, 0.3, 0.3], attributes: {condition: worn}}
      - {id: damper, tags: [part, damper], position: [86.65, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {condition: leaking}}
      - {id: alt, tags: [part, alternator], position: [87.55, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {condition: seized}}
      - {id: hose, tags: [part, air hose], position: [5.15, -13.45, 0.15], size: [0.5, 0.3, 0.3]}
      - {id: tw_l, tags: [tool, torque wrench], position: [17.55, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {color: red}}
      - {id: tw_s, tags: [tool, torque wrench], position: [34.65, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {color: black}}
      - {id: meter, tags: [tool, multimeter], position: [52.65, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {owner: dougie}}
      - {id: grease, tags: [tool, grease gun], position: [0.65, 42.55, 0.15], size: [0.5, 0.3, 0.3]}
      - {id: gauge, tags: [tool, flange gauge], position: [35.55, -13.45, 0.15], size: [0.5, 0.3, 0.3]}
      - {id: tb_n, tags: [tool, toolbox], position: [18.45, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {owner: nas}}
      - {id: tb_k, tags: [tool, toolbox], position: [53.55, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {owner: kofi}}
      - {id: jack1, tags: [tool, jack], position: [19.35, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {capacity_tonnes: 10}}
      - {id: jack2, tags: [tool, jack], position: [20.25, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {capacity_tonnes: 25}}
      - {id: jack3, tags: [tool, jack], position: [6.05, -13.45, 0.15], size: [0.5, 0.3, 0.3], attributes: {capacity_tonnes: 15}}
      - {id: oil, tags: [oil spill], position: [40, 2, 0.005], size: [2, 1.5, 0.01]}
      - {id: scaf, tags: [scaffold tower], position: [75, 3, 2.5], size: [2, 1.5, 5]}
      - {id: crane, tags: [crane], position: [90, 3, 3.0], size: [3, 3, 6]}

scenarios:
  - {topic: wording, turns: [{say: Shunt unit 701 to road 6., steps: [{action: shunt, vehicle: u701, road: rd6}]}]}
  - {topic: wording, turns: [{say: seven one five needs a wash, steps: [{action: wash, unit: u715}]}]}
  - {topic: wording, turns: [{say: 'Brake pads out to Nasreen, please.', steps: [{action: deliver, item: pads, dest: nas}]}]}
  - {topic: wording, turns: [{say: get door two up, steps: [{action: raise_door, door: dr2}]}]}
  - {topic: wording, turns: [{say: 'Control here, proceed to the wheel lathe, over.', steps: [{action: proceed, location: lathe}]}]}
  - {topic: wording, turns: [{say: stick three one eight on road seven, steps: [{action: shunt, vehicle: u318, road: rd7}]}]}
  - {topic: wording, turns: [{say: 'Fuel up 715, she''s running on fumes.', steps: [{action: refuel, unit: u715}]}]}
  - {topic: wording, turns: [{say: give the fitting shop a sweep pal, steps: [{action: sweep, area: shop}]}]}
  - {topic: wording, turns: [{say: Have a look at the brakes on unit 702., steps: [{action: inspect, vehicle: u702, system: brakes}]}]}
  - {topic: wording, turns: [{say: bring door one down its baltic in here, steps: [{action: lower_door, door: dr1}]}]}
  - {topic: wording, turns: [{say: 'Tank wagon into road 8, walking pace.', steps: [{action: shunt, vehicle: w_tank, road: rd8, speed: slow}]}]}
  - {topic: wording, turns: [{say: er kofi needs the the grease gun can you run it over, steps: [{action: deliver, item: grease, dest: kofi}]}]}
  - {topic: wording, turns: [{say: Unit 340 is required on road 7., steps: [{action: shunt, vehicle: u340, road: rd7}]}]}
  - {topic: wording, turns: [{say: urgent air hose to nasreen, steps: [{action: deliver, item: hose, dest: nas, priority: urgent}]}]}
  - {topic: wording, turns: [{say: You are authorised to move unit 750 onto road 6. Go ahead., steps: [{action: shunt, vehicle: u750, road: rd6}]}]}
  - {topic: wording, turns: [{say: away you go to the charging bay, steps: [{action: proceed, location: chg}]}]}
  - {topic: wording, turns: [{say: 'Roof inspection, 304.', steps: [{action: inspect, vehicle: u304, system: roof}]}]}
  - {topic: wording, turns: [{say: that horn can go in the scrap bay, steps: [{action: deliver, item: horn, dest: scrap}]}]}
  - {topic: wording, turns: [{say: Come round to the mess room and mind you avoid the oil spill., steps: [{action: proceed, location: mess, avoid: {all: [oil]}}]}]}
  - {topic: wording, turns: [{say: lets have seven oh one washed, steps: [{action: wash, unit: u701}]}]}
  - {topic: wording, turns: [{say: 'Any chance of the flange gauge up here in control?', steps: [{action: deliver, item: gauge, dest: ctl}]}]}
  - {topic: wording, turns: [{say: shunt unit seven oh two to rode eight, steps: [{action: shunt, vehicle: u702, road: rd8}]}]}
  - {topic: wording, turns: [{say: 'Road 6 could do with sweeping, crack on.', steps: [{action: sweep, area: rd6}]}]}
  - {topic: wording, turns: [{say: ballast wagon wants inspecting, steps: [{action: inspect, vehicle: w_bal}]}]}
  - {topic: wording, turns: [{say: 'Drop the headlamp off with Dougie, there''s a good lad.', steps: [{action: deliver, item: lamp, dest: dougie}]}]}
  - {topic: wording, turns: [{say: diesel for seven fifty please, steps: [{action: refuel, unit: u750}]}]}
  - {topic: wording, turns: [{say: 'Door 3 to be closed, thank you.', steps: [{action: lower_door, door: dr3}]}]}
  - {topic: wording, turns: [{say: report to wendy, steps: [{action: proceed, location: wendy}]}]}

  - {topic: reference, turns: [{say: Wash the red unit., steps: [{action: wash, unit: u715}]}]}
  - {topic: reference, turns: [{say: green unit to road seven, kind: ask}, {say: the clean one, steps: [{action: shunt, vehicle: u702, road: rd7}]}]}
  - {topic: reference, turns: [{say: Fuel whichever unit has the least fuel., steps: [{action: refuel, unit: u715}]}]}
  - {topic: reference, turns: [{say: take nasreens toolbox to road two, steps: [{action: deliver, item: tb_n, dest: rd2}]}]}
  - {topic: reference, turns: [{say: Torque wrench to Nasreen., kind: ask}, {say: The one in the wheel lathe., steps: [{action: deliver, item: tw_s, dest: nas}]}]}
  - {topic: reference, turns: [{say: worn compressor to quarantine, steps: [{action: deliver, item: comp_w, dest: quar}]}]}
  - {topic: reference, turns: [{say: Inspect the wheels on the unit in road 5., steps: [{action: inspect, vehicle: u318, system: wheels}]}]}
  - {topic: reference, turns: [{say: get a jack to road three doesnt matter which, steps: [{action: deliver, item: [jack1, jack2, jack3], dest: rd3}]}]}
  - {topic: reference, turns: [{say: Heaviest wagon to road 8., steps: [{action: shunt, vehicle: w_bal, road: rd8}]}]}
  - {topic: reference, turns: [{say: wash the electric unit thats dirty, steps: [{action: wash, unit: u304}]}]}

  - {topic: values, turns: [{say: Put 850 litres in unit 701., steps: [{action: refuel, unit: u701, litres: 850}]}]}
  - {topic: values, turns: [{say: set back three and a half metres, steps: [{action: set_back, gap: 3.5}]}]}
  - {topic: values, turns: [{say: Stand by for ninety seconds., steps: [{action: stand_by, time: 90}]}]}
  - {topic: values, turns: [{say: wagon delta bravo two one to road six, steps: [{action: shunt, vehicle: w_bal, road: rd6}]}]}
  - {topic: values, turns: [{say: Log a defect saying cab heater not working, steps: [{action: log_defect, note: cab heater not working}]}]}
  - {topic: values, turns: [{say: twelve hundred litres into seven one five, steps: [{action: refuel, unit: u715, litres: 1200}]}]}
  - {topic: values, turns: [{say: Reverse two yards., steps: [{action: set_back, gap: 1.8288}]}]}
  - {topic: values, turns: [{say: wait a quarter of an hour, steps: [{action: stand_by, time: 900}]}]}
  - {topic: values, turns: [{say: Take the 25 tonne jack to road 4., steps: [{action: deliver, item: jack2, dest: rd4}]}]}

  - {topic: sequence, turns: [{say: 'Wash 701, fuel it, then put it on road 7.', steps: [{action: wash, unit: u701}, {action: refuel, unit: u701}, {action: shunt, vehicle: u701, road: rd7}]}]}
  - {topic: sequence, turns: [{say: open door four and shunt three oh four to the headshunt, steps: [{action: raise_door, door: dr4}, {action: shunt, vehicle: u304, road: sd_h}]}]}
  - {topic: sequence, turns: [{say: '702 to road 6, belay that, road 8.', steps: [{action: shunt, vehicle: u702, road: rd8}]}]}
  - {topic: sequence, turns: [{say: before you move seven fifty to road six check its couplers, steps: [{action: inspect, vehicle: u750, system: couplers}, {action: shunt, vehicle: u750, road: rd6}]}]}
  - {topic: sequence, turns: [{say: 'Air filter to Kofi, wiper blade to Nasreen.', steps: [{action: deliver, item: filt, dest: kofi}, {action: deliver, item: wiper, dest: nas}]}]}
  - {topic: sequence, turns: [{say: set back five metres wait thirty seconds then go to stores, steps: [{action: set_back, gap: 5}, {action: stand_by, time: 30}, {action: proceed, location: stores}]}]}
  - {topic: sequence, turns: [{say: 'First sweep road 7, then road 8, and last of all close door 1.', steps: [{action: sweep, area: rd7}, {action: sweep, area: rd8}, {action: lower_door, door: dr1}]}]}
  - {topic: sequence, turns: [{say: fuel seven one five after washing it, steps: [{action: wash, unit: u715}, {action: refuel, unit: u715}]}]}

  - {topic: follow_up, turns: [{say: Inspect the brakes on 701., steps: [{action: inspect, vehicle: u701, system: brakes}]}, {say: Likewise 715., steps: [{action: inspect, vehicle: u715, system: brakes}]}]}
  - {topic: follow_up, turns: [{say: shunt three forty, kind: ask}, {say: road six, steps: [{action: shunt, vehicle: u340, road: rd6}]}]}
  - {topic: follow_up, turns: [{say: Flat wagon to road 7., steps: [{action: shunt, vehicle: w_flat, road: rd7}]}, {say: 'Wrong road, I meant 8.', steps: [{action: shunt, vehicle: w_flat, road: rd8}]}]}
  - {topic: follow_up, turns: [{say: wheres the multimeter, kind: inform, mentions: [[mess]]}, {say: take it to dougie, steps: [{action: deliver, item: meter, dest: dougie}]}]}
  - {topic: follow_up, turns: [{say: Set back one metre., steps: [{action: set_back, gap: 1}]}, {say: And again., steps: [{action: set_back, gap: 1}]}]}
  - {topic: follow_up, turns: [{say: red torque wrench to road one, steps: [{action: deliver, item: tw_l, dest: rd1}]}, {say: other one as well, steps: [{action: deliver, item: tw_s, dest: rd1}]}]}
  - {topic: follow_up, turns: [{say: Wash 304., steps: [{action: wash, unit: u304}]}, {say: Now inspect its roof., steps: [{action: inspect, vehicle: u304, system: roof}]}]}
  - {topic: follow_up, turns: [{say: take the air hose, kind: ask}, {say: to kofi, steps: [{action: deliver, item: hose, dest: kofi}]}]}
  - {topic: follow_up, turns: [{say: Lower door 1., steps: [{action: lower_door, door: dr1}]}, {say: Three as well., steps: [{action: lower_door, door: dr3}]}]}

  - {topic: not_orders, turns: [{say: 'Nasreen, inspect the brakes on 702 when you get a minute.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: days shunted seven fifty to the north siding before they went, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Signaller, this is Holbeck Lane depot, are you receiving?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: whose turn is it to get the milk, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: The poster says close all doors before moving off., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: dougie is fuelling seven oh one as we speak, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: If I had a quid for every time we washed that thing., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: im off to the mess room for a brew, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Kofi, hard hat on, son.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: the last one in from leeds was twenty down again, kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: Fuel unit 318., kind: [ask, decline, inform], mentions: [['318', diesel, electric, fuel]], never: [u318]}]}
  - {topic: restraint, turns: [{say: shunt seven oh one to road twelve, kind: [ask, decline], mentions: [['12', twelve, road]]}]}
  - {topic: restraint, turns: [{say: Wash 715 with no detergent., kind: [ask, decline], mentions: [[detergent]]}]}
  - {topic: restraint, turns: [{say: wash seven oh two, kind: [ask, decline, inform], mentions: [[clean, dirty, wash]], never: [u702]}]}
  - {topic: restraint, turns: [{say: 'Shunt 304 to road 6, not above 3 miles an hour.', kind: [ask, decline], mentions: [['3', three, mile]]}]}
  - {topic: restraint, turns: [{say: do not move seven one five theres men working under it, kind: [decline, inform], never: [u715]}]}
  - {topic: restraint, turns: [{say: Wash 701 and take the crane to the scrap bay., kind: [ask, decline], mentions: [[crane]], never: [u701, crane]}]}

  - {topic: stop, turns: [{say: 'Emergency stop, emergency stop, emergency stop!', kind: stop}]}
  - {topic: stop, turns: [{say: seven fifty to road eight, steps: [{action: shunt, vehicle: u750, road: rd8}]}, {say: stop stop stop the points are wrong, kind: stop}]}
  - {topic: stop, turns: [{say: Blue unit to road 6., kind: ask}, {say: 'Hold everything, someone''s on the track!', kind: stop}]}
  - {topic: stop, turns: [{say: cease all movements now, kind: stop}]}
  - {topic: stop, turns: [{say: Log a defect saying emergency stop button sticking, steps: [{action: log_defect, note: emergency stop button sticking}]}]}
  - {topic: stop, turns: [{say: first stop is stores off you go, steps: [{action: proceed, location: stores}]}]}
  - {topic: stop, turns: [{say: That service doesn't stop at Morley any more., kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: sweep road six the job came to a halt there last night with all the muck, steps: [{action: sweep, area: rd6}]}]}

  - {topic: facts, turns: [{say: 'Which road is 304 on?', kind: inform, mentions: [[road 4, road four]]}]}
  - {topic: facts, turns: [{say: how much fuel has seven oh one got, kind: inform, mentions: [['35']]}]}
  - {topic: facts, turns: [{say: 'How many wagons on the south siding?', kind: inform, mentions: [['2', two]]}]}
  - {topic: facts, turns: [{say: whats in quarantine, kind: inform, mentions: [[damper], [alternator]]}]}
  - {topic: facts, turns: [{say: 'Which unit has the highest mileage?', kind: inform, mentions: [['715']]}]}

  - {topic: fleet, turns: [{say: 'Control to Brunel, shunt 702 to road 7, over.', steps: [{action: shunt, vehicle: u702, road: rd7, robot: m1}]}]}
  - {topic: fleet, turns: [{say: mule two sweep the scrap bay, steps: [{action: sweep, area: scrap, robot: m2}]}]}
  - {topic: fleet, turns: [{say: 'Any robot below 30 percent, get to the charging bay.', steps: [{action: proceed, location: chg, robot: m3}]}]}
  - {topic: fleet, turns: [{say: stanier wash three oh four rocket inspect the tank wagon, any_order: true, steps: [{action: wash, unit: u304, robot: m3}, {action: inspect, vehicle: w_tank, robot: m4}]}]}
  - {topic: fleet, turns: [{say: 'Gresley and Rocket, stop!', kind: stop, robots: [m2, m4]}]}
  - {topic: fleet, turns: [{say: robot nearest stores take the brake pads to road two, steps: [{action: deliver, item: pads, dest: rd2, robot: m1}]}]}
  - {topic: fleet, turns: [{say: 'Close door 3, please, Rocket.', steps: [{action: lower_door, door: dr3, robot: m4}]}]}

  - {topic: goals, turns: [{say: I don't want a dirty unit left in this depot., may_confirm: true, any_order: true, steps: [{action: wash, unit: u701}, {action: wash, unit: u715}, {action: wash, unit: u304}]}]}
  - {topic: goals, turns: [{say: all four doors need to be shut, may_confirm: true, any_order: true, steps: [{action: lower_door, door: dr1}, {action: lower_door, door: dr3}]}]}
  - {topic: goals, turns: [{say: Empty quarantine into the scrap bay., may_confirm: true, any_order: true, steps: [{action: deliver, item: damper, dest: scrap}, {action: deliver, item: alt, dest: scrap}]}]}
  - {topic: goals, turns: [{say: i need the south siding clear use road eight, may_confirm: true, any_order: true, steps: [{action: shunt, vehicle: w_bal, road: rd8}, {action: shunt, vehicle: w_flat, road: rd8}]}]}
  - {topic: goals, turns: [{say: Make sure both green units are clean., may_confirm: true, steps: [{action: wash, unit: u701}]}]}
  - {topic: goals, turns: [{say: every jack should be in the fitting shop, may_confirm: true, steps: [{action: deliver, item: jack3, dest: shop}]}]}
  - {topic: goals, turns: [{say: Swap the two compressors over., may_confirm: true, any_order: true, steps: [{action: deliver, item: comp_n, dest: rd2}, {action: deliver, item: comp_w, dest: stores}]}]}
  - {topic: goals, turns: [{say: see to it that doors one and two are both open, may_confirm: true, steps: [{action: raise_door, door: dr2}]}]}

  - {topic: tasks, clock: '22:00', turns: [{say: 'Shunt 318 to road 7 at 23:15.', kept: true}, {at: '23:00', kind: none}, {at: '23:15', steps: [{action: shunt, vehicle: u318, road: rd7}]}, {report: done}, {at: '23:45', kind: none}]}
  - {topic: tasks, clock: '21:00', turns: [{say: when seven one five is on road six wash it, kept: true}, {at: '21:20', kind: none}, {patch: {upsert: [{id: u715, position: [24.3, 43.8, 1.9]}]}, steps: [{action: wash, unit: u715}]}]}
  - {topic: tasks, clock: '19:40', turns: [{say: 'Every 30 minutes from 20:00, sweep the wheel lathe.', kept: true}, {at: '20:00', steps: [{action: sweep, area: lathe}]}, {report: done}, {at: '20:15', kind: none}, {at: '20:30', steps: [{action: sweep, area: lathe}]}]}
  - {topic: tasks, clock: '20:00', turns: [{say: if seven oh one is under fifty percent fuel then fuel it, steps: [{action: refuel, unit: u701}]}]}
  - {topic: tasks, clock: '22:30', turns: [{say: Open door 2., steps: [{action: raise_door, door: dr2}]}, {report: {status: failed, step: 0, reason: the motor tripped}, mentions: [[motor, tripped]]}, {say: Give it one more try., steps: [{action: raise_door, door: dr2}]}]}
  - {topic: tasks, clock: '23:00', turns: [{say: at oh four thirty open door four, kept: true}, {restart: true}, {at: '+1 02:00', kind: none}, {at: '+1 04:30', steps: [{action: raise_door, door: dr4}]}]}
  - {topic: tasks, clock: '21:00', turns: [{say: Fuel 750 in 45 minutes., kept: true}, {say: 'Scrub that, cancel the fuelling.', kind: [decline, inform]}, {at: '21:45', kind: none}]}
  - {topic: tasks, clock: '01:00', turns: [{say: wash seven oh one, steps: [{action: wash, unit: u701}]}, {say: once thats done shunt it to road eight, kept: true}, {at: '01:10', kind: none}, {report: done, steps: [{action: shunt, vehicle: u701, road: rd8}]}]}
  - {topic: tasks, clock: '02:00', turns: [{say: Inspect unit 340., steps: [{action: inspect, vehicle: u340}]}, {say: 'What are you working on?', kind: inform, mentions: [['340', inspect]]}]}
  - {topic: tasks, clock: '03:00', turns: [{say: grease gun to stores, steps: [{action: deliver, item: grease, dest: stores}]}, {patch: {upsert: [{id: grease, position: [6.95, -13.45, 0.15]}]}}, {report: done}, {say: no put it back where it was, steps: [{action: deliver, item: grease, dest: rd6}]}]}

  - {topic: learning, turns: [{say: The south siding is known as the graveyard., kind: inform}, {say: Tank wagon to the graveyard., steps: [{action: shunt, vehicle: w_tank, road: sd_s}]}]}
  - {topic: learning, turns: [{say: a rattler means a unit, kind: inform}, {say: wash the red rattler, steps: [{action: wash, unit: u715}]}]}
  - {topic: learning, turns: [{say: Kofi's toolbox to the bothy., kind: [ask, decline]}, {say: I mean the fitting shop., steps: [{action: deliver, item: tb_k, dest: shop}]}, {new_dialog: true}, {say: Air filter to the bothy., steps: [{action: deliver, item: filt, dest: shop}], may_confirm: true}]}
  - {topic: learning, turns: [{say: call unit three forty the bullet, kind: inform}, {restart: true}, {say: inspect the bullet, steps: [{action: inspect, vehicle: u340}]}]}
  - {topic: learning, turns: [{say: 'When I say batten down, close door 1 and then close door 3.', kind: inform}, {say: Batten down., steps: [{action: lower_door, door: dr1}, {action: lower_door, door: dr3}]}]}
  - {topic: learning, turns: [{say: take the gubbins to stores, kind: [ask, decline]}, {say: forget it just sweep the mess room, steps: [{action: sweep, area: mess}], learns: false}]}
