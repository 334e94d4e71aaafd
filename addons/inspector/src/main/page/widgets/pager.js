import { count } from "../core/format.js";
import { h } from "../core/h.js";
import { iconButton } from "./button.js";

/** @type {(page: { offset: number, total: number }, size: number, go: (offset: number) => void) => import("preact").VNode} */
export function pager({ offset, total }, size, go) {
  const end = Math.min(total, offset + size);
  return h(
    "nav",
    { class: "pager", "aria-label": "Pages" },
    h("span", {}, `${count(Math.min(total, offset + 1))}–${count(end)} of ${count(total)}`),
    iconButton("left", "Previous page", () => go(Math.max(0, offset - size)), {
      disabled: offset === 0,
    }),
    iconButton("right", "Next page", () => go(end), { disabled: end === total }),
  );
}
