name: Ten seconds of a low score per life ease the ghosts, until the player recovers
steps:
  - {send: {score: 250, deaths: 1}, expect: nothing}
  - wait: 10s
    send: {score: 400, deaths: 2}
    expect: {set: {ghost_speed: 4.25, ghost_vision: 5, predator_time: 7}}
  - {wait: 5s, send: {score: 500, deaths: 2}, expect: nothing}
  - wait: 5s
    send: {score: 660, deaths: 2}
    expect: {set: {ghost_speed: 4, ghost_vision: 4, predator_time: 8}}
  - {wait: 10s, send: {score: 900, deaths: 2}, expect: nothing}
