# A model-written study in the office example: one errand and one delivery for each participant.
title: Give the office robot a job
instructions: >-
  You will get two short tasks. Tell the robot what to do in your own words, as you would a colleague,
  and answer its questions until it sets off. What you type is recorded.
example: office
test_share: 0.2
directory:
  - {name: Alice Okafor, note: "Director, room 101"}
  - {name: Bob Lindqvist, note: "Engineer, room 102"}
  - {name: Carmen Ito, note: "Intern, room 103"}
items:
  - {label: "1", picture: coffee.svg, alt: A steaming paper cup}
  - {label: "2", picture: sandwich.svg, alt: Two slices of bread with a filling}
  - {label: "3", picture: laptop.svg, alt: A folding screen and keyboard}
  - {label: "4", picture: stapler.svg, alt: A hinged tool that fastens paper}
  - {label: "5", picture: parcel.svg, alt: A taped cardboard box}
goals:
  - {id: go-director, task: navigation, text: The robot is needed where the director works., steps: [{action: go, destination: [room101, alice]}]}
  - {id: go-engineer, task: navigation, text: The robot is needed where the engineer works., steps: [{action: go, destination: [room102, bob]}]}
  - {id: go-intern, task: navigation, condition: test, text: The robot is needed where the intern works., steps: [{action: go, destination: [room103, carmen]}]}
  - {id: 1-bob, task: delivery, text: Bob wants the item in slot 1., steps: [{action: bring, object: coffee, recipient: bob}]}
  - {id: 2-alice, task: delivery, text: The director wants the item in slot 2., steps: [{action: bring, object: sandwich, recipient: alice}]}
  - {id: 3-carmen, task: delivery, text: The intern wants the item in slot 3., steps: [{action: bring, object: laptop, recipient: carmen}]}
  - {id: 4-alice, task: delivery, text: Alice wants the item in slot 4., steps: [{action: bring, object: stapler, recipient: alice}]}
  - {id: 5-bob, task: delivery, text: The engineer wants the item in slot 5., steps: [{action: bring, object: parcel, recipient: bob}]}
  - {id: 1-carmen, task: delivery, condition: test, text: The intern wants the item in slot 1., steps: [{action: bring, object: coffee, recipient: carmen}]}
  - {id: 5-alice, task: delivery, condition: test, text: The director wants the item in slot 5., steps: [{action: bring, object: parcel, recipient: alice}]}
