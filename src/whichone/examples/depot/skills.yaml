go:
  says: ["go to {destination}"]
  roles:
    destination: [object, place, person]
    speed: {one_of: [slow, fast]}
    avoid: {kinds: [place, object], many: true}
  optional: [speed, avoid]
  effect: {goes: destination}
move:
  says: ["move {load} to {destination}", "put {load} in {destination}"]
  roles:
    load: {kinds: [object], tags: [crate, drill, wrench, helmet]}
    destination: [object, place, person]
    speed: {one_of: [slow, fast]}
    priority: {one_of: [normal, urgent]}
  optional: [speed, priority]
  effect: {moves: load, to: destination}
open:
  says: ["open {container}"]
  roles:
    container: {kinds: [object], tags: [cabinet, locker], where: {state: closed}}
  effect: {sets: {container: {state: open}}}
close:
  says: ["close {container}"]
  roles:
    container: {kinds: [object], tags: [cabinet, locker], where: {state: open}}
  effect: {sets: {container: {state: closed}}}
switch:
  says: ["switch {device} {power}"]
  roles:
    device: {kinds: [object], tags: [lamp]}
    power: {one_of: ["on", "off"]}
scan:
  says: ["scan {crates}"]
  roles:
    crates: {kinds: [object], tags: [crate], many: true}
wait:
  says: ["wait for {time}"]
  roles: {time: [duration]}
