/** @import { FieldInfo } from "protocol" */
/** @import { Range } from "../../charts/axes.js" */
/** @import { Box } from "./box.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { useSize } from "../../charts/canvas.js";
import { encode } from "../../core/api.js";
import { catalog, isNumeric, isPlottable } from "../../core/catalog.js";
import { count, counted } from "../../core/format.js";
import { h } from "../../core/h.js";
import { useRead } from "../../core/poll.js";
import { adjust, filterOf, navigate, view } from "../../core/view.js";
import { FilterBar, unanswered } from "../../filter/bar.js";
import { notice } from "../../widgets/notice.js";
import { Pace } from "../../widgets/pace.js";
import { Picker } from "../../widgets/picker.js";
import { fitted, parseBox, steadyRange, textOf, undistorted, zoomed } from "./box.js";
import { colouring } from "./colouring.js";
import { MapSurface } from "./surface.js";

/** Milliseconds without a move, after which the new box is sampled. */
const SETTLE = 120;

export function MapScreen() {
  const numeric = catalog.value.columns.filter(isNumeric);
  const [usualX, usualY] = usualAxes(numeric);
  const { x = usualX, y = usualY } = view.value;
  if (!x || !y) return notice("Nothing to map", "The map needs a component with a numeric field.");
  return h(FieldMap, { x, y });
}

/**
 * Prefers the x and y of something that is named like a position.
 * @param {FieldInfo[]} fields
 */
function usualAxes(fields) {
  /** @param {FieldInfo} field */
  const promise = ({ key }) =>
    2 * Number(/(\.x|X)$/.test(key)) + Number(/pos|loc|trans|place|body|\.at\./i.test(key));
  const [x] = fields.toSorted((a, b) => promise(b) - promise(a));
  return [x?.key, (x && (fields[fields.indexOf(x) + 1] ?? fields[0]))?.key];
}

/** @param {{ x: string, y: string }} axes */
function FieldMap(axes) {
  const { x, y } = axes;
  const { colour, entity } = view.value;
  const filter = filterOf(view.value);
  const [ref, size] = useSize();
  const area = {
    left: 60,
    top: 12,
    width: Math.max(1, size.width - 76),
    height: Math.max(1, size.height - 38),
  };
  const isPlane = x !== y && /[xyz]$/i.test(x) && x.slice(0, -1) === y.slice(0, -1);
  /** @param {Box} box */
  const framed = (box) => (isPlane ? undistorted(box, area) : box);

  const chosen = parseBox(view.value.box);
  const { data, failure, stale, refreshIn } = useRead("api/map", {
    ...filter,
    x,
    y,
    colour,
    selected: entity,
    box: chosen ? textOf(framed(chosen)) : undefined,
  });
  const [moving, setMoving] = useState(/** @type {Box | null} */ (null));
  useEffect(() => {
    if (!moving) return;
    const timer = setTimeout(() => {
      adjust({ box: textOf(moving) });
      setMoving((latest) => (latest === moving ? null : latest));
    }, SETTLE);
    return () => clearTimeout(timer);
  }, [moving]);

  /** @type {{ box: Box | null, colours?: Range }} */
  const fit = useMemo(() => ({ box: null }), [encode({ ...filter, x, y, colour }), view.value.box]);
  const around = data && fitted(data, fit.box);
  const colourRange = steadyRange(data?.colour ?? [], fit.colours);
  if (!stale) Object.assign(fit, { box: around, colours: colourRange });
  const box = moving ?? chosen ?? (around && zoomed(around, area, 1.04));
  const colours = colouring(catalog.value.fields.get(colour ?? ""), colourRange);

  /** @param {Box} next */
  const onMove = (next) => parseBox(textOf(next)) && setMoving(next);
  function onFit() {
    fit.box = null;
    setMoving(null);
    navigate({ box: undefined });
  }
  return [
    h(
      "div",
      { class: "toolbar" },
      h(FilterBar, { failure }),
      h("div", { class: "pickers" }, pickers(axes)),
    ),
    h(
      "div",
      { class: "map", ref },
      data && box && !failure
        ? [
            h(MapSurface, {
              picture: { points: data, box: framed(box), area, colours },
              size,
              axes,
              onMove,
              onFit,
            }),
            data.total === 0 &&
              notice(
                "No points here",
                chosen
                  ? "Zoom out, or fit the map."
                  : "No entity matches the filter and has both fields.",
              ),
          ]
        : unanswered(failure),
    ),
    data &&
      !failure &&
      h(
        "div",
        { class: "footer" },
        h(
          "span",
          { class: "grow" },
          data.ids.length < data.total
            ? `A sample of ${count(data.ids.length)} of ${count(data.total)} entities. Zoom in to see more.`
            : counted(data.total, "entity", "entities"),
        ),
        h(Pace, { refreshIn }),
        colours.legend,
      ),
  ];
}

/** @param {{ x: string, y: string }} axes */
function pickers({ x, y }) {
  /** @param {(field: FieldInfo) => boolean} fits */
  const options = (fits) =>
    catalog.value.columns.filter(fits).map(({ key }) => ({ value: key, text: key }));
  return [
    h(Picker, {
      label: "X",
      value: x,
      options: options(isNumeric),
      onPick: (key) => navigate({ x: key, box: undefined }),
    }),
    h(Picker, {
      label: "Y",
      value: y,
      options: options(isNumeric),
      onPick: (key) => navigate({ y: key, box: undefined }),
    }),
    h(Picker, {
      label: "Colour",
      value: view.value.colour ?? "",
      options: [{ value: "", text: "None" }, ...options(isPlottable)],
      onPick: (colour) => navigate({ colour }),
    }),
  ];
}
