/**
 * Turns declarations into templates, in which every name is resolved, and expands those into
 * prefabs. A template's entities lie depth first, so a reference is a distance from the entity that
 * holds it, which is the same in every instance and in everything that extends it.
 */
@NullMarked
package dev.colonnade.json.internal.read.build;

import org.jspecify.annotations.NullMarked;
