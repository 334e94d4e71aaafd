/** A flock whose birds steer in parallel, and find their neighbours through a grid. */
@NullMarked
package dev.colonnade.examples.flocking;

import org.jspecify.annotations.NullMarked;
