/** The predators' sweep on Apache Spark. */
@NullMarked
package dev.colonnade.predators.spark;

import org.jspecify.annotations.NullMarked;
