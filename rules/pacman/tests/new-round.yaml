name: A new round's score of nothing is not held against the player
steps:
  - {send: {round: 1, score: 600, deaths: 5}, expect: nothing}
  - {wait: 9s, send: {round: 1, score: 700, deaths: 5}, expect: nothing}
  - {wait: 3s, send: {round: 2, score: 0, deaths: 0}, expect: nothing}
