/** @import { TrendPoint, Trends } from "protocol" */
import { useMemo } from "preact/hooks";
import { rounded } from "../../charts/axes.js";
import { reading } from "../../charts/legend.js";
import { drawLines } from "../../charts/series.js";
import { TimeChart } from "../../charts/time-chart.js";
import { read } from "../../core/api.js";
import { bytes, compact, count } from "../../core/format.js";
import { h } from "../../core/h.js";
import { usePoll } from "../../core/poll.js";

const KEPT_POINTS = 600;

/**
 * @typedef {object} Trend
 * @property {string} title
 * @property {[name: string, key: keyof TrendPoint, ink: string][]} lines
 * @property {number} base the axis counts in a power of this, so that its steps are round
 * @property {(value: number) => string} exact
 * @property {(value: number) => string} short
 */

const COUNTS = { base: 1000, exact: count, short: compact };
const BYTES = { base: 1024, exact: bytes, short: bytes };

/** @type {Trend[]} */
const TRENDS = [
  { title: "Entities", lines: [["Alive", "entities", "series-0"]], ...COUNTS },
  { title: "Memory", lines: [["Tables", "tableBytes", "series-0"]], ...BYTES },
  { title: "Heap", lines: [["In use", "heapBytes", "series-0"]], ...BYTES },
  {
    title: "Commands",
    lines: [
      ["Per frame", "commands", "series-0"],
      ["Skipped", "skipped", "series-1"],
      ["Rejected", "rejected", "series-5"],
      ["Overflowed", "overflowed", "series-3"],
    ],
    ...COUNTS,
  },
];

export function TrendCharts() {
  const { data } = usePoll("trends", async (/** @type {Trends | null} */ before) => {
    const answer = await read("api/trends", { after: before?.next });
    if (before?.next === answer.data.next) return { ...answer, data: before };
    const points = [...(before?.points ?? []), ...answer.data.points].slice(-KEPT_POINTS);
    return { ...answer, data: { ...answer.data, points } };
  });
  return h(
    "div",
    { class: "trends" },
    TRENDS.map((trend) => h(TrendChart, { trend, points: data?.points })),
  );
}

/** @param {{ trend: Trend, points: TrendPoint[] | undefined }} props */
function TrendChart({ trend, points = [] }) {
  const { title, lines, base, exact, short } = trend;
  const highest = Math.max(
    2,
    ...lines.flatMap(([, key]) => points.map((point) => point[key] ?? 0)),
  );
  const unit = base ** Math.floor(Math.log(highest) / Math.log(base));
  const series = useMemo(
    () =>
      lines
        .map(([name, key, ink]) => ({
          name,
          ink,
          values: points.map((point) => (point[key] === null ? null : point[key] / unit)),
        }))
        .reverse(),
    [points],
  );

  /** @param {number} index */
  const age = (index) =>
    `${Math.round((points.at(-1)?.seconds ?? 0) - (points[index]?.seconds ?? 0))} s ago`;
  /** @param {number} index */
  const readings = (index) =>
    lines.map(([name, key, ink]) => {
      const value = points[index]?.[key] ?? null;
      return reading(name, value === null ? "–" : exact(value), ink);
    });
  return h(
    "section",
    { class: "card trend", "aria-label": `${title} trend` },
    h("div", { class: "heading" }, h("h2", {}, title)),
    h(TimeChart, {
      label: `${title} over time`,
      series,
      painter: drawLines,
      range: rounded([0, highest / unit], 2),
      slots: 60,
      valueText: (value) => short(value * unit),
      timeText: age,
      tooltip: (index) => [h("strong", {}, age(index)), readings(index)],
    }),
    h("div", { class: "readings" }, readings(points.length - 1)),
  );
}
