package dev.colonnade.benchmarks.result;

import java.util.Map;

/**
 * One run of one row.
 *
 * @param jdk the feature release, such as 17
 * @param sides the samples of each side, by its id
 */
public record RowResult(
    String row, int jdk, String jvm, String machine, String date, Map<String, Samples> sides) {}
