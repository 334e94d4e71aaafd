/** @import { Edges, EntityId } from "protocol" */
import { catalog } from "../core/catalog.js";
import { command } from "../core/connection.js";
import { count } from "../core/format.js";
import { h } from "../core/h.js";
import { entityLink } from "../widgets/entity-link.js";
import { FieldsForm } from "./form.js";

/**
 * An entity's edges of one relation, in one direction.
 * @type {(edges: Edges, entity: EntityId, editable: boolean) => import("preact").VNode}
 */
export function edgeList({ type, outgoing, total, edges }, entity, editable) {
  const infos = catalog.value.types.get(type)?.fields ?? [];
  const direction = outgoing ? "outgoing" : "incoming";
  return h(
    "section",
    { key: `${type} ${direction}`, class: "stored", "aria-label": `${type}, ${direction}` },
    h(
      "div",
      { class: "heading" },
      h("h3", { class: "clipped grow" }, type),
      h("small", {}, `${count(total)} ${direction}`),
    ),
    h(
      "ul",
      { class: "edges" },
      edges.map(({ other, fields: values }) => {
        const ends = outgoing ? { entity, target: other.id } : { entity: other.id, target: entity };
        return h(
          "li",
          { key: other.id },
          h(
            "div",
            { class: "end" },
            h("span", { class: "muted", "aria-hidden": true }, outgoing ? "→" : "←"),
            entityLink(other),
          ),
          h(FieldsForm, {
            infos,
            values,
            send: editable ? (fields) => command("api/set", { ...ends, type, fields }) : null,
          }),
        );
      }),
      total > edges.length &&
        h("li", { class: "muted" }, `and ${count(total - edges.length)} more`),
    ),
  );
}
