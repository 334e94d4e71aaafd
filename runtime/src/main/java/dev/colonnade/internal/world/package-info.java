/** Puts the parts of a world together, checks users' arguments, and runs sync points. */
@NullMarked
package dev.colonnade.internal.world;

import org.jspecify.annotations.NullMarked;
