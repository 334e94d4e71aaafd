/** The bytes of a save: its checked blocks, its values, and its descriptions of types. */
@NullMarked
package dev.colonnade.internal.format;

import org.jspecify.annotations.NullMarked;
