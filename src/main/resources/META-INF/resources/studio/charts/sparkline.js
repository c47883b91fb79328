import { svg } from "../ui/dom.js";

/** Small bars with no axes. @param {number[]} values @param {string} label */
export function sparkline(values, label) {
  const most = Math.max(...values, 1);
  const bars = values.map((value, i) => {
    const height = Math.max((value / most) * 24, value ? 2 : 1);
    return svg("rect", { x: i * 3, y: 24 - height, width: 2, height, class: !value && "idle" });
  });
  return svg(
    "svg",
    {
      class: "sparkline",
      viewBox: `0 0 ${values.length * 3} 24`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": label,
    },
    bars,
  );
}
