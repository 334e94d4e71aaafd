/** The work that every library is given: its data, its rules and its steps. */
@NullMarked
package dev.colonnade.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
