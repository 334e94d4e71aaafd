/** Joins the server's threads to the world's. */
@NullMarked
package dev.colonnade.inspector.internal;

import org.jspecify.annotations.NullMarked;
