/** @import { Tables } from "protocol" */
import { encode } from "../core/api.js";
import { catalog } from "../core/catalog.js";
import { bytes, count, counted, printable } from "../core/format.js";
import { h } from "../core/h.js";
import { focus, listKeys, onKeys } from "../core/keys.js";
import { useRead } from "../core/poll.js";
import { NO_FILTER, navigate, view } from "../core/view.js";
import { button } from "../widgets/button.js";
import { meter } from "../widgets/meter.js";
import { awaiting, notice } from "../widgets/notice.js";
import { Pace } from "../widgets/pace.js";
import { pager } from "../widgets/pager.js";

const PAGE = 100;
/** Leaves room for the rest of a request, whose address the server limits to 8 KB. */
const LONGEST_EXCLUSION = 5000;

export function TablesScreen() {
  const { byBytes, tableOffset } = view.value;
  const { data, failure, refreshIn } = useRead("api/tables", {
    sort: byBytes ? "bytes" : "rows",
    offset: tableOffset,
  });
  if (!data || failure) return awaiting(failure);
  if (data.total === 0)
    return notice("No tables", "The first entity that the program makes gets one.");
  /** @type {(name: string, isBytes: boolean) => import("preact").VNode} */
  const sortable = (name, isBytes) =>
    h(
      "th",
      { class: "number", "aria-sort": isBytes === byBytes ? "descending" : undefined },
      button(name, () => navigate({ byBytes: isBytes, tableOffset: 0 })),
    );
  return [
    h(
      "div",
      { class: "scroll", key: data.offset },
      h(
        "table",
        { class: "list tables", "aria-label": "Tables" },
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            h("th", {}, "Components"),
            sortable("Rows", false),
            h("th", { class: "number roomy" }, "Capacity"),
            h("th", { class: "gauge roomy" }, "Fill"),
            sortable("Bytes", true),
          ),
        ),
        h("tbody", {}, data.tables.map(row)),
      ),
    ),
    h(
      "div",
      { class: "footer" },
      h(
        "span",
        {},
        `${counted(data.total, "table")} · ${counted(data.rows, "row")} · ${bytes(data.bytes)}`,
      ),
      h(Pace, { refreshIn }),
      pager(data, PAGE, (offset) => navigate({ tableOffset: offset })),
    ),
  ];
}

/** @type {(table: Tables["tables"][number], index: number) => import("preact").VNode} */
function row(table, index) {
  const open = () => showEntities(table.types);
  const shared = printable(table.shared);
  return h(
    "tr",
    {
      tabIndex: index === 0 ? 0 : -1,
      onClick: open,
      onKeyDown: (event) => onKeys(event, { ...listKeys(event.currentTarget), Enter: open }),
    },
    h(
      "td",
      {},
      table.types.length === 0
        ? "No components"
        : table.types.map((type) => [h("span", { class: "tag" }, type), " "]),
      shared && h("div", { class: "muted clipped", title: shared }, shared),
    ),
    h("td", { class: "number" }, count(table.rows)),
    h("td", { class: "number roomy muted" }, count(table.capacity)),
    h("td", { class: "roomy" }, meter(table.rows, table.capacity)),
    h("td", { class: "number" }, bytes(table.bytes)),
  );
}

/** @param {string[]} types */
function showEntities(types) {
  const others = catalog.value.schema.types
    .filter((type) => type.kind !== "SINGLETON" && !types.includes(type.name))
    .map((type) => type.name);
  const without = encode({ without: others }).length <= LONGEST_EXCLUSION ? others : [];
  navigate({
    ...NO_FILTER,
    screen: "entities",
    with: types,
    without,
    show: [],
    sort: undefined,
    offset: 0,
  });
  focus(document.querySelector("main"));
}
