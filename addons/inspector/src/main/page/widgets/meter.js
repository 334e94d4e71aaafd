import { percent } from "../core/format.js";
import { h } from "../core/h.js";

/**
 * A small bar, with its percentage.
 * @param {number} part
 * @param {number} whole
 */
export function meter(part, whole) {
  const share = percent(whole > 0 ? part / whole : 0);
  return h(
    "span",
    { class: "meter" },
    h("span", { class: "track" }, h("span", { style: { width: share } })),
    h("span", {}, share),
  );
}
