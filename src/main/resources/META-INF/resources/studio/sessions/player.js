import { recordingsOf } from "../api/recordings.js";
import { isReported } from "../editor/forms/sensor.js";
import { Draft } from "../pack/draft.js";
import { button, chip, linkButton, select, tabs } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ago, count, duration } from "../ui/format.js";
import { card, lazy, muted, pageHeader } from "../ui/surfaces.js";
import { overlayView } from "./overlay.js";
import { stateCard } from "./state.js";
import { Timeline } from "./timeline.js";
import { WhyPanel, eventList } from "./why.js";

/** @typedef {import("../shell/route.js").Route} Route */

const VIEWS = [
  { id: "timeline", title: "Timeline" },
  { id: "overlay", title: "One sensor across sessions" },
];
const SHOWN_AT_FIRST = 5;

/** One player's, or one group's, sessions. @param {Route} route */
export async function playerPage(route) {
  const { player, source = "live", session, from, to, view = "timeline" } = route.query;
  const recordings = recordingsOf(route.game, route.signal);
  const [draft, { sessions }, timeline] = await Promise.all([
    Draft.open(route.game),
    recordings.sessions({ player, source, limit: 200 }),
    recordings.timeline({ player, source, session, from, to }),
  ]);
  const current = timeline.session;
  const choices = (sessions.some((other) => other.session === current.session) ? sessions : [...sessions, current]).map(
    (other) => [String(other.session), `Session ${other.session} · ${ago(other.last_at)}`],
  );
  const figures = [
    duration(current.duration),
    count(current.readings, "reading"),
    count(current.triggers, "Trigger"),
    count(current.decisions, "Decision"),
  ];
  return [
    pageHeader(
      [h("a", { class: "crumb", href: route.to("sessions", { source }) }, "Sessions"), player],
      [draft.liveScope === "group" && "A group · ", `Session ${current.session}: `, figures.join(" · ")],
      view === "timeline" &&
        select(
          choices,
          String(current.session),
          (chosen) => route.go({ session: chosen, n: null, from: null, to: null }),
          "Session",
        ),
      button("Refresh", route.reload),
    ),
    tabs(VIEWS, view, (id) => route.with({ view: id })),
    view === "overlay" ? await overlayView(route, await recordings.summary()) : timelineView(route, draft, timeline),
  ];
}

/** @param {Route} route @param {Draft} draft @param {Api.Timeline} data */
function timelineView(route, draft, data) {
  const lanes = [
    ...Object.entries(data.sensors).map(([name, values]) => ({ id: name, name, values, attribute: false })),
    ...Object.entries(data.attributes).map(([name, values]) => ({ id: `@${name}`, name, values, attribute: true })),
  ];
  const chosen = route.query.lanes?.split(",") ?? interesting(lanes, data, draft);
  const toggle = (/** @type {string} */ id, /** @type {boolean} */ on) =>
    route.go({ lanes: (on ? [...chosen, id] : chosen.filter((other) => other !== id)).join(",") || "-" });

  const why = new WhyPanel(route, data.session);
  const pick = (/** @type {number} */ n, /** @type {number} */ t) => {
    route.remember({ session: data.session.session, n });
    timeline.point(n, t);
    why.show(n);
  };
  const timeline = new Timeline(
    route,
    data,
    lanes.filter(({ id }) => chosen.includes(id)),
    pick,
  );
  const first = Number(route.query.n ?? data.marks.findLast(({ kind }) => kind === "decision")?.n ?? data.n.at(-1));
  timeline.point(first, data.t[data.n.indexOf(first)] ?? data.marks.find(({ n }) => n === first)?.t);
  if (Number.isFinite(first)) why.show(first);

  const zoom = [
    route.query.to && linkButton("Whole session", route.with({ from: null, to: null }), { kind: "small" }),
    button("", () => timeline.zoom(2), { kind: "small", icon: "minus", name: "Zoom out" }),
    button("", () => timeline.zoom(0.5), { kind: "small", icon: "plus", name: "Zoom in" }),
  ];
  return h(
    "div",
    { class: "with-aside" },
    h(
      "div",
      { class: "stack" },
      card(
        { title: "Timeline", lead: "Drag to zoom. Click a point, or use the arrow keys, to ask why.", actions: zoom },
        h(
          "div",
          { class: "row" },
          lanes.map(({ id, name }) => chip(name, chosen.includes(id), (on) => toggle(id, on))),
        ),
        timeline.element,
        (data.thinned || data.marks_thinned) &&
          muted(
            `This range holds ${count(data.readings, "reading")}. Its peaks and troughs are drawn; zoom in to see every point and mark.`,
          ),
      ),
      eventList(data.marks, pick),
    ),
    h("div", { class: "stack" }, why.element, data.session.source === "live" && lazy(() => stateCard(route, draft))),
  );
}

/**
 * What moves, and of that first what a Threshold measures, then what is worked out from the rest.
 * @param {import("./timeline.js").Lane[]} lanes @param {Api.Timeline} data @param {Draft} draft
 */
function interesting(lanes, { thresholds }, draft) {
  const ranks = new Map(
    lanes.map((lane) => {
      const moves = new Set(lane.values.filter((value) => value !== null)).size;
      const bounded = thresholds.some(({ sensor, bounds }) => sensor === lane.name && bounds?.length);
      const derived = !lane.attribute && !isReported(draft.entries("sensors").get(lane.name) ?? {});
      return [lane, moves > 1 ? 1 + 4 * Number(bounded) + 2 * Number(derived && moves > 2) - 1 / moves : 0];
    }),
  );
  const ranked = lanes.toSorted((a, b) => (ranks.get(b) ?? 0) - (ranks.get(a) ?? 0));
  const attributes = ranked.filter((lane) => lane.attribute && ranks.get(lane)).slice(0, 2);
  return [
    ...ranked.filter(({ attribute }) => !attribute).slice(0, SHOWN_AT_FIRST - Math.max(attributes.length, 1)),
    ...attributes,
  ].map(({ id }) => id);
}
