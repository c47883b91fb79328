/** Reads Server-Sent Events from bytes that may be cut anywhere. */
export class EventParser {
  #decoder = new TextDecoder();
  #unfinished = "";
  #type = "";
  /** @type {string[]} */
  #data = [];

  /**
   * @param {Uint8Array} bytes
   * @returns {{ type: string, data: string }[]} the events that these bytes complete
   */
  feed(bytes) {
    // A carriage return at the very end may be half of a line break.
    const lines = (this.#unfinished + this.#decoder.decode(bytes, { stream: true })).split(/\r\n|\n|\r(?!$)/);
    this.#unfinished = lines.pop() ?? "";
    const events = [];
    for (const line of lines) {
      const [, field, value = ""] = /^([^:]*):? ?(.*)$/s.exec(line) ?? [];
      if (field === "event") this.#type = value;
      if (field === "data") this.#data.push(value);
      if (line === "") {
        if (this.#data.length > 0) events.push({ type: this.#type, data: this.#data.join("\n") });
        this.#type = "";
        this.#data = [];
      }
    }
    return events;
  }
}
