import { h } from "../ui/dom.js";
import { brief, duration, percent } from "../ui/format.js";
import { badge, muted } from "../ui/surfaces.js";

/** Whether higher is better is the designer's to judge, so neither direction is coloured as good. */
const VERDICTS = /** @type {const} */ ({
  higher: ["Higher when adapted", "accent"],
  lower: ["Lower when adapted", "accent"],
  no_clear_difference: ["No clear difference", ""],
  too_early: ["Too early to say", "warn"],
});

const FORMATS = { share: percent, number: brief, seconds: (/** @type {number} */ seconds) => duration(seconds * 1000) };

/** @param {Api.Metric} metric */
export function metricRow({ label, format, adapted, control, verdict, sentence }) {
  const ends = [adapted, control]
    .flatMap(({ low, mean, high }) => [low, mean, high])
    .filter((end) => end !== undefined);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const at = (/** @type {number} */ value) => (most > least ? 4 + (92 * (value - least)) / (most - least) : 50);

  /** @param {string} name @param {Api.Arm} arm */
  const interval = (name, { players, mean, low = mean, high = mean }) => {
    const known = mean !== undefined && low !== undefined && high !== undefined;
    return [
      muted(`${name} (${brief(players)})`),
      h(
        "span",
        {
          class: `interval ${name.toLowerCase()}`,
          title: known && `${FORMATS[format](low)} to ${FORMATS[format](high)}`,
        },
        known && [
          h("i", { style: `left: ${at(low)}%; right: ${100 - at(high)}%` }),
          h("b", { style: `left: ${at(mean)}%` }),
        ],
      ),
      h("b", {}, known ? FORMATS[format](mean) : "–"),
    ];
  };
  const [words, tone] = VERDICTS[verdict];
  return h(
    "li",
    { class: "metric" },
    h("div", {}, h("h3", { class: "row" }, label, badge(words, tone)), h("p", { class: "muted" }, sentence)),
    h("div", { class: "versus" }, interval("Adapted", adapted), interval("Control", control)),
  );
}
