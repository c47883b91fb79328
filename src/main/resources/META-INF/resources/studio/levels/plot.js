import { axis, colour, plot, uPlot, wholeSteps } from "../charts/plot.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { brief, capital, count, percent } from "../ui/format.js";
import { card } from "../ui/surfaces.js";
import { anyHelped, helpedRate, intervalOf, unhelpedRate } from "./figures.js";

/**
 * What one lane draws for each level: a dot at `value` on a line from `low` to `high`, or a bar up to `value`.
 * @typedef {object} Marks
 * @property {string} label
 * @property {string} token its colour
 * @property {(level: Api.Level) => number | undefined} value
 * @property {"interval" | "bar"} [shape]
 */
/** @typedef {{title: string, height: number, range: [number, number], y?: uPlot.Axis, marks: Marks[]}} Lane */

const GUTTER = 48;

/** Difficulty, win rate and stops, over one axis of levels. @param {AbortSignal} signal @param {Api.Calibration} fit @param {Api.Level[]} levels */
export function levelsPlot(signal, fit, levels) {
  const caption = h("figcaption", { class: "muted" });
  const describe = (/** @type {Api.Level | undefined} */ level) =>
    (caption.textContent = level ? sentenceOf(fit.level, level) : "Point at a level for its figures. Drag to zoom.");
  const lanes = lanesOf(levels).map((lane) => laneView(signal, lane, levels, describe));
  const zoomOut = () => lanes.forEach(({ chart }) => chart.setScale("x", { min: 0, max: levels.length - 1 }));
  describe(undefined);
  return card(
    {
      title: "Level by level",
      lead: "A wall is a level at which the odds of a win are clearly less than half of those at the levels around it.",
      actions: button("Zoom out", zoomOut, { kind: "small", icon: "minus" }),
    },
    h(
      "figure",
      { class: "levels", style: `--gutter: ${GUTTER}px; --margin: 0px` },
      lanes.map(({ element }) => element),
      caption,
    ),
  );
}

/** @param {Api.Level[]} levels @returns {Lane[]} */
function lanesOf(levels) {
  const least = levels.reduce((sofar, { low = sofar }) => Math.min(sofar, low), Infinity);
  const most = levels.reduce((sofar, { high = sofar }) => Math.max(sofar, high), -Infinity);
  const span = most - least || 1;
  const helped = anyHelped(levels);
  /** @type {Marks[]} */
  const rates = [
    { label: helped ? "without help" : "", token: "series-1", value: unhelpedRate },
    { label: "with help", token: "series-4", value: helpedRate },
  ];
  return [
    {
      title: "Difficulty",
      height: 240,
      range: [least - span * 0.06, most + span * 0.16],
      marks: [
        { label: "with its 95% interval", token: "accent", value: (level) => level.difficulty, shape: "interval" },
      ],
    },
    {
      title: "Win rate",
      height: 150,
      range: [-0.04, 1.04],
      y: { values: (_, splits) => splits.map(percent) },
      marks: rates.slice(0, helped ? 2 : 1),
    },
    {
      title: "Players who stopped",
      height: 150,
      range: [0, levels.reduce((sofar, { stopped }) => Math.max(sofar, stopped), 1) * 1.05],
      y: { incrs: wholeSteps() },
      marks: [
        { label: "after a win", token: "edge", value: (level) => level.stopped, shape: "bar" },
        { label: "after a loss", token: "series-5", value: (level) => level.stopped_after_loss, shape: "bar" },
      ],
    },
  ];
}

/** @param {AbortSignal} signal @param {Lane} lane @param {Api.Level[]} levels @param {(level: Api.Level | undefined) => unknown} describe */
function laneView(signal, { title, height, range, y, marks }, levels, describe) {
  const longest = levels.reduce((sofar, { key }) => Math.max(sofar, key.length), 1);
  const { element, chart } = plot(
    signal,
    `${title} by level`,
    {
      height,
      padding: [6, 0, 0, 0],
      cursor: { y: false, sync: { key: "levels" }, points: { show: false } },
      scales: { x: { range: (_, min, max) => [Math.round(min) - 0.5, Math.round(max) + 0.5] }, y: { range } },
      axes: [
        axis({
          size: 24,
          space: Math.min(160, 14 + 7 * longest),
          incrs: wholeSteps(),
          grid: { show: false },
          values: (_, splits) => splits.map((i) => levels[i]?.key ?? ""),
        }),
        axis({ size: GUTTER, space: 26, ...y }),
      ],
      series: [{}, { paths: () => null, points: { show: false } }],
      hooks: {
        draw: [drawWalls(levels, title === "Difficulty"), ...marks.map((each) => drawMarks(levels, each))],
        setCursor: [({ cursor }) => describe(levels[cursor.idx ?? -1])],
      },
    },
    [levels.map((_, i) => i), levels.map(() => range[0])],
  );
  const key = marks.map(
    ({ label, token }) =>
      label && h("small", { class: "key" }, h("i", { class: "swatch", style: `background: var(--${token})` }), label),
  );
  return { chart, element: h("div", { class: "lane" }, h("header", { class: "row" }, title, key), element) };
}

/** A hook that draws each level in view. @param {Api.Level[]} levels @param {(level: Api.Level, x: number, width: number, chart: uPlot) => void} draw */
function eachLevel(levels, draw) {
  return (/** @type {uPlot} */ chart) => {
    const { ctx, bbox } = chart;
    const width = chart.valToPos(1, "x", true) - chart.valToPos(0, "x", true);
    ctx.save();
    ctx.clip(new Path2D(`M${bbox.left} ${bbox.top}h${bbox.width}v${bbox.height}H${bbox.left}z`));
    levels.forEach((level, i) => draw(level, chart.valToPos(i, "x", true), width, chart));
    ctx.restore();
  };
}

/** @param {Api.Level[]} levels @param {boolean} labelled */
function drawWalls(levels, labelled) {
  const [band, ink] = [colour("bad", 0.13), colour("bad")];
  const { fontFamily } = getComputedStyle(document.body);
  return eachLevel(levels, ({ wall }, x, width, { ctx, bbox }) => {
    if (!wall) return;
    const px = uPlot.pxRatio;
    const wide = Math.max(width, 3 * px);
    ctx.fillStyle = band;
    ctx.fillRect(x - wide / 2, bbox.top, wide, bbox.height);
    Object.assign(ctx, { fillStyle: ink, font: `600 ${11 * px}px ${fontFamily}`, textAlign: "center" });
    ctx.textBaseline = "top";
    const half = ctx.measureText("wall").width / 2;
    const inside = Math.min(Math.max(x, bbox.left + half), bbox.left + bbox.width - half);
    if (labelled && width > 16 * px) ctx.fillText("wall", inside, bbox.top + 4 * px);
  });
}

/** @param {Api.Level[]} levels @param {Marks} marks */
function drawMarks(levels, { token, value, shape }) {
  const [usual, alarming] = [colour(token), colour("bad")];
  return eachLevel(levels, (level, x, width, chart) => {
    const figure = value(level);
    if (figure === undefined) return;
    const { ctx } = chart;
    const px = uPlot.pxRatio;
    /** @param {number} wide @param {number} from @param {number} to */
    const column = (wide, from, to) => {
      const top = chart.valToPos(to, "y", true);
      ctx.fillRect(x - wide / 2, top, wide, chart.valToPos(from, "y", true) - top);
    };
    ctx.fillStyle = shape === "interval" && level.wall ? alarming : usual;
    if (shape === "bar") return column(Math.max(px, Math.min(36 * px, width * 0.7)), 0, figure);
    const radius = Math.max(1.2 * px, Math.min(3.5 * px, width / 3));
    if (shape === "interval") column(radius / 2, level.low ?? figure, level.high ?? figure);
    ctx.beginPath();
    ctx.arc(x, chart.valToPos(figure, "y", true), radius, 0, 2 * Math.PI);
    ctx.fill();
  });
}

/** @param {string} name what the pack calls a level @param {Api.Level} level */
function sentenceOf(name, level) {
  const { key, wall, difficulty, win_rate, attempts, stopped, players } = level;
  return [
    `${capital(name)} ${key}${wall ? ", a wall" : ""}: difficulty ${brief(difficulty)} (${intervalOf(level)}).`,
    `${percent(win_rate)} of ${count(attempts, "attempt")} won.`,
    `${brief(stopped)} of ${count(players, "player")} stopped here.`,
  ].join(" ");
}
