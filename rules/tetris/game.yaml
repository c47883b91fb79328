# A round is won by clearing 20 rows.
format: 1

sensors:
  shapes: {path: shapes, every: 1s}
  rows: {path: rows, every: 1s}
  stack_height: {path: stackHeight, every: 1s, description: From 0 to 18 rows}
  shapes_per_row: {formula: "shapes / (rows + 1)", description: Flawless play needs 2.5}
  stack_share: {formula: "round(stack_height / 3) / 6", description: "How full the well is, in sixths"}
  won: {type: boolean, reset_on: reading, description: Sent as a round ends}
  skill: {rating: won, against: challenge}

thresholds:
  rows_come_slowly: {sensor: shapes_per_row, above: 4, clear: 3.6, for: 5s, repeat: 15s}
  rows_come_easily: {sensor: shapes_per_row, between: [2, 2.9], for: 15s, repeat: 15s}
  stack_moved: {sensor: stack_share, changes: true}
  round_over: {sensor: won}

attributes:
  helpful_share: {default: 0.7, min: 0.6, max: 0.85, path: helpfulShare, description: The rest are S and Z}
  fall_speed: {default: 4, min: 1, max: 20, path: fallSpeed, description: Rows a second}
  challenge: {default: 0.25, min: 0, max: 1, description: "Scales the speed of falling, from 0 to 1"}
