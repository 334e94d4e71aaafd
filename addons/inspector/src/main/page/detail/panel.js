/** @import { EntityDetail, EntityId } from "protocol" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { catalog } from "../core/catalog.js";
import { classes, h } from "../core/h.js";
import { focus, useShortcuts } from "../core/keys.js";
import { useRead } from "../core/poll.js";
import { navigate } from "../core/view.js";
import { reveal } from "../screens/hierarchy/branches.js";
import { iconButton } from "../widgets/button.js";
import { entityName } from "../widgets/entity-link.js";
import { awaiting, notice } from "../widgets/notice.js";
import { attempt } from "../widgets/toast.js";
import { AddComponent, destroyButton } from "./actions.js";
import { edgeList } from "./edges.js";
import { StoredCard } from "./stored.js";

function close() {
  if (document.activeElement?.closest("aside")) focus(document.querySelector("main"));
  navigate({ entity: undefined });
}

/** @param {{ id: EntityId }} props */
export function DetailPanel({ id }) {
  const { data, failure, stale } = useRead("api/entity", { entity: id });
  const lastAlive = useRef(/** @type {EntityDetail | null} */ (null));
  if (data?.alive && !stale) lastAlive.current = data;
  const entity = lastAlive.current?.id === id ? lastAlive.current : null;
  const dead = !stale && data?.alive === false;
  const { edit, rewind } = catalog.value.allowed;
  const editable = edit && !dead;
  useShortcuts({ Escape: close });
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = root.current?.contains(document.activeElement);
  // A removal, a death or a link takes away the control that had the focus.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focus(root.current);
  });

  return h(
    "aside",
    { class: "detail", "aria-label": "Selected entity", ref: root, tabIndex: -1 },
    h(
      "div",
      { class: "heading" },
      h("h2", { class: "clipped grow" }, entityName(entity ?? { id, label: null })),
      entity && !dead && iconButton("tree", "Show in the hierarchy", () => attempt(reveal(id))),
      entity && editable && destroyButton(id),
      iconButton("close", "Close the details", close),
    ),
    dead &&
      h(
        "p",
        { class: "banner", role: "status" },
        h("strong", {}, `${id} is dead.`),
        entity
          ? " These are the last values seen."
          : " It was destroyed, or has not been made yet.",
        rewind && " Rewind to a tick at which it lived to see it again.",
      ),
    entity && !failure
      ? h(
          "div",
          { key: id, class: classes("scroll", dead && "dead") },
          entity.components.length === 0 && notice("No components"),
          entity.components.map((stored) =>
            h(StoredCard, { key: stored.type, stored, entity: id, dead }),
          ),
          editable && h(AddComponent, { entity }),
          entity.edges.map((edges) => edgeList(edges, id, editable)),
        )
      : !dead && awaiting(failure),
  );
}
