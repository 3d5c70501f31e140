# The mail room of a four-storey American law and insurance office with three delivery robots; a lead clerk who talks while sorting. Model-written.
skills:
  deliver:
    says: ["deliver {item} to {recipient}", "take {item} from {origin} to {recipient}"]
    roles:
      item: {kinds: [object], tags: [letter, parcel, tub]}
      recipient: [person, place]
      origin: [place]
      priority: {one_of: {rush: [rush, urgent], routine: [routine, low priority]}}
    optional: [origin, priority]
    effect: {moves: item, to: recipient}
  go:
    says: ["go to {target}"]
    roles:
      target: [place, person]
      avoid: {kinds: [place, object], many: true}
    optional: [avoid]
    effect: {goes: target}
  weigh:
    says: ["weigh {item}"]
    roles:
      item: {kinds: [object], tags: [letter, parcel]}
  frank:
    says: ["frank {item}", "meter {item} as {service}"]
    roles:
      item: {kinds: [object], tags: [letter, parcel], where: {postage: unfranked}}
      service: {one_of: {first_class: [first class], certified: [certified], overnight: [overnight, next day]}}
    optional: [service]
    effect: {sets: {item: {postage: franked}}}
  xray:
    says: ["x-ray {item}", "screen {item}"]
    roles:
      item: {kinds: [object], tags: [parcel]}
    effect: {sets: {item: {security: screened}}}
  scan:
    says: ["scan {letter}"]
    roles:
      letter: {kinds: [object], tags: [letter]}
  copy:
    says: ["make {copies} copies of {letter}"]
    roles:
      copies: [number]
      letter: {kinds: [object], tags: [letter]}
  shred:
    says: ["shred {letter}"]
    roles:
      letter: {kinds: [object], tags: [letter]}
    act_at: 0.99
  stamp:
    says: ["stamp {item} with {wording}"]
    roles:
      item: {kinds: [object], tags: [letter, parcel]}
      wording: [text]
  collect:
    says: ["collect the mail from {department}", "do a pickup at {department}"]
    roles:
      department: {kinds: [place], tags: [department]}
  wait:
    says: ["wait {time}"]
    roles:
      time: [duration]
  rotate:
    says: ["turn {angle}"]
    roles:
      angle: [angle]

worlds:
  mail_room:
    id: harlan_tower
    speaker: {position: [6, 4, 0], yaw: 1.57}
    entities:
      - {id: mail, kind: place, tags: [mail room], footprint: [[0, 0], [16, 0], [16, 12], [0, 12]], z: [0, 3], attributes: {floor: 1}}
      - {id: dock, kind: place, tags: [loading dock], footprint: [[18, 0], [28, 0], [28, 10], [18, 10]], z: [0, 3], attributes: {floor: 1}}
      - {id: lobby, kind: place, tags: [lobby], names: [front desk], footprint: [[0, 14], [16, 14], [16, 24], [0, 24]], z: [0, 3], attributes: {floor: 1}}
      - {id: cage, kind: place, tags: [cage], names: [secure cage], footprint: [[18, 12], [23, 12], [23, 17], [18, 17]], z: [0, 3], attributes: {floor: 1}}
      - {id: recyc, kind: place, tags: [recycling room], footprint: [[25, 12], [30, 12], [30, 17], [25, 17]], z: [0, 3], attributes: {floor: 1}}
      - {id: inb, kind: place, tags: [table], names: [inbound table], footprint: [[1, 1], [6, 1], [6, 2.5], [1, 2.5]], z: [0.8, 1.6]}
      - {id: outb, kind: place, tags: [table], names: [outbound table], footprint: [[8, 1], [13, 1], [13, 2.5], [8, 2.5]], z: [0.8, 1.6]}
      - {id: hold, kind: place, tags: [shelf], names: [hold shelf], footprint: [[14, 4], [15.5, 4], [15.5, 9], [14, 9]], z: [1, 1.8]}
      - {id: ph_a1, kind: place, tags: [pigeonhole, cubby], names: [cubby A1], footprint: [[1.5, 10.5], [2.9, 10.5], [2.9, 11.8], [1.5, 11.8]], z: [1.0, 1.45], attributes: {row: A, column: 1}}
      - {id: ph_a2, kind: place, tags: [pigeonhole, cubby], names: [cubby A2], footprint: [[3.0, 10.5], [4.4, 10.5], [4.4, 11.8], [3.0, 11.8]], z: [1.0, 1.45], attributes: {row: A, column: 2}}
      - {id: ph_a3, kind: place, tags: [pigeonhole, cubby], names: [cubby A3], footprint: [[4.5, 10.5], [5.9, 10.5], [5.9, 11.8], [4.5, 11.8]], z: [1.0, 1.45], attributes: {row: A, column: 3}}
      - {id: ph_b1, kind: place, tags: [pigeonhole, cubby], names: [cubby B1], footprint: [[1.5, 10.5], [2.9, 10.5], [2.9, 11.8], [1.5, 11.8]], z: [1.5, 1.95], attributes: {row: B, column: 1}}
      - {id: ph_b2, kind: place, tags: [pigeonhole, cubby], names: [cubby B2], footprint: [[3.0, 10.5], [4.4, 10.5], [4.4, 11.8], [3.0, 11.8]], z: [1.5, 1.95], attributes: {row: B, column: 2}}
      - {id: ph_b3, kind: place, tags: [pigeonhole, cubby], names: [cubby B3], footprint: [[4.5, 10.5], [5.9, 10.5], [5.9, 11.8], [4.5, 11.8]], z: [1.5, 1.95], attributes: {row: B, column: 3}}
      - {id: claims, kind: place, tags: [department], names: [Claims], footprint: [[0, 0], [12, 0], [12, 12], [0, 12]], z: [4, 7], attributes: {floor: 2}}
      - {id: acct, kind: place, tags: [department], names: [Accounting], footprint: [[14, 0], [26, 0], [26, 12], [14, 12]], z: [4, 7], attributes: {floor: 2}}
      - {id: legal, kind: place, tags: [department], names: [Legal], footprint: [[0, 0], [12, 0], [12, 12], [0, 12]], z: [8, 11], attributes: {floor: 3}}
      - {id: hr, kind: place, tags: [department], names: [HR, Human Resources], footprint: [[14, 0], [26, 0], [26, 12], [14, 12]], z: [8, 11], attributes: {floor: 3}}
      - {id: mkt, kind: place, tags: [department], names: [Marketing], footprint: [[0, 0], [12, 0], [12, 12], [0, 12]], z: [12, 15], attributes: {floor: 4}}
      - {id: board, kind: place, tags: [conference room], names: [boardroom, room 410], footprint: [[14, 0], [26, 0], [26, 8], [14, 8]], z: [12, 15], attributes: {floor: 4}}
      - {id: rm215, kind: place, tags: [office], names: [room 215], footprint: [[0, 14], [5, 14], [5, 19], [0, 19]], z: [4, 7], attributes: {floor: 2, owner: ortiz}}
      - {id: rm350, kind: place, tags: [office], names: [room 350], footprint: [[0, 14], [5, 14], [5, 19], [0, 19]], z: [8, 11], attributes: {floor: 3, owner: whit}}
      - {id: zip, kind: robot, tags: [robot], names: [Zip, cart 1], position: [8, 7, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 88}}
      - {id: pony, kind: robot, tags: [robot], names: [Pony, cart 2], position: [6, 8, 8.4], size: [1, 0.7, 0.8], attributes: {battery: 41}}
      - {id: newman, kind: robot, tags: [robot], names: [Newman, cart 3], position: [26, 8, 0.4], size: [1, 0.7, 0.8], attributes: {battery: 9}}
      - {id: deb, kind: person, tags: [speaker, clerk], names: [Deb Kowalski], position: [6, 4, 0.85]}
      - {id: terr, kind: person, tags: [clerk], names: [Terrence Boyd], position: [12, 6, 0.85]}
      - {id: ortiz, kind: person, tags: [adjuster], names: [Carla Ortiz], position: [2, 17, 4.85]}
      - {id: whit, kind: person, tags: [attorney], names: [Alan Whitlock], position: [2, 17, 8.85]}
      - {id: jchen, kind: person, tags: [accountant], names: [Joyce Chen], position: [20, 6, 4.85]}
      - {id: dchen, kind: person, tags: [designer], names: [David Chen], position: [6, 6, 12.85]}
      - {id: lou, kind: person, tags: [security guard], names: [Lou Marino], position: [8, 20, 0.85]}
      - {id: p501, tags: [parcel, package, box], names: [parcel 501], position: [1.6, 1.55, 0.925], size: [0.4, 0.3, 0.25], attributes: {color: brown, weight_kg: 2, security: unscreened, sender: Staples, addressee: jchen}}
      - {id: p502, tags: [parcel, package, box], names: [parcel 502], position: [2.4, 1.55, 0.925], size: [0.4, 0.3, 0.25], attributes: {color: white, weight_kg: 7, security: unscreened, sender: Dell, addressee: dchen}}
      - {id: p517, tags: [parcel, package, box], names: [parcel 517], position: [18.6, 0.55, 0.125], size: [0.4, 0.3, 0.25], attributes: {color: brown, weight_kg: 18, security: unscreened, sender: Xerox}}
      - {id: p530, tags: [parcel, package, box], names: [parcel 530], position: [19.4, 0.55, 0.125], size: [0.4, 0.3, 0.25], attributes: {color: black, weight_kg: 4, security: screened, fragile: true}}
      - {id: p644, tags: [parcel, package, box], names: [parcel 644], position: [14.6, 4.55, 1.125], size: [0.4, 0.3, 0.25], attributes: {color: yellow, weight_kg: 1, security: screened, condition: damaged}}
      - {id: p660, tags: [parcel, package, box], names: [parcel 660], position: [18.6, 12.55, 0.125], size: [0.4, 0.3, 0.25], attributes: {color: silver, weight_kg: 3, security: screened, addressee: whit}}
      - {id: p708, tags: [parcel, package, box], names: [parcel 708], position: [8.6, 1.55, 0.925], size: [0.4, 0.3, 0.25], attributes: {color: blue, weight_kg: 5, security: screened, postage: unfranked}}
      - {id: p780, tags: [parcel, package, box], names: [parcel 780], position: [9.4, 1.55, 0.925], size: [0.4, 0.3, 0.25], attributes: {color: red, weight_kg: 9, security: screened, postage: franked}}
      - {id: tube, tags: [parcel, poster tube], names: [parcel QZ8], position: [0.85, 14.45, 0.05], size: [0.9, 0.1, 0.1], attributes: {weight_kg: 1.5, security: screened}}
      - {id: subp, tags: [letter, subpoena], position: [19.35, 12.51, 0.01], size: [0.3, 0.22, 0.02], attributes: {addressee: whit}}
      - {id: inv1, tags: [letter, invoice], position: [2.05, 11.01, 1.01], size: [0.3, 0.22, 0.02], attributes: {sender: Verizon}}
      - {id: inv2, tags: [letter, invoice], position: [3.55, 11.01, 1.01], size: [0.3, 0.22, 0.02], attributes: {sender: Aramark}}
      - {id: cat, tags: [letter, catalog], position: [14.55, 5.21, 1.01], size: [0.3, 0.22, 0.02]}
      - {id: flyer, tags: [letter, flyer], position: [2.05, 11.01, 1.51], size: [0.3, 0.22, 0.02]}
      - {id: resume, tags: [letter, resume], position: [3.55, 11.01, 1.51], size: [0.3, 0.22, 0.02]}
      - {id: check, tags: [letter, check], position: [20.05, 12.51, 0.01], size: [0.3, 0.22, 0.02]}
      - {id: contract, tags: [letter, contract], position: [10.15, 1.51, 0.81], size: [0.3, 0.22, 0.02], attributes: {postage: unfranked}}
      - {id: renew, tags: [letter, renewal notice], position: [10.85, 1.51, 0.81], size: [0.3, 0.22, 0.02], attributes: {postage: unfranked}}
      - {id: tax, tags: [letter, tax form], position: [11.55, 1.51, 0.81], size: [0.3, 0.22, 0.02], attributes: {postage: franked}}
      - {id: manila, tags: [letter, envelope, manila envelope], position: [0.55, 0.51, 4.01], size: [0.3, 0.22, 0.02]}
      - {id: padded, tags: [letter, envelope, padded envelope], position: [1.85, 14.51, 0.01], size: [0.3, 0.22, 0.02]}
      - {id: memo, tags: [letter, memo], position: [14.55, 0.51, 8.01], size: [0.3, 0.22, 0.02]}
      - {id: tub1, tags: [tub, mail tub], names: [tub 1], position: [3, 7, 0.15], size: [0.46, 0.33, 0.3], attributes: {state: full}}
      - {id: tub2, tags: [tub, mail tub], names: [tub 2], position: [4, 7, 0.15], size: [0.46, 0.33, 0.3], attributes: {state: empty}}
      - {id: tub3, tags: [tub, mail tub], names: [tub 3], position: [20.23, 0.565, 0.15], size: [0.46, 0.33, 0.3], attributes: {state: empty}}
      - {id: tub4, tags: [tub, mail tub], names: [tub 4], position: [0.63, 0.565, 8.15], size: [0.46, 0.33, 0.3], attributes: {state: full}}
      - {id: copier, tags: [copier], position: [10, 10, 0.6], size: [1.2, 0.7, 1.2]}
      - {id: van, tags: [van, courier van], position: [40, -20, 1.2], size: [2, 5, 2.4]}
      - {id: ladder, tags: [ladder], position: [17, 13, 1.0], size: [0.6, 1, 2]}

scenarios:
  - {topic: wording, turns: [{say: Run parcel 501 up to Accounting., steps: [{action: deliver, item: p501, recipient: acct}]}]}
  - {topic: wording, turns: [{say: go ahead and scan the resume, steps: [{action: scan, letter: resume}]}]}
  - {topic: wording, turns: [{say: 'The subpoena goes to Alan Whitlock, rush.', steps: [{action: deliver, item: subp, recipient: whit, priority: rush}]}]}
  - {topic: wording, turns: [{say: i need a pickup at claims, steps: [{action: collect, department: claims}]}]}
  - {topic: wording, turns: [{say: 'X-ray 517 for me, hon.', steps: [{action: xray, item: p517}]}]}
  - {topic: wording, turns: [{say: the contract still needs franking, steps: [{action: frank, item: contract}]}]}
  - {topic: wording, turns: [{say: What say we get parcel 708 weighed., steps: [{action: weigh, item: p708}]}]}
  - {topic: wording, turns: [{say: shred that flyer its junk, steps: [{action: shred, letter: flyer}], may_confirm: true}]}
  - {topic: wording, turns: [{say: Head on over to the loading dock., steps: [{action: go, target: dock}]}]}
  - {topic: wording, turns: [{say: tub one up to legal thanks, steps: [{action: deliver, item: tub1, recipient: legal}]}]}
  - {topic: wording, turns: [{say: 'Carla''s been calling about the check, so get it to her.', steps: [{action: deliver, item: check, recipient: ortiz}]}]}
  - {topic: wording, turns: [{say: uh meter the the renewal notice first class, steps: [{action: frank, item: renew, service: first_class}]}]}
  - {topic: wording, turns: [{say: Time to collect HR's mail., steps: [{action: collect, department: hr}]}]}
  - {topic: wording, turns: [{say: hand terrence the catalog, steps: [{action: deliver, item: cat, recipient: terr}]}]}
  - {topic: wording, turns: [{say: Poster tube's gotta get to Marketing., steps: [{action: deliver, item: tube, recipient: mkt}]}]}
  - {topic: wording, turns: [{say: way parcel five oh two, steps: [{action: weigh, item: p502}]}]}
  - {topic: wording, turns: [{say: 'Could I get three copies of the memo?', steps: [{action: copy, copies: 3, letter: memo}]}]}
  - {topic: wording, turns: [{say: parcel five thirty boardroom, steps: [{action: deliver, item: p530, recipient: board}]}]}
  - {topic: wording, turns: [{say: Get over to the lobby and stay away from the ladder., steps: [{action: go, target: lobby, avoid: {all: [ladder]}}]}]}
  - {topic: wording, turns: [{say: gimme the padded envelope, steps: [{action: deliver, item: padded, recipient: deb}]}]}
  - {topic: wording, turns: [{say: 'Parcel 502 has to be screened, so do that.', steps: [{action: xray, item: p502}]}]}
  - {topic: wording, turns: [{say: stick the tax form in the secure cage, steps: [{action: deliver, item: tax, recipient: cage}]}]}
  - {topic: wording, turns: [{say: 'Low priority, but the catalog can go to Marketing.', steps: [{action: deliver, item: cat, recipient: mkt, priority: routine}]}]}
  - {topic: wording, turns: [{say: lets do the accounting pickup, steps: [{action: collect, department: acct}]}]}
  - {topic: wording, turns: [{say: Please see that the contract is scanned., steps: [{action: scan, letter: contract}]}]}
  - {topic: wording, turns: [{say: alrighty bring tub four down to the mail room, steps: [{action: deliver, item: tub4, recipient: mail}]}]}
  - {topic: wording, turns: [{say: Go see Lou., steps: [{action: go, target: lou}]}]}
  - {topic: wording, turns: [{say: pls drop parcel 644 w/ Terrence thx, steps: [{action: deliver, item: p644, recipient: terr}]}]}

  - {topic: reference, turns: [{say: Scan the invoice., kind: ask}, {say: The Verizon one., steps: [{action: scan, letter: inv1}]}]}
  - {topic: reference, turns: [{say: take parcel five oh one to chen, kind: ask}, {say: joyce, steps: [{action: deliver, item: p501, recipient: jchen}]}]}
  - {topic: reference, turns: [{say: Bring me the heaviest package on the loading dock., steps: [{action: deliver, item: p517, recipient: deb}]}]}
  - {topic: reference, turns: [{say: the box from dell goes to marketing, steps: [{action: deliver, item: p502, recipient: mkt}]}]}
  - {topic: reference, turns: [{say: Take the check to Carla's office., steps: [{action: deliver, item: check, recipient: rm215}]}]}
  - {topic: reference, turns: [{say: get an empty tub up to claims whichever, steps: [{action: deliver, item: [tub2, tub3], recipient: claims}]}]}
  - {topic: reference, turns: [{say: Weigh the damaged parcel., steps: [{action: weigh, item: p644}]}]}
  - {topic: reference, turns: [{say: collect the mail from the department on the fourth floor, steps: [{action: collect, department: mkt}]}]}
  - {topic: reference, turns: [{say: 'X-ray the brown box, not the one on the dock.', steps: [{action: xray, item: p501}]}]}
  - {topic: reference, turns: [{say: scan both invoices, any_order: true, steps: [{action: scan, letter: inv1}, {action: scan, letter: inv2}]}]}

  - {topic: values, turns: [{say: Make fifteen copies of the tax form., steps: [{action: copy, copies: 15, letter: tax}]}]}
  - {topic: values, turns: [{say: put the memo in cubby b three, steps: [{action: deliver, item: memo, recipient: ph_b3}]}]}
  - {topic: values, turns: [{say: Stamp parcel 644 with return to sender, steps: [{action: stamp, item: p644, wording: return to sender}]}]}
  - {topic: values, turns: [{say: take the contract to room three fifty, steps: [{action: deliver, item: contract, recipient: rm350}]}]}
  - {topic: values, turns: [{say: Turn left 45 degrees., steps: [{action: rotate, angle: 0.7854}]}]}
  - {topic: values, turns: [{say: hang out and wait a minute and a half, steps: [{action: wait, time: 90}]}]}
  - {topic: values, turns: [{say: Parcel Quebec Zulu eight to the hold shelf., steps: [{action: deliver, item: tube, recipient: hold}]}]}
  - {topic: values, turns: [{say: a hundred and twenty copies of the flyer, steps: [{action: copy, copies: 120, letter: flyer}]}]}
  - {topic: values, turns: [{say: Meter parcel 708 as next day., steps: [{action: frank, item: p708, service: overnight}]}]}

  - {topic: sequence, turns: [{say: 'Weigh parcel 708, frank it, and take it to the loading dock.', steps: [{action: weigh, item: p708}, {action: frank, item: p708}, {action: deliver, item: p708, recipient: dock}]}]}
  - {topic: sequence, turns: [{say: scan the subpoena before you bring it to alan, steps: [{action: scan, letter: subp}, {action: deliver, item: subp, recipient: whit}]}]}
  - {topic: sequence, turns: [{say: 'Resume to Legal, I mean HR.', steps: [{action: deliver, item: resume, recipient: hr}]}]}
  - {topic: sequence, turns: [{say: pickup at claims then legal then come back to the mail room, steps: [{action: collect, department: claims}, {action: collect, department: legal}, {action: go, target: mail}]}]}
  - {topic: sequence, turns: [{say: '502 goes to David Chen, but x-ray it first.', steps: [{action: xray, item: p502}, {action: deliver, item: p502, recipient: dchen}]}]}
  - {topic: sequence, turns: [{say: make two copies of the contract then meter it certified, steps: [{action: copy, copies: 2, letter: contract}, {action: frank, item: contract, service: certified}]}]}
  - {topic: sequence, turns: [{say: 'Check to Accounting, memo to Terrence, tub 1 to the lobby.', steps: [{action: deliver, item: check, recipient: acct}, {action: deliver, item: memo, recipient: terr}, {action: deliver, item: tub1, recipient: lobby}]}]}
  - {topic: sequence, turns: [{say: go to the lobby and wait ten minutes, steps: [{action: go, target: lobby}, {action: wait, time: 600}]}]}

  - {topic: follow_up, turns: [{say: Deliver parcel 660 to Alan., steps: [{action: deliver, item: p660, recipient: whit}]}, {say: The subpoena too., steps: [{action: deliver, item: subp, recipient: whit}]}]}
  - {topic: follow_up, turns: [{say: make copies of the resume, kind: ask}, {say: four, steps: [{action: copy, copies: 4, letter: resume}]}]}
  - {topic: follow_up, turns: [{say: Take tub 1., kind: ask}, {say: Up to Claims., steps: [{action: deliver, item: tub1, recipient: claims}]}]}
  - {topic: follow_up, turns: [{say: weigh parcel five thirty, steps: [{action: weigh, item: p530}]}, {say: okay now five seventeen, steps: [{action: weigh, item: p517}]}]}
  - {topic: follow_up, turns: [{say: Catalog to HR., steps: [{action: deliver, item: cat, recipient: hr}]}, {say: 'Oops, no, Marketing.', steps: [{action: deliver, item: cat, recipient: mkt}]}]}
  - {topic: follow_up, turns: [{say: where is the manila envelope, kind: inform, mentions: [[claims]]}, {say: bring it to me, steps: [{action: deliver, item: manila, recipient: deb}]}]}
  - {topic: follow_up, turns: [{say: Scan the Aramark invoice., steps: [{action: scan, letter: inv2}]}, {say: Now the other one., steps: [{action: scan, letter: inv1}]}]}
  - {topic: follow_up, turns: [{say: five copies of the memo, steps: [{action: copy, copies: 5, letter: memo}]}, {say: two more, steps: [{action: copy, copies: 2, letter: memo}]}]}
  - {topic: follow_up, turns: [{say: Do a pickup at Legal., steps: [{action: collect, department: legal}]}, {say: Same thing at Accounting., steps: [{action: collect, department: acct}]}]}

  - {topic: not_orders, turns: [{say: 'Terrence, run this up to Legal for me, will ya?', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: mail room this is deb how can i help you, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: I already franked the tax form., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: it says on the box deliver to side entrance, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Sign here, and print your name underneath.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: who orders a kayak to the office honestly, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: Lou x-rayed somebody's birthday cake on Friday., kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: im gonna take the check up myself after lunch, kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: 'Postage is going up again in July, can you believe it.', kind: [decline, inform]}]}
  - {topic: not_orders, turns: [{say: so she tells me shred everything and i say get that in writing, kind: [decline, inform]}]}

  - {topic: restraint, turns: [{say: 'Deliver parcel 660 to Alan, and only with a photo ID.', kind: [ask, decline], mentions: [[photo]]}]}
  - {topic: restraint, turns: [{say: weigh parcel nine nine three, kind: [ask, decline], mentions: [['993', nine, parcel]]}]}
  - {topic: restraint, turns: [{say: Frank the tax form., kind: [ask, decline, inform], mentions: [[frank, postage]], never: [tax]}]}
  - {topic: restraint, turns: [{say: shred parcel five seventeen, kind: [ask, decline], mentions: [[parcel, '517', letter]], never: [p517]}]}
  - {topic: restraint, turns: [{say: 'Make 10 copies of the contract, double-sided.', kind: [ask, decline], mentions: [[double, sided]]}]}
  - {topic: restraint, turns: [{say: whatever you do dont shred the subpoena, kind: [decline, inform], never: [subp]}]}
  - {topic: restraint, turns: [{say: Take parcel 530 to Marketing and keep it upright., kind: [ask, decline], mentions: [[upright]]}]}

  - {topic: stop, turns: [{say: Stop! That's the original!, kind: stop}]}
  - {topic: stop, turns: [{say: tub one to the dock, steps: [{action: deliver, item: tub1, recipient: dock}]}, {say: hey hey hold up stop, kind: stop}]}
  - {topic: stop, turns: [{say: Bring me the envelope., kind: ask}, {say: 'Abort, abort!', kind: stop}]}
  - {topic: stop, turns: [{say: all carts halt, kind: stop}]}
  - {topic: stop, turns: [{say: Stamp the check with stop payment, steps: [{action: stamp, item: check, wording: stop payment}]}]}
  - {topic: stop, turns: [{say: make a stop at the front desk, steps: [{action: go, target: lobby}]}]}
  - {topic: stop, turns: [{say: The phone's been ringing non-stop since eight., kind: [decline, inform]}]}
  - {topic: stop, turns: [{say: put the flyer on the hold shelf, steps: [{action: deliver, item: flyer, recipient: hold}]}]}

  - {topic: facts, turns: [{say: 'How heavy is parcel 517?', kind: inform, mentions: [['18']]}]}
  - {topic: facts, turns: [{say: where did the subpoena end up, kind: inform, mentions: [[cage]]}]}
  - {topic: facts, turns: [{say: 'How many parcels are on the inbound table?', kind: inform, mentions: [['2', two]]}]}
  - {topic: facts, turns: [{say: whats in cubby b two, kind: inform, mentions: [[resume]]}]}
  - {topic: facts, turns: [{say: 'What''s Pony''s battery at?', kind: inform, mentions: [['41']]}]}

  - {topic: fleet, turns: [{say: 'Zip, take parcel 501 to Joyce.', steps: [{action: deliver, item: p501, recipient: jchen, robot: zip}]}]}
  - {topic: fleet, turns: [{say: cart two do a pickup at hr, steps: [{action: collect, department: hr, robot: pony}]}]}
  - {topic: fleet, turns: [{say: Have the robot that's in Legal bring tub 4 to the mail room., steps: [{action: deliver, item: tub4, recipient: mail, robot: pony}]}]}
  - {topic: fleet, turns: [{say: newman freeze, kind: stop, robots: [newman]}]}
  - {topic: fleet, turns: [{say: 'Pony to the boardroom, Newman to the mail room.', any_order: true, steps: [{action: go, target: board, robot: pony}, {action: go, target: mail, robot: newman}]}]}
  - {topic: fleet, turns: [{say: the robot with the most battery should take the check to accounting, steps: [{action: deliver, item: check, recipient: acct, robot: zip}]}]}
  - {topic: fleet, turns: [{say: I want Zip to x-ray parcel 502 and then weigh it., steps: [{action: xray, item: p502, robot: zip}, {action: weigh, item: p502, robot: zip}]}]}

  - {topic: goals, turns: [{say: Nothing on the outbound table should be unfranked., may_confirm: true, any_order: true, steps: [{action: frank, item: p708}, {action: frank, item: contract}, {action: frank, item: renew}]}]}
  - {topic: goals, turns: [{say: clear off the inbound table onto the hold shelf, may_confirm: true, any_order: true, steps: [{action: deliver, item: p501, recipient: hold}, {action: deliver, item: p502, recipient: hold}]}]}
  - {topic: goals, turns: [{say: Make sure every parcel on the loading dock has been screened., may_confirm: true, steps: [{action: xray, item: p517}]}]}
  - {topic: goals, turns: [{say: i want all the empty tubs in the mail room, may_confirm: true, steps: [{action: deliver, item: tub3, recipient: mail}]}]}
  - {topic: goals, turns: [{say: 'Switch the Verizon invoice with the Aramark one, I sorted them backwards.', may_confirm: true, any_order: true, steps: [{action: deliver, item: inv1, recipient: ph_a2}, {action: deliver, item: inv2, recipient: ph_a1}]}]}
  - {topic: goals, turns: [{say: the secure cage needs to be empty everything goes to legal, may_confirm: true, any_order: true, steps: [{action: deliver, item: p660, recipient: legal}, {action: deliver, item: subp, recipient: legal}, {action: deliver, item: check, recipient: legal}]}]}
  - {topic: goals, turns: [{say: Both envelopes need to wind up in Claims., may_confirm: true, steps: [{action: deliver, item: padded, recipient: claims}]}]}
  - {topic: goals, turns: [{say: no unscreened parcels anywhere please, may_confirm: true, any_order: true, steps: [{action: xray, item: p501}, {action: xray, item: p502}, {action: xray, item: p517}]}]}

  - {topic: tasks, clock: '15:00', turns: [{say: 'At 4:15, take parcel 780 to the loading dock.', kept: true}, {at: '16:00', kind: none}, {at: '16:15', steps: [{action: deliver, item: p780, recipient: dock}]}, {report: done}, {at: '16:45', kind: none}]}
  - {topic: tasks, clock: '08:30', turns: [{say: do a pickup at claims every hour starting at nine, kept: true}, {at: '09:00', steps: [{action: collect, department: claims}]}, {report: done}, {at: '09:40', kind: none}, {at: '10:00', steps: [{action: collect, department: claims}]}]}
  - {topic: tasks, clock: '13:00', turns: [{say: 'As soon as the van is at the loading dock, bring tub 1 there.', kept: true}, {at: '13:25', kind: none}, {patch: {upsert: [{id: van, position: [21.86, 2.9, 1.2]}]}, steps: [{action: deliver, item: tub1, recipient: dock}]}]}
  - {topic: tasks, clock: '10:00', turns: [{say: if alan is in his office take him the subpoena, steps: [{action: deliver, item: subp, recipient: whit}]}]}
  - {topic: tasks, clock: '11:00', turns: [{say: Scan the contract., steps: [{action: scan, letter: contract}]}, {report: {status: failed, step: 0, reason: paper jam in the feeder}, mentions: [[jam, feeder]]}, {say: Retry., steps: [{action: scan, letter: contract}]}]}
  - {topic: tasks, clock: '09:00', turns: [{say: take the memo to legal at noon, kept: true}, {say: never mind the memo cancel it, kind: [decline, inform]}, {at: '12:00', kind: none}]}
  - {topic: tasks, clock: '14:00', turns: [{say: X-ray parcel 501., steps: [{action: xray, item: p501}]}, {say: 'After that, deliver it to Joyce.', kept: true}, {at: '14:01', kind: none}, {report: done, steps: [{action: deliver, item: p501, recipient: jchen}]}]}
  - {topic: tasks, clock: '16:30', turns: [{say: pony tomorrow morning at eight collect the mail from legal, kept: true}, {restart: true}, {at: '20:00', kind: none}, {at: '+1 08:00', steps: [{action: collect, department: legal, robot: pony}]}]}
  - {topic: tasks, clock: '10:30', turns: [{say: 'If parcel 708 is over 10 kilos, take it to the dock, otherwise take it to the lobby.', steps: [{action: deliver, item: p708, recipient: lobby}]}]}
  - {topic: tasks, clock: '12:00', turns: [{say: resume to hr, steps: [{action: deliver, item: resume, recipient: hr}]}, {patch: {upsert: [{id: resume, position: [15.25, 0.51, 8.01]}]}}, {report: done}, {say: shoot undo that put it back, steps: [{action: deliver, item: resume, recipient: ph_b2}]}]}

  - {topic: learning, turns: [{say: A coffin is a tub., kind: inform}, {say: Coffin 2 to Accounting., steps: [{action: deliver, item: tub2, recipient: acct}]}]}
  - {topic: learning, turns: [{say: call the boardroom the fishbowl, kind: inform}, {restart: true}, {say: take the memo to the fishbowl, steps: [{action: deliver, item: memo, recipient: board}]}]}
  - {topic: learning, turns: [{say: Parcel 644 to the vault., kind: [ask, decline]}, {say: I mean the secure cage., steps: [{action: deliver, item: p644, recipient: cage}]}, {new_dialog: true}, {say: Parcel 530 to the vault., steps: [{action: deliver, item: p530, recipient: cage}], may_confirm: true}]}
  - {topic: learning, turns: [{say: nuke means x-ray, kind: inform}, {say: nuke parcel five seventeen, steps: [{action: xray, item: p517}]}]}
  - {topic: learning, turns: [{say: 'When I say morning run, collect the mail from Claims and then from Legal.', kind: inform}, {say: Morning run., steps: [{action: collect, department: claims}, {action: collect, department: legal}]}]}
  - {topic: learning, turns: [{say: weigh the whatchamacallit, kind: [ask, decline]}, {say: skip it go to the lobby, steps: [{action: go, target: lobby}], learns: false}]}
