import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { until } from "../support/product.js";

const PAGE = new URL("../../../../docs/writing-an-adapter.md", import.meta.url);
/** A command, with its indented continuation lines, and what it prints. */
const EXAMPLE = /^```console\n\$ (.*(?:\n .*)*)\n([^]*?)^```/gm;
/** What differs from one service to the next. */
const VARYING = /"(epoch|revision)": ?"([^"]+)"/g;

export async function curlExamples(url) {
  const page = readFileSync(PAGE, "utf8");
  const examples = [...page.matchAll(EXAMPLE)];
  assert.ok(examples.length > 0);
  assert.equal(examples.length, page.match(/^(\$ )?curl /gm).length, "every curl command is in a console block");

  const actual = new Map([["http://127.0.0.1:8080", url]]);
  const here = (text) => [...actual].reduce((result, [shown, real]) => result.replaceAll(shown, real), text);
  for (const [, command, shown] of examples) {
    const printed = await run(here(command));
    const real = new Map([...printed.matchAll(VARYING)].map(([, name, value]) => [name, value]));
    for (const [, name, value] of shown.matchAll(VARYING)) {
      if (!actual.has(value)) actual.set(value, real.get(name));
    }
    assert.deepEqual(meaning(printed), meaning(here(shown)), command);
  }
}

/** Stops a stream after its first event, as a reader would with Ctrl-C. */
async function run(command) {
  const curl = spawn("bash", ["-c", `exec ${command}`], { env: { ...process.env, no_proxy: "127.0.0.1" } });
  let [printed, ended] = ["", false];
  curl.stdout.on("data", (text) => (printed += text));
  curl.on("close", () => (ended = true));
  await until(command, () => ended || /^data:.*\n\n/m.test(printed)).finally(() => curl.kill());
  return printed;
}

/** JSON or one event, however it is laid out. */
function meaning(text) {
  const [fields, data] = text.split(/^data:/m);
  return data ? [fields.split("\n").filter((line) => /^\w/.test(line)), JSON.parse(data)] : JSON.parse(text);
}
