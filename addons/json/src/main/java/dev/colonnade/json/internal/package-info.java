/** What the reader and the writers of scenes agree on. */
@NullMarked
package dev.colonnade.json.internal;

import org.jspecify.annotations.NullMarked;
