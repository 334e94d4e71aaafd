/** A guarded HTTP server for one page. It knows nothing of worlds. */
@NullMarked
package dev.colonnade.inspector.internal.http;

import org.jspecify.annotations.NullMarked;
