package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;

/**
 * A type that the user declared.
 *
 * @param isPublic whether it and every type around it are public
 */
public record SourceType(ClassName name, boolean isPublic) {
  /** The name of a type generated from this one. */
  public ClassName generated(Role role) {
    return role.of(name);
  }

  /** The name without its package or enclosing types. */
  public String simpleName() {
    return name.simpleName();
  }
}
