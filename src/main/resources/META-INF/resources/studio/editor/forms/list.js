const ITEM = /\s*(?:"((?:[^"]|"")*)"\s*(?=,|$)|([^,]+))/g;

/** A list as one line of a form. As in CSV, a value is quoted if it could not be read back bare. @param {string[]} values */
export function joinList(values) {
  return values.map((value) => (/[,"]|^\s|\s$|^$/.test(value) ? `"${value.replaceAll('"', '""')}"` : value)).join(", ");
}

/** @param {string} line */
export function splitList(line) {
  return [...line.matchAll(ITEM)].flatMap(([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? (bare.trim() || []));
}
