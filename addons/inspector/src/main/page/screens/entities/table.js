/** @import { VNode } from "preact" */
/** @import { Entities, FieldInfo, Row, Value } from "protocol" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalog, isNumeric } from "../../core/catalog.js";
import { nameOf, printable } from "../../core/format.js";
import { classes, h } from "../../core/h.js";
import { listKeys, onKeys } from "../../core/keys.js";
import { HANDLE, hrefOf, navigate, view } from "../../core/view.js";
import { button } from "../../widgets/button.js";
import { entityName } from "../../widgets/entity-link.js";

/** In pixels. They are fixed, so that the columns hold still while the values change. */
const WIDTHS = { entity: 190, types: 260, usual: 108, float: 128, wide: 200 };

/** @param {FieldInfo} field */
function widthOf({ kind }) {
  if (kind === "FLOAT") return WIDTHS.float;
  return ["LONG", "DOUBLE", "STRING", "REFERENCE"].includes(kind) ? WIDTHS.wide : WIDTHS.usual;
}

/** @param {{ page: Entities }} props */
export function EntityTable({ page }) {
  const [focused, setFocused] = useState(0);
  const scroller = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [page.offset]);
  const columns = page.columns.flatMap((key) => catalog.value.fields.get(key) ?? []);
  const minWidth = columns.reduce(
    (sum, field) => sum + widthOf(field),
    WIDTHS.entity + WIDTHS.types,
  );

  /** @type {(entity: Row, index: number) => VNode} */
  function row(entity, index) {
    const select = () => navigate({ entity: entity.id });
    return h(
      "tr",
      {
        "aria-selected": entity.id === view.value.entity,
        tabIndex: index === Math.min(focused, page.rows.length - 1) ? 0 : -1,
        onFocus: () => setFocused(index),
        onClick: ({ target }) => target instanceof HTMLAnchorElement || select(),
        onKeyDown: (event) =>
          onKeys(event, { ...listKeys(event.currentTarget), Enter: select, " ": select }),
      },
      h("th", { scope: "row", title: nameOf(entity) }, entityName(entity)),
      columns.map((field, i) =>
        cell(field, entity.cells[i] ?? null, entity.disabled.includes(field.type.name)),
      ),
      h(
        "td",
        { class: "muted", title: entity.types.join(", ") },
        entity.types.map((type, i) => [
          i > 0 && ", ",
          entity.disabled.includes(type) ? h("s", { title: "Disabled" }, type) : type,
        ]),
      ),
    );
  }

  return h(
    "div",
    { class: "scroll", ref: scroller },
    h(
      "table",
      { class: "list entities", role: "grid", "aria-label": "Entities", style: { minWidth } },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { style: { width: WIDTHS.entity } }, "Entity"),
          columns.map((field) => heading(field, field.type.name)),
          h("th", {}, "Types"),
        ),
      ),
      h("tbody", {}, page.rows.map(row)),
    ),
  );
}

/** @type {(field: FieldInfo, type: string) => VNode} */
function heading(field, type) {
  const { sort, descending } = view.value;
  const sorted = sort === field.key;
  const cycle = () =>
    navigate({
      sort: sorted && descending ? undefined : field.key,
      descending: sorted && !descending,
      offset: 0,
    });
  return h(
    "th",
    {
      key: field.key,
      class: classes(isNumeric(field) && "number"),
      style: { width: widthOf(field) },
      title: field.key,
      "aria-sort": sorted ? (descending ? "descending" : "ascending") : undefined,
    },
    button([h("small", {}, type), field.path], cycle, {
      "aria-label": field.key,
      disabled: field.kind === "REFERENCE",
    }),
  );
}

/** @type {(field: FieldInfo, value: Value, disabled: boolean) => VNode} */
function cell(field, value, disabled) {
  const text = printable(value ?? "");
  const isLink = field.kind === "ENTITY" && HANDLE.test(text);
  return h(
    "td",
    { class: classes(isNumeric(field) && "number", disabled && "muted"), title: text },
    isLink ? h("a", { class: "handle", href: hrefOf({ entity: text }), tabIndex: -1 }, text) : text,
  );
}
