import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { badge, card, code, empty, lazy, muted, table } from "../ui/surfaces.js";
import { ruleBuilder } from "./builder.js";
import { editEntry } from "./forms/entry.js";

/** @typedef {import("./page.js").Desk} Desk */

/** @param {Desk} desk */
export async function rulesView(desk) {
  const { route, draft } = desk;
  const building = route.query.trigger !== undefined;
  return [
    building && (missingPart(desk) ?? ruleBuilder(desk)),
    lazy(async () => ruleList(route, await draft.review(), !building && (draft.names("thresholds")[0] ?? "-"))),
  ];
}

/** A Rule needs something to start it, and something to change. @param {Desk} desk */
function missingPart({ route, draft }) {
  const add = (/** @type {Api.Section} */ section, /** @type {string} */ label) =>
    button(label, async () => (await editEntry(draft, section, "")) && route.reload(), {
      kind: "primary",
      icon: "plus",
    });
  if (!draft.names("thresholds").length) {
    return empty(
      "editor",
      "A rule starts from a threshold",
      "This pack has none yet.",
      add("thresholds", "Add a threshold"),
      linkButton("Pick one from a plot", route.to("analysis")),
    );
  }
  if (!draft.names("attributes").length && !draft.names("actions").length) {
    return empty(
      "editor",
      "A rule needs something to change",
      "This pack has no attribute or action yet.",
      add("attributes", "Add an attribute"),
      linkButton("Find one in the game", route.to("attributes")),
    );
  }
  return undefined;
}

/** @param {Desk["route"]} route @param {Api.Review} review @param {string | false} trigger what a new rule starts from, if one can be begun */
function ruleList(route, { trace, check }, trigger) {
  if (!trace) return doesNotCompile(route, check);
  const names = (/** @type {string[]} */ ids) =>
    h(
      "span",
      { class: "effects" },
      trace.parts
        .filter(({ id }) => ids.includes(id))
        .map(({ kind, name }) => h("span", { class: `name ${kind}` }, name)),
    );
  const rows = trace.parts
    .filter(({ kind }) => kind === "rule")
    .map(({ id, name, file, line }) => [
      h("a", { class: "strong", href: route.to("editor", { view: "code", file, line }) }, name),
      names(trace.links.filter(({ to, drives }) => to === id && drives).map(({ from }) => from)),
      names(trace.links.filter(({ from }) => from === id).map(({ to }) => to)),
      check.unfired_rules.includes(name) ? badge("no scenario", "warn") : badge("in a scenario", "good"),
      muted(code(`${file}:${line}`)),
    ]);
  const add = trigger && linkButton("New rule", route.with({ trigger }), { icon: "plus" });
  return card(
    { title: "Rules", lead: "Choose one to change it.", actions: add, flush: true },
    rows.length
      ? table(["Rule", "When", "Changes", "Tested", "File"], rows)
      : empty("editor", "No rules yet", "A rule says what changes when a threshold is crossed."),
  );
}

/** @param {Desk["route"]} route @param {Api.Check} check */
export function doesNotCompile(route, { problems }) {
  const { file, line, message } = problems.find(({ severity }) => severity === "error") ?? problems[0];
  return empty(
    "alert",
    "The draft has an error",
    `${file}:${line}: ${message}`,
    linkButton("Go to the line", route.to("editor", { view: "code", file, line }), { kind: "primary" }),
  );
}
