/** @import { Named } from "protocol" */
import { nameOf, printable } from "../core/format.js";
import { classes, h } from "../core/h.js";
import { hrefOf } from "../core/view.js";

/** @param {Named} entity */
export const entityName = ({ id, label }) => [
  h("span", { class: "handle" }, id),
  label && [" ", h("bdi", {}, printable(label))],
];

/** @param {Named & { alive?: boolean }} entity */
export function entityLink(entity) {
  const dead = entity.alive === false;
  return h(
    "a",
    {
      class: classes("clipped", dead && "muted"),
      href: hrefOf({ entity: entity.id }),
      title: nameOf(entity),
    },
    entityName(entity),
    dead && " (dead)",
  );
}
