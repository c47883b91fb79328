name: A member who leaves while overwhelmed does not hold the match back for good
steps:
  - {player: p1, send: {intensity: 10}}
  - {player: p2, send: {intensity: 95}, expect: {set: {phase: peak}}}
  - {wait: 1s, player: p1, send: {intensity: 10}, expect: nothing}
  - {wait: 5s, player: p1, send: {intensity: 10}, expect: {set: {phase: fade, spawn_rate: 0}}}
  - {wait: 50s, player: p1, send: {intensity: 10}, expect: nothing}
  - {wait: 5s, player: p1, send: {intensity: 10}, expect: {set: {phase: relax}, actions: [drop_supplies]}}
