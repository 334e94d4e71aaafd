// What stands in for data that is not there.
/** @import { ComponentChildren } from "preact" */
/** @import { Failure } from "protocol" */
import { health } from "../core/connection.js";
import { printable } from "../core/format.js";
import { h } from "../core/h.js";

/**
 * @param {string} title
 * @param {ComponentChildren[]} advice
 */
export const notice = (title, ...advice) =>
  h(
    "div",
    { class: "notice" },
    h("strong", {}, title),
    advice.map((each) => h("p", {}, each)),
  );

/** @param {Failure | null} failure */
export const awaiting = (failure) =>
  failure
    ? h("div", { class: "notice" }, problem(failure.error))
    : h(
        "div",
        { class: "notice loading" },
        health.value === "live" ? "Loading…" : "Waiting for the program…",
      );

/**
 * @param {string} message
 * @param {string} [id]
 */
export const problem = (message, id) =>
  h("p", { class: "problem", role: "alert", id }, printable(message));
