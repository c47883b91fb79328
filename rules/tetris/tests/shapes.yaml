name: Slow rows bring helpful shapes, and easy rows take them away
steps:
  - {send: {shapes: 9, rows: 1}, expect: nothing}
  - {wait: 5s, send: {shapes: 11, rows: 1}, expect: {set: {helpful_share: 0.75}}}
  - {wait: 20s, send: {shapes: 22, rows: 7}, expect: nothing}
  - {wait: 15s, send: {shapes: 30, rows: 10}, expect: {set: {helpful_share: 0.7}}}
