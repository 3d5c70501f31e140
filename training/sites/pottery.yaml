# Model-written. A day at a working pottery that also teaches: potters, an apprentice and students talk to a studio robot.
skills:
  carry:
    says: ["put {thing} on {spot}", "carry {thing} from {origin} to {spot}"]
    roles:
      thing: {kinds: [object], tags: [ware, clay, tool]}
      spot: [place, person]
      origin: [place]
      speed: {one_of: {slow: [slowly, gently], fast: [fast]}}
    optional: [origin, speed]
    effect: {moves: thing, to: spot}
  dip:
    says: ["dip {piece} in {glaze}", "glaze {piece} with {glaze} for {soak}"]
    roles:
      piece: {kinds: [object], tags: [ware], where: {stage: bisque}}
      glaze: {kinds: [object], tags: [glaze]}
      soak: [duration]
    optional: [soak]
    effect: {sets: {piece: {stage: glazed}}}
  fire_kiln:
    says: ["fire {kiln} to {peak} degrees", "start {kiln} on {program}"]
    roles:
      kiln: {kinds: [place], tags: [kiln], where: {state: idle}}
      program: {one_of: {bisque: [bisque, biscuit], stoneware: [stoneware], lustre: [lustre, luster]}}
      peak: [number]
    optional: [program, peak]
    effect: {sets: {kiln: {state: firing}}}
    act_at: 0.98
  wedge:
    says: ["wedge {body}"]
    roles:
      body: {kinds: [object], tags: [clay]}
  weigh_out:
    says: ["weigh out {grams} grams of {material}"]
    roles:
      grams: [number]
      material: {kinds: [object], tags: [powder, clay]}
  cover:
    says: ["cover {piece}", "wrap {piece} in plastic"]
    roles:
      piece: {kinds: [object], tags: [ware], where: {covering: uncovered}}
    effect: {sets: {piece: {covering: covered}}}
  stir:
    says: ["stir {glaze}", "stir {glaze} for {time}"]
    roles:
      glaze: {kinds: [object], tags: [glaze]}
      time: [duration]
      speed: {one_of: {slow: [slowly, gently], fast: [fast]}}
    optional: [time, speed]
  mop:
    says: ["mop {room}"]
    roles:
      room: {kinds: [place], tags: [room]}
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
  go_to:
    says: ["go to {goal}"]
    roles:
      goal: [place, person]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
    effect: {goes: goal}
  turn_table:
    says: ["turn the turntable {angle}"]
    roles:
      angle: [angle]
  raise_tray:
    says: ["raise your tray {height}"]
    roles:
      height: [distance]
  write_ticket:
    says: ["write a ticket saying {wording}"]
    roles:
      wording: [text]

worlds:
  pottery:
    id: alder_yard_pottery
    robot: {position: [5, 4, 0], yaw: 0, holding: null}
    speaker: {position: [7, 4, 0], yaw: 3.14}
    entities:
      - {id: hilary, kind: person, tags: [speaker, potter], names: [Hilary Boote], position: [7, 4, 0.85]}
      - {id: kenji, kind: person, tags: [thrower], names: [Kenji Arata], position: [2, 2.2, 0.85]}
      - {id: amara, kind: person, tags: [apprentice], names: [Amara Osei], position: [13, 4, 0.85]}
      - {id: walt, kind: person, tags: [student], names: [Walt Dunphy], position: [5, 2.2, 0.9]}
      - {id: priya, kind: person, tags: [student], names: [Priya Menon], position: [8, 5.5, 0.8]}
      - {id: stan, kind: person, tags: [technician], names: [Stan Machin], position: [21, 4, 0.9]}
      - {id: studio, kind: place, tags: [room], names: [studio, throwing room], footprint: [[0, 0], [10, 0], [10, 8], [0, 8]], z: [0, 3]}
      - {id: glazeroom, kind: place, tags: [room], names: [glaze room], footprint: [[10, 0], [17, 0], [17, 8], [10, 8]], z: [0, 3]}
      - {id: kilnroom, kind: place, tags: [room], names: [kiln room], footprint: [[17, 0], [25, 0], [25, 8], [17, 8]], z: [0, 3]}
      - {id: damp, kind: place, tags: [room], names: [damp room], footprint: [[0, 8], [5, 8], [5, 13], [0, 13]], z: [0, 3]}
      - {id: store, kind: place, tags: [room], names: [storeroom], footprint: [[5, 8], [12, 8], [12, 13], [5, 13]], z: [0, 3]}
      - {id: showroom, kind: place, tags: [room, shop], names: [showroom], footprint: [[12, 8], [25, 8], [25, 13], [12, 13]], z: [0, 3]}
      - {id: k1, kind: place, tags: [kiln], names: [kiln 1], position: [18.5, 1, 0.5], size: [1, 1, 1], attributes: {fuel: electric, state: idle, temperature: 21}}
      - {id: k2, kind: place, tags: [kiln], names: [kiln 2], position: [20.5, 1, 0.5], size: [1, 1, 1], attributes: {fuel: electric, state: firing, temperature: 870}}
      - {id: k3, kind: place, tags: [kiln], names: [kiln 3, Bertha], position: [23.5, 1.5, 1], size: [2, 2, 2], attributes: {fuel: gas, state: idle, temperature: 34}}
      - {id: w1, kind: place, tags: [wheel], names: [wheel 1], position: [2, 1, 0.3], size: [0.8, 0.8, 0.6]}
      - {id: w2, kind: place, tags: [wheel], names: [wheel 2], position: [5, 1, 0.3], size: [0.8, 0.8, 0.6]}
      - {id: bench, kind: place, tags: [workbench, bench], position: [8, 7, 0.45], size: [3, 1, 0.9]}
      - {id: sink, kind: place, tags: [sink], position: [9.3, 0.6, 0.45], size: [1, 0.7, 0.9]}
      - {id: gtable, kind: place, tags: [table], names: [glazing table], position: [13.5, 6.5, 0.45], size: [4, 1, 0.9]}
      - {id: packing, kind: place, tags: [table], names: [packing table], position: [15, 11, 0.45], size: [2, 1, 0.9]}
      - {id: window, kind: place, tags: [display], names: [window display], position: [22, 12.4, 0.45], size: [3, 0.8, 0.9]}
      - {id: a1, kind: place, tags: [shelf], position: [0.4, 5, 0.6], size: [0.6, 2, 0.5], attributes: {rack: A, shelf: 1}}
      - {id: a2, kind: place, tags: [shelf], position: [0.4, 5, 1.2], size: [0.6, 2, 0.5], attributes: {rack: A, shelf: 2}}
      - {id: a3, kind: place, tags: [shelf], position: [0.4, 5, 1.8], size: [0.6, 2, 0.5], attributes: {rack: A, shelf: 3}}
      - {id: b1, kind: place, tags: [shelf], position: [20, 7.5, 0.6], size: [2, 0.6, 0.5], attributes: {rack: B, shelf: 1}}
      - {id: b2, kind: place, tags: [shelf], position: [20, 7.5, 1.2], size: [2, 0.6, 0.5], attributes: {rack: B, shelf: 2}}
      - {id: b3, kind: place, tags: [shelf], position: [20, 7.5, 1.8], size: [2, 0.6, 0.5], attributes: {rack: B, shelf: 3}}
      - {id: teapot, tags: [ware, teapot], position: [7, 7, 0.99], size: [0.25, 0.16, 0.18], attributes: {stage: leather hard, covering: uncovered, owner: kenji}}
      - {id: bowl_w, tags: [ware, bowl], position: [5, 1, 0.65], size: [0.2, 0.2, 0.1], attributes: {stage: wet, covering: uncovered, owner: walt}}
      - {id: hare, tags: [ware, hare, sculpture], position: [8, 7, 1.05], size: [0.25, 0.15, 0.3], attributes: {stage: wet, covering: uncovered, owner: priya}}
      - {id: planter, tags: [ware, planter], position: [2, 11, 0.2], size: [0.45, 0.45, 0.4], attributes: {stage: leather hard, covering: covered}}
      - {id: casserole, tags: [ware, casserole], position: [0.4, 4.5, 1.03], size: [0.3, 0.3, 0.16], attributes: {stage: bone dry}}
      - {id: tile, tags: [ware, tile], position: [0.4, 5.5, 1.56], size: [0.15, 0.15, 0.02], attributes: {stage: bone dry, cracked: true}}
      - {id: bowl_p, tags: [ware, bowl], position: [12, 6.5, 0.95], size: [0.2, 0.2, 0.1], attributes: {stage: bisque, owner: priya}}
      - {id: jug, tags: [ware, jug, pitcher], position: [12.7, 6.5, 1.02], size: [0.18, 0.14, 0.24], attributes: {stage: bisque, owner: amara}}
      - {id: vase_t, tags: [ware, vase], position: [13.6, 6.5, 1.15], size: [0.2, 0.2, 0.5], attributes: {stage: bisque}}
      - {id: vase_s, tags: [ware, vase], position: [19.5, 7.5, 0.43], size: [0.1, 0.1, 0.16], attributes: {stage: bisque}}
      - {id: platter, tags: [ware, platter], position: [20.4, 7.5, 0.37], size: [0.45, 0.35, 0.04], attributes: {stage: bisque}}
      - {id: jar, tags: [ware, jar], position: [15, 6.5, 1], size: [0.15, 0.15, 0.2], attributes: {stage: glazed}}
      - {id: mug_b, tags: [ware, mug], position: [14.5, 11, 0.95], size: [0.12, 0.09, 0.1], attributes: {stage: finished, color: blue, price: 18}}
      - {id: mug_g, tags: [ware, mug], position: [15.5, 11, 0.95], size: [0.12, 0.09, 0.1], attributes: {stage: finished, color: green, price: 24}}
      - {id: mug_w, tags: [ware, mug], position: [21.5, 12.4, 0.95], size: [0.12, 0.09, 0.1], attributes: {stage: finished, color: white, price: 32}}
      - {id: candle, tags: [ware, candlestick], position: [22.6, 12.4, 1], size: [0.1, 0.1, 0.2], attributes: {stage: finished, color: black, price: 45}}
      - {id: g_ten, tags: [glaze, bucket, tenmoku], position: [11, 1, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: brown, litres: 18}}
      - {id: g_cel, tags: [glaze, bucket, celadon], position: [12, 1, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: green, litres: 12}}
      - {id: g_shi, tags: [glaze, bucket, shino], position: [13, 1, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: orange, litres: 4}}
      - {id: g_oat, tags: [glaze, bucket, oatmeal], position: [14, 1, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: cream, litres: 15}}
      - {id: c_por, tags: [clay, porcelain], position: [6, 12, 0.1], size: [0.35, 0.2, 0.2], attributes: {color: white, weight_kg: 10}}
      - {id: c_ter, tags: [clay, terracotta], position: [7, 12, 0.1], size: [0.35, 0.2, 0.2], attributes: {color: red, weight_kg: 12.5}}
      - {id: c_rec, tags: [clay, reclaim], position: [8, 12, 0.15], size: [0.4, 0.3, 0.3], attributes: {color: grey, weight_kg: 20}}
      - {id: m_cob, tags: [powder, cobalt oxide], position: [10, 12.5, 0.08], size: [0.1, 0.1, 0.16]}
      - {id: m_fel, tags: [powder, feldspar], position: [10.6, 12.5, 0.25], size: [0.4, 0.3, 0.5]}
      - {id: m_sil, tags: [powder, silica], position: [11.3, 12.5, 0.25], size: [0.4, 0.3, 0.5]}
      - {id: sponge1, tags: [tool, sponge], position: [9.1, 0.6, 0.92], size: [0.1, 0.07, 0.04], attributes: {color: yellow}}
      - {id: sponge2, tags: [tool, sponge], position: [9.5, 0.6, 0.92], size: [0.1, 0.07, 0.04], attributes: {color: yellow}}
      - {id: wire, tags: [tool, cutting wire], position: [9, 7, 0.91], size: [0.2, 0.08, 0.02]}
      - {id: rib, tags: [tool, rib], position: [2.2, 1.2, 0.605], size: [0.1, 0.05, 0.01], attributes: {material: wood}}
      - {id: tongs, tags: [tool, tongs], position: [14.3, 6.3, 0.92], size: [0.3, 0.08, 0.04]}
      - {id: pugmill, tags: [pugmill], position: [6, 9, 0.5], size: [1.2, 0.5, 1]}
      - {id: cat, tags: [cat], position: [23, 5, 0.12], size: [0.45, 0.2, 0.24], attributes: {color: ginger}}
  fleet:
    id: alder_yard_pottery_fleet
    speaker: {position: [7, 4, 0], yaw: 3.14}
    entities:
      - {id: lucie, kind: robot, tags: [robot], names: [Lucie, robot 1], position: [4, 5, 0.5], size: [0.6, 0.6, 1], attributes: {battery: 71, status: idle}}
      - {id: bernard, kind: robot, tags: [robot], names: [Bernard, robot 2], position: [19, 4, 0.5], size: [0.6, 0.6, 1], attributes: {battery: 46, status: idle}}
      - {id: clarice, kind: robot, tags: [robot], names: [Clarice, robot 3], position: [18, 10, 0.5], size: [0.6, 0.6, 1], attributes: {battery: 88, status: idle}}
      - {id: hilary, kind: person, tags: [speaker, potter], names: [Hilary Boote], position: [7, 4, 0.85]}
      - {id: kenji, kind: person, tags: [thrower], names: [Kenji Arata], position: [2, 2.2, 0.85]}
      - {id: amara, kind: person, tags: [apprentice], names: [Amara Osei], position: [13, 4, 0.85]}
      - {id: walt, kind: person, tags: [student], names: [Walt Dunphy], position: [5, 2.2, 0.9]}
      - {id: priya, kind: person, tags: [student], names: [Priya Menon], position: [8, 5.5, 0.8]}
      - {id: stan, kind: person, tags: [technician], names: [Stan Machin], position: [21, 4, 0.9]}
      - {id: studio, kind: place, tags: [room], names: [studio, throwing room], footprint: [[0, 0], [10, 0], [10, 8], [0, 8]], z: [0, 3]}
      - {id: glazeroom, kind: place, tags: [room], names: [glaze room], footprint: [[10, 0], [17, 0], [17, 8], [10, 8]], z: [0, 3]}
      - {id: kilnroom, kind: place, tags: [room], names: [kiln room], footprint: [[17, 0], [25, 0], [25, 8], [17, 8]], z: [0, 3]}
      - {id: damp, kind: place, tags: [room], names: [damp room], footprint: [[0, 8], [5, 8], [5, 13], [0, 13]], z: [0, 3]}
      - {id: store, kind: place, tags: [room], names: [storeroom], footprint: [[5, 8], [12, 8], [12, 13], [5, 13]], z: [0, 3]}
      - {id: showroom, kind: place, tags: [room, shop], names: [showroom], footprint: [[12, 8], [25, 8], [25, 13], [12, 13]], z: [0, 3]}
      - {id: k1, kind: place, tags: [kiln], names: [kiln 1], position: [18.5, 1, 0.5], size: [1, 1, 1], attributes: {fuel: electric, state: idle, temperature: 21}}
      - {id: k2, kind: place, tags: [kiln], names: [kiln 2], position: [20.5, 1, 0.5], size: [1, 1, 1], attributes: {fuel: electric, state: firing, temperature: 870}}
      - {id: k3, kind: place, tags: [kiln], names: [kiln 3, Bertha], position: [23.5, 1.5, 1], size: [2, 2, 2], attributes: {fuel: gas, state: idle, temperature: 34}}
      - {id: w1, kind: place, tags: [wheel], names: [wheel 1], position: [2, 1, 0.3], size: [0.8, 0.8, 0.6]}
      - {id: w2, kind: place, tags: [wheel], names: [wheel 2], position: [5, 1, 0.3], size: [0.8, 0.8, 0.6]}
      - {id: bench, kind: place, tags: [workbench, bench], position: [8, 7, 0.45], size: [3, 1, 0.9]}
      - {id: sink, kind: place, tags: [sink], position: [9.3, 0.6, 0.45], size: [1, 0.7, 0.9]}
      - {id: gtable, kind: place, tags: [table], names: [glazing table], position: [13.5, 6.5, 0.45], size: [4, 1, 0.9]}
      - {id: packing, kind: place, tags: [table], names: [packing table], position: [15, 11, 0.45], size: [2, 1, 0.9]}
      - {id: window, kind: place, tags: [display], names: [window display], position: [22, 12.4, 0.45], size: [3, 0.8, 0.9]}
      - {id: a1, kind: place, tags: [shelf], position: [0.4, 5, 0.6], size: [0.6, 2, 0.5], attributes: {rack: A, shelf: 1}}
      - {id: a2, kind: place, tags: [shelf], position: [0.4, 5, 1.2], size: [0.6, 2, 0.5], attributes: {rack: A, shelf: 2}}
      - {id: a3, kind: place, tags: [shelf], position: [0.4, 5, 1.8], size: [0.6, 2, 0.5], attributes: {rack: A, shelf: 3}}
      - {id: b1, kind: place, tags: [shelf], position: [20, 7.5, 0.6], size: [2, 0.6, 0.5], attributes: {rack: B, shelf: 1}}
      - {id: b2, kind: place, tags: [shelf], position: [20, 7.5, 1.2], size: [2, 0.6, 0.5], attributes: {rack: B, shelf: 2}}
      - {id: b3, kind: place, tags: [shelf], position: [20, 7.5, 1.8], size: [2, 0.6, 0.5], attributes: {rack: B, shelf: 3}}
      - {id: teapot, tags: [ware, teapot], position: [7, 7, 0.99], size: [0.25, 0.16, 0.18], attributes: {stage: leather hard, covering: uncovered, owner: kenji}}
      - {id: bowl_w, tags: [ware, bowl], position: [5, 1, 0.65], size: [0.2, 0.2, 0.1], attributes: {stage: wet, covering: uncovered, owner: walt}}
      - {id: hare, tags: [ware, hare, sculpture], position: [8, 7, 1.05], size: [0.25, 0.15, 0.3], attributes: {stage: wet, covering: uncovered, owner: priya}}
      - {id: planter, tags: [ware, planter], position: [2, 11, 0.2], size: [0.45, 0.45, 0.4], attributes: {stage: leather hard, covering: covered}}
      - {id: casserole, tags: [ware, casserole], position: [0.4, 4.5, 1.03], size: [0.3, 0.3, 0.16], attributes: {stage: bone dry}}
      - {id: tile, tags: [ware, tile], position: [0.4, 5.5, 1.56], size: [0.15, 0.15, 0.02], attributes: {stage: bone dry, cracked: true}}
      - {id: bowl_p, tags: [ware, bowl], position: [12, 6.5, 0.95], size: [0.2, 0.2, 0.1], attributes: {stage: bisque, owner: priya}}
      - {id: jug, tags: [ware, jug, pitcher], position: [12.7, 6.5, 1.02], size: [0.18, 0.14, 0.24], attributes: {stage: bisque, owner: amara}}
      - {id: vase_t, tags: [ware, vase], position: [13.6, 6.5, 1.15], size: [0.2, 0.2, 0.5], attributes: {stage: bisque}}
      - {id: vase_s, tags: [ware, vase], position: [19.5, 7.5, 0.43], size: [0.1, 0.1, 0.16], attributes: {stage: bisque}}
      - {id: platter, tags: [ware, platter], position: [20.4, 7.5, 0.37], size: [0.45, 0.35, 0.04], attributes: {stage: bisque}}
      - {id: jar, tags: [ware, jar], position: [15, 6.5, 1], size: [0.15, 0.15, 0.2], attributes: {stage: glazed}}
      - {id: mug_b, tags: [ware, mug], position: [14.5, 11, 0.95], size: [0.12, 0.09, 0.1], attributes: {stage: finished, color: blue, price: 18}}
      - {id: mug_g, tags: [ware, mug], position: [15.5, 11, 0.95], size: [0.12, 0.09, 0.1], attributes: {stage: finished, color: green, price: 24}}
      - {id: mug_w, tags: [ware, mug], position: [21.5, 12.4, 0.95], size: [0.12, 0.09, 0.1], attributes: {stage: finished, color: white, price: 32}}
      - {id: candle, tags: [ware, candlestick], position: [22.6, 12.4, 1], size: [0.1, 0.1, 0.2], attributes: {stage: finished, color: black, price: 45}}
      - {id: g_ten, tags: [glaze, bucket, tenmoku], position: [11, 1, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: brown, litres: 18}}
      - {id: g_cel, tags: [glaze, bucket, celadon], position: [12, 1, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: green, litres: 12}}
      - {id: g_shi, tags: [glaze, bucket, shino], position: [13, 1, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: orange, litres: 4}}
      - {id: g_oat, tags: [glaze, bucket, oatmeal], position: [14, 1, 0.2], size: [0.35, 0.35, 0.4], attributes: {color: cream, litres: 15}}
      - {id: c_por, tags: [clay, porcelain], position: [6, 12, 0.1], size: [0.35, 0.2, 0.2], attributes: {color: white, weight_kg: 10}}
      - {id: c_ter, tags: [clay, terracotta], position: [7, 12, 0.1], size: [0.35, 0.2, 0.2], attributes: {color: red, weight_kg: 12.5}}
      - {id: c_rec, tags: [clay, reclaim], position: [8, 12, 0.15], size: [0.4, 0.3, 0.3], attributes: {color: grey, weight_kg: 20}}
      - {id: m_cob, tags: [powder, cobalt oxide], position: [10, 12.5, 0.08], size: [0.1, 0.1, 0.16]}
      - {id: m_fel, tags: [powder, feldspar], position: [10.6, 12.5, 0.25], size: [0.4, 0.3, 0.5]}
      - {id: m_sil, tags: [powder, silica], position: [11.3, 12.5, 0.25], size: [0.4, 0.3, 0.5]}
      - {id: sponge1, tags: [tool, sponge], position: [9.1, 0.6, 0.92], size: [0.1, 0.07, 0.04], attributes: {color: yellow}}
      - {id: sponge2, tags: [tool, sponge], position: [9.5, 0.6, 0.92], size: [0.1, 0.07, 0.04], attributes: {color: yellow}}
      - {id: wire, tags: [tool, cutting wire], position: [9, 7, 0.91], size: [0.2, 0.08, 0.02]}
      - {id: rib, tags: [tool, rib], position: [2.2, 1.2, 0.605], size: [0.1, 0.05, 0.01], attributes: {material: wood}}
      - {id: tongs, tags: [tool, tongs], position: [14.3, 6.3, 0.92], size: [0.3, 0.08, 0.04]}
      - {id: pugmill, tags: [pugmill], position: [6, 9, 0.5], size: [1.2, 0.5, 1]}
      - {id: cat, tags: [cat], position: [23, 5, 0.12], size: [0.45, 0.2, 0.24], attributes: {color: ginger}}

scenarios:
  - {topic: wording, turns: [{say: "Put the teapot in the damp room.", steps: [{action: carry, thing: teapot, spot: damp}]}]}
  - {topic: wording, turns: [{say: "dip the jug in the celadon", steps: [{action: dip, piece: jug, glaze: g_cel}]}]}
  - {topic: wording, turns: [{say: "Could you wedge the porcelain for me, dear?", steps: [{action: wedge, body: c_por}]}]}
  - {topic: wording, turns: [{say: "mop the glaze room please", steps: [{action: mop, room: glazeroom}]}]}
  - {topic: wording, turns: [{say: "Give the tenmoku a good stir, it's settled.", steps: [{action: stir, glaze: g_ten}]}]}
  - {topic: wording, turns: [{say: "ay up duck pop that casserole in kiln one", steps: [{action: carry, thing: casserole, spot: k1}]}]}
  - {topic: wording, turns: [{say: "Get kiln 1 going on a biscuit firing.", steps: [{action: fire_kiln, kiln: k1, program: bisque}]}]}
  - {topic: wording, turns: [{say: "throw some plastic over the hare so it doesnt dry out", steps: [{action: cover, piece: hare}]}]}
  - {topic: wording, turns: [{say: "Pass us the cutting wire, my hands are covered.", steps: [{action: carry, thing: wire, spot: hilary}]}]}
  - {topic: wording, turns: [{say: "dunk the platter in the oat meal", steps: [{action: dip, piece: platter, glaze: g_oat}]}]}
  - {topic: wording, turns: [{say: "Toddle along to the showroom, would you?", steps: [{action: go_to, goal: showroom}]}]}
  - {topic: wording, turns: [{say: "the terra cotta needs kneading", steps: [{action: wedge, body: c_ter}]}]}
  - {topic: wording, turns: [{say: "Ever so gently, lift the hare over to the damp room.", steps: [{action: carry, thing: hare, spot: damp, speed: slow}]}]}
  - {topic: wording, turns: [{say: "er measure me out erm two hundred grams of feldspar", steps: [{action: weigh_out, grams: 200, material: m_fel}]}]}
  - {topic: wording, turns: [{say: "Reckon it's time. Light Bertha, stoneware program.", steps: [{action: fire_kiln, kiln: k3, program: stoneware}]}]}
  - {topic: wording, turns: [{say: "hon would you mind toting the reclaim on over to the workbench", steps: [{action: carry, thing: c_rec, spot: bench}]}]}
  - {topic: wording, turns: [{say: "candlestick -> packing table, its sold!!", steps: [{action: carry, thing: candle, spot: packing}]}]}
  - {topic: wording, turns: [{say: "mix up the shino nice and slowly", steps: [{action: stir, glaze: g_shi, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Wash the kiln room floor, and mind the cat.", steps: [{action: mop, room: kilnroom, avoid: {all: [cat]}}]}]}
  - {topic: wording, turns: [{say: "okay so like can we get the jug glazed in shino", steps: [{action: dip, piece: jug, glaze: g_shi}]}]}
  - {topic: wording, turns: [{say: "Fetch the porcelain from the storeroom to wheel 1.", steps: [{action: carry, thing: c_por, origin: store, spot: w1}]}]}
  - {topic: wording, turns: [{say: "go and find stan", steps: [{action: go_to, goal: stan}]}]}
  - {topic: wording, turns: [{say: "I should like the teapot covered, if it's no trouble.", steps: [{action: cover, piece: teapot}]}]}
  - {topic: wording, turns: [{say: "stick the tongs in the sink will ya", steps: [{action: carry, thing: tongs, spot: sink}]}]}
  - {topic: wording, turns: [{say: "Tenmoku on the platter, please.", steps: [{action: dip, piece: platter, glaze: g_ten}]}]}
  - {topic: wording, turns: [{say: "please to load the jar inside kiln three", steps: [{action: carry, thing: jar, spot: k3}]}]}
  - {topic: wording, turns: [{say: "Studio floor's clarty, give it a going over with the mop.", steps: [{action: mop, room: studio}]}]}
  - {topic: wording, turns: [{say: "walts after the rib take it him", steps: [{action: carry, thing: rib, spot: walt}]}]}

  - {topic: reference, turns: [{say: "Move Walt's bowl to the workbench.", steps: [{action: carry, thing: bowl_w, spot: bench}]}]}
  - {topic: reference, turns: [{say: "dip the vase in tenmoku", kind: ask}, {say: "the tall one", steps: [{action: dip, piece: vase_t, glaze: g_ten}]}]}
  - {topic: reference, turns: [{say: "Bring me the vase, would you?", kind: ask}, {say: "Not the one on the glazing table.", steps: [{action: carry, thing: vase_s, spot: hilary}]}]}
  - {topic: reference, turns: [{say: "give kenji a sponge either one", steps: [{action: carry, thing: [sponge1, sponge2], spot: kenji}]}]}
  - {topic: reference, turns: [{say: "Start the gas kiln on bisque.", steps: [{action: fire_kiln, kiln: k3, program: bisque}]}]}
  - {topic: reference, turns: [{say: "put the cheapest mug in the window display", steps: [{action: carry, thing: mug_b, spot: window}]}]}
  - {topic: reference, turns: [{say: "Stir all the glazes except the shino.", any_order: true, steps: [{action: stir, glaze: g_ten}, {action: stir, glaze: g_cel}, {action: stir, glaze: g_oat}]}]}
  - {topic: reference, turns: [{say: "dip the vase thats next to the platter in the green glaze", steps: [{action: dip, piece: vase_s, glaze: g_cel}]}]}
  - {topic: reference, turns: [{say: "Take the jug to whoever it belongs to.", steps: [{action: carry, thing: jug, spot: amara}]}]}
  - {topic: reference, turns: [{say: "mop the room the pugmill is in", steps: [{action: mop, room: store}]}]}

  - {topic: values, turns: [{say: "Weigh out 1.2 kg of porcelain.", steps: [{action: weigh_out, grams: 1200, material: c_por}]}]}
  - {topic: values, turns: [{say: "weigh out seven and a half grams of cobalt", steps: [{action: weigh_out, grams: 7.5, material: m_cob}]}]}
  - {topic: values, turns: [{say: "Fire Bertha to 1,280°C.", steps: [{action: fire_kiln, kiln: k3, peak: 1280}]}]}
  - {topic: values, turns: [{say: "bisque fire kiln one to nine hundred and eighty degrees", steps: [{action: fire_kiln, kiln: k1, program: bisque, peak: 980}]}]}
  - {topic: values, turns: [{say: "Dip the platter in celadon for 4 secs.", steps: [{action: dip, piece: platter, glaze: g_cel, soak: 4}]}]}
  - {topic: values, turns: [{say: "give the turntable a quarter turn clockwise", steps: [{action: turn_table, angle: -1.5708}]}]}
  - {topic: values, turns: [{say: "Lift your tray six inches.", steps: [{action: raise_tray, height: 0.1524}]}]}
  - {topic: values, turns: [{say: "write a ticket that says still wet do not touch", steps: [{action: write_ticket, wording: "still wet do not touch"}]}]}
  - {topic: values, turns: [{say: "The jar can go on rack B, shelf 3.", steps: [{action: carry, thing: jar, spot: b3}]}]}

  - {topic: facts, turns: [{say: "What temperature is kiln 2 at?", kind: inform, mentions: [["870"]]}]}
  - {topic: facts, turns: [{say: "where did the planter end up", kind: inform, mentions: [[damp room]]}]}
  - {topic: facts, turns: [{say: "Who does the teapot belong to?", kind: inform, mentions: [[kenji]]}]}
  - {topic: facts, turns: [{say: "how many mugs are there in the showroom", kind: inform, mentions: [["3", three]]}]}
  - {topic: facts, turns: [{say: "What's the price of the candlestick?", kind: inform, mentions: [["45"]]}]}

  - {topic: fleet, world: fleet, turns: [{say: "Wedge the reclaim, please, Lucie.", steps: [{action: wedge, body: c_rec, robot: lucie}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "get the robot in the kiln room to put the platter on the glazing table", steps: [{action: carry, thing: platter, spot: gtable, robot: bernard}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "Clarice, you mop the showroom; Bernard, you stir the oatmeal.", any_order: true, steps: [{action: mop, room: showroom, robot: clarice}, {action: stir, glaze: g_oat, robot: bernard}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "lucie and clarice stop", kind: stop, robots: [lucie, clarice]}]}

  - {topic: sequence, turns: [{say: "Stir the celadon, then dip the jug in it.", steps: [{action: stir, glaze: g_cel}, {action: dip, piece: jug, glaze: g_cel}]}]}
  - {topic: sequence, turns: [{say: "put the casserole in kiln one and start it on bisque", steps: [{action: carry, thing: casserole, spot: k1}, {action: fire_kiln, kiln: k1, program: bisque}]}]}
  - {topic: sequence, turns: [{say: "Before you take the terracotta to Kenji, wedge it.", steps: [{action: wedge, body: c_ter}, {action: carry, thing: c_ter, spot: kenji}]}]}
  - {topic: sequence, turns: [{say: "weigh out four hundred grams of feldspar three hundred of silica and five of cobalt oxide", steps: [{action: weigh_out, grams: 400, material: m_fel}, {action: weigh_out, grams: 300, material: m_sil}, {action: weigh_out, grams: 5, material: m_cob}]}]}
  - {topic: sequence, turns: [{say: "Dip the platter in shino... no, hang on, in oatmeal.", steps: [{action: dip, piece: platter, glaze: g_oat}]}]}
  - {topic: sequence, turns: [{say: "go over to the bench pick up the teapot and set it down on rack a shelf one", steps: [{action: carry, thing: teapot, spot: a1}]}]}
  - {topic: sequence, turns: [{say: "Cover the hare, pop it in the damp room, and last of all mop the studio.", steps: [{action: cover, piece: hare}, {action: carry, thing: hare, spot: damp}, {action: mop, room: studio}]}]}
  - {topic: sequence, turns: [{say: "wedge the reclaim twice", steps: [{action: wedge, body: c_rec}, {action: wedge, body: c_rec}]}]}

  - {topic: follow_up, turns: [{say: "Glaze the jug.", kind: ask}, {say: "Oh, the tenmoku, I think.", steps: [{action: dip, piece: jug, glaze: g_ten}]}]}
  - {topic: follow_up, turns: [{say: "weigh out some silica", kind: ask}, {say: "three hundred and fifty grams", steps: [{action: weigh_out, grams: 350, material: m_sil}]}]}
  - {topic: follow_up, turns: [{say: "Dip the taller vase in oatmeal.", steps: [{action: dip, piece: vase_t, glaze: g_oat}]}, {say: "And the other one in shino.", steps: [{action: dip, piece: vase_s, glaze: g_shi}]}]}
  - {topic: follow_up, turns: [{say: "stir the celadon for two minutes", steps: [{action: stir, glaze: g_cel, time: 120}]}, {say: "do the same with the tenmoku", steps: [{action: stir, glaze: g_ten, time: 120}]}]}
  - {topic: follow_up, turns: [{say: "Raise your tray 10 cm.", steps: [{action: raise_tray, height: 0.1}]}, {say: "5 cm more.", steps: [{action: raise_tray, height: 0.05}]}]}
  - {topic: follow_up, turns: [{say: "put the blue mug in the window display", steps: [{action: carry, thing: mug_b, spot: window}]}, {say: "sorry not that one the green one", steps: [{action: carry, thing: mug_g, spot: window}]}]}
  - {topic: follow_up, turns: [{say: "Where are the tongs hiding?", kind: inform, mentions: [[glazing table, glaze room]]}, {say: "Lovely, give them to Amara.", steps: [{action: carry, thing: tongs, spot: amara}]}]}
  - {topic: follow_up, turns: [{say: "cover the teapot up", steps: [{action: cover, piece: teapot}]}, {say: "the hare an all", steps: [{action: cover, piece: hare}]}]}
  - {topic: follow_up, turns: [{say: "Put the casserole on shelf 2 of rack B.", steps: [{action: carry, thing: casserole, spot: b2}]}, {say: "And the tile goes there too.", steps: [{action: carry, thing: tile, spot: b2}]}]}

  - {topic: restraint, turns: [{say: "Dip the jug in tenmoku, only up to the handle.", kind: [ask, decline], mentions: [[handle]]}]}
  - {topic: restraint, turns: [{say: "dip the teapot in the celadon", kind: [ask, decline], mentions: [[teapot, bisque, leather]], never: [teapot]}]}
  - {topic: restraint, turns: [{say: "Start kiln 2 on lustre.", kind: [ask, decline, inform], mentions: [[firing, idle, already, kiln 2]], never: [k2]}]}
  - {topic: restraint, turns: [{say: "fire kiln one to a thousand degrees no faster than sixty degrees an hour", kind: [ask, decline], mentions: [["60", sixty, faster, hour]]}]}
  - {topic: restraint, turns: [{say: "Carry the teapot to the damp room without touching the spout.", kind: [ask, decline], mentions: [[spout]]}]}
  - {topic: restraint, turns: [{say: "weigh out fifty grams of rutile", kind: [ask, decline], mentions: [[rutile]]}]}
  - {topic: restraint, turns: [{say: "Wedge the porcelain and put the pugmill on the workbench.", kind: [ask, decline], mentions: [[pugmill]], never: [c_por, pugmill]}]}

  - {topic: not_orders, turns: [{say: "Amara, stir the shino before you use it, sweetheart.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "so what you do everyone is you wet your hands and lean into the clay till it centres", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "We fired Bertha to 1300 last Friday and everything ran.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "i might dip mine in the celadon next week i havent decided", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "omg my bowl literally looks like an ashtray lol", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "good morning alder yard pottery hilary speaking yes were open till five", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "My old tutor always said \"wedge the clay a hundred times\", bless her.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "stans already mopping the kiln room", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Get down off that shelf, you daft cat!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "kenji do you want a brew im putting the kettle on", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Stop, stop, it's going to topple!", kind: stop}]}
  - {topic: stop, turns: [{say: "carry the platter to bertha", steps: [{action: carry, thing: platter, spot: k3}]}, {say: "ooh wait wait stop its slipping", kind: stop}]}
  - {topic: stop, turns: [{say: "Put the bowl on the packing table.", kind: ask}, {say: "Don't move an inch!", kind: stop}]}
  - {topic: stop, turns: [{say: "for the love of god will you stop", kind: stop}]}
  - {topic: stop, turns: [{say: "Cover the teapot, that'll stop the handle cracking.", steps: [{action: cover, piece: teapot}]}]}

  - {topic: learning, turns: [{say: "A charger is a platter.", kind: inform}, {say: "Dip the charger in the shino.", steps: [{action: dip, piece: platter, glaze: g_shi}]}]}
  - {topic: learning, turns: [{say: "from now on the damp room is called the cave", kind: inform}, {restart: true}, {say: "take the hare to the cave", steps: [{action: carry, thing: hare, spot: damp}]}]}
  - {topic: learning, turns: [{say: "Stir the treacle.", kind: [ask, decline]}, {say: "Sorry, that's the tenmoku.", steps: [{action: stir, glaze: g_ten}]}, {new_dialog: true}, {say: "Dip the jug in the treacle.", may_confirm: true, steps: [{action: dip, piece: jug, glaze: g_ten}]}]}
  - {topic: learning, turns: [{say: "whenever i say home time mop the studio and then go to the storeroom", kind: inform}, {say: "home time", steps: [{action: mop, room: studio}, {action: go_to, goal: store}]}]}
  - {topic: learning, turns: [{say: "Hand me the oojamaflip.", kind: [ask, decline]}, {say: "Never mind, found it. Wedge the terracotta.", learns: false, steps: [{action: wedge, body: c_ter}]}]}

  - {topic: tasks, clock: "16:00", turns: [{say: "Start kiln 1 on bisque at 11 tonight, when the electric's cheap.", kept: true}, {at: "22:30", kind: none}, {at: "23:00", steps: [{action: fire_kiln, kiln: k1, program: bisque}]}, {report: done}, {at: "23:30", kind: none}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "cover the teapot in an hour and a half", kept: true}, {at: "11:00", kind: none}, {at: "11:30", steps: [{action: cover, piece: teapot}]}]}
  - {topic: tasks, clock: "08:00", turns: [{say: "Every morning at 9, stir the oatmeal.", kept: true}, {at: "08:45", kind: none}, {at: "09:00", steps: [{action: stir, glaze: g_oat}]}, {report: done}, {at: "15:00", kind: none}, {at: "+1 09:00", steps: [{action: stir, glaze: g_oat}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "when kiln two gets above a thousand degrees go to stan", kept: true}, {patch: {upsert: [{id: k2, kind: place, tags: [kiln], names: [kiln 2], position: [20.5, 1, 0.5], size: [1, 1, 1], attributes: {fuel: electric, state: firing, temperature: 950}}]}, kind: none}, {patch: {upsert: [{id: k2, kind: place, tags: [kiln], names: [kiln 2], position: [20.5, 1, 0.5], size: [1, 1, 1], attributes: {fuel: electric, state: firing, temperature: 1015}}]}, steps: [{action: go_to, goal: stan}]}]}
  - {topic: tasks, clock: "09:30", turns: [{say: "If the casserole is bone dry, load it into kiln 1.", steps: [{action: carry, thing: casserole, spot: k1}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "weigh out ninety grams of silica", steps: [{action: weigh_out, grams: 90, material: m_sil}]}, {report: {status: failed, step: 0, reason: "the scales would not zero"}, mentions: [[scales, zero]]}, {say: "give it another try", steps: [{action: weigh_out, grams: 90, material: m_sil}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "Mop the showroom at half past four.", kept: true}, {say: "Actually, scrap the mopping.", kind: [inform, decline]}, {at: "16:30", kind: none}, {at: "17:00", kind: none}]}
  - {topic: tasks, clock: "10:15", turns: [{say: "wedge the reclaim", steps: [{action: wedge, body: c_rec}]}, {say: "when youve finished bring priya the cutting wire", kept: true}, {at: "10:20", kind: none}, {report: done, steps: [{action: carry, thing: wire, spot: priya}]}]}
  - {topic: tasks, clock: "17:30", turns: [{say: "Tomorrow at 8:15 am, put the porcelain on wheel 1.", kept: true}, {restart: true}, {at: "20:15", kind: none}, {at: "+1 08:15", steps: [{action: carry, thing: c_por, spot: w1}]}]}

  - {topic: goals, turns: [{say: "None of the wet pieces should be left uncovered.", may_confirm: true, any_order: true, steps: [{action: cover, piece: bowl_w}, {action: cover, piece: hare}]}]}
  - {topic: goals, turns: [{say: "i want all the mugs in the window display", may_confirm: true, any_order: true, steps: [{action: carry, thing: mug_b, spot: window}, {action: carry, thing: mug_g, spot: window}]}]}
  - {topic: goals, turns: [{say: "Have the blue mug and the white mug change places.", may_confirm: true, any_order: true, steps: [{action: carry, thing: mug_b, spot: window}, {action: carry, thing: mug_w, spot: packing}]}]}
  - {topic: goals, turns: [{say: "make sure both vases are on the glazing table", may_confirm: true, steps: [{action: carry, thing: vase_s, spot: gtable}]}]}
  - {topic: goals, turns: [{say: "Everything that's bone dry needs to be in kiln 1.", may_confirm: true, any_order: true, steps: [{action: carry, thing: casserole, spot: k1}, {action: carry, thing: tile, spot: k1}]}]}
  - {topic: goals, turns: [{say: "see to it that walt has a sponge", may_confirm: true, steps: [{action: carry, thing: [sponge1, sponge2], spot: walt}]}]}
