import { h } from "../ui/dom.js";
import { badge } from "../ui/surfaces.js";

const TONES = /** @type {const} */ ({ added: "good", removed: "bad", changed: "" });

/** @param {Api.FileDiff} diff */
export function diffView({ file, status, lines }) {
  let number = 0;
  const rows = lines.map((line, i) => {
    const start = /^@@ .*\+(\d+)/.exec(line)?.[1];
    if (start !== undefined) {
      number = Math.max(0, Number(start) - 1);
      return i > 0 && h("div", { class: "diff-gap" });
    }
    const sign = line[0];
    const tag = sign === "+" ? "ins" : sign === "-" ? "del" : "div";
    return h(
      tag,
      { class: "diff-line" },
      h("span", {}, sign !== "-" && ++number),
      h("span", {}, sign),
      h("span", {}, line.slice(1)),
    );
  });
  return h(
    "figure",
    { class: "code-block" },
    h("figcaption", { class: "row spread" }, file, badge(status, TONES[status])),
    h("div", { class: "diff" }, rows),
  );
}
