// Moving through the history.
/** @import { Tick } from "protocol" */
import { command, status } from "../core/connection.js";
import { Store } from "../core/store.js";
import { attempt } from "../widgets/toast.js";

/** The checkpoint that the user has asked for, until the world shows it. */
export const wanted = new Store(/** @type {number | null} */ (null));

/**
 * One seek is in flight at a time, and then the latest wins.
 * @param {number} position
 */
export async function seek(position) {
  const inFlight = wanted.value !== null;
  wanted.set(position);
  if (inFlight) return;
  for (let sent = -1; wanted.value !== null && wanted.value !== sent; ) {
    sent = wanted.value;
    await attempt(command("api/seek", { position: sent }));
  }
  wanted.set(null);
}

/** @param {number} checkpoints */
export async function seekBy(checkpoints) {
  // Positions shift while the program runs.
  if (!status.value?.paused) await attempt(command("api/pause", {}));
  const now = status.value;
  if (!now?.history) return;
  const { position, count, last } = now.history;
  const target =
    (wanted.value ?? position ?? (last === now.tick ? count - 1 : count)) + checkpoints;
  if (target >= 0 && target < count) await seek(target);
}

/** @param {Tick} tick */
export function isInHistory(tick) {
  const { first, last } = status.value?.history ?? {};
  return !!first && !!last && BigInt(first) <= BigInt(tick) && BigInt(tick) <= BigInt(last);
}

/** @param {Tick} tick */
export const seekTick = (tick) => attempt(command("api/seek", { tick }));
