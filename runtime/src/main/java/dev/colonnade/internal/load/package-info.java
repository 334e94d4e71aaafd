/** Puts a staged save into a world. Nothing here can refuse it. */
@NullMarked
package dev.colonnade.internal.load;

import org.jspecify.annotations.NullMarked;
