package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** A shot that homes in on an enemy and flies through bullets. */
@Component
public record Missile() {}
