/** Reads and writes reference fields, through Jackson databind. */
@NullMarked
package dev.colonnade.json.internal.reference;

import org.jspecify.annotations.NullMarked;
