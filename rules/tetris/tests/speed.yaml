name: After a long run of losses shapes fall slowly, and slower still over a high stack
steps:
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {wait: 1m, send: {won: false}}
  - {send: {stack_height: 3}, expect: nothing}
  - {wait: 5s, send: {stack_height: 9}, expect: {set: {fall_speed: 1.75}}}
  - {wait: 5s, send: {stack_height: 10}, expect: nothing}
  - {wait: 5s, send: {stack_height: 0}, expect: {set: {fall_speed: 2.5}}}
