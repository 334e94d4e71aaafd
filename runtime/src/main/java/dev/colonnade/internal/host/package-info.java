/** Links the API to the schedules and the loader, without a cycle and out of users' sight. */
@NullMarked
package dev.colonnade.internal.host;

import org.jspecify.annotations.NullMarked;
