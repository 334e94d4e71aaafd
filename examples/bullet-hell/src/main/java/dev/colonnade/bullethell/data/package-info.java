/** The components, bundles and queries: what the rules write and the view reads. */
@NullMarked
package dev.colonnade.bullethell.data;

import org.jspecify.annotations.NullMarked;
