// The part of the plane that the map shows.
/** @import { Scatter } from "protocol" */
/** @import { Area, Range } from "../../charts/axes.js" */
import { extent, rounded, shareOf } from "../../charts/axes.js";

/** @typedef {{ x: Range, y: Range }} Box */
/** @typedef {{ x: number, y: number }} Point */

/** @param {Box} box */
export const textOf = ({ x, y }) => [...x, ...y].map((edge) => Number(edge.toPrecision(12))).join();

/**
 * @param {string | undefined} text
 * @returns {Box | null} null for a box that is malformed, endless or too small to draw
 */
export function parseBox(text) {
  const [left = NaN, right = NaN, bottom = NaN, top = NaN] = text?.split(",").map(Number) ?? [];
  /** @type {(low: number, high: number) => boolean} */
  const spans = (low, high) => Number.isFinite(high - low) && high - low > Math.abs(high) / 1e9;
  return spans(left, right) && spans(bottom, top) ? { x: [left, right], y: [bottom, top] } : null;
}

/**
 * Keeps the range that was shown for as long as the values stay in it and fill half of it.
 * @type {(values: (number | null)[], shown: Range | undefined) => Range}
 */
export function steadyRange(values, shown) {
  const range = extent(values);
  if (!range) return shown ?? [0, 1];
  const [low, high] = range;
  const holds =
    shown && low >= shown[0] && high <= shown[1] && high - low > (shown[1] - shown[0]) / 2;
  return holds ? shown : rounded(range, 16);
}

/** @type {(points: Scatter, shown: Box | null) => Box} */
export const fitted = (points, shown) => ({
  x: steadyRange(points.x, shown?.x),
  y: steadyRange(points.y, shown?.y),
});

/** @type {(range: Range, factor: number, about?: number) => Range} */
function scaled([low, high], factor, about = 0.5) {
  const pivot = low + about * (high - low);
  return [pivot + (low - pivot) * factor, pivot + (high - pivot) * factor];
}

/**
 * Scales about a pixel, which stays where it is, or else about the middle.
 * @type {(box: Box, area: Area, factor: number, at?: Point) => Box}
 */
export const zoomed = (box, area, factor, at) => ({
  x: scaled(box.x, factor, at && (at.x - area.left) / area.width),
  y: scaled(box.y, factor, at && 1 - (at.y - area.top) / area.height),
});

/**
 * Moves what is shown by some pixels.
 * @type {(box: Box, area: Area, right: number, down: number) => Box}
 */
export function panned({ x, y }, area, right, down) {
  const dx = (-right / area.width) * (x[1] - x[0]);
  const dy = (down / area.height) * (y[1] - y[0]);
  return { x: [x[0] + dx, x[1] + dx], y: [y[0] + dy, y[1] + dy] };
}

/**
 * Widens one axis until a unit is as long on both.
 * @type {(box: Box, area: Area) => Box}
 */
export function undistorted({ x, y }, area) {
  const stretch = ((y[1] - y[0]) / area.height) * (area.width / (x[1] - x[0]));
  return { x: scaled(x, Math.max(1, stretch)), y: scaled(y, Math.max(1, 1 / stretch)) };
}

/** @type {(box: Box, area: Area, x: number | undefined, y: number | undefined) => Point} */
export const pixelOf = (box, area, x = NaN, y = NaN) => ({
  x: area.left + area.width * shareOf(x, box.x),
  y: area.top + area.height * (1 - shareOf(y, box.y)),
});
