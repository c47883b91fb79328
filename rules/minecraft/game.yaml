# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1

sensors:
  wood: {every: 1s, description: Logs and planks held}
  dirt: {every: 1s, description: Dirt held}
  stone: {every: 1s, description: Stone and cobblestone held}
  night: {type: boolean, every: 1s}
  seconds_to_dusk: {every: 1s, description: 0 at night}
  died: {type: boolean, reset_on: reading}
  dawn: {type: boolean, reset_on: reading, description: Sent at sunrise to a player who was there at dusk}

  nights_seen: {sum: dawn}
  died_in_first_night: {formula: "died && night && nights_seen == 0"}
  first_night_deaths: {sum: died_in_first_night}

  building_blocks: {formula: "wood + dirt + stone"}

  # From 0.7 with empty hands to 1.5 with a stack, a tenth for every eight blocks.
  fair_wood_hardness: {formula: "min(1.5, 0.7 + floor(wood / 8) / 10)"}
  fair_dirt_hardness: {formula: "min(1.5, 0.7 + floor(dirt / 8) / 10)"}
  fair_stone_hardness: {formula: "min(1.5, 0.7 + floor(stone / 8) / 10)"}

thresholds:
  died_again: {sensor: first_night_deaths, changes: true}
  dusk_nears: {sensor: seconds_to_dusk, between: [1, 90]}
  wood_counted: {sensor: fair_wood_hardness, repeat: 2s}
  dirt_counted: {sensor: fair_dirt_hardness, repeat: 2s}
  stone_counted: {sensor: fair_stone_hardness, repeat: 2s}

# Each multiplies the time that a block of its material takes to break.
attributes:
  wood_hardness: {default: 1, min: 0.7, max: 1.5, max_step: 0.2}
  dirt_hardness: {default: 1, min: 0.7, max: 1.5, max_step: 0.2}
  stone_hardness: {default: 1, min: 0.7, max: 1.5, max_step: 0.2}

actions:
  show_hint: {}
  warn: {}
