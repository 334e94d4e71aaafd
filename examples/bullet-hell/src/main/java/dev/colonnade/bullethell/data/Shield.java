package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** Enabled for a moment after the player is hit. Switching it moves no row. */
@Component(enableable = true)
public record Shield(int ticksLeft) {}
