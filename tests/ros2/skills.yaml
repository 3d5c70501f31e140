go:
  says: ["go to {destination}", "go {route} to {destination}"]
  roles: {destination: [object, place, position], route: [path]}
  optional: [route]
  effect: {goes: destination}
put:
  says: ["put {object} on {destination}"]
  roles: {object: [object], destination: [object, place, position]}
  effect: {moves: object, to: destination}
wave:
  says: ["wave"]
