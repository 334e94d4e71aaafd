/** @import { ComponentChildren } from "preact" */
/** @import { Failure, FieldInfo, Fields, StoredField } from "protocol" */
import { useState } from "preact/hooks";
import { failureOf } from "../core/api.js";
import { h } from "../core/h.js";
import { focus, onKeys } from "../core/keys.js";
import { button } from "../widgets/button.js";
import { problem } from "../widgets/notice.js";
import { Field } from "./field.js";

/**
 * The fields of one value. Those that the user changes are sent together.
 * @param {object} props
 * @param {FieldInfo[]} props.infos
 * @param {StoredField[]} props.values
 * @param {((fields: Fields) => Promise<void>) | null} props.send is null if there are no edits
 * @param {() => void} [props.onCancel] makes it the form of a value that is yet to be added
 * @param {(field: FieldInfo) => ComponentChildren} [props.toolOf]
 */
export function FieldsForm({ infos, values, send, onCancel, toolOf }) {
  const [drafts, setDrafts] = useState(/** @type {Record<string, string>} */ ({}));
  const [failure, setFailure] = useState(/** @type {Failure | null} */ (null));
  const pending = send && (onCancel || Object.keys(drafts).length > 0);

  async function apply() {
    try {
      await send?.(drafts);
      setFailure(null);
      // What was typed meanwhile stays.
      setDrafts((now) =>
        Object.fromEntries(Object.entries(now).filter(([key, text]) => drafts[key] !== text)),
      );
    } catch (error) {
      setFailure(failureOf(error));
    }
  }
  function revert() {
    setDrafts({});
    setFailure(null);
    onCancel?.();
  }
  /** @param {() => void} action */
  const leavingButton = (action) => () => {
    // The button is about to go, and the focus would go with it.
    focus(document.activeElement?.closest(".fields"));
    action();
  };

  return h(
    "div",
    {
      class: "fields",
      tabIndex: -1,
      onKeyDown: (event) => {
        const inField =
          event.target instanceof Element && event.target.matches("input, textarea, select");
        const leave = inField && (() => event.currentTarget.focus());
        onKeys(event, {
          Enter: inField && !event.shiftKey && (() => pending && apply()),
          Escape: pending ? revert : leave,
        });
      },
    },
    infos.map((info, i) => {
      const stored = values[i];
      return (
        stored &&
        h(Field, {
          key: info.key,
          info,
          stored,
          draft: drafts[info.key],
          tool: toolOf?.(info),
          refusal: failure?.field === info.key ? failure.error : undefined,
          onDraft:
            send &&
            ((/** @type {string} */ text) => setDrafts((now) => ({ ...now, [info.key]: text }))),
        })
      );
    }),
    failure && !infos.some((info) => info.key === failure.field) && problem(failure.error),
    pending &&
      h(
        "div",
        { class: "actions" },
        button(onCancel ? "Add" : "Apply", leavingButton(apply), { class: "primary" }),
        button(onCancel ? "Cancel" : "Revert", leavingButton(revert)),
      ),
  );
}
