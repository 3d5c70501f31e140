pick_up:
  says: ["pick up {object}"]
  roles: {object: [object]}
  effect: {holds: object}
  needs: {clear: object}
put:
  says: ["put {object} on {destination}", "move {object} to {destination}"]
  roles: {object: [object], destination: [object, place, position]}
  effect: {moves: object, to: destination}
  needs: {clear: object}
