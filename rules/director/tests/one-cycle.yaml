name: The most stressed member takes the match through a whole cycle
steps:
  - {player: p1, send: {intensity: 10}, expect: {set: {spawn_rate: 2}}}
  - {player: p2, send: {intensity: 10}, expect: nothing}
  - {wait: 5s, player: p1, send: {intensity: 20}, expect: {set: {spawn_rate: 6}}}
  - {wait: 1s, player: p2, send: {intensity: 85}, expect: {set: {phase: peak}}}
  - {wait: 1s, player: p1, send: {intensity: 20}, expect: nothing}
  - {wait: 5s, player: p1, send: {intensity: 20}, expect: {set: {phase: fade, spawn_rate: 0}}}
  # One calm member is not enough.
  - {wait: 5s, player: p1, send: {intensity: 5}, expect: nothing}
  - {wait: 5s, player: p2, send: {intensity: 25}, expect: {set: {phase: relax}, actions: [drop_supplies]}}
  - {wait: 1s, player: p1, send: {intensity: 0}, expect: nothing}
  - {wait: 30s, player: p1, send: {intensity: 0}, expect: {set: {phase: build_up}}}
