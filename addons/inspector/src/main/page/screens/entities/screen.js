import { useLayoutEffect, useState } from "preact/hooks";
import { encode } from "../../core/api.js";
import { catalog } from "../../core/catalog.js";
import { counted } from "../../core/format.js";
import { h } from "../../core/h.js";
import { useRead } from "../../core/poll.js";
import { filterOf, navigate, view } from "../../core/view.js";
import { FilterBar, noMatches, unanswered } from "../../filter/bar.js";
import { button } from "../../widgets/button.js";
import { icon } from "../../widgets/icon.js";
import { Pace } from "../../widgets/pace.js";
import { pager } from "../../widgets/pager.js";
import { Popup } from "../../widgets/popup.js";
import { GoToHandle } from "./go-to.js";
import { EntityTable } from "./table.js";

const PAGE = 50;

export function EntitiesScreen() {
  const { sort, descending, offset, show: chosen } = view.value;
  const { fields } = catalog.value;
  const filter = filterOf(view.value);
  // The server picks columns to suit the rows. They are pinned, or they would change with them.
  const page = encode({ ...filter, offset });
  const [pinned, pin] = useState({ page, types: /** @type {string[]} */ ([]) });
  const automatic = pinned.page === page ? pinned.types : [];
  const show = chosen.length > 0 ? chosen : automatic;
  const { data, failure, stale, refreshIn } = useRead("api/entities", {
    ...filter,
    sort,
    descending,
    offset,
    show,
    limit: PAGE,
  });
  const shown = [...new Set(data?.columns.flatMap((key) => fields.get(key)?.type.name ?? []))];
  useLayoutEffect(() => {
    if (!stale && show.length === 0 && data?.total) pin({ page, types: shown });
  }, [data, stale]);

  const sorted = sort && fields.get(sort)?.type.name;
  return [
    h(
      "div",
      { class: "toolbar" },
      h(FilterBar, { failure }),
      h(GoToHandle, {}),
      columnPicker(show.length > 0 ? show : shown),
    ),
    !data || failure
      ? unanswered(failure)
      : data.total === 0
        ? noMatches()
        : h(EntityTable, { page: data }),
    data &&
      !failure &&
      h(
        "div",
        { class: "footer" },
        h(
          "span",
          {},
          counted(data.total, "entity", "entities"),
          sorted && ` with ${sorted}, by ${sort}`,
        ),
        sort &&
          button("Unsort", () => navigate({ sort: undefined, descending: false, offset: 0 }), {
            class: "quiet",
          }),
        h(Pace, { refreshIn }),
        pager(data, PAGE, (next) => navigate({ offset: next })),
      ),
  ];
}

/** @param {string[]} shown */
function columnPicker(shown) {
  /** @param {string} name */
  const toggle = (name) =>
    navigate({
      show: shown.includes(name) ? shown.filter((each) => each !== name) : [...shown, name],
    });
  return h(
    Popup,
    { label: "Columns", face: [icon("columns"), "Columns"] },
    catalog.value.components
      .filter((type) => type.fields.length > 0)
      .map(({ name }) =>
        h(
          "label",
          { class: "check" },
          h("input", {
            type: "checkbox",
            checked: shown.includes(name),
            disabled: shown.length === 1 && shown[0] === name,
            onChange: () => toggle(name),
          }),
          name,
        ),
      ),
    button("Choose automatically", () => navigate({ show: [] }), {
      class: "quiet choice",
      disabled: view.value.show.length === 0,
    }),
  );
}
