/** @import { Inks, Pen } from "./canvas.js" */

/** @typedef {[low: number, high: number]} Range */
/** @typedef {{ left: number, top: number, width: number, height: number }} Area in pixels */
/** @typedef {{ at: number, text: string }} Mark a label, and its place in pixels */

/**
 * @param {number} least
 * @returns {number} the next of 1, 2, 5, 10, 20 and so on
 */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** @type {(values: Iterable<number | null>) => Range | null} */
export function extent(values) {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value !== null) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  return low <= high ? [low, high] : null;
}

/**
 * Widens a range to round numbers, so that an axis holds still while the values move.
 * @type {(range: Range, steps: number) => Range}
 */
export function rounded([low, high], steps) {
  if (low === high) {
    const margin = Math.abs(low) / 10 || 1;
    return rounded([low === 0 ? 0 : low - margin, high + margin], steps);
  }
  const step = roundStep(high / steps - low / steps);
  return [Math.floor(low / step) * step, Math.ceil(high / step) * step];
}

/**
 * Round numbers within a range.
 * @type {(range: Range, most: number) => number[]}
 */
export function stepsIn([low, high], most) {
  const step = roundStep((high - low) / Math.max(1, most));
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.ceil(most) + 2 }, (_, i) => (first + i) * step).filter(
    (value) => value <= high + step / 1e6,
  );
}

/** @type {(value: number, range: Range) => number} */
export const shareOf = (value, [low, high]) => (value - low) / (high - low);

/** @param {number} value */
export function axisText(value) {
  const size = Math.abs(value);
  if (size >= 1e8 || (size > 0 && size < 1e-4)) return Number(value.toPrecision(3)).toExponential();
  return String(Number(value.toPrecision(8)));
}

/**
 * Draws the grid and the labels of both axes.
 * @type {(pen: Pen, ink: Inks, area: Area, across: Mark[], up: Mark[]) => void}
 */
export function drawAxes(pen, ink, area, across, up) {
  pen.fillStyle = ink("grid");
  for (const { at } of across) pen.fillRect(Math.round(at), area.top, 1, area.height);
  for (const { at } of up) pen.fillRect(area.left, Math.round(at), area.width, 1);
  pen.fillStyle = ink("muted");
  pen.textBaseline = "middle";
  pen.textAlign = "right";
  for (const { at, text } of up) pen.fillText(text, area.left - 8, at, area.left - 10);
  pen.textAlign = "center";
  for (const { at, text } of across) {
    const fits = at + pen.measureText(text).width / 2 < area.left + area.width + 8;
    if (fits) pen.fillText(text, at, area.top + area.height + 13);
  }
}
