package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** Where something points, in radians anticlockwise from the x axis. */
@Component
public record Heading(float angle) {}
