import { h } from "../ui/dom.js";
import { shown } from "../ui/format.js";

/** A line on a chart that is dragged, or moved with the keyboard, in round steps. */
export class Handle {
  value = 0;
  #flag = h("span");
  /** @type {import("../charts/plot.js").uPlot | undefined} */
  #chart;

  /** @param {string} label @param {number[]} edges of the chart's bars @param {() => void} onmove */
  constructor(label, edges, onmove) {
    this.low = edges[0];
    this.high = edges[edges.length - 1];
    this.step = 10 ** Math.max(-6, Math.floor(Math.log10((this.high - this.low || 1) / 30)));
    this.onmove = onmove;
    this.element = h(
      "div",
      {
        class: "handle",
        role: "slider",
        tabindex: 0,
        "aria-label": label,
        "aria-valuemin": this.low,
        "aria-valuemax": this.high,
        onkeydown: (event) => this.#press(event),
      },
      this.#flag,
    );
  }

  /** @param {import("../charts/plot.js").uPlot} chart @param {number} value */
  attach(chart, value) {
    const { over } = chart;
    const follow = (/** @type {PointerEvent} */ event) => {
      const { left, width } = over.getBoundingClientRect();
      this.moveTo(this.rounded(chart.posToVal(Math.max(0, Math.min(width, event.clientX - left)), "x")));
    };
    this.#chart = chart;
    over.classList.add("draggable");
    over.append(this.element);
    over.addEventListener("pointerdown", (event) => {
      over.setPointerCapture(event.pointerId);
      follow(event);
    });
    over.addEventListener("pointermove", (event) => over.hasPointerCapture(event.pointerId) && follow(event));
    this.moveTo(value);
  }

  /** @param {number} value */
  moveTo(value) {
    this.value = value;
    this.#flag.textContent = shown(value);
    this.element.ariaValueNow = String(value);
    if (this.element.isConnected) this.#chart?.redraw(false);
    this.onmove();
  }

  /** Follows the chart's scale, which changes with its width. */
  place() {
    this.element.style.left = `clamp(0px, ${this.#chart?.valToPos(this.value, "x")}px, 100%)`;
  }

  /** @param {number} value */
  rounded(value) {
    return Number((Math.round(value / this.step) * this.step).toFixed(6));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const steps = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -10,
      PageUp: 10,
      Home: -Infinity,
      End: Infinity,
    }[event.key];
    if (steps === undefined) return;
    event.preventDefault();
    this.moveTo(this.rounded(Math.max(this.low, Math.min(this.high, this.value + steps * this.step))));
  }
}
