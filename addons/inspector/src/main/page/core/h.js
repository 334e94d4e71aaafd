/** @import { Attributes, ComponentChildren, FunctionComponent, JSX, VNode } from "preact" */
import { h as createElement } from "preact";

/**
 * Preact's own h, typed so that each tag's attributes and events are checked as they are in JSX.
 * @type {{
 *   <T extends keyof JSX.IntrinsicElements>(
 *     tag: T, props: JSX.IntrinsicElements[T], ...children: ComponentChildren[]): VNode;
 *   <P>(
 *     component: FunctionComponent<P>, props: NoInfer<P> & Attributes,
 *     ...children: ComponentChildren[]): VNode;
 * }}
 */
export const h = /** @type {never} */ (createElement);

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
