# Every reading of `add` is a Decision that holds the sum so far, so a lost or doubled reading shows.
format: 1

sensors:
  add: {reset_on: reading}
  sum: {sum: add}
  score: {}

thresholds:
  added: {sensor: add, above: 0}
  stuck: {sensor: score, below: 20, repeat: each}

attributes:
  total: {default: 0, min: 0, max: 1000000000}
  speed: {default: 10, min: 1, max: 20}
