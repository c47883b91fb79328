# A round is one fleet of 24 aliens and five lives.
format: 1

sensors:
  aliens: {path: aliens, every: 1s}
  altitude: {path: altitude, every: 1s, description: "Pixels between the fleet and the cannon, 265 at first"}
  lead:
    formula: "altitude / 265 - aliens / 24"
    unit: 0.1
    description: Above 0 when the aliens are dying faster than they descend
  won: {type: boolean, reset_on: reading, description: Sent as a round ends}
  skill: {rating: won, against: challenge}

thresholds:
  battle_goes_on: {sensor: lead, repeat: 2s}
  round_over: {sensor: won}

attributes:
  alien_speed: {type: integer, default: 160, min: 40, max: 320, max_step: 20, path: alienSpeed, description: Pixels a second}
  missile_speed: {type: integer, default: 480, min: 360, max: 660, max_step: 20, path: missileSpeed}
  challenge: {default: 0.5, min: 0, max: 1, description: "Scales the aliens' speed, from 0 to 1"}
