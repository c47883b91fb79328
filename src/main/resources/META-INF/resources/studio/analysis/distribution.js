import { histogram } from "../charts/histogram.js";
import { toolbar } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { brief, capital, count } from "../ui/format.js";
import { card, lazy, muted, stats, table } from "../ui/surfaces.js";
import { basisOf, measureField, measureLabel, tooLittle, unitField, unitOf } from "./study.js";

/** @param {import("./study.js").Study} study */
export function distributionView(study) {
  const { route, recordings, source } = study;
  const measure = route.query.measure ?? study.sensor;
  const unit = unitOf(study);
  return [
    toolbar(measureField(study, "Measure", "measure", measure), unitField(study), study.sourceField),
    lazy(async () => {
      const answer = await recordings.distribution({ measure, unit, source });
      const { histogram: bins, percentiles = {} } = answer;
      if (!bins) return tooLittle(answer);
      const chart = histogram(route.signal, { x: measureLabel(measure), y: `${capital(unit)}s` }, bins);
      return [
        stats([
          ["Median", brief(percentiles["50"])],
          ["Mean", brief(answer.mean)],
          ["Standard deviation", brief(answer.deviation)],
          ["Range", `${brief(answer.min)} to ${brief(answer.max)}`],
        ]),
        h(
          "div",
          { class: "with-aside" },
          card(
            { title: `How ${measureLabel(measure)} is spread`, lead: basisOf(answer) },
            chart.element,
            offTheChart(bins, unit),
          ),
          card(
            { title: "Percentiles", flush: true },
            table(
              [`Share of ${unit}s`, "#At or below"],
              Object.entries(percentiles).map(([rank, value]) => [`${rank}%`, brief(value)]),
            ),
          ),
        ),
      ];
    }),
  ];
}

/** @param {Api.Histogram} bins @param {string} unit */
export function offTheChart({ below, above }, unit) {
  const tails = [
    below > 0 && `${count(below, unit)} to the left`,
    above > 0 && `${count(above, unit)} to the right`,
  ].filter(Boolean);
  return tails.length > 0 && muted(`Off the chart: ${tails.join(", and ")}.`);
}
