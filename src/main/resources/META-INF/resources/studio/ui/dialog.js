import { h } from "./dom.js";
import { messageOf } from "./toast.js";

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {import("./dom.js").Child} body
 * @property {string} confirm the main button's label
 * @property {() => unknown} [submit] if it throws, the dialog stays open and says why
 * @property {boolean} [danger]
 * @property {boolean} [required] whether there is no way on but to submit
 * @property {boolean} [wide]
 */

/** @param {Dialog} content @returns {Promise<boolean>} whether it was submitted */
export function openDialog({ title, body, confirm, submit, danger, required, wide }) {
  const error = h("p", { class: "form-error", role: "alert" });
  const ok = h("button", { class: `button ${danger ? "danger" : "primary"}` }, confirm);
  const cancel =
    submit && !required && h("button", { type: "button", class: "button", onclick: () => dialog.close() }, "Cancel");
  const form = h(
    "form",
    {},
    h("h2", {}, title),
    h("div", { class: "stack dialog-body" }, body),
    error,
    h("footer", {}, cancel, ok),
  );
  const dialog = h("dialog", { class: wide && "wide", "aria-label": title }, form);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (ok.ariaBusy === "true") return;
    ok.ariaBusy = "true";
    error.textContent = "";
    try {
      await submit?.();
      dialog.close("submitted");
    } catch (failure) {
      error.textContent = messageOf(failure);
      ok.ariaBusy = "false";
    }
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      if (required && !dialog.returnValue) return dialog.showModal();
      dialog.remove();
      resolve(dialog.returnValue === "submitted");
    });
  });
}
