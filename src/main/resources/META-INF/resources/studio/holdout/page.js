import { recordingsOf } from "../api/recordings.js";
import { editHoldout } from "../editor/forms/game.js";
import { Draft } from "../pack/draft.js";
import { button, chip, field, linkButton, select, toolbar } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { brief, percent } from "../ui/format.js";
import { chosenSource, numericSensors, sourceField } from "../ui/sources.js";
import { card, empty, lazy, muted, notice, pageHeader, stats } from "../ui/surfaces.js";
import { metricRow } from "./metric.js";

/** @typedef {import("../shell/route.js").Route} Route */

/** @param {Route} route */
export async function render(route) {
  const recordings = recordingsOf(route.game, route.signal);
  const recorded = await recordings.summary();
  const sensors = numericSensors(recorded);
  const measures = route.query.measures?.split(",") ?? [];
  const toggle = (/** @type {string} */ sensor, /** @type {boolean} */ on) =>
    route.go({ measures: (on ? [...measures, sensor] : measures.filter((other) => other !== sensor)).join(",") });
  const source = chosenSource(route, recorded);
  const controls = toolbar(
    field(
      "A win is",
      select([["", "The pack's own outcome"], ...sensors], route.query.win, (win) => route.go({ win })),
    ),
    sourceField(route, recorded),
    sensors.length > 0 &&
      h(
        "div",
        { class: "field" },
        h("span", { class: "label" }, "Also compare"),
        h(
          "div",
          { class: "row" },
          sensors.map((sensor) => chip(sensor, measures.includes(sensor), (on) => toggle(sensor, on))),
        ),
      ),
  );
  return [
    pageHeader("Holdout", "Does adapting help? Compare adapted players with a control group that gets no Decisions."),
    lazy(async () => {
      const answer = await recordings.holdout({ source, win: route.query.win, measures: measures.join(",") });
      if (answer.percent === undefined) return noHoldout(route);
      return [
        split(answer),
        source !== "live" &&
          notice("info", "An import is past play, which Flowband adapted for nobody. Any difference here is chance."),
        controls,
        comparison(answer),
      ];
    }),
  ];
}

/** @param {Api.Holdout} answer */
function split({ split: arms, percent: held = 0 }) {
  if (!arms) return undefined;
  return [
    stats([
      ["Adapted", brief(arms.adapted), "get Decisions"],
      ["Control group", brief(arms.control), "play with the defaults"],
      ["Share held out", percent(arms.share), `the pack asks for ${held}%`],
    ]),
    notice(arms.sound ? "good" : "bad", arms.sentence),
  ];
}

/** @param {Api.Holdout} answer */
function comparison({ metrics, note, basis }) {
  if (!metrics.length) return empty("holdout", "Too early to say", note ?? "Nobody has played yet.");
  return [
    card(
      {
        title: "Adapted against control",
        lead: "Each player counts once. Bars are 95% confidence intervals.",
        flush: true,
      },
      h("ul", { class: "rows" }, metrics.map(metricRow)),
    ),
    muted(
      note,
      " ",
      basis?.sampled && `From a sample of ${brief(basis.examined)} players. `,
      "With no real effect, about one comparison in twenty still shows a difference. Choose the measure and the end date before you look.",
    ),
  ];
}

/** @param {Route} route */
async function noHoldout(route) {
  const draft = await Draft.open(route.game);
  if (draft.settings?.holdout) {
    return empty(
      "holdout",
      "Your draft has a holdout",
      "It starts when you publish.",
      linkButton("Review and publish", route.to("publish"), { kind: "primary" }),
    );
  }
  return empty(
    "holdout",
    "This game has no holdout",
    "Keep a small, stable share of players on the defaults, and this page compares them with the rest on win rate, session length and return.",
    button("Set up a holdout", async () => (await editHoldout(draft)) && route.reload(), { kind: "primary" }),
  );
}
