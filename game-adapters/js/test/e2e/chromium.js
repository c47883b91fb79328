import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { inspect, PATIENCE_MILLIS, until } from "../support/product.js";

export async function inChromium(t, url) {
  const browser = await chromium.launch({ executablePath: execSync("command -v chromium").toString().trim() });
  t.after(() => browser.close());
  const sensors = async (player) => (await inspect(url, "starfall", player))?.sensors ?? {};

  const inPage = (name, test) =>
    t.test(name, async () => {
      const page = await browser.newPage();
      const errors = [];
      page.setDefaultTimeout(PATIENCE_MILLIS);
      page.on("pageerror", (error) => errors.push(error));
      // Every star then falls at the right edge, where the boat is not.
      await page.addInitScript(() => (Math.random = () => 0.99));
      await test(page).finally(() => page.close());
      assert.deepEqual(errors, []);
    });

  await inPage("a visitor who misses sees the Decisions arrive, and finds their effect on returning", async (page) => {
    await page.goto(`${url}/play/`);
    await page.keyboard.press("ArrowLeft");
    await page.getByText("Advise after a third miss").waitFor();

    assert.deepEqual(await page.locator("#decisions li:last-child > *").allTextContents(), [
      "Ease off for a player who keeps missing",
      "fall_speed = 180",
      "boat_width = 130",
      "Decision 1 · struggling · applied",
    ]);
    const player = await page.locator("#player").textContent();
    await until("a sample by path", async () => (await sensors(player)).wave > 0);

    await page.reload();
    await until("a slower fall", async () => {
      const speed = Number(await page.locator("output[for=fall_speed]").textContent());
      return speed > 0 && speed <= 162;
    });
  });

  await inPage("the address works without its slash, and a player's name stays text", async (page) => {
    await page.goto(`${url}/play?player=${encodeURIComponent("<b>bold</b>")}`);

    assert.equal(await page.locator("#player").textContent(), "<b>bold</b>");
  });

  await inPage("the stream outlasts 503s", async (page) => {
    const busy = { status: 503, headers: { "Retry-After": "1" }, json: { detail: "Restoring state." } };
    await page.route(/\/decisions/, (route) => route.fulfill(busy), { times: 2 });
    await page.goto(`${url}/play/?player=patient`);
    await page.getByText("answered 503: Restoring state.").waitFor();
    await page.keyboard.press("ArrowLeft");

    await page.getByText("Decision 1 ").waitFor();
  });

  // A studio's game is on another origin than the service, and sends a key.
  const elsewhere = `${url.replace("127.0.0.1", "localhost")}/play/icon.svg`;

  await inPage("Readings made offline arrive once the network is back", async (page) => {
    await page.goto(elsewhere);
    const flowband = await page.evaluateHandle(async (url) => {
      const { connect } = await import("/adapter/flowband.js");
      return connect({ game: "starfall", player: "traveller", url, key: "k" });
    }, url);
    await page.context().setOffline(true);
    const failed = page.waitForEvent("requestfailed", (request) => request.postData()?.includes("traveller"));
    await flowband.evaluate((flowband) => {
      for (let star = 0; star < 5; star++) flowband.send({ caught: false });
      return flowband.flush();
    });
    await failed;
    await page.context().setOffline(false);

    await until("five misses", async () => (await sensors("traveller")).misses_in_a_row === 5);
  });

  await inPage("what is queued leaves with the page", async (page) => {
    await page.goto(elsewhere);
    await page.evaluate(async (url) => {
      const { connect } = await import("/adapter/flowband.js");
      // Only a flush can get through, so nothing else can pass for one.
      const onlyKeepalive = (route, init) => (init.keepalive ? fetch(route, init) : new Promise(() => {}));
      connect({ game: "starfall", player: "leaver", url, key: "k", fetch: onlyKeepalive }).send({ score: 77 });
    }, url);
    assert.deepEqual(await sensors("leaver"), {});
    await page.goto("about:blank");

    await until("the last Reading", async () => (await sensors("leaver")).score === 77);
  });
}
