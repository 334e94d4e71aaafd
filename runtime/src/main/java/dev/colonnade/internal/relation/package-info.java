/** The edges between entities. */
@NullMarked
package dev.colonnade.internal.relation;

import org.jspecify.annotations.NullMarked;
