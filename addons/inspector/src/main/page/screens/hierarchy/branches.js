// Which parts of the tree are open, as changes of the view.
/** @import { EntityId } from "protocol" */
import { read } from "../../core/api.js";
import { adjust, MOST_OPEN, navigate, view } from "../../core/view.js";

/** @type {(nodes: string[], id: string) => string[]} */
const except = (nodes, id) => nodes.filter((node) => !node.startsWith(`${id}:`));

/**
 * Lists a node's children, or else the roots, from an offset.
 * @type {(parent: EntityId | null, offset: number) => void}
 */
export function expand(parent, offset) {
  if (parent === null) adjust({ rootOffset: offset });
  else
    adjust({ open: [...except(view.value.open, parent), `${parent}:${offset}`].slice(-MOST_OPEN) });
}

/** @param {EntityId} id */
export const collapse = (id) => adjust({ open: except(view.value.open, id) });

/**
 * Shows the hierarchy, with an entity's ancestors open.
 * @param {EntityId} entity
 */
export async function reveal(entity) {
  const { top, offset, open } = (await read("api/reveal", { entity })).data;
  const kept = open.reduce(
    (nodes, node) => except(nodes, node.replace(/:.*/, "")),
    view.value.open,
  );
  navigate({
    screen: "hierarchy",
    top: top === "none" ? undefined : top,
    rootOffset: offset,
    open: [...kept, ...open],
  });
}
