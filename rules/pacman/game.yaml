# A round is one maze and six lives. Within a round, score per life nudges the ghosts (nudge.drl).
# Between rounds, a rating of the player's skill sets them afresh (aim.drl).
format: 1

sensors:
  round: {path: round, every: 1s}
  score: {path: score, every: 1s}
  deaths: {path: deaths, every: 1s}
  score_per_life: {formula: "score / (deaths + 1)", reset_on: round, description: The average in this round}
  won: {type: boolean, reset_on: reading, description: Sent as a round ends}
  last_round: {avg: won, over: 1, description: "1 after a win, 0 after a loss"}
  skill: {rating: won, against: challenge}

thresholds:
  struggling: {sensor: score_per_life, below: 200, clear: 240, for: 10s, repeat: 10s}
  cruising: {sensor: score_per_life, above: 700, clear: 600, repeat: 15s}
  round_over: {sensor: won}

attributes:
  ghost_speed: {default: 4.5, min: 2, max: 7, path: "ghosts[*].speed", description: Tiles a second}
  ghost_vision: {default: 6, min: 2, max: 10, path: "ghosts[*].vision", description: A radius in tiles}
  predator_time: {default: 6, min: 2, max: 10, path: predatorTime, description: Seconds that a power pellet lasts}
  challenge: {default: 0.5, min: 0, max: 1, description: "How hard a round starts, from 0 to 1"}
