package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;

/**
 * A field's type with its type-use annotations. It is only for writing: such names are not equal to
 * the plain ones.
 *
 * @param inSignature for a result or a parameter
 * @param inArray for the elements of an array, without annotations that would describe the array
 */
public record AnnotatedType(TypeName inSignature, TypeName inArray) {}
