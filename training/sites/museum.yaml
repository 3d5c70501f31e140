# A museum on three floors with one robot; front-of-house staff, curators and visitors within earshot. Model-written.
skills:
  carry: {says: ['take {item} to {to}'], roles: {item: {kinds: [object], tags: [box, stool, sign, wheelchair, torch, clipboard]}, to: [place, person], speed: {one_of: [slow, fast]}}, optional: [speed], effect: {moves: item, to: to}}
  go: {says: ['go to {to}'], roles: {to: [place, person, object], avoid: {kinds: [place, object], many: true}}, optional: [avoid], effect: {goes: to}}
  guide: {says: ['guide {guest} to {to}'], roles: {guest: [person], to: [place, object]}}
  explain: {says: ['give a talk about {piece}'], roles: {piece: {kinds: [object], tags: [exhibit]}, language: {one_of: [English, French, German]}}, optional: [language]}
  photo: {says: ['photograph {piece}'], roles: {piece: [object]}}
  patrol: {says: ['patrol {area}'], roles: {area: [place]}}
  lock: {says: ['lock {case}'], roles: {case: {kinds: [object], tags: [case], where: {state: unlocked}}}, effect: {sets: {case: {state: locked}}}}
  lights: {says: ['set the lights in {room} to {level} percent'], roles: {room: [place], level: [number]}}
  announce: {says: ['announce {words}'], roles: {words: [text]}}
  wait: {says: ['wait for {time}'], roles: {time: [duration]}}
  back: {says: ['back up {gap}'], roles: {gap: [distance]}}

worlds:
  museum:
    id: museum
    speaker: {position: [1.0, 1.0, 0], yaw: 0}
    robot: {position: [3.5, 1.0, 0], yaw: 0}
    entities:
      - {id: foy, kind: place, tags: [foyer], names: [foyer], attributes: {floor: 1}, footprint: [[0, 0], [10, 0], [10, 10], [0, 10]], z: [0, 3.5]}
      - {id: shop, kind: place, tags: [shop], names: [gift shop], attributes: {floor: 1}, footprint: [[12, 0], [22, 0], [22, 10], [12, 10]], z: [0, 3.5]}
      - {id: cafe, kind: place, tags: [cafe], attributes: {floor: 1}, footprint: [[24, 0], [34, 0], [34, 10], [24, 10]], z: [0, 3.5]}
      - {id: clo, kind: place, tags: [cloakroom], attributes: {floor: 1}, footprint: [[36, 0], [46, 0], [46, 10], [36, 10]], z: [0, 3.5]}
      - {id: eg, kind: place, tags: [gallery], names: [Egyptian gallery], attributes: {floor: 1}, footprint: [[48, 0], [58, 0], [58, 10], [48, 10]], z: [0, 3.5]}
      - {id: t1, kind: place, tags: [toilets], attributes: {floor: 1}, footprint: [[0, 12], [10, 12], [10, 22], [0, 22]], z: [0, 3.5]}
      - {id: bay, kind: place, tags: [bay], names: [loading bay], attributes: {floor: 1}, footprint: [[12, 12], [22, 12], [22, 22], [12, 22]], z: [0, 3.5]}
      - {id: ro, kind: place, tags: [gallery], names: [Roman gallery], attributes: {floor: 2}, footprint: [[0, 0], [10, 0], [10, 10], [0, 10]], z: [4, 7.5]}
      - {id: fo, kind: place, tags: [gallery], names: [fossil hall], attributes: {floor: 2}, footprint: [[12, 0], [22, 0], [22, 10], [12, 10]], z: [4, 7.5]}
      - {id: ma, kind: place, tags: [gallery], names: [maritime gallery], attributes: {floor: 2}, footprint: [[24, 0], [34, 0], [34, 10], [24, 10]], z: [4, 7.5]}
      - {id: ed, kind: place, tags: [classroom], attributes: {floor: 2}, footprint: [[36, 0], [46, 0], [46, 10], [36, 10]], z: [4, 7.5]}
      - {id: t2, kind: place, tags: [toilets], attributes: {floor: 2}, footprint: [[48, 0], [58, 0], [58, 10], [48, 10]], z: [4, 7.5]}
      - {id: r204, kind: place, tags: [room], names: [room 204], attributes: {floor: 2}, footprint: [[0, 12], [10, 12], [10, 22], [0, 22]], z: [4, 7.5]}
      - {id: po, kind: place, tags: [gallery], names: [portrait gallery], attributes: {floor: 3}, footprint: [[0, 0], [10, 0], [10, 10], [0, 10]], z: [8, 11.5]}
      - {id: lib, kind: place, tags: [library], attributes: {floor: 3}, footprint: [[12, 0], [22, 0], [22, 10], [12, 10]], z: [8, 11.5]}
      - {id: lab, kind: place, tags: [studio], names: [conservation], attributes: {floor: 3}, footprint: [[24, 0], [34, 0], [34, 10], [24, 10]], z: [8, 11.5]}
      - {id: st, kind: place, tags: [storeroom], attributes: {floor: 3}, footprint: [[36, 0], [46, 0], [46, 10], [36, 10]], z: [8, 11.5]}
      - {id: 'off', kind: place, tags: [office], attributes: {floor: 3}, footprint: [[48, 0], [58, 0], [58, 10], [48, 10]], z: [8, 11.5]}
      - {id: r312, kind: place, tags: [room], names: [room 312], attributes: {floor: 3}, footprint: [[0, 12], [10, 12], [10, 22], [0, 22]], z: [8, 11.5]}
      - {id: me, kind: person, tags: [speaker, duty manager], names: [Imogen Hale], position: [1.0, 1.0, 0.5]}
      - {id: robot, kind: robot, tags: [robot], names: [Clio], position: [3.5, 1.0, 0.5]}
      - {id: ada, kind: person, tags: [visitor], names: [Mrs Adair], position: [6.0, 1.0, 0.5]}
      - {id: lun, kind: person, tags: [visitor], names: [Mr Lund], position: [8.5, 1.0, 0.5]}
      - {id: b1, kind: object, tags: [box, leaflets], attributes: {weight_kg: 6}, position: [1.0, 3.5, 0.5]}
      - {id: lad, kind: object, tags: [ladder], position: [3.5, 3.5, 0.5]}
      - {id: wc, kind: object, tags: [wheelchair], position: [37.0, 1.0, 0.5]}
      - {id: s1, kind: object, tags: [stool], attributes: {color: black}, position: [39.5, 1.0, 0.5]}
      - {id: s2, kind: object, tags: [stool], attributes: {color: black}, position: [42.0, 1.0, 0.5]}
      - {id: tor, kind: object, tags: [torch], position: [44.5, 1.0, 0.5]}
      - {id: b2, kind: object, tags: [box, postcards], attributes: {weight_kg: 3}, position: [13.0, 1.0, 0.5]}
      - {id: nia, kind: person, tags: [cashier], names: [Nia Bowen], position: [15.5, 1.0, 0.5]}
      - {id: mum, kind: object, tags: [exhibit, mummy], position: [49.0, 1.0, 0.5]}
      - {id: sph, kind: object, tags: [exhibit, sphinx], position: [51.5, 1.0, 0.5]}
      - {id: c1, kind: object, tags: [case], names: [case 1], attributes: {state: unlocked}, position: [54.0, 1.0, 0.5]}
      - {id: c2, kind: object, tags: [case], names: [case 2], attributes: {state: locked}, position: [56.5, 1.0, 0.5]}
      - {id: v1, kind: object, tags: [exhibit, vase], attributes: {color: blue}, position: [49.0, 3.5, 0.5]}
      - {id: mos, kind: object, tags: [exhibit, mosaic], position: [1.0, 1.0, 4.5]}
      - {id: hel, kind: object, tags: [exhibit, helmet], attributes: {material: bronze}, position: [3.5, 1.0, 4.5]}
      - {id: v2, kind: object, tags: [exhibit, vase], attributes: {color: red}, position: [6.0, 1.0, 4.5]}
      - {id: c3, kind: object, tags: [case], names: [case 13], attributes: {state: unlocked}, position: [8.5, 1.0, 4.5]}
      - {id: c4, kind: object, tags: [case], names: [case 14], attributes: {state: unlocked}, position: [1.0, 3.5, 4.5]}
      - {id: amm, kind: object, tags: [exhibit, ammonite], position: [13.0, 1.0, 4.5]}
      - {id: ske, kind: object, tags: [exhibit, skeleton], position: [15.5, 1.0, 4.5]}
      - {id: gus, kind: person, tags: [guard], names: [Gus Okoro], position: [18.0, 1.0, 4.5]}
      - {id: sg, kind: object, tags: [sign], attributes: {color: yellow}, position: [20.5, 1.0, 4.5]}
      - {id: anc, kind: object, tags: [exhibit, anchor], attributes: {weight_kg: 340}, position: [25.0, 1.0, 4.5]}
      - {id: bel, kind: object, tags: [exhibit, bell], position: [27.5, 1.0, 4.5]}
      - {id: c5, kind: object, tags: [case], names: [case 30], attributes: {state: unlocked}, position: [30.0, 1.0, 4.5]}
      - {id: s3, kind: object, tags: [stool], attributes: {color: green}, position: [37.0, 1.0, 4.5]}
      - {id: b3, kind: object, tags: [box, crayons], attributes: {weight_kg: 2}, position: [39.5, 1.0, 4.5]}
      - {id: p1, kind: object, tags: [exhibit, painting], names: [The Ferryman], attributes: {year: 1790}, position: [1.0, 1.0, 8.5]}
      - {id: p2, kind: object, tags: [exhibit, painting], names: [Winter Orchard], attributes: {year: 1884}, position: [3.5, 1.0, 8.5]}
      - {id: sw, kind: object, tags: [sign], attributes: {color: white}, position: [6.0, 1.0, 8.5]}
      - {id: raj, kind: person, tags: [conservator], names: [Raj Menon], position: [25.0, 1.0, 8.5]}
      - {id: cl1, kind: object, tags: [clipboard], attributes: {owner: raj}, position: [27.5, 1.0, 8.5]}
      - {id: cl2, kind: object, tags: [clipboard], attributes: {owner: gus}, position: [49.0, 1.0, 8.5]}
      - {id: tess, kind: person, tags: [curator], names: [Tess Varley], position: [51.5, 1.0, 8.5]}
      - {id: b4, kind: object, tags: [box, catalogues], attributes: {weight_kg: 18}, position: [37.0, 1.0, 8.5]}
      - {id: b5, kind: object, tags: [box, gloves], attributes: {weight_kg: 1}, position: [39.5, 1.0, 8.5]}
      - {id: crate, kind: object, tags: [crate], position: [13.0, 13.0, 0.5]}

scenarios:
  - {topic: wording, turns: [{say: Please show Mrs Adair to the cafe., steps: [{action: guide, guest: ada, to: cafe}]}]}
  - {topic: wording, turns: [{say: run the leaflets up to the library, steps: [{action: carry, item: b1, to: lib}]}]}
  - {topic: wording, turns: [{say: 'Clio, tell us about the mummy.', steps: [{action: explain, piece: mum}]}]}
  - {topic: wording, turns: [{say: get a picture of the mosaic, steps: [{action: photo, piece: mos}]}]}
  - {topic: wording, turns: [{say: Do a round of the fossil hall., steps: [{action: patrol, area: fo}]}]}
  - {topic: wording, turns: [{say: case thirteen needs locking, steps: [{action: lock, case: c3}]}]}
  - {topic: wording, turns: [{say: 'Would you be so kind as to bring me the wheelchair?', steps: [{action: carry, item: wc, to: me}]}]}
  - {topic: wording, turns: [{say: nip up to conservation, steps: [{action: go, to: lab}]}]}
  - {topic: wording, turns: [{say: 'Mr Lund would like to see the sphinx, take him there.', steps: [{action: guide, guest: lun, to: sph}]}]}
  - {topic: wording, turns: [{say: dim the portrait gallery to forty percent, steps: [{action: lights, room: po, level: 40}]}]}
  - {topic: wording, turns: [{say: 'Gloves to Raj, please.', steps: [{action: carry, item: b5, to: raj}]}]}
  - {topic: wording, turns: [{say: um can you do your talk on the the anchor, steps: [{action: explain, piece: anc}]}]}
  - {topic: wording, turns: [{say: Present the helmet in French., steps: [{action: explain, piece: hel, language: French}]}]}
  - {topic: wording, turns: [{say: take the catalogues down to the shop slowly, steps: [{action: carry, item: b4, to: shop, speed: slow}]}]}
  - {topic: wording, turns: [{say: 'Go to the cafe, keeping clear of the ladder.', steps: [{action: go, to: cafe, avoid: {all: [lad]}}]}]}
  - {topic: wording, turns: [{say: lock up case one would you, steps: [{action: lock, case: c1}]}]}
  - {topic: wording, turns: [{say: 'The insurers want a photo of the bell, so take one.', steps: [{action: photo, piece: bel}]}]}
  - {topic: wording, turns: [{say: walk mrs adair up to the roman gallery, steps: [{action: guide, guest: ada, to: ro}]}]}
  - {topic: wording, turns: [{say: Gus needs the torch brought to him., steps: [{action: carry, item: tor, to: gus}]}]}
  - {topic: wording, turns: [{say: clio come here a sec, steps: [{action: go, to: me}]}]}
  - {topic: wording, turns: [{say: Keep an eye on things with a patrol of the gift shop., steps: [{action: patrol, area: shop}]}]}
  - {topic: wording, turns: [{say: yellow sign foyer please, steps: [{action: carry, item: sg, to: foy}]}]}
  - {topic: wording, turns: [{say: Escort Mr Lund to the cloakroom., steps: [{action: guide, guest: lun, to: clo}]}]}
  - {topic: wording, turns: [{say: snap the ammonite for me, steps: [{action: photo, piece: amm}]}]}
  - {topic: wording, turns: [{say: I'd like the crayons taken to the storeroom., steps: [{action: carry, item: b3, to: st}]}]}
  - {topic: wording, turns: [{say: go and find tess, steps: [{action: go, to: tess}]}]}
  - {topic: wording, turns: [{say: 'Let''s have case 30 locked, thanks.', steps: [{action: lock, case: c5}]}]}
  - {topic: wording, turns: [{say: drop the postcards round to the office when you can, may_confirm: true, steps: [{action: carry, item: b2, to: 'off'}]}]}
  - {topic: reference, turns: [{say: Photograph the vase., kind: ask}, {say: The Roman gallery one., steps: [{action: photo, piece: v2}]}]}
  - {topic: reference, turns: [{say: take mr lund to the toilets, kind: ask}, {say: second floor, steps: [{action: guide, guest: lun, to: t2}]}]}
  - {topic: reference, turns: [{say: Give a talk on the oldest painting., steps: [{action: explain, piece: p1}]}]}
  - {topic: reference, turns: [{say: bring me rajs clipboard, steps: [{action: carry, item: cl1, to: me}]}]}
  - {topic: reference, turns: [{say: 'Take a black stool to Nia, either one.', steps: [{action: carry, item: [s1, s2], to: nia}]}]}
  - {topic: reference, turns: [{say: heaviest box to the loading bay, steps: [{action: carry, item: b4, to: bay}]}]}
  - {topic: reference, turns: [{say: Lock the unlocked case in the Egyptian gallery., steps: [{action: lock, case: c1}]}]}
  - {topic: reference, turns: [{say: patrol the gallery on the third floor, steps: [{action: patrol, area: po}]}]}
  - {topic: reference, turns: [{say: Photograph both paintings., any_order: true, steps: [{action: photo, piece: p1}, {action: photo, piece: p2}]}]}
  - {topic: reference, turns: [{say: the stool that isnt black goes to the library, steps: [{action: carry, item: s3, to: lib}]}]}
  - {topic: values, turns: [{say: go to room two oh four, steps: [{action: go, to: r204}]}]}
  - {topic: values, turns: [{say: Lights in room 312 to 65%., steps: [{action: lights, room: r312, level: 65}]}]}
  - {topic: values, turns: [{say: wait there a minute and a half, steps: [{action: wait, time: 90}]}]}
  - {topic: values, turns: [{say: Back up 40 cm., steps: [{action: back, gap: 0.4}]}]}
  - {topic: values, turns: [{say: announce the shop is now closed, steps: [{action: announce, words: the shop is now closed}]}]}
  - {topic: values, turns: [{say: Wait for half an hour., steps: [{action: wait, time: 1800}]}]}
  - {topic: values, turns: [{say: library lights to seventy five percent, steps: [{action: lights, room: lib, level: 75}]}]}
  - {topic: values, turns: [{say: Reverse three feet., steps: [{action: back, gap: 0.9144}]}]}
  - {topic: values, turns: [{say: patrol the toilets on floor one, steps: [{action: patrol, area: t1}]}]}
  - {topic: sequence, turns: [{say: 'Photograph case 14, then lock it.', steps: [{action: photo, piece: c4}, {action: lock, case: c4}]}]}
  - {topic: sequence, turns: [{say: guide mrs adair to the skeleton and give a talk about it, steps: [{action: guide, guest: ada, to: ske}, {action: explain, piece: ske}]}]}
  - {topic: sequence, turns: [{say: 'Leaflets to the cafe, or rather the classroom.', steps: [{action: carry, item: b1, to: ed}]}]}
  - {topic: sequence, turns: [{say: patrol the library but first lock case thirty, steps: [{action: lock, case: c5}, {action: patrol, area: lib}]}]}
  - {topic: sequence, turns: [{say: 'Go to the shop, wait two minutes, then go to the cafe.', steps: [{action: go, to: shop}, {action: wait, time: 120}, {action: go, to: cafe}]}]}
  - {topic: sequence, turns: [{say: torch to tess and gloves to gus, steps: [{action: carry, item: tor, to: tess}, {action: carry, item: b5, to: gus}]}]}
  - {topic: sequence, turns: [{say: 'Lock case 13, I mean 14.', steps: [{action: lock, case: c4}]}]}
  - {topic: sequence, turns: [{say: photograph the sphinx the mummy and the helmet, steps: [{action: photo, piece: sph}, {action: photo, piece: mum}, {action: photo, piece: hel}]}]}
  - {topic: follow_up, turns: [{say: Lock case 13., steps: [{action: lock, case: c3}]}, {say: And 14., steps: [{action: lock, case: c4}]}]}
  - {topic: follow_up, turns: [{say: take the wheelchair, kind: ask}, {say: to mrs adair, steps: [{action: carry, item: wc, to: ada}]}]}
  - {topic: follow_up, turns: [{say: 'Where''s the bell?', kind: inform}, {say: Photograph it., steps: [{action: photo, piece: bel}]}]}
  - {topic: follow_up, turns: [{say: set the cafe lights, kind: ask}, {say: fifty percent, steps: [{action: lights, room: cafe, level: 50}]}]}
  - {topic: follow_up, turns: [{say: Talk about the mosaic., steps: [{action: explain, piece: mos}]}, {say: 'Again, in German.', steps: [{action: explain, piece: mos, language: German}]}]}
  - {topic: follow_up, turns: [{say: white sign to the foyer, steps: [{action: carry, item: sw, to: foy}]}, {say: the other sign too, steps: [{action: carry, item: sg, to: foy}]}]}
  - {topic: follow_up, turns: [{say: Guide Mr Lund to the shop., steps: [{action: guide, guest: lun, to: shop}]}, {say: 'Sorry, the library.', steps: [{action: guide, guest: lun, to: lib}]}]}
  - {topic: follow_up, turns: [{say: photograph the blue vase, steps: [{action: photo, piece: v1}]}, {say: now the red one, steps: [{action: photo, piece: v2}]}]}
  - {topic: follow_up, turns: [{say: Do a patrol., kind: ask}, {say: Maritime gallery., steps: [{action: patrol, area: ma}]}]}
  - {topic: not_orders, turns: [{say: 'Gus, could you lock case 1 on your way past?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: we saw the mummy last time we came, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Mummy, look, a robot!', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: tess is photographing the mosaic tomorrow, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: I'm just popping up to the library., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: that anchor came off a wreck apparently, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Children, hold hands and stay with your partner.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: nia do you have change for a twenty, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'The notice said go to the cloakroom, so we did.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: what a gorgeous ceiling, kind: [decline, inform]}]}
  - {topic: restraint, turns: [{say: Lock case 2., kind: [ask, decline, inform], never: [c2], mentions: [[lock]]}]}
  - {topic: restraint, turns: [{say: photograph the ferryman with no flash, kind: [ask, decline], mentions: [[flash]]}]}
  - {topic: restraint, turns: [{say: Take the sphinx to the loading bay., kind: [ask, decline], never: [sph], mentions: [[sphinx]]}]}
  - {topic: restraint, turns: [{say: lock case sixty six, kind: [ask, decline], mentions: [['66', sixty, case]]}]}
  - {topic: restraint, turns: [{say: 'Talk about the mummy, but leave out the gory bits.', kind: [ask, decline], mentions: [[gory, leave]]}]}
  - {topic: restraint, turns: [{say: dont move the wheelchair to the storeroom, kind: [decline, inform], never: [wc]}]}
  - {topic: restraint, turns: [{say: Take the gloves to Raj using only the goods lift., kind: [ask, decline], mentions: [[goods, lift]]}]}
  - {topic: stop, turns: [{say: 'Clio, stop!', kind: stop}]}
  - {topic: stop, turns: [{say: go to the cafe, steps: [{action: go, to: cafe}]}, {say: stop theres a toddler, kind: stop}]}
  - {topic: stop, turns: [{say: Photograph the vase., kind: ask}, {say: Stop right there., kind: stop}]}
  - {topic: stop, turns: [{say: your next stop is the classroom, may_confirm: true, steps: [{action: go, to: ed}]}]}
  - {topic: facts, turns: [{say: 'Which gallery is the helmet in?', kind: inform, mentions: [[roman]]}]}
  - {topic: facts, turns: [{say: what floor is the library on, kind: inform, mentions: [['3', third, three]]}]}
  - {topic: facts, turns: [{say: 'How heavy is the anchor?', kind: inform, mentions: [['340']]}]}
  - {topic: facts, turns: [{say: how many stools are in the cloakroom, kind: inform, mentions: [['2', two]]}]}
  - {topic: facts, turns: [{say: 'Where''s Gus at the moment?', kind: inform, mentions: [[fossil]]}]}
  - {topic: goals, turns: [{say: Make sure all the cases in the Roman gallery are locked., may_confirm: true, any_order: true, steps: [{action: lock, case: c3}, {action: lock, case: c4}]}]}
  - {topic: goals, turns: [{say: i want both signs in the loading bay, may_confirm: true, any_order: true, steps: [{action: carry, item: sg, to: bay}, {action: carry, item: sw, to: bay}]}]}
  - {topic: goals, turns: [{say: All the stools ought to be in the cloakroom., may_confirm: true, steps: [{action: carry, item: s3, to: clo}]}]}
  - {topic: goals, turns: [{say: clear the boxes out of the storeroom into the office, may_confirm: true, any_order: true, steps: [{action: carry, item: b4, to: 'off'}, {action: carry, item: b5, to: 'off'}]}]}
  - {topic: tasks, clock: '10:00', turns: [{say: 'At 11:15 give the talk on the skeleton.', kept: true}, {at: '11:00', kind: none}, {at: '11:15', steps: [{action: explain, piece: ske}]}]}
  - {topic: tasks, clock: '16:00', turns: [{say: lock case one in forty minutes, kept: true}, {at: '16:30', kind: none}, {at: '16:40', steps: [{action: lock, case: c1}]}]}
  - {topic: tasks, clock: '09:00', turns: [{say: 'When Tess is in the library, take her the catalogues.', kept: true}, {at: '09:10', kind: none}, {patch: {upsert: [{id: tess, position: [13.0, 1.0, 8.5]}]}, steps: [{action: carry, item: b4, to: tess}]}]}
  - {topic: tasks, clock: '09:30', turns: [{say: patrol the fossil hall hourly starting at ten, kept: true}, {at: '10:00', steps: [{action: patrol, area: fo}]}, {report: done}, {at: '10:30', kind: none}, {at: '11:00', steps: [{action: patrol, area: fo}]}]}
  - {topic: tasks, clock: '12:00', turns: [{say: 'If case 30 is unlocked, lock it.', steps: [{action: lock, case: c5}]}]}
  - {topic: tasks, clock: '13:00', turns: [{say: gloves to the foyer, steps: [{action: carry, item: b5, to: foy}]}, {report: {status: failed, step: 0, reason: the lift is out of order}, mentions: [[lift]]}, {say: give it another try, steps: [{action: carry, item: b5, to: foy}]}]}
  - {topic: tasks, clock: '14:00', turns: [{say: 'Photograph the bell at 15:00.', kept: true}, {say: Cancel that., kind: [decline, inform]}, {at: '15:00', kind: none}]}
  - {topic: tasks, clock: '15:00', turns: [{say: patrol the shop at half past five, kept: true}, {restart: true}, {at: '17:00', kind: none}, {at: '17:30', steps: [{action: patrol, area: shop}]}]}
  - {topic: learning, turns: [{say: A vitrine is a case., kind: inform}, {say: Lock vitrine 14., steps: [{action: lock, case: c4}]}]}
  - {topic: learning, turns: [{say: call the skeleton doris, kind: inform}, {restart: true}, {say: photograph doris, steps: [{action: photo, piece: ske}]}]}
  - {topic: learning, turns: [{say: Go to the dungeon., kind: [ask, decline]}, {say: I mean the storeroom., steps: [{action: go, to: st}]}, {new_dialog: true}, {say: Patrol the dungeon., may_confirm: true, steps: [{action: patrol, area: st}]}]}
  - {topic: learning, turns: [{say: when i say last call patrol the cafe then go to the foyer, kind: inform}, {say: last call, steps: [{action: patrol, area: cafe}, {action: go, to: foy}]}]}
  - {topic: learning, turns: [{say: Photograph the whatsit., kind: [ask, decline]}, {say: 'Forget it, go to the office.', learns: false, steps: [{action: go, to: 'off'}]}]}
