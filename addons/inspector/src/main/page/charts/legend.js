import { h } from "../core/h.js";

/** The number of series colours in theme.css. */
export const SERIES_INKS = 7;

/** @param {string} ink */
export const swatch = (ink) =>
  h("span", { class: "swatch", style: { background: `var(--${ink})` } });

/**
 * @param {{ name: string, ink: string }[]} entries
 * @param {import("preact").VNode} [note] one more item
 */
export const legend = (entries, note) =>
  h(
    "ul",
    { class: "legend", "aria-label": "Legend" },
    entries.map(({ name, ink }) => h("li", {}, swatch(ink), name)),
    note,
  );

/**
 * One line of a tooltip.
 * @type {(name: string, value: string, ink?: string) => import("preact").VNode}
 */
export const reading = (name, value, ink) =>
  h(
    "div",
    { class: "reading" },
    ink && swatch(ink),
    h("span", { class: "clipped" }, name),
    " ",
    h("b", {}, value),
  );
