# A Yorkshire spinning, weaving and dyeing mill with three robots; an overlooker and weavers talking over the looms. Model-written.
skills:
  fetch:
    says: ["take {goods} to {dest}", "fetch {goods} from {source} to {dest}"]
    roles:
      goods: {kinds: [object], tags: [roll, yarn, bale, beam, drum]}
      dest: [place, person]
      source: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [source, speed, avoid]
    effect: {moves: goods, to: dest}
  load_machine:
    says: ["load {stock} on {machine}"]
    roles:
      stock: {kinds: [object], tags: [yarn, beam]}
      machine: {kinds: [object], tags: [loom, winder]}
    effect: {moves: stock, to: machine}
  doff:
    says: ["doff {frame}", "take the full bobbins off {frame}"]
    roles:
      frame: {kinds: [object], tags: [spinning frame], where: {bobbins: full}}
    effect: {sets: {frame: {bobbins: empty}}}
  oil:
    says: ["oil {machine}"]
    roles:
      machine: {kinds: [object], tags: [machine]}
  set_speed:
    says: ["set {loom} to {picks} picks a minute"]
    roles:
      loom: {kinds: [object], tags: [loom]}
      picks: [number]
  inspect_cloth:
    says: ["inspect {roll}", "check {roll} for faults"]
    roles:
      roll: {kinds: [object], tags: [roll]}
    effect: {sets: {roll: {inspection: inspected}}}
  cut_length:
    says: ["cut {length} off {roll}"]
    roles:
      length: [distance]
      roll: {kinds: [object], tags: [roll]}
    act_at: 0.98
  dye:
    says: ["dye {roll} {shade}"]
    roles:
      roll: {kinds: [object], tags: [roll], where: {finish: undyed}}
      shade: {one_of: [indigo, crimson, olive, black]}
    effect: {sets: {roll: {finish: dyed}}}
  steam:
    says: ["steam {roll} for {time}"]
    roles:
      roll: {kinds: [object], tags: [roll]}
      time: [duration]
  sweep:
    says: ["sweep {area}"]
    roles:
      area: [place]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
  go_to:
    says: ["go to {dest}"]
    roles:
      dest: [place, person]
    effect: {goes: dest}
  print_ticket:
    says: ["print a ticket saying {words}"]
    roles:
      words: [text]

worlds:
  textile_mill:
    id: textile_mill
    speaker: {position: [2.5, 0.86, 0], yaw: 0}
    entities:
      - {id: shed, kind: place, tags: [weaving shed], footprint: [[0, 0], [20, 0], [20, 12], [0, 12]], z: [0, 3], attributes: {floor: 0}}
      - {id: dyeh, kind: place, tags: [dyehouse], footprint: [[22, 0], [32, 0], [32, 12], [22, 12]], z: [0, 3], attributes: {floor: 0}}
      - {id: fin, kind: place, tags: [finishing room], names: [finishing], footprint: [[34, 0], [44, 0], [44, 12], [34, 12]], z: [0, 3], attributes: {floor: 0}}
      - {id: desp, kind: place, tags: [despatch bay], names: [despatch], footprint: [[34, -10], [44, -10], [44, -2], [34, -2]], z: [0, 3], attributes: {floor: 0}}
      - {id: wool, kind: place, tags: [wool store], footprint: [[0, -10], [10, -10], [10, -2], [0, -2]], z: [0, 3], attributes: {floor: 0}}
      - {id: ys, kind: place, tags: [yarn store], footprint: [[12, -10], [22, -10], [22, -2], [12, -2]], z: [0, 3], attributes: {floor: 0}}
      - {id: 'off', kind: place, tags: [office], footprint: [[24, -10], [32, -10], [32, -2], [24, -2]], z: [0, 3], attributes: {floor: 0}}
      - {id: yard, kind: place, tags: [yard], footprint: [[0, -26], [44, -26], [44, -12], [0, -12]], z: [0, 3]}
      - {id: spin, kind: place, tags: [spinning room], footprint: [[0, 0], [20, 0], [20, 12], [0, 12]], z: [4, 7], attributes: {floor: 1}}
      - {id: mend, kind: place, tags: [mending room], names: [mending], footprint: [[22, 0], [32, 0], [32, 12], [22, 12]], z: [4, 7], attributes: {floor: 1}}
      - {id: warp, kind: place, tags: [warping room], footprint: [[34, 0], [44, 0], [44, 12], [34, 12]], z: [4, 7], attributes: {floor: 1}}
      - {id: st0, kind: place, tags: [stairwell], footprint: [[46, 0], [50, 0], [50, 4], [46, 4]], z: [0, 3], attributes: {floor: 0}}
      - {id: st1, kind: place, tags: [stairwell], footprint: [[46, 0], [50, 0], [50, 4], [46, 4]], z: [4, 7], attributes: {floor: 1}}
      - {id: a1, kind: place, tags: [shelf], footprint: [[2, 14], [5, 14], [5, 15], [2, 15]], z: [0, 1], attributes: {stand: A, shelf: 1}}
      - {id: a2, kind: place, tags: [shelf], footprint: [[2, 14], [5, 14], [5, 15], [2, 15]], z: [1, 2], attributes: {stand: A, shelf: 2}}
      - {id: a3, kind: place, tags: [shelf], footprint: [[2, 14], [5, 14], [5, 15], [2, 15]], z: [2, 3], attributes: {stand: A, shelf: 3}}
      - {id: b1, kind: place, tags: [shelf], footprint: [[7, 14], [10, 14], [10, 15], [7, 15]], z: [0, 1], attributes: {stand: B, shelf: 1}}
      - {id: b2, kind: place, tags: [shelf], footprint: [[7, 14], [10, 14], [10, 15], [7, 15]], z: [1, 2], attributes: {stand: B, shelf: 2}}
      - {id: b3, kind: place, tags: [shelf], footprint: [[7, 14], [10, 14], [10, 15], [7, 15]], z: [2, 3], attributes: {stand: B, shelf: 3}}
      - {id: r1, kind: robot, tags: [robot], names: [Jenny, number 1 robot], position: [0.83, 0.86, 0.55], size: [0.9, 0.7, 1.1], attributes: {battery: 88}}
      - {id: r2, kind: robot, tags: [robot], names: [Titus, number 2 robot], position: [22.83, 0.86, 0.55], size: [0.9, 0.7, 1.1], attributes: {battery: 47}}
      - {id: r3, kind: robot, tags: [robot], names: [Ned, number 3 robot], position: [0.83, 0.86, 4.55], size: [0.9, 0.7, 1.1], attributes: {battery: 16}}
      - {id: alan, kind: person, tags: [speaker, overlooker], names: [Alan Thackrow], position: [2.5, 0.86, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: nas, kind: person, tags: [weaver], names: [Nasreen Akhund], position: [4.17, 0.86, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: bev, kind: person, tags: [mender], names: [Bev Holdroyd], position: [22.83, 0.86, 4.875], size: [0.5, 0.4, 1.75]}
      - {id: tom, kind: person, tags: [dyer], names: [Tomasz Wielgat], position: [24.5, 0.86, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: imran, kind: person, tags: [spinner], names: [Imran Sadiqi], position: [2.5, 0.86, 4.875], size: [0.5, 0.4, 1.75]}
      - {id: kyle, kind: person, tags: [apprentice], names: [Kyle Barraclow], position: [12.83, -9.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: joan, kind: person, tags: [designer], names: [Joan Illingby], position: [25.0, -9.0, 0.875], size: [0.5, 0.4, 1.75]}
      - {id: lm1, tags: [machine, loom], names: [loom 1], position: [5.83, 0.86, 0.75], size: [1.5, 1.4, 1.5], attributes: {status: running, picks_per_minute: 420}}
      - {id: lm2, tags: [machine, loom], names: [loom 2], position: [7.5, 0.86, 0.75], size: [1.5, 1.4, 1.5], attributes: {status: running, picks_per_minute: 380, owner: nas}}
      - {id: lm3, tags: [machine, loom], names: [loom 3], position: [9.17, 0.86, 0.75], size: [1.5, 1.4, 1.5], attributes: {status: idle, picks_per_minute: 400}}
      - {id: lm4, tags: [machine, loom, jacquard], names: [loom 4], position: [10.83, 0.86, 1.4], size: [1.5, 1.4, 2.8], attributes: {status: running, picks_per_minute: 260}}
      - {id: f1, tags: [machine, spinning frame], names: [frame 1], position: [4.17, 0.86, 4.9], size: [1.5, 1, 1.8], attributes: {bobbins: full}}
      - {id: f2, tags: [machine, spinning frame], names: [frame 2], position: [5.83, 0.86, 4.9], size: [1.5, 1, 1.8], attributes: {bobbins: empty}}
      - {id: f3, tags: [machine, spinning frame], names: [frame 3], position: [7.5, 0.86, 4.9], size: [1.5, 1, 1.8], attributes: {bobbins: full}}
      - {id: wind, tags: [machine, winder], position: [34.83, 0.86, 4.75], size: [1.5, 1, 1.5]}
      - {id: card, tags: [machine, carding machine], position: [0.83, -9.0, 0.9], size: [1.5, 1.5, 1.8]}
      - {id: p61, tags: [roll, tweed], names: [roll 61], position: [34.83, 0.86, 0.2], size: [1.5, 0.4, 0.4], attributes: {color: brown, length_m: 60, finish: dyed, inspection: inspected}}
      - {id: p62, tags: [roll, tweed], names: [roll 62], position: [24.5, 0.86, 4.2], size: [1.5, 0.4, 0.4], attributes: {color: green, length_m: 45, finish: dyed, inspection: uninspected}}
      - {id: p63, tags: [roll, flannel], names: [roll 63], position: [26.17, 0.86, 0.2], size: [1.5, 0.4, 0.4], attributes: {length_m: 70, finish: undyed, inspection: inspected}}
      - {id: p64, tags: [roll, serge], names: [roll 64], position: [27.83, 0.86, 0.2], size: [1.5, 0.4, 0.4], attributes: {length_m: 55, finish: undyed, inspection: inspected}}
      - {id: p65, tags: [roll, tartan], names: [roll 65], position: [36.5, 0.86, 0.2], size: [1.5, 0.4, 0.4], attributes: {color: red, length_m: 38, finish: dyed, inspection: uninspected}}
      - {id: p66, tags: [roll, pinstripe], names: [roll 66], position: [38.17, 0.86, 0.2], size: [1.5, 0.4, 0.4], attributes: {color: navy, length_m: 82, finish: dyed, inspection: uninspected}}
      - {id: p67, tags: [roll, cashmere], names: [roll 67], position: [27.0, -9.0, 0.2], size: [1.5, 0.4, 0.4], attributes: {color: camel, length_m: 12, finish: dyed, inspection: inspected, owner: joan}}
      - {id: p68, tags: [roll, gabardine], names: [roll 68], position: [26.17, 0.86, 4.2], size: [1.5, 0.4, 0.4], attributes: {color: grey, length_m: 50, finish: dyed, inspection: inspected, torn: true}}
      - {id: p709, tags: [roll, calico], names: [roll 709], position: [3.5, 14.5, 0.2], size: [1.5, 0.4, 0.4], attributes: {length_m: 65, finish: undyed, inspection: uninspected}}
      - {id: pwb5, tags: [roll, herringbone], names: [roll WB5], position: [34.83, -9.0, 0.2], size: [1.5, 0.4, 0.4], attributes: {color: charcoal, length_m: 58, finish: dyed, inspection: inspected}}
      - {id: y1, tags: [yarn, cone], position: [14.5, -9.0, 0.125], size: [0.2, 0.2, 0.25], attributes: {color: blue, fibre: merino}}
      - {id: y2, tags: [yarn, cone], position: [16.17, -9.0, 0.125], size: [0.2, 0.2, 0.25], attributes: {color: blue, fibre: cotton}}
      - {id: y3, tags: [yarn, cone], position: [17.83, -9.0, 0.125], size: [0.2, 0.2, 0.25], attributes: {color: white, fibre: lambswool}}
      - {id: y4, tags: [yarn, cone], position: [19.5, -9.0, 0.125], size: [0.2, 0.2, 0.25], attributes: {color: white, fibre: lambswool}}
      - {id: y5, tags: [yarn, cone], position: [36.5, 0.86, 4.125], size: [0.2, 0.2, 0.25], attributes: {color: gold, fibre: silk}}
      - {id: y6, tags: [yarn, cone], position: [9.17, 0.86, 4.125], size: [0.2, 0.2, 0.25], attributes: {color: pink, fibre: mohair}}
      - {id: bm1, tags: [beam, warp beam], names: [beam 10], position: [38.17, 0.86, 4.4], size: [1.5, 0.8, 0.8], attributes: {state: full}}
      - {id: bm2, tags: [beam, warp beam], names: [beam 11], position: [12.5, 0.86, 0.4], size: [1.5, 0.8, 0.8], attributes: {state: empty}}
      - {id: ba1, tags: [bale, alpaca], position: [0.81, -25.12, 0.5], size: [1.2, 0.8, 1], attributes: {weight_kg: 110}}
      - {id: ba2, tags: [bale, shoddy], position: [2.44, -25.12, 0.5], size: [1.2, 0.8, 1], attributes: {weight_kg: 240}}
      - {id: ba3, tags: [bale, fleece], position: [2.5, -9.0, 0.5], size: [1.2, 0.8, 1], attributes: {weight_kg: 180}}
      - {id: du1, tags: [drum, soda ash], position: [36.5, -9.0, 0.45], size: [0.6, 0.6, 0.9]}
      - {id: du2, tags: [drum, softener], position: [29.5, 0.86, 0.45], size: [0.6, 0.6, 0.9]}
      - {id: vat, tags: [vat], position: [31.17, 0.86, 0.7], size: [1.5, 1.5, 1.4], attributes: {temperature: 85}}
      - {id: wet, tags: [wet patch], position: [22.83, 2.57, 0.005], size: [1.2, 1, 0.01]}
      - {id: wagon, tags: [wagon, lorry], position: [4.07, -25.12, 1.45], size: [2.4, 6, 2.9]}
      - {id: boil, tags: [boiler], position: [24.5, 2.57, 1.25], size: [1.5, 1.5, 2.5]}

scenarios:
  - {topic: wording, turns: [{say: "Take the tartan down to despatch.", steps: [{action: fetch, goods: p65, dest: desp}]}]}
  - {topic: wording, turns: [{say: "doff frame one", steps: [{action: doff, frame: f1}]}]}
  - {topic: wording, turns: [{say: "Oil loom 3, please.", steps: [{action: oil, machine: lm3}]}]}
  - {topic: wording, turns: [{say: "sweep the weaving shed its ankle deep in fluff", steps: [{action: sweep, area: shed}]}]}
  - {topic: wording, turns: [{say: "Dye the flannel indigo.", steps: [{action: dye, roll: p63, shade: indigo}]}]}
  - {topic: wording, turns: [{say: "load beam ten on loom three", steps: [{action: load_machine, stock: bm1, machine: lm3}]}]}
  - {topic: wording, turns: [{say: "Check the pinstripe for faults.", steps: [{action: inspect_cloth, roll: p66}]}]}
  - {topic: wording, turns: [{say: "get thissen up to the warping room", steps: [{action: go_to, dest: warp}]}]}
  - {topic: wording, turns: [{say: "Fetch us the cashmere, love.", steps: [{action: fetch, goods: p67, dest: alan}]}]}
  - {topic: wording, turns: [{say: "carding machine wants a drop of oil", steps: [{action: oil, machine: card}]}]}
  - {topic: wording, turns: [{say: "Serge is to go crimson.", steps: [{action: dye, roll: p64, shade: crimson}]}]}
  - {topic: wording, turns: [{say: "er whip the full bobbins off off frame three", steps: [{action: doff, frame: f3}]}]}
  - {topic: wording, turns: [{say: "Gabardine, finishing, ta.", steps: [{action: fetch, goods: p68, dest: fin}]}]}
  - {topic: wording, turns: [{say: "stick the gold yarn on the winder will you", steps: [{action: load_machine, stock: y5, machine: wind}]}]}
  - {topic: wording, turns: [{say: "Have a good look over roll 62 for us.", steps: [{action: inspect_cloth, roll: p62}]}]}
  - {topic: wording, turns: [{say: "tomasz is crying out for the soda ash", steps: [{action: fetch, goods: du1, dest: tom}]}]}
  - {topic: wording, turns: [{say: "Alpaca into the wool store before it gets rained on.", steps: [{action: fetch, goods: ba1, dest: wool}]}]}
  - {topic: wording, turns: [{say: "give the mending room a brush out", steps: [{action: sweep, area: mend}]}]}
  - {topic: wording, turns: [{say: "Take the calico to the dyehouse and keep off the wet patch.", steps: [{action: fetch, goods: p709, dest: dyeh, avoid: {all: [wet]}}]}]}
  - {topic: wording, turns: [{say: "please you take softener to finishing room", steps: [{action: fetch, goods: du2, dest: fin}]}]}
  - {topic: wording, turns: [{say: "That jacquard's squeaking like mad, get it oiled.", steps: [{action: oil, machine: lm4}]}]}
  - {topic: wording, turns: [{say: "go and see bev", steps: [{action: go_to, dest: bev}]}]}
  - {topic: wording, turns: [{say: "Beam 10 down to the weaving shed, and take it slow.", steps: [{action: fetch, goods: bm1, dest: shed, speed: slow}]}]}
  - {topic: wording, turns: [{say: "now then frame three needs doffing", steps: [{action: doff, frame: f3}]}]}
  - {topic: wording, turns: [{say: "Could you run the herringbone across to Joan when... actually just do it now.", steps: [{action: fetch, goods: pwb5, dest: joan}]}]}
  - {topic: wording, turns: [{say: "lets have the mohair on loom one", steps: [{action: load_machine, stock: y6, machine: lm1}]}]}
  - {topic: wording, turns: [{say: "Sweep the dyehouse, but don't go near the vat.", steps: [{action: sweep, area: dyeh, avoid: {all: [vat]}}]}]}
  - {topic: wording, turns: [{say: "i want the calico dyeing olive", steps: [{action: dye, roll: p709, shade: olive}]}]}

  - {topic: reference, turns: [{say: "Tweed to despatch.", kind: ask}, {say: "The brown.", steps: [{action: fetch, goods: p61, dest: desp}]}]}
  - {topic: reference, turns: [{say: "oil nasreens loom", steps: [{action: oil, machine: lm2}]}]}
  - {topic: reference, turns: [{say: "Put the blue yarn on loom 3.", kind: ask}, {say: "Merino, not cotton.", steps: [{action: load_machine, stock: y1, machine: lm3}]}]}
  - {topic: reference, turns: [{say: "inspect the longest roll in finishing", steps: [{action: inspect_cloth, roll: p66}]}]}
  - {topic: reference, turns: [{say: "Take Nasreen a white cone, they're both the same.", steps: [{action: fetch, goods: [y3, y4], dest: nas}]}]}
  - {topic: reference, turns: [{say: "the torn roll goes to the designer", steps: [{action: fetch, goods: p68, dest: joan}]}]}
  - {topic: reference, turns: [{say: "Oil the loom that's stood idle.", steps: [{action: oil, machine: lm3}]}]}
  - {topic: reference, turns: [{say: "lighter of the two bales in the yard to the wool store", steps: [{action: fetch, goods: ba1, dest: wool}]}]}
  - {topic: reference, turns: [{say: "Sweep the stairwell on floor 1.", steps: [{action: sweep, area: st1}]}]}
  - {topic: reference, turns: [{say: "take the empty beam up to the warping room", steps: [{action: fetch, goods: bm2, dest: warp}]}]}

  - {topic: values, turns: [{say: "Cut 2.5 metres off the tartan.", steps: [{action: cut_length, length: 2.5, roll: p65}]}]}
  - {topic: values, turns: [{say: "cut three yards off roll sixty one", steps: [{action: cut_length, length: 2.7432, roll: p61}]}]}
  - {topic: values, turns: [{say: "Set loom 2 to 450 picks a minute.", steps: [{action: set_speed, loom: lm2, picks: 450}]}]}
  - {topic: values, turns: [{say: "steam the pinstripe for twelve minutes", steps: [{action: steam, roll: p66, time: 720}]}]}
  - {topic: values, turns: [{say: "Herringbone on stand B, shelf 3.", steps: [{action: fetch, goods: pwb5, dest: b3}]}]}
  - {topic: values, turns: [{say: "inspect roll seven oh nine", steps: [{action: inspect_cloth, roll: p709}]}]}
  - {topic: values, turns: [{say: "Print a ticket saying seconds not for export.", steps: [{action: print_ticket, words: "seconds not for export"}]}]}
  - {topic: values, turns: [{say: "bring me roll whisky bravo five", steps: [{action: fetch, goods: pwb5, dest: alan}]}]}
  - {topic: values, turns: [{say: "snip eighteen inches off the cashmere", steps: [{action: cut_length, length: 0.4572, roll: p67}]}]}

  - {topic: sequence, turns: [{say: "Dye the serge black, then take it to finishing.", steps: [{action: dye, roll: p64, shade: black}, {action: fetch, goods: p64, dest: fin}]}]}
  - {topic: sequence, turns: [{say: "inspect the tartan steam it for five minutes and send it to despatch", steps: [{action: inspect_cloth, roll: p65}, {action: steam, roll: p65, time: 300}, {action: fetch, goods: p65, dest: desp}]}]}
  - {topic: sequence, turns: [{say: "Load beam 10 on loom 3, but oil the loom first.", steps: [{action: oil, machine: lm3}, {action: load_machine, stock: bm1, machine: lm3}]}]}
  - {topic: sequence, turns: [{say: "dye the flannel olive nay crimson", steps: [{action: dye, roll: p63, shade: crimson}]}]}
  - {topic: sequence, turns: [{say: "Doff frame 1, doff frame 3, and sweep the spinning room to finish.", steps: [{action: doff, frame: f1}, {action: doff, frame: f3}, {action: sweep, area: spin}]}]}
  - {topic: sequence, turns: [{say: "nip to the office pick up the cashmere and give it to bev", steps: [{action: fetch, goods: p67, dest: bev}]}]}
  - {topic: sequence, turns: [{say: "Before you cut a metre off the pinstripe, check it for faults.", steps: [{action: inspect_cloth, roll: p66}, {action: cut_length, length: 1, roll: p66}]}]}
  - {topic: sequence, turns: [{say: "fleece to imran then shoddy to the wool store", steps: [{action: fetch, goods: ba3, dest: imran}, {action: fetch, goods: ba2, dest: wool}]}]}

  - {topic: follow_up, turns: [{say: "Oil loom 1.", steps: [{action: oil, machine: lm1}]}, {say: "And 2 an' all.", steps: [{action: oil, machine: lm2}]}]}
  - {topic: follow_up, turns: [{say: "dye the serge", kind: ask}, {say: "indigo", steps: [{action: dye, roll: p64, shade: indigo}]}]}
  - {topic: follow_up, turns: [{say: "Tartan to mending.", steps: [{action: fetch, goods: p65, dest: mend}]}, {say: "Nay, I meant the office.", steps: [{action: fetch, goods: p65, dest: 'off'}]}]}
  - {topic: follow_up, turns: [{say: "steam the gabardine", kind: ask}, {say: "ten minutes should do it", steps: [{action: steam, roll: p68, time: 600}]}]}
  - {topic: follow_up, turns: [{say: "Where's the herringbone?", kind: inform, mentions: [[despatch]]}, {say: "Cut two metres off it.", steps: [{action: cut_length, length: 2, roll: pwb5}]}]}
  - {topic: follow_up, turns: [{say: "inspect the green tweed", steps: [{action: inspect_cloth, roll: p62}]}, {say: "and tother tweed", steps: [{action: inspect_cloth, roll: p61}]}]}
  - {topic: follow_up, turns: [{say: "Loom 4 to 300 picks a minute.", steps: [{action: set_speed, loom: lm4, picks: 300}]}, {say: "Make that 280.", steps: [{action: set_speed, loom: lm4, picks: 280}]}]}
  - {topic: follow_up, turns: [{say: "load the silk", kind: ask}, {say: "loom four", steps: [{action: load_machine, stock: y5, machine: lm4}]}]}
  - {topic: follow_up, turns: [{say: "Dye the flannel black.", steps: [{action: dye, roll: p63, shade: black}]}, {say: "Do the calico the same.", steps: [{action: dye, roll: p709, shade: black}]}]}

  - {topic: not_orders, turns: [{say: "Kyle, sweep that yarn store and put your phone away.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "me mam doffed frames here when she were fifteen", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "They dyed the last lot crimson and the customer sent it back.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "you what i cant hear a thing with these ear plugs in", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'll oil loom 2 myself at dinner time.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "its siling down out there", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "And he says, cut ten metres off the cashmere, like it's free.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "bevs checking the gabardine as we speak", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "On your left, ladies and gentlemen, is the original 1874 engine house.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "are you coming to nasreens leaving do on friday bev", kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: "Dye the serge indigo, no hotter than 60 degrees.", kind: [ask, decline], mentions: [['60', hot, degrees]]}]}
  - {topic: restraint, turns: [{say: "take the corduroy to despatch", kind: [ask, decline], mentions: [[corduroy]]}]}
  - {topic: restraint, turns: [{say: "Doff frame 2.", kind: [ask, decline, inform], never: [f2], mentions: [[empty, full, doff]]}]}
  - {topic: restraint, turns: [{say: "fetch the boiler to the yard", kind: [ask, decline], never: [boil], mentions: [[boiler]]}]}
  - {topic: restraint, turns: [{say: "Cut 4 metres off the tartan on the bias.", kind: [ask, decline], mentions: [[bias]]}]}
  - {topic: restraint, turns: [{say: "dye the flannel turquoise", kind: [ask, decline], mentions: [[turquoise, indigo, shade]]}]}
  - {topic: restraint, turns: [{say: "Oil loom 1, top bearings only.", kind: [ask, decline], mentions: [[bearing]]}]}

  - {topic: stop, turns: [{say: "Stop! Her sleeve's caught!", kind: stop}]}
  - {topic: stop, turns: [{say: "cut five metres off the pinstripe", steps: [{action: cut_length, length: 5, roll: p66}]}, {say: "ey up no stop stop", kind: stop}]}
  - {topic: stop, turns: [{say: "Fetch me the blue yarn.", kind: ask}, {say: "Whoa, stand still!", kind: stop}]}
  - {topic: stop, turns: [{say: "sweep the yard", steps: [{action: sweep, area: yard}]}, {say: "give over stop what youre doing", kind: stop}]}
  - {topic: stop, turns: [{say: "Loom 3 keeps stopping, give it some oil.", steps: [{action: oil, machine: lm3}]}]}
  - {topic: stop, turns: [{say: "im stopping at our kids this weekend", kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: "Print a ticket saying hold for Joan.", steps: [{action: print_ticket, words: "hold for Joan"}]}]}
  - {topic: stop, turns: [{say: "weve been going non stop since six", kind: [decline, inform]}]}

  - {topic: facts, turns: [{say: "How long is the pinstripe roll?", kind: inform, mentions: [['82']]}]}
  - {topic: facts, turns: [{say: "wheres kyle got to", kind: inform, mentions: [[yarn store]]}]}
  - {topic: facts, turns: [{say: "How many rolls are there in finishing?", kind: inform, mentions: [['3', three]]}]}
  - {topic: facts, turns: [{say: "which loom is idle", kind: inform, mentions: [[loom 3, loom three]]}]}
  - {topic: facts, turns: [{say: "What does the shoddy bale weigh?", kind: inform, mentions: [['240']]}]}

  - {topic: fleet, turns: [{say: "Jenny, oil loom 4.", steps: [{action: oil, machine: lm4, robot: r1}]}]}
  - {topic: fleet, turns: [{say: "titus dye the flannel olive", steps: [{action: dye, roll: p63, shade: olive, robot: r2}]}]}
  - {topic: fleet, turns: [{say: "Get the robot in the spinning room to doff frame 3.", steps: [{action: doff, frame: f3, robot: r3}]}]}
  - {topic: fleet, turns: [{say: "robot with the least battery come to me", steps: [{action: go_to, dest: alan, robot: r3}]}]}
  - {topic: fleet, turns: [{say: "Ned, sweep the spinning room. Jenny, take beam 11 to the warping room.", any_order: true, steps: [{action: sweep, area: spin, robot: r3}, {action: fetch, goods: bm2, dest: warp, robot: r1}]}]}
  - {topic: fleet, turns: [{say: "stop titus", kind: stop, robots: [r2]}]}
  - {topic: fleet, turns: [{say: "Inspect the tartan and take it to despatch, Jenny.", steps: [{action: inspect_cloth, roll: p65, robot: r1}, {action: fetch, goods: p65, dest: desp, robot: r1}]}]}

  - {topic: goals, turns: [{say: "I don't want any frames left with full bobbins.", may_confirm: true, any_order: true, steps: [{action: doff, frame: f1}, {action: doff, frame: f3}]}]}
  - {topic: goals, turns: [{say: "every roll in finishing needs to have been inspected", may_confirm: true, any_order: true, steps: [{action: inspect_cloth, roll: p65}, {action: inspect_cloth, roll: p66}]}]}
  - {topic: goals, turns: [{say: "All the bales should be in the wool store.", may_confirm: true, any_order: true, steps: [{action: fetch, goods: ba1, dest: wool}, {action: fetch, goods: ba2, dest: wool}]}]}
  - {topic: goals, turns: [{say: "both tweeds want to be in finishing", may_confirm: true, steps: [{action: fetch, goods: p62, dest: fin}]}]}
  - {topic: goals, turns: [{say: "Clear the rolls out of mending, they can go to despatch.", may_confirm: true, any_order: true, steps: [{action: fetch, goods: p62, dest: desp}, {action: fetch, goods: p68, dest: desp}]}]}
  - {topic: goals, turns: [{say: "the two drums are in each others places swap them over", may_confirm: true, any_order: true, steps: [{action: fetch, goods: du1, dest: dyeh}, {action: fetch, goods: du2, dest: desp}]}]}
  - {topic: goals, turns: [{say: "See to it that every roll in the dyehouse ends up black.", may_confirm: true, any_order: true, steps: [{action: dye, roll: p63, shade: black}, {action: dye, roll: p64, shade: black}]}]}
  - {topic: goals, turns: [{say: "make sure all the yarn is back in the yarn store", may_confirm: true, any_order: true, steps: [{action: fetch, goods: y5, dest: ys}, {action: fetch, goods: y6, dest: ys}]}]}

  - {topic: tasks, clock: "13:00", turns: [{say: "Sweep the weaving shed at ten to two.", kept: true}, {at: "13:30", kind: none}, {at: "13:50", steps: [{action: sweep, area: shed}]}, {report: done}, {at: "14:10", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "when the wagon is in despatch take the pinstripe there", kept: true}, {at: "09:30", kind: none}, {patch: {upsert: [{id: wagon, position: [38.17, -9.0, 1.45]}]}, steps: [{action: fetch, goods: p66, dest: desp}]}]}
  - {topic: tasks, clock: "07:30", turns: [{say: "Oil the carding machine every three hours, first one at 8.", kept: true}, {at: "08:00", steps: [{action: oil, machine: card}]}, {report: done}, {at: "10:00", kind: none}, {at: "11:00", steps: [{action: oil, machine: card}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: "if loom three is idle put beam ten on it", steps: [{action: load_machine, stock: bm1, machine: lm3}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "Doff frame 1.", steps: [{action: doff, frame: f1}]}, {report: {status: failed, step: 0, reason: "a bobbin is stuck on the spindle"}, mentions: [[stuck, spindle]]}, {say: "Have another crack at it.", steps: [{action: doff, frame: f1}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "dye the serge olive in twenty five minutes", kept: true}, {say: "cancel the serge theyve changed their minds", kind: [decline, inform]}, {at: "14:25", kind: none}]}
  - {topic: tasks, clock: "08:15", turns: [{say: "Inspect the pinstripe.", steps: [{action: inspect_cloth, roll: p66}]}, {say: "After that, oil the winder.", kept: true}, {at: "08:20", kind: none}, {report: done, steps: [{action: oil, machine: wind}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "ned sweep the spinning room at five pm", kept: true}, {restart: true}, {at: "16:30", kind: none}, {at: "17:00", steps: [{action: sweep, area: spin, robot: r3}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "Take the cashmere to finishing.", steps: [{action: fetch, goods: p67, dest: fin}]}, {patch: {upsert: [{id: p67, position: [39.83, 0.86, 0.2]}]}}, {report: done}, {say: "Joan's not done with it, put it back.", steps: [{action: fetch, goods: p67, dest: 'off'}]}]}
  - {topic: tasks, clock: "06:00", turns: [{say: "doff frame two when its bobbins are full", kept: true}, {at: "06:40", kind: none}, {patch: {upsert: [{id: f2, attributes: {bobbins: full}}]}, steps: [{action: doff, frame: f2}]}]}

  - {topic: learning, turns: [{say: "A cheese is a cone.", kind: inform}, {say: "Fetch me the pink cheese.", steps: [{action: fetch, goods: y6, dest: alan}]}]}
  - {topic: learning, turns: [{say: "we call loom four the duchess", kind: inform}, {restart: true}, {say: "oil the duchess", steps: [{action: oil, machine: lm4}]}]}
  - {topic: learning, turns: [{say: "Take the tartan to the perch.", kind: [ask, decline]}, {say: "The mending room, I mean.", steps: [{action: fetch, goods: p65, dest: mend}]}, {new_dialog: true}, {say: "Pinstripe to the perch.", may_confirm: true, steps: [{action: fetch, goods: p66, dest: mend}]}]}
  - {topic: learning, turns: [{say: "when i say fettle up oil loom one then sweep the weaving shed", kind: inform}, {say: "fettle up", steps: [{action: oil, machine: lm1}, {action: sweep, area: shed}]}]}
  - {topic: learning, turns: [{say: "Mungo is another word for shoddy.", kind: inform}, {new_dialog: true}, {say: "Take the mungo to the wool store.", steps: [{action: fetch, goods: ba2, dest: wool}]}]}
  - {topic: learning, turns: [{say: "oil the oojamaflip", kind: [ask, decline]}, {say: "oh never mind sweep the office", learns: false, steps: [{action: sweep, area: 'off'}]}]}
