/** @import { ComponentChildren } from "preact" */
/** @import { Range } from "./axes.js" */
/** @import { Frame, Painter, Series } from "./series.js" */
import { useState } from "preact/hooks";
import { classes, h } from "../core/h.js";
import { onKeys } from "../core/keys.js";
import { drawAxes, shareOf, stepsIn } from "./axes.js";
import { Canvas, placeOf, useSize } from "./canvas.js";

const MARGIN = { left: 60, right: 10, top: 10, bottom: 22 };

/**
 * Samples over time, the newest at the right. The pointer or the arrow keys read one out.
 * @param {object} props
 * @param {string} props.label
 * @param {Series[]} props.series is drawn again when it is another array
 * @param {Painter} props.painter
 * @param {Range} props.range
 * @param {number} [props.slots] the least number of samples to leave room for
 * @param {number[]} [props.levels] the values to label, in place of round numbers
 * @param {(value: number) => string} props.valueText
 * @param {(index: number) => string} props.timeText
 * @param {(index: number) => ComponentChildren} props.tooltip
 * @param {number} [props.marked]
 * @param {(index: number, reach: number) => number} [props.snap] moves the pointer's sample
 * @param {(index: number) => void} [props.onPick]
 * @param {(reading: boolean) => void} [props.onReading]
 */
export function TimeChart(props) {
  const { series, range, marked = -1, onPick } = props;
  const [ref, size] = useSize();
  const [pointed, setPointed] = useState(/** @type {number | null} */ (null));
  const length = series[0]?.values.length ?? 0;
  const cursor = pointed !== null && length > 0 ? Math.min(pointed, length - 1) : null;
  const width = size.width - MARGIN.left - MARGIN.right;
  const height = size.height - MARGIN.top - MARGIN.bottom;
  const slots = Math.max(length, props.slots ?? 1);
  const slot = width / slots;
  /** @type {Frame} */
  const frame = {
    ...MARGIN,
    width,
    height,
    slot,
    x: (index) => MARGIN.left + (slots - length + index + 0.5) * slot,
    y: (value) => MARGIN.top + height * (1 - shareOf(value, range)),
  };

  /** @param {number} index */
  const within = (index) => Math.max(0, Math.min(length - 1, index));
  /** @param {number | null} index */
  function point(index) {
    setPointed(index === null ? null : within(index));
    props.onReading?.(index !== null);
  }
  /** @param {MouseEvent & { currentTarget: Element }} event */
  function indexAt(event) {
    const index = within(Math.round((placeOf(event).x - frame.x(0)) / slot));
    return props.snap?.(index, Math.floor(3 / slot)) ?? index;
  }
  /** @param {number} by */
  const move = (by) => () => point(cursor === null ? length - 1 : cursor + by);

  /** @type {Parameters<typeof Canvas>[0]["draw"]} */
  function draw(pen, ink) {
    // Counted from the right, the labels stay in place while the samples scroll.
    const across = stepsIn([0, slots], width / 110)
      .map((back) => length - 1 - back)
      .filter((index) => index >= 0 && Number.isInteger(index))
      .map((index) => ({ at: frame.x(index), text: props.timeText(index) }));
    const up = (props.levels ?? stepsIn(range, Math.max(2, height / 32))).map((value) => ({
      at: frame.y(value),
      text: props.valueText(value),
    }));
    drawAxes(pen, ink, frame, across, up);
    props.painter(pen, ink, frame, series);
  }
  /** @type {(index: number, kind: string) => ComponentChildren} */
  const rule = (index, kind) =>
    h("div", { class: `rule ${kind}`, style: { left: frame.x(index) } });

  return h(
    "div",
    {
      ref,
      class: classes("chart", onPick && "pickable"),
      role: "application",
      tabIndex: 0,
      "aria-roledescription": "chart",
      "aria-label": props.label,
      onPointerMove: (event) => point(indexAt(event)),
      onPointerLeave: () => point(null),
      onBlur: () => point(null),
      onClick: (event) => length > 0 && onPick?.(indexAt(event)),
      onKeyDown: (event) =>
        onKeys(event, {
          ArrowLeft: move(event.shiftKey ? -10 : -1),
          ArrowRight: move(event.shiftKey ? 10 : 1),
          Home: () => point(0),
          End: () => point(length),
          Enter: cursor !== null && (() => onPick?.(cursor)),
          Escape: cursor !== null && (() => point(null)),
        }),
    },
    h(Canvas, { size, inputs: [series], draw }),
    marked >= 0 && rule(marked, "marked"),
    cursor !== null && rule(cursor, "pointed"),
    h(
      "div",
      { "aria-live": "polite" },
      cursor !== null && tooltip(frame.x(cursor), 4, size.width, props.tooltip(cursor)),
    ),
  );
}

/**
 * Floats beside a place in a chart, on the side that has more room.
 * @type {(x: number, top: number, width: number, content: ComponentChildren) => ComponentChildren}
 */
export function tooltip(x, top, width, content) {
  const side = x < width / 2 ? { left: x + 12 } : { right: width - x + 12 };
  return h("div", { class: "tooltip floating", role: "tooltip", style: { top, ...side } }, content);
}
