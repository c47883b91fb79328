const STORED = "flowband.theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Tells of a "change", after which charts must be drawn again. */
export const theme = new EventTarget();

export function restoreTheme() {
  document.documentElement.style.colorScheme = localStorage.getItem(STORED) ?? "";
  systemIsDark.addEventListener("change", () => theme.dispatchEvent(new Event("change")));
}

export function isDark() {
  const chosen = localStorage.getItem(STORED);
  return chosen ? chosen === "dark" : systemIsDark.matches;
}

export function toggleTheme() {
  const next = isDark() ? "light" : "dark";
  localStorage.setItem(STORED, next);
  document.documentElement.style.colorScheme = next;
  theme.dispatchEvent(new Event("change"));
}
