/**
 * A schedule's two kinds of time: the world's, in steps and intervals, and the time that it takes.
 */
@NullMarked
package dev.colonnade.internal.schedule.time;

import org.jspecify.annotations.NullMarked;
