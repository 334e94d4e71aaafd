/** Edits and downloads. */
@NullMarked
package dev.colonnade.inspector.internal.action;

import org.jspecify.annotations.NullMarked;
