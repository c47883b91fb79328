name: Lost lives bring the easy map, and a flawless level the hard one
steps:
  - {send: {cleared: false, level_score: 40, level_deaths: 2}, expect: nothing}
  - {wait: 20s, send: {cleared: false, level_score: 40, level_deaths: 3}, expect: {set: {map: easy}}}
  - {wait: 20s, send: {cleared: true, level_score: 180, level_deaths: 3}, expect: {set: {map: normal}}}
  - {wait: 20s, send: {cleared: true, level_score: 260, level_deaths: 0}, expect: {set: {map: hard}}}
