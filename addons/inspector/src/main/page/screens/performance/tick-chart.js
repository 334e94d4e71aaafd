/** @import { Part } from "protocol" */
/** @import { Runs } from "./runs.js" */
import { useMemo, useRef, useState } from "preact/hooks";
import { rounded } from "../../charts/axes.js";
import { legend, reading } from "../../charts/legend.js";
import { drawStacks } from "../../charts/series.js";
import { TimeChart } from "../../charts/time-chart.js";
import { catalog } from "../../core/catalog.js";
import { status } from "../../core/connection.js";
import { duration, printable, tick } from "../../core/format.js";
import { h } from "../../core/h.js";
import { useStore } from "../../core/store.js";
import { isInHistory, seekTick } from "../../time/travel.js";
import { KEPT_RUNS, layersOf, sum } from "./runs.js";

const PARTS_IN_TOOLTIP = 8;
/** A spike is cut and marked at this many times a slow tick, so that it does not flatten the rest. */
const HEADROOM = 3;

/** @param {{ parts: Part[], latest: Runs }} props */
export function TickChart({ parts, latest }) {
  const now = useStore(status);
  // The chart holds still while it is being read, or no spike could be pointed at.
  const [isRead, setRead] = useState(false);
  const held = useRef(latest);
  if (!isRead || now?.paused) held.current = latest;
  const { runs, leaders, whole } = held.current;

  const { series, totals, top } = useMemo(() => {
    const totals = runs.map((run) => sum(run.nanos));
    const slow = totals.toSorted((a, b) => a - b)[Math.floor(0.9 * totals.length)] ?? 0;
    const series = layersOf(parts, leaders).map((layer) => ({
      ...layer,
      name: printable(layer.name),
      values: runs.map((run) => sum(layer.members.map((i) => run.nanos[i] ?? 0))),
    }));
    return { series, totals, top: Math.min(whole.worst, HEADROOM * slow) };
  }, [runs]);
  /** @param {number} index */
  const tickAt = (index) => runs[index]?.tick ?? "0";
  const { rewind } = catalog.value.allowed;

  /** @param {number} index */
  function breakdown(index) {
    const slowest = parts
      .map((part, i) => ({ part, i, nanos: runs[index]?.nanos[i] ?? 0 }))
      .sort((a, b) => b.nanos - a.nanos)
      .slice(0, PARTS_IN_TOOLTIP);
    return [
      h("strong", {}, reading(`Tick ${tick(tickAt(index))}`, duration(totals[index] ?? 0))),
      slowest.map(({ part, i, nanos }) =>
        reading(
          printable(part.name),
          duration(nanos),
          series.find((layer) => layer.members.includes(i))?.ink,
        ),
      ),
      rewind &&
        h("small", {}, isInHistory(tickAt(index)) ? "Click to rewind to it" : "Not in the history"),
    ];
  }
  /** @type {(index: number, reach: number) => number} */
  function tallestNear(index, reach) {
    const from = Math.max(0, index - reach);
    return totals.indexOf(Math.max(...totals.slice(from, index + reach + 1)), from);
  }

  return [
    h(TimeChart, {
      label: "Tick time by system",
      series,
      painter: drawStacks,
      range: rounded([0, top], 5),
      slots: KEPT_RUNS,
      marked: now?.paused ? runs.findLastIndex((run) => run.tick === now.tick) : -1,
      valueText: (nanos) => (nanos === 0 ? "0" : duration(nanos)),
      timeText: (index) => tick(tickAt(index)),
      tooltip: breakdown,
      snap: tallestNear,
      onReading: setRead,
      onPick: rewind ? (index) => isInHistory(tickAt(index)) && seekTick(tickAt(index)) : undefined,
    }),
    legend(series, h("li", {}, h("span", { class: "spike" }, "▲ "), "Goes off the scale")),
  ];
}
