/** The command line of a sweep over a model of wolves, sheep and grass. */
@NullMarked
package dev.colonnade.predators;

import org.jspecify.annotations.NullMarked;
