# The sliding 15-puzzle on a feature phone. The game reports once, as each puzzle ends.
format: 1

sensors:
  solved: {type: boolean, reset_on: reading, description: False if the player gave up}
  moves: {reset_on: reading}
  shuffled: {reset_on: reading, description: The depth that this puzzle was shuffled to}
  detour: {formula: "moves / shuffled", description: 1 is as direct as undoing the shuffle}

thresholds:
  ended: {sensor: solved}

attributes:
  shuffle_depth: {type: integer, default: 12, min: 4, max: 200, apply_at: new_game}
