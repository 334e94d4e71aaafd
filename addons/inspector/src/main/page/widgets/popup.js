/** @import { ComponentChildren } from "preact" */
import { useEffect, useRef, useState } from "preact/hooks";
import { h } from "../core/h.js";
import { focus, onKeys } from "../core/keys.js";
import { button } from "./button.js";

/**
 * A button that opens a small panel. Esc, a button in it, or going elsewhere closes it.
 * @param {{ label: string, face: ComponentChildren, children?: ComponentChildren }} props
 */
export function Popup({ label, face, children }) {
  const [open, setOpen] = useState(false);
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    if (!open) return;
    /** @param {Event} event */
    const leave = ({ target }) => {
      if (target instanceof Node && !root.current?.contains(target)) setOpen(false);
    };
    const listening = new AbortController();
    addEventListener("pointerdown", leave, listening);
    addEventListener("keyup", leave, listening);
    return () => listening.abort();
  }, [open]);
  function close() {
    setOpen(false);
    focus(root.current?.firstElementChild);
  }
  return h(
    "div",
    { class: "popup", ref: root, onKeyDown: (event) => onKeys(event, { Escape: open && close }) },
    button(face, () => setOpen(!open), {
      class: "quiet",
      title: label,
      "aria-label": label,
      "aria-expanded": open,
    }),
    open &&
      h(
        "div",
        {
          class: "floating",
          role: "group",
          "aria-label": label,
          onClick: ({ target }) => target instanceof Element && target.closest("button") && close(),
        },
        children,
      ),
  );
}
