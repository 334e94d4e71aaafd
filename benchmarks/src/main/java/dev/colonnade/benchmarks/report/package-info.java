/** Turns raw figures into verdicts, a Markdown page and a chart. */
@NullMarked
package dev.colonnade.benchmarks.report;

import org.jspecify.annotations.NullMarked;
