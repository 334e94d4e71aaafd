/** Turns the model into source files. Nothing here can fail, or sees the compiler's elements. */
@NullMarked
package dev.colonnade.processor.write;

import org.jspecify.annotations.NullMarked;
