// Drawing the map, and finding what was drawn at a place.
/** @import { Scatter } from "protocol" */
/** @import { Area } from "../../charts/axes.js" */
/** @import { Inks, Pen } from "../../charts/canvas.js" */
/** @import { Box, Point } from "./box.js" */
/** @import { Colouring } from "./colouring.js" */
import { axisText, drawAxes, stepsIn } from "../../charts/axes.js";
import { pixelOf } from "./box.js";

/** @typedef {{ points: Scatter, box: Box, area: Area, colours: Colouring }} Picture */

/** @type {(picture: Picture, index: number) => Point} */
const placeOfPoint = ({ points, box, area }, index) =>
  pixelOf(box, area, points.x[index], points.y[index]);

/** @type {(area: Area, place: Point) => boolean} */
const isIn = ({ left, top, width, height }, { x, y }) =>
  x >= left - 1 && x <= left + width + 1 && y >= top - 1 && y <= top + height + 1;

/** @type {(pen: Pen, ink: Inks, picture: Picture, selected: string | undefined) => void} */
export function drawMap(pen, ink, picture, selected) {
  const { points, box, area, colours } = picture;
  drawAxes(
    pen,
    ink,
    area,
    stepsIn(box.x, area.width / 70).map((x) => ({
      at: pixelOf(box, area, x, 0).x,
      text: axisText(x),
    })),
    stepsIn(box.y, area.height / 70).map((y) => ({
      at: pixelOf(box, area, 0, y).y,
      text: axisText(y),
    })),
  );
  const radius = points.ids.length > 1500 ? 2 : 3.5;

  // Those without a colour go underneath.
  const order = [...points.ids.keys()].sort(
    (a, b) => Number(points.colour[b] === null) - Number(points.colour[a] === null),
  );
  for (const i of order) {
    const place = placeOfPoint(picture, i);
    if (!isIn(area, place)) continue;
    pen.fillStyle = ink(colours.inkOf(points.colour[i] ?? null));
    pen.beginPath();
    pen.arc(place.x, place.y, radius, 0, 2 * Math.PI);
    pen.fill();
  }
  const ring = placeOfPoint(picture, points.ids.indexOf(selected ?? ""));
  if (!isIn(area, ring)) return;
  pen.beginPath();
  pen.arc(ring.x, ring.y, 8, 0, 2 * Math.PI);
  for (const [name, width] of /** @type {const} */ ([
    ["surface", 5],
    ["text", 2],
  ])) {
    pen.strokeStyle = ink(name);
    pen.lineWidth = width;
    pen.stroke();
  }
}

/**
 * The index of the nearest point within some pixels, or -1.
 * @type {(picture: Picture, place: Point, reach: number) => number}
 */
export function nearest(picture, place, reach) {
  let [best, least] = [-1, reach];
  picture.points.ids.forEach((_, i) => {
    const point = placeOfPoint(picture, i);
    const distance = Math.hypot(point.x - place.x, point.y - place.y);
    if (distance <= least && isIn(picture.area, point)) [best, least] = [i, distance];
  });
  return best;
}
