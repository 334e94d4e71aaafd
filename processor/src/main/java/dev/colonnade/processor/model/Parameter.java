package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;

/**
 * A parameter of a generated method.
 *
 * @param name the name that it gets unless that is taken
 */
public record Parameter(TypeName type, String name, String description) {}
