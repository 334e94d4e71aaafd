/** Reads a save into arrays and checks that it is consistent, without regard to any schema. */
@NullMarked
package dev.colonnade.internal.parse;

import org.jspecify.annotations.NullMarked;
