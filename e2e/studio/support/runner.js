/** An endless runner, and made-up players for it whose figures are known. */
export const RUNNER = {
  "game.yaml": `# Tuned by the design team.
format: 1
holdout: {percent: 20, salt: spring}

sensors:
  score:  {description: Points in a run}   # from the HUD
  jumps:  {}
  won:    {type: boolean, reset_on: reading}
  recent: {avg: score, over: 3}

thresholds:
  stuck: {sensor: recent, below: 40, repeat: each}

attributes:
  speed: {default: 10, min: 6, max: 16}
`,
  "speed.drl": `rule "Slow down for a stuck player"
when
    Trigger(name == "stuck")
then
    game.decreasePercent("speed", 10);
end
`,
  "tests/stuck.yaml": `name: A bad run slows the track
steps:
  - {send: {score: 10}, expect: {set: {speed: 9}}}
`,
};

const DAY = 86_400_000;

/** Four runs for each player, ten days ago. Those who score under 60 or so mostly never come back. */
export function runs(players) {
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const start = Date.now() - 10 * DAY;
  return Array.from({ length: players }, (_, i) => {
    const skill = 10 + 70 * (random() + random() + random() ** 3);
    const returns = random() < (skill < 60 ? 0.1 : 0.7);
    const pause = 20_000 + skill * 400 * random();
    return Array.from({ length: returns ? 6 : 4 }, (_, run) => ({
      player: `runner-${i + 1}`,
      session: `visit-${Math.max(1, run - 2)}`,
      at: Math.round(start + (run < 4 ? run * pause : [1.2, 7 + 2 * random()][run - 4] * DAY)),
      values: {
        score: Math.round(skill * (0.8 + 0.4 * random())),
        jumps: Math.round(skill / 5 + 8 * random()),
        won: random() < skill / 180,
      },
    }));
  }).flat();
}
