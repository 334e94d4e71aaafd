/** @import { Answer, Failure, Reads } from "protocol" */
import { useLayoutEffect, useState } from "preact/hooks";
import { encode, failureOf, Refusal, read } from "./api.js";
import { isGone, RETRY_IN, refreshes } from "./connection.js";

/**
 * The latest answer, which stays while the next is on its way. It is stale if it answers an earlier
 * question.
 * @template T
 * @typedef {{ data: T | null, failure: Failure | null, stale: boolean, refreshIn: number }} Live
 */

/**
 * @template T
 * @typedef {{ key: string, ask: (previous: T | null) => Promise<Answer<T>> }} Question
 */

/**
 * Repeats one question, with one request at a time.
 * @template T
 */
class Poller {
  /** @type {Question<T> | null} */
  question = null;
  /** @type {{ key: string, data: T } | null} */
  answer = null;
  /** @type {{ key: string, failure: Failure } | null} */
  refusal = null;

  refreshIn = 0;
  #timer = 0;
  #busy = false;
  #again = false;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  poll = async () => {
    clearTimeout(this.#timer);
    this.#again = this.#busy;
    if (this.#busy || !this.question || document.hidden || isGone()) return;
    this.#busy = true;
    const wait = await this.#ask(this.question);
    this.#busy = false;
    if (this.#again) this.poll();
    else this.#timer = setTimeout(this.poll, wait);
  };

  /**
   * @param {Question<T>} question
   * @returns {Promise<number>} the time to wait before asking again
   */
  async #ask({ key, ask }) {
    try {
      const { data, refreshIn } = await ask(this.answer?.key === key ? this.answer.data : null);
      if (key === this.question?.key && (data !== this.answer?.data || this.refusal)) {
        this.answer = { key, data };
        this.refreshIn = refreshIn;
        this.refusal = null;
        this.onChange();
      }
      return refreshIn;
    } catch (error) {
      // The banner tells of a program that is gone or busy.
      if (error instanceof Refusal && ![403, 429, 503].includes(error.status)) {
        this.refusal = { key, failure: failureOf(error) };
        this.onChange();
      }
      return RETRY_IN;
    }
  }
}

/**
 * Keeps asking while the component is on screen, and asks at once when the key changes.
 * @template T
 * @param {string} key
 * @param {Question<T>["ask"]} ask is given the last data for the same key, and returns it if
 *   nothing is new
 * @returns {Live<T>}
 */
export function usePoll(key, ask) {
  const [, render] = useState({});
  const [poller] = useState(() => /** @type {Poller<T>} */ (new Poller(() => render({}))));
  useLayoutEffect(() => {
    poller.question = { key, ask };
    poller.poll();
    const unlisten = refreshes.listen(poller.poll);
    return () => {
      poller.question = null;
      unlisten();
    };
  }, [key]);
  return {
    data: poller.answer?.data ?? null,
    failure: poller.refusal?.key === key ? poller.refusal.failure : null,
    stale: poller.answer?.key !== key,
    refreshIn: poller.refreshIn,
  };
}

/**
 * @template {keyof Reads} P
 * @param {P} path
 * @param {Reads[P][0]} query
 * @returns {Live<Reads[P][1]>}
 */
export const useRead = (path, query) =>
  usePoll(encode(query), async (before) => {
    const answer = await read(path, query);
    const same = before && JSON.stringify(before) === JSON.stringify(answer.data);
    return same ? { ...answer, data: before } : answer;
  });
