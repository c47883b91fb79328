name: A long run of losses slows even a fleet that is level with the player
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
  - {send: {aliens: 24, altitude: 265}, expect: {set: {alien_speed: 140}}}
