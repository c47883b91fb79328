# A round is three levels on six lives. Each attempt at a level chooses the map for the next.
format: 1

sensors:
  level_score: {path: levelScore, every: 5s, description: Points in this attempt}
  level_deaths: {path: levelDeaths, every: 5s, description: Lives lost in this level}
  form: {formula: "level_score / 500 - level_deaths / 4", description: "How the level went, in maps up or down"}
  cleared: {type: boolean, reset_on: reading, description: Sent as an attempt ends}
  won: {type: boolean, reset_on: reading, description: Sent as a round ends}
  skill: {rating: won, against: challenge}

thresholds:
  attempt_over: {sensor: cleared}
  round_over: {sensor: won}

attributes:
  map: {type: text, default: normal, one_of: [easy, normal, hard], path: difficulty, apply_at: map_load}
  challenge: {default: 0.5, min: 0, max: 1, description: "The player's usual map, a third of the range for each"}
