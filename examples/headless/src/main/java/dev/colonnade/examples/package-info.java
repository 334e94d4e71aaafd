/** The examples' entry points. Each larger example keeps its simulation in a package below. */
@NullMarked
package dev.colonnade.examples;

import org.jspecify.annotations.NullMarked;
