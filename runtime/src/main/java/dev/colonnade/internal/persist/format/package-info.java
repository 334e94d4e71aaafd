/**
 * The bytes of a save: writing and hashing them, and reading them into arrays that are checked
 * without regard to any schema.
 */
@NullMarked
package dev.colonnade.internal.persist.format;

import org.jspecify.annotations.NullMarked;
