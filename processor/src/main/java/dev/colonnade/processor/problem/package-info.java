/** The compile errors that users can get, as data. */
@NullMarked
package dev.colonnade.processor.problem;

import org.jspecify.annotations.NullMarked;
