package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;

/**
 * A parameter of a generated method.
 *
 * @param annotatedType the type as it is written, with any annotations of the user's
 * @param name the name that it gets unless that is taken
 */
public record Parameter(TypeName type, TypeName annotatedType, String name, String description) {
  /** A parameter whose type has no annotations. */
  public Parameter(TypeName type, String name, String description) {
    this(type, type, name, description);
  }
}
