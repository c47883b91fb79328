format: 1
scope: group

sensors:
  health: {}
  weakest: {min: health, across: players}

thresholds:
  hurt: {sensor: weakest, below: 30}

attributes:
  enemies: {type: integer, default: 8, min: 1, max: 12}
