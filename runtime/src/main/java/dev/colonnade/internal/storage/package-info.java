/** Where each entity's values are between sync points, and how rows move at one. */
@NullMarked
package dev.colonnade.internal.storage;

import org.jspecify.annotations.NullMarked;
