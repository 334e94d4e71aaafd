/** @import { EntityId, FieldInfo, Stored } from "protocol" */
import { catalog, isPlottable } from "../core/catalog.js";
import { command } from "../core/connection.js";
import { classes, h } from "../core/h.js";
import { navigate, view } from "../core/view.js";
import { iconButton } from "../widgets/button.js";
import { confirmButton } from "../widgets/confirm.js";
import { attempt } from "../widgets/toast.js";
import { FieldsForm } from "./form.js";

/**
 * An entity's component, or without an entity a singleton.
 * @param {{ stored: Stored, entity?: EntityId, dead?: boolean }} props
 */
export function StoredCard({ stored, entity, dead }) {
  const { types, allowed } = catalog.value;
  const { type, enabled } = stored;
  const info = types.get(type);
  const editable = allowed.edit && !dead;

  /** @param {FieldInfo} field */
  function plotButton(field) {
    const plotted = view.value.plot === field.key && view.value.plotOf === entity;
    const toggle = () =>
      navigate(
        plotted ? { plot: undefined, plotOf: undefined } : { plot: field.key, plotOf: entity },
      );
    return (
      allowed.rewind &&
      isPlottable(field) &&
      iconButton("plot", `Plot ${field.key}`, toggle, { "aria-pressed": plotted })
    );
  }

  return h(
    "section",
    { class: classes("stored", !enabled && "disabled"), "aria-label": type },
    h(
      "div",
      { class: "heading" },
      h("h3", { class: "clipped grow" }, type),
      info?.enableable && h("small", {}, enabled ? "enabled" : "disabled"),
      editable &&
        entity && [
          info?.enableable &&
            h("button", {
              type: "button",
              role: "switch",
              class: "switch",
              "aria-checked": enabled,
              "aria-label": `${type} enabled`,
              onClick: () => attempt(command("api/enable", { entity, type, enabled: !enabled })),
            }),
          confirmButton(`Remove ${type}`, `Remove ${type} from ${entity}?`, "Remove", () =>
            attempt(command("api/remove", { entity, type })),
          ),
        ],
    ),
    h(FieldsForm, {
      infos: info?.fields ?? [],
      values: stored.fields,
      toolOf: plotButton,
      send: editable ? (fields) => command("api/set", { entity, type, fields }) : null,
    }),
  );
}
