building_name: tower
levels:
  L1: {lanes: [[0, 1, {}]], vertices: [[1, -4, {name: bot1_charger, is_charger: true}], [3, -1, {name: '', lift: Lift1}]]}
  L2: {vertices: [[3, -1, {lift: Lift1}], [7, -2, {name: L2_ward}]]}
doors: {main_door: {endpoints: [[0, 0], [2, 0]], map: L1}}
lifts: {Lift1: {dims: [2, 1], position: [3, -1, 0]}}
