import { axis, colour, plot, uPlot } from "../charts/plot.js";
import { toolbar } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capital } from "../ui/format.js";
import { badge, card, code, lazy, muted } from "../ui/surfaces.js";
import { basisOf, measureField, measureLabel, plainMeasures, tooLittle, unitField, unitOf } from "./study.js";

/** @param {import("./study.js").Study} study */
export function fitView(study) {
  const { route, recordings, source } = study;
  const x = route.query.x ?? study.sensor;
  const y = route.query.y ?? plainMeasures(study).find((measure) => measure !== x) ?? x;
  return [
    toolbar(
      measureField(study, "Across", "x", x),
      measureField(study, "Up", "y", y),
      unitField(study),
      study.sourceField,
    ),
    lazy(async () => {
      const answer = await recordings.fit({ x, y, unit: unitOf(study), source });
      const { points, fits = [] } = answer;
      const chosen = fits.find(({ model }) => model === route.query.model) ?? fits[0];
      if (!points || !chosen) return tooLittle(answer);
      const choices = fits.map(({ model, formula, r2 }, i) =>
        h(
          "li",
          {},
          h(
            "a",
            { class: "choice", href: route.with({ model }), "aria-current": model === chosen.model && "true" },
            h(
              "span",
              { class: "row spread" },
              h("b", { class: "row" }, capital(model), i === 0 && badge("best", "good")),
              muted(`R² ${r2.toFixed(3)}`),
            ),
            code(formula),
          ),
        ),
      );
      return h(
        "div",
        { class: "with-aside" },
        card(
          { title: `${measureLabel(y)} against ${measureLabel(x)}`, lead: basisOf(answer) },
          scatter(route.signal, measureLabel(x), measureLabel(y), points, chosen.curve),
        ),
        card(
          { title: "Curves", lead: "R² is the share of the spread that a curve explains.", flush: true },
          h("ul", { class: "rows" }, choices),
        ),
      );
    }),
  ];
}

/** @param {AbortSignal} signal @param {string} across @param {string} up @param {Api.Curve} points @param {Api.Curve} curve */
function scatter(signal, across, up, points, curve) {
  const [dot, ink] = [colour("series-1", 0.5), colour("accent")];
  const span = (/** @type {number[]} */ values) => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const margin = (high - low || 1) * 0.04;
    return /** @type {[number, number]} */ ([low - margin, high + margin]);
  };
  /** @param {uPlot} chart */
  const draw = (chart) => {
    const { ctx, bbox } = chart;
    const places = (/** @type {Api.Curve} */ { x, y }) =>
      x.map((value, i) => [chart.valToPos(value, "x", true), chart.valToPos(y[i], "y", true)]);
    ctx.save();
    ctx.clip(new Path2D(`M${bbox.left} ${bbox.top}h${bbox.width}v${bbox.height}H${bbox.left}z`));
    Object.assign(ctx, { fillStyle: dot, strokeStyle: ink, lineWidth: 2.5 * uPlot.pxRatio });
    for (const [x, y] of places(points)) {
      ctx.beginPath();
      ctx.arc(x, y, 3 * uPlot.pxRatio, 0, 2 * Math.PI);
      ctx.fill();
    }
    ctx.stroke(new Path2D(`M${places(curve).join("L")}`));
    ctx.restore();
  };
  return plot(
    signal,
    `${up} against ${across}`,
    {
      height: 420,
      cursor: { show: false },
      scales: { x: { range: span(points.x) }, y: { range: span(points.y) } },
      axes: [axis({ label: across, size: 28 }), axis({ label: up, size: 56 })],
      series: [{}, { paths: () => null, points: { show: false } }],
      hooks: { draw: [draw] },
    },
    [span(points.x), span(points.y)],
  ).element;
}
