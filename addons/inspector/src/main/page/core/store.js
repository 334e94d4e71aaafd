import { useLayoutEffect, useState } from "preact/hooks";

/**
 * A value that is shared by the whole page.
 * @template T
 */
export class Store {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    if (value !== this.value) {
      this.value = value;
      for (const listener of [...this.#listeners]) listener();
    }
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/**
 * Reads a store, and renders again when it changes.
 * @template T
 * @param {Store<T>} store
 */
export function useStore(store) {
  const [, show] = useState(store.value);
  useLayoutEffect(() => store.listen(() => show(store.value)), [store]);
  return store.value;
}
