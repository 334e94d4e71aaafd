/** A server with two zones: log-ins from other threads, mirrors, crossings and background saves. */
@NullMarked
package dev.colonnade.examples.server;

import org.jspecify.annotations.NullMarked;
