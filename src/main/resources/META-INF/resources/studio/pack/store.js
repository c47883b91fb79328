const FORMAT = 1;
const PREFIX = "flowband.draft.";

/** @typedef {{generation: number, files: Api.Files}} Base The publication that a draft started from. */
/** @typedef {{base: Base, files: Api.Files}} Stored */

/** Tells of a change to any draft: a "change" in this tab, an "elsewhere" in another. */
export const drafts = new EventTarget();

addEventListener("storage", (event) => {
  if (event.key?.startsWith(PREFIX)) drafts.dispatchEvent(new Event("elsewhere"));
});

/** @param {string} game @returns {Stored | undefined} */
export function readStored(game) {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + game) ?? "{}");
    return stored.format === FORMAT ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a draft in this browser, for as long as it differs from its base. @param {string} game @param {Stored} draft */
export function writeStored(game, { base, files }) {
  if (changedFiles(base.files, files).length) {
    localStorage.setItem(PREFIX + game, JSON.stringify({ format: FORMAT, base, files }));
  } else {
    localStorage.removeItem(PREFIX + game);
  }
  drafts.dispatchEvent(new Event("change"));
}

/** @param {Api.Files} before @param {Api.Files} after */
export function changedFiles(before, after) {
  return Object.keys({ ...before, ...after }).filter((file) => before[file] !== after[file]);
}
