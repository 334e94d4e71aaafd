/** Hands work to the world's thread, and keeps it cheap. */
@NullMarked
package dev.colonnade.inspector.internal.frame;

import org.jspecify.annotations.NullMarked;
