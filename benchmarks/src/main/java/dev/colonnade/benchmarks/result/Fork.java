package dev.colonnade.benchmarks.result;

import java.util.List;

/**
 * The iterations of one JVM.
 *
 * @param scores each iteration's figure, in the unit of the row's metric
 * @param garbage bytes allocated per operation, on all threads, in each iteration that has a figure
 */
public record Fork(List<Double> scores, List<Double> garbage) {}
