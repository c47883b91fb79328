const DRL = {
  fact: ["Trigger", "Threshold", "Sensor", "Attribute", "Flag"],
  field: ["name", "value", "text", "crossed"],
  keyword: ["rule", "when", "then", "end", "salience", "not", "exists", "game"],
};
const METHODS = ["set", "increase", "decrease", "increasePercent", "decreasePercent", "reset", "aim", "act"];
const KEYS =
  `description type path function every unit reset_on formula avg sum min max count change streak over needs across rating
  against harder sensor below at_most above at_least equals not_equals between outside changes clear for repeat default max_step
  one_of cooldown apply_at expires`.split(/\s+/);
const SCENARIO_KEYS = ["steps", "send", "wait", "expect", "set", "actions", "nothing", "session", "player"];

/** Which of the pack's names belongs inside the quotes that the line has opened. @type {[RegExp, Api.Section][]} */
const QUOTED = [
  [/(Trigger|Threshold)\s*\([^)]*name\s*[=!]=\s*"\w*$/, "thresholds"],
  [/(Sensor\s*\([^)]*name|sensor)\s*[=!]=\s*"\w*$|aim\("\w*",\s*"\w*$/, "sensors"],
  [/\.act\("\w*$/, "actions"],
  [/Attribute\s*\([^)]*"\w*$|game\.\w+\("\w*$/, "attributes"],
];

/**
 * What may come next.
 * @param {import("../pack/draft.js").Draft} draft @param {string} file @param {string} before the line, up to the cursor
 * @returns {{value: string, meta: string}[]}
 */
export function completions(draft, file, before) {
  const offer = (/** @type {string[]} */ values, /** @type {string} */ meta) =>
    values.map((value) => ({ value, meta }));
  const names = (/** @type {Api.Section} */ section) => offer(draft.names(section), section.slice(0, -1));
  if (!/\.drl$/i.test(file)) {
    if (/#|description:/.test(before)) return [];
    const own = [...names("sensors"), ...names("attributes"), ...names("actions")];
    return [...own, ...offer(file === "game.yaml" ? KEYS : SCENARIO_KEYS, "key")];
  }
  const section = QUOTED.find(([opening]) => opening.test(before))?.[1];
  if (section) return names(section);
  if (/game\.\w*$/.test(before)) return offer(METHODS, "game");
  const inText = before.split('"').length % 2 === 0 || before.includes("//");
  return inText ? [] : Object.entries(DRL).flatMap(([meta, values]) => offer(values, meta));
}
