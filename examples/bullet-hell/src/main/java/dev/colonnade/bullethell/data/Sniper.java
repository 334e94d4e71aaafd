package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** A wing gun, which aims at the player. */
@Component
public record Sniper() {}
