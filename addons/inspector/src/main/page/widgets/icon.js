import { h } from "../core/h.js";

const PATHS = {
  back: "M4 3.5v9M12 3.5 6.5 8l5.5 4.5z",
  close: "m4 4 8 8M12 4l-8 8",
  columns: "M2.5 3h11v10h-11zM6.2 3v10M9.8 3v10",
  download: "M8 2.5V10M5 7l3 3 3-3M3 13h10",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  forward: "M12 3.5v9M4 3.5 9.5 8 4 12.5z",
  help: "M5.5 5.5a2.5 2.5 0 1 1 3.8 2.1C8.5 8.1 8 8.6 8 9.7M8 12.6v.1",
  left: "M10 4 6 8l4 4",
  lock: "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5",
  minus: "M3.5 8h9",
  moon: "M13.5 9.5A5.8 5.8 0 1 1 6.5 2.5a5 5 0 0 0 7 7z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  play: "M4.5 3 13 8l-8.5 5z",
  plot: "m2 11 3.5-5 3.5 4 5-6.5",
  plus: "M3.5 8h9M8 3.5v9",
  right: "m6 4 4 4-4 4",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.5 10.5l3 3",
  step: "M2.5 9a5.5 5.5 0 0 1 10.3-2M13.3 3.5v3.7H9.6M8 11.5a.8.8 0 1 0 .01 0",
  sun: "M8 5.5a2.5 2.5 0 1 0 .01 0M8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7",
  trash: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9",
  tree: "M2.5 3.5h7M4.5 3.5v9h9M4.5 8h9",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h(
    "svg",
    { class: "icon", viewBox: "0 0 16 16", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
