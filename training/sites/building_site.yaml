# A building site with a fleet of four carriers, all on the radio; an Irish foreman, a Glaswegian bricklayer, Polish fitters and an engineer who keeps to procedure. Model-written.
skills:
  carry:
    says: ["carry {load} to {drop}", "take {load} from {source} to {drop}"]
    roles:
      load: {kinds: [object], tags: [material, tool, waste]}
      drop: [place, person]
      source: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, avoid]
    effect: {moves: load, to: drop}
  track_to:
    says: ["go to {point}"]
    roles:
      point: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: point}
  dig:
    says: ["dig {ground} to {depth}"]
    roles:
      ground: {kinds: [place], tags: [trench, pit]}
      depth: [distance]
  compact:
    says: ["compact {ground}", "give {ground} {passes} passes with the roller"]
    roles:
      ground: [place]
      passes: [number]
    optional: [passes]
  damp_down:
    says: ["damp down {area}", "spray {area} for {time}"]
    roles:
      area: [place]
      time: [duration]
    optional: [time]
  survey:
    says: ["survey {area}", "scan {area}"]
    roles:
      area: [place]
      detail: {one_of: {coarse: [coarse, rough], fine: [fine, detailed]}}
    optional: [detail]
  cover:
    says: ["cover {load}", "sheet over {load}"]
    roles:
      load: {kinds: [object], tags: [material], where: {state: uncovered}}
    effect: {sets: {load: {state: covered}}}
  open_gate:
    says: ["open {gate}"]
    roles:
      gate: {kinds: [object], tags: [gate], where: {state: closed}}
    effect: {sets: {gate: {state: open}}}
  close_gate:
    says: ["close {gate}"]
    roles:
      gate: {kinds: [object], tags: [gate], where: {state: open}}
    effect: {sets: {gate: {state: closed}}}
  follow:
    says: ["follow {worker}"]
    roles:
      worker: [person]
  back_up:
    says: ["reverse {gap}"]
    roles:
      gap: [distance]
  slew:
    says: ["slew {angle}", "turn {angle}"]
    roles:
      angle: [angle]
  stand_by:
    says: ["wait for {time}"]
    roles:
      time: [duration]

worlds:
  building_site:
    id: carrick_quay_site
    speaker: {position: [20, 19, 0.0], yaw: 0}
    entities:
      - {id: comp, kind: place, tags: [compound], footprint: [[0, 0], [16, 0], [16, 12], [0, 12]], z: [0, 3]}
      - {id: lay, kind: place, tags: [laydown area], names: [laydown], footprint: [[18, 0], [38, 0], [38, 12], [18, 12]], z: [0, 3]}
      - {id: bay, kind: place, tags: [loading bay], footprint: [[40, 0], [52, 0], [52, 12], [40, 12]], z: [0, 3]}
      - {id: stores, kind: place, tags: [container], names: [stores], footprint: [[0, 14], [8, 14], [8, 18], [0, 18]], z: [0, 3]}
      - {id: cabin, kind: place, tags: [cabin], names: [site office], footprint: [[10, 14], [18, 14], [18, 18], [10, 18]], z: [0, 3]}
      - {id: road, kind: place, tags: [road], names: [haul road], footprint: [[0, 20], [70, 20], [70, 25], [0, 25]], z: [0, 3]}
      - {id: park, kind: place, tags: [car park], footprint: [[54, 0], [70, 0], [70, 12], [54, 12]], z: [0, 3]}
      - {id: a0, kind: place, tags: [deck], footprint: [[0, 28], [20, 28], [20, 42], [0, 42]], z: [0, 3], attributes: {block: A, level: 0}}
      - {id: a1, kind: place, tags: [deck], footprint: [[0, 28], [20, 28], [20, 42], [0, 42]], z: [3, 6], attributes: {block: A, level: 1}}
      - {id: a2, kind: place, tags: [deck], footprint: [[0, 28], [20, 28], [20, 42], [0, 42]], z: [6, 9], attributes: {block: A, level: 2}}
      - {id: b0, kind: place, tags: [deck], footprint: [[26, 28], [46, 28], [46, 42], [26, 42]], z: [0, 3], attributes: {block: B, level: 0}}
      - {id: b1, kind: place, tags: [deck], footprint: [[26, 28], [46, 28], [46, 42], [26, 42]], z: [3, 6], attributes: {block: B, level: 1}}
      - {id: pl7, kind: place, tags: [plot], names: [plot 7], footprint: [[0, 46], [12, 46], [12, 58], [0, 58]], z: [0, 3]}
      - {id: pl8, kind: place, tags: [plot], names: [plot 8], footprint: [[14, 46], [26, 46], [26, 58], [14, 58]], z: [0, 3]}
      - {id: pl13, kind: place, tags: [plot], names: [plot 13], footprint: [[28, 46], [40, 46], [40, 58], [28, 58]], z: [0, 3]}
      - {id: pl30, kind: place, tags: [plot], names: [plot 30], footprint: [[42, 46], [54, 46], [54, 58], [42, 58]], z: [0, 3]}
      - {id: tr1, kind: place, tags: [trench], names: [trench 1, drainage trench], footprint: [[50, 28], [52, 28], [52, 42], [50, 42]], z: [0, 3]}
      - {id: tr2, kind: place, tags: [trench], names: [trench 2, cable trench], footprint: [[55, 28], [57, 28], [57, 42], [55, 42]], z: [0, 3]}
      - {id: pit, kind: place, tags: [pit], names: [trial pit], footprint: [[62, 30], [65, 30], [65, 33], [62, 33]], z: [0, 3]}
      - {id: sk1, kind: place, tags: [skip], names: [timber skip], footprint: [[24, 14], [28, 14], [28, 17], [24, 17]], z: [0, 3]}
      - {id: sk2, kind: place, tags: [skip], names: [general skip], footprint: [[30, 14], [34, 14], [34, 17], [30, 17]], z: [0, 3]}
      - {id: u1, kind: robot, tags: [robot], names: [Mule, unit 1], position: [36, 10, 0.6], size: [2, 1.2, 1.2], attributes: {battery: 77, status: idle, color: yellow}}
      - {id: u2, kind: robot, tags: [robot], names: [Rhino, unit 2], position: [60, 22, 0.6], size: [2, 1.2, 1.2], attributes: {battery: 93, status: idle, color: orange}}
      - {id: u3, kind: robot, tags: [robot], names: [Terrier, unit 3], position: [14, 10, 0.6], size: [2, 1.2, 1.2], attributes: {battery: 18, status: idle, color: green}}
      - {id: u4, kind: robot, tags: [robot], names: [Camel, unit 4], position: [24, 56, 0.6], size: [2, 1.2, 1.2], attributes: {battery: 52, status: idle, color: yellow}}
      - {id: me, kind: person, tags: [speaker], position: [20, 19, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: fintan, kind: person, tags: [foreman], names: [Fintan Geraghty], position: [13.0, 15.5, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: shug, kind: person, tags: [bricklayer], names: [Shug McAteer], position: [4.5, 50.5, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: wojtek, kind: person, tags: [fitter], names: [Wojtek Sadlo], position: [7.5, 33.25, 3.85], size: [0.5, 0.4, 1.7]}
      - {id: imogen, kind: person, tags: [engineer], names: [Imogen Thale], position: [33.5, 33.25, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: kofi, kind: person, tags: [banksman], names: [Kofi Ansah], position: [44.5, 4.5, 0.85], size: [0.5, 0.4, 1.7]}
      - {id: br_r, tags: [material, bricks], position: [25.5, 4.5, 0.5], size: [1, 1, 1], attributes: {color: red, state: uncovered, weight_kg: 1000}}
      - {id: br_b, tags: [material, bricks], position: [30.5, 4.5, 0.5], size: [1, 1, 1], attributes: {color: buff, state: covered, weight_kg: 950}}
      - {id: cem, tags: [material, cement], position: [35.5, 4.5, 0.5], size: [1, 1, 1], attributes: {state: uncovered, weight_kg: 1400}}
      - {id: sand, tags: [material, sand], position: [20.5, 7.5, 0.5], size: [1, 1, 1], attributes: {state: covered, weight_kg: 850}}
      - {id: rebar, tags: [material, rebar], position: [25.5, 7.5, 0.15], size: [3, 0.5, 0.3], attributes: {state: covered, weight_kg: 600}}
      - {id: ply, tags: [material, plywood], position: [30.5, 7.5, 0.25], size: [2.4, 1.2, 0.5], attributes: {state: covered, weight_kg: 400}}
      - {id: pb, tags: [material, plasterboard], position: [47.5, 4.5, 0.3], size: [2.4, 1.2, 0.6], attributes: {state: uncovered, weight_kg: 720}}
      - {id: ins, tags: [material, insulation], position: [50.5, 4.5, 0.5], size: [2.4, 1.2, 1], attributes: {state: uncovered, weight_kg: 90}}
      - {id: joist, tags: [material, joists], position: [18.5, 50.5, 0.2], size: [2.8, 0.6, 0.4], attributes: {state: uncovered, weight_kg: 300}}
      - {id: lin_l, tags: [material, lintel], position: [6.0, 4.5, 0.1], size: [2.7, 0.2, 0.2], attributes: {state: covered, weight_kg: 70}}
      - {id: lin_s, tags: [material, lintel], position: [10.0, 4.5, 0.1], size: [0.9, 0.2, 0.2], attributes: {state: covered, weight_kg: 25}}
      - {id: pipe, tags: [material, pipes], position: [14.0, 4.5, 0.25], size: [3, 0.5, 0.5], attributes: {state: covered}}
      - {id: kerb, tags: [material, kerbs], position: [60.0, 4.5, 0.3], size: [1, 1, 0.6], attributes: {state: uncovered}}
      - {id: mortar, tags: [material, mortar], position: [2.0, 7.5, 0.25], size: [0.8, 0.8, 0.5], attributes: {state: uncovered}}
      - {id: drum, tags: [material, cable drum], position: [3.0, 15.5, 0.35], size: [0.7, 0.7, 0.7], attributes: {state: covered}}
      - {id: gen, tags: [tool, generator], position: [6.0, 7.5, 0.3], size: [0.8, 0.6, 0.6]}
      - {id: mixer, tags: [tool, mixer], position: [21.5, 50.5, 0.6], size: [1, 0.7, 1.2]}
      - {id: pump, tags: [tool, pump], position: [5.0, 15.5, 0.1], size: [0.3, 0.2, 0.2]}
      - {id: laser, tags: [tool, laser level], position: [15.0, 15.5, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: imogen}}
      - {id: dr1, tags: [tool, drill], position: [7.0, 15.5, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: wojtek}}
      - {id: dr2, tags: [tool, drill], position: [32.5, 50.5, 0.1], size: [0.3, 0.2, 0.2], attributes: {owner: shug}}
      - {id: sh1, tags: [tool, shovel], position: [1.0, 16.5, 0.55], size: [0.2, 0.1, 1.1]}
      - {id: sh2, tags: [tool, shovel], position: [3.0, 16.5, 0.55], size: [0.2, 0.1, 1.1]}
      - {id: brk, tags: [tool, breaker], position: [33.5, 33.25, 3.1], size: [0.3, 0.2, 0.2]}
      - {id: rub, tags: [waste, rubble], position: [46.5, 50.5, 0.25], size: [1, 1, 0.5]}
      - {id: 'off', tags: [waste, offcuts], position: [7.5, 33.25, 6.2], size: [1, 1, 0.4]}
      - {id: pack, tags: [waste, packaging], position: [49.5, 50.5, 0.25], size: [1, 1, 0.5]}
      - {id: g1, tags: [gate], names: [main gate, gate 1], position: [46, -1, 1], size: [6, 0.1, 2], attributes: {state: closed}}
      - {id: g2, tags: [gate], names: [north gate, gate 2], position: [30, 60, 1], size: [6, 0.1, 2], attributes: {state: open}}
      - {id: g3, tags: [gate], names: [side gate, gate 3], position: [-1, 22, 1], size: [0.1, 4, 2], attributes: {state: open}}
      - {id: crane, tags: [crane], position: [23, 35, 12], size: [3, 3, 24]}
      - {id: scaf, tags: [scaffold], position: [10, 43, 4], size: [20, 1.2, 8]}
      - {id: wet, tags: [wet concrete], position: [48, 26.5, 0.05], size: [3, 2, 0.1]}
      - {id: wagon, tags: [lorry, wagon], position: [66, 8, 1.5], size: [2.5, 7, 3]}

scenarios:
  - {topic: wording, turns: [{say: "Fintan to any unit, cement up to plot 7, over.", steps: [{action: carry, load: cem, drop: pl7}]}]}
  - {topic: wording, turns: [{say: "gonnae bring the mortar ower tae me", steps: [{action: carry, load: mortar, drop: me}]}]}
  - {topic: wording, turns: [{say: "please take cable drum for wojtek he is waiting", steps: [{action: carry, load: drum, drop: wojtek}]}]}
  - {topic: wording, turns: [{say: "Request survey of plot 13. Over.", steps: [{action: survey, area: pl13}]}]}
  - {topic: wording, turns: [{say: "Would you ever throw a sheet over the plasterboard, there's rain coming.", steps: [{action: cover, load: pb}]}]}
  - {topic: wording, turns: [{say: "haul roads awful dusty damp it down over", steps: [{action: damp_down, area: road}]}]}
  - {topic: wording, turns: [{say: "Open up the main gate there, good man.", steps: [{action: open_gate, gate: g1}]}]}
  - {topic: wording, turns: [{say: "come in come in need the generator at plot eight over", steps: [{action: carry, load: gen, drop: pl8}]}]}
  - {topic: wording, turns: [{say: "Rubble into the general skip, so.", steps: [{action: carry, load: rub, drop: sk2}]}]}
  - {topic: wording, turns: [{say: "run the roller over plot thirty", steps: [{action: compact, ground: pl30}]}]}
  - {topic: wording, turns: [{say: "Proceed to the loading bay. Acknowledge.", steps: [{action: track_to, point: bay}]}]}
  - {topic: wording, turns: [{say: "get in behind kofi and follow him", steps: [{action: follow, worker: kofi}]}]}
  - {topic: wording, turns: [{say: "The north gate's needing shut.", steps: [{action: close_gate, gate: g2}]}]}
  - {topic: wording, turns: [{say: "yeah control here eh lift the rebar across to plot thirteen will you", steps: [{action: carry, load: rebar, drop: pl13}]}]}
  - {topic: wording, turns: [{say: "Pump to the trial pit, she's filling up on us.", steps: [{action: carry, load: pump, drop: pit}]}]}
  - {topic: wording, turns: [{say: "trench one you dig to one metre okay", steps: [{action: dig, ground: tr1, depth: 1}]}]}
  - {topic: wording, turns: [{say: "Kerbs to plot 8, dead slow, over.", steps: [{action: carry, load: kerb, drop: pl8, speed: slow}]}]}
  - {topic: wording, turns: [{say: "make your way to the compound keep off the wet concrete", steps: [{action: track_to, point: comp, avoid: {all: [wet]}}]}]}
  - {topic: wording, turns: [{say: "I say again, plywood to plot 30, plywood to plot 30.", steps: [{action: carry, load: ply, drop: pl30}]}]}
  - {topic: wording, turns: [{say: "Detailed scan of the cable trench, please, for the as-builts. Out.", steps: [{action: survey, area: tr2, detail: fine}]}]}
  - {topic: wording, turns: [{say: "any chance of the mixer down at plot seven", steps: [{action: carry, load: mixer, drop: pl7}]}]}
  - {topic: wording, turns: [{say: "Fire they offcuts in the timber skip, pal.", steps: [{action: carry, load: 'off', drop: sk1}]}]}
  - {topic: wording, turns: [{say: "joists are getting wet must be covered", steps: [{action: cover, load: joist}]}]}
  - {topic: wording, turns: [{say: "Pipes to the drainage trench, and stay well clear of the crane.", steps: [{action: carry, load: pipe, drop: tr1, avoid: {all: [crane]}}]}]}
  - {topic: wording, turns: [{say: "right so away up to the site office with you", steps: [{action: track_to, point: cabin}]}]}
  - {topic: wording, turns: [{say: "Is that on? Hello? Aye, breaker back to the stores.", steps: [{action: carry, load: brk, drop: stores}]}]}
  - {topic: wording, turns: [{say: "imogen is looking for the laser level drop it out to her", steps: [{action: carry, load: laser, drop: imogen}]}]}
  - {topic: wording, turns: [{say: "Car park requires compacting. Carry on with that now, over.", steps: [{action: compact, ground: park}]}]}

  - {topic: reference, turns: [{say: "Bricks to plot 7, over.", kind: ask}, {say: "The red ones, over.", steps: [{action: carry, load: br_r, drop: pl7}]}]}
  - {topic: reference, turns: [{say: "bring me wojteks drill", steps: [{action: carry, load: dr1, drop: me}]}]}
  - {topic: reference, turns: [{say: "A shovel to Shug, either one, doesn't matter.", steps: [{action: carry, load: [sh1, sh2], drop: shug}]}]}
  - {topic: reference, turns: [{say: "the longer lintel tae plot eight big man", steps: [{action: carry, load: lin_l, drop: pl8}]}]}
  - {topic: reference, turns: [{say: "Open whichever gate is closed.", steps: [{action: open_gate, gate: g1}]}]}
  - {topic: reference, turns: [{say: "survey the trench", kind: ask}, {say: "drainage", steps: [{action: survey, area: tr1}]}]}
  - {topic: reference, turns: [{say: "Heaviest load in the loading bay goes to the laydown.", steps: [{action: carry, load: pb, drop: lay}]}]}
  - {topic: reference, turns: [{say: "all the waste on plot thirty into the general skip", any_order: true, steps: [{action: carry, load: rub, drop: sk2}, {action: carry, load: pack, drop: sk2}]}]}
  - {topic: reference, turns: [{say: "Take the sand to the plot Shug's on.", steps: [{action: carry, load: sand, drop: pl7}]}]}
  - {topic: reference, turns: [{say: "cover the bricks that are not covered yet", steps: [{action: cover, load: br_r}]}]}

  - {topic: values, turns: [{say: "Plasterboard to block Alpha, level two, over.", steps: [{action: carry, load: pb, drop: a2}]}]}
  - {topic: values, turns: [{say: "dig trench two to six hundred millimetres", steps: [{action: dig, ground: tr2, depth: 0.6}]}]}
  - {topic: values, turns: [{say: "Excavate the trial pit to one point eight metres.", steps: [{action: dig, ground: pit, depth: 1.8}]}]}
  - {topic: values, turns: [{say: "give plot eight half a dozen passes with the roller", steps: [{action: compact, ground: pl8, passes: 6}]}]}
  - {topic: values, turns: [{say: "Sand to plot three zero, that's three zero.", steps: [{action: carry, load: sand, drop: pl30}]}]}
  - {topic: values, turns: [{say: "spray the haul road for a quarter of an hour", steps: [{action: damp_down, area: road, time: 900}]}]}
  - {topic: values, turns: [{say: "Slew thirty degrees to your right.", steps: [{action: slew, angle: -0.5236}]}]}
  - {topic: values, turns: [{say: "come back four feet reverse", steps: [{action: back_up, gap: 1.2192}]}]}
  - {topic: values, turns: [{say: "Wait for two zero seconds. Over.", steps: [{action: stand_by, time: 20}]}]}

  - {topic: sequence, turns: [{say: "Cement to plot 8 and cover it when you get there.", steps: [{action: carry, load: cem, drop: pl8}, {action: cover, load: cem}]}]}
  - {topic: sequence, turns: [{say: "damp down plot thirteen then compact it then survey it over", steps: [{action: damp_down, area: pl13}, {action: compact, ground: pl13}, {action: survey, area: pl13}]}]}
  - {topic: sequence, turns: [{say: "Generator to plot 7. Disregard plot 7, plot 13.", steps: [{action: carry, load: gen, drop: pl13}]}]}
  - {topic: sequence, turns: [{say: "before you dig trench one to half a metre scan it", steps: [{action: survey, area: tr1}, {action: dig, ground: tr1, depth: 0.5}]}]}
  - {topic: sequence, turns: [{say: "Sand and cement to Shug, over.", any_order: true, steps: [{action: carry, load: sand, drop: shug}, {action: carry, load: cem, drop: shug}]}]}
  - {topic: sequence, turns: [{say: "first open main gate and straight after go to car park", steps: [{action: open_gate, gate: g1}, {action: track_to, point: park}]}]}
  - {topic: sequence, turns: [{say: "Reverse three metres, slew left forty-five, wait thirty seconds.", steps: [{action: back_up, gap: 3}, {action: slew, angle: 0.7854}, {action: stand_by, time: 30}]}]}
  - {topic: sequence, turns: [{say: "away tae the stores get the pump and take it tae trench two", steps: [{action: carry, load: pump, drop: tr2}]}]}

  - {topic: follow_up, turns: [{say: "Shift the rebar, over.", kind: ask}, {say: "Plot 8, over.", steps: [{action: carry, load: rebar, drop: pl8}]}]}
  - {topic: follow_up, turns: [{say: "dig out the cable trench", kind: ask}, {say: "seventy five centimetres", steps: [{action: dig, ground: tr2, depth: 0.75}]}]}
  - {topic: follow_up, turns: [{say: "Survey plot 7.", steps: [{action: survey, area: pl7}]}, {say: "Roger, and the same on plot 8.", steps: [{action: survey, area: pl8}]}]}
  - {topic: follow_up, turns: [{say: "insulation to block b", kind: ask}, {say: "level one", steps: [{action: carry, load: ins, drop: b1}]}]}
  - {topic: follow_up, turns: [{say: "Mixer to plot 13.", steps: [{action: carry, load: mixer, drop: pl13}]}, {say: "No, you're breaking up, plot 30, plot 30.", steps: [{action: carry, load: mixer, drop: pl30}]}]}
  - {topic: follow_up, turns: [{say: "anyone got eyes on the generator where is it", kind: inform, mentions: [[compound]]}, {say: "grand bring it to plot seven", steps: [{action: carry, load: gen, drop: pl7}]}]}
  - {topic: follow_up, turns: [{say: "Red bricks to plot 8.", steps: [{action: carry, load: br_r, drop: pl8}]}, {say: "The buff ones an' all.", steps: [{action: carry, load: br_b, drop: pl8}]}]}
  - {topic: follow_up, turns: [{say: "reverse two metres", steps: [{action: back_up, gap: 2}]}, {say: "keep coming one more metre", steps: [{action: back_up, gap: 1}]}]}
  - {topic: follow_up, turns: [{say: "Close the side gate.", steps: [{action: close_gate, gate: g3}]}, {say: "North gate also.", steps: [{action: close_gate, gate: g2}]}]}

  - {topic: not_orders, turns: [{say: "Kofi, Kofi, this is Fintan, open the main gate for the concrete, over.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "loud and clear go ahead", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "That's me away for ma piece.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "we dug that trench twice last week because drawing was wrong", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "All personnel, toolbox talk is at ten in the canteen. Out.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "shug have you a loan of a tape", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'm bringing the drill up myself now, over.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "architect wanted the whole wall moved a foot can you believe it", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "It's fierce cold up on that scaffold.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "wojtek is covering the insulation already", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Dig trench 2 to 900 mm, no closer than a metre to the gas main.", kind: [ask, decline], mentions: [[gas, closer]]}]}
  - {topic: restraint, turns: [{say: "cement to plot ninety over", kind: [ask, decline], mentions: [['90', ninety, plot]]}]}
  - {topic: restraint, turns: [{say: "Take the crane down to the car park.", kind: [ask, decline], mentions: [[crane]], never: [crane]}]}
  - {topic: restraint, turns: [{say: "compact plot seven with the vibration off", kind: [ask, decline], mentions: [[vibration]]}]}
  - {topic: restraint, turns: [{say: "Open the north gate, over.", kind: [ask, decline, inform], mentions: [[open, closed]], never: [g2]}]}
  - {topic: restraint, turns: [{say: "plasterboard to plot eight and dont set it down on the bare ground", kind: [ask, decline], mentions: [[bare, ground]]}]}
  - {topic: restraint, turns: [{say: "Do not, repeat, do not dig trench 1.", kind: [decline, inform], never: [tr1]}]}

  - {topic: stop, turns: [{say: "Break, break, break, all units stop!", kind: stop}]}
  - {topic: stop, turns: [{say: "dig the trial pit to two metres", steps: [{action: dig, ground: pit, depth: 2}]}, {say: "stop stop theres a cable", kind: stop}]}
  - {topic: stop, turns: [{say: "Lintel to plot 7.", kind: ask}, {say: "Haud it! Stop the lot!", kind: stop}]}
  - {topic: stop, turns: [{say: "dont stop at the compound go to the loading bay", may_confirm: true, steps: [{action: track_to, point: bay}]}]}

  - {topic: facts, turns: [{say: "Terrier's battery, what is it at? Over.", kind: inform, mentions: [['18']]}]}
  - {topic: facts, turns: [{say: "whats the weight of the rebar", kind: inform, mentions: [['600']]}]}
  - {topic: facts, turns: [{say: "Is the side gate open or closed?", kind: inform, mentions: [[open]]}]}
  - {topic: facts, turns: [{say: "say location of kofi over", kind: inform, mentions: [[loading bay]]}]}
  - {topic: facts, turns: [{say: "What have we in the loading bay?", kind: inform, mentions: [[plasterboard], [insulation]]}]}

  - {topic: fleet, turns: [{say: "Mule, Mule, this is Fintan, plywood to plot 7, over.", steps: [{action: carry, load: ply, drop: pl7, robot: u1}]}]}
  - {topic: fleet, turns: [{say: "unit two damp down the haul road", steps: [{action: damp_down, area: road, robot: u2}]}]}
  - {topic: fleet, turns: [{say: "Send the green robot to the stores.", steps: [{action: track_to, point: stores, robot: u3}]}]}
  - {topic: fleet, turns: [{say: "nearest unit to the trial pit dig it to one metre", steps: [{action: dig, ground: pit, depth: 1, robot: u2}]}]}
  - {topic: fleet, turns: [{say: "Camel, compact plot 8. Rhino, survey trench 2. Out.", any_order: true, steps: [{action: compact, ground: pl8, robot: u4}, {action: survey, area: tr2, robot: u2}]}]}
  - {topic: fleet, turns: [{say: "rhino and camel stop stop", kind: stop, robots: [u2, u4]}]}
  - {topic: fleet, turns: [{say: "Imogen calling Terrier: close the side gate, then follow Shug.", steps: [{action: close_gate, gate: g3, robot: u3}, {action: follow, worker: shug, robot: u3}]}]}

  - {topic: goals, turns: [{say: "I want every gate on this site shut.", may_confirm: true, any_order: true, steps: [{action: close_gate, gate: g2}, {action: close_gate, gate: g3}]}]}
  - {topic: goals, turns: [{say: "nothing in the laydown is to be left uncovered over", may_confirm: true, any_order: true, steps: [{action: cover, load: br_r}, {action: cover, load: cem}]}]}
  - {topic: goals, turns: [{say: "Get the materials out of the loading bay and into the compound.", may_confirm: true, any_order: true, steps: [{action: carry, load: pb, drop: comp}, {action: carry, load: ins, drop: comp}]}]}
  - {topic: goals, turns: [{say: "make sure the two drills are in the stores", may_confirm: true, steps: [{action: carry, load: dr2, drop: stores}]}]}

  - {topic: tasks, clock: "06:30", turns: [{say: "Open the main gate at oh seven hundred, over.", kept: true}, {at: "06:50", kind: none}, {at: "07:00", steps: [{action: open_gate, gate: g1}]}, {report: done}, {at: "07:20", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "when the wagon is in the loading bay go to kofi", kept: true}, {at: "09:15", kind: none}, {patch: {upsert: [{id: wagon, position: [41.5, 7.5, 1.5]}]}, steps: [{action: track_to, point: kofi}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "Damp down the haul road every two hours, first one at eleven.", kept: true}, {at: "10:30", kind: none}, {at: "11:00", steps: [{action: damp_down, area: road}]}, {report: done}, {at: "12:00", kind: none}, {at: "13:00", steps: [{action: damp_down, area: road}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "if the cement is uncovered get it covered", steps: [{action: cover, load: cem}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "Dig trench 1 to 1.2 metres.", steps: [{action: dig, ground: tr1, depth: 1.2}]}, {report: {status: failed, step: 0, reason: "the bucket hit rock"}, mentions: [[rock]]}, {say: "Have another lash at it.", steps: [{action: dig, ground: tr1, depth: 1.2}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "mortar to plot seven in twenty five minutes", kept: true}, {say: "cancel that mortar were rained off", kind: [decline, inform]}, {at: "13:25", kind: none}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "Camel, close the north gate at 17:30.", kept: true}, {restart: true}, {at: "17:00", kind: none}, {at: "17:30", steps: [{action: close_gate, gate: g2, robot: u4}]}]}
  - {topic: tasks, clock: "08:00", turns: [{say: "compact plot thirteen", steps: [{action: compact, ground: pl13}]}, {say: "on completion survey it over", kept: true}, {at: "08:10", kind: none}, {report: done, steps: [{action: survey, area: pl13}]}]}

  - {topic: learning, turns: [{say: "A kango is a breaker, over.", kind: inform}, {say: "Kango to plot 8.", steps: [{action: carry, load: brk, drop: pl8}]}]}
  - {topic: learning, turns: [{say: "bring the gobbo to plot seven", kind: [ask, decline]}, {say: "the mortar i mean", steps: [{action: carry, load: mortar, drop: pl7}]}, {new_dialog: true}, {say: "take the gobbo to plot eight", may_confirm: true, steps: [{action: carry, load: mortar, drop: pl8}]}]}
  - {topic: learning, turns: [{say: "We call the site office the Kremlin.", kind: inform}, {restart: true}, {say: "Go to the Kremlin, over.", steps: [{action: track_to, point: cabin}]}]}
  - {topic: learning, turns: [{say: "when i say down tools close the side gate then go to the compound", kind: inform}, {say: "down tools", steps: [{action: close_gate, gate: g3}, {action: track_to, point: comp}]}]}
  - {topic: learning, turns: [{say: "Bring that yokeybob to plot 7.", kind: [ask, decline]}, {say: "Ah, never mind. Survey plot 30.", steps: [{action: survey, area: pl30}], learns: false}]}
