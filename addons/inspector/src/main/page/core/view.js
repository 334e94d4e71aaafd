// What the user is looking at. It lives in the address, so that reload and back work.
/** @import { FieldInfo, Filter, TypeInfo } from "protocol" */
import { encode } from "./api.js";
import { catalog, isNumeric, isPlottable } from "./catalog.js";
import { Store } from "./store.js";

/** @typedef {ReturnType<typeof parse>} View */

export const SCREENS = /** @type {const} */ ([
  "performance",
  "tables",
  "entities",
  "hierarchy",
  "map",
  "singletons",
]);
export const HANDLE = /^\d{1,10}v\d{1,10}$/;
export const MOST_OPEN = 200;

/**
 * Leaves out whatever is malformed, or names something that this run does not have.
 * @param {string} hash
 */
function parse(hash) {
  const given = new URLSearchParams(hash.slice(1));
  const { types, fields, columns, schema } = catalog.value;
  /** @type {(name: string, fits: (text: string) => unknown) => string[]} */
  const all = (name, fits) => [...new Set(given.getAll(name))].filter(fits);
  /** @type {(name: string, form: RegExp) => string | undefined} */
  const text = (name, form) => all(name, (each) => form.test(each))[0];
  /** @type {(name: string) => number} */
  const count = (name) => Number(text(name, /^\d{1,9}$/) ?? 0);
  /** @type {(name: string, fits: (type: TypeInfo) => boolean) => string[]} */
  const typeNames = (name, fits) =>
    all(name, (each) => {
      const type = types.get(each);
      return type && fits(type);
    });
  /** @type {(name: string, fits: (field: FieldInfo) => boolean) => string | undefined} */
  const column = (name, fits) =>
    columns.find((field) => field.key === given.get(name) && fits(field))?.key;
  const plotOf = text("plotOf", HANDLE);
  const plot = fields.get(given.get("plot") ?? "");
  const canPlot = plot?.type.kind === (plotOf ? "COMPONENT" : "SINGLETON") && isPlottable(plot);
  return {
    screen: SCREENS.find((screen) => screen === given.get("screen")) ?? SCREENS[0],
    entity: text("entity", HANDLE),
    schedule: count("schedule") < schema.schedules.length ? count("schedule") : 0,
    byBytes: given.get("byBytes") === "true",
    tableOffset: count("tableOffset"),
    with: typeNames("with", (type) => type.kind !== "SINGLETON"),
    without: typeNames("without", (type) => type.kind !== "SINGLETON"),
    enabled: typeNames("enabled", (type) => type.enableable),
    disabled: typeNames("disabled", (type) => type.enableable),
    where: all("where", Boolean),
    show: typeNames("show", (type) => type.kind === "COMPONENT"),
    sort: column("sort", () => true),
    descending: given.get("descending") === "true",
    offset: count("offset"),
    top: text("top", HANDLE),
    rootOffset: count("rootOffset"),
    open: all("open", (node) => /^\d{1,10}v\d{1,10}:\d{1,9}$/.test(node)).slice(-MOST_OPEN),
    x: column("x", isNumeric),
    y: column("y", isNumeric),
    colour: column("colour", isPlottable),
    box: text("box", /^[\d.,e+-]+$/),
    plot: canPlot ? plot.key : undefined,
    plotOf: canPlot ? plotOf : undefined,
  };
}

export const view = new Store(parse(location.hash));

const follow = () => view.set(parse(location.hash));
addEventListener("hashchange", follow);
catalog.listen(follow);

/**
 * @param {Partial<View>} change
 * @returns {string} the address of the view with that change
 */
export function hrefOf(change) {
  const entries = Object.entries({ ...view.value, ...change });
  return `#${encode(Object.fromEntries(entries.filter(([, value]) => value)))}`;
}

/**
 * Changes the view, as a step that Back undoes.
 * @param {Partial<View>} change
 */
export function navigate(change) {
  if (hrefOf(change) !== hrefOf({})) history.pushState(null, "", hrefOf(change));
  follow();
}

/**
 * Changes the view in place, for what changes often.
 * @param {Partial<View>} change
 */
export function adjust(change) {
  history.replaceState(null, "", hrefOf(change));
  follow();
}

/** @type {Required<Filter>} */
export const NO_FILTER = { with: [], without: [], enabled: [], disabled: [], where: [] };

/**
 * @param {View} view
 * @returns {Required<Filter>}
 */
export function filterOf(view) {
  const { without, enabled, disabled, where } = view;
  return { with: view.with, without, enabled, disabled, where };
}

/** @param {View} view */
export const isFiltered = (view) => encode(filterOf(view)) !== "";
