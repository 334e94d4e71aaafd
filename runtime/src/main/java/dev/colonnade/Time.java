package dev.colonnade;

/**
 * A world's simulated time, which {@link Schedule#tick} advances.
 *
 * @param delta the length of this step, or what {@link Schedule#run} was given; for a system with
 *     an {@linkplain SystemTask#every interval}, the length of that
 * @param elapsed the sum of all ticks' deltas, this one included
 * @param tickCount the number of ticks, this one included
 */
public record Time(float delta, double elapsed, long tickCount) {}
