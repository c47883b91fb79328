/** @import { Decision, Value, Values } from "../types.js" */

/**
 * @typedef {{ path?: string, function?: string, every?: number }} SensorSpec
 * @typedef {{ type?: string, default?: Value, path?: string, apply_at?: string }} AttributeSpec
 * @typedef {{ epoch: string, version: number, attributes: Record<string, Value> }} Snapshot
 * @typedef {object} Pack
 * @property {string} revision
 * @property {boolean} forGroups
 * @property {Map<string, SensorSpec>} sensors
 * @property {Map<string, AttributeSpec>} attributes
 */

export const LONGEST_TEXT = 256;

/**
 * @param {any} json the answer to `GET /v1/games/{game}`
 * @returns {Pack}
 */
export function packOf(json) {
  return {
    revision: json.revision ?? "",
    forGroups: json.scope === "group",
    sensors: new Map(Object.entries(json.sensors ?? {})),
    attributes: new Map(Object.entries(json.attributes ?? {})),
  };
}

/**
 * @param {any} json
 * @returns {Snapshot}
 */
export function snapshotOf(json) {
  if (!Number.isInteger(json?.version)) throw new Error("the player's attributes came with no version");
  return { epoch: json.epoch ?? "", version: json.version, attributes: json.attributes ?? {} };
}

/**
 * @param {any} json
 * @returns {Decision}
 */
export function decisionOf(json) {
  if (!Number.isInteger(json?.version) || json.version < 1) throw new Error("it has no version");
  return {
    ...json,
    set: json.set ?? {},
    attributes: json.attributes ?? {},
    actions: json.actions ?? [],
    because: json.because ?? [],
  };
}

/**
 * Leaves out, and reports, each value that would make the service refuse those beside it.
 *
 * @param {Values} values
 * @param {(problem: string) => void} report
 */
export function usableValues(values, report) {
  const usable = Object.entries(values).filter(([name, value]) => {
    if (value === null || value === undefined) return false;
    const fault = faultOf(value);
    if (fault) report(`Sensor ${name} was left out of a Reading: ${fault}`);
    return !fault;
  });
  return Object.fromEntries(usable);
}

/** @param {unknown} value */
function faultOf(value) {
  switch (typeof value) {
    case "boolean":
      return "";
    case "number":
      return Number.isFinite(value) ? "" : `${value} is not a finite number`;
    case "string":
      return value.length <= LONGEST_TEXT ? "" : `text may have ${LONGEST_TEXT} characters at most`;
    default:
      return `its type is ${typeof value}, not number, boolean or string`;
  }
}
