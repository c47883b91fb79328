name: A full fleet that is getting low slows down, and the missile speeds up
steps:
  - {send: {aliens: 24, altitude: 212}, expect: {set: {alien_speed: 144, missile_speed: 500}}}
