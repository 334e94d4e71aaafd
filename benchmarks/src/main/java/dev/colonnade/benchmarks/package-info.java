/** The command that runs the benchmarks and writes their report. */
@NullMarked
package dev.colonnade.benchmarks;

import org.jspecify.annotations.NullMarked;
