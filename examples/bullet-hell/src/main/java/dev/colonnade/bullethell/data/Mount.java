package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** Where a turret sits, from its parent's centre and heading. */
@Component
public record Mount(float angle, float distance) {}
