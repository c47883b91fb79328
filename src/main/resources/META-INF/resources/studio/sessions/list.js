import { recordingsOf } from "../api/recordings.js";
import { chip, field, input, linkButton, toolbar } from "../ui/controls.js";
import { debounced, fill, h } from "../ui/dom.js";
import { ago, brief, duration } from "../ui/format.js";
import { chosenSource, sourceField } from "../ui/sources.js";
import { badge, card, empty, lazy, muted, table } from "../ui/surfaces.js";

/** @typedef {import("../shell/route.js").Route} Route */

const PAGE = 25;

/** @param {Route} route @param {Api.Recorded} recorded */
export async function sessionList(route, recorded) {
  const source = chosenSource(route, recorded);
  const results = h("div", {}, await page(route, source));
  const narrow = (/** @type {Record<string, string>} */ change) => {
    route.remember({ ...change, offset: "" });
    fill(
      results,
      lazy(() => page(route, source)),
    );
  };
  const search = input({
    type: "search",
    placeholder: "Part of an id",
    value: route.query.search,
    oninput: debounced(250, () => narrow({ search: search.value })),
  });
  return [
    toolbar(
      field("Player or group", search),
      sourceField(route, recorded),
      chip("Only with Decisions", Boolean(route.query.adapted), (on) => narrow({ adapted: on ? "true" : "" })),
    ),
    results,
  ];
}

/** @param {Route} route @param {string} source */
async function page(route, source) {
  const { search, adapted } = route.query;
  const offset = Number(route.query.offset) || 0;
  const { sessions, more } = await recordingsOf(route.game, route.signal).sessions({
    source,
    search,
    adapted,
    offset,
    limit: PAGE,
  });
  const rows = sessions.map(({ player, session, last_at, duration: length, readings, triggers, decisions }) => [
    h("a", { class: "strong", href: route.to("sessions", { player, source, session }) }, player),
    session,
    muted(ago(last_at)),
    duration(length),
    brief(readings),
    brief(triggers),
    decisions ? badge(brief(decisions), "accent") : muted("0"),
  ]);
  const actions = [
    offset > 0 &&
      linkButton("Newer", route.with({ offset: Math.max(0, offset - PAGE) }), { kind: "small", icon: "previous" }),
    more && linkButton("Older", route.with({ offset: offset + PAGE }), { kind: "small", icon: "next" }),
  ];
  return card(
    { title: "Most recent first", actions, flush: true },
    rows.length
      ? table(["Player", "Session", "Last reading", "#Length", "#Readings", "#Triggers", "#Decisions"], rows)
      : empty("search", "No session matches", "Try a shorter part of the id, or another source."),
  );
}
