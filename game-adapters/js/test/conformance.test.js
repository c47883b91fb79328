import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { GameState } from "../adapter/flowband.js";
import { Rig } from "./support/rig.js";

const SUITE = new URL("../../conformance/", import.meta.url);
const QUEUE = 20;
const OVERFILLED = 30;
const SETTLE_MILLIS = 15_000;

const read = (name) => JSON.parse(readFileSync(new URL(name, SUITE), "utf8"));
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

for (const file of readdirSync(new URL("cases/", SUITE))) {
  describe(file, () => {
    const { format, cases } = read(`cases/${file}`);
    assert.equal(format, 1);
    for (const { name, state, steps } of cases) test(name, (t) => run(new Rig(t), state, steps));
  });
}

async function run(rig, atLaunch, steps) {
  const { service } = rig;
  const state = new GameState();
  const game = { speed: 4, lives: 3, map: "normal" };
  const [fatal, arriving, handled, hints] = [{}, [], [], []];
  let setting = false;

  const driver = (name) => (value) => {
    setting = true;
    arriving.splice(0).forEach((input) => state.input(() => handled.push(setting ? "while setting" : input)));
    setting = false;
    if (value === fatal[name]) throw new Error(`the game cannot take ${value}`);
    game[name] = value;
  };
  const lastAck = (version) => service.acks.findLast((ack) => ack.version === Number(version))?.status ?? null;
  const eachIs = (expected, actual) => {
    assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual(key)])), expected);
  };
  const expectations = {
    attributes: (expected) => eachIs(expected, (name) => game[name]),
    acks: (expected) => eachIs(expected, lastAck),
    hints: (expected) => assert.deepEqual(hints, expected),
    readings: (expected) => assert.deepEqual(service.values, expected),
    input: (expected) => assert.deepEqual(handled, expected),
    newest_kept: () => assert.deepEqual(service.values, upTo(OVERFILLED).slice(-QUEUE).map((score) => ({ score }))),
  };
  const verbs = {
    decide: (decision) => service.deliver(decision),
    send: (values) => rig.flowband.send(values),
    overfill: (sensor) => upTo(OVERFILLED).forEach((number) => rig.flowband.send({ [sensor]: number })),
    service: (mood) => service.become(mood),
    moment: (name) => rig.flowband.moment(name),
    fail: (values) => Object.assign(fatal, values),
    input_while_changing: (inputs) => arriving.push(...inputs),
    expect: (expected) => dispatch(expectations, expected),
  };

  service.pack = read("pack.json");
  service.state = atLaunch ?? { epoch: "", version: 0, attributes: { ...game } };
  rig.frame = () => state.pass(() => rig.flowband.tick());
  rig.connect({
    state,
    queue: QUEUE,
    drivers: Object.fromEntries(Object.keys(game).map((name) => [name, driver(name)])),
    actions: { show_hint: ({ text }) => hints.push(text) },
  });
  await rig.play(SETTLE_MILLIS);
  for (const step of steps) {
    dispatch(verbs, step);
    await rig.play(SETTLE_MILLIS);
  }
}

function dispatch(handlers, entries) {
  for (const [key, value] of Object.entries(entries)) {
    assert.ok(Object.hasOwn(handlers, key), `This runner does not know '${key}'`);
    handlers[key](value);
  }
}
