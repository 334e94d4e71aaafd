/** Pausing, stepping and rewinding. */
@NullMarked
package dev.colonnade.inspector.internal.time;

import org.jspecify.annotations.NullMarked;
