import { phrase } from "./form.js";
import { joinList, splitList } from "./list.js";

/** @type {import("./form.js").EntryForm} */
export const attributeForm = {
  title: "Attributes",
  noun: "attribute",
  lead: "What rules may change, and how far.",

  questions({ type }, draft) {
    const numeric = !/^(boolean|text)$/i.test(type);
    return [
      { key: "type", label: "Type", choices: [["", "number"], "integer", "boolean", "text"] },
      { key: "default", label: "Default", required: true, ...(type === "boolean" && { choices: ["false", "true"] }) },
      numeric && { key: "min", label: "Never below", required: true },
      numeric && { key: "max", label: "Never above", required: true },
      numeric && { key: "max_step", label: "Largest change at once", hint: "Small steps go unnoticed." },
      type !== "boolean" && {
        key: "one_of",
        label: "Only these values",
        example: numeric ? "1, 2, 4" : "easy, normal, hard",
        ...(!numeric && { hint: "Put a value that holds a comma in double quotes." }),
      },
      { key: "cooldown", label: "Least time between changes", example: "30s" },
      { key: "apply_at", label: "Wait for the moment", example: "level_start" },
      {
        key: "path",
        label: "Path in the game",
        example: "ghosts[*].speed",
        hint: "Empty if the game's code applies it.",
      },
      draft.settings?.scope !== "group" && {
        key: "reset_on",
        label: "Return to the default",
        choices: [
          ["", "never"],
          ["session", "at each new session"],
        ],
      },
    ];
  },

  read: ({ one_of = [] }) => ({ one_of: joinList([one_of].flat().map(String)) }),

  write: ({ one_of, ...rest }) => ({ ...rest, ...(one_of && { one_of: splitList(one_of) }) }),

  describe({ default: start, min, max, one_of, max_step, cooldown, apply_at, path }) {
    const range = one_of ? `one of ${[one_of].flat().join(" / ")}` : min && `within ${min} to ${max}`;
    return phrase(
      `starts at ${start}`,
      range,
      max_step && `at most ${max_step} a step`,
      cooldown && `${cooldown} apart`,
      apply_at && `at ${apply_at}`,
      path && `sets ${path}`,
    );
  },
};

/** @type {import("./form.js").EntryForm} */
export const actionForm = {
  title: "Actions",
  noun: "action",
  lead: "What rules may ask the game to do once.",

  questions: () => [
    { key: "expires", label: "Drop it if not done within", example: "30s" },
    { key: "cooldown", label: "Least time between two", example: "5m" },
  ],

  describe: ({ expires = "30s", cooldown }) =>
    phrase(`expires after ${expires}`, cooldown && `at least ${cooldown} apart`),
};
