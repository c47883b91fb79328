name: Hardness follows what a player holds, gradually and within its range
steps:
  - {send: {wood: 0, dirt: 24, stone: 40}, expect: {set: {wood_hardness: 0.8, stone_hardness: 1.2}}}
  - {wait: 2s, send: {wood: 0}, expect: {set: {wood_hardness: 0.7}}}
  - {wait: 2s, send: {wood: 7}, expect: nothing}
  - {wait: 2s, send: {wood: 640}, expect: {set: {wood_hardness: 0.9}}}
  - {wait: 2s, send: {wood: 640}, expect: {set: {wood_hardness: 1.1}}}
  - {wait: 2s, send: {wood: 640}, expect: {set: {wood_hardness: 1.3}}}
  - {wait: 2s, send: {wood: 640}, expect: {set: {wood_hardness: 1.5}}}
  - {wait: 2s, send: {wood: 640}, expect: nothing}
