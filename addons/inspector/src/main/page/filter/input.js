/** @import { Suggestion, Term } from "./suggest.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { catalog, isNumeric } from "../core/catalog.js";
import { printable } from "../core/format.js";
import { h } from "../core/h.js";
import { focus, onKeys } from "../core/keys.js";
import { suggest } from "./suggest.js";

/**
 * The filter's text box, with its list of suggestions.
 * @param {object} props
 * @param {string} props.text
 * @param {(text: string) => void} props.onText
 * @param {(term: Term) => void} props.onTerm
 * @param {() => void} props.onErase is called for Backspace in an empty box
 */
export function FilterInput({ text, onText, onTerm, onErase }) {
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const suggestions = open ? suggest(text) : [];
  const chosen = suggestions[active];
  const example = catalog.value.columns.find(isNumeric);
  useLayoutEffect(() => {
    document.getElementById(`suggestion-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active]);

  /** @type {(text: string, open: boolean) => void} */
  function show(text, open) {
    onText(text);
    setOpen(open);
    setActive(0);
  }
  /** @param {Suggestion | undefined} suggestion */
  function take(suggestion) {
    if (suggestion?.term) onTerm(suggestion.term);
    if (suggestion) show(suggestion.term ? "" : `${suggestion.text} `, !suggestion.term);
  }
  /** @param {number} by */
  const move = (by) => () =>
    chosen ? setActive((active + by + suggestions.length) % suggestions.length) : show(text, true);

  return h(
    "div",
    { class: "combo" },
    h("input", {
      id: "filter",
      role: "combobox",
      value: text,
      autocomplete: "off",
      spellcheck: false,
      placeholder: example
        ? `Filter by type or value, as in ${example.key} < 10`
        : "Filter by type",
      "aria-label": "Filter",
      "aria-autocomplete": "list",
      "aria-expanded": open,
      "aria-controls": "suggestions",
      "aria-activedescendant": chosen && `suggestion-${active}`,
      onInput: (event) => show(event.currentTarget.value, true),
      onClick: () => setOpen(true),
      onBlur: () => setOpen(false),
      onKeyDown: (event) =>
        onKeys(event, {
          ArrowDown: move(1),
          ArrowUp: move(-1),
          Enter: () => take(chosen ?? (text ? suggest(text)[0] : undefined)),
          Backspace: text === "" && !event.repeat && onErase,
          Escape: () =>
            open || text ? show(open ? text : "", false) : focus(document.querySelector("main")),
        }),
    }),
    open &&
      h(
        "div",
        {
          id: "suggestions",
          class: "floating",
          role: "listbox",
          "aria-label": "Suggestions",
          tabIndex: -1,
          onMouseDown: (event) => event.preventDefault(),
        },
        suggestions.map((each, i) =>
          h(
            "div",
            {
              id: `suggestion-${i}`,
              role: "option",
              "aria-selected": i === active,
              "aria-label": printable(each.text),
              onClick: () => take(each),
            },
            h("span", { class: "clipped" }, printable(each.text)),
            h("small", {}, each.note),
          ),
        ),
        suggestions.length === 0 && h("p", { class: "muted" }, "No type or field has that name."),
      ),
  );
}
