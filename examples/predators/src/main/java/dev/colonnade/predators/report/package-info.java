/** What a sweep shows: its progress, a CSV file and a plot. */
@NullMarked
package dev.colonnade.predators.report;

import org.jspecify.annotations.NullMarked;
