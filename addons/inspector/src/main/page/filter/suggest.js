// What the filter offers for the text that has been typed.
/** @import { Filter } from "protocol" */
import { catalog, choicesOf } from "../core/catalog.js";

/** @typedef {{ kind: keyof Filter, value: string }} Term */
/** @typedef {{ text: string, note: string, term: Term | null }} Suggestion a term, or else its start */

const MOST = 40;

/** @param {Term} term */
export const textOf = ({ kind, value }) => (kind === "where" ? value : `${kind} ${value}`);

/** @type {(kind: keyof Filter, value: string, note?: string) => Suggestion} */
const offer = (kind, value, note = "") => ({
  text: textOf({ kind, value }),
  note,
  term: { kind, value },
});

/**
 * @param {string} typed
 * @returns {Suggestion[]} the best first
 */
export function suggest(typed) {
  const text = typed.trim();
  const [, key, operator, value = ""] =
    /^([^=!<>~]+?)\s*(!=|<=|>=|[=<>~])\s*(.*)$/s.exec(text) ?? [];
  if (key && operator) return conditions(key, operator, value);
  const field = catalog.value.columns.find((each) => each.key === text);
  if (field && typed.endsWith(" ")) {
    const operators = ["=", "!=", "<", "<=", ">", ">=", ...(field.kind === "STRING" ? ["~"] : [])];
    return operators.map((sign) => ({
      text: `${text} ${sign}`,
      note: sign === "~" ? "contains" : "",
      term: null,
    }));
  }
  const words = text.toLowerCase().replace(/^[!-]/, "without ").split(/\s+/);
  /** @param {Suggestion} each */
  const exactness = (each) =>
    words.filter((word) => each.text.toLowerCase().split(" ").includes(word)).length;
  return everything()
    .filter((each) => words.every((word) => each.text.toLowerCase().includes(word)))
    .sort((a, b) => exactness(b) - exactness(a))
    .slice(0, MOST);
}

/** @returns {Suggestion[]} */
function everything() {
  const { schema, components, columns } = catalog.value;
  const types = [...components, ...schema.types.filter((type) => type.kind === "RELATION")];
  const switches = components.filter((type) => type.enableable);
  return [
    ...types.map((type) => offer("with", type.name, type.kind.toLowerCase())),
    ...types.map((type) => offer("without", type.name, type.kind.toLowerCase())),
    ...switches.flatMap((type) => [offer("enabled", type.name), offer("disabled", type.name)]),
    ...columns.map((field) => ({ text: field.key, note: field.kind.toLowerCase(), term: null })),
  ];
}

/** @type {(key: string, operator: string, value: string) => Suggestion[]} */
function conditions(key, operator, value) {
  const field = catalog.value.fields.get(key);
  const choices = ((field && choicesOf(field)) ?? [])
    .filter((choice) => choice.toLowerCase().startsWith(value.toLowerCase()))
    .sort((a, b) => Number(b === value) - Number(a === value));
  return (choices.length > 0 ? choices : [value])
    .slice(0, MOST)
    .map((each) => offer("where", `${key} ${operator} ${each}`.trim(), "condition"));
}
