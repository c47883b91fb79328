format: 1
sensors:
  score: {}
  deaths: {}
  level: {}
  score_per_life: {formula: "score / (deaths + 1)", unit: 10}
  gain: {change: score, over: 5, needs: 5}
thresholds:
  struggling: {sensor: score_per_life, below: 200, clear: 260, repeat: 1m}
  cruising: {sensor: score_per_life, above: 2000, clear: 1800, repeat: 1m}
  stalled: {sensor: gain, equals: 0}
  on_a_roll: {sensor: gain, at_least: 250, clear: 100}
  died: {sensor: deaths, changes: true}
  new_level: {sensor: level, changes: true}
attributes:
  ghost_speed: {default: 4, min: 2, max: 8, max_step: 0.5}
  ghost_vision: {type: integer, default: 6, min: 2, max: 12}
  predator_time: {default: 8, min: 3, max: 15}
actions:
  show_hint: {cooldown: 1m}
