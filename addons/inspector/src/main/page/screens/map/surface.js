/** @import { Size } from "../../charts/canvas.js" */
/** @import { Box, Point } from "./box.js" */
/** @import { Picture } from "./points.js" */
import { useRef, useState } from "preact/hooks";
import { axisText } from "../../charts/axes.js";
import { Canvas, placeOf } from "../../charts/canvas.js";
import { reading } from "../../charts/legend.js";
import { tooltip } from "../../charts/time-chart.js";
import { classes, h } from "../../core/h.js";
import { onKeys } from "../../core/keys.js";
import { navigate, view } from "../../core/view.js";
import { iconButton } from "../../widgets/button.js";
import { panned, textOf, zoomed } from "./box.js";
import { drawMap, nearest } from "./points.js";

/**
 * What was drawn when the pointer went down. The points move on while it is held.
 * @typedef {{ at: Point, box: Box, entity: string | undefined, dragged: boolean }} Press
 */

/** In pixels. */
const [REACH, LEAST_DRAG, KEY_PAN] = [12, 4, 40];
const ZOOM = 1.5;

/**
 * The drawn map, with all the ways to move and to select in it.
 * @param {object} props
 * @param {Picture} props.picture
 * @param {Size} props.size
 * @param {{ x: string, y: string }} props.axes
 * @param {(box: Box) => void} props.onMove
 * @param {() => void} props.onFit
 */
export function MapSurface({ picture, size, axes, onMove, onFit }) {
  const { points, box, area, colours } = picture;
  const { entity, colour } = view.value;
  const [pointer, setPointer] = useState(/** @type {Point | null} */ (null));
  const press = useRef(/** @type {Press | null} */ (null));
  const middle = { x: area.left + area.width / 2, y: area.top + area.height / 2 };
  const pointed = pointer ? nearest(picture, pointer, REACH) : -1;

  /** @type {(place: Point, reach: number) => string | undefined} */
  const entityAt = (place, reach) => points.ids[nearest(picture, place, reach)];
  /** @param {string | undefined} id */
  const select = (id) => id && navigate({ entity: id });
  /** @param {Point} at */
  function movePointer(at) {
    const from = press.current;
    if (from) from.dragged ||= Math.hypot(at.x - from.at.x, at.y - from.at.y) > LEAST_DRAG;
    if (from?.dragged) onMove(panned(from.box, area, at.x - from.at.x, at.y - from.at.y));
    setPointer(from?.dragged ? null : at);
  }
  const zoomIn = () => onMove(zoomed(box, area, 1 / ZOOM));
  const zoomOut = () => onMove(zoomed(box, area, ZOOM));
  /** @type {(right: number, down: number) => () => void} */
  const pan = (right, down) => () => onMove(panned(box, area, right * KEY_PAN, down * KEY_PAN));
  const value = points.colour[pointed] ?? null;

  return [
    h(
      "div",
      {
        class: classes("surface", pointed >= 0 && "pickable"),
        role: "application",
        tabIndex: 0,
        "aria-roledescription": "map",
        "aria-label": `Map of ${axes.x} and ${axes.y}`,
        "aria-description":
          "Arrows pan, plus and minus zoom, and Enter selects the point nearest the middle.",
        onPointerDown: (event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          const at = placeOf(event);
          press.current = { at, box, entity: entityAt(at, REACH), dragged: false };
        },
        onPointerMove: (event) => movePointer(placeOf(event)),
        onPointerUp: () => press.current?.dragged === false && select(press.current.entity),
        onLostPointerCapture: () => {
          press.current = null;
        },
        onPointerLeave: () => setPointer(null),
        onWheel: (event) => {
          event.preventDefault();
          const notches = Math.max(-1, Math.min(1, event.deltaY / 200));
          onMove(zoomed(box, area, ZOOM ** notches, placeOf(event)));
        },
        onKeyDown: (event) =>
          onKeys(event, {
            ArrowLeft: pan(1, 0),
            ArrowRight: pan(-1, 0),
            ArrowUp: pan(0, 1),
            ArrowDown: pan(0, -1),
            "+": zoomIn,
            "=": zoomIn,
            "-": zoomOut,
            0: onFit,
            Enter: () => select(entityAt(middle, Infinity)),
          }),
      },
      h(Canvas, {
        size,
        inputs: [points, textOf(box), entity],
        draw: (pen, ink) => drawMap(pen, ink, picture, entity),
      }),
      h("span", { class: "crosshair", style: { left: middle.x, top: middle.y } }),
      pointer &&
        pointed >= 0 &&
        tooltip(pointer.x, Math.min(pointer.y, size.height - 110), size.width, [
          h("strong", { class: "handle" }, points.ids[pointed]),
          reading(axes.x, axisText(points.x[pointed] ?? NaN)),
          reading(axes.y, axisText(points.y[pointed] ?? NaN)),
          colour && value !== null && reading(colour, colours.textOf(value)),
        ]),
    ),
    h(
      "div",
      { class: "zoom floating" },
      iconButton("plus", "Zoom in", zoomIn),
      iconButton("minus", "Zoom out", zoomOut),
      iconButton("fit", "Fit", onFit),
    ),
  ];
}
