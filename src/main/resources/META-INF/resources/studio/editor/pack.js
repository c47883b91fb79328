import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { card, muted } from "../ui/surfaces.js";
import { FORMS, editEntry } from "./forms/entry.js";
import { editHoldout, editScope } from "./forms/game.js";

/** @typedef {import("./page.js").Desk} Desk */

/** @param {Desk} desk */
export async function packView(desk) {
  return h(
    "div",
    { class: "halves" },
    h("div", { class: "stack" }, section(desk, "sensors"), section(desk, "thresholds")),
    h("div", { class: "stack" }, section(desk, "attributes"), section(desk, "actions"), game(desk)),
  );
}

/** @param {Desk} desk @param {Api.Section} key */
function section({ route, draft }, key) {
  const { title, noun, lead, describe } = FORMS[key];
  const edit = async (/** @type {string} */ name) => (await editEntry(draft, key, name)) && route.reload();
  const remove = async (/** @type {string} */ name) => {
    const body = h("p", {}, `${name} leaves the draft. A rule that still names it will show as an error.`);
    if (
      await openDialog({
        title: `Remove this ${noun}?`,
        body,
        confirm: "Remove",
        danger: true,
        submit: () => draft.patch({ [key]: { [name]: null } }),
      })
    )
      route.reload();
  };
  const rows = [...draft.entries(key)].map(([name, entry]) =>
    row(
      h("b", { class: `name ${noun}` }, name),
      describe(entry),
      entry.description,
      button("", () => edit(name), { kind: "quiet small", icon: "editor", name: `Edit ${noun} ${name}` }),
      button("", () => remove(name), { kind: "quiet small", icon: "trash", name: `Remove ${noun} ${name}` }),
    ),
  );
  const add = button("Add", () => edit(""), { kind: "small", icon: "plus", name: `Add ${noun}` });
  return card(
    { title, lead, actions: add, flush: true },
    rows.length ? h("ul", { class: "rows" }, rows) : h("p", { class: "card-body" }, muted(`No ${noun}s yet.`)),
  );
}

/** @param {Desk} desk */
function game({ route, draft }) {
  const { scope, holdout } = draft.settings ?? {};
  const edit = (/** @type {string} */ name, /** @type {typeof editScope} */ dialog) =>
    button("", async () => (await dialog(draft)) && route.reload(), { kind: "quiet small", icon: "editor", name });
  return card(
    { title: "Who is adapted", flush: true },
    h(
      "ul",
      { class: "rows" },
      row(
        h("b", {}, "Scope"),
        scope === "group" ? "One state for each match, party or world" : "One state for each player",
        "",
        edit("Edit scope", editScope),
      ),
      row(
        h("b", {}, "Holdout"),
        holdout ? `${holdout.percent}% get no Decisions, for comparison` : "None: everybody is adapted",
        "",
        edit("Edit holdout", editHoldout),
      ),
    ),
  );
}

/** @param {Node} name @param {string} summary @param {Api.Entry[string]} description @param {Node[]} controls */
function row(name, summary, description, ...controls) {
  return h(
    "li",
    { class: "entry" },
    name,
    h("div", {}, summary, description && h("small", {}, String(description))),
    h("span", { class: "nowrap" }, controls),
  );
}
