package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** A carrier's main gun, which fills the arena with a pattern. */
@Component
public record Barrage(Pattern pattern, Ammo ammo) {}
