name: Catches speed the stars up, and eight in a row raise the wind
steps:
  - {send: {caught: true}, expect: nothing}
  - {wait: 1s, send: {caught: true}, expect: nothing}
  - {wait: 1s, send: {caught: true}, expect: {set: {fall_speed: 215, boat_width: 116}}}
  - {wait: 1s, send: {caught: true}}
  - {wait: 1s, send: {caught: true}}
  - {wait: 1s, send: {caught: true}}
  - {wait: 1s, send: {caught: true}}
  - {wait: 1s, send: {caught: true}, expect: {set: {fall_speed: 290, boat_width: 96, wind: 1}}}
