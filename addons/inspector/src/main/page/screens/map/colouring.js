/** @import { FieldInfo } from "protocol" */
/** @import { Range } from "../../charts/axes.js" */
import { axisText, shareOf } from "../../charts/axes.js";
import { legend, SERIES_INKS } from "../../charts/legend.js";
import { choicesOf } from "../../core/catalog.js";
import { h } from "../../core/h.js";

/** The number of ramp colours in theme.css. */
const RAMP_INKS = 7;

/**
 * @typedef {object} Colouring
 * @property {(value: number | null) => string} inkOf
 * @property {(value: number) => string} textOf
 * @property {import("preact").ComponentChildren} legend
 */

/** @type {(field: FieldInfo | undefined, range: Range) => Colouring} */
export function colouring(field, range) {
  if (!field) return { inkOf: () => "series-0", textOf: String, legend: null };
  const absent = { name: "absent", ink: "other" };
  const choices = choicesOf(field);
  if (choices) {
    const entries = choices.slice(0, SERIES_INKS).map((name, i) => ({ name, ink: `series-${i}` }));
    return {
      inkOf: (value) => entries[value ?? -1]?.ink ?? absent.ink,
      textOf: (value) => choices[value] ?? "",
      legend: legend([
        ...entries,
        choices.length > SERIES_INKS ? { ...absent, name: "other or absent" } : absent,
      ]),
    };
  }
  const ramp = Array.from({ length: RAMP_INKS }, (_, i) => `ramp-${i}`);
  return {
    inkOf: (value) =>
      value === null
        ? absent.ink
        : `ramp-${Math.min(RAMP_INKS - 1, Math.floor(RAMP_INKS * shareOf(value, range)))}`,
    textOf: axisText,
    legend: [
      h(
        "span",
        { class: "ramp" },
        axisText(range[0]),
        h(
          "span",
          {},
          ramp.map((ink) => h("span", { style: { background: `var(--${ink})` } })),
        ),
        axisText(range[1]),
      ),
      legend([absent]),
    ],
  };
}
