/** Fits what a save holds to today's schema, and puts its rows into tables. */
@NullMarked
package dev.colonnade.internal.persist.load;

import org.jspecify.annotations.NullMarked;
