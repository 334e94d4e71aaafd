/**
 * Primitive collections and other small tools, which keep their memory so that a warm world
 * allocates nothing.
 */
@NullMarked
package dev.colonnade.internal.util;

import org.jspecify.annotations.NullMarked;
