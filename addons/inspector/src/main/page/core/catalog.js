/** @import { FieldInfo, FieldKey, Schema, TypeInfo } from "protocol" */
import { Store } from "./store.js";

/** One run's schema, with its types and fields by name. */
export class Catalog {
  /**
   * @param {string} run
   * @param {Schema} schema
   */
  constructor(run, schema) {
    this.run = run;
    this.schema = schema;
    this.allowed = schema.allowed;
    this.types = new Map(schema.types.map((type) => [type.name, type]));
    this.components = schema.types
      .filter((type) => type.kind === "COMPONENT")
      .sort((a, b) => a.name.localeCompare(b.name));
    /** @type {Map<FieldKey, FieldInfo & { type: TypeInfo }>} */
    this.fields = new Map(
      schema.types.flatMap((type) => type.fields.map((field) => [field.key, { ...field, type }])),
    );
    /** The components' fields that can be sorted and filtered. */
    this.columns = this.components
      .flatMap((type) => type.fields)
      .filter((field) => field.kind !== "REFERENCE");
  }
}

/** Its run is empty until the program has first answered. */
export const catalog = new Store(
  new Catalog("", {
    name: "Colonnade",
    allowed: { edit: false, pause: false, rewind: false },
    types: [],
    schedules: [],
  }),
);

/** @param {FieldInfo} field */
export const isNumeric = (field) =>
  ["BYTE", "SHORT", "INT", "LONG", "FLOAT", "DOUBLE"].includes(field.kind);

/**
 * @param {FieldInfo} field
 * @returns {string[] | null} the values of an enum or a boolean, in the order of their numbers
 */
export function choicesOf(field) {
  if (field.kind === "BOOLEAN") return ["false", "true"];
  return field.kind === "ENUM" ? field.constants : null;
}

/** @param {FieldInfo} field */
export const isPlottable = (field) => isNumeric(field) || choicesOf(field) !== null;
