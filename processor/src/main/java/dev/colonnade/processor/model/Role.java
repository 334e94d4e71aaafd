package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;

/** What a generated type is to the type that the user declared. */
public enum Role {
  COLUMNS("Columns"),
  VIEW("View"),
  REF("Ref"),
  INDEX("Index"),
  CHANGES("Changes"),
  COMMANDS("Commands"),
  WORLD("World"),
  QUERY("Query"),
  SYSTEMS("Systems"),
  PLUMBING("Plumbing");

  private final String label;

  Role(String label) {
    this.label = label;
  }

  /** The role's name in the marker on generated types. */
  public String label() {
    return label;
  }

  /** The name of the type that has this role for a source. */
  public ClassName of(ClassName source) {
    String name = source.simpleName();
    return ClassName.get(
        source.packageName(), this == PLUMBING ? "Colonnade_" + name : name + label);
  }
}
