/** Names, values and selections of entities, as the page writes them. */
@NullMarked
package dev.colonnade.inspector.internal.data;

import org.jspecify.annotations.NullMarked;
