/** Logs structural changes for the hooks that listen, and delivers them at sync points. */
@NullMarked
package dev.colonnade.internal.hook;

import org.jspecify.annotations.NullMarked;
