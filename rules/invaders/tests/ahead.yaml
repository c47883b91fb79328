name: With half the fleet gone and none of it lower, the aliens speed up by steps
steps:
  - {send: {aliens: 24, altitude: 265}, expect: nothing}
  - {wait: 2s, send: {aliens: 12, altitude: 265}, expect: {set: {alien_speed: 180, missile_speed: 460}}}
  - {wait: 1s, send: {aliens: 12, altitude: 265}, expect: nothing}
  - {wait: 1s, send: {aliens: 12, altitude: 265}, expect: {set: {alien_speed: 200, missile_speed: 440}}}
