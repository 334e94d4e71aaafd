/** Records where time and memory go. */
@NullMarked
package dev.colonnade.inspector.internal.meter;

import org.jspecify.annotations.NullMarked;
