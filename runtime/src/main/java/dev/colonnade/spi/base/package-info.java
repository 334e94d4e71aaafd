/**
 * The classes that generated worlds, buffers and queries extend. Programs never name them, but call
 * their public methods on the generated types. They stay compatible like the rest of {@link
 * dev.colonnade.spi}.
 */
@NullMarked
package dev.colonnade.spi.base;

import org.jspecify.annotations.NullMarked;
