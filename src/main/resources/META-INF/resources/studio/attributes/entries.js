const WHOLE_TYPES = /^(java\.lang\.)?(int|integer|long|short|byte)$/i;

/** "ghosts[*].topSpeed" as "ghosts_top_speed". @param {string} path */
export function nameFor(path) {
  const name = path
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_")
    .replace(/^_|_$/g, "");
  return /^[a-z]/.test(name) ? name : `value_${name}`;
}

/** The entry of game.yaml that observes an attribute, if one can. @param {Api.Found} found */
export function sensorFor({ path, value }) {
  const many = path.includes("[*]");
  if (value === undefined || (many && typeof value === "string")) return undefined;
  if (many) return { path, function: typeof value === "number" ? "avg" : "sum", every: "1s" };
  return { ...(typeof value !== "number" && { type: typeOf(value) }), path, every: "1s" };
}

/** The entry that lets rules change it, from its present value and within half to twice that. @param {Api.Found} found */
export function attributeFor({ path, type, value, writable, min, max }) {
  if (value === undefined || !writable) return undefined;
  if (typeof value !== "number") return { type: typeOf(value), default: value, path };
  const whole = WHOLE_TYPES.test(type);
  const round = (/** @type {number} */ number) => Number(number.toFixed(whole ? 0 : 6));
  const ends = [value / 2, value * 2 || (whole ? 10 : 1), min ?? value, max ?? value];
  return {
    ...(whole && { type: "integer" }),
    default: round(value),
    min: round(Math.min(...ends)),
    max: round(Math.max(...ends)),
    path,
  };
}

/** @param {Api.Value} value */
function typeOf(value) {
  return typeof value === "boolean" ? "boolean" : "text";
}
