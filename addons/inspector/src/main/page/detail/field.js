/** @import { ComponentChildren } from "preact" */
/** @import { FieldInfo, StoredField } from "protocol" */
import { useId, useState } from "preact/hooks";
import { choicesOf } from "../core/catalog.js";
import { printable } from "../core/format.js";
import { classes, h } from "../core/h.js";
import { entityLink } from "../widgets/entity-link.js";
import { problem } from "../widgets/notice.js";

/**
 * One field's name and value.
 * @param {object} props
 * @param {FieldInfo} props.info
 * @param {StoredField} props.stored
 * @param {string | undefined} props.draft what has been typed and not yet applied
 * @param {string | undefined} props.refusal
 * @param {((text: string) => void) | null} props.onDraft is null if there are no edits
 * @param {ComponentChildren} props.tool
 */
export function Field({ info, stored, draft, refusal, onDraft, tool }) {
  const id = useId();
  // A live value holds still from the moment that the user turns to it, so that it can be selected.
  const [held, hold] = useState(/** @type {StoredField | null} */ (null));
  const { value, link } = stored;

  /** @param {(text: string) => void} onDraft */
  function control(onDraft) {
    const shown = held ?? stored;
    const attributes = {
      id,
      value: draft ?? shown.value ?? "",
      class: classes(draft !== undefined && "changed"),
      "aria-label": info.key,
      "aria-invalid": refusal !== undefined,
      "aria-describedby": refusal && `${id}-problem`,
      onFocus: () => hold(stored),
      onPointerDown: () => hold(shown),
      onKeyDown: (/** @type {KeyboardEvent} */ event) =>
        hold(["Enter", "Escape"].includes(event.key) ? null : shown),
      onBlur: () => hold(null),
      onInput: (/** @type {{ currentTarget: { value: string } }} */ event) =>
        onDraft(event.currentTarget.value),
    };
    const choices = choicesOf(info);
    if (choices)
      return h(
        "select",
        attributes,
        choices.map((choice) => h("option", { value: choice }, choice)),
      );
    const placeholder = value === null && draft === undefined ? "null" : "";
    // An input would drop a string's line breaks.
    return info.kind === "STRING"
      ? h("textarea", { ...attributes, rows: 1, spellcheck: false, placeholder })
      : h("input", { ...attributes, autocomplete: "off", spellcheck: false, placeholder });
  }

  const editable = onDraft && info.kind !== "REFERENCE" && !stored.cut;
  const text = value === null ? h("i", { class: "muted" }, "null") : printable(value);
  return h(
    "div",
    { class: "field" },
    h(
      "label",
      { for: id, class: "clipped", title: `${info.path}: ${info.kind.toLowerCase()}` },
      info.path,
    ),
    editable
      ? h("div", { class: "control" }, control(onDraft), link && entityLink(link))
      : h(
          "div",
          { class: "value", role: "group", "aria-label": info.key },
          link ? entityLink(link) : text,
        ),
    tool,
    refusal && problem(refusal, `${id}-problem`),
  );
}
