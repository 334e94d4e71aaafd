package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** Marks a carrier, and says which place in the fleet it keeps. */
@Component
public record Patrol(int station) {}
