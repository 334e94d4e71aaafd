package dev.colonnade.bullethell.data;

import dev.colonnade.Component;
import dev.colonnade.IndexKey;

/** A carrier's place in the fleet, which it gets when the game starts. Its successors keep it. */
@Component
public record Station(@IndexKey int number) {}
