/** Hashes the bytes that a save's body would have. */
@NullMarked
package dev.colonnade.internal.checksum;

import org.jspecify.annotations.NullMarked;
