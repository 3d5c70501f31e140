# A hospice over two stacked floors with three robots; Canadian nurses and volunteers. Model-written.
skills:
  courier:
    says: ["take {item} to {dest}", "bring {item} from {source} to {dest}"]
    roles:
      item: {kinds: [object], tags: [blanket, pillow, tray, medication, chart, pump, concentrator, wheelchair, walker, hamper, flowers, book, guitar, radio, glasses, pitcher, coffee, cot, parcel]}
      dest: [place, person]
      source: [place, person]
      priority: {one_of: {routine: [routine], urgent: [urgent, stat]}}
    optional: [source, priority]
    effect: {moves: item, to: dest}
  drive:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  guide:
    says: ["guide {guest} to {spot}", "show {guest} to {spot}"]
    roles:
      guest: [person]
      spot: [place]
      pace: {one_of: [slow, normal]}
    optional: [pace]
    effect: {moves: guest, to: spot}
  page:
    says: ["page {staff}", "call {staff}"]
    roles:
      staff: {kinds: [person], tags: [nurse, doctor, chaplain, social worker, volunteer, cook]}
  stock:
    says: ["stock {area} with {count} boxes of {supply}", "take {count} packs of {supply} to {area}"]
    roles:
      area: [place]
      count: [number]
      supply: {one_of: {gloves: [gloves], wipes: [wipes], tissues: [tissues, Kleenex], swabs: [mouth swabs, swabs], briefs: [briefs]}}
  set_lights:
    says: ["set the lights in {area} to {level} percent", "dim {area} to {level} percent"]
    roles:
      area: [place]
      level: [number]
  play_music:
    says: ["play {style} music in {area}", "play {style} in {area} for {period}"]
    roles:
      style: {one_of: [piano, fiddle, jazz, country, choral]}
      area: [place]
      period: [duration]
    optional: [period]
  open_blind:
    says: ["open {blind}", "raise {blind}"]
    roles:
      blind: {kinds: [object], tags: [blind], where: {state: closed}}
    effect: {sets: {blind: {state: open}}}
  close_blind:
    says: ["close {blind}", "lower {blind}"]
    roles:
      blind: {kinds: [object], tags: [blind], where: {state: open}}
    effect: {sets: {blind: {state: closed}}}
  vacuum:
    says: ["vacuum {area}"]
    roles:
      area: [place]
  wait:
    says: ["wait for {period}"]
    roles:
      period: [duration]
  show_sign:
    says: ["display {message}", "show a sign saying {message}"]
    roles:
      message: [text]

worlds:
  hospice:
    id: loon_lake_house
    speaker: {position: [22, 12, 4], yaw: -1.57}
    entities:
      - {id: maple, kind: robot, tags: [robot], names: [Maple, robot 1], position: [20, 8, 4.4], size: [0.9, 0.6, 0.8], attributes: {battery: 88, status: idle}}
      - {id: juniper, kind: robot, tags: [robot], names: [Juniper, robot 2], position: [11, 12, 0.4], size: [0.9, 0.6, 0.8], attributes: {battery: 52, status: idle}}
      - {id: tamarack, kind: robot, tags: [robot], names: [Tamarack, robot 3], position: [37, 8, 0.4], size: [0.9, 0.6, 0.8], attributes: {battery: 23, status: idle}}
      - {id: fl1, kind: place, tags: [floor], names: [main floor, first floor], footprint: [[0, 0], [40, 0], [40, 16], [0, 16]], z: [0, 3.5], attributes: {level: 1}}
      - {id: fl2, kind: place, tags: [floor], names: [second floor], footprint: [[0, 0], [40, 0], [40, 16], [0, 16]], z: [4, 7.5], attributes: {level: 2}}
      - {id: r101, kind: place, tags: [bedroom, room], names: [room 101], footprint: [[0, 0], [6, 0], [6, 6], [0, 6]], z: [0, 3], attributes: {floor: fl1, resident: gord, occupancy: occupied}}
      - {id: r102, kind: place, tags: [bedroom, room], names: [room 102], footprint: [[6, 0], [12, 0], [12, 6], [6, 6]], z: [0, 3], attributes: {floor: fl1, resident: tremblay, occupancy: occupied}}
      - {id: r103, kind: place, tags: [bedroom, room], names: [room 103], footprint: [[12, 0], [18, 0], [18, 6], [12, 6]], z: [0, 3], attributes: {floor: fl1, occupancy: vacant}}
      - {id: sun, kind: place, tags: [sunroom], footprint: [[18, 0], [26, 0], [26, 6], [18, 6]], z: [0, 3], attributes: {floor: fl1}}
      - {id: lounge1, kind: place, tags: [lounge], footprint: [[26, 0], [33, 0], [33, 6], [26, 6]], z: [0, 3], attributes: {floor: fl1}}
      - {id: front, kind: place, tags: [reception], names: [front desk], footprint: [[33, 0], [40, 0], [40, 6], [33, 6]], z: [0, 3], attributes: {floor: fl1}}
      - {id: hall1, kind: place, tags: [hallway], footprint: [[0, 6], [35, 6], [35, 10], [0, 10]], z: [0, 3], attributes: {floor: fl1}}
      - {id: elev1, kind: place, tags: [elevator lobby], footprint: [[35, 6], [40, 6], [40, 10], [35, 10]], z: [0, 3], attributes: {floor: fl1}}
      - {id: laundry, kind: place, tags: [laundry room], footprint: [[0, 10], [8, 10], [8, 16], [0, 16]], z: [0, 3], attributes: {floor: fl1}}
      - {id: kitchen, kind: place, tags: [kitchen], footprint: [[8, 10], [18, 10], [18, 16], [8, 16]], z: [0, 3], attributes: {floor: fl1}}
      - {id: storage, kind: place, tags: [storage room], names: [storage], footprint: [[18, 10], [26, 10], [26, 16], [18, 16]], z: [0, 3], attributes: {floor: fl1}}
      - {id: chapel, kind: place, tags: [chapel], footprint: [[26, 10], [33, 10], [33, 16], [26, 16]], z: [0, 3], attributes: {floor: fl1}}
      - {id: voloff, kind: place, tags: [office], names: [volunteer office], footprint: [[33, 10], [40, 10], [40, 16], [33, 16]], z: [0, 3], attributes: {floor: fl1}}
      - {id: r201, kind: place, tags: [bedroom, room], names: [room 201], footprint: [[0, 0], [6, 0], [6, 6], [0, 6]], z: [4, 7], attributes: {floor: fl2, resident: macneil, occupancy: occupied}}
      - {id: r202, kind: place, tags: [bedroom, room], names: [room 202], footprint: [[6, 0], [12, 0], [12, 6], [6, 6]], z: [4, 7], attributes: {floor: fl2, resident: wong, occupancy: occupied}}
      - {id: r203, kind: place, tags: [bedroom, room], names: [room 203], footprint: [[12, 0], [18, 0], [18, 6], [12, 6]], z: [4, 7], attributes: {floor: fl2, resident: friesen, occupancy: occupied}}
      - {id: r204, kind: place, tags: [bedroom, room], names: [room 204], footprint: [[18, 0], [24, 0], [24, 6], [18, 6]], z: [4, 7], attributes: {floor: fl2, occupancy: vacant}}
      - {id: lounge2, kind: place, tags: [lounge], footprint: [[26, 0], [33, 0], [33, 6], [26, 6]], z: [4, 7], attributes: {floor: fl2}}
      - {id: library, kind: place, tags: [library], footprint: [[33, 0], [40, 0], [40, 6], [33, 6]], z: [4, 7], attributes: {floor: fl2}}
      - {id: hall2, kind: place, tags: [hallway], footprint: [[0, 6], [35, 6], [35, 10], [0, 10]], z: [4, 7], attributes: {floor: fl2}}
      - {id: elev2, kind: place, tags: [elevator lobby], footprint: [[35, 6], [40, 6], [40, 10], [35, 10]], z: [4, 7], attributes: {floor: fl2}}
      - {id: tub, kind: place, tags: [tub room], footprint: [[0, 10], [8, 10], [8, 16], [0, 16]], z: [4, 7], attributes: {floor: fl2}}
      - {id: linen, kind: place, tags: [linen closet], footprint: [[8, 10], [12, 10], [12, 16], [8, 16]], z: [4, 7], attributes: {floor: fl2}}
      - {id: med, kind: place, tags: [medication room], names: [med room], footprint: [[12, 10], [18, 10], [18, 16], [12, 16]], z: [4, 7], attributes: {floor: fl2}}
      - {id: station, kind: place, tags: [station], names: [nursing station], footprint: [[18, 10], [26, 10], [26, 16], [18, 16]], z: [4, 7], attributes: {floor: fl2}}
      - {id: suite, kind: place, tags: [guest suite], names: [family suite], footprint: [[26, 10], [33, 10], [33, 16], [26, 16]], z: [4, 7], attributes: {floor: fl2}}
      - {id: docoff, kind: place, tags: [office], footprint: [[33, 10], [40, 10], [40, 16], [33, 16]], z: [4, 7], attributes: {floor: fl2, owner: sandhu}}
      - {id: me, kind: person, tags: [speaker, nurse], names: [Colleen Brodie], position: [22, 12, 4.85]}
      - {id: marisol, kind: person, tags: [nurse], names: [Marisol Abad], position: [15, 12, 4.85]}
      - {id: devon, kind: person, tags: [nurse], names: [Devon Cardinal], position: [4, 4.5, 0.9]}
      - {id: sandhu, kind: person, tags: [doctor], names: [Harjit Sandhu, Dr Sandhu], position: [36, 13, 4.9]}
      - {id: luc, kind: person, tags: [chaplain], names: [Luc Gagnon, Father Luc], position: [29, 13, 0.9]}
      - {id: bev, kind: person, tags: [volunteer], names: [Bev Hiscock], position: [36, 3, 0.85]}
      - {id: murray, kind: person, tags: [volunteer], names: [Murray Kozak], position: [36, 3, 4.9]}
      - {id: joanne, kind: person, tags: [social worker], names: [Joanne Pelletier], position: [29, 3, 0.85]}
      - {id: gord, kind: person, tags: [resident], names: [Gord Lindsay, Mr Lindsay], position: [2, 2, 0.7]}
      - {id: tremblay, kind: person, tags: [resident], names: [Yvette Tremblay, Madame Tremblay, Mrs Tremblay], position: [8, 2, 0.7]}
      - {id: macneil, kind: person, tags: [resident], names: [Angus MacNeil, Mr MacNeil], position: [2, 2, 4.7]}
      - {id: wong, kind: person, tags: [resident], names: [Pearl Wong, Mrs Wong], position: [8, 2, 4.7]}
      - {id: friesen, kind: person, tags: [resident], names: [Elsie Friesen, Mrs Friesen], position: [14, 2, 4.7]}
      - {id: kyle, kind: person, tags: [visitor], names: [Kyle Doucette, Mr Doucette], position: [38, 2, 0.9]}
      - {id: tara, kind: person, tags: [visitor], names: [Tara Novak, Ms Novak], position: [30, 3, 4.85]}
      - {id: bk_grey, tags: [blanket], position: [9, 14, 5], attributes: {color: grey, material: wool}}
      - {id: bk_pink, tags: [blanket], position: [10, 14, 5], attributes: {color: pink, material: fleece}}
      - {id: quilt, tags: [quilt, blanket], position: [2, 14, 0.9], attributes: {color: green, owner: friesen}}
      - {id: pil1, tags: [pillow], position: [11, 14, 5], attributes: {color: white}}
      - {id: pil2, tags: [pillow], position: [11, 15, 5], attributes: {color: white}}
      - {id: tray_w, tags: [supper tray, tray], position: [14, 14, 0.9], attributes: {owner: wong, diet: pureed}}
      - {id: tray_g, tags: [supper tray, tray], position: [15, 14, 0.9], attributes: {owner: gord, diet: regular}}
      - {id: tray_d, tags: [tray], position: [4, 4, 4.8], attributes: {state: dirty}}
      - {id: drops, tags: [eye drops, medication], position: [13, 15, 5], attributes: {owner: tremblay}}
      - {id: inhaler, tags: [inhaler, puffer, medication], position: [14, 15, 5], attributes: {owner: macneil}}
      - {id: ch_w, tags: [chart], position: [24, 14, 4.9], attributes: {owner: wong}}
      - {id: ch_m, tags: [chart], position: [38, 14, 4.8], attributes: {owner: macneil}}
      - {id: pump1, tags: [infusion pump, pump], names: [pump CD14], position: [16, 15, 4.9], attributes: {battery: 95}}
      - {id: pump2, tags: [infusion pump, pump], names: [pump CD41], position: [17, 15, 4.9], attributes: {battery: 12}}
      - {id: pump3, tags: [infusion pump, pump], names: [pump BN27], position: [20, 15, 0.9], attributes: {battery: 60}}
      - {id: conc, tags: [oxygen concentrator, concentrator], position: [22, 14, 0.35], size: [0.4, 0.35, 0.7], attributes: {weight_kg: 14}}
      - {id: wc_ok, tags: [wheelchair], position: [34, 5, 0.45], size: [0.7, 1, 0.9], attributes: {color: black, state: working}}
      - {id: wc_bad, tags: [wheelchair], position: [3, 12, 4.45], size: [0.7, 1, 0.9], attributes: {color: blue, state: broken}}
      - {id: walker, tags: [walker], position: [20, 2, 0.45], size: [0.6, 0.5, 0.9], attributes: {owner: gord}}
      - {id: hamp1, tags: [hamper], position: [6, 14, 4.4], size: [0.5, 0.5, 0.8], attributes: {color: yellow, state: full, weight_kg: 11}}
      - {id: hamp2, tags: [hamper], position: [16, 4, 0.4], size: [0.5, 0.5, 0.8], attributes: {color: brown, state: full, weight_kg: 7}}
      - {id: hamp3, tags: [hamper], position: [5, 12, 0.4], size: [0.5, 0.5, 0.8], attributes: {color: white, state: empty, weight_kg: 2}}
      - {id: tulips, tags: [tulips, flowers], position: [37, 5, 1], attributes: {color: yellow}}
      - {id: roses, tags: [roses, flowers], position: [31, 15, 1], attributes: {color: red}}
      - {id: bible, tags: [bible, book], position: [27, 15, 0.9]}
      - {id: xword, tags: [crossword book, book], position: [38, 2, 5]}
      - {id: guitar, tags: [guitar], position: [38, 14, 0.5], attributes: {owner: murray}}
      - {id: radio, tags: [radio], position: [20, 3, 4.8]}
      - {id: glasses, tags: [reading glasses, glasses], position: [24, 2, 0.7], attributes: {owner: tremblay}}
      - {id: pitcher, tags: [water pitcher, pitcher], position: [22, 3, 4.8]}
      - {id: coffee, tags: [coffee], position: [16, 12, 0.9]}
      - {id: cot, tags: [cot], position: [24, 13, 0.25], size: [0.8, 1.9, 0.5]}
      - {id: parcel, tags: [parcel], position: [39, 5, 1], attributes: {owner: joanne}}
      - {id: piano, tags: [piano], position: [31, 1, 0.6], size: [1.5, 0.6, 1.2], attributes: {fixed: true}}
      - {id: bl101, tags: [blind], position: [3, 0.1, 1.6], size: [1.5, 0.05, 1.2], attributes: {room: r101, state: closed}}
      - {id: bl102, tags: [blind], position: [9, 0.1, 1.6], size: [1.5, 0.05, 1.2], attributes: {room: r102, state: open}}
      - {id: blsun, tags: [blind], position: [22, 0.1, 1.6], size: [1.5, 0.05, 1.2], attributes: {room: sun, state: open}}
      - {id: bl201, tags: [blind], position: [3, 0.1, 5.6], size: [1.5, 0.05, 1.2], attributes: {room: r201, state: open}}
      - {id: bl202, tags: [blind], position: [9, 0.1, 5.6], size: [1.5, 0.05, 1.2], attributes: {room: r202, state: closed}}
      - {id: bl203, tags: [blind], position: [15, 0.1, 5.6], size: [1.5, 0.05, 1.2], attributes: {room: r203, state: open}}

scenarios:
  # wording
  - {name: plain courier, topic: wording, turns: [{say: "Take the oxygen concentrator to room 201.", steps: [{action: courier, item: conc, dest: r201}]}]}
  - {name: plain page, topic: wording, turns: [{say: "page marisol please", steps: [{action: page, staff: marisol}]}]}
  - {name: plain vacuum, topic: wording, turns: [{say: "Vacuum the sunroom.", steps: [{action: vacuum, area: sun}]}]}
  - {name: plain drive, topic: wording, turns: [{say: "go to the front desk", steps: [{action: drive, spot: front}]}]}
  - {name: plain guide, topic: wording, turns: [{say: "Please show Mr Doucette to the family suite.", steps: [{action: guide, guest: kyle, spot: suite}]}]}
  - {name: plain blind, topic: wording, turns: [{say: "close the blind in room two oh three", steps: [{action: close_blind, blind: bl203}]}]}
  - {name: bring to me, topic: wording, turns: [{say: "Can you bring me Mrs Wong's chart?", steps: [{action: courier, item: ch_w, dest: me}]}]}
  - {name: plain music, topic: wording, turns: [{say: "play some piano music in the chapel", steps: [{action: play_music, style: piano, area: chapel}]}]}
  - {name: apology first, topic: wording, turns: [{say: "Sorry to bug you, but could you run the pink blanket down to 102?", steps: [{action: courier, item: bk_pink, dest: r102}]}]}
  - {name: eh tag, topic: wording, turns: [{say: "grab the cot and stick it in the family suite eh", steps: [{action: courier, item: cot, dest: suite}]}]}
  - {name: get hold of, topic: wording, turns: [{say: "Get a hold of Father Luc for me, the family's asking.", steps: [{action: page, staff: luc}]}]}
  - {name: newfoundland, topic: wording, turns: [{say: "take the guitar up to murray now my love he wants to give them a tune", steps: [{action: courier, item: guitar, dest: murray}]}]}
  - {name: could use, topic: wording, turns: [{say: "The library could sure use a vacuum.", steps: [{action: vacuum, area: library}]}]}
  - {name: hesitant volunteer, topic: wording, turns: [{say: "um hi i was wondering if you could maybe take the uh the tulips to the sunroom", steps: [{action: courier, item: tulips, dest: sun}]}]}
  - {name: charting shorthand, topic: wording, turns: [{say: "Eye drops to Devon pls, thx", steps: [{action: courier, item: drops, dest: devon}]}]}
  - {name: quebec dislocation, topic: wording, turns: [{say: "the bible there you bring it to madame tremblay sil vous plait", steps: [{action: courier, item: bible, dest: [tremblay, r102]}]}]}
  - {name: scoot, topic: wording, turns: [{say: "Scoot on over to the med room, would ya?", steps: [{action: drive, spot: med}]}]}
  - {name: walk someone, topic: wording, turns: [{say: "walk tara down to the chapel she doesnt know the way", steps: [{action: guide, guest: tara, spot: chapel}]}]}
  - {name: wish with reason, topic: wording, turns: [{say: "Gord wants to see the snow, so let's get the blind in 101 up.", steps: [{action: open_blind, blind: bl101}]}]}
  - {name: needs to go, topic: wording, turns: [{say: "the yellow hamper needs to go down to the laundry room", steps: [{action: courier, item: hamp1, dest: laundry}]}]}
  - {name: double object, topic: wording, turns: [{say: "Bring Mr MacNeil his puffer, okay?", steps: [{action: courier, item: inhaler, dest: [macneil, r201]}]}]}
  - {name: put on music, topic: wording, turns: [{say: "how about throwing on some fiddle tunes in two oh one for angus", steps: [{action: play_music, style: fiddle, area: r201}]}]}
  - {name: yeah no, topic: wording, turns: [{say: "Oh yeah no, just drop the parcel off with Joanne, bud.", steps: [{action: courier, item: parcel, dest: joanne}]}]}
  - {name: shut, topic: wording, turns: [{say: "shut the sunroom blind its awful bright in there", steps: [{action: close_blind, blind: blsun}]}]}
  - {name: passive, topic: wording, turns: [{say: "I'd like Dr Sandhu paged, please.", steps: [{action: page, staff: sandhu}]}]}
  - {name: steer away, topic: wording, turns: [{say: "head for the kitchen but dont go through the chapel theres a service on", steps: [{action: drive, spot: kitchen, avoid: {all: [chapel]}}]}]}
  - {name: would be great, topic: wording, turns: [{say: "It'd be great if the coffee could come up to the nursing station.", steps: [{action: courier, item: coffee, dest: station}]}]}
  - {name: give a vacuum, topic: wording, turns: [{say: "give room two oh four a quick vacuum we have an admission coming", steps: [{action: vacuum, area: r204}]}]}
  # reference
  - {name: upstairs twin, topic: reference, turns: [{say: "Take the crossword book to the upstairs lounge.", steps: [{action: courier, item: xword, dest: lounge2}]}]}
  - {name: "someone's room", topic: reference, turns: [{say: "bring the quilt up to mrs friesens room", steps: [{action: courier, item: quilt, dest: r203}]}]}
  - {name: most charge, topic: reference, turns: [{say: "I need the pump with the most battery in room 202.", steps: [{action: courier, item: pump1, dest: r202}]}]}
  - {name: negated state, topic: reference, turns: [{say: "take the wheelchair that isnt broken to room one oh one", steps: [{action: courier, item: wc_ok, dest: r101}]}]}
  - {name: which volunteer, topic: reference, turns: [{say: "Page the volunteer.", kind: ask}, {say: "The one at the front desk.", steps: [{action: page, staff: bev}]}]}
  - {name: whose tray, topic: reference, turns: [{say: "bring the supper tray to the sunroom", kind: ask}, {say: "oh sorry gords", steps: [{action: courier, item: tray_g, dest: sun}]}]}
  - {name: either pillow, topic: reference, turns: [{say: "Take a pillow to Ms Novak, either one's fine.", steps: [{action: courier, item: [pil1, pil2], dest: tara}]}]}
  - {name: vacant on a floor, topic: reference, turns: [{say: "vacuum the vacant room on the main floor", steps: [{action: vacuum, area: r103}]}]}
  - {name: plural by state, topic: reference, turns: [{say: "Both full hampers to the laundry room, please.", any_order: true, steps: [{action: courier, item: hamp1, dest: laundry}, {action: courier, item: hamp2, dest: laundry}]}]}
  - {name: material and owner, topic: reference, turns: [{say: "take the wool blanket to doctor sandhus office", steps: [{action: courier, item: bk_grey, dest: docoff}]}]}
  # values
  - {name: count and choice, topic: values, turns: [{say: "Stock the tub room with 5 boxes of wipes.", steps: [{action: stock, area: tub, count: 5, supply: wipes}]}]}
  - {name: a couple, topic: values, turns: [{say: "a couple boxes of kleenex to the family suite please", steps: [{action: stock, area: suite, count: 2, supply: tissues}]}]}
  - {name: percent, topic: values, turns: [{say: "Dim the lights in 203 down to 15%.", steps: [{action: set_lights, area: r203, level: 15}]}]}
  - {name: three quarters of an hour, topic: values, turns: [{say: "play jazz in the sunroom for three quarters of an hour", steps: [{action: play_music, style: jazz, area: sun, period: 2700}]}]}
  - {name: asset code, topic: values, turns: [{say: "take pump c d four one down to storage", steps: [{action: courier, item: pump2, dest: storage}]}]}
  - {name: stat, topic: values, turns: [{say: "Inhaler to room 201, stat.", steps: [{action: courier, item: inhaler, dest: r201, priority: urgent}]}]}
  - {name: sign text, topic: values, turns: [{say: "Show a sign saying \"quiet please\".", steps: [{action: show_sign, message: quiet please}]}]}
  - {name: each of a range, topic: values, turns: [{say: "three packs of mouth swabs each for rooms two oh one through two oh three", any_order: true, steps: [{action: stock, area: r201, count: 3, supply: swabs}, {action: stock, area: r202, count: 3, supply: swabs}, {action: stock, area: r203, count: 3, supply: swabs}]}]}
  - {name: pace, topic: values, turns: [{say: "Guide Mr Lindsay to the sunroom, and go real slow.", steps: [{action: guide, guest: gord, spot: sun, pace: slow}]}]}
  # sequence
  - {name: settle a room, topic: sequence, turns: [{say: "Close the blind in 201, then dim the lights in there to 20 percent.", steps: [{action: close_blind, blind: bl201}, {action: set_lights, area: r201, level: 20}]}]}
  - {name: one outcome, topic: sequence, turns: [{say: "go down to the sunroom find the walker and bring it to room one oh one", steps: [{action: courier, item: walker, dest: r101}]}]}
  - {name: before clause first, topic: sequence, turns: [{say: "Before you vacuum 204, take the radio to the library.", steps: [{action: courier, item: radio, dest: library}, {action: vacuum, area: r204}]}]}
  - {name: self repair, topic: sequence, turns: [{say: "page devon or no actually page marisol", steps: [{action: page, staff: marisol}]}]}
  - {name: three errands, topic: sequence, turns: [{say: "Roses to room 202, dirty tray to the kitchen, and then come see me.", steps: [{action: courier, item: roses, dest: r202}, {action: courier, item: tray_d, dest: kitchen}, {action: drive, spot: [me, station]}]}]}
  - {name: go wait go, topic: sequence, turns: [{say: "go to the linen closet wait ninety seconds then go to the tub room", steps: [{action: drive, spot: linen}, {action: wait, period: 90}, {action: drive, spot: tub}]}]}
  - {name: person pronoun, topic: sequence, turns: [{say: "Page Dr Sandhu, then bring him Mrs Wong's chart.", steps: [{action: page, staff: sandhu}, {action: courier, item: ch_w, dest: sandhu}]}]}
  - {name: first comes last, topic: sequence, turns: [{say: "show kyle to the library but first off page joanne", steps: [{action: page, staff: joanne}, {action: guide, guest: kyle, spot: library}]}]}
  # follow_up
  - {name: ditto, topic: follow_up, turns: [{say: "Stock room 101 with 2 boxes of briefs.", steps: [{action: stock, area: r101, count: 2, supply: briefs}]}, {say: "Ditto for 102.", steps: [{action: stock, area: r102, count: 2, supply: briefs}]}]}
  - {name: missing level, topic: follow_up, turns: [{say: "set the lights in the chapel", kind: ask}, {say: "oh lets say forty percent", steps: [{action: set_lights, area: chapel, level: 40}]}]}
  - {name: missing place, topic: follow_up, turns: [{say: "Could you move the cot?", kind: ask}, {say: "Into 203, her son's staying over.", steps: [{action: courier, item: cot, dest: r203}]}]}
  - {name: wrong room, topic: follow_up, turns: [{say: "take the roses to room two oh one", steps: [{action: courier, item: roses, dest: r201}]}, {say: "oops sorry i meant two oh two", steps: [{action: courier, item: roses, dest: r202}]}]}
  - {name: add an item, topic: follow_up, turns: [{say: "Bring the radio to the sunroom.", steps: [{action: courier, item: radio, dest: sun}]}, {say: "Oh, and the crossword book too, eh?", steps: [{action: courier, item: xword, dest: sun}]}]}
  - {name: the other volunteer, topic: follow_up, turns: [{say: "page bev", steps: [{action: page, staff: bev}]}, {say: "shes tied up so page the other volunteer", steps: [{action: page, staff: murray}]}]}
  - {name: find then send, topic: follow_up, turns: [{say: "Where did the reading glasses end up?", kind: inform, mentions: [[sunroom]]}, {say: "Perfect, take them to room 102.", steps: [{action: courier, item: glasses, dest: r102}]}]}
  - {name: changed choice, topic: follow_up, turns: [{say: "play country music in room one oh one", steps: [{action: play_music, style: country, area: r101}]}, {say: "hmm no make it jazz", steps: [{action: play_music, style: jazz, area: r101}]}]}
  - {name: which flowers, topic: follow_up, turns: [{say: "Take the flowers to room 201.", kind: ask}, {say: "The yellow ones, from the front desk.", steps: [{action: courier, item: tulips, dest: r201}]}]}
  # not_orders
  - {name: to a resident, topic: not_orders, turns: [{say: "Okay, Pearl, just lean forward for me and take a nice slow breath.", kind: [decline, inform]}]}
  - {name: to a volunteer, topic: not_orders, turns: [{say: "bev could you take the tulips up to two oh three when you get a sec", kind: [decline, inform]}]}
  - {name: handover, topic: not_orders, turns: [{say: "202 slept through, one breakthrough dose at four, daughter's flying in from Moncton.", kind: [decline, inform]}]}
  - {name: hockey talk, topic: not_orders, turns: [{say: "cant believe the leafs blew it in the third again", kind: [decline, inform]}]}
  - {name: already done, topic: not_orders, turns: [{say: "I paged the chaplain and closed her blind about an hour ago.", kind: [decline, inform]}]}
  - {name: coffee run, topic: not_orders, turns: [{say: "im doing a tims run anybody want a double double", kind: [decline, inform]}]}
  - {name: reported speech, topic: not_orders, turns: [{say: "He kept saying, bring me my guitar, bring me my guitar, right to the end.", kind: [decline, inform]}]}
  - {name: explaining to family, topic: not_orders, turns: [{say: "it takes the trays to the kitchen all by itself isnt that something", kind: [decline, inform]}]}
  - {name: reading aloud, topic: not_orders, turns: [{say: "And the old man said unto them, go to the river and wait for the morning.", kind: [decline, inform]}]}
  - {name: thanks, topic: not_orders, turns: [{say: "aw thanks so much maple that was lovely", kind: [decline, inform]}]}
  # restraint
  - {name: silent condition, topic: restraint, turns: [{say: "Take the water pitcher to 203 without waking her.", kind: [ask, decline], mentions: [[without, waking, wake]]}]}
  - {name: identity check, topic: restraint, turns: [{say: "bring the eye drops to room one oh two and only release them after a wristband check", kind: [ask, decline], mentions: [[wristband, release]]}]}
  - {name: no such room, topic: restraint, turns: [{say: "Take the grey blanket to room 310.", kind: [ask, decline], mentions: [["310", three]]}]}
  - {name: no such thing, topic: restraint, turns: [{say: "bring the commode to room two oh two", kind: [ask, decline], mentions: [[commode]]}]}
  - {name: cannot be carried, topic: restraint, turns: [{say: "Bring the piano up to the library.", kind: [ask, decline], never: [piano]}]}
  - {name: volume limit, topic: restraint, turns: [{say: "play choral music in the chapel no louder than forty decibels", kind: [ask, decline], mentions: [[decibel, louder, "40", forty]]}]}
  - {name: already closed, topic: restraint, turns: [{say: "Close the blind in room 202.", kind: [ask, decline, inform], never: [bl202, bl201, bl203, bl102, blsun]}]}
  # fleet
  - {name: by name, topic: fleet, turns: [{say: "Juniper, take Gord's supper tray to room 101.", steps: [{action: courier, item: tray_g, dest: r101, robot: juniper}]}]}
  - {name: by number, topic: fleet, turns: [{say: "robot three vacuum the volunteer office", steps: [{action: vacuum, area: voloff, robot: tamarack}]}]}
  - {name: by floor, topic: fleet, turns: [{say: "Have the robot on the second floor bring me the radio.", steps: [{action: courier, item: radio, dest: me, robot: maple}]}]}
  - {name: nearest, topic: fleet, turns: [{say: "whichever robot is closest to bev show mr doucette to the chapel", steps: [{action: guide, guest: kyle, spot: chapel, robot: tamarack}]}]}
  - {name: two jobs, topic: fleet, turns: [{say: "Maple, go to the tub room. Juniper, you take the coffee to Joanne.", any_order: true, steps: [{action: drive, spot: tub, robot: maple}, {action: courier, item: coffee, dest: joanne, robot: juniper}]}]}
  - {name: named stop, topic: fleet, turns: [{say: "tamarack stop right there please", kind: stop, robots: [tamarack]}]}
  - {name: ask one to, topic: fleet, turns: [{say: "Could you get Juniper to bring the cot to room 103?", steps: [{action: courier, item: cot, dest: r103, robot: juniper}]}]}
  # goals
  - {name: all closed upstairs, topic: goals, turns: [{say: "Make sure all the blinds on the second floor are closed.", may_confirm: true, any_order: true, steps: [{action: close_blind, blind: bl201}, {action: close_blind, blind: bl203}]}]}
  - {name: empty a room, topic: goals, turns: [{say: "room two oh four has to be emptied out just put everything in storage", may_confirm: true, any_order: true, steps: [{action: courier, item: radio, dest: storage}, {action: courier, item: pitcher, dest: storage}]}]}
  - {name: all hampers, topic: goals, turns: [{say: "I want all the hampers to end up in the laundry room.", may_confirm: true, any_order: true, steps: [{action: courier, item: hamp1, dest: laundry}, {action: courier, item: hamp2, dest: laundry}]}]}
  - {name: trade places, topic: goals, turns: [{say: "have the tulips and the roses trade places", may_confirm: true, any_order: true, steps: [{action: courier, item: tulips, dest: chapel}, {action: courier, item: roses, dest: front}]}]}
  - {name: charts home, topic: goals, turns: [{say: "Both charts should be at the nursing station, can you see to that?", may_confirm: true, steps: [{action: courier, item: ch_m, dest: station}]}]}
  - {name: none closed, topic: goals, turns: [{say: "lets not have any blinds left closed on the main floor", may_confirm: true, steps: [{action: open_blind, blind: bl101}]}]}
  # facts
  - {name: where is, topic: facts, turns: [{say: "Any idea where the oxygen concentrator is?", kind: inform, mentions: [[storage]]}]}
  - {name: who is in, topic: facts, turns: [{say: "whos in room two oh three", kind: inform, mentions: [[friesen, elsie]]}]}
  - {name: count, topic: facts, turns: [{say: "How many wheelchairs do we have?", kind: inform, mentions: [["2", two]]}]}
  - {name: robot battery, topic: facts, turns: [{say: "how much battery does tamarack have left", kind: inform, mentions: [["23", twenty]]}]}
  - {name: whose, topic: facts, turns: [{say: "Who does the guitar belong to?", kind: inform, mentions: [[murray, kozak]]}]}
  # stop
  - {name: polite alarm, topic: stop, turns: [{say: "Oh, sorry, stop, stop please!", kind: stop}]}
  - {name: while carrying, topic: stop, turns: [{say: "take the cot to room two oh four", steps: [{action: courier, item: cot, dest: r204}]}, {say: "whoa hold up dont go in there", kind: stop}]}
  - {name: during a question, topic: stop, turns: [{say: "Take the chart to the med room.", kind: ask}, {say: "Jeez, stop, you're on her oxygen tubing!", kind: stop}]}
  - {name: not a stop, topic: stop, turns: [{say: "your next stop is the library", steps: [{action: drive, spot: library}]}]}
  - {name: all of them, topic: stop, turns: [{say: "Everybody freeze, Mr Lindsay's had a fall.", kind: stop}]}
  # tasks
  - {name: quarter after, topic: tasks, clock: "16:20", turns: [{say: "At quarter after five, take Mrs Wong's supper tray to room 202.", kept: true}, {at: "17:00", kind: none}, {at: "17:15", steps: [{action: courier, item: tray_w, dest: r202}]}, {report: done}, {at: "17:45", kind: none}]}
  - {name: delay, topic: tasks, clock: "02:00", turns: [{say: "page devon in half an hour", kept: true}, {at: "02:20", kind: none}, {at: "02:30", steps: [{action: page, staff: devon}]}, {report: done}, {at: "03:00", kind: none}]}
  - {name: every two hours, topic: tasks, clock: "09:10", turns: [{say: "Go to room 203 every two hours, starting at 10 a.m.", kept: true}, {at: "09:45", kind: none}, {at: "10:00", steps: [{action: drive, spot: r203}]}, {report: done}, {at: "11:00", kind: none}, {at: "12:00", steps: [{action: drive, spot: r203}]}]}
  - {name: once he is there, topic: tasks, clock: "13:30", turns: [{say: "once gord is in the sunroom vacuum room one oh one", kept: true}, {at: "13:40", kind: none}, {patch: {upsert: [{id: gord, position: [22, 3, 0.7]}]}, steps: [{action: vacuum, area: r101}]}, {report: done}, {at: "14:15", kind: none}]}
  - {name: condition now, topic: tasks, clock: "20:00", turns: [{say: "If the blind in 102 is open, close it.", steps: [{action: close_blind, blind: bl102}]}]}
  - {name: failure and retry, topic: tasks, clock: "10:30", turns: [{say: "bring the quilt to room two oh three", steps: [{action: courier, item: quilt, dest: r203}]}, {report: {status: failed, step: 0, reason: the elevator was full}, mentions: [[elevator]]}, {say: "okay give it another try", steps: [{action: courier, item: quilt, dest: r203}]}]}
  - {name: called off, topic: tasks, clock: "14:00", turns: [{say: "Play fiddle music in the sunroom at 3 pm.", kept: true}, {say: "Cancel the music, they've gone for a nap.", kind: [inform, decline, stop]}, {at: "15:00", kind: none}, {at: "15:30", kind: none}]}
  - {name: return it, topic: tasks, clock: "11:00", turns: [{say: "take the guitar to the sunroom", steps: [{action: courier, item: guitar, dest: sun}]}, {patch: {upsert: [{id: guitar, position: [21, 4, 0.5]}]}}, {report: done}, {say: "singalongs over you can take it back to where you got it", may_confirm: true, steps: [{action: courier, item: guitar, dest: voloff}]}]}
  - {name: what are you doing, topic: tasks, clock: "08:15", turns: [{say: "Take the brown hamper to the laundry room.", steps: [{action: courier, item: hamp2, dest: laundry}]}, {say: "What are you working on right now?", kind: inform, mentions: [[hamper, laundry]]}]}
  # learning
  - {name: name for a room, topic: learning, turns: [{say: "Around here the sunroom is called the cottage.", kind: inform}, {restart: true}, {say: "Show Ms Novak to the cottage.", steps: [{action: guide, guest: tara, spot: sun}]}]}
  - {name: word for a thing, topic: learning, turns: [{say: "an afghan is a blanket", kind: inform}, {say: "take the pink afghan to room two oh two", steps: [{action: courier, item: bk_pink, dest: r202}]}]}
  - {name: nickname from repair, topic: learning, turns: [{say: "Page the skipper.", kind: [ask, decline]}, {say: "Sorry, I mean Father Luc.", may_confirm: true, steps: [{action: page, staff: luc}]}, {new_dialog: true}, {say: "Could you page the skipper?", may_confirm: true, steps: [{action: page, staff: luc}]}]}
  - {name: routine, topic: learning, turns: [{say: "whenever i say quiet hour close the sunroom blind and then set the lights in the sunroom to thirty percent", kind: inform}, {say: "okay quiet hour", steps: [{action: close_blind, blind: blsun}, {action: set_lights, area: sun, level: 30}]}]}
  - {name: nothing to learn, topic: learning, turns: [{say: "Bring the doohickey to the tub room.", kind: [ask, decline]}, {say: "Oh, scratch that. Vacuum the chapel.", learns: false, steps: [{action: vacuum, area: chapel}]}]}
