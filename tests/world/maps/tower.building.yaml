levels:
  L1:
    vertices: [[0, 0, 0, ""], [200, 0, 0, ""], [100, 400, 0, bot1_charger, {is_parking_spot: [4, true]}]]
    measurements: [[0, 1, {distance: [3, 2]}]]
    doors: [[0, 1, {name: [1, main_door]}]]
    fiducials: [[0, 0, a], [100, 0, b]]
  L2:
    elevation: 4
    fiducials: [[10, 10, a], [10, 60, b]]
    models: [{model_name: Acme/OfficeChairBlue, name: OfficeChairBlue, x: 10, y: 110}]
lifts: {Lift1: {x: 300, y: 100, width: 2, depth: 1, reference_floor_name: L1}}
