name: After a long run of losses, even a flawless level keeps the easy map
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
  - {wait: 20s, send: {cleared: true, level_score: 260, level_deaths: 0}, expect: nothing}
