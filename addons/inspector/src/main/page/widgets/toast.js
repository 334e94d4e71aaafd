import { useEffect } from "preact/hooks";
import { failureOf } from "../core/api.js";
import { printable } from "../core/format.js";
import { h } from "../core/h.js";
import { Store, useStore } from "../core/store.js";
import { iconButton } from "./button.js";

const SHOWN_FOR = 12_000;
const latest = new Store(/** @type {import("protocol").Failure | null} */ (null));
const dismiss = () => latest.set(null);

/**
 * Tells the user if an action fails.
 * @param {Promise<unknown>} action
 */
export const attempt = (action) => action.then(dismiss, (error) => latest.set(failureOf(error)));

export function Toast() {
  const failure = useStore(latest);
  useEffect(() => {
    const timer = setTimeout(dismiss, SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [failure]);
  return (
    failure &&
    h(
      "div",
      { class: "toast floating", role: "alert" },
      h("p", {}, printable(failure.error)),
      iconButton("close", "Dismiss", dismiss),
    )
  );
}
