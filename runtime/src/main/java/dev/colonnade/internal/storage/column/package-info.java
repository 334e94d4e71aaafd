/** A schema's types, and the arrays that hold the values of one type. */
@NullMarked
package dev.colonnade.internal.storage.column;

import org.jspecify.annotations.NullMarked;
