name: Guessing or a long think earns a hint
steps:
  - {send: {wrong: true, move_seconds: 5}, expect: nothing}
  - {wait: 5s, send: {wrong: true, move_seconds: 5}, expect: {actions: [offer_hint]}}
  - {wait: 5s, send: {wrong: true, move_seconds: 5}, expect: nothing}
  - {wait: 40s, send: {wrong: false, move_seconds: 40}, expect: nothing}
  - {wait: 90s, send: {wrong: false, move_seconds: 90}, expect: {actions: [offer_hint]}}
