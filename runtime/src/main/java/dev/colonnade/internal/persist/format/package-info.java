/**
 * The bytes of a save: its checked blocks, its values, its descriptions of types, and their hash.
 */
@NullMarked
package dev.colonnade.internal.persist.format;

import org.jspecify.annotations.NullMarked;
