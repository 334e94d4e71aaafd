/** Turns the compiler's elements into the model, or rejects them. All validation is here. */
@NullMarked
package dev.colonnade.processor.read;

import org.jspecify.annotations.NullMarked;
