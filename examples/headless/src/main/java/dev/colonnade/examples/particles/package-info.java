/** A particle simulation in which every tick spawns, adds, removes and destroys. */
@NullMarked
package dev.colonnade.examples.particles;

import org.jspecify.annotations.NullMarked;
