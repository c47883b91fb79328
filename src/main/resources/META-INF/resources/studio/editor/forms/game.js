import { field, input, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";

/** @typedef {import("../../pack/draft.js").Draft} Draft */

/** @param {Draft} draft */
export function editHoldout(draft) {
  const { percent = "10", salt = "" } = draft.settings?.holdout ?? {};
  const share = input({ type: "number", min: 0, max: 100, step: "any", required: true, value: String(percent) });
  const name = input({ value: String(salt), placeholder: "spring" });
  return openDialog({
    title: "Holdout",
    body: [
      field("Percent held out", share, "They are recorded, and get no Decisions. 0 ends the holdout."),
      field(
        "Name of this experiment",
        name,
        "Each name draws its own control group. Keep it to keep the same players.",
      ),
    ],
    confirm: "Save to draft",
    submit: () =>
      draft.patch({ holdout: share.valueAsNumber ? { percent: share.value, salt: name.value.trim() || null } : null }),
  });
}

/** @param {Draft} draft */
export function editScope(draft) {
  const scope = select(
    [
      ["player", "Each player"],
      ["group", "Each group: a match, a party or a world"],
    ],
    draft.settings?.scope,
  );
  return openDialog({
    title: "Scope",
    body: field(
      "Keep one state for",
      scope,
      "With groups, every reading must name its group, and all members get the same Decisions.",
    ),
    confirm: "Save to draft",
    submit: () => draft.patch({ scope: scope.value === "group" ? "group" : null }),
  });
}
