/** @import { EntityId, FieldKey, Plot } from "protocol" */
import { useMemo } from "preact/hooks";
import { axisText, extent, rounded } from "../charts/axes.js";
import { reading } from "../charts/legend.js";
import { drawLines } from "../charts/series.js";
import { TimeChart } from "../charts/time-chart.js";
import { catalog, choicesOf } from "../core/catalog.js";
import { status } from "../core/connection.js";
import { tick } from "../core/format.js";
import { h } from "../core/h.js";
import { useRead } from "../core/poll.js";
import { useStore } from "../core/store.js";
import { navigate } from "../core/view.js";
import { iconButton } from "../widgets/button.js";
import { entityLink } from "../widgets/entity-link.js";
import { awaiting, notice } from "../widgets/notice.js";
import { seekTick } from "./travel.js";

const MOST_LEVELS = 6;

/** @param {string[]} choices */
const levelsOf = (choices) =>
  [...choices.keys()].filter((i) => i % Math.ceil(choices.length / MOST_LEVELS) === 0);

/**
 * One field, over the checkpoints.
 * @param {{ field: FieldKey, entity: EntityId | undefined }} props
 */
export function FieldPlot({ field, entity }) {
  const { data, failure } = useRead("api/plot", { field, entity });
  const now = useStore(status);
  const marked = now?.paused ? (data?.ticks.indexOf(now.tick) ?? -1) : -1;
  return h(
    "section",
    { class: "plot", "aria-label": "Plot" },
    h(
      "div",
      { class: "about" },
      h("h2", { class: "clipped", title: field }, field),
      entity && entityLink({ id: entity, label: null }),
      h("b", {}, data?.values.at(marked) ?? "–"),
    ),
    data && !failure ? h(Chart, { field, plot: data, marked }) : awaiting(failure),
    iconButton("close", "Close the plot", () => navigate({ plot: undefined, plotOf: undefined })),
  );
}

/** @param {{ field: FieldKey, plot: Plot, marked: number }} props */
function Chart({ field, plot, marked }) {
  const info = catalog.value.fields.get(field);
  const choices = info && choicesOf(info);
  const series = useMemo(() => {
    const values = plot.values.map((text) => {
      const number = text === null ? NaN : (choices?.indexOf(text) ?? Number(text));
      return Number.isFinite(number) ? number : null;
    });
    return [{ name: field, ink: "accent", values }];
  }, [plot]);
  const range = extent(series[0]?.values ?? []);
  if (!range) return notice("Nothing to plot", "No checkpoint holds a finite value of this field.");
  const [low, high] = rounded(range, 5);
  /** @param {number} index */
  const tickAt = (index) => plot.ticks[index] ?? "0";
  return h(TimeChart, {
    label: `${field} over the history`,
    series,
    marked,
    painter: drawLines,
    range: choices ? [-0.25, choices.length - 0.75] : [low, high],
    levels: choices ? levelsOf(choices) : [low, (low + high) / 2, high],
    valueText: (value) => (choices ? (choices[value] ?? "") : axisText(value)),
    timeText: (index) => tick(tickAt(index)),
    tooltip: (index) => reading(`Tick ${tick(tickAt(index))}`, plot.values[index] ?? "absent"),
    onPick: (index) => seekTick(tickAt(index)),
  });
}
