/** Issues entity handles, to the world and to buffers on any thread. */
@NullMarked
package dev.colonnade.internal.handle;

import org.jspecify.annotations.NullMarked;
