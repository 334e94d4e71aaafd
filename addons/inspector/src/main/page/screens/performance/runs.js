// A schedule's latest runs, and what is worked out from them.
/** @import { Part, Ticks } from "protocol" */
import { read } from "../../core/api.js";
import { usePoll } from "../../core/poll.js";

/** @typedef {{ last: number, mean: number, worst: number }} Times in nanoseconds */
/** @typedef {Ticks & { times: Times[], whole: Times, leaders: number[] }} Runs */

export const KEPT_RUNS = 600;
const LEADERS = 5;
/** How much slower a system must be to take another's colour. It keeps the colours still. */
const LEAD = 1.5;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(nanos: number[]) => Times} */
const timesOf = (nanos) => ({
  last: nanos.at(-1) ?? 0,
  mean: sum(nanos) / (nanos.length || 1),
  worst: Math.max(0, ...nanos),
});

/** @type {(schedule: number, parts: Part[]) => import("../../core/poll.js").Live<Runs>} */
export const useRuns = (schedule, parts) =>
  usePoll(String(schedule), async (/** @type {Runs | null} */ before) => {
    const answer = await read("api/ticks", { schedule, after: before?.next });
    if (before?.next === answer.data.next) return { ...answer, data: before };
    const runs = joined(before?.runs ?? [], answer.data.runs);
    const times = parts.map((_, i) => timesOf(runs.map((run) => run.nanos[i] ?? 0)));
    const whole = timesOf(runs.map((run) => sum(run.nanos)));
    const leaders = slowest(parts, runs, before?.leaders ?? []);
    return { ...answer, data: { ...answer.data, runs, times, whole, leaders } };
  });

/**
 * Adds new runs, and drops those of ticks that a rewind has abandoned.
 * @type {(old: Ticks["runs"], fresh: Ticks["runs"]) => Ticks["runs"]}
 */
function joined(old, fresh) {
  let runs = [...old];
  for (const run of fresh) {
    const tick = BigInt(run.tick);
    if (tick < BigInt(runs.at(-1)?.tick ?? 0))
      runs = runs.filter((each) => BigInt(each.tick) < tick);
    runs.push(run);
  }
  return runs.slice(-KEPT_RUNS);
}

/**
 * The indices of the systems that get a colour each. One that stays keeps its place.
 * @type {(parts: Part[], runs: Ticks["runs"], before: number[]) => number[]}
 */
function slowest(parts, runs, before) {
  const weights = parts.map((_, i) => {
    const nanos = runs.map((run) => run.nanos[i] ?? 0).sort((a, b) => b - a);
    // A system that spikes again and again is what users look for, however low its mean.
    return timesOf(nanos).mean + (nanos[2] ?? 0) / 10;
  });
  /** @param {number} i */
  const weight = (i) => (weights[i] ?? 0) * (before.includes(i) ? LEAD : 1);
  const now = [...parts.keys()]
    .filter((i) => parts[i]?.kind === "SYSTEM")
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, LEADERS);
  const newcomers = now.filter((i) => !before.includes(i));
  return before.length === 0
    ? now
    : before.map((i) => (now.includes(i) ? i : (newcomers.shift() ?? i)));
}

/**
 * The layers of the chart from the bottom up, each with the indices of its parts.
 * @type {(parts: Part[], leaders: number[]) => { name: string, ink: string, members: number[] }[]}
 */
export function layersOf(parts, leaders) {
  /** @param {Part["kind"][]} kinds */
  const rest = (...kinds) =>
    parts.flatMap((part, i) => (kinds.includes(part.kind) && !leaders.includes(i) ? [i] : []));
  return [
    ...leaders.map((i, rank) => ({
      name: parts[i]?.name ?? "",
      ink: `series-${rank}`,
      members: [i],
    })),
    { name: "Other", ink: "other", members: rest("SYSTEM", "CONDITION", "SEED") },
    { name: "Apply", ink: `series-${LEADERS}`, members: rest("APPLY") },
    { name: "Hooks", ink: `series-${LEADERS + 1}`, members: rest("HOOKS") },
  ].filter((layer) => layer.members.length > 0);
}
