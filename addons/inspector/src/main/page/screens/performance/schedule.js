/** @import { VNode } from "preact" */
/** @import { Part } from "protocol" */
/** @import { Runs } from "./runs.js" */
import { useState } from "preact/hooks";
import { swatch } from "../../charts/legend.js";
import { count, millis, printable } from "../../core/format.js";
import { classes, h } from "../../core/h.js";
import { useRead } from "../../core/poll.js";
import { view } from "../../core/view.js";
import { meter } from "../../widgets/meter.js";
import { awaiting } from "../../widgets/notice.js";
import { layersOf } from "./runs.js";

/**
 * The parts of a schedule in the order of a run, with their times.
 * @param {{ parts: Part[], runs: Runs }} props
 */
export function ScheduleTable({ parts, runs }) {
  const [explained, setExplained] = useState(false);
  const layers = layersOf(parts, runs.leaders);

  /** @type {(part: Part, index: number, stage: Part[]) => VNode} */
  function row(part, index, stage) {
    const { last = 0, mean = 0, worst = 0 } = runs.times[index] ?? {};
    const name = printable(part.name);
    return h(
      "tr",
      {},
      part === stage[0] &&
        h(
          "td",
          { class: "stage", rowSpan: stage.length },
          part.kind === "SYSTEM" && part.stage,
          stage.length > 1 && h("small", {}, " overlap"),
        ),
      h(
        "th",
        { scope: "row", class: classes(part.kind !== "SYSTEM" && "muted"), title: name },
        swatch(layers.find((layer) => layer.members.includes(index))?.ink ?? "other"),
        name,
      ),
      h("td", { class: "number roomy" }, millis(last)),
      h("td", { class: "number" }, millis(mean)),
      h("td", { class: "number" }, millis(worst)),
      h("td", { class: "roomy" }, meter(mean, runs.whole.mean)),
      h("td", { class: "number roomy muted" }, count(runs.rows[index] ?? 0)),
    );
  }

  return h(
    "section",
    { class: "card schedule" },
    h(
      "div",
      { class: "heading" },
      h("h2", {}, "Schedule"),
      h(
        "span",
        { class: "muted" },
        "In the order of a run. The systems of one stage may run at the same time.",
      ),
    ),
    h(
      "table",
      { class: "list", "aria-label": "Schedule" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { class: "stage" }, "Stage"),
          h("th", {}, "Part"),
          h("th", { class: "number roomy" }, "Last ms"),
          h("th", { class: "number" }, "Mean ms"),
          h("th", { class: "number" }, "Worst ms"),
          h("th", { class: "gauge roomy" }, "Share"),
          h("th", { class: "number roomy" }, "Rows"),
        ),
      ),
      stagesOf(parts).map(({ from, members }) =>
        h(
          "tbody",
          { class: classes(members.length > 1 && "overlapping") },
          members.map((part, i) => row(part, from + i, members)),
        ),
      ),
    ),
    h(
      "details",
      { onToggle: (event) => setExplained(event.currentTarget.open) },
      h("summary", {}, "Why each stage waits"),
      explained && h(Description, {}),
    ),
  );
}

/** @param {Part[]} parts */
function stagesOf(parts) {
  /** @type {{ from: number, members: Part[] }[]} */
  const stages = [];
  parts.forEach((part, from) => {
    const before = parts[from - 1];
    const overlaps =
      part.kind === "SYSTEM" && before?.kind === "SYSTEM" && before.stage === part.stage;
    if (overlaps) stages.at(-1)?.members.push(part);
    else stages.push({ from, members: [part] });
  });
  return stages;
}

function Description() {
  const { data, failure } = useRead("api/schedule", { schedule: view.value.schedule });
  return data
    ? h("pre", { tabIndex: 0 }, data.description.split("\n").map(printable).join("\n"))
    : awaiting(failure);
}
