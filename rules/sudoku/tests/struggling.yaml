name: Trouble lowers the grade once a puzzle
steps:
  - {send: {junior: false, mistakes: 0, undos: 0}, expect: nothing}
  - {wait: 1m, send: {mistakes: 3, undos: 1}, expect: nothing}
  - {wait: 1m, send: {mistakes: 3, undos: 2}, expect: {set: {grade: 1}}}
  - {wait: 1m, send: {junior: true, mistakes: 0, undos: 0}, expect: nothing}
  - {wait: 1m, send: {solved: true, hints: 0, seconds_per_move: 5}, expect: {set: {junior_grade: 3}}}
  - {wait: 1m, send: {mistakes: 4}, expect: {set: {junior_grade: 2}}}
  - {wait: 1m, send: {mistakes: 9}, expect: nothing}
  - {wait: 1m, send: {solved: false, hints: 0, seconds_per_move: 50}, expect: nothing}
