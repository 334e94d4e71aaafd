/** One class for each read of the page. All run on the world's thread, and none is a sync point. */
@NullMarked
package dev.colonnade.inspector.internal.view;

import org.jspecify.annotations.NullMarked;
