/** Wolves, sheep and grass on a field that wraps round. It knows nothing of sweeps. */
@NullMarked
package dev.colonnade.predators.model;

import org.jspecify.annotations.NullMarked;
