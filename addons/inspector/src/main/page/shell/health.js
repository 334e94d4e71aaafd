// How the page words the state of the connection.
/** @import { Health } from "../core/connection.js" */
import { h } from "../core/h.js";

/** @type {Record<Health, { name: string, trouble?: [what: string, remedy: string] }>} */
const WORDS = {
  connecting: { name: "Connecting" },
  live: { name: "Live" },
  unserved: {
    name: "Not served",
    trouble: [
      "The world is not being served.",
      "The program may be at a breakpoint or in a long frame. It must call inspector.serve() once a frame.",
    ],
  },
  stopped: {
    name: "Stopped",
    trouble: [
      "The program has stopped.",
      "This page reconnects when it is back at this address, which rememberAddress(file) keeps across restarts.",
    ],
  },
  foreign: {
    name: "Old address",
    trouble: [
      "This address belongs to another run.",
      "Open the one that the program printed, or keep one address with rememberAddress(file).",
    ],
  },
};

/** @type {(health: Health, paused: boolean) => import("preact").VNode} */
export function healthBadge(health, paused) {
  const [kind, name] =
    health === "live" && paused ? ["paused", "Paused"] : [health, WORDS[health].name];
  return h("span", { class: `health ${kind}`, role: "status", "aria-label": "Connection" }, name);
}

/** @param {Health} health */
export function banner(health) {
  const { trouble } = WORDS[health];
  return (
    trouble &&
    h("p", { class: "banner", role: "alert" }, h("strong", {}, trouble[0]), " ", trouble[1])
  );
}
