package dev.colonnade.json.internal.read.parse;

/** The keys of an entity that hold its clauses. */
enum Section {
  COMPONENTS,
  DISABLED,
  ENABLED,
  RELATIONS
}
