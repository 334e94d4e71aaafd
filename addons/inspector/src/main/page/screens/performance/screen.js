/** @import { Part } from "protocol" */
import { catalog } from "../../core/catalog.js";
import { duration, printable } from "../../core/format.js";
import { h } from "../../core/h.js";
import { navigate, view } from "../../core/view.js";
import { awaiting, notice } from "../../widgets/notice.js";
import { Picker } from "../../widgets/picker.js";
import { KEPT_RUNS, useRuns } from "./runs.js";
import { ScheduleTable } from "./schedule.js";
import { TickChart } from "./tick-chart.js";
import { TrendCharts } from "./trends.js";

export function PerformanceScreen() {
  const { schedule } = view.value;
  const parts = catalog.value.schema.schedules[schedule]?.parts;
  return h(
    "div",
    { class: "scroll performance" },
    parts
      ? h(Timings, { schedule, parts })
      : [
          h(
            "div",
            { class: "card" },
            notice(
              "No schedule is watched",
              "To see where a tick's time goes, pass one to Inspector.start(world, schedule).",
            ),
          ),
          h(TrendCharts, {}),
        ],
  );
}

/** @param {{ schedule: number, parts: Part[] }} props */
function Timings({ schedule, parts }) {
  const { data, failure, stale } = useRuns(schedule, parts);
  const runs = stale ? null : data;
  const { schedules } = catalog.value.schema;
  /** @type {(name: string, nanos: number | undefined) => import("preact").VNode} */
  const figure = (name, nanos) =>
    h("span", { class: "vital" }, `${name} `, h("b", {}, nanos ? duration(nanos) : "–"));
  return [
    h(
      "section",
      { class: "card ticks", "aria-label": "Tick time" },
      h(
        "div",
        { class: "heading" },
        h("h2", {}, "Tick time"),
        h("span", { class: "muted grow" }, "Summed over threads"),
        h(
          "span",
          { class: "vitals", title: `Of up to the last ${KEPT_RUNS} runs` },
          figure("Last", runs?.whole.last),
          figure("Mean", runs?.whole.mean),
          figure("Worst", runs?.whole.worst),
        ),
        schedules.length > 1 &&
          h(Picker, {
            label: "Schedule",
            value: String(schedule),
            options: schedules.map(({ name }, i) => ({ value: String(i), text: printable(name) })),
            onPick: (index) => navigate({ schedule: Number(index) }),
          }),
      ),
      !runs
        ? awaiting(failure)
        : runs.runs.length === 0
          ? notice("This schedule has not run yet", "Its times appear with its first tick.")
          : h(TickChart, { parts, latest: runs }),
    ),
    h(TrendCharts, {}),
    runs && h(ScheduleTable, { parts, runs }),
  ];
}
