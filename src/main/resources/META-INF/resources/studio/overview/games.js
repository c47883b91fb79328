import { packOf } from "../api/packs.js";
import { sparkline } from "../charts/sparkline.js";
import { EMPTY_PACK } from "../pack/draft.js";
import { readStored } from "../pack/store.js";
import { href } from "../shell/route.js";
import { field, input } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { ago, brief } from "../ui/format.js";
import { badge, code, muted, table } from "../ui/surfaces.js";

const MINUTE = 60_000;

/** @param {Api.Game[]} games @param {Api.Totals[]} totals @param {Map<string, Api.Recorded>} activity */
export function gameList(games, totals, activity) {
  const rows = games.map(({ game, scope, live, errors }) => {
    const figures = totals.find((total) => total.game === game);
    return [
      h(
        "span",
        { class: "row" },
        h("a", { class: "strong", href: href(game, figures?.readings ? "sessions" : "editor") }, game),
        scope === "group" && badge("groups"),
        readStored(game) && badge("draft", "accent"),
        errors.length > 0 && badge("pack error", "bad"),
      ),
      live
        ? h(
            "span",
            { class: "row" },
            h("a", { href: href(game, "publish") }, code(live.revision)),
            muted(ago(live.published_at)),
          )
        : muted("none"),
      sparkline(lastHour(activity.get(game)), `Readings of ${game} in the last hour`),
      brief(figures?.active_5m ?? 0),
      brief(figures?.players ?? 0),
      brief(figures?.decisions ?? 0),
    ];
  });
  return table(["Game", "Live revision", "Last hour", "#Playing now", "#Players", "#Decisions"], rows);
}

/** @param {Api.Recorded | undefined} recorded */
function lastHour(recorded) {
  const readings = new Map(recorded?.minutes.map(({ at, readings }) => [Math.floor(at / MINUTE), readings]));
  const now = Math.floor(Date.now() / MINUTE);
  return Array.from({ length: 60 }, (_, i) => readings.get(now - 59 + i) ?? 0);
}

export async function newGame() {
  const id = input({ required: true, pattern: "[a-z0-9][a-z0-9_\\-]*", placeholder: "space-miner" });
  const created = await openDialog({
    title: "New game",
    body: field("Game id", id, "Lower-case letters, digits, - and _. Your game names it when it connects."),
    confirm: "Create",
    submit: async () => {
      await packOf(id.value)
        .publish({ files: EMPTY_PACK, base: 0, note: "A new game" })
        .catch((error) => {
          throw error.status === 409 ? new Error(`There is already a game called ${id.value}.`) : error;
        });
    },
  });
  if (created) location.hash = href(id.value, "attributes");
}
