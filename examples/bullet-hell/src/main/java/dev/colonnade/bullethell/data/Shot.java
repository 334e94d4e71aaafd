package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** One of the player's shots or missiles. Its power is the damage that it does. */
@Component
public record Shot(int power) {}
