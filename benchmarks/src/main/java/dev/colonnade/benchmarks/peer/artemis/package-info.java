/**
 * The sides of artemis-odb, on its fast paths: {@code int} entities, archetypes to create them,
 * mappers to reach components, pools where they help, and systems that loop over the subscription's
 * array themselves, as its optional bytecode optimiser would make them do.
 */
@NullMarked
package dev.colonnade.benchmarks.peer.artemis;

import org.jspecify.annotations.NullMarked;
