name: How a puzzle ends sets the next one's grade
steps:
  - {send: {junior: false, mistakes: 1, undos: 0, solved: true, hints: 0, seconds_per_move: 9.5}, expect: {set: {grade: 3}}}
  - {wait: 10m, send: {solved: true, hints: 1, seconds_per_move: 9.5}, expect: nothing}
  - {wait: 10m, send: {solved: true, hints: 0, seconds_per_move: 30}, expect: nothing}
  - {wait: 10m, send: {solved: true, hints: 0, seconds_per_move: 50}, expect: {set: {grade: 2}}}
  - {wait: 10m, send: {solved: false, hints: 0, seconds_per_move: 10}, expect: {set: {grade: 1}}}
