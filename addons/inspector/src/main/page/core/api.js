/** @import { Answer, Commands, Downloads, Failure, Reads, Schema, Status } from "protocol" */

/** An answer that is not 200. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Failure} failure
   */
  constructor(status, failure) {
    super(failure.error);
    this.status = status;
    this.field = failure.field;
  }
}

/**
 * @param {unknown} error what a call threw
 * @returns {Failure}
 */
export function failureOf(error) {
  return error instanceof Refusal
    ? { error: error.message, field: error.field }
    : { error: "The program did not answer. Check that it is running." };
}

/**
 * Writes a list as a repeated parameter, and leaves out what is undefined.
 * @param {object} query
 */
export function encode(query) {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    for (const each of [value ?? []].flat()) parameters.append(name, String(each));
  }
  return parameters.toString();
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function call(address, options) {
  const response = await fetch(address, options);
  if (response.ok) return response;
  const unexplained = { error: `The inspector answered ${response.status}. Reload the page.` };
  throw new Refusal(response.status, await response.json().catch(() => unexplained));
}

/**
 * @template {keyof Reads} P
 * @param {P} path
 * @param {Reads[P][0]} query
 * @returns {Promise<Answer<Reads[P][1]>>}
 */
export async function read(path, query) {
  return (await call(`${path}?${encode(query)}`)).json();
}

/**
 * @template {keyof Commands} P
 * @param {P} path
 * @param {Commands[P]} body
 * @returns {Promise<Status>}
 */
export async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return (await call(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/**
 * @param {boolean} hold
 * @returns {Promise<Status>}
 */
export async function readStatus(hold) {
  // A debugger that suspends every thread leaves the socket open and silent.
  const signal = AbortSignal.timeout(4000);
  return (await call(hold ? "api/status?hold=1" : "api/status", { signal })).json();
}

/** @returns {Promise<Schema>} */
export async function readSchema() {
  return (await call("api/schema")).json();
}

/**
 * @template {keyof Downloads} P
 * @param {P} path
 * @param {Downloads[P]} query
 */
export async function download(path, query) {
  const response = await call(`${path}?${encode(query)}`);
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const link = document.createElement("a");
  link.download = /filename="?([^";]+)/.exec(disposition)?.[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
