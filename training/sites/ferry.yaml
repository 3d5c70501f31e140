# Model-written. A day aboard a car and passenger ferry: deck crew, stewards and galley staff talk to a service robot.
skills:
  carry_item:
    says: ["carry {item} to {recipient}", "take {item} from {origin} to {recipient}"]
    roles:
      item: {kinds: [object], tags: [luggage, supplies]}
      recipient: [place, person]
      origin: [place]
      priority: {one_of: {urgent: [urgent, emergency], routine: [routine, low priority]}}
    optional: [origin, priority]
    effect: {moves: item, to: recipient}
  tow_trolley:
    says: ["tow {trolley} to {station}"]
    roles:
      trolley: {kinds: [object], tags: [trolley]}
      station: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {moves: trolley, to: station}
  proceed:
    says: ["go to {post}"]
    roles:
      post: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: post}
  clean_space:
    says: ["clean {space}", "{method} {space}"]
    roles:
      space: [place]
      method: {one_of: {mop: [mop, swab], vacuum: [vacuum, hoover], disinfect: [disinfect, sanitise]}}
    optional: [method]
  lash_vehicle:
    says: ["lash {vehicle}", "lash {vehicle} with {chains} chains"]
    roles:
      vehicle: {kinds: [object], tags: [vehicle], where: {lashing: unlashed}}
      chains: [number]
    optional: [chains]
    effect: {sets: {vehicle: {lashing: lashed}}}
  unlash_vehicle:
    says: ["unlash {vehicle}", "release {vehicle}"]
    roles:
      vehicle: {kinds: [object], tags: [vehicle], where: {lashing: lashed}}
    effect: {sets: {vehicle: {lashing: unlashed}}}
  shut_door:
    says: ["close {door}"]
    roles:
      door: {kinds: [object], tags: [door], where: {state: open}}
    effect: {sets: {door: {state: closed}}}
  escort:
    says: ["escort {guest} to {venue}"]
    roles:
      guest: [person]
      venue: [place]
      speed: {one_of: [slow, fast]}
    optional: [speed]
    effect: {moves: guest, to: venue}
  announce:
    says: ["announce {message}", "make an announcement saying {message}"]
    roles:
      message: [text]
  set_reefer:
    says: ["set {unit} to {celsius} degrees"]
    roles:
      unit: {kinds: [object], tags: [reefer]}
      celsius: [number]
  stand_by:
    says: ["stand by for {period}", "wait {period}"]
    roles:
      period: [duration]
  back_off:
    says: ["move back {length}"]
    roles:
      length: [distance]

worlds:
  ferry:
    id: mv_skerry_maid
    robot: {position: [44, -2, 8], yaw: 0, holding: null}
    speaker: {position: [46, 0, 8], yaw: 3.14}
    entities:
      - {id: morag, kind: person, tags: [speaker, purser], names: [Morag Tulloch], position: [46, 0, 8.85]}
      - {id: erlend, kind: person, tags: [bosun], names: [Erlend Isbister], position: [12, 3, 0.9]}
      - {id: rodel, kind: person, tags: [cook], names: [Rodel Bautista], position: [4, 0, 8.85]}
      - {id: kasia, kind: person, tags: [steward], names: [Kasia Wrobel], position: [40, 0, 11.85]}
      - {id: pryce, kind: person, tags: [passenger], names: [Mrs Pryce, Olwen Pryce], position: [42, 3, 8.8]}
      - {id: nair, kind: person, tags: [passenger], names: [Mr Nair, Vikram Nair], position: [78, -5, 8.9]}
      - {id: declan, kind: person, tags: [passenger], names: [Declan Foy], position: [20, 4, 8.9]}
      - {id: dk3, kind: place, tags: [deck], names: [deck 3, car deck], footprint: [[0, -10], [100, -10], [100, 10], [0, 10]], z: [0, 5], attributes: {level: 3}}
      - {id: dk5, kind: place, tags: [deck], names: [deck 5], footprint: [[0, -10], [100, -10], [100, 10], [0, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: dk6, kind: place, tags: [deck], names: [deck 6], footprint: [[0, -10], [100, -10], [100, 10], [0, 10]], z: [11, 14], attributes: {level: 6}}
      - {id: ln1, kind: place, tags: [lane], names: [lane 1], footprint: [[10, 4], [90, 4], [90, 8], [10, 8]], z: [0, 5], attributes: {level: 3}}
      - {id: ln2, kind: place, tags: [lane], names: [lane 2], footprint: [[10, -2], [90, -2], [90, 2], [10, 2]], z: [0, 5], attributes: {level: 3}}
      - {id: ln3, kind: place, tags: [lane], names: [lane 3], footprint: [[10, -8], [90, -8], [90, -4], [10, -4]], z: [0, 5], attributes: {level: 3}}
      - {id: ramp, kind: place, tags: [ramp], names: [stern ramp], footprint: [[0, -6], [8, -6], [8, 6], [0, 6]], z: [0, 5], attributes: {level: 3}}
      - {id: store, kind: place, tags: [store], names: [dry store], footprint: [[92, 1], [100, 1], [100, 10], [92, 10]], z: [0, 3], attributes: {level: 3}}
      - {id: garbage, kind: place, tags: [garbage room], footprint: [[92, -10], [100, -10], [100, -1], [92, -1]], z: [0, 3], attributes: {level: 3}}
      - {id: galley, kind: place, tags: [galley, kitchen], footprint: [[0, -10], [9, -10], [9, 10], [0, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: cafe, kind: place, tags: [cafeteria], footprint: [[10, -10], [28, -10], [28, 10], [10, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: lostprop, kind: place, tags: [office], names: [lost property], footprint: [[30, 2], [38, 2], [38, 10], [30, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: sickbay, kind: place, tags: [sick bay], footprint: [[30, -10], [38, -10], [38, -2], [30, -2]], z: [8, 11], attributes: {level: 5}}
      - {id: recep, kind: place, tags: [reception], footprint: [[40, -5], [50, -5], [50, 5], [40, 5]], z: [8, 11], attributes: {level: 5}}
      - {id: shop, kind: place, tags: [shop], footprint: [[52, 2], [62, 2], [62, 10], [52, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: play, kind: place, tags: [play area], footprint: [[52, -10], [62, -10], [62, -2], [52, -2]], z: [8, 11], attributes: {level: 5}}
      - {id: bar, kind: place, tags: [bar], footprint: [[70, 1], [90, 1], [90, 10], [70, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: lounge5, kind: place, tags: [lounge], names: [forward lounge], footprint: [[70, -10], [90, -10], [90, -1], [70, -1]], z: [8, 11], attributes: {level: 5}}
      - {id: lounge6, kind: place, tags: [lounge], names: [quiet lounge], footprint: [[4, -8], [20, -8], [20, 8], [4, 8]], z: [11, 14], attributes: {level: 6}}
      - {id: c601, kind: place, tags: [cabin], names: [cabin 601], footprint: [[30, 4], [34, 4], [34, 10], [30, 10]], z: [11, 14], attributes: {level: 6, owner: pryce}}
      - {id: c602, kind: place, tags: [cabin], names: [cabin 602], footprint: [[30, -10], [34, -10], [34, -4], [30, -4]], z: [11, 14], attributes: {level: 6, owner: nair}}
      - {id: c615, kind: place, tags: [cabin], names: [cabin 615], footprint: [[44, 4], [48, 4], [48, 10], [44, 10]], z: [11, 14], attributes: {level: 6}}
      - {id: c650, kind: place, tags: [cabin], names: [cabin 650], footprint: [[60, -10], [64, -10], [64, -4], [60, -4]], z: [11, 14], attributes: {level: 6}}
      - {id: laundry, kind: place, tags: [laundry], footprint: [[70, 3], [78, 3], [78, 10], [70, 10]], z: [11, 14], attributes: {level: 6}}
      - {id: mess, kind: place, tags: [mess], names: [crew mess], footprint: [[70, -10], [80, -10], [80, -3], [70, -3]], z: [11, 14], attributes: {level: 6}}
      - {id: bridge, kind: place, tags: [bridge, wheelhouse], footprint: [[88, -10], [98, -10], [98, 10], [88, 10]], z: [11, 14], attributes: {level: 6}}
      - {id: v_timber, tags: [vehicle, lorry, truck, timber], position: [78, 6, 2], size: [16, 2.5, 4], attributes: {color: green, weight_tonnes: 41, lashing: unlashed}}
      - {id: v_salmon, tags: [vehicle, trailer, reefer, salmon], names: [trailer NF28], position: [58, 6, 2], size: [13.6, 2.5, 4], attributes: {color: white, weight_tonnes: 27, lashing: lashed}}
      - {id: v_ice, tags: [vehicle, trailer, reefer, ice cream], names: [trailer NF63], position: [40, 6, 2], size: [13.6, 2.5, 4], attributes: {color: blue, weight_tonnes: 19, lashing: unlashed}}
      - {id: v_coach, tags: [vehicle, coach, bus], position: [76, 0, 1.8], size: [12, 2.5, 3.6], attributes: {color: silver, weight_tonnes: 14, lashing: lashed}}
      - {id: v_tractor, tags: [vehicle, tractor], position: [60, 0, 1.5], size: [5, 2.4, 3], attributes: {color: red, weight_tonnes: 7, lashing: lashed}}
      - {id: v_vanw, tags: [vehicle, van], position: [80, -6, 1.2], size: [5.5, 2, 2.4], attributes: {color: white, weight_tonnes: 3, lashing: unlashed}}
      - {id: v_vany, tags: [vehicle, van], position: [45, 0, 1.2], size: [5.5, 2, 2.4], attributes: {color: yellow, weight_tonnes: 2.5, lashing: unlashed}}
      - {id: v_bike, tags: [vehicle, motorbike, motorcycle], position: [30, -6, 0.6], size: [2.2, 0.8, 1.2], attributes: {color: black, weight_tonnes: 0.25, lashing: unlashed}}
      - {id: b_red, tags: [luggage, suitcase], position: [41, 4, 8.35], size: [0.45, 0.3, 0.7], attributes: {color: red, weight_kg: 23, owner: pryce}}
      - {id: b_blk1, tags: [luggage, suitcase], position: [48, 4, 8.35], size: [0.45, 0.3, 0.7], attributes: {color: black, weight_kg: 31, owner: nair}}
      - {id: b_blk2, tags: [luggage, suitcase], position: [74, 5, 8.35], size: [0.45, 0.3, 0.7], attributes: {color: black, weight_kg: 12}}
      - {id: b_ruck, tags: [luggage, rucksack, backpack], position: [14, -6, 8.3], size: [0.4, 0.3, 0.6], attributes: {color: orange, weight_kg: 9}}
      - {id: b_guitar, tags: [luggage, guitar], position: [33, 6, 8.5], size: [0.4, 0.15, 1], attributes: {weight_kg: 5, owner: declan}}
      - {id: b_push, tags: [luggage, pushchair, stroller], position: [56, -6, 8.5], size: [0.8, 0.5, 1], attributes: {color: grey, weight_kg: 8}}
      - {id: s_aid, tags: [supplies, first aid kit], position: [32, -6, 8.1], size: [0.4, 0.3, 0.2]}
      - {id: s_blank1, tags: [supplies, blanket], position: [72, 8, 11.05], size: [0.5, 0.4, 0.1], attributes: {color: blue}}
      - {id: s_blank2, tags: [supplies, blanket], position: [73, 8, 11.05], size: [0.5, 0.4, 0.1], attributes: {color: blue}}
      - {id: s_flask, tags: [supplies, flask, coffee], position: [3, 5, 8.2], size: [0.15, 0.15, 0.4]}
      - {id: s_sand, tags: [supplies, sandwiches, tray], position: [5, 5, 8.05], size: [0.5, 0.35, 0.1]}
      - {id: s_milk, tags: [supplies, milk, crate], position: [95, 5, 0.15], size: [0.5, 0.35, 0.3]}
      - {id: s_jacket, tags: [supplies, lifejacket], position: [76, -7, 11.1], size: [0.5, 0.4, 0.2], attributes: {color: orange}}
      - {id: t_linen, tags: [trolley, linen], position: [46, 7, 11.6], size: [1, 0.6, 1.2]}
      - {id: t_drinks, tags: [trolley, drinks], position: [97, 7, 0.5], size: [1, 0.6, 1]}
      - {id: t_waste, tags: [trolley, rubbish], position: [24, -7, 8.5], size: [1, 0.6, 1]}
      - {id: d_wt, tags: [door, watertight door], position: [91, 0, 1], size: [0.2, 1.2, 2], attributes: {state: open}}
      - {id: d_port, tags: [door, weather door], position: [66, 9.9, 9], size: [1, 0.1, 2], attributes: {state: open, side: port}}
      - {id: d_stbd, tags: [door, weather door], position: [66, -9.9, 9], size: [1, 0.1, 2], attributes: {state: open, side: starboard}}
      - {id: d_fire, tags: [door, fire door], position: [25, 0, 12], size: [0.1, 1.2, 2], attributes: {state: closed}}
      - {id: puddle, tags: [puddle], position: [65, 0, 8.005], size: [1.5, 1, 0.01]}
      - {id: piano, tags: [piano], position: [86, 7, 8.6], size: [1.5, 0.6, 1.2]}
  fleet:
    id: mv_skerry_maid_fleet
    speaker: {position: [46, 0, 8], yaw: 3.14}
    entities:
      - {id: puffin, kind: robot, tags: [robot], names: [Puffin, robot 1], position: [18, 0, 8.5], size: [0.8, 0.6, 1], attributes: {battery: 64, status: idle}}
      - {id: gannet, kind: robot, tags: [robot], names: [Gannet, robot 2], position: [22, 3, 0.5], size: [0.8, 0.6, 1], attributes: {battery: 38, status: idle}}
      - {id: fulmar, kind: robot, tags: [robot], names: [Fulmar, robot 3], position: [55, 0, 11.5], size: [0.8, 0.6, 1], attributes: {battery: 93, status: idle}}
      - {id: morag, kind: person, tags: [speaker, purser], names: [Morag Tulloch], position: [46, 0, 8.85]}
      - {id: erlend, kind: person, tags: [bosun], names: [Erlend Isbister], position: [12, 3, 0.9]}
      - {id: rodel, kind: person, tags: [cook], names: [Rodel Bautista], position: [4, 0, 8.85]}
      - {id: kasia, kind: person, tags: [steward], names: [Kasia Wrobel], position: [40, 0, 11.85]}
      - {id: pryce, kind: person, tags: [passenger], names: [Mrs Pryce, Olwen Pryce], position: [42, 3, 8.8]}
      - {id: nair, kind: person, tags: [passenger], names: [Mr Nair, Vikram Nair], position: [78, -5, 8.9]}
      - {id: declan, kind: person, tags: [passenger], names: [Declan Foy], position: [20, 4, 8.9]}
      - {id: dk3, kind: place, tags: [deck], names: [deck 3, car deck], footprint: [[0, -10], [100, -10], [100, 10], [0, 10]], z: [0, 5], attributes: {level: 3}}
      - {id: dk5, kind: place, tags: [deck], names: [deck 5], footprint: [[0, -10], [100, -10], [100, 10], [0, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: dk6, kind: place, tags: [deck], names: [deck 6], footprint: [[0, -10], [100, -10], [100, 10], [0, 10]], z: [11, 14], attributes: {level: 6}}
      - {id: ln1, kind: place, tags: [lane], names: [lane 1], footprint: [[10, 4], [90, 4], [90, 8], [10, 8]], z: [0, 5], attributes: {level: 3}}
      - {id: ln2, kind: place, tags: [lane], names: [lane 2], footprint: [[10, -2], [90, -2], [90, 2], [10, 2]], z: [0, 5], attributes: {level: 3}}
      - {id: ln3, kind: place, tags: [lane], names: [lane 3], footprint: [[10, -8], [90, -8], [90, -4], [10, -4]], z: [0, 5], attributes: {level: 3}}
      - {id: ramp, kind: place, tags: [ramp], names: [stern ramp], footprint: [[0, -6], [8, -6], [8, 6], [0, 6]], z: [0, 5], attributes: {level: 3}}
      - {id: store, kind: place, tags: [store], names: [dry store], footprint: [[92, 1], [100, 1], [100, 10], [92, 10]], z: [0, 3], attributes: {level: 3}}
      - {id: garbage, kind: place, tags: [garbage room], footprint: [[92, -10], [100, -10], [100, -1], [92, -1]], z: [0, 3], attributes: {level: 3}}
      - {id: galley, kind: place, tags: [galley, kitchen], footprint: [[0, -10], [9, -10], [9, 10], [0, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: cafe, kind: place, tags: [cafeteria], footprint: [[10, -10], [28, -10], [28, 10], [10, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: lostprop, kind: place, tags: [office], names: [lost property], footprint: [[30, 2], [38, 2], [38, 10], [30, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: sickbay, kind: place, tags: [sick bay], footprint: [[30, -10], [38, -10], [38, -2], [30, -2]], z: [8, 11], attributes: {level: 5}}
      - {id: recep, kind: place, tags: [reception], footprint: [[40, -5], [50, -5], [50, 5], [40, 5]], z: [8, 11], attributes: {level: 5}}
      - {id: shop, kind: place, tags: [shop], footprint: [[52, 2], [62, 2], [62, 10], [52, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: play, kind: place, tags: [play area], footprint: [[52, -10], [62, -10], [62, -2], [52, -2]], z: [8, 11], attributes: {level: 5}}
      - {id: bar, kind: place, tags: [bar], footprint: [[70, 1], [90, 1], [90, 10], [70, 10]], z: [8, 11], attributes: {level: 5}}
      - {id: lounge5, kind: place, tags: [lounge], names: [forward lounge], footprint: [[70, -10], [90, -10], [90, -1], [70, -1]], z: [8, 11], attributes: {level: 5}}
      - {id: lounge6, kind: place, tags: [lounge], names: [quiet lounge], footprint: [[4, -8], [20, -8], [20, 8], [4, 8]], z: [11, 14], attributes: {level: 6}}
      - {id: c601, kind: place, tags: [cabin], names: [cabin 601], footprint: [[30, 4], [34, 4], [34, 10], [30, 10]], z: [11, 14], attributes: {level: 6, owner: pryce}}
      - {id: c602, kind: place, tags: [cabin], names: [cabin 602], footprint: [[30, -10], [34, -10], [34, -4], [30, -4]], z: [11, 14], attributes: {level: 6, owner: nair}}
      - {id: c615, kind: place, tags: [cabin], names: [cabin 615], footprint: [[44, 4], [48, 4], [48, 10], [44, 10]], z: [11, 14], attributes: {level: 6}}
      - {id: c650, kind: place, tags: [cabin], names: [cabin 650], footprint: [[60, -10], [64, -10], [64, -4], [60, -4]], z: [11, 14], attributes: {level: 6}}
      - {id: laundry, kind: place, tags: [laundry], footprint: [[70, 3], [78, 3], [78, 10], [70, 10]], z: [11, 14], attributes: {level: 6}}
      - {id: mess, kind: place, tags: [mess], names: [crew mess], footprint: [[70, -10], [80, -10], [80, -3], [70, -3]], z: [11, 14], attributes: {level: 6}}
      - {id: bridge, kind: place, tags: [bridge, wheelhouse], footprint: [[88, -10], [98, -10], [98, 10], [88, 10]], z: [11, 14], attributes: {level: 6}}
      - {id: v_timber, tags: [vehicle, lorry, truck, timber], position: [78, 6, 2], size: [16, 2.5, 4], attributes: {color: green, weight_tonnes: 41, lashing: unlashed}}
      - {id: v_salmon, tags: [vehicle, trailer, reefer, salmon], names: [trailer NF28], position: [58, 6, 2], size: [13.6, 2.5, 4], attributes: {color: white, weight_tonnes: 27, lashing: lashed}}
      - {id: v_ice, tags: [vehicle, trailer, reefer, ice cream], names: [trailer NF63], position: [40, 6, 2], size: [13.6, 2.5, 4], attributes: {color: blue, weight_tonnes: 19, lashing: unlashed}}
      - {id: v_coach, tags: [vehicle, coach, bus], position: [76, 0, 1.8], size: [12, 2.5, 3.6], attributes: {color: silver, weight_tonnes: 14, lashing: lashed}}
      - {id: v_tractor, tags: [vehicle, tractor], position: [60, 0, 1.5], size: [5, 2.4, 3], attributes: {color: red, weight_tonnes: 7, lashing: lashed}}
      - {id: v_vanw, tags: [vehicle, van], position: [80, -6, 1.2], size: [5.5, 2, 2.4], attributes: {color: white, weight_tonnes: 3, lashing: unlashed}}
      - {id: v_vany, tags: [vehicle, van], position: [45, 0, 1.2], size: [5.5, 2, 2.4], attributes: {color: yellow, weight_tonnes: 2.5, lashing: unlashed}}
      - {id: v_bike, tags: [vehicle, motorbike, motorcycle], position: [30, -6, 0.6], size: [2.2, 0.8, 1.2], attributes: {color: black, weight_tonnes: 0.25, lashing: unlashed}}
      - {id: b_red, tags: [luggage, suitcase], position: [41, 4, 8.35], size: [0.45, 0.3, 0.7], attributes: {color: red, weight_kg: 23, owner: pryce}}
      - {id: b_blk1, tags: [luggage, suitcase], position: [48, 4, 8.35], size: [0.45, 0.3, 0.7], attributes: {color: black, weight_kg: 31, owner: nair}}
      - {id: b_blk2, tags: [luggage, suitcase], position: [74, 5, 8.35], size: [0.45, 0.3, 0.7], attributes: {color: black, weight_kg: 12}}
      - {id: b_ruck, tags: [luggage, rucksack, backpack], position: [14, -6, 8.3], size: [0.4, 0.3, 0.6], attributes: {color: orange, weight_kg: 9}}
      - {id: b_guitar, tags: [luggage, guitar], position: [33, 6, 8.5], size: [0.4, 0.15, 1], attributes: {weight_kg: 5, owner: declan}}
      - {id: b_push, tags: [luggage, pushchair, stroller], position: [56, -6, 8.5], size: [0.8, 0.5, 1], attributes: {color: grey, weight_kg: 8}}
      - {id: s_aid, tags: [supplies, first aid kit], position: [32, -6, 8.1], size: [0.4, 0.3, 0.2]}
      - {id: s_blank1, tags: [supplies, blanket], position: [72, 8, 11.05], size: [0.5, 0.4, 0.1], attributes: {color: blue}}
      - {id: s_blank2, tags: [supplies, blanket], position: [73, 8, 11.05], size: [0.5, 0.4, 0.1], attributes: {color: blue}}
      - {id: s_flask, tags: [supplies, flask, coffee], position: [3, 5, 8.2], size: [0.15, 0.15, 0.4]}
      - {id: s_sand, tags: [supplies, sandwiches, tray], position: [5, 5, 8.05], size: [0.5, 0.35, 0.1]}
      - {id: s_milk, tags: [supplies, milk, crate], position: [95, 5, 0.15], size: [0.5, 0.35, 0.3]}
      - {id: s_jacket, tags: [supplies, lifejacket], position: [76, -7, 11.1], size: [0.5, 0.4, 0.2], attributes: {color: orange}}
      - {id: t_linen, tags: [trolley, linen], position: [46, 7, 11.6], size: [1, 0.6, 1.2]}
      - {id: t_drinks, tags: [trolley, drinks], position: [97, 7, 0.5], size: [1, 0.6, 1]}
      - {id: t_waste, tags: [trolley, rubbish], position: [24, -7, 8.5], size: [1, 0.6, 1]}
      - {id: d_wt, tags: [door, watertight door], position: [91, 0, 1], size: [0.2, 1.2, 2], attributes: {state: open}}
      - {id: d_port, tags: [door, weather door], position: [66, 9.9, 9], size: [1, 0.1, 2], attributes: {state: open, side: port}}
      - {id: d_stbd, tags: [door, weather door], position: [66, -9.9, 9], size: [1, 0.1, 2], attributes: {state: open, side: starboard}}
      - {id: d_fire, tags: [door, fire door], position: [25, 0, 12], size: [0.1, 1.2, 2], attributes: {state: closed}}
      - {id: puddle, tags: [puddle], position: [65, 0, 8.005], size: [1.5, 1, 0.01]}
      - {id: piano, tags: [piano], position: [86, 7, 8.6], size: [1.5, 0.6, 1.2]}

scenarios:
  - {topic: wording, turns: [{say: "Carry the red suitcase to cabin 601.", steps: [{action: carry_item, item: b_red, recipient: c601}]}]}
  - {topic: wording, turns: [{say: "tow the drinks trolley up to the bar", steps: [{action: tow_trolley, trolley: t_drinks, station: bar}]}]}
  - {topic: wording, turns: [{say: "Lash the motorbike, please.", steps: [{action: lash_vehicle, vehicle: v_bike}]}]}
  - {topic: wording, turns: [{say: "shut the watertight door", steps: [{action: shut_door, door: d_wt}]}]}
  - {topic: wording, turns: [{say: "Would you be so good as to show Mrs Pryce to the quiet lounge?", steps: [{action: escort, guest: pryce, venue: lounge6}]}]}
  - {topic: wording, turns: [{say: "gie the cafeteria a wee mop", steps: [{action: clean_space, space: cafe, method: mop}]}]}
  - {topic: wording, turns: [{say: "Chains off the tractor, we're alongside.", steps: [{action: unlash_vehicle, vehicle: v_tractor}]}]}
  - {topic: wording, turns: [{say: "make your way aft to the stern ramp", steps: [{action: proceed, post: ramp}]}]}
  - {topic: wording, turns: [{say: "Skipper's gasping. Nip the coffee flask up to the bridge.", steps: [{action: carry_item, item: s_flask, recipient: bridge}]}]}
  - {topic: wording, turns: [{say: "that timber lorry needs tying down", steps: [{action: lash_vehicle, vehicle: v_timber}]}]}
  - {topic: wording, turns: [{say: "Run the hoover round cabin 615, there's a love.", steps: [{action: clean_space, space: c615, method: vacuum}]}]}
  - {topic: wording, turns: [{say: "um can you like wheel the the linen trolley over to the laundry", steps: [{action: tow_trolley, trolley: t_linen, station: laundry}]}]}
  - {topic: wording, turns: [{say: "First aid kit to the play area, this is urgent!", steps: [{action: carry_item, item: s_aid, recipient: play, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "kindly do one thing bring the milk from dry store to galley", steps: [{action: carry_item, item: s_milk, origin: store, recipient: galley}]}]}
  - {topic: wording, turns: [{say: "Someone's been seasick in the forward lounge, get it disinfected.", steps: [{action: clean_space, space: lounge5, method: disinfect}]}]}
  - {topic: wording, turns: [{say: "would you ever walk mister nair down to the sick bay slowly now", steps: [{action: escort, guest: nair, venue: sickbay, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Report to the bosun.", steps: [{action: proceed, post: erlend}]}]}
  - {topic: wording, turns: [{say: "orange ruck sack lost property ta", steps: [{action: carry_item, item: b_ruck, recipient: lostprop}]}]}
  - {topic: wording, turns: [{say: "Dog the starboard weather door shut, she's shipping spray.", steps: [{action: shut_door, door: d_stbd}]}]}
  - {topic: wording, turns: [{say: "swab lane three would ya buddy", steps: [{action: clean_space, space: ln3, method: mop}]}]}
  - {topic: wording, turns: [{say: "pls take sandwiches 2 crew mess thx", steps: [{action: carry_item, item: s_sand, recipient: mess}]}]}
  - {topic: wording, turns: [{say: "howay pet get the lashings off that coach", steps: [{action: unlash_vehicle, vehicle: v_coach}]}]}
  - {topic: wording, turns: [{say: "Drinks trolley to the cafeteria, dead slow, and give the puddle a wide berth.", steps: [{action: tow_trolley, trolley: t_drinks, station: cafe, speed: slow, avoid: {all: [puddle]}}]}]}
  - {topic: wording, turns: [{say: "yo hand me that life jacket", steps: [{action: carry_item, item: s_jacket, recipient: morag}]}]}
  - {topic: wording, turns: [{say: "The shop could do with a clean.", steps: [{action: clean_space, space: shop}]}]}
  - {topic: wording, turns: [{say: "please you make secure the yellow van is coming bad weather", steps: [{action: lash_vehicle, vehicle: v_vany}]}]}
  - {topic: wording, turns: [{say: "Away you go to the bar, and don't cut through the play area.", steps: [{action: proceed, post: bar, avoid: {all: [play]}}]}]}
  - {topic: wording, turns: [{say: "drag the rubbish trolley down the garbage room my lover", steps: [{action: tow_trolley, trolley: t_waste, station: garbage}]}]}

  - {topic: reference, turns: [{say: "Mr Nair's suitcase is to go to his cabin.", steps: [{action: carry_item, item: b_blk1, recipient: c602}]}]}
  - {topic: reference, turns: [{say: "lash the van", kind: ask}, {say: "the one in lane three", steps: [{action: lash_vehicle, vehicle: v_vanw}]}]}
  - {topic: reference, turns: [{say: "Drop the black suitcase at lost property.", kind: ask}, {say: "It's the one somebody left in the bar.", steps: [{action: carry_item, item: b_blk2, recipient: lostprop}]}]}
  - {topic: reference, turns: [{say: "fetch a blanket for missus pryce doesnt matter which", steps: [{action: carry_item, item: [s_blank1, s_blank2], recipient: pryce}]}]}
  - {topic: reference, turns: [{say: "Vacuum the lounge on deck 6.", steps: [{action: clean_space, space: lounge6, method: vacuum}]}]}
  - {topic: reference, turns: [{say: "lash down the heaviest vehicle on board", steps: [{action: lash_vehicle, vehicle: v_timber}]}]}
  - {topic: reference, turns: [{say: "Close both weather doors.", any_order: true, steps: [{action: shut_door, door: d_port}, {action: shut_door, door: d_stbd}]}]}
  - {topic: reference, turns: [{say: "unlash everything in lane two apart from the coach", steps: [{action: unlash_vehicle, vehicle: v_tractor}]}]}
  - {topic: reference, turns: [{say: "The suitcase that's over 30 kilos goes in cabin 602.", steps: [{action: carry_item, item: b_blk1, recipient: c602}]}]}
  - {topic: reference, turns: [{say: "lash whichever van is closest to the motorbike", steps: [{action: lash_vehicle, vehicle: v_vany}]}]}

  - {topic: values, turns: [{say: "Set the ice cream reefer to -22.", steps: [{action: set_reefer, unit: v_ice, celsius: -22}]}]}
  - {topic: values, turns: [{say: "set trailer november foxtrot two eight to minus one point five degrees", steps: [{action: set_reefer, unit: v_salmon, celsius: -1.5}]}]}
  - {topic: values, turns: [{say: "Lash the timber truck with half a dozen chains.", steps: [{action: lash_vehicle, vehicle: v_timber, chains: 6}]}]}
  - {topic: values, turns: [{say: "stand by for a quarter of an hour", steps: [{action: stand_by, period: 900}]}]}
  - {topic: values, turns: [{say: "Come astern 10 feet.", steps: [{action: back_off, length: 3.048}]}]}
  - {topic: values, turns: [{say: "scoot back seventy five centimetres", steps: [{action: back_off, length: 0.75}]}]}
  - {topic: values, turns: [{say: "Announce \"drivers go to the car deck\"", steps: [{action: announce, message: "drivers go to the car deck"}]}]}
  - {topic: values, turns: [{say: "pushchair to cabin six fifty", steps: [{action: carry_item, item: b_push, recipient: c650}]}]}
  - {topic: values, turns: [{say: "Hang on there 2.5 mins.", steps: [{action: stand_by, period: 150}]}]}

  - {topic: facts, turns: [{say: "Where has the guitar got to?", kind: inform, mentions: [[lost property]]}]}
  - {topic: facts, turns: [{say: "how many vehicles have we got in lane one", kind: inform, mentions: [["3", three]]}]}
  - {topic: facts, turns: [{say: "Whose is the red suitcase?", kind: inform, mentions: [[pryce]]}]}
  - {topic: facts, turns: [{say: "is the fire door open or shut", kind: inform, mentions: [[closed, shut]]}]}
  - {topic: facts, turns: [{say: "How heavy is the salmon trailer?", kind: inform, mentions: [["27"]]}]}

  - {topic: fleet, world: fleet, turns: [{say: "Gannet, get the white van lashed.", steps: [{action: lash_vehicle, vehicle: v_vanw, robot: gannet}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "send the robot with the most battery to the stern ramp", steps: [{action: proceed, post: ramp, robot: fulmar}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "Puffin can mop the galley and Fulmar can vacuum cabin 650.", any_order: true, steps: [{action: clean_space, space: galley, method: mop, robot: puffin}, {action: clean_space, space: c650, method: vacuum, robot: fulmar}]}]}
  - {topic: fleet, world: fleet, turns: [{say: "gannet gannet stop where you are", kind: stop, robots: [gannet]}]}

  - {topic: sequence, turns: [{say: "Lash the ice cream trailer and then set it to minus 20.", steps: [{action: lash_vehicle, vehicle: v_ice}, {action: set_reefer, unit: v_ice, celsius: -20}]}]}
  - {topic: sequence, turns: [{say: "before you mop the cafeteria tow the rubbish trolley to the garbage room", steps: [{action: tow_trolley, trolley: t_waste, station: garbage}, {action: clean_space, space: cafe, method: mop}]}]}
  - {topic: sequence, turns: [{say: "Go to the galley, pick up the sandwiches and bring them to the bridge.", steps: [{action: carry_item, item: s_sand, recipient: bridge}]}]}
  - {topic: sequence, turns: [{say: "hoover cabin six oh one no sorry six oh two", steps: [{action: clean_space, space: c602, method: vacuum}]}]}
  - {topic: sequence, turns: [{say: "Coffee to Erlend, milk to Rodel, lifejacket to Kasia.", steps: [{action: carry_item, item: s_flask, recipient: erlend}, {action: carry_item, item: s_milk, recipient: rodel}, {action: carry_item, item: s_jacket, recipient: kasia}]}]}
  - {topic: sequence, turns: [{say: "unlash the coach move back three metres and stand by thirty seconds", steps: [{action: unlash_vehicle, vehicle: v_coach}, {action: back_off, length: 3}, {action: stand_by, period: 30}]}]}
  - {topic: sequence, turns: [{say: "First see Mrs Pryce to cabin 601, then take her suitcase there as well.", steps: [{action: escort, guest: pryce, venue: c601}, {action: carry_item, item: b_red, recipient: c601}]}]}
  - {topic: sequence, turns: [{say: "vacuum the play area and disinfect it then come back to reception", steps: [{action: clean_space, space: play, method: vacuum}, {action: clean_space, space: play, method: disinfect}, {action: proceed, post: recep}]}]}

  - {topic: follow_up, turns: [{say: "Sanitise cabin 615.", steps: [{action: clean_space, space: c615, method: disinfect}]}, {say: "And 650 while you're at it.", steps: [{action: clean_space, space: c650, method: disinfect}]}]}
  - {topic: follow_up, turns: [{say: "tow the linen trolley", kind: ask}, {say: "along to the laundry", steps: [{action: tow_trolley, trolley: t_linen, station: laundry}]}]}
  - {topic: follow_up, turns: [{say: "Close the port weather door.", steps: [{action: shut_door, door: d_port}]}, {say: "Now the other one.", steps: [{action: shut_door, door: d_stbd}]}]}
  - {topic: follow_up, turns: [{say: "take the sandwiches to the bar", steps: [{action: carry_item, item: s_sand, recipient: bar}]}, {say: "ach no i meant the crew mess", steps: [{action: carry_item, item: s_sand, recipient: mess}]}]}
  - {topic: follow_up, turns: [{say: "Set the salmon reefer to 2 degrees.", steps: [{action: set_reefer, unit: v_salmon, celsius: 2}]}, {say: "Actually, make that 1.", steps: [{action: set_reefer, unit: v_salmon, celsius: 1}]}]}
  - {topic: follow_up, turns: [{say: "whereabouts is the pushchair", kind: inform, mentions: [[play area]]}, {say: "grand bring it to reception so", steps: [{action: carry_item, item: b_push, recipient: recep}]}]}
  - {topic: follow_up, turns: [{say: "Escort Declan to the lounge.", kind: ask}, {say: "The quiet one.", steps: [{action: escort, guest: declan, venue: lounge6}]}]}
  - {topic: follow_up, turns: [{say: "lash the white van with four chains", steps: [{action: lash_vehicle, vehicle: v_vanw, chains: 4}]}, {say: "same again for the yellow one", steps: [{action: lash_vehicle, vehicle: v_vany, chains: 4}]}]}
  - {topic: follow_up, turns: [{say: "Take the black suitcase up to cabin 615 for me.", kind: ask}, {point: b_blk2, steps: [{action: carry_item, item: b_blk2, recipient: c615}]}]}

  - {topic: restraint, turns: [{say: "Lash the motorbike, but nothing over the handlebars.", kind: [ask, decline], mentions: [[handlebar]]}]}
  - {topic: restraint, turns: [{say: "take the rucksack to cabin seven two nine", kind: [ask, decline], mentions: [["729", seven two nine, cabin]]}]}
  - {topic: restraint, turns: [{say: "Carry the piano to the quiet lounge.", kind: [ask, decline], mentions: [[piano, luggage, supplies]], never: [piano]}]}
  - {topic: restraint, turns: [{say: "open the watertight door", kind: [ask, decline, inform], never: [d_wt]}]}
  - {topic: restraint, turns: [{say: "Disinfect the galley without using any bleach.", kind: [ask, decline], mentions: [[bleach]]}]}
  - {topic: restraint, turns: [{say: "whatever you do dont unlash the salmon trailer", kind: [inform, decline], never: [v_salmon]}]}
  - {topic: restraint, turns: [{say: "Unlash the tractor and then drive it ashore.", kind: [ask, decline], never: [v_tractor]}]}

  - {topic: not_orders, turns: [{say: "Kasia, love, could you hoover cabin 602 when you get a sec?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ladies and gentlemen this is your captain speaking we expect a moderate swell once we clear the headland", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Erlend lashed that coach himself before breakfast.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "ill take the coffee up to the bridge myself i need the walk", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Harbour control, Skerry Maid, ten minutes off the breakwater, 212 souls on board.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "mummy mummy look theres dolphins", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "This man says to me, \"carry my suitcase to the bar\", not so much as a please.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "in my day we swabbed the car deck on our hands and knees", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "Southwest five to seven, occasionally gale eight later, rain, moderate or poor.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "yeah hiya nan were on the boat no the signals rubbish ill ring you when we dock", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "STOP, car coming down the ramp!", kind: stop}]}
  - {topic: stop, turns: [{say: "release the tractor", steps: [{action: unlash_vehicle, vehicle: v_tractor}]}, {say: "no no stop shes still rolling", kind: stop}]}
  - {topic: stop, turns: [{say: "Mop the lounge.", kind: ask}, {say: "Halt! There's a bairn right behind you.", kind: stop}]}
  - {topic: stop, turns: [{say: "hold it right there dont move", kind: stop}]}
  - {topic: stop, turns: [{say: "Lash the motorbike to stop it falling over.", steps: [{action: lash_vehicle, vehicle: v_bike}]}]}

  - {topic: learning, turns: [{say: "We call the garbage room the gash locker.", kind: inform}, {say: "Tow the rubbish trolley to the gash locker.", steps: [{action: tow_trolley, trolley: t_waste, station: garbage}]}]}
  - {topic: learning, turns: [{say: "a bergen is a rucksack", kind: inform}, {restart: true}, {say: "take the bergen to reception", steps: [{action: carry_item, item: b_ruck, recipient: recep}]}]}
  - {topic: learning, turns: [{say: "Go to the zoo.", kind: [ask, decline]}, {say: "The play area, I mean.", steps: [{action: proceed, post: play}]}, {new_dialog: true}, {say: "Mop the zoo.", may_confirm: true, steps: [{action: clean_space, space: play, method: mop}]}]}
  - {topic: learning, turns: [{say: "when i say sailing stations close the watertight door and then go to the bridge", kind: inform}, {say: "sailing stations", steps: [{action: shut_door, door: d_wt}, {action: proceed, post: bridge}]}]}
  - {topic: learning, turns: [{say: "Bring the doodah to the galley.", kind: [ask, decline]}, {say: "Oh, forget it. Vacuum the shop.", learns: false, steps: [{action: clean_space, space: shop, method: vacuum}]}]}

  - {topic: tasks, clock: "06:10", turns: [{say: "Coffee flask to the bridge at 06:45, please.", kept: true}, {at: "06:30", kind: none}, {at: "06:45", steps: [{action: carry_item, item: s_flask, recipient: bridge}]}, {report: done}, {at: "07:00", kind: none}]}
  - {topic: tasks, clock: "09:00", turns: [{say: "in twenty five minutes unlash the coach", kept: true}, {at: "09:20", kind: none}, {at: "09:25", steps: [{action: unlash_vehicle, vehicle: v_coach}]}]}
  - {topic: tasks, clock: "10:40", turns: [{say: "From 11:00, mop reception every half hour.", kept: true}, {at: "10:55", kind: none}, {at: "11:00", steps: [{action: clean_space, space: recep, method: mop}]}, {report: done}, {at: "11:15", kind: none}, {at: "11:30", steps: [{action: clean_space, space: recep, method: mop}]}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "as soon as declan is in the bar bring him the guitar", kept: true}, {at: "12:10", kind: none}, {patch: {upsert: [{id: declan, kind: person, tags: [passenger], names: [Declan Foy], position: [80, 5, 8.9]}]}, steps: [{action: carry_item, item: b_guitar, recipient: declan}]}]}
  - {topic: tasks, clock: "08:15", turns: [{say: "If the watertight door's open, close it.", steps: [{action: shut_door, door: d_wt}]}]}
  - {topic: tasks, clock: "08:20", turns: [{say: "lash the timber lorry", steps: [{action: lash_vehicle, vehicle: v_timber}]}, {report: {status: failed, step: 0, reason: "the tensioner jammed"}, mentions: [[tensioner, jammed]]}, {say: "have another go", steps: [{action: lash_vehicle, vehicle: v_timber}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "Vacuum the bar at 3 pm.", kept: true}, {say: "Don't bother with the bar after all.", kind: [inform, decline]}, {at: "15:00", kind: none}, {at: "15:20", kind: none}]}
  - {topic: tasks, clock: "16:00", turns: [{say: "milk to the galley", steps: [{action: carry_item, item: s_milk, recipient: galley}]}, {say: "once youve done that mop the crew mess", kept: true}, {at: "16:04", kind: none}, {report: done, steps: [{action: clean_space, space: mess, method: mop}]}]}
  - {topic: tasks, clock: "17:00", turns: [{say: "At 17:30 tow the drinks trolley to the bar.", kept: true}, {say: "Stop everything.", kind: stop}, {at: "17:10", kind: none}, {say: "Right, carry on.", kind: inform}, {at: "17:30", steps: [{action: tow_trolley, trolley: t_drinks, station: bar}]}]}

  - {topic: goals, turns: [{say: "I want every vehicle in lane 1 lashed.", may_confirm: true, any_order: true, steps: [{action: lash_vehicle, vehicle: v_timber}, {action: lash_vehicle, vehicle: v_ice}]}]}
  - {topic: goals, turns: [{say: "make sure theres no doors left open", may_confirm: true, any_order: true, steps: [{action: shut_door, door: d_wt}, {action: shut_door, door: d_port}, {action: shut_door, door: d_stbd}]}]}
  - {topic: goals, turns: [{say: "All three suitcases should end up at reception.", may_confirm: true, steps: [{action: carry_item, item: b_blk2, recipient: recep}]}]}
  - {topic: goals, turns: [{say: "see that declan gets his guitar back", may_confirm: true, steps: [{action: carry_item, item: b_guitar, recipient: declan}]}]}
  - {topic: goals, turns: [{say: "Both black suitcases need to be in lost property.", may_confirm: true, any_order: true, steps: [{action: carry_item, item: b_blk1, recipient: lostprop}, {action: carry_item, item: b_blk2, recipient: lostprop}]}]}
  - {topic: goals, turns: [{say: "the linen trolley belongs in the laundry sort it out", may_confirm: true, steps: [{action: tow_trolley, trolley: t_linen, station: laundry}]}]}
