import { Draft } from "../pack/draft.js";
import { linkButton, tabs } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { count } from "../ui/format.js";
import { badge, empty, pageHeader } from "../ui/surfaces.js";
import { codeView } from "./code.js";
import { integrationView } from "./integration.js";
import { packView } from "./pack.js";
import { rulesView } from "./rules.js";
import { traceView } from "./trace.js";

/**
 * @typedef {object} Desk What every view of the editor works with.
 * @property {import("../shell/route.js").Route} route
 * @property {Draft} draft
 * @property {() => Promise<void>} changed to be called when a view has changed the draft and stays
 */

const VIEWS = [
  { id: "pack", title: "Pack", show: packView },
  { id: "rules", title: "Rules", show: rulesView },
  { id: "trace", title: "Traceability", show: traceView },
  { id: "code", title: "Code", show: codeView },
  { id: "integration", title: "Integration code", show: integrationView },
];

/** @param {import("../shell/route.js").Route} route */
export async function render(route) {
  const draft = await Draft.open(route.game);
  const view = VIEWS.find(({ id }) => id === route.query.view) ?? VIEWS[0];
  const status = h("div", { class: "row", role: "status" });
  const changed = async () => {
    const { files } = draft;
    const publish = draft.changes.length
      ? linkButton("Review and publish", route.to("publish"), { kind: "primary", icon: "publish" })
      : badge("Same as live");
    fill(status, badge("Checking…"), publish);
    const verdict = await draft.review().then(
      ({ check }) => verdictOn(route, check),
      () => badge("Not checked", "warn"),
    );
    if (files === draft.files) fill(status, verdict, publish);
  };
  changed();
  return [
    pageHeader("Editor", "Changes go into a draft in this browser. No player sees them until you publish.", status),
    tabs(VIEWS, view.id, (id) => route.to("editor", { view: id })),
    draft.settings || view.id === "code"
      ? await view.show({ route, draft, changed })
      : empty(
          "alert",
          "game.yaml is not YAML",
          "The forms need a file that they can read.",
          linkButton("Mend it in the code editor", route.to("editor", { view: "code" }), { kind: "primary" }),
        ),
  ];
}

/** @param {import("../shell/route.js").Route} route @param {Api.Check} check */
function verdictOn(route, { problems, scenarios }) {
  const errors = problems.filter(({ severity }) => severity === "error");
  const failing = scenarios.filter(({ passed }) => !passed);
  const link = (
    /** @type {string} */ tone,
    /** @type {string} */ text,
    /** @type {{file: string, line?: number}} */ { file, line },
  ) => h("a", { class: `badge ${tone}`, href: route.to("editor", { view: "code", file, line }) }, text);
  if (errors.length) return link("bad", count(errors.length, "error"), errors[0]);
  if (failing.length) return link("bad", count(failing.length, "failing scenario"), failing[0]);
  return problems.length ? link("warn", count(problems.length, "warning"), problems[0]) : badge("Checks pass", "good");
}
