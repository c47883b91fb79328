name: The shuffle follows how directly puzzles are solved
steps:
  - {send: {solved: true, moves: 14, shuffled: 12}, expect: {set: {shuffle_depth: 18}}}
  - {wait: 3m, send: {solved: true, moves: 70, shuffled: 18}, expect: nothing}
  - {wait: 9m, send: {solved: true, moves: 200, shuffled: 18}, expect: {set: {shuffle_depth: 14}}}
  - {wait: 9m, send: {solved: false, moves: 300, shuffled: 14}, expect: {set: {shuffle_depth: 11}}}
  - {wait: 1m, send: {solved: false, moves: 2, shuffled: 11}, expect: {set: {shuffle_depth: 8}}}
