import { input, select } from "../ui/controls.js";
import { muted } from "../ui/surfaces.js";

/** @typedef {import("../pack/draft.js").Draft} Draft */
/** @typedef {{draft: Draft, typed: () => void, chose: () => void}} Edits `chose` is for a change that other controls depend on */

const ORDERED = [
  ["<", "is below"],
  ["<=", "is at most"],
  [">", "is above"],
  [">=", "is at least"],
];
const EQUAL = [
  ["==", "is"],
  ["!=", "is not"],
];
const ARITHMETIC = [
  ["decreasePercent", "down by %"],
  ["increasePercent", "up by %"],
  ["decrease", "down by"],
  ["increase", "up by"],
];
const ANY_TYPE = [
  ["set", "set to"],
  ["reset", "back to its default"],
];
const TRUTH = ["true", "false"];

/** @param {Draft} draft @returns {Api.RuleCheck} */
export function newCheck(draft) {
  return checkOn(draft, facts(draft)[0][0]);
}

/** @param {Draft} draft @returns {Api.RuleStep} */
export function newStep(draft) {
  return stepOn(draft, targets(draft)[0][0]);
}

/** @param {Api.RuleCheck} check @param {string} label @param {Edits} edits */
export function checkControls(check, label, { draft, typed, chose }) {
  const fact = select(
    facts(draft),
    `${check.fact}:${check.name}`,
    (id) => {
      Object.assign(check, checkOn(draft, id));
      chose();
    },
    `${label}: what`,
  );
  if (check.fact === "threshold")
    return [
      fact,
      valueControl(
        check,
        [
          ["true", "is crossed"],
          ["false", "is not crossed"],
        ],
        label,
        typed,
      ),
    ];
  const entry = entryOf(draft, check.fact, check.name);
  const operator = select(
    isNumeric(entry) ? [...ORDERED, ...EQUAL] : EQUAL,
    check.operator,
    (chosen) => {
      check.operator = chosen;
      typed();
    },
    `${label}: comparison`,
  );
  return [fact, operator, valueControl(check, choicesOf(entry), label, typed)];
}

/** @param {Api.RuleStep} step @param {string} label @param {Edits} edits */
export function stepControls(step, label, { draft, typed, chose }) {
  const id = `${step.verb === "act" ? "action" : "attribute"}:${step.target}`;
  const target = select(
    targets(draft),
    id,
    (chosen) => {
      Object.assign(step, stepOn(draft, chosen));
      chose();
    },
    `${label}: what`,
  );
  if (step.verb === "act") return [target, muted("with text"), valueControl(step, undefined, label, typed)];
  const entry = entryOf(draft, "attribute", step.target);
  const verbs = [
    ...(step.rating ? [["aim", "aimed at a win rate of %"]] : []),
    ...(isNumeric(entry) ? ARITHMETIC : []),
    ...ANY_TYPE,
  ];
  const verb = select(
    verbs,
    step.verb,
    (chosen) => {
      Object.assign(step, { verb: chosen, value: firstValue(chosen, entry) });
      chose();
    },
    `${label}: how`,
  );
  return [
    target,
    verb,
    step.verb !== "reset" && valueControl(step, step.verb === "set" ? choicesOf(entry) : undefined, label, typed),
  ];
}

/** @param {{value: string}} clause @param {(string | string[])[] | undefined} choices @param {string} label @param {() => void} typed */
function valueControl(clause, choices, label, typed) {
  const name = `${label}: value`;
  const control = choices
    ? select(choices, clause.value, undefined, name)
    : input({ value: clause.value, "aria-label": name, "data-key": name });
  control.addEventListener("input", () => {
    clause.value = control.value;
    typed();
  });
  return control;
}

/** @param {Draft} draft @param {string} id */
function checkOn(draft, id) {
  const [fact, name] = id.split(":");
  if (fact === "threshold") return { fact, name, operator: "==", value: "true" };
  const entry = entryOf(draft, fact, name);
  return {
    fact,
    name,
    operator: isNumeric(entry) ? ">" : "==",
    value: choicesOf(entry)?.[0] ?? (isNumeric(entry) ? "0" : ""),
  };
}

/** An attribute that a rating is kept against is aimed, unless the designer says otherwise. @param {Draft} draft @param {string} id */
function stepOn(draft, id) {
  const [kind, target] = id.split(":");
  if (kind === "action") return { verb: "act", target, value: "", rating: undefined };
  const entry = entryOf(draft, kind, target);
  const rating = [...draft.entries("sensors")].find(([, sensor]) => sensor.against === target)?.[0];
  const verb = rating ? "aim" : !isNumeric(entry) ? "set" : entry.type === "integer" ? "decrease" : "decreasePercent";
  return { verb, target, value: firstValue(verb, entry), rating };
}

/** @param {string} verb @param {Api.Entry} entry */
function firstValue(verb, entry) {
  if (verb === "set") return choicesOf(entry)?.[0] ?? String(entry.default);
  return verb === "aim" ? "70" : verb.endsWith("Percent") ? "10" : "1";
}

/** @param {Draft} draft */
function facts(draft) {
  return [
    ...named(draft, "sensor", ""),
    ...named(draft, "attribute", " (attribute)"),
    ...named(draft, "threshold", " (threshold)"),
  ];
}

/** @param {Draft} draft */
function targets(draft) {
  return [...named(draft, "attribute", ""), ...named(draft, "action", " (action)")];
}

/** @param {Draft} draft @param {string} kind @param {string} suffix */
function named(draft, kind, suffix) {
  return draft.names(/** @type {Api.Section} */ (`${kind}s`)).map((name) => [`${kind}:${name}`, name + suffix]);
}

/** @param {Draft} draft @param {string} kind @param {string} name */
function entryOf(draft, kind, name) {
  return draft.entries(kind === "sensor" ? "sensors" : "attributes").get(name) ?? {};
}

/** @param {Api.Entry} entry */
function isNumeric({ type }) {
  return type !== "boolean" && type !== "text";
}

/** @param {Api.Entry} entry */
function choicesOf({ type, one_of }) {
  return type === "boolean" ? TRUTH : Array.isArray(one_of) ? one_of : undefined;
}
