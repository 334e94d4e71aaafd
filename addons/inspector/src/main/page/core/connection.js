/** @import { Commands, Status } from "protocol" */
import { post, Refusal, readSchema, readStatus } from "./api.js";
import { Catalog, catalog } from "./catalog.js";
import { Store } from "./store.js";

/** @typedef {"connecting" | "live" | "unserved" | "stopped" | "foreign"} Health */

const STATUS_EVERY = 250;
const UNSERVED_AFTER = 2000;
export const RETRY_IN = 1000;

export const health = new Store(/** @type {Health} */ ("connecting"));
export const status = new Store(/** @type {Status | null} */ (null));
/** Goes up whenever all that is on screen should be read again at once. */
export const refreshes = new Store(0);

/** Whether the program is out of reach, rather than busy. */
export const isGone = () => health.value === "stopped" || health.value === "foreign";

const refresh = () => refreshes.set(refreshes.value + 1);

/** Follows the program for as long as the page is open. */
export async function connect() {
  document.addEventListener("visibilitychange", refresh);
  health.listen(refresh);
  for (;;) {
    const answered = await check();
    // A hidden tab's timers can be a minute late, by which time the pause would have ended.
    if (answered && document.hidden && status.value?.paused) continue;
    if (document.hidden && !status.value?.paused) await changeOfVisibility();
    else await delay(answered ? STATUS_EVERY : RETRY_IN);
  }
}

/**
 * Sends a command, and then reads again all that is on screen.
 * @template {keyof Commands} P
 * @param {P} path
 * @param {Commands[P]} body
 */
export async function command(path, body) {
  try {
    status.set(await post(path, body));
  } finally {
    refresh();
  }
}

async function check() {
  const before = status.value;
  try {
    const now = await readStatus(document.hidden && before?.paused === true);
    if (now.run !== catalog.value.run) catalog.set(new Catalog(now.run, await readSchema()));
    // A command's answer that came meanwhile is the newer.
    if (status.value === before) status.set(now);
    health.set((now.sinceServed ?? Infinity) > UNSERVED_AFTER ? "unserved" : "live");
    return true;
  } catch (error) {
    health.set(diagnose(error));
    return false;
  }
}

/**
 * @param {unknown} error
 * @returns {Health}
 */
function diagnose(error) {
  if (error instanceof Refusal) {
    if (error.status === 403) return "foreign";
    return error.status === 503 ? "unserved" : health.value;
  }
  return error instanceof DOMException && error.name === "TimeoutError" ? "unserved" : "stopped";
}

/** @param {number} millis */
const delay = (millis) => new Promise((wake) => setTimeout(wake, millis));

const changeOfVisibility = () =>
  new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
