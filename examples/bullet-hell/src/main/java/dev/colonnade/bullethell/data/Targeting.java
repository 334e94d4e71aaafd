package dev.colonnade.bullethell.data;

import dev.colonnade.Relation;

/** From a missile to its enemy. The edge goes when the enemy does. */
@Relation(exclusive = true)
public record Targeting() {}
