# Pacing for a co-op game. One state for each match: the pressure builds until someone is hard
# pressed, holds at its peak, fades until everyone has recovered, and rests before it builds again.
format: 1
scope: group

sensors:
  intensity:
    description: How hard pressed this player is, from 0 to 100. The game raises it with damage and lets it decay.
    path: intensity
    every: 1s
  highest_intensity:
    description: The most stressed member sets the pace, so that nobody is overrun for the others' sake.
    max: intensity
    across: players
  members: {count: intensity, across: players}

thresholds:
  overwhelmed: {sensor: highest_intensity, at_least: 80, repeat: each}
  recovered: {sensor: highest_intensity, at_most: 30, repeat: each}
  building: {sensor: phase, equals: build_up, repeat: 5s}
  peak_is_over: {sensor: phase, equals: peak, for: 5s}
  rest_is_over: {sensor: phase, equals: relax, for: 30s}

attributes:
  phase: {type: text, default: build_up, one_of: [build_up, peak, fade, relax], path: phase}
  spawn_rate: {description: Enemies a minute., default: 0, min: 0, max: 120, path: spawnRate}

actions:
  drop_supplies: {expires: 20s, cooldown: 1m}
