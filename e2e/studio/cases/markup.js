import assert from "node:assert/strict";
import { RUNNER } from "../support/runner.js";
import { until } from "../support/service.js";

/** It would leave an element behind wherever it was read as markup, whether or not a script could run. */
const markup = (word) => `<img data-injected src=x>'&amp; ${word} #?/%`;

export default {
  async "names that hold markup are shown as text on every page"({ service, game, open }) {
    const [player, rule, description, note, field] = ["player", "rule", "description", "note", "field"].map(markup);
    const files = {
      ...RUNNER,
      "game.yaml": RUNNER["game.yaml"]
        .replace("Points in a run", JSON.stringify(description))
        .replace(/holdout.*\n/, ""),
      "speed.drl": RUNNER["speed.drl"].replace("Slow down for a stuck player", rule),
    };
    await service.admin(`games/${game}/revisions`, { files, note });
    await service.send(game, [{ player, values: { score: 5, biome: field } }]);
    await service.discover(game, {
      player,
      attributes: [{ path: `names[${field}]`, type: field, value: field, depth: 2, writable: true }],
    });
    await until(
      "the report is recorded",
      async () => (await service.admin(`recordings/${game}/discovered`)).attributes.length,
    );

    const studio = await open();
    const shows = async (...texts) => {
      for (const text of texts) await studio.sees(text);
      await studio.settled();
      assert.equal(await studio.page.locator("[data-injected]").count(), 0);
    };
    await studio.visit("");
    await shows(player, rule);
    await studio.press(player);
    await shows(`Rule "${rule}" asked`, "Reset player");
    const pages = {
      attributes: [field, player],
      sessions: [player],
      "sessions?view=overlay&sensor=score": [player],
      editor: [description],
      "editor?view=rules": [rule],
      "editor?view=trace": [rule],
      "editor?view=code&file=speed.drl": [rule],
      "editor?view=integration": ["description #?/%"],
      [`sessions?player=${encodeURIComponent(field)}`]: ["This could not be shown"],
      publish: [note],
    };
    for (const [address, texts] of Object.entries(pages)) {
      await studio.page.goto(`${service.url}/#/${game}/${address}`);
      await shows(...texts);
    }
    await studio.press("Changes in generation 1");
    await shows(`rule "${rule}"`);
  },
};
