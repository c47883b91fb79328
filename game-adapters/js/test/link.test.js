import assert from "node:assert/strict";
import { test } from "node:test";
import { EventParser } from "../adapter/internal/link/events.js";
import { Rig } from "./support/rig.js";

test("Readings sent together travel as one numbered batch", async (t) => {
  const rig = new Rig(t);
  const flowband = rig.connect({ player: "a/b ü", key: "secret", url: "http://127.0.0.1:1/flowband/" });
  const at = rig.now;
  flowband.send({ score: 1, name: undefined });
  flowband.send({ died: true });
  await rig.play();

  const [batch, ...more] = rig.service.requestsFor("/readings");
  assert.deepEqual(JSON.parse(batch.body), [
    { player: "a/b ü", session: "ours", seq: 1, at, values: { score: 1 } },
    { player: "a/b ü", session: "ours", seq: 2, at, values: { died: true } },
  ]);
  assert.deepEqual(more, []);
  assert.equal(rig.service.requests[1].url, "http://127.0.0.1:1/flowband/v1/games/demo/players/a%2Fb%20%C3%BC");
  assert.ok(rig.service.requests.every(({ headers }) => headers.Authorization === "Bearer secret"));
});

test("a backlog leaves in batches that a closing page may still send", async (t) => {
  const rig = new Rig(t);
  const flowband = rig.connect();
  for (let i = 0; i < 300; i++) flowband.send({ text: "語".repeat(256) });
  await rig.play();

  assert.equal(rig.service.taken.length, 300);
  assert.ok(rig.service.requestsFor("/readings").every(({ body }) => Buffer.byteLength(body) < 65_536));
});

test("a value that the service would refuse is left out, and its neighbours go", async (t) => {
  const rig = new Rig(t);
  rig.connect().send({ score: 3, speed: NaN, list: [1], essay: "x".repeat(257) });
  rig.flowband.send("died", true);
  await rig.play();

  assert.deepEqual(rig.service.values, [{ score: 3 }]);
  assert.deepEqual(rig.problems, [
    "Sensor speed was left out of a Reading: NaN is not a finite number",
    "Sensor list was left out of a Reading: its type is object, not number, boolean or string",
    "Sensor essay was left out of a Reading: text may have 256 characters at most",
    "send takes values by sensor, as in send({ died: true }), not died",
  ]);
});

test("the stream outlasts 503s, honours Retry-After, and resumes after the last Decision", async (t) => {
  const rig = new Rig(t);
  const flowband = rig.connect();
  await rig.decide({ version: 4, set: { speed: 3 } });
  rig.service.state = { epoch: "a", version: 5, attributes: { speed: 2 } };
  rig.service.become("busy");
  rig.service.requests.length = 0;
  await rig.play(8000);
  const tries = rig.service.requests.map(({ at }) => at);
  rig.service.become("up");
  rig.service.deliver({ version: 5, set: { speed: 2 } });
  await rig.play(11_000);

  assert.ok(tries.length >= 3 && tries.slice(1).every((at, index) => at - tries[index] >= 1000), String(tries));
  assert.match(rig.service.requestsFor("/decisions").at(-1).url, /\?after=4&epoch=a$/);
  assert.equal(flowband.attribute("speed"), 2);
  assert.equal(rig.problems.filter((problem) => problem.endsWith("answered 503: Restoring state")).length, 1);
});

test("a stream is kept while it sends comments, and opened again once it falls silent", async (t) => {
  const rig = new Rig(t);
  rig.connect();
  await rig.play(30_000);
  rig.service.write(": still here\n\n");
  await rig.play(30_000);
  assert.equal(rig.service.requestsFor("/decisions").length, 1);

  await rig.play(20_000);
  assert.equal(rig.service.requestsFor("/decisions").length, 2);
});

test("a garbled event costs no other", async (t) => {
  const rig = new Rig(t);
  const flowband = rig.connect();
  await rig.play();
  rig.service.write("event: decision\ndata: {}\n\n");
  await rig.decide({ version: 1, set: { speed: 3 } });

  assert.equal(flowband.attribute("speed"), 3);
  assert.deepEqual(rig.problems, ["A Decision was ignored: it has no version"]);
});

test("events are the same wherever their bytes are cut", () => {
  const bytes = Buffer.from(': hi\r\n\r\nid: a:1\r\nevent: decision\r\ndata: {"a":\r\ndata:"Hütte\u2028"}\r\n\r\n');
  for (let cut = 0; cut <= bytes.length; cut++) {
    const parser = new EventParser();
    const events = [...parser.feed(bytes.subarray(0, cut)), ...parser.feed(bytes.subarray(cut))];
    assert.deepEqual(events, [{ type: "decision", data: '{"a":\n"Hütte\u2028"}' }], `cut at ${cut}`);
  }
});

test("a flush overtakes a stalled batch without a gap, and waits for no token", async (t) => {
  const rig = new Rig(t);
  let token = () => "first";
  const flowband = rig.connect({ key: () => token() });
  rig.service.become("stalled");
  flowband.send({ score: 1 });
  await rig.play();
  token = () => new Promise(() => {});
  rig.service.become("up");
  flowband.send({ score: 2 });
  await flowband.flush();

  assert.deepEqual(rig.service.values, [{ score: 1 }, { score: 2 }]);
  assert.equal(rig.service.requests.at(-1).keepalive, true);
});

test("a token that fails or never comes is asked for again", async (t) => {
  const rig = new Rig(t);
  const answers = [() => Promise.reject(new Error("no login")), () => new Promise(() => {})];
  rig.connect({ key: () => answers.shift()?.() ?? "fresh" }).send({ score: 1 });
  await rig.play(25_000);

  assert.deepEqual(rig.service.values, [{ score: 1 }]);
  assert.match(rig.problems.join("\n"), /no login\n.*the key function did not answer in time$/);
});

test("a key that HTTP cannot carry is reported without being printed, and costs no Reading", async (t) => {
  const rig = new Rig(t);
  let key = "se\ncret";
  rig.connect({ key: () => key }).send({ score: 1 });
  await rig.play();
  key = "secret";
  await rig.play(25_000);

  assert.deepEqual(rig.service.values, [{ score: 1 }]);
  assert.match(rig.problems[0], /a character that HTTP cannot carry$/);
  assert.doesNotMatch(rig.problems[0], /cret/);
});

test("close sends what is queued, and then nothing", async (t) => {
  const rig = new Rig(t);
  const flowband = rig.connect();
  flowband.send({ score: 1 });
  await flowband.close();
  const made = rig.service.requests.length;
  flowband.send({ score: 2 });
  await rig.play(60_000);

  assert.deepEqual(rig.service.values, [{ score: 1 }]);
  assert.equal(rig.service.requests.length, made);
  assert.deepEqual(rig.problems, []);
});

test("close gives up on a stalled service, and says what was lost", async (t) => {
  const rig = new Rig(t);
  rig.service.become("stalled");
  rig.connect().send({ score: 1 });
  const closed = rig.flowband.close();
  await rig.play(2100);
  await closed;

  assert.deepEqual(rig.problems, ["Closed with 1 Readings that the service has not taken"]);
});

test("a game that stops ticking stops listening, and catches up when it ticks again", async (t) => {
  const rig = new Rig(t);
  const flowband = rig.connect();
  rig.frame = () => {};
  for (let version = 1; version <= 300; version++) rig.service.deliver({ version, set: { speed: version } });
  await rig.play(30_000);
  assert.equal(rig.service.requestsFor("/decisions")[0].signal.aborted, true);
  assert.equal(rig.service.requestsFor("/decisions").length, 1);

  rig.frame = () => flowband.tick();
  rig.service.deliver({ version: 301, set: { speed: 301 } });
  await rig.play(11_000);
  assert.equal(flowband.attribute("speed"), 301);
});
