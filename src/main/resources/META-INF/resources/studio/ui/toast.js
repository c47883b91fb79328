import { h } from "./dom.js";
import { icon } from "./icons.js";

const SHOWN_FOR = 7000;
const tray = h("div", { class: "toasts", role: "status" });
document.body.append(tray);

/** Says that something has happened. @param {import("./dom.js").Child} message @param {"good" | "bad"} [tone] */
export function toast(message, tone = "good") {
  const close = h(
    "button",
    { class: "button quiet small", "aria-label": "Dismiss", onclick: () => note.remove() },
    icon("close"),
  );
  const note = h(
    "div",
    { class: `toast ${tone}` },
    icon(tone === "good" ? "check" : "alert"),
    h("p", {}, message),
    close,
  );
  tray.replaceChildren(note);
  if (tone === "good") setTimeout(() => note.remove(), SHOWN_FOR);
}

/** @param {unknown} error */
export function report(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) toast(messageOf(error), "bad");
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
