/**
 * A uniform grid that finds neighbours: {@link dev.colonnade.spatial.Grid2} in a plane, and {@link
 * dev.colonnade.spatial.Grid3} in space.
 */
@NullMarked
package dev.colonnade.spatial;

import org.jspecify.annotations.NullMarked;
