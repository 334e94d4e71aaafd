/**
 * What reading a JSON scene costs, beside Jackson's tree of the same bytes. This is a plain JMH
 * benchmark and not a row of the suite.
 */
@NullMarked
package dev.colonnade.benchmarks.scenes;

import org.jspecify.annotations.NullMarked;
