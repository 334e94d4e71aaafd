/** A live view of a world in the browser, with edits and rewind. Start with {@link Inspector}. */
@NullMarked
package dev.colonnade.inspector;

import org.jspecify.annotations.NullMarked;
