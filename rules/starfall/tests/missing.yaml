name: Misses slow the stars and widen the boat, and the third brings a hint
steps:
  - {send: {caught: false}, expect: nothing}
  - {wait: 1s, send: {caught: false}, expect: {set: {fall_speed: 180, boat_width: 130}}}
  - {wait: 1s, send: {score: 0, wave: 1}, expect: nothing}
  - {wait: 1s, send: {caught: false}, expect: {set: {fall_speed: 162, boat_width: 140}, actions: [show_hint]}}
  - {wait: 1s, send: {caught: true}, expect: nothing}
