package dev.colonnade.benchmarks.result;

import java.util.List;

/**
 * The iterations of one JVM.
 *
 * @param scores each iteration's figure, in the unit of the row's metric
 * @param garbage each iteration's bytes allocated per operation, on all threads
 */
public record Fork(List<Double> scores, List<Double> garbage) {}
