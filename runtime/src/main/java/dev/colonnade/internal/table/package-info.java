/** Archetypes, and the tables that hold their rows. */
@NullMarked
package dev.colonnade.internal.table;

import org.jspecify.annotations.NullMarked;
