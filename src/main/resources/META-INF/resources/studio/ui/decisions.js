import { h } from "./dom.js";
import { brief, shown } from "./format.js";
import { badge, muted } from "./surfaces.js";

/** What a Decision does, or that there was none. @param {Api.Effect | Api.Decision | undefined} decision */
export function effect(decision) {
  if (!decision) return muted("nothing");
  const actions = (decision.actions ?? []).map((action) => (typeof action === "string" ? action : action.name));
  return h(
    "span",
    { class: "effects" },
    Object.entries(decision.set ?? {}).map(([name, value]) =>
      h(
        "span",
        { class: "effect" },
        name,
        " → ",
        h("b", { title: shown(value) }, typeof value === "number" ? brief(value) : shown(value)),
      ),
    ),
    actions.map((name) => h("span", { class: "effect action" }, name)),
  );
}

/** What the game made of a Decision. @param {Api.Ack | undefined} ack */
export function acknowledgement(ack) {
  if (!ack) return badge("sent");
  const view = badge(ack.status, ack.status === "applied" ? "good" : ack.status === "expired" ? "warn" : "bad");
  view.title = ack.reason ?? "";
  return view;
}
