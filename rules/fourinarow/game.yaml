# Four in a row on a feature phone. The game reports once, as each game against the phone ends.
format: 1

sensors:
  won: {type: boolean, reset_on: reading}
  lost: {type: boolean, reset_on: reading, description: Giving up counts; a draw is neither won nor lost}
  undos: {reset_on: reading}
  losing_streak: {streak: lost}

thresholds:
  victory: {sensor: won, equals: true}
  outplayed: {sensor: losing_streak, at_least: 2, repeat: each}

attributes:
  look_ahead: {type: integer, default: 3, min: 1, max: 6, max_step: 1, apply_at: new_game, description: In moves}
