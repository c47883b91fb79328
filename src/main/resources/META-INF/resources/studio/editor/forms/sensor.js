import { phrase } from "./form.js";

/** @typedef {import("./form.js").Question} Question */
/** @typedef {import("../../pack/draft.js").Draft} Draft */

const AGGREGATES = [
  ["avg", "average"],
  ["sum", "sum"],
  ["min", "lowest"],
  ["max", "highest"],
  ["count", "count"],
  ["change", "change"],
  ["streak", "streak"],
];
const UNORDERED = AGGREGATES.slice(0, 5);
const KINDS = [
  ["reported", "Reported by the game"],
  ["formula", "A formula over other sensors"],
  ["window", "A summary of a sensor's recent values"],
  ["rating", "A rating of the player's skill"],
];

/** @param {Api.Entry} entry */
function kindOf(entry) {
  if (aggregateOf(entry)) return entry.across ? "across" : "window";
  return entry.formula ? "formula" : entry.rating ? "rating" : "reported";
}

/** @param {Api.Entry} entry */
function aggregateOf(entry) {
  return AGGREGATES.find(([key]) => entry[key]);
}

/** @param {Api.Entry} entry */
export function isReported(entry) {
  return kindOf(entry) === "reported";
}

/** @param {string} kind @param {Draft} draft @returns {Question[]} */
function questionsFor(kind, draft) {
  const sensors = draft.names("sensors");
  const input = { key: "input", label: "Of sensor", choices: sensors, required: true };
  const needs = { key: "needs", label: "Fewest values", example: "3", hint: "With fewer, it has no value." };
  switch (kind) {
    case "formula":
      return [
        {
          key: "formula",
          label: "Formula",
          example: "score / (deaths + 1)",
          required: true,
          wide: true,
          hint: `Use + - * /, comparisons, min, max, clamp and these: ${sensors.join(", ")}.`,
        },
      ];
    case "window":
      return [
        { key: "aggregate", label: "Summary", choices: AGGREGATES },
        input,
        { key: "over", label: "Over", example: "5 or 60s", hint: "The last 5 values, or the last 60s. Empty for all." },
        needs,
      ];
    case "across":
      return [{ key: "aggregate", label: "Summary", choices: UNORDERED }, input, needs];
    case "rating":
      return [
        { key: "rating", label: "Sensor that says a round was won", choices: sensors, required: true },
        {
          key: "against",
          label: "Attribute that sets the difficulty",
          choices: draft.names("attributes"),
          required: true,
        },
        { key: "harder", label: "The game is harder when it is", choices: [["", "higher"], "lower"] },
      ];
    default:
      return [
        { key: "type", label: "Type", choices: [["", "number"], "boolean", "text"] },
        {
          key: "path",
          label: "Path in the game",
          example: "ghosts[*].speed",
          hint: "Empty if the game's code sends it.",
        },
        { key: "every", label: "Sample every", example: "1s" },
        { key: "function", label: "For a path with [*], take the", choices: [["", "–"], ...UNORDERED] },
      ];
  }
}

/** @type {import("./form.js").EntryForm} */
export const sensorForm = {
  title: "Sensors",
  noun: "sensor",
  lead: "What is measured.",

  questions({ kind, type }, draft) {
    const across = draft.settings?.scope === "group" ? [["across", "A summary across the group's players"]] : [];
    const changes = [...draft.entries("sensors")]
      .filter(([, entry]) => isReported(entry))
      .map(([name]) => [name, `when ${name} changes`]);
    return [
      { key: "kind", label: "Kind", choices: [...KINDS, ...across], wide: true },
      ...questionsFor(kind, draft),
      {
        key: "reset_on",
        label: "Forget the value",
        choices: [
          ["", "never"],
          ["reading", "after each reading (an event)"],
          ["session", "at each new session"],
          ...changes,
        ],
      },
      (kind !== "reported" || !/^(boolean|text)$/i.test(type)) && {
        key: "unit",
        label: "Ignore changes smaller than",
        example: "10",
      },
    ];
  },

  read(entry) {
    const [aggregate = "avg"] = aggregateOf(entry) ?? [];
    return { kind: kindOf(entry), aggregate, input: String(entry[aggregate] ?? "") };
  },

  write({ kind, aggregate, input, ...rest }) {
    return { ...(aggregate && { [aggregate]: input }), ...(kind === "across" && { across: "players" }), ...rest };
  },

  describe(entry) {
    const { type, path, every, formula, rating, against, over, across, reset_on } = entry;
    const [key = "", summary] = aggregateOf(entry) ?? [];
    const reset = reset_on === "reading" ? "an event" : reset_on && `reset on ${reset_on}`;
    if (formula) return phrase(`= ${formula}`, reset);
    if (rating) return phrase(`skill, rated by ${rating} against ${against}`, reset);
    if (summary)
      return phrase(
        `${summary} of ${entry[key]}${across ? " across players" : over ? ` over the last ${over}` : ""}`,
        reset,
      );
    return phrase(
      path ? `${entry.function ? `${entry.function} of` : "read from"} ${path}` : "sent by the game",
      type,
      every && `every ${every}`,
      reset,
    );
  },
};
