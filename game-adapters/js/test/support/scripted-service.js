const MOODS = ["up", "down", "busy", "locked", "refusing", "mute", "stalled"];

/** The game routes as a `fetch` function. It hands over a Decision when told to, whatever the adapter asked for. */
export class ScriptedService {
  pack = { revision: "1" };
  state = { epoch: "", version: 0, attributes: {} };
  /** Every request that was made, and the Readings that were taken from them. */
  requests = [];
  taken = [];
  #mood = "up";
  #clock;
  #stream;
  #undelivered = [];

  constructor(clock) {
    this.#clock = clock;
  }

  get values() {
    return this.taken.filter(({ values }) => values).map(({ values }) => values);
  }

  get acks() {
    return this.taken.filter(({ ack }) => ack).map(({ ack }) => ack);
  }

  requestsFor(route) {
    return this.requests.filter(({ url }) => url.includes(route));
  }

  become(mood) {
    if (!MOODS.includes(mood)) throw new Error(`No mood ${mood}`);
    this.#mood = mood;
    if (mood === "down" || mood === "busy") this.#cut(new TypeError("terminated"));
  }

  deliver({ late = 0, ...decision }) {
    this.#undelivered.push(() => {
      const whole = { epoch: "a", session: "ours", revision: this.pack.revision, ...decision };
      return { id: `${whole.epoch}:${whole.version}`, at: this.#clock() - late, attributes: whole.set, ...whole };
    });
    this.#pump();
  }

  write(text) {
    this.#stream.enqueue(new TextEncoder().encode(text));
  }

  fetch = async (url, init) => {
    init.signal.throwIfAborted();
    this.requests.push({ url, at: this.#clock(), ...init });
    if (this.#mood === "down") throw new TypeError("fetch failed");
    if (this.#mood === "locked") return Response.json({ detail: "The token has expired" }, { status: 401 });
    if (this.#mood === "busy") {
      return Response.json({ detail: "Restoring state" }, { status: 503, headers: { "Retry-After": "1" } });
    }
    if (url.endsWith("/readings")) return this.#take(JSON.parse(init.body), init.signal);
    if (url.includes("/decisions")) return this.#open(init.signal);
    return Response.json(/\/(players|groups)\//.test(url) ? this.state : this.pack);
  };

  #take(readings, signal) {
    if (this.#mood === "stalled") return new Promise((_, reject) => signal.addEventListener("abort", reject));
    if (this.#mood === "refusing") return Response.json({ detail: "None is usable" }, { status: 400 });
    this.taken.push(...readings.filter(({ seq }) => seq > (this.taken.at(-1)?.seq ?? 0)));
    if (this.#mood === "mute") throw new TypeError("terminated");
    return Response.json({ accepted: readings.length, rejected: [] }, { status: 202 });
  }

  #open(signal) {
    const body = new ReadableStream({ start: (stream) => (this.#stream = stream) });
    signal.addEventListener("abort", () => this.#cut(signal.reason));
    this.write(": open\n\n");
    this.#pump();
    return new Response(body, { headers: { "Content-Type": "text/event-stream" } });
  }

  #cut(reason) {
    this.#stream?.error(reason);
    this.#stream = undefined;
  }

  #pump() {
    while (this.#stream && this.#undelivered.length > 0) {
      const decision = this.#undelivered.shift()();
      if (decision.epoch !== this.state.epoch || decision.version > this.state.version) this.state = decision;
      // JSON.stringify would write an infinite number as null.
      const json = JSON.stringify(decision, (_, value) => (value === Infinity ? "∞" : value));
      this.write(`event: decision\ndata: ${json.replaceAll('"∞"', "1e999")}\n\n`);
    }
  }
}
