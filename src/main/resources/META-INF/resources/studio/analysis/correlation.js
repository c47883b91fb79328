import { chip, field, select, toolbar } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { percent } from "../ui/format.js";
import { card, lazy, muted } from "../ui/surfaces.js";
import { basisOf, measureLabel, plainMeasures, tooLittle, unitField, unitOf } from "./study.js";

const MOST_MEASURES = 12;
const MOST_FACTORS = 4;

/** @param {import("./study.js").Study} study */
export function correlationView(study) {
  const { route, recordings, source } = study;
  const unit = unitOf(study);
  const method = route.query.method ?? "pearson";
  const chosen =
    route.query.measures?.split(",") ??
    [...study.sensors, ...(unit === "player" ? ["@session_length"] : [])].slice(0, MOST_MEASURES);
  const toggle = (/** @type {string} */ measure, /** @type {boolean} */ on) =>
    route.go({ measures: (on ? [...chosen, measure] : chosen.filter((other) => other !== measure)).join(",") });
  return [
    toolbar(
      field(
        "Method",
        select(
          [
            ["pearson", "Pearson (straight lines)"],
            ["spearman", "Spearman (ranks)"],
          ],
          method,
          (choice) => route.go({ method: choice }),
        ),
      ),
      unitField(study),
      study.sourceField,
    ),
    h(
      "div",
      { class: "row" },
      plainMeasures(study).map((measure) =>
        chip(measureLabel(measure), chosen.includes(measure), (on) => toggle(measure, on)),
      ),
    ),
    lazy(async () => {
      const answer = await recordings.correlation({ measures: chosen.join(","), unit, method, source });
      const { measures = [], matrix, factors = [], left_out = [] } = answer;
      if (!matrix) return tooLittle(answer);
      const main = factors.slice(0, MOST_FACTORS);
      const fitOf = (/** @type {number} */ row, /** @type {number} */ column) =>
        row !== column && route.to("analysis", { view: "fit", source, unit, x: measures[column], y: measures[row] });
      return h(
        "div",
        { class: "wide-and-narrow" },
        card(
          {
            title: "What moves together",
            lead: `1 rises together, −1 moves opposite ways. Choose a cell to see its curve. ${basisOf(answer)}`,
          },
          heatmap(measures.map(measureLabel), measures, matrix, fitOf),
          left_out.length > 0 &&
            muted(`Left out, as constant or rarely known: ${left_out.map(measureLabel).join(", ")}.`),
        ),
        card(
          {
            title: "Principal factors",
            lead: "Measures that weigh on one factor say much the same, so one threshold may do for them all.",
          },
          heatmap(
            main.map(({ share }, i) => [`Factor ${i + 1}`, h("b", {}, percent(share))]),
            measures,
            measures.map((_, row) => main.map(({ loadings }) => loadings[row])),
            () => false,
          ),
        ),
      );
    }),
  ];
}

/** @param {import("../ui/dom.js").Child[]} columns @param {string[]} rows @param {(number | null)[][]} values @param {(row: number, column: number) => string | false} address */
function heatmap(columns, rows, values, address) {
  const cell = (/** @type {number | null} */ value, /** @type {string | false} */ href) => {
    const style = `--tint: var(--${(value ?? 0) < 0 ? "series-2" : "accent"}); --strength: ${Math.abs(value ?? 0) * 55}%`;
    return h(
      "td",
      { style },
      h(
        href ? "a" : "span",
        { href },
        value
          ?.toFixed(2)
          .replace(/^-(?=0\.00)/, "")
          .replace("-", "−") ?? "–",
      ),
    );
  };
  return h(
    "div",
    { class: "scroll-x" },
    h(
      "table",
      { class: "heatmap" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td"),
          columns.map((column) => h("th", { scope: "col" }, column)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((measure, row) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, measureLabel(measure)),
            values[row].map((value, column) => cell(value, address(row, column))),
          ),
        ),
      ),
    ),
  );
}
