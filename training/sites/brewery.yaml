# A craft brewery and taproom with two cellar robots, spoken to by American brewers, packaging hands and bartenders. Model-written.
skills:
  haul:
    says: ["haul {load} to {spot}", "move {load} from {source} to {spot}"]
    roles:
      load: {kinds: [object], tags: [keg, pallet, sack, box, barrel, cylinder, hose, bucket, pump, hydrometer]}
      spot: [place, person, object]
      source: [place, object]
      speed: {one_of: [slow, fast]}
    optional: [source, speed]
    effect: {moves: load, to: spot}
  go_to:
    says: ["go to {spot}"]
    roles: {spot: [place, person, object], avoid: {kinds: [place], many: true}}
    optional: [avoid]
    effect: {goes: spot}
  clean_tank:
    says: ["clean {tank}", "CIP {tank} with {chemical}"]
    roles: {tank: {kinds: [object], tags: [tank], where: {fill: empty}}, chemical: {one_of: {caustic: [caustic], acid: [acid], sanitizer: [sanitizer, sani]}}}
    optional: [chemical]
    effect: {sets: {tank: {state: clean}}}
  sample:
    says: ["sample {vessel}", "pull {ml} ml from {vessel}"]
    roles: {vessel: {kinds: [object], tags: [tank, barrel]}, ml: [number]}
    optional: [ml]
  set_temperature:
    says: ["set {tank} to {degrees} degrees", "chill {tank} to {degrees}"]
    roles: {tank: {kinds: [object], tags: [tank]}, degrees: [number]}
  mill:
    says: ["mill {pounds} pounds of {grain}"]
    roles: {pounds: [number], grain: {one_of: [two-row, munich, wheat, rye, crystal]}}
  open_valve:
    says: ["open {valve}"]
    roles: {valve: {kinds: [object], tags: [valve], where: {state: closed}}}
    effect: {sets: {valve: {state: open}}}
  close_valve:
    says: ["close {valve}"]
    roles: {valve: {kinds: [object], tags: [valve], where: {state: open}}}
    effect: {sets: {valve: {state: closed}}}
  scrub:
    says: ["scrub {area}", "scrub the floor in {area} for {time}"]
    roles: {area: [place], time: [duration]}
    optional: [time]
  print_collars:
    says: ["print {count} collars saying {wording}"]
    roles: {count: [number], wording: [text]}
  page:
    says: ["page {who}"]
    roles: {who: [person]}
  charge:
    says: ["charge", "go to your charger"]
    roles: {}

worlds:
  brewery:
    id: brewery
    speaker: {position: [13.5, 6.3, 0], yaw: 3.14}
    entities:
      - {id: brewhouse, kind: place, tags: [brewhouse], names: [brew deck], footprint: [[0, 0], [12, 0], [12, 10], [0, 10]], z: [0, 3.5]}
      - {id: cellar, kind: place, tags: [cellar], footprint: [[12, 0], [24, 0], [24, 10], [12, 10]], z: [0, 3.5]}
      - {id: millroom, kind: place, tags: [mill room], footprint: [[24, 0], [36, 0], [36, 10], [24, 10]], z: [0, 3.5]}
      - {id: pack, kind: place, tags: [packaging hall], names: [packaging, canning line], footprint: [[36, 0], [48, 0], [48, 10], [36, 10]], z: [0, 3.5]}
      - {id: cooler, kind: place, tags: [cooler], names: [walk-in, cold room], footprint: [[48, 0], [60, 0], [60, 10], [48, 10]], z: [0, 3.5]}
      - {id: dock, kind: place, tags: [loading dock], footprint: [[0, 13], [12, 13], [12, 23], [0, 23]], z: [0, 3.5]}
      - {id: tap, kind: place, tags: [taproom], footprint: [[12, 13], [24, 13], [24, 23], [12, 23]], z: [0, 3.5]}
      - {id: patio, kind: place, tags: [patio], names: [beer garden], footprint: [[24, 13], [36, 13], [36, 23], [24, 23]], z: [0, 3.5]}
      - {id: lab, kind: place, tags: [lab], footprint: [[36, 13], [48, 13], [48, 23], [36, 23]], z: [0, 3.5]}
      - {id: barrelroom, kind: place, tags: [barrel room], footprint: [[48, 13], [60, 13], [60, 23], [48, 23]], z: [0, 3.5]}
      - {id: wash, kind: place, tags: [wash bay], names: [keg wash], footprint: [[0, 26], [12, 26], [12, 36], [0, 36]], z: [0, 3.5]}
      - {id: warehouse, kind: place, tags: [warehouse], footprint: [[12, 26], [24, 26], [24, 36], [12, 36]], z: [0, 3.5]}
      - {id: office, kind: place, tags: [office], footprint: [[24, 26], [36, 26], [36, 36], [24, 36]], z: [0, 3.5], attributes: {owner: renata}}
      - {id: breakroom, kind: place, tags: [break room], footprint: [[36, 26], [48, 26], [48, 36], [36, 36]], z: [0, 3.5]}
      - {id: fv1, tags: [fermenter, tank], names: [fermenter 1, FV1], position: [13.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {beer: IPA, fill: full, temperature: 68}}
      - {id: fv2, tags: [fermenter, tank], names: [fermenter 2, FV2], position: [16.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {beer: lager, fill: full, temperature: 50}}
      - {id: fv3, tags: [fermenter, tank], names: [fermenter 3, FV3], position: [19.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fill: empty, state: dirty}}
      - {id: fv4, tags: [fermenter, tank], names: [fermenter 4, FV4], position: [22.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {beer: saison, fill: full, temperature: 79}}
      - {id: fv5, tags: [fermenter, tank], names: [fermenter 5, FV5], position: [13.5, 3.9, 1.2], size: [2, 1.8, 2.4], attributes: {beer: kolsch, fill: full, temperature: 60}}
      - {id: fv6, tags: [fermenter, tank], names: [fermenter 6, FV6], position: [16.5, 3.9, 1.2], size: [2, 1.8, 2.4], attributes: {fill: empty, state: clean}}
      - {id: bt1, tags: [brite tank, tank], names: [brite 1], position: [37.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {beer: amber, fill: full, temperature: 33}}
      - {id: bt2, tags: [brite tank, tank], names: [brite 2], position: [40.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fill: empty, state: dirty}}
      - {id: mash, tags: [mash tun, tank], position: [1.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fill: empty, state: dirty}}
      - {id: kettle, tags: [kettle, tank], position: [4.5, 1.5, 1.2], size: [2, 1.8, 2.4], attributes: {fill: full}}
      - {id: v_steam, tags: [valve], names: [steam valve], position: [7.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: open}}
      - {id: v_water, tags: [valve], names: [water valve], position: [10.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: closed}}
      - {id: v_glycol, tags: [valve], names: [glycol valve], position: [19.5, 3.9, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: closed}}
      - {id: v_drain, tags: [valve], names: [drain valve], position: [1.5, 27.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: open}}
      - {id: v_gas, tags: [valve], names: [gas valve], position: [43.5, 1.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {state: closed}}
      - {id: bench, tags: [bench], position: [37.5, 14.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: bar, tags: [bar], position: [13.5, 14.5, 0.4], size: [1.8, 0.8, 0.8], attributes: {fixed: true}}
      - {id: shelf, tags: [shelf], position: [49.5, 1.5, 0.4], size: [1.8, 0.8, 0.8]}
      - {id: k_stout, tags: [keg, stout], position: [52.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {fill: full, lot: D18}}
      - {id: k_pils, tags: [keg, pilsner], position: [55.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {fill: full, lot: D64}}
      - {id: k_porter, tags: [keg, porter], position: [58.5, 1.5, 0.5], size: [0.8, 0.8, 1], attributes: {fill: full, lot: G64}}
      - {id: k_cider, tags: [keg, cider], position: [49.5, 3.9, 0.5], size: [0.8, 0.8, 1], attributes: {fill: full, owner: wes}}
      - {id: k_tap, tags: [keg], position: [16.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {fill: empty}}
      - {id: k_patio, tags: [keg], position: [25.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {fill: empty}}
      - {id: k_dent, tags: [keg], position: [4.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {condition: dented}}
      - {id: p_cans, tags: [pallet, cans], position: [13.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {weight: 310}}
      - {id: p_bottles, tags: [pallet, bottles], position: [16.5, 27.5, 0.5], size: [0.8, 0.8, 1], attributes: {weight: 1450}}
      - {id: p_lids, tags: [pallet, lids], position: [1.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {weight: 620}}
      - {id: s_oats, tags: [sack, oats], position: [19.5, 27.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: s_sugar, tags: [sack, sugar], position: [22.5, 27.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: s_hulls, tags: [sack, rice hulls], position: [25.5, 1.5, 0.5], size: [0.8, 0.8, 1]}
      - {id: h_citra, tags: [box, hops, citra], position: [48.9, 1.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: h_saaz, tags: [box, hops, saaz], position: [49.3, 1.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: h_mosaic, tags: [box, hops, mosaic], position: [49.7, 1.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: glasses, tags: [box, pint glasses], position: [4.5, 14.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: gaskets, tags: [box, gaskets], position: [25.5, 27.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: b_bourbon, tags: [barrel, bourbon], position: [49.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {age: 18}}
      - {id: b_rum, tags: [barrel, rum], position: [52.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {age: 7}}
      - {id: b_wine, tags: [barrel, wine], position: [55.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {age: 11}}
      - {id: co2_full, tags: [CO2 cylinder, cylinder], position: [7.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {fill: full}}
      - {id: co2_empty, tags: [CO2 cylinder, cylinder], position: [19.5, 14.5, 0.5], size: [0.8, 0.8, 1], attributes: {fill: empty}}
      - {id: hose_red, tags: [hose], position: [1.5, 3.9, 0.1], size: [0.3, 0.3, 0.2], attributes: {color: red}}
      - {id: hose_blue, tags: [hose], position: [7.5, 27.5, 0.1], size: [0.3, 0.3, 0.2], attributes: {color: blue}}
      - {id: yeast, tags: [bucket, yeast], position: [40.5, 14.5, 0.1], size: [0.3, 0.3, 0.2]}
      - {id: pump, tags: [pump], position: [22.5, 3.9, 0.5], size: [0.8, 0.8, 1]}
      - {id: hydro, tags: [hydrometer], position: [36.9, 14.5, 0.9], size: [0.3, 0.3, 0.2]}
      - {id: forklift, tags: [forklift], position: [10.5, 14.5, 1.2], size: [2, 1.8, 2.4], attributes: {color: yellow}}
      - {id: boiler, tags: [boiler], position: [4.5, 3.9, 1.2], size: [2, 1.8, 2.4], attributes: {fixed: true}}
      - {id: me, kind: person, tags: [speaker, brewer], names: [Cody Vandermeer], position: [13.5, 6.3, 0.85]}
      - {id: renata, kind: person, tags: [head brewer], names: [Renata Salcedo], position: [28.5, 27.5, 0.85]}
      - {id: wes, kind: person, tags: [driver], names: [Wes Tolliver], position: [1.5, 16.9, 0.85]}
      - {id: jules, kind: person, tags: [bartender], names: [Jules Okafor], position: [22.5, 14.5, 0.85]}
      - {id: dani, kind: person, tags: [bartender], names: [Dani Kowalczyk], position: [28.5, 14.5, 0.85]}
      - {id: minh, kind: person, tags: [lab tech], names: [Minh Tran], position: [43.5, 14.5, 0.85]}
      - {id: gus, kind: robot, tags: [robot], names: [Gus], position: [16.5, 6.3, 0.5], size: [0.9, 0.7, 1], attributes: {color: green, battery: 74}}
      - {id: mabel, kind: robot, tags: [robot], names: [Mabel], position: [13.5, 29.9, 0.5], size: [0.9, 0.7, 1], attributes: {color: silver, battery: 19}}

scenarios:
  # wording
  - {topic: wording, turns: [{say: Haul the stout keg to the taproom., steps: [{action: haul, load: k_stout, spot: tap}]}]}
  - {topic: wording, turns: [{say: sample fermenter two, steps: [{action: sample, vessel: fv2}]}]}
  - {topic: wording, turns: [{say: 'Clean the mash tun, please.', steps: [{action: clean_tank, tank: mash}]}]}
  - {topic: wording, turns: [{say: open the glycol valve, steps: [{action: open_valve, valve: v_glycol}]}]}
  - {topic: wording, turns: [{say: 'Can you scrub the brewhouse?', steps: [{action: scrub, area: brewhouse}]}]}
  - {topic: wording, turns: [{say: head over to the barrel room, steps: [{action: go_to, spot: barrelroom}]}]}
  - {topic: wording, turns: [{say: Page Renata., steps: [{action: page, who: renata}]}]}
  - {topic: wording, turns: [{say: bring the pallet of cans to packaging, steps: [{action: haul, load: p_cans, spot: pack}]}]}
  - {topic: wording, turns: [{say: Close the steam valve for me., steps: [{action: close_valve, valve: v_steam}]}]}
  - {topic: wording, turns: [{say: yo grab me the hydrometer, steps: [{action: haul, load: hydro, spot: me}]}]}
  - {topic: wording, turns: [{say: Gonna need the citra up on the brew deck., steps: [{action: haul, load: h_citra, spot: brewhouse}]}]}
  - {topic: wording, turns: [{say: go ahead and run a c i p on fermenter three, steps: [{action: clean_tank, tank: fv3}]}]}
  - {topic: wording, turns: [{say: 'Taproom floor''s sticky as hell, give it a good scrub.', steps: [{action: scrub, area: tap}]}]}
  - {topic: wording, turns: [{say: uh schlep the the oats over to the uh mill room, steps: [{action: haul, load: s_oats, spot: millroom}]}]}
  - {topic: wording, turns: [{say: 'Crack open the water valve, would ya?', steps: [{action: open_valve, valve: v_water}]}]}
  - {topic: wording, turns: [{say: lets get a sample off the bourbon barrel, steps: [{action: sample, vessel: b_bourbon}]}]}
  - {topic: wording, turns: [{say: 'Pilsner keg -> patio, thx', steps: [{action: haul, load: k_pils, spot: patio}]}]}
  - {topic: wording, turns: [{say: shut off the drain valve dude, steps: [{action: close_valve, valve: v_drain}]}]}
  - {topic: wording, turns: [{say: 'You''re done for the night, go juice up.', steps: [{action: charge}]}]}
  - {topic: wording, turns: [{say: see if you can get wes on the pager, steps: [{action: page, who: wes}]}]}
  - {topic: wording, turns: [{say: 'Brite 2 needs cleaned, we''re filling it tomorrow.', steps: [{action: clean_tank, tank: bt2}]}]}
  - {topic: wording, turns: [{say: mind running the pint glasses out to jules, steps: [{action: haul, load: glasses, spot: jules}]}]}
  - {topic: wording, turns: [{say: Scoot on over to the loading dock., steps: [{action: go_to, spot: dock}]}]}
  - {topic: wording, turns: [{say: the dented keg goes in the warehouse were scrapping it, steps: [{action: haul, load: k_dent, spot: warehouse}]}]}
  - {topic: wording, turns: [{say: 'Okay, so, mash is done, how about you toss the rice hulls back in the warehouse.', steps: [{action: haul, load: s_hulls, spot: warehouse}]}]}
  - {topic: wording, turns: [{say: cmere a sec, steps: [{action: go_to, spot: [me, cellar]}]}]}
  - {topic: wording, turns: [{say: pls take yeast bucket to celar, steps: [{action: haul, load: yeast, spot: cellar}]}]}
  - {topic: wording, turns: [{say: itd be awesome if you could wheel the pump into the wash bay, steps: [{action: haul, load: pump, spot: wash}]}]}
  - {topic: wording, turns: [{say: 'Somebody''s gotta scrub the canning line, and it''s you.', steps: [{action: scrub, area: pack}]}]}
  # reference
  - {topic: reference, turns: [{say: Sample whichever fermenter has the saison in it., steps: [{action: sample, vessel: fv4}]}]}
  - {topic: reference, turns: [{say: take the empty keg on the patio to keg wash, steps: [{action: haul, load: k_patio, spot: wash}]}]}
  - {topic: reference, turns: [{say: Move the lightest pallet to the canning line., steps: [{action: haul, load: p_cans, spot: pack}]}]}
  - {topic: reference, turns: [{say: pull a sample from the oldest barrel, steps: [{action: sample, vessel: b_bourbon}]}]}
  - {topic: reference, turns: [{say: Wes's keg goes out to the loading dock., steps: [{action: haul, load: k_cider, spot: dock}]}]}
  - {topic: reference, turns: [{say: bring all the hops except the saaz to the brewhouse, any_order: true, steps: [{action: haul, load: h_citra, spot: brewhouse}, {action: haul, load: h_mosaic, spot: brewhouse}]}]}
  - {topic: reference, turns: [{say: Bring the hose to the cellar., kind: ask}, {say: Blue one., steps: [{action: haul, load: hose_blue, spot: cellar}]}]}
  - {topic: reference, turns: [{say: page the bartender, kind: ask}, {say: whoevers out on the patio, steps: [{action: page, who: dani}]}]}
  - {topic: reference, turns: [{say: CIP the fermenter that's still dirty., steps: [{action: clean_tank, tank: fv3}]}]}
  - {topic: reference, turns: [{say: open the valve thats in packaging, steps: [{action: open_valve, valve: v_gas}]}]}
  - {topic: reference, turns: [{say: take the barrel thats been aging the least to the lab, steps: [{action: haul, load: b_rum, spot: lab}]}]}
  # values
  - {topic: values, turns: [{say: Set fermenter 1 to 64 degrees., steps: [{action: set_temperature, tank: fv1, degrees: 64}]}]}
  - {topic: values, turns: [{say: mill four hundred and fifty pounds of two row, steps: [{action: mill, pounds: 450, grain: two-row}]}]}
  - {topic: values, turns: [{say: Pull 200 ml from the kolsch fermenter., steps: [{action: sample, vessel: fv5, ml: 200}]}]}
  - {topic: values, turns: [{say: get half a liter out of brite one for a sample, steps: [{action: sample, vessel: bt1, ml: 500}]}]}
  - {topic: values, turns: [{say: Scrub the wash bay for half an hour., steps: [{action: scrub, area: wash, time: 1800}]}]}
  - {topic: values, turns: [{say: print three dozen collars that say harbor fog, steps: [{action: print_collars, count: 36, wording: harbor fog}]}]}
  - {topic: values, turns: [{say: Keg lot G64 to the loading dock., steps: [{action: haul, load: k_porter, spot: dock}]}]}
  - {topic: values, turns: [{say: take the bottle pallet to packaging real slow its not wrapped, steps: [{action: haul, load: p_bottles, spot: pack, speed: slow}]}]}
  - {topic: values, turns: [{say: 'Go to the patio, and don''t cut through the taproom.', steps: [{action: go_to, spot: patio, avoid: {all: [tap]}}]}]}
  # sequence
  - {topic: sequence, turns: [{say: 'Close the steam valve, then open the water valve.', steps: [{action: close_valve, valve: v_steam}, {action: open_valve, valve: v_water}]}]}
  - {topic: sequence, turns: [{say: clean brite two with caustic and after that with acid, steps: [{action: clean_tank, tank: bt2, chemical: caustic}, {action: clean_tank, tank: bt2, chemical: acid}]}]}
  - {topic: sequence, turns: [{say: 'Before you chill fermenter 2 to 34, sample it.', steps: [{action: sample, vessel: fv2}, {action: set_temperature, tank: fv2, degrees: 34}]}]}
  - {topic: sequence, turns: [{say: mill fifty pounds of rye wait no fifteen pounds, steps: [{action: mill, pounds: 15, grain: rye}]}]}
  - {topic: sequence, turns: [{say: 'Go to the warehouse, grab the sugar and drop it at the brew deck.', steps: [{action: haul, load: s_sugar, spot: brewhouse}]}]}
  - {topic: sequence, turns: [{say: porter keg to the taproom cider keg to the patio then go charge, steps: [{action: haul, load: k_porter, spot: tap}, {action: haul, load: k_cider, spot: patio}, {action: charge}]}]}
  - {topic: sequence, turns: [{say: 'Scrub the lab, but page Minh first.', steps: [{action: page, who: minh}, {action: scrub, area: lab}]}]}
  - {topic: sequence, turns: [{say: sample the rum barrel and then move it to the cellar, steps: [{action: sample, vessel: b_rum}, {action: haul, load: b_rum, spot: cellar}]}]}
  # follow_up
  - {topic: follow_up, turns: [{say: Set fermenter 5 to 55., steps: [{action: set_temperature, tank: fv5, degrees: 55}]}, {say: Fermenter 2 as well., steps: [{action: set_temperature, tank: fv2, degrees: 55}]}]}
  - {topic: follow_up, turns: [{say: mill some munich, kind: ask}, {say: like eighty pounds, steps: [{action: mill, pounds: 80, grain: munich}]}]}
  - {topic: follow_up, turns: [{say: Move the pallet of lids., kind: ask}, {say: Just stick it in the warehouse., steps: [{action: haul, load: p_lids, spot: warehouse}]}]}
  - {topic: follow_up, turns: [{say: take the mosaic to the lab, steps: [{action: haul, load: h_mosaic, spot: lab}]}, {say: my bad i meant the saaz, steps: [{action: haul, load: h_saaz, spot: lab}]}]}
  - {topic: follow_up, turns: [{say: Scrub the break room., steps: [{action: scrub, area: breakroom}]}, {say: Then do the patio., steps: [{action: scrub, area: patio}]}]}
  - {topic: follow_up, turns: [{say: wheres the box of gaskets at, kind: inform, mentions: [office]}, {say: cool bring it to me, steps: [{action: haul, load: gaskets, spot: me}]}]}
  - {topic: follow_up, turns: [{say: Red hose to packaging., steps: [{action: haul, load: hose_red, spot: pack}]}, {say: And the other one., steps: [{action: haul, load: hose_blue, spot: pack}]}]}
  - {topic: follow_up, turns: [{say: chill fermenter four, kind: ask}, {say: thirty eight, steps: [{action: set_temperature, tank: fv4, degrees: 38}]}]}
  - {topic: follow_up, turns: [{say: Mill 100 pounds of wheat., steps: [{action: mill, pounds: 100, grain: wheat}]}, {say: 'Actually, make that 120.', steps: [{action: mill, pounds: 120, grain: wheat}]}]}
  # not_orders
  - {topic: not_orders, turns: [{say: We milled six hundred pounds yesterday and the auger jammed twice., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: hey dani can you swap the keg on line four, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: This batch tastes like a wet cardboard box., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: and over here folks is where we chill the wort before it goes in the tanks, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: I'll clean the mash tun myself after lunch., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: so renata goes open the drain valve and im like its already open, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Hauling the stout keg to the taproom., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: two pilsners and a pretzel thatll be nineteen fifty, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Sure, dump beer all over my boots, that''s just great.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: nice work today buddy, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: the distributor wants forty cases by friday good luck with that, kind: [decline, inform]}]}
  # restraint
  - {topic: restraint, turns: [{say: Move the wine barrel to the cellar without disturbing the sediment., kind: [ask, decline], mentions: [[sediment, disturb]]}]}
  - {topic: restraint, turns: [{say: clean fermenter three but keep the pressure under fifteen psi, kind: [ask, decline], mentions: [[psi, pressure, '15', fifteen]]}]}
  - {topic: restraint, turns: [{say: Open the glycol valve a quarter turn., kind: [ask, decline], mentions: [[quarter, turn]]}]}
  - {topic: restraint, turns: [{say: bring the nitrogen dewar to packaging, kind: [ask, decline], mentions: [[nitrogen, dewar]]}]}
  - {topic: restraint, turns: [{say: Haul the boiler out to the loading dock., kind: [ask, decline], never: [boiler]}]}
  - {topic: restraint, turns: [{say: sample fermenter twelve, kind: [ask, decline], mentions: [['12', twelve]]}]}
  - {topic: restraint, turns: [{say: Don't open the gas valve., kind: [decline, inform]}]}
  # stop
  - {topic: stop, turns: [{say: 'Whoa whoa whoa, stop!', kind: stop}]}
  - {topic: stop, turns: [{say: haul the can pallet to the loading dock, steps: [{action: haul, load: p_cans, spot: dock}]}, {say: hold it hold it its tipping, kind: stop}]}
  - {topic: stop, turns: [{say: Sample the barrel., kind: ask}, {say: 'Everybody freeze, there''s glass on the floor!', kind: stop}]}
  - {topic: stop, turns: [{say: make a quick stop at the lab, may_confirm: true, steps: [{action: go_to, spot: lab}]}]}
  # facts
  - {topic: facts, turns: [{say: 'What temp is fermenter 4 at?', kind: inform, mentions: [['79', seventy-nine, seventy nine]]}]}
  - {topic: facts, turns: [{say: how many kegs are in the walk in, kind: inform, mentions: [['4', four]]}]}
  - {topic: facts, turns: [{say: 'Is the steam valve open right now?', kind: inform, mentions: [[open, 'yes']]}]}
  - {topic: facts, turns: [{say: whos in the lab, kind: inform, mentions: [[minh, tran]]}]}
  - {topic: facts, turns: [{say: 'Where''d the pallet of lids end up?', kind: inform, mentions: [dock]}]}
  # fleet
  - {topic: fleet, turns: [{say: 'Gus, sample fermenter 1.', steps: [{action: sample, vessel: fv1, robot: gus}]}]}
  - {topic: fleet, turns: [{say: have mabel bring the sugar to the brewhouse, steps: [{action: haul, load: s_sugar, spot: brewhouse, robot: mabel}]}]}
  - {topic: fleet, turns: [{say: 'Whichever robot has more battery, scrub the cellar.', steps: [{action: scrub, area: cellar, robot: gus}]}]}
  - {topic: fleet, turns: [{say: silver robot go charge, steps: [{action: charge, robot: mabel}]}]}
  - {topic: fleet, turns: [{say: 'Gus, hold up, stop right there!', kind: stop, robots: [gus]}]}
  - {topic: fleet, turns: [{say: mabel take the oats to the mill room and gus close the drain valve, any_order: true, steps: [{action: haul, load: s_oats, spot: millroom, robot: mabel}, {action: close_valve, valve: v_drain, robot: gus}]}]}
  - {topic: fleet, turns: [{say: I want the robot in the warehouse to go to the loading dock., steps: [{action: go_to, spot: dock, robot: mabel}]}]}
  # goals
  - {topic: goals, turns: [{say: All the empty kegs should end up in the wash bay., any_order: true, may_confirm: true, steps: [{action: haul, load: k_tap, spot: wash}, {action: haul, load: k_patio, spot: wash}]}]}
  - {topic: goals, turns: [{say: make sure every valve is shut, any_order: true, may_confirm: true, steps: [{action: close_valve, valve: v_steam}, {action: close_valve, valve: v_drain}]}]}
  - {topic: goals, turns: [{say: Switch the empty CO2 cylinder with the full one., any_order: true, may_confirm: true, steps: [{action: haul, load: co2_empty, spot: dock}, {action: haul, load: co2_full, spot: tap}]}]}
  - {topic: goals, turns: [{say: clear out the barrel room put it all in the warehouse, any_order: true, may_confirm: true, steps: [{action: haul, load: b_bourbon, spot: warehouse}, {action: haul, load: b_rum, spot: warehouse}, {action: haul, load: b_wine, spot: warehouse}]}]}
  # tasks
  - {topic: tasks, clock: "09:00", turns: [{say: Bring the saaz to the brew deck in 45 minutes., kept: true}, {at: "09:30", kind: none}, {at: "09:45", steps: [{action: haul, load: h_saaz, spot: brewhouse}]}, {report: done}, {at: "10:30", kind: none}]}
  - {topic: tasks, clock: "15:00", turns: [{say: sample fermenter one every day at eight a m, kept: true}, {at: "20:00", kind: none}, {at: "+1 08:00", steps: [{action: sample, vessel: fv1}]}, {report: done}, {at: "+1 12:00", kind: none}, {at: "+2 08:00", steps: [{action: sample, vessel: fv1}]}]}
  - {topic: tasks, clock: "10:00", turns: [{say: 'When the temperature of fermenter 1 gets above 72, open the glycol valve.', kept: true}, {patch: {upsert: [{id: fv1, attributes: {beer: IPA, fill: full, temperature: 70}}]}, kind: none}, {patch: {upsert: [{id: fv1, attributes: {beer: IPA, fill: full, temperature: 74}}]}, steps: [{action: open_valve, valve: v_glycol}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: if the drain valve is open close it, steps: [{action: close_valve, valve: v_drain}]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: Mill 200 pounds of crystal., steps: [{action: mill, pounds: 200, grain: crystal}]}, {report: {status: failed, step: 0, reason: the auger is jammed}, mentions: [auger]}, {say: 'Cleared it, give it another shot.', steps: [{action: mill, pounds: 200, grain: crystal}]}]}
  - {topic: tasks, clock: "16:00", turns: [{say: scrub the taproom at eleven tonight, kept: true}, {say: scratch that cancel the scrubbing, kind: [inform, decline, stop]}, {at: "23:00", kind: none}]}
  - {topic: tasks, clock: "08:30", turns: [{say: Clean the mash tun., steps: [{action: clean_tank, tank: mash}]}, {say: 'Once you''re done with that, page Renata.', kept: true}, {report: done, steps: [{action: page, who: renata}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: at two thirty close the steam valve, kept: true}, {restart: true}, {at: "14:00", kind: none}, {at: "14:30", steps: [{action: close_valve, valve: v_steam}]}]}
  - {topic: tasks, clock: "07:00", turns: [{say: Bring the pump to the brewhouse., steps: [{action: haul, load: pump, spot: brewhouse}]}, {patch: {upsert: [{id: pump, position: [7.5, 3.9, 0.5]}]}}, {report: done}, {say: 'All set with it, put it back.', may_confirm: true, steps: [{action: haul, load: pump, spot: cellar}]}]}
  # learning
  - {topic: learning, turns: [{say: We call fermenter 6 Big Bertha., kind: inform}, {new_dialog: true}, {say: Clean Big Bertha with sanitizer., steps: [{action: clean_tank, tank: fv6, chemical: sanitizer}]}]}
  - {topic: learning, turns: [{say: take the dingus to the brewhouse, kind: [ask, decline]}, {say: i mean the hydrometer, may_confirm: true, steps: [{action: haul, load: hydro, spot: brewhouse}]}, {new_dialog: true}, {say: bring the dingus to the cellar, may_confirm: true, steps: [{action: haul, load: hydro, spot: cellar}]}]}
  - {topic: learning, turns: [{say: 'When I say last call, close the steam valve and scrub the brewhouse.', kind: inform}, {new_dialog: true}, {say: Last call!, steps: [{action: close_valve, valve: v_steam}, {action: scrub, area: brewhouse}]}]}
  - {topic: learning, turns: [{say: a sixtel is a keg, kind: inform}, {restart: true}, {say: haul the dented sixtel to the loading dock, steps: [{action: haul, load: k_dent, spot: dock}]}]}
  - {topic: learning, turns: [{say: Take the zwickel to the lab., kind: [ask, decline]}, {say: 'Nah, forget it.', learns: false, kind: [inform, decline, stop]}, {say: Page Jules., learns: false, steps: [{action: page, who: jules}]}]}
