# Windows, timed thresholds and cooldowns, so that any reading that is lost, doubled or out of order changes a Decision.
format: 1

sensors:
  height: {}
  fell: {type: boolean, reset_on: reading}
  usual_height: {avg: height, over: 8, needs: 4}
  recent_falls: {sum: fell, over: 20s}
  climbed: {sum: height}

thresholds:
  slipping: {sensor: recent_falls, at_least: 4, repeat: 30s}
  soaring: {sensor: usual_height, above: 62, clear: 55, for: 2s}

attributes:
  wind: {default: 5, min: 1, max: 9, max_step: 0.75, cooldown: 5s}

actions:
  offer_rope: {cooldown: 1m}
