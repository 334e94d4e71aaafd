import { useId } from "preact/hooks";
import { h } from "../core/h.js";

/**
 * A labelled drop-down list.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value
 * @param {{ value: string, text: string }[]} props.options
 * @param {(value: string) => void} props.onPick
 */
export function Picker({ label, value, options, onPick }) {
  const id = useId();
  return h(
    "span",
    { class: "picker" },
    h("label", { for: id }, label),
    h(
      "select",
      { id, value, onChange: (event) => onPick(event.currentTarget.value) },
      options.map((each) => h("option", { key: each.value, value: each.value }, each.text)),
    ),
  );
}
