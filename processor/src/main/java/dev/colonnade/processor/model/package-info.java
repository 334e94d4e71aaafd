/** What users declared, validated and immutable, with no reference to the compiler's elements. */
@NullMarked
package dev.colonnade.processor.model;

import org.jspecify.annotations.NullMarked;
