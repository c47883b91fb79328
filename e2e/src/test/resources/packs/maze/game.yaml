format: 1

sensors:
  deaths: {path: deaths, every: 100ms}

thresholds:
  died: {sensor: deaths, changes: true}

attributes:
  ghost_speed: {default: 4, min: 1, max: 8, path: "speeds[*]"}
  map: {type: text, default: normal, one_of: [easy, normal], path: map, apply_at: level_start}

actions:
  show_hint: {expires: 10m}
