import { useState } from "preact/hooks";
import { h } from "../../core/h.js";
import { focus, onKeys, useShortcuts } from "../../core/keys.js";
import { HANDLE, navigate } from "../../core/view.js";
import { problem } from "../../widgets/notice.js";

export function GoToHandle() {
  const [refused, setRefused] = useState(false);
  const enter = () => focus(document.getElementById("go-to"));
  useShortcuts({ g: enter, G: enter });
  /** @param {HTMLInputElement} input */
  function go(input) {
    const entity = input.value.trim();
    if (!HANDLE.test(entity)) return setRefused(true);
    input.value = "";
    navigate({ entity });
  }
  return h(
    "div",
    { class: "popup go-to" },
    h("input", {
      id: "go-to",
      placeholder: "Go to 12v1",
      autocomplete: "off",
      "aria-label": "Go to handle",
      "aria-invalid": refused,
      "aria-describedby": refused ? "go-to-problem" : undefined,
      onInput: () => setRefused(false),
      onBlur: () => setRefused(false),
      onKeyDown: (event) =>
        onKeys(event, {
          Enter: () => go(event.currentTarget),
          Escape: () => focus(document.querySelector("main")),
        }),
    }),
    refused &&
      h(
        "div",
        { class: "floating" },
        problem("Type a handle as its index, v and its version, such as 12v1.", "go-to-problem"),
      ),
  );
}
