/** @import { History } from "protocol" */
import { command, isGone, status } from "../core/connection.js";
import { bytes, counted, printable, tick } from "../core/format.js";
import { classes, h } from "../core/h.js";
import { useShortcuts } from "../core/keys.js";
import { useStore } from "../core/store.js";
import { button, iconButton } from "../widgets/button.js";
import { icon } from "../widgets/icon.js";
import { attempt } from "../widgets/toast.js";
import { seek, seekBy, wanted } from "./travel.js";

const toggle = () => attempt(command(status.value?.paused ? "api/resume" : "api/pause", {}));
const step = () => attempt(command("api/step", {}));
const back = () => seekBy(-1);
const forward = () => seekBy(1);

export function TimeBar() {
  const now = useStore(status);
  const asked = useStore(wanted);
  const history = now?.history ?? null;
  const newest = (history?.count ?? 0) - 1;
  const position = asked ?? history?.position ?? newest;
  const rewound = position < newest;
  useShortcuts({
    p: toggle,
    P: toggle,
    ".": step,
    "[": !!history && back,
    "]": rewound && forward,
  });
  if (!now) return null;
  return h(
    "section",
    { class: classes("timebar", rewound && "rewound"), "aria-label": "Time", inert: isGone() },
    button(now.paused ? [icon("play"), "Resume"] : [icon("pause"), "Pause"], toggle, {
      class: classes("toggle", now.paused && "primary"),
      title: "Pause or resume (P)",
    }),
    button([icon("step"), "Step"], step, { title: "Run one tick (.)" }),
    history
      ? [
          iconButton("back", "Step back", back, {
            disabled: newest < 0,
            title: "Go back one checkpoint ([)",
          }),
          iconButton("forward", "Next checkpoint", forward, {
            "aria-disabled": !rewound,
            title: "Go forward one checkpoint (])",
          }),
          history.problem
            ? h("p", { class: "problem", role: "status" }, printable(history.problem))
            : [scrubber(history, position, now.tick), summary(history, rewound)],
        ]
      : h(
          "p",
          { class: "muted" },
          "To go back in time too, start the inspector with allowRewind(maxBytes).",
        ),
  );
}

/** @type {(history: History, position: number, shown: string) => import("preact").VNode} */
const scrubber = ({ count, first, last }, position, shown) =>
  h(
    "div",
    { class: "scrubber" },
    h("span", {}, first && tick(first)),
    h("input", {
      type: "range",
      min: 0,
      max: Math.max(0, count - 1),
      value: position,
      disabled: count === 0,
      "aria-label": "History",
      "aria-valuetext": `Tick ${tick(shown)}`,
      onInput: (event) => seek(event.currentTarget.valueAsNumber),
    }),
    h("span", {}, last && tick(last)),
  );

/** @type {(history: History, rewound: boolean) => import("preact").VNode} */
const summary = (history, rewound) =>
  h(
    "p",
    {
      class: "summary",
      title: "If you resume, step or edit after a rewind, the later ticks are dropped.",
    },
    h(
      "span",
      { class: "clipped" },
      rewound ? "Going on drops later ticks" : counted(history.count, "checkpoint"),
    ),
    h("span", {}, `${bytes(history.bytes)} of ${bytes(history.maxBytes)}`),
  );
