import { useRef } from "preact/hooks";
import { catalog } from "../core/catalog.js";
import { h } from "../core/h.js";
import { useShortcuts } from "../core/keys.js";
import { iconButton } from "../widgets/button.js";

/** @type {[keys: string, action: string, needs?: "edit" | "pause" | "rewind"][]} */
const SHORTCUTS = [
  ["1–6", "Go to a screen"],
  ["/", "Filter the entities"],
  ["G", "Go to a handle, on the Entities screen"],
  ["P", "Pause or resume", "pause"],
  [".", "Step one tick", "pause"],
  ["[ ]", "Go back or forward one checkpoint", "rewind"],
  ["↑ ↓ ← →", "Move in a table, the tree, a chart or the map"],
  ["Enter", "Select; on the map, the point nearest the middle"],
  ["+ − 0", "Zoom the map in or out, or fit it"],
  ["Enter", "Apply the fields that you changed", "edit"],
  ["Esc", "Revert, or close"],
  ["?", "Show this list"],
];

export function Help() {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const open = () => dialog.current?.showModal();
  const shortcuts = SHORTCUTS.filter(([, , needs]) => !needs || catalog.value.allowed[needs]);
  useShortcuts({ "?": open });
  return [
    iconButton("help", "Keyboard shortcuts", open),
    h(
      "dialog",
      { ref: dialog, class: "help floating", "aria-label": "Keyboard shortcuts" },
      h(
        "div",
        { class: "heading" },
        h("h2", {}, "Keyboard shortcuts"),
        iconButton("close", "Close", () => dialog.current?.close()),
      ),
      h(
        "dl",
        {},
        shortcuts.map(([keys, action]) => [
          h(
            "dt",
            {},
            keys.split(" ").map((key) => h("kbd", {}, key)),
          ),
          h("dd", {}, action),
        ]),
      ),
    ),
  ];
}
