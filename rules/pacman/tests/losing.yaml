name: A long run of losses leads to the easiest start, which one good life does not undo
steps:
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 20s, send: {score: 850, deaths: 0}, expect: nothing}
  - {wait: 20s, send: {score: 900, deaths: 4}, expect: nothing}
  - {wait: 10s, send: {score: 1000, deaths: 5}, expect: {set: {ghost_speed: 2.25, predator_time: 10}}}
  - {send: {won: false}, expect: {set: {ghost_speed: 2.5, predator_time: 9}}}
