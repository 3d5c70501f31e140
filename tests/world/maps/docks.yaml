docks:
  dock1: {type: charger, frame: annex, pose: [1, 2, 0.5]}
  home_dock: {pose: [3, 4, 0]}
