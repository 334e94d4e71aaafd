/** Reads a save and checks it, fits it to today's schema, and puts its rows into tables. */
@NullMarked
package dev.colonnade.internal.persist.load;

import org.jspecify.annotations.NullMarked;
