/**
 * Primitive collections, which keep their memory so that a warm world allocates nothing; the
 * handling of files; and other small tools.
 */
@NullMarked
package dev.colonnade.internal.util;

import org.jspecify.annotations.NullMarked;
