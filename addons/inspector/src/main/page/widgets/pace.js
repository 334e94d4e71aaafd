import { status } from "../core/connection.js";
import { h } from "../core/h.js";
import { useStore } from "../core/store.js";

const NOTICEABLE = 2000;

/**
 * Explains values that stand still while the program runs.
 * @param {{ refreshIn: number }} props
 */
export function Pace({ refreshIn }) {
  if (useStore(status)?.paused || refreshIn <= NOTICEABLE) return null;
  const title = "Costly reads are spaced out, to keep the program's ticks quick.";
  return h("span", { title }, `Updates every ${Math.round(refreshIn / 1000)} s`);
}
