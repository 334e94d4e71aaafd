/** @import { ComponentChildren, JSX, VNode } from "preact" */
/** @import { EntityId, Tree, TreeNode } from "protocol" */
/** @import { Keys } from "../../core/keys.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { count, nameOf } from "../../core/format.js";
import { h } from "../../core/h.js";
import { focus, listKeys, onKeys } from "../../core/keys.js";
import { navigate, view } from "../../core/view.js";
import { entityName } from "../../widgets/entity-link.js";
import { icon } from "../../widgets/icon.js";
import { collapse, expand } from "./branches.js";

const PAGE = 50;

/**
 * One line of the tree: an entity, or the way to another page of its siblings.
 * @typedef {object} Line
 * @property {string} id
 * @property {EntityId | null} parent
 * @property {number} level
 * @property {ComponentChildren} content
 * @property {() => void} choose
 * @property {JSX.IntrinsicElements["div"]} attributes
 * @property {Keys} [keys]
 */

/** @param {string | null | undefined} id */
const elementOf = (id) => document.getElementById(`line-${id}`);

/** @param {{ tree: Tree }} props */
export function TreeView({ tree }) {
  const [focused, setFocused] = useState("");
  const { entity } = view.value;
  const lines = linesOf(tree, null, 1);
  const [current, selected] = [focused, entity].map((id) => lines.find((line) => line.id === id));
  const tabStop = current ?? selected ?? lines[0];
  useLayoutEffect(() => {
    elementOf(lines[0]?.id)?.scrollIntoView({ block: "nearest" });
  }, [tree.offset]);
  useLayoutEffect(() => {
    elementOf(selected?.id)?.scrollIntoView({ block: "nearest" });
  }, [selected?.id]);
  return h(
    "div",
    { class: "scroll tree", role: "tree", "aria-label": "Hierarchy" },
    lines.map((line) =>
      h(
        "div",
        {
          key: line.id,
          id: `line-${line.id}`,
          role: "treeitem",
          "aria-level": line.level,
          ...line.attributes,
          style: { "--level": line.level },
          tabIndex: line === tabStop ? 0 : -1,
          onFocus: () => setFocused(line.id),
          onClick: line.choose,
          onKeyDown: (event) =>
            onKeys(event, {
              ...listKeys(event.currentTarget),
              Enter: line.choose,
              " ": line.choose,
              ArrowLeft: () => focus(elementOf(line.parent)),
              ...line.keys,
            }),
        },
        line.content,
      ),
    ),
  );
}

/** @type {(tree: Tree, parent: EntityId | null, level: number) => Line[]} */
function linesOf({ total, offset, nodes }, parent, level) {
  const end = offset + nodes.length;
  /** @type {(name: string, from: number, to: number) => Line} */
  const turn = (name, from, to) => ({
    id: `${name}-${parent}`,
    parent,
    level,
    attributes: { class: "turn" },
    content: `${name}: ${count(from + 1)}–${count(to)} of ${count(total)}`,
    choose: () => {
      focus(elementOf(parent));
      expand(parent, from);
    },
  });
  return [
    ...(offset > 0 ? [turn("Previous", Math.max(0, offset - PAGE), offset)] : []),
    ...nodes.flatMap((node, i) => {
      const line = { parent, level, ...entityLine(node) };
      Object.assign(line.attributes, { "aria-posinset": offset + i + 1, "aria-setsize": total });
      return [line, ...(node.children ? linesOf(node.children, node.id, level + 1) : [])];
    }),
    ...(end < total ? [turn("Next", end, Math.min(total, end + PAGE))] : []),
  ];
}

/** @type {(node: TreeNode) => Omit<Line, "parent" | "level">} */
function entityLine(node) {
  const { id, childCount } = node;
  const open = childCount > 0 && node.children !== null;
  const toggle = () => (open ? collapse(id) : expand(id, 0));
  /** @type {VNode} */
  const twisty = h(
    "span",
    {
      class: "twisty",
      onClick: (event) => {
        if (childCount === 0) return;
        event.stopPropagation();
        toggle();
      },
    },
    childCount > 0 && icon("right"),
  );
  return {
    id,
    choose: () => navigate({ entity: id }),
    attributes: {
      "aria-label": nameOf(node),
      "aria-selected": id === view.value.entity,
      "aria-expanded": childCount > 0 ? open : undefined,
    },
    keys: open
      ? { ArrowLeft: toggle, ArrowRight: () => focus(elementOf(id)?.nextElementSibling) }
      : { ArrowRight: childCount > 0 && toggle },
    content: [
      twisty,
      h("span", { class: "clipped name" }, entityName(node)),
      childCount > 0 && h("span", { class: "tag", title: "Children" }, count(childCount)),
      h("span", { class: "clipped muted grow" }, node.types.join(", ")),
    ],
  };
}
