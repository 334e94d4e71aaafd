/**
 * Reads a scene in three steps: {@code text} gives tokens and places problems, {@code parse} gives
 * what the file declares, and {@code build} makes prefabs of that.
 */
@NullMarked
package dev.colonnade.json.internal.read;

import org.jspecify.annotations.NullMarked;
