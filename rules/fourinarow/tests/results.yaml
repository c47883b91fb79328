name: Wins sharpen the phone, and losses in a row blunt it
steps:
  - {send: {won: true, lost: false, undos: 0}, expect: {set: {look_ahead: 4}}}
  - {wait: 3m, send: {won: true, lost: false, undos: 2}, expect: nothing}
  - {wait: 3m, send: {won: false, lost: true, undos: 0}, expect: nothing}
  - {wait: 3m, send: {won: false, lost: true, undos: 0}, expect: {set: {look_ahead: 3}}}
  - {wait: 3m, send: {won: false, lost: true, undos: 0}, expect: {set: {look_ahead: 2}}}
  - {wait: 3m, send: {won: false, lost: false, undos: 0}, expect: nothing}
