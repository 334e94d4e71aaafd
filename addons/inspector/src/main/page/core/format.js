/** @import { Named, Tick } from "protocol" */

const WHOLE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const SHORT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** @param {number} number */
export const count = (number) => WHOLE.format(number);

/** @param {number} number */
export const compact = (number) => SHORT.format(number);

/** @param {Tick} text */
export const tick = (text) => WHOLE.format(BigInt(text));

/** @type {(number: number, one: string, many?: string) => string} */
export const counted = (number, one, many = `${one}s`) =>
  `${count(number)} ${number === 1 ? one : many}`;

/** @param {number} share from 0 to 1 */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @type {(amount: number, step: number, units: string[]) => string} */
function scaled(amount, step, [unit, ...larger]) {
  if (Math.round(amount) >= step && larger.length > 0) return scaled(amount / step, step, larger);
  return `${amount < 100 ? Number(amount.toPrecision(3)) : Math.round(amount)} ${unit}`;
}

/** @param {number} nanos */
export const duration = (nanos) => scaled(Math.round(nanos), 1000, ["ns", "µs", "ms", "s"]);

/**
 * One unit and a fixed point, so that a column of times can be compared at a glance.
 * @param {number} nanos
 */
export const millis = (nanos) => (nanos > 0 && nanos < 500 ? "<0.001" : (nanos / 1e6).toFixed(3));

/** @param {number} amount */
export const bytes = (amount) => scaled(amount, 1024, ["B", "KiB", "MiB", "GiB", "TiB"]);

/**
 * Spells out the characters that would hide, break the line or turn the text around.
 * @param {string} text
 */
export const printable = (text) =>
  text.replace(UNPRINTABLE, (character) =>
    character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** @param {Named} entity */
export const nameOf = ({ id, label }) => (label ? `${id} ${printable(label)}` : id);

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);
