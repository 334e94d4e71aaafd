/** Raw figures, and their keeping between runs. */
@NullMarked
package dev.colonnade.benchmarks.result;

import org.jspecify.annotations.NullMarked;
