name: Readings add up
steps:
  - {send: {add: 2}, expect: {set: {total: 2}}}
  - {send: {add: 3}, expect: {set: {total: 5}}}
