go:
  says: ["go to {destination}"]
  roles: {destination: [place, object, person]}
  effect: {goes: destination}
bring:
  says: ["bring {object} to {recipient}"]
  roles: {object: [object], recipient: [person]}
  effect: {moves: object, to: recipient}
put:
  says: ["put {object} on {destination}", "move {object} from {source} to {destination}"]
  roles: {object: [object], destination: [object, place], source: [object, place]}
  optional: [source]
  effect: {moves: object, to: destination}
