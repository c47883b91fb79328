format: 1

sensors:
  misses: {path: misses, every: 500ms}

thresholds:
  clumsy: {sensor: misses, above: 3}

attributes:
  delay: {type: integer, default: 20, min: 10, max: 60, path: timer.delay}
  patience: {type: integer, default: 30, min: 10, max: 90, path: "patience[*]"}
