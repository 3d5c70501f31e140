# A working day at a city-centre department store. Model-written.
skills:
  deliver:
    says: ["take {item} to {dest}", "bring {item} from {source} to {dest}"]
    roles:
      item: {kinds: [object], tags: [garment, goods, parcel, basket, umbrella]}
      dest: [place, person, object]
      source: [place, object]
      priority: {one_of: {urgent: [urgent, top priority], low: [low priority, no rush]}}
    optional: [source, priority]
    effect: {moves: item, to: dest}
    needs: {clear: item}
  tow:
    says: ["tow {trolley} to {dest}", "move {trolley} to {dest}"]
    roles:
      trolley: {kinds: [object], tags: [rail, cage]}
      dest: [place]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {moves: trolley, to: dest}
  go_to:
    says: ["go to {spot}"]
    roles:
      spot: [place, person]
      speed: {one_of: [slow, fast]}
      avoid: {kinds: [place, object], many: true}
    optional: [speed, avoid]
    effect: {goes: spot}
  escort:
    says: ["escort {guest} to {dest}", "show {guest} to {dest}"]
    roles:
      guest: [person]
      dest: [place]
      speed: {one_of: [slow, fast]}
    optional: [speed]
    effect: {moves: guest, to: dest}
  steam:
    says: ["steam {garment}"]
    roles:
      garment: {kinds: [object], tags: [garment], where: {finish: creased}}
    effect: {sets: {garment: {finish: smooth}}}
  gift_wrap:
    says: ["gift wrap {gift}", "wrap {gift} in {paper} paper"]
    roles:
      gift: {kinds: [object], tags: [goods, garment]}
      paper: {one_of: [gold, silver, striped]}
    optional: [paper]
  mark_down:
    says: ["mark {item} down by {discount} percent"]
    roles:
      item: {kinds: [object], tags: [goods, garment]}
      discount: [number]
  stock_count:
    says: ["count the stock in {area}", "do a stocktake of {area}"]
    roles:
      area: {kinds: [place], tags: [department, stockroom]}
  mop:
    says: ["mop {area}"]
    roles:
      area: [place]
    effect: {sets: {area: {condition: clean}}}
  lock:
    says: ["lock {cabinet}"]
    roles:
      cabinet: {kinds: [object], tags: [cabinet], where: {state: unlocked}}
    effect: {sets: {cabinet: {state: locked}}}
  unlock:
    says: ["unlock {cabinet}"]
    roles:
      cabinet: {kinds: [object], tags: [cabinet], where: {state: locked}}
    effect: {sets: {cabinet: {state: unlocked}}}
  announce:
    says: ["announce {message}", "make an announcement saying {message}"]
    roles:
      message: [text]
  wait:
    says: ["wait for {time}"]
    roles:
      time: [duration]
  move_back:
    says: ["move back {gap}"]
    roles:
      gap: [distance]

worlds:
  store:
    id: aldous_and_finch
    robot: {position: [12, 6, 5], yaw: 0, holding: null}
    speaker: {position: [10, 6, 5], yaw: 0}
    entities:
      - {id: robot, kind: robot, tags: [robot], names: [Percy], position: [12, 6, 5.6], size: [0.6, 0.6, 1.2], attributes: {battery: 68}}
      - {id: carmel, kind: person, tags: [speaker, floor manager], names: [Carmel Doyle], position: [10, 6, 5.85]}
      - {id: priya, kind: person, tags: [sales assistant], names: [Priya Nair], position: [6, 6, 0.85]}
      - {id: josh, kind: person, tags: [porter], names: [Josh Adeyemi], position: [8, 8, -3.1]}
      - {id: lena, kind: person, tags: [tailor], names: [Lena Wojcik], position: [36, 14, 5.85]}
      - {id: whit, kind: person, tags: [customer], names: [Mrs Whitlock], position: [14, 8, 5.8]}
      - {id: okafor, kind: person, tags: [customer], names: [Mr Okafor], position: [26, 5, 0.9]}
      - {id: stock, kind: place, tags: [stockroom], footprint: [[0, 0], [20, 0], [20, 18], [0, 18]], z: [-4, -0.2], attributes: {floor: -1}}
      - {id: loading, kind: place, tags: [bay], names: [loading bay, goods in], footprint: [[21, 0], [40, 0], [40, 18], [21, 18]], z: [-4, -0.2], attributes: {floor: -1}}
      - {id: beauty, kind: place, tags: [department], names: [beauty, beauty hall], footprint: [[0, 0], [18, 0], [18, 10], [0, 10]], z: [0, 4.5], attributes: {floor: 0, condition: clean}}
      - {id: entrance, kind: place, tags: [entrance], names: [main entrance], footprint: [[19, 0], [30, 0], [30, 10], [19, 10]], z: [0, 4.5], attributes: {floor: 0, condition: dirty}}
      - {id: collect, kind: place, tags: [counter], names: [click and collect], footprint: [[31, 0], [40, 0], [40, 10], [31, 10]], z: [0, 4.5], attributes: {floor: 0}}
      - {id: service, kind: place, tags: [counter], names: [customer services], footprint: [[31, 11], [40, 11], [40, 18], [31, 18]], z: [0, 4.5], attributes: {floor: 0}}
      - {id: wc0, kind: place, tags: [toilets], footprint: [[0, 12], [6, 12], [6, 18], [0, 18]], z: [0, 4.5], attributes: {floor: 0, condition: clean}}
      - {id: women, kind: place, tags: [department], names: [womenswear], footprint: [[0, 0], [20, 0], [20, 10], [0, 10]], z: [5, 9.5], attributes: {floor: 1, condition: clean}}
      - {id: men, kind: place, tags: [department], names: [menswear], footprint: [[21, 0], [40, 0], [40, 10], [21, 10]], z: [5, 9.5], attributes: {floor: 1, condition: clean}}
      - {id: fit1, kind: place, tags: [fitting room], names: [fitting room 1], footprint: [[0, 12], [3, 12], [3, 15], [0, 15]], z: [5, 9.5], attributes: {floor: 1}}
      - {id: fit2, kind: place, tags: [fitting room], names: [fitting room 2], footprint: [[4, 12], [7, 12], [7, 15], [4, 15]], z: [5, 9.5], attributes: {floor: 1}}
      - {id: alter, kind: place, tags: [workroom], names: [alterations], footprint: [[32, 11], [40, 11], [40, 18], [32, 18]], z: [5, 9.5], attributes: {floor: 1}}
      - {id: home, kind: place, tags: [department], names: [homeware], footprint: [[0, 0], [20, 0], [20, 10], [0, 10]], z: [10, 14], attributes: {floor: 2, condition: clean}}
      - {id: toys, kind: place, tags: [department], names: [toys, toy department], footprint: [[21, 0], [40, 0], [40, 10], [21, 10]], z: [10, 14], attributes: {floor: 2, condition: clean}}
      - {id: cafe, kind: place, tags: [cafe], footprint: [[21, 11], [40, 11], [40, 18], [21, 18]], z: [10, 14], attributes: {floor: 2, condition: dirty}}
      - {id: wc2, kind: place, tags: [toilets], footprint: [[0, 12], [6, 12], [6, 18], [0, 18]], z: [10, 14], attributes: {floor: 2, condition: clean}}
      - {id: dr10, tags: [garment, dress], position: [3, 3, 6], size: [0.5, 0.1, 1.1], attributes: {color: red, size: 10, price: 89, finish: smooth}}
      - {id: dr14, tags: [garment, dress], position: [3, 4, -3], size: [0.5, 0.1, 1.1], attributes: {color: red, size: 14, price: 89, finish: creased}}
      - {id: drgreen, tags: [garment, dress], position: [5, 13, 6], size: [0.5, 0.1, 1.1], attributes: {color: green, size: 12, price: 165, material: silk, finish: creased}}
      - {id: blouse, tags: [garment, blouse], position: [6, 14, 6], size: [0.5, 0.1, 0.7], attributes: {color: white, price: 42, finish: smooth}}
      - {id: coat, tags: [garment, coat], position: [16, 3, 6], size: [0.6, 0.2, 1.2], attributes: {color: beige, price: 240, material: wool, finish: smooth}}
      - {id: suit, tags: [garment, suit], position: [34, 16, 6], size: [0.6, 0.15, 1.1], attributes: {color: navy, price: 320, finish: creased, owner: okafor}}
      - {id: shirt, tags: [garment, shirt], position: [25, 4, 6], size: [0.5, 0.1, 0.8], attributes: {color: blue, price: 55, material: linen, finish: creased}}
      - {id: scarf, tags: [garment, scarf], position: [18, 8, 6], size: [0.3, 0.1, 0.4], attributes: {color: pink, price: 35, material: cashmere, finish: smooth}}
      - {id: perfume, tags: [goods, perfume], position: [4, 4, 1], size: [0.08, 0.05, 0.14], attributes: {price: 96}}
      - {id: table, tags: [table, display table], position: [10, 5, 10.4], size: [2, 1, 0.8]}
      - {id: vase_s, tags: [goods, vase], position: [9.5, 5, 10.9], size: [0.1, 0.1, 0.2], attributes: {color: white, price: 18, material: ceramic}}
      - {id: vase_l, tags: [goods, vase], position: [15, 2, 10.35], size: [0.3, 0.3, 0.7], attributes: {color: blue, price: 120, material: glass}}
      - {id: teapot, tags: [goods, teapot], position: [10.5, 5, 10.9], size: [0.25, 0.15, 0.2], attributes: {color: yellow, price: 28}}
      - {id: toaster, tags: [goods, toaster], position: [35, 14, 0.1], size: [0.3, 0.2, 0.2], attributes: {price: 49, damaged: true}}
      - {id: duvet, tags: [goods, duvet], position: [12, 12, -3.8], size: [0.6, 0.5, 0.4], attributes: {price: 75}}
      - {id: teddy, tags: [goods, teddy bear], position: [26, 14, 10.2], size: [0.3, 0.25, 0.4], attributes: {color: brown, price: 22}}
      - {id: train, tags: [goods, train set], position: [30, 4, 10.1], size: [0.6, 0.4, 0.2], attributes: {price: 64}}
      - {id: box, tags: [box, container], names: [lost property box], position: [38, 16, 0.25], size: [0.9, 0.6, 0.5]}
      - {id: brolly, tags: [umbrella], position: [22, 2, 0.04], size: [0.7, 0.08, 0.08], attributes: {color: black}}
      - {id: o4417, tags: [parcel], names: [order 4417], position: [15, 3, -3.85], size: [0.4, 0.3, 0.3], attributes: {owner: whit}}
      - {id: o4470, tags: [parcel], names: [order 4470], position: [16, 3, -3.85], size: [0.4, 0.3, 0.3]}
      - {id: o5208, tags: [parcel], names: [order 5208], position: [34, 4, 0.15], size: [0.4, 0.3, 0.3]}
      - {id: bk1, tags: [basket], position: [28, 2, 0.12], size: [0.45, 0.3, 0.25], attributes: {state: empty}}
      - {id: bk2, tags: [basket], position: [29, 2, 0.12], size: [0.45, 0.3, 0.25], attributes: {state: empty}}
      - {id: salerail, tags: [rail], names: [sale rail], position: [6, 15, -3.2], size: [1.5, 0.5, 1.6]}
      - {id: retrail, tags: [rail], names: [returns rail], position: [33, 16, 0.8], size: [1.5, 0.5, 1.6]}
      - {id: cagefull, tags: [cage, roll cage], position: [25, 6, -3.1], size: [0.8, 0.7, 1.8], attributes: {state: full}}
      - {id: cageempty, tags: [cage, roll cage], position: [36, 7, 10.9], size: [0.8, 0.7, 1.8], attributes: {state: empty}}
      - {id: cabjew, tags: [cabinet], names: [jewellery cabinet], position: [15, 8, 0.6], size: [1.5, 0.6, 1.2], attributes: {state: unlocked}}
      - {id: cabwatch, tags: [cabinet], names: [watch cabinet], position: [38, 2, 5.6], size: [1.5, 0.6, 1.2], attributes: {state: locked}}
      - {id: cabknife, tags: [cabinet], names: [knife cabinet], position: [2, 8, 10.6], size: [1.5, 0.6, 1.2], attributes: {state: unlocked}}
      - {id: mannequin, tags: [mannequin], position: [8, 2, 5.9], size: [0.5, 0.4, 1.8]}
      - {id: escalator, tags: [escalator], position: [20, 14, 2], size: [8, 1.5, 4]}
      - {id: van, tags: [van], position: [60, 30, -2.8], size: [5.5, 2, 2.4]}
  sale_fleet:
    id: aldous_and_finch_sale
    speaker: {position: [25, 5, 0], yaw: 0}
    entities:
      - {id: mabel, kind: robot, tags: [robot], names: [Mabel, runner 1], position: [5, 5, -3.4], size: [0.6, 0.6, 1.2], attributes: {battery: 47, status: idle}}
      - {id: alfie, kind: robot, tags: [robot], names: [Alfie, runner 2], position: [8, 5, 5.6], size: [0.6, 0.6, 1.2], attributes: {battery: 91, status: idle}}
      - {id: dot, kind: robot, tags: [robot], names: [Dot, runner 3], position: [30, 6, 10.6], size: [0.6, 0.6, 1.2], attributes: {battery: 22, status: idle}}
      - {id: farid, kind: person, tags: [speaker, duty manager], names: [Farid Mansour], position: [25, 5, 0.9]}
      - {id: stock, kind: place, tags: [stockroom], footprint: [[0, 0], [20, 0], [20, 18], [0, 18]], z: [-4, -0.2], attributes: {floor: -1}}
      - {id: entrance, kind: place, tags: [entrance], names: [main entrance], footprint: [[19, 0], [30, 0], [30, 10], [19, 10]], z: [0, 4.5], attributes: {floor: 0}}
      - {id: collect, kind: place, tags: [counter], names: [click and collect], footprint: [[31, 0], [40, 0], [40, 10], [31, 10]], z: [0, 4.5], attributes: {floor: 0}}
      - {id: women, kind: place, tags: [department], names: [womenswear], footprint: [[0, 0], [20, 0], [20, 10], [0, 10]], z: [5, 9.5], attributes: {floor: 1}}
      - {id: toys, kind: place, tags: [department], names: [toys, toy department], footprint: [[21, 0], [40, 0], [40, 10], [21, 10]], z: [10, 14], attributes: {floor: 2}}
      - {id: cafe, kind: place, tags: [cafe], footprint: [[21, 11], [40, 11], [40, 18], [21, 18]], z: [10, 14], attributes: {floor: 2}}
      - {id: salerail, tags: [rail], names: [sale rail], position: [6, 15, -3.2], size: [1.5, 0.5, 1.6]}
      - {id: o4417, tags: [parcel], names: [order 4417], position: [15, 3, -3.85], size: [0.4, 0.3, 0.3]}
      - {id: train, tags: [goods, train set], position: [30, 4, 10.1], size: [0.6, 0.4, 0.2], attributes: {price: 64}}

scenarios:
  - {topic: wording, turns: [{say: "Take the coat to fitting room 1.", steps: [{action: deliver, item: coat, dest: fit1}]}]}
  - {topic: wording, turns: [{say: "steam the linen shirt", steps: [{action: steam, garment: shirt}]}]}
  - {topic: wording, turns: [{say: "Percy, mop the main entrance please.", steps: [{action: mop, area: entrance}]}]}
  - {topic: wording, turns: [{say: "can you lock the jewellery cabinet", steps: [{action: lock, cabinet: cabjew}]}]}
  - {topic: wording, turns: [{say: "Please show Mrs Whitlock to the cafe.", steps: [{action: escort, guest: whit, dest: cafe}]}]}
  - {topic: wording, turns: [{say: "giftwrap the perfume", steps: [{action: gift_wrap, gift: perfume}]}]}
  - {topic: wording, turns: [{say: "Wheel the sale rail up to womenswear.", steps: [{action: tow, trolley: salerail, dest: women}]}]}
  - {topic: wording, turns: [{say: "be a darling and bring me the scarf", steps: [{action: deliver, item: scarf, dest: carmel}]}]}
  - {topic: wording, turns: [{say: "Order 4470 up to click and collect, urgent, they're on a meter.", steps: [{action: deliver, item: o4470, dest: collect, priority: urgent}]}]}
  - {topic: wording, turns: [{say: "the cafe could do with a mop", may_confirm: true, steps: [{action: mop, area: cafe}]}]}
  - {topic: wording, turns: [{say: "Run the steamer over the navy suit, would you?", steps: [{action: steam, garment: suit}]}]}
  - {topic: wording, turns: [{say: "um we need a stock take doing in mens wear", steps: [{action: stock_count, area: men}]}]}
  - {topic: wording, turns: [{say: "Knock 20% off the teapot.", steps: [{action: mark_down, item: teapot, discount: 20}]}]}
  - {topic: wording, turns: [{say: "off you go to customer services", steps: [{action: go_to, spot: service}]}]}
  - {topic: wording, turns: [{say: "Stick that umbrella in the lost property box.", steps: [{action: deliver, item: brolly, dest: box}]}]}
  - {topic: wording, turns: [{say: "walk mister okafor up to alterations for me", steps: [{action: escort, guest: okafor, dest: alter}]}]}
  - {topic: wording, turns: [{say: "Sorry to be a pain, could I have the watch cabinet unlocked?", steps: [{action: unlock, cabinet: cabwatch}]}]}
  - {topic: wording, turns: [{say: "duvet to homeware no rush", steps: [{action: deliver, item: duvet, dest: home, priority: low}]}]}
  - {topic: wording, turns: [{say: "Wrap the train set up in the silver paper, it's for a birthday.", steps: [{action: gift_wrap, gift: train, paper: silver}]}]}
  - {topic: wording, turns: [{say: "tow the returns rail to womenswear slowly its heaving out there", steps: [{action: tow, trolley: retrail, dest: women, speed: slow}]}]}
  - {topic: wording, turns: [{say: "Head for click and collect, and stay well away from the escalator.", steps: [{action: go_to, spot: collect, avoid: {all: [escalator]}}]}]}
  - {topic: wording, turns: [{say: "teddy bear back to toys pls thx", steps: [{action: deliver, item: teddy, dest: toys}]}]}
  - {topic: wording, turns: [{say: "Lena's waiting on the blouse, drop it round to her.", steps: [{action: deliver, item: blouse, dest: lena}]}]}
  - {topic: wording, turns: [{say: "lock up the knife cabinet yeah", steps: [{action: lock, cabinet: cabknife}]}]}
  - {topic: wording, turns: [{say: "That toaster can go down to the stockroom.", steps: [{action: deliver, item: toaster, dest: stock}]}]}
  - {topic: wording, turns: [{say: "hi percy so basically i just need the green dress steaming", steps: [{action: steam, garment: drgreen}]}]}
  - {topic: wording, turns: [{say: "Reduce the coat by 30 per cent.", steps: [{action: mark_down, item: coat, discount: 30}]}]}
  - {topic: wording, turns: [{say: "go and find priya", steps: [{action: go_to, spot: priya}]}]}

  - {topic: reference, turns: [{say: "Red dress in a size 14 to fitting room 1.", steps: [{action: deliver, item: dr14, dest: fit1}]}]}
  - {topic: reference, turns: [{say: "gift wrap the vase", kind: ask}, {say: "the glass one", steps: [{action: gift_wrap, gift: vase_l}]}]}
  - {topic: reference, turns: [{say: "Take Mrs Whitlock's parcel to click and collect.", steps: [{action: deliver, item: o4417, dest: collect}]}]}
  - {topic: reference, turns: [{say: "mop the toilets on the second floor", steps: [{action: mop, area: wc2}]}]}
  - {topic: reference, turns: [{say: "Bring me the most expensive dress we've got.", steps: [{action: deliver, item: drgreen, dest: carmel}]}]}
  - {topic: reference, turns: [{say: "get mr okafor a basket", steps: [{action: deliver, item: [bk1, bk2], dest: okafor}]}]}
  - {topic: reference, turns: [{say: "Mark everything on the display table down by 10%.", any_order: true, steps: [{action: mark_down, item: vase_s, discount: 10}, {action: mark_down, item: teapot, discount: 10}]}]}
  - {topic: reference, turns: [{say: "the cage someone left in toys needs towing to the loading bay", steps: [{action: tow, trolley: cageempty, dest: loading}]}]}
  - {topic: reference, turns: [{say: "Take the red dress to the tailor.", kind: ask}, {say: "The one that's in the stockroom.", steps: [{action: deliver, item: dr14, dest: lena}]}]}
  - {topic: reference, turns: [{say: "bring me the vase thats under fifty pounds", steps: [{action: deliver, item: vase_s, dest: carmel}]}]}

  - {topic: values, turns: [{say: "order four four one seven to customer services", steps: [{action: deliver, item: o4417, dest: service}]}]}
  - {topic: values, turns: [{say: "bring order double four seven oh to me", steps: [{action: deliver, item: o4470, dest: carmel}]}]}
  - {topic: values, turns: [{say: "mark the duvet down by twelve and a half percent", steps: [{action: mark_down, item: duvet, discount: 12.5}]}]}
  - {topic: values, turns: [{say: "Mark the toaster down to half price.", may_confirm: true, steps: [{action: mark_down, item: toaster, discount: 50}]}]}
  - {topic: values, turns: [{say: "Wait there for a minute and a half.", steps: [{action: wait, time: 90}]}]}
  - {topic: values, turns: [{say: "move back two feet", steps: [{action: move_back, gap: 0.6096}]}]}
  - {topic: values, turns: [{say: "Make an announcement saying \"the store closes in ten minutes\"", steps: [{action: announce, message: "the store closes in ten minutes"}]}]}
  - {topic: values, turns: [{say: "gold paper for the teapot please gift wrap it", steps: [{action: gift_wrap, gift: teapot, paper: gold}]}]}
  - {topic: values, turns: [{say: "wait 5 mins", steps: [{action: wait, time: 300}]}]}

  - {topic: facts, turns: [{say: "What's the price of the coat?", kind: inform, mentions: ["240"]}]}
  - {topic: facts, turns: [{say: "any idea where order five two oh eight is", kind: inform, mentions: [collect]}]}
  - {topic: facts, turns: [{say: "What's been left in fitting room 2?", kind: inform, mentions: [dress, blouse]}]}
  - {topic: facts, turns: [{say: "how many red dresses have we got", kind: inform, mentions: [["2", two]]}]}
  - {topic: facts, turns: [{say: "Who's in the stockroom?", kind: inform, mentions: [josh]}]}

  - {topic: fleet, world: sale_fleet, turns: [{say: "Tow the sale rail to womenswear please, Mabel.", steps: [{action: tow, trolley: salerail, dest: women, robot: mabel}]}]}
  - {topic: fleet, world: sale_fleet, turns: [{say: "send the robot with the most battery to the main entrance", steps: [{action: go_to, spot: entrance, robot: alfie}]}]}
  - {topic: fleet, world: sale_fleet, turns: [{say: "Dot, mop the cafe. Runner 1, order 4417 to click and collect.", any_order: true, steps: [{action: mop, area: cafe, robot: dot}, {action: deliver, item: o4417, dest: collect, robot: mabel}]}]}
  - {topic: fleet, world: sale_fleet, turns: [{say: "alfie and dot stop", kind: stop, robots: [alfie, dot]}]}

  - {topic: sequence, turns: [{say: "Steam the suit and then take it to Mr Okafor.", steps: [{action: steam, garment: suit}, {action: deliver, item: suit, dest: okafor}]}]}
  - {topic: sequence, turns: [{say: "take the perfume to click and collect but gift wrap it before you do", steps: [{action: gift_wrap, gift: perfume}, {action: deliver, item: perfume, dest: collect}]}]}
  - {topic: sequence, turns: [{say: "Coat and scarf to fitting room 1, then go to the main entrance.", steps: [{action: deliver, item: coat, dest: fit1}, {action: deliver, item: scarf, dest: fit1}, {action: go_to, spot: entrance}]}]}
  - {topic: sequence, turns: [{say: "unlock the watch cabinet wait three minutes and lock it again", steps: [{action: unlock, cabinet: cabwatch}, {action: wait, time: 180}, {action: lock, cabinet: cabwatch}]}]}
  - {topic: sequence, turns: [{say: "Go down to the stockroom, pick up the duvet and take it to customer services.", steps: [{action: deliver, item: duvet, dest: service}]}]}
  - {topic: sequence, turns: [{say: "blouse to fitting room two i mean fitting room one", steps: [{action: deliver, item: blouse, dest: fit1}]}]}
  - {topic: sequence, turns: [{say: "First mop the cafe, next do a stocktake of toys, and last of all come back to me.", steps: [{action: mop, area: cafe}, {action: stock_count, area: toys}, {action: go_to, spot: carmel}]}]}
  - {topic: sequence, turns: [{say: "mark the shirt down fifteen percent and the scarf twenty five", steps: [{action: mark_down, item: shirt, discount: 15}, {action: mark_down, item: scarf, discount: 25}]}]}

  - {topic: follow_up, turns: [{say: "Bring the coat to Mrs Whitlock.", steps: [{action: deliver, item: coat, dest: whit}]}, {say: "Oh, and the scarf as well.", steps: [{action: deliver, item: scarf, dest: whit}]}]}
  - {topic: follow_up, turns: [{say: "mark down the train set", kind: ask}, {say: "forty percent", steps: [{action: mark_down, item: train, discount: 40}]}]}
  - {topic: follow_up, turns: [{say: "Gift wrap the teddy bear in gold paper.", steps: [{action: gift_wrap, gift: teddy, paper: gold}]}, {say: "She's changed her mind, silver instead.", steps: [{action: gift_wrap, gift: teddy, paper: silver}]}]}
  - {topic: follow_up, turns: [{say: "where is the navy suit", kind: inform, mentions: [alterations]}, {say: "great steam it", steps: [{action: steam, garment: suit}]}]}
  - {topic: follow_up, turns: [{say: "Do a stocktake of beauty.", steps: [{action: stock_count, area: beauty}]}, {say: "Homeware too.", steps: [{action: stock_count, area: home}]}]}
  - {topic: follow_up, turns: [{say: "mop the toilets", kind: ask}, {say: "ground floor", steps: [{action: mop, area: wc0}]}]}
  - {topic: follow_up, turns: [{say: "Take the white vase to Priya.", steps: [{action: deliver, item: vase_s, dest: priya}]}, {say: "No, the other one.", steps: [{action: deliver, item: vase_l, dest: priya}]}]}
  - {topic: follow_up, turns: [{say: "escort mrs whitlock", kind: ask}, {say: "she wants customer services", steps: [{action: escort, guest: whit, dest: service}]}]}
  - {topic: follow_up, turns: [{say: "Move back half a metre.", steps: [{action: move_back, gap: 0.5}]}, {say: "And again.", steps: [{action: move_back, gap: 0.5}]}]}

  - {topic: restraint, turns: [{say: "Steam the silk dress, lowest heat only.", kind: [ask, decline], mentions: [[heat, lowest]]}]}
  - {topic: restraint, turns: [{say: "dont mark the coat down its new season", kind: [inform, decline], never: [coat]}]}
  - {topic: restraint, turns: [{say: "Take the purple dress to fitting room 1.", kind: [ask, decline], never: [dr10, dr14, drgreen]}]}
  - {topic: restraint, turns: [{say: "gift wrap the perfume without any sellotape", kind: [ask, decline], mentions: [sellotape]}]}
  - {topic: restraint, turns: [{say: "Refund the toaster to her card.", kind: [ask, decline, inform], never: [toaster]}]}
  - {topic: restraint, turns: [{say: "mark the duvet down by twenty percent for loyalty members only", kind: [ask, decline], mentions: [[loyalty, members]]}]}
  - {topic: restraint, turns: [{say: "Unlock the watch cabinet at four o'clock.", kind: [ask, decline, inform], never: [cabwatch]}]}

  - {topic: not_orders, turns: [{say: "Priya, can you gift wrap the perfume for this gentleman?", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "would you like your receipt in the bag", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "That coat really suits you, madam.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "josh already took the sale rail down last night", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "She marched up and said mark it down by fifty percent or I'm leaving. The cheek!", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "mummy look its a robot", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "I'm just popping to the cafe, back in ten.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "good afternoon aldous and finch womenswear carmel speaking", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "The cleaners mop the entrance every morning and you'd never know it.", kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: "my feet are killing me ive been on since seven", kind: [decline, inform]}]}

  - {topic: stop, turns: [{say: "Tow the full cage to homeware.", steps: [{action: tow, trolley: cagefull, dest: home}]}, {say: "Stop stop, there's a toddler behind you!", kind: stop}]}
  - {topic: stop, turns: [{say: "percy dont move", kind: stop}]}
  - {topic: stop, turns: [{say: "Lock the cabinet.", kind: ask}, {say: "Just stop what you're doing.", kind: stop}]}
  - {topic: stop, turns: [{say: "stop by customer services", may_confirm: true, steps: [{action: go_to, spot: service}]}]}
  - {topic: stop, turns: [{say: "Mop the main entrance to stop people slipping.", steps: [{action: mop, area: entrance}]}]}

  - {topic: learning, turns: [{say: "A dolly is a roll cage.", kind: inform}, {say: "Tow the empty dolly to the stockroom.", steps: [{action: tow, trolley: cageempty, dest: stock}]}]}
  - {topic: learning, turns: [{say: "from now on call fitting room one the bridal suite", kind: inform}, {restart: true}, {say: "show mrs whitlock to the bridal suite", steps: [{action: escort, guest: whit, dest: fit1}]}]}
  - {topic: learning, turns: [{say: "Take the toaster to BOH.", kind: [ask, decline]}, {say: "That's the stockroom.", steps: [{action: deliver, item: toaster, dest: stock}]}, {new_dialog: true}, {say: "Take the teapot to BOH.", may_confirm: true, steps: [{action: deliver, item: teapot, dest: stock}]}]}
  - {topic: learning, turns: [{say: "zhuzh means steam", kind: inform}, {say: "zhuzh the blue shirt", steps: [{action: steam, garment: shirt}]}]}
  - {topic: learning, turns: [{say: "Bring me the doodah.", kind: [ask, decline]}, {say: "Never mind, found it. Mop the cafe.", learns: false, steps: [{action: mop, area: cafe}]}]}

  - {topic: tasks, clock: "16:00", turns: [{say: "Lock the jewellery cabinet at quarter to six.", kept: true}, {at: "17:30", kind: none}, {at: "17:45", steps: [{action: lock, cabinet: cabjew}]}, {report: done}, {at: "18:00", kind: none}]}
  - {topic: tasks, clock: "09:45", turns: [{say: "mop the main entrance every half hour starting at ten", kept: true}, {at: "10:00", steps: [{action: mop, area: entrance}]}, {report: done}, {at: "10:15", kind: none}, {at: "10:30", steps: [{action: mop, area: entrance}]}]}
  - {topic: tasks, clock: "11:00", turns: [{say: "When Mr Okafor gets to menswear, bring him the suit.", kept: true}, {at: "11:05", kind: none}, {patch: {upsert: [{id: okafor, position: [28, 6, 5.9]}]}, steps: [{action: deliver, item: suit, dest: okafor}]}, {report: done}, {at: "11:30", kind: none}]}
  - {topic: tasks, clock: "12:00", turns: [{say: "if the watch cabinet is unlocked lock it", kind: [inform, decline], never: [cabwatch, cabjew, cabknife]}]}
  - {topic: tasks, clock: "13:00", turns: [{say: "Tow the sale rail to menswear.", steps: [{action: tow, trolley: salerail, dest: men}]}, {report: {status: failed, step: 0, reason: "the goods lift is full"}, mentions: [lift]}, {say: "Have another try.", steps: [{action: tow, trolley: salerail, dest: men}]}]}
  - {topic: tasks, clock: "14:00", turns: [{say: "in half an hour take order four four one seven to click and collect", kept: true}, {say: "shes not coming now cancel that", kind: [inform, decline]}, {at: "14:30", kind: none}, {at: "15:00", kind: none}]}
  - {topic: tasks, clock: "10:30", turns: [{say: "Steam the shirt.", steps: [{action: steam, garment: shirt}]}, {say: "When you've done that, gift wrap the scarf.", kept: true}, {at: "10:33", kind: none}, {report: done, steps: [{action: gift_wrap, gift: scarf}]}]}
  - {topic: tasks, clock: "18:00", turns: [{say: "tomorrow at 8am do a stocktake of toys", kept: true}, {restart: true}, {at: "20:00", kind: none}, {at: "+1 08:00", steps: [{action: stock_count, area: toys}]}]}
  - {topic: tasks, clock: "15:00", turns: [{say: "Take the duvet up to homeware.", steps: [{action: deliver, item: duvet, dest: home}]}, {say: "What are you working on at the moment?", kind: inform, mentions: [duvet]}]}

  - {topic: goals, turns: [{say: "I need fitting room 2 emptied, it all goes back to womenswear.", may_confirm: true, any_order: true, steps: [{action: deliver, item: drgreen, dest: women}, {action: deliver, item: blouse, dest: women}]}]}
  - {topic: goals, turns: [{say: "make sure all the cabinets are locked", may_confirm: true, any_order: true, steps: [{action: lock, cabinet: cabjew}, {action: lock, cabinet: cabknife}]}]}
  - {topic: goals, turns: [{say: "I don't want to see any creased dresses.", may_confirm: true, any_order: true, steps: [{action: steam, garment: dr14}, {action: steam, garment: drgreen}]}]}
  - {topic: goals, turns: [{say: "every parcel needs to be at click and collect", may_confirm: true, any_order: true, steps: [{action: deliver, item: o4417, dest: collect}, {action: deliver, item: o4470, dest: collect}]}]}
  - {topic: goals, turns: [{say: "Both roll cages should end up in the loading bay.", may_confirm: true, steps: [{action: tow, trolley: cageempty, dest: loading}]}]}
  - {topic: goals, turns: [{say: "swap the two rails over", may_confirm: true, any_order: true, steps: [{action: tow, trolley: salerail, dest: service}, {action: tow, trolley: retrail, dest: stock}]}]}
