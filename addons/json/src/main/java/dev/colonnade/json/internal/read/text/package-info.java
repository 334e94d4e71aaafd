/**
 * A file's tokens, and its problems. A place in the file is kept as the number of a token, and only
 * a file with problems is read again to find lines, columns and paths.
 */
@NullMarked
package dev.colonnade.json.internal.read.text;

import org.jspecify.annotations.NullMarked;
