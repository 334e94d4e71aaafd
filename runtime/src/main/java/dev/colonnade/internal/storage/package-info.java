/**
 * What a world holds: handles, tables, edges and singletons. Between sync points no row moves, so
 * this also knows where each entity's values lie meanwhile.
 */
@NullMarked
package dev.colonnade.internal.storage;

import org.jspecify.annotations.NullMarked;
