import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { PATIENCE } from "./service.js";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The Chromium that CHROMIUM names, or else the one on the PATH. */
export function launchBrowser() {
  const executablePath =
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync);
  return chromium.launch({ executablePath, args: QUIET });
}

/** One designer's browser, which notes every script error, breach of policy and call to another host. */
export class Studio {
  faults = [];

  static async open(browser, service, { signedIn = true, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
    context.setDefaultTimeout(PATIENCE);
    if (signedIn && service.adminKey) {
      await context.addInitScript(
        (key) => location.host && sessionStorage.setItem("flowband.admin-key", key),
        service.adminKey,
      );
    }
    return new Studio(await context.newPage(), service.url);
  }

  constructor(page, url) {
    Object.assign(this, { page, url });
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && this.faults.push(message.text()),
    );
    page.on(
      "request",
      (request) => /^http/.test(request.url()) && !request.url().startsWith(url) && this.faults.push(request.url()),
    );
    page.on("response", (response) => response.status() === 500 && this.faults.push(`500 from ${response.url()}`));
  }

  /** Opens an address afresh, as somebody would who had been sent it. */
  async visit(address) {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.url}/#/${address}`);
    await this.settled();
  }

  settled() {
    return this.page.waitForFunction(
      () =>
        document.querySelector("main[aria-busy=false]") &&
        !document.querySelector("main div[aria-busy=true], .skeleton"),
    );
  }

  /** Presses a button or follows a link, in the open dialog if there is one. */
  async press(name) {
    const dialog = this.page.getByRole("dialog");
    const scope = (await dialog.count()) ? dialog : this.page;
    await scope
      .getByRole("button", { name, exact: true })
      .or(scope.getByRole("link", { name, exact: true }))
      .first()
      .click();
  }

  /** Presses a dialog's button, and waits for it to close. */
  async confirm(name) {
    await this.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  async goTo(title) {
    await this.page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name: title }).click();
    await this.page.getByRole("heading", { level: 1, name: new RegExp(`^${title}$`) }).waitFor();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  card(title) {
    return this.page.getByRole("region", { name: title, exact: true });
  }

  sees(text, within = this.page) {
    return within.getByText(text).first().waitFor();
  }
}
