import { useLayoutEffect } from "preact/hooks";

/** @typedef {Record<string, (() => void) | false | undefined>} Keys actions, by KeyboardEvent.key */

/**
 * Runs the action of an event's key. No handler further out then acts on it.
 * @param {KeyboardEvent} event
 * @param {Keys} keys
 */
export function onKeys(event, keys) {
  const action = keys[event.key];
  const modified = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  if (action && !modified && !event.metaKey && !event.defaultPrevented && !event.isComposing) {
    event.preventDefault();
    action();
  }
}

/**
 * Keys that work anywhere on the page, except while typing or in a dialog.
 * @param {Keys} keys
 */
export function useShortcuts(keys) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function listener(event) {
      const typing = "input:not([type=range], [type=checkbox]), textarea, select";
      const taken = event.key === "Escape" ? "dialog[open]" : `dialog[open], ${typing}`;
      if (!(event.target instanceof Element && event.target.closest(taken))) onKeys(event, keys);
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/**
 * The keys that move the focus through a list whose items are siblings.
 * @param {Element} item
 * @returns {Keys}
 */
export function listKeys(item) {
  return {
    ArrowDown: () => focus(item.nextElementSibling),
    ArrowUp: () => focus(item.previousElementSibling),
    Home: () => focus(item.parentElement?.firstElementChild),
    End: () => focus(item.parentElement?.lastElementChild),
  };
}

/** @param {Element | null | undefined} element */
export function focus(element) {
  if (element instanceof HTMLElement) element.focus();
}
