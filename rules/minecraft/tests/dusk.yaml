name: A player with too few blocks is warned once before dusk, and one with enough is not
steps:
  - {send: {wood: 0, dirt: 9, stone: 0, seconds_to_dusk: 120}}
  - {wait: 30s, send: {seconds_to_dusk: 91}}
  - {wait: 1s, send: {seconds_to_dusk: 90}, expect: {actions: [warn]}}
  - {wait: 1s, send: {seconds_to_dusk: 89}, expect: nothing}
  - {wait: 2m, send: {seconds_to_dusk: 0, dirt: 10}, expect: nothing}
  - {wait: 18m, send: {seconds_to_dusk: 90}, expect: nothing}
