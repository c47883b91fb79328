name: A high score per life sharpens the ghosts, until a life is lost
steps:
  - {send: {score: 650, deaths: 0}, expect: nothing}
  - wait: 5s
    send: {score: 850, deaths: 0}
    expect: {set: {ghost_speed: 4.6, ghost_vision: 6.5, predator_time: 5.5}}
  - {wait: 15s, send: {score: 1100, deaths: 1}, expect: nothing}
