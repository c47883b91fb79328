format: 1

sensors:
  died: {type: boolean, reset_on: reading}
  recent_deaths: {sum: died, over: 2m}

thresholds:
  dying_often: {sensor: recent_deaths, at_least: 3}

attributes:
  enemy_damage: {default: 10, min: 4, max: 10}
