// Adding to an entity, and destroying it.
/** @import { EntityDetail, EntityId } from "protocol" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalog } from "../core/catalog.js";
import { command } from "../core/connection.js";
import { h } from "../core/h.js";
import { focus } from "../core/keys.js";
import { confirmButton } from "../widgets/confirm.js";
import { attempt } from "../widgets/toast.js";
import { FieldsForm } from "./form.js";

/** @param {{ entity: EntityDetail }} props */
export function AddComponent({ entity }) {
  const [name, setName] = useState("");
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const lacking = catalog.value.components.filter(
    (type) => !entity.components.some((stored) => stored.type === type.name),
  );
  const type = lacking.find((each) => each.name === name);
  useLayoutEffect(() => {
    if (name) root.current?.scrollIntoView({ block: "nearest" });
  }, [name]);
  function close() {
    setName("");
    focus(root.current?.firstElementChild);
  }
  return h(
    "section",
    { class: "stored add", ref: root, "aria-label": "New component" },
    h(
      "select",
      {
        "aria-label": "Add a component",
        value: type?.name ?? "",
        onChange: (event) => setName(event.currentTarget.value),
      },
      h("option", { value: "" }, "Add a component…"),
      lacking.map((each) => h("option", { key: each.name, value: each.name }, each.name)),
    ),
    type &&
      h(FieldsForm, {
        key: name,
        infos: type.fields,
        onCancel: close,
        values: type.fields.map((field) => ({ value: field.initial, cut: false, link: null })),
        send: (fields) => command("api/add", { entity: entity.id, type: name, fields }).then(close),
      }),
  );
}

/** @param {EntityId} entity */
export const destroyButton = (entity) =>
  confirmButton(
    "Destroy",
    `Destroy ${entity}? Its children, and whatever else cascades, go with it.`,
    `Destroy ${entity}`,
    () => attempt(command("api/destroy", { entity })),
  );
