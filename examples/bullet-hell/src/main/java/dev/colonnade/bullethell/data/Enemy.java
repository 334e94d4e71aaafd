package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** Something that the player scores for destroying. */
@Component
public record Enemy(int bounty) {}
