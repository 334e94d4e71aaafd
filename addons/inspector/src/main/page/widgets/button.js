/** @import { ComponentChildren, JSX } from "preact" */
/** @import { IconName } from "./icon.js" */
import { h } from "../core/h.js";
import { icon } from "./icon.js";

/** @typedef {JSX.IntrinsicElements["button"]} Attributes */

/** @type {(content: ComponentChildren, action: () => void, more?: Attributes) => JSX.Element} */
export const button = (content, action, more) =>
  h("button", { type: "button", onClick: () => action(), ...more }, content);

/** @type {(name: IconName, label: string, action: () => void, more?: Attributes) => JSX.Element} */
export const iconButton = (name, label, action, more) =>
  button(icon(name), action, { class: "quiet square", "aria-label": label, title: label, ...more });
