name: From the second death in the first night, each brings a hint, until dawn
steps:
  - {send: {died: true, night: false}, expect: nothing}
  - {wait: 1m, send: {died: true, night: true}, expect: nothing}
  - {wait: 1m, send: {died: true, night: true}, expect: {actions: [show_hint]}}
  - {wait: 1s, send: {night: true}, expect: nothing}
  - {wait: 1m, send: {died: true, night: true}, expect: {actions: [show_hint]}}
  - {wait: 1m, send: {died: true, night: true}, expect: {actions: [show_hint]}}
  - {wait: 1m, send: {died: true, night: true}, expect: {actions: [show_hint]}}
  - {wait: 1m, send: {dawn: true, night: false}, expect: nothing}
  - {wait: 12m, send: {died: true, night: true}, expect: nothing}
