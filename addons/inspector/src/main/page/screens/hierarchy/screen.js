import { counted } from "../../core/format.js";
import { h } from "../../core/h.js";
import { useRead } from "../../core/poll.js";
import { navigate, view } from "../../core/view.js";
import { button } from "../../widgets/button.js";
import { icon } from "../../widgets/icon.js";
import { awaiting, notice } from "../../widgets/notice.js";
import { attempt } from "../../widgets/toast.js";
import { reveal } from "./branches.js";
import { TreeView } from "./tree.js";

export function HierarchyScreen() {
  const { top, rootOffset, open, entity } = view.value;
  const { data, failure } = useRead("api/tree", { top, offset: rootOffset, open });
  const empty = top
    ? notice(`${top} is not alive`, "Show all roots to see the rest.")
    : notice("No entity has children", "Entities that are linked by ChildOf appear here.");
  return [
    h(
      "div",
      { class: "toolbar" },
      h(
        "span",
        { class: "muted grow" },
        top ? `From ${top}` : data && `${counted(data.total, "root")} with children`,
      ),
      top && button("Show all roots", () => navigate({ top: undefined, rootOffset: 0 })),
      button([icon("tree"), "Reveal the selection"], () => entity && attempt(reveal(entity)), {
        disabled: !entity,
      }),
      button("Collapse all", () => navigate({ open: [] }), { disabled: open.length === 0 }),
    ),
    !data || failure ? awaiting(failure) : data.total === 0 ? empty : h(TreeView, { tree: data }),
  ];
}
