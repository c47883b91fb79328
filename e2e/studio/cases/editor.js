import assert from "node:assert/strict";
import { RUNNER } from "../support/runner.js";

async function edit(studio, entry, label, value) {
  await studio.press(`Edit ${entry}`);
  await studio.field(label).fill(value);
  await studio.confirm("Save to draft");
}

async function publish(studio) {
  await studio.card("Go live").getByRole("button", { name: "Publish" }).click();
}

export default {
  async "two designers' form edits both land, with the file's comments and alignment"({ service, game, open }) {
    await service.publish(game, RUNNER);
    const [ada, ben] = [await open(), await open()];
    await Promise.all([ada.visit(`${game}/editor`), ben.visit(`${game}/editor`)]);
    await edit(ada, "sensor score", "Sample every", "2s");
    await edit(ben, "attribute speed", "Never above", "20");
    await Promise.all([ada.goTo("Publish"), ben.goTo("Publish")]);
    await ben.sees("1 of 1 scenario passed");

    await publish(ada);
    await ada.sees("Nothing to publish");
    await publish(ben);
    await ben.sees("Somebody has published since you began");
    const adas = RUNNER["game.yaml"].replace("a run}", "a run, every: 2s}");
    assert.equal((await service.liveFiles(game))["game.yaml"], adas);

    await ben.press("Bring in their changes");
    await ben.sees("every: 2s", ben.page.getByRole("dialog"));
    await ben.confirm("Merge into my draft");
    await ben.sees("against generation 2");
    await publish(ben);
    await ben.sees("Nothing to publish");
    assert.equal((await service.liveFiles(game))["game.yaml"], adas.replace("max: 16", "max: 20"));
  },

  async "a form says what is wrong, and builds a rating, its rule and a group's sensor"({ service, game, open }) {
    await service.publish(game, RUNNER);
    const studio = await open();
    await studio.visit(`${game}/editor`);
    await studio.press("Edit attribute speed");
    await studio.field("Default").fill("99");
    await studio.press("Save to draft");
    await studio.sees("99 is not between 6 and 16");
    await studio.confirm("Cancel");

    await studio.press("Edit scope");
    await studio.field("Keep one state for").selectOption("group");
    await studio.confirm("Save to draft");
    for (const [name, kind, label, input] of [
      ["skill", "rating", "Sensor that says a round was won", "won"],
      ["team", "across", "Of sensor", "jumps"],
    ]) {
      await studio.press("Add sensor");
      await studio.field("Name").fill(name);
      await studio.field("Kind").selectOption(kind);
      await studio.field(label).selectOption(input);
      await studio.confirm("Add to draft");
      await studio.page.getByRole("button", { name: `Edit sensor ${name}` }).waitFor();
    }
    await studio.sees("average of jumps across players");
    await studio.press("Traceability");
    await studio.sees("team is recorded, but leads to no change in the game.");

    await studio.visit(`${game}/editor?view=rules&trigger=stuck`);
    await studio.sees('game.aim("speed", "skill", 0.7);');
  },

  async "a form keeps the spelling of what it was not asked to change"({ service, game, open }) {
    const file = "format: 1\nattributes:\n  assist:\n    type: boolean\n    default: yes # for now\n";
    await service.publish(game, { "game.yaml": file });
    const studio = await open();
    await studio.visit(`${game}/editor`);
    await edit(studio, "attribute assist", "Least time between changes", "1m");
    await studio.goTo("Publish");
    await publish(studio);
    await studio.sees("Nothing to publish");
    assert.equal((await service.liveFiles(game))["game.yaml"], `${file}    cooldown: 1m\n`);
  },

  async "the code editor completes the pack's names, and puts an error on its line"({ service, game, open }) {
    await service.publish(game, RUNNER);
    const studio = await open();
    const { page } = studio;
    await studio.visit(`${game}/editor?view=code&file=speed.drl&line=5`);
    await page.locator(".ace_focus").waitFor();
    await page.keyboard.press("End");
    await page.keyboard.insertText('\ngame.reset("sp');
    await page.keyboard.press("Control+Space");
    await studio.sees("attribute", page.locator(".ace_autocomplete"));
    await page.keyboard.press("Enter");
    await page.keyboard.insertText('y");');
    await studio.sees(/speed.drl:6 .*no attribute 'speedy'/, page.getByRole("list", { name: "Problems" }));
    assert.equal(await page.locator(".ace_gutter-cell.ace_error").innerText(), "6");

    await studio.goTo("Publish");
    assert.ok(await studio.card("Go live").getByRole("button", { name: "Publish" }).isDisabled());
  },
};
