# Sudoku on a feature phone. The game reports each deal, move and undo, and how each puzzle ended.
format: 1

sensors:
  junior: {type: boolean, description: Whether the puzzle is a Junior 4x4}
  mistakes: {description: Wrong digits in this puzzle so far}
  undos: {description: Undos in this puzzle so far}
  trouble: {formula: "mistakes + undos / 2"}

  wrong: {type: boolean, reset_on: reading, description: Whether the digit just written is wrong}
  wrong_streak: {streak: wrong}
  move_seconds: {reset_on: reading, description: Time taken over this move}

  solved: {type: boolean, reset_on: reading, description: Sent as a puzzle ends; false if the player gave up}
  seconds_per_move: {reset_on: reading, description: The average in the puzzle that just ended}
  hints: {reset_on: reading, description: Hints taken in the puzzle that just ended}

thresholds:
  struggling: {sensor: trouble, at_least: 4}
  guessing: {sensor: wrong_streak, at_least: 2, repeat: each}
  pondering: {sensor: move_seconds, at_least: 60}
  ended: {sensor: solved}

attributes:
  grade: {type: integer, default: 2, min: 1, max: 4, max_step: 1, apply_at: new_game, description: 1 is Easy and 4 Expert}
  junior_grade: {type: integer, default: 2, min: 1, max: 3, max_step: 1, apply_at: new_game}

actions:
  offer_hint: {expires: 2m, cooldown: 30s, description: "Lets the # key fill one cell"}
