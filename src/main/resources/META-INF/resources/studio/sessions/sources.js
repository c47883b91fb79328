import { recordingsOf } from "../api/recordings.js";
import { button, field, input } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { download, fill, h } from "../ui/dom.js";
import { brief, count } from "../ui/format.js";
import { followJob } from "../ui/job.js";
import { badge, card, notice, table } from "../ui/surfaces.js";
import { messageOf, report } from "../ui/toast.js";

/** @typedef {import("../shell/route.js").Route} Route */

/** @param {Route} route @param {Api.Recorded} recorded */
export async function sourcesView(route, recorded) {
  const recordings = recordingsOf(route.game, route.signal);
  const status = h("div", { class: "stack", role: "status" });
  const list = h("div");
  const refresh = async () => draw(await recordings.summary());

  /** @param {Api.Source} source */
  const remove = async ({ source, name }) => {
    const body = h("p", {}, `The readings of ${name} leave every analysis. The file itself is not touched.`);
    if (!(await openDialog({ title: "Remove this import?", body, confirm: "Remove", danger: true, submit: () => {} })))
      return;
    await followJob(route, status, "Removing", () => recordings.removeImport(source));
    await refresh();
  };
  /** @param {Api.Source} source @param {string} format @param {string} label */
  const exporter = ({ source, name }, format, label) =>
    button(
      label,
      async () => download(`${route.game}-${source}.${format}`, await recordings.exported({ source, format })),
      { kind: "small", icon: "download", name: `Export ${name} as ${label}` },
    );

  /** @param {Api.Recorded} summary */
  function draw({ sources }) {
    const rows = sources.map((source) => [
      h(
        "span",
        { class: "row" },
        h("a", { class: "strong", href: route.to("sessions", { source: source.source }) }, source.name),
        !source.complete && badge("incomplete", "warn"),
      ),
      brief(source.players),
      brief(source.sessions),
      brief(source.readings),
      h(
        "span",
        { class: "row end" },
        exporter(source, "csv", "CSV"),
        exporter(source, "jsonl", "JSON Lines"),
        source.source !== "live" &&
          button("", () => remove(source), { kind: "small risky", icon: "trash", name: `Remove ${source.name}` }),
      ),
    ]);
    fill(
      list,
      rows.length > 0 &&
        card(
          { title: "Sources", lead: "An export is in the format that flowband replay reads.", flush: true },
          table(["Source", "#Players", "#Sessions", "#Readings", "#"], rows),
        ),
    );
  }

  draw(recorded);
  const { jobs } = await recordings.jobs();
  return [
    importCard(
      route,
      status,
      refresh,
      jobs.find(({ kind, state }) => kind === "import" && state === "running"),
    ),
    list,
  ];
}

/** @param {Route} route @param {HTMLElement} status @param {() => Promise<void>} refresh
 * @param {Api.Job<Api.Imported> | undefined} running an import that began before this page was opened */
function importCard(route, status, refresh, running) {
  const file = input({ type: "file", accept: ".csv,.tsv,.txt,.jsonl,.ndjson,.json,.gz" });
  const renames = input({ placeholder: "at=time, player=user_id" });
  /** @param {() => Promise<Api.Job<Api.Imported>>} begin */
  const follow = async (begin) => {
    try {
      const result = await followJob(route, status, "Importing", begin);
      fill(status, result && outcome(route, result));
    } catch (error) {
      fill(status, notice("bad", messageOf(error)));
    }
    await refresh();
  };
  const start = () =>
    follow(async () => {
      const chosen = file.files?.[0];
      if (!chosen) throw new Error("Choose a file first.");
      return recordingsOf(route.game).startImport(
        chosen,
        renames.value.split(",").map((pair) => pair.trim()),
      );
    });
  if (running) follow(async () => running).catch(report);
  return card(
    {
      title: "Import past play",
      lead: "It runs through the live pack for analysis only. No player gets a Decision from it.",
    },
    h(
      "div",
      { class: "halves" },
      field(
        "File",
        file,
        "CSV or JSON Lines, with a column for player and each sensor, and optionally session and at.",
      ),
      field("Rename columns", renames, "Only if your file calls them something else: Flowband's name, then yours."),
    ),
    h("div", { class: "row" }, button("Import", start, { kind: "primary", icon: "publish" })),
    status,
  );
}

/** @param {Route} route @param {Api.Imported} result */
function outcome(route, { source, readings, players, refused, refusals }) {
  return [
    notice("good", [
      `Imported ${count(readings, "reading")} of ${count(players, "player")}. `,
      h("a", { href: route.to("analysis", { source }) }, "Analyse them"),
    ]),
    refused > 0 &&
      notice("warn", [
        `${count(refused, "row")} could not be used.`,
        h(
          "ul",
          {},
          refusals.slice(0, 10).map(({ line, reason }) => h("li", {}, `Line ${line}: ${reason}`)),
        ),
      ]),
  ];
}
