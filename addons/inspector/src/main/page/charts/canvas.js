import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { h } from "../core/h.js";
import { useStore } from "../core/store.js";
import { theme } from "../core/theme.js";

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {(name: string) => string} Inks the value of a colour of theme.css, such as "grid" */

/** @returns {[import("preact").RefObject<HTMLDivElement>, Size]} a ref, and its element's size */
export function useSize() {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

/**
 * Fills its parent. It draws again only when its size, the theme or one of its inputs changes.
 * @param {{ size: Size, inputs: unknown[], draw: (pen: Pen, ink: Inks) => void }} props
 */
export function Canvas({ size, inputs, draw }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const pen = ref.current?.getContext("2d");
    if (!pen || size.width === 0) return;
    pen.canvas.width = Math.round(size.width * devicePixelRatio);
    pen.canvas.height = Math.round(size.height * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    const style = getComputedStyle(pen.canvas);
    pen.font = `11px ${style.fontFamily}`;
    /** @type {Record<string, string>} */
    const inks = {};
    draw(pen, (name) => (inks[name] ??= style.getPropertyValue(`--${name}`)));
  }, [size, useStore(theme), ...inputs]);
  return h("canvas", { ref });
}

/**
 * @param {MouseEvent & { currentTarget: Element }} event
 * @returns {{ x: number, y: number }} the pointer's place in the element that handles the event
 */
export function placeOf(event) {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}
