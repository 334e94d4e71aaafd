// The two ways to draw values over time.
/** @import { Area } from "./axes.js" */
/** @import { Inks, Pen } from "./canvas.js" */

/** @typedef {{ name: string, ink: string, values: (number | null)[] }} Series */
/** @typedef {Area & { x: (index: number) => number, y: (value: number) => number, slot: number }} Frame */
/** @typedef {(pen: Pen, ink: Inks, frame: Frame, series: Series[]) => void} Painter */

/** @type {(series: Series[], index: number) => number} */
const totalAt = (series, index) =>
  series.reduce((sum, { values }) => sum + (values[index] ?? 0), 0);

/**
 * A column of pixels that several bars share shows the tallest, so that no spike is lost.
 * @type {Painter}
 */
export function drawStacks(pen, ink, frame, series) {
  /** @type {Map<number, number>} */
  const tallest = new Map();
  /** @param {number} index */
  const leftOf = (index) => Math.round(frame.x(index) - frame.slot / 2);
  series[0]?.values.forEach((_, index) => {
    const rival = tallest.get(leftOf(index)) ?? index;
    tallest.set(leftOf(index), totalAt(series, rival) > totalAt(series, index) ? rival : index);
  });
  const inks = series.map((each) => ink(each.ink));
  for (const [left, index] of tallest) {
    const width = Math.max(1, leftOf(index + 1) - left);
    let sum = 0;
    series.forEach(({ values }, layer) => {
      const bottom = Math.max(frame.top, frame.y(sum));
      sum += values[index] ?? 0;
      const top = Math.max(frame.top, frame.y(sum));
      pen.fillStyle = inks[layer] ?? "";
      pen.fillRect(left, top, width, bottom - top);
    });
    if (frame.y(sum) < frame.top - 1) {
      pen.fillStyle = ink("danger");
      pen.fill(new Path2D(`M${left + width / 2} ${frame.top - 8}l4 6h-8z`));
    }
  }
}

/** @type {Painter} */
export function drawLines(pen, ink, frame, series) {
  pen.lineWidth = 1.5;
  pen.lineJoin = "round";
  for (const { values, ink: name } of series) {
    pen.strokeStyle = ink(name);
    pen.beginPath();
    values.forEach((value, index) => {
      if (value === null) return;
      const [x, y] = [frame.x(index), frame.y(value)];
      // Starting a little early shows a value that has no neighbours.
      if ((values[index - 1] ?? null) === null) pen.moveTo(x - 1.5, y);
      pen.lineTo(x, y);
    });
    pen.stroke();
  }
}
