package dev.colonnade.internal.schedule;

import dev.colonnade.internal.schedule.time.Pace;
import org.jspecify.annotations.Nullable;

/**
 * What a system owes to its place in a schedule.
 *
 * @param entry its entry in the stopwatch
 * @param randomKey stands for its name, and for how many systems of that name come before it
 * @param pace the interval that it lies in, if any
 */
record Listing(String name, int entry, long randomKey, @Nullable Pace pace) {}
