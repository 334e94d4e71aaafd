import { h } from "../core/h.js";
import { button } from "./button.js";
import { icon } from "./icon.js";
import { Popup } from "./popup.js";

/**
 * A bin that asks before it acts.
 * @type {(label: string, question: string, yes: string, action: () => void) => import("preact").VNode}
 */
export const confirmButton = (label, question, yes, action) =>
  h(
    Popup,
    { label, face: icon("trash") },
    h("p", {}, question),
    h(
      "div",
      { class: "actions" },
      button(yes, action, { class: "danger" }),
      button("Cancel", () => {}),
    ),
  );
