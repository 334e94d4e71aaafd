/** Reads a save and checks it, and fits it to today's schema. */
@NullMarked
package dev.colonnade.internal.persist.load;

import org.jspecify.annotations.NullMarked;
