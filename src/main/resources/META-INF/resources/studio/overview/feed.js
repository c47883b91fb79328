import { href } from "../shell/route.js";
import { acknowledgement, effect } from "../ui/decisions.js";
import { h } from "../ui/dom.js";
import { ago } from "../ui/format.js";
import { empty, muted, table } from "../ui/surfaces.js";

/** @param {Api.FeedItem[]} items */
export function feedList(items) {
  if (!items.length)
    return empty("sessions", "No Decisions yet", "One appears here the moment a rule changes a player's game.");
  const rows = items.map(({ received_at, player, session, n, decision, ack }) => [
    h("span", { class: "muted nowrap" }, ago(received_at)),
    [
      h(
        "a",
        { class: "strong", href: href(decision.game, "sessions", { player, source: "live", session, n }) },
        player,
      ),
      " ",
      muted(decision.game),
    ],
    effect(decision),
    [...new Set(decision.because.map(({ rule }) => rule))].join("; "),
    acknowledgement(ack),
  ]);
  return table(["When", "Player", "Change", "Because", "In the game"], rows);
}
