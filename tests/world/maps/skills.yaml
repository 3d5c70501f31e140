put:
  says: ["put {object} on {goal}"]
  roles: {object: [object], goal: [place, position]}
  optional: [goal]
  effect: {moves: object, to: goal}
  needs: {clear: object}
  act_at: 0.99
